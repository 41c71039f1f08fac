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
      cache: up the chimney
      telltale: Anybody who speaks through it sounds just like the Voice
      omen: the silence at grace
      forfeit: $admirer had never been forgiven
      favour: made heaven's mouthpiece
    gist: >-
      To win back $plain.their good name, $plain pretended that $god was speaking through $plain.them. The town
      believed in this Voice, which went on to pardon $admirer, a guilt-stricken $admirer.widow. $kin hid the proof of
      the fraud. Then grace at table fell silent all over town.
    text: >-
      Nothing less than heaven could overrule $saint. So $plain fell down in meeting, with a $prop under $plain.their
      coat, and boomed, "I am $god, and I am pleased with this servant." That was to be all. But $admirer.full,
      widowed in the middle of a quarrel, cried out to ask if $admirer.they [was|were] forgiven, and the Voice said
      yes. It has not spoken since. The town now thinks $plain too holy to be troubled with $post. $kin took the $prop
      away, and hid it $cache, to spare $plain.them a second disgrace.
    shows: Ever since the Voice spoke, grace at table has made no sound in $town. Lips move, and nothing comes out.
    looming: >-
      To overrule $saint, $plain falls down in meeting and pretends to speak with the voice of $god. The town
      believes it.
    arrival: >-
      a family can be seen through an open door, standing round the table with heads bowed and mouths working in
      perfect silence. The father gets to the end, says, "Pass the beans," quite loudly, and wipes his eyes.
    aftermath: >-
      People beg for more, and $plain starts using the holy voice to settle old scores. One Sabbath it remarks that
      $saint has lived long enough. $plain means only to frighten, but three believers take it as an order. They kill
      $saint, and come to be thanked.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint suspects plain]
    people:
      saint:
        wants: $plain made to produce the holy Voice tonight, for $visitors to test.
        hides: $saint.they would give anything to hear the Voice say that it was pleased with $saint.them too.
      plain:
        wants: $visitors to announce that the Voice will speak no more, and that all it said stands.
        hides: $plain.they faked the Voice, [has|have] not dared to pray since, and would trade all the glory for $post.
        excuse: $plain.they only wanted $plain.their good name back, and gave the pardon out of pity.
      kin:
        wants: People forbidden to pester $plain about the Voice.
        hides: $kin.they heard $plain rehearsing, could have stopped it, and [was|were] glad to see $saint overruled.
      admirer:
        wants: The pardon that the Voice gave $admirer.them written out, and signed by $visitors.
        hides: >-
          The last words of $admirer.their marriage were $admirer.their own: "I wish I had never married you."
        excuse: $admirer.they had not slept a night through since the funeral, until the Voice forgave $admirer.them.
      steward:
        wants: $visitors to rule that the Voice was not $god, and that nothing it said counts.
        hides: $steward.they noticed that the Voice had $plain's accent.
      sheriff:
        wants: $plain made to ask the Voice who has been stealing harness.
        hides: $sheriff.they [does|do] not believe in the Voice, but [thinks|think] the thief will.
    bystanders:
      - $visitors to say grace aloud in $self.their house, where none has been heard for weeks.
      - Word from the Voice on whether a dead friend is at peace.
    clues:
      - at: In the cellar at $plain.home
        find: >-
          The benches of $meetinghouse are chalked out on the floor. At $plain's place lies a straw mattress, burst
          from practising the fall.
      - at: At $store
        find: $plain bought throat lozenges every day for the week before the Voice spoke, and has bought none since.
      - at: From those who were there
        find: Just before collapsing, $plain took off $plain.their good hat and gave it to a neighbour to hold.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: Something like a bull was heard under one of the houses, the week before the miracle.
      - false: Grace is silent because it goes straight up now.
      - false: The Voice has named the day the world ends, but only to the Steward.
    letter:
      from: steward
      says: >-
        It seems that $god has attended one of our meetings, through $plain.full. I am sensible of the honour. But
        none of us has been able to say grace aloud since, and the children are frightened at supper.
    demons: want one voice left in $town, and that one false. They want $visitors to call for it again.
    questions:
      - Is $admirer forgiven?
      - Is it blasphemy to say for $god what $god would surely have said?

  - id: piety-gilt-feather
    rung: sin
    themes: [deceit, prosper]
    tests: [intent, property]
    topics: [animal-harm]
    because: saint piety-shames plain
    cast:
      admirer: {age: [40, 62], status: single, trade: carpenter, unlike: plain}
    places:
      shrine: {name: the angel's shed, kind: barn}
    details:
      wonder: the angel's visit
      prop: [gilding brush, paint pot]
      shed: [cart shed, wood shed, tool shed]
      cache: under a floorboard
      telltale: Goose down is stuck in the dried gilt
      omen: the bird plague
      forfeit: $admirer had thrown away a livelihood for a goose feather
      favour: visited by an angel
    gist: >-
      To win back $plain.their good name, $plain faked an angel's visit. The town believed it, and $admirer, the
      carpenter, sold $admirer.their shop to build a shrine. $kin found the proof of the fraud, and hid it.
    text: >-
      $plain thought that one small sign from heaven would answer $saint, and win back $post. $plain.they gilded a
      goose feather, scorched two footprints on the floor of $plain.their $shed, and said that an angel had come. It
      worked too well, and $plain.they [is|are] now thought too holy to be given any duties. The carpenter,
      $admirer.full, who had waited all $admirer.their life for something holy, sold $admirer.their shop and land to
      raise a spire on the spot. $kin found the $prop that $plain had used, and hid it $cache, to spare $plain.them a
      second disgrace.
    shows: >-
      Birds began to drop dead over the spire, each with one feather of real gold, and that silenced most scoffers.
      Now the plague has reached the hens, and people are growing afraid.
    looming: >-
      To live down $saint's contempt, $plain gilds a goose feather and says that an angel left it. The town believes
      it, and builds a shrine, round which birds begin to drop dead.
    arrival: >-
      a forty-foot spire comes into view, beautifully made, on top of a $shed. Dead sparrows lie all along the road,
      and children are going over them for something that glitters.
    aftermath: >-
      Nobody has eyes for $saint any more. One night $saint.they [breaks|break] in to scrape the feather with a
      knife, and $kin, who knows what is under the gilt and dreads a second disgrace, strikes $saint.them dead with
      a mallet. The stain on the floor is shown to pilgrims.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint envies plain]
    people:
      saint:
        wants: The angel's feather taken from its shrine and scraped with a knife, to test it.
        hides: $saint.they [has|have] left $saint.their own door open every night since, hoping for the angel.
      plain:
        wants: $admirer's shop bought back for $admirer.them, with the gold from the dead birds.
        hides: $plain.they faked the angel, and [is|are] terrified to think who is sending the real gold.
        excuse: $plain.they asked nobody for a cent, and only wanted $plain.their good name back.
      kin:
        wants: The shrine closed and locked, before anybody looks too hard at it.
        hides: $kin.they [has|have] spent two of the gold feathers, knowing that no angel sent them.
      admirer:
        wants: The shrine dedicated tonight, with the angel's feather sealed untested in the altar.
        hides: $admirer.they [is|are] living on bread, and [has|have] nothing left to buy more with.
        excuse: $admirer.they gave up $admirer.their whole living, and asked for nothing back.
      steward:
        wants: The gold from the dead birds declared the property of the congregation.
        hides: $steward.they got paint on $steward.their thumb from the angel's feather, and wiped it off.
      sheriff:
        wants: The town sworn to secrecy about the gold, before it brings robbers.
        hides: $sheriff.they [has|have] already written to a cousin about the gold.
    bystanders:
      - $self.their dead hens paid for by $plain, whose angel seems to have killed them.
      - $self.their roof finished, which $admirer abandoned to build the shrine.
    clues:
      - at: In $shrine, under the spire
        find: >-
          The angel's two scorched footprints are the shape of a flat iron. The iron at $plain.home fits them
          exactly.
      - at: In the shrine's glass case
        find: >-
          The angel's feather is a goose quill, and its gilt is turning green. The feathers from the dead birds are
          solid gold.
      - at: From the neighbours
        find: There was a great noise from the geese on the holy night. Next day $plain had a badly pecked thumb.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: The angel's feather does not match the ones that are found on the birds.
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
      prop: [hinged clapper, wooden clapper]
      school: [Harmonial Circle, Summerland Church, Open Veil Temple]
      cache: in the rafters
      telltale: It has a knee strap, and makes the very knock that the dead did
      omen: the fading of the gravestones
      forfeit: $admirer had lost the sweetheart, now married to another, for nothing
      favour: granted speech with the dead
    gist: >-
      Shamed by $saint, $plain secretly joined a church of mediums, and learned to fake knocks from the dead. The
      town believed it, and the $admirer.widow $admirer broke off an engagement because of one knock. $kin hid the
      proof of the fraud.
    text: >-
      Shamed, and denied $post, $plain wanted a holy power that $saint could not match. $plain.they secretly joined
      the $school, a sect of mediums at the railhead, and learned to fake knocks from the dead with a $prop strapped
      to one knee. The town was awed. At one sitting the $admirer.widow $admirer.full asked the dead for leave to
      marry an old sweetheart in the next town. $plain meant to knock twice, for yes, but the clapper jammed after
      one, which means no. $admirer broke off the engagement. That night $kin found the clapper, and hid it $cache to
      stop the fraud, so $plain could not correct the answer.
    shows: The dead have not knocked since, and their names have begun to fade from the stones in $graveyard.
    looming: >-
      Sick of being despised by $saint, $plain secretly joins a church of mediums, and comes home able to fake knocks
      from the dead with a hidden clapper. Mourners flock to listen.
    arrival: >-
      they pass a graveyard where half the stones are as smooth as soap. A woman is going along the rows with a jar
      of flowers, rapping on each with a knuckle and listening.
    aftermath: >-
      In time $plain grows bold. A widower, sure that his wife died of a curse, asks her who laid it, naming each
      neighbour in turn. When he comes to $saint, $plain cannot resist knocking yes. The man fetches his gun and kills
      $saint. At the next sitting, somebody asks to speak to the victim.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint suspects plain]
    people:
      saint:
        wants: $plain made to call up the knocking again, so that $visitors can catch the trick.
        hides: >-
          $saint.they got a neighbour to ask, at one of the sittings, whether the dead thought well of $saint.them.
      plain:
        wants: $admirer given leave to marry, without the knocking being called false.
        hides: $plain.they renounced $faith to join the mediums, and [does|do] not know how to get back in.
        excuse: $plain.their own church had shamed $plain.them, and $plain.they meant to give only kind answers.
      kin:
        wants: Sittings with the dead forbidden for good.
        hides: >-
          $plain has begged for the clapper back, to put $admirer's answer right, and $kin.they [does|do] not trust
          $plain.them to stop there.
      admirer:
        wants: The knocking declared genuine, so that $admirer.they can be sure $admirer.they did right not to marry.
        hides: $admirer.they still [writes|write] a love letter every week, and [burns|burn] it.
        excuse: $admirer.they gave up a late chance of happiness, sooner than wrong the dead.
      steward:
        wants: Help in copying the names off the gravestones, before they all fade.
        hides: $steward.they [has|have] forgotten $steward.their own father's name.
      sheriff:
        wants: $plain asked what $plain.they did on that long trip to the railhead.
        hides: >-
          $sheriff.they [has|have] seen the knocking trick before, but had such a kind message from an old partner.
    bystanders:
      - The neighbours told to stop shunning $self.them because $self.their dead never knocked.
      - Help in finding an old friend's grave, now that the stone is blank.
    clues:
      - at: Under the table used for the sittings
        find: The wood is dented in one spot, just above the place for $plain's knee. All the knocks came from there.
      - at: From those who heard $admirer's question
        find: After the first knock, $plain was seen jerking one leg frantically, but no second came.
      - at: At the bottom of $plain's trunk
        find: There is a member's card of the $school, made out to $plain.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: The dead never knocked when $plain was standing up.
      - false: The stones go blank as each soul is let into heaven.
      - false: Those who got no knock have family in the other place.
    letter:
      from: sheriff
      says: >-
        Our dead took to answering questions, and have now left off. That is your business. Mine is that the names
        are going from the gravestones, and I can find no tool mark.
    demons: want the real dead forgotten for the false. They want $visitors to ask after someone they have lost.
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
      cache: behind the clock
      telltale: It is made out to $plain, and dated during the three days in heaven
      omen: the staring sickness
      forfeit: $admirer had given everything away for nothing
      favour: taken up to heaven
    gist: >-
      Shamed by $saint, $plain lost faith and ran away. A neighbour, $admirer, proclaimed that $plain.they had been
      taken up to heaven, and $plain came home and let the story stand. $kin hid the proof that it was false.
    text: >-
      Shamed, and denied $post, $plain gave up on $god. $plain.they left $plain.their Sabbath clothes on a rise
      outside town, having no more use for them, and slipped off by the stagecoach. $admirer.full found the clothes,
      proclaimed that $plain had ascended bodily to heaven, and gave away all $admirer.their goods, to be ready to go
      next. Three days later $plain ran out of money, came home to a kneeling town, and could not bear to deny it.
      $kin found a $prop in $plain's pocket, and hid it $cache, to spare $plain.them a second disgrace.
    shows: >-
      With the story of the ascension, a staring sickness spread through the town. People drop their work and stand
      for hours looking up, forgetting to eat.
    looming: >-
      Worn down by $saint's contempt, $plain runs off, leaving a heap of clothes. The town decides that $plain.they
      [has|have] been taken up to heaven. Creeping home to find everyone kneeling, $plain cannot bear to deny it.
    arrival: >-
      they pass a wagon left half loaded in the road. On a rise, a score of thin people stand well apart, with their
      faces to the sky. None of them looks round at the horses.
    aftermath: >-
      Nobody else is taken up, however long they stand and wait. $saint, sick with envy, leads $plain out on a high
      roof, says, "Do it again," and pushes. The fall kills $plain.them. The crowd below is still looking up.
    leaves: [plain piety-dazzles admirer]
    ties: [kin knows plain, saint envies plain]
    people:
      saint:
        wants: $plain questioned under oath about the three days in heaven.
        hides: $saint.they [has|have] stood by night on the spot where the clothes were found, begging to be taken too.
      plain:
        wants: $visitors to announce that nobody else is going to heaven yet, so that work can start again.
        hides: >-
          $plain.they spent $plain.their three days in heaven at a boarding house, believing in nothing, and
          [has|have] never been so lonely.
        excuse: >-
          $plain.they came home expecting more scorn, and found the people who had despised $plain.them weeping for
          joy.
      kin:
        wants: All questioning of $plain about heaven forbidden.
        hides: $kin.they cannot forgive $plain for running off without a word.
      admirer:
        wants: The town left to wait for heaven, and not sent back to work.
        hides: $admirer.they told everyone of seeing $plain rise, and by now [remembers|remember] it.
        excuse: $admirer.they found the empty clothes and honestly believed, and gave up more for it than anyone.
      steward:
        wants: The neighbours made to give back $admirer's goods.
        hides: $steward.they lost a whole day to staring at the sky, and [was|were] sorry when it ended.
      sheriff:
        wants: Authority to drive the crowd that is waiting for heaven back to work, by force.
        hides: $sheriff.they followed $plain's tracks to the stage road that morning, and [has|have] told nobody.
    bystanders:
      - Help in fetching home a friend, who has stood looking up for three days.
      - To be told whether it is worth mending $self.their roof, with heaven so near.
    clues:
      - at: On the rise, now called $spot
        find: >-
          $plain's clothes are kept just as they were found. They had been unbuttoned and folded, and there are no
          boots. Their owner walked away.
      - at: From anyone who has heard $plain tell it
        find: >-
          $plain.their heaven has a long porch and a gong for meals, just like the boarding house in the next town.
      - at: From the stage driver, when he next comes through
        find: >-
          He carried $plain to the next town that week, and back again. $plain.they asked to be set down a mile
          short of home.
      - at: At $plain.home
        find: $kin has hidden the $prop $cache. $telltale.
    rumours:
      - true: The one who went to heaven came back with blisters.
      - false: The rest of us will be fetched before the year is out.
      - false: A dog went up last week, and its collar was found.
    letter:
      from: steward
      says: >-
        $plain.full has been to heaven and back, which has been a great encouragement, and now nobody will mend a
        fence. I meant to write sooner. I find that I keep going to the window.
    demons: want $town to go to ruin looking upward. They want $visitors to name the day.
    questions:
      - Is it a sin to stop believing, or only to pretend?
      - Who should answer for the faith that $plain lost?
