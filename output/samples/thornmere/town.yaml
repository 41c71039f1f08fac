# Edit anything here, then run: townforge render town.yaml
# A $name stands for a person, place or word.
format: 1
kind: town
name: Thornmere
seed: lantern
setting: marches
summary: >-
  Thirty families grow rye beside a border river, along a leat that their forebears dug.
season: It is winter, and the ice is broken off the mill wheel each dawn.
arrival: >-
  As $visitors arrive, a bearded man is kneeling on a doorstep while a tiny old woman reads to him from a roll
  that reaches the gate. She has got as far as his fourth year. After each line he says, "I had it, and I owe
  it."
troubles:
- stages:
  - stage: pride
    beat: inheritance-weekly-will
    gist: >-
      Old $dunstan changed $dunstan.their will every week to keep $dunstan.their children attentive. $enid,
      who nursed $dunstan.them, refused to compete, so everything was willed to $enid.their flattering $petronel.sibling
      $petronel.
    text: >-
      $dunstan.full began with one goat, came to own the best land in $town, and liked to be courted for it.
      Every week $dunstan.they had the will brought to table, and moved acres between $dunstan.their two grown
      children according to their behaviour. Last year $dunstan.their $enid.child $enid was docked five acres
      for a yawn during prayers. "Do as you like," said $enid, and went on clearing the plates.
    shows: >-
      Stung, $dunstan told the whole town that everything would go to $enid's $petronel.sibling $petronel,
      who laughed in the right places. $enid, who had given up two chances of marriage to nurse $dunstan.them
      for twenty years, was charged for bed and board from that day.
    clues:
    - at: In the deed box at $dunstan.home
      find: >-
        The will is as thick as a loaf with pasted changes. The one that cuts out $enid gives the reason: "For
        not caring what I do."
  - stage: sin
    beat: inheritance-nine-cousins
    gist: >-
      Unable to wait for the inheritance, $petronel sold one of $dunstan's fields nine times over, to the old
      $dunstan.person's distant cousins, in letters signed with $enid's name. The letter writer, $walter, helped,
      and $enid was blamed. Then thorns began closing the lanes.
    text: >-
      The will promised $petronel everything and gave $petronel.them nothing to spend. So $petronel.they drafted
      a letter to nine of $dunstan's distant cousins, offering to sell each of them the far pasture, and signed
      it as $enid, acting for the family. The letter writer, $walter.full, made the copies for a cut of the
      money, and kept the draft, which is in $petronel's writing. All nine paid, and $petronel had spent the
      money by the time they came with their carts. $dunstan believed that $enid had done it in revenge for
      being cut out.
    shows: >-
      The cousins are camped on the field, and nothing will move them. Each has promised a strip of it to any
      neighbour who will take sides, and the quarrel has split the town. Thorns are spreading from the fences
      between neighbours, and closing the back lanes.
    clues:
    - at: At $cousins_camp
      find: >-
        No cousin ever dealt with $enid in person. The letters, which they have shown to nobody in town, are
        all in $walter's writing, and ask for the money to be sent to $walter.home.
  - stage: doctrine
    beat: inheritance-born-owing
    gist: >-
      $dunstan found out that $petronel was guilty, and hid it sooner than admit a bad choice. $dunstan.they
      taught instead that children owe their parents for their lives, and billed $enid for the loss. Other
      old parents drew up bills too, led by the $orm.office's $goldith.parent, $goldith.
    text: >-
      Since $enid went on denying everything, $dunstan began asking questions, and at last got the truth out
      of $petronel. To tell it would mean admitting to a bad choice of heir. So $dunstan left the blame on
      $enid, and since the spreading thorns had followed the crime, put them down to ungrateful children. $dunstan.they
      taught that a child is born in debt, and must repay its parents whatever they ask. Then $dunstan.they
      drew up a bill for $enid, with the far pasture as the largest item.
    shows: >-
      Old parents liked the sound of it. In place of evening prayers, they had their grown children kneel to
      hear a bill of what they had cost, down to a night of teething. $petronel was let off. The $orm.office's
      $goldith.parent, $goldith, took two hours to read $goldith.theirs.
    clues:
    - at: In $dunstan's private account book
      find: >-
        A page headed "$petronel" has one entry, for the far pasture. It is ruled through and marked "carried
        to $enid". So $dunstan knew whose fault it was.
    - at: At the evening reading
      find: >-
        $dunstan reads out the whole of $enid's bill in a firm voice, and falters only at the last and largest
        item. $petronel leaves the room.
    - at: From a neighbour
      find: >-
        $dunstan was shut in with $petronel one night, and was heard to shout, "So it was you!" The teaching
        began next day.
  demons: >-
    $demons want every gift in $town turned into a loan. They want $visitors to start disputing the figures.
  if_nobody_comes: >-
    $dunstan falls ill, and will not hear of dying with so much of the bill still unpaid. When Death knocks,
    $enid is sent to say that nobody is home. It works, but each answer gives $dunstan a season of $enid's
    life. Death calls nightly. Soon $enid is old, and still blamed for selling land to the cousins. At last
    $enid.they [opens|open] the door wide and [tells|tell] Death, "In the pantry." $dunstan is found dead there,
    crouched behind the flour bin, and $petronel inherits.
  questions:
  - What may the old fairly do to make sure of being looked after?
  - What does a child owe for being raised, and can it ever be paid off?
  - Is $dunstan's silence about $petronel a kind of forgiveness?
  plot:
    steps:
    - beat: inheritance-weekly-will
      details:
        cost: two chances of marriage
        pinch: not trusting the will to stay unchanged
        fault: a yawn during prayers
    - beat: inheritance-nine-cousins
      details:
        deed: the forgery
        loss: the far pasture
        proof: the draft of the letters
        did: forged the letters to the cousins
        charge: selling land to the cousins
        curse: the spreading thorns
      places: {camp: cousins_camp}
    - beat: inheritance-born-owing
      details:
        creed: a child is born in debt
        item: a night of teething
        burden: kneeling to hear the nightly bill
        unfinished: so much of the bill still unpaid
    - beat: inheritance-not-at-home
      details:
        band: the Late Sitters
        caller_sign: snuffed candles
        toll: white-haired and half alive
        remnant: >-
          The other grown children are getting warm again, and Death waits quietly at the gate
        drain: sending $stayer to answer Death's knock
        lapse: >-
          Death had knocked early, before the others came to sit up, and nobody went to the door
    - beat: inheritance-night-cart
      details: {cover: a load of rushes}
    cast:
      priest: ingram
      reeve: orm
      elder: dunstan
      stayer: enid
      heir: petronel
      broker: walter
      convert: goldith
