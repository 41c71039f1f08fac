beats:
  - id: land-by-appointment
    rung: murder
    topics: [corpses]
    because: neighbour land-turns owner
    kills: neighbour
    details:
      gun: [a goose gun, an old cavalry pistol, a deer rifle]
    gist: >-
      Unable to bear that the land had gone over to $neighbour, $owner named a day and shot $neighbour.them before
      the town. The land has come back to $owner.them.
    text: >-
      $owner could have stood the sorcery, but not the thought that the land preferred $neighbour. $owner.they
      posted a notice that $owner.they would come to $strip in a week and shoot $neighbour.them, however long the
      journey took. Everyone trusted the ground to prevent it, and $neighbour stood waiting with folded arms. $owner
      arrived on hands and knees, with $gun, and the ground did nothing at all.
    shows: >-
      Half the town saw $neighbour die, on the spot where the quarrel began. The land went back to the killer at
      once, and violets spring up in $owner's footprints. Nobody has dared make an arrest. The ground keeps pushing
      the coffin out.
    looming: >-
      Unable to bear the land's desertion, $owner names a day to shoot $neighbour. $neighbour.they [waits|wait] on
      $strip, trusting the ground to protect $neighbour.them, and [is|are] killed before half the town. The land
      returns to the killer.
    arrival: >-
      a muddy coffin is rising slowly out of a grave, while the mourners stand back with the look of people who have
      seen it before. Across the way a grey-headed $owner.person sits on a step with a gun laid on a cloth, up to
      the ankles in violets.
    aftermath: >-
      $ally avenges $neighbour by shooting $owner, and $heir then shoots $ally. The land favours each killer in
      turn, and has never looked so well.
    ties: [owner killed neighbour, ally mourns neighbour]
    people:
      owner:
        wants: To bury $neighbour on $strip with $owner.their own hands, and then any sentence.
        hides: $owner.they gave a week's notice so that somebody would stop $owner.them.
      heir:
        wants: $heir.their $owner.parent sent to $law as insane, and not put to death.
        hides: $heir.they unloaded the gun that morning, and did not stay to see it loaded again.
      ally:
        wants: $owner handed over to $neighbour's friends, and kept away from the body.
        hides: $ally.they talked $neighbour out of staying indoors that day, saying that it would look like doubt.
      convert:
        wants: $owner left unpunished, since the land has chosen $owner.them again.
        hides: $convert.they felt the ground change sides the night before, and warned nobody.
      steward:
        wants: $visitors to bless $neighbour's grave, which keeps pushing the coffin out.
        hides: $steward.they spent the day of the shooting visiting a person who was not ill.
      sheriff:
        wants: $owner tried for murder, and the onlookers for doing nothing.
        hides: $sheriff.they had $owner within reach for an hour, and thought the ground would stop $owner.them.
    bystanders:
      - To confess that $self.they went to watch, and took a seat near the front.
      - The coffin taken to some other town, where the ground will keep it.
    clues:
      - at: On the door of $meetinghouse
        find: >-
          $owner's signed notice gives the day, the place and the weapon. It hung there a week, and the whole town
          read it.
      - at: On $strip
        find: >-
          The track of $owner's knees stops eleven times. At each stop $owner.they turned round, to see whether
          anyone was coming to prevent it.
      - at: Under the violets
        find: They have no roots. The soil beneath is wet with $neighbour's blood, and is drinking it.
    rumours:
      - true: The killer was in tears the whole way there.
      - false: $neighbour fired first.
      - false: The coffin comes up because the person in it is not dead.
    letter:
      from: sheriff
      says: >-
        $owner.full has shot $neighbour.full, having announced it a week ahead. I know where to find the culprit,
        the gun and the witnesses. I would like you to come anyway, because nobody here is fit to sit on the jury.
    demons: >-
      want it seen that the land goes to whoever kills. They want $visitors to shoot $owner, and be its next
      favourites.
    questions:
      - Who is guilty of a murder that everybody knew the date of?
      - Should the killer be allowed to dig the grave?

  - id: land-six-feet
    rung: murder
    because: neighbour land-turns owner
    kills: owner
    details:
      left: [a hat, a pair of spectacles, a walking stick]
    gist: >-
      Broken by the sorcery, $owner offered to give up $strip but would not apologise. $neighbour had the ground
      swallow $owner.them before the town.
    text: >-
      Beaten by the sorcery, $owner came to $strip before the whole town and held out a deed to it. But $neighbour
      no longer wanted the ground. $neighbour.they wanted to hear $owner.them say that it had all been over $grudge,
      and that $owner.they had been wrong. $owner.they would not. $neighbour stamped, and the land, which would do
      anything for $neighbour.them by now, took $owner to the waist. $neighbour asked twice more, and then nothing
      was left but $left.
    shows: >-
      $neighbour denies nothing, and sits all day on a chair at the spot. $heir has been digging for the body ever
      since, and the hole fills as fast as it is made.
    looming: >-
      Worn out by the land's enmity, $owner offers up $strip, but will not say sorry. $neighbour wants the apology
      more than the ground, and at each refusal has the earth swallow $owner deeper, until $owner.they [is|are]
      gone.
    arrival: >-
      a $neighbour.person is sitting on a kitchen chair in the open, beside $left, with both feet flat on the earth.
      A young $heir.person is digging nearby with a bent spade. The hole fills as fast as it is made.
    aftermath: >-
      $neighbour sends for those who stood by $owner, one at a time, and demands the same apology. Most give it at
      once. The last to be sent for is $heir, who refuses.
    ties: [neighbour killed owner, heir mourns owner]
    people:
      neighbour:
        wants: A record made that $owner had three fair chances to apologise, and no charge brought.
        hides: $neighbour.they saw $owner's lips moving at the last, and did not wait to hear.
      heir:
        wants: $heir.their $owner.parent's body given up, and $neighbour tried for murder.
        hides: >-
          $heir.they talked $heir.their $owner.parent into offering up $strip, and promised that the deed would be
          enough.
      ally:
        wants: $neighbour got out of town tonight, unpunished.
        hides: $ally.they led the crowd in jeering, and [has|have] been sick every morning since.
      convert:
        wants: The spot railed off as holy ground, and the body left in it.
        hides: $convert.they picked up the deed, and [has|have] been thinking of putting $convert.their own name on it.
      steward:
        wants: The burial service read over the spot, with $neighbour made to attend.
        hides: $steward.they helped $owner write out an apology the night before, and [has|have] not told $neighbour.
      sheriff:
        wants: $visitors to arrest $neighbour, since the ground may respect them.
        hides: $sheriff.they had hold of $owner's wrist, and let go for fear of being pulled under.
    bystanders:
      - Protection, since $self.they once took $owner's side and [expects|expect] to be sent for.
      - Help with the digging, which $self.they [dares|dare] not join while $neighbour is watching.
    clues:
      - at: At the spot
        find: >-
          A scrap of paper has worked up out of the soil. It says "I was wrong", in $owner's writing, with marks for
          where to breathe.
      - at: From those in front
        find: $owner had begun to unfold a paper when $ally set the crowd jeering. That was when $owner.their jaw set.
      - at: Under $neighbour's chair
        find: Its legs have sunk a hand deep. The ground does not mean to let $neighbour.them go either.
    rumours:
      - true: $owner had come with a speech ready.
      - false: There is air down there, and it is not too late.
      - false: It was an old well that gave way.
    letter:
      from: heir
      says: >-
        The ground has swallowed my $owner.parent, in front of everyone I know. $neighbour, who ordered it, was good
        to me and had been badly used. I dig every day and get no deeper. Please bring a pick.
    demons: want an apology from everyone in $town, on the same terms. They want $visitors to say that $owner chose it.
    questions:
      - Was $neighbour owed the words as well as the ground?
      - Is an apology worth anything from someone buried to the waist?

  - id: land-peacemakers-spade
    rung: murder
    because: neighbour land-turns owner
    kills: ally
    details:
      tool: [a post maul, a spade, a fencing bar]
    gist: >-
      When the sorcery had brought $owner low, $ally mocked $owner.them in the street. $owner's $heir.child $heir,
      who had only ever wanted peace, struck $ally dead.
    text: >-
      The sorcery had left $owner worn out and stumbling, and $ally took to following behind, aping the walk. $heir
      had wanted nothing but peace from the start, and had never raised a hand to anyone. One Saturday $heir.they
      saw $heir.their $owner.parent fall down outside $store, and saw $ally fall down too, for the crowd. $heir.they
      took $tool from the rack and struck once.
    shows: >-
      $ally died in the street. Nobody has dared arrest $heir, who comes back to the spot each day and waits to be
      taken. No one is left who will speak to both houses. The ground will not let the blood dry.
    looming: >-
      $ally follows the exhausted $owner about the street, jeering for the crowd. $heir, who has only ever wanted
      peace, cannot bear to see $heir.their $owner.parent mocked, and kills $ally with one blow of $tool.
    arrival: >-
      a wet red patch in the street has a rope round it. A young $heir.person sits on the step of $store, staring at
      $heir.their hands. At both ends of town, people are boarding up their windows.
    aftermath: >-
      To avenge $ally, $neighbour has the ground swallow $heir, and $owner answers by hiring gunmen. By the next
      year the town needs a second graveyard.
    ties: [heir killed ally, neighbour mourns ally]
    people:
      heir:
        wants: To be sentenced tonight by $visitors, before either house takes a hand.
        hides: $heir.they saw respect in $heir.their $owner.parent's face for the first time, and liked it.
      owner:
        wants: To be punished in $owner.their $heir.child's place, as the cause of it all.
        hides: $owner.they saw $heir watching, and fell on purpose, to be pitied.
      neighbour:
        wants: $heir put out on $strip for the ground to swallow.
        hides: $neighbour.they [is|are] still fond of $heir, and [hopes|hope] to be refused.
      convert:
        wants: $ally buried as a martyr, and leave for $neighbour's party to carry guns.
        hides: $convert.they put $ally up to the mockery.
      steward:
        wants: $heir spared, as the only one who could ever make peace here.
        hides: >-
          $steward.they [was|were] told by $heir the day before, "I am afraid of what I may do," and counselled
          patience.
      sheriff:
        wants: $heir locked up and tried like any other killer.
        hides: $sheriff.they laughed at the mockery as loudly as anyone.
    bystanders:
      - To speak for $heir, since $self.they [was|were] one of those who laughed.
      - An escort out of town before the two houses start shooting.
    clues:
      - at: From the storekeeper
        find: $heir asked $ally three times to stop, quite quietly, before reaching for the rack.
      - at: In the street
        find: >-
          The ground has kept the marks of $owner's fall. Both hands were set down carefully beforehand, so it was
          no accident.
      - at: At $ally.home
        find: >-
          A note from $neighbour lies unopened on the table. It says, "Leave off tormenting $owner. It has gone far
          enough."
    rumours:
      - true: The fall that started the killing was put on.
      - false: $ally had a knife out.
      - false: $heir had been planning it for a year.
    letter:
      from: neighbour
      says: >-
        $ally.full, who fought for me, has been killed in the street by $heir, of whom I was always fond. Everyone
        is waiting to see what I do. I would rather you got here first.
    demons: want the feud handed down. They want $visitors to let $heir off, where the other side can see.
    questions:
      - Do years of patience count against one blow?
      - Can mercy be shown to one side of a feud?

  - id: land-corner-stone
    rung: murder
    topics: [corpses]
    because: neighbour land-turns owner
    kills: heir
    places:
      corner: {name: the corner stone, kind: field}
    details:
      knife: [a pruning knife, a sheep knife, a bread knife]
    gist: >-
      To stop the sorcery and the feud, $convert, $zealot, killed $owner's $heir.child $heir as an offering to the
      land. It has been quiet since.
    text: >-
      $convert had served both houses, and seen each use the holy land for its own spite. $convert.they came to hate
      them for it, and reckoned that the land would never rest until it was paid something both would miss. Both
      still loved $heir, in spite of everything. $convert asked $heir to help set $corner on
      $strip. There $convert killed $heir with $knife, buried the body under the stone, and then rang the bell and
      told the town.
    shows: >-
      It worked. The ground has lain still since that hour, and $owner and $neighbour have been seen holding each
      other up. The Steward has not yet said a word against $convert, and people leave thank-offerings at
      $convert.their door after dark.
    looming: >-
      Sick of the feud, $convert concludes that the land will rest only when paid with someone whom both sides love.
      $convert.they [kills|kill] $heir on the boundary, and [tells|tell] the town why. The ground goes quiet.
    arrival: >-
      the town is perfectly peaceful, and fences are being mended. Two people sit together on the ground beside a
      new stone, and everyone who passes them takes off a hat and walks a little faster.
    aftermath: >-
      The peace lasts a year to the day, and then the ground stirs again. $convert, whom nobody has had the heart to
      punish, has already chosen who is to be next.
    ties: [convert killed heir, owner mourns heir, neighbour mourns heir]
    people:
      convert:
        wants: The killing declared a true sacrifice, whatever is then done to $convert.them.
        hides: $convert.they [lets|let] people say that $heir consented. It is not true.
      owner:
        wants: $owner.their $heir.child taken from under $corner and buried in $graveyard.
        hides: $owner.they felt the land let go that morning, and gave thanks before hearing why.
      neighbour:
        wants: $convert put to death, and $strip given to nobody.
        hides: $neighbour.they once said, in $convert's hearing, that $heir was the only thing both houses cared for.
      ally:
        wants: The body left where it is, since moving it may start the feud again.
        hides: $ally.they left the first gift at the killer's door.
      steward:
        wants: $visitors to pass sentence on $convert, because $steward.they cannot bring $steward.themself to.
        hides: $steward.they $qualm.
      sheriff:
        wants: Help in locking up $convert, whom the town is protecting.
        hides: $sheriff.they could have made the arrest at the bell, and let the crowd close in first.
    bystanders:
      - The stone left alone, since the ground is quiet at last.
      - A proper funeral for $heir, who was $self.their friend.
    clues:
      - at: At $corner
        find: >-
          Heel marks run back six feet from the stone, so $heir did not go willingly. A mouldering lunch for two
          lies in a basket.
      - at: At $convert.home
        find: >-
          A page in $convert's writing lists the people whom everybody loves. $heir's name is struck out, and there
          are three more.
      - at: With an ear to the ground
        find: The land is breathing slowly, like something that has been fed and will wake hungry.
    rumours:
      - true: There is a list, and $heir was only at the top of it.
      - false: $heir offered, and lay down smiling.
      - false: The trouble had already stopped the night before.
    letter:
      from: steward
      says: >-
        You may have heard that we had a feud. It is over, and several people have urged me to write that you need
        not trouble to come. I would give a great deal to agree with them. You must come.
    demons: want $town to know a remedy that works. They want $visitors to punish $convert and leave the stone alone.
    questions:
      - May a town keep a peace that was got by murder?
      - Whose is the body, if everyone's safety lies on it?
