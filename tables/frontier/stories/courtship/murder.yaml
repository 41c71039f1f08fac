beats:
  - id: courtship-while-you-live
    rung: murder
    because: third courtship-binds suitor
    kills: suitor
    places:
      walk: {name: the lovers' walk, kind: grove}
    details:
      weapon: [a carving knife, a hay knife, a pair of shears]
    gist: $third had sworn not to tell while $suitor lived, and killed $suitor so as to be able to tell.
    text: >-
      $power only made $beloved pity $suitor more. At last $beloved came to $third and said, "How can you allow
      it, when $suitor never did you any harm?" $third stood there, unable to answer. That night $third went
      over the oath, word by word, as it was sworn $sworn, and saw where it ended. $third waited for $suitor on
      $walk with $weapon.
    shows: >-
      $suitor was found at sunrise, stabbed once. By then $third had been knocking on doors for an hour,
      radiant, telling everybody the truth about $deed. Few have yet thought about the order of events.
    looming: >-
      $beloved says that $suitor never did $third any harm, and $third cannot answer. The oath holds only while
      $suitor lives, so $third waits on $walk with $weapon.
    arrival: >-
      a body lies under a coat among the trees. A little way off a hoarse, smiling $third.person is telling a
      story to anyone who will stand still, and breaks off to hurry over and tell it to the riders.
    aftermath: >-
      $beloved hears the story out, and leaves on foot that night. $third goes on telling it. $band, who have
      learned how a vow may be honourably ended, begin looking over their own.
    ties: [third killed suitor, beloved mourns suitor]
    people:
      third:
        wants: $beloved made to sit and hear the whole of $deed, and say who was wronged.
        hides: $suitor offered to lift the oath, at the last, and $third wanted no favours.
      beloved:
        wants: $suitor buried with a good name, and $third made to be quiet.
        hides: $beloved.they had half guessed it months ago, and said what $beloved.they said to be contradicted.
      proud:
        wants: It announced that $proud was right about $suitor from the first.
        hides: $proud told $third where $suitor would be, and did not ask why.
      convert:
        wants: $third honoured for keeping an oath to the letter.
        hides: $third asked $convert.them that evening whether "while" meant what it seemed to.
      steward:
        wants: The burial held before the story is judged.
        hides: $third woke $steward.them with it at four, and $steward.they noticed the sleeve.
      sheriff:
        wants: Everyone asked at what hour $third knocked.
        hides: $sheriff.they [believes|believe] the story, and [is|are] in less of a hurry because of it.
    clues:
      - at: From the baker
        find: $third came in at five and began, "Now I can tell you." The body was not found until six.
      - at: On $walk
        find: >-
          Somebody stood a long time behind one tree. Three words are picked in the bark, and "while" is
          underlined.
      - at: In $third's wash basin
        find: Under the grey water lies $weapon, with the $keepsake beside it.
    rumours:
      - true: Somebody knew of the death before the body was found.
      - false: The dead one did it, out of a bad conscience.
      - false: It was sorcery, and no hand held the blade.
    letter:
      from: beloved
      says: >-
        The one I loved is dead, and before I could be told of it I was told something else, by a person who
        seemed so happy. I do not know which to ask you about. Come and ask them both.
    demons: >-
      want $town to conclude that $suitor had it coming. They want $visitors to hear the story and forget the
      hour.
    questions:
      - Did $third keep the oath?
      - What was $beloved owed, and by which of them?

  - id: courtship-last-kindness
    rung: murder
    because: third courtship-binds suitor
    kills: third
    places:
      stile: {name: the meetinghouse stile, kind: road}
    details:
      weapon: [a borrowed pistol, a squirrel rifle, an old horse pistol]
    gist: >-
      $suitor shot $third, to be free of the sorcery and the silence. $third lived three hours and would not say
      who did it.
    text: >-
      $suitor could have borne $power as a punishment, if $third had only accused $suitor.them. But each day
      $third passed by, keeping faith about $deed, and $suitor came to hate that forbearance more than the pain.
      One death would end the promise and seal the secret. $suitor met $third at $stile with $weapon, near
      enough to be known.
    shows: >-
      $third lived for three hours, quite clear in the head, and told everyone who asked, "I have sworn." The
      promise died too, so $beloved is free. $band have seized on $beloved as the one who gained.
    looming: >-
      Worn down by $power and by being forgiven, $suitor shoots $third at $stile. $third lives three hours, and
      keeps the oath.
    arrival: >-
      people are filing past a bed that has been carried into the street. The dead $third.person's lips are
      pressed so tight that they have gone white, and each mourner touches them with a finger.
    aftermath: >-
      $band condemn $beloved for the death. $suitor goes to the trial meaning to speak, and is still meaning to
      when it ends. Pilgrims come to the grave to swear terrible things, and keep them.
    ties: [suitor killed third, convert accuses beloved]
    people:
      suitor:
        wants: $beloved cleared, and the two of them married and gone by morning.
        hides: $third's last look was one of triumph, and $suitor cannot stop seeing it.
      beloved:
        wants: To be tried properly, and no wedding until the killer is known.
        hides: $beloved.they had wished $third dead, aloud, to $suitor, the day before.
      proud:
        wants: $suitor charged, with or without evidence.
        hides: $proud has none, and would have said the same whoever did it.
      convert:
        wants: $beloved handed to $band, and $third declared a saint.
        hides: $convert.they heard $third whisper, "Now it can never be made up to me."
      steward:
        wants: The promise struck from the book, and the $keepsake given back to $beloved.
        hides: $steward.they could have absolved $third from any oath, and did not think of it until after.
      sheriff:
        wants: Every gun in town brought in and smelled.
        hides: $sheriff.they lent $weapon to $suitor, for protection.
    clues:
      - at: At $stile
        find: >-
          The two stood face to face, and there was talk first. $third had set down a basket and folded a coat
          on top of it.
      - at: From those at the deathbed
        find: >-
          Asked if it was $beloved, $third said no. Asked if it was $proud, no. At the third name, $third said,
          "I have sworn."
      - at: In the wound
        find: The wadding is a scrap of an old letter in $beloved's writing. It was not written to $third.
    rumours:
      - true: The dying one answered every question but one.
      - false: It was the intended, who was seen to smile at the news.
      - false: The body will speak on the ninth day.
    letter:
      from: steward
      says: >-
        One of my people has been shot, and died protecting whoever did it. Now an innocent person, as I think,
        is to be tried by a sort of congregation. I have never seen such faithfulness and I hope never to again.
    demons: want $suitor to get everything $suitor.they wished for. They want $visitors to perform the wedding.
    questions:
      - Was $third's silence a mercy or a revenge?
      - Can someone be guilty of refusing to accuse?

  - id: courtship-wrong-culprit
    rung: murder
    because: third courtship-binds suitor
    kills: proud
    details:
      drink: [barley water, hot milk, sage tea]
      poison: [wolf bait, fly-paper water, water hemlock]
    gist: $suitor let $beloved believe that $proud was behind $deed, and $beloved poisoned $proud for it.
    text: >-
      $beloved guessed that $band were punishing $suitor for $deed, and demanded to know who was really to
      blame. $suitor, cornered, said, "Who began all this?" and looked toward $proud.home. $beloved concluded
      that $proud had staged it, to make $third too pitiable to jilt. $beloved.they stirred $poison into a cup
      of $drink, and took it to $proud.
    shows: >-
      $proud died before morning, and it is being called a judgment. $beloved is calm, and believes that justice
      was done for $deed. The only two who know better stand on opposite sides of the coffin.
    looming: >-
      $beloved demands to know who was behind $deed, and $suitor lets the blame fall on $proud. $beloved takes
      $proud a cup of $drink with $poison in it.
    arrival: >-
      a funeral is waiting to start. Two mourners are staring at each other across the coffin, while a young
      $beloved.person sits on the step in the sun, eating an apple with a good appetite.
    aftermath: >-
      $third, who cannot tell, takes to asking $beloved questions that have only one answer. In the end $beloved
      works it out. $beloved.they [asks|ask] $suitor to supper, and [warms|warm] some $drink.
    ties: [beloved killed proud, suitor deceives beloved]
    people:
      beloved:
        wants: The promise given back, now that $proud is dead, and $band dissolved.
        hides: $proud thanked $beloved.them for the cup, and seemed not to understand the accusation.
      suitor:
        wants: The death put down to a weak heart, and the coffin closed.
        hides: $suitor saw $beloved gathering what was needed, and went for a walk.
      third:
        wants: To be released from an oath, without saying which, before the burial.
        hides: $third saw where $suitor looked, and could have shaken $third.their head.
      convert:
        wants: The death proclaimed as the work of $band, and a warning.
        hides: $convert.they had nothing to do with it, and [is|are] a little hurt.
      steward:
        wants: $proud's objection to $suitor upheld, as a last wish.
        hides: $proud's dying words to $steward.them were, "What did I do?"
      sheriff:
        wants: The burial delayed until a doctor can be fetched.
        hides: $sheriff.they found the cup, and [has|have] known $beloved too long to want it.
    clues:
      - at: By the deathbed
        find: >-
          Every dish in the house is dirty but one cup, which has been scalded. Dead flies lie along the sill
          where it was emptied.
      - at: In $proud's account book
        find: >-
          $proud spent everything on that wedding, and went on paying after it was stopped. Nobody lost more by
          $deed except $third.
      - at: From $beloved
        find: >-
          $beloved.they will explain readily that $proud arranged it all. Asked who says so, $beloved.they
          [finds|find] that nobody quite did.
    rumours:
      - true: The deceased had one visitor that night, who brought something on a tray.
      - false: The dead one confessed to everything at the end.
      - false: It was the believers, who can stop a heart from across town.
    letter:
      from: third
      says: >-
        A person has died here for something they did not do. I am not able to tell you how I know, or who did
        it, or who did the other thing. Please come and ask me a great many questions.
    demons: >-
      want $beloved never to find out, or to find out alone. They want $visitors to agree that $proud was the
      root of it.
    questions:
      - Who killed $proud, of the three?
      - Would it have been justice if $beloved had been right?

  - id: courtship-borrowed-coat
    rung: murder
    because: third courtship-binds suitor
    kills: beloved
    places:
      bridge: {name: the plank bridge, kind: road}
    details:
      coat: [yellow slicker, checked blanket coat, long grey duster]
    gist: $proud lay in wait to stop $suitor eloping, and shot $beloved, who was wearing $suitor's coat.
    text: >-
      To get $suitor out of reach of $power, $beloved resolved to break $beloved.their word and run. $convert
      overheard the hour, and told $proud. All of $town would know by breakfast that $proud had been defied,
      over $bar, and by $suitor. $proud took a shotgun to $bridge and fired at a $coat. The night was cold, and
      $suitor had lent it.
    shows: >-
      $suitor came up a minute later with the bags, and was found holding the body. $proud has let the town draw
      its conclusion. $band preach that the broken promise itself struck $beloved down.
    looming: >-
      $beloved resolves to run away with $suitor, and $convert tells $proud the hour. $proud waits at $bridge
      with a shotgun, and fires at the one wearing $suitor's coat.
    arrival: >-
      two carpet bags are standing side by side on a bridge, and nobody has liked to move them. In the town
      beyond, a young $suitor.person in shirtsleeves sits in a ring of silent people.
    aftermath: >-
      $suitor is condemned, and does not argue. $third has the wedding read over the grave. $proud is much
      admired for bearing up, and is consulted about every match in $town for twenty years.
    ties: [proud killed beloved, convert accuses suitor]
    people:
      proud:
        wants: $suitor sentenced tonight, and $beloved buried in wedding clothes.
        hides: $proud has to keep believing that $suitor changed the coats on purpose.
      suitor:
        wants: To be punished for $deed, which $suitor will confess, and believed about the shot.
        hides: $suitor saw who ran from the bridge, and thinks nobody should believe a word of it.
      third:
        wants: $beloved's promise recorded as kept, since $beloved.they never got across.
        hides: $beloved came that evening to ask for it back one last time, and $third said no.
      convert:
        wants: The death entered in the book as the act of $god.
        hides: $convert.they told one person the hour, and only one.
      steward:
        wants: $suitor's confession heard in private before anything is decided.
        hides: $steward.they had agreed to meet the pair down the road and marry them.
      sheriff:
        wants: Help in finding the gun, since $suitor had a bag in each hand.
        hides: $proud borrowed buckshot from $sheriff.them that afternoon, for a fox.
    clues:
      - at: On the body
        find: >-
          The $coat is $suitor's, with the sleeves turned back. The shot came from in front, and $suitor's
          tracks are all behind.
      - at: Under $bridge
        find: A shotgun lies in the mud beside a cushion from $proud.home. Somebody expected a long wait.
      - at: From the first to bring the news
        find: They told $proud only that there had been a shooting. $proud said, "Poor $beloved will get over it."
    rumours:
      - true: Somebody was told of the death and was sorry for the wrong person.
      - false: The pair had agreed to die together, and one lost heart.
      - false: There was no shot. The heart burst at the town line.
    letter:
      from: sheriff
      says: >-
        We have a runaway dead on the bridge and the sweetheart is to suffer for it. I cannot make the tracks
        agree. The best people in town are pressing me to be quick.
    demons: >-
      want $suitor to die for the wrong crime. They want $visitors to take one confession as proof of the other.
    questions:
      - Is $proud guilty of the murder that was meant, or the one that was done?
      - Does it matter which of $suitor's sins the punishment is for?
