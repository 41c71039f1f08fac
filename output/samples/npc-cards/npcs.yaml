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
    about: 41, ash gatherer. Stifles sneezes with a tiny squeak.
    acuity: 3
    body: 3
    heart: 4
    will: 2
    traits:
    - name: Gets in where nobody else would fit
      dice: 1d10
    - {name: 'Frightened, and comes anyway', dice: 2d6}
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
    about: 56, farrier. Laces his fingers on top of his head.
    acuity: 5
    body: 2
    heart: 3
    will: 4
    traits:
    - name: Knows a rider by the hoofprints
      dice: 1d4
    - {name: Will not be hurried, dice: 2d8}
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
  - name: Festus Goodhue
    about: 59, ore washer. Addresses every answer to the youngest person present.
    acuity: 4
    body: 4
    heart: 4
    will: 3
    traits:
    - {name: Can tell a salted sample, dice: 1d4}
    - name: Makes one listener feel chosen
      dice: 1d10
    - {name: Knows everybody's grandmother, dice: 2d8}
    - {name: Rides as if born there, dice: 1d10}
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: The choir, dice: 1d6}
    - {name: The friend who always knows, dice: 1d10}
    belongings:
    - {name: A pick, dice: 1d6}
    - {name: A clasp knife, dice: 1d6}
  - name: Torkel Cobb
    about: 35, rawhide braider. Holds his own wrist, as if taking a pulse.
    acuity: 4
    body: 5
    heart: 6
    will: 3
    traits:
    - {name: Has fingers like wire, dice: 2d6}
    - name: Has seen worse and expects it again
      dice: 2d6
    - {name: Has never been lost, dice: 2d10}
    - {name: Shoots rabbits from the hip, dice: 1d10}
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: The storekeeper, dice: 1d10}
    - {name: The home place, dice: 3d8}
    belongings:
    - {name: An awl, dice: 1d6}
    - {name: A likeness in a tin case, dice: 1d6}
  - name: Malvina Metcalf
    about: 34, whitewasher. Stops to correct small details in her own story.
    acuity: 3
    body: 4
    heart: 4
    will: 4
    traits:
    - {name: Builds to outlast the builder, dice: 2d8}
    - name: Keeps an exact account of everything
      dice: 2d6
    - {name: Deaf on the left side, dice: 1d8}
    - {name: Stubborn as a gatepost, dice: 2d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: A grave in the burying ground, dice: 2d4}
    - {name: A neighbour who saw something, dice: 3d8}
    belongings:
    - {name: A stout walking stick, dice: 1d6}
  - name: Riders from out of town
    acuity: 7
    body: 6
    heart: 5
    will: 5
    members: 4
    traits:
    - name: Are sure of being in the right
      dice: 1d4
    - {name: Close ranks at a touch, dice: 2d8}
    - name: Come out of several doors at once
      dice: 1d8
    - {name: Were laughed at once, dice: 1d8}
    - {name: The one who goes too far, dice: 2d4}
    - {name: The lookout, dice: 1d6}
    - {name: The frightened one, dice: 1d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: The sheriff, dice: 3d8}
    - {name: A debtor who crosses the road, dice: 2d10}
  free_dice: [2d8, 2d4, 1d8]
