beats:
  - id: water-thirst
    rung: doctrine
    topics: [self-harm]
    because: tail water-ruins friend
    cast:
      convert: {is: spouse of steward, age: [38, 66], trade: none, unlike: friend}
    details:
      rightful: the keepers of the fast
      salt_from: [a pickle crock, a cattle lick, a pork barrel]
      strain: the neighbours locking their pumps at night
      pretext: a holy fast
      truth: the dead land was $tail's doing, and no mark of heaven's love
    gist: >-
      Too ashamed to confess, $tail told $friend that going dry was a blessing. $friend.they began to teach that water
      belongs to those who fast from it, and the Steward's $convert.spouse, $convert, took up the fast.
    text: >-
      $friend kept asking why heaven should repay kindness with dead ground. $tail could not bear to confess, and
      said, "Perhaps heaven dries those it loves." $friend took that to heart, and began to teach that thirst gladly
      borne is holy, and that only those who fast from water have any right to it. $hearers were glad to hear that
      trouble was a mark of favour.
    shows: >-
      The believers took to eating salt from $salt_from at dawn, and going all day without a drink. At night they
      helped themselves to their neighbours' water. $tail joined them out of guilt. The Steward's $convert.spouse,
      $convert, was strictest of all, and twice fainted at prayers.
    looming: >-
      $friend asks what $friend.they did to deserve $blow. Too ashamed to confess, $tail says that heaven dries those
      it loves. $friend begins teaching that thirst is holy. $flock join $friend.them in fasting from water.
    aftermath: >-
      The believers decide that $holder, who left $tail dry, must be made holy too. They sit round $holder.them in
      shifts, singing, and let no cup come near. $holder takes four days to die, and $friend calls it beautiful.
    arrival: >-
      a dozen people with split lips are kneeling around a full horse trough in the sun, praying. One woman has
      fainted, and the others will not let a boy wet her mouth.
    leaves: [tail water-misleads friend]
    ties: [convert follows friend]
    people:
      friend:
        wants: The ditch taken from $holder, and given to whoever has gone longest without drinking.
        hides: $friend.they [sucks|suck] a wet rag in secret during the fast, and [weeps|weep] over it.
      tail:
        wants: $friend ordered to give up fasting, on grounds of health alone.
        hides: $tail.they ruined $friend by $deed, and got "Heaven dries those it loves" out of an almanac.
      holder:
        wants: $holder.their right to the ditch confirmed from the pulpit.
        hides: $holder.they tried the fast in private, to outdo the believers, and lasted until noon.
      witness:
        wants: $visitors to come along tonight, while $witness.they [tells|tell] $friend what $tail did.
        hides: >-
          $witness.they [keeps|keep] $tail's $proof $cache, and [has|have] twice carried it as far as $friend's door.
      convert:
        wants: $visitors to go without water for one day before they judge the teaching.
        hides: $convert.they [enjoys|enjoy] the fainting, because everybody gathers round.
        excuse: >-
          $convert had spent years being only the Steward's $convert.spouse, and had never before been listened to.
      steward:
        wants: $convert ordered to drink, before the fasting kills $convert.them.
        hides: $steward.they [has|have] been thinning $convert's porridge, to get some water into $convert.them.
      sheriff:
        wants: Leave to arrest the next believer who takes a neighbour's water.
        hides: >-
          $sheriff.they caught a believer at somebody else's pump, saw how swollen her tongue was, and held the dipper
          for her.
    bystanders:
      - Payment for the water that the believers took from $self.their yard last night.
      - To be told whether it is a sin to drink while the neighbours fast.
    clues:
      - at: In $friend's copy of $scripture
        find: >-
          "Heaven dries those it loves" is pencilled inside the cover, though it is nowhere in scripture. Beneath is
          written, "Told me by $tail, who wept and could not look at me."
      - at: At the morning fast
        find: >-
          $tail takes twice as much salt as anyone else, and has been heard to call it what $tail.they
          [deserves|deserve].
      - at: At $store
        find: $witness, seeing how much salt had been sold, said that $tail could stop all this with one word.
    rumours:
      - true: $friend's teaching began with something a neighbour said over a fence.
      - false: The Steward's own house has not drawn water in three weeks.
      - false: A forty days' fast would rid the town of $plague.
    letter:
      from: steward
      says: >-
        Some of my people have stopped drinking from dawn to dark and think it holy. At night they help themselves
        to other folks' water, as theirs by right. I would forbid it, but my own $convert.spouse $convert is one of
        them.
    demons: want the fast lengthened a day at a time. They want $visitors to be moved by how much it costs.
    questions:
      - Does suffering give a person a right to anything?
      - Would $friend be better off knowing what $tail did?

  - id: water-own-mind
    rung: doctrine
    because: tail water-ruins friend
    cast:
      convert: {age: [24, 40], trade: schoolteacher, status: single, unlike: friend}
    places:
      fork: {name: the asking place, kind: water}
    details:
      rightful: those found innocent
      float: [corn husks, walnut shells, chips of cedar]
      strain: unbelievers ignoring the creek's verdicts
      pretext: the water's own verdict
      truth: the dead land was $tail's doing, and no judgment at all
    gist: >-
      Not knowing that $tail was to blame, $friend took the ruin for a judgment, and began to teach that water knows
      who deserves it. $convert, the schoolteacher, set up the creek as a court.
    text: >-
      $friend knew of nothing that $friend.they had done to deserve $blow, but could not think heaven unjust.
      $friend.they concluded that the water had found out some forgotten sin, and gone next door to a better person.
      $tail was too ashamed to confess, and did not argue. So $friend began to teach that water knows the good from
      the wicked, and that $holder had no right to rule it with a gate. $hearers came hoping to be counted among the
      good.
    shows: >-
      The schoolteacher, $convert.full, set up a court where the creek parts round a stone. Believers floated people's
      names on $float, and those that passed to the left were guilty. $tail attended out of shame, and was honoured as
      the water's favourite.
    looming: >-
      Not knowing that $tail is to blame, $friend takes $blow for a judgment, and teaches that water knows the good
      from the wicked. $flock come to float names on the creek, letting the current say who is guilty.
    aftermath: >-
      The creek finds $tail innocent every time. Then it is asked who brought trouble on the town, and finds against
      $holder. The believers stone $holder.them to death, and $tail, as the purest among them, is handed the first
      stone.
    arrival: >-
      half a congregation is trotting along the creek bank in Sabbath clothes, following some $float. One goes left
      of a stone, and a young man sits down in the mud and covers his face.
    leaves: [tail water-misleads friend]
    ties: [convert follows friend]
    people:
      friend:
        wants: $holder's gate on the ditch torn out, so that the water can go where it chooses.
        hides: >-
          $friend.they [has|have] filled a copybook with $friend.their own sins, looking for the one that drove the
          water away.
      tail:
        wants: People stopped from calling $tail.them the water's favourite.
        hides: >-
          $tail.they ruined $friend by $deed, and [has|have] floated $tail.their own name in secret, hoping to be
          found guilty.
      holder:
        wants: $holder.their gate on the ditch guarded tonight, and the believers warned off.
        hides: $holder.they floated $holder.their own name one night, and it went to the guilty side.
      witness:
        wants: $tail asked, in public, what $tail.they [knows|know] about the ruin of $friend's land.
        hides: >-
          $witness.they [knows|know] what $tail did, and [has|have] the $proof $cache, but [is|are] afraid to accuse
          the believers' favourite.
      convert:
        wants: The creek's verdicts accepted as binding on the whole congregation.
        hides: $convert.they once rigged a verdict, to send a rival's name to the guilty side.
        excuse: $convert had watched the whole town let $tail go dry for a year, and had lost faith in human judges.
      steward:
        wants: The believers forbidden to take disputes to the creek, and sent back to $steward.them.
        hides: >-
          $steward.they [has|have] felt unfit for office ever since $omen. $steward.they asked the creek in secret,
          and it agreed.
      sheriff:
        wants: People told that a creek cannot acquit anyone.
        hides: >-
          $sheriff.they [knows|know] that a man whom the creek acquitted is guilty, and [dares|dare] not arrest him.
    bystanders:
      - $self.their name cleared, since the creek found against it and nobody will trade with $self.them.
      - $visitors to witness while the creek settles $self.their boundary quarrel.
    clues:
      - at: In $convert's book of verdicts
        find: >-
          The first name ever floated was $tail's. A note says that $tail.they shook all over, and asked whether the
          water could tell what a person had done to a friend.
      - at: At $fork
        find: >-
          A name set afloat from the far bank always goes to the guilty side. $convert has used that bank only once,
          and the name was a rival's.
      - at: From the schoolchildren
        find: They heard $witness tell $tail, "You know very well why that land died."
    rumours:
      - true: $tail, whom they call the water's favourite, has been heard crying at night.
      - false: The creek has found the Steward to blame for $plague.
      - false: The creek has never yet found against an honest person.
    letter:
      from: convert
      says: >-
        You will hear that we have left the Faith. We have only found a judge who cannot be flattered or bought, and
        who sits day and night. Come and put your own names in. I think you would do well.
    demons: want the lucky thought good and the unlucky guilty. They want $visitors to float a question, even in fun.
    questions:
      - Was it worse of $tail to ruin $friend, or to let $friend.them feel that it was deserved?
      - If the town's judges failed, why should it not try another?

  - id: water-one-measure
    rung: doctrine
    because: tail water-ruins friend
    cast:
      convert: {age: [30, 50], status: married, children: young, trade: potter, unlike: friend}
    details:
      rightful: those with names in the hat
      marker: [a tin cup, a dry gourd, a stoppered bottle]
      strain: most of the town refusing to draw lots
      pretext: an overdue turn at going dry
      truth: the dead land was $tail's doing, and no plan of heaven's
    gist: >-
      Too ashamed to confess, $tail let $friend believe that the ruin was heaven's plan. $friend.they began to teach
      that one house must always go dry for the rest, and $convert, the potter, started a weekly lot to choose which.
    text: >-
      $friend had gone dry just as $tail gained water, and came to ask why heaven had allowed it. $tail nearly
      confessed, then called it a holy mystery. So $friend worked out an answer: $god made only so much water, and
      somebody must always go dry. It should be for heaven to choose who, by lot, and not for $holder. $hearers hoped
      that taking turns to suffer would buy them peace.
    shows: >-
      Each week the potter, $convert.full, drew a name from a hat, and hung $marker on that person's door. For seven
      days the household lived on sips and gave its water to $friend, and the other believers begged its pardon before
      drinking. $tail attended out of guilt.
    looming: >-
      Too ashamed to confess, $tail tells $friend that $blow was heaven's plan. $friend.they [teaches|teach] that one
      house must always go dry for the rest. $flock draw lots among themselves each week to choose which, hoping to
      buy peace.
    aftermath: >-
      In time they put in the unbelievers' names too, and $holder's is drawn. Ordered to go dry, $holder.they
      [laughs|laugh], and [drinks|drink] at the pump in front of them. $friend, who has lost everything and will not
      see it mocked, kills $holder with the pump handle.
    arrival: >-
      a woman at a pump lifts the dipper, says a neighbour's name, begs his pardon, and drinks. Across the street the
      neighbour nods. There is $marker hanging on his door, and his lips are cracked.
    leaves: [tail water-misleads friend]
    ties: [convert follows friend]
    people:
      friend:
        wants: $visitors to draw this week's lot for who goes dry, with $holder's name among the rest.
        hides: $friend.they [is|are] not sure of the teaching, but cannot bear to have been ruined for nothing.
      tail:
        wants: Leave to take every dry week on $tail.themself alone, whoever is drawn.
        hides: $tail.they ruined $friend by $deed, and can hardly keep water down for thinking of it.
      holder:
        wants: The drawing of lots forbidden, since the ditch is in $holder.their charge.
        hides: >-
          $holder.they could prove that there is water enough for every house, but that would mean admitting that
          there was enough for $tail.
      witness:
        wants: $tail made to tell $friend tonight why the land really died.
        hides: $witness.they [has|have] the $proof $cache, and set $tail a day for confessing. It has passed.
      convert:
        wants: The weekly lot made binding on the whole town.
        hides: $convert.they [has|have] never put $convert.their own name in the hat, having a family to think of.
        excuse: $convert had seen $holder decide alone that $tail should go dry, and thought that a hat would be fairer.
      steward:
        wants: The lot allowed to go on among those who are willing.
        hides: $steward.they let $tail go dry for a year, and [feels|feel] in no position to call a hat unfair.
      sheriff:
        wants: A ruling that nobody may be held to a dry week, even after agreeing to it.
        hides: $sheriff.they [has|have] been sneaking water to an old man who was drawn twice running.
    bystanders:
      - To be let off the dry week that $self.they agreed to, now that $self.their name is drawn.
      - A neighbour stopped from pressing $self.them to put $self.their name in the hat.
    clues:
      - at: On the flyleaf of $friend's hymn book
        find: >-
          $friend has written out the teaching. It begins, "$tail's water came just as mine went. I asked why heaven
          allowed it, and $tail turned pale and called it a mystery."
      - at: In the hat
        find: $convert's name is missing. $tail has put $tail.their own in six times.
      - at: At $tail's table
        find: >-
          Other believers beg pardon of the week's dry household before they drink. $tail, in a whisper, always begs
          $friend's.
    rumours:
      - true: Somebody has been putting extra slips in the hat, and not to harm anyone else.
      - false: The town would be rid of $plague by now, if a believer had not cheated in a dry week.
      - false: The Steward's house has paid to be left out.
    letter:
      from: sheriff
      says: >-
        This is church business and I would not trouble you, but people here are drawing lots for who goes without
        water, though there is plenty in the creek. The losers go along with it. I can find no law against it.
    demons: want the town used to choosing who suffers. They want $visitors to find the lottery fair.
    questions:
      - Is a cruelty better for being shared out evenly?
      - How much of $friend's teaching is simply true?

  - id: water-paid-for
    rung: doctrine
    because: tail water-ruins friend
    cast:
      convert: {age: [22, 34], alone: true, trade: servant, status: single, unlike: friend}
    places:
      pool: {name: the paying pool, kind: water}
    details:
      rightful: those with offerings in the creek
      gift: [a mantel clock, a fiddle, a wedding quilt]
      strain: $tail worn out and the nightly miracle failing
      pretext: the price of giving the creek nothing
      truth: $tail had killed the land, and then filled the cistern by hand
    gist: >-
      Out of guilt, $tail secretly carried water to $friend by night. $friend.they took it for a miracle, and began to
      teach that heaven sells water for treasures thrown in the creek. $holder's servant, $convert, became the keenest
      believer.
    text: >-
      In despair over the dead land, $friend threw $gift into the creek, and told heaven to take that too. That night
      $tail, sick with guilt, secretly carried twenty buckets to $friend.their empty cistern. $friend took it for an
      answer, tried again with the spoons, and again woke to find water. So $friend.they began to teach that $god
      sells water for what people love, and that only those who pay have any right to it. $hearers were eager to buy
      back heaven's favour.
    shows: >-
      The believers took to wading into the creek at dusk, and letting go of things they could not spare. $holder's
      servant, $convert.full, gave a year's wages. $tail joined them, and rather than see $friend made a fool of,
      slipped a bucketful into each giver's barrel by night. $witness saw the buckets go by, and kept that secret too.
    looming: >-
      In despair over the dead land, $friend throws $gift into the creek, and tells heaven to take that too. That
      night $tail, out of guilt, secretly fills $friend.their cistern. $friend calls it a miracle, and teaches that
      heaven sells water for whatever people love. $flock start throwing in their own treasures.
    aftermath: >-
      $tail cannot haul water for them all, so heaven's price seems to rise. When the furniture is gone, the dearest
      thing left to $friend is a good neighbour. $friend.they [kills|kill] $tail on the creek bank, as an offering.
      That night no water comes.
    arrival: >-
      the ford is paved with belongings. The horses pick their way over plates, spectacles and a cradle, all quite
      clear under the water. A barefoot $convert.person on the bank asks what they have brought.
    leaves: [tail water-misleads friend]
    ties: [convert follows friend]
    people:
      friend:
        wants: One of $visitors to give a coat to the creek, and so approve the teaching.
        hides: $friend.they [has|have] nothing left to throw, and [is|are] terrified that the water will stop.
      tail:
        wants: The offerings to the creek forbidden, without $tail.their having to say why.
        hides: >-
          $tail.they ruined $friend by $deed, and [carries|carry] every drop of the miraculous water $tail.themself.
      holder:
        wants: The creek dragged, and every offering sent back to its owner.
        hides: $holder.their silver has been disappearing, and $holder.they [is|are] afraid to ask $convert about it.
      witness:
        wants: $visitors to sit up tonight and see who fills $friend's cistern.
        hides: >-
          $witness.they [has|have] seen who carries the water, and [has|have] $tail's $proof $cache, but would sooner
          have it all found out than tell it.
      convert:
        wants: The ditch taken from $holder, and given to those who have sacrificed for it.
        hides: When $convert.their wages were gone, $convert.they began throwing in $holder's silver.
        excuse: $convert had never had a right to a drop of water, and the teaching offered one even to a servant.
      steward:
        wants: Tithes paid to the branch again, and not to the creek.
        hides: $steward.they waded in by night for some of the offerings, and [has|have] sold them to feed the poor.
      sheriff:
        wants: A guard posted at the creek, to stop anyone offering something alive.
        hides: >-
          $sheriff.they stopped a man on his way to the creek with a live calf, and let him off because he was
          crying.
    bystanders:
      - Help in getting $self.their grandmother's ring back out of the creek.
      - To be told how much $self.they must give the creek to be safe from drought.
    clues:
      - at: At $friend's cistern
        find: A path has been worn to it from $tail's fence, marked every twenty paces where two buckets were set down.
      - at: On meeting $tail
        find: $tail.they [falls|fall] asleep standing up, and both $tail.their shoulders are raw from a water yoke.
      - at: From the believers
        find: >-
          The water always comes by night, and only to those who sleep and do not watch. It failed once, in the week
          that $tail was in bed with a bad back.
    rumours:
      - true: $friend's miracle water had a bit of bucket rope in it.
      - false: The town is being punished with $plague because one family held back its silver.
      - false: Whatever is thrown in will be waiting in heaven, dried.
    letter:
      from: holder
      says: >-
        People here are throwing their furniture into the creek, and tell me it gives them a better right to the water
        than mine. My own servant, $convert, is one. They will have nothing to sit on by winter, and then they will
        come to me.
    demons: want the price to rise. They want $visitors to give the creek some small thing, to be polite.
    questions:
      - Can amends be made to someone who is not told of the wrong?
      - If the believers get their water, have they been cheated?
