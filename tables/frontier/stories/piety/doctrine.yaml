beats:
  - id: piety-every-word
    rung: doctrine
    because: plain piety-dazzles admirer
    cast:
      seeker: {age: [20, 30], status: single, trade: copy clerk, unlike: admirer}
    details:
      remark: [It wants a new hinge, That will not keep, Somebody has left the gate open]
    gist: >-
      Trusting the false miracle, $admirer teaches that every word $plain says is scripture. $seeker, a clerk,
      writes it all down, and believers order their lives by it.
    text: >-
      Uneasy at how much $admirer had staked on $wonder, $plain told $admirer.them, "You should not go by me."
      $admirer.they thought that the humblest thing $admirer.they had ever heard, and wrote it down. Now
      $admirer.they [teaches|teach] that the chosen cannot speak an idle word, and that $plain's talk outranks
      $scripture. $plain.they [has|have] twice begun to confess, and it was taken for a parable.
    shows: >-
      Believers chant $plain's remarks and act on them. "$remark" has ended a marriage. A clerk, $seeker.full,
      who has longed for years for a sign from heaven, follows with a pencil and has filled five volumes.
    looming: >-
      Trusting the miracle, $admirer begins teaching that all $plain's small talk is scripture. A clerk who
      longs for a sign, $seeker.full, writes it down, and believers order their lives by it.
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
          $plain.they remarked that $saint looked ill, knowing that the believers would take it for a
          sentence.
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
        hides: $steward.they got the roof paid for by leading $plain to remark on the leak.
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
        Someone in my house said at breakfast that the bacon was off, and by noon a man had killed all his
        pigs. We used to talk a good deal, and now we dare not. Please come.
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
      badge: [a grey thread, a blank card, a wooden clothes peg]
    gist: >-
      Trusting $plain's false miracle, $admirer teaches that nobody is saved without one. People invent
      visions, and the honest are penned up, among them the Steward's $seeker.spouse $seeker.
    text: >-
      If someone as despised as $plain could be granted $wonder, $admirer reasoned, then heaven withholds from
      nobody, and those with no such story must be at fault. $admirer.they [teaches|teach] that nobody is
      saved without a sign. Baptism and good works count for nothing. $plain is made to judge which signs are
      real, and dares not call anyone else a liar. Sixty people have had visions this month.
    shows: >-
      Each night believers tell their marvels, while those with none stand in a sheep pen, wearing $badge.
      They are the most truthful people in town. The Steward's $seeker.spouse $seeker, who longs for a sign,
      has stood there longest.
    looming: >-
      Trusting the miracle, $admirer begins teaching that nobody is saved without one. The town invents
      visions, and those too honest to do so are put in a pen. The Steward's $seeker.spouse $seeker stands
      there longest, praying for a sign.
    arrival: >-
      a man on a crate is describing a fiery wheel that he met behind the livery stable. The crowd looks
      bored. Five people listen humbly from inside a sheep pen, each wearing $badge.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: Each of $visitors to tell of a sign from heaven, or stand in the pen with the unsaved.
        hides: $admirer.they [has|have] had no sign of $admirer.their own, and nobody has thought to ask.
      plain:
        wants: Everyone in the pen declared saved, tonight.
        hides: $plain.they took $seeker aside and offered to help make up a vision.
      kin:
        wants: $plain made to stand one night in the pen, and remember what it is to be shamed.
        hides: $kin.they nearly produced the $prop when asked for a sign.
      saint:
        wants: All the town's visions declared lies, beginning with $plain's miracle.
        hides: $saint.they [has|have] composed a vision too, and [is|are] too proud to submit it to $plain.
      seeker:
        wants: To be told what sin has kept $seeker.them from having a sign.
        hides: $seeker.they [has|have] been going without food and sleep, to bring a vision on.
      steward:
        wants: $seeker fetched home from the pen, by force if need be.
        hides: $steward.they reported a dove, to keep $steward.their office, and $seeker believed it.
      sheriff:
        wants: The pen pulled down tonight.
        hides: $sheriff.they [sells|sell] made-up visions at a dollar each, to get people out of the pen.
    bystanders:
      - To confess in private that $self.their vision was made up.
      - $self.their old aunt let out of the pen before she takes a chill.
    clues:
      - at: In the register of signs
        find: >-
          Nine people met the same angel, word for word. $plain's own entry comes first, and has been dictated
          three times with different details.
      - at: At the nightly meeting
        find: $plain passes each vision before it is finished, and never looks toward the pen.
      - at: From any believer, alone
        find: >-
          They admit that their own vision was made up. Each thinks it the only false one, and is sick with
          fear.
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
      pastime: [whittling, dozing, playing checkers]
    gist: >-
      Since the miracle came to $plain and passed over devout $saint, $admirer teaches that trying to be good
      is pride. $seeker, the almoner, has stopped feeding the poor.
    text: >-
      $admirer asked why $wonder had been granted to $plain, when $saint had laboured at holiness for years.
      $plain could not tell the truth, and said, "I did not do anything." $admirer has made that a rule:
      heaven comes to those who do not try. Prayer, almsgiving and keeping one's temper are all ways of
      showing off, and $god waits until a person has dropped the last of them.
    shows: >-
      Believers spend the Sabbath $pastime around $plain, and each week renounce one good habit. The almoner,
      $seeker.full, who has longed for years for a sign from heaven, has given up taking dinner to six old
      people.
    looming: >-
      Seeing $plain favoured over devout $saint, $admirer begins teaching that all effort to be good is pride.
      The almoner, $seeker.full, who longs for a sign, stops feeding the poor in the hope of one.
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
        hides: >-
          $kin.they [has|have] the $prop to show how hard $plain really tried, and [is|are] tempted to use it.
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
      - Somebody to help lift $self.their sick father, now that the neighbours think helping a sin.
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
      chit: [knotted strings, notched sticks, coloured beans]
    gist: >-
      Trusting the false miracle, $admirer teaches that $god hears only $plain, who must now do the whole
      town's repenting. $seeker, the $seeker.trade, brings the most sins.
    text: >-
      In all the town's years of praying, $admirer observed, heaven had answered only once, with $wonder.
      Plainly $god had picked the one person worth hearing. $plain could not object without confessing. So
      $admirer teaches that one holy person will do for a whole town. The rest need only hand in their prayers
      and sins, and $plain will see to them.
    shows: >-
      Believers drop $chit into a booth, one for each sin, and apologise to nobody. Inside, $plain kneels
      sixteen hours a day. $seeker.full, the $seeker.trade, brings a sackful weekly, and longs for some sign
      of being forgiven.
    looming: >-
      Trusting the miracle, $admirer begins teaching that $god hears only $plain. Believers leave all their
      repenting to $plain.them. The most eager is $seeker.full, the $seeker.trade, who longs for a sign of
      forgiveness.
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
          $plain.they [prays|pray] over every sin faithfully, and [is|are] sure that a liar's prayers cannot
          get through.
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
          The town's $chit are cleared daily. One lies apart on a ledge, marked by $plain with $plain.their
          own name and the date of the miracle.
      - at: From $kin
        find: >-
          $plain's knees bleed through the cloth each night. $kin says that $plain.they brought it on
          $plain.themself, and will not say how.
      - at: At $store
        find: Believers have started handing in their sins beforehand, to save a trip.
    rumours:
      - true: The holy one has a sin of their own in there, and never gets to the end of it.
      - false: There is a year's backlog, and anyone who dies now will have to wait.
      - false: It works for murder, if you put in two.
    letter:
      from: sheriff
      says: >-
        I have never seen a town so easy in its conscience or had so much to do. They tell me it has all been
        taken care of. The party taking care of it has lost thirty pounds.
    demons: want nobody in $town ever to be sorry again. They want $visitors to hand something in.
    questions:
      - Can one person repent for another?
      - Has $plain been punished enough already?
