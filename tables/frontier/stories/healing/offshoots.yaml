facts:
  - id: healing-docks
    label: gives away the wages of
    means: A is a wood seller, admired for giving away firewood, and takes its price out of the pay of B, who cuts it.
  - id: healing-shuts-out
    label: has barred
    secret: false
    means: A, out of loyalty to the town's healer, keeps B, who is A's sibling, from the old aunt who raised them.
  - id: healing-keeps-stone
    label: has used the slab of
    secret: false
    means: A is a stone carver, has carved another name on the marble that B paid for, and will not grind it off.

offshoots:
  - id: healing-free-wood
    rung: pride
    themes: [money]
    tests: [property, greater-good]
    beside: healer healing-fails patient
    cast:
      seller: {age: [40, 60], status: married, trade: wood seller}
      cutter: {age: [22, 36], status: single, alone: true, unlike: seller, trade: woodcutter}
    gist: >-
      The wood seller, $seller, was praised for warming $patient's sickroom, and took to giving wood away. The cost
      came out of the pay of $seller.their woodcutter, $cutter.
    text: >-
      While $healer let $patient lie sick, the sickroom stove burned day and night. $seller.full, the wood seller,
      kept it supplied for nothing, and was much praised. $seller.they liked that so well that $seller.they began
      leaving free wood at every poor door in town.
    shows: >-
      $seller pays $seller.their woodcutter, $cutter.full, only for loads that are sold. $cutter now cuts twice as
      much for half the money, and is called grasping for mentioning it.
    crossing: >-
      If $visitors say that $healer was bound to help the sick whatever it cost, $seller will say that the same goes
      for $cutter and the poor.
    leaves: [seller healing-docks cutter]
    ties: [patient owes seller, seller employs cutter]
    people:
      seller:
        wants: $cutter told to go on cutting for the poor without pay.
        hides: $seller.they always [delivers|deliver] the free loads at the hour when the street is fullest.
        excuse: Six households had no firewood at all until $seller.they began giving it.
      cutter:
        wants: $seller made to pay for every load, sold or given.
        hides: $cutter.they [has|have] begun to hate the widows who get the wood.
    clues:
      - at: In $seller's wage book
        find: Every load given to the poor has been struck out of $cutter's pay. The gifts have cost $seller nothing.
      - at: At $cutter.home
        find: The woodcutter has no woodpile, and has been cooking over bark and sweepings.
      - at: From the poor
        find: They bless $seller daily. None of them has thought to ask who cuts the wood.
    rumours:
      - true: The woodcutter has sold a good coat, and works in a sack.
      - false: The wood seller has gone without meat for months, to afford such charity.
    demons: want charity in $town to be paid for by the poor. They want $visitors to praise the giver.
    questions:
      - Is a gift any less good for being made at somebody else's cost?

  - id: healing-free-wood-sin
    rung: sin
    themes: [deceit, worsen]
    because: seller healing-docks cutter
    gist: When $cutter refused to work unpaid, $seller stole wood to give away, and blamed the theft on $cutter.them.
    text: >-
      At last $cutter refused to cut another unpaid load. $seller could not face being thought less generous, and
      filled the wagon by night from the stack behind $meetinghouse. When the wood was missed, $seller.they said that
      $cutter had been very bitter lately.
    shows: >-
      Nobody will employ $cutter now. The stolen wood burns brightly and gives no heat, and the poor cannot boil a
      kettle on it.
    looming: >-
      When $cutter refuses to cut unpaid, $seller steals wood to keep up the giving, and lets $cutter.them be blamed.
    aftermath: >-
      $cutter leaves town on foot, with the name of a thief. The free wood soon runs out, and the poor are told that
      this too is $cutter's fault.
    ties: [seller wronged cutter]
    people:
      seller:
        wants: $cutter sentenced to cut wood for the poor for a year, unpaid.
        hides: $seller.they [has|have] not been able to get warm since the night of the theft.
      cutter:
        wants: To be cleared of the theft in public.
        hides: $cutter.they did once say, before witnesses, that the poor could freeze.
    clues:
      - at: In any poor household
        find: The latest logs from $seller are daubed with the whitewash that marks the meetinghouse stack.
      - at: Behind $meetinghouse
        find: Wagon ruts lead from the stack to $seller's yard. $cutter has no wagon.
      - at: From a neighbour
        find: $seller's team was sweating in its stall on the morning after the theft.
    rumours:
      - true: You can hold your hand in a fire made of the charity wood.
      - false: The woodcutter sold the meetinghouse stack to a freighter.
    demons: want the poor cold and grateful. They want $visitors to take the word of a benefactor.
    questions:
      - How much may a person be forgiven for having done real good?

  - id: healing-loyal-house
    rung: pride
    themes: [roles]
    tests: [family, obedience]
    beside: healer healing-fails patient
    cast:
      maid: {age: [38, 52], status: single, alone: true, trade: housekeeper}
      tinker: {is: sibling of maid, age: [34, 50], status: single, alone: true, unlike: maid, trade: tinsmith}
      aunt: {age: [78, 86], pronouns: she, status: widowed, children: none, alone: true, trade: none}
    gist: >-
      $maid, who keeps house for $healer, will hear no word against $healer.them. $maid's $tinker.sibling $tinker
      spoke out, and has been barred from seeing $aunt, the old aunt who raised them.
    text: >-
      When $healer left $patient to sink, the tinsmith, $tinker.full, said at $store that it was a disgrace.
      $tinker.their $maid.sibling $maid had been $healer's daily housekeeper for fifteen years, and was prouder of
      that than of anything. $maid demanded an apology, and did not get one.
    shows: >-
      The two were raised by their aunt, $aunt.full, now old and blind. $maid looks after her, and holds the key of
      her cottage. $tinker has not been let in since.
    crossing: >-
      Whatever $visitors say about the way that $healer treated $patient, one of these two will carry it straight to
      the other as a victory.
    leaves: [maid healing-shuts-out tinker]
    ties: [healer employs maid, maid tends aunt]
    people:
      maid:
        wants: $tinker made to apologise in public for what $tinker.they said of $healer.
        hides: $maid.they had thought the same as $tinker, and hated $tinker.them for being free to say it.
        excuse: >-
          $maid.their wages from $healer have kept the aunt for fifteen years. $tinker put those wages at risk, and
          has never paid a cent.
      tinker:
        wants: To be let in to see $tinker.their aunt tonight, without apologising.
        hides: $tinker.they used to grumble at having to visit every Sabbath, until it was forbidden.
      aunt:
        manner: Is blind, and feels the face of anyone new.
        wants: $tinker found, and brought to see her.
        hides: She has always been fonder of $tinker than of $maid, who does everything for her.
    clues:
      - at: On the aunt's doorstep
        find: A row of small tin gifts has been left there by $tinker. $maid steps over them daily.
      - at: From the aunt
        find: She asks everyone why $tinker has stopped coming. $maid tells her that the tin trade is very busy.
      - at: At $store
        find: Those who heard $tinker speak all agreed at the time, and have all let $tinker.them pay for it alone.
    rumours:
      - true: The tinsmith stands outside an old woman's cottage every evening, and is not let in.
      - false: The tinsmith is only after the old aunt's savings.
    demons: want the old woman to die between two stubborn people. They want $visitors to say who began it.
    questions:
      - Does a person owe more loyalty to those who pay the wages, or to blood?

  - id: healing-loyal-house-sin
    rung: sin
    themes: [deceit, isolate]
    because: maid healing-shuts-out tinker
    gist: >-
      $maid told the aunt that $tinker had left town without a goodbye. Now the old woman has gone deaf to that one
      voice.
    text: >-
      The aunt would not stop asking for $tinker, and $maid could neither give way nor bear the asking. So $maid.they
      told the old woman that $tinker had gone off to the coast, and had not troubled to say goodbye.
    shows: >-
      Since the lie the old woman cannot hear $tinker, even shouting at her window. Other voices have begun to fade
      for her too, all but $maid's.
    looming: To stop the aunt asking for $tinker, $maid says that $tinker.they [has|have] left town for good.
    aftermath: >-
      The aunt dies believing it, with $tinker standing twenty feet away in the road. At the funeral $maid and
      $tinker sit on opposite sides, and never speak again.
    ties: [maid wronged tinker]
    people:
      maid:
        wants: $tinker ordered to keep away from the cottage, for the sake of the aunt's peace.
        hides: $maid.they [likes|like] being the favourite at last.
      tinker:
        wants: $maid made to tell the aunt that $tinker.they never left town.
        hides: $tinker.they [has|have] made a copy of the key, and [is|are] afraid to go in and not be known.
    clues:
      - at: From the aunt
        find: Shouted at loudly enough, she says that $tinker has gone to the coast. She had it from $maid.
      - at: At the cottage window
        find: When $tinker calls, the cat looks up. The old woman does not.
      - at: On the aunt's table
        find: She has dictated three letters to $tinker at the coast. $maid wrote them down, and has posted none.
    rumours:
      - true: The old aunt has gone deaf to one person in particular.
      - false: The tinsmith has sold up, and is leaving for the coast.
    demons: want the old woman to have only one voice left. They want $visitors to put it down to her age.
    questions:
      - Is it kinder to undeceive the aunt, if she must then know who lied?

  - id: healing-early-stone
    rung: pride
    themes: [roles]
    tests: [property, promises]
    beside: healer healing-fails patient
    cast:
      mason: {age: [45, 64], trade: stone carver}
      widow: {age: [40, 60], status: widowed, alone: true, unlike: mason, trade: egg seller}
    gist: >-
      Expecting $patient to die, the stone carver, $mason, carved a masterpiece on marble that $widow had bought for
      another grave, and refused to grind it off.
    text: >-
      When $healer left $patient to sink, the stone carver, $mason.full, expected a funeral that the whole town would
      attend. $mason.they had never had a chance to show what $mason.they could do. So $mason.they took the only
      marble in the yard, and carved $patient's name on it, with lilies twined through every letter.
    shows: >-
      That marble belonged to $widow.full, who had saved two years' egg money for a headstone after being widowed.
      The name cannot come off without the lilies, so $mason will not touch it, and offers sandstone instead.
    crossing: >-
      Nobody else in town can carve a headstone. If $visitors excuse $healer as too useful to lose,
      $mason will claim the same.
    leaves: [mason healing-keeps-stone widow]
    ties: [mason pities patient]
    people:
      mason:
        wants: The carving left untouched, and $widow told to accept sandstone.
        hides: $mason.they [knows|know] that $mason.they will never do anything so good again.
        excuse: All $mason.their working life $mason.they had been asked for nothing but names and dates.
      widow:
        wants: The marble ground flat tonight, and carved as $widow.they ordered.
        hides: $widow.they wept on seeing the lilies, and wished that they had been meant for $widow.their own dead.
    clues:
      - at: In $mason's order book
        find: One marble slab is entered as paid for in full by $widow, in a hundred small sums.
      - at: In $graveyard
        find: The grave that $widow tends is marked with a barrel stave, repainted every month.
      - at: In the stone carver's yard
        find: The slab stands under a quilt. $mason shows it to every caller, and it is truly beautiful.
    rumours:
      - true: The stone carver began a headstone for somebody who was still breathing.
      - false: The egg seller never finished paying for that marble.
    demons: want the humble dead to go unmarked. They want $visitors to admire the lilies.
    questions:
      - Should a beautiful thing be destroyed because it was made of stolen stuff?

  - id: healing-early-stone-sin
    rung: sin
    themes: [violence, endanger]
    because: mason healing-keeps-stone widow
    gist: $widow went by night and smashed the carving. Now every stone that $mason ever cut is cracking.
    text: >-
      Offered sandstone for the tenth time, $widow decided that nobody should have the marble. $widow.they climbed
      into the yard by night, and broke it to pieces with $mason's own sledge. $widow.they [has|have] let it be
      blamed on boys.
    shows: >-
      The cracks have not stopped. They are running through every hearth and doorstep that $mason ever cut, and people
      are demanding their money back.
    looming: Tired of being offered sandstone, $widow goes by night and smashes the marble with a sledge.
    aftermath: >-
      $mason never carves again, and takes work breaking stone for the road. The grave that $widow tends keeps its
      wooden marker, with one marble lily lying in the grass behind it.
    ties: [widow wronged mason]
    people:
      mason:
        wants: Whoever broke the carving found, and made to pay for the work.
        hides: $mason.they [has|have] been trying to glue the lilies together at night.
      widow:
        wants: $mason made to refund the price of the marble, with no inquiry into who broke it.
        hides: $widow.they enjoyed every blow, and [has|have] felt sick ever since.
        excuse: $widow.they had paid for that stone, and broke nothing that was not $widow.their own.
    clues:
      - at: In $widow's hen house
        find: One marble lily, broken off whole, is hidden in a nesting box.
      - at: On the yard fence
        find: A scrap of $widow's egg apron is caught on the top rail.
      - at: From the boys who are blamed
        find: None of them can lift the sledge. They have noticed that $widow has blistered hands.
    rumours:
      - true: Every doorstep from the stone carver's yard has cracked in the same week.
      - false: Boys broke the marble, for a dare.
    demons: want every hearth in $town split. They want $visitors to whip the boys.
    questions:
      - Is it a crime to break your own property, when another person's heart is in it?
