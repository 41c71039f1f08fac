facts:
  - id: forest-spends
    label: spends the savings of
    secret: false
    means: A is a cobbler, and for the sake of being thanked gives away shoes bought with the portion of B, a sibling.
  - id: forest-scorns
    label: calls a coward
    secret: false
    means: A protested to the warden, and shames B, A's spouse, for apologising in order to keep their cottage.
  - id: forest-distrains
    label: took the goats of
    secret: false
    means: A is a salter, and has seized the goats of B for a small debt that B stood pledge for.

offshoots:
  - id: forest-free-shoes
    rung: pride
    themes: [money]
    tests: [property, family]
    beside: warden forest-bars cottar
    cast:
      cobbler: {age: [36, 46], status: single, trade: cobbler}
      stitcher:
        is: sibling of cobbler
        age: [27, 34]
        status: single
        unlike: cobbler
        lives_with: cobbler
        trade: leather stitcher
    gist: >-
      The cobbler, $cobbler, was praised for helping $cottar, and got a taste for it. $cobbler.they [has|have] been
      giving away shoes bought with $cobbler.their $stitcher.sibling $stitcher's inheritance.
    text: >-
      When $cottar was struck off the roll and wore out $cottar.their boots hunting for fuel, the cobbler,
      $cobbler.full, made $cottar.them a pair, to be paid for in better times. People called it saintly. $cobbler had
      never been called anything before, and began giving shoes to anyone who would say thank you in the street.
    shows: >-
      The leather was bought with the inheritance of $cobbler's $stitcher.sibling $stitcher, who was saving it to set
      up alone. Half is gone, and whenever $stitcher objects, the village calls $stitcher.them mean.
    crossing: >-
      $cobbler says that somebody had to make up for the warden's hardness. The more $visitors blame the striking off,
      the harder it will be to stop $cobbler.them.
    leaves: [cobbler forest-spends stitcher]
    ties: [cottar owes cobbler]
    people:
      cobbler:
        wants: $stitcher told to give the rest of $stitcher.their money for the poor, with a good grace.
        hides: $cobbler.they [has|have] not spent a penny of $cobbler.their own inheritance.
        excuse: Eleven people who went barefoot are shod.
      stitcher:
        wants: What is left of $stitcher.their inheritance handed over tonight.
        hides: $stitcher.they agreed to the first few pairs, and enjoyed the thanks too.
    clues:
      - at: Under the cobbler's bench
        find: >-
          There are two money boxes, each marked with a name. $cobbler's is full, and the leather bills are all in
          $stitcher's.
      - at: From those who were given shoes
        find: Each had to put them on in the street, and was prompted if the thanks were too quiet.
      - at: From the poorest house
        find: A man who asked privately, at the back door, was told that there was no leather.
    rumours:
      - true: The cobbler has never been known to give anything away indoors.
      - false: The cobbler is going hungry to keep the poor in shoes.
    demons: want charity to leave a bad taste. They want $visitors to praise the cobbler in the street.
    questions:
      - Is a gift any less good for being made out of vanity?

  - id: forest-free-shoes-sin
    rung: sin
    because: cobbler forest-spends stitcher
    themes: [worldliness, worsen]
    gist: To get the money back, $stitcher has been frightening the poor into paying for their free shoes.
    text: >-
      $stitcher could get nothing back from $cobbler, so $stitcher.they went by night to everyone who had been given
      shoes. $stitcher.they told them that the gift had only been a loan, and that they must pay quietly or go in the
      stocks.
    shows: >-
      Now the free shoes shrink on anyone who has not paid, and will not come off. People are selling their blankets
      to find the money, and $cobbler cannot think why nobody says good morning.
    looming: To get the money back, $stitcher goes round by night and frightens the poor into paying for their shoes.
    aftermath: >-
      When the last pair is paid for, the poor smash $cobbler's shutters, taking the whole charity for a swindle.
      $stitcher sets up alone with the takings, and has no customers.
    ties: [stitcher deceives cobbler]
    people:
      cobbler:
        wants: $visitors to find out why the poor have stopped thanking $cobbler.them.
        hides: $cobbler.they [has|have] not spent a penny of $cobbler.their own share of the inheritance.
      stitcher:
        wants: The people whose shoes pinch left unquestioned, and the trouble put down to cheap leather.
        hides: $stitcher.they [has|have] got back all that was spent, and [is|are] still collecting.
        excuse: It was all that $stitcher.they had, and it was being given away for somebody else's good name.
    clues:
      - at: In $stitcher's apron
        find: >-
          A list names everyone who was given shoes, with sums paid. Those with nothing beside them are the ones who
          limp.
      - at: From anyone who limps
        find: Promised protection, they say that $stitcher came after dark and talked about the stocks.
      - at: At $store
        find: Five poor households have pawned their blankets in one week. Each needed the price of a pair of shoes.
    rumours:
      - true: The cobbler's free shoes have turned out dear.
      - false: The cobbler makes them tight on purpose.
    demons: want the poor to dread a kindness. They want $visitors to blame the cobbler's work.
    questions:
      - May you take back what was yours from people who received it honestly?

  - id: forest-brave-word
    rung: pride
    themes: [love]
    tests: [truth, family]
    beside: warden forest-bars cottar
    cast:
      thatcher: {age: [32, 50], status: married, trade: thatcher}
      dyer: {is: spouse of thatcher, age: [30, 50], unlike: thatcher, trade: dyer}
    gist: >-
      The thatcher, $thatcher, spoke up for $cottar, and is very proud of it. $thatcher.their $dyer.spouse $dyer
      apologised to the warden, and $thatcher.they [has|have] called $dyer.them a coward ever since.
    text: >-
      When $cottar was struck off the roll, $thatcher.full, the thatcher, went and shouted at the warden's door. It
      was the one brave act of $thatcher.their life. But $thatcher.their cottage was rented from the warden, so next
      morning $thatcher.their $dyer.spouse $dyer took round a cheese and an apology.
    shows: >-
      They kept the cottage. $thatcher tells the story nightly in $alehouse, doing $dyer's voice, and will not eat at
      the same table. Children cluck at $dyer in the lane.
    crossing: >-
      Whatever $visitors say about the striking off will be seized on by $thatcher or $dyer, as proof of having been
      right all along.
    leaves: [thatcher forest-scorns dyer]
    ties: [thatcher owes warden]
    people:
      thatcher:
        wants: $dyer made to take back the apology, before the whole village.
        hides: $thatcher.they saw the cheese go out of the door, and pretended to be asleep.
        excuse: $thatcher.they did speak up, when the other neighbours kept their heads down.
      dyer:
        wants: $thatcher made to say in $alehouse that the apology saved their home.
        hides: The warden had not threatened them, and $dyer.they never waited to find out.
    clues:
      - at: From the next cottage
        find: After shouting at the warden, $thatcher was heard sobbing all night that they would be turned out.
      - at: In $alehouse
        find: >-
          The regulars say that when $thatcher first told it, the speech at the warden's door was six words long. It
          now lasts through two pots of ale.
      - at: In the dye shed
        find: $dyer has been eating there alone, off a barrel. A bundle is packed behind the vats.
    rumours:
      - true: The thatcher and the dyer have not shared a meal in months.
      - false: The dyer is paid to carry tales about the neighbours.
    demons: want one brave act to be paid for daily. They want $visitors to ask to hear the story.
    questions:
      - May one of a couple risk the roof over both, for a principle?

  - id: forest-brave-word-sin
    rung: sin
    because: thatcher forest-scorns dyer
    themes: [deceit, oppress]
    gist: Sick of being mocked, $dyer falsely swore that the apology had been $thatcher's idea.
    text: >-
      $dyer could not stand another night of being the joke. $dyer.they borrowed $scripture from $meetinghouse,
      carried it into $alehouse, and swore on it that $thatcher had begged $dyer.them on both knees to go and
      apologise. It was a lie, and everybody preferred it.
    shows: >-
      Now whenever $thatcher tries to deny it, what comes out is "I beg your pardon". The same has begun to happen to
      other people, whenever they dispute a price.
    looming: Sick of being mocked, $dyer swears in public that $thatcher begged $dyer.them to make the apology.
    aftermath: >-
      The children take to clucking at $thatcher instead of $dyer. $thatcher moves into the straw loft, and never
      speaks up for anyone again.
    ties: [dyer wronged thatcher]
    people:
      thatcher:
        wants: $dyer put on oath again, and asked whose idea the apology was.
        hides: $thatcher.they never asked $dyer to go, but shammed sleep, hoping that $dyer.they would.
      dyer:
        wants: $dyer.their oath accepted, and the subject closed for good.
        hides: $dyer.they [likes|like] hearing $thatcher beg pardon, and [raises|raise] the subject to hear it.
        excuse: $dyer.they kept a roof over them both, and [was|were] mocked for it every night.
    clues:
      - at: In $alehouse
        find: >-
          The book that $dyer swore on has been left here, for nobody will touch it. It bears a black handprint, which
          has soaked through every page.
      - at: From $dyer
        find: Asked twice where $thatcher knelt, $dyer.they [says|say] the kitchen, and then the yard.
      - at: From the neighbour opposite
        find: She saw $dyer creep out with the cheese, shoes in hand, so as not to wake $thatcher.
    rumours:
      - true: The thatcher tries to deny a certain story, and can only apologise.
      - false: The thatcher never went to the warden's door at all.
    demons: want nobody in $town able to object to anything. They want $visitors to think it serves $thatcher right.
    questions:
      - Is one lie a fair answer to months of mockery?

  - id: forest-salt-pledge
    rung: pride
    themes: [money]
    tests: [promises, law]
    beside: warden forest-bars cottar
    cast:
      salter: {age: [48, 66], trade: salter}
      goatherd: {age: [24, 40], status: widowed, children: young, unlike: salter, trade: goatherd}
    gist: >-
      The salter, $salter, boasts of never having lost a penny. When $cottar was struck off and missed a payment,
      $salter seized the goats of $goatherd, who had stood pledge.
    text: >-
      Being struck off the roll left $cottar unable to pay for a sack of salt when it fell due. The salter,
      $salter.full, boasts of never having lost a penny in thirty years, and has a nail in the doorpost for each of
      them. A goatherd, $goatherd.full, had pledged $goatherd.their goats for the debt as a kindness, and asked for a
      week to find the money. $salter took them that day.
    shows: >-
      The six goats were worth ten times the salt, but $salter says that a forfeit is a forfeit, and will not take the
      money now. $goatherd's children go to look at them through the fence.
    crossing: >-
      If $visitors find that $cottar was wrongly struck off, $goatherd will argue that the missed payment was the
      warden's doing, and the forfeit void.
    leaves: [salter forest-distrains goatherd]
    ties: [cottar owes salter, goatherd backs cottar]
    people:
      salter:
        wants: The goats declared $salter.theirs for good.
        hides: $salter.they cannot milk a goat, and [is|are] losing money on their feed.
        excuse: $salter.their father forgave every debt, and died a beggar.
      goatherd:
        wants: $goatherd.their goats back tonight, for the price of the salt.
        hides: $goatherd.they heard the terms clearly, and thought that nobody would be so hard as to use them.
    clues:
      - at: From the carrier who witnessed the pledge
        find: >-
          The debt was four pence. $goatherd did pledge the goats for it, but nobody except $salter dreamed that they
          would be taken.
      - at: On the salter's doorpost
        find: There is a nail for every year without a bad debt. $salter drove the thirtieth on the day of the seizure.
      - at: On the salter's step
        find: Four pence lie there, where $goatherd left them. $salter sweeps round them.
    rumours:
      - true: The salter was offered the money, and would not pick it up.
      - false: The goatherd lost the flock at dice.
    demons: want nobody in $town to stand pledge for a neighbour again. They want $visitors to say that terms are terms.
    questions:
      - Should a promise made out of kindness be enforced like any other?

  - id: forest-salt-pledge-sin
    rung: sin
    because: salter forest-distrains goatherd
    themes: [deceit, prosper]
    gist: Called a thief for keeping the goats, $salter forged the tally to make the debt look as large as the forfeit.
    text: >-
      People began to say that six goats for one sack was robbery. $salter could bear being called hard, but not
      dishonest. So $salter.they cut thirty-six new notches in the tally stick for the salt, and showed it round as
      proof that $goatherd had lied about the sum. $cottar swore that it was only four pence, but nobody would take
      the debtor's word.
    shows: >-
      Since then every tally in the salter's shop has been growing notches by itself. Half the village is suddenly in
      debt to $salter, and $goatherd is called a liar.
    looming: Called a thief for keeping the goats, $salter cuts new notches in the tally, to make the debt match them.
    aftermath: >-
      $goatherd is set in the stocks for slander, and the children go begging for milk. $salter drives another nail
      into the doorpost, for a year without a bad debt.
    ties: [salter accuses goatherd]
    people:
      salter:
        wants: $goatherd made to admit in public that the debt was forty pence.
        hides: The growing tallies terrify $salter.them, but to doubt one would be to admit that a tally can lie.
      goatherd:
        wants: $goatherd.their goats back tonight, for the four pence that were really owed.
        hides: $goatherd.they [has|have] been climbing the salter's fence at night, to milk the goats for the children.
    clues:
      - at: On the tally stick for the salt
        find: Four notches are black with handling. The other thirty-six are white, and were cut with a different knife.
      - at: In the salter's shop at night
        find: The bundles of tallies tick like beetles, and by morning there are fresh shavings under them.
      - at: From any customer
        find: Their own debts have doubled without their buying anything, ever since $salter showed that stick round.
    rumours:
      - true: People who never bought much salt are finding that they owe for a great deal.
      - false: The goatherd shaved the salter's tally to cheat on the debt.
    demons: want all $town in debt to one house. They want $visitors to trust a notch over a neighbour.
    questions:
      - What is left of a good name that has to be kept by forgery?
