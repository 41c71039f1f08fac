# Family, law, mercy, money, friendship and truth, each set against each of the others.
#
# A situation is used when the character holds a value under `for` and one under `against`; the two highest held on
# each side go into it. $kin may be a spouse, parent, grown child or sibling, and $bond says which. In a town, a row's
# `needs` are those of a beat, and `in_town: false` marks one that would give a townsperson a different life.
# The four files between them pair the values so that no legal list is left with fewer than eight situations.
dilemma_situations:
  roles: [self, kin, friend, other, steward, sheriff]
  rows:
    - title: The loft
      text: >-
        $self's $bond $kin has been caught passing bad coin, has broken away, and is now lying in the loft under a heap
        of sacks. The sentence is five years. The $sheriff.office is downstairs, hat in hand, and would be grateful for
        help in searching the place.
      for: blood-ties, blood-loyalties
      do: Keep the $sheriff.office away from the ladder until $kin can run.
      against: state-law
      or: Hold the lantern, and search the loft with the rest.
    - title: The man in the barn
      needs: [cold]
      text: >-
        The drover who cheated $self's $bond $kin out of ten years' savings has been found in the family's barn, with a
        broken leg and no money left. A bitter night is coming on. $kin has the barrow ready, and asks for help in
        wheeling him out to the road.
      for: blood-ties
      do: Take one handle of the barrow.
      against: religious-morals, morality
      or: Bring the man indoors and set his leg, in front of $kin.
    - title: The crock under the hearth
      text: >-
        $self has saved for nine years to buy a corner lot, and the sale closes at noon tomorrow. Tonight $self.their
        $bond $kin confesses to a gaming debt of almost exactly the same sum. $other.full holds the note, and will take
        everything that $kin owns at sunrise.
      for: blood-ties, blood-loyalties
      do: Dig up the crock and pay $other.
      against: materialism
      or: Buy the lot, which will not be offered again.
    - title: The boundary oak
      text: >-
        $self's $bond $kin has felled an oak that stood on the boundary, and $friend.full, $self's oldest friend, is
        claiming the timber. The old marker is lost, and either could be right. Both have asked $self to stand beside
        them at tomorrow's hearing, and each has said that it will be remembered.
      for: blood-ties, blood-loyalties
      do: Stand with $kin.
      against: friendship, personal-preference
      or: Stand with $friend, who has nobody else.
    - title: Home all evening
      text: >-
        Somebody left a gate open, and a herd got into $other.full's winter store. $self saw $self.their $bond $kin
        come in that night muddy to the knees. Paying for the damage would ruin the family. Now $other asks, quite
        pleasantly, whether $kin was at home all evening.
      for: blood-ties, blood-loyalties
      do: Say that $kin never left the fireside.
      against: truth
      or: Tell $other about the mud.
    - title: Move them on
      text: >-
        An ordinance forbids anyone to feed or lodge a vagrant. On the first wet night after it is cried, an old couple
        knock at $self's door, one of them coughing and both without shoes. $other.full is watching from across the
        way, and always reports such things.
      for: religious-morals, chivalry
      do: Bring them in to the fire.
      against: state-law
      or: Shut the door, and send word to the $sheriff.office as the ordinance requires.
    - title: What the plough found
      needs: [warm]
      text: >-
        Helping to break new ground, $self turns up a pot of old silver, enough to live on for six years. Whoever
        buried it is long dead. All such finds belong by law to $law, which pays nothing for them. $other.full is
        walking over to see why the team has stopped.
      for: state-law
      do: Call $other to witness the find, and hand it in.
      against: materialism
      or: Kick the earth back, and return after dark.
    - title: The writ
      text: >-
        The $sheriff.office is short of hands, and has lawfully sworn $self in to serve one writ before sundown. It
        seizes the tools of $friend.full, a friend since childhood, for unpaid tax. $friend sees $self coming up the
        path, waves, and sets another place at table.
      for: state-law, hierarchical-authority
      do: Read out the writ, and carry off the tools.
      against: friendship
      or: Lose the writ for a day, and say where tools might be hidden.
    - title: Under seal
      text: >-
        $self sat on a closed inquiry, and is forbidden by law to repeat what was said there. It cleared $other.full of
        robbing the poor box, but the finding was sealed to spare a great family. People still spit as $other passes.
        Before a full room, $other begs $self to say what was found.
      for: state-law
      do: Keep silent, and let the room draw its conclusion.
      against: truth, justice
      or: Break the seal, and say that $other is innocent.
    - title: The price of flour
      in_town: false
      text: >-
        The road is washed out for a month, and $self happens to own the only twenty sacks of flour for sale. A camp of
        carters will pay five times the usual price for the lot, tonight. Behind their foreman stands $other.full, sent
        by the poorest households with a purse that would buy three.
      for: religious-morals, morality
      do: Share the sacks among the households for what they can pay.
      against: materialism
      or: Sell to the carters, and be comfortable for life.
    - title: Do not go
      text: >-
        An old schoolmaster who made the childhood of $self's friend $friend.full a misery is dying alone, and has
        asked for somebody to sit with him. Everyone else has refused. $friend has heard that $self might go, and says
        that their friendship would not outlive the visit. The old man will be dead by morning.
      for: religious-morals
      do: Go and hold the old man's hand.
      against: friendship, personal-preference
      or: Spend the night with $friend, who is shaking.
    - title: A message from the son
      text: >-
        $self was sent to fetch a dying woman's son, who laughed and said that she could rot. She has perhaps an hour.
        $other.full, who is nursing her, whispers that a kind word would let her go in peace. The old woman opens her
        eyes and asks what he said.
      for: religious-morals, chivalry
      do: Tell her that he sent his love, and is on the road.
      against: truth
      or: Tell her that he is not coming.
    - title: The other bidder
      needs: [river]
      text: >-
        Over supper, $self's friend $friend.full confided a plan to lease the old ferry, and the exact sum that
        $friend.they could scrape together. $self has since learned that a new road will triple the ferry's takings.
        Sealed bids close tonight, and $self could go one coin higher.
      for: friendship
      do: Stay out of it, and let $friend have the ferry.
      against: materialism
      or: Put in the higher bid.
    - title: Sound in wind
      text: >-
        $other.full has agreed a handsome price for $self's grey mare, and the money is already on the table. The mare
        goes lame after ten miles, which nobody could tell by looking. Without this sale $self must give up the best
        room in the house to a lodger. $other asks whether there is anything to know.
      for: truth, honour
      do: Say what is wrong with the mare.
      against: materialism
      or: Say that the mare has never given a day's trouble.
    - title: The character
      text: >-
        $self's friend $friend.full is to be trusted with the keys of a warehouse, the first luck $friend.they
        [has|have] had in years. The owner, $other.full, wants only $self's word that $friend has never stolen. $friend
        did, once, long ago, and paid it back. $other will not hire anyone who has.
      for: friendship, personal-preference
      do: Give $other the word.
      against: truth
      or: Tell the whole story, and lose $friend the place.
    - title: The second will
      text: >-
        An old aunt's will leaves her land to be shared by $self and $self.their $bond $kin. Clearing up, $self finds a
        later one, properly witnessed, that gives it all to the nurse, $other.full. Both witnesses are dead. The estate
        is to be divided in the morning.
      for: state-law, justice
      do: Take the paper to the $sheriff.office.
      against: blood-loyalties, materialism
      or: Put it back behind the drawer, where it will never be found.
    - title: The pledge
      text: >-
        $self promised to say nothing of a secret before hearing what it was. It is that $friend.full means to leave
        tonight with the savings of a burial club, and send them back doubled from the coast. The club's oldest member,
        $other.full, has just asked $self why $friend is buying a saddle.
      for: honour, friendship
      do: Keep the promise.
      against: truth, morality
      or: Tell $other in time to stop it.
