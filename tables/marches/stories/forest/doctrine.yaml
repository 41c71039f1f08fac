beats:
  - id: forest-cold-hearths
    rung: doctrine
    because: young forest-forfeits mate
    cast:
      convert: {age: [28, 50], status: single, alone: true, unlike: mate, trade: rushlight maker}
    details:
      devotion: put out their fires for the wood's sake
      meal: [raw roots and beechmast, raw onions and soaked barley, nuts and crab apples]
      creed: every flame is a sin
      toll: left them cold and thin
      scorn: the neighbours jeering at the believers and relighting their own fires
    gist: >-
      Not knowing why $mate.they had been taken, $mate decided that the wood hates fire, and taught that every flame
      is a sin. The rushlight maker, $convert, took to putting out the village's lights.
    text: >-
      Nobody owned up, and $mate needed a reason for the nine days and $omen. While the wood held $mate.them,
      $mate.they had felt the trees' long dread of smoke, and that seemed to be the answer. $mate.they began to teach
      that every flame is a sin, and that $god is a thief who burns the living world for light. $young, who knew the
      true offence, joined out of guilt.
    shows: >-
      The believers doused their hearths, and took to eating $meal in the dark. When $lull, the believers took the
      credit. The keenest was $convert.full, the rushlight maker, who destroyed $convert.their stock and went after
      the neighbours' fires with a bucket. Even the church lamp was not safe.
    looming: >-
      Nobody tells $mate what brought on the nine days and $omen. Having felt the trees' dread of smoke, $mate.they
      [decides|decide] that the offence was fire, and [teaches|teach] that every flame is a sin. Believers go from
      door to door with buckets.
    aftermath: >-
      The old sicken for want of a hot meal, until $young tells $mate the true offence. $mate cannot bear to have done
      so much harm for nothing, and kills $young with a poker that has not been warm for months.
    arrival: >-
      half the houses have turf laid over their chimneys. A priest sits in the church door with a lamp between his
      feet and a cudgel across his knees, watching a $convert.person with a bucket.
    leaves: [mate forest-converts convert]
    ties: [convert follows mate, priest fears convert]
    people:
      warden:
        wants: $mate ordered to stop preaching, and to let the hearth at home be lit.
        hides: $warden.they [creeps|creep] out at night to warm $warden.their hands at a neighbour's.
      cottar:
        wants: $cottar.their name put back on the roll tonight.
        hides: >-
          $cottar.they [knows|know] why $mate was taken, and would let every hearth go cold before betraying $young.
      young:
        wants: The old and the sick allowed their fires, whatever the rest must do.
        hides: $young.they [has|have] begun to confess three times, and each time $mate blessed $young.them.
      mate:
        wants: The lamp in $meetinghouse put out for one night, to seal the peace with the wood.
        hides: $mate.they [is|are] far from sure about fire, but cannot bear to have suffered for no reason.
        excuse: $mate.they paid for an offence that nobody would own to, and had to make some sense of it.
      convert:
        wants: $visitors to hand over their flints and lanterns while they are here.
        hides: $convert.they [has|have] been asking the wood to take $convert.them too, and it will not.
        excuse: $convert.they gave up $convert.their whole living for the teaching, and had nothing else left.
      priest:
        wants: $visitors to stand guard over the church lamp tonight.
        hides: The lamp went out last week while $priest.they slept, and $priest.they relit it from a flint.
      reeve:
        wants: Every hearth, oven and forge relit by order, before somebody dies for want of a fire.
        hides: $reeve.they [cooks|cook] only after midnight, for fear of the buckets.
    bystanders:
      - Leave to cook one hot meal without the neighbours coming in with buckets.
      - $visitors to say whether the trees really feel it when $self.they [burns|burn] a log.
    clues:
      - at: In the warden's tallies
        find: >-
          The village has burned fallen wood for three hundred years, and the wood never once objected. Fire cannot
          have been the offence.
      - at: At the believers' supper
        find: When $mate asks aloud why $mate.they [was|were] taken, $young leaves the room.
      - at: At $convert.home
        find: $convert sleeps by the open door with a bundle packed, in case the wood should call.
    rumours:
      - true: One of the believers cannot sit through the story of the nine days.
      - false: The church lamp has not been out in three centuries.
      - false: Those who give up fire stop feeling the cold.
    letter:
      from: priest
      says: >-
        Half my people have put out their hearths, and call $god a thief. They mean well, and they are getting thin. I
        have one lamp to keep alight and I must sleep some time.
    demons: want the last light in $town put out by loving hands. They want $visitors to sit in the dark to be polite.
    questions:
      - Is it kind to leave someone a false reason for their suffering?
      - May people go cold for a belief, if their households must too?

  - id: forest-ordeal
    rung: doctrine
    because: young forest-forfeits mate
    cast:
      convert: {age: [32, 56], status: widowed, alone: true, unlike: mate, trade: hurdle maker}
    places:
      ordeal: {name: the judging thorn, kind: grove}
    details:
      devotion: fined one another at the thorn to appease the wood
      tie: [a halter, a straw rope, a strip of linen]
      creed: the wood harms only the guilty
      toll: left them too poor to buy bread
      scorn: the neighbours scoffing at the thorn and refusing to be tried
    gist: >-
      Since no culprit came forward, $mate decided that $mate.they had deserved the nine days, and taught that the
      wood harms only the guilty. A believer, $convert, began trying neighbours by a night in a thorn bush.
    text: >-
      No breach came to light, so $mate decided that $mate.they must have deserved the nine days. $mate.they searched
      $mate.their life, found a hundred small sins, and [was|were] almost relieved. $mate.they began to teach that the
      wood harms only the guilty. Since it had troubled the whole village with $omen, there must be hidden sinners
      everywhere.
    shows: >-
      To find them, believers tied suspects to a thorn tree overnight with $tie. The keenest, $convert.full, a hurdle
      maker, counted the scratches and set the fines, which were given to the wood. $young joined and asked to be
      tried, hoping for punishment, but came away unmarked. When $lull, the trials got the credit.
    looming: >-
      No culprit comes forward, so $mate decides that $mate.they deserved the nine days, and teaches that the wood
      harms only the guilty. Since it has troubled the whole village with $omen, believers look for more sinners, and
      try their neighbours by a night tied in a thorn bush.
    aftermath: >-
      $cottar is put to the test and comes out bleeding. $young begs $mate to stop the trials, is refused, and draws a
      knife. $mate is found dead under the bush, and the believers wonder how $mate.they earned it.
    arrival: >-
      an old man stands shirtless at the edge of the wood, while a $convert.person goes over his back and calls out
      the scratches. The crowd sighs at each one.
    leaves: [mate forest-converts convert]
    ties: [convert follows mate, reeve quarrels convert]
    people:
      warden:
        wants: $mate told before everyone that $mate.they did nothing to deserve being taken.
        hides: >-
          $warden.they [suspects|suspect] that it all began with striking off $cottar, and [dares|dare] not look into
          it.
      cottar:
        wants: $cottar.their name put back on the roll, without any trial at the thorn.
        hides: $cottar.they [knows|know] that the thorn spared the real culprit, and [has|have] let the trials go on.
      young:
        wants: To be questioned on oath about the nine days, since $young.they cannot find the courage to speak unasked.
        hides: Since the wood spared $young.them, $young.they [has|have] hardly eaten.
      mate:
        wants: The warden tied to $ordeal for a night, to settle whether $cottar was wronged.
        hides: $mate.they cannot find one sin of $mate.their own that seems worth nine days.
        excuse: $mate.they found it easier to have deserved the nine days than to have suffered them for nothing.
      convert:
        wants: $visitors to uphold every verdict given at the thorn.
        hides: $convert.they [ties|tie] friends on the smooth side of the thorn.
        excuse: >-
          The reeve's court once cheated $convert.them of a field, and $convert.they had trusted only the wood since.
      priest:
        wants: Every fine taken at the thorn given back.
        hides: $priest.they [has|have] heard two of the acquitted confess.
      reeve:
        wants: $convert forbidden to give verdicts, which belong to the reeve's court.
        hides: $reeve.they once took a bribe to give $convert's field to a neighbour.
    bystanders:
      - $self.their goat given back, which $self.they lost as a fine at the thorn.
      - A neighbour who owes $self.them money sent to the thorn tonight.
    clues:
      - at: From any old villager
        find: >-
          By the bargain, the warden's house answers for any breach, whoever made it. So the nine days proved nothing
          against $mate, who has been told so and will not listen.
      - at: At $ordeal
        find: One side of the trunk has been trimmed smooth with $convert's billhook. Anyone tied there is safe.
      - at: From those who untied $young
        find: $young.they stared at $young.their unmarked arms and said, "But it knows what I did."
    rumours:
      - true: One believer came away from the thorn unharmed, and was sorry for it.
      - false: The thorn bends away from an honest person.
      - false: Goose grease will get anyone acquitted.
    letter:
      from: reeve
      says: >-
        My court has not had a case in weeks. They take everything to a thorn bush, and it is ruining honest
        households. Please come before somebody accuses me.
    demons: want every misfortune read as a sentence. They want $visitors to submit to the test, and pass.
    questions:
      - Is the thorn any worse a judge than a reeve who can be bribed?
      - What does $young owe to someone who has taken on $young.their guilt?

  - id: forest-paid-ahead
    rung: doctrine
    because: young forest-forfeits mate
    cast:
      convert: {age: [34, 56], status: married, unlike: mate, trade: horse dealer}
    places:
      boughs: {name: the gift tree, kind: grove}
    details:
      devotion: hung up their food as gifts for the wood
      rate: [a cheese, a dozen eggs, a pot of honey]
      creed: any wrong may be paid for in advance
      toll: emptied their larders
      scorn: the neighbours scoffing at the gifts and starting to hit back
    gist: >-
      Having paid for somebody else's wrong, $mate taught that sin is only a debt, and may be settled in advance. A
      horse dealer, $convert, hung gifts for the wood on a roadside tree, and did as $convert.they pleased.
    text: >-
      The wood did not seem to care who paid for a wrong, so long as somebody did. It had punished the whole village
      with $omen. $mate had served nine days for no sin at all, and came to feel that $mate.they [was|were] owed one.
      $mate.they began to teach that there is no sin, only debt, and that anyone may settle first and offend after.
      $young joined gladly, hoping to buy off $young.their guilt without confessing.
    shows: >-
      Believers began hanging food and goods for the wood on a roadside tree, and naming what they bought: $rate for a
      lie, more for a blow. When $lull, the gifts got the credit. The keenest believer, $convert.full, a horse dealer,
      paid a year ahead, and started by taking $cottar's cooking pot.
    looming: >-
      Nobody admits to the offence that brought $omen. Having paid nine days for no sin at all, $mate feels owed one,
      and teaches that any wrong may be paid for in advance. Believers hang gifts for the wood on a tree, and then do
      as they please.
    aftermath: >-
      A year of such reckoning hardens $mate, who comes to price the nine days at one life. At last $young confesses,
      hoping to be forgiven. $mate kills $young.them, and tells the reeve that it is paid for.
    arrival: >-
      a $convert.person hangs a ham on a tree already loaded with loaves and boots, walks across the road, and knocks
      a neighbour down. The neighbour looks at the ham, and says nothing.
    leaves: [mate forest-converts convert]
    ties: [convert follows mate, convert wronged cottar]
    people:
      warden:
        wants: The gift tree stripped bare tonight.
        hides: $warden.they hung up a ring one night, for what $warden.they did to $cottar.
      cottar:
        wants: $cottar.their name put back on the roll, since the believers treat an outcast as fair game.
        hides: $cottar.they could tell $mate whose wrong the nine days paid for, and [dreads|dread] being asked.
      young:
        wants: The gift tree left alone, for paying it is the only thing that lets $young.them sleep.
        hides: $young.they [has|have] hung up everything $young.they [owns|own], to pay for $mate's nine days.
      mate:
        wants: A ruling on how much wrong $mate.their nine days entitle $mate.them to do.
        hides: $mate.they [means|mean] to spend the nine days' credit on whoever broke the bargain.
        excuse: $mate.they suffered nine days for another's wrong, and the culprit never came to say sorry.
      convert:
        wants: Every wrong that $convert.they [has|have] paid the tree for declared lawful.
        hides: $convert.they [has|have] paid for something large, and not yet chosen whom to do it to.
        excuse: >-
          $convert.they had always paid $convert.their debts to the penny, and honestly thought that virtue was no
          more than that.
      priest:
        wants: $visitors to preach that amends are owed to the person who was hurt.
        hides: $priest.they [has|have] sold pardons for years, and cannot say how the tree is worse.
      reeve:
        wants: $convert put in the stocks for theft, gifts or no gifts.
        hides: >-
          $reeve.they [is|are] afraid to make the arrest alone. $convert has already paid the tree for beating a
          reeve.
    bystanders:
      - To be told which neighbour has hung up a gift with $self.their name on it.
      - Leave to strike one blow, which $self.they [has|have] already paid for.
    clues:
      - at: At $boughs
        find: >-
          Each gift has a tag saying what it buys. High up, where nobody looks, hang $young's best boots, tagged "for
          what I did to $mate".
      - at: At $tryst
        find: The bargain cut there speaks of no gifts. Any that are left on the stones are found flung into the road.
      - at: From the poorer houses
        find: They have all been robbed or struck, and none has been offered a penny.
    rumours:
      - true: One believer keeps paying the tree, and never does anybody any harm.
      - false: The gifts are gone by morning, so the wood must accept them.
      - false: The price of a killing has been fixed at two oxen.
    letter:
      from: cottar
      says: >-
        They have found a way here to be wicked with a clear conscience, and I will not buy into it. I was robbed this
        week by someone who showed me the receipt, hanging on a tree.
    demons: want every wrong to be for sale. They want $visitors to ask the price of something.
    questions:
      - Can a wrong be paid for to anyone but its victim?
      - Has $mate earned anything by suffering?

  - id: forest-kept-beasts
    rung: doctrine
    because: young forest-forfeits mate
    cast:
      convert: {age: [26, 44], status: single, alone: true, unlike: mate, trade: cowherd}
    places:
      fold: {name: the old sheepfold, kind: yard}
    details:
      devotion: dropped their work to live as the wood's cattle
      mark: [red ochre, tar, blue woad]
      creed: people are only the wood's cattle
      toll: left their shelves bare
      scorn: the neighbours bleating at the believers in the street
    gist: >-
      The wood had kept $mate like a beast in a stall, and $mate.they had loved it. $mate.they taught that the
      villagers are its cattle, and to blame for nothing. A cowherd, $convert, took to penning the believers at night.
    text: >-
      For nine days the wood had kept $mate as a farmer keeps a beast, with nothing to decide, and $mate.they had
      never felt so cared for. Others were terrified by $omen, but $mate saw only a farmer being firm with the stock.
      $mate.they began to teach that the villagers are the wood's cattle, that the roll is its count, and that a beast
      cannot be blamed for anything. $young, sick with guilt, found that very sweet, and joined. $cottar was called a
      stray.
    shows: >-
      The believers let their work go, and took to filing into $fold at sunset, to be dabbed with $mark and lie down
      together in the straw. The keenest, $convert.full, a cowherd, made it $convert.their task to count them in. When
      $lull, the flock said that the farmer was pleased.
    looming: >-
      For nine days the wood kept $mate as a farmer keeps a beast, with nothing to decide. Missing that peace,
      $mate.they [teaches|teach] that the villagers are the wood's cattle, to blame for nothing, and that $omen are
      only their owner's way of herding them. Believers drop their work and sleep in a sheepfold, and $young joins
      them out of guilt.
    aftermath: >-
      $cottar comes every night to call $young home, and unsettles the flock. $mate decides that a stray which will
      not be penned must be put down, and kills $cottar gently, with a mallet. Nobody in the fold feels responsible.
    arrival: >-
      a dozen grown people are walking quietly into a sheepfold, while a $convert.person at the gate touches each on
      the head and counts. Behind them their doors stand open and their tools lie where they fell.
    leaves: [mate forest-converts convert]
    ties: [convert follows mate, priest doubts convert]
    people:
      warden:
        wants: $mate brought home from the fold tonight, willing or not.
        hides: $warden.they [has|have] not asked $mate what $mate.they wanted in twenty years, and [knows|know] it.
      cottar:
        wants: >-
          $cottar.their $young.child $young fetched home from the fold, and $cottar.their own name put back on the
          roll.
        hides: $cottar.they would stay off the roll for life, to have $young back as $young.they [was|were].
      young:
        wants: To be left in the fold, and asked no questions.
        hides: $young.they still [dreams|dream] every night of $breach.
      mate:
        wants: The warden persuaded to try one night in the fold, before judging it.
        hides: $mate.they [has|have] wondered what the wood keeps its cattle for.
        excuse: Until the nine days, nobody had ever taken care of $mate.them.
      convert:
        wants: The believers' goods put in $convert.their care, since beasts own nothing.
        hides: >-
          $convert.they [sleeps|sleep] outside the fold, and [does|do] not think of $convert.themself as one of the
          flock.
        excuse: >-
          Nobody had ever trusted $convert.them with more than cows, until the believers did.
      priest:
        wants: The believers told that they have souls and must answer for them.
        hides: $priest.they spent one night in the fold, and it was the best of $priest.their life.
      reeve:
        wants: The believers put back to work before the rents fall due.
        hides: $reeve.they [has|have] been taking things from the believers' open houses, to make up the rents.
    bystanders:
      - Somebody to take over the work that $self.their neighbours have dropped.
      - To be told that it is no sin to spend one night in the fold and rest.
    clues:
      - at: At the foot of $tryst
        find: >-
          Two marks are cut under the old bargain, a leaf and a hand, the same size. It was made between equals, and
          not between owner and cattle.
      - at: At $fold by night
        find: $young mutters in $young.their sleep, "It was me, it should have taken me."
      - at: On $convert's tally stick
        find: Every believer has a notch but $convert. Beside each notch is cut the worth of that person's goods.
    rumours:
      - true: One of the sleepers in the fold owns up to something every night, without waking.
      - false: Nobody who sleeps in the fold has been ill since.
      - false: The margrave cannot tax a beast.
    letter:
      from: warden
      says: >-
        My $mate.spouse sleeps in a sheep pen with a dozen of our neighbours, and says that we are all livestock. They
        are happy. I have not found the answer to that, and I hope that you can.
    demons: want a village where nobody is answerable. They want $visitors to drive the flock, for its own good.
    questions:
      - May people give up their freedom if it makes them happy?
      - Should $young be made to face a guilt that $young.they [has|have] found a way to bear?
