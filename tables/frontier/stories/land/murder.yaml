beats:
  - id: land-by-appointment
    rung: murder
    because: neighbour land-turns owner
    kills: neighbour
    topics: [corpses]
    details:
      gun: [a goose gun, an old cavalry pistol, a deer rifle]
    gist: >-
      $owner announced that $owner.they would shoot $neighbour, and did so on the day named. The land has come
      back to $owner.
    text: >-
      $owner could have stood $power, but $owner.they could not stand that the land preferred $neighbour.
      $owner.they had it cried through the town that $owner.they would come to $strip on Friday and shoot
      $neighbour.them, however long the journey took. $neighbour, trusting the ground, stood there with folded
      arms. $owner arrived on hands and knees with $gun, and the ground did nothing at all.
    shows: >-
      Sixty people saw it. The land went back to the winner at once, and flowers spring up in $owner's
      footprints. It has pushed $neighbour's coffin out three times.
    looming: >-
      Unable to bear the land's desertion, $owner names a day to shoot $neighbour. $neighbour waits on $strip,
      trusting the ground, and is killed before sixty people.
    arrival: >-
      a muddy coffin is rising slowly out of a grave, while the mourners stand back with the look of people who
      have seen it before. Across the way a grey-headed $owner.person sits on a step with a gun laid on a cloth,
      up to the ankles in violets.
    aftermath: >-
      $ally names a day for $owner, and keeps it, and the violets come up for $ally. $heir is expected to name
      the next. The land has never looked so well.
    ties: [owner killed neighbour, ally mourns neighbour]
    people:
      owner:
        wants: $neighbour buried on $strip, by $owner's own hands, and then any sentence.
        hides: $owner gave a week's notice so that somebody would prevent it.
      heir:
        wants: $owner sent to the Territory as insane.
        hides: $heir was asked to draw the charge, and drew it, and $owner had a second.
      ally:
        wants: $owner handed over to $band, and kept away from the body.
        hides: $neighbour wanted to stay indoors that day, and $ally said it would look like doubt.
      convert:
        wants: The outcome accepted as the land's last word.
        hides: $convert.they felt the ground turn the night before, and warned nobody.
      steward:
        wants: Some way found to make the grave hold.
        hides: $steward.they spent that Friday visiting a person who was not ill.
      sheriff:
        wants: $owner tried for murder, and the sixty for watching.
        hides: $sheriff.they had $owner in reach for an hour, and thought the ground would see to it.
    clues:
      - at: On the door of $meetinghouse
        find: >-
          The notice gives the day, the place and the weapon. Somebody has added the time at which seats should
          be taken.
      - at: On $strip
        find: >-
          The track of $owner's knees stops eleven times. At each stop the toes point round, as if to see
          whether anyone was coming.
      - at: Under the violets
        find: They have no roots. The soil beneath is wet and red, and has been licked smooth.
    rumours:
      - true: The killer was in tears the whole way there.
      - false: The dead one fired first.
      - false: The coffin comes up because the person in it is not dead.
    letter:
      from: sheriff
      says: >-
        We have had a murder, by appointment. I have the culprit, the gun and sixty witnesses, and there is
        nothing to find out. I would like you to come anyway, because nobody here is fit to sit on the jury.
    demons: >-
      want it seen that the land goes to whoever kills. They want $visitors to shoot $owner, and stand among the
      flowers.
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
      $owner offered to give up $strip but would not apologise, so $neighbour had the ground swallow $owner.them
      before the town.
    text: >-
      Beaten by $power, $owner came to $strip before the whole town and held out a deed to it. $neighbour found
      that $neighbour.they no longer wanted the ground, and asked to hear that $owner had been wrong about
      $grudge. $owner said no. $neighbour stamped, and the earth took $owner to the waist. The question was put
      twice more, and after the third answer nothing was left above ground but $left.
    shows: >-
      $neighbour denies nothing, and has set a chair on the spot. Spades turn in the hand there. Anyone who lies
      down with an ear to the ground can hear a slow knocking, like someone saying no.
    looming: >-
      $owner offers up $strip, but will not say sorry. $neighbour asks three times before the town, sinking
      $owner.them deeper at each refusal, until only $left remains.
    arrival: >-
      a $neighbour.person is sitting on a kitchen chair in the open, beside $left, with both feet flat on the
      earth. A young $heir.person is digging nearby with a bent spade. The hole fills as fast as it is made.
    aftermath: >-
      $neighbour sends for those who stood by $owner, one at a time, and asks each the same question. Most say
      it at once. In the end $heir is sent for, and turns out to take after $owner.
    ties: [neighbour killed owner, heir mourns owner]
    people:
      neighbour:
        wants: It recorded that $owner had three fair chances.
        hides: $owner's lips were moving at the last, and $neighbour did not wait to see what it was.
      heir:
        wants: The body given up, and $neighbour tried for murder.
        hides: $heir had told $owner that the deed would be enough, and talked $owner.them into going.
      ally:
        wants: $neighbour got out of town tonight, unpunished.
        hides: $ally.they led the counting, and [has|have] been sick every morning since.
      convert:
        wants: The spot railed off as holy ground.
        hides: $convert.they picked up the deed, and the name of the new owner is blank.
      steward:
        wants: The burial service read where $owner is, with $neighbour made to stand.
        hides: $owner asked $steward.them beforehand how an apology went, and wrote it down.
      sheriff:
        wants: $visitors to make the arrest, since the ground may respect them.
        hides: $sheriff.they had hold of $owner's wrist, and let go to save a sleeve.
    clues:
      - at: Under $left
        find: >-
          A scrap of paper has worked up out of the soil. It says "I was wrong" in $owner's writing, with marks
          for where to breathe.
      - at: From those in front
        find: $neighbour asked softly the first time. It was when the crowd began to count that $owner's jaw set.
      - at: At the chair
        find: Its legs have sunk a hand deep, and $neighbour has not been seen to leave it.
    rumours:
      - true: The one who went under had come with a speech ready.
      - false: There is air down there, and it is not too late.
      - false: It was an old well that gave way.
    letter:
      from: heir
      says: >-
        I have lost a parent, in front of everyone I know. The person who did it was good to me and had been
        badly used. I have been digging for four days. Please bring a pick.
    demons: >-
      want an apology from everyone in $town, on the same terms. They want $visitors to say that $owner chose
      it.
    questions:
      - Was $neighbour owed the words as well as the ground?
      - Is an apology worth anything from someone buried to the waist?

  - id: land-peacemakers-spade
    rung: murder
    because: neighbour land-turns owner
    kills: ally
    details:
      tool: [a post maul, a spade, a fencing bar]
    gist: $heir, who had always worked for peace, killed $ally in the street for making sport of $owner.
    text: >-
      $band had left $owner filthy and half asleep on $owner.their feet, and $ally took to following behind,
      doing the walk. $heir had begged both houses for peace since the day $strip was closed, and had never
      raised a hand. On Saturday $owner fell down outside $store, and $ally fell down too, for the crowd. $heir
      took $tool from the rack and struck once.
    shows: >-
      $heir paid for the tool, and sat down to wait. Nobody is left who will speak to both houses. The land is
      delighted: it shivers like a stroked cat, and the blood has not been allowed to dry.
    looming: >-
      $ally follows the ruined $owner about the street, aping $owner.them for the crowd. $heir, who has only
      ever asked for peace, picks up $tool and kills $ally with one blow.
    arrival: >-
      a wet red patch in the street has a rope round it, and the dust at its edges is lapping. A young
      $heir.person sits on the step of $store with a receipt. At either end of town, people are boarding up
      their windows.
    aftermath: >-
      $neighbour has the ground take $heir, a life for a life. $owner sends for the cousins, with their guns. By
      the next year there are two graveyards, and they have begun to move toward each other.
    ties: [heir killed ally, neighbour mourns ally]
    people:
      heir:
        wants: To be sentenced tonight by $visitors, so that neither house can do it.
        hides: It was the first time $owner ever looked at $heir with respect, and $heir liked it.
      owner:
        wants: To be punished in $heir's place, as the cause of it all.
        hides: $owner saw $heir watching, and fell on purpose.
      neighbour:
        wants: $heir put out on $strip for the ground to deal with.
        hides: $neighbour is still fond of $heir, and is hoping to be refused.
      convert:
        wants: $ally buried as a martyr, with $band under arms.
        hides: $convert.they had coached $ally in the walk.
      steward:
        wants: $heir spared, as the only one who could ever make peace here.
        hides: >-
          $heir came to $steward.them on Friday, afraid of what $heir.they might do, and was praised for
          patience.
      sheriff:
        wants: $heir locked up and tried like any other killer.
        hides: $sheriff.they laughed as loud as anyone.
    clues:
      - at: In the day book at $store
        find: >-
          The sale of $tool is entered to $heir, in the storekeeper's shaking hand, with the words "would not
          take it as a gift".
      - at: In the street
        find: $owner's fall left the marks of two hands, set down carefully beforehand.
      - at: At $ally.home
        find: There is a list of things to do. After "feed hens" comes "ease off the old one, $neighbour says".
    rumours:
      - true: The old one has had worse falls than that and got up quicker.
      - false: The dead one had a knife out.
      - false: The quiet one had been planning it for a year.
    letter:
      from: neighbour
      says: >-
        The one friend who stood by me from the start has been killed in the street, by the only one of that
        house I could abide. Everyone is waiting to see what I do. I would rather you got here first.
    demons: want the feud handed down. They want $visitors to let $heir off, where the other side can see.
    questions:
      - Do years of patience count against one blow?
      - Can mercy be shown to one side of a feud?

  - id: land-corner-stone
    rung: murder
    because: neighbour land-turns owner
    kills: heir
    topics: [corpses]
    places:
      corner: {name: the corner stone, kind: field}
    details:
      knife: [a pruning knife, a sheep knife, a bread knife]
    gist: >-
      $convert killed $heir on the boundary as an offering, since both houses loved $heir.them, and the land has
      been quiet since.
    text: >-
      $convert had now served both sides, and seen $sign followed by $power. $convert.they came to hate the two
      houses equally, and reckoned that the land would go on turning until it was paid something that both would
      miss. There was only one such thing. $convert asked $heir to help set $corner on $strip, used $knife, and
      then rang the bell and explained.
    shows: >-
      It worked. The ground has lain still since that hour, and $owner and $neighbour have been seen holding
      each other up. People have begun leaving pies at $convert's door, after dark.
    looming: >-
      $convert concludes that the land must be paid with something both houses would miss. $convert.they
      [kills|kill] $heir at $corner, rings the bell and explains, and the ground goes quiet.
    arrival: >-
      it is the most peaceful town they have seen. Birds are singing and fences are being mended. Two people sit
      together on the ground beside a new stone, and everyone who passes them takes off a hat and walks a little
      faster.
    aftermath: >-
      The peace lasts a year to the day, and then a stone stirs in somebody's garden. People look at $convert.
      $convert has already been thinking about who is generally liked.
    ties: [convert killed heir, owner mourns heir, neighbour mourns heir]
    people:
      convert:
        wants: The stone left where it is, whatever is done to $convert.them.
        hides: $heir did not consent, though $convert is letting people say so.
      owner:
        wants: $heir taken from under the stone and buried in $graveyard.
        hides: $owner felt the land let go that morning, and gave thanks before hearing why.
      neighbour:
        wants: $convert put to death, and $strip given to nobody.
        hides: $neighbour once said before $band that $heir was the only thing the two houses had in common.
      ally:
        wants: The body left in place, since moving it may start everything again.
        hides: $ally.they baked the first pie.
      steward:
        wants: The town told from the pulpit that the peace has some other cause.
        hides: $steward.they cannot think of one.
      sheriff:
        wants: Help in holding $convert, whom the town will not let $sheriff.them lock up.
        hides: $sheriff.they [has|have] slept through the night for the first time in a year.
    clues:
      - at: At $corner
        find: >-
          $heir brought lunch for two. The heel marks go back six feet from the hole, and there is grass under
          the dead fingernails.
      - at: At $convert.home
        find: >-
          A page lists everyone in town, with two columns of ticks. Below $heir, three more names have a tick in
          both.
      - at: With an ear to the ground
        find: It is not still. It is breathing slowly, like something that has been fed.
    rumours:
      - true: There is a list, and the one who died was only at the top of it.
      - false: The young one offered, and lay down smiling.
      - false: The trouble had already stopped the night before.
    letter:
      from: steward
      says: >-
        I wrote asking you to come about a feud. It is over, and several people have urged me to write again and
        say that you need not trouble. I am writing to say that you must.
    demons: >-
      want $town to know a remedy that works. They want $visitors to punish $convert and leave the stone alone.
    questions:
      - May a town keep a peace that was got by murder?
      - Whose is the body, if everyone's safety lies on it?
