beats:
  - id: forest-billhook
    rung: murder
    because: convert forest-pledges cottar
    kills: convert
    details:
      weapon: [billhook, hedging stake, mattock]
    gist: >-
      To save $young.their $cottar.parent from the wood, $young killed $convert, who had made the pledge. The debt
      still stands, and $cottar has confessed to the killing.
    text: >-
      $young begged $convert to take back the pledge, and was told that $cottar should be proud to be of use at
      last. From that moment $young hated $convert. $young.they hoped that the new bargain would die with its maker.
      So $young.they followed $convert to $tryst, and struck from behind with a $weapon.
    shows: >-
      $convert was found across the stones with a broken skull. The wood would not take the body, and still leans
      toward $cottar. $cottar.they [has|have] confessed to shield $young, who has confessed too. $band mean to hand
      $cottar over early.
    looming: >-
      Hoping that the new bargain will die with its maker, $young kills $convert. The debt stands, and $cottar
      confesses to the murder to shield $young.
    arrival: >-
      a $cottar.person stands at the door of $lockup, holding out both wrists to be tied, while a young
      $young.person shouts that nobody is to listen. Every tree in sight is leaning toward them.
    aftermath: >-
      $band give $cottar to the wood with an easy mind. $young takes an axe to the wood in revenge. It fights
      back, and by the next year there are trees where $town was.
    ties: [young killed convert]
    people:
      warden:
        wants: $cottar put back on the roll and the debt laid on the killer, whoever that proves to be.
        hides: $warden.they saw $young follow $convert, and went indoors.
      cottar:
        wants: $cottar.their confession to the murder accepted, and the matter closed tonight.
        hides: $cottar.they [has|have] been practising with the $weapon, in case anyone asks to be shown the blow.
      young:
        wants: To be believed when $young.they [says|say] that $young.they killed $convert.
        hides: $young.they [has|have] still not told $mate who caused the nine days.
      mate:
        wants: $convert's body offered to the wood as the life that is owed.
        hides: $mate.they [has|have] tried already, and the wood wants a living person.
      priest:
        wants: $convert buried in holy ground, well away from any tree.
        hides: $young asked $priest.them whether a bargain dies with its maker, and $priest.they said yes.
      reeve:
        wants: One prisoner to send to $law, and the other confession withdrawn.
        hides: $reeve.they [knows|know] which is true, and would rather send the older one.
    bystanders:
      - $cottar given to the wood as promised, before it comes for someone else.
      - $visitors to say that killing $convert was no crime.
    clues:
      - at: At $tryst
        find: >-
          The killer's footprints are long-striding and deep. A shorter set has been trodden carefully over them.
      - at: At $cottar.home
        find: The $weapon has been scrubbed. A shirt of $young's is soaking in a tub of pink water.
      - at: From $cottar
        find: Asked where the blow fell, $cottar.they [says|say] the forehead. It was the back of the head.
    rumours:
      - true: Two people have confessed, and they live in one house.
      - false: The wood killed its own priest.
      - false: With the maker dead, nothing is owed.
    letter:
      from: reeve
      says: >-
        I have one corpse, two confessions, and a forest that still expects to be paid. Whichever I believe, I
        think somebody innocent will die of it. Come and take this off me.
    demons: want the false confession accepted. They want $visitors to find it touching.
    questions:
      - Is it murder to kill someone who has sold your parent?
      - Should a willing person be allowed to die for a guilty one?

  - id: forest-last-reading
    rung: murder
    because: convert forest-pledges cottar
    topics: [domestic-violence]
    kills: warden
    details:
      cord: [a girdle, a bowstring, a length of ivy]
    gist: >-
      $warden went at last to read $cottar back on to the roll. $warden.they also meant to part $mate from the wood
      for good, so $mate strangled $warden.them.
    text: >-
      As the moon waned, $warden gave way. $warden.they told $mate that $warden.they would restore $cottar and offer
      $warden.themself as the forfeit. $warden.they would also ask the wood never to let $mate in again. It was
      meant as love. But $mate had longed for the wood ever since the nine days, and hated $warden for it.
      $mate.they followed $warden.them to $tryst, and strangled $warden.them with $cord partway through the roll.
    shows: >-
      $warden was found dead at the stones, and $band say that the wood did it. Nobody else dares to finish the
      roll. The trees keep whispering it, as far as the name before $cottar's.
    looming: >-
      At last $warden resolves to put $cottar back on the roll, and to part $mate from the wood for good. $mate has
      longed for the wood ever since the nine days, and strangles $warden rather than lose it.
    arrival: >-
      the whole wood is whispering a list of names, with no wind. It reaches the same place each time, chokes, and
      begins again. The villagers stand in the road, listening for their own.
    aftermath: >-
      The wood takes $cottar on the night appointed. With nobody to read the roll, every villager is now as
      unprotected as $cottar.they [was|were], and $convert starts choosing which of them the wood shall have next.
    ties: [mate killed warden]
    people:
      cottar:
        wants: $visitors to go to $tryst and finish reading the roll, with $cottar.their name in it.
        hides: The warden came to beg $cottar.their pardon that evening, and $cottar.they kept the door shut.
      young:
        wants: To be made warden tonight, so that the forfeit falls on $young.them.
        hides: >-
          $young.they saw $mate follow the warden that night, and [feels|feel] too guilty toward $mate.them to
          tell.
      mate:
        wants: The death declared the wood's doing, and the roll never read again.
        hides: The wood has not spoken to $mate.them since the killing.
      convert:
        wants: The warden's office abolished, and $cottar handed over on the night.
        hides: $convert.they told $mate that the warden must be stopped, and did not say how.
      priest:
        wants: The warden honoured in $meetinghouse as one who died putting a wrong right.
        hides: $warden asked $priest.them to come along that night, and $priest.they pleaded a cold.
      reeve:
        wants: The body examined before $band bury it under a tree.
        hides: $reeve.they [has|have] seen the throat, and trees do not tie knots.
    bystanders:
      - The roll finished by somebody, since $self.their name comes after the break.
      - $mate left in peace to mourn.
    clues:
      - at: On the body
        find: >-
          The warden was strangled from behind with $cord, and never turned round. The knot is the one on every
          sack at $warden.home.
      - at: In the whispering
        find: Just before the break, the trees say in the warden's voice, "Go home, love, you will catch cold."
      - at: On $mate's hands
        find: There is a cord burn across each palm.
    rumours:
      - true: The trees repeat something that is not a name.
      - false: The wood killed the warden for stumbling.
      - false: The warden went to strike off ten more.
    letter:
      from: cottar
      says: >-
        The warden did me a great wrong, and I believe died trying to mend it. They say the wood did it. I have
        until the dark of the moon, and I should like to know first.
    demons: want repentance to look fatal. They want $visitors to blame the trees.
    questions:
      - Does an amends count if it was never finished?
      - How much of $mate's crime belongs to the nine days?

  - id: forest-confession
    rung: murder
    because: convert forest-pledges cottar
    kills: young
    details:
      weapon: [the warden's staff, a fire iron, a wooden maul]
    gist: >-
      To save $cottar, $young told the warden who had broken the old bargain, and offered to be the wood's price.
      $warden killed $young for what $mate had suffered.
    text: >-
      With the moon waning, $young went to the warden, confessed to breaking the old bargain, and offered a plan:
      restore $cottar, adopt $young, and let the wood take its price from the warden's house that way. $warden
      heard only the first part. Here was the cause of $mate's nine days, and of losing $mate.them ever since. The
      warden picked up $weapon and beat $young to death.
    shows: >-
      $young was found at the wood's edge, and the warden says that a bough fell. The wood will not take a dead
      payment. $cottar has stopped resisting, and sits waiting for the dark of the moon with the door open.
    looming: >-
      To save $cottar, $young tells the warden who caused $mate's nine days, and offers to be the wood's price
      instead. $warden blames $young for all that $mate has suffered, and kills $young.them in a rage.
    arrival: >-
      there is a fresh grave under an oak, and a fallen bough beside it. The oak has drawn all its branches up and
      away, like someone showing empty hands.
    aftermath: >-
      $cottar walks into the wood without waiting to be fetched, and tells it who killed $cottar.their
      $young.child. That night it comes for the warden's house, and does not stop there.
    ties: [warden killed young, cottar mourns young]
    people:
      warden:
        wants: The death recorded as an accident, and $cottar quietly put back on the roll.
        hides: $warden.they did not take in $young's offer until an hour after the killing.
      cottar:
        wants: The killer of $cottar.their $young.child named, and given to the wood in $cottar.their place.
        hides: $cottar.they told $young to go and confess, believing that the warden would be just.
      mate:
        wants: To be told what $young came to the house to say.
        hides: $mate.they heard the blows, and scrubbed the floor afterward.
      convert:
        wants: $cottar handed over as agreed, and no other life put forward.
        hides: $convert.they saw the body being dragged, and [means|mean] to rule the warden by it.
      priest:
        wants: Leave to repeat what $young told $priest.them in confession on that last day.
        hides: $priest.they had long guessed who broke the old bargain, and said nothing.
      reeve:
        wants: The warden's house searched, with $visitors there to make it stick.
        hides: $reeve.they helped to lift the bough, and saw that it had been sawn.
    bystanders:
      - To be told whether the wood has begun killing, before $self.they [goes|go] for kindling.
      - Somebody to sit with $cottar tonight, and keep the door shut.
    clues:
      - at: At the oak
        find: >-
          The bough was sawn, and has been dead for years. Two dried ruts, as of dragged heels, lead back toward
          $warden.home.
      - at: At $warden.home
        find: One patch of floor is scoured white, and $weapon is missing.
      - at: At $cottar.home
        find: $young had given away $young.their boots and knife that day, and mended everything in the house.
    rumours:
      - true: $young.full spent the last day saying goodbye to people.
      - false: The wood has taken its price, and the danger is over.
      - false: The believers killed a deserter from their ranks.
    letter:
      from: priest
      says: >-
        $young.full left my church meaning to do a brave thing, and was dead by morning. I am told that it was a
        falling bough. I am bound not to say what I know, but you are free to ask others.
    demons: want nobody in $town ever to confess again. They want $visitors to pay the wood with the warden.
    questions:
      - Is it justice to give a murderer to the wood?
      - Does $young's offer settle what $young.they owed?

  - id: forest-refused
    rung: murder
    because: convert forest-pledges cottar
    topics: [corpses]
    kills: cottar
    details:
      grave: [a badger's sett, a hollow elm, a drift of dead leaves]
    gist: >-
      The wood would not take $cottar against $cottar.their will. Rather than lose the new bargain, $convert
      killed $cottar.them, and says that $cottar.they went gladly.
    text: >-
      $convert feared that the warden would yet restore $cottar to the roll, and marched $cottar.them to $tryst a
      few nights early. There it came out that the wood may hurt or hold anyone, but will take a life only if it
      is freely given. $cottar.they looked at the trees, said no, and laughed at $convert.them. Seeing the new
      bargain about to be lost, $convert beat $cottar.them to death with a stone, and hid the body in $grave.
    shows: >-
      $convert announced that $cottar had gone gladly. But the body is found laid on the green each dawn, wrapped
      in leaves, however often $band carry it back. The wood is still unpaid.
    looming: >-
      $cottar refuses to go to the wood, and laughs at $convert. Fearing to lose the new bargain, $convert kills
      $cottar.them, and tells the village that $cottar.they went gladly.
    arrival: >-
      a body wrapped in leaves is lying on the green, at the end of a long furrow from the wood. Four tired people
      are lifting it on to a hurdle. They have plainly done it before.
    aftermath: >-
      At the dark of the moon the wood is still unpaid. To avenge $cottar, $young offers $young.their own life, if
      the wood will first drive out $band and all their kin. It empties half the village.
    ties: [convert killed cottar, young mourns cottar]
    people:
      warden:
        wants: $cottar's name read back on to the roll, and burial at the warden's cost.
        hides: $warden.they had meant to restore $cottar that very week, and had meant to the week before.
      young:
        wants: $convert handed over to $young.them, with no questions afterward.
        hides: $young.they had been sent on an errand that night, and half knew why.
      mate:
        wants: $band told that the price is unpaid, and that $mate.they will go willingly.
        hides: $mate.they had guessed that the wood needs consent, and let $cottar live in terror.
      convert:
        wants: The body buried under a slab, and the price declared paid.
        hides: $convert.they can still hear $cottar laughing.
      priest:
        wants: The body brought into $meetinghouse and unwrapped before witnesses.
        hides: $cottar asked for sanctuary that night, and $priest.they [was|were] slow coming to the door.
      reeve:
        wants: $convert locked in $lockup, as much for safety as for trial.
        hides: $reeve.they saw $convert march $cottar away, and thought it would at least be over.
    bystanders:
      - The body kept off the green, where $self.they must pass it every morning.
      - To be told who will be asked for next, if the wood is still unpaid.
    clues:
      - at: Under the leaves
        find: The skull was broken with a stone. In one fist is a toggle from $convert's coat.
      - at: At $tryst
        find: Two people came, and one was dragging both heels. The lichen has grown into the word "no".
      - at: At $cottar.home
        find: Dough was left rising and a stocking half darned. Nobody here meant to go anywhere.
    rumours:
      - true: Somebody was heard laughing at the stones that night.
      - false: $cottar.full walked into the wood singing.
      - false: The wood sends the body back because it wants a younger one.
    letter:
      from: young
      says: >-
        They say my $cottar.parent went gladly. My $cottar.parent never did anything gladly that the neighbours
        wanted. The wood keeps bringing the body home, and I think that it is trying to tell somebody.
    demons: want the victim remembered as a volunteer. They want $visitors to look for another.
    questions:
      - How much of this death belongs to the one who struck off a name?
      - If $mate is truly willing, should $mate.they be allowed to pay?
