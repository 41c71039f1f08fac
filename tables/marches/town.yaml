# What every village in the marches has.
landmarks:
  - {id: meetinghouse, text: the church, kind: church}
  - {id: store, text: the chandler's shop, kind: shop}
  - {id: graveyard, text: the burial ground, kind: graves}
  - {id: lockup, text: the gaol tower, kind: tower}
  - {id: alehouse, text: the alehouse, kind: shop}

# `plays` lets the shared stories cast these two.
offices:
  - {id: priest, title: priest, plays: steward, holder: {age: [40, 68], pronouns: he, status: married}}
  - {id: reeve, title: reeve, plays: sheriff, holder: {age: [28, 58], pronouns: he}}

sizes:
  - {id: small, families: [fifteen, sixteen, eighteen], houses: 17, households: 3, plan: green}
  - {id: medium, weight: 2, families: [twenty-five, thirty, thirty-odd], houses: 30, households: 4, plan: green}
  - {id: large, families: [fifty, fifty-odd, some sixty], houses: 55, households: 6, plan: green}

# How often a village stops at each rung.
rungs:
  - {id: pride, weight: 1}
  - {id: sin, weight: 3}
  - {id: doctrine, weight: 6}
  - {id: priesthood, weight: 6}
  - {id: murder, weight: 4}
