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
      deed: kept back the aunt's dying words
      omen: the town's mail turning to lies
    gist: >-
      Since the disgrace, $plain's $mate.spouse $mate has paid $pupil instead of $scholar to write and read letters. A
      dying aunt's letter begged $mate to come, but it also complained of $pupil, who read out that all was well.
    text: >-
      $plain's $mate.spouse $mate cannot read either. $scholar used to write $mate.their letters to the aunt who
      raised $mate.them, but after the disgrace $mate went to $pupil instead. $pupil had learned to despise plain
      speech, and polished the letters until they were quite cold. At last the aunt wrote: "I am dying. Come yourself,
      and send no more cold words by that $pupil." Ashamed, $pupil read out that all was well.
    shows: >-
      The aunt died alone. $pupil wept at the news, and is not suspected. $mate keeps the letter, unable to believe
      that it lied, but wants no more go-betweens. Since then half the town's mail has arrived saying only "All is
      well", and supplies are short.
    looming: >-
      After the disgrace, $plain's $mate.spouse pays $pupil instead of $scholar to read $mate.their letters. One begs
      $mate.them to come to a dying aunt, but it also complains of $pupil, who reads out that all is well.
    arrival: >-
      people run out to ask whether they have brought the lamp oil, the medicine or the new pump. They have all
      written several times. Apart from the rest, a $mate.person sits looking at a letter, holding it by the edges.
    aftermath: >-
      The aunt dies alone. $plain has a pedlar read the letter, decides that $scholar put $pupil up to it, and kills
      $scholar with an axe. The notice of the death is beautifully worded.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil]
    people:
      mate:
        wants: A stranger to read $mate.them the aunt's last letter, every word, in private.
        hides: $mate.they [has|have] counted the words in the letter, and there are fewer than were read out.
      plain:
        wants: The aunt's last letter burned unread, so that $mate will stop grieving over it.
        hides: $plain.they had always grudged $mate the fare for a visit to the aunt.
      pupil:
        wants: To be the only one allowed to read letters aloud for those who cannot.
        hides: $pupil.they meant to confess the lie the next day, and had written out how to put it.
        excuse: >-
          $pupil.they believed that the aunt was exaggerating, and had only ever tried to make $mate's letters sound
          well.
      scholar:
        wants: $pupil sent off to college this week, with a recommendation from $visitors.
        hides: $scholar.they marked $pupil's polished letters as exercises, and [has|have] guessed the rest.
      steward:
        wants: $plain given back $honour, in case that is what heaven is angry about.
        hides: $steward.they had been telling the elders that all was well for years before this began.
      sheriff:
        wants: Leave to open the mail bag, and find out who is altering the town's letters.
        hides: $sheriff.they posted a resignation as a test, and [was|were] thanked for the good news.
    bystanders:
      - A message carried by word of mouth to $self.their cousin, who has not answered three appeals for money.
      - Whatever medicine $visitors carry, since $self.their four letters asking for it have brought nothing.
    clues:
      - at: At $pupil.home
        find: >-
          A sealed biscuit tin holds copies of $mate's letters to the aunt, in two columns, "As spoken" and "As sent".
          "I miss you something awful" has become "I trust you are well".
      - at: In $paper
        find: >-
          It is two lines long, says that she is dying, and names $pupil. $mate remembers hearing a whole page about
          the weather.
      - at: From the mail carrier
        find: >-
          On the day that the aunt's last letter came, $pupil asked how long a journey it was to her house, and looked
          ill at the answer.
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
    themes: [worldliness, worsen]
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
      deed: informed for the land company
      omen: the crosses fading from people's deeds
    gist: >-
      $plain's disgrace taught $pupil that the unlettered are fair game. $pupil.they found a flaw in the land claim of
      $plain's $mate.spouse $mate, and secretly sold it to a company, which sent $mate an eviction notice.
    text: >-
      $plain's disgrace taught $pupil that the unlettered are fair game, and $pupil.they needed money for college. In
      the land register $pupil.they found a flaw. A claim signed with a cross needs two witnesses, and $plain's
      $mate.spouse $mate, who cannot read either, had only one. $pupil sold that fact to a land company for sixty
      dollars, and wasted most of it on $finery. An agent handed $mate an eviction notice, and fenced off $loss.
    shows: >-
      The couple have only their house left. $mate keeps the notice, and trusts nobody in town to read the small print
      on the back, which names the informer. Since then every cross made for a signature in $town has begun to fade.
    looming: >-
      Having learned that the unlettered are fair game, $pupil finds a flaw in a land claim, and secretly sells it to
      a company. $plain's family loses $loss.
    arrival: >-
      a $mate.person is reaching through a new wire fence to pull weeds on the other side. Along the street, people
      stand in their doorways holding deeds up to the light.
    aftermath: >-
      $plain is sure that only $scholar could have found the flaw, and $scholar will not name a student. $plain shoots
      $scholar.them across the company's new fence. $pupil wears $finery to the funeral.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil]
    people:
      mate:
        wants: The company's fence pulled down tonight.
        hides: $mate.they [is|are] afraid that the informer will turn out to be a friend.
      plain:
        wants: $scholar, who has already cost $plain.them $honour, punished as the company's informer.
        hides: >-
          $plain.they [was|were] to have been the second witness, and stayed away sooner than be seen making a cross.
      pupil:
        wants: To ride out with $visitors as far as the railway.
        hides: $pupil.they [has|have] a list of eleven more flawed claims, and the company has asked for it.
        excuse: >-
          $pupil.they told the land company nothing but the truth, and could see no other way of ever leaving $town.
      scholar:
        wants: Every claim in town witnessed afresh, and no search made for the informer.
        hides: $scholar.they guessed who had found the flaw, and felt a moment's pride in such a student.
      steward:
        wants: A collection taken up to buy the land back at the company's price.
        hides: $steward.they drew up all the town's claims, and did not know about the second witness.
      sheriff:
        wants: The company's fence left standing, since it is lawful.
        hides: $sheriff.they [takes|take] two dollars a month from the company to patrol its fence.
    bystanders:
      - $visitors to witness the cross on $self.their deed tonight, before it fades altogether.
      - To be told whether $self.their land is next, since $self.they had only one witness too.
    clues:
      - at: Under the bed at $pupil.home
        find: >-
          A new valise is packed for college, with $finery on top. In the pocket is the land company's receipt for
          "information on the $mate.surname claim".
      - at: On the back of $paper
        find: Under "Costs to be borne by the occupant" is sixty dollars, paid to $pupil.full for information.
      - at: In the land register
        find: >-
          Twelve claims have a small pencil tick, $mate's among them. The only person to sign the register out this
          year is $pupil.
    rumours:
      - true: The land company never sent anyone to look at the register. It did not need to.
      - false: The railway is coming through, and every lot will be taken.
      - false: A cross holds good if you go over it in blood.
    letter:
      from: sheriff
      says: >-
        I have had to put $mate and $plain off their ground over one missing witness. Now the crosses are fading from
        everybody else's deeds. If it goes on, half this town will own nothing.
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
      deed: swapped the blessing
      omen: scripture blistering the hands of the devout
    gist: >-
      Having seen $plain made a fool of, $pupil decided to test everything that the old people trust. $pupil.they
      secretly swapped the written blessing worn by $plain's $mate.spouse $mate for a strange paper that denies $god.
      $mate can no longer pray.
    text: >-
      $scholar had made a fool of $plain so easily that $pupil wondered whether $faith would stand up any better.
      $plain's $mate.spouse $mate, who cannot read either, had always worn a written blessing in a pouch $worn. One
      wash day $pupil swapped it for a denial of $god, properly signed, to see whether it would make any difference.
      For weeks $mate went on kissing the pouch at bedtime.
    shows: >-
      Then $mate's prayers dried up. $mate.they found a strange paper in the pouch, and [is|are] too frightened to let
      any neighbour read it. All over town, the scriptures have begun to blister the hands of the devout.
    looming: >-
      Having seen $plain made a fool of, $pupil wonders whether $faith would stand up any better. $plain's
      $mate.spouse wears a written blessing, and $pupil secretly swaps it for a denial of $god. The wearer loses the
      power to pray.
    arrival: >-
      people are going in to meeting with their scriptures wrapped in rags, and their fingers bandaged. A $mate.person
      kneels by the steps, trying to begin a prayer, and after a time gets up and goes home.
    aftermath: >-
      $pupil, terrified, goes on taking notes. $scholar finds them, and means to take them to the Steward. $pupil
      kills $scholar.them with a paper knife, and from habit writes down the time.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil, pupil watches mate]
    people:
      mate:
        wants: $visitors to read the strange paper to $mate.them, in private.
        hides: $mate.they [fears|fear] that heaven changed the paper, and that it lists $mate.their sins.
      plain:
        wants: The strange paper taken from $mate and burned unread, by force if need be.
        hides: $plain.they [has|have] been saying prayers for both of them, in two voices.
      pupil:
        wants: $visitors to admit, in private, that they have never seen a prayer answered.
        hides: $pupil.they [is|are] terrified by what the swap has done, and still taking notes.
        excuse: >-
          $pupil.they had begged $god for a sign for months, and [was|were] certain that a scrap of paper could hurt
          nobody.
      scholar:
        wants: The town told that the blisters come from bad ink, and no more inquiry made.
        hides: $scholar.they taught $pupil how to design a fair test, and [has|have] guessed what this one is.
      steward:
        wants: $plain given back $honour, in case that is the sin behind the blisters.
        hides: $steward.they can handle $scripture with no discomfort at all.
      sheriff:
        wants: People stopped from calling their neighbours faithless for having no blisters.
        hides: $sheriff.they never thought $sheriff.themself a believer, but $sheriff.their hands are raw.
    bystanders:
      - $self.their blistered hands healed, so that $self.they can hold $scripture again.
      - To be told why the scriptures do not blister $self.them, when $self.they [has|have] always believed.
    clues:
      - at: At $pupil.home
        find: >-
          A stoppered jar holds $mate's old blessing. The label, in $pupil's writing, says "Removed from subject", and
          gives the date.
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
      - If $pupil honestly does not believe, what is there to repent of besides the trick?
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
      deed: worked out the death dates
      omen: half the town waiting to die on schedule
    gist: >-
      $plain's disgrace taught $pupil to trust book learning over Providence. $pupil.they calculated the day when
      everyone would die, and secretly posted a death list. $plain's $mate.spouse $mate came first, gave away $loss,
      and did not die.
    text: >-
      $plain's disgrace taught $pupil that whatever the old people trust is nonsense, Providence included. To prove
      it, $pupil.they worked out from insurance tables when everyone in $town would die, and pinned up the list by
      night, unsigned. First on it was $plain's $mate.spouse $mate, who cannot read either. $mate.they heard it read
      out, gave away $loss, and lay down to wait. The day passed, and left the couple destitute.
    shows: >-
      $mate took down the death list, and trusts no neighbour to read out the writing on the back. It is an old
      exercise, signed by $pupil. Everyone has their date by heart, and those whose day is near have begun to sicken.
    looming: >-
      Convinced by now that figures know better than old people, $pupil calculates the day when everyone will die, and
      secretly posts the list. $plain's $mate.spouse comes first, gives away $loss, and does not die.
    arrival: >-
      a young man is strolling along the ridge of a barn with his eyes shut, calling out that he has forty-one years.
      Below him a hale woman sits beside her own coffin, letting the stove go out.
    aftermath: >-
      The next date is $scholar's. $scholar spends the day on the porch in perfect health, promising to name the dunce
      who did the sums. Shortly before midnight $pupil calls with a hammer, and makes the list come out right.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil]
    people:
      mate:
        wants: The neighbours ordered to return $loss.
        hides: $mate.they had made peace with dying, and [was|were] sorry to wake up.
      plain:
        wants: $honour given back to $plain.them, now that the couple have nothing else.
        hides: On $mate's appointed night $plain.they prayed to be taken instead, and [has|have] not felt well since.
      pupil:
        wants: The town told to forget the list, and its author left unsought.
        hides: $pupil.they did not understand until afterward that the dates are only averages.
        excuse: $pupil.they had seen families ruined by a sudden death, and thought that a warning would help.
      scholar:
        wants: Leave to lecture on the errors in the list, with no search for its author.
        hides: $scholar.they knew $pupil's figures at once, and [has|have] since checked $scholar.their own date twice.
      steward:
        wants: Whoever made the list found, and stood up in meeting.
        hides: $steward.they [has|have] five months left by the list, and [has|have] chosen the hymns.
      sheriff:
        wants: $mate's gifts left with those who got them, or there will be fighting.
        hides: $sheriff.they accepted one of the gifts, and [has|have] already sold it.
    bystanders:
      - The last blessing said over $self.them tonight, since the list allows only nine more days.
      - To keep what $mate gave $self.them, which was given freely.
    clues:
      - at: At $pupil.home
        find: >-
          A book of insurance tables is hidden behind the washstand, with every neighbour's age pencilled in the
          margins. It has $scholar's bookplate.
      - at: On the back of $paper
        find: It was written on an old composition, "My Ambition", by $pupil.full.
      - at: From anyone
        find: >-
          The list was in neat capitals, and gave every age to two decimal places. Only $scholar and $pupil know what
          those are.
    rumours:
      - true: The list was written on the back of something else.
      - false: The list was nailed up by an angel, and the nail was warm.
      - false: The first on the list was spared by a bargain, and somebody else must go instead.
    letter:
      from: sheriff
      says: >-
        Somebody has told everyone here when they will die. The list has been wrong once already, and that has made no
        difference. Half the town will not mend a roof, and I have had two men badly hurt who thought that nothing
        could touch them.
    demons: want nothing begun in $town that might outlast its owner. They want $visitors to ask for their own dates.
    questions:
      - Where does prudence end and want of faith begin?
      - Must a gift be returned because it was made in error?
