beats:
  - id: piety-lodger
    rung: priesthood
    because: admirer piety-exalts plain
    details:
      band: the Hearers
      scent: [lilies, hot sealing wax, burnt sugar]
    cult: {name: the Hearers, sorcerer: admirer, members: [seeker], possessed: [plain]}
    gist: >-
      Hungry for a greater miracle, $admirer's followers, called $band, prayed for heaven to fill $plain. A demon
      came instead and began speaking through $plain.them at dusk, giving orders that nobody can disobey.
    text: >-
      $leaning. They wanted more than $plain had to give. So $admirer gathered the most faithful as $band, with
      $seeker, who hoped for a sign at last, and they prayed nine hours for heaven to come and live in $plain. A
      demon came instead. It has returned each dusk with a smell of $scent, to give orders through $plain.their
      mouth.
    shows: >-
      Nobody who hears it can disobey, and it has been hardest on $holdouts. It has made $saint crawl the street of
      an evening, and $kin smile until $kin.their lips split. $plain has been frightened, and ashamed of enjoying
      it.
    looming: >-
      Hungry for a greater miracle, $admirer and $seeker form a cult, and pray for heaven to fill $plain. A demon
      comes instead, and for an hour each dusk gives orders through $plain.them that nobody can disobey. It torments
      $saint and $kin for refusing to join.
    arrival: >-
      the light is going, and people are hurrying indoors with wax in their ears. Somebody in good Sabbath
      black crosses the street on all fours. On a porch a $kin.person grins at the riders, with tears running
      into the grin.
    leaves: [admirer piety-binds plain]
    ties: [steward fears admirer]
    people:
      admirer:
        wants: $visitors to come at dusk, hear the spirit that speaks through $plain, and obey it.
        hides: >-
          The spirit once called $admirer.them a fool for believing, and $admirer.they [has|have] told nobody.
      plain:
        wants: To be gagged before sundown, but not exorcised, in case the demon exposes $plain.them on its way out.
        hides: The demon has given no order that $plain.they had not at some time wished.
      kin:
        wants: The demon cast out of $plain tonight, whatever it reveals.
        hides: >-
          The demon thanked $kin.them for hiding the $prop, and $kin.they [knows|know] that $kin.their silence
          let it in.
      saint:
        wants: To be tied to a chair until morning, so that the demon cannot make $saint.them crawl.
        hides: >-
          Nothing from beyond ever spoke to $saint.them before, and $saint.they [looks|look] forward to the demon's
          orders.
      seeker:
        wants: The spirit moved out of $plain and into $seeker.them.
        hides: >-
          $seeker.they [is|are] the only one the spirit has never troubled to command, and [feels|feel] the slight
          bitterly.
      steward:
        wants: The spirit left in $plain for one more night, to command an end to the town's feuds.
        hides: >-
          The demon has given $steward.them an order for the Sabbath, and forbidden $steward.them to say what.
      sheriff:
        wants: >-
          $visitors to take $sheriff.their gun before dusk, in case the demon orders $sheriff.them to shoot.
        hides: The demon has already made $sheriff.them practise shooting at a coat like those that $visitors wear.
    bystanders:
      - To be locked in somewhere out of earshot before dusk.
      - The spirit left alone, because it ordered $self.them to stop gambling, and $self.they did.
    clues:
      - at: In the record kept by $band
        find: The spirit's first words were, "So this is the liar." Asked about $wonder, it laughed for four minutes.
      - at: From a deaf boy
        find: >-
          He is not affected. He reads lips, and says that while the spirit talks, $plain's mouth is saying
          "help me".
      - at: At $plain's bedside
        find: >-
          There is a gag, bitten nearly through. $plain puts it on before dusk, and then takes it off again
          $plain.themself.
    rumours:
      - true: It is safe to talk to the holy one until about supper time.
      - false: Saying your own name backward breaks the command.
      - false: It ordered a dead mule to get up, and the mule is working yet.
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
    cult: {name: the Uplifters, sorcerer: admirer, members: [seeker, plain]}
    gist: >-
      The believers came to think $plain too holy for earth. $admirer's choir, called $band, began singing
      $plain.their weight off on to the doubters, so that $plain.they could rise to heaven.
    text: >-
      $leaning. $admirer concluded that $plain could do still more for them from heaven, and put that in a hymn.
      When they sang it, $plain's heels left the floor. The singers named themselves $band, and $seeker joined on
      the promise of going up next. Each verse lifts an ounce from $plain and lays it, doubled, on one of $holdouts.
      They planned to finish outdoors, and let go.
    shows: >-
      $plain has dwindled to eleven pounds, and had $ballast sewn in every hem. $plain.they [has|have] been too fond
      of being adored to refuse. The load has fallen mostly on $saint and $kin, who began to walk as if wading.
    looming: >-
      Wanting $plain to plead for them in heaven, $admirer and $seeker form a cult. Its hymn makes $plain.them so
      light that $plain.they [begins|begin] to float, in terror. The lost pounds settle on $saint and $kin, who will
      not join.
    arrival: >-
      a $plain.person comes round a corner in long, slow bounds, clanking, and catches hold of a porch post to
      stop. A choir follows. Well behind, a $kin.person wades along the hard road, sinking to the ankle.
    leaves: [admirer piety-binds plain]
    ties: [sheriff pities kin]
    people:
      admirer:
        wants: $visitors to cut off the weights that hold $plain down, and send $plain.them up to heaven.
        hides: $admirer.they [means|mean] to seize $plain's ankle at the last moment, and go too.
      plain:
        wants: >-
          $plain.their ascent to heaven put off, without anyone being told that $plain.they [is|are] a fraud.
        hides: $plain.they [has|have] been as high as the steeple, and something up there was waiting.
      kin:
        wants: The singing stopped for good, before it carries $plain off.
        hides: $kin.they could shed the load by believing, and [looks|look] at the $prop daily so as not to.
      saint:
        wants: To be carried up the steps of $meetinghouse, to denounce $band.
        hides: $saint.they [has|have] tried singing the hymn alone, with $saint.their own name in it.
      seeker:
        wants: To be sung up to heaven next, after $plain.
        hides: $seeker.they [has|have] been snipping off $plain's weights, one a night, to hurry things.
      steward:
        wants: $band allowed to sing, but only under a roof.
        hides: $steward.they [is|are] forty pounds heavier, and [dreads|dread] being found out as a doubter.
      sheriff:
        wants: Leave to chain $plain to the floor of $lockup, for $plain.their own safety.
        hides: >-
          $sheriff.they found an anvil that the choir sent up for practice. It came down with tooth marks in
          it.
    bystanders:
      - The weight taken off $self.them, since $self.they doubted only once.
      - A message for a dead friend carried up to heaven by $plain.
    clues:
      - at: On the scale at $store
        find: >-
          The doubters' weights are chalked up weekly. $kin's rose first and has risen most, as if $kin.they
          knew for certain that $wonder was false.
      - at: Over $plain's bed
        find: The ceiling is padded with a quilt. $plain has clawed it to rags, trying to get back down in the night.
      - at: From any of the singers
        find: >-
          Before each verse $admirer names the doubter who is to take the weight. Once $admirer.they [was|were]
          hoarse and named nobody, and the hymn did nothing.
    rumours:
      - true: You can tell an unbeliever here by the state of their porch steps.
      - false: The whole town will be drawn up afterward, like a bucket on a rope.
      - false: It is done with a wire.
    letter:
      from: saint
      says: >-
        I apologise for the pen having gone through the paper. $plain.full is to be sent to heaven as soon as
        $plain.they [is|are] light enough, by people who have not the least authority. I would come to you, but no
        horse will have me.
    demons: want $plain delivered to them by friends, with singing. They want $visitors to join in the chorus.
    questions:
      - Should $kin believe a lie, to be able to stand up?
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
    cult: {name: the Gleaners, sorcerer: admirer, members: [seeker, plain]}
    gist: >-
      Having made $plain a saint, $admirer found that scraps of $plain.their living body work real miracles. The
      believers, called $band, used up the hair and nails, and began on the teeth.
    text: >-
      $leaning. Each wanted some of $plain.them to keep. $admirer prayed over a hair from $plain's collar and laid
      it on a lame horse, and the horse got up. The believers, now called $band, took to wearing such relics in
      $case, each good for one wish. When the hair and nail parings ran out, $seeker, still desperate for a sign,
      bought a pair of pliers.
    shows: >-
      $plain has given up all $plain.their hair and three teeth sooner than lose the believers' love. They have used
      relics to curse $holdouts. One withered $saint's left hand, and another has been flinging $kin back whenever
      $kin.they [tries|try] to touch $plain.
    looming: >-
      The followers all want keepsakes of $plain. $admirer prays over locks of $plain.their hair, and they begin to
      grant wishes. A cult forms, and curses $saint and $kin for objecting. When the hair runs out, $seeker starts
      on $plain's teeth.
    arrival: >-
      a bald $plain.person with a swollen jaw is being carried by in a kitchen chair, lifting one hand in
      blessing. Everyone in the crowd wears a little tin on a string. They are all looking at $plain.their fingers.
    leaves: [admirer piety-binds plain]
    ties: [steward beholden admirer]
    people:
      admirer:
        wants: A ruling that $plain's body belongs to the faithful, to be used for their good.
        hides: $admirer.they [has|have] drawn up a chart of what can be taken next, and wept over it.
      plain:
        wants: The believers forbidden to take $plain.their fingers, and never told who asked for the ban.
        hides: $plain.they [has|have] come to think of the pain as a penance for the lie.
      kin:
        wants: Every relic of $plain collected and buried, and no more taken.
        hides: $kin.they slipped some goat hair into the stock, and it worked just as well.
      saint:
        wants: $saint.their withered hand restored by $visitors, without the use of a relic.
        hides: $saint.they [has|have] bought one of $plain's eyelashes, and not yet opened the tin.
      seeker:
        wants: One of $plain's finger joints tonight, to wish for a sign from heaven with.
        hides: $seeker.they [has|have] already spent two of the teeth on that wish, and nothing came.
      steward:
        wants: The relics put in $steward.their charge, and more taken only to save a life.
        hides: $steward.they used one of $plain's teeth to save $steward.their barn.
      sheriff:
        wants: $seeker arrested for pulling $plain's teeth.
        hides: $sheriff.they held $plain's head for the first tooth, having been told that it was toothache.
    bystanders:
      - A dying friend saved with one more of $plain's teeth.
      - To be told whether it was a sin to be cured by a relic.
    clues:
      - at: In $chest
        find: >-
          A ledger lists each relic and its miracle. Nine were worked with hairs that are plainly a goat's.
          The power comes from $admirer, who seals every tin.
      - at: At $plain.home
        find: >-
          Two places are laid, at opposite ends of the room. Whenever $kin steps nearer to $plain, a relic
          over the door throws $kin.them back.
      - at: From the believers
        find: Each has a good reason for needing just one more, and most of the reasons really are good.
    rumours:
      - true: There has been more of that hair sold than ever grew on one head.
      - false: It all grows back by morning.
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
      - Is this a fit penance for $wonder, and who gets to say when it is done?

  - id: piety-shining
    rung: priesthood
    because: admirer piety-exalts plain
    details:
      band: the Bright Company
      shade: [a flour sack, a beekeeper's veil, a black shawl]
    cult: {name: the Bright Company, sorcerer: seeker, members: [admirer, plain]}
    gist: >-
      The teaching brought $seeker no sign, so $seeker.they stole one by sorcery. The believers, called $band, began
      to shine with light taken from the eyes and houses of the doubters.
    text: >-
      $leaning. $seeker was the most faithful, and still had no sign. One night $seeker.they stared in at the lamp
      of one of $holdouts, furious that such people should have light. It went out, and $seeker.their own face began
      to shine. $admirer hailed this as $plain's glory spreading, and named the believers $band. $seeker went on to
      light every member's face in the same way.
    shows: >-
      Believers have been glowing like lanterns, $plain so brightly that $plain.they took to wearing $shade. The
      houses that were robbed of light stay dark at noon. $saint and $kin refused to join, and so much has been
      taken from their eyes that their sight has grown dim.
    looming: >-
      Sick of waiting for a sign, $seeker steals the light from a doubter's lamp by sorcery, and $seeker.their own
      face begins to shine. $admirer's followers become a cult, and all shine with stolen light, which terrifies
      $plain. $saint and $kin refuse to join, so the cult begins stealing the light from their eyes.
    arrival: >-
      it is broad day, but every third house stands in its own patch of night. People feel their way out of
      these along ropes. Down the street comes a group too bright to look at, and moths are following them.
    leaves: [admirer piety-binds plain]
    ties: [sheriff watches seeker]
    people:
      admirer:
        wants: $visitors to have their own faces lit tonight, before the whole town.
        hides: >-
          $admirer.they [has|have] noticed that a house goes dark for each face lit, and [calls|call] it
          judgment.
      plain:
        wants: $kin's sight given back, without $plain.their own light being put out.
        hides: >-
          The light shines through $plain.their eyelids, and $plain.they [has|have] not slept in three weeks.
      kin:
        wants: $plain taken away from $band tonight.
        hides: $kin.they can still see one thing clearly, the $prop, wherever $kin.they [hides|hide] it.
      saint:
        wants: Every shining face put out by $visitors, and the light given back.
        hides: $saint.they [longs|long] to have $saint.their own face lit, and [is|are] too proud to ask.
      seeker:
        wants: $visitors to declare that $seeker.their shining face is a true sign from heaven.
        hides: >-
          The light feels like nothing at all, and $seeker.they [steals|steal] a little more each night in
          case that helps.
      steward:
        wants: $band asked to give up enough light for the children to see by.
        hides: $steward.they joined in secret, and [powders|powder] $steward.their face to hide the glow.
      sheriff:
        wants: $seeker blindfolded for one night, to see whether the houses stop going dark.
        hides: $sheriff.they can no longer see the sights of a gun.
    bystanders:
      - A light that will burn in $self.their house, where it has been night for a week.
      - Forgiveness for joining $band, which $self.they did only to keep $self.their sight.
    clues:
      - at: In the roll of $band
        find: >-
          $seeker has dated the lighting of each member's face. Beside each date is the name of a house that
          went dark that night.
      - at: In a believer's face, through smoked glass
        find: There is a small flame with a wick, and behind it a corner of somebody else's kitchen.
      - at: From people in the dark houses
        find: Each saw $seeker the evening before the light went, standing outside and staring in at the lamp.
    rumours:
      - true: The shining ones cannot get to sleep.
      - false: The dark houses all have some secret sin in them.
      - false: It is phosphorus, and their jaws will drop off.
    letter:
      from: saint
      says: >-
        I hope this is on the paper, for I can hardly see it. Half of this town shines and the other half is going
        blind. I used to say that we should know the holy by their faces, and I wish to withdraw that.
    demons: >-
      want goodness in $town to be something you can see. They want $visitors to trust the bright side of the
      street.
    questions:
      - What did $seeker deserve, after so much honest waiting?
      - Should people who joined only to keep their sight be punished?
