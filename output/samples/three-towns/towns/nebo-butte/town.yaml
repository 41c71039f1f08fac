# Edit anything here, then run: townforge render town.yaml
# A $name stands for a person, place or word.
format: 1
kind: town
name: Nebo Butte
seed: lantern-town-1
setting: frontier
summary: >-
  Fifty-odd families breed horses and mules on a high plateau, and sell them to the wagon companies.
season: It is January, and every kitchen smells of harness oil.
arrival: >-
  As $visitors ride in, the road narrows to a tunnel of thorn, and opens on a field roped into nine pieces.
  A family is camped in each, with its back to the rest. Two men are being dragged apart at the well.
topics: [violence at home]
troubles:
- stages:
  - stage: pride
    beat: inheritance-came-home
    gist: >-
      Old $blanche would not admit that $blanche.their runaway $micah.child $micah came home a failure. $blanche.they
      willed $micah.them everything, and left nothing to $clinton, the $clinton.child who stayed and did the
      work.
    text: >-
      For fifteen years $blanche.full told the neighbours that $blanche.their runaway $micah.child $micah would
      come home a credit to the family. Last year $micah.they walked in with three trunks, a singing bird in
      a cage and no money at all. $blanche could not bear to have been wrong. $blanche.they announced that
      $micah had done very well abroad, and was the only one fit to inherit the house and land.
    shows: >-
      $blanche.their elder $clinton.child, $clinton, gave up an apprenticeship with a map maker to stay at
      home, and has worked the land and nursed $blanche.them through twenty winters. $clinton.they [was|were]
      cut out of the will, and sent to the barn loft to make room for the trunks.
    influence: 1d10
    clues:
    - at: In $micah's room
      find: >-
        The three handsome trunks that $micah.they brought home hold nothing but straw and bricks.
  - stage: sin
    beat: inheritance-nine-cousins
    gist: >-
      Tired of waiting to inherit, $micah had the letter writer, $avis, sell shares of $blanche's land to nine
      cousins in $clinton's name. The cousins have seized much of it, and $clinton was blamed.
    text: >-
      The will promised $micah everything and gave $micah.them nothing to spend. So $micah.they drafted a letter
      to nine distant cousins who had not heard of the will, offering each a share of $blanche's land for a
      little silver. The letter writer, $avis.full, made the copies, signed them "$clinton", passed on the
      money and kept the draft. All nine cousins came with carts, and have seized all the land beyond the lane.
      $blanche believed that $clinton had sold the land in revenge for being cut out.
    shows: >-
      Fights have broken out at $cousins_camp, and every family in $town has taken a side. Since then, fences
      between neighbours have taken root overnight, and put out thorns across the lanes.
    influence: 2d10
    clues:
    - at: At $cousins_camp
      find: >-
        The letters signed "$clinton" describe the fields in the words of a private survey, which $blanche
        has shown only to $micah.
    - at: From any two cousins
      find: >-
        Each was sold the same field, and told to send the silver to $avis. None of them ever dealt with $clinton
        in person.
    - at: At $avis.home
      find: >-
        The fee book shows nine letters on one day, charged to "$micah, payable on inheriting".
  demons: >-
    $demons want each household walled up with its own grievance. They want $visitors to pick the rightful
    cousin.
  if_nobody_comes: >-
    $avis shows $blanche that $micah was behind the forgery. Too proud to admit a bad choice, $blanche hides
    it, teaches that children owe their parents for their lives, and charges the loss to $clinton. The $peter.office's
    $justina.parent, $justina, and other believers start billing their children too. When $clinton talks of
    leaving to escape the teaching, $blanche shrinks $clinton.them by sorcery to the height of a child. $blanche
    grows younger on what $clinton loses, and the other believers begin to copy it. Sickened by what is being
    done to $clinton, $micah resolves to own up to the forgery before the town. Sooner than be shown to have
    chosen wrongly, $blanche pushes $micah.them from a hayloft. $blanche blames the death on $clinton's jealousy,
    and $clinton is sentenced to serve $blanche.them for life. $blanche makes no new will, since $blanche.they
    [does|do] not expect to die.
  questions:
  - Can an inheritance be earned, or only given?
  - What is owed to the cousins, who were greedy and were also cheated?
  - Does $avis answer for words written to order?
  plot:
    steps:
    - beat: inheritance-came-home
      details:
        cost: an apprenticeship with a map maker
        present: a singing bird in a cage
    - beat: inheritance-nine-cousins
      details: {deed: the forgery, loss: all the land beyond the lane, proof: the draft of the letters}
      places: {camp: cousins_camp}
    - beat: inheritance-born-owing
      details: {creed: a child is born in debt, item: two years of milk}
    - beat: inheritance-doorpost
      details: {band: the Fond Parents, pet_name: Dumpling}
    - beat: inheritance-spotless
      details: {pretext: the view of the land}
    cast:
      steward: festus
      sheriff: peter
      elder: blanche
      stayer: clinton
      heir: micah
      broker: avis
      convert: justina
