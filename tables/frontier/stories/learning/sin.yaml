beats:
  - id: learning-all-well
    rung: sin
    themes: [deceit, isolate]
    tests: [truth, intent]
    because: scholar learning-shames plain
    cast:
      mate: {is: spouse of plain, age: [48, 70]}
    details:
      deed: the false reading
      paper: the last letter
      loss: the chance to say goodbye
      keepsake: [a shawl, a thimble, a pair of spectacles]
    gist: >-
      $pupil rewrote the letters of $plain's $mate.spouse $mate, and hid a dying aunt's summons to avoid being
      found out.
    text: >-
      $plain's $mate.spouse $mate cannot read either, and paid $pupil to handle letters to the aunt who raised
      $mate.them. Having seen from $scholar what plain speech is worth, $pupil improved them until they were quite
      cold. The aunt wrote at last: "I am dying. Come yourself, and send no more by that $pupil." To hide the
      rebuke, $pupil read out that all was well.
    shows: >-
      A parcel came with $keepsake in it. $mate thinks the aunt chose not to send for $mate.them. Now nearly every
      letter out of $town arrives saying that all is well, and no supplies or help have come in months.
    looming: >-
      $pupil, who reads letters aloud for $plain's $mate.spouse $mate, meets a rebuke in one and says instead that
      all is well. It was a summons to a deathbed, and $mate does not go.
    arrival: >-
      people run out to ask whether they have brought the lamp oil, the medicine or the new pump. They have all
      written several times. Apart from the rest, a $mate.person sits looking at a letter, holding it by the
      edges.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil]
    people:
      mate:
        wants: A stranger to read $paper aloud, every word, with nobody else in the room.
        hides: $mate.they [has|have] counted the words, and there are fewer than were read out.
      plain:
        wants: The letter put in the stove, so that $mate will stop looking at it.
        hides: $plain.they had grudged the fare, and [was|were] relieved to hear that all was well.
      pupil:
        wants: To be the one who reads out anything that needs reading.
        hides: $pupil.they meant to tell $mate next day, and had written out how to put it.
        excuse: $pupil believed that the aunt was exaggerating, and had only ever tried to make $mate sound well.
      scholar:
        wants: $pupil sent off to college this week, with a recommendation from $visitors.
        hides: $scholar.they marked the improved letters as exercises, and [has|have] guessed the rest.
      steward:
        wants: $visitors to carry the town's orders out by word of mouth, starting tonight.
        hides: $steward.they had been writing that all was well for years before it was done for $steward.them.
      sheriff:
        wants: Leave to open the mail bag and read what is in it.
        hides: $sheriff.they wrote a resignation to test it, and [has|have] been thanked for the good news.
    clues:
      - at: At $pupil.home
        find: >-
          A sealed biscuit tin holds $mate's letters, copied in two columns, "As spoken" and "As sent". "I miss
          you something awful" has become "I trust you are well".
      - at: In $paper
        find: It is two lines long, in a failing hand. $mate remembers a page about the weather and a new hen.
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
      - >-
        Is it better for $mate to think that $mate.they [was|were] not wanted, or to know that $mate.they
        [was|were] waited for?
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
      deed: the sale of the flaw
      paper: the land company's notice
      loss: [the home pasture, the spring lot, the old family acres]
      finery: [kid gloves, a gold pen, patent shoes]
    gist: >-
      $pupil found a flaw in the land title of $plain's $mate.spouse $mate, and sold it to a company for the price
      of a fine life.
    text: >-
      After $plain's disgrace, $pupil could think of nothing but getting away from such people. In a law book of
      $scholar's $pupil.they found that a claim signed with a cross needs two witnesses. The claim of $plain's
      $mate.spouse $mate had one. $pupil sold that fact to a land company for sixty dollars, and sent away for
      $finery. An agent read $mate the front of a notice, and fenced off $loss.
    shows: >-
      Since then every paper in $town has drifted in $pupil's favour. Store accounts cancel themselves, and wills
      acquire a line. Wherever somebody has signed with a cross, the cross is fading.
    looming: >-
      Wanting fine things, $pupil finds a flaw in the title of $plain's $mate.spouse $mate and secretly sells it
      to a land company. A notice comes, and $mate loses $loss.
    arrival: >-
      a $mate.person is reaching through a new wire fence to pull weeds on the other side. Along the street,
      people stand in their doorways holding deeds up to the light.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil]
    people:
      mate:
        wants: $visitors to take the fence down tonight.
        hides: >-
          $mate.they [keeps|keep] $paper inside $mate.their clothes, and [has|have] noticed that there is writing
          on the back.
      plain:
        wants: $scholar made to answer for it, as the only one with law books.
        hides: $plain was to have been the second witness, and stayed away sooner than be seen making a cross.
      pupil:
        wants: To leave with $visitors, as far as the railway.
        hides: The company has asked for more, and $pupil.they [has|have] a list of eleven.
        excuse: Every word $pupil told the company was true, and there was no other way to pay for leaving.
      scholar:
        wants: Every cross in town witnessed afresh, and no inquiry into who found the flaw.
        hides: $scholar.they [has|have] guessed, and felt a moment's pride. It was a very pretty point.
      steward:
        wants: A collection taken up to buy the land back at the company's price.
        hides: $steward.they drew up all those claims, and did not know about the second witness.
      sheriff:
        wants: The fence left standing, since it is lawful and $sheriff.they must defend it.
        hides: The company pays $sheriff.them two dollars a month to ride along it.
    clues:
      - at: Under the bed at $pupil.home
        find: >-
          A new valise is packed for a journey, with $finery on top. In the pocket is a brass watch fob of the
          kind the land company's agent wore.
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
        I have had to put a decent old couple off their ground over one missing signature. Now other papers are
        changing in the drawer. I looked at my own will last night, and I have left my saddle to someone I hardly
        know.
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
      deed: the changing of the blessing
      paper: the false blessing
      loss: the power to pray
      worn: [round the neck, over the heart, on a bootlace]
    gist: >-
      To prove the Faith empty, $pupil swapped the written blessing of $plain's $mate.spouse $mate for a
      renunciation of $god.
    text: >-
      Having seen $scholar make a fool of the honoured $plain, $pupil wondered if the Faith would stand up any
      better, and devised a test. $plain's $mate.spouse $mate, who cannot read, wears a childhood blessing in a
      pouch $worn. On wash day $pupil swapped it for a renunciation of $god, signed and dated, expecting no
      difference. $mate kissed it every night.
    shows: >-
      $mate has not been able to pray since, and the pouch has raised a blister. All over town, holy words sting
      the devout. Texts drop off walls, and the most faithful hold their hymn books with a cloth.
    looming: >-
      $pupil stops believing, and as a test swaps the blessing worn by $plain's $mate.spouse $mate for a signed
      renunciation of $god. $mate, who cannot read it, loses $loss.
    arrival: >-
      people are going in to meeting with their scriptures held in pot holders. A $mate.person kneels by the steps
      with an open mouth, like someone about to sneeze, and after a time gets up and goes home.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil, pupil watches mate]
    people:
      mate:
        wants: To be told why $mate.their own blessing has turned against $mate.them.
        hides: >-
          $mate.they [has|have] looked in the pouch, and will show nobody in town, for fear it lists $mate.their
          sins.
      plain:
        wants: The pouch taken from $mate, by force if need be.
        hides: $plain.they [has|have] been saying both their prayers, in two voices.
      pupil:
        wants: $visitors to admit, in private, that they have never seen a prayer answered.
        hides: The result terrifies $pupil.them, and $pupil.they [is|are] still taking notes.
        excuse: $pupil begged $god for a sign for a year, and was certain that a piece of paper could hurt nobody.
      scholar:
        wants: The blisters put down to something in the ink, and the pouch left closed.
        hides: $scholar.they taught $pupil how to design a fair test, and [has|have] guessed what this one is.
      steward:
        wants: Every member examined in the Faith tonight, one at a time.
        hides: $steward.they can handle $scripture with no discomfort at all.
      sheriff:
        wants: People stopped from judging their neighbours by who has blisters.
        hides: $sheriff.their own hands are raw, which has surprised $sheriff.them very much.
    clues:
      - at: At $pupil.home
        find: >-
          A stoppered jar holds an old blessing with $mate's name on it. A slip inside says "Removed from
          subject", in a student's hand.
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
        My best people cannot pick up the scriptures without crying out. It began with one of the simplest and
        most faithful, who now cannot get past the first word of a prayer. I have looked for sin there and found
        none.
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
      deed: the reckoning of the deaths
      paper: the table of deaths
      loss: [a lifetime's tools and savings, the team and the good wagon, both cows and the feather bed]
    gist: >-
      $pupil gave up Providence for arithmetic, and posted the date of everyone's death. $plain's $mate.spouse
      $mate believed it.
    text: >-
      Seeing $plain put down taught $pupil that whatever the old people trust is wrong, Providence included. From
      an insurance book of $scholar's, $pupil.they worked out when everyone in $town would die, and nailed up the
      list by night, unsigned. The first date belonged to $plain's $mate.spouse $mate, who had it read out, gave
      away $loss, and lay down. The day passed.
    shows: >-
      $mate has torn down $paper, but everyone had their date by heart. Those with short ones have stopped
      working. Those with long ones take mad risks. Whatever is left to Providence now fails, and there is
      $blight.
    looming: >-
      $pupil stops trusting $god, calculates the date of everyone's death, and posts the list unsigned. $plain's
      $mate.spouse $mate, who is first, gives away $loss and then does not die.
    arrival: >-
      a young man is strolling along the ridge of a barn with his eyes shut, calling out that he has forty-one
      years. Below him a hale woman sits beside her own coffin, letting the stove go out.
    leaves: [pupil learning-wrongs mate]
    ties: [scholar suspects pupil]
    people:
      mate:
        wants: Everything that $mate.they gave away ordered back.
        hides: >-
          $mate.they [keeps|keep] $paper under the mattress, and [suspects|suspect] the neighbours of reading it
          out wrong on purpose.
      plain:
        wants: Whoever made the list found, and stood up in meeting.
        hides: >-
          On the last night $plain.they said things to $mate that $plain.they had never said, and [is|are] now too
          shy to speak.
      pupil:
        wants: The town told to lay in stores by the figures, and stop counting on prayer.
        hides: The dates are only averages. $pupil.they did not understand that until afterward.
        excuse: >-
          $pupil had seen families left destitute by trusting that the Lord would provide, and meant to warn them.
      scholar:
        wants: Leave to lecture on the errors in the list, with no search for its author.
        hides: $scholar.they knew the sevens at once, and [has|have] since checked $scholar.their own date twice.
      steward:
        wants: Everyone made to swear tonight that only $god knows the day.
        hides: $steward.their own date is in March, and $steward.they [has|have] chosen the hymns.
      sheriff:
        wants: The gifts left with those who got them, or there will be fighting.
        hides: $sheriff.they got some of them.
    clues:
      - at: On the door of $meetinghouse
        find: >-
          Four brass drawing pins still hold the torn corners of the list. Four are missing from the case of
          instruments that $scholar gave $pupil.
      - at: On the back of $paper
        find: It was written on an old composition, "My Ambition", by $pupil.full.
      - at: From anyone
        find: They can recite the whole list. Only one grown person in town was left off it, a student.
    rumours:
      - true: There is one person in town who was not given a date.
      - false: The list was nailed up by an angel, and the nail was warm.
      - false: The first on the list did die that night, and has not noticed.
    letter:
      from: sheriff
      says: >-
        Somebody has told everyone here when they will die. It has been wrong once already, and that has made no
        difference. Half the town will not mend a roof and the other half keeps jumping off them.
    demons: >-
      want nothing begun in $town that might outlast its owner. They want $visitors to ask for their own dates.
    questions:
      - Where does prudence end and want of faith begin?
      - Must a gift be returned because the giver failed to die?
