beats:
  - id: piety-called-home
    rung: murder
    topics: [captivity, corpses]
    because: admirer piety-binds plain
    kills: plain
    places:
      vault: {name: the saint's tomb, kind: graves}
    details:
      noise: [a sneeze, a hiccup, a stomach rumbling]
    gist: >-
      $plain faked a holy death to escape. $admirer found $plain.them alive in the coffin, and screwed down the
      lid.
    text: >-
      Terrified by $power, $plain planned one last fraud. $plain.they would be called home to heaven, lie a night
      in an open coffin, and slip away with $kin before dawn. $admirer, keeping vigil alone, heard $noise. $plain
      sat up and explained everything, back to $wonder. $admirer listened to the end, pushed $plain gently down,
      screwed on the lid, and stopped the cracks with candle wax.
    shows: >-
      $band sang so loudly at the dawn burial that nothing else was heard. $kin waited at the edge of town with a
      wagon until noon. $vault is heaped with flowers, and $admirer has not left it.
    looming: >-
      To escape $band, $plain shams a holy death. $admirer finds $plain.them alive in the coffin, hears the whole
      truth, and screws down the lid.
    arrival: >-
      a $kin.person is digging at a new grave with bare hands, and being lifted off it, kindly, by people in
      white. A wagon stands by the fence, loaded for a journey.
    aftermath: >-
      $vault draws pilgrims from three territories. $kin is shut up as mad. $admirer writes the life of $plain,
      and begins looking among the believers for another who might be called home.
    ties: [admirer killed plain, kin mourns plain]
    people:
      admirer:
        wants: The tomb declared holy, and never to be opened.
        hides: $admirer.they lay on the lid until it was quiet, saying that $creed.
      kin:
        wants: The coffin dug up tonight.
        hides: The plan was $kin's. $plain had wanted simply to confess.
      saint:
        wants: To speak at the grave, and take back having called $plain $byword.
        hides: $saint.they heard the corpse swallow, understood, and for once held $saint.their tongue.
      seeker:
        wants: To be told that the knocking $seeker.they felt while carrying the coffin was a sign.
        hides: $seeker.they knocked back.
      steward:
        wants: The grave left shut, and $band allowed to fade away.
        hides: $steward.they certified the death without touching the body, out of relief.
      sheriff:
        wants: $kin asked why a mourner needed a packed wagon.
        hides: $sheriff.they lent the team, and had guessed.
    clues:
      - at: In the coffin
        find: >-
          The lining is in ribbons. Under the shroud $plain is wearing travelling boots, and has a packet of
          sandwiches.
      - at: On $admirer's right palm
        find: There is a burst blister the shape of a screwdriver handle, and wax under every nail.
      - at: From the coffin maker
        find: $plain ordered it in person, and was particular that the lid should be left off until the burial.
    rumours:
      - true: The holy one foretold the very hour of death, and ate a large supper first.
      - false: The body smelled of roses and never grew cold, being so pure.
      - false: The tomb is empty already.
    letter:
      from: kin
      says: >-
        They have buried somebody of mine, and it was not supposed to go that far. I cannot explain in a letter.
        It is too late to hurry, but bring a shovel.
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
      $seeker had one real word from $god, and brought it to $saint, who had waited a lifetime for one and could
      not bear it.
    text: >-
      Amid all the marvels of $power, $seeker was at home $chore when $god spoke, quietly and beyond any doubt.
      $seeker was to leave $band, and tell $saint, "I have always heard you." $seeker ran all the way. $saint had
      survived $wonder by believing it false. This was plainly true, and had been given to somebody else to
      deliver. $saint killed the messenger with $weapon.
    shows: >-
      $seeker was found in the lane behind $saint.home, still looking pleased. $admirer says that heaven strikes
      down deserters, and no one has dared leave $band since. $saint has stopped praying.
    looming: >-
      $seeker at last hears a true word from $god, a kind message for $saint. Unable to bear that it came to
      someone else, $saint kills the messenger with $weapon.
    arrival: >-
      an open coffin stands outside $meetinghouse under a placard reading DESERTER. People are being led past in
      line. The face wears such a look of good news that some of them go round twice.
    aftermath: >-
      $band take to punishing deserters themselves, since heaven has shown the way. $plain gives up all thought of
      confessing. $saint joins at last, and is soon the most zealous of them.
    ties: [saint killed seeker, admirer presses plain]
    people:
      saint:
        wants: To know whether a message from $god still holds, whatever one has done since.
        hides: $seeker had said, "And there is more," and $saint will never know what.
      admirer:
        wants: The death proclaimed a judgment, and read out at every meeting.
        hides: $seeker came to say goodbye, and $admirer had never seen that look on $plain.
      plain:
        wants: The placard taken off, and $seeker decently buried.
        hides: $seeker whispered in passing that $god knew all about it, and was not angry.
      kin:
        wants: $plain got out of town before being taken for a deserter too.
        hides: $kin.they heard whose door $seeker knocked at, and would rather $admirer were blamed.
      steward:
        wants: $admirer charged with the killing.
        hides: $steward.they heard $seeker shouting the news, and called out not to be silly.
      sheriff:
        wants: Every house on the lane searched for something with a square corner.
        hides: $sheriff.they skipped $saint's, from habit of respect.
    clues:
      - at: In the lane
        find: Running footprints go up to $saint's front door. Two heel marks come out at the back.
      - at: On $seeker's wrist
        find: >-
          A note is inked there, so as to get it right. It reads, "Tell $saint, every word, from the first night.
          Also", and the rest has been rubbed off in the dust.
      - at: At $saint.home
        find: Everything is dusty except $weapon. Two cups of tea were poured, and neither was drunk.
    rumours:
      - true: The dead one ran through town that evening, laughing, with no hat on.
      - false: A bolt came out of a clear sky at the very moment of backsliding.
      - false: The believers drew straws for who should do it.
    letter:
      from: plain
      says: >-
        Somebody has been killed here who I think had really seen something. They are saying it was done on my
        account. I am not what you will have heard, and I would like to talk to you before the others do.
    demons: want the one true word spoken in $town to go no further. They want $visitors to condemn $admirer for it.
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
      $kin showed $admirer the proof of the fraud. $admirer would not let $plain go even so, and $kin killed
      $admirer.them.
    text: >-
      $kin could see that $power would be the end of $plain. $kin.they went out to $ledge, where $admirer prayed
      at night, laid down $prop, and told the truth about $wonder. $admirer looked for a long while. Then
      $admirer.they said that it made no difference now, that $plain belonged to $band, and that $kin would not be
      seeing $plain again. $admirer turned back to the view, and $kin pushed.
    shows: >-
      $admirer was found on the rocks next morning, and the marvels have stopped. $seeker blames $saint, and has
      $band gathering stones. In the confusion, $plain has been left to eat supper with $kin two nights running.
    looming: >-
      $kin shows $admirer $prop and begs for $plain's release. $admirer refuses, fraud or no fraud, and $kin
      pushes $admirer.them over $ledge.
    arrival: >-
      a crowd in white is piling stones, all of a handy size, before a porch where a $saint.person sits very
      upright, in Sabbath clothes. Across the way, through a kitchen window, two people are eating supper with the
      curtain half drawn.
    aftermath: >-
      $saint is stoned, and $kin lets it happen. The marvels begin again that night, with $seeker to work them.
      $plain finds $prop in the quarry, understands, and goes back to $band without a word.
    ties: [kin killed admirer, seeker accuses saint]
    people:
      kin:
        wants: $saint cleared, and the death called a fall.
        hides: $kin.they [has|have] been happy these two days, and will not confess unless the stones are lifted.
      plain:
        wants: To be allowed to stay at home and be nobody.
        hides: $plain.they heard $kin come in that night, and [has|have] taken care not to ask.
      saint:
        wants: To be left to the crowd, with no rescue.
        hides: $saint.they heard $kin go by that night, and would rather be a martyr than a witness.
      seeker:
        wants: $saint stoned at sundown, with $plain throwing first.
        hides: $seeker.they found $prop in the dead hand, and kicked it out of sight.
      steward:
        wants: $band dispersed now, while they have no leader.
        hides: $steward.they told $kin where $admirer could be found alone.
      sheriff:
        wants: $visitors to stand with $sheriff.them on $saint's steps.
        hides: >-
          $sheriff.they [knows|know] that $saint never left home that night, and [dreads|dread] the next question.
    clues:
      - at: At $ledge
        find: >-
          Two people sat in the dust, facing each other. Where one of them got up in a hurry lies $keepsake from
          $plain's house.
      - at: On the quarry floor
        find: Somebody has kicked $prop under a slab. Anyone who knows the story of $wonder can see what it means.
      - at: At $plain.home
        find: $kin has a torn cuff and four scratches on the wrist, and has baked enough for a wedding.
    rumours:
      - true: Two voices were heard out by the quarry that night, and one was pleading.
      - false: The dead one was trying to fly.
      - false: The accused prayed for it, and has admitted as much.
    letter:
      from: sheriff
      says: >-
        The head of our new sect has gone down our quarry the quick way. The members have picked a culprit, who
        will not deny it and seems almost pleased. I can hold them about as long as it takes you to ride here.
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
      $kin stood up to expose the fraud. Rather than be $byword again, $plain called $kin a demon and let the
      believers do the rest.
    text: >-
      To save $plain from $power, $kin walked into $rite holding up $prop, and told them all the truth about
      $wonder. Every face turned to $plain, with the look they had worn when $plain was $byword. $plain hated $kin
      for bringing that look back. $plain.they pointed and said, "That is not $kin. That is a demon. Put it down."
      $band beat $kin to death with $missile.
    shows: >-
      The body lies outside the fence of $graveyard, since it is held to be a demon's. $admirer has search parties
      out for the real $kin. $plain lays two places at every meal.
    looming: >-
      $kin tries to save $plain by exposing the fraud before $band. Unable to face the shame, $plain declares $kin
      a demon, and the believers beat $kin.them to death.
    arrival: >-
      people are strung out across the hillside with lanterns, calling a name. They pass back and forth by a shape
      under a wagon sheet, without looking at it. A dog is lying against the sheet and will not be called off.
    aftermath: >-
      $saint says that the body is $kin's, and is found to be a demon too. After that it is the usual way of
      settling a disagreement. $plain points when asked to, and never speaks again.
    ties: [plain killed kin, saint accuses plain]
    people:
      plain:
        wants: $visitors to say that demons can take a person's shape.
        hides: It lasted several minutes, and one word would have stopped it. $kin kept looking at $plain.them.
      admirer:
        wants: The body burned tonight, and the search kept up.
        hides: $admirer.they picked up $prop afterward, and [has|have] not yet let $admirer.themself look at it.
      saint:
        wants: $kin buried by name, and to be sentenced alongside $plain.
        hides: $saint.they had urged $kin to speak, promised to stand up too, and stayed outside.
      seeker:
        wants: Proof from $visitors that it was a demon.
        hides: $seeker.they struck first, and it said, "Oh, $seeker, don't," just as $kin would have.
      steward:
        wants: The believers spared from learning what they did.
        hides: $steward.they [has|have] been out with the search parties, calling.
      sheriff:
        wants: $plain arrested, though $plain never lifted a hand.
        hides: $sheriff.they [has|have] thirty names, and [is|are] related to six.
    clues:
      - at: Under the wagon sheet
        find: >-
          The demon has $kin's chilblains and darned stockings. In its pocket are two stage tickets for the next
          morning.
      - at: From anyone who was there
        find: It never changed shape or cursed. Its last words were, "Come home, and we will say no more about it."
      - at: At $plain.home
        find: >-
          $plain has given the searchers no help, and has taken $kin's best clothes out of the trunk and pressed
          them for a burial.
    rumours:
      - true: The thing they killed bled just like a person.
      - false: The missing one has been seen at the railhead, alive and well.
      - false: There are three more of them in town, wearing people we know.
    letter:
      from: saint
      says: >-
        A neighbour of mine has been killed before thirty witnesses, who are now out looking for that neighbour. I
        once said a cruel thing to someone here, and I believe that this is where it has got to. Come and judge us
        both.
    demons: >-
      want $town to learn that anyone inconvenient may be a demon. They want $visitors to examine the body for
      horns.
    questions:
      - Are people guilty who truly believed that it was a demon?
      - How much of this does $saint answer for?
