# What shared stories call things here. The Lamplighter kindles each soul at birth, and every church keeps a flame.
words:
  - {id: visitors, text: the adventurers}
  - {id: god, text: the Lamplighter}
  - {id: scripture, text: the Book of Lamps}
  - {id: faith, text: the Lantern Church}
  - {id: law, text: the Crown}
  - {id: demons, text: the demons}

# A beat's arrival scene finishes this sentence.
arrival_openings:
  - As $visitors arrive,
  - As $visitors reach the village,
