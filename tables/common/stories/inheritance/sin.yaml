beats:
  - id: inheritance-boundary-stone
    rung: sin
    themes: [betrayal, endanger]
    tests: [truth, family]
    because: elder inheritance-passes-over stayer
    cast:
      broker: {age: [36, 60], trade: smallholder, unlike: heir}
    places:
      bound: {name: the old boundary stone, kind: field}
    details:
      deed: the betrayal
      loss: [the spring meadow, the walnut field, the best nine acres]
      proof: the sketch of the boundary
    gist: >-
      Unable to wait for the money, $heir took a bribe to tell a neighbour, $broker, that $elder once moved a boundary
      stone. It cost $elder $loss, and $elder.they blamed $stayer for telling.
    text: >-
      Having made $heir $elder.their heir, $elder trusted $heir.them with the family secret: forty years ago
      $elder.they moved a boundary stone by night. But $heir.they could not live on expectations, and sold the story
      to the neighbour, $broker.full, with a sketch of the true boundary in $heir.their own hand. $broker dug up the
      old socket and was awarded $loss. $elder blamed $stayer, supposing that $stayer.they had overheard and wanted
      revenge for the will.
    shows: >-
      $stayer has been called a traitor in the street. Since the digging, boundary stones have crept by night toward
      their owners' doors. Gardens have shrunk, with dead grey ground between them that no spade will enter.
    looming: >-
      Tired of waiting to inherit, $heir takes a bribe to tell a neighbour, $broker.full, that $elder once moved a
      boundary stone. It costs $elder $loss, and $stayer is blamed for telling.
    arrival: >-
      people are sitting on their boundary stones, wrapped in blankets, as if they had been there all night.
      Behind each stone is a fresh furrow a yard long.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer, broker quarrels elder]
    people:
      elder:
        wants: $stayer made to confess to telling, and $loss given back.
        hides: $elder.they moved a second stone that same night, and [has|have] told nobody.
      stayer:
        wants: $broker made to say who really told about the stone.
        hides: >-
          $stayer.they found the old socket years ago, and turfed it over for $stayer.their $elder.parent's sake.
      heir:
        wants: $stayer publicly forgiven for telling, so that the matter is closed.
        hides: >-
          $heir.they [has|have] spent the money already, and [is|are] coaxing $elder for more stories of the old
          days.
        excuse: $heir had creditors at the door, and the land really was stolen.
      broker:
        wants: $broker.their right to $loss confirmed, with no questions about who told $broker.them.
        hides: >-
          $broker.they [has|have] kept the sketch, which is in $heir's writing, in case $broker.they should need a
          favour.
      steward:
        wants: The whole town led round the bounds tonight, with prayers to stop the stones from creeping.
        hides: $steward.they [has|have] heard three other old people confess to moving stones, and done nothing.
      sheriff:
        wants: Leave to charge $elder with stealing the land, though it was forty years ago.
        hides: $sheriff.they took a fee from $broker to attend the digging, and never asked how the place was known.
    bystanders:
      - $self.their boundary stone blessed, before it creeps up to the doorstep.
      - A ruling on who owns the dead ground between $self.their garden and the next.
    clues:
      - at: Near $bound
        find: >-
          $broker dug only one hole, and it was in the right place. A passing child saw $heir pacing out the spot
          with $broker.them the evening before.
      - at: At $store
        find: $heir paid off a long account the day before the digging, out of a purse with $broker's mark on it.
      - at: From $elder
        find: >-
          $elder.they told the secret only once, to $heir. If pressed, $elder.they [recalls|recall] that $stayer
          was away at market that day.
    rumours:
      - true: The neighbour went straight to the spot, like somebody following directions.
      - false: $stayer was cut out of the will, and told for revenge.
      - false: The stones will stop once the traitor is put out of the house.
    letter:
      from: steward
      says: >-
        One old wrong has been put right here, and we have had no peace since. Our land is getting smaller. I have
        paced my own garden three mornings running, and I beg you not to delay.
    demons: want no ground left to leave to anybody. They want $visitors to be content that justice was done.
    questions:
      - Is it betrayal to tell the truth about a theft, if one is paid for it?
      - Does $elder deserve any pity for losing stolen land?

  - id: inheritance-pewter
    rung: sin
    themes: [deceit, worsen]
    tests: [property, intent]
    because: elder inheritance-passes-over stayer
    cast:
      broker: {age: [30, 62], trade: tinker, unlike: heir}
    details:
      deed: the theft
      loss: the savings of fifty years
      proof: the coin mould
      occasion: [a new roof, a gravestone, a yoke of oxen]
    gist: >-
      Since it would all be $heir.theirs one day, $heir stole $elder's savings, leaving pewter coins cast by the
      tinker, $broker. $stayer, who kept the key, was called the thief.
    text: >-
      Since the will made it all $heir.theirs one day, $heir saw no harm in taking a little early. Week by week
      $heir.they emptied $elder's chest, and put back pewter copies cast by the tinker, $broker.full, who kept the
      mould with $heir's thumbprint baked into it. When $elder went to pay for $occasion, the savings of fifty
      years rang dull. $heir asked, gently, who kept the key. It hung on the belt of $stayer, who had every reason
      for spite.
    shows: >-
      The coins that $stayer touched began turning to pewter, until the shops refused $stayer.them. The curse has
      spread to everyone who looks after a parent. Their wages bend between the fingers.
    looming: >-
      Tired of waiting to inherit, $heir empties $elder's savings chest, and refills it with pewter coins cast by
      the tinker, $broker.full. $stayer, who keeps the key, is called a thief.
    arrival: >-
      a $stayer.person is trying to buy a loaf. The baker takes the coin in a pair of tongs, folds it in half, and
      drops it in a bucket that is nearly full of them.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer]
    people:
      elder:
        wants: $stayer searched, and made to say where $stayer.they [has|have] hidden the silver.
        hides: $elder.they [is|are] afraid of living alone, and so [has|have] not gone to law against $stayer.
      stayer:
        wants: A proper hearing tonight, to clear $stayer.them of the theft.
        hides: $stayer.they did take one coin, nine years ago, and [has|have] felt found out ever since.
      heir:
        wants: The theft forgiven with no hearing, since the silver would have been $heir.theirs anyway.
        hides: $heir.they took a wax print of the key while the house slept.
        excuse: $heir kept a list of every coin, and meant to count it against $heir.their inheritance.
      broker:
        wants: A pardon in advance for any craftsman who made false coins without knowing their use.
        hides: $broker.they knew what the false coins were for, and took one real coin in five.
      steward:
        wants: $stayer forbidden to handle money, until good coin stops turning to pewter.
        hides: >-
          $steward.they [knows|know] that the alms are half pewter already, and [has|have] been handing them out.
      sheriff:
        wants: Whoever cast the false coins found, and given up to $law.
        hides: $sheriff.they [has|have] told nobody that the penalty for coining is death.
    bystanders:
      - $self.their savings blessed, before they turn to pewter too.
      - A neighbour made to pay again, whose coins went soft in $self.their hand.
    clues:
      - at: At the chest in $elder.home
        find: >-
          The lock has been scratched by a badly made copy of the key. $stayer's own key turns sweetly, and has
          wax in its teeth.
      - at: From the neighbours
        find: >-
          $broker bought up broken pewter for months without selling a spoon, and $heir was often at $broker.their
          back door.
      - at: Among $heir's things
        find: A list of small sums, headed "On account", adds up to just what was in the chest.
    rumours:
      - true: The tinker has been working nights with the shutters closed.
      - false: The missing silver is sewn into a mattress.
      - false: It was always pewter, and old $elder has been bluffing for fifty years.
    letter:
      from: sheriff
      says: >-
        I have a chest of false money, and a suspect, $stayer.full, who owns one pair of shoes and has bought
        nothing. Now good coin is going bad in people's hands, and it is always those who can least spare it.
    demons: >-
      want it to cost too much to care for anyone. They want $visitors to take the spoiled coins as proof against
      $stayer.
    questions:
      - Can $heir steal what was going to be $heir.theirs?
      - Which was the greater wrong, taking the silver or asking who kept the key?

  - id: inheritance-wager
    rung: sin
    themes: [worldliness, prosper]
    tests: [intent, promises]
    because: elder inheritance-passes-over stayer
    cast:
      broker: {age: [34, 58], trade: horse dealer, unlike: heir}
    places:
      parlour: {name: the wagering loft, kind: barn, secret: true}
    details:
      deed: the wager
      loss: [every cow and ox on the place, the whole herd, the oxen and all six cows]
      proof: the wagering slip
      finery: [fine gloves, a fur collar, good boots]
    gist: >-
      Living high as the heir, $heir bet the horse dealer, $broker, that $elder would soon die. $heir.they lost,
      paid with $elder's cattle, and let $stayer be blamed for leaving a gate open.
    text: >-
      Once named heir, $heir took to $finery and late suppers in $parlour. To pay for them $heir.they signed a
      slip, betting the horse dealer, $broker.full, that $elder would be dead in six months. The stake was $loss.
      But the old $elder.person lived. On settling night $heir drove the cattle to the dealer and left the gate
      swinging. $elder believed that $stayer had let them stray, out of spite over the will.
    shows: >-
      With no beasts left, $stayer has had to drag the cart. Other heirs have taken to betting on deaths, and have
      prospered by it. Whichever old person they bet against has had a bad fall within the week.
    looming: >-
      Living high on $heir.their expectations, $heir bets the horse dealer, $broker.full, that $elder will soon
      die. $heir.they [loses|lose], and secretly [pays|pay] with $elder's cattle. $stayer is blamed for leaving a
      gate open.
    arrival: >-
      an old man is crossing the street on two sticks, and a row of well-dressed idlers has fallen silent to see
      it. He reaches the far side. There is a groan, and money changes hands.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer]
    people:
      elder:
        wants: $stayer bound to work off the price of the lost cattle, however long it takes.
        hides: $elder.they [treasures|treasure] the memory of how often $heir used to ask after $elder.their cough.
      stayer:
        wants: Every market within three days' ride searched for the cattle.
        hides: $stayer.they [was|were] so tired that night that $stayer.they cannot swear to having shut the gate.
      heir:
        wants: No search made for the cattle, and leave to buy $elder one cow out of $heir.their own pocket.
        hides: $heir.they bet against a healthy old woman on purpose, hoping to lose. She broke her hip.
        excuse: $heir thought that $elder was failing anyway, and that a bet could not hurry it.
      broker:
        wants: A ruling that whatever is won in a wager is as lawfully owned as if bought.
        hides: >-
          $broker.they [has|have] kept the slip that $heir signed, and sent $elder broth all through the six
          months.
      steward:
        wants: The young people who bet on deaths turned out of the town's sickrooms.
        hides: >-
          $steward.they [has|have] been asked which of the old are sinking, and [has|have] accepted gifts for
          answering.
      sheriff:
        wants: Help in raiding $parlour tonight, where bets are laid on who will die.
        hides: $sheriff.they [has|have] laid a bet there $sheriff.themself.
    bystanders:
      - $visitors to sit up with an old neighbour, whose fall is said to be due this week.
      - To be let off a wager that $self.they laid on a friend's death.
    clues:
      - at: At the gate behind $elder.home
        find: >-
          $stayer's knot is still tight, and the rope has been cut beside it. The cattle did not stray. Somebody
          let them out.
      - at: In $parlour
        find: >-
          Every old person in $town is chalked on a beam, with odds. The first is $elder, marked "$heir lost, and
          paid".
      - at: From a drover
        find: $broker sent some cattle over the hill that month, with $elder's notch in their ears.
    rumours:
      - true: You can get three to one on the oldest man in town.
      - false: Wolves had those beasts, through a gate left open out of spite.
      - false: Somebody is greasing the steps of $meetinghouse.
    letter:
      from: steward
      says: >-
        Five of our old people have fallen in five weeks, on level ground. Each time there were young folk
        standing by beforehand. I never knew the aged to be so much visited, and I do not like it.
    demons: want every parent in $town looked at with a date in mind. They want $visitors to guess who is next.
    questions:
      - Is it a sin to count on a death, if one does nothing to bring it?
      - Must $broker give back what was fairly won?

  - id: inheritance-nine-cousins
    rung: sin
    themes: [disunity, isolate]
    tests: [promises, family]
    because: elder inheritance-passes-over stayer
    cast:
      broker: {age: [32, 64], trade: letter writer, unlike: heir}
    places:
      camp: {name: the cousins' camp, kind: field}
    details:
      deed: the forgery
      loss: [the timber and the far pasture, the better half of the land, all the land beyond the lane]
      proof: the draft of the letters
    gist: >-
      Tired of waiting to inherit, $heir had the letter writer, $broker, sell shares of $elder's land to nine
      cousins in $stayer's name. The cousins have seized much of it, and $stayer was blamed.
    text: >-
      The will promised $heir everything and gave $heir.them nothing to spend. So $heir.they drafted a letter to
      nine distant cousins who had not heard of the will, offering each a share of $elder's land for a little
      silver. The letter writer, $broker.full, made the copies, signed them "$stayer", passed on the money and
      kept the draft. All nine cousins came with carts, and have seized $loss. $elder believed that $stayer had
      sold the land in revenge for being cut out.
    shows: >-
      Fights have broken out at $camp, and every family in $town has taken a side. Since then, fences between
      neighbours have taken root overnight, and put out thorns across the lanes.
    looming: >-
      Tired of waiting to inherit, $heir has the letter writer, $broker.full, sell shares of $elder's land to nine
      cousins, in $stayer's name. The cousins come and seize $loss, and $stayer is blamed.
    arrival: >-
      the road narrows to a tunnel of thorn, and opens on a field roped into nine pieces. A family is camped in
      each, with its back to the rest. Two men are being dragged apart at the well.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer]
    people:
      elder:
        wants: The cousins driven off $elder.their land tonight, and $stayer made to repay them.
        hides: $elder.they did hint at a legacy to every one of them, at one funeral or another.
      stayer:
        wants: The nine letters that bear $stayer.their name laid on one table, and the writing examined.
        hides: $stayer.they had thought of asking the cousins to fight the will, and got as far as cutting a pen.
      heir:
        wants: The cousins' letters collected and destroyed unread, for the sake of family peace.
        hides: $heir.they [knows|know] that one cousin sold a house to send the silver, and [has|have] spent it.
        excuse: $heir expected the cousins to wait quietly until $elder died, and meant to repay them then.
      broker:
        wants: A ruling that a letter writer may never be made to name a customer.
        hides: >-
          $broker.they [has|have] the draft in $heir's own writing, and now [earns|earn] fees from all nine sides.
      steward:
        wants: The cousins left on the land, which they paid for, until peace can be made.
        hides: $steward.they [has|have] privately assured three of them that they are in the right.
      sheriff:
        wants: The cousins' quarrel put off, and everyone set to cutting the thorns that are closing the lanes.
        hides: $sheriff.they tried it alone, and the thorns bled.
    bystanders:
      - A way cut through the thorns that have grown across $self.their door.
      - Peace made with a neighbour, who backs a different cousin and no longer speaks to $self.them.
    clues:
      - at: At $camp
        find: >-
          The letters signed "$stayer" describe the fields in the words of a private survey, which $elder has
          shown only to $heir.
      - at: From any two cousins
        find: >-
          Each was sold the same field, and told to send the silver to $broker. None of them ever dealt with
          $stayer in person.
      - at: At $broker.home
        find: The fee book shows nine letters on one day, charged to "$heir, payable on inheriting".
    rumours:
      - true: Every one of those cousins has a letter, and will not let the others see it.
      - false: $stayer invited them, to spoil the land for $heir.
      - false: There is an older will, and a tenth cousin is bringing it.
    letter:
      from: sheriff
      says: >-
        Nine families of cousins have descended on old $elder.full's land, each with a paper to show that it is
        theirs. They have set the whole town quarrelling, and now thorns are closing the roads. Come by the low
        way, and bring a billhook.
    demons: want each household walled up with its own grievance. They want $visitors to pick the rightful cousin.
    questions:
      - What is owed to the cousins, who were greedy and were also cheated?
      - Does $broker answer for words written to order?
