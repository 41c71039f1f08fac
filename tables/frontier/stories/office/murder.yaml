beats:
  - id: office-handed-back
    rung: murder
    because: second office-deposes steward
    kills: second
    details:
      weapon: [the branch's seal press, a brass candlestick, the iron tithe box]
    gist: >-
      Sickened by the sorcery, $second came to hand the town back, with some advice on running it. The Steward
      could not bear to be pitied and instructed, and killed $second.them. $loser is blamed.
    text: >-
      $second had always called the office a loan, and was sickened to see the Steward humbled by sorcery.
      $second.they came to $meetinghouse by night with the branch's keys, knelt, and handed up a notebook
      confessing everything. $steward could have forgiven a usurper. But the notebook said that it had all been
      done from love, and went on to some simple hints on being Steward. $steward read two of them, and struck the
      kneeling $second.person with $weapon.
    shows: >-
      $second was found next morning with a broken skull, and the believers blame $loser. In their grief they have
      given up the sorcery, and let the Steward resume office. $steward.they [is|are] settling everything promptly
      and well, out of a little book.
    looming: >-
      Sickened by the sorcery, $second comes by night to hand the town back, with a notebook of advice on running
      it. The Steward cannot bear to be pitied and instructed, and strikes $second dead.
    arrival: >-
      every door has a strip of black on it. Outside $meetinghouse a $steward.person at a table is dealing briskly
      with a line of petitioners. Each answer is looked up in a little book, whose pages have to be peeled apart.
    aftermath: >-
      $loser, as $second's known enemy, is blamed, and put to death on the Steward's sentence. The notebook's
      advice runs out after eleven weeks. $officer, who has guessed everything, then calls on the Steward to
      explain how the town will be governed from now on.
    ties: [steward killed second, officer accuses loser]
    people:
      steward:
        wants: To be confirmed in office, and left to judge the killing $steward.themself.
        hides: >-
          $steward.they [has|have] since read the last page, which says, "You were always better at this than you
          thought."
      wife:
        wants: The killing laid to a passing stranger, and $loser let go.
        hides: $wife.they boiled the blood out of $wife.their $steward.spouse's shirt on the night of the killing.
      asker:
        wants: Every ruling of $second's confirmed for ever, over the coffin.
        hides: $asker.they knew that $second was going to meet the Steward, and had cursed $second.them for it.
      loser:
        wants: Protection from the believers, and a trial before anyone but the Steward.
        hides: $loser.they had prayed for $second's death, and [fears|fear] that the prayer was heard.
      officer:
        wants: $loser handed over to the believers by sundown.
        hides: >-
          $officer.they [has|have] noticed that the Steward has the dead $second.person's keys, and [is|are]
          saving the fact.
      sheriff:
        wants: >-
          $visitors to ask where the Steward's new notebook came from, a question that $sheriff.they [is|are]
          afraid to put.
        hides: $sheriff.they saw two people's shadows on the blind, one kneeling, and thought it a happy ending.
    bystanders:
      - The Steward left in office, whatever has happened. $self.they [has|have] had a fair hearing at last.
      - To help carry $second's coffin, in thanks for a ruling that saved $self.their home.
    clues:
      - at: In the Steward's notebook
        find: >-
          It is in $second's writing, and dated the night of the death. The first pages are torn out. The next
          begins, "1. See people the day they ask."
      - at: On the body
        find: >-
          The knees are dusty, and the blow came from in front and above. The keys that $second always wore are
          now on the Steward's belt.
      - at: In $meetinghouse
        find: Somebody has scrubbed $weapon. There is still blood in a seam of it.
    rumours:
      - true: The counsellor sat up three nights writing something, and seemed happy.
      - false: $loser.full was seen running from the meetinghouse.
      - false: The counsellor had been about to have the Steward put away.
    letter:
      from: wife
      says: >-
        Our counsellor has been killed, and my $steward.spouse is quite restored. Everyone remarks on it.
        $steward.they [is|are] up at five, seeing all comers. People are blaming $loser.full for the killing, and
        I must ask you to come before that goes any further, and not to ask me why.
    demons: want the town to owe its good government to a murder. They want $visitors to be glad that order is restored.
    questions:
      - Should the town lose the good Steward it has finally got?
      - Was there any cruelty in $second's devotion?

  - id: office-come-at-last
    rung: murder
    because: second office-deposes steward
    kills: steward
    details:
      weapon: [a flat iron, a stove lid, a kindling hatchet]
    gist: >-
      Humbled, the Steward came at last to $grant $steward.themself. To accept would have made the whole teaching
      false, so $asker killed $steward.them on the doorstep.
    text: >-
      Living under $band taught the Steward what it is to be helpless before an office. One night $steward.they
      put on a clean collar, took $scripture, and went to $asker's door to $grant properly. "I understand that you
      have been waiting," $steward.they began. To accept would mean that $second's act had been nothing, and all
      that $asker had built on it wicked. $asker.they had $weapon in hand, and struck until the talking stopped.
    shows: >-
      The body was found on the Steward's own porch, propped in a chair, with the skull broken. The believers have
      declared the office vacant. $second has shut $second.themself indoors, and will decide nothing.
    looming: >-
      Humbled, the Steward goes by night to $grant at last. To accept would be to admit that $second's ruling was
      void and the teaching false, so $asker kills $steward.them on the doorstep.
    arrival: >-
      a coffin stands on the porch of a good house, with a clean collar and a book laid on the lid. A number of
      people have come to pay their respects, and out of habit they have formed a line.
    aftermath: >-
      The believers make $second Steward against $second.their will, and $second.they never [speaks|speak] again
      except to agree. $asker and $officer govern in $second.their name. When the elders send a Steward of their
      own, he is asked to wait, and is still waiting a year later.
    ties: [asker killed steward, second mourns steward]
    people:
      asker:
        wants: $second ordained Steward tonight, and all $second.their past rulings made good.
        hides: $asker.they heard the Steward say "I am sorry", and struck again.
      second:
        wants: To be tried for the Steward's death $second.themself, and the believers disbanded.
        hides: $second.they had told the Steward that one visit to $asker might mend everything.
      wife:
        wants: It written in the register that $wife.their $steward.spouse died in office, and on duty.
        hides: >-
          $wife.they ironed the collar, [knows|know] where $steward was going, and [means|mean] to go there with a
          knife.
      loser:
        wants: All the believers arrested for the killing, and $loss restored.
        hides: $loser.they saw the Steward out walking that night, and crossed the road to avoid $steward.them.
      officer:
        wants: The Steward's death recorded as a fall, and the office filled without delay.
        hides: $officer.they wheeled the body home from $asker's door in a barrow.
      sheriff:
        wants: $visitors to stand by while $sheriff.they [takes|take] up the boards of $asker's doorstep.
        hides: $sheriff.they met $officer with a covered barrow that night, and did not lift the cover.
    bystanders:
      - To be told whether the Steward had meant to make amends to $self.them too.
      - The Steward buried with honour. Long ago, $steward sat up nine nights with $self.them through a fever.
    clues:
      - at: In the Steward's copy of $scripture
        find: >-
          A slip in $steward.their writing marks the place: "For $asker, with my apology." The page is spattered,
          so the book was open at the time.
      - at: At $asker.home
        find: >-
          The doorstep has been scoured white, but there is blood between the boards. A barrow track runs from
          here to the Steward's porch.
      - at: In the Steward's pocket
        find: A list headed "People I have kept waiting" has sixty names. The first is $asker's.
    rumours:
      - true: The Steward was heard that afternoon practising something, over and over.
      - false: The counsellor did it, to have the title as well.
      - false: The Steward died of shame, and the wound came afterward.
    letter:
      from: second
      says: >-
        My Steward is dead. I have been doing the work for a long while and told myself that I was keeping a place
        warm. They want me to have it now. Please come and take it away from me, and find out who did this, in
        that order.
    demons: want it never known where the Steward was going. They want $visitors to fill the vacancy.
    questions:
      - Can an apology come so late that it is an injury?
      - Does $steward's last walk change what kind of Steward $steward was?

  - id: office-due-form
    rung: murder
    topics: [hanging]
    because: second office-deposes steward
    kills: loser
    places:
      beam: {name: the hay scales, kind: yard}
    details:
      charge: [obstructing a road, wasting the council's time, removing a notice]
    gist: >-
      Unable to shake the new government, $loser set out to denounce the Steward to the elders. To save the
      Steward from disgrace, $second had $loser.them hanged on a trifling charge.
    text: >-
      After suffering so much from $band, $loser gave up attacking $second, and wrote to the elders that the real
      culprit was the Steward, a vain fool who should be cast out of $faith. $officer caught $loser.them leaving
      with the letter. $second had borne every insult to $second.themself, but could not bear to see the Steward
      cast out. $second.they called the believers together at midnight, tried $loser.them for $charge, and for the
      first time gave a ruling out of hatred.
    shows: >-
      $loser was hanged from $beam with every paper in order, and has been left there as a warning. The sentence
      is posted in the Steward's name. People agree that there must have been more to it, and have stopped
      bringing complaints.
    looming: >-
      $loser comes to blame the Steward for letting it all happen, and sets out to denounce $steward.them to the elders.
      $second still loves the Steward, and to prevent it has $loser tried at midnight for $charge, and hanged.
    arrival: >-
      a $loser.person's body hangs from $beam, with a neatly written notice pinned to the chest. The street has
      been swept. People go by on the far side, with their eyes down.
    aftermath: >-
      Having hanged one person for so little, the believers find that fairness requires them to hang the next.
      $second hears every case with great care. Every sentence is passed in the name of $steward, who is cursed in
      the Territory for a hundred years.
    ties: [second killed loser, officer backs second]
    people:
      second:
        wants: $visitors to review the record of $loser's trial, and find it correct.
        hides: >-
          $second.they [has|have] kept $loser's letter against the Steward, and cannot find a false statement in
          it.
      steward:
        wants: $loser's body cut down, and $steward.their own name taken off the sentence.
        hides: >-
          $steward.they had been shown $loser's letter to the elders, agreed with it, and signed it on the back.
      wife:
        wants: $loser's letter against the Steward found and burned, whatever is done to $second.
        hides: $wife.they told $officer which road $loser would take.
      asker:
        wants: The hanging upheld as lawful, since if one of $second's rulings falls they all do.
        hides: $asker.they refused $loser one day's delay, saying that people had waited long enough.
      officer:
        wants: Leave to hang anyone else who tries to write to the elders.
        hides: $officer.they had bought the rope before the trial.
      sheriff:
        wants: $second given up to the Territory for murder.
        hides: $sheriff.they lent the believers $lockup that night, and went home to bed.
    bystanders:
      - Leave to take the body down and wash it. $loser was $self.their neighbour.
      - To be told what else is a hanging matter now, since $self.they once did what $loser was hanged for.
    clues:
      - at: In the record of the trial
        find: >-
          It lasted nine minutes. The usual penalty for $charge, ten cents, has been scraped off, and "Death"
          written in by $second so hard that the pen went through.
      - at: In $second's breast pocket
        find: >-
          $loser's letter to the elders calls the Steward unfit. On the back, which $second has never looked at,
          the Steward has written "This is true" and signed it.
      - at: At $loser.home
        find: >-
          The blotter holds most of a letter, backward. $second is mentioned only once, as a decent person badly
          led.
    rumours:
      - true: The counsellor, who never shouts, was heard across the street that night.
      - false: $loser.full had poisoned a well, and it is being kept quiet to prevent a panic.
      - false: The Steward insisted on the rope, and the counsellor begged for mercy.
    letter:
      from: sheriff
      says: >-
        $loser.full has been hanged here for an offence that carries a fine of ten cents. It was done by a body
        with no standing in your law or mine, and I have never seen better paperwork. I have one gun and they have
        the town. Come soon.
    demons: want the second hanging to be a matter of precedent. They want $visitors to go through the papers.
    questions:
      - Is it murder when every form has been observed?
      - How much of what was done in $steward's name belongs to $steward?

  - id: office-last-motion
    rung: murder
    topics: [captivity]
    because: second office-deposes steward
    kills: officer
    details:
      dish: [a rhubarb pie, a seed cake, a dish of baked custard]
    gist: >-
      To make the new government permanent, $officer meant to have the Steward carted off to an asylum. The
      Steward's $wife.spouse $wife poisoned $officer to prevent it.
    text: >-
      $officer saw that $second would never be more than a caretaker, nor $band secure, while the humbled Steward
      remained in town. $officer.they called on $wife with an order sending $steward to the Territorial asylum,
      which would take nobody without a $wife.spouse's signature, and sat in the Steward's chair mimicking
      $steward, who was out. Whatever else $wife had done or allowed, $wife.they would not give $wife.their
      $steward.spouse up. $wife.they asked for a night to think, and served $dish with rat bane in it.
    shows: >-
      $officer died at dawn, in convulsions. The believers call it an attack on the government, and are turning
      one household a day out of doors until somebody confesses. They began with $loser's.
    looming: >-
      Fearing that the Steward may yet return to power, $officer asks $wife to sign an order committing the Steward
      to an asylum. $wife will not give $wife.their $steward.spouse up, and kills $officer with poison in $dish.
    arrival: >-
      a coffin is lying in state under a guard of honour. Several families are camped in the street among their
      furniture, and another's is being carried out. At one gate a $wife.person in an apron is watching, very
      still.
    aftermath: >-
      Hunting the poisoner, the believers turn one household a day out of doors. At last the Steward
      confesses, to stop it, and is sent to the asylum after all. $wife says who really did it, often, and is not
      believed.
    ties: [wife killed officer, asker accuses loser]
    people:
      wife:
        wants: >-
          A promise that $wife.their $steward.spouse will never be sent to an asylum, whatever happens to
          $wife.them.
        hides: >-
          $wife.they laughed at $officer's mimicry of the Steward, which was very good, before going to the shed
          for the poison.
      steward:
        wants: To confess to the poisoning in $wife's place, and be believed.
        hides: >-
          $steward.they came home after $officer had gone and took a leftover helping, and $wife knocked it out of
          $steward.their hand.
      second:
        wants: $visitors to name the poisoner tonight, so that the believers stop punishing the town.
        hides: $second.they signed the asylum order, in a pile of others, and [has|have] found out since.
      asker:
        wants: $loser condemned as the poisoner, and the Steward sent to the asylum as planned.
        hides: $asker.they knew where $officer was going to supper.
      loser:
        wants: The believers stopped from punishing $loser.their household, and $officer's last evening traced.
        hides: $loser.they had rat bane put by for $officer, and had not yet found the nerve.
      sheriff:
        wants: Leave to question the Steward's household about the poisoning.
        hides: >-
          $sheriff.they had agreed to drive the Steward to the asylum, for four dollars, once the order was
          signed.
    bystanders:
      - The poisoner found before tomorrow, when it is $self.their turn to be put out of doors.
      - Leave to shelter a family that the believers have turned out.
    clues:
      - at: In $officer's coat
        find: >-
          An order commits the Steward as a lunatic. The line for $wife's signature is blank, and has a floury
          thumbprint beside it.
      - at: Behind the Steward's house
        find: Most of $dish has been buried under the ash heap. Two dead rats lie beside it.
      - at: At $store
        find: >-
          The poison book shows two packets of rat bane signed out this year. $loser's, when fetched, is still
          sealed. The other entry is the Steward's household account.
    rumours:
      - true: A closed wagon had been hired for that morning, and nobody will say who for.
      - false: $officer.full was struck down by the Steward's curse.
      - false: There is a league against the government, with a list of who is next.
    letter:
      from: second
      says: >-
        $officer.full has been poisoned, and my colleagues are punishing a house a day. I am supposed to be in
        charge of them. I think that I could work out who did it, and I have taken care not to. Please come and do
        it for me.
    demons: want the reprisals to become a custom. They want $visitors to accept the Steward's confession.
    questions:
      - What may a person do to defend someone who cannot be defended lawfully?
      - Should $steward be allowed to do this one thing for somebody?
