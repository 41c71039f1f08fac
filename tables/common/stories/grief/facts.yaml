facts:
  - id: grief-neglects
    label: neglects
    secret: false
    means: >-
      A doted on `lost`, an adult who died in bed some years ago and lies in the town's graveyard. A is admired
      for mourning so long, and is proud of it. B, an unmarried adult, lives with A, was fond of `lost` too, and
      pays for the mourning. The town knows. `neighbour` lives alone next door, was a close friend of `lost`, and
      is sorry for B. A and `neighbour` are of one sex, and B and `lost` of the other. `lack` is a noun phrase for
      what B goes without, used only as an object ("a dry bed"). `relic` is a singular cloth garment of the dead
      one's that A keeps, without an article ("grey cloak"). `relent` is what A would do for B on giving up the
      mourning, as a verb phrase ("open the shutters for $housemate").
  - id: grief-deludes
    label: has deluded
    means: >-
      Some months ago A sinned for the sake of `housemate`, and it miscarried. B took the result for proof that
      `lost` is awake and trying to come home, and the town, with `housemate`, mostly agrees. `lost` has not come,
      and `housemate` still goes without `lack`. A has confessed to the steward, who is bound to silence, and nobody
      else knows. `bereft`, widowed last year and living alone, longs for such a sign. `late` is the word for that
      dead spouse ("husband"). `sign` is a singular noun phrase for the wonder as the town speaks of it ("the voice
      in the chimney"). `unrest` is another for the demonic attack, which goes on ("the plague of birds"). `trick`
      is what A did, as a gerund phrase ("digging up the bones").
  - id: grief-preaches
    label: preaches to
    means: >-
      A has built a false doctrine on `sign` and `unrest`, and promises that its worship will bring `lost` home, and
      the other dead too. B is its keenest believer. `neighbour` attends, undiscovered, and `housemate` is made to,
      and still goes without `lack`. The worship has no power yet. `holdout`, an adult, is shunned for openly
      refusing it, and wants one dead person to stay dead. `dread` is a noun phrase for that person, without an
      article, to follow a possessive ("dead master"). `creed` is a present-tense clause ("the dead are hungry").
      `rite` is the worship as a gerund phrase ("shouting at the sky"). `unguarded` is a relative clause that says why
      `holdout` can be found alone at night ("who lived alone").
  - id: grief-offers
    label: may sacrifice
    means: >-
      A's cult, with `bereft` and `neighbour` in it, has real dealings with demons that pass for the town's dead,
      and `bereft` has had some comfort of it. The one that passes for `lost` feeds on B, and has asked for B's
      life, promising to come home for good. A has not yet answered. The asking is common knowledge. B is failing
      and still goes without `lack`, but lives at home and by day can walk and speak. `holdout` is outside the cult,
      and is haunted. Only `neighbour` and the steward know who caused `sign`. `band` is a plural name ("the
      Lenders").
