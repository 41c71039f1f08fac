facts:
  - id: levy-sent
    label: sent to war
    secret: false
    means: >-
      The Crown's levy takes men and women alike. Four years ago A, who is widowed, kept an only child, `spared`, at
      home, and B went to the border war instead. The whole village knows it. B is back, lives alone, can walk and
      fight, and has been wronged by A since. `spared` lives with A and is ashamed. `redress` is what A still refuses
      to do for B, and follows "would not" ("hand over the promised meadow"). B's pronouns differ from those of A and
      `spared`.
  - id: levy-bereaves
    label: cost the home of
    means: >-
      Some months ago A sinned for `soldier`'s sake, and raiders destroyed a neighbouring hamlet as a result, which A
      never meant. `hamlet` is its name. B, an adult, is its one survivor, lodges with `patron`, and does not know who
      is to blame. Only `soldier` knows, and has kept quiet. Nobody stands accused. `deed` is what A did, and reads
      after "A" or "A had" ("sold the arrows"). `omen` is the demonic attack, which goes on, and follows "with" ("the
      roads all leading to its ruins").
  - id: levy-enlists
    label: makes use of
    means: >-
      A does not know what `spared` did. The fall of the hamlet and the demonic attack have led A to teach that one
      person can stand in for another, which also excuses A's treatment of `soldier`. B has a place in the worship,
      and accepts it. `zealot`, an adult who lives alone, is the keenest believer. `soldier` opposes them, and
      `spared` does not believe. `creed` is a present-tense clause that follows "taught that". `rite` names the
      worship ("the wearing of cords"). Three phrases with no tense lead on to the sorceries: `spur` is why B would
      raise the dead, `snag` follows "with" and is why no five recruits can be found, and `need` follows "with" and is
      why the believers want doubles.
  - id: levy-endangers
    label: has endangered
    means: >-
      A's followers, `zealot` and `stray` among them, have real power, and it is slowly killing B because of B's
      guilt. The village has seen this. B still lives at home, and can walk and speak. A is terrified, and only B and
      `soldier` know the reason. `soldier` has still had no redress. The sorcery would outlast its sorcerer. `band` is
      a plural name ("the Rearguard"). `peril` is a past-tense clause ("the drum was marching B to death"), and `bane`
      follows "to save B from". `sequel` is a present-tense clause for what the sorcery does once B is dead. `blame`
      is the false account of a killing, and follows "says that". `end` is a present-tense clause for how B dies while
      the believers are away on a raid, and leaves no sorcery to defend the village.
