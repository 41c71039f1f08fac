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
      To save $stranger.their sister, $stranger forgave $culprit, promised silence, and begged for the town to be
      opened. $culprit could not bear to be forgiven, and killed $stranger.them.
    text: >-
      With $stranger.their sister going hungry beyond $wall, $stranger at last asked $culprit to meet in $tryst. "I
      have never told what you did, and I never will," $stranger.they said. "I forgive you. Only let them in."
      Neither had ever spoken of it before. $culprit saw a whole life ahead of being forgiven by that face, and of
      depending on it, and struck $stranger.them dead with $weapon.
    shows: >-
      The body was found at the edge of town, and $band say that $stranger died trying to force a way out. The
      newcomers will hold no burial until the killer is named, and are sharpening their axes.
    looming: >-
      $stranger forgives $culprit, promises lifelong silence, and begs for the wagons to be let in. $culprit cannot
      bear to live at a newcomer's mercy, and kills $stranger with $weapon.
    arrival: >-
      they pass some stranded wagons, and $wall lets them by. Just inside, a rough coffin rests on trestles. Thirty
      people keep watch round it, with their backs to the houses. Back at the wagons a woman is calling somebody's
      name, as she does every day at this hour.
    aftermath: >-
      $culprit begins to fear that $kin was told the secret, and then that all the newcomers were. The believers go
      down to $camp by night, armed. By the time the town is opened, nobody is left alive at the stranded wagons.
    ties: [culprit killed stranger, kin mourns stranger]
    people:
      culprit:
        wants: $stranger's death declared an accident, met in trying to get past $wall.
        hides: $culprit.they expected the fear to stop, and now [is|are] afraid of everybody.
      settler:
        wants: $stranger's body kept out of $graveyard, where the town's own dead lie.
        hides: $settler.they [has|have] looked at the wound, and [knows|know] that a human hand made it.
      kin:
        wants: $visitors to name $stranger's killer by dark, or stand aside while the newcomers take revenge.
        hides: >-
          $kin.they [has|have] a sealed note from $stranger, and will not open it for fear of being told to
          forgive.
      zealot:
        wants: The newcomers put under armed guard before they rise.
        hides: $zealot.they saw $culprit at the edge of town that night, out of breath, before the body was found.
      steward:
        wants: The town opened for one hour, so that $stranger's sister can come to the funeral.
        hides: $steward.they [was|were] asked by $stranger to witness a private talk that night, and pleaded a cold.
      sheriff:
        wants: The newcomers' axes and knives handed in.
        hides: $sheriff.they found blood in $tryst, and sluiced it away to prevent a war.
    bystanders:
      - $visitors to sleep in $self.their house tonight, in case the newcomers come.
      - Somebody to go with $self.them to $camp, to say that $self.they [is|are] sorry.
    clues:
      - at: In $tryst
        find: >-
          Two upturned tubs face each other like chairs. Hidden at the bottom of the copper is $weapon, with hair
          on it.
      - at: On the body
        find: >-
          The heels are scraped from dragging. In the pocket is a signed promise never to accuse $culprit of
          anything.
      - at: At $camp
        find: >-
          $stranger had borrowed a clean shirt that evening, and told the children that the wagons would be in
          tomorrow.
    rumours:
      - true: $stranger.full went out that night looking happy.
      - false: The newcomers killed their own leader, for counselling patience.
      - false: Nobody did it. That is what happens to anyone who tries to leave.
    letter:
      from: kin
      says: >-
        $stranger.full, the most patient of us, is dead. For more than a year I was told to wait, and be civil, and
        give them no excuse. I have nobody to tell me that now. I will wait until you come, if you come this week.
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
      Maddened by the hunger at the wagons, $kin demanded to know who had wronged $stranger. $settler, too proud
      to admit not knowing, claimed to be behind it, and $kin killed $settler.them.
    text: >-
      After a day spent listening to hungry children beyond $wall, $kin wanted somebody to answer for it all.
      $kin.they went to $settler's porch and demanded to know who was behind $deed. The old $settler.person had no
      idea, and could not bear to say so to a newcomer. "Nothing is done in this town but by my leave,"
      $settler.they said. $kin took that for a confession, and struck with $weapon.
    shows: >-
      $settler was found dead in the porch rocker. The spell has outlived $settler.them, and the town is shut as
      fast as ever. $band gave the newcomers a week to hand over the killer, or all be held guilty. It ends at
      sunrise.
    looming: >-
      Unable to get food out to the wagons, $kin demands to know who was behind $deed. $settler, who does not know,
      boasts that nothing is done here without $settler.their leave. $kin takes it for a confession, and kills
      $settler with $weapon.
    arrival: >-
      they pass some stranded wagons, and $wall lets them by. An empty rocking chair has been set in the middle of
      the street, draped in black, and men are filing past to lay a hand on it and swear something. Further off, some
      families are sitting very still on their bundles.
    aftermath: >-
      $stranger confesses to the killing, to save $kin, and is put to death while $culprit looks on in silence.
      The town raises a stone to $settler, saying that $settler.they [was|were] right about the newcomers all
      along.
    ties: [kin killed settler, stranger shields kin]
    people:
      culprit:
        wants: $stranger condemned for the killing, without being allowed to speak.
        hides: >-
          $culprit.they [has|have] guessed that $settler died in $culprit.their place, and [feels|feel] safe for
          the first time.
      stranger:
        wants: To take the blame for the killing, in return for the wagons being let in.
        hides: $stranger.they cannot bring $stranger.themself to tell $kin that the real wrongdoer was $culprit.
      kin:
        wants: Leave to tell the whole town that $settler confessed to wronging $stranger.
        hides: $kin.they cannot forget that $settler looked puzzled at the end, like someone wrongly accused.
      zealot:
        wants: One newcomer in five punished for the killing, chosen by lot.
        hides: $zealot.they had called $settler a traitor that day, for talking of letting the children in.
      steward:
        wants: The believers stopped from punishing all the newcomers at sunrise.
        hides: $steward.they [feels|feel] like the Steward for the first time, and [is|are] ashamed of the relief.
      sheriff:
        wants: $kin brought quietly to $lockup, before the believers work out who did it.
        hides: $sheriff.they told $kin, to be rid of $kin.their questions, "Go and ask the one who runs things."
    bystanders:
      - The killer handed over by morning. $settler sat up with $self.them through a fever once.
      - Help in hiding two newcomer children in $self.their loft before sunrise.
    clues:
      - at: Under the porch at $settler.home
        find: There lies $weapon, bloodied, with the mark that $kin burns on $kin.their tools.
      - at: In $settler's diary
        find: One entry reads, "Cannot learn who was behind $deed. Nobody tells me anything now."
      - at: At $camp
        find: >-
          $kin's sleeves have been scrubbed threadbare, and still show blood. A child saw $stranger washing them
          by night.
    rumours:
      - true: Old $settler was heard boasting to somebody on the porch that night.
      - false: The newcomers drew lots for who should do it.
      - false: With a dying breath, old $settler forbade the town ever to be opened.
    letter:
      from: steward
      says: >-
        Old $settler.full has been murdered, and all our newcomers will be made to answer for it in a week. I
        believe that only one of them did it. I have never been obeyed in this town and do not expect to be now.
    demons: >-
      want everything that $settler said about the newcomers to come true. They want $visitors to hand over one,
      any one.
    questions:
      - Was $settler innocent, who did nothing but talk and keep people out?
      - Should $kin be told that it was the wrong person?

  - id: strangers-three-weeks-late
    rung: murder
    topics: [bigotry]
    because: culprit strangers-shuts stranger
    kills: zealot
    places:
      cellar: {name: the record cellar, kind: hall}
    details:
      record: [the captain's day book, an old muster roll, the first minute book]
    gist: >-
      With food short in the closed town, $zealot began rationing by date of arrival, and found that $settler had
      once been a begging latecomer too. $settler killed $zealot to keep it quiet, and $stranger is blamed.
    text: >-
      With the town shut and food dwindling, $zealot began sorting everyone by date of arrival, to settle who
      should eat. In $record $zealot.they found that $settler had come three weeks behind the first company,
      begging, and been let in on a vote. $zealot called $settler down to $cellar, read it out, laughing, and
      turned to climb the ladder. $settler, who could not bear to be known for a latecomer, swung a walking stick
      until the laughing stopped.
    shows: >-
      $zealot was found dead at the foot of the ladder, and a page is missing from the records. $band blame the
      newcomers, and $stranger has been locked up as their leader.
    looming: >-
      As food runs short in the closed town, $zealot rations it by date of arrival, and finds that $settler was
      once a begging latecomer too. $settler beats $zealot to death to keep it quiet, and $stranger is blamed.
    arrival: >-
      they pass some stranded wagons, and $wall lets them by. Every door has a year chalked on it, and people are
      queueing for meal in that order. At the front an old $settler.person, who plainly needs a walking
      stick, is managing without one.
    aftermath: >-
      The believers put $stranger to death for the killing. The rationing by date goes on, and each week the
      latest comers are moved down to $camp. At last there is one old $settler.person in the town proper, with all
      the flour.
    ties: [settler killed zealot, sheriff guards stranger]
    holds: [stranger]
    people:
      settler:
        wants: The town's old records sealed, and $stranger tried for the killing tonight.
        hides: >-
          $settler.they [has|have] the missing page, and cannot burn it. It lists everyone who voted to take
          $settler.them in.
      culprit:
        wants: $stranger sent safely away from $town, with no trial and no questions.
        hides: $culprit.they saw $settler come up from the cellar, but [is|are] glad to have $stranger locked away.
      stranger:
        wants: An open trial, with leave to say at last who wronged $stranger.them.
        hides: >-
          $stranger.they spent that night alone at the edge of town, listening for $stranger.their sister, and
          [has|have] no witness.
      kin:
        wants: $stranger let out of $lockup tonight, before $kin.they [breaks|break] the door.
        hides: $kin.they cheered on hearing that $zealot was dead, and [fears|fear] that somebody heard.
      steward:
        wants: $zealot decently mourned, and the food shared equally, without regard to who came first.
        hides: $steward.they read the missing page years ago, and [dares|dare] not think who would kill to hide it.
      sheriff:
        wants: Help in keeping the believers away from $stranger until morning.
        hides: $sheriff.they picked a brass tip off the cellar floor, and [knows|know] whose walking stick it fits.
    bystanders:
      - $self.their date of arrival put back two years, so that $self.they may draw a full ration.
      - Somebody to look in on $settler, who has looked very ill since the killing.
    clues:
      - at: In $cellar
        find: >-
          The page after the torn one begins, "and so, by nine votes to eight, we took poor $settler.surname in,
          there being always room for one".
      - at: In $zealot's list of the town
        find: Every name has a date. $settler's has been rubbed out at the top, and written in again eighteenth.
      - at: Under the mattress at $settler.home
        find: $settler's walking stick is hidden here. It has lost its brass tip, and there is blood in the grain.
    rumours:
      - true: $zealot.full had been laughing that afternoon over something in an old book.
      - false: The newcomers did it, to destroy the proof of who came first.
      - false: There is a secret way out of town through that cellar.
    letter:
      from: sheriff
      says: >-
        I have a killing, and a prisoner who I am sure did not do it. The one I think did has known half this town
        from the cradle. We are shut in and fed in order of seniority. I am throwing this out to the road, tied to a
        stone.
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
      When $stranger's sister starved outside the closed town, $stranger killed $culprit in the hope of opening it.
      It stayed shut, and $kin is blamed.
    text: >-
      $stranger had borne every insult, and had kept $culprit's secret for the sake of peace. Then $stranger.their
      sister died of hunger beyond $wall. People were saying that the town would stay shut as long as $culprit,
      who began the teaching, was alive, and there were children at the wagons still. $stranger thought about it
      for a day. $stranger.they asked $culprit to walk down to $edge and look, and there stabbed $culprit.them
      with $weapon.
    shows: >-
      Nothing opened. The body was found with its face turned toward the wagons. $band, now led by $zealot, have a
      martyr, and accuse $kin, who had made threats. Nobody has accused $stranger.
    looming: >-
      Food runs out at the wagons, and the sister dies. People say that the town will stay shut as long as $culprit
      lives, so $stranger kills $culprit to save the rest. Nothing opens.
    arrival: >-
      they pass a new grave beside some stranded wagons, and $wall lets them by. Inside the town is another grave,
      draped in black. A $stranger.person stands at the end of the street with bowed head, between the two.
    aftermath: >-
      $kin, who had made threats, is seized for the killing. There are nineteen people still alive at the wagons,
      and $stranger reasons that the spell must hang on $zealot, or else on $settler, and goes out to kill again.
    ties: [stranger killed culprit, zealot accuses kin]
    people:
      stranger:
        wants: The town opened by morning. Otherwise $stranger.they will kill another believer to open it.
        hides: $stranger.they heard $culprit begin to say "I am sorry", and did not wait.
      kin:
        wants: To be tried for the killing, and to tell the town in open court what it has done.
        hides: $kin.they [knows|know] that $stranger did it, and [has|have] never admired $stranger.them so much.
      settler:
        wants: $visitors to order the town opened, so that $settler.they need not be seen to give way.
        hides: >-
          $settler.they [has|have] kept count of the deaths at the wagons, and they are nearing those of the first
          winter.
      zealot:
        wants: $kin handed over to the believers, and the town kept shut in $culprit's memory.
        hides: >-
          $zealot.they started the story that the spell hung on $culprit, to draw the danger off $zealot.themself.
      steward:
        wants: One service held both for $stranger's sister and for $culprit.
        hides: $steward.they had agreed to hear a full confession from $culprit on the coming Sabbath.
      sheriff:
        wants: $kin cleared, without anybody else being charged.
        hides: $sheriff.they saw $stranger lead $culprit down the street, guessed why, and hoped that it would work.
    bystanders:
      - The town opened before another child dies at the wagons, whoever has to be forgiven for it.
      - Protection for $self.them, as one who went to the believers' meetings and may be next.
    clues:
      - at: At $edge
        find: >-
          Two people stood side by side here for a long time. Then one set of tracks, in a newcomer's worn boots,
          goes back alone to $camp.
      - at: From those who found the body
        find: >-
          There was one wound, and no sign of a struggle. A coat had been folded under the head. $kin has claimed
          it, but it fits only $stranger.
      - at: At $culprit.home
        find: A confession lies half written. It stops at "$stranger has never once told on me, which I".
    rumours:
      - true: $culprit.full went down the street that night side by side with somebody, like friends.
      - false: $kin.full did it, and has been boasting.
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
