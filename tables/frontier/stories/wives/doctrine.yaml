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
      warrant: any harm they did would come out in the wash
      garment: [apron, nightgown, petticoat]
    gist: >-
      $slighted found out, and sooner than see $favoured damned, began to teach that laundering washes away sin. The
      laundress, $helper, started a midnight wash for believers.
    text: >-
      $favoured began talking in $favoured.their sleep, and out came the truth about $deed. It was more than anyone
      had ever done for $slighted. Not knowing how else to help, $slighted.they took $favoured's $garment and boiled
      it until dawn, and that night there was no more talking. $slighted began to teach that $creed, so that
      $favoured need neither confess nor repay $payer.
    shows: >-
      At midnight women have been bringing their households' sins to $copper, knotted in the linen, and singing
      hymns to the beat of the paddles. The laundress, $helper.full, tends the fire. They have given up apologising
      for anything.
    looming: >-
      $slighted learns the truth about $deed, and to save $favoured from damnation teaches that $creed. The
      laundress, $helper.full, stakes everything on this teaching, and gathers believers.
    arrival: >-
      wet sheets hang across the front of the meetinghouse, so white that the horses shy. A man kicks over a
      neighbour's beehive, takes off his shirt, and hands it to his wife.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted]
    people:
      slighted:
        wants: $visitors to approve the washing away of sins, and send their own coats to the wash.
        hides: >-
          $slighted.they [washes|wash] $favoured's things last and alone, because the water from them still runs
          grey.
      favoured:
        wants: To be told by $visitors that a sin washed is truly forgiven.
        hides: $favoured.they only pretended to sleep soundly, to please $slighted.
      husband:
        wants: Both $husband.their wives ordered to stay home from the midnight wash.
        hides: >-
          $husband.they slipped in a shirt of $husband.their own, the one $husband.they wore on the day
          $husband.they first wronged $slighted.
      payer:
        wants: A ruling that nobody is forgiven until $payer.they [has|have] been repaid for losing $cost.
        hides: $payer.they [keeps|keep] $proof in a tin, having twice caught women going through $payer.their pockets.
      helper:
        wants: $helper.their wash house dedicated as a place of worship.
        hides: $helper.they [unknots|unknot] the bundles beforehand, and [knows|know] what everyone has done.
      steward:
        wants: The midnight wash forbidden, and sins confessed to $steward.them as before.
        hides: $steward.they always hated hearing confessions, and [has|have] slept better since they stopped.
      sheriff:
        wants: The town told that a washed shirt is no defence in law.
        hides: $sheriff.they [has|have] dropped two cases because the wronged parties' own mothers called them washed.
    bystanders:
      - Payment for $self.their broken fence, from a neighbour who says that the matter has been washed.
      - To be left believing that $self.their worst sin came out in the wash.
    clues:
      - at: On the highest shelf in $copper
        find: >-
          $favoured's $garment has been boiled as thin as a cobweb. A label in $slighted's writing says, "The first.
          For what was done to $payer."
      - at: At the midnight wash
        find: >-
          Each woman names the sin as the linen goes under. When $favoured's turn comes, $slighted drowns it with a
          hymn.
      - at: From $payer
        find: >-
          A basket of $payer.their washing came back beautifully done, unasked, with a note from $slighted: "Now we
          are all square."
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
      warrant: no one of them could be blamed for what they did together
      knot: [a hard knot, a knot sealed with candle wax]
    gist: >-
      $slighted found out, and so that $favoured could not be judged alone, began to teach that women who share a
      kitchen are one person. Believers took to tying themselves in pairs, and the lonely $helper became the
      keenest.
    text: >-
      $payer stopped $slighted in the street and hinted at the truth about $deed. $slighted.they ran home, asked
      $favoured, and [was|were] told. If one of them were damned for it, they would be parted in this world and the
      next. So $slighted began to teach that $creed. Since half of the soul that $slighted.they shared with
      $favoured was innocent, it could not justly be punished at all.
    shows: >-
      Believers have taken to working in pairs, their apron strings joined for the day in $knot, and answering to
      each other's names. They say "we" in their prayers. The keenest is $helper.full, a newcomer who lives alone
      and has begged at every door for a partner.
    looming: >-
      $slighted learns the truth about $deed. So that $favoured can never be judged alone, $slighted teaches that
      $creed. Believers tie their aprons together, and a lonely newcomer, $helper.full, is the keenest.
    arrival: >-
      two women tied together at the waist are edging sideways out of the store. Asked the way, one begins the
      sentence and the other ends it. A third follows them with her apron strings held out.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted, helper envies favoured]
    people:
      slighted:
        wants: To be entered with $favoured in the branch roll as one person.
        hides: $slighted.they [has|have] begun to remember $favoured's sin as if $slighted.they had done it.
      favoured:
        wants: One hour alone with $visitors, untied from $slighted.
        hides: $favoured.they [loves|love] $slighted dearly, and can hardly breathe for never being alone.
      husband:
        wants: $husband.their wives untied, and told that they are two people.
        hides: >-
          $husband.they [has|have] not been spoken to by either of them singly in months, and [misses|miss] them
          both.
      payer:
        wants: $favoured questioned about $payer.their evidence, with $slighted out of the room.
        hides: $payer.they hinted at the truth only to hurt $slighted, who had looked so happy.
      helper:
        wants: To be tied for good to $slighted and $favoured, with the blessing of $visitors.
        hides: $helper.they once went nineteen days in this town without being spoken to.
      steward:
        wants: $visitors to cut the believers' apron strings at the door of $meetinghouse.
        hides: >-
          $steward.they [has|have] seen the teaching reconcile two women whom $steward.they had failed with for ten
          years.
      sheriff:
        wants: A ruling on whom to arrest when one of a tied pair steals.
        hides: $sheriff.they locked up both halves of one pair, knowing that one was innocent.
    bystanders:
      - A word alone with an old friend, without the woman she is tied to.
      - A widowed neighbour left tied to her friend, since she is eating again.
    clues:
      - at: In the family record at $husband.home
        find: >-
          The wives' names have been written over each other. Beneath, $slighted has put, "If they come for
          $favoured about $payer, they must take us both."
      - at: At the believers' prayers
        find: >-
          Pairs confess their faults together. $slighted says, "We did a great wrong to $payer," and $favoured's
          lips do not move.
      - at: From the storekeeper
        find: >-
          $slighted dropped $slighted.their basket after a word with $payer, and ran home. The tying began the next
          day.
    rumours:
      - true: The first pair tied themselves together the morning after one of them ran home in tears.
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
      warrant: heaven could not see a woman's work
      blind: [a tea cloth, a basin, a folded blanket]
    gist: >-
      $slighted found out, and comforted $favoured by teaching that $god cannot see what a woman does for her
      household. The sheriff's $helper.sibling, $helper, set believers to chalking their doorsteps to keep heaven
      out.
    text: >-
      $favoured broke down over the ironing and told $slighted the truth about $deed, expecting to be damned.
      $slighted thought of all those months when $god had watched $slighted.them at $drudgery and done nothing.
      Either He had not cared, or He could not see. $slighted.they chose the kinder answer, and began to teach that
      $creed. Whatever a woman does for those inside her door is hidden, and needs no pardon.
    shows: >-
      Believers have been chalking their doorsteps to mark where heaven stops, and keeping $scripture under $blind.
      The sheriff's $helper.sibling $helper inspects the lines. One night $slighted's next-door neighbour screamed,
      and nobody would cross her line to help.
    looming: >-
      $favoured confesses the truth about $deed, and $slighted comforts $favoured.them by teaching that $creed. The
      sheriff's $helper.sibling, $helper, has the women chalk their doorsteps to mark where heaven's sight ends.
    arrival: >-
      women are kneeling at half the doors in the street, with their backs to the meetinghouse, chalking the steps.
      Something smashes inside one house. The nearest woman goes over her line a second time.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted]
    people:
      slighted:
        wants: A promise from $visitors to cross no chalked doorstep.
        hides: $slighted.they [has|have] twice left salve on the step of the neighbour who screamed.
      favoured:
        wants: Help for the woman next door who screamed, without any word against the teaching.
        hides: $favoured.they [goes|go] out into the road at night, hoping that $god will see $favoured.them.
      husband:
        wants: The chalk scrubbed off $husband.their step, and family prayers restored.
        hides: >-
          $husband.they half [hopes|hope] the teaching is true, since then heaven never saw how $husband.they
          treated $slighted.
      payer:
        wants: $visitors to cross $husband's chalk line with $payer.them, and put $payer.their evidence to $favoured.
        hides: $payer.they got as far as the step last week, and could not lift a foot over it.
      helper:
        wants: $helper.their $sheriff.sibling, the sheriff, forbidden to enter any house without a woman's leave.
        hides: >-
          $helper.they shortened an old lodger's last illness years ago, and [has|have] only now stopped dreaming of
          it.
      steward:
        wants: The chalk lines washed off every step by nightfall.
        hides: >-
          $steward.they preached for years that a home's troubles should stay in it, and $slighted quotes those
          sermons.
      sheriff:
        wants: >-
          $visitors at $sheriff.their back while $sheriff.they [breaks|break] in on $slighted's neighbour, who was
          heard screaming.
        hides: >-
          $sheriff.they went there on the night of the screaming, and let $sheriff.their $helper.sibling send
          $sheriff.them home.
    bystanders:
      - Someone to look in on a neighbour, who has not come past her chalk line in nine days.
      - $self.their own doorstep respected, since what goes on behind it is nobody's business.
    clues:
      - at: Under $favoured's pillow
        find: >-
          A note in $slighted's writing says, "$favoured, He did not see me, so He did
          not see you."
      - at: At the dawn chalking
        find: $slighted chalks the step once, and the sill of $favoured's window three times over.
      - at: From a believer
        find: >-
          She asked whether the teaching covers a wrong done to a neighbour, such as $payer. $slighted went white,
          and said that it must.
    rumours:
      - true: The chalking was begun to cover a thing already done.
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
      warrant: their housework paid for any sin in advance
      rite: the Saturday reckoning
      counter: [clothes pegs, dried beans, shirt buttons]
    gist: >-
      $slighted found out, and began to teach that housework earns credit in heaven to spend on sins, so that
      $slighted.their own drudgery could pay for what $favoured did. A bookkeeper, $helper, opened accounts for the
      believers.
    text: >-
      Turning out a cupboard, $slighted found the truth about $deed, in a confession that $favoured had not dared
      send. $slighted sat down and worked out what all $slighted.their months at $drudgery would have cost at a
      hired hand's rate. It seemed enough to pay for one sin. So $slighted.they burned the paper, told $favoured
      that the debt was paid, and began to teach that $creed, which a woman may spend on any wrong she likes.
    shows: >-
      On Saturdays believers chant the week's chores in place of a psalm, and are paid in $counter. A bookkeeper,
      $helper.full, has drawn up the tariff. A lie costs six floors. Some of the older women are saving for
      something large.
    looming: >-
      $slighted learns the truth about $deed, and reckons that $slighted.their own drudgery has paid for it.
      $slighted.they [teaches|teach] that $creed, to be spent on sins. A bookkeeper, $helper.full, keeps the
      believers' accounts.
    arrival: >-
      an old woman walks up to a man outside the store, counts some $counter into a jar, and strikes him across the
      face. The women who are watching check her count, and nod.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted]
    people:
      slighted:
        wants: $visitors to sign $favoured's account with heaven as paid, without asking what the sin was.
        hides: $slighted.they [has|have] gone back to $drudgery by night, in case the sum was short.
      favoured:
        wants: $slighted told to stop doing extra housework on $favoured's account.
        hides: >-
          $favoured.they had meant to send the confession that $slighted burned, and [has|have] not the courage to
          write another.
      husband:
        wants: To be told what $husband.they [owes|owe] $slighted for $drudgery, and allowed to settle it in cash.
        hides: $husband.they added up $slighted's hours privately, and [was|were] sick behind the house.
      payer:
        wants: The believers' account book seized, and its first entry read aloud.
        hides: >-
          $payer.they [was|were] left a sack of $counter in payment, and [has|have] thought about which sins they
          would buy.
      helper:
        wants: $helper.their price list of sins approved, and read out in other branches.
        hides: $helper.they [has|have] priced murder, for completeness, and three women have asked to see the page.
      steward:
        wants: The buying of sins forbidden, and a sermon of thanks to wives preached instead.
        hides: >-
          $steward.they [has|have] learned that $steward.their own wife has the largest balance in town, and has
          spent none of it.
      sheriff:
        wants: The names of every woman who has saved enough for a serious crime.
        hides: $sheriff.they accepted a jar of $counter for a fine, sooner than face the women.
    bystanders:
      - Redress from a neighbour who killed $self.their garden and says that she paid heaven for it.
      - Somebody to say aloud what a lifetime of housework is worth.
    clues:
      - at: In the believers' account book
        find: >-
          The first entry sets all $slighted's hours against a single sin, entered as "$favoured, in the matter of
          $payer".
      - at: In the stove at $husband.home
        find: >-
          A corner of burnt paper has lodged behind the damper. In $favoured's writing it says, "that $payer lost
          $cost through me".
      - at: At the Saturday reckoning
        find: The others keep their pay. $slighted pushes all $slighted.their $counter across to $favoured's heap.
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
