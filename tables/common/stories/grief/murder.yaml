beats:
  - id: grief-answered-yes
    rung: murder
    because: mourner grief-offers housemate
    kills: housemate
    topics: [domestic-violence]
    details:
      treat: [a honey cake, a dish of stewed pears, a cup of warm spiced milk]
    gist: $mourner smothered $housemate to bring $lost home, and nobody came.
    text: >-
      $housemate, worn out by $power, said one morning that $lost had been an ordinary person and would have
      hated all this. $mourner had been unable to decide until then. That afternoon $mourner.they brought
      $housemate $treat in bed, waited for sleep, and pressed $lost's $relic over $housemate.their face. Then
      $mourner.they opened the front door and sat down facing it all night.
    shows: >-
      $housemate is said to have slipped away during a nap. $lost has not come, and no longer answers at all.
      $mourner has ordered a finer funeral than the first, and has not been able to shed one tear.
    looming: >-
      $housemate says aloud that $lost was nobody special. $mourner smothers $housemate that same day, and opens
      the door for $lost, who does not come.
    arrival: >-
      a coffin is being carried out of a house. The chief mourner stands with dry eyes at the gate, looking past
      it up the road, and asks the riders whether they overtook anybody on the way.
    aftermath: >-
      $mourner decides that one was not enough, and $band draw up a list of people who would not be much missed.
      $holdout is at the head of it. By the year's end, the lamps of $town are lit mostly for the dead.
    ties: [mourner killed housemate, neighbour suspects mourner]
    people:
      mourner:
        wants: $visitors to command $lost to keep the bargain, without asking what the bargain was.
        hides: $mourner.they [keeps|keep] calling $housemate to come and see to the fire.
      neighbour:
        wants: To tell the whole town about $deed, and then be left alone with $mourner.
        hides: $housemate asked to lie down next door that day, and $neighbour thought it might cause talk.
      bereft:
        wants: The death declared natural, and $band left to meet.
        hides: $bereft.they [has|have] been thinking who there is to offer for $bereft.their own $late.
      holdout:
        wants: The body looked at by daylight before it is buried.
        hides: Passing at dusk, $holdout.they heard $mourner call out, "It is done, you can come in."
      steward:
        wants: $housemate buried well away from $lost, with $mourner kept from the graveside.
        hides: $steward.they had resolved to break the seal of confession, and [was|were] waiting for a holy day.
      sheriff:
        wants: $mourner taken to $lockup, with $visitors walking in front.
        hides: $sheriff.they had been told what the dead were asking for, and took it for a figure of speech.
    clues:
      - at: On the body
        find: >-
          There are threads between the teeth. They come from $lost's $relic, which has just been washed for the
          first time in years.
      - at: At the bedside
        find: >-
          The best tray holds what is left of $treat. Nobody can remember $mourner ever carrying a tray before.
      - at: In the kitchen
        find: >-
          Supper was laid for two on the evening of the death. One place has $lost's cup, and $housemate's has
          been put away.
    rumours:
      - true: The door of that house stood open all night, before anyone knew of a death.
      - false: The dead one went willingly, and left a note saying so.
      - false: The one they were waiting for has come, and is being kept upstairs.
    letter:
      from: neighbour
      says: >-
        Someone I have been trying for years to help is dead. They say it was peaceful. I have been a fool from
        the beginning and will tell you how, but come before the burial.
    demons: want $mourner to try again. They want $visitors to pity one so often bereaved.
    questions:
      - What sentence would mean anything to $mourner now?
      - Who is to be allowed to mourn $housemate?

  - id: grief-answered-no
    rung: murder
    because: mourner grief-offers housemate
    kills: mourner
    details:
      weapon: [a stone flower pot, a gravedigger's mattock, an iron lantern]
    gist: >-
      $mourner chose $housemate at last and went to send the dead away. $bereft, who would have been widowed
      twice, killed $mourner.them.
    text: >-
      $mourner came on $housemate asleep at the table, wasted by $power, and for once looked properly. That
      night $mourner.they carried the old $relic to $graveyard, told $lost no, and said goodbye. $bereft was
      there, and heard that $band would be dissolved in the morning and all the dead sent back. $bereft asked
      for one more week, was refused, and swung $weapon.
    shows: >-
      $mourner was found against $lost's headstone with a broken skull. The believers say that $mourner.they
      fell, and that $lost came to fetch $mourner.them. $housemate is mending, and believes that $mourner went
      there to say yes.
    looming: >-
      $mourner finally refuses to give up $housemate, and goes to $graveyard to send the dead away. $bereft
      cannot lose $bereft.their $late a second time, and strikes $mourner dead.
    arrival: >-
      people are heaping flowers on a stained headstone, and telling each other that it is how anyone would wish
      to go. Across the way a thin $housemate.person sits on a doorstep in the sun, eating bread with both
      hands.
    aftermath: >-
      $bereft takes over $band. Within the week something that calls itself $mourner has joined the other dead,
      and it too asks for $housemate. This time there is nobody who needs to think it over.
    ties: [bereft killed mourner, housemate blames mourner]
    people:
      bereft:
        wants: $mourner honoured as one who died of love, and $band continued as a memorial.
        hides: $bereft.their $late saw it done, and laughed in a way that $bereft had never heard.
      housemate:
        wants: To be excused from the funeral, and never asked to speak well of $mourner.
        hides: >-
          $housemate.they woke at the table with a blanket round $housemate.their shoulders, and cannot account
          for it.
      neighbour:
        wants: $housemate told that the answer was no, whether or not it can be proved.
        hides: $neighbour.they had gone out that same night with a hatchet, and found it already done.
      holdout:
        wants: $band broken up tonight, while they have no leader.
        hides: >-
          $holdout.they saw $bereft washing at the trough, and would have to say why $holdout.they [walks|walk]
          at night.
      steward:
        wants: $mourner buried in $faith, as a penitent.
        hides: >-
          $mourner asked $steward.them that evening for the words that lay the dead, and $steward.they did not
          go along.
      sheriff:
        wants: Each believer asked separately who was in $graveyard.
        hides: $sheriff.they [has|have] seen falls, and this was three of them in the same place.
    clues:
      - at: At $lost's grave
        find: Folded small and pushed under the turf is the old $relic. The earth has been patted flat by hand.
      - at: At the grave of $bereft's $late
        find: Lying in the long grass is $weapon, with hair on it. Somebody knelt here a long while afterward.
      - at: In the dead one's pocket
        find: A list of things to do tomorrow begins with the words "$housemate to have $lack".
    rumours:
      - true: The dead one was seen that evening wearing something that was not black.
      - false: Two sets of footprints lead away from the grave, side by side, and stop.
      - false: The one who kept house did it, and who could wonder.
    letter:
      from: steward
      says: >-
        Our great mourner has been found dead on the grave, and the town thinks it beautiful. I spoke with that
        person a few hours before, and I believe that something much better was about to happen. I should like
        one other person to know it.
    demons: want $housemate never to learn the answer. They want $visitors to find the death fitting.
    questions:
      - Does one night's love make up for the years?
      - Who taught $bereft that nothing matters more than the dead?

  - id: grief-substitute
    rung: murder
    because: mourner grief-offers housemate
    kills: holdout
    details:
      brew: [hemlock in a posset, nightshade in berry wine, wolfsbane in a bowl of broth]
    gist: To save $housemate, $neighbour poisoned $holdout and offered the dead that life in place of the other.
    text: >-
      $neighbour could see that $mourner was going to say yes, and thought that the dead might accept another
      life. $holdout had jeered at $rite, and had lately said that $housemate was a fool who deserved to be
      taken. $neighbour found that easy to dwell on. $neighbour.they called with $brew, as a cure for bad
      nights, and afterward dressed the body in a coat of $housemate's.
    shows: >-
      $holdout was found on $lost's grave at dawn. The town says that $holdout's $dread came for $holdout.them
      at last. The dead have sent their thanks, and say that they are still waiting for $housemate.
    looming: >-
      Hoping to buy off the dead, $neighbour poisons $holdout and leaves the body on $lost's grave in
      $housemate's coat. The dead accept it, and go on asking.
    arrival: >-
      a body lies on a grave in a coat that does not fit it, with a name pinned to the breast. Among the
      onlookers stands a $housemate.person with no coat, who has just been asked to read the name out and
      cannot.
    aftermath: >-
      Frightened by $holdout's end, the last doubters join $band. $neighbour reasons that the likeness was not
      close enough, and begins looking about for somebody of the right height.
    ties: [neighbour killed holdout, sheriff suspects mourner]
    people:
      neighbour:
        wants: $housemate taken away by $visitors tonight, after which $neighbour.they will answer any question.
        hides: $holdout thanked $neighbour.them, and said that nobody else had called in months.
      mourner:
        wants: A ruling on whether the debt to $lost has now been paid.
        hides: >-
          On seeing the coat $mourner.they screamed $housemate's name, and [has|have] been puzzled by it since.
      housemate:
        wants: To be told who did this, and to have no more done on $housemate.their behalf.
        hides: $housemate.they gave that coat to $neighbour to be mended.
      bereft:
        wants: The death proclaimed as a warning to scoffers.
        hides: $bereft.their $late has started asking for somebody too.
      steward:
        wants: $visitors to hear $neighbour's confession, because $steward.they will not hear another.
        hides: >-
          $neighbour asked $steward.them last week whether one sin could cancel another, and got a learned
          answer.
      sheriff:
        wants: $mourner arrested, as the one who stood to gain.
        hides: $holdout had begged to sleep in $lockup, and was told that it was not an inn.
    clues:
      - at: On the body
        find: >-
          The label says "This is $housemate". The coat has a fresh patch, sewn with the same red thread as
          $neighbour's own cuffs.
      - at: At $holdout.home
        find: >-
          Two chairs are drawn up to the hearth. There are two cups, and one is still full. The dregs of the
          other numb the tongue.
      - at: Behind $neighbour.home
        find: One corner of the garden has been dug over and scalded. The barrow has graveyard clay on its wheel.
    rumours:
      - true: The scoffer had a caller that night, and was heard laughing for the first time in weeks.
      - false: The dead came in a body and carried the scoffer off through the wall.
      - false: It was the other one who died, and they have changed faces.
    letter:
      from: housemate
      says: >-
        Somebody has been found dead in my coat, with my name on it. We were not friends. I think that it was
        meant as a kindness to me, and I am afraid to work out who is that kind. Please come before I get any
        more help.
    demons: want $neighbour to keep on helping. They want $visitors to hang the blame on $mourner.
    questions:
      - Is a murder done for love any less hateful to the one who drinks it?
      - What does $housemate owe to the only person who ever took $housemate.their side?

  - id: grief-kind-friend
    rung: murder
    because: mourner grief-offers housemate
    kills: neighbour
    topics: [suicide]
    places:
      stile: {name: the boundary stile, kind: road}
    details:
      weapon: [a walking staff, a loose fence rail, a stone from the wall]
    gist: >-
      $housemate had been ready to die for $lost. On learning that it all began with $neighbour's trick,
      $housemate killed $neighbour.them.
    text: >-
      $housemate had made peace with dying, since $sign proved that $lost really wanted $housemate.them.
      $neighbour coaxed $housemate.them as far as $stile with two bundles packed, and there, to settle the
      matter, confessed to $deed. So $lost had never stirred, and $housemate had been fed to a stranger. "I did
      it for you," said $neighbour. $housemate struck with $weapon, and kept on.
    shows: >-
      $neighbour was found at the edge of town, and $band say that the dead punish deserters. Nobody thinks
      $housemate strong enough to have done it. $housemate.they walked home afterward and got the supper.
    looming: >-
      $neighbour tries to get $housemate away, and confesses $deed on the road. $housemate, who has been dying
      for the sake of that sign, beats $neighbour.them to death and goes home.
    arrival: >-
      a sheet has been spread over something at $stile, with a stone on each corner. Two travelling bundles sit
      side by side on the top step. One has a bunch of flowers tucked under the cord.
    aftermath: >-
      Nobody dares to leave $town after that. $mourner says yes at last, and $housemate, who knows that it is
      not $lost who is asking, makes no objection. Something comes home, and $mourner is very happy with it.
    ties: [housemate killed neighbour, steward suspects housemate]
    people:
      housemate:
        wants: $mourner made to give an answer tonight, one way or the other.
        hides: It was the first thing $housemate.they had done in years without asking, and it felt like health.
      mourner:
        wants: $neighbour buried outside the wall, as a deserter.
        hides: $mourner.they found blood on $housemate's sleeve, and washed it out without a word.
      bereft:
        wants: A guard on the road, so that nobody else angers the dead.
        hides: $bereft.they asked the dead whether they did it, and they were too delighted to answer.
      holdout:
        wants: An escort out of $town tonight.
        hides: $holdout.they [was|were] behind the wall, running away too, and heard every word.
      steward:
        wants: To be told whether a confession stays sealed when the sinner is dead.
        hides: >-
          $steward.they had urged $neighbour to tell $housemate everything, and promised that it would be a
          relief.
      sheriff:
        wants: $bereft and the rest of $band locked up for the killing.
        hides: $sheriff.they [knows|know] whose the second bundle is, and [has|have] not written it down.
    clues:
      - at: In the second bundle
        find: Everything is new, and in $housemate's size. The stitching must have taken months.
      - at: On the body
        find: >-
          There are a great many blows, none of them heavy. $neighbour's arms are unmarked, and were never
          raised.
      - at: On the road
        find: Two people walked out, one leaning on the other. One walked back, resting at every gatepost.
    rumours:
      - true: The dead one had sold everything that week, and bought two pairs of shoes.
      - false: No believer can cross the boundary and live.
      - false: Robbers did it, and were frightened off before they could open the bundles.
    letter:
      from: holdout
      says: >-
        A neighbour of ours has been beaten to death on the way out of town, and it is being laid to the dead. I
        have no love for the dead, but they did not do this. I will say what I heard when I am ten miles from
        here.
    demons: want $housemate to feel that dying is now deserved. They want $visitors to blame the dead.
    questions:
      - How much of the blame goes back along the road, and to whom?
      - Can $housemate be both rescued and judged?
