beats:
  - id: office-minutes
    rung: priesthood
    because: asker office-exalts second
    places:
      chamber: {name: the committee room, kind: hall}
    details:
      band: the Selectmen
      power: the taking of the minutes
      work: [a stone bridge, a brick schoolhouse, a mile of plank sidewalk]
    cult: {name: the Selectmen, sorcerer: officer, members: [second, asker]}
    gist: >-
      Whatever $officer writes in the minutes of $second's council has happened. They have minuted the Steward
      into retirement.
    text: >-
      Having settled that $creed, the believers formed a council, with $second as caretaker chairman. $officer
      took the minutes, and one night wrote down $work as built, when it was only proposed. It was there in the
      morning, with moss on it. Now whatever is in the minutes of $band has always been so. $steward found out
      who governs on being handed a vote of thanks for past services.
    shows: >-
      The town has never been so well kept. The Steward's pulpit is a cupboard, and has been for years. $loser,
      who heckled, was minuted as having no seat, and now slides off any chair, bed or saddle.
    looming: >-
      The believers form a council under $second, and whatever $officer writes in its minutes comes true. $band
      improve the town, punish $loser, and hand the astonished Steward a vote of thanks for past services.
    arrival: >-
      they pass $work that was not there when they looked down from the ridge. A man at the roadside consults a
      paper, tells them that they arrived yesterday and were satisfied, and for a moment they remember it.
    leaves: [second office-deposes steward]
    ties: [officer uses second]
    people:
      second:
        wants: The Steward persuaded to attend, and take the chair that is being kept for $steward.them.
        hides: $second.they could have $deed struck from the record, and [has|have] twice drafted the motion.
      steward:
        wants: The minute book burned, whatever goes with it.
        hides: $steward.they [has|have] started to remember resigning, though $steward.they never did.
      wife:
        wants: One line added, saying that $steward was a good Steward.
        hides: $wife.they [keeps|keep] a diary to check against, and it has begun agreeing with them.
      asker:
        wants: The book kept safe, since $plea is in it.
        hides: $asker.they had the years of waiting struck out, and [is|are] just as angry without knowing why.
      loser:
        wants: To be held up by $visitors long enough to make an objection.
        hides: $loser.they [has|have] been offered $loss and a chair, for one signature.
      officer:
        wants: The full names of $visitors, correctly spelled.
        hides: $officer.they [has|have] been adding lines after the meetings close.
      sheriff:
        wants: Help in finding out whether $sheriff.they used to have a deputy.
        hides: >-
          There is a second coat on the hook, and $sheriff.they [feels|feel] sad when $sheriff.they [looks|look]
          at it.
    clues:
      - at: In $chamber
        find: >-
          The minute book is warm. Under several of $second's signatures, extra lines have been squeezed in with
          a finer pen.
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
        I have been thanked. It appears that my counsellor has been governing this branch for some time, and
        that I am the last to hear. I write quickly, because there is a meeting tonight and I may afterward turn
        out not to have written.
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
      power: the multiplying
      flaw: [no whites to their eyes, their buttons on the wrong side, no creases in their palms]
    cult: {name: the Deputies, sorcerer: second, members: [asker, officer]}
    gist: >-
      Overworked, $second has learned to be in many places at once. The copies govern every house, and have no
      love for the Steward.
    text: >-
      Once it was taught that $creed, everyone brought everything to $second. One night, wanted at two sickbeds,
      $second prayed to anything that would help, and went to both. Now $asker and $officer chant the day's
      business after $rite, and a dozen copies of $second get up from the chair. They call themselves $band. The
      Steward learned the truth by meeting three of them in one street.
    shows: >-
      A copy of $second sits in any kitchen where something is being decided. They are tireless and fair, and
      have $flaw. One stands in the pulpit and gently lifts the Steward down. Two follow $loser everywhere,
      answering.
    looming: >-
      Swamped with business, $second prays to be in two places, and is soon in twelve. $band settle everything
      in town, and dog $loser day and night. The Steward finds out when one lifts $steward.them out of the
      pulpit.
    arrival: >-
      a tired-looking $second.person takes their horses. The same $second.person is measuring a fence across the
      road, and can be seen through a window holding a baby. A fourth, much thinner than the others, is asleep
      against a wall.
    leaves: [second office-deposes steward]
    ties: [loser fears second]
    people:
      second:
        wants: $visitors to tell the Steward that it is only until $steward.they [feels|feel] ready.
        hides: The copies have all of $second but the love for $steward, and they get more done.
      steward:
        wants: The real $second picked out and brought to $steward.them, alone.
        hides: $steward.they tried to tell which it was, after all these years, and chose wrong.
      wife:
        wants: The one in $wife.their kitchen removed.
        hides: It has offered to tell $steward about $deed, as a matter of good order.
      asker:
        wants: Six more sent out, to serve the next branch.
        hides: $asker.they [keeps|keep] one at home with nothing to decide, for the comfort of never waiting.
      loser:
        wants: One hour alone, with $visitors keeping them off.
        hides: $loser.they hit one with a spade, and across town the thin one screamed.
      officer:
        wants: The thin one put to bed and kept there.
        hides: Thirteen went out on Monday and twelve came back, and $officer has not reported it.
      sheriff:
        wants: To know which of them to serve a warrant on.
        hides: One has been doing $sheriff.their job for a month, and there has been no crime.
    clues:
      - at: At $second.home
        find: >-
          The seat of one chair is worn through. A belt hangs over it, with a new hole punched for each of
          twelve weeks.
      - at: From any of the copies
        find: Asked about the Steward, it says "the previous arrangement". Only the thin one says "$steward".
      - at: At the evening chant
        find: They come home and sit down into $second one after another. The last few have to be asked twice.
    rumours:
      - true: One of the counsellors has been seen on the road to the next town, walking fast.
      - false: The real one died weeks ago.
      - false: They are brothers, sent for from back East.
    letter:
      from: loser
      says: >-
        I objected to being governed by a certain person, and there are now twelve of that person. Two are
        reading this as I write and have corrected the spelling. They are never rude. I have not been by myself
        since the first of the month.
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
      power: the granting of leave
      stamp: [a butter mould, a branding iron, a carved cork]
    cult: {name: the Licensers, sorcerer: asker, members: [second, officer]}
    gist: >-
      Nothing in town will work without a permit from $second's government, and $asker is keeping the Steward
      waiting for one.
    text: >-
      $asker swore after $rite that nobody should ever again be in doubt of what was allowed, and brought $stamp
      down on a paper. Next morning no fire would light without a permit. $band now license everything, promptly
      and free. $second signs, as acting for the Steward, and $officer inspects. $steward learned who governs
      when the kettle would not boil and $wife pointed out where one applies.
    shows: >-
      Licensed bread rises beautifully. $loser will not apply, and lives on raw meal in boots that will not
      lace. The Steward has asked leave to preach, and stands at $window every day while $asker says that it is
      being considered.
    looming: >-
      $asker finds that nothing in town will work without a stamped paper, and $band set up a government in
      $second's name. $loser goes without fire. The Steward learns the truth, applies for leave to preach, and
      is kept waiting.
    arrival: >-
      there is a small paper tacked to every pump, churn and chimney. Their horses stop dead at the first fence
      and cannot be moved, until a child runs out with a ticket for each. At a window up the street, one
      well-dressed $steward.person is waiting, hat in hand.
    leaves: [second office-deposes steward]
    ties: [asker resents steward]
    people:
      asker:
        wants: $visitors to apply for leave to judge, which will be granted at once.
        hides: >-
          The Steward's permit is stamped and in the drawer. $asker means to count out the same number of days.
      second:
        wants: The Steward's application found, and the Steward given a chair.
        hides: $second.they [signs|sign] three hundred a day, and no longer [reads|read] them.
      steward:
        wants: $visitors to preach tonight without a permit, and see what happens.
        hides: >-
          Standing there, $steward.they [has|have] begun to understand something, and [is|are] too proud to say
          it.
      wife:
        wants: $steward fetched home from that window.
        hides: $wife.they [gets|get] the household's permits by the back door, by mentioning $deed.
      loser:
        wants: A hot meal, cooked by $visitors on an unlicensed fire.
        hides: $loser.they [has|have] filled in the form, and [carries|carry] it about.
      officer:
        wants: The stamp guarded by $visitors tonight, while a new schedule is brought in.
        hides: The new schedule includes breathing.
      sheriff:
        wants: The stamp handed over to the Territory.
        hides: $sheriff.their gun is licensed only to be fired at persons named by $officer.
    clues:
      - at: In the drawer at $window
        find: >-
          Under a permit made out to $steward is a calendar of all the days that $asker waited. They are being
          crossed off again.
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
      power: the prompting
      doll: [a stuffed glove, a clothes-peg doll, a darned sock]
    cult: {name: the Prompters, sorcerer: wife, members: [second, asker, officer], possessed: [steward]}
    gist: >-
      To keep the Steward in office, $wife has found a way to make $steward.them speak $second's rulings like a
      puppet.
    text: >-
      $wife heard it taught that $creed, and saw that the town would soon have no use for $steward at all.
      $wife.they sewed the Steward's hair into $doll, and offered $band a bargain. Now $second decides, $asker
      and $officer hold the candles, $wife works the doll, and the ruling comes out of the Steward's mouth.
      $steward is awake throughout, and knew $second's turns of phrase at once.
    shows: >-
      The Steward gives wise, prompt judgments every afternoon, with tears running down, and is hoarse and
      silent afterward. Nobody can disobey that voice. It told $loser to go and think it over, and $loser walked
      in a circle for two days.
    looming: >-
      Fearing that $steward will be cast off, $wife makes a doll that works the Steward's mouth. Through it
      $second and $band give orders that nobody can disobey, as $loser finds. $steward is awake for every word.
    arrival: >-
      a $steward.person on a porch is settling a boundary dispute in a fine, clear voice, with eyes that roll
      like a frightened horse's. Both parties give thanks. A curtain behind the chair twitches in time with the
      words.
    leaves: [second office-deposes steward]
    ties: [wife uses steward]
    people:
      wife:
        wants: $visitors to hear one afternoon's judgments, and report that the branch has an excellent Steward.
        hides: $wife.they [has|have] used the doll once at home, to hear something said.
      second:
        wants: $steward persuaded to say the same things freely, so that the doll can be put away.
        hides: It is what $second always wished for, to hear $steward be right.
      steward:
        wants: To be gagged by $visitors before tomorrow's sitting.
        hides: >-
          $steward.they [knows|know] that $second supplies the words, but [believes|believe] that $wife is an
          innocent party.
      asker:
        wants: The Steward made to apologise for the waiting, in public, by either method.
        hides: $asker.they [has|have] had it done twice in rehearsal, and it did not help.
      loser:
        wants: $visitors to stop their ears with wax and search the Steward's house.
        hides: $loser.they did think it over, and [is|are] afraid that the opinion is no longer $loser.their own.
      officer:
        wants: A keepsake from each of $visitors, such as a lock of hair.
        hides: $officer.they [has|have] been sewing, and [has|have] nine more in a drawer.
      sheriff:
        wants: The Steward questioned a mile out of town, with nobody else by.
        hides: $sheriff.they [was|were] told to see nothing wrong, and it wears off only in the mornings.
    clues:
      - at: Behind the Steward's front curtain
        find: Four stools stand round a work basket. In it is $doll, with a wet mouth.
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
