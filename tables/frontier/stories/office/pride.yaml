beats:
  - id: office-great-work
    rung: pride
    themes: [stewardship]
    tests: [obedience, greater-good]
    cast:
      second: {age: [38, 60], pronouns: he}
      wife: {is: spouse of steward, age: [34, 68]}
      asker: {age: [28, 40], status: married, children: young, unlike: steward}
    places:
      study: {name: the Steward's study, kind: house}
      house: {name: the new house, kind: house}
    details:
      plea: the dedication of the house
      subject: [the first verse of the Book, the names of the angels, the duties of a Steward]
    gist: >-
      The Steward is too busy writing a great book to do the office, and $asker's family camps beside a house
      that only $steward can dedicate.
    text: >-
      An elder once told the Steward, $steward.full, that a sermon of $steward.theirs ought to be printed.
      $steward.they [has|have] been enlarging it ever since. It concerns $subject, runs to eleven hundred pages,
      and will do more for the Faith than any amount of visiting. $steward's $wife.spouse $wife has orders to
      admit nobody to $study.
    shows: >-
      No family may sleep under a roof until the Steward dedicates it. $asker.full finished building fourteen
      months ago, and still lives beside it in a wagon, with children. The Steward's counsellor, $second.full,
      brings apologies every week.
    arrival: >-
      a family is eating dinner under a wagon sheet, ten feet from a new house with curtains in it. One of the
      children runs to the door and wipes her feet, looks in, and runs back.
    leaves: [steward office-stalls asker]
    ties: [second backs steward, second pities asker, sheriff helps asker]
    people:
      steward:
        wants: $visitors to hear the first nine chapters tonight, and carry them to the elders.
        hides: $steward.they [has|have] been rewriting one page since last year.
        excuse: >-
          $steward has given years to other people's fences and quarrels, and wants to leave one thing that
          lasts.
      second:
        wants: The Steward got out of doors for a quarter of an hour, without being shamed.
        hides: $second.they [has|have] read the book, and said that it was wonderful.
      wife:
        wants: The manuscript taken away by $visitors, finished or not.
        hides: The elder wrote long ago to decline it, and $wife has the letter.
      asker:
        wants: The house dedicated tonight by $visitors, and the Steward rebuked on its doorstep.
        hides: >-
          $asker.they [carries|carry] the children in on wet nights, and [keeps|keep] them awake so that it will
          not count.
      sheriff:
        wants: The family told that Territorial law lets them sleep where they like.
        hides: $sheriff.they lent the wagon, and needs it back.
    clues:
      - at: In $study
        find: >-
          The manuscript is written on the backs of petitions. Chapter thirty is on nine from $asker, each
          shorter than the last.
      - at: In $house
        find: >-
          The beds are made and the floor is scrubbed daily. A chair with a cushion has been set ready for the
          Steward.
      - at: From $second
        find: The dedication takes six minutes. $second has timed it, and knows every word.
    rumours:
      - true: The Steward has not been inside anyone else's house since the year before last.
      - false: The new house was built over something, and the Steward knows what.
      - false: The elders are waiting for the book, and mean to bind it in with scripture.
    letter:
      from: asker
      says: >-
        We have built a house and would like to go in. Our Steward lives four hundred yards off and is in good
        health. I am told that a great work is being written and I would not wish to hinder it, but the youngest
        has learned to walk and has never done it on a floor.
    demons: want the book never finished. They want $visitors to say that it shows promise.
    questions:
      - May a shepherd have any work that matters more than the flock?
      - Should $asker keep a rule that its own keeper cannot be troubled with?

  - id: office-deaf
    rung: pride
    themes: [stewardship]
    tests: [truth, obedience]
    cast:
      second: {age: [34, 52], pronouns: he}
      wife: {is: spouse of steward, age: [34, 68]}
      asker: {age: [44, 62], status: widowed, alone: true, unlike: steward}
    details:
      plea: the lifting of the ban
      errand: [the loan of a ladder, a prayer for a sore knee, a neighbour's goat]
    gist: >-
      The Steward has gone deaf and will not admit it, and has put $asker under a ban for a confession that
      $asker.they never made.
    text: >-
      The Steward, $steward.full, has always been called the best listener in the Territory. Two years ago a
      fever took $steward.their hearing, and $steward.they [has|have] admitted it to nobody. $steward.they
      [watches|watch] the face, nods, and guesses. $asker.full came about $errand, and happened to be crying
      from the wind. $steward took it for a confession, and put $asker.them under a ban.
    shows: >-
      Nobody may trade or eat with $asker until the Steward lifts it. Each appeal is heard gravely and refused.
      The Steward's $wife.spouse $wife and counsellor, $second.full, have long known why, and cannot bear to
      say.
    arrival: >-
      a handsome, attentive $steward.person is standing at a gate with a farmer, who is shouting that his barn
      has fallen down. The listener presses the farmer's hand and says that they grow up so fast. Across the
      road a $asker.person is buying eggs by leaving coins on a post.
    leaves: [steward office-stalls asker]
    ties: [second backs steward, wife shields steward, sheriff pities asker]
    people:
      steward:
        wants: $asker brought to a proper repentance, and $visitors seated where the light falls on their mouths.
        hides: >-
          $steward.they [does|do] not know what the ban is for, and [is|are] waiting for somebody to let it
          slip.
        excuse: >-
          Listening was $steward's one gift, and $steward.they [believes|believe] that a deaf Steward would be
          put out.
      second:
        wants: The ban lifted as an act of mercy, with no mistake admitted.
        hides: $second.they [coughs|cough] visibly in meeting to show the Steward when the hymn has ended.
      wife:
        wants: $visitors to write the truth on a slate and show it to $steward, in private.
        hides: $wife.they [has|have] taken to saying dreadful things at supper, smiling.
      asker:
        wants: The Steward made to repeat, in meeting, what $asker is supposed to have said.
        hides: >-
          $asker.they did once do something that deserved it, and [wonders|wonder] whether $steward somehow
          knew.
      sheriff:
        wants: Every ruling of the last two years heard over again.
        hides: $sheriff.they [has|have] had several things approved by asking with a pleasant expression.
    clues:
      - at: In the Steward's case book
        find: >-
          The old entries give people's words in full. For two years they have said only such things as "Seemed
          angry" and "Wept, a long time".
      - at: In the Steward's barn
        find: A mail-order ear trumpet has been stamped flat and pushed under the hay.
      - at: Behind the Steward
        find: Drop anything. Everyone else in the room makes a point of not jumping either.
    rumours:
      - true: The Steward congratulated a man on his mother's death.
      - false: What the banned one confessed was too foul to be written in the book.
      - false: The Steward answers what is in your heart, never mind what you said.
    letter:
      from: asker
      says: >-
        I have been under a ban for over a year and would be glad to repent if I could learn what of. I have
        asked our Steward five times. I am looked at very kindly, and told that it is too soon. Nobody has sat
        at my table since.
    demons: want every judgment in $town to be a guess. They want $visitors to be too polite to notice.
    questions:
      - How much should a town put up with to spare a good servant's feelings?
      - Is a ruling owed obedience when everyone knows that it is a mistake?

  - id: office-waiting-word
    rung: pride
    themes: [stewardship]
    tests: [obedience, promises]
    cast:
      second: {age: [48, 66], pronouns: he}
      wife: {is: spouse of steward, age: [34, 68]}
      asker: {age: [27, 38], status: single, alone: true, unlike: steward}
    places:
      knoll: {name: the listening rock, kind: wild}
    details:
      plea: the annulling of the betrothal
      peril: [a flood, a rockfall, a grass fire]
    gist: >-
      Heaven once spoke to the Steward, who now decides nothing without it. $asker has waited three years to be
      freed from a vanished suitor.
    text: >-
      Six years ago a voice woke the Steward, $steward.full, in time to lead the whole town clear of $peril.
      Ever since, $steward.they [has|have] thought it beneath $steward.them to rule by common sense, like other
      Stewards. Every question is carried up to $knoll to await the voice. $steward.their $wife.spouse $wife
      takes up lunch. There has been no second message.
    shows: >-
      $asker.full is bound by a betrothal to a man who left for the mines and never wrote. $asker.they asked for
      release three years ago, and [has|have] another offer. The counsellor, $second.full, keeps the list of
      questions, now numbering 212.
    arrival: >-
      a $steward.person sits on a rock above the town with $steward.their head on one side. Below, half a
      bridge, half a schoolhouse and a heap of fence posts are going grey in the weather. A $asker.person at the
      foot of the path calls up, "Anything?"
    leaves: [steward office-stalls asker]
    ties: [second backs steward, wife doubts steward, sheriff quarrels steward]
    people:
      steward:
        wants: $visitors to keep the town quiet for one whole night, so that $steward.they can hear.
        hides: $steward.they [knows|know] the sensible answer to every question on the list.
        excuse: $steward has once been certain, with every life at stake, and now finds guessing unbearable.
      second:
        wants: Leave to settle the smallest fifty questions, in the Steward's name.
        hides: $second.they [has|have] pencilled an answer beside all 212.
      wife:
        wants: $steward ordered down off the rock, and told that heaven has finished.
        hides: $wife.they [talks|talk] in $wife.their sleep, and [has|have] always wondered about that voice.
      asker:
        wants: To be released tonight by $visitors, since the other offer ends on Saturday.
        hides: One letter did come from the mines, asking $asker.them to wait.
      sheriff:
        wants: The whole list handed over to the Territory.
        hides: $sheriff.they [has|have] thought of hiding behind the rock and saying "Finish the bridge."
    clues:
      - at: Under a stone at $knoll
        find: >-
          The list of questions is kept in a tin. Number 88 is $asker's. The Steward has written "Of course"
          beside it, and crossed that out.
      - at: From the old people
        find: Before the voice, $steward settled things on the doorstep in a minute, and was hardly ever wrong.
      - at: At $asker.home
        find: A wedding dress has been let out, taken in, and had the initials on its hem unpicked.
    rumours:
      - true: Everyone over six years old in this town owes the Steward their life.
      - false: The voice has spoken again, and what it said was too terrible to pass on.
      - false: Heaven is silent because of somebody who wants to break a promise.
    letter:
      from: second
      says: >-
        Our Steward is the best $steward.person I know and has been favoured by heaven. I write only to ask
        whether there is any provision for small matters being decided in the meantime. Please do not mention
        that I wrote.
    demons: want $town to stand still until it falls down. They want $visitors to respect the wait.
    questions:
      - Is it pride or humility to refuse to act on your own judgment?
      - How long does a town owe patience to the one who saved it?

  - id: office-clean-book
    rung: pride
    themes: [stewardship]
    tests: [law, victims]
    cast:
      second: {age: [28, 40], pronouns: he, trade: branch clerk}
      wife: {is: spouse of steward, age: [34, 68]}
      asker: {age: [24, 36], status: single, alone: true, unlike: steward, trade: laundress}
    details:
      plea: the cancelling of the debt
      prize: [a silk banner, an engraved bell, a framed letter]
    gist: >-
      The Steward's branch is famous for having no disputes, so $steward will not hear $asker, who is paying a
      debt for the second time.
    text: >-
      For nine years the Steward, $steward.full, has reported to the elders that there was not one dispute in
      $town. At first it was true. They sent $prize, which $steward's $wife.spouse $wife has to dust, and a
      tenth clean year would be the first in the history of the Faith. Anyone who brings a grievance is given
      cake and told that it is a misunderstanding.
    shows: >-
      The laundress, $asker.full, is paying off a dead father's debt for the second time. $asker.they [has|have]
      the receipt, but only a hearing can cancel it. $second.full, the Steward's devoted counsellor and clerk,
      may not write the complaint down.
    arrival: >-
      a sign gives the number of days since the last quarrel, which is over three thousand. Under it two men are
      smiling at each other with their fists clenched. A $asker.person goes by beneath a mountain of washing,
      with a paper pinned to one sleeve.
    leaves: [steward office-stalls asker]
    ties: [second backs steward, second pities asker, sheriff doubts steward]
    people:
      steward:
        wants: $visitors to sign this year's report as true.
        hides: $steward.they [has|have] read the receipt, and it is perfectly good.
        excuse: $steward grew up in a branch that went to law with itself until nobody was left.
      second:
        wants: $asker paid off quietly from the alms, with nothing entered in the book.
        hides: $second.they [keeps|keep] a true record at home, which is in its fourth volume.
      wife:
        wants: One good loud quarrel allowed, and to be in it.
        hides: $wife.they [has|have] not spoken to $steward in private since the seventh year.
      asker:
        wants: A hearing tonight, written in the book, in ink.
        hides: $asker.they [has|have] twice been offered the money privately, and [wants|want] the hearing more.
      sheriff:
        wants: Leave to take sworn complaints at $lockup.
        hides: $sheriff.they put down last month's broken jaw to a gate, as a favour.
    clues:
      - at: In the branch case book
        find: >-
          Nine years of pages are ruled, dated and blank. Held to the light, the latest shows $asker's name,
          written and rubbed out six times.
      - at: On $asker's sleeve
        find: The receipt is for the full sum, and the witness who signed it is $steward.
      - at: At $store
        find: The Steward's house buys cake flour by the barrel. The town buys a surprising amount of arnica.
    rumours:
      - true: People here go over the branch line to have their fights.
      - false: The laundress forged that paper, and the Steward is sparing her.
      - false: If the tenth year is clean, the whole branch will be excused tithes.
    letter:
      from: steward
      says: >-
        We are within weeks of our tenth year without a dispute, and I invite you to come and see it. You may be
        approached by a person with a piece of paper. It is a misunderstanding, and is being dealt with by
        kindness.
    demons: want every grievance in $town kept until it rots. They want $visitors to sign the report.
    questions:
      - Is a peace worth anything if nobody is allowed to break it?
      - If the money is made good, is $asker still owed the hearing?
