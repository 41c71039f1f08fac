beats:
  - id: office-handed-back
    rung: murder
    because: second office-deposes steward
    kills: second
    details:
      weapon: [the branch's seal press, a brass candlestick, the iron tithe box]
    gist: >-
      Sickened by the sorcery, $second came to hand the town back, with a notebook of advice on running it. The
      Steward, already humiliated, could not bear to be instructed too, and killed $second. The believers blame
      $loser.
    text: >-
      $second was sick of the sorcery, and ashamed that the Steward had been $humbled. One night $second.they found
      $steward alone in $meetinghouse, knelt, and handed back the town, with a notebook. It owned up to $deed,
      explained kindly that somebody had had to help $asker, and gave simple answers to the cases coming up. $steward
      could have forgiven the wrong, but not the pity. $steward.they read two pages, and struck the kneeling
      $second.person with $weapon.
    shows: >-
      $second was found next morning with a broken skull. The believers blame $loser, who had been $second.their
      enemy. They have lost heart for sorcery, so $lapse. Guilt has driven the Steward back to work. $steward.they
      [takes|take] petitions in writing, and [settles|settle] them promptly and well out of the dead $second.person's
      notebook.
    looming: >-
      Ashamed that the Steward has been $humbled, $second comes by night to hand the town back, with a notebook of
      advice. The Steward cannot bear to be pitied, and strikes $second dead. The believers blame $loser. They lose
      heart for sorcery, so $lapse.
    arrival: >-
      every door has a strip of black on it. Outside $meetinghouse a $steward.person at a table is working briskly
      through a heap of petitions. Each answer is looked up in a little book, whose pages have to be peeled apart.
    aftermath: >-
      The Steward lets $loser be put to death for the killing, and goes guiltily back to work. The notebook lasts for
      eleven well-governed weeks. After that, people are kept waiting as long as ever.
    ties: [steward killed second, officer accuses loser]
    people:
      steward:
        wants: $visitors to leave the inquiry into $second's death to $steward.them.
        hides: >-
          $steward.they killed $second, and [has|have] since read the notebook's last page. It says, "You were
          always better at this than you thought."
      wife:
        wants: The killing laid to a passing stranger, so that nobody in town is tried.
        hides: $wife.they scrubbed the blood out of $wife.their $steward.spouse's shirt on the night of the killing.
      asker:
        wants: Every ruling of $second's confirmed for good, so that $asker.they need never $relapse.
        hides: >-
          $second told $asker.them that $second.they meant to hand the town back, and $asker.their last words to
          $second.them were a curse.
      loser:
        wants: To be tried by $visitors, and not by the Steward.
        hides: $loser.they had wished $second dead, aloud, and [fears|fear] that something was listening.
      officer:
        wants: $loser handed over to the believers by sundown.
        hides: >-
          $officer.they [has|have] recognised $second's writing in the Steward's notebook, but [keeps|keep] quiet to
          spite $loser, who always laughed at $officer.them.
      sheriff:
        wants: $visitors to ask the Steward where $steward.their new notebook came from.
        hides: >-
          $sheriff.they saw the Steward leave $meetinghouse on the night of the killing, and [is|are] afraid to
          accuse $steward.them.
    bystanders:
      - The Steward left in office, whatever has happened, since nobody else is left to settle anything.
      - The killer punished, whoever it is. A ruling of $second's saved $self.their home.
    clues:
      - at: In the Steward's notebook
        find: >-
          It is in $second's writing, and stuck together with blood. The first two pages are torn out. The next
          begins, "See people the day they ask."
      - at: From those who laid out the body
        find: >-
          The knees were dusty, and the blow came from in front and above. $second was kneeling to the killer, and
          there was only one person in town to whom $second.they would kneel.
      - at: In $meetinghouse
        find: >-
          In a cupboard to which only the Steward has a key is $weapon. It has been scrubbed, but there is blood in
          one seam.
    rumours:
      - true: The counsellor sat up three nights writing something, and seemed happy.
      - true: Even a death has not put a stop to $omen.
      - false: $loser.full was seen running from $meetinghouse on the night of the killing.
      - false: The counsellor had been about to have the Steward put away.
    letter:
      from: wife
      says: >-
        Our counsellor has been killed, and my $steward.spouse has taken up the work again and is at it from five in
        the morning. People are blaming $loser.full for the death. Please come before that goes any further.
    demons: >-
      want the town to owe its good government to a murder. They want $visitors to be glad that order is restored.
    questions:
      - Should the town lose the good Steward it has finally got?
      - Was there any cruelty in $second's devotion?

  - id: office-come-at-last
    rung: murder
    because: second office-deposes steward
    kills: steward
    details:
      weapon: [a flat iron, a stove lid, a rolling pin]
    gist: >-
      Humbled by the sorcery, the Steward went at last to $grant $steward.themself. $steward.they began by saying
      that $second's ruling was void. $asker, thinking that $asker.they must $relapse, killed $steward.them before
      $steward.they could finish.
    text: >-
      Being $humbled had taught the Steward how helpless $asker must have felt. One night $steward.they put on a clean
      collar and went to $asker's door, to beg pardon and $grant properly. $steward.they began, in $steward.their
      thorough way, by explaining that $second's ruling was void. $asker heard only that, after everything,
      $asker.they must $relapse. $asker.they had $weapon in hand, and struck until the talking stopped.
    shows: >-
      To shield $asker, $officer wheeled the body away by night, and left it at the foot of the Steward's porch steps.
      The believers say that the Steward fell, and have declared the office vacant. The shock has put an end to their
      sorcery, and $lapse. $second has shut $second.themself indoors and will decide nothing, not even the day of the
      funeral.
    looming: >-
      Chastened by being $humbled, the Steward goes to $asker to $grant properly, and begins by calling $second's
      ruling void. $asker, thinking that $asker.they must $relapse, strikes $steward.them dead. The shock puts an end
      to the sorcery, and $lapse.
    arrival: >-
      a coffin sealed with pitch stands on the porch of a good house, with a worn book of scripture laid on the lid.
      The whole town has come to pay its respects, and is waiting in line for the Steward one last time.
    aftermath: >-
      The believers pass the death off as a fall, and the office goes to the grieving $second, who has lost all heart
      for deciding things. Within a year there are people who have been waiting months, and $asker is the one who
      turns them away.
    ties: [asker killed steward, second mourns steward]
    people:
      asker:
        wants: $second ordained Steward tonight, so that $second.their ruling for $asker.them can never be undone.
        hides: >-
          $asker.they killed the Steward, then read the notes in $steward.their pocket and learned what
          $steward.they had come to say.
      second:
        wants: To be barred for life from the Steward's office.
        hides: >-
          $second.they had sent the Steward a note, saying that one visit to $asker might mend everything, and
          [fears|fear] what came of it.
      wife:
        wants: The Steward's death written in the register as murder.
        hides: >-
          $wife.they saw $wife.their $steward.spouse off to $asker's that night, and [has|have] guessed the rest, but
          [fears|fear] that a trial would show how long $wife.they had deceived the Steward.
      loser:
        wants: All the believers turned out of town, as the Steward's killers.
        hides: >-
          $loser.they saw the Steward out walking on the night of the death, and crossed the road to avoid
          $steward.them.
      officer:
        wants: The Steward's death recorded as a fall.
        hides: $officer.they wheeled the body home from $asker's door in a barrow, and [has|have] not slept since.
      sheriff:
        wants: Leave to search the believers' houses, beginning with $officer's.
        hides: $sheriff.they met $officer with a covered barrow on the night of the death, and did not lift the cover.
    bystanders:
      - An answer to the complaint that $self.they tried for a year to bring before the Steward.
      - The Steward buried with honour. Long ago, $steward sat up nine nights with $self.them through a fever.
    clues:
      - at: In the coat that the Steward last wore
        find: >-
          Notes for a speech read, "Call on $asker. 1. $second's ruling void. 2. So do it myself, tonight. 3. Beg
          pardon." There is a bloody thumbprint on them, and the Steward's hands were clean.
      - at: At $asker.home
        find: >-
          The doorstep has been scoured white, but there is blood between the boards. A barrow track runs from here
          to the Steward's porch.
      - at: From those who laid out the body
        find: >-
          The skull was broken by five or six blows, which no fall would give. The Steward was dressed in
          $steward.their best, as if for a visit.
    rumours:
      - true: The Steward was heard that afternoon practising a speech, over and over.
      - true: Even a death has not put a stop to $omen.
      - false: The counsellor did it, to have the title as well.
      - false: The Steward died of shame, and the wound came afterward.
    letter:
      from: second
      says: >-
        My Steward is dead, and they say it was a fall. I have been doing the work for a long while and told myself
        that I was keeping a place warm. Now they want me to have it. Please come and take it away from me.
    demons: want it never known where the Steward was going. They want $visitors to fill the vacancy.
    questions:
      - What is an apology worth when it comes so late?
      - Does the Steward's last walk change what kind of Steward $steward.they [was|were]?

  - id: office-due-form
    rung: murder
    topics: [hanging]
    because: second office-deposes steward
    kills: loser
    places:
      beam: {name: the freight scales, kind: yard}
    details:
      charge: [obstructing a road, keeping a noisy rooster, removing a notice]
    gist: >-
      After being $tormented, $loser blamed the Steward for starting it all, and set out to denounce $steward.them to
      the elders. To protect the Steward, $second had $loser hanged on a trifling charge.
    text: >-
      After being $tormented, $loser decided that the whole trouble began with the Steward's neglect, and wrote asking
      the elders to cast $steward.them out of $faith. $officer caught $loser.them on the road and took the letter, but
      $loser.they swore to keep writing for as long as $loser.they lived. $second loved the Steward, was ashamed of
      having supplanted $steward.them, and could not bear to see $steward.them cast out as well. Since writing to the
      elders is no crime, $second.they tried $loser that night for $charge, and passed sentence of death.
    shows: >-
      $loser was hanged from $beam with every paper in order. Only a Steward may pass such a sentence, so $second
      posted it in the Steward's name. People agree that there must have been more to it, and not even $loser's kin
      dare complain. So quiet a town can be ruled without sorcery, and $lapse.
    looming: >-
      After being $tormented, $loser traces it all to the Steward's neglect, and sets out to denounce $steward.them to
      the elders. To save the Steward, $second has $loser hanged, on the pretext of $charge. The cowed town can be
      ruled without sorcery, so $lapse.
    arrival: >-
      an empty noose hangs from $beam, with a neatly written notice pinned to the post. The street has been swept.
      People go by on the far side, with their eyes down.
    aftermath: >-
      Having hanged one person for a trifle, $second cannot spare the next offender without admitting that it was
      murder. $second.they [hears|hear] every case with great care. By the year's end nobody troubles to take the
      rope down.
    ties: [second killed loser, officer backs second]
    people:
      second:
        wants: $visitors to review the record of $loser's trial, and find it correct.
        hides: >-
          $second.they [has|have] kept $loser's letter against the Steward, and cannot find a false statement in it.
        excuse: >-
          $second.they never took a thing for $second.themself, and could not stand by and see the Steward ruined.
      steward:
        wants: The sentence on $loser declared unlawful, and $steward.their own name taken off it.
        hides: >-
          $loser showed $steward.them the letter to the elders before setting out, and $steward.they agreed with
          every word.
      wife:
        wants: $visitors to send no report to the elders, who would blame $wife.their $steward.spouse.
        hides: $wife.they saw $loser set out with the letter, and told $officer which road to watch.
        excuse: $wife.they thought that $officer would only take the letter away.
      asker:
        wants: The hanging upheld, since if one of $second's rulings falls $asker.they may have to $relapse.
        hides: $asker.they [was|were] the only witness at the trial, and knew that the charge was false.
      officer:
        wants: To be confirmed as the town's hangman.
        hides: $officer.they had bought the rope before the trial.
      sheriff:
        wants: $second given up to the Territory for murder.
        hides: $sheriff.they lent the believers $lockup that night, and went home to bed.
    bystanders:
      - Leave to put up a stone for $loser, who was $self.their neighbour.
      - To be told what else is a hanging matter now, since $self.they once did what $loser was hanged for.
    clues:
      - at: In the record of the trial
        find: >-
          It lasted nine minutes. The usual penalty for $charge, ten cents, has been scraped off, and "Death"
          written in by $second so hard that the pen went through.
      - at: In $second's breast pocket
        find: >-
          $loser's letter to the elders tells how the Steward failed $asker, and asks that $steward.they be cast
          out. The record of the trial never mentions it.
      - at: From $loser's neighbours
        find: >-
          $loser.they set off that evening dressed for a journey, with a letter in $loser.their hand. $officer
          brought $loser.them back without it.
    rumours:
      - true: The counsellor, who never shouts, was heard across the street on the night of the trial.
      - true: Even a death has not put a stop to $omen.
      - false: $loser.full had poisoned a well, and it is being kept quiet to prevent a panic.
      - false: The Steward insisted on the rope, and the counsellor begged for mercy.
    letter:
      from: sheriff
      says: >-
        $loser.full has been hanged here for an offence that carries a fine of ten cents. It was done by a court
        with no standing in your law or mine, and I have never seen better paperwork. I have one gun and they have
        the town. Come soon.
    demons: want the second hanging to be a matter of precedent. They want $visitors to go through the papers.
    questions:
      - Is it murder when every form has been observed?
      - How much of what was done in the Steward's name belongs to the Steward?

  - id: office-last-motion
    rung: murder
    topics: [captivity]
    because: second office-deposes steward
    kills: officer
    details:
      dish: [a dish of bottled plums, a plate of potted ham, a bowl of curds]
    gist: >-
      The Steward vowed to report the sorcery to the elders, so $officer tried to have $steward.them shut in an
      asylum. To save $wife.their $steward.spouse, $wife killed $officer with poison.
    text: >-
      After being $humbled, the Steward vowed to tell the elders everything. That would finish $band: $asker would
      $relapse, and $officer would be nobody again. So $officer called secretly on $wife with an order committing
      $wife.their $steward.spouse to the Territorial asylum, and said that if $wife.they did not sign it, the
      Steward would meet with an accident. $wife.they asked for a night to think, and offered $wife.their guest
      $dish with rat bane in it.
    shows: >-
      $officer died at dawn, in convulsions, unable to speak. The believers are smashing the windows of one house a
      day until somebody confesses, and began with $loser's. They have no thought to spare for sorcery, so $lapse.
    looming: >-
      After being $humbled, the Steward vows to report the believers to the elders. To prevent that, $officer tries to
      bully $wife into signing $wife.their $steward.spouse into an asylum. $wife kills $officer with poison instead.
      The shock puts an end to the sorcery, and $lapse.
    arrival: >-
      a guard of honour is standing over a new grave. Five houses in a row have had every window broken, and a
      family is boarding up the sixth. At one gate a $wife.person in an apron is watching, very still.
    aftermath: >-
      The believers wreck house after house in search of the poisoner, until the Steward confesses, to shield $wife.
      $steward.they [is|are] locked in the asylum after all. $wife says who really did it, often, and is not believed.
    ties: [wife killed officer, asker accuses loser]
    people:
      wife:
        wants: >-
          A promise that $wife.their $steward.spouse will never be sent to an asylum, whatever happens to
          $wife.them.
        hides: $wife.they poisoned $officer, and offered $officer.them a second helping.
        excuse: >-
          $wife.they believed that it was $officer's life or $wife.their $steward.spouse's, and had nobody to appeal
          to.
      steward:
        wants: To be condemned for the poisoning $steward.themself, with no more questions asked.
        hides: >-
          $steward.they [knows|know] that $wife is the poisoner. When $steward.they reached for the leftovers that
          night, $wife.they knocked the plate out of $steward.their hand.
      second:
        wants: $visitors to name the poisoner tonight, so that the believers stop punishing the town.
        hides: >-
          $second.they countersigned the asylum order unread, in a pile of others, and [has|have] since found out
          what it was.
      asker:
        wants: >-
          The Steward declared mad, before $steward.they can get the elders to undo $second's ruling for
          $asker.them.
        hides: >-
          $asker.they put $officer up to threatening the Steward's life, and cannot point at $wife without admitting
          it.
      loser:
        wants: To be publicly cleared of the poisoning.
        hides: $loser.they had put by some rat bane with the believers in mind, and never found the nerve.
      sheriff:
        wants: Leave to question the Steward's household about the poisoning.
        hides: >-
          $sheriff.they had agreed to drive the Steward to the asylum, for four dollars, once the order was signed.
    bystanders:
      - The poisoner found before tomorrow, when it is the turn of $self.their own windows.
      - The believers made to pay for the glass that they have broken.
    clues:
      - at: In the coat that $officer last wore
        find: >-
          An order commits the Steward as a lunatic. It is dated the evening before the death. The line for $wife's
          signature is blank, and has a smear of food beside it.
      - at: Behind the Steward's house
        find: What was left of $dish has been buried under the ash heap. Two dead rats lie beside it.
      - at: At $store
        find: >-
          The poison book shows two packets of rat bane taken this year. $loser has one, and can show it still
          sealed. The other went to $wife.
    rumours:
      - true: A closed wagon had been hired for the morning that $officer died.
      - true: Even a death has not put a stop to $omen.
      - false: $officer.full was struck down by the Steward's curse.
      - false: There is a league against the believers, with a list of who is next.
    letter:
      from: second
      says: >-
        $officer.full has been poisoned, and my colleagues are punishing a house a day for it. I am supposed to be
        in charge of them. I think that I could work out who did it, and I have taken care not to. Please come and
        do it for me.
    demons: want the reprisals to become a custom. They want $visitors to let the Steward take the blame.
    questions:
      - What may a person do to defend someone whom the law will not?
      - If the Steward wants to take $wife's punishment, should $steward.they be allowed to?
