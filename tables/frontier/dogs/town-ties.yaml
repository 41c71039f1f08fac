# What someone in town ($self) is to a ready-made Dog ($dog). The players read these, so none touches the story.
dog_town_ties:
  roles: [self]
  rows:
    - text: $self.full is first cousin to $dog. They shared a bed of straw at every family gathering.
      bond: $self.full, my cousin
      ages: [16, 45]
      kin: true
    - text: $self.full is a cousin of $dog, and the two were once thought very much alike.
      bond: $self.full, my cousin
      ages: [16, 30]
      kin: true
    - text: $dog's mother is $self.full's sister, and expects a full report.
      bond: $self.full, my mother's $self.sibling
      ages: [36, 68]
      kin: true
    - text: $dog's father is half-brother to $self.full. The two have not spoken in six years.
      bond: $self.full, my father's half-$self.sibling
      ages: [36, 68]
      kin: true
    - text: $self.full is a cousin of $dog's mother, and has sent a present every birthday.
      bond: $self.full, my mother's cousin
      ages: [35, 75]
      kin: true
    - text: $dog's grandmother was $self.full's sister, and left a message to be given in person.
      bond: $self.full, my grandmother's $self.sibling
      ages: [60, 120]
      kin: true
    - text: $self.full is second cousin to $dog, and has told the whole town so.
      bond: $self.full, my second cousin
      ages: [16, 120]
      kin: true
    - text: $self.full is kin to $dog's father, and has the family face.
      bond: $self.full, kin on my father's side
      ages: [25, 120]
      kin: true
    - text: $self.full is blood kin to $dog, whose family took the better half of a legacy.
      bond: $self.full, the kin we never visit
      ages: [30, 120]
      kin: true
    - text: $self.full taught $dog to read, one snowed-in winter on the road west.
      bond: $self.full, who taught me my letters
      ages: [28, 120]
    - text: $self.full once dragged $dog out from under a wagon, and still has the scar.
      bond: $self.full, who saved my life
      ages: [24, 120]
    - text: $self.full paid for $dog's journey to the temple, and would not hear of being repaid.
      bond: $self.full, who paid my way
      ages: [30, 120]
    - text: $self.full and $dog swore as children that each would come if the other called.
      bond: $self.full, my oldest friend
      ages: [16, 27]
    - text: $dog once let $self.full take the blame for a lamed horse, and has never owned up.
      bond: $self.full, whom I wronged
      ages: [16, 120]
    - text: $self.full nursed $dog's mother for a month, when nobody else would go in.
      bond: $self.full, who nursed my mother
      topics: illness
      ages: [25, 120]
    - text: $self.full wrote to $dog every week of training. The letters stopped a while ago.
      bond: $self.full, who writes to me
      ages: [16, 120]
    - text: $dog's father says that $self.full is the one honest soul he ever met.
      bond: $self.full, my father's friend
      ages: [30, 120]
    - text: $self.full sheltered $dog in a storm, and was promised any favour in return.
      bond: $self.full, who has my promise
      ages: [16, 120]
    - text: $self.full sent a square for $dog's coat, cut from something too good to cut up.
      bond: $self.full, who sewed for my coat
      ages: [20, 120]
    - text: $self.full is a young cousin of $dog, and thinks that a Dog can put anything right.
      bond: $self.full, my little cousin
      ages: [0, 15]
      kin: true
