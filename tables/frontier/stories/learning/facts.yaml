facts:
  - id: learning-shames
    label: has shamed
    secret: false
    means: >-
      A is the best-read person in town, and keeps books at `study`. A year or two ago A publicly shamed B, who is
      married and cannot read or write. B lost `honour` by it (a noun phrase, "the right to set bones"), and has not
      had it back. The Steward let it stand. `pupil`, a grown, unmarried student of A's, gained by it and learned to
      look down on the unlettered. None of the three is kin to another. `plain` and `pupil` share pronouns, and
      `scholar` has others. Each sin has its own bridge from the pride, a phrase that comes before ", `pupil` did
      so-and-so" in either tense: `scorn` (why `pupil` polishes homely speech), `greed` (needs money for college),
      `doubt` (doubts the faith) and `vanity` (predicts deaths). `greed_told`, `doubt_told` and `vanity_told` say the
      same in full, in past-tense sentences. `unmended` is a present-tense sentence that opens a forecast, on what
      becomes of the first wrong.
  - id: learning-wrongs
    label: has wronged
    means: >-
      Some months ago A sinned with what A had been taught, and B, who is married to `plain` and cannot read either,
      suffered by it. The couple still have their house. They know that the harm came through `paper` (a singular noun
      phrase, "the death list"), but not that A is guilty. Nor does the town. `scrap` is its short name ("the list"),
      for use once `paper` has been mentioned. `passage` is what B has yet to read ("the back of the death list"), and
      `part` says the same just after `scrap` ("it", "the small print"). B keeps it `cache` ("in a lard tin under the
      hen house"), and will let nobody in town read it out. It names A, and the sin's first clue gives its words.
      `scholar` has guessed, has never seen it, and says nothing. `deed` reads after "A" or "A had" ("swapped the
      blessing"). `harm` is what the paper did, and reads after "it" or "it had" ("stopped B's prayers"). `riddle` is
      what B hopes to find out from it ("who wrote it"). `omen` is the demonic attack, which goes on, and follows
      "with". `lingers` is a true rumour that says so, for the later rungs.
  - id: learning-forbids
    label: forbids to read
    means: >-
      Because of the lost honour, the paper and the demonic attack, A teaches a false doctrine about writing, under
      which no believer may learn to read. B attends, but has kept the paper, and goes to `scholar` in secret for
      lessons so as to read it alone. B knows only some letters so far. A does not know of the lessons. `scholar`
      still has a library. `pupil` has joined the believers, unconfessed. `convert`, an adult, is the keenest of them.
      `creed` is a present-tense clause ("a word dies when it is written down"). `offence` follows "reading was", and
      is what the creed makes of it ("handling corpses"). `rite` is what the believers do, and follows "go on" or
      "gave up" ("burying books").
  - id: learning-punishes
    label: has punished
    means: >-
      A's followers, `pupil` and `convert` among them, have real power over writing. A has found out about the
      lessons, and the power has been turned on B, who suffers but can walk and speak, still lives with A, and goes on
      learning. The library of `scholar` is ruined, though `scholar` can still read and write, and papers that were
      locked or hidden away survive. The town knows all this. The paper is safe, hidden and unread, and `pupil` is not
      exposed. `band` is a plural name ("the Hivers"). `torment` is what B suffers, a noun phrase that follows "in
      spite of" ("the stings"). `remnant` is a present-tense sentence for a forecast, on what becomes of the sorcery
      whoever is killed.
