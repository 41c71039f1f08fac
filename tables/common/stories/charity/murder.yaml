beats:
  - id: charity-great-feast
    rung: murder
    because: proud charity-spends ward
    kills: ward
    places:
      feast: {name: the long tables, kind: yard}
    details:
      crown: [a stuffed goose, a great iced cake, a whole sucking pig]
    gist: >-
      $friend said in public that the sorcery was killing $ward, and offered $proud charity instead. Enraged,
      $proud had the cult call up a feast for the whole town, and would not let it stop. It killed $ward.
    text: >-
      In front of all the believers, $friend told $proud that their plenty was killing $ward, and offered to keep
      the household $friend.themself. It was charity again, and in public. White with rage, $proud promised the
      whole town a feast, with $friend in the lowest seat, and had the cult call it up, dish by dish. Near the end,
      $ward begged $proud.them to stop. $proud.they heard, looked at $friend, and demanded $crown. Nobody dared
      refuse.
    shows: >-
      That last dish took all that was left of $ward, who died as it was set down. The feast is still on $feast in
      the street. It has stayed hot for days, and nobody has touched it.
    looming: >-
      $friend warns in public that the sorcery is killing $ward, and offers charity instead. Stung, $proud has the
      believers call up a feast for the whole town, and $ward dies of it.
    arrival: >-
      tables run the length of the street, steaming with roast meat, and nobody is sitting at them. A
      $proud.person in a clean collar walks up and down, straightening spoons. Everyone else keeps to the far side
      of the road.
    aftermath: >-
      In the end the town eats the feast. When the tables are bare, the believers begin asking which other house
      has someone it could spare.
    ties: [proud killed ward, friend mourns ward]
    people:
      proud:
        wants: $visitors to sit down and eat $proud.their feast, and so show the town that it killed nobody.
        hides: >-
          $proud.they [has|have] laid a place for $ward at the feast, and cannot bring $proud.themself to clear
          it.
      friend:
        wants: >-
          $visitors to tell $proud who really left the first gifts, since $friend.they cannot get the words out.
        hides: $friend.they knew what a public offer would do to $proud, and [was|were] angry enough to make it.
      payer:
        wants: The feast given to the poor, since $ward has already paid for it.
        hides: $payer.they [goes|go] out every night to smell it, and [has|have] twice picked up a spoon.
      convert:
        wants: $ward's death recorded as natural, and the believers left free to meet.
        hides: $convert.they heard $ward say "It will kill me", and sang louder.
      steward:
        wants: The whole feast buried beside $ward, untasted.
        hides: $steward.they had been warned of the danger, and still agreed to sit at the head of the table.
      sheriff:
        wants: $proud charged with murder, if $visitors will swear that the feast is what killed $ward.
        hides: >-
          $sheriff.they laughed when $ward came to $lockup on the morning of the feast and asked to be locked in.
    bystanders:
      - To be told whether it is a sin to eat from the feast. $self.they [is|are] very hungry.
      - Leave to put up a stone for $ward, without asking $proud.
    clues:
      - at: Behind the door at $proud.home
        find: >-
          $ward had tied up all $ward.their things in a bundle, ready to leave. The label says "Care of $friend".
      - at: On the bill of fare
        find: It is in $proud's writing. The last dish, $crown, was added afterward, hard enough to tear the page.
      - at: From the believers
        find: >-
          All of them remember that $ward spoke before the last dish. Taken aside, the youngest admits that the
          words were "It will kill me."
    rumours:
      - true: There was plenty for everyone before the last dish was called for.
      - false: $ward was poisoned by a jealous neighbour.
      - false: Whoever eats from those tables will never be hungry again.
    letter:
      from: sheriff
      says: >-
        A feast was given here, and $ward.full died while it was being served. I believe that the feast was the
        cause, and I cannot put that in a charge. Nobody has eaten any yet. Come before they get hungry.
    demons: want the town to sit down and eat. They want $visitors to agree that it would be a pity to waste it.
    questions:
      - Is it murder, if $proud needed so badly to believe it harmless?
      - Does it honour $ward more to eat the feast or to bury it?

  - id: charity-paid-back
    rung: murder
    because: proud charity-spends ward
    kills: friend
    places:
      lane: {name: the back lane, kind: road}
    details:
      weapon: [a scale weight, a flat iron, a mallet]
    gist: >-
      To break the cult and save $ward, $friend confessed to $payer that $friend.they had ruined $payer.them to
      pay for the first gifts. $payer killed $friend.them.
    text: >-
      The cult's claim to be holy rested on the first gifts. $friend hoped that the truth about them would shame
      the believers into sparing $ward. So $friend.they took a purse to $payer, whom those gifts had ruined,
      confessed everything, and asked to be denounced. $payer asked why $ward's want had counted for more than
      $payer.their own. "I did not think about you at all," $friend said. $payer followed $friend.them out, and
      struck $friend.them down with $weapon.
    shows: >-
      The body was found in $lane, with silver scattered round it and none taken. $proud has preached that this is
      the end of those who trust in purses, and the sorcery goes on. Nobody dares pick up the coins.
    looming: >-
      Hoping to discredit the cult and save $ward, $friend confesses to having ruined $payer to pay for the first
      gifts. $payer hears it alone, and kills $friend in a rage.
    arrival: >-
      silver coins lie scattered in the mud of a lane, and people are stepping carefully round them. By the look
      of it they have been there for days. A frail $ward.person sits against the wall nearby, keeping watch.
    aftermath: >-
      $ward names $friend as the secret giver, and is said to be raving. With nobody left to object, the believers
      ask for more each night. $ward lasts five weeks, and $proud turns down the offer of a coffin.
    ties: [payer killed friend, ward mourns friend]
    people:
      proud:
        wants: $friend's death declared a judgment of $god on those who trust in silver.
        hides: >-
          $proud.they found an old boot mark by $spot, and [has|have] matched it to the dead $friend.person's
          boots.
      ward:
        wants: To tell the whole town tonight that the first gifts came from $friend.
        hides: $ward.they knew that $friend was going to see $payer that night, and had urged it.
      payer:
        wants: The death put down to robbers, and the scattered silver given to $payer.them for $payer.their losses.
        hides: $payer.they had always thought $friend the one person in town who was sorry for $payer.them.
      convert:
        wants: $ward kept at home and silent, for the sake of $ward.their health.
        hides: $convert.they found $friend's written confession on the body, and [has|have] it in one shoe.
      steward:
        wants: The silver in the lane gathered up for the alms box, and no inquiry held.
        hides: $steward.they heard $friend's confession first, and told $friend.them to go and face $payer.
      sheriff:
        wants: $visitors to help question everyone who had a grudge against $friend.
        hides: $sheriff.they followed the tracks toward $payer.home, and pitied $payer too much to go on.
    bystanders:
      - To tell $visitors privately whose voices $self.they heard in the lane that night.
      - To be told whether $self.they may keep the bed that $friend sold $self.them so cheaply.
    clues:
      - at: In $lane
        find: >-
          Trodden into the ditch is an empty purse, with a tag in $friend's writing: "For $payer, toward what I
          took".
      - at: At $friend.home
        find: >-
          The place is stripped to the boards. $friend sold everything that week, and the sums add up to the
          silver in the lane.
      - at: At $payer.home
        find: Under the bedding is $weapon, newly scrubbed, with $friend's hat.
    rumours:
      - true: $friend had sold everything, down to the bed, and seemed happier for it.
      - false: It was robbers, who were frightened off before they could pick up the money.
      - false: $friend had been a miser all along.
    letter:
      from: ward
      says: >-
        $friend.full, who was good to me, has been killed, and people are saying that it was deserved. I know
        something that I should have told long ago. I am not strong, so do not be slow.
    demons: >-
      want the confession buried with $friend. They want $visitors to condemn $payer quickly and ask nothing about
      the reason.
    questions:
      - Did $payer owe $friend a hearing, or forgiveness, or anything?
      - Should $friend be remembered for $ward or for $payer?

  - id: charity-one-thing-asked
    rung: murder
    topics: [captivity, domestic-violence]
    because: proud charity-spends ward
    kills: proud
    details:
      thing: [a bone-handled knife, a long steel bodkin, a pair of shears]
    holds: [friend]
    gist: >-
      Nearly used up by the sorcery, $ward begged to go and live with $friend. When $proud locked the door, $ward
      broke out and killed $proud.them. $friend has taken the blame.
    text: >-
      The sorcery had nearly used up $ward, who asked at last to be spared, and to go and live at $friend's.
      $proud said that nobody from $proud.their house would be taken in like a stray, and locked $ward.them up
      between meetings of $band. At one meeting $ward stole $thing from among the goods called up. That night
      $ward.they worked the lock off, and stabbed $proud in $proud.their bed.
    shows: >-
      The body was found in a room stacked with fine goods. $friend came at dawn, saw what had happened, and
      confessed to the killing in order to save $ward. $friend.they [is|are] in $lockup.
    looming: >-
      Nearly used up, $ward begs to go and live at $friend's, and $proud, who will not be shamed, locks $ward.them
      in. That night $ward.they [breaks|break] out, and [stabs|stab] $proud.them in bed.
    arrival: >-
      people are carrying armloads of fine goods out of a house of mourning, quickly, not meeting each other's
      eyes. On the step a frail $ward.person is eating bread and butter in the sun, with great attention.
    aftermath: >-
      To save $ward, $friend takes the blame, and is put to death. $convert gives $ward a home with a better lock,
      and the sorcery goes on there.
    ties: [ward killed proud, friend shields ward, sheriff guards friend]
    people:
      ward:
        wants: $friend set free, and leave to go and live in $friend.their house.
        hides: $ward.they [is|are] waiting to feel sorry, and [has|have] slept well for the first time in years.
      friend:
        wants: To be sentenced for the killing tonight, with no more questions.
        hides: $friend.they found $ward sitting by the body, and fetched water to wash off the blood.
      payer:
        wants: A share of the goods in $proud's house, before the rest is carried off.
        hides: $payer.they [was|were] outside that house all night, and saw nobody go in until dawn.
      convert:
        wants: To be given charge of $ward, so that the believers can go on calling up goods.
        hides: $convert.they saw $ward take the weapon, and [means|mean] to mention it whenever $ward is unwilling.
      steward:
        wants: $friend's confession accepted, so that the matter can end there.
        hides: $steward.they refused $ward shelter last month, and told $ward.them to be grateful for a home.
      sheriff:
        wants: $visitors to question $ward, since $sheriff.they [does|do] not believe $friend's confession.
        hides: $sheriff.they [has|have] left the cell unlocked, and $friend will not walk out.
    bystanders:
      - To swear that $friend was at home all that night. $self.they saw $friend.their lamp.
      - The looting of $proud's house stopped.
    clues:
      - at: Under $ward's mattress
        find: >-
          There is $thing, badly wiped. It has no maker's mark and no wear, like everything else that the
          believers call up.
      - at: On the door of the room where $ward was kept
        find: A new lock was fitted on the outside. Its nails have been worked out from within.
      - at: In $proud's pocket
        find: A note to $friend has been begun five times. The longest reads, "I find that I must ask you for help".
    rumours:
      - true: $friend confessed, but did not know which room it happened in.
      - false: It was a thief, after the gold that is hidden in the walls.
      - false: $proud was called up to heaven, and the body is only a kind of husk.
    letter:
      from: sheriff
      says: >-
        $proud.full has been killed, and I have a prisoner who confessed before I had asked. I have never had a
        more obliging one. I would like you to come and tell me that I may believe it.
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
      plan: [a purse of gold for every believer, silver enough to buy the next town, a year's bread for all]
    gist: >-
      $convert meant to call up so much at once that it would have killed $ward. To stop it, $friend murdered
      $convert.them, and has let the death pass for an act of $god.
    text: >-
      Small goods no longer contented $convert, who talked $proud into calling up one great prize: $plan. $friend
      went privately to explain that the sorcery was using up $ward, who would not survive this. "I know," said
      $convert. "Have you a better use for $ward.them?" The law would do nothing, so that night $friend sawed
      through the loft stair in a barn, and sent word that $convert was wanted at the top.
    shows: >-
      $convert was found at the bottom with a broken neck. $proud takes it for a sign from $god, and has put off
      the plan until its meaning is clear. Nobody has looked closely at the stair.
    looming: >-
      Grown greedy, $convert plans to call up a whole fortune, knowing that it will kill $ward. To prevent it, $friend
      saws through a loft stair, and $convert's fatal fall is taken for heaven's judgment.
    arrival: >-
      a crowd is laying flowers at the door of a barn, where a stair hangs in two pieces. One $friend.person
      stands well back, and will not look in.
    aftermath: >-
      Another believer takes up the plan, and $friend arranges another accident. $proud preaches on how closely
      heaven watches over $proud.their house.
    ties: [friend killed convert, ward suspects friend]
    people:
      proud:
        wants: >-
          $visitors to say whether the death was a sign, or whether $convert's plan to call up a fortune may go
          ahead.
        hides: $proud.they [was|were] glad to see the body, and [dares|dare] not think why.
      ward:
        wants: To be taken out of $town tonight, before anyone else is hurt for $ward.their sake.
        hides: $ward.they said to $friend, the day before, "I wish somebody would stop $convert."
      friend:
        wants: The death declared a judgment of $god, and the believers forbidden to meet.
        hides: $friend.they [has|have] made a list of who else is in favour of $convert's plan.
      payer:
        wants: $convert's plan carried out, whatever it does to $ward, with a share for those who have lost most.
        hides: $payer.they carried the message to $convert as a favour, and [knows|know] who sent it.
      steward:
        wants: The broken stair left exactly as it is, and a sworn inquiry held.
        hides: $steward.they had prayed for $convert to be stopped, and [is|are] afraid of having been heard.
      sheriff:
        wants: $visitors to examine every saw in town with $sheriff.them tonight.
        hides: $sheriff.they told $friend that the law could do nothing until $ward was dead.
    bystanders:
      - $self.their saw back from $friend, who borrowed it on the day before the fall.
      - To be told whether heaven will strike $self.them too, for having taken the believers' goods.
    clues:
      - at: At $steps
        find: >-
          Both beams are sawn three parts through, and the cuts rubbed with dirt. The straw had been forked away
          from the floor beneath.
      - at: In $convert's pocket
        find: Under the sums for the plan is a list of three lonely people in town, headed "After $ward".
      - at: In $spot
        find: >-
          There is a gift for the first time in weeks: a twist of sweets for $ward, with sawdust in the wrapping.
    rumours:
      - true: $convert had been sent for that night, and nobody admits to sending.
      - false: An angel was seen on the barn roof with a sword.
      - false: That stair had been rotten for years.
    letter:
      from: proud
      says: >-
        Heaven, which has always provided for my house, has now taken away $convert.full, very suddenly. I do not
        ask for help. I merely mention that I cannot tell what is meant by it, and that you may be passing.
    demons: want $friend to go on playing providence. They want $visitors to call the death the hand of $god.
    questions:
      - If it saved $ward's life when the law would not, was it murder?
      - When should $friend have stopped helping in secret, and knocked on the door?
