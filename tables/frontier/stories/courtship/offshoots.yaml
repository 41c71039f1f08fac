facts:
  - id: courtship-holds-stake
    label: holds the mule of
    secret: false
    means: A won B's mule in a wager that A could not lose, and keeps it idle as a trophy.
  - id: courtship-withholds
    label: will not repay
    secret: false
    means: A and B are sisters. B's savings are sunk in a quilt that A is too proud to alter for sale.
  - id: courtship-rules
    label: forbids to marry
    secret: false
    means: A is B's grown daughter and housekeeper, and has forbidden him to court a widow in another town.

offshoots:
  - id: courtship-told-you-so
    rung: pride
    themes: [money]
    tests: [property, need]
    topics: [animal-harm]
    beside: proud courtship-forbids suitor
    cast:
      milliner: {age: [40, 62], pronouns: she, trade: milliner}
      digger: {age: [34, 56], pronouns: he, status: widowed, trade: well digger}
    gist: >-
      The milliner, $milliner, bet that $suitor's courtship would fail, and won the well digger's mule. She keeps it
      idle outside her shop, as proof of her judgment, while $digger hauls by hand.
    text: >-
      When $proud put a stop to $suitor's courtship, it settled a bet. The well digger, $digger.full, had lent $suitor
      the price of some courting clothes, and bet his mule that they would do the trick. The milliner, $milliner.full,
      staked her shop against it, and won. She has no use for a mule, but she had never before been proved right in
      public.
    shows: >-
      The mule stands all day outside the milliner's shop, under a sign reading "I said so". $digger hauls up his
      own buckets, and has not finished a well since.
    crossing: >-
      If $visitors find that $proud had no right to stop the courtship, $digger will say that the bet is void.
      $milliner has already begun telling customers which way they will rule.
    leaves: [milliner courtship-holds-stake digger]
    ties: [suitor owes digger]
    people:
      milliner:
        wants: The mule declared hers, since $digger was working it to death.
        hides: She knew beforehand that $proud would stand in the way, so she risked nothing on the bet.
        excuse: She has been the town's joke for years, and $digger used to lead the laughing.
      digger:
        wants: His mule back tonight.
        hides: It was he who raised the stakes, to make $milliner look a coward.
    clues:
      - at: In the milliner's day book
        find: >-
          The day before the bet, she wrote, "Have found out whom $suitor means to ask. $proud will never allow it."
      - at: Outside the milliner's shop
        find: The mule came to her all ribs. It has grown fat, and has been given a hat.
      - at: From the milliner's customers
        find: >-
          $milliner had never bet more than a nickel before. She told one of them that this time she could not lose.
    rumours:
      - true: The milliner knew something when she made that bet.
      - false: The well digger was drunk when he staked his mule.
    demons: want $digger to break his back. They want $visitors to say that a bet is a bet.
    questions:
      - Should people be saved from their own wagers?

  - id: courtship-told-you-so-sin
    rung: sin
    themes: [betrayal, worsen]
    because: milliner courtship-holds-stake digger
    gist: >-
      $digger salted $milliner's well, so that she would need him and the mule to dig another. Now every well that
      he ever dug is turning salt.
    text: >-
      $digger reasoned that if $milliner needed a new well, she would have to give him back the mule to dig it. One
      night he tipped a sack of salt down her old one.
    shows: >-
      Now every well that he ever dug is turning salt, one after another. People blame his workmanship, and carry
      their water from a long way off.
    looming: >-
      Thinking that $milliner will have to return the mule if she needs a new well, $digger tips salt down her old
      one. Then every well that he ever dug turns salt.
    aftermath: >-
      Ashamed, $digger sets out to dig all the spoiled wells again, alone, and the third falls in and kills him.
      $milliner lends the mule to draw the coffin.
    ties: [digger wronged milliner]
    people:
      milliner:
        wants: $digger made to dig her a new well for nothing, since the old one was his work.
        hides: She knew beforehand that $proud would stand in the way, so she won the mule by cheating.
      digger:
        wants: His mule back tonight, so that he can dig the town new wells.
        hides: He has been down the milliner's well twice by night, trying to bail out the salt.
        excuse: He had asked only to borrow the mule, and $milliner pointed to the sign.
    clues:
      - at: Down the milliner's well
        find: An empty salt sack is snagged on the stones. It is tied with a well digger's hitch.
      - at: At $store
        find: $digger bought fifty pounds of salt, and has no pig to cure.
      - at: From the neighbours
        find: $digger called on $milliner to offer a new well an hour before she had tasted the old one.
    rumours:
      - true: The milliner's well was the first to turn.
      - false: There is a buried sea under the town, and it is rising.
    demons: want a good workman remembered for bad water. They want $visitors to leave the mule where it is.
    questions:
      - When both have cheated, who should have the mule?

  - id: courtship-two-names
    rung: pride
    themes: [money]
    tests: [property, family]
    beside: proud courtship-forbids suitor
    cast:
      quilter: {age: [48, 62], pronouns: she, status: single, trade: quilter}
      sister:
        is: sibling of quilter
        age: [42, 56]
        pronouns: she
        status: single
        lives_with: quilter
        trade: egg seller
    gist: >-
      $quilter made a wedding quilt for $suitor before $proud stopped the match. She was too proud of it to unpick
      the names and sell it, though her sister $sister's savings had paid for the silk.
    text: >-
      Before $proud stopped the match, $suitor had ordered a wedding quilt, with both sweethearts' names worked into
      the middle. It was the best thing that $quilter.full ever made, and it was left on her hands, unpaid for. A
      dealer offered forty dollars if the names came out. $quilter said that she had never unpicked a stitch in her
      life.
    shows: >-
      The silk was bought with the savings of her sister, $sister, who had been putting by for spectacles. $sister
      is still without them, and has begun walking into things.
    crossing: >-
      If $visitors find that $proud was wrong to stop the match, $quilter will say that the quilt was right all
      along, and was not for selling. $sister is hoping for the other answer.
    leaves: [quilter courtship-withholds sister]
    ties: [suitor employs quilter, quilter owes sister]
    people:
      quilter:
        wants: Leave to hang the quilt in $meetinghouse, just as it is.
        hides: Her hands are stiffening, and she knows that she will never make such a quilt again.
        excuse: She has sewn for other people's weddings for thirty years, and kept nothing.
      sister:
        wants: The quilt unpicked and sold, so that she can buy her spectacles.
        hides: She has never been able to see the quilt properly, and has only pretended to admire it.
    clues:
      - at: In the sisters' tea caddy
        find: >-
          A slip marked "For spectacles" is all that is left. On the back $quilter has written, "Borrowed for silk."
      - at: At $store
        find: The dealer's offer is still open. $quilter has heard him say that he would cut the quilt up for cushions.
      - at: From the neighbours
        find: $sister says good morning to the pump, and has a burn from mistaking the stove.
    rumours:
      - true: A dealer has offered more for one quilt than for a horse.
      - false: Whoever sleeps under that quilt will never marry.
    demons: want the sisters to sit in one room and never forgive each other. They want $visitors to admire the quilt.
    questions:
      - What is a beautiful thing worth, when somebody else has paid for it?

  - id: courtship-two-names-sin
    rung: sin
    themes: [deceit, worsen]
    because: quilter courtship-withholds sister
    gist: >-
      To force a sale, $sister cut the names out of the quilt, and blamed mice. Now everything that $quilter ever
      sewed is coming apart.
    text: >-
      If the names were gone, $sister thought, $quilter would have no reason not to sell. So $sister went at them by
      night with the scissors. Being half blind, she cut through a good deal else, and in the morning she blamed
      mice.
    shows: >-
      Now everything that $quilter ever sewed is coming apart, all over town. Sleeves drop off in meeting, and
      customers are bringing back thirty years of work.
    looming: >-
      To force a sale, $sister cuts the names out of the quilt by night. She is half blind, and ruins it. Then
      everything else that $quilter ever sewed begins to come apart.
    aftermath: >-
      $quilter pays back her customers as one seam after another gives way, and never threads a needle again.
      $sister goes quite blind, and is led about tenderly by $quilter, who never learns who cut the quilt.
    ties: [sister wronged quilter]
    people:
      quilter:
        wants: Whoever cut the quilt found and named. She does not believe in the mice.
        hides: She had made up her mind to sell the quilt, the very night that it was cut.
      sister:
        wants: The damage put down to mice, and no more said.
        hides: She has the two names from the quilt in her apron pocket, and cannot think where to put them.
        excuse: She had saved for six years, an egg at a time.
    clues:
      - at: On the quilt
        find: >-
          The edges are cut clean, as no mouse would leave them. The cuts wander, as if made by somebody who could
          not see the lines.
      - at: On $sister's hands
        find: Her left fingers are covered in small scissor nicks.
      - at: From the storekeeper
        find: $sister asked when the dealer was due back, the day before the quilt was spoiled.
    rumours:
      - true: There has not been a mouse in the quilter's house for years.
      - false: The quilter always used rotten thread.
    demons: want nothing of $quilter's to outlast her. They want $visitors to blame a neighbour.
    questions:
      - May you spoil what was made with your own money?

  - id: courtship-late-letters
    rung: pride
    themes: [roles]
    tests: [family, love]
    beside: proud courtship-forbids suitor
    cast:
      father: {age: [62, 72], pronouns: he, status: widowed, trade: clock mender}
      daughter:
        is: child of father
        age: [34, 42]
        pronouns: she
        status: single
        only: true
        lives_with: father
        trade: none
    gist: >-
      Taking her example from $proud, $daughter forbade her old father, $father, to court a widow. She will not be
      second in her own kitchen.
    text: >-
      When $proud stopped $suitor's courtship and the town allowed it, $daughter.full took note. Her father, $father,
      a clock mender, had begun writing to a widow in the next town. $daughter has kept his house since she was a
      girl, and will not hand it over to a stranger. She told him that courting at his age was unseemly, and must
      stop.
    shows: >-
      She has hidden the ink, and his good boots. $father sits by the road on mail days, and has let all his own
      clocks run down.
    crossing: >-
      $daughter says that she has only done what $proud did. If $visitors rule that $proud had no right to stop a
      courtship, $father will ask what right she had to stop his.
    leaves: [daughter courtship-rules father]
    ties: [daughter backs proud]
    people:
      daughter:
        wants: Her father told that he is too old to go courting.
        hides: If her father marries she will have no home, no trade and no reason to get up.
        excuse: She refused the only offer that she ever had, because her father begged her to stay.
      father:
        wants: $visitors to carry his proposal to the widow.
        hides: He has already promised the widow his daughter's room.
    clues:
      - at: In the flour bin
        find: $father's good boots are at the bottom, with the ink inside one of them.
      - at: Inside a stopped clock
        find: $father keeps the widow's letters here. The last asks how soon his daughter could move out.
      - at: From the neighbours
        find: They told $daughter how nice it would be to have a rest from housekeeping, and she went white.
    rumours:
      - true: The old clock mender has been seen trying to write with blackberry juice.
      - false: The widow in the next town has buried three husbands.
    demons: >-
      want father and daughter to grow old in one kitchen, not speaking. They want $visitors to smile at an old man
      in love.
    questions:
      - What does a parent owe to the child who stayed?

  - id: courtship-late-letters-sin
    rung: sin
    themes: [deceit, isolate]
    because: daughter courtship-rules father
    gist: >-
      To end the courtship, $daughter wrote to the widow that $father had died. Now the neighbours keep forgetting
      that he is alive.
    text: >-
      Hiding the ink did not stop the widow from writing. So $daughter answered her, on black-edged paper, and said
      that $father had died peacefully. No more letters came for him, and he thinks that he has been dropped.
    shows: >-
      Now the neighbours keep forgetting that he is alive. They speak well of him in the past tense, to his face,
      and somebody has left a funeral ham on the step.
    looming: Since the widow will not stop writing, $daughter sends her word that $father has died.
    aftermath: >-
      The widow marries somebody else. With no letters to wait for, $father takes to his bed, and by and by he dies in
      earnest. $daughter keeps the house beautifully, for nobody.
    ties: [daughter deceives father]
    people:
      daughter:
        wants: Her father ordered to stay at home and rest, until people come to their senses.
        hides: Last week she laid only one place at supper, and did not notice until her father came in.
      father:
        wants: To be taken to the next town, to ask the widow why she has stopped writing.
        hides: He has begun to wonder whether he really is dead.
    clues:
      - at: In $daughter's work basket
        find: >-
          There is a letter of condolence from the widow, badly blotted. It thanks $daughter for breaking the news.
      - at: At $store
        find: $daughter bought one sheet of mourning paper, when nobody in the family had died.
      - at: From the mail carrier
        find: >-
          A wreath came from the next town, addressed to the clock mender's family. $daughter met him up the road
          and took it.
    rumours:
      - true: A wreath has been delivered here for somebody who is not dead.
      - false: The old clock mender died last year, and that is his brother.
    demons: want the letter to come true. They want $visitors to forget him too.
    questions:
      - Who should tell the widow, and how much?
