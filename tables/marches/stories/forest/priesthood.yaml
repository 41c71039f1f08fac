beats:
  - id: forest-green-tenants
    rung: priesthood
    because: mate forest-converts convert
    details:
      band: the Green Tenants
      yield: [pears and white loaves, hams and honeycomb, figs and new cheeses]
      boon: the food from the hedges
      approach: pass wild hedges that are laden with good food
    cult: {name: the Green Tenants, sorcerer: convert, members: [mate, young]}
    gist: >-
      The teaching had left its believers hungry, so $convert made a new bargain with the wood, which began to feed
      them. As its price $convert.they promised it $cottar's life.
    text: >-
      The believers had $devotion, and that had $toll. Rather than see them give up, $convert went to make a new
      bargain with the wood, for food. All swore beforehand to abide by it, $mate and $young included, and took the
      name of $band. The wood wanted a life at the dark of the moon, and asked for $convert's own. $convert.they lost
      $convert.their nerve. Nobody on the roll can be sold against their will, so $convert.they offered $cottar,
      $outcast.
    shows: >-
      At $convert's word the hedges bore $yield, and ivy began to creep after $cottar. $warden dared not put $cottar
      back on the roll, for $warden.their own household, as surety, would then owe the life.
    looming: >-
      The believers have $devotion, and that has $toll. So $convert bargains with the wood to feed them. It asks a
      life in return, and $convert.they [names|name] $cottar, whom the roll no longer protects.
    aftermath: >-
      The hedges bear bread and meat, and everybody eats. When the believers come for $cottar, $young bars the door,
      and $convert kills $young.them to get past. The neighbours see it from their supper tables.
    arrival: >-
      children are picking $yield off a blackthorn hedge. Across the lane a $cottar.person is cutting ivy away from
      $cottar.their own ankles, with the air of someone who does it every morning.
    leaves: [convert forest-pledges cottar]
    ties: [reeve fears convert]
    people:
      warden:
        wants: $convert made to give up the new bargain, hedge food and all.
        hides: >-
          $warden.they [has|have] gone out three nights running to restore $cottar's name, and lost $warden.their
          nerve.
      cottar:
        wants: $cottar.their name read back on to the roll tonight, whoever pays for it.
        hides: $cottar.they [has|have] eaten from the hedge, and it was the best meal of $cottar.their life.
      young:
        wants: $visitors to get $young.their $cottar.parent beyond the last tree before the moon is dark.
        hides: $young.they [has|have] never confessed to $breach, and [believes|believe] that all this has come of it.
      mate:
        wants: $convert sent back to beg the wood for some other price, with the hedges left bearing.
        hides: Every mouthful brings back the nine days, and $mate.they would not give that up even to save $cottar.
      convert:
        wants: $cottar kept in the village, in every comfort, for the three nights until the moon is dark.
        hides: The wood asked for $convert.their own life. $convert.they lied to the believers that it chose $cottar.
      priest:
        wants: The hedge food forbidden to everyone.
        hides: The alms box is empty, and $priest.they [has|have] nothing to offer the poor instead.
      reeve:
        wants: $convert arrested, provided that it can be done without a riot.
        hides: $reeve.their own larder is full of hedge food.
    bystanders:
      - The hedges left bearing, for $self.they [has|have] never had enough to eat before.
      - To be told whether eating one mouthful makes $self.them guilty of $cottar's death.
    clues:
      - at: In the lichen on $tryst
        find: >-
          The new bargain has grown there in letters. The price was first $convert's own name, which is half scraped
          away, with $cottar's scratched over it.
      - at: In the hedge food
        find: At the centre of each piece is one of $cottar's hairs. Nobody can eat and not know who is paying.
      - at: From a believer
        find: >-
          They all swore to pay before they heard the price. When $convert came back and named it, $young had to be
          held down.
    rumours:
      - true: Not one of the believers knew the price when they swore.
      - false: The one who is to go has volunteered.
      - false: The wood only wants a servant for a year.
    letter:
      from: cottar
      says: >-
        I am to be paid to a forest at the dark of the moon, so that my neighbours can eat well. They are very civil
        about it. I should be glad if you came before then.
    demons: want everyone to have had a bite. They want $visitors to stay to supper.
    questions:
      - Is one life too much for an end to hunger?
      - Must $warden restore the name, if it costs a life at home?

  - id: forest-night-hunt
    rung: priesthood
    because: mate forest-converts convert
    details:
      band: the Moon Pack
      horn: [a cow's horn, a birch-bark horn, a ram's horn]
      boon: the power to run as beasts
      approach: pass door after door scored with claw marks
    cult: {name: the Moon Pack, sorcerer: convert, members: [young], possessed: [mate]}
    gist: >-
      To silence those who mocked the teaching, $convert made a new bargain with the wood, which lent the believers
      the shapes of beasts. As its price $convert.they promised it $cottar's life.
    text: >-
      With $scorn, $convert asked the wood for a way to make the teaching feared. It possessed $mate, and through
      $mate.their mouth offered a new bargain: the shapes of beasts, for one life at the dark of the moon. Nobody on
      the roll can be sold against their will, so $convert named $cottar, $outcast. $young learned the price only
      after running as a beast, and loving it.
    shows: >-
      Whenever $convert blew $horn, the other believers, now $band, had to drop to all fours, hunt scoffers, and keep
      $cottar penned indoors till dawn. $mate was possessed whenever the pack ran, and afterward remembered nothing.
      $warden dared not put $cottar back on the roll, for $warden.their own household, as surety, would then owe the
      life.
    looming: >-
      With $scorn, $convert wants the teaching feared, and bargains with the wood to lend the faithful the shapes of
      beasts. It asks one life in return, and $convert.they [names|name] $cottar, whom the roll no longer protects.
    aftermath: >-
      The pack rings $cottar's house every night. The warden, ashamed at last, sits up there with a bow, and shoots
      the first beast over the wall. At sunrise the dead beast is $mate.
    arrival: >-
      every door is scored with claw marks to the height of a man's chest. Several respectable people are asleep in a
      ditch, muddy to the elbows, and one has a feather on her lip.
    leaves: [convert forest-pledges cottar]
    ties: [reeve fears convert]
    people:
      warden:
        wants: $visitors to guard $warden.their house from the wood, so that $warden.they can dare to restore $cottar.
        hides: $warden.they [lets|let] $mate in every dawn, and [washes|wash] off the mud and feathers.
      cottar:
        wants: A promise that no beast will be killed tonight, since one of them is $cottar.their $young.child.
        hides: >-
          $cottar.they [feeds|feed] $young through the shutter every night, and [finds|find] the beast less tame each
          time.
      young:
        wants: >-
          To be chained in $lockup, for fear of harming $cottar, until after the dark of the moon in three nights'
          time.
        hides: When $young.they [is|are] a beast, $young.their $cottar.parent smells like food.
      mate:
        wants: To be watched tonight and told what $mate.they [does|do], for $mate.they [remembers|remember] none of it.
        hides: >-
          $mate.they woke yesterday with somebody's glove in $mate.their teeth, happier than at any time since the
          nine days.
      convert:
        wants: $visitors to stay indoors after dark, and leave the hunt alone.
        hides: $convert.they [has|have] never changed shape, and [is|are] terrified of dropping the horn.
      priest:
        wants: $convert's horn taken and broken before nightfall.
        hides: $priest.their own wife comes home muddy at dawn.
      reeve:
        wants: $visitors to wait up with bows, and shoot whatever comes to $cottar's door.
        hides: $reeve.they wounded one beast already, and next day an old friend was limping.
    bystanders:
      - A safe bed tonight, for $self.they laughed at the teaching once.
      - To be told which of $self.their neighbours chased $self.them up a tree.
    clues:
      - at: In the ground round $cottar.home
        find: >-
          Paw marks circle the house, and turn into bare footprints as they leave. $convert's boot prints go among
          them, like a huntsman's among hounds.
      - at: At $tryst
        find: >-
          A shoe of $cottar's is wedged between the stones, to give the pack the scent. It is tied there with
          $convert's garter.
      - at: From a neighbour of $cottar's
        find: One beast lies across the doorstep all night and fights off the rest. At dawn it gets up as $young.
    rumours:
      - true: One of the beasts fights the others at a certain door.
      - false: Anyone who is bitten joins them.
      - false: They cannot cross a line of ashes.
    letter:
      from: reeve
      says: >-
        We are hunted through our own lanes every night, by things that wish us good morning afterward. They have
        marked one poor $cottar.widow for the dark of the moon. Come by daylight.
    demons: want neighbours to learn how each other's fear smells. They want $visitors to shoot first.
    questions:
      - Do people answer for what they do in another shape?
      - Whose life may be risked to save $cottar's?

  - id: forest-thorn-wall
    rung: priesthood
    because: mate forest-converts convert
    topics: [captivity]
    places:
      wall: {name: the great thorn hedge, kind: grove}
    details:
      band: the Hedgers
      caller: [a tax gatherer, a recruiting sergeant, the margrave's bailiff]
      boon: the wall of thorns
      approach: are let in by a towering thorn hedge, which knits shut behind them
    cult: {name: the Hedgers, sorcerer: mate, members: [convert, young]}
    gist: >-
      Fearing punishment for the teaching, the believers made a new bargain with the wood, which walled the village
      with thorns. As its price $convert promised it $cottar's life.
    text: >-
      The priest threatened to have the believers punished for heresy. So $mate, who longed to be held by the wood
      again, asked it for shelter, and left $convert to settle the terms. The wood offered a wall of thorns, if at the
      dark of the moon it were given a living person to plant there. Nobody on the roll can be sold against their
      will, so $convert named $cottar, $outcast. $young dug the hole before learning what it was for.
    shows: >-
      The believers became $band. Their thorns shut the village in with the wood, and kept out a band of raiders,
      after which few villagers wanted them gone. Peaceful travellers could enter, and letters be thrown over, but
      leaving took $mate's permission. $warden dared not put $cottar back on the roll, for $warden.their own
      household, as surety, would then owe the life.
    looming: >-
      The priest threatens to report the believers for preaching that $creed. So $mate begs the wood to wall the
      village with thorns. It asks one life in return, and $convert names $cottar, whom the roll no longer protects.
    aftermath: >-
      The thorns open only for $mate, who will not let $cottar out. The night before the price is due, $young kills
      $mate, hoping that the wall will fall. It stands, and now nobody can open it.
    arrival: >-
      a hedge as high as a church draws apart to let them in, and knits behind them. $caller hangs in it by his coat,
      among raiders' shields. Just inside is a deep round hole, wide enough for one person to stand in.
    leaves: [convert forest-pledges cottar]
    ties: [priest fears mate]
    people:
      warden:
        wants: $mate persuaded to let the thorn hedge fall, in the hope of cancelling the price.
        hides: >-
          $warden.they could restore $cottar and pay with $warden.their own life, and [thinks|think] of little else.
      cottar:
        wants: To be let out through the hedge with $visitors when they go.
        hides: Since $cottar.they [was|were] promised to the hedge, $cottar.their feet have begun to put down roots.
      young:
        wants: Somebody else struck off the roll, and given to the wood in $cottar's place.
        hides: $young.they [has|have] already thought which neighbour would be least missed.
      mate:
        wants: A pardon for every believer, before $mate.they [lets|let] anyone out through the thorns.
        hides: $mate.they left the bargaining early on purpose, so as not to hear the price.
      convert:
        wants: The hedge paid for when it falls due, three nights from now, since it has already saved the village once.
        hides: >-
          $convert.they [has|have] picked another name for the warden to strike off, when the hedge needs lengthening.
      priest:
        wants: $visitors to sign $priest.their report on the believers, so that $faith will act on it.
        hides: $priest.their threat was a bluff. There was no report until the hedge rose.
      reeve:
        wants: The man caught in the thorns cut free, before soldiers come looking for him.
        hides: $reeve.they had set no watch on the night of the raid. But for the hedge, everyone would be dead.
    bystanders:
      - The hedge left standing, for $self.they [has|have] never felt so safe.
      - One day's passage through the thorns, to get to market.
    clues:
      - at: At the hole by $wall
        find: >-
          It was dug to take a person standing. The measuring cord beside it is $convert's, and is knotted at exactly
          $cottar's height.
      - at: From the man caught in the thorns
        find: >-
          He tried to force his way out, and is fed with a long spoon. He has heard $convert pacing out a longer
          hedge, and muttering neighbours' names.
      - at: In the hedge
        find: It flowers wherever $mate walks past, and flinches when $mate.they [pricks|prick] a finger.
    rumours:
      - true: The hole was dug by somebody who did not know whom it was for.
      - false: The hole is for a gatepost.
      - false: The hedge will stand for ever, with nothing more to pay.
    letter:
      from: priest
      says: >-
        I am throwing this over a hedge that was not here last month. It keeps out the raiders, I admit. It is to be
        paid for with the life of $cottar.full. Its makers will let you in, for they want it admired.
    demons: want safety to cost one neighbour at a time. They want $visitors to agree that the border is dangerous.
    questions:
      - May a village spend one life to save all the rest?
      - Is $mate innocent of a price $mate.they took care not to hear?

  - id: forest-lent-years
    rung: priesthood
    because: mate forest-converts convert
    details:
      band: the Evergreens
      tree: [yew, holly, hornbeam]
      boon: the healing sap
      approach: pass a heap of crutches that nobody needs any more
    cult: {name: the Evergreens, sorcerer: convert, members: [mate, young]}
    gist: >-
      Hardship had made the older believers ill, so $convert made a new bargain with the wood, for a sap that makes
      them young. As its price $convert.they promised it $cottar's life.
    text: >-
      The believers had $devotion, and that had $toll. Ill fed, the older ones fell sick, and began to drift away. To
      hold them, $convert asked the wood for a cure. It offered a new bargain: the sap of an ancient $tree, for one
      life at the dark of the moon. Nobody on the roll can be sold against their will, so $convert named $cottar,
      $outcast. $young tapped the tree, and $mate drank first, before either heard the price.
    shows: >-
      The believers, now $band, lost their grey hairs and their limps. With every cup they drank, $cottar, being
      promised to the trees, grew stiffer, and $cottar.their skin more like bark. $young stayed with the believers
      only to plead with them. $warden dared not put $cottar back on the roll, for $warden.their own household, as
      surety, would then owe the life.
    looming: >-
      The believers have $devotion, and that has $toll. Ill fed, the older ones fall sick, so $convert bargains with
      the wood for a sap that makes them young and well. It asks one life in return, and $convert.they [names|name]
      $cottar, whom the roll no longer protects.
    aftermath: >-
      Every cup that the believers drink turns $cottar a little more to timber. When $cottar.they can no longer speak,
      $young kills $convert with an axe. The rest step over the body to fill their cups.
    arrival: >-
      some people in the clothes of grandparents are playing leapfrog down the street. A heap of crutches lies by the
      well. One $cottar.person is crossing the road very slowly, creaking.
    leaves: [convert forest-pledges cottar]
    ties: [priest doubts convert]
    people:
      warden:
        wants: $convert made to offer $convert.their own life to the wood, in place of $cottar's.
        hides: $mate looks as $mate.they did on their wedding day, and $warden cannot wish it undone.
      cottar:
        wants: The tap pulled out of the $tree tonight, while $cottar.they can still bend.
        hides: $cottar.they cannot forgive $young for tapping the tree, and [pretends|pretend] to.
      young:
        wants: $visitors to fell the tapped $tree, whatever the wood does in return.
        hides: $young.they tapped the tree in the hope of a cup for $young.their $cottar.parent.
      mate:
        wants: The sap kept flowing, but for the sick alone.
        hides: $mate.they [is|are] not sick, and [has|have] not missed a cup. It tastes of the nine days.
      convert:
        wants: The tap left in, and $cottar handed over when the moon is dark, three nights from now.
        hides: Without a daily cup $convert.they [ages|age] a year by nightfall.
      priest:
        wants: $band made to watch $cottar try to climb the church steps, before they drink again.
        hides: $priest.they carried a cup to a dying parishioner, who got up.
      reeve:
        wants: The tapped $tree put under guard, before word reaches the margrave.
        hides: $reeve.they [has|have] been offered a manor for one flask, and [has|have] not said no.
    bystanders:
      - One cup for $self.their bad back, before anything is decided.
      - Somebody to help $cottar dress and eat, since $self.they cannot do it all alone.
    clues:
      - at: At the tapped $tree
        find: >-
          Each cup drawn is notched on the trunk beside $convert's mark. The bark above has begun to take on $cottar's
          face.
      - at: On $cottar's fingernails
        find: They have rings like a cut log, one for every cup.
      - at: From a believer
        find: Nobody was told the price until the third night. Most have gone on drinking.
    rumours:
      - true: There is a tree in the wood that looks like somebody.
      - false: The sap costs nothing, and $cottar is only rheumatic.
      - false: Those who drink can never die.
    letter:
      from: young
      says: >-
        Our old people are growing young, and my $cottar.parent is turning to timber to pay for it. I tapped the tree
        myself, before I knew. We have until the dark of the moon.
    demons: >-
      want everyone to have a good reason for one more cup. They want $visitors to think of somebody they would save.
    questions:
      - Must the healed give back their health?
      - How guilty is someone who drank in ignorance, and then went on drinking?
