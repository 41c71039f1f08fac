beats:
  - id: forest-corrected
    rung: pride
    needs: [open]
    themes: [stewardship]
    tests: [obedience, truth]
    cast:
      warden: {age: [50, 66], status: married, trade: wood warden}
      mate: {is: spouse of warden, age: [44, 66], trade: none}
      cottar: {age: [48, 62], status: widowed, unlike: warden, trade: broom maker}
      young: {is: child of cottar, age: [20, 25], status: single, unlike: cottar, trade: labourer}
    places:
      wood: {name: the Old Wood, kind: grove}
      tryst: {name: the bargain stones, kind: stones}
    details:
      span: [nineteen, twenty-three, twenty-six]
      lack: a cold hearth and no brooms to sell
      outcast: the one villager who was off it
    gist: >-
      An enchanted wood borders the village, and only those on the warden's roll may gather there. The warden,
      $warden, struck off $cottar for correcting $warden.them in public.
    text: >-
      Just past the last houses begins a great forest, $wood. By an old bargain, cut on stones at its edge, those on
      the warden's roll are safe from it, and may gather there if they harm nothing living. The warden's household is
      surety for any breach. The warden, $warden.full, had recited that roll to the trees for $span years without a
      slip, and dreaded growing forgetful. At the last yearly reading $warden.they missed a name, and the
      $cottar.widow $cottar.full called it out before everyone. Stung, $warden began again from the top, and this time
      left out $cottar.
    shows: >-
      The paths closed against $cottar, who was left with no fuel and no twigs for $cottar.their brooms. $cottar.their
      $young.child $young, though still on the roll, was forbidden to gather for $cottar.them. The warden could have
      read the roll afresh on any night, and would not. $warden.their $mate.spouse $mate was ashamed, and said
      nothing.
    arrival: >-
      people are filing out of a great wood with bundles of sticks. One $cottar.person waits at the edge with an empty
      rope. When $cottar.they [steps|step] toward the trees, the brambles draw together.
    leaves: [warden forest-bars cottar]
    ties: [mate pities cottar, priest defers warden, reeve watches young]
    people:
      warden:
        wants: $cottar made to kneel at $tryst and say that the warden missed no name.
        hides: $warden.they now [lies|lie] awake over the names, and last night could not remember $mate's.
        excuse: >-
          $warden.their memory had begun to fail, and $warden.they feared a panic if the village came to doubt the
          roll.
      cottar:
        wants: $cottar.their name put back on the roll tonight, with no apology.
        hides: $cottar.they had been waiting years to catch the warden out.
      young:
        wants: Leave to carry firewood home to $young.their $cottar.parent.
        hides: $young.they noticed the warden's slip first, and nudged $cottar to speak. It seemed funny then.
      mate:
        wants: $visitors to persuade $mate.their $warden.spouse, the warden, to train a successor.
        hides: $mate.they [has|have] been mouthing the names to $warden from the crowd for two years.
      priest:
        wants: The roll written down and kept in $meetinghouse, whatever the warden says.
        hides: The warden has twice called $priest.them by the last priest's name.
      reeve:
        wants: $young sworn to keep out of the wood, before $young.they [does|do] something rash there.
        hides: $reeve.they [has|have] seen $young standing at the edge of the trees by night.
    bystanders:
      - A promise that the warden will leave nobody else off the roll.
      - Leave to give $cottar a share of $self.their firewood without being struck off too.
    clues:
      - at: At $warden.home
        find: >-
          The names of the roll are scratched inside a cupboard door, where the warden practised them in secret.
          Several are repeated, and some are wrong.
      - at: From anyone who was there
        find: Taken aside, each admits that the warden did miss a name. In company, none of them remembers it.
      - at: At $cottar.home
        find: The stools and the loft ladder have been broken up for fuel.
    rumours:
      - true: The roll had to be begun twice at the last reading.
      - false: The broom maker was caught cutting green birch.
      - false: The wood itself asked for a name to be dropped.
    letter:
      from: young
      says: >-
        We live by leave of the wood here, and my $cottar.parent has lost that leave for speaking one word out of
        turn. We have burned the furniture. They say that strangers may judge what neighbours dare not.
    demons: >-
      want the warden's failing memory kept secret until the whole roll is lost. They want $visitors to call it a
      matter of manners.
    questions:
      - What is owed to a warden who has served so long, and whose memory has begun to fail?
      - Should $cottar tell a small lie to get back on the roll?

  - id: forest-own-gate
    rung: pride
    needs: [open]
    themes: [roles]
    tests: [law, need]
    topics: [illness]
    cast:
      warden: {age: [38, 56], status: married, trade: wood warden}
      mate: {is: spouse of warden, age: [34, 58], trade: weaver}
      cottar: {age: [46, 60], status: widowed, unlike: warden, trade: goose keeper}
      young: {is: child of cottar, age: [20, 25], status: single, unlike: cottar, trade: ditcher}
    places:
      wood: {name: the Hoar Wood, kind: grove}
      tryst: {name: the bargain stones, kind: stones}
    details:
      cure: [willow bark, elder flower, wild cherry bark]
      lack: nothing to burn but dung
      outcast: the one villager who was off it
    gist: >-
      An enchanted wood borders the village, and only those on the warden's roll may gather there. The warden,
      $warden, proud of sparing nobody, struck off $cottar for taking a fever cure from a living tree.
    text: >-
      Just past the last houses begins a great forest, $wood. By an old bargain, cut on stones at its edge, those on
      the warden's roll are safe from it, and may gather there if they harm nothing living. The warden's household is
      surety for any breach. The warden, $warden.full, had always boasted of being above making exceptions. When
      $young.full lay in a fever, $young.their $cottar.parent $cottar took a handful of $cure from a living tree, and
      owned up the same day. The wood let it pass. $warden would not, for fear of being thought soft.
    shows: >-
      $cottar was struck off the roll, forbidden anything from the wood even as a gift, and reduced to cooking over
      dried dung. The warden's $mate.spouse $mate pleaded for $cottar in vain.
    arrival: >-
      every house has a woodpile but one. Outside that one a $cottar.person is setting cakes of dung to dry on the
      wall, forty paces from a forest littered with fallen branches.
    leaves: [warden forest-bars cottar]
    ties: [mate backs cottar, priest doubts warden, reeve defers warden]
    people:
      warden:
        wants: $cottar's striking off upheld before the village, as a warning.
        hides: $warden.they went to look at the tree before giving sentence, and saw that no harm was done.
        excuse: $warden.their own household stood to pay for any breach, and one pardon would have invited a hundred.
      cottar:
        wants: $cottar.their name put back on the roll, with no penance.
        hides: The fever had already turned when $cottar.they took the cure from the tree.
      young:
        wants: To be struck off in $young.their $cottar.parent's place, since the cure was for $young.them.
        hides: $young.they caught the fever swimming for a wager.
      mate:
        wants: $visitors to go to $tryst and ask the wood whether it was offended.
        hides: $mate.they once picked a posy from a living bough in the wood, and $warden does not know.
      priest:
        wants: Mercy for $cottar, on condition of a public penance.
        hides: $priest.they told $cottar which tree to try.
      reeve:
        wants: The warden's sentence left alone, for fear that the reeve's court will be questioned next.
        hides: $reeve.they [leaves|leave] logs behind $cottar's goose shed at night, and $cottar dares not burn them.
    bystanders:
      - To be told whether $self.they may take a cure from the wood, if sickness comes to $self.their house.
      - The bargain kept to the letter, since $self.they [lives|live] nearest the trees.
    clues:
      - at: At the tree that gave the cure
        find: It has healed without a scar, and flowers all year. The wood plainly bore no grudge.
      - at: From the oldest villagers
        find: The last warden to wink at a small breach was soon winking at axes, and the wood made his family pay.
      - at: At $warden.home
        find: The warden's tallies show nobody else struck off in twenty years. Nobody else ever owned up.
    rumours:
      - true: There is a tree in the wood that will not stop flowering.
      - false: The goose keeper stripped a whole tree and sold it.
      - false: The wood groaned aloud when the cure was taken.
    letter:
      from: mate
      says: >-
        I am married to the wood warden, who is a just $warden.person, and I am writing to ask for mercy. Our
        neighbour $cottar is going without firewood for having nursed $young through a fever. Please do not say who
        sent for you.
    demons: want the village to think mercy dangerous. They want $visitors to praise the warden's firmness.
    questions:
      - May the warden be stricter than the wood itself?
      - Should a rule bend for anyone who is frightened enough?

  - id: forest-pannage
    rung: pride
    needs: [open]
    themes: [money]
    tests: [property, greater-good]
    cast:
      warden: {age: [40, 58], status: married, trade: wood warden}
      mate: {is: spouse of warden, age: [36, 58], trade: none}
      cottar: {age: [46, 62], status: widowed, unlike: warden, trade: swineherd}
      young: {is: child of cottar, age: [20, 25], status: single, unlike: cottar, trade: labourer}
    places:
      wood: {name: the Mast Wood, kind: grove}
      tryst: {name: the bargain stones, kind: stones}
      lodge: {name: the warden's half-built hall, kind: house}
    details:
      fee: [a silver penny, three silver pennies, a silver groat]
      lack: no fuel and no forage for the pigs
      outcast: the one villager who was off it
    gist: >-
      An enchanted wood borders the village, and only those on the warden's roll may gather there. The warden,
      $warden, began charging for a place on it, and struck off $cottar for refusing to pay.
    text: >-
      Just past the last houses begins a great forest, $wood. By an old bargain, cut on stones at its edge, those on
      the warden's roll are safe from it, and may gather there if they harm nothing living. The warden's household is
      surety for any breach. Wardens had always read that roll to the trees for nothing, and died poor. $warden.full
      thought that $warden.they deserved better, charged $fee for each name, and started building a hall. The
      swineherd $cottar.full said that a common right could not be sold to its owners, and would not pay, or let
      anyone pay for $cottar.them.
    shows: >-
      $cottar was struck off, and the wood turned $cottar.them back, pigs and all. $cottar.their $young.child $young
      paid for $young.their own name, but was forbidden to gather for $cottar.them. The warden's $mate.spouse $mate
      had to collect the fees, and hated it.
    arrival: >-
      fat pigs are trotting home out of an oak wood, past a fine hall half built. A few thin ones stand at the edge of
      the trees with their keeper, pushing at brambles that will not part for them.
    leaves: [warden forest-bars cottar]
    ties: [young quarrels cottar, priest beholden warden, reeve backs warden, mate pities cottar]
    people:
      warden:
        wants: $cottar made to pay the fee for the roll like everyone else, with arrears.
        hides: The masons have not been paid, and will not finish the hall until they are.
        excuse: The warden before $warden.them served forty years unpaid, and died in a hovel.
      cottar:
        wants: The warden's fee abolished.
        hides: Neighbours have twice offered to pay for $cottar.them.
      young:
        wants: $visitors to talk $young.their $cottar.parent into paying, before the last pigs are sold.
        hides: $young.they [is|are] bitterly ashamed of having paid, and [means|mean] to make up for it.
      mate:
        wants: To be excused from collecting the warden's fees at neighbours' doors.
        hides: The new hall was $mate.their idea.
      priest:
        wants: The fee kept, but waived for the poor.
        hides: A tenth of the fee buys the oil for the church lamp.
      reeve:
        wants: The fee confirmed as lawful, so that $law can tax it.
        hides: $reeve.their own name is read for nothing.
    bystanders:
      - The fee that $self.they paid returned, if $cottar is let off.
      - A place on next year's roll on credit, for $self.they cannot find the fee.
    clues:
      - at: In the lettering on $tryst
        find: >-
          The old bargain grants the wood "freely, to every hearth". The word "freely" has been stopped with clay,
          which bears the warden's thumbprint.
      - at: In the warden's tally box
        find: Every name but the reeve's has a price beside it. The total is well short of the masons' bill.
      - at: From the oldest villagers
        find: No warden ever charged before. When the last one died, nobody would even pay for the shroud.
    rumours:
      - true: There used to be one more word on the stones.
      - false: The wood has raised its price, and the warden only passes it on.
      - false: The swineherd has a crock of silver under the sty.
    letter:
      from: cottar
      says: >-
        My people have fed pigs in that wood since before there was a king. Now I am to buy what is mine or go
        without. I am going without. Come and tell me if I am a fool.
    demons: want a price on everything held in common. They want $visitors to start haggling.
    questions:
      - Who should pay the keeper of a thing that belongs to everyone?
      - Is $cottar defending the village, or only being stubborn?

  - id: forest-favourite
    rung: pride
    needs: [open]
    themes: [love]
    tests: [intent, victims]
    cast:
      warden: {age: [44, 60], status: married, trade: wood warden}
      mate: {is: spouse of warden, age: [40, 60], trade: gardener}
      cottar: {age: [46, 60], status: widowed, unlike: warden, newcomer: true, trade: basket maker}
      young: {is: child of cottar, age: [20, 25], status: single, unlike: cottar, trade: carter}
    places:
      wood: {name: the Listening Wood, kind: grove}
      tryst: {name: the bargain stones, kind: stones}
    details:
      gift: [wild honey, strawberries in the snow, hazelnuts ready shelled]
      lack: a cold hearth and no baskets to sell
      outcast: who was off it, and whom the wood longed to keep
    gist: >-
      An enchanted wood borders the village, and only those on the warden's roll may gather there. The wood took a
      liking to a newcomer, $cottar, and the warden, $warden, struck $cottar.them off out of jealousy.
    text: >-
      Just past the last houses begins a great forest, $wood. By an old bargain, cut on stones at its edge, those on
      the warden's roll are safe from it, and may gather there if they harm nothing living. The warden's household is
      surety for any breach. $warden.full, the warden, had loved that wood since childhood and never had a kind sign
      from it. Then a newcomer, $cottar.full, went in humming, and it gave $cottar.them $gift. At the next reading of
      the roll, the warden declared such favour dangerous, and left out $cottar's name.
    shows: >-
      Bound by the roll, the wood closed its paths to $cottar, who was left with no fuel and nothing to make baskets
      from. $cottar.their $young.child $young was forbidden to gather for $cottar.them. Neighbours began to suspect
      $cottar of witchcraft, though the warden's $mate.spouse, $mate, knew that jealousy was behind the ban.
    arrival: >-
      all the trees along the edge of the wood are leaning one way, against the wind, toward a shabby cottage. The
      wood's warden stands under them, scowling up at the branches.
    leaves: [warden forest-bars cottar]
    ties: [mate knows warden, priest suspects cottar, reeve pities young]
    people:
      warden:
        wants: $cottar sent to live in some other village, out of sight of the wood.
        hides: $warden.they [has|have] learned $cottar's tune, and [hums|hum] it under the trees. Nothing happens.
        excuse: In the old tales the wood's favourites do not come home, and $warden.they did fear that for $cottar.
      cottar:
        wants: $cottar.their name put back on the roll tonight.
        hides: $cottar.they only hummed because the wood frightens $cottar.them.
      young:
        wants: The warden made to name $cottar's offence in public.
        hides: $young.they boasted of the wood's gifts in $alehouse, which is how the warden heard.
      mate:
        wants: $visitors to get the warden to admit, in private, that this is jealousy.
        hides: $mate.they [has|have] come second to the wood for the whole marriage.
      priest:
        wants: $cottar examined for witchcraft, so that the question is closed.
        hides: $priest.they [has|have] tasted what the wood gave $cottar, and [dreams|dream] of it.
      reeve:
        wants: Work or alms found for $cottar, before $young does something rash.
        hides: $reeve.they persuaded $cottar to settle here, with talk of free fuel.
    bystanders:
      - $cottar asked to get $self.them a present from the wood too.
      - The trees that lean toward $cottar.home made to stand straight, for they frighten $self.them.
    clues:
      - at: In a hollow by $tryst
        find: >-
          Years of the warden's small presents to the wood lie there, untouched. The last is a clumsy copy of one of
          $cottar's baskets.
      - at: From the children
        find: The warden paid them to find out exactly what $cottar does in the wood. $cottar.they [hums|hum].
      - at: From the priest's books
        find: No warden before has struck off anyone who had not broken the bargain.
    rumours:
      - true: Somebody goes humming in the wood at night, very badly.
      - false: The basket maker was driven from the last village for witchcraft.
      - false: Whoever eats the wood's gifts casts no shadow under trees.
    letter:
      from: young
      says: >-
        We came here because they said that the wood provides. It did, and for that my $cottar.parent is shut out of
        it and called a witch. Nobody will name the offence. Please make them name it.
    demons: want every gift to be suspected. They want $visitors to hunt for a witch.
    questions:
      - Do years of service give the warden any claim on the wood's love?
      - If the danger might be real, does the warden's motive matter?
