beats:
  - id: levy-passed-wounds
    rung: priesthood
    because: patron levy-enlists stray
    topics: [maiming]
    details:
      band: the Unscathed
      tool: [a red thread, a muster token, a bent nail]
    cult: {name: the Unscathed, sorcerer: zealot, members: [patron, stray]}
    gist: >-
      Acting on the teaching, $zealot learned to pass the believers' hurts to a substitute. They were meant for
      $stray, but they fly to the guiltiest person in the village, $spared.
    text: >-
      The teaching said that one may stand for another, and $zealot wanted proof. $zealot.they cut $zealot.their
      thumb, touched it with $tool, and bade the cut go where it was owed. It vanished. The believers, now $band,
      send away every hurt, and $stray waits willingly to receive them. But they go where they are owed. $patron
      found the first on $spared, and cannot think what $patron.their child has done.
    shows: >-
      $band handle hot iron and walk off broken ankles. Each injury appears on $spared, who is bandaged to the
      neck and does not complain. $patron begs them to be careful, and they are not.
    looming: >-
      $zealot learns to send the believers' hurts away, and they become $band. The wounds are meant for $stray,
      but all appear on $spared, and $patron cannot think why.
    arrival: >-
      a thatcher falls off a roof, gets up laughing, and climbs the ladder again. Across the green, a bandaged
      young $spared.person who was sitting quite still cries out and drops a cup.
    leaves: [patron levy-endangers spared]
    ties: [priest fears zealot]
    people:
      patron:
        wants: The wounds turned on to $soldier, who is used to them.
        hides: $patron.they sent away a toothache before $patron.they knew, and heard $spared scream.
      spared:
        wants: To be left to bear the wounds, and not asked why.
        hides: $spared.they [is|are] keeping count, and [means|mean] to stop at one for each of the dead of $hamlet.
      soldier:
        wants: $zealot stopped tonight, by force if need be.
        hides: One sentence from $soldier.them would explain it, and $spared has begged $soldier.them not to speak.
      stray:
        wants: To be told why the wounds pass $stray.them by and choose $spared.
        hides: $stray.they [dresses|dress] them every night, and $spared keeps saying sorry.
      zealot:
        wants: Leave to march $band against the raiders, since they cannot be hurt.
        hides: $zealot.they [has|have] worked out what a battle would do to $spared.
      priest:
        wants: $spared carried out of the village, in case distance helps.
        hides: $priest.they let $zealot take away a kidney stone.
      reeve:
        wants: $band ordered to do no dangerous work until this is understood.
        hides: $reeve.they [has|have] written to $law, offering it soldiers who cannot bleed.
    bystanders:
      - $self.their crushed hand sent away, just this once, or $self.they will never work again.
      - To know whether a scald of $self.their is among those on $spared.
    clues:
      - at: In the words of the charm
        find: It names no substitute. It says only, "Go where you are owed."
      - at: On $spared's skin
        find: Seen together, the scars are forming the street plan of $hamlet.
      - at: From $soldier
        find: When the first wound appeared $soldier.they showed no surprise, and said, "So it knows."
    rumours:
      - true: The charm does not say who is to get the wound.
      - false: The bandaged one is a saint, and asked for it.
      - false: The hurts will all come back at midwinter.
    letter:
      from: patron
      says: >-
        My child is being cut to pieces by other people's carelessness, and has never harmed a soul. I began this,
        and I cannot stop it. Name your price.
    demons: want the village careless of pain that it does not feel. They want $visitors to get rid of a wound.
    questions:
      - Should a guilty person be allowed to choose this punishment?
      - Is it any better when the one who suffers deserves it?

  - id: levy-dead-muster
    rung: priesthood
    because: patron levy-enlists stray
    topics: [corpses]
    details:
      band: the Rearguard
      call: [a cracked drum, a cattle horn, a pot lid and ladle]
    cult: {name: the Rearguard, sorcerer: stray, members: [patron, zealot]}
    gist: >-
      The teaching led $patron to ask whether the dead might serve in place of the living. $stray has raised the
      dead of $hamlet as a levy, and they keep a place in their ranks for $spared.
    text: >-
      If anyone may stand for anyone, said $patron, then the dead could serve for the living, and no child need go
      again. $stray longed to see $stray.their people. $stray.they beat $call in the ruins of $hamlet and called
      the muster, and its dead fell into line. The believers, now $band, arm them, and $zealot drills them. But
      the dead count themselves one short, and have chosen $spared to make up the number.
    shows: >-
      The dead guard the village well. At each night's roll call they leave a gap in the front rank and turn
      toward $patron.home. $spared sleepwalks a few steps nearer to it every time.
    looming: >-
      The believers, now $band, have $stray raise the dead of $hamlet to serve in place of the living. The dead
      keep a gap in their ranks for $spared, and nobody will say why.
    arrival: >-
      the sentries at the gate are some months dead, and salute correctly. Behind them a company is drawn up on
      the green. There is one gap in it, with a spear and a clean pair of boots laid ready.
    leaves: [patron levy-endangers spared]
    ties: [reeve defers zealot]
    people:
      patron:
        wants: Somebody else put into the gap in the ranks, at any price.
        hides: $patron.they [has|have] measured $soldier against the boots.
      spared:
        wants: To be tied to $spared.their bed tonight.
        hides: $spared.they [is|are] awake when $spared.they [walks|walk].
      soldier:
        wants: The dead dismissed and buried, since they have served enough.
        hides: $soldier.they stood in the gap one night, and they gently moved $soldier.them aside.
      stray:
        wants: $visitors to find out what $stray.their people want with $spared.
        hides: >-
          They will not look at $stray.them, and $stray.they [thinks|think] that they are ashamed of $stray.them
          for living.
      zealot:
        wants: $spared given to the ranks, if that keeps the dead on guard.
        hides: $zealot.they [has|have] been looking over $graveyard for recruits.
      priest:
        wants: The muster never called again, though the village go unguarded.
        hides: $priest.they never read the burial service for $hamlet.
      reeve:
        wants: The dead sent to $law as this year's levy.
        hides: $reeve.they [has|have] already signed for them as living.
    bystanders:
      - The dead kept on the wall, so that $self.they need never serve.
      - A promise that $self.they will not be called up after $self.they [dies|die].
    clues:
      - at: At the roll call
        find: Each of the dead answers with the hour of their death. At the gap they all say together, "The cause."
      - at: In the boots
        find: They are $spared's own, and $spared.they put them there.
      - at: From $soldier
        find: >-
          $soldier.they [talks|talk] to the dead at night, and has been heard saying, "It was done for me. Take
          me."
    rumours:
      - true: The dead turned away a volunteer.
      - false: The dead want a captain of good family.
      - false: They will lie down by themselves when the war ends.
    letter:
      from: priest
      says: >-
        We are guarded by our dead neighbours, and I must admit that we have never been safer. Now they want one
        of the living, and are most particular which. I should like to know why before they get their way.
    demons: want even death to be no discharge. They want $visitors to see how useful it is.
    questions:
      - May the dead be used, if it saves the living?
      - Have they a right to the one who wronged them?

  - id: levy-marching-drum
    rung: priesthood
    because: patron levy-enlists stray
    details:
      band: the Musterers
      skin: [an old army coat, a flour sack from the ruins, a page of the muster roll]
    cult: {name: the Musterers, sorcerer: patron, members: [zealot, stray]}
    gist: >-
      To put the teaching into force, $patron made a drum that marches others to the war in the believers' place.
      Now $patron.their own $spared.child $spared has begun to march to it.
    text: >-
      A captain riding by to the war demanded a new levy, and the believers looked to $patron to make the teaching
      good. $patron.they headed a drum with $skin, and beat it, calling for whoever owed the war a life. Tramps
      and poachers got up from their beds and marched. $zealot gathers them at the gate, and $stray gives each a
      loaf. On the fourth night $spared's feet began to move, and $patron cannot imagine why.
    shows: >-
      $band have filled the levy twice over with people who could not stop walking. The drum now beats by itself.
      $spared marks time day and night, in bleeding shoes, roped to a post.
    looming: >-
      The believers become $band, and $patron makes a drum that marches other people to the war in their place.
      Then $patron.their own $spared.child $spared begins to march to it.
    arrival: >-
      a pedlar marches past them toward the border, in step with a distant drum, and begs them to catch hold of
      him. On the green a young $spared.person is marching at the end of a rope, and has worn a trench.
    leaves: [patron levy-endangers spared]
    ties: [reeve beholden patron]
    people:
      patron:
        wants: The drum made to pass over $spared, without calling back the others.
        hides: $patron.they [has|have] cut the drumhead twice, and it has healed.
      spared:
        wants: The rope untied, so that $spared.they can go.
        hides: $spared.they [has|have] not felt so peaceful since $hamlet fell.
      soldier:
        wants: $visitors to ride after those already marched off, and bring them home.
        hides: The drum has no hold on $soldier.them at all, and $soldier.they [feels|feel] discharged at last.
      stray:
        wants: To be told what $spared can possibly owe.
        hides: Every other marcher has turned out to have a death on their conscience.
      zealot:
        wants: The drum kept beating, and no exception made for the founder's child.
        hides: $zealot.their own heel has started tapping.
      priest:
        wants: The drum broken, though the levy then falls on the village.
        hides: $priest.they [knows|know] from confession what two of the marchers did.
      reeve:
        wants: The marchers left with the army, which has already given a receipt.
        hides: $reeve.they gave $zealot a list of people who would not be missed, and the drum ignored it.
    bystanders:
      - A lodger of $self.their, who marched off three nights ago, fetched back.
      - The drum left alone until the Crown's officer has gone.
    clues:
      - at: In the drummer's call
        find: >-
          It asks for whoever owes the war a life. The more a marcher owes, the higher the knees, and $spared's
          are highest.
      - at: In $spared's trench
        find: It does not point to the army, as the other tracks do. It points to $hamlet.
      - at: From the marchers' families
        find: Each had caused a death, by a blow or by neglect, and had never answered for it.
    rumours:
      - true: The drum takes only those with something to hide.
      - false: The drum takes only the idle.
      - false: Wax in the ears is a sure defence.
    letter:
      from: soldier
      says: >-
        They have a drum here that sends people to the war whether they will or no. I have been where it sends
        them. It has got hold of someone I went there to keep out of it, and I will not have that wasted.
    demons: want the village to find conscription painless. They want $visitors to listen to their own feet.
    questions:
      - Is a levy of the guilty fairer than a levy by lot?
      - Should $spared be untied?

  - id: levy-straw-doubles
    rung: priesthood
    because: patron levy-enlists stray
    details:
      band: the Twice Born
      stuff: [straw, wicker, clay]
    places:
      loft: {name: the doubles' loft, kind: barn, secret: true}
    cult: {name: the Twice Born, sorcerer: zealot, members: [patron, stray]}
    gist: >-
      Following the teaching, $zealot makes living doubles to take the believers' places. The one that $patron
      ordered for $spared is drawing the life out of $spared.them, and trying to confess.
    text: >-
      The teaching needed more substitutes than the village had. So $zealot built one of $stuff, breathed on it,
      and it stood up. Now each of $band has a double to work and keep watch, and $stray sews their faces. A
      double takes whatever its owner does not want to carry. $patron ordered one for $spared, as a gift. But
      $spared wants to be rid of $spared.their whole self, and it is taking everything.
    shows: >-
      Figures of $stuff do the village's work while their owners doze. $spared's has grown warm and begun to weep,
      and follows $stray about, working its stitched mouth. The real $spared is getting hard to see.
    looming: >-
      $zealot makes living doubles for the believers, now $band. The one that $patron orders for $spared begins to
      drain the life from $spared.them, and follows $stray about, trying to speak.
    arrival: >-
      the people at work along the road are made of $stuff, with sewn faces. One is on its knees before a
      $stray.person, plucking at its own mouth. A young $spared.person looks on, and the wall shows faintly
      through $spared.them.
    leaves: [patron levy-endangers spared]
    ties: [priest fears zealot]
    people:
      patron:
        wants: $spared's double destroyed, in the hope that $spared.their strength returns.
        hides: $patron.they [has|have] caught $patron.themself preferring the double.
      spared:
        wants: The double's mouth left sewn, and the thing allowed to replace $spared.them.
        hides: $spared.they can no longer remember what $spared.they did, and it is bliss.
      soldier:
        wants: All the doubles freed from work, since they are being used as $soldier.they [was|were].
        hides: $soldier.they [knows|know] what the double wants to say, and [has|have] resewn its mouth twice.
      stray:
        wants: Leave to unpick the double's mouth, and hear it.
        hides: $stray.they [has|have] been making faces from $hamlet, and none of them will wake.
      zealot:
        wants: The doubles accepted by $law as soldiers.
        hides: $zealot.they broke one, and its owner has not woken since.
      priest:
        wants: To be told whether the weeping double has a soul.
        hides: It came to $priest.them for confession, and $priest.they shut the door.
      reeve:
        wants: Every double locked up at night.
        hides: $reeve.their own has been holding court for a week, and is thought to have improved.
    bystanders:
      - A double of $self.their own, for $self.they [is|are] worn out.
      - To be told whether $self.their neighbour has been real this past month.
    clues:
      - at: In $loft
        find: The doubles rest here. $spared's has scratched "$hamlet" on the wall many times, and after it, "I".
      - at: On the double's mouth
        find: It has been sewn three times. The later stitches are the kind that soldiers use on wounds.
      - at: From any owner
        find: >-
          Each has lost something: a temper, a grief, a bad memory. Their doubles have it.
    rumours:
      - true: One of the figures went to the church by itself.
      - false: They cannot feel anything.
      - false: The fading one has only a wasting cold.
    letter:
      from: stray
      says: >-
        I sew faces for the figures that do our work here. One of them keeps kneeling to me. It wears the face of
        someone who has been kind to me, and who is fading away. I am afraid to cut the thread.
    demons: >-
      want every conscience put into something that can be locked in a loft. They want $visitors to punish the
      double.
    questions:
      - If the double has the guilt and the memory, which of them did it?
      - Is it wrong to make a thing to suffer for you?
