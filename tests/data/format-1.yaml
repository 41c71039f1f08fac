# Edit anything here, then run: townforge render town.yaml
# A $name stands for a person, place or word.
format: 1
kind: town
name: Consolation
seed: format-1
setting: frontier
summary: >-
  Eighteen families grow hay and oats at the head of a lake, and turn it all into cheese.
season: It is October, and the cheeses are being packed in straw for the road.
arrival: >-
  As $visitors ride in, one man is carrying a full-grown body out of a shed, as easily as a bundle of kindling.
  Along the road, people are coming out to set cups of water on their gateposts.
topics: [harm to animals, a person held captive]
troubles:
- stages:
  - stage: pride
    beat: water-last-share
    gist: >-
      $peter bought every share in the town's ditch but $edna's, and has let $edna.their land go dry for refusing
      to sell. Only a neighbour, $anson, has helped $edna.them.
    text: >-
      When the grasshoppers came, $peter.full, the $peter.trade, bought ditch shares from anyone who needed
      flour, paid above the asking, and rented them back cheap. It saved a dozen households. It also brought
      $peter.them $head_gate, and $peter.they came to want the whole ditch in $peter.their name. One share
      is missing. The $edna.widow $edna.full, at the last house, would not sell.
    shows: >-
      For a year $peter has sent $edna.them exactly one share, so little that the sand drinks it on the way.
      The rest fills a pond for water lilies. $edna.they lost the milk cow, and $edna.their family drinks from
      the well of a neighbour, $anson.full.
    influence: 1d10
    clues:
    - at: In the share book
      find: >-
        $peter bought every share at a generous price. Against $edna's are nine offers, each higher, each refused.
        $edna.their water was cut after the ninth.
  - stage: sin
    beat: water-unbaptised
    gist: >-
      Desperate for water, $edna secretly renounced $god, and a spring broke out in $edna.their yard. It drained
      $anson's land. Only $linus, the well digger, knows how it was got.
    text: >-
      $edna prayed a year for $peter to soften, then hired $linus.full to dig a well. At fifty feet it was
      dust. $edna.they climbed down, renounced $god aloud, and offered $edna.their baptism to whatever could
      do better. Water came. That same hour $anson's well emptied, and $anson.their ground turned white with
      alkali. The digger heard it all from the windlass, and has kept a naming gown that $edna left at the
      bottom.
    shows: >-
      The well has overflowed ever since, and the town calls it an answer to prayer. Squashes beside it swell
      as big as calves. Whoever says grace over them finds them bitter.
    influence: 2d10
    clues:
    - at: At $new_spring
      find: >-
        Tally sticks show that the digging ended in dry dust. On the well's rim $edna has cut $edna.their own
        name, and the words "no longer His".
  - stage: doctrine
    beat: water-one-measure
    gist: >-
      $edna let $anson think $anson.their ruin was heaven's plan. $anson.they now [teaches|teach] that one
      house must go dry for others to drink, and $hortense, the potter, draws lots for it weekly.
    text: >-
      $anson saw that $edna had gained water just as $anson.their own ground died, and went to ask $edna.them
      what it meant. $edna.they nearly confessed, then called it a holy mystery. So $anson.they worked it out
      alone: $god made only so much water, and every cup is taken from somebody. A town must choose who goes
      dry, and $peter has no right to do the choosing.
    shows: >-
      In place of grace, believers beg pardon of whoever is going without. Each week the potter, $hortense.full,
      draws a name from a hat, and hangs a dry gourd on the door of the house that must go dry. $edna never
      misses a drawing.
    influence: 3d10
    clues:
    - at: On $anson's door frame
      find: >-
        $anson.they cut two dates here, days apart: when $anson.their water failed, and when $edna's came.
        $edna has offered to plane them off.
  - stage: priesthood
    beat: water-tethered-cloud
    gist: >-
      To enforce $anson's teaching, $hortense roped a rain cloud by sorcery. The believers, called the Rain
      Herders, water their own land with it and use it to suck $peter dry.
    text: >-
      $anson was content to preach, but $peter kept the ditch and laughed at the new teaching, and $hortense
      could not stand it. One evening at worship $hortense.they threw a clothes line into the air, and it caught
      on a cloud. The believers, now called the Rain Herders, keep it tied to a stake and lead it round to
      the deserving. $anson has agreed that $peter should learn what $edna's dry year was like. $edna helps
      to hold the rope.
    shows: >-
      The cloud rains where it is led, and refills from whatever lies beneath it. Every night they refill it
      over $peter. $peter.their well is dust, cups dry before $peter.they can lift them, and $peter.their lips
      have split.
    influence: 4d10
    clues:
    - at: In a believer's rain barrel
      find: >-
        The rain tastes of sweat and soap. There are flakes in it of the whitewash from $peter.home, where
        it was drawn up.
  - stage: murder
    beat: water-bucket-short
    gist: >-
      Broken by thirst, $peter set out to give in and beg $edna's pardon. That would have ended the cult, so
      $hortense shut $peter.them in a shed to die.
    text: >-
      Thirst taught $peter what $peter.they had done to $edna. $peter.they set out to beg $edna.their pardon
      and give up the ditch, met $hortense on the path, and said so. $hortense.they knew that $anson would
      forgive everything and send the Rain Herders home. $hortense.they had never mattered to anyone before,
      and hated the old enemy for giving in. $hortense.they offered $peter a rest in $ditch_shed, and dropped
      the bar.
    shows: >-
      $peter took two days to die of thirst. The bar was lifted afterward, and the town believes that $peter.they
      crept in there unrepentant. $edna heard knocking on the first night, and walked on.
    influence: 5d10
    clues:
    - at: Inside $ditch_shed
      find: >-
        Low on the wall, scratched with a nail, are the words "Tell $edna I was coming to say sorry."
    - at: On the shed door
      find: >-
        It is clawed on the inside, though it was found unbarred. A thread from $hortense's sleeve is caught
        on the bar.
    - at: In $peter's pocket
      find: >-
        The key of $head_gate has a label tied to it: "For $edna, with my apology."
  cult:
    name: the Rain Herders
    sorcerer: hortense
    members: [anson, edna]
    stats:
      acuity: 5
      body: 7
      heart: 6
      will: 4
      members: 3
      traits:
      - {name: Were laughed at once, dice: 2d6}
      - name: Come out of several doors at once
        dice: 1d6
      - {name: Know each other's secrets, dice: 2d10}
      - {name: Each is braver for the others, dice: 1d6}
      - {name: '$anson, the last to join', dice: 1d4}
      - name: $edna, the one who goes too far
        dice: 1d4
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: $hortense, dice: 1d6}
      - {name: $peter, dice: 2d4}
  demons: >-
    $demons want it never known that $peter repented. They want $visitors to put a torch to $ditch_shed.
  if_nobody_comes: >-
    $hortense takes over the ditch, and names the sheriff as the believers' next enemy. When $anson objects,
    $anson.they [is|are] shut in the same shed.
  questions:
  - Has $peter wronged anyone by giving exactly what was owed?
  - Does a repentance count if nobody was allowed to hear it?
  - How far apart are the one who dropped the bar and the one who walked on?
  plot:
    steps:
    - beat: water-last-share
      details: {loss: the milk cow, fancy: water lilies}
      places: {gate: head_gate, pond: ornamental_pond}
    - beat: water-unbaptised
      details: {proof: naming gown}
      places: {spring: new_spring}
    - beat: water-one-measure
      details: {marker: a dry gourd}
    - beat: water-tethered-cloud
      details: {band: the Rain Herders, tether: a clothes line}
      places: {stake: cloud_stake}
    - beat: water-bucket-short
      details: {scrawl: a nail}
      places: {shed: ditch_shed}
    cast:
      steward: seth
      sheriff: clarence
      holder: peter
      tail: edna
      friend: anson
      witness: linus
      convert: hortense
