# Honour, favourites, one's own people, heaven, staying alive and the single person's rights, each against the others.
dilemma_situations:
  roles: [self, kin, friend, other, steward, sheriff]
  rows:
    - title: Stakeholder
      text: >-
        $self swore to hold the stakes of a wager and pay the winner at noon. $other.full, whom $self cannot abide, has
        won fairly. The loser is $friend.full, the person $self likes best in the world, who bet the roof over
        $friend.their head and is now at the back door, asking for the deed.
      for: honour
      do: Pay $other.
      against: personal-preference, friendship
      or: Give $friend the deed, and say that it was mislaid.
    - title: Safe conduct
      text: >-
        $self gave a surveyor from a rival town a solemn promise that he could come and go untouched. His notebook
        turns out to hold all that his masters need to claim this town's common pasture. He leaves in an hour.
        $other.full has four people waiting at the bridge, and asks only which road he will take.
      for: honour
      do: See him safely past the bridge, notebook and all.
      against: patriotism
      or: Name the road.
    - title: Released from the vow
      text: >-
        $self promised a dying neighbour to lay her fiddle in her grave. The $steward.office has prayed on it, and
        declares that $god forbids such vanity and that the promise is void. The coffin is closed tonight. $other.full,
        who is making it, has left room and will ask no questions.
      for: honour
      do: Put the fiddle in.
      against: deitic-authority, religious-law
      or: Surrender it to the $steward.office.
    - title: Parole
      in_town: false
      topics: [captivity]
      text: >-
        Outlaws let $self go home to raise a ransom, on a sworn promise to return by the new moon with or without it.
        They hold nobody else, and will never come near the town. The moon is new tonight, and $self has a third of the
        sum. $other.full has hidden the saddle, and says that only a fool would go.
      for: honour
      do: Go back with what there is.
      against: survival, self-preservation
      or: Stay at home, forsworn.
    - title: The bound servant
      text: >-
        $self gave $other.full a solemn promise to bring back a runaway servant, as the law requires. This is a grown
        man with four years of his bond to run. Found in a hayrick, he explains that his father signed the bond and
        spent the money, and that he himself was never asked. The border is a mile off.
      for: honour, state-law
      do: Bring him back.
      against: individual-rights
      or: Point him to the border.
    - title: The buyer from outside
      text: >-
        $self's favourite companion, $friend.full, can escape a lifetime of debt by selling a spring to outsiders. They
        will fence it, and the town's animals will have two miles farther to walk. The neighbours would stop the sale
        if they knew. $friend asks $self to carry the signed deed out tonight.
      for: personal-preference, friendship
      do: Carry the deed.
      against: patriotism
      or: Rouse the neighbours.
    - title: Names for the list
      text: >-
        The $steward.office announces that $god requires the name of everyone who has been to a certain fortune-teller.
        They will do penance at the door for a year. $self went along one evening to hold the horse for $friend.full,
        whom $self dearly loves to oblige, and who says that the shame would be unbearable. The list closes tonight.
      for: personal-preference, friendship
      do: Say nothing of that evening.
      against: deitic-authority
      or: Give $friend's name.
    - title: Thin ice
      needs: [cold, river]
      topics: [drowning]
      text: >-
        $friend.full, whom $self has never been able to refuse, must be across the lake by morning or lose an
        inheritance. Only $self knows the way between the springs. The thaw has begun, and a cart went through
        yesterday. $friend means to go in any case, and is lacing $friend.their boots.
      for: personal-preference
      do: Lead the way over the ice.
      against: survival, self-preservation
      or: Draw a map, and stay ashore.
    - title: Just the letters
      text: >-
        $self's dearest friend, $friend.full, is sure of being slandered in the letters of $other.full, and cannot eat
        for thinking of it. $self has been lent $other's key, to feed the hens. $friend asks for ten minutes alone with
        the writing box. $other is home tomorrow.
      for: personal-preference, friendship
      do: Unlock the door.
      against: individual-rights, honour
      or: Keep the key, and let $friend call it treachery.
    - title: The seed corn
      needs: [crops]
      text: >-
        A travelling preacher, whose authority nobody disputes, declares that $god commands this town to send its spare
        seed to a distant settlement of strangers. One late frost would then leave nothing to sow again. $self has the
        granary key. $other.full points out that half could be moved before the preacher counts it.
      for: deitic-authority, religious-morals
      do: Open the granary, and send it all.
      against: patriotism
      or: Help $other hide half.
    - title: The sluice
      needs: [river]
      topics: [drowning]
      text: >-
        The pond above the town is about to burst its bank. Everyone is safe on the hill, but every house and barn will
        go unless somebody wades out and knocks the pin from the sluice. The last person to try it in a flood was
        drowned. $other.full has a mallet and cannot swim. $self can.
      for: patriotism
      do: Take the mallet.
      against: survival, self-preservation
      or: Stay on the hill, and help to build again.
    - title: The house in the way
      needs: [crops]
      text: >-
        A new road will make the town's fortune, provided that it runs through the orchard of $other.full, who planted
        every tree and will not sell. Otherwise it goes to the next valley. The meeting is evenly split on taking the
        land by force, and $self has not yet voted.
      for: patriotism, materialism
      do: Vote to take the orchard.
      against: individual-rights
      or: Vote to leave $other in peace.
    - title: Called by name
      text: >-
        After three days of prayer, the $steward.office announces that $god has chosen $self to carry a message of
        peace to a band of raiders. The last two messengers did not come back. $other.full has quietly tied a horse
        behind $meetinghouse, facing the other way.
      for: deitic-authority, destiny
      do: Take the message.
      against: survival, self-preservation
      or: Take the horse.
    - title: The voice in the choir
      text: >-
        The $steward.office has it by revelation that $other.full is to give up home and trade, and sing in a house of
        prayer for life. $other does not want to go, and has said so. $self is told to drive the cart. At the
        crossroads $other asks to be set down.
      for: deitic-authority, hierarchical-authority
      do: Drive on.
      against: individual-rights
      or: Stop the cart.
    - title: One pair of snowshoes
      needs: [cold]
      text: >-
        $self and $other.full are snowed into a hut with food for two days. There is one pair of snowshoes, which
        $other made and owns. $other means to wait for a rescue that $self is sure will not come, and will not lend
        them. $other is now asleep.
      for: survival, self-preservation
      do: Take the snowshoes and go.
      against: individual-rights, honour
      or: Leave them on their peg.
    - title: The tax man's question
      text: >-
        By common consent the town has declared half its livestock to $law, and could not get through the winter if
        taxed on the rest. The assessor has heard that $self is honest. With $other.full and a dozen neighbours
        listening, he asks whether the count is right.
      for: patriotism, comradeship
      do: Say that it is.
      against: truth, state-law
      or: Tell him about the animals in the gully.
