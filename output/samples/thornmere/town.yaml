# Edit anything here, then run: townforge render town.yaml
# A $name stands for a person, place or word.
format: 1
kind: town
name: Thornmere
seed: lantern
setting: marches
summary: Thirty families cut stone for a border wall that is never finished.
season: It is autumn, and the green stone is being bedded in straw.
arrival: >-
  As $visitors arrive, a bearded man is kneeling on a doorstep while a tiny old woman reads to him from a roll
  that reaches the gate. She has got as far as his fourth year. After each line he says, "I had it, and I owe
  it."
troubles:
- stages:
  - stage: pride
    beat: inheritance-weekly-will
    gist: >-
      Old $dunstan changed $dunstan.their will every week to keep $dunstan.their children attentive. $sarra,
      who nursed $dunstan.them, refused to compete, so everything was willed to $sarra.their flattering $tamsin.sibling
      $tamsin.
    text: >-
      $dunstan.full began with one goat, came to own the best land in $town, and liked to be courted for it.
      Every week $dunstan.they had the will brought to table, and moved fields from one grown child to the
      other according to their behaviour. Last year $dunstan.they docked $dunstan.their $sarra.child $sarra
      a meadow for a yawn during prayers. "Do as you like," $sarra.they said, and went on clearing the plates.
    shows: >-
      $dunstan had it cried in the street that everything would go to $dunstan.their other $tamsin.child, $tamsin,
      who laughed in the right places. $sarra turned down two offers of marriage in twenty years of nursing
      $dunstan.them, and has since been charged for bed and board.
    clues:
    - at: In the deed box at $dunstan.home
      find: >-
        The will is as thick as a loaf with pasted changes. Under it lies one clean page, unsigned, that would
        give $sarra $sarra.their share.
  - stage: sin
    beat: inheritance-nine-cousins
    gist: >-
      Tired of waiting to inherit, $tamsin had the letter writer, $walter, sell shares of $dunstan's land to
      nine cousins in $sarra's name. The cousins have seized much of it, and $sarra was blamed.
    text: >-
      The will promised $tamsin everything and gave $tamsin.them nothing to spend. So $tamsin.they drafted
      a letter to nine distant cousins who had not heard of the will, offering each a share of $dunstan's land
      for a little silver. The letter writer, $walter.full, made the copies, signed them "$sarra", passed on
      the money and kept the draft. All nine cousins came with carts, and have seized the timber and the far
      pasture. $dunstan believed that $sarra had sold the land in revenge for being cut out.
    shows: >-
      Fights have broken out at $cousins_camp, and every family in $town has taken a side. Since then, fences
      between neighbours have taken root overnight, and put out thorns across the lanes.
    clues:
    - at: At $cousins_camp
      find: >-
        The letters signed "$sarra" describe the fields in the words of a private survey, which $dunstan has
        shown only to $tamsin.
  - stage: doctrine
    beat: inheritance-born-owing
    gist: >-
      $dunstan learned that $tamsin was guilty, and hid it. $dunstan.they began teaching that children owe
      their parents for their lives, and charged the loss to $sarra. The $orm.office's $grisel.parent $grisel
      became the keenest believer.
    text: >-
      $walter showed $dunstan the draft of the letters, and asked a price for silence. $dunstan paid with a
      gold ring, sooner than have the town learn that $dunstan.they had chosen a cheat for an heir. $dunstan.they
      told $tamsin that it need go no further, and began teaching that a child is born in debt, for its life
      and keep, and that a parent may move debts about within the family. What $tamsin took was added to what
      $sarra owed.
    shows: >-
      In place of evening prayers, the believers' grown children kneel and hear a bill of what they have cost,
      down to a night of teething. The $orm.office's old $grisel.parent, $grisel, needs two hours to read $grisel.theirs.
    clues:
    - at: In $dunstan's account book
      find: >-
        A page headed "$tamsin" has one entry, for the timber and the far pasture. It is ruled through and
        marked "carried to $sarra".
    - at: At the evening reading
      find: >-
        $sarra's bill includes a gold ring given to $walter, which $dunstan refuses to explain.
    - at: From a neighbour
      find: >-
        $walter called on $dunstan one evening with a parcel, and the candle burned until dawn. The teaching
        began that day.
  demons: >-
    $demons want every gift in $town turned into a loan. They want $visitors to start disputing the figures.
  if_nobody_comes: >-
    One night Death comes in person and knocks for $dunstan. $dunstan.they [sends|send] $sarra to say that
    nobody is home. Death goes away, but takes some of $sarra's life each time. Soon the other believers are
    using their grown children for the same sorcery. Sorry for having kept $tamsin's secret, $walter offers
    to cart $sarra and the other believers' grown children out of town. Afraid of being left to grow old, $grisel
    loosens the cart's wheels. It overturns on the way to fetch them, and $walter is killed. The $orm.office
    records an accident, to shield $orm.their $grisel.parent. The believers have every cart in $town broken
    up. $sarra unpacks, and $dunstan lives on and on.
  questions:
  - What may the old fairly do to make sure of being looked after?
  - What does a child owe for being raised, and can it ever be paid off?
  - Is $dunstan's silence about $tamsin a kind of forgiveness?
  plot:
    steps:
    - beat: inheritance-weekly-will
      details: {cost: two offers of marriage, fault: a yawn during prayers}
    - beat: inheritance-nine-cousins
      details:
        deed: the forgery
        loss: the timber and the far pasture
        proof: the draft of the letters
      places: {camp: cousins_camp}
    - beat: inheritance-born-owing
      details: {creed: a child is born in debt, item: a night of teething}
    - beat: inheritance-not-at-home
      details: {band: the Late Sitters, caller_sign: snuffed candles}
    - beat: inheritance-night-cart
      details: {cover: a load of rushes}
    cast:
      priest: ingram
      reeve: orm
      elder: dunstan
      stayer: sarra
      heir: tamsin
      broker: walter
      convert: grisel
