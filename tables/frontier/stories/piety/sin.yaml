beats:
  - id: piety-first-person
    rung: sin
    themes: [blasphemy, oppress]
    tests: [comfort, truth]
    because: saint piety-shames plain
    cast:
      admirer: {age: [34, 56], status: widowed, unlike: plain}
    details:
      wonder: the Voice in meeting
      prop: [a pickle crock used for rehearsing, a dented tin funnel used for rehearsing]
    gist: >-
      To silence $saint, $plain pretended that $god was speaking through $plain.them, and gave $admirer a pardon
      that $admirer has lived on since.
    text: >-
      Sick of being $byword, $plain practised a deep voice in the cellar, where $kin overheard. Then $plain.they
      fell down in meeting, and announced, "I am $god, and this is my servant, whom I like." That was to be all.
      But $admirer.full, who had not spoken since a spouse died during a quarrel, cried out to ask if
      $admirer.they [was|were] forgiven. The Voice said yes.
    shows: >-
      $admirer has come back to life, and $plain is begged for the Voice weekly. Since that day honest prayer
      makes no sound in $town. Lips move at grace and bedside, and nothing comes out.
    looming: >-
      Tired of being called $byword, $plain falls down in meeting and pretends to speak as $god. The town believes
      it, and the grieving $admirer.full most of all. Only $kin knows better.
    arrival: >-
      a family stands round a table under a tree, heads bowed, mouths working in perfect silence. The father gets
      to the end, says, "Pass the beans," quite loudly, and wipes his eyes.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint suspects plain]
    people:
      saint:
        wants: The Voice summoned before $visitors and asked three hard questions.
        hides: $saint's prayers can still be heard perfectly, and $saint.they [has|have] guessed what that means.
      plain:
        wants: $visitors to announce that the Voice has finished, and that all it said stands.
        hides: $plain.they tried to beg $god's pardon, and it came out in the Voice.
        excuse: $plain meant to say one sentence, and could not have told that face no.
      kin:
        wants: $plain ordered to rest $plain.their throat for a year.
        hides: $kin.they [has|have] hidden $prop, and [was|were] proud of the performance.
      admirer:
        wants: The pardon written out and signed by $visitors.
        hides: The quarrel was about a wet towel. $admirer.they [has|have] never moved it from the chair.
      steward:
        wants: To be told whether $steward.they [is|are] still in charge, with $god attending in person.
        hides: $steward.they noticed that the Almighty says "chimbley".
      sheriff:
        wants: The Voice asked who has been stealing harness.
        hides: $sheriff.they [does|do] not believe in it, but [thinks|think] the thief will.
    clues:
      - at: In the cellar at $plain.home
        find: >-
          The benches of $meetinghouse are chalked out on the floor. At $plain's place lies a straw tick, burst
          from being fallen on.
      - at: At $store
        find: $plain has bought horehound drops every week, starting ten days before the Voice first spoke.
      - at: From those who were there
        find: Before being struck down, $plain took off $plain.their good hat and gave it to a neighbour to hold.
    rumours:
      - true: There was a bull heard under one of the houses, the week before the miracle.
      - false: Our prayers are silent because they go straight up now.
      - false: The Voice has named the day the world ends, but only to the Steward.
    letter:
      from: steward
      says: >-
        $god has been attending our meetings, through one of the members. I am sensible of the honour. But none of
        us has been able to pray aloud since, and the children are frightened at bedtime.
    demons: want one voice left in $town, and that one false. They want $visitors to put a question to it.
    questions:
      - Is $admirer forgiven?
      - Is it blasphemy to say for $god what $god would surely have said?

  - id: piety-gilt-feather
    rung: sin
    themes: [deceit, prosper]
    tests: [intent, property]
    because: saint piety-shames plain
    cast:
      admirer: {age: [40, 62], status: single, trade: carpenter, unlike: plain}
    places:
      shrine: {name: the angel's shed, kind: barn}
    details:
      wonder: the angel's visit
      prop: [a pot of gilt paint, a gilt-clogged brush, a goose wing with the best quills gone]
      shed: [wash house, wood shed, hen house]
    gist: $plain faked an angel's visit with a gilded feather, and $admirer has spent a life's savings on a shrine.
    text: >-
      $plain was tired of being $byword, and thought that one small sign would do it. $plain.they gilded a goose
      feather, scorched two footprints on the floor of the $shed, and said that an angel had stopped by. $kin
      found the mess and cleared it up. The carpenter, $admirer.full, who had waited all $admirer.their life for
      something to happen, sold house and shop to raise a spire over the spot.
    shows: >-
      Gold feathers now fall on $plain's roof every night, real ones, that assay at twenty carats. Every bird in
      $town is going bald, and the hens have stopped laying. $admirer sleeps in the shavings at $shrine.
    looming: >-
      To win back $post, $plain gilds a feather and claims to have seen an angel. The carpenter, $admirer.full,
      sells everything to build a shrine. $kin hides the evidence.
    arrival: >-
      a forty-foot spire comes into view, beautifully made, on top of a $shed. Something glitters in the gutters
      of the house next to it. A naked rooster crosses the road.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint envies plain]
    people:
      saint:
        wants: The first feather taken out of its case and scraped with a knife.
        hides: $saint.they [has|have] left $saint.their own shed door open every night since.
      plain:
        wants: $admirer made to accept the gold and buy the house back.
        hides: $plain.they [does|do] not know who is sending the real ones, and [hears|hear] it walking on the roof.
        excuse: $plain asked nobody for a cent, and only wanted to be thought as good as other people.
      kin:
        wants: The feathers carted away by $visitors, and the shed given back.
        hides: $kin.they [has|have] hidden $prop, and spent two of the feathers.
      admirer:
        wants: The shrine dedicated tonight, with the first feather sealed in the altar.
        hides: $admirer.they [has|have] borrowed for the bell, from people who break fingers.
      steward:
        wants: The gold declared the property of the branch.
        hides: $steward.they got paint on $steward.their thumb from the first feather, and wiped it off.
      sheriff:
        wants: Word of the gold kept from getting out, on pain of whatever $visitors like.
        hides: $sheriff.they [has|have] already written to a cousin.
    clues:
      - at: In $shrine
        find: >-
          The angel's two scorched footprints are the shape of a flat iron. The maker's name can be read backward
          in the left one.
      - at: In the glass case
        find: >-
          The first feather is turning green at the edges, and weighs nothing. All the later ones are heavy as
          spoons.
      - at: From the neighbours
        find: There was a great noise from the geese on the holy night. $plain had a bandaged thumb next day.
    rumours:
      - true: The first feather does not match the others.
      - false: The angel asked the way to another house, and was misdirected.
      - false: The hens are moulting out of reverence.
    letter:
      from: admirer
      says: >-
        An angel has been here, to the last person anyone expected. I have built what I could. It wants only your
        blessing and a bell, and then I think I shall have been some use.
    demons: want the lie to pay too well to give up. They want $visitors to dedicate $shrine.
    questions:
      - Does $plain owe $admirer a house?
      - Is the spire any less holy for what it stands on?

  - id: piety-knock-once
    rung: sin
    themes: [apostasy, worsen]
    tests: [comfort, second-chance]
    because: saint piety-shames plain
    cast:
      admirer: {age: [46, 66], status: widowed, unlike: plain}
    details:
      wonder: the knocking of the blessed dead
      prop: [a lead-weighted garter, a hinged wooden knee clapper, a heel with a spring in it]
      school: [Harmonial Circle, Summerland Church, Open Veil Temple]
    gist: >-
      $plain secretly left $faith for a spirit medium's church, learned to fake knocks from the dead, and has
      convinced the bereaved $admirer.
    text: >-
      If $faith thought $plain.them $byword, $plain would try elsewhere. At the railhead $plain.they joined a
      medium's $school, spat on $scripture as the rules required, and [was|were] shown how the knocks are done.
      $plain came home, and the blessed dead began rapping on $plain.their bench in meeting. $admirer.full took
      one knock for a dead spouse's veto, and broke off a happy second engagement. $kin found the apparatus in the
      wash.
    shows: >-
      Now the whole town is ranked by whose dead will knock, and the unanswered are shunned as $plain was. In
      $graveyard the names are fading from the stones, and mourners find that they cannot recall the faces.
    looming: >-
      Shamed out of $faith, $plain secretly joins a medium's church and learns to fake knocks from the dead. The
      bereaved $admirer.full gives up a second marriage on their advice. Only $kin knows how it is done.
    arrival: >-
      they pass a graveyard where half the stones are as smooth as soap. A woman is going along the rows with a
      jar of flowers, rapping on each with a knuckle and listening.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint suspects plain]
    people:
      saint:
        wants: $plain stood barefoot on a table, and the dead invited to knock then.
        hides: $saint.they sent a question for $saint.their mother, under another name.
      plain:
        wants: To know whether someone who had left $faith could be taken back without its being announced.
        hides: Last week there was one more knock than $plain.they made.
        excuse: $faith had as good as put $plain out already, and $plain has tried to give only kind answers.
      kin:
        wants: The sittings stopped, on grounds of $plain's health.
        hides: $kin.they [has|have] hidden $prop, and $plain has simply made another.
      admirer:
        wants: $visitors to renew $admirer.their marriage vows tonight, with one knock for "I do".
        hides: $admirer.they still [walks|walk] past the other one's gate every evening.
      steward:
        wants: The names copied off the stones before they are all gone.
        hides: $steward.they [has|have] forgotten $steward.their father's, and [is|are] hoping it is among them.
      sheriff:
        wants: $plain asked what took three days at the railhead.
        hides: $sheriff.they [has|have] seen the trick before, but had such a kind message from an old partner.
    clues:
      - at: Under $plain's bench in $meetinghouse
        find: >-
          The wood is dented in one spot, level with a seated person's leg. Wedged in the joint is a member's card
          of the $school, with $plain's mark.
      - at: From $admirer's jilted suitor
        find: >-
          The question was, "Do you mind my marrying?" One knock meant yes. $plain seemed to think that it meant
          go ahead, and looked sick afterward.
      - at: In the street
        find: $plain has developed a limp, which is worst on the day after meeting.
    rumours:
      - true: The dead never knock when a certain person is standing up.
      - false: The stones go blank as each soul is let into heaven.
      - false: Those who get no knock have family in the other place.
    letter:
      from: sheriff
      says: >-
        Our dead have started answering questions, and it has caused a lot of ill feeling. That is your
        department. Mine is that somebody is taking the names off the gravestones without leaving a tool mark.
    demons: want the real dead forgotten for the false. They want $visitors to ask after someone they have lost.
    questions:
      - Can a person desert a church that has already shut them out?
      - Who should tell $admirer, and is it too late to be any use?

  - id: piety-taken-up
    rung: sin
    themes: [faithlessness, endanger]
    tests: [truth, greater-good]
    because: saint piety-shames plain
    cast:
      admirer: {age: [28, 46], status: married, unlike: plain}
    places:
      spot: {name: the going-up place, kind: field}
    details:
      wonder: the three days in heaven
      prop: [a boarding house bill, a punched stage ticket, a key from a railhead hotel]
    gist: >-
      $plain lost all faith and ran away. The town thought $plain.they had been taken up to heaven, and $plain
      came home and agreed.
    text: >-
      After months as $byword, $plain gave $god one night to say otherwise, heard nothing, and concluded that
      there was nobody there. $plain.they left $plain.their Sabbath clothes in a heap in a field, and walked out.
      $admirer.full found them, and cried that $plain had been taken up bodily. Three days later, missing $kin,
      $plain came home to a kneeling town, and was asked what heaven was like. $plain said, "Roomy."
    shows: >-
      $admirer has given away every tool and stick, to be ready. A sweet, heavy idleness has spread from $spot.
      Work lies where it was dropped, nothing has been put by, and people stand for hours looking up.
    looming: >-
      $plain stops believing and runs off, leaving a heap of clothes. $admirer.full proclaims that $plain was
      taken up to heaven, and $plain, coming home, says that it is so. Only $kin knows where $plain went.
    arrival: >-
      they pass a wagon half loaded, with weeds through the wheels. In a field thirty people stand well apart with
      their faces to the sky and their bootlaces undone. One of them gives a small, hopeful hop.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint envies plain]
    people:
      saint:
        wants: $plain examined on the layout of heaven, before $visitors.
        hides: $saint.they [has|have] stood at $spot by night, with $saint.their laces undone.
      plain:
        wants: Everyone ordered back to work, and told that nobody else is going.
        hides: $plain.they still [believes|believe] that there is no one there, and [has|have] never been so lonely.
        excuse: >-
          $plain came back meaning to tell the truth, and it was the first time anyone had looked glad to see
          $plain.them.
      kin:
        wants: $visitors to talk to $plain alone about $god, and leave heaven out of it.
        hides: $kin.they found $prop in a pocket, and cannot forgive being left without a note.
      admirer:
        wants: $visitors to name the day when the rest will be fetched.
        hides: $admirer.they told everyone of seeing $plain rise, and by now [remembers|remember] it.
      steward:
        wants: The story left standing, with a word added in favour of work.
        hides: The branch has food for five weeks.
      sheriff:
        wants: Authority to drive people off $spot with a stock whip.
        hides: $sheriff.they followed some tracks east that morning, then sat down and lost interest.
    clues:
      - at: In the relic box at $spot
        find: >-
          The clothes are kept just as they fell. At the bottom of the heap is a prayer book, torn across. Nobody
          has asked why $plain's work clothes and savings went to heaven too.
      - at: From anyone who has heard $plain tell it
        find: Heaven has a long porch, brown wallpaper, and a gong for meals.
      - at: From the stage driver
        find: He had a passenger about that time who cried for twenty miles, and asked to be set down short of town.
    rumours:
      - true: The one who went to heaven came back with blisters.
      - false: They are taking us alphabetically.
      - false: A dog went up last week, and its collar was found.
    letter:
      from: steward
      says: >-
        One of our members has been to heaven and back, which has been a great encouragement, and now nobody will
        mend a fence. I meant to write sooner. I find that I keep going to the window.
    demons: want $town to go to ruin looking upward. They want $plain to be sure that nobody minds.
    questions:
      - Is it a sin to stop believing, or only to pretend?
      - Who should answer for the faith that $plain lost?
