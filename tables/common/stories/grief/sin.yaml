beats:
  - id: grief-chimney
    rung: sin
    themes: [deceit, isolate]
    tests: [truth, intent]
    because: mourner grief-neglects housemate
    cast:
      bereft: {age: [26, 40], pronouns: she, status: widowed, alone: true}
    details:
      late: husband
      sign: the voice in the chimney
      horn: [a cow horn, a milk funnel, a length of hollow elder]
      unrest: the muttering in the flues
      trick: faking the voice in the chimney
    gist: >-
      To help $housemate, $neighbour whispered down $mourner's chimney, pretending to be $lost. $mourner concluded
      that $lost was trying to come home, and other chimneys began to mutter.
    text: >-
      $neighbour could not watch $housemate suffer another year, and thought that $mourner would at least heed $lost.
      So one night $neighbour climbed onto $mourner's roof with $horn, and whispered down the chimney, "It is $lost.
      You must $relent." $mourner chose to hear only the first part, and woke the town to say that $lost was
      trying to come home, and had got as far as the chimney. Ashamed, $neighbour confessed to the $steward.office,
      who is bound to silence.
    shows: >-
      Since that lie, other flues have begun to mutter, repeating old slights between neighbours, and half the
      street is not on speaking terms. $bereft.full, widowed last year, has let $bereft.their fire go out to listen
      for $bereft.their husband.
    looming: >-
      Pretending to be $lost, $neighbour whispers down $mourner's chimney that $housemate must be treated better.
      $mourner ignores the message, and tells the town only that $lost has spoken.
    aftermath: >-
      Soon people are paying to kneel at that hearth. When $neighbour climbs up to try again, $mourner catches
      $neighbour.them at it, and will not be made a laughing stock. $mourner pushes the ladder over, and $neighbour's
      death is called an accident.
    arrival: >-
      it is supper time, and people are cooking in the road, each family with its back to the next. Most of the
      chimneys have been stuffed with sacks. Through one open door a woman can be seen kneeling with her head in
      the fireplace.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: $visitors to sit by $mourner.their hearth tonight, and declare that the voice was truly $lost's.
        hides: >-
          $mourner.they understood the plea for $housemate perfectly well, and [is|are] hurt that $lost had nothing
          else to say.
      housemate:
        wants: $mourner made to do as the voice said, and give $housemate.them $lack.
        hides: $housemate.they [has|have] whispered up the chimney to $lost every night, and had no answer.
      neighbour:
        wants: $visitors to tell $mourner to obey the voice, without looking into where it came from.
        hides: >-
          $neighbour.they faked the voice, heard something in the flue whisper back, and fell off the ladder in
          fright.
        excuse: What $neighbour.they whispered down the chimney was only what $lost would have said.
      bereft:
        wants: $visitors to call up $bereft.their chimney, and ask $bereft.their dead husband to speak too.
        hides: $bereft.they quarrelled with $bereft.their husband on his last morning, and never made it up.
      steward:
        wants: $mourner's chimney stopped up tonight, and no more said about the voice.
        hides: >-
          $steward.they [knows|know] from $neighbour's confession that the voice was a fraud, and [is|are] sworn
          not to repeat it.
      sheriff:
        wants: Help in searching the roofs, to find whoever is making the chimneys talk.
        hides: $sheriff.their own chimney has told the neighbours what $sheriff.they once called them.
    bystanders:
      - $visitors to make peace between $self.them and a neighbour, after what the chimney repeated.
      - $self.their chimney silenced, so that $self.they can light a fire again.
    clues:
      - at: On the roof of $mourner.home
        find: >-
          Wedged behind the chimney is $horn, with soot on one end and tooth marks on the other. Broken roofing shows
          that the climber came up from $neighbour's side.
      - at: In $neighbour's yard
        find: A ladder has a broken rung, and soot on its rails. Its owner has limped since the night of the voice.
      - at: From $housemate
        find: The voice had a cough, which $lost never had. $neighbour had a cold that week.
    rumours:
      - true: Something heavy slid off a roof on the night that the dead first spoke.
      - false: The voice has told where a crock of silver is buried.
      - false: It is only starlings, which have got into the flues and learned to talk.
    letter:
      from: sheriff
      says: >-
        One of our dead is said to have spoken down a chimney, which is not my business. But now the other chimneys
        are telling tales on the living, and I have had three fights and a broken betrothal. People have stopped up
        their flues. Bring cold food.
    demons: want the dead to be the only company that anyone trusts. They want $visitors to vouch for the voice.
    questions:
      - Is it a lie to say for the dead what they would have said?
      - Who should be the one to take $mourner's joy away?

  - id: grief-named-bird
    rung: sin
    themes: [blasphemy, oppress]
    tests: [comfort, intent]
    because: mourner grief-neglects housemate
    cast:
      bereft: {age: [65, 76], pronouns: he, status: widowed, alone: true}
    details:
      - {late: wife, bird: goose, sign: the miracle of the goose, unrest: the plague of birds,
         trick: naming the goose with the holy oil}
      - {late: wife, bird: crow, sign: the miracle of the crow, unrest: the plague of birds,
         trick: naming the crow with the holy oil}
      - {late: wife, bird: pigeon, sign: the miracle of the pigeon, unrest: the plague of birds,
         trick: naming the pigeon with the holy oil}
    gist: >-
      Hoping that a pet would draw $mourner out of mourning, $neighbour used stolen holy oil to make a $bird answer to
      $lost's name. $mourner took it for a sign that $lost was coming home, and a plague of wild birds followed.
    text: >-
      $neighbour thought that with a pet to love, $mourner might leave off mourning, and $relent. But
      $mourner would take in nothing that did not recall $lost. So $neighbour stole the holy oil used for naming babies,
      and anointed a $bird, which at once answered to "$lost". $mourner found it on the step, and proclaimed a miracle:
      $lost was coming home, and had sent the bird ahead. Ashamed, $neighbour confessed to the $steward.office, who is
      bound to silence.
    shows: >-
      $housemate has gained nothing but a $bird to wait on. Since the oil was misused, wild birds have settled on the
      town in hundreds, and scream whenever anyone prays. Old $bereft.full, widowed last year, goes among them
      whispering $bereft.their wife's name.
    looming: >-
      Hoping that a pet will draw $mourner out of mourning, $neighbour steals the holy oil used for naming babies, and
      names a $bird after $lost, so that $mourner will take it in. When it answers to that name, $mourner proclaims it a
      messenger from the dead.
    aftermath: >-
      The town takes to bowing to the bird, and $housemate has one more master to wait on. In despair, $neighbour
      carries it off and lets it go. $mourner sees the feathers on $neighbour's sleeves, and, wild at losing $lost a
      second time, kills $neighbour.them with a wood axe.
    arrival: >-
      every roof is lined with birds. Below them, people are stepping off the path and baring their heads for a
      $bird in a black ribbon.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: The $bird given a seat in $meetinghouse, as $lost's true messenger.
        hides: $mourner.they can see that the $bird likes $housemate better, as $lost did.
      housemate:
        wants: $mourner made to give $housemate.them $lack now, without waiting for $lost to come home.
        hides: >-
          $housemate.they [talks|talk] to the $bird at night, and [has|have] not been so well listened to in years.
      neighbour:
        wants: To be taught, with no reasons asked, how a holy naming can be undone.
        hides: $neighbour.they saw the bird look up with $lost's own expression when the oil touched it.
        excuse: $neighbour.they meant the $bird for a pet, and could think of no other way to get it through the door.
      bereft:
        wants: All killing of birds forbidden, in case one of them has been sent by $bereft.their dead wife.
        hides: >-
          $bereft.they drove off a wren that came to the sill after the funeral, and cannot forgive
          $bereft.themself.
      steward:
        wants: The $bird taken away from $mourner tonight.
        hides: $steward.they [knows|know] from $neighbour's confession who stole the holy oil, and may not repeat it.
      sheriff:
        wants: Every house searched for the stolen holy oil.
        hides: $sheriff.they [has|have] given up saying $sheriff.their prayers, for fear of the birds.
    bystanders:
      - The birds driven off $self.their roof, so that $self.they can say grace in peace.
      - Leave to kill a hen for the pot, without $bereft weeping at $self.their gate.
    clues:
      - at: In $neighbour's shed
        find: Behind a wicker cage with a few $bird feathers in it is the oil flask from $meetinghouse, empty.
      - at: On the bird
        find: The top of its head is greasy, and smells of the oil used at namings.
      - at: From a pedlar
        find: He sold a tame $bird to $neighbour, the day before one came to $mourner's door.
    rumours:
      - true: The holy oil went missing the night before the bird came.
      - false: The bird can write, but only when nobody is watching.
      - false: The wild birds were drawn here by somebody scattering grain at night.
    letter:
      from: steward
      says: >-
        A $bird here is being honoured as a messenger from our dead, and since it came we have had so many other
        birds that I cannot be heard at prayers. I am not free to write all that I think. Please come and ask people
        things.
    demons: want the faithful to find prayer a waste of breath. They want $visitors to address the bird by name.
    questions:
      - If the holy words worked, was it wrong to say them?
      - What harm is there in $mourner's loving a $bird?

  - id: grief-empty-grave
    rung: sin
    themes: [faithlessness, endanger]
    tests: [greater-good, comfort]
    topics: [corpses]
    because: mourner grief-neglects housemate
    cast:
      bereft: {age: [42, 58], pronouns: she, status: widowed, alone: true}
    places:
      pit: {name: the second grave, kind: wild, secret: true}
    details:
      late: husband
      sign: the emptying of the grave
      barrow: [a turnip sack, a meal chest, a washing basket]
      unrest: the heaving of the ground
      trick: digging up the bones
    gist: >-
      To end the mourning for $housemate's sake, $neighbour secretly dug up $lost's bones. $mourner concluded that
      $lost had risen and was on the way home, and the ground began to heave.
    text: >-
      For years $neighbour prayed that $housemate might have $lack, and at last gave up on heaven. If the grave were
      empty, $neighbour.they reasoned, $mourner might believe $lost gone to glory, stop mourning, and $relent. So
      $neighbour dug up the bones, and buried them outside town in $barrow. But $mourner proclaimed instead that $lost
      had risen and was walking home. Ashamed, $neighbour confessed to the $steward.office, who is bound to silence.
    shows: >-
      $housemate was told that nothing could change until $lost arrived, and was sent out at night to call $lost's
      name along the roads. Since the grave was robbed, the ground has been heaving, pushing up posts and doorsteps.
      $bereft.full, widowed last year, waits at $bereft.their own husband's grave with his boots.
    looming: >-
      For $housemate's sake, $neighbour secretly empties $lost's grave, hoping that $mourner will think $lost gone to
      glory and stop mourning. Instead $mourner proclaims that $lost is walking home, and sends $housemate out every
      night to walk the roads, calling.
    aftermath: >-
      After a year of this, lame and half mad for want of sleep, $housemate comes on $neighbour praying over the stolen
      bones. $neighbour has known all along that nobody was coming, and has let the walking go on. For that, $housemate
      strikes $neighbour.them dead.
    arrival: >-
      the fence posts lie in rows beside their holes, and the houses lean. A tree has come up out of the ground,
      roots and all. In $graveyard a woman sits by a mound, greasing a pair of men's boots.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: $visitors to stand at the open grave and proclaim that $lost has risen.
        hides: $mourner.they cannot think why $lost has not come to the house, and [is|are] deeply hurt.
      housemate:
        wants: To be excused from walking the roads tonight to call for $lost.
        hides: $housemate.they [hopes|hope] not to meet $lost on the road, and [is|are] ashamed.
      neighbour:
        wants: $visitors to tell $mourner that $lost is not coming home.
        hides: $neighbour.they [has|have] reburied the bones eleven times. Each morning they are lying on top.
        excuse: $neighbour.they believed that bones cannot suffer, and could see that $housemate did.
      bereft:
        wants: Help in opening $bereft.their husband's grave tonight, in case he has woken and cannot get out.
        hides: $bereft.they [is|are] afraid that $bereft.they had $bereft.their husband's coffin nailed down too well.
      steward:
        wants: $lost's grave filled in, and no other grave touched.
        hides: $steward.they [knows|know] from $neighbour's confession where the bones are, and may not repeat it.
      sheriff:
        wants: >-
          Every spade and barrow in town inspected, since $sheriff.they [thinks|think] that the grave was robbed.
        hides: >-
          $sheriff.they saw a wheel track by the grave on the morning that it was found open, and let the crowd
          trample it.
    bystanders:
      - Help in propping $self.their house tonight. Its posts are coming up out of the ground.
      - A guard on $self.their family's graves, before somebody opens them.
    clues:
      - at: At $lost's grave
        find: >-
          The coffin was broken open from outside, with a notched spade. The spade in $neighbour's shed fits the
          marks, and a trodden path leads from the shed out of town, to $pit.
      - at: Outside town, by the path from $neighbour's shed
        find: >-
          In a shallow pit, half pushed out by the heaving ground, is $barrow with $lost's bones inside.
      - at: In $meetinghouse
        find: >-
          While the town gives thanks for the rising, $neighbour stands with closed lips, looking out of the
          window.
    rumours:
      - true: Somebody walks out of town before dawn every day with a spade.
      - false: A carter has met the tenant of the empty grave on the high road, looking well.
      - false: Physicians took the body, and pay by the pound.
    letter:
      from: bereft
      says: >-
        One of our dead has risen, and I am very glad for the family. My husband has not. The ground is so loose
        here now that the houses are leaning, so it cannot be the weight of the earth. Could you come and see what
        is keeping him?
    demons: want nothing in $town to stay where it was laid. They want $visitors to open another grave.
    questions:
      - Can a wrong be done to somebody who is dead?
      - Was $neighbour wrong to stop waiting for heaven?

  - id: grief-unburnt-letter
    rung: sin
    themes: [betrayal, worsen]
    tests: [promises, truth]
    because: mourner grief-neglects housemate
    cast:
      bereft: {age: [30, 46], pronouns: he, status: widowed, alone: true}
    details:
      late: wife
      sign: the letter from the grave
      nook: [bread crock, salt box, candle drawer]
      unrest: the return of the burnt papers
      trick: planting the old letter
    gist: >-
      To shock $mourner out of mourning and free $housemate, $neighbour planted a bitter old letter of $lost's. $mourner
      took it for word from the grave that $lost was coming home, and papers burned long ago began reappearing in the
      town's hearths.
    text: >-
      In life $lost felt stifled by $mourner's devotion, and once wrote, "I cannot breathe where you keep me. One
      night I shall walk out." The letter was never delivered. $neighbour promised the dying $lost to burn it, but
      kept it for years. At last $neighbour.they left it in $mourner's $nook, hoping that $mourner would be shocked out
      of mourning, and $relent. But it had no date. $mourner concluded that it had been written in the coffin, and that
      $lost was coming home. Ashamed, $neighbour confessed to the $steward.office, who is bound to silence.
    shows: >-
      $housemate gained nothing, and was made to sit up nightly to let $lost in. Since $neighbour betrayed a dead
      friend's secret, papers that people burned long ago have been turning up whole in the ashes. $bereft.full,
      widowed last year, sifts them for word from $bereft.their wife.
    looming: >-
      To shock $mourner out of mourning and free $housemate, $neighbour plants a bitter old letter of $lost's: "I cannot
      breathe where you keep me. One night I shall walk out." $mourner thinks that it was written in the coffin, and
      makes $housemate sit up every night to let $lost in.
    aftermath: >-
      In a year $housemate is near death for want of sleep. $neighbour owns up and pleads, but $mourner will not
      listen. One night there is a knock at last, and $mourner pushes joyfully past $housemate to the door. Outside is
      $neighbour, who can see no other way to save $housemate's life, and who stabs $mourner dead.
    arrival: >-
      people are raking out their hearths, and snatching unburnt papers from the ashes before the neighbours see.
      A man grey with ash goes from heap to heap with a sieve, asking if there is anything for him.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: $lost's letter read out in $meetinghouse, and declared a true message from the grave.
        hides: >-
          $mourner.they once heard $lost say the very words of the letter, in the middle
          of a quarrel.
      housemate:
        wants: One night's sleep, with $visitors sitting up in $housemate.their place to let $lost in.
        hides: $housemate.they [has|have] begun to hope that $lost will never come, and [is|are] ashamed.
      neighbour:
        wants: $visitors to tell $mourner that the letter is an old one, without asking who left it.
        hides: >-
          $neighbour.they [keeps|keep] hearing what $lost said in handing over the letter: "You are the only one I
          can trust."
        excuse: $neighbour.they had to choose between a dead friend's secret and a living neighbour's happiness.
      bereft:
        wants: Leave to search everyone's ashes for a message from $bereft.their dead wife.
        hides: $bereft.they [knows|know] that $bereft.their wife never learned to write.
      steward:
        wants: All the papers from the hearths collected and buried unread.
        hides: >-
          $steward.they [knows|know] from $neighbour's confession who planted the letter, and may not repeat it.
      sheriff:
        wants: Leave to keep the papers from the hearths, as evidence of six old crimes.
        hides: >-
          $sheriff.they found a paper in $sheriff.their own grate which proves that $sheriff.they once took a bribe.
    bystanders:
      - Help in getting back a letter that $self.they burned years ago. A neighbour has found it on the ash heap.
      - To be told what to do about a friend's secret, which $self.they read in the ashes.
    clues:
      - at: In $neighbour's copy of $scripture
        find: >-
          $lost's letter lay pressed here for years, and has left its print on a page. The words "cannot breathe"
          can be read backward.
      - at: On the letter
        find: The ink has faded, and one corner is scorched, as if somebody began to burn it and thought again.
      - at: From the woman who laid out the body
        find: Near the end $lost gave $neighbour a paper, and was heard saying, "Burn it."
    rumours:
      - true: For a letter just come from the grave, its ink is very faded.
      - false: The letter was still damp when it was found, and had a worm in it.
      - false: Somebody was buried alive here, and the family knew.
    letter:
      from: housemate
      says: >-
        We have had a letter from $lost, who is dead, and are expecting a visit. I have been sitting up for it for
        months. I do not complain, but I fell asleep in the road yesterday, and would like to know how long such
        journeys take.
    demons: want no confidence in $town to stay kept. They want $visitors to swear to the handwriting.
    questions:
      - Does an oath to the dying hold when the living are paying for it?
      - Has $mourner a right to know what $lost really felt?
