facts:
  - id: water-withholds
    label: cut the water of
    secret: false
    means: >-
      A, who is widowed, has a fair claim over the ditch and keeps `gate`. For a year or more A has let no water
      reach B, who lives at the last house. The town knows, and the Steward has let it stand. `friend`, next up
      the ditch, lives alone and has been kind to B, and B is fond of them. B is unlike both A and `friend`.
  - id: water-ruins
    label: ruined
    means: >-
      Some months ago A sinned to get water, and has had it since. B's ground is dead as a result, which A never
      meant. B can walk and speak, still loves A, and does not know who is to blame. Nor does the town. Only
      `witness`, an adult unlike A, knows, and has kept quiet. `holder` still keeps the gate. `proof` is a bare
      singular noun, starting with a consonant, for the thing that `witness` has kept ("scorched mitten"). The
      sin's text introduces it, so later beats write "the $proof".
  - id: water-misleads
    label: has misled
    means: >-
      A has not confessed, so B has found another reason for the ruin, and teaches a false doctrine of who owns
      water, under which `holder` has no claim. A attends the worship out of guilt. `convert`, an adult unlike
      B, is the keenest believer. Later beats call the doctrine "the teaching". `rightful` names
      those who own water under it, to follow "water belongs to" ("those who fast from it").
  - id: water-parches
    label: has parched
    means: >-
      A's followers, `tail` and `convert` among them, have real power over water, and have used it to keep water
      from B, who is suffering but free and walking. The town knows. A may not be the sorcerer, and still does
      not know what `tail` did. `band` is a plural name ("the Well Callers").
