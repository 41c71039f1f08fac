beats:
  - id: piety-lodger
    rung: priesthood
    because: admirer piety-exalts plain
    details:
      band: the Hearers
      scent: [lilies, hot sealing wax, burnt sugar]
      doom: call the demon into $plain for good
      hurt: made to crawl in the street
      sequel: has silenced the demon
      meanwhile: The demon is content with the killing, and has stopped giving orders
    cult: {name: the Hearers, sorcerer: admirer, members: [seeker], possessed: [plain]}
    gist: >-
      Frightened, and wanting another miracle, $admirer's followers called on heaven to come and live in $plain. A
      demon came instead, and began speaking through $plain.them for an hour each dusk, giving orders that nobody
      could disobey.
    text: >-
      $remedy did not end $omen, and the believers grew frightened. So $admirer gathered the most faithful as $band,
      and let in $seeker, who had $service and still had no sign. They all chanted nine hours for heaven to come and
      live in $plain, and put things right. A demon came instead, and they took it for an angel. It has possessed
      $plain for an hour each dusk, with a smell of $scent. They plan to ask it to stay.
    shows: >-
      Nobody who hears it can disobey, and it has been hardest on $holdouts. It made $saint crawl the length of the
      street, and $kin smile until $kin.their lips split. $plain is terrified of it, and ashamed of having enjoyed
      $saint's humiliation.
    looming: >-
      When $remedy does not end $omen, $admirer and the frightened believers call on heaven to come and live in
      $plain. A demon comes instead, and gives orders through $plain.them that nobody can disobey.
    arrival: >-
      people are rolling wax into earplugs on their doorsteps, with an eye on the sun. A $saint.person in good
      Sabbath black goes by with both knees worn through. On one porch a chair has been set out, with candles round
      it.
    aftermath: >-
      The demon feeds on $plain's old grudge, and torments $saint every evening. When that stops being amusing, it
      tells $saint.them to stop breathing, and $saint.they [dies|die] in the street. $plain comes to $plain.themself
      afterwards, and cannot say that $plain.they never wished it.
    leaves: [admirer piety-binds plain]
    ties: [steward fears admirer]
    people:
      admirer:
        wants: $visitors to come at dusk, and obey the angel that speaks through $plain.
        hides: >-
          The thing in $plain once called $admirer.them a fool for believing, and $admirer.they [has|have] told
          nobody.
      plain:
        wants: >-
          To be gagged at dusk instead of exorcised, for fear that the demon will tell the truth about $wonder as it
          goes.
        hides: The demon has given no order against $saint that $plain.they had not at some time wished.
      kin:
        wants: The demon cast out of $plain tonight, whatever it reveals.
        hides: >-
          The demon thanked $kin.them for hiding the proof of the fraud, and $kin.they [knows|know] that $kin.their
          silence let it in.
      saint:
        wants: To be tied to a chair at dusk, so that the demon cannot make $saint.them crawl.
        hides: >-
          $saint.they had waited a lifetime for a voice from beyond, and [was|were] thrilled for a moment when this
          one said $saint.their name.
      seeker:
        wants: To take $plain's place as the angel's host, and so have a sign at last.
        hides: >-
          $seeker.they [is|are] the only believer whom the thing in $plain has never spoken to, and [feels|feel] the
          slight bitterly.
      steward:
        wants: Everyone kept indoors at dusk, and nothing done that might anger the demon.
        hides: The demon ordered $steward.them to bark like a dog, and $steward.they did.
      sheriff:
        wants: $visitors to take $sheriff.their gun before dusk, in case the demon orders $sheriff.them to shoot.
        hides: The demon has already made $sheriff.them practise shooting at a scarecrow.
    bystanders:
      - To be locked in somewhere out of earshot before dusk.
      - The angel left alone, because it ordered $self.them to stop gambling, and $self.they did.
    clues:
      - at: In the record kept by $band
        find: >-
          Asked about $wonder, the supposed angel laughed for four minutes and said, "Ask $kin." $admirer has noted
          this as a holy mystery.
      - at: From a deaf boy
        find: >-
          Wax only muffles the voice, but he hears nothing and is not affected. He has watched closely. While
          the orders are being given, $plain is trying to cover $plain.their own mouth.
      - at: At $plain's bedside
        find: There is a gag, bitten nearly through. $plain puts it on before dusk, and $admirer comes and unties it.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: It is safe to talk to $plain until about supper time.
      - false: Wax in the ears keeps out the angel's commands.
      - false: The angel ordered a dead mule to get up, and the mule is working yet.
    letter:
      from: kin
      says: >-
        $plain is not $plain.themself in the evenings. There is somebody in the house then that I did not invite. If
        you see me smiling when you come, it is not my own doing.
    demons: want $plain to enjoy being obeyed. They want $visitors within earshot at dusk.
    questions:
      - Does $plain answer for orders that $plain.they only wished?
      - Has $saint now suffered enough?

  - id: piety-going-up
    rung: priesthood
    because: admirer piety-exalts plain
    details:
      band: the Uplifters
      ballast: [flat irons, horseshoes, sash weights]
      doom: cut off $plain's ballast and let $plain.them float away
      hurt: loaded down with $plain's weight
      sequel: has not taken the weight off the doubters
      meanwhile: The weight stays on the doubters
    cult: {name: the Uplifters, sorcerer: admirer, members: [seeker, plain]}
    gist: >-
      $admirer decided that $plain could do more for the believers from heaven. Their hymn began making $plain.them
      lighter, and laying the weight on the doubters. They resolved to keep singing until $plain.they could float
      away.
    text: >-
      $remedy did not end $omen. $admirer decided that somebody must go up and plead with $god in person, and that
      $plain, having once been $favour, was sure of a welcome. So $admirer.they wrote a hymn begging any power at all
      to lift $plain.them into the sky. Each singing takes a few pounds off $plain and lays them on one of $holdouts.
      The singers call themselves $band, and $seeker, who has still had no sign, is to go up next. After one more
      singing they plan to let $plain float away to heaven.
    shows: >-
      $plain looks the same, but now needs $ballast sewn in every hem to stay on the ground. $plain.they [is|are]
      terrified, and [dares|dare] not lose the believers' love by refusing. Most of the weight has fallen on $saint
      and $kin, who walk as if carrying sacks.
    looming: >-
      When $remedy does not end $omen, $admirer decides that $plain must go up and plead with $god in person. The
      believers sing a sorcerous hymn that makes $plain.them lighter each time.
    arrival: >-
      a $plain.person comes round a corner in long, slow bounds, clanking, and catches hold of a porch post to stop.
      A choir follows. Well behind, a $kin.person trudges along bent double, carrying nothing.
    aftermath: >-
      One clear morning $plain is light enough, and is led out bobbing on the end of a rope. $plain.they
      [screams|scream] out the truth about $wonder, and $admirer, who cannot bear to hear it, lets go. $plain is in
      sight until nearly noon, and dies somewhere above the clouds.
    leaves: [admirer piety-binds plain]
    ties: [sheriff pities kin]
    people:
      admirer:
        wants: $visitors to cut off $plain's weights after tonight's singing, and send $plain.them up to heaven.
        hides: $admirer.they [means|mean] to seize $plain's ankle at the last moment, and go too.
      plain:
        wants: $visitors to rule that $plain.they [is|are] needed on earth, without saying who asked.
        hides: $plain.they [dreads|dread] arriving in heaven, where $plain.they would be asked about $wonder.
      kin:
        wants: The singing stopped for good, before it carries $plain off.
        hides: >-
          $kin.they could shed the load by joining the believers, and [is|are] so tired that $kin.they nearly
          [has|have].
      saint:
        wants: $plain's weight taken off $saint.them, and put on the singers.
        hides: $saint.they [has|have] tried singing the hymn alone, with $saint.their own name in it.
      seeker:
        wants: To be sung up to heaven in $plain's place.
        hides: $seeker.they [has|have] been snipping off $plain's weights, one a night, to hurry things.
      steward:
        wants: $band allowed to sing, but only under a roof.
        hides: >-
          $steward.they [does|do] not believe in any of it, and [hums|hum] along so as not to be given the weight.
      sheriff:
        wants: Leave to chain $plain to the floor of $lockup, for $plain.their own safety.
        hides: $sheriff.they saw the choir send up an anvil for practice, and it has not come down.
    bystanders:
      - The weight taken off $self.them, since $self.they doubted only once.
      - A message for a dead friend carried up to heaven by $plain.
    clues:
      - at: Beside the scale at $store
        find: >-
          The weights are chalked up weekly. Every pound that $plain has lost has turned up on one of the doubters,
          and most on $saint and $kin.
      - at: Over $plain's bed
        find: The ceiling is padded with a quilt. $plain has clawed it to rags, trying to get back down in the night.
      - at: From any of the singers
        find: >-
          Before each singing $admirer names the doubter who is to take the weight. Once $admirer.they [was|were]
          hoarse and named nobody, and the hymn did nothing.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: You can tell an unbeliever here by the creak of their porch steps.
      - false: The whole town will be drawn up afterward, like a bucket on a rope.
      - false: The floating is done with a wire.
    letter:
      from: saint
      says: >-
        I apologise for the pen having gone through the paper. $plain.full is to be sent to heaven as soon as
        $plain.they [is|are] light enough, by people who have not the least authority. I would come to you, but I
        have grown too heavy to get on a horse.
    demons: want $plain delivered to them by friends, with singing. They want $visitors to join in the chorus.
    questions:
      - Should $kin profess a lie, to be able to stand up straight?
      - Is it murder to send someone to heaven, if you are sure?

  - id: piety-relics
    rung: priesthood
    topics: [maiming]
    because: admirer piety-exalts plain
    places:
      chest: {name: the relic house, kind: hall}
    details:
      band: the Gleaners
      case: [snuff tins, pill tins, mustard tins]
      doom: start cutting off $plain's fingers
      hurt: cursed with boils
      sequel: has not cured the doubters' boils
      meanwhile: The relics still work, but not on the dead
    cult: {name: the Gleaners, sorcerer: admirer, members: [seeker, plain]}
    gist: >-
      The believers each wanted a piece of $plain to keep, and $admirer's sorcery made these relics work cures and
      curses. They used up the hair and nails, and began on the teeth.
    text: >-
      $leaning. They felt unsafe whenever $plain.they [was|were] out of sight. So $admirer gave them each a
      lock of $plain's hair, and begged any power at all to bless it. Something did. Every relic is good for one cure
      or one curse, though none has ended $omen. The believers, now called $band, wear them in $case. When the hair
      and nails ran out, $seeker bought pliers, hoping that a tooth might at last make heaven speak to $seeker.them.
    shows: >-
      $plain has given up all $plain.their hair and three teeth sooner than be despised again, and there is talk of
      fingers, for greater cures. Relics have been used to curse $holdouts. $saint and $kin have both been covered in
      boils.
    looming: >-
      When $remedy does not end $omen, the believers each want a piece of $plain for protection. $admirer hands out
      locks of hair, and uses sorcery to make them work cures. When the hair runs out, they start on the teeth.
    arrival: >-
      a bald $plain.person with a swollen jaw is being carried by in a kitchen chair, lifting one hand in blessing.
      Everyone in the crowd wears a little tin on a string, and is looking hungrily at the raised fingers.
    aftermath: >-
      There is always one more sickbed, and $plain dares not refuse. When the fingers have gone too, $admirer decides
      that the heart would cure the whole town for good, and kills $plain.them for it, weeping. Everybody gets a
      piece.
    leaves: [admirer piety-binds plain]
    ties: [steward beholden admirer]
    people:
      admirer:
        wants: A ruling that $plain's body belongs to the faithful, to be used for their good.
        hides: $admirer.they [has|have] drawn up a chart of what can be taken next, and wept over it.
      plain:
        wants: The believers forbidden to take $plain.their fingers, and not told who asked.
        hides: $plain.they [has|have] come to think of the pain as a penance for the lie.
      kin:
        wants: Every relic of $plain collected and buried, and no more taken.
        hides: $kin.they slipped some goat hair in among the relics, and [was|were] frightened when it worked.
      saint:
        wants: $saint.their boils healed by $visitors, without the use of a relic.
        hides: $saint.they [has|have] bought one of $plain's eyelashes, and not yet opened the tin.
      seeker:
        wants: One of $plain's finger joints for $seeker.their own, in the hope that it will bring a word from heaven.
        hides: $seeker.they kept one of the teeth, [has|have] prayed over it nightly, and [has|have] felt nothing.
      steward:
        wants: The relics put in $steward.their charge, and more taken only to save a life.
        hides: $steward.they used one of $plain's teeth to cure $steward.their own back.
      sheriff:
        wants: $seeker arrested for pulling $plain's teeth.
        hides: $sheriff.they held $plain's head for the first tooth, having been told that it was toothache.
    bystanders:
      - A dying friend saved with one more of $plain's teeth.
      - To be told whether it was a sin to be cured by a relic.
    clues:
      - at: In $chest
        find: >-
          A ledger lists each relic and its miracle. Nine small ones were worked with what is plainly goat's hair,
          once $admirer had muttered over the tin. The only life saved took one of $plain's teeth.
      - at: From $kin
        find: $plain lives on broth, and sleeps with both hands tucked under $plain.their arms.
      - at: From the believers
        find: Each has a good reason for needing just one more, and most of the reasons really are good.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: There has been more of that holy hair given out than ever grew on one head.
      - false: Whatever is taken from $plain grows back by morning.
      - false: A whole hand would raise the dead.
    letter:
      from: sheriff
      says: >-
        Your people here have made a saint of $plain.full and are using $plain.them up. $plain consents, or nods,
        anyhow. They have got through everything that grows back, and I would like a ruling before they get to the
        fingers.
    demons: want $plain loved to pieces. They want $visitors to think of one thing worth a finger.
    questions:
      - If a tooth will save a life, may $plain keep it?
      - Is this a fit penance for $plain's lie, and who gets to say when it is done?

  - id: piety-shining
    rung: priesthood
    topics: [fire]
    because: admirer piety-exalts plain
    details:
      band: the Bright Company
      shade: [a flour sack, a beekeeper's veil, a black shawl]
      doom: pour all the stolen light into $plain, more than a body can bear
      hurt: left in a house that stayed dark at noon
      sequel: has not brought back the stolen light
      meanwhile: The believers still have the stolen light
    cult: {name: the Bright Company, sorcerer: seeker, members: [admirer, plain]}
    gist: >-
      $seeker had still had no sign from heaven, and so stole one by sorcery. The believers' faces began to shine with
      light taken from the doubters' houses, and $plain's grew bright enough to hurt.
    text: >-
      $seeker had $service, and still had no sign from heaven to show for it. Yet $saint, who scorned the teaching,
      seemed none the worse. One night $seeker stared in at $saint's lamp, furious that a doubter should have light,
      and wished for it. It went out, and $seeker.their own face began to shine. $admirer hailed this as $plain's
      glory spreading, and named the believers $band. $seeker went on to light every member's face in the same way.
    shows: >-
      The robbed houses stay dark at noon. All of them belong to $holdouts. Believers can pass their light on, and
      have offered $plain so much that $plain.they [hides|hide] a blistered face under $shade. They plan to give
      $plain.them all the rest, sure that a saint can come to no harm.
    looming: >-
      $seeker has $service, and still has no sign from heaven. So $seeker.they [makes|make] one by sorcery, stealing
      the light from $saint's house until $seeker.their own face shines with it. Soon $seeker.they [is|are] robbing
      other doubters to light all the believers, and $plain is given so much that it burns.
    arrival: >-
      every other house stands in its own patch of night. People feel their way out of these along ropes. Down the
      street comes a group with faces too bright to look at.
    aftermath: >-
      The dark spreads until it covers the town. $saint, half mad after months without light, waits in the black
      street for $seeker's shining face to come by, and shoots $seeker.them dead. The face goes on glowing in the
      coffin.
    leaves: [admirer piety-binds plain]
    ties: [sheriff watches seeker]
    people:
      admirer:
        wants: $visitors to have their own faces lit tonight, before the whole town.
        hides: >-
          $admirer.they [has|have] noticed that a house goes dark for each face lit, and [calls|call] it judgment.
      plain:
        wants: The light taken out of $plain.their face, in some way that will not look like a disgrace.
        hides: >-
          The light shines through $plain.their eyelids. $plain.they [lies|lie] awake, and [thinks|think] it a
          punishment for the lie.
      kin:
        wants: $plain taken away from $band tonight.
        hides: $kin.they [resolves|resolve] every night to expose the fraud, and [loses|lose] heart by morning.
      saint:
        wants: Every shining face put out by $visitors, and the light given back.
        hides: $saint.they [longs|long] to have $saint.their own face lit, and [is|are] too proud to ask.
      seeker:
        wants: $visitors to declare that $seeker.their shining face is a true sign from heaven.
        hides: >-
          The light feels like nothing at all, and $seeker.they [steals|steal] a little more each night in case that
          helps.
      steward:
        wants: $band asked to give up enough light for the children to see by.
        hides: $steward.they joined in secret, and [powders|powder] $steward.their face to hide the glow.
      sheriff:
        wants: $seeker blindfolded for one night, to see whether the houses stop going dark.
        hides: $sheriff.they [has|have] been paying $seeker to stay away from $sheriff.their own windows.
    bystanders:
      - A light that will burn in $self.their house, where it has been night for a week.
      - Forgiveness for joining $band, which $self.they did only to keep $self.their house light.
    clues:
      - at: In the roll of $band
        find: >-
          $seeker has dated the lighting of each member's face. Beside each date is the name of a house that went
          dark that night. The first is $saint's.
      - at: In a believer's face, through smoked glass
        find: There is a small flame with a wick, and behind it a corner of somebody else's kitchen.
      - at: From people in the dark houses
        find: Each saw $seeker the evening before the light went, standing outside and staring in at the lamp.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: The shining ones cannot get to sleep.
      - false: The dark houses all have some secret sin in them.
      - false: The shining is done with phosphorus, and their jaws will drop off.
    letter:
      from: saint
      says: >-
        I am writing this in the road, as it has been night in my house for a month. Half of this town shines and
        the other half cannot find its boots. I used to say that we should know the holy by their faces, and I wish
        to withdraw that.
    demons: >-
      want goodness in $town to be something you can see. They want $visitors to trust the bright side of the
      street.
    questions:
      - What did heaven owe $seeker, after so long a wait?
      - Should people who joined only to keep their houses light be punished?