people:
  ingram:
    name: Ingram Trewin
    age: 57
    pronouns: he
    office: priest
    home: trewin_house
    spouses: [gwenda]
    manner: Makes dry remarks without moving $ingram.their face.
    wants: A ruling that life comes from $god, and that parents cannot charge for it.
    hides: >-
      $ingram.they [is|are] relieved that no old person has needed the alms box since this began.
    summons: >-
      $ingram lost a wager, and must carry the bags of the next strangers. The neighbours remember.
    values: [Religious Law, Personal Preference, Honour, Blood Ties, Personal Respect, Comradeship, Hierarchical
        Authority, Deitic Authority, Friendship, Individual Rights]
  orm:
    name: Orm Rookwood
    age: 31
    pronouns: he
    office: reeve
    home: rookwood_house
    parents: [grisel, alban]
    manner: Asks after a traveller's road before anything else.
    wants: >-
      The bills forbidden, without $orm.their $grisel.parent hearing that $orm.they asked.
    hides: >-
      $orm.they learned from the bill that $grisel went hungry a whole winter to feed $orm.them.
    values: [State Law, Religious Morals, Patriotism, Self Preservation, Hierarchical Authority, Morality,
      Chivalry, Blood Loyalties, Justice, Destiny]
  grisel:
    name: Grisel Rookwood
    age: 67
    pronouns: she
    home: rookwood_house
    spouses: [alban]
    manner: Asks $grisel.themself questions aloud, then answers them.
    wants: >-
      $grisel.their $orm.child's pay as $orm.office made over to $grisel.them, until $orm.they [has|have] paid
      for being raised.
    hides: >-
      $grisel.they [draws|draw] out the reading because it is the only time that $grisel.their $orm.child sits
      with $grisel.them.
    values: [Comradeship, Personal Respect, Blood Ties, State Law, Deitic Authority, Survival, Morality, Hierarchical
        Authority, Truth, Blood Loyalties]
  dunstan:
    name: Dunstan Swale
    age: 75
    pronouns: he
    trade: landholder
    home: swale_house
    spouses: [mabel]
    manner: Laces $dunstan.their fingers on top of $dunstan.their head.
    wants: >-
      $visitors to declare that $sarra owes $dunstan.them for every meal since birth, and must work it off.
    hides: >-
      $dunstan.they knew that $sarra was innocent when $dunstan.they added the loss to the bill, and blotted
      the figure twice.
    excuse: >-
      $dunstan saw $dunstan.their own father sign over his land, and be left to die in a shed.
    values: [Blood Ties, Cultural Morals, Religious Law, Patriotism, Honour, Materialism, Truth, Justice, Blood
        Loyalties, Survival]
  sarra:
    name: Sarra Swale
    age: 51
    pronouns: she
    home: swale_house
    parents: [dunstan, mabel]
    manner: Sniffs the air and foretells the weather.
    wants: >-
      $sarra.their debt to $sarra.their $dunstan.parent cancelled, or else a final figure, and leave to go
      when it is paid.
    hides: >-
      $sarra.they [has|have] been keeping a bill too. It begins with two offers of marriage.
    values: [Religious Law, Honour, Cultural Morals, Blood Ties, Blood Loyalties, Materialism, Truth, Friendship,
      Chivalry, Justice]
  tamsin:
    name: Tamsin Fernhough
    age: 44
    pronouns: she
    home: fernhough_house
    parents: [dunstan, mabel]
    spouses: [baldwin]
    manner: Whispers the most ordinary facts.
    wants: Half of $sarra's bill charged to $tamsin.them instead, with no reasons asked.
    hides: >-
      $tamsin.they [has|have] been told by $dunstan, "I know, and it has been seen to."
    excuse: >-
      $tamsin expected the cousins to wait quietly until $dunstan died, and meant to repay them then.
    claim: $tamsin once saw one of $visitors run from a fight, and has told nobody.
    values: [Blood Ties, Cultural Morals, Personal Respect, Individual Rights, Blood Loyalties, Materialism,
      Morality, Deitic Authority, Friendship, Chivalry]
  walter:
    name: Walter Scathlock
    age: 56
    pronouns: he
    trade: letter writer
    home: scathlock_house
    manner: Glances upward before naming anything holy.
    wants: >-
      The parents' bills recognised as lawful debts, which $walter.they may buy and collect.
    hides: >-
      $walter.they took $dunstan's ring, and did not hand over the draft of the letters.
    values: [Blood Ties, Comradeship, Cultural Morals, Honour, State Law, Survival, Deitic Authority, Destiny,
      Blood Loyalties, Morality]
  gwenda:
    name: Gwenda Trewin
    age: 53
    pronouns: she
    trade: salter
    home: trewin_house
    spouses: [ingram]
    manner: Takes figures of speech literally.
  mabel:
    name: Mabel Swale
    age: 71
    pronouns: she
    alive: false
    spouses: [dunstan]
  baldwin:
    name: Baldwin Fernhough
    age: 46
    pronouns: he
    trade: stone dresser
    home: fernhough_house
    spouses: [tamsin]
    manner: Squints at people as if they were far off.
  alban:
    name: Alban Rookwood
    age: 69
    pronouns: he
    alive: false
    spouses: [grisel]
  ursula:
    name: Ursula Nettleship
    age: 26
    pronouns: she
    trade: mole catcher
    home: nettleship_house
    spouses: [waleran]
    manner: Runs a finger round the inside of $ursula.their collar.
  everard:
    name: Everard Cleeve
    age: 44
    pronouns: he
    trade: quarrier
    home: cleeve_house
    parents: [edda, hakon]
    spouses: [ailith]
    manner: Talks quickly and runs out of breath.
  edda:
    name: Edda Cleeve
    age: 79
    pronouns: she
    home: cleeve_house
    spouses: [hakon]
    manner: Talks to a spot just above the listener's head.
    asks: >-
      To be told whether $edda.they still [owes|owe] for $edda.their childhood, and to whom.
  theda:
    name: Theda Hollin
    age: 43
    pronouns: she
    trade: dyer
    home: hollin_house
    parents: [diccon, hawise]
    spouses: [engel]
    manner: Talks out of the corner of $theda.their mouth.
  diccon:
    name: Diccon Oakshott
    age: 62
    pronouns: he
    trade: weaver
    home: hollin_house
    spouses: [hawise]
    manner: Stops to correct small details in $diccon.their own story.
  tibby:
    name: Tibby Grimsdale
    age: 55
    pronouns: she
    trade: basket maker
    home: grimsdale_house
    parents: [gamel]
    manner: Nods all through a question, whatever the answer.
  leofric:
    name: Leofric Grimsdale
    age: 50
    pronouns: he
    trade: smallholder
    home: grimsdale_house
    parents: [gamel]
    manner: Traces circles on one palm with a thumb.
    asks: >-
      A word with an old neighbour, who will not let her daughter marry until the bill is paid.
  gamel: {name: Gamel Grimsdale, age: 76, pronouns: he, alive: false}
  waleran:
    name: Waleran Nettleship
    age: 27
    pronouns: he
    trade: bowyer
    home: nettleship_house
    spouses: [ursula]
    manner: Says "we" when giving $waleran.their own opinion.
  ailith:
    name: Ailith Cleeve
    age: 41
    pronouns: she
    trade: lime burner
    home: cleeve_house
    spouses: [everard]
    manner: Gives a small, stiff bow of the head.
  hakon:
    name: Hakon Cleeve
    age: 84
    pronouns: he
    alive: false
    spouses: [edda]
  engel:
    name: Engel Hollin
    age: 41
    pronouns: he
    trade: cobbler
    home: hollin_house
    spouses: [theda]
    manner: Compares people to birds, and says which.
  hawise:
    name: Hawise Oakshott
    age: 62
    pronouns: she
    alive: false
    spouses: [diccon]
  madoc:
    name: Madoc Nettleship
    age: 7
    pronouns: he
    home: nettleship_house
    parents: [ursula, waleran]
  merewen:
    name: Merewen Nettleship
    age: 6
    pronouns: she
    home: nettleship_house
    parents: [ursula, waleran]
  hawkin:
    name: Hawkin Cleeve
    age: 7
    pronouns: he
    home: cleeve_house
    parents: [everard, ailith]
  arlette:
    name: Arlette Cleeve
    age: 6
    pronouns: she
    home: cleeve_house
    parents: [everard, ailith]
  alda:
    name: Alda Hollin
    age: 9
    pronouns: she
    home: hollin_house
    parents: [theda, engel]
  thurstan:
    name: Thurstan Hollin
    age: 7
    pronouns: he
    home: hollin_house
    parents: [theda, engel]
  agatha:
    name: Agatha Hollin
    age: 5
    pronouns: she
    home: hollin_house
    parents: [theda, engel]
