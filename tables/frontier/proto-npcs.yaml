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

npc_numbers:
  - {id: blocks, number: 6}  # to a batch
  - {id: traits, number: 4}  # to a block
  - {id: relationships, number: 2}  # to a block, beside Blood
  - {id: free-dice, number: 3}  # rolls to a batch
  - {id: member-dice, number: 2}  # stat dice for each extra member of a group
  - {id: least-stat, number: 2}  # for a player character
  - {id: dog-traits, number: 5}  # for a player character

# The relationship with a demon. The possessed have a manifestation and a power for each of its dice.
npc_possessed_dice: [1d8, 1d10, 2d4, 2d6, 2d8, 2d10, 3d6, 3d8]
npc_sorcerer_dice: [4d4, {text: 4d6, weight: 2}, {text: 4d8, weight: 2}, 4d10]
npc_powers:
  - {id: cunning, text: the demon's dice join any talking, arenas: talking}
  - {id: ferocity, text: the demon's dice join any physical conflict, arenas: [physical, fighting, gunfighting]}
  - {id: preservation, text: one fallout die fewer from each blow, spares: 1}
  - {id: viciousness, text: "deals fallout one size larger, up to d10", worsens: 1}

# A gun adds its die to whichever of the others fits.
belonging_dice:
  - {id: plain, text: 1d6}
  - {id: excellent, text: 2d6}
  - {id: big, text: 1d8}
  - {id: excellent-big, text: 2d8}
  - {id: poor, text: 1d4}
  - {id: gun, text: 1d4}
