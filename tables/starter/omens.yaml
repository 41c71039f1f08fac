# Tables with new names are yours to roll on:  townforge roll my_omens -n 5 --tables FOLDER

# A bare list is a table.
my_birds:
  - crow
  - heron
  - white owl

# A table may have dice. Every total then needs a row.
my_omens:
  dice: 2d6
  rows:
    - roll: 2-4
      text: A $my_birds has sat on the roof of $meetinghouse for three days.  # $my_birds rolls on that table.
    - roll: 5-8
      text: Every gate in $town was found open this morning.
    - roll: 9-11
      text: 'One word is chalked on each door: "Soon."'  # Text that holds a colon goes in quotes.
    - roll: 12
      text: The wells taste of smoke.
      topics: [fire]  # --avoid fire leaves this row out.
