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
      $stray, but they flew to the guiltiest person in the village, $spared.
    text: >-
      $zealot wanted proof that one person could stand in for another. $zealot.they cut $zealot.their thumb, touched
      it with $tool, and bade the cut go where it was owed. It vanished. The believers, now $band, began sending
      away every hurt, and $stray offered to receive them. But the wounds went to $spared, who was to blame for
      $hamlet. $patron could not think why.
    shows: >-
      $band have handled hot iron and walked off broken ankles. Each injury appeared on $spared, who was soon
      bandaged to the neck and never complained. $patron begged them to be careful, in vain.
    looming: >-
      To prove the teaching, $zealot learns a sorcery that sends away the hurts of the believers, now called
      $band. $stray offers to bear the wounds, but they seek out guilt, and all appear on $spared.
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
        hides: >-
          One sentence from $soldier.them would explain the wounds, and $spared has begged $soldier.them not to
          speak.
      stray:
        wants: To be told why the wounds pass $stray.them by and choose $spared.
        hides: $stray.they [dresses|dress] the wounds every night, and $spared keeps saying sorry.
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
        My $spared.child $spared is being cut to pieces by other people's carelessness, and has never harmed a
        soul. I began this, and I cannot stop it. Name your price.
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
      The teaching led $patron to ask whether the dead might serve in place of the living. $stray raised the dead
      of $hamlet as a levy, and they kept a place in their ranks for $spared.
    text: >-
      If one person could stand in for another, $patron reasoned, then the dead could go to war for the living.
      $stray longed to have $stray.their people back in the flesh. $stray.they beat $call in the ruins of $hamlet
      and called the muster, and the bodies rose and fell into line. The believers, now $band, armed them, and
      $zealot drilled them. But the dead knew who had caused their deaths, and chose $spared to join their ranks.
    shows: >-
      The dead have guarded the village well. At each night's roll call they have left a gap in the front rank and
      turned toward $patron.home. $spared began to sleepwalk, a few steps nearer to the gap each time.
    looming: >-
      The believers, now called $band, want the dead to guard the village in place of the living. $stray raises the
      dead of $hamlet by sorcery. The dead know who is to blame, and begin drawing $spared into their ranks.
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
        hides: $spared.they only [pretends|pretend] to be asleep on those walks toward the ranks.
      soldier:
        wants: The dead dismissed and buried, since they have served enough.
        hides: $soldier.they stood in the gap one night, and they gently moved $soldier.them aside.
      stray:
        wants: $visitors to find out what $stray.their people want with $spared.
        hides: >-
          The dead will not look at $stray.them, and $stray.they [fears|fear] that they resent $stray.them for
          living.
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
      - at: On the muster board
        find: >-
          Each of the dead has scratched a mark for their place in the ranks. Over the gap they have scratched,
          "The cause."
      - at: In the boots that stand in the gap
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
      Then $patron.their own $spared.child $spared began to march to it.
    text: >-
      A captain riding by to the war demanded a new levy, and the believers reminded $patron of the teaching, that
      $creed. $patron headed a drum with $skin, and beat it, calling for whoever owed the war a life. All over the
      district, people with a death on their conscience got up from their beds and marched. $zealot gathered them
      at the gate, and $stray gave each a loaf. On the fourth night $spared's feet began to move, and $patron
      could not imagine why.
    shows: >-
      The believers, now $band, have filled the levy twice over with people who could not stop walking. The drum
      began to beat by itself. $spared took to marking time in bleeding shoes, and has had to be roped to a post
      whenever it sounded.
    looming: >-
      Faced with a new levy, the believers, now called $band, have $patron make a drum whose sorcery marches
      others to the war in their place. It takes anyone with a death on their conscience, and so $spared begins to
      march.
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
        hides: >-
          $stray.they [has|have] noticed that the drum takes only killers, and [is|are] trying not to think about
          $spared.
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
      - at: On the drum
        find: >-
          The call is painted round the rim: "Come, whoever owes the war a life." It names nobody.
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
        them. It has got hold of $spared, in whose place I went, and I will not have that wasted.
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
      Following the teaching, $zealot made living doubles to take the believers' places. The one that $patron
      ordered for $spared began drawing the life out of $spared.them, and trying to confess.
    text: >-
      The teaching left every believer wanting a stand-in. So $zealot built one of $stuff,
      breathed on it, and it stood up. Soon each of the believers, now $band, had a double, and $stray sewed their
      faces. A double takes whatever its owner does not want to carry. $patron ordered one for $spared, as a gift.
      But $spared was guilty through and through, so the double began taking
      everything.
    shows: >-
      Figures of $stuff have been doing the village's work while their owners dozed. $spared's grew warm, wept,
      and took to following $stray about, working its stitched mouth. The real $spared began to fade.
    looming: >-
      So that each of the believers, now called $band, may have a stand-in, $zealot makes living doubles by
      sorcery. The one that $patron orders for $spared feeds on $spared's guilt, and begins to drain $spared.their
      life.
    arrival: >-
      the people at work along the road are made of $stuff, with sewn faces. One is on its knees before a
      $stray.person, plucking at its own mouth. A young $spared.person looks on, and the wall shows faintly
      through $spared.them.
    leaves: [patron levy-endangers spared]
    ties: [priest fears zealot]
    people:
      patron:
        wants: $spared's double destroyed, before $spared fades any further.
        hides: $patron.they [has|have] caught $patron.themself preferring the double.
      spared:
        wants: The double's mouth left sewn, so that it cannot speak to $stray.
        hides: $spared.they [is|are] beginning to forget what $spared.they did, and it is bliss.
      soldier:
        wants: All the doubles freed from work, since they are being used as $soldier.they [was|were].
        hides: $soldier.they [knows|know] what the double wants to say, and [has|have] resewn its mouth twice.
      stray:
        wants: Leave to unpick the double's mouth, and hear it.
        hides: $stray.they [has|have] been sewing doubles of the dead of $hamlet, and none of them will wake.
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
        find: $spared's double has scratched "$hamlet" on the wall many times, and after it, "I".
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
        $spared, who has been kind to me and is fading away. I am afraid to cut the thread.
    demons: >-
      want every conscience put into something that can be locked in a loft. They want $visitors to punish the
      double.
    questions:
      - If the double has the guilt and the memory, which of them did it?
      - Is it wrong to make a thing to suffer for you?
