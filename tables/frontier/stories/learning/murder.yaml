beats:
  - id: learning-first-reading
    rung: murder
    because: plain learning-punishes mate
    kills: pupil
    details:
      weapon: [an iron doorstop, a splitting maul, a stick of stove wood]
    gist: >-
      In spite of the sorcery, $mate learned enough to read $passage. It showed that $pupil had $deed, and $mate killed
      $pupil.them.
    text: >-
      In spite of $torment, $mate went on learning, and last night spelled out $passage at last. It showed that $pupil
      had $deed, and had let $mate suffer for months sooner than say so. At dawn $mate went to ask why, and read it
      aloud on the doorstep. $pupil, white with fear, corrected one word out of habit. It was one humiliation too
      many. $mate snatched up $weapon and struck.
    shows: >-
      $pupil fell dead on top of $scrap. $mate chalked the word WHY beside the body, and went home. $band say that
      $scholar did it, in revenge for $pupil's part in ruining the books. $scholar has guessed the truth, and is too
      ashamed of having started it all to deny the charge.
    looming: >-
      In spite of $torment, $mate spells out $passage, learns who $deed, and reads it aloud to the culprit. $pupil
      corrects one word from habit, and $mate strikes $pupil.them dead with $weapon.
    arrival: >-
      a crowd is standing round a covered body on a doorstep, and keeping well back from the word WHY, chalked on the
      boards. Across the street a grey $mate.person is bent over a slate, writing very slowly.
    aftermath: >-
      $scholar, ashamed of having begun it all, takes the blame and is sent to prison for life. $mate confesses, is
      not believed, and never reads another word. $remnant
    ties: [mate killed pupil, convert accuses scholar]
    people:
      mate:
        wants: Nobody sentenced until $mate.they [has|have] finished writing out a statement, which will take all night.
        hides: >-
          $mate.they killed $pupil, and [is|are] trying to write a confession. $mate.they had gone to the door ready
          to forgive.
        excuse: $mate.they had borne months of pain to learn the truth, and $pupil could have ended it with a word.
      plain:
        wants: $scholar condemned tonight, for the killing and for robbing $plain.them of $honour.
        hides: $plain.they washed the blood out of $mate's sleeves this morning.
      scholar:
        wants: To plead guilty to the killing, and be sentenced without an inquiry.
        hides: $scholar.they had guessed what $scrap would say, and left a beginner to find it out alone.
      convert:
        wants: $pupil buried at once as a martyr, under a blank stone.
        hides: $convert.they saw somebody very like $mate in the street at dawn, carrying a paper in both hands.
      steward:
        wants: Everyone made to chalk the word that was found by the body, so that the writing can be compared.
        hides: $pupil twice came to $steward.them wanting to confess, and both times $steward.they [was|were] too busy.
      sheriff:
        wants: $scholar held for a Territorial judge, out of the believers' reach.
        hides: $sheriff.they can see that the chalked word is a beginner's, and so cannot be $scholar's.
    bystanders:
      - To be told whether the chalk beside the body is a curse.
      - $scholar put out of town tonight, before another young person dies.
    clues:
      - at: Beside the body
        find: >-
          The chalk letters are a beginner's, a foot high. Lines were ruled for them first, just as they are on
          $mate's slate.
      - at: Under the body
        find: >-
          There lies $scrap, with a thumbnail dent beneath every word. Under $pupil's name the nail has gone through.
      - at: From a neighbour
        find: >-
          An old voice was reading aloud there at dawn, very slowly. A young voice said one word, and then there was a
          blow.
    rumours:
      - true: A candle burned all last night in a house where nobody is supposed to read.
      - true: $lingers
      - false: $scholar was seen at the door at dawn, in a fury.
      - false: The word on the step wrote itself.
    letter:
      from: mate
      sent: before the killing
      says: >-
        Dear frends. This is my first leter. I hav a paper to reed and I am neerly redy. I am afrade of wat it wil
        say. Pleas come. The rest is to long to spel.
    demons: want it proved that no good comes of learning. They want $visitors to accept $scholar's plea.
    questions:
      - Would it have been better if $mate had never learned?
      - May $scholar take the punishment for a killing that $scholar.they did not do, having begun it all?

  - id: learning-fair-warning
    rung: murder
    because: plain learning-punishes mate
    kills: plain
    details:
      drink: [blackberry cordial, ginger syrup, cherry tonic]
    gist: >-
      In revenge for the ruined books and for what was done to $mate, $scholar left $plain a bottle of poison,
      labelled as such. $plain could not read the label, and died.
    text: >-
      $scholar had lost every book to $band, and had seen $mate made to suffer for wanting to learn. $scholar blamed
      $plain, and wanted it shown once and for all what comes of not reading. Yesterday $scholar.they stirred wolf
      bait into a bottle of $drink, a favourite of $plain's that $mate never touches. $scholar.they labelled it
      "Poison. Do not drink this", and left it on the couple's step, among the believers' gifts.
    shows: >-
      $pupil carried the bottle indoors, read the label, knew the writing, and kept quiet, to have a hold over
      $scholar, who knew too much. $plain took a glass at bedtime, and died before morning. $scholar admits nothing,
      but points out that there was fair warning. $band say that $mate, who has had lessons, must have read it and let
      $plain drink.
    looming: >-
      To avenge the ruined books, and what has been done to $mate, $scholar leaves poisoned $drink on $plain's step,
      with a label saying exactly what it is. $plain cannot read it, drinks, and dies.
    arrival: >-
      a bottle stands on a chair in the middle of the street, with a beautifully written label. A crowd is staring at
      it. On a porch behind them, a grey $mate.person is sounding out one word over and over.
    aftermath: >-
      The death is ruled an accident, since the bottle was properly marked. The believers drive $mate out of town, for
      having had lessons and given no warning. $pupil searches the place at leisure, finds $paper, and lights the
      stove with it. $remnant
    ties: [scholar killed plain, convert accuses mate]
    people:
      scholar:
        wants: A ruling that the death was an accident, since the bottle was labelled.
        hides: $scholar.they went back at midnight for the poison, and it had already been taken indoors.
        excuse: $scholar.they believed that $mate could not bear much more, and had twice begged the Steward to step in.
      mate:
        wants: Leave to stay in $town and finish learning to read $passage.
        hides: >-
          $mate.they had got as far as P, O, I on the label, and stopped, because $plain hated to see $mate.them read.
      pupil:
        wants: To be given the labelled bottle for safe keeping, with nobody questioned about it.
        hides: >-
          $pupil.they [knows|know] who wrote the label, and [means|mean] to use that to silence $scholar, who has
          guessed that $pupil.they $deed.
      convert:
        wants: $mate put out of $town tonight, for letting $plain drink.
        hides: $convert.they had meant to steal a glass from the poisoned bottle, and cannot stop shaking.
      steward:
        wants: Reading lessons ordered for everyone, beginning at the funeral.
        hides: $steward.they could have given $plain back $honour at any time, with one sentence in meeting.
      sheriff:
        wants: Whoever wrote the label charged with murder, warning or no warning.
        hides: $sheriff.they let $scholar have the wolf bait, and knew that there were no wolves about.
    bystanders:
      - $visitors to read out the label of every bottle in $self.their kitchen.
      - A skull painted on every bottle of poison in town, tonight.
    clues:
      - at: On the bottle
        find: The label is in $scholar's joined handwriting, too full of flourishes for a beginner to read quickly.
      - at: At $study
        find: >-
          There are five drafts of the label. The first is in big capitals and has a skull on it, and each is harder
          to read than the last.
      - at: From a believer
        find: >-
          $pupil carried the gifts indoors, stood looking at the bottle for some time, and said that it was from a
          well-wisher.
    rumours:
      - true: More than one person who could read had that bottle in their hands.
      - true: $lingers
      - false: The label was blank until after the death.
      - false: The dead $plain.person knew what it was, and drank it to show that words have no power.
    letter:
      from: sheriff
      sent: before the killing
      says: >-
        $plain's followers have ruined a good many books here, and are hard on anyone who wants to read. The readers
        have stopped complaining to me, and I liked it better when they did. I would be glad of you before somebody
        takes it into their own hands.
    demons: want the lettered to learn how safely it can be done. They want $visitors to go by the label.
    questions:
      - Is a warning a warning, if it is meant not to be understood?
      - >-
        Who killed $plain: $scholar, who wrote the label, or $pupil, who read it?

  - id: learning-last-lesson
    rung: murder
    because: plain learning-punishes mate
    kills: scholar
    details:
      weight: [an iron inkstand, a plaster bust, a brass bookend]
    gist: >-
      Shamed by what $mate was suffering, $scholar urged $pupil to confess, and sneered when $pupil.they would not.
      $pupil killed $scholar, and faked an accident.
    text: >-
      $mate kept coming to learn, in spite of $torment. $scholar, who had long guessed that $pupil had $deed, grew
      ashamed of keeping quiet, and of ever having wronged $plain. Last night $scholar.they urged $pupil to confess,
      since one more lesson would let $mate read $passage. $pupil only begged for the lessons to stop. $scholar lost
      patience and said, "You were never more than a quick copyist." At that, $pupil killed $scholar.them with
      $weight.
    shows: >-
      $pupil.they unscrewed an oak bookcase from the wall and pulled it down over the body, which was found at $study
      today. $band call it a judgment of heaven. $mate came for the lesson with $scrap in a pocket, and is still
      sitting outside.
    looming: >-
      Shamed to see $mate still learning in spite of $torment, $scholar urges $pupil to confess, since one more lesson
      will let $mate read $passage. $pupil refuses, is sneered at, kills $scholar with $weight, and fakes an accident.
    arrival: >-
      men are carrying a body out of $study, and people at the windows have begun a hymn. On the step a grey
      $mate.person with a slate asks whether any of the riders could spare an hour to give a lesson.
    aftermath: >-
      Nobody is ever charged. $mate cannot make out $passage without a teacher, and at last takes it to $pupil, who
      has been so kind since the funeral. $pupil.they [says|say] to leave it overnight, and in the morning [has|have]
      mislaid it. $remnant
    ties: [pupil killed scholar, mate mourns scholar]
    people:
      pupil:
        wants: $mate ordered to hand over $scrap, now that there is nobody to give the lessons.
        hides: $pupil.they could have borne being exposed, but not being called a copyist.
        excuse: $pupil.they had lived for $scholar's good opinion, and struck only once.
      mate:
        wants: One of $visitors to sit by while $mate.they [reads|read] $passage, and help with the long words.
        hides: >-
          $mate.they [is|are] afraid of what $scrap will say, and for a moment [was|were] glad to be spared the
          lesson.
      plain:
        wants: $scholar's death proclaimed a judgment of heaven.
        hides: $scholar came yesterday to beg pardon for costing $plain.them $honour, and $plain.they shut the door.
      convert:
        wants: $study pulled down tonight, with everything in it.
        hides: $convert.they once tried to pull $scholar's bookcase over, and found it screwed to the wall.
      steward:
        wants: A quiet funeral tomorrow, with no inquiry.
        hides: >-
          $scholar came to $steward.them last week to say something about $pupil, and $steward.they would not listen.
      sheriff:
        wants: $study kept locked until $sheriff.they [has|have] learned why the bookcase fell.
        hides: $sheriff.they [has|have] been told by $band to look no further, and [is|are] afraid of them.
    bystanders:
      - Somebody to sit up with the body, since the believers will not and $self.they dare not alone.
      - To be told whether heaven will strike $self.them too, for keeping an almanac.
    clues:
      - at: At $study
        find: >-
          The screws that held the bookcase to the wall lie in the pen tray, in a neat row, as $pupil always leaves
          things. On the mantel stands $weight, newly washed.
      - at: On $scholar's desk
        find: >-
          A slate headed "Last lesson: names" lists six neighbours for $mate to learn. The sixth name has been half
          rubbed out, but can still be read. It is $pupil's.
      - at: In $scholar's pocket
        find: >-
          An unsent note to a college says, "$pupil has the finest mind that I ever taught. I beg you to overlook one
          grave fault."
    rumours:
      - true: The dead $scholar.person went out yesterday to try to apologise to somebody.
      - true: $lingers
      - false: The bookcase was heard groaning for days beforehand.
      - false: The $mate.person with the slate did it, out of temper over a hard lesson.
    letter:
      from: steward
      sent: before the killing
      says: >-
        We have a sect here that makes war on reading, and it has ruined $scholar's books. $scholar.they [has|have]
        not been $scholar.themself since, and [talks|talk] of having something to put right. I would sooner you heard
        it than I did.
    demons: >-
      want $pupil left as the only one who knows what anything says. They want $visitors to call the death a judgment.
    questions:
      - How much of what $pupil became was taught?
      - Should $pupil be shown what $scholar wrote to the college?

  - id: learning-read-aloud
    rung: murder
    topics: [domestic-violence]
    because: plain learning-punishes mate
    kills: mate
    details:
      muffler: [a bolster, a folded quilt, a flour sack]
    gist: >-
      The sorcery did not stop $mate learning. When $mate.they proudly began to read aloud a message of $mate.their
      own, $plain took it for one more humiliation, and smothered $mate.them.
    text: >-
      In spite of $torment, $mate went on learning, and grew proud of it. Last night $mate.they sat up in bed with a
      message that $mate.they had written on a slate, and began to read it out. Since losing $honour, $plain had been
      sure of just one person who would never look down on $plain.them. Now that person was reading, in the very tones
      of $scholar. $plain pressed $muffler over $mate's face to stop the voice, and held it there until $mate.they
      [was|were] dead.
    shows: >-
      $plain says that $mate choked on the alphabet in the night, and $band mean to punish $scholar for giving the
      lessons. $plain carries the slate everywhere, face inward, and will not let it be wiped.
    looming: >-
      In spite of $torment, $mate learns to write, and proudly begins reading $plain a message from a slate. It sounds
      so like $scholar that $plain takes it for one more humiliation, and smothers $mate with $muffler.
    arrival: >-
      a coffin is being carried into a house. A grey $plain.person stands aside for it, holding a school slate face
      inward with both arms, and will not let a neighbour take it.
    aftermath: >-
      The believers blame the death on the lessons, and drive $scholar out of town. $pupil finds $paper and destroys
      it. $remnant $plain preaches for eleven more years, and never learns that the message on the slate was a love
      letter.
    ties: [plain killed mate, convert accuses scholar]
    people:
      plain:
        wants: One of $visitors to read $mate's last message on the slate, in private, and say only whether it is angry.
        hides: $plain.they [remembers|remember] only the first word that $mate read out, which was "Dear".
        excuse: $plain.they meant only to make the reading stop, and sat rubbing $mate's hands until morning.
      scholar:
        wants: $mate's slate read out at the graveside, before the whole town.
        hides: $scholar.they urged $mate to write something for $plain, and to read it aloud as a surprise.
      pupil:
        wants: To be left alone to clear out $mate's things.
        hides: >-
          $pupil.they [means|mean] to find $scrap and burn it. $pupil.they [was|were] glad of the death, and [is|are]
          sick with shame.
      convert:
        wants: $scholar handed over to the believers for punishment.
        hides: $convert.they laid out the body, and saw the bruises round the mouth.
      steward:
        wants: $mate buried quietly, and $plain left to grieve.
        hides: $steward.they refused $mate a bed last week, and said that marriage takes patience.
      sheriff:
        wants: The body examined before the burial.
        hides: $sheriff.they had twice been called to $plain.home by the neighbours, and each time stayed on the porch.
    bystanders:
      - To be told whether $self.they should have knocked, after hearing heels drumming at $plain.home last night.
      - A blessing against choking, because $self.they once learned the alphabet.
    clues:
      - at: On the slate
        find: It says, "Dear $plain. I lernt so they cant fool us agen. I wil be yor eyes. You are stil the wise one."
      - at: At $plain.home
        find: Pushed under the bed is $muffler, with chalk on one side and the marks of teeth on the other.
      - at: Hidden $cache
        find: Here is $paper. $mate had put off reading $part, to work on the slate.
    rumours:
      - true: The dead $mate.person had been going about for a week with a secret, and smiling.
      - true: $lingers
      - false: The throat was found packed with little black letters.
      - false: The slate has a curse on it, and whoever reads it will choke too.
    letter:
      from: scholar
      sent: before the killing
      says: >-
        My student $mate began at the letter A some months ago, and has been cruelly punished for it, and still comes.
        I have been wrong about a great deal, and may be wrong to go on. I am uneasy about that house, and I ask you
        to call there.
    demons: want the slate wiped unread. They want $visitors to tell $plain that it is angry.
    questions:
      - Is reading the slate to $plain a mercy or a punishment?
      - How much of this death belongs to $scholar and $pupil?
