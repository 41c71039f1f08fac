beats:
  - id: learning-swarm
    rung: priesthood
    because: plain learning-forbids mate
    places:
      hives: {name: the old beehives, kind: yard}
    details:
      band: the Gleaners
      lure: [a dishpan, a skillet, a milk pail]
    cult: {name: the Gleaners, sorcerer: plain, members: [pupil, convert]}
    gist: >-
      $plain discovered the lessons, and in $plain.their grief called the letters off $scholar's books. They swarmed
      like bees, and $plain set them on $mate to stop $mate.them learning.
    text: >-
      One night $plain followed $mate, and saw $mate.them through a window, taking a lesson from $scholar, of all
      people. By $plain's teaching, reading was $offence. $plain.they ran for $lure and beat on it in the street for
      grief, and every letter on $scholar's shelves rose off its page like a swarm of bees. The believers hived
      them, and named themselves $band. $convert took the swarm from house to house, and $pupil pointed out who had
      books.
    shows: >-
      Most of the town's books have been stripped blank. The letters sting, and night after night $plain has let a
      few out to cure $mate of reading. $mate sealed $paper in a lard tin, and went on learning with swollen eyes.
    looming: >-
      $plain discovers the lessons, and in $plain.their grief calls the letters off $scholar's books in a stinging
      swarm. The believers set the swarm on $mate, who goes on learning.
    arrival: >-
      every signboard in the street is bare. A small black cloud goes by at head height, with a dry, rustling hum,
      and something drops from it and crawls along a saddle horn. It is a lower-case g.
    leaves: [plain learning-punishes mate]
    ties: [scholar fears plain]
    people:
      plain:
        wants: $mate made to promise, before $visitors, to give up learning to read.
        hides: $plain.they [sits|sit] up every night putting wet soda on the stings, and weeping.
      mate:
        wants: A place safe from the swarm, where $mate.they can study for three more nights.
        hides: $mate.they [has|have] lost most of the sight of one eye, and [is|are] hurrying before the other goes.
      pupil:
        wants: Every tin and crock at $plain.home opened, so that the swarm can strip $paper.
        hides: >-
          $pupil.they dare not be alone with the letters, which settle on the wall and spell out what $pupil.they
          did.
      scholar:
        wants: The hives broken open, and the letters driven back into $scholar.their books.
        hides: $scholar.they [has|have] seen what each lesson costs $mate, and cannot give up the last student left.
      convert:
        wants: Whatever writing $visitors carry handed over to the swarm.
        hides: $convert.they [has|have] been eating the black honey from the hives, and can keep nothing else down.
      steward:
        wants: The hives left unbroken, since the town's only scriptures are among the letters inside.
        hides: >-
          $steward.they [has|have] preached for a month from a blank book, making up what $steward.they
          [forgets|forget].
      sheriff:
        wants: $mate taken away from $plain tonight, willing or not.
        hides: >-
          $sheriff.they gave a sick prisoner the wrong bottle after the swarm took the labels. The man barely
          lived.
    bystanders:
      - To be told which of $self.their blank medicine bottles is the one for the heart.
      - The name put back on a gravestone that $self.they [tends|tend].
    clues:
      - at: At $study
        find: >-
          Every page on the shelves is blank but for the full stops. A trail of dead letters leads under the door
          toward $plain.home.
      - at: On $mate's arms
        find: >-
          Each welt is a perfect letter. $mate.they [has|have] ringed those that $mate.they [knows|know], and only
          four are left.
      - at: At $hives
        find: >-
          When $pupil comes near, the swarm begins to spell "I did it". $pupil.they [scatters|scatter] it with a
          hat.
    rumours:
      - true: The swarm cannot get into anything sealed with lard.
      - false: It is a kind of locust, and will move on at the first frost.
      - false: The capitals are the ones that can kill.
    letter:
      from: scholar
      says: >-
        I am writing this inside a meat safe, and will seal it with wax. If some of it is missing when you open it,
        shake the envelope. They have taken all my books, and are hurting $mate, the only student I have left.
    demons: want $plain to go on hurting $mate for love. They want $visitors to open their own book in the street.
    questions:
      - Should $mate be rescued from a house that $mate.they will not leave?
      - Has $plain taken more from $scholar than $scholar took from $plain.them?

  - id: learning-struck-out
    rung: priesthood
    because: plain learning-forbids mate
    details:
      band: the Blotters
      blacking: [stove black, axle tar, walnut juice]
    cult: {name: the Blotters, sorcerer: pupil, members: [plain, convert]}
    gist: >-
      Afraid of being found out, $pupil betrayed the lessons, and $plain had $mate's name struck from the branch
      roll. $pupil ruled the line, and the town began to forget $mate.
    text: >-
      Afraid of what $mate would soon be able to read, $pupil told $plain about the lessons. By $plain's teaching,
      reading was $offence, and to learn it from $scholar was past bearing. $plain ordered $mate's name struck from
      the branch roll. $pupil ruled the line, felt it take hold, and went on to blot out $scholar's library with
      $blacking while $convert turned the pages. The believers named themselves $band.
    shows: >-
      Whatever $pupil has struck out keeps slipping from other people's minds. Old neighbours have asked $mate whether
      $mate.they [is|are] new here, and remembered only when reminded. $mate hid $paper, and went on with the
      lessons.
    looming: >-
      Afraid of exposure, $pupil betrays the lessons to $plain, and finds that people forget whatever $pupil.they
      [strikes|strike] out. The believers have $pupil.them black out $scholar's books, and then $mate's name in the
      branch roll. Half forgotten by the neighbours, $mate goes on learning.
    arrival: >-
      a $mate.person hurries up, gives a name, and asks them to say it back. They do. A few yards farther on, it
      is hard to be sure whether anybody spoke to them.
    leaves: [plain learning-punishes mate]
    ties: [pupil uses plain]
    people:
      plain:
        wants: $mate made to give up reading, as the price of being put back on the roll.
        hides: $plain.they laid one plate last night, and did not notice until $mate came in.
      mate:
        wants: To write $mate.their own name back into the roll, with $visitors looking on.
        hides: >-
          $mate.they still [goes|go] to lessons, since nobody remembers to stop $mate.them, and [has|have] $paper
          well hidden.
      pupil:
        wants: $visitors to find $paper and hand it over, as a danger to the branch.
        hides: $pupil.they [has|have] promised that a name can be put back, and [knows|know] no way to do it.
      scholar:
        wants: $pupil stopped from striking out anything more, but not punished.
        hides: >-
          $scholar.they [has|have] inked "$mate, Tuesdays" on one wrist, and [needs|need] the reminder more each
          week.
      convert:
        wants: $scholar's name struck from the roll next.
        hides: $convert.they had a friend's death struck from the register, and now [cries|cry] without knowing why.
      steward:
        wants: The branch roll taken from the believers and locked up.
        hides: $steward.they [has|have] found three names struck from the roll, and cannot remember any of them.
      sheriff:
        wants: Help in removing $mate, whom $sheriff.they [takes|take] for a trespasser, from $plain.home.
        hides: $sheriff.they [has|have] arrested $mate four times, according to the book at $lockup.
    bystanders:
      - To be told who gave $self.them the keepsake that $self.they always [carries|carry].
      - An old disgrace of $self.theirs struck from the branch minutes, before $visitors put a stop to it.
    clues:
      - at: In the branch roll
        find: >-
          The name under $plain's is ruled out very straight, as $pupil was taught to rule. Held to a lamp, it
          still reads "$mate".
      - at: At $pupil.home
        find: >-
          Sheet after sheet begins "What I did to $mate", and is struck out. $pupil has not been able to forget
          it.
      - at: At $plain.home
        find: >-
          There are two chairs and two pillows. $plain wears a string round one finger, to remember being married.
    rumours:
      - true: There used to be more people in this town, going by the number of chairs.
      - false: The founder of the new teaching has never been married.
      - false: The believers can take away a toothache, if you can spell it.
    letter:
      from: scholar
      says: >-
        A wrong is being done here to $mate.full. I have had to copy that name from my wrist, where I keep it
        written. Please ask for $mate.them as soon as you arrive, and do not believe anyone who says that there is
        no such person.
    demons: >-
      want $pupil to find that anything can be made not to have happened. They want $visitors to sign the roll.
    questions:
      - If nobody remembers a wrong, has it been mended?
      - Is $plain's part the smaller for not having held the pen?

  - id: learning-on-the-skin
    rung: priesthood
    because: plain learning-forbids mate
    details:
      band: the Clean Faces
      wash: [a wet dishrag, a scalding cloth, a bunch of wet sage]
    cult: {name: the Clean Faces, sorcerer: convert, members: [plain, pupil]}
    gist: >-
      Hunting for backsliders, $convert found a way to bring whatever people have read out on their skin. The
      alphabet came up on $mate's face, and $plain ordered it left there.
    text: >-
      By $plain's teaching, reading was $offence. $convert was sure that some believer was secretly at it, and
      prayed for a way to tell. $convert.they went along the row with $wash, touching each brow, and the alphabet
      came up on $mate's. $plain, shamed in public for the second time, ordered it left there. The believers, now
      called $band, did the same to $scholar for giving the lessons. $pupil escaped the test by carrying the basin.
    shows: >-
      When $convert wipes a face, whatever that person has read leaves the page and comes out on the skin, burning
      like nettles. $scholar's books went blank, and $scholar.they turned grey with tiny print. $mate hid $paper,
      and went on learning.
    looming: >-
      $convert hunts secret readers with a sorcery that burns the words they have read into their skin. It marks
      $scholar, whose books go blank, and then $mate. $plain will not have the burns healed, but $mate goes on
      learning.
    arrival: >-
      half the people in the street are veiled or muffled to the eyes. A $mate.person goes by bareheaded, chin up,
      with THE CAT IS ON THE MAT running across one cheek in raised black letters.
    leaves: [plain learning-punishes mate]
    ties: [pupil fears convert]
    people:
      plain:
        wants: $mate made to give up reading, as the price of a clean face.
        hides: >-
          $plain.they [has|have] looked at that face so much that $plain.they [is|are] starting to know the
          letters.
      mate:
        wants: Leave to go on learning to read, whatever it does to $mate.their face.
        hides: >-
          $mate.they [has|have] hidden $paper, knowing that once $mate.they [reads|read] it the next test will show
          it to the whole town.
      pupil:
        wants: A certificate from $visitors excusing $pupil.them from $convert's test.
        hides: >-
          $pupil.they [is|are] to be tested on Friday, and the wrong $pupil.they did $mate will come out in print.
      scholar:
        wants: Someone to copy $scholar.their lost books off $scholar.their skin before the print blurs.
        hides: >-
          $scholar.they never read several great works that $scholar.they often [quotes|quote], and $scholar.their
          skin shows it.
      convert:
        wants: $visitors to take the test in the street, and show what they have read.
        hides: $convert.they [has|have] read more than the believers know, and [washes|wash] in gloves.
      steward:
        wants: The testing stopped tonight.
        hides: $steward.they would show very little scripture, and a good many of other people's letters.
      sheriff:
        wants: The testing kept on under $sheriff.their own eye, as a way to catch forgers and thieves.
        hides: $sheriff.they [has|have] already had two prisoners tested, and both were innocent.
    bystanders:
      - A salve for $self.their face, where a private letter has come out for anyone to read.
      - A neighbour tested, to prove who has been opening $self.their mail.
    clues:
      - at: On $scholar's left forearm
        find: >-
          Among the print is a line from $scholar.their own diary: "I am nearly sure that it was $pupil who
          wronged $mate."
      - at: On $mate's neck
        find: >-
          The newest words are long ones, copied from a school reader. $mate.they will soon be able to read
          $paper.
      - at: At the testing
        find: A drop from the basin once splashed $pupil's wrist. Under the bandage there, $mate's name has come up.
    rumours:
      - true: One of the believers has read more than all the rest together, and has never been tested.
      - false: It comes off with buttermilk.
      - false: The Steward has been tested already, and has not unbuttoned his collar since.
    letter:
      from: steward
      says: >-
        Certain members have found a way of showing what a person has read. I had not thought of reading as private
        until now. $mate is going about lettered like a sampler, and I am told that my office will not excuse me
        from the test.
    demons: >-
      want everyone afraid to let anything into their heads. They want $visitors to use it, just once, to find the
      truth.
    questions:
      - May $visitors use a wicked power to learn who wronged $mate?
      - Has anyone a right to know what another has read?

  - id: learning-talking-paper
    rung: priesthood
    because: plain learning-forbids mate
    details:
      band: the Hearers
      rap: [a thimble, a wooden spoon, one knuckle]
    cult: {name: the Hearers, sorcerer: plain, members: [pupil, convert], possessed: [mate]}
    gist: >-
      $plain discovered the lessons, and punished $mate by forcing pages to speak through $mate.their mouth. The
      believers have been hearing the town's books and private papers that way.
    text: >-
      $plain found a copybook under the mattress, and knew that $mate had been going to $scholar, of all people. By
      $plain's teaching, reading was $offence. In a rage $plain rapped the page with $rap and shouted, "What do you
      say?" It answered, out of $mate's mouth, and fell to dust. Now writing could be known and destroyed without
      anybody reading it. The believers named themselves $band, and $convert and $pupil brought in whatever they
      could seize.
    shows: >-
      $scholar's library was spoken through $mate in nineteen nights, and is dust. The believers have started on
      diaries. Left hoarse, and remembering none of it, $mate buried $paper to save it, and went on learning.
    looming: >-
      $plain discovers the lessons, and in a rage makes a page speak through $mate's mouth and crumble. The
      believers destroy $scholar's books that way, and then start on private letters. $mate hides $paper, and goes
      on learning.
    arrival: >-
      a crowd is sitting round a porch in perfect silence. A grey $mate.person tied upright in a rocker is
      hoarsely reciting somebody's diary, and in the third row a woman has put her apron over her head.
    leaves: [plain learning-punishes mate]
    ties: [sheriff fears plain]
    people:
      plain:
        wants: Every paper in $town brought out to be heard, so that nothing is ever kept from plain people again.
        hides: $plain.they wept at the poetry, and [is|are] sorry that it can only be heard once.
      mate:
        wants: To be spared tonight's hearing, and left in peace to go on learning to read.
        hides: >-
          $mate.they [remembers|remember] nothing that is spoken through $mate.them, and so will not give up
          $paper to be heard.
      pupil:
        wants: The hearings stopped for good.
        hides: >-
          $pupil.they [fears|fear] that $paper will be heard, and [has|have] been digging for it three nights running.
      scholar:
        wants: $plain stopped before the believers reach $scholar.their private letters.
        hides: >-
          $scholar.they attended all nineteen nights. Nobody in town had ever wanted to hear those books before.
      convert:
        wants: The orders that $visitors carry handed over to be heard tonight.
        hides: $convert.they [chooses|choose] the diaries of those who have slighted $convert.them.
      steward:
        wants: The book in which $steward.they recorded the town's confessions carried away before it is heard.
        hides: $steward.they [was|were] never supposed to write confessions down.
      sheriff:
        wants: $mate taken out of $plain's reach tonight.
        hides: >-
          $sheriff.they heard the ledger from $store spoken, learned that it cheats the unlettered, and [has|have]
          done nothing.
    bystanders:
      - $self.their diary got back from the believers before it is heard tonight.
      - One more hearing, so that $self.they can learn what $self.their uncle's will really said.
    clues:
      - at: At $study
        find: >-
          The bindings stand in order on the shelves, each with a spoonful of grey dust in it. The same dust is
          all over the porch at $plain.home.
      - at: In the garden at $plain.home
        find: >-
          There are a dozen fresh holes, and $pupil's hands are blistered. $paper is under the hen house, which
          has not been tried.
      - at: At the hearing
        find: $pupil sorts the pile beforehand, and pockets anything in $pupil.their own writing.
    rumours:
      - true: The $mate.person who does the speaking has been coughing up paper dust.
      - false: They have heard a page that tells where the founders hid their gold.
      - false: A letter cannot be woken if it is kept in a boot.
    letter:
      from: sheriff
      says: >-
        Everything ever written down in this town is being read out on a porch, a little each evening. We have had
        two fights and a broken engagement. They use $mate for it, who will not last the month. Destroy this.
    demons: want nothing left in $town that is private or that lasts. They want $visitors to stay and listen.
    questions:
      - Are the unlettered wrong to want to hear what has been written about them?
      - Why should it matter so much to $mate to read it alone?
