facts:
  - id: land-shuts
    label: has fenced out
    secret: false
    means: >-
      A and B live next door to each other, and both have a claim to `strip`, a small piece of open ground between
      them. Out of pride A has shut B out of it, and B is much the worse off. The town knows. A is widowed and B has
      no spouse. `heir`, A's grown child, lives with A, is fond of B and wants peace. B and `heir` are of the other
      sex from A. B may be A's sibling. `grudge` is a noun phrase for B's small offence, to follow "all over" ("a
      line of washing").
  - id: land-feuds
    label: feuds with
    means: >-
      Some months ago A sinned against B in front of the town, and has never denied it. `ally`, an adult of A's
      sex and B's fiercest partisan, struck back as openly. Since then the land itself has visibly favoured A. A
      still holds `strip`, everyone is free and walking, and `heir` still speaks to both houses. `sign` is a
      past-tense clause for what the land did, with pronouns for A ("the boundary stones walked in her favour").
  - id: land-preaches
    label: preaches against
    means: >-
      A has taken the land's favour for approval, and teaches a false doctrine in which the land has a will or worth
      above the Faith's. B has begun to half believe it. `ally` opposes it and `heir` is unhappy. `convert`, an
      adult, is the keenest believer, and may be the Steward's spouse. `zealot` is an epithet for `convert` ("the
      Steward's own wife"). `qualm` is a past-tense predicate for what the Steward hides if `convert` kills. `creed`
      is a present-tense clause ("the ground knows who is right"). `lever` is a clause saying how that creed could
      be turned against A, to follow "If `creed`, someone reasoned, then".
  - id: land-turns
    label: turned the land on
    means: >-
      B's own doctrine has been used to win the land over to A's side, by a cult that includes A, `ally` and
      `convert`, who has deserted B. It is done openly. B is worn down and can get about only with great
      labour, but is free and has not given in. `heir` still cares for both, has struck nobody, and may be in
      the cult. `band` is a name that takes a plural verb ("the Freeholders").
