beats:
  - id: land-noon-whipping
    rung: sin
    themes: [violence, worsen]
    tests: [law, blood]
    because: owner land-shuts neighbour
    cast:
      ally: {age: [30, 50], trade: blacksmith}
    details:
      deed: the whipping at noon
      sign: the walking of the stones
      lash: [a buggy whip, a length of fence wire, a harness strap]
    gist: >-
      $owner whipped $neighbour for trespass in front of the whole town, and the boundary stones have been
      moving in $owner's favour since.
    text: >-
      $neighbour gave notice that $neighbour.they would walk across $strip at noon, and half the town came to
      see. $owner could not back down before so many. $owner.they met $neighbour.them in the middle with $lash,
      laid on twelve strokes, and signed a statement of it. That evening the blacksmith, $ally.full, broke every
      window $owner had, and sent in a statement too.
    shows: >-
      The land has taken $owner's part. Each night the boundary stones walk a foot toward $neighbour's door,
      leaving grooves. They have started on the lots of everyone who cried shame.
    looming: >-
      $neighbour walks across $strip at noon, and $owner whips $neighbour.them before the town. The blacksmith,
      $ally.full, breaks $owner's windows in return. That night the boundary stones begin creeping in $owner's
      favour.
    arrival: >-
      a stone the size of a calf is sitting in the middle of a flower bed, at the end of a long smooth groove. A
      $neighbour.person with a stiff back has put a crowbar against it and is leaning there, without much hope.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: The stones' present position entered in the land book.
        hides: $owner meant to give one stroke, and was waiting for somebody to catch $owner.their arm.
        excuse: $owner gave three warnings, and has never lied about it or asked to be let off.
      neighbour:
        wants: Twelve strokes for $owner, on the same spot, at noon tomorrow.
        hides: $neighbour wore a thin white shirt on purpose.
      heir:
        wants: To take the twelve strokes $heir.themself, and have that be the end.
        hides: $heir was sent to fetch $lash, and fetched it.
      ally:
        wants: Leave to take a sledge to the stones.
        hides: $ally.they split one already, and now both halves walk.
      steward:
        wants: Both sides fined alike, and the matter called even.
        hides: $steward.they stood nearest, and counted under $steward.their breath.
      sheriff:
        wants: $visitors alongside when $sheriff.they [goes|go] to arrest $owner.
        hides: $sheriff.they set out once, and $sheriff.their own corner stone moved a yard that night.
    clues:
      - at: At $lockup
        find: >-
          $owner's statement is pinned up for anyone to read. It is firm and neat until the number, which has
          been gone over three times.
      - at: Under any of the stones
        find: The underside is warm, and worn like a heel. They began at the spot where the blood fell.
      - at: From those who watched
        find: Each was just about to step in. Some had brought lunch.
    rumours:
      - true: Forty people saw that whipping and not one of them moved.
      - false: The stones are shifted at night with a padded mule.
      - false: They are only going back to where the first survey put them.
    letter:
      from: neighbour
      says: >-
        I was whipped in front of my neighbours and there is no mystery about who did it. What I want looked
        into is the stones. At the present rate they will be in my kitchen by the end of the month.
    demons: >-
      want $town to learn that the stronger party gains ground. They want $visitors to order a second whipping.
    questions:
      - Is a wrong any less for being owned to?
      - What is due from the forty who watched?

  - id: land-furrow
    rung: sin
    themes: [disunity, isolate]
    tests: [greater-good, family]
    because: owner land-shuts neighbour
    cast:
      ally: {age: [45, 65], trade: choir leader}
    places:
      rift: {name: the furrow, kind: wild}
    details:
      deed: the ploughing of the line
      sign: the opening of the furrow
      crossing: [a barn door, two ladders, a wagon bed]
    gist: >-
      $owner ploughed a line through the town and made everyone choose a side, and the ground has split along
      it.
    text: >-
      Tired of being looked at in meeting over $strip, $owner hitched a team one Sabbath and ploughed the
      boundary onward, down the street and up to the door of $meetinghouse. Anyone who thought $neighbour was in
      the right could go and stand over there. The choir leader, $ally.full, marched the altos across, and has
      since had $owner's name sung in the psalm against the wicked.
    shows: >-
      The furrow has opened by itself, and is now thirty feet deep and cutting the road at both ends. $owner's
      side has risen into the sun. $neighbour's is sinking, and its cellars are filling with mud.
    looming: >-
      $owner ploughs a line through $town and bids everyone choose between $owner.them and $neighbour. The choir
      leader, $ally.full, leads the other party. The furrow deepens by itself, and $neighbour's side begins to
      sink.
    arrival: >-
      the road ends at a crack in the earth, bridged with $crossing. It runs on up the main street, and one row
      of houses stands a yard higher than the other. People on both sides call out to ask which of them the
      riders have come to see.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: $visitors to lodge on the high side, and a count of heads taken.
        hides: $owner had expected all but five or six to stay.
        excuse: $owner had been whispered about for a year, and only wanted it said to $owner.their face.
      neighbour:
        wants: $visitors to lodge on the low side, and $owner put out of the branch.
        hides: $neighbour has never had so many friends, and dreads a settlement.
      heir:
        wants: Help in building one proper bridge.
        hides: $heir.they [sleeps|sleep] on a ledge inside $rift, so as not to choose.
      ally:
        wants: The low side recognised as a branch of its own.
        hides: $ally.they [has|have] wanted to be rid of the tenors for years.
      steward:
        wants: One service for everybody, held along both edges.
        hides: >-
          $steward.they stood astride the line as long as $steward.they could, and then stepped toward the sun.
      sheriff:
        wants: The low side moved out before it slides.
        hides: The last freighter turned back, and said that there would not be another.
    clues:
      - at: At the door of $meetinghouse
        find: The plough is still there, with $owner's name on it. It was set to cut four inches.
      - at: In $steward's daybook
        find: >-
          The depth is noted every morning. It gains after each insult, and on the day both sides hunted for a
          lost dog it closed a little.
      - at: From either side
        find: Hardly anyone can say what $strip has to do with it. They all know who they were standing next to.
    rumours:
      - true: The crack gets wider whenever somebody shouts across it.
      - false: The low side has been digging at it by night.
      - false: There is a seam of coal at the bottom, and that is the real quarrel.
    letter:
      from: steward
      says: >-
        My branch is divided, and I am not using a figure of speech. Everybody knows who began it and nobody is
        sorry. You will need about twenty feet of plank.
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
      ally: {age: [22, 34], status: single, trade: schoolteacher}
    places:
      office: {name: the land office, kind: shop}
    details:
      deed: the Sabbath auction
      sign: the creeping of the soil
      city: [New Paris, Commerce City, Mount Fortune]
    gist: >-
      $owner auctioned shares in $strip on the Sabbath to spite $neighbour, and the town's good soil has been
      crawling there ever since.
    text: >-
      To put $strip beyond $neighbour's reach for good, $owner named it $city, printed a map, and sold shares by
      auction during Sabbath meeting, with a brass band. $owner.they kept fifty-one in the hundred, and told the
      Steward that it paid better than praying. $neighbour and the schoolteacher, $ally.full, pulled up the
      survey pegs and burned them on $owner's step.
    shows: >-
      The land has gone where the money is. Topsoil crawls out of every yard by night and heaps itself on
      $owner's side of the line. $neighbour is down to bare rock. The shares have tripled.
    looming: >-
      $owner auctions shares in $strip during Sabbath meeting, and $neighbour and the schoolteacher, $ally.full,
      burn the survey pegs. The town's topsoil begins crawling onto $owner's ground.
    arrival: >-
      the road is moving. An inch of fine dark earth is sliding along it like a rug, with worms and a lost
      button in it, toward a banner that says $city. A woman has thrown herself across her garden and is holding
      it down.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: $visitors to accept one share each, and cut a ribbon.
        hides: $owner cannot stop it coming, and shovels out the back bedroom every morning.
        excuse: $owner has let the poorest in town buy on credit, and every one of them is better off.
      neighbour:
        wants: The shares declared void, and the soil carted home at $owner's cost.
        hides: $neighbour holds two shares, bought to have a vote, and has watched the price.
      heir:
        wants: The company wound up slowly, so that the small holders lose nothing.
        hides: $heir drew the map, opera house and all, and was proud of it.
      ally:
        wants: $office closed tonight and its books burned.
        hides: $ally.their pupils have been pulling pegs for marks.
      steward:
        wants: Sales stopped on the Sabbath, and allowed on other days.
        hides: The widows' fund is in it.
      sheriff:
        wants: The peg-burners bound over, since the sale was lawful.
        hides: $sheriff.they [has|have] been promised the post of chief of police.
    clues:
      - at: In $office
        find: >-
          The map shows forty streets on a piece of ground that can be crossed in a minute. $neighbour's house
          is marked as the site of the gasworks.
      - at: On the heap
        find: Nothing has rooted in it. It is never still long enough.
      - at: At $graveyard
        find: The soil is leaving here too. The sexton has been putting flat stones on the shallower places.
    rumours:
      - true: The branch's own money is in those shares.
      - false: The railway is coming, and will have its depot on that very spot.
      - false: The soil will stay put if you buy even one share.
    letter:
      from: ally
      says: >-
        A member of this branch held an auction in meeting time, and boasts of it. I teach my pupils that such
        things are punished. They can see from the schoolroom window that it is otherwise, and I need an answer.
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
      ally: {age: [56, 70], status: widowed, trade: sexton}
    details:
      deed: the notice to quit
      sign: the throwing of the kneelers
      board: [a wagon tailgate, a coffin lid, a table top]
    gist: >-
      Told that the earth belongs to $god, $owner served Him with a notice of trespass, and the ground now
      throws off anyone who prays.
    text: >-
      $neighbour took to kneeling at the edge of $strip and praying aloud that the earth belongs to $god, and
      that He would not have made such a fuss over $grudge. After a month of it, $owner painted a notice on
      $board and read it out in meeting. It gives $god thirty days to show a deed or get off. The old sexton,
      $ally.full, answered by tolling the death bell for $owner, and does so daily.
    shows: >-
      On the thirty-first day the ground bucked under $neighbour's knees. It now throws anyone in $town who
      kneels, and has shrugged $meetinghouse half off its footings. On $owner's place a full glass does not
      tremble.
    looming: >-
      Goaded by $neighbour's prayers, $owner publicly gives $god thirty days to get off $strip. The sexton,
      $ally.full, tolls the death bell for $owner. When the time is up, the ground starts throwing anyone who
      kneels.
    arrival: >-
      an old woman lowers herself to her knees by a gate, and the road gives a twitch like a horse's hide and
      tips her into the ditch. She gets up and tries again. Behind her a big painted board begins, TO THE
      ALMIGHTY, TAKE NOTICE.
    leaves: [owner land-feuds neighbour]
    ties: [ally backs neighbour, ally quarrels owner]
    people:
      owner:
        wants: $visitors, as the other party's agents, to produce a deed or admit the default.
        hides: $owner sat up all the thirtieth night in clean clothes, hoping to be answered.
        excuse: $owner had been prayed at by name, from dawn, for a month.
      neighbour:
        wants: The board burned, and $owner made to kneel on $strip.
        hides: $neighbour had not prayed in years before this, and did it for the noise.
      heir:
        wants: The board taken down quietly after dark, with no ceremony.
        hides: $heir corrected the spelling.
      ally:
        wants: $owner read out of the Faith and refused a grave.
        hides: $ally.they [has|have] stopped kneeling, for fear of a hip, and [tolls|toll] the harder for it.
      steward:
        wants: Leave for the branch to pray standing up.
        hides: $steward.they did search the records for something that would do as a deed.
      sheriff:
        wants: $meetinghouse closed before it falls on somebody.
        hides: $sheriff.they took the usual fee for the notice, and stamped it.
    clues:
      - at: On the back of the board
        find: $owner has pencilled a tally of thirty days. Under the last is written, very small, "Well?"
      - at: In the street
        find: Kneeling to tie a boot does nothing. Nor does kneeling to say the words, if they are not meant.
      - at: From the bruised
        find: They have begun to notice who among the pious is never thrown.
    rumours:
      - true: Some of our loudest members can kneel as safely as ever.
      - false: An answer came, and the Steward is keeping it back.
      - false: It is only old mine workings settling.
    letter:
      from: ally
      says: >-
        A person here has evicted $god, in writing, and He appears to have gone. I have rung the bell for forty
        years and I do not know who I am ringing it for. You are His officers. Come and take possession.
    demons: want $town to give up kneeling as impractical. They want $visitors to try it in front of everybody.
    questions:
      - Which is the worse use of $god, to defy Him or to annoy a neighbour with Him?
      - What does $owner's question deserve for an answer?
