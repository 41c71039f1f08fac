# Edit anything here, then run: townforge render npcs.yaml
# A $name stands for a person, place or word.
format: 1
kind: npcs
name: Proto-NPCs
seed: lantern
batches:
- blocks:
  - acuity: 3
    body: 3
    heart: 4
    will: 2
    traits:
    - {dice: 1d10}
    - {dice: 2d6}
    - {dice: 1d4}
    - {dice: 2d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 3d6}
    - {dice: 3d6}
  - acuity: 5
    body: 2
    heart: 3
    will: 4
    traits:
    - {dice: 1d4}
    - {dice: 2d8}
    - {dice: 2d8}
    - {dice: 1d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 3d8}
    - {dice: 2d10}
  - acuity: 4
    body: 4
    heart: 4
    will: 3
    traits:
    - {dice: 1d4}
    - {dice: 1d10}
    - {dice: 2d8}
    - {dice: 1d10}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d6}
    - {dice: 1d10}
  - acuity: 4
    body: 5
    heart: 6
    will: 3
    traits:
    - {dice: 2d6}
    - {dice: 2d6}
    - {dice: 2d10}
    - {dice: 1d10}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d10}
    - {dice: 3d8}
  - acuity: 3
    body: 4
    heart: 4
    will: 4
    traits:
    - {dice: 2d8}
    - {dice: 2d6}
    - {dice: 1d8}
    - {dice: 2d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d4}
    - {dice: 3d8}
  - acuity: 5
    body: 3
    heart: 4
    will: 5
    traits:
    - {dice: 1d4}
    - {dice: 2d8}
    - {dice: 1d8}
    - {dice: 1d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 3d8}
    - {dice: 2d10}
  free_dice: [2d8, 2d4, 1d8]
