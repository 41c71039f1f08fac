beats:
  - id: charity-silver-at-interest
    rung: sin
    themes: [worldliness, prosper]
    tests: [intent, property]
    because: proud charity-refuses friend
    cast:
      payer: {age: [34, 58], unlike: friend, alone: true}
    details:
      spot: [the hen coop, the old churn, the bread oven]
    gist: >-
      Since $proud would take nothing openly, $friend began leaving silver by night. To pay for it $friend.they
      turned secret moneylender, grew to like it, and sold up a neighbour, $payer.
    text: >-
      Since $proud would take nothing from a friend, $friend began leaving silver by night in $spot at
      $proud.their house, where it would seem to come from nobody. $friend.their own savings soon ran short. So
      $friend.they lent out the last of them through a pedlar, under a false name, at cruel interest. It was
      wonderfully easy. When a neighbour, $payer.full, missed a payment, $friend.they had $payer.their furniture sold,
      and kept half the price for $friend.themself.
    shows: >-
      Since the lending began, honest wages have worn thin as fish scales, which drives more people to borrow.
      $payer has had to sleep on bare boards. $proud, finding no giver, kept the silver, and spared enough to give
      $ward $lack.
    looming: >-
      Since $proud will take nothing openly, $friend starts leaving silver at the house by night. To pay for it
      $friend.they secretly [lends|lend] money at cruel interest, and [sells|sell] up a neighbour, $payer.full.
    arrival: >-
      a $payer.person is eating breakfast on the floor of a good house, whose door stands open on empty rooms. A
      child runs by with a coin, and the wind takes it out of her hand like a leaf.
    leaves: [friend charity-supplies proud]
    ties: [friend wronged payer, ward knows friend]
    people:
      proud:
        wants: A ruling that silver found on $proud.their own ground is $proud.theirs, and is not charity.
        hides: $proud.they could sit up and see who comes to $spot, and [takes|take] care to go to bed early.
      ward:
        wants: No search made for whoever leaves the silver, since it has given $ward.them $lack.
        hides: $ward.they saw $friend cross the yard one night, in a new fur collar.
      friend:
        wants: A ruling that a loan freely signed must be paid, even to a nameless lender.
        hides: $friend.they had enough for $proud months ago, and [lies|lie] awake happily doing sums.
        excuse: $friend spent $friend.their own savings first, and nobody was made to borrow.
      payer:
        wants: The moneylender named, and $payer.their furniture given back.
        hides: $payer.they took a fee for bringing in other borrowers, and they are being ruined too.
      steward:
        wants: Every debt to the unknown moneylender cancelled tonight.
        hides: $steward.they [owes|owe] the largest of them.
      sheriff:
        wants: >-
          $visitors to stand by $sheriff.them tonight, when $sheriff.they [sells|sell] up another of the
          moneylender's debtors.
        hides: $sheriff.they [takes|take] a fee on each sale, paid in coins that do not wear.
    bystanders:
      - One more week to pay the moneylender, before $self.their furniture is sold too.
      - $self.their wages blessed. They wear away to nothing before $self.they can spend them.
    clues:
      - at: On the notice nailed to $payer's door
        find: >-
          The lender signs as "A Wellwisher". The writing, with its oddly looped letters, matches any note of
          $friend's.
      - at: In $proud's purse
        find: >-
          One of the found coins has a hole and a bit of red thread. It was $payer's luck piece, and went to the
          moneylender.
      - at: From the pedlar
        find: He leaves the takings under a stone behind $friend.home, and swears that he has never looked back.
    rumours:
      - true: The moneylender knows things that only a neighbour could know.
      - false: The lender is a rich widow, three days' ride away.
      - false: The poorest house in town has dug up a crock of treasure.
    letter:
      from: payer
      says: >-
        I borrowed a little for a roof and have lost everything under it, to someone I have never seen. Half the
        town is going the same road. Do not bring money, as it does not keep here.
    demons: want all $town in debt to $friend. They want $visitors to see how much good the money has done.
    questions:
      - Does a good use make up for how the money was got?
      - If the price of $payer's house was spent on $ward, who should give it back?

  - id: charity-nothing-came
    rung: sin
    themes: [deceit, isolate]
    tests: [truth, need]
    because: proud charity-refuses friend
    cast:
      payer: {age: [62, 76], status: single, alone: true, unlike: friend, trade: none}
    places:
      milestone: {name: the carrier's stone, kind: road}
    details:
      - {spot: the rain butt, far: at sea}
      - {spot: the ash bucket, far: in the mines}
      - {spot: the wood box, far: in the army}
    gist: >-
      Since $proud would take nothing openly, $friend began leaving silver by night. $friend.they stole it from
      the packets that old $payer's brother sent, and told $payer.them that nothing had come.
    text: >-
      Since $proud would take nothing from a friend, $friend began leaving silver by night in $spot at $proud.their
      house. $friend.their own money soon ran out. But old $payer.full lived on packets from a younger brother $far,
      and $friend had always fetched them from $milestone. $friend.they took the silver out of those, and told
      $payer, month after month, that nothing had come.
    shows: >-
      Since that lie, letters sent to $town have been arriving blank. $payer has had to sell $payer.their spoons,
      and has given the brother up for dead. $proud, finding no giver, kept the silver, and spared enough to give
      $ward $lack.
    looming: >-
      Since $proud will take nothing openly, $friend starts leaving silver at the house by night. $friend.they
      [steals|steal] it from the packets that old $payer.full lives on, and [tells|tell] $payer.them that nothing
      came.
    arrival: >-
      a crowd stands round the carrier's bag, holding sheets of clean paper up to the light. An old $payer.person
      in mourning pushes through to ask $visitors whether they have ever been $far.
    leaves: [friend charity-supplies proud]
    ties: [friend deceives payer, ward knows friend]
    people:
      proud:
        wants: A blessing on $spot, where $proud.they [finds|find] the silver, and no search made for a giver.
        hides: $proud.they [has|have] noticed that the silver always comes on the carrier's day.
      ward:
        wants: $payer fed at the town's expense, with no questions about why $ward.they [cares|care].
        hides: $ward.they saw $friend leave the silver, and found $payer's name on the wrapping.
      friend:
        wants: $payer put on the town's alms, and persuaded to stop asking after $payer.their brother.
        hides: >-
          $friend.they read in the last legible letter that the brother, worried at getting no answer, is coming
          home.
        excuse: $friend gave $friend.their own money first, and thought that the town would look after $payer.
      payer:
        wants: $visitors to find out whether $payer.their brother is alive, or else say the funeral prayers tonight.
        hides: $payer.they last wrote sharply, asking for more money, and [thinks|think] that it broke his heart.
      steward:
        wants: $visitors to carry the town's urgent messages, and bring back the answers by word of mouth.
        hides: $steward.they told $payer to give up hope, because the asking had grown tiresome.
      sheriff:
        wants: The carrier locked up for stealing $payer's packets, and every new coin in town accounted for.
        hides: $sheriff.they [has|have] been handed the carrier's receipt book, and [has|have] put off reading it.
    bystanders:
      - $visitors to try reading a letter that came for $self.them. The page is blank.
      - Any news of $self.their kin in the next town, who were ill when last heard from.
    clues:
      - at: Under a slab by $milestone
        find: >-
          Letters to $payer lie opened, wrapped in $friend's kerchief with whatever silver was not given away. The
          early ones say "I enclose the usual sum".
      - at: At $store
        find: $proud has been paying in coins of a distant mint. Only $payer ever used to have them.
      - at: From $payer
        find: >-
          $friend has always fetched the packet. $friend.they [calls|call] every month to say that there is none,
          and can never stay for a bite.
    rumours:
      - true: The carrier swears that he has handed over a packet every month, the same as ever.
      - false: Old $payer's brother has married, and wants no more to do with home.
      - false: The town has been put under a ban, and nobody has liked to say.
    letter:
      from: steward
      says: >-
        I do not know whether there will be anything on this page when it reaches you. Nothing that is sent to us
        can be read. It began with old $payer's letters stopping, and now we have no word of anybody.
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
      spot: [the window box, the cold bread oven, the washtub]
      vessel: [the silver naming bowl, the silver lamp, the silver feast cup]
    gist: >-
      Since $proud would take help only from heaven, $friend melted down the town's holy silver and left it for
      $proud.them with notes forged in heaven's name. The sweeper, $payer, was blamed.
    text: >-
      $proud often said that $proud.they would be beholden to nobody but $god. So $friend climbed in at a window of
      $meetinghouse, stole $vessel and melted it in a skillet. $friend.they left it by night in $spot at $proud's
      house, a lump at a time, with notes signed in that holy name. The sweeper, $payer.full, who had the only key,
      was dismissed for the theft, and $friend let it happen.
    shows: >-
      Since the holy name was forged, prayer has scalded the lips, and the devout have the worst blisters. Nobody
      would hire $payer. $proud accepted heaven's silver, and spared enough to give $ward $lack.
    looming: >-
      Since $proud will take help only from heaven, $friend melts down $vessel from $meetinghouse, and leaves the
      silver by night with notes forged in heaven's name. The sweeper, $payer.full, is dismissed for the theft.
    arrival: >-
      people are coming out of $meetinghouse with wet rags held to their mouths. A $payer.person with a broom is
      sweeping the road outside, up to the bottom step and no further.
    leaves: [friend charity-supplies proud]
    ties: [steward accuses payer, friend wronged payer, ward knows friend]
    people:
      proud:
        wants: >-
          $visitors to look in private at the notes $proud.they [has|have] had from $god, and declare them
          genuine.
        hides: $proud.they found part of a holy pattern on one lump of silver, and hammered it flat.
      ward:
        wants: $payer pardoned for the theft, without anyone else being looked for.
        hides: >-
          $ward.they watched $friend leave the third note, and [has|have] since been hinting aloud at what the
          house needs.
      friend:
        wants: $proud told that $proud.their notes from heaven are private, and should be shown to nobody.
        hides: $friend.they [has|have] begun putting advice in the notes, and [likes|like] being obeyed.
        excuse: The silver was given for the glory of $god, and it sat in a cupboard while $ward went without.
      payer:
        wants: $payer.their place as sweeper given back in front of everyone, and the real thief found.
        hides: $payer.they left a window of $meetinghouse unlatched that night, for a cat.
      steward:
        wants: $payer made to confess to the theft, so that prayer will stop blistering people's lips.
        hides: $steward.they [prays|pray] daily, and $steward.their own lips have not blistered at all.
      sheriff:
        wants: Leave to search every hearth in town for signs of melted silver.
        hides: >-
          $sheriff.they [knows|know] that $proud has been changing raw silver at $store, and [has|have] been too
          delicate to ask.
    bystanders:
      - $visitors to pray for a sick friend of $self.theirs, since $self.their own lips are too blistered.
      - Leave to give $payer a day's work without being shunned for it.
    clues:
      - at: On the midden behind $friend.home
        find: >-
          A burnt-out skillet has a skin of silver in the bottom. Part of the inscription from $vessel can be read
          in it.
      - at: In $proud's copy of $scripture
        find: Nine notes are pressed there, signed by $god. All nine misspell "receive", as $friend does.
      - at: At $meetinghouse
        find: Under the side window are the marks of a stool. $payer had the key, and no need to climb in.
    rumours:
      - true: Somebody in town is getting letters, and will not say who from.
      - false: The sweeper sold the holy silver to a tinker.
      - false: Only hypocrites get the blisters.
    letter:
      from: payer
      says: >-
        I polished $vessel for twenty years and they say I stole it. Now it hurts to pray, and they say that is my
        doing too. I still pray, morning and night, and am dictating this with some difficulty.
    demons: want the best people to give up praying first. They want $visitors to vouch for the notes.
    questions:
      - What is holy silver for?
      - If $god would have said it, how wrong was it to sign the name?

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
      spot: [the porch chest, the kindling box, the goose house]
    gist: >-
      Since $proud would take nothing openly, $friend began leaving silver by night. $friend.they got it by
      selling the town's famine grain and filling the sacks with sand. A $payer.widow, $payer, drew out
      $payer.their share and was ruined.
    text: >-
      Turned away by $proud, $friend prayed for months that $ward be provided for, and concluded that nobody was
      listening. $friend.they had the keeping of $reserve, where each household lays up grain against a bad year.
      $friend.they began selling it, topping up the sacks with sand, and leaving the money by night in $spot at
      $proud's house. The $payer.widow $payer.full was the first to need $payer.their grain back.
    shows: >-
      $payer drew five years' savings, all sand, and was accused of having put it in. With the store robbed, the
      demons sent $blight, to bring on a bad year. $proud, finding no giver, kept the money, and spared enough to
      give $ward $lack.
    looming: >-
      Since $proud will take nothing openly, $friend starts leaving silver at the house by night. To get it
      $friend.they [sells|sell] the town's famine grain and [fills|fill] the sacks with sand, which ruins a
      $payer.widow, $payer.full.
    arrival: >-
      a $payer.person is sitting in the road among slit sacks, putting sand through a flour sieve. $payer.they
      [has|have] found about a cupful of grain so far.
    leaves: [friend charity-supplies proud]
    ties: [friend wronged payer, sheriff accuses payer, ward knows friend]
    people:
      proud:
        wants: $payer punished for the sand, since honest people bear poverty without cheating.
        hides: $proud.they tried leaving the silver where it lay, and held out for two days.
      ward:
        wants: To be told in private whether $ward.they must give back a gift that was bought with stolen goods.
        hides: >-
          $ward.they [has|have] seen $friend leave the silver at night, and [sweeps|sweep] away the sandy
          footprints each morning.
      friend:
        wants: The famine store kept sealed for one more year, as a show of faith.
        hides: >-
          $friend.they [has|have] filled two sacks in every three with sand, and [has|have] not prayed since the
          first.
        excuse: There had been no famine in twenty years, and $ward was in want that very day.
      payer:
        wants: Every sack in the famine store opened tonight, with the town watching.
        hides: $payer.they [has|have] been stealing eggs to feed the family.
      steward:
        wants: $visitors to bless the famine store, and name a day for sharing it out.
        hides: $steward.they [is|are] meant to probe the sacks yearly, and always took $friend's word instead.
      sheriff:
        wants: $payer fined for storing sand as grain, and the matter closed.
        hides: $sheriff.they slit one of $sheriff.their own sacks, saw sand, and sewed it up again.
    bystanders:
      - $self.their own sacks out of the famine store tonight, since $self.their larder is nearly bare.
      - $payer let off the fine. $self.they saw $payer.them put in good grain.
    clues:
      - at: In $reserve
        find: >-
          The back rows are all sand. Whoever's mark the sacks bear, they are sewn shut with the blue thread that
          $friend uses.
      - at: Behind $friend.home
        find: There is a pit as deep as a man, dug in clean sand. $friend says that it is for a cellar.
      - at: From a passing carter
        find: He has bought good grain here all year, always after dark, from someone who had a key.
    rumours:
      - true: The cats have given up sitting outside the famine store.
      - false: There is grain laid up here for seven years.
      - false: $payer had been putting in sand from the start.
    letter:
      from: steward
      says: >-
        We have a bad year coming, but we have been prudent and I am not afraid. I ask only that you come and
        bless our store before we open it. There has been one unpleasantness about some sand.
    demons: want the store trusted until it is too late to buy elsewhere. They want $visitors to bless it unopened.
    questions:
      - Should grain be kept for a famine that may never come, while a neighbour is in want today?
      - Should the town be told tonight, when there is nothing to be done but be afraid?
