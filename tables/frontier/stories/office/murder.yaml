beats:
  - id: office-handed-back
    rung: murder
    because: second office-deposes steward
    kills: second
    details:
      weapon: [the branch's seal press, a brass candlestick, the iron tithe box]
    gist: >-
      $second came to hand the town back in perfect order, and the Steward, who could not bear the gift, killed
      $second.them.
    text: >-
      $second had always called the office a loan. Sickened by $power, $second.they came to $meetinghouse by
      night with the keys and the accounts, knelt, and handed up a notebook confessing $deed. $steward could
      have forgiven a usurper. But the notebook said that it had all been done from love, and went on to some
      simple hints on being Steward. $steward read two, and struck with $weapon.
    shows: >-
      $second was found there in the morning with a broken skull. $band blame $loser, and have sealed the roads.
      The Steward has resumed office, and is settling everything promptly and well, out of a little book.
    looming: >-
      $second repents and brings the Steward the keys, with some helpful notes on the work. $steward can bear
      anything but the kindness, and strikes $second dead.
    arrival: >-
      every door has a strip of black on it. Outside $meetinghouse a $steward.person at a table is dealing
      briskly with a line of petitioners. Each answer is looked up in a little book, whose pages have to be
      peeled apart.
    aftermath: >-
      $loser is put to death for it, on the Steward's sentence. The notes run out after eleven weeks. $officer,
      who has guessed everything, calls that evening to explain how the town will be governed from now on.
    ties: [steward killed second, officer accuses loser]
    people:
      steward:
        wants: $visitors to confirm $steward.them in office, and let $steward.them preach the funeral.
        hides: The last page says, "You were always better at this than you thought."
      wife:
        wants: The death laid to a passing stranger, and $loser let go.
        hides: $wife.they boiled a shirt at four that morning.
      asker:
        wants: Every act of $second's confirmed for ever, over the coffin.
        hides: >-
          $second had told $asker.them where $second.they [was|were] going, and $asker said that they were
          finished as friends.
      loser:
        wants: Protection from $band, and a trial before anyone but the Steward.
        hides: $loser.they had sworn before a dozen people to see $second dead.
      officer:
        wants: $loser handed over by sundown, and $second's place filled.
        hides: $officer.they [has|have] noticed who has the keys, and [is|are] saving it.
      sheriff:
        wants: The Steward asked where that notebook came from, by somebody else.
        hides: $sheriff.they saw two people's shadows on the blind, one kneeling, and thought it a happy ending.
    clues:
      - at: In the Steward's notebook
        find: >-
          It is in $second's writing, and dated the night of the death. The first pages are torn out. The next
          begins, "1. See people the day they ask."
      - at: On the body
        find: >-
          The knees are dusty, and the blow came from in front and above. The key ring is missing from the belt,
          unbuckled.
      - at: In $meetinghouse
        find: Everything needs polishing except $weapon.
    rumours:
      - true: The counsellor sat up three nights writing something, and seemed happy.
      - false: The one who lost that lawsuit was seen running from the meetinghouse.
      - false: The counsellor had been about to have the Steward put away.
    letter:
      from: wife
      says: >-
        Our counsellor has been killed, and my $steward.spouse is quite restored. Everyone remarks on it.
        $steward.they [is|are] up at five, seeing all comers. They have someone in mind for the killing, and I
        must ask you to come before that goes any further, and not to ask me why.
    demons: >-
      want the Steward's whole reform to rest on this. They want $visitors to be glad that order is restored.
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
      The humbled Steward came at last to do what $asker had begged for, and $asker killed $steward.them on the
      doorstep.
    text: >-
      Living under $band taught $steward what it is to be helpless before an office. One night the Steward put
      on a clean collar, took $scripture, and went to $asker's door to perform $plea properly. $steward.they
      began, "I understand that you have been waiting." To accept would mean that $second's act had been
      nothing, and all that came of it wicked. $asker had $weapon in hand, and struck until the talking stopped.
    shows: >-
      The body was found on the Steward's own porch, seated, with a ticket in its hand reading "Next". $band
      have declared the office vacant. $second has shut $second.themself indoors and will sign nothing.
    looming: >-
      Humbled, the Steward goes by night to perform $plea at last. $asker, who has built a religion on doing
      without the Steward, kills $steward.them on the doorstep.
    arrival: >-
      a dead $steward.person in a clean collar is sitting on a porch, with a book on one knee. A number of
      people have come to look, and out of habit they have formed a line.
    aftermath: >-
      $second is installed by force, and never speaks again except to agree. $asker and $officer govern in that
      name. When the elders send a new Steward, he is asked to take a seat, and is still there in the spring.
    ties: [asker killed steward, second mourns steward]
    people:
      asker:
        wants: $second ordained tonight, and all past acts made good.
        hides: $steward had got as far as "I am sorry" when the second blow fell.
      second:
        wants: To be tried for the death, and $band dissolved.
        hides: $second.they had told $steward that one visit to $asker might mend everything.
      wife:
        wants: It written in the register that $steward died in office, and on duty.
        hides: >-
          $wife.they ironed the collar and [knows|know] where $steward was going, and means to call there
          personally.
      loser:
        wants: All of $band arrested, and $loss restored.
        hides: The Steward had a list of calls to make, and $loser was next. $loser.they had a speech ready too.
      officer:
        wants: The death recorded as a fall, and the vacancy filled without delay.
        hides: $officer.they wheeled the body home, and thought of the ticket.
      sheriff:
        wants: $visitors to stand by while $sheriff.they [takes|take] up the boards of a certain doorstep.
        hides: $sheriff.they met the barrow in the dark, and [was|were] told that it was official.
    clues:
      - at: In the dead Steward's book
        find: A ribbon marks the order for $plea. The page is spattered, so the book was open at the time.
      - at: At $asker.home
        find: The doorstep has been scoured white. The household has had to borrow $weapon.
      - at: In the dead Steward's pocket
        find: A list headed "People I have kept waiting" has sixty names. The first has a tick begun beside it.
    rumours:
      - true: The Steward was heard that afternoon practising something, over and over.
      - false: The counsellor did it, to have the title as well.
      - false: The Steward died of shame, and the wound came afterward.
    letter:
      from: second
      says: >-
        My Steward is dead. I have been doing the work for a long while and told myself that I was keeping a
        place warm. They want me to have it now. Please come and take it away from me, and find out who did
        this, in that order.
    demons: want it never known where the Steward was going. They want $visitors to fill the vacancy.
    questions:
      - Can an apology come so late that it is an injury?
      - Does $steward's last walk change what kind of Steward $steward was?

  - id: office-due-form
    rung: murder
    because: second office-deposes steward
    kills: loser
    topics: [hanging]
    places:
      beam: {name: the hay scales, kind: yard}
    details:
      charge: [obstructing a road, wasting the council's time, removing a notice]
    gist: >-
      $loser was about to denounce the Steward to the elders, so $second had $loser.them hanged on a trifling
      charge.
    text: >-
      $loser gave up attacking $second, and wrote to the elders that the real culprit was $steward, a vain fool
      who should be cast out of the Faith. $officer caught $loser.them leaving with the letter. $second had
      borne every insult to $second.themself, but read that one twice. $second.they convened $band at midnight,
      tried $loser for $charge, and for the first time gave a ruling out of hatred.
    shows: >-
      $loser was hanged from $beam before breakfast, with every paper in order. The sentence is posted in the
      Steward's name. People agree that there must have been more to it, and have stopped bringing complaints.
    looming: >-
      $loser tries to carry a letter to the elders, blaming the Steward for everything. To protect $steward's
      name, $second has $loser tried at midnight for $charge, and hanged.
    arrival: >-
      a body hangs from $beam, with a neatly written notice on its chest. The pointer shows the weight. The
      street has been swept, and everyone in it is walking on the left.
    aftermath: >-
      Having hanged one person for $charge, $band find that fairness requires them to hang the next. $second
      hears every case with great care. The Steward's name is on all the notices, and is remembered in the
      Territory for a hundred years.
    ties: [second killed loser, officer backs second]
    people:
      second:
        wants: $visitors to review the papers and find them correct.
        hides: $second.they [has|have] kept the letter, and cannot find a false statement in it.
      steward:
        wants: $steward.their name taken off the notice, and the body cut down.
        hides: $loser had shown $steward.them the letter, and $steward.they had signed it too, on the back.
      wife:
        wants: The letter found and burned, whatever is done to $second.
        hides: $wife.they told $officer which road $loser would take.
      asker:
        wants: The sentence upheld, since if one ruling falls they all do.
        hides: $loser asked for one day's delay, and $asker said that people had waited long enough.
      officer:
        wants: A permanent gallows, and a salary.
        hides: $officer.they had bought the rope before the trial.
      sheriff:
        wants: $second given up to the Territory for murder.
        hides: They borrowed $lockup for the night, and $sheriff took a receipt.
    clues:
      - at: In the record of the trial
        find: >-
          It lasted nine minutes. The usual penalty for $charge, ten cents, has been written in and scraped off.
          The pen went through the paper.
      - at: In $second's breast pocket
        find: >-
          A letter to the elders calls the Steward unfit. It has not been turned over. On the back, $steward has
          written "This is true" and signed it.
      - at: At $loser.home
        find: >-
          The blotter holds most of a letter, backward. $second is mentioned only once, as a decent person badly
          led.
    rumours:
      - true: The counsellor, who never shouts, was heard across the street that night.
      - false: The hanged one had poisoned a well, and it is being kept quiet to prevent a panic.
      - false: The Steward insisted on the rope, and the counsellor begged for mercy.
    letter:
      from: sheriff
      says: >-
        A person has been hanged here for an offence that carries a fine of ten cents. It was done by a body
        with no standing in your law or mine, and I have never seen better paperwork. I have one gun and they
        have the town. Come soon.
    demons: want the second hanging to be a matter of precedent. They want $visitors to go through the papers.
    questions:
      - Is it murder when every form has been observed?
      - How much of what was done in $steward's name belongs to $steward?

  - id: office-last-motion
    rung: murder
    because: second office-deposes steward
    kills: officer
    topics: [captivity]
    details:
      dish: [a rhubarb pie, a seed cake, a dish of baked custard]
    gist: >-
      $officer meant to have the Steward carted off to an asylum, and $wife poisoned $officer.them at the
      kitchen table.
    text: >-
      $officer saw that $second would never be more than a caretaker while the Steward remained in town.
      $officer.they called on $wife with an order sending $steward to the Territorial asylum, lacking only a
      spouse's signature, and sat in the Steward's chair mimicking $steward's ways. $wife had put up with
      everything since $deed. $wife.they asked for a night to think, and served $dish with rat bane in it.
    shows: >-
      $officer died at dawn, in the middle of giving an order. $band call it an attack on the government, and
      are punishing one household a day until somebody confesses. They have begun with $loser's.
    looming: >-
      $officer brings $wife an order committing the Steward to an asylum, and mocks $steward while waiting for
      the signature. $wife serves $dish with rat bane in it.
    arrival: >-
      a coffin is going by with a guard of honour, who carry hoes. The householders are lined up along the
      street in alphabetical order. At one gate a $wife.person in an apron is breaking a perfectly good dish
      into very small pieces.
    aftermath: >-
      $band work through the town house by house. On the ninth day $steward confesses, to stop it, and is sent
      to the asylum after all. $wife says who really did it, often, and is told that it does $wife.them credit.
    ties: [wife killed officer, asker accuses loser]
    people:
      wife:
        wants: A promise that $steward will be cared for at home, whatever happens to anyone else.
        hides: It was a very good imitation. $wife.they laughed, and then went to the shed.
      steward:
        wants: To confess to the killing, and be believed.
        hides: $steward.they reached for a helping that night, and $wife knocked it on the floor.
      second:
        wants: $visitors to name a culprit tonight, so that the reprisals can stop.
        hides: $second.they signed the asylum order, in a pile of others, and [has|have] found out since.
      asker:
        wants: $loser condemned, and the order for the Steward carried out.
        hides: $asker.they knew where $officer was going to supper.
      loser:
        wants: $band called off, and the dead one's last evening traced.
        hides: $loser.they did buy rat bane, and had not made up $loser.their mind.
      sheriff:
        wants: Leave to ask the Steward's household some questions.
        hides: $sheriff.they had agreed to drive the wagon, for four dollars.
    clues:
      - at: In the dead one's coat
        find: >-
          An order commits $steward as a lunatic. The line for the spouse is blank, and has a greasy thumbprint
          beside it.
      - at: Behind the Steward's house
        find: Most of $dish has been buried under the ash heap. The ants are going round it.
      - at: At $store
        find: >-
          The poison book shows two buyers this year. $loser's packet, when fetched, is still sealed. The other
          entry is the Steward's household account.
    rumours:
      - true: A closed wagon had been hired for that morning, and nobody will say who for.
      - false: The dead one was struck down by the Steward's curse.
      - false: There is a league against the government, with a list of who is next.
    letter:
      from: second
      says: >-
        One of my officers has been poisoned, and my colleagues are punishing a house a day. I am supposed to be
        in charge of them. I think that I could work out who did it, and I have taken care not to. Please come
        and do it for me.
    demons: want the reprisals to become a custom. They want $visitors to accept the Steward's confession.
    questions:
      - What may a person do to defend someone who cannot be defended lawfully?
      - Should $steward be allowed to do this one thing for somebody?
