beats:
  - id: inheritance-came-home
    rung: pride
    themes: [roles]
    tests: [family, second-chance]
    cast:
      elder: {age: [70, 80], status: widowed, trade: smallholder}
      stayer: {is: child of elder, age: [42, 52], status: single, lives_with: elder, unlike: elder, trade: none}
      heir: {is: child of elder, age: [34, 41], status: single, lives_with: elder, unlike: elder, trade: none}
    details:
      - cost: a place with a bell founder
        present: a box of candied plums
        pinch: with an imaginary fortune to live up to
      - cost: a half share in a ferry
        present: a pair of red slippers
        pinch: with an imaginary fortune to live up to
      - cost: an apprenticeship with a map maker
        present: a singing bird in a cage
        pinch: with an imaginary fortune to live up to
    gist: >-
      Old $elder would not admit that $elder.their runaway $heir.child $heir came home a failure. $elder.they willed
      $heir.them everything, and left nothing to $stayer, the $stayer.child who stayed and did the work.
    text: >-
      For fifteen years $elder.full told the neighbours that $elder.their runaway $heir.child $heir would come home a
      credit to the family. Last year $heir.they turned up with three trunks, $present and no money at all. $elder
      could not bear to have been wrong. $elder.they announced that $heir had made a fortune, and was the only one fit
      to inherit the house and land.
    shows: >-
      $elder.their other $stayer.child, $stayer, had given up $cost to stay at home, and had worked the land and kept
      the house for twenty years. $stayer.they [was|were] cut out of the will, and lost $stayer.their bedroom to the
      trunks.
    arrival: >-
      a tired $stayer.person is carrying an old $elder.person up the street on $stayer.their back. The passenger is
      boasting of a wonderful $heir.child, and pointing to a well-dressed idler asleep on a bench.
    leaves: [elder inheritance-passes-over stayer]
    ties: [steward defers elder, sheriff suspects heir]
    people:
      elder:
        wants: $visitors to witness $elder.their will tonight, and to praise $heir before the town.
        hides: $elder.they picked the lock of one of the trunks, and [knows|know] that it is full of straw.
        excuse: >-
          $elder's own hard words had made $heir run away, and only this welcome kept $heir.them from going back to beg
          on the roads.
      stayer:
        wants: The will changed to give $stayer.them the house, if nothing more.
        hides: $stayer.they burned two letters that $heir sent while away, begging for help.
      heir:
        wants: The will left as it is, with no questions about $heir.their fortune.
        hides: >-
          $heir.they packed the trunks only to fool the neighbours, and began owning up as soon as the door was shut.
          $elder would not listen.
      steward:
        wants: $stayer counselled to welcome $stayer.their $heir.sibling gladly, and to stop complaining of the will.
        hides: $steward.they [has|have] always thought that $scripture is unfair to the child who stays.
      sheriff:
        wants: $heir made to say, in front of $elder, where $heir.they spent those fifteen years.
        hides: $sheriff.they [has|have] a notice from $law showing that $heir spent two years in prison for debt.
    bystanders:
      - $heir made to repay the silver that $heir.they borrowed "until the trunks are unpacked".
      - To be told whether $self.they may take back a kinsman who ran off owing money.
    clues:
      - at: Among $heir's things
        find: >-
          The three handsome trunks that $heir.they brought home hold nothing but straw and bricks. There never was a
          fortune.
      - at: Over $stayer's bed
        find: A letter offering $stayer.them $cost is pinned to the wall. It is twenty years old.
      - at: From the carter
        find: He brought two letters from $heir in the years away, and handed both to $stayer. $elder never saw them.
    rumours:
      - true: $heir is said to have come home rich, but has yet to be seen paying for anything.
      - false: $stayer has been paid handsomely all along, and buries it.
      - false: A wagon is on its way with the rest of the fortune.
    letter:
      from: stayer
      says: >-
        My runaway $heir.sibling $heir has come home, and is to have everything. I am told that I ought to be glad,
        and I have tried. I sleep in the passage now. I would like to hear from an outsider whether I have been a
        fool.
    demons: want every dutiful child in $town to see that duty earns nothing. They want $visitors to witness the will.
    questions:
      - Can an inheritance be earned, or only given?
      - Must $elder be made to admit that $heir came home with nothing?

  - id: inheritance-weekly-will
    rung: pride
    themes: [money]
    tests: [property, obedience]
    cast:
      elder: {age: [72, 82], status: widowed, trade: landholder}
      stayer: {is: child of elder, age: [42, 52], status: single, lives_with: elder, unlike: elder, trade: none}
      heir: {is: child of elder, age: [38, 50], status: married, unlike: elder, trade: none}
    details:
      cost: two chances of marriage
      pinch: not trusting the will to stay unchanged
      fault: [lumps in the porridge, a yawn during prayers, a cold warming pan]
    gist: >-
      Old $elder changed $elder.their will every week to keep $elder.their children attentive. $stayer, who nursed
      $elder.them, refused to compete, so everything was willed to $stayer.their flattering $heir.sibling $heir.
    text: >-
      $elder.full began with one goat, came to own the best land in $town, and liked to be courted for it. Every week
      $elder.they had the will brought to table, and moved acres between $elder.their two grown children according to
      their behaviour. Last year $elder.their $stayer.child $stayer was docked five acres for $fault. "Do as you
      like," said $stayer, and went on clearing the plates.
    shows: >-
      Stung, $elder told the whole town that everything would go to $stayer's $heir.sibling $heir, who laughed in the
      right places. $stayer, who had given up $cost to nurse $elder.them for twenty years, was charged for bed and
      board from that day.
    arrival: >-
      an old $elder.person is propped in a doorway, reading a will aloud to the street. A smiling $heir.child admires
      every clause. Behind them a tired $stayer.person goes on pegging out sheets, and does not turn round.
    leaves: [elder inheritance-passes-over stayer]
    ties: [steward beholden elder, sheriff pities stayer]
    people:
      elder:
        wants: $stayer ordered to come to table tonight and beg to be put back in the will.
        hides: >-
          $elder.they [has|have] a page ready that restores $stayer's share, and [has|have] waited a year to be asked
          for it.
        excuse: As a child, $elder knew an old couple who signed over their land, and were left to die in a shed.
      stayer:
        wants: Twenty years' wages awarded to $stayer.them, so that $stayer.they need never beg.
        hides: >-
          $stayer.they [knows|know] that one soft word would restore the inheritance, and [takes|take] pleasure in not
          saying it.
      heir:
        wants: The will sealed by $visitors as it stands, so that it can never be changed again.
        hides: >-
          $heir.they [dreads|dread] each visit to $elder so much that $heir.they [is|are] sick behind the barn
          beforehand.
      steward:
        wants: $visitors to leave the will alone, and say nothing that might offend $elder.
        hides: $steward.they [has|have] been promised a new roof for $meetinghouse in $elder's will.
      sheriff:
        wants: $elder forbidden to charge $elder.their own $stayer.child for board.
        hides: $sheriff.they [has|have] been paying half of $stayer's board, by buying eggs at ten times their price.
    bystanders:
      - To be told whether $self.they must go on visiting an uncle who threatens to disinherit $self.them.
      - A word with $elder, who raised $self.their rent for speaking kindly of $stayer.
    clues:
      - at: In the deed box at $elder.home
        find: >-
          The will is as thick as a loaf with pasted changes. The one that cuts out $stayer gives the reason: "For not
          caring what I do."
      - at: On the kitchen wall
        find: >-
          $stayer's board is chalked up daily. It includes the candles that $stayer.they [burns|burn] while sitting up
          with $stayer.their $elder.parent.
      - at: From the oldest neighbours
        find: >-
          An old couple here once signed over their land, and their sons left them to die in a shed. $elder, then a
          child, found them, and has been afraid of it ever since.
    rumours:
      - true: Old $elder's will has been altered more than three hundred times.
      - false: $stayer was cut out for trying to smother old $elder.
      - false: There is nothing to leave. It was all pledged years ago.
    letter:
      from: sheriff
      says: >-
        Old $elder.full charges $elder.their own $stayer.child rent, after twenty years of nursing. I am told that it
        is all lawful. Please come and tell me that it is not.
    demons: want nobody in that house to do a kindness without pricing it. They want $visitors to make $stayer beg.
    questions:
      - What may the old fairly do to make sure of being looked after?
      - Is $stayer, who will not ask, any less proud than $elder?

  - id: inheritance-good-name
    rung: pride
    themes: [money, roles]
    tests: [promises, family]
    cast:
      elder: {age: [70, 80], status: widowed, trade: smallholder}
      stayer: {is: child of elder, age: [40, 50], status: single, lives_with: elder, unlike: elder, trade: none}
      lost: {is: child of elder, age: [38, 50], dead: true}
      heir: {is: spouse of lost, age: [32, 48], newcomer: true, unlike: elder, trade: none}
    details:
      cost: the chance of a living on the coast
      pinch: with a grand name to keep up
      grandee: [a judge, a governor, an admiral]
    gist: >-
      Old $elder promised $elder.their land to $elder.their $stayer.child $stayer for staying home. Then, dazzled by a
      grand connection, $elder.they willed it instead to $heir, the well-born $heir.widow of $elder.their dead
      $lost.child.
    text: >-
      Twenty years ago $elder.full promised $elder.their $stayer.child $stayer the land for staying home. The other
      child, $lost, went away, married into the family of $grandee, and died. Last year $lost's $heir.widow,
      $heir.full, came to $town with beautiful manners and no money, and took a house on credit. $elder, who was born
      in a turf hut, was dazzled by the connection, and willed $heir.them everything.
    shows: >-
      $stayer had given up $cost for that promise, and had done all the work of the place. $elder claimed that the
      promise was made in a fever. Whenever $heir came to dine, $stayer was sent to eat in the scullery.
    arrival: >-
      a mason is cutting a coat of arms over the door of a plain farmhouse, under the eye of its old owner. A
      $stayer.person with the owner's nose is sent round to the back with the milk.
    leaves: [elder inheritance-passes-over stayer]
    ties: [steward failed stayer, sheriff befriends stayer]
    people:
      elder:
        wants: A ruling that $elder.their promise to $stayer was made in a fever, and does not bind.
        hides: $elder.they had no fever, and [remembers|remember] every word of the promise.
        excuse: $heir was the only person who would talk to $elder about $lost, and did so for hours.
      stayer:
        wants: $elder made to repeat $elder.their promise before witnesses, and keep it.
        hides: $stayer.they [was|were] always jealous of $lost, and felt nothing at the news of the death.
      heir:
        wants: The will left as it is, and no letters sent to $heir.their grand relations.
        hides: $heir.their family cast $heir.them off for marrying $lost, and $heir.they [has|have] nowhere else to go.
      steward:
        wants: The land divided between $stayer and $heir, with no witnesses called.
        hides: $steward.they heard the promise made, and [has|have] been claiming not to recall it.
      sheriff:
        wants: The $steward.office put on oath about what $elder promised.
        hides: $sheriff.they once advised $stayer that there was no need to get a parent's word in writing.
    bystanders:
      - $visitors to write down what a neighbour promised $self.them, before that too is forgotten.
      - $elder made to pay $self.them for hauling the stone for that coat of arms.
    clues:
      - at: On the barn door at $elder.home
        find: >-
          $elder and $stayer sealed the promise with two handprints in tar, twenty years ago. They show through a new
          coat of limewash.
      - at: Among $heir's things
        find: Six letters to $heir.their grand relations have all come back unopened.
      - at: From the mason
        find: >-
          $elder is having the arms of $heir's family cut over the door. $heir has begged in private that the family
          never be told.
    rumours:
      - true: Old $elder's land was promised to somebody else once, with a hand dipped in tar.
      - false: The grand relations are coming to stay, and bringing their own cook.
      - false: $stayer was a foundling, and has no claim.
    letter:
      from: elder
      says: >-
        You will want to stay with us, as we are connected by marriage with $grandee. My $stayer.child $stayer may try
        to speak to you about my will, and should not be encouraged.
    demons: want $elder ashamed of $elder.their own child. They want $visitors to be impressed by good manners.
    questions:
      - Does a promise to one's own child bind as firmly as a bargain with a stranger?
      - If $stayer gets the land, what becomes of $heir?

  - id: inheritance-needs-no-help
    rung: pride
    themes: [roles]
    tests: [truth, comfort]
    cast:
      elder: {age: [74, 84], status: widowed, trade: smallholder}
      stayer: {is: child of elder, age: [42, 54], status: single, lives_with: elder, unlike: elder, trade: none}
      heir: {is: child of elder, age: [36, 48], status: married, unlike: elder, trade: none}
    details:
      - cost: a good trade in the city
        chore: mend a fence
        result: a beautifully mended fence
        pinch: having run up debts on the strength of the will
      - cost: a good trade in the city
        chore: mend a wall
        result: a beautifully mended wall
        pinch: having run up debts on the strength of the will
      - cost: a good trade in the city
        chore: stack firewood
        result: a beautifully stacked woodpile
        pinch: having run up debts on the strength of the will
    gist: >-
      Old $elder was too proud to see that $elder.their $stayer.child $stayer did all the work, secretly and by night.
      $stayer was disinherited for dozing by day, and $stayer.their $heir.sibling $heir was made heir.
    text: >-
      $elder.full was once the hardest worker in $town, and would not hear that anything had changed. Each day
      $elder.they tottered out to $chore or patch a roof, and made a botch of it. Each night $elder.their
      $stayer.child $stayer did the job over in secret, to spare the old $elder.person's pride. Finding $stayer asleep
      at noon once too often, $elder announced that no sluggard would inherit.
    shows: >-
      Everything was willed to the other $heir.child, $heir, who leaned on the gate and marvelled at $elder's
      strength. $stayer, who gave up $cost twenty years ago to help at home, became a byword for idleness, and was too
      loyal to explain.
    arrival: >-
      a very old $elder.person is showing off $result to some neighbours, and has to be held upright to do it. A
      $stayer.person is asleep against the midden, and children are balancing straws on $stayer.their nose.
    leaves: [elder inheritance-passes-over stayer]
    ties: [steward accuses stayer, sheriff knows stayer]
    people:
      elder:
        wants: $stayer rebuked for sloth in front of the whole town.
        hides: >-
          $elder.they cannot remember finishing the work that $elder.they [finds|find] done each morning, and it
          frightens $elder.them.
        excuse: $elder had never been valued for anything but work, and dreaded being useless.
      stayer:
        wants: A share in the will, without $stayer.their $elder.parent being told who does the work.
        hides: $stayer.they fell asleep on a ladder last month, and [has|have] been working with two broken ribs.
      heir:
        wants: $elder left happy in $elder.their belief, and the will left as it is.
        hides: $heir.they [has|have] always known who does the work, and began the flattery as a kindness.
      steward:
        wants: $elder honoured at $meetinghouse tonight, as an example of hard work to the young.
        hides: >-
          $steward.they [has|have] preached four times on $stayer's idleness, and never once asked the reason for it.
      sheriff:
        wants: >-
          $elder woken at midnight and led to the window, to see for $elder.themself whose light moves about the yard.
        hides: $sheriff.they once seized $stayer as a prowler, and swore never to speak of the night work.
    bystanders:
      - The light that moves on $elder's land at night looked into. It keeps $self.them awake.
      - Advice on telling an old workmate that he is no longer safe with an axe.
    clues:
      - at: In the tool shed at $elder.home
        find: >-
          Hidden behind the everyday tools is a second set, marked as $stayer's. It is worn thin, and spotted with
          candle grease from years of night work.
      - at: On $stayer's hands
        find: The town sluggard has calluses as hard as hoof.
      - at: At $store
        find: >-
          $stayer buys candles by the score, and has them put down as soap. $heir knows what they are for, and has
          asked the shopkeeper not to tell $elder.
    rumours:
      - true: A light moves about on old $elder's land from midnight until cockcrow.
      - false: $stayer is out every night at dice.
      - false: Old $elder has a helpful spirit, and leaves it cream.
    letter:
      from: steward
      says: >-
        Old $elder.full does the work of three, and $elder.their $stayer.child $stayer cannot be kept awake. I have
        tried preaching. Perhaps it would come better from you.
    demons: want $stayer to go on working until $stayer.they [drops|drop]. They want $visitors to join in the rebuke.
    questions:
      - How much should one person pay for another's dignity?
      - Can $stayer complain of a mistake that $stayer.they took such pains to cause?
