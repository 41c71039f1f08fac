facts:
  - id: office-stints
    label: gives away the wages of
    secret: false
    means: >-
      A is a baker, and for the sake of being praised gives away so much bread that B, A's grown child, is not paid.
  - id: office-dooms
    label: has foretold the ruin of
    secret: false
    means: >-
      A is a barber, proud of never being wrong, and has publicly predicted that the shop of B, A's tenant, will
      fail.
  - id: office-forbids
    label: lets no help reach
    secret: false
    means: A is too proud to ask anyone for anything, and B, A's grown child, lives under the same ruined roof.

offshoots:
  - id: office-free-loaves
    rung: pride
    themes: [money]
    tests: [need, family]
    beside: steward office-stalls asker
    cast:
      giver: {age: [48, 62], trade: baker, status: widowed}
      drudge: {is: child of giver, age: [21, 28], status: single, unlike: giver, lives_with: giver, trade: baker's hand}
    gist: >-
      The baker, $giver, gave $asker bread during the long wait, and was so praised that $giver.they now
      [gives|give] it to all comers. It comes out of the wages of $giver.their $drudge.child $drudge.
    text: >-
      While $asker was waiting on the Steward, the baker, $giver.full, sent round a loaf every day and never a bill.
      People called it the one godly thing in town. $giver had never been praised before, and began giving bread to
      anybody who would take it in public.
    shows: >-
      $giver.their $drudge.child $drudge gets up at three to bake it all, and has had no wages for a year.
      $drudge.they had been saving for a shop of $drudge.their own, and that money has gone on flour too.
    crossing: >-
      $giver fed $asker when the Steward would do nothing. The harder $visitors are on the Steward's neglect, the more
      the town will think $giver above criticism.
    leaves: [giver office-stints drudge]
    ties: [giver employs drudge, asker owes giver]
    people:
      giver:
        wants: $visitors to commend the free bread in meeting, so that it must go on.
        hides: $giver.they [knows|know] that most of those who take the free bread could well afford to pay.
        excuse: Three or four households really would go short without the free bread.
      drudge:
        wants: The free bread stopped until $drudge.their wages are paid.
        hides: $drudge.they [has|have] begun to spit in the dough.
    clues:
      - at: In the bakehouse ledger
        find: >-
          Every free loaf is entered, with what the taker said in thanks. The column for $drudge's wages has been
          empty for a year.
      - at: Under $drudge's bed
        find: A jar marked "My shop" holds nothing but notes from $giver, each reading "Borrowed for the poor".
      - at: At the bakehouse door
        find: The line for free bread includes some of the best coats in town.
    rumours:
      - true: There are people feeding the baker's charity to their pigs.
      - false: The baker has come into a fortune, and can afford it.
    demons: want $drudge to hate the sight of the poor. They want $visitors to praise the baker.
    questions:
      - Is it charity if somebody else pays?

  - id: office-free-loaves-sin
    rung: sin
    themes: [deceit, worsen]
    because: giver office-stints drudge
    gist: >-
      To get $drudge.their wages back, $drudge has been selling the flour and making up the free loaves with
      sawdust.
    text: >-
      $drudge decided that people who paid nothing could not complain. $drudge.they began selling a third of the
      flour to passing teamsters, keeping the money as wages, and making up the free loaves with sawdust.
    shows: >-
      Now nothing from that oven satisfies, not even the honest loaves. People eat a whole one and get up hungrier,
      and the line at the bakehouse has doubled.
    looming: >-
      To get $drudge.their wages back, $drudge starts selling the flour on the sly and making up the free loaves
      with sawdust.
    aftermath: >-
      An old pauper falls ill on the bread, and the town blames $giver, whose name is on the charity, and drives
      $giver.them out of the trade. $drudge has enough for a shop by then, and opens it a long way off.
    ties: [drudge deceives giver]
    people:
      giver:
        wants: $drudge ordered to bake a second batch of free bread every night, since people are so hungry.
        hides: $giver.they [has|have] not tasted the free bread in months.
      drudge:
        wants: The free bread stopped tonight, with no questions about what is in it.
        hides: >-
          $drudge.they took back all that $drudge.they [was|were] owed some weeks ago, and [has|have] not stopped.
        excuse: $drudge.they asked for $drudge.their wages many times, and [was|were] told to think of the poor.
    clues:
      - at: In any free loaf
        find: Crumbled in water, it leaves a scum of sawdust. Only $drudge mixes the dough.
      - at: Under $drudge's bed
        find: The savings jar is full again, and the coins are floury.
      - at: From a teamster
        find: He buys good flour at the back of the bakehouse, before dawn, from $drudge.
    rumours:
      - true: The bakehouse takes a great deal of sawdust for one floor.
      - false: The baker's bread has been cursed by a jealous neighbour.
    demons: want the poor to pay for the quarrel. They want $visitors to order more baking.
    questions:
      - May a person steal what they are owed?

  - id: office-always-right
    rung: pride
    themes: [roles]
    tests: [truth, intent]
    beside: steward office-stalls asker
    cast:
      prophet: {age: [48, 68], trade: barber, status: married}
      potter: {age: [24, 34], trade: potter, status: single, unlike: prophet}
    gist: >-
      The barber, $prophet, foretold that the Steward would keep $asker waiting, and grew proud of being right. Now
      $prophet.they [has|have] foretold that $potter's pottery will fail, and nobody will order from it.
    text: >-
      When $asker first began pleading with the Steward, the barber, $prophet.full, bet that nothing would be done
      in six months. $prophet.they won, and became known as a person who sees how things will go. Needing something
      new to foretell, $prophet.they announced that $prophet.their tenant, the potter $potter.full, would be out of
      business within the year.
    shows: >-
      Nobody will place an order with a shop that is going to close. $potter makes the best crocks for fifty miles,
      has sold four since the prophecy, and is behind with the rent.
    crossing: >-
      $prophet's fame rests on having said that the Steward would fail $asker. If $visitors rule that this was so,
      nobody will doubt the prophecy about the pottery.
    leaves: [prophet office-dooms potter]
    ties: [potter owes prophet, asker owes prophet]
    people:
      prophet:
        wants: Leave to turn $potter out of the pottery for the unpaid rent.
        hides: $prophet.they named the pottery only because it was what $prophet.they could see from the window.
        excuse: >-
          $prophet.they gave $asker an honest warning when everyone else was saying that all would be well. A widow
          with children is waiting to rent the shop, and needs it as badly as $potter does.
      potter:
        wants: The rent forgiven, since $prophet's talk is the reason that $potter.they cannot pay it.
        hides: $potter.they [has|have] begun to believe the prophecy, and [has|have] packed $potter.their best tools.
    clues:
      - at: In the pottery's order book
        find: It is full up to the day of $prophet's prophecy. After that, one neighbour after another has cancelled.
      - at: Behind the barber's mirror
        find: >-
          $prophet keeps a private list of $prophet.their predictions. Two in three were wrong, and those are never
          mentioned.
      - at: From the customers
        find: They all like the crocks, and are waiting to get them cheap at the closing sale.
    rumours:
      - true: The barber has been wrong about the weather nine times running.
      - false: The potter's glaze is poisonous, and that is how the barber knew.
    demons: want $town to believe that nothing can be helped. They want $visitors to ask the barber's opinion.
    questions:
      - Who answers for a prophecy that comes true by being believed?

  - id: office-always-right-sin
    rung: sin
    themes: [betrayal, oppress]
    because: prophet office-dooms potter
    gist: When an order from another town seemed about to save $potter, $prophet secretly wrote and cancelled it.
    text: >-
      A merchant in another town ordered two hundred crocks, enough to save the pottery and make a fool of $prophet.
      So the barber wrote to the merchant in $potter's name, saying that the shop had closed. $potter has made all two
      hundred, and does not know why the wagon has not come.
    shows: >-
      The barber's mirror has begun to show customers as they will look in their coffins. People come away well
      shaved and unable to see the use of anything.
    looming: >-
      A large order from a merchant in another town seems about to save the pottery. Sooner than be wrong, $prophet
      writes in $potter's name and cancels it.
    aftermath: >-
      $potter waits for the merchant's wagon until the last of $potter.their money is gone, then leaves town on
      foot. $prophet is thought wiser than ever, and keeps shaving soap in one of the crocks.
    ties: [prophet wronged potter]
    people:
      prophet:
        wants: $potter turned out for the unpaid rent tonight, before $potter.they can write to the merchant.
        hides: >-
          $prophet.they [has|have] seen $prophet.their own dead face in the mirror, and now [shaves|shave] by feel.
      potter:
        wants: To be left in the pottery until $potter.they [has|have] learned why the merchant never came.
        hides: $potter.they borrowed the money for the clay, and cannot pay that back either.
    clues:
      - at: On the barber's blotter
        find: Held to the mirror, it reads "regret that I have closed", and is signed with $potter's name.
      - at: From the mail rider
        find: He took one letter to the merchant. It was handed to him by $prophet, and smelled of hair oil.
      - at: From the barber's customers
        find: $prophet told them that the merchant's wagon would not come, a week before it was due.
    rumours:
      - true: People come out of the barber's looking as if they had been to a funeral.
      - false: The potter made up the big order, to save face.
    demons: want the barber to be right about everything. They want $visitors to enforce the rent.
    questions:
      - What would put it right, the price of the crocks or the admission?

  - id: office-never-ask
    rung: pride
    themes: [roles]
    tests: [family, need]
    beside: steward office-stalls asker
    cast:
      elder: {age: [62, 74], trade: quilter, status: widowed}
      helper: {is: child of elder, age: [30, 42], status: single, unlike: elder, lives_with: elder, trade: gardener}
    gist: >-
      Having watched $asker beg the Steward in vain, old $elder vowed never to ask anybody for anything. Now there
      is a hole in $elder.their roof, and $elder.their $helper.child $helper, who sleeps under it, is forbidden to
      accept help.
    text: >-
      $elder.full used to quilt for $asker, and saw how little came of all that pleading with the Steward. $elder
      vowed never to ask or be beholden to anybody, and has been much admired for it. Then a storm tore a hole in
      $elder.their roof. The neighbours came with ladders and spare shingles, and $elder.they sent them home.
    shows: >-
      $elder.their $helper.child $helper cannot afford shingles, and is forbidden to borrow. $helper.they [has|have]
      given up the dry room to $elder, [sleeps|sleep] under the hole, and [has|have] a cough that will not clear.
    crossing: >-
      $elder holds that $asker's case shows what comes of asking. If $visitors excuse the Steward's neglect, that will
      seem to prove it, and other old people will copy the vow.
    leaves: [elder office-forbids helper]
    ties: [helper tends elder, asker employs elder]
    people:
      elder:
        wants: The neighbours told to keep their ladders and their charity at home.
        hides: $elder.they [hears|hear] the coughing every night, and [does|do] not know how to take the vow back.
        excuse: >-
          $elder.they [was|were] raised on charity, and [was|were] never allowed to forget it. The neighbours who
          offered help still remind one family of a stove that they gave it ten years ago.
      helper:
        wants: $elder ordered to let the neighbours mend the roof.
        hides: >-
          $helper.they [has|have] been offered a dry room and a good place in another town, and [has|have] not said
          no.
    clues:
      - at: In $helper's room
        find: The rafters are black with damp, and the mattress is green. $elder's room next door is snug.
      - at: From the neighbours
        find: They have offered three times. $elder told them that $elder.they had seen what asking did for $asker.
      - at: In $elder's work box
        find: There are several notes beginning "I wonder if I might trouble you". None is finished.
    rumours:
      - true: The old quilter once walked six miles sooner than borrow a needle.
      - false: The old quilter has money in the mattress, and is too mean to spend it.
    demons: want everyone in $town ashamed to need anything. They want $visitors to admire the old quilter's spirit.
    questions:
      - May a person refuse help that somebody else needs?

  - id: office-never-ask-sin
    rung: sin
    themes: [deceit, isolate]
    because: elder office-forbids helper
    gist: >-
      Forbidden to ask for shingles, $helper has been stealing them from the neighbours' roofs, and says that
      $helper.they bought them.
    text: >-
      $elder had forbidden asking, but had said nothing about stealing. $helper went out by night and took a few
      shingles from every roof in the street. $helper.they [has|have] patched the hole, and told $elder that the
      shingles were paid for.
    shows: >-
      Every roof that $helper robbed now drips, even under a clear sky. The neighbours suspect one another, and have
      stopped lending so much as a cup.
    looming: >-
      Forbidden to ask for shingles, $helper starts stealing them by night, a few from every roof in the street.
    aftermath: >-
      The neighbours accuse one another, until $elder boasts of the mended roof and they come to look. They take
      back every shingle. When $helper's cough goes to the lungs, $elder at last knocks at a door, and it is not
      opened.
    ties: [helper deceives elder]
    people:
      elder:
        wants: >-
          $visitors to inspect $elder.their mended roof, and hold it up to the town as an example of self-reliance.
        hides: $elder.they [knows|know] what $helper earns, and [has|have] taken care not to do the sum.
      helper:
        wants: $visitors to keep away from the roof, and let the matter of the missing shingles drop.
        hides: The patch still leaks over $helper.their bed, and $helper.they [means|mean] to go out again tonight.
        excuse: $helper.they took only from people who had already offered to give.
    clues:
      - at: On $elder's roof
        find: The new patch is made of old shingles in nine different colours, one for each house in the street.
      - at: Under any robbed roof
        find: A ladder has left its marks in the ground. They match the one that $helper uses for pruning.
      - at: At $store
        find: Nobody has bought a shingle there this year.
    rumours:
      - true: There is one street where the ceilings drip in fine weather.
      - false: Boys have been taking shingles to make boats.
    demons: >-
      want every door in the street shut against its neighbours. They want $visitors to make an example of somebody.
    questions:
      - Is it theft to take what was offered and refused?
