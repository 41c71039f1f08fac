beats:
  - id: labour-empty-gloves
    rung: priesthood
    because: kin labour-holds master
    details:
      band: the Journeymen
      first: [trowel, mallet, chisel]
    cult: {name: the Journeymen, sorcerer: kin, members: [master, convert]}
    gist: >-
      The believers could not finish $site without a mason, so $kin set the town's tools working by themselves with
      $hand's skill. $hand began to feel every stroke, and to die of it.
    text: >-
      The teaching required $site to be finished, but nobody had $hand's skill. One night, before the believers, $kin
      begged $hand's old $first to remember, and it stood up. Calling themselves $band, they brought every tool in
      town to be woken by a touch of $hand's palm. $convert carried them in by the armful, and $master set them to
      work.
    shows: >-
      Two hundred tools took to building day and night with nobody holding them, and brought the work within days of
      its finish. $hand felt each one, and was soon sleepless and raw-palmed without leaving the bed. $kin insisted
      that the pain would end with the last stone.
    looming: >-
      The believers have no skill, so $kin turns to sorcery, and makes the town's tools build by themselves. $hand,
      in bed, feels every stroke and begins to die of it. $kin is sure that all will be well once the last stone is
      set.
    arrival: >-
      they hear a big gang at work, with no voices. The scaffold is empty. Trowels dip and scrape along the top of
      the wall, and a wheelbarrow waits politely for the horses to pass.
    leaves: [kin labour-spends hand]
    ties: [witness pities hand]
    holds: [hand]
    people:
      kin:
        wants: The tools left working five more days, after which $kin.they [is|are] sure that $hand will recover.
        hides: $kin.they now [has|have] to force $hand's fingers open to lay a tool in them.
      hand:
        wants: Every bewitched tool stopped and taken off the wall, tonight.
        hides: It is the finest work $hand.they ever did, and part of $hand.them wants to see the top.
      master:
        wants: $visitors to see how fine the masonry is, and let it be finished.
        hides: $master.they [has|have] been followed home every night this week by a mallet.
      witness:
        wants: Help in carrying $hand out of town, beyond the reach of the spell.
        hides: $witness.they broke one shovel as a trial, and heard $hand scream from across the street.
      convert:
        wants: Leave to set the town's churns and washboards working in the same way.
        hides: >-
          $convert.they [has|have] woken a broom already, and $hand has been sweeping $convert.their floor for
          weeks.
      steward:
        wants: The tools stopped on the Sabbath, to give $hand one day's rest.
        hides: $steward.they lent the believers a saw, and knew who would feel it.
      sheriff:
        wants: The labourers whom the tools replaced paid something, before they storm the scaffold.
        hides: $sheriff.they lent a pistol with the rest, and it has been getting out of the drawer.
    bystanders:
      - $self.their spade back from the works, now that $self.they [knows|know] who feels it.
      - Wages for $self.their cousin, whom the bewitched tools have put out of a job.
    clues:
      - at: On any of the tools
        find: Every handle has been worn to the same shape, with a dent that fits $hand's thumb.
      - at: At $hand's bedside
        find: >-
          When a hammer misses on the wall, a nail blackens here. $kin changes the dressings hourly.
      - at: From the old gang
        find: Every tool has $hand's trick of tapping twice. Lately they have all begun to tremble.
    rumours:
      - true: The mason has fresh blisters, and has not been out of bed in months.
      - false: Angels are doing it, and can be seen through smoked glass.
      - false: It is a patent engine, with very fine wires.
    letter:
      from: witness
      says: >-
        The work goes on very fast here and nobody is doing it. At least that is what people like to say. I have
        been to see $hand, who is doing all of it from a sickbed, and I ask you to ride through the night.
    demons: want all the work in $town done by one body. They want $visitors to let it run until the top is on.
    questions:
      - How different is this from what the town let $master do?
      - If stopping now wastes all that $hand has suffered, who decides?

  - id: labour-sleeps-for-all
    rung: priesthood
    topics: [illness]
    because: kin labour-holds master
    details:
      band: the Wakeful
      load: [caps, aprons, neckerchiefs]
    cult: {name: the Wakeful, sorcerer: convert, members: [kin, master]}
    gist: >-
      To finish $site as the teaching required, the believers needed to work without tiring. $convert found that
      they could leave their weariness on $hand, who began to die under it.
    text: >-
      The teaching required $site to be finished. Nobody else would do it, so the believers went up the ladders, but
      they were only flesh. One night $convert dropped exhausted on $hand's bed, and got up fresh as morning. $kin
      took it for heaven's help. Calling themselves $band, the believers, $master among them, began filing through
      twice a day to leave their weariness on the quilt with their $load.
    shows: >-
      In seven weeks without sleep, thirty people building at a run brought the work within days of its finish.
      Under the weariness of them all, $hand sank deep into the mattress, and came to wake for only ten minutes at
      noon.
    looming: >-
      The believers tire themselves out building, until one of them, $convert.full, finds by sorcery that they can
      pass their weariness to $hand, who begins to die of it. $kin is sure that all will be well once the last stone
      is set.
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
        wants: The believers made to take their weariness back.
        hides: >-
          $hand.they [dreams|dream] the believers' dreams for them, and [knows|know] that $master's are all of
          guilt.
      master:
        wants: Twenty more believers sworn in tonight, to finish sooner.
        hides: $master.they would do anything sooner than sleep, and dream of $hand's injury again.
      witness:
        wants: $visitors at the bedside at noon, when $hand wakes, with the believers locked out.
        hides: $witness.they once left $witness.their own tiredness on the quilt.
      convert:
        wants: A second invalid found to bear the weariness, before $hand dies.
        hides: >-
          $convert.they [knows|know] that seven weeks' weariness would kill the believers if it came back at once.
      steward:
        wants: The weariness taken off $hand and shared among the whole branch.
        hides: $steward.they asked for volunteers, and did not put up $steward.their own hand.
      sheriff:
        wants: The believers brought down off the scaffold before the spell is broken, or they will fall.
        hides: $sheriff.they gave one believer his weariness back, and the man has not woken in nine days.
    bystanders:
      - Leave to put one day's tiredness on the mason's bed, as the builders do.
      - $self.their cousin fetched off the scaffold, where he has run his feet raw.
    clues:
      - at: At $hand's bed
        find: >-
          Its legs have sunk into the floor. One of the believers' $load has slipped behind it, and takes two people
          to lift.
      - at: At noon
        find: $hand opens $hand.their eyes and says, "Please, no more." A believer writes down "Pleased. More."
      - at: On the scaffold
        find: The workers' boots are full of blood, and they have not noticed.
    rumours:
      - true: Some of the builders have sold their beds.
      - false: It is a kind of tea, and can be had by post.
      - false: The mason is in a holy trance, and will wake up whole.
    letter:
      from: hand
      says: >-
        I get ten minutes a day and have spent six days on this. I am so tired. The tiredness is not mine. The
        builders come and leave it on me, and they are very nice about it. Please come.
    demons: >-
      want $hand pressed to death by grateful people. They want $visitors, who have ridden far, to try it once.
    questions:
      - If giving it back may kill thirty, must $hand go on carrying it?
      - Who in $town has never left their tiredness on somebody else?

  - id: labour-long-day
    rung: priesthood
    because: kin labour-holds master
    details:
      band: the Noon Gang
      spike: [a sixty-penny nail, a copper nail, a coffin nail]
    cult: {name: the Noon Gang, sorcerer: master, members: [kin, convert]}
    gist: >-
      Threatened by $kin with exposure, $master stopped the sun over $site so as to finish in time. All the missing
      nights fell on $hand, who began to die of cold and dark.
    text: >-
      The teaching required $site to be finished, and $kin gave $master a month to do it or be exposed. Even with the
      believers pressed into hauling, there were not enough hours. So while $convert led them in prayer, $master
      drove $spike through the shadow of the hoist, and the sun stood still. Inside the works fence it stayed noon,
      and the believers, now called $band, never knocked off.
    shows: >-
      The work came within days of its finish. But the missing nights all went to $hand's room, in a dark too thick
      for any lamp, and frost grew on the blanket. $kin took to feeding $hand.them by touch, sure that morning would
      come with the last stone.
    looming: >-
      Given a month to finish or be exposed, $master stops the sun over the scaffold by sorcery, so that the
      believers can work without a break. The missing nights all fall on $hand, who begins to die of cold and dark.
      $kin is sure that all will be well once the last stone is set.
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
        wants: The sun set going again, so that $hand.they may see one morning.
        hides: $hand.they [hears|hear] something in the dark, which has offered to kill $master for $hand.them.
      master:
        wants: $kin sworn to silence about the past, after which $master.they will let the sun go.
        hides: >-
          $master.they cannot free the sun, though $master.they [has|have] tried to draw the nail with a team of
          mules.
      witness:
        wants: $visitors to sit an hour in the dark with $hand before they admire the building.
        hides: $witness.they [has|have] $proof, and [knows|know] that showing it would end $kin's hold over $master.
      convert:
        wants: The sun stopped over the town's gardens as well.
        hides: $convert.they [has|have] aged about three years inside the fence.
      steward:
        wants: The sun set going again quietly, without its being called sorcery.
        hides: $steward.they preached on it as a miracle, and [has|have] sent the sermon to the elders.
      sheriff:
        wants: The works cleared, and the nail that holds the sun blown out with powder.
        hides: $sheriff.they went into that room with a lantern, and came out on hands and knees.
    bystanders:
      - Leave to bring $self.their rheumatic old neighbour inside the fence, where it is always warm.
      - Something done about the cold from the mason's house, which has reached $self.their own kitchen.
    clues:
      - at: At the foot of the hoist
        find: >-
          Its shadow is pinned to the ground by $spike, from $master's own kit. A thread of black runs from the
          spot toward $hand.home.
      - at: In $hand's room
        find: There are stars on the ceiling, a month's worth, one on top of another. The water jug has burst.
      - at: In the day book
        find: One date has filled ninety pages. On each, $kin has noted how long $master has left before "I tell".
    rumours:
      - true: Owls have been going in at the mason's window by day.
      - false: It is done with mirrors, from the top of the hill.
      - false: Nobody grows older inside the fence.
    letter:
      from: steward
      says: >-
        I wrote lately of a miracle, and would like that letter back. The sun does stand still over our building. I
        have since been to visit $hand, our sick mason, and have found out where the nights are going.
    demons: >-
      want a town where the day's work is never over. They want $visitors to stay in the light, where it is
      pleasant.
    questions:
      - Who is the sorcerer, the one who drove the nail or the one who set the date?
      - Could $kin have used the truth any worse by telling it?

  - id: labour-walking-stones
    rung: priesthood
    topics: [corpses]
    because: kin labour-holds master
    places:
      track: {name: the stones' track, kind: road}
    details:
      band: the Callers
      cry: [Up she comes, Walk her in, Easy and over]
    cult: {name: the Callers, sorcerer: kin, members: [master, convert], possessed: [hand]}
    gist: >-
      To finish $site as the teaching required, $kin prayed a spirit into $hand that called stones up on to the
      wall. It began stripping the town, and turning $hand.them to stone.
    text: >-
      The teaching required $site to be finished, but only $hand could do it. $hand.they used to sing out "$cry" to
      the hoist, and still did so when asleep. $kin gathered the believers round the bed and prayed for that voice to
      be obeyed, and something got into it. Stones began walking to the works and climbing to their places, while the
      believers, now called $band, chanted and $master kept count.
    shows: >-
      When the quarry was empty, chimneys and doorsteps began to go, wherever $convert had chalked a mark. The work
      came within days of its finish. $hand, unable to stop calling for long, started to cough grit, and turned grey
      and hard to the waist.
    looming: >-
      The believers have no skill, so $kin turns to sorcery. Stones climb the wall at the voice of $hand, who begins
      turning to stone.
    arrival: >-
      they have to rein in for a line of stones crossing the road, end over end, in step. The last has "Beloved
      Wife" on it. Somewhere a hoarse voice is calling, and others are answering.
    leaves: [kin labour-spends hand]
    ties: [sheriff suspects convert]
    holds: [hand]
    people:
      kin:
        wants: $visitors to join the chant tonight, so that the work is finished sooner and $hand released.
        hides: $kin.they [has|have] counted the stones still needed, and the town is one short.
      hand:
        wants: The spirit cast out of $hand.them, even if the wall comes down with it.
        hides: $hand.they [has|have] felt $hand.their own body shift toward the door when the voice calls.
      master:
        wants: Those whose chimneys have walked off to the works told to count it as a tithe.
        hides: >-
          $master.they [has|have] seen a gap appear in the drawings, at the very top, the size of a person lying
          down.
      witness:
        wants: $hand gagged for one night to stop the calling, and the believers kept from the bed.
        hides: >-
          $witness.they threatened to show $proof, and woke to find $witness.their hearthstone and chimney gone.
      convert:
        wants: Leave to take the foundations of $meetinghouse for the work.
        hides: $convert.they [picks|pick] the stone from the houses of people who have slighted $convert.them.
      steward:
        wants: The town's gravestones fetched back out of the wall.
        hides: $steward.they can no longer tell families where anyone is buried, and [has|have] been guessing.
      sheriff:
        wants: $convert stopped from marking people's houses to be taken for stone.
        hides: $sheriff.they lost the back wall of $lockup on Tuesday, and a prisoner with it.
    bystanders:
      - The chalk mark taken off $self.their chimney before tonight.
      - A dead friend's headstone fetched down. $self.they can see it forty feet up in the wall.
    clues:
      - at: Along $track
        find: The rut does not go straight to the work. Every stone has turned aside to pass under $hand's window.
      - at: In $hand's bed
        find: There is sand in the sheets. On the grey hip is a mason's setting mark, showing which way up it goes.
      - at: Between calls
        find: >-
          $hand has a few breaths in $hand.their own voice, and uses them to beg $kin to stop. $kin starts the
          next chant.
    rumours:
      - true: It took six people to turn the mason over in bed.
      - false: The stones will not take a house with a holy text over the door.
      - false: They will all walk home again after the dedication.
    letter:
      from: sheriff
      says: >-
        I have to report the theft of nineteen chimneys, which went by themselves. I know where they are and that
        $hand called them, but $hand.they [is|are] in no state to be arrested. Do not camp near any rocks.
    demons: want $hand for the last stone. They want $visitors to treat $hand as the sorcerer.
    questions:
      - Is $kin building $hand a monument or a tomb?
      - What may be torn down to get back what the town has lost?
