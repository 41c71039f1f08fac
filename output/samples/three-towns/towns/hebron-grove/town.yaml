# Edit anything here, then run: townforge render town.yaml
# A $name stands for a person, place or word.
format: 1
kind: town
name: Hebron Grove
seed: lantern-town-2
setting: frontier
summary: >-
  Thirty families were called south to grow cotton on the red banks of a muddy river.
season: It is October, and whole households are out with the picking sacks.
arrival: >-
  As $visitors ride in, people are coming out of one house with hams, bolts of cloth and a feather bed, more
  than it could ever have held. In the yard a thin $barnabas.person clings to the fence, as if the breeze might
  carry $barnabas.them off.
topics: [serious illness, starvation]
thread: >-
  $zillah.full is a cousin of Uriah Conover of Nebo Butte, and has heard only Uriah's side. $zillah.they will
  ask the Dogs to account for what they did there before telling them anything about $town.
troubles:
- stages:
  - stage: pride
    beat: charity-open-table
    gist: >-
      $malvina gave away a fortune feeding beggars, and was too proud to take food from an old friend, $herman.
      To keep the pot full, $malvina.they starved $malvina.their own servant, $barnabas.
    text: >-
      For thirty years $malvina.full fed every stranger who came begging off the road, and loved being the
      one with the ladle. It used up all the family's money, until the beggars were better off than their host.
      An old friend, $herman.full, came to the back door with a side of bacon. "I think," said $malvina, "that
      you have mistaken which of us gives."
    shows: >-
      The beggars' table was laid every noon regardless. To fill the pot, $malvina stopped the supper of the
      last servant, $barnabas.full, who lived for a year on scraps and grew too weak to cross the yard without
      resting.
    influence: 1d10
    clues:
    - at: In the household book at $malvina.home
      find: >-
        $malvina struck out $barnabas's supper every day for a year, with the note "for the beggars".
  - stage: sin
    beat: charity-signed-by-heaven
    gist: >-
      Since $malvina would take nothing from a friend, $herman left $malvina.them silver by night, with notes
      forged in heaven's name. To keep it up, $herman.they robbed $meetinghouse, and the sweeper, $valeria,
      was blamed.
    text: >-
      $malvina would take nothing from a friend, but could hardly refuse $god. So $herman began leaving silver
      by night in the washtub at $malvina.home, with notes signed in that holy name. $malvina believed them.
      The money went on the beggars' soup, and $barnabas had supper at last. When $herman's savings ran out,
      $herman.they climbed in at a window of $meetinghouse, stole the gold feast cup, and sold it. The sweeper,
      $valeria.full, who kept the key, was dismissed as the thief. Nobody else would hire $valeria.them.
    shows: >-
      Ever since the first forged note, prayer has scalded the lips, and the devout have the worst blisters.
      When $herman.their own lips blistered, $herman stopped writing the notes, but went on with the silver.
    influence: 2d10
    clues:
    - at: In the woodpile behind $herman.home
      find: >-
        The base of the gold feast cup is hidden there, snapped off. It is engraved with the town's name, and
        was not safe to sell with the rest.
  - stage: doctrine
    beat: charity-thrice-refused
    gist: >-
      $malvina decided that the silver was heaven's reward for refusing help, and began teaching that neighbours
      must never help one another. The town's nurse, $zillah, believed it and gave up nursing.
    text: >-
      $malvina had turned down a friend and then found silver, and took it for a reward. $malvina.they began
      teaching that heaven pays those who refuse all help, and had sent the blisters to punish a town that
      leaned on its neighbours. One might feed a stranger, but helping a friend robbed the friend of the reward.
      $herman could not disprove the teaching without confessing. The nurse, $zillah.full, worn out by other
      people's sickbeds, believed first.
    shows: >-
      The believers took to offering each other a pan of dumplings, refusing it three times, and throwing it
      away. $valeria, with nothing left to lose, joined them in hope of silver. $herman crept round by night
      with silver for $malvina as before, and coins for the hungriest, but was ashamed to go near $valeria.
    influence: 3d10
    clues:
    - at: At $malvina.home
      find: >-
        Wedged out of sight behind the washtub is a glove that somebody lost in the dark. It is one of $herman's.
  - stage: priesthood
    beat: charity-full-cupboard
    gist: >-
      When heaven failed the believers, $malvina called on any power that would listen to fill an empty cupboard.
      It filled, but everything in it was drawn out of $barnabas, who began wasting away.
    text: >-
      When the money from the stolen gold ran out, $herman had to stop leaving gifts for the believers. Tired
      of refusing all help for nothing, they came and jeered at $malvina. Sooner than admit to being wrong,
      $malvina struck a bare cupboard and cried, "Fill it, whoever is listening, and take what you like from
      my house!" Inside was a plum cake. Now called the Well Provided, the believers came daily with baskets.
      $zillah kept the door, and $valeria was always first in line.
    shows: >-
      Demons had been listening, and they chose $barnabas. The cupboard gave whatever was asked, and with every
      helping $barnabas grew lighter and weaker, until a candle would shine through $barnabas.their hand. The
      believers looked away, and $malvina blamed the weather.
    influence: 4d10
    clues:
    - at: On the doorpost at $malvina.home
      find: >-
        $barnabas has scratched two columns: the goods taken from the cupboard, and $barnabas.their own weight.
        As one rises the other falls.
    - at: In anything from the cupboard
      find: >-
        It is faintly warm. A loaf held to the ear has a slow beat in it, in time with $barnabas's pulse.
    - at: In the yard
      find: $barnabas has grown too light to leave footprints.
  cult:
    name: the Well Provided
    sorcerer: malvina
    members: [zillah, valeria]
    stats:
      acuity: 5
      body: 3
      heart: 6
      will: 6
      members: 3
      traits:
      - {name: None will be first to leave, dice: 1d10}
      - name: Wait in silence, all facing one way
        dice: 1d10
      - {name: Each is braver for the others, dice: 2d6}
      - {name: Have eyes on every road, dice: 1d4}
      - {name: '$zillah, the frightened one', dice: 2d6}
      - {name: '$valeria, the strong arm', dice: 2d6}
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: $malvina, dice: 1d8}
      - {name: $barnabas, dice: 3d6}
  demons: >-
    $demons want someone to ask for more than $barnabas can survive. They want $visitors to stay to dinner.
  if_nobody_comes: >-
    $zillah plans to get a fortune from the cupboard in one night, knowing that it will kill $barnabas. To
    prevent it, $herman saws through a barn stair and lures $zillah up it to a broken neck. $malvina takes
    the death for a sign, and puts off the plan. $valeria presses for the plan regardless, and $herman kills
    $valeria.them too, in another false accident. $malvina wonders aloud why heaven is so strict. The believers
    go back to asking for a little at a time, and it takes them a year to kill $barnabas.
  questions:
  - Is a person generous who will never let anyone else be?
  - If one person's health can feed a town, how much of it may be taken?
  - Does $malvina not know what the cupboard costs, or only refuse to know?
  plot:
    steps:
    - beat: charity-open-table
      details: {offer: a side of bacon, lack: supper, upkeep: the beggars' soup}
      places: {table: beggars_table}
    - beat: charity-signed-by-heaven
      details:
        spot: the washtub
        vessel: the gold feast cup
        deed: stealing the gold feast cup
        fall: being called a thief
        curse: prayer began raising blisters
        blame: the blisters
        talk: prayer still blisters the lips, and it began before the sweeper was ever accused
        drained: the money from the stolen gold ran out
    - beat: charity-thrice-refused
      details:
        creed: heaven pays those who refuse all help
        rite: refusing all help
        dish: a pan of dumplings
    - beat: charity-full-cupboard
      details:
        band: the Well Provided
        first: a plum cake
        source: the cupboard
        guilt: guessed before anyone where the goods came from
    - beat: charity-last-kindness
      details: {plan: a purse of gold apiece}
    cast:
      steward: paul
      sheriff: solomon
      proud: malvina
      ward: barnabas
      friend: herman
      payer: valeria
      convert: zillah
people:
  paul:
    name: Paul Aldridge
    age: 63
    pronouns: he
    office: Steward
    home: aldridge_house
    spouses: [louisa]
    manner: Turns a question over with "Suppose it were."
    wants: A tenth of what comes out of the cupboard given to the poor.
    hides: >-
      $paul.they had a pair of boots from the cupboard, and the leather is always as warm as skin.
  solomon:
    name: Solomon Jarvis
    age: 43
    pronouns: he
    office: sheriff
    home: jarvis_house
    manner: Sums up what others said, more bluntly.
    wants: >-
      $barnabas weighed before and after the cupboard is opened tonight, with $visitors reading the scale.
    hides: >-
      $solomon.they asked the cupboard for a sack of nails, as a test, and heard $barnabas cry out.
    summons: >-
      The elders have told $visitors to count the town's households, and to check the number with $solomon.
  malvina:
    name: Malvina Birdsall
    age: 54
    pronouns: she
    home: birdsall_house
    spouses: [james]
    manner: Says "I'll not say who", and then glances at them.
    wants: The cupboard declared a gift of $god.
    hides: >-
      $malvina.they can lift $barnabas with one hand now, and [tries|try] not to remember saying "take what
      you like".
    excuse: People are alive today who would have died on the road but for $malvina's soup.
    claim: >-
      $malvina once got a wasp out of the collar of one of $visitors, and tells it as a rescue.
    stats:
      acuity: 4
      body: 3
      heart: 4
      will: 5
      traits:
      - name: Notices more than people suppose
        dice: 1d4
      - {name: Has shot nothing but bottles, dice: 1d6}
      - {name: Cannot bear to be pitied, dice: 2d8}
      - name: Would sooner starve than borrow
        dice: 2d4
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: Is draining $barnabas, dice: 2d6}
      - {name: Refused help from $herman, dice: 1d10}
      belongings:
      - {name: A sway-backed mare, dice: 1d4}
      demon: {name: the Listener, dice: 4d4, sorcerer: true}
  barnabas:
    name: Barnabas Higbee
    age: 63
    pronouns: he
    trade: servant
    home: birdsall_house
    manner: Stifles sneezes with a tiny squeak.
    wants: The believers limited to one loaf each, so that $barnabas.they may last longer.
    hides: >-
      $barnabas.they [knows|know] that the first silver came from $herman, and [has|have] never had the heart
      to tell $malvina.
  herman:
    name: Herman Yates
    age: 60
    pronouns: he
    trade: smallholder
    home: yates_house
    manner: Shows the size of everything with $herman.their hands.
    wants: The cupboard nailed shut tonight, before it kills $barnabas.
    hides: >-
      $herman.they ruined $valeria by stealing the gold feast cup, and felt nothing but relief on the day that
      the cupboard first filled.
    excuse: >-
      The gold feast cup sat on a shelf all the time that $barnabas went without supper.
  valeria:
    name: Valeria Peabody
    age: 45
    pronouns: she
    trade: sweeper
    home: peabody_house
    manner: Calls everybody "friend", in several tones.
    wants: >-
      A whole night alone at the cupboard, to make up for all that $valeria.they [has|have] lost since being
      called a thief.
    hides: >-
      $valeria.they [has|have] guessed that the cupboard hurts $barnabas, and [thinks|think] that it is somebody
      else's turn to be hurt.
  zillah:
    name: Zillah Bancroft
    age: 53
    pronouns: she
    trade: nurse
    home: bancroft_house
    manner: Whistles faintly on every "s".
    wants: The cupboard moved to $meetinghouse, where the whole town can use it.
    hides: >-
      $zillah.they [sings|sing] while the baskets are filled, so as not to hear $barnabas in the next room.
    excuse: >-
      $zillah sat up with the town's sick for twenty years, and nobody ever offered to take a turn.
  louisa:
    name: Louisa Aldridge
    age: 62
    pronouns: she
    trade: carder
    home: aldridge_house
    spouses: [paul]
    manner: Has a quick smile, gone before it is returned.
  james:
    name: James Birdsall
    age: 56
    pronouns: he
    alive: false
    spouses: [malvina]
  jesse:
    name: Jesse Jessop
    age: 45
    pronouns: he
    trade: harness maker
    home: jessop_house
    parents: [zebulon]
    manner: Winces at raised voices, including $jesse.their own.
    asks: >-
      A friend of $jesse.theirs ordered back to work. The fellow lives off the cupboard now.
  genevieve:
    name: Genevieve Jessop
    age: 42
    pronouns: she
    trade: field hand
    home: jessop_house
    parents: [zebulon]
    manner: Shuts $genevieve.their eyes to remember things.
  chloe:
    name: Chloe Nickerson
    age: 33
    pronouns: she
    trade: mender
    home: nickerson_house
    spouses: [jerome]
    manner: Moves $chloe.their lips along with whoever is speaking.
  benjamin:
    name: Benjamin Fosdick
    age: 27
    pronouns: he
    trade: farrier
    home: fosdick_house
    spouses: [winifred]
    manner: Says "maybe" for both yes and no.
  olaf:
    name: Olaf Huckaby
    age: 54
    pronouns: he
    trade: cotton grower
    home: huckaby_house
    manner: Frowns when listening, and seems angrier than is meant.
  zebulon: {name: Zebulon Jessop, age: 68, pronouns: he, alive: false}
  jerome:
    name: Jerome Nickerson
    age: 39
    pronouns: he
    trade: labourer
    home: nickerson_house
    spouses: [chloe]
    manner: Beats time to other people's talk with one finger.
  winifred:
    name: Winifred Fosdick
    age: 28
    pronouns: she
    trade: chair maker
    home: fosdick_house
    spouses: [benjamin]
    manner: Pinches the bridge of $winifred.their nose before explaining.
    asks: >-
      To be told whether $winifred.they may keep a ham from the cupboard. It is still warm.
  quincy:
    name: Quincy Nickerson
    age: 6
    pronouns: he
    home: nickerson_house
    parents: [chloe, jerome]
  tamar:
    name: Tamar Nickerson
    age: 5
    pronouns: she
    home: nickerson_house
    parents: [chloe, jerome]
