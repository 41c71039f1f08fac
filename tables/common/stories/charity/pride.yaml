beats:
  - id: charity-smoking-chimney
    rung: pride
    themes: [money]
    tests: [family, truth]
    needs: [cold, open]
    cast:
      proud: {age: [44, 54], status: single, children: none, trade: none}
      ward: {is: parent of proud, age: [68, 80], status: widowed, lives_with: proud, unlike: proud, trade: none}
      friend: {age: [42, 58], alone: true, unlike: proud, trade: smallholder}
    details:
      offer: a load of firewood
      lack: a fire
      upkeep: fuel
      ruin: [a lawsuit, a cousin's bad debt, three bad years together]
    gist: >-
      $proud would not admit to being poor, and turned away firewood from an old friend, $friend. So $proud's aged
      $ward.parent, $ward, went without a fire.
    text: >-
      $proud.full was brought up in the best house in $town, and lost the family's money to $ruin. Too proud to be
      seen gathering sticks, $proud.they burned a little wet straw at mealtimes, so that the chimney should smoke.
      Nobody was fooled. When an old friend, $friend.full, drove up with $offer, $proud said that there was no room
      in the shed.
    shows: >-
      The shed was empty. $proud's $ward.parent, $ward, spent the cold days in bed under a carpet, with chilblains
      to the wrist, and was got up and dressed whenever anybody called.
    arrival: >-
      smoke is rolling handsomely from the tallest chimney in town, though there is frost on the inside of the
      windows below. At one of them an old $ward.person is breathing on $ward.their fingers.
    leaves: [proud charity-refuses friend]
    ties: [friend befriends proud, steward defers proud, sheriff pities ward]
    people:
      proud:
        wants: $visitors to tell the town that $proud.their house lacks for nothing.
        hides: $proud.they [has|have] sold $proud.their own blankets, and [sleeps|sleep] in a coat.
        excuse: >-
          $proud went just as cold as $ward did, and it was $ward who had raised $proud.them never to be pitied.
      ward:
        wants: To be lodged by $friend's fire tonight, on any excuse that spares $proud.
        hides: $ward.they would have taken the firewood gladly, and cried when the cart drove off.
      friend:
        wants: $proud ordered to take the firewood.
        hides: $friend.they grew up running errands for that house, and did enjoy driving up to the front door.
      steward:
        wants: The neighbours told to leave $proud some dignity, and offer nothing more.
        hides: $steward.they accepted $proud's usual offering last month, knowing what it must have cost.
      sheriff:
        wants: Leave to carry old $ward out of that freezing house tonight, by force if need be.
        hides: $sheriff.they carted off most of $proud's furniture to be sold, and did it by night as a favour.
    bystanders:
      - A way found to get some blankets to $ward without giving offence.
      - $proud made to pay $self.them for a year's milk. $self.they [has|have] not liked to ask.
    clues:
      - at: At $proud.home
        find: >-
          The front room is kept handsome for callers. Everywhere else, the shelves and banisters went for firewood
          long ago.
      - at: In the grate
        find: There is a heap of damp straw, and one good log that is kept for show and dusted.
      - at: From anyone who has called
        find: $ward says "We find a fire so stuffy", always in the same words, and is slow to let go of a warm hand.
    rumours:
      - true: A cart of firewood went up to $proud.home full, and came back full.
      - false: $proud has a chest of silver, and is too mean to open it.
      - false: Old $ward's mind has gone, and $ward.they cannot be trusted near a flame.
    letter:
      from: friend
      says: >-
        Old $ward.full will not see many more cold nights, and I have a woodpile a short walk off. I cannot get the
        one to the other. Please do not say that I wrote.
    demons: >-
      want the neighbours to go on pretending to be fooled. They want $visitors to be good guests and notice nothing.
    questions:
      - Is it a kindness to let people keep up a pretence that everybody sees through?
      - If $ward raised $proud never to be pitied, may $ward.they complain of the result?

  - id: charity-alms-coat
    rung: pride
    themes: [money]
    tests: [family, promises]
    cast:
      proud: {age: [40, 52], status: widowed}
      ward: {is: child of proud, age: [18, 20], status: single, only: true, unlike: proud, trade: none}
      friend: {age: [40, 56], alone: true, unlike: proud, trade: [smallholder, weaver]}
    places:
      stones: {name: the stony acre, kind: field}
    details:
      - offer: an apprentice's fee
        lack: lessons
        upkeep: the teacher's fees
        craft: carving
        piece: a wren cut from a plum stone
      - offer: an apprentice's fee
        lack: lessons
        upkeep: the teacher's fees
        craft: lettering
        piece: a whole prayer written on a leaf
      - offer: an apprentice's fee
        lack: lessons
        upkeep: the teacher's fees
        craft: fine sewing
        piece: a moth worked in ravelled sacking
    gist: >-
      $proud, who was raised on alms, had a gifted $ward.child, $ward, and would not let an old friend, $friend, pay
      for lessons in $craft. So $ward was sent to pick stones.
    text: >-
      $proud.full was raised on alms, in a yellow charity coat, and for eleven years had to stand up every feast day
      and thank the givers by name. $proud.they swore never to take charity again. $proud.their $ward.child $ward
      showed a rare gift for $craft, and there was no money for lessons. When an old friend, $friend.full, offered
      the fee, $proud showed $friend.them the door.
    shows: >-
      $ward was told to earn it instead, and was hired out to clear the $sheriff.office's stony field. After a year
      the fee was as far off as ever, and $ward.their clever fingers had begun to stiffen.
    arrival: >-
      a young $ward.person is lugging stones off a field, with rags tied round both hands. On the wall beside
      $ward.their dinner lies $piece, finer than anything $visitors have seen for sale.
    leaves: [proud charity-refuses friend]
    ties: [friend befriends proud, proud resents steward, sheriff employs ward]
    people:
      proud:
        wants: $friend told to stop offering money.
        hides: $proud.they [lies|lie] awake over $ward's hands, and [has|have] twice got as far as $friend's gate.
        excuse: $proud learned as a child what the town charges for its kindness.
      ward:
        wants: Leave to take $friend's silver for lessons, against $ward.their $proud.parent's word.
        hides: $ward.they [has|have] begun dropping things, and [is|are] afraid that it is already too late.
      friend:
        wants: $visitors to hand $friend.their silver to $ward tonight, and call it a prize for $craft.
        hides: $friend.they laughed at the yellow coat with everybody else, long ago, and [has|have] never forgotten it.
      steward:
        wants: $ward's lessons paid for from the alms box, with the customary public thanks.
        hides: $steward.they still [keeps|keep] the yellow coat in a chest, and [has|have] had it aired.
      sheriff:
        wants: $ward held to $ward.their hiring until the field is clear of stones.
        hides: >-
          $sheriff.they [knows|know] what the work is doing to those hands, but nobody else would do it at the
          price.
    bystanders:
      - Help from the alms box, without having to stand up and give thanks for it.
      - $ward let off the field work for a week, to make a wedding present for $self.their cousin.
    clues:
      - at: In the old alms book
        find: >-
          The child $proud is listed every feast day for eleven years. Against one entry is written "Did not sound
          grateful. No supper."
      - at: Along the wall of $stones
        find: Small pieces of $ward's work are tucked between the stones, in order of making. The latest are clumsy.
      - at: From the older people
        find: They remember little $proud's speeches of thanks, and several can still do the voice.
    rumours:
      - true: There is a master in the next town who would teach young $ward, for the usual fee.
      - false: $ward was put to stone picking for stealing.
      - false: There was a fee saved up for $ward's lessons, and $proud gambled it away.
    letter:
      from: ward
      says: >-
        I am told that I must honour my $proud.parent, and I do. I would like to know for how long, as I am picking
        stones and my hands will last about one more year. Somebody is willing to help and is not allowed.
    demons: >-
      want $ward to learn to hate $ward.their $proud.parent. They want $visitors to make the family take alms in
      public.
    questions:
      - May a parent refuse a gift that was meant for the child?
      - Is it charity, if it has to be thanked?

  - id: charity-forgiven-debt
    rung: pride
    themes: [money]
    tests: [promises, property]
    cast:
      proud: {age: [34, 50], status: married, children: none}
      ward: {is: spouse of proud, age: [30, 52], unlike: proud, trade: none}
      friend: {age: [38, 60], alone: true, unlike: proud, trade: [smallholder, weaver]}
    details:
      offer: the cancelling of the debt
      lack: shoes
      upkeep: debt payments
      venture: [a dye works, a toll bridge, a brickyard]
    gist: >-
      $proud was too proud to be let off a debt, even by an old friend, $friend. To keep up the payments, $proud's
      $ward.spouse, $ward, went barefoot.
    text: >-
      $proud.full borrowed from half the town to build $venture, and it failed. The lenders offered to forget it. But
      $proud stood up in $meetinghouse and vowed to repay every coin, and had never been so admired. One lender, an
      old friend, $friend.full, saw what the vow was costing and tore up the note that $proud.they had signed. $proud
      pasted it together again.
    shows: >-
      The payments would take twenty years. $proud's $ward.spouse, $ward, who had not been asked, had to sell
      $ward.their cloak and shoes, and carry each week's money round to the creditors barefoot.
    arrival: >-
      a barefoot $ward.person is going from door to door with a purse. At most houses somebody well shod comes out,
      tries not to take a small coin, and takes it.
    leaves: [proud charity-refuses friend]
    ties: [friend befriends proud, steward backs proud, sheriff helps ward]
    people:
      proud:
        wants: A ruling that the debt to $friend still stands, whatever $friend says.
        hides: $proud.they had been warned against building $venture, and told none of the lenders.
        excuse: People lost their savings on $proud's word, and not all of them could spare it.
      ward:
        wants: $proud's vow declared void, in the name of $god.
        hides: $ward.they [has|have] twice walked out as far as the next town's boundary stone, and come back.
      friend:
        wants: $visitors to burn the note of what $proud owes $friend.them, so that it cannot be mended again.
        hides: $friend.they [has|have] taken to hiding when $ward comes with the payment, so as not to see those feet.
      steward:
        wants: $proud held to the vow, as an example to the town.
        hides: >-
          $steward.they [has|have] seen $ward's feet, but [has|have] preached on that vow too often to advise
          breaking it.
      sheriff:
        wants: A ruling that nothing more of $ward's may be sold for $ward.their $proud.spouse's debts.
        hides: $sheriff.they bought $ward's shoes, and cannot think how to give them back.
    bystanders:
      - Leave to refuse the coin that $ward brings to $self.their door each week.
      - $proud kept to the payments. $self.they forgave the debt because everyone else did, and [needs|need] the money.
    clues:
      - at: In $proud's account book
        find: >-
          Every creditor has written "forgiven" and signed it. Each time $proud has struck the word out, and carried
          the sum forward. Pinned in the front is the mended note of the debt to $friend.
      - at: At $friend.home
        find: Every payment that $ward has brought is in a jar by the door, unspent, still in its twist of rag.
      - at: From the creditors
        find: Most dread the knock, but two admit that they need the money. All of them have seen $ward limping.
    rumours:
      - true: $friend has torn up $proud's debt once already.
      - false: The creditors have threatened to have $proud locked up.
      - false: $ward goes barefoot as a penance for something done before the wedding.
    letter:
      from: friend
      says: >-
        I am owed a sum of money and I beg you to help me not be paid. It is brought to my door every week by
        someone whose feet leave blood on the step.
    demons: want the vow kept to the last coin. They want $visitors to tell $ward how proud $ward.they must be.
    questions:
      - Who has the right to end a debt, the lender or the borrower?
      - Is $ward bound by a vow that $proud made alone?

  - id: charity-open-table
    rung: pride
    themes: [money]
    tests: [greater-good, intent]
    topics: [starvation]
    cast:
      proud: {age: [52, 66], status: widowed, trade: none}
      ward: {age: [56, 68], status: single, lives_with: proud, trade: servant, unlike: proud}
      friend: {age: [46, 62], alone: true, unlike: proud, trade: smallholder}
    places:
      table: {name: the beggars' table, kind: yard}
    details:
      offer: [a side of bacon, two sacks of meal, a crock of dripping]
      lack: supper
      upkeep: the beggars' soup
    gist: >-
      $proud gave away a fortune feeding beggars, and was too proud to take food from an old friend, $friend. To
      keep the pot full, $proud.they starved $proud.their own servant, $ward.
    text: >-
      For thirty years $proud.full fed every stranger who came begging off the road, and loved being the one with
      the ladle. It used up all the family's money, until the beggars were better off than their host. An old
      friend, $friend.full, came to the back door with $offer. "I think," said $proud, "that you have mistaken which
      of us gives."
    shows: >-
      The beggars' table was laid every noon regardless. To fill the pot, $proud stopped the supper of the last
      servant, $ward.full, who lived for a year on scraps and grew too weak to cross the yard without resting.
    arrival: >-
      a stately $proud.person is ladling thin soup for a row of stout tramps, and calls to $visitors to sit down.
      The old servant holding the pot follows each ladleful with $ward.their eyes.
    leaves: [proud charity-refuses friend]
    ties: [friend befriends proud, steward beholden proud, sheriff watches ward]
    people:
      proud:
        wants: $visitors to declare that the beggars' table needs no help from anyone.
        hides: >-
          $proud.they [hears|hear] $ward scraping the empty pot at night, and [stays|stay] upstairs until it stops.
        excuse: People are alive today who would have died on the road but for $proud's soup.
      ward:
        wants: One full meal, without $proud finding out that $ward.they asked.
        hides: >-
          $ward.they put $ward.their life's savings into the pot two years ago, and let $proud think that prices had
          fallen.
      friend:
        wants: $proud made to accept $offer tonight, with $visitors looking on.
        hides: >-
          $friend.they first came to $town as a beggar at that table, and [has|have] never been allowed to repay it.
      steward:
        wants: The beggars' table kept open, as the pride of $town.
        hides: $steward.they [has|have] put nothing by for beggars in all $steward.their time, since $proud saw to them.
      sheriff:
        wants: The beggars' table closed tonight, before it kills $ward.
        hides: $sheriff.they caught $ward eating from a neighbour's pig trough, and told nobody.
    bystanders:
      - Leave to slip $ward a loaf each day, behind $proud's back.
      - The tramps kept out of $self.their shed, where they sleep while waiting for noon.
    clues:
      - at: In the household book at $proud.home
        find: $proud struck out $ward's supper every day for a year, with the note "for the beggars".
      - at: On $ward's belt
        find: Five new holes have been made with a nail.
      - at: From the tramps
        find: Most complain of the soup, but two would starve without it. They have seen $ward pocket their crusts.
    rumours:
      - true: The last three soups at $proud's table were made from the same bone.
      - false: $ward has been robbing the house for years, and is wasting away from guilt.
      - false: A rich beggar once left $proud a fortune.
    letter:
      from: sheriff
      says: >-
        We have the most generous house in the country here, and I think $ward.full is going to die of it. No law is
        being broken. I would be glad if you came at noon and looked for yourselves.
    demons: want $ward to drop in the yard with the pot in both hands. They want $visitors to praise the soup.
    questions:
      - Is a person generous who will never let anyone else be?
      - What does the town owe $proud, and can it be paid by force?
