beats:
  - id: strangers-furrow
    rung: priesthood
    topics: [bigotry, starvation]
    because: culprit strangers-persuades settler
    places:
      line: {name: the furrow, kind: field}
    details:
      band: the Furrow Keepers
      wall: the furrow
      plough: [the first plough, a broken wagon tongue, the yoke of the first oxen]
    cult: {name: the Furrow Keepers, sorcerer: settler, members: [culprit, zealot]}
    gist: >-
      Hearing that more newcomers were coming, $culprit's believers ploughed a line round the town that nobody
      can cross.
    text: >-
      Word came that a second party of $folk was on the road, with $stranger's sister among them. The teaching
      had no room for more. After $rite, $culprit harnessed the believers to $plough, with $zealot in the lead,
      and $settler drove them round the town by night, naming everyone who belonged. As $band they go round
      again each week, a little further in.
    shows: >-
      Whoever steps over $wall, from either side, is found stepping back. Seven wagons have stood at it for
      three weeks, eating their seed. Thrown bread returns to the hand. Only the horses of $visitors cross.
    looming: >-
      When a second party of $folk draws near, $culprit's believers plough a furrow round the town, with
      $settler at the handles. Nobody can cross it either way, and the wagons stand outside and go hungry.
    arrival: >-
      seven wagons are drawn up at a scratch in the ground. A woman walks at it, and is walking away; she turns
      and tries again. A yard from her, on the town side, a $stranger.person is holding out a loaf. The horses
      step over.
    leaves: [culprit strangers-shuts stranger]
    ties: [sheriff fears zealot]
    people:
      culprit:
        wants: $visitors to lead the wagons away to some other branch.
        hides: >-
          $culprit meant to plough $camp outside the line, and could not bear $stranger loose in the world,
          talking.
      settler:
        wants: $visitors to take a turn in the traces tonight.
        hides: >-
          The line follows $settler's memory of the town, and each week $settler.they [remembers|remember] it
          smaller.
      stranger:
        wants: Food carried over $wall on the horses of $visitors, all night if need be.
        hides: $stranger has thought of trading silence about $deed for a gap.
      kin:
        wants: The plough team stopped tonight, by any means.
        hides: $kin has tunnelled under it, and came up in the same hole.
      zealot:
        wants: The next round drawn inside the houses of three doubters.
        hides: A cow that was lying across the new line last week has not been found.
      steward:
        wants: A gate left in it, with the Steward to say who passes.
        hides: $steward.they listened for $steward.their own name in the naming, and did not hear it.
      sheriff:
        wants: The old furrows filled in, beginning now.
        hides: $sheriff.they shovelled for a whole night, and in the morning it was deeper.
    clues:
      - at: Outside the line
        find: >-
          Three older furrows lie one within another. The ground between them has gone grey, and no insect moves
          on it.
      - at: Near $camp
        find: >-
          The first furrow heads as if to shut the place out, then swerves to take it in. The footprints that
          pull it round are $culprit's.
      - at: At $wall
        find: >-
          A child at the wagons has rolled a ball across. A believer's child had asked her name first, and said
          that she could play.
    rumours:
      - true: The line is nearer the houses than it was.
      - false: The people in the wagons have cholera, and know it.
      - false: It can be crossed backward, with your shoes on the wrong feet.
    letter:
      from: stranger
      says: >-
        I am giving this to the wind, which still goes out. My sister is four feet from me and I cannot hand her
        a crust. We talk a good deal. She has begun to tell me who is to have her things.
    demons: >-
      want the ring drawn in until it holds one chair. They want $visitors to carry just enough bread to make it
      bearable.
    questions:
      - Has a town the right to say that it is full?
      - If $visitors can cross, may they ever leave?

  - id: strangers-name-taken-in
    rung: priesthood
    topics: [bigotry]
    because: culprit strangers-persuades settler
    places:
      pit: {name: the signpost's grave, kind: graves, secret: true}
    details:
      band: the Unlisted
      wall: the veil
      shroud: [a christening gown, a tablecloth, the first wagon cover]
    cult: {name: the Unlisted, sorcerer: culprit, members: [settler, zealot]}
    gist: >-
      $culprit's believers buried the town's name, and now nobody from outside can see the place or hear its
      people.
    text: >-
      A second party of $folk wrote that they were coming, and $stranger's sister added that she would want to
      hear all the news. $culprit thought of $deed. $culprit.they told the believers that the teaching would be
      safe only if the town could not be found. $settler gave up the old signpost, $zealot dug, and $band buried
      it in $shroud with the full funeral service.
    shows: >-
      A veil has fallen. Outsiders see only sagebrush, and whoever walks out wakes at home. The wagons are
      camped at the end of the street, hungry, beside gardens they cannot see. Only $visitors, being expected,
      find the way.
    looming: >-
      To keep a second party of $folk away, $culprit's believers bury the town's signpost with a funeral
      service. Nobody can find the place after that, or leave it, and the wagons go hungry at the end of the
      street.
    arrival: >-
      some weary people camped in the road beg to know if there is a town anywhere near. It is right behind
      them. A $stranger.person stands at its edge, shouting one woman's name, and she does not turn her head.
    leaves: [culprit strangers-shuts stranger]
    ties: [steward fears culprit]
    people:
      culprit:
        wants: $visitors to strike $town from their route, and never speak of it.
        hides: $culprit hoped that $deed would be forgotten too, and it is the one thing that stays sharp.
      settler:
        wants: To be reminded, privately, what the town is called.
        hides: $settler chose the name, after somebody, and cannot now think who.
      stranger:
        wants: $visitors to lead the wagons in by the hand, blindfold if need be.
        hides: $stranger's sister has been saying bitter things about $stranger, who hears every word.
      kin:
        wants: $zealot made to show where they dug.
        hides: $kin has dug in eleven places already, mostly gardens.
      zealot:
        wants: A promise that $visitors will stay for good, now that they know the way.
        hides: $zealot has been at their horses' shoes with a rasp.
      steward:
        wants: The town named afresh, with ceremony, tonight.
        hides: $steward.they read the funeral service, having been told that it was for a pauper.
      sheriff:
        wants: A report carried out to the Territory.
        hides: The Territory has forgotten the taxes as well, and $sheriff is in two minds.
    clues:
      - at: On every paper in town
        find: There is a clean gap where the name was. Children's samplers have been unpicked at the same place.
      - at: Behind $graveyard
        find: >-
          A new grave is nine feet long and one foot wide. With an ear to it, one can hear a word being said
          over and over.
      - at: At $culprit.home
        find: >-
          The letter from $stranger's sister is there, opened. The words "all the news" have been gone over
          until the paper tore.
    rumours:
      - true: There was a funeral last month, and nobody is missing.
      - false: The people camped in the road are ghosts of some party that died there.
      - false: The rest of the world has ended, and only this place was spared.
    letter:
      from: steward
      says: >-
        I find that I cannot put down the name of this branch. You have been here before. Go to where you think
        there is nothing, and look for some people camped, and we are just behind them.
    demons: >-
      want the town to forget itself as thoroughly as the world has. They want $visitors to feel that there is
      no hurry to leave.
    questions:
      - May people who only want to be left alone insist on it?
      - If the old name cannot be got back, who chooses the new one?

  - id: strangers-first-winter
    rung: priesthood
    topics: [bigotry, starvation]
    because: culprit strangers-persuades settler
    details:
      band: the Winterers
      wall: the ring of snow
      relic: [a harness strap, a candle end, a strip of rawhide]
    cult: {name: the Winterers, sorcerer: zealot, members: [culprit], possessed: [settler]}
    gist: >-
      To stop more newcomers, $culprit's believers have called the town's first winter out of $settler and set
      it round the town.
    text: >-
      When a second party of $folk was sighted, $culprit preached that $creed, and asked what could be done.
      $settler said that in the first winter nobody had got through for five months, and produced $relic saved
      from that time. $zealot boiled it, and shared it out at $rite. The winter came back. It lives in $settler,
      and $band keep it fed.
    shows: >-
      A blizzard stands round the town, fifty yards thick. The wagons are stuck within earshot, with $stranger's
      sister, and are eating their oxen. $settler's breath smokes indoors. The snow parts for $visitors, and
      closes behind.
    looming: >-
      To stop a second party of $folk, $zealot calls the town's first winter out of $settler, with $culprit's
      blessing. It stands round the town in a ring, and the wagons are caught in it.
    arrival: >-
      the road runs into a wall of blowing snow with an edge like a cut loaf. It draws back from the horses.
      Inside are wagons drifted to the hubs, and someone sawing at a frozen ox; then, all at once, a quiet
      street.
    leaves: [culprit strangers-shuts stranger]
    ties: [zealot uses settler]
    people:
      culprit:
        wants: The wagons made to swear that they will turn back, and then let go.
        hides: $culprit can hear them at night, and has been leaving blankets at the edge.
      settler:
        wants: The newcomers left in it until spring, after which $settler will call them neighbours.
        hides: $settler's dead are alive in there, and $settler.they [goes|go] to the edge to hear them.
      stranger:
        wants: $visitors to lead a relief party into the snow tonight.
        hides: $stranger went in alone, and met a young $settler.person with $settler's face, begging for food.
      kin:
        wants: $settler carried to a stove and thawed, at whatever risk.
        hides: $kin tried a hot brick on the old sleeper, and the wind dropped for an hour.
      zealot:
        wants: $settler kept from any fire, and from any prayer of $visitors.
        hides: $zealot has been feeding $settler snow, and nothing else.
      steward:
        wants: The thing cast out of $settler, gently.
        hides: The town has food for five weeks. $steward has given out that it is five months.
      sheriff:
        wants: Every household's stores counted and pooled.
        hides: $sheriff.they led four men in on a rope, and brought three back.
    clues:
      - at: At $settler.home
        find: >-
          The stove has been carried out into the yard. Frost spreads from the bed across the floor, and on out
          under the door.
      - at: In the snow
        find: >-
          There are two sets of wagons. One set is of a pattern that has not been built since the town began.
      - at: In $settler's diary of the first winter
        find: The weather in the ring follows it day by day. The first death is on the page after tomorrow's.
    rumours:
      - true: The storm drops a little whenever a certain old settler is asleep by a fire.
      - false: The newcomers brought the weather with them.
      - false: The wagons are empty, and the crying is only wind.
    letter:
      from: sheriff
      says: >-
        I am tying this to a dog, who seems to get through. We have a blizzard on all four sides, and it does
        not move. There are people in it. Bring blankets, whatever the weather is where you are.
    demons: >-
      want the first winter played through to its last page. They want $visitors to agree that belonging must be
      earned.
    questions:
      - Is $settler doing this, or is it being done to $settler?
      - If ending the winter ends $settler, who decides?

  - id: strangers-coats-on-poles
    rung: priesthood
    topics: [bigotry]
    because: culprit strangers-persuades settler
    places:
      pickets: {name: the line of coats, kind: road}
    details:
      band: the Night Watch
      wall: the line of coats
      stuffing: [bed straw, thistles, leaves from the old hymn books]
    cult: {name: the Night Watch, sorcerer: culprit, members: [settler, zealot]}
    gist: $culprit has set the coats of the town's dead to guard it, and they let nobody in or out.
    text: >-
      With a second party of $folk expected, $culprit posted believers on the road, but they kept taking pity
      and going home. $settler said that the first settlers would have stood firm, and still had their coats.
      $zealot stuffed them with $stuffing and set them on poles. $culprit went down the line, telling each that
      $creed, and each turned to face the road.
    shows: >-
      The coats move when nobody is looking, and whoever tries to pass is found thrown back with broken ribs.
      The wagons wait beyond, short of food, with $stranger's sister. $band drill nightly. Only $visitors are
      let through.
    looming: >-
      Living sentries prove too soft to turn back a second party of $folk, so $culprit wakes the coats of the
      town's dead and sets them on poles. They let nobody in or out.
    arrival: >-
      scarecrows in old-fashioned coats stand ten feet apart, right round the town. Some hungry families sit by
      their wagons, well back. As the riders go through there is a creak, and every sleeve has risen to its hat.
    leaves: [culprit strangers-shuts stranger]
    ties: [sheriff defers culprit]
    people:
      culprit:
        wants: One coat from $visitors, to command the rest.
        hides: The coats go for whatever $culprit fears. One has been standing all night where $stranger sleeps.
      settler:
        wants: To be assured that the dead are in them, and are pleased.
        hides: One coat belonged to the most hospitable soul $settler ever knew, and its cuffs are bloody.
      stranger:
        wants: The loan of a Dog's coat, to walk out in with a sack of flour.
        hides: $stranger said "I have not told" to one of the coats, and it stepped back.
      kin:
        wants: The whole line pulled down and burned tonight.
        hides: $kin cut one to rags, and next day $culprit had a bandaged arm.
      zealot:
        wants: More coats, from the living if the dead have run out.
        hides: A man whose coat was taken has not got out of bed or spoken since.
      steward:
        wants: A parley with the wagons, under the protection of $visitors.
        hides: $steward.they blessed the coats, having been told that they were a memorial.
      sheriff:
        wants: $culprit arrested, by somebody the coats respect.
        hides: $sheriff.they [was|were] one of the sentries who went home, after passing out a ham.
    clues:
      - at: In the pocket of any coat
        find: There is a slip in $culprit's writing, with the words "Do not let them find out".
      - at: Along $wall
        find: The post holes show that the coats have been shifting. Nearly half now face inward.
      - at: At $camp
        find: >-
          A line of small round holes, such as a pole would make, comes up to where $stranger sleeps and goes
          away again.
    rumours:
      - true: There is one scarecrow fewer on the line by night than by day.
      - false: The first settlers have risen to save the town.
      - false: They cannot see you if you carry a crow.
    letter:
      from: kin
      says: >-
        I have thrown this over with a stone, and I hope that whoever finds it is let alone. Our people are
        outside with nothing to eat, and we are kept from them by old clothes. Do not laugh. I did, and I have
        two ribs broken.
    demons: want all the coats facing inward. They want $visitors to return the salute.
    questions:
      - Who may speak for what the dead would have wanted?
      - What does it say of $visitors, that the coats take them for officers?
