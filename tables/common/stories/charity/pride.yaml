beats:
  - id: charity-smoking-chimney
    rung: pride
    themes: [money]
    tests: [family, truth]
    needs: [cold]
    cast:
      proud: {age: [44, 54], status: single, children: none}
      ward: {is: parent of proud, age: [68, 80], status: widowed, lives_with: proud, unlike: proud}
      friend: {age: [42, 58], alone: true, unlike: proud}
    details:
      offer: a load of firewood
      lack: a fire
      ruin: [a lawsuit, a cousin's bad debt, three bad years together]
    gist: >-
      $proud will not admit to being poor, and keeps $proud.their old $ward.parent $ward in a house with no
      fire.
    text: >-
      $proud.full was brought up in the best house in $town, and has lost everything but the house to $ruin.
      $proud.they [burns|burn] wet straw at mealtimes so that the chimney will be seen to smoke. When an old
      friend, $friend.full, drove up with $offer, $proud said that there was no room in the shed, and had it
      driven away again.
    shows: >-
      The shed is empty. $proud's $ward.parent $ward spends the day in bed under a carpet, with chilblains to
      the wrist, and is got up and dressed whenever anybody calls.
    arrival: >-
      smoke is rolling handsomely from the tallest chimney in town. The frost on that roof has not melted,
      though it has on every other. At an upper window an old $ward.person is breathing on $ward.their fingers.
    leaves: [proud charity-refuses friend]
    ties: [friend befriends proud, steward defers proud, sheriff pities ward]
    people:
      proud:
        wants: $visitors to dine at the house, and tell the town afterward that it lacks for nothing.
        hides: The dinner will cost the last two chairs from upstairs.
        excuse: $proud promised $ward that the family would never be pitied, and has been just as cold.
      ward:
        wants: To be lodged at $friend's hearth tonight, on any excuse.
        hides: $ward taught $proud, as a child, that it is better to die than be obliged.
      friend:
        wants: $visitors to order $proud to take the wood.
        hides: $friend grew up fetching for that house, and did enjoy driving up to the front door.
      steward:
        wants: The family left its dignity, and no collection announced.
        hides: $steward.they accepted $proud's usual offering last month, knowing what it must have cost.
      sheriff:
        wants: Leave to carry $ward out of that house, carpet and all.
        hides: $sheriff.they took away the furniture for the creditors, by night, as a favour.
    clues:
      - at: At $proud.home
        find: >-
          The front room is fully furnished. Behind it are bare floors, and the stair rail has been sawn off and
          burned.
      - at: In the grate
        find: There is a heap of damp straw, and one good log that has been dusted.
      - at: From anyone who has called
        find: >-
          $ward says "We find a fire so stuffy", always in the same words, and is slow to let go of a warm hand.
    rumours:
      - true: A cart went up to the big house full, and came back full.
      - false: That family has a chest of silver, and is too mean to open it.
      - false: The old one's mind has gone, and cannot be trusted near a flame.
    letter:
      from: friend
      says: >-
        There is an old person here who will not see many more cold nights, and a woodpile of mine a short walk
        off. I cannot get the one to the other. Please do not say that I wrote.
    demons: >-
      want the neighbours to go on admiring the smoke. They want $visitors to be good guests and notice nothing.
    questions:
      - Is it a kindness to let people keep up a pretence that everybody sees through?
      - If $ward made $proud this way, has $ward any right to complain?

  - id: charity-alms-coat
    rung: pride
    themes: [money]
    tests: [family, promises]
    cast:
      proud: {age: [40, 52], status: widowed}
      ward: {is: child of proud, age: [18, 20], status: single, only: true, unlike: proud}
      friend: {age: [40, 56], alone: true, unlike: proud}
    places:
      stones: {name: the stony acre, kind: field}
    details:
      - {offer: an apprentice's fee, lack: lessons, craft: carving, piece: a wren cut from a plum stone}
      - {offer: an apprentice's fee, lack: lessons, craft: lettering, piece: a whole prayer written on a leaf}
      - {offer: an apprentice's fee, lack: lessons, craft: fine sewing, piece: a moth worked in ravelled sacking}
    gist: >-
      $proud, who was raised on alms, refused the fee that would have given $proud.their $ward.child $ward a
      trade.
    text: >-
      $proud.full was raised on alms, in a yellow coat, and had to stand up every feast day and thank the givers
      by name. $proud.they swore that no child of $proud.theirs would ever thank anybody. Now $proud.their
      $ward.child $ward has a rare gift for $craft, and there is no silver for lessons. $friend.full, an old
      friend, offered the fee, and was shown the door.
    shows: >-
      $ward has been hired out instead to clear $stones, at so much a cartload. After a year of it two fingers
      will not close, and fine work is becoming impossible.
    arrival: >-
      a young $ward.person is levering stones out of a field with rags tied round both hands. On the wall,
      beside the dinner cloth, somebody has left $piece. It is the loveliest thing for fifty miles.
    leaves: [proud charity-refuses friend]
    ties: [friend befriends proud, proud resents steward, sheriff employs ward]
    people:
      proud:
        wants: $friend told to stop offering, and $ward told to be content.
        hides: $proud has saved toward the fee since $ward was six, and has not a tenth of it.
        excuse: $proud knows what the town charges for its kindness, having paid for eleven years.
      ward:
        wants: Leave to take $friend's silver, against a parent's word.
        hides: $ward has begun dropping things, and practises at night with the other hand.
      friend:
        wants: $visitors to hand over the fee as if it were a prize.
        hides: $friend was one of the children who laughed at the yellow coat.
      steward:
        wants: The fee paid from the alms box, with the customary thanks.
        hides: The yellow coat is still in a chest in $steward.their care, and has been aired.
      sheriff:
        wants: $ward held to the hiring until the field is clear.
        hides: The field is $sheriff's own, and nobody else would do it at the price.
    clues:
      - at: In the old alms book
        find: >-
          $proud's name appears every feast day for eleven years. Against one entry is written "Did not sound
          grateful. No supper."
      - at: Along the wall of $stones
        find: >-
          Small pieces of $ward's work are tucked between the stones, in order of making. The latest are clumsy.
      - at: From the older people
        find: They remember the little speeches fondly, and several can still do the voice.
    rumours:
      - true: A master of the craft saw that young one's work, and offered a place on the spot.
      - false: The young one was put to stone picking for stealing.
      - false: There was a fee saved up, and the parent drank it.
    letter:
      from: ward
      says: >-
        I am told that I must honour my parent, and I do. I would like to know for how long, as my hands will
        last about one more year. Somebody is willing to help and is not allowed.
    demons: >-
      want $ward to learn to hate $proud, a cartload at a time. They want $visitors to bring out the yellow
      coat.
    questions:
      - May a parent refuse a gift that was meant for the child?
      - Is it charity, if it has to be thanked?

  - id: charity-forgiven-debt
    rung: pride
    themes: [money]
    tests: [promises, property]
    cast:
      proud: {age: [34, 50], status: married, children: none}
      ward: {is: spouse of proud, age: [30, 52]}
      friend: {age: [38, 60], alone: true, unlike: proud}
    details:
      offer: the cancelling of the debt
      lack: shoes
      venture: [a dye works, a toll bridge, a cargo of salt]
    gist: >-
      $proud insists on paying debts that everyone has forgiven, and $proud.their $ward.spouse $ward goes
      barefoot for it.
    text: >-
      $proud.full talked half the town into putting silver in $venture, and it failed. The neighbours forgave
      the loss. $proud stood up in $meetinghouse and vowed to repay every coin, and has never been so admired.
      The most is owed to an old friend, $friend.full, who tore up the note. $proud pasted it together again.
    shows: >-
      The payments will take nineteen more years. $proud's $ward.spouse $ward, who was not asked, has sold bed,
      cloak and shoes, and carries the money round to the creditors barefoot.
    arrival: >-
      a barefoot $ward.person is going from door to door with a purse. At each house somebody well shod comes
      out, tries not to take a small coin, and takes it.
    leaves: [proud charity-refuses friend]
    ties: [friend befriends proud, steward backs proud, sheriff helps ward]
    people:
      proud:
        wants: $friend ordered to accept the payments, with the interest.
        hides: $proud had been warned that the scheme was unsound, and told none of the lenders.
        excuse: People lost their savings on $proud's word, and not all of them could spare it.
      ward:
        wants: The debts declared void, aloud, in the name of $god.
        hides: $ward has walked out as far as the next town's boundary stone twice, and come back.
      friend:
        wants: $visitors to burn the note, so that it stays burned.
        hides: $friend needs the money rather badly, and would die before saying so.
      steward:
        wants: $proud held up as an example at prayers tonight.
        hides: $steward.they [has|have] preached on that vow four times, and cannot well advise breaking it.
      sheriff:
        wants: A ruling that a $ward.spouse's clothes cannot be sold for debt.
        hides: $sheriff.they bought the shoes, and cannot think how to give them back.
    clues:
      - at: In $proud's account book
        find: >-
          Every creditor has written "forgiven" and signed it. Each time the word has been ruled through, and
          the sum carried forward.
      - at: At $friend.home
        find: The payments are in a jar by the door, still in their twists of rag.
      - at: From the creditors
        find: They dread the knock. One has taken to hiding, and finds the coin pushed under the door.
    rumours:
      - true: The biggest of those debts has been torn up once already.
      - false: The creditors have threatened to have the pair of them locked up.
      - false: The bare feet are a penance for something done before the wedding.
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
      proud: {age: [52, 66], status: widowed}
      ward: {age: [56, 68], status: single, lives_with: proud, trade: servant, unlike: proud}
      friend: {age: [46, 62], alone: true, unlike: proud}
    places:
      table: {name: the beggars' table, kind: yard}
    details:
      offer: [a side of bacon, two sacks of meal, a crock of dripping]
      lack: supper
    gist: >-
      $proud has given away a fortune and cannot bear to receive, so the beggars are fed from the plate of an
      old servant, $ward.
    text: >-
      For thirty years $proud.full has fed every beggar who came to the gate, and loved being the one with the
      ladle. It has used up the whole estate. The beggars are now better off than their host. $friend.full, an
      old friend, came to the back door with $offer, and $proud said, "I think you have mistaken which of us
      gives."
    shows: >-
      $table is still laid every noon. The pot is made up from the share of $ward.full, the last servant, who
      has had no supper for a year and holds on to the wall between kitchen and yard.
    arrival: >-
      a stately $proud.person is ladling thin soup for a row of stout tramps, and calls to the riders to sit
      down. The old servant holding the pot follows each ladleful with $ward.their eyes.
    leaves: [proud charity-refuses friend]
    ties: [friend befriends proud, steward beholden proud, sheriff watches ward]
    people:
      proud:
        wants: $visitors to sit at the table and take second helpings.
        hides: >-
          $proud tells $ward each night to "have something in the kitchen", and knows what is in the kitchen.
        excuse: People are alive today who would have died on the road but for that table.
      ward:
        wants: Leave to sit down with the beggars, just once, without $proud seeing.
        hides: $ward's life savings went into the pot two years ago. $proud thinks that prices fell.
      friend:
        wants: $proud made to accept $offer, with $visitors looking on.
        hides: $friend first came to $town as a beggar at that table, and has never been allowed to repay it.
      steward:
        wants: The table kept open, by whatever means.
        hides: The town has put nothing by for beggars in thirty years, since $proud saw to them.
      sheriff:
        wants: The table closed, and the tramps moved on tonight.
        hides: $sheriff.they caught $ward eating from a neighbour's pig trough, and told nobody.
    clues:
      - at: In the kitchen at $proud.home
        find: >-
          Hooks for forty hams hang empty. The household book shows two portions a day drawn, and one struck out
          "for the table".
      - at: On $ward's belt
        find: Five new holes have been made with a nail.
      - at: From the tramps
        find: They come so as not to hurt the old soul's feelings, and eat properly afterward at $friend's.
    rumours:
      - true: The last three soups at the free table were made from the same bone.
      - false: The servant has been robbing that house for years, and is wasting from guilt.
      - false: A rich beggar once left that house a fortune.
    letter:
      from: sheriff
      says: >-
        We have the most generous house in the country here, and I think somebody is going to die of it. No law
        is being broken. I would be glad if you came at noon and looked at who carries the pot.
    demons: want $ward to drop in the yard with the pot in both hands. They want $visitors to praise the soup.
    questions:
      - Is a person generous who will never let anyone else be?
      - What does the town owe $proud, and can it be paid by force?
