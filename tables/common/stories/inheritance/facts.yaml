facts:
  - id: inheritance-passes-over
    label: has slighted
    secret: false
    means: >-
      A is old and widowed, and owns a house, land, beasts and savings. B, A's unmarried child, lives there, and has
      done the work and the nursing for twenty years, though A and the town may think B idle. A has told the town that
      everything will go to `heir`, a grown relation by blood or marriage who does none of the work, has no money and
      may live anywhere. A still owns it all. B and `heir` are of one sex and A is of the other. `cost` is a noun
      phrase for what B gave up to stay, used only as an object ("a place with a bell founder"). `pinch` is why `heir`
      wants money now, a tenseless phrase that opens a sentence ("with a grand name to keep up").
  - id: inheritance-robs
    label: has robbed
    means: >-
      Some months ago A sinned to have the good of the inheritance early, and B lost `loss` by it (a noun phrase, used
      only as an object). B keeps the house and some land, and A is still the heir. B and the town blame `stayer`, who
      denies it, still keeps house for B and does not know who is guilty. Only `broker` knows, an adult of B's sex
      from outside the family who gained by it and is neither cruel nor brave. `deed` is a short definite name for the
      sin ("the theft"). `did` is what A did, good after "had" or without it ("gambled away the cattle"). `charge` is
      what `stayer` is blamed for ("letting the cattle stray"). `proof` names a paper in A's writing that `broker`
      keeps; the beat's text says what it is, and that `broker` kept it. `curse` is a plural name for the demonic
      attack, which goes on ("the creeping stones").
  - id: inheritance-preaches
    label: preaches at
    means: >-
      A has learned what `heir` did, and `heir` knows it. Rather than admit to choosing wrongly, A teaches other old
      parents a false doctrine that explains `curse`, excuses `heir` and lays more on B. The will stands. B is still
      blamed, and B and the town know neither who did the deed nor that A knows. `broker` still has the proof, and may
      not know that A knows. The keenest believer is `convert`, the sheriff's widowed parent, who lives with the
      sheriff. `creed` is a present-tense clause ("a child is born in debt"). `burden` is what the doctrine puts B
      through, good after "sick of". `unfinished` is the work that the doctrine has still to do, good after "with".
  - id: inheritance-lives-on
    label: lives off
    means: >-
      A's circle of old parents, `convert` among them, has real power to put off old age at their grown children's
      expense, the sheriff's included. `heir` helps, for fear of A, who draws on nobody but B. A is hale and in A's
      own mind by day, and cannot die of age while B lives and stays, but can be killed. B is badly worn, but sane,
      walking, still keeping house and able to be carried out of town. The town has seen the change in both. The will
      stands. B still knows neither who did the deed nor that A knows. `band` is a plural name ("the Late Sitters").
      `toll` is B's state, good after "had left B" ("no taller than a child"). `drain` is what A does to B, good after
      "goes on". `remnant` is a present-tense sentence for how things stand once B's death has broken the power.
      `lapse` is a sentence for how the power failed to save A from poison, and ended. The power fails if B dies or
      leaves town, and ends with A.
