beats:
  - id: charity-thrice-refused
    rung: doctrine
    because: friend charity-supplies proud
    cast:
      convert: {age: [38, 62], trade: nurse, unlike: friend}
    details:
      creed: whoever takes from a neighbour gets nothing from heaven
      dish: [a hot mutton pie, a roast goose, a pan of dumplings]
    gist: >-
      $proud took the secret gifts for heaven's reward for refusing help, and began teaching that it is a sin to
      give or accept any. The town's nurse, $convert, gave up nursing to follow $proud.them.
    text: >-
      $proud had refused a friend's help, and then silver appeared in $spot. There was no shame in having been
      poor if heaven rewarded it, so $proud.they told the town of the gifts and began teaching that $creed. To
      help people is therefore to rob them, and $proud repented of every kindness $proud.they had ever done.
      $friend could not object without confessing. The nurse, $convert.full, worn out by other people's sickbeds,
      believed first.
    shows: >-
      The believers have made a rite of carrying $dish to someone poor. It is offered three times, refused three
      times, and tipped in the ditch, so that heaven will reward the refusal. They have done it twice for $payer,
      and nothing came.
    looming: >-
      $proud takes the gifts for heaven's reward for refusing help, and teaches that it is a sin to give or accept
      any. The believers, led by the nurse, $convert.full, stop helping anybody and wait for gifts of their own.
    arrival: >-
      an old man has fallen in the street with a load of sticks. A ring of neighbours stands round him, hands
      behind their backs, warmly urging him not to give in and ask.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: The alms box taken down from $meetinghouse, as a snare to the poor.
        hides: $proud.they [misses|miss] being offered things by $friend.
      ward:
        wants: The town told that taking a neighbour's help is no sin, and that $ward.they may give thanks for it.
        hides: $ward.they [has|have] been leaving a warm drink for $friend beside $spot at night.
      friend:
        wants: >-
          $proud told gently that heaven's gifts are for $proud.their house only, and the others must expect none.
        hides: $friend.they [has|have] six more households to visit by night now, and cannot get round them all.
      payer:
        wants: >-
          $visitors to offer $payer.them a meal, and go on offering after $payer.they [has|have] refused it three
          times.
        hides: $payer.they once went back after dark and ate the believers' dish out of the ditch.
      convert:
        wants: A ruling that $convert.they need never again be called out to the sick.
        hides: $convert.they [has|have] not been so rested in years, and [dreads|dread] being proved wrong.
      steward:
        wants: $convert ordered back to nursing tonight.
        hides: $steward.they tried visiting the sick $steward.themself, and did not know which houses they were in.
      sheriff:
        wants: A ruling that people must help when a roof falls or a cart turns over.
        hides: $sheriff.they took a hurt believer's no for an answer last week, and left him lying out all night.
    bystanders:
      - Help getting a beam off $self.their shed. The neighbours say that it would be a sin.
      - $convert made to come and dress $self.their scalded arm.
    clues:
      - at: Behind $proud.home
        find: A path has been worn from $spot to a gap in the fence. It goes on to $friend.home.
      - at: At the believers' meeting
        find: $friend falls asleep standing up, and has the mud of half a dozen back yards on $friend.their boots.
      - at: From the believers
        find: >-
          Two have had a small coin from heaven. Both had told $friend, the day before, that they were desperate.
    rumours:
      - true: Heaven's gifts never come on a night with a bright moon.
      - false: A woman took a cup of milk from her sister, and her cow died.
      - false: Everyone who has refused three times has been paid in gold.
    letter:
      from: steward
      says: >-
        My people have stopped helping one another, and they do it out of love. Nobody will lend a ladder or hold
        a baby. Good food is going in the ditch in front of the hungry.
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
      The secret gifts came only when $proud's house was bare, so $proud.they began teaching that saving keeps
      heaven's bounty away. Believers, led by the baker, $convert, took to throwing out their food.
    text: >-
      Afraid of being found out, $friend put off each night visit until $proud's last coin was gone. $proud
      noticed that $spot was never filled while there was money in the house. If heaven prized an empty purse,
      then poverty was an honour, and could be boasted of. So $proud.they told the town of the gifts, and began
      teaching that $creed. $friend could not object without confessing, and tried to feed all the believers by
      night.
    shows: >-
      The believers have taken to tipping their food on a heap at dusk, and setting $bowl on the step for heaven
      to fill. The baker, $convert.full, has let the oven go out. $payer, whom $friend could not face, got nothing.
    looming: >-
      $proud notices that the gifts come only to a bare house, and teaches that saving keeps heaven's bounty away.
      The baker, $convert.full, and other believers throw out their food and wait for gifts of their own.
    arrival: >-
      a dozen people are setting $bowl on each of their doorsteps, and looking at the sky.
      Behind the houses is a hill of good bread and cheese, black with crows.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: $visitors to throw away their own rations tonight, and trust heaven for breakfast.
        hides: $proud.they [keeps|keep] one dried apple in a stocking, and [is|are] terrified that heaven knows.
      ward:
        wants: $friend, who looks worn out, ordered to bed for a week with no questions asked.
        hides: $ward.they heard $friend crying in the yard one night, and pulled the blanket over $ward.their head.
      friend:
        wants: The believers commanded to keep three days' food in the house.
        hides: >-
          $friend.they [picks|pick] over the heap at midnight, and [puts|put] the believers' own bread back on
          their steps.
      payer:
        wants: To be told why heaven sends $payer.them nothing, when $payer.they [has|have] lost more than anyone.
        hides: $payer.they [means|mean] to sit up tonight in $proud's yard, and catch whatever comes.
      convert:
        wants: A blessing on $convert.their cold oven, and a promise that it need never be lit again.
        hides: >-
          $convert.they [knows|know] that $convert.their family begs at a neighbour's back door, and
          [pretends|pretend] not to.
      steward:
        wants: $convert ordered to light the oven and bake for the town.
        hides: $steward.they once preached on trusting heaven for one's bread, and the believers quote it exactly.
      sheriff:
        wants: Help guarding the remaining larders tonight, before hungry believers break in.
        hides: $sheriff.they [has|have] been fattening a pig on the food that they throw out.
    bystanders:
      - Leave to take good food from the believers' heap without being called a thief.
      - Bread. $self.they [has|have] had none since the baker let the oven go out.
    clues:
      - at: On $proud's kitchen wall
        find: >-
          Each of the first gifts is chalked up with its day. There is one long gap, in the week when the whole
          town knows that $friend was away.
      - at: On a believer's step
        find: This morning's gift from heaven is half a loaf, with the baker's mark and a crow's peck in it.
      - at: From $payer
        find: Whatever brings the gifts goes along the back lane on two feet, and has a cough like $friend's.
    rumours:
      - true: One believer got back from heaven the very cheese she had thrown away.
      - false: Those who have given up work no longer feel hunger.
      - false: The baker's oven went out by itself, and will not take a light.
    letter:
      from: sheriff
      says: >-
        Seven households here throw out all their food every night and sit waiting for more. Just enough turns up
        to keep them at it. When it stops they will come for their neighbours', and there is only one of me.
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
      Unable to bear a gift even from $god, $proud began teaching that the silver was wages owed for hardship. The
      letter writer, $convert, drew up bills against heaven for all comers.
    text: >-
      $proud could not rest under a gift, even one from $god, and asked $friend why it had been sent. Rather than
      confess, $friend.they said, "Perhaps you have earned it." That was a great relief, for there is no shame in
      being owed. $proud told the whole town what the household had gone through, and began teaching that $creed.
      The gifts in $spot were back pay, and nobody need ever give thanks again.
    shows: >-
      In place of prayers, believers have taken to nailing their bills to a tree and shouting for payment. The
      letter writer, $convert.full, has drawn them up, and fixed a rate even for $rate. $friend has tried to pay the
      smallest by night. $payer's claim got no answer.
    looming: >-
      $proud cannot bear a gift even from heaven, and teaches that the silver is wages owed for hardship. The
      letter writer, $convert.full, draws up bills against $god for other believers, who expect to be paid too.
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
        wants: A ruling that $ward.they bore the hardship in that house, and that any wages for it are $ward.theirs.
        hides: >-
          $ward.they [knows|know] that the silver comes from $friend, and [has|have] thought of sending
          $friend.them a bill.
      friend:
        wants: The believers' bills torn down and burned.
        hides: >-
          $friend.they left the first gifts, and [knows|know] that the biggest bill, $payer's, is really owed by
          $friend.them.
      payer:
        wants: $payer.their claim against heaven paid, or the reason given for refusing it.
        hides: $payer.they [has|have] begun to believe that $payer.their ruin must have been deserved.
      convert:
        wants: $visitors to say what heaven owes $convert.them for a happy marriage cut short by death.
        hides: $convert.they [has|have] drawn up that bill forty times, and no sum looks right.
      steward:
        wants: The believers made to stand up tonight, and each name one thing to be thankful for.
        hides: $steward.they [has|have] nailed up a bill of $steward.their own, unsigned.
      sheriff:
        wants: The believers stopped from seizing the goods of $meetinghouse in payment.
        hides: $sheriff.they gave them the idea, as a joke.
    bystanders:
      - To be told whether heaven owes $self.them anything for ten years of bad health.
      - The shouting at the tree stopped, so that $self.they can get some sleep.
    clues:
      - at: On $post
        find: >-
          $payer's bill has been taken down and nailed up again many times. On the back, in $friend's writing, is
          "I am so sorry".
      - at: In $convert's register
        find: >-
          Only $proud has been paid in full. The sums ignore $proud.their bills, and match whatever $proud.they
          had told $friend that the house needed.
      - at: At $store
        find: A believer is buying shoes a size too small, and asks for a receipt to nail up.
    rumours:
      - true: Somebody goes to that tree at night with a shaded lantern, and reads.
      - false: Heaven has paid one house, and is taking the rest in order of age.
      - false: A man who said grace by habit had his whole claim struck out.
    letter:
      from: convert
      says: >-
        I am instructed by thirty-one creditors of heaven. One account has been settled, which admits the
        principle. We have been patient all our lives, and would be obliged by an early visit.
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
      The secret gifts were largest when $ward looked worst, so $proud began teaching that every house should keep
      one member in want, as its "sparrow". A neighbour, $convert, took to starving $convert.themself.
    text: >-
      $friend's gifts were always largest when $ward looked
      worst. $proud saw the pattern and missed the giver. What had been the household's shame now seemed a mark of
      favour, so $proud.they told the town of the gifts and began teaching that $creed. Each family should choose
      one member, its sparrow, to go without. $friend could not object without confessing.
    shows: >-
      $ward and the other sparrows have been set on a bench each evening, wearing $badge, where heaven can see them.
      $payer sat for a month and got nothing. A neighbour, $convert.full, chose to be the family's sparrow, and went
      to starve in the woodshed.
    looming: >-
      $proud sees that the gifts are largest when $ward looks worst, and teaches that every house should keep one
      member in want. Other believers try it, hoping for gifts of their own, and the keenest, $convert.full,
      starves $convert.themself.
    arrival: >-
      seven thin people are sitting in a row on a bench, each wearing $badge. Their families stand behind, well
      fed. A woman leans forward and tells one of them to cough.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: $visitors to bless the sparrows tonight, and the families that keep them in want.
        hides: $proud.they took away $ward's new comforts to keep the gifts coming, and cried while doing it.
      ward:
        wants: To be let off being the family's sparrow, without $proud being shamed.
        hides: $ward.they could end it by naming $friend, and [is|are] afraid that the gifts would stop for good.
      friend:
        wants: The sparrows taken from their families tonight, and fed.
        hides: >-
          $friend.they left the first gifts. Lately $friend.they left a coin for the thinnest sparrow, and the rest
          were fed less.
      payer:
        wants: The best place on the sparrows' bench, since nobody in $town has lost more.
        hides: $payer.they [has|have] been rubbing chalk on $payer.their face, to look worse than the others.
      convert:
        wants: Leave to go on starving in the woodshed until heaven pays.
        hides: $convert.they [is|are] about to lose the house for debt, and [has|have] not told the family.
      steward:
        wants: The sparrows' bench broken up, and nobody punished.
        hides: $steward.they never visited any of the seven sparrows until they were put on show.
      sheriff:
        wants: $convert brought in from the woodshed and fed, by force if need be.
        hides: $sheriff.they took the door off the woodshed once, and $convert hung it back.
    bystanders:
      - Leave to feed the sparrow next door, whose family has forbidden it.
      - To be told whether $self.they, being poor already, should go and sit on the bench.
    clues:
      - at: Among the wrappings saved from $spot
        find: Several are torn from a sheet whose other half lines a shelf at $friend.home.
      - at: At $bench
        find: The other sparrows turn their faces up to the sky. $ward looks straight at $friend.
      - at: From $convert
        find: Heaven has sent one coin to the woodshed. It came on the night after $friend looked in.
    rumours:
      - true: One of those on the bench knows quite well where the silver comes from.
      - false: The ones on the bench are feasted in secret.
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
