beats:
  - id: charity-silver-at-interest
    rung: sin
    themes: [worldliness, prosper]
    tests: [intent, property]
    because: proud charity-refuses friend
    cast:
      payer: {age: [34, 58], unlike: friend, alone: true}
    details:
      deed: the secret moneylending
      spot: [the hen coop, the old churn, the bread oven]
      cost: a house
    gist: >-
      To support $proud in secret, $friend took to moneylending under a false name, grew fond of it, and sold up
      $payer.
    text: >-
      Since $proud would take nothing from a friend, $friend began leaving silver in $spot by night.
      $friend.their own soon ran short, so $friend.they lent out the last of it through a pedlar, under a false
      name, at cruel interest. It was wonderfully easy. When a neighbour, $payer.full, missed a payment, $friend
      had the house sold, and kept half.
    shows: >-
      $proud can find nobody to refuse, so $ward has $lack at last. $payer sleeps in a cart. All over town,
      coins that were honestly earned wear thin as fish scales, and only borrowed ones will spend.
    looming: >-
      $friend starts leaving silver in $spot for $proud to find, and lends at cruel interest under a false name
      to pay for it. A neighbour, $payer.full, is sold up.
    arrival: >-
      a $payer.person is cooking breakfast under a cart, across the road from a good house with its door nailed
      shut. A child runs by with a coin, and the wind takes it out of her hand like a leaf.
    leaves: [friend charity-supplies proud]
    ties: [friend wronged payer, ward knows friend]
    people:
      proud:
        wants: It cried through the town that whoever lost some silver must claim it now or never.
        hides: $proud could sit up and watch $spot, and takes care to go to bed early.
      ward:
        wants: No questions asked about where the silver comes from.
        hides: $ward saw $friend cross the yard one night, in a new fur collar.
      friend:
        wants: A ruling that a loan freely signed must be paid, whoever the lender is.
        hides: $friend had enough for $proud months ago, and lies awake happily doing sums.
        excuse: $friend gave all $friend.they had first, and nobody was made to borrow.
      payer:
        wants: The lender named, and the house given back.
        hides: $payer has been paid a little for bringing in other borrowers.
      steward:
        wants: Every debt to the unknown lender cancelled tonight.
        hides: The largest of them is $steward.their own.
      sheriff:
        wants: $visitors to come along to the next selling up, in case of trouble.
        hides: $sheriff.they [takes|take] a fee on each sale, paid in coins that do not wear.
    clues:
      - at: On the notice nailed to $payer's door
        find: >-
          The lender signs as "A Wellwisher". The sevens are crossed twice, as they are on any bill of
          $friend's.
      - at: In $proud's purse
        find: >-
          One coin has a hole and a bit of red thread. It was $payer's luck piece, and went in the last payment.
      - at: From the pedlar
        find: He leaves the takings under a stone behind $friend.home, and swears that he has never looked back.
    rumours:
      - true: The moneylender knows things that only a neighbour could know.
      - false: The lender is a rich widow, three days' ride away.
      - false: The poorest house in town has dug up a crock of treasure.
    letter:
      from: payer
      says: >-
        I borrowed a little for a roof and have lost the house under it, to someone I have never seen. Half the
        town is going the same road. Do not bring money, as it does not keep here.
    demons: want all $town in debt to $friend. They want $visitors to see how much good the money has done.
    questions:
      - Does a good use make up for how the money was got?
      - If $payer's house was spent on $ward, who should give it back?

  - id: charity-nothing-came
    rung: sin
    themes: [deceit, isolate]
    tests: [truth, need]
    because: proud charity-refuses friend
    cast:
      payer: {age: [62, 76], status: single, alone: true, unlike: friend}
    places:
      milestone: {name: the carrier's stone, kind: road}
    details:
      - {deed: the theft of the packets, spot: the rain butt, cost: a brother's letters and silver, far: at sea}
      - {deed: the theft of the packets, spot: the ash bucket, cost: a brother's letters and silver, far: in the mines}
      - {deed: the theft of the packets, spot: the old hive, cost: a brother's letters and silver, far: in the army}
    gist: >-
      $friend has been supporting $proud with silver sent to old $payer, and telling $payer that nothing came.
    text: >-
      Old $payer.full lives on what a younger brother sends from his work $far, and $friend has always fetched
      the packet from $milestone. After $proud refused $offer, $friend walked home with that packet past $ward's
      window, and put the silver in $spot, where it would seem to come from nobody. $friend.they told $payer
      that nothing had come, and [has|have] said so every month since.
    shows: >-
      $ward has $lack now. $payer is selling spoons and believes the brother dead. Every message that reaches
      $town arrives blank, and carriers forget at the boundary what they were asked to say.
    looming: >-
      To help $proud unseen, $friend takes the silver that old $payer.full is sent by a brother, and leaves it
      in $spot. $payer is told that nothing came.
    arrival: >-
      a crowd stands round the carrier's bag, holding sheets of clean paper up to the light. An old
      $payer.person in mourning pushes through to ask the riders whether they have ever been $far.
    leaves: [friend charity-supplies proud]
    ties: [friend deceives payer, ward knows friend]
    people:
      proud:
        wants: A blessing on $spot, and no search made for a giver.
        hides: The silver comes on carrier days, and $proud has noticed.
      ward:
        wants: Something done for $payer, at the town's expense.
        hides: $ward saw $friend at $spot, and found $payer's name on the wrapping.
      friend:
        wants: $payer put on the town's alms, and persuaded to stop asking travellers for news.
        hides: >-
          The last readable letter said that the brother was hurt by getting no answer, and would come home.
        excuse: $payer would accept alms and $proud would not, so $friend thought that both could be fed.
      payer:
        wants: Funeral prayers said for the brother tonight, or else some proof that he lives.
        hides: $payer's last letter was a sharp one, asking for more.
      steward:
        wants: $visitors to carry out the town's messages in their own heads.
        hides: $steward.they told $payer to give up hope, because the asking had grown tiresome.
      sheriff:
        wants: The carrier locked up for theft, and every new coin in town accounted for.
        hides: >-
          The carrier has shown $sheriff.them a receipt book, and $sheriff.they [has|have] put off reading it.
    clues:
      - at: Under a slab by $milestone
        find: >-
          A bundle of letters to $payer lies opened, and wrapped against the damp. The early ones say "I enclose
          the usual".
      - at: At $store
        find: $proud has been paying in coins of a distant mint. Only $payer ever used to have them.
      - at: From $payer
        find: >-
          $friend has been so good, calling every month to break the news, and never able to stay for a bite.
    rumours:
      - true: The carrier swears that he has handed over a packet every month, the same as ever.
      - false: The old one's brother has married, and wants no more to do with home.
      - false: The town has been put under a ban, and nobody has liked to say.
    letter:
      from: steward
      says: >-
        I do not know whether there will be anything on this page when it reaches you. Nothing that is sent to
        us can be read. It began with one old soul's letters stopping, and now we have no word of anybody.
    demons: want everyone in $town to feel forgotten. They want $visitors to hold a funeral for a living man.
    questions:
      - Which was the worse theft, the silver or the letters?
      - Does $ward share the guilt, for keeping comfortable and quiet?

  - id: charity-signed-by-heaven
    rung: sin
    themes: [blasphemy, oppress]
    tests: [comfort, intent]
    because: proud charity-refuses friend
    cast:
      payer: {age: [40, 62], trade: sweeper, unlike: friend}
    details:
      deed: the melting of the holy silver
      spot: [the window box, the cold bread oven, the washtub]
      cost: a living and a good name
      vessel: [the naming bowl, the great lamp, the feast cup]
    gist: >-
      $friend melted down the town's holy silver and left it for $proud in the name of $god. The sweeper,
      $payer, was blamed.
    text: >-
      $proud had said that $proud.they would be beholden to nobody but $god. So $friend took $vessel from
      $meetinghouse, melted it in a skillet, and has been leaving it in $spot a lump at a time. With each lump
      goes a note, written as from $god and signed so. The sweeper, $payer.full, who had the only key, was
      turned off for the theft.
    shows: >-
      $ward has $lack, and nobody will hire $payer. Prayer has begun to scald. The devout have blistered lips,
      and the more they mean the words, the worse it is.
    looming: >-
      $friend melts down $vessel from $meetinghouse, and leaves the silver in $spot with notes to $proud signed
      by $god. The sweeper, $payer.full, is blamed for the theft.
    arrival: >-
      people are coming out of $meetinghouse with wet rags held to their mouths. A $payer.person with a broom is
      sweeping the road outside, up to the bottom step and no further.
    leaves: [friend charity-supplies proud]
    ties: [steward accuses payer, friend wronged payer, ward knows friend]
    people:
      proud:
        wants: $visitors to look at some notes in private, and say that they are genuine.
        hides: One lump had a bit of a pattern on it. $proud hammered it flat.
      ward:
        wants: $payer pardoned, without anyone else being looked for.
        hides: $ward watched $friend leave the third note, and has since been hinting aloud at what is needed.
      friend:
        wants: $proud told that the notes are a private matter, and need not be shown.
        hides: $friend has begun putting in advice, and likes being obeyed.
        excuse: The silver was given for the glory of $god, and it sat in a cupboard while $ward went without.
      payer:
        wants: The key given back in front of everyone, and the real thief found.
        hides: $payer left a window unlatched that night, for a cat.
      steward:
        wants: $payer made to confess, so that people can pray again.
        hides: $steward.their own lips have not blistered at all.
      sheriff:
        wants: Leave to search every hearth in town for signs of melting.
        hides: $proud has been changing raw silver at $store, and $sheriff has been too delicate to ask.
    clues:
      - at: On the midden behind $friend.home
        find: A burnt-out skillet has a bright skin in the bottom. Part of a holy word can be read in it.
      - at: In $proud's copy of $scripture
        find: Nine notes are pressed there, signed by $god. All nine misspell "receive", as $friend does.
      - at: At $meetinghouse
        find: The lock was never touched. Under the side window are the marks of a stool.
    rumours:
      - true: Somebody in town is getting letters, and will not say who from.
      - false: The sweeper sold the holy silver to a tinker.
      - false: Only hypocrites get the blisters.
    letter:
      from: payer
      says: >-
        I polished it for twenty years and they say I stole it. Now it hurts to pray, and they say that is my
        doing too. I still do it, morning and night, and am dictating this with some difficulty.
    demons: want the best people to give up praying first. They want $visitors to vouch for the notes.
    questions:
      - If $god would have said it, how wrong was it to sign the name?
      - What is holy silver for?

  - id: charity-sand-in-the-bins
    rung: sin
    themes: [faithlessness, endanger]
    tests: [greater-good, need]
    because: proud charity-refuses friend
    cast:
      payer: {age: [28, 42], status: widowed, children: young, unlike: friend}
    places:
      reserve: {name: the famine store, kind: barn}
    details:
      deed: the robbing of the famine store
      spot: [the porch chest, the kindling box, the goose house]
      cost: five years' savings
    gist: >-
      Despairing of $god, $friend robbed the famine store to support $proud, and $payer's savings turned out to
      be sand.
    text: >-
      $friend prayed for a year that $ward be provided for, and concluded that nobody was listening.
      $friend.they had sworn to guard $reserve, where each household lays up grain against a bad year.
      $friend.they began selling it, topping up the sacks with sand, and leaving the price in $spot for $proud
      to find. The $payer.widow $payer.full was first to need a sack back.
    shows: >-
      $ward has $lack now. $payer drew five years' savings, all sand, and is accused of having put it in. Now
      bread has stopped filling anybody, larders are emptying fast, and the whole town says what a mercy it is
      that the store is full.
    looming: >-
      Giving up on prayer, $friend sells the grain in $reserve, fills the sacks with sand, and leaves the money
      in $spot for $proud. The $payer.widow $payer.full draws the first sack.
    arrival: >-
      a $payer.person is sitting in the road among slit sacks, putting sand through a flour sieve. Two children
      pick over what stays in the mesh. They have about a cupful of grain so far.
    leaves: [friend charity-supplies proud]
    ties: [friend wronged payer, sheriff accuses payer, ward knows friend]
    people:
      proud:
        wants: $payer dealt with firmly, since honest people manage without cheating.
        hides: $proud tried leaving the silver where it lay, and held out for two days.
      ward:
        wants: To be told whether a person must give back what has already been used.
        hides: $ward has seen $friend at $spot, and sweeps away the sandy footprints each morning.
      friend:
        wants: The store kept sealed for one more year, as a show of faith.
        hides: Two sacks in three are sand. $friend has not prayed since filling the first.
        excuse: There had been no famine in twenty years, and $ward was in want that very day.
      payer:
        wants: Every sack in the store opened tonight, with the town watching.
        hides: $payer's children have been stealing eggs, and $payer has been cooking them.
      steward:
        wants: A day named for sharing out the store, to calm people.
        hides: $steward.they [is|are] meant to probe the sacks yearly, and always took $friend's word.
      sheriff:
        wants: $payer fined for fraud, and the matter closed.
        hides: $sheriff.they slit one of $sheriff.their own sacks, sewed it up again, and cannot sleep.
    clues:
      - at: In $reserve
        find: >-
          The mice have left. The back rows of sacks are all sewn shut with one blue thread, whoever's mark they
          bear.
      - at: Behind $friend.home
        find: There is a pit as deep as a man, dug in clean sand. $friend says that it is for a cellar.
      - at: From a passing carter
        find: He has bought good grain here all year, always after dark, from someone who had a key.
    rumours:
      - true: The cats have given up sitting outside the famine store.
      - false: There is grain laid up here for seven years.
      - false: The one who drew sand had been putting in sand from the start.
    letter:
      from: steward
      says: >-
        We have a bad year coming, but we have been prudent and I am not afraid. I ask only that you come and
        bless our store before we open it. There has been one unpleasantness about some sand.
    demons: >-
      want the store trusted until it is too late to buy elsewhere. They want $visitors to bless it unopened.
    questions:
      - Should grain be kept for a famine that may never come, while a neighbour is in want today?
      - Should the town be told tonight, when there is nothing to be done but be afraid?
