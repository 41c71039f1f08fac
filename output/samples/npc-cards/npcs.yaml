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
    - name: Prays aloud, at length, by name
      dice: 1d4
    - name: Says what the others are thinking
      dice: 2d6
    relationships:
    - {name: Blood, dice: 1d6}
    - name: A Mountain family who trade here each spring
      dice: 3d6
    - {name: The choir, dice: 3d6}
    belongings:
    - name: A watch that keeps perfect time
      dice: 2d6
    demon: {name: Sweet Reason, dice: 4d6, sorcerer: true}
  - name: Joshua Trask
    about: 63, coke burner. Is freckled all over, and often rubs his nose.
    acuity: 5
    body: 2
    heart: 3
    will: 4
    traits:
    - name: Has not slept a night through in years
      dice: 1d4
    - {name: Is happier doing than talking, dice: 2d8}
    - {name: Bargains over everything, dice: 2d8}
    - name: Stronger than anyone would guess
      dice: 1d8
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: The Dogs, dice: 3d8}
    - {name: The family next door, dice: 2d10}
    belongings:
    - {name: A jar of coins, dice: 1d6}
  - name: Ernest Ellsworth
    about: 18, bark peeler. Calls everybody "friend", in several tones.
    acuity: 4
    body: 4
    heart: 4
    will: 3
    traits:
    - name: Knows which way a thing will fall
      dice: 1d4
    - {name: Is hard to say no to, dice: 1d10}
    - name: Quick on foot over rough ground
      dice: 2d8
    - {name: Never forgets a slight, dice: 1d10}
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: 'An old friend, lately cool', dice: 1d6}
    - {name: The storekeeper, dice: 1d10}
    belongings:
    - {name: A notched old hatchet, dice: 1d4}
    - name: A pocket pistol, wrapped in a stocking
      dice: 1d6+1d4
  - name: Constance Dwight
    about: 66, butter maker. Runs two proverbs together without noticing.
    acuity: 4
    body: 5
    heart: 6
    will: 3
    traits:
    - {name: Has a milker's grip, dice: 2d6}
    - {name: Has a saying that settles it, dice: 2d6}
    - {name: Throws whatever is nearest, dice: 2d10}
    - name: Makes threats sound like concern
      dice: 1d10
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: The sin of deceit, dice: 1d10}
    - {name: The Faith, dice: 3d8}
    belongings:
    - {name: A bread knife, dice: 1d6}
    - {name: A brass spyglass, dice: 2d6}
  - name: Lavinia Cullimore
    about: 29, horse breeder. Rolls every "r" with some care.
    acuity: 3
    body: 4
    heart: 4
    will: 4
    traits:
    - name: Knows a rider by the hoofprints
      dice: 2d8
    - {name: Can hold a room with a story, dice: 2d6}
    - name: Gives away what cannot be spared
      dice: 1d8
    - name: Knows which plants to leave alone
      dice: 2d6
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: A godchild, dice: 2d4}
    - {name: The sheriff, dice: 3d8}
    belongings:
    - {name: A rawhide rope, dice: 1d6}
    - name: An almanac with the covers gone
      dice: 1d4
  - name: The back bench at meeting
    acuity: 6
    body: 6
    heart: 5
    will: 6
    members: 4
    traits:
    - {name: Have gone too far to stop, dice: 1d4}
    - name: Tell the same story, word for word
      dice: 2d8
    - name: Can be gathered in ten minutes
      dice: 1d8
    - {name: Speak with one voice, dice: 1d8}
    - {name: The strong arm, dice: 1d6}
    - {name: The one who wavers, dice: 1d6}
    - {name: The peacemaker, dice: 2d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {name: The home place, dice: 3d8}
    - {name: A creditor, dice: 2d10}
  free_dice: [2d8, 2d4, 1d8]
