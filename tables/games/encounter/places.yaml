# Where a vision is sought, and how it is entered. A name follows "at". In a town, a landmark gives the row its name.
# `features` are what a goal may shun. A rite at `dawn` begins then, and one at `night` takes all of it.
encounter_places:
  - name: the house of prayer
    landmark: meetinghouse
    features: [street, worship]
    ground: holy
    rite: After dark the seekers push back the benches, lie with their heads together, and watch one candle burn down.
  - name: the burial ground
    landmark: graveyard
    ground: holy
    rite: The seekers sit at dusk with their backs against the oldest marker, and say over the names of the dead.
  - name: the shuttered shop
    landmark: store
    features: [street]
    rite: At midnight the seekers write the question, lay it in one pan of the scales, and wait for the beam to move.
  - name: the old gaol
    landmark: lockup
    features: [street, night]
    rite: The seekers have themselves locked in for a night without supper, and the key pushed under the door.
  - name: the crossroads
    rite: Each seeker walks a hundred paces down one of the roads, then returns backward with closed eyes.
  - name: the top of a bare hill
    features: [dawn]
    rite: The seekers fast from dawn, build a cairn of one stone each, and sit facing outward until the stars come.
  - name: the ford
    features: [water, dawn]
    rite: The seekers stand in the shallows at first light, and watch the water until it is they who seem to move.
  - name: the hermit's spring
    features: [water]
    ground: holy
    rite: Each seeker washes another's eyes, and nobody speaks until the water has dried.
  - name: a roofless farmhouse
    rite: The seekers lay the table with what they have, set one place too many, and sit down to wait.
  - name: a ring where no grass grows
    ground: diabolical
    rite: The seekers rope themselves together, tie the end to something living, and step inside.
  - name: a well that was capped for a reason
    features: [well]
    ground: diabolical
    rite: The seekers lever off the stone, call the question down, and lean over to hear the echo.
