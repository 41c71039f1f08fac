# What shared stories call things here.
words:
  - {id: visitors, text: the Dogs}
  - {id: god, text: the King of Life}
  - {id: scripture, text: the Book of Life}
  - {id: faith, text: the Faith}
  - {id: law, text: the Territory}
  - {id: demons, text: the demons}

# A beat's arrival scene finishes this sentence.
arrival_openings:
  - As $visitors ride in,
