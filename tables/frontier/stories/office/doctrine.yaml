beats:
  - id: office-worn-hands
    rung: doctrine
    because: second office-supplants steward
    cast:
      officer: {age: [30, 52], status: single, trade: wood hauler, unlike: wife}
    details:
      creed: an office belongs to whoever does its work
      gauge: [a darning needle, a horseshoe nail, a cactus spine]
    gist: >-
      If $second had no right to rule, $asker had gained nothing. So $asker began to teach that any office belongs
      to whoever does its work, and the wood hauler, $officer, took to ranking the believers by their calluses.
    text: >-
      $loser went about saying that $second had no right to rule, and had therefore never truly $granted. $asker
      could not go back to waiting, and lay awake until the answer came. $asker.they [teaches|teach] that $god
      calls nobody. An office belongs to whoever does the work, and passes the moment it is left undone, and so
      does a farm, a shop or a family. $second disliked it, but had no other defence.
    shows: >-
      Believers hold out their palms at the door of meeting, and are seated by thickness of callus. The wood
      hauler, $officer.full, has been testing them with $gauge. The old and sick stand at the back. The Steward
      took it for a new way of praying.
    looming: >-
      Afraid of losing what $second granted, $asker teaches that any office belongs to whoever does its work, as
      $second does the Steward's. The wood hauler, $officer.full, starts seating the believers by their calluses,
      and the old and sick are left standing.
    arrival: >-
      people are filing into $meetinghouse with their hands held out, while somebody at the door pricks each palm
      and points to a bench. Round the corner an old man is rubbing his hands on a brick.
    leaves: [asker office-exalts second]
    ties: [officer follows asker]
    people:
      asker:
        wants: $second declared the true Steward, because $second.they [does|do] the work.
        hides: $asker.they [lies|lie] awake fearing that $loser is right.
      second:
        wants: The teaching condemned, but $second.their rulings left standing.
        hides: $second.they [soaks|soak] $second.their hands in buttermilk, so as not to outrank the Steward.
      steward:
        wants: >-
          $visitors to bless the new custom of showing hands, which $steward.they [takes|take] for a kind of
          prayer.
        hides: $steward.they held out $steward.their own hands once, and wondered at the stares.
      wife:
        wants: The teaching stopped before $wife.their $steward.spouse understands what it means.
        hides: $wife.they would be head of the house by its rule, and cannot put the thought away.
      loser:
        wants: Every ruling of $second's struck out, including the one for $asker.
        hides: $loser.they [has|have] been weeding a sick neighbour's garden, with a view to owning it.
      officer:
        wants: The seating by calluses made the rule for the whole branch.
        hides: $officer.they had never been given a front seat at anything.
      sheriff:
        wants: A ruling that working on a neighbour's land does not make it yours.
        hides: $sheriff.they [has|have] let $officer break up the fights lately, and now [fears|fear] for the badge.
    bystanders:
      - $self.their garden back from the neighbour who weeded it while $self.they lay ill.
      - A seat in meeting for an old friend, who is too lame to work or to stand.
    clues:
      - at: Under a bench in $meetinghouse
        find: >-
          $asker's seating plan puts $second first, calluses or no, and the Steward last. $second
          has rubbed out $second.their own name several times.
      - at: At meeting
        find: Believers bow slightly to the Steward, and then glance at $second to see if they may sit.
      - at: From $loser
        find: $asker had never been known to preach until the day that $second's rulings were called void.
    rumours:
      - true: A man came home from a week's freighting and found that his neighbour had become head of the family.
      - false: Soft hands cannot pass on a blessing, and never could.
      - false: The Steward works all night in secret, and wears gloves to hide it.
    letter:
      from: loser
      says: >-
        It is now taught here that whoever does a job owns it. I was in bed three days with my back and have had
        to fight for my own hens. All this is to cover the meddling of $second.full, and our Steward goes about
        smiling in the middle of it.
    demons: want nobody in $town to dare rest. They want $visitors to hold out their hands.
    questions:
      - What makes an office anyone's, if doing it does not?
      - What becomes of people who can no longer work for their place?

  - id: office-bean-count
    rung: doctrine
    because: second office-supplants steward
    cast:
      officer: {age: [20, 28], status: single, trade: clerk, unlike: wife}
    details:
      creed: heaven agrees with the greater number
      urn: [a butter churn, a pickle jar, the baptismal pitcher]
    gist: >-
      To answer $loser, $asker began to teach that whatever most people want is the will of $god, and most people
      wanted $second. The believers took to voting on everything, with a clerk, $officer, to do the counting.
    text: >-
      $loser said in the street that $second had no right to rule, and had therefore never truly $granted. $asker,
      who could not go back to waiting, turned to the people standing by and asked who thought it had been well
      done. Every hand but one went up, and $asker.they felt the presence of $god for the first time in years.
      $asker.they now [teaches|teach] that heaven always agrees with the greater number.
    shows: >-
      In place of prayer, believers vote by dropping beans in $urn, and a clerk, $officer.full, has done the
      counting. They have approved the unwilling $second's rulings, repealed a commandment, and voted that $loser is
      damned. The Steward took the beans for a collection for the poor.
    looming: >-
      Afraid of losing what $second granted, $asker teaches that heaven agrees with the greater number, who want
      $second. The believers take to voting on right and wrong, and a clerk, $officer.full, does the counting.
    arrival: >-
      a crowd stands bareheaded round $urn while somebody counts beans onto a cloth. It is announced, by
      thirty-one to nine, that a certain man is a liar. His wife lets go of his arm.
    leaves: [asker office-exalts second]
    ties: [officer follows asker]
    people:
      asker:
        wants: $visitors to cast one vote each, like anybody else, and abide by the count.
        hides: >-
          $asker.they [has|have] $second's ruling for $asker.them put to the vote every week, and the margin is
          shrinking.
      second:
        wants: The voting stopped, but $second.their rulings left standing.
        hides: $second.they [votes|vote] against $second.their own rulings every time.
      steward:
        wants: $visitors to help hand out the believers' voting beans, which $steward.they [takes|take] for alms.
        hides: $steward.they dropped in a handful to be generous, and could not see why people looked so upset.
      wife:
        wants: Next week's vote stopped. It is on whether $wife.their $steward.spouse should be put out.
        hides: $wife.they [has|have] not decided which way $wife.they would vote.
      loser:
        wants: $visitors to declare that one person can be right and forty wrong.
        hides: $loser.they [has|have] tried to buy enough votes to win back $loss.
      officer:
        wants: Voting made compulsory, and the losers made to say that they have changed their minds.
        hides: $officer.they [keeps|keep] beans in $officer.their cuffs, and [has|have] changed the result twice.
      sheriff:
        wants: The believers stopped from voting on who is guilty of crimes.
        hides: $sheriff.they [was|were] found to be honest by only three beans.
    bystanders:
      - To be told that $self.they [is|are] not damned for having voted on the losing side.
      - A second vote on $self.their good name, which was lost by two beans.
    clues:
      - at: In the believers' tally book
        find: >-
          The first question is "Was it good when $second $granted?" It has been put again every week since,
          always on $asker's motion.
      - at: Where $officer stands to count
        find: A few beans have fallen out of somebody's cuff, all of one colour.
      - at: From $steward
        find: >-
          $steward.they cannot get over how well the branch runs, and says that $second has been looking tired for
          some reason.
    rumours:
      - true: One of the commandments was lost by four beans.
      - false: They voted a lame horse sound, and it walked.
      - false: The elders themselves have always done it this way, behind a curtain.
    letter:
      from: sheriff
      says: >-
        I am an elected officer and have nothing against voting. But your people here have voted on who is saved
        and who is a liar, and the losers are not spoken to. They are working up to who should be flogged.
    demons: >-
      want the few to believe that they are damned for being few. They want $visitors to ask for a show of
      support.
    questions:
      - Why should a town not choose who leads it?
      - What is owed to the one who is always outvoted?

  - id: office-too-holy
    rung: doctrine
    because: second office-supplants steward
    cast:
      officer: {age: [46, 64], status: widowed, alone: true, unlike: wife}
    details:
      creed: a Steward is too holy to govern
      gift: [a flower, a brown egg, a polished apple]
    gist: >-
      To stop $loser going to the Steward, $asker began to teach that a Steward is too holy to be troubled, and
      that $second must therefore rule. A $officer.widow, $officer, took to hiding all suffering from the Steward.
    text: >-
      $loser threatened to make the Steward understand who had really $granted. $asker, in terror of seeing it
      undone, cried that this would be sacrilege, and then came to believe it. Had the town not been better run
      ever since $steward stopped being troubled with it? Now $asker teaches that a Steward is too holy to govern,
      or to be told of any trouble. Some lower person must carry the sin of ruling, and $second unwillingly took it on.
    shows: >-
      Believers have taken to filing past the Steward's porch with $gift, saying that all is well. A lonely
      $officer.widow, $officer.full, has gone ahead of $steward's walks, clearing away the sick and the sad.
      Funerals have been held at night.
    looming: >-
      Afraid that $loser will go to the Steward, $asker teaches that a Steward is too holy to govern or to hear of
      trouble, so $second must rule. A $officer.widow, $officer.full, leads the believers in hiding the sick and
      the grieving from view.
    arrival: >-
      somebody with a stick hurries down the street. A man on crutches is lifted behind a rain barrel, and a
      weeping woman is pushed indoors. Then a contented-looking $steward.person walks by, and everyone smiles.
    leaves: [asker office-exalts second]
    ties: [officer follows asker, officer watches loser]
    people:
      asker:
        wants: $visitors to tell the Steward that all is well, and bring their business to $second.
        hides: $asker.they [enjoys|enjoy] seeing the Steward made a fool of, after so long a wait.
      second:
        wants: $visitors to befriend the Steward, who is lonely, without revealing who rules.
        hides: >-
          $second.they [is|are] spat after by the believers as the bearer of their sin, and [finds|find] it a
          relief.
      steward:
        wants: To be taken to see an old friend, who is always said to be out, and is in fact dead.
        hides: >-
          $steward.they [has|have] never been so loved, and cannot think why $steward.they [cries|cry] in the
          mornings.
      wife:
        wants: Leave to tell $wife.their $steward.spouse that $steward.their oldest friend was buried a month ago.
        hides: >-
          $wife.they [has|have] a pain in $wife.their side, and [has|have] been forbidden to mention it at home.
      loser:
        wants: Ten minutes alone with the Steward, to tell $steward.them everything.
        hides: $loser.they got through once, saw that happy face, and said that all was well.
      officer:
        wants: The sick and the grieving moved to a camp outside town, where the Steward cannot see them.
        hides: $officer.they [has|have] not had to feel $officer.their own grief since taking up the work.
      sheriff:
        wants: Leave to turn the town out for a fire, even if the Steward might see.
        hides: $sheriff.they let a barn be lost last month sooner than interrupt the Steward's nap.
    bystanders:
      - Leave to bury an old uncle by daylight.
      - To be allowed out of doors with $self.their bad leg, even when the Steward is walking.
    clues:
      - at: Along the Steward's daily walk
        find: >-
          The believers have whitewashed the house fronts as far as can be seen from the path, and turfed the
          newest graves flat.
      - at: At the Steward's porch
        find: Each believer says "All is well", walks round the corner, and joins the line at $second's door.
      - at: In $officer's pocket
        find: >-
          A list of people not to be seen by the Steward is headed by $loser. $wife has lately been added, with a
          query.
    rumours:
      - true: Nobody has died here for months, so far as the Steward knows.
      - false: The Steward frowned once, and that was the day of the hail.
      - false: The Steward knows everything, and is testing us.
    letter:
      from: wife
      says: >-
        All is well here. I am required to begin that way. My $steward.spouse is handled like a full basin and has
        not been told a true word in months. I used to wish people would leave us in peace, and I would like to
        take it back.
    demons: want all suffering in $town kept out of sight. They want $visitors to smile at the Steward.
    questions:
      - Is it cruel to make someone perfectly happy?
      - Does $steward deserve to be told, after so long not wanting to know?

  - id: office-old-hat
    rung: doctrine
    because: second office-supplants steward
    cast:
      officer: {age: [26, 44], status: married, trade: mender, unlike: wife}
    places:
      shrine: {name: the shrine, kind: hall}
    details:
      - {garb: hat, creed: a Steward's calling passes with the hat}
      - {garb: coat, creed: a Steward's calling passes with the coat}
      - {garb: muffler, creed: a Steward's calling passes with the muffler}
    gist: >-
      The Steward once gave $second an old $garb. To answer $loser, $asker began to teach that the Steward's
      authority went with it. Believers knelt to the $garb, and the mender, $officer, became its keeper.
    text: >-
      $loser demanded to know by what right $second had $granted. $asker, who could not go back to waiting, needed
      an answer that would bear looking into. $asker.they remembered that the counsellor had been wearing the
      Steward's old $garb, supposedly the one that $steward was ordained in, and now [teaches|teach] that the
      calling is in the $garb. The person inside is only a peg, and need be neither good nor chosen.
    shows: >-
      The $garb has been hung in a shed, now $shrine, where believers kneel to it, and is put on the unwilling
      $second for rulings. The mender, $officer.full, became its keeper, fining all who would not kneel. The
      Steward took it for a compliment.
    looming: >-
      Afraid of losing what $second granted, $asker teaches that the Steward's authority passed to $second with the
      gift of an old $garb. Believers kneel to it, and the mender, $officer.full, becomes its keeper.
    arrival: >-
      an old $garb is coming down the street on the end of a pole, and people are kneeling in the dirt on both
      sides. A tired $second.person walks behind it, and nobody looks at $second.them.
    leaves: [asker office-exalts second]
    ties: [officer follows asker]
    people:
      asker:
        wants: $visitors to admit that their own authority is in their coats, as the Steward's is in the $garb.
        hides: $asker.they [is|are] no longer sure that $second was wearing it that day.
      second:
        wants: The worship stopped, and $second.their $garb given back.
        hides: $second.they [treasures|treasure] it as the only present that the Steward ever gave $second.them.
      steward:
        wants: >-
          $visitors to thank the believers for honouring $steward.their old $garb, which $steward.they
          [takes|take] as a compliment.
        hides: $steward.they [has|have] felt like an impostor ever since giving the $garb away.
      wife:
        wants: The $garb put in the stove.
        hides: >-
          $wife.they [knows|know] that the Steward was not ordained in this $garb. Moths got the first, and
          $wife.they secretly replaced it.
      loser:
        wants: To wear the $garb for one minute, and rule that $loser.they [gets|get] back $loss.
        hides: $loser.they [has|have] sent away for one exactly like it.
      officer:
        wants: To be named the next wearer of the $garb, in case $second should be difficult.
        hides: $officer.they [puts|put] it on at night, and [practises|practise] sentencing people.
      sheriff:
        wants: $officer stopped from fining people who will not kneel.
        hides: $sheriff.they left the badge off for a day, to see, and nobody did a thing $sheriff.they said.
    bystanders:
      - Relief from a two-dollar fine, for turning $self.their back on the $garb.
      - The $garb carried in to a dying neighbour, who is asking for it.
    clues:
      - at: Inside the $garb
        find: >-
          The maker's label bears a date four years after the Steward's ordination, so $steward cannot have been
          ordained in it. Somebody has begun to unpick the label.
      - at: At $shrine
        find: >-
          The fine book records rulings by the $garb on boundaries, wills and marriages. They are careful and
          humane, and in $second's writing.
      - at: From a child
        find: The keeper says that if $second will not do as the $garb wishes, it can be put on somebody else.
    rumours:
      - true: Somebody has been heard alone in the shrine at night, giving orders.
      - false: It stays dry in the rain.
      - false: A thief once tried it on, and could not stop giving good advice.
    letter:
      from: second
      says: >-
        An article of my clothing is being worshipped. I did not ask for this, and it arose from my trying to be
        useful. If you must speak of it to our Steward, I beg you to see me first, as there is a good deal that
        has not been explained.
    demons: want $town ready to obey anyone in the right clothes. They want $visitors to point to their coats.
    questions:
      - If an office is greater than the person who holds it, why should it not be in a $garb?
      - Would anyone heed $visitors in their shirtsleeves?
