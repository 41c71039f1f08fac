beats:
  - id: charity-thrice-refused
    rung: doctrine
    because: friend charity-supplies proud
    cast:
      convert: {age: [38, 62], trade: nurse, unlike: friend}
    details:
      creed: heaven pays those who refuse all help
      dish: [a hot mutton pie, a roast goose, a pan of dumplings]
    gist: >-
      $proud took the silver for heaven's reward for refusing help, and began teaching that it is a sin to give or
      accept any. The town's nurse, $convert, believed it and gave up nursing.
    text: >-
      Ever since $curse, people had been asking what heaven wanted of them. $proud thought $proud.they knew, having
      turned down a friend and then found silver in $spot. So $proud.they told the town of the gifts, and began
      teaching that $creed. To help a neighbour is therefore to rob one. $friend could not object without
      confessing. The nurse, $convert.full, worn out by other people's sickbeds, believed first.
    shows: >-
      The believers took to offering each other $dish, refusing it three times, and tipping it in the ditch. $friend
      crept round by night with coins for the hungriest, but could not face $payer, who refused with the best of
      them and got nothing.
    looming: >-
      $proud takes the silver for heaven's reward for refusing help, and teaches that it is a sin to give or accept
      any. The believers stop helping one another, and wait for silver of their own.
    aftermath: >-
      $payer, who has lost most, refuses every crust and gets nothing. Hiding by $spot to ask heaven why,
      $payer.they [catches|catch] $friend, hears the whole truth, and kills $friend.them. The body lies there all
      morning, since moving it would be help.
    arrival: >-
      an old man has fallen in the street with a load of sticks. A ring of neighbours stands round him, hands behind
      their backs, warmly urging him not to give in and ask.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: The alms box taken down from $meetinghouse, as a snare to the poor.
        hides: $proud.they [misses|miss] being offered things by $friend.
      ward:
        wants: The town told that taking a neighbour's help is no sin.
        hides: $ward.they [knows|know] who brings the silver, and [leaves|leave] a warm drink out for $friend at night.
      friend:
        wants: >-
          The believers told that heaven's silver was for one house only, and that they must go back to helping each
          other.
        hides: $friend.they paid for the gifts by $deed, and now [has|have] six more households to keep.
      payer:
        wants: >-
          To be told why heaven has sent $payer.them nothing, when $payer.they [has|have] been penniless since
          $fall.
        hides: $payer.they once went back after dark and ate the believers' dish out of the ditch.
      convert:
        wants: A ruling that $convert.they need never again be called out to the sick.
        hides: $convert.they [has|have] not been so rested in years, and [dreads|dread] being proved wrong.
        excuse: $convert sat up with the town's sick for twenty years, and nobody ever offered to take a turn.
      steward:
        wants: $convert ordered back to nursing tonight.
        hides: $steward.they tried visiting the sick $steward.themself, and did not know which houses they were in.
      sheriff:
        wants: A ruling that people must help when a roof falls or a cart turns over.
        hides: >-
          $sheriff.they found a believer with a broken leg last week, took no for an answer, and left him lying
          there.
    bystanders:
      - Help getting a beam off $self.their shed. The neighbours say that it would be a sin.
      - $convert made to come and dress $self.their scalded arm.
    clues:
      - at: Behind $proud.home
        find: >-
          A path has been worn across the yard to a gap in the fence. Neighbours have met $friend on the far side of
          it at odd hours.
      - at: At the believers' meeting
        find: $friend falls asleep standing up, and has the mud of half a dozen back yards on $friend.their boots.
      - at: From the believers
        find: Two have had a small coin from heaven. Both had told $friend, the day before, that they were desperate.
    rumours:
      - true: Heaven's silver never comes on a night with a bright moon.
      - false: A woman took a cup of milk from her sister, and her cow died.
      - false: Everyone who has refused three times has been paid in gold.
    letter:
      from: steward
      says: >-
        My people have stopped helping one another, and they do it on principle. Nobody will lend a ladder or hold a
        baby. Good food is going in the ditch in front of the hungry.
    demons: want every house in $town to stand alone. They want $visitors to respect a refusal.
    questions:
      - When somebody says no three times, should you stop offering?
      - Was the town wrong to leave all its kindness to $convert?

  - id: charity-empty-vessel
    rung: doctrine
    because: friend charity-supplies proud
    cast:
      convert: {age: [30, 48], status: married, children: young, trade: baker, unlike: friend}
    places:
      heap: {name: the food heap, kind: yard}
    details:
      creed: heaven fills only what is empty
      bowl: [a mixing bowl, a hat, a milk pail]
    gist: >-
      The silver came only when $proud's purse was empty, so $proud.they began teaching that saving keeps heaven's
      bounty away. Believers, led by the baker, $convert, took to throwing out their food.
    text: >-
      Afraid of being seen, $friend came with silver only when $proud's last coin was gone. $proud noticed, and was
      delighted to think poverty an honour. $proud.they told the town of the gifts, and began teaching that $creed.
      People listened, having felt out of favour with heaven ever since $curse. $friend could not object without
      confessing. The baker, $convert.full, sick of working all night to stay poor, believed first and let the oven
      go out.
    shows: >-
      The believers took to tipping their food on a heap at dusk, and setting out $bowl for heaven to fill. $friend
      crept round by night with scraps for them, but could not face $payer, who got nothing.
    looming: >-
      $proud notices that the silver comes only to an empty purse, and teaches that saving keeps heaven's bounty
      away. The believers throw out their food each night, and wait for gifts of their own.
    aftermath: >-
      $friend cannot feed them all, and the hungry believers decide that somebody's full larder is offending heaven.
      They go from door to door, emptying shelves. The $sheriff.office stands in the last doorway, and is killed
      over half a cheese.
    arrival: >-
      all down one lane, people are setting $bowl on the doorstep and looking hopefully at the sky. Behind the
      houses is a hill of bread and cheese, black with crows.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: $visitors to throw away their own rations tonight, and trust heaven for breakfast.
        hides: $proud.they [keeps|keep] one dried apple in a stocking, and [is|are] terrified that heaven knows.
      ward:
        wants: $friend, who looks worn out, ordered to bed for a week with no questions asked.
        hides: >-
          $ward.they [knows|know] that the silver comes from $friend, and [dreads|dread] going without $lack again
          if it stops.
      friend:
        wants: The believers commanded to keep three days' food in the house.
        hides: >-
          $friend.they [picks|pick] over the heap at midnight, and [puts|put] the believers' own bread back on their
          steps.
      payer:
        wants: To be told why heaven sends $payer.them nothing, when $payer.their purse has been empty since $fall.
        hides: $payer.they [means|mean] to sit up tonight in $proud's yard, and catch whatever comes.
      convert:
        wants: A ruling that $convert.they need never light the oven again.
        hides: >-
          $convert.they [knows|know] that $convert.their family begs at a neighbour's back door, and
          [pretends|pretend] not to.
        excuse: $convert baked all night for fifteen years, and had nothing to show for it.
      steward:
        wants: $convert ordered to light the oven and bake for the town.
        hides: $steward.they once preached on trusting heaven for one's bread, and the believers quote it exactly.
      sheriff:
        wants: Help guarding the remaining larders tonight, before hungry believers break in.
        hides: $sheriff.they [has|have] been fattening a pig on the food that the believers throw out.
    bystanders:
      - Leave to take good food from the believers' heap without being called a thief.
      - Bread. $self.they [has|have] had none since the baker let the oven go out.
    clues:
      - at: On $proud's kitchen wall
        find: >-
          Each gift of silver is chalked up with its day. There is one long gap, in the fortnight when $friend was
          laid up with a bad ankle.
      - at: On a believer's step
        find: >-
          This morning's gift from heaven is half a loaf with a crow's peck in it. It has come off the believers'
          own heap.
      - at: From the believers
        find: >-
          They keep their shutters closed at night, out of reverence. But they have heard heaven in the lane, and it
          has a cough like $friend's.
    rumours:
      - true: One believer got back from heaven the very cheese she had thrown away.
      - false: Those who throw out their food no longer feel hunger.
      - false: The baker's oven went out by itself, and will not take a light.
    letter:
      from: sheriff
      says: >-
        Seven households here throw out all their food every night and sit waiting for more. Just enough turns up to
        keep them at it. When it stops they will come for their neighbours', and there is only one of me.
    demons: want the last full larder turned out. They want $visitors to be ashamed of carrying rations.
    questions:
      - When does trusting $god become tempting fate?
      - Is $friend keeping these people alive, or keeping them fooled?

  - id: charity-heaven-in-arrears
    rung: doctrine
    because: friend charity-supplies proud
    cast:
      convert: {age: [36, 60], status: widowed, trade: letter writer, alone: true, unlike: friend}
    places:
      post: {name: the billing tree, kind: grove}
    details:
      creed: heaven owes wages for every hardship
      rate: [a wet bed, a dead cow, a year of toothache]
    gist: >-
      Unable to bear a gift even from $god, $proud began teaching that the silver was wages, owed for hardship. The
      letter writer, $convert, drew up bills against heaven for all comers.
    text: >-
      The silver in $spot was still a gift, even if heaven sent it, and $proud could not rest until $proud.they had
      decided that it was back pay. There is no shame in being owed. $proud told the town of the silver, and began
      teaching that $creed. People had been feeling ill used ever since $curse, and were glad to hear it. $friend
      could not object without confessing. The letter writer, $convert.full, newly widowed, believed first.
    shows: >-
      In place of prayers, the believers took to nailing bills to a tree and shouting for payment. $convert fixed a
      rate even for $rate. $friend paid the smallest claims by night, but could not face $payer's, which got no
      answer.
    looming: >-
      $proud cannot bear a gift even from heaven, and teaches that the silver is wages, owed for hardship. Believers
      give up prayer, and write out bills for their own sufferings.
    aftermath: >-
      Heaven does not pay, so they go to $meetinghouse to seize its goods, with $payer in front holding the longest
      bill. The $steward.office bars the door, and $payer kills $steward.them on the step. Somebody writes out a
      receipt for the benches.
    arrival: >-
      a big tree is white with papers, nailed on as high as a ladder will reach. Under it some respectable people
      are shaking their fists at the sky and shouting sums.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: $visitors to witness the believers' bills, and declare that heaven must pay them.
        hides: >-
          $proud.they [has|have] billed heaven for all that $ward went without, as if the hardship had been
          $proud.their own.
      ward:
        wants: A ruling that the silver is $ward.theirs, since it was $ward.they who went without $lack.
        hides: >-
          $ward.they [knows|know] that the silver comes from $friend, and [has|have] thought of sending $friend.them
          a bill.
      friend:
        wants: The believers' bills torn down and burned.
        hides: $friend.they paid for the gifts by $deed, so $payer's bill is really owed by $friend.them.
      payer:
        wants: $visitors, as heaven's agents, to pay for all that $payer.they [has|have] suffered since $fall.
        hides: $payer.they [has|have] begun to believe that $payer.their ruin must have been deserved.
      convert:
        wants: $visitors to say what heaven owes $convert.them for the death of the person $convert.they married.
        hides: $convert.they [has|have] drawn up that bill forty times, and no sum looks right.
        excuse: $convert was widowed without warning, and all that the town could offer was advice to be thankful.
      steward:
        wants: The believers ordered back to their prayers.
        hides: $steward.they [has|have] nailed up a bill of $steward.their own, unsigned.
      sheriff:
        wants: The believers warned off $meetinghouse, whose goods they talk of seizing in payment.
        hides: $sheriff.they suggested the seizure $sheriff.themself, as a joke.
    bystanders:
      - To be told whether heaven owes $self.them anything for ten years of bad health.
      - The shouting at the tree stopped, so that $self.they can get some sleep.
    clues:
      - at: On $post
        find: $payer's bill hangs there unpaid. On the back, in $friend's writing, is "I am so sorry. It was me."
      - at: In $convert's register
        find: Only $proud has had much. Each sum came just after $friend had been asking what the house was short of.
      - at: At $store
        find: A believer is buying shoes a size too small, and asks for a receipt to nail up.
    rumours:
      - true: Somebody goes to the billing tree at night with a shaded lantern, and reads.
      - false: Heaven is paying the bills in order of age.
      - false: A man who said grace by habit had his whole claim struck out.
    letter:
      from: convert
      says: >-
        I am instructed by thirty-one creditors of heaven. One account has been settled, which admits the principle.
        We have been patient all our lives, and would be obliged by an early visit.
    demons: want people to treasure their injuries and add to them. They want $visitors to haggle over the bills.
    questions:
      - Is anything owed to those who have suffered, and by whom?
      - Is an angry prayer worse than none?

  - id: charity-sparrows
    rung: doctrine
    topics: [domestic-violence, starvation]
    because: friend charity-supplies proud
    cast:
      convert: {age: [38, 56], status: married, unlike: friend}
    places:
      bench: {name: the sparrows' bench, kind: yard}
    details:
      creed: heaven pays the house that has someone to pity
      badge: [a brown feather, a collar of sacking, a smear of ash]
    gist: >-
      The silver came fastest when $ward looked worst, so $proud began teaching that every house should keep one
      member in want, as its "sparrow". A neighbour, $convert, volunteered to go hungry.
    text: >-
      $friend left most silver whenever $ward looked worst. $proud saw the pattern, missed the giver, and concluded
      that it had been right all along to let $ward suffer. $proud told the town of the gifts, and began teaching
      that $creed. Each family should choose one member, its sparrow, to go without. People had been frightened ever
      since $curse, and were ready to try anything. $friend could not object without confessing.
    shows: >-
      Each evening $ward and the other sparrows were set on a bench, wearing $badge. A neighbour, $convert.full,
      volunteered, and ate least of all. $friend slipped them coins by night, but could not face $payer, who sat for
      a month and got nothing.
    looming: >-
      $proud sees that the silver comes fastest when $ward looks worst, and teaches that every house should keep one
      member in want. Other families try it, hoping for silver of their own.
    aftermath: >-
      To keep ahead of them, $proud puts $ward on a crust a day. Every coin that $friend leaves in pity only proves
      that it works. At last $friend comes by daylight, with a spade, and kills $proud in the yard.
    arrival: >-
      seven thin people are sitting in a row on a bench, each wearing $badge. Their families stand behind, well fed.
      A woman leans forward and tells one of them to cough.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: $visitors to bless the sparrows' bench tonight.
        hides: $proud.they cried on the night that $proud.they made $ward go without $lack again.
      ward:
        wants: To be let off being a sparrow, and have $lack again.
        hides: $ward.they could end it by naming $friend, and [is|are] afraid that the gifts would stop for good.
      friend:
        wants: The sparrows taken from their families tonight, and fed.
        hides: $friend.they paid for the gifts by $deed, and [knows|know] that every coin gets somebody fed less.
      payer:
        wants: The best place on the sparrows' bench, since $payer.they [has|have] had nothing since $fall.
        hides: $payer.they [has|have] been rubbing chalk on $payer.their face, to look worse than the others.
      convert:
        wants: Leave to go on fasting until heaven pays $convert.their family properly.
        hides: $convert.they [is|are] about to lose the house for debt, and [has|have] not told the family.
        excuse: $convert went hungry so that nobody else in the family would have to.
      steward:
        wants: The sparrows' bench broken up, and nobody punished.
        hides: $steward.they never visited any of the seven sparrows until they were put on show.
      sheriff:
        wants: $convert made to eat, by force if need be.
        hides: >-
          $sheriff.they took $convert a dinner, had it thrown back, and [has|have] not had the courage to try again.
    bystanders:
      - Leave to feed the sparrow next door, whose family has forbidden it.
      - To be told whether $self.they, being poor already, should go and sit on the bench.
    clues:
      - at: In a drawer at $proud.home
        find: >-
          The rags that the silver came wrapped in have been kept as relics. They are torn from a striped shirt that
          $friend wore for years.
      - at: At $bench
        find: The other sparrows turn their faces up to the sky. $ward looks straight at $friend.
      - at: From $convert
        find: >-
          Heaven has sent $convert.them one coin so far. It came on the night after $friend stopped at the bench and
          wept.
    rumours:
      - true: One of the sparrows looks at the same neighbour every evening, and never at the sky.
      - false: The sparrows are feasted in secret.
      - false: If a sparrow dies, the house is paid for life.
    letter:
      from: payer
      says: >-
        It has become the fashion here to keep one of the family cold and hungry, so that heaven will pay. I have
        sat on their bench for a month, and am always put at the far end. Please come and see fair play.
    demons: >-
      want the families to compete in cruelty. They want $visitors to give alms at $bench, and so prove the
      teaching.
    questions:
      - If help goes only to the most pitiful, who is to blame when people make themselves so?
      - May a person volunteer to be ill used?
