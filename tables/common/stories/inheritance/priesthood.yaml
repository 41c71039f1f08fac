beats:
  - id: inheritance-not-at-home
    rung: priesthood
    because: elder inheritance-preaches stayer
    details:
      band: the Late Sitters
      power: the answering of the door
      caller_sign: [wet clay, cut grass, snuffed candles]
    cult: {name: the Late Sitters, sorcerer: elder, members: [convert, heir]}
    gist: >-
      When death knocks for $elder's believers, they send a child to say that they are out. $stayer goes every
      night.
    text: >-
      One night after $rite there came a slow knock, and $elder knew that it was death. Being needed to teach that
      $creed, $elder.they could not be spared, and sent $stayer to say that nobody was home. The caller went away.
      Now $band gather at $elder.home every night, $convert nearest the hearth, and send their children to the
      door in turn. $heir holds the candle, well back.
    shows: >-
      No believer has aged a day since, and $elder has thrown away both sticks. The caller takes a little from
      whoever answers. $stayer, who goes oftenest, has white hair, no warmth in either hand, and a smell of
      $caller_sign.
    looming: >-
      Death knocks for $elder, who sends $stayer to say that nobody is home. It works, at a price to $stayer.
      $band gather nightly to be denied in the same way.
    arrival: >-
      some very old people are playing leapfrog on the green. Their grown children sit along a wall in shawls,
      with their hands tucked in their armpits. Somebody raps on a barrel, and the whole row flinches.
    leaves: [elder inheritance-lives-on stayer]
    ties: [heir follows elder]
    people:
      elder:
        wants: $visitors to answer the door tonight, being young and having plenty to spare.
        hides: The knock comes earlier each night, and yesterday it was at the bedroom door.
      stayer:
        wants: Permission to tell the caller the truth.
        hides: The caller has begun asking how $stayer is keeping. Nobody else does.
      heir:
        wants: The sittings ended, for $stayer's sake.
        hides: $heir.they [has|have] worked out that at this rate $heir.they will never inherit.
      broker:
        wants: A bed somewhere with no door to it.
        hides: Turned away from the believers, the caller has twice tried $broker's latch on the way home.
      convert:
        wants: The $sheriff.office ordered to take a fair share of the turns.
        hides: $convert.they saw the caller's face over a shoulder, and it looked kind.
      steward:
        wants: One old man let out of the sitting, who is in pain and wishes to go.
        hides: >-
          Two young people have died lately of nothing at all, and $steward.they [thinks|think] it will not go
          home empty-handed.
      sheriff:
        wants: The door of $elder.home taken off its hinges.
        hides: $sheriff.they [has|have] answered four times for $convert, and cannot feel $sheriff.their feet.
    clues:
      - at: On the door of $elder.home
        find: A patch the size of a fist has rotted through the oak, higher than anyone in $town could reach.
      - at: Inside the door
        find: The turns are chalked up. $stayer has sixty strokes, and $heir has none.
      - at: From $stayer
        find: The caller once left a message, that $elder knows very well who lost $loss.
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
    because: elder inheritance-preaches stayer
    topics: [illness]
    details:
      band: the Testators
      power: the willing away of ailments
      ailment: [my bad hip, my cough, the stiffness in my hands]
    cult: {name: the Testators, sorcerer: heir, members: [elder, convert]}
    gist: Whatever $heir writes in a will comes true at once. $elder has left $stayer all the ailments of old age.
    text: >-
      $heir, who dares refuse $elder nothing now, was made clerk of $rite. When $stayer denied that $creed, $elder
      dictated a new clause in a temper: "To $stayer I leave $ailment." $heir wrote it down, and it passed before
      the ink was dry. It works with no other hand. $convert brought a list next morning, and $band now meet
      weekly to make bequests.
    shows: >-
      $elder has the eyes and knees of twenty, and wills away each new ache as it comes. $stayer does the
      housework bent double. All over town, people in their prime wake up with their parents' gout.
    looming: >-
      $heir takes down a spiteful clause leaving $elder's ailments to $stayer, and they pass at once. $band begin
      willing their old age to their children.
    arrival: >-
      a woman of eighty is up on a roof, laying thatch and singing. The man holding her ladder is about
      thirty-five. He has no teeth, and asks the riders to speak up.
    leaves: [elder inheritance-lives-on stayer]
    ties: [elder uses heir]
    people:
      elder:
        wants: The new clauses witnessed by $visitors, so that they cannot be contested.
        hides: $elder.they tried to will away the knowledge of $deed, and it would not go.
      stayer:
        wants: To be shown how a legacy is refused.
        hides: $elder's bad dreams came with the rest, and $heir is in all of them.
      heir:
        wants: $heir.their writing hand bound up by $visitors, so that it is not $heir's own refusal.
        hides: $heir.they slipped in a line giving $heir.themself the house at once. Only bad things pass.
      broker:
        wants: A guarantee that nobody outside a family can be named in a will.
        hides: $elder has mentioned leaving $broker a little something, unless $proof is handed over.
      convert:
        wants: Leave to will one last complaint to some stranger, since the $sheriff.office is nearly full.
        hides: It is a growth, and $convert.they [has|have] already had the clause drafted both ways.
      steward:
        wants: The ailments shared out evenly among volunteers.
        hides: $steward.they [has|have] asked for volunteers already, and did not raise $steward.their own hand.
      sheriff:
        wants: The wills seized tonight, by someone who can manage the stairs.
        hides: $sheriff.they offered to take $convert's back pain. The rest came without asking.
    clues:
      - at: In $elder's will
        find: >-
          There are thirty-one new clauses, all to $stayer and all in $heir's writing. The later ones are blotted
          with tears.
      - at: On $stayer's shin
        find: There is the scar of a scythe cut that $elder got sixty years ago.
      - at: At $convert.home
        find: $convert tried writing a clause unaided, nine times. Under the last is "Ask $heir".
    rumours:
      - true: The child who was cut out of the will has been put back in, many times.
      - false: You cannot be left anything if you sleep with your shoes crossed.
      - false: The old people have been bathing in a spring up in the hills.
    letter:
      from: sheriff
      says: >-
        Forgive the hand, as I have lately come into a palsy. There is a kind of will being made here that does
        not wait for the death. I would ride to you myself, but I am told I am getting the piles on market day.
    demons: >-
      want everything bad handed down and everything good kept. They want $visitors to take a little on
      themselves.
    questions:
      - If the ailments go back, some of the old will die of them. Who should say so?
      - Is $heir the sorcerer, or only the pen?

  - id: inheritance-doorpost
    rung: priesthood
    because: elder inheritance-preaches stayer
    details:
      band: the Fond Parents
      power: the measuring at the doorpost
      pet_name: [Dumpling, Mouse, Little Boots]
    cult: {name: the Fond Parents, sorcerer: elder, members: [convert, heir]}
    gist: >-
      $elder has found that a parent cannot be old while the child is small, and is measuring $stayer back down
      the doorpost.
    text: >-
      Sick of hearing that $creed, $stayer spoke of leaving. After $rite $elder stood $stayer.them against the
      doorpost where the children's heights were cut, said "You are not so big as you think", and laid a knife on
      a lower notch. $stayer fitted it, and $elder felt ten years younger. $convert begged to be shown how. $heir
      holds the grown children still for $band.
    shows: >-
      $elder's hair has come in brown. $stayer, lined and grey and perfectly sane, stands as high as the latch and
      does the same work from a stool. The measured cannot walk past the last house without a parent's leave.
    looming: >-
      When $stayer talks of leaving, $elder measures $stayer.them against a childhood notch on the doorpost.
      $stayer shrinks, and $elder grows younger. $band take up the practice.
    arrival: >-
      a very short man with a full beard is standing at the edge of town, with his sleeves rolled up many times.
      He asks if the riders would mind taking him across the road, as he is not allowed.
    leaves: [elder inheritance-lives-on stayer]
    ties: [heir follows elder]
    people:
      elder:
        wants: $visitors to agree that a child is under obedience for as long as the parent lives.
        hides: $elder.they [has|have] caught $elder.themself growing fond of $stayer at this size.
      stayer:
        wants: The doorpost sawn out tonight, before the next measuring.
        hides: $elder has called $stayer.them $pet_name again, and $stayer.they wept for joy.
      heir:
        wants: An errand that would take $heir.them out of $town for a month.
        hides: $elder has cut a fresh notch, very low, and said that it is for whoever talks about $deed.
      broker:
        wants: A ruling that debts still bind people who have become too small to work.
        hides: $broker.they [has|have] been buying up the long coats and big boots for next to nothing.
      convert:
        wants: One more notch, and then $convert.they will stop.
        hides: >-
          $convert.they worked through the whole of that childhood and missed it, and only wants to see it once.
      steward:
        wants: The doorpost left whole, in case cutting it should fix them as they are.
        hides: $steward.they ruled last month that the measured may not speak in the town's councils.
      sheriff:
        wants: $visitors to make the arrests, since $sheriff.they must be in by dark.
        hides: $sheriff.they [has|have] lost five inches, and [has|have] stuffed $sheriff.their boots with rag.
    clues:
      - at: On the doorpost at $elder.home
        find: >-
          The old notches have new dates beside them, running downward. There are three left, and the lowest is
          for a child just standing.
      - at: On the washing line
        find: $stayer's clothes have been hemmed up six times, in $stayer's own stitching.
      - at: In $elder's barn
        find: The cradle has been got down and given a coat of oil.
    rumours:
      - true: The $sheriff.office used to be taller.
      - false: It comes from something in the well, and strangers catch it fastest.
      - false: They grow back overnight if they eat their crusts.
    letter:
      from: stayer
      says: >-
        I am over forty years old and have had to stand on a box to send this. I am not permitted to come to you.
        Please do not be taken in by how well the old people look, or by how nicely we are dressed.
    demons: want nobody in $town ever to take a parent's place. They want $visitors to talk over $stayer's head.
    questions:
      - When does a parent's right to be obeyed run out?
      - If $stayer is loved at last, does it matter how it came about?

  - id: inheritance-forebears
    rung: priesthood
    because: elder inheritance-preaches stayer
    places:
      table: {name: the long table, kind: barn}
    details:
      band: the Elders of the Table
      power: the feeding of the forebears
      summons: [a dinner bell, a ladle on a pot lid, a cow horn]
    cult: {name: the Elders of the Table, sorcerer: convert, members: [heir], possessed: [elder]}
    gist: >-
      $convert has called up the family dead to back $elder's teaching. They keep $elder strong, and eat $stayer's
      meals.
    text: >-
      The young would not believe that $creed, so $convert went to $graveyard after $rite with $summons, and
      called for someone older to tell them. Things came that claim to be the forebears. They have lodged in
      $elder, eleven generations deep, and agree with every word. $band serve them nightly at $table, where $heir
      carves. They will keep $elder alive as long as $stayer feeds them.
    shows: >-
      $elder can lift a cart, and speaks in a crowd of old voices. Whatever the believers' children swallow goes
      to the dead. $stayer cooks for forty every night, eats a full plate, and has grown as thin as a rake.
    looming: >-
      To silence doubters, $convert calls up the forebears, who lodge in $elder and make $elder.them strong. $band
      feed them on the strength of $stayer and the other grown children.
    arrival: >-
      a table forty feet long is being laid in an open barn by thin people in aprons. One old $elder.person sits
      at it alone, arguing in several voices about the proper way to cook a turnip.
    leaves: [elder inheritance-lives-on stayer]
    ties: [convert uses elder]
    people:
      elder:
        wants: $visitors to come to table and be questioned about their families.
        hides: $elder's own mother is in there, and still prefers somebody else.
      stayer:
        wants: One meal blessed so that it stays with $stayer.them.
        hides: $stayer.they [has|have] tested the voices on family matters. They got a grandfather's name wrong.
      heir:
        wants: The forebears cast out of $elder tonight, whatever it does to $elder.
        hides: They know about $deed, and hum when $heir picks up the knife.
      broker:
        wants: A ruling that the dead cannot give evidence.
        hides: One of the voices has told $broker, in passing, exactly where $proof is kept.
      convert:
        wants: The forebears given a voice in the town's affairs, one vote each.
        hides: $convert.they [has|have] been asking every night for $convert.their own dead, who have not come.
      steward:
        wants: Nothing cast out until $steward.they [has|have] put a few questions about the hereafter.
        hides: >-
          One of the voices called $steward.them by a nursery name, and $steward.they [has|have] been back five
          times.
      sheriff:
        wants: $summons taken away from $convert, gently.
        hides: >-
          $sheriff.they [has|have] made three new holes in $sheriff.their belt, and [tells|tell] $convert it is
          the exercise.
    clues:
      - at: In $graveyard
        find: >-
          The family graves are quite undisturbed. The trail of flattened grass begins outside the wall, at the
          rubbish pit.
      - at: At $table
        find: When $stayer swallows, it is $elder's throat that moves.
      - at: From the oldest neighbour
        find: She knew three of those forebears, and they never agreed with anybody in their lives.
    rumours:
      - true: The thinnest people in town are eating as much as ever.
      - false: The founder of the town has come back, and is not pleased.
      - false: The dead will tell you where they hid their money, if you bring a pie.
    letter:
      from: broker
      says: >-
        I am no relation to any of them, thank heaven. One family here has had its ancestors to stay, and other
        families are helping with the meals. You should see the children before you decide that it is a pious
        custom.
    demons: want the living to work for the dead. They want $visitors to show respect for their elders.
    questions:
      - How much say should the dead have?
      - If $elder would die without them, may the voices be cast out?
