beats:
  - id: piety-every-word
    rung: doctrine
    because: plain piety-dazzles admirer
    cast:
      seeker: {age: [20, 30], status: single, trade: copy clerk, unlike: admirer}
    details:
      leaning: Living by $plain's every word, the believers lost the power to decide anything for themselves
      holdouts: those who will not live by $plain's sayings
      saying: [It wants a new hinge, That will not keep, Somebody has left the gate open]
    gist: >-
      Trusting the false miracle, $admirer began to teach that every word $plain says is scripture. $seeker, a clerk
      who longed for a sign from heaven, became the keenest believer.
    text: >-
      Uneasy at how much $admirer had staked on $wonder, $plain told $admirer.them, "You should not go by me."
      $admirer.they thought that the humblest thing $admirer.they had ever heard, and wrote it down. $admirer.they
      began to teach that the chosen cannot speak an idle word, and that $plain's talk outranks $scripture.
      $plain.they [has|have] twice begun to confess, and it was taken for a parable.
    shows: >-
      Believers have taken to chanting $plain's remarks and acting on them. "$saying" has ended a marriage. A clerk,
      $seeker.full, longing for a sign from heaven, has followed with a pencil and filled five volumes.
    looming: >-
      Sure that heaven has chosen $plain, $admirer teaches that all $plain.their small talk is scripture, and
      gathers followers who live by it. The keenest is a clerk, $seeker.full, who longs for a sign from heaven.
    arrival: >-
      a $plain.person comes down the street with lips pressed tight, followed by a dozen silent people. The
      $plain.person mutters something. It is passed back along the line, and a woman at the end bursts into
      tears.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: The five volumes of $plain's sayings carried to the elders as new scripture.
        hides: $admirer.they [has|have] begun striking out sayings that sound like confessions.
      plain:
        wants: One hour's talk with $visitors, with nobody writing it down.
        hides: >-
          $plain.they remarked that $saint looked ill, knowing that the believers would take it for a sentence of
          death.
      kin:
        wants: $seeker and the other listeners put out of the house, so that $plain can speak freely.
        hides: >-
          $kin.they [has|have] not had a word from $plain in a month, and [thinks|think] of showing the $prop.
      saint:
        wants: The volumes of $plain's sayings burned tonight.
        hides: $saint.they [has|have] read all five volumes, and found one line that helped.
      seeker:
        wants: $plain asked to say one thing about $seeker.them, to live by.
        hides: $seeker.they [was|were] once told by $plain to go home, and did not record it.
      steward:
        wants: $scripture put back on the lectern, in place of $plain's sayings.
        hides: $steward.they got the congregation's roof paid for by leading $plain to remark on the leak.
      sheriff:
        wants: $plain made to say clearly that the believers are not to harm $saint.
        hides: $sheriff.they [has|have] found a grave ready dug, with $saint's name on a board.
    bystanders:
      - To be told whether $self.they must sell $self.their cow, because $plain called it thin.
      - One word from $plain, to take home as a blessing.
    clues:
      - at: In the first volume of $plain's sayings
        find: >-
          Number 212 is "$kin, where did you hide it?" Number 213 is "If they find it, I am finished." Six
          pages of commentary follow.
      - at: At $plain.home
        find: >-
          The household now talks by pointing. $kin has been heard at the woodpile, shouting, "Just tell
          them!"
      - at: From $seeker
        find: >-
          $plain talks in $plain.their sleep, mostly begging $admirer's pardon. $admirer.they [has|have] ruled
          that it is said on behalf of mankind.
    rumours:
      - true: The holy one has twice started to confess to something.
      - false: A remark about rain came true within the month, to the very drop.
      - false: There is a sixth volume, with everybody's death in it.
    letter:
      from: kin
      says: >-
        $plain said at breakfast that the bacon was off, and by noon a man had killed all his pigs. We used to talk
        a good deal, and now we dare not. Please come.
    demons: want $plain unable to say anything true. They want $visitors to treat the sayings with respect.
    questions:
      - Has $plain confessed, if nobody would hear it?
      - Who answers for a word, the speaker or the one who acts on it?

  - id: piety-twice-born
    rung: doctrine
    because: plain piety-dazzles admirer
    cast:
      seeker: {is: spouse of steward, age: [38, 66], trade: none, unlike: admirer}
    places:
      pen: {name: the waiting pen, kind: yard}
    details:
      leaning: Since no sign counted until $plain approved it, the believers came to look to $plain.them for salvation
      holdouts: those who refuse to seek a sign
      badge: [a grey thread, a blank card, a wooden clothes peg]
    gist: >-
      Trusting $plain's false miracle, $admirer began to teach that nobody is saved without a sign from heaven.
      People invented visions, and the honest were penned up, among them the Steward's $seeker.spouse $seeker.
    text: >-
      If someone as despised as $plain could be granted $wonder, $admirer reasoned, then anyone could have a sign,
      and those without must be at fault. $admirer.they began to teach that nobody is saved without a fresh one,
      approved by $plain. Baptism and good works count for nothing. Dozens have since reported visions, and $plain
      has not dared to call anyone else a liar.
    shows: >-
      Believers have been telling their marvels nightly, while those with none stand in a sheep pen, wearing $badge.
      The Steward's $seeker.spouse $seeker, who believes utterly and will not lie, has stood there longest. $saint
      and $kin have refused to attend.
    looming: >-
      Sure that anyone could have what $plain had, $admirer teaches that nobody is saved without a sign from heaven,
      approved by $plain. Followers gather, and invent visions. The Steward's $seeker.spouse $seeker believes most
      and is too honest to invent one.
    arrival: >-
      a man on a crate is describing a fiery wheel that he met behind the livery stable. The crowd looks
      bored. Five people listen humbly from inside a sheep pen, each wearing $badge.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: Each of $visitors to tell of a sign from heaven, or stand in the pen with the unsaved.
        hides: $admirer.they [has|have] had no sign except through $plain, and nobody has thought to ask.
      plain:
        wants: Everyone in the pen declared saved, tonight.
        hides: $plain.they took $seeker aside and offered to help make up a vision.
      kin:
        wants: $plain made to stand one night in the pen, and remember what it is to be shamed.
        hides: $kin.they nearly produced the $prop when $admirer called $kin.them unsaved.
      saint:
        wants: All the town's visions declared lies, beginning with $plain's miracle.
        hides: $saint.they [has|have] made up a new marvel too, and [is|are] too proud to submit it to $plain.
      seeker:
        wants: To be told what sin has kept $seeker.them from having a sign.
        hides: $seeker.they [has|have] been going without food and sleep, to bring a vision on.
      steward:
        wants: $seeker fetched home from the pen, by force if need be.
        hides: $steward.they made up a vision of a dove, to keep $steward.their office, and $seeker believed it.
      sheriff:
        wants: The pen pulled down tonight.
        hides: $sheriff.they [sells|sell] made-up visions at a dollar each, to get people out of the pen.
    bystanders:
      - To confess in private that $self.their vision was made up.
      - An old neighbour let out of the pen before she takes a chill.
    clues:
      - at: In the register of signs
        find: >-
          Nine people met the same angel, word for word. $plain has approved every entry, including two that
          contradict each other.
      - at: At the nightly meeting
        find: $plain passes each vision before it is finished, and never looks toward the pen.
      - at: From anyone who has told of a vision, alone
        find: They admit that their own vision was made up, and are sick with fear that they are damned.
    rumours:
      - true: You can buy a vision behind the lockup for a dollar.
      - false: Three days without sleep will bring on a true vision.
      - false: Those still in the pen at the year's end will be put out of town.
    letter:
      from: seeker
      says: >-
        Nearly everybody here has seen something wonderful, and I have not. I have been faithful all my life
        and I suppose I did it wrong. They say you can see into souls. Please look, and do not spare me.
    demons: >-
      want every soul in $town to have a lie to guard. They want $visitors to produce a marvel of their own.
    questions:
      - Is $plain doing anything that $saint did not?
      - Should $seeker be told that everyone else is lying?

  - id: piety-not-trying
    rung: doctrine
    because: plain piety-dazzles admirer
    cast:
      seeker: {age: [35, 58], status: married, trade: branch almoner, unlike: admirer}
    details:
      leaning: Having given up all goodness of their own, the believers had only $plain's holiness to rely on
      holdouts: those who persist in good works
      pastime: [whittling, dozing, playing checkers]
    gist: >-
      Since the miracle came to despised $plain instead of devout $saint, $admirer began to teach that trying to be
      good is pride. $seeker, the almoner, stopped feeding the poor in the hope of a sign from heaven.
    text: >-
      $admirer asked why $wonder had been granted to $plain, when $saint had laboured at holiness for years. $plain
      could not tell the truth, and said, "I did not do anything." $admirer made that a rule: heaven comes to those
      who do not try. Prayer, almsgiving and keeping one's temper are all ways of showing off, and $god waits until
      a person has dropped the last of them.
    shows: >-
      Believers have taken to spending the Sabbath $pastime around $plain, and renouncing one good habit a week. The
      almoner, $seeker.full, longing for a sign from heaven, gave up taking dinner to six old people.
    looming: >-
      Since heaven chose $plain over devout $saint, $admirer teaches that all effort to be good is pride, and
      gathers followers. The keenest is the almoner, $seeker.full, who stops feeding the poor in the hope of a sign
      from heaven.
    arrival: >-
      an old man has dropped his firewood all over the road. Several people sit watching him with their fists
      clenched and tears in their eyes. One starts to get up, and the others pull her down.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: $visitors to bless the teaching, and tell the town to give up good works.
        hides: $admirer.they [has|have] caught $admirer.themself praying, and [is|are] ashamed.
      plain:
        wants: >-
          $seeker ordered to feed the old people again, without the order seeming to come from $plain.them.
        hides: $plain.they [creeps|creep] out at night to do the chores that believers have renounced.
      kin:
        wants: Help in feeding six old people whom the believers have abandoned.
        hides: $kin.they [is|are] tempted to produce the $prop, and show how much effort went into $plain's miracle.
      saint:
        wants: The believers ordered back to their duties, under $saint.their supervision.
        hides: >-
          $saint.they tried leaving off $saint.their devotions for one morning, and had never felt so well.
      seeker:
        wants: To be told what else $seeker.they must give up to earn a sign from heaven.
        hides: $seeker.they had been sick of those six old people for years, and [was|were] glad to stop.
      steward:
        wants: The teaching condemned, without any praise for $saint's kind of holiness.
        hides: $steward.they once preached much the same sermon, and $admirer has the notes.
      sheriff:
        wants: The believers told that they must still pay their debts and help the injured.
        hides: >-
          $sheriff.they skipped a street on $sheriff.their rounds, and an old woman lay two days on her floor.
    bystanders:
      - Somebody to help lift a bedridden friend, now that the neighbours think helping a sin.
      - Leave to go on resting, after a lifetime of doing other people's chores.
    clues:
      - at: On the wall of $meetinghouse
        find: >-
          The renounced habits are chalked up by name. Beside $plain's somebody has added "telling the truth",
          very small, in $kin's writing.
      - at: At the old people's doors
        find: Some food still comes, after midnight. The dishes are from $plain.home.
      - at: At the believers' Sabbath
        find: $plain, who is said to be perfectly at rest, has bitten every nail to the quick.
    rumours:
      - true: Somebody is going about at night doing good, and the believers mean to catch them.
      - false: A man in the next valley gave up washing and was shown the throne of heaven.
      - false: The elders have known this all along, and keep it for themselves.
    letter:
      from: saint
      says: >-
        It is now taught here that virtue is a bad habit. I am pointed out to children as a warning. I have my
        faults, as I am lately often told, but there are old people going without their dinners.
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
      leaning: Having left all their praying to $plain, the believers had only $plain.their holiness to rely on
      holdouts: those who still do their own repenting
      chit: [knotted strings, notched sticks, coloured beans]
    gist: >-
      Trusting the false miracle, $admirer began to teach that $god hears only $plain, who must do the whole town's
      repenting. $seeker, the $seeker.trade, longing for a sign of forgiveness, brought the most sins.
    text: >-
      In all the town's years of praying, $admirer observed, heaven had never answered so clearly as with $wonder.
      Evidently $god had picked the one person worth hearing. $plain could not object without confessing. So
      $admirer began to teach that one holy person will do for a whole town. The rest need only hand in their
      prayers and sins, and $plain will see to them.
    shows: >-
      Believers have taken to dropping $chit into a booth, one for each sin, and apologising to nobody. Inside,
      $plain has knelt sixteen hours a day. $seeker.full, the $seeker.trade, has brought sackfuls, longing for a
      sign of forgiveness.
    looming: >-
      Sure that heaven has chosen $plain, $admirer teaches that $god listens only to $plain.them. Followers gather,
      and leave $plain to do all their repenting. The keenest is $seeker.full, the $seeker.trade, who longs for a
      sign from heaven.
    arrival: >-
      a man gives short weight to a widow in plain view, strolls across the street, and drops something
      through a slot in a wall. From behind the wall a hoarse voice says that it is very sorry.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: $visitors to hand their own prayers to $plain, and so approve the teaching.
        hides: >-
          $admirer.they [has|have] taken in three other towns' sins by mail, and added them to $plain's load.
      plain:
        wants: To be released from repenting for the town, without having to say why.
        hides: >-
          $plain.they [goes|go] through every sin handed in, and [is|are] sure that none of it is reaching heaven.
      kin:
        wants: $plain brought home to rest, and everyone made to repent their own sins.
        hides: $kin.they [burns|burn] half the $chit unprayed, to spare $plain's knees.
      saint:
        wants: To be appointed to pray for the town in $plain's place.
        hides: $saint.they secretly handed in one sin, for having called $plain $byword.
      seeker:
        wants: $visitors to say that $seeker.their worst sin is forgiven, without being told what it was.
        hides: >-
          $seeker.they once left a sick partner on the trail. All $seeker.their other sins are there to hide
          that one.
      steward:
        wants: People made to apologise to each other in person.
        hides: $steward.they [has|have] heard no confession for months, and [is|are] ashamed of the relief.
      sheriff:
        wants: A ruling that thieves must still make amends, even when $plain has repented for them.
        hides: >-
          $sheriff.they [watches|watch] the booth to see who comes, and [has|have] made three arrests by it.
    bystanders:
      - An apology from the neighbour who cheated $self.them, and says that $plain has seen to it.
      - To be assured that the sin $self.they handed to $plain is really forgiven.
    clues:
      - at: Inside $booth
        find: >-
          The town's $chit lie in heaps. One sits apart on a ledge, worn smooth with handling. Any believer can say
          that it is $plain's own, and was the first of all.
      - at: From $kin
        find: >-
          $plain's knees bleed through the cloth each night. $kin says that $plain.they brought it on
          $plain.themself, and will not say how.
      - at: At $store
        find: Believers have started handing in their sins beforehand, to save a trip.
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
