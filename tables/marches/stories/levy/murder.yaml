beats:
  - id: levy-once-more
    rung: murder
    because: patron levy-endangers spared
    kills: soldier
    details:
      garment: [grey cloak, hooded cloak, riding cloak]
    gist: >-
      To save $spared from $bane, $patron dressed $soldier in $spared's clothes and killed $soldier.them, as a
      substitute once more. It will not work.
    text: >-
      $peril, and $patron knew of only one substitute that had ever worked. $patron.they offered at last to
      $redress, if $soldier would take $spared's place again. $soldier said that once was enough. So last night
      $patron asked $soldier.them to supper to make peace, lent $soldier.them $spared's $garment for the walk home,
      and stabbed $soldier.them at the gate.
    shows: >-
      $patron says that $blame, and that the death need not be wasted. $band are burying the body under
      $spared's name, in the hope that the sorcery will think it has had its due. They have yet to learn that it is
      not deceived.
    looming: >-
      To save $spared from $bane, $patron asks $soldier to be the substitute once more, and is refused. So $patron has
      $soldier.them to supper, lends $soldier.them $spared's $garment, and stabs $soldier.them dead at the gate,
      hoping that the death will pass for $spared's. It does not.
    arrival: >-
      a coffin is crossing the green, and the mourners are calling out a name very loudly. A young $spared.person
      stumbles behind it, answering, "Here. I am here," and is hushed.
    aftermath: >-
      $patron concludes that one substitute was too few, and begins asking other neighbours to supper. Each is lent
      something of $spared's for the walk home. $spared dies within the month all the same. By then there is hardly a
      coat left in the house.
    ties: [patron killed soldier, spared mourns soldier]
    people:
      patron:
        wants: The body buried under $spared's name, with no questions asked.
        hides: $soldier thanked $patron.them for the supper, and seemed to mean it.
        excuse: >-
          $patron.they had watched $patron.their only child dying by inches, and had first offered to be the
          substitute $patron.themself.
      spared:
        wants: $soldier buried under $soldier.their own name.
        hides: With $soldier dead, no other villager knows who $deed, and for one moment $spared.they [was|were] glad.
      stray:
        wants: A bed in some other house tonight, with no reason given.
        hides: $stray.they washed the supper dishes, and the carving knife was missing.
      zealot:
        wants: The funeral finished before sunset, in the hope of saving $spared from $bane.
        hides: $zealot.they told $patron that a substitute must be wearing the right clothes.
      priest:
        wants: $visitors to forbid the reading of a false name over the grave.
        hides: $priest.they [has|have] already written the false name in the register.
      reeve:
        wants: The coffin opened and the wound looked at, with $visitors to keep $band off.
        hides: $soldier asked to sleep in $lockup this week, and $reeve said that it was not an inn.
    bystanders:
      - A soldier's burial for $soldier, whom $self.they never once thanked.
      - The false funeral allowed to finish, in case it ends the sorcery.
    clues:
      - at: On the body
        find: >-
          It is dressed in $spared's $garment. The wound was made from the front, with a carving knife, by someone
          standing close enough to do up the clasp.
      - at: From the gravedigger
        find: $patron ordered the grave yesterday morning, before anyone had died.
      - at: At the gate of $patron.home
        find: >-
          The ground has been sluiced, and the carving knife pushed into the hedge. There is no stranger's track
          anywhere.
    rumours:
      - true: The grave was dug a day early.
      - false: $soldier.full offered to die in another's place.
      - false: Raiders did it, mistaking the clothes.
    letter:
      from: spared
      sent: before the killing
      says: >-
        $soldier went to the war for me, and now that a sorcery has hold of me there is talk of asking $soldier.them
        to stand in again. I do not want it. Nobody here has ever asked what I want. Please be quick.
    demons: want a parent's love to excuse anything. They want $visitors to use the wrong name.
    questions:
      - Is there anything a parent may not do for a child?
      - What can $spared pay now, and to whom?

  - id: levy-told
    rung: murder
    because: patron levy-endangers spared
    topics: [suicide]
    kills: spared
    details:
      weapon: [a bread knife, a pair of shears, a carving knife]
    gist: >-
      Worn down by $bane, $spared told $stray who was to blame for $hamlet, and $stray killed $spared.them. $patron
      accuses $soldier, who will not deny it.
    text: >-
      As $spared weakened, $stray sat up with $spared.them every night. $spared could bear the suffering, but not the
      kindness. Last night, hoping to die for it, $spared.they confessed that $spared.they had $deed, for $soldier's
      sake. $stray had lived in that house for months, and had grown fond of the person who cost $stray.them
      everything. $stray.they asked to hear it again, listened to the end, and stabbed $spared with $weapon.
    shows: >-
      $spared was found at dawn, decently laid out. $sequel. $patron says that $soldier did it out of an old grudge,
      and $band are calling for blood. $soldier has guessed the truth, but feels to blame for $hamlet, and will not
      give up its last survivor.
    looming: >-
      Worn down by $bane and wanting to die, $spared confesses to $stray that $spared.they $deed, and $stray kills
      $spared.them for it. $patron accuses $soldier, who takes the blame to shield the last survivor of $hamlet.
    arrival: >-
      a $soldier.person in an army coat sits on the ground in a ring of shouting people, saying nothing. At an upper
      window somebody is shaking out a blanket, over and over.
    aftermath: >-
      $band put $soldier to death on the green, in somebody else's place to the last. $stray, afraid to speak, watches
      from a window. Afterward $patron, who has nobody else left, asks $stray.them to stay on in $spared's room.
    ties: [stray killed spared, patron accuses soldier]
    people:
      patron:
        wants: $soldier put to death tonight for the murder of $spared.
        hides: $patron.they heard only $stray in $spared's room last night, and [dares|dare] not think what that means.
      soldier:
        wants: To be sentenced for the killing, with nobody else questioned.
        hides: $soldier.they urged $spared to confess, and promised that $stray would forgive.
      stray:
        wants: $visitors to set $soldier free, and not ask why.
        hides: $spared laid the weapon on the blanket before beginning to speak.
        excuse: $stray.they had lost everyone, and had been thanking $spared for $spared.their kindness ever since.
      zealot:
        wants: $soldier handed over to $band for punishment.
        hides: >-
          $zealot.they [is|are] relieved at the death, for $patron had talked of disbanding the believers to save
          $spared.
      priest:
        wants: $spared buried quietly, and the hunt for the killer given up.
        hides: $spared sent for $priest.them yesterday, and rehearsed a confession meant for $stray.
      reeve:
        wants: $soldier kept safe in $lockup until there is some evidence.
        hides: $reeve.they [was|were] drinking with $soldier all last night, when $reeve.they should have been on watch.
    bystanders:
      - A bed found for $stray, who should not have to stay in a house of mourning.
      - $soldier punished quickly, so that it can all be over.
    clues:
      - at: In $spared's room
        find: >-
          Two cups stand by the bed, and there was no struggle. The body's thumbs have been tied with a straw, a
          burial custom known only at $hamlet.
      - at: In $spared's coat
        find: A page tells how $spared.they $deed. It ends, "I shall tell $stray tonight."
      - at: In $stray's bundle
        find: $stray.they [has|have] packed to leave. Wrapped in a stocking is $weapon, unwashed.
    rumours:
      - true: The body was laid out in a fashion that is not ours.
      - false: $soldier.full has been swearing revenge for years.
      - false: No living hand struck the blow.
    letter:
      from: patron
      sent: before the killing
      says: >-
        My $spared.child $spared is bewitched and dying, and has never harmed a soul. Our lodger, $stray, sits up with
        $spared.them every night, and is our only comfort. I fear that by the time you read this it will be too late.
    demons: want the same person to pay yet again. They want $visitors to accept a silence as a plea.
    questions:
      - Had $stray the right to kill $spared?
      - Should $soldier be allowed to stand in for someone by choice?

  - id: levy-old-trade
    rung: murder
    because: patron levy-endangers spared
    kills: zealot
    details:
      place: [behind the alehouse, at the church door, in the lane]
    gist: >-
      $zealot found out why $spared had fallen prey to $bane, and meant to have $spared.them put to death for
      $hamlet. $soldier, who had once gone to war in $spared's place, killed $zealot first. The believers blame the
      enemy, and plan a raid in revenge.
    text: >-
      $peril, and the village was beginning to blame $band. To clear them, $zealot set out to prove that the victim
      deserved it, and learned by eavesdropping that $spared had $deed, and that $soldier knew. Last night $zealot
      offered to make $patron $redress, if $soldier would help to get $spared put to death. A refusal would not keep
      $zealot quiet, and $spared's life was all that $soldier had to show for the war. $soldier.they broke $zealot's
      neck $place.
    shows: >-
      The body was found this morning. $band say that $blame. Too angry for once to send substitutes, they are arming
      to strike across the border. $spared is no safer from $bane.
    looming: >-
      As $spared falls prey to $bane, the village turns on $band. To clear them, $zealot digs out the fact that
      $spared $deed, and means to have $spared.them put to death. $soldier, who has nothing but $spared's life to show
      for the war, breaks $zealot's neck. Raiders are blamed.
    arrival: >-
      villagers with scythes and kitchen knives are forming a column beside a body on a trestle. A $soldier.person in
      an army coat is going down the line, taking the weapons out of their hands, and they pick them up again.
    aftermath: >-
      The believers cross the border for revenge, and fall on a village that has done nothing. $end. The enemy follow
      the believers home, and $town goes the way of $hamlet. $soldier is last seen holding the gate.
    ties: [soldier killed zealot]
    people:
      patron:
        wants: $zealot's house shut up unsearched, and $spared saved from $bane.
        hides: $zealot had hinted at some threat to $spared, and $patron is glad of the death.
      spared:
        wants: To take the blame for killing $zealot, so that the raid is called off.
        hides: $spared.they [has|have] guessed that $soldier did it, and for whose sake.
      soldier:
        wants: The raid stopped, with no questions about how $soldier.they [knows|know] that it is a mistake.
        hides: Killing $zealot was easy, and $soldier.they slept well.
        excuse: $soldier.they gave up the only offer of justice that $soldier.they ever had, to save a life.
      stray:
        wants: $zealot's house searched for whatever $zealot.they had found out about $hamlet.
        hides: $zealot promised $stray.them the name of whoever doomed $hamlet, and $stray.they had sharpened a knife.
      priest:
        wants: Three days of mourning for $zealot before anyone marches, to let tempers cool.
        hides: $priest.they answered $zealot's questions, and saw too late where they led.
      reeve:
        wants: $visitors to say whether any raider has been near the village.
        hides: $reeve.they [knows|know] that only $soldier can kill like that, and [likes|like] $soldier.them.
    bystanders:
      - To be excused from the raid without being called a coward.
      - $visitors to lead the raid, so that some of the village may come back.
    clues:
      - at: On the body
        find: >-
          The neck was broken in one movement, as the Crown's army teaches it. A button from an army coat is shut in
          the fist.
      - at: At $zealot.home
        find: A slate says, "$spared $deed." Under that is, "$soldier knows. Ask tonight."
      - at: Round the village
        find: No stranger's track comes within a mile.
    rumours:
      - true: $zealot.full had been asking questions about the hamlet.
      - false: A raider was seen on the roofs.
      - false: The enemy have a list of all the believers.
    letter:
      from: reeve
      sent: before the killing
      says: >-
        We have a sorcery here that is killing $spared.full, and nobody knows why. $zealot.full has been going about
        asking questions, and has begun to look pleased. I should like you here before we get the answer.
    demons: want the war brought home and sent out again. They want $visitors to march with the column.
    questions:
      - Can a village that sent $soldier to learn killing blame $soldier.them for it?
      - Was $spared's life $soldier's to defend?

  - id: levy-last-of-them
    rung: murder
    because: patron levy-endangers spared
    kills: stray
    details:
      spot: [the roofless chapel, the well, the broken gate]
    gist: >-
      $zealot decided that $spared was dying in place of $stray, who should have died with the rest of $hamlet. To
      save $spared, $patron let $zealot take $stray away and kill $stray.them.
    text: >-
      $peril, and $patron threatened to disband $band unless it stopped. $zealot, who was nobody without them, found
      an answer in the teaching: $hamlet was one death short, so $spared, who slept under the same roof as $stray, was
      being taken as the substitute. $patron had given up $soldier for $spared's sake, and could give up a lodger.
      Last night $patron left the house door unbarred. $zealot walked $stray out to the ruins, and killed $stray.them
      with a spade beside $spot.
    shows: >-
      The body was carried back this morning with a sack tied over its head. $band have been told that $stray died of
      grief, and are giving thanks that the danger is over. But $spared is no safer from $bane.
    looming: >-
      $patron threatens to disband $band unless $spared is saved from $bane. $zealot decides that $hamlet is one death
      short, and that $spared is being taken in place of $stray. So $patron leaves the door unbarred one night, and
      $zealot kills $stray with a spade.
    arrival: >-
      there are garlands on the doors and a body on a hurdle, with its head wrapped in a sack. People are trying to
      dance. A $soldier.person in an army coat is working at the knot of the sack.
    aftermath: >-
      When $spared goes on sinking, $zealot looks about for anyone else who ought to have died, and remembers that
      $soldier came back from the war. $zealot.they [cleans|clean] the spade.
    ties: [zealot killed stray, spared mourns stray]
    people:
      patron:
        wants: The death put down to grief, and the body buried with its head still covered.
        hides: $patron.they had come to love $stray, and lay awake listening to the footsteps going away.
        excuse: $patron.their only child was dying, and nobody had offered any other cure.
      spared:
        wants: To make a confession about $hamlet to $visitors, now that it is too late to tell $stray.
        hides: $spared.they had fixed on this morning to tell $stray who $deed.
      soldier:
        wants: The sack taken off the body in front of the dancers, and a real way found to save $spared from $bane.
        hides: $patron offered this morning to $redress, if $soldier.they would leave the sack alone.
      zealot:
        wants: The thanksgiving allowed to go on, and the body buried before dark.
        hides: $stray knew what the spade was for, and carried it part of the way.
        excuse: >-
          $zealot.they honestly believed that either $spared or $stray had to die, and chose the one with nobody left
          to mourn.
      priest:
        wants: Leave to wash and lay out the body before it is buried, as the rite requires.
        hides: $zealot asked last week whether one death could pay for another, and $priest called it a good question.
      reeve:
        wants: $zealot questioned tonight, out of reach of $band.
        hides: $reeve.they passed $zealot and $stray on the road, and wished them good night.
    bystanders:
      - Leave to take down the garland that $self.they [was|were] told to hang.
      - To be told that it is over now, whatever was done.
    clues:
      - at: Under the sack
        find: >-
          The skull was split from behind. The wound fits a spade at $zealot.home, which has blood in the socket.
      - at: At $patron.home
        find: >-
          The door bar has been greased, so as to lift quietly. $patron laid no place for $stray at breakfast, before
          the news came.
      - at: In the ruins, by $spot
        find: >-
          Two sets of footprints stand close together in the bloodied clay. One is $stray's, and the other fits
          $zealot's boots.
    rumours:
      - true: One house laid a place too few for breakfast, before the news came.
      - false: The survivor was a ghost all along.
      - false: The sorcery is satisfied, and has let go.
    letter:
      from: soldier
      sent: before the killing
      says: >-
        A sorcery has got hold of $spared here, and the believers are looking for somebody to pay instead. I know how
        that goes. They have begun to stare at $stray, who is the last one left from $hamlet. Come before they do more
        than stare.
    demons: want a wrong to end when its last victim does. They want $visitors to find nobody left to complain.
    questions:
      - Who can forgive a wrong when all the wronged are dead?
      - Is leaving a door unbarred a murder?
