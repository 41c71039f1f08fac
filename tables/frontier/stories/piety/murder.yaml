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
      To escape the cult, $plain shammed a holy death. $admirer found $plain.them alive in the coffin, learned
      that the first miracle was a lie, and buried $plain.them alive.
    text: >-
      Terrified by what $band had become, $plain planned one last fraud. $plain.they would seem to die, lie a
      night in an open coffin, and slip away with $kin. But $admirer, keeping vigil alone, heard $noise.
      $plain sat up and told $admirer.them the truth about $wonder. $admirer.they had staked $admirer.their
      whole life on it. $admirer.they pushed $plain.them down, screwed on the lid, and stopped the cracks with
      wax.
    shows: >-
      $plain was buried at dawn, to singing so loud that nothing else was heard. $kin waited at the edge of
      town with a wagon until noon. The grave is heaped with flowers, and $admirer has not left it.
    looming: >-
      To escape $band, $plain shams a holy death. $admirer finds $plain.them alive in the coffin, learns that
      the first miracle was a lie, and buries $plain.them alive.
    arrival: >-
      a $kin.person is digging at a new grave with bare hands, and being lifted off it, kindly, by people in
      white. A wagon stands by the fence, loaded for a journey.
    aftermath: >-
      The grave draws pilgrims from three territories, and $kin is shut up as mad. $admirer begins looking
      among the believers for another saint.
    ties: [admirer killed plain, kin mourns plain]
    people:
      admirer:
        wants: $plain's grave declared holy, and never to be opened.
        hides: $admirer.they lay on the coffin lid, praying, until it was quiet.
      kin:
        wants: $plain's coffin dug up and opened tonight.
        hides: $kin.they thought of the sham death. $plain had wanted simply to confess.
      saint:
        wants: To speak at $plain's grave, and beg pardon for shaming $plain.them.
        hides: $saint.they saw $plain breathe in the open coffin, guessed the plan, and went home.
      seeker:
        wants: >-
          To be told that the knocking $seeker.they felt while carrying the coffin was a sign from heaven.
        hides: $seeker.they heard a voice inside as well, and kept walking.
      steward:
        wants: The grave left shut, and $band allowed to fade away.
        hides: $steward.they certified the death without touching the body, being so relieved.
      sheriff:
        wants: $kin asked why $kin.they had a wagon packed on the night of the death.
        hides: $sheriff.they lent $kin the horses, and had guessed who the passenger was to be.
    bystanders:
      - A pinch of earth from the saint's grave, to keep in $self.their house.
      - To be told that $self.they only imagined a cry during the burial hymn.
    clues:
      - at: In the coffin
        find: The lining is clawed to ribbons. Under the shroud $plain is wearing travelling boots.
      - at: On $admirer's right hand
        find: The palm is blistered from a screwdriver, and there is candle wax under every nail.
      - at: From the undertaker
        find: $plain gave the orders in person, and was particular that the lid be left off until the burial.
    rumours:
      - true: The holy one foretold the very hour of death, and ate a large supper first.
      - false: The body smelled of roses and never grew cold, being so pure.
      - false: The tomb is empty already.
    letter:
      from: kin
      says: >-
        They have buried somebody of mine, and it was not supposed to go that far. I cannot explain in a
        letter. It is too late to hurry, but bring a shovel.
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
      $seeker had one true word from $god, telling $seeker.them to leave the cult and comfort $saint. $saint,
      who had waited a lifetime for such a word, killed $seeker.them out of envy.
    text: >-
      The cult's marvels left $seeker empty, and $seeker.they prayed at last in despair. $god answered,
      quietly, while $seeker.they [was|were] $chore. $seeker.they [was|were] to leave $band, and tell $saint,
      "I have always heard you." For all $saint's holiness, heaven had never once spoken to $saint.them.
      $saint.they could bear $plain's miracle by believing it false. This was plainly true, and had come to
      somebody else. $saint.they struck the messenger down with $weapon.
    shows: >-
      $seeker was found dead in the lane behind $saint.home. $admirer says that heaven strikes down deserters,
      and nobody has dared leave $band since. $saint has stopped praying.
    looming: >-
      At last $seeker hears a true word from $god, a kind message for $saint, and leaves the cult to deliver
      it. $saint has never had such a word, and kills the messenger out of envy.
    arrival: >-
      an open coffin stands outside $meetinghouse under a placard reading DESERTER. People are being led past
      it in line, and made to look. One side of the head has been covered with a cloth.
    aftermath: >-
      $admirer calls the death heaven's judgment, and $band take to punishing deserters themselves. $plain
      gives up all thought of confessing. $saint joins at last, and is soon the most zealous of them.
    ties: [saint killed seeker, admirer presses plain]
    people:
      saint:
        wants: To be told whether a promise from $god still holds, whatever one has done since.
        hides: $seeker had just said, "And there is more," and $saint.they will never know what it was.
      admirer:
        wants: $seeker's death proclaimed as heaven's judgment on a deserter.
        hides: $admirer.they saw $seeker's face that evening, and [has|have] never seen such joy on $plain's.
      plain:
        wants: $seeker cleared of the name of deserter, and decently buried.
        hides: >-
          $plain.they had a message from $seeker too: that $god knew about the lie, and was not angry.
      kin:
        wants: $plain got out of town, before the believers turn on $plain.them too.
        hides: $kin.they heard $seeker knock at $saint's door, and would rather $admirer were blamed.
      steward:
        wants: $admirer charged with killing $seeker for leaving the cult.
        hides: $steward.they heard $seeker shouting the good news, and told $seeker.them not to be silly.
      sheriff:
        wants: Leave to search the houses of $band for the weapon that killed $seeker.
        hides: >-
          $sheriff.they saw blood on $saint's back step, and [has|have] been telling $sheriff.themself that it
          was a hen's.
    bystanders:
      - Protection, so that $self.they can speak against $band without dying as $seeker did.
      - To be told what $seeker was so happy about, running past that evening.
    clues:
      - at: In the lane
        find: >-
          $seeker's running footprints go up to $saint's front door. Two dragged heel marks come out at the
          back.
      - at: On $seeker's wrist
        find: >-
          A note is inked there, so as to get it right: "Tell $saint, I have always heard you."
      - at: At $saint.home
        find: >-
          Somebody has scrubbed $weapon, and one patch of floor. Two cups of tea were poured, and neither was
          drunk.
    rumours:
      - true: The dead one ran through town that evening, laughing, with no hat on.
      - false: A bolt came out of a clear sky at the very moment of backsliding.
      - false: The believers drew straws for who should do it.
    letter:
      from: plain
      says: >-
        Somebody has been killed here who I think had really seen something. They are saying it was done on my
        account. I am not what you will have heard, and I would like to talk to you before the others do.
    demons: >-
      want the one true word spoken in $town to go no further. They want $visitors to condemn $admirer for it.
    questions:
      - Is the message still true?
      - What does $god owe to someone who was kept waiting so long?

  - id: piety-home-for-supper
    rung: murder
    because: admirer piety-binds plain
    kills: admirer
    places:
      ledge: {name: the quarry edge, kind: wild}
    details:
      keepsake: [a darning egg, a spectacle case, a door key on red wool]
    gist: >-
      To free $plain from the cult, $kin showed $admirer proof that the first miracle was faked. $admirer
      still refused, and was pushed over a cliff. The believers blame $saint.
    text: >-
      $kin could see that $band would be the death of $plain. $kin.they went to $ledge, where $admirer prayed
      at night, laid down the $prop, and told the truth about $wonder. $admirer had given up too much to turn
      back, and answered that it made no difference: $plain belonged to the believers now, and $kin would
      never see $plain.them again. $kin pushed $admirer over the edge.
    shows: >-
      $admirer was found dead on the rocks next morning. $seeker blames the cult's old enemy, $saint, and has
      the believers gathering stones. In the confusion, $plain has been left to eat supper at home two nights
      running.
    looming: >-
      $kin shows $admirer proof that the first miracle was faked, and begs for $plain's release. $admirer
      refuses even so, and is pushed over $ledge. The believers blame $saint.
    arrival: >-
      a crowd in white is piling stones, all of a handy size, before a porch where a $saint.person sits very
      upright, in Sabbath clothes. Across the way, through a kitchen window, two people are eating supper with
      the curtain half drawn.
    aftermath: >-
      $saint is stoned, and $kin lets it happen. $seeker takes over $band. $plain works out who the killer
      was, and goes back to them without a word.
    ties: [kin killed admirer, seeker accuses saint]
    people:
      kin:
        wants: $saint cleared, and $admirer's death called a fall.
        hides: >-
          $kin.they [has|have] been happy these two days, and [does|do] not mean to confess even to save
          $saint.
      plain:
        wants: To be released from $band, and allowed to live quietly at home.
        hides: $plain.they heard $kin come in that night, and [has|have] taken care not to ask.
      saint:
        wants: To be left to the believers' stones, with no rescue.
        hides: $saint.they heard $kin pass that night, and would rather die than hurt $plain's family again.
      seeker:
        wants: $saint stoned at sundown for $admirer's murder, with $plain throwing first.
        hides: >-
          $seeker.they found the $prop in $admirer's dead hand, understood it, and kicked it out of sight.
      steward:
        wants: $band dispersed now, while they have no leader.
        hides: $steward.they told $kin where $admirer could be found alone.
      sheriff:
        wants: $visitors to stand with $sheriff.them at $saint's door, and hold off the believers.
        hides: >-
          $sheriff.they [knows|know] that $saint never left home that night, and [is|are] afraid to ask who
          did.
    bystanders:
      - The believers sent home, before they make $self.them pick up a stone too.
      - $admirer's killer found and punished, for the sake of an old friendship.
    clues:
      - at: At $ledge
        find: >-
          The dust shows that two people sat here, and then struggled. One of them dropped $keepsake, which
          the neighbours know for $kin's.
      - at: On the quarry floor
        find: >-
          The $prop has been kicked under a slab. It comes from $plain.home, and shows that $wonder was a
          fraud.
      - at: At $plain.home
        find: $kin has a torn cuff, and four deep scratches on one wrist.
    rumours:
      - true: Two voices were heard out by the quarry that night, and one was pleading.
      - false: The dead one stepped off the edge, trusting to be held up.
      - false: The accused prayed for it, and has admitted as much.
    letter:
      from: sheriff
      says: >-
        The head of our new sect has been found dead in the quarry. The members have picked a culprit, who
        will not deny it. I can hold them off about as long as it takes you to ride here.
    demons: want $saint dead for the one wrong $saint.they did not do. They want $kin to sit through it.
    questions:
      - Was there any other way to get $plain back?
      - May $saint be allowed to die for $kin, if $saint.they [wishes|wish] it?

  - id: piety-never-knew-you
    rung: murder
    topics: [domestic-violence]
    because: admirer piety-binds plain
    kills: kin
    details:
      missile: [bench legs, stove wood, stones from the edging of the path]
    gist: >-
      To save $plain from the cult, $kin told it that the first miracle was faked. Rather than be shamed
      again, $plain called $kin.them a demon, and the believers beat $kin.them to death.
    text: >-
      $kin could see that $band would be the death of $plain. $kin.they walked into their worship holding up
      the $prop, and told the truth about $wonder. Every face turned to $plain with the look it had worn when
      $saint called $plain.them $byword. $plain.they hated $kin for bringing that look back. $plain.they
      pointed and said, "That is not $kin. That is a demon." The believers beat $kin.them to death with
      $missile.
    shows: >-
      The body lies outside the fence of $graveyard, since it is held to be a demon's. $admirer has search
      parties out for the real $kin. $plain lays a place for $kin.them at every meal.
    looming: >-
      $kin tries to save $plain by exposing the first miracle before $band. Unable to face the shame, $plain
      declares $kin.them a demon, and the believers beat $kin.them to death.
    arrival: >-
      people are strung out across the hillside with lanterns, calling a name. They pass back and forth by a
      shape under a wagon sheet, without looking at it. A dog is lying against the sheet and will not be
      called off.
    aftermath: >-
      $saint insists that the body is really $kin's, and is killed as a demon too. After that, anyone who
      crosses $band is found to be one. $plain points when asked to, and never speaks again.
    ties: [plain killed kin, saint accuses plain]
    people:
      plain:
        wants: $visitors to declare that what the believers killed was a demon in $kin's shape.
        hides: >-
          $plain.they could have stopped the beating with one word. $kin was looking at $plain.them the whole
          time.
      admirer:
        wants: The body burned tonight as a demon's, and the search for $kin kept up.
        hides: $admirer.they picked up the $prop afterward, and [has|have] not yet dared to look at it.
      saint:
        wants: The body buried under $kin's name, and $plain judged for murder.
        hides: $saint.they had urged $kin to speak, promised to stand up too, and stayed outside.
      seeker:
        wants: Proof from $visitors that the thing $seeker.they helped to kill was a demon.
        hides: $seeker.they struck first, and $kin called $seeker.them by name and asked $seeker.them to stop.
      steward:
        wants: The believers spared from learning that they killed $kin.
        hides: >-
          $steward.they [knows|know] whose body it is, and [has|have] gone out with the search parties anyway.
      sheriff:
        wants: $plain arrested for $kin's murder, though $plain.they never lifted a hand.
        hides: $sheriff.they [has|have] the names of thirty who struck a blow, and [is|are] related to six.
    bystanders:
      - Leave to wash the body and bury it decently, whatever it was.
      - Some test by which $self.they can prove to the believers that $self.they [is|are] no demon.
    clues:
      - at: On the body
        find: >-
          It has $kin's old scars and darned stockings. In the pocket are two stage tickets for the next
          morning.
      - at: From anyone who was there
        find: >-
          It never changed shape or cursed. Its last words, to $plain, were, "Come home, and we will say no
          more about it."
      - at: At $plain.home
        find: >-
          $plain has given the searchers no help, and has taken $kin's best clothes out of the trunk and
          pressed them for a burial.
    rumours:
      - true: The thing they killed bled just like a person.
      - false: The missing one has been seen at the railhead, alive and well.
      - false: There are three more of them in town, wearing people we know.
    letter:
      from: saint
      says: >-
        A neighbour of mine has been killed before thirty witnesses, who are now out looking for that
        neighbour. I once said a cruel thing to someone here, and I believe that this is where it has got to.
        Come and judge us both.
    demons: >-
      want $town to learn that anyone inconvenient may be a demon. They want $visitors to examine the body for
      horns.
    questions:
      - Are people guilty who truly believed that it was a demon?
      - How much of this does $saint answer for?
