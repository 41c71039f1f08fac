facts:
  - id: strangers-excludes
    label: keeps out
    secret: false
    means: >-
      A, who is old, has been here since the town's first year and first hard winter, and has a real claim on its
      respect. Several households of newcomers, all of the Faith, came over a year ago, and A has kept them from a
      full place in the town and talks against them. They live at `camp`. B speaks for them. `kin`, an adult, is
      of B's family and household. More of their people mean to follow. The town knows, and the Steward has let it
      stand. `folk` is a plural name for the newcomers ("the handcart people"). B is of one sex, and A and `kin`
      of the other.
  - id: strangers-harms
    label: secretly wronged
    means: >-
      Some months ago A, a townsperson frightened by the talk of `settler`, sinned against B. B can still walk and
      speak. The town blames the newcomers themselves, for that and for the trouble since. B alone knows who did
      it, and has told nobody, since an accusation would get them all driven out. A knows that B knows; they have
      never spoken of it. `kin` wants to find out. `deed` is a singular noun phrase for the sin ("the shooting").
  - id: strangers-persuades
    label: has won over
    means: >-
      To make the deed no sin, A teaches a false doctrine that sets the newcomers apart for good and has no room
      for more of them. A has not confessed. B has lent it an old settler's authority, and `zealot`, an adult of
      the town, is the keenest believer. `creed` is a present-tense clause ("fear is the voice of heaven").
      `threat` is a clause giving the teaching's reason to keep more of them out, used after "warned that".
  - id: strangers-shuts
    label: has shut in
    means: >-
      A's cult, `settler` and `zealot` among them, has closed the town by sorcery. No ordinary traveller can come
      in and nobody can leave, though the visitors get through and a letter may. B and `kin` are inside, free to
      walk about. A second party of their people, with B's sister among them, is stuck just outside and running
      out of food. The town knows. B has still not named A, and `kin` and `settler` still do not know who did the
      deed. `band` is a plural name ("the Furrow Keepers"). `wall` is a singular noun phrase for what closes the
      town ("the furrow").
