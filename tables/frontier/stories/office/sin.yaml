beats:
  - id: office-sleeping-hands
    rung: sin
    themes: [blasphemy, oppress]
    tests: [need, intent]
    because: steward office-stalls asker
    cast:
      loser: {age: [50, 68], status: widowed}
    details:
      deed: the stolen ordination
      loss: [a hay meadow, a team of mules, a half share in a barn]
    gist: >-
      $second ordained $second.themself with the sleeping Steward's hands, and has been doing the office in
      secret.
    text: >-
      $second could not face $asker with one more apology. One night $wife let $second.them in, and $second.they
      knelt by the bed, put the sleeping Steward's hands on $second.their own head, and spoke the words of
      ordination. Next day $second.they performed $plea, saying only that hands had been laid on $second.them.
      Half the town now comes to $second's back door. Nobody tells $steward.
    shows: >-
      Whoever prays in earnest falls asleep, at the stove or on a ladder, and the devout are black and blue.
      $loser.full, who lost $loss by one of $second's rulings, keeps asking who witnessed the ordination.
    looming: >-
      Out of pity for $asker, $second ordains $second.themself with the sleeping Steward's hands and starts
      doing the office in secret. One ruling costs $loser.full $loss, and $loser wants to know by what right.
    arrival: >-
      a woman lies snoring in a bean row with her hands still folded. Further on a whole family is face down
      around a table, halfway through grace. A queue of people, wide awake, leads round to the back door of a
      small house.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: $visitors to observe how contented the branch has grown, and to say so to the elders.
        hides: $steward.their hands have been cold for months, and blessings feel like nothing going through them.
      second:
        wants: Everything $second.they [has|have] done confirmed by $visitors, without troubling the Steward.
        hides: $steward half woke in the middle of it, and patted $second on the head.
        excuse: $second took nothing for $second.themself, and people had been waiting for years.
      wife:
        wants: Nobody put on oath.
        hides: $wife.they held up the elbows.
      asker:
        wants: To be assured that $plea was good in the sight of $god.
        hides: $second was crying all through it, and $asker did not like to ask why.
      loser:
        wants: $second made to name the day and the witnesses, and to give back $loss.
        hides: The ruling was fair, and $loser knows it.
      sheriff:
        wants: Praying forbidden on ladders, on horseback and near stoves.
        hides: $sheriff.they saw $second leave the Steward's house at three in the morning, in stocking feet.
    clues:
      - at: In the Steward's bedroom
        find: >-
          There is a stain of anointing oil on the edge of the mattress, and another on the boards where
          somebody knelt.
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
        I have been judged and stripped of my property by a person who claims to have been ordained. I should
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
      loser: {age: [34, 56], status: married}
    places:
      loft: {name: the barn loft, kind: barn, secret: true}
    details:
      deed: the splitting of the roll
      loss: [a right of way, a good well, a stand of shade trees]
      ghost: [New Hope, Second Chance, Little Zoar]
    gist: >-
      $second moved half the town onto the roll of an imaginary branch, and governs them there without the
      Steward's knowledge.
    text: >-
      In a branch with no Steward, a counsellor may act. So $second invented such a branch, called $ghost,
      copied $asker's name onto its roll, and performed $plea that afternoon. Others begged to be moved, and
      $wife fetched the register from under $steward's nose. Half the town now belongs to $ghost without having
      stirred. They hold their real meeting in $loft, and think the rest fools.
    shows: >-
      The two halves are losing sight of each other. Neighbours collide in the street, and mail for the
      transferred goes back marked "No such place". $loser.full, who stayed on the old roll, lost $loss to a
      court that $loser.they cannot find.
    looming: >-
      To get round the Steward, $second moves $asker and half the town onto the roll of an imaginary branch, and
      governs them there. $loser.full, who stays on the old roll, loses $loss by one of its rulings.
    arrival: >-
      two signposts give two different names for the town. A man with a plank walks straight into a woman with a
      pail, and each looks round for what it could have been. About half the people wave.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: $visitors to admire how few troubles the branch has now.
        hides: >-
          The benches look half empty to $steward.them, though the collection is the same, and $steward.they
          [fears|fear] for $steward.their eyes.
      second:
        wants: $ghost entered with the elders as a real branch, with its Steward's place left vacant.
        hides: $second.they [has|have] kept $second.their own name on the old roll, under $steward's.
        excuse: $second found the one way to help people that took nothing from $steward but names.
      wife:
        wants: The two rolls sewn back together tonight, before $steward looks.
        hides: $wife.they moved $wife.their own name last week, and $steward has twice looked through $wife.them.
      asker:
        wants: Never to be put back on the old roll.
        hides: $asker.they [has|have] been telling people that the old roll will not be called on the last day.
      loser:
        wants: $ghost declared not to exist, and $loss handed back.
        hides: $loser.they applied to be moved, and [was|were] turned down as quarrelsome.
      sheriff:
        wants: Everybody in one room, holding hands, to be counted.
        hides: >-
          $sheriff.they [is|are] on both rolls, and [has|have] begun to see $sheriff.themself at the far end of
          the street.
    clues:
      - at: In the branch register
        find: >-
          Name after name is marked "Removed to $ghost" in $second's writing. The first is $asker's. The pages
          smell of the Steward's kitchen.
      - at: In $loft
        find: >-
          Benches face a chair that nobody sits in, with $steward's name on it. $second presides from a bucket
          alongside.
      - at: From the mail rider
        find: >-
          He has been told that $ghost is right here, and has ridden through it four times without seeing a
          soul.
    rumours:
      - true: Some people here go to meeting twice, and only mean it the second time.
      - false: The other town was here first, and we are the ones who are made up.
      - false: Those who have been moved pay no tithe.
    letter:
      from: sheriff
      says: >-
        Half of this town says it lives somewhere else. I took that for church business until people began
        walking into each other. Yesterday a woman could not find her own sister in a small kitchen. Please come
        while there is a place to come to.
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
      loser: {age: [40, 60], trade: storekeeper}
    details:
      deed: the forging of the elders' letters
      loss: [a strip of street frontage, a corner lot, the lease of a warehouse]
      seal: [half a potato, a coat button, a jam pot lid]
    gist: >-
      $second forged one letter from the elders to take over the Steward's work, and more to keep the Steward
      happy.
    text: >-
      Unable to move $steward, $second forged a commission from the elders, sealed with $seal. It puts the
      branch's business in $second's hands, and forbids anyone to mention this to the Steward. $second performed
      $plea the same day. So that $steward should not feel the quiet, $second also forges a monthly letter of
      praise. $wife slips it in with the mail.
    shows: >-
      Every lie told in town now turns out lucky, and honest dealing fails. Sworn weights come up short, and
      boasted hens lay double. The storekeeper, $loser.full, who lost $loss by a ruling of $second's, has been
      studying the seal.
    looming: >-
      $second forges a commission from the elders, performs $plea, and keeps the Steward quiet with forged
      praise. The storekeeper, $loser.full, loses $loss by one of the new rulings, and doubts the seal.
    arrival: >-
      a man at the first gate volunteers that he is a colonel and has never felt better. His garden is
      magnificent. Next door an old woman says truthfully that it looks like rain, and a shingle slides off her
      roof.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: $visitors to carry a reply to the elders, thanking them for all their letters.
        hides: $steward.they [has|have] the letters by heart, and had been close to despair before the first.
      second:
        wants: To be trusted with the mail that $visitors are carrying, out and in.
        hides: Every word of the praise is what $second really thinks.
        excuse: $second wrote to the real elders four times, and had no answer.
      wife:
        wants: $visitors to say, if asked, that the elders speak of $steward often.
        hides: $wife.they [suggests|suggest] the compliments, and [has|have] run out of true ones.
      asker:
        wants: The commission declared genuine, without its being looked at.
        hides: $asker.they noticed that the ink was wet.
      loser:
        wants: The seal compared with the one that $visitors carry, in public, tonight.
        hides: $loser.they [has|have] taken to lying about everything, and trade has never been so good.
      sheriff:
        wants: Some way to take evidence, now that perjury pays.
        hides: $sheriff.they told a child that $lockup had never been broken, and the lock has mended itself.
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
        find: He has brought nothing from the elders in two years.
    rumours:
      - true: The Steward gets letters on days when there is no mail.
      - false: The Steward is to be called up among the elders, and the counsellor is being trained to follow.
      - false: Say that you are rich three times before breakfast and it will hold for life.
    letter:
      from: steward
      says: >-
        I must thank the elders, through you, for their constant kindness. The branch gives no trouble at all
        now. I notice that people have begun telling me the most unlikely things, and that they seem to thrive
        on it, but I put that down to high spirits.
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
      loser: {age: [24, 38], status: married, children: young}
    details:
      deed: the reading of the Steward's secret
      loss: [a father's forty acres, a yoke of oxen, a place on the school board]
      box: [a hat box, a tea tin, the case of a broken clock]
    gist: >-
      $second read the Steward's most private confession to the heads of households, to persuade them to be
      governed behind $steward's back.
    text: >-
      Long ago $steward wrote down that $steward.they had never felt called, and had bribed another candidate to
      withdraw. $steward.they gave the paper to $second, sealed in $box, to be buried unread. Despairing for
      $asker, $second read it aloud to twelve householders, while $wife listened on the stairs. They agreed to
      bring everything to $second, starting with $plea, and to be very kind to the Steward.
    shows: >-
      Whatever the Steward touches now stays undone. Knots slip, bread goes back to dough, and couples
      $steward.they married wake as strangers. $loser.full, who was not among the twelve, lost $loss by a ruling
      of $second's and is told not to ask why.
    looming: >-
      $second reads the Steward's sealed confession to twelve householders, who agree to be governed by $second
      in secret. $loser.full, who was not invited, loses $loss by one of the rulings.
    arrival: >-
      a well-dressed $steward.person is strolling up the street, patting things. People are very gentle in their
      greetings. A little way behind comes a worried $second.person, quietly relatching the gates and tying up a
      horse again.
    leaves: [second office-supplants steward]
    ties: [wife knows second, loser accuses second]
    people:
      steward:
        wants: To be told whether $steward.they [is|are] dying, since everyone has become so kind.
        hides: $steward.they [sleeps|sleep] well only because one friend knows the worst and has kept it safe.
      second:
        wants: The twelve sworn to silence by $visitors, on $scripture.
        hides: $second.they need only have read the first page, and went on to the end.
        excuse: >-
          The householders would not stir against a Steward while they believed that heaven had picked
          $steward.them.
      wife:
        wants: $second punished, for something else, so that $steward need never know.
        hides: In all their marriage $steward never told $wife.them, and $wife.they cannot forgive either of them.
      asker:
        wants: The Steward kept from touching anything of $asker.theirs.
        hides: One of the twelve has told $asker.them, and $asker.they [has|have] told two more.
      loser:
        wants: The case heard again by the real Steward, with the reason for all this given aloud.
        hides: $steward performed $loser.their wedding, and yesterday $loser had to be reminded of it.
      sheriff:
        wants: The Steward retired on grounds of health.
        hides: $sheriff.they [was|were] one of the twelve, and laughed at one part.
    clues:
      - at: At $second.home
        find: >-
          On a shelf is $box, marked "To go in my coffin" in the Steward's writing. The seal has been lifted and
          stuck back with flour paste.
      - at: From any of twelve householders
        find: They say "poor $steward" without noticing, and all give the same date for when they began to.
      - at: At the Steward's table
        find: $wife serves $second last, from a height, and $second says thank you.
    rumours:
      - true: Twelve people went into the counsellor's house one night, and came out not looking at each other.
      - false: The Steward has a growth, and has not been told.
      - false: The counsellor has bought the office, for two hundred dollars down.
    letter:
      from: loser
      says: >-
        I have had a judgment given against me by somebody who is not our Steward. When I say so, the chief
        people of the town look at their boots. Also things here keep coming undone. I have had to tie this up
        three times.
    demons: want everything $steward ever did to come apart. They want $visitors to ask to see the paper.
    questions:
      - Does a friend's secret stay sacred when a whole town is paying for it?
      - Can someone who was never called have been a real Steward anyway?
