beats:
  - id: strangers-never-tell
    rung: murder
    topics: [bigotry]
    because: culprit strangers-shuts stranger
    kills: stranger
    places:
      tryst: {name: the wash house, kind: barn}
    details:
      weapon: [a flat iron, a stove lid, a mangle roller]
    gist: >-
      $stranger offered to keep silent for ever if the town was opened. $culprit heard a threat, and killed
      $stranger.them.
    text: >-
      With a sister stranded beyond $wall, $stranger at last asked $culprit to meet in $tryst. $stranger.they
      said, "I have never told what you did, and I never will. I forgive you. Only let them in." Neither had
      ever spoken of $deed before. $culprit saw a whole life of being forgiven by that face, and struck
      $stranger dead with $weapon.
    shows: >-
      The body was carried to the edge of town and left there. $band say that $stranger died trying to force a
      way out. At $camp they have stopped singing, and are sharpening things.
    looming: >-
      $stranger offers $culprit forgiveness and lifelong silence if the wagons are let in. $culprit cannot bear
      either, and kills $stranger.them with $weapon.
    arrival: >-
      a body lies just inside the edge of town, under a shawl. Thirty people stand round it with their backs to
      the houses. Out at the stranded wagons a woman is calling somebody's name, as she does every day at this
      hour.
    aftermath: >-
      It comes to $culprit that $stranger may have told $kin, and then that $kin may have told the rest. $band
      go down to $camp by night. By the time the town is opened there is nobody at the wagons to come in.
    ties: [culprit killed stranger, kin mourns stranger]
    people:
      culprit:
        wants: The death put down to $wall, as a warning to others.
        hides: $culprit expected the fear to stop, and now feels it for everybody.
      settler:
        wants: $stranger buried outside the town, with the wagons.
        hides: $settler has looked at the wound, and knows that the closing never made it.
      kin:
        wants: $visitors to name the killer by dark, or stand aside.
        hides: $stranger left a sealed note "in case", and $kin is afraid of being told to forgive.
      zealot:
        wants: $camp put under guard before it rises.
        hides: $zealot helped to carry the body, and was told that it had been found.
      steward:
        wants: The town opened for one hour, for the funeral.
        hides: $stranger asked $steward.them to come along as a witness, and $steward.they pleaded a cold.
      sheriff:
        wants: The newcomers' axes and knives handed in.
        hides: $sheriff.they found blood in $tryst, and sluiced it away to prevent a war.
    clues:
      - at: In $tryst
        find: Two upturned tubs face each other. At the bottom of the copper, under the water, is $weapon.
      - at: On the body
        find: >-
          The heels are scraped from dragging. In the pocket is a signed promise never to accuse anyone over
          $deed, with a space for $culprit's mark.
      - at: At $camp
        find: >-
          $stranger had borrowed a clean shirt that evening, and told the children that the wagons would be in
          tomorrow.
    rumours:
      - true: The dead one went out that night looking happy.
      - false: The newcomers killed their own leader, for counselling patience.
      - false: It was the closing that did it, and it will take anyone who goes near.
    letter:
      from: kin
      says: >-
        The most patient of us is dead. For more than a year I was told to wait, and be civil, and give them no
        excuse. I have nobody to tell me that now. I will wait until you come, if you come this week.
    demons: want $camp to rise, and prove $settler right. They want $visitors to disarm the newcomers first.
    questions:
      - Was $stranger wrong to keep silent so long?
      - Does the forgiveness still stand?

  - id: strangers-by-my-leave
    rung: murder
    topics: [bigotry]
    because: culprit strangers-shuts stranger
    kills: settler
    details:
      weapon: [a tent mallet, a wagon wrench, a picket pin]
    gist: >-
      Too proud to admit not knowing, $settler claimed to be behind $deed, and $kin killed $settler.them for it.
    text: >-
      After a day spent listening to the hungry beyond $wall, $kin went to $settler's porch and demanded to know
      who was behind $deed. $settler had no idea, and could not bear to say so to a newcomer. $settler.they
      said, "Nothing is done in this town but by my leave." $kin took that for a confession, and killed
      $settler.them with $weapon.
    shows: >-
      $settler was found in the porch rocker, facing the town. $band have given $folk until morning to hand over
      the killer, or all be held guilty. The way out is shut as fast as ever.
    looming: >-
      $kin demands to know who was behind $deed, and $settler, too proud to admit ignorance, claims it. $kin
      kills the wrong person with $weapon.
    arrival: >-
      an empty rocking chair has been set in the middle of the street, draped in black, and men are filing past
      to lay a hand on it and swear something. Further off, some families are sitting very still on their
      bundles.
    aftermath: >-
      $stranger confesses, to save $kin, and $culprit, who could clear up everything, passes the sentence. It
      does not satisfy anyone. The town puts up a stone to $settler, saying that $settler.they [was|were] right
      all along.
    ties: [kin killed settler, stranger shields kin]
    people:
      culprit:
        wants: $stranger named as the killer, and allowed no speech.
        hides: $culprit has guessed what $settler died for, and feels safe for the first time.
      stranger:
        wants: To be taken for the killing, in return for the wagons being let in.
        hides: One word from $stranger would have sent $kin to another door. $kin still does not know.
      kin:
        wants: To tell the whole town what $settler confessed to.
        hides: $settler looked puzzled at the end, and asked, "Which night was that?"
      zealot:
        wants: One newcomer in five punished, chosen by lot.
        hides: $settler had spoken that day of letting the children in, and $zealot had called it treason.
      steward:
        wants: The deadline put back until after the funeral.
        hides: $steward.they [feels|feel] like the Steward for the first time, and [is|are] ashamed of it.
      sheriff:
        wants: $kin brought quietly to $lockup, before the believers work it out.
        hides: $sheriff.they told $kin, to be rid of the questions, "Go and ask the one who runs things."
    clues:
      - at: Under the porch at $settler.home
        find: There lies $weapon, with the mark that $folk burn on their tools.
      - at: In $settler's diary
        find: An entry made after $deed reads, "Cannot learn who was behind it. Nobody tells me anything now."
      - at: At $camp
        find: $stranger has been washing a shirt of $kin's, alone, at night.
    rumours:
      - true: The old one was heard boasting to somebody on the porch that night.
      - false: The newcomers drew lots for who should do it.
      - false: With the last breath, the old one forbade the town ever to be opened.
    letter:
      from: steward
      says: >-
        The oldest of us has been murdered, and there are thirty people here who will be made to answer for it
        at sunrise. I believe that only one of them did it. I have never been obeyed in this town and do not
        expect to be now.
    demons: >-
      want everything that $settler said about the newcomers to come true. They want $visitors to hand over one,
      any one.
    questions:
      - $settler was innocent of $deed. How innocent is that?
      - Should $kin be told that it was the wrong person?

  - id: strangers-three-weeks-late
    rung: murder
    topics: [bigotry]
    because: culprit strangers-shuts stranger
    kills: zealot
    places:
      cellar: {name: the record cellar, kind: hall}
    details:
      record: [the captain's day book, the first company's muster, a bundle of ferry receipts]
    gist: >-
      $zealot found that $settler had once been a latecomer too, and $settler killed $zealot.them to keep it
      quiet.
    text: >-
      With the town shut by $wall and food dwindling, $zealot began sorting even the believers by date of
      arrival, to see who should eat. In $record $zealot.they found that $settler had not come with the first
      company at all, but three weeks after, alone and begging, and been let in on a vote. $zealot read it out
      to $settler in $cellar, and turned to climb the ladder.
    shows: >-
      $zealot was found dead at the foot of it, struck from behind with $settler's stick, which has vanished.
      One page has been torn out. $band blame $folk, and $stranger has been locked up, as their head.
    looming: >-
      Sorting the town by date of arrival, $zealot finds that $settler came three weeks after the first company,
      as a beggar. $settler kills $zealot.them in $cellar, and $stranger is blamed.
    arrival: >-
      every door has a year chalked on it, and people are queueing for meal in that order. At the head of the
      line an old $settler.person, who plainly needs a walking stick, is managing without one.
    aftermath: >-
      $stranger is put to death for it. The sorting goes on, and each week the latest comers are moved down to
      $camp. At last there is one old $settler.person in the town proper, with all the flour.
    holds: [stranger]
    ties: [settler killed zealot, sheriff guards stranger]
    people:
      settler:
        wants: The old records sealed, and $stranger tried tonight.
        hides: $settler has the page, and cannot burn it. It lists everyone who voted yes.
      culprit:
        wants: $stranger sentenced without being questioned.
        hides: $culprit saw $settler come up from the cellar, and is glad to have $stranger locked away.
      stranger:
        wants: To be tried in the open, with leave to say everything at last.
        hides: $stranger spent that night at the edge of town, listening for a sister's voice, and nobody saw.
      kin:
        wants: $stranger let out, or $kin will break the door.
        hides: $kin sent $zealot to the old records, hoping to set the believers on each other.
      steward:
        wants: The chalk washed off the doors, and the meal shared by heads.
        hides: $steward.they read that page years ago, and thought it kinder never to mention it.
      sheriff:
        wants: Help in holding $lockup until morning.
        hides: $sheriff.they picked a brass ferrule off the cellar floor, and [knows|know] whose stick it fits.
    clues:
      - at: In $cellar
        find: >-
          The page after the torn one begins, "and so, by nine votes to eight, we took the poor creature in,
          there being always room for one".
      - at: In $zealot's list of the town
        find: Every name has a date. $settler's has been rubbed out at the top, and written in again eighteenth.
      - at: In the stove at $settler.home
        find: There is the crook of a walking stick, not quite burned.
    rumours:
      - true: The dead one had been laughing that afternoon over something in an old book.
      - false: The newcomers did it, to destroy the proof of who came first.
      - false: There is a secret way out of town through that cellar.
    letter:
      from: sheriff
      says: >-
        I have a killing, and a prisoner who I am sure did not do it. The one I think did has known half this
        town from the cradle. We are shut in together and being fed in order of seniority, so I would be glad of
        you soon.
    demons: want the sorting carried on until one is left. They want $visitors to respect grey hairs.
    questions:
      - Does it make $settler better or worse, to have been a stranger once?
      - What sentence fits someone so old, who did so much?

  - id: strangers-to-open-the-road
    rung: murder
    topics: [bigotry, starvation]
    because: culprit strangers-shuts stranger
    kills: culprit
    places:
      edge: {name: the end of the street, kind: road}
    details:
      weapon: [a bread knife, a leather awl, a borrowed razor]
    gist: >-
      When $stranger's sister died outside the town, $stranger killed $culprit to break the closing. It did not
      break.
    text: >-
      $stranger had borne $bar, had lost $hurt, and had shielded $culprit for the sake of peace. Then
      $stranger's sister died of hunger beyond $wall. Everybody said that the closing would last as long as
      $culprit did. $stranger thought about it for a day, asked $culprit to walk down to $edge and look, and
      there killed $culprit.them with $weapon.
    shows: >-
      Nothing opened. $band hold the town shut as before, under $zealot, and have a martyr. The body was found
      with its face turned toward the wagons. $stranger has gone back to work, and nobody has asked.
    looming: >-
      $stranger's sister dies of hunger beyond $wall. $stranger, who has kept $culprit's secret all this while,
      kills $culprit.them to open the town, and it stays shut.
    arrival: >-
      two funerals are going on, one among the wagons and one in the town, a stone's throw apart. A
      $stranger.person stands midway with bowed head, and it is hard to say which of them $stranger.they
      [is|are] attending.
    aftermath: >-
      $kin is seized for the killing, being the one who made threats. $stranger reasons that the closing must
      hang on $zealot, or else on $settler, and that there are nineteen people still alive at the wagons.
    ties: [stranger killed culprit, zealot accuses kin]
    people:
      stranger:
        wants: To be told which death will open the town, or shown another way by morning.
        hides: >-
          $culprit had begun to say something that might have been "I am sorry", and $stranger did not wait.
      kin:
        wants: To be tried for it, and to make a speech.
        hides: $kin knows whose blade it was, and has never admired $stranger so much.
      settler:
        wants: The town opened, so long as it is not seen to be $settler's idea.
        hides: $settler has counted the graves by the wagons, and they are nearing those of the first winter.
      zealot:
        wants: $kin handed to $band, and $culprit proclaimed a martyr.
        hides: $zealot started the story that it all hung on $culprit, to draw the danger off $zealot.themself.
      steward:
        wants: Both the dead prayed for in one service.
        hides: $culprit had asked to make a full confession on the coming Sabbath.
      sheriff:
        wants: $kin cleared, without anybody else being charged.
        hides: $sheriff.they saw the two walk down together, guessed why, and hoped that it would work.
    clues:
      - at: At $edge
        find: >-
          Two people stood side by side for a long time. Then one set of tracks runs at the way out, again and
          again.
      - at: On the body
        find: >-
          There is one wound, and no sign of a struggle. A coat has been folded under the head, and it is
          $stranger's.
      - at: At $culprit.home
        find: A confession about $deed lies half written. It stops at "and has never once told on me, which I".
    rumours:
      - true: The dead one went down the street that night side by side with somebody, like friends.
      - false: The hot-headed one from the newcomers' camp did it, and has been boasting.
      - false: The town will open on the third day, when the body rises.
    letter:
      from: stranger
      says: >-
        I have always held that if we were patient and gave no offence, it would come right. I taught that to
        others. I should like to talk to somebody about it, and about another matter, as soon as you can get in.
    demons: >-
      want $stranger to try the next one. They want $visitors to say that it would have been right if it had
      worked.
    questions:
      - Would it have been right, if it had worked?
      - How much does a long patience count against one night?
