beats:
  - id: land-noon-whipping
    rung: sin
    because: owner land-shuts neighbour
    themes: [violence, worsen]
    tests: [law, blood]
    topics: [whipping]
    cast:
      ally: {age: [30, 50], trade: blacksmith, unlike: neighbour}
    details:
      sign: the boundary stones walked in $owner.their favour
      lash: [a buggy whip, a riding whip, a mule whip]
      deed: whipping $neighbour
      undone: the boundary stones walked back
    gist: >-
      When $neighbour set foot on $strip anyway, $owner whipped $neighbour.them, and the smith, $ally, took up
      $neighbour.their cause. Then the land itself sided with $owner, and the boundary stones began closing in on
      $neighbour.
    text: >-
      Shut out of $patch, $neighbour gave notice that $neighbour.they would climb in at noon and walk the length of
      it, and half the town came to see. $owner could not back down before so many. $owner.they met $neighbour.them in
      the middle with $lash, and laid on twelve strokes. That evening the blacksmith, $ally.full, took $neighbour's
      part, and put a hammer through $owner's front door.
    shows: >-
      The blood let demons in, and the land sided with $owner. The boundary stones began to creep toward $neighbour's
      door by night, leaving grooves, and then started on the lots of everyone who had sympathised.
    looming: >-
      $neighbour climbs in and walks the length of $strip in protest, with half the town watching. $owner cannot back
      down before so many, and whips $neighbour.them.
    aftermath: >-
      Nobody is punished, so $neighbour goes back the next week with a shotgun. $heir runs out to stand between them,
      and is killed by the shot meant for $heir.their $owner.parent. $owner and $neighbour carry the body indoors
      together.
    arrival: >-
      a stone the size of a calf is sitting in the middle of a yard, at the end of a long smooth groove. A
      $neighbour.person with a stiff back has put a crowbar against it and is leaning there, without much hope.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: The boundary stones entered in the land book where they now stand.
        hides: $owner.they meant to give one stroke, and kept waiting for somebody to catch $owner.their arm.
        excuse: $owner.they had begged $neighbour not to force the matter in front of the town.
      neighbour:
        wants: Twelve strokes for $owner, on $strip, at noon tomorrow.
        hides: $neighbour.they expected the whip, and wore thin white cotton so that the blood would show.
      heir:
        wants: To be whipped in $heir.their $owner.parent's place, if a second whipping would end it.
        hides: $heir.they fetched the whip when told to.
      ally:
        wants: Leave to smash the boundary stones before they reach $neighbour's house.
        hides: $ally.they split one of the stones already, and now both halves walk.
      steward:
        wants: $owner and $ally fined alike, and the matter called even.
        hides: $steward.they stood near enough to the whipping to stop it, and caught $steward.themself counting.
      sheriff:
        wants: $visitors alongside when $sheriff.they [goes|go] to arrest $owner.
        hides: $sheriff.they set out to arrest $owner once, and $sheriff.their own boundary moved a yard that night.
    bystanders:
      - $self.their yard measured and given back, since the stones have taken six feet of it.
      - A penance for having watched the whipping and done nothing.
    clues:
      - at: Along the grooves left by the boundary stones
        find: The oldest was cut on the night of the whipping, by a stone that $neighbour's blood had splashed.
      - at: At $sheriff.home
        find: >-
          A warrant for $owner lies unserved on the table. Outside, a boundary stone has come one yard toward the
          door, and stopped.
      - at: From those who watched
        find: $owner stopped after the first stroke and looked round at them. Nobody moved, and $owner.they went on.
    rumours:
      - true: Half the town saw that whipping and not one of them moved.
      - false: The stones are shifted at night with a padded mule.
      - false: The stones are only going back to where the first survey put them.
    letter:
      from: neighbour
      says: >-
        I was whipped in front of my neighbours and I mean to see it paid back, stroke for stroke. You might also look
        into the boundary stones. At the present rate they will be in my kitchen before long.
    demons: want $town to learn that the stronger party gains ground. They want $visitors to order a second whipping.
    questions:
      - Is a wrong any less for being provoked?
      - What is due from those who watched?

  - id: land-furrow
    rung: sin
    because: owner land-shuts neighbour
    themes: [disunity, isolate]
    tests: [greater-good, family]
    cast:
      ally: {age: [45, 65], trade: choir leader, unlike: neighbour}
    places:
      rift: {name: the furrow, kind: wild}
    details:
      sign: the ground raised $owner.their half of the town above the other
      crossing: [a barn door, two ladders, a wagon bed]
      deed: splitting the branch
      undone: the two halves of town came level
    gist: >-
      Stung by talk about $strip, $owner ploughed a line up the street and made everyone choose a side. The choir
      leader, $ally, rallied $neighbour's side. Then the land itself sided with $owner, and $neighbour's half of town
      sank.
    text: >-
      People would not stop whispering about how $owner had shut $neighbour out of $strip. So one Sabbath $owner.they
      hitched a team to the road plough, and cut a furrow up the street, from $patch to the door of $meetinghouse.
      Anyone who pitied $neighbour, $owner.they said, could go and stand on the far side, and be no neighbour of
      $owner.theirs. The choir leader, $ally.full, led half the branch across.
    shows: >-
      The furrow let demons in, and the land sided with $owner. A crack opened along the line, and had to be planked
      over. $owner's half of town rose high and dry. $neighbour's half sank, and its cellars filled with mud.
    looming: >-
      Stung by the town's talk about $strip, $owner ploughs a furrow up the street and makes everyone choose a side.
      Half the branch goes over to $neighbour.
    aftermath: >-
      Soon only $heir will cross the line, taking food to $neighbour after dark. One night $owner, sitting up for
      raiders, fires at somebody coming over from $neighbour's side. $heir is found dead in the furrow, with an empty
      pie dish.
    arrival: >-
      a crack in the earth runs up the main street, bridged with $crossing. One row of houses stands a yard higher
      than the other. People on both sides call out to ask which of them the riders have come to see.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: $visitors to declare $owner.their side of the crack the true branch.
        hides: $owner.they had expected no more than five or six to go over to $neighbour.
        excuse: >-
          Before $owner.they ploughed the street, $owner.they had been whispered about for months by people who smiled
          to $owner.their face.
      neighbour:
        wants: $owner put out of the branch until $owner.they [gives|give] up $strip.
        hides: $neighbour.they [has|have] never had so many friends, and [dreads|dread] a settlement.
      heir:
        wants: Help in building a proper bridge between $heir.their $owner.parent's side and $neighbour's.
        hides: >-
          $heir.they [crosses|cross] every night with food for the low side, from $heir.their $owner.parent's pantry.
      ally:
        wants: $neighbour's side of town recognised as a branch of its own.
        hides: $ally.they [hopes|hope] to be made head of the new branch.
      steward:
        wants: Both sides ordered to one service, held along the edges of the split.
        hides: $steward.they could have forbidden the ploughing, and stayed indoors until it was done.
      sheriff:
        wants: The low side cleared of people, in case it sinks further.
        hides: >-
          $sheriff.they [lives|live] on the high side, and [is|are] privately delighted with the drainage.
    bystanders:
      - Leave to change sides, since $self.their cellar is full of mud and $self.they never cared about the quarrel.
      - A message carried down from the high side to an old friend on the low.
    clues:
      - at: At the door of $meetinghouse
        find: >-
          The plough stands where $owner left it. It was set to cut four inches, and the crack that it started is
          twenty feet deep.
      - at: In $steward's daybook
        find: >-
          The width of the crack is noted daily, beside what was shouted across it. It grows after every insult,
          whichever side gives it.
      - at: From either side
        find: >-
          Hardly anyone cares about $patch. They crossed or stayed because $owner was watching, or because $ally was.
    rumours:
      - true: The crack gets wider whenever somebody shouts across it.
      - false: The low side has been digging at it by night.
      - false: There is a seam of coal at the bottom, and that is the real quarrel.
    letter:
      from: steward
      says: >-
        My branch is divided, and I am not using a figure of speech. Everybody knows who began it and nobody is sorry.
        Please bring a plank.
    demons: want nobody in $town left in the middle. They want $visitors to unsaddle on one side or the other.
    questions:
      - Is an open division worse than a whispered one?
      - May anyone decently refuse to take a side?

  - id: land-town-lots
    rung: sin
    because: owner land-shuts neighbour
    themes: [worldliness, prosper]
    tests: [property, greater-good]
    cast:
      ally: {age: [22, 34], status: single, trade: schoolteacher, unlike: neighbour}
    places:
      office: {name: the land office, kind: shop}
    details:
      sign: the town's soil came creeping to $owner.their door
      city: [New Paris, Commerce City, Mount Fortune]
      deed: holding an auction on the Sabbath
      undone: the heaped soil crawled home, which made the shares worthless
    gist: >-
      To keep $strip from $neighbour for good, $owner made it a town site and auctioned shares on the Sabbath. The
      teacher, $ally, took up $neighbour's cause. Then the land itself sided with $owner, and the town's soil began
      crawling to $owner.their door.
    text: >-
      $owner feared that the town would take $neighbour's side over $strip, and decided to give everyone a stake in
      keeping $neighbour.them out. $owner.they declared the ground the first building lots of a future town, $city,
      and auctioned shares in the profits during Sabbath meeting. The congregation went out to bid, and left the
      Steward preaching to benches. That night the schoolteacher, $ally.full, took $neighbour's part, and burned the
      survey pegs.
    shows: >-
      The broken Sabbath let demons in, and the land sided with $owner. Topsoil began to crawl out of every yard,
      $neighbour's first, and heap itself at $owner's door. The shares tripled in price.
    looming: >-
      To put $strip beyond $neighbour's reach for good, $owner sells shares in it as a town site. Half the branch
      walks out of Sabbath meeting to bid.
    aftermath: >-
      $neighbour goes to law, and nobody will buy shares in disputed ground. $owner, who has borrowed against them,
      calls next door to beg for the suit to be dropped, and is laughed at. Facing ruin, $owner.they [kills|kill]
      $neighbour on the doorstep, with a survey peg.
    arrival: >-
      the road is moving. An inch of fine dark earth is sliding along it toward a banner that says $city. A woman is
      trying to hold her garden down with boards and stones.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: $visitors to declare the shares in $strip lawfully sold.
        hides: $owner.they cannot stop the soil coming, and [shovels|shovel] out the back bedroom every morning.
        excuse: $owner.they let the poorest in town have shares on credit, and honestly meant them to prosper.
      neighbour:
        wants: The shares declared void, as a trick to keep $neighbour.them out of $strip.
        hides: $neighbour.they bought two shares under another name, and [has|have] begun watching the price.
      heir:
        wants: The shareholders paid back out of $heir.their own inheritance.
        hides: $heir.they drew the map that sold the shares, and [was|were] proud of it.
      ally:
        wants: $owner made to cart every load of soil back where it came from.
        hides: $ally.they [has|have] been sending $ally.their pupils out to pull up the new pegs.
      steward:
        wants: Share sales stopped on the Sabbath, but allowed on other days.
        hides: $steward.they [has|have] put the widows' fund into the shares.
      sheriff:
        wants: $ally fined for burning the survey pegs, since the sale was lawful.
        hides: $sheriff.they [was|were] given ten shares by $owner, the day before the auction.
    bystanders:
      - The shares left alone, since all $self.their savings are in them.
      - $self.their garden soil brought back from $owner's heap.
    clues:
      - at: In $office
        find: >-
          $owner's map of $city shows forty streets, far more than $patch could hold. One runs through $neighbour's
          kitchen.
      - at: On the heap of soil
        find: Nothing will root in it. It began to gather on the night of the auction, and grows with every share sold.
      - at: In the yards
        find: After $neighbour's, the barest belong to those who hold the most shares.
    rumours:
      - true: The Steward asks the price of those shares every morning.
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
    because: owner land-shuts neighbour
    themes: [blasphemy, oppress]
    tests: [property, second-chance]
    cast:
      ally: {age: [56, 70], status: widowed, trade: sexton, unlike: neighbour}
    details:
      sign: the ground threw $neighbour down at prayer
      board: [a wagon tailgate, a barn door, a table top]
      deed: giving $god notice to quit
      undone: people could kneel in safety again
    gist: >-
      When $neighbour prayed aloud that $strip belonged to $god, $owner served Him with a notice to quit. The sexton,
      $ally, took up $neighbour's cause. Then the land itself sided with $owner, and began throwing down people who
      knelt to pray.
    text: >-
      Shut out of $patch, $neighbour knelt at its edge each dawn and prayed aloud that the earth belongs to $god and
      not to $owner. When $owner could stand it no longer, $owner.they painted a notice on $board and read it out in
      meeting. It gave $god thirty days to show a deed or get off. The old sexton, $ally.full, took $neighbour's part,
      and tolled the funeral bell whenever $owner went by.
    shows: >-
      When the thirty days were up, demons got into the land, and it sided with $owner. It bucked under $neighbour's
      knees, and went on to throw anyone who knelt in earnest prayer. $owner, who had given up praying, was never
      shaken.
    looming: >-
      $neighbour prays aloud every dawn that $strip belongs to $god. Goaded, $owner puts up a notice giving $god
      thirty days to show a deed or get off.
    aftermath: >-
      The days run out and nothing strikes $owner down. $neighbour concludes that the work has been left to
      $neighbour.them, and kills $owner with a shovel. Next dawn $neighbour.they [is|are] kneeling in the usual place.
    arrival: >-
      a bruised woman lowers herself to her knees by a gate, and the road gives a twitch like a horse's hide and tips
      her into the ditch. She gets up and tries again. Behind her a big painted board begins, TO THE ALMIGHTY, TAKE
      NOTICE.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: $visitors, as agents of $god, to admit that $owner.they [owns|own] $strip.
        hides: $owner.they sat up all the last night of the notice in clean clothes, hoping to be answered.
        excuse: Before $owner.they painted the notice, $owner.they had been prayed at by name every dawn for weeks.
      neighbour:
        wants: $owner made to kneel on $strip, and say that it is not $owner.theirs.
        hides: $neighbour.they began praying only to be overheard, and came to mean it.
      heir:
        wants: $heir.their $owner.parent's notice taken down quietly after dark, and no more said.
        hides: $heir.they held the board steady while the notice was painted.
      ally:
        wants: $owner read out of $faith for blasphemy.
        hides: $ally.they [has|have] given up kneeling for fear of a broken hip, and [is|are] ashamed of it.
      steward:
        wants: Leave for the branch to pray standing up.
        hides: >-
          $steward.they can still kneel at home without being thrown, and [knows|know] what that says of
          $steward.their prayers.
      sheriff:
        wants: Kneeling forbidden, before somebody's neck is broken.
        hides: $sheriff.they took the usual fee for $owner's notice, and stamped it.
    bystanders:
      - Someone to hold $self.them steady, so that $self.they can kneel and pray for a sick friend.
      - To be told whether $god has really left $town.
    clues:
      - at: On the back of the notice to $god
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
      - false: It is only a small earthquake, and will pass.
    letter:
      from: ally
      says: >-
        $owner.full has given $god notice to quit, in writing, and I am afraid that He has gone. I have rung the bell
        for thirty years and I do not know who I am ringing it for. Please come and tell me.
    demons: want $town to give up kneeling as impractical. They want $visitors to be thrown in front of everybody.
    questions:
      - Which is the worse use of $god, to defy Him or to torment a neighbour with Him?
      - What answer does $owner deserve?
