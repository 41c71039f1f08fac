beats:
  - id: healing-right-address
    rung: doctrine
    topics: [illness]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [50, 68], status: married, trade: notary, unlike: patient}
    details:
      warrant: was sure to have some secret sin to pay for
      gavel: [a medicine spoon, a walking stick, a thimble]
      rite: holding trials at sickbeds
      mercy: thinking the sinner punished enough
      dread: falling ill
    gist: >-
      $patient, never told how the sickness moved, decided that $bearer must deserve it, and began teaching that all
      sickness belongs to the guilty. Believers hold trials to find who should be ill, with the notary, $convert, as
      judge.
    text: >-
      $patient had lain for months asking what $patient.they had done to deserve $ailment, and could think of nothing.
      Then it went to $bearer. Never told of $deed, $patient decided that the sickness had been meant for $bearer all
      along, and began to teach that every illness belongs to whoever has earned it. A sufferer may appeal to $god by
      naming someone who deserves it more. The teaching caught on, because $unease.
    shows: >-
      Believers hold court round sickbeds, with the notary, $convert.full, rapping for order with $gavel. They
      sentence some neighbour to have the illness instead, and tack the verdict to that door. $healer is kept outside.
      $bearer was taken for a secret sinner, and had stones through the windows.
    looming: >-
      Never told of $deed, $patient decides that $bearer must have deserved the sickness, and teaches that all illness
      belongs to the guilty. With $fright, people are ready to believe it, and hold trials to find who should be ill.
    aftermath: >-
      When a fever comes, the court blames $bearer, who at last resolves to tell the truth. $kin smothers $bearer.them
      the night before $bearer.they can speak, and the believers take the death as proof of guilt.
    arrival: >-
      twelve people file out of a sickroom, cross the street, and tack a paper to a neighbour's door. The man
      who lives there reads it, turns grey, and begins shouting that he has done nothing to deserve a cancer.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: $bearer made to confess the sin that earned $bearer.them the sickness.
        hides: $patient.they [has|have] had $bearer's whole life looked into, and found nothing bad enough.
        excuse: >-
          $patient.they had been left for months to wonder why $patient.they [was|were] dying, and needed there to
          be a reason.
      kin:
        wants: $bearer left in peace, and asked nothing by anybody.
        hides: $kin.they [believes|believe] that if sickness goes to the guilty, $kin.they will be next.
      bearer:
        wants: To be declared innocent before the congregation, without having to testify.
        hides: >-
          $bearer.they [longs|long] to tell about $kin and $deed, but [doubts|doubt] that a supposed sinner would be
          believed.
      healer:
        wants: To be let into the sickrooms tonight, ahead of the court.
        hides: >-
          $healer.they [thinks|think] that if anybody has earned a sickness it is $healer.themself, for failing
          $patient.
      convert:
        wants: $visitors to sit as judges at tonight's sickbed trial.
        hides: $convert.they [is|are] terrified of falling ill, and [has|have] a list of eleven names ready.
      steward:
        wants: The sickbed trials forbidden, at a meeting of the whole town.
        hides: >-
          $steward.they [reads|read] the record of every trial, for what it tells about $steward.their flock.
      sheriff:
        wants: A guard on $bearer's house, to stop the believers throwing stones.
        hides: $sheriff.they sold the believers a look at the arrest book, to help them choose whom to accuse.
    bystanders:
      - The paper taken off $self.their door that sentences $self.them to a neighbour's fever.
      - A hearing for $self.their own bad lungs, since $self.they can name someone who deserves them more.
    clues:
      - at: In the record of the sickbed trials
        find: >-
          The first case is $patient against $bearer. Called as a witness and asked whether the sickness could have
          moved for any other reason, $kin fainted rather than answer.
      - at: At $bearer.home
        find: OWN UP is chalked on the door daily. $kin comes before dawn to wash it off.
      - at: From $healer
        find: >-
          The court has sentenced nineteen illnesses to move, and not one has. Whatever moved $patient's sickness,
          it was not the teaching.
    rumours:
      - true: Somebody washes the chalk off $bearer's door every morning, before it is light.
      - true: $lingers
      - false: $bearer once poisoned a well in another town.
      - false: For two dollars the court will lose your name.
    letter:
      from: healer
      says: >-
        I can no longer get to a bedside. When anyone here runs a fever, the family sends for the notary and
        makes a list of people who deserve it more. Somebody is going to die of it.
    demons: want every sufferer in $town to be a suspect. They want $visitors to go looking for $bearer's sin.
    questions:
      - Is it easier to bear a sickness that is deserved, or one that means nothing?
      - Does $bearer owe the town the truth, whatever it does to $patient?

  - id: healing-turn-about
    rung: doctrine
    topics: [illness]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [34, 52], status: married, trade: weaver, unlike: patient}
    details:
      warrant: had been healthy too long, and owed the sick a turn
      complaint: [a crooked spine, a ruined hip, swollen joints]
      rite: changing beds
      mercy: to repay the supposed kindness
      dread: a lifetime of pain
    gist: >-
      To hide the truth, $kin said that $bearer took the sickness as a kindness. $patient began teaching that the
      healthy must take turns at being ill, and $convert, a weaver in constant pain, keeps the rota.
    text: >-
      $patient asked how $bearer came to have the very same sickness. $kin dared not mention $deed, and said that
      $bearer had taken it on as a kindness. $patient wept for a day, and began to teach that health is only lent, and
      that the well owe the sick a turn. The teaching caught on, because $unease.
    shows: >-
      Believers put the healthy into sickbeds, dose them with the invalids' medicine, and prop the invalids up at
      their work. The rota is kept by $convert.full, a weaver who has suffered for twenty years with $complaint.
      Nobody sends for $healer. $bearer was thanked for the kindness, and did not deny it.
    looming: >-
      Asked how the sickness moved, $kin lies, and says that $bearer took it as a kindness. $patient begins teaching
      that the healthy owe the sick a turn, and with $fright, people are ready to believe it. They take to changing
      beds with invalids.
    aftermath: >-
      At last $patient announces that $patient.they will lie down in $bearer's bed, and take the sickness back. $kin
      is afraid that it might work, and smothers $bearer the night before.
    arrival: >-
      a grey-faced man in a nightshirt has been tied upright to a wagon seat and given the reins. Through the
      nearest window a strapping young woman lies in bed with her boots on, being spooned his medicine.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: $visitors to change places with an invalid tonight, as an example to the town.
        hides: $patient.they [is|are] relieved each time that $patient.their own turn in $bearer's bed is put off.
        excuse: >-
          $patient.they believed that $patient.they had been given a great gift, and wanted everyone to have the
          same.
      kin:
        wants: $patient excused for life from taking a turn in a sickbed.
        hides: $kin.they [has|have] been altering the rota, to keep $patient out of $bearer's bed.
      bearer:
        wants: The believers stopped from coming to thank $bearer.them.
        hides: $bearer.they begged $kin to undo the cure, and $kin ran out of the house.
      healer:
        wants: The sick put back in their own beds, by order, tonight.
        hides: >-
          $healer.they [has|have] seen two invalids do better at work than they ever did under $healer.their care.
      convert:
        wants: Everyone who has never been ill ordered to take a turn in a sickbed.
        hides: >-
          Changing beds has never eased $convert.their pain. $convert.they just [likes|like] seeing the healthy lie
          there.
      steward:
        wants: The changing of beds replaced by a plain rota for visiting the sick.
        hides: In all $steward.their years in office, $steward.they never once called on $convert.
      sheriff:
        wants: $convert charged with endangering the sick, since the rota put a fevered man on a roof.
        hides: $sheriff.they held the ladder, and watched the man fall.
    bystanders:
      - To be let off this week's turn in a bed where somebody has the flux.
      - The rota kept up, since nobody visited $self.them in sickness before it.
    clues:
      - at: On the rota
        find: >-
          $patient was three times put down to change beds with $bearer. Each time $kin struck out the entry, for fear
          that the sickness would really come back.
      - at: At $bearer's bedside
        find: The believers have hung up a sampler reading FREELY GIVEN. $bearer has turned it to the wall.
      - at: From $patient
        find: >-
          $patient.they [has|have] only $kin's word that the sickness was taken as a kindness. $bearer has never
          said so.
    rumours:
      - true: $bearer threw a bowl of soup at the last people who came to say thank you.
      - true: $lingers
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
      - If $bearer forgave $kin, would that make the lie true?

  - id: healing-loved-enough
    rung: doctrine
    topics: [illness]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [30, 48], status: widowed, unlike: patient}
    places:
      window: {name: the candle shed, kind: barn}
    details:
      warrant: was little loved, and would hardly be missed
      sconce: [jam jars, hollowed turnips, old lard tins]
      rite: counting candles
      mercy: out of pity for one so unloved
      dread: another bereavement
    gist: >-
      To hide the truth, $kin put the recovery down to love. $patient began teaching that sickness passes from the
      loved to the unloved. $convert, lately widowed, keeps count of who is loved.
    text: >-
      $patient asked what had cured $patient.them. $kin dared not mention $deed, and said, "I just could not do
      without you." $patient thought of $bearer, who lived alone and now had the same sickness, and began to teach
      that sickness slides off the loved on to those who will not be missed, and that nobody dies whose family really
      cares. The teaching caught on, because $unease.
    shows: >-
      Instead of sending for $healer, believers light candles in $sconce for those they love, and count them nightly
      in a shed. Whoever has fewest is expected to sicken next. Only one was ever lit for $bearer. $convert.full,
      widowed last year, tends the flames as a penance for not having loved enough.
    looming: >-
      To hide the truth, $kin puts the recovery down to love. $patient begins teaching that sickness passes from the
      loved to the unloved, and with $fright, people are ready to believe it. They stop calling on $bearer.
    aftermath: >-
      Left to die alone, $bearer can hear the town singing the praises of $kin's loving heart. One evening
      $bearer.they [crawls|crawl] to the window with a shotgun, and [kills|kill] $kin in the street. The believers
      whisper that $patient cannot have loved $kin.them enough.
    arrival: >-
      an open shed is blazing with candles in broad day, in rows, with a name chalked under each. An old
      bachelor is going from door to door with an unlit one, asking whether anybody would mind.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: $kin honoured before the congregation tonight, for the love that worked the cure.
        hides: >-
          $patient.they [dreads|dread] $kin's every sneeze, for fear of not loving $kin.them enough to work a cure.
        excuse: >-
          $patient.they believed what $kin told $patient.them, and it was the happiest thing that $patient.they had
          ever heard.
      kin:
        wants: The believers forbidden ever to speak of $kin.their part in the cure.
        hides: $kin.they [lights|light] the one candle that burns for $bearer.
      bearer:
        wants: One of $visitors to sit with $bearer.them for an evening, since nobody else comes.
        hides: >-
          $bearer.they [knows|know] that $kin caused the sickness, and still [has|have] begun to believe that it
          came of being unloved.
      healer:
        wants: The candles put out, so that families will send for medicine again.
        hides: >-
          The teaching excuses all $healer.their failures, and $healer.they [has|have] twice quoted it to
          mourners.
      convert:
        wants: $visitors to say whether it was for want of love that $convert.they [was|were] widowed.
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
          Hidden under $bearer's one candle is a wad of paper slips. They all say "Forgive me for your sickness", in
          $kin's writing.
      - at: In $graveyard
        find: Ashamed families have chiselled the word "beloved" off their headstones. $convert did the first.
      - at: From $bearer
        find: >-
          Told that $kin's love worked the cure, $bearer says bitterly, "It took more than love, and I paid for it.
          Ask $kin."
    rumours:
      - true: Somebody lights a candle for $bearer, and takes care not to be seen.
      - true: $lingers
      - false: Nobody with more than ten candles has had so much as a cold.
      - false: The storekeeper started the whole thing, to sell candles.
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
      - $kin did act out of love. Does that matter?

  - id: healing-one-purse
    rung: doctrine
    topics: [illness, starvation, suicide]
    because: kin healing-shifts bearer
    cast:
      convert: {age: [24, 36], status: married, children: young, trade: bookkeeper, unlike: patient}
    details:
      warrant: was making poor use of the town's years
      counter: [dried beans, shirt buttons, plum stones]
      rite: weighing lives
      mercy: out of guilt at having gained what the other lost
      dread: losing a child to sickness
    gist: >-
      Having recovered just as $bearer sank, $patient began teaching that the town has only so many years of life to
      share. $convert, a bookkeeper, makes the old and the sick justify theirs.
    text: >-
      Struck that $bearer had sickened just as the cure came, $patient weighed $patient.themself and $bearer daily for
      a month. Every ounce that one gained, the other lost. Knowing nothing of $deed, $patient concluded that each
      life is lived at another's cost, and began to teach that $god gives a town one purse of years, and that the
      useful can be cured with what the useless give up. The teaching caught on, because $unease.
    shows: >-
      Believers meet weekly to be weighed, and to show that they are worth their keep. The bookkeeper, $convert.full,
      keeps a jar for each person, and drops in $counter for usefulness. $bearer, too ill to work, had the emptiest
      from the start. Old people have begun apologising on their birthdays, and refusing food and $healer's medicine
      so as to die sooner.
    looming: >-
      Never told of $deed, $patient sees only that $patient.they recovered as $bearer sank, and teaches that the town
      has only so many years of life to share. With $fright, people believe it, and ask the old and the sick to
      justify living.
    aftermath: >-
      $bearer is left to die, and the old people stop eating. Reckoning that one death would end the teaching and save
      a dozen, $healer kills $patient with a poisoned tonic. Nobody at the funeral can fault the arithmetic.
    arrival: >-
      a very old woman is sitting in the pan of a freight scale before a small crowd, explaining that she
      still shells peas and is some use with the baby. Someone writes it down and shakes their head.
    leaves: [patient healing-explains bearer]
    ties: [convert follows patient]
    people:
      patient:
        wants: $visitors to declare the teaching sound, at tonight's weighing.
        hides: >-
          $patient.they [works|work] twenty hours a day to deserve the cure, and [takes|take] no joy in being well.
        excuse: The scales did not lie, and nobody who knew the real reason would tell $patient.them.
      kin:
        wants: $bearer excused from the weighings for good.
        hides: >-
          $kin.they [creeps|creep] in by night to move $counter from $kin.their own jar to $bearer's.
      bearer:
        wants: A ruling that a person may go on living without giving reasons.
        hides: >-
          $bearer.they [longs|long] to tell about $kin and $deed, but [has|have] begun to feel not worth the trouble.
      healer:
        wants: The old people commanded to take their medicine.
        hides: $healer.they gave $convert a list of those least likely to get well, and did not ask what it was for.
      convert:
        wants: Medicine withheld from everyone too old to work.
        hides: $convert.they [has|have] young children, and [is|are] trying to free up years for them.
      steward:
        wants: The weighing of lives forbidden, in front of everyone.
        hides: >-
          $steward.they [has|have] caught $steward.themself counting the old people at prayers, and wishing
          them fewer.
      sheriff:
        wants: Help in watching the road tonight, so that none of the old people walks out to die.
        hides: $sheriff.they turned one old man back last week, and [is|are] not sure that it was a kindness.
    bystanders:
      - $visitors to persuade an old neighbour to start eating again.
      - Someone to speak for $self.them at the weighing, after a week too ill to work.
    clues:
      - at: In $patient's book of weights
        find: >-
          Only $patient and $bearer have ever gained and lost in step. A note beside their figures records that $kin
          was asked what could have joined the two, went white, and would not say.
      - at: At the weekly weighing
        find: >-
          $bearer is carried to the scales and asked what use $bearer.they [has|have] been this week. $bearer.they
          [answers|answer], "Ask $kin what I have done for that family."
      - at: In $bearer's jar
        find: A few $counter appear in it overnight. The same number go missing from $kin's.
    rumours:
      - true: Every ounce that $patient put on in getting well, $bearer lost.
      - true: $lingers
      - false: No baby can be born until somebody over eighty makes room.
      - false: The founders used up half the town's years on the journey out.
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
