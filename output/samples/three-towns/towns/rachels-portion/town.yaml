# Edit anything here, then run: townforge render town.yaml
# A $name stands for a person, place or word.
format: 1
kind: town
name: Rachel's Portion
seed: lantern-town-3
setting: frontier
summary: >-
  Thirty-odd families grow clover and plums in a sheltered valley, chiefly for the sake of their bees.
season: It is September, and the comb is being cut and strained.
arrival: >-
  As $visitors ride in, a coffin stands on trestles outside $meetinghouse, with salt water running steadily
  from every joint. It has cut a little channel across the street. A $george.person keeps wiping the lid with
  a sleeve.
topics: [drowning]
thread: >-
  $joel.full was passing through Hebron Grove when the Dogs gave judgment, and stood at the back. $joel.they
  will remind them of their exact words if they judge otherwise here.
troubles:
- stages:
  - stage: pride
    beat: water-last-share
    gist: >-
      $joel bought every share in the town's ditch but $aurora's. When $aurora would not sell, $joel let $aurora.their
      land go dry. Only a neighbour, $george, would help.
    text: >-
      In a hungry year $joel.full, the $joel.trade, bought ditch shares from anyone who needed flour, paid
      above the asking, and rented them back cheap. It kept the town fed. It also gave $joel.them charge of
      $head_gate, and a longing to own the whole ditch. But the $aurora.widow $aurora.full, at the last house
      on it, had vowed to keep the family's share for the children, and would not sell.
    shows: >-
      One share was too little to cross the sandy end of the ditch, so spare water had always been sent down
      with it. To force the sale, $joel used the spare to fill a pond for goldfish. In the dry year that followed
      $aurora lost the whole potato crop. With the creek a mile off, the family came to depend on what a neighbour,
      $george.full, could carry over.
    influence: 1d10
    clues:
    - at: In the share book
      find: >-
        $joel bought all the other shares at a generous price. Against $aurora's are nine offers, each higher,
        each refused. The pond was dug the week after the ninth.
  - stage: sin
    beat: water-unbaptised
    gist: >-
      Desperate for water, $aurora secretly renounced $god in return for a spring. It drained $george's land.
      Only $ezra, the well digger, heard the bargain.
    text: >-
      Determined not to sell the children's share, $aurora hired $ezra.full to dig a well. At fifty feet it
      was still dust. $aurora, who had prayed all year for water, climbed down to pray once more. Instead $aurora.they
      stamped on $aurora.their prayer book, renounced $god aloud, and offered to serve whatever could do better.
      The well became a spring. But it sucked $george's well and furrows dry, and the land there turned white
      and died. $ezra had heard the bargain from the top of the shaft, and kept the book when it floated up,
      but was ashamed of having dug such a well, and told nobody.
    shows: >-
      The town called the spring an answer to prayer, and squashes beside it swelled as big as calves. But
      from the day it rose, food began turning bitter on every table in $town where grace was said.
    influence: 2d10
    clues:
    - at: Under the cover of $aurora's well
      find: >-
        An echo is still going round the shaft. It is $aurora's voice, saying, "I belong to $god no longer.
        Give me water."
  - stage: doctrine
    beat: water-own-mind
    gist: >-
      Not knowing that $aurora was to blame, $george took the ruin for a judgment, and began to teach that
      water knows who deserves it. $lucy, the schoolteacher, set up the creek as a court.
    text: >-
      $george knew of nothing that $george.they had done to deserve the sudden death of the land, but could
      not think heaven unjust. $george.they concluded that the water had found out some forgotten sin, and
      gone next door to a better person. $aurora was too ashamed to confess, and did not argue. So $george
      began to teach that water knows the good from the wicked, and that $joel had no right to rule it with
      a gate. People who no longer dared say grace came hoping to be counted among the good.
    shows: >-
      The schoolteacher, $lucy.full, set up a court where the creek parts round a stone. Believers floated
      people's names on corn husks, and those that passed to the left were guilty. $aurora attended out of
      shame, and was honoured as the water's favourite.
    influence: 3d10
    clues:
    - at: In $lucy's book of verdicts
      find: >-
        The first name ever floated was $aurora's. A note says that $aurora.they shook all over, and asked
        whether the water could tell what a person had done to a friend.
  - stage: priesthood
    beat: water-well-callers
    gist: >-
      $joel would not give up the ditch to the believers, so $george learned to call water away by sorcery,
      and left $joel unable to fill a cup.
    text: >-
      With unbelievers ignoring the creek's verdicts, the believers claimed the town's water for those found
      innocent, but $joel would not give up the ditch. $george remembered $aurora's dry year, and prayed in
      anger. The demons answered. When $george.they called to the water with a cradle song, it climbed the
      bank and came. The believers, now the Well Callers, went out nightly to fetch what was theirs. $lucy
      carried the lamp, and $aurora, too guilty to refuse, walked last.
    shows: >-
      Seven wells moved from doubters' yards to believers'. Then $george ordered all water to shun $joel, whose
      well had been the first to go, and called that the water's own verdict. Water would even climb out of
      a lifted cup. $joel took to living on raw eggs, and began slowly to die of thirst.
    influence: 4d10
    clues:
    - at: In $joel's yard
      find: >-
        There is bare earth where the well stood. A smooth groove leads from the spot, under the fence and
        all the way to $george.home.
  - stage: murder
    beat: water-told-at-last
    gist: >-
      To end $joel's thirst, $aurora at last confessed to ruining $george. Enraged, $george prayed for $aurora.their
      death, and the demons drowned $aurora.them on dry ground. The town blames $joel.
    text: >-
      $aurora knew what it was to go dry, and could not watch $joel die of it. Hoping that the truth would
      make $george give up the teaching and lift the curse, $aurora.they took $george.them aside and confessed
      to bargaining with demons for a spring, and to all that had come of it. So $george learned that the dead
      land was $aurora's doing, and no judgment at all. $george.they hated $aurora.them more for the silence
      than for the ruin. "I carried water to you," $george.they said, and prayed that $aurora might choke on
      it. The demons heard.
    shows: >-
      $aurora was found drowned in a sand pit, and lies unburied because every grave fills with brine. Neighbours
      have taken in the children. $george has told nobody, and goes on preaching. Since the believers would
      hardly drown one of their own, the town supposes that $joel, still shunned by every drop of water, has
      struck back by sorcery.
    influence: 5d10
    clues:
    - at: Where the body lay
      find: >-
        The dust shows where two people sat side by side. One left a handkerchief, marked with $george's initials.
    - at: At $aurora.home
      find: >-
        A note to $george lies unfinished on the table. It says, "It was I who ruined you. No, I must tell
        you this to your face."
    - at: At the believers' worship
      find: >-
        $george has stopped speaking of how the teaching began, and cannot get through $aurora's name.
  cult:
    name: the Well Callers
    sorcerer: george
    members: [aurora, lucy]
    stats:
      acuity: 3
      body: 5
      heart: 5
      will: 6
      members: 2
      traits:
      - {name: Each is braver for the others, dice: 2d6}
      - name: Wait in silence, all facing one way
        dice: 1d10
      - {name: Feed and house their own, dice: 1d10}
      - {name: Have eyes on every road, dice: 2d8}
      - {name: '$lucy, the second in command', dice: 1d8}
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: $george, dice: 1d4}
      - {name: $joel, dice: 2d8}
  demons: >-
    $demons want $george to go on preaching what $george.they now [knows|know] is false. They want $visitors
    to condemn $joel.
  if_nobody_comes: >-
    The town supposes that $joel has struck back, and $george lets $joel.them die of thirst for it. The believers
    keep the stolen wells, but $george trusts nobody now, and starts asking them, one by one, what they have
    been hiding. There is a second drowning within the month.
  questions:
  - Did $joel wrong anyone by giving exactly what was owed?
  - Did $aurora confess for $joel's sake, or for $aurora.their own?
  - What do $george's kindness and ruin count for, against the killing?
  plot:
    steps:
    - beat: water-last-share
      details:
        loss: the whole potato crop
        fancy: goldfish
        impasse: determined not to sell the children's share
        bereft: Neighbours have taken in the children
      places: {gate: head_gate, pond: ornamental_pond}
    - beat: water-unbaptised
      details:
        proof: prayer book
        deed: bargaining with demons for a spring
        omen: the food turned bitter
        hearers: People who no longer dared say grace
        blow: the sudden death of the land
        flock: People frightened by the bitter food
        found: in the new spring on the day it rose
        cache: in $witness.their tool chest
        plague: the bitter food
      places: {spring: new_spring}
    - beat: water-own-mind
      details:
        rightful: those found innocent
        float: corn husks
        strain: unbelievers ignoring the creek's verdicts
        pretext: the water's own verdict
        truth: the dead land was $tail's doing, and no judgment at all
      places: {fork: asking_place}
    - beat: water-well-callers
      details:
        band: the Well Callers
        call: with a cradle song
        torment: shunned by every drop of water
        relent: lift the curse
        prize: the stolen wells
    - beat: water-told-at-last
      details: {dry_spot: in a sand pit}
    cast:
      steward: harlan
      sheriff: ishmael
      holder: joel
      tail: aurora
      friend: george
      witness: ezra
      convert: lucy
