# Edit anything here, then run: townforge render town.yaml
# A $name stands for a person, place or word.
format: 1
kind: town
name: Thistle Crossing
seed: lantern-town-3-2
setting: frontier
summary: >-
  The houses of fifty families stand close along a creek, and their cattle have the rest of the country.
season: It is October, and the steers are being cut out for the drive.
arrival: >-
  As $visitors ride in, a coffin stands on trestles outside the graveyard, with the gate shut against it. Nearby
  a hoarse $astrid.person is telling a story to anyone who will stand still, and breaks off to beckon to the
  riders.
thread: >-
  $sidney.full was passing through Hebron Grove when the Dogs gave judgment, and stood at the back. $sidney.they
  will remind them of their exact words if they judge otherwise here.
troubles:
- stages:
  - stage: pride
    beat: courtship-elder-first
    gist: >-
      $sidney thought $drusilla was courting $sidney.them, and called it treachery when $drusilla asked for
      $sidney.their $john.sibling $john. Ashamed, $john promised to marry $astrid instead.
    text: >-
      Every Sabbath for a year, $drusilla.full brought a loaf to $sidney.full and sat politely with $sidney.them
      in the garden. $sidney.they told the neighbours to expect an announcement. Then $drusilla.they asked
      for $sidney.their younger $john.sibling, $john. $sidney accused $drusilla.them of courting both at once.
      Ashamed of being preferred, $john accepted $astrid.full instead, and gave $astrid.them a tintype portrait
      as a pledge.
    shows: >-
      The Steward refused to marry $drusilla to anybody, and people began crossing the street from $drusilla.them.
      Only $astrid could release $john from the engagement, and $astrid.they believed that $john was well rid
      of $drusilla.
    influence: 1d10
    clues:
    - at: At $courting_bench
      find: >-
        The end where $drusilla always sat faces away from $sidney's seat, and straight into the window where
        $john worked.
  - stage: sin
    beat: courtship-shivaree
    gist: >-
      Shut out by $sidney, $drusilla went masked on the wedding eve and beat $astrid half to death. $astrid
      saw the face, and swore not to tell, to spare $john.
    text: >-
      On a wedding eve the young people put on masks and chase the couple through town, banging pans. $drusilla,
      still raw from what $sidney had done, went along in a painted pillow slip and met $drusilla.their rival
      alone in $back_lane. $astrid laughed and held out a hand. $drusilla swung a skillet, and went on until
      the mask slipped. Then $drusilla.they begged that $john should never know. For $john's sake $astrid swore,
      through a broken jaw, "I will not tell while you live."
    shows: >-
      The wedding was put off, and no new day named. Pans have begun to clatter by themselves whenever two
      unmarried people stand close, and the elders have taken it for a warning. Six more couples have been
      parted.
    influence: 2d10
    clues:
    - at: At $lockup
      find: >-
        The dented skillet found in $back_lane is kept here. Under the soot on its handle is scratched "$drusilla.surname".
  - stage: doctrine
    beat: courtship-as-good-as-done
    gist: >-
      Sworn not to say who stopped the wedding, $astrid took refuge in teaching that whatever is promised is
      already done, and so counted $john as married. $elijah leads the believers.
    text: >-
      Bound by the oath, $astrid could tell nobody the truth about the beating. It grew easier to think that
      nothing had been lost. $god stands outside time, $astrid.they began to teach, and therefore a thing promised
      is already done. People with debts and disappointments were glad to hear it. $astrid asked nothing of
      $john, but laid two plates every night, and said that they were married and there was no promise left
      to give back.
    shows: >-
      The carpenter, $elijah.full, promised the believers a chapel, so they worship in it, on an empty lot.
      They give thanks there for a barrel of flour that nobody has brought. Debts go unpaid, and a widow's
      promised roof is still open to the sky.
    influence: 3d10
    clues:
    - at: In $astrid's diary
      find: >-
        It records a happy married life, day by day. The page for the beating is pasted down. Against the light
        it reads, "$drusilla knows why I cannot write this."
  - stage: priesthood
    beat: courtship-word-in-pawn
    gist: >-
      To make people respect vows as $astrid taught, $elijah learned to draw words out of their mouths and
      hold them as security, and took "yes" and "love" from $drusilla.
    text: >-
      For all $astrid's teaching, unbelievers still took vows lightly. $elijah thought they should leave a
      deposit. At one meeting $elijah.they held an empty medicine bottle to a backslider's lips, and the word
      "tomorrow" dropped in like a beetle. $astrid and $sidney joined $elijah.them as the Pledge Takers. $sidney
      said that $john's promise would never be safe while $drusilla could court, so they took "yes" and "love"
      from $drusilla.them.
    shows: >-
      A word once taken cannot be spoken or written. $drusilla was left unable to get through a marriage service,
      and gagged on trying. Thirty people have gaps in their talk, and one has lost her child's name.
    influence: 4d10
    clues:
    - at: In $pledge_pantry
      find: >-
        Each medicine bottle is labelled in $elijah's writing, and buzzes. An empty one is marked "$astrid.
        Holds something back about the beating. It would not come out."
  - stage: murder
    beat: courtship-while-you-live
    gist: >-
      The sorcery only made $john love $drusilla more. $astrid, who had sworn silence for as long as $drusilla
      lived, killed $drusilla.them so as to tell the truth at last.
    text: >-
      The sorcery only made $john love $drusilla more. At last $john.they came to $astrid and said, "How can
      you allow it, when $drusilla never did you any harm?" $astrid stood there, unable to answer, and hated
      them both. That night $astrid.they went over the oath word by word and saw where it ended: "while you
      live". $astrid.they waited on $lovers_walk with a carving knife.
    shows: >-
      $drusilla was found at sunrise, stabbed once. By then $astrid had been knocking on doors for an hour,
      telling everybody about the beating and the oath. Few have yet asked how $astrid.they knew so early that
      $drusilla was dead.
    influence: 5d10
    clues:
    - at: From the nearest household
      find: >-
        $astrid knocked an hour before the body was found, and began, "Now I can tell you."
    - at: On $lovers_walk
      find: >-
        Somebody stood a long time behind one tree. $john's tintype portrait, which $astrid always carried,
        lies in the roots.
    - at: Under $astrid's bed
      find: A stained shirt has been rolled round a carving knife.
  cult:
    name: the Pledge Takers
    sorcerer: elijah
    members: [astrid, sidney]
    stats:
      acuity: 5
      body: 6
      heart: 3
      will: 5
      members: 3
      traits:
      - name: Can be gathered in ten minutes
        dice: 1d4
      - {name: Know each other's secrets, dice: 1d6}
      - {name: Are everybody's neighbours, dice: 2d10}
      - name: Come out of several doors at once
        dice: 2d8
      - {name: '$astrid, the true believer', dice: 1d6}
      - {name: '$sidney, the lookout', dice: 1d8}
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: $elijah, dice: 3d6}
      - {name: $theophilus, dice: 2d4}
  demons: >-
    $demons want $town to conclude that $drusilla had it coming. They want $visitors to be so moved by $astrid's
    story that they ask no more.
  if_nobody_comes: >-
    $john hears the story out, and leaves town on foot that night. The town thinks that $drusilla had it coming,
    and nobody charges $astrid. Other believers take note that a death can end an oath.
  questions:
  - Is anything owed to a person for hopes you never meant to raise?
  - Did $astrid keep the oath?
  - What was $john owed, and by which of them?
  plot:
    steps:
    - beat: courtship-elder-first
      details:
        keepsake: tintype portrait
        offering: a loaf
        elder: the $proud.sibling who had raised $beloved.them
        dear: the $beloved.sibling $proud.they had raised
      places: {porch: courting_bench}
    - beat: courtship-shivaree
      details: {deed: the beating, mask: a painted pillow slip}
      places: {lane: back_lane}
    - beat: courtship-as-good-as-done
      details:
        creed: a thing promised is already done
        dish: a barrel of flour
      places: {unbuilt: promised_chapel}
    - beat: courtship-word-in-pawn
      details: {band: the Pledge Takers, jar: medicine bottle}
      places: {pantry: pledge_pantry}
    - beat: courtship-while-you-live
      details: {weapon: a carving knife}
      places: {walk: lovers_walk}
    cast:
      steward: theophilus
      sheriff: rupert
      proud: sidney
      beloved: john
      suitor: drusilla
      third: astrid
      convert: elijah
people:
  theophilus:
    name: Theophilus Stoddard
    age: 46
    pronouns: he
    office: Steward
    home: stoddard_house
    spouses: [belinda]
    manner: Has a husky voice that cracks on loud words.
    wants: $drusilla buried before anyone is judged, the dead included.
    hides: >-
      $theophilus.they [was|were] woken by $astrid before dawn, and saw blood on the sleeve.
  rupert:
    name: Rupert Langford
    age: 50
    pronouns: he
    office: sheriff
    home: langford_house
    manner: Opens with "I'll say one thing," then says several.
    wants: Every household asked at what hour $astrid came knocking with the story.
    hides: >-
      $rupert.they [believes|believe] the story, and [is|are] in less of a hurry because of it.
    summons: $visitors bring a parcel for $rupert, to be put into no other hands.
  sidney:
    name: Sidney Fessenden
    age: 38
    pronouns: he
    trade: drover
    home: fessenden_house
    parents: [hugh]
    manner: Talks out of the corner of $sidney.their mouth.
    wants: >-
      $visitors to tell the town that $sidney.they [was|were] right to keep $drusilla from $john.
    hides: >-
      $sidney.they told $astrid where $drusilla would be that night, and did not ask why.
    excuse: >-
      $sidney.they gave up $sidney.their marrying years to raise $john, and [was|were] laughed at by the whole
      street.
  john:
    name: John Fessenden
    age: 29
    pronouns: he
    trade: drover
    home: fessenden_house
    parents: [hugh]
    manner: Meets a question with "Who's asking?"
    wants: $drusilla buried with a good name, and $astrid made to be quiet.
    hides: $john.they had half guessed the truth about the beating, and dared not ask.
    claim: The saddle blanket that one of $visitors uses was a present from $john.
  drusilla:
    name: Drusilla Vail
    age: 34
    pronouns: she
    alive: false
    trade: herder
    home: vail_house
    manner: Runs a finger round the inside of $drusilla.their collar.
    excuse: >-
      $drusilla.they had borne it quietly for months, and joined the romp only so as not to seem a bad loser.
  astrid:
    name: Astrid Nuttall
    age: 34
    pronouns: she
    trade: mender
    home: nuttall_house
    manner: Nods all through a question, whatever the answer.
    wants: $john made to sit and hear what $drusilla did, and to say who was wronged.
    hides: >-
      $astrid.they [was|were] offered release from the oath, at the last, and struck anyway.
  elijah:
    name: Elijah Hathaway
    age: 40
    pronouns: he
    trade: carpenter
    home: hathaway_house
    spouses: [fidelia]
    manner: Dates every event by the weather that day.
    wants: $astrid honoured for keeping the oath to the letter, and not questioned.
    hides: >-
      $elijah.they [was|were] asked by $astrid that evening whether an oath ends with a death, and said yes.
    stats:
      acuity: 4
      body: 4
      heart: 3
      will: 4
      traits:
      - name: Sees at once what is out of true
        dice: 1d4
      - name: Keeps an exact account of everything
        dice: 2d6
      - name: Obeys whoever holds the office
        dice: 1d4
      - {name: Works when unhappy, dice: 2d6}
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: Owes $theophilus, dice: 2d6}
      - {name: Follows $astrid, dice: 2d6}
      belongings:
      - name: Chisels that would shave a peach
        dice: 2d6
      - {name: A yellow dog of great size, dice: 1d8}
      demon: {name: the Lodger, dice: 4d10, sorcerer: true}
  hugh: {name: Hugh Fessenden, age: 60, pronouns: he, alive: false}
  belinda:
    name: Belinda Stoddard
    age: 47
    pronouns: she
    trade: knitter
    home: stoddard_house
    spouses: [theophilus]
    manner: Sets down each word as if it might break.
  fidelia:
    name: Fidelia Hathaway
    age: 35
    pronouns: she
    trade: wood hauler
    home: hathaway_house
    spouses: [elijah]
    manner: Asks what a word means, then borrows it.
  lillian:
    name: Lillian Dwight
    age: 40
    pronouns: she
    trade: rawhide braider
    home: dwight_house
    spouses: [owen]
    manner: Smooths $lillian.their skirt with two brisk strokes.
  permelia:
    name: Permelia Chadwick
    age: 55
    pronouns: she
    trade: quilter
    home: chadwick_house
    parents: [alvin]
    manner: Tucks both hands into $permelia.their armpits.
  conrad:
    name: Conrad Chadwick
    age: 50
    pronouns: he
    trade: blacksmith
    home: chadwick_house
    parents: [alvin]
    manner: Interrupts, apologises, and carries on.
  howell:
    name: Howell Murdock
    age: 25
    pronouns: he
    trade: smallholder
    home: murdock_house
    spouses: [zipporah]
    manner: Follows any passing fly with $howell.their eyes.
    asks: >-
      $drusilla refused a place in $graveyard, now that the truth about the beating is out.
  mabel:
    name: Mabel Chilton
    age: 48
    pronouns: she
    trade: harness maker
    home: chilton_house
    spouses: [lewis]
    manner: Yawns when nervous, and apologises.
  marilla:
    name: Marilla Chilton
    age: 21
    pronouns: she
    trade: carter
    home: chilton_house
    parents: [mabel, lewis]
    manner: Says "so to speak" after perfectly plain words.
  thirza:
    name: Thirza Gwynne
    age: 42
    pronouns: she
    trade: herder
    home: gwynne_house
    spouses: [isaac]
    manner: Lets a silence run until somebody else fills it.
  sally:
    name: Sally Shattuck
    age: 57
    pronouns: she
    trade: laundress
    home: shattuck_house
    spouses: [tobias]
    manner: Has heavy eyelids that lift when something matters.
  ernest:
    name: Ernest Trumbull
    age: 24
    pronouns: he
    trade: rug braider
    home: shattuck_house
    manner: Shakes $ernest.their head slowly, even when agreeing.
  alvin: {name: Alvin Chadwick, age: 77, pronouns: he, alive: false}
  owen:
    name: Owen Dwight
    age: 39
    pronouns: he
    alive: false
    spouses: [lillian]
  zipporah:
    name: Zipporah Murdock
    age: 20
    pronouns: she
    trade: herder
    home: murdock_house
    spouses: [howell]
    manner: Tilts $zipporah.their head to listen, like a hen.
  lewis:
    name: Lewis Chilton
    age: 49
    pronouns: he
    home: chilton_house
    spouses: [mabel]
    manner: Tells the end of a story first.
    asks: A private word about how early $astrid knocked at $lewis.their door.
  isaac:
    name: Isaac Gwynne
    age: 40
    pronouns: he
    trade: farrier
    home: gwynne_house
    spouses: [thirza]
    manner: Rocks a little in time with $isaac.their own words.
  tobias:
    name: Tobias Shattuck
    age: 56
    pronouns: he
    trade: odd-job man
    home: shattuck_house
    spouses: [sally]
    manner: Does the voices when reporting what others said.
  naomi:
    name: Naomi Dwight
    age: 12
    pronouns: she
    home: dwight_house
    parents: [lillian, owen]
  rowena:
    name: Rowena Dwight
    age: 8
    pronouns: she
    home: dwight_house
    parents: [lillian, owen]
  gwen:
    name: Gwen Dwight
    age: 3
    pronouns: she
    home: dwight_house
    parents: [lillian, owen]
  caspar:
    name: Caspar Gwynne
    age: 6
    pronouns: he
    home: gwynne_house
    parents: [thirza, isaac]
  polly:
    name: Polly Gwynne
    age: 3
    pronouns: she
    home: gwynne_house
    parents: [thirza, isaac]
