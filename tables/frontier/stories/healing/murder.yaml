beats:
  - id: healing-returned-with-thanks
    rung: murder
    topics: [illness]
    because: patient healing-drains giver
    kills: bearer
    details:
      cushion: [a goose-down pillow, a folded quilt, an embroidered cushion]
    gist: >-
      Kept from the cult's cures by $kin, $bearer threatened to tell $patient everything and hand the sickness back.
      $kin smothered $bearer.them, and the sickness is now loose in the street.
    text: >-
      $bearer watched half the town cured at $giver's expense, and worked out that $kin was keeping $bearer.them
      ill. $bearer.they gave notice: in the morning $patient would hear about $deed, and be asked to take the
      sickness back. $kin knew that $patient would agree, and could not face those months at the bedside again. That
      night $kin.they took $cushion from home, and held it over $bearer's face.
    shows: >-
      The town supposes that $bearer died of $ailment, and for days has not dared to touch the body. The sickness
      has got loose, and is making its way back to $patient. Each morning someone one door nearer wakes with $sign.
    looming: >-
      Tired of waiting for a cure, $bearer threatens to tell the truth and hand the sickness back. $kin smothers
      $bearer.them to prevent it. The sickness gets loose, and goes from house to house looking for $patient.
    arrival: >-
      an empty coffin has been left on the step of a shuttered house. Up the street the doors have chalk
      crosses on them, one after another, in a row. Beyond the last, a $kin.person is stuffing rags into a
      keyhole.
    aftermath: >-
      The believers hold the sickness off with cure after cure, until $giver is used up and dies. Next morning
      $patient wakes with $sign, and $kin goes out to find somebody else.
    ties: [kin killed bearer, healer suspects kin]
    people:
      kin:
        wants: $patient taken out of town tonight, before the sickness reaches their door.
        hides: $kin.they can still feel $bearer's hand, patting $kin.their wrist near the end.
      patient:
        wants: $visitors to find out why $bearer sent for $patient.them, and died before they could speak.
        hides: >-
          $patient.they [hears|hear] the sickness coming up the street each night, and [knows|know] that it is
          $patient.theirs.
      healer:
        wants: $bearer's body examined before it is buried.
        hides: >-
          $healer.they called the death natural from the doorway, and [has|have] once again been too proud to take
          it back.
      convert:
        wants: The loose sickness caught and put into $giver, before it reaches $patient.
        hides: $convert.they saw $kin leave $bearer's door that night, and [means|mean] to make use of it.
      giver:
        wants: A promise that the loose sickness will not be put into $giver.them.
        hides: $giver.they [was|were] handed the $token by $bearer, who said, "If I die, ask $kin about this."
      steward:
        wants: $bearer buried tonight, unexamined, in case that stops the sickness.
        hides: $steward.they [was|were] asked to sit up with $bearer that night, and made an excuse.
      sheriff:
        wants: Everyone who visited $bearer in the last week questioned, beginning with $kin.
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
      - Had $bearer the right to give it back?
      - If $patient takes the sickness back, has $kin been punished enough?

  - id: healing-last-prescription
    rung: murder
    topics: [illness, corpses]
    because: patient healing-drains giver
    kills: patient
    details:
      draught: [a sleeping draught, a throat syrup, a glass of tonic]
    gist: >-
      The cult's cures were killing $giver, and $patient would not stop them. When $patient also humiliated $healer
      in public, $healer poisoned $patient.them.
    text: >-
      $healer warned that more cures would kill $giver, but $patient would not hear of stopping. Instead
      $patient.they called $healer up before $band, and forgave $healer.them for those months of neglect. It had
      been heaven's plan, $patient said, that the town should be so badly doctored, or the true cure would never
      have been found. Everyone clapped. That evening $healer sent round $draught as a peace offering, with poison
      in it.
    shows: >-
      $patient was found dead in bed, and has stayed rosy for days. The believers mean to raise $patient.them
      tonight, with what is left of $giver's life. $kin will not leave the body. $bearer is as ill as ever.
    looming: >-
      $healer warns that the cures are killing $giver. In reply, $patient publicly forgives $healer for having been
      so useless. Stung, and seeing no other way to stop the cures, $healer poisons $patient.them.
    arrival: >-
      a $patient.person sits in an armchair on a porch, rosy and perfectly still, with open eyes. People are
      kneeling all down the steps. Somebody keeps trying a spoonful of broth at the dead lips.
    aftermath: >-
      The believers use up $giver's life in trying to raise $patient. The corpse opens its eyes and does
      nothing else, and $kin nurses it for years.
    ties: [healer killed patient, kin mourns patient]
    people:
      healer:
        wants: $patient buried at once, and $giver put under $healer.their care.
        hides: >-
          $healer.they cannot tell whether $healer.they killed to save $giver or out of spite, and [goes|go]
          over it every night.
        excuse: $giver had not long to live, and $healer.they had tried asking first.
      kin:
        wants: $band allowed one try at raising $patient, even if it kills $giver.
        hides: $kin.they carried $healer's bottle in, and [dares|dare] not think about what was in it.
      bearer:
        wants: A hearing before the whole town, to tell about $kin and $deed.
        hides: On hearing that $patient was dead, $bearer lay waiting, happily, to feel better.
      convert:
        wants: To be named head of $band, and $patient's body left unburied.
        hides: $convert.they wrote $patient's speech of forgiveness, and meant it to sting.
      giver:
        wants: To be hidden from $band before sundown.
        hides: >-
          On the day of $patient's speech, $healer promised that the cures would soon stop. $giver did not ask how.
      steward:
        wants: $patient's death put down to heart failure, since the town will need $healer again.
        hides: $steward.they had said to $healer that it would be a mercy if $patient were taken.
      sheriff:
        wants: $healer's medicines searched for missing poison.
        hides: >-
          $sheriff.they rinsed the bedside glass without thinking, and the grass has died where the water
          fell.
    bystanders:
      - A turn at praying over $patient's body, in the hope of being cured.
      - A cure for $self.their bad leg before $giver is used up on a corpse.
    clues:
      - at: At $patient's bedside
        find: >-
          An empty bottle smells of bitter almonds. The label, in $healer's writing, says, "To be taken all at once.
          No charge."
      - at: In $healer's notes
        find: >-
          The last entry says that $giver cannot survive many more cures. Under it is written, "Told $patient. Was
          laughed at."
      - at: From those who clapped
        find: >-
          $healer smiled all through the forgiving, and afterward remarked that $patient looked a little run down.
    rumours:
      - true: $patient forgave $healer in public only hours before dying.
      - false: It is only a trance, and the nails are still growing.
      - false: The old sickness came back in the night and finished its work.
    letter:
      from: giver
      says: >-
        $patient is dead, and I thought that would be the end of it for me. But the believers have not dug a
        grave, and they keep looking in to ask if I have eaten well. I cannot get far by myself.
    demons: want $giver spent on a corpse. They want $visitors to agree that $healer did what was necessary.
    questions:
      - If a killing saves a life, does it matter that it was also spite?
      - Can $town afford justice on its only healer?

  - id: healing-a-little-each
    rung: murder
    topics: [illness]
    because: patient healing-drains giver
    kills: giver
    places:
      stop: {name: the stage halt, kind: road}
    details:
      luggage: [a carpet bag, a roped tin trunk, a bundle in a tablecloth]
    gist: >-
      Worn out by the cult's cures, $giver tried to leave town. $convert lined up twenty neighbours for one last
      cure each, knowing that it would kill $giver.them.
    text: >-
      Knowing that the cures would be the death of $giver.them, $giver packed $luggage and went to wait for last
      night's stage. $convert was furious. The town would be left with only $healer, and everyone remembered how
      $healer had treated $patient. So $convert knocked at every door, crying that it was the last chance, and lined
      up twenty people for one more cure each. $healer warned that it would be fatal. $convert went last, and held
      on.
    shows: >-
      $giver was found dead at $stop, so worn away that the driver took $giver.them for a heap of clothes. Each of
      the twenty claims to have asked very little, and to have left $giver.them alive. $bearer is as ill as ever.
    looming: >-
      Worn out by the cures, $giver tries to leave town. Rather than go back to depending on $healer, $convert lines
      up twenty neighbours for one last cure each, and $giver dies of it.
    arrival: >-
      they pass a bench at the stage halt, with $luggage beside it and a sheet over something small. A path has been
      trodden up to the bench, one person wide. The people in the street look extremely well, and nobody says good
      day.
    aftermath: >-
      Within the month people are ailing again, and somebody must replace $giver. $convert draws up a list of
      those who would not be missed, and $patient agrees to look at it.
    ties: [convert killed giver, healer accuses convert]
    people:
      convert:
        wants: Everyone who took a last cure from $giver tried together, or nobody tried at all.
        hides: $convert.they had nothing left to be cured of, and took a turn out of spite.
        excuse: Every one of the twenty was really suffering, and had begged $convert.them for help before.
      patient:
        wants: One person named as $giver's killer, so that the other believers can be forgiven.
        hides: $patient.they came when $convert knocked, said a blessing over the line, and went home to bed.
      kin:
        wants: $band kept together, in case $patient should ever fall ill again.
        hides: $kin.they saw $giver packing, and ran to tell $convert.
      bearer:
        wants: An escort out of town, before $band choose $bearer.them to replace $giver.
        hides: $bearer.they crawled out to join the line, and $kin turned $bearer.them back.
      healer:
        wants: $convert condemned for murder, in front of the whole town.
        hides: Having given the warning, $healer.they stood by and counted, and wanted to be proved right.
      steward:
        wants: $giver buried with honour, and all who used $giver.them named at the grave.
        hides: $steward.they paid $giver's fare, but [was|were] afraid to be seen waiting at the halt.
      sheriff:
        wants: Leave to arrest $convert alone, with no list made of the other twenty.
        hides: $sheriff.they [was|were] ninth in the line.
    bystanders:
      - To be told that $self.their one small cure was not the one that killed $giver.
      - Leave to confess in private to standing in the line, and never be named.
    clues:
      - at: Around $stop
        find: Slips of paper numbered in $convert's writing are trodden into the dirt. They run to twenty-one.
      - at: On the body
        find: >-
          One hand still grips a stage ticket. On that wrist are four deep finger marks, and $convert has a
          scratched hand.
      - at: From the twentieth in line
        find: >-
          $giver was still breathing, and asked whether that was everybody. $convert, standing behind, said,
          "Nearly."
    rumours:
      - true: A great many people were out walking last night, and all say that they met nobody.
      - false: $giver asked for it, as a parting gift to the town.
      - false: The stage driver did it, for the fare money.
    letter:
      from: sheriff
      says: >-
        People here are being cured of everything, and $giver is being used up to do it. Nobody takes much, and they
        are all respectable. I am not the right person to stop it, having had a cure myself.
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
      $bearer had nearly forgiven $kin for $deed. Then $giver, who had noticed what $kin was doing, let out that
      $bearer had been kept from the cures on purpose. $bearer begged the demons for the cult's power, and was
      heard. When $kin came last night with $dish, $bearer tied their wrists together and willed the sickness
      across. All those months of it went into $kin at once, and $bearer held on until morning.
    shows: >-
      $kin was found dead on $bearer's floor, wasted by a long illness in one night. $bearer is well, and chopping
      wood. $patient tells everyone that $kin must have offered to die in $bearer's place.
    looming: >-
      At last $bearer learns that $kin has been standing in the way of a cure. $bearer begs the demons for
      power, and forces the whole sickness into $kin. By morning $bearer is well and $kin is dead.
    arrival: >-
      a $bearer.person in clothes far too big is chopping wood at a furious rate, and stopping only to tear at a
      loaf. Behind, neighbours crowd the doorway, staring at something on the floor.
    aftermath: >-
      $patient takes the death for a willing sacrifice, and the believers begin urging others to give their whole
      lives for the sick. When nobody volunteers, they come for $giver.
    ties: [bearer killed kin, patient mourns kin]
    people:
      bearer:
        wants: A ruling that it is no crime to give a sickness back to the one who sent it.
        hides: $bearer.they felt well by midnight, and could have let go. $kin asked twice.
        excuse: $bearer.they had kept $kin's secret through months of sickness, and been repaid with more of it.
      patient:
        wants: $kin proclaimed a martyr, who freely died to cure $bearer.
        hides: $patient.they saw the mark of a cord on $kin's wrist, and dared look no further.
      healer:
        wants: $kin's body examined before the funeral, and the death declared a murder.
        hides: >-
          $healer.they [knows|know] that none of it would have happened if $healer.they had done right by
          $patient.
      convert:
        wants: $bearer left unpunished and brought into $band, as the strongest healer that they have ever seen.
        hides: $convert.they [has|have] already sold $bearer's services to a dying man in the next town.
      giver:
        wants: The cures forbidden tonight, and every sufferer made to bear their own trouble.
        hides: $giver.they told $bearer of $kin's meddling in the hope that somebody would strike back.
      steward:
        wants: $patient spared the truth about $kin, at least until after the funeral.
        hides: $steward.they heard $kin's confession a week ago, and sent $kin.them to $bearer to make amends.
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
          One wrist is rubbed raw by a cord, and $bearer has the same mark. The $token that came with the sickness
          has been pushed into the dead hand.
      - at: On $bearer's floor
        find: >-
          A dish of $dish lies smashed by the bed. The boards beside it are scored by kicking heels.
      - at: In $kin's pocket
        find: >-
          A note to $patient begins, "You never learned what your cure cost," and tells all about $deed. It is months
          old, and worn through at the folds.
    rumours:
      - true: $kin was perfectly well at supper time.
      - false: $kin and $bearer had been praying together, and the sickness was taken on out of charity.
      - false: The sickness is making its way round the whole town, a night each.
    letter:
      from: patient
      says: >-
        We are having the most wonderful cures here, and I would like you to come and tell me so. Only poor
        $bearer is no better, for all the trouble we have taken. I cannot think why it should
        frighten me.
    demons: >-
      want every sufferer in $town to look round for someone who deserves it. They want $visitors to call it
      even.
    questions:
      - At what hour of that night did $bearer become a murderer?
      - Should $patient be told what $kin did for $patient.them?