people:
  ingram:
    name: Ingram Trewin
    age: 57
    pronouns: he
    office: priest
    home: trewin_house
    spouses: [gunnild]
    manner: Breathes on a thumbnail and polishes it.
    wants: A ruling that life comes from $god, and that parents cannot charge for it.
    hides: >-
      $ingram.they [is|are] relieved that no old person has needed the alms box since this began.
    summons: >-
      $ingram is the only one here who knows the next stretch of the road that $visitors must take.
    values: [Religious Law, Honour, Blood Ties, Personal Respect, Comradeship, Cultural Morals, Hierarchical
        Authority, Deitic Authority, Individual Rights, Chivalry]
  orm:
    name: Orm Rookwood
    age: 31
    pronouns: he
    office: reeve
    home: rookwood_house
    parents: [goldith, alban]
    manner: Grips a hand and forgets to let go.
    wants: >-
      The bills forbidden, without $orm.their $goldith.parent hearing that $orm.they asked.
    hides: >-
      $orm.they learned from the bill that $goldith went hungry a whole winter to feed $orm.them.
    values: [State Law, Religious Morals, Patriotism, Self Preservation, Hierarchical Authority, Morality,
      Chivalry, Blood Loyalties, Justice, Destiny]
  goldith:
    name: Goldith Rookwood
    age: 67
    pronouns: she
    home: rookwood_house
    spouses: [alban]
    manner: Puts $goldith.their opinions as "some would say."
    wants: >-
      The $orm.office's pay made over to $goldith.them, toward the cost of raising $orm.them.
    hides: >-
      $goldith.they [draws|draw] out the reading because it is the only time that $goldith.their $orm.child
      spends with $goldith.them.
    values: [Personal Respect, Comradeship, Blood Ties, Honour, Religious Law, State Law, Deitic Authority,
      Chivalry, Destiny, Individual Rights]
  dunstan:
    name: Dunstan Swale
    age: 75
    pronouns: he
    trade: landholder
    home: swale_house
    spouses: [mabel]
    manner: Asks "In what way?" of the plainest remark.
    wants: $visitors to declare that $enid's bill is just, and must be paid in full.
    hides: >-
      $dunstan.they knew that $enid was innocent when $dunstan.they added the loss to the bill, and blotted
      the figure twice.
    excuse: >-
      As a child, $dunstan knew an old couple who signed over their land, and were left to die in a shed.
    values: [Blood Ties, Cultural Morals, Religious Law, Patriotism, Honour, Materialism, Truth, Justice, Blood
        Loyalties, Survival]
  enid:
    name: Enid Swale
    age: 51
    pronouns: she
    home: swale_house
    parents: [dunstan, mabel]
    manner: Calls the weather "she", and takes it personally.
    wants: >-
      The bill cancelled, as more than paid by twenty years at home for no inheritance.
    hides: >-
      $enid.they [has|have] been keeping a bill too, of things given up for $dunstan. It begins with two chances
      of marriage.
    values: [Blood Ties, Honour, Personal Respect, Blood Loyalties, Hierarchical Authority, Materialism, Deitic
        Authority, Justice, Survival, Individual Rights]
  petronel:
    name: Petronel Upcott
    age: 44
    pronouns: she
    home: upcott_house
    parents: [dunstan, mabel]
    spouses: [baldwin]
    manner: Mutters "dear, dear" all through another's story.
    wants: The charge for the far pasture struck off $enid's bill, with no reasons asked.
    hides: >-
      $petronel.they begged to be punished, and [was|were] told by $dunstan, "It has been seen to."
    excuse: >-
      $petronel thought that the cousins lived too far off ever to come, and meant to repay them on inheriting.
    claim: $petronel once saw one of $visitors run from a fight, and has told nobody.
    values: [Blood Ties, Self Preservation, Religious Morals, State Law, Religious Law, Survival, Individual
        Rights, Blood Loyalties, Destiny, Materialism]
  walter:
    name: Walter Elwes
    age: 56
    pronouns: he
    trade: letter writer
    home: elwes_house
    manner: Blushes to the ears when asked an opinion.
    wants: $enid's bill left as it stands, with no fresh inquiry into who was to blame.
    hides: >-
      $walter.they still [has|have] the draft of the letters, which would clear $enid, but showing it would
      expose $walter.their own part in the forgery.
    values: [Blood Ties, Comradeship, Cultural Morals, Honour, Survival, Deitic Authority, Destiny, Individual
        Rights, Blood Loyalties, Morality]
  gunnild:
    name: Gunnild Trewin
    age: 53
    pronouns: she
    trade: salter
    home: trewin_house
    spouses: [ingram]
    manner: Winces at raised voices, including $gunnild.their own.
  mabel:
    name: Mabel Swale
    age: 71
    pronouns: she
    alive: false
    spouses: [dunstan]
  baldwin:
    name: Baldwin Upcott
    age: 46
    pronouns: he
    trade: reaper
    home: upcott_house
    spouses: [petronel]
    manner: Talks with $baldwin.their chin tucked into $baldwin.their collar.
  alban:
    name: Alban Rookwood
    age: 69
    pronouns: he
    alive: false
    spouses: [goldith]
  ursula:
    name: Ursula Nettleship
    age: 26
    pronouns: she
    trade: mole catcher
    home: nettleship_house
    spouses: [waleran]
    manner: Draws back to get a whole person in view.
  everard:
    name: Everard Cleeve
    age: 44
    pronouns: he
    trade: ploughhand
    home: cleeve_house
    parents: [edda, hakon]
    spouses: [ailith]
    manner: Talks out of the corner of $everard.their mouth.
  edda:
    name: Edda Cleeve
    age: 79
    pronouns: she
    home: cleeve_house
    spouses: [hakon]
    manner: Sighs before starting, and again on finishing.
    asks: A ruling on whether an orphan owes for being raised, and to whom.
  theda:
    name: Theda Hollin
    age: 43
    pronouns: she
    trade: dyer
    home: hollin_house
    parents: [diccon, hawise]
    spouses: [engel]
    manner: Calls everything either "fitting" or "not fitting."
  diccon:
    name: Diccon Oakshott
    age: 62
    pronouns: he
    trade: weaver
    home: hollin_house
    spouses: [hawise]
    manner: Guesses where strangers come from, aloud.
  tibby:
    name: Tibby Grimsdale
    age: 55
    pronouns: she
    trade: basket maker
    home: grimsdale_house
    parents: [gamel]
    manner: Holds $tibby.their own wrist, as if taking a pulse.
  leofric:
    name: Leofric Grimsdale
    age: 50
    pronouns: he
    trade: smallholder
    home: grimsdale_house
    parents: [gamel]
    manner: Lets a silence run until somebody else fills it.
    asks: >-
      A word with an old neighbour, who has forbidden a daughter of thirty to marry until her bill is paid.
  gamel: {name: Gamel Grimsdale, age: 76, pronouns: he, alive: false}
  waleran:
    name: Waleran Nettleship
    age: 27
    pronouns: he
    trade: bowyer
    home: nettleship_house
    spouses: [ursula]
    manner: Has thick brows that meet at any difficulty.
  ailith:
    name: Ailith Cleeve
    age: 41
    pronouns: she
    trade: rye grower
    home: cleeve_house
    spouses: [everard]
    manner: Rolls a pebble between finger and thumb.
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
    manner: Interrupts, apologises, and carries on.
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
- {from: dunstan, to: enid, kind: inheritance-passes-over, label: has slighted, secret: false}
- {from: ingram, to: dunstan, kind: beholden, label: is beholden to}
- {from: orm, to: enid, kind: pities}
- {from: petronel, to: dunstan, kind: inheritance-robs, label: has robbed}
- {from: walter, to: petronel, kind: knows, label: knows about}
- {from: dunstan, to: enid, kind: accuses, secret: false}
- {from: dunstan, to: enid, kind: inheritance-preaches, label: preaches at}
- {from: goldith, to: dunstan, kind: follows}
- {from: petronel, to: dunstan, kind: fears}
- {from: engel, to: edda, kind: quarrels, label: quarrels with, secret: false, mutual: true}
- {from: edda, to: waleran, kind: partners, label: works with, secret: false, mutual: true}
- {from: waleran, to: tibby, kind: befriends, label: is friends with, secret: false, mutual: true}
- {from: tibby, to: ingram, kind: owes, secret: false}
places:
  meetinghouse: {name: the church, kind: church}
  store: {name: the chandler's shop, kind: shop}
  graveyard: {name: the burial ground, kind: graves}
  lockup: {name: the gaol tower, kind: tower}
  alehouse: {name: the alehouse, kind: shop}
  works: {name: the manor mill, kind: mill}
  great_sluice: {name: the great sluice, kind: water}
  water_meadows: {name: the water meadows, kind: field}
  bridge_tower: {name: the bridge tower, kind: tower}
  dye_shed: {name: the dye shed, kind: shop}
  nettleship_house: {name: the $ursula.surname house}
  bowyer_shop: {name: the bowyer's shop, kind: shop}
  elwes_house: {name: the $walter.surname house}
  cleeve_house: {name: the $everard.surname house}
  rookwood_house: {name: the $orm.surname house}
  swale_house: {name: the $dunstan.surname house}
  cobbler_shop: {name: the cobbler's shop, kind: shop}
  grimsdale_house: {name: the $tibby.surname house}
  hollin_house: {name: the $theda.surname house}
  upcott_house: {name: the $petronel.surname house}
  trewin_house: {name: the $ingram.surname house}
  cousins_camp: {name: the cousins' camp, kind: field}
rumours:
- 'true': There is one line in $enid's bill that old $dunstan can hardly get through.
- 'false': The spreading thorns will stop as soon as the last bill is paid.
- 'false': The $orm.office's pay has all been seized, to settle a debt from the cradle.
- 'true': Something lives under the sluice, and is thrown a loaf at midsummer.
- 'true': The river moved in one night, and put six acres in another kingdom.
letter:
  from: ingram
  opening: Good strangers,
  says: >-
    Our old people have taken to presenting their children with accounts, in place of evening prayer, and say
    that it will stop the spreading thorns. One grown woman may not marry until she has paid for being weaned.
    The sums are accurate, which makes it hard to preach against.
  signoff: Given at $town, by rushlight,
spare_names: [Uhtred Norridge, Ulla Peverell, Geoffrey Ravenhill, Gisela Pinnock, Giles Tunstall, Emeline Cotterel,
  Algar Beckwith, Lettice Ridding]
ground:
  survey: 57280
  water: river
  plan: green
  houses: 30
  living: water-meadows
  has: [crops, ditch, river, open, cold]
words:
  visitors: the adventurers
  god: the Lamplighter
  scripture: the Book of Lamps
  faith: the Lantern Church
  law: the Crown
  demons: the demons
  primer: >-
    The god here is the Lamplighter, who kindles each soul at birth. The priest keeps the church's flame. The
    reeve keeps the law, for the margrave and the Crown. By custom, strangers may judge what neighbours cannot.
  goods: rye
  holding: strip
  blight: wireworm in the rye
rolled: >-
  0103f2 013d64 033ead 06c242 06d828 07434f 08fde0 09ac13 09bd4e 0abccc 0fc7c3 1274b1 136a3b 137f9b 17a823
  19fbbe 204fa0 2389d0 24179b 26c031 286b65 29097f 2c7098 2d43ad 2e409a 309347 326f4c 3375e9 3467cd 359625
  36baf6 3c5a73 3c97c9 3da715 3efa73 44e375 461fa7 482212 48c2b8 49b88b 4a88e7 50338f 50c138 52b275 543501
  557bec 5850dc 5a32d9 5ab5b7 5bde84 5f419f 6065c0 61262f 619b41 6445c9 6475f6 647a18 676366 69612d 69a210
  6b06ea 6dcc35 70971f 778a7c 78fec2 7c13d4 7cc269 7d4948 7e4272 7f1c51 81a799 86fa60 870646 8b1cd7 8c08c8
  8f9571 908e11 93734b 937d58 95bcd4 97b3ea 986fa2 98b1f5 9a382c 9ca198 9dd971 a1614f a1f72a a49cff a557a0
  a6ac77 ac79b8 ae709a b0e0f1 b40e07 bb62c1 bcb43f bef7b2 c2c28e cbe2d8 cd3388 cf447e d020fe d46a42 d4d43c
  d73d6b d91010 d916dc d9184c dccd01 e2d9f1 e6d53f e7b3b3 e80754 e96101 eb803d eb9158 ef2ee4 f1149f f3768e
  f59726 f5a907 f7b96d f80367 f9bfb3 fa8306 fbd549
