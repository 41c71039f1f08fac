beats:
  - id: fostering-apron-strings
    rung: priesthood
    because: walker fostering-denounces keeper
    details:
      band: the Unpickers
      power: the moving of the strings
      object: [butter churn, milking stool, wheelbarrow]
    cult: {name: the Unpickers, sorcerer: walker, members: [claimant, convert]}
    gist: $walker can untie a parent's love and fasten it elsewhere, and has tied $keeper's to a $object.
    text: >-
      $walker had come to want $ward, and $keeper would not hear that $creed. Then at $rite $walker saw each
      parent's love running to the child like a fine string, and found that the knots came undone. With $convert and
      $claimant holding the slack, $band took $keeper's string off $ward and tied it to a $object. $walker has been
      eyeing $claimant's.
    shows: >-
      $keeper knows that it is a $object, and cannot help tucking it in. $keeper.they [remembers|remember] loving
      $ward, and [fights|fight] to get that back. Other objectors are devoted to a gatepost and a boot.
    looming: >-
      $walker learns to untie the love of parent for child. $band fasten $keeper's to a $object, to leave $ward free
      for $walker.
    arrival: >-
      a $keeper.person is carrying a $object across the street, wrapped in a shawl against the wind, and weeping
      with rage. A child walks behind, holding up the end of the shawl.
    leaves: [walker fostering-supplants keeper]
    ties: [walker uses claimant]
    people:
      walker:
        wants: $ward asked before witnesses who has been kindest lately, and given to that person.
        hides: $walker.they tried moving the child's end of the strings, and those knots will not shift.
      keeper:
        wants: The string put back on $ward, and no harm done to the $object.
        hides: $keeper.they [goes|go] through every motion of the child's bedtime from a written list.
      claimant:
        wants: $visitors to stay between $claimant.them and $walker at tonight's meeting.
        hides: $claimant.they chose the $object, to pay $keeper.them out for the shut door.
      ward:
        wants: Help making a little hat for the $object, so that $keeper will be pleased.
        hides: $ward.they [has|have] taken the axe to it twice, and could not do that to $keeper.
      convert:
        wants: Six more households approved for unpicking.
        hides: >-
          $convert.they had $convert.their own strings loosened for one night, and [has|have] never slept so well.
      steward:
        wants: One bereaved old woman untied from a grave before the power is ended.
        hides: $steward.they [has|have] lately grown very fond of a bucket.
      sheriff:
        wants: $walker's hands bound, tonight.
        hides: $sheriff.they tried it, and [was|were] asked whom $sheriff.they would least like to stop caring for.
    clues:
      - at: On the $object
        find: >-
          Dust hangs along a taut line in the air, from the handle to wherever $keeper is. Plucked, it makes $keeper
          cry out.
      - at: On $walker's hands
        find: The fingertips are cut to ribbons. A short end of something unseen is wound round one wrist, ready.
      - at: From $claimant's neighbours
        find: $claimant has taken to wearing two coats, and will not let $walker stand behind $claimant.them.
    rumours:
      - true: The ones who have gone silly over furniture all spoke against the meetings.
      - false: Scissors under the pillow will keep you safe.
      - false: It is a brain fever, and caught from wood.
    letter:
      from: keeper
      says: >-
        I had a child whom I loved more than was good for either of us. The child is still here. Something has been
        done to me, and I am ashamed to write what I have just been singing to.
    demons: >-
      want all the love in $town tied to things that cannot feel it. They want $visitors to try cutting a string.
    questions:
      - Is $keeper a worse parent now, doing it all without the feeling?
      - Should anyone be untied who asks to be?

  - id: fostering-lullaby
    rung: priesthood
    because: walker fostering-denounces keeper
    topics: [child-harm]
    details:
      band: the Cradle Rockers
      power: the singing of the lullaby
      song: ["Hush, the Hare", "All the Gates Are Shut", "Little Boat, Lie Still"]
    cult: {name: the Cradle Rockers, sorcerer: claimant, members: [walker, convert]}
    gist: At $walker's bidding, $claimant sings $keeper to sleep whenever $ward is home.
    text: >-
      Preaching that $creed had not got $ward away from $keeper, so $walker threatened to tell of $deed unless
      $claimant did better. $claimant offered the song that used to put the child to sleep. Sung by $band over an
      empty cradle, with $convert rocking, it fells any parent they name. $keeper drops at dusk, as the child comes
      in.
    shows: >-
      $keeper has not been awake with $ward for six weeks. $walker stays on to cook and hear the prayers. In other
      doubters' houses, small children are managing the fires and knives alone.
    looming: >-
      $walker forces $claimant to sing a lullaby that fells parents. $band put $keeper to sleep each dusk as $ward
      comes home, and $walker stays on in the house.
    arrival: >-
      somebody is humming "$song". A man is asleep halfway over a stile, and a woman face down in her washing. A
      child of four goes by, carrying a lighted lamp in both hands.
    leaves: [walker fostering-supplants keeper]
    ties: [walker presses claimant]
    people:
      walker:
        wants: $keeper declared too ill to keep a child, and $walker named guardian.
        hides: $walker.they [has|have] asked whether there is a verse that people do not wake from.
      keeper:
        wants: To be kept awake through one dusk, by any means $visitors like.
        hides: $keeper.their arms are covered in pin pricks from trying.
      claimant:
        wants: To be gagged and locked up before evening, on any charge but the true one.
        hides: The song has a last verse, which kills. $claimant.they [has|have] caught $claimant.themself humming it.
      ward:
        wants: $visitors to pass on some news to $keeper in the daytime, about a loose tooth.
        hides: $ward.they [knows|know] whose song it is, and [has|have] stopped asking for it.
      convert:
        wants: The sleepers' children gathered up and brought to the believers for safety.
        hides: A toddler was scalded in a house that $convert named.
      steward:
        wants: A waking adult put in every stricken house tonight, even if it has to be a believer.
        hides: $steward.they [has|have] been preaching with wax in $steward.their ears.
      sheriff:
        wants: The cradle seized and burned.
        hides: $sheriff.they went to do it, and woke next noon with a blanket tucked round $sheriff.them.
    clues:
      - at: In the believers' cradle
        find: Under the quilt are a dozen stolen nightcaps. $keeper's is at the bottom, worn through with rocking.
      - at: At $keeper.home
        find: >-
          Notes to $ward are pinned all over the kitchen. Somebody has been taking them down each dusk, and pinning
          them up again at dawn.
      - at: From $ward
        find: $walker sits in $keeper's chair now, and has asked to be called something shorter.
    rumours:
      - true: Only people with children fall asleep, and only those who scoffed.
      - false: There is poppy in the flour.
      - false: The sleepers are not growing any older.
    letter:
      from: keeper
      says: >-
        I write at noon. Every evening I hear the gate, and the step on the path, and then it is morning and there
        is a small cup washed up on the board. I am told that the child has grown.
    demons: want the last verse sung. They want $visitors to sit down for a moment and listen.
    questions:
      - How far does being forced excuse $claimant, who handed $walker the means?
      - If $walker is doing all that a parent does, what is $walker?

  - id: fostering-likeness
    rung: priesthood
    because: walker fostering-denounces keeper
    details:
      band: the Godparents
      power: the taking of likenesses
      salve: [goose grease, warm candle wax, wet clay]
    cult: {name: the Godparents, sorcerer: walker, members: [convert, claimant]}
    gist: $walker is taking $keeper's face and voice, a feature at a time, in order to be the one $ward comes home to.
    text: >-
      $ward listened politely when told that $creed, and went on running to $keeper at dusk. $walker, who wanted to
      be run to, concluded that it was only a matter of the face. $band have learned to lift a sleeper's features
      with $salve and wear them. $convert holds the lamp, and $claimant the ladder. So far $walker has $keeper's
      smile, eyebrows and goodnight voice.
    shows: >-
      What is left of $keeper is smooth and hard to remember, and speaks in a whisper. Neighbours ask $keeper.their
      business at $keeper.their own gate. $ward is not deceived, but has twice turned round for the wrong one.
    looming: >-
      Since $ward still runs to $keeper, $walker begins stealing $keeper's face and voice by night. $band help, and
      soon the neighbours cannot say which is which.
    arrival: >-
      someone with a face like a worn coin tries to stop them, and cannot be heard over the hooves. Further on,
      somebody else gives them a warm smile that is too wide for the head it is on.
    leaves: [walker fostering-supplants keeper]
    ties: [walker uses claimant]
    people:
      walker:
        wants: $visitors to hold a hearing tonight, and give $ward to whoever the neighbours recognise.
        hides: $walker.they kept no copy of $walker.their own smile, and $ward has said that $ward.they liked it.
      keeper:
        wants: $keeper.their name written on $keeper.their forehead by $visitors, and sworn to.
        hides: With the face gone, $keeper.they [has|have] heard what the neighbours really think of $keeper.them.
      claimant:
        wants: A bed in $lockup, or anywhere with no window.
        hides: $claimant.they woke yesterday with $salve on $claimant.their chin, and a dimple missing.
      ward:
        wants: Everybody to put everything back.
        hides: $ward.they [shows|show] $keepsake to check. The real $keeper is the one who looks away.
      convert:
        wants: The gift declared lawful between willing parties.
        hides: $convert.they [wears|wear] a neighbour's patient look at home, and the children prefer it.
      steward:
        wants: Every believer's face washed in public.
        hides: $steward.they greeted $walker by $keeper's name on the steps of $meetinghouse.
      sheriff:
        wants: Help watching $keeper's window tonight.
        hides: $sheriff.they turned $keeper out of $keeper.their own yard last week, as a vagrant.
    clues:
      - at: At $walker.home
        find: >-
          Saucers of $salve stand along a shelf, each holding the print of a lip or an eyelid. An empty row is
          labelled $claimant.
      - at: Under $keeper's window
        find: A ladder has stood here many times. The sill is thick with $salve.
      - at: From $ward
        find: >-
          The goodnight voice is exactly right, but it comes in the morning, on the road, and it says the wrong
          things.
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
      - What does $walker deserve, who would give up a whole self to be loved?
      - Is it fair to make $ward the judge?

  - id: fostering-borrowed-room
    rung: priesthood
    because: walker fostering-denounces keeper
    topics: [child-harm]
    details:
      band: the Latch Lifters
      power: the moving of the rooms
      fitting: [latch, hinge pin, door peg]
    cult: {name: the Latch Lifters, sorcerer: convert, members: [walker, claimant]}
    gist: $convert can steal a room out of a house, and has moved $ward's bedroom to $walker's.
    text: >-
      It was no use knowing that $creed, $convert thought, while unbelievers had doors. $convert.they stole a
      $fitting from a nursery, drove it into a wall during $rite, and the room came too. $band have taken seven.
      $claimant fetched the one from $ward's bedroom, expecting to keep it, and $walker held out a hand.
    shows: >-
      $ward goes in at the bedroom door in $keeper's house and wakes in $walker's. When $keeper follows, there is
      only the outside wall. The robbed parents can hear their children through the plaster, a long way off.
    looming: >-
      $convert finds how to steal a room with its $fitting. $band take seven children's bedrooms, and $ward goes to
      bed at $keeper's house and wakes at $walker's.
    arrival: >-
      they pass a house with a square bite out of it, neatly weathered. A very small cottage further on has a window
      too many, with different curtains, and a child looking out in surprise.
    leaves: [walker fostering-supplants keeper]
    ties: [claimant resents walker]
    people:
      convert:
        wants: A blessing on one great house, to hold every child's room in $town.
        hides: >-
          One $fitting was dropped on the way. $convert.they [does|do] not know where that room is, or if it was
          empty.
      walker:
        wants: A ruling that a child lives where the child wakes.
        hides: $walker.they [sits|sit] outside the new door all night, and [has|have] never dared go in.
      keeper:
        wants: $visitors to go through the bedroom door tonight, holding $ward's hand.
        hides: >-
          $keeper.they tried bedding the child in the kitchen, and $claimant came asking to borrow the kitchen
          latch.
      claimant:
        wants: The $fitting taken from $walker and given to $claimant.them.
        hides: $walker has only to mention $proof, and $claimant fetches whatever is wanted.
      ward:
        wants: Someone to look under the bed, where it is now a long way down.
        hides: The room takes longer to arrive each night. $ward.they [holds|hold] $keepsake and [counts|count].
      steward:
        wants: Nothing pulled out of any wall until every child is accounted for.
        hides: $steward.they [has|have] heard knocking from inside the wall of $meetinghouse.
      sheriff:
        wants: Leave to go through the believers' houses with an iron bar, now.
        hides: $sheriff.they pulled one out already, and the room came home upside down.
    clues:
      - at: At $walker.home
        find: >-
          The house is four paces longer inside than out. The $fitting on the new door matches the rest at
          $keeper.home.
      - at: At $claimant.home
        find: A wall has been cleared and whitewashed, with one hole bored ready, and nothing in it.
      - at: From the robbed parents
        find: $convert called on each of them to admire the children, and stood a while with a hand on the door.
    rumours:
      - true: Seven rooms have gone, and only six have turned up.
      - false: It is subsidence, from old workings under the town.
      - false: A room with a cat in it cannot be taken.
    letter:
      from: sheriff
      says: >-
        I have seven complaints of stolen bedrooms. The children turn up at breakfast in other people's houses, so I
        am told that nobody has been stolen. Ask for a lodging with no doors.
    demons: want a room lost on the way with $ward in it. They want $visitors to start pulling things out of walls.
    questions:
      - Is $keeper suffering anything that $claimant did not?
      - Does $walker answer for a theft that $walker only accepted?
