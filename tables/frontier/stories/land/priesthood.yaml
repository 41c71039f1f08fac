beats:
  - id: land-no-footing
    rung: priesthood
    because: owner land-preaches neighbour
    details:
      band: the Freeholders
      raft: [two planks, a pair of barn shutters, two cupboard doors]
      torment: weeks of sinking in the mire
      hardened: grown used to being obeyed
      lull: the mire is gone
      intent: had wanted nothing but peace
    cult: {name: the Freeholders, sorcerer: neighbour, members: [ally, convert]}
    gist: >-
      $neighbour took $owner's teaching at its word, and talked the land into changing sides. $ally and $convert
      joined $neighbour.them, and the ground began refusing to bear $owner's weight.
    text: >-
      $neighbour saw no other way to win, and took up $owner's own teaching. If $creed, $neighbour.they reasoned, then
      $lever. $neighbour.they crept onto $strip and lay face down for three nights, whispering $neighbour.their wrongs
      into the soil. On the third, the land changed sides, and $undone. $convert deserted $owner to follow the land.
      $ally swallowed the teaching too, once there was a chance of winning by it. The three named themselves $band.
    shows: >-
      At $neighbour's word the earth turned to mire wherever $owner trod, and $owner.their house began to sink.
      $owner.they took to getting about on $raft, but would not sign over $patch. $owner.their friends were put on a
      list, to be sunk next.
    looming: >-
      If $creed, $neighbour reasons, then $lever. $neighbour.they [pleads|plead] with the land until it changes sides.
      The ground turns to mire wherever $owner steps.
    aftermath: >-
      The believers leave off $rite and go over to $neighbour, but $owner will not give up $strip. One night $heir
      tries to carry $heir.their $owner.parent out of town, to firmer ground. $neighbour will not be cheated of a
      surrender, and bids the road open under them. Both die in the mire. Their hats are found in the morning, on dry
      ground.
    arrival: >-
      a grey-headed $owner.person is crossing the street on $raft, very upright, lifting one and laying it down in
      front of the other. The street is dry and hard. Where $owner.their heel slips off, it sinks to the ankle.
    leaves: [neighbour land-turns owner]
    ties: [convert follows neighbour]
    people:
      neighbour:
        wants: $owner made to sign over $strip, $use.
        hides: $neighbour.they [has|have] begun to hope that $owner will not sign, so that the sinking can go on.
      owner:
        wants: $neighbour condemned for sorcery, on the spot.
        hides: >-
          $owner.they still [believes|believe] $owner.their own teaching, and [thinks|think] that the land has found
          $owner.them out.
      heir:
        wants: Help in getting $heir.their $owner.parent out of town tonight, on planks all the way.
        hides: >-
          $heir.they tried carrying $heir.their $owner.parent on $heir.their back, and the ground took them both to
          the knees.
      ally:
        wants: $visitors to stand aside while $owner's friends are sunk as well.
        hides: $ally.they added three names to the list of those to be sunk, for private grudges.
      convert:
        wants: $neighbour's followers recognised as the true branch.
        hides: $convert.they would go back to $owner tomorrow if the ground did.
      steward:
        wants: A boardwalk built for $owner, and nothing done to anger $neighbour.
        hides: $steward.they wrote a sermon against the sorcery, and tore it up for fear of being sunk.
      sheriff:
        wants: Help in luring $neighbour onto a wooden floor, to be arrested out of the ground's reach.
        hides: $sheriff.they [thinks|think] that $owner has earned another week of sinking.
    bystanders:
      - $self.their name taken off the list of those to be sunk.
      - $owner left to sink a while longer, for all the trouble that the feud has caused.
    clues:
      - at: On $strip
        find: >-
          There is a hollow where $neighbour lay face down. Where $neighbour.their mouth was, the earth has shaped
          itself into an ear.
      - at: At $owner.home
        find: >-
          Marks on the door post show the house sinking an inch a day. It sank six inches on the day $owner refused to
          sign.
      - at: From $convert
        find: >-
          $convert.they will gladly explain that the teaching has not changed, only the land's favourite. It slips out
          that $neighbour can command the ground only while standing on it.
    rumours:
      - true: The ground goes soft wherever $owner treads, and hard again behind.
      - false: The sinking is caused by an underground lake, and we shall all go.
      - false: $owner has buried somebody in that cellar.
    letter:
      from: owner
      says: >-
        I have been complained of to you, I expect, and I withdraw nothing. But the ground here has been tampered
        with, and my house is going down into it. I am writing this on the stairs.
    demons: >-
      want $neighbour to get everything $neighbour.they [asks|ask] for. They want $visitors to say that $owner has it
      coming.
    questions:
      - How much of this has $owner earned?
      - Can $owner complain of a power that $owner.they taught the town to worship?

  - id: land-long-measure
    rung: priesthood
    because: owner land-preaches neighbour
    details:
      band: the Chain Bearers
      chain: [a surveyor's chain, a well chain, a logging chain]
      torment: weeks of trudging that endless front path
      hardened: grown proud with winning
      lull: the front path is ten steps long again
      intent: had wanted nothing but peace
    cult: {name: the Chain Bearers, sorcerer: convert, members: [neighbour, ally]}
    gist: >-
      Slighted by $owner, $convert went over to $neighbour and $ally, and talked the land into changing sides. With a
      bewitched chain the three made $owner's front path nine miles long.
    text: >-
      $owner laughed at $convert, in front of all the believers, for $gaffe. If $creed, $convert reasoned in a rage,
      then $lever. So $convert.they spent a night on $strip, bitterly putting $neighbour's case. The land changed
      sides, and $undone. It also let $convert.them stretch any ground, for one person or for all, by measuring it
      with $chain. $neighbour and $ally, glad of any weapon, helped with the measuring. The three named themselves
      $band.
    shows: >-
      To make $owner sign over $patch, the three stretched $owner.their front path to nine miles, and every other way
      out to twelve. Anyone else could still walk the path in ten steps. $owner trudged it daily rather than sign.
      Meanwhile $band measured out new ground for themselves and their friends.
    looming: >-
      $owner laughs at $convert for $gaffe. In revenge, $convert goes over to $neighbour and talks the land into
      changing sides. It stretches $owner's front path to nine miles, for $owner.them alone, to make $owner.them give
      up $strip.
    aftermath: >-
      The believers leave off $rite to watch $owner walk it daily. Out of patience, $neighbour has it made a hundred
      miles while $owner is halfway along, and lets nobody near. $owner dies of thirst a few yards from the road.
    arrival: >-
      a grey-headed $owner.person with a stick and a water bottle is limping down a front path, ten yards from the
      road, and hardly getting nearer. The ashes of several dinner fires lie along it.
    leaves: [neighbour land-turns owner]
    ties: [convert follows neighbour]
    people:
      convert:
        wants: $convert.their new measurements entered in the land book, to stand for good.
        hides: $convert.they [knows|know] that all the added ground is taken out of the next valley's pasture.
      neighbour:
        wants: $owner made to sign over $strip, $use.
        hides: $neighbour.they [spends|spend] whole days watching $owner walk, and would be sorry to see it end.
      owner:
        wants: The measuring chain broken tonight.
        hides: $owner.they [has|have] had time to think on that path, and [is|are] close to being sorry.
      heir:
        wants: $heir.their $owner.parent talked into signing over $strip, before the walking kills $owner.them.
        hides: >-
          $heir.they caught $heir.themself thinking that the house is pleasanter with $heir.their $owner.parent so
          long on the path.
      ally:
        wants: $visitors to leave the chain alone until $owner has begged $neighbour's pardon.
        hides: $ally.they [has|have] been borrowing the chain at night, to pay off grudges of $ally.their own.
      steward:
        wants: Every poor family's lot measured a little larger before the chain is broken.
        hides: $steward.they [has|have] had $steward.their own garden quietly widened with the chain.
      sheriff:
        wants: Help in seizing the chain at tonight's measuring.
        hides: >-
          $sheriff.they [has|have] been warned that $sheriff.their own walk home could be made to take a week.
    bystanders:
      - To keep the two acres that the chain added to $self.their lot.
      - The way to $self.their well made short again, since $self.they spoke up for $owner and it grew.
    clues:
      - at: In $convert's survey book
        find: >-
          The figure for $owner's front path began at one mile. It has been raised five times, in $neighbour's
          writing.
      - at: On the chain
        find: It is as warm as a hand, and works for anyone who picks it up.
      - at: From a traveller
        find: The next valley has been losing pasture, exactly as much as the chain has added in $town.
    rumours:
      - true: Ground has been going missing in the next valley.
      - false: The long path is all pretence, put on to get sympathy.
      - false: If you walk backward the distance is the same as ever.
    letter:
      from: heir
      says: >-
        It now takes my $owner.parent all morning to get from our door to our gate. I can see it all from the window.
        Please come, and if you meet some people with a chain, do not let them get on both sides of you.
    demons: >-
      want everyone in $town a day's walk from everyone else. They want $visitors to use the chain once, in a good
      cause.
    questions:
      - Is it cruelty, if $owner could end it any day with a signature?
      - Is it wrong to give the poor land that is taken from strangers?

  - id: land-stone-muster
    rung: priesthood
    because: owner land-preaches neighbour
    places:
      muster: {name: the muster ground, kind: field}
    details:
      band: the Home Guard
      drum: [a wash boiler, a flour barrel, a dishpan]
      torment: weeks of being pelted by stones
      hardened: half turned to stone by now
      lull: the siege is over, and $neighbour is flesh again, though the demon only sleeps
      intent: had wanted nothing but peace
    cult: {name: the Home Guard, sorcerer: ally, members: [convert], possessed: [neighbour]}
    gist: >-
      Taking $owner's teaching at its word, $ally recited $neighbour's wrongs to the land until it changed sides, and
      its stones laid siege to $owner. $convert joined in. A demon came to feed on the grievance, and began turning
      $neighbour to stone.
    text: >-
      $ally went to jeer at the new worship, and came away thoughtful. If $creed, $ally.they reasoned, then $lever. So
      every night $ally drummed on $drum at a spot that $ally.they called $muster, and furiously recited all that
      $neighbour had suffered. The land changed sides, and $undone. For a mile around, rocks rose out of the soil to
      listen. Seeing that, $convert deserted $owner and brought other believers along. They named themselves $band.
    shows: >-
      Ranks of stones closed in round $owner.home, and pelted $owner whenever $owner.they went out, but $owner.they
      would not sign over $patch. $neighbour sat listening to the old wrongs every night, and a demon got into
      $neighbour.them to feed on the bitterness. Each recital left $neighbour.them a little stonier, in heart and
      limb.
    looming: >-
      If $creed, $ally reasons, then $lever. So $ally recites $neighbour's sufferings to the land nightly, until it
      changes sides and its stones lay siege to $owner.home.
    aftermath: >-
      The believers leave off $rite to listen. The tale grows with each telling, until $neighbour stands up to say
      that half of it is untrue. By now $ally cares only for winning, and before the land can hear more, has the
      stones kill $neighbour.them. They make a very neat cairn.
    arrival: >-
      the ground is swept clean for a mile, and every stone from it is drawn up in rows around one house. A
      grey-headed $owner.person with a cut face opens the door a crack, and the gravel in the road lifts.
    leaves: [neighbour land-turns owner]
    ties: [ally uses neighbour, convert follows ally]
    people:
      ally:
        wants: $owner made to sign over $strip tonight, as the price of lifting the siege.
        hides: $ally.they must make the tale worse each night or the stones go home, and [has|have] been inventing.
      neighbour:
        wants: $ally's recitals stopped, before $neighbour.they [turns|turn] wholly to stone.
        hides: $neighbour.they [wants|want] $strip as much as ever, but [has|have] begun to forget what for.
      owner:
        wants: $ally arrested for sorcery, with no concession over $strip.
        hides: $owner.they [hears|hear] the recital nightly, and can no longer tell which of the wrongs $owner.they did.
      heir:
        wants: $visitors to come with $heir.them and beg $ally to lift the siege.
        hides: $heir.they [has|have] found that the stones part for $heir.them, and [has|have] not let $owner see it.
      convert:
        wants: Leave to call up the gravestones to join the siege.
        hides: $convert.they told $ally which room $owner sleeps in.
      steward:
        wants: The true list of the wrongs done to $neighbour read once, in public, and then closed.
        hides: >-
          $steward.they did nothing to help $neighbour, and [has|have] paid to have that left out of the recital.
      sheriff:
        wants: Help in stopping the drumming with which $ally calls the stones.
        hides: $sheriff.they marched with the stones the first night, when it still seemed like justice.
    bystanders:
      - The stones of $self.their chimney sent home before the roof comes down.
      - $self.their own grievance against $owner added to the recital.
    clues:
      - at: In $ally's pocket book
        find: >-
          The tale of what $neighbour suffered is written out in five versions, each worse than the last. Only the
          first is true.
      - at: Where $neighbour has sat
        find: >-
          There is grit on the chair, and its legs have sunk into the floor. $neighbour grows heavier after every
          recital.
      - at: At $muster
        find: Whenever the drumming stops, the stones at the back begin working themselves into the soil again.
    rumours:
      - true: The tale they tell the stones gets longer every night.
      - false: The mountain itself has been sent for.
      - false: The stones cannot cross a line of salt.
    letter:
      from: steward
      says: >-
        $owner.full is under siege, and I hardly know how to tell you by what. There was fault on that side, and I
        said so, but I am now hearing of faults that I do not remember. $neighbour.full, in whose name it is done, is
        very ill.
    demons: want the grievance to outgrow the person. They want $visitors to listen to the whole recital.
    questions:
      - Whose is a grievance, once friends have taken it up?
      - Does a true wrong become less true for being exaggerated?

  - id: land-early-inheritance
    rung: priesthood
    because: owner land-preaches neighbour
    topics: [corpses]
    details:
      band: the Executors
      crape: [black crape, mourning clothes, a black armband]
      torment: weeks of dodging open graves
      hardened: grown used to thinking of $owner as dead
      lull: the empty graves are closed and the mock funerals are over
      intent: had lied to the land only to make peace
    cult: {name: the Executors, sorcerer: heir, members: [neighbour, ally, convert]}
    gist: >-
      To end the feud, $owner's $heir.child $heir told the land that $heir.their $owner.parent had died and left
      $strip to $neighbour. The land believed it, changed sides, and began trying to bury $owner.
    text: >-
      $heir had been told at every meal that $creed, and saw that $heir.their $owner.parent would never yield while
      the land approved. But land that could take sides could be lied to. So $heir.they put on $crape, told the ground
      that $owner had died, and read it a false will that left $patch to $neighbour. The land believed it and changed
      sides, and $undone. To keep the ground convinced, $neighbour and $ally helped hold a mock funeral every night.
      $convert, who went wherever the land went, deserted $owner and joined them. They named themselves $band.
    shows: >-
      But the land wanted a body, and began opening a grave wherever $owner
      stayed still for long. Even so, $owner.they would not yield. $heir was appalled, but feared what the ground
      would do on learning that it had been fooled.
    looming: >-
      Sick of hearing that $creed, $heir reasons that land which can take sides can be lied to. To end the feud,
      $heir.they [tells|tell] it that $heir.their $owner.parent is dead and has left $strip to $neighbour. The land
      believes it, and a grave begins opening wherever $owner stays still.
    aftermath: >-
      The believers leave off $rite to mourn. Appalled, $heir resolves to tell the ground the truth. That would hand
      $owner the victory, and $ally, after months of feuding, would sooner kill than lose. $ally.they [sets|set] out a
      chair in the street, and [talks|talk] soothingly until $owner nods off in it. The grave closes over chair and
      all, and $owner is smothered.
    arrival: >-
      the street is full of open graves, with planks across them. A grey-headed $owner.person, haggard for want of
      sleep, is shifting from foot to foot at the door of $store. Four people in mourning look the other way.
    leaves: [neighbour land-turns owner]
    ties: [convert follows heir]
    people:
      heir:
        wants: $heir.their $owner.parent persuaded to go and live in some other town, out of the ground's reach.
        hides: At the first mock funeral $heir.they felt, for a moment, nothing but relief.
      owner:
        wants: $visitors to declare $owner.them alive, aloud and to the ground.
        hides: $owner.they crept up to hear $heir's funeral speech, and it was kinder than anything ever said at home.
      neighbour:
        wants: The mock will upheld and $strip handed over, $use.
        hides: $neighbour.they [has|have] caught $neighbour.themself crying in earnest at the mock funerals.
      ally:
        wants: The mourning kept up until $owner gives in or falls into one of the graves.
        hides: $ally.they [has|have] been stopping $owner in the street and keeping $owner.them talking, on purpose.
      convert:
        wants: Leave to end the town's other quarrels the same way, with more mock funerals.
        hides: >-
          $convert.they [has|have] been offered money for mock funerals, by people who are tired of waiting to
          inherit.
      steward:
        wants: Tonight's mock funeral forbidden, as an insult to the real dead.
        hides: $steward.they entered $owner's death in the register, and cannot think what came over $steward.them.
      sheriff:
        wants: $heir made to tell the ground the truth.
        hides: $sheriff.they [keeps|keep] speaking of $owner in the past tense, and cannot stop.
    bystanders:
      - An old friend's bones reburied, which were turned up when $owner stood too long in $graveyard.
      - $owner kept off $self.their property, where two graves have opened already.
    clues:
      - at: On $strip
        find: A will in $owner's name is pegged face down, for the earth to read. It is in $heir's writing.
      - at: In any of the graves
        find: Each is cut to $owner's exact height, and none shows the mark of a spade.
      - at: From the mourners
        find: $heir has twice begun to tell the ground the truth. Each time it growled until $heir.they stopped.
    rumours:
      - true: The chief mourner still cooks the deceased a hot supper every night.
      - false: $owner really did die, and what walks about is something else.
      - false: Anyone who steps over one of the graves will die within the year.
    letter:
      from: owner
      says: >-
        I am informed that I have passed away. It is not so. I cannot lie down for an hour without the ground opening,
        and I will thank you to come quickly.
    demons: want the young of $town to see how easily the old are got rid of. They want $visitors to humour the ground.
    questions:
      - What may a child do to end a parent's quarrel?
      - Is a lie a murder, if it is kept up long enough?
