# What shared stories call things here. The primer is printed at the top of the GM's handout.
words:
  - {id: visitors, text: the adventurers}
  - {id: god, text: the Lamplighter}
  - {id: scripture, text: the Book of Lamps}
  - {id: faith, text: the Lantern Church}
  - {id: law, text: the Crown}
  - {id: demons, text: the demons}
  - id: primer
    text: >-
      The god here is the Lamplighter, who kindles each soul at birth. The priest keeps the church's flame. The reeve
      keeps the law, for the margrave and the Crown. By custom, strangers may judge what neighbours cannot.

# A beat's arrival scene finishes this sentence.
arrival_openings:
  - As $visitors arrive,
  - As $visitors reach the village,