people:
  harlan:
    name: Harlan Sackett
    age: 51
    pronouns: he
    office: Steward
    home: sackett_house
    spouses: [tamsin]
    manner: Polishes $harlan.their bald crown with one palm.
    wants: $aurora's death ruled an accident, before the town kills $joel for it.
    hides: >-
      $aurora asked $harlan.them on the last afternoon whether confession is always right, and was told yes.
  ishmael:
    name: Ishmael Walcott
    age: 35
    pronouns: he
    office: sheriff
    home: walcott_house
    manner: Steeples $ishmael.their fingers and talks through them.
    wants: Every believer asked where they were when $aurora died.
    hides: >-
      $ishmael.they recognised $george's handkerchief beside the body, and [was|were] too frightened to pick
      it up.
    summons: >-
      The ferryman took $visitors across free, if they would ask $ishmael for his rope.
  joel:
    name: Joel Galloway
    age: 57
    pronouns: he
    trade: stock dealer
    home: galloway_house
    spouses: [isadora]
    manner: Makes every request sound like advice.
    wants: To be cleared of $aurora's death.
    hides: >-
      $joel.they saw $aurora walk off with $george on the night of the death, and [dares|dare] not accuse the
      one person who can end the thirst.
    excuse: >-
      $joel paid honest money when nobody else would, and sent $aurora every drop that one share was owed.
  aurora:
    name: Aurora Pickering
    age: 42
    pronouns: she
    alive: false
    trade: farmer
    home: pickering_house
    spouses: [emrys]
    manner: Speaks from behind one hand.
    excuse: >-
      $aurora had prayed faithfully for a year, and thought that nobody else would pay for the bargain.
  george:
    name: George Stanhope
    age: 50
    pronouns: he
    trade: market gardener
    home: stanhope_house
    manner: Uses long words, nearly correctly.
    wants: $aurora's death left to heaven, with no inquiry held.
    hides: >-
      $george.they prayed for $aurora's death, had time to take it back, and sat and watched instead.
    excuse: >-
      $george was the only one who helped $aurora, and was repaid with ruin and months of lies.
    stats:
      acuity: 3
      body: 4
      heart: 5
      will: 5
      traits:
      - name: Can wait five years for a result
        dice: 2d8
      - {name: Catches a story changing, dice: 1d6}
      - {name: Fights dirty, dice: 2d8}
      - {name: Pays every debt on the day, dice: 2d4}
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: Has parched $joel, dice: 2d8}
      - {name: Killed $aurora, dice: 2d6}
      belongings:
      - {name: A pruning knife, dice: 1d6}
      - {name: A storm lantern, dice: 1d6}
      demon: {name: Old Patience, dice: 4d4, sorcerer: true}
  ezra:
    name: Ezra Wakefield
    age: 56
    pronouns: he
    trade: well digger
    home: wakefield_house
    manner: Shuts $ezra.their eyes to remember things.
    wants: Protection from $george, in return for telling what $aurora meant to confess.
    hides: >-
      $ezra.they [has|have] the prayer book in $ezra.their tool chest, and had given $aurora one more day to
      confess. It was the day that $aurora.they died.
  lucy:
    name: Lucy Hopkins
    age: 31
    pronouns: she
    trade: schoolteacher
    home: hopkins_house
    manner: Picks specks off $lucy.their clothes while others talk.
    wants: $joel condemned tonight for $aurora's murder.
    hides: >-
      $lucy.they met $george coming home soaked on the night of the death, and [has|have] chosen not to understand
      it.
    excuse: >-
      $lucy had watched the whole town let $aurora go dry for a year, and had lost faith in human judges.
    claim: >-
      One of $visitors once called $lucy a thief, was proved wrong, and has never apologised.
  tamsin:
    name: Tamsin Sackett
    age: 45
    pronouns: she
    trade: candle dipper
    home: sackett_house
    spouses: [harlan]
    manner: Squints at people as if they were far off.
  isadora:
    name: Isadora Galloway
    age: 52
    pronouns: she
    alive: false
    spouses: [joel]
  emrys:
    name: Emrys Pickering
    age: 40
    pronouns: he
    alive: false
    spouses: [aurora]
  evan:
    name: Evan Pickering
    age: 12
    pronouns: he
    home: pickering_house
    parents: [aurora, emrys]
  zillah:
    name: Zillah Pickering
    age: 11
    pronouns: she
    home: pickering_house
    parents: [aurora, emrys]
  hosea:
    name: Hosea Pickering
    age: 10
    pronouns: he
    home: pickering_house
    parents: [aurora, emrys]
  mortimer:
    name: Mortimer Quigley
    age: 60
    pronouns: he
    trade: clover farmer
    home: quigley_house
    spouses: [olwen]
    manner: Hooks both thumbs under $mortimer.their arms.
  judith:
    name: Judith Quigley
    age: 19
    pronouns: she
    trade: mail carrier
    home: quigley_house
    parents: [mortimer, olwen]
    manner: Breathes on a thumbnail and polishes it.
  luella:
    name: Luella Tuttle
    age: 37
    pronouns: she
    trade: rug braider
    home: tuttle_house
    spouses: [lars]
    manner: Has heavy eyelids that lift when something matters.
  flora:
    name: Flora Hadley
    age: 39
    pronouns: she
    trade: potter
    home: hadley_house
    spouses: [festus]
    manner: Weighs a question in one cupped hand.
  ephraim:
    name: Ephraim Greenleaf
    age: 74
    pronouns: he
    home: greenleaf_house
    spouses: [sukey]
    manner: Compares people to birds, and says which.
  olwen:
    name: Olwen Quigley
    age: 55
    pronouns: she
    trade: cook
    home: quigley_house
    spouses: [mortimer]
    manner: Pulls $olwen.their cuffs down over $olwen.their hands.
  lars:
    name: Lars Tuttle
    age: 35
    pronouns: he
    home: tuttle_house
    spouses: [luella]
    manner: Pleats a fold of cloth, then smooths it out.
    asks: The coffin moved, because the brine from it is running into $lars.their yard.
  festus:
    name: Festus Hadley
    age: 43
    pronouns: he
    trade: ash gatherer
    home: hadley_house
    spouses: [flora]
    manner: Lifts $festus.their chin whenever contradicted.
    asks: To be told whether it is safe to speak up for $joel.
  sukey:
    name: Sukey Greenleaf
    age: 75
    pronouns: she
    home: greenleaf_house
    spouses: [ephraim]
    manner: Says "granted" to each point, and yields none.
  ophelia:
    name: Ophelia Tuttle
    age: 12
    pronouns: she
    home: tuttle_house
    parents: [luella, lars]
  jerome:
    name: Jerome Tuttle
    age: 8
    pronouns: he
    home: tuttle_house
    parents: [luella, lars]
  lawrence:
    name: Lawrence Tuttle
    age: 6
    pronouns: he
    home: tuttle_house
    parents: [luella, lars]
  adolphus:
    name: Adolphus Hadley
    age: 9
    pronouns: he
    home: hadley_house
    parents: [flora, festus]
  dorothy:
    name: Dorothy Hadley
    age: 8
    pronouns: she
    home: hadley_house
    parents: [flora, festus]
