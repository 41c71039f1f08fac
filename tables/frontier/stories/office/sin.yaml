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
      deed: the stolen ordination
      omen: the sleeping at prayers
    gist: >-
      Pitying $asker, the counsellor, $second, ordained $second.themself with the sleeping Steward's hands,
      $granted, and began to rule behind the Steward's back. A neighbour, $loser, lost $loss by one ruling, and
      disputed them all.
    text: >-
      $second could not face $asker with one more excuse, but had no power to help unless a Steward ordained
      $second.them. One night $wife let $second.them into the bedroom. $second.they knelt, put the sleeping
      Steward's hands on $second.their own head, and spoke the words. Next day $second.they $granted, saying that
      $second.they had been ordained and it was not to be talked about. Soon half the town was bringing its business
      to $second.their back door.
    shows: >-
      People began falling asleep at their prayers, and the devout are black and blue. $loser.full, who lost $loss
      by one of $second's rulings, demanded to know who had witnessed the ordination. $loser.they got no more
      hearing from the Steward than anyone else.
    looming: >-
      Out of pity for $asker, $second ordains $second.themself by night with the sleeping Steward's hands. The
      counsellor $grants, and is soon doing the whole office in secret.
    arrival: >-
      a woman lies snoring on her doorstep with her hands still folded. Through a window a whole family can be seen
      face down at table, halfway through grace. A line of people, wide awake, leads round to the back door of a
      small house.
    aftermath: >-
      The town is delighted, but $second cannot sleep, and resolves to confess and undo every ruling. $asker would
      sooner kill than $relapse. The counsellor is found stabbed on the Steward's front path, hat in hand.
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
        excuse: $wife.they had been turning people away from the door for too long, and knew them all by name.
      asker:
        wants: To be assured that when $second $granted, it counted in the sight of $god.
        hides: $asker.they saw that $second was crying as $second.they gave the ruling, and did not like to ask why.
      loser:
        wants: $second made to prove that $second.they [was|were] ordained, or else give back $loss.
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
          Anointing oil has soaked into the edge of the mattress. Under the bed, where a person would kneel, lies a
          collar stud with $second's initials.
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
      omen: the way that neighbours kept vanishing
    gist: >-
      For $asker's sake, the counsellor, $second, invented a second branch, $granted, and began to rule half the
      town behind the Steward's back. A neighbour, $loser, lost $loss by one ruling, and disputed them all.
    text: >-
      $second could not bear to see $asker wait any longer, and knew that in a branch with no Steward a counsellor
      may act. So $second.they invented such a branch, called $ghost, put $asker's name on its roll, and $granted
      that afternoon. Others begged to be moved. $wife, ashamed of the delays, smuggled out the register, and half
      the town left the Steward's care without stirring from home.
    shows: >-
      People on different rolls began to vanish from each other's sight for a minute at a time, and neighbours
      collide in the street. $loser.full lost $loss by one of $second's rulings, and protested that $ghost does not
      exist. The Steward gave $loser.them no more hearing than anyone else.
    looming: >-
      A counsellor may act in a branch with no Steward, so $second invents one, puts $asker on its roll, and
      $grants. Half the town follows.
    arrival: >-
      a man with a plank walks straight into a woman with a pail, in the middle of an empty street. Each looks all
      round for what it could have been.
    aftermath: >-
      The two halves stop trading, then speaking. At last the Steward notices, and comes with a pen to strike out
      the new roll. $asker, who would lose everything, throws the stone that kills $steward.them. Half the town
      attends the funeral.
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
        excuse: $second.they found the one way to help people that took nothing from the Steward but names.
      wife:
        wants: The town put back on one roll tonight, before the Steward finds out.
        hides: >-
          $wife.they [has|have] moved $wife.their own name to the new roll, and $wife.their $steward.spouse has
          twice looked straight through $wife.them.
        excuse: $wife.they had been turning people away from the door for too long, and knew them all by name.
      asker:
        wants: The new branch left standing, so that $asker.they need never $relapse.
        hides: $asker.they [has|have] been telling people that the old roll will not be called on the last day.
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
      For $asker's sake, the counsellor, $second, forged a commission from the elders, $granted, and began ruling in
      secret, soothing the Steward with forged praise. The storekeeper, $loser, lost $loss by one ruling, and
      disputed them all.
    text: >-
      Unable to move the Steward on $asker's behalf, $second forged a commission from the elders, sealed with $seal.
      It put the branch's business in $second.their hands, and forbade anyone to tell the Steward. $second.they
      $granted the same day. Feeling guilty, $second.they also forged letters from the elders in the Steward's
      praise, which $wife slipped in with the mail.
    shows: >-
      Lies began to bring luck in town. Honest scales weigh short, and boasted hens lay double. The storekeeper,
      $loser.full, who lost $loss by one of $second's rulings, called the seal false, and got no more hearing from
      the Steward than anyone else.
    looming: >-
      Unable to move the Steward, $second forges a commission from the elders, $grants, and starts doing the office
      in secret.
    arrival: >-
      a man at the first gate volunteers that he is a colonel and has never felt better. His garden is magnificent.
      Next door an old woman says truthfully that it looks like rain, and a shingle slides off her roof.
    aftermath: >-
      Each forgery needs another, until $sheriff notices the handwriting and saddles up to ask the elders. $asker,
      who would lose everything, is waiting on the road with a rifle. The sheriff's letter of resignation arrives a
      week later, beautifully written.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: $visitors to carry $steward.their thanks to the elders, for their many letters of praise.
        hides: $steward.they [has|have] the letters by heart, and had been close to despair before the first.
      second:
        wants: $visitors to say nothing to the elders about $town.
        hides: $second.they [means|mean] every word of the forged praise.
        excuse: $second.they wrote to the real elders four times, and had no answer.
      wife:
        wants: $visitors to let $wife.their $steward.spouse go on believing that the elders admire $steward.them.
        hides: $wife.they [suggests|suggest] the compliments, and [has|have] run out of true ones.
        excuse: >-
          $wife.they had not seen $wife.their $steward.spouse happy in years, until the first letter of praise came.
      asker:
        wants: $second's commission declared genuine without being examined, so that $asker.they need never $relapse.
        hides: $asker.they noticed that the ink on the commission was still wet.
      loser:
        wants: The seal on $second's commission examined in public, tonight.
        hides: $loser.they [has|have] taken to lying about everything, and trade has never been so good.
      sheriff:
        wants: $visitors to put the witnesses in a theft case on oath, since lying now pays too well.
        hides: $sheriff.they [has|have] lied in two reports, and been given a rise in pay.
    bystanders:
      - $self.their scales blessed. They are honest, and have started to weigh short.
      - Forgiveness for a lie that brought $self.them luck, without having to give up the luck.
    clues:
      - at: Behind $second's stove
        find: >-
          Among some spoiled drafts of the commission lies $seal, red with wax. One sheet has an elder's signature
          forty times, improving.
      - at: Among the Steward's letters
        find: >-
          The elders, three hundred miles off, know the name of the Steward's horse and are concerned about that
          draught in the hall.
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
      loser: {age: [24, 38], status: married, children: young, unlike: second}
    details:
      loss: [forty acres of pasture, a yoke of oxen, a good spring]
      box: [a hat box, a tea tin, the case of a broken clock]
      deed: the reading of the sealed confession
      omen: the slipping knots and rings
    gist: >-
      To help $asker, the counsellor, $second, read the Steward's sealed confession to the chief householders. With
      their backing $second.they $granted, and began ruling in secret. A neighbour, $loser, lost $loss by one
      ruling, and disputed them all.
    text: >-
      The town would not help $asker against a Steward whom it respected. But long ago $steward had confessed on
      paper to winning the office by a bribe, and trusted it to $second, sealed in $box. The counsellor read it
      aloud to twelve householders. They agreed to let $second.them govern behind the Steward's back, and next day
      $second.they $granted. $wife heard of the reading, and kept quiet to spare $wife.their $steward.spouse.
    shows: >-
      The Steward's old work began to come undone. Knots that $steward.they tied slip, and rings slide off the
      couples $steward.they married. $loser.full, who lost $loss by one of $second's rulings, asked by what right,
      and got no more hearing from the Steward than anyone else.
    looming: >-
      To help $asker, $second tells the chief householders an old secret, that the Steward won the office by a
      bribe. They let the counsellor quietly take over.
    arrival: >-
      a well-dressed $steward.person is strolling up the street, and the better sort of people are very gentle in
      their greetings. A bell rope that the stroller once spliced is slowly untwisting. A worried $second.person
      hurries over to tie it up again.
    aftermath: >-
      Twelve people cannot keep a secret. By the time that children are chalking it on the Steward's gate, $wife has
      found out who told. $wife.they [asks|ask] $second to supper, as on every Sabbath, and [uses|use] the carving
      knife.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: >-
          To be told whether $steward.they [is|are] dying, since the chief householders have become so gentle with
          $steward.them.
        hides: >-
          $steward.they [thinks|think] of the bribe daily, and [is|are] comforted that one friend knows and has kept
          it safe.
      second:
        wants: The householders who heard the Steward's confession sworn to silence.
        hides: $second.they need only have read out the first page of the confession, and went on to the end.
        excuse: $second.they had tried every gentler way, and people had been waiting a long time.
      wife:
        wants: $second sent away on some pretext, so that the Steward need never learn of the betrayal.
        hides: $wife.they cannot forgive $wife.their $steward.spouse for trusting the secret to somebody else.
      asker:
        wants: $second's rulings upheld, so that $asker.they need never $relapse.
        hides: $asker.they got the secret from one of the twelve, and [has|have] told two more.
      loser:
        wants: $loser.their case heard again by the real Steward.
        hides: $loser.their own wedding ring will not stay on, and $loser.they [has|have] been sticking it with pitch.
      sheriff:
        wants: The Steward retired on grounds of health.
        hides: $sheriff.they [was|were] one of the twelve, and laughed at one part of the confession.
    bystanders:
      - $visitors to baptise $self.them again, in case the Steward's baptism has come undone.
      - To be told whether $self.they did wrong by listening to the Steward's private confession.
    clues:
      - at: At $second.home
        find: >-
          On a shelf is $box, marked "My confession. To go unread into my coffin" in the Steward's writing. The seal
          has been lifted and stuck back with flour paste.
      - at: From any of twelve householders
        find: >-
          They say "poor $steward" without noticing, and all began to on the same night, after a meeting at
          $second.home.
      - at: At the Steward's table
        find: >-
          $wife will not look at $second or pass $second.them a dish. Asked why, $wife.they [says|say], "Some people
          cannot be trusted with anything."
    rumours:
      - true: Twelve people went into the counsellor's house one night, and came out not looking at each other.
      - false: The Steward has a growth, and has not been told.
      - false: The counsellor has bought the office, for two hundred dollars down.
    letter:
      from: loser
      says: >-
        I have had a judgment given against me by $second.full, who is not our Steward. When I say so, the chief
        people of the town look at their boots. Also knots and wedding rings keep slipping here, and I do not think
        it a coincidence.
    demons: >-
      want everything that the Steward ever did to come apart. They want $visitors to have the confession read out
      again.
    questions:
      - Does a friend's secret stay sacred when a whole town is paying for it?
      - Can someone who bought the office have been a real Steward anyway?
