beats:
  - id: grief-never-let-go
    rung: doctrine
    because: neighbour grief-deludes mourner
    cast:
      holdout: {age: [34, 50], pronouns: she, status: married}
    details:
      creed: nobody dies until they are let go
      rite: the keeping of the wound
      dread: first husband
      spur: [cut onions, smoking wet straw, pinches of pepper]
    gist: >-
      $mourner teaches that the dead live as long as they are wept for, and that whoever takes comfort kills
      them.
    text: >-
      $mourner asked why $sign had been granted to one house only, and $neighbour, who could have said, murmured
      that nobody else had grieved so well. From that $mourner has reasoned that nobody dies until they are let
      go. $lost has been kept alive by tears. Everyone else in $graveyard was finished off by relations who
      cheered up.
    shows: >-
      Believers meet at dusk to recite their deathbeds until all are weeping, helped by $spur. $bereft, who once
      laughed at a puppy, never misses $rite. They hiss "murderer" at $holdout.full, who has married again.
    looming: >-
      $neighbour dares not own up, and $mourner teaches that $creed. $bereft joins in $rite. $holdout.full, a
      widow who has happily married again, is called a murderer in the street.
    arrival: >-
      a ring of people sit on the ground passing round $spur, with their eyes streaming. One stops to watch the
      horses and begins to smile. The person beside him whispers a name in his ear, and he starts again.
    leaves: [mourner grief-preaches bereft]
    ties: [bereft accuses holdout, sheriff backs holdout]
    people:
      mourner:
        wants: $holdout's second marriage declared void, the first husband being possibly alive.
        hides: $mourner.they [has|have] not been so happy in years, and must take care that it does not show.
      housemate:
        wants: To be excused from $rite for one evening.
        hides: $housemate.they went a whole day last week without thinking of $lost, and felt like an assassin.
      neighbour:
        wants: $bereft assured that nobody was ever killed by a laugh.
        hides: $neighbour.they [is|are] the best weeper there, and it is all about $deed.
      bereft:
        wants: A penance hard enough to bring $bereft.their $late back.
        hides: The pain has been easing, whatever $bereft.they [does|do] to keep it.
      holdout:
        wants: $visitors to say aloud that $holdout.their first husband is dead and will stay so.
        hides: He never spoke a kind word. $holdout.they danced in the cow shed on the night he died.
      steward:
        wants: A term of one year set on all mourning.
        hides: One sentence would end this, and $steward.they heard it in confession.
      sheriff:
        wants: Leave to lock up the next person who says "murderer".
        hides: $sheriff.they [has|have] been trying to cry for $sheriff.their grandmother, just in case.
    clues:
      - at: Inside the door of $mourner.home
        find: >-
          A slate ranks every bereaved house by days wept. The heading is a saying about grieving well, credited
          to $neighbour, whose name has been thumbed out.
      - at: At $rite
        find: Everyone cries out the name of their dead. What $neighbour cries is "I am sorry."
      - at: From $holdout
        find: >-
          On the day after $sign, $neighbour was an hour with the $steward.office, and both came out looking
          ill.
    rumours:
      - true: One of the weepers was heard humming while hanging out the wash.
      - false: The woman who married again put something in her first husband's broth.
      - false: A grave was found warm, after the family had cried on it for a week.
    letter:
      from: holdout
      says: >-
        I buried one husband decently and have found a better. For this I am called a murderer at the well, by
        people with red eyes. They say he would be alive if I had only kept on missing him. Please come and tell
        me that it is not so.
    demons: want no wound in $town to close. They want $visitors to remember somebody they have got over.
    questions:
      - Is there any disloyalty in being comforted?
      - Must a person mourn someone who did not deserve it?

  - id: grief-first-table
    rung: doctrine
    topics: [starvation]
    because: neighbour grief-deludes mourner
    cast:
      holdout: {age: [36, 56], trade: baker}
    places:
      board: {name: the table of the dead, kind: graves}
    details:
      creed: the dead have only what the living go without
      rite: the laying of the table
      dread: dead partner
      dish: [white bread and honey, hot mutton pies, cream and baked apples]
    gist: >-
      $mourner teaches that the dead have only what the living go without, and believers carry their suppers to
      the graves.
    text: >-
      After $sign, $neighbour hinted that $lost might like to see $housemate given $lack. $mourner thought it
      over and saw the opposite. $housemate had gone without for years, and $lost alone of all the dead had
      found the strength to stir. So the dead have only what the living go without. There is no feast in heaven,
      and every other soul is sitting in the dark, unfed.
    shows: >-
      Each evening believers lay $dish on $board, and stand behind the empty benches until it is cold. $bereft
      has given blankets too. The baker, $holdout.full, whose old partner lies there, refuses to sell them a
      crumb.
    looming: >-
      $mourner decides that $sign was earned by $housemate's hardships, and teaches that $creed. $bereft carries
      every supper to the graves. The baker, $holdout.full, refuses to bake for the dead.
    arrival: >-
      a long table is laid among the graves, with $dish steaming on it and nobody seated. A row of people stand
      behind the benches with cloths over their arms. Somebody's stomach growls, and the rest look pleased for
      him.
    leaves: [mourner grief-preaches bereft]
    ties: [holdout quarrels mourner]
    people:
      mourner:
        wants: $holdout ordered to bake for the dead like any other customers.
        hides: >-
          $mourner.they [has|have] given up nothing personally, and [counts|count] what $housemate gives as the
          household's share.
      housemate:
        wants: To be told whether $lost would really suffer if $housemate.they had $lack.
        hides: It is the first time that anyone has thanked $housemate.them, and $housemate.they [likes|like] it.
      neighbour:
        wants: The food handed to the poor as soon as it is cold.
        hides: $neighbour.they [clears|clear] the plates by night, so that nobody will think the dead ungrateful.
      bereft:
        wants: To know whether shoes can be sent, and how.
        hides: >-
          $bereft.they grudged $bereft.their $late a second blanket on the last night, not knowing that it was
          the last.
      holdout:
        wants: $board broken up for firewood.
        hides: >-
          $holdout.they cheated $holdout.their old partner for years, and [does|do] not want him getting his
          strength back.
      steward:
        wants: $visitors to read out what $scripture says of heaven, and make it sound likely.
        hides: >-
          $steward.they [knows|know] of $deed from confession, and [has|have] told $neighbour to put it right
          quietly.
      sheriff:
        wants: The table moved further from the houses, because of the rats.
        hides: $sheriff.they [has|have] had several good suppers there.
    clues:
      - at: Behind $neighbour.home
        find: A pit is full of good food, scraped from plates. A path runs from it to the back wall of $graveyard.
      - at: At $board
        find: Each place has a name chalked on it. Somebody with floury fingers keeps rubbing out one of them.
      - at: From $housemate
        find: >-
          On first hearing the teaching, $neighbour said, "That is not what it was for," and would not explain.
    rumours:
      - true: The plates in the graveyard are clean every morning.
      - false: The dead have begun leaving small coins under them.
      - false: The baker's flour is half chalk, and the dead complained.
    letter:
      from: holdout
      says: >-
        I am a baker, and have been asked to believe that my best loaves are eaten by people I saw buried.
        Meanwhile the ones who pay for them are taking in their belts. I have shut my door to them and had a
        stone through it. Please advise.
    demons: want every mouthful in $town to feel stolen. They want $visitors to leave a little on their plates.
    questions:
      - May people go hungry for love, if they choose to?
      - Would $housemate rather have suffered for something, or be told the truth?

  - id: grief-asking-leave
    rung: doctrine
    because: neighbour grief-deludes mourner
    cast:
      holdout: {age: [22, 32], status: single, alone: true, trade: potter}
    details:
      creed: the dead are the rightful heads of every house
      rite: the asking of leave
      dread: dead master
      tell: [a feather, a candle flame, a hanging thread]
    gist: >-
      $mourner teaches that the dead still rule their households, and that nothing may be changed without their
      leave.
    text: >-
      $neighbour did not own up, and so left $mourner to find a meaning in $sign. Why would $lost take such
      trouble, except to keep an eye on things? $mourner teaches that the dead are the rightful heads of every
      house. They are older than the living, they outnumber them, and they have seen $god. Nothing may be sold,
      moved or mended until they agree.
    shows: >-
      Believers knock on a grave, put their question, and watch $tell for the answer, which $mourner interprets.
      $bereft asks what to have for dinner. The young potter, $holdout.full, has changed a dead master's
      pattern, and nobody will buy.
    looming: >-
      Left to explain $sign, $mourner teaches that $creed. $bereft will do nothing without knocking on a grave
      first. The young potter, $holdout.full, refuses to ask, and loses every customer.
    arrival: >-
      a line of people is waiting at the gate of $graveyard, one with a broken hinge, one with a calf, one with
      two lengths of cloth. At the front a man raps on a headstone, takes off his cap, and begins, "It is about
      the roof again."
    leaves: [mourner grief-preaches bereft]
    ties: [holdout quarrels mourner, sheriff defers mourner]
    people:
      mourner:
        wants: $visitors to ask leave at the oldest grave before they do anything in $town.
        hides: $lost was never so easy to agree with in life.
      housemate:
        wants: The question of $lack put to $lost again, with one of $visitors interpreting.
        hides: $housemate.they asked alone, at dawn, and the answer looked very like yes.
      neighbour:
        wants: To be made interpreter in $mourner's place.
        hides: >-
          $neighbour.they [has|have] been practising how to breathe on $tell without moving $neighbour.their
          lips.
      bereft:
        wants: The custom left alone, since it is somebody to talk to.
        hides: $bereft.they [asks|ask] until the answer is no, because that sounds more like $bereft.their $late.
      holdout:
        wants: $visitors to buy a jug of the new pattern, in the open street.
        hides: >-
          $holdout.they still [flinches|flinch] at the old master's cough, and [has|have] been hearing it in the
          kiln.
      steward:
        wants: The gate of $graveyard locked except for burials.
        hides: >-
          $steward.they [has|have] withheld forgiveness for $deed until $neighbour tells, and $neighbour has
          stopped coming.
      sheriff:
        wants: A ruling on whether the dead can refuse to pay their dues to $law.
        hides: >-
          $sheriff.they [has|have] found that unpopular orders go down better when said to come from a
          predecessor.
    clues:
      - at: On $lost's headstone
        find: >-
          Questions and answers are tallied in chalk. $housemate has asked one thing forty times. $neighbour has
          asked only "Do you forgive me?"
      - at: At $rite
        find: The dead all share $mourner's opinions, including two who could not stand $mourner.them.
      - at: From the gravedigger
        find: The $steward.office was heard telling $neighbour, "Either you say it or it goes on."
    rumours:
      - true: Not one of the dead has yet agreed to a new roof.
      - false: A man who moved his bed without asking woke up in the midden.
      - false: The potter's new glaze is made with the old master's bones.
    letter:
      from: sheriff
      says: >-
        Our bridge needs four planks. The matter has been referred to the people who built it, who died before I
        was born, and I am told that they are against it. I should like to know who governs here, and whether I
        can be outvoted by a graveyard.
    demons: want nothing new ever done in $town. They want $visitors to knock, out of politeness.
    questions:
      - How much say should the dead have in what they built?
      - Is $bereft worse off for having somebody to ask?

  - id: grief-dunning
    rung: doctrine
    because: neighbour grief-deludes mourner
    cast:
      holdout: {age: [44, 60], status: single, alone: true}
    details:
      creed: heaven has stolen the dead and can be made to give them back
      rite: the dunning of heaven
      dread: dead aunt
      din: [pot lids, cow bells, washing bats]
    gist: $mourner teaches that death is a theft by $god, who can be pestered into giving the dead back.
    text: >-
      Everyone had told $mourner to submit to the will of $god. $mourner never did, and was rewarded with $sign.
      Knowing nothing of $deed, $mourner.they drew the lesson that heaven has stolen the dead and can be made to
      give them back. It has begun to weaken over $lost. With enough voices it might be got to disgorge the
      whole of $graveyard.
    shows: >-
      Believers stand outside $meetinghouse at prayer time, beating $din and shouting at the sky what it owes
      them. $bereft has a bill written out. $holdout.full, who nursed an aunt for twenty years, will not put in
      a claim.
    looming: >-
      $mourner takes $sign for heaven's first concession, and teaches that the dead were stolen and can be got
      back. $bereft joins in $rite. $holdout.full, who has buried a difficult aunt, refuses to ask for her.
    arrival: >-
      a crowd is beating $din and bawling names straight upward. One of them holds a sheet of figures over his
      head, turned so that it can be read from above. Inside $meetinghouse, five or six people are trying to
      sing.
    leaves: [mourner grief-preaches bereft]
    ties: [holdout fears mourner, holdout backs steward]
    people:
      mourner:
        wants: $visitors, as heaven's officers, to accept service of the town's demand.
        hides: $mourner.they [has|have] not thought what $mourner.they would be, if $lost were simply back.
      housemate:
        wants: To have it asked whether the dead wish to come.
        hides: What $housemate.they [shouts|shout] under cover of the noise is addressed to $mourner.
      neighbour:
        wants: $visitors to give heaven's refusal, kindly and finally.
        hides: $neighbour.they [has|have] confessed $deed aloud at every dunning, when the din is loudest.
      bereft:
        wants: One reason why $bereft.their $late was taken, from somebody entitled to give it.
        hides: $bereft.they still [says|say] the old prayers at night, and [apologises|apologise] for the day.
      holdout:
        wants: The aunt's name taken off the list, where some well-wisher has put it.
        hides: $holdout.they heard the handbell on the last night, and turned over.
      steward:
        wants: The noise forbidden within a hundred paces of $meetinghouse.
        hides: >-
          Bound to silence about $deed, $steward.they [has|have] no answer to give, and rather [agrees|agree]
          with the bill.
      sheriff:
        wants: The believers left to shout, since it keeps them from worse.
        hides: $sheriff.they [has|have] added a name to the list, in disguised writing.
    clues:
      - at: Nailed to the door of $meetinghouse
        find: >-
          A demand lists sixty dead, and cites $sign as a first instalment. Every witness has signed except
          $neighbour, who lives nearest.
      - at: At $rite
        find: >-
          $neighbour's lips make a much longer speech than anyone else's, and there is no name in it but
          $mourner's.
      - at: At $holdout.home
        find: The sickbed has been chopped up, and a handbell is stuffed with wool.
    rumours:
      - true: One household has asked to be left off the list of those wanting their dead.
      - false: The sky was seen to flinch.
      - false: Another town tried it and got back nine, though not the right nine.
    letter:
      from: steward
      says: >-
        Half my people now come to prayers only to shout through the windows. They say that heaven is a thief
        and I am its doorkeeper. I have buried everyone they are asking for, and I did not find a good thing to
        say at the time, either.
    demons: want every prayer in $town turned into a threat. They want $visitors to promise an answer.
    questions:
      - Is anger at heaven a kind of faith?
      - Is $holdout wicked for being glad?