ties:
- {from: joel, to: aurora, kind: water-withholds, label: cut the water of, secret: false}
- {from: george, to: aurora, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: harlan, to: joel, kind: owes, secret: false}
- {from: ishmael, to: joel, kind: resents}
- {from: aurora, to: george, kind: water-ruins, label: ruined}
- {from: ezra, to: aurora, kind: knows, label: knows about}
- {from: harlan, to: aurora, kind: envies}
- {from: aurora, to: george, kind: water-misleads, label: has misled}
- {from: lucy, to: george, kind: follows}
- {from: george, to: joel, kind: water-parches, label: has parched}
- {from: ishmael, to: lucy, kind: fears}
- {from: george, to: aurora, kind: killed}
- {from: lucy, to: joel, kind: accuses, secret: false}
- {from: flora, to: mortimer, kind: quarrels, label: quarrels with, secret: false, mutual: true}
- {from: mortimer, to: sukey, kind: backs, label: stands by, secret: false}
- {from: sukey, to: luella, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: luella, to: harlan, kind: partners, label: works with, secret: false, mutual: true}
places:
  meetinghouse: {name: the meetinghouse, kind: hall}
  store: {name: the store, kind: shop}
  graveyard: {name: the burying ground, kind: graves}
  lockup: {name: the lockup, kind: shop}
  works: {name: the honey house, kind: shop}
  bee_wall: {name: the bee wall, kind: yard}
  clover_field: {name: the clover field, kind: field}
  plum_thicket: {name: the plum thicket, kind: grove}
  candle_shed: {name: the candle shed, kind: shop}
  pickering_house: {name: the $aurora.surname house}
  hopkins_house: {name: the $lucy.surname house}
  greenleaf_house: {name: the $ephraim.surname house}
  stanhope_house: {name: the $george.surname house}
  sackett_house: {name: the $harlan.surname house}
  tuttle_house: {name: the $luella.surname house}
  quigley_house: {name: the $mortimer.surname house}
  walcott_house: {name: the $ishmael.surname house}
  pottery: {name: the pottery, kind: shop}
  hadley_house: {name: the $flora.surname house}
  wakefield_house: {name: the $ezra.surname house}
  galloway_house: {name: the $joel.surname house}
  head_gate: {name: the head gate, kind: water}
  ornamental_pond: {name: the ornamental pond, kind: water}
  new_spring: {name: the new spring, kind: well}
  asking_place: {name: the asking place, kind: water}
