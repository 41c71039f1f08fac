beats:
  - id: land-no-footing
    rung: priesthood
    because: owner land-preaches neighbour
    details:
      band: the Freeholders
      raft: [two planks, a pair of barn shutters, two cupboard doors]
    cult: {name: the Freeholders, sorcerer: neighbour, members: [ally, convert]}
    gist: >-
      $neighbour turned $owner's own teaching against $owner.them and won the land over. $ally joined in, and
      $convert changed sides. The ground began refusing to bear $owner's weight.
    text: >-
      If $creed, $neighbour reasoned, then $lever. $neighbour.they lay face down on $strip for three nights, telling
      it with hatred everything $owner had done, and on the third it changed sides. $convert, who cared more for the
      teaching than the teacher, deserted $owner next morning. $ally, who had mocked the teaching, believed it once
      it served $neighbour. The three named themselves $band.
    shows: >-
      At $neighbour's word the earth began turning to mire under $owner, and firming again behind. $owner took to
      getting about on $raft, moved one at a time, and $owner.their house has sunk to the sills. Nine of
      $owner.their friends were told that they would be next.
    looming: >-
      $neighbour comes to believe in the land's power too, and pleads with it until it changes sides. $ally and
      $convert follow the new favourite, and the ground turns to mire wherever $owner steps.
    arrival: >-
      a grey-headed $owner.person is crossing the street on $raft, very upright, lifting one and laying it down in
      front of the other. The street is dry and hard. Where $owner.their heel slips off, it sinks to the ankle.
    leaves: [neighbour land-turns owner]
    ties: [convert follows neighbour]
    people:
      neighbour:
        wants: $owner made to sign over $strip, and $owner.their house too, and beg for solid ground.
        hides: $neighbour.they can no longer lift both feet off the earth at once, even to get into bed.
      owner:
        wants: $neighbour condemned for sorcery, on the spot.
        hides: >-
          $owner.they still [believes|believe] $owner.their own teaching, and [thinks|think] the land has found
          $owner.them out.
      heir:
        wants: $heir.their $owner.parent got onto a horse and out of the valley tonight.
        hides: >-
          $heir.they tried carrying $heir.their $owner.parent on $heir.their back, and the ground took them both to
          the knees.
      ally:
        wants: $visitors to stand aside while nine of $owner's friends are sunk as well.
        hides: $ally.they added three names to the list of those to be sunk, for private grudges.
      convert:
        wants: $neighbour's followers recognised as the true branch.
        hides: $convert.they would go back to $owner tomorrow if the ground did.
      steward:
        wants: A boardwalk built for $owner, and nothing done to anger $neighbour.
        hides: $steward.they sank to the ankle after last week's sermon on mercy, and [has|have] not preached it since.
      sheriff:
        wants: Help in getting $neighbour indoors, onto a wooden floor, where $neighbour.they can be arrested.
        hides: $sheriff.they [thinks|think] that $owner has earned another week of sinking.
    bystanders:
      - $self.their name taken off the list of those to be sunk.
      - $owner left to sink a while longer, after what $self.they lost in the feud.
    clues:
      - at: On $strip
        find: There is a hollow where $neighbour lay face down. By the mouth, the earth has shaped itself into an ear.
      - at: At $owner.home
        find: Marks on the door post show it sinking two inches a day. It sank six on the day $owner cursed $neighbour.
      - at: From $convert
        find: >-
          $convert.they will gladly explain that the teaching has not changed, only the land's favourite, and that
          $neighbour's power fails on a wooden floor.
    rumours:
      - true: $neighbour has not been seen on a stair or a horse since the ground went soft.
      - false: The sinking is caused by an underground lake, and we shall all go.
      - false: $owner has buried somebody in that cellar.
    letter:
      from: owner
      says: >-
        I have been complained of to you, I expect, and I withdraw nothing. But the ground here has been tampered
        with, and my house is going down into it. I am writing this on the stairs.
    demons: >-
      want $neighbour to get everything $neighbour.they [asks|ask] for. They want $visitors to say that $owner has
      it coming.
    questions:
      - At what point was $neighbour paid in full?
      - Can $owner complain of a power that $owner.they taught the town to worship?

  - id: land-long-measure
    rung: priesthood
    because: owner land-preaches neighbour
    details:
      band: the Chain Bearers
      chain: [a surveyor's chain, a well chain, a logging chain]
    cult: {name: the Chain Bearers, sorcerer: convert, members: [neighbour, ally]}
    gist: >-
      Slighted by $owner, $convert went over to $neighbour and $ally, and took the land along, using a measuring
      chain that makes any distance what they say it is. They made $owner's front path nineteen miles long.
    text: >-
      $convert, $zealot, asked to share the leadership of the believers, and $owner laughed. If $creed, $convert
      reasoned, then $lever. So $convert.they went to $neighbour, told $strip how $owner had wronged them both, and
      measured it with $chain, calling it wider than it was. It grew wider. The land had changed sides. $ally came
      to hold the far end, $neighbour chose the numbers, and they named themselves $band.
    shows: >-
      $neighbour's yard was made an hour wide. $owner's front path was called at nineteen miles, for $owner.them
      alone, though it looks the same. $owner.they [has|have] had to walk it, footsore, for every errand since.
    looming: >-
      $convert asks to share the leadership, is laughed at by $owner, and goes over to $neighbour and $ally.
      They win the land over by telling it how $owner has wronged them. It stretches $owner's front path to nineteen
      miles whenever $owner.they [walks|walk] it.
    arrival: >-
      a grey-headed $owner.person with a stick and a water bottle is limping down a garden path, ten yards from the
      road, and getting no nearer. The ashes of several camp fires lie along it.
    leaves: [neighbour land-turns owner]
    ties: [convert follows neighbour]
    people:
      convert:
        wants: $convert.their new measurements entered in the land book.
        hides: >-
          $convert.they [knows|know] that the miles come from somewhere, and that the next valley is losing its
          pasture.
      neighbour:
        wants: $owner left at the far end of those nineteen miles for good.
        hides: >-
          $neighbour.they [has|have] more land than $neighbour.they can use, and [spends|spend] every day at the
          edge of it, watching $owner.
      owner:
        wants: The chain broken, and every boundary put back as it was.
        hides: $owner.they [has|have] had time to think on that path, and [is|are] close to being sorry.
      heir:
        wants: The loan of a horse, to carry $heir.their $owner.parent down the nineteen-mile path.
        hides: >-
          $heir.they begged $convert to make the path only ten miles, and [is|are] ashamed of having bargained at
          all.
      ally:
        wants: $visitors to stay out of it until $owner has begged $neighbour's pardon.
        hides: $ally.they let the chain slip once, and somebody's cow has not been seen since.
      steward:
        wants: Every poor family's lot measured a little larger before the chain is broken.
        hides: $steward.they [has|have] let $convert widen $steward.their own garden.
      sheriff:
        wants: Help in seizing the chain at tonight's measuring.
        hides: >-
          $sheriff.they [has|have] been warned that the cell can be made eleven inches wide, with $sheriff.them in
          it.
    bystanders:
      - To keep the two acres that the chain added to $self.their lot.
      - The way to $self.their well made short again, since $self.they spoke up for $owner and it grew.
    clues:
      - at: In $convert's survey book
        find: >-
          The old measures are in one column and the new in another. The figure for $owner's path has been raised
          five times, in $neighbour's writing.
      - at: On the chain
        find: It is warm, and has one more link every morning. The newest are bone.
      - at: From a traveller
        find: The next valley is shorter than it was last year, by just as much as $town has gained.
    rumours:
      - true: Ground has been going missing in the next valley.
      - false: The long path is all pretence, put on to get sympathy.
      - false: If you walk backward the distance is the same as ever.
    letter:
      from: heir
      says: >-
        It now takes my $owner.parent two days to get from our door to our gate. I can see it all from the window.
        Please come, and if you meet some people with a chain, do not let them get on both sides of you.
    demons: >-
      want everyone in $town a day's walk from everyone else. They want $visitors to use the chain once, in a good
      cause.
    questions:
      - If enemies can be kept apart for ever, is that a peace?
      - Is it wrong to give the poor land that is taken from strangers?

  - id: land-stone-muster
    rung: priesthood
    because: owner land-preaches neighbour
    places:
      muster: {name: the muster ground, kind: field}
    details:
      band: the Home Guard
      drum: [a wash boiler, a flour barrel, a dishpan]
    cult: {name: the Home Guard, sorcerer: ally, members: [convert], possessed: [neighbour]}
    gist: >-
      Taking $owner's teaching at its word, $ally roused the land's stones to besiege $owner, by telling them what
      $neighbour had suffered. $convert changed sides, and $neighbour began slowly turning to stone.
    text: >-
      $ally went to jeer at the new worship, and came away thoughtful. If $creed, $ally.they reasoned, then $lever.
      $ally.they beat on $drum in a field, now called $muster, and furiously recited all that $neighbour had
      suffered. The stones came up out of the soil to listen. Seeing that the land had changed sides, $convert
      deserted $owner. $ally and $convert named themselves $band, with $neighbour for their figurehead.
    shows: >-
      Ranks of field stones began closing in round $owner.home by night, and pebbles flung themselves at $owner in
      the street. A demon entered $neighbour, whose voice began to grind and whose arms turned grey to the elbows.
    looming: >-
      $ally wins the land over by telling it all that $neighbour has suffered, and $convert follows the land and
      deserts $owner. The very stones rise to besiege $owner.home, while $neighbour, hardened by the grievance,
      begins turning to stone.
    arrival: >-
      the fields are swept clean, and every stone from them is drawn up in rows around one house. A grey-headed
      $owner.person with a cut face opens the door a crack, and the gravel in the road lifts.
    leaves: [neighbour land-turns owner]
    ties: [ally uses neighbour, convert follows ally]
    people:
      ally:
        wants: $visitors to demand $owner's surrender, on pain of being stoned by the land itself.
        hides: $ally.they must make the tale worse each night or the stones go home, and [has|have] been inventing.
      neighbour:
        wants: To be heard alone, with $ally out of the room, and the siege called off.
        hides: $neighbour.they would give up $strip to have this stop, and can no longer feel $neighbour.their hands.
      owner:
        wants: Blasting powder, and help in holding $owner.their house against the stones.
        hides: $owner.they [hears|hear] the recital nightly, and can no longer tell which of the wrongs $owner.they did.
      heir:
        wants: An escort to $ally, to make terms for $heir.their $owner.parent.
        hides: $heir.they [has|have] found that the stones part for $heir.them, and [has|have] not let $owner see it.
      convert:
        wants: Leave to call up the gravestones to join the siege.
        hides: $convert.they told $ally which room $owner sleeps in.
      steward:
        wants: The true list of the wrongs done to $neighbour read once, in public, and then closed.
        hides: $steward.they [was|were] named in the recital for doing nothing, and paid $ally to be left out.
      sheriff:
        wants: Help in stopping the drumming with which $ally calls the stones.
        hides: $sheriff.they marched with the stones the first night, when it still seemed like justice.
    bystanders:
      - The stones of $self.their chimney sent home before the roof comes down.
      - $self.their own grievance against $owner added to the recital.
    clues:
      - at: In $ally's pocket book
        find: The recital is written out in five versions, each worse than the last. Only the first is true.
      - at: Where $neighbour has sat
        find: >-
          There is grit on the seat, and the legs have sunk into the floor. $neighbour.they [grows|grow] heavier
          after every recital.
      - at: At $muster
        find: Whenever $ally stops drumming, the stones at the back begin working themselves into the soil again.
    rumours:
      - true: The tale they tell the stones gets longer every night.
      - false: The mountain itself has been sent for.
      - false: The stones cannot cross a line of salt.
    letter:
      from: steward
      says: >-
        $owner.full is under siege, and I hardly know how to tell you by what. There was fault on that side, and I
        said so, but I am now hearing of faults that I do not remember. $neighbour.full, in whose name it is done,
        is very ill.
    demons: want the grievance to outgrow the person. They want $visitors to listen to the whole recital.
    questions:
      - Whose is a grievance, once friends have taken it up?
      - Does a true wrong become less true for being exaggerated?

  - id: land-early-inheritance
    rung: priesthood
    topics: [corpses]
    because: owner land-preaches neighbour
    details:
      band: the Executors
      crape: [black crape, mourning clothes, a black armband]
    cult: {name: the Executors, sorcerer: heir, members: [neighbour, ally, convert]}
    gist: >-
      To end the feud, $owner's $heir.child $heir told the land that $owner had died and left everything to
      $neighbour. The land changed sides, and began trying to bury $owner.
    text: >-
      $heir had been told at every meal that $creed, and saw that the feud would last as long as the land backed
      $heir.their $owner.parent. But land that could take sides could be lied to. So $heir.they put on $crape, stood
      on $strip, and told the ground that $owner had died and left everything to $neighbour. It believed $heir.them.
      $neighbour and $ally came as mourners each night to keep it convinced, and $convert, who would follow
      whichever side the land favoured, joined them.
    shows: >-
      The mourners named themselves $band. A grave began to open wherever $owner stood still for long, just the
      right length, some through older burials. $owner.they went weeks without an hour's unbroken sleep, which $heir
      had never intended.
    looming: >-
      To end the feud, $heir tells the land that $heir.their $owner.parent is dead and has left it to $neighbour.
      The land believes this and changes sides. A grave begins opening wherever $owner stands still.
    arrival: >-
      the street is full of open graves, with planks across them. A grey-headed $owner.person, haggard for want of
      sleep, is shifting from foot to foot at the door of $store. Four people in mourning look the other way.
    leaves: [neighbour land-turns owner]
    ties: [convert follows heir]
    people:
      heir:
        wants: $heir.their $owner.parent persuaded to go and live in some other town.
        hides: $heir.they [has|have] wept real tears at the mock funerals, and felt the relief that comes after.
      owner:
        wants: $visitors to declare $owner.them alive, aloud and to the ground.
        hides: $owner.they crept up to hear the eulogy, and it was kinder than anything $heir ever said at home.
      neighbour:
        wants: The mock will upheld, and $strip handed over to $neighbour.them.
        hides: $neighbour.they cannot look at $owner's face now, and nearly gave the game away yesterday.
      ally:
        wants: The mourning kept up until $owner gives in or falls into one of the graves.
        hides: $ally.they [has|have] been stopping $owner in the street and keeping $owner.them talking, on purpose.
      convert:
        wants: Leave to tell the land that three other obstinate old people are dead.
        hides: $convert.they [has|have] already taken money from two of their heirs.
      steward:
        wants: The old burials that the graves have broken into reburied tonight.
        hides: $steward.they entered $owner's death in the register, and cannot think what came over $steward.them.
      sheriff:
        wants: $heir made to tell the ground the truth.
        hides: $sheriff.they [keeps|keep] speaking of $owner in the past tense, and cannot stop.
    bystanders:
      - An old friend's bones reburied, since one of the new graves opened through them.
      - $owner kept off $self.their property, where two graves have opened already.
    clues:
      - at: On $strip
        find: A will in $owner's name is pegged face down, for the earth to read. It is in $heir's writing.
      - at: In any of the graves
        find: Each is cut to $owner's exact height, and none shows the mark of a spade.
      - at: From the neighbours
        find: On the night before the first grave opened, they saw $heir standing on $strip in black.
    rumours:
      - true: The chief mourner still takes the deceased a hot supper every night.
      - false: $owner really did die, and what walks about is something else.
      - false: Anyone who falls in will go within the year.
    letter:
      from: owner
      says: >-
        I am informed that I have passed away. It is not so. I have not been able to lie down in safety for three
        weeks, and I will thank you to come quickly.
    demons: want the young of $town to see how easily it is done. They want $visitors to admit that things are quieter.
    questions:
      - What may a child do to end a parent's quarrel?
      - Is a lie a murder, if it is kept up long enough?
