beats:
  - id: land-front-door
    rung: pride
    themes: [roles]
    tests: [property, obedience]
    cast:
      owner: {age: [52, 66], status: married}
      neighbour: {age: [34, 46], status: married, children: young, unlike: owner}
      heir: {is: child of owner, age: [22, 30], status: single}
    places:
      strip: {name: the cart lane, kind: road}
    details:
      grudge: a knock at the front door
      load: [a cook stove, a sack of flour, a rocking chair]
    gist: >-
      $owner has closed $strip to $neighbour, a former servant who bought the place next door and came calling
      as an equal.
    text: >-
      $neighbour.full worked fourteen years for $owner.full, ate in the kitchen, and saved every cent. Last year
      $neighbour.they bought the place behind, put on a clean collar, and paid a call at the front door. $owner
      had always been good to $neighbour.them, and was never so insulted. $strip runs between the two
      properties, and both deeds mention it. $owner fenced it that week.
    shows: >-
      It was $neighbour's only way to the road. Everything now goes in and out over a ridge, two miles, on foot,
      children included. $owner's $heir.child $heir, who was made to dig the post holes, waves to them.
    arrival: >-
      a $neighbour.person is climbing a ridge with $load roped on behind, and small children following in order
      of size. Their house is in plain view forty yards from the road, at the end of a good level lane with a
      new fence across it.
    leaves: [owner land-shuts neighbour]
    ties: [heir befriends neighbour, steward defers owner, sheriff backs neighbour]
    people:
      owner:
        wants: $neighbour brought to the back door, once, to ask for the key.
        hides: The house has gone to pieces since $neighbour left, and $owner is lonely in it.
        excuse: $owner nursed $neighbour through a fever, and learned of the purchase from a stranger.
      neighbour:
        wants: The fence down tonight, as of right, with no thanks owed.
        hides: There was a better place for sale across town. $neighbour wanted to be seen from those windows.
      heir:
        wants: To be ordered to open the lane, so that it will not be $heir.their own idea.
        hides: $heir.they set one post loose, and $neighbour is too proud to use it.
      steward:
        wants: $neighbour advised that a back door is a small price.
        hides: $steward.they still [seats|seat] $neighbour with the hired help at meeting.
      sheriff:
        wants: Both deeds sent to the Territory for a ruling.
        hides: $sheriff.they began as a stable hand, and [has|have] never been to that front door either.
    clues:
      - at: In the land book
        find: >-
          Both deeds give "the use of the lane". The fence wire was bought the morning after $neighbour's call.
      - at: At $owner.home
        find: >-
          A home-made calling card is stuck in the hall mirror. It has been torn across and carefully pasted
          together.
      - at: From the children
        find: They are not allowed through the loose place in the fence, even when it rains.
    rumours:
      - true: The whole quarrel is over which door somebody knocked at.
      - false: The new place was bought with spoons from the old.
      - false: The lane is closed because of a sinkhole.
    letter:
      from: neighbour
      says: >-
        I own my place free and clear and cannot get to it. I am told it can all be settled if I will go round
        to the back. I went round to the back for fourteen years. Please bring wire cutters.
    demons: want the children to grow up hating that fence. They want $visitors to recommend the back door.
    questions:
      - Does a kindness done to a servant still count when the servant has gone?
      - How far should children walk for a parent's dignity?

  - id: land-dollar-acre
    rung: pride
    themes: [money]
    tests: [property, promises]
    needs: [warm]
    cast:
      owner: {age: [48, 62], status: widowed, trade: horse dealer}
      neighbour: {age: [44, 60], status: single, alone: true, unlike: owner}
      heir: {is: child of owner, age: [21, 28], status: single}
    places:
      strip: {name: the stony acre, kind: field}
    details:
      grudge: a joke about a dollar
      fame: [the best garden in town, a bee garden that people ride miles to see]
    gist: $owner sold $neighbour a worthless acre as a joke, and took it back when $neighbour made it good.
    text: >-
      $owner.full, the horse dealer, has never had the worse of a bargain. Nine years ago $owner.they sold
      $strip to $neighbour.full for a dollar and a handshake, and dined out on the story. $neighbour carried off
      the stones in a bucket and made it $fame. People began telling the story the other way round. $owner
      remembered that no deed was ever drawn.
    shows: >-
      $owner nailed a dollar to $neighbour's door and chained the gate. $neighbour has no other living, and
      takes in mending within sight of the weeds. $owner's $heir.child $heir brings more mending than one house
      could need.
    arrival: >-
      they pass a wall of small stones, chest high and a yard thick, round one acre of beautiful black soil. The
      gate is chained. A $neighbour.person is lying in the road with an arm through the bars, pulling what weeds
      can be reached.
    leaves: [owner land-shuts neighbour]
    ties: [heir helps neighbour, steward pities neighbour, sheriff backs owner]
    people:
      owner:
        wants: A ruling that land does not pass without paper.
        hides: $owner has no use for it, and has not been able to make $owner.themself go in.
        excuse: $owner lives by a name for sharpness, and has not made a good sale since the joke turned.
      neighbour:
        wants: The chain off, and the handshake honoured before witnesses.
        hides: $neighbour knew there was good soil under the stones, and acted simple to get it.
      heir:
        wants: $neighbour talked into renting it, at a dollar a year.
        hides: $heir.they saw the handshake as a child, and [has|have] said $heir.they cannot remember.
      steward:
        wants: $owner shamed into giving way, by somebody with no horse to buy.
        hides: It was $steward.they who first told the story backward, in a sermon.
      sheriff:
        wants: $neighbour warned to keep that arm outside the gate.
        hides: The law is on $owner's side, and $sheriff.they [has|have] looked hard for one that is not.
    clues:
      - at: In the tax roll
        find: >-
          For nine years the tax on $strip is paid by $neighbour. Each time $owner has written beside it, "Not
          mine, thank heaven."
      - at: On $neighbour's door
        find: >-
          The dollar is still nailed there. It is the same coin, with a hole where $owner wore it on a watch
          chain.
      - at: From anyone
        find: They can all do $owner telling the story, with the gestures. None of them will swear to it.
    rumours:
      - true: The buyer went over that ground with a spade, by night, before the sale.
      - false: There is a deed, and it is hidden in the wall.
      - false: The acre was only ever lent, out of charity.
    letter:
      from: heir
      says: >-
        My family has done something legal. I cannot say more without disloyalty, but if you ride in by the
        lower road you will see a person lying in it, and I would be glad if you asked why.
    demons: want no handshake in $town to be trusted again. They want $visitors to ask to see the deed.
    questions:
      - Does ground belong to the one who holds the paper, or the one who carried the stones?
      - If each set out to cheat the other, is either wronged?

  - id: land-bay-window
    rung: pride
    themes: [money]
    tests: [property, need]
    cast:
      owner: {age: [50, 64], status: married, trade: [freighter, storekeeper]}
      neighbour: {age: [36, 52], status: widowed, children: young, trade: launderer, unlike: owner}
      heir: {is: child of owner, age: [22, 30], status: single}
    places:
      strip: {name: the drying green, kind: yard}
    details:
      grudge: a line of wet drawers
      ornament: [an iron stag, a sundial, a plaster shepherd]
    gist: >-
      $owner bought $neighbour's drying ground for back taxes, because the washing spoiled the view from a new
      window.
    text: >-
      $owner.full came west with a handcart, did well, and sent a thousand miles for a bay window. On the day
      the best people came to sit in it, they looked straight out at their own underclothes. $neighbour.full,
      the launderer next door, had hung out the wash as usual. $owner found three dollars of tax unpaid on
      $strip, and bought it from the Territory without a word.
    shows: >-
      $strip is railed off, with $ornament on it. $neighbour dries the town's wash indoors, has lost half the
      custom, and sleeps the children under dripping sheets. $owner's $heir.child $heir has been turning the
      mangle for nothing.
    arrival: >-
      steam is leaking from every crack of a small house, and a child has been put on the roof to dry. Next door
      is a fine sunny plot with nothing on it but $ornament. Somebody in a bay window is looking at it with
      determination.
    leaves: [owner land-shuts neighbour]
    ties: [heir helps neighbour, steward owes owner, sheriff failed neighbour]
    people:
      owner:
        wants: $neighbour persuaded to take a fair price and move across town.
        hides: $owner's mother took in washing, and $owner cannot see a clothes line without feeling hungry.
        excuse: $owner asked politely for that one afternoon, and offered to pay for it.
      neighbour:
        wants: The three dollars accepted, and the lines back up by morning.
        hides: $neighbour saved up the worst things for that day, and hung them nearest.
      heir:
        wants: $visitors to take tea in the window, and say they would not mind some washing.
        hides: The tax notice came to their house by mistake, and $heir left it in a coat.
      steward:
        wants: Washing allowed on Mondays, with the curtains drawn.
        hides: $owner is paying for the new roof on $meetinghouse, and it is half on.
      sheriff:
        wants: The sale upheld, and a collection taken for a drying shed.
        hides: $sheriff.they should have called with a warning first, and did not like to.
    clues:
      - at: In the tax roll
        find: >-
          Thirty households are further behind than $neighbour was. Only one lot was sold, on the morning after
          the tea party.
      - at: In the bay window
        find: The chairs have never been sat in since. $owner eats in the kitchen.
      - at: From the guests
        find: Each recognised something on the line that day. Several told $owner that steps should be taken.
    rumours:
      - true: Those things were hung out in that order on purpose.
      - false: The laundry was poisoning the wells.
      - false: The fine window is only isinglass, and is not paid for.
    letter:
      from: steward
      says: >-
        Two of my members have fallen out over a view. It sounds a small thing, but there are children sleeping
        in the wet, and the whole branch is going about in damp linen and taking sides.
    demons: want the poor of $town moved out of sight, one lot at a time. They want $visitors to enjoy the view.
    questions:
      - May a person who has earned one fine thing be allowed to enjoy it?
      - Does being provoking cost $neighbour any of $neighbour.their rights?

  - id: land-fathers-chair
    rung: pride
    themes: [roles]
    tests: [family, promises]
    cast:
      owner: {age: [52, 62], status: married}
      neighbour: {is: sibling of owner, age: [42, 50], status: single, alone: true, unlike: owner}
      heir: {is: child of owner, age: [21, 29], status: single}
    places:
      strip: {name: the home piece, kind: field}
    details:
      grudge: a seat at a funeral dinner
      relic: [the first wagon, the old dugout, the old man's pear tree]
    gist: >-
      $owner, as eldest, has taken the ground that was promised to $owner.their $neighbour.sibling $neighbour
      for nursing their father.
    text: >-
      $neighbour.full nursed a bedridden father for eleven years, and was promised $strip for it. The eldest of
      the family, $owner.full, lived next door and meant to allow it. But at the funeral dinner $neighbour, dead
      tired, sat down in the old man's chair, and the cousins began bringing their questions to that end of the
      table. $owner announced over the pie that nothing had been written down.
    shows: >-
      $owner has fenced $strip, with $relic and all the firewood. $neighbour is left with a sickroom and a
      doorstep, and has begun burning the furniture. $owner's $heir.child $heir carries messages between them.
    arrival: >-
      two people with the same nose are sitting on two porches, a stone's throw apart. A young $heir.person
      walks from one to the other, says a few words, listens, and starts back. There is a path worn.
    leaves: [owner land-shuts neighbour]
    ties: [heir pities neighbour, steward backs owner, sheriff helps neighbour]
    people:
      owner:
        wants: To be acknowledged head of the family, and then to be asked nicely.
        hides: Their father did not know $owner at the end, and asked who the visitor was.
        excuse: $owner was put to work at nine so that the younger ones could eat, and had only the rank for it.
      neighbour:
        wants: Their father's word upheld, and the fence taken down by the one who built it.
        hides: The old man promised it to whoever was in the room, most days.
      heir:
        wants: Both of them brought to one table, with the chair removed.
        hides: $heir.they [has|have] been improving the messages, and each thinks the other is weakening.
      steward:
        wants: The eldest's right confirmed, before every family starts.
        hides: $steward.they [was|were] sent for to write the will, and came a day late.
      sheriff:
        wants: $neighbour allowed to gather fallen wood, at least.
        hides: $sheriff.they [has|have] been making sure that a good deal of it falls.
    clues:
      - at: In the family's copy of $scripture
        find: >-
          Their father has shakily drawn $strip on the flyleaf, with $neighbour's initial in it. There is no
          date and no name.
      - at: At $neighbour.home
        find: The table and the bedstead have gone into the stove. The chair has not been touched.
      - at: From the cousins
        find: $owner had the deed of gift in a pocket at the funeral, and was seen to put it back.
    rumours:
      - true: A paper was brought to that funeral and taken home again.
      - false: The old man was helped along with a pillow.
      - false: The family's money is buried on the disputed ground.
    letter:
      from: sheriff
      says: >-
        I have two people of one family here who will not speak over a piece of ground you could throw a hat
        across. One of them is going to be very cold. It is no crime yet, so I believe it is yours.
    demons: want that family to be two families. They want $visitors to decide who should have had the chair.
    questions:
      - What is owed to the one who stayed, and what to the one who came first?
      - Does a dying man's word bind the living?
