beats:
  - id: office-minutes
    rung: priesthood
    because: asker office-exalts second
    places:
      chamber: {name: the committee room, kind: hall}
    details:
      band: the Selectmen
      work: [a stone bridge, a brick schoolhouse, a mile of plank sidewalk]
    cult: {name: the Selectmen, sorcerer: officer, members: [second, asker]}
    gist: >-
      The believers formed a council under $second, and whatever $officer wrote in its minutes came true. They
      wrote the Steward into retirement, and punished $loser.
    text: >-
      Sure of $asker's teaching, the believers saw no reason to hide $second's rule any longer. They formed a
      council, $band, with the counsellor as caretaker chairman. One night $officer, taking the minutes, wrote down
      $work as built when it was only proposed. It was there in the morning, with moss on it. Whatever went into the
      minutes had always been so. The Steward found out who governed on being handed a vote of thanks for past
      services.
    shows: >-
      The town has never been so well kept. The Steward's pulpit is now a cupboard, and people remember it always
      being one. $loser, who objected, was minuted as having no seat, and has been unable to sit or lie down
      since. $loser.they [has|have] had to sleep roped to a post.
    looming: >-
      To make $second's rule official, the believers form a council, and find that whatever $officer writes in its
      minutes comes true. They improve the town, torment $loser for objecting, and write the astonished Steward
      into retirement.
    arrival: >-
      they pass a mossy old horse trough that was not there when they looked down from the ridge. A man at the
      roadside consults a paper, tells them that they arrived yesterday and were satisfied, and for a moment they
      remember it.
    leaves: [second office-deposes steward]
    ties: [officer uses second]
    people:
      second:
        wants: >-
          The Steward persuaded to come to the council, and take the chair that is being kept for $steward.them.
        hides: >-
          $second.they could have $second.their own sin struck from history, and [has|have] twice drafted the
          motion.
      steward:
        wants: The minute book burned, even if all the town's improvements go with it.
        hides: $steward.they [has|have] started to remember resigning, though $steward.they never did.
      wife:
        wants: One line added to the minutes, to make it true that $steward was a good Steward.
        hides: $wife.they [keeps|keep] a diary to check against the minutes, and it has begun agreeing with them.
      asker:
        wants: The minute book kept safe, since it records that $second $granted.
        hides: $asker.they had $asker.their long wait struck out, and [is|are] just as angry without knowing why.
      loser:
        wants: The minute struck out that keeps $loser.them from sitting or lying down.
        hides: $loser.they could have rest and $loss tomorrow, by signing a paper, and [is|are] close to doing it.
      officer:
        wants: $visitors to give their full names, so that they can be put in the minutes.
        hides: $officer.they [has|have] been adding lines after the meetings close.
      sheriff:
        wants: The minutes searched, to learn whether $sheriff.they used to have a deputy.
        hides: >-
          $sheriff.they [has|have] a second coat on $sheriff.their hook, and [weeps|weep] at the sight of it
          without knowing why.
    bystanders:
      - A line in the minutes to say that $self.their brother never died.
      - To be told whether somebody has been written out of $self.their house. There is one cup too many.
    clues:
      - at: In $chamber
        find: >-
          The minute book is warm to the touch. Above several of $second's signatures, $officer has squeezed in
          extra lines with a finer pen.
      - at: In the cupboard at $meetinghouse
        find: Behind the brooms are three steps and a reading desk, worn by somebody's elbows.
      - at: On any new work
        find: >-
          It is perfect on the side that the minutes describe. The back is smooth and blank, like the back of a
          stove.
    rumours:
      - true: There used to be one more house on the north side, and nobody can think whose.
      - false: They are going to minute that nobody ever died.
      - false: It cannot touch you if your name is spelled wrong.
    letter:
      from: steward
      says: >-
        I have been thanked. It appears that my counsellor has been governing this branch for some time, and that
        I am the last to hear. I write quickly, because whatever the council puts in its minutes comes true, and I
        may turn out not to have written.
    demons: >-
      want nothing in $town to have happened except by permission. They want $visitors to propose one small
      amendment.
    questions:
      - Would it be right to undo the good works along with the rest?
      - Is $second a ruler, or only the one who signs?

  - id: office-everywhere
    rung: priesthood
    because: asker office-exalts second
    details:
      band: the Deputies
      flaw: [no whites to its eyes, its buttons on the wrong side, no creases in its palms]
    cult: {name: the Deputies, sorcerer: second, members: [asker, officer]}
    gist: >-
      The teaching brought the whole town to $second's door, and $second.they learned to be in twelve places at
      once. The copies took charge of every house, hounded $loser, and pushed the Steward aside.
    text: >-
      Once people believed $asker's teaching, they brought everything to $second. One night, wanted at two sickbeds,
      $second.they begged help of anything that would listen, and went to both. The believers, calling themselves
      $band, began to chant the day's business each morning, led by $asker and $officer, and at the sound a dozen
      copies of the counsellor would rise from one chair. The Steward learned who governed by meeting three of them
      in one street.
    shows: >-
      Wherever something was being decided, a copy has turned up. Each is tireless and fair, and has $flaw. One took
      the pulpit, and two have followed $loser day and night. The real $second has been wasting away.
    looming: >-
      The teaching brings $second more business than one person can do. $second.they [begs|beg] to be in two places
      at once, and the demons make twelve of $second.them. The copies govern the town, hound $loser for objecting,
      and lift the astonished Steward out of the pulpit.
    arrival: >-
      a tired-looking $second.person takes their horses. The same $second.person is measuring a fence across the
      road, and can be seen through a window holding a baby. A fourth, much thinner than the others, is asleep
      against a wall.
    leaves: [second office-deposes steward]
    ties: [loser fears second]
    people:
      second:
        wants: The Steward told that the copies are only keeping $steward.their place warm.
        hides: >-
          $second.they [knows|know] that the copies lack $second.their love for the Steward, and get more done
          without it.
      steward:
        wants: The real $second picked out from the copies and brought to see $steward.them, alone.
        hides: $steward.they tried to tell which it was, after all these years, and chose wrong.
      wife:
        wants: The copy of $second that sits in $wife.their kitchen removed.
        hides: $wife.they [has|have] heard it offer to tell the Steward how $second first took over, and who knew.
      asker:
        wants: Six more copies of $second made, and sent to govern the next branch.
        hides: $asker.they [keeps|keep] one at home with nothing to decide, for the comfort of never waiting.
      loser:
        wants: The two copies that follow $loser.them everywhere driven off.
        hides: $loser.they hit one with a spade, and across town the real $second screamed.
      officer:
        wants: The real $second put to bed and kept there, so that the copies can rule.
        hides: $officer.they counted only eleven copies on Monday, and [has|have] not reported it.
      sheriff:
        wants: The real $second identified and arrested.
        hides: $sheriff.they [has|have] let a copy do $sheriff.their job for a month, and there has been no crime.
    bystanders:
      - One evening at home without a copy of $second at the table.
      - To keep the copy that has sat up with $self.them through a long illness.
    clues:
      - at: At $second.home
        find: >-
          Twelve sets of identical footprints lead away from one chair. $second's belt hangs over it, with a new
          hole punched for every week.
      - at: From any of the copies
        find: >-
          Asked about the Steward, it says "the previous arrangement". Only the real one, who is much the
          thinnest, says "$steward".
      - at: At dusk
        find: >-
          The copies that have finished work come home and sit down into $second. The last few have to be asked
          twice.
    rumours:
      - true: One of the counsellors has been seen on the road to the next town, walking fast.
      - false: The real one died weeks ago.
      - false: They are brothers, sent for from back East.
    letter:
      from: loser
      says: >-
        I objected to being governed by $second.full, and there are now twelve of $second.them. Two are reading
        this as I write and have corrected the spelling. They are never rude. I have not been by myself since the
        first of the month.
    demons: want nobody in $town to decide anything again. They want $visitors to accept an assistant.
    questions:
      - Can there be too much good government?
      - Which of them is to be punished?

  - id: office-permits
    rung: priesthood
    because: asker office-exalts second
    places:
      window: {name: the permit window, kind: shop}
    details:
      band: the Licensers
      stamp: [a butter mould, a branding iron, a carved cork]
    cult: {name: the Licensers, sorcerer: asker, members: [second, officer]}
    gist: >-
      The believers set up a government under $second, and soon nothing in town would work without a permit
      stamped by $asker. The Steward was kept waiting for one, and $loser would not apply.
    text: >-
      $loser would not accept the teaching, and $asker swore that nobody should doubt $second's rulings again.
      $asker.they stamped one with $stamp, calling on any power to enforce it, and next morning no fire would light
      without a stamped permit. The believers, calling themselves $band, began to license everything, promptly and
      free, with $second to sign and $officer to inspect. The Steward learned who governed when $steward.their own
      kettle would not boil.
    shows: >-
      $loser has refused to apply, so $loser.home has had no fire, and has depended on the neighbours' charity. The
      Steward asked leave to preach, and has stood at $window day after day, to be told by $asker that it is being
      considered.
    looming: >-
      To silence $loser, $asker calls on any power that will enforce $second's rulings, and soon not even a fire
      will light without a permit from the believers. $loser refuses to apply, and goes cold. The astonished
      Steward applies for leave to preach, and is kept waiting.
    arrival: >-
      there is a small paper tacked to every pump, churn and chimney. Their horses stop dead at the first fence
      and cannot be moved, until a child runs out with a ticket for each. At a window up the street, one
      well-dressed $steward.person is waiting, hat in hand.
    leaves: [second office-deposes steward]
    ties: [asker resents steward]
    people:
      asker:
        wants: $visitors to apply to $asker.them for a permit to judge, which will be granted at once.
        hides: >-
          $asker.they [has|have] the Steward's permit ready, and will hold it back for as long as $asker.they
          [was|were] kept waiting.
      second:
        wants: The Steward given $steward.their permit to preach.
        hides: $second.they [signs|sign] three hundred permits a day, and no longer [reads|read] them.
      steward:
        wants: $visitors to preach tonight without a permit, and break the believers' hold.
        hides: >-
          $steward.they [has|have] begun to understand what $steward.they did to $asker, and [is|are] too proud to
          say it.
      wife:
        wants: $wife.their $steward.spouse fetched home from waiting at $window.
        hides: >-
          $wife.they [gets|get] the household's permits at the back door, by threatening to tell how $second first
          took over.
      loser:
        wants: $visitors to light $loser.them a fire without a permit.
        hides: $loser.they [is|are] nearly beaten, and [carries|carry] the form about, filled in.
      officer:
        wants: The stamp guarded tonight, while more things are added to the list that need a permit.
        hides: $officer.they [has|have] put breathing on the list.
      sheriff:
        wants: The stamp taken from $asker and handed over to the Territory.
        hides: $sheriff.their gun is licensed to fire only at persons named by $officer.
    bystanders:
      - A permit tonight for $self.their heart medicine, which has stopped working without one.
      - The permits kept. $self.they [has|have] never before had an answer the same day.
    clues:
      - at: In the drawer at $window
        find: >-
          The Steward's permit is here, already stamped. Under it is a calendar of all the days that $asker
          waited, crossed off afresh for each day that the Steward has had to.
      - at: On any permit
        find: The small print on the back is in no known alphabet, and there is more of it on the newer ones.
      - at: At the edge of town
        find: >-
          A match will strike one step beyond the last fence. The ashes of small fires show that the line is
          moving outward.
    rumours:
      - true: Only one application has ever been delayed.
      - false: A woman's permit ran out while she was on the stairs, and she is there yet.
      - false: A good forgery works just as well.
    letter:
      from: wife
      says: >-
        This letter is number 4,406 and is allowed. My $steward.spouse has stood five weeks waiting for leave to
        preach, and I will not say that none of it was earned. But we already need a permit to light a fire, and
        there is talk of one for breathing.
    demons: want life itself held on a short licence. They want $visitors to fill in the form to save time.
    questions:
      - How many days at that window would be just?
      - Is a permission that is always granted any different from freedom?

  - id: office-borrowed-voice
    rung: priesthood
    because: asker office-exalts second
    details:
      band: the Prompters
      doll: [a stuffed glove, a clothes-peg doll, a darned sock]
    cult: {name: the Prompters, sorcerer: wife, members: [second, asker, officer], possessed: [steward]}
    gist: >-
      Fearing that the believers would cast the Steward off, $wife made a doll that worked $steward.their mouth.
      $second's rulings began to come out of the Steward, and nobody could disobey them.
    text: >-
      $wife saw that a town which believed $asker's teaching would soon have no use for $wife.their $steward.spouse.
      To keep the Steward in place, $wife.they sewed $steward.their hair into $doll and offered it to the believers,
      who took the name of $band. Behind a curtain $second decided each case, while $asker and $officer held
      candles. $wife worked the doll, and the ruling came out of the Steward's mouth. $steward, awake throughout,
      knew the counsellor's turns of phrase, and so learned who governed.
    shows: >-
      The Steward has given wise, prompt judgments of an afternoon, with tears running down, and been free again
      by night. Nobody has been able to disobey that voice. It told $loser to go and think it over, and $loser
      walked in a circle for two days.
    looming: >-
      Fearing that the believers will cast the Steward off as useless, $wife makes them a doll that works
      $steward.their mouth. $second's rulings now come out of the helpless Steward, in a voice that nobody can
      disobey, and $loser is punished with it.
    arrival: >-
      a $steward.person on a porch is settling a boundary dispute in a fine, clear voice, with eyes that roll like
      a frightened horse's. Both parties give thanks. A curtain behind the chair twitches in time with the words.
    leaves: [second office-deposes steward]
    ties: [wife uses steward]
    people:
      wife:
        wants: $visitors to hear one afternoon's rulings, and report that the branch has an excellent Steward.
        hides: >-
          $wife.they [has|have] used the doll once at home, to hear $wife.their $steward.spouse say that
          $steward.they loved $wife.them.
      second:
        wants: The Steward persuaded to give the same rulings freely, so that the doll can be put away.
        hides: $second.they always longed to hear the Steward rule wisely, and cannot help being happy.
      steward:
        wants: To be gagged before tomorrow's sitting, so that nobody can speak through $steward.them.
        hides: >-
          $steward.they [has|have] seen $wife's work basket behind the curtain, and [dares|dare] not look inside.
      asker:
        wants: The doll kept in use, so that $second's ruling for $asker.them has the Steward's voice behind it.
        hides: $asker.they [has|have] twice made the doll say sorry, and it did not help.
      loser:
        wants: $visitors to stop their ears with wax, and search the Steward's house for the sorcery.
        hides: $loser.they [has|have] begun to agree with $second, and [fears|fear] that the opinion was put there.
      officer:
        wants: A lock of hair from each of $visitors, as a keepsake.
        hides: $officer.they [has|have] been sewing more dolls, and [has|have] nine in a drawer.
      sheriff:
        wants: The Steward taken a mile out of town and questioned, with nobody else by.
        hides: >-
          $sheriff.they [was|were] once ordered home by that voice, and could not stop $sheriff.their feet.
    bystanders:
      - Release from an order to forgive a neighbour, which $self.they cannot stop obeying.
      - A doctor for the Steward, who wept all through $self.their case and then judged it perfectly.
    clues:
      - at: Behind the Steward's front curtain
        find: >-
          Four stools stand round $wife's work basket. In it is $doll, sewn with the Steward's hair, and wet at
          the mouth.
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
    demons: want a mouth in every house. They want $visitors to congratulate the Steward.
    questions:
      - If the right person says the right thing, what is missing?
      - Has $wife saved $steward from anything worse than this?
