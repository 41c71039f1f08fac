beats:
  - id: grief-answered-yes
    rung: murder
    topics: [domestic-violence]
    because: mourner grief-offers housemate
    kills: housemate
    details:
      treat: [a honey cake, a dish of stewed pears, a milk pudding]
    gist: >-
      When $housemate at last demanded $lack and threatened to quit the town, $mourner smothered $housemate.them to buy
      $lost's return. Nobody has come in exchange.
    text: >-
      $mourner could not decide whether to trade $housemate for $lost. Then $housemate, worn out by the dead, demanded
      $lack and threatened to quit the town. That would have ended all hope of $lost. Last night $mourner pretended to
      give in, sent $housemate to bed, brought $treat to the bedside, waited until $housemate.they slept, and pressed
      $lost's $relic over $housemate.their face. Then $mourner.they opened the front door, and sat facing it until
      dawn.
    shows: >-
      $housemate is said to have slipped away in $housemate.their sleep. $lost has not come, and no longer answers
      at all. $mourner has ordered a splendid funeral, and has not been able to shed one tear.
    looming: >-
      Worn out, $housemate demands $lack and threatens to quit the town. Afraid of losing the chance to buy $lost
      back, $mourner smothers $housemate.them, and opens the door to wait.
    arrival: >-
      an empty coffin is being carried into a house. The chief mourner stands with dry eyes at the gate, looking
      past it up the road, and asks the strangers whether they overtook anybody on the way.
    aftermath: >-
      $lost never comes. $mourner decides that one life was not enough, and the believers draw up a list of people
      who would not be much missed. $holdout, who would never join them, is at the head of it.
    ties: [mourner killed housemate, neighbour suspects mourner]
    people:
      mourner:
        wants: $visitors to command $lost to come home as promised, without asking what was paid.
        hides: $mourner.they [keeps|keep] calling $housemate to come and see to the fire.
        excuse: Something that $mourner.they took for $lost had begged $mourner.them to do it.
      neighbour:
        wants: $mourner made to say, over the body, how $housemate died.
        hides: It was $neighbour.they who urged $housemate to stand up to $mourner at last.
      bereft:
        wants: $housemate's death declared natural, and the believers left free to meet.
        hides: $bereft.they [has|have] been thinking whom $bereft.they could offer for $bereft.their own $late.
      holdout:
        wants: $housemate's body examined by daylight before it is buried.
        hides: $holdout.they passed the house last night, and heard $mourner call out, "It is done, you can come in."
      steward:
        wants: $mourner barred from $housemate's funeral, unless the death is properly explained.
        hides: >-
          $steward.they had resolved to reveal $neighbour's confession, and [was|were] waiting for a holy day to
          do it.
      sheriff:
        wants: $mourner taken to $lockup tonight on suspicion, with $visitors there to hold back the believers.
        hides: $sheriff.they had been begged by $neighbour to get $housemate out of that house, and kept putting it off.
    bystanders:
      - Leave to sit up with $housemate's body. Nobody else has thought to.
      - Protection from the believers. $self.they [is|are] afraid that the dead will ask for $self.them next.
    clues:
      - at: On the body
        find: There are threads between the teeth. They come from $lost's $relic, which is always in $mourner's keeping.
      - at: At the bedside
        find: >-
          The best tray holds what is left of $treat. Nobody can remember $mourner ever carrying a tray to
          $housemate before.
      - at: In the kitchen
        find: >-
          The table has been laid for two since last night, with the best cup set out for $lost. $housemate's cup has
          been put away.
    rumours:
      - true: The door of the house of mourning stood open all night, before anyone knew of a death.
      - false: It was a willing death, and there is a note saying so.
      - false: The one they were waiting for has come, and is being kept upstairs.
    letter:
      from: neighbour
      sent: before the killing
      says: >-
        I have been trying for years to get $housemate $lack. Now $housemate.they [is|are] wasting away, and I am
        afraid of what may be decided in that house. Please come quickly.
    demons: want $mourner to try again with another life. They want $visitors to pity one so often bereaved.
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
      $mourner at last refused to give up $housemate's life, and resolved to send the dead away. $bereft, who could
      not bear to lose $bereft.their $late a second time, killed $mourner.
    text: >-
      Yesterday $mourner found $housemate asleep at the table, worn to the bone, and for the first time in years saw
      what the mourning had cost. Last night, at $lost's headstone, $mourner.they refused the offer aloud, and swore
      to break up $band and send all the dead away. $bereft, who had followed, begged not to be parted from
      $bereft.their $late again. When $mourner would not yield, $bereft struck $mourner.them down with $weapon.
    shows: >-
      $mourner was found by the headstone this morning with a broken skull. The believers say that it was a fall.
      $housemate believes that $mourner went there to accept the offer.
    looming: >-
      At last $mourner sees the harm, refuses to trade $housemate's life for $lost, and resolves to send the dead
      away. $bereft cannot bear to lose $bereft.their $late a second time, and strikes $mourner dead.
    arrival: >-
      people are heaping flowers on a stained headstone, and telling each other rather loudly how slippery the ground
      is there. Across the way a thin $housemate.person sits on a doorstep in a blanket, and will not look.
    aftermath: >-
      The believers carry on under $bereft. Within the week the false dead threaten to leave unless they are given
      $housemate's life. To keep $bereft.their $late, $bereft kills $housemate too, and finds it easier.
    ties: [bereft killed mourner, housemate blames mourner]
    people:
      bereft:
        wants: $mourner's death declared an accident, and the believers left free to meet.
        hides: $bereft.they heard $bereft.their dead $late laugh when the blow fell, and it was a stranger's laugh.
        excuse: It was $mourner who taught $bereft.them to hope, and who then took the hope away.
      housemate:
        wants: >-
          To be excused from the funeral, since $housemate.they [believes|believe] that $mourner meant to let
          $housemate.them die.
        hides: >-
          $housemate.they woke at the table yesterday under a blanket, and [dares|dare] not believe that $mourner
          put it there.
      neighbour:
        wants: $visitors to find out what answer $mourner gave the dead, and tell $housemate, whatever it was.
        hides: >-
          $neighbour.they went out last night with a hatchet, sure that $mourner meant to give $housemate to the dead,
          and found the body already cold.
      holdout:
        wants: The believers disbanded tonight, before they give $housemate to the dead.
        hides: >-
          $holdout.they saw $bereft washing off blood at the trough, and [is|are] too frightened of the dead to
          say so.
      steward:
        wants: $mourner buried with full rites, whatever harm $mourner.they did.
        hides: >-
          $steward.they [was|were] asked by $mourner to come along to the grave last night, and [was|were] afraid to
          go.
      sheriff:
        wants: Each believer asked separately who was in $graveyard last night.
        hides: >-
          $sheriff.they counted three wounds on $mourner's skull, too many for a fall, and [is|are] afraid to say so
          without a witness.
    bystanders:
      - Leave to take $housemate in, and feed $housemate.them up.
      - The believers stopped from making a shrine of the bloodstain, next to $self.their family's graves.
    clues:
      - at: At $lost's headstone
        find: $lost's $relic has been folded and left there, by way of goodbye. $mourner had treasured it for years.
      - at: At the grave of $bereft's $late
        find: Hidden in the long grass is $weapon, with $mourner's hair on it. The footprints there are $bereft's.
      - at: In $mourner's pocket
        find: A list of things to do tomorrow begins, "$housemate to have $lack."
    rumours:
      - true: Our great mourner was seen crying yesterday, and for once did not look round to see who was watching.
      - false: $lost came to fetch $mourner, and two sets of footprints lead away from the grave.
      - false: $housemate did it, and who could wonder.
    letter:
      from: steward
      sent: before the killing
      says: >-
        Things that pass for our dead are troubling this town, and $housemate is wasting away. $mourner, who
        welcomed them, has lately been looking less sure. I begin to hope, but there are others here who would never
        give them up. Please come.
    demons: want the believers to carry on under $bereft. They want $visitors to call it a fall.
    questions:
      - Does one change of heart make up for the years?
      - How much of the blame is $mourner's, for teaching $bereft to hope?

  - id: grief-substitute
    rung: murder
    topics: [corpses]
    because: mourner grief-offers housemate
    kills: holdout
    details:
      brew: [hemlock in a posset, nightshade in berry wine, wolfsbane in hot cordial]
    gist: >-
      To save $housemate, $neighbour poisoned the outcast $holdout, and offered the dead that life instead.
    text: >-
      $neighbour was sure that $mourner would soon sacrifice $housemate, who refused to run away. Owning up now would
      not stop the dead, but another body might fool them. $holdout, shunned and haunted, had the fewest friends to ask
      questions. Last night $neighbour called on $holdout, $unguarded, and passed off $brew as a cure for bad dreams.
      Once $holdout was dead, $neighbour dressed the body in $housemate's coat, pinned on a label to match, and wheeled
      it to $graveyard.
    shows: >-
      $holdout was found by $lost's headstone at dawn. The believers ignore the coat, and call it the vengeance of the
      dead on one who defied them. The false $lost is not fooled, and still wants $housemate.
    looming: >-
      $mourner comes near to accepting the offer, and $housemate is by then too worn down to run away. In despair,
      $neighbour resolves to fool the dead with another body, and poisons $holdout, who is shunned and will be least
      missed. The body is left in $graveyard, dressed to pass for $housemate.
    arrival: >-
      a body lies against a headstone in a coat that does not fit it, with a name pinned to the breast. Among the
      onlookers stands a $housemate.person with no coat, shivering.
    aftermath: >-
      The false $lost goes on asking for $housemate. The town thinks that the dead killed $holdout for defying them, and
      the last doubters join the believers out of fright. $neighbour reasons that the body was not a good enough
      likeness, and begins looking about for somebody of the right height.
    ties: [neighbour killed holdout, sheriff suspects mourner]
    people:
      neighbour:
        wants: $housemate taken out of $town tonight, willing or not, beyond the reach of $mourner and the dead.
        hides: >-
          $neighbour.they [keeps|keep] hearing what $holdout said on taking the cup: "Nobody has been so kind in
          months."
        excuse: $neighbour.they began all this by $trick, and could not let $housemate die of it.
      mourner:
        wants: $housemate forbidden to leave $town while $lost's offer still stands.
        hides: $mourner.they took the body for $housemate at first, and [was|were] astonished by how much it hurt.
      housemate:
        wants: To be told the truth about who killed $holdout, even if it was a friend.
        hides: $housemate.they gave the coat found on the body to $neighbour to be mended.
      bereft:
        wants: $holdout's death declared a judgement, and no killer looked for.
        hides: $bereft.they [is|are] afraid that $bereft.their own dead $late will ask for a life next.
      steward:
        wants: $visitors to question $neighbour tonight. $steward.they will not say why.
        hides: >-
          $steward.they [was|were] asked by $neighbour last week whether one life could pay for another, and gave
          a learned answer.
      sheriff:
        wants: $mourner arrested for the killing, since the body was plainly meant to buy $lost back.
        hides: $sheriff.they refused to let $holdout sleep in $lockup for safety.
    bystanders:
      - To be told whether $self.they must join the believers now, to be safe.
      - $holdout taken out of $graveyard and decently laid out, in $holdout.their own clothes.
    clues:
      - at: On the body
        find: A label on the coat says "This is $housemate". The writing is $neighbour's, poorly disguised.
      - at: At $holdout.home
        find: Two cups have been left out. The caller's is still full, and the dregs of the other numb the tongue.
      - at: Behind $neighbour.home
        find: >-
          A poisonous plant has been dug out of the garden, root and all. The barrow has graveyard clay on its
          wheel.
    rumours:
      - true: Somebody was let in at $holdout's door last night, for the first time in months.
      - false: The dead came in a crowd and carried $holdout off through the wall.
      - false: It was $mourner who wheeled the body to the grave.
    letter:
      from: housemate
      sent: before the killing
      says: >-
        I am not well, and am told that the dead are asking for me. A friend says that I am not to worry, because
        a way has been thought of, and will not say what. Please come before anything is done for my sake.
    demons: want $neighbour to go on helping in this way. They want $visitors to lay the blame on $mourner.
    questions:
      - Is a murder any less hateful for being done out of love?
      - What does $housemate owe to a friend who would do this for $housemate.them?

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
      $housemate had resolved to die so that $lost could return. To prevent it, $neighbour owned up to $trick.
      Enraged at having suffered so much for a fraud, $housemate beat $neighbour.them to death.
    text: >-
      $housemate heard of the false $lost's offer and, after years of taking second place to the dead, decided that
      dying for $lost was all that $housemate.they [was|were] good for. Late yesterday $neighbour packed two bundles
      and coaxed $housemate.them as far as $stile. When $housemate would go no farther, $neighbour owned up to $trick,
      and said that $lost had never stirred, and that only a demon would ask for a life. "I only meant to help you."
      $housemate thought of all that this help had cost, and beat $neighbour to death with $weapon.
    shows: >-
      $neighbour's body was found at the stile this morning, and $band say that the dead punish deserters. Few would
      think $housemate strong enough to have done it. $housemate.they walked home afterward, and [has|have] told
      nobody.
    looming: >-
      Worn down, $housemate resolves to die for $lost. To prevent it, $neighbour coaxes $housemate.them out of town,
      and owns up to $trick. Enraged at having suffered for a fraud, $housemate finds the strength to beat $neighbour
      to death.
    arrival: >-
      a sheet has been spread over something at $stile, with a stone on each corner. Two travelling bundles sit
      side by side on the top step. One has a twist of sweets tucked under the cord.
    aftermath: >-
      The believers say that the dead killed $neighbour for deserting, and nobody else dares to leave $town. $mourner
      at last sacrifices $housemate, who is too sick with guilt to resist. Something comes in $lost's name, and
      $mourner is very happy with it.
    ties: [housemate killed neighbour, steward suspects housemate]
    people:
      housemate:
        wants: $visitors to tell $mourner that $lost is never coming back.
        hides: $housemate.they felt well, while striking $neighbour, for the first time in years.
        excuse: >-
          $housemate.they had been ready to die for a miracle, and then learned that a trusted neighbour had faked it.
      mourner:
        wants: $visitors to declare that it was truly $lost who struck $neighbour down, as a deserter.
        hides: >-
          $mourner.they found blood on $housemate's sleeve, and washed it out so as not to have to think about it.
      bereft:
        wants: A guard set on the road, so that nobody else angers the dead by leaving.
        hides: $bereft.they [has|have] begun to be afraid of $bereft.their own dead $late.
      holdout:
        wants: An escort out of $town tonight, in return for telling what $holdout.they saw at the stile.
        hides: >-
          $holdout.they [was|were] behind the wall, trying to find the courage to leave town, and watched the killing
          without stirring to help.
      steward:
        wants: >-
          Leave to tell the town what $neighbour confessed months ago, now that $neighbour is past being hurt by it.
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
      - A decent grave for $neighbour, who was always kind to $self.them.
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
      - true: $neighbour sold the furniture this week, and bought two pairs of shoes.
      - false: No believer can cross the boundary and live.
      - false: Robbers did it, and were frightened off before they could open the bundles.
    letter:
      from: holdout
      sent: before the killing
      says: >-
        My $dread will not leave me in peace, and my neighbours are to blame for it. They say that the dead will
        punish anyone who leaves. I mean to try all the same. Please come and see me safe on the road.
    demons: want $housemate to feel that dying is now deserved. They want $visitors to blame the dead.
    questions:
      - How much of the blame belongs to those who wore $housemate down?
      - Can $housemate be both rescued and judged?
