beats:
  - id: fostering-agreed-at-last
    rung: murder
    because: walker fostering-supplants keeper
    kills: walker
    places:
      bend: {name: the halfway bend, kind: road}
    details:
      weapon: [a skipping rope, a swing rope, a clothes line]
    gist: $keeper and $claimant agreed on something at last, and killed $walker together.
    text: >-
      $claimant saw that $power would leave $ward to neither of them, and went to $keeper's back door. They had
      hardly spoken since $slight. Now they talked for an hour about the child, and found that they hated the same
      person. Next morning they caught $walker alone at $bend, and each pulled on one end of $weapon.
    shows: >-
      $walker was found strangled, with a bun for $ward in one pocket. $keeper and $claimant each swear that the
      other was at breakfast with them. The child has never seen them so polite.
    looming: >-
      Seeing that both will lose $ward, $keeper and $claimant make peace. They wait for $walker at $bend, and each
      takes one end of $weapon.
    arrival: >-
      a body lies under a sack at a bend in the road. A little way off, a man and a woman are swinging a child along
      between them. Each has a bandage on the free hand.
    aftermath: >-
      $convert finds $proof among the dead one's things, and shows it to $keeper. The peace ends that night. Each
      informs on the other, both are taken away, and $band raise $ward.
    ties: [keeper killed walker, claimant killed walker, ward mourns walker]
    people:
      keeper:
        wants: The death put down to robbers, or else all the blame, so that $ward keeps one of them.
        hides: They drew straws for who would confess. $keeper won, and cannot let it stand.
      claimant:
        wants: The dead one's house burned unsearched, as a den of sorcery.
        hides: $claimant.they had a second reason for the killing, and $keeper has still not heard of $deed.
      ward:
        wants: Whoever hurt $walker caught and punished.
        hides: $ward.they [has|have] noticed that $weapon is missing from the yard.
      convert:
        wants: Both houses searched, and $ward given to $band meanwhile.
        hides: $convert.they [has|have] tried $power since the death, and it still works.
      steward:
        wants: The reconciliation blessed tonight, and no more questions.
        hides: $steward.they called at breakfast time, and found nobody at either house.
      sheriff:
        wants: The two of them questioned in separate rooms.
        hides: $sheriff.they had told $keeper that nobody would look hard if $walker came to grief.
    clues:
      - at: At $bend
        find: Two people dug their heels in, on opposite sides of the road. Afterward they left side by side.
      - at: On $keeper and $claimant
        find: Each has a rope burn across one palm. The bandages are torn from the same cloth.
      - at: At $walker.home
        find: A box holds $proof and a full account of $deed, marked "For $keeper, if anything happens".
    rumours:
      - true: Two old enemies were seen on one doorstep the day before.
      - false: It was a very strong stranger, over seven feet tall.
      - false: The believers fell out over who should lead.
    letter:
      from: steward
      says: >-
        I have good news and bad. The two houses that troubled us so long are reconciled, and the child is thriving.
        On the same morning a person was strangled. I would be glad to hear that these are separate matters.
    demons: want $ward to work it out alone, years from now. They want $visitors to leave a happy family be.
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
      bundle: [a pile of mended stockings, a winter coat a size too big, a jar of plums]
    gist: $claimant resolved to confess and give $ward up to $keeper, and $walker killed $claimant.them to prevent it.
    text: >-
      $claimant saw $ward flinch at being called, and had had enough. $claimant.they would confess $deed, expose
      $band, and give the child up to $keeper for good. $claimant told $walker so at the top of $steps. There would
      be no more walks, and no child. $walker pushed $claimant.them down.
    shows: >-
      $claimant was found at the bottom with a broken neck, beside $bundle. Everyone knows of the quarrel, and
      $keeper has been locked up for the murder. $walker has kindly taken the child in.
    looming: >-
      For $ward's sake, $claimant resolves to confess and give the child up. $walker pushes $claimant.them down
      $steps, and $keeper is blamed.
    arrival: >-
      women are sluicing down a flight of stone steps. At the top a child sits holding $keepsake, and a
      $walker.person is trying to coax $ward.them indoors with a piece of cake.
    aftermath: >-
      $keeper is condemned on the word of $band. $walker has the child at last, day and night. $ward is obedient,
      eats what is put out, and never speaks in that house.
    holds: [keeper]
    ties: [walker killed claimant, sheriff guards keeper, convert accuses keeper]
    people:
      walker:
        wants: To be made $ward's guardian tonight, and allowed to take the child away from all this.
        hides: >-
          $walker.they [has|have] $claimant's written confession, and cannot stop rereading the part that thanks
          $walker.them.
      keeper:
        wants: $ward lodged with anyone but $walker, even if $keeper must plead guilty to get it.
        hides: $claimant knocked that afternoon and asked for one word. $keeper did not open the door.
      ward:
        wants: To see $keeper, and ask if it is true.
        hides: $claimant said a long goodbye that day, and then went off to find $walker.
      convert:
        wants: $keeper sentenced before the burial.
        hides: $convert.they swore to seeing $keeper on the steps because $walker seemed so sure.
      steward:
        wants: The sentence put off, and the child left with $walker meanwhile.
        hides: $claimant had asked to address the whole congregation next morning.
      sheriff:
        wants: $convert's story tested on the spot, after dark.
        hides: $sheriff.they arrested $keeper mainly to keep $band from doing worse.
    clues:
      - at: With $bundle
        find: A label is tied on, addressed to $keeper. It says, "Will not eat turnip. Afraid of moths. Yours now."
      - at: At $claimant.home
        find: >-
          The house is swept and a travelling bag is packed, for one. The pen is still inky, but there is no letter.
      - at: In the dead one's hand
        find: There is a coat toggle, mended with a child's clumsy stitches. $ward remembers sewing it on for $walker.
    rumours:
      - true: The dead one had been asking the way to other towns.
      - false: The prisoner was heard laughing at the top of the steps.
      - false: The dead one meant to steal the child that night.
    letter:
      from: keeper
      says: >-
        I wished a certain person dead for a long time, and said so, and now I am locked up for it. I did not do it.
        Never mind that. Find out where the child is sleeping.
    demons: want it never known that $claimant let go. They want $visitors to be glad that the child has somebody.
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
    gist: $keeper tried to flee with $ward and would not say where, and $claimant killed $keeper.them beside the cart.
    text: >-
      To escape $power, $keeper resolved to take $ward away for good, and spent an afternoon loading up in $shed.
      $claimant, who had come to fear $walker too, found $keeper.them there and begged to come along, or only to be
      told the name of the town. $keeper said that it would unsettle the child. $claimant struck $keeper.them down
      with $weapon.
    shows: >-
      $keeper was found under a wheel, as if the cart had rolled. $band call it a judgment. $ward, who had been
      promised a ride, is with $claimant, and $walker has called twice to collect $ward.them.
    looming: >-
      $keeper loads a cart to take $ward beyond the reach of $band, and will not tell $claimant where. $claimant,
      about to be shut out for ever, strikes $keeper.them dead with $weapon.
    arrival: >-
      a cart stands half out of a shed, loaded with everything from one house. A nest of quilts has been made behind
      the seat. Men are lifting the near wheel off something, and arguing about the slope.
    aftermath: >-
      $walker names the price of silence, and $claimant hands $ward over. $claimant is allowed to wave from the gate
      on feast days, until that is found to unsettle the child.
    ties: [claimant killed keeper, ward mourns keeper]
    people:
      claimant:
        wants: An escort out of $town tonight, for $claimant.themself and $ward.
        hides: $keeper's last word, already falling, was the name of the town.
      walker:
        wants: $ward handed over by sundown, after which $walker will have nothing to tell anyone.
        hides: $walker.they sent $claimant to the shed that day, and hoped.
      ward:
        wants: To stay with $claimant, who is all there is left.
        hides: $ward.they told $walker about the journey, because it seemed rude not to say goodbye.
      convert:
        wants: The death proclaimed a judgment on all who deny that $creed.
        hides: $convert.they [was|were] posted to watch the shed, and saw who came out.
      steward:
        wants: A verdict of accident, so that the child need lose nobody else.
        hides: $steward.they lent the cart, and advised telling no one the destination.
      sheriff:
        wants: $claimant held until the wound has been looked at.
        hides: $sheriff.they [has|have] found $weapon in the rain butt, and not yet said so.
    clues:
      - at: In $shed
        find: >-
          The floor slopes the wrong way for the cart to have rolled. The chock was lifted out and set neatly on a
          shelf.
      - at: In the load
        find: >-
          $keeper had packed $keepsake on top, and a letter to $claimant, to be sent in a year, giving the address.
      - at: Behind the shed door
        find: A second travelling bundle has been dropped, tied up in $claimant's blanket.
    rumours:
      - true: Two people packed that day, in different houses.
      - false: The horse was bewitched, and backed the cart on purpose.
      - false: The dead one was making off with the poor box.
    letter:
      from: sheriff
      says: >-
        One of our people was run over by a standing cart while getting ready to leave us. Two others want the
        child, and each looks at me as if I should arrest the other. Come before I have to choose.
    demons: >-
      want $ward raised by someone with this to hide. They want $visitors to call it an accident for the child's
      sake.
    questions:
      - Can $ward be left with a killer whom $ward loves?
      - Had $keeper the right to save the child in a way that destroyed $claimant?

  - id: fostering-peace-offering
    rung: murder
    because: walker fostering-supplants keeper
    kills: convert
    topics: [child-harm]
    details:
      treat: [a honey cake, a plum tart, a seed loaf]
      bane: [rat bane, foxglove, hemlock root]
    gist: $keeper sent $walker poison by $ward's hand, and it killed $convert.
    text: >-
      $keeper could not fight $power, but knew that $walker would take anything from one pair of hands. $keeper.they
      baked $treat with $bane in it and gave it to $ward to deliver as a peace offering, with strict orders not to
      taste. $walker, too moved to eat, showed it off at $rite and let $convert take it home.
    shows: >-
      $convert died before morning, leaving young children. $band are hunting the poisoner, and $walker has not said
      where the dish came from. $ward knows who carried it, and has stopped eating.
    looming: >-
      Desperate, $keeper bakes $bane into $treat and has $ward carry it to $walker. It is passed on to $convert, who
      dies.
    arrival: >-
      people are carrying food out of their houses and tipping it in a heap in the street. A child stands at the
      pump, washing $ward.their hands. They are red to the wrist from it.
    aftermath: >-
      $walker offers $keeper silence in return for the child, and $keeper signs. $band settle on $claimant as the
      poisoner. $ward grows up believing that $ward.they killed $convert, and nobody thinks to ask.
    ties: [keeper killed convert, walker knows keeper]
    people:
      keeper:
        wants: $ward kept from all questioning, and told that it was bad water.
        hides: $keeper.they ran after the child to take it back, and stopped at the corner.
      walker:
        wants: $keeper to sign $ward over tonight, with $visitors as witnesses and no reasons given.
        hides: $walker.they wept for joy over the gift, and very nearly cut the child a slice.
      claimant:
        wants: $ward kept from both $keeper and $walker, and $keeper made to answer.
        hides: $claimant.they saw $keeper get the $bane, guessed who it was for, and kept quiet.
      ward:
        wants: To be locked up, in place of anyone else.
        hides: $ward.they picked a crumb off the edge on the way, and [was|were] sick behind a wall.
      steward:
        wants: Somebody punished tonight for $convert's death, before the believers choose for themselves.
        hides: $keeper had asked $steward.them whether it is murder to kill a sorcerer, and got no clear answer.
      sheriff:
        wants: Leave to question $ward, with neither house listening.
        hides: $sheriff.they [knows|know] the dish, having eaten off it at $keeper's table.
    clues:
      - at: At $convert.home
        find: The dish is still there, with a cloth tied over it in a loop small enough for a child's hand.
      - at: At $keeper.home
        find: A mixing bowl and spoon have been buried in the garden. There are dead beetles all round the place.
      - at: At $walker.home
        find: >-
          A note is propped in the place of honour, in $keeper's writing. It says, "For you alone. Not for the
          child."
    rumours:
      - true: The thing that did it was a present, and meant for someone else.
      - false: The believers take poison at their meetings to prove their faith.
      - false: The whole town's flour is tainted.
    letter:
      from: claimant
      says: >-
        There has been a poisoning here, and a child I love has not eaten since or told me why. I have done wrong
        myself and will own to it if that is the price. Only come and talk to the child.
    demons: want $ward to carry it for life. They want $visitors to get the truth by making the child tell.
    questions:
      - Which is the greater crime, the poison or the choice of messenger?
      - Who is left that is fit to have $ward?
