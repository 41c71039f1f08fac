beats:
  - id: healing-right-address
    rung: doctrine
    topics: [illness]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [50, 68], status: married, trade: notary}
    details:
      creed: sickness belongs to whoever has earned it
      rite: the bedside court
      gavel: [a medicine spoon, a potato masher, a bedpost knob]
    gist: >-
      $patient concluded that the sickness had been meant for $bearer all along, and teaches that the sick may
      appeal and name someone guiltier.
    text: >-
      $patient had lain for months asking what $patient.they had done to deserve $ailment. Then it left, and
      turned up at $bearer's. Knowing nothing of $deed, $patient saw a mistake put right. $patient.they
      [teaches|teach] that sickness belongs to whoever has earned it, that it often comes to the wrong house, and
      that the sufferer may appeal to $god by naming someone worse.
    shows: >-
      Believers hold court round every sickbed, with the notary, $convert.full, rapping for order with $gavel.
      They hear evidence against the neighbours, then pray the illness on to one. $healer is made to wait outside.
    looming: >-
      Never told of $deed, $patient decides that $creed, and that $bearer had. The notary, $convert.full, starts
      holding trials at sickbeds to find who should be ill instead.
    arrival: >-
      twelve people file out of a bedroom, cross the street, and tack a paper to a neighbour's door. The neighbour
      reads it and shouts that he is not having anybody's shingles, and that he can name witnesses.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: $bearer urged by $visitors to confess whatever it was.
        hides: $patient.they [has|have] had $bearer's whole life looked into, and found nothing to fit the sentence.
      kin:
        wants: $bearer left in peace, and asked nothing by anybody.
        hides: >-
          If sickness goes to whoever earned it, $kin is next. $kin.they [checks|check] the mirror hourly for
          $sign.
      bearer:
        wants: To be declared innocent in meeting, without having to testify.
        hides: $bearer.they [has|have] promised $bearer.themself to produce $token if one more child throws a stone.
      healer:
        wants: The court put out of the sickrooms tonight.
        hides: >-
          $healer.they [has|have] been named in six appeals on account of $fault, and [thinks|think] them well
          argued.
      convert:
        wants: $visitors to sit as a higher court, and clear the backlog.
        hides: $convert.they [has|have] a lump under one arm, and a list of eleven names ready.
      steward:
        wants: Praying against a neighbour forbidden by name.
        hides: $steward.they [reads|read] the transcripts, and never knew so much about the branch.
      sheriff:
        wants: A guard on $bearer's windows.
        hides: $sheriff.they sold the court a look at the arrest book.
    clues:
      - at: In the minutes of $rite
        find: >-
          Case One is $patient against $bearer. Asked whether there could be any other cause, the witness $kin
          "was taken faint and excused".
      - at: At $bearer.home
        find: >-
          OWN UP is chalked on the door. Somebody comes before dawn to wash it off, with a bucket from $patient's
          kitchen.
      - at: From $healer
        find: >-
          Of nineteen illnesses sent elsewhere by the court, not one has gone. The only one that ever moved did so
          before there was a court.
    rumours:
      - true: The believers have been through that poor invalid's whole life and found nothing much.
      - false: The one who has the sickness now once poisoned a well in another town.
      - false: For two dollars the court will lose your name.
    letter:
      from: healer
      says: >-
        I can no longer get to a bedside for lawyers. When anyone here runs a fever, the first thing the family
        does is make a list of people they dislike. I have been served with a goitre.
    demons: want every sufferer in $town to be a suspect. They want $visitors to go looking for $bearer's sin.
    questions:
      - Is it easier to bear a sickness that is deserved, or one that means nothing?
      - How long is $bearer bound to keep silent?

  - id: healing-turn-about
    rung: doctrine
    topics: [illness]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [34, 52], status: married, trade: weaver}
    details:
      creed: the well owe the sick a turn
      rite: the changing of the beds
      complaint: [a crooked spine, a ruined hip, sick headaches]
    gist: >-
      $patient believes that $bearer took the sickness out of kindness, and teaches that the healthy owe everyone
      the same.
    text: >-
      When $bearer fell ill with $patient's very sickness, $patient asked $kin how that could be. $kin could not
      speak of $deed, and said that $bearer must have offered. $patient wept for a day. $patient.they now
      [teaches|teach] that the well owe the sick a turn. Health is only lent, and anyone who has kept it more than
      a few years is hoarding.
    shows: >-
      Each week believers put the healthy into sickbeds, unwashed, and prop the invalids at their work. The
      medicine goes to whoever is in the bed. $convert.full, a weaver who has had twenty years of $complaint,
      keeps the rota.
    looming: >-
      $kin lets $patient think that $bearer took the sickness as a favour. $patient teaches that $creed, and a
      weaver in long pain, $convert.full, draws up a rota for $rite.
    arrival: >-
      a grey-faced man in a nightshirt has been tied upright to a wagon seat and given the reins. Through the
      nearest window a strapping young woman lies in bed with her boots on, being spooned his medicine.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: $visitors to take a turn in somebody's bed tonight, as an example.
        hides: $patient.they [has|have] never lain in $bearer's bed, for terror that it might work.
      kin:
        wants: $patient excused from the rota for life.
        hides: $kin.they [holds|hold] the pen when $convert dictates, and [keeps|keep] the two names apart.
      bearer:
        wants: People stopped from coming to thank $bearer.them.
        hides: $bearer.they asked $kin when the turn would be over, and showed $token. $kin ran.
      healer:
        wants: The sick put back in their own beds, by order, tonight.
        hides: Two invalids have improved from the fresh air, against all $healer's advice.
      convert:
        wants: Those who have never been ill made to join the rota.
        hides: It has never eased $convert.them at all. $convert.they [likes|like] seeing them lie there.
      steward:
        wants: The visiting kept up and the doctrine dropped.
        hides: In all $steward.their years in office, $steward.they never once called on $convert.
      sheriff:
        wants: Someone charged over a fevered old man who was set to mend a roof.
        hides: $sheriff.they held the ladder.
    clues:
      - at: On the rota
        find: >-
          Everybody has changed with everybody, except $patient with $bearer. That pair has been entered three
          times, and scraped out with a kitchen knife from $kin's drawer.
      - at: At $bearer's bedside
        find: The believers have hung up a sampler reading FREELY GIVEN. $bearer has turned it to the wall.
      - at: From $patient
        find: >-
          $patient never heard $bearer offer. It was $kin who said so, while looking for something in a cupboard.
    rumours:
      - true: The one they all call a saint threw a bowl of soup at the last delegation.
      - false: A girl lay one night in her aunt's bed and got up with the aunt's bunions.
      - false: The Steward has never had a day's illness, and has been hiding the fact.
    letter:
      from: convert
      says: >-
        I have been in pain for twenty years, and until lately nobody thought it was any business of theirs. Now
        they do. You will be getting complaints from healthy people, and I wanted you to hear from me first.
    demons: want the sick to hate the well. They want $visitors to thank $bearer.
    questions:
      - What do the well owe the sick?
      - Can a thing that was taken be turned into a gift afterward?

  - id: healing-loved-enough
    rung: doctrine
    topics: [illness]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [30, 48], status: widowed}
    places:
      window: {name: the candle shed, kind: barn}
    details:
      creed: life goes to whoever is loved most
      rite: the counting of the candles
      sconce: [jam jars, hollowed turnips, old lard tins]
    gist: >-
      $patient credits the cure to $kin's love, and teaches that sickness passes from the loved to those whom
      nobody would miss.
    text: >-
      $patient asked what had worked the cure, and $kin, unable to speak of $deed, said, "I just could not do
      without you." $patient looked across at $bearer, who lives alone, and understood. $patient.they
      [teaches|teach] that life goes to whoever is loved most. Sickness slides off the cherished on to those who
      will not be missed, and nobody dies whose family really cared.
    shows: >-
      Believers burn candles in $sconce at $window, a row for each person, and count them nightly. $bearer has
      one. $convert.full, who buried a dear spouse last year, tends the flames as a penance for not loving enough.
    looming: >-
      $kin tells $patient that love worked the cure. $patient teaches that $creed, and that $bearer can be spared.
      $convert.full, newly bereaved, takes the blame for that death and leads $rite.
    arrival: >-
      an open shed is blazing with candles in broad day, in rows, with a name chalked under each. An old bachelor
      is going from door to door with an unlit one, asking whether anybody would mind.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: $kin honoured before the branch tonight as the pattern of love.
        hides: >-
          $patient.they [doubts|doubt] that $patient.they could have done as much for $kin, and [dreads|dread]
          every sneeze.
      kin:
        wants: The ceremony called off, and the shed closed.
        hides: $bearer's one candle is $kin's.
      bearer:
        wants: Somebody to sit with $bearer.them for an evening, without counting it.
        hides: >-
          $bearer.they [has|have] $token to prove the teaching false, and [has|have] begun to believe it anyway.
      healer:
        wants: Families told to spend their candle money on medicine.
        hides: The teaching excuses $fault and every other failure, and $healer has quoted it twice.
      convert:
        wants: To be sentenced by $visitors for letting a spouse die.
        hides: On the last night $convert.they wished, for one moment, that it were over.
      steward:
        wants: The bereaved told from the pulpit that it was not their fault.
        hides: $steward.they [has|have] four candles, and [knows|know] who has five.
      sheriff:
        wants: A watch on the shed, where people have been pinching out each other's flames.
        hides: $sheriff.they [lights|light] $sheriff.their own row, in several disguises.
    clues:
      - at: At $window
        find: >-
          Under the only candle in $bearer's row is a drift of paper slips, one for each night. They all say
          "Forgive me", in $kin's writing.
      - at: In $graveyard
        find: Families have been chiselling the word "beloved" off the headstones.
      - at: From $bearer
        find: Told that $kin's love did it, $bearer laughs until it hurts, and says that is perfectly true.
    rumours:
      - true: Somebody lights a candle for that lonely invalid, and takes care not to be seen.
      - false: A man with thirty candles fell off a barn and bounced.
      - false: Bought candles count the same, and the storekeeper will live for ever.
    letter:
      from: steward
      says: >-
        It is being taught here that love conquers death, and I did not see the harm until a widow came to ask me
        what she had done wrong. The people who live alone are very frightened.
    demons: >-
      want the lonely thought expendable, and mourners guilty. They want $visitors to wonder how many candles they
      would get.
    questions:
      - Is a life worth more for being needed?
      - Was it love that $kin acted from, and does that matter?

  - id: healing-one-purse
    rung: doctrine
    topics: [illness, suicide]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [24, 36], status: married, children: young, trade: bookkeeper}
    details:
      creed: a town has only so many years to go round
      rite: the Sabbath audit
      counter: [dried beans, shirt buttons, plum stones]
    gist: >-
      Finding that $patient.they gained just what $bearer lost, $patient teaches that the town shares one purse of
      years, and some have had too many.
    text: >-
      Since nobody would explain the cure, $patient kept figures. Each pound $patient.they gained, $bearer lost in
      the same week, to the ounce. $kin, who could have accounted for it by $deed, said that arithmetic was a
      wonderful thing. So $patient teaches that $god gives a town one purse of years. Whatever one person lives,
      another cannot, and they should be spent where they do most good.
    shows: >-
      Believers meet to be weighed, and to defend the past week as worth its cost. The bookkeeper, $convert.full,
      moves $counter between labelled jars. Old people have begun apologising on their birthdays, and refusing to
      see $healer.
    looming: >-
      Having gained exactly what $bearer lost, $patient teaches that $creed. The bookkeeper, $convert.full, starts
      asking the old and the sick to justify their share.
    arrival: >-
      a very old woman is sitting in the pan of a freight scale before a small crowd, explaining that she still
      shells peas and is some use with the baby. Someone writes it down and shakes their head.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: $visitors to hear $patient.their week's account, and say that it was worth $bearer's.
        hides: $patient.they [works|work] twenty hours a day to deserve it, and [has|have] not enjoyed one.
      kin:
        wants: $patient ordered to rest, and to stop weighing $bearer.
        hides: $kin.they [puts|put] a foot on the scale whenever $bearer is in it.
      bearer:
        wants: A ruling that a person may go on living without giving reasons.
        hides: $bearer.they [means|mean] to lay $token on the scale at the next audit, and see who faints.
      healer:
        wants: The old people commanded to take their medicine.
        hides: $healer.they supplied the list of those least likely to repay the outlay.
      convert:
        wants: Nobody over seventy to be prayed for or doctored.
        hides: $convert's youngest is small for its age, and $convert.they [is|are] trying to free up years.
      steward:
        wants: The jars emptied into one pot, in front of everyone.
        hides: $steward.they [was|were] audited in private, and came out a little below the mule.
      sheriff:
        wants: Help in bringing back an old man who has gone to sit in the hills.
        hides: The man said goodbye on the way, and $sheriff thought it rather fine.
    clues:
      - at: In $patient's book of weights
        find: >-
          The two lines cross like scissors. Ruled backward, they start from a single night, against which
          $patient has noted, "Where was $kin?"
      - at: At $rite
        find: No other pair of figures in town has ever matched. $convert calls the difference wastage.
      - at: In $bearer's jar
        find: It is fuller every morning. The extra $counter come out of the jar marked $kin.
    rumours:
      - true: Two people here have weighed the same between them, to the ounce, for months.
      - false: No baby can be born until somebody over eighty makes room.
      - false: The founders spent half the purse on the journey out.
    letter:
      from: sheriff
      says: >-
        Our old people have started giving away their coats. Nobody has laid a hand on them. They have only been
        shown some figures, and I cannot find the mistake in them.
    demons: >-
      want everyone in $town to grudge everyone else's breakfast. They want $visitors to argue about who is worth
      most.
    questions:
      - Must $patient earn a life that somebody else paid for?
      - If the old are willing to go, who has the right to stop them?
