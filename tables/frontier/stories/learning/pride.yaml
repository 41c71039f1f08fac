beats:
  - id: learning-upside-down
    rung: pride
    themes: [roles]
    tests: [truth, comfort]
    cast:
      scholar: {age: [36, 56], status: single, trade: schoolteacher}
      plain: {age: [63, 70], status: married, unlike: scholar}
      pupil: {age: [19, 23], status: single, trade: student teacher, unlike: scholar}
    places:
      study: {name: the schoolhouse, kind: hall}
    details:
      errors: [two hundred and twelve, a hundred and sixty, ninety-four]
      honour: the Sabbath reader's place
      unmended: The old verses are never heard in meeting again.
      scorn: Having seen $plain's homely wording counted up as errors
      greed: Having won the pulpit by one neighbour's downfall, and hoping to pay for college by another's
      greed_told: >-
        The exposure of one neighbour who could not read had won $pupil the pulpit. Catching out another might pay for
        college.
      doubt: Seeing that heaven never noticed thirty years of wrong scripture
      doubt_told: >-
        Heaven had let thirty years of wrong scripture pass without a murmur. $pupil, reading out the right words at
        last, began to fear that nobody was up there to listen.
      vanity: Jealous of $plain's welcome at deathbeds, and wanting to bring the dying something more accurate
      vanity_told: >-
        The dying still sent for $plain and the old, wrong verses. As the new reader, $pupil was stung, and resolved
        to bring them something more accurate.
    gist: >-
      $scholar, the schoolteacher, proved before the whole branch that its old Sabbath reader, $plain, could not read,
      and had been giving scripture wrongly from memory. $scholar's best student, $pupil, was given the place.
    text: >-
      For thirty years $plain.full stood up each Sabbath, opened $scripture, and seemed to read the chapter. It was
      all from memory. The schoolteacher, $scholar.full, who has been to college and is seldom asked about it,
      followed along with a pencil, and counted $errors errors. Last year, in meeting, $scholar.they handed the old
      $plain.person the book upside down. $plain gave the chapter as usual, turning the pages, and everyone saw that
      $plain.they could not read.
    shows: >-
      The children were the first to laugh. $plain took to listening from outside the door. The Sabbath reader's place
      went to $scholar's best student, $pupil.full, who worked up an imitation of $plain to amuse friends.
    arrival: >-
      a young voice is reading aloud inside $meetinghouse, quickly and well. On the porch an old $plain.person sits
      with closed eyes, lips moving, about half a verse ahead.
    leaves: [scholar learning-shames plain]
    ties: [scholar teaches pupil, steward failed plain, sheriff pities plain]
    people:
      scholar:
        wants: A ruling that only those who can read may give the chapter on the Sabbath.
        hides: $scholar.they [thinks|think] that some of $plain's errors are better than the book.
        excuse: $plain had once left a "not" out of a verse, and a family had been living by the mistake for years.
      plain:
        wants: To give the chapter once more this Sabbath, from memory.
        hides: $plain.they changed some verses on purpose, to spare people who were listening.
      pupil:
        wants: To be confirmed as Sabbath reader for good.
        hides: $pupil.they first loved words from hearing $plain, and yet suggested the trick with the book.
      steward:
        wants: $plain coaxed back into meeting, but not into the pulpit.
        hides: $steward.they always knew that $plain could not read, and used to find the page beforehand.
      sheriff:
        wants: $scholar made to apologise in front of the branch.
        hides: $sheriff.they [reads|read] with one finger, and [is|are] afraid of being next.
    bystanders:
      - To be told whether $self.their favourite verse, which $plain used to give, is really in the book.
      - The children made to stop following $plain about with their books upside down.
    clues:
      - at: In a locked box at $study
        find: >-
          A notebook headed "Corruptions" lists $plain's errors. Beside many of them $scholar has written, "Better
          than the book." The last entry is a plan for turning the book upside down.
      - at: In the pulpit copy of $scripture
        find: Errors are pencilled in every margin, numbered, in $scholar's writing.
      - at: From the sick and the old
        find: They still send for $plain after dark, to say the verses in the old, wrong, gentler way.
    rumours:
      - true: Some of the best-loved verses in this town are not in the book at all.
      - false: The old reader used to be able to read, and was struck for some sin.
      - false: The teacher was sent away from college without the diploma.
    letter:
      from: scholar
      says: >-
        I think you should know that for thirty years this branch was taught a scripture of $plain's own composition.
        I have corrected the matter. Nobody has thanked me, and attendance is down by a third.
    demons: want the book accurate and the benches empty. They want $visitors to count the errors and ask nothing more.
    questions:
      - Was there a kind way to tell the branch that $plain could not read?
      - Is a verse that comforted the dying false because it is not in the book?

  - id: learning-examination
    rung: pride
    themes: [roles]
    tests: [law, greater-good]
    topics: [child-harm]
    cast:
      scholar: {age: [32, 50], status: single, newcomer: true, trade: doctor}
      plain: {age: [56, 66], status: married, unlike: scholar, trade: bonesetter}
      pupil: {age: [20, 25], status: single, trade: doctor's apprentice, unlike: scholar}
    places:
      study: {name: the doctor's office, kind: shop}
    details:
      drawing: [a hand, a shoulder, a knee]
      honour: the right to set bones
      unmended: The ban stands, and the stable boy's arm stays bent for life.
      scorn: Having passed the examination on fine phrases alone
      greed: Blamed for the arm, and desperate for money to get away to college
      greed_told: >-
        Nobody would let $pupil forget the crooked arm, and $pupil.they grew desperate for money to get away to
        college. The examination had shown how easily the unlettered can be tripped by a rule.
      doubt: After praying in vain to have the botched arm put right
      doubt_told: >-
        $pupil prayed every night for the boy's arm to come straight. It healed crooked, and $pupil.they began to fear
        that nobody was up there to listen.
      vanity: Ashamed of the arm, and longing to shine at some doctoring that can be done on paper
      vanity_told: >-
        After botching the arm, $pupil longed to shine at some kind of doctoring that could be done entirely on paper.
    gist: >-
      $scholar, the new doctor, had the bonesetter $plain barred for failing a written examination. The work went to
      $scholar's apprentice, $pupil, who set a boy's arm crooked.
    text: >-
      $scholar.full came to $town with a medical diploma and four crates of books, and sat in an empty office while
      people carried their injured past it to the bonesetter, $plain.full. Last year $scholar.they talked the Steward
      into a written examination for all healers, knowing that $plain could neither read nor write. $plain sat for
      three hours, drew $drawing with every bone in place, and was given nought.
    shows: >-
      The drawing was pinned up at $store to be laughed at. $plain was forbidden to set bones, and took to hauling
      firewood. $scholar, who prefers fevers, left the fractures to an apprentice, $pupil.full, who had scored ninety
      in the examination. When Tuck, the stable boy, broke an arm, $pupil set it crooked.
    arrival: >-
      a boy with a bent forearm is carrying a pail up the street. A grey $plain.person unloading firewood stops to
      look at the arm as it passes, and makes a small twisting movement in the air with both hands.
    leaves: [scholar learning-shames plain]
    ties: [scholar teaches pupil, steward backs scholar, sheriff beholden plain]
    people:
      scholar:
        wants: $plain made to swear before $visitors never to touch a patient again.
        hides: $scholar.they had to look up one of the bones in $plain's drawing. It was right.
        excuse: $plain did not wash between patients, and three people died of it.
      plain:
        wants: Leave to break the stable boy's badly set arm tonight, and set it straight before it is too late.
        hides: $plain.they [has|have] taken to washing as the doctor advised, and will never admit that it works.
      pupil:
        wants: A ruling that the stable boy's arm is knitting crooked only because he fidgeted.
        hides: $pupil.they had seen the examination questions beforehand, and [feels|feel] faint at the sound of bone.
      steward:
        wants: The examination upheld, so that the doctor does not leave town.
        hides: $steward.they tried the examination at home, and scored eleven.
      sheriff:
        wants: The examination held again, on a real broken limb.
        hides: $sheriff.they had $plain put $sheriff.their shoulder back last month, in $lockup, with the blinds down.
    bystanders:
      - Leave to take $self.their swollen wrist to $plain instead of the doctor.
      - The doctor kept in town at any price, since nobody else can treat a fever.
    clues:
      - at: At $store
        find: >-
          $plain's drawing is still pinned up, marked with a red nought. Beside every bone is a faint pencil tick,
          where $scholar checked it and found it right.
      - at: From Tuck, the stable boy
        find: >-
          He is an orphan of eleven, and swears that he never fidgeted. He dreads having the arm broken again, but wants
          it done, since he works for his bed in the hayloft.
      - at: From the gravedigger
        find: Three of $plain's patients died of fever, each a week after a beautifully set bone.
    rumours:
      - true: People with sprains have taken to ordering firewood.
      - false: The doctor's diploma is for horses.
      - false: The bonesetter learned the trade by digging people up.
    letter:
      from: sheriff
      says: >-
        We had one person who could set a bone and now we have one who can spell it. I am supposed to arrest the first
        for trying. There is a boy here whose arm will not wait long for you.
    demons: >-
      want $scholar and $plain each to keep back what the other needs to know. They want $visitors to choose between
      the two.
    questions:
      - If the examination saves some lives, does it matter that it was held out of spite?
      - Who should answer for the crooked arm?

  - id: learning-tally-sticks
    rung: pride
    themes: [stewardship]
    tests: [law, intent]
    cast:
      scholar: {age: [34, 58], status: widowed, trade: branch clerk}
      plain: {age: [56, 66], status: married, unlike: scholar, trade: former barn keeper}
      pupil: {age: [19, 25], status: single, trade: assistant clerk, unlike: scholar}
    places:
      study: {name: the clerk's office, kind: shop}
      barn: {name: the tithing barn, kind: barn}
    details:
      use: [bean poles, a hen coop, a garden fence]
      honour: the barn keeper's place
      unmended: The poor go on applying, and the flour goes on spoiling.
      scorn: From the habit of correcting applications at the barn
      greed: Hated at the barn door, and desperate for money to get away to college
      greed_told: >-
        Hated at the barn door, $pupil grew desperate for money to get away to college. The audit had shown that the
        marks of the unlettered do not stand up in law.
      doubt: Finding that the food for which the poor thanked heaven came only from $plain
      doubt_told: >-
        Flour used to reach the poor unasked, and $pupil had been raised to call that providence. It stopped the day
        that $plain was dismissed, and $pupil began to fear that heaven was empty.
      vanity: To outdo $plain's foresight, and learn how many mouths the barn must feed in future
      vanity_told: >-
        People kept telling $pupil that $plain had always foreseen their needs. $pupil resolved to do better by
        arithmetic, and foresee just how long the barn would have to feed each of them.
    gist: >-
      $plain kept the tithing barn's accounts on notched sticks. $scholar, the branch clerk, threw them out and had
      $plain.them dismissed for having no accounts. $scholar's assistant, $pupil, was given the barn, and made the
      poor apply in writing.
    text: >-
      $plain.full, who cannot read, ran $barn for twenty years, kept its accounts on notched sticks, and knew without
      asking who was short of flour. The branch clerk, $scholar.full, who taught $scholar.themself law and double
      entry, could not make out the sticks and was too proud to be shown. Last year $scholar.they had the whole lot
      cleared out and made into $use. Then $scholar.they audited the barn, and told the branch that its keeper could
      account for nothing.
    shows: >-
      $plain was put out as a defaulter. The poor were told to apply in writing to $scholar's assistant, $pupil.full,
      who sent their forms back with the spelling corrected. Some families went hungry.
    arrival: >-
      a woman with an empty sack is standing before a barn door, looking at a notice. She has been there some time.
      She asks the riders, in a whisper, whether it says come in.
    leaves: [scholar learning-shames plain]
    ties: [scholar teaches pupil, steward defers scholar, sheriff befriends plain]
    people:
      scholar:
        wants: The audit signed, and $plain made to repay four hundred bushels that it cannot trace.
        hides: $scholar.they [has|have] since puzzled out one stick. It was right to the pound.
        excuse: >-
          The whole town's bread hung on one ageing memory. When $plain lay ill one winter, nobody else could read the
          sticks, and the poor went a month without flour.
      plain:
        wants: The barn given back to $plain.them, with no public reading of the tally sticks.
        hides: The sticks would clear $plain.them, but would also show every family that ever took charity.
      pupil:
        wants: A ruling that nobody gets food from the barn without applying in writing.
        hides: $pupil.they [was|were] fed from that barn for three winters as a child, and the sticks record it.
      steward:
        wants: $plain declared honest, but not given back the barn.
        hides: $steward.they [has|have] had a letter from the elders praising the surplus, and [has|have] framed it.
      sheriff:
        wants: The barn opened tonight to anyone who is hungry.
        hides: $sheriff.they [has|have] been filling in forms for people, and they come back corrected too.
    bystanders:
      - Help in writing out an application for flour.
      - The tally sticks burned before anyone learns what $self.they took in the bad year.
    clues:
      - at: Behind $study
        find: >-
          Hundreds of $plain's tally sticks have been made into $use. One has since been pulled out and puzzled over.
          The sums pencilled down it, in $scholar's writing, show that its count was right.
      - at: In $barn
        find: The flour at the back has gone to weevil. Thirty applications hang on a nail, marked "resubmit".
      - at: From the poorest houses
        find: In $plain's time they never had to ask. A sack would be on the step the day before the flour ran out.
    rumours:
      - true: More food has spoiled in the tithing barn this year than was ever missed from it.
      - false: The old keeper sold the tithes to freighters and has the money under the floor.
      - false: Those notches are a kind of spell.
    letter:
      from: steward
      says: >-
        Our accounts are at last in perfect order, and I enclose a copy. I am puzzled that there should be so much
        hunger in a year when nobody has qualified for relief. There is also some feeling about the former keeper.
    demons: want the barn full and the door shut. They want $visitors to read the ledger and not the sticks.
    questions:
      - Should a town have to take an honest person's word for what is in its barn?
      - May $plain clear $plain.their name at the price of other people's secrets?

  - id: learning-comic-column
    rung: pride
    themes: [roles, stewardship]
    tests: [property, intent]
    cast:
      scholar: {age: [38, 60], status: widowed, trade: printer}
      plain: {age: [58, 70], status: married, unlike: scholar}
      pupil: {age: [19, 24], status: single, unlike: scholar, trade: printer's apprentice}
    places:
      study: {name: the print shop, kind: shop}
    details:
      byname: [Old Mossback, Old Hardtack, Old Slabsides]
      honour: the storyteller's place
      unmended: The column runs on, and the naming of the dead is never finished.
      scorn: Knowing from the column how homely speech gets laughed at
      greed: Unpaid for the column, and seeking another way to turn the unlettered into college fees
      greed_told: >-
        The column proved that there was money to be made out of the unlettered, but none of it came to $pupil, who
        longed to go to college.
      doubt: Seeing readers swallow every saying made up for the column, and wondering who made up scripture
      doubt_told: >-
        Readers believed every saying that $pupil invented for the column, and a preacher back East took one for his
        text. $pupil began to fear that scripture had been made up in just the same way.
      vanity: Hoping to cause a bigger sensation than the column by naming the dead in advance
      vanity_told: >-
        $pupil got no credit for the column, and wanted a sensation of $pupil.their own. Where $plain had only named
        the dead afterward, $pupil would name them in advance.
    gist: >-
      $scholar, the printer, published old $plain's story of the wagon crossing and its dead in comic spelling, and
      made $plain.them a laughing stock. $scholar.their apprentice, $pupil, turned the joke into a regular column of
      made-up sayings.
    text: >-
      Each Founders' Day $plain.full used to tell how the first wagons crossed, and name those who died. Two years ago
      the printer, $scholar.full, whose own poems nobody will buy, took it down word for word. $scholar.they sold it
      to a newspaper back East in comic spelling, as "$byname Remembers". $plain, who cannot read, took it for an
      honour and carried a copy round to every house.
    shows: >-
      At the next telling people called out the funny parts ahead of time, and $plain stopped halfway through the
      names of the dead. $plain.they [was|were] not asked again. $scholar's apprentice, $pupil.full, began inventing
      new sayings, and the joke became a monthly column.
    arrival: >-
      two freighters are pestering an old $plain.person to say something quaint. "Let a body alone," $plain.they
      [says|say] at last. The freighters hold each other up, weeping with laughter, and offer a nickel.
    leaves: [scholar learning-shames plain]
    ties: [scholar teaches pupil, steward defers scholar, sheriff pities plain]
    people:
      scholar:
        wants: $plain persuaded to take five dollars and let the column go on.
        hides: $scholar.they [has|have] been told by the editor that $byname is a genius, and to stop enclosing poems.
        excuse: >-
          $scholar.they first sent $plain's story off properly spelled, and it was returned. Printed as a joke, it has
          told a dozen families back East what became of their kin.
      plain:
        wants: The column stopped, and every copy in town handed over.
        hides: $plain.they can no longer remember the names of all the dead. The only full list is in the column.
      pupil:
        wants: The column continued, with $pupil.their own initials under it.
        hides: $pupil.they talked just like $byname until four years ago, and still [does|do] when asleep.
      steward:
        wants: $plain asked to take the joke in good part.
        hides: $steward.they [has|have] accepted a share of the column's earnings, to buy schoolbooks.
      sheriff:
        wants: Leave to lock up the next stranger who comes to jeer at $plain.
        hides: $sheriff.they laughed at the column until $sheriff.they came to $sheriff.their own uncle among the dead.
    bystanders:
      - $plain asked to finish naming the dead. A relation of $self.theirs comes near the end.
      - The column left alone, since the sightseers it brings pay for their dinners.
    clues:
      - at: In the safe at $study
        find: >-
          $scholar's first version of $plain's story is correctly spelled, and very moving. Pinned to it is an
          editor's note: "Too solemn. Can you make it funny?"
      - at: At $plain.home
        find: An empty frame hangs by the door. $plain made it for the column, before learning what the column said.
      - at: At $store
        find: >-
          Money orders come monthly for $scholar. So do letters for $byname, some from people who lost kin on the
          trail.
    rumours:
      - true: Somebody in this town is famous back East, and has not had a cent for it.
      - false: The old storyteller was in on the joke, and takes half.
      - false: There never was any crossing. They all came by the railway.
    letter:
      from: plain
      says: >-
        The sheriff is putting this down and has promised to spell it right. I had the names of forty-one dead to look
        after, and they have been made a show of. I would like them back. I do not know who else to ask.
    demons: want $town ashamed of how it talks and where it came from. They want $visitors to laugh, just once.
    questions:
      - Who owns a story, the one who lived it or the one who wrote it down?
      - If the names survive only in the joke, should the joke be destroyed?
