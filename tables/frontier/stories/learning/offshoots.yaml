facts:
  - id: learning-stints
    label: will not let sell
    secret: false
    means: A and B are siblings who share a dairy, and A will sell to nobody who laughed at the disgraced neighbour.
  - id: learning-scapegoats
    label: calls a liar
    secret: false
    means: A is a blacksmith who hides going deaf, and blames every misheard order on the striker, B.
  - id: learning-patronises
    label: forces charity on
    secret: false
    means: A is a dressmaker who must have somebody to be good to, and has made a public pauper of B.

offshoots:
  - id: learning-no-butter
    rung: pride
    themes: [money]
    tests: [promises, property]
    needs: [ditch]  # No town with a ditch lives by its herds, so this can be the only dairy.
    beside: scholar learning-shames plain
    cast:
      dairy: {age: [38, 46], status: single, trade: dairy keeper}
      junior: {is: sibling of dairy, age: [27, 34], status: single, lives_with: dairy, unlike: dairy, trade: milker}
    gist: >-
      The dairy keeper, $dairy, swore to sell no milk to anyone who had smiled when $scholar shamed $plain. That came
      to mean most of the town, and $dairy.their $junior.sibling $junior, who owns half the cows, fell into debt.
    text: >-
      When $scholar shamed $plain, one person made a stand. $dairy.full, who started the town's only dairy on a loan
      from $plain, swore to sell no milk to anybody who had smiled at the disgrace. It was much admired. $dairy has
      since remembered more and more people who smiled, and has come to enjoy turning them away.
    shows: >-
      The dairy has four customers left, and the rest of the milk is poured out in the yard. Half of it belongs to
      $dairy's $junior.sibling $junior, who had been saving for a farm of $junior.their own and is now in debt.
    crossing: >-
      The oath runs until somebody in authority declares that $plain was wronged. If $visitors do so, $dairy must sell
      milk again or find a new excuse.
    leaves: [dairy learning-stints junior]
    ties: [dairy owes plain]
    people:
      dairy:
        wants: The oath upheld, and $junior forbidden to sell a drop.
        hides: $dairy.they smiled at $plain's disgrace too, and swore the oath out of shame.
        excuse: >-
          Nobody else in town gave up so much as a cent for $plain, and the oath has shamed several people into
          apologising.
      junior:
        wants: The herd divided tonight, so that $junior.they can sell $junior.their half of the milk.
        hides: $junior.they cheered the oath at the time, expecting it to last a week.
    clues:
      - at: In the dairy yard
        find: The ground is white and stinks. Customers' cans hang on the fence, each where its owner was turned away.
      - at: From those turned away
        find: Three of them were out of town when $plain was shamed. All three had once complained of the butter.
      - at: In $junior's room
        find: A savings jar has a line scratched near the top, for the price of a farm. It holds two buttons.
    rumours:
      - true: The dairy has refused people who never smiled at all.
      - false: The dairy's cows are sick, and the oath is a blind.
    demons: want loyalty to cost somebody else. They want $visitors to admire the oath.
    questions:
      - May you keep a noble promise with another person's money?

  - id: learning-no-butter-sin
    rung: sin
    themes: [deceit, worsen]
    because: dairy learning-stints junior
    gist: >-
      To get out of debt, $junior sells milk by night, and has sworn to $dairy that the cows are going dry. Now they
      really are.
    text: >-
      Unable to shift the oath, $junior began milking at midnight and selling at back doors. When $dairy wondered at
      the empty udders each morning, $junior swore by $god that the cows were going dry.
    shows: >-
      Now the cows are going dry in earnest, one after another. $dairy takes it for a trial of $dairy.their resolve,
      and has turned away two more customers.
    looming: >-
      To get out of debt, $junior sells milk by night, and swears to $dairy that the cows are going dry. Soon they
      really are.
    aftermath: >-
      The last cow is sold for her hide, and $junior goes off to work on somebody else's farm. $dairy stays on in the
      empty dairy, still refusing people.
    ties: [junior deceives dairy]
    people:
      dairy:
        wants: The cows blessed, and the oath praised in meeting.
        hides: $dairy.they smiled at $plain's disgrace too, and [fears|fear] that the cows are the punishment.
      junior:
        wants: $dairy ordered to give up the oath, with no questions about the cows.
        hides: $junior.they [has|have] cleared the debt, and gone on selling.
        excuse: Half of the milk was $junior.theirs, and there were children in town going without.
    clues:
      - at: In the cow shed
        find: A lantern and a second pail are hidden in the hay. The pail is still wet at dawn.
      - at: At any back door
        find: People who were turned away from the dairy have fresh butter, and go red when asked where from.
      - at: From a neighbour
        find: The first cow failed on the very morning after $junior was heard swearing that they were dry.
    rumours:
      - true: You can still get milk, if you leave a can out after dark.
      - false: A snake has been sucking the dairy's cows.
    demons: want the two of them to lose the herd between them. They want $visitors to bless the cows and ask nothing.
    questions:
      - Can you steal what is half your own?

  - id: learning-deaf-smith
    rung: pride
    themes: [roles]
    tests: [truth, need]
    beside: scholar learning-shames plain
    cast:
      smith: {age: [56, 66], pronouns: he, status: widowed, alone: true, trade: blacksmith}
      striker: {age: [22, 32], pronouns: she, status: single, alone: true, trade: smith's striker}
    gist: >-
      Having seen $plain shamed, the blacksmith, $smith, resolved that nobody should ever find out that he is going
      deaf. He blames every misheard order on his striker, $striker.
    text: >-
      The blacksmith, $smith.full, saw what $scholar did to $plain, and went home
      frightened. He is getting old, and he is going deaf. He resolved that no clever person would ever make a show of
      him before the town. So he nods at every order, makes what he thinks he heard, and never admits a mistake.
    shows: >-
      When a customer asks for a hinge and gets a hoe, $smith says that his striker, $striker.full, mixed up the jobs,
      and takes it out of her wages. If she denies it he calls her a liar, and now nobody else will hire her.
    crossing: >-
      $smith is watching how $visitors deal with the shaming of $plain. If they let it stand, he will never dare to
      own up.
    leaves: [smith learning-scapegoats striker]
    ties: [smith fears scholar, smith employs striker]
    people:
      smith:
        wants: $striker made to apologise in meeting for her mistakes.
        hides: He puts what he docks from $striker into a jar, and means to leave it to her.
        excuse: >-
          His work is as good as ever, the town cannot do without it, and he has seen how the old are treated here.
      striker:
        wants: The town told that she never mixed up a job, and is no liar.
        hides: She knows that $smith is going deaf, and has been too fond of him to say so.
    clues:
      - at: At the forge
        find: >-
          Spoken to from behind, $smith does not turn. He watches a customer's lips, and has most trouble with beards.
      - at: From the customers
        find: The wrong articles all went to people who mumble. Those who shout have never had a complaint.
      - at: On the scrap heap
        find: >-
          Every wrong article is beautifully made, and sounds something like the right one: a rake for a stake, a pail
          for a nail.
    rumours:
      - true: The smith slept through the last thunderstorm, and said that there had been none.
      - false: The smith's striker muddles the orders for spite.
    demons: want the old too frightened to ask for help. They want $visitors to take a master's word.
    questions:
      - How long should you carry the blame for somebody you are fond of?

  - id: learning-deaf-smith-sin
    rung: sin
    themes: [betrayal, isolate]
    because: smith learning-scapegoats striker
    gist: >-
      To frighten $smith into retiring, $striker has taken to moving her lips without a sound, so that he thinks the
      last of his hearing is gone. Now real silence is spreading from the forge.
    text: >-
      Docked once too often, $striker decided that $smith must be made to give up the forge. She began to talk to him
      with no voice at all, only moving her lips, and she padded her hammer so that it does not ring. Hers was the
      last voice that he could still make out.
    shows: >-
      $smith believes that he is stone deaf, and weeps when he thinks that he is alone. Now the anvil makes no sound
      for anybody, and the silence has spread as far as the house next door.
    looming: >-
      Docked once too often, $striker sets out to frighten $smith into retiring. She takes to moving her lips without
      a sound, so that he thinks the last of his hearing is gone.
    aftermath: >-
      $smith gives up listening altogether. In the street, he pays no heed when $striker shouts in her real voice that
      a horse is loose behind him, and he is trampled to death. He has left her the forge, and she cannot bear to
      light it.
    ties: [striker deceives smith]
    people:
      smith:
        wants: $visitors to lay hands on his ears, in private, and tell nobody why.
        hides: He has made a will that leaves $striker the forge, and every cent that he docked.
      striker:
        wants: $smith told to retire, and the forge handed over to her.
        hides: She has tried to stop, and in the forge no sound comes out of her now.
        excuse: She took the blame for a year, and it left her with no wages and no name.
    clues:
      - at: Out of doors, well away from the forge
        find: $smith can hear a good shout perfectly well, and is astonished.
      - at: From the neighbours
        find: They saw $striker mouthing at him like a fish for a week before the silence began.
      - at: On $striker's hammer
        find: A pad of leather has been tied over the face, to deaden it.
    rumours:
      - true: The blacksmith's anvil has stopped ringing.
      - false: The smith has been struck deaf for listening at doors.
    demons: want $smith and $striker past hearing each other. They want $visitors to tell $smith that there is no hope.
    questions:
      - Does a lie told back at a liar make them even?

  - id: learning-basket
    rung: pride
    themes: [stewardship]
    tests: [intent, victims]
    beside: scholar learning-shames plain
    cast:
      giver: {age: [42, 60], pronouns: she, status: widowed, alone: true, trade: dressmaker}
      taker: {age: [30, 44], pronouns: he, status: single, alone: true, trade: harness mender}
    gist: >-
      $plain sent back the charity basket that the dressmaker, $giver, got up after the disgrace. $giver has been
      forcing it on the harness mender, $taker, ever since.
    text: >-
      The dressmaker, $giver.full, got up a weekly charity basket when $scholar shamed $plain, and was much praised.
      $plain sent it back. Sooner than return the subscriptions, $giver looked round for somebody else to be good to,
      and settled on $taker.full, the shy man who had carried it back. $taker was doing quite well at the time.
    shows: >-
      Every week $giver leads a procession to his door, and tells the street how he suffers. $store has stopped his
      credit, and customers will not trouble the poor man with work. He has begun to need the basket.
    crossing: >-
      If $visitors order any amends for the wrong done to $plain, $giver will offer to manage the collection, and will
      parade $taker as proof of her skill.
    leaves: [giver learning-patronises taker]
    ties: [taker helps plain]
    people:
      giver:
        wants: $visitors to carry this week's basket to $taker, at the head of the procession.
        hides: Nobody had called at her house since her husband died, until the subscriptions began.
        excuse: The spare subscriptions quietly feed two hungry families, and nobody would give without the procession.
      taker:
        wants: The basket stopped, and the town told that he is fit to work.
        hides: He thanked $giver for the first basket, out of politeness, and has never found a way to take it back.
    clues:
      - at: In $taker's workshop
        find: The tools are oiled and the last job is excellent. Its ticket is dated the week of the first basket.
      - at: On the basket
        find: >-
          A name worked on the lining has been unpicked, and $taker's sewn over it. The needle holes still spell
          "$plain".
      - at: From the subscribers
        find: None of them has ever asked $taker what is wrong with him. Each has been told something different.
    rumours:
      - true: The harness mender had money put by before he was helped.
      - false: The harness mender has a wasting disease, and is very brave about it.
    demons: want kindness to need a victim. They want $visitors to subscribe.
    questions:
      - Must you be grateful for help that ruins you?

  - id: learning-basket-sin
    rung: sin
    themes: [deceit, oppress]
    topics: [maiming]
    because: giver learning-patronises taker
    gist: >-
      Since he must be a pauper, $taker has decided to do well out of it, and is shamming lame for bigger baskets. Now
      the subscribers are going lame.
    text: >-
      With his trade gone, $taker decided that $giver could keep him in style. He cut himself a crutch and announced a
      withered leg. The baskets doubled, and he sells what he cannot eat to the freighters.
    shows: >-
      The subscribers have begun to limp, the most generous worst. $giver can hardly get up his steps, and still comes
      every week.
    looming: >-
      With his trade gone, $taker shams a withered leg to get bigger baskets, and those who fill them begin to limp.
    aftermath: >-
      $giver sells her shop to keep up the baskets, and loses the use of both legs. $taker, who dares not be seen
      walking, lives across the street from her for twenty years, and never goes out.
    ties: [taker deceives giver]
    people:
      giver:
        wants: $visitors to heal $taker's leg in front of all the subscribers.
        hides: >-
          She has seen $taker carry water without the crutch, and only a miracle cure can save her from looking a
          fool.
      taker:
        wants: His leg left unexamined.
        hides: He has noticed that only his benefactors limp, and is afraid that he knows why.
        excuse: He asked for work at every door in town before he cut the crutch.
    clues:
      - at: On $taker's boots
        find: Both soles are worn alike, and the tip of the crutch is hardly marked.
      - at: From the freighters
        find: A man with two good legs sells them jam and knitted socks behind the stable, after dark.
      - at: In the street
        find: Everybody who limps is a subscriber, and favours the same leg that $taker does.
    rumours:
      - true: Only charitable people are going lame.
      - false: The lameness comes from the harness mender's well.
    demons: want the generous to learn better. They want $visitors to make an example of the poor.
    questions:
      - Who made $taker a beggar, and does it excuse him?
