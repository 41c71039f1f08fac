# Every .yaml file in this folder is read, whatever it is called. Delete any that you do not want.
# A table that has the name of one of townforge's adds to it. To see them all: townforge tables list

surnames:
  - Oddie
  - Thackray
  - {text: Winterbottom, weight: 3}  # Three times as likely as a plain row.

# To use your rows alone, say so. Take the # marks off these lines to try it.
# town_names:
#   replace: true
#   rows:
#     - Candlewick
#     - Long Patience

# Some tables are about a person. $self.their becomes his, her or their.
manners:
  roles: [self]
  rows:
    - Breaks off to listen for a bell that has not rung.
    - Keeps $self.their thumb in a book, though there is no book.
