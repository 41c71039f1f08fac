facts:
  - id: learning-shames
    label: has shamed
    secret: false
    means: >-
      A is the best-read person in town, and keeps books at `study`. Last year A publicly shamed B, who is married
      and cannot read or write, and B lost an honoured task by it. The Steward let it stand. `pupil`, a grown,
      unmarried student of A's, saw it done and learned to look down on the unlettered. None of the three is kin
      to another. `plain` and `pupil` are of one sex, and `scholar` of the other.
  - id: learning-wrongs
    label: has wronged
    means: >-
      Some months ago A sinned with what A had been taught, and B, who is married to `plain` and cannot read
      either, suffered by it. The couple know that the harm came through `paper` (a singular noun phrase, "the
      death list"), but not that A is guilty. Nor does the town. B keeps `paper`, and no longer trusts anyone in
      town to read it out. Read right through, it gives A away. `scholar` has guessed, and says nothing.
  - id: learning-forbids
    label: forbids to read
    means: >-
      Because of the paper, A teaches a false doctrine about writing, under which no believer may learn to read. B
      attends, but has kept the paper, and goes to `scholar` in secret for lessons so as to read it alone. B knows
      only some letters so far. A does not know of the lessons. `pupil` has joined the believers, unconfessed.
      `convert`, an adult, is the keenest of them. `creed` is a present-tense clause ("a word dies when it is
      written down"). `offence` follows "reading was", and is what the creed makes of it ("handling corpses").
  - id: learning-punishes
    label: has punished
    means: >-
      A's followers, `pupil` and `convert` among them, have real power over writing. A has found out about the
      lessons, and the power has been turned on B, who suffers but can walk and speak, still lives with A, and
      goes on learning. The books of `scholar` are ruined, though `scholar` can still read and write. The town
      knows all this. The paper is safe, hidden and unread, and `pupil` is not exposed. `band` is a plural name
      ("the Gleaners").
