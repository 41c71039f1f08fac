# Edit anything here, then run: townforge render town.yaml
# A $name stands for a person, place or word.
format: 1
kind: town
name: Nebo Butte
seed: lantern-town-1
setting: frontier
summary: Fifty-odd families grow potatoes beside a mountain lake, too high up for corn.
season: It is May, and the seed potatoes are being cut on every doorstep.
arrival: >-
  As $visitors ride in, the road narrows to a tunnel of thorn, and opens on a field roped into nine pieces.
  A family is camped in each, with its back to the rest. Two men are being dragged apart at the well.
troubles:
- stages:
  - stage: pride
    beat: inheritance-came-home
    gist: >-
      Old $blanche would not admit that $blanche.their runaway $uriah.child $uriah came home a failure. $blanche.they
      willed $uriah.them everything, and left nothing to $micah, the $micah.child who stayed and did the work.
    text: >-
      For fifteen years $blanche.full told the neighbours that $blanche.their runaway $uriah.child $uriah would
      come home a credit to the family. Last year $uriah.they turned up with three trunks, a singing bird in
      a cage and no money at all. $blanche could not bear to have been wrong. $blanche.they announced that
      $uriah had made a fortune, and was the only one fit to inherit the house and land.
    shows: >-
      $blanche.their other $micah.child, $micah, had given up an apprenticeship with a map maker to stay at
      home, and had worked the land and kept the house for twenty years. $micah.they [was|were] cut out of
      the will, and lost $micah.their bedroom to the trunks.
    influence: 1d10
    clues:
    - at: Among $uriah's things
      find: >-
        The three handsome trunks that $uriah.they brought home hold nothing but straw and bricks. There never
        was a fortune.
  - stage: sin
    beat: inheritance-nine-cousins
    gist: >-
      Unable to wait for the inheritance, $uriah sold one of $blanche's fields nine times over, to the old
      $blanche.person's distant cousins, in letters signed with $micah's name. The letter writer, $justina,
      helped, and $micah was blamed. Then thorns began closing the lanes.
    text: >-
      The will promised $uriah everything and gave $uriah.them nothing to spend. So $uriah.they drafted a letter
      to nine of $blanche's distant cousins, offering to sell each of them the field beyond the lane, and signed
      it as $micah, acting for the family. The letter writer, $justina.full, made the copies for a cut of the
      money, and kept the draft, which is in $uriah's writing. All nine paid, and $uriah had spent the money
      by the time they came with their carts. $blanche believed that $micah had done it in revenge for being
      cut out.
    shows: >-
      The cousins are camped on the field, and nothing will move them. Each has promised a strip of it to any
      neighbour who will take sides, and the quarrel has split the town. Thorns are spreading from the fences
      between neighbours, and closing the back lanes.
    influence: 2d10
    clues:
    - at: At $cousins_camp
      find: >-
        No cousin ever dealt with $micah in person. The letters, which they have shown to nobody in town, are
        all in $justina's writing, and ask for the money to be sent to $justina.home.
    - at: At $store
      find: $uriah paid off a long account in the very week that the cousins' money came.
    - at: At $justina.home
      find: The fee book shows nine letters on one day, charged to "$uriah, in confidence".
  demons: >-
    $demons want each household walled up with its own grievance. They want $visitors to pick the rightful
    cousin.
  if_nobody_comes: >-
    $blanche learns that it was $uriah who forged the letters to the cousins, and is too proud to admit a bad
    choice. $blanche.they [blames|blame] the spreading thorns on ungrateful children, [teaches|teach] that
    all are born owing their parents, and [bills|bill] $micah for the loss. The bill grows past all paying,
    until $justina is ashamed and threatens to tell the truth. Sooner than have it known, $blanche kills $justina
    from behind with a walking stick, and adds the price of the coffin to the bill.
  questions:
  - Can an inheritance be earned, or only given?
  - Who should bear the cousins' loss, if the money is gone?
  - Does $justina answer for words written to order?
  plot:
    steps:
    - beat: inheritance-came-home
      details:
        cost: an apprenticeship with a map maker
        present: a singing bird in a cage
        pinch: with an imaginary fortune to live up to
    - beat: inheritance-nine-cousins
      details:
        deed: the forgery
        loss: the field beyond the lane
        proof: the draft of the letters
        did: forged the letters to the cousins
        charge: selling land to the cousins
        curse: the spreading thorns
      places: {camp: cousins_camp}
    - beat: inheritance-born-owing
      details:
        creed: a child is born in debt
        item: two years of milk
        burden: kneeling to hear the nightly bill
        unfinished: so much of the bill still unpaid
    - beat: inheritance-doorpost
      details:
        band: the Fond Parents
        pet_name: Dumpling
        toll: no taller than a child
        remnant: The doorpost has lost its power, and the shrunken are growing again
        drain: shrinking $stayer notch by notch
        lapse: The doorpost has shrunk nobody since
    - beat: inheritance-spotless
      details: {pretext: the view}
    cast:
      steward: festus
      sheriff: peter
      elder: blanche
      stayer: micah
      heir: uriah
      broker: justina
      convert: ellen
