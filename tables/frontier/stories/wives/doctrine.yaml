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
      stake: The midnight wash had made $helper somebody, after a life spent over other people's dirt
    gist: >-
      $slighted learned the truth, and began to teach that laundering washes away sin, so that $favoured need never
      confess. The laundress, $helper, started a midnight wash for believers.
    text: >-
      Blaming $favoured.themself for $curse, $favoured could not sleep, and at last told $slighted the truth about
      $deed. If it came out, $favoured would be disgraced and $slighted would be $relapse. So $slighted boiled
      $favoured's $garment until dawn, praying over it, and declared the sin gone. $slighted.they began to teach that
      $creed, with no need to confess or repay anyone.
    shows: >-
      At midnight women bring their households' sins to $copper, knotted in the linen, and sing hymns to the beat of
      the paddles. The laundress, $helper.full, tends the fire. Believers have given up apologising for anything. For
      all the washing, the demons' attacks go on.
    looming: >-
      Blaming $favoured.themself for $curse, $favoured tells $slighted about $deed. A public confession would undo
      them both, so $slighted teaches that laundering washes away sin, and that nobody need be repaid.
    aftermath: >-
      $payer will not be paid in soap, and talks of showing $payer.their proof. One midnight $slighted asks
      $payer.them to the wash house, and kills $payer.them with a paddle. $slighted.their apron is on the line by
      sunrise, perfectly white.
    arrival: >-
      wet sheets hang across the front of the meetinghouse, so white that the horses shy. A man kicks over a
      neighbour's beehive, takes off his shirt, and hands it to his wife.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted]
    people:
      slighted:
        wants: $visitors to declare that a sin washed is truly forgiven.
        hides: >-
          $slighted.they [washes|wash] $favoured's things last and alone, because the water from them still runs grey.
        excuse: $favoured had sinned for $slighted's sake, and washing was all that $slighted knew how to do about it.
      favoured:
        wants: To be told privately whether $favoured.they must still make amends to $payer.
        hides: $favoured.they only [pretends|pretend] to sleep soundly, to please $slighted.
      husband:
        wants: Both $husband.their wives ordered to stay home from the midnight wash.
        hides: >-
          $husband.they slipped a shirt of $husband.their own into the wash, for how $husband.they treated $slighted.
      payer:
        wants: A ruling that washing forgives nothing until the person wronged has been repaid.
        hides: >-
          $payer.they [has|have] twice caught $slighted going through $payer.their coat in search of $proof.
      helper:
        wants: $copper dedicated as a place of worship.
        hides: >-
          $helper.they [has|have] never been thanked for a wash before, and [dreads|dread] going back to plain dirt.
      steward:
        wants: The midnight wash forbidden, and sins confessed to $steward.them as before.
        hides: $steward.they always hated hearing confessions, and [has|have] slept better since they stopped.
      sheriff:
        wants: The town told that a washed shirt is no defence in law.
        hides: $sheriff.they [has|have] let two thieves go, because they came before $sheriff.them so very clean.
    bystanders:
      - Payment for $self.their broken fence, from a neighbour who says that the matter has been washed.
      - To be left believing that $self.their worst sin came out in the wash.
    clues:
      - at: In $slighted's linen chest
        find: >-
          $favoured's $garment has been boiled as thin as a cobweb. A label in $slighted's writing says, "The first
          sin washed. For what was done to $payer."
      - at: At the midnight wash
        find: >-
          Each woman sings out what her linen is stained with. When $favoured's turn comes, $slighted strikes up a loud
          hymn, so that nobody hears.
      - at: From $payer
        find: >-
          A basket of $payer.their washing came back beautifully done, unasked, with a note from $slighted: "Now our
          house and yours are square."
    rumours:
      - true: The whole business began with one piece of washing, from a house with two wives.
      - false: A bloodstain forty years old came out at the first rinse.
      - false: The Steward's own linen goes to the midnight wash by the back lane.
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
      helper: {age: [24, 38], pronouns: she, status: single, alone: true, newcomer: true, trade: soap maker}
    details:
      creed: women who share a stove share one soul
      warrant: no one of them could be blamed for what they did together
      knot: [a hard knot, a knot sealed with candle wax]
      stake: $helper had never had a friend before the aprons were tied
    gist: >-
      $slighted learned the truth, and began to teach that women who share a kitchen are one person, so that $favoured
      could never be judged alone. A lonely neighbour, $helper, became the keenest believer.
    text: >-
      Blaming $favoured.themself for $curse, $favoured told $slighted the truth about $deed, and talked of confessing.
      But $favoured would be cast out for it, and $slighted would be $relapse, with no friend in the house. So
      $slighted began to teach that $creed. Nobody could punish the guilty half without wronging the innocent, so it
      would be wicked to confess.
    shows: >-
      Believers pray in pairs, their apron strings joined in $knot, and answer to each other's names. Some stay tied
      all day. The keenest is $helper.full, who had no friends before, and goes from kitchen to kitchen to be tied on.
      All of them hold that no one person can be to blame for $curse.
    looming: >-
      Blaming $favoured.themself for $curse, $favoured tells $slighted about $deed. So that $favoured can never be
      judged alone, $slighted teaches that $creed. Believers tie their aprons together in pairs.
    aftermath: >-
      Tired of waiting, $payer prepares to accuse $favoured alone, which would part them. So both wives call on
      $payer.them, tied at the waist, and kill $payer.them with four hands on the knife. Asked which of them did it,
      they do not understand the question.
    arrival: >-
      two women tied together at the waist are edging sideways out of the store. Asked the way, one begins the
      sentence and the other ends it. A third follows them with her apron strings held out.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted, helper envies favoured]
    people:
      slighted:
        wants: To be entered with $favoured in the branch roll as one person.
        hides: $slighted.they [dreads|dread] being left alone with $husband, more than any punishment.
        excuse: $slighted.they had gained by $favoured's sin, and would not let $favoured.them bear it alone.
      favoured:
        wants: One hour alone with $visitors, without $slighted.
        hides: $favoured.they [loves|love] $slighted dearly, and can hardly breathe for never being alone.
      husband:
        wants: $husband.their wives told that they are two people, and made to answer to their own names.
        hides: $husband.they [has|have] not been spoken to by either wife singly in months, and [misses|miss] them both.
      payer:
        wants: $favoured questioned about $proof, with $slighted out of the room.
        hides: $payer.they [has|have] begun to wish that $payer.they had accused $favoured at once, and never been kind.
      helper:
        wants: A place for good in $slighted's kitchen, so as to share a soul with somebody.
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
          The wives' names have been written over each other. Beneath, $slighted has put, "If $favoured is ever
          charged with wronging $payer, they must take us both."
      - at: At the believers' prayers
        find: >-
          Each pair prays aloud in turn. $favoured begins, "I did $payer a wrong," and $slighted says loudly,
          "We," and starts the next prayer.
      - at: From the neighbours
        find: >-
          The two wives were heard weeping together all one night, and $payer's name came into it. The tying began the
          next day.
    rumours:
      - true: The first pair tied themselves together after a night of crying.
      - false: When one of a pair is pricked, the other bleeds.
      - false: The elders have privately taught the sharing of souls for years.
    letter:
      from: husband
      says: >-
        I married two women, on separate occasions, and am now informed that there is only one. Other men's households
        are going the same way. They seem very happy, and I have never been so lonely in my life.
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
      helper: {age: [40, 58], pronouns: she, status: widowed, trade: boarding-house keeper}
    details:
      creed: heaven cannot see what a woman does for her household
      warrant: it was only housework, which heaven could not see
      blind: [a tea cloth, a basin, a folded blanket]
      stake: If heaven could see after all, then it had seen $helper rob $helper.their lodger
    gist: >-
      $slighted learned the truth, and comforted $favoured by teaching that $god cannot see what a woman does for her
      household. A neighbour, $helper, set believers to chalking their doorsteps to keep heaven out.
    text: >-
      Blaming $favoured.themself for $curse, $favoured told $slighted the truth about $deed. $slighted dreaded being
      $relapse if it came out. $slighted.they remembered crying over $drudgery, month after month, while $god did
      nothing. Either He had not cared, or He could not see. $slighted.they chose the kinder answer, and began to
      teach that $creed. What was never seen need not be confessed or repaid.
    shows: >-
      Believers have stretched this to cover all that happens indoors. They chalk their doorsteps to mark where heaven
      stops, and keep $scripture under $blind. A cry from behind a neighbour's chalk is nobody's business, and neither
      is the cause of $curse. $helper.full, who once robbed a dying lodger to keep $helper.their house and badly wants
      it to have gone unseen, inspects the chalk daily.
    looming: >-
      Blaming $favoured.themself for $curse, $favoured tells $slighted about $deed. A public confession would undo
      them both, so $slighted teaches that $creed. Believers chalk their doorsteps to mark where its sight ends.
    aftermath: >-
      $payer grows tired of waiting, and steps over the chalk with $payer.their proof. $slighted kills $payer.them in
      the kitchen, where heaven cannot see. The neighbours hear it all, and stay behind their own lines.
    arrival: >-
      women are kneeling at half the doors in the street, with their backs to the meetinghouse, chalking the steps.
      Something smashes inside one house. The nearest woman goes over her line a second time.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted]
    people:
      slighted:
        wants: A promise from $visitors to cross no chalked doorstep.
        hides: >-
          $slighted.they would rather have a blind heaven than one that watched $slighted.them suffer and did not
          care.
        excuse: $slighted.they had seen $favoured sick with the fear of hell, and had no other comfort to give.
      favoured:
        wants: To be told truly whether $god sees what is done in a kitchen.
        hides: $favoured.they [goes|go] out into the road at night, hoping that $god will see $favoured.them.
      husband:
        wants: Family prayers restored in $husband.their house, with $scripture uncovered.
        hides: >-
          $husband.they half [hopes|hope] the teaching is true, since then heaven never saw how $husband.they treated
          $slighted.
      payer:
        wants: To be taken across the chalk at $husband.home, to have it out with $favoured.
        hides: $payer.they got as far as $favoured's doorstep last week, and lost $payer.their nerve at the chalk.
      helper:
        wants: The sheriff forbidden to enter any house without a woman's leave.
        hides: $helper.they dreamed of the robbed lodger every night for ten years, until the chalking began.
      steward:
        wants: The chalk lines washed off every step by nightfall.
        hides: >-
          $steward.they preached for years that a home's troubles should stay in it, and $slighted quotes those
          sermons.
      sheriff:
        wants: Leave to cross any chalk line behind which $sheriff.they [hears|hear] a blow.
        hides: >-
          $sheriff.they heard a lodger beating his wife at $helper.home last week, and let $helper turn $sheriff.them
          back at the chalk.
    bystanders:
      - Someone to look in on a lodger's wife at $helper.home, who has not been seen for nine days.
      - $self.their own doorstep respected, since what goes on behind it is nobody's business.
    clues:
      - at: In $favoured's workbox
        find: >-
          A note in $slighted's writing says, "Heaven never saw me crying, so it never saw what you did to $payer."
      - at: At the dawn chalking
        find: >-
          $slighted chalks the step once, and the sill of $favoured's window three times over, saying, "There. Nobody
          saw you."
      - at: From a believer
        find: >-
          She asked whether the teaching covers a wrong done to a neighbour. $slighted glanced at $favoured, went
          white, and said that it must.
    rumours:
      - true: The chalking was begun to cover a thing already done.
      - false: No sickness has ever crossed one of those lines.
      - false: The chalk on the doorsteps is only against ants.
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
      helper: {age: [36, 58], pronouns: she, status: single, trade: bookkeeper}
    details:
      creed: heaven owes wages for housework
      warrant: their housework paid for any sin in advance
      rite: the Saturday reckoning
      counter: [clothes pegs, dried beans, shirt buttons]
      stake: Heaven's wages were the only thanks that $helper had ever had
    gist: >-
      $slighted learned the truth, and began to teach that housework earns credit in heaven, so that $slighted.their
      own drudgery could pay for $favoured's sin. A bookkeeper, $helper, opened accounts for the believers.
    text: >-
      Blaming $favoured.themself for $curse, $favoured wrote out the truth about $deed, to be read in meeting.
      $slighted found the paper. If it were read, $favoured would be disgraced and $slighted would be $relapse. So
      $slighted burned it, and reckoned that $slighted.their own unpaid months at $drudgery would cover one sin.
      $slighted.they began to teach that $creed, which a woman may spend on any wrong she likes.
    shows: >-
      On Saturdays believers chant the week's chores in place of a psalm, and are paid in $counter. $helper.full, a
      bookkeeper whom nobody ever thanked for anything, has drawn up a price list of sins. A lie costs six scrubbed
      floors. No payment has yet stopped the demons' attacks.
    looming: >-
      Blaming $favoured.themself for $curse, $favoured tells $slighted about $deed. To stop a public confession,
      $slighted reckons that $slighted.their own drudgery has settled the debt. $slighted.they [teaches|teach] that
      $creed, to be spent on sins.
    aftermath: >-
      $payer will not take heaven's credit in payment, and threatens to speak. $slighted scrubs floors day and night
      for eleven weeks, until $slighted.they [has|have] saved enough for a murder. Then $slighted.they [kills|kill]
      $payer.them, and [enters|enter] it in $slighted.their accounts.
    arrival: >-
      an old woman walks up to a man outside the store, counts some $counter into a jar, and strikes him across the
      face. The women who are watching check her count, and nod.
    leaves: [slighted wives-covers-for favoured]
    ties: [helper follows slighted]
    people:
      slighted:
        wants: $visitors to sign $favoured's account with heaven as paid, without asking what the sin was.
        hides: $slighted.they [has|have] gone back to $drudgery by night, in case the sum was short.
        excuse: $slighted.they had nothing but $slighted.their own labour with which to save a friend.
      favoured:
        wants: $slighted told to stop wearing $slighted.themself out with extra housework.
        hides: >-
          $favoured.they had meant to read out the confession that $slighted burned, and [has|have] not the courage to
          write another.
      husband:
        wants: Leave to pay $slighted in cash for $slighted.their work, and have done with heaven's accounts.
        hides: $husband.they added up $slighted's hours privately, and [was|were] sick behind the house.
      payer:
        wants: The believers' account book read aloud, so that the town hears which sins have been bought.
        hides: >-
          $payer.they [has|have] been offered heaven's wages by $slighted in settlement, and [has|have] thought about
          which sins that would buy.
      helper:
        wants: $helper.their price list of sins approved, and read out in other branches.
        hides: $helper.they [has|have] priced murder, for completeness, and three women have asked to see the page.
      steward:
        wants: The buying of sins forbidden from tonight.
        hides: >-
          $steward.they [has|have] learned that a woman whom $steward.they once rebuked has a large balance, and
          [dares|dare] not ask what she is saving for.
      sheriff:
        wants: The names of every woman who has saved enough for a serious crime.
        hides: $sheriff.they let one fine be paid in heaven's wages, sooner than face the women.
    bystanders:
      - Redress from a neighbour who killed $self.their garden and says that she paid heaven for it.
      - Somebody to say aloud what a lifetime of housework is worth.
    clues:
      - at: In the believers' account book
        find: >-
          The first page is pinned shut. On it $slighted has spent all $slighted.their hours on a single sin: "What
          $favoured did to $payer."
      - at: In the stove at $husband.home
        find: >-
          A corner of burnt paper has lodged behind the damper. In $favoured's writing it says, "that $payer lost
          $cost through me".
      - at: At the Saturday reckoning
        find: >-
          The others keep their pay. $slighted pushes all $slighted.theirs across to $favoured's heap, and will not
          say what $favoured owes for.
    rumours:
      - true: The biggest sum in the believers' book was spent on the first day, and on somebody else.
      - false: A grandmother on the edge of town has saved enough to burn the meetinghouse.
      - false: Men can earn credit for housework too, at half the rate.
    letter:
      from: helper
      says: >-
        You may hear complaints of us from the men. We have merely added up what was never added up before. I enclose
        the total for this branch, and should like to know where the elders think it has gone.
    demons: want sins planned and saved for. They want $visitors to haggle over the rates.
    questions:
      - What is owed for years of housework that was never paid or thanked?
      - Can $slighted's suffering pay a debt that is owed to $payer?
