beats:
  - id: piety-first-person
    rung: sin
    themes: [blasphemy, oppress]
    tests: [comfort, truth]
    because: saint piety-shames plain
    cast:
      admirer: {age: [34, 56], status: widowed, unlike: plain}
    details:
      wonder: the Voice
      prop: [tin funnel, speaking horn]
    gist: >-
      To silence $saint, $plain pretended that $god was speaking through $plain.them. The town believed it, above
      all $admirer, a guilt-stricken $admirer.widow whom the voice forgave.
    text: >-
      Unable to bear $saint's contempt, $plain practised a deep voice in the cellar, through a $prop. Then
      $plain.they fell down in meeting and said, "I am $god, and I am pleased with this servant." That was to be
      all. But the $admirer.widow $admirer.full was sick with guilt over one last quarrel, and cried out to ask if
      $admirer.they [was|were] forgiven. The Voice said yes. $admirer took heart again, and people began to honour
      $plain above $saint.
    shows: >-
      Since that day honest prayer has made no sound in $town. Lips move at grace, and nothing comes out. $kin found
      the $prop, and hid it to spare $plain a second disgrace.
    looming: >-
      Worn down by $saint's contempt, $plain fakes a miracle, falling down in meeting and speaking as $god. A
      grieving $admirer.widow, $admirer.full, is comforted and believes it wholly. $kin finds proof of the fraud,
      and hides it to protect $plain.
    arrival: >-
      a family stands round a table under a tree, heads bowed, mouths working in perfect silence. The father
      gets to the end, says, "Pass the beans," quite loudly, and wipes his eyes.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint suspects plain]
    people:
      saint:
        wants: $plain made to produce the holy Voice tonight, for $visitors to test.
        hides: >-
          $saint.their prayers can still be heard perfectly, and $saint.they [fears|fear] that it is because
          they are not honest.
      plain:
        wants: $visitors to announce that the Voice will speak no more, and that all it said stands.
        hides: $plain.they tried to beg $god's pardon, and it came out in the Voice.
        excuse: $plain.they meant to say one sentence, and could not refuse a person in such pain.
      kin:
        wants: People forbidden to ask $plain for the Voice, with no inquiry into it.
        hides: $kin.they heard $plain rehearsing, could have stopped it, and [was|were] glad to see $saint beaten.
      admirer:
        wants: The pardon that the Voice gave $admirer.them written out, and signed by $visitors.
        hides: >-
          $admirer.they had meant to leave town and never be heard of again, and still [keeps|keep] a bag
          packed.
      steward:
        wants: A ruling on whether $steward.they must obey the Voice that speaks through $plain.
        hides: $steward.they noticed that the Voice mispronounces the same words as $plain.
      sheriff:
        wants: $plain made to ask the Voice who has been stealing harness.
        hides: $sheriff.they [does|do] not believe in the Voice, but [thinks|think] the thief will.
    bystanders:
      - $visitors to say a prayer aloud in $self.their house, where none has been heard for weeks.
      - Word from the Voice on whether a dead friend is at peace.
    clues:
      - at: In the cellar at $plain.home
        find: >-
          The benches of $meetinghouse are chalked out on the floor. At $plain's place lies a straw mattress,
          burst from practising the fall.
      - at: At $store
        find: $plain has bought throat lozenges every week, starting ten days before the Voice first spoke.
      - at: From those who were there
        find: >-
          Before being struck down, $plain took off $plain.their good hat and gave it to a neighbour to hold.
    rumours:
      - true: There was a bull heard under one of the houses, the week before the miracle.
      - false: Our prayers are silent because they go straight up now.
      - false: The Voice has named the day the world ends, but only to the Steward.
    letter:
      from: steward
      says: >-
        $god has been attending our meetings, through $plain.full. I am sensible of the honour. But most of us have
        been unable to pray aloud since, and the children are frightened at bedtime.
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
      prop: [gilding brush, paint pot]
      shed: [wash house, wood shed, tool shed]
    gist: >-
      To win back the town's respect, $plain faked an angel's visit. The town believed it, and $admirer, the
      carpenter, sold everything to build a shrine.
    text: >-
      After what $saint had done, $plain thought that one small sign from heaven would make $plain.them respectable
      again. $plain.they gilded a goose feather, scorched two footprints on the floor of $plain.their $shed, and
      said that an angel had come. $kin found the $prop, and hid it to protect $plain.them. The carpenter,
      $admirer.full, who had waited all $admirer.their life for something holy, sold $admirer.their shop and land to
      raise a spire over what is now called $shrine.
    shows: >-
      Feathers of real gold began to fall on $plain's roof by night, and silenced the scoffers. The birds have been
      dying ever since, and the hens have stopped laying. $admirer has been living on bread.
    looming: >-
      To live down $saint's contempt, $plain fakes a miracle, gilding a feather and saying that an angel left it.
      The carpenter, $admirer.full, believes it and sells everything to build a shrine. $kin finds proof of the
      fraud, and hides it to protect $plain.
    arrival: >-
      a forty-foot spire comes into view, beautifully made, on top of a $shed. Gold glitters in the gutters of
      the house next to it. Dead sparrows lie all along the road.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint envies plain]
    people:
      saint:
        wants: The angel's feather taken from its shrine and scraped with a knife, to test it.
        hides: $saint.they [has|have] left $saint.their own door open every night since, hoping for the angel.
      plain:
        wants: $admirer made to accept the gold that falls on $plain.their roof, and stop building.
        hides: >-
          $plain.they [does|do] not know who is sending the real gold feathers, and [hears|hear] something walking
          on the roof.
        excuse: $plain.they asked nobody for a cent, and only wanted to be thought as good as other people.
      kin:
        wants: The gold feathers carted away by $visitors, and the shrine closed.
        hides: $kin.they [has|have] spent two of the gold feathers, knowing that no angel sent them.
      admirer:
        wants: The shrine dedicated tonight, with the angel's feather sealed untested in the altar.
        hides: $admirer.they [has|have] borrowed for the spire from dangerous people, and cannot repay.
      steward:
        wants: The gold that falls on $plain's roof declared the property of the congregation.
        hides: $steward.they got paint on $steward.their thumb from the first feather, and wiped it off.
      sheriff:
        wants: The town sworn to secrecy about the gold, before it brings robbers.
        hides: $sheriff.they [has|have] already written to a cousin about it.
    bystanders:
      - $self.their dead hens paid for out of $plain's gold.
      - $self.their roof finished, which $admirer abandoned to build the shrine.
    clues:
      - at: In $shrine
        find: >-
          The angel's two scorched footprints are the shape of a flat iron. $plain's iron fits them exactly.
      - at: In the shrine's glass case
        find: >-
          The first feather is a goose quill, and its gilt is turning green. All the later ones are solid
          gold.
      - at: From the neighbours
        find: There was a great noise from the geese on the holy night. $plain had a bandaged thumb next day.
    rumours:
      - true: The first feather does not match the others.
      - false: The angel asked the way to another house, and was misdirected.
      - false: The birds are dying because they saw the angel's face.
    letter:
      from: admirer
      says: >-
        An angel has been here, to $plain.full, the last person anyone expected. I have built what I could. It wants
        only your blessing and a bell, and then I think I shall have been some use.
    demons: want the lie to pay too well to give up. They want $visitors to dedicate $shrine.
    questions:
      - Does $plain owe $admirer a shop?
      - Is the spire any less holy for what it stands on?

  - id: piety-knock-once
    rung: sin
    themes: [apostasy, worsen]
    tests: [comfort, second-chance]
    because: saint piety-shames plain
    cast:
      admirer: {age: [46, 66], status: widowed, unlike: plain}
    details:
      wonder: the knocking
      prop: [lead-weighted garter, wooden knee clapper]
      school: [Harmonial Circle, Summerland Church, Open Veil Temple]
    gist: >-
      Shamed by $saint, $plain secretly joined a medium's church and learned to fake knocks from the dead. The town
      believed it, and the $admirer.widow $admirer broke off an engagement because of one knock.
    text: >-
      Sick of being despised by $saint, $plain tried another church. At the railhead $plain.they secretly joined the
      $school, a congregation of mediums, spat on $scripture as its rules required, and learned to fake knocks from
      the dead. Back home, $plain.they rapped on a bench with a hidden $prop, and mourners flocked to listen. The
      $admirer.widow $admirer.full asked about marrying again. $plain meant to give two knocks, which would allow
      it, but managed only one, which forbade it. $admirer broke off a happy engagement.
    shows: >-
      In $graveyard the names have been fading from the stones, and mourners find that they cannot recall the faces.
      $kin found the device in the wash, and hid it to protect $plain.
    looming: >-
      Sick of being despised by $saint, $plain learns from a medium how to fake a miracle: knocks from the dead. The
      $admirer.widow $admirer.full believes it, and gives up a second marriage because the knocks forbid it. $kin
      finds proof of the fraud, and hides it to protect $plain.
    arrival: >-
      they pass a graveyard where half the stones are as smooth as soap. A woman is going along the rows with
      a jar of flowers, rapping on each with a knuckle and listening.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint suspects plain]
    people:
      saint:
        wants: $plain searched, and then made to call up the knocking in front of $visitors.
        hides: $saint.they sent a question for $saint.their dead mother, under another name.
      plain:
        wants: To know whether someone who had left $faith could be taken back in secret.
        hides: Last week there was one more knock than $plain.they made.
        excuse: >-
          $plain.they had been treated as an outcast by $plain.their own church, and meant to give only kind
          answers.
      kin:
        wants: The sittings with the dead stopped for $plain's health, with no search made.
        hides: $kin.they [knows|know] that $plain has made a second knocking device, and [has|have] said nothing.
      admirer:
        wants: >-
          The knocking declared genuine, so that $admirer.they can be sure $admirer.they did right not to
          marry.
        hides: $admirer.they still [writes|write] a love letter every week, and [burns|burn] it.
      steward:
        wants: Help in copying the names off the gravestones, before they all fade.
        hides: $steward.they [has|have] forgotten $steward.their own father's name.
      sheriff:
        wants: $plain asked what $plain.they did for three days at the railhead.
        hides: >-
          $sheriff.they [has|have] seen the knocking trick before, but had such a kind message from an old partner.
    bystanders:
      - The neighbours told to stop shunning $self.them because $self.their dead will not knock.
      - Help in finding an old friend's grave, now that the stone is blank.
    clues:
      - at: Under $plain's bench in $meetinghouse
        find: >-
          The wood is dented in one spot, level with a seated person's leg. All the knocks have come from there.
      - at: From those who heard $admirer's question
        find: >-
          It was "Do you forbid me to marry?" One knock means yes, and two no. After the first, $plain was seen
          jerking one leg frantically, but no second came.
      - at: At the bottom of $plain's trunk
        find: There is a member's card of the $school, with $plain's mark on it.
    rumours:
      - true: The dead never knock when $plain is standing up.
      - false: The stones go blank as each soul is let into heaven.
      - false: Those who get no knock have family in the other place.
    letter:
      from: sheriff
      says: >-
        Our dead have started answering questions, and it has set neighbour against neighbour. That is your
        business. Mine is that the names are going from the gravestones, and I can find no tool mark.
    demons: >-
      want the real dead forgotten for the false. They want $visitors to ask after someone they have lost.
    questions:
      - Can a person desert a church that has already shut them out?
      - Should $admirer be told that $admirer.they gave up a marriage for nothing?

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
      wonder: the ascension
      prop: [boarding house bill, punched stage ticket]
    gist: >-
      Shamed by $saint, $plain lost all faith and ran away. A neighbour, $admirer, proclaimed that $plain.they had
      been taken up to heaven, and $plain came home and let the story stand.
    text: >-
      After months of $saint's contempt, $plain begged $god for one word, heard nothing, and stopped believing.
      $plain.they left $plain.their Sabbath clothes in a field and took the stagecoach. $admirer.full found them,
      and proclaimed that $plain had been taken up bodily to heaven. Three days later $plain ran out of money, came
      home to a kneeling town, and could not bear to deny it. $kin found a $prop in $plain.their pocket, and hid it
      to protect $plain.them.
    shows: >-
      $admirer gave away all $admirer.their goods, to be ready to go next. A sweet, heavy idleness has been
      spreading through the town. Work lies where it was dropped, and people catch themselves standing for hours,
      looking up.
    looming: >-
      Worn down by $saint's contempt, $plain runs off, leaving a heap of clothes. A neighbour, $admirer.full, finds
      them and proclaims that $plain has been taken up to heaven. When $plain.they [comes|come] home, the town
      thinks $plain.they [has|have] returned from there, and $plain.they cannot bear to deny it. $kin finds proof of
      the fraud, and hides it to protect $plain.
    arrival: >-
      they pass a wagon left half loaded in the road. In a field a score of thin people stand well apart, barefoot,
      with their faces to the sky. None of them looks round at the horses.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint envies plain]
    people:
      saint:
        wants: $plain questioned under oath about the three days in heaven.
        hides: $saint.they [has|have] stood at $spot by night, begging to be taken too.
      plain:
        wants: Everyone ordered back to work, and told that nobody else is going to heaven yet.
        hides: $plain.they still [believes|believe] in nothing, and [has|have] never been so lonely.
        excuse: >-
          $plain.they came back meaning to tell the truth, and found that the people who had despised $plain.them
          were weeping for joy.
      kin:
        wants: $visitors to talk with $plain alone, and give $plain.them back some faith.
        hides: $kin.they cannot forgive $plain for running off without a word.
      admirer:
        wants: $visitors to name the day when the rest of the town will be taken up.
        hides: $admirer.they told everyone of seeing $plain rise, and by now [remembers|remember] it.
      steward:
        wants: $plain's story left standing, but the people ordered back to work.
        hides: $steward.they [knows|know] that the town has food for only five weeks.
      sheriff:
        wants: Authority to drive the crowd that is waiting for heaven back to work, by force.
        hides: >-
          $sheriff.they followed $plain's tracks to the stage road that morning, and [has|have] told nobody.
    bystanders:
      - Help in fetching home a friend, who has stood looking up for three days.
      - To be told whether it is worth mending $self.their roof, with heaven so near.
    clues:
      - at: At $spot
        find: >-
          $plain's clothes are kept just as they fell. At the bottom of the heap is $plain.their prayer book,
          torn in half.
      - at: From anyone who has heard $plain tell it
        find: >-
          $plain.their heaven has a long porch and a gong for meals, just like the boarding house at the
          railhead.
      - at: From the stage driver
        find: >-
          He carried $plain that week. $plain.they cried for twenty miles, and asked to be set down short of
          town.
    rumours:
      - true: The one who went to heaven came back with blisters.
      - false: The rest of us will be fetched before the year is out.
      - false: A dog went up last week, and its collar was found.
    letter:
      from: steward
      says: >-
        $plain.full has been to heaven and back, which has been a great encouragement, and now nobody will mend a
        fence. I meant to write sooner. I find that I keep going to the window.
    demons: want $town to go to ruin looking upward. They want $plain to be sure that nobody minds.
    questions:
      - Is it a sin to stop believing, or only to pretend?
      - Who should answer for the faith that $plain lost?