- stages:
  - stage: pride
    beat: grief-shutters
    gist: >-
      $olaf has kept the shutters closed since $deborah died, and $olaf.their $tabitha.child $tabitha is going
      blind behind them.
    text: >-
      On the day $olaf.their $deborah.spouse $deborah died, $olaf.full closed the shutters and vowed that the
      sun should never come in again. People expected it to last a month. It has been seven years, and couples
      are brought to look at the house before they marry. $olaf listens from inside, with $deborah's winter
      hood across $olaf.their knees.
    shows: >-
      Their $tabitha.child $tabitha keeps them both by weaving, with one rushlight, and can no longer tell
      blue from green. $linus.full, next door, who was $deborah's oldest friend, has begged in vain for one
      window.
    influence: 1d10
    clues:
    - at: At $store
      find: >-
        Seven years of $tabitha's cloth are on one shelf. The oldest has birds in the border. The newest is
        plain, and crooked.
    - at: Inside the front shutter
      find: >-
        A stool stands where the talk in the road can best be heard. The floor under it is worn pale.
    - at: From $linus
      find: $deborah could not abide a shut window, and slept with the snow blowing in.
  demons: >-
    $demons want every marriage in $town measured against that house. They want $visitors to take their hats
    off outside it.
  if_nobody_comes: >-
    Hoping to distract $olaf, $linus secretly anoints a crow with $deborah's name. It answers, and $olaf announces
    that the dead have come home. An old widower, $walter.full, starts searching the hen yards for $walter.their
    wife.
  questions:
  - Who can release a person from a promise made to the dead?
  - If $tabitha will not leave, has anyone the right to insist?
  plot:
    steps:
    - beat: grief-shutters
      details: {lack: daylight to work by, relic: winter hood}
    - beat: grief-named-bird
      details: {late: wife, bird: crow, sign: the coming of the crow, deed: the anointing of the crow}
    cast:
      steward: seth
      sheriff: clarence
      mourner: olaf
      lost: deborah
      housemate: tabitha
      neighbour: linus
      bereft: walter
