# Custom, respect, fate, rank and plain right and wrong, each set against each of the others.
dilemma_situations:
  roles: [self, kin, friend, other, steward, sheriff]
  rows:
    - title: The knacker at the feast
      needs: [warm]
      text: >-
        No decent household here sits down with a knacker. The old man who follows that trade once went into a flood
        after $self, and $self admires nobody more. Tonight the knacker has come to the harvest supper in a clean
        shirt, and is looking for a seat. $other.full has spread a coat along the bench beside $self.
      for: cultural-morals
      do: Leave the coat where it is.
      against: personal-respect, chivalry
      or: Move the coat, and call him over.
    - title: The year of mourning
      in_town: false
      text: >-
        Custom keeps $self at home for a year after a death in the family, and a cousin died last month. A stranger has
        now offered $self a place on a long voyage, in the very words of a dream that $self has had since childhood.
        The ship's party leaves at dawn. $self's $bond $kin says that the family could never hold up its head again.
      for: cultural-morals, blood-loyalties
      do: Stay, and wear black.
      against: destiny
      or: Go where the dream has always pointed.
    - title: Bread and salt
      text: >-
        Among $self's people, a guest who has eaten is never given up or turned out before morning. A traveller is
        wiping his plate when $other.full brings an order from the $sheriff.office: he is to be put out of doors at
        once. No reason is given, and none is owed.
      for: cultural-morals, honour
      do: Make up the guest's bed.
      against: hierarchical-authority
      or: Hand him his hat.
    - title: Rough music
      text: >-
        When a widower marries within the year, it is the custom to beat pans outside his house for three nights, and
        every household sends somebody. This one is a timid man, and was found weeping after the first. It is the
        second night. $other.full is at the door with a spare pan.
      for: cultural-morals
      do: Go along and beat it.
      against: morality, religious-morals
      or: Stay away, and be known for it.
    - title: The lot
      text: >-
        The town picks its delegate by drawing a white bean from a jar, and the bean has come to $self, as a
        fortune-teller once said it would. $other.full, an old opponent whom $self deeply respects, has prepared for
        the post for twenty years and would do it better. A winner may stand down before sunset.
      for: destiny
      do: Keep the bean.
      against: personal-respect
      or: Give it to $other.
    - title: Strike the name
      text: >-
        $other.full told the council to its face that it was wrong, and $self has never admired anything so much. The
        council, acting within its powers, has ordered $other's name chiselled off the stone that lists the town's
        benefactors. The job has been given to $self. $other has come to watch.
      for: hierarchical-authority
      do: Cut out the name.
      against: personal-respect
      or: Lay down the chisel.
    - title: The master's last piece
      in_town: false
      text: >-
        The old joiner who taught $self everything worth knowing has lost her eye, and does not realise it. Her last
        commission, a staircase for $other.full, will give way within the year. The joiner has begged $self never to
        shame her before a customer. $other is counting out the money.
      for: personal-respect
      do: Let the joiner be paid and thanked.
      against: morality, truth
      or: Warn $other, in the joiner's hearing.
    - title: Three signs
      needs: [mine]
      text: >-
        Three times this week, by what cannot be chance, $self has been handed the same rusty key that $self.they threw
        away. It fits the old mine above the town, which the $sheriff.office has closed to everyone. Tomorrow
        $other.full is to wall up the entrance for good.
      for: destiny
      do: Go in tonight, and find what is waiting.
      against: hierarchical-authority, state-law
      or: Hand the key to $other.
    - title: As foretold
      text: >-
        It was foretold at $self's birth that $self.they would rise by a neighbour's fall, and everything else foretold
        has come true. Now $other.full is about to sign a ruinous contract, having misread one line. If $other fails,
        $other.their post will come to $self. The pen is being dipped.
      for: destiny, materialism
      do: Let it happen.
      against: morality
      or: Put a finger on the line.
    - title: Quarter day
      in_town: false
      text: >-
        $self has been appointed to collect the town's rents, and the council's order is to turn out anyone in arrears,
        with no exceptions. $other.full is short by the price of a hen, having paid to bury a lodger. The order forbids
        the collector to make up the sum. It has begun to rain.
      for: hierarchical-authority, state-law
      do: Carry $other's bed into the road.
      against: morality, religious-morals
      or: Mark the rent as paid.
    - title: The old rival
      needs: [crops, warm]
      text: >-
        $self has competed with $other.full at the yearly ploughing match for a decade, and respects nobody more. The
        prize this year is a yoke of oxen. Minutes before the start, $self notices that the pin of $other's plough has
        cracked, through no one's doing. It will last about half a furrow.
      for: personal-respect, honour
      do: Tell $other, who will then very likely win.
      against: materialism
      or: Say nothing, and go and harness up.
    - title: What was meant
      text: >-
        $self's $bond $kin has been drawn by lot for a year's dangerous service on the border, on the very day that an
        old prophecy named. $self has always held that such things are not to be dodged. $other.full keeps the list,
        owes $self a favour, and could lose a name before it is sent tonight.
      for: destiny
      do: Help $kin to pack.
      against: blood-ties, blood-loyalties
      or: Call in the favour.
