beats:
  - id: inheritance-not-at-home
    rung: priesthood
    because: elder inheritance-preaches stayer
    details:
      band: the Late Sitters
      caller_sign: [wet clay, cut grass, snuffed candles]
    cult: {name: the Late Sitters, sorcerer: elder, members: [convert, heir]}
    gist: >-
      Believing that a prophet could not be spared, $elder sent $stayer to tell Death that nobody was home, and it
      worked. $elder.their followers began sending their own children to the door, and each answer aged the child.
    text: >-
      Now that the teaching had followers, it seemed to $elder that its prophet could not be
      spared, and that $stayer could. So when Death knocked one night, $elder.they sent $stayer to say that nobody
      was home. The caller went away. The believers, now $band, began gathering at $elder.home nightly, and
      sending their grown children to the door in turn. $convert sat nearest the hearth. $heir, too guilty to
      refuse, held the candle.
    shows: >-
      The believers stopped ageing, and $elder began to walk like someone of forty. But the caller took a few months
      of life from whoever answered. $stayer, who went oftenest, was left with white hair, cold hands and a smell of
      $caller_sign.
    looming: >-
      One night Death comes in person and knocks for $elder. $elder.they [sends|send] $stayer to say that nobody is
      home. Death goes away, but takes some of $stayer's life each time. Soon the other believers are using their
      grown children for the same sorcery.
    arrival: >-
      some very old people are unloading a wagon, tossing the sacks from hand to hand. Their grown children sit
      along a wall in shawls, shivering. Somebody raps on a barrel, and the whole row flinches.
    leaves: [elder inheritance-lives-on stayer]
    ties: [heir follows elder]
    people:
      elder:
        wants: >-
          $visitors to answer Death's knock tonight and say that $elder.they [is|are] out, since they have years
          to spare.
        hides: $elder.they [hears|hear] the knock earlier each night, and yesterday it was at the bedroom door.
      stayer:
        wants: Permission to tell Death the truth tonight, that $stayer.their $elder.parent is at home.
        hides: >-
          $stayer.they [has|have] begun to linger at the door. The caller asks how $stayer.they [is|are] keeping,
          and nobody else does.
      heir:
        wants: The nightly gatherings ended, for $stayer's sake.
        hides: $heir.they [has|have] worked out that at this rate $heir.they will never inherit.
      broker:
        wants: To sleep in the same room as $visitors tonight. Death has begun trying $broker.their latch.
        hides: >-
          $broker.they [believes|believe] that it comes because of $proof, and [dares|dare] not destroy the thing.
      convert:
        wants: >-
          $convert.their $sheriff.child the $sheriff.office ordered to take $sheriff.their turn at the door for
          $convert.them.
        hides: $convert.they once saw the caller's face, and it looked kind. $convert.they [is|are] still afraid.
      steward:
        wants: The believers told tonight that it is their duty to die when they are called.
        hides: >-
          $steward.they [has|have] buried two young people who died of nothing, and [thinks|think] that the caller
          took them instead.
      sheriff:
        wants: The old people sent home from $elder's house tonight, each to answer their own door.
        hides: >-
          $sheriff.they [has|have] answered four times for $sheriff.their $convert.parent, and cannot feel
          $sheriff.their feet.
    bystanders:
      - $self.their door blessed. Something tried the latch last night, after being turned away up the street.
      - Leave to join $band, since $self.they [has|have] a cough and [is|are] afraid.
    clues:
      - at: On the door of $elder.home
        find: A patch the size of a fist has rotted through the oak, higher than anyone in $town could reach.
      - at: Inside the door
        find: The turns at answering are chalked up. $stayer has sixty strokes, and $heir has none.
      - at: From $stayer
        find: >-
          The caller says that it has come for $elder, and will take the years from $stayer.them for as long as
          $stayer.they [lies|lie] to it.
    rumours:
      - true: The gravedigger has not buried anyone old since those evenings began.
      - false: They have found a herb, and are keeping it to themselves.
      - false: The night visitor is a bailiff, and can be paid off.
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
    cult: {name: the Testators, sorcerer: heir, members: [elder, convert]}
    gist: >-
      When $stayer disputed the teaching, $elder had $heir write a clause leaving $stayer an ailment, and it
      passed at once. The other believers began willing their illnesses to their children.
    text: >-
      When $stayer dared to deny that $creed, $elder sent for the will and dictated a punishment: "To $stayer I
      leave $ailment." $heir, too guilty to refuse, wrote it down. The ailment passed before the ink was dry, and
      the believers took that for heaven's seal on the teaching. It worked only in $heir's writing. $convert
      brought a list next morning, and the believers, now $band, began meeting weekly to leave their old age to
      their children.
    shows: >-
      $elder got back the eyes and knees of twenty, and willed away each new ache as it came. $stayer was left
      bent double. All over town, people in their prime have woken with their parents' gout.
    looming: >-
      When $stayer disputes the teaching, $elder angrily wills $stayer.them all the ailments of old age, and by
      sorcery they pass at once. $elder grows strong at $stayer's expense, and the other believers do the same to
      their children.
    arrival: >-
      a woman of eighty is up on a roof, mending it and singing. The man holding her ladder is about thirty-five.
      He has no teeth, and asks $visitors to speak up.
    leaves: [elder inheritance-lives-on stayer]
    ties: [elder uses heir]
    people:
      elder:
        wants: >-
          $visitors to witness the clauses that leave $elder.their ailments to $stayer, so that they can never
          come back.
        hides: $elder.they tried to will away the knowledge of $heir's guilt, and it would not go.
      stayer:
        wants: The clauses struck out, and $stayer.their $elder.parent's ailments sent back.
        hides: $stayer.they [has|have] been left $elder's bad dreams too, and $heir is in all of them.
      heir:
        wants: $visitors to forbid $heir.them to write any more clauses, since $heir.they [dares|dare] not refuse.
        hides: $heir.they slipped in a line giving $heir.themself the house at once, but only bad things pass.
      broker:
        wants: A ruling that no ailment may be willed to anyone outside the family.
        hides: $broker.they [has|have] been promised $elder's next illness, unless $proof is handed over.
      convert:
        wants: >-
          Leave to will one last illness to a stranger, since $convert.their $sheriff.child the $sheriff.office
          can bear no more.
        hides: $convert.they [has|have] a growth that will kill whoever gets it.
      steward:
        wants: The ailments shared out evenly among volunteers, so that nobody dies of them.
        hides: >-
          $steward.they [has|have] asked for volunteers once already, and did not raise $steward.their own hand.
      sheriff:
        wants: >-
          The wills seized tonight. $sheriff.they [is|are] too lame with $sheriff.their $convert.parent's ailments
          to do it.
        hides: >-
          $sheriff.they offered to take $sheriff.their $convert.parent's back pain, out of love. The rest came
          without asking.
    bystanders:
      - To be rid of a palsy that an old aunt willed to $self.them last week.
      - Leave to take on a friend's illness by will, freely, for one year.
    clues:
      - at: In $elder's will
        find: >-
          Thirty-one new clauses leave ailments to $stayer, all in $heir's writing. The later ones are blotted
          with tears.
      - at: On $stayer's shin
        find: There is the scar of a scythe cut that $elder got sixty years ago.
      - at: At $convert.home
        find: $convert tried nine times to write a clause unaided. Under the last is "No good. It must be $heir."
    rumours:
      - true: $stayer was cut out of the will, and has been put back in many times.
      - false: You cannot be left anything if you sleep with your shoes crossed.
      - false: The old people have been bathing in a spring up in the hills.
    letter:
      from: sheriff
      says: >-
        Forgive the hand, as I have lately come into a palsy. There is a kind of will being made here that does
        not wait for the death. I would come to you myself, but I can no longer walk so far.
    demons: >-
      want everything bad handed down and everything good kept. They want $visitors to take a few ailments on
      themselves.
    questions:
      - If the ailments go back, some of the old will die of them. Who should say so?
      - Is $heir the sorcerer, or only the pen?

  - id: inheritance-doorpost
    rung: priesthood
    because: elder inheritance-preaches stayer
    details:
      band: the Fond Parents
      pet_name: [Dumpling, Mouse, Little Boots]
    cult: {name: the Fond Parents, sorcerer: elder, members: [convert, heir]}
    gist: >-
      Worn down by the teaching, $stayer spoke of leaving. $elder measured $stayer.them against a childhood notch
      on the doorpost, and $stayer.they shrank to fit while $elder.they grew younger. The other believers copied
      it.
    text: >-
      The teaching made $stayer's life so hard that $stayer.they spoke of leaving. $elder knew that nobody would
      believe a prophet whose own child walked out. $elder.they stood $stayer against the doorpost where childhood
      heights were cut, laid a knife on a lower notch, and said, "You are not so big as you think." $stayer shrank
      to fit it, and $elder felt ten years younger. $convert and the other believers, now $band, did the same to
      their own grown children. $heir, too guilty to refuse, held them still.
    shows: >-
      $elder's hair came in brown. $stayer was left lined and grey, no higher than the latch, and had to keep house
      from a stool. The others, including the $sheriff.office, lost only a few inches at first. None could walk out
      of town without a parent's leave.
    looming: >-
      When $stayer talks of leaving to escape the teaching, $elder shrinks $stayer.them by sorcery to the height
      of a child. $elder grows younger on what $stayer loses, and the other believers begin to copy it.
    arrival: >-
      a grey-haired $stayer.person no taller than a child is standing at the last house, in a coat cut down to fit.
      $stayer.they [lifts|lift] one foot toward the open road, and cannot put it down.
    leaves: [elder inheritance-lives-on stayer]
    ties: [heir follows elder]
    people:
      elder:
        wants: A ruling that $stayer must obey $elder.them for life, and stand to be measured again tonight.
        hides: $elder.they [has|have] caught $elder.themself growing fond of $stayer at this size.
      stayer:
        wants: The doorpost sawn out tonight, before $stayer.they [is|are] made any smaller.
        hides: $stayer.they wept for joy when $elder called $stayer.them $pet_name again.
      heir:
        wants: An errand that would take $heir.them out of $town, and away from the doorpost, for a month.
        hides: >-
          $heir.they [has|have] been shown a fresh notch, very low, which $elder is keeping for whoever talks
          about $deed.
      broker:
        wants: $visitors to take $stayer away with them, and not ask why $broker.they [cares|care].
        hides: >-
          $broker.they [thinks|think] that none of this would have happened if $broker.they had shown the town
          $proof.
      convert:
        wants: >-
          Leave to shrink $convert.their $sheriff.child the $sheriff.office by one more notch, after which
          $convert.they will stop.
        hides: >-
          $convert.they worked all through $convert.their $sheriff.child's childhood and missed it, and only
          [wants|want] to see it once.
      steward:
        wants: The doorpost left whole, in case cutting it should leave the shrunken small for ever.
        hides: $steward.they ruled last month that the measured may not speak in the town's councils.
      sheriff:
        wants: >-
          $visitors to arrest $elder. The $sheriff.office is bewitched, and cannot disobey $convert, who forbids it.
        hides: $sheriff.they [has|have] lost five inches, and [has|have] stuffed $sheriff.their boots with rag.
    bystanders:
      - $self.their hired man restored to his height. He can no longer lift a bucket.
      - Leave to hide a friend, who is to be measured tonight.
    clues:
      - at: On the doorpost at $elder.home
        find: >-
          $stayer's childhood notches have new dates beside them, running downward. Three are left, and the lowest
          is for a child just standing.
      - at: On the washing line
        find: $stayer's clothes have been hemmed up six times, in $stayer.their own stitching.
      - at: In $elder's barn
        find: The cradle that $stayer once slept in has been got down and oiled.
    rumours:
      - true: The $sheriff.office used to be taller.
      - false: It comes from something in the well, and strangers catch it fastest.
      - false: They grow back overnight if they sleep out of doors.
    letter:
      from: stayer
      says: >-
        I am a grown $stayer.person and have had to stand on a box to send this. I am not permitted to come to
        you. Please do not be taken in by how well the old people look, or by how nicely we are dressed.
    demons: want nobody in $town ever to take a parent's place. They want $visitors to talk over $stayer's head.
    questions:
      - When does a parent's right to be obeyed run out?
      - If $stayer is loved at last, does it matter how it came about?

  - id: inheritance-forebears
    rung: priesthood
    topics: [starvation]
    because: elder inheritance-preaches stayer
    places:
      table: {name: the feast barn, kind: barn}
    details:
      band: the Elders of the Table
      summons: [a dinner bell, a ladle on a pot lid, a cow horn]
    cult: {name: the Elders of the Table, sorcerer: convert, members: [heir], possessed: [elder]}
    gist: >-
      To prove the teaching, $convert called up the family dead, and something came. It lodged in $elder and made
      $elder.them strong, feeding on whatever $stayer and the other grown children ate.
    text: >-
      The young would not accept that $creed, so $convert went to $graveyard with $summons, and called on the
      forebears to come and tell them. Something came that claimed to be the dead. It lodged in $elder, and preached
      the teaching in a crowd of old voices. The believers, now $band, began serving it nightly in $table, and
      $heir, too guilty to refuse, carved the meat. The thing promised to keep $elder alive for as long as $stayer
      fed it.
    shows: >-
      $elder grew strong enough to lift a cart. Whatever $stayer swallowed went to feed the voices, and $stayer.they
      wasted until $stayer.their wrists were like sticks. The other believers' grown children began to starve in the
      same way.
    looming: >-
      To silence doubters, $convert calls up the dead by sorcery, and something takes possession of $elder. It
      keeps $elder.them strong by feeding on $stayer and the other believers' grown children, who waste away.
    arrival: >-
      a table forty feet long is being laid in an open barn by gaunt people in aprons. One old $elder.person sits
      at it alone, talking in several voices at once.
    leaves: [elder inheritance-lives-on stayer]
    ties: [convert uses elder]
    people:
      elder:
        wants: >-
          $visitors to dine tonight, and honour the town's forebears. It is the voices in $elder.them that ask.
        hides: The voices do all $elder's talking except at dawn, when $elder.they [asks|ask] for $stayer.
      stayer:
        wants: One meal blessed, so that it feeds $stayer.them and not the voices.
        hides: $stayer.they [has|have] tested the voices on family matters, and they got a grandfather's name wrong.
      heir:
        wants: The voices cast out of $elder tonight, even if it kills $elder.them.
        hides: >-
          $heir.they [is|are] terrified, because the voices know about $deed and whisper of it while $heir.they
          [carves|carve].
      broker:
        wants: A ruling that nothing the voices say can be taken as evidence.
        hides: $broker.they [has|have] heard the voices whisper the hiding place of $proof.
      convert:
        wants: The voices given a seat in the town's councils, as its rightful elders.
        hides: $convert.they [asks|ask] every night for $convert.their own dead husband, who has not come.
      steward:
        wants: The voices left in $elder until $steward.they [has|have] questioned them about the hereafter.
        hides: $steward.they heard one of them use $steward.their nursery name, and [has|have] been back five times.
      sheriff:
        wants: $sheriff.their $convert.parent stopped from calling the dead, without being punished or shamed.
        hides: $sheriff.they [is|are] starving too, and [has|have] made three new holes in $sheriff.their belt.
    bystanders:
      - Leave to ask the voices whether $self.their dead grandmother is at peace.
      - $self.their flour given back. It was taken for the feasts, and $self.they [has|have] no more.
    clues:
      - at: In $graveyard
        find: >-
          The family graves are undisturbed. The tracks of whatever answered the call begin outside the wall, at
          the rubbish pit.
      - at: In $table
        find: When $stayer swallows, it is $elder's throat that moves.
      - at: From the oldest neighbour
        find: She knew three of those forebears, and the voices are nothing like them.
    rumours:
      - true: The thinnest people in town are eating as much as ever.
      - false: The founder of the town has come back, and is not pleased.
      - false: The dead will tell you where they hid their money, if you bring them meat.
    letter:
      from: broker
      says: >-
        I am no relation to anyone concerned, thank heaven. $elder.full says that $elder.their ancestors have come
        back, and other families are helping to feed them. You should look at their grown children before you decide
        that it is a pious custom.
    demons: want the living to work for the dead. They want $visitors to show respect for their elders.
    questions:
      - How much say should the dead have?
      - If $elder would die without them, may the voices be cast out?
