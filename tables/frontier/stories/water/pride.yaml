beats:
  - id: water-rock-cut
    rung: pride
    themes: [stewardship]
    tests: [property, obedience]
    needs: [ditch, creek, dry, warm]
    cast:
      holder: {age: [56, 68], status: widowed, trade: ditch keeper}
      tail: {age: [26, 38], status: single, alone: true, newcomer: true, unlike: holder, trade: fruit grower}
      friend: {age: [40, 58], status: widowed, alone: true, unlike: tail, trade: farmer}
    places:
      gate: {name: the head gate, kind: water}
    details:
      loss: [forty peach trees, sixty grape vines, two hundred currant bushes]
      impasse: unwilling to take back a true remark
      bereft: The house at the end of the ditch stands empty
    gist: >-
      $holder dug the town's ditch, and cut off $tail's water for finding fault with the work. Only a neighbour,
      $friend, would help.
    text: >-
      $holder.full cut the first quarter mile of the town's ditch through solid rock, alone, when the other settlers
      were for turning back. $holder.they kept $gate from then on, and took every stranger to see the drill marks.
      Then a newcomer, $tail.full, looked them over and said that the channel could have been cut truer.
    shows: >-
      $holder answered that so poor a ditch could hardly reach $tail.their house, the last on it, and boarded off the
      water. In a year without it $tail lost $loss. The town looked away, all but a neighbour, $friend.full, who
      brought water by the barrel.
    arrival: >-
      the ditch beside the road runs brim full past one green garden after another, and ends at three planks and a
      bank of clay. Beyond it a $tail.person is going down a row of dead sticks with a teacup of water.
    leaves: [holder water-withholds tail]
    ties: [friend befriends tail, steward defers holder, sheriff pities tail]
    people:
      holder:
        wants: $tail made to say before the town that the ditch is well dug.
        hides: $holder.they measured the channel afterward. It is out by a foot, just as $tail said.
        excuse: $holder gave three years and most of one lung to that rock, and nobody helped.
      tail:
        wants: The planks that block $tail.their water pulled out tonight, with no apology given.
        hides: $tail.they had been warned to praise the work, and found fault on purpose.
      friend:
        wants: $holder and $tail brought to supper, and kept there until they shake hands.
        hides: $friend.their own beans died for want of the water that went next door.
      steward:
        wants: $tail persuaded to move to another town, since only $holder can keep the ditch running.
        hides: >-
          $steward.they spoke loudest for turning back in the first year, and [has|have] been too ashamed ever since
          to cross $holder.
      sheriff:
        wants: The ditch taken from $holder, and recorded with the Territory as common property.
        hides: The Territory pays $sheriff.them ten dollars for every ditch recorded.
    bystanders:
      - $holder's digging honoured from the pulpit, since the town would have starved without it.
      - A promise that nobody else will lose water for speaking their mind.
    clues:
      - at: In the rock cut
        find: >-
          Silt collects where the floor runs uphill, so $tail was right. $holder's shovel is hidden close by, worn
          down with clearing it in secret.
      - at: Where the ditch is boarded off
        find: >-
          The ditch is brim full right up to the boards, so there is water to spare. $holder has chalked on the top
          one, "Cut it truer yourself."
      - at: From the children
        find: They can recite how $holder dug the ditch, and know that the last house went dry for being rude about it.
    rumours:
      - true: $holder was up in the rock cut one night with a lantern and a measuring rod.
      - false: $tail was put out of another branch for stealing water.
      - false: The creek has dropped, and there is truly not enough to reach the last house.
    letter:
      from: tail
      says: >-
        I was promised land with water, and I have the land. I have gone dry for a year because of one thing I said
        to $holder, and it was true. Please come and look.
    demons: want the planks left in until $tail stops asking. They want $visitors to admire the drill marks.
    questions:
      - How long does a thing belong to the one who made it, once everybody lives by it?
      - Should $tail say what is untrue, if that is all the water costs?

  - id: water-last-share
    rung: pride
    themes: [money]
    tests: [property, need]
    needs: [ditch, creek, dry, warm]
    cast:
      holder: {age: [46, 64], status: widowed, trade: [stock dealer, freighter]}
      tail: {age: [30, 42], status: widowed, children: young, unlike: holder, trade: farmer}
      friend: {age: [32, 52], status: single, alone: true, unlike: tail, trade: market gardener}
    places:
      gate: {name: the head gate, kind: water}
      pond: {name: the ornamental pond, kind: water}
    details:
      loss: the whole potato crop
      fancy: [white ducks, water lilies, goldfish]
      impasse: determined not to sell the children's share
      bereft: Neighbours have taken in the children
    gist: >-
      $holder bought every share in the town's ditch but $tail's. When $tail would not sell, $holder let $tail.their
      land go dry. Only a neighbour, $friend, would help.
    text: >-
      In a hungry year $holder.full, the $holder.trade, bought ditch shares from anyone who needed flour, paid above
      the asking, and rented them back cheap. It kept the town fed. It also gave $holder.them charge of $gate, and a
      longing to own the whole ditch. But the $tail.widow $tail.full, at the last house on it, had vowed to keep the
      family's share for the children, and would not sell.
    shows: >-
      One share was too little to cross the sandy end of the ditch, so spare water had always been sent down with it.
      To force the sale, $holder used the spare to fill a pond for $fancy. In the dry year that followed $tail lost
      $loss. With the creek a mile off, the family came to depend on what a neighbour, $friend.full, could carry over.
    arrival: >-
      a small child is walking down the bed of a ditch, cheering on a thread of water. The trickle sinks into the sand
      within sight of the last house. Up the hill, somebody keeps a pond for $fancy.
    leaves: [holder water-withholds tail]
    ties: [friend befriends tail, steward owes holder, sheriff resents holder]
    people:
      holder:
        wants: $tail persuaded to sell the last share tonight, at triple its worth.
        hides: $holder.they [has|have] framed the share certificates, and left a space for the last one.
        excuse: $holder paid honest money when nobody else would, and sent $tail every drop that one share was owed.
      tail:
        wants: Enough water sent down to reach $tail.their house, without $tail.their having to sell.
        hides: The price would keep $tail.their family for five years, and $tail.they [lies|lie] awake over refusing it.
      friend:
        wants: The neighbours told to give $tail a bucket a day each, whatever $holder thinks of it.
        hides: $friend.they talked half the town into selling to $holder, and took a dollar a share for it.
      steward:
        wants: A ruling that $holder has done nothing wrong, so that people stop asking.
        hides: $steward.they sold the congregation's own share to $holder, without a vote.
      sheriff:
        wants: $visitors to stand by while $sheriff.they [drains|drain] $holder's pond into $tail's ditch.
        hides: $sheriff.they [cares|care] less about $tail than about having sold $sheriff.their own shares too soon.
    bystanders:
      - A promise that $self.their rented water will not be stopped if $holder is crossed.
      - To buy back $self.their share from $holder, at the price that was paid for it.
    clues:
      - at: In the share book
        find: >-
          $holder bought all the other shares at a generous price. Against $tail's are nine offers, each higher, each
          refused. The pond was dug the week after the ninth.
      - at: At the end of the ditch
        find: The damp ends just short of $tail's land. What goes into the pond would easily carry it to the house.
      - at: From anyone who sold
        find: They are grateful, and afraid to say more. $holder can end their leases at a month's notice.
    rumours:
      - true: $tail has turned down more money for one ditch share than the whole farm is worth.
      - false: $holder's pond is kept against fire, by order of the Steward.
      - false: There is silver under $tail's land, and both sides know it.
    letter:
      from: friend
      says: >-
        My neighbour $tail owns a share of our ditch and has not seen a cupful of it since last year. Everyone tells
        me the measure is correct. There are children in that house, and I would like someone else to check.
    demons: >-
      want every drop in $town rented from one hand. They want $visitors to check the arithmetic and go away
      satisfied.
    questions:
      - Did $holder wrong anyone by giving exactly what was owed?
      - May a parent be stubborn when the whole family goes dry for it?

  - id: water-minutes-over
    rung: pride
    themes: [stewardship]
    tests: [law, obedience]
    needs: [ditch, creek, dry, warm]
    cast:
      holder: {age: [46, 62], status: widowed, trade: watermaster}
      tail: {age: [52, 66], status: widowed, alone: true, unlike: holder, trade: gardener}
      friend: {age: [28, 40], status: single, alone: true, unlike: tail, trade: farmer}
    places:
      gate: {name: the head gate, kind: water}
    details:
      loss: [the old apple trees, the whole rose garden, a garden twenty years in the making]
      impasse: seeing no end to the sentence
      bereft: The house at the end of the ditch stands empty
    gist: >-
      $holder, the watermaster, was proud of never doing a favour, and cut off $tail's water indefinitely for running
      eleven minutes over a turn. Only a neighbour, $friend, would help.
    text: >-
      People fought over the town's ditch with shovels until $holder.full was made watermaster. For sixteen years
      $holder.they sat at $gate with a silver watch and never did anyone a favour, and liked to hear it mentioned.
      Then $tail.full, at the last house and newly widowed, fell asleep while watering and ran eleven minutes over
      $tail.their turn.
    shows: >-
      An offender goes dry until the watermaster is satisfied, usually a month. But people pleaded for $tail, so
      that relenting would have looked like a favour, and $holder never named a day. In a year without water $tail
      lost $loss. A neighbour, $friend.full, brought two pails each evening.
    arrival: >-
      a $holder.person on a kitchen chair drops a sluice board without looking up from a watch, and a mile off
      somebody else's garden begins to shine. The last garden of all is the colour of sacking.
    leaves: [holder water-withholds tail]
    ties: [friend befriends tail, steward backs holder, sheriff helps tail]
    people:
      holder:
        wants: $holder.their sentence on $tail upheld in public, so that nobody can call it personal.
        hides: $holder.they [has|have] since found that the watch was running fast. $tail may not have been late at all.
        excuse: $holder once saw a man killed over a favour at the head gate, and swore off favours.
      tail:
        wants: $tail.their turn at the ditch given back, beginning tonight.
        hides: $tail.they had not slept since the funeral until that nap at the ditch, and [is|are] not sorry for it.
      friend:
        wants: Permission to give $tail half of $friend.their own turn at the ditch, which the rules forbid.
        hides: $friend.they [fills|fill] the pails for $tail from the ditch, out of hours.
      steward:
        wants: $holder left in office and unshamed, whatever is done for $tail.
        hides: >-
          Four households have told $steward.them that if $tail is let off, they want their own lost crops paid for.
      sheriff:
        wants: A date set for $tail's sentence to end, and put in writing.
        hides: $sheriff.they [has|have] seen $friend take water out of hours, and looked elsewhere.
    bystanders:
      - Payment for the crop that $self.they once lost to the same rule, if $tail is let off.
      - $holder's watch checked by $visitors, since everybody's turn depends on it.
    clues:
      - at: In the watermaster's book
        find: >-
          Every other offender in sixteen years got their water back within the month. Beside $tail's name the usual
          date was written, then scraped off when the pleading began.
      - at: At $store
        find: >-
          $holder had the watch repaired a month after the sentence, because it gained badly, and asked that this be
          kept quiet.
      - at: From the old settlers
        find: They show their shovel scars. They think the sentence cruel, and fear the old days more.
    rumours:
      - true: The watermaster has taken to checking that watch against the noon shadow.
      - false: $tail had been stealing water for years.
      - false: The watermaster takes a ham at midwinter from the upper gardens.
    letter:
      from: steward
      says: >-
        We have had sixteen years of peace on our ditch and I am afraid of losing it. $tail's water was stopped by
        the rules, and it has gone on too long. I cannot end it without insulting $holder, the best officer I have.
    demons: want the rule kept until the whole town hates it. They want $visitors to praise $holder for being fair.
    questions:
      - What do sixteen years of fair dealing count for, against one hard sentence?
      - If $tail is let off, what is owed to those who lost crops to the same rule?

  - id: water-painted-board
    rung: pride
    themes: [money]
    tests: [family, promises]
    needs: [ditch, creek, dry, warm]
    cast:
      holder: {age: [46, 51], status: widowed, trade: storekeeper}
      tail: {is: sibling of holder, age: [57, 62], status: single, alone: true, unlike: holder, trade: farmer}
      friend: {age: [45, 62], status: widowed, alone: true, unlike: tail, trade: market gardener}
    places:
      gate: {name: the head gate, kind: water}
      flume: {name: the new flume, kind: water}
    details:
      loss: [the whole bean crop, an acre of melons, the young plum orchard]
      misuse: [roof the hen house, patch the pig trough, floor the privy]
      impasse: too proud to hang out the sign
      bereft: The house at the end of the ditch stands empty
    gist: >-
      $holder paid to rebuild the town's ditch, and cut off the water of $holder.their own $tail.sibling, $tail, for
      refusing to hang out a sign of thanks. Only a neighbour, $friend, would help.
    text: >-
      When the town's ditch fell into ruin, $holder.full, the storekeeper, paid for a new flume and head gate and
      refused to be repaid. All $holder.they asked was that each house hang out a painted sign saying whose kindness
      watered it. At the last house lived $holder.their elder $tail.sibling, $tail, who had gone hungry to raise
      $holder.them. $tail used the sign to $misuse.
    shows: >-
      $holder padlocked $tail's sluice until the sign should go up. In a year without water $tail.they lost $loss.
      Only a neighbour, $friend.full, dared to pass a bucket over the fence.
    arrival: >-
      every gatepost carries the same blue board, thanking the same person for the water. Some have flowers tucked
      behind them. The last gatepost has two bare nails, and behind it the ground has cracked into plates.
    leaves: [holder water-withholds tail]
    ties: [friend befriends tail, steward beholden holder, sheriff doubts steward]
    people:
      holder:
        wants: $tail made to hang out the sign of thanks, with $visitors looking on.
        hides: The rebuilding took all $holder.they had, and $store is close to failing.
        excuse: $holder grew up on other people's kindness, and wanted for once to be the one thanked.
      tail:
        wants: The padlock struck off $tail.their sluice, with no thanks given.
        hides: $tail.they would hang the sign tomorrow, if $holder would once say thank you for being raised.
      friend:
        wants: A promise that $friend.they will not be cut off too, for sharing water with $tail.
        hides: $friend.they put the idea of the signs into $holder's head, meaning it as a joke.
      steward:
        wants: $tail counselled to be humble and hang the sign, since the town owes $holder so much.
        hides: The ditch fund could have paid for the flume, had $steward.they not lent it out.
      sheriff:
        wants: A ruling that $holder may not lock up a ditch that $holder.they gave to the town.
        hides: $sheriff.they [has|have] the spare key to the padlock, and [has|have] not dared use it.
    bystanders:
      - Leave to take down $self.their own sign of thanks without losing water for it.
      - $tail told to give in, before $holder stops everybody's credit at $store.
    clues:
      - at: In the branch minutes
        find: The town accepted $holder's work as a free gift. Nothing in the vote lets $holder.them lock anyone out.
      - at: At $store
        find: The front row on each shelf is full and the boxes behind are empty. $holder spent everything on the ditch.
      - at: From the older families
        find: $tail gave up school and a chance of marrying to keep $holder fed, and has never been thanked for it.
    rumours:
      - true: A wholesaler's man has been to see $holder twice, and left looking sour.
      - false: $holder and $tail are really quarrelling over their parents' will.
      - false: $tail was cut off for refusing to pay toward the flume.
    letter:
      from: holder
      says: >-
        I have done what I could for this branch and ask nothing for it. I am sorry to say that my own $tail.sibling
        $tail makes a mock of gratitude before the young. A word from you would settle it.
    demons: want the town to thank $holder for water before it thanks $god. They want $visitors to hang the sign.
    questions:
      - Is it still a gift if thanks can be collected by force?
      - Whose pride killed $loss?
