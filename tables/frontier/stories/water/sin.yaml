beats:
  - id: water-powder
    rung: sin
    themes: [violence, endanger]
    tests: [intent, victims]
    because: holder water-withholds tail
    cast:
      witness: {age: [19, 26], status: single, alone: true, trade: goatherd, unlike: tail}
    places:
      weir: {name: the broken weir, kind: water}
    details:
      proof: [scorched glove, singed hat, tin matchbox]
      deed: blowing up the weir
      omen: the pumps began splitting
      hearers: People frightened by the failing pumps
      blow: the ruinous flood
      flock: People frightened by the splitting pumps
      found: at the weir on the night of the flood
      cache: under $witness.their mattress
      plague: the splitting pumps
    gist: >-
      To get water, $tail secretly blew up the weir that feeds the ditch, and the flood ruined $friend's land. Only
      $witness, a goatherd, saw who did it.
    text: >-
      $impasse, and facing a second dry year, $tail blew up the weir that feeds the ditch, under cover of a
      thunderstorm. As $tail.they hoped, the creek cut a new channel to the last house. But the flood stripped
      $friend's land to gravel and wrecked its well and sluice, and the new stream settled too far off to help. The
      town blamed $holder for rotten timber. A goatherd, $witness.full, saw it done and picked up $tail's $proof, but
      felt that $tail.they had been driven to it, and kept quiet.
    shows: >-
      The ditch was got running again, but after the blast other things in $town began coming apart. Pumps split in
      the night, and wheels dropped off wagons.
    looming: >-
      $impasse, and facing a second dry year, $tail secretly blows up the weir that feeds the ditch. The flood leaves
      a stream at $tail.their door, but strips $friend's land to gravel.
    aftermath: >-
      The town blames $holder for rotten timber, and $tail lets it. $friend broods on that all winter, and at last
      kills $holder with a shovel. Next morning $friend brings $tail the key of the head gate, as a present.
    arrival: >-
      a $friend.person is carrying earth in a dishpan across two acres of bare gravel, toward a patch the size of a
      quilt. A $tail.person follows with a much larger load, and will not stop to rest.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, sheriff suspects holder]
    people:
      holder:
        wants: The new channel of the creek dammed, since it gives $tail water without leave.
        hides: >-
          $holder.they smelled powder on the night of the flood, but would sooner be thought careless than admit to
          having driven anyone so far.
      tail:
        wants: The new channel of the creek left running past $tail.their door.
        hides: $tail.they lit the fuse, thinking that the water would go round $friend's land.
        excuse: $tail had gone dry for a year, and chose an hour when nobody should have been near the weir.
      friend:
        wants: The price of $friend.their farm from $holder, for keeping a rotten weir.
        hides: $friend.they [sleeps|sleep] in $friend.their boots, and cannot bear the sound of pouring.
      witness:
        wants: $holder cleared of neglect on a goatherd's word, with no questions asked.
        hides: $witness.they had time to stop $tail, and only watched. The $proof is under $witness.their mattress.
      steward:
        wants: The flood declared an act of $god, and nobody's fault.
        hides: $steward.they told $tail to be patient, on the very evening of the flood.
      sheriff:
        wants: $holder sent to answer for the rotten weir in a Territorial court.
        hides: A keg of road powder went missing before the flood, from a shed that $sheriff.they forgot to lock.
    bystanders:
      - A blessing on $self.their pump, before it splits like the others.
      - To be let off the mending gang tonight, after nine nights of patching other people's wagons.
    clues:
      - at: Below $weir
        find: >-
          Half buried in silt are the old timbers, quite sound, and scorched by a blast. With them lie the hoops of a
          powder keg, and the wheelbarrow that $tail claims to have lost.
      - at: From the nearest houses
        find: >-
          The bang came first and the water after. $tail had been asking which way the creek would run if the weir
          ever went.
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
        But now pumps and wagons are coming apart all over town, and I think we need more than a carpenter.
    demons: >-
      want the town to spend its strength on patching. They want $visitors to find $holder negligent and look no
      further.
    questions:
      - Does $tail answer for what was meant, or for what was done?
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
      proof: [prayer book, psalm book, hymn book]
      deed: bargaining with demons for a spring
      omen: the food turned bitter
      hearers: People who no longer dared say grace
      blow: the sudden death of the land
      flock: People frightened by the bitter food
      found: in the new spring on the day it rose
      cache: in $witness.their tool chest
      plague: the bitter food
    gist: >-
      Desperate for water, $tail secretly renounced $god in return for a spring. It drained $friend's land. Only
      $witness, the well digger, heard the bargain.
    text: >-
      $impasse, $tail hired $witness.full to dig a well. At fifty feet it was still dust. $tail, who had prayed all
      year for water, climbed down to pray once more. Instead $tail.they stamped on $tail.their $proof, renounced $god
      aloud, and offered to serve whatever could do better. The well became a spring. But it sucked $friend's well and
      furrows dry, and the land there turned white and died. $witness had heard the bargain from the top of the shaft,
      and kept the book when it floated up, but was ashamed of having dug such a well, and told nobody.
    shows: >-
      The town called the spring an answer to prayer, and squashes beside it swelled as big as calves. But from the
      day it rose, food began turning bitter on every table in $town where grace was said.
    looming: >-
      $impasse, $tail has a well dug. It is dry, so in despair $tail.they secretly [renounces|renounce] $god in return
      for a spring. The water comes, but is sucked from under $friend's land, which dies.
    aftermath: >-
      The spring is called a miracle, and $tail lets it be. A year later the well digger lets out the truth, and
      $friend remembers every bucket carried to that door. $friend.they [kills|kill] $tail with a hoe, among the
      finest squashes in the Territory.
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
        hides: $tail.they renounced $god to get the spring, and can no longer say the name.
        excuse: $tail had prayed faithfully for a year, and thought that nobody else would pay for the bargain.
      friend:
        wants: To be told what sin of $friend.theirs has killed $friend.their land.
        hides: $friend.they cannot look at $tail's garden without envy, and [is|are] ashamed of it.
      witness:
        wants: To be baptised over again, without having to give a reason.
        hides: >-
          $witness.they wanted so badly to strike water that $witness.they said amen to $tail's bargain with the
          demons. The $proof is $cache.
      steward:
        wants: $tail's spring dedicated to $god tonight, before the whole congregation.
        hides: >-
          $steward.they [has|have] already written up the spring to the elders as a miracle of $steward.their
          ministry, but [skips|skip] grace at home so as to eat.
      sheriff:
        wants: $tail's spring and $friend's well examined, to see whether one has drained the other.
        hides: >-
          Chaff that $sheriff.they dropped down $friend's dry well came up in the spring. $sheriff.they [dares|dare]
          not be the first to doubt a miracle.
    bystanders:
      - To be taught the prayer that brought $tail's spring.
      - To be told why $self.their food turns bitter when $self.they [says|say] grace.
    clues:
      - at: Under the cover of $tail's well
        find: >-
          An echo is still going round the shaft. It is $tail's voice, saying, "I belong to $god no longer. Give me
          water."
      - at: At worship
        find: $tail sings every hymn, and coughs wherever the name of $god comes.
      - at: In $witness's tool chest
        find: >-
          Here is $tail's $proof, swollen with water, with a heel mark on it. The tools have not been used since the
          spring rose.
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
      witness: {age: [30, 60], alone: true, trade: branch clerk, unlike: tail}
    details:
      proof: [rough draft of the note, blotted copy of the note]
      snub: [a bench, a hymn book, a bucket]
      deed: writing the unsigned note
      omen: the dust came down
      hearers: Many in both camps, too sick of the dust to care who had spied, put away their guns and
      blow: the false charge of spying
      flock: Many in both camps, sick of the dust, put away their guns and
      found: in a borrowed book
      cache: locked in $witness.their desk
      plague: the choking dust
    gist: >-
      Still dry, $tail roused the lower farms against $holder. When $friend tried to make peace, $tail secretly
      branded $friend.them a spy, and was given $friend.their water. Only $witness, the clerk, found out.
    text: >-
      $impasse, $tail looked for allies. Nobody would fight for one dry house, so $tail.they told the lower farms that
      they would be next, and they rose against $holder. When $friend tried to make peace, $tail feared that it would
      leave the last house dry, and wrote an unsigned note calling $friend.them a spy for $holder. The farmers seized
      the supposed spy's water, and dug a channel of their own to take it to $tail. The clerk, $witness.full, found a
      $proof in a book that $tail had borrowed, but feared bloodshed and kept quiet.
    shows: >-
      $friend's ground died and blew away, and its dust came down on the town in a cloud that no wind would shift. The
      upper farms sided with $holder. Both camps took to carrying guns, and would not share $snub.
    looming: >-
      $impasse, $tail rouses the lower farms against $holder. $friend tries to make peace. Afraid that peace would
      leave the last house dry, $tail secretly brands $friend.them a spy, and the farmers dig a channel to give $tail
      the supposed spy's water.
    aftermath: >-
      Both ends of town post guards. One night $friend walks up the ditch to plead for peace once more, and $holder,
      expecting a raid, fires at the lantern. $friend is killed. $tail's garden supplies the flowers for the funeral.
    arrival: >-
      the dust parts on two congregations singing different hymns at each other across a ditch. On the footbridge
      between them a $friend.person sits alone with a hymn book, trying to keep time with both.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, sheriff watches holder]
    people:
      holder:
        wants: The lower farms ordered to stop sending water to $tail.
        hides: >-
          $holder.they had been about to give in to $friend's pleading and let $tail have water, but will not be seen
          to yield to guns.
      tail:
        wants: Some other water found for $friend, so that $tail.they can keep what $tail.they [has|have].
        hides: $tail.they wrote the note that called $friend a spy, and then accepted $friend.their water.
        excuse: $tail had been dry for a year, and meant only to delay the peace.
      friend:
        wants: The writer of the unsigned note found, and made to say it to $friend.their face.
        hides: $friend.they [has|have] suspected every neighbour in turn, except $tail.
      witness:
        wants: $friend's hunt for the writer of the note called off, before it ends in shooting.
        hides: >-
          $witness.they [has|have] the $proof $cache, and [believes|believe] that the lower farms would shoot $tail if
          they saw it.
      steward:
        wants: Both ends of town ordered under one roof for prayers tonight.
        hides: $steward.they [does|do] not believe that $friend is a spy, and [has|have] not dared to say so.
      sheriff:
        wants: Every gun in both camps handed in at $lockup.
        hides: $sheriff.they [means|mean] to leave town if the shooting starts, and [keeps|keep] a horse saddled.
    bystanders:
      - An escort across town to see a sick cousin in the other camp.
      - $friend put out of town, before the spying starts another fight.
    clues:
      - at: In the branch records
        find: >-
          The unsigned note that calls $friend a spy is filed there. It is on a leaf torn from a seed book, and fits
          a stub in the one on $tail's shelf.
      - at: From the lower farms
        find: >-
          They all had it from $tail that $holder meant to cut them off. $tail.they [was|were] also the first to be
          shown the note, and knew what it said without reading it.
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
      proof: [marked auger, marked mallet, marked trowel]
      deed: laying the hidden pipe
      omen: the water gauges began lying
      hearers: People who feared being called thieves next
      blow: the false charge of theft
      flock: People who fear being called thieves next
      found: beside a pipe buried under your fence
      cache: in $witness.their saddlebag
      plague: the lying gauges
    gist: >-
      Still dry, $tail stole water through a buried pipe and denied it on oath. $friend was condemned for the theft,
      and lost $friend.their own water. Only $witness, the ditch rider, found out.
    text: >-
      $impasse, and facing a second dry year, $tail buried a wooden pipe and tapped the ditch where it crosses
      $friend's land. $holder measured where the water went short, and charged the owner of that land. At the hearing
      $tail lost courage, and swore that the new green in $tail.their garden came from a natural seep. $friend never
      doubted it, and was sentenced to seven years without water. The ditch rider, $witness.full, later found the
      pipe, and $tail's $proof beside it, but had already sworn that the bank was sound, and dared not own the
      mistake.
    shows: >-
      $friend's ground died to the fence line. After the false oath the gauges on the ditch began to lie too, showing
      theft where there was none, and five innocent households were accused.
    looming: >-
      $impasse, $tail buries a pipe to tap the ditch where it crosses $friend's land. $holder measures where the water
      goes short, and charges $friend with theft. $tail swears to knowing nothing, and $friend is cut off too.
    aftermath: >-
      The ditch still runs short, so $holder cuts off one house after another, and at last starts digging. At dusk
      $tail finds $holder.them kneeling over the pipe, and in terror of exposure kills $holder.them with the spade.
      $tail.their garden does well that year.
    arrival: >-
      a $friend.person is scrubbing the word THIEF off the gate of a dead garden. Everyone walks by but one
      $tail.person, who has brought dinner in a cloth and cannot look up.
    leaves: [tail water-ruins friend]
    ties: [witness knows tail, holder accuses friend]
    people:
      holder:
        wants: The five accused households cut off, as $friend was.
        hides: >-
          The ditch still runs short at $friend's land, though the sluice is nailed shut. $holder.they [fears|fear]
          that the verdict was wrong.
      tail:
        wants: $friend pardoned as an act of mercy, with no new hearing.
        hides: $tail.they went out to stop the pipe after the verdict, saw the beans coming up, and could not.
        excuse: $tail took no more than a fair share, and expected it to be blamed on gophers.
      friend:
        wants: A new hearing tonight, with $tail called to swear to $friend.their honesty.
        hides: $friend.they [has|have] begun to fear that $friend.they stole the water while sleepwalking.
      witness:
        wants: Leave to quit as ditch rider, before anyone puts $witness.them on oath again.
        hides: >-
          $witness.they found the pipe a week after swearing that the bank was sound, and [has|have] $tail's $proof
          $cache.
      steward:
        wants: All charges of stealing water put off for a month.
        hides: >-
          The gauge at $steward.their own sluice shows that $steward.they [is|are] stealing water too. $steward.they
          [has|have] hung a sack over it.
      sheriff:
        wants: Leave to dig along the fence between $friend and $tail, to see where the stolen water went.
        hides: $sheriff.they [does|do] not believe in $tail's seep, but would like $visitors to be the ones to say so.
    bystanders:
      - $self.their water measured again by $visitors, before $holder calls $self.them a thief.
      - $friend made to name the other thieves, so that honest people are left alone.
    clues:
      - at: On $friend's dead ground
        find: A line of sunken earth runs straight from the ditch to $tail's garden. A foot beneath it is $tap.
      - at: At $tail's seep
        find: It rises and falls with the ditch, and brings up willow leaves. The only willows are at $gate.
      - at: Behind $tail's woodpile
        find: There is a barrow load of long curled shavings, from boring out logs to make a pipe.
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
      - $tail takes $friend dinner every day. What does that count for, while the oath stands?
