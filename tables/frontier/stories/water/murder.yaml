beats:
  - id: water-at-the-gate
    rung: murder
    because: friend water-parches holder
    kills: friend
    details:
      weapon: [a gate key, a ditch shovel, a sluice board]
    gist: >-
      Maddened by thirst, $holder killed $friend, who had come alone by night to bring $holder.them a drink.
    text: >-
      $friend had not slept well since $power began. At last $friend.they remembered who else had once gone
      dry, and walked up to $gate by night, alone, with a jug and a mind to end it. $holder saw the head of
      $band coming out of the dark with something raised, and swung $weapon.
    shows: >-
      $friend was found at dawn across the sill. $holder has been able to drink ever since, and says it must
      have been a fall. It began with $slight.
    looming: >-
      $friend relents, and goes to $gate by night with a jug for $holder. Half mad with thirst, $holder sees
      only an enemy, and strikes $friend.them dead.
    arrival: >-
      a body is being carried down the ditch bank on a door. The water in the ditch keeps pace with it, heaped
      up in a low wave, and stops whenever the bearers stop to change hands.
    aftermath: >-
      $band stake $holder out beside the ditch, a foot beyond reach of it. $tail confesses on the second day,
      and nobody will listen. On the third, the water goes away from everyone.
    ties: [holder killed friend, tail mourns friend]
    people:
      holder:
        wants: Safe conduct out of $town before the burial.
        hides: The jug did not break. $holder.they drank it all, sitting beside the body.
      tail:
        wants: To be tried for the death in place of anyone else.
        hides: It was $tail who urged $friend to take the jug up.
      witness:
        wants: To be told that speaking sooner would have changed nothing.
        hides: $witness.they [means|mean] to slip $proof into the coffin.
      convert:
        wants: $holder handed over to $band by sundown.
        hides: $convert.they had called $friend a traitor that evening, for wanting to relent.
      steward:
        wants: $friend buried in the Faith, with nothing said about the teaching.
        hides: $friend came to $steward.them that night to recant, and was asked to come back in the morning.
      sheriff:
        wants: $holder kept alive long enough to reach a Territorial court.
        hides: $sheriff.they had told $holder to keep something heavy to hand.
    clues:
      - at: At $gate
        find: $friend's jug stands upright on the bank, empty, with the cork put back.
      - at: Under the gate planks
        find: Somebody has wedged $weapon out of sight. One edge has been scoured with sand.
      - at: At $friend.home
        find: >-
          A speech is half written on a slate. It begins, "I carried water to one dry house, and I had
          forgotten why."
    rumours:
      - true: The dead one filled a jug that evening, and would not say who it was for.
      - false: The believers did it themselves, to have a martyr.
      - false: The body will rise when it next rains.
    letter:
      from: tail
      says: >-
        The best neighbour I ever had is dead at the head gate. They are saying it was a fall, and they are
        cutting stakes. Come quickly. When you have dealt with that, I have something to tell you myself.
    demons: want $friend made a saint and avenged. They want $visitors to settle on one guilty person.
    questions:
      - Is it murder to kill your tormentor at the moment of mercy?
      - What use is $tail's confession now, and to whom?

  - id: water-told-at-last
    rung: murder
    because: friend water-parches holder
    kills: tail
    topics: [drowning]
    details:
      dry_spot: [in the middle of the road, in a hayloft, on the roof of the hen house]
    gist: >-
      $tail confessed at last, and $friend, whose whole faith rested on not knowing, drowned $tail.them on dry
      ground.
    text: >-
      Seeing $holder suffer gave $tail less joy than expected. $tail.they took $friend aside and told
      everything, from $slight to $deed. So there had been no meaning in it, and $band were founded on a
      neighbour's cowardice. $friend said, "I gave you water," and wished it all back, and it came.
    shows: >-
      $tail was found $dry_spot, drowned, with lungs holding more than a barrel would. $friend has preached
      since as usual. The town supposes that $holder found some way to strike back.
    looming: >-
      Sickened by $holder's thirst, $tail confesses $deed. $friend cannot bear to have suffered for no holy
      reason, and $tail is found drowned $dry_spot.
    arrival: >-
      a coffin stands on trestles outside $meetinghouse, with water running steadily from every joint. It has
      cut a little channel across the street. A $friend.person keeps wiping the lid with a sleeve.
    aftermath: >-
      $holder is condemned for the death, and left to thirst. $friend begins asking each believer in private
      whether there is anything they would like to confess. The grave has to be dug again on higher ground.
    ties: [friend killed tail, convert accuses holder]
    people:
      friend:
        wants: To preach the funeral, and call $tail the truest friend anyone had.
        hides: $friend.they had time to stop it. It took about as long as filling a trough.
      holder:
        wants: To be cleared of the death before the burial, and given a drink.
        hides: $holder.they had been on the way to beg $tail's pardon for $loss, and saw them together.
      witness:
        wants: Protection, in return for $proof and what it means.
        hides: $witness.they had given $tail until that night to confess.
      convert:
        wants: $holder condemned tonight.
        hides: $convert.they helped $friend out of wet clothes that night, and burned them.
      steward:
        wants: A verdict of misadventure, and a quick burial.
        hides: $tail left a sealed letter with $steward.them, which $steward.they [has|have] not dared open.
      sheriff:
        wants: The coffin opened, and every believer asked where they were.
        hides: There were two sets of footprints, and $sheriff.they scuffed one out in fright.
    clues:
      - at: Where the body lay
        find: Two people sat side by side for a long time. The mud is all on one side.
      - at: At $tail.home
        find: >-
          The bed is made, the debts are listed, and a deed of gift leaves the place to $friend "toward what I
          owe".
      - at: At $rite
        find: >-
          $friend stumbles over the words, and has dropped the part about why $friend.they [was|were] chosen.
    rumours:
      - true: The dead one went round returning borrowed things that afternoon.
      - false: The keeper of the head gate has hired a witch from over the mountains.
      - false: It was a cloudburst, a very small one.
    letter:
      from: steward
      says: >-
        One of our people has drowned a long way from any water. The town has settled on who is to blame, and
        that person can hardly stand up. I have something in my desk that I would like you to open.
    demons: >-
      want $friend to go on preaching what $friend.they now [knows|know] is false. They want $visitors to
      condemn $holder.
    questions:
      - Did $tail confess for $friend's sake, or for $tail.their own?
      - How much is forgiven the only one who began by being kind?

  - id: water-kept-quiet
    rung: murder
    because: friend water-parches holder
    kills: witness
    places:
      culvert: {name: the road culvert, kind: road}
    details:
      errand: [a clean collar, Sabbath shoes, a new-brushed hat]
    gist: $witness set out to tell $friend the truth and save $holder. $tail killed $witness.them on the way.
    text: >-
      $witness had kept silent about $deed out of pity. But $holder was dying by $power, and one word would
      break $band. $witness.they put on $errand, took $proof, and stopped at the last house to give fair
      warning. $tail walked along, pleading, as far as $culvert, and there picked up a stone.
    shows: >-
      The body was found when the ditch backed up. $friend has declared it the water's own judgment on a
      scoffer. Everything that has grown on $tail's ground since the loss of $loss died that night.
    looming: >-
      To save $holder, $witness sets out to tell $friend about $deed. $tail, who could bear anything but that,
      follows as far as $culvert with a stone.
    arrival: >-
      the ditch has flooded the road, and men are standing in it to their thighs, working at something in the
      culvert with a hay hook. On the bank a $tail.person is holding their coats.
    aftermath: >-
      $holder, who was promised help, starts asking what $witness knew. $tail goes up to see $holder.them with
      a kind word and a covered basket. $friend preaches on the two judgments, and the rest of the town joins.
    ties: [tail killed witness, sheriff doubts friend]
    people:
      tail:
        wants: Any punishment $visitors like, so long as $friend is never told what for.
        hides: $tail.they could not find $proof on the body, and has been back twice to look.
      friend:
        wants: The death proclaimed as the judgment of the water.
        hides: $witness had asked to see $friend.them that night, about $tail.
      holder:
        wants: The dead one's pockets and bed searched, in front of witnesses.
        hides: $witness had promised that it would all be over by morning.
      convert:
        wants: The body refused a place in $graveyard.
        hides: $convert.they saw two people go down the road and one come back.
      steward:
        wants: A decent funeral for $witness tomorrow, with the believers kept away.
        hides: $witness told $steward.them everything last week, and was advised to warn $tail first.
      sheriff:
        wants: Leave to question $band one at a time.
        hides: The wound was made by a stone, and $sheriff.they [has|have] let people think otherwise.
    clues:
      - at: In $culvert
        find: Caught in the grating is $proof, wrapped in a handkerchief and addressed to $friend.
      - at: On the road
        find: >-
          Two sets of tracks come from the last house. One keeps getting in front of the other, and walking
          backward.
      - at: On the body
        find: >-
          $witness had dressed for a call, in $errand. Somebody closed the eyes and folded the hands before
          the water got there.
    rumours:
      - true: The dead one had dressed up to go and tell somebody something.
      - false: The water reached out of the ditch and took a scoffer by the ankle.
      - false: It was a tramp, who has been seen since in the dead one's coat.
    letter:
      from: holder
      says: >-
        One person in this town said they could help me, and is now dead in a culvert. I am told the water did
        it. I have had to do with that water for a long time, and it never hit anyone from behind.
    demons: want $tail to find the second one easier. They want $visitors to spare $friend the truth.
    questions:
      - Is $tail still the one who was wronged?
      - What did $witness owe, and to whom, during all those months of pity?

  - id: water-bucket-short
    rung: murder
    because: friend water-parches holder
    kills: holder
    topics: [captivity]
    places:
      shed: {name: the gate tender's shed, kind: barn}
    details:
      scrawl: [a nail, a belt buckle, a burnt match]
    gist: >-
      $holder was ready to give in, so $convert, who needed an enemy, shut $holder.them up to die of thirst.
    text: >-
      $power broke $holder at last. $holder.they set out to give up $gate and beg $tail's pardon for $loss,
      and met $convert on the path. With that, $friend would have forgiven everything and sent $band home, and
      $convert would have been nobody again. $convert offered a rest in $shed, and dropped the bar.
    shows: >-
      It took two days, ten feet from the ditch. The bar was lifted afterward, and the town believes that
      $holder crept in there to die unrepentant. $tail heard knocking on the first night, and walked on.
    looming: >-
      Broken by thirst, $holder sets out to beg $tail's pardon. $convert, who would be nobody without the
      quarrel, bars $holder.them in a shed for two days, and lifts the bar on a corpse.
    arrival: >-
      one man is carrying a full-grown body down from $gate in his arms, as easily as a bundle of kindling.
      People along the way come out and set cups of water on their gateposts, now.
    aftermath: >-
      $convert takes over $gate, and finds that the believers need another enemy. The Steward is named first.
      When $friend objects, $convert remarks how tired $friend.they [looks|look], and suggests a rest.
    ties: [convert killed holder, tail failed holder]
    people:
      convert:
        wants: $shed burned tonight as unclean, and $gate given to $band.
        hides: $convert.they sat outside the door both days, and answered when spoken to.
      friend:
        wants: To be told whether $friend.their teaching killed $holder.
        hides: $friend.they had told $convert that one word of apology would end it all.
      tail:
        wants: $holder buried with honour, beside $gate.
        hides: $tail.they knew the voice, and thought that one more night would be about fair.
      witness:
        wants: $visitors to hear the whole story of $deed, with $tail in the room.
        hides: $witness.they had $proof all along, and could have stopped this months ago.
      steward:
        wants: $gate put in the hands of the branch before anyone else claims it.
        hides: $holder was missed at once, and $steward.they put off the search.
      sheriff:
        wants: $shed left standing until it has been gone over by daylight.
        hides: $sheriff.they passed it on the second day, and chatted with $convert.
    clues:
      - at: Inside $shed
        find: >-
          Low on the wall, done with $scrawl, are the words "Tell $tail it was not worth it", and a tally of
          hours.
      - at: On the door
        find: >-
          It is clawed on the inside, though it was found unbarred. The grass outside is flattened where
          somebody sat.
      - at: In the dead one's pocket
        find: The key of $gate has a label tied to it, with $tail's name.
    rumours:
      - true: The dead one was seen two days before, going down the ditch with hat in hand.
      - false: The last words were a curse on every well in town.
      - false: There is money buried under that shed.
    letter:
      from: friend
      says: >-
        Someone I have preached against has died of thirst, alone, and I am being congratulated. I believed I
        was doing right, and I still think so most of the day. Please come and ask whatever you need to.
    demons: want it never known that $holder repented. They want $visitors to put a torch to $shed.
    questions:
      - Does a repentance count if nobody was allowed to hear it?
      - How far apart are the one who dropped the bar and the one who walked on?
