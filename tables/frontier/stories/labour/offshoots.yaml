facts:
  - id: labour-rouses
    label: gets up early
    secret: false
    means: A, a candle maker, boasts of the earliest shop in town, and makes B, the clerk, open it at three.
  - id: labour-botches
    label: built badly for
    secret: false
    means: A, a barber, built a cellar for B, a tailor and A's sibling, and will not admit that it is wet.
  - id: labour-doses
    label: doses
    secret: false
    means: A, a druggist, will not let B, A's grown child, see a dentist, since A's tonic is said to cure everything.

offshoots:
  - id: labour-first-lamp
    rung: pride
    themes: [money]
    tests: [obedience]
    beside: master labour-drives hand
    cast:
      chandler: {age: [44, 62], status: married, trade: candle maker}
      clerk: {age: [19, 27], status: single, trade: shop clerk, unlike: chandler, alone: true}
    gist: >-
      $hand's long hours robbed the candle maker, $chandler, of a name for rising first. To win it back,
      $chandler.they [makes|make] the clerk, $clerk, open the shop at three in the morning.
    text: >-
      When $master took to working $hand from before dawn, people stopped saying that $chandler.full was the earliest
      riser in $town. It was the only praise that $chandler.they had ever had. $chandler, who made the candles for the
      works, resolved that the shop's lamp would always be the first one lit, and told the clerk, $clerk.full, to see
      to it.
    shows: >-
      $clerk opens at three every morning, for no extra pay, and sits in the window where the town can see. $chandler
      comes down at seven. $clerk has twice fallen asleep standing up.
    crossing: >-
      Whatever $visitors say about the hours that $master asked of $hand, $clerk will repeat in the shop next morning,
      and $chandler will say that a clerk is a different case.
    leaves: [chandler labour-rouses clerk]
    ties: [chandler employs clerk, master employs chandler]
    people:
      chandler:
        wants: $clerk told to keep the hours that an employer sets, without complaining.
        hides: $chandler.they can no longer get up early, and [is|are] frightened of growing old.
        excuse: >-
          $chandler gave $clerk the place when nobody else would. The early lamp, which cannot be left unwatched, has
          twice guided a lost traveller into town.
      clerk:
        wants: The shop kept shut until six.
        hides: $clerk.they started the talk that $chandler was no longer up first, as a joke.
    clues:
      - at: In the shop's sales book
        find: Every day begins "Opened at three", in $clerk's writing. Nothing has ever been sold before six.
      - at: Under $chandler's window, at five
        find: Somebody upstairs is snoring steadily.
      - at: From the neighbours
        find: The hours changed in the week when word went round that the mason was now the first one up in town.
    rumours:
      - true: The earliest riser in town has not been seen before breakfast for a year.
      - false: The clerk comes in early to get at the cash box.
    demons: want nobody to dare be seen resting. They want $visitors to admire the early lamp.
    questions:
      - Does a wage buy a person's hours, if so little is done with them?

  - id: labour-first-lamp-sin
    rung: sin
    themes: [deceit, isolate]
    because: chandler labour-rouses clerk
    gist: >-
      To get some sleep, $clerk put a wax dummy in the shop window. Now people all over town are seen at their windows
      when they are not there.
    text: >-
      Desperate for sleep, $clerk stole forty pounds of wax and made a dummy. It sits in the window from three until
      seven, while $clerk lies under the counter. When $chandler missed the wax, $clerk let the blame fall on the
      carter who delivered it.
    shows: >-
      Since then, still figures have been seen in other windows, each the image of somebody who is out. Callers wave,
      get no answer, and go away offended. Old friends have stopped speaking.
    looming: Desperate for sleep, $clerk steals enough wax to make a dummy, and sits it in the shop window.
    aftermath: >-
      One morning the lamp is set too close, and the dummy's face slides off before the whole street. $chandler is
      never allowed to forget it, and sees to it that $clerk never gets another place.
    ties: [clerk deceives chandler]
    people:
      chandler:
        wants: $clerk praised at meeting as a pattern of early rising, which would make the hours permanent.
        hides: $chandler.they once said good morning to the dummy, and [suspects|suspect] what it was.
      clerk:
        wants: The shop kept shut until six, with no questions about the missing wax.
        hides: $clerk.they [has|have] twice come in to find that the dummy had got into its chair by itself.
        excuse: $clerk had begged for later hours, and been told that the young need no sleep.
    clues:
      - at: In the shop's back cupboard
        find: A wax figure sits behind the wicks, wearing $clerk's other coat. It weighs about forty pounds.
      - at: Under the counter
        find: There is a blanket, a pillow and an alarm clock set for ten to seven.
      - at: From the carter
        find: He has been docked for the missing wax, though $clerk weighed the load in and signed for all of it.
    rumours:
      - true: The candle maker's clerk can sit for four hours without blinking.
      - false: The carter has been selling wax in the next town.
    demons: want everyone to think themselves snubbed. They want $visitors to make the carter pay.
    questions:
      - If only a show of work was wanted, has $chandler been cheated of any?

  - id: labour-wet-cellar
    rung: pride
    themes: [roles]
    tests: [truth, family]
    beside: master labour-drives hand
    cast:
      barber: {age: [36, 52], status: married, trade: barber}
      tailor: {is: sibling of barber, age: [26, 44], status: single, trade: tailor, alone: true}
    gist: >-
      With $hand never free, the barber, $barber, built a cellar for $barber.their $tailor.sibling $tailor, the
      tailor. It is wet, $barber will not admit it, and the cloth is rotting.
    text: >-
      $hand took a deposit to build a cellar for the tailor, $tailor.full, but was never spared by $master for a
      single day. So $tailor's $barber.sibling, $barber.full, said that any fool could lay stone, and built it as a
      gift. $barber has described the job to everyone who sits in $barber.their barber's chair, and will not hear that
      it lets in water.
    shows: >-
      $tailor has nowhere else to keep cloth, and half a year's stock has rotted. Twice a labourer has come to dig a
      drain, and twice $barber has sent the man away.
    crossing: >-
      $tailor never got the deposit back from $hand. If $visitors order that loss made good, there will be money for a
      new cellar, and $barber will fight the order.
    leaves: [barber labour-botches tailor]
    ties: [hand owes tailor]
    people:
      barber:
        wants: Any digging in the cellar forbidden, since it could bring down the shop above.
        hides: $barber.they [comes|come] by night with a bucket, and [bails|bail].
        manner: Talks without a pause, and brings every subject round to stonework.
        excuse: >-
          $barber gave up a summer's evenings and two fingernails to that cellar, and took nothing for it. The shop's
          old footings really might not stand the digging of a drain.
      tailor:
        wants: Leave to have the cellar dug up and drained, whatever $barber says.
        hides: $tailor.they saw that the cellar was wet on the first day, and called it perfect.
    clues:
      - at: In the tailor's cellar
        find: A stone is carved "Built by $barber". The water has left its mark a foot higher.
      - at: Behind the barber's shop
        find: $barber's boots and a bucket are caked with the grey mud of the cellar floor.
      - at: From any of the barber's customers
        find: The one man who mentioned the damp came away with half a haircut.
    rumours:
      - true: Frogs have been heard under the tailor's shop.
      - false: The tailor buys cloth that has been through a shipwreck.
    demons: want a kindness to go on costing for ever. They want $visitors to be tactful.
    questions:
      - How long must a person go on being grateful for a bad gift?

  - id: labour-wet-cellar-sin
    rung: sin
    themes: [deceit, worsen]
    because: barber labour-botches tailor
    gist: >-
      Sooner than hurt $barber, $tailor dyed the rotten cloth black and sold it as new. Now mildew is getting into
      everyone's best clothes.
    text: >-
      Unable to afford the loss of the cloth, or to face a quarrel over it, $tailor dyed the rotten bolts black, made
      them up into Sabbath coats, and sold them at full price. $barber pointed to the coats as proof that the cellar
      is dry.
    shows: >-
      The coats are splitting, and a grey fur of mildew has spread from them to every good garment in town. It comes
      back within an hour of washing.
    looming: >-
      Unable to afford the loss or face a quarrel, $tailor dyes the rotten cloth black and sells it as Sabbath coats.
    aftermath: >-
      The coats come apart at a funeral, and $tailor never gets another order. The shop is sold for its debts. $barber
      shows each buyer the cellar, from the top step.
    ties: [tailor deceives barber]
    people:
      barber:
        wants: $visitors to declare that the mildew did not come from the cellar.
        hides: $barber.they bought one of the coats, and [dares|dare] not lift $barber.their arms.
      tailor:
        wants: The cellar condemned by $visitors, so that $tailor.they need not be the one to say it.
        hides: $tailor.they sold one of the coats to a widower who had saved two years for it.
        excuse: $barber paid for $tailor's first shop, and has never been so proud of anything as of that cellar.
    clues:
      - at: Inside any of the new coats
        find: Where the dye missed a seam, the cloth is green with old mildew. It was rotten before it was cut.
      - at: Behind the tailor's shop
        find: A wash boiler is stained black, and $tailor's wrists are the same colour.
      - at: At $store
        find: $tailor has ordered no cloth this year, but has bought every packet of black dye.
    rumours:
      - true: The tailor has lately been making coats in no colour but black.
      - false: The mildew came in with a missionary barrel.
    demons: want the town ashamed to be seen at meeting. They want $visitors to blame the weather.
    questions:
      - Who should pay back the customers?

  - id: labour-masons-tonic
    rung: pride
    themes: [money]
    tests: [family, comfort]
    beside: master labour-drives hand
    cast:
      druggist: {age: [46, 62], status: widowed, trade: druggist}
      sufferer:
        is: child of druggist
        age: [19, 26]
        status: single
        lives_with: druggist
        unlike: druggist
        trade: bottle washer
    gist: >-
      The druggist, $druggist, believes that it was $druggist.their tonic that kept $hand going so long.
      $druggist.their $sufferer.child $sufferer has a rotten tooth, and is allowed nothing else for it.
    text: >-
      To get through the hours that $master demanded, $hand ran up a bill for tonic with the druggist, $druggist.full.
      People marvelled at how long $hand.they held up, and $druggist took all the credit. It now says on the label
      that the tonic cures everything, and that no doctor has ever been needed in the maker's own family.
    shows: >-
      $druggist's $sufferer.child $sufferer has had a rotten tooth for three months, and lives on soup. There is a
      dentist two days away, but $druggist will not give $sufferer.them the fare, and only doubles the dose.
    crossing: >-
      If $visitors look into how $hand was worked, $druggist will push forward to claim the credit for the tonic.
      Whatever they say of it in public will settle whether $sufferer gets to the dentist.
    leaves: [druggist labour-doses sufferer]
    ties: [hand owes druggist]
    people:
      druggist:
        wants: $sufferer told to stay home, and give the tonic another month.
        hides: $druggist.they [has|have] begun slipping oil of cloves into $sufferer's doses.
        excuse: >-
          The tonic is $druggist's one success in life. Besides, the only dentist within reach is careless, and two of
          his patients have died.
      sufferer:
        wants: $druggist ordered to pay the fare to the dentist.
        hides: $sufferer.they wrote the words on the label, as a birthday present.
    clues:
      - at: In the druggist's recipe book
        find: The tonic is molasses, ginger and water. There is nothing in it that could help a tooth, or a mason.
      - at: In $sufferer's room
        find: Forty empty tonic bottles stand beside a pair of pliers that $sufferer has not had the courage to use.
      - at: From the stage driver
        find: $sufferer once got aboard with a swollen face, and $druggist came and fetched $sufferer.them off.
    rumours:
      - true: The druggist's bottle washer is kept in the back, out of sight of customers.
      - false: The tonic is made to a recipe left by an angel.
    demons: want $sufferer to lose the jaw. They want $visitors to buy a bottle.
    questions:
      - What does a grown child owe to a parent's one success?

  - id: labour-masons-tonic-sin
    rung: sin
    themes: [deceit, endanger]
    because: druggist labour-doses sufferer
    gist: >-
      To raise the fare to the dentist, $sufferer has been selling water from the horse trough as tonic. Everyone who
      drinks it gets the toothache.
    text: >-
      $sufferer reasoned that since the tonic did nothing, nobody would know the difference. $sufferer.they filled old
      bottles with burnt sugar and water from the horse trough, sold them at the back door, and began saving the money
      for the dentist.
    shows: >-
      Everyone who drank from those bottles has a raging ache in the very same tooth as $sufferer. They come back for
      more tonic, and $druggist has never done such trade.
    looming: To raise the fare to the dentist, $sufferer secretly sells trough water in the tonic's bottles.
    aftermath: >-
      A customer finds a horsehair in the tonic, and the town breaks every bottle in the shop. $sufferer leaves on the
      stage, has the tooth out in five minutes, and is too ashamed ever to come home.
    ties: [sufferer deceives druggist]
    people:
      druggist:
        wants: $sufferer kept at home, to help meet the demand for tonic.
        hides: $druggist.they [has|have] noticed that only the tonic's customers have toothache.
      sufferer:
        wants: Leave to take the next stage to the dentist, with no questions about where the fare came from.
        hides: $sufferer.they sold a bottle to the old woman next door, and can hear her groaning at night.
        excuse: $sufferer has not slept a night through since the tooth went bad.
    clues:
      - at: In the house of anyone with toothache
        find: The tonic bottle has oat husks in the bottom. It was bought cheap from $sufferer, at the back door.
      - at: In $sufferer's room
        find: A sock full of dimes is pinned to the stage timetable.
      - at: From a neighbour
        find: $sufferer has been seen at the horse trough before breakfast, with a funnel.
    rumours:
      - true: The tonic is cheaper at the back door than at the front.
      - false: The toothache is catching, and is spread by singing.
    demons: want the whole town in pain and paying for it. They want $visitors to recommend a bigger dose.
    questions:
      - Is it worse to sell a false cure knowingly than proudly?
