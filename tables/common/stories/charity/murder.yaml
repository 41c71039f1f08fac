beats:
  - id: charity-great-feast
    rung: murder
    because: proud charity-spends ward
    kills: ward
    places:
      feast: {name: the long tables, kind: yard}
    details:
      crown: [another stuffed goose, another great pie, another sucking pig]
    gist: >-
      $friend said in public that the sorcery was killing $ward, and offered charity again. To show that the house
      needed none, $proud had a feast called up for the whole town. It killed $ward.
    text: >-
      $friend could see that $source was killing $ward, and said so in front of $band, offering to share $friend.their
      own last crust with the household if only they would stop. It was charity again, and in public. To show who
      needed whose help, $proud ordered a feast for the whole town at heaven's expense, every dish to come from
      $source. When the tables were full, $ward whispered, "One more will kill me." $proud heard, but saw $friend
      watching, and would not be seen to give way. $proud.they called for $crown, and got it.
    shows: >-
      That dish took all that was left of $ward, who had never asked for more than $lack, and $source has given
      nothing since. The feast still stands on long tables in the street. It has stayed hot for days, and nobody has
      touched it.
    looming: >-
      $friend says in public that $source is killing $ward, and offers to share $friend.their own last crust with the
      household. To prove that no charity is needed, $proud has a feast called up for the whole town. The last dish
      kills $ward.
    aftermath: >-
      The feast stays hot, and in the end the town eats it. When the tables are bare, the believers begin asking
      which other house has someone it could spare.
    arrival: >-
      tables run the length of the street, steaming with roast meat, and nobody is sitting at them. A $proud.person
      in a clean collar walks up and down, straightening spoons. Everyone else keeps to the far side of the road.
    ties: [proud killed ward, friend mourns ward]
    people:
      proud:
        wants: $visitors to sit down and eat the feast, and so show the town that it killed nobody.
        hides: $proud.they heard $ward's whisper perfectly well, and [hears|hear] it every night.
      friend:
        wants: $proud made to say aloud, at the grave, that $proud.they killed $ward.
        hides: $friend.they left the silver that began all this, and kept it coming by $deed.
      payer:
        wants: The feast given to the poor, beginning with $payer.them, since wasting it will not bring $ward back.
        hides: $payer.they $guilt, and even now [goes|go] out every night to smell the feast.
      convert:
        wants: $ward's death recorded as natural, so that the believers may go on meeting.
        hides: $convert.they heard $ward's whisper too, and looked the other way.
      steward:
        wants: The whole feast buried beside $ward, untasted.
        hides: $steward.they believed $friend's warning, and still came to the feast in $steward.their best coat.
      sheriff:
        wants: $proud handed over to be tried for murder.
        hides: $sheriff.they saw $ward sinking, dish by dish, and did not like to interrupt.
    bystanders:
      - To be told whether it is a sin to eat from the feast. $self.they [is|are] very hungry.
      - Leave to put up a stone for $ward, without asking $proud.
    clues:
      - at: Under $ward's pillow
        find: >-
          A note to $friend, never sent, reads: "You were right, it is killing me. I would have taken your help.
          Please offer again."
      - at: On the bill of fare
        find: It is in $proud's writing. The last dish, $crown, was added afterward, hard enough to tear the page.
      - at: From the boy who carried the plates
        find: >-
          Taken aside, he says that $ward whispered "One more will kill me", and that $proud had bent down to
          listen.
    rumours:
      - true: There was plenty for everyone before the last dish was called for.
      - true: $talk.
      - false: $ward was poisoned by a jealous neighbour.
      - false: Whoever eats from those tables will never be hungry again.
    letter:
      from: sheriff
      says: >-
        A feast was given here, and $ward.full died while it was being served. I believe that the feast was the
        cause, and I do not know how to put that in a charge. Nobody has eaten any yet. Come before they get hungry.
    demons: want the town to sit down and eat. They want $visitors to agree that it would be a pity to waste it.
    questions:
      - Is it murder, if $proud only meant not to back down?
      - Does it honour $ward more to eat the feast or to bury it?

  - id: charity-paid-back
    rung: murder
    because: proud charity-spends ward
    kills: friend
    places:
      lane: {name: the back lane, kind: road}
    details:
      weapon: [a hatchet, a flat iron, a mallet]
    gist: >-
      Hoping to shake the cult's faith and so save $ward, $friend resolved to own up to the silver, and went first to
      $payer, who had been ruined to pay for it. $payer killed $friend.
    text: >-
      $friend could see that $source was killing $ward. The believers might stop trusting it, if they knew that
      heaven had never sent the first silver. But $payer should hear first, so $friend went to $payer.home, confessed
      to $deed, and offered a purse. It was not a tenth of the loss, and $payer threw it back. Here was the person who
      had ruined $payer.them, and who now meant to stop the sorcery that fed $payer.them. $payer.they followed $friend
      into the lane, and struck with $weapon.
    shows: >-
      The body was found with the purse's silver scattered round it, and nobody dares pick up a coin. No one saw the
      blow. Only $ward, who still remembers seeing $friend bring the first gifts, goes to the lane to mourn. $proud
      calls the death heaven's judgment on one who never joined $band, and the sorcery goes on.
    looming: >-
      To shake the believers' faith and save $ward, $friend decides to tell them who really left the silver.
      $friend.they first [confesses|confess] to $payer, who was ruined to pay for it and now lives off $source. $payer
      kills $friend before anyone else can hear.
    aftermath: >-
      $ward, who once saw $friend leave the silver, tells everyone so, and is said to be raving. With $friend gone,
      the believers ask for more each night. $ward is dead in five weeks, and $proud turns down the offer of a
      coffin.
    arrival: >-
      silver coins lie scattered along a lane, and people are stepping carefully round them. By the look of it they
      have been there for days. A frail $ward.person sits against the wall nearby, keeping watch.
    ties: [payer killed friend, ward mourns friend]
    people:
      proud:
        wants: $friend's death declared a judgment of $god on an unbeliever.
        hides: $proud.they [has|have] begun to wonder who left the silver in $spot, and cannot bear the likely answer.
      ward:
        wants: A hearing before the whole town tonight, to tell at last who left the silver, even if it shames $proud.
        hides: $friend spoke of calling on $payer on the night of the killing, so $ward can guess who struck the blow.
      payer:
        wants: The death left to heaven, and no inquiry held.
        hides: $payer.they killed $friend, and now [goes|go] the long way round to avoid the lane.
        excuse: $payer lost everything, and the person to blame looked on for months and said nothing.
      convert:
        wants: $ward kept at home and silent, as too weak to speak in public.
        hides: >-
          $convert.they [suspects|suspect] that heaven never sent the silver, and [has|have] given up too much to
          hear it said.
      steward:
        wants: The coins in the lane gathered up for the alms box.
        hides: >-
          $friend asked $steward.them to come along on a hard errand that night, and $steward.they [was|were] too
          busy.
      sheriff:
        wants: $visitors to take over the hunt for the killer.
        hides: $sheriff.they followed the killer's tracks toward $payer.home, and pitied $payer too much to go on.
    bystanders:
      - To tell $visitors privately that $self.they heard $payer shouting in the lane that night.
      - To be told whether $self.they may keep the bed that $friend sold so cheaply.
    clues:
      - at: In $lane
        find: >-
          Kicked under a hedge is a burst purse, with a tag in $friend's writing: "For $payer, toward what I took".
      - at: At $friend.home
        find: >-
          The place is stripped to the boards. $friend had sold the furniture to fill a purse, and a list of the
          prices is headed "Owed to $payer".
      - at: At $payer.home
        find: Hidden under the floor is $weapon, badly scrubbed, with blood still in the cracks.
    rumours:
      - true: $friend had sold every stick of furniture, and seemed happier for it.
      - true: $talk.
      - false: It was robbers, who were frightened off before they could pick up the money.
      - false: $friend had been a miser all along.
    letter:
      from: ward
      says: >-
        $friend.full, who was good to me, has been killed, and people are saying that it was deserved. I would like
        to speak up, and nobody here will let me. I am not strong, so do not be slow.
    demons: >-
      want $friend's confession to go no further. They want $visitors to condemn $payer quickly, and never ask the
      reason.
    questions:
      - Did $payer owe $friend a hearing, or forgiveness, or anything?
      - Should $friend be remembered for helping $ward or for ruining $payer?

  - id: charity-one-thing-asked
    rung: murder
    topics: [captivity, domestic-violence]
    because: proud charity-spends ward
    kills: proud
    details:
      thing: [a bone-handled knife, a long steel bodkin, a pair of shears]
    holds: [friend]
    gist: >-
      Dying of the sorcery, $ward begged to be taken away by $friend. $proud would not allow such charity and locked
      the door, and $ward killed $proud.them to get out. $friend has taken the blame.
    text: >-
      By now all the believers could see that $source fed on $ward, who at last could bear no more, and begged $friend
      to take $ward.them far away. $proud would take goods from heaven, but this was a neighbour's charity, and the
      whole town would see it. $proud.they locked $ward in the bedroom. One night $ward dug the lock out of the door
      with $thing. $proud woke, stood in the way and would not move, and $ward stabbed $proud.them.
    shows: >-
      $friend, calling at dawn to plead once more, found $ward sitting by the body. To save $ward.them, $friend went
      to the $sheriff.office and confessed to the killing, and is now in $lockup. The believers dare not use $source
      until the case is closed, and are stripping the house instead.
    looming: >-
      $source is killing $ward, who at last begs $friend to take $ward.them far away. $proud will not hear of such
      charity, and bars the door. Too weak to push past, $ward kills $proud.them with $thing. $friend takes the blame.
    aftermath: >-
      The false confession is believed, and $friend is put to death. The believers can get no goods without $ward, so
      $convert takes $ward.them in and fits a stout lock, and the sorcery goes on.
    arrival: >-
      people are carrying armloads of goods out of a house of mourning, quickly, not meeting each other's eyes. On
      the step a frail $ward.person sits with $ward.their face turned up to the daylight.
    ties: [ward killed proud, friend shields ward, sheriff guards friend]
    people:
      ward:
        wants: $friend set free.
        hides: $ward.they killed $proud, and [has|have] promised $friend never to say so.
        excuse: $ward had put up with everything else, and would not have lived another month in that house.
      friend:
        wants: To be sentenced for the killing tonight, with no more questions.
        hides: >-
          $friend.they did not kill $proud, but did ruin $payer by $deed, and [thinks|think] that any sentence is
          fair.
      payer:
        wants: A share of the goods in $proud's house, to make up for all that $payer.they [has|have] lost since $fall.
        hides: >-
          On the night of the killing $payer.they lay watching $proud's house, meaning to rob it, and saw nobody go
          in until $friend came at dawn.
      convert:
        wants: >-
          To be given charge of $ward, since the believers can call up no more goods if $ward.they [leaves|leave]
          town.
        hides: $convert.they saw blood on $ward's cuff, and [means|mean] to use it as a threat.
      steward:
        wants: $friend's confession accepted, so that the matter can end there.
        hides: $ward once asked $steward.them for shelter, and was told to be grateful for a home.
      sheriff:
        wants: $ward questioned tonight, since $friend's confession does not ring true.
        hides: $sheriff.they [has|have] left the cell unlocked, and $friend will not walk out.
    bystanders:
      - To swear that on the night of the killing $friend was helping $self.them with a sick cow until nearly dawn.
      - The looting of $proud's house stopped.
    clues:
      - at: Under $ward's mattress
        find: There is $thing, scratched from digging at the lock, and badly wiped of blood.
      - at: On the door of $ward's bedroom
        find: The lock was fitted to keep somebody in. It has been dug out of the wood from the inside.
      - at: Among $proud's papers, which the looters have tipped out
        find: >-
          A note to $friend has been begun five times and never sent. The longest reads, "I think that $ward is
          dying, and I must ask you for help."
    rumours:
      - true: $friend confessed, but could not say what the weapon was.
      - true: $talk.
      - false: $proud was killed by a thief, who was after gold hidden in the walls.
      - false: $proud was called up to heaven, and the body is only a kind of husk.
    letter:
      from: sheriff
      says: >-
        $proud.full has been killed, and I have a prisoner who confessed before I had asked. I have never had a more
        obliging one. I would like you to come and tell me that I may believe it.
    demons: want $friend to die for $ward, as one more secret gift. They want $visitors to accept the confession.
    questions:
      - Was there any other way out of that house?
      - Should $friend be allowed to pay for this too?

  - id: charity-last-kindness
    rung: murder
    because: proud charity-spends ward
    kills: convert
    places:
      steps: {name: the loft stair, kind: barn}
    details:
      plan: [a purse of gold apiece, silver enough to make them all rich, a fortune for every house]
    gist: >-
      $convert meant to call up so much at once that it would have killed $ward. To stop it, $friend murdered
      $convert, and has let the death pass for an act of $god.
    text: >-
      By now the other believers all knew that $source fed on $ward, but $proud would not hear it said. $convert, sick
      of getting a little at a time, talked $proud into a plan to call up $plan in one night. $friend went privately
      to warn that this would kill $ward. "I know," said $convert. "One life, for forty." $friend had already ruined a
      neighbour for $ward's sake, and did not stop now. That night $friend.they sawed through the loft stair in a
      barn, and left $convert a note that $proud was waiting at the top.
    shows: >-
      $convert was found at the bottom with a broken neck, on the eve of the plan. $proud takes that for a sign from
      $god, and will not go on until its meaning is clear. Nobody has looked closely at the stair.
    looming: >-
      $convert plans to get a fortune from $source in one night, knowing that it will kill $ward. To prevent it,
      $friend saws through a barn stair and lures $convert up it to a broken neck. $proud takes the death for a sign,
      and puts off the plan.
    aftermath: >-
      $payer presses for the plan regardless, and $friend kills $payer.them too, in another false accident. $proud
      wonders aloud why heaven is so strict. The believers go back to asking for a little at a time, and it takes them
      a year to kill $ward.
    arrival: >-
      a crowd is laying flowers at the door of a barn, where a stair hangs in two pieces. One $friend.person stands
      well back, and will not look in.
    ties: [friend killed convert, ward suspects friend]
    people:
      proud:
        wants: To be told whether heaven has forbidden the plan to call up a fortune.
        hides: $proud.they had been afraid of what the plan would do to $ward, and [was|were] too proud to back out.
      ward:
        wants: To be taken out of $town tonight, before anyone else is hurt for $ward.their sake.
        hides: $ward.they said to $friend, the day before, "I wish somebody would stop $convert."
      friend:
        wants: $convert's death declared a judgment of $god on the sorcery.
        hides: $friend.they sawed the stair, and [has|have] made a list of who else favours the plan.
        excuse: $friend tried the law and tried pleading, and $ward would have been dead within the week.
      payer:
        wants: $convert's plan carried out, since a share of the fortune would make good $payer.their losses.
        hides: >-
          $payer.they $guilt, and [knows|know] very well that the plan would kill $ward.
      steward:
        wants: A sworn inquiry held into $convert's death.
        hides: $steward.they had prayed for $convert to be stopped, and [is|are] afraid of having been heard.
      sheriff:
        wants: The broken stair cleared away tonight, before somebody else is hurt.
        hides: >-
          $sheriff.they told $friend that the law could do nothing until $ward was dead, and [is|are] afraid to look
          at the stair.
      convert:
        excuse: $convert meant no believer ever to go without again, and thought one life a fair price.
    bystanders:
      - $self.their saw back from $friend, who borrowed it on the day that $convert fell.
      - To be told whether heaven will strike $self.them too, for having had one dinner from $source.
    clues:
      - at: At $steps
        find: >-
          Both beams are sawn three parts through, and the cuts rubbed with dirt. The straw had been forked away
          from the floor beneath.
      - at: Among $convert's things
        find: >-
          The plan is costed to the last coin, down to a headstone for $ward. With it is the unsigned note about the
          barn, which is not in $proud's writing.
      - at: At $friend.home
        find: A borrowed saw is hidden under the bed. The dust in its teeth is the same grey oak as the loft stair.
    rumours:
      - true: $convert had been sent for that night, and nobody admits to sending.
      - true: $talk.
      - false: An angel was seen on the barn roof with a sword.
      - false: The loft stair had been rotten for years.
    letter:
      from: proud
      says: >-
        Heaven, which has always provided for my house, has now taken away $convert.full, very suddenly. I do not
        ask for help. I merely mention that I cannot tell what is meant by it, and that you may be passing.
    demons: want $friend to go on playing providence. They want $visitors to call the death the hand of $god.
    questions:
      - If the killing saved $ward's life when the law would not, was it wrong?
      - When should $friend have stopped helping in secret, and knocked on the door?