ties:
- {from: sidney, to: drusilla, kind: courtship-forbids, label: will not have, secret: false}
- {from: drusilla, to: john, kind: loves, romantic: true}
- from: astrid
  to: john
  kind: promised
  label: is promised to
  secret: false
  romantic: true
  mutual: true
- {from: theophilus, to: sidney, kind: pities}
- {from: rupert, to: drusilla, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: drusilla, to: astrid, kind: courtship-undoes, label: ruined the day of}
- {from: theophilus, to: sidney, kind: doubts}
- {from: astrid, to: john, kind: courtship-keeps, label: will not release}
- {from: elijah, to: astrid, kind: follows}
- {from: elijah, to: theophilus, kind: owes, secret: false}
- {from: astrid, to: drusilla, kind: courtship-binds, label: torments}
- {from: rupert, to: elijah, kind: fears}
- {from: astrid, to: drusilla, kind: killed}
- {from: john, to: drusilla, kind: mourns, secret: false}
- {from: lewis, to: permelia, kind: backs, label: stands by, secret: false}
- {from: permelia, to: ernest, kind: partners, label: works with, secret: false, mutual: true}
- {from: ernest, to: howell, kind: owes, secret: false}
- {from: howell, to: isaac, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: isaac, to: lillian, kind: quarrels, label: quarrels with, secret: false, mutual: true}
places:
  meetinghouse: {name: the meetinghouse, kind: hall}
  store: {name: the store, kind: shop}
  graveyard: {name: the burying ground, kind: graves}
  lockup: {name: the lockup, kind: shop}
  works: {name: the stockyard, kind: yard}
  branding_corral: {name: the branding corral, kind: yard}
  hide_shed: {name: the hide shed, kind: barn}
  salt_lick: {name: the salt lick, kind: wild}
  drove_road: {name: the drove road, kind: road}
  harness_shop: {name: the harness shop, kind: shop}
  gwynne_house: {name: the $thirza.surname house}
  shoeing_shed: {name: the shoeing shed, kind: shop}
  smithy: {name: the smithy, kind: shop}
  hathaway_house: {name: the $elijah.surname house}
  nuttall_house: {name: the $astrid.surname house}
  fessenden_house: {name: the $sidney.surname house}
  chilton_house: {name: the $mabel.surname house}
  murdock_house: {name: the $howell.surname house}
  dwight_house: {name: the $lillian.surname house}
  vail_house: {name: the $drusilla.surname house}
  langford_house: {name: the $rupert.surname house}
  chadwick_house: {name: the $permelia.surname house}
  shattuck_house: {name: the $sally.surname house}
  stoddard_house: {name: the $theophilus.surname house}
  courting_bench: {name: the courting bench, kind: yard}
  back_lane: {name: the back lane, kind: road}
  promised_chapel: {name: the promised chapel, kind: field}
  pledge_pantry: {name: the pledge pantry, secret: true}
  lovers_walk: {name: the lovers' walk, kind: grove}
rumours:
- 'true': Somebody knew of the death before the body was found.
- 'false': $drusilla's death was an accident, a fall in the dark.
- 'false': It was sorcery, and no hand held the blade.
- 'true': There is hardly a nail in town, since rawhide does for everything.
- 'true': Every brand in the valley is burned into the back of the store door.
letter:
  from: john
  opening: To $visitors, from $town, in haste,
  says: >-
    $drusilla is dead, and before I had even heard of it $astrid came to tell me a dreadful story about $drusilla.them.
    I cannot think. Please come and find out how much of it is true.
  signoff: With prayers for your journey,
spare_names: [Peter Ewing, Anna Nickerson, Bartholomew Townsend, Greta Rutledge, Nicholas Zimmer, Jerusha Twitchell,
  Gareth Ekberg, Beulah Barlow]
npcs:
  blocks:
  - acuity: 3
    body: 4
    heart: 4
    will: 4
    traits:
    - {dice: 2d4}
    - {dice: 2d6}
    - {dice: 2d4}
    - {dice: 1d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d4}
    - {dice: 2d8}
  - acuity: 4
    body: 5
    heart: 3
    will: 5
    traits:
    - {dice: 1d10}
    - {dice: 2d10}
    - {dice: 1d4}
    - {dice: 2d10}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d4}
    - {dice: 1d10}
  - acuity: 4
    body: 2
    heart: 3
    will: 3
    traits:
    - {dice: 2d8}
    - {dice: 1d8}
    - {dice: 1d10}
    - {dice: 2d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d6}
    - {dice: 2d4}
  - acuity: 3
    body: 4
    heart: 2
    will: 2
    traits:
    - {dice: 1d10}
    - {dice: 1d6}
    - {dice: 1d4}
    - {dice: 1d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d6}
    - {dice: 2d10}
  - acuity: 4
    body: 3
    heart: 4
    will: 4
    traits:
    - {dice: 2d8}
    - {dice: 1d8}
    - {dice: 2d6}
    - {dice: 1d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d6}
    - {dice: 1d10}
  - acuity: 3
    body: 2
    heart: 5
    will: 4
    traits:
    - {dice: 2d10}
    - {dice: 2d10}
    - {dice: 1d6}
    - {dice: 2d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d4}
    - {dice: 3d8}
  free_dice: [2d4, 4d6, 2d4]
