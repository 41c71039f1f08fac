# Trials of the third depth: the seeker's own life. The question lets the player say what is in it.
encounter_trials:
  - id: trial-thing-you-broke
    name: The Thing You Broke
    depth: 3
    figure: the mender
    sight: >-
      A mender has laid out on a cloth the pieces of something that you broke long ago, and let another be blamed
      for. That person is standing a little way off, still being punished. The mender asks what you would like done.
    ask: What was it, and who took the blame?
    ways:
      creation:
        act: make the pieces into something for that person
        then: >-
          It is nothing like what it was. It is accepted with puzzlement, and put on a shelf where it catches the
          light.
      empathy:
        act: go and stand in the punishment too
        then: You learn what it has been like, all of it. After a while the other leans on you.
      mastery:
        act: mend it so that it was never broken
        then: There is no crack, and so no crime. The other is let go, and never learns why it all happened.
      nobility:
        act: say aloud that it was you
        then: Everyone you hoped would never know turns round. The other looks at you, and nods once.
    inside: >-
      There are two pieces too many, $thesis and $antithesis. They are what you have made of it since, and with them
      it holds water.

  - id: trial-last-hour
    name: The Last Hour
    depth: 3
    topics: [illness]
    figure: the nurse
    sight: >-
      Someone you love lies in a bed by the road, with one hour left. A nurse says that there is a cure in a book,
      very hard to follow, and another for sale in the town. Either would take the hour. The hand on the blanket
      moves toward yours.
    ask: Who is it, and how do you spend the hour?
    ways:
      devotion:
        act: pray beside them to the end
        then: You go with them as far as the living may. You see them met, and come back alone.
      empathy:
        act: take the hand
        then: Nothing much is said. It is the hour that you will keep when all the others have gone.
      mastery:
        act: open the book
        then: >-
          You get the cure right, with a breath to spare. They live, and tell you that they called and you did not
          look up.
      possessions:
        act: run to the town with all you own
        then: It buys one more year. You both know what each day cost, and try too hard to enjoy it.
    inside: >-
      They ask you to stop choosing and sit where they can see you. They have watched you torn between $thesis and
      $antithesis, and have loved you on both sides. The hour does not run out.

  - id: trial-will
    name: The Will
    depth: 3
    figure: the lawyer
    sight: >-
      Your family is gathered at a table in the road, and a lawyer reads the will. Everything that was promised to
      you has gone to the one who lied about you. You are holding the only copy, and there is a candle at your
      elbow.
    ask: What were you promised, and who has it?
    ways:
      audacity:
        act: read the will out again, with improvements
        then: You do it so smoothly that the lawyer follows along. You have the lot, and must keep it up for life.
      hostility:
        act: tell the liar, before them all, what you have saved up to say
        then: It takes a quarter of an hour. You get nothing, and the liar will never enjoy a spoonful of it.
      nobility:
        act: hand the will back, and wish the heir joy
        then: Your voice holds. You walk out with your name, which is the only thing there that nobody else could use.
      possessions:
        act: let the will touch the candle
        then: With no will, it is share and share alike. Yours is a good share, and you were owed it.
    inside: >-
      There is a line on the back, in a hand you know. "To you I leave my $thesis and my $antithesis, since you
      alone can manage both."

  - id: trial-thing-under-the-bed
    name: The Thing Under the Bed
    depth: 3
    figure: the nursemaid
    sight: >-
      Your childhood bed stands in the road, and what you were afraid of is under it still. It has grown as you
      have. A nursemaid is going away with the candle, and says that you are too big for such nonsense now.
    ask: What did you think was under there?
    ways:
      hostility:
        act: drag it out and give it the thrashing of its life
        then: You pay it back for every night. When you stop, you are the most frightening thing in the room.
      mastery:
        act: breathe slowly, as you have trained yourself to
        then: You lie down, and govern each muscle in turn. The thing is still there, and you sleep regardless.
      reality:
        act: take the candle and look
        then: There is dust, a shoe, and a draught. You feel a fool, and oddly bereaved.
      whimsy:
        act: hang over the edge and ask if it wants a story
        then: It does. It has been afraid all these years of the thing on top of the bed.
    inside: >-
      You put down a hand, and it takes it. It is your own $antithesis, sent there long ago, and $thesis moves over
      to make room.

  - id: trial-pawnshop
    name: The Pawnshop
    depth: 3
    figure: the pawnbroker
    sight: >-
      In a pawnbroker's window is the thing that you meant to be when you were twelve. You do not remember pledging
      it. The ticket runs out today, and the price of redeeming it is everything that you have become instead.
    ask: What is in the window?
    ways:
      mastery:
        act: make a better one
        then: It is done on the counter in ten minutes. It is flawless, and the old one goes on looking at you.
      nobility:
        act: stand by the bargain, since others rely on what you are
        then: You tear up the ticket. The pawnbroker takes the thing out of the window, and handles it with respect.
      possessions:
        act: keep what you have, and buy the thing as an ornament
        then: You get it cheap, once it is forfeit. It will look well on a shelf, and you need never use it.
      whimsy:
        act: pay, and put it on
        then: It still fits. You go out into the road with no trade and no history, perfectly happy.
    inside: >-
      The pawnbroker turns it over to show the maker's marks, $thesis and $antithesis. They are on you too. It is
      the same article, and there is nothing to pay.

  - id: trial-creditors
    name: The Creditors
    depth: 3
    figure: the bookkeeper
    sight: >-
      Everyone who ever helped you is waiting in a line, and a bookkeeper has the total. It is far more than you
      have. Those at the front did the most and ask the least. At the back is one who is really in want.
    ask: Who is at the front?
    ways:
      empathy:
        act: go to the back of the line
        then: You give that one everything. The rest go home unpaid, and most of them seem pleased with you.
      nobility:
        act: acknowledge every debt, and start at the front
        then: It will take the rest of your life. You sign, and feel your back straighten.
      possessions:
        act: bring out your own account of what they owe
        then: >-
          You have kept it more carefully than you knew. It comes out even, and nobody has any reason to visit you
          again.
      reality:
        act: say that it cannot be paid
        then: It is a relief to everyone. The bookkeeper rules a line, and they drift away to their suppers.
    inside: >-
      The bookkeeper has two columns, $thesis and $antithesis, and has been subtracting one from the other. Added,
      they come to the sum exactly.

  - id: trial-empty-throne
    name: The Empty Throne
    depth: 3
    figure: the usher
    sight: >-
      An usher lets you look behind the curtain of heaven. There is a chair, with dust on it. Outside, everyone who
      trusts you is waiting to be told what you saw, and the usher says that most visitors just say it was very
      bright.
    ask: What do you tell them?
    ways:
      devotion:
        act: dust the chair and kneel
        then: Whoever sits there is out, and working. You tell them so, and your voice does not shake.
      nobility:
        act: tell them exactly what you saw, and that right is still right
        then: Some curse you. The rest go home and keep their promises, with nobody watching.
      reality:
        act: report one chair, unoccupied, and draw no conclusions
        then: They press you for more, and you have no more. They begin, slowly, to see to things themselves.
      whimsy:
        act: say that it is a game of hiding, and they are to seek
        then: They scatter, looking under leaves and into each other's faces. Now and then somebody shouts.
    inside: >-
      There are two hollows in the cushion, where $thesis and $antithesis have been sitting side by side. It is
      still warm.

  - id: trial-book-of-your-days
    name: The Book of Your Days
    depth: 3
    figure: the scribe
    sight: >-
      A scribe is writing your life in a great book, and is a few pages ahead of you. You can see that the writing
      stops soon after. The scribe goes to cut a new pen, leaving the book open and the ink uncorked.
    ask: What are you afraid it says?
    ways:
      audacity:
        act: read the end, and then go and do otherwise
        then: You know the day and the place. You plan to be there early, and to make trouble.
      creation:
        act: write more pages
        then: >-
          You put in a sea voyage and a late love. The handwriting is plainly different, and the scribe lets it
          stand.
      devotion:
        act: close the book unread
        then: It is in better hands than yours. You feel the last page there, like a step in the dark, and walk on.
      reality:
        act: note how long is left, and make a list
        then: There is time for four of the things on it. You cross out the others, and it hardly hurts.
    inside: >-
      The writing stops because the scribe is waiting to hear. You say "$thesis," and then "$antithesis," and a
      fresh quire is sewn in.

  - id: trial-one-who-hurt-you
    name: The One Who Hurt You
    depth: 3
    topics: [drowning]
    figure: the passenger
    sight: >-
      You must cross a black water in a small boat, and the other passenger is the one who hurt you most, in
      disguise. The passenger does not recognise you, chats pleasantly, and mentions being unable to swim.
    ask: Who is it, and what was done?
    ways:
      audacity:
        act: say who you are, and stand up in the boat
        then: >-
          You rock it until you get an answer. It is a poor answer, and you are no longer afraid of the one who gave
          it.
      empathy:
        act: ask about the passenger's life
        then: You hear where it came from, and who did it first. You did not want to understand, and now you do.
      hostility:
        act: ship the oars and tip the boat
        then: You hold the head up at the last, by the hair. You will always know how long you waited.
      reality:
        act: say nothing, and row
        then: >-
          The passenger is a small, ageing person who will never be sorry. You reach the bank, and have no more need
          of it.
    inside: >-
      You pull one oar with $thesis and one with $antithesis, and for once the boat goes straight. At the bank, the
      passenger says your name, and the rest.

  - id: trial-house-you-left
    name: The House You Left
    depth: 3
    figure: the caretaker
    sight: >-
      Here is the house where you grew up, with the roof gone. A caretaker has kept one room just as it was, and
      cannot go on. A buyer has offered well for the stone. It must be settled before you pass.
    ask: Which room was kept?
    ways:
      creation:
        act: build something new from the stones
        then: It is a good house, and strangers are happy in it. One lintel has your height cut in it, sideways.
      devotion:
        act: take over the keeping of the room
        then: You light the lamp each night for those who are gone. They come, sometimes, as far as the door.
      possessions:
        act: keep the deeds, and buy back every stick
        then: You get it all, down to the cracked jug. It is yours now as it never was, and nobody is in it.
      reality:
        act: let the house go
        then: You give the caretaker the price and watch the carts leave. It was a small house, and damp.
    inside: >-
      You take the two things that you really had from that house, $thesis and $antithesis. The walls lie down
      gladly, like tired cattle.

  - id: trial-friend-who-turned
    name: The Friend Who Turned
    depth: 3
    topics: [captivity]
    figure: the gaoler
    sight: >-
      Your dearest friend is in a cage, with something else looking out through the eyes. It is using the friend's
      voice to say what the friend really thinks of you. The gaoler gives you the key and a knife, and goes for a
      walk.
    ask: Which friend is it, and what does the voice say?
    ways:
      devotion:
        act: command the thing out, in heaven's name, for as long as it takes
        then: It goes on the third night. Your friend remembers your face during those nights, and is polite to you.
      empathy:
        act: get into the cage and listen
        then: Some of it is true. When you have said so, the thing has nothing left to hold on by.
      hostility:
        act: hate it so hard that it looks for a better home
        then: It leaves your friend and comes at you. You shut your teeth on it, and it is in there yet.
      mastery:
        act: cut the thing out, without a hair to spare
        then: It comes away whole. So does a little of your friend, the part that used to argue with you.
    inside: >-
      You answer in two voices, $thesis and $antithesis. It can only wrestle one at a time, and your friend pushes
      from inside.

  - id: trial-child-you-were
    name: The Child You Were
    depth: 3
    figure: the schoolteacher
    sight: >-
      A schoolteacher has stood a child on a stool for telling lies, and the child is you. The lie was about what
      you would do when you grew up. The child looks you over, and asks whether it came true.
    ask: What did you say you would do?
    ways:
      audacity:
        act: say "Not yet," and kick over the stool
        then: You go out of the window together. The child expects you to start at once.
      creation:
        act: show what you have made instead
        then: The child turns it over, frowning, and suggests an improvement. It is a good one.
      empathy:
        act: lift the child down
        then: >-
          You say that it was never a lie, and that the stool was wrong. You feel it in your own legs, which have
          been stiff for years.
      whimsy:
        act: say yes, and that there were dragons
        then: >-
          The child turns to the teacher in triumph. You find a scorch mark on your sleeve that you cannot account
          for.
    inside: >-
      The child was told to choose between $thesis and $antithesis, and said both. You can report that it is
      possible.

  - id: trial-hoard-of-sorrows
    name: The Hoard of Sorrows
    depth: 3
    figure: the porter
    sight: >-
      A porter has been following you with a sack, and now sets it down. It holds every bad thing that ever happened
      to you, and the porter is giving notice. Some of the things have turned to gold with keeping, and some still
      have teeth.
    ask: What is on top?
    ways:
      creation:
        act: make something of them
        then: They build into a kind of harp. People will weep to hear it, and you will need more material.
      hostility:
        act: take out the ones with teeth, and set them on those who gave them
        then: They run off down the road, baying. From far away come cries that you recognise.
      possessions:
        act: shoulder the sack, since they are yours
        then: Nobody else has a collection like it. You go on bent double, and would not part with one.
      whimsy:
        act: tell each that it happened to someone in a story
        then: They float up like paper lanterns. You feel very light, and cannot quite remember your own village.
    inside: You cut two straps, $thesis and $antithesis, and wear it on both shoulders. It weighs no more than a coat.

  - id: trial-stronger-self
    name: The Stronger Self
    depth: 3
    figure: the fencing teacher
    sight: >-
      Across the road stands yourself as you would be if you had never once been lazy. A fencing teacher hands each
      of you a blade, and says that only one goes on. The other salutes, and you notice that its shoe is untied.
    ask: What can it do that you cannot?
    ways:
      audacity:
        act: throw away the blade and rush in
        then: The other has prepared for every sensible attack. You leave it sitting in the road, looking up the rule.
      devotion:
        act: lower your point, and leave the choice to heaven
        then: The other's thrust stops at your shirt. It has never needed help, and cannot bear to see you get some.
      mastery:
        act: fight, and learn from every cut
        then: By the fortieth you are its equal, and by the fiftieth you cannot tell which one went on.
      nobility:
        act: mention the shoe
        then: >-
          The other ties the lace and beats you easily. Then it stands aside, because it would not have mentioned
          yours.
    inside: >-
      It has never had to fight in two minds. You feint with $thesis and strike with $antithesis, and it asks to come
      along and learn.

  - id: trial-promise-called-in
    name: The Promise Called In
    depth: 3
    figure: the messenger
    sight: >-
      A messenger brings a promise that you made long ago, lightly, to someone who believed it. That person has
      waited ever since, and now asks you to keep it. To do so would take all that you have, and would not make
      either of you happy.
    ask: What did you promise, and to whom?
    ways:
      empathy:
        act: go and ask what the waiting was like
        then: >-
          It was never the thing itself that was wanted. You stay until you have heard it all, and are let off with
          a look.
      nobility:
        act: keep the promise
        then: You hand over everything, with a good grace. Neither of you is happy, and your word is worth a kingdom.
      possessions:
        act: offer a settlement
        then: A figure is reached. It buys the other a comfortable house, and you get the promise back to burn.
      reality:
        act: write that you were young, and the answer is no
        then: It is a short, clear letter. The other is angry for a year, and then gets on with life.
    inside: >-
      You read it again. It is in two hands, $thesis and $antithesis, and what it really promises is to come back
      one day. You have.

  - id: trial-wings
    name: The Wings
    depth: 3
    figure: the tailor
    sight: >-
      A tailor has finished a pair of wings in your size, ordered for you at birth. They will carry you straight up
      to heaven, once, if you weigh no more than you did then. Your pockets are full, and the wings are worth a
      fortune.
    ask: What is the heaviest thing that you carry?
    ways:
      audacity:
        act: strap them on, pockets and all
        then: You get as high as the weathercocks, and come down in a hedge a mile on. It was worth it.
      devotion:
        act: empty every pocket
        then: You rise until you hear the singing, and are told kindly that you are early. You come down owning nothing.
      possessions:
        act: have the wings wrapped
        then: They will only go up in value. You feel them under your arm, trying to open.
      whimsy:
        act: put them on the heaviest thing instead
        then: It flaps away over the trees, looking astonished. You walk on, very nearly off the ground.
    inside: >-
      The left is $thesis and the right $antithesis, and you had been thinking of using only one. With both, the
      weight does not matter.

  - id: trial-order
    name: The Order
    depth: 3
    figure: the angel
    sight: >-
      An angel hands you a sealed order from heaven. You are to destroy a certain village, where you have eaten and
      been kindly treated. No reason is given. The seal looks genuine, and the angel will not meet your eye.
    ask: Which village do you see, and what do you answer?
    ways:
      creation:
        act: destroy the village by building a better one next door
        then: >-
          The people move across in a week, and you burn the empty houses. The angel reads the order again, and
          shrugs.
      devotion:
        act: set out to obey, begging all the way to be stopped
        then: Your hand is caught at the last instant. The villagers saw it raised.
      hostility:
        act: tear the order up, and ask who else up there wants a fight
        then: The sky goes very quiet. You have made a great enemy, and have never felt so clean.
      nobility:
        act: refuse, and hand in your commission
        then: >-
          You give back everything that heaven lent you, and wait to be punished. The angel takes a long time
          writing it down.
    inside: >-
      You hold it up between $thesis and $antithesis, and the light comes through. It is a question, and the angel
      is so glad that you noticed.

  - id: trial-unlived-life
    name: The Unlived Life
    depth: 3
    figure: the neighbour
    sight: >-
      Over a gate you see the home that you would have had if you had stayed, and the people who would have loved
      you there. They have laid your place. A neighbour says that they fade a little each time you ride on, and
      cannot last another.
    ask: Who is at that table?
    ways:
      creation:
        act: draw them, every one, before they go
        then: You get the likenesses just in time. They will last for ever now, and never pass you the bread.
      empathy:
        act: go in and let them say goodbye
        then: They are not angry, which is the worst of it. You hold the smallest until your arms are empty.
      nobility:
        act: tell them at the gate that you are promised elsewhere
        then: They say that they would not have loved anyone who did otherwise. You do not look back.
      whimsy:
        act: invite them along
        then: They climb into your hat, table and all. You will hear cutlery at odd moments for the rest of your life.
    inside: >-
      They have your $antithesis, and you have their $thesis. You trade half across the gate, and both households
      grow solid.

  - id: trial-race-with-death
    name: The Race with Death
    depth: 3
    figure: the mower
    sight: >-
      A mower falls into step beside you, and you know who it is. There is no hurry today. To pass the time, the
      mower offers you a contest of your choosing, with ten more years as the prize and ten fewer as the forfeit.
    ask: What would you do with ten years?
    ways:
      audacity:
        act: double the stakes, and call for a foot race
        then: >-
          You win by a nose, having started before the word. The mower laughs, and says that there will be a
          rematch.
      mastery:
        act: choose the one thing that you do best
        then: It is close, and you win. You will never do it so well again, and have ten more years to know it.
      reality:
        act: decline, and keep what you have
        then: The mower says that few do. You walk on together, and learn a good deal about grass.
      whimsy:
        act: choose a game that has no end
        then: You are still explaining the rules when the mower is called away. Officially it is your turn.
    inside: >-
      You ask to try the scythe. With one hand on $thesis and one on $antithesis it swings by itself, and you are
      not afraid of it again.

  - id: trial-stones-in-their-hands
    name: The Stones in Their Hands
    depth: 3
    figure: the ringleader
    sight: >-
      A crowd has someone against a wall, for doing a thing that you once did and were never caught at. The people
      in the crowd are your own friends. The ringleader smiles, and hands you the first stone.
    ask: What was the thing?
    ways:
      audacity:
        act: juggle the stone, and two more, while the prisoner runs
        then: By the time they look round there is only a wall. They will work out later that you made fools of them.
      empathy:
        act: go and wipe the prisoner's face
        then: >-
          It is hard to stone someone who is being looked after. They stand about, and you feel their eyes on your
          back.
      hostility:
        act: throw it at the ringleader
        then: It is a very good shot. The crowd has a new leader now, and waits to be told who is next.
      nobility:
        act: confess, and go and stand at the wall
        then: >-
          There is a long silence. Then someone else comes and stands there too, and you have lost half your
          friends.
    inside: >-
      The stone is $thesis on top and $antithesis beneath, and you lay it down as a first course. One by one they
      add theirs, and it is a bench.

  - id: trial-voice-of-the-dead
    name: The Voice of the Dead
    depth: 3
    figure: the medium
    sight: >-
      A medium offers you one minute with someone you have lost. The voice that comes is nearly right. It says that
      it is cold there, that it is your fault, and that you should stop believing in things.
    ask: Whose voice is it meant to be?
    ways:
      devotion:
        act: answer that the dead are in better hands than that
        then: The voice curdles and goes out. You have used your minute, and will have to wait for the real one.
      empathy:
        act: comfort it, whoever it is
        then: It is some lost thing that nobody ever asks for. It stops pretending, and has the rest of the minute.
      hostility:
        act: turn over the table
        then: There is a tube under it, and you break that too. You are shaking with how much you wanted it to be true.
      whimsy:
        act: ask for the old joke that you two had
        then: There is a scuffle at the other end. Then the real voice, out of breath, gives the last line.
    inside: >-
      You say what you never said, the $thesis of it and the $antithesis. The medium's mouth is shut when the answer
      comes.

  - id: trial-one-great-work
    name: The One Great Work
    depth: 3
    figure: the patron
    sight: >-
      A patron shows you a block of white stone with your life's best work inside it. You may free it with one blow
      now, or by fifty years of care. The block is yours, and the patron will also buy it uncut, at a price that
      would keep you in comfort.
    ask: What do you see in the stone?
    ways:
      audacity:
        act: take the one blow
        then: >-
          It falls open, and there the thing stands, with an arm missing. People will say that the arm is the best
          part.
      creation:
        act: carve something that was not in there
        then: The stone is as surprised as the patron. It is not your best work, and it leads to a hundred others.
      mastery:
        act: take the fifty years
        then: It is perfect. You put down the chisel, and ask after various people, and they are all dead.
      possessions:
        act: sell the block
        then: >-
          You live very well. Now and then you go and look at the block, which is still the best thing you never
          did.
    inside: >-
      You use $thesis as the chisel and $antithesis as the mallet, and neither would mark it alone. The figure that
      steps out is yourself.

  - id: trial-crack-in-the-world
    name: The Crack in the World
    depth: 3
    figure: the watchkeeper
    sight: >-
      A crack runs across the road and up the sky, and it starts between your own feet. A watchkeeper says that it
      has followed you since the worst thing you ever did, and is widening. Something on the far side has its
      fingers in it.
    ask: Where did it start?
    ways:
      creation:
        act: fill it with gold, and make it part of the design
        then: >-
          It shines from one side of heaven to the other. Everyone will ask about it, and you will have to tell
          them.
      hostility:
        act: stamp on the fingers
        then: They let go, and you hear a long fall. You will have to come back and do it every day.
      mastery:
        act: stitch it, small and even
        then: It takes all your skill, and does not show. You must never again make a sudden movement.
      reality:
        act: measure it, and put up a rail
        then: It is four inches wide and will outlast you. People step over it, and get on with their work.
    inside: >-
      You put one foot on the side of $thesis and one on the side of $antithesis, and draw your heels together. It
      closes to a hair.
