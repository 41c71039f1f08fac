beats:
  - id: labour-empty-gloves
    rung: priesthood
    because: kin labour-holds master
    details:
      band: the Journeymen
      first: [trowel, mallet, chisel]
      toll: sleepless and bleeding at the palms
      sight: tools are at work with nobody holding them
      harder: wake every tool in town
      respite: the bleeding palms have begun to heal
    cult: {name: the Journeymen, sorcerer: kin, members: [master, convert]}
    gist: >-
      The believers could not finish $site without a mason, so $kin set tools working by themselves with $hand's
      skill. $hand felt every stroke, and began to die of it.
    text: >-
      Weeks of $rite left $site no higher, and brought no end to $curse. The believers began to doubt that $promise.
      Nobody else would finish the job, and none of them had the skill. One night, while they prayed, $kin pressed an
      old $first into $hand's palm and begged it to remember. It stood up by itself, and went to work. The believers,
      now $band, woke two hundred more tools in the same way, with $convert to fetch them and $master to direct the
      work.
    shows: >-
      The tools build day and night with nobody holding them, and have brought the finish within days. $hand feels
      every stroke, and lies sleepless, with bleeding palms. $kin insists that the pain will end with the last stone.
    looming: >-
      Weeks of $rite get nothing built. Desperate for a mason's skill, $kin presses the tools into $hand's palm and
      prays, and they begin to build by themselves. $hand, in bed, feels every stroke.
    aftermath: >-
      $master, giving orders once more, will not allow the tools an hour off. At last $hand learns to steer a mallet
      from the bed. It leaves the scaffold, goes down the street, and kills $master at breakfast.
    arrival: >-
      they hear a big gang at work, with no voices. The scaffold is empty. Trowels dip and scrape along the top of the
      wall, and a wheelbarrow waits politely for the horses to pass.
    leaves: [kin labour-spends hand]
    ties: [witness pities hand]
    holds: [hand]
    people:
      kin:
        wants: The tools left working five more days, after which $kin.they [is|are] sure that $hand will recover.
        hides: $kin.they now [has|have] to force $hand's fingers open to lay a tool in them.
      hand:
        wants: Every bewitched tool stopped tonight. After $toil, $hand.they [has|have] done enough.
        hides: It is the finest work $hand.they ever did, and part of $hand.them wants to see the top.
      master:
        wants: $visitors to climb up and see how fine the masonry is, before they decide anything.
        hides: >-
          $master.they [has|have] been followed home every night this week by a mallet, and [thinks|think] that the
          tools know who hurt $hand.
      witness:
        wants: Help in carrying $hand out of town, beyond the reach of the spell.
        hides: >-
          $witness.they [has|have] twice set out to tell the sheriff about $deed, and turned back for fear of being
          blamed.
      convert:
        wants: Leave to set the town's churns and washboards working in the same way.
        hides: >-
          $convert.they [has|have] secretly woken a broom to sweep $convert.their own floor, knowing that $hand feels
          it.
      steward:
        wants: The tools stopped on the Sabbath, to give $hand one day's rest.
        hides: $steward.they lent the believers a saw, and knew who would feel it.
      sheriff:
        wants: >-
          Help in guarding the scaffold tonight. Some neighbours mean to smash the tools, and $hand would feel every
          blow.
        hides: $sheriff.they broke one of the tools as a trial, and heard $hand scream from across the street.
    bystanders:
      - $self.their spade back from the works, now that $self.they [knows|know] who feels it.
      - The loan of two bewitched tools, to mend $self.their roof.
    clues:
      - at: On any tool at the works
        find: >-
          The handle has worn to the shape of $hand's grip, and is stained with blood from $hand.their palms, though
          $hand.they never left the bed.
      - at: At $hand's bedside
        find: When a hammer misses on the scaffold, one of $hand's nails turns black.
      - at: From the old gang
        find: Every tool has $hand's trick of tapping twice. Lately they have all begun to tremble.
    rumours:
      - true: The mason has fresh blisters, and has not been out of bed in months.
      - false: Angels are holding the tools, and can be seen through smoked glass.
      - false: The tools are worked by a patent engine, with very fine wires.
    letter:
      from: witness
      says: >-
        The work goes on very fast here and nobody is doing it. At least that is what people like to say. I have been
        to see $hand, who is doing all of it from a sickbed, and I ask you to ride through the night.
    demons: want all the work in $town done by one body. They want $visitors to let it run until the top is on.
    questions:
      - How different is this from what the town let $master do to $hand for years?
      - If stopping now wastes all that $hand has suffered, who decides?

  - id: labour-sleeps-for-all
    rung: priesthood
    because: kin labour-holds master
    details:
      band: the Wakeful
      load: [caps, aprons, neckerchiefs]
      toll: crushed by twenty people's weariness
      sight: unblinking people are running about with blocks of stone
      harder: work at a run, heap all their weariness on the bed,
      respite: the weight on the bed has begun to lift
    cult: {name: the Wakeful, sorcerer: convert, members: [kin, master]}
    gist: >-
      The believers wore themselves out trying to finish $site, until one of them, $convert, found that they could
      leave their weariness on $hand, who began to die under it.
    text: >-
      Weeks of $rite left $site no higher, and brought no end to $curse. The believers began to doubt that $promise.
      So $kin told them that $rally. They built day and night, laying every course five times before it would stand.
      One night $convert, visiting the sickroom, dropped exhausted across $hand's bed, prayed for strength, and got up
      fresh. $kin called it heaven's help. The believers, now $band, file through daily to lay their $load on the
      quilt and leave their weariness behind. $master comes twice.
    shows: >-
      Twenty people who never tire have brought the finish within days. Under the weariness of them all, $hand has
      sunk deep into the mattress, and wakes for only an hour or so a day. $kin insists that the weight will lift with
      the last stone.
    looming: >-
      Weeks of $rite get nothing built, so $kin drives the believers to one great effort on the scaffold. Exhausted,
      $convert prays for strength at $hand's bedside, and the weariness passes to $hand. Soon they all leave theirs
      there, and $hand.they [begins|begin] to sink under the weight.
    aftermath: >-
      $witness bars the sickroom door to save $hand. $convert, who cannot face being tired again, breaks in and kills
      $witness with a spade. The believers step over the body on their way to the bed.
    arrival: >-
      a grandmother runs past them with a block of stone on her shoulder, and up a ladder. Nobody on the scaffold
      blinks. From one small house comes a slow snore that shakes dust off the sill.
    leaves: [kin labour-spends hand]
    ties: [convert uses hand]
    holds: [hand]
    people:
      kin:
        wants: The believers allowed to go on using $hand until the last stone is set.
        hides: >-
          $kin.they [knows|know] that $hand wakes at noon and begs them to stop, and [has|have] taken to being out
          then.
      hand:
        wants: The believers made to take their weariness back. After $toil, $hand.they [is|are] tired enough already.
        hides: $hand.they [is|are] afraid that one day soon $hand.they will not wake at all.
      master:
        wants: Ten more believers sworn in tonight, to finish sooner.
        hides: $master.they [is|are] glad never to sleep, having dreamed every night of what $master.they did to $hand.
      witness:
        wants: $visitors at the bedside when $hand next wakes, with the believers locked out.
        hides: $witness.they once left $witness.their own tiredness on the quilt, and felt wonderful.
      convert:
        wants: Leave to put half the weariness on the town's other invalids, so that $hand will last.
        hides: $convert.they [fears|fear] that so much weariness would kill the believers if it all came back at once.
      steward:
        wants: The weariness taken off $hand and shared among the whole branch.
        hides: $steward.they [has|have] asked for volunteers once already, and did not put up $steward.their own hand.
      sheriff:
        wants: The believers ordered down off the scaffold tonight, before one of them is worked to death.
        hides: $sheriff.they [has|have] been offered a turn at the quilt, and [thinks|think] about it all day.
    bystanders:
      - Leave to put one day's tiredness on the mason's bed, as the builders do.
      - $self.their cousin fetched off the scaffold, where he has run his feet raw.
    clues:
      - at: At $hand's bed
        find: >-
          Its legs have sunk into the floor. One of the believers' $load has slipped behind it, so heavy with
          weariness that it takes two people to lift.
      - at: At the bedside, at noon
        find: $hand opens $hand.their eyes and says, "Please, no more." A believer writes down "Pleased. More."
      - at: On the scaffold
        find: The workers' boots are full of blood, and they have not noticed.
    rumours:
      - true: Some of the builders have sold their beds.
      - false: The builders get their strength from a kind of tea, which can be had by post.
      - false: The mason is in a holy trance, and will wake up whole.
    letter:
      from: hand
      says: >-
        I am awake very little and have spent six days on this. I am so tired. The tiredness is not mine. The builders
        come and leave it on me, and they are very nice about it. Please come.
    demons: want $hand pressed to death by grateful people. They want $visitors, who have ridden far, to try it once.
    questions:
      - If giving the weariness back may kill twenty, must $hand go on carrying it?
      - Who in $town has never left their tiredness on somebody else?

  - id: labour-long-day
    rung: priesthood
    because: kin labour-holds master
    details:
      band: the Noon Gang
      spike: [a sixty-penny nail, a copper nail, a roofing nail]
      toll: half frozen in the dark
      sight: the builders are toiling in a shaft of white noon
      harder: build at a run, whatever the cold in the sickroom,
      respite: the frost has begun to melt from the blanket
    cult: {name: the Noon Gang, sorcerer: master, members: [kin, convert]}
    gist: >-
      Told by $kin to finish $site or be exposed, $master stopped the sun over the works. The missing nights all fell
      on $hand, who began to die of the cold.
    text: >-
      Weeks of $rite left $site no higher, and brought no end to $curse. The believers began to doubt that $promise.
      So $kin told them that $rally. In private $kin.they gave $master two months to finish or be exposed. With so
      unskilled a gang, there was not daylight enough. While $convert led a prayer for more, the desperate $master
      drove $spike through the shadow of the hoist, and the sun stood still. Over the works it stayed noon, and the
      believers, now $band, never had to knock off.
    shows: >-
      The finish is within days. But because the work is all for $hand's sake, the missing nights have gone to
      $hand.their room, where a lamp barely shows. The faster the work goes, the thicker the frost on the blanket.
      $kin insists that morning will come with the last stone.
    looming: >-
      Weeks of $rite get nothing built, so $kin sends the believers aloft, and tells $master to finish or be exposed.
      Praying for more daylight, $master nails down the hoist's shadow, and the sun stands still over the scaffold.
      The missing nights gather in $hand's room, bitterly cold.
    aftermath: >-
      $hand freezes to death a few stones short of the finish. $kin, who must blame somebody else, throws $master from
      the scaffold. The corpse lies in the noon sun, which nobody now knows how to move.
    arrival: >-
      it is evening everywhere but on the building works, which stand in a shaft of white noon. The people on the
      scaffold are burned red and peeling. Down the street, one window is leaking darkness like smoke.
    leaves: [kin labour-spends hand]
    ties: [witness helps hand]
    holds: [hand]
    people:
      kin:
        wants: The sun left standing until the last stone is set.
        hides: $kin.they tried carrying $hand to another house, and the dark came too.
      hand:
        wants: The sun set going again. After $toil, $hand.they [does|do] not mean to die for the same job.
        hides: $hand.they [has|have] stopped feeling the cold, and [knows|know] what that means.
      master:
        wants: One more week to finish in, with no questions about the hurry.
        hides: Only $master.they can draw the nail, and $master.they [has|have] grown too fond of the pace to do it.
      witness:
        wants: $visitors to sit an hour in the dark with $hand, before they decide anything.
        hides: $witness.they told only $kin about $deed, and [is|are] sick at seeing it used to drive $master.
      convert:
        wants: The sun stopped over the town's gardens as well.
        hides: $convert.they [is|are] going blind from the glare, and [works|work] by touch.
      steward:
        wants: The sun set going again quietly, without its being called sorcery.
        hides: $steward.they preached on it as a miracle, and [has|have] sent the sermon to the elders.
      sheriff:
        wants: Leave to blast out the nail that holds the sun, though it may bring $site down.
        hides: $sheriff.they went into $hand's room with a lantern, and came out on hands and knees.
    bystanders:
      - Leave to bring $self.their rheumatic old neighbour to the works, where it is always warm.
      - Something done about the cold from the mason's house, which has reached $self.their own kitchen.
    clues:
      - at: At the foot of the hoist
        find: >-
          From the spot where $master nailed the shadow, a black streak is scored along the ground to $hand's window.
          It is cold to the touch.
      - at: In $hand's room
        find: There are stars on the ceiling, night upon night of them. The water jug has frozen and burst.
      - at: In the day book
        find: >-
          One date has filled forty pages. Tucked into the first is a note in $kin's writing: "Two months, $master,
          and then I tell."
    rumours:
      - true: Owls have been going in at the mason's window by day.
      - false: The light on the works is done with mirrors.
      - false: Nobody grows older while the sun stands still.
    letter:
      from: steward
      says: >-
        You may have heard that we have a miracle here. The sun does stand still over our scaffold. But I have been to
        visit $hand, our sick mason, and have found out where the nights are going.
    demons: >-
      want a town where the day's work is never over. They want $visitors to stay in the light, where it is pleasant.
    questions:
      - Who is the sorcerer, the one who drove the nail or the one who set the date?
      - If stopping now wastes all that $hand has suffered, who decides?

  - id: labour-walking-stones
    rung: priesthood
    topics: [corpses]
    because: kin labour-holds master
    places:
      track: {name: the stones' track, kind: road}
    details:
      band: the Callers
      cry: [Up she comes, Walk her in, Easy and over]
      toll: half turned to stone
      sight: stones are climbing the wall by themselves
      harder: chant without a pause
      respite: the stone in $hand.their body has drawn back a few inches
    cult: {name: the Callers, sorcerer: kin, members: [master, convert], possessed: [hand]}
    gist: >-
      To finish $site as the teaching required, $kin prayed a spirit into $hand's voice, and stones climbed into place
      at its call. The town's chimneys went too, and $hand began turning to stone.
    text: >-
      Weeks of $rite left $site no higher, and brought no end to $curse. The believers began to doubt that $promise.
      Nobody else would finish the job, and none of them had the skill. $hand used to sing out "$cry" to the hoist,
      and still did so when asleep. $kin gathered the believers round the bed and prayed for that voice to be obeyed,
      and a spirit possessed $hand.them and took up the call. Stones began walking to the works and climbing into
      place. The believers, now $band, chant to keep it calling, while $master keeps count.
    shows: >-
      The finish is within days. The quarry cannot keep up, so chimneys and headstones go instead, wherever $convert
      chalks a mark. Each call turns a little more of $hand to stone, and it has reached the waist. $kin insists that
      it will pass when the work is done.
    looming: >-
      Weeks of $rite get nothing built. $hand still calls to the hoist when asleep, so $kin prays for that voice to be
      obeyed, and a spirit enters it. Stones from all over town climb into place at its call, and $hand slowly begins
      turning to stone.
    aftermath: >-
      When every chimney and headstone has gone into the wall, the work is still one stone short. $kin cannot have
      done all this for nothing, and makes the voice call once more. $hand dies, stone all through, and can be seen
      from the road, in the top course.
    arrival: >-
      they have to rein in for a line of stones crossing the road, end over end, in step. The last has "Beloved Wife"
      on it. Somewhere a hoarse voice is calling, and others are answering.
    leaves: [kin labour-spends hand]
    ties: [sheriff suspects convert]
    holds: [hand]
    people:
      kin:
        wants: $visitors to join the chant tonight, so that the work is finished sooner and $hand released.
        hides: $kin.they [has|have] counted the stones still needed, and [fears|fear] that $hand will be the last.
      hand:
        wants: The spirit cast out tonight. After $toil, $hand.they will not give $hand.their body to the job as well.
        hides: $hand.they [has|have] felt $hand.their own body shift toward the door when the voice calls.
      master:
        wants: Those whose chimneys have walked off to the works told to count it as a tithe.
        hides: >-
          $master.they [has|have] seen a gap appear in the drawings, at the very top, the size of a person lying down.
      witness:
        wants: $hand gagged for one night, to stop the calling.
        hides: >-
          $witness.they could tell the town about $deed, but [is|are] afraid of finding a chalk mark on $witness.their
          own house.
      convert:
        wants: Leave to take the foundations of $meetinghouse for the work.
        hides: $convert.they [picks|pick] the stone from the houses of people who have slighted $convert.them.
      steward:
        wants: The town's gravestones fetched back out of the wall.
        hides: $steward.they can no longer tell families where anyone is buried, and [has|have] been guessing.
      sheriff:
        wants: $convert stopped from marking people's chimneys to be taken for stone.
        hides: $sheriff.they lost the back wall of $lockup, and a prisoner with it, and [has|have] reported neither.
    bystanders:
      - The chalk mark taken off $self.their chimney before tonight.
      - A dead friend's headstone fetched down. $self.they can see it forty feet up in the wall.
    clues:
      - at: Along $track
        find: >-
          The rut worn by the walking stones does not go straight to the works. Every one turned aside to pass under
          $hand's window, where the voice was.
      - at: In $hand's bed
        find: >-
          There is sand in the sheets. A setting mark has appeared on one stone hip, such as masons put on a block
          that is ready for the wall.
      - at: Between calls
        find: >-
          $hand has a few breaths in $hand.their own voice, and uses them to beg $kin to stop. $kin starts the next
          chant.
    rumours:
      - true: It took six people to turn the mason over in bed.
      - false: The stones will not take a house with a holy text over the door.
      - false: The chimneys will all walk home again after the dedication.
    letter:
      from: sheriff
      says: >-
        I have to report the theft of eleven chimneys, which went by themselves. I know where they are and that $hand
        called them, but $hand.they [is|are] in no state to be arrested. Do not camp near any rocks.
    demons: want $hand for the last stone. They want $visitors to treat $hand as the sorcerer.
    questions:
      - Is $kin building $hand a monument or a tomb?
      - What may be torn down to get back what the town has lost?