people:
  seth:
    name: Seth Munro
    age: 63
    pronouns: he
    office: Steward
    home: munro_house
    spouses: [irene]
    manner: Shuts $seth.their eyes to remember things.
    wants: >-
      The ditch put in the congregation's hands, before the Rain Herders can claim it. The vow left whole,
      and a collection made for candles.
    hides: >-
      $seth.they knew that $peter was missing, and put off the search for fear of the believers. $seth.they
      [has|have] preached on that house so often that the sermon would be hard to take back.
    summons: >-
      It is $seth.their turn to find supper for $visitors, and the whole town knows the rota.
  clarence:
    name: Clarence Shumway
    age: 34
    pronouns: he
    office: sheriff
    home: shumway_house
    manner: Asks "Do you follow?" and waits to be told.
    wants: >-
      The shed left standing until it has been searched by daylight. The house declared unfit, so that $clarence.they
      may lawfully pull off the shutters.
    hides: >-
      $clarence.they passed the shed on the second day, and stopped to chat with $hortense at its door. $clarence.they
      [buys|buy] the spoiled cloth through a cousin, and cannot afford much more.
  peter:
    name: Peter Cobb
    age: 56
    pronouns: he
    alive: false
    trade: freighter
    home: cobb_house
    spouses: [lillian]
    manner: Breaks off to listen to distant noises.
    excuse: >-
      $peter.they paid honest money when nobody else would, and [sends|send] every drop that is owed.
  edna:
    name: Edna Sandberg
    age: 35
    pronouns: she
    trade: farmer
    home: sandberg_house
    spouses: [giles]
    manner: Smiles on one side only.
    wants: $peter buried with honour, though the believers forbid it.
    hides: >-
      $edna.they knew the voice in the shed, and thought that one night's thirst would be about fair.
    excuse: >-
      $edna.they prayed faithfully for a year, and thought that nobody else would pay for the bargain.
    claim: >-
      The mother of one of $visitors has sent word that $edna is to be called on, and no excuses.
  anson:
    name: Anson Crandall
    age: 52
    pronouns: he
    trade: market gardener
    home: crandall_house
    manner: Rubs the back of $anson.their neck when praised.
    wants: To be told whether $anson.their teaching killed $peter.
    hides: >-
      $anson.they had told $hortense that one word of apology from $peter would end it all.
  linus:
    name: Linus Goddard
    age: 56
    pronouns: he
    trade: well digger
    home: goddard_house
    manner: Looks at a speaker's mouth, never the eyes.
    wants: >-
      $edna made to tell $anson, tonight, who ruined $anson.their land. $tabitha ordered out of that house
      tonight, willing or not.
    hides: >-
      $linus.they could have broken the cult months ago by showing the naming gown. $linus.they bored the knothole
      by the loom.
  hortense:
    name: Hortense Zimmer
    age: 36
    pronouns: she
    trade: potter
    home: zimmer_house
    spouses: [phineas]
    manner: Drums three fingers on $hortense.their breastbone.
    wants: >-
      The shed where $peter died burned tonight as unclean, and the ditch given to the Rain Herders.
    hides: $hortense.they sat outside the door both days, and answered when $peter spoke.
    stats:
      acuity: 5
      body: 6
      heart: 4
      will: 3
      traits:
      - {name: 'Has a light, sure touch', dice: 2d10}
      - {name: Cannot leave a thing alone, dice: 2d8}
      - name: Came through the hungry winter
        dice: 2d10
      - name: Stands between a bully and the bullied
        dice: 2d4
      relationships:
      - {name: Blood, dice: 1d6}
      - {name: Killed $peter, dice: 1d8}
      - {name: Uses $edna, dice: 2d4}
      belongings:
      - {name: A bundle of letters, dice: 1d6}
      demon: {name: Little Mercy, dice: 4d4, sorcerer: true}
  irene:
    name: Irene Munro
    age: 61
    pronouns: she
    home: munro_house
    spouses: [seth]
    manner: Talks quickly and runs out of breath.
  lillian:
    name: Lillian Cobb
    age: 53
    pronouns: she
    alive: false
    spouses: [peter]
  giles:
    name: Giles Sandberg
    age: 33
    pronouns: he
    alive: false
    spouses: [edna]
  phineas:
    name: Phineas Zimmer
    age: 41
    pronouns: he
    trade: odd-job man
    home: zimmer_house
    spouses: [hortense]
    manner: Starts loudly and ends in a mumble.
  betsy:
    name: Betsy Sandberg
    age: 12
    pronouns: she
    home: sandberg_house
    parents: [edna, giles]
  joshua:
    name: Joshua Sandberg
    age: 11
    pronouns: he
    home: sandberg_house
    parents: [edna, giles]
  daphne:
    name: Daphne Sandberg
    age: 4
    pronouns: she
    home: sandberg_house
    parents: [edna, giles]
  camilla:
    name: Camilla Zimmer
    age: 9
    pronouns: she
    home: zimmer_house
    parents: [hortense, phineas]
  cassandra:
    name: Cassandra Zimmer
    age: 7
    pronouns: she
    home: zimmer_house
    parents: [hortense, phineas]
  una:
    name: Una Zimmer
    age: 4
    pronouns: she
    home: zimmer_house
    parents: [hortense, phineas]
  olaf:
    name: Olaf Northrup
    age: 53
    pronouns: he
    trade: dairy farmer
    home: northrup_house
    spouses: [deborah]
    manner: Talks to a spot just above the listener's head.
    wants: The vow blessed by $visitors, and made binding on whoever has the house next.
    hides: $olaf.they can no longer call $deborah's face to mind.
    excuse: $olaf swore it while holding a hand that was still warm, and meant every word.
  deborah:
    name: Deborah Northrup
    age: 54
    pronouns: she
    alive: false
    spouses: [olaf]
  tabitha:
    name: Tabitha Northrup
    age: 28
    pronouns: she
    trade: weaver
    home: northrup_house
    parents: [olaf, deborah]
    manner: Has thick brows that meet at any difficulty.
    wants: One shutter taken down, at the back, where nobody would see.
    hides: $tabitha.they [has|have] been counting threads by touch since last year.
  walter:
    name: Walter Newcomb
    age: 65
    pronouns: he
    trade: trapper
    home: newcomb_house
    spouses: [isabel]
    manner: Gives a small, stiff bow of the head.
  isabel:
    name: Isabel Newcomb
    age: 61
    pronouns: she
    alive: false
    spouses: [walter]
  chauncey:
    name: Chauncey Babcock
    age: 54
    pronouns: he
    trade: cheesemaker
    home: babcock_house
    spouses: [evangeline]
    manner: Asks $chauncey.themself questions aloud, then answers them.
  moses:
    name: Moses Babcock
    age: 24
    pronouns: he
    trade: dairy farmer
    home: babcock_house
    parents: [chauncey, evangeline]
    manner: Beckons people nearer, then speaks at full voice.
  veronica:
    name: Veronica Alcott
    age: 46
    pronouns: she
    trade: milker
    home: alcott_house
    parents: [ebba, elkanah]
    spouses: [nils]
    manner: Asks after a traveller's road before anything else.
  ebba:
    name: Ebba Tremayne
    age: 77
    pronouns: she
    home: alcott_house
    spouses: [elkanah]
    manner: Sniffs the air and foretells the weather.
  tamar:
    name: Tamar Kilbourne
    age: 69
    pronouns: she
    trade: dairy farmer
    home: kilbourne_house
    spouses: [justus]
    manner: Has a thin, high voice that carries.
    asks: To be forgiven for refusing $peter a drink in $peter.their last week.
  evangeline:
    name: Evangeline Babcock
    age: 51
    pronouns: she
    trade: chair maker
    home: babcock_house
    spouses: [chauncey]
    manner: Has a long, solemn face and restless eyebrows.
    asks: >-
      Somebody put in charge of the ditch tonight, before $evangeline.their garden dies.
  nils:
    name: Nils Alcott
    age: 45
    pronouns: he
    home: alcott_house
    spouses: [veronica]
    manner: Turns $nils.their whole body to face each speaker.
  elkanah:
    name: Elkanah Tremayne
    age: 83
    pronouns: he
    alive: false
    spouses: [ebba]
  justus:
    name: Justus Kilbourne
    age: 70
    pronouns: he
    home: kilbourne_house
    spouses: [tamar]
    manner: Taps $justus.their front teeth with a fingernail.
  abner:
    name: Abner Alcott
    age: 12
    pronouns: he
    home: alcott_house
    parents: [veronica, nils]
  lorenzo:
    name: Lorenzo Alcott
    age: 10
    pronouns: he
    home: alcott_house
    parents: [veronica, nils]
  william:
    name: William Alcott
    age: 8
    pronouns: he
    home: alcott_house
    parents: [veronica, nils]
