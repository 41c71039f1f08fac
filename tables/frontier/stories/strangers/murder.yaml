beats:
  - id: strangers-never-tell
    rung: murder
    topics: [bigotry, starvation]
    because: culprit strangers-shuts stranger
    kills: stranger
    places:
      tryst: {name: the wash house, kind: barn}
    details:
      weapon: [a flat iron, a stove lid, a mangle roller]
    gist: >-
      To save $stranger.their sister, $stranger forgave $culprit and begged for the town to be opened. $culprit could
      not bear to be forgiven by a newcomer, and killed $stranger.
    text: >-
      For the sake of peace, $stranger had borne a year of $hardship, and never told the truth about $deed. Now
      $sister and the whole second party were starving beyond $wall. Last night $stranger met $culprit in $tryst, and
      said, "I forgive you, and I will never tell. Only let them in." $culprit had built a whole teaching to be rid of
      the guilt. To be forgiven was to be guilty after all, and at a newcomer's mercy for life. $culprit.they hated
      $stranger for it, and struck with $weapon.
    shows: >-
      $culprit dragged the body to a lonely spot at the edge of town, and $band say that $wall struck $stranger down
      for trying to cross. The newcomers will hold no burial until the killer is named, and are sharpening their axes.
    looming: >-
      To get $stranger.their starving sister through $wall, $stranger offers to forgive $culprit for $deed, and never
      tell. $culprit cannot bear to be guilty and at a newcomer's mercy for life, and secretly kills $stranger.
    aftermath: >-
      $culprit begins to fear that $kin knows who the killer is, and then that all the newcomers do. One night
      $culprit.they [tells|tell] the believers that a rising has begun, and [leads|lead] them to $camp with guns. $kin
      and a dozen more are shot dead. After that nobody pleads for the people at the wagons, and the town stays shut.
    arrival: >-
      $entry. In the street a rough coffin rests on trestles. Thirty people keep watch round it, with their backs to
      the houses, and one of them is turning a grindstone.
    ties: [culprit killed stranger, kin mourns stranger]
    people:
      culprit:
        wants: $stranger's death blamed on $wall, with no inquiry.
        hides: $culprit.they expected to feel safe after the killing, and now [is|are] afraid of everybody.
      settler:
        wants: $keep, however much they are pitied today.
        hides: $settler.they [has|have] looked at the wound, and [knows|know] that a human hand made it.
      kin:
        wants: $stranger's killer named by dark, and handed over to the newcomers.
        hides: $kin.they called $stranger a coward yesterday, and had no chance to take it back.
      zealot:
        wants: The newcomers put under armed guard before they rise.
        hides: $zealot.they saw $culprit at the edge of town last night, out of breath, before the body was found.
      steward:
        wants: The wagons let in, so that $sister can come to the funeral.
        hides: $steward.they lent $stranger the key of $tryst last night, and did not ask who else was coming.
      sheriff:
        wants: The newcomers' axes and knives handed in.
        hides: $sheriff.they found blood in $tryst, and sluiced it away to prevent a war.
    bystanders:
      - $visitors to sleep in $self.their house tonight, in case the newcomers come.
      - Somebody to go with $self.them to $camp, to say that $self.they [is|are] sorry.
    clues:
      - at: In $tryst
        find: >-
          Two upturned tubs face each other like chairs. Hidden in the copper is $weapon, bloodied, wrapped in
          $culprit's neckerchief.
      - at: On the body
        find: >-
          The heels are scraped from dragging. Up one sleeve, where nobody has looked, is a signed promise: "I forgive
          $culprit, and will never say what for."
      - at: At $camp
        find: >-
          $stranger borrowed a clean collar last night to meet somebody, and told the children that the wagons would
          soon be in.
      - at: From $sister, at the wagons
        find: >-
          Nobody has told her of the death. She begs food for the children, and asks after $stranger.
    rumours:
      - true: $stranger.full went out last night looking happy.
      - false: The newcomers killed their own leader, for counselling patience.
      - false: Nobody killed the newcomers' leader. That is what happens to anyone who tries to leave.
    letter:
      from: kin
      sent: before the killing
      says: >-
        I am sending this by pigeon. The town is shut, and our people are starving outside it. $stranger still thinks
        that somebody here can be moved by kindness, and will not say who. When that fails, we shall need you.
    demons: want the newcomers to rise, and prove $settler right. They want $visitors to disarm the newcomers first.
    questions:
      - Was $stranger wrong to keep silent so long?
      - Does the forgiveness still stand?

  - id: strangers-by-my-leave
    rung: murder
    topics: [bigotry, starvation, child-harm]
    because: culprit strangers-shuts stranger
    kills: settler
    details:
      weapon: [a tent mallet, a wagon wrench, a picket pin]
    gist: >-
      When $settler refused to let the wagons in, $kin also accused $settler.them of $charge. Too proud to admit
      having had no say in it, $settler took the credit, and $kin killed $settler.them.
    text: >-
      After a year of $hardship, $kin now had to listen to children crying for food beyond $wall. Last night $kin.they
      went to beg $settler to let them in, and [was|were] refused. Then $kin.they accused $settler, whom $kin.they had
      long suspected, of $charge. The old $settler.person had done no such thing, but was too proud to admit that
      anything happened without $settler.them, and answered, "Nothing is done in this town but by my leave." $kin
      struck with $weapon.
    shows: >-
      $settler was found dead in the porch rocker this morning. $band mean to keep up their nightly rite without
      $settler.them, and the town stays shut. They have given the newcomers until sunrise to hand over the killer, or
      all be punished.
    looming: >-
      $kin begs $settler to let the hungry children through $wall, is refused, and wrongly accuses $settler.them of
      $charge. Too proud to admit that anything in town happens without $settler.them, $settler takes the credit, and
      $kin kills $settler.them.
    aftermath: >-
      $stranger confesses to the killing, to save $kin, and is put to death while $culprit looks on in silence. The
      town stays shut, and raises a stone to $settler, saying that $settler.they [was|were] right about the newcomers
      all along.
    arrival: >-
      $entry. An empty rocking chair stands in the street, draped in black, and men are filing past to lay a hand on
      it and swear revenge. Further off, some families sit very still on their bundles.
    ties: [kin killed settler, stranger shields kin]
    people:
      culprit:
        wants: $stranger condemned for the killing, as the newcomers' leader, without being allowed to speak.
        hides: >-
          $culprit.they [has|have] guessed that $settler died in $culprit.their place, and [is|are] ashamed of feeling
          safer.
      stranger:
        wants: To be punished in the killer's place, so that the other newcomers are spared.
        hides: >-
          $stranger.they [knows|know] that $kin is the killer, and [dares|dare] not tell $kin.them that $settler's
          boast was false.
      kin:
        wants: The wagons let in tonight, before anybody is tried for anything.
        hides: $kin.they [is|are] the killer, and [has|have] begun to fear that $settler's last words were only a boast.
        excuse: >-
          $kin.they had been told to be patient for over a year, and could hear the children at the wagons all night.
      zealot:
        wants: One newcomer in five punished for the killing, chosen by lot.
        hides: $zealot.they found $settler ready to let the children in yesterday, and shamed $settler.them out of it.
      steward:
        wants: $remedy, now that $settler is not there to forbid it.
        hides: $steward.they [feels|feel] like the Steward for the first time, and [is|are] ashamed of the relief.
      sheriff:
        wants: $kin, who was seen near the porch, put quietly in $lockup before the believers hear of it.
        hides: $sheriff.they got rid of $kin yesterday by saying, "Go and ask $settler, who runs everything."
    bystanders:
      - The killer handed over by morning. $settler sat up with $self.them through a fever once.
      - Help in hiding two newcomer children in $self.their loft before sunrise.
    clues:
      - at: Under the porch at $settler.home
        find: There lies $weapon, bloodied, with the mark that $kin burns on $kin.their tools.
      - at: In $settler's diary
        find: >-
          One entry reads, "At $camp they accuse me of $charge. I never did. Nobody tells me anything now."
      - at: At $camp
        find: $kin's sleeves are still wet, and still show blood. A child saw $stranger scrubbing them before dawn.
    rumours:
      - true: Old $settler was heard boasting to somebody on the porch last night.
      - false: The newcomers drew lots for who should kill old $settler.
      - false: With a dying breath, old $settler forbade the town ever to be opened.
    letter:
      from: steward
      sent: before the killing
      says: >-
        I am sending this by pigeon. Our town is shut, and there are people starving outside it. The newcomers within
        have been patient, but some of them have stopped saying good morning. I have never been obeyed here and do not
        expect to be now.
    demons: >-
      want everything that $settler said about the newcomers to come true. They want $visitors to hand over one, any
      one.
    questions:
      - $settler did much harm, but died for a thing that $settler.they never did. Does that change what is owed?
      - Should $kin be told what $culprit did?

  - id: strangers-three-weeks-late
    rung: murder
    topics: [bigotry, starvation, captivity]
    because: culprit strangers-shuts stranger
    kills: zealot
    holds: [stranger]
    places:
      cellar: {name: the record cellar, kind: hall}
    details:
      record: [the wagon captain's day book, the first Steward's journal, the founders' minute book]
    gist: >-
      To make the closed town's food last for years, $zealot began rationing it by date of arrival, and found that
      $settler had once been a begging latecomer too. $settler killed $zealot to keep it quiet, and $stranger is
      blamed.
    text: >-
      The believers meant to stay behind $wall for years, so they set $zealot to ration the town's food, with the
      biggest shares for those who had come first. In $record $zealot.they found what the town had long forgotten:
      $settler had come three weeks after the founders, and had begged to be let in. Last night, in $cellar, $zealot
      read it out to $settler.them, laughing, and promised to tell everyone. After a year of looking down on
      newcomers, $settler could not bear to be known as one. $settler.they struck once, with a walking stick, and tore
      out the page.
    shows: >-
      $zealot was found dead in the cellar this morning. $band blame the newcomers, and have had $stranger locked up
      as their leader. They mean to keep up the nightly rite, and the wagons are still outside.
    looming: >-
      Meaning to stay behind $wall for years, the believers ration food, earliest settlers first. Checking the dates,
      $zealot finds that $settler was once a begging latecomer too. $settler kills $zealot to keep it quiet, and lets
      the blame fall on $stranger.
    aftermath: >-
      The believers put $stranger to death for the killing, and the people at the wagons starve. The town stays shut,
      and whenever its stores run low, the latest comers are struck off the ration list. At last there is one old
      $settler.person with all the flour.
    arrival: >-
      $entry. Every door has a year chalked on it, and people are queueing for flour, oldest families first. At the
      front an old $settler.person, who plainly needs a walking stick, is managing without one.
    ties: [settler killed zealot, sheriff guards stranger]
    people:
      settler:
        wants: $stranger condemned for the killing tonight, before the records are looked into.
        hides: >-
          $settler.they [carries|carry] the torn page in one shoe, and cannot burn it. It lists everyone who voted to
          take $settler.them in.
      culprit:
        wants: $stranger kept locked up, and given no trial at which to speak.
        hides: $culprit.they saw $settler come up from the cellar, but [is|are] glad to have $stranger locked away.
      stranger:
        wants: An open trial, at which to tell the truth at last about $deed.
        hides: >-
          $stranger.they spent last night alone at the edge of town, listening for $sister, and [has|have] no witness.
      kin:
        wants: $stranger let out of $lockup tonight, before the believers come for $stranger.them.
        hides: $kin.they cheered on hearing that $zealot was dead, and [fears|fear] that somebody heard.
      steward:
        wants: The believers made to open the town, before the people at the wagons starve.
        hides: >-
          $steward.they heard $zealot ask $settler to come to $cellar last night, and [dares|dare] not think what that
          means.
      sheriff:
        wants: Help in keeping the believers away from $stranger until morning.
        hides: $sheriff.they picked a brass tip off the cellar floor, and [knows|know] whose walking stick it fits.
    bystanders:
      - $self.their date of arrival made two years earlier, so that $self.they may draw a full ration.
      - Somebody to look in on $settler, who has looked very ill all day.
    clues:
      - at: In $cellar
        find: >-
          The page after the torn one begins, "and so, by three votes to two, we took poor $settler in, there being
          always room for one more".
      - at: In $zealot's ration list
        find: >-
          Every name has a date. $settler's has been rubbed out at the top, and written in again lower down, marked
          "came begging".
      - at: Under the mattress at $settler.home
        find: $settler's walking stick is hidden here. It has lost its brass tip, and there is blood in the grain.
    rumours:
      - true: $zealot.full was laughing yesterday over something in an old book.
      - false: The newcomers did the killing, to destroy the proof of who came first.
      - false: There is a secret way out of town through the record cellar.
    letter:
      from: sheriff
      sent: before the killing
      says: >-
        I am sending this by pigeon. We are shut in, with people starving outside, and are now to be fed in order of
        seniority. Somebody is going through the old records to settle who came first. No good ever came of that.
    demons: want the sorting carried on until one is left. They want $visitors to respect grey hairs.
    questions:
      - Does it make $settler better or worse, to have been a stranger once?
      - What sentence fits someone who did so much for the town?

  - id: strangers-to-open-the-road
    rung: murder
    topics: [bigotry, starvation, child-harm]
    because: culprit strangers-shuts stranger
    kills: culprit
    places:
      edge: {name: the end of the street, kind: road}
    details:
      weapon: [a bread knife, a skinning knife, a borrowed chisel]
    gist: >-
      When $stranger's sister $sister starved outside the closed town, $stranger killed $culprit in the hope that the
      believers would scatter. The town stayed shut, and $kin is blamed.
    text: >-
      For the sake of peace, $stranger had borne a year of $hardship, and never told the truth about $deed. Then
      $sister, who had been giving her food to the children, died of hunger beyond $wall. The children would be next,
      and it seemed that the believers must give up if they lost their prophet. Last night $stranger asked $culprit to
      walk down to $edge and listen to the crying. $culprit was too ashamed to refuse, and there $stranger stabbed
      $culprit.them with $weapon.
    shows: >-
      The body was found this morning, facing the wagons. $band have a martyr now, and $zealot leads them in keeping
      the town shut. They accuse $kin, who had made threats. $stranger means to confess, but not until the wagons are
      in.
    looming: >-
      $sister dies of hunger beyond $wall. $stranger asks $culprit to come for a walk, and stabs $culprit.them to
      death, hoping that the believers will give up without their prophet. $zealot takes over, and the town stays
      shut.
    aftermath: >-
      Before $stranger has confessed, the believers seize $kin and put $kin.them to death for the killing. Children
      are still starving at the wagons, so $stranger stabs the new leader, $zealot, as well. That does not work
      either.
    arrival: >-
      $entry. There is a new grave by the wagons. At the end of the street lies a body under a black cloth, and a
      $stranger.person stands a little way off with bowed head.
    ties: [stranger killed culprit, zealot accuses kin]
    people:
      stranger:
        wants: The believers broken up tonight, so that the wagons can come in before anyone else starves.
        hides: $stranger.they heard $culprit begin to say "I am sorry", and did not wait.
        excuse: $stranger.they had tried patience for over a year, and there were children at the wagons.
      kin:
        wants: A public trial, at which to tell the town about the newcomers' year of $hardship.
        hides: $kin.they [knows|know] that $stranger is the killer, and [has|have] never admired $stranger.them so much.
      settler:
        wants: $visitors to order the wagons let in, so that $settler.they need not be seen to give way.
        hides: >-
          $settler.they buried friends who starved in the first winter, and [has|have] not slept since $sister died.
      zealot:
        wants: $kin handed over to the believers for the killing.
        hides: $zealot.they [likes|like] being leader, and would not have $culprit back.
      steward:
        wants: One service held both for $sister and for $culprit.
        hides: $steward.they had agreed to hear a full confession from $culprit on the coming Sabbath.
      sheriff:
        wants: $kin cleared, without anybody else being charged.
        hides: $sheriff.they saw $stranger lead $culprit down the street, guessed why, and hoped that it would work.
    bystanders:
      - The town opened before a child dies at the wagons, whoever has to be forgiven for it.
      - A guard for tonight, since $self.they went to the believers' meetings and may be next.
    clues:
      - at: At $edge
        find: >-
          Two people stood side by side here for a long time. Then one set of tracks goes back alone to $camp. The
          boots are not $kin's size.
      - at: Under the cot in $lockup
        find: >-
          $sheriff found a coat folded under $culprit's head, and has hidden it here. The collar has $stranger's
          initials.
      - at: At $culprit.home
        find: >-
          A confession lies half written. It says, "$admission. On the Sabbath I will tell them all, and have the town
          opened."
    rumours:
      - true: $culprit.full went down the street last night side by side with somebody, like friends.
      - false: $kin.full did the killing, and has been boasting of it.
      - false: The town will open on the third day, when $culprit rises from the dead.
    letter:
      from: stranger
      sent: before either death
      says: >-
        I am sending this by pigeon. The town is shut, and my sister is outside it, too weak to stand. I have always
        held that if we were patient and gave no offence, it would come right. I should like somebody to tell me that
        again.
    demons: want $stranger to kill again. They want $visitors to say that it would have been right if it had worked.
    questions:
      - Would it have been right, if it had worked?
      - How much does a long patience count against one night?
