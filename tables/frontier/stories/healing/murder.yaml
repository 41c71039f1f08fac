beats:
  - id: healing-returned-with-thanks
    rung: murder
    topics: [illness]
    because: patient healing-drains giver
    kills: bearer
    details:
      cushion: [a goose-down pillow, a folded quilt, an embroidered cushion]
    gist: >-
      Kept from the cult's cures by $kin, $bearer threatened to tell $patient everything. $kin smothered
      $bearer.them, and now the sickness is loose, and going from house to house in search of $patient.
    text: >-
      $bearer watched half the town helped at $giver's expense, and worked out that $kin was keeping the cures from
      $bearer.them. Too bitter to beg for one, $bearer.they gave $kin notice: in the morning $patient would hear about
      $deed, and be asked to take the sickness back. $kin was sure that $patient would agree, and hoped that the
      sickness would die with $bearer. That night $kin.they took $cushion from home, and smothered $bearer.them.
    shows: >-
      The town supposes that $bearer died of $ailment, and for days has not dared to touch the body. The sickness has
      got loose, and is making its way back to $patient. Each night it moves one door nearer, and somebody new wakes
      with $sign. No cure has any hold on it now.
    looming: >-
      $bearer works out who is standing in the way of a cure, and threatens to tell $patient about $deed. $kin
      smothers $bearer.them to prevent it. The sickness gets loose, and goes from house to house looking for $patient.
    arrival: >-
      an empty coffin has been left on the step of a shuttered house. Up the street the doors have chalk
      crosses on them, one after another, in a row. Beyond the last, a $kin.person is stuffing rags into a
      keyhole.
    aftermath: >-
      Cures cannot stop the sickness, but the believers work one after another, until $giver is used up and dies.
      Next morning $patient wakes with $sign, and $kin goes out to find somebody else to bear it.
    ties: [kin killed bearer, healer suspects kin]
    people:
      kin:
        wants: $patient taken out of town tonight, before the sickness reaches their door.
        hides: $kin.they can still feel $bearer's hand, patting $kin.their wrist near the end.
        excuse: $kin.they had watched $patient dying once, and could not face it again.
      patient:
        wants: >-
          $visitors to find out what $bearer meant to tell $patient.them. $bearer died the night before the two were
          to meet.
        hides: >-
          $patient.they [hears|hear] the sickness coming up the street each night, and [knows|know] that it is
          $patient.theirs.
      healer:
        wants: $bearer's body examined before it is buried.
        hides: $healer.they called the death natural from the doorway, without daring to go in and look.
      convert:
        wants: Leave to keep trying cures on the loose sickness until one works, whatever it costs $giver.
        hides: $convert.they saw $kin leave $bearer's door that night, and [means|mean] to make use of it.
      giver:
        wants: A promise that $giver.they will not be used up to stop the loose sickness.
        hides: $giver.they [was|were] given a $token by $bearer, who said, "If I die, ask $kin what this proves."
      steward:
        wants: $bearer buried tonight, unexamined, in case that stops the sickness.
        hides: $steward.they [was|were] asked to sit up with $bearer that night, and made an excuse.
      sheriff:
        wants: The neighbours questioned under oath, since $bearer's death was so sudden.
        hides: $sheriff.their own house is in the path of the sickness, and $sheriff.they [has|have] packed a bag.
    bystanders:
      - Somewhere else to sleep tonight, since the sickness is two doors from $self.theirs.
      - $self.their door blessed and sealed by $visitors before dark.
    clues:
      - at: On the body
        find: >-
          The eyes are speckled red, as in smothering, and there is a thread between the teeth. At $patient.home,
          $cushion has a matching tear.
      - at: At $bearer.home
        find: >-
          Work boots stand ready by the bed, freshly greased. $bearer had told a neighbour that the sickness
          was going back where it came from.
      - at: Along the street
        find: The houses that have sickened make a straight line from $bearer's bed toward $patient's.
    rumours:
      - true: $bearer was in better spirits on the last evening than for months.
      - true: $lingers
      - false: $bearer's ghost walks, and is trying the doors.
      - false: A line of salt across the sill will turn the sickness away.
    letter:
      from: healer
      says: >-
        $bearer is dead, and I have put down a cause that I do not believe. Since then the same complaint has begun
        to appear along the street, one house after another. I have been wrong before and not said so. Please come.
    demons: >-
      want $kin to find that there is nothing $kin.they will not do. They want $visitors to choose who gets
      the sickness next.
    questions:
      - Had $bearer the right to ask $patient to take the sickness back?
      - If $patient takes the sickness back, has $kin been punished enough?

  - id: healing-last-prescription
    rung: murder
    topics: [illness, corpses]
    because: patient healing-drains giver
    kills: patient
    details:
      draught: [a sleeping draught, a throat syrup, a nerve tonic]
    gist: >-
      The cult's cures were killing $giver, and $patient would not stop them. When $patient also humiliated $healer
      in public, $healer poisoned $patient.them.
    text: >-
      $healer saw that more cures would kill $giver, and begged $patient to call a halt. Instead $patient called
      $healer up before $band, and sweetly forgave $healer.them for having left $patient.them to sink. It had been
      heaven's plan, $patient said, that $healer should fail so badly, or the town would never have had the teaching.
      Everyone clapped. Stung, and sure that the believers would scatter without $patient, $healer sent round $draught
      as a peace offering, with poison in it. $patient drank it to show that there were no hard feelings.
    shows: >-
      $patient was found dead in bed, but has stayed rosy for days, and the believers have set the body out on the
      porch. They mean to raise $patient.them tonight by $raising. The attempt would kill $giver. $kin will not leave
      the body. $bearer is as ill as ever, and is done with keeping silent, whatever it costs.
    looming: >-
      $healer warns that the cures are killing $giver. In reply, $patient publicly forgives $healer for having once
      left $patient.them to sink. Stung, and seeing no other way to stop the cures, $healer kills $patient.them with
      poison.
    arrival: >-
      a dead $patient.person sits in an armchair on a porch, as rosy as a sleeper. People are kneeling all down the
      steps. Somebody keeps trying a spoonful of broth at the lips.
    aftermath: >-
      The believers try to raise $patient with one great cure, and it kills $giver. The corpse opens its eyes and does
      nothing else, and $kin nurses it for years. $bearer tells the town about $deed, is not believed, and dies
      uncured.
    ties: [healer killed patient, kin mourns patient]
    people:
      healer:
        wants: $patient buried at once, before $giver's life can be spent on the body.
        hides: >-
          $healer.they cannot tell whether $healer.they killed to save $giver or out of spite, and [goes|go]
          over it every night.
        excuse: $healer.they had tried pleading first, and could see no other way to save $giver's life.
      kin:
        wants: $band allowed one try at raising $patient, even if it kills $giver.
        hides: $kin.they carried $healer's bottle in, and [dares|dare] not think about what was in it.
      bearer:
        wants: A hearing before the whole town, to tell about $kin and $deed.
        hides: $bearer.they [was|were] glad to hear of $patient's death, and lay waiting for the sickness to lift.
      convert:
        wants: To be named head of $band, and so to lead tonight's raising.
        hides: $convert.they wrote $patient's speech of forgiveness, and meant it to sting.
      giver:
        wants: To be hidden from $band before sundown.
        hides: >-
          Hours before $patient died, $giver.they had $healer's promise that the cures would soon stop, and did not
          ask how.
      steward:
        wants: $patient's death put down to heart failure, since the town will need $healer again.
        hides: $steward.they had said to $healer that it would be a mercy if $patient were taken.
      sheriff:
        wants: $healer's medicines searched for missing poison.
        hides: >-
          $sheriff.they rinsed $patient's bedside glass without thinking, and the grass has died where the water
          fell.
    bystanders:
      - A turn at praying over $patient's body, in the hope of being cured.
      - A cure for $self.their bad leg before $giver is used up on a corpse.
    clues:
      - at: Under $patient's bed
        find: >-
          An empty bottle smells of bitter almonds. The label, in $healer's writing, says, "To be taken all at once.
          No charge."
      - at: In $healer's notes
        find: >-
          The last entry says that $giver cannot survive many more cures. Under it is written, "Told $patient. Was
          forgiven."
      - at: From those who clapped
        find: >-
          $healer smiled all through the forgiving, and afterward remarked that $patient looked a little run down.
    rumours:
      - true: $patient forgave $healer in public only hours before dying.
      - true: $lingers
      - false: It is only a trance, and the nails are still growing.
      - false: $patient's old sickness came back in the night and finished its work.
    letter:
      from: giver
      says: >-
        $patient is dead, and I thought that would be the end of it for me. But the believers have not dug a
        grave, and they keep looking in to ask if I have eaten well. I cannot get far by myself.
    demons: want $giver spent on a corpse. They want $visitors to agree that $healer did what was necessary.
    questions:
      - If a killing saves a life, does it matter that it was also spite?
      - Is $kin wrong to risk $giver's life for a chance of having $patient back?

  - id: healing-a-little-each
    rung: murder
    topics: [illness]
    because: patient healing-drains giver
    kills: giver
    places:
      stop: {name: the stage halt, kind: road}
    details:
      luggage: [a carpet bag, a tin trunk, a bundle in a tablecloth]
    gist: >-
      Worn out by the cult's cures, $giver tried to leave town. $convert lined up twenty neighbours for one last
      cure each, knowing that it would kill $giver.them.
    text: >-
      Knowing that the cures would be the death of $giver.them, $giver packed $luggage last night, and went to wait
      for the dawn stage. $convert was furious that anyone should walk off with the town's
      health. $convert.they knocked at every door, crying that it was the last chance, and lined up twenty people for
      one more cure each. $healer warned that it would be fatal, and was ignored. $giver was too weak to get off the
      bench. After the twenty, $convert took a turn, and held on until the end, so that no other town should have what
      was left.
    shows: >-
      $giver was found dead at $stop, so worn away that the driver took $giver.them for a heap of clothes. None of
      the twenty will own to it in public. Each is sure of having asked very little, and of having left $giver.them
      alive. $bearer, still uncured, is done with keeping silent.
    looming: >-
      Worn out by the cures, $giver tries to leave town. Furious, $convert lines up twenty neighbours at
      the stage halt for one last cure each, and $giver dies of it.
    arrival: >-
      they pass a bench at the stage halt, with $luggage beside it and a sheet over something small. A path has been
      trodden up to the bench, one person wide. The people in the street look extremely well, and nobody says good
      day.
    aftermath: >-
      $bearer tells the town about $deed, is not believed, and is never cured. Within the month others are ailing
      again, and somebody must replace $giver. $convert draws up a list of those who would not be missed, and $patient
      agrees to look at it.
    ties: [convert killed giver, healer accuses convert]
    people:
      convert:
        wants: Everyone who took a last cure from $giver tried together, or nobody tried at all.
        hides: $convert.they had nothing left to be cured of but a corn, and took the last turn out of spite.
        excuse: $convert.they had seen how much suffering the cures ended, and knew of nothing to put in their place.
      patient:
        wants: One person named as $giver's killer, so that the other believers can be forgiven.
        hides: $patient.they came when $convert knocked, said a blessing over the line, and went home to bed.
      kin:
        wants: $band kept together, in case $patient should ever fall ill again.
        hides: $kin.they saw $giver packing, and ran to tell $convert.
      bearer:
        wants: A hearing before the whole town, to tell how all this began with $kin and $deed.
        hides: $bearer.they crawled out to join the line, and $kin turned $bearer.them back.
      healer:
        wants: $convert condemned for murder, in front of the whole town.
        hides: Having given the warning, $healer.they stood by in the dark, hoping to be proved right.
      steward:
        wants: Everyone who stood in the line named aloud at $giver's grave.
        hides: $steward.they paid $giver's fare, but [was|were] afraid to be seen waiting at the halt.
      sheriff:
        wants: Leave to arrest $convert alone, with no list made of the other twenty.
        hides: $sheriff.they [was|were] ninth in the line.
    bystanders:
      - To be told that $self.their one small cure was not the one that killed $giver.
      - Leave to confess in private to standing in the line, and never be named.
    clues:
      - at: Around $stop
        find: >-
          Slips of paper numbered in $convert's writing are trodden into the dirt, one for each place in the line.
          The twenty-first is marked "Myself".
      - at: On the body
        find: >-
          One hand still grips a stage ticket. On that wrist are four deep finger marks, and $convert has a
          scratched hand.
      - at: From the twentieth in line, if promised secrecy
        find: >-
          $giver was still breathing, and asked whether that was everybody. $convert, standing behind, said,
          "Nearly."
    rumours:
      - true: A great many people were out walking last night, and all say that they met nobody.
      - true: $lingers
      - false: $giver asked for it, as a parting gift to the town.
      - false: The stage driver did it, for the fare money.
    letter:
      from: sheriff
      sent: before the killing
      says: >-
        People here have found a cure for their troubles, and $giver is being used up to supply it. Nobody takes
        much, and they are all respectable. I am not the right person to stop it, having had a cure myself.
    demons: >-
      want the guilt cut so small that nobody can feel it. They want $visitors to punish one and absolve
      twenty.
    questions:
      - What is the penalty for a twentieth of a murder?
      - Did $giver owe anything to those who had come to depend on $giver.them?

  - id: healing-paid-in-kind
    rung: murder
    topics: [illness]
    because: patient healing-drains giver
    kills: kin
    details:
      dish: [calf's-foot jelly, barley broth, baked custard]
    gist: >-
      $bearer learned that $kin had been keeping the cult's cures from $bearer.them. $bearer.they forced the
      whole sickness into $kin, who died of it in a night.
    text: >-
      $bearer had kept silent about $deed through everything. Then $bearer.they asked $giver why the cures helped
      everyone else, and the two worked out that $kin was standing in the way on purpose. $bearer begged the demons
      for revenge, and was given the strength for it. When $kin came last night with $dish, $bearer tied $kin.their
      wrist to $bearer.their own, and willed the sickness across. All those months of it went into $kin at once, and
      $bearer held on until morning.
    shows: >-
      $kin was found dead on $bearer's floor this morning, wasted by a long illness in one night. $bearer is well,
      and chopping wood, and nobody has yet dared to ask how. $patient insists that $kin must have offered to die in
      $bearer's place. The cures go on, and $giver is failing.
    looming: >-
      At last $bearer learns that $kin has been standing in the way of a cure. $bearer begs the demons for
      power, and forces the whole sickness into $kin. By morning $bearer is well and $kin is dead.
    arrival: >-
      a $bearer.person in clothes far too big is chopping wood at a furious rate, and stopping only to tear at a
      loaf. Behind, neighbours crowd the doorway, staring at something on the floor.
    aftermath: >-
      $patient holds up $kin's death as a willing sacrifice, and teaches that a whole life is not too much to give for
      the sick. So the believers go on with the cures until $giver is dead.
    ties: [bearer killed kin, patient mourns kin]
    people:
      bearer:
        wants: A ruling that it is no crime to give a sickness back to the one who sent it.
        hides: $bearer.they felt well by midnight, and could have let go. $kin begged twice.
        excuse: $bearer.they had kept $kin's secret through months of sickness, and been repaid with more of it.
      patient:
        wants: $kin proclaimed a martyr, who freely died to cure $bearer.
        hides: $patient.they saw the mark of a cord on $kin's wrist, and dared look no further.
      healer:
        wants: $kin's body examined for marks of force, before the funeral.
        hides: >-
          $healer.they [knows|know] that none of it would have happened if $healer.they had done right by
          $patient.
      convert:
        wants: $bearer left unpunished, in return for showing $band how so grave a case was cured.
        hides: >-
          $convert.they [knows|know] that $giver cannot last, and [is|are] already thinking who could die for the sick
          instead.
      giver:
        wants: The cures forbidden tonight, before they kill $giver.them.
        hides: >-
          $giver.they stirred $bearer up against $kin in the hope of breaking up $band, and never expected a
          death.
      steward:
        wants: $patient spared the truth about $kin, at least until after the funeral.
        hides: $steward.they got the whole story out of $kin yesterday, and sent $kin.them to $bearer to make amends.
      sheriff:
        wants: $bearer arrested for $kin's death, if $visitors will call it murder.
        hides: >-
          $sheriff.they heard groans from $bearer's house last night, took them for the usual ones, and
          walked on.
    bystanders:
      - To be excused from taking meals to the sick, after what happened to $kin.
      - $bearer left in peace, having suffered enough while nobody helped.
    clues:
      - at: On the body
        find: >-
          One wrist is rubbed raw by a cord, and $bearer has the same mark. Pushed into the dead hand is a $token, which
          $bearer had kept as proof of $deed.
      - at: On $bearer's floor
        find: >-
          A dish of $dish lies smashed by the bed. The boards beside it are scored by kicking heels.
      - at: In $kin's pocket
        find: >-
          A note to $patient begins, "You never learned what your cure cost," and tells all about $deed. It is months
          old, and worn through at the folds.
    rumours:
      - true: $kin was perfectly well at supper time.
      - true: $lingers
      - false: $kin took the sickness willingly, after a night of prayer.
      - false: The sickness is making its way round the whole town, a night each.
    letter:
      from: patient
      sent: before the killing
      says: >-
        We are having the most wonderful cures here, and I would like you to come and tell me so. Only $bearer
        is no better, and $kin leaves the room whenever I speak of it. I cannot think why that should frighten me.
    demons: >-
      want every sufferer in $town to look round for someone who deserves it. They want $visitors to call it
      even.
    questions:
      - Was $bearer wrong to give the sickness back, or only to hold on until morning?
      - Should $patient be told what $kin did for $patient.them?
