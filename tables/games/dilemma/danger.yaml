# Comrades, church law, one's own skin, justice, chivalry and relations, each set against each of the others.
dilemma_situations:
  roles: [self, kin, friend, other, steward, sheriff]
  rows:
    - title: The day of rest
      needs: [summer]
      text: >-
        $self and five others have contracted to get in a hay crop, and will be paid nothing if it spoils. A storm is
        due by night. It is the holy day, and the $steward.office has refused leave to work. $friend.full holds out the
        sixth fork, and says that five cannot do it.
      for: comradeship
      do: Take the fork.
      against: religious-law, deitic-authority
      or: Go to worship, and listen to the rain begin.
    - title: Knocking
      text: >-
        The sides of a well that $self was helping to dig have fallen in, and $friend.full, who had taken $self's turn
        at the bottom, can be heard knocking. The gap will admit one person on a rope. Earth is still trickling, and
        the oldest hand there gives it even odds of holding.
      for: comradeship
      do: Go down.
      against: self-preservation, survival
      or: Wait for timber to shore it, which will take longer than the air will last.
    - title: One of the crew
      text: >-
        $other.full has been dismissed without wages for leaving a cart unchocked, so that it ran through a shop front.
        $self knows that it was $friend.full, of $self's own work gang. The gang has a rule against telling, and the
        rule has saved $self twice. $other leaves town in the morning.
      for: comradeship
      do: Keep the rule.
      against: justice, truth
      or: Name $friend, and get $other's place back.
    - title: The straggler
      needs: [cold]
      text: >-
        $self is hauling a loaded sledge home with $friend.full and two others, and it needs all four to reach shelter
        by dark. Without it they lose a winter's earnings. They overtake a lame old pedlar woman, who asks for an arm
        as far as her own village, six miles the other way.
      for: comradeship
      do: Stay in the traces.
      against: chivalry, religious-morals
      or: See her home, and leave the other three to abandon the load.
    - title: The last place
      in_town: false
      text: >-
        $self leads a road gang, and must turn one hand off tonight for want of money. The choice lies between
        $friend.full, who has worked beside $self in all weathers, and $self's $bond $kin, who joined last week and has
        been refused everywhere else.
      for: comradeship
      do: Keep $friend.
      against: blood-loyalties, blood-ties
      or: Keep $kin.
    - title: Tread on it
      text: >-
        Robbers have stopped $self and $other.full on the road. Their captain hates the godly, and has killed some. He
        drops a copy of $scripture in the mud, and says that whoever wipes a boot on it may go. The law of $faith
        allows no such act, even to save life. $other has already done it.
      for: religious-law, deitic-authority
      do: Pick up the book.
      against: self-preservation, survival
      or: Wipe a boot, and walk away.
    - title: Sanctuary
      text: >-
        A swindler who beggared $other.full has run into $meetinghouse, where by the law of $faith no hand may be laid
        on him. His friends will fetch him away at dawn, with the money. $self has been left in charge of the key.
        $other is at the side door, asking for it.
      for: religious-law
      do: Keep the door locked until dawn.
      against: justice
      or: Let $other drag him out to stand trial.
    - title: The shunned
      text: >-
        An old widow has been put out of the congregation, and for forty days no member may speak to her or touch what
        is hers. As worship lets out, she falls in the street and cannot rise. Her eggs are rolling in the gutter.
        $other.full steps over one, and $self is next.
      for: religious-law, cultural-morals
      do: Walk on.
      against: chivalry
      or: Lift her up, and be shunned in turn.
    - title: Outside the wall
      text: >-
        $self's uncle has died an unbeliever, and may not lie in $graveyard. His wife is there already. $self's $bond
        $kin promised him the place beside her, and has a handcart and two spades waiting. It will take both of them to
        finish before light.
      for: religious-law
      do: Refuse, and bury him by the roadside.
      against: blood-loyalties, blood-ties
      or: Take the second spade.
    - title: The only witness
      text: >-
        $self alone saw a horse dealer beat $other.full senseless and take $other.their purse. The hearing is tomorrow.
        Tonight the dealer's three brothers have called, admired the house, and mentioned what became of the last
        witness. The $sheriff.office can spare nobody to stand guard.
      for: justice, state-law
      do: Give evidence.
      against: self-preservation, survival
      or: Remember that it was very dark.
    - title: The bull
      text: >-
        A bull that has already killed one man has broken into the lane. $self is safe on top of a wall with
        $other.full. Below them an old woman, quite deaf, is walking toward it with her head down. There is time to get
        between them, and nothing to hand but a coat.
      for: chivalry
      do: Jump down and draw the bull off.
      against: self-preservation, survival
      or: Stay on the wall and shout.
    - title: The shut room
      topics: [illness]
      text: >-
        $self's $bond $kin has come back from a journey with a fever that kills half of those who nurse it, and has
        been put in a shed beyond the last house. Food is left at the gate. Since yesterday it has not been taken in.
        $self can hear $kin calling for water.
      for: blood-loyalties, blood-ties
      do: Go in, and stay until it ends one way or the other.
      against: self-preservation
      or: Push a can toward the door with a pole.
    - title: The old thief
      text: >-
        $other.full was blamed for a run of thefts, and has had no work since. $self has found the real thief, a frail
        woman of eighty with a cupboard full of spoons. Only her public conviction will clear $other, and the sentence
        is a day in the open square. The old woman takes $self's arm and asks for protection.
      for: justice
      do: Walk the old woman to the $sheriff.office.
      against: chivalry
      or: Keep the secret, and leave $other under the cloud.
    - title: The umpire
      text: >-
        Both sides have agreed to let $self settle who pays for a collapsed barn. The evidence turns out to be plain:
        $self's $bond $kin built it with green timber and pocketed the difference. Paying would take all that $kin has.
        $other.full, the owner, has not understood the evidence, and expects to lose.
      for: justice, honour
      do: Find for $other.
      against: blood-loyalties
      or: Call it the fault of the wind.
    - title: One seat
      needs: [cold]
      text: >-
        The last cart before the snow has one seat left, and $self holds the ticket. It was bought for $self's $bond
        $kin, who will lose a good post in the city by not arriving. At the step an old, half-blind stranger begs for
        the place. She has nowhere here to spend the winter.
      for: blood-loyalties
      do: Hand $kin up.
      against: chivalry
      or: Give the stranger the seat.
    - title: The night watch
      needs: [herds]
      text: >-
        $self and $friend.full share the watch on a sheepfold, and $friend fell asleep. Eleven ewes have strayed. The
        owner has lawful authority over them both, and orders $self to say who had the second watch. Whoever it was
        will work a year without pay. If nobody is named, the loss stays with the owner.
      for: comradeship, friendship
      do: Refuse to answer.
      against: hierarchical-authority, truth
      or: Name $friend.
    - title: The offering
      text: >-
        The law of $faith claims a tenth of every gain, to be paid by tonight's service. $self has had one great stroke
        of luck this year, and has told nobody. The tenth is exactly what $other.full is asking for a share in a
        thriving business, and another buyer comes tomorrow.
      for: religious-law, deitic-authority
      do: Put it in the plate.
      against: materialism
      or: Buy the share, and pay on the ordinary income.
