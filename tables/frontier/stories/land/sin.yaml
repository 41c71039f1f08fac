beats:
  - id: land-noon-whipping
    rung: sin
    themes: [violence, worsen]
    tests: [law, blood]
    because: owner land-shuts neighbour
    cast:
      ally: {age: [30, 50], trade: blacksmith, unlike: neighbour}
    details:
      sign: the boundary stones walked in $owner.their favour
      lash: [a buggy whip, a riding crop, a harness strap]
    gist: >-
      When $neighbour crossed $strip anyway, $owner whipped $neighbour.them before the town, and the smith, $ally,
      took up $neighbour.their cause. Then the land took sides, and the boundary stones began creeping in $owner's
      favour.
    text: >-
      Shut out of $strip, $neighbour gave notice that $neighbour.they would walk across it at noon, and half the
      town came to see. $owner could not back down before so many. $owner.they met $neighbour.them in the middle
      with $lash, laid on twelve strokes, and signed a statement of it. That evening the blacksmith, $ally.full,
      broke every window in $owner.home.
    shows: >-
      The land took $owner's part. The boundary stones began to walk a foot each night toward $neighbour's door,
      leaving grooves, and then started on the lots of everyone who had cried shame.
    looming: >-
      $neighbour walks across $strip in protest, and $owner whips $neighbour.them before the town. The blacksmith,
      $ally.full, breaks $owner's windows in return. That night the land takes a side, and the boundary stones begin
      creeping in $owner's favour.
    arrival: >-
      a stone the size of a calf is sitting in the middle of a flower bed, at the end of a long smooth groove. A
      $neighbour.person with a stiff back has put a crowbar against it and is leaning there, without much hope.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: The boundary stones entered in the land book where they now stand.
        hides: $owner.they meant to give one stroke, and kept waiting for somebody to catch $owner.their arm.
        excuse: $owner.they gave three warnings before the whipping, and made no secret of it afterward.
      neighbour:
        wants: Twelve strokes for $owner, on the same spot, at noon tomorrow.
        hides: $neighbour.they expected the whip, and wore thin white cotton so that the blood would show.
      heir:
        wants: To take the whipping due to $heir.their $owner.parent, and have that end it.
        hides: $heir.they [was|were] told to fetch $lash, and fetched it.
      ally:
        wants: Leave to smash the boundary stones before they reach $neighbour's house.
        hides: $ally.they split one of the stones already, and now both halves walk.
      steward:
        wants: $owner and $ally fined alike, and the matter called even.
        hides: $steward.they stood nearest to the whipping, and did nothing but count.
      sheriff:
        wants: $visitors alongside when $sheriff.they [goes|go] to arrest $owner.
        hides: $sheriff.they set out to arrest $owner once, and $sheriff.their own boundary moved a yard that night.
    bystanders:
      - $self.their yard measured and given back, since the stones have taken six feet of it.
      - A penance for having watched the whipping and done nothing.
    clues:
      - at: At $lockup
        find: >-
          $owner's signed statement of the whipping is pinned up. It is firm and neat until the number of strokes,
          where the pen shook.
      - at: Along the grooves
        find: The oldest groove starts at the spot where $neighbour's blood fell.
      - at: From those who watched
        find: $owner stopped after the first stroke and looked round at them. Nobody moved, and $owner.they went on.
    rumours:
      - true: Half the town saw that whipping and not one of them moved.
      - false: The stones are shifted at night with a padded mule.
      - false: They are only going back to where the first survey put them.
    letter:
      from: neighbour
      says: >-
        I was whipped in front of my neighbours and there is no mystery about who did it. What I want looked into is
        the stones. At the present rate they will be in my kitchen before long.
    demons: want $town to learn that the stronger party gains ground. They want $visitors to order a second whipping.
    questions:
      - Is a wrong any less for being owned to?
      - What is due from those who watched?

  - id: land-furrow
    rung: sin
    themes: [disunity, isolate]
    tests: [greater-good, family]
    because: owner land-shuts neighbour
    cast:
      ally: {age: [45, 65], trade: choir leader, unlike: neighbour}
    places:
      rift: {name: the furrow, kind: wild}
    details:
      sign: the ground lifted $owner.their half of the town into the sun
      crossing: [a barn door, two ladders, a wagon bed]
    gist: >-
      Stung by the town's talk, $owner ploughed a line up the street and made everyone choose a side. The choir
      leader, $ally, led $neighbour's party. Then the land took sides too: it split along the line, and $neighbour's
      half sank.
    text: >-
      People would not stop whispering about what $owner had done to $neighbour. So one Sabbath $owner.they hitched
      a team and ploughed the boundary onward from $strip, up the street to the door of $meetinghouse. Anyone who
      took $neighbour's part, $owner.they said, could go and stand on that side. The choir leader, $ally.full, led
      half the branch across, and called $owner a tyrant to $owner.their face.
    shows: >-
      The furrow opened by itself into a narrow crack, which people had to plank over. $owner's side rose into the
      sun. $neighbour's settled lower, and its cellars filled with mud.
    looming: >-
      Stung by the town's talk, $owner ploughs a line up the street and bids everyone choose a side. The choir
      leader, $ally.full, leads $neighbour's party. Then the land itself favours $owner: the furrow splits open, and
      $neighbour's half of the town settles into mud.
    arrival: >-
      a crack in the earth runs up the main street, bridged with $crossing. One row of houses stands a yard higher
      than the other. People on both sides call out to ask which of them the riders have come to see.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: $visitors to lodge on $owner.their side of the split, and declare it the true branch.
        hides: $owner.they had expected no more than five or six to go over to $neighbour.
        excuse: $owner.they had been whispered about for months, and only wanted it said to $owner.their face.
      neighbour:
        wants: $visitors to lodge on the low side, and $owner put out of the branch.
        hides: $neighbour.they [has|have] never had so many friends, and [dreads|dread] a settlement.
      heir:
        wants: Help in building a proper bridge between $heir.their $owner.parent's side and $neighbour's.
        hides: >-
          $heir.they [crosses|cross] every night with food for the low side, from $heir.their $owner.parent's
          pantry.
      ally:
        wants: $neighbour's side of town recognised as a branch of its own.
        hides: $ally.they [hopes|hope] to be made head of the new branch.
      steward:
        wants: Both sides ordered to one service, held along the edges of the split.
        hides: $steward.they stood astride the line as long as $steward.they could, and then stepped to $owner's side.
      sheriff:
        wants: The low side cleared of people, in case it sinks further.
        hides: >-
          $sheriff.they [was|were] told by the last freighter that no wagon will come again, and [has|have] kept it
          quiet.
    bystanders:
      - Leave to change sides, since $self.their cellar is full of mud and $self.they never cared about the quarrel.
      - A message carried to an old friend, who stood on the other side.
    clues:
      - at: At the door of $meetinghouse
        find: $owner's plough is still there. It was set to cut four inches, so no hand dug the rest.
      - at: In $steward's daybook
        find: >-
          The depth of the split is noted daily. It grows after each insult, and it closed a little when both sides
          searched for a lost child.
      - at: From either side
        find: >-
          Hardly anyone cares about $strip. They crossed or stayed because $owner was watching, or because $ally
          was.
    rumours:
      - true: The crack gets wider whenever somebody shouts across it.
      - false: The low side has been digging at it by night.
      - false: There is a seam of coal at the bottom, and that is the real quarrel.
    letter:
      from: steward
      says: >-
        My branch is divided, and I am not using a figure of speech. Everybody knows who began it and nobody is
        sorry. Please bring a plank.
    demons: want nobody in $town left in the middle. They want $visitors to unsaddle on one side or the other.
    questions:
      - Is an open division worse than a whispered one?
      - May anyone decently refuse to take a side?

  - id: land-town-lots
    rung: sin
    themes: [worldliness, prosper]
    tests: [property, greater-good]
    because: owner land-shuts neighbour
    cast:
      ally: {age: [22, 34], status: single, trade: schoolteacher, unlike: neighbour}
    places:
      office: {name: the land office, kind: shop}
    details:
      sign: the town's soil came creeping to $owner.their door
      city: [New Paris, Commerce City, Mount Fortune]
    gist: >-
      To keep $strip from $neighbour for good, $owner auctioned shares in it on the Sabbath. The teacher, $ally,
      took up $neighbour's cause. Then the land took sides, and the town's soil began crawling to $owner's door.
    text: >-
      To put $strip beyond $neighbour's reach for good, $owner declared it the first street of a town called $city,
      and auctioned shares during Sabbath meeting. Half the congregation went out to bid. $owner kept most of the
      shares, and told the Steward that it paid better than praying. That night the schoolteacher, $ally.full,
      helped $neighbour pull up the survey pegs and burn them.
    shows: >-
      The land went where the money was. Topsoil began to crawl out of every yard by night and heap itself on
      $owner's side of the line. $neighbour lost more than anyone. The shares tripled.
    looming: >-
      To keep $strip from $neighbour for good, $owner auctions shares in it during Sabbath meeting. The
      schoolteacher, $ally.full, takes $neighbour's part and burns the survey pegs. But the land favours $owner, and
      the town's topsoil begins crawling onto $owner.their ground.
    arrival: >-
      the road is moving. An inch of fine dark earth is sliding along it toward a banner that says $city. A woman is
      trying to hold her garden down with boards and stones.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: $visitors to accept one share each, and bless $owner.their land company.
        hides: $owner.they cannot stop the soil coming, and [shovels|shovel] out the back bedroom every morning.
        excuse: $owner.they let the poorest in town buy shares on credit, and honestly meant them to prosper.
      neighbour:
        wants: The shares declared void, and the soil carted home at $owner's cost.
        hides: $neighbour.they bought two shares, to have a vote, and [has|have] begun watching the price.
      heir:
        wants: $heir.their $owner.parent's company wound up slowly, so that the small holders lose nothing.
        hides: $heir.they drew the map that sold the shares, and [was|were] proud of it.
      ally:
        wants: The land company shut tonight and its books burned.
        hides: $ally.they [has|have] been sending $ally.their pupils out to pull up the new pegs.
      steward:
        wants: Share sales stopped on the Sabbath, but allowed on other days.
        hides: $steward.they [has|have] put the widows' fund into the shares.
      sheriff:
        wants: $neighbour and $ally bound over for burning the survey pegs, since the sale was lawful.
        hides: $sheriff.they [was|were] given ten shares by $owner, the day before the auction.
    bystanders:
      - The shares left alone, since all $self.their savings are in them.
      - $self.their garden soil brought back from $owner's heap.
    clues:
      - at: In $office
        find: >-
          $owner's map shows forty streets, on ground that can be crossed in a minute. One runs through $neighbour's
          kitchen.
      - at: On the heap of soil
        find: Nothing will root in it. It began to gather on the night of the auction, and grows with every share sold.
      - at: At $graveyard
        find: >-
          The soil is leaving here too, all in the direction of $owner.home. Flat stones have been laid on the
          shallower graves.
    rumours:
      - true: The branch's own money is in those shares.
      - false: The railway is coming, and will have its depot on that very spot.
      - false: The soil will stay put if you buy even one share.
    letter:
      from: ally
      says: >-
        $owner.full held an auction in meeting time, and boasts of it. I teach my pupils that such things are
        punished. They can see from the schoolroom window that it is otherwise, and I need an answer.
    demons: want all of $town to own a share in the wrong. They want $visitors to think of the small investors.
    questions:
      - Can a wrong be undone once the innocent have invested in it?
      - Is $owner worse than those who went out of meeting to bid?

  - id: land-notice-to-quit
    rung: sin
    themes: [blasphemy, oppress]
    tests: [property, second-chance]
    because: owner land-shuts neighbour
    cast:
      ally: {age: [56, 70], status: widowed, trade: sexton, unlike: neighbour}
    details:
      sign: the ground threw down everyone who prayed against $owner.them
      board: [a wagon tailgate, a barn door, a table top]
    gist: >-
      When $neighbour prayed aloud for $strip, $owner served $god with a notice of trespass, and the sexton, $ally,
      took up $neighbour's cause. Then the land sided with $owner, and began throwing down anyone who knelt in
      earnest prayer.
    text: >-
      Shut out of $strip, $neighbour knelt at its edge each dawn and prayed aloud that the earth belongs to $god and
      not to $owner. After a month of it, $owner.they painted a notice on $board and read it out in meeting. It gave
      $god thirty days to show a deed or get off. The old sexton, $ally.full, took $neighbour's part, and tolled the
      death bell for $owner daily.
    shows: >-
      On the thirty-first day the ground bucked under $neighbour's knees. It went on to throw anyone in $town who
      knelt in earnest prayer, and shrugged $meetinghouse half off its footings. On $owner's place a full glass did
      not tremble.
    looming: >-
      $neighbour prays aloud every dawn that $strip belongs to $god, until $owner publicly gives $god thirty days to
      get off it. The sexton, $ally.full, takes $neighbour's part. When the time is up the land sides with $owner,
      and starts throwing down anyone who kneels in earnest prayer.
    arrival: >-
      an old woman lowers herself to her knees by a gate, and the road gives a twitch like a horse's hide and tips
      her into the ditch. She gets up and tries again. Behind her a big painted board begins, TO THE ALMIGHTY, TAKE
      NOTICE.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: $visitors, as agents of $god, to produce a deed or admit that $owner.they [owns|own] the ground.
        hides: $owner.they sat up all the last night of the notice in clean clothes, hoping to be answered.
        excuse: $owner.they had been prayed at by name, from dawn, for a month.
      neighbour:
        wants: The notice burned, and $owner made to kneel on $strip.
        hides: $neighbour.they began praying only to be overheard, and came to mean it.
      heir:
        wants: $heir.their $owner.parent's notice taken down quietly after dark, and no more said.
        hides: $heir.they held the board steady while the notice was painted.
      ally:
        wants: $owner read out of $faith for blasphemy, and refused a grave.
        hides: $ally.they [has|have] given up kneeling for fear of a broken hip, and [is|are] ashamed of it.
      steward:
        wants: Leave for the branch to pray standing up.
        hides: >-
          $steward.they can still kneel without being thrown, and [knows|know] what that says of $steward.their
          prayers.
      sheriff:
        wants: The shaken meetinghouse closed before it falls on somebody.
        hides: $sheriff.they took the usual fee for $owner's notice, and stamped it.
    bystanders:
      - Someone to hold $self.them steady, so that $self.they can kneel and pray for a sick friend.
      - To be told whether $god has really left $town.
    clues:
      - at: On the back of the notice
        find: $owner has pencilled a tally of the thirty days. Under the last is written, very small, "Please answer."
      - at: In the street
        find: >-
          Kneeling to tie a boot does nothing, nor does a prayer that is not meant. The ground throws only the
          sincere.
      - at: From the bruised
        find: It began the morning that $owner's notice ran out, and is worst near $strip.
    rumours:
      - true: Some of our loudest members can kneel as safely as ever.
      - false: An answer came, and the Steward is keeping it back.
      - false: It is only old mine workings settling.
    letter:
      from: ally
      says: >-
        $owner.full has given $god notice to quit, in writing, and I am afraid that He has gone. I have rung the
        bell for thirty years and I do not know who I am ringing it for. Come and take possession.
    demons: want $town to give up kneeling as impractical. They want $visitors to try it in front of everybody.
    questions:
      - Which is the worse use of $god, to defy Him or to torment a neighbour with Him?
      - What answer does $owner deserve?