people:
  festus:
    name: Festus Ludlow
    age: 50
    pronouns: he
    office: Steward
    home: ludlow_house
    spouses: [ellen]
    manner: Stops to correct small details in $festus.their own story.
    wants: The cousins left on the land, which they paid for, until peace can be made.
    hides: >-
      $festus.they [has|have] privately assured three of them that they are in the right.
  peter:
    name: Peter Bancroft
    age: 39
    pronouns: he
    office: sheriff
    home: bancroft_house
    parents: [justina, quincy]
    manner: Tells the end of a story first.
    wants: >-
      The cousins' quarrel put off, and everyone set to cutting the thorns that are closing the lanes.
    hides: $peter.they tried it alone, and the thorns bled.
    summons: >-
      $peter is the only person in town whom the last riders mentioned by name, so $visitors will ask.
  justina:
    name: Justina Bancroft
    age: 83
    pronouns: she
    home: bancroft_house
    spouses: [quincy]
    manner: Rolls every "r" with some care.
  blanche:
    name: Blanche Conover
    age: 75
    pronouns: she
    trade: smallholder
    home: conover_house
    spouses: [chester]
    manner: Picks specks off $blanche.their clothes while others talk.
    wants: >-
      The cousins driven off $blanche.their land tonight, and $clinton made to repay them.
    hides: >-
      $blanche.they did hint at a legacy to every one of them, at one funeral or another.
    excuse: >-
      $blanche drove $micah away with hard words, and had nothing but the land to keep $micah.them home with.
  clinton:
    name: Clinton Conover
    age: 48
    pronouns: he
    home: conover_house
    parents: [blanche, chester]
    manner: Hardly seems to blink.
    wants: >-
      The nine letters that bear $clinton.their name laid on one table, and the writing examined.
    hides: >-
      $clinton.they had thought of asking the cousins to fight the will, and got as far as cutting a pen.
  micah:
    name: Micah Conover
    age: 38
    pronouns: he
    home: conover_house
    parents: [blanche, chester]
    manner: Sniffs once at the end of a statement.
    wants: >-
      The cousins' letters collected and destroyed unread, for the sake of family peace.
    hides: >-
      $micah.they [knows|know] that one cousin sold a house to send the silver, and [has|have] spent it.
    excuse: >-
      $micah expected the cousins to wait quietly until $blanche died, and meant to repay them then.
    claim: >-
      $micah sat up nine nights with the father of one of $visitors when he had the fever.
  avis:
    name: Avis Walcott
    age: 39
    pronouns: she
    trade: letter writer
    home: walcott_house
    manner: Studies people's hands while they talk.
    wants: A ruling that a letter writer may never be made to name a customer.
    hides: >-
      $avis.they [has|have] the draft in $micah's own writing, and now [earns|earn] fees from all nine sides.
  ellen:
    name: Ellen Ludlow
    age: 48
    pronouns: she
    trade: horse breeder
    home: ludlow_house
    spouses: [festus]
    manner: Breaks off to listen to distant noises.
  chester:
    name: Chester Conover
    age: 78
    pronouns: he
    alive: false
    spouses: [blanche]
  quincy:
    name: Quincy Bancroft
    age: 83
    pronouns: he
    alive: false
    spouses: [justina]
  robert:
    name: Robert Rutledge
    age: 53
    pronouns: he
    trade: soap maker
    home: rutledge_house
    spouses: [narcissa]
    manner: Uses long words, nearly correctly.
  adelaide:
    name: Adelaide Rutledge
    age: 19
    pronouns: she
    trade: horse breaker
    home: rutledge_house
    parents: [robert, narcissa]
    manner: Begins every account much too far back.
  barbara:
    name: Barbara Wadsworth
    age: 40
    pronouns: she
    trade: butter maker
    home: wadsworth_house
    spouses: [hezekiah]
    manner: Opens with "I'll say one thing," then says several.
  jabez:
    name: Jabez Townsend
    age: 27
    pronouns: he
    trade: horse breeder
    home: wadsworth_house
    manner: Snorts softly in place of saying no.
  julius:
    name: Julius Bagley
    age: 49
    pronouns: he
    trade: hired hand
    home: bagley_house
    spouses: [artemisia]
    manner: Turns $julius.their whole body to face each speaker.
  birgitta:
    name: Birgitta Bagley
    age: 17
    pronouns: she
    trade: horse breaker
    home: bagley_house
    parents: [julius, artemisia]
  darius:
    name: Darius Weatherby
    age: 42
    pronouns: he
    trade: herder
    home: weatherby_house
    spouses: [wilhelmina]
    manner: Has big hands and nowhere to put them.
  andrew:
    name: Andrew Varney
    age: 39
    pronouns: he
    trade: herder
    home: varney_house
    spouses: [eleanor]
    manner: Swears by turnips, thunder and other harmless things.
    asks: A way cut through the thorns that have grown across $andrew.their door.
  ephraim:
    name: Ephraim Comstock
    age: 73
    pronouns: he
    home: comstock_house
    spouses: [celeste]
    manner: Grips a hand and forgets to let go.
  narcissa:
    name: Narcissa Rutledge
    age: 47
    pronouns: she
    home: rutledge_house
    spouses: [robert]
    manner: Talks out of the corner of $narcissa.their mouth.
    asks: >-
      Peace made with a neighbour, who backs a different cousin and no longer speaks to $narcissa.them.
  hezekiah:
    name: Hezekiah Wadsworth
    age: 41
    pronouns: he
    home: wadsworth_house
    spouses: [barbara]
    manner: Asks whether people have eaten, whatever the occasion.
  artemisia:
    name: Artemisia Bagley
    age: 46
    pronouns: she
    home: bagley_house
    spouses: [julius]
    manner: Rubs $artemisia.their palms together before getting to business.
  wilhelmina:
    name: Wilhelmina Weatherby
    age: 44
    pronouns: she
    trade: horse breeder
    home: weatherby_house
    spouses: [darius]
    manner: Asks "Do you follow?" and waits to be told.
  eleanor:
    name: Eleanor Varney
    age: 41
    pronouns: she
    alive: false
    spouses: [andrew]
  celeste:
    name: Celeste Comstock
    age: 75
    pronouns: she
    alive: false
    spouses: [ephraim]
  simon:
    name: Simon Weatherby
    age: 10
    pronouns: he
    home: weatherby_house
    parents: [darius, wilhelmina]
  noah:
    name: Noah Weatherby
    age: 8
    pronouns: he
    home: weatherby_house
    parents: [darius, wilhelmina]
  luke:
    name: Luke Weatherby
    age: 7
    pronouns: he
    home: weatherby_house
    parents: [darius, wilhelmina]
  emily:
    name: Emily Varney
    age: 11
    pronouns: she
    home: varney_house
    parents: [andrew, eleanor]
  russell:
    name: Russell Varney
    age: 10
    pronouns: he
    home: varney_house
    parents: [andrew, eleanor]
  astrid:
    name: Astrid Varney
    age: 3
    pronouns: she
    home: varney_house
    parents: [andrew, eleanor]
