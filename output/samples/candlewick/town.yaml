# Edit anything here, then run: townforge render town.yaml
# A $name stands for a person, place or word.
format: 1
kind: town
name: Candlewick
seed: lantern
setting: frontier
summary: >-
  Thirty families grow sorghum cane in a hot, low valley, and boil it down for molasses.
season: It is July, and the cane is watered by turns, day and night.
arrival: >-
  As $visitors ride in, a shrivelled $elmer.person is lying full length at the ditch, drinking and drinking,
  and sobbing between swallows. Nobody stops. A polite stranger asks whether the riders happen to carry their
  own cups.
topics: [serious illness]
troubles:
- stages:
  - stage: pride
    beat: water-rock-cut
    gist: >-
      $elmer dug the town's ditch, and cut off $sylvia's water for finding fault with the work. Only a neighbour,
      $vernon, has helped $sylvia.them.
    text: >-
      $elmer.full cut the first quarter mile of the ditch through solid rock, alone, when the other settlers
      were for turning back. $elmer.they kept $head_gate from then on, and took every stranger to see the drill
      marks. Two years ago a newcomer, $sylvia.full, looked them over and said that the channel could have
      been cut truer.
    shows: >-
      $elmer answered that so poor a ditch could hardly reach $sylvia's house, the last on it, and boarded
      off $sylvia.their water. $sylvia lost sixty grape vines. The town looked away, all but $sylvia.their
      neighbour $vernon.full, who lent a barrel and a mule.
    influence: 1d10
    clues:
    - at: In the rock cut
      find: >-
        Silt lies deep where the floor runs uphill, so $sylvia was right. Somebody has been digging it out
        in secret, with a shovel that bears $elmer's initials.
  - stage: sin
    beat: water-lower-ditch
    gist: >-
      Still dry, $sylvia stirred up a feud over the ditch, and secretly branded the peacemaker, $vernon, a
      spy. As a punishment, $vernon.their water was given to $sylvia. Only $harold, the clerk, found out.
    text: >-
      Nobody would fight $elmer for one dry house, so $sylvia told the lower farms that they would be next.
      They armed to seize the ditch, and the upper farms armed to keep it. $vernon tried to make peace. Afraid
      that peace would leave the last house dry, $sylvia sent both camps unsigned notes calling $vernon a spy.
      The camps made a truce to punish the spy. They forced $elmer to send $vernon's water on to the next house,
      which was $sylvia's. The clerk, $harold.full, found a rough draft in $sylvia's hymn book, but feared
      that telling would break the truce.
    shows: >-
      $vernon's ground has blown away, and the dust has hung over the road for days together. The truce stopped
      the fighting, but the two camps would not share a hymn book, and both shunned $vernon.
    influence: 2d10
    clues:
    - at: In the branch records
      find: >-
        Each camp filed an unsigned note calling $vernon a spy. The torn edges fit together, and the writing
        is like $sylvia's.
  - stage: doctrine
    beat: water-thirst
    gist: >-
      Too ashamed to confess, $sylvia told $vernon that $vernon.their ruin was a blessing. $vernon began to
      teach that water belongs to those who fast from it, and the Steward's $matilda.spouse $matilda took up
      the fast.
    text: >-
      $vernon asked over and over why an innocent person should be ruined. $sylvia could not bear to tell $vernon.them,
      and said that perhaps heaven dries those it loves. $vernon took that to heart, and began to teach that
      water is earned by fasting from it. $elmer had no right to the ditch, and whoever fasted longest might
      take from anyone.
    shows: >-
      Neighbours frightened by the town's troubles began taking salt from a cattle lick at dawn, and going
      all day without drinking. $sylvia joined them, out of guilt. The Steward's $matilda.spouse $matilda has
      been the strictest, and has twice fainted at prayers.
    influence: 3d10
    clues:
    - at: In $vernon's copy of $scripture
      find: >-
        "Heaven dries those it loves" is pencilled inside the cover. It is nowhere in the text. Beneath is
        written, "Told me by $sylvia, who wept."
  - stage: priesthood
    beat: water-dry-cup
    gist: >-
      $elmer mocked the new teaching, and $vernon cursed $elmer.them with a thirst that no water quenches.
      $vernon's followers, the Cupbearers, set up a shelf of cups by which anyone could be cursed.
    text: >-
      The teaching said that water belongs to those who fast from it. $elmer came to the worship and drank
      a dipperful in the believers' faces, to show whose it really was. $vernon could not bear that. $vernon.they
      turned a cracked teacup upside down and said that $elmer should thirst as $sylvia had. It worked. The
      believers named themselves the Cupbearers, and filled a shelf with a cup for everyone in town. $sylvia,
      unable to refuse $vernon, collected them, and $matilda stood guard.
    shows: >-
      Water does no good to anyone whose cup is turned over. $elmer drank by the bucket and shrivelled. At
      times a demon entered $sylvia, who then dripped with all that $elmer had swallowed.
    influence: 4d10
    clues:
    - at: At $vernon.home
      find: >-
        A long shelf holds cups labelled with names. $elmer's is upside down, and has burned a ring into the
        wood.
    - at: Wherever $sylvia has sat
      find: The chair is wet through. It runs faster whenever $elmer is drinking.
    - at: From any kitchen
      find: >-
        $sylvia came to borrow a cup last month, and apologised more than a cup called for.
  cult:
    name: the Cupbearers
    sorcerer: vernon
    members: [matilda]
    possessed: [sylvia]
    stats:
      acuity: 4
      body: 8
      heart: 3
      will: 5
      members: 3
      traits:
      - {name: Each is braver for the others, dice: 2d10}
      - {name: Feed and house their own, dice: 1d4}
      - {name: Were laughed at once, dice: 1d6}
      - name: Tell the same story, word for word
        dice: 1d10
      - {name: '$matilda, the one who wavers', dice: 2d10}
      - {name: '$sylvia, the one people trust', dice: 1d6}
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: $vernon, dice: 1d4}
      - {name: $elmer, dice: 3d8}
  demons: >-
    $demons want the whole shelf turned, one cup at a time. They want $visitors to choose who deserves it.
  if_nobody_comes: >-
    At last $vernon pities $elmer, and goes out by night with a jug to make peace. Half mad with thirst, $elmer
    sees only an enemy in the dark, and strikes $vernon dead. In revenge the believers tie $elmer out in the
    sun to die. $sylvia confesses to ruining $vernon, hoping to stop them, and nobody will listen.
  questions:
  - How long does a thing belong to the one who made it, once everybody lives by it?
  - Is $sylvia being punished, or paying?
  - Who could be trusted with the shelf, if it cannot be broken?
  plot:
    steps:
    - beat: water-rock-cut
      details: {loss: sixty grape vines}
      places: {gate: head_gate}
    - beat: water-lower-ditch
      details: {proof: rough draft, snub: a hymn book}
    - beat: water-thirst
      details: {rightful: those who fast from it, salt_from: a cattle lick}
    - beat: water-dry-cup
      details: {band: the Cupbearers, vessel: a cracked teacup}
    - beat: water-at-the-gate
      details: {weapon: a gate key}
    cast:
      steward: josiah
      sheriff: obadiah
      holder: elmer
      tail: sylvia
      friend: vernon
      witness: harold
      convert: matilda
