beats:
  - id: land-front-door
    rung: pride
    themes: [roles]
    tests: [property, obedience]
    cast:
      owner: {age: [52, 66], status: widowed, trade: landowner}
      neighbour: {age: [34, 46], status: widowed, children: young, unlike: owner, trade: smallholder}
      heir: {is: child of owner, age: [22, 30], status: single, unlike: owner, lives_with: owner, trade: none}
    places:
      strip: {name: the cart lane, kind: road}
    details:
      grudge: a knock at the front door
      patch: the lane
      load: [a cook stove, a sack of flour, a rocking chair]
      use: so that $neighbour.their children need not climb the ridge to reach the road
      legacy: given to $neighbour's orphaned children
    gist: >-
      $owner's former servant $neighbour bought the place next door and came calling as an equal. $owner fenced off
      $strip, $neighbour's only way to the road.
    text: >-
      $neighbour.full was a servant to $owner.full for fourteen years, started a family in a room over the stable, and
      saved every cent. Then $neighbour.they bought the place next door, put on a clean collar, and paid a call at the
      front door. $owner, who had been a kind employer, took it as an insult. The little place had always been reached
      by $strip, which was on $owner's land. That week $owner.they fenced the lane off, and padlocked the gate.
    shows: >-
      $neighbour had no other way to the road. Everything had to go in and out on foot over a ridge, small children
      included. $owner's $heir.child $heir, who was fond of them all, was made to dig the post holes.
    arrival: >-
      a $neighbour.person is climbing a ridge with $load roped on behind, and small children following in order of
      size. Their house is in plain view forty yards from the road, at the end of a good level lane with a new fence
      across it.
    leaves: [owner land-shuts neighbour]
    ties: [heir befriends neighbour, steward defers owner, sheriff backs neighbour]
    people:
      owner:
        wants: $neighbour brought to $owner.their back door, once, to ask for the use of the lane.
        hides: >-
          $owner.their house has gone to pieces since $neighbour left, and $owner.they [misses|miss] $neighbour.them.
        excuse: >-
          $owner.they built the lane and paid for its upkeep, and would open it for the asking. $owner.they once
          nursed $neighbour through a fever, and had to hear from a stranger that $neighbour.they [was|were] leaving.
      neighbour:
        wants: The fence across the lane pulled down tonight, as of right.
        hides: $neighbour.they passed over a better place across town, so as to be seen from $owner's windows.
      heir:
        wants: $visitors to order the lane opened, so that $heir.their $owner.parent can give way without losing face.
        hides: $heir.they left one fence post loose on purpose, so that the children could slip through.
      steward:
        wants: $neighbour advised to go to the back door and ask, for the children's sake.
        hides: $steward.they still [seats|seat] $neighbour with the hired help at meeting.
      sheriff:
        wants: The lane opened until $law has ruled on the right of way.
        hides: >-
          $sheriff.they began as a stable hand, and [has|have] never dared use $owner's front door $sheriff.themself.
    bystanders:
      - The lane opened, since $self.they cannot get a wagon in to deliver to $neighbour.
      - $neighbour told to show some gratitude, before other people's servants get ideas.
    clues:
      - at: In the land book
        find: >-
          The lane is on $owner's deed, with a note that next door has always used it. $owner struck out the note on
          the morning after $neighbour's call.
      - at: At $owner.home
        find: >-
          $neighbour's home-made calling card is stuck in the hall mirror. $owner has torn it across, and then pasted
          it together.
      - at: From $neighbour's children
        find: >-
          There is a loose place in the fence, but their $neighbour.parent will not let them use it, even in the rain.
    rumours:
      - true: The whole quarrel is over which door somebody knocked at.
      - false: The former servant's new place was bought with stolen spoons.
      - false: The lane is closed because of a sinkhole.
    letter:
      from: neighbour
      says: >-
        I own my place free and clear and cannot get to it. I am told it can all be settled if I will go round to the
        back. I went round to the back for fourteen years. Please bring wire cutters.
    demons: want the children to grow up hating that fence. They want $visitors to recommend the back door.
    questions:
      - What does a servant still owe to a kind employer, after leaving?
      - How far should children walk for a parent's dignity?

  - id: land-dollar-acre
    rung: pride
    themes: [money]
    tests: [property, promises]
    needs: [warm]
    cast:
      owner: {age: [48, 62], status: widowed, trade: horse dealer}
      neighbour: {age: [44, 60], status: single, alone: true, unlike: owner, trade: gardener}
      heir: {is: child of owner, age: [21, 28], status: single, unlike: owner, lives_with: owner, trade: stable hand}
    places:
      strip: {name: the stony acre, kind: field}
    details:
      grudge: a bad bargain
      patch: the acre
      fame: [the best garden in town, a bee garden that people ride miles to see]
      use: so that $neighbour.they can make a living from the garden again
      legacy: kept as a garden in $neighbour's memory
    gist: >-
      $owner sold $strip to $owner.their neighbour $neighbour for a dollar, thinking it worthless, and took it back
      when $neighbour.they made a fine garden of it.
    text: >-
      $owner.full, the horse dealer, had never had the worse of a bargain. Nine years ago $owner.they sold $strip to
      $owner.their neighbour $neighbour.full for a dollar and a handshake, and told everyone that it was a dollar too
      much. $neighbour carried off the stones in a bucket and made it $fame. When people began to laugh at $owner
      instead, $owner.they remembered that no deed had ever been drawn.
    shows: >-
      $owner nailed the dollar to $neighbour's door and padlocked the gate. Having no other living, $neighbour began
      to take in mending. $owner's $heir.child $heir, who was fond of $neighbour, brought over every torn shirt in the
      house.
    arrival: >-
      they pass a wall of small stones, chest high and a yard thick, round one acre of beautiful black soil. The gate
      is chained. A $neighbour.person is lying in the road with an arm through the bars, pulling what weeds can be
      reached.
    leaves: [owner land-shuts neighbour]
    ties: [heir helps neighbour, steward pities neighbour, sheriff backs owner]
    people:
      owner:
        wants: A ruling that $owner.they still [owns|own] $strip, since no deed was drawn.
        hides: $owner.they [has|have] no use for the ground, and [has|have] not been able to make $owner.themself go in.
        excuse: >-
          $owner.they [lives|live] by a name for sharpness, and [has|have] not made a good sale since people began
          laughing about the acre.
      neighbour:
        wants: The handshake honoured, and the chain taken off $neighbour.their garden.
        hides: $neighbour.they knew there was good soil under the stones, and acted simple to get it.
      heir:
        wants: $neighbour talked into renting the acre from $heir.their $owner.parent, at a dollar a year.
        hides: $heir.they saw the handshake, and [has|have] been saying that $heir.they cannot remember.
      steward:
        wants: $visitors to shame $owner into giving the acre back.
        hides: $steward.they started the laughter $steward.themself, by using the bargain in a sermon.
      sheriff:
        wants: $neighbour warned to stop weeding through the gate, which is trespass.
        hides: $sheriff.they [has|have] searched the statutes for some way to find against $owner, and there is none.
    bystanders:
      - A paper drawn for $self.their own lot, which $self.they also bought on a handshake.
      - The garden unlocked, since $self.they [has|have] paid in advance for part of this year's crop.
    clues:
      - at: At $neighbour.home
        find: >-
          There is a bundle of old tax bills for $strip, all paid by $neighbour. The first was sent to $owner, who
          passed it on marked "Sold, thank heaven."
      - at: On $neighbour's door
        find: The dollar is the very coin that was paid. It has a hole where $owner wore it as a trophy of the sale.
      - at: From anyone
        find: They have all heard $owner boast of selling the acre. None of them cares to swear to it.
    rumours:
      - true: Somebody was seen trying the stony acre with a spade, the night before it was sold.
      - false: There is a deed, and it is hidden in the wall.
      - false: The acre was only ever lent, out of charity.
    letter:
      from: heir
      says: >-
        My family has done something legal. I cannot say more without disloyalty, but if you ride in by the lower road
        you will most likely see $neighbour.full lying in it, and I would be glad if you asked why.
    demons: want no handshake in $town to be trusted again. They want $visitors to ask to see the deed.
    questions:
      - Does ground belong to the one who holds the paper, or the one who carried the stones?
      - If each set out to cheat the other, is either wronged?

  - id: land-bay-window
    rung: pride
    themes: [money]
    tests: [property, need]
    cast:
      owner: {age: [50, 64], status: widowed, trade: [freighter, storekeeper]}
      neighbour: {age: [36, 52], status: widowed, children: young, trade: launderer, unlike: owner}
      heir: {is: child of owner, age: [22, 30], status: single, unlike: owner, lives_with: owner, trade: none}
    places:
      strip: {name: the drying green, kind: yard}
    details:
      grudge: a line of washing
      patch: the green
      ornament: [an iron stag, a sundial, a plaster shepherd]
      use: so that the washing need not dry over $neighbour.their children's beds
      legacy: given to $neighbour's orphaned children
    gist: >-
      $neighbour, the launderer, hung washing on $strip, in view of $owner's new window. $owner bought the ground for
      back taxes, and railed it off.
    text: >-
      $owner.full came west with a handcart, did well, and sent a thousand miles for a bay window. $owner.they gave a
      party to show it off, and the best people in town looked straight out at their own underclothes.
      $neighbour.full, the launderer next door, had hung them on $strip. $neighbour.they owned that ground, but owed
      three dollars of tax on it. Next morning the mortified $owner bought it from $law for the debt.
    shows: >-
      $owner put $ornament on the green, railed it off, and padlocked the gate. $neighbour had to dry the town's wash
      indoors, over $neighbour.their children's beds. $owner's $heir.child $heir, who was fond of $neighbour, pleaded
      in vain for the gate to be opened.
    arrival: >-
      steam is leaking from every crack of a small house, and a child sits coughing on the step. Next door, below a
      fine bay window, is a sunny railed plot with nothing on it but $ornament.
    leaves: [owner land-shuts neighbour]
    ties: [heir befriends neighbour, steward owes owner, sheriff failed neighbour]
    people:
      owner:
        wants: $neighbour persuaded to take a fair price for $neighbour.their house and move across town.
        hides: >-
          $owner.their mother took in washing, and $owner.they cannot see a clothes line without feeling poor again.
        excuse: $owner.they asked politely for the lines to be left empty on the day of the party, and offered to pay.
      neighbour:
        wants: The green given back, on payment of the three dollars of tax.
        hides: $neighbour.they saved up the worst things for the day of the party, and hung them nearest the window.
      heir:
        wants: $heir.their $owner.parent talked into letting the washing lines go back up.
        hides: $heir.they [was|were] handed $neighbour's tax notice by mistake, and forgot it in a coat.
      steward:
        wants: $neighbour to settle for the use of the green one day a week.
        hides: $steward.they [dares|dare] not cross $owner, who is paying for the new roof on $meetinghouse.
      sheriff:
        wants: The tax sale upheld, and a collection taken to build $neighbour a drying shed.
        hides: $sheriff.they should have called with a warning before the sale, and did not like to.
    bystanders:
      - A promise that $self.their own lot will not be sold, since $self.their tax is further behind.
      - A dry bed found tonight for $neighbour's coughing child.
    clues:
      - at: In the tax roll
        find: >-
          Half the households in town are further behind than $neighbour was. Only one lot was sold, to $owner, on the
          morning after the party.
      - at: In the bay window
        find: The chairs have not been sat in since the party. $owner is too ashamed to use the room.
      - at: From the guests
        find: Each recognised something on the line that day, and several told $owner that steps should be taken.
    rumours:
      - true: The launderer had been asked to leave the lines empty, the day of the party.
      - false: The laundry was poisoning the wells.
      - false: The fine window is only isinglass, and is not paid for.
    letter:
      from: steward
      says: >-
        Two of my members have fallen out over a view. It sounds a small thing, but there are children sleeping in the
        wet, and the whole branch is going about in damp linen and taking sides.
    demons: want the poor of $town moved out of sight, one lot at a time. They want $visitors to enjoy the view.
    questions:
      - May a person who has earned one fine thing be allowed to enjoy it?
      - Did $neighbour give up any right to the ground by meaning to provoke?

  - id: land-fathers-chair
    rung: pride
    themes: [roles]
    tests: [family, promises]
    cast:
      owner: {age: [52, 62], status: widowed, trade: smallholder}
      neighbour: {is: sibling of owner, age: [42, 50], status: single, alone: true, unlike: owner, trade: none}
      heir: {is: child of owner, age: [21, 29], status: single, unlike: owner, lives_with: owner}
    places:
      strip: {name: the home piece, kind: field}
    details:
      grudge: a seat at a funeral dinner
      patch: the plot
      relic: [the henhouse, the vegetable patch, the old man's pear tree]
      use: as $neighbour.their father promised
      legacy: made $neighbour's burying place, since it was promised to $neighbour.them
    gist: >-
      $neighbour was promised $strip, a plot of family land, for nursing $neighbour.their father. When $neighbour.they
      sat in the old man's chair at the funeral, $neighbour.their elder $owner.sibling $owner took offence and fenced
      off the plot.
    text: >-
      $neighbour.full nursed a bedridden father for eleven years, and was promised $strip, a plot beside the old
      house. $neighbour.their elder $owner.sibling, $owner.full, lived next door and meant to allow it. But at the
      funeral dinner $neighbour, dead tired, sat down in the old man's chair, and the guests treated $neighbour.them
      as head of the family. At that, $owner stood up and announced that there was no will, so all the land went to
      the eldest.
    shows: >-
      $owner fenced the ground and padlocked the gate, with $relic and all the firewood inside. $neighbour was left
      with a sickroom and a doorstep, and began burning the furniture. $owner's $heir.child $heir, who loved them
      both, took to carrying messages.
    arrival: >-
      two people with the same nose are sitting on two porches, a stone's throw apart. A young $heir.person walks from
      one to the other, says a few words, listens, and starts back. There is a path worn.
    leaves: [owner land-shuts neighbour]
    ties: [heir pities neighbour, steward backs owner, sheriff helps neighbour]
    people:
      owner:
        wants: $neighbour made to acknowledge $owner.them as head of the family, before any land is discussed.
        hides: $owner.their father did not know $owner.them at the end, and asked who the visitor was.
        excuse: >-
          $owner.they [was|were] put to work at nine, and $owner.their wages paid for that land. Being eldest is all
          the thanks $owner.they ever had.
      neighbour:
        wants: $strip handed over tonight, as $neighbour.their father promised.
        hides: $neighbour.they [knows|know] that the old man promised the ground to whoever was in the room, most days.
      heir:
        wants: $heir.their $owner.parent and $neighbour brought to one table tonight.
        hides: $heir.they [has|have] been softening the messages, and each thinks the other is about to give in.
      steward:
        wants: The eldest's right to the land confirmed, before other families start disputing.
        hides: $steward.they [was|were] sent for to write the old man's will, and came a day late.
      sheriff:
        wants: $neighbour allowed through the fence to gather firewood, at least.
        hides: $sheriff.they [has|have] been leaving wood at $neighbour's door by night.
    bystanders:
      - A ruling on whether nursing the old earns a person any claim on their land.
      - The eldest's right upheld, since $self.they [is|are] an eldest too, with four brothers waiting.
    clues:
      - at: In the family's copy of $scripture
        find: >-
          In his last illness the old man drew $patch on the flyleaf, with $neighbour's initial in it. It is not
          signed or dated.
      - at: At $neighbour.home
        find: >-
          The table and the bedstead have gone into the stove. $neighbour will not burn the father's chair, or give it
          up.
      - at: From the funeral guests
        find: >-
          $owner brought a deed of gift to the funeral, and put it back in $owner.their pocket on seeing who had the
          chair.
    rumours:
      - true: A deed was brought to the old man's funeral and taken home again.
      - false: The old man was helped along with a pillow.
      - false: The family's money is buried on the disputed ground.
    letter:
      from: sheriff
      says: >-
        I have two people of one family here who will not speak, over a piece of ground you could throw a hat across.
        One of them is burning the furniture. It is no crime yet, so I believe it is yours.
    demons: want that family to be two families. They want $visitors to decide who should have had the chair.
    questions:
      - What is owed to the one who stayed, and what to the one who came first?
      - Does a dying man's word bind the living?