ties:
- {from: peter, to: edna, kind: water-withholds, label: cut the water of, secret: false}
- {from: anson, to: edna, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: seth, to: peter, kind: owes, secret: false}
- {from: clarence, to: peter, kind: resents}
- {from: edna, to: anson, kind: water-ruins, label: ruined}
- {from: linus, to: edna, kind: knows, label: knows about}
- {from: seth, to: edna, kind: envies}
- {from: edna, to: anson, kind: water-misleads, label: has misled}
- {from: hortense, to: anson, kind: follows}
- {from: anson, to: peter, kind: water-parches, label: has parched}
- {from: hortense, to: edna, kind: uses}
- {from: hortense, to: peter, kind: killed}
- {from: edna, to: peter, kind: failed}
- {from: olaf, to: tabitha, kind: grief-neglects, label: neglects, secret: false}
- {from: olaf, to: deborah, kind: mourns, secret: false}
- {from: linus, to: tabitha, kind: pities}
- {from: seth, to: olaf, kind: backs, label: stands by, secret: false}
- {from: clarence, to: tabitha, kind: helps, label: quietly helps}
- {from: tamar, to: moses, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: moses, to: veronica, kind: partners, label: works with, secret: false, mutual: true}
- {from: veronica, to: seth, kind: owes, secret: false}
places:
  meetinghouse: {name: the meetinghouse, kind: hall}
  store: {name: the store, kind: shop}
  graveyard: {name: the burying ground, kind: graves}
  lockup: {name: the lockup, kind: shop}
  works: {name: the cheese house, kind: shop}
  springhouse: {name: the springhouse, kind: well}
  milking_yard: {name: the milking yard, kind: yard}
  hay_barn: {name: the hay barn, kind: barn}
  water_meadow: {name: the water meadow, kind: field}
  northrup_house: {name: the $olaf.surname house}
  alcott_house: {name: the $veronica.surname house}
  munro_house: {name: the $seth.surname house}
  cobb_house: {name: the $peter.surname house}
  chair_shop: {name: the chair shop, kind: shop}
  babcock_house: {name: the $chauncey.surname house}
  sandberg_house: {name: the $edna.surname house}
  kilbourne_house: {name: the $tamar.surname house}
  zimmer_house: {name: the $hortense.surname house}
  crandall_house: {name: the $anson.surname house}
  goddard_house: {name: the $linus.surname house}
  newcomb_house: {name: the $walter.surname house}
  shumway_house: {name: the $clarence.surname house}
  head_gate: {name: the head gate, kind: water}
  ornamental_pond: {name: the ornamental pond, kind: water}
  new_spring: {name: the new spring, kind: well}
  cloud_stake: {name: the cloud stake, kind: field}
  ditch_shed: {name: the ditch shed, kind: barn}