ties:
- {from: blanche, to: clinton, kind: inheritance-passes-over, label: passed over, secret: false}
- {from: festus, to: blanche, kind: defers, label: gives way to}
- {from: peter, to: micah, kind: suspects}
- {from: micah, to: blanche, kind: inheritance-robs, label: has robbed}
- {from: avis, to: micah, kind: knows, label: knows about}
- {from: blanche, to: clinton, kind: accuses, secret: false}
- {from: jabez, to: wilhelmina, kind: partners, label: works with, secret: false, mutual: true}
- from: wilhelmina
  to: robert
  kind: befriends
  label: is friends with
  secret: false
  mutual: true
- {from: robert, to: artemisia, kind: backs, label: stands by, secret: false}
- {from: artemisia, to: ephraim, kind: owes, secret: false}
- {from: ephraim, to: andrew, kind: quarrels, label: quarrels with, secret: false, mutual: true}
places:
  meetinghouse: {name: the meetinghouse, kind: hall}
  store: {name: the store, kind: shop}
  graveyard: {name: the burying ground, kind: graves}
  lockup: {name: the lockup, kind: shop}
  works: {name: the horse barn, kind: barn}
  round_corral: {name: the round corral, kind: yard}
  tack_room: {name: the tack room, kind: shop}
  mares_pasture: {name: the mares' pasture, kind: field}
  stock_pond: {name: the stock pond, kind: water}
  conover_house: {name: the $blanche.surname house}
  walcott_house: {name: the $avis.surname house}
  weatherby_house: {name: the $darius.surname house}
  bagley_house: {name: the $julius.surname house}
  comstock_house: {name: the $ephraim.surname house}
  varney_house: {name: the $andrew.surname house}
  ludlow_house: {name: the $festus.surname house}
  rutledge_house: {name: the $robert.surname house}
  bancroft_house: {name: the $peter.surname house}
  wadsworth_house: {name: the $barbara.surname house}
  cousins_camp: {name: the cousins' camp, kind: field}
rumours:
- 'true': Every one of those cousins has a letter, and will not let the others see it.
- 'false': $clinton invited them, to spoil the land for $micah.
- 'false': There is an older will, and a tenth cousin is bringing it.
- 'true': >-
    Racing is forbidden on the Sabbath, but people ride home from meeting remarkably fast.
- 'true': The horses' pedigrees are written down further back than the people's.
letter:
  from: peter
  opening: To those who have the care of $town,
  says: >-
    Nine families of cousins have descended on old $blanche.full's land, each with a paper to show that it
    is theirs. They have set the whole town quarrelling, and now thorns are closing the roads. Come by the
    low way, and bring a billhook.
  signoff: Your servant before $god,
spare_names: [Axel Lindqvist, Patty Colby, Orrin Merrill, Ada Hendry, Calvin Burbank, Salome Hibbard, Soren
    Eddington, Enid Stoddard]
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
  land: pasture
  houses: 55
  living: horses
  has: [herds, cold]
words:
  visitors: the Dogs
  god: the King of Life
  scripture: the Book of Life
  faith: the Faith
  law: the Territory
  demons: the demons
  goods: livestock
  holding: herd
  blight: a musty rot in the oat bins
rolled: >-
  00c3f2 014792 05dd8f 060484 06d828 06fcfc 0b5b3b 0c6d96 0d804a 0f2906 0fc58c 1291eb 17eb55 1a1fd4 1a2408
  1d6683 1ed2d5 2043b1 20c3d9 214729 226d4b 22b552 233210 28a164 29eeb2 2a8937 2b377e 2c8e3a 2db6ab 2e52ca
  2f3376 3216de 3375e9 3439b5 3bb6dd 3c95ca 3cc75f 3f378e 3f501e 41f87c 42c9dd 438ac4 46d7df 4754ef 48e47f
  51115d 524807 525c87 533f6c 56fcd1 578d6f 582da7 603fb6 61caf0 624063 647eca 68c6d0 69c1f4 6a2fb9 6c5865
  6da2bd 6e12f6 6e42b3 7487dc 780b09 7b5d77 7e337e 7e96cb 837581 85c76a 85cf93 864675 88014b 88f7bc 8afac9
  8c08c8 8d38bc 8e1d33 8e4b95 8f14ca 900449 949b24 99bc92 9a1633 a2dfa5 ac00b3 ad5908 afe0e9 b5758d b7a3dc
  b8ae88 b93a48 bc3fbc bc60ed bc64db bd57cb c142d6 c2c606 c3cb4f c4abd0 c8739e ceafd2 cfe031 d6d244 d721ad
  dc3aeb df9446 e16228 e2346c e87deb ec4d88 ef3c06 efd79f f15a24 f20d7e f3ceb1 f5e822 f71797 f807d2 ffd98a
  ffe932
