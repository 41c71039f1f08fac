beats:
  - id: office-minutes
    rung: priesthood
    because: asker office-exalts second
    places:
      chamber: {name: the committee room, kind: hall}
    details:
      band: the Selectmen
      work: [a stone bridge, a brick schoolhouse, a mile of plank sidewalk]
      humbled: left without a pulpit
      tormented: left without a door to $loser.their house
      lapse: the minute book lies shut
    cult: {name: the Selectmen, sorcerer: officer, members: [second, asker]}
    gist: >-
      To prove $loser wrong, the believers formed a council under $second, and $officer called on the demons to make
      its minutes come true. They have improved the town by sorcery, and removed the Steward's pulpit and $loser's
      doors.
    text: >-
      The new teaching never put a stop to $omen, and $loser asked what good it was. To show $loser.them, $asker's
      followers formed a council under $second, called $band, and voted public works that they could not pay for.
      $officer, taking the minutes, begged any power that would listen to make them true. By morning the town had
      $work. From then on, whatever $officer.they wrote down as built or removed was so.
    shows: >-
      The town had never been so well kept. Then $asker, who had not forgiven the long wait, got the pulpit removed. A
      notice in its place, which $second had signed unread, told the Steward that $slight. That was how $steward.they
      learned who ruled the town. $loser objected, woke in a house with no doors, and took to using the window.
    looming: >-
      $loser scoffs at the teaching that $creed. To show what good it can do, the believers form a council, and
      $officer begs the demons to make its minutes come true. Whatever $officer.they [writes|write] down as built or
      removed is so by morning.
    arrival: >-
      they pass a stone horse trough with no mark of a chisel on it. The street is paved, and every fence is
      straight. At one house, which has no door on any side, a $loser.person is climbing out of the window with a
      basket.
    aftermath: >-
      The town gets new roads. $asker, who has not forgiven the long wait, has the Steward's pulpit removed. $loser
      goes on objecting, until one night $officer writes down the beams of $loser.their roof as removed. $loser is dug
      out dead at noon, and the council records its regret.
    leaves: [second office-deposes steward]
    ties: [officer uses second]
    people:
      second:
        wants: Leave to hand the chair of the council over to the Steward.
        hides: $second.they [signs|sign] the minutes without reading them, for fear of what $officer has put in.
      steward:
        wants: The minute book burned, even if all the town's improvements go with it.
        hides: >-
          $steward.they [walks|walk] round the improvements at night, and [knows|know] that $steward.they would
          never have got them done.
      wife:
        wants: A line put in the minutes to give $wife.their $steward.spouse back $steward.their pulpit.
        hides: >-
          $wife.they knew from the start that $second was ruling the town, and never told $wife.their
          $steward.spouse.
      asker:
        wants: The council recognised as the town's government, so that $asker.they need never $relapse.
        hides: >-
          $asker.they [claims|claim] that the pulpit was removed on principle, and [knows|know] that it was pure
          spite.
      loser:
        wants: The council dissolved, and all $second's rulings with it.
        hides: $loser.they could have $loser.their doors back tomorrow by apologising, and [is|are] close to doing it.
      officer:
        wants: To be left in sole charge of the minute book.
        hides: >-
          $officer.they [has|have] been adding lines after the meetings close. The council never voted on $loser's
          doors.
        excuse: Most of what $officer.they wrote in the minutes was badly needed.
      sheriff:
        wants: The minute book handed over to $sheriff.them, before somebody's house is removed with the family in it.
        hides: $sheriff.they got a new stable out of the council, in return for asking no questions.
    bystanders:
      - The council left alone until it has built $self.them a well.
      - $self.their barn put back. The council removed it to improve the view.
    clues:
      - at: In $chamber
        find: >-
          The minute book is warm to the touch, and lists every change the day before it appeared. The line about
          $loser's doors has been squeezed in by $officer, with a finer pen.
      - at: In $meetinghouse
        find: Where the pulpit stood, the floorboards run on unbroken, without so much as a nail hole.
      - at: On any of the new works
        find: There is no mark of a tool, and nobody in town remembers lifting a hand to it.
    rumours:
      - true: The improvements go up overnight, and nobody hears a hammer.
      - false: The council means to minute that nobody ever died.
      - false: The minutes cannot touch your house if your name is spelled wrong.
    letter:
      from: steward
      says: >-
        It appears that my counsellor has been governing this branch for some time, and that I am the last to know.
        On the Sabbath I went to climb into my pulpit and there was none. I have since been handed a vote of thanks
        for past services.
    demons: want nothing in $town to stand except by permission. They want $visitors to propose one small improvement.
    questions:
      - Would it be right to undo the good works along with the rest?
      - Is $second a ruler, or only the one who signs?

  - id: office-everywhere
    rung: priesthood
    because: asker office-exalts second
    details:
      band: the Deputies
      flaw: [no whites to its eyes, its buttons on the wrong side, no creases in its palms]
      humbled: carried out of $steward.their own pulpit
      tormented: followed about for weeks by copies of $second
      lapse: the copies are gone
    cult: {name: the Deputies, sorcerer: second, members: [asker, officer]}
    gist: >-
      $asker's teaching brought the whole town to $second's door, and $second.they begged for help from anything
      that would listen. The demons made twelve copies of $second.them, which took over the town, hounded $loser,
      and pushed the Steward aside.
    text: >-
      The new teaching never put a stop to $omen, but it eased consciences. People brought everything to $second, who
      could not bear to keep anybody waiting. One night, wanted at two sickbeds, $second.they begged help of anything
      that would listen, and found $second.themself at both. $asker and $officer hailed it as heaven's approval, and
      formed a society, $band, to repeat the miracle. Each morning they chanted over $second, and twelve copies rose
      from $second.their chair to govern until dusk.
    shows: >-
      The copies were tireless and fair, and the real $second grew very thin. Two took to following $loser about,
      correcting $loser.their opinions. The Steward first learned who ruled the town when two more, seeing no use for
      $steward.them, lifted $steward.them politely out of the pulpit, and posted a notice that $slight.
    looming: >-
      Taught that $creed, people lose their doubts about $second, and bring $second.them more business than one person
      can do. $second.they [begs|beg] help of anything that will listen, and the demons make twelve copies of
      $second.them.
    arrival: >-
      a brisk $second.person takes their horses. The same $second.person is measuring a fence across the road, and
      also holding a baby at a window. A fourth, much thinner than the others, is asleep against a wall.
    aftermath: >-
      The copies govern well, but push the Steward aside, and $second resolves to dismiss them. $officer, who is now
      their foreman and would be nobody again, smothers $second.them with a pillow. The copies attend the funeral,
      and keep it short.
    leaves: [second office-deposes steward]
    ties: [loser fears second]
    people:
      second:
        wants: $visitors to stop the morning chant, which is wearing $second.them away.
        hides: >-
          $second.they [knows|know] that the copies lack $second.their love for the Steward, and get more done
          without it.
      steward:
        wants: An hour alone with the real $second, who has been too ashamed to face $steward.them.
        hides: $steward.they [misses|miss] $second's company more than the pulpit.
      wife:
        wants: The copies forbidden to come near $wife.their $steward.spouse.
        hides: >-
          $wife.they knew from the start that $second was ruling the town, and [fears|fear] that a copy will tell the
          Steward that $wife.they knew.
      asker:
        wants: The copies kept at work, so that nobody ever waits as $asker.they did.
        hides: >-
          $asker.they [gets|get] a copy to call on $asker.them daily, with nothing to decide, for the comfort of
          being attended to.
      loser:
        wants: The two copies that follow $loser.them about driven off.
        hides: $loser.they hit one of the copies with a spade, and across town the real $second screamed.
      officer:
        wants: The real $second shut indoors for good, so that the copies can rule.
        hides: >-
          $officer.they [knows|know] that each morning's chant is wearing $second away, and [has|have] been
          lengthening it.
        excuse: $officer.they had always been overlooked, and wanted a town where everybody was attended to.
      sheriff:
        wants: The copies made to give back the keys of $lockup.
        hides: >-
          There has been no crime since a copy took over $sheriff.their rounds, and $sheriff.they [dreads|dread]
          somebody noticing.
    bystanders:
      - One dinner at home without a copy of $second at the table.
      - To keep the copy that has nursed $self.them through a long illness.
    clues:
      - at: At $second.home
        find: >-
          Twelve tracks of identical footprints have been worn into the floor, all leading from $second's chair.
          $second.their belt hangs over it, taken in by five holes.
      - at: On meeting the copies
        find: >-
          Each has $flaw. They call the Steward "the previous arrangement", where the real $second says "$steward".
      - at: At $second.home, at dusk
        find: The copies come home and sit down, one after another, into $second. The last few have to be asked twice.
    rumours:
      - true: The counsellor has been seen arguing with the counsellor, and losing.
      - false: The real counsellor died weeks ago.
      - false: All those counsellors are brothers, sent for from back East.
    letter:
      from: loser
      says: >-
        I objected to being governed by $second.full, and there are now twelve more of $second.them. They are never
        rude. I am writing this at night, because by day two of them stand behind me and correct the spelling.
    demons: want nobody in $town to decide anything again. They want $visitors to accept an assistant.
    questions:
      - Can there be too much good government?
      - Does $second answer for what the copies do?

  - id: office-permits
    rung: priesthood
    because: asker office-exalts second
    needs: [warm]
    places:
      window: {name: the permit window, kind: shop}
    details:
      band: the Licensers
      stamp: [a butter mould, a branding iron, a carved cork]
      humbled: kept standing for weeks at the permit window
      tormented: left for weeks without a fire
      lapse: fires light without permits again
    cult: {name: the Licensers, sorcerer: asker, members: [second, officer]}
    gist: >-
      To make $loser accept $second's rule, $asker called on the demons to enforce it. After that no fire would
      light without a permit from the believers. $loser would not apply, and the Steward applied and was kept
      waiting.
    text: >-
      The new teaching never put a stop to $omen, so $loser went on scoffing. While anybody doubted, $asker could not
      feel safe. One night $asker.they stamped a ruling of $second's with $stamp, and begged any power that would
      listen to make the whole town need such papers. Next morning no fire would light without a permit bearing that
      stamp. The believers became $band, and gave out permits promptly and free, with $second to sign them and
      $officer to inspect the stoves.
    shows: >-
      The Steward, sent to $second for a permit like anybody else, learned at last who ruled the town. $steward.they
      began a daily wait at $window, with no end in sight. $asker, who had not forgotten $asker.their own wait, held
      the permit back, and wrote across each application that $slight. $loser would not have a permit in the house,
      and settled down to a life of cold food.
    looming: >-
      $loser will not admit that $creed, so $asker begs the demons to enforce $second's rule. After that no fire in
      town will light without a permit from the believers.
    arrival: >-
      there is a small stamped paper tacked to every chimney that is smoking. A teamster is striking match after
      match, and none will light until a child runs up with a permit. At a window along the street a well-dressed
      $steward.person is waiting, hat in hand.
    aftermath: >-
      Any house may have one except the Steward's, for $asker means $steward.them to wait as long as $asker.they
      did. $wife watches $wife.their $steward.spouse cough through months of cold suppers. Then $wife.they
      [takes|take] the useless poker across town, and [kills|kill] $asker with it.
    leaves: [second office-deposes steward]
    ties: [asker resents steward]
    people:
      asker:
        wants: The Steward left waiting for a permit as long as $asker.they [was|were] left waiting for justice.
        hides: $asker.they expected to enjoy the Steward's waiting, and it has not helped at all.
      second:
        wants: The Steward given a permit tonight, since $asker will not hand one over.
        hides: $second.they [signs|sign] whatever $asker puts in front of $second.them, and no longer [reads|read] it.
      steward:
        wants: The permits abolished, so that $steward.they need not beg for one.
        hides: >-
          $steward.they [has|have] begun to understand what $steward.they did to $asker, and [is|are] too proud to
          say it.
      wife:
        wants: $asker made to beg the Steward's pardon for keeping $steward.them at $window.
        hides: >-
          $wife.they [has|have] been offered a permit in $wife.their own name, and will not take it while
          $wife.their $steward.spouse has none.
      loser:
        wants: $visitors to light $loser.them a fire without a permit.
        hides: $loser.they [is|are] nearly beaten, and [carries|carry] an application about, filled in.
      officer:
        wants: Leave to bring the wells under the permits too.
        hides: $officer.they [has|have] threatened to cancel the permits of people who used to laugh at $officer.them.
      sheriff:
        wants: The stamp taken from $asker and handed over to the Territory.
        hides: >-
          $sheriff.their own permit depends on $officer's good opinion, and $sheriff.they [has|have] overlooked a
          good deal to keep it.
    bystanders:
      - A permit for a second stove, to warm a sickroom, without $officer coming to inspect.
      - The permits kept. $self.they [has|have] never before had an answer the same day.
    clues:
      - at: In the drawer at $window
        find: >-
          The Steward's permit lies here, signed and stamped on the day that $steward.they first applied. Pinned to
          it is $asker's count of the days that $asker.they [was|were] once kept waiting.
      - at: On the stamp
        find: It is only $stamp, but it is too hot for anyone except $asker to hold.
      - at: At $loser.home
        find: >-
          The stove is full of dry kindling and dead matches. A live coal carried from next door goes black at the
          gate.
    rumours:
      - true: Only one person has ever been kept waiting for a permit.
      - false: A woman's permit ran out at supper, and her soup froze in the bowl.
      - false: A forged permit works just as well.
    letter:
      from: wife
      says: >-
        No fire will light here without a permit, and my $steward.spouse has stood five weeks at a window asking for
        one. I will not say that none of it was earned. But $steward.they [has|have] begun to cough, and I am
        frightened.
    demons: want life itself held on a short licence. They want $visitors to fill in the form to save time.
    questions:
      - How many days at that window would be just?
      - Is a permission that is always granted any different from freedom?

  - id: office-borrowed-voice
    rung: priesthood
    because: asker office-exalts second
    details:
      band: the Prompters
      doll: [a stuffed glove, a clothes peg, a darned sock]
      humbled: worked like a puppet before the whole town
      tormented: set to sweep the street
      lapse: the doll lies idle
    cult: {name: the Prompters, sorcerer: wife, members: [second, asker, officer]}
    gist: >-
      Fearing that $asker's believers would cast the Steward off as useless, $steward.their $wife.spouse $wife
      bewitched a doll to work $steward.their mouth. $second's rulings began to come out of the Steward, who could
      not stop them.
    text: >-
      The new teaching never put a stop to $omen, but it left little use for the Steward. Some believers talked of
      retiring $steward.them altogether. To save $steward.their place, $wife made a doll from $doll and $steward.their
      hair, and begged any power to make it work $steward.their mouth. $asker cared more for the rulings than for the
      teaching, and saw that nobody could dispute what the Steward had spoken. So $asker.they and $officer joined in.
      Calling themselves $band, they sat the Steward on the porch each afternoon, while the reluctant $second decided
      cases behind a curtain and $wife worked the doll.
    shows: >-
      The Steward began giving wise, prompt judgments, with tears running down. $steward.they felt $second's pet
      phrases on $steward.their own tongue, and so learned who ruled the town. When $steward.they disowned the
      judgments afterwards, people thought it modesty. $loser, who went on objecting, was sentenced to a month of
      sweeping the street.
    looming: >-
      Having been taught that $creed, some believers talk of retiring the Steward altogether. To make $steward.them
      look useful, $steward.their $wife.spouse $wife bewitches a doll to work $steward.their mouth, and $second's
      rulings start coming out of $steward.them.
    arrival: >-
      a $steward.person on a porch is settling a boundary dispute in a fine, clear voice, with eyes that roll like a
      frightened horse's. Both parties give thanks. A curtain behind the chair twitches in time with the words.
    aftermath: >-
      The town forgets the teaching, and thinks the Steward wonderfully improved. But $steward.they
      [recognises|recognise] the words as $second's, and one night, desperate to stop them, [kills|kill] $second with
      an axe. Next afternoon $wife works the doll as usual, and the mouth opens and shuts on nothing.
    leaves: [second office-deposes steward]
    ties: [wife uses steward]
    people:
      wife:
        wants: $visitors to hear one afternoon's rulings, and report that the branch has an excellent Steward.
        hides: >-
          $wife.they [has|have] used the doll once at home, to hear $wife.their $steward.spouse say that
          $steward.they loved $wife.them.
        excuse: >-
          $wife.they could think of no other way to keep $wife.their $steward.spouse from being turned out in
          disgrace.
      second:
        manner: Begins everything with "If I might just suggest".
        wants: The Steward persuaded to give the same rulings freely, so that the doll can be put away.
        hides: $second.they always longed to hear the Steward rule wisely, and cannot help being happy.
      steward:
        wants: To be gagged before tomorrow's sitting, so that nobody can speak through $steward.them.
        hides: >-
          $steward.they [knows|know] that it is $wife who works the doll, and [has|have] not been able to say so to
          $wife.their face.
      asker:
        wants: The doll kept in use, since it makes the Steward uphold what $second did for $asker.them.
        hides: $asker.they [has|have] twice used the doll to make the Steward say sorry, and it did not help.
      loser:
        wants: The Steward's house searched during a sitting, to find who is really speaking.
        hides: >-
          $loser.they [has|have] listened to every judgment in the hope of a bad one, and [has|have] not heard it
          yet.
      officer:
        wants: A lock of hair from each of $visitors, which $officer.they [says|say] is for a keepsake.
        hides: $officer.they [has|have] been sewing dolls of $officer.their own, and [has|have] nine in a drawer.
      sheriff:
        wants: The Steward taken out of town for a day, to see whether $steward.they [talks|talk] the same there.
        hides: >-
          $sheriff.they [has|have] carried out every sentence, though $sheriff.they saw the Steward's eyes begging
          $sheriff.them not to.
    bystanders:
      - The Steward's judgment in $self.their favour upheld, however oddly it was given.
      - A doctor for the Steward, who wept all through $self.their case and then judged it perfectly.
    clues:
      - at: In the Steward's front room
        find: >-
          Four stools stand behind the curtain, round $wife's work basket. In the basket is a doll made from $doll,
          with the Steward's hair and a worn mouth.
      - at: In the Steward's judgments
        find: They all begin "If I might just suggest", which is how $second begins everything.
      - at: On the arm of the porch chair
        find: A thumbnail has dug the words NOT ME into the wood, a little deeper each day.
    rumours:
      - true: The Steward gave one judgment while drinking a glass of water.
      - false: The Steward has been touched by heaven, and weeps for joy.
      - false: The counsellor has been dismissed, and has nothing to do with things now.
    letter:
      from: steward
      says: >-
        You will hear that I am greatly improved. I write this before dawn, when I have the use of myself. The
        judgments are good ones, better than mine, and I would give my right hand to stop making them. Believe
        nothing I say after noon.
    demons: want a doll for every mouth in $town. They want $visitors to congratulate the Steward.
    questions:
      - If the right person says the right thing, what is missing?
      - Has $wife spared $steward a disgrace, or done something worse to $steward.them?
