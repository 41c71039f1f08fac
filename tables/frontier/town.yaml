# What every frontier town has.
landmarks:
  - {id: meetinghouse, text: the meetinghouse, kind: hall}
  - {id: store, text: the store, kind: shop}
  - {id: graveyard, text: the burying ground, kind: graves}
  - {id: lockup, text: the lockup, kind: shop}

offices:
  - {id: steward, title: Steward, holder: {age: [40, 68], pronouns: he, status: married}}
  - {id: sheriff, title: sheriff, holder: {age: [28, 58], pronouns: he}}

sizes:
  - {id: small, families: [fifteen, sixteen, eighteen], houses: 17, households: 3}
  - {id: medium, weight: 2, families: [twenty-five, thirty, thirty-odd], houses: 30, households: 4}
  - {id: large, families: [fifty, fifty-odd, some sixty], houses: 55, households: 6}

# How often a town stops at each rung, and the Demonic Influence once the Dogs have seen it.
rungs:
  - {id: pride, weight: 1, influence: 1d10}
  - {id: sin, weight: 3, influence: 2d10}
  - {id: doctrine, weight: 6, influence: 3d10}
  - {id: priesthood, weight: 6, influence: 4d10}
  - {id: murder, weight: 4, influence: 5d10}
