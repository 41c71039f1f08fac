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
      Seeing that $walker would use the sorcery to take $ward from them both, $keeper and $claimant made peace at
      last, and strangled $walker together.
    text: >-
      $claimant saw that $walker meant to leave $ward to neither of them, and went to $keeper's back door. They
      had hardly spoken since the quarrel began. Now they talked for an hour about the child, and found that they
      hated the same person. Next day at noon they caught $walker alone at $bend, and each pulled on one end of
      $weapon.
    shows: >-
      The body was found with a bun for the child in one pocket. $keeper and $claimant swear that they were at
      dinner together. $ward has never seen them so kind to each other.
    looming: >-
      Seeing that $walker will take the child from them both, $keeper and $claimant make peace. They agree that only
      a death will stop the sorcery. Neither could manage it alone, but together they strangle $walker with $weapon.
    arrival: >-
      a body lies under a sack at a bend in the road. A little way off, a man and a woman are swinging a child
      along between them. Each has a bandage on the free hand.
    aftermath: >-
      Among $walker's things $convert finds proof of how $claimant got the child back, and shows it to $keeper.
      The peace ends that night. Each informs on the other, both are taken away, and the believers raise $ward.
    ties: [keeper killed walker, claimant killed walker, ward mourns walker]
    people:
      keeper:
        wants: The death put down to robbers, or else laid on $keeper.them alone, so that $ward keeps somebody.
        hides: >-
          $keeper.they drew straws with $claimant for who would confess, and won, but cannot bear to let
          $claimant.them do it.
      claimant:
        wants: $walker's house burned unsearched, as a den of sorcery.
        hides: >-
          $claimant.they also killed to bury the secret of how $claimant.they got $ward back, which $keeper still
          does not know.
      ward:
        wants: Whoever hurt $walker caught and punished.
        hides: $ward.they [has|have] noticed that $weapon is missing from the yard.
      convert:
        wants: $keeper and $claimant both arrested, and $ward given to the believers.
        hides: $convert.they [has|have] tried the sorcery since the death, and it still works.
      steward:
        wants: The peace between $keeper and $claimant blessed tonight, and no more questions.
        hides: $steward.they called on $keeper and $claimant at noon that day, and found neither at home.
      sheriff:
        wants: $keeper and $claimant questioned about the killing in separate rooms.
        hides: $sheriff.they had told $keeper that nobody would look hard if $walker came to grief.
    bystanders:
      - To be excused from saying whom $self.they saw on the road at the time of the killing.
      - A decent burial for $walker, who was kind to $self.them before all this.
    clues:
      - at: At $bend
        find: Two people dug their heels in, on opposite sides of the road. Afterward they left side by side.
      - at: On the hands of $keeper and $claimant
        find: Each has a rope burn across one palm. The bandages are torn from the same cloth.
      - at: At $walker.home
        find: >-
          A box holds $proof, and a full account of what $claimant did, marked "For $keeper, if anything happens".
    rumours:
      - true: Two old enemies were seen on one doorstep the day before.
      - false: It was a very strong stranger, over seven feet tall.
      - false: The believers fell out over who should lead.
    letter:
      from: steward
      says: >-
        You will have heard of the quarrel here over $ward. Now $walker hopes to adopt the child, and has followers,
        and things are being done to $keeper that I cannot explain. Please come before somebody gets desperate.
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
      bundle: [a pile of mended stockings, a new winter coat, a jar of plums]
    holds: [keeper]
    gist: >-
      Sickened by what the quarrel was doing to $ward, $claimant resolved to confess and give the child up. $walker
      killed $claimant.them to prevent it, and $keeper is locked up for the murder.
    text: >-
      One morning $claimant saw $ward flinch at being called, and understood what the long quarrel had cost the
      child. $claimant.they would confess $claimant.their own sin, expose $band, and give $ward up to $keeper for
      good. $claimant.they told $walker so at the top of $steps. Seeing that this would end all hope of adopting the
      child, $walker pushed $claimant down.
    shows: >-
      $claimant was found at the bottom with a broken neck, beside $bundle meant for $ward. Everyone knows of the
      old quarrel, and $keeper has been locked up for the murder. $walker has asked to adopt the child.
    looming: >-
      Seeing what the quarrel is doing to $ward, $claimant resolves to confess everything and leave the child to
      $keeper. To prevent it, $walker pushes $claimant down a flight of steps, and $keeper is blamed.
    arrival: >-
      women are sluicing down a flight of stone steps. At the top a child sits holding $keepsake, and a
      $walker.person is calling $ward.them in to dinner, in vain.
    aftermath: >-
      The court takes the believers' word for it. $walker adopts $ward, who grows up polite, and never once says
      "$walker.parent".
    ties: [walker killed claimant, sheriff guards keeper, convert accuses keeper]
    people:
      walker:
        wants: $ward entered in the register tonight as $walker.their adopted $ward.child.
        hides: >-
          $walker.they took a written confession from the body, and cannot stop rereading the part that thanks
          $walker.them.
      keeper:
        wants: $ward lodged with anyone but $walker, even if the price is a false plea of guilty.
        hides: $keeper.they heard $claimant knock that afternoon, asking for one word, and did not open the door.
      ward:
        wants: To visit $keeper in $lockup, and ask who killed $claimant.
        hides: $ward.they had a long goodbye from $claimant that day, who then went off to find $walker.
      convert:
        wants: $keeper sentenced for the murder before the burial.
        hides: $convert.they swore to seeing $keeper on the steps only because $walker seemed so sure.
      steward:
        wants: $keeper's sentence put off, and $ward left with $walker meanwhile.
        hides: >-
          $steward.they had agreed to let $claimant address the whole town next morning, and [has|have] not
          mentioned it.
      sheriff:
        wants: $convert, who claims to have seen $keeper do it, made to show $visitors from where.
        hides: $sheriff.they arrested $keeper mainly to keep the believers from doing worse.
    bystanders:
      - To swear that $keeper was at home at the time. $self.they saw $keeper.them through the window.
      - Leave to take $ward in $self.themself, until it is all settled.
    clues:
      - at: With $bundle
        find: >-
          $claimant had tied on a label, addressed to $keeper. It says, "Will not eat turnip. Afraid of moths.
          Yours now."
      - at: At $claimant.home
        find: >-
          The child's things have been packed up to go to $keeper. The pen is still inky, but whatever $claimant
          wrote is gone.
      - at: In $claimant's hand
        find: There is a coat toggle, with a child's clumsy stitches. $ward remembers sewing it on for $walker.
    rumours:
      - true: The one who fell had been putting everything in order, as if for a journey.
      - false: The prisoner was heard laughing at the top of the steps.
      - false: There was a plan to steal the child that very night.
    letter:
      from: keeper
      says: >-
        $walker and the believers are taking $ward from me, by means that I am ashamed to write down. I have
        wished $claimant dead before now, and said so, but this is worse than our old quarrel. Whatever becomes of
        me, look to the child.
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
      To escape the sorcery, $keeper tried to flee with $ward, and would not say where. $claimant, about to be
      shut out for ever, killed $keeper.them.
    text: >-
      Unable to fight $band, $keeper resolved to take $ward beyond their reach for good, and spent an afternoon
      loading up in $shed. $claimant, who had come to fear $walker too, found $keeper.them there. $claimant begged
      to follow them, or only to be told the name of the town. $keeper said that it would unsettle the child. It
      was the shut door all over again, and $claimant struck $keeper.them down with $weapon.
    shows: >-
      The body was found under a wheel, as if the cart had rolled. The believers call it a judgment. $claimant is
      minding $ward for now. $walker has guessed the truth, and means to use it to adopt the child.
    looming: >-
      To escape the believers, $keeper loads a cart to take $ward away, and will not say where. $claimant, about
      to lose the child for ever, strikes $keeper dead with $weapon.
    arrival: >-
      a cart stands half out of a shed, loaded with everything from one house. A nest of quilts has been made behind
      the seat. Two men stand over a dried stain by the wheel, arguing about the slope.
    aftermath: >-
      As the price of keeping quiet about the killing, $walker adopts the child. $claimant is allowed to wave from
      the gate on feast days, until $walker forbids that too.
    ties: [claimant killed keeper, ward mourns keeper]
    people:
      claimant:
        wants: An escort out of $town tonight, for $claimant.themself and $ward.
        hides: >-
          $claimant.they heard $keeper's last word, spoken while falling. It was the name of the town where they
          were going.
      walker:
        wants: >-
          $claimant's consent tonight to $walker.their adopting $ward, or $walker.they will tell what $walker.they
          [knows|know] about $claimant.
        hides: $walker.they sent $claimant to the shed that day, and hoped.
      ward:
        wants: To stay with $claimant, and never be sent to $walker.
        hides: $ward.they told $walker about the journey, because it seemed rude not to say goodbye.
      convert:
        wants: The death proclaimed a judgment of $god on all who resist the teaching.
        hides: $convert.they [was|were] posted to watch the shed, and saw $claimant come out.
      steward:
        wants: A verdict of accident, so that $ward need lose nobody else.
        hides: $steward.they lent the cart, and advised telling no one the destination.
      sheriff:
        wants: $claimant held in $lockup until the wound has been looked at.
        hides: $sheriff.they [has|have] found $weapon in the rain butt, bloody, and not yet said so.
    bystanders:
      - To tell $visitors privately whose voices $self.they heard raised in the cart shed.
      - $ward kept away from the shed until $self.they [has|have] scrubbed the floor.
    clues:
      - at: In $shed
        find: >-
          The floor slopes the wrong way for the cart to have rolled. The chock was lifted out and set neatly on a
          shelf.
      - at: In the load
        find: $keeper had packed a letter to $claimant, to be sent in a year, giving the address.
      - at: Behind the shed door
        find: $claimant's coat has been stuffed out of sight, with blood on the cuff.
    rumours:
      - true: Voices were raised in the cart shed that afternoon.
      - false: The horse was bewitched, and backed the cart on purpose.
      - false: The cart was making off with the poor box hidden in the load.
    letter:
      from: sheriff
      says: >-
        Three people here want to raise one child, $ward, and $walker has a following that I dare not touch. As I
        write, $keeper is at the end of $keeper.their strength, and $claimant is little better. Come before I have
        to arrest one of them.
    demons: >-
      want $ward raised by someone with this to hide. They want $visitors to call it an accident for the child's
      sake.
    questions:
      - Can a child be left with a killer whom the child loves?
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
      Unable to fight the sorcery, $keeper sent $walker a poisoned gift by $ward's hand. $walker passed it on to
      $convert, who died. The child has guessed what was in it.
    text: >-
      $keeper could not fight $band, but knew that $walker would take anything from $ward's hands. So $keeper
      baked $treat with $bane in it, and had $ward deliver it as a peace offering, with strict orders not to
      taste. $walker was too moved to eat. $walker.they showed it off at that night's meeting, and let $convert
      have it.
    shows: >-
      $convert died before morning, leaving young children. The believers are hunting the poisoner, and $walker
      has not said where the dish came from. $ward has understood what $ward.they carried, and has stopped eating.
    looming: >-
      Desperate to stop the sorcery, $keeper bakes $bane into $treat, and has $ward carry it to $walker as a peace
      offering. It is taken to the believers' meeting, and kills $convert instead.
    arrival: >-
      people are carrying food out of their houses and tipping it in a heap in the street. A child stands at the
      trough, washing $ward.their hands. They have been scrubbed raw.
    aftermath: >-
      $walker knows who baked it, and $keeper agrees to the adoption to buy silence. The believers settle on
      $claimant as the poisoner. $ward grows up believing that the death was $ward.their own fault.
    ties: [keeper killed convert, walker knows keeper]
    people:
      keeper:
        wants: $ward kept from all questioning, and told that $convert died of bad water.
        hides: $keeper.they ran after the child to take the dish back, and stopped at the corner.
      walker:
        wants: $ward's adoption signed by $keeper tonight, with $visitors as witnesses and no reasons given.
        hides: $walker.they wept for joy over the gift, and very nearly cut the child a slice.
      claimant:
        wants: $ward taken from both $keeper and $walker, and given to $claimant.them.
        hides: $claimant.they saw $keeper get the $bane, guessed who it was for, and kept quiet.
      ward:
        wants: To be locked up for the poisoning, so that nobody else is.
        hides: $ward.they picked a crumb off the edge on the way, and [was|were] sick behind a wall.
      steward:
        wants: Somebody punished tonight for $convert's death, before the believers choose for themselves.
        hides: >-
          $steward.they [was|were] asked by $keeper whether it is murder to kill a sorcerer, and gave no clear
          answer.
      sheriff:
        wants: Leave to question $ward about the poisoned dish, with nobody else listening.
        hides: $sheriff.they [knows|know] the dish, having eaten off it at $keeper's table.
    bystanders:
      - $self.their flour declared safe. $self.they [has|have] not dared to bake since the death.
      - Some provision made tonight for $convert's young children.
    clues:
      - at: At $convert.home
        find: >-
          The dish is still there, and is one of a set of $keeper's. The cloth is tied over it in a loop small
          enough for a child's hand.
      - at: At $keeper.home
        find: A mixing bowl and spoon have been buried in the garden. They smell of $bane.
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
        $ward is being pulled apart among three of us, and $keeper has begun to look at $walker in a way that
        frightens me. I have done wrong myself and will own to it if that is the price. Only come and talk to the
        child.
    demons: want $ward to carry the guilt for life. They want $visitors to get the truth by making the child tell.
    questions:
      - Which is the greater crime, the poison or the choice of messenger?
      - Who is left that is fit to have $ward?
