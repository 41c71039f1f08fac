beats:
  - id: charity-silver-at-interest
    rung: sin
    themes: [worldliness, prosper]
    tests: [intent, property]
    because: proud charity-refuses friend
    cast:
      payer: {age: [34, 58], unlike: friend, alone: true}
    details:
      spot: [the hen coop, the old churn, the milk can]
      deed: turning moneylender
      fall: the moneylender's sale
      curse: the coins began wearing thin
    gist: >-
      Since $proud would take nothing openly, $friend began leaving silver at the house by night. To pay for it
      $friend.they turned secret moneylender, and ruined a neighbour, $payer.
    text: >-
      Since $proud would take nothing from a friend, $friend began leaving silver by night in $spot at $proud.home,
      where it would seem to come from nobody. $friend.their savings soon ran low. So $friend.they lent out the last
      of them through a pedlar, under a false name, at cruel interest. It was wonderfully easy. When a neighbour,
      $payer.full, missed a payment, $friend had everything in the house sold, down to the bed.
    shows: >-
      Since the lending began, honestly earned coins have been wearing thin as fish scales, which drives more people
      to borrow. $proud could find no giver to refuse, and so kept the silver. $ward had $lack at last.
    looming: >-
      Since $proud will take nothing openly, $friend starts leaving silver at the house by night. To pay for it
      $friend.they [turns|turn] moneylender under a false name, and [sells|sell] up a neighbour.
    aftermath: >-
      $proud boasts that heaven sends the silver, and it takes more borrowers every month to keep heaven solvent. At
      last one of them, left with nothing, follows the money home. $friend is found dead across the account book.
    arrival: >-
      a $payer.person is eating on the floor of a good house, whose door stands open on empty rooms. A child runs by
      with a coin, and the wind takes it out of her hand like a leaf.
    leaves: [friend charity-supplies proud]
    ties: [friend wronged payer, ward knows friend]
    people:
      proud:
        wants: A ruling that the silver found in $spot is $proud.theirs to keep, and is not charity.
        hides: $proud.they could sit up and see who comes to $spot, and [takes|take] care to go to bed early.
      ward:
        wants: No search made for whoever leaves the silver, in case it stops coming.
        hides: $ward.they saw $friend cross the yard one night and leave the silver.
      friend:
        wants: A ruling that a loan freely signed must be paid, even to a nameless lender.
        hides: $friend.they [is|are] the moneylender, and [has|have] begun to enjoy the sums.
        excuse: $friend spent $friend.their own savings first, and nobody was made to borrow.
      payer:
        wants: The moneylender found and named.
        hides: $payer.they recommended the lender to three friends, and they are being ruined too.
      steward:
        wants: Every debt to the unknown moneylender cancelled tonight.
        hides: $steward.they [owes|owe] the moneylender more than anyone.
      sheriff:
        wants: The debts upheld, since $sheriff.they [has|have] already sold up $payer for one.
        hides: $sheriff.they took a fee for the sale, and asked the pedlar no questions.
    bystanders:
      - One more week to pay the moneylender, before $self.their furniture is sold too.
      - $self.their wages blessed. They wear away to nothing before $self.they can spend them.
    clues:
      - at: On the notice of sale, still nailed to $payer's door
        find: >-
          The lender signs as "A Wellwisher". The writing, with its oddly looped letters, matches any note of
          $friend's.
      - at: In $proud's purse
        find: >-
          One of the coins found in $spot has a hole and a bit of red thread. It is $payer's luck piece, which was
          paid to the moneylender.
      - at: From the pedlar
        find: He leaves the takings under a stone behind $friend.home, and swears that he has never looked back.
    rumours:
      - true: The moneylender knows things that only a neighbour could know.
      - false: The lender is a rich widow, three days' ride away.
      - false: $proud has dug up a crock of treasure.
    letter:
      from: payer
      says: >-
        I borrowed a little for a roof and have lost everything under it, to someone I have never seen. Half the
        town is going the same road. Do not bring money, as it does not keep here.
    demons: want all $town in debt to $friend. They want $visitors to see how much good the money has done.
    questions:
      - Does a good use make up for how the money was got?
      - If the price of $payer's furniture was spent on $ward, who should give it back?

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
      - spot: the egg basket
        far: at sea
        deed: stealing the packets
        fall: the packets stopped
        curse: the letters began coming blank
      - spot: the porch lantern
        far: in the mines
        deed: stealing the packets
        fall: the packets stopped
        curse: the letters began coming blank
      - spot: the wood box
        far: in the army
        deed: stealing the packets
        fall: the packets stopped
        curse: the letters began coming blank
    gist: >-
      Since $proud would take nothing openly, $friend began leaving silver at the house by night. $friend.they stole
      it from the packets that old $payer lived on, and said that none had come.
    text: >-
      Since $proud would take nothing from a friend, $friend began leaving silver by night in $spot at $proud.home.
      $friend.their own money soon ran out. But old $payer.full lived on monthly packets from a nephew $far, and
      $friend had always fetched them from the roadside stone where the carrier leaves them. $friend.they began
      keeping them, and telling $payer that nothing had come. $payer sold the spoons, and gave the nephew up for
      dead.
    shows: >-
      Since that lie, every letter sent to $town has arrived blank. $proud could find no giver to refuse, and so
      kept the silver. $ward had $lack at last.
    looming: >-
      Since $proud will take nothing openly, $friend starts leaving silver at the house by night. $friend.they
      [steals|steal] it from the packets that an old neighbour's nephew sends home, and [says|say] that none have
      come.
    aftermath: >-
      $proud tells everyone that heaven provides, while the old neighbour is sold up. Then the nephew comes home to
      ask why nobody writes, and hears who has heaven's silver. He kills $proud, who never knew whose it was.
    arrival: >-
      several people stand in the street, holding letters up to the light. The pages are blank. An old $payer.person
      in mourning pushes through to ask $visitors whether they have ever been $far.
    leaves: [friend charity-supplies proud]
    ties: [friend deceives payer, ward knows friend]
    people:
      proud:
        wants: A ruling that the silver found in $spot is from heaven, so that no giver need be looked for.
        hides: $proud.they [has|have] noticed that the silver always comes on the carrier's day.
      ward:
        wants: $payer fed at the town's expense.
        hides: $ward.they saw $friend leave the silver, and found $payer's name on the wrapping.
      friend:
        wants: $payer talked out of holding a funeral for the nephew.
        hides: >-
          $friend.they [knows|know] that the nephew is alive, because the packets still come and $friend.they still
          [takes|take] them.
        excuse: $friend gave $friend.their own money first, and thought that the town would look after $payer.
      payer:
        wants: The funeral prayers said tonight for $payer.their nephew.
        hides: $payer.they last wrote sharply, asking for more money, and would give anything to have that letter back.
      steward:
        wants: $visitors to agree to bring the town its news by word of mouth, since no letter can be read.
        hides: $steward.they told $payer to give up hope, because the asking had grown tiresome.
      sheriff:
        wants: The carrier locked up, for he claims to have brought packets that $payer never got.
        hides: $sheriff.they [has|have] not questioned $friend, who fetches the packets, because it would seem so rude.
    bystanders:
      - $visitors to try reading a letter that came for $self.them. The page is blank.
      - Any news of $self.their kin in the next town, whose letters have all come blank.
    clues:
      - at: Under a slab by $milestone
        find: >-
          Letters to $payer lie opened, wrapped in a kerchief with $friend's name on it. The early ones say "I
          enclose the usual sum". The silver is gone.
      - at: At $store
        find: $proud has been paying in coins of a distant mint. Only $payer ever used to have them.
      - at: From $payer
        find: >-
          $friend has always fetched the packet, and now calls every month to say that there is none. $friend.they
          used to stay and talk.
    rumours:
      - true: The carrier has left a packet for old $payer every month, the same as ever.
      - false: Old $payer's nephew has married, and wants no more to do with home.
      - false: The town has been put under a ban, and nobody has liked to say.
    letter:
      from: steward
      says: >-
        Please do not answer this, but come. Every letter that is sent to us arrives blank. It began when old
        $payer's packets stopped, and now we have no word of anybody.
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
      deed: stealing the holy silver
      fall: the theft of the holy silver
      curse: prayer began raising blisters
    gist: >-
      Since $proud would take help only from heaven, $friend stole the town's holy silver, and left the price of it
      at the house with notes forged in heaven's name. The sweeper, $payer, was blamed.
    text: >-
      In turning $friend away, $proud had sworn to be beholden to nobody but $god. So $friend climbed in at a window
      of $meetinghouse, stole $vessel, melted it down and sold it. $friend.they left the money by night in $spot at
      $proud.home, a little at a time, with notes signed in that holy name. The sweeper, $payer.full, had the only
      key, and was dismissed for the theft. Nobody else would hire $payer.them.
    shows: >-
      Since the holy name was forged, prayer has scalded the lips, and the devout have the worst blisters. $proud
      believed the notes, and kept the silver. $ward had $lack at last.
    looming: >-
      Since $proud will take help only from heaven, $friend steals the holy silver from $meetinghouse, sells it, and
      leaves the money by night with notes forged in heaven's name. The sweeper is dismissed for the theft.
    aftermath: >-
      $proud shows the notes round, and is revered. The sweeper, begging by now, knows the writing, and goes to ask
      $friend for the truth. $friend offers money instead, and is beaten to death with the broom.
    arrival: >-
      people are coming out of $meetinghouse with wet rags held to their mouths. A $payer.person with a broom is
      sweeping the road outside, up to the bottom step and no further.
    leaves: [friend charity-supplies proud]
    ties: [steward accuses payer, friend wronged payer, ward knows friend]
    people:
      proud:
        wants: $visitors to look at the notes that $proud.they [has|have] had from $god, and declare them genuine.
        hides: >-
          $proud.they [has|have] noticed that the first note came the week after the theft, and [tries|try] not to
          think of it.
      ward:
        wants: $payer pardoned for the theft, without anyone else being looked for.
        hides: >-
          $ward.they watched $friend leave the third note, and [has|have] kept quiet for fear that the silver would
          stop.
      friend:
        wants: $proud told that notes from heaven are private, and must be shown to nobody.
        hides: >-
          $friend.they [writes|write] the notes, and [has|have] begun putting advice in them. It is pleasant to be
          obeyed.
        excuse: The holy silver sat on a shelf while $ward went without $lack.
      payer:
        wants: To be declared innocent of the theft, in front of everyone.
        hides: $payer.they left a window of $meetinghouse unlatched that night, for a cat.
      steward:
        wants: $payer made to confess to the theft, so that prayer will stop blistering people's lips.
        hides: >-
          $steward.their own lips have not blistered, because $steward.they [has|have] only been moving them for
          years.
      sheriff:
        wants: Leave to search every house in town for $vessel, since it was not in $payer's.
        hides: >-
          $sheriff.they saw marks under the window on the first morning, but had already named $payer, and said
          nothing.
    bystanders:
      - $visitors to say a prayer for $self.them, since $self.their own lips are too blistered.
      - Leave to give $payer a day's work without being shunned for it.
    clues:
      - at: On the midden behind $friend.home
        find: >-
          A burnt-out skillet has been used to melt silver. Stuck to the bottom is a scrap of the engraved rim of
          $vessel.
      - at: In $proud's copy of $scripture
        find: Nine notes are pressed there, signed by $god. All nine misspell "receive", as $friend does.
      - at: At $meetinghouse
        find: Under the side window are the marks of a stool. $payer had the key, and no need to climb in.
    rumours:
      - true: $proud has been getting notes, and keeps them in $scripture.
      - false: The sweeper sold the holy silver to a tinker.
      - false: Only hypocrites get the blisters.
    letter:
      from: payer
      says: >-
        I polished $vessel for twenty years and they say I stole it. Now it burns our lips to pray, and they say
        that is my doing too. I still pray morning and night, and live on cold gruel.
    demons: want the best people to give up praying first. They want $visitors to vouch for the notes.
    questions:
      - What is holy silver for?
      - If $god would have wanted $ward helped, how wrong was it to sign the name?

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
      spot: [the porch chest, the kindling box, the goose pen]
      deed: selling the famine grain
      fall: the sacks were found full of sand
      curse: the grit got into the bread
    gist: >-
      Since $proud would take nothing openly, $friend began leaving silver at the house by night. $friend.they got
      it by selling the town's famine grain and filling the sacks with sand, which ruined a $payer.widow, $payer.
    text: >-
      Since $proud would take nothing from a friend, $friend began leaving silver by night in $spot at $proud.home.
      $friend.they had none to spare, but did keep the key of $reserve, where each household lays up grain against a
      bad year. $friend.they sold the grain, and filled the sacks with sand. The $payer.widow $payer.full, falling
      on hard times, drew out five years' savings. It was all sand, and $payer was accused of having put it in.
    shows: >-
      Since the grain was stolen, there has been grit in every loaf baked in $town. $proud could find no giver to
      refuse, and so kept the silver. $ward had $lack at last.
    looming: >-
      Since $proud will take nothing openly, $friend starts leaving silver at the house by night. To get it
      $friend.they [sells|sell] the grain that the town has laid up against famine, and [fills|fill] the sacks with
      sand.
    aftermath: >-
      $proud preaches that heaven provides, and people stop saving. Then a bad year comes, and the sacks are opened.
      The town knows of only one house with unexplained money, and stones $proud at its door, while $friend shouts a
      confession that nobody hears.
    arrival: >-
      a $payer.person is sitting in the road among slit sacks, putting sand through a flour sieve. $payer.they
      [has|have] found about a cupful of grain so far.
    leaves: [friend charity-supplies proud]
    ties: [friend wronged payer, sheriff accuses payer, ward knows friend]
    people:
      proud:
        wants: A ruling that the silver found in $spot is from heaven, and may be kept without shame.
        hides: $proud.they tried leaving the silver where it lay, and held out for two days.
      ward:
        wants: To be told in private whether $ward.they must give back a gift that was bought with stolen goods.
        hides: >-
          $ward.they [has|have] seen $friend leave the silver at night, and [sweeps|sweep] away the sandy footprints
          each morning.
      friend:
        wants: The sacks in the famine store left shut for one more year, as a show of faith.
        hides: $friend.they [has|have] filled two sacks in every three with sand.
        excuse: There had been no famine in twenty years, and $ward was going without $lack that very day.
      payer:
        wants: Every sack in the famine store opened tonight, with the town watching.
        hides: $payer.they [has|have] been stealing eggs to feed the family.
      steward:
        wants: The famine store blessed as it stands, to put a stop to the talk about sand.
        hides: $steward.they [is|are] meant to probe the sacks yearly, and always took $friend's word instead.
      sheriff:
        wants: $payer fined for storing sand as grain.
        hides: $sheriff.they slit one of $sheriff.their own sacks, saw sand, and sewed it up again.
    bystanders:
      - $self.their oven blessed. $self.they [has|have] broken a tooth on $self.their own bread.
      - $payer cleared of cheating. $self.they saw good grain go into those sacks.
    clues:
      - at: In $reserve
        find: >-
          The back rows are all sand. Whoever's mark the sacks bear, they have been sewn shut again with the blue
          thread that $friend uses.
      - at: Behind $friend.home
        find: There is a pit as deep as a man, dug in clean sand. $friend says that it is for a cellar.
      - at: From a passing carter
        find: He has bought good grain here all year, always after dark, from someone who had a key.
    rumours:
      - true: The cats have given up sitting outside the famine store.
      - false: There is grain enough in the famine store for seven bad years.
      - false: $payer had been putting in sand from the start.
    letter:
      from: steward
      says: >-
        There is grit in all our bread, and one of our people has been caught storing sand for grain. It has made
        the rest uneasy about our famine store. I am sure that it is sound, and ask only that you come and bless it.
    demons: want the famine store trusted until the day it is needed. They want $visitors to bless it unopened.
    questions:
      - Should grain be kept for a famine that may never come, while a neighbour is in want today?
      - Does $ward share the guilt, for sweeping away the footprints?
