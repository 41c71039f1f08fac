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
      mark: [the whorl of the hair, the lines of the foot, the shape of the ears]
    gist: >-
      Knowing the worst of both houses, and longing to be $ward's parent, $walker began to teach that heaven often
      sends children to the wrong parents. The keenest believer, $convert, hoped to be rid of $convert.their eldest.
    text: >-
      $walker had seen $keeper's pride, knew what $claimant had done, and noticed that $ward laughed only on the
      road between the two. Heaven could not have meant either to be the child's parent. So $walker began to teach
      that $creed, and that the true parent, who may be anyone, can be told by $mark. $claimant came to the
      meetings, for fear of being exposed.
    shows: >-
      Believers took to standing their children in a chalk ring to see whom each took after. A neighbour,
      $convert.full, learned that $convert.their difficult eldest was somebody else's, and looked ten years younger.
    looming: >-
      $walker decides that neither house deserves to raise $ward, and teaches that heaven often sends children to
      the wrong parents. Believers gather, $convert.full first among them, and $claimant joins for fear of being
      exposed.
    arrival: >-
      nine children stand in a chalk ring with labels round their necks, while their parents argue over who takes
      after whom. One small boy is explaining that he would like to stay with the wrong mother.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: The test held tonight to name $ward's true parent, with $visitors bound to accept the result.
        hides: $walker.they settled on $mark as the test after finding that $walker.their own matched the child's.
      keeper:
        wants: The testing of children forbidden, and someone other than $walker found to walk $ward.
        hides: $keeper.they [has|have] tried the test in private, and [does|do] not match the child.
      claimant:
        wants: $ward spared the test, without $walker learning who asked.
        hides: $claimant.they [attends|attend] only because $walker has shown $claimant.them $proof.
      ward:
        wants: A promise that $ward.they will not be sent to a third house.
        hides: $ward.they [laughs|laugh] on the road only because $walker seems to need it.
      convert:
        wants: Leave to send $convert.their eldest away to the "true parents" whom the test has named.
        hides: >-
          $convert.they [has|have] never been able to love $convert.their eldest, and had thought it was
          $convert.their own fault.
      steward:
        wants: The register of births read aloud, and every child declared to be in the right house.
        hides: $steward.they [has|have] written at least three kind lies in that register.
      sheriff:
        wants: A ruling that no child may be moved to another house without leave from the $sheriff.office.
        hides: $sheriff.they [has|have] let one boy move already, from a hard home, and will not send him back.
    bystanders:
      - To be told that $self.they need not take in a child whom the test has declared $self.theirs.
      - Leave to go through the test $self.themself. $self.they never felt at home as a child.
    clues:
      - at: In the believers' record book
        find: >-
          The first page, older than the rest, has two drawings of $mark, labelled $ward and $walker. They match.
      - at: At $ring
        find: $claimant draws the ring, and flinches whenever $walker speaks of what some people will stoop to.
      - at: From the believers' children
        find: They have worked out that only the naughty ones turn out to be in the wrong house.
    rumours:
      - true: The one who sorts the children has been asking how an adoption is done.
      - false: A midwife confessed on her deathbed to mixing up half the town.
      - false: A misdelivered child never lives to be twenty.
    letter:
      from: sheriff
      says: >-
        People here are sorting their children like odd stockings, and deciding that they belong to the neighbours.
        I am told that it is religion, so I am passing it to you.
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
      lot: [numbered spoons, coloured beans, knotted straws]
    gist: >-
      Having seen what love of $ward made both houses do, $walker began to teach that it is a sin to love one
      child specially. The $steward.office's $convert.child $convert took to sharing out the believers' children
      by lot.
    text: >-
      $walker lay awake over what $walker.they knew. $keeper had been cruel, $claimant had done worse, and both had
      done it for love of one child. Then that love must be the root of the evil. So $walker, who was childless and
      fond of $ward, began to teach that $creed, and that to prefer one is to rob the rest. $claimant joined when
      $walker hinted at what $walker.they knew.
    shows: >-
      The believers began pooling their children at supper time, and drawing $lot for who should feed which. The
      word "my" was forbidden. The $steward.office's $convert.child $convert took charge of the draw, and gave up
      kissing $convert.their own youngest.
    looming: >-
      Sickened by what love of one child has done to both houses, $walker teaches that no child is anyone's own.
      The $steward.office's $convert.child $convert shares out the believers' children by lot, and $claimant joins
      for fear of being exposed.
    arrival: >-
      a little girl trips in the street and howls. A $convert.person starts toward her, stops, and stands gripping
      a fence while the others consult a list to see whose turn it is.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: $keeper ordered to let $ward be shared out by lot at supper, like the believers' children.
        hides: >-
          $walker.they [has|have] been practising with the $lot, so as to be drawn as $ward's parent.
      keeper:
        wants: $ward kept out of the believers' lottery, and $keeper.their right to call the child "mine" upheld.
        hides: $keeper.they [has|have] heard $keeper.themself described in $walker's sermons, and found it accurate.
      claimant:
        wants: $ward given to $claimant.them for good, and both of them forbidden to attend $walker's meetings.
        hides: >-
          $claimant.they [whispers|whisper] "my $ward" into the crook of $claimant.their arm, all through the
          meetings.
      ward:
        wants: >-
          To be told whether $ward.they must give up $keepsake that $claimant made, since nothing may be "mine".
        hides: >-
          $ward.they [thinks|think] that all this has happened because $ward.they could not choose between $keeper
          and $claimant.
      convert:
        wants: The believers' children raised wholly by lot, infants included.
        hides: $convert.they [was|were] the less loved child at home, and [has|have] never said so.
      steward:
        wants: >-
          The sharing out of children ended, so that $steward.they may see $steward.their own grandchildren and
          call them $steward.theirs.
        hides: $steward.they did have a favourite child, and it was not $convert.
      sheriff:
        wants: >-
          The believers' shared suppers left alone, since some neglected children are getting attention at last.
        hides: $sheriff.they had known for years which children were neglected, and did nothing.
    bystanders:
      - Leave to give one child a present, without buying one for thirty others.
      - The believers stopped from correcting $self.them in the street whenever $self.they [says|say] "my".
    clues:
      - at: At $walker.home
        find: >-
          A drawer holds a milk tooth, a drawing and a pressed leaf, each dated and marked "$ward". The preacher
          against favourites keeps no drawer for any other child.
      - at: At the draw
        find: Parents trade $lot behind their backs to get their own children. $convert takes down their names.
      - at: From $walker's sermons
        find: >-
          The example is always "a certain person who did a dreadful thing to get a child". $claimant studies the
          floor.
    rumours:
      - true: The preacher against favourites has a favourite.
      - false: The believers' children no longer know their own names.
      - false: The rule is to be applied to houses and cattle next.
    letter:
      from: steward
      says: >-
        I was told by my $convert.child $convert that I have no grandchildren, or else that I have thirty-one.
        They are all washed and combed. I cannot find the verse against it, and I cannot sleep.
    demons: >-
      want every child in $town treated fairly and loved by nobody. They want $visitors to admire the fairness.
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
      stake: [shoe, mitten, porridge bowl]
    gist: >-
      Awed by what $claimant dared, $walker began to teach that a child belongs to whoever will sin most for its
      sake. The butcher, $convert, and other believers took to crime to prove their love.
    text: >-
      $walker brooded on what $claimant had done, and kept thinking that no parent had ever done as much for
      $walker.them. $claimant had staked $claimant.their soul on $ward, while $keeper had only shut a door. Naming
      no names, $walker began to teach that $creed, and that a parent with a clean conscience has no claim at all.
      $claimant attended, in dread of being named.
    shows: >-
      At the meetings, each believer in turn would set a child's $stake on a table, and declare what wrongs had
      been done for that child's sake. The butcher, $convert.full, had nothing to tell at first, and went out at
      night to put that right.
    looming: >-
      Awed by what $claimant dared, $walker teaches that a child belongs to whoever will sin most for its sake.
      The butcher, $convert.full, and other believers take to crime to prove their love. $claimant joins for fear
      of being exposed.
    arrival: >-
      a man is breaking his neighbour's crocks with a mallet, unhappily, one after another. He has brought his
      little daughter to watch. "This is for you," he tells her, between blows.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: $keeper made to declare what sins $keeper.they would commit for $ward, or else forfeit the child.
        hides: $walker.they [has|have] thought of something worse than what $claimant did, and would do it.
      keeper:
        wants: $walker's meetings forbidden, before $keeper.they [is|are] made to compete for $ward.
        hides: >-
          $keeper.they [has|have] started a list of things that $keeper.they could do, and it frightens
          $keeper.them.
      claimant:
        wants: $walker stopped from preaching about an unnamed sinner who loved a child best.
        hides: $claimant.they could win the child outright by confessing, and [has|have] twice stood up to do it.
      ward:
        wants: A promise that nobody will do anything else for $ward.their sake.
        hides: $ward.they [has|have] been going round mending what the believers break.
      convert:
        wants: >-
          A ruling that $convert.their crimes have proved $convert.their love, and nobody can take $convert.their
          children.
        hides: $convert.they [has|have] noticed that the children hide when $convert.they [comes|come] home.
      steward:
        wants: All the believers' crimes forgiven together, if they will stop tonight.
        hides: $steward.they once lied under oath for a child, and [has|have] never been able to feel sorry.
      sheriff:
        wants: $visitors to hide with $sheriff.them at tonight's meeting, and arrest everyone who boasts of a crime.
        hides: >-
          $sheriff.they [knows|know] that half the crimes never happened, and [fears|fear] that saying so would
          get them done.
    bystanders:
      - Payment for $self.their shed, which a neighbour wrecked to prove that he loves his son.
      - A guard on $self.their house tonight. The believers have run out of small things to do.
    clues:
      - at: At $walker.home
        find: >-
          A shelf is dressed like an altar. On it lies $proof, with a paper reading "$claimant did this for love".
      - at: At the believers' meeting
        find: $claimant has never declared any sin, and yet $walker always gives $claimant.them the best chair.
      - at: Round the town
        find: Each slashed sack and broken crock has a child's name chalked beside it.
    rumours:
      - true: One of the believers has done something so bad that the rest are not told what.
      - false: A child has already been awarded to new parents.
      - false: What is done for a child cannot be punished by $law.
    letter:
      from: sheriff
      says: >-
        I have had more thieving and spoiling this month than in ten years, all by respectable parents. They sign
        it with their children's names. When I catch one he looks proud, and asks me to tell the others.
    demons: >-
      want the believers' crimes to go on growing. They want $visitors to say what they would do for their own.
    questions:
      - Is there anything a parent should not be willing to do?
      - What does a child owe for a sin committed in its name?

  - id: fostering-two-souls
    rung: doctrine
    topics: [child-death]
    because: claimant fostering-undermines keeper
    cast:
      convert: {age: [32, 46], status: married, children: young, unlike: walker}
    details:
      creed: a child has a soul for every house that loves it
      sign: [a dab of flour, a thumb of soot, a smear of honey]
    gist: >-
      Seeing $ward act a different child in each house, $walker began to teach that children have many souls, and
      that anyone may be parent to one. A bereaved parent, $convert, claimed a neighbour's boy as a son.
    text: >-
      Shared between two enemies, $ward learned to be one child for $keeper and another for $claimant, changing
      voice and walk at a tree halfway. $walker saw it daily, and hoped to be a third parent. $walker.they began to
      teach that $creed, so that anyone may name one and be its parent. $claimant attended, for fear of being
      exposed.
    shows: >-
      Believers took to stopping other people's children, marking them with $sign, and giving them new names.
      $convert.full, who had buried a son, gave the dead child's name to a neighbour's boy, and called the boy in
      to supper nightly.
    looming: >-
      Seeing $ward act a different child in each house, $walker teaches that children have many souls, and that
      anyone may be parent to one. $convert.full, who has buried a son, claims a neighbour's boy. $claimant joins,
      afraid that $walker will tell how the child was won back.
    arrival: >-
      a boy with $sign on his forehead is standing at the crossroads while three people call him from three doors,
      by three names. He is counting something out on his fingers.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: A new name for $ward entered in the register, with $walker.themself as the child's third parent.
        hides: >-
          $walker.they [has|have] promised to keep $claimant's secret for as long as $claimant.they
          [attends|attend].
      keeper:
        wants: $ward called by one name only, and anyone who uses another fined.
        hides: $keeper.they once heard the child laughing at $claimant's, and did not know that laugh.
      claimant:
        wants: $visitors to find out whether $ward is truly happy with $claimant.them, or only acting.
        hides: $claimant.they [has|have] seen the child stop smiling the moment that $claimant.their door shuts.
      ward:
        wants: An hour somewhere with nobody who loves $ward.them.
        hides: >-
          $ward.they [acts|act] a different part in each house on purpose, and [has|have] started getting them
          mixed up.
      convert:
        wants: The neighbour's boy entered in the register as $convert.their son.
        hides: >-
          $convert.they [has|have] been asked by $convert.their living children whether they might have new names
          too.
      steward:
        wants: $convert brought gently to $convert.their son's grave, and made to read the stone.
        hides: >-
          $steward.they [has|have] not seen $convert eat so well since the burial, and [dreads|dread] ending it.
      sheriff:
        wants: Believers forbidden to rename any child but their own.
        hides: $sheriff.they [has|have] privately picked out a name for a daughter, in case the teaching is true.
    bystanders:
      - The believers stopped from calling $self.their niece by a strange name. She has begun answering.
      - To be told whether it would be so wrong to name one child, just once.
    clues:
      - at: At the halfway tree
        find: >-
          A hollow holds a comb, a clean collar, and two lists in $ward's writing, headed "Say to $keeper" and
          "Say to $claimant".
      - at: At the namings
        find: $claimant only mouths the words, and keeps looking at $walker's coat pocket. In it is $proof.
      - at: From the children
        find: Some have five names, and get five suppers. The smallest have stopped answering to any.
    rumours:
      - true: The shared child goes behind a tree every day and comes out walking differently.
      - false: The same child has been seen in two houses at the same hour.
      - false: A dead boy has come back, and knew where his toys were kept.
    letter:
      from: keeper
      says: >-
        I had already to share my child with one person, and now I am told that anybody may be a third parent.
        Strangers call names over my fence. Last night the child answered to one, and then looked at me.
    demons: want $ward to lose track of which self is real. They want $visitors to leave $convert that comfort.
    questions:
      - Can a child be harmed by too many people's love?
      - Who will tell $convert that the boy is not $convert.their son, and what will they offer instead?
