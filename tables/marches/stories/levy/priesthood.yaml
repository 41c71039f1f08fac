beats:
  - id: levy-passed-wounds
    rung: priesthood
    topics: [maiming, self-harm]
    because: patron levy-enlists stray
    details:
      band: the Unscathed
      tool: [a red thread, a muster token, a bent nail]
      peril: the believers' wounds were slowly killing $spared
      bane: the believers' wounds
      sequel: The charm has not yet chosen anyone else
      blame: a raider did it
      end: The wounds of that fight kill $spared, and the charm stops working
    cult: {name: the Unscathed, sorcerer: zealot, members: [patron, stray]}
    gist: >-
      To put $patron's teaching to use, $zealot made a charm that sends the believers' wounds to a substitute. They
      were meant for $stray, but they go to the guiltiest person in the village, $spared.
    text: >-
      $soldier scoffed at $rite, so $zealot set out to prove in the flesh that $creed. $stray, ashamed to
      have outlived $hamlet, offered to be hurt for the others. $zealot cut $zealot.their own thumb, touched it with
      $tool, and said, "Go where you are owed." Demons obliged, and the cut vanished. The believers, now $band, can
      send away any hurt, if they live to work the charm. But the wounds pass $stray by and go to $spared, who owes
      most, because of $hamlet. $patron cannot think why.
    shows: >-
      $band handle broken glass and walk off broken toes. Each injury appears on $spared, who is bandaged to the neck,
      has lost two fingers, and never complains. $patron begs the believers to stop, but each thinks that one more
      hurt cannot matter.
    looming: >-
      When $soldier scoffs at $rite, $zealot answers with a charm that really sends the believers' wounds to
      a substitute. They are meant for $stray, but seek out the guiltiest person in the village, and all appear on
      $spared.
    arrival: >-
      a thatcher falls off a roof, mutters over $tool, and gets up laughing. Across the green, a bandaged young
      $spared.person who was sitting quite still cries out and drops a cup.
    aftermath: >-
      $patron begs for an end to it, but $zealot has never been so admired. To convince the last doubters, $zealot
      jumps off the church roof, gasps out the charm, and walks away. Across the green, $spared dies in a chair.
    leaves: [patron levy-endangers spared]
    ties: [priest fears zealot]
    people:
      patron:
        wants: The wounds turned on to $soldier, since that is what soldiers are for.
        hides: $patron.they sent away a toothache before $patron.they knew where it would go, and heard $spared scream.
      spared:
        wants: To be left to bear the wounds, and not asked why.
        hides: >-
          $spared.they [is|are] counting the wounds, and [thinks|think] that it will take many more to pay for
          $hamlet.
      soldier:
        wants: $patron made to $redress, instead of finding new uses for $soldier.them.
        hides: >-
          One sentence from $soldier.them would explain the wounds, and $spared has begged $soldier.them not to say
          it.
      stray:
        wants: To be told why the wounds pass $stray.them by and choose $spared.
        hides: $stray.they [dresses|dress] the wounds every night, and $spared keeps saying sorry.
      zealot:
        wants: Leave to lead $band against the raiders, as an army that can shed its wounds.
        hides: $zealot.they [has|have] worked out what a battle would do to $spared.
      priest:
        wants: The charm forbidden tonight, even to the badly hurt.
        hides: $priest.they let $zealot take away a kidney stone.
      reeve:
        wants: $band ordered to do no dangerous work until the wounds are understood.
        hides: $reeve.they [has|have] drafted a letter to $law, offering it soldiers who cannot bleed.
    bystanders:
      - $self.their crushed hand sent away, just this once, or $self.they will never work again.
      - To know whether a cut of $self.theirs is among those on $spared.
    clues:
      - at: From any believer
        find: >-
          The charm names no substitute. It says only, "Go where you are owed," and from the first day $spared
          flinched at the last word.
      - at: On $spared's skin
        find: Seen together, the scars are forming a map of $hamlet, house by house.
      - at: From a neighbour
        find: When the first wound appeared, $soldier showed no surprise, and said, "So it knows."
    rumours:
      - true: The charm does not say who is to get the wound.
      - false: The bandaged one is a saint, and asked for it.
      - true: The survivor offered to take every wound, and has not had a scratch.
    letter:
      from: patron
      says: >-
        My $spared.child $spared is being cut to pieces by other people's carelessness, and has never harmed a soul. I
        began this, and I cannot stop it. Name your price.
    demons: want the village careless of pain that it does not feel. They want $visitors to get rid of a wound.
    questions:
      - Should a guilty person be allowed to choose this punishment?
      - Is it any better when the one who suffers deserves it?

  - id: levy-dead-muster
    rung: priesthood
    topics: [corpses, suicide]
    because: patron levy-enlists stray
    details:
      band: the Rearguard
      call: [a cracked drum, an old shield, a cooking pot]
      peril: the risen dead were drawing $spared into their ranks
      bane: the risen dead
      sequel: The dead of $hamlet are keeping the gap open for the body
      blame: a raider did it while the dead were at roll call
      end: Meanwhile $spared steps into the gap, and the dead lie down for good
    cult: {name: the Rearguard, sorcerer: stray, members: [patron, zealot]}
    gist: >-
      Carrying $patron's teaching further, $stray raised the dead of $hamlet to serve as soldiers in place of the
      living. They know who is to blame for their deaths, and are drawing $spared into their ranks.
    text: >-
      Raiders were sighted again. If one could stand in for another, as $patron taught, why should the dead not stand
      guard for the living? $stray, $spur, beat $call in the ruins of $hamlet and begged $stray.their people to come
      back. Demons raised the bodies, and $zealot armed and drilled them. With such substitutes to shield them, the
      believers, now $band, felt safe enough to give up $rite. But the dead know that $spared $deed, and they want
      $spared.them for a recruit.
    shows: >-
      The dead make excellent guards, and not even $stray can dismiss them. At each night's roll call they leave a gap
      in the front rank, and $spared sleepwalks a few steps nearer to it, and wakes colder and readier to die. $patron
      is frantic, and cannot think why they have picked $patron.their child.
    looming: >-
      Raiders are sighted again. $stray, $spur, begs the dead of $hamlet to stand guard in place of the living, and
      demons raise them. They know who $deed, and keep a gap in their ranks for $spared, who longs to die and fill it.
    arrival: >-
      the sentries at the gate are some months dead, and salute correctly. Behind them a company of the same sort is
      drawn up on the green. There is one gap in it, with a spear laid ready.
    aftermath: >-
      At last $stray learns from the dead who was to blame, and kills $spared with a borrowed spear. At the
      morning roll call the ranks are full.
    leaves: [patron levy-endangers spared]
    ties: [reeve defers zealot]
    people:
      patron:
        wants: $soldier put into the gap in the ranks, in place of $spared.
        hides: $patron.they stood in the gap $patron.themself one night, and the dead gently moved $patron.them aside.
      spared:
        wants: To be allowed to walk into the gap tonight, and have done.
        hides: $spared.they [knows|know] exactly what the dead want, and [thinks|think] that it is fair.
      soldier:
        wants: $patron made to $redress before asking one thing more of $soldier.them.
        hides: $soldier.they could tell $stray what the dead want with $spared, and [dares|dare] not.
      stray:
        wants: $visitors to find out what $stray.their people want with $spared.
        hides: >-
          The dead will not look at $stray.them, and $stray.they [fears|fear] that they resent $stray.them for living.
      zealot:
        wants: $spared given to the ranks, if that keeps the dead on guard.
        hides: $zealot.they [has|have] been looking over $graveyard for recruits.
      priest:
        wants: $visitors to lay the dead to rest tonight, though the village go unguarded.
        hides: $priest.they never read the burial service for $hamlet.
      reeve:
        wants: The dead marched off to $law, and counted against the next levy.
        hides: $reeve.they [has|have] already entered the dead on the muster roll as living.
    bystanders:
      - The dead kept on guard, so that $self.they need never serve.
      - A promise that $self.they will not be called up after $self.they [dies|die].
    clues:
      - at: On the muster board
        find: >-
          The dead keep their own roll there, in scratches. At the foot of it they have added $spared's name, and
          "Owes us".
      - at: On the green
        find: $spared's bare footprints stop a little nearer to the gap each night. There are three paces left.
      - at: From a neighbour
        find: $soldier talks to the dead at night, and has been heard saying, "It was done for my sake. Let $spared be."
    rumours:
      - true: The dead turned away a volunteer.
      - false: The dead want a captain of good family.
      - true: Somebody goes out at night to plead with the dead.
    letter:
      from: priest
      says: >-
        We are guarded by our dead neighbours, and I must admit that we have never been safer. Now they want one of
        the living, and are most particular which. I should like to know why before they get their way.
    demons: want even death to be no discharge. They want $visitors to see how useful it is.
    questions:
      - May the dead be used, if it saves the living?
      - Have they a right to the one who wronged them?

  - id: levy-marching-drum
    rung: priesthood
    because: patron levy-enlists stray
    details:
      band: the Musterers
      skin: [an old army coat, a flour sack, the parchment of the muster roll]
      peril: the drum was marching $spared to death
      bane: the drum
      sequel: The drum still beats for its missing recruit
      blame: a raider did it
      end: Meanwhile the drum marches $spared to death
    cult: {name: the Musterers, sorcerer: patron, members: [zealot, stray]}
    gist: >-
      When a passing sergeant demanded five recruits, $patron put the teaching to use, and made a drum to summon
      substitutes. It chose the five guiltiest people in the district, and one was $spared.
    text: >-
      A sergeant strayed into $town and demanded five recruits. With $snag, $patron feared that $spared would be
      taken. So $patron.they made a drum from $skin, and the believers, now $band, prayed over it for substitutes.
      Demons answered. Unknown to anyone, the drum called the five guiltiest people in the district. Four came
      marching in from the country round. The fifth was $spared, who had $deed.
    shows: >-
      $patron held $spared back, and the sergeant made do with four. Now the drum stands on the green, and beats by
      itself every evening for its missing recruit. It healed when $patron slashed it, and $zealot is guarding it for
      the next levy. $spared is roped to a post and marches round it in bloody shoes, too weak by now to survive the
      road.
    looming: >-
      A passing sergeant demands five recruits. With $snag, $patron fears for $spared, and prays over a drum to summon
      substitutes. Demons make it call the five guiltiest people in the district, and $spared's feet begin to move.
    arrival: >-
      it is evening, and a drum is beating on the green with nobody near it. A young $spared.person is marching round
      a post at the end of a rope, and has worn a trench.
    aftermath: >-
      $patron runs to burn the drum. $zealot, who is counting on it to escape every levy, strikes $patron dead with a
      mallet. $spared marches past the body, in step, and cannot turn to look.
    leaves: [patron levy-endangers spared]
    ties: [reeve beholden patron]
    people:
      patron:
        wants: $soldier sent after the army in place of $spared, in case that satisfies the drum.
        hides: $patron.they [has|have] wondered why the drum chose $spared, and [dares|dare] not ask.
      spared:
        wants: The rope untied, so that $spared.they can go to the war at last.
        hides: $spared.they [has|have] not felt so peaceful since $hamlet fell.
      soldier:
        wants: $patron made to $redress, before $soldier.they [is|are] asked to go anywhere again.
        hides: $soldier.they [knows|know] why the drum wants $spared, and [checks|check] the knots every evening.
      stray:
        wants: To be told why the drum has chosen $spared.
        hides: $stray.they [has|have] begun to suspect that the drum takes only killers.
      zealot:
        wants: The drum kept safe for the next levy, whatever it does to $spared.
        hides: >-
          $zealot.they [is|are] terrified of being made a soldier, and [cares|care] for the drum for no other reason.
      priest:
        wants: $visitors to ride after the four who were marched off, and bring them home.
        hides: $priest.they [knows|know] from confession that two of the four who were marched off had killed.
      reeve:
        wants: The army allowed to keep the drum's four recruits, since the sergeant has given a receipt.
        hides: $reeve.they gave $patron a list of people who would not be missed, and the drum ignored it.
    bystanders:
      - A cousin of $self.theirs, who marched off with the sergeant, fetched back.
      - A promise that the drum will not call $self.them at the next levy.
    clues:
      - at: At the four homes from which the drum took a recruit
        find: >-
          When pressed, each of these families admits to a death that was hushed up: a blow, a drowning, a sick man
          left to lie. Of the five called, only $spared is thought to have killed nobody.
      - at: On the drum
        find: >-
          Words have come up round the rim, like a bruise: "Five who owe a life. One still to come."
      - at: Beside the post
        find: Under the noise of the drum, $spared keeps time by muttering the names of the dead of $hamlet.
    rumours:
      - true: The drum takes only those with something to hide.
      - false: The drum takes only the idle.
      - true: The drum was cut open once, and healed like skin.
    letter:
      from: soldier
      says: >-
        They have a drum here that sends people to the war whether they will or no. I have been where it sends them.
        It has got hold of $spared, in whose place I went, and I will not have that wasted.
    demons: want the village to find conscription painless. They want $visitors to leave the drum beating.
    questions:
      - Is it fairer to send the guilty to war than to send whoever cannot get out of it?
      - Should $spared be untied?

  - id: levy-straw-doubles
    rung: priesthood
    because: patron levy-enlists stray
    places:
      loft: {name: the doubles' loft, kind: barn, secret: true}
    details:
      band: the Twice Born
      stuff: [straw, wicker, clay]
      peril: $spared was fading away into the double
      bane: the double
      sequel: The double lives on, with its mouth still sewn
      blame: a raider did it
      end: Meanwhile $spared fades away altogether
    cult: {name: the Twice Born, sorcerer: zealot, members: [patron, stray]}
    gist: >-
      To give every believer a substitute, $zealot made living doubles. The one that $patron ordered for $spared is
      feeding on $spared.their guilt, draining $spared.their life, and trying to confess.
    text: >-
      With $need, $zealot prayed for a better kind of substitute, and built a figure of $stuff. Demons made it stand
      up. Soon the believers, now $band, had a double apiece, with faces sewn by $stray. Each double draws one burden
      out of its owner. Seeing $spared so wretched, $patron ordered one for $spared.them. But $spared had $deed, and
      was by now almost nothing but guilt, so the double is taking everything.
    shows: >-
      The doubles do the believers' work, and are put away at night in a loft. $spared's has grown warm, and follows
      $stray about, working its stitched mouth. The real $spared is fading, and casts very little shadow. $zealot will
      not let the double be broken or its mouth unpicked, for fear of killing both.
    looming: >-
      With $need, $zealot builds doubles of $stuff, and demons bring these to life. The one that $patron orders for
      $spared feeds on $spared.their guilt, and follows $stray about, trying to speak through a sewn mouth.
    arrival: >-
      the people at work along the road are made of $stuff, with sewn faces. One is on its knees before a
      $stray.person, plucking at its own mouth. A young $spared.person looks on, and the wall shows faintly through
      $spared.them.
    aftermath: >-
      $stray snips the stitches, hears who $deed, and kills $spared with the scissors. $patron goes on setting a place
      for the double, which begs pardon all through every meal.
    leaves: [patron levy-endangers spared]
    ties: [priest fears zealot]
    people:
      patron:
        wants: $visitors to take the risk and destroy $spared's double, before $spared fades any further.
        hides: $patron.they [has|have] caught $patron.themself preferring the double.
      spared:
        wants: The double kept whole and its mouth left sewn, whatever it costs $spared.them.
        hides: The double is taking the guilt for $hamlet, and the relief is bliss.
      soldier:
        wants: $patron made to $redress.
        hides: >-
          $soldier.they [knows|know] what the double wants to say, and [has|have] resewn its mouth twice to protect
          $spared.
      stray:
        wants: Leave to unpick the double's mouth, and hear it.
        hides: $stray.they [has|have] been sewing doubles of the dead of $hamlet, and none of them will wake.
      zealot:
        wants: Every double left unharmed, $spared's included.
        hides: $zealot.they broke a double by accident, and its owner did not wake for three days.
      priest:
        wants: To be told whether $spared's double has a soul.
        hides: $spared's double came to $priest.them for confession, and $priest.they shut the door.
      reeve:
        wants: Every double shut in the loft by day as well, and the believers sent back to their own work.
        hides: >-
          $reeve.they [has|have] a double too. It has twice sat silent through a court day, and is thought to be an
          improvement.
    bystanders:
      - A double of $self.their own, for $self.they [is|are] worn out.
      - To be told whether $self.their neighbour has been real this past month.
    clues:
      - at: In $loft
        find: $spared's double has scratched "$hamlet" on the wall many times, and after it, "My fault".
      - at: On the double's mouth
        find: >-
          It has been sewn three times. The later stitches are the kind that soldiers use on wounds, and $soldier has
          the thread.
      - at: From any believer
        find: >-
          Every owner has lost one unwanted thing: a temper, a grief, a bad memory. The double has it now.
    rumours:
      - true: One of the figures went to the church by itself.
      - true: One of the figures has had its mouth sewn up more than once.
      - false: The fading one has only a wasting cold.
    letter:
      from: stray
      says: >-
        I sew faces for the figures that do our work here. One of them keeps kneeling to me. It wears the face of
        $spared, who has been kind to me and is fading away. I think that it wants to tell me something.
    demons: >-
      want every conscience put into something that can be locked in a loft. They want $visitors to punish the double.
    questions:
      - If the double has the guilt and the memory, which of the two must answer for $hamlet?
      - Is it wrong to make a thing to suffer for you?
