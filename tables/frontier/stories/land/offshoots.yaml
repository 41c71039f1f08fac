facts:
  - id: land-locks-out
    label: has barred
    secret: false
    means: A and B shared a harness shop on a handshake. B asked for it in writing, and A, insulted, locked B out.
  - id: land-drops
    label: has dropped
    secret: false
    means: A leads the town's gossip, and has had B, who rebuked her for it, left out of every visit.
  - id: land-disowns
    label: will not receive
    secret: false
    means: A, proud of a clean conscience, keeps B, A's parent, from the house and the grandchildren.

offshoots:
  - id: land-in-writing
    rung: pride
    themes: [money]
    tests: [promises, property]
    beside: owner land-shuts neighbour
    cast:
      saddler: {age: [50, 64], trade: harness maker}
      partner: {age: [42, 56], status: married, unlike: saddler, trade: saddle stitcher}
    gist: >-
      Frightened by what $owner did to $neighbour, $partner asked to have $partner.their half of the harness shop put
      in writing. $partner.their partner $saddler took it as an insult, and changed the lock.
    text: >-
      When $owner shut $neighbour out, people began to wonder what they could prove was theirs. $saddler.full and
      $partner.full had shared the harness shop for twenty years on a handshake, in a building rented from $owner. Now
      $partner brought in a paper to be signed. $saddler, whose word had never been doubted, went white.
    shows: >-
      $saddler changed the lock, with $partner's tools inside, and will open it when $partner.they
      [withdraws|withdraw] the request. $partner has been mending straps in the street with a kitchen fork.
    crossing: >-
      Both partners are waiting to hear whether $visitors go by papers or by fairness in the quarrel over the land,
      and will expect the same measure.
    leaves: [saddler land-locks-out partner]
    ties: [saddler partners partner, saddler owes owner]
    people:
      saddler:
        wants: $partner made to say in public that $saddler.their word is good enough.
        hides: $saddler.they cannot read, and would have to admit it before signing anything.
        excuse: In twenty years $saddler.they never shorted $partner by a cent.
      partner:
        wants: $saddler made to sign a paper for half the shop.
        hides: $partner.they showed the paper to several people before $saddler ever heard of it.
    clues:
      - at: In the harness shop
        find: The takings are still split nightly between two jars. $saddler has not touched the one that is $partner's.
      - at: From the customers
        find: $saddler always asks them to read their orders aloud, and blames the light.
      - at: Over the shop door
        find: The sign has both names on it, the same size, under twenty years of weather.
    rumours:
      - true: The harness makers fell out over a sheet of paper.
      - false: One of the harness makers was caught with a hand in the till.
    demons: want every request for proof taken as an insult. They want $visitors to make $saddler read aloud.
    questions:
      - Is it distrust to ask a friend for a signature?

  - id: land-in-writing-sin
    rung: sin
    because: saddler land-locks-out partner
    themes: [deceit, worsen]
    gist: Locked out and earning next to nothing, $partner forged $saddler's signature on a paper for half the shop.
    text: >-
      Locked out, $partner was soon behind with every bill. Since the paper said nothing but the truth, $partner.they
      saw little harm in signing $saddler's name to it. $partner.they showed it round town, and said that $saddler had
      signed and then gone back on it.
    shows: >-
      Since then that signature has been appearing by itself, on notes for debts that $saddler never ran up. $saddler
      denies them all, and is called a liar for the first time in $saddler.their life.
    looming: Behind with every bill, $partner forges $saddler's name on the paper, and shows it round town.
    aftermath: >-
      Nobody believes $saddler's denials, so $saddler.they [leaves|leave] the key on the bench and [walks|walk] out of
      town. $partner gets the whole shop, and cannot bear to work in it.
    ties: [partner wronged saddler]
    people:
      saddler:
        wants: Every paper with $saddler.their name on it declared false, on $saddler.their word alone.
        hides: $saddler.they cannot write, and would rather be ruined than clear $saddler.themself by admitting it.
      partner:
        wants: $partner.their own paper upheld, whatever is done about the others.
        hides: $partner.they forged only the one, and [has|have] no idea where the rest are coming from.
        excuse: Half the shop really is $partner.theirs.
    clues:
      - at: In $partner's stove
        find: >-
          A half-burned sheet has $saddler's name on it thirty times, in thirty styles. $partner could find no
          signature to copy, and had to invent one.
      - at: At the back of $store
        find: $saddler settles every account in private, and has never signed one. Each has a thumbprint.
      - at: On any of the notes
        find: The signature matches the one on $partner's paper exactly, down to a blot, and is still wet.
    rumours:
      - true: Nobody had ever seen the harness maker's signature until lately.
      - false: The harness maker has been borrowing all over town to gamble.
    demons: want an honest name made worthless. They want $visitors to believe what is written.
    questions:
      - Is a forgery a lie, if every word of it is true?

  - id: land-first-with-news
    rung: pride
    themes: [roles]
    tests: [truth, victims]
    beside: owner land-shuts neighbour
    cast:
      talker: {age: [38, 56], pronouns: she, trade: butter maker}
      quilter: {age: [60, 72], pronouns: she, status: widowed, alone: true, children: none, trade: quilter}
    gist: >-
      Carrying tales of the land quarrel made the butter maker, $talker, welcome in every parlour. Old $quilter
      rebuked her, and was shunned by the whole town on $talker's orders.
    text: >-
      In twenty years of selling butter, $talker.full had never been asked into a parlour. Then she happened to be at
      $owner's door on the day that $neighbour was shut out. The news got her the best chair in every house. But the
      old quilter, $quilter.full, said before company that a neighbour's trouble was a poor thing to dine out on.
    shows: >-
      $talker let it be known that she would not call at any house that received $quilter. Nobody was willing to miss
      the news. The old woman's visitors stopped coming, and so did her customers.
    crossing: >-
      Whatever $visitors do about the land, $talker will be first round town with it, and the houses that she calls on
      will believe her version.
    leaves: [talker land-drops quilter]
    ties: [owner employs talker]
    people:
      talker:
        wants: $quilter made to apologise, before the same company.
        hides: She ran out of real news long ago, and has been making it up.
        excuse: >-
          For twenty years she was left standing on doorsteps while people looked for their change. Her calls are the
          only company that several housebound people have.
      quilter:
        wants: $talker rebuked by name at meeting, for carrying tales.
        hides: >-
          She listened as greedily as anyone, and spoke up only because $talker took the news to other houses first.
    clues:
      - at: At $quilter.home
        find: Five finished quilts lie unclaimed. Every order was cancelled in the week after $quilter rebuked $talker.
      - at: From any hostess
        find: She has nothing against $quilter, but $talker would stop calling, and then one would never hear anything.
      - at: At $talker.home
        find: >-
          A slate lists the houses that $talker visits. Two were wiped off for letting $quilter in, and have had to
          beg their way back.
    rumours:
      - true: Nobody has knocked at the old quilter's door in weeks.
      - false: There are bedbugs in the old woman's quilts.
    demons: want the town to need bad news. They want $visitors to go to $talker for information.
    questions:
      - Who is to blame for gossip, the one who brings it or the ones who put out a chair?

  - id: land-first-with-news-sin
    rung: sin
    because: talker land-drops quilter
    themes: [deceit, worsen]
    topics: [illness]
    gist: To be visited again, $quilter pretended to be dying. Now it is coming true.
    text: >-
      $quilter could not bear the empty house, and knew that there was one kind of news $talker could not resist. She
      floured her face, took to her bed, and sent word that she had a month to live. $talker came running, and brought
      the whole town after her.
    shows: >-
      The demons took $quilter at her word. Each symptom that she invents arrives the next morning, and she can no
      longer stand. $talker sits by the bed, giving out bulletins.
    looming: To be visited again, $quilter takes to her bed and gives out that she is dying. The lie starts coming true.
    aftermath: >-
      $quilter keeps it up for the sake of the company, and dies in a crowded room. $talker has the last words by heart,
      and improves them.
    ties: [quilter deceives talker]
    people:
      talker:
        wants: $visitors to heal $quilter tonight, with the whole town watching.
        hides: She believes that her own unkindness brought on the illness, and cannot sleep.
      quilter:
        wants: To be left sick and visited, with no healing and no questions.
        hides: She was perfectly well when she took to her bed, and dreads the empty house more than dying.
        excuse: Before the lie, she had gone five weeks without hearing her own name.
    clues:
      - at: Under $quilter's pillow
        find: >-
          There is a twist of flour, and a doctor book with the symptoms of a fatal disease ticked off one by one.
          Only two are left.
      - at: From the callers
        find: $quilter always describes a symptom the day before anybody can see it.
      - at: From the boy who brings her wood
        find: On the day that she first said she could not walk, he saw her up a ladder. By morning it was true.
    rumours:
      - true: The old quilter always knows what will ail her tomorrow.
      - false: What the old quilter has is catching.
    demons: want $town to be kind only to the dying. They want $visitors to respect a dying woman's wishes.
    questions:
      - What is owed to someone who had to lie to get a visit?

  - id: land-clean-hands
    rung: pride
    themes: [love]
    tests: [family, intent]
    beside: owner land-shuts neighbour
    cast:
      tinsmith: {age: [58, 70], status: widowed, alone: true, trade: tinsmith}
      scold: {is: child of tinsmith, age: [29, 38], status: married, children: young, unlike: tinsmith, trade: tailor}
    gist: >-
      The tinsmith, $tinsmith, sold $owner the padlock that shut $neighbour out. For that, $tinsmith's righteous
      $scold.child $scold has barred $tinsmith.them from the grandchildren.
    text: >-
      The padlock with which $owner shut $neighbour out came from the tinsmith, $tinsmith.full, who sold it on account
      and asked no questions. $tinsmith's $scold.child $scold, a tailor, said in company that $scold.they [was|were]
      ashamed of the sale, and was much admired for it. $scold.they [has|have] had to live up to that ever since.
    shows: >-
      $tinsmith is not to enter $scold's house, or speak to the grandchildren, until $tinsmith.they
      [confesses|confess] at meeting. $tinsmith.they [makes|make] them tin toys, which are sent back.
    crossing: >-
      If $visitors call it a sin to have locked $neighbour out, $scold will count $scold.their $tinsmith.parent a
      partner in it. If they do not, $scold.they will have been unkind for nothing.
    leaves: [scold land-disowns tinsmith]
    ties: [owner owes tinsmith]
    people:
      tinsmith:
        wants: To be let in to see the grandchildren tonight, with no confession.
        hides: $tinsmith.they knew quite well what the padlock was for.
      scold:
        wants: $scold.their $tinsmith.parent made to confess at meeting.
        hides: For all the fine talk, $scold.they never offered $neighbour so much as a loaf.
        excuse: >-
          $tinsmith raised $scold.them never to profit by another's trouble. By speaking out, $scold.they shamed other
          shops into giving $neighbour credit.
    clues:
      - at: In the tinsmith's account book
        find: The whole sale came to ninety cents. In the margin $tinsmith wrote, "A shabby business."
      - at: On a shelf in the tin shop
        find: Nine tin horses stand in a row, each with a note from $scold saying that it cannot be accepted.
      - at: From the grandchildren
        find: They are told to cross the street from $tinsmith, but only when there are people about.
    rumours:
      - true: The tinsmith watches the tailor's children from behind the shop blind.
      - false: The tinsmith made a fortune out of the quarrel over the land.
    demons: want goodness measured by whom one will not speak to. They want $visitors to admire $scold.
    questions:
      - Does a seller answer for what the buyer does?

  - id: land-clean-hands-sin
    rung: sin
    because: scold land-disowns tinsmith
    themes: [disunity, endanger]
    gist: In revenge, $tinsmith carted off everything that $tinsmith.they had ever given $scold, down to the stove.
    text: >-
      If $tinsmith.their trade was too dirty for $scold, $tinsmith decided, then so was everything it had paid for.
      While the family was out, $tinsmith.they took a cart to the house and fetched away every present of ten years,
      from the stove to the children's cups.
    shows: >-
      The children are eating cold food off a board, and the demons have taken up the idea. All over town, anything
      that was ever a gift has begun to rust or rot, and wedding kettles are falling through on the fire.
    looming: >-
      Bitter at the ban, $tinsmith carts off everything that $tinsmith.they ever gave $scold, from the stove to
      the children's cups.
    aftermath: >-
      $scold is too proud to ask for anything back, and moves the family to another town. $tinsmith lives on alone
      with two stoves, and lays the children's cups at supper.
    ties: [tinsmith wronged scold]
    people:
      tinsmith:
        wants: A visit from the grandchildren, as the price of giving anything back.
        hides: $tinsmith.they expected $scold at the door within the hour, and had supper ready.
        excuse: $tinsmith.they had been kept from the children for months, over a sale worth ninety cents.
      scold:
        wants: $tinsmith made to return everything, without being let in at the door.
        hides: $scold.they [enjoys|enjoy] being pitied, and [has|have] refused the loan of a stove.
    clues:
      - at: Behind the tin shop
        find: >-
          The stove and all the rest are under a sheet, freshly polished. Being gifts no longer, they have no rust on
          them.
      - at: From any household
        find: Bought things are sound, and only presents are spoiling. It began on the day of $tinsmith's cart.
      - at: From the grandchildren
        find: A neighbour came with a spare stove, and $scold sent it away.
    rumours:
      - true: The tinsmith was crying while loading that cart.
      - false: The tinsmith has sold the family's things to a pedlar.
    demons: want every gift in $town to have a string on it. They want $visitors to rule on who owns the cups.
    questions:
      - May a gift be taken back from someone who despises the giver?
