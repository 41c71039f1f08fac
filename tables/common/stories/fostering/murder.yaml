beats:
  - id: fostering-agreed-at-last
    rung: murder
    because: walker fostering-supplants keeper
    kills: walker
    places:
      bend: {name: the halfway bend, kind: road}
    details:
      weapon: [a skipping rope, a swing rope, a clothes line]
    gist: >-
      Seeing that the sorcery would take $ward from them both, $keeper and $claimant made peace at last, and
      strangled $walker together.
    text: >-
      $spell. $claimant, forced to help the believers, saw that $walker meant to leave the child to neither of them.
      So $claimant.they knocked once more at the door that had been shut on $claimant.them, and this time $keeper
      opened it. They talked for an hour, and found that they hated the same person. Next day they waited at $bend, on
      the road between their two houses, until $walker came by alone. There they strangled $walker.them, each pulling
      one end of $weapon.
    shows: >-
      The body was found with a bun for the child in one pocket. The sorcery has stopped, but $remains. $keeper and
      $claimant swear that they were at dinner together, and $ward has never seen them so kind to each other.
    looming: >-
      Seeing that the sorcery will take $ward from them both, $keeper and $claimant make peace at last. Together they
      strangle $walker with $weapon. Left leaderless, the believers stop their sorcery, but $lasting.
    aftermath: >-
      Among $walker's things $convert finds proof that $claimant $deed, and shows it to $keeper. The peace ends that
      night. The killers inform on each other, both are taken away, and the believers raise $ward.
    arrival: >-
      a grave is being dug. Down the street a man and a woman are leading a tearful child between them, very gently.
      Both have bandaged hands.
    ties: [keeper killed walker, claimant killed walker, ward mourns walker]
    people:
      keeper:
        wants: The death put down to robbers, so that $ward loses nobody else.
        hides: >-
          $keeper.they [has|have] a confession ready that leaves $claimant out, in case one of them must be taken.
      claimant:
        wants: $walker's papers burned unread, as works of sorcery.
        hides: >-
          $claimant.they also killed to bury the secret of how $claimant.they got $ward back. $keeper still does not
          know it.
      ward:
        wants: Whoever hurt $walker caught and punished.
        hides: $ward.they [has|have] noticed that $weapon is missing from $keeper's yard.
      convert:
        wants: $keeper and $claimant arrested for killing $convert.their $walker.sibling.
        hides: $convert.they had promised to walk with $walker that day, and could not be bothered.
      steward:
        wants: $keeper and $claimant named joint guardians of $ward tonight, while they still agree.
        hides: $steward.they called at both their houses at the hour of the killing, and found only the child.
      sheriff:
        wants: $keeper and $claimant questioned about the killing in separate rooms.
        hides: >-
          $sheriff.they once joked to $keeper that $walker needed strangling, and must know whether that is what began
          it.
    bystanders:
      - To be excused from saying whom $self.they saw on the road at the time of the killing.
      - A decent burial for $walker, who was kind to $self.them before all this.
    clues:
      - at: At $bend
        find: Two people dug their heels in, on opposite sides of the road. Afterward they left side by side.
      - at: On the hands of $keeper and $claimant
        find: Both have rope burns across the palms. The bandages are torn from the same cloth.
      - at: Under the bed at $walker.home
        find: >-
          A box holds $proof, and an account of what $claimant did, marked "For $keeper, if anything happens to me".
    rumours:
      - true: Two old enemies were seen on one doorstep the day before the killing.
      - true: $talk.
      - false: The killer was a stranger, over seven feet tall.
      - false: The believers fell out over who should lead.
    letter:
      from: steward
      sent: before the killing
      says: >-
        You will have heard of the quarrel here over $ward. Now $walker claims the child too, and has followers,
        and things are being done to $keeper that I cannot explain. Please come before somebody gets desperate.
    demons: want $ward to guess the truth alone, years from now. They want $visitors to leave a happy family be.
    questions:
      - If both are guilty, must $ward lose both?
      - What is a peace worth that was made this way?

  - id: fostering-let-go
    rung: murder
    because: walker fostering-supplants keeper
    kills: claimant
    places:
      steps: {name: the steep steps, kind: road}
    details:
      bundle: [a pile of mended stockings, a new winter coat, a jar of plums]
    holds: [keeper]
    gist: >-
      Sickened by the sorcery, $claimant resolved to confess to causing $omen, and leave $ward to $keeper. That would
      have shown up $walker's teaching as a lie, so $walker.they killed $claimant.them. $keeper is locked up for the
      murder.
    text: >-
      $spell. $claimant, forced to help the believers, remembered too well how it felt to lose the child.
      $claimant.they resolved to confess that $claimant.they had $deed, and leave $ward to $keeper for good.
      $claimant.they gave $walker fair warning, at the top of $steps by $meetinghouse. $walker did not mind the town
      knowing of the sorcery. But now $band would learn the true cause of $omen, and that their teacher had hushed it
      up. Sooner than lose $walker.their following, and $ward with it, $walker pushed $claimant down the steps.
    shows: >-
      $claimant was found at the bottom with a broken neck, beside $bundle meant for $ward. Everyone remembered the
      old quarrel, and $convert swore to having heard $keeper's voice on the steps, shouting threats. $keeper has been
      locked up, and $walker is minding $ward. Since the death, $ebb. The believers need no more sorcery, but
      $remains.
    looming: >-
      Sickened by the sorcery, $claimant resolves to confess to causing $omen, and leave $ward to $keeper. That would
      show up $walker's teaching as a lie, so $walker.they [kills|kill] $claimant with a push down a flight of steps.
      The old quarrel is remembered, and $keeper is locked up for the murder. With both rivals gone the believers need
      no more sorcery, but $lasting.
    aftermath: >-
      $keeper is convicted on the word of $convert, who lies for $convert.their $walker.sibling. $walker adopts $ward,
      who grows up polite, and never once calls $walker.them "$walker.parent".
    arrival: >-
      neighbours are sluicing down a flight of stone steps. At the top a child sits holding $keepsake, and a
      $walker.person is calling $ward.them in to dinner, in vain.
    ties: [walker killed claimant, sheriff guards keeper, convert accuses keeper]
    people:
      walker:
        wants: $ward entered in the register tonight as $walker.their adopted $ward.child.
        hides: >-
          $walker.they took $claimant's confession from the body, and [carries|carry] it in a pocket. It tells how
          $walker.they hid $claimant's sin from the believers, and ends by thanking $walker.them for being kind to
          $ward.
      keeper:
        wants: $ward taken from $walker tonight, and lodged with anyone else at all.
        hides: $claimant knocked that morning, asking for one word, and $keeper.they did not open the door.
      ward:
        wants: To be let into $lockup, to ask whether $keeper really did it.
        hides: $claimant said a long goodbye to $ward.them that day, and then went off to find $walker.
      convert:
        wants: $keeper sentenced for the murder before the burial.
        hides: >-
          $convert.they heard nothing, and swore to it because $convert.their $walker.sibling begged $convert.them to.
      steward:
        wants: $keeper sent away for trial, and $ward left with $walker, so that the sorcery does not start again.
        hides: >-
          $claimant had asked $steward.them for leave to make a public confession, and $steward.they put it off a
          day.
      sheriff:
        wants: $convert made to show $visitors just where $convert.they stood to hear $keeper's threats.
        hides: >-
          $sheriff.they arrested $keeper mainly to keep the believers from doing worse, and [is|are] too afraid of
          sorcery to question $walker.
    bystanders:
      - >-
        To be heard as a witness. $self.they passed $keeper's house at the time of the fall, and heard $keeper's voice
        indoors.
      - Leave to take $ward in $self.themself, until it is all settled.
    clues:
      - at: Blown under the bottom step
        find: >-
          There is a note from $claimant to $keeper. It says, "$ward is yours now. $ward.they [has|have] gone off
          turnip, and [is|are] afraid of moths."
      - at: At $claimant.home
        find: >-
          $ward's things are packed, to go to $keeper. On the table is a spoiled first page, which begins, "I,
          $claimant.full, confess".
      - at: In the dead hand
        find: There is a coat toggle, with a child's clumsy stitches. $ward remembers sewing it on for $walker.
    rumours:
      - true: The one who fell had been putting everything in order, as if for a journey.
      - false: The prisoner was heard laughing at the top of the steps.
      - false: There was a plan to steal the child that very night.
    letter:
      from: keeper
      sent: before the killing
      says: >-
        $walker and the believers are taking $ward from me, by means that I am ashamed to write down, and $claimant
        goes about with them. I have wished $claimant dead before now, and said so. Whatever becomes of me, look to
        the child.
    demons: >-
      want it never known that $claimant let the child go. They want $visitors to be glad that $ward has somebody.
    questions:
      - Does giving $ward up at the last make good what $claimant did?
      - What should $ward be told about each of the three?

  - id: fostering-one-seat
    rung: murder
    because: walker fostering-supplants keeper
    kills: keeper
    places:
      shed: {name: the cart shed, kind: barn}
    details:
      weapon: [a mallet, a wheel spoke, an iron lantern]
    gist: >-
      To escape the sorcery, $keeper made ready to flee with $ward, and would not say where. $claimant, about to be
      shut out for ever, killed $keeper.them.
    text: >-
      $spell. In the hope that no sorcery would reach a hundred miles, $keeper began secretly packing to take the
      child away. Two days ago $claimant walked into $shed, saw the load, and begged to be told where they were going.
      $keeper would not trust one of $band with that. Shut out a second time, and for good, $claimant struck
      $keeper.them down with $weapon, and pushed the cart over the body.
    shows: >-
      It looks as if the cart rolled, and the believers call it a judgment. They have stopped their sorcery, but
      $remains. $claimant is minding $ward at $keeper.home for now. But $convert saw who left the shed, and told
      $walker, who means to get the child by blackmail.
    looming: >-
      To escape the sorcery, $keeper loads a cart to take $ward far away, and will not say where. $claimant, about to
      be shut out for ever, strikes $keeper.them dead with $weapon, and $walker finds out. With $keeper gone the
      believers stop their sorcery, but $lasting.
    aftermath: >-
      $walker takes the child, as the price of keeping quiet about the killing. $claimant is made to $undo.
      $claimant.they [is|are] allowed to wave from the gate on feast days, until $walker forbids that too.
    arrival: >-
      a cart stands half out of a shed, loaded with everything from one house. A nest of quilts has been made behind
      the seat. Two men stand over a dried stain by the wheel, arguing about the slope.
    ties: [claimant killed keeper, ward mourns keeper]
    people:
      claimant:
        wants: Leave to move house to another town at once, taking $ward, and an escort on the road.
        hides: $keeper lived long enough after the blow to say "Look in the cart", and $claimant has not dared.
      walker:
        wants: To adopt $ward tonight, with $visitors as witnesses.
        hides: $walker.they heard of the journey from the child, and sent $claimant to the shed, hoping for a quarrel.
      ward:
        wants: To be allowed to live with $claimant.
        hides: $ward.they told $walker about the journey, because it seemed rude not to say goodbye.
      convert:
        wants: The death proclaimed a judgment of $god on all who resist the teaching.
        hides: $convert.they saw $claimant come out of the shed, and [has|have] told only $walker.
      steward:
        wants: A verdict of accident, so that $ward need lose nobody else.
        hides: $steward.they lent $keeper the cart, and advised $keeper.them to tell nobody where it was going.
      sheriff:
        wants: $claimant, who has no account to give of that day, held in $lockup for questioning.
        hides: >-
          $sheriff.they [has|have] found $weapon sunk in $claimant's rain butt, and [dreads|dread] what it will mean
          for the child.
    bystanders:
      - To tell $visitors privately whose voices $self.they heard raised in the cart shed.
      - $ward kept away from the shed until $self.they [has|have] scrubbed the floor.
    clues:
      - at: In $shed
        find: >-
          The floor slopes the wrong way for the cart to have rolled. Somebody pushed it, and left the marks of two
          boots digging in.
      - at: In the loaded cart
        find: >-
          $keeper had packed a letter to $claimant, marked to be sent in a year. It names the new town, and says,
          "Come and visit."
      - at: On $claimant's washing line
        find: A coat has been scrubbed at one cuff only. There is still blood in the seam.
    rumours:
      - true: Voices were raised in the cart shed on the day of the death.
      - true: $talk.
      - false: The horse was bewitched, and backed the cart on purpose.
      - false: The cart was making off with the poor box hidden in the load.
    letter:
      from: sheriff
      sent: before the killing
      says: >-
        Three people here want to raise one child, $ward, and $walker has a following that I dare not touch. $keeper
        is at the end of $keeper.their strength, and $claimant is little better. Come before I have to arrest one of
        them.
    demons: want $ward raised by $keeper's killer. They want $visitors to call it an accident, for the child's sake.
    questions:
      - Can $ward be left with a killer whom $ward.they [loves|love]?
      - Had $keeper the right to save the child in a way that destroyed $claimant?

  - id: fostering-peace-offering
    rung: murder
    topics: [child-harm]
    because: walker fostering-supplants keeper
    kills: convert
    details:
      treat: [a honey cake, a plum tart, a seed loaf]
      bane: [rat bane, foxglove, hemlock root]
    gist: >-
      Unable to fight the sorcery, $keeper sent $walker a poisoned gift by $ward's hand. $convert ate it instead,
      and died. The child has guessed what was in it.
    text: >-
      $spell. Having shut out $claimant to keep the child, $keeper was not going to be robbed by the hired help.
      $keeper.they baked $treat with $bane in it, as a peace offering. $walker would suspect nothing that came from
      $ward, so the child was sent with the dish, under strict orders not to taste. $walker was too moved to eat, and
      gave the first slice to $convert.
    shows: >-
      $convert died before morning, and the believers have left off their sorcery to hunt the poisoner, though
      $remains. $walker grieves, but has offered to keep quiet if $keeper will sign $ward over. $ward has guessed
      what was in the dish.
    looming: >-
      Desperate to stop the sorcery, $keeper bakes $bane into $treat, and has $ward carry it to $walker as a peace
      offering. $convert eats it instead, and dies. The frightened believers stop their sorcery, but $lasting.
    aftermath: >-
      $walker knows who sent the gift, and takes the child as the price of silence. $claimant, still afraid of being
      exposed, is made to $undo. $ward grows up believing that the death was $ward.their own fault.
    arrival: >-
      people are carrying food out of their houses and tipping it in a heap in the street, for fear of poison. A
      child stands at the trough, washing hands that are already scrubbed raw.
    ties: [keeper killed convert, walker knows keeper]
    people:
      keeper:
        wants: $ward kept from all questioning about the death.
        hides: $keeper.they ran after the child to take the dish back, and stopped at the corner.
      walker:
        wants: $visitors to witness $keeper signing $ward over to $walker.them tonight.
        hides: >-
          $walker.they had put a second slice by for the child, though $keeper's note said not to, and cannot stop
          thinking of it.
      claimant:
        wants: $ward taken from both $keeper and $walker, and given to $claimant.them.
        hides: $claimant.they saw $keeper get the poison, guessed who it was for, and hoped that it would work.
      ward:
        wants: To be locked up for the poisoning, so that nobody else is.
        hides: $ward.they picked a crumb off the gift on the way, and [was|were] sick behind a wall.
      steward:
        wants: $convert's poisoner named tonight, before the believers pick one for themselves.
        hides: >-
          $keeper asked $steward.them whether it is murder to kill someone who uses sorcery, and got no clear
          answer.
      sheriff:
        wants: Leave to question $ward alone, since the child has been crying ever since the death.
        hides: $sheriff.they saw the child carrying a covered dish that day, and held the gate.
    bystanders:
      - $self.their flour declared safe. $self.they [has|have] not dared to bake since the death.
      - Some provision made tonight for $convert's young children.
    clues:
      - at: Behind the woodpile at $walker.home
        find: The dish that $convert ate from has been hidden there. It is one of a set of $keeper's.
      - at: At $keeper.home
        find: A mixing bowl and spoon have been buried in the garden. There are traces of $bane on both.
      - at: In $walker's pocket
        find: >-
          The note that came with the gift is in $keeper's writing. It says, "Let us be friends. For you alone, and
          not for the child."
    rumours:
      - true: The poison was in a present meant for somebody else.
      - true: $talk.
      - false: The believers take poison at their meetings to prove their faith.
      - false: The whole town's flour is tainted.
    letter:
      from: claimant
      sent: before the killing
      says: >-
        $ward is being pulled apart among three of us, and $keeper has begun to look at $walker in a way that
        frightens me. I am in no position to preach. Only come and talk to the child.
    demons: want $ward to carry the guilt for life. They want $visitors to get the truth by making the child tell.
    questions:
      - Which is the greater crime, the poison or the choice of messenger?
      - Who is left that is fit to have $ward?
