beats:
  - id: fostering-told-in-secret
    rung: sin
    themes: [betrayal, oppress]
    tests: [promises, intent]
    because: keeper fostering-shuts-out claimant
    cast:
      walker: {age: [40, 60], status: single, children: none, alone: true, trade: letter writer, unlike: claimant}
    places:
      gap: {name: the gap in the fence, kind: yard, secret: true}
    details:
      proof: the first draft of the unsigned letter
      lapse: [put the boots in the oven, left the door open all night]
    gist: >-
      Shut out, $claimant betrayed a secret of $ward's to have $keeper called unfit, and got the child back by
      day. Only $walker, hired to walk the child between the two houses, found out who informed.
    text: >-
      Barred from the door, $claimant met $ward at a gap in the fence. There the child whispered that $keeper had
      blank spells, and once $lapse. $claimant swore never to tell, and that night sent it all to the
      $steward.office, unsigned and much enlarged. After a hearing, $ward went to $claimant by day and came home at
      dusk. $walker.full, a letter writer by trade, was hired to walk the child between them. $walker.they found
      $claimant's first draft, but liked the work and kept quiet.
    shows: >-
      Since the hearing, babies too young to speak have been repeating their parents' secrets in company. $ward
      decided that $ward.they must have let out $keeper's secret in $ward.their sleep.
    looming: >-
      Still shut out, $claimant learns from $ward that $keeper has blank spells, and secretly reports it. The child
      is sent to $claimant by day, and comes home to $keeper at dusk. $walker.full, hired to walk the child between
      them, finds out who informed.
    arrival: >-
      a baby on its mother's shoulder looks them over and remarks, in a man's voice, that there is sand in the
      flour he sells. The mother claps a hand over its mouth and runs.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward]
    people:
      keeper:
        wants: Whoever informed on $keeper.them named, and $ward given back by day.
        hides: $keeper.they [has|have] had two more blank spells since the hearing.
      claimant:
        wants: The whole raising of $ward, for the child's safety.
        hides: $claimant.they wrote that $keeper had locked the child out all night, and made that part up.
        excuse: $keeper's blank spells were real, and the child was alone in the house with $keeper.them.
      ward:
        wants: >-
          Something to stop $ward.them talking in $ward.their sleep, which is how $ward.they [thinks|think] the
          secret got out.
        hides: $ward.they [ties|tie] a stocking over $ward.their mouth at bedtime.
      walker:
        wants: $visitors to tell $ward that it was not the child's fault, and ask nothing more.
        hides: $walker.they [has|have] kept $proof, which is in $claimant's writing.
      steward:
        wants: All babies kept indoors until they stop telling their parents' secrets.
        hides: >-
          $steward.they knew that the letter was unsigned and spiteful, and acted on it to be rid of the quarrel.
      sheriff:
        wants: The unsigned letter against $keeper compared with everyone's writing.
        hides: $sheriff.they once led $keeper home from a blank spell, and never reported it.
    bystanders:
      - A neighbour's baby silenced. It has begun repeating something that $self.they said in confidence.
      - To be told whether $self.they may believe what a baby said about $self.their best friend.
    clues:
      - at: In the record of the hearing
        find: The unsigned letter is pinned in. It calls the child by a pet name that only $claimant ever used.
      - at: At $gap
        find: >-
          Two hollows are worn in the ground, a small one inside and a large one outside. A path leads from the
          large one to $claimant.home.
      - at: From $ward
        find: $ward told the secret only to $claimant, but is sure that $claimant would never break a promise.
    rumours:
      - true: The letter that started it knew things only a child in the house could know.
      - false: The child informed, in return for sweets.
      - false: A baby fed on goat's milk tells nothing.
    letter:
      from: steward
      says: >-
        I lately settled a dispute over a child, on information that I thought sound. Since then our infants have
        begun to talk. I beg you not to pick any of them up, or believe what they say of me.
    demons: want nobody in $town to confide in anyone again. They want $visitors to question the babies.
    questions:
      - May a promise to a child be broken for the child's good?
      - Who should be the one to tell $ward?

  - id: fostering-old-cases
    rung: sin
    themes: [disunity, isolate]
    tests: [greater-good, family]
    because: keeper fostering-shuts-out claimant
    cast:
      walker: {age: [36, 58], status: widowed, children: none, alone: true, trade: carrier, unlike: claimant}
    details:
      - {proof: the hank of hair from which the false tokens were cut, token: a lock of hair}
      - {proof: the shirt from which the false tokens were cut, token: a scrap of a child's shirt}
    gist: >-
      Shut out and unheard, $claimant secretly set every foster family in town quarrelling, to force a ruling, and
      got $ward back by day. Only $walker, hired to walk the child between the two houses, found out.
    text: >-
      The $steward.office would not reopen one case, so $claimant made more. To everyone in $town who had ever given
      up a child, $claimant.they secretly sent $token and the words "Fetch me home." Old, kind arrangements ended in
      broken windows. Worn out, the $steward.office ruled that every disputed child be shared, and so $ward went to
      $claimant by day and back at night to $keeper. The carrier, $walker.full, hired to walk the child between
      them, traced the packets to $claimant, but liked the work and kept quiet.
    shows: >-
      Since then thorns have been growing across the paths overnight, thickest between old friends. Neighbours have
      given up calling on each other, and some old people have had to be cut out of their houses.
    looming: >-
      To force a ruling, $claimant secretly sets every foster family in town quarrelling. All disputed children are
      ordered shared, so $ward goes to $claimant by day and home to $keeper at dusk. The carrier, $walker.full,
      hired to walk the child between them, finds out who began it.
    arrival: >-
      the road narrows to a tunnel through thorn. Inside, at a bell, doors open all along the street, and seven
      children with bundles cross over to the opposite houses. None of the grown people speak.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward]
    people:
      keeper:
        wants: The ruling that foster children be shared overturned, and $ward kept at home.
        hides: $keeper.they [has|have] been watering the thorns on the side toward $claimant.home.
      claimant:
        wants: The sharing of the children made permanent, and no inquiry into who sent the messages.
        hides: $claimant.they watched the happiest of those children being fetched home screaming, and said nothing.
        excuse: $claimant asked eleven times for a hearing, and was told that one case made no rule.
      ward:
        wants: The other shared children told that $ward.they did not start it, so that they stop throwing stones.
        hides: $ward.they [likes|like] the new arrangement, and [is|are] the only one who does.
      walker:
        wants: Help tonight in cutting through the thorns to three old people who are trapped indoors.
        hides: $walker.they found $proof in $claimant's shed, and [has|have] kept it.
      steward:
        wants: $visitors to judge all seven disputed children tonight, and take the blame for it.
        hides: >-
          $steward.they [has|have] learned that two of the children really were unhappy, and would never have
          asked.
      sheriff:
        wants: The messages that began the quarrels collected and compared, to find the sender.
        hides: >-
          $sheriff.they received one of the messages, about a child whom $sheriff.they gave away long ago in
          secret.
    bystanders:
      - A way cut through the thorns that have closed over $self.their door.
      - Peace made with an old friend, who thinks that $self.they sent the messages.
    clues:
      - at: In any of the quarrelling houses
        find: The message has been kept, with $token. All are alike, and are tied with the knot that $claimant uses.
      - at: From the shared children
        find: None of them asked to be fetched home. Several cannot write.
      - at: Along the thorns
        find: The oldest stems, thick as a wrist, all run back to the step of $claimant.home.
    rumours:
      - true: Half a dozen children begged to be fetched home in the same week, in the same words.
      - false: The foster houses have been working the children like mules.
      - false: The thorns came in with a load of bad seed.
    letter:
      from: sheriff
      says: >-
        People here have always raised each other's children when there was need, and now they are at each other
        with hay forks over it. I cannot get from door to door to stop them. Bring gloves.
    demons: want no house ever to take in another's child again. They want $visitors to judge the cases one by one.
    questions:
      - How many families may be unsettled to get one wrong heard?
      - Should a ruling stand that was got by a trick, if some are better off for it?

  - id: fostering-under-the-hearth
    rung: sin
    themes: [faithlessness, worsen]
    tests: [need, intent]
    topics: [child-harm, starvation]
    because: keeper fostering-shuts-out claimant
    cast:
      walker: {age: [34, 58], status: single, children: none, alone: true, trade: chimney sweep, unlike: claimant}
    details:
      proof: the wrapper that the charm came in
      charm: [a loaf stuck with pins, a spoon tied in a knot, a jar of milk teeth]
    gist: >-
      Shut out, $claimant bought a charm that made $ward starve on $keeper's food, and so got the child back by
      day. Only $walker, hired to walk the child between the two houses, found out.
    text: >-
      Shut out, $claimant prayed every night to have $ward back. At last $claimant.they concluded that $god was not
      listening, and paid a pedlar for a charm to bring the child back. It was $charm, to be dropped down $keeper's
      chimney. $ward ate all that $keeper cooked and wasted away, until $keeper.they had to send the child to
      $claimant by day to be fed. The sweep, $walker.full, hired to walk the child home, found the charm in a
      wrapper with $claimant's name on it, but liked the work and kept quiet.
    shows: >-
      $ward filled out again. Then the charm spread. Other children began thinning at their own tables, and had to
      be sent to the neighbours for their meals.
    looming: >-
      Despairing of prayer, $claimant secretly buys a charm that makes $ward waste away on $keeper's food. The
      child has to go to $claimant by day, and home only at night. The sweep, $walker.full, hired to walk the child
      between them, finds out why.
    arrival: >-
      it is dinner time, and every child in the street is eating on somebody else's doorstep. A $keeper.person
      stands at a gate with a beautiful pie, offering it to each one that passes.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward, sheriff suspects keeper]
    people:
      keeper:
        wants: >-
          $visitors to eat at $keeper.their table tonight, and tell the town that $keeper.they never starved
          $ward.
        hides: $keeper.they let the child waste three weeks longer than need be, sooner than ask $claimant for help.
      claimant:
        wants: $ward given to $claimant.them altogether, and no houses searched.
        hides: $claimant.they saw the child getting thinner, and waited for $keeper to give in.
        excuse: The pedlar said that the charm would only make the child a little homesick.
      ward:
        wants: $keeper told that the dinners were nice, and that getting thin was nobody's fault.
        hides: >-
          $ward.they still [eats|eat] $keeper's supper every night, to be kind, and [feels|feel] nothing go down.
      walker:
        wants: To be taught how to destroy an evil charm, without being asked where $walker.they saw one.
        hides: $walker.they could not work the charm loose from the chimney, and brought away only its wrapper.
      steward:
        wants: $visitors to lead prayers tonight for the children who are wasting at their own tables.
        hides: >-
          $steward.they [was|were] asked by $claimant whether prayer ever worked, and could not think of an
          instance.
      sheriff:
        wants: $keeper charged with starving a child.
        hides: $sheriff.they licensed the pedlar, knowing what he sold.
    bystanders:
      - To be told whether to go on feeding the neighbours' children, who come begging daily.
      - A blessing on $self.their hearth, which was relit last week from $keeper's fire.
    clues:
      - at: Up the chimney at $keeper.home
        find: >-
          On the smoke ledge sits $charm, perfectly free of soot. It was dropped from above, and is bound with
          hair the colour of $claimant's.
      - at: At $claimant.home
        find: >-
          The best blankets are gone, sold on the day that the pedlar left. A ladder has roof moss on its top
          rung.
      - at: From the hungry families
        find: In each house the trouble began after they borrowed a light from $keeper's fire.
    rumours:
      - true: Somebody was on a roof the night after the pedlar came through.
      - false: That child was fed on peelings, and locked in at meal times.
      - false: It is worms, and has come from the well.
    letter:
      from: keeper
      says: >-
        They will tell you that I starved a child. I have cooked every hen I own and sold my coat for honey. Now
        it is happening in other houses, and still they cross the street from me.
    demons: >-
      want every parent to feel accused by a thin child. They want $visitors to blame $keeper and look no further.
    questions:
      - Is $claimant guilty of what $claimant.they meant, or of what $claimant.they let go on?
      - How long must a person pray before trying something else?

  - id: fostering-old-nurse
    rung: sin
    themes: [apostasy, prosper]
    tests: [love, second-chance]
    because: keeper fostering-shuts-out claimant
    cast:
      walker: {age: [44, 62], status: widowed, children: none, alone: true, trade: goose keeper, unlike: claimant}
    places:
      stone: {name: the lap stone, kind: wild}
    details:
      proof: the holy book that was torn up at the stone
    gist: >-
      Shut out, $claimant renounced $god for an old stone idol, which drew $ward to $claimant.their door every
      dawn. Only $walker, hired to walk with the child, knew why.
    text: >-
      When the $steward.office upheld $keeper, $claimant secretly had done with $faith. $claimant.they went out to
      $stone, which is shaped like a seated woman, and tore up $claimant.their copy of $scripture. $claimant.they
      vowed to serve the stone if it would fetch the child. Next dawn $ward got up and walked to $claimant's door,
      and so every day after, going back at dusk. The goose keeper, $walker.full, hired to walk with the child, had
      overheard the vow, but liked the work and kept quiet.
    shows: >-
      Chicks, kittens and calves also began leaving their mothers for $claimant's yard, and would not be driven
      home. People called it a sign of who was right.
    looming: >-
      Let down by $faith, $claimant secretly vows to serve an old stone idol if it will fetch $ward. Every dawn
      the child is drawn to $claimant's door, and goes back to $keeper only at dusk. The childless goose keeper,
      $walker.full, who overheard the vow, is hired to walk with the child and keeps quiet.
    arrival: >-
      a line of chicks crosses the road, then two puppies and a calf, all going in at one gate. From every other
      yard in town comes the noise of their mothers calling.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward, steward doubts keeper]
    people:
      keeper:
        wants: $visitors to find what draws $ward to $claimant every dawn, and stop it.
        hides: >-
          $keeper.they [lies|lie] across the doorway every night, and [wakes|wake] to find that the child has
          stepped over $keeper.them.
      claimant:
        wants: $ward's coming accepted as a sign from heaven, and the child given to $claimant.them altogether.
        hides: $claimant.they cannot tell whether $ward would ever have come without being made to.
        excuse: $claimant went to $faith first, and was told only to be patient.
      ward:
        wants: $visitors to stop $ward.their legs from walking by themselves, so that $ward.they can choose to go.
        hides: $ward.they [dreams|dream] of a big grey lady, who says that $ward.they [is|are] only lent.
      walker:
        wants: All the young animals sent home from $claimant's yard, and nothing done to $claimant.them.
        hides: >-
          $walker.they kept the holy book that $claimant tore up, and [has|have] thought of asking the stone for a
          son or daughter too.
      steward:
        wants: $claimant brought into $meetinghouse tonight, and blessed as a pattern of love.
        hides: $steward.they [has|have] noticed that $claimant never comes past the porch now.
      sheriff:
        wants: A guard put on every cradle, in case babies are drawn to $claimant as the animals are.
        hides: $sheriff.they met a baby crawling up that road yesterday.
    bystanders:
      - $self.their calf back from $claimant's yard. The cow has bawled for three nights.
      - To be told how $claimant did it. There is someone whom $self.they would like to fetch home.
    clues:
      - at: At $stone
        find: >-
          The lap has been scraped clean of moss, and is warm. A bowl of milk in it has $claimant's mark on the
          bottom.
      - at: At $claimant.home
        find: >-
          There is a pale patch on the wall where a holy text hung. A grey pebble sits on the shelf below, in a
          saucer of milk.
      - at: From the oldest people
        find: >-
          Their grandparents called the stone the Old Nurse. She would fetch any child that was asked for, and
          always took it for herself in the end.
    rumours:
      - true: Somebody has been leaving milk at the old stone again.
      - false: Animals can always tell a saint.
      - false: It is done with aniseed, and there will be a great sale of stock.
    letter:
      from: steward
      says: >-
        I may have judged wrongly between two houses, for the child whom I gave to one now walks to the other
        every dawn, and every young beast in town goes too. Please come and tell me whether this is heaven
        correcting me.
    demons: want every lonely person in $town to hear about $stone. They want $visitors to call it a sign.
    questions:
      - Is it worth anything to be come home to by a child who cannot help it?
      - What does $claimant owe to a faith that took the other side?
