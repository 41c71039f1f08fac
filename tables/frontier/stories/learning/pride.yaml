beats:
  - id: learning-upside-down
    rung: pride
    themes: [roles]
    tests: [truth, comfort]
    cast:
      scholar: {age: [36, 56], status: single, trade: schoolteacher}
      plain: {age: [54, 68], status: married, unlike: scholar}
      pupil: {age: [19, 23], status: single, trade: student teacher}
    places:
      study: {name: the schoolhouse, kind: hall}
    details:
      post: the Sabbath reading
      errors: [two hundred and twelve, a hundred and sixty, ninety-four]
    gist: $scholar, the schoolteacher, proved before the whole branch that $plain, its Sabbath reader, cannot read.
    text: >-
      For thirty years $plain.full stood up each Sabbath, opened $scripture, and gave the chapter from memory. The
      schoolteacher, $scholar.full, who has been to college and is seldom asked about it, began following along
      with a pencil. Last year $scholar.they counted $errors errors, and then handed $plain the book upside down
      in meeting. $plain turned the pages and gave the chapter as usual.
    shows: >-
      The children were the first to laugh. $plain has lost $post, and listens from the porch. $scholar's best
      student, $pupil.full, now reads very correctly, and does an imitation of $plain afterward.
    arrival: >-
      a young voice is reading aloud inside $meetinghouse, quickly and well. On the porch an old $plain.person
      sits with closed eyes, lips moving, about half a verse ahead.
    leaves: [scholar learning-shames plain]
    ties: [scholar teaches pupil, steward failed plain, sheriff pities plain]
    people:
      scholar:
        wants: A ruling that $scripture be given exactly as printed, by those who can see what is printed.
        hides: Some of the errors were better, and $scholar.they [has|have] copied them into a private notebook.
        excuse: $plain had left out a "not", and a family had been living by it for years.
      plain:
        wants: To give the chapter once more, this Sabbath, with no book.
        hides: Not all the changes were slips. $plain.they softened verses when $plain.they knew who was listening.
      pupil:
        wants: To be confirmed as reader, with a letter saying so.
        hides: $pupil.they first loved words from hearing $plain, and it was $pupil who thought of turning the book.
      steward:
        wants: $plain coaxed indoors, with no change made in the reading.
        hides: $steward.they always knew, and used to whisper the page number for the look of it.
      sheriff:
        wants: $scholar made to apologise on the spot where it was done.
        hides: $sheriff.they [reads|read] with one finger, and [is|are] afraid of being next.
    clues:
      - at: In a locked box at $study
        find: >-
          A notebook headed "Corruptions" starts as a list of $plain's errors. By the end, whole passages are
          copied out with no remark.
      - at: In the pulpit copy of $scripture
        find: >-
          Errors are pencilled in every margin, numbered. The thumb marks of thirty years are all on the same six
          pages.
      - at: From the sick and the old
        find: They still send for $plain, after dark. The verses they ask for cannot be found in the book.
    rumours:
      - true: Some of the best-loved verses in this town are not in the book at all.
      - false: The old reader used to be able to read, and was struck for some sin.
      - false: The teacher was sent away from college without the diploma.
    letter:
      from: scholar
      says: >-
        I think you should know that for thirty years this branch was taught a scripture of one person's own
        composition. I have corrected the matter. Nobody has thanked me, and attendance is down by a third.
    demons: >-
      want the book accurate and the benches empty. They want $visitors to check the errors and find them all
      there.
    questions:
      - Was there a kind way to do what $scholar did, and would it have been any less of a loss?
      - Is a verse that comforted the dying false because it is not in the book?

  - id: learning-examination
    rung: pride
    themes: [roles]
    tests: [law, greater-good]
    cast:
      scholar: {age: [32, 50], status: married, newcomer: true, trade: doctor}
      plain: {age: [50, 66], status: married, unlike: scholar, trade: bonesetter}
      pupil: {age: [20, 25], status: single, trade: doctor's apprentice}
    places:
      study: {name: the doctor's office, kind: shop}
    details:
      post: the setting of bones
      drawing: [a hand, a shoulder, a knee]
    gist: >-
      $scholar, the doctor, set a written examination for healers, knowing that the bonesetter $plain could not
      write.
    text: >-
      $scholar.full came to $town with a medical diploma and four crates of books, and sat in an empty office
      while people carried their injured past it to $plain.full. Last year $scholar talked the Steward into an
      examination for all healers. It was written, and held in public. $plain sat for three hours, drew $drawing
      with every bone in place, and was given nought.
    shows: >-
      The drawing was pinned up at $store. $plain is forbidden $post, and hauls firewood for a living. $scholar's
      apprentice, $pupil.full, who scored ninety, has set two arms crooked.
    arrival: >-
      a boy with a bent forearm is carrying a pail up the street. A grey $plain.person unloading firewood stops to
      look at the arm as it passes, and both hands make a small twisting movement in the air.
    leaves: [scholar learning-shames plain]
    ties: [scholar teaches pupil, steward backs scholar, sheriff beholden plain]
    people:
      scholar:
        wants: $plain made to swear before $visitors never to touch a patient again.
        hides: The drawing shows a small bone that $scholar had to look up.
        excuse: $plain does not wash between patients, and $scholar can name three who died of it.
      plain:
        wants: Leave to break and reset one boy's arm tonight, before it is too late.
        hides: >-
          $plain.they [has|have] started washing, and nobody has taken fever since. $plain.they will never say so.
      pupil:
        wants: The two crooked arms put down to the patients' fidgeting.
        hides: $pupil.they had seen the questions, and [feels|feel] faint at the sound of bone.
      steward:
        wants: The examination upheld, so that the doctor does not leave town.
        hides: $steward.they tried the paper at home, and scored eleven.
      sheriff:
        wants: The examination held again, on a real broken leg.
        hides: $plain put $sheriff.their shoulder back last month, in $lockup, with the blinds down.
    clues:
      - at: At $store
        find: >-
          The drawing is still pinned up, with a red nought. Someone has labelled every bone in tiny, educated
          pencil, and then rubbed it out.
      - at: At $study
        find: The day book has no patients for seven months. The examination was drafted on the empty pages.
      - at: In $graveyard
        find: Three stones are for people who died of fever a week after a beautifully set bone.
    rumours:
      - true: People with sprains have taken to ordering firewood.
      - false: The doctor's diploma is for horses.
      - false: The bonesetter learned the trade by digging people up.
    letter:
      from: sheriff
      says: >-
        We had one person who could set a bone and now we have one who can spell it. I am supposed to arrest the
        first if it happens again. There is a boy here whose arm will not wait long for you.
    demons: want each healer to keep what the other needs to know. They want $visitors to choose one.
    questions:
      - If a rule saves some lives, does it matter that it was made out of spite?
      - Who should answer for the crooked arms?

  - id: learning-tally-sticks
    rung: pride
    themes: [stewardship]
    tests: [law, intent]
    cast:
      scholar: {age: [34, 58], status: married, trade: branch clerk}
      plain: {age: [50, 66], status: married, unlike: scholar}
      pupil: {age: [19, 25], status: single, trade: assistant clerk}
    places:
      study: {name: the clerk's office, kind: shop}
      barn: {name: the tithing barn, kind: barn}
    details:
      post: the keeping of the tithing barn
      use: [bean poles, a hen coop, a garden fence]
    gist: >-
      $scholar, the branch clerk, threw out $plain's tally sticks, and then posted $plain as a defaulter for
      having no accounts.
    text: >-
      $plain.full kept $barn for twenty years on notched sticks, and knew without asking who was short of flour.
      The branch clerk, $scholar.full, who taught $scholar.themself law, Latin and double entry, could not make
      out the sticks and would not be shown. Last year $scholar.they had them cleared out for $use, then audited
      the barn, and reported that $plain could account for nothing.
    shows: >-
      $plain was put out as a defaulter. The poor must now apply in writing, to $scholar's assistant, $pupil.full,
      who returns their forms with the spelling corrected. The barn has never been so full.
    arrival: >-
      a woman with an empty sack is standing before a barn door, looking at a notice. She has been there some
      time. She asks the riders, in a whisper, whether it says come in.
    leaves: [scholar learning-shames plain]
    ties: [scholar teaches pupil, steward defers scholar, sheriff befriends plain]
    people:
      scholar:
        wants: The audit signed by $visitors, and $plain asked for the missing four hundred bushels.
        hides: $scholar.they [has|have] since puzzled out one stick. It was right to the pound.
        excuse: The whole town's bread hung on one ageing memory, and nobody could have checked it.
      plain:
        wants: The sticks gathered up, and one hour to read them out before the branch.
        hides: Reading them out would name every family that ever took charity, and $plain promised not to.
      pupil:
        wants: The forms kept, and the barn put in $pupil.their sole charge.
        hides: $pupil's own family is on the sticks, for three winters running.
      steward:
        wants: The word "defaulter" withdrawn, and the new system left as it is.
        hides: The elders have written to praise the surplus, and $steward.they [has|have] framed the letter.
      sheriff:
        wants: The barn opened tonight to anyone with a sack.
        hides: $sheriff.they [has|have] been filling in forms for people, and they come back corrected too.
    clues:
      - at: Behind $study
        find: >-
          Hundreds of notched sticks have been made into $use. One has been pulled out again, and has pencilled
          sums all down it.
      - at: In $barn
        find: The flour at the back has gone to weevil. Thirty applications hang on a nail, marked "resubmit".
      - at: From the poorest houses
        find: They never had to ask. A sack used to be on the step, a day or so before they would have.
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
      - Should a town have to take an honest person's word?
      - May $plain clear $plain.their name at the price of other people's secrets?

  - id: learning-comic-column
    rung: pride
    themes: [roles, stewardship]
    tests: [property, intent]
    cast:
      scholar: {age: [38, 60], status: widowed, trade: printer}
      plain: {age: [58, 70], status: married}
      pupil: {age: [19, 24], status: single, unlike: scholar, trade: printer's apprentice}
    places:
      study: {name: the print shop, kind: shop}
    details:
      post: the telling of the crossing
      byname: [Old Mossback, Old Hardtack, Old Slabsides]
    gist: $scholar, the printer, published $plain's story of the crossing in comic spelling, and made it a joke.
    text: >-
      Each Founders' Day $plain.full used to tell how the first wagons crossed, and name those who died. The
      printer, $scholar.full, whose poems nobody will buy, took it down word for word and sold it to a paper back
      East in comic spelling, as "$byname Remembers". $plain, who cannot read, was given a copy and proudly
      carried it round to every house.
    shows: >-
      At the next telling, people called out the funny parts ahead of time, and $plain stopped halfway through the
      dead. $scholar now gives an address instead. The apprentice, $pupil.full, makes up new sayings for the
      column.
    arrival: >-
      two freighters are pestering an old $plain.person to say something. At last they are told quietly to let a
      body alone, and they hold each other up, weeping with laughter, and offer a nickel.
    leaves: [scholar learning-shames plain]
    ties: [scholar teaches pupil, steward defers scholar, sheriff pities plain]
    people:
      scholar:
        wants: $plain persuaded to accept five dollars and put a mark on a release.
        hides: The editor says that $byname is a genius, and has asked $scholar to stop enclosing poems.
        excuse: $scholar first sent it spelled properly, out of real admiration, and it was returned.
      plain:
        wants: The column stopped, and every copy in town handed over.
        hides: Since that day $plain.they cannot remember the rest of the names. They are only in the column.
      pupil:
        wants: The column continued, with $pupil's own initials under it.
        hides: $pupil.they talked just like $plain until four years ago, and still does when asleep.
      steward:
        wants: $plain asked to take it in good part.
        hides: The column's earnings bought the school its books, and $steward.they [has|have] ordered more.
      sheriff:
        wants: Leave to lock up the next stranger who comes to look at $plain.
        hides: $sheriff.they laughed until $sheriff.they reached a name $sheriff.they knew.
    clues:
      - at: In the safe at $study
        find: >-
          There is a first version of the column, correctly spelled, with a rejection slip. It is very moving, and
          the ink has run in two places.
      - at: At $plain.home
        find: There is a clean square on the wall, and an empty frame that somebody took trouble over.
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
        The sheriff is putting this down and has promised to spell it right. I had forty-one dead to look after
        and they have been made a show of. I would like them back. I do not know who else to ask.
    demons: want $town ashamed of how it talks and where it came from. They want $visitors to laugh, just once.
    questions:
      - Who owns a story, the one who lived it or the one who wrote it down?
      - If the names survive only in the joke, should the joke be destroyed?
