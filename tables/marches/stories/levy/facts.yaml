facts:
  - id: levy-sent
    label: sent to war
    secret: false
    means: >-
      The Crown's levy takes men and women alike. Four years ago A, who is widowed, kept an only child, `spared`,
      at home, and B went to the border war instead. The village knows that much. B is back, unlike A and
      `spared`, able to walk and fight, and is being wronged by A. `spared` lives with A and is ashamed.
  - id: levy-bereaves
    label: cost the home of
    means: >-
      Some months ago A sinned for `soldier`'s sake, and a neighbouring hamlet was destroyed by raiders as a
      result, which A never meant. `hamlet` is its name. B, an adult unlike A, is its one survivor, lodges with
      `patron`, and does not know who is to blame. Only `soldier` knows, and has kept quiet.
  - id: levy-enlists
    label: makes use of
    means: >-
      A does not know what `spared` did, and has drawn from the village's escape a false doctrine of one person
      standing in for another. B has a place in the worship, and accepts it. `zealot`, an adult unlike B, is the
      keenest believer. `soldier` opposes them. Later beats call the doctrine "the teaching".
      `creed` is a clause that follows "taught that".
  - id: levy-endangers
    label: has endangered
    means: >-
      A's followers, `zealot` and `stray` among them, have real power, and it has begun to fasten on B because of
      B's guilt. The village has seen this. B is alive, free and able to walk. A is terrified, and neither A nor
      `stray` knows the reason. `band` is a plural name ("the Rearguard").
