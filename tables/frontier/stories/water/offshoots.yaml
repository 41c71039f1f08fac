facts:
  - id: water-detains
    label: will not release
    secret: false
    means: A is a cooper, and out of jealousy will not sign off the apprenticeship of B.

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
      When $holder cut off $tail's water, people rushed to buy barrels, and the cooper, $cooper, grew proud of
      being needed. Told that $cooper.their apprentice $lad made better ones, $cooper.they set $lad.them to sweeping.
    text: >-
      After $holder cut off $tail's water, the neighbours wondered who would be next, and every house
      ordered a rain barrel. $cooper.full, the cooper, had never been so sought after. Then customers began asking
      for the ones made by $cooper.their apprentice, $lad.full, because those did not leak.
    shows: >-
      $cooper took away $lad's tools and set $lad.them to sweeping. The apprenticeship was to end this year,
      but $cooper will not sign the paper, and without it no shop will hire $lad.them.
    crossing: >-
      Both $cooper and $holder have claimed that whoever built a thing may say who gets the good of it. If
      $visitors rule on that in one trouble, the town will hold them to it in the other.
    leaves: [cooper water-detains lad]
    ties: [cooper teaches lad, holder employs cooper]
    people:
      cooper:
        wants: $lad ordered to serve another year, as not yet fit to work alone.
        hides: $cooper.their eyes are failing, and without an apprentice the shop would close.
        excuse: $cooper.they took $lad in as an orphan, and taught $lad.them everything.
      lad:
        wants: The apprenticeship declared finished, with or without $cooper's signature.
        hides: $lad.they told the customers whose barrels were whose.
    clues:
      - at: Behind any house
        find: Barrels marked with $cooper's initial stand in puddles. Those marked with $lad's are tight.
      - at: In the cooper's shop
        find: $lad's paper is in a drawer, filled out with high praise and lacking only the signature.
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
    gist: To get free, $lad secretly spoiled $cooper's barrels, and now barrels are failing all over town.
    text: >-
      $lad reasoned that a ruined master would have to let an apprentice go. One night $lad.they went through the
      shop and shaved a stave in every new barrel.
    shows: >-
      Those barrels leaked, and then sound ones began to, all over town. $cooper has been paying back
      every customer, and has sold the bed to do it.
    looming: To get free, $lad secretly spoils $cooper's barrels, hoping that the shop will have to close.
    aftermath: $cooper pays back every customer and is ruined, and $lad has to beg for the two of them.
    ties: [lad wronged cooper]
    people:
      cooper:
        wants: $lad ordered to stay another year, and work off the shop's debts.
        hides: $cooper.their eyes are failing, and $cooper.they [believes|believe] the bad work is $cooper.their own.
      lad:
        wants: To be released from the apprenticeship tonight, with no questions about the barrels.
        hides: $lad.they [has|have] tried to mend the barrels in secret, and they leak worse.
        excuse: $lad.they had asked for the paper civilly, eleven times.
    clues:
      - at: In any spoiled barrel
        find: One stave has been shaved thin by somebody left-handed. $lad is the only such person in the shop.
      - at: In $lad's bedding
        find: The spokeshave that $cooper took away is hidden there, freshly used.
      - at: From the neighbours
        find: A light was seen in the shop one night when $cooper was at meeting.
    rumours:
      - true: There was a light in the cooper's shop at an hour when nobody works.
      - false: The cooper has been using green wood to save money.
    demons: want master and apprentice to go down together. They want $visitors to blame the master's eyes.
    questions:
      - Is a person who is wrongly kept entitled to break the door?
