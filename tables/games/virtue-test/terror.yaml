# Scenes of fire, sunlight and true faith. No flame here is the character's own, since that needs no test.
# The grades given to faith, and to sunlight short of the open sky, are our own reading.
virtue_test_scenes:
  roles: [other, friend]
  rows:
    - title: A better look
      topics: [fire]
      stirs: terror
      difficulty: 1
      text: >-
        $other.full cannot make out your face, and lifts a candle to it. The flame comes to within a hand's breadth of
        your eye and stays there, leaning toward you in the draught. $other says that you look very pale, and brings
        it closer.
      test: if the character does not step away at once.
      lapse: You knock $other down in getting to the door.
      derangement: You put out every candle that you pass.
    - title: Pass it along
      topics: [fire]
      stirs: terror
      difficulty: 1
      text: >-
        At the night service a flame is going from taper to taper along each bench. You are wedged in the middle of
        yours, with a taper that somebody pushed into your hand. $other.full turns to you, smiling, and tips a burning
        wick toward your fingers.
      test: when the wick reaches the character's hand.
      lapse: You go over the backs of the benches, with the whole congregation watching.
      derangement: You will not hold anything that is handed to you.
    - title: The spark
      topics: [fire]
      stirs: terror
      difficulty: 1
      text: >-
        $other.full is telling a long story and poking the hearth. A coal jumps out, and settles in the rug an inch
        from the hem of your coat. A small yellow flame stands up from it. $other has not noticed, and you are meant
        to be making a good impression.
      test: at once.
      lapse: You are out in the yard before the chair has finished falling.
      derangement: You keep patting your clothes for sparks.
    - title: The old test
      topics: [fire]
      stirs: terror
      difficulty: 1
      text: >-
        $other.full has heard that your kind cannot abide fire, and thinks it a great joke. To show the company what
        nonsense it is, $other lights a straw and waves it playfully under your chin. All that you need do is laugh
        and blow it out.
      test: when the straw comes near.
      lapse: You scream, and leave by the window.
      derangement: You laugh too loudly and too long whenever you are afraid.
    - title: Who goes there
      topics: [fire]
      stirs: terror
      difficulty: 2
      text: >-
        The footbridge is one plank wide, and $other.full is in the middle of it with a pitch torch. Hearing you,
        $other thrusts it out at arm's length and walks forward. Burning drops fall hissing on either side. What you
        came for is on the far bank.
      test: if the character holds the bridge.
      lapse: You run back the way you came, and keep running for a mile.
      derangement: You will not enter any passage too narrow to turn in.
    - title: The search
      topics: [fire]
      stirs: terror
      difficulty: 2
      text: >-
        You are lying in the straw of a loft while $other.full searches it by torchlight. If you keep still you will
        not be found. The torch passes over you once, so low that you hear the pitch bubble. Then $other stops, and
        rests it on the beam above your face.
      test: if the character stays hidden.
      lapse: You burst out of the straw in plain view, and jump from the loft door.
      derangement: You smell smoke wherever you lie down.
    - title: Held at bay
      topics: [fire]
      stirs: terror
      difficulty: 2
      text: >-
        $other.full knows what you are, and has snatched a brand from the stove. $other is jabbing it at your face and
        driving you back a step at a time, away from the room where $friend.full is calling your name. The arm that
        holds it is shaking badly.
      test: if the character tries to get past.
      lapse: You flee the house, with $friend still calling.
      derangement: You back away from anyone who points at you.
    - title: The procession
      topics: [fire]
      stirs: terror
      difficulty: 2
      text: >-
        You turn a corner into the feast-day procession, and the crowd closes behind you. $other.full, who is
        marshalling it, sees that you have no light. $other swings a blazing torch down in front of you, and tells you
        to take it and keep up.
      test: at once.
      lapse: You claw a way out through the marchers.
      derangement: Singing in the street sends you into hiding.
    - title: The meeting place
      topics: [fire]
      stirs: terror
      difficulty: 3
      text: >-
        The only person who can tell you what you need is $other.full, who is tending the festival bonfire and will
        not leave it. It is twice your height. $other beckons you round to the hot side, where nobody will overhear,
        and throws on another bundle of thorn.
      test: if the character comes near enough to talk.
      lapse: You bolt through the dancers, and the chance is gone.
      derangement: You will talk of serious things only in the dark.
    - title: The straw figure
      topics: [fire]
      stirs: terror
      difficulty: 3
      text: >-
        They are burning a straw figure on the green, and you have stopped at what seems a safe distance. Then the
        pile slumps toward you, and the figure rolls out, blazing, almost to your feet. $other.full has dressed it in
        a coat very like yours.
      test: at once.
      lapse: You run, and the whole green sees who ran.
      derangement: You believe that the town is gathering wood for you.
    - title: The ring dance
      topics: [fire]
      stirs: terror
      difficulty: 3
      text: >-
        $friend.full catches your hand, a stranger takes the other, and you are pulled into the ring round the
        bonfire. At each chorus the dancers rush inward with their arms up. Each rush goes closer than the last. The
        fiddler is starting the chorus again.
      test: when the ring sweeps in.
      lapse: You tear loose, hurting $friend's hand, and make for the trees.
      derangement: You cannot bear to have your hand held.
    - title: The papers
      topics: [fire]
      stirs: terror
      difficulty: 3
      text: >-
        $other.full is clearing a dead man's house, and has a great fire going in the yard. On its edge, just
        beginning to curl, lies the packet that names every one of your kind in the district. The wind is lifting the
        pages out one by one toward the street. You could reach it with a rake.
      test: if the character goes in close.
      lapse: You drop the rake and flee, and the pages blow where they like.
      derangement: You hoard scraps of paper, and let nobody see them.
    - title: The upper room
      topics: [fire]
      stirs: terror
      difficulty: 4
      text: >-
        $friend.full's house is alight, and $friend is at the upper window, unable to open it. The stair is still
        standing, with fire running along its rail. The neighbours have formed a bucket line, and it is plainly too
        slow. Nobody but you could get up there and back.
      test: if the character steps over the threshold.
      lapse: You are two fields away when you can think again.
      derangement: You hear $friend knocking on glass whenever it is quiet.
    - title: Lamp oil
      topics: [fire]
      stirs: terror
      difficulty: 4
      text: >-
        $other.full stumbles, and the lamp breaks against your arm. For a moment it is only wet. Then your sleeve goes
        up from wrist to shoulder, and the flesh beneath catches like dry bark. There is a water butt three steps
        away, if you can think of it.
      test: at once.
      lapse: You run burning past the water and into the street.
      derangement: You keep your clothes soaking wet.
    - title: Smoke under the door
      topics: [fire]
      stirs: terror
      difficulty: 4
      text: >-
        You wake at dusk to find the ceiling of your room rippling with flame. The way out is clear, for now. Behind
        you, under a floorboard, is everything that you have left from your life. Outside, $other.full is shouting to
        ask if anyone is in there.
      test: if the character does anything but leave.
      lapse: You go out past $other on all fours, and it all burns.
      derangement: You carry everything that you own, everywhere.
    - title: The iron
      topics: [fire, captivity]
      stirs: terror
      difficulty: 4
      text: >-
        Two men have your arms, and think that they are strong enough. $other.full draws an iron out of the forge and
        asks once more who else is like you. You need only hold on until your friends are in place. The iron is laid
        along your collarbone, and the skin takes fire.
      test: at once.
      lapse: You throw off both men and run, before your friends are ready.
      derangement: You blurt out an answer to any question put sharply.
    - title: The barred barn
      topics: [fire]
      stirs: terror
      difficulty: 5
      text: >-
        You hear the bar drop across the barn door, and then $other.full's voice, telling the others to light all four
        corners. The hay goes up with a thud. There is a weak board somewhere in the north wall, which you noticed on
        the way in. Finding it will take a clear head.
      test: at once.
      lapse: You batter at the barred door, the strongest part of the building.
      derangement: You cannot stay in a room with the door shut.
    - title: The long field
      stirs: terror
      difficulty: 5
      text: >-
        Your horse has fallen, and the sky is already yellow. The only shelter is $other.full's root cellar, across
        half a mile of stubble. You are half-way there when the sun clears the hill, and your shadow leaps out ahead
        of you. Your hands begin to smoke.
      test: at once.
      lapse: You forget the cellar, and dig at the bare ground with your nails.
      derangement: You ask the hour constantly, and go to ground long before dawn.
    - title: The roof comes off
      stirs: terror
      difficulty: 5
      text: >-
        You are dragged awake at noon by hammering. $other.full is stripping the roof, and bars of sunlight are
        dropping into the room one after another. One already lies across your legs. The trap to the cellar is on the
        other side of three more.
      test: at once.
      lapse: You thrash into the nearest corner, away from the trap, where the shade is shrinking.
      derangement: You sleep only under earth, and trust no roof.
    - title: The ring of gorse
      topics: [fire]
      stirs: terror
      difficulty: 5
      text: >-
        The heath has been fired on every side to drive you out, and the ring is now thirty paces across. $friend.full
        is with you, and says that there is a place where the flames are thin, if you will both walk straight through
        them under one wet cloak.
      test: if the character walks toward the fire.
      lapse: You snatch the cloak and run blindly, leaving $friend behind.
      derangement: You count the ways out of every place, aloud.
    - title: Grace before meat
      stirs: terror
      difficulty: 1
      text: >-
        You have sat through a thousand graces and felt nothing. Then $other.full shuts $other.their eyes and says one
        over a dish of turnips, and means every word. The room seems to brighten. Your skin prickles as if you had
        leaned against an oven, and $other is reaching to join hands.
      test: if the character stays at the table.
      lapse: You are gone before the amen, leaving your chair on its back.
      derangement: You mutter over other people's prayers, to drown them.
    - title: The knothole
      stirs: terror
      difficulty: 2
      text: >-
        Business has kept you awake past dawn in a shuttered room. $other.full, about to sign, wants more light, and
        pulls a rag out of a knothole. A rod of sun as thick as a finger crosses the table, and comes to rest beside
        your wrist. $other turns the paper into it, and asks you to point to the place.
      test: if the character stays in the chair.
      lapse: You scramble under the bed, and will not come out until dusk.
      derangement: You stop up every crack in any room that you enter.
    - title: In the name
      stirs: terror
      difficulty: 3
      text: >-
        $other.full stands in the doorway in a nightshirt, holding up a worn copy of $scripture, and is not in the
        least afraid of you. $other tells you quietly to go. The words strike like heat from an opened furnace, and
        $other takes a step forward. What you came for is just inside.
      test: unless the character backs away at once.
      lapse: You go over the garden wall with your arms across your face.
      derangement: You cannot cross a threshold until you are invited.
    - title: Fresh air
      stirs: terror
      difficulty: 4
      text: >-
        $friend.full thinks that you are merely ill, and has come at midday to nurse you. You wake to hear that what
        you need is some sunshine. One shutter is already back, and your hand, lying on the quilt, has begun to
        blacken. $friend is struggling with the catch of the other.
      test: at once.
      lapse: You fling $friend aside, and claw your way under the floor.
      derangement: You take every offer of help for an attempt on your life.
