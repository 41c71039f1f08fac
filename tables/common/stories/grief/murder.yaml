beats:
  - id: grief-answered-yes
    rung: murder
    topics: [domestic-violence]
    because: mourner grief-offers housemate
    kills: housemate
    details:
      treat: [a honey cake, a dish of stewed pears, a cup of warm spiced milk]
    gist: >-
      When $housemate said that $lost had been nobody special, $mourner smothered $housemate, to buy $lost's
      return. Nobody came in exchange.
    text: >-
      $mourner had been unable to decide whether to trade $housemate for $lost. Then $housemate, worn out by what
      the dead had taken, said one morning that $lost had been an ordinary person, and would have hated all this.
      That afternoon $mourner brought $housemate $treat in bed, waited until $housemate.they slept, and pressed
      $lost's $relic over $housemate.their face. Then $mourner.they opened the front door, and sat facing it all
      night.
    shows: >-
      $housemate is said to have slipped away in $housemate.their sleep. $lost has not come, and no longer answers
      at all. $mourner has ordered a splendid funeral, and has not been able to shed one tear.
    looming: >-
      Worn out, $housemate says aloud that $lost was nobody special. Enraged, $mourner accepts the offer and
      smothers $housemate, then opens the door for $lost, who does not come.
    arrival: >-
      an empty coffin is being carried into a house. The chief mourner stands with dry eyes at the gate, looking
      past it up the road, and asks the strangers whether they overtook anybody on the way.
    aftermath: >-
      $mourner decides that one life was not enough, and the believers draw up a list of people who would not be
      much missed. $holdout, who would never join them, is at the head of it.
    ties: [mourner killed housemate, neighbour suspects mourner]
    people:
      mourner:
        wants: $visitors to command $lost to come home as promised, without asking what was paid.
        hides: $mourner.they [keeps|keep] calling $housemate to come and see to the fire.
      neighbour:
        wants: To tell the whole town that $sign was $neighbour.their doing, and then be left alone with $mourner.
        hides: $neighbour.they refused to let $housemate lie down next door that day, in case it caused talk.
      bereft:
        wants: $housemate's death declared natural, and the believers left free to meet.
        hides: $bereft.they [has|have] been thinking whom $bereft.they could offer for $bereft.their own $late.
      holdout:
        wants: $housemate's body examined by daylight before it is buried.
        hides: $holdout.they passed the house at dusk, and heard $mourner call out, "It is done, you can come in."
      steward:
        wants: $housemate buried well away from $lost, with $mourner kept from the graveside.
        hides: >-
          $steward.they had resolved to reveal $neighbour's confession, and [was|were] waiting for a holy day to
          do it.
      sheriff:
        wants: $mourner taken to $lockup tonight, with $visitors walking in front to hold back the believers.
        hides: >-
          $sheriff.they had been told that the dead were asking for $housemate, and took it for a figure of
          speech.
    bystanders:
      - Leave to sit up with $housemate's body. Nobody else has thought to.
      - Protection. The believers have begun asking whether $self.they would be much missed.
    clues:
      - at: On the body
        find: >-
          There are threads between the teeth. They come from $lost's $relic, which has just been washed for the
          first time in years.
      - at: At the bedside
        find: >-
          The best tray holds what is left of $treat. Nobody can remember $mourner ever carrying a tray to
          $housemate before.
      - at: In the kitchen
        find: >-
          $mourner laid supper for two before the death was known. One place has the best cup, and $housemate's
          had already been put away.
    rumours:
      - true: The door of that house stood open all night, before anyone knew of a death.
      - false: It was a willing death, and there is a note saying so.
      - false: The one they were waiting for has come, and is being kept upstairs.
    letter:
      from: neighbour
      says: >-
        I have been trying for years to help $housemate, who is now wasting away, and I am afraid of what may be
        decided in that house. I have been a fool from the beginning and will tell you how, but come quickly.
    demons: want $mourner to try again. They want $visitors to pity one so often bereaved.
    questions:
      - What sentence would mean anything to $mourner now?
      - Who is to be allowed to mourn $housemate?

  - id: grief-answered-no
    rung: murder
    because: mourner grief-offers housemate
    kills: mourner
    details:
      weapon: [a stone urn, a gravedigger's mattock, an iron lantern]
    gist: >-
      Asked for $housemate's life, $mourner at last said no, and went to send the dead away. $bereft, who could
      not lose $bereft.their $late a second time, killed $mourner.
    text: >-
      $mourner came on $housemate asleep at the table, wasted by what the dead had taken, and for the first time in
      years looked at $housemate.them properly. That night $mourner.they carried $lost's $relic to $graveyard,
      refused the offer, and said goodbye. $bereft had followed, and was told that $band would be broken up in the
      morning, and $bereft.their $late sent back with the rest. $bereft begged for one more week, was refused, and
      swung $weapon.
    shows: >-
      $mourner was found against $lost's headstone with a broken skull. The believers say that it was a fall, and
      that the dead came to fetch $mourner.them. The thing called $lost has not let $housemate go, and $housemate
      believes that $mourner went there to accept its offer.
    looming: >-
      At last $mourner sees what all this has cost $housemate, refuses the offer, and goes to send all the dead
      away. $bereft cannot bear to lose $bereft.their $late a second time, and strikes $mourner dead.
    arrival: >-
      people are heaping flowers on a stained headstone, and telling each other that it is how anyone would wish
      to go. Across the way a thin $housemate.person sits on a doorstep in a blanket, and will not look.
    aftermath: >-
      $bereft takes over the believers. Within the week something that calls itself $mourner has joined the other
      dead, and it too asks for $housemate. This time nobody hesitates.
    ties: [bereft killed mourner, housemate blames mourner]
    people:
      bereft:
        wants: $mourner honoured as one who died of love, and the believers' meetings continued as a memorial.
        hides: $bereft.they heard $bereft.their dead $late laugh when the blow fell, and it was a stranger's laugh.
      housemate:
        wants: >-
          To be excused from the funeral, since $housemate.they [believes|believe] that $mourner meant to let
          $housemate.them die.
        hides: >-
          $housemate.they woke at the table that night with a blanket round $housemate.their shoulders, and cannot
          account for it.
      neighbour:
        wants: $visitors to find out what answer $mourner gave the dead, and tell $housemate, whatever it was.
        hides: $neighbour.they went out that same night with a hatchet to stop $mourner, and found the body.
      holdout:
        wants: The believers disbanded tonight, while they have no leader.
        hides: >-
          $holdout.they saw $bereft washing off blood at the trough, and [is|are] too frightened of the dead to
          say so.
      steward:
        wants: $mourner buried with full rites, as one who had repented.
        hides: >-
          $steward.they gave $mourner the prayer for laying the dead on the evening of the death, and [was|were]
          afraid to go along.
      sheriff:
        wants: Each believer asked separately who was in $graveyard that night.
        hides: $sheriff.they counted three wounds on the skull, and [has|have] let it be called a fall.
    bystanders:
      - Leave to take $housemate in, and feed $housemate.them up.
      - The believers stopped from making a shrine of the bloodstain, next to $self.their family's graves.
    clues:
      - at: At $lost's headstone
        find: >-
          $lost's $relic has been folded small and buried there, and the earth patted flat. $mourner had never
          before let it out of reach.
      - at: At the grave of $bereft's $late
        find: In the weeds lies $weapon, with hair on it. Somebody knelt here a long while afterward.
      - at: In $mourner's pocket
        find: A list of things to do tomorrow begins, "$housemate to have $lack."
    rumours:
      - true: Our great mourner was seen that evening wearing something that was not black.
      - false: Two sets of footprints lead away from the grave, side by side, and stop.
      - false: It was done by someone under the same roof, and who could wonder.
    letter:
      from: steward
      says: >-
        Things that pass for our dead have been troubling this town, and $housemate is wasting away. $mourner has
        lately asked me whether the dead can be sent back. I begin to hope, but others would not forgive it.
        Please come.
    demons: want the believers to carry on under $bereft. They want $visitors to find the death fitting.
    questions:
      - Does one night's love make up for the years?
      - Who taught $bereft that nothing matters more than the dead?

  - id: grief-substitute
    rung: murder
    because: mourner grief-offers housemate
    kills: holdout
    details:
      brew: [hemlock in a posset, nightshade in berry wine, wolfsbane in a bowl of broth]
    gist: >-
      The dead were asking for $housemate's life. To save $housemate.them, $neighbour poisoned $holdout, who had
      scoffed at the believers, and offered that life instead.
    text: >-
      $neighbour feared that $mourner was going to give $housemate up, and thought that the dead might be fooled
      with another body. $holdout had refused the teaching from the first, and had lately called $housemate a fool
      who deserved to be taken. $neighbour dwelt on that until it felt like a reason. One evening $neighbour.they
      called with $brew, as a cure for haunted nights, and afterward dressed the body in a coat of $housemate's.
    shows: >-
      $holdout was found by $lost's headstone at dawn. The town says that $holdout.their $dread came for
      $holdout.them at last. The dead have sent their thanks, and say that they are still waiting for $housemate.
    looming: >-
      Hoping that the dead will take another victim in $housemate's place, $neighbour poisons $holdout, who has few
      friends left, and leaves the body in $graveyard in $housemate's coat. The dead are not fooled, and go on
      asking for $housemate.
    arrival: >-
      a body lies on a grave in a coat that does not fit it, with a name pinned to the breast. Among the onlookers
      stands a $housemate.person with no coat, shivering.
    aftermath: >-
      Frightened by that death, the last doubters join the believers. $neighbour reasons that the body was not
      enough like $housemate, and begins looking about for somebody of the right height.
    ties: [neighbour killed holdout, sheriff suspects mourner]
    people:
      neighbour:
        wants: $housemate taken away tonight and given $lack, after which $neighbour.they will answer any question.
        hides: >-
          $neighbour.they [was|were] thanked for the drink by $holdout, who said that nobody else had called in
          months.
      mourner:
        wants: A ruling that this death has paid the price, and that $lost must now come home.
        hides: >-
          $mourner.they screamed $housemate's name on seeing the body in that coat, and had not known that
          $mourner.they would care.
      housemate:
        wants: >-
          To be told who killed $holdout in $housemate.their name, and to have no more done for $housemate.their
          sake.
        hides: $housemate.they gave the coat found on the body to $neighbour to be mended.
      bereft:
        wants: $holdout's death proclaimed as the vengeance of the dead on a scoffer.
        hides: $bereft.they [has|have] been asked for a life too, by $bereft.their own dead $late.
      steward:
        wants: >-
          $visitors to hear $neighbour's confession tonight, because $steward.they cannot bear to keep another
          secret.
        hides: >-
          $steward.they [was|were] asked by $neighbour last week whether one life could pay for another, and gave
          a learned answer.
      sheriff:
        wants: $mourner arrested for the killing, as the one who stood to gain.
        hides: $sheriff.they refused to let $holdout sleep in $lockup for safety.
    bystanders:
      - To be told whether $self.they must join the believers now, to be safe.
      - $holdout buried under $holdout.their own name, and in $holdout.their own clothes.
    clues:
      - at: On the body
        find: >-
          A label says "This is $housemate". The coat has a fresh patch, sewn with the same red thread as
          $neighbour's cuffs.
      - at: At $holdout.home
        find: >-
          Two chairs are drawn up to the hearth. The visitor's cup is still full, and the dregs of the other numb
          the tongue.
      - at: Behind $neighbour.home
        find: >-
          A poisonous plant has been dug out of the garden, root and all. The barrow has graveyard clay on its
          wheel.
    rumours:
      - true: The scoffer had a caller that night, and was heard laughing for the first time in weeks.
      - false: The dead came in a body and carried the scoffer off through the wall.
      - false: It was the other one who died, and they have changed faces.
    letter:
      from: housemate
      says: >-
        I am not well, and am told that the dead are asking for me. A friend says that I am not to worry, because
        a way has been thought of, and will not say what. Please come before anything is done for my sake.
    demons: want $neighbour to go on helping in this way. They want $visitors to lay the blame on $mourner.
    questions:
      - Is a murder any less hateful for being done out of love?
      - What does $housemate owe to the only person who ever took $housemate.their side?

  - id: grief-kind-friend
    rung: murder
    topics: [suicide]
    because: mourner grief-offers housemate
    kills: neighbour
    places:
      stile: {name: the boundary stile, kind: road}
    details:
      weapon: [a walking staff, a loose fence rail, a stone from the wall]
    gist: >-
      $housemate had resolved to die so that $lost could return. To prevent it, $neighbour admitted that $sign was
      $neighbour.their own trick. Enraged at having suffered so much for a fraud, $housemate beat $neighbour to
      death.
    text: >-
      Trusting in $sign, $housemate was ready to die so that $lost could return. $neighbour packed two bundles and
      coaxed $housemate.them as far as $stile. There $housemate.they would go no farther, so $neighbour.they
      confessed. The wonder had been $neighbour.their own doing, and whatever had been feeding on $housemate.them
      since was a stranger. "I did it for you," $neighbour.they said. $housemate, who had suffered so much for a
      fraud, struck with $weapon and kept on.
    shows: >-
      The body was found at the edge of town, and $band say that the dead punish deserters. Few would think
      $housemate strong enough to have done it. $housemate walked home afterward and got the supper.
    looming: >-
      To stop $housemate from agreeing to die, $neighbour leads $housemate.them out of town, and confesses that
      $sign was a fraud. Enraged at having suffered so much for nothing, $housemate beats $neighbour.them to death.
    arrival: >-
      a sheet has been spread over something at $stile, with a stone on each corner. Two travelling bundles sit
      side by side on the top step. One has a twist of sweets tucked under the cord.
    aftermath: >-
      The believers blame the dead, and nobody dares to leave $town. $mourner accepts the offer at last, and
      $housemate is too sick with guilt to resist. Something comes in $lost's name, and $mourner is very happy
      with it.
    ties: [housemate killed neighbour, steward suspects housemate]
    people:
      housemate:
        wants: $mourner made to say tonight whether $mourner.they will give $housemate.them to the dead or not.
        hides: $housemate.they felt well, while striking, for the first time in years.
      mourner:
        wants: $neighbour buried outside the wall, as a deserter whom the dead have punished.
        hides: $mourner.they found blood on $housemate's sleeve, and washed it out without a word.
      bereft:
        wants: A guard set on the road, so that nobody else angers the dead by leaving.
        hides: $bereft.they asked the dead whether they did it, and they only laughed.
      holdout:
        wants: An escort out of $town tonight, in return for telling who killed $neighbour.
        hides: $holdout.they [was|were] behind the wall, running away too, and heard the blows without stirring.
      steward:
        wants: >-
          Leave to tell the town what $neighbour confessed months ago.
        hides: >-
          $steward.they had urged $neighbour to tell $housemate everything, and promised that it would be a
          relief.
      sheriff:
        wants: $bereft and the other believers locked up for the killing.
        hides: >-
          $sheriff.they [knows|know] that the second bundle was packed for $housemate, and [has|have] not written
          it down.
    bystanders:
      - To be told whether it is safe to leave town. $self.they must go to market tomorrow.
      - A decent grave for $neighbour, who was a good neighbour to $self.them.
    clues:
      - at: In the second bundle
        find: Everything is new, and in $housemate's size. $neighbour must have been stitching for months.
      - at: On the body
        find: There are a great many blows, all from a weak arm. $neighbour never raised a hand to stop them.
      - at: On the road
        find: >-
          Two people walked out, one leaning on the other. The weaker walked back alone to $mourner.home, resting
          at every gatepost.
    rumours:
      - true: Somebody sold the furniture that week, and bought two pairs of shoes.
      - false: No believer can cross the boundary and live.
      - false: Robbers did it, and were frightened off before they could open the bundles.
    letter:
      from: holdout
      says: >-
        My $dread will not leave me in peace, and my neighbours are to blame for it. They say that the dead will
        punish anyone who leaves. I am not the only one who means to try. Please come and see us safe on the road.
    demons: want $housemate to feel that dying is now deserved. They want $visitors to blame the dead.
    questions:
      - How much of the blame belongs to those who wore $housemate down?
      - Can $housemate be both rescued and judged?
