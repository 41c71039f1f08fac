beats:
  - id: fostering-misdelivered
    rung: doctrine
    because: claimant fostering-undermines keeper
    cast:
      convert: {is: sibling of walker, age: [32, 44], status: married, children: young, unlike: walker}
    places:
      ring: {name: the chalk ring, kind: yard}
    details:
      creed: children are often sent to the wrong house
      mark: [the whorl of the hair, the lines of the foot, the shape of the ears]
      award: The believers' test makes $ward out to be $walker's child
      claim: The believers tested $ward, and found that the child's true parent was $walker
    gist: >-
      Knowing what $claimant had done, $walker thought neither house fit for $ward, and began to teach that heaven
      often sends children to the wrong parents, and that a test can find the right ones. The keenest believer was
      $walker.their $convert.sibling, $convert.
    text: >-
      $walker had seen how hard $keeper could be, and how low $claimant could stoop. Surely $ward deserved a better
      parent, and $walker.they had always wanted to be one. So when people asked why $portent, $walker.they called a
      meeting and explained that $creed. The trouble would end when each child was matched to its true parent by
      $mark. A hint of what $walker knew was enough to make $claimant join.
    shows: >-
      Believers took to standing their children in a chalk ring to be matched. $walker's $convert.sibling,
      $convert.full, learned that $convert.their difficult eldest was somebody else's, and looked ten years younger.
    looming: >-
      Sure that $walker.they would raise $ward better than either house does, $walker begins to teach that heaven
      often sends children to the wrong parents, and blames $omen on that.
    aftermath: >-
      The believers declare $walker the child's true parent, and come with a cart for $ward's things. $keeper meets
      them on the step with the wood axe, and kills $walker, who is buried in the new coat bought for the adoption.
    arrival: >-
      nine children stand in a chalk ring with labels round their necks, while their parents argue over who takes
      after whom. One small boy is explaining that he would like to stay with the wrong mother.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: $ward tested tonight, and given to whoever proves to be the true parent.
        hides: $walker.they chose the test only after finding that $walker.they and the child matched.
      keeper:
        wants: The testing of children forbidden.
        hides: $keeper.they [has|have] tried the test in private, and [does|do] not match $ward.
      claimant:
        wants: $ward spared the test, without $walker learning who asked.
        hides: $claimant.they [has|have] twice searched $walker's house, to learn whether there is any proof.
      ward:
        wants: A promise that $ward.they will not be sent to a third house.
        hides: >-
          $ward.they [is|are] tired of the daily walks with $walker, and [pretends|pretend] to enjoy them to be
          kind.
      convert:
        wants: Leave to send $convert.their eldest to live with the neighbours whom the test has named.
        hides: $convert.they [has|have] stood at the window every night since the test, missing the child in advance.
        excuse: >-
          $convert had tried for years to love $convert.their eldest, and $walker was the first to say that it was
          nobody's fault.
      steward:
        wants: The register of births upheld against the believers' test.
        hides: $steward.they [has|have] written at least three kind lies in the register of births.
      sheriff:
        wants: A ruling that no child may be moved to another house without leave from the $sheriff.office.
        hides: $sheriff.they [has|have] let one boy move already, from a hard home, and will not send him back.
    bystanders:
      - To be told that $self.they need not take in a child whom the test has declared $self.theirs.
      - Leave to go through the test $self.themself. $self.they never felt at home as a child.
    clues:
      - at: In the believers' record book
        find: >-
          The first page is dated before any meeting was held. It matches $ward to $walker by $mark.
      - at: At $ring
        find: $claimant draws the ring, and flinches whenever $walker speaks of what some people will stoop to.
      - at: From the believers' children
        find: They have worked out that only the naughty ones turn out to be in the wrong house.
    rumours:
      - true: $walker, who lives alone, has just bought a child's bed.
      - true: $talk.
      - false: A midwife confessed on her deathbed to mixing up half the town.
      - false: A child left in the wrong house never lives to be twenty.
    letter:
      from: sheriff
      says: >-
        People here are sorting their children like odd stockings, and deciding that they belong to the neighbours.
        It began because $portent, and it has not cured that. I am told that it is religion, so I am passing it to
        you.
    demons: want every hard child to be somebody else's. They want $visitors to suggest a better test.
    questions:
      - What is to be done for a parent and child who really do not suit?
      - Does seeing two people's faults so clearly give $walker any claim to the child?

  - id: fostering-nobodys-own
    rung: doctrine
    because: claimant fostering-undermines keeper
    cast:
      convert: {is: sibling of walker, age: [32, 44], status: married, children: young, unlike: walker}
    details:
      creed: no child is anyone's own
      lot: [numbered spoons, coloured beans, knotted straws]
      award: Denied a turn as $ward's parent, $walker has lots drawn for who shall raise the child, and cheats to win
      claim: >-
        Denied a turn as $ward's parent, $walker had the believers draw lots for who should raise the child, and
        cheated to win
    gist: >-
      Having seen what love of $ward made both houses do, $walker began to teach that no child is anyone's own.
      $walker's $convert.sibling $convert took to sharing out the believers' children by lot.
    text: >-
      It seemed to $walker that love of one child had ruined two people: $keeper had grown cruel, and $claimant had
      $deed. So when people asked why $portent, $walker called it heaven's warning against all such love. $walker.they
      held meetings to teach that $creed, and that everyone should take a turn as parent. That would give $walker.them
      a share in raising $ward. A hint of what $walker knew was enough to make $claimant join.
    shows: >-
      The believers pooled their children and drew $lot every evening to see who should mind each one. The word "my"
      was forbidden. $walker's $convert.sibling, $convert.full, ran the draw, and gave up kissing $convert.their own
      youngest.
    looming: >-
      $walker has seen love of one child ruin two people. $walker.they [calls|call] $omen a warning from heaven, and
      [teaches|teach] that no child is anyone's own. Hoping for a cure, parents share out their children by lot every
      evening.
    aftermath: >-
      The believers grow too many to refuse, and draw lots for who shall raise $ward for good. $walker cheats, and
      wins. $claimant, about to lose the child again, sees the trick but dares not tell, since $walker knows too much.
      Instead $claimant cuts $walker.their throat. Next evening's draw is held as usual.
    arrival: >-
      a little girl trips in the street and howls. A $convert.person starts toward her, stops, and stands gripping a
      fence while the neighbours draw lots to see who shall pick her up.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: $keeper ordered to put $ward into the evening draw, like the believers' children.
        hides: $walker.they [has|have] been practising how to cheat, so as to have the whole raising of $ward.
      keeper:
        wants: $ward kept out of the believers' draw.
        hides: $keeper.they once heard $walker preach on parents who hoard a child like misers, and knew who was meant.
      claimant:
        wants: >-
          An order forbidding $claimant.them to attend the meetings, so that $walker cannot blame $claimant.them for
          staying away.
        hides: >-
          $claimant.they [whispers|whisper] "my $ward" into the crook of $claimant.their arm, all through the
          meetings.
      ward:
        wants: To be told that $ward.they [does|do] belong to somebody, whatever $walker says.
        hides: >-
          $ward.they [thinks|think] that all this has happened because $ward.they could not choose between $keeper
          and $claimant.
      convert:
        wants: Every child in $town put into the draw, infants included.
        hides: $convert.they [goes|go] out at night to stand under whichever window $convert.their youngest is behind.
        excuse: $convert was the less loved child at home, and swore that no other child should know how that feels.
      steward:
        wants: The draw ended, and every child sent home to bed tonight.
        hides: >-
          $steward.they [has|have] searched $scripture for a verse against the teaching, and found two in its
          favour.
      sheriff:
        wants: The draw left alone, since some neglected children are being looked after at last.
        hides: $sheriff.they had known for years which children were neglected, and did nothing.
    bystanders:
      - Leave to give one child a present, without buying one for thirty others.
      - The believers stopped from correcting $self.them in the street whenever $self.they [says|say] "my".
    clues:
      - at: In a drawer at $walker.home
        find: >-
          A milk tooth, a drawing and a pressed leaf are each dated and marked "$ward", as a parent might keep them.
          There is no such drawer for any other child.
      - at: At the draw
        find: Parents trade $lot behind their backs to get their own children. $convert takes down their names.
      - at: From $walker's sermons
        find: >-
          The favourite example is "a certain person who did a dreadful thing to get a child". $claimant studies the
          floor.
    rumours:
      - true: The preacher against favourites has a favourite.
      - true: $talk.
      - false: The believers' children no longer know their own names.
      - false: The rule is to be applied to houses and cattle next.
    letter:
      from: steward
      says: >-
        I asked a woman of my flock how her children did. She said that she had none, or else thirty-one. They are
        all washed and combed, and I cannot say what is wrong with it, and I cannot sleep.
    demons: want every child in $town treated fairly and loved by nobody. They want $visitors to admire the fairness.
    questions:
      - Is it unjust to love one child more than the one next door?
      - If the neglected children are better off, who may call a halt?

  - id: fostering-highest-bid
    rung: doctrine
    because: claimant fostering-undermines keeper
    cast:
      convert: {is: sibling of walker, age: [32, 44], status: married, children: young, trade: butcher, unlike: walker}
    details:
      creed: a child belongs to whoever would do the worst for it
      stake: [shoe, mitten, porridge bowl]
      award: $walker outbids everyone by offering to be damned. The believers declare $ward $walker.theirs
      claim: >-
        $walker offered to be damned for $ward, and as nobody would bid higher, the believers declared the child
        $walker.theirs
    gist: >-
      Awed by what $claimant had dared, $walker began to teach that a child belongs to whoever will sin most for its
      sake. $walker's $convert.sibling $convert and other parents took to crime to prove their love.
    text: >-
      $walker was more awed than shocked by what $claimant had done. To sin so for a child looked like real love, and
      $walker.they longed to dare as much, and become $ward's parent. So when people asked why $portent, $walker.they
      said that heaven was punishing parents who loved too timidly. Naming no names, $walker.they held meetings to
      teach that $creed. $claimant could tell that $walker knew, and attended in dread of being held up as the
      example.
    shows: >-
      At the meetings, each parent set a child's $stake on the table, and told what wrongs had been done for that
      child's sake. $walker's $convert.sibling, the butcher $convert.full, was ashamed to have nothing to tell, and
      went out that night to slash the flour sacks of a neighbour who had once scolded $convert.their children.
    looming: >-
      Awed by what $claimant dared, $walker begins to teach that a child belongs to whoever will sin most for its
      sake. $walker.they [blames|blame] $omen on parents who love too timidly, and respectable people take to crime to
      prove their love.
    aftermath: >-
      They start by breaking crockery and go on to wrecking barns. $walker wants to adopt $ward, and by $walker.their
      own rule must do worse than any of them. After a month of working up to it, $walker.they [kills|kill] $keeper.
      The child's name is chalked beside the body.
    arrival: >-
      a man is breaking his neighbour's crocks with a mallet, unhappily, one after another. He has brought his
      little daughter to watch. "This is for you," he tells her, between blows.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: $keeper made to declare what sins $keeper.they would commit for $ward, or else forfeit the child.
        hides: >-
          $walker.they [has|have] thought of a worse crime than $claimant's, and would commit it to become a parent.
      keeper:
        wants: $walker's meetings forbidden, before anyone makes a bid to adopt $ward.
        hides: >-
          $keeper.they [has|have] started a list of things that $keeper.they could do, and it frightens
          $keeper.them.
      claimant:
        wants: $walker stopped from preaching about an unnamed sinner who loved a child best.
        hides: >-
          By the believers' rule $claimant.they could win the child by confessing, and $claimant.they [has|have]
          twice stood up to do it.
      ward:
        wants: A promise that nobody will do anything else for $ward.their sake.
        hides: $ward.they [has|have] been going round mending what the believers break.
      convert:
        wants: A ruling that no parent may be punished for a crime done out of love.
        hides: $convert.they [has|have] noticed that the children hide when $convert.they [comes|come] home.
        excuse: >-
          $convert had never been able to say a tender word to $convert.their children, and was glad to be given
          something to do instead.
      steward:
        wants: All the believers' crimes forgiven together, if they will stop tonight.
        hides: $steward.they once lied under oath for a child, and [has|have] never been able to feel sorry.
      sheriff:
        wants: $visitors to hide with $sheriff.them at tonight's meeting, and arrest everyone who boasts of a crime.
        hides: $sheriff.they let the first culprits go, being touched by their reasons.
    bystanders:
      - Payment for $self.their shed, which a neighbour wrecked to prove that he loves his son.
      - A guard on $self.their house tonight. The believers have run out of small things to do.
    clues:
      - at: In the kitchen at $walker.home
        find: >-
          A shelf is dressed like an altar. The prayer on it tells, with admiration, just how $claimant got $ward
          back, and asks for the courage to do worse.
      - at: At the believers' meeting
        find: $claimant has never declared any sin, and yet $walker always gives $claimant.them the best chair.
      - at: Round the town
        find: Each slashed sack and broken crock has a child's name chalked beside it.
    rumours:
      - true: One of the believers is said to have done something so bad that the rest are not told what.
      - true: $talk.
      - false: A child has already been awarded to new parents.
      - false: What is done for a child cannot be punished by $law.
    letter:
      from: sheriff
      says: >-
        I have had more thieving and spoiling this month than in ten years, all by respectable parents. They sign it
        with their children's names. When I catch one he looks proud, and asks me to tell the others.
    demons: want the believers' crimes to go on growing. They want $visitors to say what they would do for their own.
    questions:
      - Is there anything a parent should not be willing to do?
      - What does a child owe for a sin committed in its name?

  - id: fostering-two-souls
    rung: doctrine
    topics: [child-death]
    because: claimant fostering-undermines keeper
    cast:
      convert: {is: sibling of walker, age: [32, 44], status: married, children: young, unlike: walker}
    details:
      creed: a child has a soul for every house that loves it
      sign: [a dab of flour, a thumb of soot, a smear of honey]
      award: The believers award $ward to $walker, as parent of the child's truest soul
      claim: >-
        The believers decided that $ward's truest soul was the one that came out on the daily walks, and so awarded
        the child to $walker
    gist: >-
      Seeing $ward become a different child in each house, $walker began to teach that children have many souls, and
      that anyone may be parent to one. $walker's bereaved $convert.sibling, $convert, claimed another family's boy.
    text: >-
      With two homes to please, $ward learned to be a different child in each. $walker saw the change happen daily,
      behind a tree halfway between, and longed to be a third parent. So when people wanted a reason for $omen,
      $walker told them that $creed, and that heaven was angry with parents who hated to share. Meetings began, and a
      hint of what $walker knew brought $claimant to them.
    shows: >-
      Believers took to claiming other people's children, with $sign and a new name. $walker's $convert.sibling,
      $convert.full, who had buried a little son called Kit, gave that name to Sprat, a six-year-old from just outside
      town, and had him to supper nightly with the rest of the family. The boy's parents had not the heart to object.
    looming: >-
      $ward learns to act a different part in each house. $walker sees this, and longs to be a third parent. So
      $walker.they [teaches|teach] that a child has a separate soul for everyone who loves it, and that anyone may
      claim one and name it. $walker.they [blames|blame] $omen on parents who hate to share.
    aftermath: >-
      $walker claims and names one of $ward's souls, and soon the child will not answer to the old name at all.
      Enraged at losing the child so, $keeper kills $walker with a poker. At the funeral the child asks which of
      $ward.their souls ought to be crying.
    arrival: >-
      a boy with $sign on his forehead is standing at the crossroads while three people call him from three doors,
      by three names. He is choosing between them with a counting rhyme.
    leaves: [walker fostering-denounces keeper]
    ties: [convert follows walker, claimant fears walker]
    people:
      walker:
        wants: To be entered in the register tonight as a third parent to $ward.
        hides: >-
          $walker.they [has|have] promised to keep $claimant's secret for as long as $claimant.they [comes|come] to
          the meetings.
      keeper:
        wants: A ruling that $ward has one soul and one home.
        hides: $keeper.they once heard the child laughing in $claimant's yard, and did not know that laugh.
      claimant:
        wants: $visitors to find out whether $ward is truly happy with $claimant.them, or only acting.
        hides: $claimant.they [has|have] watched the child's smile come off at the gate each evening, like a hat.
      ward:
        wants: An hour somewhere with nobody who loves $ward.them.
        hides: >-
          $ward.they [acts|act] a different part in each house on purpose, and [has|have] started getting them mixed
          up.
      convert:
        wants: Sprat, another family's boy, entered in the register as $convert.their son.
        hides: >-
          $convert.they [has|have] been asked by $convert.their living children whether they might have new names
          too.
        excuse: $convert had hardly spoken or eaten since $convert.their son died, until the teaching came.
      steward:
        wants: $convert taken to $convert.their son's grave, and made to read the stone.
        hides: $steward.they [has|have] not seen $convert eat so well since the burial, and [dreads|dread] ending it.
      sheriff:
        wants: Believers forbidden to rename any child but their own.
        hides: $sheriff.they would dearly like to claim a neighbour's child too, and [has|have] a name ready.
    bystanders:
      - The believers stopped from calling $self.their niece by a strange name. The girl has begun answering to it.
      - To be told whether it would be so wrong to claim just one of the neighbours' children.
    clues:
      - at: At the tree halfway between the two houses
        find: >-
          A hollow holds a comb, a clean collar, and two lists in $ward's writing: what to say to please $keeper,
          and what to say to please $claimant.
      - at: At the believers' meeting
        find: $claimant only mouths the prayers, and keeps looking at a box under $walker's chair. In it is $proof.
      - at: From the children
        find: Some have five names, and get five suppers. Sprat likes the suppers, but wants his own name back.
    rumours:
      - true: The shared child goes behind a tree every day and comes out walking differently.
      - true: $talk.
      - false: The same child has been seen in two houses at the same hour.
      - false: A dead boy has come back, and knew where his toys were kept.
    letter:
      from: keeper
      says: >-
        I already share $ward with one person, and now I am told that anybody may have a piece. Neighbours call
        strange names over my fence. The other day $ward nearly answered to one, and then looked at me.
    demons: >-
      want $ward to lose track of which self is real. They want $visitors to pity $convert too much to interfere.
    questions:
      - Can a child be harmed by too many people's love?
      - Who will tell $convert that the boy is not $convert.their son, and what will they offer instead?
