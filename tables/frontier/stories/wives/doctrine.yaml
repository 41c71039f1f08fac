beats:
  - id: wives-washed-white
    rung: doctrine
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: favoured wives-sins-for slighted
    cast:
      helper: {age: [42, 64], pronouns: she, status: widowed, trade: laundress}
    places:
      copper: {name: the wash house, kind: barn}
    details:
      creed: what a wife has washed is forgiven
      rite: the midnight wash
      garment: [an apron, a nightgown, a petticoat]
    gist: >-
      $slighted learned what $favoured had done, and sooner than give $favoured.them up, teaches that laundering
      takes away sin.
    text: >-
      $favoured began talking in $favoured.their sleep, and $slighted, sitting up to listen, heard all about
      $deed. Nobody had ever done so much for $slighted. Not knowing how else to help, $slighted.they took
      $garment of $favoured's and boiled it until dawn, and that night $favoured slept soundly. $slighted now
      teaches that $creed, with no need to confess or repay.
    shows: >-
      Women bring their households' sins to $copper, knotted in the linen, and sing hymns to the beat of the
      paddles. The laundress, $helper.full, tends the fire for $rite. Nobody who attends has apologised for
      anything since.
    looming: >-
      $slighted overhears the truth about $deed, and cannot bear to have $favoured damned for it. $slighted.they
      [teaches|teach] that $creed, and the laundress, $helper.full, gathers the women for $rite.
    arrival: >-
      wet sheets hang across the front of the meetinghouse, so white that the horses shy. A man kicks over a
      neighbour's beehive, takes off his shirt, and hands it to his wife.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted]
    people:
      slighted:
        wants: $visitors to hand over their coats for washing, and say afterward whether they feel lighter.
        hides: The water from $favoured's things still runs grey, so $slighted does them last and alone.
      favoured:
        wants: To be told by $visitors that the washing counts.
        hides: $favoured.they only pretended to sleep that night, to please $slighted.
      husband:
        wants: Both wives ordered to stay home after dark.
        hides: >-
          $husband.they slipped a shirt into the basket, the one worn on the day $husband.they denied $slighted
          $due.
      payer:
        wants: A ruling that nobody is forgiven until $payer.they [has|have] been paid for losing $cost.
        hides: >-
          $payer.they [keeps|keep] $proof in a tin, having twice found women offering to do $payer.their pockets.
      helper:
        wants: $copper dedicated as a house of worship.
        hides: $helper.they [unknots|unknot] the bundles beforehand, and [knows|know] what everyone has done.
      steward:
        wants: The sheets taken down, and confession made to the Steward as before.
        hides: $steward.they always hated hearing confessions, and slept better once they stopped.
      sheriff:
        wants: It given out that a clean shirt is no defence in law.
        hides: >-
          $sheriff.they [has|have] not changed $sheriff.their own in a month, for fear of seeming to take sides.
    clues:
      - at: On the highest shelf in $copper
        find: >-
          Somebody has boiled $garment until it is as thin as a cobweb. It bears $favoured's mark, and is labelled
          "the first".
      - at: At $rite
        find: >-
          Each woman names the sin as the linen goes under. When $favoured's turn comes, $slighted starts a hymn.
      - at: From $payer
        find: >-
          A basket of $payer.their own washing came back beautifully done, unasked, with a note: "Now we are all
          square."
    rumours:
      - true: The whole business began with one piece of washing, from the teacher's own house.
      - false: A bloodstain forty years old came out at the first rinse.
      - false: The Steward's linen goes there by the back lane.
    letter:
      from: steward
      says: >-
        Our women have taken to washing at midnight, and say that it does the work of repentance. I never saw the
        branch so clean or so badly behaved. It started in a house with two wives, and I cannot learn why.
    demons: want sin to cost a bar of soap. They want $visitors to send something to the wash.
    questions:
      - Who has the right to forgive $favoured?
      - Is $slighted repaying a kindness, or making it impossible for $favoured to repent?

  - id: wives-one-soul
    rung: doctrine
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: favoured wives-sins-for slighted
    cast:
      helper: {age: [24, 38], pronouns: she, status: single, alone: true, newcomer: true}
    details:
      creed: women who share a stove share one soul
      rite: the tying of the aprons
      knot: [a reef knot, a wet bow, a knot sealed with candle wax]
    gist: >-
      To keep $favoured from being judged alone, $slighted teaches that women who work one kitchen are one person.
    text: >-
      $payer stopped $slighted in the street and hinted at $deed. $slighted went home, asked, and was told. If
      $favoured were judged, they would be parted in this world and the next. By morning $slighted had the answer:
      $creed. Neither can be accused without the other, and since half of that soul is innocent, it cannot justly
      be punished at all.
    shows: >-
      Believers work in pairs, their apron strings joined in $knot, and answer to each other's names. They say
      "we" in their prayers. $helper.full, a newcomer who lives alone, goes from door to door begging to be
      included in $rite.
    looming: >-
      $slighted learns of $deed, and will not let $favoured be judged alone. $slighted.they [teaches|teach] that
      $creed, so that neither can be punished. A lonely newcomer, $helper.full, is the keenest at $rite.
    arrival: >-
      two women tied together at the waist are edging sideways out of the store. Asked the way, one begins the
      sentence and the other ends it. A third follows them with her apron strings held out.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted, helper envies favoured]
    people:
      slighted:
        wants: Both wives entered in the branch roll on a single line.
        hides: $slighted.they [has|have] begun to remember $deed as if $slighted.they had done it.
      favoured:
        wants: One hour with $visitors, untied, and $slighted not told what was said.
        hides: $favoured.they [loves|love] $slighted dearly, and would give a finger to be alone in a room.
      husband:
        wants: A ruling on how many wives $husband.they [has|have].
        hides: >-
          $husband.they called one by the other's name at breakfast, and [is|are] no longer sure it was a mistake.
      payer:
        wants: $favoured questioned alone about $proof.
        hides: $payer.they dropped that hint to hurt $slighted, who had looked so happy.
      helper:
        wants: To be tied for good to $slighted and $favoured, with the blessing of $visitors.
        hides: Before the teaching, $helper once went nineteen days without being spoken to.
      steward:
        wants: The strings cut at the meetinghouse door, by somebody else.
        hides: Two women who had feuded for ten years are now tied and content. $steward never managed that.
      sheriff:
        wants: To be told whom to arrest when one of a pair steals.
        hides: $sheriff.they locked up both halves of one pair, and the innocent one has not complained.
    clues:
      - at: In the family record at $husband.home
        find: >-
          The wives' names have been written over each other until neither can be read. Beneath, $slighted has
          put, "Then they must take us both."
      - at: At $rite
        find: >-
          Pairs confess their faults together. $slighted says, "We did a great wrong to a neighbour," and
          $favoured's lips do not move.
      - at: From the storekeeper
        find: >-
          $slighted left a basket on the counter after a word with $payer, and ran. The knots began the next day.
    rumours:
      - true: The first pair tied themselves together the morning after one of them was seen running home.
      - false: When one of a pair is pricked, the other bleeds.
      - false: The elders have taught it privately for years.
    letter:
      from: husband
      says: >-
        I married two women, on separate occasions, and am now informed that there is only one. Other men's
        households are going the same way. They seem very happy, and I have never been so lonely in my life.
    demons: want nobody in $town to say "I did it". They want $visitors to punish both wives or neither.
    questions:
      - May someone who gained by a sin insist on sharing the blame?
      - Is it love to leave a person nothing of their own, even guilt?

  - id: wives-doorstep
    rung: doctrine
    themes: [plural-marriage]
    topics: [plural-marriage, domestic-violence]
    because: favoured wives-sins-for slighted
    cast:
      helper: {is: sibling of sheriff, age: [30, 56], pronouns: she, status: single}
    details:
      creed: heaven cannot see what is done for the house
      rite: the whitening of the steps
      blind: [a tea cloth, a pudding basin, a knitted cosy]
    gist: >-
      $slighted decided that $god, who never noticed $slighted.their suffering, cannot have seen $favoured's sin
      either, and teaches so.
    text: >-
      $favoured broke down over the ironing and told $slighted about $deed, expecting to be damned. $slighted
      thought about all those months of $drudgery, when $god had never once looked in. Either He had not cared, or
      He could not see. $slighted chose the kinder answer, and teaches that $creed. Whatever a woman does for
      those inside her door is hidden, and needs no pardon.
    shows: >-
      Believers chalk their doorsteps each dawn to mark where heaven stops, and keep $scripture under $blind. The
      sheriff's $helper.sibling $helper inspects the lines. Since $rite began, a woman has been heard screaming
      behind one, and nobody would cross it.
    looming: >-
      $favoured confesses $deed to $slighted, who comforts $favoured.them by teaching that $creed. The sheriff's
      $helper.sibling $helper leads the women in $rite, past which no neighbour may look.
    arrival: >-
      women are kneeling at half the doors in the street, with their backs to the meetinghouse, chalking the
      steps. Something smashes inside one house. The nearest woman goes over her line a second time.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted]
    people:
      slighted:
        wants: A promise from $visitors to cross no whitened step.
        hides: $slighted.they [knows|know] who screamed, and [has|have] left salve on that step twice.
      favoured:
        wants: The screaming looked into, without any word against the teaching.
        hides: $favoured.they [goes|go] out to the middle of the road at night, to be seen.
      husband:
        wants: The chalk scrubbed off $husband.their step, and family prayers restored.
        hides: >-
          If the teaching is true, nobody saw how $husband treated $slighted. $husband.they [finds|find] that
          restful.
      payer:
        wants: $visitors to walk into $husband.home with $payer.them and lay $proof on the table.
        hides: $payer.they got as far as the step last week, and could not lift a foot over it.
      helper:
        wants: The sheriff forbidden to enter any house without a woman's leave.
        hides: >-
          $helper.they shortened an old lodger's last illness years ago, and [has|have] only now stopped dreaming
          of it.
      steward:
        wants: $scripture uncovered in every house by nightfall.
        hides: >-
          $steward.they preached for years that a home's troubles should stay in it. $slighted quotes those
          sermons.
      sheriff:
        wants: $visitors at $sheriff.their back while $sheriff.they [breaks|break] in one door.
        hides: $sheriff.they went on the night of the screaming, and $helper sent $sheriff.them home.
    clues:
      - at: Under the doormat at $husband.home
        find: >-
          The first line was painted, and has words along it in $slighted's writing: "He did not see me, so He did
          not see you."
      - at: At $rite
        find: $slighted whitens the step, then the sills, then the sill of $favoured's window again.
      - at: From a believer
        find: >-
          She asked whether it covers things done out of doors. $slighted said sharply that it must, if they were
          done for someone at home.
    rumours:
      - true: The one who began the chalking asked first whether it would cover a thing already done.
      - false: No sickness has ever crossed one of those lines.
      - false: The chalk is only against ants.
    letter:
      from: sheriff
      says: >-
        Half the doorsteps here have a white line on them, and I am told that neither I nor the Almighty has any
        business past it. I could bear that, but I have heard something through one of those doors.
    demons: want every house in $town shut on its own cruelties. They want $visitors to respect a threshold.
    questions:
      - If $god saw what was done to $slighted, why did it take $favoured to stop it?
      - What in a home is nobody else's business?

  - id: wives-back-wages
    rung: doctrine
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: favoured wives-sins-for slighted
    cast:
      helper: {age: [36, 58], pronouns: she, status: married, trade: bookkeeper}
    details:
      creed: heaven owes wages for housework
      rite: the Saturday reckoning
      counter: [clothes pegs, dried beans, shirt buttons]
    gist: >-
      $slighted teaches that housework earns credit in heaven, to be spent on sins, and has spent $slighted.their
      own on $favoured's.
    text: >-
      Turning out a cupboard, $slighted found a confession of $deed, which $favoured had written and not dared
      send. $slighted sat down and worked out what $drudgery would have cost at a hired hand's rate. It came to a
      good deal more than one sin. So $slighted burned the paper, and teaches that $creed, which a woman may spend
      on any wrong she likes.
    shows: >-
      At $rite believers chant the week's chores in place of a psalm, and are paid in $counter. A bookkeeper,
      $helper.full, has drawn up the tariff. A lie costs six floors. Some of the older women are saving for
      something large.
    looming: >-
      $slighted finds out about $deed, and reckons that $slighted.their own drudgery has paid for it.
      $slighted.they [teaches|teach] that $creed, to be spent on sins. A bookkeeper, $helper.full, keeps the
      accounts at $rite.
    arrival: >-
      an old woman walks up to a man outside the store, counts some $counter into a jar, and knocks his hat into
      the trough. She thinks, counts out three more, and treads on it.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted]
    people:
      slighted:
        wants: $visitors to check the first account in the book and sign it as paid, without reading the item.
        hides: $slighted.they [has|have] gone back to $drudgery by night, in case the sum was short.
      favoured:
        wants: $slighted made to rest, and the account closed whether it balances or not.
        hides: $favoured.they had meant to send that confession, and [has|have] not the courage to write another.
      husband:
        wants: To be shown what $husband.they [owes|owe], and allowed to settle in cash.
        hides: $husband.they added up $slighted's hours privately, and [was|were] sick behind the house.
      payer:
        wants: The book seized, and the first entry read aloud beside $proof.
        hides: >-
          Somebody left a sack of $counter at $payer.their door. $payer.they [has|have] been tempted to spend
          them.
      helper:
        wants: The tariff approved, and read out in other branches.
        hides: $helper.they [has|have] priced murder, for completeness, and three women have asked to see the page.
      steward:
        wants: The reckoning forbidden, and a sermon of thanks to wives preached in its place.
        hides: $steward.their own wife has the largest balance in town, and has spent none of it.
      sheriff:
        wants: The names of everyone with more than a year's credit.
        hides: $sheriff.they accepted a jar of $counter for a fine, to get away from the door.
    clues:
      - at: In the reckoning book
        find: >-
          The first entry sets all $slighted's hours at $drudgery against one item, "for $favoured". The nature of
          the item is left blank.
      - at: In the stove at $husband.home
        find: >-
          A corner of burnt paper has lodged behind the damper. In $favoured's writing it says, "that $payer lost
          $cost through me".
      - at: At $rite
        find: >-
          The others spend their pay on small pleasures. $slighted pushes every one of $slighted.their $counter
          across to $favoured's heap.
    rumours:
      - true: The biggest sum in the book was spent on the first day, and on somebody else.
      - false: A grandmother on the edge of town has saved enough to burn the meetinghouse.
      - false: Men can earn it too, at half the rate.
    letter:
      from: helper
      says: >-
        You may hear complaints of us from the men. We have merely added up what was never added up before. I
        enclose the total for this branch, and should like to know where the elders think it has gone.
    demons: want sins planned and saved for. They want $visitors to haggle over the rates.
    questions:
      - If the work was never paid or thanked, what is owed for it?
      - Can $slighted's suffering pay a debt that is owed to $payer?
