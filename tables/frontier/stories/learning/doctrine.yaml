beats:
  - id: learning-dead-words
    rung: doctrine
    because: pupil learning-wrongs mate
    cast:
      convert: {age: [35, 62], trade: gravedigger}
    places:
      plot: {name: the book graves, kind: graves}
    details:
      creed: a word dies when it is written down
      rite: the burying of the books
      volume: [a dictionary, a seed catalogue, a bundle of love letters]
    gist: Blaming the paper, $plain teaches that written words are corpses. $mate is secretly learning to read them.
    text: >-
      $plain asked how $paper could do such harm with no one to answer for it, and saw that it had no breath in
      it. $plain.they [teaches|teach] that $creed, and that readers are handling corpses. $pupil joined at once,
      glad to have the ink blamed. But $mate has kept the paper, and slips off to $scholar at night to learn
      enough letters to read it.
    shows: >-
      Believers learn a page by heart from a last reading, then give it a funeral. The gravedigger, $convert.full,
      has filled two rows at $plot. The branch's own $scripture is down to its last forty leaves.
    looming: >-
      Brooding on $paper, $plain teaches that $creed, and the gravedigger, $convert.full, starts burying books.
      $pupil joins them. $mate goes secretly to $scholar to learn to read.
    arrival: >-
      four bearers go by with a coffin a foot long, and the mourners behind it are all muttering different things,
      so as not to forget them. Somebody says that it is $volume, and that it did not suffer.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: $visitors to say their own books aloud one last time, and hand them over for burial.
        hides: >-
          $plain.they [has|have] been given more to remember than $plain.they can hold, and [is|are] making some
          of it up.
      mate:
        wants: The loan of something with big print, and no questions.
        hides: The packet buried as $paper held a piece of flour sack.
      pupil:
        wants: Every house searched for unburied writing, beginning with $plain's own.
        hides: $pupil.they dug up the packet that was meant to hold $paper, and [knows|know] it is still about.
      scholar:
        wants: $plot dug up tonight, before the damp gets in.
        hides: >-
          $scholar.they [is|are] teaching $mate as slowly as possible, and leaving the letters of one name until
          last.
      convert:
        wants: Leave to chisel the names off the stones in $graveyard.
        hides: >-
          $convert.they [has|have] dug for all those people, [says|say] their names daily, and [has|have] never
          seen anyone read one.
      steward:
        wants: The last forty leaves taken into safe keeping.
        hides: The branch knows more scripture by heart than it ever did from $steward.them.
      sheriff:
        wants: The town's land records got out of the ground.
        hides: The man who memorised them has started remembering in his own favour.
    clues:
      - at: In the first grave at $plot
        find: >-
          The packet that should hold $paper has only sacking in it. It has been dug up once already, with a
          penknife.
      - at: In the flour bin at $plain.home
        find: Somebody has been tracing A to G in the flour, and did not quite smooth it over.
      - at: At $rite
        find: >-
          $pupil gives each book its last reading, and looks through every one first as if hunting for something.
    rumours:
      - true: Somebody old goes in at the back door of a certain bookish person after dark.
      - false: Readers carry a sickness on their fingers, and it gets into bread.
      - false: The buried books can be heard turning their pages.
    letter:
      from: scholar
      says: >-
        They have buried a hundred and six volumes, with hymns. I am treated as a sort of ghoul, and people will
        not take change from my hand. Please keep this letter, as I should like to think that one is above ground.
    demons: want all that $town knows to hang on a few old memories. They want $visitors to admire the reciting.
    questions:
      - Is a book better kept on a shelf, or in somebody who loves it and gets it wrong?
      - Is $scholar doing $mate a kindness or a wrong?

  - id: learning-god-unlettered
    rung: doctrine
    because: pupil learning-wrongs mate
    cast:
      convert: {is: spouse of steward, age: [38, 66]}
    details:
      creed: $god cannot read
      rite: the unsigning
      scraper: [a crust of bread, a pumice stone, a razor]
    gist: $plain teaches that $god cannot read, so nothing written binds. $mate is secretly taking lessons.
    text: >-
      $plain could not see why $god had let $paper cost $mate $loss, unless heaven had not known what it said. So
      $plain.they [teaches|teach] that $creed. The world was made by speaking; writing was invented to go behind
      its Maker's back, and nothing written binds. $pupil came forward weeping to renounce the alphabet. $mate,
      unconvinced, is secretly taking lessons from $scholar.
    shows: >-
      Believers bring whatever they have signed, and rub out their names with $scraper. Debts and indentures have
      gone this way. The Steward's $convert.spouse $convert holds the basin at $rite, and has been eyeing the
      marriage register.
    looming: >-
      $plain decides that $creed, and that nothing written binds. $pupil and the Steward's $convert.spouse
      $convert help believers to rub out their signatures. $mate secretly asks $scholar for lessons, meaning to
      read $paper.
    arrival: >-
      a man is standing in the street with his head tipped back, bawling the terms of a mule sale at the sky. The
      buyer does the same. They wait a moment, nod, and shake hands.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: Every written debt in $town declared void tonight.
        hides: $plain.they [has|have] never loved $god so much as since finding that they have this in common.
      mate:
        wants: To be told whether it is a sin to know something that $god does not.
        hides: >-
          $mate.they [has|have] eleven letters now, and [finds|find] them all over $paper like faces in a crowd.
      pupil:
        wants: A ruling that a wrong done on paper needs no confessing.
        hides: >-
          $pupil.they [knows|know] six proofs that the teaching is nonsense, and [prays|pray] nightly that it is
          true.
      scholar:
        wants: $plain asked in public who wrote $scripture.
        hides: >-
          $mate is the best student $scholar.they ever had, and $scholar.they [dreads|dread] the end of the
          course.
      convert:
        wants: Five minutes alone with the marriage register.
        hides: $convert.they only [wants|want] to be asked again, aloud.
      steward:
        wants: The branch's registers carried out of town by $visitors.
        hides: $steward.they [is|are] afraid to ask $convert why.
      sheriff:
        wants: Written debts upheld, or $store will close by the end of the month.
        hides: >-
          Half the papers rubbed out had cheated someone who could not read them, and $sheriff.they had enforced
          them all.
    clues:
      - at: In the woodshed at $plain.home
        find: >-
          Rows of capitals are drawn in charcoal on the underside of the logs, where heaven will not see. Some
          words are copied from $paper.
      - at: At $rite
        find: $pupil always asks whether anyone has another paper at home, and looks at $mate.
      - at: At $study
        find: >-
          A second chair has been drawn up to the desk. A pair of spectacles has been tied with string to fit a
          different head.
    rumours:
      - true: One of the believers was seen moving their lips in front of a flour barrel.
      - false: The Steward is not married any more, and has not been told.
      - false: The Book of Judgment is all pictures.
    letter:
      from: steward
      says: >-
        It is being taught here that the Almighty never had any schooling. I laughed at first. Since then forty
        notes of hand have been rubbed blank, and I am being looked at thoughtfully across my own breakfast table.
    demons: >-
      want people to believe there is a place where $god cannot see. They want $visitors to defend every contract.
    questions:
      - Should anyone be bound by a paper they could not read?
      - Is it blasphemy to think that $god is like oneself?

  - id: learning-ink-supper
    rung: doctrine
    because: pupil learning-wrongs mate
    cast:
      convert: {age: [30, 55], status: married, children: young, trade: cook}
    details:
      creed: words were meant to be swallowed
      rite: the ink supper
      broth: [warm milk, molasses and water, thin gravy]
    gist: >-
      $plain teaches that writing poisons through the eyes and must be eaten instead. $mate is secretly learning
      to read.
    text: >-
      $plain reasoned that $scholar has read every good book and is not good, and that looking at $paper has
      brought $mate nothing but grief. People must be taking it in at the wrong end. $plain.they [teaches|teach]
      that $creed; through the eyes they go to the head and sour. $pupil comes to be purged. $mate swallows with
      the rest, and goes secretly to $scholar for lessons.
    shows: >-
      In place of the sacrament, believers soak pages in $broth and drink it. The cook, $convert.full, makes up
      $rite to order: psalms for grief, arithmetic for debt. The children have been taken out of lessons and put
      on a diet.
    looming: >-
      $plain teaches that $creed and never read, and the cook, $convert.full, begins stewing books. $pupil comes
      to the table. $mate saves $paper from the pot, and goes secretly to $scholar for lessons.
    arrival: >-
      a woman on a porch is spooning something grey into a small boy, and then asking him seven times eight.
      Everybody who smiles at the riders has a black tongue.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: $visitors to sit down to a bowl, and contribute a page of their own.
        hides: $plain.they [has|have] eaten all of $scripture twice, and [feels|feel] no different.
      mate:
        wants: To be excused the suppers, on grounds of health.
        hides: $mate.they [has|have] been fishing scraps out of the bowl to practise on.
      pupil:
        wants: $mate urged to bring out $paper and eat it, as the only cure.
        hides: $pupil.they wrote out a full confession, and had it for supper.
      scholar:
        wants: The pot emptied, and a lock put on $study.
        hides: >-
          $scholar.they [has|have] been giving them the sermons to save the poetry, and [sets|set] $mate easy
          pages to gain time.
      convert:
        wants: $scholar's shelves declared common food.
        hides: $convert's children were called dunces for years, and have stopped crying in the mornings.
      steward:
        wants: The sacrament restored, and the children sent back to their lessons.
        hides: $steward.they took a spoonful on the subject of patience, and thought it helped.
      sheriff:
        wants: The suppers stopped before somebody is poisoned by the red ink.
        hides: They have had the only copy of the Territory's statutes, and $sheriff.they [has|have] been guessing.
    clues:
      - at: Behind the stove at $plain.home
        find: Stained scraps of print have been dried flat. On each, every A, B and C is pricked with a pin.
      - at: From $convert
        find: >-
          $pupil brought one sheet, in $pupil.their own writing, and would let nobody else have any. The top line
          began "I am the one who".
      - at: At $study
        find: A lesson plan for one unnamed student has been stretched from six weeks to forty.
    rumours:
      - true: One of the believers hides the solid bits in a cheek, and takes them home.
      - false: A child who was fed the almanac can now foretell rain.
      - false: Reading is what makes people go bald.
    letter:
      from: sheriff
      says: >-
        They are eating the library. I do not know how else to put it. Nobody is sick yet, but no child here has
        had a lesson in two months. If you reply, do it on something tough.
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
      rite: the guiding of the hand
      stylus: [a carpenter's pencil, a tar brush, a lump of chalk]
    gist: >-
      $plain teaches that only those who never learned letters can write truly. $mate is secretly learning the
      ordinary kind.
    text: >-
      Sitting up over $paper, $plain took $stylus and scrawled in a fury, and the marks looked as good as
      anyone's. One who knows letters can make them lie, but one who does not must be guided by $god. So $plain
      teaches that $creed, and that schooling spoils the gift for ever. $pupil dared not refuse to interpret.
      $mate goes secretly to $scholar for the ordinary alphabet.
    shows: >-
      Believers are blindfolded at $wall and scribble until they drop. $pupil then announces what it says. The
      sheriff's $convert.sibling $convert has covered nine yards, and people marry and sell stock by it.
    looming: >-
      $plain teaches that $creed. Believers, led by the sheriff's $convert.sibling $convert, scribble blindfold,
      and $pupil pretends to interpret. $mate goes secretly to $scholar, to learn to read $paper.
    arrival: >-
      the whole side of a barn is covered with loops and zigzags, as high as a person can reach. A family in their
      best clothes is standing before one corner of it, and the mother has begun to cry with relief.
    leaves: [plain learning-forbids mate]
    ties: [convert follows plain, pupil follows plain, scholar helps mate]
    people:
      plain:
        wants: $wall copied out and sent to the elders as scripture.
        hides: $plain.they once made the same marks twice, and $pupil read them two different ways.
      mate:
        wants: To be let off $mate.their turn at the wall tonight.
        hides: Last time $mate.their hand made a real B, and $mate.they had to scribble it over.
      pupil:
        wants: $visitors to forbid $pupil.them to interpret, in front of everybody.
        hides: $pupil.they [has|have] twice made the wall say that $mate should destroy $paper.
      scholar:
        wants: $pupil shown the same yard of wall on two occasions, as a test.
        hides: >-
          $scholar.they could read $mate the paper in one minute, and [is|are] thankful never to have been trusted
          to.
      convert:
        wants: The children kept from school, so that their gift is not spoiled.
        hides: $convert.they had two years of schooling, and [lives|live] in fear of its being remembered.
      steward:
        wants: The wall whitewashed before the Sabbath.
        hides: Its advice has been sensible so far, and kinder than $steward.their own.
      sheriff:
        wants: $convert got down off the ladder and made to sleep.
        hides: $sheriff.they still [has|have] $convert's spelling prize.
    clues:
      - at: Low down on $wall
        find: Under one patch of scribble is a careful row of real letters, at about the height of $mate's hand.
      - at: In $pupil's pocket
        find: >-
          Tomorrow's interpretations are already written out. One says that old papers bring bad luck to a house.
      - at: At $study
        find: The lamp has been burning late, and the blind is pinned to the frame. There are two cups.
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
