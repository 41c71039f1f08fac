beats:
  - id: learning-all-well
    rung: sin
    themes: [deceit, isolate]
    tests: [truth, intent]
    because: scholar learning-shames plain
    cast:
      mate: {is: spouse of plain, age: [54, 63]}
    details:
      paper: the aunt's letter
      scrap: the letter
      passage: the aunt's letter
      part: it
      cache: [in a lard tin under the hen house, in a tea tin behind the woodpile, in a jar under the back step]
      keepsake: [a shawl, a thimble, a pair of spectacles]
      harm: kept $mate from a deathbed
      riddle: what the aunt really wrote
      deed: kept back the aunt's dying words
      omen: the town's mail turning to lies
      lingers: Half the letters posted here still arrive saying nothing but "All is well".
    gist: >-
      After the disgrace, $plain's $mate.spouse $mate had $mate.their letters written and read by $pupil instead of
      $scholar. $scorn, $pupil polished them until they were cold. A dying aunt wrote to complain of it and to beg
      $mate to come, and $pupil read that out as "All is well". Then the town's other letters began turning into the
      same words.
    text: >-
      $plain's $mate.spouse $mate cannot read either, and used to keep in touch with an old aunt through $scholar's
      pen. After the disgrace $plain forbade that, and $mate had to make do with $pupil. $scorn, $pupil polished the
      messages until they were quite cold. At last the aunt replied: "I am dying. Come yourself, and send no more cold
      words by that $pupil." Too ashamed to read that aloud, $pupil pretended that all was well.
    shows: >-
      The aunt died alone. Then many letters to and from $town began turning into "All is well" on the road, and
      orders for supplies went unfilled. People suppose that the aunt's letter was simply the first. $mate is not so
      sure, and keeps it $cache, trusting no neighbour to read it.
    looming: >-
      $unmended $plain's family will no longer have $scholar write its letters, and makes do with $pupil. $scorn,
      $pupil polishes them until they are cold. A dying aunt writes back to complain, and to beg a visit. Ashamed,
      $pupil reads that out as "All is well", and the aunt dies alone.
    arrival: >-
      people run out to ask whether they have brought the lamp oil, the medicine or the new pump. They have all
      written several times. A $mate.person in mourning hangs back, and then asks whether any of the riders can read.
    aftermath: >-
      $plain has a pedlar read the aunt's letter, is sure that $scholar put $pupil up to the lie, and kills $scholar
      with an axe. $pupil's notice of the death is beautifully worded.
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
        hides: $pupil.they meant to tell $mate the truth the next day, and had written out how to put it.
        excuse: >-
          $pupil.they believed that the aunt was exaggerating, and had only ever tried to make $mate's letters sound
          well.
      scholar:
        wants: $pupil sent off to college this week, with a recommendation from $visitors.
        hides: $scholar.they [has|have] guessed that $pupil lied about the aunt's letter.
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
      - at: In $paper
        find: >-
          It is two lines long, begs $mate to come to the deathbed, and names $pupil. What $pupil.they read out was
          "All is well", and a whole page about the weather.
      - at: At $pupil.home
        find: >-
          A sealed biscuit tin holds copies of $mate's letters to the aunt, in two columns, "As spoken" and "As sent".
          $pupil has turned "I miss you something awful" into "I trust you are well".
      - at: From the mail carrier
        find: >-
          On the day that the aunt's last letter came, $pupil asked how long a journey it was to the aunt's house, and
          looked ill at the answer.
    rumours:
      - true: $mate's old aunt died with her chair turned to face the road.
      - false: The mail carrier has been dumping the bags in a ravine.
      - false: The aunt left a fortune to somebody else, and was ashamed to say.
    letter:
      from: steward
      says: >-
        All is well here. We are in good health and want for nothing. All is well. There is no need for anyone to
        come, and I beg you on my knees, for the love of heaven, to believe that all is well.
    demons: want no true word to get in or out. They want $visitors to read $mate something kind.
    questions:
      - Is $mate better off not knowing that the aunt sent for $mate.them, and waited?
      - What does a reader owe to someone who cannot check?

  - id: learning-flawed-title
    rung: sin
    themes: [worldliness, worsen]
    tests: [law, property]
    because: scholar learning-shames plain
    cast:
      mate: {is: spouse of plain, age: [54, 70]}
    places:
      lot: {name: the company lot, kind: field}
    details:
      paper: the company's notice
      scrap: the notice
      passage: the small print of the company's notice
      part: the small print
      cache: [in a lard tin under the hen house, in a tea tin behind the woodpile, in a jar under the back step]
      loss: [all ten acres, all twenty acres, all forty acres]
      finery: [kid gloves, a silk scarf, patent shoes]
      harm: robbed the family of its land
      riddle: who the informer was
      deed: informed for the land company
      omen: the crosses fading from people's deeds
      lingers: The crosses are still fading from people's deeds, and the land company is asking whose.
    gist: >-
      $greed, $pupil found a flaw in the land claim of $plain's $mate.spouse $mate, and secretly sold the news to a
      land company, which served a notice and took the land. Then the crosses signed on other deeds began to fade.
    text: >-
      $greed_told A land claim signed with a cross needs two witnesses, so $pupil searched the register for claims
      that fell short. $plain's $mate.spouse $mate, who cannot read either, had only one witness. $pupil sold that
      fact to a land company for sixty dollars, not quite enough for the college fees. The company took $loss, fenced
      them, and handed $mate a notice to keep off. The couple kept only their house.
    shows: >-
      Since then the crosses on other people's deeds have begun to fade. The company's agent let slip that the small
      print of the notice names the informer. Any reader in town might be the one, so $mate shows it to none of them,
      and keeps it $cache.
    looming: >-
      $unmended $greed, $pupil finds a flaw in the claim to $plain's family land, and secretly sells the news to a
      land company, which takes $loss.
    arrival: >-
      a $mate.person is reaching through a new wire fence to lay one hand on the ground beyond it. Along the street,
      people stand in their doorways holding deeds up to the light.
    aftermath: >-
      $plain is sure that $scholar has struck again, and $scholar, who has guessed the truth, will not give $pupil
      away. $plain shoots $scholar.them dead beside the company's new fence. $pupil wears $finery to the funeral.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil]
    people:
      mate:
        wants: The company's fence pulled down tonight.
        hides: $mate.they [is|are] afraid that the informer will turn out to be a friend.
      plain:
        wants: $scholar punished as the company's informer.
        hides: >-
          $plain.they [was|were] to have been the second witness, and forgot to turn up.
      pupil:
        wants: To ride out with $visitors as far as the railway, before the company's notice is read.
        hides: $pupil.they [has|have] a list of eleven more flawed claims, and the company has asked for it.
        excuse: >-
          $pupil.they told the land company nothing but the truth, and could see no other way of ever leaving $town.
      scholar:
        wants: Every claim in town witnessed afresh, and no search made for the informer.
        hides: $scholar.they guessed who had found the flaw, and felt a moment's pride in such a student.
      steward:
        wants: A collection taken up to buy the land back at the company's price.
        hides: $steward.they drew up all the town's claims, and thought a missing witness did not matter.
      sheriff:
        wants: The company's fence left standing, since it is lawful.
        hides: $sheriff.they [takes|take] two dollars a month from the company to patrol its fence.
    bystanders:
      - $visitors to witness the cross on $self.their deed tonight, before it fades altogether.
      - To be told whether $self.their land is next, since $self.they had only one witness too.
    clues:
      - at: On the back of $paper
        find: Under "Costs to be borne by the occupant" is sixty dollars, paid to $pupil.full for information.
      - at: Under the bed at $pupil.home
        find: >-
          A new valise is packed for college, with $finery on top. In the pocket is the land company's receipt for
          "information on the $mate.surname claim".
      - at: In the land register
        find: >-
          Twelve claims have a small pencil tick, $mate's among them. The last person to borrow the register was
          $pupil.
    rumours:
      - true: Somebody in town was paid for telling the land company where to look.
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
      - What do the young and clever owe to a town that has nothing for them?

  - id: learning-experiment
    rung: sin
    themes: [apostasy, oppress]
    tests: [intent, second-chance]
    because: scholar learning-shames plain
    cast:
      mate: {is: spouse of plain, age: [54, 70]}
    details:
      paper: the strange paper
      scrap: the paper
      passage: the strange paper
      part: it
      cache: [in a lard tin under the hen house, in a tea tin behind the woodpile, in a jar under the back step]
      worn: [round $mate.their neck, over $mate.their heart, on a bootlace]
      harm: stopped $mate's prayers
      riddle: what the paper says
      deed: swapped the blessing
      omen: scripture blistering the hands of the devout
      lingers: The scriptures still blister devout hands, and people look to see who has no bandages.
    gist: >-
      $doubt, $pupil began to fear that there is nothing behind $faith. To force a sign from heaven, $pupil.they
      secretly swapped the written blessing worn by $plain's $mate.spouse $mate for a paper that denies $god. $mate's
      prayers dried up, and scripture began to blister devout hands.
    text: >-
      $doubt_told $pupil.they begged for a sign, and got none. The most devout person in town was $plain's
      $mate.spouse $mate, who cannot read either, and wore a written blessing in a pouch $worn. If heaven watched over
      anyone, it was $mate. So one wash day, to force an answer, $pupil swapped the blessing for a signed denial of
      $god. $mate went on kissing the pouch at bedtime.
    shows: >-
      Then $mate's prayers dried up. $mate.they opened the pouch and found a strange paper, too white to be the old
      one. Fearing that it lists $mate.their sins, $mate.they [keeps|keep] it $cache, and will let no neighbour see
      it. All over town, the scriptures have begun to blister the hands of the devout. $pupil takes this for heaven's
      answer, and is terrified.
    looming: >-
      $unmended $doubt, $pupil begins to fear that there is nothing behind $faith. To force a sign, $pupil.they
      secretly [swaps|swap] the written blessing worn by $plain's devout old spouse for a denial of $god. The wearer
      can no longer pray.
    arrival: >-
      people are going in to meeting with their scriptures wrapped in rags, and their fingers bandaged. A $mate.person
      kneels by the steps, trying to begin a prayer, and after a time gets up and goes home.
    aftermath: >-
      $pupil is terrified, but keeps notes of the effects. $scholar finds them, and means to show the Steward. $pupil
      kills $scholar.them with a paper knife, and from habit writes down the time.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil, pupil watches mate]
    people:
      mate:
        wants: $visitors to read the strange paper to $mate.them, in private.
        hides: $mate.they [has|have] slept better since the prayers stopped, and [is|are] ashamed of it.
      plain:
        wants: The strange paper taken from $mate and burned unread, by force if need be.
        hides: $plain.they [has|have] been saying prayers for both of them, in two voices.
      pupil:
        wants: To be given the strange paper to study, before anyone else reads it.
        hides: $pupil.they [is|are] sick at what the swap has done, and still taking notes.
        excuse: >-
          $pupil.they had begged $god for a sign for months, and [was|were] certain that a scrap of paper could hurt
          nobody.
      scholar:
        wants: The town told that the blisters come from bad ink, and no more inquiry made.
        hides: >-
          $scholar.they [has|have] guessed that $mate's trouble is some experiment of $pupil's, and would like to see
          the results.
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
      - at: On $paper
        find: >-
          Three neatly numbered paragraphs deny that $god exists, and dare heaven to answer. They are signed by
          $pupil.full.
      - at: At $pupil.home
        find: >-
          A stoppered jar holds $mate's old blessing. The label, in $pupil's writing, says "Removed from subject", and
          gives the date.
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
      - If $pupil honestly did not believe, what is there to repent of besides the trick?
      - What kind of heaven holds $mate to words that $mate.they could not read?

  - id: learning-table-of-deaths
    rung: sin
    themes: [faithlessness, endanger]
    tests: [truth, intent]
    topics: [illness]
    because: scholar learning-shames plain
    cast:
      mate: {is: spouse of plain, age: [54, 70]}
    details:
      paper: the death list
      scrap: the list
      passage: the back of the death list
      part: the back of it
      cache: [in a lard tin under the hen house, in a tea tin behind the woodpile, in a jar under the back step]
      loss: [a lifetime's tools and savings, the team and the good wagon, both mules and the feather bed]
      harm: beggared the family
      riddle: who made the list
      deed: worked out the death dates
      omen: half the town waiting to die on schedule
      lingers: Three people whose dates on the death list are near have taken to their beds.
    gist: >-
      $vanity, $pupil calculated when each neighbour would die, and secretly posted a death list. $plain's
      $mate.spouse $mate, who was due first, gave away $loss, and did not die. Others began to sicken as their dates
      drew near.
    text: >-
      $vanity_told $pupil.they worked out from insurance tables, with deductions for coughs and bad habits, the day on
      which each neighbour would die, and pinned up the list by night, unsigned and in capitals, meaning to claim the
      credit once it proved right. First on it was $plain's $mate.spouse $mate, who cannot read either. $mate.they
      heard it read out, gave away $loss, and lay down to wait. Death did not come, and the gifts were not returned.
    shows: >-
      $mate tore down the list, and found older writing on the back that might give its author away. Any reader in
      town could be the one, so $mate.they [shows|show] it to none of them, and [keeps|keep] it $cache. Everyone has
      their own date by heart, and those whose day is near have begun to sicken.
    looming: >-
      $unmended $vanity, $pupil works out from insurance tables when each neighbour will die, and posts the list by
      night, to be claimed once it proves right. People sicken as their dates draw near.
    arrival: >-
      a young man is strolling along the ridge of a barn with his eyes shut, calling out that he has forty-one years.
      Below him a pale woman sits on a new coffin in her best dress, waiting.
    aftermath: >-
      The first date passes with nobody dead. $scholar is due next, and spends the day on the porch in perfect health,
      promising to name in the morning the dunce who did the sums. Dreading a disgrace like $plain's, $pupil calls
      before midnight with poisoned cocoa. $scholar dies on the right day.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil]
    people:
      mate:
        wants: The neighbours ordered to return $loss.
        hides: >-
          On what was to be $mate.their last night, $mate.they told several neighbours just what $mate.they thought of
          them.
      plain:
        wants: $honour given back to $plain.them, now that the couple have lost everything else.
        hides: $plain.they carried $mate's gifts round to the neighbours, and enjoyed being thanked.
      pupil:
        wants: The death list taken from $mate and burned, so that the town can forget it.
        hides: $pupil.they did not understand until afterward that the dates are only averages.
        excuse: $pupil.they honestly thought that people would be glad to know their dates, and have time to prepare.
      scholar:
        wants: The search for the list's author called off.
        hides: >-
          $scholar.they knew at once that the list was $pupil's work, and [has|have] since checked $scholar.their own
          date twice.
      steward:
        wants: Whoever made the list found, and stood up in meeting.
        hides: $steward.they [has|have] five months left by the list, and [has|have] chosen the hymns.
      sheriff:
        wants: $mate's gifts left with those who got them, or there will be fighting.
        hides: $sheriff.they accepted one of $mate's gifts, and [has|have] already sold it.
    bystanders:
      - The last blessing said over $self.them tonight, since the list allows only nine more days.
      - To keep what $mate gave $self.them, which was given freely.
    clues:
      - at: On the back of $paper
        find: >-
          The sheet had been used before, for a composition headed "My Ambition, by $pupil.full". It begins, "I mean
          to astonish this town."
      - at: At $pupil.home
        find: >-
          A book of insurance tables is hidden behind the washstand, with every neighbour's age and death date
          pencilled in the margins by $pupil.
      - at: From anyone
        find: >-
          Beside each date on the list was an age with a dot in it, which people take for a holy sign. It is a decimal
          point, and only $scholar and $pupil have studied decimals.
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
