facts:
  - id: water-detains
    label: will not release
    secret: false
    means: A is a cooper, and out of jealousy will not sign off the apprenticeship of B.
  - id: water-worked-for
    label: once worked for
    secret: false
    means: A did paid work for B before the trouble began.
  - id: water-rented-from
    label: once rented from
    secret: false
    means: A rented a corner of the land of B until it went dry.
  - id: water-discounts
    label: will not believe
    secret: false
    means: A keeps bees beside the house, and holds that B, A's spouse, is to blame for being stung.
  - id: water-idles
    label: keeps from working
    secret: false
    means: A is a bootmaker who has shut the shop in protest, and B, A's grown child, may not work either.

offshoots:
  - id: water-barrel-trade
    rung: pride
    themes: [money]
    tests: [property, promises]
    beside: holder water-withholds tail
    cast:
      cooper: {age: [44, 62], trade: cooper, status: married}
      lad: {age: [19, 24], status: single, unlike: cooper, lives_with: cooper, trade: apprentice}
    gist: >-
      When $holder cut off $tail's water, people rushed to buy barrels, and the cooper, $cooper, grew proud of being
      needed. Told that the apprentice, $lad, made better ones, $cooper set $lad.them to sweeping.
    text: >-
      After $holder cut off $tail's water, the neighbours wondered who would be next, and every house ordered a
      barrel. The cooper, $cooper.full, had got by for years on odd jobs for $holder, and had never been so sought
      after. Then customers began asking for the barrels made by the apprentice, $lad.full, because those did not
      leak.
    shows: >-
      $cooper took away $lad's tools and set $lad.them to sweeping. The apprenticeship was to end this year, but
      $cooper will not sign the paper, and without it no shop will hire $lad.them.
    crossing: >-
      $cooper says that a master may withhold a signature just as $holder withheld water. Whatever $visitors rule
      about the water, the town will expect the same about the paper.
    leaves: [cooper water-detains lad]
    ties: [cooper teaches lad, cooper water-worked-for holder]
    people:
      cooper:
        wants: $lad ordered to serve another year, as not yet fit to work alone.
        hides: $cooper.their eyes are failing, and $cooper.they [dreads|dread] being left alone with the shop.
        excuse: >-
          $cooper took $lad in as an orphan and taught $lad.them everything, and cannot keep the town's only barrel
          shop going alone.
      lad:
        wants: The apprenticeship declared finished, with or without $cooper's signature.
        hides: $lad.they went round the customers in private, pointing out the leaks in $cooper's work.
    clues:
      - at: In the cooper's shop
        find: >-
          $lad's paper is in a drawer. It was filled out with high praise before the quarrel, and lacks only the
          signature.
      - at: Behind any house
        find: Barrels marked with $cooper's initial have gaps between the staves. Those marked with $lad's are tight.
      - at: From the customers
        find: They remember the day that they asked for $lad's work, and how $cooper's face fell.
    rumours:
      - true: The cooper has taken to finding tools by touch.
      - false: The cooper's apprentice was caught stealing staves.
    demons: want $lad to give up the trade. They want $visitors to uphold a master's rights.
    questions:
      - How much of a pupil's life does a teacher earn?

  - id: water-barrel-trade-sin
    rung: sin
    themes: [betrayal, worsen]
    because: cooper water-detains lad
    gist: To get free, $lad secretly rigged $cooper's barrels to burst, and now barrels are failing all over town.
    text: >-
      $lad reasoned that a ruined master would have to let an apprentice go. One night $lad.they went through the shop
      and shaved a stave in every new barrel.
    shows: >-
      Those barrels burst at the first filling, and then sound ones began dropping their hoops in the night, all over
      town. $cooper has promised every customer their money back, and has sold $cooper.their own bed to make a start.
    looming: >-
      To get free, $lad secretly rigs $cooper's leaky barrels to burst outright, hoping that the shop will have to
      close.
    aftermath: >-
      $cooper pays back every customer and is ruined, and signs the paper at last with an apology for the bad work.
      $lad is free to go anywhere, and out of shame stays on, doing odd jobs to feed $cooper.them.
    ties: [lad wronged cooper]
    people:
      cooper:
        wants: $lad ordered to stay another year, to keep the shop alive.
        hides: $cooper.their eyes are failing, and $cooper.they [believes|believe] the bad work is $cooper.their own.
      lad:
        wants: To be released from the apprenticeship tonight, with no questions about the barrels.
        hides: >-
          $lad.they spoiled the barrels, and now [mends|mend] them in secret. The hoops are always off again by
          morning.
        excuse: $lad had asked for the paper civilly, eleven times.
    clues:
      - at: In any spoiled barrel
        find: One stave has been shaved thin by somebody left-handed. $lad is the only such person in the shop.
      - at: In $lad's bedding
        find: The spokeshave that $cooper took away is hidden there, freshly used.
      - at: From the neighbours
        find: A light was seen in the shop one night when $cooper was at meeting, and only $lad was at home.
    rumours:
      - true: There was a light in the cooper's shop at an hour when nobody works.
      - false: The cooper has been using green wood to save money.
    demons: want master and apprentice to go down together. They want $visitors to blame the master's workmanship.
    questions:
      - Is a person who is wrongly kept entitled to break the door?

  - id: water-moved-hives
    rung: pride
    themes: [roles]
    tests: [family, truth]
    beside: holder water-withholds tail
    cast:
      keeper: {age: [35, 55], trade: beekeeper, status: married, children: none, pronouns: she}
      stung: {is: spouse of keeper, age: [35, 58], trade: tailor, pronouns: he}
    gist: >-
      When $tail's land went dry, a beekeeper, $keeper, moved her hives from there to her own yard. Her husband,
      $stung, was stung daily, and she said that it was his own fault.
    text: >-
      $keeper.full kept bees on a corner of $tail's land. When $holder cut off the water the flowering shrubs died,
      root and all, so she carried the hives home, and set them under the window where her husband sews. $keeper
      boasts that she has never been stung, and puts it down to character. Bees, she says, sting only the
      ill-tempered.
    shows: >-
      Her husband, $stung, a mild man and a tailor, was stung every day, until his hands were too swollen to hold a
      needle. $keeper asked the neighbours to pray about his temper.
    crossing: >-
      If $visitors award damages for $tail's dry year, $keeper will claim a share for her lost bee pasture.
    leaves: [keeper water-discounts stung]
    ties: [keeper water-rented-from tail]
    people:
      keeper:
        wants: $stung counselled about his temper, and the hives left where they are.
        hides: She was stung last week, for the first time, and has kept her sleeve down over it.
        excuse: >-
          $keeper lost half her bees when the flowers died. She could find no other ground for the rest, and their
          honey paid the rent.
      stung:
        wants: The hives moved away from the house tonight.
        hides: He never had a temper before, and is frightened by the one that he is getting.
    clues:
      - at: In the tailor's yard
        find: >-
          The hive stands are right under the only window with light enough to sew by. On a nail hang $keeper's veil
          and thick gloves, which do more for her than character.
      - at: On $stung's work table
        find: A wedding coat is six weeks late. The stitches start out tiny, and end as long as a finger joint.
      - at: From the neighbours
        find: None of them has ever heard $stung raise his voice. Most have been stung in that yard themselves.
    rumours:
      - true: The tailor has had to have his wedding ring filed off.
      - false: The tailor is a terror at home, and the bees know it.
    demons: want $stung to become what he is called. They want $visitors to lecture him on patience.
    questions:
      - Is it a virtue never to have been hurt?

  - id: water-moved-hives-sin
    rung: sin
    themes: [deceit, worsen]
    because: keeper water-discounts stung
    gist: >-
      $stung secretly sold the bees to a passing carter, and told $keeper that they had flown away of their own
      accord.
    text: >-
      $stung could not work and could not get a hearing. So while $keeper was away for a day, he sold every hive to
      a passing carter, and put empty ones on the stands. He told her that the bees had simply left. She has always
      said that bees leave only a wicked keeper.
    shows: >-
      $keeper has taken to her bed, to search her conscience. Since the lie there has been a humming in the walls of
      the house, and it gets louder whenever $stung speaks.
    looming: >-
      Unable to work or to get a hearing, $stung secretly sells the bees to a passing carter, and tells $keeper that
      they flew away. She has always said that bees leave only a wicked keeper.
    aftermath: >-
      $keeper takes the empty hives as a verdict on her character, and never keeps another hive or offers another
      opinion. $stung's hands heal. He sews in a very quiet house, and would give anything to be contradicted.
    ties: [stung deceives keeper]
    people:
      keeper:
        wants: $visitors to find out why her bees left her.
        hides: She is afraid that the bees left because of how she treated $stung, and has not been able to tell him so.
      stung:
        wants: $keeper told that bees leave for no reason, and that there is nothing to look into.
        hides: He has the carter's nine dollars in a thimble box, and cannot spend them or give them to her.
        excuse: $stung had been stung two hundred times, and told each time that he deserved it.
    clues:
      - at: In the empty hives
        find: They are new inside, without a trace of wax. No bee has ever lived in them.
      - at: In the lane behind the house
        find: A heavy cart has been backed up to the fence. A tailor's chalk lies in the rut.
      - at: From the neighbours
        find: A carter drove out of town that day with a veil on, very slowly.
    rumours:
      - true: All of $keeper's bees went in one afternoon, and nobody saw a swarm.
      - false: The bees left because $keeper had been watering the honey.
    demons: want $keeper to hate herself. They want $visitors to help her look for the sin.
    questions:
      - May you take away what somebody loves, if it is hurting you and they will not see it?

  - id: water-shut-shop
    rung: pride
    themes: [money]
    tests: [promises, family]
    beside: holder water-withholds tail
    cast:
      bootmaker: {age: [50, 64], trade: bootmaker, status: widowed, pronouns: he}
      stitcher:
        is: child of bootmaker
        age: [22, 28]
        status: single
        only: true
        pronouns: she
        trade: bootmaker
        lives_with: bootmaker
    gist: >-
      The bootmaker, $bootmaker, shut his shop in protest when $tail's water was cut off, and has come to enjoy
      being the town's conscience. His daughter, $stitcher, has lost her living by it.
    text: >-
      When $holder cut off $tail's water, $bootmaker.full, who had always made $holder's boots, swore not to drive
      another peg until the whole town admitted its share of the shame. He never carried a bucket himself. But he had
      been an unnoticed man, and now he sits outside the shut shop all day, being right.
    shows: >-
      His daughter, $stitcher, did half the work and was not asked. He locked up her tools with his own, and the two
      of them have eaten through the money that she had saved for a shop of her own.
    crossing: >-
      Only a public admission that the town wronged $tail will release $bootmaker from his oath. If $visitors lay
      the blame on any one person instead, the shop stays shut.
    leaves: [bootmaker water-idles stitcher]
    ties: [bootmaker water-worked-for holder]
    people:
      bootmaker:
        wants: His oath upheld, and the shop kept shut until the town repents.
        hides: He dreads the day that the town repents, when he will be only a bootmaker again.
        excuse: >-
          The town did look on while $tail was wronged, and only $bootmaker's protest has kept it from forgetting
          that.
      stitcher:
        wants: The shop opened tonight, with or without her father.
        hides: She was proud of him for the first month, and told him never to give in.
    clues:
      - at: On the bootmaker's door
        find: >-
          A notice says "Closed until this town is ashamed". It has been repainted twice, each time with a handsomer
          border.
      - at: In the kitchen behind the shop
        find: A jar labelled "$stitcher, her shop" has four cents in it.
      - at: From the neighbours
        find: They go about in boots tied up with string. None of them ever saw $bootmaker take water to anybody.
    rumours:
      - true: The bootmaker has begun signing his letters "A Voice".
      - false: The bootmaker has a pension from back East, and can afford his principles.
    demons: want a good cause made tiresome. They want $visitors to tell $bootmaker that he is an example to all.
    questions:
      - Is a protest worth less if the protester enjoys it?

  - id: water-shut-shop-sin
    rung: sin
    themes: [deceit, worsen]
    because: bootmaker water-idles stitcher
    gist: >-
      $stitcher began mending boots in secret, and passed off her earnings as gifts from admirers of her father's
      protest.
    text: >-
      With nothing left to eat, $stitcher picked the lock on the tools and began mending boots by night. To explain
      the money, she forged letters from distant admirers of her father's stand. He was so encouraged that he now
      makes a speech every noon.
    shows: >-
      Since the first forged letter, every boot that $stitcher mends has squeaked like a mouse in a trap. Half the
      town has to tiptoe past $bootmaker's chair.
    looming: >-
      $stitcher begins mending boots in secret, and explains the money by forging letters from admirers of her
      father's protest.
    aftermath: >-
      $bootmaker reads the letters aloud in the street, to people whose boots $stitcher has mended, until one of them
      laughs and tells him where the money comes from. He takes his chair indoors, and never speaks to his daughter
      again.
    ties: [stitcher deceives bootmaker]
    people:
      bootmaker:
        wants: $visitors to read his admirers' letters aloud at meeting, to shame the town.
        hides: He has noticed that all his admirers spell alike, and has put it out of his mind.
      stitcher:
        wants: Her father stopped from making his admirers' letters public.
        hides: She writes the letters, and puts into them the things that she used to think of him.
        excuse: $stitcher has kept them both fed, and left him his pride.
    clues:
      - at: Among the admirers' letters
        find: None has been through the mail, and each has a thumbprint of cobbler's wax.
      - at: On meeting $stitcher
        find: She is half asleep, and has fresh awl cuts on her fingers.
      - at: From anyone whose boots squeak
        find: The boots were left on the back step of the shop after dark, with a coin in the toe.
    rumours:
      - true: There is tapping in the shut boot shop, long after midnight.
      - false: The Governor has written to praise the bootmaker.
    demons: want $bootmaker to find out in public. They want $visitors to read the letters aloud.
    questions:
      - Is it love or contempt to keep a man's pride alive for him?
