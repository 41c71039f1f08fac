# Scenes are read to the player, and each stands alone. `test` finishes the words "Test". $other is any mortal
# neighbour, and $friend one who is dear to the character.
virtue_test_scenes:
  roles: [other, friend]
  rows:
    - title: The lantern bearer
      stirs: guilt
      difficulty: 1
      text: >-
        $other.full has lit you home across the fields, talking the whole way about a bad tooth. You are not hungry,
        and $other has seen nothing. At the stile it occurs to you how quiet the last mile would be, and how little
        trouble it would take.
      test: if the character kills $other for the sake of quiet.
      lapse: You remember it afterward only as a pleasant walk.
      derangement: You cannot bear small talk, and leave any room where it starts.
    - title: The wager
      stirs: guilt
      difficulty: 1
      text: >-
        Another of your kind is bored, and bets you a ring that a mortal can live a count of two hundred after being
        drained. You say that it is nearer fifty. Below the window, $other.full is taking in washing. Your companion
        offers to do the counting.
      test: if the character kills $other to settle the bet.
      lapse: What stays with you is that you were nearly right.
      derangement: You guess aloud how long each person you meet would last.
    - title: A good coat
      stirs: guilt
      difficulty: 1
      text: >-
        It has come on to rain, and $other.full is walking ahead of you in a fine waxed coat of about your size. You
        have money enough to buy ten. The shops are shut, however, and the lane is empty, and your collar is getting
        wet.
      test: if the character kills $other for the coat.
      lapse: You are annoyed to find the sleeves a little short.
      derangement: You see what people are wearing, and cannot tell their faces apart.
    - title: The new blade
      stirs: guilt
      difficulty: 1
      text: >-
        You have had a knife made, and the smith swears that it will go through anything. You have tried it on a rope
        and a cheese. $other.full, who carried it over for him, is waiting by the door with eyes politely lowered, in
        case there is an answer.
      test: if the character tries the edge on $other, and kills.
      lapse: You send the smith your compliments.
      derangement: You must handle an edge while you talk, and test it on whatever is near.
    - title: The witness
      stirs: guilt
      difficulty: 2
      text: >-
        $other.full saw you feeding, and has come alone to tell you so. $other wants no money. $other.they
        [means|mean] to speak out in the morning, and thought it only fair that you should have the night to get away.
        $other.they [turns|turn] to go, and [fumbles|fumble] with the latch.
      test: if the character kills $other.
      lapse: It seems to you that $other chose this, by coming.
      derangement: You are sure that every quiet person has seen something.
    - title: On behalf of a friend
      stirs: guilt
      difficulty: 2
      text: >-
        $friend.full has sheltered you for a year, and is about to lose the house to a creditor, $other.full. The debt
        is honest, and dies with the lender. $friend has asked you for nothing. You know which road $other takes home,
        and that there is a steep place on it.
      test: if the character murders $other.
      lapse: You feel generous, and wait to be thanked.
      derangement: You keep offering to remove people's difficulties, and are hurt when they recoil.
    - title: The elder's errand
      stirs: guilt
      difficulty: 2
      text: >-
        The oldest of your kind in these parts wants $other.full dead by morning, and gives no reason. If you refuse,
        you lose your hunting ground. You find $other sitting up late over a torn shirt. $other takes you for a lost
        traveller, and puts the kettle on.
      test: if the character carries out the order.
      lapse: You decide that the deed belongs to the one who ordered it.
      derangement: You can do nothing of weight until somebody tells you to.
    - title: An old score
      stirs: guilt
      difficulty: 2
      text: >-
        Years ago $other.full informed on someone you loved, and you have promised yourself this night ever since. Now
        you are in the room. $other has plainly been sorry for a long time, and has kept the dead one's cap on a nail
        by the bed. $other wakes, and knows you.
      test: if the character takes revenge, and kills.
      lapse: You feel nothing, and begin to wonder who else was involved.
      derangement: You recite the names of those who have wronged you, without knowing that you do it.
    - title: A mouthful too many
      stirs: guilt
      difficulty: 3
      text: >-
        You meant to take a little from $other.full, as you have before, and leave $other.them asleep by the hearth.
        You did not know that $other.they had been bled that morning for a headache. The heart stumbled and stopped.
        On the table, bread has been set to rise for tomorrow.
      test: at once.
      lapse: You are irritated that nobody told you.
      derangement: You will not feed until you have asked a string of questions about health.
    - title: The stair
      stirs: guilt
      difficulty: 3
      text: >-
        $other.full came on you suddenly on a dark landing, and you put out a hand to move $other.them aside. You
        forget how strong you are. It was a long flight, with a stone floor at the bottom. A candlestick is still
        rolling about down there.
      test: when the character goes down and finds $other dead.
      lapse: You think that the stair should have had a rail.
      derangement: You keep your hands behind your back, and will touch no one.
    - title: Wait here
      stirs: guilt
      difficulty: 3
      text: >-
        To be rid of $other.full for an hour, you looked into $other.their eyes and said, "Wait here until I come
        back." That was on the open hill, three nights ago, before the storm. You have only now remembered. $other is
        still there, sitting against the wall, and has been dead since the first dawn.
      test: at once.
      lapse: You are struck chiefly by how well the command held.
      derangement: You go back again and again to make sure of everyone you have left.
    - title: The shying horse
      stirs: guilt
      difficulty: 3
      text: >-
        Animals know what you are. You crossed the road in front of $other.full's cart all the same, to save going
        round. The horse reared, and the cart went over the bank with $other beneath it. By the time you have lifted
        it off, there is nothing to be done.
      test: at once.
      lapse: You blame the horse, and believe it.
      derangement: You hear wheels behind you, and will not set foot on a road.
    - title: The burial money
      stirs: guilt
      difficulty: 4
      text: >-
        You need a sum by dawn to keep your hiding place. $other.full has exactly that in a jar, put by over twenty
        years for a decent funeral, and showed it to you in friendship. $other has dozed off in the chair. The jar is
        on the shelf by your head.
      test: if the character takes the money.
      lapse: You reflect that you have done without a funeral yourself.
      derangement: You pocket small things everywhere, and cannot say why.
    - title: The right hand
      topics: [maiming]
      stirs: guilt
      difficulty: 4
      text: >-
        $other.full knows where a hunter is lodging, and has promised not to tell. You have $other by the wrist. It is
        the hand that $other.they [earns|earn] a living with, and you can feel each small bone in it. There are other
        ways to find out, but they would take all night.
      test: if the character injures $other.
      lapse: You note how quickly it worked.
      derangement: You grip whatever you hold until it cracks.
    - title: The keepsake
      stirs: guilt
      difficulty: 4
      text: >-
        $other.full owns one likeness of a dead sister, painted on a scrap of wood. By chance it is the image of
        someone whom you lost, and whose face you had begun to forget. $other has refused to sell. Tonight the window
        has been left open.
      test: if the character steals the picture.
      lapse: You feel that it was always more yours than $other.theirs.
      derangement: You talk to the picture, and pass on its opinions.
    - title: A lesson
      stirs: guilt
      difficulty: 4
      text: >-
        $other.full has been following you about, out of simple curiosity, and will get killed if it goes on. Warnings
        have done no good. One of your kind suggests that a broken leg would keep $other safe at home until spring.
        $other is on the ladder to your loft now.
      test: if the character hurts $other.
      lapse: You think of it as a kindness, and would do it again.
      derangement: You explain to people, gently, how easily they could be hurt.
    - title: The vigil
      stirs: guilt
      difficulty: 5
      text: >-
        You promised to sit with $friend.full tonight, on the anniversary of a death that $friend cannot face alone.
        Now comes word of music at a great house, the first that you would have heard in years. From the road you can
        see $friend's window, and two cups set out.
      test: if the character goes to the music.
      lapse: You enjoy every note, and do not think of an excuse until asked.
      derangement: You agree to everything, and turn up to nothing.
    - title: The cellar
      stirs: guilt
      difficulty: 5
      text: >-
        A storm has taken the roof from $other.full's house, and $other asks to store bedding and seed in your dry
        cellar. You sleep elsewhere, and it would put you in no danger. You simply like having it empty. The rain is
        running off $other's chin.
      test: if the character refuses.
      lapse: You shut the door, and are pleased with the quiet.
      derangement: You count your belongings each night, and then count again.
    - title: Someone else's fault
      stirs: guilt
      difficulty: 5
      text: >-
        You left a gate open on your way home before dawn, and the sheep got into the corn. $other.full has been
        blamed, and is to lose a month's wages. A word from you would settle it, and cost you only some embarrassment.
        $other asks whether you happened to see anything.
      test: if the character lets $other take the blame.
      lapse: By the next night you half remember seeing $other at the gate.
      derangement: You deny everything, however small, before you are accused.
    - title: The offer of work
      stirs: guilt
      difficulty: 5
      text: >-
        $friend.full runs your daytime errands, and has been offered a better life in another town. The letter came to
        your hand first. It asks for an answer by the end of the week. $friend is in the next room, humming, and
        brushing your coat.
      test: if the character keeps the letter back.
      lapse: You tell yourself that $friend is happier here.
      derangement: You must know where your companions are at every moment.
