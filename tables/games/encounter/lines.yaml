# Wording that every encounter shares, by id.
encounter_lines:
  - id: warning
    text: >-
      Your character may come out of this changed in outlook or temper, and the dice will choose how. Anyone who
      does not want that can stay outside and keep watch.
  - id: prompt
    text: $what $thesis bids you $act. $antithesis bids you $counter.
  - id: outcome
    text: You $act. $what
  - id: face
    text: $figure has the face of $who.
  - id: kindred
    text: The vision treats it as a kind of $ideal.
  - id: synthesis
    text: Each of the two, kept honest by the other.
  - id: rite
    text: The seekers sit in a ring with their eyes shut, and repeat the question until the words lose their sense.
  - id: town-occasion
    text: Offer the vision once the players have seen the effects, and want the cause.
  - id: town-occasion-earlier
    text: >-
      Offer the vision once the players have seen the effects, and want the cause. Its answer is an earlier step of
      the trouble, so tell it as something past.
  - id: town-killing
    text: a killing
  - id: town-wish
    text: "What $who asks of the company: $what"
  - id: town-dead
    text: now dead
  - id: town-spouse
    text: married to $who
  - id: town-child
    text: child of $who
  - id: town-lore
    text: They also see what $who is keeping back. $what
  - id: own-insight
    text: >-
      Settle this before play. If they asked a question, give the true answer in one plain sentence, with a name or
      a place in it. If they came to do something, it is done, and they see what it cost.
  - id: own-lore
    text: They may ask one more question about the same matter, and have a true yes or no.
  - id: ending-at_once
    text: At ease. They gain neither ideal, and can no longer see why anyone thinks $thesis and $antithesis are at odds.
  - id: ending-thesis
    text: Confirmed in $thesis. $thesis_boon
  - id: ending-antithesis
    text: Shaken. They still hold to $thesis, but $antithesis has got in beside it. $antithesis_taint
  - id: ending-both
    text: Deepened in both. They take $synthesis as a trait, and may call on it $thesis_when, or $antithesis_when.
