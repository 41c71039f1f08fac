facts:
  - id: forest-bars
    label: struck off
    secret: false
    means: >-
      The village has an old bargain with `wood`. Those on the roll may gather there, provided that they harm
      nothing living and keep the bounds; the warden's household stands surety. A, the warden, reads the roll each
      year at `tryst`, and has struck B off it. The village knows. B is widowed, poor, unlike A, and lives with a
      grown child, `young`, who is unlike B and is still allowed in the wood but may bring B nothing. `mate` is
      A's spouse.
  - id: forest-forfeits
    label: brought harm on
    means: >-
      A broke the bargain for `cottar`'s sake, and the wood took B as surety for nine days, which A never meant.
      B is home, walks and speaks, and is changed. Only `cottar` knows what A did. `cottar` is still off the roll.
  - id: forest-converts
    label: has converted
    means: >-
      A has made a false doctrine out of the nine days, and `warden` hates it. B, an adult unlike A, is the
      keenest believer and is hungry for more. `young` attends and has not confessed. `cottar` is still off the
      roll. Later beats call the doctrine "the teaching". `devotion` follows "The believers had".
  - id: forest-pledges
    label: has pledged
    means: >-
      The believers, `mate` and `young` among them, have made a new bargain with the wood and have power by it.
      A named the price: B, whom the roll does not protect, due at the dark of the moon. B is alive and free, and
      the village knows. `young` learned the price too late. `warden` could read B back on to the roll, but the
      wood would then take its surety from `warden`'s house. `band` is a plural name ("the Green Tenants").
