beats:
  - id: wives-sampler
    rung: priesthood
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-covers-for favoured
    places:
      frame: {name: the sewing room, kind: house}
    details:
      band: the Needlewomen
      thread: [red wool, black silk, waxed thread]
    cult: {name: the Needlewomen, sorcerer: slighted, members: [favoured, helper]}
    gist: >-
      When $payer threatened to expose $favoured, $slighted sewed a figure of $payer.them and stitched its mouth
      shut, and it worked. The believers have since sewn the whole town into a quilt.
    text: >-
      $payer had lost $cost, and the teaching gave $payer.them nothing back. $payer.they gave notice that
      $payer.they would show $proof in meeting. In terror for $favoured, $slighted sewed a little figure of
      $payer.them and put one stitch across its mouth. It worked. The believers had no fear of sorcery, since
      $warrant. Led by the two wives and $helper, and calling themselves $band, they sewed everyone else into a
      quilt beside $payer.them.
    shows: >-
      What they sew on the quilt has been happening in the town. A wandering husband has been tacked to his own
      porch. Whenever $payer has tried to accuse $favoured aloud, $thread has drawn $payer.their lips shut for an
      hour.
    looming: >-
      When $payer threatens to show $payer.their evidence, $slighted sews a figure of $payer.them and stitches its
      mouth, and $payer.their own lips close. The believers go on to sew all their neighbours into a quilt, and rule
      them by it.
    arrival: >-
      a man is walking hard away from his own porch and getting no farther, with the back of his coat drawn out to a
      point. In a window across the way, a $slighted.person bites off a thread.
    leaves: [slighted wives-besets payer]
    ties: [steward fears slighted]
    people:
      slighted:
        wants: $payer to hand over $payer.their evidence, in return for having $payer.their mouth unpicked.
        hides: >-
          $slighted.they [has|have] put a small stitch through $favoured's feet, in case of any thought of
          confessing.
      favoured:
        wants: The stitch on $payer's mouth loosened enough to stop the bleeding, and no more.
        hides: $favoured.they [unpicks|unpick] a little every night, and by morning $slighted has sewn it back.
      helper:
        wants: A scrap from the coat of each of $visitors, to sew into the quilt.
        hides: $helper.they [has|have] been sewing certain happy couples farther apart.
      payer:
        wants: To be asked about $favoured before the whole branch, in questions that a nod can answer.
        hides: $payer.they cut the thread once, and a neighbour whose figure is next to $payer.their own began to bleed.
      husband:
        wants: $husband.their own figure taken off the quilt.
        hides: >-
          $husband.their figure is sewn between $husband.their wives, and $husband.they cannot tell whether
          $husband.their new fondness for them is $husband.their own.
      steward:
        wants: The quilt left whole until somebody knows what unpicking does.
        hides: $steward.they asked $slighted to stitch one man away from the jug, and it has saved him.
      sheriff:
        wants: The quilt seized and locked up tonight.
        hides: $sheriff.their gun hand has been hemmed to $sheriff.their pocket since Tuesday.
    bystanders:
      - $self.their figure on the quilt unpicked, so that $self.they can cross the street again.
      - A drunken neighbour left stitched at home, where he can do no harm.
    clues:
      - at: On the quilt in $frame
        find: The oldest figure is $payer's. Its mouth is crossed with $thread, and one arm points at $favoured.
      - at: At $payer.home
        find: >-
          $payer.they [has|have] tried writing down what $payer.they [knows|know]. Every page is sewn to the next,
          but the top one begins with $favoured's name.
      - at: In $slighted's work basket
        find: Under the thread lie new figures, half stuffed, on horseback. They wear the coats of $visitors.
    rumours:
      - true: The sewing circle has been begging a scrap of everybody's clothes.
      - false: You are safe if you wear nothing but leather.
      - false: The $payer.person with the sore mouth was struck dumb for blasphemy.
    letter:
      from: steward
      says: >-
        Some of our sisters have made a quilt of the town, and it is a wonderful likeness. I find I can no longer
        walk down the north side of the street. I have seen the stitch. Please do not lend them anything of cloth.
    demons: want everyone in $town fastened in one place for good. They want $visitors to ask for just one stitch.
    questions:
      - Is $slighted's rule over the town different from $husband's over the house?
      - Should the stitches that do good be pulled out with the rest?

  - id: wives-swept-out
    rung: priesthood
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-covers-for favoured
    details:
      band: the New Brooms
      drift: [buttons and collar studs, old letters, spectacles and spoons]
    cult: {name: the New Brooms, sorcerer: helper, members: [slighted, favoured]}
    gist: >-
      To protect that teaching from $payer's evidence, $helper has led the believers in sweeping $payer.them out of
      town, house and all, and half out of people's memory.
    text: >-
      As long as $payer went about with $proof, asking to be repaid, people would doubt the teaching. One night
      $helper angrily swept the street toward $payer.their door, and by morning the door was a yard farther off. The
      believers had no fear of sorcery, since $warrant. $slighted, frightened for $favoured, called them all out to
      help, and both wives marched in the front rank. They took the name of $band.
    shows: >-
      They have been sweeping at dawn, in step. $payer.home has slid well past the last fence, leaving a furrow.
      $payer has had to walk in each day, grey with dust, and remind old neighbours of $payer.their name.
    looming: >-
      $payer keeps asking to be repaid, so $helper shows the believers how to be rid of $payer.them by sorcery. Each
      dawn their brooms push $payer.their house farther out of town, and the neighbours forget $payer.them a little
      more.
    arrival: >-
      they pass a house standing crooked in open country, with its garden path trailing behind it. A long furrow
      leads from there to a gap in the main street, where a row of women lean on their brooms.
    leaves: [slighted wives-besets payer]
    ties: [helper uses slighted]
    people:
      helper:
        wants: $payer's name struck from the branch roll, since hardly anyone remembers $payer.them.
        hides: $helper.they [has|have] a list of who else needs clearing away, and $husband is next.
      slighted:
        wants: $payer persuaded to take a wagon and go, before $payer.their house is swept out of sight.
        hides: $slighted.they [has|have] started to forget what $favoured did, and [is|are] glad.
      favoured:
        wants: $visitors to write down $payer's name and history before the town forgets $payer.them.
        hides: $favoured.they [sweeps|sweep] with the bristles just clear of the ground.
      payer:
        wants: $payer.their house hauled back, and the brooms burned in the street.
        hides: $payer.they had to read $payer.their own name off an envelope this morning.
      husband:
        wants: $husband.their wives ordered to put down their brooms and come home.
        hides: $husband.they [has|have] put in a bid for the lot where $payer's house stood.
      steward:
        wants: $visitors to find out who $payer is, and why $payer.they [keeps|keep] coming to complain.
        hides: >-
          $steward.they [has|have] found pages about $payer in $steward.their own diary, and cannot remember writing
          them.
      sheriff:
        wants: The dawn sweeping stopped for one day, as a trial.
        hides: >-
          $sheriff.they asked $helper to sweep away some horse thieves, and cannot now recall whether they were
          guilty.
    bystanders:
      - To learn who used to call on $self.them, since $self.they [keeps|keep] setting out a spare cup.
      - The women's brooms turned on a neighbour whom $self.they would gladly forget.
    clues:
      - at: In the gap on the main street
        find: >-
          There is a cellar, and a doorstep with $payer's name cut in it. A furrow runs from it out of town, with
          broom marks on both sides.
      - at: Along the furrow
        find: >-
          A ridge of $drift marks each day's sweeping. Whoever picks one up remembers $payer, and how $payer.they
          lost $cost.
      - at: At the dawn sweeping
        find: >-
          Nothing moves until $helper puts $helper.their broom to the ground. The dust goes ahead of it against the
          wind.
    rumours:
      - true: That house standing out beyond the fences used to be on the main street.
      - false: The dusty stranger is a lunatic who claims to live in every town.
      - false: The ground here has always crept, because of the clay.
    letter:
      from: payer
      says: >-
        You will be told that nobody of my name lives here. I was ruined first, and now I am losing the ground I
        stand on. Look for a chimney out beyond the last fence, and please say my name when you knock.
    demons: want $town to forget whoever it has wronged. They want $visitors to remark how tidy it is.
    questions:
      - Is a wrong ended when nobody remembers it?
      - How much of $helper's work belongs to $slighted, who only wanted $favoured safe?

  - id: wives-preserves
    rung: priesthood
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-covers-for favoured
    places:
      pantry: {name: the jar cellar, kind: house, secret: true}
    details:
      band: the Preservers
      syrup: [dark as damsons, grey as goose fat, clear as apple jelly]
    cult: {name: the Preservers, sorcerer: favoured, members: [slighted, helper]}
    gist: >-
      That teaching did not ease $favoured's guilt, so $favoured.they learned to seal feelings in jars. The
      believers then bottled $payer's sleep, to make $payer.them give up $payer.their evidence.
    text: >-
      For all $slighted's teaching, $favoured still felt guilty. One night $favoured.they wept into the
      preserving kettle, sealed the tears in a jar, and felt nothing until morning. $helper brought other believers
      with their griefs, and they became $band. When $payer refused to give up $proof, $slighted proposed bottling
      $payer.their sleep until $payer.they did. The believers had no fear of sorcery, since $warrant.
    shows: >-
      The mourners of $town have turned cheerful and vacant. In $pantry stand forty jars of $payer's sleep, $syrup.
      $payer.they [has|have] been allowed a spoonful on Sundays, and [has|have] walked the street night after night.
    looming: >-
      Still feeling guilty, $favoured finds a sorcery that seals feelings in jars. At $slighted's urging, the
      believers use it to bottle $payer's sleep, hoping to make $payer.them give up $payer.their evidence.
    arrival: >-
      a funeral is going by, and the widow is chatting about curtains. A $payer.person with eyes like two burns
      stumbles along behind it. Every kitchen window is running with steam.
    leaves: [slighted wives-besets payer]
    ties: [slighted presses payer]
    people:
      favoured:
        wants: $visitors each to let $favoured.them bottle their worst memory, and then judge.
        hides: $favoured.they [loses|lose] a little of $favoured.their love for $slighted with every jar.
      slighted:
        wants: $payer told to give up $payer.their evidence, and have $payer.their sleep back.
        hides: >-
          $slighted.they [has|have] noticed how politely $favoured looks at $slighted.them now, and cannot find the
          first jar.
      helper:
        wants: The bottling of griefs made a regular service of the branch.
        hides: >-
          $helper.they [tastes|taste] other people's jars, and [has|have] used up one widow's whole memory of her
          husband.
      payer:
        wants: Every jar smashed tonight, so that $payer.they can sleep.
        hides: $payer.they [has|have] begun seeing people who are not there, and [has|have] loaded a gun for them.
      husband:
        wants: $favoured made as $favoured.they [was|were] before, tears and all.
        hides: $husband.they found the jar with $favoured's name on it, opened it a crack, and hid it in fright.
      steward:
        wants: The jars of people's grief left sealed, whatever is done with $payer's sleep.
        hides: $steward.they [has|have] a jar there too, and no longer [knows|know] what is in it.
      sheriff:
        wants: One night's sleep got for $payer, before $payer.they [hurts|hurt] somebody.
        hides: $sheriff.they [has|have] been buying $payer's sleep from $helper, and never rested better.
    bystanders:
      - $self.their bottled grief for a dead friend given back, since it was all $self.they had left of him.
      - $self.their jar left sealed, whatever is in it.
    clues:
      - at: In $pantry
        find: >-
          The jars are labelled by owner and date. The first, which $husband has taken and hidden, stood over the
          words "$favoured's
          guilt, about $payer".
      - at: Outside $payer's window
        find: Sticky drips lead from the sill toward $husband.home. A cat that licked one has slept for three days.
      - at: In the kitchen at $husband.home
        find: >-
          $favoured stirs the kettle, humming, with a thumb against the hot metal. $favoured.they [has|have] bottled
          so much that $favoured.they [does|do] not notice.
    rumours:
      - true: The store has sold out of jars, and nobody has bought any fruit.
      - false: The $payer.person who walks all night has a murder on $payer.their conscience.
      - false: A jar once sealed can never be opened.
    letter:
      from: husband
      says: >-
        My wife $favoured has found a cure for sorrow, and smiles all day, so I ought not to complain. But $payer
        has not slept for a month, and I fear that my wives know why.
    demons: >-
      want nothing in $town to hurt enough to be put right. They want $visitors to have a grief of their own
      bottled.
    questions:
      - Must people be given back a pain that they chose to be rid of?
      - Can $favoured be judged for what $favoured.they can no longer feel?

  - id: wives-flatiron
    rung: priesthood
    themes: [plural-marriage]
    topics: [plural-marriage, fire]
    because: slighted wives-covers-for favoured
    details:
      band: the Smoothers
      linen: [nightshirt, waistcoat, undershirt]
    cult: {name: the Smoothers, sorcerer: slighted, members: [helper], possessed: [favoured]}
    gist: >-
      When $husband forbade that teaching, $slighted found that ironing a man's shirt flattens his will. The
      believers have been pressing the town's shirts, and scorching $payer's to make $payer.them give up
      $payer.their evidence.
    text: >-
      $husband forbade $slighted's teaching, which was all that shielded $favoured. Pressing
      $husband.their shirt, $slighted wished the frown out, and $husband.they put it on and agreed to everything
      until supper. The believers had no fear of sorcery, since $warrant. They named themselves $band, and $helper
      collected the town's shirts. $payer, still bent on showing $proof, would wear nothing ironed, so they stole
      $payer.their $linen and scorched it.
    shows: >-
      Any man who has put on one of their shirts has agreed with everything until evening. $payer has come out in
      burns the shape of an iron. On ironing days a demon has been entering $favoured, who has heated the irons in
      $favoured.their lap.
    looming: >-
      When $husband forbids $slighted to teach, the believers learn to flatten a man's will by ironing his shirt. $payer
      will not give up $payer.their evidence, so they scorch $payer.their $linen, and the burns appear
      on $payer.their back.
    arrival: >-
      a row of men in dazzling shirts bid them good day, and agree with whatever is said. One crumpled figure
      hurries toward the horses, cries out, and begins to smoke at the shoulder.
    leaves: [slighted wives-besets payer]
    ties: [slighted uses husband]
    people:
      slighted:
        wants: $visitors to put on shirts that $slighted.they [has|have] ironed before they hear any complaints.
        hides: >-
          $slighted.they [asks|ask] $husband every morning whether $husband.they [loves|love] $slighted.them, and
          never after supper.
      favoured:
        wants: The burning demon cast out of $favoured.them, though the believers need its heat for their irons.
        hides: >-
          $favoured.they [thinks|think] the demon is no more than $favoured.they [deserves|deserve] for what
          $favoured.they did to $payer.
      helper:
        wants: $payer held down and dressed in an ironed shirt, to end $payer.their suffering.
        hides: $helper.they pressed one old man's shirt too hard, and he has not spoken since.
      payer:
        wants: $payer.their $linen got back from the women, and a hearing held after dark, when the ironing wears off.
        hides: $payer.they wore a pressed collar for one hour, and [has|have] longed for it ever since.
      husband:
        wants: By day, whatever $visitors think best. By night, to be hidden from tomorrow's shirt.
        hides: >-
          $husband.they [remembers|remember] everything $husband.they [has|have] agreed to, and some of it was only
          fair.
      steward:
        wants: No branch business done by day, while the men cannot say no.
        hides: $steward.they signed something on Monday morning, and cannot get anyone to say what.
      sheriff:
        wants: Every iron in town locked up, and the key kept by $visitors.
        hides: $sheriff.they [has|have] not been called to a violent house since the ironing began.
    bystanders:
      - A sale undone that a friend of $self.theirs agreed to while wearing a pressed shirt.
      - A bullying neighbour's shirts left to the believers, since he has never been so gentle.
    clues:
      - at: On the ironing board at $husband.home
        find: $payer's $linen lies here, scorched nearly through. The marks match the burns on $payer.their back.
      - at: In the kitchen at $husband.home
        find: The stove is cold, yet the irons are too hot to lift. $favoured's chair is charred through.
      - at: From any man after sundown
        find: He is furious, and can list all that he agreed to that day. It began when $helper came for his shirts.
    rumours:
      - true: If you want a true opinion here, ask for it at bedtime.
      - false: The crumpled $payer.person makes those burns with a poker, to get attention.
      - false: It is something in the new starch from the coast.
    letter:
      from: sheriff
      says: >-
        I write this at midnight, in my undershirt. If you meet me by day I shall tell you that all is well, and you
        are to pay no attention. Somebody is being burned here. Sleep in your clothes.
    demons: want a town where nobody can say no. They want $visitors to look their best.
    questions:
      - The wives were always expected to agree. Is this worse?
      - Would $slighted stop, if shown what it is doing to $favoured?
