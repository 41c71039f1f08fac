# Dice for proto-NPCs. Each block rolls on npc_stats once and deals the four numbers out at random.
npc_stats:
  dice: d10
  rows:
    - {roll: 1, text: 4 3 2 2}
    - {roll: 2, text: 4 3 3 2}
    - {roll: 3, text: 4 4 3 2}
    - {roll: 4, text: 5 4 3 2}
    - {roll: 5, text: 5 5 3 2}
    - {roll: 6, text: 4 4 4 3}
    - {roll: 7, text: 5 4 4 3}
    - {roll: 8, text: 5 5 4 3}
    - {roll: 9, text: 6 5 4 3}
    - {roll: 10, text: 6 5 5 4}
npc_trait_dice:
  dice: d8
  rows:
    - {roll: 1, text: 2d4}
    - {roll: 2, text: 1d4}
    - {roll: 3, text: 1d6}
    - {roll: 4, text: 1d8}
    - {roll: 5, text: 1d10}
    - {roll: 6, text: 2d6}
    - {roll: 7, text: 2d8}
    - {roll: 8, text: 2d10}
npc_relationship_dice:
  dice: d10
  rows:
    - {roll: 1, text: 2d4}
    - {roll: 2, text: 1d4}
    - {roll: 3, text: 1d6}
    - {roll: 4, text: 1d8}
    - {roll: 5, text: 1d10}
    - {roll: 6, text: 2d6}
    - {roll: 7, text: 2d8}
    - {roll: 8, text: 2d10}
    - {roll: 9, text: 3d6}
    - {roll: 10, text: 3d8}
npc_free_dice:
  dice: d6
  rows:
    - {roll: 1, text: 2d4}
    - {roll: 2, text: 2d6}
    - {roll: 3, text: 4d6}
    - {roll: 4, text: 1d8}
    - {roll: 5, text: 2d8}
    - {roll: 6, text: 1d10}
# A relationship that every block has.
npc_blood:
  - {id: blood, text: 1d6}
