beats:
  - id: inheritance-came-home
    rung: pride
    themes: [roles]
    tests: [family, second-chance]
    cast:
      elder: {age: [70, 80], status: widowed, trade: smallholder}
      stayer: {is: child of elder, age: [42, 52], status: single, lives_with: elder, unlike: elder, trade: smallholder}
      heir: {is: child of elder, age: [34, 41], status: single, unlike: stayer}
    details:
      - {cost: a place with a bell founder, present: a box of candied plums}
      - {cost: a half share in a ferry, present: a pair of red slippers}
      - {cost: an apprenticeship with a map maker, present: a singing bird in a cage}
    gist: $elder has willed everything to $heir, who ran off and came back, and nothing to $stayer, who never left.
    text: >-
      For fifteen years $elder.full told the neighbours that $elder.their runaway $heir.child $heir would come
      home a credit to the family. Last year $heir walked in, penniless, with $present. $elder could not bear to
      have been wrong. $elder.they announced that $heir had done very well abroad, and was the only one fit to
      inherit the house and land.
    shows: >-
      The older child, $stayer, gave up $cost to stay and work the place, and has washed and fed $elder through
      twenty winters. $stayer.they [has|have] been moved to the loft over the cows, to free a room for $heir's
      trunks.
    arrival: >-
      a grey-headed $stayer.person is carrying an old $elder.person up the street pickaback. The passenger is
      telling everyone they meet about a wonderful child, and pointing to somebody asleep on a bench.
    leaves: [elder inheritance-passes-over stayer]
    ties: [steward defers elder, sheriff suspects heir]
    people:
      elder:
        wants: $visitors to witness the will tonight, and say a few words in praise of $heir.
        hides: $elder.they looked in the trunks. They are full of straw.
        excuse: $elder drove $heir off with hard words, and has nothing else to keep $heir.them home with.
      stayer:
        wants: The will changed to give $stayer.them the house, if nothing more.
        hides: $heir wrote twice from abroad, begging for help. $stayer put both letters down the well.
      heir:
        wants: $stayer persuaded to stay on afterward and run the place, for a wage.
        hides: >-
          $heir.they came home meaning to confess to failure, and [was|were] never allowed to finish the sentence.
      steward:
        wants: $stayer counselled to rejoice, as $scripture directs in such cases.
        hides: $steward.they [has|have] always thought that passage unfair.
      sheriff:
        wants: $heir asked, in front of $elder, where those fifteen years were spent.
        hides: A notice from $law puts two of them in a debtors' prison.
    clues:
      - at: In the room kept for $heir
        find: >-
          Three handsome trunks hold straw and a few bricks. One lock has been picked with an old person's shaky
          hand.
      - at: In the cow loft
        find: An offer of $cost is pinned to a rafter. It is twenty years old, and says there is no hurry.
      - at: From the carrier
        find: $heir rode the last stage on the tailboard, and paid with a coat.
    rumours:
      - true: The one who came home rich has yet to be seen paying for anything.
      - false: The one who stayed has been paid handsomely all along, and buries it.
      - false: A ship is on its way with the rest of the fortune.
    letter:
      from: stayer
      says: >-
        I have been told that I ought to be glad, and I have tried it for a year. I sleep over the cows now. I
        would like to hear from somebody outside the family whether I have been a fool.
    demons: want every dutiful child in $town to see what duty fetches. They want $visitors to sign the will.
    questions:
      - Can an inheritance be earned, or only given?
      - Must $elder be made to admit what $elder.they already [knows|know]?

  - id: inheritance-weekly-will
    rung: pride
    themes: [money]
    tests: [property, obedience]
    cast:
      elder: {age: [72, 82], status: widowed, trade: landholder}
      stayer: {is: child of elder, age: [42, 52], status: single, lives_with: elder, trade: smallholder}
      heir: {is: child of elder, age: [38, 50], status: married, unlike: stayer}
    details:
      cost: two offers of marriage
      fault: [a lumpy porridge, a yawn during prayers, a cold warming pan]
    gist: >-
      $elder changes the will every week to keep the family attentive, and has cut $stayer out for refusing to
      compete.
    text: >-
      $elder.full began with one goat and now owns the best land in $town. Every week $elder.they [has|have] the
      will brought to table, and [moves|move] fields from one child to the other according to their behaviour.
      Last year $elder.their $stayer.child $stayer, docked a meadow for $fault, said "Do as you like", and went on
      clearing the plates.
    shows: >-
      $elder had it cried in the street that everything goes to $heir, who calls weekly and laughs in the right
      places. $stayer, who refused $cost in twenty years of nursing, is now charged for bed and board.
    arrival: >-
      a crier is announcing that somebody's will remains the same as last week. Nobody looks up. Behind him a
      $stayer.person goes on pegging out an invalid's sheets, with a mouth full of pegs.
    leaves: [elder inheritance-passes-over stayer]
    ties: [steward beholden elder, sheriff pities stayer]
    people:
      elder:
        wants: $stayer ordered to come to table and ask nicely to be put back in.
        hides: >-
          $elder.they [has|have] a page ready that restores everything, and [has|have] been waiting a year to use
          it.
        excuse: $elder saw $elder.their own father sign over his land, and be left to die in a shed.
      stayer:
        wants: Twenty years' wages reckoned up and awarded, without having to ask $elder for anything.
        hides: $stayer.they [knows|know] that one soft word would do it, and [enjoys|enjoy] not saying it.
      heir:
        wants: The will sealed by $visitors as it stands, so that it can never be changed again.
        hides: $heir.they [is|are] sick behind the barn before every visit.
      steward:
        wants: Nothing said that might annoy $elder.
        hides: A new roof for $meetinghouse has been in and out of that will eleven times.
      sheriff:
        wants: The crier stopped, as a public nuisance.
        hides: $sheriff.they [has|have] been paying half of $stayer's board, and calling it egg money.
    clues:
      - at: In the deed box at $elder.home
        find: >-
          The will is as thick as a loaf with pasted slips. Under it lies one clean page, unsigned, in favour of
          $stayer.
      - at: On the kitchen wall
        find: $stayer's board is chalked up daily. It includes the candle burned while sitting up with $elder.
      - at: From the oldest neighbours
        find: >-
          They remember the shed where $elder's father died. $elder had it pulled down, and will not walk on the
          spot.
    rumours:
      - true: That will has been altered more than three hundred times.
      - false: The one who was cut out had tried to smother the old one.
      - false: There is nothing to leave. It was all pledged years ago.
    letter:
      from: sheriff
      says: >-
        We have an old landholder here who charges a grown child rent for the privilege of emptying the pot. I am
        told it is all lawful. It is cried under my window every week, and I would like you to hear it.
    demons: want nobody in that house to do a kindness without pricing it. They want $visitors to make $stayer beg.
    questions:
      - What may the old fairly do to make sure of being looked after?
      - Is $stayer's silence any less proud than $elder's will?

  - id: inheritance-good-name
    rung: pride
    themes: [money, roles]
    tests: [promises, family]
    cast:
      elder: {age: [70, 80], status: widowed, trade: smallholder}
      stayer: {is: child of elder, age: [40, 50], status: single, lives_with: elder, trade: smallholder}
      lost: {is: child of elder, age: [38, 50], dead: true}
      heir: {is: spouse of lost, age: [32, 48], newcomer: true, unlike: stayer}
    details:
      cost: a cottage and a living on the coast
      grandee: [a judge, a governor, an admiral]
    gist: $elder promised $stayer the land, then willed it to $heir, an in-law with grand relations.
    text: >-
      Twenty years ago $elder.full begged $elder.their $stayer.child $stayer to stay home, and promised the land
      for it. The other child, $lost, went away, married the grandchild of $grandee, and died. Last year the
      $heir.widow, $heir, came to $town with beautiful manners and no money. $elder, who was born in a turf hut,
      has made $heir.them sole heir, to join the two families for ever.
    shows: >-
      $stayer gave up $cost for that promise. $stayer.they now [eats|eat] in the scullery when $heir comes to
      dine, and [has|have] twice been introduced as the help.
    arrival: >-
      a mason is cutting a coat of arms over the door of a plain farmhouse, while an old $elder.person directs him
      from a chair. A $stayer.person with the same nose is sent round to the back with the milk.
    leaves: [elder inheritance-passes-over stayer]
    ties: [steward failed stayer, sheriff befriends stayer]
    people:
      elder:
        wants: $visitors to dine tonight, and to declare that a promise made in a fever does not bind.
        hides: There was no fever. $elder.they [remembers|remember] every word.
        excuse: $heir is all that is left of $lost, and will talk about $lost.them for hours.
      stayer:
        wants: $elder made to repeat the promise before witnesses, and keep it.
        hides: $stayer.they [has|have] been spilling things on $heir on purpose.
      heir:
        wants: The will left alone, and no letters sent to $heir.their grand relations.
        hides: They cast $heir.them off for marrying $lost. There is nowhere else to go.
      steward:
        wants: The land split in two, and no witnesses called.
        hides: >-
          $steward.they heard the promise made, and [has|have] told $stayer that $steward.they cannot recall it.
      sheriff:
        wants: The $steward.office put on oath about what was promised.
        hides: $sheriff.they advised $stayer at the time that there was no need for writing between kin.
    clues:
      - at: On the barn door at $elder.home
        find: >-
          Two hands are printed side by side in tar, over a date twenty years old. They show through a new coat of
          limewash.
      - at: Among $heir's things
        find: Six letters to a great house have all come back unopened.
      - at: From the mason
        find: $heir could not remember the family arms, so they made some up together.
    rumours:
      - true: That land was promised to somebody else once, with a hand dipped in tar.
      - false: The grand relations are coming to stay, and bringing their own cook.
      - false: The one in the scullery was a foundling, and has no claim.
    letter:
      from: elder
      says: >-
        You will want to stay with us, as we are connected by marriage with $grandee. There is a small family
        paper to be witnessed. A person in my household may try to speak to you about it, and should not be
        encouraged.
    demons: >-
      want $elder ashamed of everything $elder.they made. They want $visitors to let the milk go round the back.
    questions:
      - Does a promise to one's own child bind like a promise to a stranger?
      - If $stayer gets the land, what becomes of $heir?

  - id: inheritance-needs-no-help
    rung: pride
    themes: [roles]
    tests: [truth, comfort]
    cast:
      elder: {age: [74, 84], status: widowed, trade: smallholder}
      stayer: {is: child of elder, age: [42, 54], status: single, lives_with: elder, unlike: elder, trade: smallholder}
      heir: {is: child of elder, age: [36, 48], status: married, unlike: stayer}
    details:
      cost: a good trade in the city
      chore: [hedging, wall building, wood splitting]
    gist: >-
      $elder believes that $elder.they still [does|do] all the work, and [has|have] disinherited $stayer, who does
      it by night.
    text: >-
      $elder.full was once the hardest worker in $town, and will not hear that anything has changed. Each day
      $elder.they [totters|totter] out and [makes|make] a botch of the $chore. Each night $elder.their
      $stayer.child $stayer does it over, with all the other work, and so is seen dozing at noon. $elder has
      announced that no sluggard shall inherit.
    shows: >-
      Everything is to go to $stayer's $heir.sibling $heir, who leans on the gate and marvels at $elder's
      strength. $stayer left $cost twenty years ago to come home and help, and is a byword for idleness.
    arrival: >-
      a very old $elder.person is showing some neighbours a fine piece of $chore, and has to be held upright to do
      it. A $stayer.person is asleep against the midden wall, and children are balancing straws on the sleeper's
      nose.
    leaves: [elder inheritance-passes-over stayer]
    ties: [steward accuses stayer, sheriff knows stayer]
    people:
      elder:
        wants: $stayer rebuked for sloth in front of the whole town.
        hides: Some mornings $elder.they cannot remember finishing the work, and it frightens $elder.them.
        excuse: $elder has never been valued for anything but work, and expects to die the week it stops.
      stayer:
        wants: A share in the will, without $elder being told who does the work.
        hides: $stayer.they fell asleep on a ladder last month, and [has|have] been binding two ribs since.
      heir:
        wants: $elder left happy, and the will left as it is.
        hides: $heir.they [has|have] always known. The marvelling began as $heir.their half of the kindness.
      steward:
        wants: $elder honoured at $meetinghouse as an example to the young.
        hides: >-
          $steward.they [has|have] preached on $stayer four times, and [has|have] no other sermon so well liked.
      sheriff:
        wants: $elder woken at midnight and led to the window.
        hides: $sheriff.they once seized $stayer as a prowler, and [was|were] sworn to silence.
    clues:
      - at: In the tool shed at $elder.home
        find: >-
          There are two of every tool. One set is whittled down to a child's weight. The other is spotted all over
          with candle grease.
      - at: On $stayer's hands
        find: The town sluggard has calluses like hoof.
      - at: At $store
        find: That house buys more candles than $meetinghouse, and $stayer asks for them to be put down as soap.
    rumours:
      - true: A light moves about on that land from midnight until cockcrow.
      - false: The idle one is out every night at dice.
      - false: The old one has a helpful spirit, and leaves it cream.
    letter:
      from: steward
      says: >-
        We have a person here of great age who does the work of three, and a grown child in the same house who
        cannot be kept awake. I have tried preaching. Perhaps it would come better from you.
    demons: want $stayer to go on until something breaks. They want $visitors to join in the rebuke.
    questions:
      - Can $stayer complain of a mistake that $stayer.they took such pains to cause?
      - How much should one person pay for another's dignity?
