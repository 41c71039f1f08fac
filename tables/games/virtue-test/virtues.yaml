virtue_test_virtues:
  - id: conscience
    name: Conscience
    against: guilt
    passing: You feel remorse for what you did, and keep your Morality.
    failing: You lose a Morality Trait at once.
  - id: conviction
    name: Conviction
    against: guilt
    passing: You name the fault, resolve never to repeat it, and keep your Morality.
    failing: You lose a Morality Trait at once.
  - id: self-control
    name: Self-Control
    against: rage
    passing: You hold back, and need not test against the same provocation again in this conflict.
    failing: You frenzy, and must take either Callous or Condescending as a lasting Negative Trait (Social).
  - id: instinct
    name: Instinct
    against: rage
    steers: true
    passing: You are still in frenzy, but direct it for one turn.
    failing: >-
      The frenzy runs its own course, and you must take either Callous or Condescending as a lasting Negative Trait
      (Social).
  - id: courage
    name: Courage
    against: terror
    passing: You stand your ground for the rest of the conflict, or for ten minutes.
    failing: >-
      You flee in Rötschreck by any means you can, and must take either Cowardly (Physical) or Submissive (Mental) as a
      lasting Negative Trait.

# These grades follow a fan implementation. The four that the rules' own examples give agree with it.
virtue_test_grades:
  - {difficulty: 1, guilt: casual killing, rage: bullying, terror: a small flame}
  - {difficulty: 2, guilt: murder, rage: harassment or a threat, terror: a torch}
  - {difficulty: 3, guilt: killing by accident, rage: being attacked, terror: a bonfire}
  - {difficulty: 4, guilt: theft or injury, rage: a loved one in danger, terror: a house fire or being burned}
  - {difficulty: 5, guilt: selfishness, rage: a mortal insult, terror: a fire with no way out or the open sun}

# For a set of scenes that belongs to no town.
virtue_test_titles:
  - The Short Leash
  - What the Beast Wants
  - Before Cockcrow
  - The Thin Wall
  - A Bad Night
  - The Lodger Within
  - Small Hours
  - Tooth and Tinder
