beats:
  - id: levy-deaths-count
    rung: doctrine
    topics: [illness, suicide]
    because: spared levy-bereaves stray
    cast:
      zealot: {age: [34, 56], status: single, alone: true, unlike: stray, trade: [cooper, carter]}
    details:
      creed: any misfortune can be passed to a substitute
      coin: [a penny, an egg, a candle]
      rite: the knotting of strings
      spur: unable to bear the whole village's dread alone
      snag: $stray unable to stand in for all five
      need: the queue for $stray growing too long
    gist: >-
      With the village afraid of going the way of $hamlet, $patron began to teach that any misfortune can be passed to
      a substitute. The believers pay $stray to take theirs, and $zealot keeps the tally.
    text: >-
      With $hamlet gone and $omen, people feared that their turn was next. $patron knew nothing of $spared's part, but
      remembered how sending $soldier had kept the war from $patron.their own door. $patron.they began to teach that
      $god deals out so many griefs a year and does not care who bears them, so that $creed. $stray, who no longer
      wished to live, agreed to stand in for everyone.
    shows: >-
      In place of evening prayer, believers pay $stray $coin and name what they dread. $stray.they [knots|knot] a
      string for each, saying, "I will go for you." The $zealot.trade, $zealot.full, keeps the queue and the tally,
      and drove $soldier off for protesting. The believers feel so safe that they have stopped keeping watch.
    looming: >-
      With $hamlet gone and $omen, people fear that their turn is next. $patron, who once sent $soldier in $spared's
      place, teaches that any misfortune can be passed to a substitute. Believers pay $stray, who no longer wishes to
      live, to take theirs.
    arrival: >-
      a queue winds across the green to a $stray.person on a stool, who is hung all over with knotted strings. Each
      comer names a fear, hands over $coin, and walks off lighter.
    aftermath: >-
      When a fever comes regardless, the believers decide that their substitute has been shirking. $patron locks
      $stray in with the sick, to catch it properly. People are still pushing payments under the door a week after
      $stray has died.
    leaves: [patron levy-enlists stray]
    ties: [zealot follows patron, soldier quarrels zealot]
    people:
      patron:
        wants: $stray given a seat of honour in $meetinghouse, as the village's substitute.
        hides: $patron.they hoped that the teaching would make it easier to look $soldier in the face. It has not.
      spared:
        wants: $stray forbidden to take on any more of the neighbours' dreads.
        hides: $spared.they $deed, and now must watch $stray be grateful for a stool.
      soldier:
        wants: The payments to $stray stopped, and $patron made to $redress.
        hides: Nobody ever thanked $soldier.them for going to war, and $soldier.they [is|are] jealous of $stray.
      stray:
        wants: To be left on the stool, where $stray.they [is|are] of some use.
        hides: $stray.they [hopes|hope] that the teaching is true, and that one of the dreads is fatal.
      zealot:
        wants: $stray kept from ever leaving $town, since $stray.they [carries|carry] all their bad luck.
        hides: $zealot.they [has|have] found a lump, and [is|are] counting on $stray to die of it.
      priest:
        wants: The believers told that nobody can suffer in another's place.
        hides: $scripture has a verse that seems to be on $patron's side, and $priest.they [has|have] pasted it down.
      reeve:
        wants: The believers made to keep watch again, substitute or no.
        hides: $reeve.they [pays|pay] $stray too, after dark, for fear of the next raid.
    bystanders:
      - $self.their turn with $stray tonight, before $visitors put a stop to it.
      - $self.their payment back, since the thing $self.they dreaded happened anyway.
    clues:
      - at: In $zealot's tally of payments
        find: >-
          Each dread is written beside the payer's name. The entry for $spared reads, "Said '$hamlet', wept, and ran
          off."
      - at: In the priest's register
        find: Believers have been falling sick just as often as anybody else.
      - at: From $soldier
        find: >-
          "It was not $god who let the raiders into $hamlet," $soldier.they [says|say], and then will not go on.
    rumours:
      - true: One person paid the substitute and ran off in tears.
      - false: No believer has had so much as a cold.
      - false: The survivor cannot be killed.
    letter:
      from: soldier
      says: >-
        They have found somebody to go in their place for everything now, down to the toothache. It is $stray, who has
        lost everyone and would agree to anything. I know that trade, and I want it stopped.
    demons: want one person to be where all the harm goes. They want $visitors to hand over a fear of their own.
    questions:
      - May people accept a sacrifice from someone who wants to die?
      - If the rite does nothing, whom does it hurt?

  - id: levy-shields-and-seed
    rung: doctrine
    because: spared levy-bereaves stray
    cast:
      zealot: {age: [36, 58], status: widowed, alone: true, unlike: stray, trade: weaver}
    places:
      scales: {name: the sorting barn, kind: barn}
    details:
      creed: some people are born to suffer in place of others
      sign: [the lines of the palm, the whorl of the hair, the shape of the ear]
      rite: the wearing of cords
      spur: believing that this is what husk is for
      snag: even the brown cords refusing to go
      need: the brown cords wanting somebody to suffer for them in turn
    gist: >-
      To explain why $hamlet died and the village did not, $patron began to teach that some people are born to suffer
      in place of others. A weaver, $zealot, sorted the neighbours, with white cords for precious "seed" and brown for
      mere "husk".
    text: >-
      With $hamlet gone and $omen, frightened people were asking why some are taken and some left. $patron knew
      nothing of $spared's part, but had long thought it right that $soldier went to war instead. $patron.they taught
      that $god makes two kinds of people, seed to be kept and husk to shelter it. $soldier was husk, and so was owed
      nothing. The dead of $hamlet were husk too. $stray accepted this, since it meant that they had died for
      something.
    shows: >-
      In $scales the weaver, $zealot.full, judges each villager by $sign, and gives out white cords for seed and brown
      for husk. Every night $stray leads the brown cords in thanking the white for the honour of sheltering them.
      $soldier refuses to wear a cord.
    looming: >-
      With $hamlet gone and $omen, people ask who will be next. $patron teaches that some, like $soldier, are born to
      suffer in place of others, and must wear a brown cord. $stray puts one on, comforted to think that $hamlet died
      for something.
    arrival: >-
      nearly everyone wears a cord round the neck, white or brown. When a horse shies, the brown cords step in front
      of the white ones without being asked, and without looking up.
    aftermath: >-
      $spared cannot bear to hear $stray give thanks for the massacre, and confesses that $spared.they $deed. $stray
      takes off the cord, and strangles $spared with it.
    leaves: [patron levy-enlists stray]
    ties: [zealot follows patron, soldier quarrels zealot]
    people:
      patron:
        wants: The next levy drawn from the brown cords only.
        hides: $zealot first called $spared husk, and $patron paid to have it changed.
      spared:
        wants: The brown cords stopped from thanking the white, for $spared.they cannot bear to hear $stray do it.
        hides: $hamlet died because $spared.they $deed, and every night $spared.they [is|are] thanked for being seed.
      soldier:
        wants: $patron made to $redress, husk or no husk.
        hides: On bad nights $soldier.they [believes|believe] that $soldier.they [was|were] born to be spent.
      stray:
        wants: $visitors to confirm that $hamlet died so that $town could live.
        hides: Without the teaching, $stray.they would have to find whoever was to blame for $hamlet, and kill them.
      zealot:
        wants: $visitors to be sorted like everyone else.
        hides: >-
          $zealot.they can see no difference between seed and husk, and [goes|go] by who has been kind to
          $zealot.them.
      priest:
        wants: Every cord in the village cut off tonight.
        hides: $priest.they [was|were] found to be seed, and felt pleased.
      reeve:
        wants: The white cords made to take their turn at the night watch again.
        hides: $reeve.they [finds|find] people much easier to order about in a brown cord.
    bystanders:
      - To be sorted again, for $self.they [is|are] sure that $self.their brown cord is a mistake.
      - A friend with a brown cord allowed to eat at $self.their table.
    clues:
      - at: In $zealot's sorting list
        find: $spared's entry has been changed from husk to seed. A note beside it says, "Paid by $patron."
      - at: From any two villagers
        find: Seed and husk cannot really be told apart by $sign, or by anything else.
      - at: At the nightly thanking
        find: >-
          When $stray says that $hamlet was meant to fall, $spared mouths "No", and $soldier shakes $soldier.their
          head in warning.
    rumours:
      - true: One white cord was bought.
      - false: Brown cords feel less pain.
      - false: The Crown sorts people the same way, in secret.
    letter:
      from: priest
      says: >-
        My people have divided themselves into those who matter and those who are to stand in front. What frightens me
        is how meekly the second sort have taken it. Come before the next levy.
    demons: want the poor to be proud of being spent. They want $visitors to be flattered by white cords.
    questions:
      - Is a meaning for a loss worth having if it is false?
      - Is the teaching worse than what had already been done to $soldier?

  - id: levy-understudies
    rung: doctrine
    because: spared levy-bereaves stray
    cast:
      zealot: {age: [28, 48], status: single, alone: true, unlike: stray, trade: tailor}
    details:
      creed: any person can take the place of any other
      sign: [a wooden tag, a stitched collar, a borrowed cap]
      rite: playing the dead
      spur: no longer comforted by actors
      snag: none of the actors willing to play a soldier
      need: the believers too busy playing the dead to do their own work
    gist: >-
      Hoping to undo the loss of $hamlet, $patron began to teach that any person can take the place of any other, as
      $soldier once took $spared's. The believers act the parts of the hamlet's dead, and the keenest is the tailor,
      $zealot.
    text: >-
      With $omen ever since the raid, $patron decided that heaven was angry at losing the people of $hamlet, and would
      not relent until they were replaced. It might comfort $stray, too. $soldier had stood in for $spared through a
      war, so why should the neighbours not stand in for a hamlet? $patron began to teach that $god only counts heads,
      and that $creed. Each believer took the name of one of the dead.
    shows: >-
      Every afternoon each believer puts on $sign and lives as one of the dead, coached by $stray, while the work
      waits. The tailor, $zealot.full, is the keenest, and keeps it up all day. $spared does not believe, but has been
      cast as $stray's dearest friend. $soldier refuses to stand in for anybody again.
    looming: >-
      With $omen ever since the raid, $patron decides that heaven is angry at losing the people of $hamlet, and wants
      them replaced. $patron.they [teaches|teach] that anybody can stand in for anybody. The neighbours act out the
      dead people's lives, with $spared cast as $stray's dearest friend.
    arrival: >-
      a villager bids them welcome to $hamlet, which is not the name of this place. "Old Wat stooped more than that,"
      says a $stray.person at his elbow. The villager stoops, and welcomes them again.
    aftermath: >-
      One evening $stray asks this dear friend whose fault the raid was, and $spared answers truthfully. $stray
      snatches up the poker and kills $spared. By morning somebody else has been given the part.
    leaves: [patron levy-enlists stray]
    ties: [zealot follows patron, soldier quarrels zealot]
    people:
      patron:
        wants: $visitors to take the last unfilled parts from $hamlet, for one evening.
        hides: $patron.they [is|are] happier playing a dead neighbour, who owes $soldier nothing.
      spared:
        wants: To be let off playing $stray's dearest friend.
        hides: $spared.they $deed, and $stray says every night how good it is to have someone to trust.
      soldier:
        wants: $patron made to stop playing long enough to $redress.
        hides: $soldier.they nearly took a part, for it was $soldier.their first invitation to anything since the war.
      stray:
        wants: The pretence left alone for one more month.
        hides: $stray.they can no longer remember the real faces.
      zealot:
        wants: To be entered in the church register under the name that $zealot.they [has|have] taken from $hamlet.
        hides: It hurts $zealot.them that nobody misses the person $zealot.they used to be.
      priest:
        wants: The pretence ended tonight with a funeral for the dead of $hamlet.
        hides: $priest.they [has|have] joined two believers in marriage, because the people they play were married.
      reeve:
        wants: A ruling that believers must pay their own debts, whatever they call themselves.
        hides: $reeve.they [has|have] been offered the part of somebody much better liked, and [is|are] tempted.
    bystanders:
      - $self.their oldest friend made to answer to the right name again.
      - A part to play, since everyone $self.they [knows|know] has one.
    clues:
      - at: On the believers' list of parts
        find: >-
          $spared is down to play $stray's dearest friend, and has written beside it, "Anyone but me. I have no
          right."
      - at: At $zealot.home
        find: The tailor's own clothes are folded in a box, with a sprig of rosemary, as for a burial.
      - at: From a neighbour
        find: $soldier once told $spared, in the street, "You of all people cannot play one of them."
    rumours:
      - true: One of the actors is sick behind the church after every performance.
      - false: The dead really do speak through them.
      - false: There never was any raid.
    letter:
      from: reeve
      says: >-
        Half my village says that it is another village, which was wiped out. It began as a kindness. I cannot get a
        day's work or a straight name out of anyone.
    demons: want nobody to be irreplaceable. They want $visitors to take a part.
    questions:
      - Is a comfort wrong if everybody knows that it is pretence?
      - Which does $stray need more from $spared, the friendship or the truth?

  - id: levy-feed-the-war
    rung: doctrine
    because: spared levy-bereaves stray
    cast:
      zealot: {age: [30, 54], status: single, alone: true, unlike: stray, trade: butcher}
    places:
      altar: {name: the war's table, kind: stones}
    details:
      creed: harm will pass by anyone who offers it a substitute
      stuffing: [straw, bran, wool]
      rite: the killing of dummies
      spur: no longer trusting dummies to keep raiders off
      snag: the sergeant refusing to take dummies
      need: each believer wanting a lifelike decoy for the war to take
    gist: >-
      Sending $soldier had kept the war from $patron's door. Now the war had taken $hamlet instead of $town. So
      $patron began to teach that the war is a hungry god, and will accept substitutes. The butcher, $zealot,
      sacrifices dummies to it.
    text: >-
      The war had once been content with $soldier's service instead of $spared's. Then it had taken $hamlet, and left
      the village standing. Now, with $omen, people felt marked for its next meal. $patron, who knew nothing of
      $spared's part, began to teach that the war is a living god, and that $creed. $stray, who had seen it feed, was
      honoured as its prophet.
    shows: >-
      The believers have built an altar, $altar. There the butcher, $zealot.full, cuts the throats of dummies stuffed
      with $stuffing, while $stray calls out the name of some other village for the war to take. $soldier has tried to
      shout them down.
    looming: >-
      The war once accepted $soldier as a recruit instead of $spared, and now it has taken $hamlet instead of $town.
      With $omen, people fear that they are next. So $patron teaches that the war is a hungry god, and will accept
      substitutes. Believers cut the throats of dummies for it.
    arrival: >-
      a row of stuffed figures sits along the border side of the road, each with a slit throat and the name of a
      village on its chest. A signpost has been turned to point away from here.
    aftermath: >-
      Raiders are sighted again, and the dummies seem too little. $patron recalls that the war liked $soldier well
      enough the first time, and cuts $soldier.their throat. The body is propped by the road with the other offerings.
    leaves: [patron levy-enlists stray]
    ties: [zealot follows patron, soldier quarrels zealot]
    people:
      patron:
        wants: $visitors to tell any raiders they meet that other villages are richer.
        hides: $patron.they [has|have] made a dummy of $soldier, in case villages are not enough.
      spared:
        wants: The neighbouring villages warned that they are being offered to the war.
        hides: $spared.they $deed, and [knows|know] very well what it is to send the war next door.
      soldier:
        wants: $patron made to $redress, instead of calling $soldier.them an offering.
        hides: $soldier.they [has|have] seen the war close to, and half [believes|believe] that it is alive.
      stray:
        wants: To go on choosing which villages the war is sent to.
        hides: $stray.they [picks|pick] the places that would not take $stray.them in after the raid.
      zealot:
        wants: Leave to offer something living, since dummies will not satisfy for long.
        hides: $zealot.they [has|have] been sick with fear since $hamlet fell, and [feels|feel] brave only at the altar.
      priest:
        wants: The war's altar thrown down, and prayers said for the neighbours.
        hides: One of the named villages has been raided since, and $priest.they felt relief.
      reeve:
        wants: The rite kept indoors, before the next village hears of it.
        hides: $reeve.they turned the signpost, just in case.
    bystanders:
      - The village where $self.their cousin lives left out of the prayers.
      - The rite allowed to go on, for no raider has come near $town since it began.
    clues:
      - at: At $altar
        find: >-
          One old dummy is labelled $hamlet, to remind the war of what it has had already. Its throat has been
          stitched up again, and wrapped in a scarf of $spared's.
      - at: From a neighbour who rises early
        find: $spared kneels at dawn by the dummy marked $hamlet and begs its pardon, while $soldier keeps watch.
      - at: From any carter
        find: Every village that $stray names is one that shut its gate on $stray.them after the raid.
    rumours:
      - true: Somebody has been mending one of the dummies.
      - false: Every village that is named falls within the month.
      - false: The dummies bleed.
    letter:
      from: spared
      says: >-
        My neighbours pray every night for the war to go to somebody else, and they give it directions. My own
        $patron.parent leads them. Please come before it listens.
    demons: want every village on the border praying against the rest. They want $visitors to suggest a name.
    questions:
      - Is praying for harm to go elsewhere different from praying to be spared?
      - Has $stray a right to curse the villages that turned $stray.them away?
