beats:
  - id: fostering-apron-strings
    rung: priesthood
    topics: [child-harm]
    because: walker fostering-denounces keeper
    details:
      band: the Unpickers
      object: [butter churn, milking stool, wheelbarrow]
      remains: nobody's love has been tied back
      lasting: the untied love is never tied back
      spell: At that rate $keeper would soon have no love left for $ward
    cult: {name: the Unpickers, sorcerer: walker, members: [claimant, convert]}
    gist: >-
      The believers awarded $ward to $walker, but $keeper would not let go. So $walker began untying $keeper's love
      by sorcery, and fastening it to a $object.
    text: >-
      $claim. But $keeper loved $ward too well to let go. $walker prayed for that love to be taken away, and a demon
      showed it to $walker.them as a bundle of fine strings, with knots that came undone. The believers, now called
      $band, met nightly to take one string off the child and tie it to $keeper's $object. $convert helped gladly,
      and $claimant for fear of being exposed.
    shows: >-
      $keeper knew how foolish it was, but could not help tucking the $object in at night. About half $keeper.their love
      was left for $ward. Other parents who opposed the believers began looking through their children like strangers.
    looming: >-
      $award, but $keeper will not let go. So $walker learns by sorcery to untie $keeper's love from the child, and
      fasten it to a $object.
    aftermath: >-
      When it is done, $keeper hands $ward over without a glance. $claimant, whose love is to be untied next,
      strangles $walker first. The knots hold, and $keeper is still singing to the $object ten years later.
    arrival: >-
      a $keeper.person, weeping with rage, is wrapping a $object in a shawl so that it will not catch cold. A child
      stands by, holding the pins.
    leaves: [walker fostering-supplants keeper]
    ties: [walker uses claimant]
    people:
      walker:
        wants: Leave to adopt $ward, since $keeper has plainly lost $keeper.their wits.
        hides: $walker.they [has|have] tried untying the child's love for $keeper too, and those knots will not shift.
      keeper:
        wants: The believers made to tie $keeper.their love back on $ward.
        hides: >-
          $keeper.they [has|have] written out the child's bedtime as a list, against the night when $keeper.they no
          longer [cares|care].
      claimant:
        wants: A guard on $claimant.their door tonight, so that $claimant.their own love for $ward is not untied next.
        hides: >-
          Though forced to help, $claimant.they enjoyed choosing what the love should be tied to, to pay $keeper out
          for the shut door.
      ward:
        wants: To be told why $keeper has begun to prefer a $object to $ward.them.
        hides: $ward.they [has|have] twice gone to chop the thing up, and stopped because $keeper would grieve.
      convert:
        wants: Leave to untie the love of every parent who still opposes the teaching.
        hides: >-
          $convert.they had $convert.their own love for $convert.their children untied for one night, and never
          slept so well.
      steward:
        wants: A full pardon offered to the believers, if they will only put everyone's love back.
        hides: >-
          $steward.they stopped preaching against the believers when $walker offered to count $steward.their
          strings.
      sheriff:
        wants: $walker's hands bound tonight, before anyone else's love is untied.
        hides: >-
          $sheriff.they went to arrest $walker once, [was|were] asked whom $sheriff.they would least like to stop
          loving, and went home.
    bystanders:
      - Somebody to feed the children whose parents have stopped noticing them.
      - A promise that the believers will not untie $self.them from anyone $self.they [loves|love].
    clues:
      - at: On $keeper's $object
        find: >-
          Dozens of fine strings are tied round it, which can be felt but not seen. Threads from $walker's sleeve
          are caught in the knots.
      - at: On $walker's hands
        find: The fingertips are raw with thread cuts, though $walker does no sewing.
      - at: From the neighbours
        find: $claimant has taken to wearing two coats to the meetings, and keeps well clear of $walker's fingers.
    rumours:
      - true: The parents who have gone cold toward their children all spoke against the meetings.
      - true: $talk.
      - false: Scissors under the pillow will keep you safe.
      - false: It is a brain fever, and caught from wood.
    letter:
      from: keeper
      says: >-
        I have a child whom I have loved more than was good for either of us. Every morning there is less of it.
        Something is being done to me, and I am ashamed to write what I have just been singing to.
    demons: >-
      want all the love in $town tied to things that cannot feel it. They want $visitors to try cutting a string.
    questions:
      - Is someone who keeps up every duty after the love has gone still a parent?
      - Is it wrong to take away a love that has done so much harm?

  - id: fostering-lullaby
    rung: priesthood
    topics: [child-harm]
    because: walker fostering-denounces keeper
    details:
      band: the Cradle Rockers
      song: ["Hush, the Hare", All the Gates Are Shut, "Little Boat, Lie Still"]
      remains: those who were sung to sleep still dread the dusk
      lasting: the lullaby haunts $town for years
      spell: The lullaby had robbed $keeper of every evening with $ward, and the sleeps were growing longer
    cult: {name: the Cradle Rockers, sorcerer: claimant, members: [walker, convert]}
    gist: >-
      The believers awarded $ward to $walker, but $keeper would not let go. So $walker blackmailed $claimant into
      sorcery: a lullaby that put $keeper to sleep whenever the child was home.
    text: >-
      $claim. But $keeper would not give $ward up, so $walker resolved to steal the evenings. Told to find a way or be
      exposed, $claimant offered "$song", a lullaby that had never failed with the child. The believers, now called
      $band, put $keeper's nightcap in a cradle. $convert rocked it while $claimant sang the lullaby backwards to the
      demons, and $keeper fell asleep every dusk, just as the child came home.
    shows: >-
      For weeks $keeper did not see an evening, and $walker came in to sit by the fire and play the parent. Other
      parents who objected were sung to sleep too, and their small children managed the lamps and knives alone.
    looming: >-
      $award, but $keeper will not let go. So $walker blackmails $claimant into sorcery: a lullaby that puts $keeper
      to sleep every dusk, leaving $walker to play the parent.
    aftermath: >-
      Evenings are not enough for $walker, who has the song sung on past midnight. $keeper dies without waking. $ward
      goes on tiptoeing about the house for two days.
    arrival: >-
      it is an hour before dusk, and a man is tying a pillow to his head. On a doorstep a woman is showing a child of
      four how to light the lamp, "for when the singing starts, and Mother falls down".
    leaves: [walker fostering-supplants keeper]
    ties: [walker presses claimant]
    people:
      walker:
        wants: To be named $ward's guardian, since $keeper is too ill to stay awake.
        hides: $walker.they [has|have] asked $claimant what would happen if the song went on all night.
      keeper:
        wants: To be kept awake through one evening with $ward, by any means that $visitors like.
        hides: $keeper.they once stood out in the yard at dusk to stay awake, and woke there at dawn.
      claimant:
        wants: To be gagged and locked up tonight, so that $claimant.they cannot be made to sing.
        hides: >-
          $claimant.they [is|are] sure that a whole night's singing would kill $keeper, and [has|have] been tempted.
      ward:
        wants: $keeper woken up, just long enough to say good night.
        hides: $ward.they [has|have] worked out that the believers' song is $claimant's old lullaby, backwards.
      convert:
        wants: The children of all the sleeping parents brought to the believers, for safety.
        hides: >-
          $convert.they chose one of the houses to be put to sleep, and its toddler was found next day, a mile down
          the road.
      steward:
        wants: A waking adult put in every sleeper's house tonight, even if it has to be a believer.
        hides: $steward.they [has|have] stopped preaching against the believers, for fear of being put to sleep.
      sheriff:
        wants: The believers' cradle seized and burned tonight.
        hides: >-
          $sheriff.they went to seize the cradle once, and woke next noon with a blanket tucked round $sheriff.them.
    bystanders:
      - Help tonight minding the children whose parents drop asleep at dusk.
      - To be sung to sleep by the believers. $self.they [has|have] not rested in a year.
    clues:
      - at: In the believers' cradle
        find: >-
          Under the quilt is a heap of stolen nightcaps, one for each sleeper. $keeper's is at the bottom, worn
          through with rocking.
      - at: In $walker's pocket
        find: >-
          There is a bundle of good-night notes, which $keeper has been leaving on the table for $ward. The child
          has never seen one.
      - at: From $ward
        find: $walker sits in $keeper's chair now, and has asked to be called "$walker.parent".
    rumours:
      - true: Only those who spoke against the meetings fall asleep.
      - true: $talk.
      - false: There is poppy in the flour.
      - false: The sleepers are not growing any older.
    letter:
      from: keeper
      says: >-
        I write at noon. Every evening I hear the gate, and the child's step on the path, and then it is morning and
        somebody has been sitting in my chair. Please come before dusk.
    demons: want the song sung until somebody does not wake. They want $visitors to sit down for a moment and listen.
    questions:
      - How far does being forced excuse $claimant, who offered the song?
      - If $walker does all that a parent does, does that earn $walker.them anything?

  - id: fostering-likeness
    rung: priesthood
    because: walker fostering-denounces keeper
    details:
      band: the Godparents
      salve: [goose grease, candle wax, wet clay]
      remains: $keeper's face is still a blank, and the stolen features are still on $walker
      lasting: the stolen faces are never given back
      spell: >-
        Soon $walker would have the last of $keeper's face, and perhaps $ward with it
    cult: {name: the Godparents, sorcerer: walker, members: [convert, claimant]}
    gist: >-
      The believers awarded $ward to $walker, but the child still went home to $keeper. So $walker began stealing
      $keeper's face by sorcery, in the hope of being loved for it.
    text: >-
      $claim. Yet $ward still went home to $keeper every evening, and $walker decided that a child loves whichever
      face says good night. With the believers, now called $band, $walker.they prayed over $salve until it would
      lift the features off a sleeper. They went to $keeper's window by night. $convert held the lamp, and
      $claimant, afraid of being exposed, brought the ladder. They took the smile first, and $walker wore it next
      day.
    shows: >-
      $keeper's face grew smooth and hard to remember, while $walker came to look as $keeper once had. Even people who
      knew of the theft kept mistaking the thief for $keeper. Other believers helped themselves to a kind look here
      and a dimple there. The $steward.office and the $sheriff.office feared for their own faces, and would not act
      alone.
    looming: >-
      $award, but the child still goes home to $keeper. So $walker turns to sorcery, and steals $keeper's face a
      little each night, hoping to be loved for it.
    aftermath: >-
      The likeness grows perfect, but $ward is never once deceived. To be the only parent in that house, $walker
      smothers $keeper and moves in. The body has no face, and the frightened town buries it as a stranger's.
    arrival: >-
      a $keeper.person with a face like a worn coin tries to stop them, and is told by the neighbours to move along.
      Further on, another $walker.person gives them a warm smile that is too wide for the head it is on.
    leaves: [walker fostering-supplants keeper]
    ties: [walker uses claimant]
    people:
      walker:
        manner: Wears $keeper's face, which does not quite fit, and keeps pressing it into place.
        wants: $ward made to choose a parent tonight, $walker.them or $keeper, and the choice upheld.
        hides: >-
          $walker.they rubbed out $walker.their own smile to make room for $keeper's, and the child has asked for the
          old one back.
      keeper:
        manner: Has a face like a worn coin, and gives $keeper.their name before speaking.
        wants: $walker made to put the stolen face back tonight, and give up all claim to $ward.
        hides: >-
          $keeper.they [has|have] gone about unrecognised, and heard what the neighbours really think of
          $keeper.them.
      claimant:
        wants: Leave to take $ward out of $town tonight, before the believers come for $claimant.their own face.
        hides: $claimant.they woke yesterday with a smear on $claimant.their chin, and a dimple missing.
      ward:
        wants: Mercy for $walker, who has always been kind on their walks.
        hides: $ward.they [is|are] frightened of $keeper's blank face, and [kisses|kiss] it good night anyway.
      convert:
        wants: The borrowing of faces declared lawful among believers.
        hides: $convert.they [wears|wear] a neighbour's patient look at home, and the children prefer it.
      steward:
        wants: $visitors to wash every believer's face in public tonight, to see what comes off.
        hides: >-
          $steward.they greeted $walker by $keeper's name on the steps of $meetinghouse, and passed the real one by.
      sheriff:
        wants: Help watching $keeper's window tonight, before the believers take the rest of the face.
        hides: >-
          $sheriff.they found a vagrant in $keeper's yard last week, and had used the stick before seeing that it
          was $keeper.
    bystanders:
      - $self.their dimples given back. $self.they saw them yesterday, on a believer.
      - $ward lodged with $self.them until $keeper has a face again.
    clues:
      - at: In the pantry at $walker.home
        find: >-
          Saucers of $salve stand along a shelf, each holding the print of a lip or an eyebrow of $keeper's. The last
          is still clean, and is labelled "Eyes".
      - at: Under $keeper's window
        find: $claimant's ladder has stood here many times. The sill is thick with smeared fingerprints.
      - at: From $ward
        find: $walker says good night with $keeper's mouth now, but gets the words wrong.
    rumours:
      - true: Each morning $walker looks a little more like $keeper, and $keeper a little less.
      - true: $talk.
      - false: A faceless beggar has been trying to steal a child.
      - false: People always grow to look like those they pray with.
    letter:
      from: keeper
      says: >-
        When you come, somebody very like me may meet you and say that all is well. I shall be the one standing
        further off, whom you do not notice. Please ask the child.
    demons: want $walker to finish, and find that it is still not enough. They want $visitors to go by appearances.
    questions:
      - What does $walker deserve, who would give up $walker.their own face to be a parent?
      - Is it fair to make $ward the judge?

  - id: fostering-borrowed-room
    rung: priesthood
    topics: [child-harm]
    because: walker fostering-denounces keeper
    details:
      band: the Latch Lifters
      fitting: [latch, hinge pin, wooden peg]
      remains: the stolen rooms still stand, empty, in the wrong houses
      lasting: the stolen bedrooms are never put back
      spell: $ward still went home to $keeper each evening, but the sorcery fetched $ward.them away earlier every night
    cult: {name: the Latch Lifters, sorcerer: convert, members: [walker, claimant]}
    gist: >-
      The believers awarded $ward to $walker, but $keeper would not let go. So $convert stole the child's bedroom by
      sorcery, and $ward began waking every morning in $walker's house.
    text: >-
      $claim. But $keeper would not give $ward up. $convert could not bear to see $convert.their $walker.sibling
      grieve, and prayed to anything that would listen, until a demon taught $convert.them how to steal a room.
      $claimant, under threat of exposure, crept in and took the $fitting from $ward's bedroom door. The believers,
      now called $band, hammered it into $walker's wall, and the whole room came with it.
    shows: >-
      Wherever $keeper put $ward to bed, by morning the child was in the stolen room, and came out to breakfast at
      $walker's. From there $ward.they went on to $claimant's for the day, as before. Three more bedrooms were soon
      taken from parents who opposed the believers.
    looming: >-
      $award, but $keeper will not let go. Out of pity for $walker, $convert turns to sorcery to move the child. One
      night $ward's whole bedroom leaves $keeper's house, and joins itself on to $walker's.
    aftermath: >-
      $ward wakes there every morning, and one day $walker declares the child adopted and bars the door. $keeper
      breaks through the wall with a pick, and kills $walker for standing in the way. The child, who saw it, will not
      come out of the room.
    arrival: >-
      they pass a house with a square bite out of it, just the size of a room. A very small cottage further on has a
      window too many, with different curtains, and a child looking out in surprise.
    leaves: [walker fostering-supplants keeper]
    ties: [claimant resents walker]
    people:
      convert:
        wants: The moving of the bedrooms declared a miracle, which nobody may undo.
        hides: >-
          $convert.they practised first on $convert.their own larder, which vanished with the cat in it and has not
          turned up.
      walker:
        wants: A ruling that $ward belongs in the house where $ward.they [wakes|wake].
        hides: $walker.they [is|are] asked at every breakfast when the room is going home.
      keeper:
        wants: $ward's stolen bedroom brought back from $walker's house tonight.
        hides: >-
          $keeper.they [has|have] tried tying the child's wrist to $keeper.their own all night, and woke holding the
          loop.
      claimant:
        wants: $ward's stolen bedroom taken from $walker's house, and moved to $claimant.their own.
        hides: $claimant.they needed little threatening, having hoped to get the room for $claimant.themself.
      ward:
        wants: >-
          A lantern to take to bed, because it is dark when $ward.they [is|are] whisked from one house to the other.
        hides: $ward.they [is|are] awake for the journey, and it takes longer every night.
      steward:
        wants: No stolen room disturbed until it is known how to move one safely.
        hides: >-
          $steward.they [has|have] no idea how a room might be moved, and [has|have] only been pretending to study
          it.
      sheriff:
        wants: Leave to break into the believers' houses now, and prise the stolen rooms loose.
        hides: >-
          $sheriff.they [has|have] taken the $fitting off $sheriff.their own bedroom door, and [sleeps|sleep] with
          it under the pillow.
    bystanders:
      - Help in boarding up the hole in a friend's house, where a child's bedroom used to be.
      - Every door in $self.their house blessed, so that no room can be taken.
    clues:
      - at: At $walker.home
        find: >-
          The house has grown an extra room, with $ward's old quilt on the bed. The $fitting on its door matches
          those at $keeper.home.
      - at: At $claimant.home
        find: >-
          A chisel has paint on it from $ward's bedroom door. The furniture has been cleared from one wall, as if
          $claimant had hoped to get the room.
      - at: From the robbed parents
        find: $convert called on each of them the day before, and asked to see where the children slept.
    rumours:
      - true: The first room to go was a larder, and it has never been found.
      - true: $talk.
      - false: It is only the ground settling under the town.
      - false: A room with a cat in it cannot be taken.
    letter:
      from: sheriff
      says: >-
        I have four complaints of stolen bedrooms. The children turn up at breakfast in other people's houses, quite
        well, so I am told that it is not kidnapping. Count the rooms wherever you lodge.
    demons: >-
      want a room to go astray with a child in it. They want $visitors to start prising rooms loose in a hurry.
    questions:
      - Is $keeper suffering anything that $keeper.they did not do to $claimant?
      - Does $walker answer for a theft that was done as a kindness to $walker.them?