ties:
- {from: dunstan, to: sarra, kind: inheritance-passes-over, label: passed over, secret: false}
- {from: ingram, to: dunstan, kind: beholden, label: is beholden to}
- {from: orm, to: sarra, kind: pities}
- {from: tamsin, to: dunstan, kind: inheritance-robs, label: has robbed}
- {from: walter, to: tamsin, kind: knows, label: knows about}
- {from: dunstan, to: sarra, kind: accuses, secret: false}
- {from: dunstan, to: sarra, kind: inheritance-preaches, label: preaches at}
- {from: grisel, to: dunstan, kind: follows}
- {from: walter, to: dunstan, kind: presses, label: leans on}
- {from: engel, to: edda, kind: backs, label: stands by, secret: false}
- {from: edda, to: waleran, kind: owes, secret: false}
- {from: waleran, to: tibby, kind: quarrels, label: quarrels with, secret: false, mutual: true}
- {from: tibby, to: ingram, kind: befriends, label: is friends with, secret: false, mutual: true}
places:
  meetinghouse: {name: the church, kind: church}
  store: {name: the chandler's shop, kind: shop}
  graveyard: {name: the burial ground, kind: graves}
  lockup: {name: the gaol tower, kind: tower}
  alehouse: {name: the alehouse, kind: shop}
  works: {name: the great quarry, kind: mine}
  barge_wharf: {name: the barge wharf, kind: water}
  masons_lodge: {name: the masons' lodge, kind: shop}
  unfinished_keep: {name: the unfinished keep, kind: tower}
  dye_shed: {name: the dye shed, kind: shop}
  nettleship_house: {name: the $ursula.surname house}
  bowyer_shop: {name: the bowyer's shop, kind: shop}
  scathlock_house: {name: the $walter.surname house}
  cleeve_house: {name: the $everard.surname house}
  rookwood_house: {name: the $orm.surname house}
  swale_house: {name: the $dunstan.surname house}
  cobbler_shop: {name: the cobbler's shop, kind: shop}
  grimsdale_house: {name: the $tibby.surname house}
  hollin_house: {name: the $theda.surname house}
  fernhough_house: {name: the $tamsin.surname house}
  trewin_house: {name: the $ingram.surname house}
  cousins_camp: {name: the cousins' camp, kind: field}
rumours:
- 'true': One of those bills has somebody else's spending in it.
- 'false': Anyone who dies owing a parent has to work it off afterward.
- 'false': The $orm.office's pay has all been seized, to settle a debt from the cradle.
- 'true': A live toad was found inside a block, and is kept at the alehouse.
- 'true': There is a backbone in the cliff, forty paces long.
letter:
  from: ingram
  opening: Good strangers,
  says: >-
    Our old people have taken to presenting their children with accounts, in place of evening prayer. A girl
    here cannot marry until she has paid for being weaned. The sums are accurate, which makes it hard to preach
    against.
  signoff: Given at $town, by rushlight,
spare_names: [Uhtred Norridge, Ulla Peverell, Geoffrey Ravenhill, Gisela Pinnock, Giles Tunstall, Emeline Cotterel,
  Algar Beckwith, Lettice Ridding]
ground:
  survey: 57280
  land: diggings
  water: river
  plan: green
  houses: 30
  living: quarry
  has: [mine, river, warm]
words:
  visitors: the adventurers
  god: the Lamplighter
  scripture: the Book of Lamps
  faith: the Lantern Church
  law: the Crown
  demons: the demons
  goods: stone
  holding: working
  blight: a black stain through the best stone
rolled: >-
  035c3f 0471cb 062454 0670e5 06d828 09bd4e 0abccc 0cdba2 137f9b 147bfa 19fbbe 1d9259 2218d7 2389d0 26a6c5
  26c031 2c7098 309347 326f4c 32fd3b 3429b0 35d143 362d71 36f097 3d6ed6 3da715 3ea76d 3fc8fb 408b50 4164a0
  44e375 482212 49b88b 4a88e7 4c4630 4d8cfa 50338f 543501 55e835 5a1c31 5a32d9 5b0384 5c0473 5f419f 61262f
  62f0e1 630458 6445c9 65daf5 670650 671694 68e930 69612d 69a210 6a392e 6b06ea 6dcc35 706cab 778a7c 79455a
  7bf488 7c13d4 7cc269 7e337e 7e7673 7f7d86 81a799 8c08c8 8f9571 908e11 93734b 937d58 95bcd4 9811ae 994a52
  9a382c 9b9cb2 9ca198 9d2a08 a1614f a1a9c5 a4094b a49cff a4d0e7 a557a0 a6ac77 a6b36a a9b20c ab35f9 ac79b8
  b06bce b0dd88 b0e0f1 b1f5f0 b40e07 b9e539 bb62c1 bd63c2 bee4ee c0f40b c2ea1d c357d4 c3a507 c44e36 c524b2
  cbe2d8 cd4a3d cd7b06 d44ddd d4d43c d91010 dea9b1 e24472 e2d9f1 e44658 e6d53f eb803d eb9158 ecc1a6 ef2ee4
  efac3a effac1 f0d24a f59726 f6fa4f f9ab95 f9bfb3
