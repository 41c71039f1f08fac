# What a beat's `needs` can ask of the time of year.
seasons:
  - {id: spring, has: [warm, spring]}
  - {id: summer, has: [warm, summer]}
  - {id: autumn, has: [warm, autumn]}
  - {id: winter, has: [cold]}