rumours:
- 'true': The dead one was seen two days before, going down the ditch with hat in hand.
- 'false': The last words were a curse on every well in town.
- 'false': There is money buried under that shed.
- 'true': The weaver walked into the horse trough at noon, and laughed it off.
- 'false': The body is still in that house, sitting up at table.
- 'true': The copper vat crossed the plains with three children riding in it.
- 'true': No two cowbells in town sound alike, and people know them all in the dark.
letter:
  from: anson
  opening: Brothers and Sisters in $faith,
  says: >-
    Someone I have preached against has died of thirst, alone, and I am being congratulated. I believed I was
    doing right, and I still think so most of the day. Please come and ask whatever you need to.
  signoff: Your servant before $god,
spare_names: [Lyman Wardle, Clara Nyberg, Joseph Fullmer, Marilla Norcross, Thaddeus Ewing, Clementine Slocum,
  Einar Judkins, Althea Youngquist]
npcs:
  blocks:
  - acuity: 4
    body: 3
    heart: 2
    will: 4
    traits:
    - {dice: 2d10}
    - {dice: 2d10}
    - {dice: 2d6}
    - {dice: 1d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d4}
    - {dice: 1d4}
  - acuity: 4
    body: 3
    heart: 4
    will: 4
    traits:
    - {dice: 1d10}
    - {dice: 2d10}
    - {dice: 2d8}
    - {dice: 1d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d10}
    - {dice: 2d4}
  - acuity: 5
    body: 6
    heart: 4
    will: 5
    traits:
    - {dice: 1d10}
    - {dice: 2d4}
    - {dice: 1d10}
    - {dice: 1d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 2d10}
    - {dice: 2d6}
  - acuity: 3
    body: 2
    heart: 5
    will: 4
    traits:
    - {dice: 1d10}
    - {dice: 2d6}
    - {dice: 2d10}
    - {dice: 1d8}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d10}
    - {dice: 1d6}
  - acuity: 4
    body: 3
    heart: 2
    will: 3
    traits:
    - {dice: 2d4}
    - {dice: 1d6}
    - {dice: 1d8}
    - {dice: 2d6}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d6}
    - {dice: 2d4}
  - acuity: 4
    body: 4
    heart: 3
    will: 4
    traits:
    - {dice: 1d10}
    - {dice: 1d8}
    - {dice: 1d4}
    - {dice: 2d4}
    relationships:
    - {name: Blood, dice: 1d6}
    - {dice: 1d6}
    - {dice: 2d8}
  free_dice: [1d10, 2d4, 1d10]
