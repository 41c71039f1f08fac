# What a Raise can be made with, and the size of the fallout dice for taking it.
conflict_blows:
  - {id: words, text: words, die: d4, arenas: talking}
  - {id: fists, text: fists, die: d6, arenas: [physical, fighting]}
  - {id: weapon, text: a weapon, die: d8}
  - {id: gun, text: a gun, die: d10, arenas: gunfighting}
  - {id: name, text: calling by name, die: d4, ceremony: true}
  - {id: ancients, text: invoking the ancients, die: d4, ceremony: true}
  - {id: scripture, text: reciting scripture, die: d4, ceremony: true}
  - {id: hands, text: laying on hands, die: d6, ceremony: true}
  - {id: tree, text: the sign of the tree, die: d6, ceremony: true}
  - {id: praise, text: singing praise, die: d6, ceremony: true}
  - {id: earth, text: anointing with earth, die: d8, ceremony: true}
  - {id: authority, text: three in authority, die: d8, ceremony: true}

# By the sum of the two highest fallout dice. With body_dice, Body must See the sum or the next grade applies.
fallout_grades:
  - {id: short-term, least: 0, short_term: 1, text: Short-term fallout.}
  - {id: lasting, least: 8, lasting: 1, text: Lasting fallout.}
  - {id: injured, least: 12, lasting: 2, body_dice: 3, text: Injured.}
  - id: badly-injured
    least: 16
    lasting: 2
    text: >-
      Badly injured. Living is a new conflict: your Body and a healer's Acuity, against these fallout dice
      and Demonic Influence. Its fallout goes to the healer. Lose it, and you are dying.
  - {id: dying, least: 20, text: "Dying. Die now, or play out a last scene first."}

fallout_short_term:
  - Lower a stat by 1.
  - Take a 1d4 trait.
  - Roll one relationship as d4s.
  - Leave the scene.

fallout_lasting:
  - Lower a stat by 1.
  - Take a new trait or relationship at 1d4.
  - Add a die to a d4 trait or relationship.
  - Lose a die from a larger trait or relationship.
  - Turn a trait or relationship to d4s.
  - Lose a belonging.

fallout_experience:
  - Raise a stat by 1.
  - Take a new trait or relationship at 1d6.
  - Add a die to a trait or relationship, or take one away.
  - Change the size of a trait's or relationship's dice.
  - Gain a belonging.
