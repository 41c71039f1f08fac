facts:
  - id: strangers-excludes
    label: excludes
    secret: false
    means: >-
      A, who is old, has been here since the town's first year and first hard winter, some thirty years ago, and has a
      real claim on its respect. About thirty newcomers, all of the Faith, came over a year ago. A has kept them from
      a full place in the town, and still does at every later rung. They live at `camp`. B speaks for them. `kin`, an
      adult, is of B's family and household. More of their people mean to follow. The town knows, and the Steward has
      let it stand. B is of one sex, and A and `kin` of the other. `folk` is a plural name for the newcomers ("the
      handcart people"). `hardship` follows "a year of" ("paying famine prices"). `remedy` is the want that would end
      it ("the newcomers' debt struck out"), and `keep` is the opposite want.
  - id: strangers-harms
    label: secretly wronged
    means: >-
      Some months ago A, a townsperson frightened by the talk of `settler`, sinned against B. B can still walk and
      speak. B alone knows who did it, and has told nobody, since an accusation would get the newcomers driven out. A
      knows that B knows; they have never spoken of it. `kin` wrongly suspects `settler`, who knows nothing. A demonic
      attack followed, which goes on, and for which the town blames the newcomers. Townspeople and newcomers still
      speak, and travellers can still come. `deed` follows "who was behind" ("the shooting"). `doing` follows "guilt
      for" ("forging the pledge"). `admission` is A's own sentence, with no full stop ("I forged the pledge"). `curse`
      names the attack, and is never the subject of a verb ("the fever"). `charge` is what `kin` suspects, and follows
      "accused `settler` of" ("ordering the shooting").
  - id: strangers-persuades
    label: has converted
    means: >-
      To make the deed no sin, A teaches a false doctrine that sets the newcomers apart for good and has no room for
      more of them. A has not confessed. B has lent it an old settler's authority without knowing its cause. `zealot`,
      an adult of the town who is kin to no other role, is the keenest believer. `creed` is a present-tense clause
      ("fear is the voice of heaven"). `threat` is a clause giving the teaching's reason to keep more of them out,
      used after "warned that".
  - id: strangers-shuts
    label: has confined
    means: >-
      A's cult, `settler` and `zealot` among them, has closed the town by sorcery. The believers renew it every night,
      would stop if A told them to, and can keep it up whoever dies. Nobody is possessed. Only the visitors and
      carrier pigeons can get in or out. B and `kin` are inside, free to walk about. A second party of their people,
      with B's sister among them, is stuck just outside, within earshot, unable to turn back and running out of food.
      The town knows. B has still not named A, and `kin` and `settler` still do not know who did the deed. `sister` is
      that sister's first name. `band` is a plural name ("the Furrow Keepers"). `wall` is a singular noun phrase for
      what closes the town ("the furrow"). `entry` is a clause that follows "As the Dogs ride in," and takes them past
      the wagons.
