beats:
  - id: fostering-misdelivered
    rung: doctrine
    because: claimant fostering-undermines keeper
    cast:
      convert: {age: [28, 42], status: married, children: young}
    places:
      ring: {name: the chalk ring, kind: yard}
    details:
      creed: children are often sent to the wrong house
      rite: the sorting
      mark: [the whorl of the hair, the lines of the foot, the shape of the ears]
    gist: >-
      Finding both houses unworthy, their go-between $walker teaches that heaven misdelivers children, and that the
      true parent may be anyone.
    text: >-
      $walker had seen $keeper's pride, knew of $deed, and noticed that $ward laughed only on the road between the
      two. $god could not have meant the child for either. So $walker teaches that children are often sent to the
      wrong house, and that the true parent can be told by $mark. $claimant dares not disagree.
    shows: >-
      Believers stand their children in $ring and go over them with a candle. They call it $rite. $convert.full has
      learned that $convert.their most difficult child is somebody else's, and looks ten years younger.
    looming: >-
      Knowing of $deed, $walker decides that neither house was meant to have $ward, and teaches that $creed.
      $convert.full brings $convert.their own children to $rite.
    arrival: >-
      nine children stand in a chalk ring with labels round their necks, while grown people walk round them,
      comparing. One small boy is explaining that he would like to stay with the wrong mother.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: $ward put in the ring tonight, with $visitors bound to accept the result.
        hides: $walker.they settled on $mark after finding that $walker.their own matched the child's.
      keeper:
        wants: The ring scrubbed out, and someone else found to walk $ward.
        hides: $keeper.they examined the sleeping child by candle, and could find no match.
      claimant:
        wants: $ward kept out of the ring, without $walker learning who asked.
        hides: $walker showed $claimant.them $proof, and then mentioned when the meetings were.
      ward:
        wants: A promise that there will not be a third house.
        hides: $ward.they [laughs|laugh] on the road because $walker seems to need it.
      convert:
        wants: Leave to send $convert.their eldest to the true parents.
        hides: >-
          $convert.they [has|have] never been able to love that one, and had thought it was $convert.their own
          fault.
      steward:
        wants: The register of births read aloud and declared correct.
        hides: At least three entries in it are kind lies of $steward.their own.
      sheriff:
        wants: A ruling that no child changes house without $sheriff.their seal.
        hides: One boy has moved already, from a hard home, and $sheriff will not send him back.
    clues:
      - at: In the book of $rite
        find: >-
          The first page, older than the rest, has two drawings of $mark, labelled $ward and $walker. One has been
          corrected to match.
      - at: At $ring
        find: $claimant holds the candle, and flinches whenever $walker speaks of what some people will stoop to.
      - at: From the believers' children
        find: They have worked out that only the naughty ones turn out to be misdelivered.
    rumours:
      - true: The one who sorts the children has had a small bed made.
      - false: A midwife confessed on her deathbed to mixing up half the town.
      - false: A misdelivered child never lives to be twenty.
    letter:
      from: sheriff
      says: >-
        People here are going over their children like horses at a fair, and deciding that they belong to the
        neighbours. Some want to trade. I am told that it is religion, so I am passing it to you.
    demons: want every hard child to be somebody else's. They want $visitors to suggest a better test.
    questions:
      - What is to be done for a parent and child who really do not suit?
      - Does seeing two people's faults so clearly give $walker any claim?

  - id: fostering-nobodys-own
    rung: doctrine
    because: claimant fostering-undermines keeper
    cast:
      convert: {is: child of steward, age: [26, 38], status: married, children: young}
    details:
      creed: no child is anyone's own
      rite: the dealing out
      lot: [numbered spoons, coloured beans, knotted straws]
    gist: >-
      Having seen what love of one child made two people do, their go-between $walker teaches that it is a sin to
      love any child specially.
    text: >-
      $walker lay awake over it. $keeper had been cruel ever since $slight, $claimant had sunk to $deed, and both
      had done it for love of one child. Then that love must be the root of the evil. $walker teaches that no child
      is anyone's own, and that to prefer one is to rob the rest. $claimant, who has been shown $proof, says amen.
    shows: >-
      At supper time believers pool their children and draw $lot for them. The word "my" is forbidden. The
      $steward.office's $convert.child $convert runs $rite, and has not kissed $convert.their own youngest in two
      months.
    looming: >-
      Sickened by $deed, $walker blames love itself, and teaches that $creed. The $steward.office's $convert.child
      $convert starts dealing out the believers' children by lot.
    arrival: >-
      a little girl trips in the street and howls. A $convert.person starts toward her, stops, and stands gripping a
      fence while the others consult a list to see whose turn it is.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: $keeper ordered to put $ward into the draw with the rest.
        hides: >-
          $walker.they [has|have] been practising with the $lot, and can draw whichever $walker.they [likes|like].
      keeper:
        wants: $visitors to say in public that a person may call a child "mine".
        hides: $keeper.they [has|have] heard $keeper.themself described in the sermons, and found it accurate.
      claimant:
        wants: To be let off the meetings, on some excuse that $walker will believe.
        hides: $claimant.they [says|say] "my $ward" into the crook of $claimant.their arm, all through the prayers.
      ward:
        wants: To know whether $ward.they must put $keepsake in the common box.
        hides: $ward.they [thinks|think] that all this is because $ward.they could not pick one.
      convert:
        wants: The draw extended to nights, and to infants.
        hides: $convert.they [was|were] the less loved child at home, and [has|have] never said so.
      steward:
        wants: To be allowed to see $steward.their own grandchildren, and call them that.
        hides: $steward.they did have a favourite, and it was not $convert.
      sheriff:
        wants: The common supper left alone, whatever is done about the preaching.
        hides: Three children who used to steal food have stopped.
    clues:
      - at: At $walker.home
        find: >-
          A drawer holds a milk tooth, a drawing and a pressed daisy, each dated and marked "$ward". No other child
          has a drawer.
      - at: At $rite
        find: Parents trade $lot behind their backs to get their own. $convert takes down the names.
      - at: From $walker's sermons
        find: >-
          The example is always "a certain person who did a dreadful thing for a child". $claimant studies the
          floor.
    rumours:
      - true: The preacher against favourites takes a very long way round with one child.
      - false: The believers' children no longer know their own names.
      - false: The rule is to be applied to husbands and wives next.
    letter:
      from: steward
      says: >-
        I was told yesterday by my own flesh and blood that I have no grandchildren, or else that I have thirty-one.
        They are all fed and washed. I cannot find the verse against it, and I cannot sleep.
    demons: want every child in $town treated fairly and loved by nobody. They want $visitors to admire the fairness.
    questions:
      - Is it unjust to love one child more than the one next door?
      - If the neglected children are better off, who may call a halt?

  - id: fostering-highest-bid
    rung: doctrine
    because: claimant fostering-undermines keeper
    cast:
      convert: {age: [30, 46], status: married, children: young, trade: butcher}
    details:
      creed: a child belongs to whoever would do the worst for it
      rite: the bidding
      stake: [a small shoe, a knitted bootee, a child's porridge bowl]
    gist: >-
      Awed by what $claimant dared, the go-between $walker teaches that a child belongs to whoever will sin most for
      its sake.
    text: >-
      $walker meant to report $deed, but kept thinking that nobody had ever wanted $walker.them that much. $claimant
      had spent a soul on $ward, while $keeper had only shut a door. Naming no names, $walker now teaches that a
      child belongs to whoever would do the worst for it, and that a parent with a clean conscience is merely a
      landlord.
    shows: >-
      Believers set $stake on a table and take turns declaring what they have done for that child. This is $rite.
      The butcher, $convert.full, had nothing to tell at first, and has been out at night putting that right.
    looming: >-
      Awed by $deed, $walker teaches that $creed. The butcher, $convert.full, goes out to commit something worth
      telling at $rite.
    arrival: >-
      a man is breaking his neighbour's crocks with a mallet, unhappily, one after another. He has brought his
      little daughter to watch. "This is for you," he tells her, between blows.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: $keeper made to come and bid for $ward, or forfeit.
        hides: $walker.they [has|have] thought of something that would outbid $claimant.
      keeper:
        wants: The meetings forbidden before $keeper.they [is|are] called to one.
        hides: $keeper.they [has|have] started a list of things $keeper.they could do, and it frightens $keeper.them.
      claimant:
        wants: $walker stopped from preaching about "the great unnamed example".
        hides: $claimant.they could win outright by telling of $deed, and [has|have] twice stood up to do it.
      ward:
        wants: Nobody to do anything else for $ward.their sake.
        hides: $ward.they [has|have] been going round mending what the believers break.
      convert:
        wants: $visitors to rule that $convert.their children are now safely $convert.theirs.
        hides: The children have begun hiding when $convert.they [comes|come] home.
      steward:
        wants: Everything told at $rite treated as confession, and forgiven in a lump.
        hides: $steward.they once lied under oath for a child, and [has|have] never been able to feel sorry.
      sheriff:
        wants: To sit behind a curtain at $rite, and arrest the lot.
        hides: >-
          Half the crimes boasted of never happened. $sheriff.they [fears|fear] that saying so would get them done.
    clues:
      - at: At $walker.home
        find: >-
          A shelf is dressed like an altar, with two candle ends. A paper on it reads "$claimant did this for love",
          and the dust shows where $proof has lain.
      - at: At $rite
        find: $claimant has never made a bid, and yet is always given the best chair.
      - at: Round the town
        find: Each slashed sack and broken crock has a child's name chalked beside it.
    rumours:
      - true: One of the believers has done something so bad that the rest are not told what.
      - false: A child has already been won, and carried off in a cart.
      - false: What is done for a child cannot be punished by $law.
    letter:
      from: sheriff
      says: >-
        I have had more thieving and spoiling this month than in ten years, all by respectable parents. They sign it
        with their children's names. When I catch one he looks proud, and asks me to tell the others.
    demons: want the bids to go on rising. They want $visitors to say what they would do for their own.
    questions:
      - Is there anything a parent should not be willing to do?
      - What does a child owe for a sin committed in its name?

  - id: fostering-two-souls
    rung: doctrine
    because: claimant fostering-undermines keeper
    cast:
      convert: {age: [32, 46], status: married, children: young, unlike: walker}
    topics: [child-death]
    details:
      creed: a child has a soul for every house that loves it
      rite: the second naming
      sign: [a dab of flour, a thumb of soot, a smear of honey]
    gist: >-
      Watching $ward become a different child at each door, the go-between $walker teaches that children have spare
      souls for anyone to claim.
    text: >-
      Since $deed, $ward has survived by being one child for $keeper and another for $claimant, changing voice and
      walk at the halfway tree. $walker saw it twice a day, and took it for a revelation. $walker.they
      [teaches|teach] that a child has a soul for every house that loves it, so anyone may name one and be as much
      its parent as $keeper.
    shows: >-
      Believers stop other people's children, mark them with $sign, and give them new names. At $rite $convert.full,
      who buried a son, gave the dead child's name to a neighbour's boy, who is now called in to supper nightly.
    looming: >-
      Seeing $ward act a different child for each house, $walker teaches that $creed. $convert.full, who buried a
      son, claims a neighbour's boy by $rite.
    arrival: >-
      a boy with $sign on his forehead is standing at the crossroads while three people call him from three doors,
      by three names. He is counting something out on his fingers.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: A third name for $ward entered in the register, with $walker as parent.
        hides: $walker.they [has|have] told $claimant that $proof will stay hidden as long as $claimant attends.
      keeper:
        wants: $ward called by one name only, and anyone who uses another fined.
        hides: $keeper.they once saw the daytime child through a window, and did not know that laugh.
      claimant:
        wants: $visitors to find out which $ward is the real one.
        hides: $claimant.they [suspects|suspect] that the daytime child is put on to please $claimant.them.
      ward:
        wants: An hour somewhere with nobody who loves $ward.them.
        hides: $ward.they [does|do] it on purpose, and [has|have] started getting them mixed up.
      convert:
        wants: The neighbour's boy allowed to stay one night, in the old bed.
        hides: $convert's living children have asked whether they might have new names too.
      steward:
        wants: $convert brought gently to the grave, and made to read the stone.
        hides: $steward.they [has|have] not seen $convert eat so well since the burial.
      sheriff:
        wants: Believers forbidden to touch or call any child but their own.
        hides: $sheriff.they [has|have] privately picked out a name for a girl down the street.
    clues:
      - at: At the halfway tree
        find: >-
          A hollow holds a comb, a clean collar, and two lists in a child's writing, headed "Say to $keeper" and
          "Say to $claimant".
      - at: At $rite
        find: $claimant mouths the words, and keeps looking at the pocket of $walker's coat.
      - at: From the children
        find: Some have five names, and get five suppers. The smallest have stopped answering to any.
    rumours:
      - true: The shared child goes behind a tree every day and comes out walking differently.
      - false: The same child has been seen in two houses at the same hour.
      - false: A dead boy has come back, and knew where his toys were kept.
    letter:
      from: keeper
      says: >-
        I had already to share my child with one person, and now I am told that there is enough for everybody.
        Strangers call names over my fence. Last night the child answered to one, and then looked at me.
    demons: want $ward to lose track of which one is real. They want $visitors to leave $convert that comfort.
    questions:
      - Can a child be harmed by too many people's love?
      - Who will tell $convert, and what will they offer instead?
