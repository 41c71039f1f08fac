# Edit anything here, then run: townforge render town.yaml
# A $name stands for a person, place or word.
format: 1
kind: town
name: Hebron Grove
seed: lantern-town-2
setting: frontier
summary: >-
  Thirty families were called south to grow cotton on the red banks of a muddy river.
season: It is June, and the hoeing is done at dawn to spare the hoers.
arrival: >-
  As $visitors ride in, people are coming out of one house with hams, bolts of cloth and a feather bed, more
  than it could ever have held. In the yard a $lorenzo.person clings to the fence with both hands, though there
  is hardly a breeze.
topics: [serious illness, starvation]
thread: >-
  $enid.full is a cousin of Micah Conover of Nebo Butte, and has heard only Micah's side. $enid.they will ask
  the Dogs to account for what they did there before telling them anything about $town.
troubles:
- stages:
  - stage: pride
    beat: charity-open-table
    gist: >-
      $sophronia gave away a fortune feeding beggars, and was too proud to take food from $sophronia.their
      old friend $magnus. The beggars have been fed from the plate of $sophronia.their servant, $lorenzo.
    text: >-
      For thirty years $sophronia.full fed every beggar who came to the gate, and loved being the one with
      the ladle. It used up the whole estate, until the beggars were better off than their host. An old friend,
      $magnus.full, came to the back door with a side of bacon. "I think," $sophronia told $magnus.them, "that
      you have mistaken which of us gives."
    shows: >-
      $beggars_table has been laid every noon regardless. To fill the pot, the last servant, $lorenzo.full,
      has gone a year without supper, and has had to hold on to the wall between kitchen and yard.
    influence: 1d10
    clues:
    - at: In the kitchen at $sophronia.home
      find: >-
        In last year's household book, $lorenzo's portion is struck out day after day, "for the table".
  - stage: sin
    beat: charity-signed-by-heaven
    gist: >-
      Since $sophronia would take help only from heaven, $magnus melted down the town's holy silver and left
      it for $sophronia.them with notes forged in heaven's name. The sweeper, $wilhelmina, was blamed.
    text: >-
      $sophronia often said that $sophronia.they would be beholden to nobody but $god. So $magnus climbed in
      at a window of $meetinghouse, stole the silver lamp and melted it in a skillet. $magnus.they left it
      by night in the window box at $sophronia's house, a lump at a time, with notes signed in that holy name.
      The sweeper, $wilhelmina.full, who had the only key, was dismissed for the theft, and $magnus let it
      happen.
    shows: >-
      Since the holy name was forged, prayer has scalded the lips, and the devout have the worst blisters.
      Nobody would hire $wilhelmina. $sophronia accepted heaven's silver, and spared enough to give $lorenzo
      supper.
    influence: 2d10
    clues:
    - at: On the midden behind $magnus.home
      find: >-
        A burnt-out skillet has a skin of silver in the bottom. Part of the inscription from the silver lamp
        can be read in it.
  - stage: doctrine
    beat: charity-thrice-refused
    gist: >-
      $sophronia took the secret gifts for heaven's reward for refusing help, and began teaching that it is
      a sin to give or accept any. The town's nurse, $enid, gave up nursing to follow $sophronia.them.
    text: >-
      $sophronia had refused a friend's help, and then silver appeared in the window box. There was no shame
      in having been poor if heaven rewarded it, so $sophronia.they told the town of the gifts and began teaching
      that whoever takes from a neighbour gets nothing from heaven. To help people is therefore to rob them,
      and $sophronia repented of every kindness $sophronia.they had ever done. $magnus could not object without
      confessing. The nurse, $enid.full, worn out by other people's sickbeds, believed first.
    shows: >-
      The believers have made a rite of carrying a hot mutton pie to someone poor. It is offered three times,
      refused three times, and tipped in the ditch, so that heaven will reward the refusal. They have done
      it twice for $wilhelmina, and nothing came.
    influence: 3d10
    clues:
    - at: Behind $sophronia.home
      find: >-
        A path has been worn from the window box to a gap in the fence. It goes on to $magnus.home.
  - stage: priesthood
    beat: charity-full-cupboard
    gist: >-
      When $magnus could not supply all the believers, $sophronia rapped on an empty cupboard and found it
      full. They took whatever they asked for, and $lorenzo grew lighter with every helping.
    text: >-
      $magnus tried to leave gifts for every believer, and at last gave up. The believers came to $sophronia,
      empty-handed and doubting. $sophronia would not be made a fool of. $sophronia.they cried that whoever
      takes from a neighbour gets nothing from heaven, commanded heaven to prove it, rapped on a bare cupboard,
      and took out a plum cake. It never failed after that. The believers, now the Well Provided, queued there
      daily. $enid called the turns, and $magnus, afraid for $lorenzo, stayed to hold the door.
    shows: >-
      The first gifts had come for $lorenzo's sake, and the cupboard took its price from $lorenzo, who lost
      weight with every helping. $lorenzo.they [has|have] had to carry stones in $lorenzo.their pockets against
      the wind, and a candle has been seen to shine through $lorenzo.their hand.
    influence: 4d10
    clues:
    - at: On the doorpost at $sophronia.home
      find: >-
        $magnus has been chalking up the goods taken, and $lorenzo's weight. For every hundred pounds of goods,
        $lorenzo has lost one.
    - at: In anything from the cupboard
      find: >-
        It is faintly warm. A loaf held to the ear has a slow beat in it, in time with $lorenzo's pulse.
    - at: In the yard
      find: $lorenzo leaves no footprints, even in mud.
  cult:
    name: the Well Provided
    sorcerer: sophronia
    members: [enid, magnus]
    stats:
      acuity: 5
      body: 2
      heart: 6
      will: 4
      members: 3
      traits:
      - {name: None will be first to leave, dice: 1d10}
      - name: Wait in silence, all facing one way
        dice: 1d10
      - {name: Each is braver for the others, dice: 2d6}
      - {name: Have eyes on every road, dice: 1d4}
      - {name: '$enid, the frightened one', dice: 2d6}
      - {name: '$magnus, the strong arm', dice: 2d6}
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: $sophronia, dice: 1d8}
      - {name: $lorenzo, dice: 3d6}
  demons: >-
    $demons want someone to ask for more than $lorenzo can survive. They want $visitors to stay to dinner.
  if_nobody_comes: >-
    Grown greedy, $enid plans to call up a whole fortune, knowing that it will kill $lorenzo. To prevent it,
    $magnus saws through a loft stair, and $enid's fatal fall is taken for heaven's judgment. Another believer
    takes up the plan, and $magnus arranges another accident. $sophronia preaches on how closely heaven watches
    over $sophronia.their house.
  questions:
  - Is a person generous who will never let anyone else be?
  - If one person's health can feed a town, how much of it may be taken?
  - Does $sophronia not know what the cupboard costs, or only refuse to know?
  plot:
    steps:
    - beat: charity-open-table
      details: {offer: a side of bacon, lack: supper}
      places: {table: beggars_table}
    - beat: charity-signed-by-heaven
      details: {spot: the window box, vessel: the silver lamp}
    - beat: charity-thrice-refused
      details:
        creed: whoever takes from a neighbour gets nothing from heaven
        dish: a hot mutton pie
    - beat: charity-full-cupboard
      details: {band: the Well Provided, first: a plum cake}
    - beat: charity-last-kindness
      details:
        plan: a purse of gold for every believer
    cast:
      steward: paul
      sheriff: japheth
      proud: sophronia
      ward: lorenzo
      friend: magnus
      payer: wilhelmina
      convert: enid
