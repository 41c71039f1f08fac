beats:
  - id: forest-green-tenants
    rung: priesthood
    because: mate forest-converts convert
    details:
      band: the Green Tenants
      yield: [pears and white loaves, hams and honeycomb, figs and new cheeses]
    cult: {name: the Green Tenants, sorcerer: convert, members: [mate, young]}
    gist: >-
      Expecting a reward for the believers' devotion, $convert made a new bargain with the wood, and it began to
      feed them. As the price $convert.they named $cottar, the only villager not on the roll.
    text: >-
      The believers had $devotion, and $convert thought that the wood should feed them in return. $convert.they led the
      believers to $tryst as $band, had $mate call to the trees, and asked for plenty. The wood wanted one life at
      the dark of the moon. $convert named $cottar, the only villager not on the roll. $young had sworn with the
      rest before the name was spoken.
    shows: >-
      The hedges have borne $yield for every believer whom $convert touched. Ivy began to creep after $cottar.
      $warden dared not put $cottar back on the roll, for the wood would then take a life from $warden.their own
      house.
    looming: >-
      Expecting a reward, $convert leads the believers, now called $band, to make a new bargain, and the wood feeds
      them. Its price is a life at the dark of the moon. $convert names $cottar, the only villager not on the roll.
    arrival: >-
      children are picking $yield off a blackthorn hedge. Next door a $cottar.person is cutting ivy away from
      $cottar.their own ankles, with the air of someone who does it every morning.
    leaves: [convert forest-pledges cottar]
    ties: [reeve fears convert]
    people:
      warden:
        wants: Some way to void the new bargain that does not put $warden.their own house in forfeit.
        hides: $warden.they [has|have] walked to $tryst three nights running, and come home without speaking.
      cottar:
        wants: $cottar.their name read back on to the roll tonight, whoever pays for it.
        hides: $cottar.they [has|have] eaten from the hedge, and it was the best meal of $cottar.their life.
      young:
        wants: $visitors to get $young.their $cottar.parent beyond the last tree before the moon is dark.
        hides: $young.they [has|have] been sharpening a billhook.
      mate:
        wants: To be given to the wood in place of $cottar.
        hides: It is no sacrifice. $mate.they [longs|long] to go back.
      convert:
        wants: $cottar kept in the village until the price is due, in every comfort.
        hides: The wood asked for $convert.their own life first.
      priest:
        wants: The hedge food forbidden, and $band put out of $faith.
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
          New terms are growing there. $convert's name is there, scraped half away, with $cottar's over
          it.
      - at: In the hedge food
        find: At the centre of each piece is a hair, the colour of $cottar's.
      - at: From a believer
        find: They all swore to pay before they heard the price. $young had to be held down afterward.
    rumours:
      - true: The wood asked for somebody else first.
      - false: The one who is to go has volunteered.
      - false: The wood only wants a servant for a year.
    letter:
      from: cottar
      says: >-
        I am to be paid to a forest at the dark of the moon, so that my neighbours can eat well. They are very
        civil about it. I should be glad if you came before then.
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
    cult: {name: the Moon Pack, sorcerer: convert, members: [young], possessed: [mate]}
    gist: >-
      To silence those who doubted the teaching, $convert bargained with the wood for the shapes of beasts. The
      believers began to hunt by night, and $convert promised the wood $cottar's life in payment.
    text: >-
      The believers had $devotion, and their neighbours laughed at them. $convert asked the wood for teeth to
      enforce the teaching. Something in it entered $mate and answered, offering the believers beasts' shapes in
      return for one life at the dark of the moon. $convert named $cottar, who was off the roll and so fair game.
      $young learned that only after $young.they had run with the pack and loved it.
    shows: >-
      Night after night $convert has blown $horn, and the believers, now $band, have dropped to all fours and run
      doubters through the lanes. Every hunt has ended at $cottar's door. $warden dared not put $cottar back on the
      roll, for the pack would then turn on $warden.their own house.
    looming: >-
      To frighten those who mock the teaching, $convert makes a new bargain, and the wood lends the believers, now
      called $band, the shapes of beasts. Its price is a life at the dark of the moon. $convert names $cottar, the
      only villager not on the roll.
    arrival: >-
      every door is scored with claw marks to the height of a man's chest. Several respectable people are asleep
      in a ditch, muddy to the elbows, and one has a feather on her lip.
    leaves: [convert forest-pledges cottar]
    ties: [reeve fears convert]
    people:
      warden:
        wants: >-
          $visitors to hold the pack off $warden.their house if $warden.they [reads|read] $cottar back on to the
          roll.
        hides: >-
          The voice that speaks out of $mate is the wood's, and $warden.they [has|have] begged it for $mate back
          in vain.
      cottar:
        wants: A promise that no beast will be killed tonight, since one of them is $cottar.their $young.child.
        hides: $cottar.they [knows|know] which one, and [has|have] been feeding it through the shutter.
      young:
        wants: To be chained in $lockup until the dark of the moon has passed.
        hides: In the other shape, $young.their $cottar.parent smells like food.
      mate:
        wants: To be told what $mate.they [does|do] at night, for $mate.they [remembers|remember] none of it.
        hides: $mate.they woke yesterday with the reeve's glove in $mate.their teeth.
      convert:
        wants: $visitors to stay indoors after dark, and leave the hunt alone.
        hides: $convert.they [has|have] never changed shape, and [is|are] terrified of dropping the horn.
      priest:
        wants: $convert's horn taken and broken, though some may be left as beasts.
        hides: $priest.their own wife comes home muddy at dawn.
      reeve:
        wants: $visitors to wait up with bows, and shoot whatever comes to $cottar's door.
        hides: $reeve.they wounded one, and next day a neighbour was limping.
    bystanders:
      - A safe bed tonight, for $self.they laughed at the teaching once.
      - To be told which of $self.their neighbours chased $self.them up a tree.
    clues:
      - at: At $cottar's door
        find: >-
          Paw marks circle the house and turn into footprints. One set lies across the threshold, facing outward.
      - at: At $tryst
        find: A shoe of $cottar's is wedged between the stones for scent, tied with $convert's garter.
      - at: Among the night's tracks
        find: One pair of boots follows the pack everywhere and never changes. They are $convert's.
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
    details:
      band: the Hedgers
      caller: [a tax gatherer, a recruiting sergeant, the margrave's bailiff]
    places:
      wall: {name: the great thorn hedge, kind: grove}
    cult: {name: the Hedgers, sorcerer: mate, members: [convert, young]}
    gist: >-
      Fearing that the teaching would be punished, the believers had the wood wall the village with thorns, which
      obey $mate. As the price, $convert promised the wood $cottar's life.
    text: >-
      The believers had $devotion, and the priest threatened to report them for it. $mate asked the wood to
      shelter its own, and thorns rose at $mate.their word. $convert stayed behind to settle terms. The wood
      wanted a living person planted in the hedge as a stake at the dark of the moon, and $convert.they offered
      $cottar, who was not on the roll. $young dug the hole, not knowing whom it was for.
    shows: >-
      The thorns open at the word of $mate, whose followers are now called $band. The hedge has stopped a raiding
      party, and caught $caller alive. $warden dared not put $cottar back on the roll, for the wood would then take
      a life from $warden.their own house.
    looming: >-
      Afraid of being punished for the teaching, the believers, now called $band, make a new bargain, and the wood
      walls the village with thorns. Its price is a life at the dark of the moon. $convert names $cottar, the only
      villager not on the roll.
    arrival: >-
      a hedge as high as a church draws apart to let them in, and knits behind them. Raiders' shields hang in it
      like fruit. Just inside is a neat round hole, about as deep as a person's waist.
    leaves: [convert forest-pledges cottar]
    ties: [priest fears mate]
    people:
      warden:
        wants: $mate persuaded to let the thorn hedge fall, so that no price is owed.
        hides: >-
          $warden.they [has|have] the words ready to restore $cottar, and [dreads|dread] that the wood would
          choose $mate.
      cottar:
        wants: To be let out through the hedge with $visitors when they go.
        hides: $cottar.their feet have begun to grip the ground.
      young:
        wants: The hole by the hedge filled in, and $convert made to name somebody else.
        hides: $young.they would accept almost any other name.
      mate:
        wants: A promise that no believer will be punished, before $mate.they [lets|let] anyone out.
        hides: $mate.they left early on purpose, so as not to hear the price.
      convert:
        wants: The hedge kept and paid for, since it has already saved the village once.
        hides: $convert.they [has|have] a second name ready, for when the hedge needs lengthening.
      priest:
        wants: $visitors to carry out $priest.their report to $faith.
        hides: The threat was a bluff, and there was no report until now.
      reeve:
        wants: The officer caught in the thorns cut down, before $law sends an army.
        hides: The raiders would have killed them all, and $reeve.they [knows|know] it.
    bystanders:
      - The hedge left standing, for $self.they [has|have] slept without a spear for the first time.
      - One day's passage through the thorns, to get to market.
    clues:
      - at: At the hole by $wall
        find: It has been measured to fit. The knotted cord beside it is $convert's, and matches $cottar's height.
      - at: From the officer in the thorns
        find: He overheard the terms. The wood would have taken anyone, and $convert did the choosing.
      - at: In the hedge
        find: Wherever $mate walks past, it flowers. It flinches when $mate.they [pricks|prick] a finger.
    rumours:
      - true: The hole was dug by somebody who did not know whom it was for.
      - false: The hole is for a gatepost.
      - false: The hedge will stand for ever, with nothing more to pay.
    letter:
      from: priest
      says: >-
        I am throwing this over a hedge that was not here last month. It keeps out the raiders, I admit. It is to
        be paid for with the life of $cottar.full. They will let you in, since they want to be admired.
    demons: want safety to cost one neighbour at a time. They want $visitors to agree that the border is dangerous.
    questions:
      - May a village spend one life to save all the rest?
      - Is $mate innocent of a price $mate.they took care not to hear?

  - id: forest-lent-years
    rung: priesthood
    because: mate forest-converts convert
    details:
      band: the Evergreens
      tree: [yew, holly, oak]
    cult: {name: the Evergreens, sorcerer: convert, members: [mate, young]}
    gist: >-
      Wanting a reward for the believers' devotion, $convert bargained for the long life of the trees. The
      believers began to grow young, and $convert promised the wood $cottar in exchange.
    text: >-
      The believers had $devotion, and $convert thought that they had earned a reward. $convert.they went to $tryst
      alone and asked for a share of the trees' long life. The wood showed $convert.them how to tap an old $tree,
      and asked for one whole life back at the dark of the moon. $convert.they pledged $cottar, who was not on the
      roll. $mate and $young drank the sap before they were told, and so were bound by the bargain.
    shows: >-
      The believers, now $band, have lost their grey hairs, and the lame walk. Every cup drawn has left $cottar a
      little stiffer. $warden dared not put $cottar back on the roll, for the wood would then take a life from
      $warden.their own house.
    looming: >-
      Wanting a reward for the believers, now called $band, $convert bargains with the wood for a sap that makes
      them young. Its price is a life at the dark of the moon. $convert names $cottar, the only villager not on the
      roll.
    arrival: >-
      some people in the clothes of grandparents are playing leapfrog on the green. A heap of crutches lies by the
      well. One $cottar.person is crossing the road very slowly, creaking.
    leaves: [convert forest-pledges cottar]
    ties: [priest doubts convert]
    people:
      warden:
        wants: $convert made to take the debt on $convert.themself, so that $cottar can safely go back on the roll.
        hides: $mate looks as $mate.they did on their wedding day, and $warden cannot wish it undone.
      cottar:
        wants: The tap pulled out of the $tree tonight, while $cottar.they can still bend.
        hides: $cottar.they [has|have] been told that $young drank, and [pretends|pretend] not to know.
      young:
        wants: $visitors to find a way of giving back the cup that $young.they drank.
        hides: $young.they took the cup hoping to carry some home to $young.their $cottar.parent.
      mate:
        wants: The sap kept for the sick alone, and the price shared among all who drank.
        hides: $mate.they asked the wood, and it will not take shares.
      convert:
        wants: $visitors to accept a cup each, and judge afterward.
        hides: Without a daily cup $convert.they [ages|age] a year by nightfall.
      priest:
        wants: $band made to watch $cottar climb the church steps.
        hides: $priest.they carried a cup to a dying parishioner, who got up.
      reeve:
        wants: The tapped $tree put under guard, before word reaches the margrave.
        hides: $reeve.they [has|have] been offered a manor for one flask.
    bystanders:
      - One cup for $self.their bad back, before anything is decided.
      - Somebody to help $cottar dress and eat, since $self.they cannot do it all alone.
    clues:
      - at: At the tapped $tree
        find: >-
          Each cup drawn is notched on the trunk with $convert's knife. The bark above has begun to take on
          $cottar's face.
      - at: On $cottar's fingernails
        find: They have rings like a cut log, one for every cup.
      - at: From a believer
        find: Nobody was told the price until the third night. Most have gone on drinking.
    rumours:
      - true: There is a tree in the wood that looks like somebody.
      - false: The sap costs nothing, and the stiff one is only rheumatic.
      - false: Those who drink can never die.
    letter:
      from: young
      says: >-
        Our old people are growing young, and my $cottar.parent is turning to timber to pay for it. I had a cup
        myself before I knew. We have until the dark of the moon.
    demons: >-
      want everyone to have a good reason for one more cup. They want $visitors to think of somebody they would
      save.
    questions:
      - Must the healed give back their health?
      - Is there a difference between the first cup and the fourth?
