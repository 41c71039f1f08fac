beats:
  - id: healing-right-address
    rung: doctrine
    topics: [illness]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [50, 68], status: married, trade: notary, unlike: patient}
    details:
      warrant: had sins enough to deserve any suffering
      gavel: [a medicine spoon, a walking stick, a thimble]
    gist: >-
      Never told how the sickness moved, $patient decided that $bearer must deserve it. $patient's followers
      began holding trials at sickbeds to find who should be ill instead, with the notary $convert as judge.
    text: >-
      $patient had lain for months asking what $patient.they had done to deserve $ailment. Then it left
      $patient.them and went to $bearer, and $kin would not say why. $patient saw a mistake put right.
      $patient.they began to teach that sickness belongs to whoever has earned it, that it often comes to the
      wrong house, and that a sufferer may appeal to $god by naming someone worse.
    shows: >-
      Believers have been holding court round sickbeds, with the notary, $convert.full, rapping for order with
      $gavel. They hear evidence against the neighbours, and pray for the illness to pass to one. $healer has
      been kept outside, and children have thrown stones at $bearer's door.
    looming: >-
      Never told the truth, $patient begins teaching that sickness goes to whoever has earned it, and that
      $bearer must be wicked. The keenest believer, the notary $convert.full, holds trials at sickbeds to find
      who should be ill instead.
    arrival: >-
      twelve people file out of a sickroom, cross the street, and tack a paper to a neighbour's door. The man
      who lives there reads it, turns grey, and begins shouting that he has done nothing to deserve a cancer.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: $bearer made to confess the sin that earned $bearer.them the sickness.
        hides: $patient.they [has|have] had $bearer's whole life looked into, and found nothing bad enough.
      kin:
        wants: $bearer left in peace, and asked nothing by anybody.
        hides: $kin.they [believes|believe] that if sickness goes to the guilty, $kin.they will be next.
      bearer:
        wants: To be declared innocent before the congregation, without having to testify.
        hides: $bearer.they [means|mean] to show the $token and name $kin, if one more stone is thrown.
      healer:
        wants: The trials put out of the sickrooms tonight, so that $healer.they can treat the sick.
        hides: >-
          $healer.they [has|have] been named in six trials for failing $patient, and [thinks|think] the charge
          fair.
      convert:
        wants: $visitors to sit as judges at tonight's sickbed trial.
        hides: $convert.they [has|have] a lump under one arm, and a list of eleven names ready.
      steward:
        wants: Praying sickness on to a neighbour forbidden from the pulpit.
        hides: >-
          $steward.they [reads|read] the record of every trial, for what it tells about $steward.their flock.
      sheriff:
        wants: A guard on $bearer's house, where the believers' children are breaking windows.
        hides: $sheriff.they sold the believers a look at the arrest book.
    bystanders:
      - The paper taken off $self.their door that sentences $self.them to a neighbour's fever.
      - A hearing for $self.their own bad lungs, since $self.they can name someone who deserves them more.
    clues:
      - at: In the record of the sickbed trials
        find: >-
          The first case is $patient against $bearer. Asked whether the sickness could have moved for any
          other reason, $kin "was taken faint and excused".
      - at: At $bearer.home
        find: OWN UP is chalked on the door daily. $kin comes before dawn to wash it off.
      - at: From $healer
        find: >-
          Of nineteen illnesses sent elsewhere by the court, not one has gone. The only one that ever moved
          did so before there was a court.
    rumours:
      - true: The believers have been through that poor invalid's whole life and found nothing much.
      - false: The one who has the sickness now once poisoned a well in another town.
      - false: For two dollars the court will lose your name.
    letter:
      from: healer
      says: >-
        I can no longer get to a bedside. When anyone here runs a fever, the family sends for the notary and
        makes a list of people who deserve it more. Somebody is going to die of it.
    demons: want every sufferer in $town to be a suspect. They want $visitors to go looking for $bearer's sin.
    questions:
      - Is it easier to bear a sickness that is deserved, or one that means nothing?
      - How long is $bearer bound to keep silent?

  - id: healing-turn-about
    rung: doctrine
    topics: [illness]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [34, 52], status: married, trade: weaver, unlike: patient}
    details:
      warrant: had been healthy too long, and owed the sick a turn
      complaint: [a crooked spine, a ruined hip, swollen joints]
    gist: >-
      To hide the truth, $kin said that $bearer took the sickness as a kindness. $patient began to teach that
      the healthy must take turns being ill, and $convert, a weaver in long pain, drew up a rota.
    text: >-
      $patient asked how $bearer came to have the very same sickness. $kin dared not tell the truth, and said
      that it had been taken willingly, as a gift. $patient wept for a day. $patient.they began to teach that
      the well owe the sick a turn. Health is only lent, and anyone who keeps it more than a few years is
      hoarding.
    shows: >-
      Believers have been putting the healthy into sickbeds, and propping the invalids up at their work.
      $healer's medicine went to whoever was in the bed. The rota was drawn up by $convert.full, a weaver who
      had suffered twenty years with $complaint.
    looming: >-
      To hide the truth, $kin tells $patient that $bearer took the sickness as a kindness. $patient begins
      teaching that the healthy owe the sick a turn. The keenest believer, a weaver in long pain named
      $convert.full, makes them change beds.
    arrival: >-
      a grey-faced man in a nightshirt has been tied upright to a wagon seat and given the reins. Through the
      nearest window a strapping young woman lies in bed with her boots on, being spooned his medicine.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: $visitors to change places with an invalid tonight, as an example to the town.
        hides: $patient.they [has|have] never lain in $bearer's bed, for terror that it might work.
      kin:
        wants: $patient excused for life from taking a turn in a sickbed.
        hides: $kin.they [has|have] been altering the rota, to keep $patient out of $bearer's bed.
      bearer:
        wants: People stopped from thanking $bearer.them for a gift that $bearer.they never meant to make.
        hides: $bearer.they showed $kin the $token, and asked when the turn would be over. $kin ran.
      healer:
        wants: The sick put back in their own beds, by order, tonight.
        hides: >-
          $healer.they [has|have] seen two invalids improve from the fresh air, against all $healer.their
          advice.
      convert:
        wants: Everyone who has never been ill ordered to take a turn in a sickbed.
        hides: >-
          Changing beds has never eased $convert.their pain. $convert.they [likes|like] seeing the healthy lie
          there.
      steward:
        wants: The teaching condemned, but the believers told to keep visiting the sick.
        hides: In all $steward.their years in office, $steward.they never once called on $convert.
      sheriff:
        wants: Someone charged over a fevered old man who fell, when believers set him to mend a roof.
        hides: $sheriff.they held the ladder.
    bystanders:
      - To be let off this week's turn in a bed where somebody has the flux.
      - The rota kept up, since nobody visited $self.them in sickness before it.
    clues:
      - at: On the rota
        find: >-
          Every pair has changed beds except $patient and $bearer. Their turn has been entered three times,
          and each time put off in $kin's writing.
      - at: At $bearer's bedside
        find: The believers have hung up a sampler reading FREELY GIVEN. $bearer has turned it to the wall.
      - at: From $patient
        find: >-
          $patient.they [has|have] only $kin's word that the sickness was taken willingly. $bearer has never
          once said so since falling ill.
    rumours:
      - true: The invalid they all keep thanking threw a bowl of soup at the last delegation.
      - false: A girl lay one night in her aunt's bed and got up with the aunt's bunions.
      - false: The Steward has never had a day's illness, and has been hiding the fact.
    letter:
      from: convert
      says: >-
        I have been in pain for twenty years, and until lately nobody thought it was any business of theirs.
        Now they do. You will be getting complaints from healthy people, and I wanted you to hear from me
        first.
    demons: want the sick to hate the well. They want $visitors to thank $bearer.
    questions:
      - What do the well owe the sick?
      - Can a thing that was taken be turned into a gift afterward?

  - id: healing-loved-enough
    rung: doctrine
    topics: [illness]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [30, 48], status: widowed, unlike: patient}
    places:
      window: {name: the candle shed, kind: barn}
    details:
      warrant: had few candles, and would hardly be missed
      sconce: [jam jars, hollowed turnips, old lard tins]
    gist: >-
      To hide the truth, $kin said that love worked the cure. $patient began to teach that sickness passes
      from the loved to the unloved. $convert, lately widowed, took to counting who is loved.
    text: >-
      $patient asked what had cured $patient.them, and $kin, who dared not tell, said, "I just could not do without
      you." $patient thought of $bearer, who lived alone, and began to teach that life goes to whoever is loved
      most. Sickness slides off the cherished on to those who will not be missed, and nobody dies whose family
      really cared.
    shows: >-
      Believers stopped sending for $healer. They have been lighting candles in $sconce for those they love,
      and counting them nightly in $window. $bearer got one. $convert.full, widowed last year, took to tending
      the flames as a penance for not loving enough.
    looming: >-
      To hide the truth, $kin tells $patient that love worked the cure. $patient begins teaching that sickness
      passes from the loved to the unloved. The keenest believer, $convert.full, is newly widowed and takes
      the blame for it.
    arrival: >-
      an open shed is blazing with candles in broad day, in rows, with a name chalked under each. An old
      bachelor is going from door to door with an unlit one, asking whether anybody would mind.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: $kin honoured before the congregation tonight, for the love that worked the cure.
        hides: >-
          $patient.they [doubts|doubt] that $patient.they could have done as much for $kin, and [dreads|dread]
          every sneeze.
      kin:
        wants: Tonight's ceremony in $kin.their honour called off, and the teaching forbidden.
        hides: $kin.they [lights|light] the one candle that burns for $bearer.
      bearer:
        wants: One of $visitors to sit with $bearer.them for an evening, since nobody else comes.
        hides: >-
          $bearer.they [knows|know] how the sickness really came, and [has|have] begun to believe the teaching
          anyway.
      healer:
        wants: Families told to send for medicine again, in place of lighting candles.
        hides: >-
          The teaching excuses all $healer.their failures, and $healer.they [has|have] twice quoted it to
          mourners.
      convert:
        wants: To be punished by $visitors for loving too little, and so being widowed.
        hides: At the deathbed, $convert.they wished for one moment that it were over.
      steward:
        wants: The bereaved told from the pulpit that it was not their fault.
        hides: $steward.they [goes|go] by night to count $steward.their own candles. There are two.
      sheriff:
        wants: A guard on the believers' candles, since frightened people are putting out each other's.
        hides: $sheriff.they [lights|light] most of $sheriff.their own candles $sheriff.themself.
    bystanders:
      - A candle lit for $self.them by one of $visitors, in case the teaching is true.
      - To be told that $self.their oldest friend did not die for want of $self.their love.
    clues:
      - at: In $window
        find: >-
          Under $bearer's one candle is a drift of paper slips, one for each night. They all say "Forgive me",
          in $kin's writing.
      - at: In $graveyard
        find: Ashamed families have chiselled the word "beloved" off their headstones. $convert did the first.
      - at: From $bearer
        find: >-
          Told that $kin's love worked the cure, $bearer.they [says|say] bitterly, "Ask what else it took."
    rumours:
      - true: Somebody lights a candle for that lonely invalid, and takes care not to be seen.
      - false: Nobody with more than ten candles has had so much as a cold.
      - false: Bought candles count the same, and some people are going into debt for them.
    letter:
      from: steward
      says: >-
        It is being taught here that love conquers death, and I did not see the harm until a widow came to ask
        me what she had done wrong. The people who live alone are very frightened.
    demons: >-
      want the lonely thought expendable, and mourners guilty. They want $visitors to wonder how many candles
      they would get.
    questions:
      - Is a life worth more for being needed?
      - Was it love that $kin acted from, and does that matter?

  - id: healing-one-purse
    rung: doctrine
    topics: [illness, suicide]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [24, 36], status: married, children: young, trade: bookkeeper, unlike: patient}
    details:
      warrant: was making poor use of the town's years
      counter: [dried beans, shirt buttons, plum stones]
    gist: >-
      Never told how the cure was got, $patient saw only that $bearer sank as $patient.they rose, and began to
      teach that the town shares one store of years. $convert, a bookkeeper, set about making the old and sick
      justify their share.
    text: >-
      Since $kin would not explain the cure, $patient looked for the reason $patient.themself, and coaxed
      $bearer on to a scale every week. Each pound that $patient gained, $bearer lost in the same week, to the
      ounce. So $patient began to teach that $god gives a town one purse of years. Whatever one person lives,
      another cannot, and the years should be spent where they do most good.
    shows: >-
      Believers have been meeting to be weighed, and to defend the past week as worth its cost. The
      bookkeeper, $convert.full, set out a jar of $counter for each life. Old people have begun apologising on
      their birthdays, and refusing $healer's medicine.
    looming: >-
      Never told the truth, $patient sees that $bearer sank just as $patient.they rose, and begins teaching
      that the town has only so many years to share. The keenest believer, a bookkeeper named $convert.full,
      asks the old and the sick to justify living.
    arrival: >-
      a very old woman is sitting in the pan of a freight scale before a small crowd, explaining that she
      still shells peas and is some use with the baby. Someone writes it down and shakes their head.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: To be told by $visitors that $patient.their life is worth what it costs $bearer.
        hides: >-
          $patient.they [works|work] twenty hours a day to deserve the cure, and [takes|take] no joy in being well.
      kin:
        wants: $patient ordered to rest, and to stop weighing $bearer.
        hides: >-
          $kin.they [creeps|creep] in by night to move $counter from $kin.their own jar to $bearer's.
      bearer:
        wants: A ruling that a person may go on living without giving reasons.
        hides: $bearer.they [means|mean] to lay the $token on the scale at the next weighing, and name $kin.
      healer:
        wants: The old people commanded to take their medicine.
        hides: $healer.they gave $convert a list of those least likely to get well.
      convert:
        wants: Medicine and prayers withheld from everyone over seventy.
        hides: >-
          $convert.their youngest child is sickly, and $convert.they [is|are] trying to free up years for it.
      steward:
        wants: The weighing of lives forbidden, in front of everyone.
        hides: >-
          $steward.they [has|have] caught $steward.themself counting the old people at prayers, and wishing
          them fewer.
      sheriff:
        wants: Help in bringing back an old man who has gone into the hills to die.
        hides: $sheriff.they met the old man setting out, and shook hands, and did nothing.
    bystanders:
      - $visitors to persuade $self.their old aunt to start eating again.
      - Someone to speak for $self.them at the weighing, after a week too ill to work.
    clues:
      - at: In $patient's book of weights
        find: >-
          $patient.their gains match $bearer's losses exactly. Both begin on one day, against which $patient
          has noted, "$kin will not talk about this."
      - at: At the weekly weighing
        find: >-
          No other two people's figures have ever matched. Whatever happened to $patient and $bearer happened
          only to them.
      - at: In $bearer's jar
        find: It is fuller every morning. The extra $counter come out of the jar marked $kin.
    rumours:
      - true: Two people here have weighed the same between them, to the ounce, for months.
      - false: No baby can be born until somebody over eighty makes room.
      - false: The founders spent half the purse on the journey out.
    letter:
      from: sheriff
      says: >-
        Our old people have started giving away their coats. Nobody has laid a hand on them. They have only
        been shown some figures, and I cannot find the mistake in them.
    demons: >-
      want everyone in $town to grudge the old their food. They want $visitors to argue about who is worth
      most.
    questions:
      - Must $patient earn a life that somebody else paid for?
      - If the old are willing to go, who has the right to stop them?
