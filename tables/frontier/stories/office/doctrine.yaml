beats:
  - id: office-worn-hands
    rung: doctrine
    because: second office-supplants steward
    cast:
      officer: {age: [30, 52], status: single, trade: wood hauler}
    details:
      creed: the office belongs to whoever does the work
      rite: the showing of hands
      gauge: [a darning needle, a horseshoe nail, a cactus spine]
    gist: To make $second's acts lawful, $asker teaches that any office belongs to whoever does its work.
    text: >-
      $loser went about saying that $second had no right to rule, and that $plea was therefore void. $asker
      could not go back to waiting, and lay awake until the answer came. $god calls nobody. The office belongs
      to whoever does the work, and passes the moment it is left undone. The same goes for a farm, a shop or a
      family.
    shows: >-
      Believers hold out their palms at the door of meeting, and are seated by thickness of callus. The wood
      hauler, $officer.full, tests them with $gauge. The old and sick stand at the back. The Steward takes $rite
      for a new way of praying.
    looming: >-
      To answer $loser, $asker teaches that $creed. The wood hauler, $officer.full, starts seating the
      congregation by its calluses. The Steward thinks it a charming custom.
    arrival: >-
      people are filing into $meetinghouse with their hands held out, while somebody at the door pricks each
      palm and points to a bench. Round the corner an old man is rubbing his hands on a brick.
    leaves: [asker office-exalts second]
    ties: [officer follows asker]
    people:
      asker:
        wants: $second's hands and the Steward's compared in public, and $visitors to say which is Steward.
        hides: $asker.they [goes|go] over $plea every night, looking for the flaw.
      second:
        wants: The teaching condemned, and the rulings left standing.
        hides: >-
          $second.they [has|have] been soaking $second.their hands in buttermilk, so as not to outrank $steward.
      steward:
        wants: $visitors to join in the new custom, which $steward.they [believes|believe] $steward.they inspired.
        hides: $steward.they held out $steward.their own hands once, and wondered at the stares.
      wife:
        wants: The teaching stopped before it reaches $steward.
        hides: >-
          By its rule $wife.they [has|have] been head of that house for years, and the thought will not go away.
      loser:
        wants: Every ruling of $second's struck out, starting with $plea.
        hides: $loser.they [has|have] been weeding a sick neighbour's garden, with a view to owning it.
      officer:
        wants: The idle turned out of their houses, beginning with three who are bedridden.
        hides: $officer.they had never been given a front seat at anything.
      sheriff:
        wants: People told that mending a fence does not make it theirs.
        hides: $officer has been breaking up the fights lately, and has begun looking at the badge.
    clues:
      - at: On the wall of $meetinghouse
        find: >-
          A seating plan ranks every member. $second's name is first, and keeps being rubbed out and written
          second, under a blank.
      - at: At $rite
        find: Believers bow slightly to the Steward, and then glance at $second to see if they may sit.
      - at: From $loser
        find: $asker had no religion to speak of until the day $loser said the word "void".
    rumours:
      - true: A man came home from a week's freighting and found that his neighbour had become head of the family.
      - false: Soft hands cannot pass on a blessing, and never could.
      - false: The Steward works all night in secret, and wears gloves to hide it.
    letter:
      from: loser
      says: >-
        It is now taught here that whoever does a job owns it. I was in bed three days with my back and have had
        to fight for my own hens. All this is to cover one person's meddling, and our Steward goes about smiling
        in the middle of it.
    demons: want nobody in $town to dare rest. They want $visitors to hold out their hands.
    questions:
      - What makes an office anyone's, if doing it does not?
      - What becomes of people who can no longer work for their place?

  - id: office-bean-count
    rung: doctrine
    because: second office-supplants steward
    cast:
      officer: {age: [20, 28], status: single, trade: store clerk}
    details:
      creed: heaven agrees with the greater number
      rite: the casting of the beans
      urn: [a butter churn, a pickle jar, the baptismal pitcher]
    gist: $asker teaches that whatever most people want is the will of $god, and most people want $second.
    text: >-
      When $loser challenged $second's right to perform $plea, $asker turned to the people standing by and asked
      who thought it had been well done. Every hand but one went up, and $asker felt the presence of $god for
      the first time in years. $asker.they now [teaches|teach] that heaven agrees with the greater number. It
      has no other way of making up its mind.
    shows: >-
      In place of prayer, believers drop beans in $urn, and $officer.full, a store clerk, counts them. They have
      elected $second, repealed a commandment and found $loser to be wrong in general. The Steward thinks it a
      collection for the poor.
    looming: >-
      Challenged by $loser, $asker teaches that $creed, and has $second elected by beans. A store clerk,
      $officer.full, does the counting. The Steward thinks that the beans are for the poor.
    arrival: >-
      a crowd stands bareheaded round $urn while somebody counts beans onto a cloth. It is announced, by
      thirty-one to nine, that it is not raining. The nine put down their umbrellas with the rest.
    leaves: [asker office-exalts second]
    ties: [officer follows asker]
    people:
      asker:
        wants: $visitors to take one bean each, like anybody else, and abide by the count.
        hides: The margin on $plea gets smaller each time that $asker.they [has|have] it reaffirmed.
      second:
        wants: To be allowed to lose an election.
        hides: $second.they [votes|vote] for $steward every time. It is the only such bean.
      steward:
        wants: The beans made into soup, and $visitors to help hand it out.
        hides: $steward.they dropped in a handful to be generous, and could not see why people looked so upset.
      wife:
        wants: Next week's question withdrawn. It is whether $steward is any use.
        hides: $wife.they [has|have] not decided which way $wife.they would vote.
      loser:
        wants: $visitors to say that one person can be right and forty wrong.
        hides: $loser.they [has|have] tried to buy enough beans to win back $loss.
      officer:
        wants: Voting made compulsory, and the losers made to say that they have changed their minds.
        hides: $officer.they [has|have] wide cuffs, and [has|have] corrected heaven twice.
      sheriff:
        wants: It settled that guilt cannot be voted on, before Thursday's vote.
        hides: $sheriff.they [was|were] found to be honest by only three beans.
    clues:
      - at: In the tally book
        find: >-
          The first question is "Was $plea good?" It has been put again every week since, always on $asker's
          motion.
      - at: Where $officer has been standing
        find: There are a few beans on the floor, all of one colour.
      - at: From $steward
        find: >-
          $steward.they cannot get over how well the branch runs, and says that $second has been looking tired
          for some reason.
    rumours:
      - true: One of the commandments was lost by four beans.
      - false: They voted a lame horse sound, and it walked.
      - false: The elders themselves have always done it this way, behind a curtain.
    letter:
      from: sheriff
      says: >-
        I am an elected officer and have nothing against voting. But your people here have voted on who is
        saved, what day it is, and whether a certain person's nose is too long. They are working up to who stole
        a saddle, and what to do to him.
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
      officer: {age: [46, 64], status: widowed, alone: true}
    details:
      creed: a Steward is too holy to be told anything
      rite: the bringing of good news
      gift: [a flower, a brown egg, a polished apple]
    gist: >-
      $asker teaches that a Steward is holy only so long as nothing troubles $steward.them, and so $second must
      rule.
    text: >-
      $loser threatened to make the Steward understand who had really performed $plea. $asker, in terror, cried
      that it would be sacrilege, and then saw that it was so. Had the town not been better run ever since
      $steward stopped hearing about it? A Steward is too holy to be told anything. A Steward's peace is what
      heaven sees, and some lower person must carry the sin of governing.
    shows: >-
      Each morning believers file past the Steward's porch with $gift and say that all is well. $officer.full,
      who used to have nothing to do, walks ahead of $steward clearing away the sick and the sad. Funerals are
      held at night.
    looming: >-
      To keep $loser from the Steward, $asker teaches that $creed, and that $second must do the ruling.
      $officer.full, widowed and idle, takes on the work of keeping sad sights out of the Steward's way.
    arrival: >-
      somebody with a stick hurries down the street, and a man on crutches is lifted behind a rain barrel. A
      weeping woman has a basket put over her head. Then a contented-looking $steward.person walks by, and
      everyone says what a fine day it is.
    leaves: [asker office-exalts second]
    ties: [officer follows asker, officer watches loser]
    people:
      asker:
        wants: $visitors to tell the Steward that all is well, and bring their business to $second.
        hides: $asker.they [enjoys|enjoy] seeing $steward made a fool of, and [calls|call] the feeling reverence.
      second:
        wants: Somebody to sit and talk with $steward as with an ordinary person.
        hides: Believers spit after speaking to $second.them, as the sin bearer, and $second finds it a relief.
      steward:
        wants: To be taken to see an old friend, who is always said to be out.
        hides: >-
          $steward.they [has|have] never been so loved, and cannot think why $steward.they [cries|cry] in the
          mornings.
      wife:
        wants: Leave to tell $steward that the old friend was buried a month ago.
        hides: >-
          $wife.they [has|have] a pain in $wife.their side, and [has|have] been forbidden to mention it at home.
      loser:
        wants: Ten minutes with the Steward, a slate, and $visitors holding the door.
        hides: $loser.they got through once, saw that happy face, and said that all was well.
      officer:
        wants: The incurably gloomy moved to a camp outside town.
        hides: $officer.they [has|have] not had to think of $officer.their own loss since taking up the stick.
      sheriff:
        wants: Leave to ring the alarm bell when there is cause.
        hides: A barn was lost last month because the Steward was having a nap.
    clues:
      - at: Along the Steward's daily walk
        find: >-
          The house fronts are whitewashed as far as can be seen from the path. The newest graves have been
          turfed flat.
      - at: At $rite
        find: Each believer says "All is well", walks round the corner, and joins the line at $second's door.
      - at: In $officer's pocket
        find: >-
          A list of people not to be seen by the Steward is headed by $loser. $wife has lately been added, with
          a query.
    rumours:
      - true: Nobody has died here for months, so far as the Steward knows.
      - false: The Steward frowned once, and that was the day of the hail.
      - false: The Steward knows everything, and is testing us.
    letter:
      from: wife
      says: >-
        All is well here. I am required to begin that way. My $steward.spouse is carried about like a full basin
        and has not heard a true word in months. I used to wish people would leave us in peace, and I would like
        to take it back.
    demons: want all suffering in $town kept out of sight. They want $visitors to smile at the Steward.
    questions:
      - Is it cruel to make someone perfectly happy?
      - Does $steward deserve to be told, after so long not wanting to know?

  - id: office-old-hat
    rung: doctrine
    because: second office-supplants steward
    cast:
      officer: {age: [26, 44], status: married, trade: mender}
    places:
      shrine: {name: the peg house, kind: hall}
    details:
      - {creed: the calling is in the hat, rite: the raising of the hat, garb: hat}
      - {creed: the calling is in the coat, rite: the raising of the coat, garb: coat}
      - {creed: the calling is in the muffler, rite: the raising of the muffler, garb: muffler}
    gist: >-
      $asker teaches that the Steward's authority is in a cast-off $garb, which $second happened to be wearing.
    text: >-
      $loser demanded to know what $second had that made $plea lawful. $asker knew of nothing that would bear
      looking into, but remembered that $second had been wearing the Steward's old $garb, a gift of years
      before. It was the one that $steward was ordained in. $asker teaches that $creed. The person underneath is
      only a peg, and need be neither good nor chosen.
    shows: >-
      The $garb hangs in $shrine, where believers kneel to it, and is lowered onto $second for rulings. The
      mender, $officer.full, is its keeper, and fines those who turn their backs. The Steward is touched that
      people treasure $steward.their old things.
    looming: >-
      Pressed by $loser, $asker teaches that a Steward's calling is in the old $garb that $second wears. The
      mender, $officer.full, becomes its keeper. The Steward takes the worship as a compliment.
    arrival: >-
      an old $garb is coming down the street on the end of a pole, and people are kneeling on both sides. A
      tired $second.person walks underneath it, eating a biscuit, and is not looked at.
    leaves: [asker office-exalts second]
    ties: [officer follows asker]
    people:
      asker:
        wants: $visitors to admit that their own authority is in their coats.
        hides: $asker.they [is|are] no longer sure that $second had it on that day.
      second:
        wants: To have $second.their $garb back, and wear it in the ordinary way.
        hides: It is the only present $steward ever gave $second.them.
      steward:
        wants: To give the believers a pair of old boots as well, with $visitors presenting them.
        hides: $steward.they [has|have] felt like an impostor ever since buying the new one.
      wife:
        wants: The thing put in the stove.
        hides: The one $steward was ordained in went to the moths. $wife replaced it secretly, years ago.
      loser:
        wants: To wear it for one minute, and give a ruling about $loss.
        hides: $loser.they [has|have] sent away for one exactly like it.
      officer:
        wants: A second peg appointed, in case $second should be difficult.
        hides: $officer.they [puts|put] it on at night, and sentences people.
      sheriff:
        wants: The fines stopped, or else paid to the Territory.
        hides: $sheriff.they left the badge off for a day, to see, and nobody did a thing $sheriff.they said.
    clues:
      - at: Inside the $garb
        find: >-
          The maker's label bears a date four years after the Steward's ordination. Somebody has begun to unpick
          it.
      - at: At $shrine
        find: >-
          The fine book records rulings by the $garb on boundaries, wills and marriages. They are careful and
          humane, and in $second's writing.
      - at: From a child
        find: A goat got hold of it once, and for a quarter of an hour nobody knew what to do.
    rumours:
      - true: The keeper has been heard alone in the peg house at night, giving orders.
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