ground:
  survey: 45564
  land: pasture
  houses: 55
  living: cattle
  has: [herds, warm]
words:
  visitors: the Dogs
  god: the King of Life
  scripture: the Book of Life
  faith: the Faith
  law: the Territory
  demons: the demons
  goods: beef
  holding: herd
  blight: alkali in the water holes
rolled: >-
  00abc1 00cc4a 01ead1 0263b5 02968a 02e262 03fe73 0456fe 072cd4 097aac 0b8928 0c6d96 0cec9a 0eab2e 0f2906
  0fcad3 132dd4 136a3b 13c288 142aa0 16465f 182525 18b345 1a0319 1a3571 1adb83 1fe619 212fb1 2280c9 23067d
  243599 25ec3e 276cfa 2b2cc1 2b2dbe 2ba2b9 2c1a1b 2ce7ad 30bfe0 31aa95 320693 3216de 32656e 326fe5 349f66
  34bf6b 3bbc66 3d5b33 3ea2d3 451f61 4539dc 46bbb1 47c82d 48d6d5 4900e1 49af4e 4a9daa 4d9cf6 4f79f3 5116ce
  521615 525c87 52a732 576be7 5dcf8b 62de31 63a190 644ba5 644df1 6607a7 667411 672266 6808e3 686748 6a2fb9
  6d1c33 6fb801 701968 755c87 7654ff 7c7963 7fcca8 816f21 84dfcc 869892 86c9fb 8a8b3a 8c4b2e 8c8b15 912ed2
  92f35c 93317f 94c159 94de7d 983e16 9a51ec 9d1b31 a07777 a1b861 a2a579 a543e0 a7fcd7 a83739 b2739b b32d37
  b53a45 b5ef41 b60542 b77b17 b7ede7 ba4e55 ba63c2 bc0816 bc70b4 bd63c2 be2c13 be3090 be5b41 bec111 c11164
  c7267f cd26d4 cf0c37 cf3337 cf3793 d0aeb4 d74d38 dd08a5 df5156 e4ba7d e4db5d e5924d e5b923 e82ada e96101
  edc459 ee614f ef1257 f4e2be f59e85 f65908 f6815a f700be f7b3bb f8f508 fdf0f9 fe8a5b ff5ddf ff63e9 ffe932
