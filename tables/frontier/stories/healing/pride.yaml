beats:
  - id: healing-second-opinion
    rung: pride
    themes: [roles]
    tests: [obedience, truth]
    topics: [illness]
    cast:
      healer: {age: [42, 62], trade: doctor}
      patient: {age: [30, 46], status: married, unlike: healer, trade: none}
      kin: {is: spouse of patient, age: [28, 50]}
    details:
      ailment: the lung fever
      sign: blue lips
      stand: goes on treating the lung fever as nerves
      regimen: [cold baths, black coffee, a low diet]
    gist: >-
      $healer, the doctor, left $patient to sink with lung fever, rather than admit that $patient.their $kin.spouse
      $kin had recognised it first.
    text: >-
      $healer.full has the only medical diploma in two hundred miles, and has spent years arguing the town out of
      goose grease and charms. When $patient.full took to bed, $patient.their $kin.spouse $kin met $healer at the gate
      and said, in front of the neighbours, that it was lung fever. It was. Rather than agree, $healer pronounced it
      nerves.
    shows: >-
      Months of $regimen and forced walks left $patient unable to cross the room alone. The neighbours were told
      that sympathy makes nerves worse, and stopped bringing dinners. $kin did all the nursing.
    arrival: >-
      a $patient.person with blue lips is being walked up and down a yard in a nightshirt, held up from
      behind. Somebody with a black bag stands at the fence, calling out to lift the knees.
    leaves: [healer healing-fails patient]
    ties: [kin quarrels healer, steward backs healer, sheriff pities kin]
    holds: [patient]
    people:
      healer:
        wants: $kin ordered to stop contradicting the doctor.
        hides: $healer.they ordered the right medicine long ago, and cannot think how to explain bringing it.
        excuse: >-
          $healer.they had seen people die of home remedies, and feared that one admitted error would bring them all
          back into use.
      patient:
        wants: The doctor's treatment stopped, so that $patient.they can lie still for one day.
        hides: $patient.they [has|have] begun to believe that the illness is only weakness of character.
      kin:
        wants: $visitors to declare in public that $patient has lung fever.
        hides: $kin.they spoke up before the neighbours on purpose, and enjoyed the look on $healer's face.
      steward:
        wants: The matter dropped, before $healer takes offence and leaves the town with no doctor.
        hides: $steward.they [has|have] seen the letter offering $healer a practice in the city.
      sheriff:
        wants: One of $visitors to ride tonight for an army surgeon, six days off.
        hides: $sheriff.they once watched a friend die of lung fever, and knew the sound of it months ago.
    bystanders:
      - To be told whether it would really harm $patient to be brought a dinner.
      - A promise that $self.their heart drops will keep coming, whatever is said to $healer.
    clues:
      - at: In $healer's casebook
        find: >-
          In the notes of the first visit to $patient, two words have been inked out and "nerves" written above.
          Held to a lamp, they read "lung fever".
      - at: On the wash line at $patient.home
        find: Every pillow slip has been boiled, and still shows where $patient has coughed blood.
      - at: At $store
        find: >-
          A parcel of lung medicine came for $healer months ago, and has never been used. $patient is the only lung
          case in town.
    rumours:
      - true: The doctor sits up all night over a medical book, and never turns the page.
      - false: The invalid gets up and eats pie when nobody is looking.
      - false: That diploma was won at cards.
    letter:
      from: kin
      says: >-
        I am no doctor and have been told so. But I lie every night beside $patient, who is drowning in a dry
        bed, and I do not think it is nerves. Please send somebody the doctor would be ashamed in front of.
    demons: >-
      want $healer to wait for a graceful moment to be wrong. They want $visitors to defer to the diploma.
    questions:
      - How much should a town forgive its only doctor?
      - Should $kin beg pardon for being right, if that would get $patient treated?

  - id: healing-once-for-all
    rung: pride
    themes: [stewardship]
    tests: [truth, comfort]
    topics: [illness]
    cast:
      healer: {age: [45, 64], status: married, trade: anointer of the sick}
      patient: {age: [52, 64], status: widowed, unlike: healer, trade: none}
      kin: {is: child of patient, age: [24, 36], status: single, lives_with: patient, unlike: patient}
    details:
      ailment: the dropsy
      sign: swollen hands
      stand: goes on insisting on the miracle
      trophy: [walking stick, ash cane, crutch]
    gist: >-
      $healer, who anoints the sick, declared $patient healed before the whole town, and refused all further help
      when the dropsy came back. $patient's $kin.child $kin was left to do the nursing.
    text: >-
      $healer.full anoints the sick and keeps the town's only stock of medicines, and grew proud of never needing to
      come twice. Before the whole congregation $healer.they laid hands on $patient.full, who had dropsy, and
      $patient.they walked the length of the aisle. Nine days later the swelling was back. $healer would not hear of
      it.
    shows: >-
      $patient got no more medicine, and no second visit. The neighbours could see $patient.them sinking, but did not
      like to contradict a miracle. $patient.their $trophy was hung up in $meetinghouse as proof, and
      $patient.their $kin.child $kin had to carry $patient.them about.
    arrival: >-
      a $kin.person is standing on a bench in the porch of $meetinghouse, trying to unhook somebody's $trophy from a
      wreath of paper flowers. Two elderly neighbours have hold of the bench and are shouting thief.
    leaves: [healer healing-fails patient]
    ties: [kin resents healer, steward defers healer, sheriff helps kin]
    holds: [patient]
    people:
      healer:
        wants: $patient rebuked before the congregation for claiming to be still ill.
        hides: >-
          $healer.they [knows|know] of two others who have relapsed, and are hiding it for $healer.their sake.
        excuse: >-
          Many of the sick really had got well by trusting $healer.them, and one admitted failure might have ended that.
      patient:
        wants: A blessing from $visitors, given in secret so that $healer is not shamed.
        hides: The walk down the aisle was agony. $patient.they did it because everyone looked so hopeful.
      kin:
        wants: $healer made to bring $patient medicine tonight, by the front door, for all to see.
        hides: $kin.they [has|have] been guessing at doses of foxglove for $patient, and once guessed badly.
      steward:
        wants: $patient helped quietly, with the famous cure left standing in the records.
        hides: >-
          $steward.they baptised eleven people on the strength of that cure, and [fears|fear] to lose them.
      sheriff:
        wants: Leave to take $patient's $trophy down from display in $meetinghouse, and give it back.
        hides: >-
          $sheriff.they [stops|stop] by every morning to help lift $patient, and [tells|tell] people it is
          patrol.
    bystanders:
      - To be assured that $self.their own cure, by the same hands, will last.
      - Leave to call on $patient without being thought to doubt the miracle.
    clues:
      - at: In $healer's book of healings
        find: >-
          $patient's page is bordered in red ink. Tucked behind it are fourteen notes from $kin, begging for a
          second visit.
      - at: At $patient's bedside
        find: >-
          A thumb pressed into $patient.their swollen shin leaves a pit that lasts for minutes. Anyone can see
          that $patient.they [is|are] not cured.
      - at: In the lane behind $patient.home
        find: >-
          $healer has been seen at the hedge on many nights, holding the flask of oil, and has never gone in.
    rumours:
      - true: The one who was so famously cured has not been out of doors for months.
      - false: The sickness came back because the family never gave a thank offering.
      - false: Our anointer once raised a man who had been dead since breakfast.
    letter:
      from: patient
      says: >-
        You may have read of my wonderful recovery, as I believe it was sent to the elders. I am very grateful
        for it. I only wondered whether, if you were passing, you could do it again.
    demons: want the sick of $town ashamed to be sick. They want $visitors to sign the book of healings.
    questions:
      - Was $healer wrong to hide one failure, if it kept hope alive in the rest of the sick?
      - Did $patient do wrong to play along with the miracle?

  - id: healing-never-lost-one
    rung: pride
    themes: [stewardship]
    tests: [greater-good, promises]
    topics: [illness]
    cast:
      healer: {age: [58, 72], status: widowed, trade: herb doctor}
      patient: {age: [22, 28], status: single, only: true, unlike: healer, trade: none}
      kin: {is: parent of patient, age: [44, 62], status: widowed, lives_with: patient, unlike: patient}
    places:
      garden: {name: the physic garden, kind: yard}
    details:
      ailment: the wasting sickness
      sign: yellow eyes
      stand: will not take back the case
      tally: [blue bottles, white pebbles, brass buttons]
    gist: >-
      $healer, the herb doctor, boasted of never having lost a patient. To keep that record $healer.they gave up on a
      dangerously ill $patient.person, $patient, with the false excuse that $patient.their $kin.parent $kin, who did
      the nursing, had skipped a dose.
    text: >-
      $healer.full, the herb doctor, boasted of never having lost a patient, and edged the paths of $garden with
      $tally, one for each life saved. $healer.they kept the record by dropping any case that might die. $patient.full
      had the wasting sickness, and about an even chance with good care. $healer disliked the odds, falsely accused
      $patient.their $kin.parent $kin of skipping a dose, and gave up the case.
    shows: >-
      Everyone took that as a death sentence. The carpenter came to measure $patient, and friends began to speak of
      $patient.them in the past tense. $kin, whom they all blamed, went daily to beg at $healer's gate.
    arrival: >-
      a $kin.person is kneeling at a garden gate with an empty medicine cup. Inside, among hundreds of $tally,
      somebody old goes on sweeping the path. Across the road a carpenter is planing a long board as quietly as he can.
    leaves: [healer healing-fails patient]
    ties: [healer accuses kin, steward beholden healer, sheriff suspects healer]
    holds: [patient]
    people:
      healer:
        wants: A ruling that $healer.they may refuse $patient's case, since the family disobeyed.
        hides: $healer.they [has|have] abandoned nine others the same way, and can recite their names.
        excuse: >-
          $healer.they once saw $healer.their teacher give forty nights to a hopeless case, while three people who
          could have been saved died untended.
      patient:
        wants: To be told honestly whether $patient.they still [has|have] a chance of living.
        hides: >-
          $patient.they can hear the carpenter making the coffin, and [pretends|pretend] to sleep through it.
      kin:
        wants: $healer made to take back $patient's case tonight.
        hides: $kin.they had gone a week without sleep, and [fears|fear] that a dose really was missed.
      steward:
        wants: $kin persuaded to stop begging, and to accept that $patient will die.
        hides: >-
          $steward.they [has|have] long known that when $healer drops a case, it is time to write the funeral
          sermon.
      sheriff:
        wants: Leave to seize whatever herbs $patient needs from $healer's garden.
        hides: $sheriff.they [has|have] already stolen some herbs by night, guessed wrong, and made $patient worse.
    bystanders:
      - To be told whether $self.they really killed an old uncle with a late dose, as $healer said.
      - $healer left in peace, having saved half the people in town.
    clues:
      - at: In $healer's daybook
        find: >-
          Ten cases end with the words "family disobedient, withdrew", each just as it turned dangerous. The last is
          $patient's.
      - at: At $patient.home
        find: >-
          Every dose is ticked off on the wall, and the bottle is exactly as low as it should be. None was
          skipped.
      - at: From the bereaved
        find: >-
          Nine households were dropped by $healer for some small mistake, and each still blames itself for the death
          that followed.
    rumours:
      - true: People do die here, but always just after the herb doctor has given them up.
      - false: The herb doctor can smell death a season off.
      - false: The money for $patient's medicine went on ribbons and candy.
    letter:
      from: kin
      says: >-
        My $patient.child $patient is alive. I put that first because people here have stopped believing it.
        $healer could help and will not, and I am told that is my fault. I will confess to anything you like.
    demons: >-
      want every death in $town to be some family's fault. They want $visitors to count the $tally and be
      impressed.
    questions:
      - Do all the lives saved give $healer the right to turn away the hard cases?
      - Should nine other families be told that it was never their fault?

  - id: healing-heal-thyself
    rung: pride
    themes: [roles]
    tests: [property, second-chance]
    topics: [illness]
    cast:
      healer: {age: [50, 66], trade: apothecary}
      patient: {age: [26, 34], status: single, unlike: healer, trade: apothecary's apprentice}
      kin: {is: sibling of patient, age: [27, 42], status: single, lives_with: patient, unlike: patient}
    places:
      dispensary: {name: the dispensary, kind: shop}
    details:
      ailment: the shaking ague
      sign: chattering teeth
      stand: keeps the medicine chest locked
      poser: [its Latin name, the exact dose, the rule for mixing it]
    gist: >-
      $healer, the apothecary, grew jealous of $healer.their apprentice $patient, and withheld the medicine for
      $patient.their ague as a lesson. $patient's $kin.sibling $kin was left to do the nursing.
    text: >-
      $healer.full, the apothecary, doctored the town alone for twenty years, then took $patient.full as an
      apprentice. $patient.they had warm hands and listened, and people began asking when the young one would be in.
      $healer was deeply hurt. When $patient caught the shaking ague, $healer made it an examination: so gifted a
      pupil could have the medicine on prescribing it correctly.
    shows: >-
      Morning after morning $healer brought the medicine chest, asked $patient to name the remedy and give $poser,
      and locked it again. That lesson had never been taught. $patient's $kin.sibling $kin sat up nightly, watching
      $patient.them sink.
    arrival: >-
      somebody in a good black coat comes out of a house, locks a small chest, and calls back, "Closer. We
      shall try again tomorrow." Through the window comes the sound of a bedstead rattling against the wall.
    leaves: [healer healing-fails patient]
    ties: [healer envies patient, steward defers healer, sheriff befriends patient]
    holds: [patient]
    people:
      healer:
        wants: A ruling that a teacher may set any test, and that $patient's must go on.
        hides: >-
          $healer.they meant the test to last two days, and [has|have] been waiting ever since for $patient to beg.
        excuse: >-
          $healer.they rode out in all weathers for twenty years, and [was|were] put aside for a charming pupil, whose
          wrong doses $healer.they had more than once quietly put right.
      patient:
        wants: $visitors to find out the right answer, and whisper it to $patient.them before morning.
        hides: $patient.they did tell customers, once or twice, that $healer was getting too old for the work.
      kin:
        wants: $healer made to hand over the medicine tonight, with no more questions.
        hides: $kin.they [has|have] sold most of the furniture to buy useless tonics.
      steward:
        wants: $healer and $patient left to settle it, since an apprentice must obey.
        hides: $steward.they [was|were] the first customer to ask for the apprentice in place of $healer.
      sheriff:
        wants: A ruling that seizing $healer's medicine for $patient would not be robbery.
        hides: $sheriff.they once picked the lock of the chest, found forty unlabelled bottles, and dared not guess.
    bystanders:
      - $visitors to buy ague powder in the next town as if for themselves, and slip it to $patient.
      - $healer thanked in public for twenty years' work, which nobody has ever done.
    clues:
      - at: In $dispensary
        find: >-
          The page on agues has been cut out of $patient's textbook, so that the answer could not be looked up. It
          is marking a place in $healer's copy of $scripture.
      - at: In $healer's coat pocket
        find: >-
          One dose of ague powder is weighed out ready, with $patient's name on it. The paper has been handled until
          it is soft as cloth.
      - at: From the customers
        find: >-
          They all told $healer how much they preferred $patient. They thought it a compliment to the teacher.
    rumours:
      - true: The apothecary has had the right medicine in that chest the whole time.
      - false: The apprentice is shamming, to get out of work.
      - false: Every apothecary has to come through a fever unaided. It is a rule of the trade.
    letter:
      from: sheriff
      says: >-
        My friend $patient is being refused medicine as a lesson, and I think is going to die of it. I have no
        law that says a person must sell what is on their own shelf. I hope that you have one.
    demons: >-
      want $healer to think that one more morning will do it. They want $visitors to treat it as a matter of
      discipline.
    questions:
      - Does a skill belong to the one who has it, or to those who need it?
      - What does the town owe $healer for twenty years' work?
