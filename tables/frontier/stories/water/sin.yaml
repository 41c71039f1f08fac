beats:
  - id: water-powder
    rung: sin
    themes: [violence, endanger]
    tests: [intent, victims]
    because: holder water-withholds tail
    cast:
      witness: {age: [19, 26], status: single, is: child of holder}
    places:
      weir: {name: the broken weir, kind: water}
    details:
      deed: the blasting of the weir
      proof: [a scorched mitten, a cut end of fuse, the lid of a powder keg]
    gist: >-
      $tail blew up $holder's weir, and the flood stripped the land of $friend, the one neighbour who had
      helped.
    text: >-
      After losing $loss, $tail packed a keg of powder under $holder's weir and lit it. The creek jumped its
      bank at $friend's fence and took the barn, the garden and the soil down to gravel. It has run past
      $tail's door ever since. $holder's $witness.child $witness saw the fuse lit, and has let the town blame
      rotten timber.
    shows: >-
      Nothing built to hold water will hold it now. Cisterns weep, sound barrels drop their hoops in the
      night, and the ditch has burst in nine places.
    looming: >-
      Bitter over $loss, $tail blows up the weir. The flood strips $friend's land to gravel and leaves a
      stream at $tail's door. $holder's $witness.child $witness sees it done, and keeps quiet.
    arrival: >-
      a $friend.person is carrying earth in a dishpan across two acres of bare gravel, toward a patch the size
      of a quilt. A $tail.person follows with a much larger load, and will not stop to rest.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, sheriff suspects holder]
    people:
      holder:
        wants: The creek put back in its bed, and the weir rebuilt by the whole town.
        hides: $holder.they smelled powder that night, and will not admit to being so hated.
      tail:
        wants: The creek left where it is, and a collection taken up for $friend.
        hides: The blast left $tail.them deaf in one ear.
        excuse: $tail had asked every lawful way, and chose an hour when nobody would be near.
      friend:
        wants: $holder made to pay for keeping a rotten weir.
        hides: $friend.they [sleeps|sleep] in $friend.their boots, and cannot bear the sound of pouring.
      witness:
        wants: $holder cleared of neglect, with no questions about how $witness can be sure.
        hides: $witness.they picked up $proof on the bank, and was glad to see the weir go.
      steward:
        wants: The flood declared an act of $god, and nobody's fault.
        hides: $tail came to $steward.them that same evening, and was told to be patient.
      sheriff:
        wants: $holder bound over to answer for the weir in a Territorial court.
        hides: A keg of road powder is missing from a shed that $sheriff.they forgot to lock.
    clues:
      - at: At $weir
        find: The timbers are sound and yellow inside. One is lodged in a cottonwood, thirty yards upstream.
      - at: From the nearest houses
        find: The thunder came first and the water after. There were stars out.
      - at: At $tail.home
        find: $tail turns one side of $tail.their head to whoever is speaking. The neighbours say that is new.
    rumours:
      - true: There was one clap of thunder on the night of the flood, out of a clear sky.
      - false: The weir was known to be rotten for years.
      - false: Beavers did it. They have been seen as big as calves.
    letter:
      from: friend
      says: >-
        Our weir went out in the night and took my whole place with it. I am alive and have good neighbours.
        But now no cask or cistern in the town will stay tight, and I think we need more than a cooper.
    demons: >-
      want the town to spend its strength on patching. They want $visitors to find $holder negligent and look
      no further.
    questions:
      - Does $tail owe for a weir, or for a farm?
      - Is it unjust to punish $holder for the wrong thing?

  - id: water-unbaptised
    rung: sin
    themes: [apostasy, prosper]
    tests: [need, second-chance]
    because: holder water-withholds tail
    cast:
      witness: {age: [55, 70], trade: well digger, alone: true}
    places:
      spring: {name: the new spring, kind: well}
    details:
      deed: the bargain in the dry well
      proof: [a torn-out baptism page, a christening spoon, a mud-stained naming gown]
    gist: >-
      $tail renounced $god at the bottom of a dry well, and water came. It was drawn from under $friend's
      land.
    text: >-
      $tail prayed a year for $holder to soften, then hired $witness.full to dig a well. At fifty feet it was
      dust. $tail climbed down, renounced $god aloud, and offered $tail.their baptism to whatever could do
      better. $witness, at the windlass, heard the water come in. That same hour $friend's well emptied, and
      $friend.their ground began to turn white with alkali.
    shows: >-
      The hole has overflowed ever since, and the town calls it an answer to prayer. Squashes beside $spring
      swell as big as calves. Whoever says grace over them finds them bitter.
    looming: >-
      Despairing of $holder, $tail climbs down a dry well and renounces $god for water. It comes, from under
      $friend's land, which dies. Only the well digger, $witness.full, hears the bargain.
    arrival: >-
      a fence divides two gardens. On one side the vines have climbed the house and are pulling off the
      shingles. On the other the ground is white as a plate, and a $friend.person is sweeping it with a broom.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, steward envies tail]
    people:
      holder:
        wants: $spring capped, as water stolen underground from the ditch.
        hides: $holder.they tasted it by night, and has gone back three times.
      tail:
        wants: $friend's well blessed, and no blessing of any kind said over $tail.themself.
        hides: $tail.they cannot get the name of $god out of $tail.their mouth any more.
        excuse: $tail prayed faithfully for a year, and thought only one soul was being spent.
      friend:
        wants: To be told what $friend.they did to deserve it.
        hides: $friend.they lowered a candle down the empty well, and something blew it out.
      witness:
        wants: To be baptised over again, without having to give a reason.
        hides: $witness.they fished $proof out of the first bucket, and said amen to the bargain.
      steward:
        wants: $spring dedicated to $god before the whole branch.
        hides: >-
          $steward.they [has|have] already written it up to the elders as a miracle of $steward.their
          ministry.
      sheriff:
        wants: Both wells sounded with a line, with $visitors as witnesses.
        hides: Chaff that $sheriff.they dropped down $friend's well came up next door.
    clues:
      - at: On the spoil heap by $spring
        find: Every bucketful is bone dry, down to the last. The digging stopped a day before the water came.
      - at: At meeting
        find: $tail sings every hymn, and coughs at the same word in each.
      - at: From $witness's customers
        find: $witness has refused all work since, and has sold the rope.
    rumours:
      - true: The well digger never sent in a bill for the miracle.
      - false: An angel showed them where to dig.
      - false: The white ground is a judgment on some old sin of its owner's.
    letter:
      from: steward
      says: >-
        I rejoice to report a spring, given to the driest household among us. It wants only your blessing.
        There has been some trouble with the ground next door, and with the taste of things, but I do not
        think it is connected.
    demons: want every dry household to learn what $tail said. They want $visitors to give thanks at $spring.
    questions:
      - What is owed to a faith that left you dry for a year?
      - If taking back the words would stop the spring, must $tail take them back?

  - id: water-lower-ditch
    rung: sin
    themes: [disunity, isolate]
    tests: [greater-good, promises]
    because: holder water-withholds tail
    cast:
      witness: {age: [30, 60], trade: branch clerk}
    details:
      deed: the trade with the lower ditch
      proof: [the unsigned note, a pencilled list of names, the draft of the terms]
      snub: [benches, hymn books, burying ground]
    gist: >-
      $tail split the town to force $holder's hand, and the truce gave $tail the water of $friend, the
      peacemaker.
    text: >-
      Tired of hauling water over $slight, $tail whispered to the lower ditch that $holder meant to dry them
      all. They quit meeting and posted guns. $friend went between the camps to make peace, so $tail, fearing
      peace, sent word to both that $friend was a spy. The truce, written out by the clerk, $witness.full,
      gave $friend's water to $tail.
    shows: >-
      $friend's ground has blown away, and the two ends of town will not share $snub. Dust stands across the
      road like a wall. Riders who set out for help come back in at the other end.
    looming: >-
      Still dry, $tail sets the lower ditch against $holder, and secretly brands the peacemaker, $friend, a
      spy. The truce gives $friend's water to $tail. The clerk, $witness.full, knows the handwriting and says
      nothing.
    arrival: >-
      the dust parts on two congregations singing different hymns at each other across a ditch. On the
      footbridge between them a $friend.person sits alone with a hymn book, trying to keep time with both.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, sheriff watches holder]
    people:
      holder:
        wants: The truce torn up, since it was signed at gunpoint.
        hides: $holder.they did once draw up a plan for drying the lower ditch, and burned it.
      tail:
        wants: The truce upheld, and some other water found for $friend.
        hides: $tail.they had not asked for that water, but did not speak when it was offered.
        excuse: $tail had begged alone for a year, and nobody listened until they feared for themselves.
      friend:
        wants: To hear the charge read out, and be told who made it.
        hides: $friend.they had $holder ready to give in, the night before the notes came.
      witness:
        wants: The record sealed by $visitors, so that nobody can ask to see it.
        hides: $witness.they knew the handwriting at once, and has kept $proof.
      steward:
        wants: Both ends of town ordered under one roof for prayers tonight.
        hides: $steward.they proposed $friend's water as the price, because $friend would not shoot.
      sheriff:
        wants: Every gun on the ditch handed in at $lockup.
        hides: $sheriff.they rode for help twice, and is ashamed to say what happened.
    clues:
      - at: In the branch records
        find: >-
          Each camp filed a note warning that $friend spied for the other. The two torn edges fit together.
      - at: From the lower ditch
        find: >-
          Everyone heard of $holder's plan from a neighbour. Followed back, every chain ends at the last
          house.
      - at: At $friend's door
        find: A full bucket is left there before dawn each day. The tracks lead down the ditch.
    rumours:
      - true: Both camps got a note on the same night, on the same kind of paper.
      - false: The go-between was paid twenty dollars by each side.
      - false: The upper ditch has sent away for a cannon.
    letter:
      from: witness
      says: >-
        I give this to a pedlar in the hope that he can get out. Our branch has broken in two over water, and
        the peace is worse than the quarrel. I keep the records here. I would rather not be asked about them.
    demons: >-
      want two towns, each too small to live. They want $visitors to uphold the truce for the sake of quiet.
    questions:
      - Should a peace be kept that was bought with one innocent's living?
      - Were the neighbours who let $tail go dry owed any loyalty?

  - id: water-buried-pipe
    rung: sin
    themes: [deceit, worsen]
    tests: [truth, law]
    because: holder water-withholds tail
    cast:
      witness: {age: [19, 28], status: single, trade: ditch rider}
    places:
      tap: {name: the buried pipe, kind: water, secret: true}
    details:
      deed: the lie about the stolen water
      proof: [a borrowed auger, a whittled plug, a clay-caked shoe]
    gist: >-
      $tail stole water through a buried pipe and denied it under oath, so $friend was condemned as the thief.
    text: >-
      Rather than suffer another year for $slight, $tail buried a pipe of bored logs and tapped the ditch
      where it crosses $friend's land. $holder measured, found the place where the water went short, and
      charged $friend. Called as a witness, $tail swore to having found a natural seep. The ditch rider,
      $witness.full, knew better. $friend's turn was forfeited for seven years.
    shows: >-
      $friend's ground has died to the fence line. Now every measure in town reads against whoever is honest.
      Full pails arrive half empty, and five more households stand accused.
    looming: >-
      Unable to move $holder, $tail taps the ditch with a buried pipe and denies it on oath. $friend is
      condemned for the theft and left dry. The ditch rider, $witness.full, finds the pipe and says nothing.
    arrival: >-
      a $friend.person is standing on a barrel outside $meetinghouse, wearing a leaking bucket marked THIEF.
      Everyone walks by but one $tail.person, who has brought dinner in a cloth and cannot look up.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, holder accuses friend]
    people:
      holder:
        wants: Five more households sentenced as $friend was.
        hides: $friend's sluice has been nailed shut for months, and the ditch still runs short there.
      tail:
        wants: $friend pardoned as an act of mercy, with no new hearing.
        hides: $tail.they went out to stop the pipe after the verdict, and watered the beans instead.
        excuse: $tail took no more than a fair share, and expected it to be blamed on gophers.
      friend:
        wants: A new hearing tonight, with $tail called again to speak for $friend.their character.
        hides: >-
          $friend.they [has|have] begun to wonder about sleepwalking, and [ties|tie] one ankle to the bed.
      witness:
        wants: To be released from riding the ditch, with a good character.
        hides: $witness.they found $proof at the pipe's mouth, having already sworn the bank was sound.
      steward:
        wants: The measures blessed, and all accusing stopped for a month.
        hides: $steward.their own pail came up short on Monday.
      sheriff:
        wants: Leave to dig a trench along $friend's lower fence.
        hides: >-
          $sheriff.they [has|have] guessed what is there, and would like $visitors to be the ones who find it.
    clues:
      - at: On $friend's dead ground
        find: A strip of green grass a foot wide runs dead straight from the ditch bank to the lower fence.
      - at: At $tail's seep
        find: It rises and falls with the ditch, and brings up willow leaves. The only willows are at $gate.
      - at: Behind $tail's woodpile
        find: There is a barrow load of long curled shavings, and nothing built to account for them.
    rumours:
      - true: That lucky seep stopped on the day the ditch was drained for cleaning.
      - false: The thief has been selling water to teamsters by night.
      - false: Half the town is in it, and they have a password.
    letter:
      from: holder
      says: >-
        I have caught one water thief and it has done no good. Every measure I take shows another. Either this
        branch is rotten from end to end or something is wrong with arithmetic, and I ask you to come and say
        which.
    demons: want every household dry and disgraced in its turn. They want $visitors to trust the measure.
    questions:
      - Is it theft to take what should never have been withheld?
      - What does $tail's kindness to $friend count for, while the oath stands?
