beats:
  - id: strangers-empty-houses
    rung: pride
    themes: [stewardship]
    tests: [promises, property]
    topics: [bigotry]
    cast:
      settler: {age: [64, 74], status: widowed, alone: true}
      stranger: {age: [34, 46], status: married, newcomer: true, unlike: settler}
      kin: {is: spouse of stranger, age: [28, 46], newcomer: true}
    places:
      camp: {name: the dugouts, kind: house}
      row: {name: the empty houses, kind: house}
    details:
      folk: the handcart people
      bar: the locking of the empty houses
      lure: [the gold fields, the coast, a softer valley]
    gist: $settler keeps nine houses empty for friends who left long ago, while $folk live in holes in a bank.
    text: >-
      When nine of the first families gave up and left for $lure, they handed their keys to $settler.full, who
      stayed. $settler.they [has|have] aired those houses for twenty years, and [thinks|think] of them as the
      real town. Last year some converts walked in, pulling handcarts. $stranger.full asked on their behalf to
      rent one, and $settler said that they were all taken.
    shows: >-
      Six families live in $camp, cut into a clay bank within sight of nine sound roofs. $stranger's $kin.spouse
      $kin has been dug out of bed twice after rain. $settler tells everyone that such people prefer it.
    arrival: >-
      they pass a row of neat houses with clean curtains and no smoke. An old $settler.person is locking the
      last one. Across the road, stovepipes stick out of the bare ground, and a child climbs out of a hole to
      stare.
    leaves: [settler strangers-excludes stranger]
    ties: [steward defers settler, sheriff suspects kin]
    people:
      settler:
        wants: The handcart people told to move on before the rest of their relations come.
        hides: Seven of the nine have written to say that they are never coming back.
        excuse: >-
          $settler gave $settler.their word to keep those houses, and it is all that is left of $settler.their
          friends.
      stranger:
        wants: The keys to three houses, tonight, at a fair rent.
        hides: $stranger has written home that they all have houses, and that the others should come.
      kin:
        wants: Leave to take a door off its hinges if the keys are refused.
        hides: $kin has slept in one of the houses on wet nights, and made the bed afterward.
      steward:
        wants: Lumber begged from the next branch, so that nobody need ask $settler for anything.
        hides: $steward.they sent for these converts, and promised them roofs.
      sheriff:
        wants: The houses declared abandoned under the law of the Territory.
        hides: $sheriff.they [has|have] picked out the corner one.
    clues:
      - at: In the dresser at $settler.home
        find: >-
          Under nine labelled keys is a bundle of old letters. The top one says, "Do give the place to somebody
          who needs it."
      - at: In $row
        find: >-
          The tables are laid. In one house a bed is made with the corners turned in, as nobody in $town does
          it.
      - at: At $camp
        find: The roofs are held up with handcart shafts, so the people could not leave if they wished.
    rumours:
      - true: A light has been seen in one of the empty houses on wet nights.
      - false: The old families are on their way back, and have got as far as the river.
      - false: The handcart people lived underground where they came from.
    letter:
      from: stranger
      says: >-
        We walked eleven hundred miles because we were told that there was room. There is room. We look at it
        every morning. I do not like to complain so soon, but the bank is cracking.
    demons: >-
      want the houses kept perfect until the bank comes down. They want $visitors to be touched by such loyalty.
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
      stranger: {age: [44, 54], status: widowed, newcomer: true, unlike: settler}
      kin: {is: child of stranger, age: [19, 24], status: single, newcomer: true, unlike: stranger}
    places:
      camp: {name: the tent row, kind: yard}
    details:
      folk: the factory people
      bar: the back share
      sum: [four hundred dollars, six hundred and twelve dollars, five hundred dollars and nine cents]
    gist: >-
      $settler has priced what the first settlers suffered, and $folk must pay it off before they may own
      anything.
    text: >-
      $settler.full, the branch treasurer, lost three toes and a brother in the town's first winter. When
      converts from the factories back East stepped down from hired wagons and admired the shade trees, $settler
      went home and worked out what those trees had cost. It came to $sum a household. Until that back share is
      paid, no newcomer may hold land or vote.
    shows: >-
      They live in $camp and work it off at thirty cents a day, less rent for the ground. $stranger.full, who
      speaks for them, and $stranger.their $kin.child $kin owe more than when they came.
    arrival: >-
      a gang of pale people is mending the road while the town sits on its porches. An old $settler.person with
      a limp goes down the line with a ledger, and stops to charge one of them for the shade.
    leaves: [settler strangers-excludes stranger]
    ties: [steward backs settler, sheriff watches kin]
    people:
      settler:
        wants: The back share confirmed by $visitors, and applied to all who come later.
        hides: The brother is in the sum, at ninety dollars. $settler has never been able to cry for him.
        excuse: The first settlers did pay for everything here, and the newcomers never once asked how.
      stranger:
        wants: The debt struck out, or a date set when it will be paid.
        hides: $stranger lost more kin to the factory than $settler did to the winter, and scorns to say so.
      kin:
        wants: $visitors to stand by tomorrow when the road gang lays down its shovels.
        hides: Only four of the gang have agreed, and $kin has told each that the rest are with them.
      steward:
        wants: The share halved, and the work kept going until the new roof is on.
        hides: No old family has done a day's labour for the branch since the newcomers came.
      sheriff:
        wants: $kin warned against making speeches.
        hides: $sheriff.they came in the fifth year, paid nothing, and [hopes|hope] that nobody works it out.
    clues:
      - at: In the branch ledger
        find: >-
          The first page lists what the share is for. It runs from "oxen, 14" through "toes, 3" to a man's name.
      - at: At $camp
        find: >-
          Each tent has a pay book. A year's entries, honestly added, leave every family about six dollars
          further behind.
      - at: From the porches
        find: People say that it does seem a lot, and that it is wonderful to have the road done.
    rumours:
      - true: Nobody who came before the factory people was ever charged a cent.
      - false: The factory people have money sewn into their tents.
      - false: They were shipped out here to be rid of them, after a riot.
    letter:
      from: kin
      says: >-
        We were told that the Faith was a family. We have been sent a bill for joining it. I worked in a mill
        from the age of eight and I know a company store when I see one, even with hymns.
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
      stranger: {age: [44, 54], status: widowed, newcomer: true, unlike: settler}
      kin: {is: child of stranger, age: [21, 25], status: single, newcomer: true}
    places:
      camp: {name: the wagon ground, kind: yard}
    details:
      folk: the overseas people
      bar: the examination
      word: [thither, wherewithal, threshold]
    gist: $settler examines newcomers for the branch roll, and has failed all $folk for their accent.
    text: >-
      In the first winter, when the books were burned for warmth, $settler.full kept the town's worship going
      from memory, and has examined every new member since. Last year converts came from over the sea. Their
      leader, $stranger.full, politely pointed out that $settler had a verse wrong. $settler has failed every
      one of them, monthly, for how they say "$word".
    shows: >-
      Until they are on the roll they cannot draw land, marry or sit in meeting. They live at $camp and worship
      through the windows. $stranger's $kin.child $kin has put off a wedding eleven times.
    arrival: >-
      a hymn is going on inside $meetinghouse, and a better one outside, where thirty people in foreign caps
      stand at the windows. A small boy by the gate is saying "$word" over and over, with a pebble in his mouth.
    leaves: [settler strangers-excludes stranger]
    ties: [steward defers settler, sheriff helps kin]
    people:
      settler:
        wants: $visitors to sit in on tonight's examination, and uphold the result.
        hides: $settler has looked up the verse. The whole town has had it wrong since the first winter.
        excuse: >-
          Those words, said just so, kept forty people alive, and $settler cannot bear to hear them changed.
      stranger:
        wants: $visitors to examine all thirty themselves, in $scripture, and enrol them.
        hides: $stranger has found sixteen more mistakes, and is saving them.
      kin:
        wants: To be married tonight, roll or no roll.
        hides: $kin can say the word perfectly, and fails on purpose so as not to go in alone.
      steward:
        wants: $stranger persuaded to say that the verse was right after all.
        hides: $steward.they could enrol them with a stroke of the pen, but would have to face $settler.
      sheriff:
        wants: The newcomers given some paper to show that they live here.
        hides: $sheriff.they [has|have] been coaching them, and cannot say the word to $settler's liking either.
    clues:
      - at: In the branch roll
        find: >-
          Everyone before last year passed at the first try, including a man noted as "asleep". Then come three
          hundred failures for one word.
      - at: In $settler's copy of $scripture
        find: One verse has been neatly pasted over with a handwritten slip.
      - at: Under the windows
        find: The grass is worn away in six patches. The newcomers have built a little step for the children.
    rumours:
      - true: The foreigners know the scripture better than is comfortable.
      - false: What they sing in their own tongue is about us.
      - false: They were never properly baptised, the water over there being salt.
    letter:
      from: stranger
      says: >-
        Forgive my writing. We sold our farms and crossed the sea for the Faith, and we have come as far as the
        window. Is it in the book that one must have the right tongue? I have looked, and I do not find it.
    demons: >-
      want the Faith to mean talking like $settler. They want $visitors to ask the newcomers to repeat
      themselves.
    questions:
      - Which is the true verse, the one in the book or the one that got them through the winter?
      - Should $stranger take back something true, to get thirty people indoors?

  - id: strangers-old-prices
    rung: pride
    themes: [money]
    tests: [victims, second-chance]
    topics: [bigotry]
    cast:
      settler: {age: [62, 72], status: widowed, trade: storekeeper}
      stranger: {age: [32, 42], status: married, newcomer: true, unlike: settler}
      kin: {is: spouse of stranger, age: [28, 44], newcomer: true}
    places:
      camp: {name: the old corral, kind: yard}
    details:
      - {folk: the Goodhope people, bar: the second price list, rich: Goodhope, fall: its wells turned salt}
      - {folk: the Fairbank people, bar: the second price list, rich: Fairbank, fall: the river took its fields}
      - {folk: the Plenty people, bar: the second price list, rich: Plenty, fall: a landslide buried it}
    gist: $settler was once gouged by a richer branch, and now charges its ruined people the very same prices.
    text: >-
      In the town's first winter $settler.full walked to the rich branch at $rich to beg flour, and was charged
      a wedding ring for one sack. $settler.they kept the receipt, built up $store, and never owed anyone again.
      Last year $rich was abandoned when $fall. Its people came here with what they could carry, and $settler
      has put up a second price list, just for them.
    shows: >-
      They camp in $camp, too poor by now to build. $stranger.full, who speaks for them, was a small child that
      winter. $stranger's $kin.spouse $kin has just paid a wedding ring for a sack of flour.
    arrival: >-
      there are two queues at $store. The short one goes in at the front. The long one, in what were once very
      good clothes, waits at a side hatch, holding clocks and candlesticks.
    leaves: [settler strangers-excludes stranger]
    ties: [steward owes settler, sheriff pities kin]
    people:
      settler:
        wants: The old receipt read aloud in meeting, with $folk made to stand.
        hides: A child at $rich ran after $settler with a loaf that day. It may have been $stranger.
        excuse: People died here that winter while $rich had full barns, and nobody ever said sorry.
      stranger:
        wants: One price for everybody, starting tonight.
        hides: $stranger's uncle wrote that receipt, and told it as a funny story all his life.
      kin:
        wants: The ring back.
        hides: $kin married into $rich only three years ago, and has thought of saying so at the front door.
      steward:
        wants: An apology from the newcomers, so that the thing can be dropped.
        hides: $steward.they [has|have] bought a fine clock from $settler, very cheap.
      sheriff:
        wants: Leave to bring in a pedlar to undersell $store.
        hides: $sheriff.they [buys|buy] flour at the front and [sells|sell] it at $camp, for a little over.
    clues:
      - at: Behind the counter at $store
        find: >-
          A brown receipt hangs in a frame. The second price list copies it line for line, down to a
          misspelling.
      - at: In the back room
        find: >-
          Eleven wedding rings lie in a saucer, each with a name tag. $settler has tried on every one, looking
          for $settler.their own.
      - at: In $graveyard
        find: >-
          Six of the oldest markers bear the same month. Somebody has lately repainted them, and turned them to
          face $camp.
    rumours:
      - true: The newcomers once had a chance to be kind to this town.
      - false: They have a wagonload of silver plate buried on the road.
      - false: Their town was destroyed for a sin that they have brought with them.
    letter:
      from: kin
      says: >-
        We lost our town and came to the nearest of our own Faith. Flour is two dollars here, or forty if you
        are us. They say that we know why. It turns out to be something that happened long before I married in.
    demons: want the debt handed down another generation. They want $visitors to find a rough justice in it.
    questions:
      - Can a town owe something that none of its living people did?
      - Is $settler's grievance any less real for being old?
