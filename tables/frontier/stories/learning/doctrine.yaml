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
    gist: >-
      Blaming $paper, $plain began to teach that written words are dead, and had the gravedigger,
      $convert, bury books. $mate went secretly to $scholar for lessons, meaning to read $paper alone.
    text: >-
      Book learning had disgraced $plain, and now $paper had hurt $mate, with nobody to answer for it. $plain began
      to teach that $creed, and that readers are handling corpses. No believer might learn letters. $pupil swore off
      books and joined, glad to have the ink blamed. But $mate had kept $paper, and would trust no reader again.
      Meaning to read it alone, $mate.they began slipping off at night for lessons with $scholar.
    shows: >-
      Believers have been hearing a book read one last time, learning what they can by heart, and giving it a
      funeral. The gravedigger, $convert.full, has filled two rows. $scholar refused to give up a single volume.
    looming: >-
      Blaming $paper, $plain teaches that $creed, forbids learning to read, and has the gravedigger, $convert.full,
      bury books. $pupil joins, glad to have the ink blamed. $mate keeps $paper, and goes secretly to $scholar to
      learn to read it.
    arrival: >-
      four bearers go by with a coffin a foot long, which holds $volume. The mourners behind it are all muttering
      different pages, so as not to forget them.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: $visitors to recite their own books one last time, and hand them over for burial.
        hides: >-
          $plain.they [has|have] been given more to remember than $plain.they can hold, and [is|are] making some
          of it up.
      mate:
        wants: The secret loan of a book with big print.
        hides: $mate.they handed over a packet of sacking to be buried in place of $paper.
      pupil:
        wants: Every house searched for unburied writing, beginning with $plain.home.
        hides: $pupil.they dug up the packet that was meant to hold $paper, and [knows|know] it is still about.
      scholar:
        wants: The buried books dug up tonight, before the damp gets in.
        hides: >-
          $scholar.they [has|have] guessed that $paper will expose $pupil, and [is|are] teaching as slowly as
          possible.
      convert:
        wants: Leave to chisel the names off the stones in $graveyard, and recite them daily instead.
        hides: >-
          $convert.they [has|have] tended those graves for years, and [is|are] bitter that nobody comes to read
          the stones.
      steward:
        wants: What is left of the branch's scripture taken into safe keeping.
        hides: $steward.they never taught the branch half as much scripture as it now has by heart.
      sheriff:
        wants: The town's land records dug up again.
        hides: >-
          $sheriff.they let the records be buried, and the man who memorised them now remembers in his own favour.
    bystanders:
      - A dead friend's letters dug up again, since $self.they [has|have] begun to forget them.
      - Somebody else to learn the forty buried pages of scripture that only $self.they now [knows|know].
    clues:
      - at: In the first of $plot
        find: >-
          The packet that should hold $paper has only sacking in it. Somebody has dug it up once already, and
          dropped a penknife marked "$pupil.surname".
      - at: In the flour bin at $plain.home
        find: $mate has been tracing the alphabet in the flour, and did not quite smooth it over.
      - at: At a book's funeral
        find: $pupil gives the last reading, and first shakes out the pages as if hunting for a loose paper.
    rumours:
      - true: Somebody old goes in at the back door of a certain bookish person after dark.
      - false: Readers carry a sickness on their fingers, and it gets into bread.
      - false: The buried books can be heard turning their pages.
    letter:
      from: scholar
      says: >-
        They have buried a hundred and six volumes, with hymns. I am treated as a sort of ghoul, and people will
        not take anything from my hand. Please keep this letter, as I should like to think that one is above ground.
    demons: want all that $town knows to hang on a few old memories. They want $visitors to admire the reciting.
    questions:
      - Is a book better kept on a shelf, or in somebody who loves it and gets it wrong?
      - Is $scholar doing $mate a kindness or a wrong?

  - id: learning-god-unlettered
    rung: doctrine
    because: pupil learning-wrongs mate
    cast:
      convert: {is: spouse of steward, age: [38, 66], trade: none}
    details:
      creed: $god cannot read
      offence: going behind heaven's back
      scraper: [a crust of bread, a pumice stone, a razor]
    gist: >-
      Since heaven let $paper do such harm, $plain began to teach that $god cannot read, and won over the Steward's
      $convert.spouse $convert. $mate went secretly to $scholar for lessons, meaning to read $paper alone.
    text: >-
      $plain could not see why heaven had allowed $plain.their own disgrace, or let $paper do such harm, unless it
      was as helpless before writing as $plain.they [was|were]. So $plain.they began to teach that $creed. Nothing
      written binds, and no believer may learn letters, which were invented to go behind heaven's back. $pupil swore
      off books and joined, to keep an eye on $paper. But $mate meant to read it alone, and began secret lessons
      with $scholar.
    shows: >-
      Believers have been bringing whatever they have signed, and rubbing out their marks with $scraper while the
      Steward's $convert.spouse $convert holds a basin for the dust. Debts and indentures have gone this way.
      Bargains are now shouted at the sky.
    looming: >-
      $plain reasons that heaven would have stopped $paper doing harm, had it known what was written. So $plain.they
      [teaches|teach] that $creed, and that nobody else should learn. The
      Steward's $convert.spouse $convert believes it, and $pupil joins out of fear, while $mate secretly asks $scholar
      for reading lessons.
    arrival: >-
      a man is standing in the street with his head tipped back, bawling the terms of a mule sale at the sky. The
      buyer does the same. They wait a moment, nod, and shake hands.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: Every written debt in $town declared void tonight.
        hides: >-
          $plain.they [has|have] not felt ashamed of being unlettered since the teaching came, and could not bear
          to go back.
      mate:
        wants: To be told in private whether learning to read is a sin.
        hides: $mate.they [knows|know] eleven letters now, and [hunts|hunt] for them in $paper every night.
      pupil:
        wants: A ruling that a wrong done on paper needs no confessing.
        hides: >-
          $pupil.they [knows|know] six proofs that the teaching is nonsense, and still [hopes|hope] that it is true.
      scholar:
        wants: $plain made to say in public who wrote $scripture, if $creed.
        hides: >-
          $scholar.they [has|have] guessed that $paper will expose $pupil, and [dreads|dread] the day when $mate
          can read it.
      convert:
        wants: Leave to rub $convert.their name out of the marriage register.
        hides: $convert.they [does|do] not want to leave the Steward, only to be asked again, aloud.
      steward:
        wants: The marriage register carried out of town, where the believers cannot get at it.
        hides: $steward.they [is|are] afraid to ask why $convert has asked for the marriage register.
      sheriff:
        wants: Written debts upheld, or $store will close by the end of the month.
        hides: >-
          $sheriff.they knew that half those papers had cheated someone who could not read, and enforced them all.
    bystanders:
      - Release from a note that $self.they signed with a cross, and never had read out.
      - Payment of nine dollars, from a neighbour who has rubbed out the debt.
    clues:
      - at: In the woodshed at $plain.home
        find: >-
          Somebody has been learning to write in charcoal, on the underside of the logs. Some of the words are
          copied from $paper.
      - at: At the believers' meeting
        find: $pupil always asks whether anyone has another paper at home, and looks at $mate.
      - at: At $study
        find: >-
          A second chair has been drawn up to the desk, with a child's primer before it and $mate's muffler over
          the back.
    rumours:
      - true: One of the believers was seen spelling out the name on a flour barrel.
      - false: The Steward is not married any more, and has not been told.
      - false: The Book of Judgment is all pictures.
    letter:
      from: steward
      says: >-
        It is being taught here that the Almighty cannot read. I laughed at first. Since then forty notes of hand
        have been rubbed blank, and my own wife has asked to see the marriage register.
    demons: >-
      want people to believe there is a place where $god cannot see. They want $visitors to defend every contract.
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
    gist: >-
      Since $paper had brought only grief, $plain began to teach that writing must be eaten and never read, and the
      cook, $convert, took to boiling books. $mate went secretly to $scholar for lessons, meaning to read $paper
      alone.
    text: >-
      $scholar had read every good book and still been cruel, and $paper had brought $mate nothing but grief. Then
      $plain remembered the prophet who was given a scroll to eat. $plain.they began to teach that $creed, and turn
      to poison when taken through the eyes. $pupil swore off reading and joined, hoping to be purged of guilt.
      $mate drank with the rest, but kept $paper, and went secretly to $scholar to learn to read it.
    shows: >-
      In place of the sacrament, believers have been soaking pages in $broth and drinking them. The cook,
      $convert.full, makes up each bowl to order: psalms for grief, arithmetic for debt. Believers' children have
      been taken out of school.
    looming: >-
      Blaming $paper, $plain teaches that $creed and never read, and the cook, $convert.full, begins boiling down
      books. $pupil joins, hoping to be purged of guilt. $mate saves $paper from the pot, and goes secretly to
      $scholar to learn to read it.
    arrival: >-
      a woman on a porch is spooning something grey into a small boy, and then asking him seven times eight.
      Everybody who smiles at the riders has a black tongue.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: $visitors to drink a bowl with the believers, and give a page of their own for the pot.
        hides: $plain.they [has|have] eaten all of $scripture twice, and [feels|feel] no different.
      mate:
        wants: To be excused from drinking the pages, without $plain being told why.
        hides: $mate.they [has|have] been fishing scraps out of the bowl to practise reading on.
      pupil:
        wants: $mate urged to bring out $paper and swallow it, as the only cure for grief.
        hides: $pupil.they wrote out a full confession, and drank it, and felt no better.
      scholar:
        wants: The pot emptied, and $scholar.their books put under guard.
        hides: >-
          $scholar.they [has|have] guessed that $paper will expose $pupil, and [is|are] dragging out the
          lessons.
      convert:
        wants: $scholar's books handed over for the pot.
        hides: $convert.they joined for the sake of a child who was called a dunce, and cried every school morning.
      steward:
        wants: The sacrament restored, and the children sent back to their lessons.
        hides: $steward.they once drank a page on patience, and thought that it helped.
      sheriff:
        wants: The believers stopped from drinking ink before somebody is poisoned.
        hides: >-
          $sheriff.they lost the town's only copy of the statutes to the pot, and [has|have] been guessing at the
          law.
    bystanders:
      - To be told whether the psalm that $self.they swallowed will work, or whether to take another.
      - $visitors to look at a neighbour's little girl, whose tongue has turned black.
    clues:
      - at: Behind the stove at $plain.home
        find: >-
          Scraps of print have been saved from the pot and dried flat. Somebody learning to read has pricked every
          A, B and C with a pin.
      - at: From $convert
        find: >-
          $pupil brought one handwritten sheet for the pot, and drank all of it alone. The top line began "I am
          the one who".
      - at: At $study
        find: A lesson plan for one unnamed student has been stretched from six weeks to forty.
    rumours:
      - true: One of the believers hides the solid bits in a cheek, and takes them home.
      - false: A child who was fed the almanac can now foretell rain.
      - false: Reading is what makes people go bald.
    letter:
      from: sheriff
      says: >-
        People here are boiling their books and drinking them in place of the sacrament. I know how that sounds.
        The children are given it too, and have not had a lesson in two months.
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
    gist: >-
      Enraged by $paper, $plain began to teach that only the unlettered can write truly, and the sheriff's
      $convert.sibling $convert took to scrawling prophecies on a stable wall. $mate went secretly to $scholar for
      lessons, meaning to read $paper alone.
    text: >-
      Sitting up over $paper, and thinking of $plain.their own disgrace, $plain took $stylus and scrawled in a fury.
      The marks looked as good as anyone's. Those who know letters can make them lie, $plain.they thought, but an
      untaught hand must be guided by $god. So $plain.they began to teach that $creed, and forbade schooling, which
      spoils the gift. $mate only wanted to know what $paper said, would trust no reader, and went secretly to
      $scholar for lessons.
    shows: >-
      Believers have been scribbling blindfold on a stable wall until they drop. The sheriff's $convert.sibling $convert
      has covered nine yards. Asked to interpret, $pupil felt too guilty to refuse, and people have married and sold
      stock by what $pupil.they made up.
    looming: >-
      Enraged by $paper, $plain teaches that $creed, and forbids schooling. The sheriff's $convert.sibling $convert
      and others scribble blindfold on a stable wall, and the guilty $pupil pretends to read prophecies in the
      marks. $mate goes secretly to $scholar, to learn to read $paper alone.
    arrival: >-
      the whole side of a stable is covered with loops and zigzags, as high as a person can reach. A family in their
      best clothes is standing before one corner of it, and the mother has begun to cry with relief.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: The marks on the stable wall copied out and sent to the elders as scripture.
        hides: $plain.they once made the same marks twice, and heard them read out two different ways.
      mate:
        wants: To be let off $mate.their turn at the stable wall tonight.
        hides: $mate.they made real letters last time without meaning to, and had to scribble them over.
      pupil:
        wants: To be publicly forbidden to go on interpreting the marks on the stable wall.
        hides: $pupil.they [has|have] twice made the wall say that $mate should destroy $paper.
      scholar:
        wants: $pupil made to interpret the same marks twice, to prove that they mean nothing.
        hides: >-
          $scholar.they [has|have] guessed that $paper will expose $pupil, and [is|are] thankful never to have
          been shown it.
      convert:
        wants: The town's children kept from school, so that they stay fit to prophesy.
        hides: $convert.they had two years of schooling, and [lives|live] in fear of its being remembered.
      steward:
        wants: The stable wall whitewashed before the Sabbath.
        hides: $steward.they [finds|find] the wall's advice sensible so far, and kinder than $steward.their own.
      sheriff:
        wants: $convert made to stop scribbling and get some sleep.
        hides: $sheriff.they could end it by producing $convert's old spelling prize, and [has|have] not the heart.
    bystanders:
      - A second opinion on the scribble that says $self.they must sell up and move.
      - A blessing on a cousin's wedding, which the wall arranged.
    clues:
      - at: Low down on $wall
        find: Under one patch of scribble is a beginner's row of real letters. They spell "$mate".
      - at: In $pupil's pocket
        find: >-
          Tomorrow's interpretations are already written out. One says that old papers bring bad luck to a house.
      - at: At $study
        find: >-
          The lamp burns late behind a pinned blind. A child's primer lies open on the desk, with $mate's mittens
          beside it.
    rumours:
      - true: The wall has a good deal to say about one particular piece of paper.
      - false: A professor has seen it, and says it is Egyptian.
      - false: A baby given a pencil wrote the date of the end of the world.
    letter:
      from: steward
      says: >-
        I enclose a sample of our new revelation. You may hold it either way up. I would not trouble you, but it
        has already arranged two marriages, and it says that the school must close.
    demons: want $town ruled by whoever says what the marks mean. They want $visitors to ask the wall a question.
    questions:
      - How is trusting $pupil at the wall any different from trusting a reader with a book?
      - If the advice is good, does it matter who is making it up?
