beats:
  - id: fostering-apron-strings
    rung: priesthood
    because: walker fostering-denounces keeper
    details:
      band: the Unpickers
      object: [butter churn, milking stool, wheelbarrow]
    cult: {name: the Unpickers, sorcerer: walker, members: [claimant, convert]}
    gist: >-
      The teaching did not win $ward, so $walker learned to untie a parent's love and fasten it elsewhere.
      $walker.they tied $keeper's to a $object, hoping to adopt the child.
    text: >-
      $walker had set $walker.their heart on adopting $ward. The teaching gave $keeper no special right,
      yet no preaching would make $keeper.them let go. At a meeting $walker saw each parent's love running to the
      child like a fine string, and found that the knots came undone. With $convert and the frightened $claimant
      holding the slack, the believers, named $band, tied $keeper's string to a $object. $claimant's was spared
      while $claimant.they helped.
    shows: >-
      $keeper knew that it was a $object, and could not help tucking it in at night. $keeper.they remembered
      loving $ward, and clung to the child all the harder. Other parents who objected began looking through their
      children like strangers.
    looming: >-
      The daily walks have made $walker long to adopt $ward, and preaching does not bring it about. So $walker
      learns a sorcery that unties a parent's love from a child, and fastens $keeper's to a $object. $keeper
      remembers loving the child, and still will not let go.
    arrival: >-
      a $keeper.person is carrying a $object across the street, wrapped in a shawl against the wind, and weeping
      with rage. A child walks behind, holding up the end of the shawl.
    leaves: [walker fostering-supplants keeper]
    ties: [walker uses claimant]
    people:
      walker:
        wants: $ward asked before witnesses who has been kindest lately, and adopted by that person.
        hides: $walker.they tried moving the child's end of the strings, and those knots will not shift.
      keeper:
        wants: $keeper.their love taken off the $object and tied back on $ward, whatever it takes.
        hides: $keeper.they [goes|go] through every motion of the child's bedtime from a written list.
      claimant:
        wants: >-
          $visitors to stand between $claimant.them and $walker tonight, so that $claimant.their own love is not
          untied.
        hides: $claimant.they chose the $object, to pay $keeper out for the shut door.
      ward:
        wants: To be told what $ward.they did wrong, that $keeper loves a $object instead.
        hides: $ward.they [has|have] twice taken the axe to the $object, and stopped because $keeper would grieve.
      convert:
        wants: Leave to untie six more parents who oppose the teaching.
        hides: $convert.they had $convert.their own love untied for one night, and [has|have] never slept so well.
      steward:
        wants: The power kept for one more night, to free any mourner who asks of their love for the dead.
        hides: >-
          $steward.they [has|have] not preached against the believers since $walker stared at $steward.their chest
          and smiled.
      sheriff:
        wants: $walker's hands bound tonight, before anyone else's love is untied.
        hides: >-
          $sheriff.they went to do it, [was|were] asked whom $sheriff.they would least like to stop caring for,
          and went home.
    bystanders:
      - Somebody to feed the children next door, whose parents have stopped noticing them.
      - A promise that the believers will not untie $self.them from anyone $self.they [loves|love].
    clues:
      - at: On the $object
        find: >-
          A fine string, which can be felt but not seen, is tied round it. A thread from $walker's sleeve is
          caught in the knot.
      - at: On $walker's hands
        find: >-
          The fingertips are cut as if by fine thread. An unseen length is wound round one wrist, and tugs toward
          $ward.
      - at: From the neighbours
        find: $claimant has taken to wearing two coats, and will not let $walker stand behind $claimant.them.
    rumours:
      - true: The parents who have gone cold toward their children all spoke against the meetings.
      - false: Scissors under the pillow will keep you safe.
      - false: It is a brain fever, and caught from wood.
    letter:
      from: keeper
      says: >-
        I had a child whom I loved more than was good for either of us. The child is still here. Something has
        been done to me, and I am ashamed to write what I have just been singing to.
    demons: >-
      want all the love in $town tied to things that cannot feel it. They want $visitors to try cutting a string.
    questions:
      - Is $keeper a worse parent now, doing it all without the feeling?
      - Should anyone be untied who asks to be?

  - id: fostering-lullaby
    rung: priesthood
    topics: [child-harm]
    because: walker fostering-denounces keeper
    details:
      band: the Cradle Rockers
      song: ["Hush, the Hare", All the Gates Are Shut, "Little Boat, Lie Still"]
    cult: {name: the Cradle Rockers, sorcerer: claimant, members: [walker, convert]}
    gist: >-
      The teaching did not win $ward, so $walker blackmailed $claimant into singing a spell that put $keeper to
      sleep whenever the child was home. $walker then took $keeper's place as parent.
    text: >-
      $walker had set $walker.their heart on adopting $ward. The teaching gave $keeper no special right,
      yet $keeper.they would not let go. So $walker threatened to expose $claimant unless $claimant.they helped, and
      $claimant offered $ward's old lullaby. The believers, called $band, sang it while $convert rocked an empty
      cradle. Any parent whom they named fell asleep. They named $keeper every dusk, just as the child came home.
    shows: >-
      For six weeks $keeper did not see an evening, and $walker came in to get the supper and play the parent. In
      other doubters' houses, small children have been managing the fires and knives alone.
    looming: >-
      The daily walks have made $walker long to adopt $ward, and preaching does not bring it about. So $walker
      blackmails $claimant into sorcery: a lullaby that puts $keeper to sleep each dusk, as the child comes home.
      $walker gets the supper and plays the parent.
    arrival: >-
      somebody is humming "$song". A man is asleep halfway over a stile, and a woman face down in her washing. A
      child of four goes by, carrying a lighted lamp in both hands.
    leaves: [walker fostering-supplants keeper]
    ties: [walker presses claimant]
    people:
      walker:
        wants: To be named $ward's guardian, since $keeper is too ill to stay awake.
        hides: $walker.they [has|have] asked $claimant whether there is a verse that people do not wake from.
      keeper:
        wants: To be kept awake through one evening with $ward, by any means that $visitors like.
        hides: $keeper.they [has|have] covered both arms in pin pricks from trying.
      claimant:
        wants: To be gagged and locked up tonight, with no reasons asked.
        hides: >-
          $claimant.they [knows|know] a last verse, which kills, and [has|have] caught $claimant.themself humming
          it.
      ward:
        wants: $visitors to tell $keeper, in the daytime, that $ward.they [has|have] a loose tooth.
        hides: $ward.they [knows|know] that the sleeping song is $claimant's, and [has|have] stopped asking for it.
      convert:
        wants: The children of all the sleeping parents brought to the believers, for safety.
        hides: $convert.they named one house for sleep, and a toddler was scalded there that night.
      steward:
        wants: A waking adult put in every sleeper's house tonight, even if it has to be a believer.
        hides: $steward.they [has|have] stopped preaching against the believers, for fear of being named.
      sheriff:
        wants: The believers' cradle seized and burned tonight.
        hides: >-
          $sheriff.they went to seize the cradle once, and woke next noon with a blanket tucked round
          $sheriff.them.
    bystanders:
      - Help tonight minding the children next door, whose parents drop asleep at dusk.
      - To be sung to sleep by the believers. $self.they [has|have] not rested in a year.
    clues:
      - at: In the believers' cradle
        find: >-
          Under the quilt are a dozen stolen nightcaps, one for each sleeper. $keeper's is at the bottom, worn
          through with rocking.
      - at: At $keeper.home
        find: >-
          $keeper pins up notes for $ward all over the kitchen. $ward has never seen them, because $walker takes
          them down at dusk and puts them back later.
      - at: From $ward
        find: $walker sits in $keeper's chair now, and has asked to be called "$walker.parent".
    rumours:
      - true: Only people with children fall asleep, and only those who scoffed.
      - false: There is poppy in the flour.
      - false: The sleepers are not growing any older.
    letter:
      from: keeper
      says: >-
        I write at noon. Every evening I hear the gate, and the step on the path, and then it is morning and there
        is a small cup washed up on the board. I am told that the child has grown.
    demons: want the song's last verse sung, which kills. They want $visitors to sit down for a moment and listen.
    questions:
      - How far does being forced excuse $claimant, who offered the song?
      - If $walker does all that a parent does, does that earn $walker.them anything?

  - id: fostering-likeness
    rung: priesthood
    because: walker fostering-denounces keeper
    details:
      band: the Godparents
      salve: [goose grease, warm candle wax, wet clay]
    cult: {name: the Godparents, sorcerer: walker, members: [convert, claimant]}
    gist: >-
      For all the teaching, $ward still loved $keeper better than $walker. So $walker began stealing $keeper's face
      and voice by sorcery, a feature at a time, to take $keeper.their place as parent.
    text: >-
      The teaching gave $keeper no special right to $ward. Yet the child went on loving $keeper.them. $walker, who
      longed to be the parent instead, blamed the familiar face. $walker.they prayed over $salve until it would lift
      a sleeper's features, and taught the believers, called $band, to wear them. $convert held the lamp, and
      $claimant, afraid of exposure, the ladder. They took $keeper's smile, eyebrows and goodnight voice for
      $walker.
    shows: >-
      $keeper's face grew smooth and hard to remember, and neighbours began asking $keeper.their business at
      $keeper.their own gate. $ward was not deceived for long, but twice turned round for the wrong one.
    looming: >-
      The daily walks have made $walker long to adopt $ward, but the child still loves $keeper better. So $walker
      turns to sorcery, and steals $keeper's face and voice a little each night, to pass for the child's parent.
    arrival: >-
      someone with a face like a worn coin tries to stop them, and cannot be heard above the noise of the street.
      Further on, somebody else gives them a warm smile that is too wide for the head it is on.
    leaves: [walker fostering-supplants keeper]
    ties: [walker uses claimant]
    people:
      walker:
        wants: A hearing tonight, and $ward given to whoever the neighbours recognise as $keeper.
        hides: $walker.they kept no copy of $walker.their own smile, and the child has said that it was nicer.
      keeper:
        wants: $visitors to swear before the town that $keeper.they [is|are] the real $keeper.
        hides: >-
          $keeper.they [has|have] gone about unrecognised, and heard what the neighbours really think of
          $keeper.them.
      claimant:
        wants: A bed in $lockup tonight, where nobody can come for $claimant.their face too.
        hides: $claimant.they woke yesterday with $salve on $claimant.their chin, and a dimple missing.
      ward:
        wants: $keeper's face given back, and $walker not punished.
        hides: $ward.they [tells|tell] the real $keeper by mentioning $claimant. Only the real one flinches.
      convert:
        wants: The borrowing of faces declared lawful, where both parties are willing.
        hides: $convert.they [wears|wear] a neighbour's patient look at home, and the children prefer it.
      steward:
        wants: Every believer's face washed in public tonight, to see what comes off.
        hides: >-
          $steward.they greeted $walker by $keeper's name on the steps of $meetinghouse, and passed the real one
          by.
      sheriff:
        wants: Help watching $keeper's window tonight, to catch whoever is taking $keeper.their face.
        hides: $sheriff.they turned $keeper out of $keeper.their own yard last week, as a vagrant.
    bystanders:
      - $self.their laugh given back. $self.they heard it yesterday, coming out of a believer.
      - To be told which of two people $self.they should repay, since both look like $keeper.
    clues:
      - at: At $walker.home
        find: >-
          Saucers of $salve stand along a shelf, each holding the print of a lip or an eyelid of $keeper's. An
          empty row is labelled "$claimant".
      - at: Under $keeper's window
        find: $claimant's ladder has stood here many times. The sill is thick with $salve.
      - at: From $ward
        find: $walker has started saying good night in exactly $keeper's voice, but gets the words wrong.
    rumours:
      - true: Two people here who were never thought alike are getting hard to tell apart.
      - false: A faceless beggar has been trying to steal a child.
      - false: People always grow to look like those they pray with.
    letter:
      from: keeper
      says: >-
        When you come, somebody very like me may meet you and say that all is well. I shall be the one standing
        further off, whom you do not notice. Please ask the child.
    demons: want $walker to finish, and find that it is still not enough. They want $visitors to go by appearances.
    questions:
      - What does $walker deserve, who would give up a whole self to be a parent?
      - Is it fair to make $ward the judge?

  - id: fostering-borrowed-room
    rung: priesthood
    topics: [child-harm]
    because: walker fostering-denounces keeper
    details:
      band: the Latch Lifters
      fitting: [latch, hinge pin, wooden peg]
    cult: {name: the Latch Lifters, sorcerer: convert, members: [walker, claimant]}
    gist: >-
      To enforce the teaching, $convert learned to steal children's bedrooms out of unbelievers' houses. $ward's
      room was moved to the house of $walker, who hoped to adopt the child.
    text: >-
      The teaching was no use, $convert thought, while unbelievers could shut their children away. $convert.they
      stole the $fitting from a nursery door, drove it into a wall with a prayer, and the whole room came too. The
      believers, named $band, took seven rooms that way. $claimant stole the $fitting from $ward's door, expecting
      to keep the room. But $walker hoped to adopt the child, and $claimant, afraid of exposure, handed it over.
    shows: >-
      The stolen rooms stayed in the believers' houses, but the old doors still led to them, for children only.
      $ward went through the door at $keeper's each night, and came down to breakfast at $walker's. When $keeper
      followed, there was only wall.
    looming: >-
      To enforce the teaching, $convert learns a sorcery that steals children's bedrooms out of unbelievers' houses.
      $walker, grown fond of $ward on their daily walks, has $ward's room taken from $keeper's house, so as to raise
      the child.
    arrival: >-
      they pass a house with a square bite out of it, neatly weathered. A very small cottage further on has a
      window too many, with different curtains, and a child looking out in surprise.
    leaves: [walker fostering-supplants keeper]
    ties: [claimant resents walker]
    people:
      convert:
        wants: A blessing on one great house, to which every child's bedroom in $town will be moved.
        hides: $convert.they lost one stolen bedroom on the way. It was empty, but only by luck.
      walker:
        wants: A ruling that a child lives where the child wakes, so that $ward is $walker.their $ward.child.
        hides: $walker.they [is|are] asked at every breakfast when the room is going home.
      keeper:
        wants: $ward's stolen bedroom brought back from $walker's house tonight.
        hides: >-
          $keeper.they tried bedding the child in the kitchen, and caught $claimant at the kitchen door with a
          chisel.
      claimant:
        wants: $ward's stolen bedroom taken from $walker's house, and moved to $claimant.their own.
        hides: $claimant.they [fetches|fetch] whatever $walker asks for, because $walker has $proof.
      ward:
        wants: A lantern, because it is dark between the old door and $ward.their room.
        hides: $ward.they [counts|count] the steps from the old door to the room, and there are more each night.
      steward:
        wants: No stolen room disturbed until it is known how to move one safely.
        hides: >-
          $steward.they [has|have] found one stolen bedroom, empty, inside the wall of $meetinghouse, and told
          nobody.
      sheriff:
        wants: Leave to break into the believers' houses now, and prise the stolen rooms loose.
        hides: $sheriff.they prised one loose already, and the room came home upside down.
    bystanders:
      - Help in boarding up the hole next door, where a child's bedroom used to be.
      - Every $fitting in the street blessed, so that no more rooms can be taken.
    clues:
      - at: At $walker.home
        find: >-
          The house is four paces longer inside than out. The $fitting on the new door matches the rest at
          $keeper.home.
      - at: At $claimant.home
        find: >-
          A wall has been cleared and whitewashed, with one hole bored ready for the $fitting, and nothing in it.
      - at: From the robbed parents
        find: $convert called on each of them to admire the children, and stood a while with a hand on the door.
    rumours:
      - true: Seven rooms have gone, and only six have turned up.
      - false: It is only the ground settling under the town.
      - false: A room with a cat in it cannot be taken.
    letter:
      from: sheriff
      says: >-
        I have seven complaints of stolen bedrooms. The children turn up at breakfast in other people's houses, so
        I am told that nobody has been stolen. Ask for a lodging with no doors.
    demons: >-
      want the next stolen room lost with a child in it. They want $visitors to start prising rooms loose in a
      hurry.
    questions:
      - Is $keeper suffering anything that $keeper.they did not do to $claimant?
      - Does $walker answer for a theft that $walker.they only accepted?
