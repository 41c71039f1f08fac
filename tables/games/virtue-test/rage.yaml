# Scenes of provocation. `lapse` is the frenzy when nothing holds or steers it.
virtue_test_scenes:
  roles: [other, friend]
  rows:
    - title: The wall side
      stirs: rage
      difficulty: 1
      text: >-
        $other.full is coming along the only dry strip of the street with two cronies, and stops in front of you.
        "Round," says $other, and points at the mud. When you do not move at once, a finger taps you on the
        breastbone, in time with the word.
      test: at once.
      lapse: You take hold of the finger, and go on from there.
      derangement: You cannot give way to anyone, in a door or an argument.
    - title: The hat
      stirs: rage
      difficulty: 1
      text: >-
        $other.full has taken your hat, and is passing it round the room over your head. Each time you reach for it,
        it moves on. Somebody has started to fill it with slops. They have decided that you are the kind who will put
        up with this.
      test: if the character reaches for it again, or waits for it.
      lapse: You go through the table to get it back.
      derangement: You take any laughter to be about you.
    - title: Say please
      stirs: rage
      difficulty: 1
      text: >-
        $other.full has the parcel that you came for, and keeps a hand flat on top of it. You are told to ask nicely.
        Then you are told to ask again, louder, so that the people at the back can hear. Dawn is not far off, and
        $other has all the time in the world.
      test: at once.
      lapse: You drag $other across the counter.
      derangement: You cannot bring yourself to ask for anything.
    - title: The mimic
      stirs: rage
      difficulty: 1
      text: >-
        You have an old-fashioned way of speaking, and $other.full has noticed. Everything that you say is said back
        to you in a mincing voice, with a little bow. The company is delighted. Now $other has begun to follow you
        about the room, doing your walk.
      test: if the character speaks again, or tries to leave.
      lapse: You turn round with your teeth showing, and spring.
      derangement: You rehearse each sentence under your breath before you say it.
    - title: The follower
      stirs: rage
      difficulty: 2
      text: >-
        For the fourth night running, $other.full is ten paces behind you, banging a pot and calling on the neighbours
        to look at you. You have not been able to feed since it began. Tonight $other has grown bold enough to come
        close, and you can see the pulse under $other.their jaw.
      test: when $other comes within reach.
      lapse: The pot goes rolling, and you are on $other in the open street.
      derangement: You double back and check behind you wherever you go.
    - title: Where you sleep
      stirs: rage
      difficulty: 2
      text: >-
        $other.full sits down uninvited, and remarks on what heavy shutters you have. It would be a shame, $other
        says, if somebody took them off one fine noon. A small weekly sum would prevent it. $other lays one of your
        own hinge pins on the table.
      test: at once.
      lapse: You overturn the table and go for the throat.
      derangement: You will not sleep in the same place twice.
    - title: Marks on the door
      stirs: rage
      difficulty: 2
      text: >-
        Every evening there is a filthy word on your door, and every night you scrub it off. Tonight you are early.
        $other.full is still at work with the brush, looks round at you without the least alarm, and finishes the
        letter.
      test: if the character stays to hear what $other has to say.
      lapse: You hurl $other against the door, and follow.
      derangement: You scrub at things that are already clean.
    - title: Turn out your pockets
      stirs: rage
      difficulty: 2
      text: >-
        $other.full has been put on the night watch, and stops you for the third time since dusk. Your bag is emptied
        on the ground again, and stirred with a boot. $other says that this will happen every night until you leave
        town, and that next time it will be a cudgel.
      test: if the character stoops to gather the things.
      lapse: You come up from the ground faster than anything living.
      derangement: You bristle at any question, and answer it with a threat.
    - title: From behind
      stirs: rage
      difficulty: 3
      text: >-
        You are stooping under a low arch when a spade takes you across the back of the head. It would have killed a
        mortal. You turn on your knees and see $other.full, white with surprise that you are still moving, lifting it
        for a second try.
      test: at once.
      lapse: You break the spade, and then start on the one who held it.
      derangement: You must have a wall at your back.
    - title: The stake that missed
      stirs: rage
      difficulty: 3
      text: >-
        You wake at dusk with $other.full kneeling on your chest and a length of ash wood driven through your
        shoulder. $other has missed the heart by three fingers, and is sobbing and working it loose to try again.
      test: at once.
      lapse: You rise with the stake still in you, and the room is too small for $other to get away.
      derangement: You wake fighting, and strike whoever is nearest.
    - title: The first stone
      stirs: rage
      difficulty: 3
      text: >-
        A dozen people have gathered outside your lodging, and you have almost talked them into going home. Then
        $other.full throws a stone, and it breaks your cheekbone. The rest are looking at the ground for stones of
        their own. You can taste your own blood.
      test: at once.
      lapse: You go into the crowd, and do not pick out the one who threw.
      derangement: Any gathering of more than three looks to you like a mob.
    - title: The mistake
      stirs: rage
      difficulty: 3
      text: >-
        In the dark of the yard, $friend.full takes you for a thief and runs a hayfork into your side. $friend has not
        yet seen your face, and is leaning on the shaft with all $friend.their weight, shouting for help. It would
        take one word to explain.
      test: at once.
      lapse: You pull yourself up the shaft toward the one person who trusts you.
      derangement: You flinch from friends, and are at ease only with strangers.
    - title: The hostage
      topics: [captivity]
      stirs: rage
      difficulty: 4
      text: >-
        $other.full has an arm round $friend.full's neck and a knife against it, and is telling you to
        kneel. A thread of blood has already reached the collar. $friend, the one mortal you love, is trying to smile
        at you. A rush might be quick enough, or might not.
      test: at once.
      lapse: You charge, with no thought for who is in between.
      derangement: You cannot let $friend out of your sight.
    - title: Through the wall
      topics: [captivity]
      stirs: rage
      difficulty: 4
      text: >-
        They have taken your dear friend $friend.full in for questioning about you. You are in the alley, where you
        were told to wait while a bribe is arranged. The wall is thin. You hear $other.full ask where you sleep, and
        $friend say nothing, and then the sound of a strap.
      test: when the strap falls a second time.
      lapse: You go in through the shutters, and prove all that they suspected.
      derangement: You hear that sound in every creak and slap.
    - title: The rival's supper
      stirs: rage
      difficulty: 4
      text: >-
        You call on $friend.full, whom you have loved and never once fed from. Another of your kind is there before
        you, with $friend limp across his knees. He looks up, wipes his lip, and says that there is a little left if
        you are quick.
      test: at once.
      lapse: You fall on him, and $friend is left bleeding on the floor.
      derangement: You search the throat of everyone you care for, each time you meet.
    - title: The ducking
      stirs: rage
      difficulty: 4
      text: >-
        The neighbours have decided that $friend.full is a witch, for keeping company with you. When you reach the
        pond they have put $friend under twice. $other.full has the rope, and is counting slowly. They might still
        listen to reason from someone calm.
      test: when $other begins a third count.
      lapse: You clear the bank of people before you think of the rope.
      derangement: You accuse bystanders of having been there.
      topics: [drowning]
    - title: The grave
      stirs: rage
      difficulty: 5
      text: >-
        Before the whole room, $other.full tells how the stone from your mother's grave came to be the step of a
        pigsty. $other moved it personally, knowing whose it was, and says that she has never had such suitable
        company. Then $other asks if you would like to come and see.
      test: at once.
      lapse: You cross the room over whoever is in the way.
      derangement: You hear a slur on your family in the most harmless remark.
    - title: The unmaking
      stirs: rage
      difficulty: 5
      text: >-
        Before all your kind, the one who made you rises to apologise for it. You were a mistake, she says, made on a
        dull night when the person she wanted was out. She asks that your name not be used again, and gives your seat
        to her dog. They are all waiting to see how you take it.
      test: at once.
      lapse: You fly at her, in the one place where violence is death.
      derangement: You tell everyone your name and deeds, over and over.
    - title: The letters
      stirs: rage
      difficulty: 5
      text: >-
        $other.full has got hold of the letters that you wrote to the love of your living days, and is reading them to
        the tavern in a comic voice. At the end $other adds something you never knew: that they were all passed round
        at the time, and laughed at then too.
      test: when $other holds up the last letter, and spits on it.
      lapse: You stop the voice, in front of thirty witnesses.
      derangement: You believe that every kindness shown you is a joke being played.
    - title: The coward's portion
      stirs: rage
      difficulty: 5
      text: >-
        You once carried a friend eleven miles, and could not save him. At the supper in his memory, $other.full
        stands and declares that you left him to die and robbed the body. $other walks the length of the hall, and
        empties a cup slowly over your head. Nobody protests.
      test: at once.
      lapse: You give them something true to say about you.
      derangement: You must answer every doubt of your word with a challenge.
