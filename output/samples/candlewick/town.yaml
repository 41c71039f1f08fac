# Edit anything here, then run: townforge render town.yaml
# A $name stands for a person, place or word.
format: 1
kind: town
name: Candlewick
seed: lantern
setting: frontier
summary: >-
  Thirty families grow wheat on the bench above a cold creek, and haul it nine days to market.
season: It is October, and the flails are going on the threshing floor.
arrival: >-
  As $visitors ride in, a shrivelled $elmer.person is lying full length at the ditch, drinking and drinking,
  and sobbing between swallows. Nobody stops. A polite stranger asks whether $visitors happen to carry their
  own cups.
topics: [a person held captive, self-harm]
troubles:
- stages:
  - stage: pride
    beat: water-rock-cut
    gist: >-
      $elmer dug the town's ditch, and cut off $sylvia's water for finding fault with the work. Only a neighbour,
      $vernon, would help.
    text: >-
      $elmer.full cut the first quarter mile of the town's ditch through solid rock, alone, when the other
      settlers were for turning back. $elmer.they kept $head_gate from then on, and took every stranger to
      see the drill marks. Then a newcomer, $sylvia.full, looked them over and said that the channel could
      have been cut truer.
    shows: >-
      $elmer answered that so poor a ditch could hardly reach $sylvia.their house, the last on it, and boarded
      off the water. In a year without it $sylvia lost sixty grape vines. The town looked away, all but a neighbour,
      $vernon.full, who brought water by the barrel.
    influence: 1d10
    clues:
    - at: In the rock cut
      find: >-
        Silt collects where the floor runs uphill, so $sylvia was right. $elmer's shovel is hidden close by,
        worn down with clearing it in secret.
  - stage: sin
    beat: water-lower-ditch
    gist: >-
      Still dry, $sylvia roused the lower farms against $elmer. When $vernon tried to make peace, $sylvia secretly
      branded $vernon.them a spy, and was given $vernon.their water. Only $mahlon, the clerk, found out.
    text: >-
      Unwilling to take back a true remark, $sylvia looked for allies. Nobody would fight for one dry house,
      so $sylvia.they told the lower farms that they would be next, and they rose against $elmer. When $vernon
      tried to make peace, $sylvia feared that it would leave the last house dry, and wrote an unsigned note
      calling $vernon.them a spy for $elmer. The farmers seized the supposed spy's water, and dug a channel
      of their own to take it to $sylvia. The clerk, $mahlon.full, found a rough draft of the note in a book
      that $sylvia had borrowed, but feared bloodshed and kept quiet.
    shows: >-
      $vernon's ground died and blew away, and its dust came down on the town in a cloud that no wind would
      shift. The upper farms sided with $elmer. Both camps took to carrying guns, and would not share a hymn
      book.
    influence: 2d10
    clues:
    - at: In the branch records
      find: >-
        The unsigned note that calls $vernon a spy is filed there. It is on a leaf torn from a seed book, and
        fits a stub in the one on $sylvia's shelf.
  - stage: doctrine
    beat: water-thirst
    gist: >-
      Too ashamed to confess, $sylvia told $vernon that going dry was a blessing. $vernon.they began to teach
      that water belongs to those who fast from it, and the Steward's $bethany.spouse, $bethany, took up the
      fast.
    text: >-
      $vernon kept asking why heaven should repay kindness with dead ground. $sylvia could not bear to confess,
      and said, "Perhaps heaven dries those it loves." $vernon took that to heart, and began to teach that
      thirst gladly borne is holy, and that only those who fast from water have any right to it. Many in both
      camps, too sick of the dust to care who had spied, put away their guns and were glad to hear that trouble
      was a mark of favour.
    shows: >-
      The believers took to eating salt from a cattle lick at dawn, and going all day without a drink. At night
      they helped themselves to their neighbours' water. $sylvia joined them out of guilt. The Steward's $bethany.spouse,
      $bethany, was strictest of all, and twice fainted at prayers.
    influence: 3d10
    clues:
    - at: In $vernon's copy of $scripture
      find: >-
        "Heaven dries those it loves" is pencilled inside the cover, though it is nowhere in scripture. Beneath
        is written, "Told me by $sylvia, who wept and could not look at me."
  - stage: priesthood
    beat: water-dry-cup
    gist: >-
      $elmer mocked the believers, and $vernon cursed $elmer.them with a thirst that no water quenches. The
      believers took a cup from every house, so that anyone could be cursed the same way.
    text: >-
      With the neighbours locking their pumps at night, the believers claimed the town's water for the keepers
      of the fast. $elmer kept the ditch, came to their worship to laugh, and drank their health from a cracked
      teacup. This was one wrong too many for $vernon, who snatched the cup, turned it over, and said, "Then
      thirst as $sylvia did." The demons obliged. The believers, now the Cupbearers, called it a holy fast,
      and to silence other scoffers they filled a shelf with a cup from every house. $bethany kept guard, and
      $sylvia, too guilty to refuse, did the collecting.
    shows: >-
      $elmer drank by the bucket and slowly shrivelled, for hardly a drop stayed. Guilt had let a demon possess
      $sylvia, who broke into a cold sweat at each swallow, and passed it off as a chill.
    influence: 4d10
    clues:
    - at: At $vernon.home
      find: >-
        A long shelf holds cups labelled with names. Only $elmer's is upside down, and no hand but $vernon's
        has been able to move it. Nobody has tried prayer.
    - at: Wherever $sylvia has sat
      find: >-
        The chair is wet through. $sylvia, who has no fever, streams with sweat whenever $elmer is drinking.
    - at: From any kitchen
      find: >-
        $sylvia came to borrow a cup last month, and apologised more than a cup called for.
  cult:
    name: the Cupbearers
    sorcerer: vernon
    members: [bethany]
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
      - {name: '$bethany, the one who wavers', dice: 2d10}
      - {name: '$sylvia, the one people trust', dice: 1d6}
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: $vernon, dice: 1d4}
      - {name: $elmer, dice: 3d8}
  demons: >-
    $demons want the whole shelf turned, one cup at a time. They want $visitors to choose who deserves it.
  if_nobody_comes: >-
    At last $vernon pities $elmer, resolves to turn the cursed cup upright, and goes out by night with a jug
    to make peace. Half mad with thirst, $elmer sees only an enemy in the dark, and strikes $vernon dead. $bethany
    takes charge of the shelf of cups, and in revenge has the believers tie $elmer out in the sun to die. Hoping
    to stop them, $sylvia confesses to having ruined $vernon. They put it down to grief, and somebody kindly
    takes $sylvia.them home.
  questions:
  - How long does a thing belong to the one who made it, once everybody lives by it?
  - Is what is being done to $elmer any worse than what $elmer did?
  - Who could be trusted with the shelf, if it is not safe to break it?
  plot:
    steps:
    - beat: water-rock-cut
      details:
        loss: sixty grape vines
        impasse: unwilling to take back a true remark
        bereft: The house at the end of the ditch stands empty
    - beat: water-lower-ditch
      details:
        proof: rough draft of the note
        snub: a hymn book
        deed: writing the unsigned note
        omen: the dust came down
        hearers: >-
          Many in both camps, too sick of the dust to care who had spied, put away their guns and
        blow: the false charge of spying
        flock: Many in both camps, sick of the dust, put away their guns and
        found: in a borrowed book
        cache: locked in $witness.their desk
        plague: the choking dust
    - beat: water-thirst
      details:
        rightful: the keepers of the fast
        salt_from: a cattle lick
        strain: the neighbours locking their pumps at night
        pretext: a holy fast
        truth: the dead land was $tail's doing, and no mark of heaven's love
    - beat: water-dry-cup
      details:
        band: the Cupbearers
        vessel: a cracked teacup
        torment: shrivelling under the curse
        relent: turn the cursed cup upright
        prize: the shelf of cups
    - beat: water-at-the-gate
      details: {weapon: a crowbar}
    cast:
      steward: josiah
      sheriff: obadiah
      holder: elmer
      tail: sylvia
      friend: vernon
      witness: mahlon
      convert: bethany
