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
      fall: being sold up for debt
      curse: the coins began wearing thin
      blame: the thinning of the coins
      talk: honest coins still wear thin as fish scales, and it began when the nameless moneylender set up
      drained: the borrowers could pay no more
    gist: >-
      Since $proud would take nothing openly, $friend began leaving $proud.them silver by night. To keep it up,
      $friend.they turned secret moneylender, and ruined a neighbour, $payer.
    text: >-
      Since $proud would take nothing from a friend, $friend began leaving silver by night in $spot at $proud.home.
      Finding nobody to give it back to, $proud spent it on $upkeep, and $ward had $lack at last. But more was
      always needed, so $friend lent out $friend.their remaining savings at cruel interest, through a pedlar and
      under a false name. When a neighbour, $payer.full, missed a payment, $friend had $payer.their goods sold, down
      to the bed.
    shows: >-
      Since the lending began, honestly earned coins have been wearing thin as fish scales, and more people are
      driven to borrow. Only the lender's coins keep their weight.
    looming: >-
      Since $proud will take nothing openly, $friend leaves silver by night, and $ward has $lack at last. To keep it
      up, $friend turns moneylender under a false name, and sells up a neighbour.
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
        wants: A ruling that the silver left in the night is not charity, and may be spent without shame.
        hides: $proud.they could sit up and see who comes, and [takes|take] care to go to bed early.
      ward:
        wants: No search made for whoever leaves the silver, in case it stops coming.
        hides: $ward.they saw $friend cross the yard one night and leave the silver.
      friend:
        wants: A ruling that a loan freely signed must be paid, even to a nameless lender.
        hides: $friend.they [is|are] the moneylender, and [has|have] begun to enjoy the sums.
        excuse: $friend gave away half $friend.their savings first, and nobody was made to borrow.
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
          The moneylender signs as "A Wellwisher", but the oddly looped handwriting is $friend's, as any note of
          $friend.theirs will show.
      - at: In $proud's purse
        find: >-
          One of the coins left in the night has a hole and a bit of red thread. It is $payer's luck piece, which went
          to the moneylender.
      - at: From the pedlar
        find: He leaves the takings under a stone behind $friend.home, and swears that he has never looked back.
    rumours:
      - true: The moneylender knows things that only a neighbour could know.
      - false: The lender is a rich widow, three days' ride away.
      - false: $proud has dug up a crock of treasure.
    letter:
      from: payer
      says: >-
        I borrowed a little for a roof and have lost everything under it, to someone I have never seen. Others are
        going the same road. Do not bring money, as it does not keep here.
    demons: want all $town in debt to $friend. They want $visitors to see how much good the money has done.
    questions:
      - Does a good use make up for how the money was got?
      - If the price of $payer's furniture was spent on $ward, who should give it back?

  - id: charity-nothing-came
    rung: sin
    themes: [deceit, isolate]
    tests: [truth, need]
    topics: [starvation]
    because: proud charity-refuses friend
    cast:
      payer: {age: [62, 76], status: single, alone: true, unlike: friend, trade: none}
    places:
      milestone: {name: the carrier's stone, kind: road}
    details:
      - spot: the boot box
        far: at sea
        deed: stealing the nephew's money
        fall: the nephew's money stopped
        curse: the letters began coming blank
        blame: the blank letters
        talk: letters still arrive blank, and it began in the month that old $payer's packets stopped
        drained: the nephew, who was never thanked, gave up sending packets
      - spot: the porch lantern
        far: in the mines
        deed: stealing the nephew's money
        fall: the nephew's money stopped
        curse: the letters began coming blank
        blame: the blank letters
        talk: letters still arrive blank, and it began in the month that old $payer's packets stopped
        drained: the nephew, who was never thanked, gave up sending packets
      - spot: the wood box
        far: in the army
        deed: stealing the nephew's money
        fall: the nephew's money stopped
        curse: the letters began coming blank
        blame: the blank letters
        talk: letters still arrive blank, and it began in the month that old $payer's packets stopped
        drained: the nephew, who was never thanked, gave up sending packets
    gist: >-
      Since $proud would take nothing openly, $friend began leaving $proud.them silver by night. To keep it up,
      $friend.they stole the money that old $payer's nephew sent home, and said that none had come.
    text: >-
      $friend could not bear to watch, and thought that a gift with no giver might get past $proud's pride. So silver
      began appearing by night in $spot at $proud.home. It went on $upkeep, and $ward had $lack at last. Then
      $friend's savings ran out. Old $payer.full lived on packets of money from a nephew $far, and $friend had always
      fetched them from the stone where the carrier leaves the post. Now $friend.they kept them, and said that nothing
      had come. $payer went hungry, and gave the nephew up for dead.
    shows: >-
      Since that lie, every letter sent to $town has arrived blank inside. People hold the pages over candles, and
      wonder who has died.
    looming: >-
      Since $proud will take nothing openly, $friend leaves silver by night, and $ward has $lack at last. To keep it
      up, $friend steals the money that an old neighbour gets from a distant nephew.
    aftermath: >-
      $proud tells everyone that heaven provides, while the old neighbour starves. Then the nephew comes home, and
      asks which house grew comfortable when his money went missing. He kills $proud for a thief.
    arrival: >-
      several people stand in the street, holding letters up to the light. The pages are blank. An old $payer.person
      in mourning pushes through to ask $visitors whether they have ever been $far.
    leaves: [friend charity-supplies proud]
    ties: [friend deceives payer, ward knows friend]
    people:
      proud:
        wants: A ruling that the silver found in $spot is from heaven, so that no giver need be looked for.
        hides: >-
          $proud.they [suspects|suspect] that the silver comes from some neighbour, and [takes|take] care not to
          look out at night.
      ward:
        wants: $payer fed at the town's expense.
        hides: $ward.they saw $friend leave the silver, and [knows|know] the coins for the kind that $payer used to get.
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
        wants: $visitors to promise to bring the town its news by word of mouth, since its letters come blank.
        hides: $steward.they told $payer to give up hope, because the asking had grown tiresome.
      sheriff:
        wants: The carrier locked up, on suspicion of stealing $payer's packets.
        hides: >-
          $sheriff.they met $friend coming back from the carrier's stone with a full pocket, and [was|were] too polite
          to ask what was in it.
    bystanders:
      - $visitors to try reading a letter that came for $self.them. The page is blank.
      - Any news of $self.their kin in the next town, whose letters have all come blank.
    clues:
      - at: Under a slab by $milestone
        find: >-
          Packets addressed to $payer lie slit open, with the money gone and the letters blank. Everyone knows that it
          was $friend who went to fetch them.
      - at: In $proud's purse
        find: The latest coins left in the night are of a distant mint. Only $payer ever used to have that kind.
      - at: From $payer
        find: >-
          $friend calls every month to say that no packet has come. $friend.they used to stay and talk, and now will
          not sit down.
    rumours:
      - true: The carrier swears that he has never missed a delivery.
      - false: Old $payer's nephew has married, and wants no more to do with home.
      - false: The town has been put under a ban, and nobody has liked to say.
    letter:
      from: steward
      says: >-
        Please do not answer this, but come. Every letter that is sent to us arrives blank. It began when old $payer
        stopped hearing from $payer.their nephew, and now we have no word of anybody.
    demons: want everyone in $town to feel forgotten. They want $visitors to hold a funeral for a living man.
    questions:
      - Which was worse, taking $payer's money or letting $payer.them grieve?
      - $ward knows whose money it is, and keeps quiet. Is that a share in the theft?

  - id: charity-signed-by-heaven
    rung: sin
    themes: [blasphemy, oppress]
    tests: [comfort, intent]
    because: proud charity-refuses friend
    cast:
      payer: {age: [40, 62], trade: sweeper, unlike: friend}
    details:
      - spot: the window box
        vessel: the gold naming bowl
        deed: stealing the gold naming bowl
        fall: being called a thief
        curse: prayer began raising blisters
        blame: the blisters
        talk: prayer still blisters the lips, and it began before the sweeper was ever accused
        drained: the money from the stolen gold ran out
      - spot: the cold bread oven
        vessel: the gold lamp
        deed: stealing the gold lamp
        fall: being called a thief
        curse: prayer began raising blisters
        blame: the blisters
        talk: prayer still blisters the lips, and it began before the sweeper was ever accused
        drained: the money from the stolen gold ran out
      - spot: the washtub
        vessel: the gold feast cup
        deed: stealing the gold feast cup
        fall: being called a thief
        curse: prayer began raising blisters
        blame: the blisters
        talk: prayer still blisters the lips, and it began before the sweeper was ever accused
        drained: the money from the stolen gold ran out
    gist: >-
      Since $proud would take nothing from a friend, $friend left $proud.them silver by night, with notes forged in
      heaven's name. To keep it up, $friend.they robbed $meetinghouse, and the sweeper, $payer, was blamed.
    text: >-
      $proud would take nothing from a friend, but could hardly refuse $god. So $friend began leaving silver by
      night in $spot at $proud.home, with notes signed in that holy name. $proud believed them. The money went on
      $upkeep, and $ward had $lack at last. When $friend's savings ran out, $friend.they climbed in at a window of
      $meetinghouse, stole $vessel, and sold it. The sweeper, $payer.full, who kept the key, was dismissed as the
      thief. Nobody else would hire $payer.them.
    shows: >-
      Ever since the first forged note, prayer has scalded the lips, and the devout have the worst blisters. When
      $friend.their own lips blistered, $friend stopped writing the notes, but went on with the silver.
    looming: >-
      $friend begins leaving silver by night, with notes forged in heaven's name. $proud can hardly refuse heaven, so
      $ward has $lack at last. To keep it up, $friend robs $meetinghouse, and the sweeper is blamed.
    aftermath: >-
      $proud shows the notes round, and is revered. The sweeper, begging by now, recognises the writing, guesses what
      paid for the silver, and asks $friend to confess. $friend offers money instead, and the sweeper beats
      $friend.them to death with the broom.
    arrival: >-
      people are coming out of $meetinghouse with wet rags held to their mouths. A $payer.person with a broom is
      sweeping the road outside, up to the bottom step and no further.
    leaves: [friend charity-supplies proud]
    ties: [steward accuses payer, friend wronged payer, ward knows friend]
    people:
      proud:
        wants: $visitors to look at the notes that $proud.they [has|have] had from $god, and declare them genuine.
        hides: >-
          $proud.they [has|have] noticed that the gifts grew larger just after the theft, and [tries|try] not to
          think of it.
      ward:
        wants: $payer pardoned for the theft, without anyone else being looked for.
        hides: >-
          $ward.they saw $friend leave one of the notes, and [has|have] kept quiet for fear that the silver would
          stop.
      friend:
        wants: $proud told that notes from heaven are private, and must be shown to nobody.
        hides: >-
          $friend.they wrote the notes and robbed $meetinghouse, and stood silent in the crowd while $payer was
          accused.
        excuse: $vessel sat on a shelf all the time that $ward went without $lack.
      payer:
        wants: To be declared innocent of the theft, in front of everyone.
        hides: $payer.they left a window of $meetinghouse unlatched that night, for a cat.
      steward:
        wants: $payer made to confess to the theft, so that prayer will stop blistering people's lips.
        hides: $steward.their own lips have not blistered, because $steward.they [has|have] not really prayed in years.
      sheriff:
        wants: Leave to search every house in town for the stolen gold.
        hides: $sheriff.they found signs that the thief used a window, but had already accused $payer, and said nothing.
    bystanders:
      - $visitors to say a prayer for $self.them, since $self.their own lips are too blistered.
      - Leave to give $payer a day's work without being shunned for it.
    clues:
      - at: In the woodpile behind $friend.home
        find: >-
          The base of $vessel is hidden there, snapped off. It is engraved with the town's name, and was not safe to
          sell with the rest.
      - at: In $proud's copy of $scripture
        find: >-
          Nine notes are pressed there, signed by $god. Each says "Recieve this, and be not ashamed". $friend always
          misspells that word.
      - at: At $meetinghouse
        find: Under the side window are the marks of a stool. $payer had the key, and no need to climb in.
    rumours:
      - true: $proud has been getting notes, and keeps them in $scripture.
      - false: The sweeper sold $vessel to a tinker.
      - false: Only hypocrites get the blisters.
    letter:
      from: payer
      says: >-
        I polished the holy gold for twenty years and they say I stole it. Now it burns our lips to pray, and they say
        that is my doing too. I still pray morning and night, and live on cold gruel.
    demons: want the best people to give up praying first. They want $visitors to vouch for the notes.
    questions:
      - Is a holy treasure better on its shelf, or sold for somebody in need?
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
      fall: finding sand in the sacks
      curse: the grit got into the bread
      blame: the grit in the bread
      talk: there is still grit in every loaf baked here, and it is the same sand that $payer found in the sacks
      drained: the famine store ran too low to rob
    gist: >-
      Since $proud would take nothing openly, $friend began leaving $proud.them silver by night. To keep it up,
      $friend.they sold the town's famine grain and filled the sacks with sand, which ruined a $payer.widow, $payer.
    text: >-
      Turned away by day, $friend came back by night, and left silver in $spot at $proud.home. With no one to refuse,
      $proud spent it on $upkeep, and $ward had $lack at last. But the gifts soon used up $friend's savings. The town
      had long trusted $friend.them with the key of $reserve, and now $friend.they began selling the grain that
      neighbours had laid up there, and refilling the sacks with sand. A $payer.widow, $payer.full, went to draw out
      the sacks that were all $payer.they had, found sand, and was accused of faking it to claim more. On $friend's
      word, no other sacks were opened.
    shows: >-
      Since the grain was stolen, there has been grit in every loaf baked in $town, however finely the flour is
      sifted. Children pick over their bread before they bite.
    looming: >-
      Since $proud will take nothing openly, $friend leaves silver by night, and $ward has $lack at last. To keep it
      up, $friend, who holds the key of the town's famine store, sells the grain and fills the sacks with sand.
    aftermath: >-
      $proud credits heaven with the silver. Then a bad year comes, and the sacks are opened.
      The town knows of only one house with unexplained money, and stones $proud to death at its door, while $friend
      shouts a confession that nobody hears.
    arrival: >-
      a $payer.person is sitting in the road among slit sacks, putting sand through a flour sieve. $payer.they
      [has|have] found about a cupful of grain so far.
    leaves: [friend charity-supplies proud]
    ties: [friend wronged payer, sheriff accuses payer, ward knows friend]
    people:
      proud:
        wants: A ruling that the silver found in $spot is from heaven, and may be spent without shame.
        hides: $proud.they tried leaving the silver where it lay, and held out for two days.
      ward:
        wants: $payer's lost grain made good from the alms box, with no more questions asked.
        hides: >-
          $ward.they [has|have] seen $friend leave the silver, and [sweeps|sweep] away the sandy footprints each
          morning.
      friend:
        wants: The sacks in the famine store left shut for one more year, as a show of faith.
        hides: $friend.they [has|have] filled two sacks in every three with sand.
        excuse: There had been no famine in twenty years, and the grain lay idle while $ward went without $lack.
      payer:
        wants: Every sack in the famine store opened tonight, with the town watching.
        hides: $payer.they [has|have] been stealing eggs to feed the family.
      steward:
        wants: The famine store blessed as it stands, to put a stop to the talk about sand.
        hides: $steward.they [is|are] meant to probe the sacks yearly, and always took $friend's word instead.
      sheriff:
        wants: $payer fined for faking the sand in order to claim more grain.
        hides: >-
          $sheriff.they slit one of $sheriff.their own sacks, saw sand, and sewed it up again, for fear of a riot if
          the truth gets out.
    bystanders:
      - $self.their oven blessed. $self.they [has|have] broken a tooth on $self.their own bread.
      - >-
        $payer cleared of cheating. $self.they helped to carry the sacks out, and saw the sand when the first was
        opened.
    clues:
      - at: In $reserve
        find: >-
          The back rows of sacks are all sand. Whichever family owns them, they have been sewn shut again with the
          blue thread that $friend uses.
      - at: Behind $friend.home
        find: There is a pit as deep as a man, dug in clean sand. $friend says that it is for a cellar.
      - at: From a passing carter
        find: He has been buying good grain here, always after dark, from a $friend.person who had the key of $reserve.
    rumours:
      - true: The cats have given up sitting outside the famine store.
      - false: There is grain enough in the famine store for seven bad years.
      - false: $payer hid the grain, and put the sand in $payer.themself.
    letter:
      from: steward
      says: >-
        There is grit in all our bread, and one of our people claims to have drawn sand from the famine store. It
        has made the rest uneasy. I am sure that the store is sound, and ask only that you come and bless it.
    demons: want the famine store trusted until the day it is needed. They want $visitors to bless it unopened.
    questions:
      - Should grain be kept for a famine that may never come, while a neighbour is in want today?
      - $ward has seen who brings the silver, and keeps quiet. Is that a share in the theft?
