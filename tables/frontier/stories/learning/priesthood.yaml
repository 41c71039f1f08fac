beats:
  - id: learning-swarm
    rung: priesthood
    topics: [domestic-violence]
    because: plain learning-forbids mate
    places:
      hives: {name: the old beehives, kind: yard}
    details:
      band: the Hivers
      lure: [a dishpan, a skillet, a milk pail]
      torment: the stings
      remnant: In the end the swarm goes wild, and leaves no written word in $town.
    cult: {name: the Hivers, sorcerer: plain, members: [pupil, convert]}
    gist: >-
      $plain discovered the lessons, and in a rage called the letters off $scholar's books. They rose in a stinging
      swarm, which $plain.they set on $mate to stop $mate.them learning.
    text: >-
      One night $plain followed $mate to $study, and saw the forbidden lesson through the window. Enraged to be defied
      in $plain.their own family, $plain.they snatched up $lure and hammered on the wall, screaming curses. Demons
      answered, and every letter in $scholar's books rose off its page, like bees swarming. Here was something far
      stronger than $rite. The believers, soon known as $band, had $convert and $pupil house the swarm in some old
      hives.
    shows: >-
      The swarm carries off any writing that $plain sends it against, from signboards to medicine labels. The letters
      sting, and every night $plain lets a few out to cure $mate of reading. $mate goes on learning with swollen eyes,
      and keeps $paper shut tight in its hiding place.
    looming: >-
      The believers go on $rite until $plain discovers the lessons, and curses $scholar's books. Demons answer, and
      the letters rise off the pages in a stinging swarm. Every night $plain sets a few on $mate, to cure $mate.them
      of reading.
    arrival: >-
      every signboard in the street is bare. A small black cloud goes by at head height, with a dry, rustling hum, and
      something drops from it and crawls along a saddle horn. It is a lower-case g.
    aftermath: >-
      $scholar cannot watch it any longer, and comes to take $mate away. $plain lets out the whole swarm. $scholar is
      found in the street, stung to death by the best authors.
    leaves: [plain learning-punishes mate]
    ties: [scholar fears plain]
    people:
      plain:
        wants: $mate made to promise, before $visitors, to give up learning to read.
        hides: $plain.they [sits|sit] up every night putting wet soda on the stings, and weeping.
      mate:
        wants: A place safe from the swarm, where $mate.they can study for three more nights.
        hides: $mate.they can now see to study for only an hour a day, before $mate.their eyes swell shut.
      pupil:
        wants: Every tin and crock at $plain.home opened, so that the swarm can get at any papers hidden there.
        hides: >-
          Whenever $pupil.they [is|are] alone with the letters, they settle on the wall and spell out that $pupil.they
          $deed.
      scholar:
        wants: The hives broken open, and the letters driven back into $scholar.their books.
        hides: >-
          $scholar.they [has|have] guessed that $scrap will expose $pupil, and [lets|let] $mate suffer sooner than say
          so.
      convert:
        wants: Whatever writing $visitors carry handed over to the swarm.
        hides: >-
          $convert.they [is|are] terrified of the hives, and [has|have] begun to hear them humming in $convert.their
          sleep.
      steward:
        wants: $plain given back $honour, on condition that the swarm is never let out again.
        hides: >-
          $steward.they [has|have] preached for a month from a blank book, making up what $steward.they
          [forgets|forget].
      sheriff:
        wants: $mate taken away from $plain tonight, willing or not.
        hides: >-
          $sheriff.they gave a sick prisoner the wrong bottle after the swarm took the labels. The man barely lived.
    bystanders:
      - To be told which of $self.their blank medicine bottles is the one for the heart.
      - The name put back on a gravestone that $self.they [tends|tend].
    clues:
      - at: At $study
        find: >-
          Every page of every book is blank but for the full stops. A trail of dead letters leads from the door to
          some old beehives behind $plain.home.
      - at: On $mate's arms
        find: Each welt is a perfect letter. $mate has been using them to practise spelling.
      - at: At $hives
        find: >-
          Whenever $pupil comes near, the letters start lining up into words. $pupil.they [scatters|scatter] them with
          a hat before anyone can read them.
    rumours:
      - true: The swarm cannot get into anything that is shut tight.
      - true: $lingers
      - false: The swarm is a kind of locust, and will soon move on.
      - false: The capitals are the ones that can kill.
    letter:
      from: scholar
      says: >-
        I am writing this inside a meat safe, and will seal it with wax. If some of it is missing when you open it,
        shake the envelope. A sect here has emptied all my books, and is hurting $mate, the only student I have left.
    demons: want $plain to go on hurting $mate for love. They want $visitors to open their own book in the street.
    questions:
      - Should $mate be parted from $plain, when all $mate.they [asks|ask] for is time to study?
      - Has $plain taken more from $scholar than $scholar took from $plain.them?

  - id: learning-struck-out
    rung: priesthood
    because: plain learning-forbids mate
    details:
      band: the Blotters
      blacking: [stove black, axle tar, walnut juice]
      torment: being half forgotten
      remnant: Nothing that has been struck out is ever put back.
    cult: {name: the Blotters, sorcerer: pupil, members: [plain, convert]}
    gist: >-
      Afraid of being found out, $pupil told $plain about the lessons, and was ordered to strike $mate's name from the
      branch roll. Demons took a hand, and the town began to forget $mate.them.
    text: >-
      $pupil had been watching $mate, and found out about the lessons. Afraid of being exposed, $pupil.they told
      $plain. Reading was $offence, said $plain, and if $mate cared so much for writing, let $mate.them be punished in
      writing. The believers left off $rite, seized the branch roll, and had $pupil strike out $mate's name while they
      prayed. Next day the neighbours could hardly place $mate.them. Awed by this power, the believers called
      themselves $band. To punish the teacher too, $convert had $pupil blot out $scholar's books with $blacking.
    shows: >-
      What $pupil strikes out at their meetings fades from people's minds. $scholar cannot recall a line of
      $scholar.their own library. $mate still has $scrap in its hiding place, and goes on with the lessons. Those
      closest to $mate.them forget who $mate.they [is|are] only now and then, but the rest must be told daily.
    looming: >-
      The believers go on $rite until $pupil, afraid of being found out, tells $plain about the lessons. As a
      punishment, they have $pupil strike $mate's name from the branch roll while they pray. Demons answer, and the
      town begins to forget that $mate exists.
    arrival: >-
      a $mate.person hurries up, gives a name, and asks them to say it back. They do. A few yards farther on, it is
      hard to be sure whether anybody spoke to them.
    aftermath: >-
      $mate goes on learning, and is nearly able to read $passage. So $pupil kills $mate.them in the open street, and
      nobody can think who the stranger was. $plain goes on laying two plates, and wonders why.
    leaves: [plain learning-punishes mate]
    ties: [pupil uses plain]
    people:
      plain:
        wants: $mate made to give up reading, as the price of being put back on the roll.
        hides: $plain.they laid one plate last night, and did not notice until $mate came in.
      mate:
        wants: To write $mate.their own name back into the roll, with $visitors looking on.
        hides: >-
          Being forgotten has made it easier to get to the lessons, and $mate.they [is|are] nearly ready to read
          $passage.
      pupil:
        wants: $visitors to find $scrap and hand it over, as a danger to the branch.
        hides: $pupil.they [has|have] promised $plain that a name can be put back, and [knows|know] no way to do it.
      scholar:
        wants: $pupil stopped from striking out anything more, but not punished.
        hides: $scholar.they [has|have] guessed that $pupil $deed, and [blames|blame] $scholar.their own teaching.
      convert:
        wants: $scholar's name struck from the roll next.
        hides: $convert.they had a death struck from the register, cannot think whose, and still [cries|cry] at night.
      steward:
        wants: $plain given back $honour, on condition that the believers return the branch roll.
        hides: $steward.they [has|have] had to ink $mate's name on one wrist, so as to remember who is being wronged.
      sheriff:
        wants: Help in removing a trespasser from $plain.home. The trespasser is $mate.
        hides: >-
          $sheriff.they [has|have] arrested $mate four times, according to the book at $lockup, and
          [remembers|remember] none of them.
    bystanders:
      - To be told who the friendly stranger is who keeps greeting $self.them by name.
      - An old disgrace of $self.theirs struck from the branch minutes, before $visitors put a stop to it.
    clues:
      - at: In the branch roll
        find: >-
          The name under $plain's is ruled out very straight, in $pupil's ink. Held to a lamp, it still reads "$mate",
          and whoever reads it remembers $mate.them for a day or so.
      - at: At $pupil.home
        find: >-
          Sheet after sheet says "I $deed". $pupil has not dared to bring one to a meeting to be struck out, since
          somebody would ask what it said.
      - at: At $plain.home
        find: $plain wears a string round one finger, to remember being married.
    rumours:
      - true: There is somebody living in this town whom nobody can place.
      - true: $lingers
      - false: $plain has never been married.
      - false: The believers can take away a toothache, if you can spell it.
    letter:
      from: steward
      says: >-
        A wrong is being done here to $mate.full. I have had to look that name up twice while writing this. Please ask
        for $mate.them as soon as you arrive, and do not believe anyone who says that there is no such person.
    demons: >-
      want $pupil to find that anything can be made not to have happened. They want $visitors to ask for just one
      thing to be struck out.
    questions:
      - If nobody remembers a wrong, has it been mended?
      - Is $plain's part the smaller for not having held the pen?

  - id: learning-on-the-skin
    rung: priesthood
    topics: [domestic-violence]
    because: plain learning-forbids mate
    details:
      band: the Clean Faces
      wash: [a wet dishrag, a scalding cloth, a wet flannel]
      torment: the burning letters on $mate.their face
      remnant: $convert never relents, and those who were tested carry the print to their graves.
    cult: {name: the Clean Faces, sorcerer: convert, members: [plain, pupil]}
    gist: >-
      $convert, a keen believer, hunted for secret readers with a cloth that makes all they have read appear on their
      skin. The alphabet came up on $mate's face, and $plain ordered it left there.
    text: >-
      Not content with $rite, $convert began to hunt for believers who were learning to read, and prayed for a way to
      tell. $convert.they went along the benches with $wash, wiping each face, and the alphabet came up on $mate's.
      Mortified, $plain ordered it left there. The believers, now called $band, wiped $scholar by force, and threw
      $scholar.their books in the horse trough. $pupil carries the basin, and has so far been passed over.
    shows: >-
      Anyone whom $convert wipes comes out in whatever they have read. It burns like nettles until $convert chooses to
      wipe it off. Half the town has been tested, and $scholar is grey with tiny print. $mate still has $scrap in its
      hiding place, and goes on learning.
    looming: >-
      Not content with $rite, $convert prays for a way to catch secret readers. $convert.they [takes|take] round a
      cloth and basin, and every face wiped comes out in whatever its owner has read. The alphabet comes up on
      $mate's, and $plain, mortified, orders it left there.
    arrival: >-
      half the people in the street are veiled or muffled to the eyes. A $mate.person goes by bareheaded, chin up,
      with THE CAT IS ON THE MAT running across one cheek in raised black letters.
    aftermath: >-
      In time $convert wipes even $pupil, and up comes an unsent confession, reread every night. $mate spells it out a
      word at a time, learns who $deed, and beats $pupil to death with the basin.
    leaves: [plain learning-punishes mate]
    ties: [pupil fears convert]
    people:
      plain:
        wants: $mate made to give up reading, as the price of a clean face.
        hides: >-
          $plain.they [has|have] looked at $mate's face so much that $plain.they [is|are] starting to know the
          letters.
      mate:
        wants: $mate.their face wiped clean, with no promise to give up reading.
        hides: At night $mate.they [practises|practise] spelling from $mate.their own face, with two mirrors.
      pupil:
        wants: A certificate from $visitors excusing $pupil.them from $convert's test.
        hides: >-
          $pupil.they [has|have] written an apology to $mate, and reread it so often that the test would bring it up
          first.
      scholar:
        wants: Someone to copy $scholar.their lost books off $scholar.their skin before the print blurs.
        hides: >-
          $scholar.they never read several great works that $scholar.they often [quotes|quote], and $scholar.their
          skin shows it.
      convert:
        wants: $visitors to take the test in the street, and show what they have read.
        hides: $convert.they [reads|read] novels in secret, and never [touches|touch] the cloth without gloves.
      steward:
        wants: $plain given back $honour, on condition that the testing stops tonight.
        hides: $steward.their skin would show very little scripture, and a good many of other people's letters.
      sheriff:
        wants: The testing kept on under $sheriff.their own eye, as a way to catch forgers and thieves.
        hides: $sheriff.they [has|have] already had two prisoners tested, and both were innocent.
    bystanders:
      - A salve for $self.their face, where a private letter has come out for anyone to read.
      - A neighbour tested, to prove who has been opening $self.their mail.
    clues:
      - at: Under $scholar's left sleeve
        find: >-
          Among the print is a line from $scholar.their own diary: "I am nearly sure that it was $pupil who $deed."
      - at: On $mate's neck
        find: >-
          The newest words are long ones, copied from a school reader. $mate.they will soon be able to read $passage.
      - at: Under a bandage on $pupil's wrist
        find: >-
          A drop from the basin splashed there, and has brought up a few words of $pupil's own writing: "Forgive me,
          $mate. It was I who $deed."
    rumours:
      - true: The one who carries the basin has never been tested.
      - true: $lingers
      - false: The print comes off with buttermilk.
      - false: The Steward has been tested already, and has not unbuttoned $steward.their collar since.
    letter:
      from: steward
      says: >-
        Certain members have found a way of showing what a person has read. I had not thought of reading as private
        until now. $mate is going about lettered like a sampler, and I am told that my office will not excuse me from
        the test.
    demons: >-
      want everyone afraid to let anything into their heads. They want $visitors to use the cloth, just once, to find
      the truth.
    questions:
      - May $visitors use a wicked power to learn who wronged $mate?
      - Has anyone a right to know what another has read?

  - id: learning-talking-paper
    rung: priesthood
    topics: [domestic-violence, captivity]
    because: plain learning-forbids mate
    details:
      band: the Hearers
      rap: [a thimble, a wooden spoon, one knuckle]
      torment: the nightly ordeal on the porch
      remnant: The town never forgives what it heard on that porch.
    cult: {name: the Hearers, sorcerer: plain, members: [pupil, convert], possessed: [mate]}
    gist: >-
      $plain discovered the lessons, and punished $mate by forcing pages to speak through $mate.their mouth. The
      believers began seizing the town's books and diaries to hear them that way.
    text: >-
      Having forbidden the believers to learn letters, $plain found a copybook among $mate's things. In a rage
      $plain.they rapped the page with $rap and shouted, "What do you say?" A demon possessed $mate and spoke the
      words, $scholar's corrections and all, and the page fell to dust. So the lessons came out, and here was a way to
      know any writing without trusting a reader. The believers, soon known as $band, lost interest in $rite, and sent
      $convert and $pupil to seize more pages.
    shows: >-
      Every evening $mate is tied to a chair on the porch while pages speak through $mate.them, and afterwards
      remembers none of it. $scholar's books are all dust, and the believers have started on diaries. A hearing would
      destroy $paper and leave $mate none the wiser, so $mate.they [pretends|pretend] that it is lost, and
      [slips|slip] off to lessons by day.
    looming: >-
      The believers go on $rite until $plain finds $mate's copybook, and in a rage commands it to speak. A demon
      recites it through $mate's mouth, and it falls to dust. The believers hear $scholar's whole library that way,
      night after night, while $mate wastes away.
    arrival: >-
      a crowd is sitting round a porch in perfect silence. A grey $mate.person tied upright in a rocker is hoarsely
      reciting somebody's diary, and a listener in the third row has turned scarlet and is edging toward the gate.
    aftermath: >-
      On the night that the last book goes to dust, $scholar can bear no more, and shoots $plain dead. $mate, who
      cannot stop before the end of a page, goes on reciting over the body.
    leaves: [plain learning-punishes mate]
    ties: [sheriff fears plain]
    people:
      plain:
        wants: Every paper in $town brought out to be heard, so that nothing is ever kept from plain people again.
        hides: $plain.they wept at $scholar's poetry books, and [is|are] sorry that they could only be heard once.
      mate:
        wants: To be spared tonight's hearing.
        hides: $mate.they still [has|have] $scrap, and [is|are] nearly able to read $part.
      pupil:
        wants: Leave to search $plain.home alone for hidden papers, before the other believers do.
        hides: $pupil.they [is|are] terrified that $scrap will be heard, since it has $pupil.their name on it.
      scholar:
        wants: The hearings stopped before the believers reach $scholar.their diary.
        hides: $scholar.their diary says that $pupil must have $deed.
      convert:
        wants: The orders that $visitors carry handed over to be heard tonight.
        hides: $convert.they [chooses|choose] the diaries of those who have slighted $convert.them.
      steward:
        wants: $plain given back $honour, on condition that the believers spare the branch's records.
        hides: >-
          $steward.they [has|have] been writing down the town's confessions for years, and [was|were] never supposed
          to.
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
          Nothing is left of the books but their bindings, each with a spoonful of grey dust in it. The same dust is
          all over the porch at $plain.home.
      - at: In the garden at $plain.home
        find: $pupil has dug a dozen holes by night, looking for $scrap. The last is within a yard of its hiding place.
      - at: At the hearing
        find: $pupil hunts through the pile beforehand, and asks whether any paper of $mate's has turned up.
    rumours:
      - true: The $mate.person who does the speaking has been coughing up paper dust.
      - true: $lingers
      - false: They have heard a page that tells where the founders hid their gold.
      - false: A letter cannot be made to speak if it is kept in a boot.
    letter:
      from: sheriff
      says: >-
        Every book and diary in this town is being spoken aloud on a porch, a little each evening. We have had two
        fights and a broken engagement. They use $mate for it, who will not last the month.
    demons: want nothing left in $town that is private or that lasts. They want $visitors to stay and listen.
    questions:
      - Are the unlettered wrong to want to hear what has been written about them?
      - If a page can be heard only once, who has the right to be listening?
