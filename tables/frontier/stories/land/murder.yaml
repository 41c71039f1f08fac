beats:
  - id: land-by-appointment
    rung: murder
    because: neighbour land-turns owner
    topics: [corpses]
    kills: neighbour
    details:
      gun: [a goose gun, an old cavalry pistol, a deer rifle]
    gist: >-
      Unable to bear that the land had gone over to $neighbour, $owner named a day and shot $neighbour.them before the
      town. The land has gone back to the killer.
    text: >-
      $owner could have stood $torment, but not the thought that the land had gone over to $neighbour. Rather than
      give up $patch, $owner.they nailed up a warning that $owner.they would come there in a week and shoot
      $neighbour.them. People trusted the ground to prevent it, and $neighbour, $hardened, stood waiting with folded
      arms. $owner came with $gun, so worn out that $owner.they crawled the last of the way. But the demons in the
      land love a killer. The ground let $owner.them come, and $owner.they fired.
    shows: >-
      Half the town saw $neighbour die, and $owner was sorry at once. The land favours $owner.them once more.
      The sorcery has ended, violets spring up in $owner's footprints, and $neighbour's grave keeps pushing the
      coffin out. Nobody has dared make an arrest.
    looming: >-
      Maddened by $torment, $owner names a day to shoot $neighbour. $neighbour.they [waits|wait] on $strip, $hardened,
      and [trusts|trust] the land for protection. But the demons in the ground love a killer, and let $owner shoot
      $neighbour.them dead.
    aftermath: >-
      $ally avenges $neighbour by killing $owner. Wild with grief, $heir kills $ally. The land favours each killer in
      turn, and has never looked so well.
    arrival: >-
      a muddy coffin is rising slowly out of a grave, while the mourners stand back with the look of people who have
      seen it before. Across the way a grey-headed $owner.person sits on a step with a gun laid on a cloth, up to the
      ankles in violets.
    ties: [owner killed neighbour, ally mourns neighbour]
    people:
      owner:
        wants: Leave to bury $neighbour on $strip with $owner.their own hands, before any sentence.
        hides: $owner.they gave a week's warning so that somebody would stop $owner.them.
        excuse: $owner.they had been through $torment, and the whole town had let it go on.
      heir:
        wants: $heir.their $owner.parent sent to an asylum, and not put to death.
        hides: $heir.they had the gun in $heir.their hands that morning, meaning to hide it, and put it back.
      ally:
        wants: $strip taken from $owner and $legacy.
        hides: $ally.they talked $neighbour out of staying indoors that day, saying that it would look like fear.
      convert:
        wants: $owner left unpunished, since the land has chosen $owner.them again.
        hides: $convert.they doubted that the ground would protect $neighbour, and kept quiet so as to find out.
      steward:
        wants: $visitors to bless $neighbour's grave, which keeps pushing the coffin out.
        hides: $steward.they made up an errand, so as to be out of town on the day of the shooting.
      sheriff:
        wants: Help in arresting $owner, to be tried as a sane murderer.
        hides: $sheriff.they had $owner within reach for an hour, and thought the ground would stop $owner.them.
    bystanders:
      - To confess that $self.they went to watch, and took a seat near the front.
      - The coffin taken to some other town, where the ground will keep it.
    clues:
      - at: On the door of $meetinghouse
        find: >-
          $owner's signed warning gives the day, the place and the weapon. It hung there a week, and the whole town
          read it.
      - at: From those who watched
        find: >-
          $owner stopped eleven times on the way, and each time looked round to see whether anyone was coming to take
          the gun away.
      - at: Among the violets
        find: >-
          They grow thickest where $neighbour's blood soaked in. $owner tears them up, and they are back within the
          hour.
    rumours:
      - true: The killer was in tears the whole way there.
      - false: $neighbour fired first.
      - false: The coffin comes up because the person in it is not dead.
    letter:
      from: sheriff
      says: >-
        $owner.full has shot $neighbour.full, having announced it a week ahead. I know where to find the culprit, the
        gun and the witnesses. I would like you to come anyway, because nobody here is fit to sit on the jury.
    demons: >-
      want it seen that the land goes to whoever kills. They want $visitors to shoot $owner, and be the land's next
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
      Worn down by the sorcery, $owner offered to give up $strip, but would not apologise. $neighbour had the ground
      swallow $owner.them before the town.
    text: >-
      After $torment, $owner came to $strip before the whole town and held out a deed to it. But $neighbour,
      $hardened, was no longer content with that. $neighbour.they wanted $owner.them to admit that it had all been
      over $grudge, and say sorry. The crowd jeered, and $owner.they would not. By now the land would do anything for
      its new favourite, and at $neighbour's word it took $owner to the waist. $neighbour.they asked twice more, and
      then nothing was left but $left.
    shows: >-
      $neighbour denies nothing, and sits all day on a chair at the spot. $heir has been digging for $heir.their
      $owner.parent's body ever since, and the hole fills as fast as it is made. The rest of the sorcery has stopped:
      $lull.
    looming: >-
      Worn out by $torment, $owner offers up $strip, but will not say sorry. $neighbour, $hardened, wants the apology
      more than the ground, and begs the earth to swallow $owner.them. It does, and $owner dies.
    aftermath: >-
      Still unsatisfied, $neighbour sends for $owner's friends, one at a time, to apologise in $owner's place. They do
      it at once. The last to be sent for is $heir, who refuses, and dies as $heir.their $owner.parent did.
    arrival: >-
      a $neighbour.person is sitting on a kitchen chair in the open, beside $left, with both feet flat on the earth.
      Somebody younger is digging nearby with a bent spade, and getting no deeper.
    ties: [neighbour killed owner, heir mourns owner]
    people:
      neighbour:
        wants: A ruling that $owner had three fair chances, and that $strip is now $neighbour.theirs.
        hides: $neighbour.they saw $owner's lips moving at the last, and did not wait to hear.
      heir:
        wants: $neighbour tried for the murder of $owner.
        hides: >-
          $heir.they talked $heir.their $owner.parent into offering up $strip, and promised that the deed would be
          enough.
      ally:
        wants: $neighbour got out of town tonight, unpunished.
        hides: >-
          $ally.they [has|have] been sick every morning since, knowing that $ally.their jeering stopped the apology.
      convert:
        wants: $heir's digging stopped, and the spot railed off as holy, since the land gave judgement there.
        hides: $convert.they picked up the deed, and [has|have] been thinking of putting $convert.their own name on it.
      steward:
        wants: The burial service read over the spot, with $neighbour made to attend.
        hides: $steward.they helped $owner write out an apology the night before, and [has|have] not told $neighbour.
      sheriff:
        wants: $visitors to arrest $neighbour, since the ground may respect them.
        hides: >-
          $sheriff.they [says|say] that $owner's hand slipped out of $sheriff.theirs. In truth $sheriff.they let go,
          for fear of being pulled under.
    bystanders:
      - Protection, since $self.they once took $owner's side and [expects|expect] to be sent for.
      - $neighbour kept away from the spot for an hour, so that people will dare to help $heir dig.
    clues:
      - at: At the spot
        find: >-
          A scrap of paper has worked up out of the soil. It is the apology that $owner came meaning to read, with
          marks for where to breathe.
      - at: From those in front
        find: $owner had begun to unfold a second paper when $ally set the crowd jeering. $owner crumpled it up.
      - at: At the spot, after dark
        find: >-
          $neighbour lies with an ear to the soil, still listening for the
          apology.
    rumours:
      - true: $owner had something in $owner.their hand besides the deed.
      - false: There is air down there, and it is not too late.
      - false: It was an old well that gave way.
    letter:
      from: heir
      says: >-
        The ground has swallowed my $owner.parent, in front of everyone I know. $neighbour ordered it. I was always
        fond of $neighbour.them, and I do not know what to do. I dig and get no deeper. Please bring a pick.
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
      When the sorcery had brought $owner low, $ally mocked $owner.them in the street. $owner's $heir.child $heir, who
      had only ever wanted peace, struck $ally dead.
    text: >-
      After $torment, $owner was too worn out to walk straight, but still would not sign over $patch. To shame
      $owner.them into it, $ally took to following behind, aping the stagger. $heir $intent, and was sick to see what
      the feud had made of $heir.their $owner.parent. One day $owner fell outside $store, and $ally aped that too, for
      the crowd. $heir snatched $tool from the tool rack and struck once.
    shows: >-
      $ally died in the street, and the blood will not dry. The demons in the land had only wanted the feud brought to
      a killing, so they have dropped the sorcery: $lull. $heir sits by the spot, waiting to be taken. $neighbour's
      friends are calling for $heir's life, and $owner's are loading guns.
    looming: >-
      After $torment, $owner can only stagger. To shame $owner.them into giving up $strip, $ally follows behind, aping
      the walk. $heir cannot bear to see $heir.their $owner.parent mocked, and kills $ally with one blow of $tool.
    aftermath: >-
      $neighbour's friends seize $heir, and give $owner a day to hand over $patch. $owner calls it a bluff, and they
      shoot $heir dead. Then both sides open fire, and by next year the town needs a second graveyard.
    arrival: >-
      a wet red patch in the street has a rope round it. A young $heir.person sits on the step of $store, staring at
      $heir.their hands. At both ends of town, people are boarding up their windows.
    ties: [heir killed ally, neighbour mourns ally]
    people:
      heir:
        wants: To be sentenced tonight by $visitors, before either house takes a hand.
        hides: $heir.they saw respect in $heir.their $owner.parent's face for the first time, and liked it.
      owner:
        wants: $owner.their $heir.child pardoned outright, with no bargain over $strip.
        hides: $owner.they saw $heir watching, and fell on purpose, to be pitied.
      neighbour:
        wants: $owner made to sign over $strip tonight, in return for $heir being spared.
        hides: >-
          $neighbour.they [is|are] still fond of $heir, and [dreads|dread] what will follow if $owner does not sign.
      convert:
        wants: $heir put to death tonight, in the belief that only then will the blood dry.
        hides: $convert.they put $ally up to the mockery, and [wants|want] the matter closed before that comes out.
      steward:
        wants: $heir spared, as the only one who could ever make peace here.
        hides: >-
          $heir told $steward.them the day before, "I am afraid of what I may do." $steward.they counselled patience.
      sheriff:
        wants: Help in getting $heir past $neighbour's friends to $lockup, for a lawful trial.
        hides: $sheriff.they had laughed at $ally's act more than once, when a word would have stopped it.
    bystanders:
      - To speak for $heir, since $self.they [was|were] one of those who laughed.
      - An escort out of town before the two houses start shooting.
    clues:
      - at: From those outside $store
        find: $heir asked $ally three times to stop, quite quietly, before reaching for the tool rack.
      - at: From a child who was under the porch
        find: >-
          $owner looked round to see that $heir was watching, and only then fell down.
      - at: At $ally.home
        find: >-
          A note from $neighbour lies unopened on the table. It says, "Leave off aping $owner. It shames our side."
    rumours:
      - true: $owner fell very carefully that day.
      - false: $ally had a knife out.
      - false: $heir had been planning it for a year.
    letter:
      from: neighbour
      says: >-
        $ally.full, who fought for me, has been killed in the street by $heir, of whom I was always fond. Everyone is
        waiting to see what I do. I would rather you got here first.
    demons: want the feud handed down. They want $visitors to let $heir off, where the other side can see.
    questions:
      - Does long patience count against one blow?
      - Can mercy be shown to one side of a feud?

  - id: land-corner-stone
    rung: murder
    because: neighbour land-turns owner
    topics: [corpses]
    kills: heir
    places:
      corner: {name: the corner stone, kind: field}
    details:
      knife: [a pruning knife, a sheep knife, a bread knife]
    gist: >-
      Fearing that the land would turn on everyone in time, $convert killed $owner's $heir.child $heir as an offering
      to it. The sorcery has stopped.
    text: >-
      $convert had helped to put $owner through $torment, and then took fright: anyone might be next. $convert.they
      reasoned that $due. The two houses had roused it, so the price must be someone they both loved. That was $heir,
      who was asked to help set a corner stone on $patch, as a step toward peace, and came gladly. $convert killed
      $heir.them with $knife, buried the body under the stone, and told the town.
    shows: >-
      The ground has lain still since that hour: $lull. $owner and $neighbour have been seen weeping together. The
      Steward has not said a word against $convert, and people leave thank-offerings at the killer's door after dark.
    looming: >-
      Seeing $owner suffer, $convert fears that anyone might be next, and reasons that $due. As an offering
      $convert.they [kills|kill] $heir, whom both houses love, and [buries|bury] the body on $strip. The ground goes
      quiet: $lull.
    aftermath: >-
      The peace lasts a year to the day, and then the ground stirs again. $convert, whom nobody has had the heart to
      punish, picks somebody else whom everybody loves, and kills a second time.
    arrival: >-
      the town is perfectly peaceful, and fences are being mended. Two people sit together on the ground beside a new
      stone, and everyone who passes them takes off a hat and walks a little faster.
    ties: [convert killed heir, owner mourns heir, neighbour mourns heir]
    people:
      convert:
        wants: The killing declared a true sacrifice.
        hides: People like to think that $heir offered to die. In truth $heir.they fought hard.
      owner:
        wants: $owner.their $heir.child taken from under $corner and buried in $graveyard.
        hides: $owner.they felt the land let go at the hour of the killing, and gave thanks before hearing why.
      neighbour:
        wants: $convert put to death, and never mind who gets $strip.
        hides: $neighbour.they once said, in $convert's hearing, that $heir was the only person both houses cared for.
      ally:
        wants: The body left where it is, since moving it may wake the land.
        hides: $ally.they left the first gift at the killer's door.
      steward:
        wants: $visitors to pass sentence on $convert, because $steward.they cannot bring $steward.themself to.
        hides: $steward.they $qualm.
      sheriff:
        wants: Help in locking up $convert, whom the town is protecting.
        hides: $sheriff.they could have made the arrest at once, but waited until a crowd had gathered to prevent it.
    bystanders:
      - The stone left alone, since the ground is quiet at last.
      - A proper funeral for $heir, who was $self.their friend.
    clues:
      - at: At $corner
        find: >-
          The earth is torn up by heel marks, so $heir did not die willingly. A basket nearby holds the lunch that
          $heir.they had packed for two.
      - at: At $convert.home
        find: A page in $convert's writing is headed "If it wakes". It lists three more people whom everybody loves.
      - at: With an ear to the ground
        find: The land is breathing slowly, like something that has been fed and will wake hungry.
    rumours:
      - true: $convert has been asking who else in town is well liked.
      - false: $heir offered, and lay down smiling.
      - false: The trouble had already stopped the night before.
    letter:
      from: steward
      says: >-
        You may have heard that we had a feud. It is over, and several people have urged me to write that you need not
        trouble to come. I would give a great deal to agree with them. You must come.
    demons: want $town to learn that killing works. They want $visitors to agree that it bought the peace.
    questions:
      - May a town keep a peace that was got by murder?
      - May a parent be refused a child's body, for the safety of the town?
