beats:
  - id: piety-dry-eyes
    rung: pride
    themes: [roles]
    tests: [truth, intent]
    cast:
      saint: {age: [44, 64], status: widowed}
      plain: {age: [36, 54], status: married, unlike: saint}
      kin: {is: spouse of plain, age: [34, 56]}
    details:
      byword: [a wet log, a cold stove, a lamp with no wick]
      post: the care of the lamps
    gist: $saint, who weeps at every meeting, had $plain put on the back bench for admitting to feeling nothing.
    text: >-
      $saint.full has wept at every meeting for eleven years, and visitors are seated where they can see it. One
      Sabbath, at the height of a testimony, $saint turned to $plain.full, who was trimming a lamp, and asked what
      $plain.they felt at that moment. $plain thought about it honestly, and said, "A draught." Somebody laughed.
      $saint had never been laughed at before.
    shows: >-
      $saint has prayed aloud for $plain every week since, as $byword. $plain has lost $post and sits at the back,
      with $plain.their $kin.spouse $kin, while the congregation turns round to see if there are tears yet.
    arrival: >-
      the doors of $meetinghouse stand open on a whole congregation facing backward. On the last bench a
      $plain.person is staring hard at the rafters, trying to cry. All the lamps are smoking.
    leaves: [saint piety-shames plain]
    ties: [kin resents saint, steward defers saint, sheriff befriends plain]
    people:
      saint:
        wants: $visitors to lay hands on $plain tonight and not stop until something is felt.
        hides: The tears are for a dead spouse. $saint.they [has|have] never felt $god at all.
        excuse: $saint believes that a heart which feels nothing is damned, and has private reasons to dread it.
      plain:
        wants: The lamps back, and to be let alone about the rest.
        hides: $plain.they [has|have] tried an onion in a handkerchief, and lost $plain.their nerve.
      kin:
        wants: $saint forbidden to pray for anyone by name.
        hides: It was $kin who laughed.
      steward:
        wants: $plain coaxed into some small show of feeling, so that meetings can end on time.
        hides: $steward.they noticed the draught too.
      sheriff:
        wants: The lamps given back to $plain before somebody burns the place down.
        hides: $sheriff.they [lets|let] $plain in at night to clean the chimneys.
    clues:
      - at: In the account book of $meetinghouse
        find: The branch has not paid for lamp oil in twelve years. At $store it is all on $plain's account.
      - at: In $saint's hymn book
        find: A lock of hair is pinned inside the cover. The book falls open there, and no other page is spotted.
      - at: From anyone, in private
        find: They do not feel very much either, and beg $visitors not to repeat it.
    rumours:
      - true: There is a loose board behind the pulpit, and it does let in a draught.
      - false: The one on the back bench did not cry even at birth.
      - false: A handkerchief from the front bench once cured a stye.
    letter:
      from: kin
      says: >-
        I am married to a person who has never missed a meeting or told a lie, and it seems that is not enough.
        They want tears. Please come and tell us how many, and we will try to manage it.
    demons: want everyone in $town to perform. They want $visitors to be moved by $saint.
    questions:
      - Is faith something a person feels, or something a person does?
      - Should $plain have told a small lie, to be kind?

  - id: piety-by-heart
    rung: pride
    themes: [stewardship]
    tests: [law, obedience]
    cast:
      saint: {age: [36, 54], status: married, trade: schoolteacher}
      plain: {age: [52, 64], status: widowed, unlike: saint}
      kin: {is: child of plain, age: [24, 36], status: single, lives_with: plain}
    details:
      byword: [an empty jar, a painted window, a parrot in a pew]
      post: the infants' class
      extra: [a dog, a talking mule, a plate of biscuits]
    gist: >-
      $saint, who has $scripture by heart, exposed old $plain as unable to read it, and took away the infants'
      class.
    text: >-
      $saint.full, the schoolteacher, has all of $scripture by heart and oversees the Sabbath school. Yet the
      children ran to old $plain.full, who took the infants and told the stories with $extra in them. On prize day
      $saint handed $plain the book, before all the parents, and asked to be shown that verse. $plain cannot read,
      as $saint well knew.
    shows: >-
      $saint called $plain $byword, and ruled that nobody can have faith in words they have never seen. $plain now
      sits among the infants, knees to chin, with a slate. $plain's $kin.child $kin has stopped coming to meeting.
    arrival: >-
      a row of very small children is chanting the alphabet on a bench outside $meetinghouse. At the end of the
      row sits a grey-haired $plain.person, half a letter behind. The child alongside is whispering the answers.
    leaves: [saint piety-shames plain]
    ties: [kin quarrels saint, steward backs saint, sheriff pities plain]
    people:
      saint:
        wants: $visitors to examine $plain in $scripture tonight, and publish the mark.
        hides: $saint.they learned it all hoping that one verse would speak to $saint.them. None has.
        excuse: $saint is charged with what the children are taught, and much of what $plain told them was wrong.
      plain:
        wants: To be allowed to finish the story that the infants were in the middle of.
        hides: The letters swim, and always have. $plain.they [knows|know] that no amount of schooling will help.
      kin:
        wants: $saint made to apologise, in front of the same parents.
        hides: $kin.they let the secret out, while asking $saint about lessons as a birthday surprise.
      steward:
        wants: The ruling upheld, but softened somehow for people over fifty.
        hides: $steward.they once preached on the part with $extra, believing it was in there.
      sheriff:
        wants: The ruling struck down before it is applied to anybody else.
        hides: $sheriff.they [has|have] the wanted notices read to $sheriff.them, and [blames|blame] the light.
    clues:
      - at: At $plain.home
        find: >-
          A copy of $scripture is worn black with handling. Pressed flowers and bits of wool mark the stories,
          each in exactly the right place.
      - at: In the prize day programme
        find: The item "A Reading by $plain.full" was written in by $saint three weeks beforehand.
      - at: From the infants
        find: They can now recite forty verses. Asked what $god is like, they look round for $plain.
    rumours:
      - true: There are a dozen grown people here who only move their eyes along the hymn book.
      - false: The infants were being taught out of a heathen book.
      - false: An angel gave the schoolteacher the whole of scripture in one night.
    letter:
      from: saint
      says: >-
        I have found error being taught to our youngest, and have corrected it, as chapter and verse require. For
        this I am hissed in the street by persons of five. I ask you to come and confirm my authority.
    demons: want the children to learn that $god is an examination. They want $visitors to check the verse.
    questions:
      - Does it matter that a teaching is wrong, if those who hear it are the better for it?
      - How should $saint have corrected $plain?

  - id: piety-no-chair
    rung: pride
    themes: [roles]
    tests: [truth, comfort]
    topics: [fire]
    cast:
      saint: {age: [40, 62], status: married}
      plain: {age: [32, 50], status: single, unlike: saint}
      kin: {is: sibling of plain, age: [30, 54], status: single, lives_with: plain}
    places:
      tree: {name: the lightning tree, kind: grove}
    details:
      byword: the one without a chair
      post: the ringing of the bell
      remark: [ask who had the mule, complain about a lost boot, call for pancakes]
    gist: >-
      $saint claims to have seen heaven. When $plain remembered the day differently, $saint recalled that $plain
      had no seat there.
    text: >-
      Six years ago $saint.full was struck by lightning, and has told ever since of seeing heaven, with a chair
      set for each of the neighbours. People bring pies and ask about their chairs. $plain.full, who beat out the
      sparks and carried $saint home, lately mentioned that all $saint did at the time was $remark. Next Sabbath
      $saint remembered, with sorrow, that there had been no chair for $plain.
    shows: >-
      $plain is treated gently, like the dying, and has been relieved of $post. Nobody will stand next to
      $plain.them in a storm. $plain's $kin.sibling $kin, who has a chair, has tried to give it back.
    arrival: >-
      people are picnicking round a split black tree hung with ribbons, each on a chair brought from home. One
      $plain.person stands at the edge with a plate. There is a spare chair, and somebody's hat is kept on it.
    leaves: [saint piety-shames plain]
    ties: [saint beholden plain, steward defers saint, sheriff doubts saint]
    people:
      saint:
        wants: The vision written into the branch records, seating and all, over the names of $visitors.
        hides: $saint.they saw nothing whatever, and [has|have] been afraid of the dark ever since.
        excuse: >-
          $saint first told of the chairs to comfort a dying neighbour, and has eased many deathbeds with them.
      plain:
        wants: To be told by someone with authority whether it is any use going on being good.
        hides: >-
          $plain.they [believes|believe] in the vision, and [thinks|think] the mistake must be $plain.their own.
      kin:
        wants: The whole vision declared a dream.
        hides: $kin.they took $saint a ham, and [was|were] told that a stool might be found.
      steward:
        wants: $saint helped to remember one more chair, with no other questions raised.
        hides: $steward.they [has|have] been told that $steward.theirs has arms, and [thinks|think] of it often.
      sheriff:
        wants: $plain's account of that day taken down under oath.
        hides: $sheriff.they [has|have] been paying in firewood to keep a brother seated.
    clues:
      - at: At $tree
        find: >-
          A plan of the chairs is nailed up under glass. One in the front row has been pasted over. Against the
          light it reads "$plain, who carried me".
      - at: On $plain's hands
        find: Both palms are scarred smooth. In the story as it is told now, an angel put out the sparks.
      - at: From the newest family in town
        find: They have chairs, though they had never heard of the place six years ago.
    rumours:
      - true: The seating in heaven has been changed more than once.
      - false: The lightning was meant for the bell ringer, and missed.
      - false: Nothing made of iron will stay in that holy person's pocket.
    letter:
      from: plain
      says: >-
        I understand that I am not going to heaven. I do not complain, but I have not been told what it was I did,
        and I would like to leave off doing it. Also nobody is greasing the bell.
    demons: want salvation in $town to depend on pleasing $saint. They want $visitors to ask about their own chairs.
    questions:
      - Should a story that has comforted the dying be taken from the living?
      - What does $saint owe to the person who saw $saint.them helpless?

  - id: piety-broken-chain
    rung: pride
    themes: [stewardship]
    tests: [promises, need]
    cast:
      saint: {age: [50, 68], status: single}
      plain: {age: [24, 32], status: single, unlike: saint}
      kin: {is: parent of plain, age: [48, 66], status: widowed, lives_with: plain}
    places:
      closet: {name: the prayer house, kind: hall}
    details:
      byword: the broken link
      post: the three o'clock watch
      errand: [a mare cast in her stall, an old man lost in his nightshirt, a pedlar pinned under his cart]
    gist: >-
      $plain broke $saint's nine-year chain of prayer to help in an emergency, and is blamed for every mishap
      since.
    text: >-
      For nine years somebody was praying in $closet at every moment of the day and night. $saint.full founded the
      chain, filled every gap in it, and was within a month of beating the record of the mother church. Young
      $plain.full had the worst hour. One night $plain.they heard cries, and went out to help $errand. $saint
      looked in and found the room empty.
    shows: >-
      $saint has named $plain $byword, and posts a list of all that has gone wrong since, down to sour milk.
      People bring the bills to $plain's $kin.parent $kin, who has been paying them.
    arrival: >-
      a woman is showing a cracked churn to a young $plain.person, who apologises. A man waits behind her with a
      dead hen. Over the door of a little hut hangs a board reading DAYS UNBROKEN, with a large number crossed
      out.
    leaves: [saint piety-shames plain]
    ties: [kin shields plain, steward backs saint, sheriff helps kin]
    people:
      saint:
        wants: $plain made to confess that leaving was a sin, so that the count can start again.
        hides: In nine years $saint.they never once felt heard, and had hoped the record would do it.
        excuse: $saint has not slept four hours together in nine years, and truly believes it kept the town safe.
      plain:
        wants: The three o'clock watch back, without saying that $plain.they did wrong.
        hides: $plain.they never knew what to say in there, and mostly told $god about the weather.
      kin:
        wants: A ruling on how much more the household owes.
        hides: $kin.they [has|have] sold the bed, and [tells|tell] $plain that the floor is good for the back.
      steward:
        wants: The gap declared not to count, and the old number put back.
        hides: $steward.they slept through an hour in the second year, and never told.
      sheriff:
        wants: The list taken down, and the money returned to $kin.
        hides: The cries were outside $sheriff.their own window, and $sheriff.they turned over.
    clues:
      - at: In the watch book at $closet
        find: >-
          $plain signed for two thousand nights. The last entry reads, "Someone calling. Please excuse me. Back
          soon."
      - at: In the branch records
        find: Just as many hens died and churns cracked in each of the nine unbroken years.
      - at: From a neighbour who was awake
        find: >-
          $saint stood in the empty room a full quarter of an hour, watch in hand, and never thought to kneel and
          fill the gap.
    rumours:
      - true: The chain was broken for twenty minutes, and somebody is alive because of it.
      - false: The watcher slipped out to meet a sweetheart.
      - false: One more month, and nobody here would ever have died.
    letter:
      from: kin
      says: >-
        My child left off praying for twenty minutes last year, and so far it has come to sixty-one dollars. I do
        not say we should not pay. I would like to know if hail is included.
    demons: want the next watcher who hears a cry to stay kneeling. They want $visitors to admire the number.
    questions:
      - May a promise to $god be broken for a neighbour's sake?
      - What were $saint's nine years worth?