people:
  paul:
    name: Paul Aldridge
    age: 63
    pronouns: he
    office: Steward
    home: aldridge_house
    spouses: [hagar]
    manner: Quotes $paul.their grandmother as the last word on anything.
    wants: The cupboard left open, and a tenth of what comes out given to the poor.
    hides: $paul.they had a pair of boots from it, and they are always as warm as skin.
  japheth:
    name: Japheth Jacoby
    age: 43
    pronouns: he
    office: sheriff
    home: jacoby_house
    manner: Blows on $japheth.their fingers in any weather.
    wants: >-
      $lorenzo weighed before and after the cupboard is opened tonight, with $visitors reading the scale.
    hides: >-
      $japheth.they asked it for a sack of nails, as a test, and heard $lorenzo cry out in the next room.
    summons: >-
      $japheth is the first person whom $visitors meet on the road, and has to show them the way.
  sophronia:
    name: Sophronia Ladd
    age: 54
    pronouns: she
    home: ladd_house
    spouses: [mordecai]
    manner: >-
      Offers a choice of words: "vexed, cross, put out."
    wants: >-
      $visitors to ask the cupboard for anything they like, and then declare it a gift of $god.
    hides: >-
      $sophronia.they can lift $lorenzo with one hand now, and [calls|call] it a passing weakness.
    excuse: People are alive today who would have died on the road but for that table.
    claim: The saddle blanket that one of $visitors uses was a present from $sophronia.
    stats:
      acuity: 4
      body: 2
      heart: 4
      will: 3
      traits:
      - name: Can argue over one word all night
        dice: 2d8
      - {name: Has shot nothing but bottles, dice: 2d4}
      - {name: Cannot bear to be pitied, dice: 1d6}
      - name: Would sooner starve than borrow
        dice: 1d8
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: Is using up $lorenzo, dice: 1d10}
      - {name: Refused help from $magnus, dice: 2d6}
      belongings:
      - {name: A sway-backed mare, dice: 1d4}
      demon: {name: the Listener, dice: 4d4, sorcerer: true}
  lorenzo:
    name: Lorenzo Birdsall
    age: 63
    pronouns: he
    trade: servant
    home: ladd_house
    manner: Steeples $lorenzo.their fingers and talks through them.
    wants: >-
      The believers limited to one loaf each from the cupboard, so that $lorenzo.they may last longer.
    hides: >-
      $lorenzo.they [gets|get] a little weight back when a thing is returned, and [is|are] too ashamed to ask
      for that.
  magnus:
    name: Magnus Higbee
    age: 60
    pronouns: he
    trade: smallholder
    home: higbee_house
    manner: Says "I dare say" to anything doubtful.
    wants: The cupboard nailed shut tonight, before it kills $lorenzo.
    hides: >-
      $magnus.they felt nothing but relief on the day that it first opened, and slept twelve hours.
    excuse: >-
      The silver was given for the glory of $god, and it sat in a cupboard while $lorenzo went without.
  wilhelmina:
    name: Wilhelmina Brimhall
    age: 45
    pronouns: she
    trade: sweeper
    home: brimhall_house
    manner: Answers the question before last.
    wants: >-
      One turn at the cupboard, to make up for all that $wilhelmina.they [has|have] lost.
    hides: >-
      $wilhelmina.they [has|have] guessed that it hurts $lorenzo, and [thinks|think] that it is somebody else's
      turn to be hurt.
  enid:
    name: Enid Townsend
    age: 53
    pronouns: she
    trade: nurse
    home: townsend_house
    manner: Draws back to get a whole person in view.
    wants: A second, bigger cupboard blessed for the believers.
    hides: $enid.they [has|have] been asking for silver by the pound, and burying it.
  hagar:
    name: Hagar Aldridge
    age: 62
    pronouns: she
    trade: carder
    home: aldridge_house
    spouses: [paul]
    manner: Takes figures of speech literally.
  mordecai:
    name: Mordecai Ladd
    age: 56
    pronouns: he
    alive: false
    spouses: [sophronia]
  ambrose:
    name: Ambrose Wardle
    age: 45
    pronouns: he
    trade: harness maker
    home: wardle_house
    parents: [lyman]
    manner: Rubs $ambrose.their palms together before getting to business.
  zillah:
    name: Zillah Wardle
    age: 42
    pronouns: she
    trade: field hand
    home: wardle_house
    parents: [lyman]
    manner: Shuts $zillah.their eyes to remember things.
    asks: $zillah.their hired man ordered back to work. He lives off the cupboard now.
  louisa:
    name: Louisa Munro
    age: 33
    pronouns: she
    trade: mender
    home: munro_house
    spouses: [crispin]
    manner: Looks strangers over from the feet upward.
  isaac:
    name: Isaac Kellogg
    age: 27
    pronouns: he
    trade: farrier
    home: kellogg_house
    spouses: [eliza]
    manner: Starts loudly and ends in a mumble.
    asks: >-
      To be told whether $isaac.they may keep a ham from the cupboard. It is still warm.
  gregory:
    name: Gregory Knowlton
    age: 54
    pronouns: he
    trade: cotton grower
    home: knowlton_house
    manner: Leans in a little too close.
  lyman: {name: Lyman Wardle, age: 68, pronouns: he, alive: false}
  crispin:
    name: Crispin Munro
    age: 39
    pronouns: he
    trade: labourer
    home: munro_house
    spouses: [louisa]
    manner: Touches wood after saying anything hopeful.
  eliza:
    name: Eliza Kellogg
    age: 28
    pronouns: she
    trade: chair maker
    home: kellogg_house
    spouses: [isaac]
    manner: Draws shapes in the air to explain things.
  benjamin:
    name: Benjamin Munro
    age: 6
    pronouns: he
    home: munro_house
    parents: [louisa, crispin]
  harriet:
    name: Harriet Munro
    age: 5
    pronouns: she
    home: munro_house
    parents: [louisa, crispin]
