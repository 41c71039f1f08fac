beats:
  - id: piety-every-word
    rung: doctrine
    because: plain piety-dazzles admirer
    cast:
      seeker: {age: [20, 30], status: single, trade: copy clerk, unlike: admirer}
    details:
      leaning: Living by $plain's every word, the believers had forgotten how to decide anything for themselves
      holdouts: those who would not live by the sayings
      saying: [It wants a new hinge, That will not keep, Somebody has left the gate open]
      remedy: living by $plain's sayings
      service: filled five volumes with $plain's remarks
    gist: >-
      Needing the miracle to be true, $admirer began to teach that every word $plain says is scripture. $seeker, a
      clerk who longed for a word from heaven, began writing it all down.
    text: >-
      $saint pointed to $omen, and said that no true miracle would bring such a thing. But if the miracle was false,
      then $forfeit. Unable to face that, $admirer.they decided that heaven was merely angry because nobody was
      listening to its chosen one. $plain said uneasily, "You should not go by me," and $admirer thought it the
      humblest thing $admirer.they had ever heard. $admirer.they began to teach that $plain's lightest remark
      outranks $scripture.
    shows: >-
      Believers chant $plain's remarks and act on them. "$saying" has ended a marriage. A clerk, $seeker.full, who
      had always longed for a word from heaven, follows $plain about with a pencil, and has filled five volumes.
    looming: >-
      Needing $wonder to be real, $admirer blames $omen on people not listening to $plain, and teaches that every
      word $plain.they [says|say] is scripture. Followers write down $plain.their small talk, and act on it.
    arrival: >-
      a tight-lipped $plain.person, followed by a dozen silent people, stubs a toe and lets slip one word. It is
      passed back along the line, and somebody at the end bursts into tears.
    aftermath: >-
      $plain hardly dares speak, until one morning $plain.they [snaps|snap] at $kin, "I wish you were out of the
      way." $admirer hears it through the window, takes it as a commandment, and that night kills $kin with a spade.
      The remark is entered as number 940.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: The five volumes of $plain's sayings carried to the elders as new scripture.
        hides: >-
          $admirer.they [has|have] begun striking out sayings that sound like confessions, without asking
          $admirer.themself why.
      plain:
        wants: To be declared an ordinary person, and given back $post.
        hides: $plain.they lied about $wonder, and [has|have] not the courage to say so outright.
      kin:
        wants: $seeker and the other listeners put out of the house, so that $plain can speak freely.
        hides: >-
          $kin.they [misses|miss] talking with $plain, and [thinks|think] of exposing the fraud to put an end to it
          all.
      saint:
        wants: The volumes of $plain's sayings burned tonight.
        hides: $saint.they [has|have] read all five volumes, and found one line that helped.
      seeker:
        wants: $plain asked to say one thing about $seeker.them, to live by.
        hides: $seeker.they [was|were] once told by $plain to go home, and did not write it down.
        excuse: $seeker.they had prayed all $seeker.their life for one word from heaven, and never had it.
      steward:
        wants: $scripture put back on the lectern, in place of $plain's sayings.
        hides: $steward.they got the congregation's roof paid for by leading $plain to remark on the leak.
      sheriff:
        wants: A ruling that nobody may break a bargain on the strength of $plain's remarks.
        hides: $sheriff.they once arrested a man because $plain had called him a rascal.
    bystanders:
      - To be told whether $self.they must sell $self.their cow, because $plain called it thin.
      - One word from $plain, to take home as a blessing.
    clues:
      - at: In the first volume of $plain's sayings
        find: >-
          Number 212, spoken to $kin, is "What have you done with the $prop?" Number 213 is "If they find it, I am
          finished." Six pages of commentary follow.
      - at: From $plain's neighbours
        find: The household now talks by pointing. $kin has been heard at the woodpile, shouting, "Just tell them!"
      - at: From $seeker
        find: >-
          $plain talks in $plain.their sleep, mostly begging $admirer's pardon. $admirer has ruled that this is a
          lesson in humility.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: $plain has twice started to confess to something, and it was taken for a parable.
      - false: Whatever $plain says about the weather comes true.
      - false: There is a sixth volume, with everybody's death in it.
    letter:
      from: kin
      says: >-
        $plain said at breakfast that the bacon was off, and by noon a man had sold all his pigs. We used to talk a
        good deal, and now we dare not. Please come.
    demons: want $plain unable to say anything true. They want $visitors to treat the sayings with respect.
    questions:
      - Has $plain confessed, if nobody would hear it?
      - Who answers for a word, the speaker or the one who acts on it?

  - id: piety-twice-born
    rung: doctrine
    topics: [captivity]
    because: plain piety-dazzles admirer
    cast:
      seeker: {age: [38, 60], status: single, trade: sexton, unlike: admirer}
    places:
      pen: {name: the waiting pen, kind: yard}
    details:
      leaning: >-
        Since no vision counted until $plain approved it, the believers had come to look to $plain.them for
        salvation
      holdouts: those who scoffed at the nightly visions
      badge: [a grey thread, a blank card, a wooden clothes peg]
      remedy: the nightly telling of visions
      service: stood night after night in the pen
    gist: >-
      Trusting $plain's false miracle, $admirer began to teach that nobody is saved without a sign from heaven.
      People invented visions, and those who would not were made to stand in a pen, among them the sexton, $seeker.
    text: >-
      If someone as despised as $plain could be $favour, $admirer reasoned, then anyone could have a sign. Unwilling
      to blame $plain for $omen, $admirer.they blamed those who lacked one, and began to teach that nobody is saved
      without a vision, approved by $plain. $admirer soon had one in a dream. Dozens of others invented theirs, and
      $plain has not dared to call anyone else a liar.
    shows: >-
      Believers tell their marvels nightly, while those with none are shut in a cattle pen, wearing $badge. The
      sexton, $seeker.full, who believes utterly and will not lie, has stood there longest. $saint and $kin stay away.
    looming: >-
      If despised $plain can have a sign from heaven, $admirer reasons, so can anyone. $admirer.they [teaches|teach]
      that nobody is saved without one, and [blames|blame] $omen on the unsaved. People invent visions, and shut
      whoever has none in a cattle pen.
    arrival: >-
      a man on a crate is describing a fiery wheel that he met behind the livery stable. The crowd looks bored. Five
      people listen humbly from inside a cattle pen, each wearing $badge.
    aftermath: >-
      Soon the whole town has a lie to guard. $saint stands up in meeting and goes through the visions one by one,
      showing where each was borrowed. When $saint.they [goes|go] on to mock $wonder, $admirer, who has staked too
      much on it, beats $saint to death with the hymn board.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: Each of $visitors to tell of a sign from heaven, or stand in the pen with the unsaved.
        hides: >-
          $admirer.they [has|have] noticed how alike the visions are, and [dares|dare] not ask why $plain passes them.
      plain:
        wants: Everyone in the pen declared saved, tonight. $plain.they [knows|know] what it is to be shamed.
        hides: $plain.they took $seeker aside and offered to help make up a vision.
      kin:
        wants: $plain excused from judging any more visions.
        hides: $kin.they nearly exposed the fraud when $admirer called $kin.them unsaved.
      saint:
        wants: All the new marvels declared lies, beginning with $wonder.
        hides: $saint.they [longs|long] to be counted saved, but [is|are] too proud to submit a vision to $plain.
      seeker:
        wants: To be told what sin has kept $seeker.them from having a sign.
        hides: $seeker.they [has|have] been going without food and sleep, to bring a vision on.
        excuse: $seeker.they had been faithful all $seeker.their life, and would not lie even to be saved.
      steward:
        wants: No inquiry made into whether anybody's vision is true.
        hides: $steward.they made up a vision of a dove, to keep $steward.their office, and $seeker believed it.
      sheriff:
        wants: The pen pulled down tonight.
        hides: $sheriff.they [sells|sell] made-up visions at a dollar each, to get people out of the pen.
    bystanders:
      - To confess in private that $self.their vision was made up.
      - An old neighbour let out of the pen before she takes a chill.
    clues:
      - at: In the believers' register of visions
        find: >-
          Nine people met the same angel, word for word. $plain has approved every entry, including two that
          contradict each other.
      - at: At the nightly meeting
        find: $plain passes each vision before it is finished, and never looks toward the pen.
      - at: From almost any believer, alone
        find: They admit that their own vision was made up, and are sick with fear that they are damned.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: You can buy a vision behind $lockup for a dollar.
      - false: Three days without sleep will bring on a true vision.
      - false: Those still in the pen at the year's end will be struck by lightning.
    letter:
      from: seeker
      says: >-
        Nearly everybody here has seen something wonderful, and I have not. I have been faithful all my life and I
        suppose I did it wrong. They say you can see into souls. Please look, and do not spare me.
    demons: want every soul in $town to have a lie to guard. They want $visitors to produce a marvel of their own.
    questions:
      - Is $plain doing anything that $saint did not?
      - Should $seeker be told that everyone else is lying?

  - id: piety-not-trying
    rung: doctrine
    because: plain piety-dazzles admirer
    cast:
      seeker: {age: [42, 58], status: married, trade: branch almoner, unlike: admirer}
    details:
      leaning: Having given up all goodness of their own, the believers had only $plain's holiness to rely on
      holdouts: those who persisted in good works
      pastime: [whittling, dozing, playing checkers]
      remedy: giving up good works
      service: let six old people go hungry
    gist: >-
      Since $plain claimed to have done nothing to earn the miracle, $admirer began to teach that trying to be
      good is pride. $seeker, the almoner, stopped feeding the poor in the hope of a sign from heaven.
    text: >-
      $admirer asked what $plain, of all people, had done to be $favour. $plain could not tell the truth, and said, "I
      did not do anything." $admirer made that a rule: heaven comes to those who do not try. Unwilling to blame $plain
      for $omen, $admirer.they blamed those who kept trying, and began to teach that fasting, almsgiving and keeping
      one's temper are all ways of showing off.
    shows: >-
      Believers spend the Sabbath $pastime, with $plain in the seat of honour, and renounce one good habit a week.
      The almoner, $seeker.full, had served twenty years without a sign from heaven. In the hope of one, $seeker.they
      gave up taking dinner to six old people.
    looming: >-
      Asked what $plain.they did to be $favour, $plain can only say, "Nothing." So $admirer teaches that heaven comes
      to those who do not try. Believers give up their good habits one by one, until nobody is feeding the old.
    arrival: >-
      an old man has dropped his firewood all over the road. Several people sit watching him with their fists
      clenched and tears in their eyes. One starts to get up, and the others pull her down.
    aftermath: >-
      One night $admirer catches $plain taking dinner to an old neighbour, sees that the teaching will fall if its own
      saint is known to do good works, and kills $plain.them. The soup is still warm when the body is found.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: $visitors to bless the teaching, and so forbid good works.
        hides: $admirer.they [has|have] caught $admirer.themself feeding a stray dog, and [is|are] ashamed.
      plain:
        wants: The old people's dinners started again, without the order seeming to come from $plain.them.
        hides: $plain.they [creeps|creep] out at night to feed the old people, and [dreads|dread] being caught at it.
      kin:
        wants: $plain taken out of the seat of honour, and sent home.
        hides: $kin.they [is|are] tempted to expose the fraud, and be done with it.
      saint:
        wants: The believers ordered back to their duties, under $saint.their supervision.
        hides: $saint.they tried leaving off $saint.their devotions for one morning, and had never felt so well.
      seeker:
        wants: To be told what else $seeker.they must give up to earn a sign from heaven.
        hides: $seeker.they had been sick of those six old people for years, and [was|were] glad to stop.
        excuse: >-
          $seeker.they carried dinners for twenty years, and nobody in heaven or earth ever thanked $seeker.them.
      steward:
        wants: $admirer's teaching condemned from the pulpit tonight.
        hides: >-
          $steward.they once preached against pride in good works, and [fears|fear] that $admirer got the idea there.
      sheriff:
        wants: The believers told that they must still pay their debts.
        hides: >-
          $sheriff.they gave up $sheriff.their rounds for a week, to try the teaching, and an old woman lay two days
          on her floor.
    bystanders:
      - Somebody to help lift a bedridden friend, now that the neighbours think helping a sin.
      - Leave to go on resting, after a lifetime of doing other people's chores.
    clues:
      - at: From the six old people
        find: >-
          After their dinners stopped, food began to appear on their steps at night. One of them sat up, and saw
          $plain leave it.
      - at: On the wall of $meetinghouse
        find: >-
          The renounced habits are chalked up by name. $admirer's list is the longest. $plain, who is supposed to be
          the example, has not given up one.
      - at: At the believers' Sabbath
        find: >-
          $plain, who is said to be perfectly at rest, has bitten every nail to the quick, and flinches whenever
          $wonder is mentioned.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: Somebody is going about at night doing good, and the believers mean to catch them.
      - false: A man in the next valley gave up washing and was shown the throne of heaven.
      - false: The elders have known this all along, and keep it for themselves.
    letter:
      from: saint
      says: >-
        It is now taught here that virtue is a bad habit. I am pointed out to children as a warning. I have my
        faults, as I am lately often told, but the almoner has stopped taking the old people their dinners.
    demons: want kindness to feel like vanity. They want $visitors to agree, having met $saint.
    questions:
      - Is a good deed done from pride better than none?
      - Was $seeker wrong to want a rest?

  - id: piety-on-our-behalf
    rung: doctrine
    because: plain piety-dazzles admirer
    cast:
      seeker: {age: [30, 52], status: married, trade: [horse dealer, freighter], unlike: admirer}
    places:
      booth: {name: the prayer booth, kind: hall}
    details:
      leaning: Having left all their repenting to $plain, the believers had only $plain.their holiness to rely on
      holdouts: those who still did their own repenting
      chit: [knotted strings, notched sticks, coloured beans]
      remedy: all $plain's repenting
      service: handed in sins by the sackful
    gist: >-
      Trusting the false miracle, $admirer began to teach that $god hears only $plain, who must do the whole town's
      repenting. $seeker, a $seeker.trade who longed for a sign of forgiveness, handed in the most sins.
    text: >-
      The town prayed for an end to $omen, and nothing happened. Yet $plain, as they believed, had been $favour.
      $admirer concluded that $god listens to one person only, and $plain could not object without confessing. So
      $admirer began to teach that one holy person will do for a whole town. The rest need only hand in their
      prayers and sins, and $plain will see to them.
    shows: >-
      Believers drop $chit into a booth, one for each sin, and apologise to nobody. $plain kneels inside all day,
      repenting of them. A $seeker.trade, $seeker.full, has brought sackfuls, longing for some sign of being
      forgiven.
    looming: >-
      When the town's prayers do not end $omen, $admirer teaches that $god listens only to $plain. Believers hand in
      their sins, and leave $plain.them to do the repenting.
    arrival: >-
      a man gives short weight to a widow in plain view, strolls across the street, and drops something through a
      slot in a wall. From behind the wall a hoarse voice says that it is very sorry.
    aftermath: >-
      With nothing to be sorry for, the town goes to the bad, and the heap of sins grows until the kneeling is killing
      $plain. $kin begs $admirer to stop it, and on being refused, shoots $admirer.them dead. The killing is handed in
      with the other sins.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: $visitors to hand their own sins to $plain, and so approve the teaching.
        hides: $admirer.they [has|have] taken in three other towns' sins by mail, and added them to $plain's load.
      plain:
        wants: To be released from repenting for the town, and given back $post.
        hides: >-
          $plain.they [goes|go] faithfully through every sin handed in, and [is|are] sure that none of it is
          reaching heaven.
      kin:
        wants: The booth pulled down, so that $plain can come home and rest.
        hides: $kin.they [steals|steal] half the $chit from the booth and [burns|burn] them, to spare $plain's knees.
      saint:
        wants: To be appointed to pray for the town in $plain's place.
        hides: $saint.they secretly handed in one sin, for having called $plain $byword.
      seeker:
        wants: $visitors to say that $seeker.their worst sin is forgiven, without being told what it was.
        hides: $seeker.they once left a sick partner on the trail, and [hands|hand] in that one sin over and over.
        excuse: $seeker.they had done $seeker.their own repenting for years, with no sign that it was any use.
      steward:
        wants: People made to apologise to each other in person.
        hides: $steward.they [has|have] heard no confession for months, and [is|are] ashamed of the relief.
      sheriff:
        wants: A ruling that thieves must still make amends, even when $plain has repented for them.
        hides: $sheriff.they [watches|watch] the booth to see who comes, and [has|have] made three arrests by it.
    bystanders:
      - An apology from a neighbour who cheated $self.them, and then left $plain to be sorry for it.
      - To be assured that the sin $self.they handed to $plain is really forgiven.
    clues:
      - at: Inside $booth
        find: >-
          The town's $chit lie in heaps. One is kept apart, worn with handling. Believers say that it is $plain's
          own, and have heard $plain.them whisper over it, "For the lie."
      - at: From $kin
        find: >-
          $plain's knees bleed through the cloth each night. $kin says that $plain.they brought it on
          $plain.themself, and will not say how.
      - at: At $store
        find: Believers have started handing in their sins beforehand, to save a trip.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: $plain has put a private sin in that booth, and never gets to the end of it.
      - false: There is a year's backlog, and anyone who dies now will have to wait.
      - false: Even a murder is forgiven, if you hand it in twice.
    letter:
      from: sheriff
      says: >-
        I have never seen a town so easy in its conscience or had so much to do. They tell me it has all been taken
        care of. $plain.full, who is taking care of it, has lost thirty pounds.
    demons: want nobody in $town ever to be sorry again. They want $visitors to hand something in.
    questions:
      - Can one person repent for another?
      - Has $plain been punished enough already?
