beats:
  - id: forest-white-hart
    rung: sin
    because: warden forest-bars cottar
    themes: [violence, endanger]
    tests: [need, family]
    topics: [animal-harm]
    places:
      lair: {name: the still pool, kind: water, secret: true}
    details:
      cache: [under the hearthstone, in the thatch, beneath the bed]
      breach: killing the white hart
      omen: the wolves on the green
      lull: the wolves ran out of easy prey and left
    gist: >-
      To provide for $cottar, $cottar.their $young.child $young secretly killed the wood's white hart. In forfeit the
      wood took the warden's $mate.spouse, $mate, for nine days.
    text: >-
      Shut out of the wood, $cottar grew poorer by the week. $young could not bear to watch, so $young.they secretly
      speared the wood's white hart at $lair and sold the hide over the border. But the forfeit fell on the warden's
      household. That night $mate walked into the trees asleep, and was gone nine days. $cottar washed the blood from
      $young's clothes, and told nobody.
    shows: >-
      The wood stopped holding back its beasts. Some days wolves lay on the green at noon, and boar rooted up the
      gardens. $mate came home with a deer's wide eyes, always looking back at the trees.
    looming: >-
      Still off the roll, $cottar has $lack. To provide for $cottar.them, $young kills the wood's white hart and sells
      the hide. The forfeit falls on the warden's household, and the wood carries off $mate.
    aftermath: >-
      Nine days later $mate comes home half wild, and the warden will not rest without a culprit. A neighbour
      remembers who had money that month. $warden kills $young, and leaves the body where the hart fell.
    arrival: >-
      three wolves are lying in the road, and do not get up. Beyond them a barefoot $mate.person stands perfectly
      still at a gate, head raised, smelling the wind.
    leaves: [young forest-forfeits mate]
    ties: [cottar shields young, warden suspects cottar]
    people:
      warden:
        wants: Every house searched tonight for whoever broke the bargain.
        hides: $warden.they woke as $mate left the bed that night, and [was|were] too frightened to follow.
      cottar:
        wants: To take the blame for the broken bargain, before anyone suspects $young.
        hides: $cottar.they [has|have] been warm and fed on the price of the hart's hide.
      young:
        wants: The warden's search for a culprit called off.
        hides: The hart walked up to $young.them and lowered its head to be scratched.
        excuse: >-
          $young.they killed the hart to feed $young.their $cottar.parent, and took the talk of forfeits for an old
          tale.
      mate:
        wants: To be allowed to sleep out of doors, with no watch set on $mate.them.
        hides: For nine days $mate.they ran as a deer, and $mate.they [misses|miss] it.
      priest:
        wants: $mate kept in $meetinghouse until $mate.they [is|are] $mate.themself again.
        hides: $priest.they tried a blessing, and $mate did not know the words.
      reeve:
        wants: $visitors to lead a wolf hunt into the wood, bargain or no bargain.
        hides: $reeve.they took a coin from $young to let a bundle cross the border unopened.
    bystanders:
      - An escort past the wolves, to fetch water.
      - $self.their ruined garden paid for by the warden, whose job it was to keep the bargain.
    clues:
      - at: At $cottar.home
        find: One of the white hart's antlers is hidden $cache, wrapped in a shirt of $young's. It is still growing.
      - at: At $lair in the wood
        find: >-
          The flayed hart lies unrotted on the bank. The spear beside it is a pole with $young's knife lashed to the
          end.
      - at: From $mate
        find: $mate.they came home with a scar like a spear wound, and it aches whenever $young comes near.
    rumours:
      - true: A white hide was sold at the fair across the border.
      - false: The warden's $mate.spouse ran off with a pedlar, and thought better of it.
      - false: The wolves are raiders in other shapes.
    letter:
      from: warden
      says: >-
        Somebody has broken our bargain with the wood, and it took my $mate.spouse for nine days in payment. Now there
        are wolves in the street. I want the name, and nobody here will give it to me.
    demons: want the village to go to war with the wood. They want $visitors to kill a wolf.
    questions:
      - Who owes for the nine days, $young or the warden who made $young.them desperate?
      - May a parent take a child's punishment?

  - id: forest-moved-stone
    rung: sin
    because: warden forest-bars cottar
    themes: [deceit, worsen]
    tests: [intent, property]
    places:
      merestone: {name: the moved boundary stone, kind: stones, secret: true}
    details:
      paces: [thirty, forty, sixty]
      breach: moving the boundary stone
      omen: the saplings in the lanes
      lull: the wood had made up its lost ground and the saplings stopped coming
    gist: >-
      To give $cottar somewhere to gather, $cottar.their $young.child $young secretly moved the wood's boundary stone.
      In forfeit the wood took the warden's $mate.spouse, $mate, for nine days.
    text: >-
      $young could not bear to see $young.their $cottar.parent go without, and decided to take a piece out of the
      wood. By night $young.they levered a boundary stone $paces paces inward, so that one thicket became village
      land. $cottar gathered there and kept the secret. But the wood counted it a breach, and the forfeit fell on the
      warden's household. The ground opened under $mate, and kept $mate.them nine days among the roots.
    shows: >-
      The wood began taking ground in return. Saplings sprang up in the lanes, and through the floors of the poorest
      houses. $mate came home cold as clay, with rootlets in $mate.their hair, and oddly homesick for the dark.
    looming: >-
      Still off the roll, $cottar has $lack. So $young moves a boundary stone, to put one thicket outside the wood.
      The forfeit falls on the warden's household, and the ground swallows $mate for nine days.
    aftermath: >-
      Then trees start up through the floors. The moved stone is found, and $cottar takes the blame. The warden, who
      spent those nine days digging for $mate, kills $cottar with the spade. The trees keep coming.
    arrival: >-
      the road runs into a stand of young ash trees that have come up through yesterday's wheel ruts. A family is
      carrying its bed out of a cottage with an oak growing through the roof.
    leaves: [young forest-forfeits mate]
    ties: [cottar shields young, reeve suspects warden]
    people:
      warden:
        wants: Every boundary stone of the wood inspected tonight, to find the offence.
        hides: $warden.they skipped this year's walking of the bounds, and [fears|fear] that this was the offence.
      cottar:
        wants: The warden talked out of inspecting the boundary stones.
        hides: >-
          $cottar.they went by night to look for the cap that $young lost in moving the stone, and could not find it.
      young:
        wants: Shelter found tonight for the families whom the trees have driven out.
        hides: $young.they tried to drag the stone back, and it has rooted.
        excuse: >-
          $young.they took half an acre of scrub for $young.their $cottar.parent, out of a forest that takes a week to
          cross.
      mate:
        wants: $visitors to stop the neighbours from cutting the saplings, for $mate.they [feels|feel] each stroke.
        hides: Underground $mate.they [was|were] at peace for the first time in years.
      priest:
        wants: The saplings cleared from $graveyard, whatever the wood thinks.
        hides: $priest.they pulled up a sapling, and $mate screamed from across the green.
      reeve:
        wants: The warden put out of office for failing to keep the wood quiet.
        hides: $reeve.they lent $young an iron bar, and did not ask what for.
    bystanders:
      - Somewhere to sleep tonight, now that a birch has come up through $self.their floor.
      - Leave to take an axe to the trees at $self.their door.
    clues:
      - at: At $merestone
        find: >-
          Its moss is on the wrong side. Its old socket is $paces paces off, with $young's cap trodden into the
          bottom.
      - at: At $cottar.home
        find: There is a good stack of firewood, though $cottar is barred from the wood.
      - at: From $mate
        find: >-
          While $mate.they lay underground $mate.they felt a sore place in the wood's edge, and can point to it. The
          warden cannot bear to hear of the nine days, and has not been told.
    rumours:
      - true: One of the wood's boundary stones has its moss on the south side.
      - false: The warden has sold the village to the wood.
      - false: Salt on the doorstep keeps the saplings off.
    letter:
      from: reeve
      says: >-
        The forest is coming into the village at about a house a week. It has already had one of us under the ground
        and given $mate.them back. I can arrest a man, but I do not know what to do about this.
    demons: want the poorest driven out first. They want $visitors to start chopping.
    questions:
      - Is it theft to take back a right by a trick?
      - Should the stone go back before $cottar is back on the roll?

  - id: forest-borrowed-name
    rung: sin
    because: warden forest-bars cottar
    themes: [betrayal, isolate]
    tests: [promises, family]
    details:
      token: [cloak, hood, apron]
      breach: cheating the wood with a false name
      omen: the looping roads
      lull: the wood's suspicion wore off and the roads opened
    gist: >-
      $cottar's $young.child $young smuggled $cottar.them into the wood disguised as the warden's $mate.spouse, $mate.
      In forfeit the wood took the real $mate for nine days.
    text: >-
      The wood knows the villagers by their names on the roll, so $young borrowed one for $young.their $cottar.parent.
      $young.they begged an old $token from $mate, who gave it out of pity and suspected nothing. Then $young dressed
      $cottar in it, and swore to the trees that this was $mate. After a month the wood found out. The forfeit fell on
      the warden's household, and the trees took the real $mate for nine days. $young and $cottar kept their secret.
    shows: >-
      The wood grew suspicious of everyone. For days at a time every road out bent back to the green, and nobody could
      get to market. $mate came home slow to answer to $mate.their own name, and quicker to answer the trees.
    looming: >-
      Still off the roll, $cottar has $lack. So $young gets $cottar.them into the wood by swearing to the trees that
      $cottar.they [is|are] $mate. The wood finds out, and takes its forfeit from the warden's household by seizing
      the real $mate.
    aftermath: >-
      $mate comes home not knowing $mate.their own name. The warden learns that $cottar has been using the name, and
      kills $cottar.them to get it back. That night $warden.they [calls|call] $mate to supper, and $mate.they
      [does|do] not look up.
    arrival: >-
      a pedlar passes them, heading out. A minute later he comes out of the village toward them again, weeping with
      rage, and says that it is the ninth time today.
    leaves: [young forest-forfeits mate]
    ties: [cottar shields young, mate befriends young]
    people:
      warden:
        wants: Every villager brought to $tryst tonight, to swear to their own name and quiet the wood's suspicions.
        hides: >-
          $warden.they once waved to $mate in the wood, and came home to find that $mate.they had not been out.
          $warden.they asked no questions.
      cottar:
        wants: To be excused from any swearing of names at $tryst.
        hides: The borrowed name has stuck, and $cottar.they [has|have] begun to answer to "$mate".
      young:
        wants: $mate given a new name in $meetinghouse, in the hope of a cure that needs no confession.
        hides: $young.they chose $mate as the person least likely to suspect a trick.
        excuse: $young.they never dreamed that borrowing a name could hurt its owner.
      mate:
        wants: $visitors to find out why $mate.their own name no longer feels like $mate.theirs.
        hides: $mate.they [has|have] begun to wonder what $young wanted with that old $token.
      priest:
        wants: $visitors to lead a party out to market, if the road will let them.
        hides: $priest.they saw $cottar slip into the wood in $mate's $token, and held $priest.their tongue.
      reeve:
        wants: The warden made to open the roads, or give up the office.
        hides: $reeve.they tried to run away, and came back to the green four times.
    bystanders:
      - $visitors to take $self.them with them when they leave, if they can leave.
      - What lamp oil is left shared out now, before anyone hoards it.
    clues:
      - at: At $cottar.home
        find: >-
          The $token that $cottar wore as a disguise hangs behind the door. It has $mate's mark on it, and burrs that
          grow only deep in the wood.
      - at: At $tryst
        find: Call out the name "$mate", and every twig points toward $cottar.home.
      - at: From the other gatherers
        find: For a month $mate seemed to go gathering twice a day, and the second time would not stop to talk.
    rumours:
      - true: The warden's $mate.spouse used to be seen in two places at once.
      - false: What came back from the wood is a changeling.
      - false: The roads will let you out if you walk backward.
    letter:
      from: priest
      says: >-
        I am tying this to a pigeon, since birds can still leave. The wood keeps shutting our roads. It held $mate for
        nine days, and $mate.they hardly [knows|know] $mate.their own name. I believe that you will be able to get in.
    demons: want the village sealed until it turns on itself. They want $visitors to declare $mate a changeling.
    questions:
      - Is the trick worse because it abused $mate's kindness?
      - Is it wrong to cheat an unjust ban?

  - id: forest-sold-oaks
    rung: sin
    because: warden forest-bars cottar
    themes: [worldliness, prosper]
    tests: [victims, second-chance]
    places:
      stumps: {name: the felled glade, kind: wild, secret: true}
    details:
      buyer: [the Crown's shipwright, the margrave's siege master, an abbot's builder]
      breach: selling the seven oaks
      omen: the sprouting rafters
      lull: the old rafters ran out of sap and stopped sprouting
    gist: >-
      To lift $cottar out of want, $cottar.their $young.child $young secretly sold the wood's oldest oaks. In forfeit
      the wood took the warden's $mate.spouse, $mate, for nine days.
    text: >-
      Off the roll, $cottar sank into want. To provide for $cottar.them, $young took a purse from $buyer, and secretly
      led a felling gang to seven ancient oaks at the wood's far edge. But the forfeit fell on the warden's household.
      A hollow tree closed on $mate, and held $mate.them nine days. $cottar kept the secret, and called the money a
      cousin's legacy.
    shows: >-
      Dead timber woke all over the village. Rafters budded, doors grew into their frames, and spade handles put out
      thorns. The wood found each house by its owner's name on the roll, and so missed $cottar's. $mate came home with
      bark along one arm, and would not have it pared.
    looming: >-
      Still off the roll, $cottar has $lack. For money to keep $cottar.them, $young sells the wood's oldest oaks to a
      felling gang. The forfeit falls on the warden's household, and a hollow tree shuts on $mate.
    aftermath: >-
      $mate comes out with bark for skin, while $cottar goes about in new boots. The warden traces the money, waits
      for $young on the road, and kills $young.them with an axe. By morning its handle is in leaf.
    arrival: >-
      a man is sawing his way out of his own front door, which is in full leaf. Every roof in the street is sprouting
      but one, where a line of people is waiting to borrow a spade.
    leaves: [young forest-forfeits mate]
    ties: [cottar shields young, priest suspects young]
    people:
      warden:
        wants: $cottar made to prove where $cottar.their new money came from.
        hides: $warden.they heard axes that week, and told $warden.themself it was woodpeckers.
      cottar:
        wants: The warden made to beg the loan of a spade at $cottar.their door, like everyone else.
        hides: $cottar.they invented the cousin's legacy, and [is|are] rather enjoying the neighbours' troubles.
      young:
        wants: Safe passage out of $town for $young.themself and $young.their $cottar.parent, tonight.
        hides: $young.they [has|have] promised the gang twenty more trees, and spent the advance.
        excuse: >-
          $young.they sold the oaks only after the whole village had watched $young.their $cottar.parent go without.
      mate:
        wants: To be taken to the far side of the wood, where $mate.they can feel something hurting.
        hides: The bark is spreading, and $mate.they [finds|find] it a comfort.
      priest:
        wants: $cottar's tools, the only ones without thorns, shared among the village.
        hides: $priest.they took a gold piece from $young for the poor, and can guess that it was no legacy.
      reeve:
        wants: The warden stopped from prying into $cottar's money, which is no business of a warden's.
        hides: >-
          $reeve.they sold the felling gang their bread, knowing what the saws were for, and [dreads|dread] an
          inquiry.
    bystanders:
      - $self.their door cut open, and something done to keep it from growing shut.
      - The use of a spade with no thorns on it, without having to beg $cottar for it.
    clues:
      - at: At $stumps
        find: Seven stumps weep sap. The fellers' trail to them is marked with strips torn from a coat of $young's.
      - at: At $cottar.home
        find: The "legacy" is all new coin, in a purse with the seal of $buyer.
      - at: From a pedlar
        find: He met great trunks going down the far road by night, and can point out $young as their guide.
    rumours:
      - true: Seven loads of oak went down the far road in the dark.
      - false: The poorest house in the village has come into a legacy.
      - false: The warden's $mate.spouse went into the tree to hide from the warden.
    letter:
      from: warden
      says: >-
        Our roofs are in leaf and our tools draw blood. My $mate.spouse was nine days inside a tree. One house alone
        is thriving, and it will not answer my questions. It may answer yours.
    demons: want everyone to see that breaking faith pays. They want $visitors to lodge in the one sound house.
    questions:
      - Is someone bound by a bargain that shuts out their family?
      - Must $cottar give up the money, and go back to having nothing?
