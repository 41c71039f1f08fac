beats:
  - id: inheritance-boundary-stone
    rung: sin
    themes: [betrayal, endanger]
    tests: [truth, family]
    because: elder inheritance-passes-over stayer
    cast:
      broker: {age: [36, 60], trade: smallholder}
    places:
      bound: {name: the old boundary stone, kind: field}
    details:
      deed: the selling of the secret
      loss: [the spring meadow, the walnut field, the best nine acres]
      proof: a sketch of the old boundary
    gist: $heir sold $elder's one guilty secret to a neighbour. It cost $elder $loss, and $stayer was blamed.
    text: >-
      Having chosen an heir, $elder told $heir the family secret: forty years ago $elder.they moved $bound by
      night. $heir, who had expectations and nothing to live on, sold the story to the neighbour, $broker.full,
      for a purse of silver. $broker dug, found the old socket, and was awarded $loss. $elder is sure that $stayer
      listened at the door and told out of spite.
    shows: >-
      Now every boundary stone in $town moves at night, always inward. Gardens are down to strips, with dead grey
      ground between them that nobody can dig. $stayer is called a traitor in the street.
    looming: >-
      $heir cannot wait to inherit, and sells a family secret to a neighbour, $broker.full. It costs $elder $loss,
      and $stayer takes the blame.
    arrival: >-
      people are sitting on their boundary stones, wrapped in blankets, as if they had been there all night.
      Behind each stone is a fresh furrow a yard long.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer, broker quarrels elder]
    people:
      elder:
        wants: $stayer made to confess to the telling, and the judgment overturned.
        hides: There is a second stone, which $elder.they [has|have] told nobody about.
      stayer:
        wants: $broker made to say who told.
        hides: $stayer.they found the old socket years ago, and kept it turfed over for $elder's sake.
      heir:
        wants: $stayer publicly forgiven, so that the matter is closed.
        hides: >-
          The purse is already empty, and $heir.they [has|have] been asking $elder for more stories of the old
          days.
        excuse: $heir had creditors at the door, and the land really was stolen.
      broker:
        wants: The award confirmed, and no questions about how $broker.they knew where to dig.
        hides: $broker.they [keeps|keep] $proof, drawn by $heir, in case of needing another favour.
      steward:
        wants: The whole town led round the bounds tonight, with prayers at every stone.
        hides: Three other old people have come to $steward.them privately about stones.
      sheriff:
        wants: Leave to charge $elder with a theft forty years old.
        hides: The $sheriff.office took a fee from $broker to attend the digging.
    clues:
      - at: Near $bound
        find: >-
          $broker dug only one hole, and it was in the right place. Two people paced it out, one in shoes never
          meant for a field.
      - at: At $store
        find: >-
          $heir paid off a long account on the day before the digging, in coins that smelled of $broker's cheese
          room.
      - at: From $elder
        find: The secret was told only once, in a whisper, on a day when $stayer was away at market.
    rumours:
      - true: The neighbour went straight to the spot, like somebody following directions.
      - false: The child who was cut out of the will did it for revenge.
      - false: The stones will stop if they are given a little milk.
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
      broker: {age: [30, 62], trade: tinker}
    details:
      deed: the changing of the silver
      loss: the savings of fifty years
      proof: a clay coin mould
      occasion: [a new roof, a gravestone, a yoke of oxen]
    gist: $heir spent $elder's savings, filled the chest with pewter, and let $stayer be called the thief.
    text: >-
      Since it would all be $heir.theirs one day, $heir saw no harm in taking a little early. On each visit
      $heir.they drew a few coins from $elder's chest, and put back pewter copies cast by the tinker,
      $broker.full. When $elder went to pay for $occasion, the whole chest rang dull. $heir asked, gently, who had
      the key. It hangs on $stayer's belt.
    shows: >-
      Any coin that $stayer touches now turns to pewter, and nobody will sell to $stayer.them. It is spreading to
      all who nurse a parent. Their wages bend between the fingers.
    looming: >-
      $heir empties $elder's chest a few coins at a time, and refills it with pewter from the tinker,
      $broker.full. $stayer, who keeps the key, is called a thief.
    arrival: >-
      a $stayer.person is trying to buy a loaf. The baker takes the coin in a pair of tongs, folds it in half, and
      drops it in a bucket that is nearly full of them.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer]
    people:
      elder:
        wants: $stayer's bedding slit open, and $stayer made to say where the silver is.
        hides: $elder.they cannot get out of bed without the thief's arm, and so has not gone to law.
      stayer:
        wants: Somebody to do the marketing for $stayer.them, and then a proper hearing.
        hides: $stayer.they did take one coin, nine years ago, and [has|have] felt found out ever since.
      heir:
        wants: The loss written off with no hearing, since it is $heir who stands to lose by it.
        hides: $heir.they took a wax print of the key while $stayer slept.
        excuse: $heir kept a list of every coin, and meant to count it against the inheritance.
      broker:
        wants: A pardon in advance for any craftsman who may have been misled.
        hides: $broker.they kept one coin in five, and [has|have] $proof with $heir's thumbprint baked into it.
      steward:
        wants: $stayer kept away from the alms box.
        hides: The alms are half pewter already, and $steward.they [has|have] been handing them out.
      sheriff:
        wants: Whoever cast the coins given up to $law.
        hides: The penalty for coining is death, and $sheriff.they [has|have] not mentioned that to anyone.
    clues:
      - at: At the chest in $elder.home
        find: >-
          The lock is scratched by a key that did not quite fit. $stayer's key turns sweetly, and has old wax in
          its teeth.
      - at: From the neighbours
        find: $broker has been buying up broken pewter for a year, and has not sold a single spoon.
      - at: Among $heir's things
        find: A list of small sums, each dated on a visiting day, is headed "On account".
    rumours:
      - true: The tinker has been working nights with the shutters closed.
      - false: The missing silver is sewn into a mattress.
      - false: It was always pewter, and the old one has been bluffing for fifty years.
    letter:
      from: sheriff
      says: >-
        I have a chest of false money, a suspect with one pair of shoes, and nothing to show that any of it was
        spent. Now good coin is going bad in people's hands, and it is always the best people.
    demons: want it to cost too much to care for anyone. They want $visitors to take the spoiled coins as proof.
    questions:
      - Can $heir steal what was going to be $heir.theirs?
      - Which was the greater wrong, the silver or the gentle question?

  - id: inheritance-wager
    rung: sin
    themes: [worldliness, prosper]
    tests: [intent, promises]
    because: elder inheritance-passes-over stayer
    cast:
      broker: {age: [34, 58], trade: horse dealer}
    places:
      parlour: {name: the wagering loft, kind: barn, secret: true}
    details:
      deed: the wager on the funeral
      loss: [every beast on the place, the whole herd, the oxen and all six cows]
      proof: a signed wagering slip
      finery: [yellow gloves, a fur collar, scented boots]
    gist: >-
      $heir wagered $elder's beasts that $elder would soon be dead, lost, and let $stayer be blamed for an open
      gate.
    text: >-
      As the acknowledged heir, $heir took to $finery and late suppers in $parlour. To pay for them $heir.they bet
      the horse dealer, $broker.full, that $elder would be dead in six months, and staked $loss. $stayer's nursing
      was too good. On settling night $heir drove the beasts out to $broker, and left the gate swinging as if
      $stayer had forgotten it.
    shows: >-
      $heir has not lost a bet since. Other heirs have taken up the game, and whichever old person $heir.they
      [names|name] takes a fall that week. $elder has $stayer pulling the cart.
    looming: >-
      To pay for high living, $heir bets the horse dealer, $broker.full, that $elder will soon die, and loses.
      $heir hands over $loss by night, and $stayer is blamed for an open gate.
    arrival: >-
      an old man is crossing the street on two sticks, and a row of well-dressed idlers has fallen silent to see
      it. He reaches the far side. There is a groan, and money changes hands.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer]
    people:
      elder:
        wants: $stayer bound to work off the price of the beasts, however long it takes.
        hides: $elder.they [treasures|treasure] the memory of how often $heir used to ask after $elder.their cough.
      stayer:
        wants: A search of every market within three days' ride.
        hides: $stayer.they [was|were] so tired that night that $stayer.they cannot swear to the gate.
      heir:
        wants: No search made, and leave to buy $elder one cow out of some recent good luck.
        hides: $heir.they named a healthy old woman on purpose, hoping to lose. She broke her hip.
        excuse: $heir was told by everyone that $elder was failing, and never lifted a finger to hurry it.
      broker:
        wants: A ruling that a wager fairly won is as good as a sale.
        hides: $broker.they [keeps|keep] $proof, and sent $elder calf's-foot jelly all through the six months.
      steward:
        wants: The idlers turned out of the sickrooms, where they have begun calling.
        hides: $steward.they [has|have] been asked who is sinking, and [has|have] accepted gifts for answering.
      sheriff:
        wants: Help in raiding $parlour tonight.
        hides: The $sheriff.office knows the way there from having been a guest.
    clues:
      - at: At the gate behind $elder.home
        find: >-
          The tying rope was cut, though it is $stayer's own knot and still tight. Strayed beasts would not have
          left the cabbages standing.
      - at: In $parlour
        find: Every old person in $town is chalked on a beam, with odds. The first name is $elder's, marked "paid".
      - at: From a drover
        find: $broker sent some good beasts over the hill that month, and they answered to names.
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
      broker: {age: [32, 64], trade: letter writer}
    places:
      camp: {name: the cousins' camp, kind: field}
    details:
      deed: the stirring up of the cousins
      loss: [the timber and the far pasture, the better half of the land, all the land beyond the lane]
      proof: the draft of nine letters
    gist: >-
      $heir raised money by setting nine cousins against the will in $stayer's name. They have carved up the land.
    text: >-
      Promised everything and given nothing to spend, $heir had the letter writer, $broker.full, send to nine
      cousins. Each was told that the other eight were plotting for $elder's land, and that a little silver, left
      with $broker, would secure a share. $heir took the silver, and had the letters signed "$stayer". All nine
      came with carts, and have seized $loss.
    shows: >-
      There are daily fights at $camp, and every family in $town has taken a side. Their fences take root
      overnight and put out thorns. Two of the three roads are already grown shut.
    looming: >-
      For ready money, $heir has the letter writer, $broker.full, set nine cousins at odds over the will, in
      $stayer's name. They come and seize $loss.
    arrival: >-
      the road narrows to a tunnel of thorn, and opens on a field cut into nine pieces. A family is camped in each
      with its back to the rest. They all have the same ears.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer]
    people:
      elder:
        wants: The cousins driven off tonight, and $stayer made to repay them.
        hides: $elder.they did hint at a legacy to every one of them, at one funeral or another.
      stayer:
        wants: All nine letters laid on one table and read aloud.
        hides: $stayer.they had thought of writing to the cousins, and got as far as cutting a pen.
      heir:
        wants: The letters collected and destroyed unread, for the sake of family peace.
        hides: One cousin sold a house to send the silver, and $heir has spent it.
        excuse: $heir expected them to stay at home and grumble, and meant to repay them after the funeral.
      broker:
        wants: A ruling that a letter writer may never be asked who the customer was.
        hides: $broker.they [has|have] $proof, corrected by $heir, and now [writes|write] for all nine sides.
      steward:
        wants: The cousins left on the land until they can be brought to eat one meal together.
        hides: $steward.they [has|have] privately assured three of them that they are in the right.
      sheriff:
        wants: Every able body set to cutting the last road clear.
        hides: The thorns cried out when $sheriff.they tried, in the voice of an aunt.
    clues:
      - at: At $camp
        find: The letters signed "$stayer" quote a clause of the will that $elder has shown only to $heir.
      - at: From any two cousins
        find: >-
          Each was promised the same field, in the same words. They have never compared, since they do not speak.
      - at: At $broker.home
        find: The fee book has nine letters on one day, to a customer entered as "the same, on expectations".
    rumours:
      - true: Every one of those cousins has a letter, and will not let the others see it.
      - false: The child who was cut out invited them, to spoil what could not be had.
      - false: There is an older will, and a tenth cousin is bringing it.
    letter:
      from: sheriff
      says: >-
        Sixty relations have descended on one old person who is not even dead. They have set the whole town by the
        ears, and their hedges are closing the roads. Come by the low way, and bring a billhook.
    demons: want each household walled up with its own grievance. They want $visitors to pick the rightful cousin.
    questions:
      - What is owed to the cousins, who were greedy and were also cheated?
      - Does $broker answer for words written to order?
