beats:
  - id: healing-returned-with-thanks
    rung: murder
    topics: [illness]
    because: patient healing-drains giver
    kills: bearer
    details:
      cushion: [a goose-down pillow, a folded quilt, an embroidered cushion]
    gist: >-
      Denied the cult's cures by $kin, $bearer threatened to tell $patient everything and hand the sickness
      back. $kin smothered $bearer.them, and the sickness is now loose in the street.
    text: >-
      $bearer watched half the town cured at $giver's expense, and worked out that $kin was keeping
      $bearer.them ill. $bearer.they sent for $kin and gave notice: in the morning $patient would hear the
      truth, and be asked to take the sickness back. $kin knew that $patient would agree, and hated $bearer
      for it. $kin.they returned that night with $cushion, and held it over $bearer's face.
    shows: >-
      The town supposes that $bearer died of $ailment, and has not dared to bury the body. For days the
      sickness has gone from house to house at night, trying the latches. Each morning someone nearer
      $patient.home wakes with $sign.
    looming: >-
      Tired of waiting for a cure, $bearer threatens to tell the truth and hand the sickness back. $kin smothers
      $bearer.them to prevent it. The sickness gets loose, and goes from house to house looking for $patient.
    arrival: >-
      an empty coffin has been left on the step of a shuttered house. Up the street the doors have chalk
      crosses on them, one after another, in a row. Beyond the last, a $kin.person is stuffing rags into a
      keyhole.
    aftermath: >-
      The believers hold it off with cure after cure, until $giver is used up and dies. Then they look for somebody
      else to use.
    ties: [kin killed bearer, healer suspects kin]
    people:
      kin:
        wants: $patient taken far from the sickness tonight, after which $kin.they will answer any question.
        hides: $kin.they can still feel $bearer's hand, patting $kin.their wrist near the end.
      patient:
        wants: To be told why $bearer had asked for a visit from $patient.them, just before dying.
        hides: >-
          $patient.they [hears|hear] the sickness coming up the street each night, and [knows|know] that it is
          $patient.theirs.
      healer:
        wants: $bearer's body examined, but no inquiry into how $healer.they once failed $patient.
        hides: $healer.they called the death natural, knowing that $bearer had months left.
      convert:
        wants: The loose sickness caught and put into $giver, before it reaches $patient.
        hides: $convert.they saw $kin leave $bearer's door that night, and [means|mean] to make use of it.
      giver:
        wants: A promise that the loose sickness will not be put into $giver.them.
        hides: $giver.they [has|have] the $token, which $bearer said to show $patient if anything happened.
      steward:
        wants: $bearer buried tonight, in case that stops the sickness.
        hides: $steward.they [was|were] asked to sit up with $bearer that night, and made an excuse.
      sheriff:
        wants: Everyone who visited $bearer in the last week questioned, beginning with $kin.
        hides: >-
          $sheriff.their own door is next in the sickness's path, and $sheriff.they [has|have] packed a bag.
    bystanders:
      - Somewhere else to sleep tonight, since the sickness is two doors from $self.theirs.
      - $self.their door blessed and sealed by $visitors before dark.
    clues:
      - at: On the body
        find: >-
          The eyes are speckled red, as in smothering, and there is a thread between the teeth. It matches
          $cushion on $kin's bed.
      - at: At $bearer.home
        find: >-
          Work boots stand ready by the bed, freshly greased. $bearer had told a neighbour that the sickness
          was going back where it came from.
      - at: Along the street
        find: The houses that have sickened make a straight line from $bearer's bed toward $patient's.
    rumours:
      - true: $bearer was in better spirits on the last evening than for months.
      - false: $bearer's ghost walks, and is trying the doors.
      - false: A line of salt across the sill will turn it.
    letter:
      from: healer
      says: >-
        $bearer is dead, and I have put down a cause that I do not believe. Since then the same complaint has
        appeared in five houses, in order along the street. I have been wrong before and not said so. Please
        come.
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
      $patient humiliated $healer before the cult, whose cures were killing $giver. Partly from spite and
      partly to stop them, $healer poisoned $patient.
    text: >-
      Flushed with the new cures, $patient called $healer up before $band, and forgave $healer.them for having
      once left $patient.them to die. It had been heaven's plan, $patient.they said, that the town should have
      so poor a healer. Everyone clapped. $healer had examined $giver that morning, and knew that more cures
      would be fatal, but $patient would not hear of stopping. For both reasons, $healer sent $patient
      $draught with poison in it.
    shows: >-
      $patient was found dead in bed, and has stayed rosy for days. $band have prayed round the body in vain,
      and tonight mean to raise it with what is left of $giver's life. $kin will not leave its side. $bearer
      is as ill as ever.
    looming: >-
      Proud of the new cures, $patient publicly forgives $healer for having been so useless. Stung, and
      knowing that the cures are killing $giver, $healer poisons $patient.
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
      kin:
        wants: $band allowed one try at raising $patient, even if it kills $giver.
        hides: $kin.they carried $healer's bottle in, and stood there until $patient had finished it.
      bearer:
        wants: To tell the town what $kin did to $bearer.them, whatever the telling costs.
        hides: On hearing that $patient was dead, $bearer lay waiting, happily, to feel better.
      convert:
        wants: To be named head of $band, and $patient's body left unburied.
        hides: $convert.they wrote $patient's speech of forgiveness, and meant it to sting.
      giver:
        wants: To be hidden from $band before sundown.
        hides: >-
          The day before $patient died, $healer promised that the cures would soon stop. $giver did not ask how.
      steward:
        wants: $giver kept from the believers tonight, and $patient's death put down to heart failure.
        hides: $steward.they had said to $healer that it would be a mercy if $patient were taken.
      sheriff:
        wants: $healer's medicines searched for missing poison.
        hides: >-
          $sheriff.they rinsed the bedside glass without thinking, and the grass has died where the water
          fell.
    bystanders:
      - A turn at praying over $patient's body, in the hope of being cured.
      - To be told whether the medicine $healer sent $self.them yesterday is safe.
    clues:
      - at: At $patient's bedside
        find: >-
          An empty bottle smells of bitter almonds. The label says only, "To be taken all at once. No charge."
      - at: In $healer's notes
        find: >-
          The last entry, made the day before $patient died, gives $giver a week to live if the cures go on.
      - at: From those who clapped
        find: >-
          $healer smiled all through the forgiving, and afterward remarked that $patient looked a little run down.
    rumours:
      - true: $patient had just made up an old quarrel, very handsomely, in public.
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
      Worn out by the cult's cures, $giver tried to leave town. $convert, enraged, lined up twenty neighbours
      for one last cure each, knowing that it would kill $giver.them.
    text: >-
      $giver understood at last that the cures would kill $giver.them, packed $luggage, and went to wait for last
      night's stage. $convert, who had come to think of $giver.them as town property, was furious. $healer warned
      that many more cures would be fatal. $convert knocked at every door, crying that it was the last chance, and
      lined up twenty people for one more cure each. $convert.they went last.
    shows: >-
      $giver was found dead at $stop, so worn away that the driver took $giver.them for a heap of clothes. The
      twenty are in wonderful health. Each says that they asked very little, and left $giver.them alive.
    looming: >-
      Knowing that the cures will kill $giver.them, $giver tries to leave town. $convert, enraged at the loss,
      lines up twenty neighbours for one last cure each, and $giver dies of it.
    arrival: >-
      they pass a bench at the stage halt with $luggage beside it and a sheet over something small. A path has
      been trodden up to the bench, one person wide. Everyone in town looks extremely well, and nobody says
      good day.
    aftermath: >-
      Within the month people are ailing again, and somebody must replace $giver. $convert draws up a list of
      those who would not be missed, and $patient agrees to look at it.
    ties: [convert killed giver, healer accuses convert]
    people:
      convert:
        wants: Everyone who took a last cure from $giver tried together, or nobody tried at all.
        hides: $convert.they had nothing left to be cured of, and held on to $giver until it was over.
      patient:
        wants: One person named as $giver's killer, so that the other believers can be forgiven.
        hides: $patient.they came when $convert knocked, said a blessing over the line, and went home to bed.
      kin:
        wants: $band kept together, in case $patient should ever fall ill again.
        hides: $kin.they saw $giver packing, and ran to tell $convert.
      bearer:
        wants: An escort out of town, before $band choose $bearer.them to replace $giver.
        hides: $bearer.they crawled out to join the line, and arrived too late.
      healer:
        wants: $convert condemned for murder, on $healer.their evidence.
        hides: $healer.they had warned that it would kill $giver, and then stood by and counted.
      steward:
        wants: $giver buried with honour, and all who used $giver.them named at the grave.
        hides: >-
          $steward.they paid $giver's fare, and thought it would attract less notice if $giver.they waited
          alone.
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
      - true: A great many people were out walking last night, and none of them met each other.
      - false: $giver asked for it, as a parting gift to the town.
      - false: The stage driver did it, for the fare money.
    letter:
      from: sheriff
      says: >-
        People here are being cured of everything, and $giver is being used up to do it. Nobody takes much,
        and they are all respectable. I am not the right person to stop it, for a reason I will give you when
        you come.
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
      $bearer had nearly forgiven being made ill. Then $giver let out that $band could have helped long ago, if $kin
      had not prevented it. $bearer begged the demons for the
      cult's power, and was heard. When $kin came last night with $dish, $bearer tied their two wrists
      together and willed the sickness across. All those months of it went into $kin.them at once, and $bearer
      held on until morning.
    shows: >-
      $kin was found dead on $bearer's floor, wasted by a long illness in one night. $bearer is well, and
      digging the garden. $patient tells everyone that $kin must have offered to die in $bearer's place.
    looming: >-
      At last $bearer learns that $kin has been standing in the way of a cure. $bearer begs the demons for
      power, and forces the whole sickness into $kin. By morning $bearer is well and $kin is dead.
    arrival: >-
      a $bearer.person in clothes far too big is digging a garden at a furious rate, and eating a loaf with
      the other hand. Behind, neighbours crowd the doorway, staring at something on the floor.
    aftermath: >-
      $patient takes the death for a willing sacrifice, and the believers begin urging others to give their
      whole lives. $giver is the first to be persuaded.
    ties: [bearer killed kin, patient mourns kin]
    people:
      bearer:
        wants: A ruling that it is no crime to give a sickness back to the one who sent it.
        hides: $bearer.they felt well by midnight and could have let go. $kin asked twice.
      patient:
        wants: $kin proclaimed a martyr, who freely died to cure $bearer.
        hides: $patient.they saw the mark of a cord on the wrist, and dared look no further.
      healer:
        wants: $kin's body examined before the funeral, and the death declared a murder.
        hides: >-
          $healer.they [knows|know] that none of it would have happened if $healer.they had done right by
          $patient.
      convert:
        wants: $bearer pardoned, on condition of teaching $band how to move a mortal sickness.
        hides: $convert.they [has|have] already taken money from a dying man in the next town.
      giver:
        wants: To be freed from $band tonight, and every sufferer made to bear their own trouble.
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
          One wrist is rubbed raw by a cord, and the $token has been pushed into the fist. $bearer has the
          same raw mark.
      - at: On $bearer's floor
        find: >-
          A dish of $dish lies smashed by the bed. The boards beside it are scored by kicking heels.
      - at: In $kin's pocket
        find: >-
          A note to $patient begins, "You never learned what your cure cost," and confesses everything. It is
          months old, and worn through at the folds.
    rumours:
      - true: $kin was perfectly well at supper time.
      - false: The two of them had been praying together, and it was done out of charity.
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
