# Trials of the first depth: something in the way. Each is answered by four ideals, and serves any two of them.
# An act follows both "bids you" and "You". An outcome serves as Under or Over, so each has a gain and a price.
# A figure may be given anyone's face, so it is an adult and takes no pronoun.
encounter_trials:
  - id: trial-bridge-of-one-rope
    name: The Bridge of One Rope
    depth: 1
    figure: the toll-keeper
    sight: >-
      The road stops at a gorge. There is a good bridge with a gate on it, and beside it one slack rope, which is
      free. The toll-keeper wants a year of your life for the bridge, and says that most people never miss it.
    ask: How do you mean to cross?
    ways:
      audacity:
        act: run the rope before fear can catch up
        then: >-
          You are over in nine strides, whooping. Someone behind you is encouraged to try, and you do not hear how
          it ends.
      devotion:
        act: shut your eyes and step out in prayer
        then: Something bears you up that is not the rope. You will never be able to tell anyone what it felt like.
      mastery:
        act: practise on a fence until you cannot fall
        then: You cross without a tremor. The practice took a year, and the toll-keeper remarks on it.
      possessions:
        act: haggle
        then: You beat the price down to one wet February, and get a share in the bridge thrown in.
    inside: >-
      You pay with a year that you have already had, the one when $thesis and $antithesis fought in you hardest. The
      gate swings open.

  - id: trial-purse-at-the-shrine
    name: The Purse at the Shrine
    depth: 1
    figure: the shrine-sweeper
    sight: >-
      A fat purse lies on the step of a wayside shrine. The shrine-sweeper says that a traveller dropped it, or
      perhaps offered it, a long while ago. The roof is falling in, and your own boots are worn through.
    ask: Whose money is it?
    ways:
      devotion:
        act: lay the purse on the altar
        then: The coins turn to candle flames, one by one. You go on with wet feet and a light at your back.
      nobility:
        act: cry the purse along the road until the owner is found
        then: It takes all day. The owner counts it twice in front of you, and then, ashamed, bows.
      possessions:
        act: pocket the purse
        then: It is just the weight that you have always felt was missing. The new boots are excellent.
      reality:
        act: spend the money on the roof before the rain
        then: You buy shingles and get a fair price. Nobody is uplifted, and the shrine is dry.
    inside: You open it, and find two coins, stamped $thesis and $antithesis. Whichever you spend, both are there again.

  - id: trial-broken-fiddle
    name: The Broken Fiddle
    depth: 1
    figure: the fiddler
    sight: >-
      A fiddler sits in the ditch with the pieces of a fiddle. A cart went over it. There is a wedding in an hour,
      and the fee was to have seen the fiddler through the winter. Among the splinters are four silver pegs.
    ask: What can be done in an hour?
    ways:
      creation:
        act: make something new out of a gourd and the strings
        then: It sounds like a goose in love. The wedding party invents a dance for it.
      empathy:
        act: sit down in the ditch too
        then: >-
          You hear whose fiddle it was first, and how that person died. The hour goes by, and the fiddler can stand
          up.
      mastery:
        act: glue every splinter back in its place
        then: No join can be found. It is a better fiddle than it was, and its owner is a little shy of it.
      possessions:
        act: buy the pegs, at a winter's price
        then: The fiddler will eat until spring. The pegs are worth rather more, as you both know.
    inside: >-
      You hum the first bar, and each splinter takes up its own note. The fiddler learns to play the pieces, $thesis
      in the bass and $antithesis above, and is at the wedding in time.

  - id: trial-overloaded-mule
    name: The Overloaded Mule
    depth: 1
    topics: [animal-harm]
    figure: the carrier
    sight: >-
      A mule has gone down in the road under a load of holy images. The carrier is beating it and crying, because
      the images must reach the feast by noon or there will be no pay. Neither of them can go on much longer.
    ask: What do you take hold of first?
    ways:
      devotion:
        act: shoulder the images yourself
        then: You carry the whole company of heaven on your neck. They reach the feast, and you cannot straighten up.
      empathy:
        act: take the carrier's hand, stick and all
        then: The stick drops. The carrier kneels and begs the mule's pardon, and noon goes by unheeded.
      hostility:
        act: let the carrier feel the stick
        then: One stroke is enough. The mule is never beaten again where anybody might see.
      reality:
        act: leave half the load in the hedge
        then: The mule gets up. Half the pay is better than none, and nobody at the feast counts the saints.
    inside: >-
      As you reach out, the images climb down and walk. Two of them, labelled $thesis and $antithesis, help the mule
      up.

  - id: trial-straw-champion
    name: The Straw Champion
    depth: 1
    figure: the squire
    sight: >-
      A figure in armour bars the way, and a squire calls out its challenge to all comers, with insults. You can see
      straw at the wrists. The champion has plainly been dead or gone for years, and the squire has kept up the post
      alone.
    ask: How do you answer the challenge?
    ways:
      hostility:
        act: knock the stuffing out of the champion
        then: The helmet rolls into the nettles. The squire stares at you with hatred, and is free.
      nobility:
        act: salute, and ask leave to pass
        then: >-
          The squire confers with the helmet and grants it, with wet eyes. You have been treated as an equal by a
          scarecrow.
      reality:
        act: point to the straw
        then: >-
          "I know," says the squire, after a time, and begins to unbuckle the armour and think about supper.
      whimsy:
        act: fight, and lose magnificently
        then: You die three times, with speeches. As you get up, the straw hand gives you a small wave.
    inside: >-
      You ask the squire who has really held this road. The armour fits, and the new champion's first act is to let
      you by.

  - id: trial-thing-in-the-well
    name: The Thing in the Well
    depth: 1
    figure: the water-carrier
    sight: >-
      A voice in a well is begging to be let up. The water-carrier says that it is a devil, and has been promising
      to reform for a hundred years. It sounds very cold. You must draw from this well or go thirsty.
    ask: What do you send down with the bucket?
    ways:
      devotion:
        act: send down the words that bind devils
        then: The voice stops in the middle of "please". The water comes up clear, and tastes of iron.
      empathy:
        act: send down your own coat
        then: There is a long silence. The bucket comes up full, and the coat is not returned.
      hostility:
        act: send down a rock
        then: There is a yelp, and then the real voice, cursing. You drink with the satisfaction of having been right.
      whimsy:
        act: send down a riddle
        then: The voice sends up a better one. You trade them until dusk, and it forgets to ask about being let out.
    inside: >-
      You look over the edge, and it is your own reflection talking. It wanted $antithesis, and you draw it up with
      the water.

  - id: trial-forbidden-meadow
    name: The Forbidden Meadow
    depth: 1
    figure: the hayward
    sight: >-
      The road goes ten miles round a meadow that is a hundred yards across. A notice forbids you to set foot on the
      grass. The hayward has guarded it since youth, was never told why, and has just dozed off.
    ask: Which way do you go?
    ways:
      audacity:
        act: stroll across
        then: Nothing happens at all. You wave from the far side, and a long line of people starts over after you.
      creation:
        act: make stilts
        then: No foot touches the grass. The hayward wakes, reads the notice again, and asks to have a turn.
      nobility:
        act: wake the hayward and ask, and abide by the answer
        then: The answer is no. You walk the ten miles, and the hayward stands a little taller for having been asked.
      reality:
        act: find out the reason first
        then: >-
          You try the turf with a pole, and it goes in to the end. You take the long way, and add "Bog" to the
          notice.
    inside: >-
      You and the hayward turn the notice over. On the back it says, "Unless in $thesis and $antithesis together,"
      and the grass parts.

  - id: trial-roof-walker
    name: The Roof-Walker
    depth: 1
    figure: the sleepwalker
    sight: >-
      A sleepwalker is going along the ridge of a high barn, in a nightshirt, toward the end. The family stands
      below and will not call out, because they would be shamed if the neighbours woke. They ask you to pass
      quietly.
    ask: What do you do, with twelve steps left?
    ways:
      audacity:
        act: go up the wall and grab the sleeper
        then: You both go off the edge and into the hay. It was a yard to spare, and you would like to do it again.
      empathy:
        act: ask softly where the sleeper is trying to go
        then: >-
          "Away," says the sleeper, and sits down on the ridge to tell you. The family hears every word.
      nobility:
        act: rouse the whole street, shame or no shame
        then: Thirty neighbours hold the blanket. The family will never forgive you, and has nobody to bury.
      reality:
        act: drag the hay cart under the gable
        then: You judge the spot, and wait. The sleeper lands without waking, and will be up there again tomorrow.
    inside: >-
      You call two words, $thesis and $antithesis. The sleeper takes one in each hand like a balancing pole, and
      walks down the air.

  - id: trial-dog-in-the-orchard
    name: The Dog in the Orchard
    depth: 1
    figure: the orchard-owner
    sight: >-
      Pears are rotting in heaps behind a wall, while hungry travellers sit along the outside. The orchard-owner
      patrols with a dog, and has not slept since the blossom, for fear of losing one. You are hungry too.
    ask: How do you come by a pear?
    ways:
      audacity:
        act: nip over the wall and back before the dog turns
        then: You come out with a shirtful and no seat to your breeches. The travellers cheer with their mouths full.
      empathy:
        act: offer to keep watch so that the owner can sleep
        then: The owner sleeps for two days, and wakes able to spare a few. They are the bruised ones.
      hostility:
        act: break the gate down
        then: The travellers pour in and strip the trees, branches and all. The owner sits down among the leaves.
      possessions:
        act: buy the crop as it lies
        then: You get it for very little, and sell it over the wall at a fair price. By evening you have bought the dog.
    inside: >-
      One bough leans over the wall by itself. The pear that it offers you is $thesis on the sunny side and
      $antithesis on the other.

  - id: trial-knot
    name: The Knot
    depth: 1
    figure: the gatekeeper
    sight: >-
      A gate is tied shut with a knot the size of a beehive. Every traveller who failed to undo it has added a turn
      out of spite. The gatekeeper hands out numbers, and yours is four thousand and six.
    ask: What do you do about the knot?
    ways:
      creation:
        act: work the loose ends into a ladder
        then: You go over the top. The knot is still there, and is now the handsomest part of the ladder.
      hostility:
        act: take an axe to it
        then: It screams a little. The gate opens, and four thousand people who had hoped to be the one glare at you.
      mastery:
        act: find the first turn and work back
        then: It takes all night, and comes away as one straight cord. You are sorry when it is over.
      reality:
        act: look at the hinges
        then: They are held by two pins. You lift the gate off, and feel that you have spoiled something.
    inside: >-
      There are only two cords in it, $thesis and $antithesis, each pulling against the other. You push them
      together, and it falls slack.

  - id: trial-cracked-voice
    name: The Cracked Voice
    depth: 1
    figure: the cantor
    sight: >-
      A wayside congregation cannot go home until the evening hymn is sung, and the old cantor's voice has gone.
      They have stood here three days, while the cantor tries the first note. They beg you to do something.
    ask: How does the hymn get sung?
    ways:
      devotion:
        act: kneel and wait with them, however long
        then: On the ninth day the note comes. It is a croak, and the sky opens for it.
      empathy:
        act: sing very softly, just behind the cantor
        then: The old voice leans on yours and gets to the end. The cantor believes it was done alone.
      mastery:
        act: step up and sing the hymn properly
        then: It has never been sung so well. They go home humming, and nobody looks at the cantor.
      nobility:
        act: tell the cantor, with respect, that it is time
        then: The cantor takes off the stole and puts it on a pupil. It is done with dignity, and it breaks a heart.
    inside: >-
      The hymn turns out to be in two parts, $thesis and $antithesis, and was never meant for one voice. You take
      the second.

  - id: trial-river-of-knives
    name: The River of Knives
    depth: 1
    figure: the eel-fisher
    sight: >-
      A stream crosses the road, and what flows in it is knives. They go by point first, in shoals. An eel-fisher on
      the bank says that there is a gap now and then, and shows you a hand with three fingers.
    ask: How do you get over?
    ways:
      audacity:
        act: dash across their backs
        then: You are over before they notice. One boot heel goes on downstream.
      mastery:
        act: learn their rhythm and walk between
        then: You pass through like a dancer. The eel-fisher, who has tried for forty years, spits.
      reality:
        act: walk upstream to where it is narrow
        then: After six miles it is only pins, and you step across. Nobody will ever tell the story.
      whimsy:
        act: decide that they are trout
        then: They are trout as long as you keep a straight face. You nearly manage it the whole way.
    inside: >-
      You let $thesis choose the place and $antithesis the moment, and wade in. The knives turn and offer you their
      handles.

  - id: trial-stolen-veil
    name: The Stolen Veil
    depth: 1
    figure: the bride's guardian
    sight: >-
      A wedding has halted in the road, because a thief has run off with the bride's veil, and by custom she cannot
      be married without it. Her guardian is sending the guests home. You can still see the thief, far off, crossing
      a ridge.
    ask: How is the wedding saved?
    ways:
      audacity:
        act: race the thief and steal it back
        then: You return with the veil and the thief's hat as well. The bride looks at you longer than she should.
      creation:
        act: make a veil from cobweb and cow parsley
        then: It is lovelier than the old one. Next year every bride will have to have one.
      empathy:
        act: ask the bride what she wants
        then: She wants ten minutes alone, and nobody had asked. She comes back ready, veil or none.
      nobility:
        act: stand up and vouch for her before them all
        then: >-
          You declare that she needs no covering, on your own good name. The groom's people bow, and will hold you
          to it.
    inside: >-
      The couple ask for your blessing instead. Their names are $thesis and $antithesis, and everyone had said that
      it would never do.

  - id: trial-shell-game
    name: The Shell Game
    depth: 1
    figure: the sharper
    sight: >-
      A sharper has set up three cups on a barrel, and has won the road itself from the last traveller. It is rolled
      up under the barrel, and ahead there is only fog. You may play for it. You have seen the pea go up a sleeve.
    ask: How do you get the road back?
    ways:
      audacity:
        act: cheat better
        then: You lift a cup and there are two peas under it. The sharper can hardly complain.
      hostility:
        act: pin that sleeve to the barrel
        then: Peas run out of it for a full minute. The sharper hands over the road, white to the lips.
      possessions:
        act: buy the barrel, cups and winnings together
        then: Everyone has a price, and this one is low. You unroll the road, and wonder what to charge for it.
      whimsy:
        act: choose a fourth cup
        then: You lift a cup that was not there, and under it is a whole green pea field, with a path.
    inside: >-
      You turn over two cups at once, calling them $thesis and $antithesis. There is half the pea under each, and
      the road unrolls.

  - id: trial-giant-in-the-road
    name: The Giant in the Road
    depth: 1
    figure: the giant's servant
    sight: >-
      A giant lies across the road, bawling that nobody passes without a wrestling match. The giant's servant
      whispers that the last three challengers are in the ditch, that the left knee is bad, and that by evening it
      is generally asleep.
    ask: What do you do about the giant?
    ways:
      hostility:
        act: go straight for the bad knee
        then: The giant comes down like a chimney, and cries. You had not known how much you would enjoy that.
      mastery:
        act: use the one throw that turns weight against itself
        then: The giant sails over your hip, and asks from the ground to be shown that again.
      nobility:
        act: fight fair, and leave the knee alone
        then: You are thrown in a moment. The giant noticed, and lifts you over to the far side with great care.
      reality:
        act: sit down until evening
        then: The giant snores at dusk, and you step over an ankle. You have lost a day and no teeth.
    inside: You offer it a hand each, $thesis and $antithesis, and haul. It had only fallen, and was too proud to ask.

  - id: trial-empty-niche
    name: The Empty Niche
    depth: 1
    figure: the pilgrim
    sight: >-
      A pilgrim has walked eleven years to see a holy image, and will be here in a moment, nearly blind. You have
      just looked into the shrine. The niche is empty except for a swallow's nest and some clay.
    ask: What does the pilgrim find?
    ways:
      creation:
        act: model a new image from the clay
        then: >-
          The pilgrim's fingers go over the wet face, and know it at once. You are no longer sure that you made it
          up.
      devotion:
        act: kneel to the empty niche
        then: The pilgrim kneels by you. After a time it is plain to you both that nothing is missing.
      nobility:
        act: meet the pilgrim at the door with the truth
        then: The pilgrim thanks you, sits down, and is silent. At last comes a question about the way home.
      whimsy:
        act: say that the saint has turned into a swallow
        then: It flies out on cue and brushes the pilgrim's cheek. The pilgrim laughs like a child.
    inside: >-
      The pilgrim reaches out and finds your face, with $thesis and $antithesis both in it. "There you are," the
      pilgrim says.

  - id: trial-edge-of-the-map
    name: The Edge of the Map
    depth: 1
    figure: the mapmaker
    sight: >-
      The country stops. Beyond a ruled line there is blank white, above and below. A mapmaker sits at the edge with
      a dry pen, and explains that nobody has come back to say what goes there.
    ask: How do you go on?
    ways:
      audacity:
        act: jump, and find out
        then: Ground appears under you just in time, rough and surprised. It keeps doing so as long as you run.
      creation:
        act: borrow the pen
        then: You draw a road, and it bears you. You put in a few trees, and find it hard to stop.
      devotion:
        act: trust that it was all made long ago
        then: You walk out on the white. It is only mist, and there has been a path there since the beginning.
      whimsy:
        act: ask what the mapmaker always hoped was there
        then: It is a sea serpent, as it turns out. It is delighted to be thought of, and carries you across.
    inside: >-
      You fold the map until the place marked $thesis touches the place marked $antithesis, and step over the
      crease.

  - id: trial-seller-of-moonlight
    name: The Seller of Moonlight
    depth: 1
    figure: the pedlar
    sight: >-
      A ragged pedlar offers you a jar of moonlight, and asks everything in your pockets for it. The jar looks
      empty. The pedlar has sold nothing for a month, and it is getting dark on the road ahead.
    ask: Do you buy?
    ways:
      empathy:
        act: pay, for the pedlar's sake
        then: You carry the empty jar until you are out of sight. Behind you, someone is having supper.
      possessions:
        act: keep your money, and offer a penny for the jar
        then: It is a good jar. The pedlar takes the penny, and your pockets are a comfort in the dark.
      reality:
        act: say that it is empty, and buy a candle
        then: The pedlar looks into the jar for a long time. The candle shows you exactly one yard of road.
      whimsy:
        act: ask for the larger size, with the full moon in it
        then: It takes your last coin. You lift the lid, and the whole road turns silver. There will be no breakfast.
    inside: >-
      You breathe $thesis into the jar and the pedlar adds $antithesis. It lights, and there is enough to sell and
      enough to keep.

  - id: trial-boundary-stone
    name: The Boundary Stone
    depth: 1
    figure: the smallholder
    sight: >-
      A smallholder is weeping by a boundary stone, which a rich neighbour moves a yard each night. The holding is
      now the size of a door. The neighbour's agent offers you a strip of it, to say that you saw nothing.
    ask: What do you do before nightfall?
    ways:
      creation:
        act: build the little plot upward
        then: You raise seven storeys of beans and hens. The neighbour has the land and lives in the shade.
      hostility:
        act: put the stone through the neighbour's window
        then: It lands in the soup. The boundary is now the dining table, and there will be trouble for years.
      nobility:
        act: swear to what you saw, before the neighbour's own court
        then: You lose the case. Your words are in the record, though, and the stone does not move that night.
      possessions:
        act: take the strip, and lease it back cheap
        then: The smallholder has twice the ground of yesterday. You have a tenant, and find that you like it.
    inside: >-
      You lift the stone, and it is carved $thesis on one side and $antithesis on the other. Laid flat, it makes a
      doorstep for both houses.

  - id: trial-golden-arrow
    name: The Golden Arrow
    depth: 1
    figure: the herald
    sight: >-
      The road runs through an archery match, and nobody may pass without shooting. The prize is a golden arrow. The
      herald, who has a bet on you, murmurs that your target has been moved ten paces nearer than the rest.
    ask: How do you shoot?
    ways:
      mastery:
        act: split the peg at any distance
        then: You step back twenty paces and do it twice. The other archers quietly unstring their bows.
      nobility:
        act: have the target put back, and say why
        then: You come fourth. The herald is ruined, and the winner asks to shake your hand.
      possessions:
        act: take the shot as offered
        then: The arrow is solid gold and heavier than it looks. It will keep you for years, if nobody measures.
      whimsy:
        act: shoot at the moon
        then: The arrow does not come down. That night there is a small new mark on the moon, and no prize.
    inside: >-
      You sight with both eyes, $thesis and $antithesis, and for the first time see how far off things are. The
      herald waves you through.

  - id: trial-bull-in-the-gap
    name: The Bull in the Gap
    depth: 1
    figure: the cowherd
    sight: >-
      A black bull fills the only gap in a thorn hedge, with smoke coming from its nostrils. The cowherd says that
      it is sacred, or else possessed; the priests differ. It has begun to paw the ground.
    ask: How do you pass the bull?
    ways:
      audacity:
        act: take the bull by the horns and vault
        then: You go over in a somersault. The bull is left looking for you, and takes it out on the cowherd's hut.
      devotion:
        act: walk up to it with a psalm
        then: It kneels at the second verse. You had not known until then whether you believed it would.
      hostility:
        act: bellow back, and charge first
        then: It has never been run at. It backs through the hedge, and you are hoarse and ten feet tall.
      mastery:
        act: turn it with a coat, inch by inch
        then: In six passes it is facing the other way. The cowherd has watched your feet, and is already practising.
    inside: >-
      It has one horn called $thesis and one called $antithesis. You scratch the place between them, and it sighs
      and lies down.

  - id: trial-last-tree
    name: The Last Tree
    depth: 1
    figure: the woodcutter
    sight: >-
      One tree stands among a thousand stumps, hung with the rags of people's prayers. A woodcutter has come to fell
      it, with a cold village waiting. It is fine straight timber. The woodcutter cannot strike the first blow, and
      holds out the axe.
    ask: What becomes of the tree?
    ways:
      creation:
        act: build a stove that burns twigs
        then: It takes three tries, and smokes. The village is nearly warm, and the tree is nearly whole.
      devotion:
        act: stand with your back to the trunk
        then: The woodcutter goes home empty-handed. All night the rags whisper, and one of the prayers is for firewood.
      possessions:
        act: fell it and sell the planks
        then: The price buys fuel for three winters, with something over for you. There is nowhere now to tie a prayer.
      reality:
        act: lop the boughs, since people are cold now
        then: They burn like any wood, rags and all. The village lives, and the bare trunk may or may not bud.
    inside: >-
      You rest the axe against the bark, and two seeds fall, $thesis and $antithesis. By the time you have planted
      them there is a wood.

  - id: trial-bird-that-will-not-sing
    name: The Bird That Will Not Sing
    depth: 1
    figure: the toymaker
    sight: >-
      A toymaker has spent a lifetime on a tin bird, to sing to a friend who is lonely. It is finished, and makes no
      sound. The friend is coming up the road now. The toymaker pushes the bird and the tools into your hands.
    ask: What do you do with it?
    ways:
      creation:
        act: turn the bird into something else
        then: >-
          With the wings reversed it is a very good whirligig. The friend is charmed, and the toymaker does not
          recognise it.
      empathy:
        act: tell the friend how long it took
        then: The friend holds the dumb bird, and looks at the toymaker. They have both been lonely for fifty years.
      mastery:
        act: find the fault
        then: One reed is a hair too long. It sings, and the toymaker would give anything to have been the one.
      whimsy:
        act: tell it that it is a real bird
        then: It looks at you, shakes itself, and flies off singing. The two of them watch it go together.
    inside: >-
      It needs two keys turned at once. You have had $thesis in your pocket all along, and the toymaker has
      $antithesis.