rumours:
- 'true': $aurora went round returning borrowed things on the last afternoon.
- 'false': $joel has hired a witch from the city, who is behind the bitter food as well.
- 'false': $aurora drowned in a trough, and was moved afterward.
- 'true': Every birth and wedding is told to the bees before it is told to the neighbours.
- 'true': The first two hives came west by night, so that the bees would be at home.
letter:
  from: harlan
  opening: To $visitors, wherever this finds them,
  says: >-
    $aurora has drowned a long way from any water, and we cannot dig a grave that will stay dry. The town blames
    $joel, who can hardly stand up. Please come before they act on it.
  signoff: May $god keep you,
spare_names: [Solomon Cullimore, Julia Gibbs, Cephas Gurney, Belinda Calloway, Asher Zabriskie, Regina Cushing,
  Linus Metcalf, Rhoda Haskell]
npcs:
  blocks:
  - acuity: 2
    body: 3
    heart: 5
    will: 5
    traits:
    - {dice: 2d8}
    - {dice: 2d4}
    - {dice: 2d10}
    - {dice: 2d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d10}
    - {dice: 2d10}
  - acuity: 3
    body: 5
    heart: 6
    will: 4
    traits:
    - {dice: 1d8}
    - {dice: 1d4}
    - {dice: 2d4}
    - {dice: 1d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 3d6}
    - {dice: 2d4}
  - acuity: 4
    body: 3
    heart: 5
    will: 5
    traits:
    - {dice: 2d6}
    - {dice: 1d4}
    - {dice: 2d10}
    - {dice: 1d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 3d8}
    - {dice: 2d10}
  - acuity: 2
    body: 2
    heart: 4
    will: 3
    traits:
    - {dice: 2d4}
    - {dice: 2d8}
    - {dice: 1d6}
    - {dice: 1d10}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d6}
    - {dice: 3d8}
  - acuity: 3
    body: 2
    heart: 4
    will: 3
    traits:
    - {dice: 2d8}
    - {dice: 1d6}
    - {dice: 2d6}
    - {dice: 1d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 3d8}
    - {dice: 3d6}
  - acuity: 6
    body: 5
    heart: 4
    will: 5
    traits:
    - {dice: 2d4}
    - {dice: 1d8}
    - {dice: 2d10}
    - {dice: 1d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d4}
    - {dice: 3d6}
  free_dice: [2d8, 1d8, 1d10]
