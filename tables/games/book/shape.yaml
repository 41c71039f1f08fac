# The rung that each town stops at, act by act. The acts are spread over the book in this order, and each
# opens lower than the last one closed, which is the relief.
book_acts:
  - pride sin doctrine
  - sin doctrine priesthood
  - sin priesthood murder
  - doctrine murder murder

# $town is the last town in the book.
book_titles:
  - {text: The Road to $town, weight: 3}
  - {text: As Far as $town, weight: 2}
  - {text: The $town Circuit, weight: 2}
  - {text: Word from $town, weight: 2}
  - {text: $book_title_things and $book_title_matters, weight: 6}
  - {text: A Season of $book_title_matters, weight: 2}
  - {text: The Long Way to $town}

book_title_things: [Salt, Dust, Bread, Smoke, Chaff, Frost, Iron, Tallow, Thorns, Lamplight, Stubble, Rain]
book_title_matters: [Judgment, Mercy, Witness, Reckoning, Pardon, Penance, Hearsay, Promises, Debts, Tidings]

# How far it is from the town before. The players see this.
book_journeys:
  - half a day, by a good road
  - one long day
  - a day and a morning
  - two days, with a ford
  - two days, mostly uphill
  - two days, with a barn to sleep in
  - three days, the second without water
  - three days by the cart road
  - three days, or two over the ridge
  - four days, and no roof on the way
  - five days, if the weather holds
  - a week, with one ferry
