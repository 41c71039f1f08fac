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
    gist: >-
      To provide for $cottar, $young secretly killed the wood's white hart. The wood took the warden's
      $mate.spouse $mate in forfeit, and sent $mate.them back changed after nine days.
    text: >-
      Shut out of the wood, $cottar grew poorer by the week. $young could not bear to watch, so $young.they
      speared the white hart at $lair and sold the hide over the border. But the warden's household is surety for
      the bargain. That night $mate walked into the trees asleep, and was gone nine days. $cottar washed the blood
      from $young's sleeves, and kept the secret.
    shows: >-
      The wood has stopped holding back its beasts. Wolves have been seen on the green at noon, and boar have
      rooted up the gardens. $mate came home with a deer's wide eyes.
    looming: >-
      To provide for $cottar, $young kills the wood's white hart. The warden's household is surety for the
      bargain, so the wood takes $mate, and returns $mate.them after nine days, changed.
    arrival: >-
      three wolves are lying in the road, and do not get up. Beyond them a barefoot $mate.person stands perfectly
      still in a garden, head raised, smelling the wind.
    leaves: [young forest-forfeits mate]
    ties: [cottar shields young, warden suspects cottar]
    people:
      warden:
        wants: Every house searched tonight, and whoever broke the bargain handed to the wood.
        hides: $warden.they woke as $mate left the bed, and was too frightened to follow.
      cottar:
        wants: To take the blame for the broken bargain, with no questions asked.
        hides: $cottar.they [has|have] been warm and fed on the price of the hart's hide.
      young:
        wants: The hunt for the culprit called off, and a healer fetched for $mate.
        hides: The hart walked up to $young.them and lowered its head to be scratched.
        excuse: >-
          $young.their $cottar.parent was failing, and $young.they thought that any forfeit would fall on
          $young.themself.
      mate:
        wants: To be allowed to sleep out of doors, with no watch set on $mate.them.
        hides: For nine days $mate.they ran as a deer, and $mate.they [misses|miss] it.
      priest:
        wants: $mate kept in $meetinghouse until $mate.they [is|are] $mate.themself again.
        hides: $priest.they tried a blessing, and $mate did not know the words.
      reeve:
        wants: $visitors to lead a wolf hunt into the wood, bargain or no bargain.
        hides: $reeve.they let a bundle cross the border unopened, for a coin.
    bystanders:
      - An escort past the wolves, to fetch water.
      - The warden made to pay for $self.their garden, since the bargain was the warden's to keep.
    clues:
      - at: At $cottar.home
        find: A white antler is hidden $cache, wrapped in a shirt of $young's. It is still growing.
      - at: At $lair
        find: A flayed deer lies unrotted on the bank. The spear beside it was made from a cottage rafter.
      - at: From $mate
        find: $mate.they [has|have] a new scar behind the shoulder, and it aches whenever $young comes near.
    rumours:
      - true: A white hide was sold at the fair across the border.
      - false: The warden's $mate.spouse ran off with a pedlar, and thought better of it.
      - false: The wolves are raiders in other shapes.
    letter:
      from: warden
      says: >-
        Somebody has broken our bargain with the wood, and it took my $mate.spouse for nine days in payment. Now
        there are wolves in the street. I want the name, and nobody here will give it to me.
    demons: want the village to go to war with the wood. They want $visitors to kill a wolf.
    questions:
      - Who owes for the nine days, the one who struck or the one who made $young.them desperate?
      - May a parent take a child's punishment?

  - id: forest-moved-stone
    rung: sin
    because: warden forest-bars cottar
    themes: [deceit, worsen]
    tests: [intent, property]
    places:
      merestone: {name: the moved bound stone, kind: stones, secret: true}
    details:
      paces: [thirty, forty, sixty]
    gist: >-
      $young secretly moved the wood's bound stone, to give $cottar a patch to gather in. The wood took the
      warden's $mate.spouse $mate in forfeit for nine days, and began to advance on the village.
    text: >-
      Since $cottar could not enter the wood, $young decided to take a piece out of it. $young.they levered a
      bound stone $paces paces inward by night, and told $young.their $cottar.parent that the thicket was village
      land now. $cottar understood, gathered there, and kept the secret. The warden's household is surety for the
      bounds. Next day the ground opened under $mate and kept $mate.them nine days among the roots.
    shows: >-
      The wood has been taking back a hundred paces for each one stolen. Saplings have sprung up in the lanes,
      thickest round the poorest houses. $mate came home cold as clay, with rootlets in $mate.their hair.
    looming: >-
      $young moves one of the wood's bound stones, to give $cottar somewhere to gather. The warden's household is
      surety for the bounds, so the wood swallows $mate for nine days, and returns $mate.them changed.
    arrival: >-
      the road runs into a stand of young ash trees that have come up through yesterday's wheel ruts. A family is
      carrying its bed out of a cottage with an oak growing through the roof.
    leaves: [young forest-forfeits mate]
    ties: [cottar shields young, reeve suspects warden]
    people:
      warden:
        wants: The bounds walked tonight, with every villager made to come and swear to each stone.
        hides: $warden.they skipped the walk this year, and no longer [knows|know] where the stones should be.
      cottar:
        wants: The bounds left as they stand, since the thicket by the stone is all $cottar.they [has|have].
        hides: $cottar.they saw where $young had dragged the stone, and swept the marks away.
      young:
        wants: Help for the families whom the trees have driven out, and no walking of the bounds.
        hides: $young.they tried to drag the stone back, and it has rooted.
        excuse: It was half an acre of scrub, out of a forest that takes a week to cross.
      mate:
        wants: $visitors to stop the neighbours from cutting the saplings, for $mate.they [feels|feel] each stroke.
        hides: Underground $mate.they [was|were] at peace for the first time in years.
      priest:
        wants: The saplings cleared from $graveyard, whatever the wood thinks.
        hides: $priest.they pulled up a sapling, and $mate screamed from across the green.
      reeve:
        wants: The warden put out of office for losing the bounds.
        hides: $reeve.they lent $young an iron bar, and did not ask what for.
    bystanders:
      - Somewhere to sleep tonight, now that a birch has come up through $self.their floor.
      - Leave to take an axe to the trees at $self.their door.
    clues:
      - at: At $merestone
        find: >-
          Its moss is on the wrong side. There is an empty socket $paces paces off, with $young's cap trodden into
          the bottom.
      - at: At $cottar.home
        find: There is a good stack of firewood, though $cottar is barred from the wood.
      - at: From $mate
        find: While $mate.they lay underground $mate.they felt a sore place in the wood's edge, and can point to it.
    rumours:
      - true: One of the bound stones has its moss on the south side.
      - false: The warden has sold the village to the wood.
      - false: Salt on the doorstep keeps the saplings off.
    letter:
      from: reeve
      says: >-
        The forest is coming into the village at about a house a week. It has already had one of us under the
        ground and given $mate.them back. I can arrest a man, but I do not know what to do about this.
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
      token: [shawl, hood, apron]
    gist: >-
      $young smuggled $cottar into the wood under a name borrowed from the warden's $mate.spouse, $mate. The wood
      took $mate in forfeit, and held $mate.them nine days.
    text: >-
      The wood admits people only by name. To get $cottar past it, $young begged an old $token from $mate, who gave
      it gladly and asked only that it be put to honest use. $young dressed $young.their $cottar.parent in the gift
      and swore at $tryst that this was $mate. A month later the wood found out. The warden's household is surety
      for the bargain, so the wood took $mate for nine days. Only $young and $cottar knew why.
    shows: >-
      The wood has grown suspicious of everyone. For days at a time every road out has bent back to the green, and
      flour has run short. $mate came home unable to answer to $mate.their own name.
    looming: >-
      $young gets $cottar into the wood under the name of the warden's $mate.spouse, $mate. The warden's household
      is surety for the bargain, so the wood takes $mate, and returns $mate.them after nine days, changed.
    arrival: >-
      a carter passes them, heading out. A minute later he comes toward them again from the same
      direction, weeping with rage, and asks how they got in.
    leaves: [young forest-forfeits mate]
    ties: [cottar shields young, mate befriends young]
    people:
      warden:
        wants: Every villager brought to $tryst tonight, to swear to their own name before the wood.
        hides: $warden.they saw the figure in the borrowed clothes, waved, and did not know it was not $mate.
      cottar:
        wants: To be excused from any swearing of names at $tryst.
        hides: The wood still calls $cottar.them by $mate's name, and $cottar.they [has|have] begun to answer.
      young:
        wants: $mate given a new name in $meetinghouse, and the old one let go.
        hides: $young.they chose $mate as the person least likely to suspect a trick.
        excuse: It was only a word, and the warden's house seemed to owe $cottar that much.
      mate:
        wants: $visitors to find who has $mate.their name, and get it back.
        hides: With no name $mate.they felt light, and $mate.they [is|are] not sure about wanting it back.
      priest:
        wants: A way led out through the wood, before the flour and lamp oil are gone.
        hides: $priest.they saw $mate in two places one morning, and blamed $priest.their eyes.
      reeve:
        wants: The warden made to open the roads, or give up the office.
        hides: $reeve.they tried to run away, and came back to the green four times.
    bystanders:
      - $visitors to take $self.them with them when they leave, if they can leave.
      - What flour is left shared out now, before anyone hoards it.
    clues:
      - at: At $cottar.home
        find: An old $token hanging behind the door has $mate's mark on it, and burrs from deep in the wood.
      - at: At $tryst
        find: Call out the name "$mate", and every twig points toward $cottar.home.
      - at: From the other gatherers
        find: For a month $mate seemed to go out twice a day, and the second time would not stop to talk.
    rumours:
      - true: The warden's $mate.spouse used to be seen in two places at once.
      - false: What came back from the wood is a changeling.
      - false: The roads will let you out if you walk backward.
    letter:
      from: priest
      says: >-
        I am tying this to a goose, since geese can still leave. The wood keeps shutting our roads, and $mate has come
        out of it without a name. I believe that you will be able to get in.
    demons: want the village sealed until it turns on itself. They want $visitors to declare $mate a changeling.
    questions:
      - What is owed for a kindness that was used against the giver?
      - If only one of them can have the name, who needs it more?

  - id: forest-sold-oaks
    rung: sin
    because: warden forest-bars cottar
    themes: [worldliness, prosper]
    tests: [victims, second-chance]
    places:
      stumps: {name: the felled glade, kind: wild, secret: true}
    details:
      buyer: [the Crown's shipwright, the margrave's siege master, an abbot's builder]
    gist: >-
      To lift $cottar out of want, $young secretly led outsiders to the wood's oldest oaks. The wood took the
      warden's $mate.spouse $mate in forfeit, and shut $mate.them in a tree for nine days.
    text: >-
      If the bargain would not keep $young.their $cottar.parent, $young saw no reason to keep the bargain.
      $young.they took a purse from $buyer, and led a felling gang round by the far side to seven ancient oaks.
      The warden's household stands surety, so a hollow tree closed on $mate and held $mate.them nine days.
      $cottar found the purse, spent most of it, and gave out that it was a cousin's legacy.
    shows: >-
      Dead timber has been waking all over the village. Rafters have budded, doors have grown into their frames,
      and spade handles have put out thorns. Only $cottar.home was left alone. $mate came home with bark along one
      arm.
    looming: >-
      For money to keep $cottar, $young leads a felling gang to the wood's oldest oaks. That breaks the bargain,
      so in forfeit a tree shuts on the warden's $mate.spouse $mate, and lets $mate.them out after nine days,
      changed.
    arrival: >-
      a man is sawing his way out of his own front door, which is in full leaf. Every roof in the street is
      sprouting but one, where a line of people is waiting to borrow a spade.
    leaves: [young forest-forfeits mate]
    ties: [cottar shields young, priest suspects young]
    people:
      warden:
        wants: $cottar made to explain $cottar.their new money, and why only $cottar.their house is spared.
        hides: $warden.they heard axes that week, and told $warden.themself it was woodpeckers.
      cottar:
        wants: The warden made to queue at $cottar.their door and beg the loan of a tool like anyone else.
        hides: There was no cousin, and $cottar.they [is|are] enjoying this more than $cottar.they can excuse.
      young:
        wants: Safe passage out of $town for $young.themself and $young.their $cottar.parent, tonight.
        hides: $young.they [has|have] promised the gang twenty more trees, and spent the advance.
        excuse: >-
          The village kept its bargain and let $young.their $cottar.parent go without. Strangers at least paid.
      mate:
        wants: To be taken to the place in the wood where something is hurting.
        hides: The bark is spreading, and $mate.they [finds|find] it a comfort.
      priest:
        wants: $cottar's sound tools declared common to all, and $cottar.their legacy left unexamined.
        hides: $young put a gold piece in the alms box, and $priest.they kept it.
      reeve:
        wants: Whoever let the fellers in named, so that $law can be paid its timber due.
        hides: $reeve.they sold the gang their bread, and knew what the saws were for.
    bystanders:
      - $self.their door cut open, and something done to keep it from growing shut.
      - The use of a spade with no thorns on it, without having to beg $cottar for it.
    clues:
      - at: At $stumps
        find: Seven stumps weep sap. The trail to them is marked with strips torn from a coat of $young's.
      - at: At $cottar.home
        find: What is left of the legacy is all new coin, in a purse with the seal of $buyer.
      - at: From a carter
        find: Great trunks went down the far road by night, behind a young guide who kept a hood up.
    rumours:
      - true: Seven loads of oak went down the far road in the dark.
      - false: The poorest house in the village had a rich cousin after all.
      - false: The warden's $mate.spouse went into the tree to hide from the warden.
    letter:
      from: warden
      says: >-
        Our roofs are in leaf and our tools draw blood. My $mate.spouse was nine days inside a tree. One house
        alone is thriving, and I have no standing to ask it why. You would have.
    demons: want everyone to see that breaking faith pays. They want $visitors to lodge in the one sound house.
    questions:
      - Is someone bound by a bargain that shuts out their family?
      - Should a wrong be undone if it sends someone back into poverty?