people:
  josiah:
    name: Josiah Thorne
    age: 43
    pronouns: he
    office: Steward
    home: thorne_house
    spouses: [matilda]
    manner: Makes dry remarks without moving $josiah.their face.
    wants: Nobody to touch the shelf, in case breaking a cup should kill its owner.
    hides: $josiah.they handed over $josiah.their whole household's cups when asked.
  matilda:
    name: Matilda Thorne
    age: 41
    pronouns: she
    home: thorne_house
    spouses: [josiah]
    manner: Asks after a traveller's road before anything else.
    wants: Three more scoffers cursed with thirst, with the approval of $visitors.
    hides: >-
      $matilda.they [tilts|tilt] the cups of people who have slighted $matilda.them, and [watches|watch] them
      suffer at prayers.
  obadiah:
    name: Obadiah Ridgeway
    age: 37
    pronouns: he
    office: sheriff
    home: ridgeway_house
    manner: Asks $obadiah.themself questions aloud, then answers them.
    wants: A guard set on $elmer, who is talking of shooting $vernon.
    hides: >-
      $obadiah.they [has|have] been warned that $obadiah.their own cup will be turned if $obadiah.they [arrests|arrest]
      anyone.
    summons: >-
      The last riders left a box with $obadiah, and $visitors have orders to collect it.
  elmer:
    name: Elmer Sprague
    age: 67
    pronouns: he
    trade: ditch keeper
    home: sprague_house
    spouses: [bethany]
    manner: Laces $elmer.their fingers on top of $elmer.their head.
    wants: The curse lifted tonight, and every cup on the shelf smashed.
    hides: >-
      $elmer.their thirst eased for an hour once, when $elmer.they carried a drink to somebody else.
    excuse: >-
      $elmer.they gave three years and most of one lung to that rock, and nobody helped.
  sylvia:
    name: Sylvia Taggart
    age: 32
    pronouns: she
    trade: fruit grower
    newcomer: true
    home: taggart_house
    manner: Sniffs the air and foretells the weather.
    wants: >-
      The demon that visits $sylvia.them cast out, somewhere $vernon cannot hear what it says.
    hides: The demon offers to leave if $sylvia.they will blame $vernon's ruin on $elmer.
    excuse: >-
      $sylvia.they had been dry for a year, and meant only to delay the peace. $sylvia.they never asked for
      $vernon's water.
    stats:
      acuity: 2
      body: 3
      heart: 3
      will: 4
      traits:
      - {name: Knows every boundary stone, dice: 1d4}
      - name: Hears what was not meant to be heard
        dice: 2d8
      - name: Looks guilty even when innocent
        dice: 1d10
      - {name: Lies well in a good cause, dice: 1d6}
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: Has misled $vernon, dice: 3d8}
      - name: $harold, who knows about $sylvia.them
        dice: 2d6
      belongings:
      - {name: A pruning knife, dice: 1d6}
      - name: An almanac with the covers gone
        dice: 1d4
      demon:
        name: Little Mercy
        dice: 3d8
        manifestations: [tears the colour of rust, pupils slotted like a goat's, hair that stirs with no wind]
        powers:
        - name: Preservation
          does: one fallout die fewer from each blow
        - name: Viciousness
          does: deals fallout one size larger, up to d10
        - name: Cunning
          does: the demon's dice join any talking
  vernon:
    name: Vernon Rutledge
    age: 54
    pronouns: he
    trade: farmer
    home: rutledge_house
    spouses: [alice]
    manner: Whispers the most ordinary facts.
    wants: The shelf of cups left alone, and a cup from each of $visitors added to it.
    hides: $vernon.they tried to turn $elmer's cup back a week ago, and could not lift it.
    claim: >-
      $vernon found one of $visitors lost on a mountain at dusk, and walked six miles out of the way to help.
    stats:
      acuity: 4
      body: 5
      heart: 3
      will: 4
      traits:
      - name: Up before anyone else in the valley
        dice: 2d10
      - name: Makes people lean in to listen
        dice: 2d8
      - name: Counts other people's blessings
        dice: 2d6
      - name: Knows which plants to leave alone
        dice: 1d6
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: Has parched $elmer, dice: 1d4}
      - {name: Is friends with $sylvia, dice: 1d8}
      belongings:
      - {name: A hay fork, dice: 1d6}
      - {name: A buffalo coat, dice: 1d8}
      demon: {name: the One at the Window, dice: 4d8, sorcerer: true}
  harold:
    name: Harold Haugen
    age: 51
    pronouns: he
    trade: branch clerk
    home: haugen_house
    manner: Glances upward before naming anything holy.
    wants: >-
      $harold.their own cup stolen back off the shelf, so that $harold.they can safely tell what $harold.they
      [knows|know].
    hides: >-
      $harold.they showed $sylvia the rough draft, and next day $harold.their cup was lying on its side.
  bethany:
    name: Bethany Sprague
    age: 65
    pronouns: she
    alive: false
    spouses: [elmer]
  alice:
    name: Alice Rutledge
    age: 52
    pronouns: she
    alive: false
    spouses: [vernon]
  ursula:
    name: Ursula Moulton
    age: 26
    pronouns: she
    trade: broom maker
    home: moulton_house
    spouses: [uriah]
    manner: Takes figures of speech literally.
  gabriel:
    name: Gabriel Conover
    age: 44
    pronouns: he
    trade: field hand
    home: conover_house
    parents: [damaris, ishmael]
    spouses: [almira]
    manner: Squints at people as if they were far off.
  damaris:
    name: Damaris Conover
    age: 79
    pronouns: she
    home: conover_house
    spouses: [ishmael]
    manner: Runs a finger round the inside of $damaris.their collar.
  tamsin:
    name: Tamsin Holbrook
    age: 43
    pronouns: she
    trade: cane grower
    home: holbrook_house
    parents: [elkanah, harriet]
    spouses: [ferdinand]
    manner: Talks quickly and runs out of breath.
  elkanah:
    name: Elkanah Norcross
    age: 62
    pronouns: he
    trade: barber
    home: holbrook_house
    spouses: [harriet]
    manner: Talks to a spot just above the listener's head.
    asks: To be told whether $elkanah.their dry throat is the curse or only fear.
  thomasina:
    name: Thomasina Grimshaw
    age: 55
    pronouns: she
    trade: cane grower
    home: grimshaw_house
    parents: [griffith]
    manner: Talks out of the corner of $thomasina.their mouth.
  luther:
    name: Luther Grimshaw
    age: 50
    pronouns: he
    trade: brickmaker
    home: grimshaw_house
    parents: [griffith]
    manner: Stops to correct small details in $luther.their own story.
  griffith: {name: Griffith Grimshaw, age: 76, pronouns: he, alive: false}
  uriah:
    name: Uriah Moulton
    age: 27
    pronouns: he
    trade: broom maker
    home: moulton_house
    spouses: [ursula]
    manner: Nods all through a question, whatever the answer.
    asks: >-
      $uriah.their cup fetched back from the shelf, without the believers learning who asked.
  almira:
    name: Almira Conover
    age: 41
    pronouns: she
    trade: carter
    home: conover_house
    spouses: [gabriel]
    manner: Traces circles on one palm with a thumb.
  ishmael:
    name: Ishmael Conover
    age: 84
    pronouns: he
    alive: false
    spouses: [damaris]
  ferdinand:
    name: Ferdinand Holbrook
    age: 41
    pronouns: he
    trade: water carrier
    home: holbrook_house
    spouses: [tamsin]
    manner: Says "we" when giving $ferdinand.their own opinion.
  harriet:
    name: Harriet Norcross
    age: 62
    pronouns: she
    alive: false
    spouses: [elkanah]
  manasseh:
    name: Manasseh Moulton
    age: 7
    pronouns: he
    home: moulton_house
    parents: [ursula, uriah]
  myra:
    name: Myra Moulton
    age: 6
    pronouns: she
    home: moulton_house
    parents: [ursula, uriah]
  japheth:
    name: Japheth Conover
    age: 7
    pronouns: he
    home: conover_house
    parents: [gabriel, almira]
  bathsheba:
    name: Bathsheba Conover
    age: 6
    pronouns: she
    home: conover_house
    parents: [gabriel, almira]
  amanda:
    name: Amanda Holbrook
    age: 9
    pronouns: she
    home: holbrook_house
    parents: [tamsin, ferdinand]
  simon:
    name: Simon Holbrook
    age: 7
    pronouns: he
    home: holbrook_house
    parents: [tamsin, ferdinand]
  agatha:
    name: Agatha Holbrook
    age: 5
    pronouns: she
    home: holbrook_house
    parents: [tamsin, ferdinand]
