beats:
  - id: strangers-furrow
    rung: priesthood
    topics: [bigotry, starvation, animal-harm]
    because: culprit strangers-persuades settler
    places:
      line: {name: the furrow, kind: field}
    details:
      band: the Furrow Keepers
      wall: the furrow
      plough: [the first plough, a broken wagon tongue, the yoke of the first oxen]
    cult: {name: the Furrow Keepers, sorcerer: settler, members: [culprit, zealot]}
    gist: >-
      To keep out a second party of newcomers, the believers ploughed a line round the town that nobody can cross.
      $stranger's sister was left to go hungry outside it, with the wagons.
    text: >-
      Word came that a second party of $folk was on the road, with $stranger's sister among them. $culprit warned
      that $threat. The believers harnessed themselves to $plough, with $zealot in the lead. $settler drove the
      team round the town by night, naming everyone who belonged. They call themselves $band, and have gone round
      again each week, a little further in.
    shows: >-
      Whoever steps over $wall, from either side, is found stepping back. Seven wagons have stood at it for three
      weeks, and their people are eating the seed. Thrown bread returns to the hand. Only $visitors and their
      horses can cross.
    looming: >-
      A second party of newcomers draws near, and $culprit warns that $threat. So the believers plough a furrow
      round the town, and nobody can cross it either way. The wagons go hungry outside, with $stranger's sister
      among them.
    arrival: >-
      seven wagons are drawn up at a scratch in the ground. A woman walks at it, and is walking away; she turns
      and tries again. A yard from her, on the town side, a $stranger.person is holding out a loaf. The horses
      step over.
    leaves: [culprit strangers-shuts stranger]
    ties: [sheriff fears zealot]
    people:
      culprit:
        wants: $visitors to lead the stranded wagons away to some other branch.
        hides: >-
          $culprit.they kept the newcomers' camp inside the line, for fear of $stranger loose in the world and
          talking.
      settler:
        wants: $visitors to help pull the plough tonight, and so bless the line.
        hides: >-
          $settler.they [steers|steer] by $settler.their memory of the town, and each week [remembers|remember] it
          smaller.
      stranger:
        wants: $visitors, who alone can cross the line, to carry food to the wagons all night.
        hides: $stranger.they [has|have] thought of threatening to expose $culprit unless a gap is made.
      kin:
        wants: Tonight's ploughing stopped, by any means.
        hides: $kin.they [has|have] tunnelled under the line, and came up in the same hole.
      zealot:
        wants: Tonight's line drawn so as to shut out three households that doubt the teaching.
        hides: $zealot.they ploughed past a cow that lay across the line last week. Only half of it was found.
      steward:
        wants: A gate made in the line, with $steward.themself to say who passes.
        hides: $steward.they listened for $steward.their own name among those who belong, and did not hear it.
      sheriff:
        wants: Help in filling in the furrow, beginning now.
        hides: $sheriff.they shovelled for a whole night, and in the morning it was deeper.
    bystanders:
      - $self.their milk cow fetched from beyond the line, where she has been bawling for days.
      - A promise that the next furrow will not leave $self.their house outside.
    clues:
      - at: Outside the line
        find: >-
          Three older furrows lie one within another, trodden by the believers' boots. The ground between them has
          gone grey, and no insect moves on it.
      - at: Near $camp
        find: >-
          The first furrow heads as if to shut the newcomers out, then swerves to keep them in. The believers say
          that $culprit insisted.
      - at: At $wall
        find: >-
          One ball has been rolled across from the wagons. A town child had first asked the owner's name, and said
          that she could play.
    rumours:
      - true: The line is nearer the houses than it was.
      - false: The people in the wagons have cholera, and know it.
      - false: It can be crossed backward, with your shoes on the wrong feet.
    letter:
      from: stranger
      says: >-
        I am giving this to the wind, which still goes out. My sister is four feet from me and I cannot hand her a
        crust. We talk a good deal. She has begun to tell me who is to have her things.
    demons: >-
      want the ring drawn in until it holds one house. They want $visitors to carry just enough bread to make it
      bearable.
    questions:
      - Has a town the right to say that it is full?
      - If $visitors can cross, may they ever leave?

  - id: strangers-name-taken-in
    rung: priesthood
    topics: [bigotry, starvation]
    because: culprit strangers-persuades settler
    places:
      pit: {name: the signpost's grave, kind: graves, secret: true}
    details:
      band: the Unlisted
      wall: the veil
      shroud: [a christening gown, a tablecloth, the first wagon cover]
    cult: {name: the Unlisted, sorcerer: culprit, members: [settler, zealot]}
    gist: >-
      To keep out a second party of newcomers, the believers buried the town's name, and now no outsider can see
      the place. $stranger's sister was left to go hungry with the wagons, just outside.
    text: >-
      $stranger's sister wrote that she was coming with a second party of $folk, and would want to hear all the news.
      $culprit stole the letter, and dreaded exposure. $culprit.they warned the believers that $threat, and that the
      town must not be found. $settler gave up the old signpost, $zealot dug a grave, and they buried it in $shroud,
      and the town's name with it. They call themselves $band.
    shows: >-
      A veil has fallen. Outsiders see only sagebrush, and whoever walks out wakes at home. The wagons, with no
      food to go further, have camped at the end of the street, beside houses that they cannot see. Only $visitors
      find the way.
    looming: >-
      A second party of newcomers draws near, and $culprit warns that $threat. So the believers bury the town's
      signpost, after which nobody can find the place or leave it. The wagons go hungry just outside, with
      $stranger's sister among them.
    arrival: >-
      some weary people camped in the road beg to know if there is a town anywhere near. It is right behind them.
      A $stranger.person stands at its edge, shouting one woman's name, and she does not turn her head.
    leaves: [culprit strangers-shuts stranger]
    ties: [steward fears culprit]
    people:
      culprit:
        wants: $visitors to strike $town from their route, and never speak of it.
        hides: >-
          $culprit.they hoped to forget $culprit.their own guilt along with the town's name, and it is the one
          thing that stays sharp.
      settler:
        wants: To be told in private what the town is called, since $settler.they can no longer remember.
        hides: $settler.they chose the name $settler.themself, and cannot now think why it mattered so much.
      stranger:
        wants: $visitors to lead the lost wagons into town, blindfold if need be.
        hides: >-
          $stranger.they [stands|stand] unseen at the edge of town daily, near $stranger.their sister, and
          [hears|hear] her curse the day she set out.
      kin:
        wants: $zealot made to show where the town's signpost is buried.
        hides: $kin.they [has|have] dug in eleven places already, two of them graves.
      zealot:
        wants: A promise that $visitors will stay for good, now that they know the way.
        hides: $zealot.they [means|mean] to lame their horses if they refuse.
      steward:
        wants: The town given a new name tonight, so that it can be found again.
        hides: $steward.they read the funeral service over the signpost, having been told that it was a pauper.
      sheriff:
        wants: A call for help carried out to $law.
        hides: $sheriff.they [is|are] wanted for an old offence outside, and [has|have] never slept so well.
    bystanders:
      - Word carried to $self.their brother, who rode up to visit, saw nothing, and went home.
      - The town left hidden. For the first time in years, $self.their creditors cannot find $self.them.
    clues:
      - at: Behind $graveyard
        find: >-
          A new grave is nine feet long and one foot wide. With an ear to it, one can hear the town's name being
          said over and over.
      - at: On every paper in town
        find: There is a clean gap where the town's name was. Even the samplers have come unpicked at that place.
      - at: At $culprit.home
        find: >-
          The letter from $stranger's sister is here, stolen and opened. The words "all the news" have been
          underlined until the paper tore.
    rumours:
      - true: There was a funeral last month, and nobody is missing.
      - false: The people camped in the road are ghosts of some party that died there.
      - false: The rest of the world has ended, and only this place was spared.
    letter:
      from: steward
      says: >-
        I find that I cannot put down the name of this branch. I am throwing this out onto the road. Go to where
        you think there is nothing, and look for some people camped, and we are just behind them.
    demons: >-
      want the town to forget itself as thoroughly as the world has. They want $visitors to feel that there is no
      hurry to leave.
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
      To stop a second party of newcomers, $zealot called the town's first winter back and lodged it in $settler's
      body. It ringed the town as a blizzard, and $stranger's sister was caught in it with the wagons.
    text: >-
      When a second party of $folk was sighted, $culprit warned the believers that $threat. $settler remarked that in
      the first winter nobody had got through for five months, and brought out $relic saved from that time. $zealot
      boiled it and shared out the broth, and the winter came back. It lodged in $settler, who went about as usual,
      white with frost. The believers, calling themselves $band, took care to keep $settler.them cold.
    shows: >-
      A blizzard stands round the town, fifty yards thick, and nobody can get out. The wagons stuck fast in it
      within earshot, and $stranger's sister and the rest were reduced to eating the oxen. The snow parts only for
      $visitors.
    looming: >-
      A second party of newcomers draws near, and $culprit warns that $threat. So the believers call back the
      snows that cut the town off in its first winter. Nobody can get in or out, and the party, which includes
      $stranger's sister, is stranded in the drifts.
    arrival: >-
      the road runs into a wall of blowing snow with an edge like a cut loaf. It draws back from the horses.
      Inside are wagons drifted to the hubs, and someone sawing at a frozen ox; then, all at once, a quiet street.
    leaves: [culprit strangers-shuts stranger]
    ties: [zealot uses settler]
    people:
      culprit:
        wants: The people in the wagons made to swear that they will turn back, and then let out of the snow.
        hides: $culprit.they can hear them crying at night, and [has|have] been leaving blankets at the edge.
      settler:
        wants: The wagons left in the snow for five months, to earn their place as the first settlers did.
        hides: >-
          $settler.they can hear $settler.their own dead alive in the blizzard, and [does|do] not want it to end.
      stranger:
        wants: $visitors to lead a relief party into the snow tonight.
        hides: >-
          $stranger.they went into the snow alone, and met $settler there as $settler.they [was|were] in the first
          winter, starving.
      kin:
        wants: $settler carried to a stove and thawed, to end the blizzard, even if it is fatal.
        hides: $kin.they once slipped a hot brick into $settler's bed, and the wind dropped for an hour.
      zealot:
        wants: $settler kept away from any fire or blessing, so that the blizzard holds.
        hides: $zealot.they [has|have] been feeding $settler snow, and little else.
      steward:
        wants: The winter cast out of $settler by prayer, without harm to $settler.them.
        hides: $steward.they [has|have] given out that the town has food for five months. It has five weeks.
      sheriff:
        wants: Every household's food counted and pooled, since none can get in.
        hides: $sheriff.they led four men into the snow on a rope, and brought three back.
    bystanders:
      - $visitors to search the snow for $self.their cousin, who went in with the sheriff and never came out.
      - $self.their blankets taken to the wagons, without the believers knowing.
    clues:
      - at: At $settler.home
        find: >-
          The stove has been carried out into the yard. Frost covers the floor, and runs out under the door toward
          the blizzard.
      - at: In the snow
        find: >-
          Beside the newcomers' wagons stand the ghosts of the first settlers' wagons, with $settler's family name
          on one.
      - at: In $settler's diary of the first winter
        find: The weather in the ring follows it day by day. The first death is on the page after tomorrow's.
    rumours:
      - true: The storm drops a little whenever old $settler stands in the sun.
      - false: The newcomers brought the weather with them.
      - false: The wagons are empty, and the crying is only wind.
    letter:
      from: sheriff
      says: >-
        I am tying this to a dog, who seems to get through. We have a blizzard on all four sides, and it does not
        move. There are people in it. Bring blankets, whatever the weather is where you are.
    demons: >-
      want the first winter played through to its last page. They want $visitors to agree that belonging must be
      earned.
    questions:
      - Is $settler doing this, or is it being done to $settler?
      - If ending the winter ends $settler, who decides?

  - id: strangers-coats-on-poles
    rung: priesthood
    topics: [bigotry, starvation]
    because: culprit strangers-persuades settler
    places:
      pickets: {name: the line of coats, kind: road}
    details:
      band: the Night Watch
      wall: the line of coats
      stuffing: [bed straw, thistles, leaves from the old hymn books]
    cult: {name: the Night Watch, sorcerer: culprit, members: [settler, zealot]}
    gist: >-
      To turn back a second party of newcomers, $culprit set the coats of the town's dead to guard it. They let
      nobody in or out, and $stranger's sister was left to go hungry with the wagons.
    text: >-
      When a second party of $folk drew near, $culprit warned that $threat, and posted believers on the road. They
      kept taking pity and going home. $settler said that the first settlers would have stood firm, and brought
      out the coats of those who had died. $zealot stuffed these with $stuffing and set them on poles. $culprit
      went down the line whispering to them, and each turned to face the road.
    shows: >-
      The coats move when nobody is looking, and whoever tries to pass is thrown back with broken ribs. The wagons
      halted beyond, with $stranger's sister and too little food to go back. The believers, calling themselves
      $band, inspect the line nightly. The coats take $visitors for officers, and let them through.
    looming: >-
      A second party of newcomers draws near, and $culprit warns that $threat. Living sentries keep taking pity,
      so $culprit sets the coats of the town's dead on poles and wakes them. They let nobody in or out, and the
      wagons go hungry outside, with $stranger's sister among them.
    arrival: >-
      scarecrows in old-fashioned coats stand ten feet apart, right round the town. Some hungry families sit by
      their wagons, well back. As the riders go through there is a creak, and every sleeve has risen to its hat.
    leaves: [culprit strangers-shuts stranger]
    ties: [sheriff defers culprit]
    people:
      culprit:
        wants: One of $visitors to give up a coat, to stand guard with the rest.
        hides: >-
          $culprit.they cannot stop the coats going after whatever $culprit.they [fears|fear]. One stands all
          night over $stranger's bed.
      settler:
        wants: To be assured that $settler.their dead friends are in the coats, and approve.
        hides: >-
          $settler.they [has|have] found blood on the cuffs of one coat, which belonged to the kindest friend
          $settler.they ever had.
      stranger:
        wants: To borrow a coat from one of $visitors, and pass the guard in it with a sack of flour.
        hides: $stranger.they once said "I have not told" to one of the coats, and it stepped back.
      kin:
        wants: The whole line of coats pulled down and burned tonight.
        hides: $kin.they slashed the sleeve of one coat, and next day saw $culprit with a bandaged arm.
      zealot:
        wants: Coats taken from the living, to strengthen the guard.
        hides: $zealot.they [has|have] taken one already, and its owner has not moved or spoken since.
      steward:
        wants: $visitors to escort $steward.them past the coats, to talk with the people in the wagons.
        hides: $steward.they blessed the coats, having been told that they were a memorial.
      sheriff:
        wants: $culprit arrested by $visitors, whom the coats will not attack.
        hides: $sheriff.they [was|were] one of the sentries who went home, after passing out a ham.
    bystanders:
      - A dead relative's coat taken off its pole and decently buried.
      - Safe passage past the coats, to fetch in $self.their stock.
    clues:
      - at: In the pocket of any of the coats
        find: There is a slip in $culprit's writing, with the words "Do not let them find out what I did".
      - at: Along $wall
        find: The post holes show that the coats have been shifting. Nearly half now face inward.
      - at: At $camp
        find: >-
          A line of small round holes, such as a pole would make, comes up to where $stranger sleeps and goes away
          again.
    rumours:
      - true: There is one scarecrow fewer on the line by night than by day.
      - false: The first settlers have risen to save the town.
      - false: They cannot see you if you carry a crow.
    letter:
      from: kin
      says: >-
        I have thrown this over with a stone, and I hope that whoever finds it is let alone. Our people are
        outside with nothing to eat, and we are kept from them by old clothes. Do not laugh. I did, and I have two
        ribs broken.
    demons: want all the coats facing inward. They want $visitors to return the salute.
    questions:
      - Who may speak for what the dead would have wanted?
      - What does it say of $visitors, that the coats take them for officers?