ground:
  survey: 9692
  land: pasture
  water: lake
  houses: 17
  living: dairy
  has: [herds, crops, ditch, warm]
words:
  visitors: the Dogs
  god: the King of Life
  scripture: the Book of Life
  faith: the Faith
  law: the Territory
  demons: the demons
  goods: cheese
  holding: herd
  blight: stinkweed in the pastures
rolled: >-
  000eef 01dba4 05172b 05f989 05ffd9 060484 069c10 06c70c 0812e8 08611a 09d279 0bf2cb 0c6d96 0f2906 0f759f
  0fbb4f 0fc7c3 107556 1337de 13ab85 147bfa 1523bf 15eabd 1627f8 179904 17b0aa 1d0880 1f8c02 20668e 20f59b
  21567a 22e959 25d926 288143 2a58aa 2c2768 30bced 311081 3374b4 34d6e6 36f3ef 3b3a78 3f057a 408948 41808a
  4488e8 44b365 458723 46778d 486614 48fad5 4aa7bc 4ba328 4f6165 503864 50dfac 51885c 51db76 54e1eb 555773
  55b3dd 56777e 582da7 5a5ff7 5a7000 5cb790 5f1026 618155 619dcf 61f655 62d719 6386b6 6392b7 65162b 65adc6
  668bc1 6a2fb9 6a38db 6c2a11 6c406b 6d0e22 7088c6 71a2f5 722f62 75d23e 776cc7 777d22 7c8289 7dbb63 81cefc
  82a009 86a47e 86c416 8755fb 88150e 894361 8aa817 8e88a1 8ff3cb 949160 94efcb 9e1611 9f0f6f a1f378 a32d7b
  a3cbe0 a3d9e9 a48afb a5c507 a62020 a6b36a aa6a17 ab85d3 acf87a b0a060 b0dd88 b209a1 b343f5 b68f0f b86077
  b92628 bc60ed bfc831 bfdb7e c2a925 c2f206 c43b22 c524b2 c5b347 ca0c14 ce04ae ce0e70 cea84d ceafd2 d10811
  d44ddd d61214 d6797a d6a9cc d6e9e2 d89985 d91010 d9bd75 da4c2c e3e5f1 e52d6d e5d11b e6f191 e79a67 e7cfd0
  e8c7a5 e97250 ea88f5 ec0a3c eca293 edf2e3 f18fa2 f1d6c0 f56826 f81fce f9374e f987cf fadac1 fadcd9 fbe5f6
  fc3c71 fe914f ff7be1 ffe932
