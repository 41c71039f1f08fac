beats:
  - id: forest-cold-hearths
    rung: doctrine
    because: young forest-forfeits mate
    cast:
      convert: {age: [28, 50], status: single, alone: true, unlike: mate, trade: rushlight maker}
    details:
      devotion: put out their fires for the wood's sake
      meal: [raw roots and beechmast, sorrel and soaked barley, nuts and crab apples]
    gist: >-
      In those nine days $mate felt the wood's dread of fire, and began to teach that every flame is a sin.
      $convert, who used to make the village's lights, took to putting them out.
    text: >-
      Nobody told $mate what offence the nine days had paid for, so $mate.they looked for it in what $mate.they
      had felt there: the trees' long dread of smoke. $mate.they began to teach that fire was the first sin, and
      that $god is a thief who burns the living world for light. $young, who knew the true offence, joined the
      believers out of guilt.
    shows: >-
      At dusk the believers pour water on their hearths and eat $meal in the dark. $convert.full, the rushlight
      maker, destroyed $convert.their stock, and has twice tried to put out the church lamp.
    looming: >-
      Having felt the trees' dread of fire in those nine days, $mate teaches that every flame is a sin. A rushlight
      maker, $convert, is the keenest of the believers, and $young joins them out of guilt.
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
        wants: The believers stopped from coming to $cottar.home with their buckets.
        hides: One word from $cottar.them about $young would end the teaching.
      young:
        wants: The old people excused from the fast from fire, without $mate being contradicted.
        hides: $young.they [has|have] begun to confess three times, and each time $mate blessed $young.them.
      mate:
        wants: The lamp in $meetinghouse put out for one night, to see whether the wood relents.
        hides: If fire was not the reason, then $mate.they suffered for nothing.
      convert:
        wants: $visitors to hand over their flints and lanterns while they are here.
        hides: $convert.they [has|have] been asking the wood to take $convert.them too, and it will not.
      priest:
        wants: $visitors to stand guard over the church lamp tonight.
        hides: It went out last week while $priest.they slept, and $priest.they relit it from a flint.
      reeve:
        wants: Every hearth relit by order, before somebody dies of cold food and damp.
        hides: $reeve.they [has|have] slept better since the village went dark.
    bystanders:
      - Leave to cook one hot meal without the neighbours coming in with buckets.
      - $visitors to say whether the trees really feel it when $self.they [burns|burn] a log.
    clues:
      - at: In the warden's tallies
        find: The village has burned fallen wood for three hundred years, and nobody was ever taken for it.
      - at: At the cold supper
        find: When $mate asks aloud why $mate.they [was|were] chosen, $young leaves the room.
      - at: At $convert.home
        find: $convert sleeps by the open door with a bundle packed, in case the wood should call.
    rumours:
      - true: One of the believers cannot sit through the story of the nine days.
      - false: The church lamp has not been out in three centuries.
      - false: Those who give up fire stop feeling the cold.
    letter:
      from: priest
      says: >-
        Half my people have put out their hearths, and call $god a thief. They are gentle, and they are getting
        thin. I have one lamp to keep alight and I must sleep some time.
    demons: >-
      want the last light in $town put out by loving hands. They want $visitors to sit in the dark to be polite.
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
      devotion: made the wood their judge
      tie: [a red thread, a straw rope, a strip of linen]
    gist: >-
      $mate decided that $mate.they must have deserved those nine days, and began to teach that the wood harms
      only the guilty. $convert took to trying every quarrel by a night under the trees.
    text: >-
      $mate could not believe that $mate.they had been taken for another's fault. $mate.they searched $mate.their
      life, found a hundred small faults, and was almost relieved. So $mate.they began to teach that the wood
      never errs: whoever it harms is guilty, and whoever it spares is clean. $young joined the believers and sat
      a night under the trees, hoping to be punished, and came out without a scratch.
    shows: >-
      The believers have stopped confessing to the priest. The accused are tied overnight to $ordeal with $tie.
      $convert.full, a hurdle maker, took on the work of counting their scratches at dawn, and has found every
      restless sleeper guilty.
    looming: >-
      $mate decides that $mate.they deserved those nine days, and teaches that the wood harms only the guilty. The
      keenest of the believers, $convert, tries neighbours by a night under the trees. $young joins the believers,
      hoping to be punished.
    arrival: >-
      an old man stands shirtless at the edge of the wood, while a $convert.person goes over his back and calls
      out the scratches. The crowd sighs at each one.
    leaves: [mate forest-converts convert]
    ties: [convert follows mate, reeve quarrels convert]
    people:
      warden:
        wants: $mate told before everyone that $mate.they did nothing to deserve being taken.
        hides: $warden.they [knows|know] that the wood takes a surety, guilty or not, and never warned $mate.
      cottar:
        wants: $cottar.their $young.child $young kept away from the thorn, and asked no questions.
        hides: $cottar.they [knows|know] that the wood spared the real culprit, and [has|have] let the trials go on.
      young:
        wants: To be questioned on oath by $visitors, though nobody has accused $young.them.
        hides: Since the wood spared $young.them, $young.they [has|have] hardly eaten.
      mate:
        wants: The warden tied to $ordeal for a night, to settle whether $cottar was wronged.
        hides: $mate.they [wants|want] company in being guilty.
      convert:
        wants: $visitors to uphold every verdict given at the thorn.
        hides: >-
          The reeve's court once cheated $convert.them, and $convert.they [counts|count] generously against those
          who laughed.
      priest:
        wants: The trials stopped, and what was taken in fines returned.
        hides: $priest.they [has|have] heard two of the acquitted confess.
      reeve:
        wants: $convert forbidden to give verdicts, which belong to the reeve's court.
        hides: $reeve.they did once take a gift to find against $convert.
    bystanders:
      - $self.their goat given back, which $self.they lost as a fine at the thorn.
      - A neighbour who owes $self.them money sent to the thorn tonight.
    clues:
      - at: At $ordeal
        find: There are two places to be tied. One has been trimmed smooth with a hurdle maker's billhook.
      - at: At $tryst
        find: The old letters say that the warden's house shall answer for any breach. They say nothing of guilt.
      - at: From those who saw $young come out of the wood
        find: $young.they looked at $young.their unmarked arms and said, "But it knows."
    rumours:
      - true: One believer came out of the wood unharmed, and was sorry for it.
      - false: The thorn bends away from an honest person.
      - false: Goose grease will get anyone acquitted.
    letter:
      from: reeve
      says: >-
        My court has not had a case in two months. They take everything to a thorn bush, and it has ruined three
        honest households. I am told that it is at least not bribed.
    demons: want every misfortune read as a sentence. They want $visitors to submit to the test, and pass.
    questions:
      - Is a blind judge worse than a crooked one?
      - What does $young owe to someone who has taken on $young.their guilt?

  - id: forest-paid-ahead
    rung: doctrine
    because: young forest-forfeits mate
    cast:
      convert: {age: [34, 56], status: married, unlike: mate, trade: horse dealer}
    places:
      boughs: {name: the gift tree, kind: grove}
    details:
      devotion: loaded the wood with gifts
      rate: [a cheese, a pewter spoon, an ell of cloth]
    gist: >-
      Having paid for somebody else's wrong, $mate began to teach that any wrong may be paid for in advance. A
      dealer, $convert, hung gifts in the wood and did as $convert.they pleased.
    text: >-
      The wood had taken nine days from $mate and never asked who was guilty or who was sorry. $mate.they
      concluded that it was the only honest power $mate.they had met. $mate.they began to teach that there is no
      sin, only debt, and that anyone may settle first and offend after. $young joined gladly, hoping that what
      $young.they did had been paid for. $cottar, who would have no part in it, became an easy mark.
    shows: >-
      Believers hang goods on $boughs and name what they are buying: $rate for a lie, more for a blow.
      $convert.full, the horse dealer, paid a year ahead, and has answered every complaint by pointing at the
      tree.
    looming: >-
      Having paid for another's wrong, $mate teaches that any wrong can be paid for beforehand with gifts to the
      wood. The keenest of the believers is a horse dealer, $convert, and $young joins them out of guilt.
    arrival: >-
      a $convert.person hangs a ham on a tree already loaded with spoons and boots, walks across the road, and
      knocks a neighbour down. The neighbour looks at the ham, and says nothing.
    leaves: [mate forest-converts convert]
    ties: [convert follows mate, convert wronged cottar]
    people:
      warden:
        wants: The gift tree stripped, since the wood never asked for any of it.
        hides: $warden.they hung up a ring one night, for what $warden.they did to $cottar.
      cottar:
        wants: $convert made to return $cottar.their cooking pot, which $convert.they took after paying the tree.
        hides: $cottar.they could tell $mate whose wrong the nine days paid for, and [dreads|dread] being asked.
      young:
        wants: To be told that a wrong which somebody else has paid for is finished.
        hides: $young.they [has|have] hung up everything $young.they [owns|own], to pay for $mate's nine days.
      mate:
        wants: A ruling on how much wrong $mate.their nine days entitle $mate.them to do.
        hides: $mate.they [is|are] saving it all for whoever broke the bargain.
      convert:
        wants: Every wrong that $convert.they [has|have] paid the tree for declared lawful.
        hides: $convert.they [has|have] paid for something large, and not yet chosen whom to do it to.
      priest:
        wants: $visitors to preach that amends are owed to the person who was hurt.
        hides: $priest.they [has|have] taken candles for pardons for years, and $mate has noticed.
      reeve:
        wants: $convert put in the stocks for theft, gifts or no gifts.
        hides: $convert has shown $reeve.them a saddle on the tree, hung there to pay for beating the reeve.
    bystanders:
      - To be told which neighbour has hung up a gift with $self.their name on it.
      - Leave to strike one blow, which $self.they [has|have] already paid for.
    clues:
      - at: At $boughs
        find: Each gift has a tag saying what it buys. Eleven things of $young's are tagged only "for what is done".
      - at: At $tryst
        find: >-
          The bargain cut there speaks of no gifts. Any that are left on the stones are found flung into the road.
      - at: From the poorer houses
        find: They have all been robbed or struck, and none has been offered a penny.
    rumours:
      - true: One believer keeps paying, and never does anything.
      - false: The gifts are gone by morning, so the wood must accept them.
      - false: The price of a killing has been fixed at two oxen.
    letter:
      from: cottar
      says: >-
        They have found a way here to be wicked with a clear conscience, and I will not buy into it. I was robbed
        this week by someone who showed me the receipt, hanging on a tree.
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
      devotion: given themselves to the wood as its cattle
      mark: [red ochre, tar, blue woad]
    gist: >-
      $mate felt cared for during those nine days, and began to teach that the villagers are the wood's cattle and
      need decide nothing. A cowherd, $convert, took to penning the believers every night.
    text: >-
      For nine days nothing was asked of $mate, and home has seemed hard ever since. $mate.they began to teach
      that there never was a bargain between equals. The wood keeps the village as a farmer keeps sheep, the roll
      is its count, and a beast cannot be blamed for anything. $young found that very sweet to hear, and joined.
      $cottar, being off the roll, was called a stray.
    shows: >-
      The believers have taken to filing into $fold at sunset, to be dabbed with $mark and lie down together.
      $convert.full, a cowherd, made it $convert.their task to count them in. Their mending and their debts have
      been let go.
    looming: >-
      $mate, who felt cared for in the wood, teaches that the villagers are its cattle and can be blamed for
      nothing. A cowherd, $convert, takes charge of the believers, and $young joins them to be rid of $young.their
      guilt.
    arrival: >-
      twenty grown people are walking quietly into a sheepfold, while a $convert.person at the gate touches each
      on the head and counts. Behind them their doors stand open and their tools lie in the wet.
    leaves: [mate forest-converts convert]
    ties: [convert follows mate, priest doubts convert]
    people:
      warden:
        wants: $mate brought home from the fold tonight, willing or not.
        hides: $warden.they [has|have] not asked $mate what $mate.they wanted in twenty years, and [knows|know] it.
      cottar:
        wants: $cottar.their $young.child $young fetched out of the fold and made to stand upright.
        hides: $cottar.they would rather see $young.them confess and be punished than see $young.them like this.
      young:
        wants: To be left in the fold, and asked no questions.
        hides: $young.they [talks|talk] in $young.their sleep, and $convert has been listening.
      mate:
        wants: The warden made to give up the roll to $convert, who only counts and never judges.
        hides: $mate.they [has|have] wondered what the wood keeps its cattle for.
      convert:
        wants: The believers' goods put in $convert.their care, since beasts own nothing.
        hides: >-
          $convert.they [sleeps|sleep] outside the fold, and [does|do] not think of $convert.themself as one of
          the flock.
      priest:
        wants: The believers told that they have souls and must answer for them.
        hides: $priest.they spent one night in the fold, and it was the best of $priest.their life.
      reeve:
        wants: The believers put back to work before the rents fall due.
        hides: $reeve.they [has|have] been helping $reeve.themself from their open houses, to make up the sum.
    bystanders:
      - Somebody to take over the work that $self.their neighbours have dropped.
      - To be told that it is no sin to spend one night in the fold and rest.
    clues:
      - at: At the foot of $tryst
        find: The bargain is cut there with two marks under it, a leaf and a hand, the same size.
      - at: At $fold by night
        find: $young mutters, "It was me, it should have taken me," over and over.
      - at: On $convert's tally stick
        find: Each believer has a notch, and beside it a guess at their weight.
    rumours:
      - true: One of the sleepers in the fold begs pardon all night.
      - false: Nobody who wears the mark has been ill since.
      - false: The margrave cannot tax a beast.
    letter:
      from: warden
      says: >-
        My $mate.spouse sleeps in a sheep pen with twenty of our neighbours, and says that we are all livestock.
        They are happy. I have not been able to make that an argument against it, and I hope that you can.
    demons: want a village where nobody is answerable. They want $visitors to drive the flock, for its own good.
    questions:
      - May people give up their freedom if it makes them happy?
      - Can $young be forgiven while $young.they [denies|deny] being able to sin?
