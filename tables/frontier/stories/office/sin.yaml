beats:
  - id: office-sleeping-hands
    rung: sin
    themes: [blasphemy, oppress]
    tests: [need, intent]
    because: steward office-stalls asker
    cast:
      loser: {age: [50, 68], status: widowed, unlike: second}
    details:
      loss: [a hay meadow, a team of mules, a half share in a barn]
    gist: >-
      Pitying $asker, the counsellor, $second, ordained $second.themself with the sleeping Steward's hands,
      $granted, and began to rule behind the Steward's back. The Steward's $wife.spouse $wife helped. $loser, who
      lost $loss by one ruling, disputed $second's right to make it.
    text: >-
      $second could not face $asker with one more excuse. One night $wife, who was as sick of the excuses, let the
      counsellor in. $second.they knelt by the bed, put the sleeping Steward's hands on $second.their own head,
      and spoke the words of ordination. Next day $second.they $granted, saying only that hands had been laid on
      $second.them. Half the town began bringing its business to $second.their back door, and nobody told
      $steward.
    shows: >-
      Since then people have been falling asleep at their prayers, by the stove or on a ladder, and the devout are
      black and blue. $loser.full, who lost $loss by one of $second's rulings, has kept asking who witnessed the
      ordination.
    looming: >-
      Out of pity for $asker, $second ordains $second.themself with the sleeping Steward's hands, and starts doing
      the office behind the Steward's back. One ruling costs a $loser.widow, $loser.full, $loss, and $loser.they
      [demands|demand] to know by what right.
    arrival: >-
      a woman lies snoring in a bean row with her hands still folded. Further on a whole family is face down
      around a table, halfway through grace. A queue of people, wide awake, leads round to the back door of a
      small house.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: >-
          $visitors to tell the elders how contented the branch has grown, now that nobody brings $steward.them
          troubles.
        hides: >-
          $steward.their hands have been cold for months, and $steward.they [feels|feel] nothing when
          $steward.they [gives|give] a blessing.
      second:
        wants: All $second.their rulings confirmed, without the Steward being told.
        hides: >-
          $second.they cannot forget that the Steward half woke in the middle of it, and patted $second.their
          head.
        excuse: $second.they took nothing for $second.themself, and people had been waiting a long time.
      wife:
        wants: $visitors to ask no questions about how $second was ordained.
        hides: $wife.they held the sleeping Steward's arms steady while $second spoke the words.
      asker:
        wants: To be assured that when $second $granted, it counted in the sight of $god.
        hides: $asker.they saw that $second was crying all through it, and did not like to ask why.
      loser:
        wants: $second made to prove that $second.they [was|were] ordained, or else give back $loss.
        hides: $loser.they [knows|know] that the ruling was fair.
      sheriff:
        wants: Prayer forbidden until someone finds out why it puts people to sleep. There have been bad falls.
        hides: $sheriff.they saw $second leave the Steward's house at three in the morning, in stocking feet.
    bystanders:
      - Someone to keep $self.them awake through one whole prayer.
      - $second left in office. $self.they waited a year on the Steward, and got an answer in a day.
    clues:
      - at: In the Steward's bedroom
        find: >-
          There is a stain of anointing oil on the edge of the mattress. One of $second's collar studs has rolled
          under the bed.
      - at: In the ordination register
        find: >-
          $second's entry is in $second's own writing. The hour is given as half past two, and the witness as "a
          member of the family".
      - at: From $steward
        find: $steward.they had the sweetest dream some months ago, of giving a heavy bag to a friend.
    rumours:
      - true: The Steward woke one morning with oily hands, and took it for a sign.
      - false: The counsellor was ordained by an angel, who asked that it be kept quiet.
      - false: It is something in the flour that makes people drop off.
    letter:
      from: loser
      says: >-
        I have been judged and stripped of my property by $second.full, who claims to have been ordained. I should
        like to know when, and by whom. I would take it to heaven, but every time I try I wake up on the floor.
    demons: want the town to learn that it is safer not to pray. They want $visitors to confirm the ordination.
    questions:
      - If the blessings did good, does it matter how the right to give them was got?
      - Which of the two has been the Steward these last months?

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
    gist: >-
      For $asker's sake, the Steward's counsellor $second moved half the town onto the roll of an invented branch,
      and began to rule it behind the Steward's back. The Steward's $wife.spouse $wife helped. $loser, who lost
      $loss by one ruling, disputed $second's right to make it.
    text: >-
      $second could not bear to see $asker wait any longer, and knew that in a branch with no Steward a counsellor
      may act. So $second.they invented such a branch, called $ghost, copied $asker's name onto its roll, and
      $granted that afternoon. Others begged to be moved, and $wife, ashamed of the delays, fetched the register.
      Half the town joined $ghost without stirring from home.
    shows: >-
      People on different rolls have begun to lose sight of each other, for minutes at a time, and neighbours
      collide in the street. $loser.full, who stayed on the old roll, lost $loss by a ruling of $second's, and has
      denied that $ghost exists.
    looming: >-
      A counsellor may act where there is no Steward, so $second invents a branch that has none, moves $asker and
      half the town onto its roll, and governs them behind the Steward's back. One ruling costs a neighbour,
      $loser.full, $loss, and $loser.they [demands|demand] to know by what right.
    arrival: >-
      a man with a plank walks straight into a woman with a pail, and each looks round for what it could have
      been. About half the people wave.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: $visitors to admire how few troubles the branch has now.
        hides: >-
          $steward.they [sees|see] the benches half empty, though the collection is the same, and [fears|fear] for
          $steward.their eyes.
      second:
        wants: $second.their invented branch, $ghost, entered with the elders as a real one.
        hides: $second.they [has|have] kept $second.their own name on the old roll, out of loyalty.
        excuse: $second.they found the one way to help people that took nothing from the Steward but names.
      wife:
        wants: The town put back on one roll tonight, before the Steward finds out.
        hides: >-
          $wife.they moved $wife.their own name last week, and $wife.their $steward.spouse has twice looked
          straight through $wife.them.
      asker:
        wants: Never to be put back on the Steward's roll.
        hides: $asker.they [has|have] been telling people that the old roll will not be called on the last day.
      loser:
        wants: The invented branch declared not to exist, and $loss handed back.
        hides: $loser.they applied to be moved, and [was|were] turned down as quarrelsome.
      sheriff:
        wants: >-
          Everybody gathered in one room and counted, since people on different rolls keep losing sight of each
          other.
        hides: >-
          $sheriff.they [is|are] on both rolls, and [has|have] begun to see $sheriff.themself at the far end of
          the street.
    bystanders:
      - Help in finding an old friend, who changed rolls and has been hard to see ever since.
      - To be moved to the new roll, where complaints get heard.
    clues:
      - at: In the branch register
        find: >-
          Name after name is marked "Removed to $ghost" in $second's writing. The first is $asker's. There is no
          such place on any map.
      - at: In $loft, where the new branch meets
        find: >-
          Benches face a chair that nobody sits in, with $steward's name on it. $second presides from a bucket
          alongside.
      - at: From the mail rider
        find: >-
          He has been told that $ghost is right here, but no such place is on his route.
    rumours:
      - true: Some people here go to meeting twice, and only mean it the second time.
      - false: The other town was here first, and we are the ones who are made up.
      - false: Those who have been moved pay no tithe.
    letter:
      from: sheriff
      says: >-
        Half of this town says it lives somewhere else. I took that for church business until people began walking
        into each other. Yesterday a woman could not find her own sister in a small kitchen. Please come while
        there is a place to come to.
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
    gist: >-
      For $asker's sake, the Steward's counsellor $second forged a commission from the elders, $granted, and began
      to rule behind the Steward's back. The Steward's $wife.spouse $wife helped. $loser, who lost $loss by one
      ruling, called the commission a forgery.
    text: >-
      Unable to move the Steward on $asker's behalf, $second forged a commission from the elders, sealed with
      $seal. It put the branch's business in $second.their hands, and forbade anyone to mention this to the
      Steward. $second $granted the same day. So that $steward should not feel the quiet, $second also forged
      monthly letters of praise from the elders, which $wife slipped in with the mail.
    shows: >-
      Lies have begun to bring luck in town, and honest dealing to fail. Sworn weights come up short, and boasted
      hens lay double. The storekeeper, $loser.full, who lost $loss by a ruling of $second's, has studied the seal
      and called it false.
    looming: >-
      Unable to move the Steward, $second forges a commission from the elders, grants $asker's plea, and starts
      doing the office behind the Steward's back. The storekeeper, $loser.full, loses $loss by one of the rulings,
      and demands to know by what right.
    arrival: >-
      a man at the first gate volunteers that he is a colonel and has never felt better. His garden is
      magnificent. Next door an old woman says truthfully that it looks like rain, and a shingle slides off her
      roof.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: >-
          $visitors to carry $steward.their thanks to the elders, for all the letters of praise that $steward.they
          [has|have] been getting.
        hides: $steward.they [has|have] the letters by heart, and had been close to despair before the first.
      second:
        wants: $visitors to carry no message from the Steward to the elders.
        hides: $second.they [means|mean] every word of the forged praise.
        excuse: $second.they wrote to the real elders four times, and had no answer.
      wife:
        wants: $visitors to tell $wife.their $steward.spouse that the elders speak of $steward.them often.
        hides: $wife.they [suggests|suggest] the compliments, and [has|have] run out of true ones.
      asker:
        wants: $second's commission declared genuine, without being examined.
        hides: $asker.they noticed that the ink on it was still wet.
      loser:
        wants: The seal on $second's commission compared with the one that $visitors carry, in public, tonight.
        hides: $loser.they [has|have] taken to lying about everything, and trade has never been so good.
      sheriff:
        wants: $visitors to find out why lying has begun to pay, since no witness will now tell the truth.
        hides: $sheriff.they [has|have] lied in two reports, and been given a rise in pay.
    bystanders:
      - To be told why $self.their honest scales weigh short, while a cheating neighbour prospers.
      - Forgiveness for a lie that has come true, and that $self.they [does|do] not want undone.
    clues:
      - at: Behind $second's stove
        find: >-
          Among some spoiled sheets lies $seal, red with wax. One sheet has an elder's signature forty times,
          improving.
      - at: Among the Steward's letters
        find: >-
          The elders, three hundred miles off, know the name of the Steward's horse and are concerned about that
          draught in the hall.
      - at: From the mail rider
        find: He has brought nothing from the elders for many months.
    rumours:
      - true: The Steward gets letters on days when there is no mail.
      - false: The Steward is to be called up among the elders, and the counsellor is being trained to follow.
      - false: Say that you are rich three times before breakfast and it will hold for life.
    letter:
      from: steward
      says: >-
        I must thank the elders, through you, for their constant kindness. The branch gives no trouble at all now.
        I notice that people have begun telling me the most unlikely things, and that they seem to thrive on it,
        but I put that down to high spirits.
    demons: want the truth to become a luxury in $town. They want $visitors to tell $steward one kind lie.
    questions:
      - Is praise false because it is signed with the wrong name?
      - When the proper authorities do not answer, who may answer for them?

  - id: office-told-in-trust
    rung: sin
    themes: [betrayal, worsen]
    tests: [promises, greater-good]
    because: steward office-stalls asker
    cast:
      loser: {age: [24, 38], status: married, children: young, unlike: second}
    details:
      loss: [forty acres of pasture, a yoke of oxen, a place on the school board]
      box: [a hat box, a tea tin, the case of a broken clock]
    gist: >-
      To help $asker, the counsellor, $second, read out the Steward's sealed confession to the chief householders,
      who then let $second.them quietly take over. The Steward's $wife.spouse $wife overheard. $loser, who lost
      $loss by one ruling, disputed $second's right to make it.
    text: >-
      Long ago the Steward confessed on paper to having bribed a rival for the office, and gave the paper to
      $second, sealed in $box, never to be read. The town would not act against a Steward it respected. So, for
      $asker's sake, the counsellor read the paper to twelve householders. They let $second.them govern behind the
      Steward's back, and next day $second.they $granted. $wife overheard the reading, and kept quiet to spare
      $wife.their $steward.spouse.
    shows: >-
      The Steward's old work has begun to come undone. Knots that $steward.they tied slip, and couples whom
      $steward.they married wake as strangers. $loser.full, who was not among the twelve, lost $loss by a ruling
      of $second's, and has kept asking by what right.
    looming: >-
      To help $asker, $second shows twelve householders an old confession that the Steward got the office by
      bribery, and they agree to let $second govern behind the Steward's back. One ruling costs a neighbour,
      $loser.full, $loss, and $loser.they [demands|demand] to know by what right.
    arrival: >-
      a well-dressed $steward.person is strolling up the street, and people are very gentle in their greetings.
      Behind the stroller an old rope fence unties itself, knot by knot. A worried $second.person follows, quietly
      tying it up again.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: >-
          To be told whether $steward.they [is|are] dying, since everyone has lately become so gentle with
          $steward.them.
        hides: $steward.they [sleeps|sleep] well only because one friend knows the worst and has kept it safe.
      second:
        wants: The householders who heard the Steward's confession sworn to silence.
        hides: $second.they need only have read the first page, and went on to the end.
        excuse: $second.they had tried every gentler way, and people had been waiting a long time.
      wife:
        wants: $second punished on some other charge, so that the Steward need never learn of the betrayal.
        hides: >-
          $wife.they cannot forgive the Steward for trusting $second with the secret, and never telling
          $wife.them.
      asker:
        wants: >-
          The Steward kept away from $asker.their affairs, since so much that $steward.they did is coming undone.
        hides: $asker.they got the secret from one of the twelve, and [has|have] told two more.
      loser:
        wants: $loser.their case heard again by the real Steward.
        hides: $loser.they [was|were] married by the Steward, and yesterday did not know $loser.their own husband.
      sheriff:
        wants: The Steward retired on grounds of health.
        hides: $sheriff.they [was|were] one of the twelve, and laughed at one part of the confession.
    bystanders:
      - $visitors to baptise $self.them again, in case the Steward's baptism has come undone.
      - Release from a promise of silence. $self.they heard something private about the Steward, and cannot bear it.
    clues:
      - at: At $second.home
        find: >-
          On a shelf is $box, marked "To go in my coffin" in the Steward's writing. The seal has been lifted and
          stuck back with flour paste.
      - at: From any of twelve householders
        find: >-
          They say "poor $steward" without noticing, and all began to on the same night, after a meeting at
          $second.home.
      - at: At the Steward's table
        find: $wife will not look at $second or pass $second.them a dish, and $second.they [does|do] not ask why.
    rumours:
      - true: Twelve people went into the counsellor's house one night, and came out not looking at each other.
      - false: The Steward has a growth, and has not been told.
      - false: The counsellor has bought the office, for two hundred dollars down.
    letter:
      from: loser
      says: >-
        I have had a judgment given against me by $second.full, who is not our Steward. When I say so, the chief
        people of the town look at their boots. Also things here keep coming undone. I have had to tie this up
        three times.
    demons: want everything $steward ever did to come apart. They want $visitors to ask to see the paper.
    questions:
      - Does a friend's secret stay sacred when a whole town is paying for it?
      - Can someone who bought the office have been a real Steward anyway?
