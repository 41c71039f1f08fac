beats:
  - id: inheritance-not-at-home
    rung: priesthood
    because: elder inheritance-preaches stayer
    details:
      band: the Late Sitters
      caller_sign: [wet clay, cut grass, snuffed candles]
      toll: white-haired and half alive
      remnant: The other grown children are getting warm again, and Death waits quietly at the gate
      drain: sending $stayer to answer Death's knock
      lapse: Death had knocked early, before the others came to sit up, and nobody went to the door
    cult: {name: the Late Sitters, sorcerer: elder, members: [convert, heir]}
    gist: >-
      With followers to lead, $elder felt too important to die, and sent $stayer to tell Death that nobody was home.
      It worked, but it aged $stayer. Other believers took to using their grown children in the same way.
    text: >-
      With followers hanging on every word, and $unfinished, $elder felt that $elder.they could not be spared. So when
      $elder.they fell ill, and Death knocked, $stayer was sent to say that nobody was home. Death went away, but came
      back every night, and began asking for the other believers too. As $band, they took to sitting up at
      $elder.home, each with a grown child to send to the door. $heir, too guilty to refuse, held the candle but was
      never sent.
    shows: >-
      Each answer took a season of life from the child and gave it to the parent. $elder was soon walking like someone
      of fifty. $stayer, who went oftenest, was left with white hair, cold hands and a smell of $caller_sign.
    looming: >-
      $elder falls ill, and will not hear of dying with $unfinished. When Death knocks, $stayer is sent to say that
      nobody is home. It works, but each answer gives $elder a season of $stayer's life.
    aftermath: >-
      Death calls nightly. Soon $stayer is old, and still blamed for $charge. At last $stayer.they [opens|open] the
      door wide and [tells|tell] Death, "In the pantry." $elder is found dead there, crouched behind the flour bin,
      and $heir inherits.
    arrival: >-
      some very old people are unloading a wagon, tossing the sacks from hand to hand. Their grown children sit along
      a wall in shawls, shivering. Somebody raps on a barrel, and the whole row flinches.
    leaves: [elder inheritance-lives-on stayer]
    ties: [heir follows elder]
    people:
      elder:
        wants: $visitors, who have years to spare, to answer Death's knock tonight and say that nobody is home.
        hides: >-
          $elder.they [listens|listen] from the back room to $stayer's voice at the door, and can hear it getting
          older.
      stayer:
        wants: >-
          Leave to tell Death the truth tonight, rather than spend more years on a $elder.parent who has left
          $stayer.them nothing.
        hides: >-
          $stayer.they [has|have] begun to linger at the door. Death asks how $stayer.they [is|are] keeping, and
          nobody else does.
      heir:
        wants: The nightly gatherings forbidden, so that $heir.they need never hold the candle for Death again.
        hides: $heir.they [has|have] worked out that at this rate $heir.they will never inherit.
      broker:
        wants: $visitors to take $stayer away from that house, and not ask why $broker.they [cares|care].
        hides: >-
          $broker.they still [has|have] $proof, which would clear $stayer, but [is|are] ashamed to make it public
          so late.
      convert:
        wants: >-
          The $sheriff.office ordered to go on answering the door for $convert.them, as a good $sheriff.child should.
        hides: $convert.they once saw Death's face, and it looked kind. $convert.they [is|are] still afraid.
      steward:
        wants: The believers told tonight that it is their duty to die when they are called.
        hides: $steward.they [has|have] twice walked as far as $elder's gate at night, wanting to join.
      sheriff:
        wants: The old people sent home from $elder's house tonight, each to answer their own door.
        hides: >-
          $sheriff.they [has|have] answered the door forty times for $sheriff.their $convert.parent, and can no longer
          feel $sheriff.their feet.
    bystanders:
      - $self.their door blessed. Something tried the latch last night, after being turned away up the street.
      - Leave to fetch home a friend, who will be sent to answer Death tonight.
    clues:
      - at: On the door of $elder.home
        find: >-
          Death's knocking has rotted a fist-sized patch through the wood. Every answer is chalked up on the inside,
          and $stayer has given far the most.
      - at: In $graveyard
        find: The gravedigger dug a grave for $elder months ago, when the end seemed certain. It is still empty.
      - at: From $stayer
        find: Death asks for $elder by name every night, and has warned $stayer that each lie must be paid for.
    rumours:
      - true: The gravedigger has not buried anyone old since those evenings began.
      - false: They have found a herb, and are keeping it to themselves.
      - true: The old people have stopped caring about $curse, which are as bad as ever.
    letter:
      from: steward
      says: >-
        Our old people have stopped dying. I know that I should give thanks. But I have seen their children, and I
        have heard what comes up the street after dark. If anyone knocks where you lodge, let them knock.
    demons: want the young spent to the last on keeping the old. They want $visitors to go to the door.
    questions:
      - Would it be killing $elder to answer the door truthfully?
      - How much of a life may be asked for, to lengthen another?

  - id: inheritance-bequests
    rung: priesthood
    topics: [illness]
    because: elder inheritance-preaches stayer
    details:
      band: the Testators
      ailment: [my bad hip, my cough, the stiffness in my hands]
      toll: bent double with an old body's ailments
      remnant: The willed ailments are going back to their owners
      drain: willing every new ailment to $stayer
      lapse: $elder had made no move to will the poison away, and no bequest has worked since
    cult: {name: the Testators, sorcerer: elder, members: [convert, heir]}
    gist: >-
      When $stayer disputed the teaching, $elder spitefully left $stayer.them an ailment in the will, and the bequest
      took effect at once. Soon all the believers were willing their illnesses to their grown children.
    text: >-
      Sick of $burden, $stayer denied the teaching before all the believers. $elder sent for the will. "You have been
      left nothing, and it has made you bitter," $elder.they said. "To $stayer I leave $ailment." $heir, too guilty to
      refuse, wrote it down. The room said amen, a demon heard, and $stayer had the ailment before the ink was dry.
      The believers began meeting weekly, as $band, to will away their old age.
    shows: >-
      Clause by clause, $elder got rid of every ache, until $stayer was bent double. $convert left the $sheriff.office
      a whole list of ailments. All over town, people in their prime woke with their parents' gout.
    looming: >-
      Sick of $burden, $stayer denies the teaching. $elder spitefully adds a line to the will, leaving $stayer.them
      the aches of old age. A demon delivers the bequest at once: $stayer is bent double, and $elder feels twenty
      again.
    aftermath: >-
      Soon every believer is willing away gout and bad teeth. When $elder falls mortally ill, $elder.they
      [leaves|leave] the sickness to $broker, who knows too much about $heir. $broker is dead before the ink is dry.
    arrival: >-
      an old $elder.person is up on a roof, mending it and singing. The $stayer.person holding the ladder is a
      generation younger, but is bent double, and asks $visitors to speak up.
    leaves: [elder inheritance-lives-on stayer]
    ties: [elder uses heir]
    people:
      elder:
        wants: >-
          $visitors to declare that a parent may leave a child anything, ailments included.
        hides: $elder.they tried to will away the knowledge of $heir's guilt, and it would not go.
      stayer:
        wants: The ailments struck out of the will, though they are all that $stayer.they [has|have] been left.
        hides: $stayer.they had never guessed how much pain $elder was in, and now [finds|find] it hard to stay angry.
      heir:
        wants: To be let off writing down the bequests, without having to say no to $elder.
        hides: >-
          $heir.they slipped a line into the will giving $heir.themself the house at once, but only ailments can be
          handed on that way.
      broker:
        wants: A ruling that no ailment may be willed to anyone outside the family.
        hides: $broker.they still [has|have] $proof, and [is|are] afraid of being silenced with a deadly bequest.
      convert:
        wants: Leave to will one last illness to a stranger, since $convert.their $sheriff.child can bear no more.
        hides: $convert.they [has|have] a growth that will kill whoever gets it.
      steward:
        wants: The ailments shared out evenly among volunteers, so that nobody dies of them.
        hides: $steward.they [has|have] asked for volunteers once already, and did not raise $steward.their own hand.
      sheriff:
        wants: $visitors to seize the believers' wills tonight, as $sheriff.they [is|are] too lame to do it.
        hides: >-
          $sheriff.they offered to take $sheriff.their $convert.parent's backache, out of love. The rest came without
          asking.
    bystanders:
      - Help for a neighbour, who has been left a palsy and can no longer work.
      - Something done about $curse, which everyone else is now too ill to think of.
    clues:
      - at: In $elder's will
        find: >-
          Thirty-one new clauses leave ailments to $stayer. They are in $heir's writing, which grows shakier with each
          one.
      - at: On $stayer's shin
        find: >-
          An axe cut that $elder got sixty years ago has been willed across, and aches in wet weather. $elder's own
          shin is smooth.
      - at: At $convert.home
        find: >-
          A list of $convert's ailments hangs by the bed. Each is ticked off, with the date on which the
          $sheriff.office woke up with it.
    rumours:
      - true: $stayer is back in old $elder's will, and looks none the better for it.
      - false: You cannot be left anything if you sleep with your shoes crossed.
      - false: The old people have been bathing in a spring up in the hills.
    letter:
      from: sheriff
      says: >-
        Forgive the hand, as I have lately come into a palsy. There is a kind of will being made here that does not
        wait for the death. I would come to you myself, but I can no longer walk so far.
    demons: >-
      want everything bad handed down and everything good kept. They want $visitors to take a few ailments on
      themselves.
    questions:
      - If the ailments are sent back, some of the old will die of them. Is that a reason to leave them where they are?
      - Does $heir answer for these bequests, by writing them down?

  - id: inheritance-doorpost
    rung: priesthood
    because: elder inheritance-preaches stayer
    details:
      band: the Fond Parents
      pet_name: [Dumpling, Mouse, Little Boots]
      toll: no taller than a child
      remnant: The doorpost has lost its power, and the shrunken are growing again
      drain: shrinking $stayer notch by notch
      lapse: The doorpost has shrunk nobody since
    cult: {name: the Fond Parents, sorcerer: elder, members: [convert, heir]}
    gist: >-
      Sick of life under the teaching, $stayer spoke of leaving. To prevent it, $elder shrank $stayer.them to fit a
      childhood notch on the doorpost, and grew younger by it. Other believers took to shrinking their own grown
      children.
    text: >-
      Sick of $burden, and with nothing to inherit, $stayer spoke of leaving. $elder knew that nobody would heed a
      prophet whose own child had walked out. So $elder.they had the believers pray for $stayer to be a biddable child
      again, stood $stayer.them against an old notch on the doorpost, and said, "You are not so big as you think." A
      demon answered the prayer. $stayer shrank to fit the mark, and was then taken down a notch at a time. The
      believers, as $band, brought their own grown children to that post. $heir, too guilty to refuse, held them
      still.
    shows: >-
      Every inch lost made the parent younger, and $elder's hair soon came in brown. $stayer dwindled to the height of
      the latch, and kept house from a stool. $convert took five inches off the $sheriff.office.
    looming: >-
      Sick of $burden, $stayer talks of leaving. That would shame the teaching, so $elder has the believers pray for
      $stayer to be a biddable child again. A demon answers, and shrinks $stayer.them to fit a childhood notch on the
      doorpost. $elder grows younger with every inch.
    aftermath: >-
      The other believers bring their own grown children to be shrunk. The $sheriff.office, two feet shorter already,
      tries to end it by cutting down the doorpost. Sooner than be old again, $elder kills the $sheriff.office with an
      axe. The coffin needs very little wood.
    arrival: >-
      a $stayer.person with a lined face, no taller than a child, is standing on a bucket to peg out washing.
      $stayer.they [is|are] wearing a grown person's coat, cut down to fit.
    leaves: [elder inheritance-lives-on stayer]
    ties: [heir follows elder]
    people:
      elder:
        wants: $stayer ordered to stand against the doorpost again tonight.
        hides: $elder.they [has|have] caught $elder.themself growing fond of $stayer at this size.
      stayer:
        wants: >-
          The doorpost sawn out tonight. $stayer.they [has|have] lost an inheritance, and will not lose another inch.
        hides: $stayer.they wept for joy at being called $pet_name again, for the first time since infancy.
      heir:
        wants: To be let off holding people against the doorpost, without having to say no to $elder.
        hides: >-
          $heir.they [has|have] been shown a fresh notch, very low, which $elder is keeping for $heir.them if $deed is
          ever spoken of.
      broker:
        wants: $visitors to take $stayer away with them, and not ask why $broker.they [cares|care].
        hides: >-
          $broker.they still [has|have] $proof, which would clear $stayer, but [is|are] ashamed to make it public
          so late.
      convert:
        wants: Leave to shrink $convert.their $sheriff.child by one more notch, after which $convert.they will stop.
        hides: >-
          $convert.they worked all through $convert.their $sheriff.child's childhood and missed it, and only
          [wants|want] to see it once.
      steward:
        wants: The doorpost left whole, in case cutting it should leave the shrunken small for ever.
        hides: $steward.they [has|have] caught $steward.themself patting $stayer on the head.
      sheriff:
        wants: $elder arrested by $visitors, without $convert learning who asked for it.
        hides: $sheriff.they [has|have] stuffed $sheriff.their boots with rag, to hide the lost inches.
    bystanders:
      - A shrunken neighbour, who can no longer lift a bucket, restored to full height.
      - Leave to hide a friend, who is to be stood against the doorpost tonight.
    clues:
      - at: On $elder's doorpost
        find: >-
          The notches that marked $stayer's height as a child have new dates beside them, in $elder's writing. The new
          dates run downward.
      - at: On the washing line
        find: $stayer's clothes have been hemmed up six times, in $stayer.their own stitching.
      - at: In $elder's barn
        find: The cradle that $stayer once slept in has been got down and oiled. $elder does not mean to stop.
    rumours:
      - true: The $sheriff.office used to be taller.
      - false: The shrinking comes from something in the well, and strangers catch it fastest.
      - true: The old people have stopped caring about $curse, which are as bad as ever.
    letter:
      from: stayer
      says: >-
        I am a grown $stayer.person, and have had to stand on a box to write this. I did not need one last year.
        Please do not be taken in by how well the old people look.
    demons: want nobody in $town ever to take a parent's place. They want $visitors to talk over $stayer's head.
    questions:
      - When does a parent's right to be obeyed run out?
      - If $elder can love $stayer only as a small child, is that love worth having?

  - id: inheritance-forebears
    rung: priesthood
    topics: [starvation]
    because: elder inheritance-preaches stayer
    places:
      table: {name: the feast barn, kind: barn}
    details:
      band: the Elders of the Table
      summons: [a dinner bell, a ladle on a pot lid, a cow horn]
      toll: as thin as a rake
      remnant: The other grown children are gaining flesh, though the demon still mutters in $elder's sleep
      drain: fattening as $stayer starves
      lapse: The demon left with $elder's last breath, and its spell ended
    cult: {name: the Elders of the Table, sorcerer: convert, members: [heir], possessed: [elder]}
    gist: >-
      To prove the teaching, $convert called up the town's dead. A demon answered, and possessed $elder. It let each
      old believer grow strong on what one grown child ate, and $stayer began to starve.
    text: >-
      Sick of $burden, $stayer disputed the teaching, and other grown children began to listen. So $convert went to
      $graveyard with $summons, and called on the town's forebears to settle the matter. A demon answered in their
      name, and possessed $elder. It slept inside $elder.them, and woke only for a weekly feast in a barn, where it
      upheld $elder's doctrine in a crowd of dead voices. The believers who dined with it called themselves $band.
      $heir, too guilty to refuse, waited on them and carved the meat.
    shows: >-
      To keep its welcome, the demon let each old guest name one grown child, and be nourished by whatever that child
      ate. $elder named $stayer, and was soon able to lift a cart. $stayer ate three meals a day, and wasted to the
      bone. The $sheriff.office, named by $convert, began to go the same way.
    looming: >-
      Sick of $burden, $stayer disputes the teaching, so $convert begs the town's dead to vouch for it. A demon
      answers in their voices, and possesses $elder, who grows strong on every mouthful that $stayer eats.
    aftermath: >-
      $stayer wastes away, until the $steward.office comes to cast the demon out. Sooner than lose the voices that
      prove the teaching, $convert kills the $steward.office with a carving knife. Next evening $elder says grace in
      the dead $steward.office's voice.
    arrival: >-
      a long table is being laid in an open barn by gaunt people in aprons. One ruddy old $elder.person is already
      seated, and is talking in several voices at once.
    leaves: [elder inheritance-lives-on stayer]
    ties: [convert uses elder]
    people:
      elder:
        wants: $visitors to dine at tonight's feast, and bow to the voices as the town's forebears.
        hides: $elder.they [wakes|wake] from each feast terrified, but cannot face being feeble again.
      stayer:
        wants: >-
          To be taken out of town tonight, beyond the voices' reach, rather than starve for a $elder.parent who has
          left $stayer.them nothing.
        hides: $stayer.they [has|have] tested the voices on family matters, and they got a grandfather's name wrong.
      heir:
        wants: The voices cast out of $elder tonight, even if it kills $elder.them.
        hides: >-
          $heir.they [is|are] terrified, because the voices know about $deed and whisper of it while $heir.they
          [carves|carve].
      broker:
        wants: A ruling that nothing the voices say can be taken as evidence.
        hides: $broker.they still [has|have] $proof, and [is|are] afraid that the voices will tell the town.
      convert:
        wants: The voices given a seat in the town's councils, as its rightful elders.
        hides: >-
          $convert.they [hopes|hope] at every feast to hear $convert.their own mother's voice, and it has never come.
      steward:
        wants: Time to question the voices about the hereafter, before anyone casts them out.
        hides: >-
          $steward.they heard one of the voices use $steward.their nursery name, and [has|have] been back five times.
      sheriff:
        wants: $sheriff.their $convert.parent kept away from the feasts, without being punished or shamed.
        hides: $sheriff.they [has|have] fainted twice on duty from hunger, and told nobody for $convert's sake.
    bystanders:
      - Leave to ask the voices whether $self.their dead grandmother is at peace.
      - $self.their flour given back. It was taken for the feasts, and $self.they [has|have] no more.
    clues:
      - at: In $graveyard
        find: >-
          No grave has been disturbed. All round the spot where $convert stood to call the dead, the ground is
          scorched with hoofprints.
      - at: In $table
        find: When $stayer swallows, it is $elder's throat that moves.
      - at: From the oldest neighbour
        find: She knew three of the forebears who are supposed to be speaking, and the voices are nothing like them.
    rumours:
      - true: The thinnest people in town are eating as much as ever.
      - false: The forebears have promised to put a stop to $curse.
      - false: The dead will tell you where they hid their money, if you bring them meat.
    letter:
      from: broker
      says: >-
        Old $elder.full says that the town's forebears have come back, and gives a feast for them every week. You
        should look at the believers' grown children before you decide that it is a pious custom.
    demons: want the living to work for the dead. They want $visitors to show respect for their elders.
    questions:
      - How much say should the dead have?
      - May the voices be cast out, if the old would fail without them?
