# What a beat's `needs` can ask of the time of year.
seasons:
  - {id: spring, has: [warm]}
  - {id: summer, has: [warm, summer]}
  - {id: autumn, has: [warm]}
  - {id: winter, has: [cold]}
