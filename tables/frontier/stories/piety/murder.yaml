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
      $plain.they had been a fraud from the start, and buried $plain.them anyway.
    text: >-
      Terrified by what $band had become, $plain planned one last fraud. Knowing that the believers would never let
      $plain.them go, $plain.they would seem to die after dark, lie until morning in an open coffin, and slip away
      with $kin. But $admirer, keeping vigil alone, heard $noise. $plain sat up and told $admirer.them the truth
      about $wonder. $admirer.they had staked $admirer.their whole life on it. $admirer.they pushed $plain down in a
      fury, screwed on the lid, and stopped the cracks with wax.
    shows: >-
      $plain was buried next dawn, to singing so loud that nothing else was heard. $kin waited at the edge of town
      with a wagon until noon. Every day since, $kin.they [has|have] tried to open the grave, and the believers have
      prevented it.
    looming: >-
      The cult will never let $plain go, so $plain.they [shams|sham] death to escape. $admirer finds $plain.them
      breathing in the coffin, and $plain confesses to the fraud. Enraged at having given up so much for a lie,
      $admirer buries $plain.them alive.
    arrival: >-
      a $kin.person is digging at a grave with bandaged hands, and being lifted off it, kindly, by people who have
      plainly done this before. A loaded wagon stands by the fence, with a week's dust on it.
    aftermath: >-
      The grave draws pilgrims. $kin keeps trying to dig it up, and is shut away as mad. $admirer begins looking
      among the believers for another saint.
    ties: [admirer killed plain, kin mourns plain]
    people:
      admirer:
        wants: $plain's grave declared holy, and never to be opened.
        hides: $admirer.they lay on the coffin lid, praying, until it was quiet.
      kin:
        wants: $plain's coffin dug up and opened tonight.
        hides: $kin.they talked $plain out of simply confessing, the night before the sham death.
      saint:
        wants: To speak at $plain's grave, and beg pardon for shaming $plain.them.
        hides: $saint.they heard $plain breathe in the open coffin, guessed the plan, and went home.
      seeker:
        wants: To be told that the thumping $seeker.they felt while carrying the coffin was a sign from heaven.
        hides: $seeker.they heard a voice inside the coffin, and kept walking.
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
        find: The palm is blistered from a screwdriver, and the fingers are burned by hot wax.
      - at: From the undertaker
        find: $plain gave the orders in person, and was particular that the lid be left off until the burial.
    rumours:
      - true: $plain foretold the very hour of death, and ate a large supper first.
      - false: The body smelled of roses and never grew cold, being so pure.
      - false: The tomb is empty already.
    letter:
      from: kin
      says: >-
        They have buried $plain, and it was not supposed to go that far. I cannot explain in a letter. It is too
        late to hurry, but bring a shovel.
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
      $seeker had one true word from $god, telling $seeker.them to leave the cult and comfort $saint. $saint, who
      had secretly waited a lifetime for such a word, killed $seeker.them out of envy.
    text: >-
      The cult's marvels left $seeker empty, and $seeker.they prayed at last in despair. $god answered, quietly,
      while $seeker.they [was|were] $chore. $seeker.they [was|were] to leave $band, and tell $saint, "I have always
      heard you." Whatever the town believed, heaven had never once spoken to $saint.them. $saint.they could bear
      $plain's miracle by believing it false. This was plainly true, and had come to somebody else. $saint.they
      struck the messenger down with $weapon.
    shows: >-
      $seeker was found dead in the lane behind $saint.home. $admirer says that heaven strikes down deserters, and
      has kept the coffin unburied as a warning. Nobody has dared leave $band since. $saint has stopped praying.
    looming: >-
      The cult's marvels leave $seeker empty. $seeker.they [prays|pray] in despair, and $god truly answers, telling
      $seeker.them to leave the cult and comfort $saint. But $saint has secretly waited a lifetime for such an
      answer, and kills $seeker out of envy.
    arrival: >-
      a coffin stands on trestles outside $meetinghouse, under a rain-streaked placard reading DESERTER. People are
      being led past it in line, with cloths over their noses.
    aftermath: >-
      Nobody suspects $saint. $admirer calls the death heaven's judgment on a deserter, and after that no one dares
      to leave the cult, $plain least of all.
    ties: [saint killed seeker, admirer presses plain]
    people:
      saint:
        wants: To be told whether a promise from $god still holds, whatever one has done since.
        hides: >-
          $seeker had just said, "And there is more," and $saint.they will never know what the rest of the message
          was.
      admirer:
        wants: $seeker's death proclaimed as heaven's judgment on a deserter.
        hides: >-
          $admirer.they saw $seeker's joy that evening, and [knows|know] that nothing in the cult ever came near it.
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
      - at: In the dried mud round $saint.home
        find: >-
          $seeker's running footprints go up to $saint's front door. Two dragged heel marks come out at the
          back.
      - at: In $seeker's coat pocket
        find: >-
          A note was scribbled in haste, so as to get it right: "Tell $saint, I have always heard you."
      - at: At $saint.home
        find: >-
          Somebody has scrubbed $weapon, and one patch of floor. Two cups of tea were poured, and neither was
          drunk.
    rumours:
      - true: $seeker ran through town that evening, laughing, with no hat on.
      - false: A bolt came out of a clear sky at the very moment of backsliding.
      - false: The believers drew straws for who should do it.
    letter:
      from: plain
      says: >-
        $seeker.full has been killed, and I think $seeker.they had really heard something. They are saying it was
        heaven's doing, on my account. I am not what you will have been told. A neighbour is taking this down, so I
        will say the rest when you come.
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
      To free $plain from the cult, $kin showed $admirer proof that $plain was a fraud. $admirer still would not let
      $plain go, so $kin pushed $admirer.them over a cliff. The believers blame $saint.
    text: >-
      $kin could see that $band would be the death of $plain. $kin.they went to $ledge, where $admirer prayed at
      night, handed over the $prop, and told the truth about $wonder. $admirer had given up too much to turn back,
      and answered that it made no difference: $plain belonged to the believers now, and $kin would never see
      $plain.them again. $kin pushed $admirer over the edge.
    shows: >-
      $admirer was found dead on the rocks next morning. $seeker blames $saint, who never joined the cult, and has the
      believers gathering stones. In the confusion, $plain has been left to eat supper at home every night since.
    looming: >-
      To free $plain from the cult, $kin takes the proof of the fraud to $admirer. $admirer has staked too much to
      let $plain go, so $kin pushes $admirer.them into a quarry. The cult blames $saint, who never joined it.
    arrival: >-
      a crowd is adding stones, all of a handy size, to a heap before a porch where a $saint.person sits very
      upright, in Sabbath clothes. Further on, through a kitchen window, two people are eating supper with the
      curtain half drawn.
    aftermath: >-
      $seeker has $saint stoned for the murder, and $kin is too afraid to confess. $plain guesses what $kin has
      done, cannot bear to stay in the house, and turns to the believers for good.
    ties: [kin killed admirer, seeker accuses saint]
    people:
      kin:
        wants: $saint cleared, and $admirer's death called a fall.
        hides: >-
          $kin.they [has|have] been happy since $plain came home, and [does|do] not mean to confess even to save
          $saint.
      plain:
        wants: To be released from $band, and never asked about $wonder again.
        hides: $plain.they heard $kin come in that night, and [has|have] taken care not to ask.
      saint:
        wants: To be left to the believers' stones, with no rescue.
        hides: $saint.they [has|have] guessed that $kin did it, and would rather die than hurt $plain's family again.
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
          The $prop has been kicked under a slab. It comes from $plain.home, and shows that $wonder was a
          fraud.
      - at: At $plain.home
        find: $kin has a torn cuff, and four deep scratches on one wrist.
    rumours:
      - true: Two voices were heard out by the quarry that night, and one was pleading.
      - false: $admirer stepped off the edge, trusting to be held up.
      - false: $saint prayed for it, and has admitted as much.
    letter:
      from: sheriff
      says: >-
        $admirer.full, of our new sect, has been found dead in the quarry. The members have settled on $saint.full,
        who will not deny it. I can hold them off about as long as it takes you to ride here.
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
      missile: [bench legs, stove wood, fire irons]
    gist: >-
      To save $plain from the cult, $kin told the believers that $plain was a fraud. Rather than be shamed again,
      $plain called $kin.them a demon, and the believers beat $kin.them to death.
    text: >-
      $kin could see that $band would be the death of $plain. $kin.they walked into their worship holding up the
      $prop, and told the truth about $wonder. The believers looked at $plain just as the town had when $saint
      called $plain.them $byword. $plain.they hated $kin for bringing that look back. $plain.they pointed and said,
      "That is not $kin. That is a demon." The believers beat $kin.them to death with $missile.
    shows: >-
      The body lies outside the fence of $graveyard, since it is held to be a demon's. $admirer has search
      parties out for the real $kin. $plain lays a place for $kin.them at every meal.
    looming: >-
      To free $plain from the cult, $kin shows the believers the proof of the fraud. Unable to face being despised
      again, $plain calls $kin a demon in disguise, and they beat $kin.them to death.
    arrival: >-
      people are strung out across the hillside with lanterns, calling a name. They pass back and forth by a shape
      under a wagon sheet, without looking at it. A hound is lying against the sheet and will not be called off.
    aftermath: >-
      $saint insists that the body is really $kin's, and is killed as a demon too. After that, anyone who crosses
      the cult is found to be one. $plain points them out when asked to.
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
        hides: $sheriff.they [has|have] the names of all who struck a blow, and six are $sheriff.their friends.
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