ties:
- {from: elmer, to: sylvia, kind: water-withholds, label: cut the water of, secret: false}
- {from: vernon, to: sylvia, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: josiah, to: elmer, kind: defers, label: gives way to}
- {from: obadiah, to: sylvia, kind: pities}
- {from: sylvia, to: vernon, kind: water-ruins, label: ruined}
- {from: harold, to: sylvia, kind: knows, label: knows about}
- {from: obadiah, to: elmer, kind: watches}
- {from: sylvia, to: vernon, kind: water-misleads, label: has misled}
- {from: matilda, to: vernon, kind: follows}
- {from: vernon, to: elmer, kind: water-parches, label: has parched}
- {from: josiah, to: vernon, kind: fears}
- {from: luther, to: uriah, kind: quarrels, label: quarrels with, secret: false, mutual: true}
- {from: uriah, to: gabriel, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: gabriel, to: elkanah, kind: backs, label: stands by, secret: false}
- {from: elkanah, to: josiah, kind: partners, label: works with, secret: false, mutual: true}
places:
  meetinghouse: {name: the meetinghouse, kind: hall}
  store: {name: the store, kind: shop}
  graveyard: {name: the burying ground, kind: graves}
  lockup: {name: the lockup, kind: shop}
  works: {name: the cane mill, kind: mill}
  boiling_shed: {name: the boiling shed, kind: shop}
  barrel_yard: {name: the barrel yard, kind: yard}
  long_cane_field: {name: the long cane field, kind: field}
  brush_dam: {name: the brush dam, kind: water}
  grimshaw_house: {name: the $thomasina.surname house}
  haugen_house: {name: the $harold.surname house}
  barber_shop: {name: the barber's shop, kind: shop}
  rutledge_house: {name: the $vernon.surname house}
  moulton_house: {name: the $ursula.surname house}
  ridgeway_house: {name: the $obadiah.surname house}
  sprague_house: {name: the $elmer.surname house}
  brickyard: {name: the brickyard, kind: yard}
  holbrook_house: {name: the $tamsin.surname house}
  conover_house: {name: the $gabriel.surname house}
  taggart_house: {name: the $sylvia.surname house}
  thorne_house: {name: the $josiah.surname house}
  head_gate: {name: the head gate, kind: water}
rumours:
- 'true': One of the believers leaves wet footprints in the driest weather.
- 'false': It is only the sugar sickness, and runs in that family.
- 'false': You are safe if you drink from your hands.
- 'true': The old mule from the cane mill still walks in circles when it is turned out.
- 'true': A gallon of molasses passes for a dollar here, jug not included.
letter:
  from: harold
  opening: To $visitors, by the hand of the first rider going that way,
  says: >-
    $elmer is dying of thirst beside a full ditch, and the rest of us have been given to understand that it
    could be anyone. Do not lend anything to anybody when you come, least of all a cup.
  signoff: No more at present from
spare_names: [Theophilus Newcomb, Tryphena Packard, Harlan Paxton, Parthenia Hadley, Moses Huckaby, Solveig
    Farnham, Clement Belknap, Astrid Rawlins]
npcs:
  blocks:
  - acuity: 2
    body: 5
    heart: 3
    will: 4
    traits:
    - {dice: 2d10}
    - {dice: 2d10}
    - {dice: 2d4}
    - {dice: 2d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d4}
    - {dice: 2d6}
  - acuity: 4
    body: 3
    heart: 4
    will: 5
    traits:
    - {dice: 2d6}
    - {dice: 2d4}
    - {dice: 2d8}
    - {dice: 2d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d4}
    - {dice: 1d4}
  - acuity: 3
    body: 4
    heart: 3
    will: 2
    traits:
    - {dice: 2d10}
    - {dice: 1d6}
    - {dice: 2d10}
    - {dice: 1d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d8}
    - {dice: 2d4}
  - acuity: 4
    body: 5
    heart: 5
    will: 6
    traits:
    - {dice: 2d4}
    - {dice: 1d8}
    - {dice: 1d4}
    - {dice: 1d10}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d4}
    - {dice: 1d6}
  - acuity: 3
    body: 2
    heart: 3
    will: 4
    traits:
    - {dice: 1d8}
    - {dice: 1d10}
    - {dice: 2d10}
    - {dice: 2d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d6}
    - {dice: 2d10}
  - acuity: 2
    body: 4
    heart: 3
    will: 3
    traits:
    - {dice: 1d6}
    - {dice: 1d4}
    - {dice: 1d8}
    - {dice: 1d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d6}
    - {dice: 2d4}
  free_dice: [1d8, 1d10, 1d10]
