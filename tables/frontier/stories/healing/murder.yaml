beats:
  - id: healing-returned-with-thanks
    rung: murder
    topics: [illness]
    because: patient healing-drains giver
    kills: bearer
    details:
      cushion: [a goose-down pillow, a folded quilt, an embroidered cushion]
    gist: $bearer threatened to tell $patient everything and hand the sickness back, so $kin smothered $bearer.them.
    text: >-
      $bearer watched half the town relieved at $giver's expense, and worked out who was seeing to it that
      $bearer.their own turn never came. $bearer.they sent for $kin and gave notice. In the morning $patient would
      hear about $deed, and be asked to take $ailment back. $kin knew that $patient would say yes. $kin offered to
      make $bearer comfortable, and smothered $bearer.them with $cushion.
    shows: >-
      The town supposes that the sickness ran its course. But it did not die with $bearer. It goes from house to
      house at night, trying the latches, and each morning someone nearer $patient.home wakes with $sign.
    looming: >-
      Passed over by $band, $bearer threatens to tell $patient about $deed and hand the sickness back. $kin
      smothers $bearer.them that night with $cushion.
    arrival: >-
      a mattress is burning in a yard, with nobody there to mourn. Up the street the doors have chalk crosses on
      them, one after another, in a row. Beyond the last, a $kin.person is stuffing rags into a keyhole.
    aftermath: >-
      The sickness reaches $patient in nine days. $kin has it moved into $giver, who dies of it, and then into
      whoever is nearest. $kin no longer troubles to hide the work.
    ties: [kin killed bearer, healer suspects kin]
    people:
      kin:
        wants: $patient taken far away by $visitors tonight, after which $kin will answer anything.
        hides: $bearer was too weak to struggle, and patted $kin's wrist near the end.
      patient:
        wants: To be told what $bearer had asked to see $patient.them about.
        hides: $patient.they [hears|hear] it at the latch each night, and it sounds like an old friend.
      healer:
        wants: The burial put off until $visitors have seen the body.
        hides: $healer.they signed it as natural, knowing that $bearer had months left.
      convert:
        wants: The loose sickness caught and put into $giver, before it reaches $patient.
        hides: $convert.they saw $kin leave that house, and [thinks|think] the secret may come in useful.
      giver:
        wants: A promise that this one will not be given to $giver.them.
        hides: $bearer passed $token to $giver.them that evening, to be shown if anything happened.
      steward:
        wants: $bearer buried tonight, deep, in case that stops it.
        hides: $bearer asked $steward.them to sit up that night, and $steward.they pleaded a cold.
      sheriff:
        wants: Everyone who brought food to the dead one's house questioned.
        hides: $sheriff.their own door is next in the row.
    clues:
      - at: On the body
        find: >-
          The whites of the eyes are speckled red, and there is a thread between the teeth. It matches $cushion,
          now airing at $patient.home.
      - at: At $bearer.home
        find: >-
          Work boots stand ready by the bed, freshly greased. $bearer had told a neighbour to expect $bearer.them
          up and about by the Sabbath.
      - at: Along the street
        find: The houses that have sickened make a straight line from $bearer's bed toward $patient's.
    rumours:
      - true: The invalid was in better spirits on the last evening than for months.
      - false: The dead one walks, and is trying the doors.
      - false: A line of salt across the sill will turn it.
    letter:
      from: healer
      says: >-
        I have lost a patient, and put down a cause that I do not believe. Since then the same complaint has
        appeared in five houses, in order, like a pedlar. I have been wrong before and not said so. Please come.
    demons: >-
      want $kin to find that there is nothing $kin.they will not do. They want $visitors to choose who gets the
      sickness next.
    questions:
      - Had $bearer the right to give it back?
      - If $patient opens the door to it, has $kin been punished enough?

  - id: healing-last-prescription
    rung: murder
    topics: [illness, corpses]
    because: patient healing-drains giver
    kills: patient
    details:
      draught: [a sleeping draught, a throat syrup, a glass of tonic]
    gist: Publicly forgiven for $fault, and seeing $giver near death, $healer poisoned $patient.
    text: >-
      At the height of $power, $patient called $healer up before $band and forgave $healer.them for $fault. It had
      been $god's plan, $patient said, that the town should have such a poor healer. Everyone clapped. $healer had
      examined $giver that morning, and knew that $giver would not last unless the meetings stopped. With both
      things in mind, $healer poisoned $patient with $draught.
    shows: >-
      $patient was found in bed, cold and still rosy. $band are sitting round the body, and mean to revive it at
      $giver's expense. $bearer is as ill as ever, and $kin has nothing left to show for $deed.
    looming: >-
      $patient forgives $healer for $fault in front of everyone. Stung, and telling $healer.themself that it will
      save $giver, $healer poisons $patient with $draught.
    arrival: >-
      a $patient.person is sitting in an armchair on a porch, in the best of health to look at, with a fly walking
      on one eye. People kneel all down the steps. Somebody keeps trying a spoonful of broth.
    aftermath: >-
      $band spend the last of $giver on the corpse, which opens its eyes and does nothing else. $kin feeds it for
      years. $healer has all the town's custom back, and is never again contradicted.
    ties: [healer killed patient, kin mourns patient]
    people:
      healer:
        wants: $patient buried at once, and $giver put under $healer.their care.
        hides: $healer.they cannot tell which reason it was, and [has|have] gone over it every night.
      kin:
        wants: $band allowed one try at raising $patient, whatever it costs $giver.
        hides: $kin.they carried the glass in, and stood there until it was finished.
      bearer:
        wants: The whole story of $deed told aloud, now that it can spare nobody.
        hides: $bearer.they heard the news and lay waiting, happily, to feel better.
      convert:
        wants: To be named head of $band, and the body left unburied.
        hides: $convert.they wrote the speech of forgiveness, and meant it to sting.
      giver:
        wants: To be hidden before sundown.
        hides: $healer told $giver.them the day before that it would soon be over. $giver.they did not ask how.
      steward:
        wants: A verdict of heart failure, since the town will soon be needing $healer again.
        hides: $steward.they had said to $healer that it would be a mercy if $patient were taken.
      sheriff:
        wants: $healer's shelves checked against the poison book.
        hides: $sheriff.they rinsed the glass without thinking, and the grass has died where the water was thrown.
    clues:
      - at: At $patient's bedside
        find: The label on the bottle is in $healer's best writing. It says, "To be taken all at once. No charge."
      - at: In $healer's notes
        find: >-
          $patient's old case has been reopened, described correctly from the start, and ruled off. The date is
          the day before the death.
      - at: From those who clapped
        find: $healer smiled all through the forgiving, and afterward asked whether $patient had been sleeping well.
    rumours:
      - true: The dead one had just made up an old quarrel, very handsomely, in public.
      - false: It is only a trance, and the nails are still growing.
      - false: The old sickness came back in the night and finished its work.
    letter:
      from: giver
      says: >-
        The one who led them is dead, and I thought that would be the end of it for me. But they have not dug a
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
      $giver tried to leave town, so $convert called everyone out for one last turn each, knowing that it would be
      fatal.
    text: >-
      $giver finally had enough of $power, packed $luggage, and went to wait for the night stage. $convert, who
      had the knack of it by now and thought of $giver as town property, was furious. $healer warned that $giver
      could stand three more turns at most. $convert knocked at every door, crying last chance, and lined up forty
      people. $giver died of it.
    shows: >-
      $giver was still sitting at $stop when the stage came, and the driver thought it was a heap of clothes. The
      forty are in wonderful health. Each says that they asked very little, and left $giver alive.
    looming: >-
      $giver tries to leave on the night stage. Enraged, and warned that it will be fatal, $convert lines up forty
      neighbours for one last turn each at $power.
    arrival: >-
      they pass a bench at the stage halt with $luggage beside it and a sheet over something small. A path has
      been trodden up to the bench, one person wide. Everyone in town looks extremely well, and nobody says good
      day.
    aftermath: >-
      Within the month the forty are ailing again. $convert draws up a list of people with no family, and
      $patient, after a bad night, agrees to look at it. $bearer is at the top.
    ties: [convert killed giver, healer accuses convert]
    people:
      convert:
        wants: All forty tried together, or nobody.
        hides: $convert.they went last, needing nothing, and held on until it was over.
      patient:
        wants: To be told which of the forty it was.
        hides: $patient.they came when $convert knocked, said a blessing over the line, and went home to bed.
      kin:
        wants: $band kept together, in case $patient should ever need them.
        hides: $kin.they saw $giver packing, and ran to tell $convert.
      bearer:
        wants: A seat on the next stage, and an escort to it.
        hides: $bearer.they crawled out to join the line, and arrived too late.
      healer:
        wants: $convert condemned on $healer.their evidence.
        hides: Having given the warning, $healer stayed to see whether the estimate was right.
      steward:
        wants: $giver buried with honour, and every one of the forty named at the grave.
        hides: $steward.they paid the fare, and thought it would attract less notice if $giver waited alone.
      sheriff:
        wants: One name, since $lockup holds two at most.
        hides: $sheriff.they [was|were] nineteenth.
    clues:
      - at: Around $stop
        find: Slips of paper numbered in $convert's writing are trodden into the dirt. They run to forty-one.
      - at: On the body
        find: >-
          One hand still grips a stage ticket. On that wrist are four deep finger marks, and $convert has a
          scratched hand.
      - at: From the fortieth in line
        find: $giver was breathing, and asked whether that was everybody. Someone behind said, "Nearly."
    rumours:
      - true: A great many people were out walking on the night of the stage, and none of them met each other.
      - false: The dead one asked for it, as a parting gift to the town.
      - false: The stage driver did it, for the luggage.
    letter:
      from: sheriff
      says: >-
        I have a death here with about forty causes. None of them would have been enough alone, and they are all
        respectable. I am not the right person to look into it, for a reason I will give you when you come.
    demons: >-
      want the guilt cut so small that nobody can feel it. They want $visitors to punish one and absolve forty.
    questions:
      - What is the penalty for a fortieth of a murder?
      - Did $giver owe anything to those who had come to depend on $giver.them?

  - id: healing-paid-in-kind
    rung: murder
    topics: [illness]
    because: patient healing-drains giver
    kills: kin
    details:
      dish: [calf's-foot jelly, barley broth, baked custard]
    gist: >-
      Learning that $kin had blocked every hope of relief, $bearer forced the sickness into $kin, who died of it
      in a night.
    text: >-
      $bearer had nearly forgiven $deed. Then $giver let slip that $band could have helped months ago, and that
      $kin had prevented it. $bearer had been watching $power from the window, and had learned enough. When $kin
      next came with $dish, $bearer bound their two wrists together and pushed. All those months of $ailment went
      in at once, and $bearer held on until morning.
    shows: >-
      $kin was found on $bearer's floor with $sign, dead of a long illness overnight. $bearer is digging the
      garden. $patient is telling everyone that $kin must have offered, and that it proves the teaching.
    looming: >-
      $bearer learns who has kept $band away all this time. When $kin calls with $dish, $bearer forces the whole
      sickness into $kin.them, and is well by morning. $kin is dead.
    arrival: >-
      a $bearer.person in clothes far too big is digging a garden at a furious rate, and eating a loaf with the
      other hand. Behind, four neighbours are easing a coffin out through the front door.
    aftermath: >-
      $patient preaches that the best gift is one's whole life, and $band begin suggesting it to people. $giver is
      the first to be persuaded. $bearer lives to ninety, and never has anyone in the house.
    ties: [bearer killed kin, patient mourns kin]
    people:
      bearer:
        wants: A ruling that returning a thing to its sender is no crime.
        hides: $bearer.they felt well by midnight and could have let go. $kin asked twice.
      patient:
        wants: $kin proclaimed a martyr, who gave freely.
        hides: $patient.they washed the body, and saw the wrist.
      healer:
        wants: The body shown to the town, to finish $band for good.
        hides: $healer.they [has|have] worked out that it all began with $fault, and [has|have] told nobody.
      convert:
        wants: $bearer made to teach $band how a whole death is moved.
        hides: $convert.they [has|have] a buyer.
      giver:
        wants: Ten minutes alone with $convert, and a piece of cord.
        hides: It was no slip. $giver.they told $bearer on purpose, to see whether it could be done.
      steward:
        wants: $patient spared the truth, at least until after the funeral.
        hides: $kin confessed everything to $steward.them a week ago, and was sent to make amends with $dish.
      sheriff:
        wants: $bearer arrested, if $visitors can say what for.
        hides: $sheriff.they heard calling from that house in the night, and [was|were] used to it.
    clues:
      - at: On the body
        find: >-
          One wrist is rubbed raw by a cord, and $token has been pushed into the fist. $bearer keeps one sleeve
          buttoned.
      - at: On $bearer's floor
        find: >-
          A dish lies smashed by the bed. Heel marks run from it toward the door, and stop an arm's length short.
      - at: In $kin's pocket
        find: >-
          A note to $patient begins, "You never asked what your cure cost," and tells all of $deed. It is months
          old and worn through at the folds.
    rumours:
      - true: The dead one was perfectly well at supper time.
      - false: The two of them were secretly engaged, and it was done for love.
      - false: The sickness is making its way round the whole town, a night each.
    letter:
      from: patient
      says: >-
        The one who nursed me has died in a single night, for a neighbour's sake. It is the most beautiful thing
        that ever happened here, and I would like you to come and tell me so, because I cannot stop shaking.
    demons: >-
      want every sufferer in $town to look round for someone who deserves it. They want $visitors to call it even.
    questions:
      - At what hour of that night did $bearer become a murderer?
      - Should $patient be told what $kin did for $patient.them?