people:
  josiah:
    name: Josiah Thorne
    age: 43
    pronouns: he
    office: Steward
    home: thorne_house
    spouses: [bethany]
    manner: Breathes on a thumbnail and polishes it.
    wants: Nobody to touch the shelf, in case breaking a cup should kill its owner.
    hides: >-
      $josiah.they [is|are] terrified for $josiah.their own cup, and [has|have] privately promised $vernon
      not to interfere.
  bethany:
    name: Bethany Thorne
    age: 41
    pronouns: she
    home: thorne_house
    spouses: [josiah]
    manner: Grips a hand and forgets to let go.
    wants: Three more scoffers cursed with thirst, with the approval of $visitors.
    hides: >-
      $bethany.they [tilts|tilt] the cups of people who have slighted $bethany.them, and [watches|watch] them
      suffer at prayers.
    excuse: >-
      $bethany had spent years being only the Steward's $bethany.spouse, and had never before been listened
      to.
  obadiah:
    name: Obadiah Ridgeway
    age: 37
    pronouns: he
    office: sheriff
    home: ridgeway_house
    manner: Puts $obadiah.their opinions as "some would say."
    wants: Help in taking away $elmer's gun, before it is used on $vernon.
    hides: >-
      $obadiah.they meant to arrest $vernon, but lost heart on seeing $obadiah.their own cup on the shelf.
    summons: A stray dog has followed $visitors for two days, and runs straight to $obadiah.
  elmer:
    name: Elmer Sprague
    age: 67
    pronouns: he
    trade: ditch keeper
    home: sprague_house
    spouses: [alice]
    manner: Asks "In what way?" of the plainest remark.
    wants: The curse lifted tonight, with no conditions.
    hides: >-
      $elmer.they [has|have] begun to understand what $sylvia's dry year was, and would rather die than say
      so.
    excuse: $elmer gave three years and most of one lung to that rock, and nobody helped.
  sylvia:
    name: Sylvia Taggart
    age: 32
    pronouns: she
    trade: fruit grower
    newcomer: true
    home: taggart_house
    manner: Calls the weather "she", and takes it personally.
    wants: The demon cast out of $sylvia.them, somewhere $vernon cannot hear what it says.
    hides: >-
      The demon keeps threatening to tell $vernon that $sylvia ruined $vernon.them by writing the unsigned
      note.
    excuse: $sylvia had been dry for a year, and meant only to delay the peace.
    stats:
      acuity: 2
      body: 3
      heart: 3
      will: 4
      traits:
      - {name: Knows every boundary stone, dice: 1d4}
      - name: Has seen worse and expects it again
        dice: 2d8
      - name: Looks guilty even when innocent
        dice: 1d10
      - {name: Lies well in a good cause, dice: 1d6}
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: Has misled $vernon, dice: 3d8}
      - name: $mahlon, who knows about $sylvia.them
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
    name: Vernon Sackett
    age: 54
    pronouns: he
    trade: farmer
    home: sackett_house
    spouses: [mahala]
    manner: Mutters "dear, dear" all through another's story.
    wants: $elmer made to give up the ditch, as the price of lifting the curse.
    hides: >-
      $vernon.they never expected the curse to work, and [has|have] not slept well since it did.
    claim: The saddle blanket that one of $visitors uses was a present from $vernon.
    stats:
      acuity: 4
      body: 5
      heart: 3
      will: 4
      traits:
      - name: Up before anyone else in the valley
        dice: 2d10
      - {name: Never needs to shout, dice: 2d8}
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
  mahlon:
    name: Mahlon Haugen
    age: 51
    pronouns: he
    trade: branch clerk
    home: haugen_house
    manner: Blushes to the ears when asked an opinion.
    wants: >-
      $mahlon.their cup stolen back off the shelf, so that $mahlon.they can safely say who ruined $vernon.
    hides: >-
      $mahlon.they [has|have] had $sylvia's rough draft of the note locked in $mahlon.their desk for months,
      and kept quiet while it was still safe to speak.
  alice:
    name: Alice Sprague
    age: 65
    pronouns: she
    alive: false
    spouses: [elmer]
  mahala:
    name: Mahala Sackett
    age: 52
    pronouns: she
    alive: false
    spouses: [vernon]
  caroline:
    name: Caroline Wardle
    age: 26
    pronouns: she
    trade: straw plaiter
    home: wardle_house
    spouses: [alexander]
    manner: Winces at raised voices, including $caroline.their own.
  duncan:
    name: Duncan Gorham
    age: 44
    pronouns: he
    trade: wheat farmer
    home: gorham_house
    parents: [gwen, ferdinand]
    spouses: [iris]
    manner: Talks with $duncan.their chin tucked into $duncan.their collar.
  gwen:
    name: Gwen Gorham
    age: 79
    pronouns: she
    home: gorham_house
    spouses: [ferdinand]
    manner: Draws back to get a whole person in view.
  martha:
    name: Martha Upham
    age: 43
    pronouns: she
    trade: field hand
    home: upham_house
    parents: [george, mehitabel]
    spouses: [hiram]
    manner: Talks out of the corner of $martha.their mouth.
    asks: To be told whether $martha.their dry throat is the curse or only fear.
  george:
    name: George Endicott
    age: 62
    pronouns: he
    trade: barber
    home: upham_house
    spouses: [mehitabel]
    manner: Sighs before starting, and again on finishing.
  marilla:
    name: Marilla Vaughan
    age: 55
    pronouns: she
    trade: field hand
    home: vaughan_house
    parents: [uriah]
    manner: Calls everything either "fitting" or "not fitting."
  griffith:
    name: Griffith Vaughan
    age: 50
    pronouns: he
    trade: brickmaker
    home: vaughan_house
    parents: [uriah]
    manner: Guesses where strangers come from, aloud.
  uriah: {name: Uriah Vaughan, age: 76, pronouns: he, alive: false}
  alexander:
    name: Alexander Wardle
    age: 27
    pronouns: he
    trade: straw plaiter
    home: wardle_house
    spouses: [caroline]
    manner: Holds $alexander.their own wrist, as if taking a pulse.
  iris:
    name: Iris Gorham
    age: 41
    pronouns: she
    trade: carter
    home: gorham_house
    spouses: [duncan]
    manner: Lets a silence run until somebody else fills it.
    asks: >-
      $iris.their cup fetched back from the shelf, without the believers learning who asked.
  ferdinand:
    name: Ferdinand Gorham
    age: 84
    pronouns: he
    alive: false
    spouses: [gwen]
  hiram:
    name: Hiram Upham
    age: 41
    pronouns: he
    trade: water carrier
    home: upham_house
    spouses: [martha]
    manner: Has thick brows that meet at any difficulty.
  mehitabel:
    name: Mehitabel Endicott
    age: 62
    pronouns: she
    alive: false
    spouses: [george]
  moses:
    name: Moses Wardle
    age: 7
    pronouns: he
    home: wardle_house
    parents: [caroline, alexander]
  jennet:
    name: Jennet Wardle
    age: 6
    pronouns: she
    home: wardle_house
    parents: [caroline, alexander]
  augustus:
    name: Augustus Gorham
    age: 7
    pronouns: he
    home: gorham_house
    parents: [duncan, iris]
  amanda:
    name: Amanda Gorham
    age: 6
    pronouns: she
    home: gorham_house
    parents: [duncan, iris]
  sophronia:
    name: Sophronia Upham
    age: 9
    pronouns: she
    home: upham_house
    parents: [martha, hiram]
  absalom:
    name: Absalom Upham
    age: 7
    pronouns: he
    home: upham_house
    parents: [martha, hiram]
  charlotte:
    name: Charlotte Upham
    age: 5
    pronouns: she
    home: upham_house
    parents: [martha, hiram]
