beats:
  - id: charity-thrice-refused
    rung: doctrine
    because: friend charity-supplies proud
    cast:
      convert: {age: [38, 62], trade: nurse, unlike: friend}
    details:
      creed: heaven pays those who refuse all help
      rite: refusing all help
      dish: [a hot mutton pie, a dish of beans, a pan of dumplings]
    gist: >-
      $proud decided that the silver was heaven's reward for refusing help, and began teaching that neighbours must
      never help one another. The town's nurse, $convert, believed it and gave up nursing.
    text: >-
      $proud had turned down a friend and then found silver, and took it for a reward. $proud.they began teaching that
      $creed, and had sent $blame to punish a town that leaned on its neighbours. One might feed a stranger, but
      helping a friend robbed the friend of the reward. $friend could not disprove the teaching without confessing.
      The nurse, $convert.full, worn out by other people's sickbeds, believed first.
    shows: >-
      The believers took to offering each other $dish, refusing it three times, and throwing it away. $payer, with
      nothing left to lose, joined them in hope of silver. $friend crept round by night with silver for $proud as
      before, and coins for the hungriest, but was ashamed to go near $payer.
    looming: >-
      $proud decides that the silver is heaven's reward for refusing help, and blames $blame on neighbours who help
      one another. The believers stop doing so, and wait for silver of their own.
    aftermath: >-
      $payer, penniless since $fall, joins them, refuses every crust and gets nothing. Lying in wait for heaven
      outside $proud's house, $payer.they [catches|catch] $friend instead, forces out the whole story, and kills
      $friend.them. The body lies there all morning, since moving it would be help.
    arrival: >-
      an old man has fallen in the street with a load of sticks. His neighbours stand round him, hands behind their
      backs, warmly urging him not to ask for help.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: $visitors to forbid anyone in $town to lend or give to a neighbour.
        hides: $proud.they [misses|miss] being offered things by $friend.
      ward:
        wants: The town told that taking a neighbour's help is no sin.
        hides: $ward.they [knows|know] who brings the silver, and [leaves|leave] a warm drink out for $friend at night.
      friend:
        wants: >-
          The believers told that heaven's silver was for one house only, and that they must go back to helping each
          other.
        hides: $friend.they kept the silver coming by $deed, and now [has|have] six more households to support.
      payer:
        wants: Leave to accept one meal from a neighbour, without losing heaven's reward.
        hides: $payer.they [goes|go] back after the meetings, and [eats|eat] what the believers have thrown away.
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
      - at: At $proud.home
        find: Wedged out of sight behind $spot is a glove that somebody lost in the dark. It is one of $friend's.
      - at: At the believers' meeting
        find: $friend falls asleep standing up, and has the mud of half a dozen back yards on $friend.their boots.
      - at: From the believers
        find: >-
          Several have had a small coin from heaven. Each had told $friend, the day before, that they were
          desperate.
    rumours:
      - true: Heaven's silver never comes on a night with a bright moon.
      - true: $talk.
      - false: A woman took a cup of milk from her sister, and her cow died.
      - false: Everyone who has refused three times has been paid in gold.
    letter:
      from: steward
      says: >-
        My people have stopped helping one another, and they do it on principle. Nobody will lend a ladder or hold a
        baby. Good food is being thrown away in front of the hungry.
    demons: want every house in $town to stand alone. They want $visitors to respect a refusal.
    questions:
      - When somebody says no three times, should you stop offering?
      - Was the town wrong to leave all its kindness to $convert?

  - id: charity-empty-vessel
    rung: doctrine
    topics: [starvation]
    because: friend charity-supplies proud
    cast:
      convert: {age: [30, 48], status: married, children: young, trade: baker, unlike: friend}
    places:
      heap: {name: the food heap, kind: yard}
    details:
      creed: heaven fills only what is empty
      rite: throwing out food
      bowl: [a mixing bowl, a hat, a milk pail]
    gist: >-
      The silver came only when $proud's purse was empty, so $proud.they began teaching that heaven gives nothing to
      those who save. Believers, led by the baker, $convert, took to throwing out their food.
    text: >-
      To make the money last, $friend left silver only when $proud's house had nothing. $proud noticed, and was
      delighted: poverty had become a mark of favour. $proud.they told the town of the gifts, and began teaching that
      $creed. $proud.they blamed $blame on hoarders. $friend could not disprove the teaching without confessing. The
      baker, $convert.full, sick of working all night to stay poor, believed first and let the oven go out.
    shows: >-
      The believers took to spending each day's earnings on food, tipping all that they had not eaten on a heap at
      dusk, and setting out $bowl for heaven to fill. $payer, who had nothing already, joined them hopefully. $friend
      crept round by night with small gifts for the others, but was ashamed to go near $payer.them.
    looming: >-
      $proud notices that the silver comes only to an empty purse, and teaches that heaven gives nothing to those who
      save. $proud.they [blames|blame] $blame on hoarding, so people throw out their food, and wait for gifts of their
      own.
    aftermath: >-
      $friend cannot supply them all, and they decide that somebody's full larder is offending heaven. $payer,
      hungry since $fall, leads them from door to door, emptying shelves. The $sheriff.office stands in the last
      doorway, and is killed over half a cheese.
    arrival: >-
      all down one lane, people are setting empty dishes on their doorsteps and looking hopefully at the sky. Behind
      the houses is a heap of good food, black with crows.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: $visitors to throw away their own rations tonight, and trust heaven for breakfast.
        hides: $proud.they [keeps|keep] one dried apple in a stocking, and [is|are] terrified that heaven knows.
      ward:
        wants: The believers told to expect nothing, since heaven's gifts were meant for one house only.
        hides: >-
          $ward.they [knows|know] that the silver comes from $friend, and that it will never stretch to feed them
          all.
      friend:
        wants: The believers commanded to keep three days' food in the house.
        hides: >-
          $friend.they [picks|pick] over the heap at midnight, and [puts|put] the believers' own bread back on their
          steps.
      payer:
        wants: $visitors to pray over $payer.their doorstep tonight, since heaven passes it by.
        hides: >-
          $payer.they [has|have] had nothing to throw out since $fall, and [goes|go] to the heap with an empty
          basket.
      convert:
        wants: A ruling that $convert.they need never light the oven again.
        hides: >-
          $convert.they [knows|know] that $convert.their family begs at a neighbour's back door, and
          [pretends|pretend] not to.
        excuse: $convert baked all night, year after year, and had nothing to show for it.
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
      - true: $talk.
      - false: Those who throw out their food no longer feel hunger.
      - false: The baker's oven went out by itself, and will not take a light.
    letter:
      from: sheriff
      says: >-
        Seven households here throw out whatever food they have each night, and sit waiting for more. Just enough
        turns up to keep them at it. When it stops they will come for their neighbours', and there is only one of
        me.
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
      rite: nailing bills to a tree
      rate: [a leaking roof, a dead cow, a year of toothache]
    gist: >-
      $proud believed that heaven sent the silver and, too proud even for heaven's charity, called it wages, owed for
      hardship. The letter writer, $convert, drew up bills against heaven for all comers.
    text: >-
      $proud believed that heaven sent the silver in $spot. But that was still charity, and $proud.they could not
      rest until $proud.they had decided that it was back pay. There is no shame in being owed. So $proud.they began
      teaching that $creed. People had felt ill used ever since $curse, and were glad to hear it. $friend could not
      disprove the teaching without confessing. The letter writer, $convert.full, newly widowed, believed first, and
      drew up everybody's bills.
    shows: >-
      In place of prayers, the believers took to nailing their bills to a tree and shouting for payment. There was a
      rate even for $rate. $friend began secretly paying the smallest claims. $payer joined too, with the largest bill
      of all, and got no answer.
    looming: >-
      $proud credits heaven with the silver but, too proud even for heaven's charity, teaches that it is wages, owed
      for hardship. People have felt ill used ever since $curse, so they give up prayer, and write out bills for their
      own sufferings.
    aftermath: >-
      Heaven does not pay, so they go to seize the goods of $meetinghouse. The $steward.office bars the door, and is
      killed on the step by $payer, who has had nothing since $fall, and holds the longest bill. Somebody writes out
      a receipt for the benches.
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
        wants: >-
          Heaven's wages paid to $ward.them instead of $proud, since $ward.they [was|were] the one who went without
          $lack.
        hides: >-
          $ward.they [knows|know] that the silver comes from $friend, and [is|are] ashamed of wanting more.
      friend:
        wants: The believers' bills torn down and burned.
        hides: $friend.they ruined $payer by $deed, and cannot bear to read $payer.their bill.
      payer:
        wants: $visitors to pay $payer.their bill tonight, since heaven has not.
        hides: $payer.they [has|have] had nothing since $fall, and [has|have] begun to think it deserved.
      convert:
        wants: $visitors to name the sum that heaven owes $convert.them for being widowed.
        hides: $convert.they [has|have] drawn up $convert.their own bill forty times, and no sum looks right.
        excuse: $convert was widowed without warning, and all that the town could offer was advice to be thankful.
      steward:
        wants: The believers ordered back to their prayers.
        hides: $steward.they [has|have] nailed up a bill of $steward.their own, unsigned.
      sheriff:
        wants: The believers warned off $meetinghouse, whose goods they talk of seizing in payment.
        hides: It was $sheriff.they who first suggested seizing the goods, as a joke.
    bystanders:
      - To be told whether heaven owes $self.them anything for ten years of bad health.
      - The shouting at the tree stopped, so that $self.they can get some sleep.
    clues:
      - at: Among the roots of $post
        find: >-
          Somebody has dropped a list of the smallest claims, in $friend's writing. Those ticked off are the ones
          that heaven has paid.
      - at: In $convert's register
        find: >-
          Every payment from heaven is entered with its date. There were none in the week when $friend lay sick.
      - at: At the believers' meeting
        find: One man is wearing shoes a size too small, so as to have more to claim.
    rumours:
      - true: Somebody goes to the billing tree at night with a shaded lantern, and reads.
      - true: $talk.
      - false: Heaven is paying the bills in order of age.
      - false: A man who said grace by habit had his whole claim struck out.
    letter:
      from: convert
      says: >-
        I write for thirty-one people who have claims against heaven. A few small ones have been paid, which admits
        the principle. We have been patient all our lives, and would be obliged by an early visit.
    demons: want people to treasure their injuries and add to them. They want $visitors to haggle over the bills.
    questions:
      - Is anything owed to those who have suffered, and by whom?
      - Is an angry prayer worse than none?

  - id: charity-sparrows
    rung: doctrine
    topics: [starvation]
    because: friend charity-supplies proud
    cast:
      convert: {age: [38, 56], status: married, unlike: friend}
    places:
      bench: {name: the sparrows' bench, kind: yard}
    details:
      creed: heaven pays the house that has someone to pity
      rite: sitting hungry on a bench
      badge: [a brown feather, a collar of sacking, a smear of ash]
    gist: >-
      The silver came fastest when $ward looked worst, so $proud began teaching that heaven pays a house for keeping
      one member in want. A neighbour, $convert, believed it and began to starve $convert.themself.
    text: >-
      Out of pity, $friend left most silver whenever $ward looked worst. $proud saw the pattern, and concluded that
      $creed. Heaven's pity was no disgrace, and enough of it would make the house rich. To earn more, $proud made
      $ward go without supper, and without $lack again. $proud.they taught that every family should keep one member in
      want, as its "sparrow". Heaven would then take pity on the town too, and put an end to $blame. $friend could not
      disprove the teaching without confessing. A neighbour, $convert.full, who was deep in debt, was first to
      volunteer as a sparrow.
    shows: >-
      Each evening $ward and the other sparrows sat on a bench for heaven to see, each wearing $badge. $payer, who had
      nothing, joined them in hope of silver. By night $friend left the others a few coins, but was ashamed to go near
      $payer.them.
    looming: >-
      $proud sees that the silver comes fastest when $ward looks worst, and teaches that every house should keep one
      member in want. Other families try it, hoping for silver of their own and an end to $blame.
    aftermath: >-
      To keep ahead of them, $proud puts $ward on a crust a day. Every coin that $friend leaves in pity only proves
      that it works. $friend confesses at last, and $proud will not believe it. To save $ward, $friend kills
      $proud.them with a spade.
    arrival: >-
      seven thin people are sitting in a row on a bench, each wearing $badge. A well-fed woman leans over from behind
      and tells one of them to cough.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: $visitors to bless the "sparrows", who go without so that heaven will pay their families.
        hides: $proud.they cried on the night that $proud.they made $ward a sparrow.
      ward:
        wants: To be let off being a sparrow.
        hides: >-
          $ward.they saw $friend leave the silver, and could end it all by saying so, but cannot bear to shame $proud.
      friend:
        wants: The sparrows taken from their families tonight, and fed.
        hides: >-
          $friend.they kept the silver coming by $deed, and [knows|know] that each coin now persuades some family to
          feed its sparrow less.
      payer:
        wants: The best place on the sparrows' bench, having had nothing since $fall.
        hides: $payer.they [has|have] been rubbing chalk on $payer.their face, to look worse than the others.
      convert:
        wants: Leave to go on fasting until heaven pays $convert.their family properly.
        hides: $convert.they [is|are] about to lose the house, and [has|have] not told the family.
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
          Some of the silver came in little bags, which have been kept as relics. They are cut from a striped apron
          that $friend wore for years.
      - at: At $bench
        find: The other sparrows turn their faces up to the sky. $ward looks straight at $friend.
      - at: From $convert
        find: >-
          Heaven has sent $convert.them one coin so far. It came on the night after $friend stopped at the bench and
          wept.
    rumours:
      - true: One of the sparrows looks at the same neighbour every evening, and never at the sky.
      - true: $talk.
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
