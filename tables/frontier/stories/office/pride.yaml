beats:
  - id: office-great-work
    rung: pride
    themes: [stewardship]
    tests: [obedience, greater-good]
    cast:
      second: {age: [38, 60], pronouns: he, trade: counsellor}
      wife: {is: spouse of steward, age: [34, 68], trade: none}
      asker: {age: [28, 40], status: married, children: young, unlike: steward}
    places:
      study: {name: the study, kind: house}
    details:
      grant: dedicate the house
      granted: dedicated the house
      subject: [the first verse of the Book, the names of the angels, the duties of a Steward]
      grants: dedicates the house
      relapse: go back to the wagon
      rebuff: got no further than the study door
      shame: caring more for the book than for any soul in town
    gist: >-
      The Steward, $steward, grew too busy writing a great book to do $steward.their office. $asker's family was
      left living in a wagon, beside a new house that only the Steward could dedicate.
    text: >-
      An elder once told the Steward, $steward.full, that a sermon of $steward.theirs ought to be printed.
      $steward.they set about enlarging it. It concerns $subject, and by the eleven hundredth page $steward.they
      believed that it would do more for $faith than any amount of listening to the neighbours. $steward.their
      $wife.spouse $wife was given orders to admit nobody to $study.
    shows: >-
      By the Steward's own rule, nobody may sleep in a new house until $steward.they [has|have] dedicated it.
      $asker.full finished building, and then spent fourteen months in a wagon by the front door, children and all.
      The Steward's devoted counsellor, $second.full, brought apologies every week.
    arrival: >-
      a family is eating dinner under a wagon sheet, ten feet from a new house with curtains in it. One of the
      children runs to the door and wipes her feet, looks in, and runs back.
    leaves: [steward office-stalls asker]
    ties: [second backs steward, second pities asker, sheriff helps asker]
    people:
      steward:
        wants: $visitors to order the town to leave $steward.them in peace until the book is finished.
        hides: $steward.they [has|have] been rewriting one page since last year.
        excuse: >-
          $steward.they had given years to other people's quarrels, and wanted to leave one thing that would last. One
          chapter really is fine, and has brought a despairing neighbour back to $faith.
      second:
        wants: The dedication left for the Steward to do, so that the Steward is not shamed.
        hides: $second.they thought most of the book very bad, and said that it was all wonderful.
      wife:
        wants: $wife.their $steward.spouse's manuscript taken away, finished or not.
        hides: $wife.they [has|have] hidden a letter in which the elder declines to print the book.
      asker:
        wants: $visitors to dedicate $asker.their house tonight, without the Steward.
        hides: >-
          $asker.they [carries|carry] the children into the new house on wet nights, and [keeps|keep] them awake so
          as not to break the rule.
      sheriff:
        wants: $asker told to move in undedicated, since Territorial law allows it.
        hides: $sheriff.they lent $asker the wagon, and [needs|need] it back.
    bystanders:
      - $visitors to settle a boundary dispute that $self.they brought to the Steward a year ago.
      - The Steward left in peace to finish the book, since a page of it comforted $self.them in a bad year.
    clues:
      - at: In the Steward's study
        find: >-
          The manuscript is written on the backs of unanswered petitions. Nine are from $asker, each shorter than
          the last.
      - at: At $asker.home
        find: >-
          The beds are made and have never been slept in. A chair with a cushion has been set ready for the Steward.
      - at: From $second
        find: The dedication takes six minutes. $second.they [has|have] timed it, and [knows|know] every word.
    rumours:
      - true: The Steward has not been inside anyone else's house since the year before last.
      - false: The new house was built over something, and the Steward knows what.
      - false: The elders are waiting for the book, and mean to bind it in with scripture.
    letter:
      from: asker
      says: >-
        We have built a house and would like to go in. Our Steward lives four hundred yards off and is in good
        health. I am told that a great work is being written and I would not wish to hinder it, but the youngest has
        learned to walk and has never done it on a floor.
    demons: want the book never finished. They want $visitors to say that it shows promise.
    questions:
      - May a shepherd have any work that matters more than the flock?
      - Should $asker keep a rule that its own keeper cannot be troubled with?

  - id: office-deaf
    rung: pride
    themes: [stewardship]
    tests: [truth, obedience]
    cast:
      second: {age: [34, 52], pronouns: he, trade: counsellor}
      wife: {is: spouse of steward, age: [34, 68], trade: none}
      asker: {age: [44, 62], status: widowed, alone: true, unlike: steward}
    details:
      grant: lift the ban
      granted: lifted the ban
      errand: [the loan of a ladder, a prayer for a sore knee, a neighbour's goat]
      grants: lifts the ban
      relapse: go back under the ban
      rebuff: was only smiled at and blessed
      shame: banning $asker on a guess, and being too proud to take it back
    gist: >-
      The Steward, $steward, went deaf and would not admit it. $steward.they mistook an errand of $asker's for a
      confession, and put $asker.them under a ban.
    text: >-
      The Steward, $steward.full, was proud of being called the best listener in the Territory. When a fever took
      $steward.their hearing $steward.they would not admit it, or let callers write anything down, but watched faces
      and guessed. $asker.full came about $errand, with eyes running from the wind. The Steward took the tears for a
      terrible confession, and put $asker.them under a ban.
    shows: >-
      For a year nobody was allowed to trade or eat with $asker, and each appeal was gravely refused. The whole town
      knew of the deafness, and was too fond of the Steward to mention it. $steward.their $wife.spouse $wife and
      $steward.their devoted counsellor, $second.full, covered up for $steward.them.
    arrival: >-
      a handsome, attentive $steward.person is standing at a gate, where a teamster is shouting that a barn has fallen
      down. The listener presses the teamster's hand and says, "They grow up so fast." Across the road a $asker.person
      is buying eggs by leaving coins on a post.
    leaves: [steward office-stalls asker]
    ties: [second backs steward, wife shields steward, sheriff pities asker]
    people:
      steward:
        manner: Watches a speaker's face closely, and nods in the wrong places.
        wants: $asker's ban upheld until $asker.they [shows|show] a proper repentance.
        hides: $steward.they [has|have] no idea what $asker said that day, and [dreads|dread] being asked.
        excuse: >-
          Listening was $steward.their one gift, and $steward.they believed that a deaf Steward would be dismissed.
          Even deaf, $steward.they had been a great comfort at deathbeds.
      second:
        wants: The ban lifted as an act of mercy, with no mistake admitted.
        hides: >-
          $second.they [signals|signal] with a handkerchief in meeting, to show the Steward when the hymn has ended.
      wife:
        wants: $visitors to make $wife.their $steward.spouse admit, in private, to being deaf.
        hides: >-
          $wife.they [is|are] so lonely that $wife.they [has|have] taken to saying cruel things at supper, smiling.
      asker:
        wants: The Steward made to repeat, in meeting, what $asker.they [is|are] supposed to have confessed.
        hides: $asker.they did once rob the alms box, and half [feels|feel] that the ban serves $asker.them right.
      sheriff:
        wants: The Steward's other rulings left alone, whatever is done about $asker.
        hides: >-
          $sheriff.they [has|have] had several doubtful requests approved, just by smiling while $sheriff.they
          asked.
    bystanders:
      - Leave to have $asker to supper, ban or no ban.
      - The Steward made to apologise for smiling at news of a death in $self.their family.
    clues:
      - at: In the Steward's case book
        find: >-
          The old entries give people's words in full. After the fever they say only how people looked. $asker's
          reads, "Wept. Something very bad."
      - at: In the Steward's barn
        find: A mail-order ear trumpet has been stamped flat and pushed under the hay.
      - at: Behind the Steward
        find: >-
          Drop anything, and $steward.they [does|do] not turn. Everyone else in the room makes a point of not
          turning either.
    rumours:
      - true: The Steward congratulated a man on his mother's death.
      - false: What $asker confessed was too foul to be written in the book.
      - false: The Steward answers what is in your heart, never mind what you said.
    letter:
      from: asker
      says: >-
        I have been under a ban for over a year and would be glad to repent if I could learn what of. I have asked
        our Steward five times. I am looked at very kindly, and told that it is too soon. Nobody has sat at my table
        since.
    demons: want every judgment in $town to be a guess. They want $visitors to be too polite to notice.
    questions:
      - How much should a town put up with to spare a good servant's feelings?
      - Is a ruling owed obedience when everyone knows that it is a mistake?

  - id: office-waiting-word
    rung: pride
    themes: [stewardship]
    tests: [obedience, promises]
    cast:
      second: {age: [48, 66], pronouns: he, trade: counsellor}
      wife: {is: spouse of steward, age: [34, 68], trade: none}
      asker: {age: [27, 38], status: single, alone: true, unlike: steward}
    places:
      knoll: {name: the listening rock, kind: wild}
    details:
      grant: annul the betrothal
      granted: annulled the betrothal
      peril: [a flood, a rockfall, a grass fire]
      grants: annuls the betrothal
      relapse: go back to the old betrothal
      rebuff: was hushed at the first word, in case heaven should speak
      shame: loving the name of prophet more than the people who were waiting
    gist: >-
      Heaven once spoke to the Steward, $steward, who resolved to decide nothing until it spoke again. $asker was
      left waiting three years to be freed from a betrothal to a man who had vanished.
    text: >-
      Six years ago a voice from heaven woke the Steward, $steward.full, in time to lead the whole town clear of
      $peril. After that $steward.they thought it beneath $steward.them to rule by mere common sense. $steward.they
      carried every question up to $knoll to await the voice, and $steward.their $wife.spouse $wife brought up the
      lunches. No second message came.
    shows: >-
      $asker.full was betrothed to a man who went prospecting and vanished. Until the Steward released $asker.them,
      $asker.they could neither marry nor touch $asker.their own dowry. $asker.they waited three years, while the
      Steward's devoted counsellor, $second.full, kept a lengthening list of the unanswered questions.
    arrival: >-
      a $steward.person sits on a rock above the town with $steward.their head on one side. Below, half a bridge,
      half a schoolhouse and a heap of fence posts are going grey in the weather. A $asker.person at the foot of the
      path calls up, "Anything?"
    leaves: [steward office-stalls asker]
    ties: [second backs steward, wife doubts steward, sheriff quarrels steward]
    people:
      steward:
        wants: Every question left for heaven to answer, including $asker's.
        hides: $steward.they [knows|know] the sensible answer to every question on the list.
        excuse: >-
          $steward.they had once been certain, with every life at stake, and after that found guessing unbearable.
      second:
        wants: Leave to settle the town's fifty smallest questions in the Steward's name.
        hides: $second.they [has|have] privately written out an answer to every question on the list.
      wife:
        wants: $wife.their $steward.spouse ordered to stop waiting for heaven, and come home.
        hides: >-
          $wife.they [talks|talk] in $wife.their sleep, and [has|have] always wondered whether the voice from heaven
          was $wife.theirs.
      asker:
        wants: To be released from the betrothal tonight.
        hides: $asker.they did get one letter from the missing man, asking $asker.them to wait.
      sheriff:
        wants: Every question that the Steward has left unsettled handed over to a Territorial court.
        hides: $sheriff.they [has|have] thought of hiding behind $knoll and playing the voice of heaven.
    bystanders:
      - Leave to finish the bridge, which has waited four years for heaven's opinion.
      - The Steward left undisturbed. $self.they would have died in $peril, but for the voice that warned the town.
    clues:
      - at: Under a stone at $knoll
        find: >-
          The list of questions is kept in a tin. Number 88 is $asker's plea for release. The Steward has written
          "Of course" beside it, then crossed that out and put "Wait for the voice".
      - at: From the old people
        find: Before the voice, $steward settled things on the doorstep in a minute, and was hardly ever wrong.
      - at: At $asker.home
        find: >-
          The initials of the missing man have been unpicked from all the wedding linen. $asker has had another
          offer, and cannot answer it.
    rumours:
      - true: The Steward has not given a yes or a no in six years.
      - false: The voice has spoken again, and what it said was too terrible to pass on.
      - false: Heaven is silent because of somebody who wants to break a promise.
    letter:
      from: second
      says: >-
        Our Steward is the best $steward.person I know and has been favoured by heaven. I write only to ask whether
        there is any provision for small matters being decided in the meantime. Please do not mention that I wrote.
    demons: want $town to stand still until it falls down. They want $visitors to respect the wait.
    questions:
      - Is it pride or humility to refuse to act on your own judgment?
      - How long does a town owe patience to the one who saved it?

  - id: office-clean-book
    rung: pride
    themes: [stewardship]
    tests: [law, victims]
    cast:
      second: {age: [28, 40], pronouns: he, trade: counsellor}
      wife: {is: spouse of steward, age: [34, 68], trade: none}
      asker: {age: [24, 36], status: single, alone: true, unlike: steward, trade: laundress}
    details:
      grant: cancel the debt
      granted: cancelled the debt
      prize: [a silk banner, an engraved bell, a framed letter]
      grants: cancels the debt
      relapse: go back to paying the debt
      rebuff: was stopped at the first word with a slice of cake
      shame: knowing that $asker had paid, and keeping quiet to save the clean record
    gist: >-
      The Steward, $steward, grew so proud of a branch with no disputes that $steward.they would not hear one. The
      laundress, $asker, was therefore left paying the same debt twice.
    text: >-
      For nine years the Steward, $steward.full, reported to the elders that there was not one dispute in $town. At
      first it was true. The elders sent $prize, which $steward.their $wife.spouse $wife dusted daily, and
      $steward.they set $steward.their heart on a tenth clean year. Anyone who brought a grievance was given cake
      and told that it was a misunderstanding.
    shows: >-
      The laundress, $asker.full, repaid $asker.their dead father's debt to the branch, but it was never struck off
      the books, and $asker.they [was|were] made to start paying again. $asker.their receipt was no use without a
      hearing. The Steward's devoted counsellor, $second.full, was forbidden to write the complaint down.
    arrival: >-
      a sign gives the number of days since the last quarrel, which is over three thousand. Under it two men are
      smiling at each other with their fists clenched. A $asker.person goes by beneath a mountain of washing, with a
      paper pinned to one sleeve.
    leaves: [steward office-stalls asker]
    ties: [second backs steward, second pities asker, sheriff doubts steward]
    people:
      steward:
        wants: $visitors to sign $steward.their report that there has been no dispute this year.
        hides: $steward.they [knows|know] that $asker's receipt is perfectly good.
        excuse: >-
          $steward.they grew up in a branch that went to law with itself until nobody was left. Here, several feuds
          really did die out for want of a hearing.
      second:
        wants: $asker's debt paid quietly out of the alms, so that there need be no hearing.
        hides: $second.they [keeps|keep] a true record of the town's disputes at home. It is in its fourth volume.
      wife:
        wants: The Steward's clean record broken tonight, so that people can quarrel honestly again.
        hides: $wife.they [bakes|bake] the cake, and [has|have] come to hate the smell of it.
      asker:
        wants: A public hearing tonight, to cancel the debt.
        hides: $asker.they [has|have] begun scorching the Steward's linen, a little more each week.
      sheriff:
        wants: Leave to take sworn complaints at $lockup.
        hides: $sheriff.they recorded last month's broken jaw as an accident, as a favour to the Steward.
    bystanders:
      - A hearing against the neighbour who has had $self.their handcart for three years.
      - Nothing done to spoil the tenth clean year, which $self.they [has|have] boasted of to cousins.
    clues:
      - at: In the branch case book
        find: >-
          Nine years of pages are ruled, dated and blank. Held to the light, the last of them shows $asker's name,
          written and rubbed out six times.
      - at: On $asker's sleeve
        find: The receipt is for the full sum, and the witness who signed it is $steward.
      - at: At $store
        find: >-
          Ointment for bruises outsells everything but flour. With nowhere to take their quarrels, people settle
          them with their fists.
    rumours:
      - true: People here go over the branch line to have their fights.
      - false: The laundress forged that paper, and the Steward is sparing her.
      - false: If the tenth year is clean, the whole branch will be excused tithes.
    letter:
      from: steward
      says: >-
        We are about to complete our tenth year without a dispute, and I invite you to come and see it. You may be
        approached by our laundress, with a piece of paper. It is a misunderstanding, and is being dealt with by
        kindness.
    demons: want every grievance in $town kept until it rots. They want $visitors to sign the report.
    questions:
      - Is a peace worth anything if nobody is allowed to break it?
      - If the money is made good, is $asker still owed the hearing?
