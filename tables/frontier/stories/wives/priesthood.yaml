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
      power: the stitching
      tool: the long needle
      thread: [red wool, black silk, grey hair]
    cult: {name: the Needlewomen, sorcerer: slighted, members: [favoured, helper]}
    gist: >-
      To stop $payer accusing $favoured, $slighted's followers have sewn the town into a quilt, and can stitch up
      anyone in it.
    text: >-
      $payer did not accept that $creed, and gave notice that $payer.they would show $proof in meeting. That night
      after $rite, $slighted sewed a little figure of $payer and put one stitch across its mouth. It worked.
      $slighted, $favoured and $helper have since made a quilt of the whole town, with everybody on it, and are
      known as $band.
    shows: >-
      Whatever is sewn in $frame holds. A wandering husband has been tacked to his own porch. When $payer tries to
      speak of $favoured, $thread draws $payer.their lips shut for an hour, and each time the holes are larger.
    looming: >-
      When $payer threatens to show $proof, $slighted sews a figure of $payer.them and stitches its mouth. With
      $favoured and $helper, as $band, $slighted goes on to quilt the whole town into obedience.
    arrival: >-
      a man is walking hard away from his own porch and getting no farther, with the back of his coat drawn out to
      a point. In a window across the way, a $slighted.person bites off a thread.
    leaves: [slighted wives-besets payer]
    ties: [steward fears slighted]
    people:
      slighted:
        wants: $proof handed over, in return for which $payer's mouth will be unpicked.
        hides: >-
          $slighted.they [has|have] put a small stitch through $favoured's feet, in case $favoured should think of
          confessing.
      favoured:
        wants: $payer's stitch let out enough for eating, and no more.
        hides: $favoured.they [unpicks|unpick] a little every night, and $slighted sews it back without a word.
      helper:
        wants: A scrap from the coat of each of $visitors, for the border.
        hides: $helper.they [has|have] been sewing certain couples farther apart.
      payer:
        wants: To be asked questions that can be answered with a nod, in front of the whole branch.
        hides: >-
          $payer.they cut the thread once with scissors, and a figure beside $payer.theirs on the quilt lost an
          ear.
      husband:
        wants: $husband.their own figure taken off the quilt.
        hides: It is sewn between the two wives, holding hands, and $husband has never felt so fond of them.
      steward:
        wants: The quilt left whole until somebody knows what unpicking does.
        hides: $steward.they asked $slighted to tack one drunkard away from the jug, and it has saved the man.
      sheriff:
        wants: The quilt carried to $lockup tonight.
        hides: $sheriff.their right hand has been hemmed to $sheriff.their pocket since Tuesday.
    clues:
      - at: On the quilt in $frame
        find: The oldest figure is $payer's. Its mouth is crossed with $thread, and one arm points at $favoured.
      - at: At $payer.home
        find: $payer has tried writing it down. Every page is sewn to the next.
      - at: In $slighted's work basket
        find: Beside $tool lie some new figures, half stuffed, on horseback.
    rumours:
      - true: The sewing circle has been begging a scrap of everybody's clothes.
      - false: You are safe if you wear nothing but leather.
      - false: The one with the sore mouth was struck dumb for blasphemy.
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
      power: the sweeping
      tool: the broom
      drift: [buttons and baby teeth, hairpins and old letters, spectacles and spoons]
    cult: {name: the New Brooms, sorcerer: helper, members: [slighted, favoured]}
    gist: >-
      $helper has found that $slighted's followers can sweep a person out of town, house and all, and has begun on
      $payer.
    text: >-
      As long as $payer went about with $proof, people would doubt that $creed. $helper said that a good
      housekeeper does not argue with dirt. After $rite $helper.they swept the street toward $payer's door, and by
      morning the door was a yard farther off. $slighted, frightened for $favoured, called out the other women.
      Both wives now march in the front rank of $band.
    shows: >-
      They sweep every dawn, in step. $payer.home has slid well past the last fence, leaving a furrow. $payer
      walks in each day grey with dust, and old neighbours have to be reminded of $payer.their name.
    looming: >-
      $payer will not be quiet about $proof, so $helper shows $slighted's followers how to sweep a person away.
      Each dawn $band push $payer.home farther into the desert, and the town forgets $payer a little more.
    arrival: >-
      they pass a house standing crooked in the open desert, with its garden path trailing behind it. A long
      furrow leads from there to a gap in the main street, where a row of women lean on their brooms.
    leaves: [slighted wives-besets payer]
    ties: [helper uses slighted]
    people:
      helper:
        wants: $payer's name struck from the branch roll, since hardly anyone can place it.
        hides: $helper.they [has|have] a list of what else needs clearing. $husband is second.
      slighted:
        wants: $payer persuaded to take a wagon and go, before the house reaches the canyon.
        hides: >-
          $slighted.they [has|have] started forgetting why $payer matters, and what $favoured did, and [is|are]
          glad.
      favoured:
        wants: $visitors to write down $payer's name and history, and keep the paper safe.
        hides: $favoured.they [sweeps|sweep] with the bristles just clear of the ground.
      payer:
        wants: The house hauled back, and the brooms burned in the street.
        hides: $payer.they had to look at $proof this morning to remember who $payer.they [was|were].
      husband:
        wants: To be told why $husband.their boots are found nearer the door each morning.
        hides: $husband.they [has|have] put in a bid for the empty lot.
      steward:
        wants: $visitors to find out who this person is who keeps coming to complain.
        hides: >-
          $steward.they [has|have] known $payer for years, and there are pages about it in $steward.their diary.
      sheriff:
        wants: The dawn sweeping stopped for one day, as a trial.
        hides: >-
          $sheriff.they asked $helper to sweep out a gang of horse thieves, and cannot now recall if there were
          four or five.
    clues:
      - at: In the gap on the main street
        find: >-
          There is a cellar, a well and a boot scraper. The people on either side say that it has always been a
          vacant lot.
      - at: Along the furrow
        find: A ridge of $drift marks each day's progress. Whoever picks one up remembers something about $payer.
      - at: At the dawn sweeping
        find: Nothing moves until $helper puts $tool to the ground. The dust goes ahead of it against the wind.
    rumours:
      - true: That house out in the desert used to be on the main street.
      - false: The dusty stranger is a lunatic who claims to live in every town.
      - false: The ground here has always crept, because of the clay.
    letter:
      from: payer
      says: >-
        You will be told that nobody of my name lives here. I have lost $cost, and now I am losing the ground I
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
      power: the bottling
      tool: the preserving ladle
      syrup: [dark as damsons, grey as goose fat, clear as apple jelly]
    cult: {name: the Preservers, sorcerer: favoured, members: [slighted, helper]}
    gist: >-
      $favoured has learned to seal people's feelings in jars. $slighted's followers have bottled $payer's sleep,
      to trade for $proof.
    text: >-
      Though $slighted taught that $creed, $favoured still felt the guilt. One night after $rite $favoured.they
      wept into the preserving kettle, sealed what was there in a jar, and felt nothing at all. Other women
      brought their griefs. $slighted named them $band, and $helper writes the labels. When $payer refused to give
      up $proof, $slighted asked whether a thing could be bottled without the owner's leave.
    shows: >-
      The mourners of $town are cheerful and a little stupid. In $pantry stand forty jars of $payer's sleep,
      $syrup. $payer is allowed a spoonful on Sundays, and walks the street all night.
    looming: >-
      $favoured finds that guilt can be boiled down and sealed in a jar. $slighted and $helper join $favoured.them
      as $band, and bottle $payer's sleep until $payer.they shall give up $proof.
    arrival: >-
      a funeral is going by, and the widow is chatting about curtains. Someone with eyes like two burns follows
      the coffin, gazing at it with open envy. Every kitchen window is running with steam.
    leaves: [slighted wives-besets payer]
    ties: [slighted presses payer]
    people:
      favoured:
        wants: $visitors to bring their worst memory to the kitchen and try a jar.
        hides: Some of $favoured's love for $slighted went into the first jar along with the guilt.
      slighted:
        wants: $payer told to give up $proof, and sleep.
        hides: >-
          $slighted.they [has|have] noticed how politely $favoured looks at $slighted.them now, and cannot find
          the first jar.
      helper:
        wants: More jars sent for, on the credit of the branch.
        hides: $helper.they [tastes|taste] other people's, and [has|have] finished a young woman's whole courtship.
      payer:
        wants: Every jar smashed tonight.
        hides: $payer.they [has|have] begun seeing people who are not there, and [has|have] loaded a gun for them.
      husband:
        wants: To be told what is wrong with $favoured, who has never been so pleasant.
        hides: $husband.they found a jar with $favoured's name, opened it a crack, and hid it in fright.
      steward:
        wants: The mourners' jars left sealed, whatever is done with the others.
        hides: >-
          One of them is $steward.theirs. $steward.they [does|do] not know what is in it, and [dreads|dread]
          finding out.
      sheriff:
        wants: One night's sleep got for $payer, before somebody is hurt.
        hides: $sheriff.they [has|have] been buying $payer's sleep from $helper, and never rested better.
    clues:
      - at: In $pantry
        find: >-
          The jars are labelled by owner and date. There is a clean ring at the head of the first shelf, over the
          words "$favoured, about $payer".
      - at: Outside $payer's window
        find: Sticky drips lead from the sill toward $husband.home. A cat that licked one has slept for three days.
      - at: In the kitchen at $husband.home
        find: $favoured stirs with $tool, humming, with a thumb resting against the hot kettle.
    rumours:
      - true: The store has sold out of jars, and nobody has bought any fruit.
      - false: The one who walks all night has a murder on their conscience.
      - false: A jar once sealed can never be opened.
    letter:
      from: husband
      says: >-
        One of my wives has found a cure for sorrow, and smiles all day, so I ought not to complain. But there is
        a neighbour who has stood outside our house every night for a month, and I think we have something of
        theirs.
    demons: want nothing in $town to hurt enough to be put right. They want $visitors to leave a grief behind.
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
      power: the ironing
      tool: the flatiron
      linen: [a nightshirt, a collar, a pillow slip]
    cult: {name: the Smoothers, sorcerer: slighted, members: [helper], possessed: [favoured]}
    gist: $slighted's followers iron the objections out of people. $payer will not lie flat, and is being scorched.
    text: >-
      $husband at last forbade anyone to say that $creed. $slighted, pressing $husband.their shirt, leaned on the
      iron and wished the frown out, and $husband.they put it on and agreed to everything until supper. Now
      $helper collects the town's shirts at $rite, for $band to press. $payer, still bent on showing $proof, wore
      everything crumpled, so they stole $linen to work on.
    shows: >-
      The men of $town agree with whatever is said until evening, when the creases return. $payer still resists,
      and has burns the shape of an iron. The irons are heated in $favoured's lap, where something has moved in
      that never cools.
    looming: >-
      $slighted discovers that ironing a shirt smooths the wearer's will for a day. $band press the whole town,
      heating their irons on $favoured, and scorch $payer for refusing to forget $proof.
    arrival: >-
      a row of men in dazzling shirts bid them good day, and agree that it is fine, and agree that it looks like
      rain. One crumpled figure hurries toward the horses, cries out, and begins to smoke at the shoulder.
    leaves: [slighted wives-besets payer]
    ties: [slighted uses husband]
    people:
      slighted:
        wants: $visitors to put on fresh shirts before they hear any complaints.
        hides: >-
          $slighted.they [asks|ask] $husband every morning whether $husband.they [loves|love] $slighted.them, and
          never after supper.
      favoured:
        wants: To be put in the creek and prayed over, though it would leave the irons cold.
        hides: The thing inside says that it is only what $favoured deserves for $deed, and $favoured agrees.
      helper:
        wants: $payer held down and dressed in pressed linen, as a kindness.
        hides: >-
          $helper.they [has|have] been trying starch, and one old man has not changed his mind or position since.
      payer:
        wants: $linen got back from $band, and a hearing held after dark.
        hides: $payer.they wore a pressed collar for one hour, and it was the happiest since losing $cost.
      husband:
        wants: By day, whatever $visitors think best. By night, to be hidden from tomorrow's shirt.
        hides: $husband.they [remembers|remember] everything agreed to, and some of it was only fair.
      steward:
        wants: All branch business put off until evening.
        hides: $steward.they signed something on Monday morning, and cannot get anyone to say what.
      sheriff:
        wants: Every iron in town locked up, and the key kept by $visitors.
        hides: >-
          There has not been a blow struck at home since it began, and $sheriff knows which houses to thank it
          for.
    clues:
      - at: On the ironing board at $husband.home
        find: >-
          $payer's name is inked in the hem of $linen, scorched nearly through. The marks match those on
          $payer.their back.
      - at: In the same kitchen
        find: The stove is cold and has a cobweb in it. $favoured's chair is charred, and $tool is too hot to lift.
      - at: From any man after sundown
        find: He is furious, and can list the day's concessions. His wife is already damping tomorrow's shirt.
    rumours:
      - true: If you want a true opinion here, ask for it at bedtime.
      - false: The crumpled one makes those burns with a poker, to get attention.
      - false: It is something in the new starch from the coast.
    letter:
      from: sheriff
      says: >-
        I write this at midnight, in my undershirt. If you meet me by day I shall tell you that all is well, and
        you are to pay no attention. Somebody is being burned here. Sleep in your clothes.
    demons: want a town where nobody can say no. They want $visitors to look their best.
    questions:
      - The wives were always expected to agree. Is this worse?
      - Would $slighted stop, if shown what it is doing to $favoured?