ground:
  survey: 97194
  land: orchard
  houses: 30
  living: honey
  has: [crops, ditch, dry, creek, open, warm, autumn]
words:
  visitors: the Dogs
  god: the King of Life
  scripture: the Book of Life
  faith: the Faith
  law: the Territory
  demons: the demons
  goods: honey
  holding: bee yard
  blight: grey mould on the comb
rolled: >-
  000fe0 009ecb 014792 046dd0 0496c3 09bf72 0a9b68 0c6d96 0e539d 0f2906 10259b 113a90 11c26d 11cb18 11fd20
  12198d 12898f 149de1 18b6a5 1976f2 1d82fb 1ffc5a 2280c9 23117c 243549 25552e 257682 288143 2c8e3a 2cf77f
  2d0c17 2da916 2e4164 2e5d1b 2e6298 32b12c 35c947 3698d8 373e57 385faf 3bff8a 3cf112 3d443b 3fd8cb 40818c
  40e3b5 412814 418e52 436cd7 4471de 490c58 4b06eb 4b2b44 4d8316 512fcb 51db76 55e835 56550c 591450 5e903a
  623fe5 63d04a 671261 676366 689cca 6a2fb9 6c1e83 6e73fb 713b2f 77e491 78fa2f 79c6c8 7c6d58 7d9ee3 81d7e2
  860473 879ec3 87fd68 89cd3a 8e5da1 90c79a 9307ba 9561c6 9811ae 996e5e 9c43af 9cf5e2 9f7f99 a0e751 a12491
  a32d7b a465e3 a48afb a66b4a a6895d ac2de9 ad437f af3a89 b03c86 b1eaa0 b4de45 b675d9 be5c4c c66605 cd954f
  ceaeea cf4211 d095b3 d421ad d49887 d55ec1 d67b29 d75f71 d89db3 d9769d db90f8 dcebfb debb7e df7563 e067e8
  e0c414 e193d3 e1ac11 e25abf e3ec10 e47b83 e6ba94 e6f875 e7582c ec2633 ed5919 ee4df6 ee7e65 ef92b6 f4d903
  f79508 fcd2d6 fda9b7 ff59e7 ffe932
