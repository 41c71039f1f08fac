# What a member starts with, what a new Blessing or Vice costs, and the Virtue that cures one point of a Secret Vice.
congregation_numbers:
  - {id: standard, virtue: 1, sin: 1, proud_sin: 2, rating: 2, new_trait: 2, cure: 5, sides: 10}
