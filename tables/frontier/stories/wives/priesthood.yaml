beats:
  - id: wives-sampler
    rung: priesthood
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-covers-for favoured
    places:
      frame: {name: the sewing hall, kind: hall}
    details:
      band: the Needlewomen
      thread: [red wool, black silk, waxed thread]
      torment: stitched lips
    cult: {name: the Needlewomen, sorcerer: slighted, members: [favoured, helper]}
    gist: >-
      When $payer demanded a hearing, $slighted sewed a figure of $payer.them and stitched its mouth shut, and it
      worked. The believers went on to sew other neighbours into a quilt, and so to rule them.
    text: >-
      The teaching meant that $favoured would never own up or make amends. So $payer demanded a public hearing at
      which to show $proof. Terrified for $favoured and for $slighted.themself, $slighted longed to shut $payer.them
      up. $slighted.they cut $payer.their figure from a scrap of $payer.their coat, sewed it on a quilt, and put one
      stitch across its mouth. It worked. $slighted.they showed the believers, who had no fear of sorcery, since
      $warrant. Calling themselves $band, they have moved the quilt to $frame, and added other troublesome neighbours.
      $favoured, too ashamed to sew, threads the needles.
    shows: >-
      Whenever $payer tries to name $favoured, $thread draws $payer.their lips shut for an hour. $payer.they
      [has|have] been warned that if $payer.they [writes|write] it down or [shows|show] the proof, $payer.their nose
      will be sewn shut too. A neighbour who laughed at the believers is tacked to his own porch. The Steward, afraid
      of the needle, keeps putting the hearing off.
    looming: >-
      Seeing that the teaching will keep $favoured from ever owning up, $payer demands a hearing. To stop it,
      $slighted turns to sorcery, sews a figure of $payer.them and stitches its mouth. $payer.their own lips close
      whenever $payer.they [tries|try] to accuse $favoured.
    aftermath: >-
      So $payer starts to write it down. $slighted takes up the needle again, and this time sews the nose as well.
      $payer.they [is|are] found dead at $payer.their table, pen in hand.
    arrival: >-
      a man is walking hard away from his own porch and getting no farther, with the back of his coat drawn out to a
      point. In a window across the way, a $slighted.person bites off a thread.
    leaves: [slighted wives-besets payer]
    ties: [steward fears slighted]
    people:
      slighted:
        wants: $payer made to give up the hearing for good, in return for having $payer.their mouth unpicked.
        hides: >-
          $slighted.they [has|have] cut out a figure of $favoured too, to prevent a confession, but could never put a
          needle in it.
      favoured:
        wants: The stitch taken out of $payer's mouth, once $payer.they [has|have] sworn to keep quiet.
        hides: >-
          $favoured.they [loosens|loosen] the stitch on $payer's figure every night, and by morning $slighted has
          tightened it.
      helper:
        wants: A scrap from the coat of each of $visitors, to sew into the quilt.
        hides: $helper.they [has|have] been sewing certain happy couples farther apart.
      payer:
        wants: $payer.their hearing held tonight, with questions that a nod can answer.
        hides: $payer.they once cut the thread with a razor, and it came back doubled.
      husband:
        wants: The quilt taken away from $husband.their wives before $husband.they [is|are] sewn into it.
        hides: >-
          $husband.they [has|have] seen a scrap of $husband.their shirt in $slighted's basket, and [has|have] been
          very polite ever since.
      steward:
        wants: The hearing put off again, until somebody knows how to unpick the quilt safely.
        hides: >-
          $steward.they asked $slighted to stitch one gambler away from the cards, and it has saved the man's home.
      sheriff:
        wants: The quilt seized and locked up tonight.
        hides: $sheriff.they [keeps|keep] one hand in $sheriff.their pocket because $slighted has sewn it there.
    bystanders:
      - $self.their figure on the quilt unpicked, so that $self.they can cross the street again.
      - A quarrelsome neighbour left stitched at home, where he can do no harm.
    clues:
      - at: On the quilt in $frame
        find: The oldest figure is $payer's, in $slighted's stitching. Ends of $thread hang from its mouth.
      - at: From $payer
        find: >-
          Asked who wronged $payer.them, $payer.they [gets|get] as far as the first letter of $favoured's name. Then
          the thread comes through.
      - at: In $slighted's work basket
        find: >-
          Here are paper patterns for new figures, on horseback. They are $visitors, and lack only a scrap of each
          rider's coat.
    rumours:
      - true: The sewing circle has been begging a scrap of everybody's clothes.
      - false: You are safe if you wear nothing but leather.
      - false: The $payer.person with the sore mouth was struck dumb for blasphemy.
    letter:
      from: steward
      says: >-
        Some of our sisters are making a quilt of their neighbours, and the likenesses are wonderful. Whatever is sewn
        on it comes true. I am not on it yet. Please do not lend them anything of cloth.
    demons: want everyone in $town fastened in one place for good. They want $visitors to ask for just one stitch.
    questions:
      - Is $slighted's rule over the town different from $husband's old rule over the house?
      - Should the stitches that do good be pulled out with the rest?

  - id: wives-swept-out
    rung: priesthood
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-covers-for favoured
    details:
      band: the New Brooms
      drift: [buttons and collar studs, old letters, spectacles and spoons]
      torment: being swept out of town
    cult: {name: the New Brooms, sorcerer: helper, members: [slighted, favoured]}
    gist: >-
      When $payer demanded a hearing, $helper showed the believers how to sweep $payer.them out of town, house and
      all. $slighted meant to go on until $payer.they gave up $payer.their proof.
    text: >-
      The teaching meant that $favoured would never own up or make amends. So $payer demanded a public hearing at
      which to show $proof. Afraid for $favoured and for $slighted.themself, $slighted told the believers that $payer
      meant to destroy the teaching. $helper angrily swept the street toward $payer.their door, and the house slid a
      yard. The others had no fear of such sorcery, since $warrant. They fetched their brooms, and became $band. Even
      $favoured joined in, sooner than cross $slighted.
    shows: >-
      They sweep every dawn, in step, and will stop when $payer gives up the proof. $payer.their house has slid well
      past the edge of town. The town is afraid to listen to $payer.them, and the Steward, who is fond of
      $steward.their own house, keeps putting the hearing off.
    looming: >-
      Seeing that $favoured will never own up now, $payer demands a hearing. $slighted calls $payer.them an enemy of
      the teaching, and the believers turn to sorcery. To make $payer.them give up $payer.their proof, they take their
      brooms and sweep $payer.their house farther out of town each dawn.
    aftermath: >-
      $payer will not give in. At last the house stands on the lip of a ravine, with $payer.them asleep inside. The
      others lower their brooms. $slighted gives one more stroke, and kills $payer.them.
    arrival: >-
      they pass a house standing crooked and alone, with its garden path trailing behind it. A long furrow leads from
      there to a gap in the main street, where a row of women lean on their brooms.
    leaves: [slighted wives-besets payer]
    ties: [helper uses slighted]
    people:
      helper:
        wants: $payer's name struck from the branch roll, since $payer.they no longer [lives|live] in town.
        hides: $helper.they [has|have] a list of who else needs clearing away, and $husband is next.
      slighted:
        wants: $payer made to give up the hearing for good, in return for having $payer.their house swept back.
        hides: $slighted.they [has|have] paced out how many mornings it is to the nearest ravine.
      favoured:
        wants: $payer persuaded to move to another branch, before $payer.they [is|are] hurt.
        hides: $favoured.they [sweeps|sweep] with the bristles just clear of the ground.
      payer:
        wants: $payer.their hearing held tonight, with the brooms left outside.
        hides: >-
          $payer.they [ties|tie] $payer.themself to the bed at night, and [is|are] nearer giving in than anyone knows.
      husband:
        wants: $husband.their wives ordered to put down their brooms and come home.
        hides: $husband.they [has|have] put in a bid for the lot where $payer's house stood.
      steward:
        wants: The hearing put off again, until the women have calmed down.
        hides: >-
          $steward.they once named a day for the hearing, and next morning found $steward.their own gate a foot out of
          place.
      sheriff:
        wants: The dawn sweeping stopped for one day, as a trial.
        hides: $sheriff.they once asked $helper to sweep away a noisy neighbour, and cannot now complain.
    bystanders:
      - $self.their garden put back, since $payer's house was dragged straight through it.
      - The women's brooms turned on a neighbour whom $self.they would gladly see farther off.
    clues:
      - at: In the gap on the main street
        find: >-
          There is a cellar, and a doorstep with $payer's name cut in it. A furrow runs from it out of town, with
          broom marks on both sides.
      - at: Along the furrow
        find: >-
          A ridge of $drift, shaken out of the house, marks each day's sweeping. $slighted picks through it every
          morning for $proof, not knowing about the bag round $payer's neck.
      - at: At the dawn sweeping
        find: >-
          Nothing moves until $helper puts $helper.their broom to the ground. The dust goes ahead of it against the
          wind.
    rumours:
      - true: That house standing out there by itself used to be on the main street.
      - false: The $payer.person who lives out there moved house to avoid paying tithes.
      - false: The ground here has always crept, because of the clay.
    letter:
      from: payer
      says: >-
        I was ruined first, and now I am losing the ground I stand on, by a few yards every morning. All I have asked
        for is a hearing. Look for a house standing where no house should.
    demons: want $town to sweep away whoever it has wronged. They want $visitors to remark how tidy it is.
    questions:
      - Is a wrong ended when the person wronged is out of sight?
      - How much of the blame for $helper's sorcery belongs to $slighted?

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
      torment: sleepless nights
    cult: {name: the Preservers, sorcerer: favoured, members: [slighted, helper]}
    gist: >-
      When $payer demanded a hearing, $favoured found a way to steal $payer.their sleep and seal it in jars. $slighted
      and the believers meant to keep it until $payer.they gave up $payer.their proof.
    text: >-
      The teaching meant that $favoured would never own up or make amends. So $payer demanded a public hearing at
      which to show $proof. That night $favoured lay awake, sure that $slighted would soon be $relapse, and wished
      aloud that $payer might lie awake too. The preserving kettle filled with $payer.their sleep. $slighted told the
      believers that this was how to treat an enemy of the teaching. They had no fear of sorcery, since $warrant. Now
      $favoured, who can refuse $slighted nothing, fills the kettle every night, and the others bottle it. They call
      themselves $band.
    shows: >-
      Rows of jars stand in $husband's cellar, full of $payer's sleep, $syrup. $payer.they [is|are] allowed a spoonful
      on Sundays, and may have the rest in return for the proof. $payer.they [is|are] too tired to make anyone
      understand, and the Steward, afraid of being next, keeps putting the hearing off.
    looming: >-
      Seeing that the teaching will keep $favoured from ever owning up, $payer demands a hearing. $favoured could bear
      the disgrace, but not to see $slighted $relapse. Sleepless with worry, $favoured.they [wishes|wish] the same on
      $payer.them, and demons drain $payer.their sleep into $favoured.their preserving kettle. The believers bottle it
      nightly, to make $payer.them give up $payer.their proof.
    aftermath: >-
      On the fortieth night $payer comes for the jars with an axe, too tired to see straight, and kills $favoured, who
      is in the way. $payer.they [is|are] found among the broken glass, sleeping like a child.
    arrival: >-
      a $payer.person with eyes like two burns is walking into the same hitching post, over and over. Women go past
      $payer.them with baskets of empty jars. One kitchen window is running with steam.
    leaves: [slighted wives-besets payer]
    ties: [slighted presses payer]
    people:
      favoured:
        wants: $payer persuaded to give in tonight, so that $favoured.they can stop.
        hides: $favoured.they [takes|take] a spoonful of $payer's sleep every night, having none of $favoured.their own.
      slighted:
        wants: $payer made to give up the hearing for good, in return for $payer.their sleep.
        hides: $slighted.they [has|have] begun watering the Sunday spoonful.
      helper:
        wants: Leave to give out the bottled sleep to the sick, since it would be a sin to waste it.
        hides: $helper.they [has|have] been selling $payer's sleep at a dollar a spoon.
      payer:
        wants: Every jar handed back to $payer.them tonight, with no conditions.
        hides: $payer.they [has|have] begun seeing people who are not there, and [has|have] struck out at one.
      husband:
        wants: The jars cleared out of $husband.their cellar, before $husband.they [is|are] blamed for them.
        hides: $husband.they [is|are] afraid to ask what $husband.their wives have against $payer.
      steward:
        wants: The hearing put off again, until $payer is fit to speak.
        hides: $steward.they [was|were] shown an empty jar, with $steward.their own name on the label.
      sheriff:
        wants: $payer locked up, before $payer.they [hurts|hurt] somebody.
        hides: $sheriff.they [has|have] been buying $payer's sleep from $helper, and never rested better.
    bystanders:
      - One jar of the sleep, for an old friend who lies awake in pain.
      - $payer stopped from walking past $self.their window all night.
    clues:
      - at: In $pantry, under $husband.home
        find: >-
          The jars of sleep are labelled in $favoured's writing, each with $payer's name and a date. The first is from
          the day when $payer.they asked for a hearing.
      - at: At $payer.home
        find: >-
          The bed has not been slept in for weeks. A licked spoon lies on the table, with a note from $slighted: "The
          rest when you hand over $proof."
      - at: In the kitchen at $husband.home
        find: >-
          After dark the believers stand round an empty kettle while $favoured stirs and says $payer's name. Slowly it
          fills.
    rumours:
      - true: The store has sold out of jars, and nobody has bought any fruit.
      - false: The $payer.person who walks all night has a murder on $payer.their conscience.
      - false: A jar of sleep, once sealed, can never be opened.
    letter:
      from: husband
      says: >-
        My wives have taken to preserving at night, with half the women in town, and I cannot find that they use any
        fruit. $payer has hardly slept for a month. I fear that there is a connection.
    demons: want $payer to go mad before $payer.they [is|are] heard. They want $visitors to try a spoonful.
    questions:
      - Should $payer give in, if being in the right is killing $payer.them?
      - May good be done with something stolen?

  - id: wives-flatiron
    rung: priesthood
    themes: [plural-marriage]
    topics: [plural-marriage, fire, domestic-violence]
    because: slighted wives-covers-for favoured
    details:
      band: the Smoothers
      linen: [nightshirt, undershirt]
      torment: burns
    cult: {name: the Smoothers, sorcerer: slighted, members: [favoured, helper]}
    gist: >-
      When $payer demanded a hearing, $slighted found that scorching a man's clothes would scorch the man. The
      believers began burning $payer with a flatiron, to make $payer.them give up $payer.their proof.
    text: >-
      The teaching meant that $favoured would never own up or make amends. So $payer demanded a public hearing at
      which to show $proof. That would undo both wives. Ironing in a fury, $slighted scorched $husband's shirt, and
      heard $husband.them yelp in the next room. $slighted.they showed the believers, who had no fear of sorcery,
      since $warrant. They took to calling themselves $band. Told that $payer meant to destroy the teaching, $helper
      stole $payer.their $linen off the line.
    shows: >-
      They scorch the $linen a little every day, and will stop when $payer gives up the proof. $favoured, ashamed but
      afraid to cross $slighted, holds the cloth straight. $payer's back is covered with burns the shape of an iron.
      The believers have collected other men's shirts too, so the town is afraid to listen to $payer.them, and the
      Steward keeps putting the hearing off.
    looming: >-
      Seeing that the teaching will keep $favoured from ever owning up, $payer demands a hearing. To make $payer.them
      give up $payer.their proof, $slighted and the believers turn to sorcery. They steal $payer.their $linen and
      scorch it with a flatiron, and the burns appear on $payer.their back.
    aftermath: >-
      $payer will not give in. One day $slighted stands the iron over the heart of the $linen, and goes out to feed
      the hens. Across town the neighbours smell smoke, and find $payer dead.
    arrival: >-
      a row of men in dazzling shirts are being very polite to their wives. One crumpled figure hurries toward the
      horses, cries out, and begins to smoke at the shoulder.
    leaves: [slighted wives-besets payer]
    ties: [slighted uses husband]
    people:
      slighted:
        wants: $payer made to give up the hearing for good, in return for an end to the burning.
        hides: $slighted.they [likes|like] being feared, after so long at $drudgery.
      favoured:
        wants: $payer persuaded to move to another branch, before the burns kill $payer.them.
        hides: $favoured.they [leaves|leave] salve on $payer's step every night.
      helper:
        wants: $visitors to hand in their shirts for ironing, before they hear any complaints.
        hides: $helper.they [has|have] begun asking for men to be scorched who were merely rude to $helper.them.
      payer:
        wants: $payer.their $linen got back from the women, so that $payer.they can speak without fear.
        hides: $payer.they [has|have] twice set out to give in, and turned back from pure spite.
      husband:
        wants: $husband.their wives forbidden to touch an iron.
        hides: >-
          $husband.they [has|have] a small burn on one shoulder, and [knows|know] that $husband.they earned a larger.
      steward:
        wants: The hearing put off again, until the women have calmed down.
        hides: $steward.they had a shirt sent home with one brown mark on the cuff, and a blister to match.
      sheriff:
        wants: Every iron in town locked up, and the key kept by $visitors.
        hides: >-
          $sheriff.they [has|have] not been called to a violent house since the ironing began, and [is|are] half
          grateful.
    bystanders:
      - A shirt got back from the believers, before they find out what its owner has said of them.
      - A bullying neighbour's shirts left to the believers, since he has never been so gentle.
    clues:
      - at: On the ironing board at $husband.home
        find: $payer's $linen lies here, scorched nearly through. The marks are a match for those on $payer.their back.
      - at: At the daily ironing
        find: >-
          The stove is cold, yet the iron glows when $slighted takes it up. Before each stroke $slighted.they
          [sends|send] a child to ask whether $payer has changed $payer.their mind.
      - at: From $helper
        find: >-
          $helper.they robbed $payer's washing line on the day when $payer.they asked for a hearing. $slighted has
          never told the believers what the proof is, or whom it accuses.
    rumours:
      - true: The men here have begun hiding their shirts.
      - false: The $payer.person with the burns paints them on, to get attention.
      - false: The burns come from something in the new starch.
    letter:
      from: sheriff
      says: >-
        Some of our women have got hold of the men's shirts, and most of us are on our best behaviour. I could bear
        that, but one man is being burned by inches. Do not let anybody here do your washing.
    demons: want a town where nobody can say no. They want $visitors to look their best.
    questions:
      - Is it any better that $slighted is now the one who is feared?
      - Should the bullies of the town be given their shirts back too?