ties:
- {from: sophronia, to: magnus, kind: charity-refuses, label: refused help from, secret: false}
- {from: magnus, to: sophronia, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: paul, to: sophronia, kind: beholden, label: is beholden to}
- {from: japheth, to: lorenzo, kind: watches}
- {from: magnus, to: sophronia, kind: charity-supplies, label: secretly keeps}
- {from: paul, to: wilhelmina, kind: accuses, secret: false}
- {from: magnus, to: wilhelmina, kind: wronged}
- {from: lorenzo, to: magnus, kind: knows, label: knows about}
- {from: magnus, to: sophronia, kind: charity-misleads, label: has misled}
- {from: enid, to: sophronia, kind: follows}
- {from: sophronia, to: lorenzo, kind: charity-spends, label: is using up}
- {from: magnus, to: sophronia, kind: fears}
- {from: gregory, to: eliza, kind: owes, secret: false}
- {from: eliza, to: ambrose, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: ambrose, to: crispin, kind: partners, label: works with, secret: false, mutual: true}
- {from: crispin, to: paul, kind: quarrels, label: quarrels with, secret: false, mutual: true}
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
  higbee_house: {name: the $magnus.surname house}
  ladd_house: {name: the $sophronia.surname house}
  aldridge_house: {name: the $paul.surname house}
  jacoby_house: {name: the $japheth.surname house}
  chair_shop: {name: the chair shop, kind: shop}
  munro_house: {name: the $louisa.surname house}
  knowlton_house: {name: the $gregory.surname house}
  wardle_house: {name: the $ambrose.surname house}
  harness_shop: {name: the harness shop, kind: shop}
  kellogg_house: {name: the $isaac.surname house}
  townsend_house: {name: the $enid.surname house}
  shoeing_shed: {name: the shoeing shed, kind: shop}
  brimhall_house: {name: the $wilhelmina.surname house}
  beggars_table: {name: the beggars' table, kind: yard}
rumours:
- 'true': One person in that house never eats anything that comes out of the cupboard.
- 'false': There is a tunnel behind it, leading to a rich man's larder.
- 'false': The cupboard is made from the wood of a prophet's cradle.
- 'true': Every bird's nest for five miles is lined with cotton.
- 'true': The whole town's cotton comes from one quart of seed, carried west in a teapot.
letter:
  from: magnus
  opening: Dear friends, for I hope I may call you so,
  says: >-
    $sophronia.full has a cupboard that gives people whatever they ask. I have particular reasons for knowing
    that it is not a trick. Please come quickly, and if you are offered dinner, say that you have eaten.
  signoff: No more at present from
spare_names: [Donald Durfee, Barbara Ormsby, Silas Scofield, Amelia Hoyt, Fergus Eastman, Caroline Eames, Wallace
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
  has: [crops, ditch, river, warm, summer]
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
  00b7b5 06f894 0834e2 0b6d35 0bce85 0c6d96 0cde9b 0d21c5 0d49f0 0f2906 0f9653 13148a 15eabd 168bc2 1726a0
  1aa934 23bb88 244c25 245b62 2462c6 2518a3 2640a3 27ec70 2a945e 2b6f89 2e4743 343eb6 390176 40a545 436da8
  447556 44df96 47fd24 4a4968 4f39a7 51f323 524c03 525ac4 53da3f 557bec 5a7c69 615576 636e65 65e541 6626f3
  686ace 6982f4 6a2fb9 702e3f 70f55a 75a87f 7700a1 81a68c 847605 84d5f5 865851 86b4b2 898f94 931d82 95338b
  963248 9924a7 9aad63 9f4a58 a2944e a29b28 a3d9e9 a646a3 aa7e67 acc23f ae2455 ae8ffa b2719c b2b6f4 b3429e
  b4209a b53a45 ba8308 baec0a bafd48 bb9566 bc3fb3 bcad12 be9bbd bfe07b c2a0d5 c3701a c41468 c4246a c5e085
  c6e44f c7b533 c83769 cf3793 cf6b42 d232fb d372c8 d3fc7b d65e5b d77e96 d827f5 da66ed db5e75 dddc25 ded671
  e187d6 e25137 e6aa46 e80703 ecc1a6 f04c7d f05d72 f112d7 f2092c f45787 fa1d3c fbced5 fd2479 fe98d4 fed9a1
  feec94 ff76fd ffe932
