# The thirteen rewards. Each encounter takes one form of each.
encounter_rewards:
  - id: prayer
    name: A prayer
    forms:
      - >-
        A prayer that $thesis_herald taught them. Said aloud, it stops a quarrel for as long as a meal takes. It works
        once in any house.
      - >-
        A prayer that $antithesis_herald taught them. Said over a sleeper, it brings one night free of pain and evil
        dreams.
  - id: blessing
    name: A blessing
    forms:
      - Once a day they may make a failed roll again, $thesis_when.
      - No threat and no sorcery can stop them $thesis_when.
  - id: information
    name: A secret
    forms:
      - Whoever is at the heart of this matter will give a true answer to the first question that they put.
      - They dream of the next harm that this matter will do, and where, with a day in hand to prevent it.
  - id: liberation
    name: A release
    forms:
      - One curse or affliction, on a person or household they name, is left behind with $adversary.
      - They wake holding $antithesis_emblem. Buried at a sufferer's door, it draws off one curse for good.
  - id: anointing
    name: An anointing
    forms:
      - A thumbprint shows on their brow to anyone in holy office, who will let them speak first and vouch for them.
      - Word gets about that they have faced $adversary. The devout will take their ruling on one disputed teaching.
  - id: peace
    name: An enemy quieted
    forms:
      - One enemy whom they name has dreamed the same road, and will hear them out unarmed.
      - One person whom they name wakes with the anger gone, and does no harm for three days unless struck first.
  - id: ward
    name: A ward
    forms:
      - They wake holding $thesis_emblem. No evil spirit can enter a house while it hangs over the door.
      - Any ground that they can walk round before the next sunset is closed to evil spirits for a year and a day.
  - id: unhallowing
    name: An unhallowing
    forms:
      - They may stand in one place of power and name $adversary. No rite will ever work there again.
      - A pebble from $place, laid on one altar or charm, makes it ordinary for good.
  - id: relic
    name: A relic
    forms:
      - They wake holding $thesis_emblem, which grows cold within ten paces of sorcery.
      - One thing that they carried in now bears the likeness of $burden. Nobody can swear falsely while touching it.
  - id: lives
    name: An earlier life
    forms:
      - They remember living as $antithesis_herald, and can call on that life's skill for one task in each town.
      - They remember dying as $thesis_herald, and where that person hid something that is still there.
  - id: wish
    name: A wish
    forms:
      - $adversary owes them one favour, and will come when called. It is granted in the manner of $antithesis.
      - They may ask $adversary to undo one thing that they have said. Everyone who heard it forgets.
  - id: passage
    name: A way through
    forms:
      - Once, they may step bodily on to the road of this vision from anywhere, and come out at $place.
      - Asleep, they can find this road again, and meet on it any dreamer whose name they know.
  - id: rescue
    name: A soul brought back
    forms:
      - >-
        One of the dead, whom they name, follows them out. That soul may live again until sunrise, and then goes to
        rest.
      - They may call back one person who is not yet three days dead, by giving up a year of their own life.
