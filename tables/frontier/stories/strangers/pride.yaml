beats:
  - id: strangers-empty-houses
    rung: pride
    themes: [stewardship]
    tests: [promises, property]
    topics: [bigotry]
    cast:
      settler: {age: [64, 74], status: widowed, alone: true, trade: none}
      stranger:
        age: [34, 46]
        status: married
        newcomer: true
        unlike: settler
        home: dugout
        trade: [day labourer, wood hauler]
      kin: {is: spouse of stranger, age: [28, 46], newcomer: true, trade: [day labourer, mender]}
    places:
      camp: {name: the dugouts, kind: house}
      row: {name: the empty houses, kind: house}
    details:
      folk: the handcart people
      lure: [the gold fields, the coast, a softer valley]
      hardship: living in a hole beside nine empty houses
      remedy: the nine empty houses opened to the newcomers
      keep: the nine empty houses kept locked against the newcomers
    gist: >-
      Old $settler has kept nine houses empty for friends who left long ago. The town's newcomers, led by $stranger
      and $stranger.their $kin.spouse $kin, have to live in holes in a clay bank.
    text: >-
      When nine of the first families gave up and left for $lure, they handed their keys to $settler.full, who stayed.
      $settler.they aired those houses for twenty years, and came to think of them as the real town. Last year some
      converts walked in, pulling handcarts. Their leader, $stranger.full, asked to rent one of the houses, and was
      told that they were all taken.
    shows: >-
      Six families of $folk live in dugouts, cut into a clay bank within sight of nine sound roofs. $stranger's
      $kin.spouse $kin has twice had to be dug out after rain. $settler tells everyone that such people prefer it.
    arrival: >-
      they pass a row of neat houses with clean curtains and no smoke. An old $settler.person is locking the last one.
      Across the road, stovepipes stick out of the bare ground, and a child climbs out of a hole to stare.
    leaves: [settler strangers-excludes stranger]
    ties: [steward defers settler, sheriff suspects kin]
    people:
      settler:
        wants: The nine houses left locked, and the newcomers told to stop asking.
        hides: $settler.they [has|have] heard from five of the nine families that they are never coming back.
        excuse: $settler.they promised to keep those houses, and had nothing else left of $settler.their friends.
      stranger:
        wants: The keys to six of the empty houses, tonight, at a fair rent.
        hides: $stranger.they [has|have] written home that they all have houses, and that the others should come.
      kin:
        wants: Leave to break into the empty houses before the next rain.
        hides: >-
          $kin.they [climbs|climb] into one of the houses on wet nights to sleep, and [makes|make] the bed afterward.
      steward:
        wants: $visitors to beg lumber from the next branch, so that nobody need ask $settler for the keys.
        hides: $steward.they sent for these converts, and promised them roofs.
      sheriff:
        wants: The empty houses declared abandoned, and put up for sale.
        hides: $sheriff.they [means|mean] to buy the empty house on the corner.
    bystanders:
      - The empty houses left as they are. Old friends of $self.their family lived in one.
      - Leave to take a newcomer's coughing child into $self.their kitchen, without being cut by the neighbours.
    clues:
      - at: In the dresser at $settler.home
        find: >-
          Under the nine keys is a bundle of letters from the families who left. One says, "Do give the place to
          somebody who needs it." Another says, "Only the thought of our house keeps us going."
      - at: In $row
        find: The tables are laid and dusted. One bed has been slept in, and there is dugout clay on the sheet.
      - at: At $camp
        find: The roofs are held up with handcart shafts, and the bank above them is cracking.
    rumours:
      - true: A light has been seen in one of the empty houses on wet nights.
      - false: The families who left are on their way back, and will be here any week.
      - false: The handcart people lived underground where they came from.
    letter:
      from: stranger
      says: >-
        We walked eleven hundred miles because we were told that there was room. There is room. We look at it every
        morning. I do not like to complain so soon, but the bank is cracking.
    demons: want the houses kept perfect until the bank comes down. They want $visitors to be touched by such loyalty.
    questions:
      - What do those who stayed owe to those who left, and to those who came?
      - If the keys are taken, what has $settler been doing for twenty years?

  - id: strangers-back-share
    rung: pride
    themes: [money]
    tests: [property, law]
    topics: [bigotry]
    cast:
      settler: {age: [60, 72], status: married, trade: branch treasurer}
      stranger: {age: [44, 54], status: widowed, newcomer: true, unlike: settler, home: tent, trade: road labourer}
      kin:
        is: child of stranger
        age: [19, 24]
        status: single
        newcomer: true
        unlike: stranger
        trade: road labourer
    places:
      camp: {name: the tent row, kind: yard}
    details:
      folk: the factory people
      sum: [four hundred dollars, six hundred and twelve dollars, five hundred dollars and nine cents]
      hardship: working off an ever-growing debt
      remedy: the newcomers' debt struck out
      keep: the newcomers held to every cent of their debt
    gist: >-
      Old $settler has put a price on what the first settlers suffered. The town's newcomers, led by $stranger and
      $stranger.their $kin.child $kin, must work off that debt before they may own land.
    text: >-
      $settler.full, the branch treasurer, lost three toes and a brother in the town's first winter. Last year
      converts came from the factories back East, and remarked how easy life looked here. Stung, $settler went home
      and worked out what the town had cost its founders. It came to $sum a household. $settler.they had it ruled that
      no newcomer may hold land or vote until that share is paid.
    shows: >-
      $folk live in tents, and work off the debt by mending roads, for less than they are charged in ground rent.
      $stranger.full, their leader, and $stranger.their $kin.child $kin owe more now than when they came, and cannot
      afford to leave.
    arrival: >-
      a gang of pale people is mending the road while the townspeople look on. An old $settler.person with a limp goes
      down the line with a ledger, and stops to charge one of them for wear on the shovel.
    leaves: [settler strangers-excludes stranger]
    ties: [steward backs settler, sheriff watches kin]
    people:
      settler:
        wants: The newcomers' debt confirmed, and the same charged to all who come later.
        hides: >-
          $settler.they put $settler.their dead brother in the sum at ninety dollars, and [has|have] never been able
          to cry for him.
        excuse: >-
          The first settlers did pay for everything here, and the newcomers' rent is all that feeds three widows of
          the first winter.
      stranger:
        wants: The newcomers' debt struck out tonight.
        hides: >-
          $stranger.they [was|were] widowed by an accident at the factory, and [is|are] too proud to set that against
          $settler's losses.
      kin:
        wants: $visitors to tell the newcomers that it would be no sin to strike.
        hides: >-
          $kin.they [has|have] told each newcomer that all the rest are ready to strike. Not one of them is.
      steward:
        wants: The newcomers kept at work until the road is finished, whatever is done about the debt.
        hides: $steward.they [has|have] not asked an old family for a day's labour since the newcomers came.
      sheriff:
        wants: $kin warned against stirring up a strike.
        hides: $sheriff.they came long after the hard years, and [is|are] afraid of being sent a bill next.
    bystanders:
      - The newcomers kept on the road work until it reaches $self.their gate.
      - Leave to sell half an acre to a newcomer, since $self.they badly [needs|need] the money.
    clues:
      - at: In the branch ledger
        find: >-
          The first page, in $settler's writing, lists what the newcomers are paying for. It runs from "oxen, 14"
          through "toes, 3" to a brother's name.
      - at: At $camp
        find: >-
          Each tent has a pay book. A year's entries, honestly added, leave every family about six dollars further
          behind.
      - at: From any of the old families
        find: People say that it does seem a lot, and that it is wonderful to have the road done.
    rumours:
      - true: Nobody who came before the factory people was ever charged a cent.
      - false: The factory people have money sewn into their tents.
      - false: The factory people were shipped out here after a riot.
    letter:
      from: kin
      says: >-
        We were told that the Faith was a family. We have been sent a bill for joining it. I worked in a mill from the
        age of eight and I know a company store when I see one, even with hymns.
    demons: want two kinds of people in $town for ever. They want $visitors to settle on a fairer figure.
    questions:
      - Do latecomers owe anything for what they find ready made?
      - If the debt is struck out, who will remember what the town cost?

  - id: strangers-examination
    rung: pride
    themes: [stewardship]
    tests: [obedience, law]
    topics: [bigotry]
    cast:
      settler: {age: [62, 74], status: single, trade: keeper of the roll}
      stranger:
        age: [44, 54]
        status: widowed
        newcomer: true
        unlike: settler
        home: tent
        trade: [day labourer, weaver]
      kin: {is: child of stranger, age: [21, 25], status: single, newcomer: true, unlike: stranger, trade: day labourer}
    places:
      camp: {name: the tent ground, kind: yard}
    details:
      folk: the foreign converts
      word: [thither, wherewithal, threshold]
      hardship: worshipping through a window
      remedy: the newcomers admitted to the branch, accent and all
      keep: the newcomers kept out of the branch
    gist: >-
      Old $settler, the examiner of new members of the branch, was once corrected by a foreign convert, $stranger.
      Ever since, $stranger, $stranger.their $kin.child $kin and all their fellow newcomers have been failed for their
      accent.
    text: >-
      In the first winter, when the town's only scripture was lost in the snow, $settler.full kept worship going from
      memory. $settler.they [has|have] examined every new member since. Last year converts came from over the sea, and
      their leader, $stranger.full, politely showed from a printed copy that $settler.they had a verse wrong. Every
      month since, $settler has failed them all for how they say "$word".
    shows: >-
      Until they pass, $folk cannot draw land, vote or sit in meeting. They live in tents and worship through the
      windows. $stranger's $kin.child $kin has sat the examination every month, and has never got an answer wrong.
    arrival: >-
      a hymn is going on inside $meetinghouse, and a better one outside, where thirty people in foreign caps stand at
      the windows. A small boy by the gate is saying "$word" over and over, with a pebble in his mouth.
    leaves: [settler strangers-excludes stranger]
    ties: [steward defers settler, sheriff helps kin]
    people:
      settler:
        wants: $visitors to sit in on tonight's examination, and uphold the result.
        hides: $settler.they [has|have] looked up the verse, and [knows|know] that $stranger was right.
        excuse: >-
          The verses as $settler.they remembered them, right or wrong, got forty people through the first winter, and
          are carved on the graves of the rest.
      stranger:
        wants: $visitors to examine all thirty newcomers themselves, in place of $settler.
        hides: $stranger.they [has|have] found sixteen more mistakes in the town's worship, and [is|are] saving them.
      kin:
        wants: $settler made to read the disputed verse aloud in meeting, from the printed book.
        hides: >-
          $kin.they [has|have] been offered a private pass for saying that $stranger was wrong, and [is|are] tempted.
      steward:
        wants: $stranger persuaded to apologise, and say that $settler had the verse right.
        hides: $steward.they could enrol them all with a stroke of the pen, but would have to face $settler.
      sheriff:
        wants: The newcomers allowed to draw land, whether they pass or not.
        hides: $sheriff.they [has|have] been coaching the newcomers in their vowels at night, in $lockup.
    bystanders:
      - The verse left as $self.they learned it, whatever the book says.
      - The windows curtained during meeting, because $self.they cannot pray with those faces looking in.
    clues:
      - at: In the branch roll
        find: >-
          Until last year $settler passed everyone at the first try, including a man noted as "asleep". Then come
          three hundred failures, all newcomers, all for one word.
      - at: In $settler's copy of $scripture
        find: >-
          The disputed verse has been neatly pasted over with a handwritten slip. Underneath, it reads as $stranger
          said.
      - at: Under the windows
        find: The ground is trodden hard where they stand. The newcomers have built a little step for the children.
    rumours:
      - true: The foreigners know the scripture better than is comfortable.
      - false: What they sing in their own tongue is a curse on the town.
      - false: They were never properly baptised, the water over there being salt.
    letter:
      from: stranger
      says: >-
        Forgive my writing. We sold our farms and crossed the sea for the Faith, and we have come as far as the
        window. Is it in the book that one must have the right tongue? I have looked, and I do not find it.
    demons: want the Faith to mean talking like $settler. They want $visitors to ask the newcomers to repeat themselves.
    questions:
      - Which is the true verse, the one in the book or the one that got the first settlers through the winter?
      - Should $stranger take back something true, to get thirty people indoors?

  - id: strangers-old-prices
    rung: pride
    themes: [money]
    tests: [victims, second-chance]
    topics: [bigotry, starvation]
    cast:
      settler: {age: [62, 72], status: widowed, trade: storekeeper}
      stranger: {age: [37, 43], status: married, newcomer: true, unlike: settler, home: tent, trade: none}
      kin: {is: spouse of stranger, age: [32, 45], newcomer: true, trade: day labourer}
    places:
      camp: {name: the old corral, kind: yard}
    details:
      - folk: the Goodhope people
        rich: Goodhope
        fall: its wells turned salt
        hardship: paying famine prices for flour
        remedy: one price for everybody at $store
        keep: the newcomers kept on the higher prices at $store
      - folk: the Fairbank people
        rich: Fairbank
        fall: the river took its fields
        hardship: paying famine prices for flour
        remedy: one price for everybody at $store
        keep: the newcomers kept on the higher prices at $store
      - folk: the Richland people
        rich: Richland
        fall: a landslide buried it
        hardship: paying famine prices for flour
        remedy: one price for everybody at $store
        keep: the newcomers kept on the higher prices at $store
    gist: >-
      Old $settler, the storekeeper, was once gouged by a richer town. Now its ruined people have come here, led by
      $stranger and $stranger.their $kin.spouse $kin, and $settler has gouged these newcomers in turn.
    text: >-
      In the town's first winter, thirty years ago, $settler.full walked to the rich branch at $rich in search of
      flour, and had to give a wedding ring for one sack. $settler.they kept the receipt, built up $store, and never
      owed anyone again. Last year $rich was abandoned when $fall. Some of its people came here with what they could
      carry, and $settler put up a second price list, with famine prices just for them.
    shows: >-
      The old families all owe money at $store, and will not undersell it. So the newcomers pay, and camp in $camp,
      too poor by now to build or move on. $stranger.full, their leader, was only a child at the time of the famine.
      $stranger.their $kin.spouse $kin has had to pay a wedding ring for a sack of flour.
    arrival: >-
      there are two queues at $store. The short one goes in at the front. The long one, in what were once very good
      clothes, waits at a side hatch, holding clocks and candlesticks.
    leaves: [settler strangers-excludes stranger]
    ties: [steward owes settler, sheriff pities kin]
    people:
      settler:
        wants: The second price list upheld, as no more than $rich once charged.
        hides: >-
          $settler.they [was|were] given a loaf in $rich by a child, and [has|have] recognised that child in
          $stranger.
        excuse: >-
          People died here in the first winter while $rich had full barns, and nobody ever said sorry. $settler gives
          the surcharge to the families of the dead.
      stranger:
        wants: One price for everybody at $store, starting tonight.
        hides: $stranger.their uncle wrote $settler's receipt for the flour, and told the tale as a joke all his life.
      kin:
        wants: $kin.their wedding ring back from $settler, who took it for a sack of flour.
        hides: >-
          $kin.they married into $rich only three years ago, and [has|have] thought of disowning it to get fair
          prices.
      steward:
        wants: The newcomers made to apologise for their old town, so that the thing can be dropped.
        hides: $steward.they let $settler make $steward.them a present of a newcomer's fine clock.
      sheriff:
        wants: Leave to bring in a pedlar to undersell $store.
        hides: $sheriff.they [buys|buy] flour at the front and [sells|sell] it at $camp, for a little over.
    bystanders:
      - The newcomers' prices kept high. Some of $self.their kin starved while $rich had full barns.
      - To be told whether $self.they may keep a quilt bought at $store, which a newcomer gave up for food.
    clues:
      - at: Behind the counter at $store
        find: >-
          $settler's old receipt from $rich hangs in a frame. The newcomers' price list begins with the same words:
          "Flour, one sack, one gold ring."
      - at: In the back room of $store
        find: >-
          Six of the newcomers' wedding rings lie in a saucer, each tagged "one sack". Beside them is an old napkin,
          stitched with $stranger's first name. $settler has labelled it, "From the child who gave me a loaf."
      - at: In $graveyard
        find: Nine markers date from the first winter. On each, $settler has lately painted "Ask $rich why".
    rumours:
      - true: The newcomers' old town once overcharged this one in a famine.
      - false: The newcomers have a wagonload of silver plate buried on the road.
      - false: Their town was destroyed for a sin that they have brought with them.
    letter:
      from: kin
      says: >-
        We lost our town and came to the nearest of our own Faith. Flour is two dollars here, or a wedding ring if you
        are us. They say that we know why. It turns out to be something that happened long before I married in.
    demons: want the grudge handed down another generation. They want $visitors to find a rough justice in it.
    questions:
      - Should $folk pay for what their elders did?
      - Is $settler's grievance any less real for being old?
