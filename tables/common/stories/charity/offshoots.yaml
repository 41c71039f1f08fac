facts:
  - id: charity-worked-for
    label: once worked for
    secret: false
    means: A did paid work for B before the trouble began.
  - id: charity-uproots
    label: moved to a hovel
    secret: false
    means: A, to be beholden to nobody, has moved B, A's spouse, out of a rent-free cottage into a hut.
  - id: charity-mimics
    label: makes a joke of
    secret: false
    means: A is a barber, and amuses the customers by imitating the stammer of B, A's sibling.
  - id: charity-stints
    label: cut off the candles of
    secret: false
    means: A is a candle maker, and has stopped giving candle ends to B, a lodger who knits by night.

offshoots:
  - id: charity-own-roof
    rung: pride
    themes: [money]
    tests: [family, property]
    beside: proud charity-refuses friend
    cast:
      mason: {age: [26, 36], trade: mason, status: married, children: none, home: hut}
      mate: {is: spouse of mason, age: [24, 36], unlike: mason, trade: basket maker}
    gist: >-
      Hearing $proud praised for refusing help, the mason, $mason, moved $mason.their $mate.spouse, $mate, out of a
      cottage lent by $mate.their parents and into a turf hut.
    text: >-
      When word got round that $proud had refused $friend's help, some people called it noble. That stung $mason.full,
      a mason who had once worked for $proud. $mason lived rent free in a cottage lent by $mason.their $mate.spouse's
      parents, who farm outside town. They mentioned it at every visit. $mason handed back the key that week, and
      announced that the couple would manage in a turf hut until $mason.they could build.
    shows: >-
      The new house is one course of stones high. $mason's $mate.spouse, $mate, who was not asked, makes baskets in
      a room too low to stand in, and the damp is rotting the stock.
    crossing: >-
      $mason brings up $proud's refusal at every meal. If $visitors say that $proud was wrong to refuse help, $mate
      will expect the same said of the cottage. If they say otherwise, $mason will never go back.
    leaves: [mason charity-uproots mate]
    ties: [mason charity-worked-for proud]
    people:
      mason:
        wants: $mate told to stay in the hut until the new house is built.
        hides: $mason.they [has|have] worked out that the new house will take eleven years.
        excuse: The in-laws mentioned that cottage at every family dinner for five years.
      mate:
        wants: $mason ordered to take the cottage back.
        hides: $mate.they kept a key to the cottage, and [goes|go] there in the afternoons to stand up straight.
    clues:
      - at: At the empty cottage
        find: >-
          It is dry and sound. A note from $mason is nailed to the door: "With thanks. We can manage, as $proud
          did."
      - at: In the hut
        find: A month's baskets are furred with mould, and $mate's head has worn a dent in the roof.
      - at: From $mate's parents
        find: They never asked for rent, and say so four times in ten minutes.
    rumours:
      - true: The mason left a good cottage for a hut, and nobody had asked for it back.
      - false: The mason was turned out for stealing from the in-laws.
    demons: want the marriage to rot along with the baskets. They want $visitors to admire the mason's spirit.
    questions:
      - Is a gift still a gift if it is mentioned every week?

  - id: charity-own-roof-sin
    rung: sin
    themes: [deceit, worsen]
    because: mason charity-uproots mate
    gist: >-
      To force a move back to the cottage, $mate secretly broke down the hut's roof, and blamed $mason's
      workmanship.
    text: >-
      $mate reasoned that with no hut they would have to go back. One day while $mason was out, $mate sawed through
      the roof pole and let the turf fall in. $mate.they then told the neighbours that it had been badly built.
    shows: >-
      The couple sleep under sacking beside the wreck, and nobody will hire a mason whose own roof fell. Since the
      lie, mortar has been trickling out of every wall that $mason ever built.
    looming: >-
      To force a move back to the cottage, $mate secretly saws through the hut's roof pole, and tells the neighbours
      that it was badly built.
    aftermath: >-
      $mason gets no more work, and still will not take the cottage. $mate goes back to it alone, and every evening
      can see $mason from the window, sitting on the unfinished wall.
    ties: [mate wronged mason]
    people:
      mason:
        wants: $mate told to stay with $mason.them while the hut is rebuilt.
        hides: >-
          $mason.they [believes|believe] that the fall was $mason.their fault, and cannot stop thinking that $mate
          might have been inside.
      mate:
        wants: $mason ordered to take the cottage back.
        hides: $mate.they sawed the pole, and never thought that it would cost $mason the trade.
        excuse: $mate had no say in the move, and begging to go back had done no good.
    clues:
      - at: Under the fallen turf, which $mason cannot bear to shift
        find: The roof pole is sound wood, sawn most of the way through with a fine blade like a basket maker's.
      - at: Behind the hut
        find: All $mate's tools and the best crockery are safe. They had been carried outside before the roof fell.
      - at: From the neighbours
        find: They heard sawing that morning, while $mason was away at work.
    rumours:
      - true: The mason's roof fell on a day without a breath of wind.
      - false: The mason has been skimping the lime for years.
    demons: want $mason ashamed and $mate silent. They want $visitors to condemn the workmanship.
    questions:
      - When a person will not listen, what may be done to make them move?

  - id: charity-barbers-turn
    rung: pride
    themes: [roles]
    tests: [family, intent]
    beside: proud charity-refuses friend
    cast:
      barber: {age: [32, 48], trade: barber, status: single, children: none, pronouns: he}
      butt: {is: sibling of barber, age: [24, 40], status: single, lives_with: barber, pronouns: she, trade: egg seller}
    gist: >-
      The barber, $barber, got his first laughs by acting out $proud's refusal of help. When that joke wore thin, he
      began doing his sister $butt's stammer.
    text: >-
      When $proud refused $friend's help, the barber, $barber.full, heard all about it while seeing to $friend's bad
      tooth, and acted it out for his other customers. Nobody had ever thought him funny before. When the joke wore
      thin he needed another, and the nearest was the stammer of his sister, $butt.
    shows: >-
      The shop filled up. $butt sells eggs from door to door, and people began finishing her sentences in $barber's
      version of her voice. She took to pointing, and sold half as many.
    crossing: >-
      $barber's defence is that nobody minded when he mocked $proud. If $visitors let that joke pass, he will take
      it as leave to go on mocking his sister.
    leaves: [barber charity-mimics butt]
    ties: [barber charity-worked-for friend]
    people:
      barber:
        wants: A ruling that a joke is no sin, so that he may go on doing $butt's voice.
        hides: He once tried a day without the joke, and nobody stayed to talk.
        excuse: >-
          $barber fought every child who mocked $butt when they were small, and his jokes saved the failing shop that
          housed them both.
      butt:
        manner: Stammers, and points at a thing sooner than name it.
        wants: $barber forbidden to imitate her.
        hides: She laughed as hard as anyone when it was $proud he was doing.
    clues:
      - at: From the barber's customers
        find: >-
          Their favourite turn is "the eggs", which $barber first did with $butt standing in the doorway, holding
          his dinner.
      - at: In $butt's basket
        find: She carries a slate with her prices on it, so as not to have to say them.
      - at: From her customers
        find: They say that her stammer used to be slight, and has got much worse since the joke began.
    rumours:
      - true: People with hardly any hair have been going to the barber twice a week.
      - false: The barber's sister enjoys the joke, and helps him practise.
    demons: want $butt to give up speaking. They want $visitors to laugh.
    questions:
      - Was the joke any better when it was about somebody proud?

  - id: charity-barbers-turn-sin
    rung: sin
    themes: [betrayal, isolate]
    because: barber charity-mimics butt
    gist: To get one quiet day, $butt dosed $barber's drink to make him hoarse. His voice has not come back.
    text: >-
      $butt asked $barber to stop, and he put that in the act too. So she stirred a spoonful of his own shaving alum
      into his drink, meaning to make him hoarse for a day.
    shows: >-
      He has not spoken above a whisper since, and the shop is empty. Now anyone in $town who laughs is hoarse for
      an hour afterward.
    looming: To get one quiet day, $butt doses $barber's drink to make him hoarse. His voice does not come back.
    aftermath: >-
      Nobody wants a silent barber, and the shop closes for good. $butt keeps them both on her egg money and does
      all the talking, and never manages to tell him what she did.
    ties: [butt wronged barber]
    people:
      barber:
        manner: Whispers, and mouths what he cannot get out.
        wants: His voice prayed back tonight, so that he can take up his act again.
        hides: He still does the whole act, in a whisper, to the empty chair.
      butt:
        wants: No prayer said for $barber's voice until he swears off imitating her.
        hides: She dosed the drink, and is ashamed of how happy she has been since.
        excuse: $butt asked him first, and it took her a long time to get the words out.
    clues:
      - at: In the barber's shop
        find: The alum jar has a kitchen spoon in it, and a bit of eggshell.
      - at: From $barber, in a whisper
        find: His drink was bitter on the last night that he could speak. $butt had poured it.
      - at: From the neighbours
        find: $butt bought honey for $barber's sore throat on the day before he had it.
    rumours:
      - true: The barber lost his voice between supper and breakfast.
      - false: The barber was struck dumb for imitating a sermon.
    demons: want a town in which nobody dares laugh. They want $visitors to call it a judgment on the barber.
    questions:
      - Does $barber deserve his voice back, if he means to use it the same way?

  - id: charity-candle-ends
    rung: pride
    themes: [money]
    tests: [need, property]
    beside: proud charity-refuses friend
    cast:
      chandler: {age: [45, 62], trade: candle maker}
      knitter: {age: [60, 72], status: widowed, lives_with: chandler, unlike: chandler, trade: knitter}
    gist: >-
      After $proud refused help, the candle maker, $chandler, decided that the truly needy always do. $chandler.they
      stopped giving candle ends to $chandler.their elderly lodger, $knitter, who had always said yes.
    text: >-
      Old $knitter.full was delivering some knitting to $proud on the day that $friend's help was refused, and told
      the story at home. $knitter.they lodged with the candle maker, $chandler.full, who drew a lesson from it: people
      in real need are ashamed to take anything. $knitter had cheerfully taken the shop's candle ends for ten years.
      $chandler, proud of being nobody's fool, concluded that this was sponging, and stopped it.
    shows: >-
      $knitter earned the rent by knitting late into the night, and now had to do it by feel in the dark. Half the work
      came back for dropped stitches.
    crossing: >-
      $chandler's whole case rests on $proud's refusal of help. Any praise that $visitors give to it will be repeated
      to $knitter within the hour.
    leaves: [chandler charity-stints knitter]
    ties: [knitter charity-worked-for proud]
    people:
      chandler:
        wants: $knitter told to pay for candles like anybody else.
        hides: $chandler.they [misses|miss] being thanked.
        excuse: $chandler left the candle ends on poorer doorsteps instead, for people who would never have asked.
      knitter:
        wants: $chandler told to give the candle ends again.
        hides: $knitter.they hated asking, every time, and [was|were] cheerful about it to make the giving easier.
    clues:
      - at: Behind the candle maker's counter
        find: >-
          Candle ends are bundled up for three poor households, with none for $knitter. Over them is a card: "The
          deserving do not ask."
      - at: In $knitter's room
        find: There is no light of any kind. The chair has been dragged to where the moon comes in.
      - at: From $knitter's customers
        find: The work was perfect until the candle ends stopped. One has been sold a stocking with two heels.
    rumours:
      - true: You can hear needles going at midnight in the dark room over the candle maker's.
      - false: Old $knitter has a stocking full of gold.
    demons: want everyone in need to be ashamed to say so. They want $visitors to ask $knitter for proof.
    questions:
      - How unhappy must a person look, to deserve help?

  - id: charity-candle-ends-sin
    rung: sin
    themes: [blasphemy, worsen]
    because: chandler charity-stints knitter
    gist: >-
      Needing light to work by, $knitter began stealing the candles that mourners leave on graves. The mourners
      blame $chandler.
    text: >-
      $knitter would not beg, and could not earn the rent in the dark. So $knitter.they began going to $graveyard at
      dusk, and taking the candles that mourners had just lit. Seeing the graves dark within the hour, the mourners
      decided that $chandler was stealing the candles back to sell twice.
    shows: >-
      Hardly anyone will buy from the shop. Since the graves were robbed, every candle in $town has smelled of wet
      earth.
    looming: >-
      Needing light to work by, $knitter begins stealing the candles that mourners leave on graves. The mourners
      decide that $chandler is taking them back to sell twice.
    aftermath: >-
      The shop fails and the house is sold, so that $knitter loses a home too. $chandler ends up going from door to
      door for scraps, and is careful to look ashamed.
    ties: [knitter wronged chandler]
    people:
      chandler:
        wants: A watch set in $graveyard tonight, and the thief named in public.
        hides: >-
          $chandler.they [has|have] seen light under $knitter's door, and [hopes|hope] very much that the thief is
          somebody else.
      knitter:
        wants: The matter of the grave candles dropped, with no watch set.
        hides: $knitter.they [takes|take] the candles, and [begs|beg] each grave's pardon by name.
        excuse: The dead had light to spare, and $knitter had rent to pay.
    clues:
      - at: In $knitter's room
        find: A jar under the bed is full of candle stubs, with earth on them and scraps of black ribbon.
      - at: In $graveyard
        find: >-
          A strand of grey wool is caught on the gate, and the prints of a walking stick like $knitter's go from
          grave to grave.
      - at: From $knitter's customers
        find: The knitting has been perfect again since the week that the first candle went missing.
    rumours:
      - true: The grave candles are gone within an hour of being lit.
      - false: The candle maker has sold the same candle to three funerals.
    demons: want the mourners to turn on $chandler. They want $visitors to make an example of somebody.
    questions:
      - What do the dead need that the living may not borrow?
