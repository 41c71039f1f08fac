facts:
  - id: fostering-lampoons
    label: made a song about
    secret: false
    means: A has put B into a popular song as its villain, falsely, and will not change the verse.
  - id: fostering-bars
    label: will not admit
    secret: false
    means: A and B are married, and A keeps B out of the house until B begs pardon in public.
  - id: fostering-bills
    label: has sent a bill to
    secret: false
    means: A is B's parent, and is making B pay back the cost of B's raising, week by week.

offshoots:
  - id: fostering-third-verse
    rung: pride
    themes: [deceit]
    tests: [truth, victims]
    beside: keeper fostering-shuts-out claimant
    cast:
      fiddler: {age: [30, 50], trade: fiddler, pronouns: he}
      washer: {age: [36, 58], status: widowed, trade: laundress, pronouns: she}
    gist: >-
      When $keeper shut $claimant out, the fiddler, $fiddler, made a song about it. The song needed a villain, so he
      put in $keeper's laundress, $washer, and is too proud of the verse to cut it.
    text: >-
      When $keeper shut $claimant away from the child, the fiddler, $fiddler.full, made a song about it, the first
      of his that anyone has asked for twice. He dared not make $keeper the villain. So in the song it is the
      laundress, $washer.full, who whispers the idea to $keeper over the wash tub. $washer had done nothing but the
      washing.
    shows: >-
      People believe the song, and $washer has lost half her customers. She has asked $fiddler to drop her verse,
      but it is the best one.
    crossing: >-
      The song blames $washer for the quarrel between $keeper and $claimant. If $visitors give out a truer account,
      she will want her name cleared in the same breath.
    leaves: [fiddler fostering-lampoons washer]
    ties: [keeper employs washer, fiddler owes washer]
    people:
      fiddler:
        wants: Leave to sing the whole song tonight, for $visitors.
        hides: He owes $washer for a year's washing, and thought of her for the villain when she asked to be paid.
        excuse: >-
          He had played for years to people who talked through it, and this song shamed the town into being kind to
          $claimant.
      washer:
        wants: $fiddler forbidden ever to sing the song again.
        hides: She has caught herself humming the song.
    clues:
      - at: In $fiddler's fiddle case
        find: >-
          The first draft of the song tries three neighbours in turn as the villain, and settles on $washer. It is
          written on the back of her bill.
      - at: In $washer's yard
        find: The lines are half empty. Children hang on the fence and sing her verse at her.
      - at: From $washer's customers
        find: None of them has any reason to blame her but the song. Several can sing it.
    rumours:
      - true: The fiddler's song has been through more than one villain.
      - false: The laundress tells tales in every house that she washes for.
    demons: want the song to outlive everyone who knows better. They want $visitors to join in the chorus.
    questions:
      - What does the maker of a story owe to the people in it?

  - id: fostering-third-verse-sin
    rung: sin
    themes: [violence, worsen]
    because: fiddler fostering-lampoons washer
    gist: To stop the song, $washer stole $fiddler's fiddle and boiled it. Now every pot in town sings the tune.
    text: >-
      Since asking had not stopped the song, $washer took the fiddle from $fiddler's porch one night, and boiled it
      in her wash tub until it came apart. It was all that he had to live by.
    shows: >-
      Now every kettle and pot in town sings the tune as it comes to the boil. $fiddler has been accusing the
      neighbours' boys, and digging ditches for his bread.
    looming: >-
      Since asking will not stop the song, $washer steals $fiddler's fiddle and boils it to pieces in her wash tub.
    aftermath: >-
      $fiddler finds out who boiled his fiddle, and makes a second song, all about her. $washer moves to another
      town, and finds that the song has got there first.
    ties: [washer wronged fiddler]
    people:
      fiddler:
        wants: Whoever took his fiddle made to buy him another.
        hides: He is secretly thrilled that even the kettles know his tune.
      washer:
        wants: $fiddler forbidden ever to perform in $town again.
        hides: She has kept the pieces of the fiddle, and has been trying to glue them.
        excuse: She had begged him three times to drop the verse, once on her knees.
    clues:
      - at: In $washer's wash tub
        find: There is a tidemark of brown varnish, and a fiddle peg is stuck in the drain hole.
      - at: From $washer's last customers
        find: One week's sheets came back streaked with brown, and smelling of glue.
      - at: On $fiddler's porch
        find: The thief set down a basket, and it left a ring of dried soap.
    rumours:
      - true: The pots sing loudest at the laundress's house.
      - false: The fiddler sold his fiddle for drink.
    demons: want $washer to hear that tune until she dies. They want $visitors to price the fiddle and not the song.
    questions:
      - Is it worse to take someone's good name or someone's living?

  - id: fostering-the-bolt
    rung: pride
    themes: [roles]
    tests: [family, intent]
    beside: keeper fostering-shuts-out claimant
    cast:
      wife: {age: [40, 56], pronouns: she, status: married, children: none, trade: none}
      joiner: {is: spouse of wife, age: [42, 60], pronouns: he, trade: joiner}
    gist: >-
      The joiner, $joiner, fitted the bolt that kept $claimant from the child. His wife, $wife, was so admired for
      turning him out of the house over it that she has never let him back.
    text: >-
      To keep $claimant from the child, $keeper had a new bolt put on the door. The joiner, $joiner.full, fitted it,
      as he would have for anyone. His wife, $wife, told him that he could sleep in the woodshed and see how he
      liked being shut out. She meant one night. But the neighbours called her the only conscience in town, and she
      found that she could not give that up.
    shows: >-
      $joiner is in the woodshed still, and his dinner is left on the step. $wife says that he may come in when he
      has begged pardon before the whole town.
    crossing: >-
      If $visitors say that $keeper was wrong to bolt the door, $wife will take it as a ruling against the man who
      fitted the bolt. If they say otherwise, she has shut him out for nothing.
    leaves: [wife fostering-bars joiner]
    ties: [keeper employs joiner]
    people:
      wife:
        wants: $joiner made to beg the town's pardon for fitting the bolt.
        hides: She spent his pay for the bolt on a shawl, knowing where it came from.
        excuse: >-
          She saw $claimant turned away from that door, and nobody else did anything at all. Since she made her stand,
          two other workmen have refused cruel jobs.
      joiner:
        wants: To be let back into his house tonight, without an apology.
        hides: He knew quite well what the bolt was for.
    clues:
      - at: In $joiner's account book
        find: >-
          The money for $keeper's bolt is entered, and paid out the same day "to $wife, for shawl". She still wears
          it.
      - at: In the woodshed
        find: $joiner has built a bed, a shelf and a chair. A knothole has been widened to give a view of the kitchen.
      - at: From the neighbours
        find: >-
          $wife was about to call him in on the second evening, when some women came by to say how they admired her.
    rumours:
      - true: The joiner's dinners are better now than when he lived indoors.
      - false: The joiner was really turned out over another woman.
    demons: want the couple to grow used to living apart. They want $visitors to praise a woman of principle.
    questions:
      - Does a workman answer for the use that is made of his work?

  - id: fostering-the-bolt-sin
    rung: sin
    themes: [deceit, endanger]
    because: wife fostering-bars joiner
    gist: >-
      To make $wife relent, $joiner pretended that the woodshed had lamed him. Now anyone else who pleads a false
      ailment gets it.
    text: >-
      $joiner would not beg pardon, so he tried pity. He took to a crutch, and let it be known that the damp in the
      woodshed had ruined his legs. $wife nurses him out there. Half the town now calls her cruel, but the other half
      still praises her firmness, and she cannot face losing them too.
    shows: >-
      Now anyone else who pleads a false ailment gets it at once. A boy who shammed a toothache has lost the tooth,
      and the back pews are full of real headaches. The joiner's own turn is coming more slowly.
    looming: >-
      Hoping to be let in out of pity, $joiner pretends that the woodshed has lamed him, and half the town turns on
      $wife.
    aftermath: >-
      At last $wife gives in and opens the door. $joiner gets up to go in, and finds that his legs really will not
      hold him. She wheels him about for twenty years, blaming herself.
    ties: [joiner deceives wife]
    people:
      wife:
        wants: $joiner made to beg the town's pardon, so that she can bring him indoors without backing down.
        hides: She still warms his side of the bed every night.
      joiner:
        wants: $wife ordered to take him in, as a sick man, with no apology.
        hides: There was nothing wrong with his legs, but this week he cannot feel his toes.
        excuse: He had been a year in a woodshed for a morning's work.
    clues:
      - at: Behind the woodshed
        find: $joiner's boot prints go up and down in a long, even stride. There is no mark of a crutch.
      - at: On the woodshed roof
        find: It has been neatly mended since $joiner took to the crutch, and he has had no help.
      - at: From the neighbours' children
        find: They have noticed that the limp changes legs.
    rumours:
      - true: Somebody walks about behind the joiner's house at night.
      - false: The joiner's wife broke his leg herself.
    demons: want the lie to come true. They want $visitors to shame $wife in public.
    questions:
      - Is a trick allowed against someone who cannot find a way to give in?

  - id: fostering-board-and-lodging
    rung: pride
    themes: [money]
    tests: [family, property]
    beside: keeper fostering-shuts-out claimant
    cast:
      elder: {age: [62, 72], status: widowed, trade: none}
      potter: {is: child of elder, age: [28, 35], status: single, only: true, trade: potter, unlike: elder}
    gist: >-
      Seeing $claimant cast off after years of raising a child, old $elder resolved not to be treated so, and
      sent $elder.their own grown $potter.child, $potter, a bill.
    text: >-
      Old $elder.full had long done odd jobs for $claimant. When $keeper shut $claimant out, $elder saw how little the
      raising of a child may count for. Then $elder.their own $potter.child, the potter $potter, missed two dinners
      running. Too proud to say that $elder.they [was|were] lonely, $elder made out a bill for twenty years' board
      and lodging.
    shows: >-
      $potter, stung, swore to pay it all, and brings an instalment every week. The money had been saved for a new
      kiln, and the old one cracks half the pots.
    crossing: >-
      If $visitors rule that $claimant was owed anything for raising a child, $elder will say that the same ruling
      upholds the bill.
    leaves: [elder fostering-bills potter]
    ties: [claimant employs elder]
    people:
      elder:
        wants: The bill upheld, to be paid weekly and in person.
        hides: $elder.they made the sum so large so that the visits would never end.
        excuse: >-
          $elder raised $potter alone, and went without supper for years to do it. Before the weekly payments,
          $elder.they once lay two days after a fall, and nobody came.
      potter:
        wants: Leave to send the payments by a neighbour, and never call on $elder again.
        hides: $potter.they read the whole bill through, and wept at the entry for a first pair of shoes.
    clues:
      - at: At $elder.home
        find: >-
          The bill runs to nine pages, and every pair of shoes is in it. The table is laid for two on the day that
          payment falls due.
      - at: At the pottery
        find: The kiln is patched all over with mud. The box marked "new kiln" is nearly empty.
      - at: From the neighbours
        find: $elder watches for $potter from the gate all morning, then hurries in and pretends to be busy.
    rumours:
      - true: The potter is paying off a debt that began at birth.
      - false: The potter gambled away the money for the new kiln.
    demons: want the two to have nothing between them but the account. They want $visitors to check the arithmetic.
    questions:
      - Does a grown child owe anything for having been raised?

  - id: fostering-board-and-lodging-sin
    rung: sin
    themes: [deceit, isolate]
    because: elder fostering-bills potter
    gist: >-
      Unable to meet the bill, $potter began paying $elder in false coins made of clay. Now good money crumbles
      whenever it passes between kin.
    text: >-
      The bill ate all that $potter had saved. Sooner than ask to be let off, $potter.they pressed a coin into clay,
      fired a batch of copies, and glazed them grey. $elder, whose eyes are poor, has been taking them every week.
    shows: >-
      Now any good coin that has passed between kin crumbles to dust. $elder tried to spend one of the clay ones at
      $store, and was called a cheat before everybody.
    looming: >-
      When the savings run out, $potter is too proud to ask to be let off, and begins paying $elder in false coins
      of glazed clay.
    aftermath: >-
      $elder goes hungry sooner than say where the bad coins came from. The bill is paid off at last, and $potter
      stops calling. Nobody notices for a week when $elder's chimney stops smoking.
    ties: [potter deceives elder]
    people:
      elder:
        wants: The weekly payments ordered to go on, just as they are.
        hides: >-
          $elder.they [has|have] guessed who made the false coins, and would rather have the visits than the money.
      potter:
        wants: To ride out of $town with $visitors tonight, before anyone asks where the bad coin came from.
        hides: $potter.they [was|were] in $store when $elder was called a cheat, and slipped out.
        excuse: $potter paid in good money until there was none left for bread.
    clues:
      - at: In $elder's money jar
        find: >-
          The good money at the bottom has gone to dust. The coins on top snap like biscuit, and are potter's clay
          inside.
      - at: Behind the kiln
        find: A small mould holds the print of a coin, and a saucer of grey glaze stands by it.
      - at: From the neighbours
        find: The potter has sold nothing for a month, and has never missed a payment.
    rumours:
      - true: The potter has been firing something very small at night.
      - false: Old $elder has been coining money for years.
    demons: want every gift between kin to turn to dust. They want $visitors to punish the one who passed the coin.
    questions:
      - Is it cheating to pay a false debt in false money?
