beats:
  - id: piety-lodger
    rung: priesthood
    because: admirer piety-exalts plain
    details:
      band: the Hearers
      power: the calling-down
      scent: [lilies, hot sealing wax, burnt sugar]
    cult: {name: the Hearers, sorcerer: admirer, members: [seeker], possessed: [plain]}
    gist: $admirer called on heaven to fill $plain, and something came. Whatever it commands, people do.
    text: >-
      $plain had nothing to add to $wonder, and believers were drifting off. So $admirer, $seeker and the rest of
      $band locked the doors after $rite, and called for nine hours on whatever had chosen $plain to come again.
      Nothing had chosen $plain, so the place was vacant. Something took it. It comes each dusk with a smell of
      $scent, says that $creed, and gives orders.
    shows: >-
      Nobody can disobey it. It told $saint to be humble, and $saint crawls until sunrise each night. It told $kin
      to smile, and $kin's lips have split. By day $plain remembers, and is ashamed of enjoying it.
    looming: >-
      Led by $admirer, $band call on heaven to fill $plain, and a demon answers. It speaks each dusk and must be
      obeyed. It sets $saint crawling and $kin smiling.
    arrival: >-
      the light is going, and people are hurrying indoors with wax in their ears. Somebody in good Sabbath black
      crosses the street on all fours. On a porch a $kin.person grins at the riders, with tears running into the
      grin.
    leaves: [admirer piety-binds plain]
    ties: [steward fears admirer]
    people:
      admirer:
        wants: $visitors present at dusk, with their ears unstopped.
        hides: It called $admirer.them a fool once, tenderly, and $admirer.they [has|have] not repeated that.
      plain:
        wants: To be gagged before sundown, but not exorcised in front of people.
        hides: It has given no order that $plain had not at some time wished.
      kin:
        wants: The thing cast out tonight, whatever it says on the way.
        hides: It thanked $kin.them for hiding $prop.
      saint:
        wants: To be tied to a chair until morning.
        hides: >-
          It is the first thing from beyond that ever spoke to $saint.them, and $saint.they [looks|look] forward
          to it.
      seeker:
        wants: To be given to it next, when $plain wears out.
        hides: $seeker.they [is|are] the only one it has never bothered to command.
      steward:
        wants: $plain told what to make it say, since it could end every feud in town.
        hides: It has given $steward.them an order for the Sabbath, and another not to say what.
      sheriff:
        wants: $visitors to take charge of $sheriff.their gun before dusk.
        hides: It has had $sheriff.them load it and practise on a coat like theirs.
    clues:
      - at: In the record kept by $band
        find: >-
          Its first words were, "So this is the one who has been using our name." Asked about $wonder, it laughed
          for four minutes.
      - at: From the children
        find: A deaf boy is not affected. He says that when it talks, $plain's mouth is making different words.
      - at: On $plain's bedpost
        find: A strap hangs there, bitten through. It has been unbuckled each time by the wearer.
    rumours:
      - true: It is safe to talk to the holy one until about supper time.
      - false: Saying your own name backward breaks the command.
      - false: It ordered a dead mule to get up, and the mule is working yet.
    letter:
      from: kin
      says: >-
        There is somebody in my house in the evenings that I did not invite. You will see me smiling when you
        come. Please pay no attention to that.
    demons: want $plain to think of it as being listened to at last. They want $visitors within earshot at dusk.
    questions:
      - Does $plain answer for orders that $plain.they only wished?
      - Has $saint now suffered enough?

  - id: piety-going-up
    rung: priesthood
    because: admirer piety-exalts plain
    details:
      band: the Uplifters
      power: the lifting hymn
      ballast: [flat irons, horseshoes, sash weights]
    cult: {name: the Uplifters, sorcerer: admirer, members: [seeker, plain]}
    gist: >-
      $admirer's choir is singing the weight off $plain and on to the doubters, and means to send $plain up to
      heaven.
    text: >-
      $admirer felt that anyone granted $wonder was too good for the ground, and made a hymn of it, with a chorus
      declaring that $creed. When $seeker and the others sang it at $rite, $plain's heels left the floor. $band
      have sung it nightly since. Each verse lifts an ounce and lays it on some doubter. They mean to finish
      outdoors, and let go.
    shows: >-
      $plain weighs eleven pounds, and walks with $ballast sewn in every hem. $saint and $kin carry most of the
      difference and much more besides. They break chairs, and leave footprints in baked clay.
    looming: >-
      $admirer makes a hymn that takes the weight off $plain and lays it on doubters. $saint and $kin can hardly
      stand, and $band set a date for letting $plain go up.
    arrival: >-
      a $plain.person comes round a corner in long, slow bounds, clanking, and catches hold of a porch post to
      stop. A choir follows. Well behind, a $kin.person wades along the hard road, sinking to the ankle.
    leaves: [admirer piety-binds plain]
    ties: [sheriff pities kin]
    people:
      admirer:
        wants: $visitors to cut off the weights with their own hands, on the day.
        hides: $admirer.they [means|mean] to take hold of an ankle at the last moment.
      plain:
        wants: The day put off, without anyone being told that $plain.they [is|are] unworthy.
        hides: $plain.they [has|have] been as high as the steeple, and something up there was waiting.
      kin:
        wants: The singing stopped tonight.
        hides: $kin.they could be rid of the load by believing, and [looks|look] at $prop daily so as not to.
      saint:
        wants: Help in getting up the steps of $meetinghouse, to denounce them.
        hides: $saint.they [has|have] tried singing the hymn alone, with $saint.their own name in it.
      seeker:
        wants: To be sung up next.
        hides: $seeker.they [has|have] been snipping off the weights, one a night, to hurry things.
      steward:
        wants: The ascent held indoors.
        hides: $steward.they [has|have] put on forty pounds that do not show, and so been found out as a doubter.
      sheriff:
        wants: Leave to chain $plain to the floor of $lockup.
        hides: The choir practised on an anvil. $sheriff.they found it where it came down, with tooth marks in it.
    clues:
      - at: On the scale at $store
        find: >-
          The storekeeper has chalked up the weights by week. $kin's began to rise first and has risen most,
          though $kin has never said a word against $wonder.
      - at: Over $plain's bed
        find: The ceiling is padded with a quilt, and scored with fingernails.
      - at: From anyone with good eyes
        find: >-
          A speck hangs over the town at noon, very high. It does not circle like a buzzard, and it is lower than
          last week.
    rumours:
      - true: You can tell an unbeliever here by the state of their porch steps.
      - false: The whole town will be drawn up afterward, like a bucket on a rope.
      - false: It is done with a wire.
    letter:
      from: saint
      says: >-
        I apologise for the pen having gone through the paper. A neighbour of mine is to be sent to heaven on the
        last of the month, by people who have not the least authority. I would come to you, but no horse will have
        me.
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
      power: the working of the relics
      case: [snuff tins, watch cases, baking powder cans]
    cult: {name: the Gleaners, sorcerer: admirer, members: [seeker, plain]}
    gist: $admirer has made scraps of $plain work real miracles, and the Gleaners have run out of hair and nails.
    text: >-
      $admirer kept a hair from $plain's collar, prayed over it at $rite, and laid it on a lame horse. The horse
      got up. It was taken as proof that $creed. $band now wear bits of $plain in $case, and get whatever they ask
      of them, but each works only once. The hair and nail parings are used up. $seeker has bought a pair of
      pliers.
    shows: >-
      $plain is bald and short of three teeth, and has never been so loved. Relics also curse. One withered
      $saint's right hand for pointing, and another has kept $kin from getting within arm's reach of $plain.
    looming: >-
      $admirer finds that scraps of $plain work miracles and curses. $band wither $saint's hand, drive off $kin,
      and go on from hair to teeth.
    arrival: >-
      a bald $plain.person with a swollen jaw is being carried by in a kitchen chair, waving a bandaged hand.
      Everyone in the crowd wears a little tin on a string. They look at the hand the way people look at a pie.
    leaves: [admirer piety-binds plain]
    ties: [steward beholden admirer]
    people:
      admirer:
        wants: A ruling on how much of a saint belongs to the faithful.
        hides: $admirer.they [has|have] drawn up a chart, with dotted lines, and wept over it.
      plain:
        wants: To be told that $plain.they may keep $plain.their fingers, by someone who will take the blame.
        hides: $plain.they offered the first tooth, feeling that something was owed.
      kin:
        wants: Every tin collected and buried.
        hides: $kin.they slipped some goat hair into the stock, and it worked just as well.
      saint:
        wants: The hand restored by $visitors, without the use of a relic.
        hides: $saint.they [has|have] bought an eyelash, and not yet opened the tin.
      seeker:
        wants: One finger joint, tonight, to ask for a sign with.
        hides: $seeker.they [has|have] had two of the teeth, and both times could not think how to put it.
      steward:
        wants: The relics put under the branch, and kept for emergencies.
        hides: One of the teeth went to save $steward.their barn.
      sheriff:
        wants: The pliers confiscated and $seeker locked up.
        hides: A showman has offered $sheriff.them five hundred dollars for an ear.
    clues:
      - at: In $chest
        find: >-
          A ledger lists each relic and its miracle. Nine were worked with hairs that are plainly a goat's. The
          one thing common to all is that $admirer sealed the tin.
      - at: At $plain.home
        find: Two places are laid, at opposite ends of the room. $kin pushes the soup across with a broom.
      - at: From the believers
        find: Each has a good reason for needing just one more, and most of the reasons really are good.
    rumours:
      - true: There has been more of that hair sold than ever grew on one head.
      - false: It all grows back by morning.
      - false: A whole hand would raise the dead.
    letter:
      from: sheriff
      says: >-
        Your people here have a saint and are using it up. The party consents, or nods, anyhow. They have got
        through everything that grows back, and I would like a ruling before Saturday.
    demons: want $plain loved to pieces. They want $visitors to think of one thing worth a finger.
    questions:
      - If a tooth will save a life, may $plain keep it?
      - Is this a fit penance for $wonder, and who gets to say when it is done?

  - id: piety-shining
    rung: priesthood
    because: admirer piety-exalts plain
    details:
      band: the Bright Company
      power: the kindling of faces
      shade: [a flour sack, a beekeeper's veil, a lampshade]
    cult: {name: the Bright Company, sorcerer: seeker, members: [admirer, plain]}
    gist: >-
      Desperate for a sign, $seeker has made the believers' faces shine, with light taken from the eyes and houses
      of everyone else.
    text: >-
      $seeker had believed that $creed, and kept $rite, and still had nothing like $wonder. One night $seeker.they
      stared at a neighbour's lamp and wanted it so hard that it went out, and $seeker.their own face lit.
      $admirer hailed this as $plain's glory spreading, and founded $band. $seeker kindles each new member. The
      light always comes from somebody who has not joined.
    shows: >-
      Believers glow like lanterns, and $plain has to wear $shade. Unbelievers' houses are dark at noon, and their
      candles give nothing. $saint goes with a stick now, and $kin can make out little except $plain.
    looming: >-
      $seeker learns to steal light and put it in believers' faces. Under $admirer, $band shine, $plain brightest
      of all, while $saint and $kin are left groping in dark houses.
    arrival: >-
      it is broad day, but every third house stands in its own patch of night. People feel their way out of these
      along ropes. Down the street comes a group too bright to look at, and moths are following them.
    leaves: [admirer piety-binds plain]
    ties: [sheriff watches seeker]
    people:
      admirer:
        wants: $visitors kindled tonight, before the whole town.
        hides: >-
          $admirer.they [has|have] noticed which windows go dark at each kindling, and [calls|call] it judgment.
      plain:
        wants: $kin's sight given back, without $plain.their own light being put out.
        hides: It shines through the eyelids, and $plain.they [has|have] not slept in three weeks.
      kin:
        wants: To be led up to $plain and allowed to feel whether it is the same face.
        hides: The only other thing $kin.they can see clearly is $prop.
      saint:
        wants: Every shining face put out by $visitors.
        hides: $saint.they begged to be kindled, and [was|were] told that there was nothing to light.
      seeker:
        wants: To be assured that this counts as a sign.
        hides: >-
          It feels like nothing at all, and $seeker.they [takes|take] a little more each night in case that helps.
      steward:
        wants: The school moved to a believer's barn, so that the children can see.
        hides: $steward.they [powders|powder] $steward.their face with flour, to hide a faint glow.
      sheriff:
        wants: $seeker blindfolded for one night, to see what happens.
        hides: $sheriff.they can no longer see the sights of a gun.
    clues:
      - at: In the roll of $band
        find: >-
          Each kindling is dated. On each date, the storekeeper's book shows another household returning its lamp
          oil as faulty.
      - at: In a believer's face, through smoked glass
        find: There is a small flame with a wick, and behind it a corner of somebody else's kitchen.
      - at: From the dark houses
        find: $seeker stood outside each one the evening before, looking in at the window.
    rumours:
      - true: The shining ones cannot get to sleep.
      - false: The dark houses all have some secret sin in them.
      - false: It is phosphorus, and their jaws will drop off.
    letter:
      from: saint
      says: >-
        I hope this is on the paper. Half of this town has been glorified and the other half cannot find its
        boots. I used to say that we should know the holy by their faces, and I wish to withdraw that.
    demons: >-
      want goodness in $town to be something you can see. They want $visitors to trust the bright side of the
      street.
    questions:
      - What did $seeker deserve, after so much honest waiting?
      - Should people who joined only to keep their sight be punished?
