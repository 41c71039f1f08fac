beats:
  - id: office-sleeping-hands
    rung: sin
    themes: [blasphemy, oppress]
    tests: [need, intent]
    because: steward office-stalls asker
    cast:
      loser: {age: [50, 68], status: widowed, unlike: second}
    details:
      loss: [a building lot, a team of mules, a half share in a barn]
      deed: the stolen ordination
      omen: the sleeping at prayers
    gist: >-
      Pitying $asker, the counsellor, $second, used the sleeping Steward's hands to ordain $second.themself as deputy.
      $second.they $granted, and began to rule behind the Steward's back. A neighbour, $loser, lost a case before
      $second, and challenged $second.their right to judge.
    text: >-
      $second could not face $asker with one more excuse, but had no power to help unless a Steward ordained
      $second.them as deputy. $wife was ashamed of all the waiting too, and one night let $second.them into the
      Steward's bedroom. $second.they knelt, put the sleeping Steward's hands on $second.their own head, and spoke the
      words. Next day $second.they $granted, giving out that $second.they had been privately ordained and that the
      Steward did not wish it mentioned. Soon half the town was bringing its business to $second.their back door, and
      the Steward knew nothing of it.
    shows: >-
      The blessing had been stolen from a sleeper, so the demons sent sleep. People began dropping off in the middle
      of their prayers, often standing up. $loser.full lost $loss in a case that $second judged, and demanded to know
      who had witnessed the ordination. $loser.they went to complain to the Steward, but $rebuff.
    looming: >-
      $second pities $asker, but cannot act unless ordained as the Steward's deputy. So one night $second.they
      [lays|lay] the sleeping Steward's hands on $second.their own head, and [speaks|speak] the words. Next day
      $second $grants, and is soon doing the whole office in secret.
    arrival: >-
      a woman lies snoring on her doorstep with her hands still folded. Through a window a whole family can be seen
      face down at table, halfway through grace. A line of people, wide awake, leads round to the back door of a
      small house.
    aftermath: >-
      The town is delighted, but $second cannot sleep, and resolves to confess and undo every ruling. $asker, who
      would have to $relapse, pleads with $second.them at the Steward's gate, and then uses a knife. $second dies hat
      in hand.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: >-
          $visitors to tell the elders how contented the branch has grown, now that hardly anyone comes to
          $steward.them with troubles.
        hides: $steward.they [misses|miss] being pestered.
      second:
        wants: All $second.their rulings confirmed, without the Steward being told.
        hides: >-
          $second.they cannot forget that the Steward half woke during the ordination, and patted $second.their
          head.
        excuse: $second.they took nothing for $second.themself, and people had been waiting a long time.
      wife:
        wants: $visitors to ask no questions about how $second was ordained.
        hides: $wife.they held the sleeping Steward's arms steady while $second spoke the words.
        excuse: $wife.they helped with $deed only after seeing people go unhelped for a year and more.
      asker:
        wants: To be assured that when $second $granted, it counted in the sight of $god.
        hides: $asker.they saw that $second was crying as $second.they gave the ruling, and did not like to ask why.
      loser:
        wants: >-
          $second made to prove that $second.they [was|were] ordained, or else take back the ruling against
          $loser.them.
        hides: $loser.they [knows|know] that the ruling against $loser.them was fair.
      sheriff:
        wants: Prayer forbidden except when sitting down. There have been bad falls.
        hides: $sheriff.they saw $second leave the Steward's house at three in the morning, in stocking feet.
    bystanders:
      - Someone to keep $self.them awake through one whole prayer.
      - $second's rulings upheld. $self.they waited a year on the Steward, and then got an answer in a day.
    clues:
      - at: In the Steward's bedroom
        find: >-
          Anointing oil has soaked into the edge of the mattress. Just under the bed, where somebody kneeling might
          drop it, lies a collar stud with $second's initials.
      - at: In $second's desk
        find: >-
          The certificate of ordination is in $second.their own writing. The hour is given as half past two in the
          morning, and the witness as $wife.
      - at: From the Steward
        find: Some months ago $steward.they had the sweetest dream, of resting $steward.their hands on $second's head.
    rumours:
      - true: The Steward woke one morning with oily hands, and took it for a sign.
      - false: The counsellor was ordained by an angel, who asked that it be kept quiet.
      - false: It is something in the flour that makes people drop off.
    letter:
      from: loser
      says: >-
        I have lost $loss by the judgment of $second.full, who claims to have been ordained. I should like to know
        when, and by whom. I would take it to heaven, but every time I try I wake up on the floor.
    demons: want the town to learn that it is safer not to pray. They want $visitors to confirm the ordination.
    questions:
      - If the rulings did good, does it matter how the right to give them was got?
      - Who has been the real Steward these last months?

  - id: office-second-roll
    rung: sin
    themes: [disunity, isolate]
    tests: [greater-good, law]
    because: steward office-stalls asker
    cast:
      loser: {age: [34, 56], status: married, unlike: second}
    places:
      loft: {name: the barn loft, kind: barn, secret: true}
    details:
      loss: [a right of way, a good well, a stand of shade trees]
      ghost: [New Hope, Second Chance, Little Zoar]
      deed: the invented branch
      omen: the vanishings
    gist: >-
      For $asker's sake, the counsellor, $second, invented a second branch, $granted, and began to rule half the town
      behind the Steward's back. People in different branches started vanishing from each other's sight. A neighbour,
      $loser, lost a case before $second, and challenged $second.their right to judge.
    text: >-
      $second could not bear to see $asker wait any longer, and knew that in a branch with no Steward a counsellor
      may act. So $second.they invented such a branch on paper, called it $ghost, put $asker's name on its roll, and
      $granted that afternoon. Others begged to join, and met in $loft. $wife, ashamed of all the waiting, smuggled
      out the register, and half the town left the Steward's care without $steward.their knowing it.
    shows: >-
      People on different rolls began to vanish from each other's sight for a minute at a time, and to collide in
      the street. Meanwhile $loser.full lost $loss to a neighbour in a case that $second judged, and protested that
      $ghost does not exist. $loser.they went to complain to the Steward, but $rebuff.
    looming: >-
      A counsellor may act in a branch that has no Steward. So, to end $asker's wait, $second invents such a branch on
      paper and $grants. Half the town joins its roll.
    arrival: >-
      a man with a plank walks straight into a woman with a pail, in the middle of an empty street. Each looks all
      round for what it could have been.
    aftermath: >-
      The two halves stop trading, then speaking. At last the Steward notices, and comes with a pen to strike out
      the new roll. $asker, sooner than $relapse, throws a stone, and it kills $steward.them. Half the town attends
      the funeral.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: $visitors to admire how few troubles the branch has now.
        hides: >-
          People keep vanishing in the middle of $steward.their sermons, and $steward.they [fears|fear] for
          $steward.their eyes.
      second:
        wants: $second.their invented branch, $ghost, entered with the elders as a real one.
        hides: $second.they [prays|pray] every night for the Steward to find $second.them out.
        excuse: $second.they found a way to help people without ever saying a word against the Steward.
      wife:
        wants: The town put back on one roll tonight, before the Steward finds out.
        hides: >-
          $wife.they [has|have] moved $wife.their own name to the new roll, and $wife.their $steward.spouse has
          twice looked straight through $wife.them.
        excuse: $wife.they smuggled out the register only after seeing people go unhelped for a year and more.
      asker:
        wants: The new branch left standing, so that $asker.they need never $relapse.
        hides: >-
          $asker.they [has|have] been frightening people into the new branch, by saying that the old one is damned.
      loser:
        wants: The new branch declared not to exist, so that the ruling against $loser.them falls.
        hides: $loser.they had agreed to abide by $second's ruling, when $loser.they expected to win.
      sheriff:
        wants: Everybody ordered to wear a bell, until people stop vanishing.
        hides: $sheriff.they rode down a neighbour whom $sheriff.they could not see, and blamed the horse.
    bystanders:
      - To be put on the same roll as an old friend, whom $self.they [keeps|keep] losing sight of.
      - To be moved to the new roll, where complaints get heard.
    clues:
      - at: In the branch register
        find: >-
          Name after name is marked "Removed to $ghost" in $second's writing. The first is $asker's. There is no
          such place on any map.
      - at: In $loft, where the new branch meets
        find: Benches face an empty chair with the Steward's name on it. $second presides from a bucket alongside.
      - at: From anyone who has had a collision
        find: It only ever happens between a person who has changed rolls and a person who has not.
    rumours:
      - true: Some people here go to meeting twice, and only mean it the second time.
      - false: The people who vanish are really dead, and have not been told.
      - false: Those who have changed rolls pay no tithe.
    letter:
      from: sheriff
      says: >-
        Half of this town says it lives somewhere else. I took that for church business until people began walking
        into each other. Yesterday a woman could not find her own sister in a small kitchen. Please come while there
        is a place to come to.
    demons: want two towns on one spot, neither able to hear the other call. They want $visitors to pick one.
    questions:
      - May people leave a bad shepherd without leaving home?
      - What do those who got out owe to those who stayed loyal?

  - id: office-false-commission
    rung: sin
    themes: [deceit, prosper]
    tests: [truth, comfort]
    because: steward office-stalls asker
    cast:
      loser: {age: [40, 60], trade: storekeeper, unlike: second}
    details:
      loss: [a strip of street frontage, a corner lot, the lease of a warehouse]
      seal: [half a potato, a coat button, a jam pot lid]
      deed: the forged commission
      omen: the luck of the town's liars
    gist: >-
      For $asker's sake, the counsellor, $second, forged a commission from the elders, $granted, and began to rule
      behind the Steward's back. The storekeeper, $loser, lost a case before $second, and challenged $second.their
      right to judge.
    text: >-
      $second pleaded for $asker until it was plainly hopeless, and then forged a commission from the elders, sealed
      with $seal. It put the branch's business in $second.their own hands, and forbade anyone to tell the Steward.
      $second showed it round and $granted the same day. Feeling guilty, $second.they also forged letters from the
      elders in the Steward's praise, which $wife slipped in with the mail.
    shows: >-
      Lies began to bring luck in town: boasted hens laid double, and honest scales weighed short. The storekeeper,
      $loser.full, lost $loss in a case that $second judged, and said that liars throve because the commission was a
      lie. $loser.they went to complain to the Steward, but $rebuff.
    looming: >-
      Unable to move the Steward on $asker's behalf, $second forges a commission from the elders, $grants, and quietly
      takes over the town's affairs.
    arrival: >-
      a man at the first gate volunteers that he is a colonel and has never felt better. His pigs are magnificent.
      Next door an old woman says truthfully that it looks like rain, and a shingle slides off her roof.
    aftermath: >-
      Each forgery needs another, until the sheriff, $sheriff, notices the handwriting and saddles up to ask the
      elders. $asker, sooner than $relapse, shoots $sheriff dead on the road. To explain the disappearance, $second
      forges a very graceful letter of resignation.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: $visitors to carry $steward.their thanks to the elders, for their many letters of praise.
        hides: >-
          $steward.they had been close to despair before the letters of praise began, and [has|have] them all by
          heart.
      second:
        wants: $visitors to say nothing to the elders about $town.
        hides: $second.they [means|mean] every word of the forged praise.
        excuse: $second.they wrote to the real elders four times, and had no answer.
      wife:
        wants: $visitors to let $wife.their $steward.spouse go on believing that the elders admire $steward.them.
        hides: >-
          $wife.they [suggests|suggest] the compliments for the forged letters, and [has|have] run out of true ones.
        excuse: >-
          $wife.they went along with the forgeries because the praise in them made $wife.their $steward.spouse so
          happy.
      asker:
        wants: $second's commission declared genuine without being examined, so that $asker.they need never $relapse.
        hides: $asker.they noticed that the ink on the commission was still wet.
      loser:
        wants: The seal on $second's commission examined in public, tonight.
        hides: $loser.they [has|have] taken to lying about everything, and trade has never been so good.
      sheriff:
        wants: $visitors to preach against lying tonight, since no witness will now risk the truth.
        hides: $sheriff.they [has|have] lied in two reports, and been given a rise in pay.
    bystanders:
      - $self.their scales blessed. They are honest, and have started to weigh short.
      - Forgiveness for a lie that brought $self.them luck, without having to give up the luck.
    clues:
      - at: In $second's kitchen
        find: >-
          The commission hangs on the wall. Behind the stove, among its spoiled drafts, lies $seal, red with wax. One
          sheet has an elder's signature forty times, improving.
      - at: Among the Steward's letters
        find: >-
          The elders, three hundred miles off, know the name of the Steward's horse and are concerned about the
          draught in $steward.their hall. Only somebody close by could have written these.
      - at: From the mail rider
        find: He has brought nothing from the elders for many months.
    rumours:
      - true: The Steward gets letters on days when there is no mail.
      - false: The Steward is to be called up among the elders, and the counsellor is being trained to follow.
      - false: Say that you are rich three times before breakfast and you will never die.
    letter:
      from: steward
      says: >-
        I must thank the elders, through you, for their constant kindness. The branch gives no trouble at all now.
        Some of our worst liars are doing remarkably well, but I am sure that there is a lesson in it.
    demons: want the truth to become a luxury in $town. They want $visitors to tell the Steward one kind lie.
    questions:
      - Is praise false because it is signed with the wrong name?
      - When the proper authorities do not answer, who may answer for them?

  - id: office-told-in-trust
    rung: sin
    themes: [betrayal, worsen]
    tests: [promises, greater-good]
    because: steward office-stalls asker
    cast:
      loser: {age: [24, 38], status: married, children: none, unlike: second}
    details:
      loss: [forty acres of land, a yoke of oxen, a good spring]
      box: [a hat box, a tea tin, the case of a broken clock]
      deed: the betrayal of the Steward's secret
      omen: the slipping knots and rings
    gist: >-
      To help $asker, the counsellor, $second, read the Steward's private confession to the chief householders. With
      their backing $second $granted, and began to rule behind the Steward's back. A neighbour, $loser, lost a case,
      and challenged $second's right to judge.
    text: >-
      $second could help $asker only if the town would obey $second.them, and it thought too well of the Steward for
      that. But in one low hour $steward had confessed in writing to $shame. The paper was left with $second, sealed
      in $box. $second.they read it aloud to the five chief householders, got their leave to govern behind the
      Steward's back, and $granted next day. $wife heard of the reading, and kept quiet to spare $wife.their
      $steward.spouse.
    shows: >-
      Having broken a trust, $second could make nothing hold. Knots that $second.they tied slipped, and rings slid off
      the couples $second.they married. $loser.full lost $loss in a case that $second judged, and asked by what right.
      $loser.they went to complain to the Steward, but $rebuff.
    looming: >-
      $second cannot help $asker while the town thinks so well of the Steward. But in one low hour the Steward has
      confessed in writing to $shame. $second, trusted to keep the paper sealed, reads it to the chief householders,
      who let $second.them quietly take over and $grant.
    arrival: >-
      a well-dressed $steward.person is strolling up the street, and people greet $steward.them as gently as if
      $steward.they were ill. A carter is on all fours in the road, hunting for a wedding ring for the third time
      today.
    aftermath: >-
      The secret leaks, and soon children are chalking scraps of the confession on the Steward's gate. $wife scrubs it
      off, and learns who told. $wife.they [has|have] $second to supper, as on every Sabbath, and [kills|kill]
      $second.them with the carving knife.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: >-
          To be told whether $steward.they [is|are] dying, since the chief householders have become so gentle with
          $steward.them.
        hides: >-
          $steward.they [thinks|think] of the confession daily, and [is|are] comforted that it is safe with a friend.
      second:
        wants: The householders who heard the Steward's confession sworn to silence.
        hides: $second.they need only have read out the first page of the confession, and went on to the end.
        excuse: >-
          $second.they tried every gentler way before betraying the Steward, and people had been waiting a long time.
      wife:
        wants: $second sent out of town for good, without the Steward learning why.
        hides: >-
          $wife.they cannot forgive $wife.their $steward.spouse for confessing to $second, and never to $wife.them.
      asker:
        wants: $second's rulings upheld, so that $asker.they need never $relapse.
        hides: $asker.they [has|have] heard what the Steward confessed, and [has|have] told two more people.
      loser:
        wants: $loser.their case heard again by the real Steward.
        hides: $loser.they had never thought of asking by what right $second judged, until $loser.they lost.
      sheriff:
        wants: The Steward persuaded to retire, so that there is no doubt whose rulings to enforce.
        hides: $sheriff.they [was|were] one of the five who heard the confession, and laughed at part of it.
    bystanders:
      - $visitors to baptise $self.them again, in case $second's baptism has come undone.
      - To be told whether $self.they did wrong by listening to the Steward's private confession.
    clues:
      - at: At $second.home
        find: >-
          On a shelf is $box, marked "My confession. To go unread into my coffin" in the Steward's writing. The seal
          has been lifted and stuck back with flour paste.
      - at: From any of the chief householders
        find: >-
          They say "poor $steward" without noticing, and all began to on the same night, after a meeting at
          $second.home.
      - at: At the Steward's table
        find: >-
          $wife will not look at $second or pass $second.them a dish. Asked why, $wife.they [says|say], "Some people
          cannot be trusted with anything."
    rumours:
      - true: Five people went into the counsellor's house one night, and came out not looking at each other.
      - false: The Steward has a growth, and has not been told.
      - false: The counsellor has bought the office, for two hundred dollars down.
    letter:
      from: loser
      says: >-
        I have had a judgment given against me by $second.full, who is not our Steward. When I say so, the chief
        people of the town look at their boots. Also, no knot or marriage of $second.their tying will stay tight, and
        I do not think it a coincidence.
    demons: >-
      want no promise in $town to hold. They want $visitors to have the confession read out again.
    questions:
      - Does a friend's secret stay sacred when a whole town is paying for it?
      - Should anyone be judged by what they confessed in their worst hour?
