beats:
  - id: forest-billhook
    rung: murder
    because: convert forest-pledges cottar
    kills: convert
    details:
      weapon: [billhook, hedging stake, mattock]
    gist: >-
      To save $cottar from the wood, $young killed $convert. The life is still owed, and $cottar has confessed to the
      murder to shield $cottar.their $young.child.
    text: >-
      $young begged $convert, who had named the price, to let $cottar live, even if it meant losing $boon. $convert
      answered that someone who was not even on the roll should be proud to be of use. $young had never known such
      hatred, and hoped besides that the debt would die with the one who had promised it. $young.they followed
      $convert to $tryst, and struck from behind with a $weapon.
    shows: >-
      $convert was found with a broken skull. The bargain did not die, and the wood still expects $cottar. $young has
      confessed to the murder, but so has $cottar, to shield $young.them. $band prefer to believe $cottar, since a
      murderer is easier to hand over.
    looming: >-
      $convert will not give up $boon to save $cottar. Hoping that the debt will die with the one who promised it,
      $young kills $convert. The wood still expects payment, and $cottar confesses to the murder to shield $young.
    aftermath: >-
      $band give $cottar to the wood with an easy mind, as a murderer. $young goes in after $cottar.them with an axe.
      The wood fights back, and by the next year there are trees where $town was.
    arrival: >-
      they $approach. A $cottar.person stands at the door of $lockup, holding out both wrists to be tied, while a
      young $young.person shouts that nobody is to listen. Every tree in sight is leaning toward the pair.
    ties: [young killed convert]
    people:
      warden:
        wants: >-
          $young found guilty, struck off, and given to the wood in $cottar's place when the moon is dark, three
          nights from now.
        hides: $warden.they saw $young follow $convert on the night of the killing, guessed why, and went indoors.
      cottar:
        wants: $cottar.their confession to the murder accepted, and the matter closed tonight.
        hides: $cottar.they [has|have] been practising with the $weapon, in case anyone asks to be shown the blow.
      young:
        wants: To be believed when $young.they [says|say] that $young.they killed $convert.
        hides: $young.they [has|have] owned to the murder, but still cannot tell $mate about $breach.
      mate:
        wants: $convert's body offered to the wood, in case it will do instead of a life.
        hides: $mate.they had heard $young threaten $convert, and gave no warning.
      priest:
        wants: $convert buried in holy ground, well away from any tree.
        hides: $young asked $priest.them whether a debt dies with the one who promised it, and $priest.they said yes.
      reeve:
        wants: One of the two confessions withdrawn, so that $reeve.they can report the case closed.
        hides: $reeve.they [is|are] sure that $young did it, and would rather convict $cottar, who is doomed anyway.
    bystanders:
      - $cottar given to the wood as promised, before it comes for someone else.
      - $visitors to say that killing $convert was no crime.
    clues:
      - at: At $tryst
        find: The killer's footprints are long-striding, like $young's. $cottar's have been trodden carefully over them.
      - at: At $cottar.home
        find: The $weapon has been scrubbed. A bloody shirt of $young's is hidden under $cottar's mattress.
      - at: From $cottar
        find: Asked where the blow fell, $cottar.they [says|say] the forehead. It was the back of the head.
    rumours:
      - true: Two people have confessed, and they live in one house.
      - false: The wood itself killed $convert.
      - false: Now that $convert is dead, nothing is owed.
    letter:
      from: reeve
      says: >-
        I have one corpse, two confessions, and a forest that still expects to be paid. Whichever I believe, I think
        somebody innocent will die of it. Come and take this off me.
    demons: want the false confession accepted. They want $visitors to find it touching.
    questions:
      - Is it murder to kill someone who has sold your parent's life?
      - Should a willing person be allowed to die for a guilty one?

  - id: forest-last-reading
    rung: murder
    because: convert forest-pledges cottar
    topics: [domestic-violence]
    kills: warden
    details:
      cord: [a green withy, a twist of honeysuckle, a length of ivy]
    gist: >-
      Ashamed at last, $warden went to put $cottar back on the roll, and to ask the wood to let $mate go. $mate could
      not bear to lose the wood, and strangled $warden.
    text: >-
      As the moon waned, $warden's shame outgrew $warden.their fear. $warden.they resolved to restore $cottar's name,
      and pay with $warden.their own life. In return $warden.they would ask the wood to let $mate alone for ever.
      $warden.they told $mate so, meaning it as love. But $mate had pined for the wood ever since the nine days, and
      could forgive anything but being parted from it. $mate.they picked up $cord, and followed $warden to $tryst.
    shows: >-
      $mate strangled $warden partway through the roll, and $band say that the wood did it. The death has paid
      nothing, for the wood takes only the living. The price cannot be changed unless a new warden restores $cottar,
      and that warden would then owe the life. $young is the one volunteer, but $young.their $cottar.parent has begged
      the village not to appoint $young.them. The trees keep whispering the names, and break off just before
      $cottar's.
    looming: >-
      Ashamed at last, $warden goes to restore $cottar's name, pay with $warden.their own life, and ask the wood to
      let $mate alone for good. But $mate has pined for the wood ever since the nine days. Sooner than be parted from
      it, $mate.they [strangles|strangle] the warden partway through the roll. A corpse pays nothing.
    aftermath: >-
      No new warden is chosen, and the wood takes $cottar at the dark of the moon. With nobody to read it, the roll
      lapses, and then anybody can be sold. $convert starts a list of neighbours.
    arrival: >-
      they $approach. The whole wood is whispering a list of names, with no wind. It reaches the same place each time,
      chokes, and begins again. The villagers stand in the road, listening for their own.
    ties: [mate killed warden]
    people:
      cottar:
        wants: $young kept from being made warden, though nobody else will put $cottar.their name back on the roll.
        hides: >-
          The warden came to beg $cottar.their pardon an hour before the murder, and $cottar.they kept the door shut.
      young:
        wants: To be made warden tonight, so that $young.they can restore $cottar and pay with $young.their own life.
        hides: >-
          $young.they saw $mate follow the warden on the night of the murder, but [feels|feel] too guilty about the
          nine days to tell.
      mate:
        wants: The warden's death declared the wood's doing, and no more questions asked.
        hides: $mate.they killed to keep the wood, and now it whispers all night in the warden's voice.
      convert:
        wants: >-
          No new warden chosen, so that $cottar can be handed over when the moon is dark, three nights from now.
        hides: $convert.they [has|have] seen the marks on $mate's hands, and [means|mean] to be paid for keeping quiet.
      priest:
        wants: The warden buried in $meetinghouse, as one who died putting a wrong right.
        hides: $warden asked $priest.them to come and witness the reading, and $priest.they pleaded a cold.
      reeve:
        wants: The body examined before $band bury it under a tree.
        hides: $reeve.they saw at once that trees do not tie knots, but dared not say so before $band.
    bystanders:
      - A new warden found to finish the roll, since the last one never reached $self.their name.
      - $mate left in peace to mourn.
    clues:
      - at: On the body
        find: The warden's throat is still bound with $cord. The knot is the one that $mate ties on every sack at home.
      - at: In the whispering
        find: >-
          With an ear to the bark, the warden's last words can be heard: "$mate? Go home, love, you will catch cold."
      - at: On $mate's hands
        find: There is a raw line across each palm, stained green.
    rumours:
      - true: Among the names, the trees repeat the warden's last words.
      - false: The wood killed the warden for stumbling.
      - false: The warden went to strike off ten more.
    letter:
      from: cottar
      says: >-
        The warden did me a great wrong, and I believe died trying to mend it. They say the wood did it. I have until
        the dark of the moon, and I should like to know first.
    demons: want repentance to look fatal. They want $visitors to blame the trees.
    questions:
      - Do the warden's amends count, if they were never finished?
      - How much of $mate's crime belongs to the nine days?

  - id: forest-confession
    rung: murder
    because: convert forest-pledges cottar
    kills: young
    details:
      weapon: [an ash staff, a flail, a wooden maul]
    gist: >-
      To save $cottar, $young confessed to the warden, $warden, and offered to die instead. Learning at last who had
      caused $mate's nine days, $warden beat $young to death.
    text: >-
      $young could not let $young.their $cottar.parent die to pay for $boon. $young.they went to $warden alone,
      confessed to $breach, and begged to be struck off and given to the wood instead. $warden heard only the
      confession. Here was the cause of the nine days, and of losing $mate to the believers ever since. $warden picked
      up $weapon and beat $young to death.
    shows: >-
      $warden dragged the body under an oak, laid a bough across it, and says that the bough fell. The wood is still
      unpaid, and still expects $cottar at the dark of the moon.
    looming: >-
      Sooner than see $cottar given to the wood, $young goes to $warden, confesses to $breach, and offers to die
      instead. $warden, learning at last who caused $mate's nine days, kills $young in a rage, and blames a falling
      bough.
    aftermath: >-
      $cottar has guessed where $young went. Handed over at the dark of the moon, $cottar.they [tells|tell] the wood
      that its warden has blamed a murder on a tree. By morning the warden is dead inside an oak that has come up
      through the bed, with a corner of blanket caught in the bark.
    arrival: >-
      they $approach. A withered wreath lies on a fallen bough under an oak. The oak has drawn all its branches up and
      away, like someone showing empty hands.
    ties: [warden killed young, cottar mourns young]
    people:
      warden:
        wants: $young's death recorded as an accident, and the matter closed.
        hides: $warden.they understood only after the killing that $young had come to offer $young.their life.
      cottar:
        wants: $warden made to swear before the wood to how $young died.
        hides: >-
          $cottar.they guessed that $young was going to the warden to offer $young.their life, and did not call
          $young.them back.
      mate:
        wants: $visitors to find out why $warden has not eaten or slept since $young died.
        hides: $mate.they came home on the night of the death to find $warden scrubbing the floor.
      convert:
        wants: $cottar handed over when the moon is dark, three nights from now.
        hides: >-
          $convert.they had been keeping watch on $young, saw the body dragged out, and [means|mean] to rule the
          warden by it.
      priest:
        wants: The grave opened, and $young's wounds looked at properly.
        hides: >-
          $young told $priest.them everything on the day of the killing, under the seal of confession, and said where
          $young.they [was|were] going next.
      reeve:
        wants: $visitors beside $reeve.them while $reeve.they [searches|search] the warden's house.
        hides: $reeve.they helped to lift the bough, and found it too rotten to have killed a hen.
    bystanders:
      - To be told whether the wood has begun killing, before $self.they [goes|go] for kindling.
      - Company tonight for $cottar, who has nobody left.
    clues:
      - at: At the oak
        find: >-
          The bough is beech, and never fell from any oak. Two ruts, as of dragged heels, lead back toward
          $warden.home.
      - at: At $warden.home
        find: One patch of floor is scoured white. Under the bed is $weapon, with hair on it.
      - at: From the neighbours
        find: >-
          On $young.their last day $young told them that $cottar would soon be safe, and set off toward the warden's
          door.
    rumours:
      - true: $young.full was last seen going toward the warden's house, and not toward the oak.
      - false: The wood has taken its price, and the danger is over.
      - false: The believers killed $young for turning against them.
    letter:
      from: priest
      says: >-
        $young.full is dead, and I am told that it was a falling bough. I read the service, and I have not slept
        since. A priest cannot always ask questions, but you can.
    demons: want nobody in $town ever to confess again. They want $visitors to feed the warden to the wood.
    questions:
      - Is it justice to give a murderer to the wood?
      - Does $young's offer settle what $young.they owed?

  - id: forest-refused
    rung: murder
    because: convert forest-pledges cottar
    topics: [corpses, suicide]
    kills: cottar
    details:
      grave: [a badger's sett, a hollow elm, a drift of dead leaves]
    gist: >-
      Afraid that the warden would relent and $mate be taken instead, $convert tried to hand $cottar over early. The
      wood would not be hurried. $cottar laughed, and $convert killed $cottar.them in a fury.
    text: >-
      $convert feared that the warden would yet restore $cottar to the roll, and that $mate, the believers' own
      teacher, would then be taken to pay for $boon. So $convert dragged $cottar to $tryst by night, to pay early. The
      wood would take nothing before the dark of the moon. $cottar laughed, and said that even the trees thought
      $convert a fool. $convert beat $cottar.them to death with a stone, and hid the body among the trees, in $grave.
    shows: >-
      $convert announced that $cottar had gone to the wood gladly. But it takes only the living, so the debt will now
      fall on the warden's household. Each dawn the wood lays the body on the green, wrapped in leaves. $convert lets
      nobody unwrap it, and has it carried back.
    looming: >-
      Afraid that the warden will relent, and $mate be taken to pay for $boon, $convert drags $cottar to the wood
      early. The trees will not be hurried, and $cottar laughs. $convert kills $cottar.them in a fury, but the wood
      has no use for a corpse.
    aftermath: >-
      At the dark of the moon the debt falls on the warden's house, and $mate walks into the trees smiling. $young
      digs $young.their $cottar.parent's grave, and then goes to find $convert, still carrying the spade.
    arrival: >-
      they $approach. A body wrapped in leaves is lying on the green, at the end of a long furrow from the wood. Four
      tired people are lifting it on to a hurdle. They have plainly done it before.
    ties: [convert killed cottar, young mourns cottar]
    people:
      warden:
        wants: $band held back tonight, while $warden.they [reads|read] $cottar's name on to the roll over the body.
        hides: >-
          $warden.they would never have dared to restore $cottar alive, and [knows|know] it.
      young:
        wants: Five minutes alone with $convert, who $young.they [is|are] sure is lying.
        hides: >-
          $convert sent $young.them on an errand on the night of the killing, and $young.they cannot forgive
          $young.themself for going.
      mate:
        wants: To be given to the wood as the life that is still owed, when the moon is dark three nights from now.
        hides: Going to the wood would be no sacrifice. $mate.they [has|have] longed for it since the nine days.
      convert:
        wants: The body buried under a slab, without being unwrapped.
        hides: $convert.they can still hear $cottar laughing.
      priest:
        wants: The body brought into $meetinghouse and unwrapped before witnesses.
        hides: >-
          $priest.they heard $cottar shouting for help on the night of the killing, and [was|were] slow coming to the
          door.
      reeve:
        wants: $convert locked in $lockup, out of $young's reach.
        hides: $reeve.they saw $convert drag $cottar away, and did nothing, hoping that the wood would be satisfied.
    bystanders:
      - The body kept off the green, where $self.they must pass it every morning.
      - A promise that $self.their own family will not be asked for, if the wood is still unpaid.
    clues:
      - at: Under the leaves that wrap the body
        find: The skull was broken with a stone. In one fist is a toggle from $convert's coat.
      - at: At $tryst
        find: >-
          $convert's boot marks lead up to the stones, beside the ruts of two dragged heels. One loose stone is black
          with blood.
      - at: At $cottar.home
        find: The latch is broken, and a stocking lies half darned. $cottar did not mean to go anywhere.
    rumours:
      - true: Somebody was heard laughing at the stones on the night that $cottar went.
      - false: $cottar.full walked into the wood singing.
      - false: The wood sends the body back because it wants a younger one.
    letter:
      from: young
      says: >-
        They say my $cottar.parent went gladly. My $cottar.parent never did anything gladly that the neighbours
        wanted. The wood keeps bringing the body home, and I think that it is trying to tell somebody.
    demons: want the victim remembered as a volunteer. They want $visitors to find the wood another life.
    questions:
      - How much of this death belongs to the one who struck off a name?
      - If $mate is truly willing, should $mate.they be allowed to pay?
