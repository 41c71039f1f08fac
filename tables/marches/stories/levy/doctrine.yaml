beats:
  - id: levy-deaths-count
    rung: doctrine
    because: spared levy-bereaves stray
    topics: [illness, suicide]
    cast:
      zealot: {age: [34, 56], status: married, unlike: stray, trade: [cooper, carter]}
    details:
      creed: any misfortune can be passed to a substitute
      coin: [a penny, an egg, a candle]
    gist: >-
      Seeing the village spared while $hamlet died, $patron began to teach that any misfortune can be passed to a
      substitute. Believers, led by $zealot, took to paying $stray to take theirs.
    text: >-
      Twice danger had passed $patron's house by: the war took $soldier, and the raiders took $hamlet. Knowing
      nothing of $spared's part, $patron saw a law in it. $patron.they began to teach that $god sends out so many
      griefs a year and does not care who answers for them. A prudent person finds a substitute. $stray, who had
      nothing left to lose, agreed to be everyone's.
    shows: >-
      Evening after evening the believers have paid $stray $coin and named what they dread. $stray.they [has|have]
      knotted a string for each dread, saying, "I will go for you." $zealot.full took charge of the queue. $soldier
      was driven off for protesting.
    looming: >-
      Seeing the village spared, $patron teaches that any misfortune can be passed to a substitute. A neighbour,
      $zealot, organises the believers, who pay $stray to accept theirs, since $stray.they [has|have] nothing left
      to lose.
    arrival: >-
      a queue winds across the green to a $stray.person on a stool. Each person whispers, hands over $coin, and
      walks off lighter. The one on the stool is hung all over with knotted strings.
    leaves: [patron levy-enlists stray]
    ties: [zealot follows patron, soldier quarrels zealot]
    people:
      patron:
        wants: $stray given a seat of honour in $meetinghouse, as the village's substitute.
        hides: $patron.they [pays|pay] $stray every night, and always for $spared's safety.
      spared:
        wants: $stray forbidden to take on any more of the neighbours' dreads.
        hides: $spared.they joined the queue once, and could not say aloud what $spared.they dreaded.
      soldier:
        wants: The queue broken up, and $patron made to hear what going for another is like.
        hides: $soldier.they [is|are] jealous, for nobody ever thanked $soldier.them.
      stray:
        wants: To be left on the stool, where $stray.they [is|are] of some use.
        hides: $stray.they [hopes|hope] that the teaching is true, and that one of the dreads is fatal.
      zealot:
        wants: $stray kept from ever leaving $town, since $stray.they [carries|carry] all their luck.
        hides: $zealot.they [has|have] found a lump, and told only $stray.
      priest:
        wants: The believers told that nobody can suffer in another's place.
        hides: $scripture has a verse that says otherwise, and $priest.they [has|have] pasted it down.
      reeve:
        wants: People made to mend their roofs and keep watch again, substitute or no.
        hides: $reeve.they [has|have] joined the queue too, for fear of the next raid.
    bystanders:
      - $self.their turn with $stray tonight, before $visitors put a stop to it.
      - $self.their payment back, since the thing $self.they dreaded happened anyway.
    clues:
      - at: Among $stray's strings
        find: >-
          Each is tagged with the payer's name. $spared's has no knot, for $spared.they paid and could not name the
          dread.
      - at: In the priest's register
        find: As many have died since the teaching began as in any other year.
      - at: From $soldier
        find: >-
          "It was not $god who sent the raiders to $hamlet," $soldier.they [says|say], and then will not go on.
    rumours:
      - true: One person paid the substitute and could not say what for.
      - false: No believer has had so much as a cold.
      - false: The survivor cannot be killed.
    letter:
      from: soldier
      says: >-
        They have found somebody to go in their place for everything now, down to the toothache. It is $stray, who
        has lost everyone and would agree to anything. I know that trade, and I want it stopped.
    demons: want one person to be where all the harm goes. They want $visitors to hand over a fear of their own.
    questions:
      - May people accept a sacrifice from someone who wants to die?
      - If it does nothing, whom does it hurt?

  - id: levy-shields-and-seed
    rung: doctrine
    because: spared levy-bereaves stray
    cast:
      zealot: {age: [36, 58], status: widowed, alone: true, unlike: stray, trade: weaver}
    places:
      scales: {name: the sorting barn, kind: barn}
    details:
      creed: some people are born to suffer in place of others
      sign: [the lines of the palm, the whorl of the hair, the shape of the ear]
    gist: >-
      To explain why the village was spared, $patron began to teach that people are born either to be kept or to
      be spent. $zealot sorted the neighbours, and $stray was made the model of the spent.
    text: >-
      With $stray at $patron.their table, $patron had to think daily about why $hamlet died and $patron.their own
      child lived. $patron.they could not bear it to be luck. So $patron.they began to teach that $god makes two
      kinds of people, seed to be kept and husk to shelter it. $soldier was husk, and so was all $hamlet. $stray
      accepted this, since it meant that $stray.their people died for something.
    shows: >-
      In $scales, $zealot.full has read $sign for each villager, and given out white cords for seed and brown for
      husk. The brown must sit nearest the door and sleep on the border side. $stray was chosen to lead them in
      thanking the white.
    looming: >-
      To explain the village's escape, $patron teaches that some are born to be kept and others to suffer in their
      place. The keenest of the believers, $zealot, sorts the neighbours. $stray joins, needing $hamlet to have
      died for something.
    arrival: >-
      everyone wears a cord round the neck, white or brown. When a horse shies, the brown cords step in front of
      the white ones without being asked, and without looking up.
    leaves: [patron levy-enlists stray]
    ties: [zealot follows patron, soldier quarrels zealot]
    people:
      patron:
        wants: The next levy drawn from the brown cords only.
        hides: $zealot first called $spared husk, and $patron paid to have it changed.
      spared:
        wants: To be given a brown cord, and the duties that go with it.
        hides: >-
          $spared.they [knows|know] exactly why $hamlet died, and [has|have] to listen to the teaching every
          night.
      soldier:
        wants: Every cord in the village cut off tonight.
        hides: On bad nights $soldier.they [believes|believe] that $soldier.they [was|were] born to be spent.
      stray:
        wants: $visitors to confirm that $hamlet died so that $town could live.
        hides: If $hamlet died by somebody's fault, $stray.they will have to kill that person.
      zealot:
        wants: $visitors to be sorted like everyone else.
        hides: $zealot.they can see no difference, and [goes|go] by who has been kind to $zealot.them.
      priest:
        wants: One bench and one cup for all in $meetinghouse again.
        hides: $priest.they [was|were] found to be seed, and felt pleased.
      reeve:
        wants: The night watch shared by everyone, whatever their cord.
        hides: The brown cords keep it better than it was ever kept.
    bystanders:
      - To be sorted again, for $self.they [is|are] sure that $self.their brown cord is a mistake.
      - A friend with a brown cord allowed to eat at $self.their table.
    clues:
      - at: In $zealot's sorting list
        find: $spared's entry has been changed from husk to seed, and a sum is noted beside it.
      - at: From any two villagers
        find: Compare $sign in those with white cords and those with brown, and there is no rule to be found.
      - at: At the thanking
        find: >-
          When $stray says that $hamlet was meant to fall, $spared mouths "No", and $soldier grips $spared.their
          arm.
    rumours:
      - true: One white cord was bought.
      - false: Brown cords feel less pain.
      - false: The Crown sorts people the same way, in secret.
    letter:
      from: priest
      says: >-
        My people have divided themselves into those who matter and those who are to stand in front. What
        frightens me is how meekly the second sort have taken it. Come before the next levy.
    demons: want the poor to be proud of being spent. They want $visitors to be flattered by white cords.
    questions:
      - Is a meaning for a loss worth having if it is false?
      - Is the teaching worse than the way levies were always chosen?

  - id: levy-understudies
    rung: doctrine
    because: spared levy-bereaves stray
    cast:
      zealot: {age: [28, 48], status: single, alone: true, unlike: stray, trade: tailor}
    details:
      creed: any person can take the place of any other
      sign: [a wooden tag, a stitched collar, a borrowed cap]
    gist: >-
      To comfort $stray, $patron began to teach that the living can stand in for the dead of $hamlet, as $soldier
      once stood in for $spared. Believers led by $zealot took the parts of the dead, and $stray lived among them
      as if at home.
    text: >-
      $patron could not comfort $stray, and longed to. If $soldier could be $spared for a war, why should one
      person not be another for good? $patron began to teach that $god counts only places, and that nobody is dead
      whose place is filled. Believers each took a name from $hamlet.
    shows: >-
      Every afternoon the believers have each put on $sign and lived as the dead, coached by $stray, while their
      own work waited. $zealot.full, the tailor, was the keenest, and began to keep it up all day. $soldier
      refused to play.
    looming: >-
      To comfort $stray, $patron teaches that nobody is dead whose place is filled. The believers, led by a
      tailor, $zealot, take the names of the dead of $hamlet and act out their lives for $stray.
    arrival: >-
      a villager welcomes them to a place that is not this one, and gives a name that seems to be new to him. A
      $stray.person corrects the way he stands. He thanks $stray.them, and does it again.
    leaves: [patron levy-enlists stray]
    ties: [zealot follows patron, soldier quarrels zealot]
    people:
      patron:
        wants: $visitors to fill the last empty places from $hamlet, for one evening.
        hides: $patron.they [is|are] happier as a dead neighbour than $patron.they ever was as $patron.themself.
      spared:
        wants: To be let off playing $stray's dearest friend.
        hides: $stray tells $spared.them every night how good it is to have someone to trust.
      soldier:
        wants: The dead of $hamlet given a funeral, under their own names.
        hides: $soldier.they [has|have] been asked to play someone, and it was the first invitation since the war.
      stray:
        wants: One more month of the pretence, before anybody says that they are dead.
        hides: $stray.they can no longer remember the real faces.
      zealot:
        wants: To be entered in the church register under the dead person's name.
        hides: It hurts $zealot.them that nobody has missed the tailor.
      priest:
        wants: Everyone called by their own name in $meetinghouse.
        hides: $priest.they [has|have] joined two of them in marriage, under dead names.
      reeve:
        wants: A ruling that debts stay with the body, whatever it is called.
        hides: $reeve.they [has|have] been drawing the Crown's relief for $hamlet as though it stood.
    bystanders:
      - $self.their oldest friend made to answer to the right name again.
      - A part to play, since everyone $self.they [knows|know] has one.
    clues:
      - at: On the players' list of parts
        find: >-
          Each day's scenes end with the evening of the raid. $spared is marked absent from that scene every time.
      - at: At $zealot.home
        find: The tailor's own clothes are folded in a box, with a sprig of rosemary, as for a burial.
      - at: From $soldier
        find: $soldier.they once told $spared, in the street, "You of all people cannot play one of them."
    rumours:
      - true: One of the players is sick every evening at the same hour.
      - false: The dead really do speak through them.
      - false: There never was any raid.
    letter:
      from: reeve
      says: >-
        Half my village says that it is another village, which was wiped out. It began as a kindness. I cannot get
        a day's work or a straight name out of anyone.
    demons: want nobody to be irreplaceable. They want $visitors to take a part.
    questions:
      - Is a comfort wrong if everybody knows that it is pretence?
      - What does $spared owe to someone who loves $spared.them in error?

  - id: levy-feed-the-war
    rung: doctrine
    because: spared levy-bereaves stray
    cast:
      zealot: {age: [30, 54], status: married, unlike: stray, trade: butcher}
    places:
      altar: {name: the war's table, kind: stones}
    details:
      creed: harm passes by anyone who shows it other prey
      stuffing: [straw, bran, wool]
    gist: >-
      $patron began to teach that the war is a hungry god, which spared the village because it was fed $soldier
      and $hamlet. $zealot took to offering it dummies, and $stray to naming the villages that it should take
      next.
    text: >-
      The war had been given $soldier, and left $spared alone. It had been given $hamlet, and left the village
      alone. $patron, who did not know how that came about, drew the lesson. $patron.they began to teach that the
      war is a living god, older than $god, and will pass any door if shown another. $stray had seen its face, and
      was glad to be honoured for knowing what it likes.
    shows: >-
      The believers set up an altar, $altar. There the butcher, $zealot.full, has cut the throats of dummies stuffed
      with $stuffing, while the rest shouted the name of some other village. $stray was given the choice of names.
      $soldier tried to shout them down.
    looming: >-
      Seeing the village spared while $hamlet died, $patron teaches that the war is a god, and passes by those who
      show it other prey. The believers, led by a butcher, $zealot, sacrifice dummies to it, and let $stray name
      the villages that it should take.
    arrival: >-
      a row of stuffed figures sits along the border side of the road, each with a slit throat and the name of a
      village on its chest. A signpost has been turned to point away from here.
    leaves: [patron levy-enlists stray]
    ties: [zealot follows patron, soldier quarrels zealot]
    people:
      patron:
        wants: $visitors to tell any raiders they meet that other villages are richer.
        hides: $patron.they [has|have] a dummy of $soldier put by, in case villages are not enough.
      spared:
        wants: The neighbouring villages warned of what is being prayed on them.
        hides: $spared.they [knows|know] what it is to send the war next door, and dare not tell anyone.
      soldier:
        wants: The dummies burned, and the village set to digging a proper ditch.
        hides: $soldier.they once saw something walking behind the armies, and it was very like what they describe.
      stray:
        wants: To go on choosing the names, with no interference.
        hides: $stray.they [picks|pick] the places that would not take $stray.them in after the raid.
      zealot:
        wants: Leave to offer something living, since dummies will not satisfy for long.
        hides: >-
          $zealot.they [was|were] too frightened to go to the last muster, and [has|have] never felt brave until
          now.
      priest:
        wants: The war's altar thrown down, and prayers said for the neighbours.
        hides: One of the named villages has been raided since, and $priest.they felt relief.
      reeve:
        wants: The rite kept indoors, before the next village hears of it.
        hides: $reeve.they turned the signpost.
    bystanders:
      - The village where $self.their cousin lives taken off the list.
      - The rite allowed to go on, for there has been no raid since it began.
    clues:
      - at: At $altar
        find: >-
          The first dummy is labelled $hamlet, and was made after the event. Somebody has left flowers in its lap.
      - at: At dawn
        find: $spared brings the flowers, and $soldier keeps watch for $spared.them.
      - at: From a carrier
        find: The named villages are exactly those that turned $stray away after the raid, in order.
    rumours:
      - true: Somebody leaves flowers for one of the dummies.
      - false: Every village that is named falls within the month.
      - false: The dummies bleed.
    letter:
      from: spared
      says: >-
        My neighbours pray every night for the war to go to somebody else, and they give it directions. My own
        $patron.parent leads them. I have reason to know that such things can be answered.
    demons: want every village on the border praying against the rest. They want $visitors to suggest a name.
    questions:
      - Is praying for harm to go elsewhere different from praying to be spared?
      - Has $stray a right to $stray.their list?
