beats:
  - id: learning-all-well
    rung: sin
    themes: [deceit, isolate]
    tests: [truth, intent]
    because: scholar learning-shames plain
    cast:
      mate: {is: spouse of plain, age: [48, 70]}
    details:
      paper: the aunt's letter
      keepsake: [a shawl, a thimble, a pair of spectacles]
    gist: >-
      $plain's disgrace taught $pupil to despise unlettered people and their talk. Paid to write letters for
      $plain's $mate.spouse $mate, $pupil polished the love out of them. When a dying aunt's letter complained of it
      and begged $mate to come, $pupil read out that all was well.
    text: >-
      $plain's disgrace taught $pupil to despise unlettered people, and the way they talk. So when $plain's $mate.spouse
      $mate, who cannot read either, paid for help with letters to the aged aunt who raised $mate.them, $pupil
      polished them until they were quite cold. At last the aunt wrote: "I am dying. Come yourself, and send no more
      cold words by that $pupil." Afraid of being found out, $pupil read aloud that all was well.
    shows: >-
      The aunt died alone, and left $mate $keepsake. $mate kept that last letter, unable to understand why it had
      lied, and too hurt to have it read again. Since then many of the town's letters have arrived saying only that
      all is well, and supplies have run short.
    looming: >-
      $pupil is paid to write and read letters for $plain's $mate.spouse $mate, who cannot read either. A dying
      aunt's letter begs $mate to come, but also complains of $pupil by name, so $pupil.they [reads|read] out
      instead that all is well. The aunt dies alone.
    arrival: >-
      people run out to ask whether they have brought the lamp oil, the medicine or the new pump. They have all
      written several times. Apart from the rest, a $mate.person sits looking at a letter, holding it by the
      edges.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil]
    people:
      mate:
        wants: A stranger to read $mate.them the aunt's last letter, every word, in private.
        hides: $mate.they [has|have] counted the words in it, and there are fewer than were read out.
      plain:
        wants: The aunt's last letter burned unread, so that $mate will stop grieving over it.
        hides: $plain.they had always grudged $mate the fare for a visit to the aunt.
      pupil:
        wants: To be the only one allowed to read letters aloud for those who cannot.
        hides: $pupil.they meant to confess the next day, and had written out how to put it.
        excuse: >-
          $pupil.they believed that the aunt was exaggerating, and had only ever tried to make the letters sound
          well.
      scholar:
        wants: $pupil sent off to college this week, with a recommendation from $visitors.
        hides: $scholar.they marked the polished letters as exercises, and [has|have] guessed the rest.
      steward:
        wants: >-
          $visitors to ride for supplies tonight, since every letter that asks for them arrives saying "All is
          well".
        hides: $steward.they had been telling the elders that all was well for years before this began.
      sheriff:
        wants: Leave to open the mail bag, and find out who is altering the town's letters.
        hides: $sheriff.they posted a resignation as a test, and [was|were] thanked for the good news.
    bystanders:
      - A message carried by word of mouth to $self.their cousin, who has not answered three appeals for money.
      - Whatever medicine $visitors carry. $self.they [has|have] written for it four times.
    clues:
      - at: At $pupil.home
        find: >-
          A sealed biscuit tin holds $mate's letters, copied in two columns, "As spoken" and "As sent". "I miss
          you something awful" has become "I trust you are well".
      - at: In $paper
        find: >-
          It is two lines long, says that she is dying, and names $pupil. $mate remembers hearing a page about the
          weather.
      - at: From the mail carrier
        find: $pupil asked, months ago, how long a journey it was to the aunt's, and looked ill at the answer.
    rumours:
      - true: That old aunt's neighbours say she had her chair turned to face the road.
      - false: The mail carrier has been dumping the bags in a ravine.
      - false: The aunt left a fortune to somebody else, and was ashamed to say.
    letter:
      from: steward
      says: >-
        All is well here. We are in good health and want for nothing. All is well. There is no need for anyone to
        come, and I beg you on my knees, for the love of heaven, to believe that all is well.
    demons: want no true word to get in or out. They want $visitors to read $mate something kind.
    questions:
      - Is it better for $mate to think that the aunt never sent for $mate.them, or to know that she waited?
      - What does a reader owe to someone who cannot check?

  - id: learning-flawed-title
    rung: sin
    themes: [worldliness, prosper]
    tests: [law, property]
    because: scholar learning-shames plain
    cast:
      mate: {is: spouse of plain, age: [48, 70]}
    places:
      lot: {name: the company lot, kind: field}
    details:
      paper: the eviction notice
      loss: [the home pasture, the spring lot, the old family acres]
      finery: [kid gloves, a gold pen, patent shoes]
    gist: >-
      $plain's disgrace taught $pupil to despise the unlettered, and long to leave town. To earn the fare,
      $pupil.they secretly sold a land company a flaw in the title of $plain's $mate.spouse $mate, who was served
      with an eviction notice.
    text: >-
      $plain's disgrace showed $pupil what came of a life in $town, and $pupil.they resolved to get out, but had no
      fare. One of $scholar's books said that a land claim signed with a cross needs two witnesses. $plain's
      $mate.spouse $mate, who cannot read either, had only one. $pupil sold that fact to a land company for sixty
      dollars, then squandered the fare on $finery. An agent handed $mate an eviction notice, and fenced off $loss.
    shows: >-
      The couple never learned who informed, though $pupil is named on the back of the notice, which $mate kept.
      Since then papers in $town have been altering in $pupil's favour: store debts vanish, and wills gain a line.
      Crosses made for signatures are fading.
    looming: >-
      To earn the fare out of town, $pupil sells a company a flaw in the land title of $plain's $mate.spouse $mate,
      who loses $loss. The eviction notice names the informer, but $mate cannot read it.
    arrival: >-
      a $mate.person is reaching through a new wire fence to pull weeds on the other side. Along the street,
      people stand in their doorways holding deeds up to the light.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil]
    people:
      mate:
        wants: The company's fence pulled down tonight, and $loss given back.
        hides: >-
          $mate.they [has|have] noticed writing on the back of the notice, and [trusts|trust] nobody in town to
          read it out.
      plain:
        wants: $scholar punished as the company's informer, since nobody else owns law books.
        hides: >-
          $plain.they [was|were] to have been the second witness, and stayed away sooner than be seen making a
          cross.
      pupil:
        wants: To ride out with $visitors as far as the railway.
        hides: $pupil.they [has|have] a list of eleven more flawed claims, and the company has asked for it.
        excuse: $pupil.they told the company nothing but the truth, and had no other way to pay for leaving.
      scholar:
        wants: Every claim in town witnessed afresh, and no search made for the informer.
        hides: $scholar.they guessed who had found the flaw, and felt a moment's pride in such a student.
      steward:
        wants: A collection taken up to buy the land back at the company's price.
        hides: $steward.they drew up all those claims, and did not know about the second witness.
      sheriff:
        wants: The company's fence left standing, since it is lawful.
        hides: $sheriff.they [takes|take] two dollars a month from the company to ride along it.
    bystanders:
      - $visitors to witness the cross on $self.their deed tonight, before it fades altogether.
      - To be told why $self.their will now leaves ten dollars to $pupil.
    clues:
      - at: Under the bed at $pupil.home
        find: >-
          A new valise is packed for a journey, with $finery on top. In the pocket is the land company's brass
          token, stamped "Paid for information".
      - at: On the back of $paper
        find: Under "Costs to be borne by the occupant" is sixty dollars, paid to $pupil.full for information.
      - at: In the land register
        find: Twelve claims have a small pencil tick. The dust shows that only one person has had it down this year.
    rumours:
      - true: The land company never sent anyone to look at the register. It did not need to.
      - false: The railway is coming through, and every lot will be taken.
      - false: A cross holds good if you go over it in blood.
    letter:
      from: sheriff
      says: >-
        I have had to put $mate and $plain off their ground over one missing signature. Now other papers are
        changing in the drawer. I looked at my own will last night, and I have left my saddle to someone I never
        meant to have it.
    demons: want the whole town owned by whoever can read the small print. They want $visitors to respect the law.
    questions:
      - Is it a sin to tell the truth to someone who will use it?
      - What does a clever child owe to a town that has nothing for one?

  - id: learning-experiment
    rung: sin
    themes: [apostasy, oppress]
    tests: [intent, second-chance]
    because: scholar learning-shames plain
    cast:
      mate: {is: spouse of plain, age: [48, 70]}
    details:
      paper: the strange paper
      worn: [round the neck, over the heart, on a bootlace]
    gist: >-
      $plain's disgrace set $pupil doubting everything the old people trust. As a test, $pupil.they took the written
      blessing worn by $plain's $mate.spouse $mate, and left in its place a strange paper that denies $god. $mate
      lost the power to pray.
    text: >-
      Having seen how easily $plain was shown up, $pupil wondered whether $faith would stand a test any better.
      $plain's $mate.spouse $mate, who cannot read either, had always worn a written blessing in a pouch $worn. One
      wash day $pupil swapped the blessing for a denial of $god signed with $pupil.their own name, expecting
      that it would make no difference. For weeks $mate went on kissing the pouch at bedtime.
    shows: >-
      $mate's prayers dried up, and the pouch raised blisters. The couple opened it and found a strange paper
      inside, but $mate was too frightened to have it read out. All over town, holy words have begun to sting the
      devout.
    looming: >-
      To test whether $faith is true, $pupil takes the written blessing worn by $plain's $mate.spouse $mate, and
      leaves a signed denial of $god in its place. $mate loses the power to pray. $mate.they [finds|find] the
      strange paper, but cannot read it.
    arrival: >-
      people are going in to meeting with their scriptures wrapped in rags, and their fingers bandaged. A
      $mate.person kneels by the steps, trying to begin a prayer, and after a time gets up and goes home.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil, pupil watches mate]
    people:
      mate:
        wants: >-
          $visitors to read the strange paper from $mate.their pouch in private, and say why $mate.they cannot pray.
        hides: $mate.they [fears|fear] that heaven changed the paper, and that it lists $mate.their sins.
      plain:
        wants: The paper taken from $mate and burned unread, by force if need be.
        hides: $plain.they [has|have] been saying prayers for both of them, in two voices.
      pupil:
        wants: $visitors to admit, in private, that they have never seen a prayer answered.
        hides: $pupil.they [is|are] terrified by the result, and still taking notes.
        excuse: >-
          $pupil.they had begged $god for a sign for months, and [was|were] certain that paper could hurt nobody.
      scholar:
        wants: The town told that its blistering hymn books have bad ink in them, and no more inquiry made.
        hides: $scholar.they taught $pupil how to design a fair test, and [has|have] guessed what this one is.
      steward:
        wants: Every member examined tonight, to find whose sin makes the scriptures burn the hand.
        hides: $steward.they can handle $scripture with no discomfort at all.
      sheriff:
        wants: People stopped from calling a neighbour faithless because the scriptures do not blister him.
        hides: $sheriff.they never thought $sheriff.themself a believer, but $sheriff.their hands are raw.
    bystanders:
      - $self.their blistered hands healed, so that $self.they can hold $scripture again.
      - To be told why holy words do not hurt $self.them, when $self.they [has|have] always believed.
    clues:
      - at: At $pupil.home
        find: >-
          A stoppered jar holds an old blessing with $mate's name on it. The label, in $pupil's writing, says
          "Removed from subject".
      - at: Inside the pouch
        find: The paper is new and ruled. It denies $god in three numbered paragraphs, and is signed by $pupil.
      - at: From the neighbours
        find: $pupil has asked after $mate's sleep and appetite every day for months. They think it very nice.
    rumours:
      - true: A blessing pouch was left on a fence post one wash day, and was tied differently afterward.
      - false: Blessings wear out after fifty years.
      - false: The new hymn books were printed by unbelievers, with lye.
    letter:
      from: steward
      says: >-
        My best people cannot pick up the scriptures without crying out. It began with $mate, the most faithful of
        them, who now cannot get past the first word of a prayer. I have looked for sin there and found none.
    demons: want faith to hurt and doubt to be comfortable. They want $visitors to look for the sin in $mate.
    questions:
      - If $pupil honestly does not believe, what is there to repent of besides the pouch?
      - What kind of heaven holds $mate to words that $mate.they could not read?

  - id: learning-table-of-deaths
    rung: sin
    themes: [faithlessness, endanger]
    tests: [truth, intent]
    because: scholar learning-shames plain
    cast:
      mate: {is: spouse of plain, age: [48, 70]}
    details:
      paper: the death list
      loss: [a lifetime's tools and savings, the team and the good wagon, both cows and the feather bed]
    gist: >-
      $plain's disgrace taught $pupil to trust figures over $god, and $pupil.they secretly posted a death list,
      giving the day when everyone would die. $plain's $mate.spouse $mate believed it, gave away $loss, and did not
      die.
    text: >-
      Seeing $plain put down taught $pupil that whatever the old people trust is wrong, Providence included. From
      the insurance tables in a book of $scholar's, $pupil.they worked out when everyone in $town would die, and
      pinned up the list by night, unsigned. First on it was $plain's $mate.spouse $mate, who cannot read either.
      $mate.they heard it read out, gave away $loss, and lay down to wait. The day passed, and left the couple
      destitute.
    shows: >-
      $mate took down the death list and saw writing on the back, but would trust nobody to read it out. That
      writing names $pupil. Everyone has their date by heart: some have stopped working, and others take mad risks.
      There is $blight.
    looming: >-
      Trusting figures over $god, $pupil calculates when everyone will die, and secretly posts a death list.
      $plain's $mate.spouse $mate, who is first, gives away $loss and then does not die. $pupil's name is on the
      back of the list, but $mate cannot read it.
    arrival: >-
      a young man is strolling along the ridge of a barn with his eyes shut, calling out that he has forty-one
      years. Below him a hale woman sits beside her own coffin, letting the stove go out.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil]
    people:
      mate:
        wants: The neighbours ordered to return $loss.
        hides: >-
          $mate.they [keeps|keep] the list under the mattress, and [suspects|suspect] that it was read out wrong
          on purpose.
      plain:
        wants: Whoever made the list found, and stood up in meeting.
        hides: $plain.they prayed that night to be taken instead, and [has|have] not felt well since.
      pupil:
        wants: The town told to forget the list, and its author left unsought.
        hides: $pupil.they did not understand until afterward that the dates are only averages.
        excuse: $pupil.they had seen families left destitute by a sudden death, and meant to warn them.
      scholar:
        wants: Leave to lecture on the errors in the list, with no search for its author.
        hides: >-
          $scholar.they knew $pupil's figures at once, and [has|have] since checked $scholar.their own date twice.
      steward:
        wants: Everyone made to swear tonight that only $god knows the day of a death.
        hides: $steward.they [has|have] five months left by the list, and [has|have] chosen the hymns.
      sheriff:
        wants: $mate's gifts left with those who got them, or there will be fighting.
        hides: $sheriff.they accepted one of the gifts, and [has|have] already sold it.
    bystanders:
      - The last blessing said over $self.them tonight, since the list allows only nine more days.
      - To keep what $mate gave $self.them, which was given freely.
    clues:
      - at: On the door of $meetinghouse
        find: >-
          Four brass drawing pins still hold the torn corners of the list. Four are missing from the case of
          instruments that $scholar gave $pupil.
      - at: On the back of $paper
        find: It was written on an old composition, "My Ambition", by $pupil.full.
      - at: From anyone
        find: They can recite the whole list. Only one grown person in town was left off it, and that is $pupil.
    rumours:
      - true: There is one person in town who was not given a date.
      - false: The list was nailed up by an angel, and the nail was warm.
      - false: The first on the list was spared by a bargain, and somebody else must go instead.
    letter:
      from: sheriff
      says: >-
        Somebody has told everyone here when they will die. The list has been wrong once already, and that has
        made no difference. Half the town will not mend a roof, and I have had two men badly hurt who thought that
        nothing could touch them.
    demons: >-
      want nothing begun in $town that might outlast its owner. They want $visitors to ask for their own dates.
    questions:
      - Where does prudence end and want of faith begin?
      - Must a gift be returned because it was made in error?
