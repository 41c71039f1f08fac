facts:
  - id: inheritance-passes-over
    label: passed over
    secret: false
    means: >-
      A is old and widowed, and owns a house, land, beasts and savings. B, A's unmarried child, lives there, and
      has done the work and the nursing for twenty years or more, though A may not admit it. A has told the town
      that everything will go to `heir`, a grown relation by blood or marriage who does none of the work, has no
      money and may live anywhere. A still owns it all. B and `heir` are of one sex and A is of the other. `cost`
      is a noun phrase for what B gave up to stay, used only as an object ("a place with a bell founder").
  - id: inheritance-robs
    label: has robbed
    means: >-
      Some months ago A sinned to have the good of the inheritance early, and B lost `loss` by it (a noun phrase,
      used only as an object). B keeps the house and some land, and A is still the heir. B and the town blame
      `stayer`, who still keeps house for B and does not know who is guilty. Only `broker`, an adult of B's sex
      from outside the family who gained by it, knows. `deed` is a short definite name for the sin ("the theft").
      `proof` is a definite singular name for a small thing that `broker` keeps and that shows A's guilt ("the
      coin mould"); the beat's text introduces it.
  - id: inheritance-preaches
    label: preaches at
    means: >-
      A has learned what `heir` did, and `heir` knows it. Rather than admit to choosing wrongly, A teaches other
      old people a false doctrine that excuses `heir` and lays more on B. B and the town know neither who did the
      deed nor that A knows. `broker` still has the proof. The keenest believer is `convert`, the sheriff's
      widowed mother, who lives with the sheriff. `creed` is a present-tense clause ("a child is born in debt").
  - id: inheritance-lives-on
    label: lives off
    means: >-
      A's circle of old people, with `convert` and `heir`, has real power to put off old age at their children's
      expense. A is hale, and cannot die of age while B lives and stays, but can be killed. B is badly worn, but
      sane, walking and still keeping house. The town has seen the change in both. B still knows neither who did
      the deed nor that A knows. `band` is a plural name ("the Late Sitters").
