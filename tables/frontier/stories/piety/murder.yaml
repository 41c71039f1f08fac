beats:
  - id: piety-called-home
    rung: murder
    topics: [captivity, corpses]
    because: admirer piety-binds plain
    kills: plain
    places:
      vault: {name: the saint's tomb, kind: graves}
    details:
      noise: [a cough, a breath, a stifled sneeze]
    gist: >-
      To escape the cult, $plain shammed a holy death. $admirer found $plain.them alive in the coffin, learned that
      $wonder had been a fraud, and screwed down the lid.
    text: >-
      Then $band fixed a day to $doom. To get away and still be thought a saint, $plain shammed a holy death late one
      evening, having first forbidden anyone to touch the body. $plain.they meant to slip out of the open coffin at
      night and leave town with $kin. But $admirer stayed in $meetinghouse to keep vigil, and heard $noise. $plain sat
      up and confessed that $wonder had been a lie. That meant that $forfeit. In a fury $admirer.they pushed $plain
      down, and screwed on the lid.
    shows: >-
      $plain smothered before morning, and was buried at dawn as a saint. $kin was still waiting at the edge of town
      with a wagon. $kin.they [has|have] tried every day since to open the grave, but will not disgrace $plain by
      telling of the sham, and [is|are] thought mad with grief. $plain's death $sequel.
    looming: >-
      The cult is about to $doom. To escape, $plain shams death. $admirer finds $plain.them breathing in the coffin,
      hears that $wonder was a lie, and in a fury screws down the lid. $plain smothers.
    arrival: >-
      a $kin.person is digging at a grave with bandaged hands, and being lifted off it, kindly, by people who have
      plainly done this before. A loaded wagon stands by the fence, with a week's dust on it.
    aftermath: >-
      The grave draws pilgrims. $kin, who knew that $plain was shamming, keeps trying to dig it up, and is shut away
      as mad. $admirer, who now believes in nothing, sells candles at the gate.
    ties: [admirer killed plain, kin mourns plain]
    people:
      admirer:
        wants: $plain's grave declared holy, and never to be opened.
        hides: $admirer.they lay on the coffin lid until it was quiet.
      kin:
        wants: $plain's coffin dug up and opened tonight, with no questions asked.
        hides: The sham death was $kin.their idea, and $plain had to be talked into it.
      saint:
        wants: To speak at $plain's grave, and take back having shamed $plain.them.
        hides: >-
          $saint.they saw $plain breathing in the open coffin, guessed the plan, and kept quiet by way of amends.
          $saint.they now [fears|fear] that $plain was buried alive, and [dares|dare] not find out.
      seeker:
        wants: To be told that the thumping $seeker.they heard from $meetinghouse that night was a sign from heaven.
        hides: >-
          $seeker.they [thinks|think] that the thumping came from the coffin, and that $seeker.they could have gone
          in.
      steward:
        wants: The grave left shut, and $band allowed to fade away.
        hides: $steward.they certified the death without touching the body, being so relieved.
      sheriff:
        wants: $kin made to explain why $kin.they had a wagon packed on the night of the death.
        hides: $sheriff.they saw $admirer leave the vigil at dawn with a screwdriver, and did not like to ask.
    bystanders:
      - A pinch of earth from the saint's grave, to keep in $self.their house.
      - To be told that $self.they only imagined a cry on the night of the vigil.
    clues:
      - at: In the coffin
        find: The lining is clawed to ribbons. Under the shroud $plain is wearing travelling boots.
      - at: On $admirer's right hand
        find: The palm is blistered, as if from driving a great many screws in a hurry.
      - at: From the neighbours who carried the coffin
        find: >-
          $plain had left orders that the lid stay off until the burial. At dawn it was already screwed down, and
          only $admirer had been there.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: $plain foretold the very hour of death, and ate a large supper first.
      - false: The body smelled of roses, being so pure.
      - false: The grave is empty already.
    letter:
      from: kin
      says: >-
        They have buried $plain, and they will not let me see. Something has gone terribly wrong that I cannot put
        in a letter. It is too late to hurry, but bring a shovel.
    demons: want a dead saint, who can take nothing back. They want $visitors to respect the grave.
    questions:
      - What did $plain take from $admirer, and what was it worth?
      - Should $plain be remembered as a saint, a fraud, or neither?

  - id: piety-small-voice
    rung: murder
    because: admirer piety-binds plain
    kills: seeker
    details:
      chore: [scraping a pot, pegging out washing, looking for a dropped button]
      weapon: [a brass candlestick, a clasped prayer book, an oak kneeling stool]
    gist: >-
      $seeker repented of serving the cult, and was given a true message from $god for $saint. But $saint had
      secretly waited a lifetime to be spoken to, and killed the messenger out of envy.
    text: >-
      Seeing $saint $hurt, $seeker grew ashamed of $seeker.their part in the cult's sorcery. $seeker.they prayed
      alone, and $god truly answered, while $seeker.they [was|were] $chore: "Tell $saint that I have always
      listened, and that $plain was never $byword." $seeker told $admirer that $seeker.they [was|were] leaving
      $band, and ran to deliver the message. But $saint had never had one word from heaven, and now it came at
      second hand, with a rebuke in it. $saint.they struck the messenger down with $weapon.
    shows: >-
      $seeker was found dead in the lane behind $saint.home. $admirer says that heaven strikes down deserters, and has
      had the coffin set out as a warning. Nobody has dared leave the cult since, and its plans for $plain stand.
      $meanwhile.
    looming: >-
      Ashamed at seeing $saint $hurt, $seeker quits the cult, and is given a true message from $god for $saint. But
      $saint has secretly waited a lifetime for one word from heaven, and kills the messenger out of envy. The cult
      calls it a judgment on a deserter.
    arrival: >-
      a coffin stands on trestles outside $meetinghouse, under a placard reading DESERTER. People are being led past
      it in line. At the pump a $saint.person is scrubbing hands that are already clean.
    aftermath: >-
      The killing is never solved. With nobody left who dares to cross it, the cult carries out its plan to $doom.
      $saint sits up every night with the door open, in case there is another message.
    ties: [saint killed seeker, admirer presses plain]
    people:
      saint:
        wants: $sheriff forbidden to search anybody's house.
        hides: >-
          $seeker had just said, "And there is more," when $saint.they struck. $saint.they will never know the rest
          of the message.
      admirer:
        wants: $seeker's death proclaimed as heaven's judgment on a deserter.
        hides: >-
          $admirer.they saw $seeker's joy that evening, and [knows|know] that nothing in the cult ever came near it.
      plain:
        wants: $seeker's coffin taken from the believers, and decently buried.
        hides: $plain.they [was|were] about to leave the cult too, and now [does|do] not dare.
      kin:
        wants: $plain got out of town tonight, before the cult can do $plain.them any more harm.
        hides: $kin.they saw $seeker go in at $saint's door that evening, and would rather $admirer were blamed.
      steward:
        wants: $admirer charged with killing $seeker for leaving the cult.
        hides: >-
          $seeker stopped $steward.them that evening to say that heaven had spoken, and was told not to be silly.
      sheriff:
        wants: Leave to search every house on the lane where $seeker was found.
        hides: >-
          $sheriff.they saw blood on $saint's cuff, and [has|have] been telling $sheriff.themself that it was a
          hen's.
    bystanders:
      - Protection, so that $self.they can speak against $band without dying as $seeker did.
      - To be told what $seeker was so happy about, running past that evening.
    clues:
      - at: In the yard of $saint.home
        find: Two long heel marks, set hard in the mud, show where a body was dragged from the back door to the lane.
      - at: In $seeker's coat pocket
        find: >-
          $seeker wrote the message down, so as to get it right: "From $god. Tell $saint I have always listened.
          $plain was never $byword."
      - at: At $saint.home
        find: >-
          One patch of floor is rough from scrubbing. Hidden in the woodbox is $weapon, with a hair of $seeker's
          stuck to it.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: $seeker ran through town that evening, laughing, with no hat on.
      - false: $seeker was struck by a bolt out of a clear sky, at the very moment of backsliding.
      - false: The believers drew straws for who should kill the deserter.
    letter:
      from: steward
      says: >-
        $seeker.full left our new sect one evening, in great spirits, and was found next morning with a broken head.
        The sect says that heaven did it. I never knew heaven to drag a body into a lane.
    demons: >-
      want the one true word spoken in $town to go no further. They want $visitors to condemn $admirer for the
      killing.
    questions:
      - Is the message to $saint still true?
      - What does $god owe to someone who was kept waiting so long?

  - id: piety-home-for-supper
    rung: murder
    topics: [suicide]
    because: admirer piety-binds plain
    kills: admirer
    places:
      ledge: {name: the quarry edge, kind: wild}
    details:
      keepsake: [a pocket comb, a spectacle case, a door key on red wool]
    gist: >-
      To save $plain from the cult, $kin showed $admirer the proof that $wonder was a fraud. $admirer still would
      not let $plain go, so $kin pushed $admirer.them into a quarry. The believers blame $saint.
    text: >-
      Then $band fixed a day to $doom. So $kin went to $ledge, where $admirer walked at night, handed over the $prop,
      and explained that $wonder had been a lie. That would mean that $forfeit. $admirer.they refused to believe it,
      and said that the cult would go ahead next day. Seeing no other way to stop it, $kin pushed $admirer.them over
      the edge.
    shows: >-
      $admirer was found dead on the rocks. $seeker says that $saint did it, in revenge for being $hurt, and has the
      believers gathering stones. $saint, sick at what the shaming has led to, does not deny it. The cult has put off
      its plans for $plain, who is left to eat supper at home. $admirer's death $sequel.
    looming: >-
      The cult is about to $doom. To stop it, $kin shows $admirer the proof that $wonder was a fraud. $admirer will
      not listen, so $kin pushes $admirer.them over the edge of a quarry, and the fall is fatal.
    arrival: >-
      a crowd is adding stones, all of a handy size, to a heap in the road. Facing it, a $saint.person in Sabbath
      clothes sits waiting on a kitchen chair. Further on, through a window, two people are eating supper with the
      curtain half drawn.
    aftermath: >-
      The believers are sure that $saint did it for revenge. $saint takes the blame as a penance for shaming $plain,
      and is stoned to death. $kin keeps silent. $plain guesses the truth, and cannot bear to stay in the house. $kin
      goes on laying two places at supper.
    ties: [kin killed admirer, seeker accuses saint]
    people:
      kin:
        wants: $admirer's death called a fall, so that nobody is punished.
        hides: $kin.they pushed $admirer, and [does|do] not mean to confess even to save $saint.
        excuse: $kin.they tried the truth first, and had only hours left to save $plain.
      plain:
        wants: To be released from $band, and given back $post.
        hides: $plain.they heard $kin come in that night, and [has|have] taken care not to ask.
      saint:
        wants: $visitors to stand aside and let the believers stone $saint.them, as a penance for having shamed $plain.
        hides: >-
          $saint.they [has|have] guessed that $kin killed $admirer, and would rather die than hurt $plain's family
          again.
      seeker:
        wants: $saint stoned at sundown for $admirer's murder.
        hides: $seeker.they [has|have] no evidence against $saint, but must punish somebody or despair.
      steward:
        wants: $band dispersed now, before they go back to their plans for $plain.
        hides: $steward.they told $kin where $admirer could be found alone.
      sheriff:
        wants: $visitors to stand with $sheriff.them in front of $saint, and hold off the believers.
        hides: >-
          $sheriff.they [knows|know] that $saint was nowhere near the quarry that night, and [is|are] afraid to ask
          who was.
    bystanders:
      - The believers sent home, before they make $self.them pick up a stone too.
      - $admirer's killer found and punished, for the sake of an old friendship.
    clues:
      - at: At $ledge
        find: >-
          The turf is torn where two people struggled. One of them dropped $keepsake, which the neighbours know for
          $kin's.
      - at: On the quarry floor
        find: >-
          The $prop lies where it fell from $admirer's hand. Shown it, $plain turns white, and blurts out that $kin
          was supposed to be keeping it hidden.
      - at: At $plain.home
        find: $kin has a torn cuff, and four deep scratches on one wrist.
    rumours:
      - true: Two voices were heard out by the quarry that night, and one was pleading.
      - false: $admirer stepped off the edge, trusting to be held up.
      - false: $saint was seen coming away from the quarry, laughing.
    letter:
      from: sheriff
      says: >-
        $admirer.full, of our new sect, has been found dead in the quarry. The members have settled on $saint.full,
        who will not deny it. I can hold them off about as long as it takes you to ride here.
    demons: want $saint dead for the one wrong $saint.they did not do. They want $kin to sit through it.
    questions:
      - Was there any other way to get $plain back?
      - May $saint be allowed to die in $kin's place, if $saint.they [wishes|wish] it?

  - id: piety-never-knew-you
    rung: murder
    topics: [domestic-violence, corpses]
    because: admirer piety-binds plain
    kills: kin
    details:
      missile: [bench legs, stove wood, fire irons]
    gist: >-
      To save $plain from the cult, $kin told the believers that $wonder was a fraud. Rather than be shamed again,
      $plain called $kin.them a demon, and the believers beat $kin.them to death.
    text: >-
      Then $band fixed a day to $doom. To stop them, $kin walked into their morning worship holding up the $prop, and
      told the truth about $wonder. The believers turned and stared, just as the town had when $saint called $plain
      $byword. $plain could not bear it a second time, and hated $kin for bringing it back. $plain.they pointed and
      said, "That is not my $relation. That is a demon."
    shows: >-
      The believers beat $kin to death with $missile. The body lies outside the fence of $graveyard, since it is held
      to be a demon's, and $admirer has put off everything else to search for the real $kin. $meanwhile.
    looming: >-
      The cult is about to $doom. To stop it, $kin shows the believers proof that $wonder was a fraud. Sooner than be
      despised again, $plain calls $kin a demon in disguise, and they beat $kin.them to death and leave the body
      unburied.
    arrival: >-
      people are strung out across the hillside, calling a name. They pass back and forth by a shape under a wagon
      sheet, without looking at it. A hound is lying against the sheet and will not be called off.
    aftermath: >-
      $saint insists that the body is really $kin's, and is killed as a demon too. After that, anyone who crosses the
      cult turns out to be one. The believers drop their plans for $plain, who is needed to point the demons out.
    ties: [plain killed kin, saint accuses plain]
    people:
      plain:
        wants: $visitors to declare that what the believers killed was a demon in $kin's shape.
        hides: $plain.they knew quite well that it was $kin, and could have stopped the beating with one word.
        excuse: $plain.they spoke in a panic, and thought that they would only put $kin out of doors.
      admirer:
        wants: The body burned tonight as a demon's.
        hides: $admirer.they took the $prop home afterward, and [has|have] not dared to look at it.
      saint:
        wants: The body buried under $kin's name.
        hides: $saint.they had promised to face the believers with $kin, and lost $saint.their nerve at the door.
      seeker:
        wants: Proof from $visitors that the thing $seeker.they helped to kill was a demon.
        hides: >-
          $seeker.they struck first, hoping that heaven would notice at last. $kin called $seeker.them by name and
          asked $seeker.them to stop.
      steward:
        wants: The believers spared from learning that they killed $kin.
        hides: $steward.they [knows|know] whose body it is, and [has|have] gone out with the search parties anyway.
      sheriff:
        wants: $plain arrested for $kin's murder, though $plain.they never lifted a hand.
        hides: $sheriff.they [has|have] the names of all who struck a blow, and six are $sheriff.their friends.
    bystanders:
      - Leave to wash the body and bury it decently, whatever it was.
      - Some test by which $self.they can prove to the believers that $self.they [is|are] no demon.
    clues:
      - at: On the body
        find: It has $kin's old scars and darned stockings. In the pocket are two stage tickets, for $kin and $plain.
      - at: From anyone who was there
        find: >-
          It never changed shape or cursed. Its last words, to $plain, were, "Come home, and we will say no more
          about it."
      - at: At $plain.home
        find: >-
          $plain has given the searchers no help, and has taken $kin's best clothes out of the trunk and pressed
          them for a burial.
    rumours:
      - true: The thing they killed bled just like a person.
      - false: $kin has been seen at the railhead, alive and well.
      - false: There are three more of them in town, wearing people we know.
    letter:
      from: saint
      says: >-
        $kin.full has been killed before a roomful of witnesses, who are now out searching for $kin.them. I once
        said a cruel thing about $plain, and I believe that this is where it has got to. Come and judge us both.
    demons: >-
      want $town to learn that anyone inconvenient may be a demon. They want $visitors to examine the body for
      horns.
    questions:
      - Are people guilty who truly believed that it was a demon?
      - How much of this does $saint answer for?