people:
  festus:
    name: Festus Ludlow
    age: 50
    pronouns: he
    office: Steward
    home: ludlow_house
    spouses: [celia]
    manner: Asks after a traveller's road before anything else.
    wants: The cousins left on the land, which they paid for, until peace can be made.
    hides: >-
      $festus.they [has|have] privately assured three of the cousins that they are in the right.
  peter:
    name: Peter Bagley
    age: 39
    pronouns: he
    office: sheriff
    home: bagley_house
    parents: [ellen, quincy]
    manner: Finds a likeness to somebody in every new face.
    wants: The whole town turned out tonight to cut the thorns.
    hides: $peter.they tried cutting the thorns alone, and they bled.
    summons: The last riders praised $peter's coffee, and told $visitors to call there first.
  ellen:
    name: Ellen Bagley
    age: 83
    pronouns: she
    home: bagley_house
    spouses: [quincy]
    manner: Calls every calamity "a bother."
  blanche:
    name: Blanche Conover
    age: 75
    pronouns: she
    trade: smallholder
    home: conover_house
    spouses: [chester]
    manner: Taps a foot through any long speech.
    wants: The cousins driven off $blanche.their land tonight.
    hides: >-
      $blanche.they [has|have] told each of the nine cousins, over the years, that the field might be for sale
      one day.
    excuse: >-
      $blanche's own hard words had made $uriah run away, and only this welcome kept $uriah.them from going
      back to beg on the roads.
  micah:
    name: Micah Conover
    age: 48
    pronouns: he
    home: conover_house
    parents: [blanche, chester]
    manner: Holds $micah.their back very straight.
    wants: >-
      The nine letters that bear $micah.their name laid on one table, and the writing examined.
    hides: >-
      $micah.they had thought of asking the cousins to fight the will, and got as far as cutting a pen.
  uriah:
    name: Uriah Conover
    age: 38
    pronouns: he
    home: conover_house
    parents: [blanche, chester]
    manner: Blinks slowly, like a cat.
    wants: The cousins' letters collected and destroyed, for the sake of family peace.
    hides: >-
      $uriah.they [has|have] spent all the money, and now [knows|know] that one cousin sold a house to send
      it.
    excuse: >-
      $uriah thought that the cousins lived too far off ever to come, and meant to repay them on inheriting.
    claim: >-
      $uriah knocked a rattlesnake off the bedroll of one of $visitors, and has kept the rattle.
  justina:
    name: Justina Bolander
    age: 39
    pronouns: she
    trade: letter writer
    home: bolander_house
    manner: Works $justina.their jaw a while before words come.
    wants: A ruling that a letter writer may never be made to name a customer.
    hides: >-
      $justina.they still [has|have] $uriah's draft, and now [earns|earn] fees from all nine sides.
  celia:
    name: Celia Ludlow
    age: 48
    pronouns: she
    trade: potato grower
    home: ludlow_house
    spouses: [festus]
    manner: Salutes with two fingers, coming and going.
  chester:
    name: Chester Conover
    age: 78
    pronouns: he
    alive: false
    spouses: [blanche]
  quincy:
    name: Quincy Bagley
    age: 83
    pronouns: he
    alive: false
    spouses: [ellen]
  robert:
    name: Robert Rutledge
    age: 53
    pronouns: he
    trade: soap maker
    home: rutledge_house
    spouses: [hagar]
    manner: Sniffs the air and foretells the weather.
  adelaide:
    name: Adelaide Rutledge
    age: 19
    pronouns: she
    trade: starch maker
    home: rutledge_house
    parents: [robert, hagar]
    manner: Gives everyone a nickname within a minute.
  barbara:
    name: Barbara Wadsworth
    age: 40
    pronouns: she
    trade: butter maker
    home: wadsworth_house
    spouses: [anson]
    manner: Stops to correct small details in $barbara.their own story.
  jabez:
    name: Jabez Townsend
    age: 27
    pronouns: he
    trade: potato grower
    home: wadsworth_house
    manner: Whispers the most ordinary facts.
  boaz:
    name: Boaz Lovejoy
    age: 49
    pronouns: he
    trade: hired hand
    home: lovejoy_house
    spouses: [wilhelmina]
    manner: Opens $boaz.their eyes very wide at ordinary news.
  vashti:
    name: Vashti Lovejoy
    age: 17
    pronouns: she
    trade: starch maker
    home: lovejoy_house
    parents: [boaz, wilhelmina]
  titus:
    name: Titus Dinsmore
    age: 42
    pronouns: he
    trade: field hand
    home: dinsmore_house
    spouses: [eleanor]
    manner: Has ears that move when $titus.they [frowns|frown].
  chauncey:
    name: Chauncey Bevan
    age: 39
    pronouns: he
    trade: field hand
    home: bevan_house
    spouses: [celeste]
    manner: Uses long words, nearly correctly.
  nathaniel:
    name: Nathaniel Ferris
    age: 73
    pronouns: he
    home: ferris_house
    spouses: [sophronia]
    manner: Meets good news with "We'll pay for it."
  hagar:
    name: Hagar Rutledge
    age: 47
    pronouns: she
    home: rutledge_house
    spouses: [robert]
    manner: Calls everything either "fitting" or "not fitting."
    asks: A way cut through the thorns that have grown across $hagar.their door.
  anson:
    name: Anson Wadsworth
    age: 41
    pronouns: he
    home: wadsworth_house
    spouses: [barbara]
    manner: Dusts off $anson.their hands when a subject is finished.
  wilhelmina:
    name: Wilhelmina Lovejoy
    age: 46
    pronouns: she
    home: lovejoy_house
    spouses: [boaz]
    manner: Says "I'll not say who", and then glances at them.
    asks: >-
      Peace made with a neighbour, who backs a different cousin and no longer speaks to $wilhelmina.them.
  eleanor:
    name: Eleanor Dinsmore
    age: 44
    pronouns: she
    trade: potato grower
    home: dinsmore_house
    spouses: [titus]
    manner: Swears by turnips, thunder and other harmless things.
  celeste:
    name: Celeste Bevan
    age: 41
    pronouns: she
    alive: false
    spouses: [chauncey]
  sophronia:
    name: Sophronia Ferris
    age: 75
    pronouns: she
    alive: false
    spouses: [nathaniel]
  noah:
    name: Noah Dinsmore
    age: 10
    pronouns: he
    home: dinsmore_house
    parents: [titus, eleanor]
  luke:
    name: Luke Dinsmore
    age: 8
    pronouns: he
    home: dinsmore_house
    parents: [titus, eleanor]
  ferdinand:
    name: Ferdinand Dinsmore
    age: 7
    pronouns: he
    home: dinsmore_house
    parents: [titus, eleanor]
  salome:
    name: Salome Bevan
    age: 11
    pronouns: she
    home: bevan_house
    parents: [chauncey, celeste]
  archibald:
    name: Archibald Bevan
    age: 10
    pronouns: he
    home: bevan_house
    parents: [chauncey, celeste]
  leah:
    name: Leah Bevan
    age: 3
    pronouns: she
    home: bevan_house
    parents: [chauncey, celeste]