ties:
- {from: elmer, to: sylvia, kind: water-withholds, label: cut the water of, secret: false}
- {from: vernon, to: sylvia, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: josiah, to: elmer, kind: defers, label: gives way to}
- {from: obadiah, to: sylvia, kind: pities}
- {from: sylvia, to: vernon, kind: water-ruins, label: ruined}
- {from: mahlon, to: sylvia, kind: knows, label: knows about}
- {from: obadiah, to: elmer, kind: watches}
- {from: sylvia, to: vernon, kind: water-misleads, label: has misled}
- {from: bethany, to: vernon, kind: follows}
- {from: vernon, to: elmer, kind: water-parches, label: has parched}
- {from: josiah, to: vernon, kind: fears}
- {from: griffith, to: alexander, kind: quarrels, label: quarrels with, secret: false, mutual: true}
- {from: alexander, to: duncan, kind: backs, label: stands by, secret: false}
- {from: duncan, to: george, kind: partners, label: works with, secret: false, mutual: true}
- {from: george, to: josiah, kind: befriends, label: is friends with, secret: false, mutual: true}
places:
  meetinghouse: {name: the meetinghouse, kind: hall}
  store: {name: the store, kind: shop}
  graveyard: {name: the burying ground, kind: graves}
  lockup: {name: the lockup, kind: shop}
  works: {name: the mill, kind: mill}
  threshing_floor: {name: the threshing floor, kind: yard}
  granary: {name: the granary, kind: barn}
  head_gate: {name: the head gate, kind: water}
  bench_fields: {name: the bench fields, kind: field}
  vaughan_house: {name: the $marilla.surname house}
  haugen_house: {name: the $mahlon.surname house}
  barber_shop: {name: the barber's shop, kind: shop}
  sackett_house: {name: the $vernon.surname house}
  wardle_house: {name: the $caroline.surname house}
  ridgeway_house: {name: the $obadiah.surname house}
  sprague_house: {name: the $elmer.surname house}
  brickyard: {name: the brickyard, kind: yard}
  upham_house: {name: the $martha.surname house}
  gorham_house: {name: the $duncan.surname house}
  taggart_house: {name: the $sylvia.surname house}
  thorne_house: {name: the $josiah.surname house}
rumours:
- 'true': One of the believers leaves wet footprints in the driest weather.
- 'false': $elmer has only the sugar sickness, which runs in the family.
- 'false': The town will be rid of the choking dust on the day that $elmer dies.
- 'true': The first seed wheat crossed the plains sewn into a bolster.
- 'true': It took eleven yoke of oxen to bring the millstones up the canyon.
letter:
  from: mahlon
  opening: To $visitors, by the hand of the first rider going that way,
  says: >-
    $elmer is dying of thirst beside a full ditch, and the rest of us have been given to understand that it
    could be anyone. Do not lend anything to anybody when you come, least of all a cup.
  signoff: No more at present from
spare_names: [Theophilus Nickerson, Tryphena Newcomb, Mordecai Higbee, Morwenna Ramsey, Gideon Perkins, Harriet
    Tibbets, Enoch Cushing, Araminta Birdsall]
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
  living: wheat
  has: [crops, ditch, dry, creek, open, warm, autumn]
words:
  visitors: the Dogs
  god: the King of Life
  scripture: the Book of Life
  faith: the Faith
  law: the Territory
  demons: the demons
  goods: wheat
  holding: field
  blight: a sour mould in the seed wheat
rolled: >-
  00408d 023a18 029374 0310ed 033ead 04f5cc 0517d3 05e142 065bad 067442 0899c4 0b69b2 0c6d96 0cb833 0cd8f9
  0d1636 0f2906 0fc7c3 133e7c 136a3b 17e57c 18f5ac 1d20bf 1e31ec 1f38a9 1fdc19 209d37 255eff 26df03 279f24
  27f27e 286b65 288143 28c92c 2960d3 29cc80 2c72a8 2e0aee 305036 3375e9 383bd3 3c67ca 3c97c9 3cbc62 3dc34c
  3dcc0c 3e1f65 417fdf 41961e 421497 4329c8 47166b 4c2fb0 4c63ea 4ea85d 4f5861 4fbf95 5037de 5313e5 54512f
  557bec 5ba5f0 5d8f8a 629192 62a69a 63a1c3 6727a8 6735c2 676366 6765d4 687b75 690774 6a2fb9 6aa886 6b618c
  719d0f 778d44 77cf88 7b4924 7b5947 7e59c8 851167 86004a 876b9a 87e552 89f084 8d9b14 8fa48e 8fa865 9020ce
  94af55 9560a5 98a864 98b1f5 993a1b 9b6af3 a110a4 a4150e a58629 a7a928 a8d699 a989cd ad048d ae2c0a b11924
  be30e2 c0e37d c245bd c471b0 c4d2c1 ca260e d0f014 d12139 d4c3ed d7f01a ddd094 ddde27 de1ca8 ded671 deec4c
  e1ab7d e1c27e e37351 e485fb e7b3b3 e80754 f1cf46 f2621d f42923 f68149 f76ea3 f80367 ffe932
