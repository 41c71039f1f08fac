# A journey is a threshold and the country beyond it. The seekers are given a burden that holds their answer, and carry
# it past three stations, each leading into a trial, to the adversary's seat. A trial may be anything that could stand
# beside a road, so a station ends in the open. The detour leads to the spare trials, and the opening to the insight.
encounter_journeys:
  - id: journey-dry-sea
    name: The Floor of the Sea
    threshold: The Last Step of the Quay
    burden: the stoppered jar
    figure: the harbour-keeper
    sight: >-
      You stand on a quay, and the sea has gone. A harbour-keeper hands you a stoppered jar with your answer in it,
      to be opened at the deepest place. Two guides wait on the steps. One, $thesis_herald, says, "$thesis_creed"
      The other, $antithesis_herald, says, "$antithesis_creed"
    ask: The first guide is $thesis and the second $antithesis. Whose hand do you take on the slippery steps, and why?
    under: The first hand is dry and steady. At the bottom it is gone, and you are holding $thesis_emblem.
    over: You slip, and it is the second who catches you. You reach the sand with $antithesis_emblem in your fist.
    inside: The steps are too slick for one guide. You go down between them, and leave one line of footprints.
    stations:
      - A road of ribbed sand leads out past the stranded boats, to a country where people have settled.
      - The road drops between cliffs of coral. The jar has begun to sweat.
      - So far down, the sky is a green thread, and something in the jar is knocking.
    seat: At the deepest place the whole sea stands waiting, heaped up like a wall.
    detour: >-
      A wave falls from the wall and sweeps you back up the road. $adversary will be there when you have walked it
      again.
    opening: You draw the stopper. There is one mouthful of water in the jar, and when you have tasted it you know.
    waking: The sea comes down as softly as a blanket. You are at $place, with salt on your lips.

  - id: journey-stair
    name: The Country Under the Cellar
    threshold: The Trapdoor
    burden: the shuttered lantern
    figure: the housekeeper
    sight: >-
      A housekeeper rolls back the ground like a rug, shows you a trapdoor, and gives you a shuttered lantern. Your
      answer is the flame, and must not be looked at until the bottom. Two ladders go down. At one stands
      $thesis_herald, saying, "$thesis_creed" At the other, $antithesis_herald says, "$antithesis_creed"
    ask: One ladder is $thesis and the other $antithesis. Which do you trust with your weight, and why?
    under: Every rung of the first is where your foot expects it. On the last one hangs $thesis_emblem, and you take it.
    over: Halfway down, your ladder ends, and you must swing across. Someone drops $antithesis_emblem into your collar.
    inside: Below the floor the two ladders lean together. They are the two rails of one, and you climb down it easily.
    stations:
      - Below lies a whole country, with roads and weather, under a sky of roots.
      - The road winds down to an older country beneath the first. The lantern is growing warm.
      - In the third country down, everything is the size it was when you were small. Light leaks between your fingers.
    seat: The road ends on the bare rock that everything else is built on.
    detour: The rock tilts, and slides you into a side gallery. It curves, and will bring you round to $adversary again.
    opening: You slide back the shutter. The lantern throws moving shadows on the rock, and they act out your answer.
    waking: The flame gutters and goes out. You are at $place, with earth under your nails.

  - id: journey-river
    name: The River's Beginning
    threshold: The Ferry
    burden: the live fish
    figure: the ferry-keeper
    sight: >-
      You are at the mouth of a brown river. A ferry-keeper gives you a live fish in a pail, which knows your answer
      and will tell it only where it was spawned. Two boats can take you to the towpath. From one, $thesis_herald
      calls, "$thesis_creed" From the other, $antithesis_herald calls, "$antithesis_creed"
    ask: One boat is $thesis and the other $antithesis. Which do you step into, and what do you offer as the fare?
    under: The first boat goes straight over. Your fare is refused, and you are given $thesis_emblem as change.
    over: >-
      The current swings the second boat under your foot. It is a better crossing than you like, and you land with
      $antithesis_emblem.
    inside: You end with a foot in each. The two rowers fall into stroke, and not a drop is spilled from the pail.
    stations:
      - The towpath leads upstream through farming country.
      - Higher up, the river is quick and narrow, and the fish has turned to face the hills.
      - The river is now a thread that you could stop with your foot. The fish has begun to mutter.
    seat: The water comes from under one flat stone, and the way to it is barred.
    detour: The stream shifts its bed and leads you off through the reeds. You must work your way back to $adversary.
    opening: You tip the pail into the spring. The fish goes round once, puts up its head, and tells you.
    waking: The river carries you down its whole length in one breath. You are at $place, wet to the knees.

  - id: journey-harvest
    name: The Last Sheaf
    threshold: The Field Gate
    burden: the green ear of wheat
    figure: the gleaner
    sight: >-
      Wheat stands to the edge of the sky. At the gate a gleaner gives you one green ear, and says that your answer
      will be in it when it ripens. Two reapers are hiring. One, $thesis_herald, says, "$thesis_creed" The other,
      $antithesis_herald, says, "$antithesis_creed"
    ask: The first reaper is $thesis and the second $antithesis. Which do you follow in, and what wage do you ask?
    under: The first cuts you a path just as wide as your shoulders, and pays you in advance with $thesis_emblem.
    over: >-
      The wheat closes over your head, and the only blade you can hear is the second. You follow it, and are paid
      with $antithesis_emblem.
    inside: >-
      One cuts and the other binds. They have worked this field together all their lives, and make room for a third.
    stations:
      - It is morning, and a cart track runs through the wheat from one clearing to the next.
      - By noon you have walked for a month. The ear in your hand is turning yellow.
      - The sun is going down on stubble, and the ear hangs its head, nearly ripe.
    seat: By moonlight you reach the threshing floor, where every track in the field ends.
    detour: >-
      A wind gets up and blinds you with chaff. When it drops you are out in the stubble, with $adversary a long
      walk off.
    opening: You rub the ear between your palms and blow. Each grain has a word on it, and they fall in order.
    waking: Somebody calls the reapers home. You are at $place, with chaff in your hair.

  - id: journey-mountain
    name: The Bell on the Mountain
    threshold: The Foot of the Pass
    burden: the iron clapper
    figure: the bell-ringer
    sight: >-
      A mountain stands where there was none. A bell-ringer gives you an iron clapper, and says that the bell on the
      summit will ring your answer. Two paths start here. On one, $thesis_herald says, "$thesis_creed" On the other,
      $antithesis_herald says, "$antithesis_creed"
    ask: >-
      One path is $thesis and the other $antithesis. Which do you take, and what do you leave behind to lighten the
      climb?
    under: >-
      The first is steep, but you seem to know every turn. On the cairn where the paths meet you find
      $thesis_emblem.
    over: A rockfall turns you on to the second, and you make good time. At the cairn you are handed $antithesis_emblem.
    inside: The paths cross and recross like a plait. You walk straight up the middle, always on one or the other.
    stations:
      - The lower slopes are as wide as a kingdom, and the road over them is busy.
      - You climb through cloud to a hidden upland. The clapper weighs twice what it did.
      - Above the last tree the stars are out by day, and the clapper hums against your ribs.
    seat: On the summit a dumb bell hangs from nothing, and you are not the first to arrive.
    detour: Cloud covers the summit, and when it lifts you are on a lower ridge. You must climb to $adversary again.
    opening: You hang the clapper and swing it once. The note is a long one, and has words in it.
    waking: The mountain sinks with the sound. You are at $place, and your ears are ringing.

  - id: journey-snow
    name: The Coal Carried North
    threshold: The Last Hearth
    burden: the live coal
    figure: the innkeeper
    sight: >-
      You are in the last house before the snow. The innkeeper puts a live coal in a horn for you: lay it on the
      cold hearth at the world's end, and you will have your answer. Two guests each offer a coat. One,
      $thesis_herald, says, "$thesis_creed" The other, $antithesis_herald, says, "$antithesis_creed"
    ask: One coat is $thesis and the other $antithesis. Which do you put on, and where does it pinch?
    under: The first fits as if you had worn it for years. In the pocket is $thesis_emblem.
    over: In the dark of the porch you take the second. It is very warm, and in the pocket is $antithesis_emblem.
    inside: >-
      Neither would keep out the wind alone. One proves to be the lining of the other, and you button them together.
    stations:
      - A line of stakes leads north. Wherever you carry the coal, the snow draws back and it is summer for a while.
      - The stakes give out. The coal has dulled, and the summer that it makes is smaller.
      - The coal is down to one red speck. It thaws the last stretch of road a few yards at a time.
    seat: At the world's end a chimney stands with no house round it, and the hearth is guarded.
    detour: >-
      The snow comes on again, and you lose the chimney. You must breathe on the coal and cast about for $adversary.
    opening: You lay the coal on the hearth. It catches, and you watch your answer in the flames.
    waking: The whole north drips and runs. You are at $place, and one palm is warm.

  - id: journey-wood
    name: The Thread Through the Wood
    threshold: The Stile
    burden: the ball of thread
    figure: the weaver
    sight: >-
      A weaver sits on a stile at the edge of a black wood, and gives you the end of a thread. Wind it up as you go,
      for your answer is tied to the other end. Two offer to light you in. One, $thesis_herald, says,
      "$thesis_creed" The other, $antithesis_herald, says, "$antithesis_creed"
    ask: One light is $thesis and the other $antithesis. Which do you walk by, and what do you hope it will not show?
    under: The first light is small and does not flicker. Where it leaves you, $thesis_emblem is knotted to the thread.
    over: >-
      The first blows out among the trees. The second shows you more than you expected, and $antithesis_emblem
      knotted to the thread.
    inside: Each light throws a shadow full of teeth. You hold them side by side, and there is only a wood.
    stations:
      - The thread runs along a green ride and out into a wide clearing.
      - The trees are older here, and whole parishes lie between them. The ball of thread fills both your arms.
      - >-
        You notice that the thread is the colour of your own hair. It has drawn tight, and someone is winding the
        other end.
    seat: In the middle of the wood is a hollow oak as big as a barn, and the thread runs in at the door.
    detour: >-
      The thread goes slack, and you see a long loop of it lying off among the trees. You must wind that too before
      $adversary will deal with you.
    opening: You wind in the last yard. Tied to the end is a scrap of cloth, with your answer stitched on it.
    waking: The leaves all fall at once. You are at $place, with a red line round one finger.

  - id: journey-years
    name: The Road That Runs Backward
    threshold: The Milestone
    burden: the sealed letter
    figure: the letter-carrier
    sight: >-
      The sun stops, and starts back toward the east. A letter-carrier gives you a pinch of ash, which was a letter
      with your answer in it. Carry it back to when it was whole. Two travellers know the way. One, $thesis_herald,
      says, "$thesis_creed" The other, $antithesis_herald, says, "$antithesis_creed"
    ask: >-
      The first traveller is $thesis and the second $antithesis. With which would you sooner go over your past, and
      why?
    under: The first points out each place where you did well, and leaves you at yesterday with $thesis_emblem.
    over: >-
      The second remembers you from occasions that you had forgotten, and returns something you dropped,
      $antithesis_emblem.
    inside: They take an arm each, and finish one another's stories about you. It seems that both were always there.
    stations:
      - You walk through last year, with the rain going up out of the puddles.
      - Ten years back, felled trees are standing again. The ash has become a black, curled sheet.
      - You are in the years of your childhood. The letter is white now, scorched at the edge and still sealed.
    seat: The road ends at the first morning of all, with the dew still on it.
    detour: The sun lurches forward, and you lose several years. You must walk back through them to $adversary.
    opening: The letter is whole, and the wax still soft. You lift the seal and read.
    waking: The years go by like a flock of starlings. You are at $place, with ink on your thumb.

  - id: journey-procession
    name: The Stranger's Funeral
    threshold: The Bier
    burden: the little casket
    figure: the sexton
    sight: >-
      A funeral is waiting for you. The sexton gives you a casket no bigger than a loaf: the truth is in it, and
      will be buried unless you open it at the graveside. Two mourners offer an arm. One, $thesis_herald, says,
      "$thesis_creed" The other, $antithesis_herald, says, "$antithesis_creed"
    ask: One mourner is $thesis and the other $antithesis. Beside which do you walk, and what do you say of the dead?
    under: The first nods at every word, and pins $thesis_emblem to your sleeve as a mourning favour.
    over: >-
      You hear yourself speaking in the second one's voice. The crowd approves, and you are given $antithesis_emblem
      to carry.
    inside: They are both widowed by this death, and have never spoken. You bring them together and walk between.
    stations:
      - The procession winds out along the high road, a thousand strong, and halts.
      - Most of the mourners have slipped away to their dinners. Something turns over in the casket.
      - Nobody is following now. The casket is warm, and you can feel it breathing.
    seat: The grave is ready on a bare hill, and someone has come ahead of you to see it filled.
    detour: >-
      The proper way is three times round the hill, says $adversary, and you have not been round once. You set off.
    opening: You lift the lid. The truth sits up, very much alive, and says what it has been trying to say.
    waking: The empty grave closes like an eye. You are at $place, with an ache in your carrying arm.

  - id: journey-sky
    name: The Drove Road of the Stars
    threshold: The Ladder in the Rick
    burden: the fallen star
    figure: the shepherd
    sight: >-
      A shepherd is holding a fallen star, the size of a lamb. Put it back in its place, and you will see your
      answer by its light. A ladder goes up into the night, with two people quarrelling over who shall steady it.
      One, $thesis_herald, says, "$thesis_creed" The other, $antithesis_herald, says, "$antithesis_creed"
    ask: The first is $thesis and the second $antithesis. Which do you ask to hold the ladder, and why?
    under: >-
      The ladder never stirs. From the top you see the first still holding it, and $thesis_emblem is tossed up to
      you.
    over: >-
      You look down, and they have changed places. The ladder holds just as well, and $antithesis_emblem is tossed
      up to you.
    inside: You give them a side each. Pulling against one another, they hold it perfectly upright.
    stations:
      - A white road crosses the sky, with fields and waters on either hand like those below.
      - You pass the moon, and the lights of home go out of sight. The star has started to struggle.
      - The other stars draw off to watch. Yours is so bright that you can see the bones in your hands.
    seat: At the top of the night is a gap in the pattern, and something has settled in it.
    detour: The sky turns on its pin and carries the gap away from you. You must follow $adversary round.
    opening: You lift the star into its place. It shines straight down on the world, on the very thing you asked about.
    waking: You fall for a long time, quite comfortably. You are at $place, with frost on your shoulders.
