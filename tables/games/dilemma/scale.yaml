# The penalty for each value in a dilemma, on both scales; the points that worsen defence by one; and what is added
# to the lower penalty to give the percentage of a level earned.
dilemma_scale:
  - {id: standard, each: 1, percentile: 5, defence: 2, experience: 5}
