# Trials that suit any two ideals, because they name them. They serve the GM's own words, and fill any gap.
encounter_trials:
  - id: open-two-inns
    name: The Two Inns
    depth: 1
    figure: the carter
    sight: >-
      Two inns face each other, one at the sign of $thesis and one at the sign of $antithesis. Between them a carter
      stands in the rain, too tired to choose, and asks you which house treats people better.
    ask: What is it like to be a guest of each?
    ways:
      thesis:
        act: speak up for the house you know
        then: The carter goes in on your word. Through the window you see the welcome, just as you described it.
      antithesis:
        act: send the carter to the other house
        then: You know every fault of your own, and list them. The carter crosses the road, and you follow.
    inside: You lead the carter's horse round the back, and find one stable, one kitchen and one cook.

  - id: open-money-changer
    name: The Money-Changer
    depth: 1
    figure: the money-changer
    sight: >-
      A money-changer tells you that $thesis is not accepted beyond this point. Yours can be changed for $antithesis
      at a fair rate. You turn out your pockets, and each coin is something that you once did.
    ask: What deed is on the biggest coin?
    ways:
      thesis:
        act: keep your own coin, and go hungry
        then: A mile on, a stranger sees one and weeps, not having seen that coinage for years.
      antithesis:
        act: change them all
        then: The new coins show the same deeds, done for the other reason. They ring just as true.
    inside: >-
      The coin rolls off the counter and spins. It has $thesis on one side and $antithesis on the other, and always
      had.

  - id: open-naming
    name: The Naming
    depth: 1
    figure: the godparent
    sight: >-
      A godparent runs out to you with a baby who must be named this minute. It is to be $thesis or $antithesis, and
      will grow up to suit. The family has come to a standstill and will take the word of a traveller.
    ask: What life do you foresee under each name?
    ways:
      thesis:
        act: hand on the name you have lived by, hardships and all
        then: The child grows up as you watch, has just the troubles you had, and thanks you anyway.
      antithesis:
        act: give the child a different chance
        then: The child grows up as you watch, nothing like you, and thrives. You are a little jealous.
    inside: You give one as the first name and one as the last. The child answers to both, and goes by $synthesis.

  - id: open-graft
    name: The Graft
    depth: 1
    figure: the orchard-keeper
    sight: >-
      An orchard-keeper has one sound rootstock left, and two cuttings, labelled $thesis and $antithesis. A village
      will live on this tree. You are given a fruit of each to try, and the knife.
    ask: How does each one taste?
    ways:
      thesis:
        act: graft the fruit you were raised on
        then: The graft takes. The crop is small and keeps all winter, and you know the smell from home.
      antithesis:
        act: graft the stranger
        then: You had not expected to like it. You are still licking your fingers as you bind the cut.
    inside: You set both in the one cleft. The bees go between them, and neither would have fruited alone.

  - id: open-two-prisoners
    name: The Two Prisoners
    depth: 2
    figure: the turnkey
    sight: >-
      $thesis and $antithesis sit in one cell, grown thin. The turnkey has a pardon with the name left blank, and
      says that the other stays for life. Each of them looks up and reminds you of a time when it helped you.
    ask: What does each of them remind you of?
    ways:
      thesis:
        act: free the one you have always served
        then: It walks out leaning on you. The other calls after you, without bitterness, that you will be back.
      antithesis:
        act: free the one you have neglected
        then: It blinks at the daylight and takes your arm. Your old friend nods and turns to the wall.
    inside: >-
      They are chained at the ankle, so that neither can leave alone. You write $synthesis, and the turnkey lets out
      both.

  - id: open-sickbed
    name: The Sickbed
    depth: 2
    figure: the physician
    sight: >-
      A whole village lies sick along the roadside. The physician says that it comes of too much $thesis, and has a
      bottle of $antithesis ready. The sick say that they would sooner die as they are, and beg you to stop it.
    ask: What does too much $thesis look like?
    ways:
      thesis:
        act: stand by the sick and spill the bottle
        then: The fever runs its course. Those who get up are wholly themselves, and they bless you.
      antithesis:
        act: hold their noses
        then: They are up within the hour, well and altered. Some of it has splashed on your own lips.
    inside: You measure one drop to the cup. It is just enough to make their $thesis fit to live with.

  - id: open-dyke
    name: The Dyke
    depth: 2
    figure: the dyke-warden
    sight: >-
      A village called $thesis lies behind a dyke, and $antithesis is lapping at the top. The dyke-warden has kept
      it out for thirty years. The fields behind are safe and dry as dust, and the young people want the sluice
      opened.
    ask: What would wash away first?
    ways:
      thesis:
        act: raise the dyke another foot
        then: You carry earth all night, and it holds. The village is poor and exactly itself.
      antithesis:
        act: open the sluice
        then: Some old houses go. By morning the fields are green, and nobody sings the same songs.
    inside: You cut one narrow channel, with a gate. The warden, who knows the water best, is given the key.

  - id: open-witness
    name: The Witness
    depth: 2
    figure: the advocate
    sight: >-
      $thesis is on trial in a field, for all the harm ever done in its name. The injured fill the benches. An
      advocate, acting for $antithesis, calls you as a witness and asks whether you ever saw it hurt anyone.
    ask: Did you?
    ways:
      thesis:
        act: tell the harm, and then all the good
        then: You speak until dark. The injured do not forgive it, but they agree to let it go with you.
      antithesis:
        act: answer yes, and no more
        then: The accused is led away, and the people on the benches crowd round to shake your hand.
    inside: You testify that it did harm only when it went out alone. The two are bound over to keep each other company.

  - id: open-teachers-confession
    name: The Teacher's Confession
    depth: 3
    figure: the teacher
    sight: >-
      The one who first taught you $thesis is sitting by the road, grown very old. "I was wrong," the teacher says.
      "It should have been $antithesis. I have wasted my life and I am wasting yours. Promise me that you will
      change."
    ask: Who taught you, and how?
    ways:
      thesis:
        act: refuse the promise
        then: You repeat the first lesson, word for word. The teacher listens like a pupil, and is comforted.
      antithesis:
        act: give the promise, and mean it
        then: The old hand relaxes in yours. You feel a great load go, and do not know what will hold you down now.
    inside: You ask how the teacher came to see it. It was by following $thesis to the very end, where the other begins.

  - id: open-weighing
    name: The Weighing
    depth: 3
    figure: the weigher
    sight: >-
      A weigher lifts out your heart, quite gently, and shows you that it is in two parts. One is $thesis. The other
      is $antithesis, and is larger than you have let anyone know. Only one can be put back.
    ask: When did the second part grow?
    ways:
      thesis:
        act: have the second part cut away
        then: What is left beats small and hard and regular. You will tire sooner, and never be in two minds.
      antithesis:
        act: own up to the larger half
        then: It settles in as if it had always done the work. Perhaps it had.
    inside: You ask the weigher to watch it beat. One side fills as the other empties, and it is put back whole.

  - id: open-headstone
    name: The Headstone
    depth: 3
    figure: the stonecutter
    sight: >-
      A stonecutter is finishing your headstone, and has room for one word. The people who knew you were asked, and
      they all said $antithesis. You had always supposed that it would be $thesis. The chisel is already raised.
    ask: What did they see you do?
    ways:
      thesis:
        act: take the chisel and cut the word you meant
        then: The letters are crooked and deep. You will now have to live so that they are true.
      antithesis:
        act: let the neighbours be right
        then: It looks well in stone. You think back, and your whole life makes sense that way too.
    inside: You ask for the stone to be left until you have finished. The cutter pencils in $synthesis, lightly.

  - id: open-narrow-door
    name: The Narrow Door
    depth: 3
    figure: the doorkeeper
    sight: >-
      You find that you have been carrying $thesis on your back all this way, like an aged parent. Here is a door
      too low for the two of you. The doorkeeper says that $antithesis is waiting on the other side, and can walk by
      itself.
    ask: What has it been like to carry?
    ways:
      thesis:
        act: crawl through with your load
        then: It takes the skin off your knees. Your passenger pats your head and holds on tighter.
      antithesis:
        act: set your load down
        then: You stand up straight for the first time in years. It does not call after you, and you wish that it would.
    inside: You set it down, and it can walk after all. It goes through first and greets the other by a pet name.
