beats:
  - id: learning-first-reading
    rung: murder
    because: plain learning-punishes mate
    kills: pupil
    details:
      weapon: [a stove lid, a flat iron, a splitting maul]
    gist: $mate read $paper at last, found $pupil's name in it, and killed $pupil.
    text: >-
      In spite of $power, $mate finished the lessons. $mate.they took $paper from its hiding place and read it
      through, which took most of a night, and there was $pupil's name. At dawn $mate went to ask if $mate.they
      had got it right, and read it aloud. $pupil, white with fear, corrected the pronunciation of one word. $mate
      picked up $weapon.
    shows: >-
      $pupil was found on the back step with a broken skull. The word WHY is chalked beside the body. $band blame
      $scholar, who lost a library to them and a favourite student too.
    looming: >-
      $mate learns enough to read $paper, and finds $pupil's name there. Confronted, $pupil corrects $mate's
      pronunciation, and $mate strikes $pupil.them dead with $weapon.
    arrival: >-
      a crowd is standing round a sheet on a doorstep, and keeping well back from three chalk letters on the
      boards. People ask the riders what it says. One grey $mate.person does not ask.
    aftermath: >-
      $band condemn $scholar, who has recognised the handwriting and offers no defence. $mate never reads another
      word. Within a year there is nobody in $town who will admit to knowing the alphabet.
    ties: [mate killed pupil, convert accuses scholar]
    people:
      mate:
        wants: To write out a statement, unaided, however long it takes, before anyone is punished.
        hides: $mate.they had gone there ready to forgive.
      plain:
        wants: $scholar condemned tonight, and $mate asked no questions.
        hides: >-
          $plain.they washed $mate's sleeves that morning. It proves all $plain ever said about reading, and
          $plain cannot use it.
      scholar:
        wants: To plead guilty.
        hides: $scholar.they knew what the paper would say, and let $mate find it alone.
      convert:
        wants: $pupil buried as a martyr, under a blank stone.
        hides: $convert.they saw $mate in the street at dawn, carrying a paper in both hands.
      steward:
        wants: Everyone in town made to chalk the same three letters.
        hides: $pupil came twice to confess something, and $steward.they talked both times about college.
      sheriff:
        wants: $scholar held for a Territorial judge, out of the believers' reach.
        hides: $sheriff.they [does|do] not believe that $scholar would have left off the question mark.
    clues:
      - at: On the step
        find: The letters are a beginner's, a foot high. Lines were ruled for them first.
      - at: Under the body
        find: >-
          There lies $paper, with a thumbnail dent beneath every word. Under $pupil's name the nail has gone
          through.
      - at: From a neighbour
        find: >-
          Somebody was reading aloud there at dawn, very slowly. A young voice said one word, and then there was a
          noise.
    rumours:
      - true: A candle burned all that night in a house where nobody is supposed to read.
      - false: The dead one was killed by an old teacher, for going over to the believers.
      - false: The word on the step wrote itself.
    letter:
      from: mate
      says: >-
        Dear frends. This is my first leter. A yung person is ded and they hav got the rong one for it. Pleas
        come. I wil tel you wen you get here as it is to long to spel.
    demons: want it proved that no good comes of learning. They want $visitors to accept $scholar's plea.
    questions:
      - Would it have been better if $mate had never learned?
      - May $scholar take the punishment, having earned some other one?

  - id: learning-fair-warning
    rung: murder
    because: plain learning-punishes mate
    kills: plain
    details:
      drink: [blackberry cordial, ginger syrup, cherry tonic]
    gist: $scholar left $plain a bottle of poison, clearly labelled, knowing that $plain would not read it.
    text: >-
      $scholar had lost every book to $power, and had to see what it did to $mate besides. $scholar.they stirred
      wolf bait into a bottle of $drink, and wrote a label: "POISON. Do not drink this. It will kill you."
      $scholar.they left it among the believers' gifts on $plain's step. Any child of seven would have been safe.
      $plain took a glass at bedtime.
    shows: >-
      $plain died before morning. $scholar maintains that whoever left the bottle gave the fullest possible
      warning. $band say that $mate, who was in the house and has had lessons, must have known what it said.
    looming: >-
      To avenge the books, $scholar leaves a bottle of poisoned $drink on $plain's step, with a label saying
      exactly what it is. $plain, who cannot read it, drinks.
    arrival: >-
      a bottle stands on a chair in the middle of the street, with a beautifully written label. A crowd is staring
      at it. On a porch behind them, a grey $mate.person is sounding out one word over and over.
    aftermath: >-
      $band drive $mate out of town. The coroner finds misadventure, the bottle being properly marked. $scholar
      starts putting up small, neat notices about the place, beside the ford and the well.
    ties: [scholar killed plain, convert accuses mate]
    people:
      scholar:
        wants: A ruling that nobody is murdered who has been warned in writing.
        hides: $scholar.they went back for the bottle at midnight, and it had been taken in.
      mate:
        wants: To be told whether $mate.they could have read it in time.
        hides: $mate.they had got as far as P, O, I, and said nothing, because $plain hated to see it.
      pupil:
        wants: $scholar left unquestioned, and the label destroyed.
        hides: $pupil.they carried the gifts indoors, read the label, and set the bottle on the table.
      convert:
        wants: $mate put out of $town tonight, and $plain's place given to $convert.them.
        hides: $convert.they had meant to steal a glass, and cannot stop shaking.
      steward:
        wants: Reading lessons ordered for everyone, beginning at the funeral.
        hides: $steward.they could have given $plain back $post at any time, with one sentence.
      sheriff:
        wants: $scholar charged with murder, whatever the statute says.
        hides: $sheriff.they sold $scholar the wolf bait, and did not ask about the wolf.
    clues:
      - at: On the bottle
        find: >-
          The label is correctly punctuated, in a joined hand with many flourishes. $mate has only been taught
          print.
      - at: At $study
        find: There are five drafts of the label. The first is in big capitals and has a skull on it.
      - at: From a believer
        find: >-
          $pupil picked up the bottle, stood looking at it for some time, and said that it was from a well-wisher.
    rumours:
      - true: More than one person who could read had that bottle in their hands.
      - false: The label was blank until after the death.
      - false: The preacher knew what it was, and drank it to show that words have no power.
    letter:
      from: sheriff
      says: >-
        I have a person dead of poison from a bottle marked poison. Everybody who can read says it is an accident,
        and everybody who cannot says it is murder. I read a little, and would like your opinion.
    demons: want the lettered to learn how safely it can be done. They want $visitors to go by the label.
    questions:
      - Is a warning a warning, if it is meant not to be understood?
      - Who killed $plain, the one who wrote the label or the one who read it?

  - id: learning-last-lesson
    rung: murder
    because: plain learning-punishes mate
    kills: scholar
    details:
      weight: [an iron inkstand, a plaster bust, a brass bookend]
    gist: $scholar resolved to help $mate read $paper, and $pupil killed $scholar.them before the lesson.
    text: >-
      Seeing $mate bear $power and still come to learn, $scholar grew ashamed of shielding a favourite.
      $scholar.they sent for $pupil and said that tomorrow $mate would bring $paper, and they would go through it
      to the end. $pupil begged. $scholar turned to the desk, saying, "You were never more than a quick copyist."
      $pupil struck from behind with $weight.
    shows: >-
      $scholar was found at $study under a toppled bookcase. $band say that the books fell on their owner as a
      judgment. $mate came at the usual hour, and is still sitting outside with a slate.
    looming: >-
      $scholar warns $pupil that $mate will be helped to read $paper in the morning. $pupil kills $scholar with
      $weight, and pulls a bookcase down over the body.
    arrival: >-
      men are lifting a bookcase off something, and people at the windows have begun a hymn. On the step a grey
      $mate.person with a slate asks if any of the riders can spare half an hour, as there were only the long
      words left.
    aftermath: >-
      $pupil is now the only good reader in $town, and is made keeper of whatever writing remains. $mate struggles
      on alone, and one day asks $pupil for help with a hard word.
    ties: [pupil killed scholar, mate mourns scholar]
    people:
      pupil:
        wants: To be given charge of the dead one's papers, and of $mate's lessons.
        hides: $pupil.they could have borne being exposed. It was the word "copyist".
      mate:
        wants: One of $visitors to sit by while $mate.they [reads|read] $paper, and help only when asked.
        hides: $mate.they had let slip to $pupil how near the end the lessons were.
      plain:
        wants: The death proclaimed a judgment, and $mate fetched home.
        hides: $scholar came the evening before to beg pardon about $post, and $plain shut the door.
      convert:
        wants: $study pulled down tonight, with everything in it.
        hides: $convert.they tried that bookcase once, in zeal, and it was screwed to the wall.
      steward:
        wants: A funeral with a reading, and $pupil to give it.
        hides: $scholar had asked for a hearing before the branch, "about a student, and about myself".
      sheriff:
        wants: Nothing moved at $study until morning.
        hides: $sheriff.they [has|have] been told by $band what to find, and [has|have] already written half of it.
    clues:
      - at: At $study
        find: >-
          The bookcase's four screws lie in the pen tray, in a row, as students there are taught to leave things.
          On the mantel, $weight has been washed.
      - at: On the desk
        find: >-
          A fresh page is headed "Last lesson", with six hard words from $paper guessed at. The sixth is
          $pupil.surname.
      - at: In the dead one's pocket
        find: >-
          An unsent letter to a college calls $pupil the finest mind the writer ever taught, and asks them to
          overlook one grave fault.
    rumours:
      - true: The dead one had been round that evening trying to apologise to somebody.
      - false: The books were heard muttering for days beforehand.
      - false: The old student did it, out of temper at being kept in.
    letter:
      from: steward
      says: >-
        The most learned person among us has been crushed by a bookcase, and I am asked to see the hand of heaven
        in it. It seems to me rather too apt. There is a student here who will not go home.
    demons: >-
      want $pupil left as the only one who knows what anything says. They want $visitors to enjoy the justice of
      it.
    questions:
      - How much of what $pupil became was taught?
      - Should $pupil be shown the letter in the pocket?

  - id: learning-read-aloud
    rung: murder
    because: plain learning-punishes mate
    kills: mate
    topics: [domestic-violence]
    details:
      muffler: [a bolster, a folded quilt, a flour sack]
    gist: >-
      $mate tried to read $plain something that $mate.they had written, and $plain smothered $mate.them to stop
      it.
    text: >-
      $power had not stopped $mate learning. One night $mate.they sat up in bed with a slate, said, "I have made
      something for you", and began to read it out. To $plain it was the voice of $scholar, in $plain's own bed,
      and the end of the one person who had never looked down on $plain.them. $plain pressed $muffler over the
      words until they stopped.
    shows: >-
      $plain says that the letters choked $mate in the night, and $band have come for $scholar as the poisoner.
      $plain carries a slate everywhere, face inward, and will not let it be wiped.
    looming: >-
      $mate writes something on a slate, and starts to read it to $plain in bed. $plain cannot bear to be left the
      only one who cannot read, and smothers $mate.them with $muffler.
    arrival: >-
      a grey $plain.person is walking behind a coffin, holding a school slate flat against the chest with both
      arms. It has started to rain a little, and the mourner bends over to keep the slate dry.
    aftermath: >-
      $scholar is driven into the desert for teaching. $pupil finds $paper and destroys it. $plain preaches for
      eleven more years, and never learns what is on the slate.
    ties: [plain killed mate, convert accuses scholar]
    people:
      plain:
        wants: One of $visitors to read the slate, in private, and say only whether it is angry.
        hides: $mate had got as far as "Dear", and did not struggle at first, thinking it was play.
      scholar:
        wants: The slate read out at the graveside, before the whole town.
        hides: $scholar.they helped with the spelling, and urged $mate to read it aloud as a surprise.
      pupil:
        wants: To be the one who clears out $mate's things.
        hides: $pupil's first feeling was relief, and $pupil.they [has|have] not eaten since.
      convert:
        wants: The slate wiped, and $scholar handed over to $band.
        hides: $convert.they laid out the body, and saw the bruises round the mouth.
      steward:
        wants: $plain let alone until after the burial.
        hides: $mate asked for a bed at the Steward's house last week, and was told that marriage takes patience.
      sheriff:
        wants: The coffin opened before it goes into the ground.
        hides: $sheriff.they had called twice about that house, and each time stayed on the porch.
    clues:
      - at: On the slate
        find: >-
          It says, "Dear $plain. I lernt so they cant fool us agen. I wil be yor eyes. You are stil the wise one."
      - at: At $plain.home
        find: There is chalk on one side of $muffler, and the marks of teeth on the other.
      - at: Under the hen house floor
        find: A tin holds $paper, still unread. $mate had put it off to finish the slate first.
    rumours:
      - true: The dead one had been going about for a week with a secret, and smiling.
      - false: The throat was found packed with little black letters.
      - false: The slate has the murderer's name on it.
    letter:
      from: scholar
      says: >-
        My student is dead, who began at the letter A this year and had just mastered the comma. They say that I
        did it by teaching. I have been wrong about a great deal, but I do not believe that, and I ask you to look
        at the body.
    demons: want the slate wiped unread. They want $visitors to tell $plain that it is angry.
    questions:
      - Is reading the slate to $plain a mercy or a punishment?
      - What is left to judge in $scholar and $pupil, who began it?
