beats:
  - id: healing-second-opinion
    rung: pride
    themes: [roles]
    tests: [obedience, truth]
    topics: [illness]
    cast:
      healer: {age: [42, 62], trade: doctor}
      patient: {age: [30, 46], status: married, unlike: healer}
      kin: {is: spouse of patient, age: [28, 50]}
    details:
      ailment: the lung fever
      sign: blue lips
      fault: the wrong diagnosis
      regimen: [cold baths, raw onions and early rising, a brisk walk before breakfast]
    gist: >-
      $healer, the doctor, will not treat $patient for lung fever, because $patient's $kin.spouse $kin named it
      first.
    text: >-
      $healer.full has the only medical diploma in two hundred miles, and has spent years arguing the town out of
      goose grease and charms. When $patient.full took to bed, $patient.their $kin.spouse $kin met the doctor at
      the gate, in front of the neighbours, and said that it was lung fever. It was. $healer looked for some time,
      and pronounced it nerves, rather than agree.
    shows: >-
      For months $patient has been treated with $regimen, and now cannot cross the room. The neighbours, told that
      sympathy makes nerves worse, have stopped bringing dinners. $kin does all the nursing alone.
    arrival: >-
      a $patient.person with blue lips is being walked up and down a yard in a nightshirt, held up from behind.
      Somebody with a black bag stands at the fence, calling out to lift the knees.
    leaves: [healer healing-fails patient]
    holds: [patient]
    ties: [kin quarrels healer, steward backs healer, sheriff pities kin]
    people:
      healer:
        wants: $kin ordered to follow the treatment and stop discussing it with the neighbours.
        hides: $healer.they ordered the right medicine long ago, and cannot think how to explain bringing it.
        excuse: >-
          $healer has buried people who listened to their relatives, and believes one admitted error would bring
          the charms back.
      patient:
        wants: Leave to lie still for one whole day.
        hides: $patient.they [has|have] begun to believe that it is all weakness of character.
      kin:
        wants: $visitors to put an ear to $patient's back, and say aloud what they hear.
        hides: $kin.they said it at the gate on purpose, and enjoyed the doctor's face.
      steward:
        wants: The matter dropped before the doctor takes offence and leaves town.
        hides: $steward.they [has|have] seen the letter offering $healer a practice in the city.
      sheriff:
        wants: An escort tonight to fetch an army surgeon, six days off.
        hides: $sheriff.their own mother died making that same noise.
    clues:
      - at: In $healer's casebook
        find: >-
          On the day of the first visit to $patient, two words have been inked out and "nerves" written above.
          Held to a lamp, they read "lung fever".
      - at: On the wash line at $patient.home
        find: Every pillow slip has been boiled, and every one still shows rust-coloured spots.
      - at: At $store
        find: A parcel of lung medicine came for the doctor months ago. The doctor has no other lung case.
    rumours:
      - true: The doctor's lamp burns all night, over the same page of the same book.
      - false: The invalid gets up and eats pie when nobody is looking.
      - false: That diploma was won at cards.
    letter:
      from: kin
      says: >-
        I have no schooling and have been told so. But I lie beside a person every night who sounds like a kettle,
        and I do not think it is nerves. Please send somebody the doctor would be ashamed in front of.
    demons: want $healer to wait for a graceful moment to be wrong. They want $visitors to defer to the diploma.
    questions:
      - How much should a town put up with from someone it cannot do without?
      - Should $kin beg pardon for being right, if that would open the black bag?

  - id: healing-once-for-all
    rung: pride
    themes: [stewardship]
    tests: [truth, comfort]
    topics: [illness]
    cast:
      healer: {age: [45, 64], status: married, trade: anointer of the sick}
      patient: {age: [52, 64], status: widowed, unlike: healer}
      kin: {is: child of patient, age: [24, 36], status: single, lives_with: patient, unlike: patient}
    details:
      ailment: the dropsy
      sign: swollen hands
      fault: the refusal of a second blessing
      trophy: [walking stick, wheeled chair, pair of crutches]
    gist: $healer declared $patient healed before the whole branch, and will not admit that the sickness came back.
    text: >-
      $healer.full is called to anoint the sick, and has a true gift for it, helped out with foxglove tea.
      $healer.they [is|are] known for never needing to come twice. At the branch's anniversary $healer.they laid
      hands on $patient.full, who had dropsy, and $patient walked the length of the aisle. Nine days later the
      swelling was back. $healer says that $patient is healed.
    shows: >-
      Being healed, $patient gets no tea, no visits and no place in the prayers for the sick. $patient.their
      $trophy hangs in $meetinghouse. $patient.their $kin.child $kin has to carry $patient.them to the privy.
    arrival: >-
      a young $kin.person is standing on a bench in the porch of $meetinghouse, trying to unhook somebody's
      $trophy from a wreath of paper flowers. Two old women have hold of the bench and are shouting thief.
    leaves: [healer healing-fails patient]
    holds: [patient]
    ties: [kin resents healer, steward defers healer, sheriff helps kin]
    people:
      healer:
        wants: The cure confirmed by $visitors, and $patient admonished for clinging to the symptoms.
        hides: Two others have relapsed and are hiding it out of politeness. $healer.they [knows|know].
        excuse: People get well because they are sure of $healer, who dreads what a public failure would do to them.
      patient:
        wants: A blessing from $visitors, after dark, so as not to embarrass anybody.
        hides: The walk down the aisle was agony. $patient.they did it because everyone looked so hopeful.
      kin:
        wants: $patient's name read out among the sick at prayers tonight.
        hides: $kin.they [has|have] been guessing at the dose of foxglove, and once guessed badly.
      steward:
        wants: $patient helped in some way that need not go in the branch records.
        hides: Eleven people were baptised on the strength of that cure.
      sheriff:
        wants: A ruling on who owns the $trophy, since both sides have complained of theft.
        hides: $sheriff.they [calls|call] every morning to help lift $patient, and [calls|call] it patrol.
    clues:
      - at: In the branch's book of healings
        find: >-
          $patient's page is bordered in red ink. Tucked behind it are fourteen notes from $kin, begging a second
          visit, all unopened.
      - at: At the bedside
        find: >-
          A thumb pressed into $patient's shin leaves a pit that is still there after $visitors have said a
          prayer.
      - at: In the lane behind $patient.home
        find: Somebody has stood at the hedge on many nights. There is a ring of anointing oil on the gatepost.
    rumours:
      - true: Nobody has seen the famous cure out of doors since the week after it happened.
      - false: The sickness came back because the family never gave a thank offering.
      - false: Our anointer once raised a man who had been dead since breakfast.
    letter:
      from: patient
      says: >-
        You may have read of my wonderful recovery, as I believe it was sent to the elders. I am very grateful for
        it. I only wondered whether, if you were passing, you could do it again.
    demons: want the sick of $town ashamed to be sick. They want $visitors to sign the book of healings.
    questions:
      - If people are truly helped by believing that $healer never fails, should they be told?
      - Did $patient do wrong to walk down the aisle?

  - id: healing-never-lost-one
    rung: pride
    themes: [stewardship]
    tests: [greater-good, promises]
    topics: [illness]
    cast:
      healer: {age: [58, 72], status: widowed, trade: herb doctor}
      patient: {age: [22, 28], status: single, only: true, unlike: healer}
      kin: {is: parent of patient, age: [44, 62], status: widowed, lives_with: patient, unlike: patient}
    places:
      garden: {name: the physic garden, kind: yard}
    details:
      ailment: the wasting sickness
      sign: yellow eyes
      fault: the broken-off treatment
      tally: [blue bottles, white pebbles, brass buttons]
    gist: $healer has never lost a patient, and dropped $patient's case for fear of spoiling the record.
    text: >-
      $healer.full, the herb doctor, has never lost a patient, and edges the paths of $garden with $tally, one for
      each life saved. The record is kept by leaving in time. Young $patient.full had the wasting sickness, and
      about an even chance with good care. $healer disliked the odds, falsely accused $patient's $kin.parent $kin
      of skipping a dose, and gave up the case.
    shows: >-
      Everyone knows what it means when $healer stops calling. The carpenter has been by to measure, and friends
      speak of $patient in the past tense. $kin is blamed for it, and goes to $garden daily to beg.
    arrival: >-
      a $kin.person is kneeling at a garden gate with an empty medicine cup. Inside, among hundreds of $tally,
      somebody old goes on weeding. Across the road a carpenter is planing a long board as quietly as he can.
    leaves: [healer healing-fails patient]
    holds: [patient]
    ties: [healer accuses kin, steward beholden healer, sheriff suspects healer]
    people:
      healer:
        wants: It put in writing that $patient is no patient of $healer.theirs.
        hides: $healer.they [has|have] left nine others the same way, and can recite their names.
        excuse: >-
          $healer once sat by a dying sister for forty nights, and has never been able to face another deathbed.
      patient:
        wants: To be told honestly whether there is still a chance.
        hides: $patient.they can hear the carpenter, and [has|have] been pretending to sleep through it.
      kin:
        wants: $healer marched to the bedside tonight and made to take the case back.
        hides: $kin.they cannot remember the night in question, and may really have missed the dose.
      steward:
        wants: $kin helped to accept the will of $god.
        hides: $healer tells $steward.them beforehand whom to prepare a funeral sermon for.
      sheriff:
        wants: Leave to take what herbs are needed from $garden, by force of law.
        hides: $sheriff.they would not know one leaf from another.
    clues:
      - at: In $healer's daybook
        find: >-
          Ten cases end with the words "family disobedient, withdrew". Nine of the names are in $graveyard, each
          dated some weeks later. The tenth is $patient.
      - at: At $patient.home
        find: >-
          The doses are chalked on the wall, with a tick for each. Measured against them, the bottle is exactly as
          low as it should be.
      - at: From the bereaved
        find: >-
          Each household believes that it killed its own by some small mistake. They have never compared stories.
    rumours:
      - true: Every family that has had a death here had fallen out with the herb doctor just before.
      - false: The herb doctor can smell death a season off.
      - false: The medicine money in that house went on ribbons and candy.
    letter:
      from: kin
      says: >-
        My only child is alive. I put that first because people here have stopped believing it. There is somebody
        who could help, and I am told that it is my fault they will not. I will confess to anything you like.
    demons: >-
      want every death in $town to be some family's fault. They want $visitors to count the $tally and be
      impressed.
    questions:
      - Do hundreds of lives saved give $healer the right to refuse one?
      - Should nine other families be told that it was never their fault?

  - id: healing-heal-thyself
    rung: pride
    themes: [roles]
    tests: [property, second-chance]
    topics: [illness]
    cast:
      healer: {age: [50, 66], trade: apothecary}
      patient: {age: [26, 34], status: single, unlike: healer}
      kin: {is: sibling of patient, age: [27, 42], status: single, lives_with: patient, unlike: patient}
    places:
      dispensary: {name: the dispensary, kind: shop}
    details:
      ailment: the shaking ague
      sign: chattering teeth
      fault: the locking of the medicine chest
      poser: [its Latin name, the dose in grains and scruples, the page where it is found in the dispensatory]
    gist: >-
      People came to prefer $healer's apprentice, $patient. Now that $patient is ill, $healer is making a lesson
      of it.
    text: >-
      $healer.full, the apothecary, doctored the town alone for twenty years, then took $patient.full as an
      apprentice. $patient had warm hands and listened, and people began asking at $dispensary when the young one
      would be in. Then $patient caught the shaking ague from a teamster. $healer said that so gifted a person
      would know what to take, and need only ask for it properly.
    shows: >-
      Each morning $healer calls with the medicine chest, asks $patient to name the remedy and give $poser, and
      locks up again. $healer never taught that lesson. $patient's $kin.sibling $kin sits up nightly, guessing.
    arrival: >-
      somebody in a good black coat comes out of a house, locks a small chest, and calls back, "Closer. We shall
      try again tomorrow." Through the window comes the sound of a bedstead rattling against the wall.
    leaves: [healer healing-fails patient]
    holds: [patient]
    ties: [healer envies patient, steward defers healer, sheriff befriends patient]
    people:
      healer:
        wants: $visitors to tell the town that an apprentice is not a doctor.
        hides: $healer.they meant it to last two days, and [has|have] been waiting ever since to be begged.
        excuse: >-
          $healer rode out in all weathers for twenty years, and was put aside in one for somebody with a nicer
          manner.
      patient:
        wants: The right book fetched from $dispensary, so as to pass the test fairly.
        hides: $patient.they did tell people, once or twice, that $healer was getting past it.
      kin:
        wants: The chest broken open tonight, and never mind the test.
        hides: $kin.they [has|have] been selling the furniture for patent tonics.
      steward:
        wants: Master and apprentice left to settle it, as the articles require.
        hides: $steward.they [was|were] the first to ask for the young one.
      sheriff:
        wants: To be told that seizing the chest would not be robbery.
        hides: $sheriff.they picked the lock once, and found forty bottles with the labels soaked off.
    clues:
      - at: In $dispensary
        find: >-
          The page on agues has been cut from the apprentice's textbook with a razor. It is marking a place in
          $healer's own copy of $scripture.
      - at: In the medicine chest
        find: >-
          One dose of bitter white powder is weighed out ready. The paper has been folded and unfolded until it is
          soft as cloth.
      - at: From the customers
        find: They all thought it a compliment to the teacher to prefer the pupil, and all said so to $healer.
    rumours:
      - true: The apothecary has had the cure in that chest the whole time.
      - false: The apprentice is shamming, to get out of the articles.
      - false: Every apothecary has to come through a fever unaided. It is a rule of the trade.
    letter:
      from: sheriff
      says: >-
        A friend of mine is being examined in pharmacy, and I think is going to die of it. No law says a person
        must sell what is on their own shelf. I hope that you have one.
    demons: >-
      want $healer to think that one more morning will do it. They want $visitors to treat it as a matter of
      discipline.
    questions:
      - Does a skill belong to the one who has it, or to those who need it?
      - What did the town owe $healer for twenty years?
