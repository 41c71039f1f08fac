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
      proof: [scorched glove, singed hat, tin matchbox]
      deed: blowing up the weir
      omen: the pumps began splitting
    gist: >-
      To get water, $tail blew up $holder's weir, and the flood ruined $friend's land. The town blamed rotten
      timber. Only $holder's $witness.child, $witness, saw who did it.
    text: >-
      Rather than face a second dry year, $tail blew up $holder's weir during a thunderstorm, meaning only to turn a
      little water homeward. It did leave a stream at $tail's door. On the way it stripped $friend's land to gravel,
      and buried the sluice and the well. $holder's $witness.child, $witness, saw it done and picked up $tail's
      $proof, but felt that $tail had been driven to it, and let the town blame rotten timber.
    shows: >-
      The weir has been patched, but since the blast nothing else in $town will hold together. Pumps split in the
      night, gates drop off their hinges, and the ditch bank has slumped in nine places.
    looming: >-
      Rather than face a second dry year, $tail secretly blows up $holder's weir. The flood leaves a stream at
      $tail's door, but strips $friend's land to gravel.
    aftermath: >-
      The town blames $holder's upkeep, and $tail lets it. $friend broods on the gravel all year, and turns from
      kindness to preaching vengeance. At last $friend kills $holder with a shovel, and brings $tail the key of the
      gate as a present.
    arrival: >-
      a $friend.person is carrying earth in a dishpan across two acres of bare gravel, toward a patch the size of a
      quilt. A $tail.person follows with a much larger load, and will not stop to rest.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, sheriff suspects holder]
    people:
      holder:
        wants: The new stream dammed, since it gives $tail water without $holder.their leave.
        hides: $holder.they smelled powder on the night of the flood, and would sooner be thought careless than hated.
      tail:
        wants: The new stream left running past $tail.their door.
        hides: $tail.they lit the fuse, and never once thought whose land lay in the way.
        excuse: $tail had gone dry for a year, and chose an hour when nobody should have been near the weir.
      friend:
        wants: The price of $friend.their farm from $holder, for keeping a rotten weir.
        hides: $friend.they [sleeps|sleep] in $friend.their boots, and cannot bear the sound of pouring.
      witness:
        wants: $holder cleared of neglect, on $witness's word alone.
        hides: $witness.they had time to stop $tail, and only watched. The $proof is under $witness.their mattress.
      steward:
        wants: The flood declared an act of $god, and nobody's fault.
        hides: $steward.they told $tail to be patient, on the very evening of the flood.
      sheriff:
        wants: $holder sent to answer for the rotten weir in a Territorial court.
        hides: A keg of road powder went missing before the flood, from a shed that $sheriff.they forgot to lock.
    bystanders:
      - A blessing on $self.their pump, before it splits like the others.
      - To be excused from mending the ditch tonight, after nine nights of it.
    clues:
      - at: Below the patched weir
        find: >-
          The old timbers lie half buried in gravel. Dug out, they are sound but scorched with powder, and under one
          is a wheelbarrow with $tail's name on it.
      - at: From the nearest houses
        find: The bang came first and the water after. $tail was seen walking home, wet to the waist.
      - at: At $tail.home
        find: >-
          $tail has been deaf in one ear since the night of the flood, and $tail.their eyebrows are only now growing
          back.
    rumours:
      - true: One clap of thunder on the night of the flood came with no lightning.
      - false: The weir was known to be rotten for years.
      - false: Beavers had been at the weir all winter.
    letter:
      from: friend
      says: >-
        Our weir went out in the night and took every inch of my soil with it. I am alive and have a good neighbour.
        But now pumps and gates are coming apart all over town, and I think we need more than a carpenter.
    demons: >-
      want the town to spend its strength on patching. They want $visitors to find $holder negligent and look no
      further.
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
      deed: bargaining with demons for a spring
      omen: grace began turning the food bitter
    gist: >-
      Desperate for water, $tail secretly renounced $god in return for a spring. It drained $friend's land. Only
      $witness, the well digger, heard the bargain.
    text: >-
      $tail prayed for a year that $holder would soften, then hired $witness.full to dig a well. At fifty feet it
      was still dust. $tail climbed down, renounced $god aloud, and offered to serve whatever could do better. The
      well became a spring. But it drew every drop from under $friend's land, which turned white and died. The
      digger heard it all and kept the $proof that $tail left behind, but was ashamed to tell.
    shows: >-
      The town called the spring an answer to prayer, and squashes beside it have swelled as big as calves. Since it
      rose, food has turned bitter on every table in $town where grace is said.
    looming: >-
      Despairing of $holder, $tail climbs down a dry well and renounces $god in return for a spring. It draws its
      water from under $friend's land, which dies.
    aftermath: >-
      The spring is called a miracle, and other households learn from $tail how it was got. Each new spring kills
      the farm next door. $friend, who once carried water to $tail, finds out last, and kills $tail.them among the
      squashes with a hoe.
    arrival: >-
      a fence divides two gardens. On one side the vines have climbed the house and are pulling off the shingles. On
      the other the ground is white as a plate, and a $friend.person is sweeping it with a broom.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, steward envies tail]
    people:
      holder:
        wants: $tail's spring capped, as water stolen underground from the ditch.
        hides: $holder.they tasted the spring by night, and [has|have] gone back three times.
      tail:
        wants: $tail.their spring left open, and not prayed over.
        hides: $tail.they cannot get the name of $god out of $tail.their mouth any more.
        excuse: $tail had prayed faithfully for a year, and thought that nobody else would pay for the bargain.
      friend:
        wants: To be told what sin of $friend.theirs has killed $friend.their land.
        hides: $friend.they cannot look at $tail's garden without envy, and [is|are] ashamed of it.
      witness:
        wants: To be baptised over again, without having to give a reason.
        hides: $witness.they wanted to strike water so badly that $witness.they said amen to $tail's bargain.
      steward:
        wants: $tail's spring dedicated to $god tonight, before the whole congregation.
        hides: >-
          $steward.they [has|have] already written up the spring to the elders as a miracle of $steward.their
          ministry.
      sheriff:
        wants: $tail's spring and $friend's well examined, to see whether one has drained the other.
        hides: >-
          Chaff that $sheriff.they dropped down $friend's dry well came up in the spring, and $sheriff.they [is|are]
          afraid to say so alone.
    bystanders:
      - To be taught the prayer that brought $tail's spring.
      - To be told why $self.their food turns bitter when $self.they [says|say] grace.
    clues:
      - at: Under the cover of $tail's well
        find: >-
          Scratched in $tail's writing are the words "I belong to $god no longer", with the date on which the water
          came.
      - at: At worship
        find: $tail sings every hymn, and coughs wherever the name of $god comes.
      - at: From $witness's customers
        find: >-
          $witness.they [has|have] refused all work since digging for $tail, and [says|say] that no prayer brought
          that water.
    rumours:
      - true: The well digger never sent in a bill for the miracle.
      - false: An angel showed them where to dig.
      - false: $friend's land died as a judgment on some old sin of $friend.theirs.
    letter:
      from: steward
      says: >-
        I rejoice to report a spring, given to $tail, who was the driest among us. It wants only your blessing.
        There has been some trouble with the ground next door, and with the taste of things, but I do not think it
        is connected.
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
      deed: writing the unsigned note
      omen: the dust came down
    gist: >-
      Still dry, $tail roused the lower farms against $holder, and then secretly branded the peacemaker, $friend, a
      spy. The farmers took $friend's water and gave it to $tail. Only $witness, the clerk, found out.
    text: >-
      Nobody would fight $holder for one dry house, so $tail told the lower farms that they would be next, and they
      took up arms. $friend went to and fro, making peace. Afraid that peace would leave the last house dry, $tail
      wrote an unsigned note calling $friend a spy. The lower farms blocked $friend's sluice, and sent that water on
      to $tail. The clerk, $witness.full, found a $proof of the note in $tail's hymn book, but feared bloodshed and
      kept quiet.
    shows: >-
      $friend's ground died and blew away, and its dust has hung over the middle of town ever since, whatever the
      wind. The upper farms sided with $holder. Nobody has fired, but the two camps will not share $snub.
    looming: >-
      Still dry, $tail rouses the lower farms against $holder. When $friend tries to make peace, $tail secretly
      brands $friend.them a spy, and the lower farms give $friend's water to $tail.
    aftermath: >-
      With no peacemaker left, both ends of town post guards. One night $friend walks up the ditch to try once more.
      $holder, expecting a raid, shoots $friend.them dead, and $tail's garden has never looked better.
    arrival: >-
      the dust parts on two congregations singing different hymns at each other across a ditch. On the footbridge
      between them a $friend.person sits alone with a hymn book, trying to keep time with both.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, sheriff watches holder]
    people:
      holder:
        wants: The lower farms ordered to stop sending water to $tail.
        hides: $holder.they had been about to give way to $friend's pleading, and cannot now, with guns out.
      tail:
        wants: Some other water found for $friend, so that $tail.they can keep what $tail.they [has|have].
        hides: >-
          $tail.they wrote the note. When $friend's water was offered, $tail.they could have refused it with one
          word.
        excuse: $tail had been dry for a year, and meant only to delay the peace.
      friend:
        wants: The writer of the unsigned note found, and made to say it to $friend.their face.
        hides: $friend.they [has|have] suspected every neighbour in turn, except $tail.
      witness:
        wants: The unsigned note burned, before anyone can study the writing.
        hides: >-
          $witness.they [has|have] the $proof, and [believes|believe] that the lower farms would shoot $tail if they
          saw it.
      steward:
        wants: Both ends of town ordered under one roof for prayers tonight.
        hides: $steward.they [does|do] not believe that $friend is a spy, and [has|have] not dared to say so.
      sheriff:
        wants: Every gun in both camps handed in at $lockup.
        hides: Both camps laughed when $sheriff.they asked for the guns $sheriff.themself.
    bystanders:
      - An escort across town to see a sick cousin in the other camp.
      - $friend put out of town, before the spying starts another fight.
    clues:
      - at: In the branch records
        find: >-
          The unsigned note that calls $friend a spy is filed there. It is on a leaf torn from a seed book, and fits
          a stub in the one on $tail's shelf.
      - at: From the lower farms
        find: Everyone heard from a neighbour that $holder meant to dry them. Followed back, every chain ends at $tail.
      - at: At $friend's door
        find: A full bucket is left there before dawn each day. The tracks lead to $tail.home.
    rumours:
      - true: Nobody ever heard $holder threaten the lower farms.
      - false: $friend was paid twenty dollars to spy for $holder.
      - false: The upper farms have sent away for rifles.
    letter:
      from: witness
      says: >-
        Our branch has broken in two over water, and both halves are armed. A dust has come down between them that
        no wind will shift. I keep the records here, and would rather not be asked about them.
    demons: want two towns, each too small to live. They want $visitors to pick a side.
    questions:
      - Should the truth about the note be told, if it may start the shooting?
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
      proof: [marked auger, lettered mallet, clay-caked shoe]
      deed: laying the hidden pipe
      omen: the water gauges began lying
    gist: >-
      Still dry, $tail stole water through a buried pipe and denied it on oath. $friend was condemned for the theft,
      and lost $friend.their own water. Only $witness, the ditch rider, found out.
    text: >-
      Rather than face a second dry year, $tail buried a wooden pipe and tapped the ditch where it crosses $friend's
      land. $holder measured where the water went short, and charged $friend. At the hearing $tail lost courage, and
      swore that $tail.their own new water was a natural seep. $friend was sentenced to seven years without any. The
      ditch rider, $witness.full, later found the pipe, and $tail's $proof beside it, but was too sorry for $tail to
      tell.
    shows: >-
      $friend's ground has died to the fence line. Since the false oath, the gauges on the ditch have read against
      whoever is honest, and five more households have been accused of stealing water.
    looming: >-
      Rather than face a second dry year, $tail taps the ditch with a buried pipe, and denies it on oath. $friend is
      condemned for the theft, and cut off too.
    aftermath: >-
      The ditch still runs short, so $holder cuts off one house after another, and at last starts digging. $tail
      comes on $holder kneeling over the pipe at dusk, and kills $holder.them with the spade. The beans do well that
      year.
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
        excuse: $tail took no more than a fair share, and expected it to be blamed on gophers.
      friend:
        wants: A new hearing tonight, with $tail put on oath again to speak for $friend.them.
        hides: $friend.they [has|have] begun to fear that $friend.they stole the water while sleepwalking.
      witness:
        wants: Leave to quit as ditch rider, before anyone puts $witness.them on oath again.
        hides: $witness.they found the pipe a week after swearing at the hearing that the bank was sound.
      steward:
        wants: All charges of stealing water put off for a month.
        hides: >-
          The gauge at $steward.their own sluice shows that $steward.they [is|are] stealing water too. $steward.they
          [has|have] hung a sack over it.
      sheriff:
        wants: Leave to dig along the fence between $friend and $tail, to see where the stolen water went.
        hides: $sheriff.they [has|have] guessed about the pipe, and would like $visitors to be the ones who find it.
    bystanders:
      - $self.their water measured again by $visitors, before $holder calls $self.them a thief.
      - $friend made to name the other thieves, so that honest people are left alone.
    clues:
      - at: On $friend's dead ground
        find: A line of sunken earth runs straight from the ditch to $tail's garden. A foot beneath it is a wooden pipe.
      - at: At $tail's seep
        find: It rises and falls with the ditch, and brings up willow leaves. The only willows are at $gate.
      - at: Behind $tail's woodpile
        find: There is a barrow load of long curled shavings, such as come from boring logs.
    rumours:
      - true: $tail's lucky seep stopped on the day the ditch was drained for cleaning.
      - false: $friend had been selling water to teamsters by night.
      - false: Half the town is stealing water, and they have a password.
    letter:
      from: holder
      says: >-
        I have caught one water thief and it has done no good. Every measure I take shows another. Either this
        branch is rotten from end to end or something is wrong with arithmetic, and I ask you to come and say which.
    demons: want every household dry and disgraced in its turn. They want $visitors to trust the measure.
    questions:
      - Is it theft to take what should never have been withheld?
      - What does $tail's kindness to $friend count for, while the oath stands?