ties:
- {from: malvina, to: herman, kind: charity-refuses, label: refused help from, secret: false}
- {from: herman, to: malvina, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: paul, to: malvina, kind: beholden, label: is beholden to}
- {from: solomon, to: barnabas, kind: watches}
- {from: herman, to: malvina, kind: charity-supplies, label: secretly keeps}
- {from: paul, to: valeria, kind: accuses, secret: false}
- {from: herman, to: valeria, kind: wronged}
- {from: barnabas, to: herman, kind: knows, label: knows about}
- {from: herman, to: malvina, kind: charity-misleads, label: has misled}
- {from: zillah, to: malvina, kind: follows}
- {from: malvina, to: barnabas, kind: charity-spends, label: is draining}
- {from: herman, to: malvina, kind: fears}
- {from: olaf, to: winifred, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: winifred, to: jesse, kind: quarrels, label: quarrels with, secret: false, mutual: true}
- {from: jesse, to: jerome, kind: partners, label: works with, secret: false, mutual: true}
- {from: jerome, to: paul, kind: backs, label: stands by, secret: false}
places:
  meetinghouse: {name: the meetinghouse, kind: hall}
  store: {name: the store, kind: shop}
  graveyard: {name: the burying ground, kind: graves}
  lockup: {name: the lockup, kind: shop}
  works: {name: the gin house, kind: mill}
  river_dam: {name: the river dam, kind: water}
  bale_yard: {name: the bale yard, kind: yard}
  carding_room: {name: the carding room, kind: shop}
  red_fields: {name: the red fields, kind: field}
  yates_house: {name: the $herman.surname house}
  birdsall_house: {name: the $malvina.surname house}
  aldridge_house: {name: the $paul.surname house}
  jarvis_house: {name: the $solomon.surname house}
  chair_shop: {name: the chair shop, kind: shop}
  nickerson_house: {name: the $chloe.surname house}
  huckaby_house: {name: the $olaf.surname house}
  jessop_house: {name: the $jesse.surname house}
  harness_shop: {name: the harness shop, kind: shop}
  fosdick_house: {name: the $benjamin.surname house}
  bancroft_house: {name: the $zillah.surname house}
  shoeing_shed: {name: the shoeing shed, kind: shop}
  peabody_house: {name: the $valeria.surname house}
  beggars_table: {name: the beggars' table, kind: yard}
rumours:
- 'true': $barnabas never eats anything that comes out of the cupboard.
- 'true': >-
    Prayer still blisters the lips, and it began before the sweeper was ever accused.
- 'false': There is a tunnel behind the cupboard, leading to a rich man's larder.
- 'false': The cupboard is made from the wood of a prophet's cradle.
- 'true': Every bird's nest for five miles is lined with cotton.
- 'true': The whole town's cotton comes from one quart of seed, carried west in a teapot.
letter:
  from: herman
  opening: Dear friends, for I hope I may call you so,
  says: >-
    $malvina.full has a cupboard that gives people whatever they ask, and it is not a trick. I am afraid for
    $barnabas. Please come quickly, and if you are offered dinner, say that you have eaten.
  signoff: No more at present from
spare_names: [Donald Dutton, Barbara Ormsby, Silas Scofield, Amelia Hoyt, Fergus Eccles, Caroline Eames, Wallace
    Voorhees, Lenora Ogden]
npcs:
  blocks:
  - acuity: 4
    body: 2
    heart: 5
    will: 3
    traits:
    - {dice: 1d6}
    - {dice: 2d6}
    - {dice: 2d8}
    - {dice: 1d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 3d6}
    - {dice: 2d4}
  - acuity: 4
    body: 2
    heart: 3
    will: 5
    traits:
    - {dice: 1d4}
    - {dice: 2d8}
    - {dice: 2d6}
    - {dice: 2d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 3d6}
    - {dice: 3d6}
  - acuity: 5
    body: 5
    heart: 6
    will: 4
    traits:
    - {dice: 2d8}
    - {dice: 2d4}
    - {dice: 2d10}
    - {dice: 2d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d10}
    - {dice: 2d10}
  - acuity: 5
    body: 2
    heart: 3
    will: 4
    traits:
    - {dice: 2d8}
    - {dice: 2d8}
    - {dice: 2d8}
    - {dice: 2d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d6}
    - {dice: 3d8}
  - acuity: 4
    body: 3
    heart: 2
    will: 2
    traits:
    - {dice: 1d6}
    - {dice: 1d6}
    - {dice: 1d8}
    - {dice: 2d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d10}
    - {dice: 1d10}
  - acuity: 2
    body: 5
    heart: 3
    will: 4
    traits:
    - {dice: 1d8}
    - {dice: 1d8}
    - {dice: 1d10}
    - {dice: 1d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d6}
    - {dice: 3d8}
  free_dice: [2d6, 2d4, 2d6]
ground:
  survey: 31927
  water: river
  houses: 30
  living: cotton
  has: [crops, ditch, river, open, warm, autumn]
words:
  visitors: the Dogs
  god: the King of Life
  scripture: the Book of Life
  faith: the Faith
  law: the Territory
  demons: the demons
  goods: cotton
  holding: cotton patch
  blight: white alkali in the cotton ground
rolled: >-
  03e23a 0834e2 0c0518 0c6d96 0cde9b 0f2906 0f3429 12dc08 13f6d4 15eabd 171fab 17fcd1 1bb367 1dad08 1e17db
  206fa2 2110af 2226b3 22be05 22e959 23b98e 244248 25d0d3 2640a3 27ec70 2848df 2a945e 2f78bb 2fc50d 3058c7
  335cd4 3488c3 354e60 375f9e 39bc16 3f4ce2 404b08 40a545 436da8 4a657e 4ecd83 4f39a7 567bcf 572925 57f012
  585bf6 5bf32c 5ccdf4 5cd8f2 5d8ae8 5e17fd 615576 62d8c8 6a2fb9 6baeb0 6c33f8 6de71c 7005f0 70f55a 727573
  728580 7329de 735d44 752f89 75a87f 76fc45 798b9c 7b12e0 82eee9 83cee9 84387c 847605 856004 865851 893060
  89cae6 8aa643 8b776a 8d03c9 8d1958 8f1b9a 8fdc55 931d82 946e87 962fc4 96c25f 98b37e 9924a7 9c1312 9d7869
  9ec9c4 a5eebd acc23f b1afe9 b2719c b3429e b53a45 bd8cc0 c07507 c20ed1 c2842e c4e4d1 c61ac5 c71739 c75d41
  c9281d cafc9e ccd657 ced046 cf3793 d37cb1 d6a721 dabeea dcfac0 ded671 e1827d e187d6 e54cc8 ed23b0 ef573b
  f261d0 f49122 f747af ff76fd ffe932
