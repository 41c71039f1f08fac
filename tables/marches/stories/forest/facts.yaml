facts:
  - id: forest-bars
    label: has barred
    secret: false
    means: >-
      The village has an old bargain with `wood`, which borders it whatever its living. Those on the roll are safe
      from it and may gather there, provided that they harm nothing living and keep the bounds. A, the warden, reads
      the roll each year at `tryst`, where the bargain is cut, and has struck B off it. The village knows, and nobody
      else is off it. B is widowed, poor, unlike A, and lives with a grown child, `young`, who is unlike B and is
      still allowed in the wood but may bring B nothing. `mate` is A's spouse, and is sorry for B. `lack` is what B is
      left with ("nothing to burn but dung"). `outcast` follows B's name and a comma, when B is offered to the wood.
  - id: forest-forfeits
    label: brought harm on
    means: >-
      A broke the bargain for `cottar`'s sake. The warden's household is surety for it, as the village knows, so the
      wood took B for nine days, which A never meant. B is home, walks and speaks, and half longs to go back. Only
      `cottar` knows what A did, and the village has not learned what the offence was. `cottar` is still off the roll,
      but may have money. `breach` is A's deed, to follow "confessed to" ("killing the white hart"). `omen` is a noun
      phrase for the attack on the village ("the wolves on the green"), which dies down at the next rung. `lull` is a
      past-tense clause that says why it does.
  - id: forest-converts
    label: has converted
    means: >-
      A has made a false doctrine out of the nine days, and `warden` hates it. B, an adult unlike A, is the keenest
      believer and runs the worship. `young` attends and has not confessed. `cottar` is no believer, and is still off
      the roll. `devotion` follows "The believers had". `creed` is a present-tense clause ("every flame is a sin").
      `toll` is what the worship has cost them, to follow "and that had" ("left them cold and thin"). `scorn` is how
      the neighbours answer them, to follow "with", and has no tense.
  - id: forest-pledges
    label: has pledged
    means: >-
      The believers, `mate` and `young` among them, have made a new bargain with the wood and have power by it. A
      named the price: B, since nobody on the roll can be sold unwillingly, due alive at the dark of the moon. B can
      walk and is at home, and the village knows. `young` learned the price too late. `warden` could read B back on to
      the roll, but `warden`'s house, as surety, would then owe the life. `band` is a plural name ("the Green
      Tenants"). `boon` is a noun phrase for what the bargain gives ("the wall of thorns"). `approach` is what
      visitors meet of it, to follow "they".
