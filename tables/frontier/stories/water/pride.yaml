beats:
  - id: water-rock-cut
    rung: pride
    themes: [stewardship]
    tests: [property, obedience]
    needs: [ditch, warm]
    cast:
      holder: {age: [56, 68], status: widowed}
      tail: {age: [26, 38], status: married, newcomer: true, unlike: holder}
      friend: {age: [40, 58], unlike: tail}
    places:
      gate: {name: the head gate, kind: water}
    details:
      slight: a remark about the grade
      loss: [forty peach trees, sixty grape vines, two hundred currant bushes]
    gist: $holder dug the ditch, and stopped $tail's water for saying that it could have been dug better.
    text: >-
      $holder.full cut the first quarter mile of the ditch through solid rock, alone, when the other settlers
      were for turning back. $holder.they [has|have] kept $gate ever since, and [takes|take] every stranger to
      see the drill marks. A newcomer, $tail.full, looked them over and said that the grade could have been
      better.
    shows: >-
      $holder agreed: it was too poor a ditch to reach the last house, and $holder.they boarded it off. $tail
      lost $loss, though $friend.full, next door up, lent a barrel and a mule.
    arrival: >-
      the ditch beside the road runs brim full past one green garden after another, and ends at three planks
      and a bank of clay. Beyond it a $tail.person is going down a row of dead sticks with a teacup of water.
    leaves: [holder water-withholds tail]
    ties: [friend befriends tail, steward defers holder, sheriff pities tail]
    people:
      holder:
        wants: $tail made to walk the rock cut at sundown and say aloud that it is well dug.
        hides: $holder.they ran a level over it afterward. The grade is out by a foot.
        excuse: $holder gave three years and most of one lung to that rock, and nobody helped.
      tail:
        wants: The planks pulled out tonight, with no apology given.
        hides: $tail.they had been warned what to say about the drill marks.
      friend:
        wants: $visitors at supper with both parties, and the door shut until they shake hands.
        hides: $friend's own beans are dying for what goes next door in the barrel.
      steward:
        wants: Other work found for $tail, in some other branch.
        hides: $steward.they spoke loudest for turning back, and $holder has never told.
      sheriff:
        wants: Leave to record the ditch with the Territory, which would make it common property.
        hides: The Territory pays ten dollars for every ditch recorded.
    clues:
      - at: In the rock cut
        find: >-
          Silt lies knee deep where the floor runs uphill. Somebody has been shovelling it out by night, for
          years.
      - at: At $holder.home
        find: A borrowed surveyor's level is under the bed, with a page of figures worked three times over.
      - at: From the children
        find: They can all recite the digging of the ditch. There used to be other people in the story.
    rumours:
      - true: Somebody was up in the rock cut with a lantern and a measuring rod last year.
      - false: The newcomers were put out of their last branch for stealing water.
      - false: The creek has dropped, and there is truly not enough to reach the last house.
    letter:
      from: tail
      says: >-
        We were promised land under the ditch, and we have the land. I have hauled every drop for a year
        because of one thing I said, and I am not certain it was even rude. Please come and look.
    demons: want the planks left in until $tail stops asking. They want $visitors to admire the drill marks.
    questions:
      - How long does a thing belong to the one who made it, once everybody lives by it?
      - Should $tail say what is untrue, if that is all the water costs?

  - id: water-last-share
    rung: pride
    themes: [money]
    tests: [property, need]
    topics: [animal-harm]
    needs: [ditch, warm]
    cast:
      holder: {age: [46, 64], status: married, trade: [stock dealer, freighter]}
      tail: {age: [30, 42], status: widowed, children: young}
      friend: {age: [32, 52], status: single, unlike: tail}
    places:
      gate: {name: the head gate, kind: water}
      pond: {name: the ornamental pond, kind: water}
    details:
      slight: a share that was not for sale
      loss: the milk cow
      fancy: [white ducks, water lilies, a painted rowing boat]
    gist: $holder bought up the ditch, and let the tail go dry because $tail would not sell the last share.
    text: >-
      When the grasshoppers came, $holder.full, the $holder.trade, bought ditch shares from anyone who needed
      flour, paid above the asking, and rented them back cheap. It saved a dozen households. It also brought
      $holder.them $gate, and every share but one. The $tail.widow $tail.full would not sell.
    shows: >-
      $holder has sent exactly one share down the last mile, where the sand drinks it. The surplus fills
      $pond, with $fancy. $tail lost $loss, and the children have drunk from the well of a neighbour,
      $friend.full.
    arrival: >-
      two small children are walking down the bed of a ditch beside a thread of water, cheering it on. It
      sinks into the sand within sight of their house. Up the hill, somebody has $fancy on a pond.
    leaves: [holder water-withholds tail]
    ties: [friend befriends tail, steward owes holder, sheriff resents holder]
    people:
      holder:
        wants: $visitors to witness a bill of sale for the last share, at triple its worth.
        hides: The frame on $holder.their wall was built with a space for that one certificate.
        excuse: $holder paid honest money when nobody else would, and sends every drop that is owed.
      tail:
        wants: Enough water sent down to reach the house, and the share left in $tail.their name.
        hides: The price would keep the children five years. $tail.they [has|have] not told them.
      friend:
        wants: $tail persuaded to accept help openly, and to stop coming for water after dark.
        hides: $friend.they sold first, and talked the others into it.
      steward:
        wants: A ruling that a bargain is a bargain, so that people stop asking.
        hides: The branch's own share went to $holder, along with $steward.their private one.
      sheriff:
        wants: Somebody to stand by while $sheriff.they [cuts|cut] the bank of $pond.
        hides: No law allows it. $sheriff.they sold two shares, and is sore about it.
    clues:
      - at: In the share book
        find: >-
          One name fills eleven pages, always at a generous price. Against the last entry are nine offers,
          each higher, each struck out.
      - at: Along the last mile
        find: The damp ends four hundred yards short of $tail.home. A second share would carry it there.
      - at: From anyone who sold
        find: They are grateful, and say so in much the same words. Their leases run a month at a time.
    rumours:
      - true: The last house on the ditch has turned down more money than it is worth.
      - false: The pond is kept against fire, by order of the Steward.
      - false: There is silver under the dry end, and both sides know it.
    letter:
      from: friend
      says: >-
        My neighbour owns a share of our ditch and has not seen a cupful of it since last year. Everyone tells
        me the measure is correct. There are small children in that house, and I would like someone else to
        check.
    demons: >-
      want every drop in $town rented from one hand. They want $visitors to check the arithmetic and go away
      satisfied.
    questions:
      - Has $holder wronged anyone by giving exactly what was owed?
      - May a parent be stubborn when the children carry the buckets?

  - id: water-minutes-over
    rung: pride
    themes: [stewardship]
    tests: [law, obedience]
    needs: [ditch, warm]
    cast:
      holder: {age: [46, 62], status: married, trade: watermaster}
      tail: {age: [52, 66], status: widowed, alone: true}
      friend: {age: [28, 40], status: married, unlike: tail}
    places:
      gate: {name: the head gate, kind: water}
    details:
      slight: eleven minutes over a turn
      loss: [the old apple trees, the wedding rose, a twenty-year garden]
    gist: >-
      $holder, the watermaster, has never made an exception, and took $tail's water away over eleven minutes.
    text: >-
      People fought over the ditch with shovels until $holder.full was made watermaster. For sixteen years
      $holder.they [has|have] sat at $gate with a silver watch and never made one exception, and [likes|like]
      to hear it mentioned. Last year $tail.full, newly widowed, fell asleep on the night turn and ran eleven
      minutes over.
    shows: >-
      The rule is that an offender goes dry until the watermaster is satisfied. To relent would have looked
      like pity, so $holder never was. $tail lost $loss. Young $friend.full has come down from next door each
      evening with two pails.
    arrival: >-
      a $holder.person on a kitchen chair drops a sluice board without looking up from a watch, and a mile off
      somebody else's garden begins to shine. The last garden of all is the colour of a paper bag.
    leaves: [holder water-withholds tail]
    ties: [friend befriends tail, steward backs holder, sheriff helps tail]
    people:
      holder:
        wants: The sentence read out and upheld by $visitors, so that nobody can call it personal.
        hides: The watch gains. $holder.they found that out a month after the sentence.
        excuse: $holder saw a man killed over a favour at that gate, and swore off favours.
      tail:
        wants: The night turn given back, beginning tonight.
        hides: It was the first sleep $tail.they had had since the funeral.
      friend:
        wants: Permission to sign over half of $friend.their own turn, which the rules forbid.
        hides: The pails are filled from the ditch, out of hours.
      steward:
        wants: The watermaster left in office, whatever else is changed.
        hides: Four households have said that if one sentence is lifted, they want theirs repaid.
      sheriff:
        wants: A date set for the sentence to end, and put in writing.
        hides: $sheriff.they [has|have] seen where the pails are filled, and looked elsewhere.
    clues:
      - at: In the turn book
        find: >-
          Sixteen years of offenders were each let back on within the month. Beside $tail's name a date has
          been written, then scraped off.
      - at: At $store
        find: $holder sent away for a watch spring last year, and asked that it be kept off the account.
      - at: From the old settlers
        find: They will show their shovel scars, and they do not want the old days back.
    rumours:
      - true: The watermaster has taken to checking that watch against the noon shadow.
      - false: The last house had been stealing water for years before it was caught.
      - false: The watermaster takes a ham at midwinter from the upper gardens.
    letter:
      from: steward
      says: >-
        We have had sixteen years of peace on our ditch and I am afraid of losing it. A sentence was passed by
        the rules, and it has gone on too long. I cannot lift it without insulting the best officer I have.
    demons: >-
      want the rule kept until the whole town hates it. They want $visitors to praise $holder for being fair.
    questions:
      - Is a rule still fair when the only reason to keep it is that it has always been kept?
      - If $tail is let off, what is owed to those who never were?

  - id: water-painted-board
    rung: pride
    themes: [money]
    tests: [family, promises]
    needs: [ditch, warm]
    cast:
      holder: {age: [46, 58], status: married, trade: storekeeper}
      tail: {is: sibling of holder, age: [44, 62], status: married}
      friend: {age: [45, 62], status: widowed, unlike: tail}
    places:
      gate: {name: the head gate, kind: water}
      flume: {name: the new flume, kind: water}
    details:
      slight: a painted board
      loss: [the whole bean crop, an acre of melons, the young plum orchard]
      misuse: [roof the hen house, patch the pig trough, floor the privy]
    gist: >-
      $holder paid for the town's flume, and shut off $holder.their own $tail.sibling $tail for not displaying
      a board of thanks.
    text: >-
      When a flood carried off the old works, $holder.full, the storekeeper, paid for $flume and $gate and
      refused to be repaid. All $holder.they asked was that each house hang out a painted board saying whose
      kindness watered it. $holder's own $tail.sibling $tail, who had fed $holder.them for years when they
      were young, used it to $misuse.
    shows: >-
      $holder padlocked the last sluice until the board should go up. It stayed where it was, and $tail lost
      $loss. Only $friend.full, over the fence, has dared to pass a bucket across.
    arrival: >-
      every gatepost carries the same blue board, thanking the same person for the water. Some have flowers
      tucked behind them. The last gatepost has two bare nails, and behind it the ground has cracked into
      plates.
    leaves: [holder water-withholds tail]
    ties: [friend befriends tail, steward beholden holder, sheriff doubts steward]
    people:
      holder:
        wants: The board scrubbed and hung by $tail's own hand, with $visitors looking on.
        hides: The flume took everything. The goods in $store are on credit.
        excuse: $holder grew up in cast-offs, and wanted to be thanked just once by family.
      tail:
        wants: The padlock struck off, and every board in town taken down.
        hides: $tail.they voted for the boards at the meeting, thinking it was a joke.
      friend:
        wants: A promise that nobody will lose water for passing a bucket.
        hides: $friend.they lettered the boards, at ten cents each.
      steward:
        wants: $tail counselled on humility, today, by somebody else.
        hides: The ditch fund could have paid for the flume, had $steward.they not lent it out.
      sheriff:
        wants: Word from $visitors on whether a gift can be locked up by the giver.
        hides: $holder gave $sheriff.them the spare key, and it is on $sheriff.their ring.
    clues:
      - at: In the branch minutes
        find: >-
          The flume is accepted as a free gift. The boards were voted on afterward, and nothing is said about
          a lock.
      - at: At $store
        find: The front row on each shelf is full. The boxes behind it are empty.
      - at: From the older families
        find: $tail left school at ten to keep $holder fed, and has never once brought it up.
    rumours:
      - true: A wholesaler's man has been here twice, and left looking sour.
      - false: The quarrel is really over their parents' will.
      - false: The last house refused to pay its part toward the flume.
    letter:
      from: holder
      says: >-
        I have done what I could for this branch and ask nothing for it. There is one household, I am sorry to
        say my own blood, that makes a mock of gratitude before the young. A word from you would settle it.
    demons: >-
      want the town to thank $holder for water before it thanks $god. They want $visitors to hang the board.
    questions:
      - Is it still a gift if thanks can be collected by force?
      - Whose pride killed $loss?
