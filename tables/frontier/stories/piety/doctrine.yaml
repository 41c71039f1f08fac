beats:
  - id: piety-every-word
    rung: doctrine
    because: plain piety-dazzles admirer
    cast:
      seeker: {age: [20, 30], status: single, trade: copy clerk}
    details:
      creed: the chosen cannot speak an idle word
      rite: the reading of the Remarks
      remark: [It wants a new hinge, That will not keep, Somebody has left the gate open]
    gist: $admirer teaches that everything $plain says is scripture, including the attempts to take it back.
    text: >-
      Uneasy at what $admirer had staked on $wonder, $plain said, "You should not go by me." $admirer thought that
      the humblest thing $admirer.they had ever heard, and wrote it down. There are now five volumes. $admirer
      teaches that the chosen cannot speak an idle word, and that $scripture is superseded. $plain has twice said,
      "I made it all up," which is taken to refer to the Creation.
    shows: >-
      Believers meet to chant $plain's remarks and act on them. "$remark" has ended a marriage. The clerk,
      $seeker.full, follows $plain everywhere with a pencil, hoping for one addressed to $seeker.them.
    looming: >-
      $admirer decides that $creed, and takes all $plain's small talk for scripture. A clerk, $seeker.full, writes
      it down, and believers order their lives by it.
    arrival: >-
      a $plain.person comes down the street with lips pressed tight, followed by a dozen people on tiptoe. The
      $plain.person stubs a toe and mutters something. It is passed back along the line, and they begin to sing
      it.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: The five volumes carried to the elders by $visitors.
        hides: $admirer.they [has|have] begun leaving out remarks that are unworthy of $plain.
      plain:
        wants: One hour's talk with somebody who will not write it down.
        hides: $plain.they said that $saint looked tired, knowing how it would be taken.
      kin:
        wants: $seeker put out of the house at bedtime.
        hides: $kin.they [has|have] not been spoken to in a month, and [takes|take] out $prop for company.
      saint:
        wants: The volumes burned tonight on the steps of $meetinghouse.
        hides: $saint.they [has|have] read all five, and found one line that helped.
      seeker:
        wants: $plain asked to say something, anything, about $seeker.them.
        hides: $plain once told $seeker.them to go home, and $seeker.they did not record it.
      steward:
        wants: $scripture put back on the lectern.
        hides: $steward.they got the roof paid for by steering $plain under the leak.
      sheriff:
        wants: $plain made to say clearly that no harm is to come to $saint.
        hides: $plain remarked that $saint looked tired, and $sheriff has since found a grave dug.
    clues:
      - at: In the first volume of the Remarks
        find: >-
          Remark 212 is "$kin, what did you do with it?" Remark 213 is "Well, leave it there." Six pages of
          commentary follow.
      - at: At $plain.home
        find: The household now talks by pointing. $kin goes out to the woodpile to shout.
      - at: From $seeker
        find: >-
          $plain talks in $plain.their sleep, and it is mostly apologies. $admirer has ruled that they are on
          behalf of mankind.
    rumours:
      - true: The holy one has confessed to something twice, and it has been set to music.
      - false: A remark about rain came true within the month, to the very drop.
      - false: There is a sixth volume, with everybody's death in it.
    letter:
      from: kin
      says: >-
        Someone in my house said at breakfast that the bacon was off, and by noon a man had sold his pigs. We used
        to talk quite a lot. I would be obliged if you would come and not listen to us.
    demons: want $plain unable to say anything true. They want $visitors to quote a Remark.
    questions:
      - Has $plain confessed, if nobody would hear it?
      - Who answers for a word, the speaker or the one who acts on it?

  - id: piety-twice-born
    rung: doctrine
    because: plain piety-dazzles admirer
    cast:
      seeker: {is: spouse of steward, age: [38, 66]}
    places:
      pen: {name: the waiting pen, kind: yard}
    details:
      creed: nobody is saved without a sign
      rite: the nightly telling
      badge: [a grey thread, a blank card, a wooden clothes peg]
    gist: >-
      $admirer teaches that everyone must have a wonder like $plain's or be lost, and only the honest have failed
      to produce one.
    text: >-
      If $wonder could be granted to $byword, $admirer reasoned, then $god is withholding from nobody, and those
      with no such story must be at fault. $admirer teaches that nobody is saved without a sign. Baptism and good
      works count for nothing. $plain, as the first, must judge which signs are real, and has not the face to fail
      anyone. Sixty people have had visions this month.
    shows: >-
      Each night believers tell their marvels, and those with none stand in $pen wearing $badge. They are the most
      truthful people in town. The Steward's $seeker.spouse $seeker has stood there longest, and begs to be prayed
      over.
    looming: >-
      $admirer concludes from $wonder that $creed. The town invents visions for $plain to approve, and the honest
      are penned up, with the Steward's $seeker.spouse $seeker first among them.
    arrival: >-
      a man on a crate is describing a fiery wheel that he met behind the livery stable. The crowd looks bored.
      Five people listen humbly from inside a sheep pen, each wearing $badge.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: Each of $visitors to tell their own sign, or step into the pen.
        hides: $admirer.they [has|have] had none but $plain's, and nobody has thought to ask.
      plain:
        wants: Everyone in the pen declared saved, tonight.
        hides: $plain.they took $seeker aside and offered to help make one up.
      kin:
        wants: $plain made to stand in the pen for one night, and remember.
        hides: $kin.they nearly produced $prop when asked for a sign.
      saint:
        wants: All sixty visions declared lies.
        hides: $saint.they [has|have] composed a better one than any, and [is|are] too proud to submit it to $plain.
      seeker:
        wants: To be told what is wrong with $seeker.them.
        hides: $seeker.they took $plain's offer for a test, and [hopes|hope] that refusing was the right answer.
      steward:
        wants: $seeker fetched home, by force if need be.
        hides: $steward.they reported a dove, to keep $steward.their office, and $seeker believed it.
      sheriff:
        wants: The pen pulled down.
        hides: $sheriff.they [sells|sell] visions at a dollar each, to get people out of it.
    clues:
      - at: In the register of signs
        find: >-
          Nine people met the same angel, word for word. $plain's own entry comes first, and has been dictated
          three times with different details.
      - at: At $rite
        find: $plain passes each story before it is finished, and never looks toward the pen.
      - at: From any of the saved, alone
        find: They believe that theirs is the only false one, and are sick with fear.
    rumours:
      - true: You can buy a vision behind the lockup for a dollar.
      - false: Green cheese at bedtime brings it on.
      - false: Those still in the pen at the year's end will be put out of town.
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
      seeker: {age: [35, 58], status: married, trade: branch almoner}
    details:
      creed: heaven comes to those who do not try
      rite: the leaving-off
      pastime: [whittling, cracking nuts, playing checkers]
    gist: >-
      Since heaven passed over $saint for $plain, $admirer teaches that all effort to be good is pride and must be
      given up.
    text: >-
      $admirer asked why $wonder had been granted to $plain, when $saint had laboured at holiness for years.
      $plain, sweating, said, "I did not do anything." $admirer has made that a rule. Heaven comes to those who do
      not try. Prayer, almsgiving and keeping one's temper are all ways of showing off, and $god waits until a
      person has dropped the last of them.
    shows: >-
      Believers spend the Sabbath $pastime around $plain, and each renounces one good habit. The almoner,
      $seeker.full, has tried hardest not to try, and has given up taking dinner to six old people.
    looming: >-
      Seeing $plain favoured over $saint, $admirer teaches that $creed. Believers give up their good habits one by
      one, and the almoner, $seeker.full, stops feeding the poor.
    arrival: >-
      an old man has dropped his firewood all over the road. Several people sit watching him with their fists
      clenched and tears in their eyes. One starts to get up, and the others pull her down.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: $visitors to judge nothing for one whole day, and see how it feels.
        hides: $admirer.they [has|have] caught $admirer.themself praying, and [does|do] penance by kicking a fence.
      plain:
        wants: The dinners started again, on the authority of $visitors.
        hides: $plain.they [creeps|creep] out at night to do the chores that believers have renounced.
      kin:
        wants: Somebody else to cook six extra dinners.
        hides: $kin.they [knows|know] just how hard $plain tried, and [has|have] $prop to show for it.
      saint:
        wants: The believers ordered back to their duties, under $saint.their supervision.
        hides: $saint.they tried leaving off for one morning, and had never felt so well.
      seeker:
        wants: To be told how much longer it takes, since nothing has come yet.
        hides: $seeker.they had hated those six old people for years.
      steward:
        wants: The teaching condemned without any praise for $saint.
        hides: $steward.they once preached much the same sermon, and $admirer has the notes.
      sheriff:
        wants: Word given out that sobriety and paying debts do not count as trying.
        hides: An old woman lay two days on her floor, and $sheriff had skipped that street.
    clues:
      - at: On the wall of $meetinghouse
        find: >-
          The renounced habits are chalked up by name. Beside $plain's somebody has added "telling the truth",
          very small, in $kin's writing.
      - at: At the old people's doors
        find: Dinners still come, after midnight. The dishes are from $plain.home.
      - at: At $rite
        find: The one who is said to be perfectly at rest has bitten every nail to the quick.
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
      seeker: {age: [30, 52], status: married, trade: [butcher, horse dealer, freighter]}
    places:
      booth: {name: the proxy box, kind: hall}
    details:
      creed: one holy person will do for a whole town
      rite: the handing-in
      chit: [knotted strings, notched sticks, coloured beans]
    gist: >-
      $admirer teaches that $god listens only to $plain, so the town has handed over all its praying and
      repenting.
    text: >-
      In all the town's years of praying, $admirer observed, heaven had taken notice once, in $wonder. Plainly
      $god had picked the one person He cared to hear from. $plain could not object without saying why. So
      $admirer teaches that one holy person will do for a whole town. The rest need only hand in their prayers and
      sins, and $plain will see to them.
    shows: >-
      Believers drop $chit into $booth, one for each sin, and go off whistling. $plain kneels sixteen hours a day
      to get through them. $seeker.full, the $seeker.trade, brings a sackful weekly and keeps asking if there is
      any reply.
    looming: >-
      $admirer teaches that $creed. Believers leave all their praying and repenting to $plain, and $seeker.full,
      the $seeker.trade, sins freely and hands it in by the sack.
    arrival: >-
      a man gives short weight to a widow in plain view, strolls across the street, and drops something through a
      slot in a wall. From behind the wall a hoarse voice says that it is very sorry.
    leaves: [admirer piety-exalts plain]
    ties: [seeker follows admirer]
    people:
      admirer:
        wants: $visitors to hand their business in at the slot, and ride on.
        hides: $admirer.they [has|have] taken in three other branches' sins, by mail.
      plain:
        wants: A night off.
        hides: $plain.they [does|do] every one faithfully, and [is|are] sure that none of them gets through.
      kin:
        wants: The slot nailed up, and everyone's sins returned.
        hides: $kin.they [burns|burn] half of them unprayed, in the stove where $kin.they nearly burned $prop.
      saint:
        wants: A share of the work, as the better qualified.
        hides: $saint.they handed in one, for calling $plain $byword.
      seeker:
        wants: Some sign from $visitors that one particular sin has been received.
        hides: It is always the same one, a partner left on the trail. The rest are padding.
      steward:
        wants: People made to apologise to each other in person.
        hides: >-
          Nobody has knocked on $steward.their door at night for months, and $steward.they [has|have] put on
          weight.
      sheriff:
        wants: A ruling that handing in a theft does not settle it.
        hides: $sheriff.they [watches|watch] the slot to see who comes, and [has|have] made three arrests by it.
    clues:
      - at: Inside $booth
        find: >-
          The $chit are sorted into heaps by household, and cleared daily. One is kept apart on a ledge, worn
          smooth with handling. It is $plain's own.
      - at: From $kin
        find: >-
          $plain's knees have to be soaked out of the cloth each night. $kin says that it serves $plain.them
          right, and will not say why.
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
