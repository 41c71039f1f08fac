beats:
  - id: levy-once-more
    rung: murder
    because: patron levy-endangers spared
    kills: soldier
    details:
      garment: [best coat, hooded cloak, riding cape]
    gist: >-
      Desperate to draw the sorcery off $spared, $patron dressed $soldier in $spared's clothes and killed
      $soldier.them, as a substitute once more. It has not worked.
    text: >-
      $patron asked $soldier to take $spared's place one more time. $soldier.they refused, and said that some
      debts cannot be passed on. $patron had resented $soldier.them for years, as people do those whom they have
      wronged, and now it turned to hate. $patron.they invited $soldier.them to supper to make peace, put
      $spared's $garment on $soldier.them for the walk home, and stabbed $soldier.them at the gate, calling
      $soldier.them by $patron.their child's name.
    shows: >-
      $soldier was found in the road in $spared's clothes. $patron has ordered a gravestone with $spared's name on
      it, and $band are holding the funeral. The sorcery has not been deceived.
    looming: >-
      To draw the sorcery off $spared, $patron dresses $soldier in $spared's clothes and stabs $soldier.them to
      death as a substitute. It makes no difference.
    arrival: >-
      a funeral is crossing the green, and the mourners are calling out a name very loudly. A young $spared.person
      stumbles behind the coffin, answering, "Here. I am here," and is hushed.
    aftermath: >-
      $patron concludes that one substitute was too few. $spared is dead within the month, and by then $band have
      killed four more substitutes.
    ties: [patron killed soldier, spared mourns soldier]
    people:
      patron:
        wants: The body buried under $spared's name, and $spared called something else from now on.
        hides: $soldier thanked $patron.them for the supper, and seemed to mean it.
      spared:
        wants: $soldier buried under $soldier.their own name, and the whole village made to hear about $hamlet.
        hides: With $soldier dead nobody else knows about $hamlet, and for one moment $spared.they [was|were] glad.
      stray:
        wants: To be told what $soldier meant to tell $stray.them next morning.
        hides: $stray.they washed the supper dishes, and one knife was missing.
      zealot:
        wants: The death declared a willing sacrifice.
        hides: $zealot.they told $patron that a substitute must be wearing the clothes.
      priest:
        wants: To be spared from reading a false name over the grave.
        hides: $priest.they [has|have] already written it in the register.
      reeve:
        wants: $patron arrested, with $visitors to keep $band off.
        hides: $soldier asked to sleep in $lockup that week, and $reeve.they said that it was not an inn.
    bystanders:
      - A soldier's burial for $soldier, whom $self.they never once thanked.
      - The false funeral allowed to finish, in case it ends the sorcery.
    clues:
      - at: On the body
        find: >-
          The $garment was fastened by someone standing in front, as one dresses a child. The wound was made from
          the front too.
      - at: From the mason
        find: $patron ordered the stone on the morning before the death.
      - at: In $soldier's army coat
        find: It hangs at $patron.home. In the pocket is a token from $hamlet, wrapped up for $stray.
    rumours:
      - true: The gravestone was ordered a day early.
      - false: $soldier.full offered to do it.
      - false: Raiders did it, mistaking the clothes.
    letter:
      from: spared
      says: >-
        $soldier went to the war for me and has now been killed for me. They are having a gravestone cut with my
        name on it. I have things to confess. Please be quick.
    demons: want a parent's love to excuse anything. They want $visitors to use the wrong name.
    questions:
      - Is there anything a parent may not do for a child?
      - What can $spared pay now, and to whom?

  - id: levy-told
    rung: murder
    because: patron levy-endangers spared
    kills: spared
    details:
      weapon: [a bread knife, a pair of shears, a spearhead from the ruins]
    gist: >-
      Worn down by the sorcery, $spared told $stray who had caused the fall of $hamlet. $stray.they killed
      $spared.them, and $soldier is being blamed.
    text: >-
      $spared could bear the sorcery, but not $stray's pity. One night, when the two were alone, $spared confessed
      how $hamlet had really come to fall. $stray had eaten at $patron's table for months, and had grown fond of
      the person who had cost $stray.them everything. $stray.they asked $spared.them to say it again, listened to
      the end, and killed $spared.them with $weapon.
    shows: >-
      $spared was found dead at dawn, decently laid out. The sorcery has gone quiet. $patron accuses $soldier, who
      will not deny it, wishing to shield $stray, and $band are demanding $soldier.their life.
    looming: >-
      Worn down by the sorcery, $spared confesses to causing the fall of $hamlet, and $stray kills $spared.them
      for it. $patron blames $soldier, who keeps silent to shield $stray.
    arrival: >-
      a $soldier.person in an army coat sits on the ground in a ring of shouting people, saying nothing. At an
      upper window a $stray.person is shaking out a blanket, over and over.
    aftermath: >-
      $band put $soldier to death for it. $stray watches, decides that the whole village is as guilty as $spared,
      and starts burning it one house at a time.
    ties: [stray killed spared, patron accuses soldier]
    people:
      patron:
        wants: $soldier put to death tonight for the murder of $spared.
        hides: $patron.they overheard $spared confess to $stray, and cannot let it be true.
      soldier:
        wants: To be sentenced for the killing, and $stray left alone.
        hides: $soldier.they urged $spared to confess, and promised that $stray would forgive.
      stray:
        wants: The whole village made to hear what $spared did, before $stray.they [says|say] anything else.
        hides: $spared handed $stray.them the weapon.
      zealot:
        wants: $soldier given to $band, so that the death can be put to use.
        hides: The power has left $band, and $zealot.they [thinks|think] that blood may bring it back.
      priest:
        wants: $spared buried as an innocent, for $patron's sake.
        hides: $spared rehearsed the confession with $priest.them.
      reeve:
        wants: $soldier kept safe in $lockup until there is some evidence.
        hides: >-
          $reeve.they [was|were] drinking with $soldier all that night, when $reeve.they should have been on
          watch.
    bystanders:
      - $soldier punished quickly, so that it can all be over.
      - A place found for $stray, who can hardly stay in that house now.
    clues:
      - at: Where $spared died
        find: >-
          Two cups stand there, and there was no struggle. Those who found the body say that the hands were folded
          as they used to do it at $hamlet.
      - at: In $spared's coat
        find: $spared wrote out the whole story of $hamlet, ending, "I shall tell $stray tonight."
      - at: In $stray's bundle
        find: $stray.they [has|have] packed to leave. Wrapped in a stocking is $weapon, unwashed.
    rumours:
      - true: The body was laid out in a fashion that is not ours.
      - false: $soldier.full has been swearing revenge for years.
      - false: The sorcery did it, and is satisfied.
    letter:
      from: patron
      says: >-
        My $spared.child $spared is murdered. I did everything that a parent could, and more than was right, and
        it is all gone in a night. I say that $soldier did it. I want you to come and say so.
    demons: want the same person to pay a third time. They want $visitors to accept a silence as a plea.
    questions:
      - Had $stray the right?
      - Should $soldier be allowed to stand in for someone by choice?

  - id: levy-old-trade
    rung: murder
    because: patron levy-endangers spared
    kills: zealot
    details:
      place: [behind the alehouse, at the church door, in the lane]
    gist: >-
      $zealot guessed why the sorcery had chosen $spared, and meant to have $spared.them killed for it. $soldier,
      who had once gone to war in $spared's place, killed $zealot first.
    text: >-
      $zealot watched the sorcery close on $spared, asked some questions about $hamlet, and understood. Expecting
      $soldier to be pleased, $zealot.they confided that $band would put $spared to death at the next gathering as
      a traitor to $hamlet. But $spared's life was all that $soldier had to show for the war. $soldier.they broke
      $zealot's neck $place, as the army had taught $soldier.them.
    shows: >-
      $zealot was found without a mark of struggle. $band say that a raider did it, and are arming to strike
      across the border. The sorcery still has hold of $spared.
    looming: >-
      $zealot guesses why the sorcery has chosen $spared, and plans to have $spared.them killed. $soldier breaks
      $zealot's neck to prevent it, and the believers blame the raiders.
    arrival: >-
      villagers with scythes and kitchen knives are forming a column beside a fresh grave. A $soldier.person in an
      army coat is going down the line, taking the weapons out of their hands, and they pick them up again.
    aftermath: >-
      $band cross the border for revenge, and fall on a village that had done nothing. Its kin return the visit,
      and $town goes the way of $hamlet.
    ties: [soldier killed zealot]
    people:
      patron:
        wants: The raid over the border sent off tonight, and no more questions asked at home.
        hides: $zealot had hinted at some threat to $spared, and $patron is glad of the death.
      spared:
        wants: To confess to the killing, along with everything else.
        hides: $spared.they had learned of $zealot's plan, and would have gone to $spared.their death willingly.
      soldier:
        wants: >-
          The raid stopped, without $soldier.their having to say how $soldier.they [knows|know] that it is
          mistaken.
        hides: It was easy, and $soldier.they slept well.
      stray:
        wants: To be told what $zealot had found out about $hamlet.
        hides: >-
          $zealot promised $stray.them the name of whoever doomed $hamlet, and $stray.they had sharpened a knife.
      priest:
        wants: Three days of mourning for $zealot before anyone marches, to let tempers cool.
        hides: $priest.they answered $zealot's questions, and saw too late where they led.
      reeve:
        wants: $visitors to say whether any raider has been near the village.
        hides: $reeve.they [knows|know] of only one person who can kill like that, and [likes|like] $soldier.them.
    bystanders:
      - To be excused from the raid without being called a coward.
      - $visitors to lead the raid, so that some of the village may come back.
    clues:
      - at: From those who found the body
        find: >-
          The neck was broken from behind in one movement. The eyes were closed and a pebble put in the hand, as
          the Crown's soldiers do.
      - at: At $zealot.home
        find: A slate lists where $spared was on the days before $hamlet fell. The last line reads, "Tell $soldier."
      - at: Round the village
        find: No stranger's track comes within a mile.
    rumours:
      - true: $zealot.full had been asking questions about the hamlet.
      - false: A raider was seen on the roofs.
      - false: The enemy have a list of all the believers.
    letter:
      from: reeve
      says: >-
        $zealot.full has been killed, very neatly, and the rest mean to go over the border and avenge it. They
        will be slaughtered. I do not believe that the killer came from that side.
    demons: want the war brought home and sent out again. They want $visitors to march with the column.
    questions:
      - Can a village that made a killer blame $soldier.them for killing?
      - Was $spared's life $soldier's to defend?

  - id: levy-last-of-them
    rung: murder
    because: patron levy-endangers spared
    kills: stray
    details:
      spot: [the roofless chapel, the well, the broken gate]
    gist: >-
      $zealot decided that the sorcery was troubling $spared only because one person from $hamlet was still alive.
      With $patron's unspoken consent, $zealot.they killed $stray.
    text: >-
      With the sorcery fastened on $spared, $patron told $band to find a cause or be disbanded. $zealot could not
      bear to lose the cult, and had long hated $stray for being its darling. So $zealot announced that $hamlet
      was an account left open, with one still to pay. $patron said nothing, and left the door unbarred. $zealot
      walked $stray home to the ruins, and killed $stray.them with a spade beside $spot.
    shows: >-
      $stray has been found in the ruins and carried back. $band say that $stray.they died of grief, and are
      giving thanks. The sorcery grips $spared harder than before, and nobody is left for $spared.them to confess
      to.
    looming: >-
      $patron threatens to disband the believers unless the sorcery releases $spared. To save the cult, $zealot
      blames $stray for having outlived $hamlet. $patron leaves the door unbarred, and $zealot kills $stray.
    arrival: >-
      there are garlands on the doors and a body on a hurdle, with its head wrapped in a sack. People are trying
      to dance. A $soldier.person in an army coat is working at the knot of the sack.
    aftermath: >-
      When $spared is no better, $zealot looks for anyone else who should have died, and remembers that $soldier
      came back from the war alive.
    ties: [zealot killed stray, spared mourns stray]
    people:
      patron:
        wants: The death put down to grief, and the body buried with its head still covered.
        hides: $patron.they had come to love $stray, and lay awake listening as $zealot led $stray.them away.
      spared:
        wants: To be tried for $hamlet by $visitors, since none of its people is left to do it.
        hides: $spared.they had fixed on the next morning to tell $stray.
      soldier:
        wants: The sack taken off the body, in front of everyone who is dancing.
        hides: If $soldier.they had told the truth about $hamlet, $stray would be alive.
      zealot:
        wants: The thanksgiving finished, and $zealot.their place at the head of $band confirmed.
        hides: $stray knew what the spade was for, and carried it part of the way.
      priest:
        wants: A stone raised with all the names of $hamlet.
        hides: Only $stray knew them all, and $priest.they kept putting off writing them down.
      reeve:
        wants: $zealot arrested, and $patron as well if the door was left open on purpose.
        hides: $reeve.they passed $zealot and $stray on the road, and wished them good night.
    bystanders:
      - Leave to take down the garland that $self.they [was|were] told to hang.
      - To be told that it is over now, whatever was done.
    clues:
      - at: Under the sack
        find: >-
          The skull was split from behind. There is clay in the wound, and the same clay on a spade at
          $zealot.home.
      - at: At $patron.home
        find: The door bar has been greased, and stood in the corner. $stray's place was not laid for breakfast.
      - at: In the ruins, by $spot
        find: Two sets of tracks arrive, side by side. The grave was dug the day before.
    rumours:
      - true: One house laid a place too few for breakfast, before the news came.
      - false: The survivor was a ghost all along.
      - false: The curse is lifted.
    letter:
      from: soldier
      says: >-
        $stray was the last one left from $hamlet, and is dead, and they are planning a feast. I have kept my
        mouth shut for somebody's sake for a long time. I have finished with that.
    demons: want a wrong to end when its last victim does. They want $visitors to find nobody left to complain.
    questions:
      - Who can forgive a wrong when all the wronged are dead?
      - Is leaving a door unbarred a murder?
