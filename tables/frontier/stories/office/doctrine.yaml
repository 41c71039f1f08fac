beats:
  - id: office-worn-hands
    rung: doctrine
    because: second office-supplants steward
    cast:
      officer: {age: [30, 52], status: single, trade: wood hauler, unlike: wife}
    details:
      creed: an office belongs to whoever does its work
      gauge: [a darning needle, a horseshoe nail, a carpet tack]
      slight: idlers must give way to working people
    gist: >-
      If $second's rulings were void, $asker would have to $relapse. So $asker.they began to teach that an office
      belongs to whoever does its work. $asker.their first follower, $officer, took to ranking the believers by their
      calluses.
    text: >-
      $loser pointed out that $omen had begun with $second's rulings, so heaven must be against them. If they fell,
      $asker would have to $relapse. $asker.they lay awake until a better explanation came: heaven was angry because
      $second did all the work and an idler had the title. $asker.they began to teach that $creed, and so does a farm
      or a shop. $second disliked the teaching, but it kept $second.their rulings standing.
    shows: >-
      Believers began holding out their palms at the door of meeting, to be seated by thickness of callus. The old and
      sick had to stand. Each hand was tested with $gauge by $asker's first follower, $officer.full, a wood hauler
      whom nobody had ever obeyed before. The Steward took it all for a new way of praying.
    looming: >-
      $loser blames $second's rulings for $omen. To save the rulings, $asker blames the Steward's idleness instead,
      and teaches that an office belongs to whoever does its work, and so does a farm or a shop.
    arrival: >-
      people are filing into $meetinghouse with their hands held out, while somebody at the door pricks each palm
      and points to a bench. Round the corner an old man is rubbing his hands on a brick.
    aftermath: >-
      Neighbours begin weeding each other's gardens in order to own them. $loser spends a week ill in bed, and loses a
      whole plot to $asker's hoeing. It is one loss too many, and $loser kills $asker with the hoe. The gravedigger
      claims the grave.
    leaves: [asker office-exalts second]
    ties: [officer follows asker]
    people:
      asker:
        wants: $second declared the true Steward, so that $asker.they need never $relapse.
        hides: $asker.they [fears|fear] that $loser is right, and that heaven has rejected $second's rulings.
        excuse: $asker.they began by asking the Steward properly and waiting, and it got $asker.them nothing.
      second:
        wants: $officer made to give the old and sick back their seats in meeting.
        hides: $second.they [soaks|soak] $second.their hands in buttermilk, so as not to be ranked above the Steward.
      steward:
        wants: >-
          $visitors to bless the new custom of showing hands, which $steward.they [takes|take] for a kind of prayer.
        hides: >-
          $steward.they held out $steward.their own soft hands at the door once, and [was|were] hurt when people
          laughed.
      wife:
        wants: The teaching stopped before $wife.their $steward.spouse understands what it means.
        hides: By $asker's teaching $wife.they would be head of the house, and $wife.they cannot put the thought away.
      loser:
        wants: Every ruling of $second's struck out, including the one for $asker.
        hides: $loser.they [has|have] been feeding a sick neighbour's pig, with a view to owning it.
      officer:
        wants: Leave to turn anyone with soft hands out of meeting altogether.
        hides: $officer.they [roughens|roughen] $officer.their own hands with a rasp, to be sure of the front bench.
      sheriff:
        wants: A ruling that working on a neighbour's land does not make it yours.
        hides: $sheriff.they [has|have] let $officer break up the fights lately, and now [fears|fear] for the badge.
    bystanders:
      - $self.their woodshed back from the neighbour who mended it while $self.they lay ill.
      - A seat in meeting for an old friend, who is too lame to work or to stand.
    clues:
      - at: Under a bench in $meetinghouse
        find: >-
          A seating plan in $asker's writing is headed "Who does the work". It gives the Steward's chair to $second,
          and the Steward a stool by the door.
      - at: At meeting
        find: Believers bow slightly to the Steward, and then line up to bring their questions to $second.
      - at: From $loser
        find: $asker had never been known to preach until the day that $second's rulings were called void.
    rumours:
      - true: >-
          A man came home from a week's freighting and found a neighbour claiming his woodpile, for having stacked
          it.
      - true: The new teaching has not put a stop to $omen.
      - false: Soft hands cannot pass on a blessing, and never could.
      - false: The Steward works all night in secret, and wears gloves to hide it.
    letter:
      from: loser
      says: >-
        It is now taught here that whoever does a job owns it. I was in bed three days with my back and have had to
        fight for my own hens. All this is to cover the meddling of $second.full, and our Steward goes about smiling
        in the middle of it.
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
      slight: the vote had gone against $steward.them
    gist: >-
      If $second's rulings were void, $asker would have to $relapse. Most people wanted them to stand, so $asker.they
      began to teach that heaven agrees with the greater number. The believers took to voting on everything, with
      $asker.their first follower, $officer, to count.
    text: >-
      $loser cried in the street that $omen had begun with $second's rulings, so heaven must be against them. $asker,
      terrified of having to $relapse, asked the crowd whether the rulings should stand. Nearly every hand went up,
      and $asker.they felt the presence of $god for the first time in years. $asker.they began to teach that $creed,
      and sends troubles only because a few hold out.
    shows: >-
      In place of prayer, believers began voting, by dropping beans in $urn. They upheld the embarrassed $second,
      repealed a commandment, and declared $loser damned. The counting was done by $asker's first follower,
      $officer.full, a clerk who had never mattered before. The Steward took the beans for alms.
    looming: >-
      $loser blames $second's rulings for $omen. But most people like the rulings, so $asker teaches that heaven
      agrees with the greater number. The believers start voting, with beans, on right and wrong.
    arrival: >-
      a crowd stands bareheaded round $urn while somebody counts beans onto a cloth. It is announced, by thirty-one
      to nine, that a certain man is a liar. His wife lets go of his arm.
    aftermath: >-
      $loser holds out against every vote, and is blamed for every misfortune. At last $asker moves that the town
      would be holier with $loser dead. It passes by nine beans. $asker is handed a gun, and kills $loser.
    leaves: [asker office-exalts second]
    ties: [officer follows asker]
    people:
      asker:
        wants: The vote for $second's rulings declared final, so that $asker.they need never $relapse.
        hides: $asker.they [counts|count] $asker.their supporters every night, and there are fewer than there were.
        excuse: $asker.they began by asking the Steward properly and waiting, and it got $asker.them nothing.
      second:
        wants: The vote that damned $loser struck out.
        hides: $second.they [votes|vote] against $second.their own rulings every time.
      steward:
        wants: >-
          $visitors to help hand out the beans that the believers collect, which $steward.they [takes|take] for
          alms.
        hides: >-
          $steward.they once dropped in a handful of beans to be generous, and [was|were] hurt that nobody thanked
          $steward.them.
      wife:
        wants: The believers stopped from voting on whether to turn $wife.their $steward.spouse out of office.
        hides: >-
          If the believers do vote on $wife.their $steward.spouse, $wife.they [is|are] not sure which way
          $wife.their own bean would go.
      loser:
        wants: $second's rulings declared void, however many people want them.
        hides: $loser.they [has|have] tried to buy enough votes to overturn the ruling against $loser.them.
      officer:
        wants: Voting made compulsory, with $officer.themself to fine those who stay away.
        hides: $officer.they [keeps|keep] beans in $officer.their cuffs, and [has|have] changed the result twice.
      sheriff:
        wants: The believers stopped from voting on who is guilty of crimes.
        hides: $sheriff.they [has|have] already made one arrest on the strength of a vote.
    bystanders:
      - To be told that $self.they [is|are] not damned for having voted on the losing side.
      - A second vote on $self.their good name, which was lost by two beans.
    clues:
      - at: In the believers' tally book
        find: >-
          The first question is "Did it count when $second $granted?" It has been put again and again, always on
          $asker's motion.
      - at: Where $officer stands to count
        find: A few beans have fallen out of $officer.their cuff. They are all of the colour that won.
      - at: From the Steward
        find: >-
          $steward.they cannot get over how well the branch runs itself, and [wonders|wonder] why $second looks so
          tired.
    rumours:
      - true: One of the commandments was lost by four beans.
      - true: They have voted three times to put a stop to $omen, with no result.
      - false: They voted a lame horse sound, and it walked.
      - false: The elders themselves have always done it this way, behind a curtain.
    letter:
      from: sheriff
      says: >-
        I am an elected officer and have nothing against voting. But your people here have voted on who is saved and
        who is a liar, and the losers are not spoken to. They are working up to who should be run out.
    demons: >-
      want the few to believe that they are damned for being few. They want $visitors to ask for a show of support.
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
      slight: $steward.they [was|were] too holy for such things
    gist: >-
      Afraid that $loser would get $second's rulings undone, $asker began to teach that a Steward is too holy to
      govern or to hear of trouble. $asker.their first follower, $officer, took charge of keeping all suffering out of
      the Steward's sight.
    text: >-
      $loser saw that $omen had begun with $second's rulings, and swore to make the Steward listen somehow. If the
      rulings fell, $asker would have to $relapse. So $asker.they gave out that heaven was angry only because people
      kept bothering its Steward. $asker.they began to teach that $creed or to hear of trouble, and that some lower
      person must do both. Half the town was glad of so polite a reason for going to $second.
    shows: >-
      Believers took to bringing the Steward $gift and saying that all was well. $asker's first follower was
      $officer.full, a lonely $officer.widow whom nobody had ever heeded. $officer.they cleared the sick and the sad
      off the street with a stick. The dead were buried by night, so that the Steward should never see a funeral.
    looming: >-
      $loser blames $second's rulings for $omen, and swears to tell the Steward. To prevent that, $asker teaches that
      a Steward is too holy to hear of any trouble. The believers hide all suffering from $steward.them.
    arrival: >-
      somebody with a stick hurries down the street. A carter on crutches is lifted behind a rain barrel, and a
      weeping widow is pushed indoors. Then a contented-looking $steward.person walks by, and everyone smiles.
    aftermath: >-
      $loser breaks through at last, and runs at the Steward's porch with the whole story written out. Sooner than
      $relapse, $asker kills $loser with a fence rail. The body is behind a hedge before the Steward looks up, and
      everyone waves.
    leaves: [asker office-exalts second]
    ties: [officer follows asker, officer watches loser]
    people:
      asker:
        wants: $visitors to tell the Steward that all is well, so that nobody undoes $second's ruling for $asker.them.
        hides: $asker.they [enjoys|enjoy] seeing the Steward made a fool of, after so long a wait.
        excuse: $asker.they began by asking the Steward properly and waiting, and it got $asker.them nothing.
      second:
        wants: Funerals allowed by daylight again.
        hides: >-
          $second.they helped to carry the Steward's oldest friend to the grave, in the dark, and cannot meet the
          Steward's eye.
      steward:
        wants: >-
          $visitors to find $steward.their oldest friend, who seems to have left town without saying goodbye.
        hides: >-
          $steward.they [has|have] never been so loved, and cannot think why $steward.they [cries|cry] in the
          mornings.
      wife:
        wants: Leave to tell $wife.their $steward.spouse that $steward.their oldest friend is dead.
        hides: $wife.they [has|have] a pain in $wife.their side, and [has|have] been forbidden to let it show.
      loser:
        wants: $visitors to make the Steward understand that $second has been ruling the town.
        hides: $loser.they did once get near the Steward, saw that happy face, and said that all was well.
      officer:
        wants: The sick and the grieving moved to a camp outside town, where the Steward cannot see them.
        hides: $officer.they [keeps|keep] busy with the stick so as not to have to go home to an empty house.
      sheriff:
        wants: Leave to fight fires by daylight, even where the Steward might see.
        hides: $sheriff.they let a barn burn sooner than have the Steward see people running.
    bystanders:
      - Leave to bury an old uncle by daylight.
      - To be allowed out of doors with $self.their bad leg, even when the Steward is walking.
    clues:
      - at: In $graveyard
        find: >-
          The newest graves have been turfed flat, so that the Steward should not notice them. Each has a peg with a
          name on it, in $officer's writing.
      - at: At the Steward's porch
        find: Each believer says "All is well", walks round the corner, and joins the line at $second's door.
      - at: In $officer's pocket
        find: >-
          A list of people not to be seen by the Steward is headed by $loser. $wife has lately been added, with a
          query.
    rumours:
      - true: Nobody has died here for months, so far as the Steward knows.
      - true: Sparing the Steward has not put a stop to $omen.
      - false: The Steward frowned once, and that was the day of the hail.
      - false: The Steward knows everything, and is testing us.
    letter:
      from: wife
      says: >-
        All is well here. I am required to begin that way. My $steward.spouse is handled like a full basin and has
        not seen a sad face in months. I used to wish people would leave us in peace, and I would like to take it
        back.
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
      - garb: hat
        creed: a Steward's calling passes with the hat
        slight: $steward.they [was|were] nobody without the hat
      - garb: coat
        creed: a Steward's calling passes with the coat
        slight: $steward.they [was|were] nobody without the coat
      - garb: muffler
        creed: a Steward's calling passes with the muffler
        slight: $steward.they [was|were] nobody without the muffler
    gist: >-
      Afraid that $loser would get $second's rulings undone, $asker began to teach that the Steward's authority had
      passed to $second with a cast-off $garb. Believers knelt to it, and $asker's first follower, $officer, became
      its keeper.
    text: >-
      $loser argued that, since $omen had begun with $second's rulings, $second.they could have no true authority. If
      so, $asker would have to $relapse. Then $asker.they remembered that $second had been wearing a cast-off $garb of
      the Steward's when $second.they $granted. It was said to be the one that $steward was ordained in. $asker began
      to teach that $creed, and that heaven was angry only because nobody had honoured it.
    shows: >-
      The $garb was put in a shed, renamed $shrine, and believers began parading it daily and kneeling to it. $asker's
      first follower was $officer.full, a mender who had never mattered before. $officer.they became its keeper, and
      fined anyone who stayed standing. The Steward mistook the fuss for a compliment.
    looming: >-
      $loser blames $second's rulings for $omen. To save the rulings, $asker teaches that the Steward's authority
      passed to $second with a cast-off $garb. People begin kneeling to it.
    arrival: >-
      an old $garb is coming down the street on the end of a pole, and people are kneeling in the dirt on both
      sides. A tired $second.person walks behind it, and nobody looks at $second.them.
    aftermath: >-
      It follows that whoever wears the $garb rules the town. $loser steals it, puts it on, and starts reversing the
      rulings. Sooner than $relapse, $asker shoots $loser dead from across the street, taking care not to hit the
      $garb.
    leaves: [asker office-exalts second]
    ties: [officer follows asker]
    people:
      asker:
        wants: >-
          $visitors to kneel to the $garb, and so confirm the ruling that $second gave $asker.them while wearing it.
        hides: $asker.they [is|are] no longer sure that $second was wearing the $garb on the day of the ruling.
        excuse: $asker.they began by asking the Steward properly and waiting, and it got $asker.them nothing.
      second:
        wants: The $garb taken down from its shrine and given back to $second.them.
        hides: >-
          $second.they [treasures|treasure] the $garb as the only present that the Steward ever gave $second.them.
      steward:
        wants: $visitors to thank the people for honouring $steward.their old $garb.
        hides: $steward.they had rather hoped that somebody would kneel to $steward.them.
      wife:
        wants: The $garb put in the stove, before it costs $wife.their $steward.spouse the office.
        hides: >-
          $wife.they [knows|know] that the Steward was not ordained in this $garb. Moths got the first, and
          $wife.they secretly replaced it.
      loser:
        wants: To wear the $garb for one minute, and overturn the ruling against $loser.them.
        hides: $loser.they [has|have] sent away for an identical $garb.
      officer:
        wants: To be named the next wearer of the $garb, after $second.
        hides: $officer.they [puts|put] on the $garb at night, and [practises|practise] sentencing people.
      sheriff:
        wants: $officer stopped from fining people who will not kneel.
        hides: >-
          $sheriff.they [has|have] begun to suspect that people obey only $sheriff.their badge, and now
          [sleeps|sleep] in it.
    bystanders:
      - Relief from a two-dollar fine, for turning $self.their back on the $garb.
      - The $garb carried in to a dying neighbour, who is asking for it.
    clues:
      - at: Sewn into the $garb
        find: >-
          The maker's label is dated four years after the Steward's ordination, so $steward cannot have been
          ordained in it.
      - at: At $shrine
        find: >-
          A book records "Rulings of the $garb" on boundaries, wills and marriages. They are careful and humane, and
          all in $second's writing.
      - at: From a child
        find: $officer says that if the counsellor will not do as the $garb wishes, it can be put on somebody else.
    rumours:
      - true: Somebody has been heard alone in the shrine at night, giving orders.
      - true: All that kneeling has not put a stop to $omen.
      - false: The holy $garb stays dry in the rain.
      - false: A thief once tried on the $garb, and could not stop giving good advice.
    letter:
      from: second
      says: >-
        An article of my clothing is being worshipped. I did not ask for this, and it arose from my trying to be
        useful. If you must speak of it to our Steward, I beg you to see me first, as there is a good deal that has
        not been explained.
    demons: want $town ready to obey anyone in the right clothes. They want $visitors to try on the $garb.
    questions:
      - If an office is greater than the person who holds it, why should it not be in a $garb?
      - Would anyone heed $visitors in their shirtsleeves?
