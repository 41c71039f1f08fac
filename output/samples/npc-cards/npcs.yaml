# Edit anything here, then run: townforge render npcs.yaml
# A $name stands for a person, place or word.
format: 1
kind: npcs
name: NPC Cards
seed: lantern
cards: true
batches:
- blocks:
  - name: Arnold Youngquist
    about: 41, ash gatherer. Snaps his fingers when hunting for a word.
    acuity: 3
    body: 3
    heart: 4
    will: 2
    traits:
    - name: Gets in where nobody else would fit
      dice: 1d10
    - name: Is moving before others have decided
      dice: 2d6
    - {name: Bridles at an order, dice: 1d4}
    - {name: Cannot take a hint, dice: 2d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: The sin of deceit, dice: 3d6}
    - {name: The one who taught the trade, dice: 3d6}
    belongings:
    - name: An almanac with the covers gone
      dice: 1d4
    demon: {name: Sweet Reason, dice: 4d6, sorcerer: true}
  - name: Soren Danforth
    about: 56, farrier. Finds a likeness to somebody in every new face.
    acuity: 5
    body: 2
    heart: 3
    will: 4
    traits:
    - name: Knows a rider by the hoofprints
      dice: 1d4
    - {name: Has a saying that settles it, dice: 2d8}
    - name: Looks guilty even when innocent
      dice: 2d8
    - name: Trusts no stranger under a year
      dice: 1d8
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: Worldly things, dice: 3d8}
    - {name: The Dogs, dice: 2d10}
    belongings:
    - {name: A forge hammer, dice: 1d8}
    - {name: A bundle of letters, dice: 1d6}
  - name: Festus Goddard
    about: 59, ore washer. Pleats a fold of cloth, then smooths it out.
    acuity: 4
    body: 4
    heart: 4
    will: 3
    traits:
    - {name: Can tell a salted sample, dice: 1d4}
    - name: Keeps up appearances at any cost
      dice: 1d10
    - {name: Flinches at gunfire, dice: 2d8}
    - name: Remembers who said what, and where
      dice: 1d10
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: The storekeeper, dice: 1d6}
    - {name: A creditor, dice: 1d10}
    belongings:
    - {name: A pick, dice: 1d6}
    - {name: A stout walking stick, dice: 1d6}
  - name: Crispin Rudd
    about: 60, stonemason. Pulls his cuffs down over his hands.
    acuity: 4
    body: 5
    heart: 6
    will: 3
    traits:
    - {name: Builds to outlast the builder, dice: 2d6}
    - name: Expects the blow before it comes
      dice: 2d6
    - {name: 'Doubts, and tells nobody', dice: 2d10}
    - name: Has been wrong before, and remembers
      dice: 1d10
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: A debtor who crosses the road, dice: 1d10}
    - {name: A sister back East, dice: 3d8}
    belongings:
    - {name: A twelve-pound sledge, dice: 1d8}
    - name: A pistol that fires one time in three
      dice: 2d4
  - name: Iris Twitchell
    about: 64, shoemaker. Turns both palms up when stuck for words.
    acuity: 3
    body: 4
    heart: 4
    will: 4
    traits:
    - {name: Puts an awl through anything, dice: 2d8}
    - {name: Is happier doing than talking, dice: 2d6}
    - {name: Sings true and knows it, dice: 1d8}
    - {name: 'Slow to anger, slower to cool', dice: 2d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: A cousin who did better, dice: 2d4}
    - {name: The choir, dice: 3d8}
    belongings:
    - {name: A half-moon knife, dice: 2d6}
    - {name: A watch with one hand, dice: 1d4}
  - name: The neighbours, in a body
    acuity: 5
    body: 4
    heart: 5
    will: 9
    members: 4
    traits:
    - {name: None will be first to leave, dice: 1d4}
    - {name: Have gone too far to stop, dice: 2d8}
    - {name: Know each other's secrets, dice: 1d8}
    - {name: Close ranks at a touch, dice: 1d8}
    - {name: The frightened one, dice: 2d10}
    - {name: The loudest, dice: 2d4}
    - {name: The peacemaker, dice: 1d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: A rival since schooldays, dice: 3d8}
    - {name: 'An old friend, lately cool', dice: 2d10}
  free_dice: [2d8, 2d4, 1d8]