ties:
- {from: blanche, to: micah, kind: inheritance-passes-over, label: has slighted, secret: false}
- {from: festus, to: blanche, kind: defers, label: gives way to}
- {from: peter, to: uriah, kind: suspects}
- {from: uriah, to: blanche, kind: inheritance-robs, label: has robbed}
- {from: justina, to: uriah, kind: knows, label: knows about}
- {from: blanche, to: micah, kind: accuses, secret: false}
- {from: jabez, to: eleanor, kind: backs, label: stands by, secret: false}
- {from: eleanor, to: robert, kind: quarrels, label: quarrels with, secret: false, mutual: true}
- {from: robert, to: wilhelmina, kind: owes, secret: false}
- from: wilhelmina
  to: nathaniel
  kind: befriends
  label: is friends with
  secret: false
  mutual: true
- {from: nathaniel, to: chauncey, kind: partners, label: works with, secret: false, mutual: true}
places:
  meetinghouse: {name: the meetinghouse, kind: hall}
  store: {name: the store, kind: shop}
  graveyard: {name: the burying ground, kind: graves}
  lockup: {name: the lockup, kind: shop}
  works: {name: the sorting shed, kind: barn}
  long_cellar: {name: the long cellar, kind: barn}
  starch_house: {name: the starch house, kind: shop}
  shore_fields: {name: the shore fields, kind: field}
  stone_pile: {name: the stone pile, kind: wild}
  conover_house: {name: the $blanche.surname house}
  bolander_house: {name: the $justina.surname house}
  dinsmore_house: {name: the $titus.surname house}
  lovejoy_house: {name: the $boaz.surname house}
  ferris_house: {name: the $nathaniel.surname house}
  bevan_house: {name: the $chauncey.surname house}
  ludlow_house: {name: the $festus.surname house}
  rutledge_house: {name: the $robert.surname house}
  bagley_house: {name: the $peter.surname house}
  wadsworth_house: {name: the $barbara.surname house}
  cousins_camp: {name: the cousins' camp, kind: field}
rumours:
- 'true': Every one of those cousins tells the same story, and paid the same price.
- 'false': $micah sold that field, to spoil the inheritance for $uriah.
- 'false': There is an older will, and a tenth cousin is bringing it.
- 'true': A potato shaped like a preacher's head was kept at the store until it sprouted.
- 'true': The lake has been sounded with two hundred feet of rope, and no bottom found.
letter:
  from: peter
  opening: To those who have the care of $town,
  says: >-
    Nine families of cousins have descended on one of old $blanche.full's fields, each claiming to have bought
    it by letter. They have set the whole town quarrelling, and now thorns are closing the lanes. Bring a billhook.
  signoff: Your servant before $god,
spare_names: [Axel Lindqvist, Patty Colby, Orrin Merrill, Ada Hibbard, Calvin Burbank, Gudrun Tremayne, Edwin
    Giddings, Sabra Eames]
npcs:
  blocks:
  - acuity: 3
    body: 4
    heart: 2
    will: 4
    traits:
    - {dice: 1d8}
    - {dice: 1d10}
    - {dice: 2d10}
    - {dice: 2d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 3d8}
    - {dice: 2d6}
  - acuity: 4
    body: 2
    heart: 5
    will: 3
    traits:
    - {dice: 2d4}
    - {dice: 2d6}
    - {dice: 1d10}
    - {dice: 1d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d6}
    - {dice: 3d8}
  - acuity: 3
    body: 4
    heart: 5
    will: 2
    traits:
    - {dice: 2d10}
    - {dice: 2d8}
    - {dice: 1d8}
    - {dice: 1d10}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 3d8}
    - {dice: 2d8}
  - acuity: 5
    body: 3
    heart: 2
    will: 4
    traits:
    - {dice: 1d8}
    - {dice: 2d6}
    - {dice: 1d4}
    - {dice: 2d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d8}
    - {dice: 2d4}
  - acuity: 5
    body: 3
    heart: 4
    will: 5
    traits:
    - {dice: 2d10}
    - {dice: 2d6}
    - {dice: 2d8}
    - {dice: 1d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d10}
    - {dice: 3d6}
  - acuity: 2
    body: 5
    heart: 5
    will: 3
    traits:
    - {dice: 2d6}
    - {dice: 1d8}
    - {dice: 1d6}
    - {dice: 2d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d8}
    - {dice: 2d10}
  free_dice: [2d8, 1d8, 4d6]