ground:
  survey: 57280
  houses: 30
  living: sorghum
  has: [crops, ditch, warm, summer]
words:
  visitors: the Dogs
  god: the King of Life
  scripture: the Book of Life
  faith: the Faith
  law: the Territory
  demons: the demons
  goods: molasses
  holding: cane patch
  blight: a taste of ashes in the molasses
rolled: >-
  005fcd 029374 0310ed 046fb9 04f7e0 057981 067442 0a53bd 0c6d96 0f2906 0f8864 1176ae 11d023 128bf7 147bfa
  15cbf9 17e57c 1890a9 1b6c1e 1d61b9 20a04f 22b5f6 236705 267541 26bcde 26df03 279f24 27bcea 27f27e 288143
  28c92c 291b96 293910 32fd3b 33152d 34eeff 35450b 38d5ad 3dc34c 3dcc0c 415cc5 42aca5 446ccc 4ba744 4bb15a
  4c63ea 4ebf86 523dd9 554ab3 56b74a 5a32d9 5aa346 5ba5f0 62a69a 62da5f 63a1c3 63f9fb 6495c5 67b0ea 6a2fb9
  6e0cd0 774145 82779c 839ff9 851167 87e552 89f084 8a8650 8aff0e 8bcd36 8c34aa 8d46e4 8f25ab 8fa48e 8fa865
  90d72c 9560a5 9596bd 9811ae 9944b8 99bc21 9b941a 9ef3d5 a206cd a4094b a5442b a6b36a a93f7b a989cd a9b20c
  ad048d ad8d08 b0e4d9 b1789d b9db3a bcca77 bd63c2 bfd89d c1cca2 c471b0 c524b2 c5e568 c5fb34 c60db8 cab1cf
  cc966d ce8591 d0866c d12139 d44ddd d6140b d7f01a de1ca8 decdcd ded671 dfda31 e0a4a5 e24472 e37351 e59553
  ea3597 ec2c5f ec424d ecc1a6 ed1108 f12b09 f2fc0c f37953 f746a6 f80dd2 f84485 fa2502 ffe932
