beats:
  - id: fostering-told-in-secret
    rung: sin
    themes: [betrayal, oppress]
    tests: [promises, intent]
    because: keeper fostering-shuts-out claimant
    cast:
      walker: {age: [38, 54], status: single, children: none, alone: true, trade: basket maker, unlike: claimant}
    places:
      gap: {name: the gap in the fence, kind: yard, secret: true}
    details:
      proof: the first draft of $claimant's unsigned letter
      lapse: [put a pair of boots in the oven, served up a dinner of empty plates]
      deed: betrayed the child's secret
      portent: babies were informing on their parents
      omen: the babies' tale-telling
      talk: the babies still tell their parents' secrets, and began just after an unsigned letter was sent
      ebb: the babies have stopped telling tales
      undo: give up all claim
    gist: >-
      Shut out, $claimant repeated a secret of $ward's to have $keeper called unfit, and so got the child back by
      day. Only $walker, hired to walk the child between the two houses, found out who had informed. Then the town's
      babies began telling tales.
    text: >-
      Barred from the house, $claimant took to meeting $ward at $gap. The child whispered that $keeper
      had slept badly since the quarrel, was growing forgetful, and had once $lapse. $claimant swore not to tell, then
      wrote it all to the $steward.office, unsigned and much enlarged. The $steward.office ruled that $ward might
      still sleep at $keeper's, but must be fed and minded by day at $claimant's. $walker.full, hired to walk the
      child between them, found a draft of the letter in $claimant's kindling, but had grown fond of the walks and
      kept quiet.
    shows: >-
      The demons made the betrayal catching, and babies too young to speak began repeating their parents' secrets in
      company. $ward never suspected $claimant, and said, "I must have told it in my sleep."
    looming: >-
      Still shut out, $claimant meets $ward at the fence, and is told in confidence that the quarrel has left $keeper
      sleepless and forgetful. $claimant.they [betrays|betray] this to the $steward.office in an unsigned letter, and
      [is|are] given the child by day. The demons make the betrayal catching, and the town's babies begin blurting out
      secrets.
    aftermath: >-
      One baby tells what its mother overheard at the fence, so $keeper learns who informed, and kills $claimant with
      a spade. $ward finds the body, and never tells anyone anything again.
    arrival: >-
      a baby on its mother's shoulder looks them over and remarks, very distinctly, that Mother puts chalk in the
      flour. The mother claps a hand over its mouth and runs.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward]
    people:
      keeper:
        wants: To be declared fit, and have $ward back by day as well as night.
        hides: $keeper.they [has|have] had two more forgetful spells since the letter was sent.
      claimant:
        wants: $ward given to $claimant.them by night as well, for the child's safety.
        hides: $claimant.they wrote that $keeper often forgot to feed the child, and made that part up.
        excuse: $keeper really had grown forgetful, and the child was alone in the house with $keeper.them.
      ward:
        wants: A blessing to stop $ward.them talking in $ward.their sleep.
        hides: $ward.they [ties|tie] a stocking over $ward.their mouth at bedtime.
      walker:
        wants: $visitors to assure $ward that $ward.they [is|are] not to blame for the letter.
        hides: In a box under the bed $walker.they [keeps|keep] $proof.
        excuse: >-
          $walker had lived alone for twenty years, and $ward was the first person ever to run to meet $walker.them.
      steward:
        wants: All babies kept indoors until they stop telling their parents' secrets.
        hides: $steward.they could see that the letter was spiteful, and acted on it to be rid of the quarrel.
      sheriff:
        wants: The unsigned letter against $keeper compared with everyone's writing.
        hides: $sheriff.they once found $keeper lost in $keeper.their own street, and never reported it.
    bystanders:
      - A neighbour's baby silenced. It has begun repeating something that $self.they told its mother in confidence.
      - To be told whether $self.they may believe what a baby said about $self.their best friend.
    clues:
      - at: Among the $steward.office's papers
        find: >-
          The unsigned letter against $keeper is in a disguised hand. Near the end it slips, and calls the child by
          a pet name that only $claimant ever used.
      - at: At $gap
        find: >-
          Two hollows are worn in the ground, a small one inside and a large one outside. A path leads from the
          large one to $claimant.home.
      - at: From $ward
        find: $ward told the secret only to $claimant, but is sure that $claimant would never break a promise.
    rumours:
      - true: An unsigned letter told things that only a child in the house could have known.
      - false: The child wrote that letter, in return for sweets.
      - false: A baby fed on goat's milk tells nothing.
    letter:
      from: steward
      says: >-
        I lately settled a dispute over a child, on information that I thought sound. Since then our infants have
        begun to talk. I beg you not to pick any of them up, or believe what they say of me.
    demons: want nobody in $town to confide in anyone again. They want $visitors to question the babies.
    questions:
      - May a promise to a child be broken for the child's good?
      - Who should be the one to tell $ward?

  - id: fostering-old-cases
    rung: sin
    themes: [disunity, isolate]
    tests: [greater-good, family]
    topics: [child-harm]
    because: keeper fostering-shuts-out claimant
    cast:
      walker: {age: [38, 54], status: widowed, children: none, alone: true, trade: carrier, unlike: claimant}
    details:
      proof: the page on which $claimant practised the forged notes
      token: [a row of kisses, a drawing of a sad face]
      deed: forged the three notes
      portent: thorns were barring every door with a child behind it
      omen: the thorns
      talk: the thorns still grow back across the doors every night, and their roots all run toward $claimant's
      ebb: the thorns have withered
      undo: give up all claim
    gist: >-
      Shut out and refused a hearing, $claimant forged notes that set six families quarrelling over foster children,
      until every disputed child was ordered shared, $ward included. Only $walker, hired to walk the child between the
      two houses, found out. Then thorns began barring the town's doors.
    text: >-
      The $steward.office would not hold a hearing over one child, so $claimant set out to start so many quarrels that
      there would have to be a rule. Three other children in $town were living happily with foster families. $claimant
      sent their birth parents forged notes, signed with the children's names: "Fetch me home." After a month of
      broken windows, the $steward.office ordered every disputed child shared, so $ward spent the days with $claimant
      and the nights with $keeper. $walker.full, hired to walk the child between them, found the page on which
      $claimant had practised the forgeries, but was fond of the walks and kept quiet.
    shows: >-
      Thorns sprang up out of the quarrel, and grew overnight across every door with a child behind it. Parents had to
      hack their way out each morning, and old friends gave up calling on each other.
    looming: >-
      The $steward.office will hold no hearing over one child, so $claimant sets out to force a rule for all. $ward is
      not the only child in $town to have had two homes, and $claimant forges notes that set the others' families
      fighting too. To stop the brawls, every disputed child is ordered shared, and $claimant gets $ward by day.
    aftermath: >-
      Then $keeper recognises the writing on the notes, and threatens to have the order undone. Sooner than be shut
      out again, $claimant kills $keeper.them with a billhook, and is taken away for it. $ward is sent to strangers.
    arrival: >-
      parents all along the street are hacking thorns from their doorways. A bell rings, and four children with
      bundles come out and cross over to other houses. None of the grown people speak.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward]
    people:
      keeper:
        wants: The order to share the children overturned, so that $ward stays at home.
        hides: >-
          $keeper.they [takes|take] longer over cutting the thorns each morning, to keep the child in a little more.
      claimant:
        wants: The order to share the children made permanent.
        hides: >-
          $claimant.they watched the happiest of the foster children being dragged screaming from a foster mother, and
          said nothing.
        excuse: $claimant had asked eleven times for a hearing before forging anything.
      ward:
        wants: The three other children let off being shared, since it makes them cry.
        hides: $ward.they [likes|like] the new arrangement, and [is|are] the only one of the four who does.
      walker:
        wants: The search for the forger called off, for the sake of peace.
        hides: In a box under the bed $walker.they [keeps|keep] $proof.
        excuse: >-
          $walker had always wanted children, and $ward took $walker.their hand on the first walk without being told
          to.
      steward:
        wants: $visitors to decide tonight where all four disputed children shall live, and take the blame for it.
        hides: >-
          $steward.they [knows|know] that one hour spent hearing $claimant might have settled the first quarrel, and
          [hates|hate] to think of it.
      sheriff:
        wants: The three notes compared with everyone's writing, since the children deny sending them.
        hides: $sheriff.they fostered a boy once, and [has|have] been taking the foster families' side in every brawl.
    bystanders:
      - Help in freeing $self.their neighbour, who is too ill to clear the thorns from her door.
      - Peace made with an old friend, who accuses $self.them of sending the notes.
    clues:
      - at: From the birth parents of the foster children
        find: >-
          Each couple has kept its note, signed with the child's name and $token. All three are in one hand, and
          misspell "fetch" just as $claimant does.
      - at: From the shared children
        find: None of them asked to be fetched home. Two cannot write.
      - at: Under the thorns
        find: The roots, thick as a wrist, all run back to the step of $claimant.home.
    rumours:
      - true: Three notes begging to be fetched home came in the same week, in the same words.
      - false: The foster houses have been working the children like mules.
      - false: The thorns came in with a load of bad seed.
    letter:
      from: sheriff
      says: >-
        People here have always raised each other's children when there was need, and now they are at each other
        with hay forks over it. There are thorns across half the doors in town. Bring gloves.
    demons: >-
      want no house ever to take in another's child again. They want $visitors to pick a winner in every quarrel.
    questions:
      - How many families may be unsettled to get one wrong heard?
      - Should a ruling stand that was got by a trick, if some are better off for it?

  - id: fostering-under-the-hearth
    rung: sin
    themes: [faithlessness, worsen]
    tests: [need, intent]
    topics: [child-harm, starvation]
    because: keeper fostering-shuts-out claimant
    cast:
      walker: {age: [38, 54], status: single, children: none, alone: true, trade: chimney sweep, unlike: claimant}
    details:
      proof: a twist of hair labelled "$claimant's, from the charm in the chimney"
      charm: [a loaf stuck with pins, a spoon tied in a knot, a jar of milk teeth]
      deed: put a curse on $keeper's hearth
      portent: children were going hungry at full tables
      omen: the children's hunger
      talk: children are still going hungry at their own tables, and it began at $keeper's
      ebb: the curse has lifted from the hearths
      undo: give up all claim
    gist: >-
      Shut out, $claimant bought a charm that made $ward waste away on $keeper's cooking, and so got the child back
      by day. Only $walker, hired to walk the child between the two houses, found out.
      The hunger spread to other children.
    text: >-
      Shut out, $claimant prayed every night to have $ward back. At last $claimant.they gave up on $god, bought a
      pedlar's charm to make $ward pine for $claimant.them, bound it with $claimant.their own hair, and dropped it
      down $keeper's chimney. The $ward.youth wasted away on whatever was cooked there, until $keeper had to let
      $claimant feed and mind $ward.them by day. $walker.full, a sweep who was short of work, was hired to walk
      $ward.them to and fro. Later $walker swept that chimney, found the charm and knew the hair. Being fond of the
      walks, $walker.they kept a twist of the hair, put the charm back and said nothing.
    shows: >-
      $ward filled out again, but the curse spread from hearth to hearth. Other children began thinning at their own
      tables, and had to be sent to the neighbours for their meals.
    looming: >-
      Despairing of prayer, $claimant secretly buys a charm to get the child back. It makes $ward waste away on
      $keeper's cooking, until $ward.they [has|have] to be sent to $claimant for meals.
    aftermath: >-
      The town says that $keeper starves children. Then $keeper.they [finds|find] the charm, bound with $claimant's
      hair, and [asks|ask] $claimant to supper to make friends. The pie is poisoned, and $claimant is dead by morning.
    arrival: >-
      it is dinner time, and half the children in the street are eating on somebody else's doorstep. A
      $keeper.person stands at a gate with a beautiful pie, offering it to each one that passes.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward, sheriff suspects keeper]
    people:
      keeper:
        wants: To be declared innocent of starving $ward, so that the child can come home by day.
        hides: $keeper.they hid the child's thinness under extra clothes for three weeks, sooner than ask for help.
      claimant:
        wants: $ward given to $claimant.them by night as well.
        hides: $claimant.they saw the child getting thinner, and left the charm where it was.
        excuse: The pedlar had sworn that the charm would do the child no harm.
      ward:
        wants: $keeper told that the dinners were always very nice.
        hides: $ward.they still [eats|eat] $keeper's supper every night, to be kind, and [feels|feel] nothing go down.
      walker:
        wants: To be taught how to destroy a charm, now that other children are starving, and not be asked where it is.
        hides: $walker.they [has|have] seen the charm in the chimney, and [dares|dare] not move it.
        excuse: >-
          $walker had never been asked past anybody's kitchen, but $ward was not ashamed to be seen with $walker.them.
      steward:
        wants: $visitors to lead prayers tonight for the children who are wasting at their own tables.
        hides: >-
          $steward.they [was|were] asked by $claimant whether prayer ever worked, and could not think of an
          instance.
      sheriff:
        wants: $keeper charged with causing the hunger, since it began in that house.
        hides: $sheriff.they took a bribe to let the pedlar trade here, and never asked what he sold.
    bystanders:
      - To be told whether to go on feeding the neighbours' children, who come begging daily.
      - A blessing on $self.their hearth, in case the hunger comes there next.
    clues:
      - at: Up the chimney at $keeper.home
        find: >-
          On the smoke ledge sits the charm, $charm, perfectly free of soot. It is bound with a lock of $claimant's
          hair.
      - at: At $claimant.home
        find: The best blankets are gone, traded to a pedlar. A ladder has moss from $keeper's roof on its top rung.
      - at: From the hungry families
        find: In each house the trouble began after they borrowed a light from $keeper's fire.
    rumours:
      - true: Somebody was on a roof the night after the pedlar came through.
      - false: That child was fed on peelings, and locked in at meal times.
      - false: It is worms, and has come from the well.
    letter:
      from: keeper
      says: >-
        They will tell you that I starved a child. I have cooked every hen I own and sold my coat for honey. Now it
        is happening in other houses, and still they cross the street from me.
    demons: >-
      want every parent to feel accused by a thin child. They want $visitors to blame $keeper and look no further.
    questions:
      - Is $claimant guilty of what $claimant.they meant, or of what $claimant.they let go on?
      - How long must a person pray before trying something else?

  - id: fostering-old-nurse
    rung: sin
    themes: [apostasy, prosper]
    tests: [love, second-chance]
    topics: [child-harm]
    because: keeper fostering-shuts-out claimant
    cast:
      walker: {age: [40, 54], status: widowed, children: none, alone: true, trade: goose keeper, unlike: claimant}
    places:
      stone: {name: the lap stone, kind: wild}
    details:
      proof: the holy book that $claimant tore up
      deed: bargained with an idol
      portent: young animals were deserting their mothers
      omen: the straying of the young animals
      talk: whatever drew $ward to $claimant is still at work, and still takes young animals from their mothers
      ebb: the unfed idol has lost its hold on the child and the young animals
      undo: stop feeding the idol, and so loses the child's daily visits
    gist: >-
      Shut out, $claimant renounced $god for an old idol called $stone, which then drew the child to $claimant.their
      door every day. Only $walker, hired to walk $ward there and back, knew why. The town's young animals began to go
      too.
    text: >-
      Told by the $steward.office to leave the child with $keeper and be patient, $claimant went secretly to $stone,
      an old idol shaped like a seated woman. There $claimant.they tore up $claimant.their copy of $scripture, and
      vowed to serve the stone. Every day that it was fed with milk, it drew $ward to $claimant's door until dusk.
      Locked in, the child only screamed, so $keeper hired the goose keeper, $walker.full, to go along. $walker had
      overheard the vow while hunting a strayed goose, but grew fond of the child and kept quiet.
    shows: >-
      Puppies, kittens and calves also began leaving their mothers for $claimant's yard, and would not be driven
      home. All night the town lay listening to the cows.
    looming: >-
      Near $town stands an old idol that is said to fetch children. Tired of waiting, $claimant secretly vows to serve
      it. Every morning the child's legs carry $ward.them to $claimant's door, and no lock helps.
    aftermath: >-
      Each day the child stays longer. At last $keeper follows $claimant out to the idol, overhears the prayer, and
      kills $claimant.them with a rock. $ward goes on walking to the same door every morning, and knocking.
    arrival: >-
      three kittens cross the road in a line, then two puppies and a calf, all going in at one gate. From every
      other yard in town comes the noise of their mothers calling.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward, steward doubts keeper]
    people:
      keeper:
        wants: $visitors to find what draws $ward to $claimant every morning, and stop it.
        hides: >-
          $keeper.they [lies|lie] across the doorway every night, and [wakes|wake] to find that the child has
          stepped over $keeper.them.
      claimant:
        wants: $ward's daily visits declared a sign from heaven that the child is $claimant.theirs.
        hides: $claimant.they cannot tell whether $ward would still come without being made to.
        excuse: $claimant had prayed faithfully every night before $claimant.they tried anything else.
      ward:
        wants: $visitors to stop $ward.their legs from walking by themselves, so that $ward.they can choose to go.
        hides: $ward.they [dreams|dream] of a big grey lady, who says, "You are only lent."
      walker:
        wants: The young animals sent home from $claimant's yard, with no questions asked.
        hides: >-
          In a box under the bed $walker.they [keeps|keep] $proof. $walker.they [has|have] thought of asking the stone
          for a child too.
        excuse: $walker spent every day alone with the geese, until $ward asked to be told all their names.
      steward:
        wants: To be assured that the child's visits are heaven's doing, so that $steward.they may bless $claimant.
        hides: >-
          $steward.they [has|have] noticed that $claimant no longer joins in the prayers, and would rather not know
          why.
      sheriff:
        wants: A guard put on every cradle, in case babies are drawn to $claimant as the animals are.
        hides: >-
          $sheriff.they [has|have] already met one baby crawling toward $claimant's yard, and [fears|fear] a panic.
    bystanders:
      - $self.their calf back from $claimant's yard. The cow has bawled for three nights.
      - To be told how to become as well loved as $claimant. There is someone whom $self.they would like to draw home.
    clues:
      - at: At $stone
        find: >-
          The lap has been scraped clean of moss, and is warm. A bowl of milk in it has $claimant's mark on the
          bottom.
      - at: At $claimant.home
        find: >-
          There is a pale patch on the wall where a holy text hung. On the shelf below, a chip of $stone sits in a
          saucer of milk.
      - at: From the oldest people
        find: >-
          Their grandparents called $stone the Old Nurse. She would fetch any child for someone who gave up $god and
          brought her milk.
    rumours:
      - true: Somebody has been leaving milk at the old stone again.
      - false: Animals can always tell a saint.
      - false: It is done with aniseed, and there will be a great sale of stock.
    letter:
      from: steward
      says: >-
        I may have judged wrongly between two houses, for the child whom I left with one now walks to the other
        every morning, and every young beast in town goes too. Please come and tell me whether this is heaven
        correcting me.
    demons: >-
      want every lonely person in $town to hear about $stone. They want $visitors to call the child's visits a
      miracle.
    questions:
      - What is a child's visit worth, if the child cannot help it?
      - What does $claimant owe to a faith that took the other side?