ground:
  survey: 33490
  water: lake
  houses: 55
  living: potatoes
  has: [crops, open, warm, spring]
words:
  visitors: the Dogs
  god: the King of Life
  scripture: the Book of Life
  faith: the Faith
  law: the Territory
  demons: the demons
  goods: produce
  holding: potato patch
  blight: wireworm in the potato ground
rolled: >-
  007c7c 0218fb 03916c 04e410 060484 06d828 06fcfc 08772c 0a33ec 0b5b3b 0bd891 0c6d96 0d804a 0f2906 0fc58c
  118622 1466f3 147bfa 1a2408 1c8590 1d41bd 1dc9f2 1f5a2b 2043b1 23029c 272ef2 286b65 28a164 291f07 2c8e3a
  30247c 36b469 36baf6 38394e 3a39b6 3b5ead 3cc75f 3f501e 42c9dd 44ed24 4cd3ca 5325e9 533f6c 57889a 5c0d01
  611965 653f65 689147 6a2fb9 6c4d91 6cf1d2 6e6054 712499 73c755 7812a3 7b5d77 7d776a 7e2801 835822 83ab96
  84d561 869af8 89295d 8a7fc8 8c08c8 92dc36 976e3c 99bc92 9a1633 9fad38 a07a4b a186ad a5793b a981d2 a9b20c
  ab85d3 ab93bb ac00b3 ad7c0c ae7457 aee7b4 b2d118 b4d7ac b5515a b5758d b684c0 b6ecf1 bd57cb be3fc6 c4431e
  c524b2 c6be77 c78878 c99dbf ceafd2 cfe031 d17939 d32254 d658c2 d8e2a6 dcdba1 dcfac0 dd1286 ddafd6 df9446
  e0c8de e2346c e3e7d8 e52d6d e684d5 e87deb e8c44e ea3a8a efd79f f0669a f184c9 f6fc76 f96a16 fee8cc ff43f2
  ffe932
