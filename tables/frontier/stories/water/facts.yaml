facts:
  - id: water-withholds
    label: cut the water of
    secret: false
    means: >-
      A has a fair claim over the ditch and keeps `gate`. For a year or more A has let no water reach B, who
      lives at the tail. The town knows, and the Steward has let it stand. `friend`, next up the ditch, has
      been kind to B, and B is fond of them. `slight` is a noun phrase for B's small offence ("a painted
      board"). `loss` is a noun phrase for what died of the dryness, used only as an object ("the peach trees").
  - id: water-ruins
    label: ruined
    means: >-
      Some months ago A sinned to get water, and has had it since. B's ground is dead as a result, which A never
      meant. B can walk and speak, still loves A, and does not know who is to blame. Nor does the town. Only
      `witness`, an adult, knows, and has kept quiet. `holder` still keeps the gate. `deed` is a singular noun
      phrase for the sin ("the blasting of the weir"). `proof` is a singular noun phrase for the thing that
      `witness` has kept ("a coil of fuse").
  - id: water-misleads
    label: has misled
    means: >-
      A has not confessed, so B has found another reason for the ruin, and teaches a false doctrine of who owns
      water, under which `holder` has no claim. A attends out of guilt. `convert`, an adult, is the keenest
      believer. `creed` is a present-tense clause ("water belongs to the thirsty"). `rite` is a singular noun
      phrase for the worship ("the salt fast").
  - id: water-parches
    label: has parched
    secret: false
    means: >-
      A's followers, `tail` and `convert` among them, have real power over water, and have used it to keep water
      from B, who is suffering but free and walking. The town knows. A still does not know what `tail` did.
      `band` is a plural name ("the Bucket Carriers"). `power` is a singular noun phrase for what they do ("the
      calling of the wells").
