beats:
  - id: labour-empty-gloves
    rung: priesthood
    because: kin labour-holds master
    details:
      band: the Journeymen
      power: the waking of the tools
      first: [trowel, mallet, chisel]
    cult: {name: the Journeymen, sorcerer: kin, members: [master, convert]}
    gist: $kin has set the tools working by themselves with $hand's skill, and $hand feels every stroke.
    text: >-
      Believing that $creed had not raised $site a foot, for nobody had $hand's skill. One night at $rite $kin
      begged $hand's old $first to remember, and it stood up. $band now bring every tool in town to be laid a moment
      in $hand's palm. $convert carries them in by the armful, and $master gives them their orders.
    shows: >-
      Two hundred tools work day and night with nobody holding them, and the top is days away. $hand feels each one.
      Lying in bed, $hand.they [has|have] worn $hand.their palms raw, and [twitches|twitch] without stopping.
    looming: >-
      $kin wakes the tools by laying them in $hand's palm, and $band set them to finish $site unheld. $hand, in bed,
      feels every stroke.
    arrival: >-
      they hear a big gang at work, with no voices. The scaffold is empty. Trowels dip and scrape along the top of
      the wall, and a wheelbarrow waits politely for the horses to pass.
    leaves: [kin labour-spends hand]
    holds: [hand]
    ties: [witness pities hand]
    people:
      kin:
        wants: Five more days, after which $kin is sure that $hand will rest.
        hides: $kin.they [has|have] to pry the fingers open now.
      hand:
        wants: Every tool taken off the wall and sunk in the creek, tonight.
        hides: It is the finest work $hand.they ever did, and part of $hand.them wants to see the top.
      master:
        wants: $visitors to inspect the joints before they condemn anything.
        hides: >-
          The tools ignore $master.their orders. One has been following $master.them home since it heard of $deed.
      witness:
        wants: Help carrying $hand out of town, beyond the reach of it.
        hides: $witness.they broke one shovel as a trial, and heard the scream from across the street.
      convert:
        wants: Leave to wake the churns and washboards too.
        hides: >-
          $convert.they [has|have] woken a broom already, and $hand has been sweeping $convert.their floor for
          weeks.
      steward:
        wants: The tools stopped on the Sabbath, at least.
        hides: $steward.they lent a saw, and knew what for.
      sheriff:
        wants: The laid-off gang paid something before they storm the scaffold.
        hides: $sheriff.their pistol was borrowed with the rest, and has been getting out of the drawer.
    clues:
      - at: On any of the tools
        find: The handle is warm and damp. Each has the same dent, where $hand's thumb goes.
      - at: At $hand's bedside
        find: >-
          When a hammer misses on the wall, a nail blackens here. $kin changes the dressings hourly, and calls it a
          rash.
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
        been to see the one who is doing it, and I ask you to ride through the night.
    demons: want all the work in $town done by one body. They want $visitors to let it run until the top is on.
    questions:
      - How different is this from what the town let $master do?
      - If stopping now wastes all that $hand has suffered, who decides?

  - id: labour-sleeps-for-all
    rung: priesthood
    because: kin labour-holds master
    topics: [illness]
    details:
      band: the Wakeful
      power: the laying down of weariness
      load: [caps, aprons, neckerchiefs]
    cult: {name: the Wakeful, sorcerer: convert, members: [kin, master]}
    gist: $kin's followers work without ever tiring, because they leave their weariness on $hand.
    text: >-
      $kin preached that $creed, and at last sent the believers up the ladders, but they were only flesh. Then one
      night after $rite $convert dropped exhausted on $hand's bed for a moment and got up fresh as morning. $kin
      reasoned that $hand was lying down anyway. Now $band file through twice a day and leave their $load on the
      quilt. $master has not slept in seven weeks.
    shows: >-
      Thirty people build at a run, day and night, bright-eyed, and the top is days away. $hand bears the weariness
      of them all, wakes for ten minutes at noon, and is sinking through the mattress.
    looming: >-
      $convert finds that weariness can be left on $hand's bed. With $kin's consent, $band build day and night and
      never tire, while $hand sinks under the tiredness of thirty.
    arrival: >-
      a grandmother runs past them with a block of stone on her shoulder, and up a ladder. Nobody on the scaffold
      blinks. From one small house comes a slow snore that shakes dust off the sill.
    leaves: [kin labour-spends hand]
    holds: [hand]
    ties: [convert uses hand]
    people:
      kin:
        wants: $hand left undisturbed until the last stone is set.
        hides: $kin.they [knows|know] what $hand says at noon, and [has|have] taken to being out then.
      hand:
        wants: The $load taken off the bed and given back to their owners.
        hides: $hand.they [dreams|dream] all their dreams, and [knows|know] from $master's all about $deed.
      master:
        wants: Twenty more believers sworn in tonight.
        hides: $master.they would do anything sooner than sleep again, because of what $master.they [sees|see].
      witness:
        wants: $visitors at the bedside at noon, with the believers locked out.
        hides: $witness.they left one bad night on the quilt, just once.
      convert:
        wants: A second invalid found, before this one gives out.
        hides: $convert.they [has|have] worked out what seven weeks' weariness would do if it came home at once.
      steward:
        wants: The load shared among the whole branch, an hour each.
        hides: $steward.they asked for volunteers, and did not put up $steward.their own hand.
      sheriff:
        wants: The believers brought down off the scaffold before anything is undone.
        hides: $sheriff.they handed one man his own back, and he has not woken in nine days.
    clues:
      - at: Under $hand's bed
        find: The legs have gone through the floor. It takes two people to lift one of the $load off the quilt.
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
        I get ten minutes a day and have spent six days on this. I am so tired. It is not mine. They come in and
        they are very nice about it. Please
    demons: want $hand pressed to death by grateful people. They want $visitors, who have ridden far, to try it once.
    questions:
      - If giving it back may kill thirty, must $hand go on carrying it?
      - Who in $town has never left their tiredness on somebody else?

  - id: labour-long-day
    rung: priesthood
    because: kin labour-holds master
    details:
      band: the Noon Gang
      power: the nailing of the noon
      spike: [a sixty-penny spike, a pair of dividers, a cold chisel]
    cult: {name: the Noon Gang, sorcerer: master, members: [kin, convert]}
    gist: Driven by $kin, $master has stopped the sun over the work. The nights it misses all fall on $hand.
    text: >-
      $kin gave $master a month to finish $site, or be exposed for $deed. Even with every believer hauling, there
      were not enough hours. After $rite, with $convert chanting that $creed, $master drove $spike through the
      shadow of the hoist, and it stayed. Inside the works fence it has been noon ever since, and $band never knock
      off. The nights go to $hand.
    shows: >-
      The top is days away. In $hand's room it has been midnight for a month, too thick for any lamp, and frost
      grows on the blanket. $kin feeds $hand by touch, and says that it is restful.
    looming: >-
      Pressed by $kin, $master nails the sun at noon over $site, and $band work without a night. All the missing
      dark and cold settles in $hand's room.
    arrival: >-
      it is evening everywhere but on the building works, which stand in a shaft of white noon. The people on the
      scaffold are burned red and peeling. Down the street, one window is leaking darkness like smoke.
    leaves: [kin labour-spends hand]
    holds: [hand]
    ties: [witness helps hand]
    people:
      kin:
        wants: The nail left in until the last stone is set.
        hides: $kin.they carried $hand to another room, and the dark came too. $kin.they said nothing to $master.
      hand:
        wants: To see one morning, whatever it does to the work.
        hides: There is something else in the dark now, and it has offered to take a message to $master.
      master:
        wants: $kin's promise of silence, sworn before $visitors, and then $master will draw the nail.
        hides: $master.they [has|have] tried to draw it, with a team of mules.
      witness:
        wants: $visitors to sit an hour with $hand before they look at the building.
        hides: >-
          $witness.they [has|have] been bringing hot stones from the works, and they are cold by the bedroom door.
      convert:
        wants: A second nail driven, over the gardens.
        hides: $convert.they [has|have] aged about three years in there.
      steward:
        wants: A ruling on whether the Sabbath has been broken, if it never came.
        hides: $steward.they preached on it as a miracle, and [has|have] sent the sermon to the elders.
      sheriff:
        wants: The works cleared and the nail blown out with powder.
        hides: $sheriff.they went into that room with a lantern, and came out on hands and knees.
    clues:
      - at: At the foot of the hoist
        find: >-
          The shadow is pinned by $spike, and has torn a little with pulling. A thread of black runs from the tear
          toward $hand.home.
      - at: In $hand's room
        find: There are stars on the ceiling, a month's worth, one on top of another. The water jug has burst.
      - at: In the day book
        find: One date has filled ninety pages. Each is initialled by $kin, with the days that $master has left.
    rumours:
      - true: Owls have been going in at the mason's window.
      - false: It is done with mirrors, from the top of the hill.
      - false: Nobody grows older inside the fence.
    letter:
      from: steward
      says: >-
        I wrote lately of a miracle, and would like that letter back. The sun does stand still over our building. I
        have since been to visit one of our sick, and have found out where the rest of the time is kept.
    demons: >-
      want a town where the day's work is never over. They want $visitors to stay in the light, where it is
      pleasant.
    questions:
      - Who is the sorcerer, the one who drove the nail or the one who set the date?
      - Could $kin have used the truth any worse by telling it?

  - id: labour-walking-stones
    rung: priesthood
    because: kin labour-holds master
    topics: [corpses]
    places:
      track: {name: the stones' track, kind: road}
    details:
      band: the Callers
      power: the calling of the stones
      cry: [Up she comes, Walk her in, Easy and over]
    cult: {name: the Callers, sorcerer: kin, members: [master, convert], possessed: [hand]}
    gist: $kin has put something into $hand that calls stones up on to the wall, and it is turning $hand to stone.
    text: >-
      $hand used to sing out "$cry" to the hoist, and still did so when asleep. $kin, sure that $creed, gathered
      believers round the bed after $rite and prayed for that voice to be obeyed. Something got into it. Stones now
      walk to $site and climb to their places, while $band give the responses and $master ticks them off.
    shows: >-
      The quarry is empty, so chimneys and doorsteps are going, wherever $convert chalks a mark. The top is days
      away. $hand cannot stop calling for long, coughs grit, and has turned grey and hard to the waist.
    looming: >-
      $kin prays a spirit into $hand's voice, and stones walk to $site at its call. $band feed it the town's
      chimneys, while $hand slowly hardens.
    arrival: >-
      they have to rein in for a line of stones crossing the road, end over end, in step. The last has "Beloved
      Wife" on it. Somewhere a hoarse voice is calling, and others are answering.
    leaves: [kin labour-spends hand]
    holds: [hand]
    ties: [sheriff suspects convert]
    people:
      kin:
        wants: $visitors to give the responses tonight, so that it will be over sooner.
        hides: $kin.they [has|have] counted the stones still wanted, and the town is one short.
      hand:
        wants: The voice cast out, even if the wall comes down with it.
        hides: Lately, when it calls, $hand.their own body shifts an inch toward the door.
      master:
        wants: The owners of the chimneys told that they have been tithed.
        hides: The drawings show a gap at the very top, about the size of a person lying down.
      witness:
        wants: $hand gagged for one night, and the believers kept from the bed.
        hides: $witness.they spoke of showing $proof round, and woke with no foundations.
      convert:
        wants: Leave to chalk $meetinghouse.
        hides: $convert.they [has|have] marked only the houses of people who were ever rude to $convert.them.
      steward:
        wants: The gravestones, at least, called back.
        hides: $steward.they can no longer tell families where anyone is buried, and [has|have] been guessing.
      sheriff:
        wants: The chalk taken from $convert, and somewhere to keep a prisoner.
        hides: The back wall of $lockup left on Tuesday.
    clues:
      - at: Along $track
        find: The rut does not go straight to the work. Every stone has turned aside to pass under $hand's window.
      - at: In $hand's bed
        find: There is sand in the sheets. On the grey hip is a mason's setting mark, showing which way up it goes.
      - at: Between calls
        find: >-
          $hand has a few breaths in $hand.their own voice, and uses them to ask for $kin, who starts the next
          response.
    rumours:
      - true: It took six people to turn the mason over in bed.
      - false: The stones will not take a house with a holy text over the door.
      - false: They will all walk home again after the dedication.
    letter:
      from: sheriff
      says: >-
        I have to report the theft of nineteen chimneys, which went by themselves. I know where they are and who
        called them, and that person is in no state to be arrested. Do not camp near any rocks.
    demons: want $hand for the last stone. They want $visitors to treat $hand as the sorcerer.
    questions:
      - Is $kin building $hand a monument or a tomb, and does $kin know?
      - What may be torn down to get back what the town has lost?
