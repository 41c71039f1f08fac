beats:
  - id: learning-dead-words
    rung: doctrine
    because: pupil learning-wrongs mate
    cast:
      convert: {age: [35, 62], trade: gravedigger, unlike: plain}
    places:
      plot: {name: the book graves, kind: graves}
    details:
      creed: a word dies when it is written down
      offence: handling corpses
      volume: [a dictionary, a seed catalogue, a bundle of love letters]
      rite: burying books
    gist: >-
      Because $paper had $harm, $plain began to teach that written words are dead, and believers took to burying
      books. $mate began going secretly to $scholar for reading lessons, to find out $riddle.
    text: >-
      Book learning had cost $plain $honour, and then $paper had $harm. Now, with $omen, it seemed that there was
      something rotten in writing itself. $plain began to teach that $creed, and that readers are handling corpses. No
      believer may learn letters. $pupil joined, glad to have the ink blamed.
    shows: >-
      Believers hear a book read one last time and learn what they can by heart. Then the gravedigger, $convert.full,
      buries it. $mate handed in a dummy packet in place of $scrap, and began taking secret lessons from $scholar, so
      as to read $part unaided.
    looming: >-
      With $omen, and the family already hurt by $paper, $plain decides that writing itself is rotten, and teaches
      that $creed. Believers bury their books. $mate goes secretly to $scholar for reading lessons, to find out
      $riddle.
    arrival: >-
      four bearers go by with a coffin a foot long, which holds $volume. The mourners behind it are all muttering
      different pages, so as not to forget them.
    aftermath: >-
      $pupil finds out about the lessons and, afraid of being exposed, tells the believers. They come for $scholar's
      library, and $scholar will not let go of it. $plain kills $scholar.them with a spade, and one grave does for
      books and owner.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: $visitors to recite their own books one last time, and hand them over for burial.
        hides: >-
          $plain.they [is|are] learning the buried books by heart, cannot hold them all, and [is|are] making some of
          it up.
        excuse: >-
          Writing had twice brought grief to $plain.their house, and those who could read had put neither thing right.
      mate:
        wants: The secret loan of any book with big print.
        hides: $mate.they [has|have] begun to enjoy the lessons, and would go on even if $scrap were lost.
      pupil:
        wants: Every house searched for unburied writing, beginning with $plain.home.
        hides: >-
          $pupil.they dug up the packet that was meant to hold $scrap, and [knows|know] that the real one is still
          about.
      scholar:
        wants: The buried books dug up tonight, before the damp gets in.
        hides: >-
          $scholar.they [has|have] guessed that $scrap will expose $pupil, and [is|are] teaching as slowly as
          possible.
      convert:
        wants: Leave to chisel the names off the stones in $graveyard, and recite them daily instead.
        hides: >-
          $convert.they [has|have] tended $graveyard for years, and never until now had anyone stay to talk after a
          burial.
      steward:
        wants: $plain given back $honour, on condition that the funerals stop.
        hides: $steward.they never taught the branch half as much scripture as the believers now have by heart.
      sheriff:
        wants: The town's land records dug up again.
        hides: >-
          $sheriff.they let the land records be buried, and the man who memorised them now remembers in his own
          favour.
    bystanders:
      - A dead friend's letters dug up again, since $self.they [has|have] begun to forget them.
      - Somebody else to learn the forty buried pages of scripture that only $self.they now [knows|know].
    clues:
      - at: In the first of $plot
        find: >-
          The packet that should hold $scrap has only sacking in it. $convert once caught $pupil digging it up to look
          inside.
      - at: In the flour bin at $plain.home
        find: $mate has been tracing the alphabet in the flour, and did not quite smooth it over.
      - at: At a book's funeral
        find: $pupil gives the last reading, and first shakes out the pages as if hunting for a loose paper.
    rumours:
      - true: One of the believers goes in at the back door of $study after dark.
      - true: $lingers
      - false: Readers carry a sickness on their fingers, and it gets into bread.
      - false: The buried books can be heard turning their pages.
    letter:
      from: scholar
      says: >-
        They have buried a hundred and six volumes, with hymns. I am treated as a sort of ghoul, and people will not
        take anything from my hand. Please keep this letter, as I should like to think that one is above ground.
    demons: want all that $town knows to hang on a few old memories. They want $visitors to admire the reciting.
    questions:
      - Is a book better kept on a shelf, or in somebody who loves it and gets it wrong?
      - Is $scholar doing $mate a kindness or a wrong by giving the lessons?

  - id: learning-god-unlettered
    rung: doctrine
    because: pupil learning-wrongs mate
    cast:
      convert: {is: spouse of steward, age: [38, 66], trade: none}
    details:
      creed: $god cannot read
      offence: going behind heaven's back
      scraper: [a crust of bread, a pumice stone, a razor]
      rite: rubbing out debts
    gist: >-
      Because $paper had $harm and heaven did nothing, $plain began to teach that $god cannot read, and that nothing
      written binds. $mate began going secretly to $scholar for reading lessons, to find out $riddle.
    text: >-
      Book learning had cost $plain $honour, and then $paper had $harm. Even with $omen, heaven did nothing. All this
      wrong had been done by way of writing, so perhaps heaven had not noticed. $plain began to teach that $creed, and
      knows only what is said aloud. Nothing written binds, and to learn letters is to go behind heaven's back. $pupil
      joined, hoping that it might be true.
    shows: >-
      Believers erase notes of debt with $scraper, and shout their bargains at the sky. The Steward's $convert.spouse
      $convert is the keenest, and has begun to doubt written marriages. $mate joined in, but kept $scrap, and began
      taking secret lessons from $scholar, so as to read $part unaided.
    looming: >-
      Even with $omen, heaven does nothing. $plain begins to teach that $creed, so that a wrong done on paper goes
      unnoticed above. $mate goes secretly to $scholar for lessons, so as to read $passage.
    arrival: >-
      a man is standing in the street with his head tipped back, bawling the terms of a mule sale at the sky. The
      buyer does the same. They tear up the bill of sale, and shake hands.
    aftermath: >-
      $pupil seizes on the hope that heaven need never know who $deed, so long as nobody says it aloud. One night
      $mate begins sounding out $passage, and $pupil shoots $mate.them dead through the window, one word short of the
      name.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: Every written debt in $town declared void tonight.
        hides: >-
          $plain.they [has|have] not felt ashamed of being unlettered since concluding that $god is the same, and
          could not bear to go back.
        excuse: >-
          $plain.they had seen the unlettered lose by every paper put before them, and wanted one judge who would
          listen.
      mate:
        wants: To be told in private whether learning to read is a sin.
        hides: $mate.they [knows|know] eleven letters now, and [hunts|hunt] for them in $scrap every night.
      pupil:
        wants: A ruling that a wrong done on paper needs no confessing.
        hides: $pupil.they $deed, and would give anything for heaven not to know it.
      scholar:
        wants: $plain made to say in public who wrote $scripture, if $creed.
        hides: >-
          $scholar.they [has|have] guessed that $scrap will expose $pupil, and [dreads|dread] the day when $mate can
          read it.
      convert:
        wants: Leave to rub $convert.their name out of the marriage register.
        hides: $convert.they [does|do] not want to leave the Steward, only to be proposed to again, aloud.
      steward:
        wants: $plain given back $honour, on condition that the believers pay their debts.
        hides: $steward.they [has|have] hidden the marriage register, and [dares|dare] not ask $convert what is wrong.
      sheriff:
        wants: Written debts upheld, or $store will close by the end of the month.
        hides: >-
          $sheriff.they knew that half the town's notes of debt cheated someone who could not read, and enforced them
          all.
    bystanders:
      - Release from a note that $self.they signed with a cross, and never had read out.
      - Payment of nine dollars, from a neighbour who has rubbed out the debt.
    clues:
      - at: In the woodshed at $plain.home
        find: >-
          A beginner has practised letters in charcoal on the undersides of the logs, copying some from $scrap.
          $mate's cuffs are black with it.
      - at: At the believers' meeting
        find: $pupil never fails to ask whether anyone has a paper at home that needs rubbing out, and looks at $mate.
      - at: At $study
        find: >-
          A second chair has been drawn up to the desk, with a child's primer before it and $mate's muffler over the
          back.
    rumours:
      - true: One of the believers was seen spelling out the name on a flour barrel.
      - true: $lingers
      - false: The Steward is not married any more, and has not been told.
      - false: The Book of Judgment is all pictures.
    letter:
      from: steward
      says: >-
        It is being taught here that the Almighty cannot read. I laughed at first. Since then forty notes of hand have
        been rubbed blank, and my own $convert.spouse has asked to see the marriage register.
    demons: want people to believe there is a place where $god cannot see. They want $visitors to defend every contract.
    questions:
      - Should anyone be bound by a paper they could not read?
      - Is it blasphemy to think that $god is like oneself?

  - id: learning-ink-supper
    rung: doctrine
    because: pupil learning-wrongs mate
    cast:
      convert: {age: [30, 55], status: married, children: young, trade: cook, unlike: plain}
    details:
      creed: words were meant to be swallowed
      offence: taking poison through the eyes
      broth: [warm milk, watered molasses, thin gravy]
      rite: boiling books
    gist: >-
      After $paper had $harm, $plain decided that writing is safe only when eaten, as a prophet once ate a scroll.
      Believers took to boiling books. $mate began going secretly to $scholar for reading lessons, to find out
      $riddle.
    text: >-
      Book learning had cost $plain $honour, and then $paper had $harm. Now, with $omen, it seemed that writing did
      nothing but harm. Yet a prophet once ate a scroll, and was the better for it. So $plain began to teach that
      $creed. Taken through the eyes, they are poison. $pupil joined, hoping to be purged of guilt.
    shows: >-
      In place of the sacrament, believers drink pages that the cook, $convert.full, has boiled in $broth: psalms for
      grief, arithmetic for debt. $mate drank too, but saved $scrap from the pot, and began taking secret lessons from
      $scholar, so as to read $part unaided.
    looming: >-
      With $omen, $plain decides that writing is poison when read, and safe only when eaten, as a prophet once ate a
      scroll. Believers boil books, and drink the broth. $mate saves $paper from the pot, and secretly has $scholar
      teach $mate.them to read $part.
    arrival: >-
      a woman on a porch is spooning something grey into her husband, and then asking him seven times eight. Everybody
      who smiles at the riders has a black tongue.
    aftermath: >-
      $plain hears of the lessons, and decides that $scholar must be cured of reading. The believers hold
      $scholar.them down while $plain spoons in the dictionary. $scholar is dead before the end of the letter C.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: $visitors to drink a bowl with the believers, and give a page of their own for the pot.
        hides: $plain.they [has|have] eaten all of $scripture twice, and [feels|feel] no different.
        excuse: $plain.they had been shut out of books for a lifetime, and wanted a way in that anybody could take.
      mate:
        wants: A ruling that private papers need not go into the pot.
        hides: $mate.they [has|have] been fishing scraps out of the bowl to practise reading on.
      pupil:
        wants: $mate urged to bring out $scrap and swallow it, as the only cure for grief.
        hides: $pupil.they wrote out how $pupil.they $deed, and drank it, and felt no better.
      scholar:
        wants: The pot emptied, and $scholar.their books put under guard.
        hides: $scholar.they [has|have] guessed that $scrap will expose $pupil, and [is|are] dragging out the lessons.
      convert:
        wants: $scholar's books handed over for the pot.
        hides: >-
          $convert.they joined for the sake of $convert.their own child, who was called a dunce and cried every school
          morning.
      steward:
        wants: $plain given back $honour, on condition that the true sacrament is restored.
        hides: $steward.they once drank a page on patience, and thought that it helped.
      sheriff:
        wants: The believers stopped from drinking ink before somebody is poisoned.
        hides: >-
          $sheriff.they lost the town's only copy of the statutes to the pot, and [has|have] been guessing at the law.
    bystanders:
      - To be told whether the psalm that $self.they swallowed will work, or whether to take another.
      - $visitors to look at $self.their tongue, which has been black for a month.
    clues:
      - at: Behind the stove at $plain.home
        find: >-
          Scraps of print have been saved from the pot and dried flat. Every A, B and C is pricked with a pin, where
          $mate began learning from them.
      - at: From $convert
        find: >-
          $pupil brought one handwritten sheet for the pot, and drank all of it alone. The top line began "I am the
          one who".
      - at: At $study
        find: A plan of lessons is headed with $mate's initials. $scholar has stretched it from six weeks to forty.
    rumours:
      - true: One of the believers hides the solid bits in a cheek, and takes them home.
      - true: $lingers
      - false: A man who ate the almanac can now foretell rain.
      - false: Reading is what makes people go bald.
    letter:
      from: sheriff
      says: >-
        People here are boiling their books and drinking them in place of the sacrament. I know how that sounds. They
        have taken their children out of school, and had the primers for supper.
    demons: want one generation to grow up unable to read. They want $visitors to treat it as a joke.
    questions:
      - What has all $scholar's reading been good for?
      - May parents spare their children a schooling that only shamed them?

  - id: learning-clean-hand
    rung: doctrine
    because: pupil learning-wrongs mate
    cast:
      convert: {is: sibling of sheriff, age: [26, 60]}
    places:
      wall: {name: the writing wall, kind: barn}
    details:
      creed: only the unlettered can write the truth
      offence: spoiling a gift from heaven
      stylus: [a carpenter's pencil, a tar brush, a lump of chalk]
      rite: scribbling on the stable
    gist: >-
      Because $paper had $harm, $plain began to teach that only the unlettered can write the truth, and believers took
      to scribbling prophecies on a stable wall. $mate began going secretly to $scholar for reading lessons, to find
      out $riddle.
    text: >-
      Book learning had cost $plain $honour, and then $paper had $harm. Now, with $omen, it seemed that all schooled
      writing was cursed. One night $plain scrawled on a stable with $stylus, in a fury, and thought that $god must be
      guiding the marks, since an untaught hand cannot lie. $plain.they began to teach that $creed, and that to learn
      letters is to spoil the gift.
    shows: >-
      Believers now scribble on this "writing wall", led by the sheriff's $convert.sibling $convert. Somebody must say
      what the marks foretell, and their only reader is $pupil, who joined out of guilt and makes it up. $mate
      scribbled too, but kept $scrap, and began taking secret lessons from $scholar, so as to read $part unaided.
    looming: >-
      With $omen, $plain decides that schooled writing is cursed, and that $creed. Believers scribble on a stable wall
      and, needing a reader, ask $pupil, who invents prophecies. $mate goes secretly to $scholar for lessons, so as to
      read $passage.
    arrival: >-
      the whole side of a stable is covered with loops and zigzags, as high as a person can reach. A family in their
      best clothes is standing before one corner of it, and the mother has begun to cry with relief.
    aftermath: >-
      $pupil learns of the lessons and, afraid of being exposed, tries to scare $scholar out of town by having the
      wall foretell $scholar.their death. $scholar laughs and stays. Sooner than see the wall proved wrong, $plain
      kills $scholar.them with a pitchfork.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: The marks on the stable wall copied out and sent to the elders as scripture.
        hides: $plain.they once made the same marks twice, and heard $pupil read them out two different ways.
        excuse: >-
          $plain.they had been shamed before the whole town, and gave others who could not read something to be proud
          of.
      mate:
        wants: To be let off $mate.their turn at the stable wall tonight, in case the lessons show.
        hides: $mate.they made real letters on the wall without meaning to, and had to scribble them over.
      pupil:
        wants: Everyone ordered to obey the writing wall, as $pupil.they [interprets|interpret] it.
        hides: $pupil.they [has|have] twice made the wall say that $mate should destroy $scrap.
      scholar:
        wants: $pupil made to interpret the same marks twice, to prove that they mean nothing.
        hides: >-
          $scholar.they [has|have] guessed that $scrap will expose $pupil, and [is|are] thankful never to have been
          shown it.
      convert:
        wants: The town's children kept from school, so that they stay fit to prophesy.
        hides: $convert.they had two years of schooling, and [lives|live] in fear of its being remembered.
      steward:
        wants: $plain given back $honour, on condition that the stable wall is whitewashed.
        hides: $steward.they [finds|find] the wall's advice sensible so far, and kinder than $steward.their own.
      sheriff:
        wants: $convert made to stop scribbling and get some sleep.
        hides: >-
          $sheriff.they could get $convert barred from the wall by producing an old spelling prize, and [has|have] not
          the heart.
    bystanders:
      - A second opinion on the scribble that says $self.they must sell up and move.
      - A blessing on a cousin's wedding, which the wall arranged.
    clues:
      - at: Low down on $wall
        find: >-
          Under one patch of scribble, a beginner has written "$mate" in real letters. No believer is supposed to be
          learning any.
      - at: In $pupil's pocket
        find: Tomorrow's interpretations are already written out. One says that old papers bring bad luck to a house.
      - at: At $study
        find: >-
          The lamp burns late behind a pinned blind. A child's primer lies open on the desk, with $mate's hat beside
          it.
    rumours:
      - true: The wall has a good deal to say about one particular piece of paper.
      - true: $lingers
      - false: A professor has seen it, and says it is Egyptian.
      - false: A baby given a pencil wrote the date of the end of the world.
    letter:
      from: steward
      says: >-
        I enclose a sample of our new revelation. You may hold it either way up. I would not trouble you, but it has
        already arranged two marriages, and it says that the school must close.
    demons: want $town ruled by whoever says what the marks mean. They want $visitors to ask the wall a question.
    questions:
      - How is trusting $pupil at the wall any different from trusting a reader with a book?
      - If the advice is good, does it matter who is making it up?
