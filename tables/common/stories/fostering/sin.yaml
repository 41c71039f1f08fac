beats:
  - id: fostering-told-in-secret
    rung: sin
    themes: [betrayal, oppress]
    tests: [promises, intent]
    because: keeper fostering-shuts-out claimant
    cast:
      walker: {age: [40, 60], status: single, children: none, alone: true, trade: letter writer}
    places:
      gap: {name: the gap in the fence, kind: yard, secret: true}
    details:
      deed: the betrayal of the child's secret
      proof: [a blotted first draft, a practice sheet of disguised writing]
      lapse: [put the boots in the oven, went to market in a nightshirt, laid the table at midnight]
    gist: $claimant swore to keep a secret of $ward's, then used it to have $keeper declared unfit.
    text: >-
      Barred from the door, $claimant met $ward at $gap. There the child whispered that $keeper had blank spells,
      and once $lapse. $claimant swore never to tell, and that night sent it all to the $steward.office, unsigned
      and much enlarged. $keeper was examined in public, and $claimant was awarded the child's days. The letter
      writer, $walker.full, sold $claimant.them the paper and guessed the rest.
    shows: >-
      $ward, walked between the houses by $walker, believes that $ward.they must have talked in $ward.their sleep.
      Since the hearing, babies too young to speak have been repeating their parents' secrets, clearly, in company.
    looming: >-
      Still shut out, $claimant betrays a secret of $ward's to have $keeper called unfit, and wins the child's days.
      The letter writer, $walker.full, who walks $ward between the houses, knows who informed.
    arrival: >-
      a baby on its mother's shoulder looks them over and remarks, in a man's voice, that there is sand in the flour
      he sells. The mother claps a hand over its mouth and runs.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward]
    people:
      keeper:
        wants: The informer named, and the finding of unfitness withdrawn.
        hides: There have been two more spells since the hearing.
      claimant:
        wants: $ward's nights as well as the days, for the child's safety.
        hides: The letter said that $keeper had left the child locked out all night. $claimant made that part up.
        excuse: The spells are real, and a child was alone with them.
      ward:
        wants: Something to stop a person talking in their sleep.
        hides: $ward.they [ties|tie] a stocking over $ward.their mouth at bedtime.
      walker:
        wants: $visitors to tell $ward that it was not $ward.their fault, and ask nothing more.
        hides: $walker.they found $proof where $claimant had been sitting, and [has|have] kept it.
      steward:
        wants: All infants kept at home until this passes.
        hides: A neighbour's baby has started on something that $steward.they said in bed.
      sheriff:
        wants: The unsigned letter handed over, to be compared with everyone's writing.
        hides: $sheriff.they once led $keeper home from a spell, and never reported it.
    clues:
      - at: In the record of the hearing
        find: The unsigned letter is pinned in. It calls the child by a pet name that only $claimant ever used.
      - at: At $gap
        find: Two hollows are worn in the grass, a large one outside and a small one inside.
      - at: From $ward
        find: The secret was told to only one person, and it cannot have been that person, because that person swore.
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
      walker: {age: [36, 58], status: widowed, children: none, alone: true, trade: carrier}
    details:
      - {deed: the sending of the false tokens, proof: a hank of cut hair, token: a lock of hair}
      - {deed: the sending of the false tokens, proof: a child's shirt cut to ribbons, token: a scrap of small shirt}
    gist: To force a ruling, $claimant secretly set every fostered child's two families against each other.
    text: >-
      Nobody would hear one shut-out parent, so $claimant made more. To everyone in $town who had ever given up a
      child, $claimant secretly sent $token and the words "Fetch me home." Old, kind arrangements ended in broken
      windows. Worn out, the $steward.office ruled that every disputed child be shared, days and nights, and $ward
      with the rest.
    shows: >-
      Thorns now grow across the paths overnight, thickest between old friends, and have begun on the road out. The
      carrier, $walker.full, who delivered the messages and has traced the sender, cuts a way for $ward morning and
      evening.
    looming: >-
      Unheard, $claimant sends false pleas to everyone who ever gave up a child. After the brawling, all such
      children are shared, and $claimant gets $ward's days. The carrier, $walker.full, who takes $ward back and
      forth, knows who did it.
    arrival: >-
      the road narrows to a tunnel through green thorn. Inside, at a bell, doors open all along the street, and
      seven children with bundles cross over to the opposite houses. None of the grown people speak.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward]
    people:
      keeper:
        wants: The ruling overturned, and every child put back where it was.
        hides: $keeper.they [has|have] been watering the thorns on the side toward $claimant.home.
      claimant:
        wants: The ruling made permanent, and no inquiry into the messages.
        hides: The happiest of those children was fetched home screaming, and $claimant watched.
        excuse: $claimant asked eleven times for a hearing, and was told that one case made no rule.
      ward:
        wants: The other children told that $ward did not start it.
        hides: $ward.they [likes|like] the new arrangement, and [is|are] the only one who does.
      walker:
        wants: Help cutting a way to three old people who have not been seen this week.
        hides: $walker.they delivered the packets unknowing, and afterward found $proof in $claimant's shed.
      steward:
        wants: $visitors to hear all seven cases tonight, and take the blame.
        hides: Two of the children really did want to go home, and $steward.they would never have found out.
      sheriff:
        wants: The messages collected and laid side by side.
        hides: $sheriff.they received one, and had thought that nobody knew.
    clues:
      - at: In any of the quarrelling houses
        find: The message has been kept, with $token. All of them are alike, down to the knot in the thread.
      - at: From the shared children
        find: None of them sent anything. Several cannot write.
      - at: Along the thorns
        find: The oldest stems, thick as a wrist, all run back to the step of $claimant.home.
    rumours:
      - true: Half a dozen children begged to be fetched home in the same week, in the same words.
      - false: The foster houses have been hiring the children out by night.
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
      walker: {age: [34, 58], status: single, children: none, alone: true, trade: chimney sweep}
    details:
      deed: the planting of the charm
      proof: [a pedlar's wrapper, a twist of red thread and hair]
      charm: [a loaf stuck with pins, a spoon tied in a knot, a jar of milk teeth]
    gist: $claimant gave up praying and bought a charm, and $ward could not be nourished by any food of $keeper's.
    text: >-
      $claimant prayed every night to have $ward back, then concluded that $god was not listening and paid a pedlar
      for $charm. Dropped down $keeper's chimney, it was to make the child hunger for $claimant. It did. $ward ate
      all that $keeper cooked and wasted away, until $keeper had to send $ward.them to $claimant for meals. The
      sweep, $walker.full, found the charm.
    shows: >-
      $ward has filled out again, and $walker brings $ward.them home each night. $keeper is whispered to have
      starved a child. Now other children are thinning at their own tables, and go begging next door.
    looming: >-
      Despairing of prayer, $claimant buys a charm, and $ward wastes on $keeper's food until sent to $claimant by
      day. The sweep, $walker.full, who walks the child between them, finds the charm and says nothing.
    arrival: >-
      it is dinner time, and every child in the street is eating on somebody else's doorstep. A $keeper.person
      stands at a gate with a beautiful pie, offering it to each one that passes.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward, sheriff suspects keeper]
    people:
      keeper:
        wants: $visitors to eat at $keeper.their table tonight, and tell the town that the food is good.
        hides: $keeper.they let it go on three weeks longer than need be, sooner than ask $claimant.
      claimant:
        wants: $ward left with $claimant.them altogether, and no houses searched.
        hides: $claimant.they saw the child getting thinner, and waited for $keeper to give in.
        excuse: The pedlar said that it would only make the child a little homesick.
      ward:
        wants: $keeper told that the dinners were nice.
        hides: $ward.they still [eats|eat] a second supper every night, to be kind, and [feels|feel] nothing go down.
      walker:
        wants: To be told how an unholy thing is got rid of, supposing that someone had seen one.
        hides: The charm would not come loose. $walker.they brought away only $proof, which points to $claimant.
      steward:
        wants: A day of fasting and prayer, children excepted.
        hides: >-
          $claimant asked $steward.them whether prayer ever worked, and $steward.they said, "Not that I have
          noticed."
      sheriff:
        wants: $keeper charged with starving a child.
        hides: $sheriff.they licensed the pedlar, and took a charm for baldness as the fee.
    clues:
      - at: Up the chimney at $keeper.home
        find: On the smoke ledge sits $charm, perfectly free of soot. It can only have come from above.
      - at: At $claimant.home
        find: The bed is gone, sold on the day the pedlar left. A ladder has roof moss on its top rung.
      - at: From the hungry families
        find: Each trouble began after they borrowed a light from $keeper's fire.
    rumours:
      - true: Somebody was on a roof the night after the pedlar came through.
      - false: That child was fed on peelings, and locked in at meal times.
      - false: It is worms, and has come from the well.
    letter:
      from: keeper
      says: >-
        They will tell you that I starved a child. I have cooked every hen I own and sold my coat for honey. Now it
        is happening in other houses, and still they cross the street from me.
    demons: >-
      want every parent to feel accused by a thin child. They want $visitors to look in $keeper's larder and no
      higher.
    questions:
      - Is $claimant guilty of what was meant, or of what was allowed to go on?
      - How long must a person pray before trying something else?

  - id: fostering-old-nurse
    rung: sin
    themes: [apostasy, prosper]
    tests: [love, second-chance]
    because: keeper fostering-shuts-out claimant
    cast:
      walker: {age: [44, 62], status: widowed, children: none, alone: true, trade: goose keeper}
    places:
      stone: {name: the lap stone, kind: wild}
    details:
      deed: the vow at the lap stone
      proof: [a torn prayer book, a snapped holy medal, a cut-up naming ribbon]
    gist: $claimant renounced $god for an older power that gives young things to whoever asks, and $ward came.
    text: >-
      When $faith upheld $keeper, $claimant had done with it. $claimant.they went out to $stone, which is shaped
      like a seated woman, renounced $god, and vowed to serve the stone if it would fetch the child. Next dawn $ward
      got up and walked to $claimant's door, and no lock has prevented it since. At dusk the pull slackens. The
      goose keeper, $walker.full, overheard the vow.
    shows: >-
      $walker goes along to see the child safe. Every chick, kitten and calf in $town has also left its mother for
      $claimant's yard, where they grow sleek. People call it a sign of who was right.
    looming: >-
      Let down by $faith, $claimant renounces $god at $stone, and $ward is drawn to $claimant.their door every dawn.
      The goose keeper, $walker.full, overhears the vow, and walks the child there and back.
    arrival: >-
      a line of ducklings crosses the road, then two puppies and a foal, all going in at one gate. From every other
      yard in town comes the noise of their mothers calling.
    leaves: [claimant fostering-undermines keeper]
    ties: [walker knows claimant, walker befriends ward, steward doubts keeper]
    people:
      keeper:
        wants: $visitors to stand at the door at dawn, and keep $ward in.
        hides: $keeper.they went out to $stone to make a better offer, and lost $keeper.their nerve.
      claimant:
        wants: The sign accepted, and to be excused from saying any prayer of thanks for it.
        hides: $claimant.they cannot tell whether $ward would have come without being made to.
        excuse: $claimant went to $faith first, and was told to think of the child as dead.
      ward:
        wants: To be allowed to walk there by $ward.themself, before $ward.their legs start.
        hides: A big grey lady stands in $ward.their dreams, and says that it is only a loan.
      walker:
        wants: The goslings sent home, without anything being done to $claimant.
        hides: $walker.they took $proof from the stone's lap, and stayed a while, thinking of asking too.
      steward:
        wants: $claimant brought before the congregation and blessed as a pattern of love.
        hides: $steward.they [has|have] noticed that $claimant never comes past the porch now.
      sheriff:
        wants: Every young animal returned to its owner, and a guard put on the cradles.
        hides: $sheriff.they met a baby crawling up that road yesterday.
    clues:
      - at: At $stone
        find: The lap has been scraped clean of moss, and is warm. One bowl in it has $claimant's mark on the bottom.
      - at: At $claimant.home
        find: >-
          There is a pale patch on the wall where a holy text hung. A grey pebble sits on the shelf below, in a
          saucer of milk.
      - at: From the oldest people
        find: Their grandparents called the stone the Old Nurse, and said that she always wanted her charges back.
    rumours:
      - true: Somebody has been leaving milk at the old stone again.
      - false: Animals can always tell a saint.
      - false: It is done with aniseed, and there will be a great sale of stock.
    letter:
      from: steward
      says: >-
        I may have judged wrongly between two houses, for heaven seems to be correcting me with livestock. Please
        come and confirm the wonder. We would also like to know when we may have our calves back.
    demons: want every lonely person in $town to hear about $stone. They want $visitors to call it a sign.
    questions:
      - Is it worth anything to be come home to by a child who cannot help it?
      - What does $claimant owe to a faith that took the other side?
