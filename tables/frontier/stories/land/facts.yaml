facts:
  - id: land-shuts
    label: keeps land from
    secret: false
    means: >-
      A and B live next door to each other, and both have a claim to `strip`, a small piece of open ground between
      them. Out of pride A has shut B out of it, and B is much the worse off. The town knows. A is widowed. B has no
      spouse, and may have small children or be A's sibling. `heir`, A's grown child, lives with A, is fond of B and
      wants peace. B and `heir` are of the other sex from A. `patch` is a short name for `strip` ("the lane"), for use
      once it has been named in full. `grudge` is a noun phrase for B's small offence, to follow "all over" ("a line
      of washing"). `use` says why B needs the ground, to follow "`strip` handed over," ("so that the washing can dry
      out of doors"). `legacy` is what B's friends would do with it if B died, to follow "taken from A and" ("given to
      her children").
  - id: land-feuds
    label: feuds with
    means: >-
      Some months ago A sinned against B in front of the town, and has never denied it. `ally`, an adult of A's sex
      and B's fiercest partisan, struck back as openly. Since then demons in the ground have made the land visibly
      favour A. A still holds `strip`, everyone is free, walking and housed, and `heir` still speaks to both houses.
      `sign` is a past-tense clause for what the land did, with pronouns for A ("the boundary stones walked in her
      favour"). `deed` is A's sin, to follow "punished for" ("whipping Herman"). `undone` is a past-tense clause for
      how that favour ends, to follow "the land changed sides, and".
  - id: land-preaches
    label: preaches against
    means: >-
      A has taken the land's favour for approval, and teaches a false doctrine in which the land has a will or worth
      above the Faith's. B has begun to half believe it. `ally` opposes it and `heir` is unhappy. `convert`, an adult,
      is the keenest believer, and may be the Steward's spouse. `zealot` is an epithet for `convert` ("the Steward's
      own wife"). `qualm` is a past-tense predicate for what the Steward hides if `convert` kills. `creed` is a
      present-tense clause ("the ground knows who is right"). `lever` is a clause saying how that creed could be
      turned against A, to follow "If `creed`, someone reasoned, then". `rite` is the worship, to follow "the
      believers leave off". `gaffe` follows "A laughs at `convert` for". `due` is a clause with "would", to follow
      "`convert` reasoned that", saying why by this creed a death would quiet the land.
  - id: land-turns
    label: turned the land on
    means: >-
      B's own doctrine has been used to win the land over to A's side, by a cult that includes A, `ally` and
      `convert`, who has deserted B. The town knows. B is worn down and can get about only with great labour, but is
      free and will not sign over `strip`. `heir` still cares for both, has struck nobody, and may lead the cult.
      `band` is a name that takes a plural verb ("the Freeholders"). `torment` is a noun phrase for what B has been
      through, to follow "after" ("weeks of sinking in the mire"). `hardened` is a phrase with no tense, set between
      commas after A's name, for what the sorcery has made of A. `lull` is a present-tense clause for how things stand
      once the sorcery stops ("the mire is gone"). `intent` follows the name of `heir`, and owns any part in the
      sorcery ("had wanted nothing but peace").
