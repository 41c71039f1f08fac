beats:
  - id: inheritance-boundary-stone
    rung: sin
    needs: [crops]
    themes: [betrayal, endanger]
    tests: [truth, family]
    because: elder inheritance-passes-over stayer
    cast:
      broker: {age: [36, 60], trade: smallholder, unlike: heir}
    places:
      bound: {name: the old boundary stone, kind: field}
    details:
      deed: the sale of the secret
      loss: [the spring meadow, the walnut field, the best nine acres]
      proof: the sketch of the boundary
      did: sold the secret of the boundary stone
      charge: telling about the boundary stone
      curse: the creeping stones
    gist: >-
      Unable to wait for the inheritance, $heir took money from a neighbour, $broker, for the secret that $elder once
      moved a boundary stone. It cost $elder $loss, and $stayer was blamed for telling. Then all the town's boundary
      stones began creeping toward the houses.
    text: >-
      $elder trusted the new heir with a secret: $loss had been stolen from next door, forty years ago, by moving a
      boundary stone. But $heir had debts, and could not live on expectations. $heir.they sold the story to the
      neighbour, $broker.full, with a sketch of the true boundary in $heir.their own writing. $broker dug up the
      stone's old footing, won the land back, and kept the sketch. $elder decided that $stayer had listened at the
      door, and told out of spite over the will.
    shows: >-
      The town shuns $stayer for informing on a parent. The betrayal let demons in where the stone was dug up. They
      set all the boundary stones creeping toward the houses by night, leaving dead grey ground behind.
    looming: >-
      $elder confides to $heir that $elder.they once stole land by moving a boundary stone. $pinch, $heir sells the
      story to the neighbour who was robbed. The land has to be given back, and $stayer is blamed for telling.
    aftermath: >-
      Shunned as a traitor, $stayer asks questions until the trail leads to $heir, who begs for silence and is
      refused. They struggle, and $stayer falls against the boundary stone and is killed. $heir goes home, and lets
      somebody else find the body.
    arrival: >-
      people are sitting on their boundary stones, wrapped in blankets, as if they had been there all night. Behind
      each stone is a fresh furrow a yard long.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer, broker quarrels elder]
    people:
      elder:
        wants: $stayer made to confess to telling about the stone.
        hides: $elder.they stole a second field by moving another stone, and [has|have] told nobody.
      stayer:
        wants: $broker made to say who really told about the stone.
        hides: >-
          $stayer.they came upon the stone's old footing years ago, and kept quiet for $stayer.their $elder.parent's
          sake.
      heir:
        wants: $stayer publicly forgiven for telling, so that the matter is closed.
        hides: >-
          $heir.they [has|have] spent the money already, and [is|are] coaxing $elder for more stories of the old days.
        excuse: When $heir sold the secret there were creditors at the door, and the land really was stolen.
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
        hides: >-
          $sheriff.they took a fee from $broker to witness the digging, and never asked who had told.
    bystanders:
      - $self.their boundary stone blessed, before it creeps up to the doorstep.
      - A ruling on who owns the dead ground between $self.their garden and the next.
    clues:
      - at: From the children who play by $bound
        find: They saw $heir give $broker a paper and take a purse for it, the day before the digging.
      - at: At $store
        find: $heir paid off a long account just after the land was lost, out of a purse with $broker's mark on it.
      - at: From $elder
        find: >-
          $elder.they told the secret only once, to $heir. If pressed, $elder.they [recalls|recall] that $stayer was
          away at market that day, and could not have overheard.
    rumours:
      - true: $broker knew just where to dig, like somebody following directions.
      - false: $stayer told about the stone, in revenge for the will.
      - false: The stones will stop once the traitor is put out of the house.
    letter:
      from: steward
      says: >-
        A boundary stone was put back in its right place here, and since then none of the others will keep still. I
        have paced my own garden three mornings running, and it is smaller each time. I beg you not to delay.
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
      loss: fifty years' savings
      proof: the note ordering the false coins
      occasion: [a new roof, a new cart, a yoke of oxen]
      did: emptied the savings chest
      charge: stealing the savings
      curse: the spoiling coins
    gist: >-
      Unable to wait for the inheritance, $heir stole $elder's savings, and left pewter coins cast by the tinker,
      $broker. $stayer, who kept the key, was called the thief. Then good coins began turning to pewter.
    text: >-
      Since it would all be $heir.theirs one day, $heir saw no harm in taking a little early. The tinker,
      $broker.full, agreed to cast some pewter coins, but prudently insisted on a signed note ordering them, and kept
      it. $heir copied the key of $elder's savings chest, and week by week took out silver to pay old debts, leaving
      pewter in its place. When $elder went to pay for $occasion, fifty years' savings rang dull. $heir panicked, and
      asked who kept the key. The answer was $stayer, who had reason for a grudge, and was called a thief at once.
    shows: >-
      Since then good coins have begun spoiling all over town, turning to pewter in the purses of those who worked
      hardest for them. People say that $stayer's false money is catching.
    looming: >-
      $pinch, $heir takes some of the inheritance early. $heir.they [empties|empty] $elder's savings chest, and
      [refills|refill] it with pewter coins. $stayer, who keeps the key, is called a thief.
    aftermath: >-
      The $sheriff.office does not believe it, traces the coins, and goes alone to give $heir a chance to confess.
      But coining is a hanging matter, and $heir strikes out in a panic. The $sheriff.office is found dead in a ditch,
      with a pewter coin in one fist.
    arrival: >-
      a $stayer.person is trying to buy a loaf. The baker takes the coin in a pair of tongs, folds it in half, and
      drops it in a bucket that is nearly full of them.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer]
    people:
      elder:
        wants: $stayer searched, and made to say where $stayer.they [has|have] hidden the silver.
        hides: $elder.they [is|are] afraid of living alone, and [dreads|dread] that $stayer will be sent to prison.
      stayer:
        wants: A proper hearing tonight, to clear $stayer.them of the theft.
        hides: $stayer.they did take one coin, nine years ago, and [has|have] felt found out ever since.
      heir:
        wants: The matter dropped with no hearing, for the sake of the family's name.
        hides: $heir.they still [has|have] the copied key, and [has|have] spent every coin.
        excuse: $heir kept a list of every coin taken, and meant to count it against $heir.their inheritance.
      broker:
        wants: A pardon in advance for any craftsman who made false coins without knowing their use.
        hides: >-
          $broker.they guessed what the coins were for, took a fifth of the silver as a fee, and [has|have] kept
          $heir's note.
      steward:
        wants: $stayer made to do penance for the theft tonight, so that the coins will stop spoiling.
        hides: $steward.they [knows|know] that the alms are half pewter already, and [has|have] been handing them out.
      sheriff:
        wants: Whoever cast the false coins found, and given up to $law.
        hides: $sheriff.they [has|have] told nobody that the penalty for coining is death.
    bystanders:
      - $self.their savings blessed, before they turn to pewter too.
      - A debt paid over again, since the first payment has turned to pewter.
    clues:
      - at: From the tinker's neighbours
        find: >-
          $broker bought up broken pewter for months without selling a spoon. $heir used to call at the back door, and
          leave with a bag that clinked.
      - at: At the chest in $elder.home
        find: >-
          The lock has been scratched by a badly made copy of the key. $stayer, who has the real one, would have
          needed no copy.
      - at: In $heir's coat pocket
        find: A list of small sums, headed "On account", adds up to just what was in the chest.
    rumours:
      - true: The tinker used to work nights with the shutters closed, and has stopped since the theft came out.
      - false: The missing silver is sewn into a mattress.
      - false: It was always pewter, and old $elder has been bluffing for fifty years.
    letter:
      from: sheriff
      says: >-
        I have a chest of false money, and a suspect, $stayer.full, who owns one pair of shoes and has bought nothing.
        Now good coin is going bad in people's hands, and always in those that worked hardest for it.
    demons: want honest work to earn nothing. They want $visitors to take the spoiled coins as proof against $stayer.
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
      loss: six good horses
      proof: the wagering slip
      finery: [fine gloves, fur collars, costly boots]
      did: gambled away the horses
      charge: letting the horses stray
      curse: the strange falls
    gist: >-
      Needing money to live like an heir, $heir bet the horse dealer, $broker, that $elder would soon die. $heir.they
      lost, secretly paid with $elder's horses, and let $stayer be blamed for leaving a gate open. Then others took to
      betting on deaths, and the old people they picked began having strange falls.
    text: >-
      Once named in the will, $heir took to $finery, and ran into debt. Hoping to clear it at a stroke, $heir.they bet
      the horse dealer, $broker.full, that $elder would be dead in six months. $heir.they signed a wagering slip,
      which $broker kept, staking six of $elder's horses. But the old $elder.person lived. $heir led the horses to the
      dealer's yard by night, and left the gate swinging. Everyone believed that $stayer had let them stray, out of
      spite over the will.
    shows: >-
      Soon the town's idlers were seized with an itch to bet on deaths, and began meeting in $parlour, over the
      dealer's stable. Any old person whom the idlers pick has a bad fall within the week, on level ground.
    looming: >-
      $pinch, $heir tries for ready money by betting a horse dealer that $elder, who seems to be failing anyway, will
      soon die. $heir.they [loses|lose], and secretly [pays|pay] with $elder's horses. $stayer is blamed for leaving a
      gate open.
    aftermath: >-
      With creditors threatening prison, $heir bets on the death of an old neighbour, and this time makes sure of
      winning. The neighbour is taken for a walk, and found dead at the foot of a steep bank. $heir goes to the
      funeral in new gloves.
    arrival: >-
      an old man is crossing the street on two sticks, and a row of idlers has fallen silent to see it. He reaches the
      far side. There is a groan, and money changes hands.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer]
    people:
      elder:
        wants: $stayer bound to work off the price of the lost horses, however long it takes.
        hides: $elder.they [treasures|treasure] the memory of how often $heir used to ask after $elder.their cough.
      stayer:
        wants: Every market within three days' ride searched for the horses.
        hides: $stayer.they did think of turning the horses loose, on the day that the will was changed.
      heir:
        wants: No search made for the horses, and the whole matter forgiven.
        hides: To $heir.their own surprise, $heir.they [was|were] glad that $elder lived.
        excuse: When $heir laid the bet, $elder seemed to be failing anyway, and a wager could not hurry it.
      broker:
        wants: A ruling that wagers are a private matter, and that nobody need open their books.
        hides: >-
          $broker.they [has|have] kept the slip that $heir signed, and made sure of winning by sending good broth to
          keep $elder alive.
      steward:
        wants: All betting on deaths forbidden, and the idlers who follow the old about sent home.
        hides: >-
          $steward.they [has|have] been asked which of the old are sinking, and [has|have] accepted gifts for
          answering.
      sheriff:
        wants: Help in raiding the loft over $broker's stable tonight, and seizing the record of bets.
        hides: $sheriff.they [has|have] laid a bet in that loft $sheriff.themself.
    bystanders:
      - $visitors to sit up with an old neighbour, whose fall is said to be due this week.
      - To be let off a wager that $self.they laid on a friend's death.
    clues:
      - at: From a drover
        find: >-
          He saw $heir lead $elder's horses into $broker's yard by night, and was hired to take them to a distant
          fair. He also knows the way up to $parlour.
      - at: In $parlour
        find: >-
          $broker's private book lists every bet laid on a death. The first entry is "$elder, six months. $heir lost,
          and paid."
      - at: In the lane behind $elder's barn
        find: A strip of $heir's coat hangs on a bramble, halfway from the open gate to the dealer's yard.
    rumours:
      - true: You can get three to one on the oldest man in town.
      - false: Wolves had old $elder's horses, through a gate left open out of spite.
      - false: Somebody is greasing the steps of $meetinghouse.
    letter:
      from: steward
      says: >-
        Five of our old people have fallen in five weeks, on level ground. Each time there were idlers standing by
        beforehand. I never knew the aged to be so much visited, and I do not like it.
    demons: want every parent in $town looked at with a date in mind. They want $visitors to guess who is next.
    questions:
      - Is it a sin to count on a death, if one does nothing to bring it?
      - Must $broker give back what was fairly won?

  - id: inheritance-nine-cousins
    rung: sin
    needs: [crops]
    themes: [disunity, isolate]
    tests: [promises, family]
    because: elder inheritance-passes-over stayer
    cast:
      broker: {age: [32, 64], trade: letter writer, unlike: heir}
    places:
      camp: {name: the cousins' camp, kind: field}
    details:
      deed: the forgery
      loss: [the far pasture, the long meadow, the field beyond the lane]
      proof: the draft of the letters
      did: forged the letters to the cousins
      charge: selling land to the cousins
      curse: the spreading thorns
    gist: >-
      Unable to wait for the inheritance, $heir sold one of $elder's fields nine times over, to the old
      $elder.person's distant cousins, in letters signed with $stayer's name. The letter writer, $broker, helped, and
      $stayer was blamed. Then thorns began closing the lanes.
    text: >-
      The will promised $heir everything and gave $heir.them nothing to spend. So $heir.they drafted a letter to nine
      of $elder's distant cousins, offering to sell each of them $loss, and signed it as $stayer, acting for the
      family. The letter writer, $broker.full, made the copies for a cut of the money, and kept the draft, which is in
      $heir's writing. All nine paid, and $heir had spent the money by the time they came with their carts. $elder
      believed that $stayer had done it in revenge for being cut out.
    shows: >-
      The cousins are camped on the field, and nothing will move them. Each has promised a strip of it to any
      neighbour who will take sides, and the quarrel has split the town. Thorns are spreading from the fences between
      neighbours, and closing the back lanes.
    looming: >-
      $pinch, $heir forges letters in $stayer's name, offering one of $elder's fields for sale to nine distant
      cousins. All nine send money and come to claim it, and $stayer is blamed.
    aftermath: >-
      $stayer is set to work off the nine debts, and has paid one before learning who wrote the letters. $stayer.they
      [tells|tell] the cousins, who drag $heir out to the field to demand their money. It is all spent, and one of
      them kills $heir with a hay fork. The cousins go on quarrelling round the body.
    arrival: >-
      the road narrows to a tunnel of thorn, and opens on a field roped into nine pieces. A family is camped in each,
      with its back to the rest. Two men are being dragged apart at the well.
    leaves: [heir inheritance-robs elder]
    ties: [broker knows heir, elder accuses stayer]
    people:
      elder:
        wants: The cousins driven off $elder.their land tonight.
        hides: >-
          $elder.they [has|have] told each of the nine cousins, over the years, that the field might be for sale one
          day.
      stayer:
        wants: The nine letters that bear $stayer.their name laid on one table, and the writing examined.
        hides: $stayer.they had thought of asking the cousins to fight the will, and got as far as cutting a pen.
      heir:
        wants: The cousins' letters collected and destroyed, for the sake of family peace.
        hides: $heir.they [has|have] spent all the money, and now [knows|know] that one cousin sold a house to send it.
        excuse: $heir thought that the cousins lived too far off ever to come, and meant to repay them on inheriting.
      broker:
        wants: A ruling that a letter writer may never be made to name a customer.
        hides: $broker.they still [has|have] $heir's draft, and now [earns|earn] fees from all nine sides.
      steward:
        wants: The cousins left on the land, which they paid for, until peace can be made.
        hides: $steward.they [has|have] privately assured three of the cousins that they are in the right.
      sheriff:
        wants: The whole town turned out tonight to cut the thorns.
        hides: $sheriff.they tried cutting the thorns alone, and they bled.
    bystanders:
      - A way cut through the thorns that have grown across $self.their door.
      - Peace made with a neighbour, who backs a different cousin and no longer speaks to $self.them.
    clues:
      - at: At $camp
        find: >-
          No cousin ever dealt with $stayer in person. The letters, which they have shown to nobody in town, are all
          in $broker's writing, and ask for the money to be sent to $broker.home.
      - at: At $store
        find: $heir paid off a long account in the very week that the cousins' money came.
      - at: At $broker.home
        find: The fee book shows nine letters on one day, charged to "$heir, in confidence".
    rumours:
      - true: Every one of those cousins tells the same story, and paid the same price.
      - false: $stayer sold that field, to spoil the inheritance for $heir.
      - false: There is an older will, and a tenth cousin is bringing it.
    letter:
      from: sheriff
      says: >-
        Nine families of cousins have descended on one of old $elder.full's fields, each claiming to have bought it by
        letter. They have set the whole town quarrelling, and now thorns are closing the lanes. Bring a billhook.
    demons: want each household walled up with its own grievance. They want $visitors to pick the rightful cousin.
    questions:
      - Who should bear the cousins' loss, if the money is gone?
      - Does $broker answer for words written to order?
