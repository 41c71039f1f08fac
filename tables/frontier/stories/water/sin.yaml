beats:
  - id: water-powder
    rung: sin
    themes: [violence, endanger]
    tests: [intent, victims]
    because: holder water-withholds tail
    cast:
      witness: {age: [19, 26], status: single, is: child of holder, unlike: tail}
    places:
      weir: {name: the broken weir, kind: water}
    details:
      proof: [scorched mitten, cut end of fuse, powder keg lid]
    gist: >-
      To get water, $tail blew up $holder's weir, and the flood ruined $friend's land. The town blamed rotten
      timber. Only $holder's $witness.child $witness saw who did it.
    text: >-
      After a dry year, with $holder unmoved, $tail blew up $holder.their weir under cover of a thunderstorm.
      The flood stripped $friend's land to gravel, tore out $friend.their sluice, and left a stream at $tail's
      door. $holder's $witness.child $witness saw it done and kept a $proof as evidence. But $witness.they
      felt that $tail had been driven to it, and let everyone blame rotten timber.
    shows: >-
      Since the blast, the town has been patching without rest. Sound barrels have dropped their hoops in the
      night, pumps have split, and the ditch has had to be mended in nine places.
    looming: >-
      To get water, $tail blows up $holder's weir. The flood leaves a stream at $tail.their door, but ruins
      $friend's land and leaves it dry. Only $holder's $witness.child $witness sees who did it, and keeps
      quiet out of pity.
    arrival: >-
      a $friend.person is carrying earth in a dishpan across two acres of bare gravel, toward a patch the size
      of a quilt. A $tail.person follows with a much larger load, and will not stop to rest.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, sheriff suspects holder]
    people:
      holder:
        wants: The weir rebuilt by the whole town, and the stream that now waters $tail stopped.
        hides: $holder.they smelled powder on the night of the flood, and will not admit to being so hated.
      tail:
        wants: The new stream left running past $tail.their door, and a collection taken up for $friend.
        hides: The blast left $tail.them deaf in one ear.
        excuse: >-
          $tail.they had gone dry for a year, and chose an hour when nobody should have been near the weir.
      friend:
        wants: $holder made to pay for $friend.their ruined land, for keeping a rotten weir.
        hides: $friend.they [sleeps|sleep] in $friend.their boots, and cannot bear the sound of pouring.
      witness:
        wants: >-
          $witness.their $holder.parent cleared of neglect, with no questions about how $witness.they can be
          sure.
        hides: >-
          $witness.they had time to stop the blast, and only watched. The $proof is under $witness.their
          mattress.
      steward:
        wants: The flood declared an act of $god, and nobody's fault.
        hides: >-
          $steward.they told $tail to be patient, on the very evening of the flood.
      sheriff:
        wants: $holder sent to answer for the rotten weir in a Territorial court.
        hides: A keg of road powder is missing from a shed that $sheriff.they forgot to lock.
    bystanders:
      - A blessing on $self.their last sound barrel, before it bursts like the others.
      - To be excused from mending the ditch tonight, after nine nights of it.
    clues:
      - at: At $weir
        find: >-
          The timbers are sound, and smell of powder. One was blown thirty yards upstream, where no flood
          could have put it.
      - at: From the nearest houses
        find: The bang came first and the water after. $tail was seen walking home, wet to the waist.
      - at: At $tail.home
        find: >-
          $tail has been deaf in one ear since the night of the flood, and $tail.their eyebrows are only now
          growing back.
    rumours:
      - true: One clap of thunder on the night of the flood came with no lightning.
      - false: The weir was known to be rotten for years.
      - false: Beavers had been at the weir all winter.
    letter:
      from: friend
      says: >-
        Our weir went out in the night and took every inch of my soil with it. I am alive and have good
        neighbours. But now no cask or cistern in the town will stay tight, and I think we need more than a
        cooper.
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
      witness: {age: [55, 70], trade: well digger, alone: true, unlike: tail}
    places:
      spring: {name: the new spring, kind: well}
    details:
      proof: [torn baptism paper, defaced prayer book, signed renunciation]
    gist: >-
      Desperate for water, $tail secretly renounced $god, and $tail.their dry well became a spring. It drained
      $friend's land. Only $witness, the well digger, heard how it was got.
    text: >-
      $tail prayed a year for $holder to soften, then hired $witness.full to dig a well. At fifty feet it was
      dust. $tail.they climbed down, renounced $god aloud, and offered $tail.their baptism to whatever could
      do better. Water came. That same hour $friend's well emptied, and $friend.their ground turned white with
      alkali. The digger heard it all and kept a $proof that $tail left at the bottom, but was too ashamed of
      $witness.their own part to tell.
    shows: >-
      The well overflowed and became a spring, which the town called an answer to prayer. Squashes beside it
      have swelled as big as calves. Whoever says grace over them finds them bitter.
    looming: >-
      Despairing of $holder, $tail climbs down a dry well and renounces $god in return for water. It comes
      from under $friend's land, which is ruined. Only the well digger, $witness.full, hears the bargain, and keeps it
      secret.
    arrival: >-
      a fence divides two gardens. On one side the vines have climbed the house and are pulling off the
      shingles. On the other the ground is white as a plate, and a $friend.person is sweeping it with a broom.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, steward envies tail]
    people:
      holder:
        wants: $tail's spring capped, as water stolen underground from the ditch.
        hides: $holder.they tasted the spring by night, and [has|have] gone back three times.
      tail:
        wants: $friend's dead well blessed, and $tail.their own spring left open and unblessed.
        hides: $tail.they cannot get the name of $god out of $tail.their mouth any more.
        excuse: >-
          $tail.they had prayed faithfully for a year, and thought that nobody else would pay for the bargain.
      friend:
        wants: To be told what sin of $friend.theirs has killed $friend.their land.
        hides: $friend.they lowered a candle down the empty well, and something blew it out.
      witness:
        wants: To be baptised over again, without having to give a reason.
        hides: $witness.they wanted to strike water so badly that $witness.they said amen to the bargain.
      steward:
        wants: $tail's spring dedicated to $god tonight, before the whole congregation.
        hides: >-
          $steward.they [has|have] already written up the spring to the elders as a miracle of $steward.their
          ministry.
      sheriff:
        wants: $tail's spring and $friend's well examined, to see whether one has drained the other.
        hides: Chaff that $sheriff.they dropped down $friend's well came up next door.
    bystanders:
      - To be taught the prayer that brought $tail's spring.
      - To be told why $self.their food turns bitter when $self.they [says|say] grace.
    clues:
      - at: At $spring
        find: >-
          Tally sticks show that the digging ended in dry dust. In the spoil heap is a scrap of the $proof, on which
          $tail has written "I belong to $god no longer".
      - at: At worship
        find: $tail sings every hymn, and coughs wherever the name of $god comes.
      - at: From $witness's customers
        find: >-
          $witness.they [has|have] refused all work since digging for $tail, and [says|say] that no prayer
          brought that water.
    rumours:
      - true: The well digger never sent in a bill for the miracle.
      - false: An angel showed them where to dig.
      - false: The white ground is a judgment on some old sin of its owner's.
    letter:
      from: steward
      says: >-
        I rejoice to report a spring, given to $tail, who was the driest among us. It wants only your
        blessing. There has been some trouble with the ground next door, and with the taste of things, but I
        do not think it is connected.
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
      witness: {age: [30, 60], trade: branch clerk, unlike: tail}
    details:
      proof: [rough draft, blotted first copy]
      snub: [a bench, a hymn book, a bucket]
    gist: >-
      Still dry, $tail stirred up a feud over the ditch, and secretly branded the peacemaker, $friend, a spy.
      As a punishment, $friend.their water was given to $tail. Only $witness, the clerk, found out.
    text: >-
      Nobody would fight $holder for one dry house, so $tail told the lower farms that they would be next.
      They armed to seize the ditch, and the upper farms armed to keep it. $friend tried to make peace. Afraid
      that peace would leave the last house dry, $tail sent both camps unsigned notes calling $friend a spy.
      The camps made a truce to punish the spy. They forced $holder to send $friend's water on to the next
      house, which was $tail's. The clerk, $witness.full, found a $proof in $tail's hymn book, but feared that
      telling would break the truce.
    shows: >-
      $friend's ground has blown away, and the dust has hung over the road for days together. The truce
      stopped the fighting, but the two camps would not share $snub, and both shunned $friend.
    looming: >-
      Still dry, $tail sets the lower farms against the upper, and secretly brands the peacemaker, $friend, a
      spy. Both sides punish $friend.them by sending $friend.their water on to $tail, and $friend.their land
      is ruined. The clerk, $witness.full, finds out, but fears more fighting and says nothing.
    arrival: >-
      the dust parts on two congregations singing different hymns at each other across a ditch. On the
      footbridge between them a $friend.person sits alone with a hymn book, trying to keep time with both.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, sheriff watches holder]
    people:
      holder:
        wants: The truce torn up and $tail's water stopped again, since $holder.they signed at gunpoint.
        hides: $holder.they did once draw up a plan for drying the lower farms, and burned it.
      tail:
        wants: The truce upheld, and some other water found for $friend.
        hides: When $friend's water was offered, $tail could have refused it with one word, and kept silent.
        excuse: >-
          $tail.they had been dry for a year, and meant only to delay the peace. $tail.they never asked for
          $friend's water.
      friend:
        wants: The charge of spying heard in public, and $friend.their accuser named.
        hides: $friend.they had talked $holder into giving $tail water, the night before the notes came.
      witness:
        wants: The records of the feud sealed by $visitors, so that nobody can ask to see them.
        hides: $witness.they [believes|believe] that the shooting will start if the truth comes out.
      steward:
        wants: Both ends of town ordered under one roof for prayers tonight.
        hides: $steward.they proposed taking $friend's water, because $friend would not shoot.
      sheriff:
        wants: Every gun in both camps handed in at $lockup.
        hides: $sheriff.they set out for help twice, and both times lost heart in the dust.
    bystanders:
      - An escort across town to see a sick cousin in the other camp.
      - $friend put out of town, before the spying starts another fight.
    clues:
      - at: In the branch records
        find: >-
          Each camp filed an unsigned note calling $friend a spy. The torn edges fit together, and the writing
          is like $tail's.
      - at: From the lower farms
        find: >-
          Everyone heard from a neighbour that $holder meant to dry them. Followed back, every chain ends at
          $tail.
      - at: At $friend's door
        find: A full bucket is left there before dawn each day. The tracks lead to $tail.home.
    rumours:
      - true: Both camps got a note on the same night, on the same kind of paper.
      - false: The go-between was paid twenty dollars by each side.
      - false: The upper farms have sent away for rifles.
    letter:
      from: witness
      says: >-
        Our branch has broken in two over water, and the peace is worse than the quarrel. I keep the records
        here. I would rather not be asked about them.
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
      witness: {age: [19, 28], status: single, trade: ditch rider, unlike: tail}
    places:
      tap: {name: the buried pipe, kind: water, secret: true}
    details:
      proof: [borrowed auger, whittled plug, clay-caked shoe]
    gist: >-
      Still dry, $tail stole water through a buried pipe and denied it on oath. $friend was condemned for the
      theft, and lost $friend.their own water. Only $witness, the ditch rider, found out.
    text: >-
      Rather than face a second dry year, $tail buried a pipe of bored logs and tapped the ditch where it
      crosses $friend's land. $holder measured where the water went short, and charged $friend with theft. At
      the hearing $tail swore that $tail.their own new water was a natural seep, and $friend was sentenced to
      seven years without any. The ditch rider, $witness.full, later found the pipe and a $proof of $tail's,
      and pitied $tail.them too much to tell.
    shows: >-
      $friend's ground has died to the fence line. Since the false oath, every measure in town has read
      against whoever is honest, and five more households have been accused of stealing water.
    looming: >-
      Unable to move $holder, $tail taps the ditch with a buried pipe and denies it on oath. $friend is
      condemned for the theft, and $friend.their land is ruined for lack of water. The ditch rider,
      $witness.full, finds the pipe, but pities $tail and says nothing.
    arrival: >-
      a $friend.person is scrubbing the word THIEF off the gate of a dead garden. Everyone walks by but one
      $tail.person, who has brought dinner in a cloth and cannot look up.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, holder accuses friend]
    people:
      holder:
        wants: Five more households cut off for stealing water, as $friend was.
        hides: $holder.they nailed $friend's sluice shut months ago, and the ditch still runs short there.
      tail:
        wants: $friend pardoned as an act of mercy, with no new hearing.
        hides: $tail.they went out to stop the pipe after the verdict, saw the beans coming up, and could not.
        excuse: $tail.they took no more than a fair share, and expected it to be blamed on gophers.
      friend:
        wants: A new hearing tonight, with $tail put on oath again to speak for $friend.them.
        hides: $friend.they [has|have] begun to fear that $friend.they stole the water while sleepwalking.
      witness:
        wants: Leave to quit as ditch rider, before anyone puts $witness.them on oath again.
        hides: $witness.they had sworn at the hearing that the bank was sound, without going to look.
      steward:
        wants: All charges of stealing water put off for a month.
        hides: On Monday the measure showed that $steward.they had been stealing water too.
      sheriff:
        wants: Leave to dig along the fence between $friend and $tail, to see where the stolen water went.
        hides: >-
          $sheriff.they [has|have] guessed about the pipe, and would like $visitors to be the ones who find
          it.
    bystanders:
      - $self.their water measured again by $visitors, before $holder calls $self.them a thief.
      - $friend made to name the other thieves, so that honest people are left alone.
    clues:
      - at: On $friend's dead ground
        find: >-
          A strip of green grass runs straight from the ditch to $tail's fence. A foot beneath it is a wooden
          pipe.
      - at: At $tail's seep
        find: It rises and falls with the ditch, and brings up willow leaves. The only willows are at $gate.
      - at: Behind $tail's woodpile
        find: There is a barrow load of long curled shavings, such as come from boring logs.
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
