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
      The believers formed a council under $second, and whatever $officer writes in its minutes comes true. They
      have written the Steward into retirement, and punished $loser.
    text: >-
      The new teaching made $second's rule seem holy, and the believers formed a council, $band, with $second.them
      as caretaker chairman. One night $officer, taking the minutes, wrote down $work as built when it was only
      proposed. It was there in the morning, with moss on it. Now whatever is in the minutes has always been so.
      The Steward found out who governs on being handed a vote of thanks for past services.
    shows: >-
      The town has never been so well kept. The Steward's pulpit is now a cupboard, and people remember it always
      being one. $loser, who objected, was minuted as having no seat, and cannot sit or lie down. $loser.they
      [sleeps|sleep] roped to a post.
    looming: >-
      The believers form a council under $second, called $band, and whatever $officer writes in its minutes comes
      true. They improve the town, torment $loser, and write the astonished Steward into retirement.
    arrival: >-
      they pass $work that was not there when they looked down from the ridge. A man at the roadside consults a
      paper, tells them that they arrived yesterday and were satisfied, and for a moment they remember it.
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
      - To be told whether $self.they always lived alone. There are too many cups.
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
        I am the last to hear. I write quickly, because there is a meeting tonight and I may afterward turn out
        not to have written.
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
      flaw: [no whites to their eyes, their buttons on the wrong side, no creases in their palms]
    cult: {name: the Deputies, sorcerer: second, members: [asker, officer]}
    gist: >-
      The teaching brought the whole town to $second's door, and $second.they learned to be in twelve places at
      once. The copies govern every house, hound $loser, and have pushed the Steward aside.
    text: >-
      Once the new teaching took hold, everyone brought everything to $second. One night, wanted at two sickbeds,
      $second.they prayed to anything that would help, and went to both. Now the believers, who call themselves
      $band, chant the day's business each morning, led by $asker and $officer, and a dozen copies of the
      counsellor get up from $second.their chair. The Steward learned who governs by meeting three of them in one
      street.
    shows: >-
      A copy sits in any kitchen where something is being decided. They are tireless and fair, and have $flaw. One
      has taken the pulpit, and two follow $loser day and night. The real $second is wasting away.
    looming: >-
      Swamped with business, $second prays to be in two places, and is soon in twelve. The copies, served by
      believers who call themselves $band, settle everything in town, hound $loser, and lift the astonished
      Steward out of the pulpit.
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
        hides: $officer.they counted thirteen out on Monday and twelve back, and [has|have] not reported it.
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
      - at: At the evening chant
        find: They come home and sit down into $second one after another. The last few have to be asked twice.
    rumours:
      - true: One of the counsellors has been seen on the road to the next town, walking fast.
      - false: The real one died weeks ago.
      - false: They are brothers, sent for from back East.
    letter:
      from: loser
      says: >-
        I objected to being governed by a certain person, and there are now twelve of that person. Two are reading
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
      The believers set up a government under $second, and now nothing in town will work without a permit stamped
      by $asker. $asker.they [is|are] keeping the Steward waiting for one, and $loser will not apply.
    text: >-
      The new teaching did not silence $loser, and $asker swore that nobody should ever again doubt what was
      allowed. $asker.they brought $stamp down on a paper, and next morning no fire would light without a stamped
      permit. The believers, now called $band, license everything, promptly and free. $second signs, as acting for
      the Steward, and $officer inspects. The Steward learned who governs when $steward.their own kettle would not
      boil.
    shows: >-
      $loser will not apply, and is growing ill on raw meal in an unlit house. The Steward has asked leave to
      preach, and stands at $window every day while $asker says that it is being considered.
    looming: >-
      $asker finds that nothing in town will work without $asker.their stamp, and the believers, now called $band,
      govern by permit in $second's name. $loser goes without fire. The Steward learns the truth, applies for
      leave to preach, and is kept waiting.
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
          waited, which $asker.they [is|are] crossing off again.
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
        This letter is number 4,406 and is allowed. My $steward.spouse has been standing at a window for five
        weeks, and I will not say that none of it was earned. But they have begun asking the age of everyone's
        heart, and when it was last inspected.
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
      Fearing that the believers would cast the Steward off, $wife made a doll that works $steward.their mouth.
      $second's rulings now come out of it, and nobody can disobey them.
    text: >-
      $wife listened to the new teaching, and saw that the town would soon have no use for $wife.their
      $steward.spouse at all. $wife.they sewed $steward.their hair into $doll, and offered it to the believers,
      who now call themselves $band. Behind a curtain $second decides each case, while $asker and $officer hold
      candles. $wife works the doll, and the ruling comes out of the Steward's mouth. $steward.they [is|are] awake
      throughout, and [has|have] recognised $steward.their counsellor's phrases.
    shows: >-
      The Steward gives wise, prompt judgments every afternoon, with tears running down, and is hoarse and silent
      afterward. Nobody can disobey that voice. It told $loser to go and think it over, and $loser walked in a
      circle for two days.
    looming: >-
      Fearing that the Steward will be cast off, $wife makes a doll that works $steward.their mouth. Through it
      $second and the believers, now called $band, give orders that nobody can disobey. The Steward is awake for
      every word.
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
          $steward.they [trusts|trust] $wife entirely, and [has|have] been begging $wife.them to find out how it
          is done.
      asker:
        wants: The Steward made to apologise to $asker.them in public, with the doll or without it.
        hides: $asker.they [has|have] had it done twice in rehearsal, and it did not help.
      loser:
        wants: $visitors to stop their ears with wax, and search the Steward's house for the sorcery.
        hides: $loser.they [has|have] begun to agree with $second, and [fears|fear] that the opinion was put there.
      officer:
        wants: A lock of hair from each of $visitors, as a keepsake.
        hides: $officer.they [has|have] been sewing more dolls, and [has|have] nine in a drawer.
      sheriff:
        wants: The Steward taken a mile out of town and questioned, with nobody else by.
        hides: >-
          $sheriff.they [was|were] ordered by that voice to see nothing wrong, and it wears off only in the
          mornings.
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
