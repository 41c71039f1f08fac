beats:
  - id: labour-never-sit
    rung: doctrine
    because: master labour-injures hand
    cast:
      convert: {age: [34, 52], status: married, children: young, trade: baker, unlike: hand}
    details:
      creed: harm comes in by rest
      busy: [knitting, whittling, shelling beans]
    gist: >-
      $witness told $kin the truth. Since $hand was hurt in a moment of rest, $kin began to teach that it is never
      safe to stop working. $master, fearing exposure, joined, and the baker, $convert, took to keeping the
      believers awake.
    text: >-
      Troubled in conscience, $witness told $kin what $master had done, and expected fury. But $kin was afraid of
      $kin.their own anger, and fastened on one small thing: $hand had stood years of toil, and was struck down on
      stopping to rest. $kin.they began to teach that $creed, and that $hand would mend only if nobody rested until
      $site was finished. Afraid that $kin would tell, $master joined the believers.
    shows: >-
      Believers have burned their chairs. They stand all night at $site, passing stones from one heap to another and
      back. The baker, $convert.full, took to going round with a pin to wake those who nod.
    looming: >-
      $witness confides the truth to $kin, who keeps it secret as a hold over $master. Because $hand was hurt while
      resting, $kin.they [teaches|teach] that nobody must rest until the work is finished, and some believe it.
    arrival: >-
      people go by at a fast walk, all of them $busy as they go. Their eyes are red with
      sleeplessness. There are no benches outside the store, only a heap of ash with some chair legs in it.
    leaves: [kin labour-holds master]
    ties: [convert follows kin]
    holds: [hand]
    people:
      kin:
        wants: The Sabbath rest abolished in $town until $site is finished.
        hides: $kin.they dare not sit down and think, for fear of what $kin.they would do to $master.
      hand:
        wants: One afternoon's rest, without the believers putting work into $hand.their hands.
        hides: $hand.they [has|have] been happier in bed, pain and all, than in all the years on the scaffold.
      master:
        wants: The believers left alone, and set to work on $site.
        hides: $master.they [has|have] not been allowed two hours' sleep together since $kin learned the truth.
      witness:
        wants: $kin made to sleep, by force if need be.
        hides: >-
          $witness.they still [has|have] $proof, and [wishes|wish] that $witness.they had taken it to the sheriff.
      convert:
        wants: Leave to make the believers' children work through the night as well.
        hides: >-
          $convert.they [sleeps|sleep] in the flour loft every afternoon, and [is|are] sick with dread afterward.
      steward:
        wants: $visitors to sit down in front of the believers, and show that no harm comes of it.
        hides: $steward.they [has|have] been taking $steward.their own meals standing, just in case.
      sheriff:
        wants: The sleepless believers forbidden to drive teams or handle axes.
        hides: $sheriff.they [has|have] counted nine accidents from weariness, and seen each one make converts.
    bystanders:
      - To be told that it is safe to go to bed.
      - To be told whether a sick friend died because $self.they fell asleep beside her.
    clues:
      - at: At $hand.home
        find: >-
          $witness's account of how $master caused the injury is written on the back of a calendar. $kin has
          underlined only the words "stopped to rest".
      - at: At the night watch
        find: >-
          $master is given the heaviest stones. When $master.they [slows|slow], $kin has only to mention
          $witness's name.
      - at: From the believers
        find: Everyone can name a misfortune that came while they were sitting down or asleep.
    rumours:
      - true: The master of the works takes orders from the mason's family now.
      - false: Nobody who keeps the watch has had so much as a cut finger.
      - false: The mason gets a little better with every stone that is moved.
    letter:
      from: steward
      says: >-
        I never thought to complain of industry. Half my branch will not sit, even for the sacrament, and they
        look at me with red eyes when I speak of the day of rest. One fell asleep walking and went into the creek.
    demons: want $town too tired to think. They want $visitors to feel ashamed of going to bed.
    questions:
      - Why might $kin prefer a rule to a culprit?
      - Is it mercy or cruelty to tell people that nothing they do will keep them safe?

  - id: labour-red-mortar
    rung: doctrine
    topics: [self-harm, suicide]
    because: master labour-injures hand
    cast:
      convert: {age: [22, 32], status: single, trade: lime burner, unlike: hand}
    details:
      creed: nothing stands unless someone is hurt for it
      edge: [a chisel, a slate chip, a glazier's knife]
    gist: >-
      $witness told $kin the truth. Unable to bear that $hand was hurt for nothing, $kin began to teach that all
      good work needs blood in it. $master, fearing exposure, joined, and the lime burner, $convert, bled most.
    text: >-
      When $witness brought $proof and told what $master had done, $kin saw that $hand had been broken for nothing
      but $master's pride. $kin.they could not bear that to be all it was. So $kin.they kept the secret, and began to
      teach that $creed, that $hand is the true cornerstone of $site, and that to leave it unfinished would waste
      $hand.them. $master joined for fear of being exposed.
    shows: >-
      Believers begin any job by cutting a thumb over it with $edge. Each evening they bleed together into the
      mortar tub. The lime burner, $convert.full, soon ran out of fingers and started on an arm.
    looming: >-
      $witness confides the truth to $kin, who keeps it secret as a hold over $master. Unable to bear that $hand was
      hurt for nothing, $kin teaches that all good work needs blood, and that this one must be finished. Believers
      cut their thumbs over the mortar.
    arrival: >-
      a man hanging a gate stops, nicks his thumb, and presses it to the hinge. Every new thing in the street has
      the same brown print, down to the loaves. The mortar in the builders' tub is pink.
    leaves: [kin labour-holds master]
    ties: [convert follows kin]
    holds: [hand]
    people:
      kin:
        wants: $site dedicated in $hand's name, as a holy sacrifice.
        hides: $kin.they [takes|take] far more blood from $master than from anyone, and [enjoys|enjoy] it.
      hand:
        wants: People told to stop bleeding into the mortar, since it does no good.
        hides: $hand.they would like very much to believe that $hand.their injury was for something.
      master:
        wants: $visitors to forbid $master.them to give any more blood, since $master.they dare not refuse.
        hides: $master.they half [believes|believe] the teaching, because it would make $master.their sin a service.
      witness:
        wants: $hand's injury publicly declared a wrong, and no holy sacrifice.
        hides: $witness.they still [has|have] $proof. $kin handed it back with thanks.
      convert:
        wants: To be the one chosen, if finishing $site should need a life.
        hides: $convert.they [has|have] been loosening the plank where $convert.they [works|work].
      steward:
        wants: The cutting stopped, without anything being said against sacrifice.
        hides: $steward.they gave $kin the idea, in a sermon on holy suffering at the mason's bedside.
      sheriff:
        wants: $convert taken off the works, and watched for $convert.their own safety.
        hides: $sheriff.they had blood put on the new door of $lockup, and [feels|feel] safer.
    bystanders:
      - $visitors to look at $self.their thumb, which was cut for the mortar and has gone bad.
      - To be told that $self.their new roof will stand, though nobody bled for it.
    clues:
      - at: Where $hand was hurt
        find: >-
          The spot has been railed round like a shrine. Hidden under a stone there is a note in $kin's writing:
          "$master did this. Let it not be for nothing."
      - at: At the mortar tub
        find: Others give a drop. $kin holds $master's wrist over the tub and counts to twenty.
      - at: On the test bench
        find: $witness has made two bricks of mortar, one plain and one pink. The pink one crumbles.
    rumours:
      - true: The master of the works gives more at those meetings than anyone, and not gladly.
      - false: The mason offered to be hurt, and picked the day.
      - false: There is somebody under the corner of every old building in the Territory.
    letter:
      from: witness
      says: >-
        I told $kin something true, thinking it would lead to justice, and it has led to a religion. Half the town
        is in bandages. They have begun to say that the top of the work will need more than thumbs.
    demons: want the gifts to grow with the wall. They want $visitors to call $hand's hurt a sacrifice.
    questions:
      - Is it better for $hand to be a martyr or a victim?
      - Is $master being punished, and if so, is it enough?

  - id: labour-let-off
    rung: doctrine
    because: master labour-injures hand
    cast:
      convert: {age: [50, 66], status: widowed, pronouns: she, trade: laundress}
    details:
      creed: work is a curse soon to be lifted
      offering: [washboards, hoes, flat irons]
    gist: >-
      $witness told $kin the truth, and $master began paying for silence in food. Fed without toil, $kin taught that
      all work will end when $site is finished. The laundress, $convert, stopped at once.
    text: >-
      Troubled in conscience, $witness told $kin what $master had done. $kin went to $master, who bought silence
      with a basket of food on the step before every dawn. Fed without toil, $kin came to see $god in it, and told
      people that it came from heaven. $kin.they began to teach that $creed, that $hand was the first to be let off,
      and that all would follow when $site was finished.
    shows: >-
      Believers lay their $offering against the scaffold and sit for hours, palms up, practising for the day. The
      laundress, $convert.full, gave up washing, and soon had almost nothing to eat.
    looming: >-
      $witness confides the truth to $kin, whose silence $master buys with daily food. Fed without toil, $kin takes
      it for a sign, and teaches that all labour will end once this work is finished. The weariest believe it.
    arrival: >-
      twenty people are sitting in the road with their hands in their laps, looking at an unfinished wall. A cow
      that badly needs milking walks among them. An old woman shows the riders her palms, where the cracks are
      closing.
    leaves: [kin labour-holds master]
    ties: [convert follows kin]
    holds: [hand]
    people:
      kin:
        wants: The unbelievers ordered to finish $site, since they think so well of work.
        hides: $kin.they [writes|write] $master a list each night of what "heaven" is to send.
      hand:
        wants: Some small job that can be done in bed, and the believers kept out of $hand.their room.
        hides: $hand.they [has|have] a chisel under the blanket, and [is|are] carving the bed rail.
      master:
        wants: A loan from the branch, with no questions about what for.
        hides: $master.they [is|are] paying for the baskets out of the money for stone.
      witness:
        wants: >-
          $visitors to watch $hand.home before dawn, and see who brings the food that is said to come from heaven.
        hides: $witness.they [has|have] $proof, and [has|have] wondered what $master would pay for it.
      convert:
        wants: To be told that $convert.they need never go back to the washtub.
        hides: >-
          $convert.they [knows|know] who brings the baskets, but [has|have] been washing since the age of six, and
          [does|do] not care.
      steward:
        wants: Everyone back at work tomorrow, on pain of being put out of the branch.
        hides: $steward.they [has|have] not done a day's hand labour since being ordained.
      sheriff:
        wants: The believers' neglected animals taken from them and fed.
        hides: $sheriff.they sat with them once to keep order, and cried, and [does|do] not know why.
    bystanders:
      - Somebody ordered to help $self.them, now that the neighbours who shared $self.their work have sat down.
      - To be told how soon work will end, because $self.they [has|have] already sold $self.their tools.
    clues:
      - at: At $master.home
        find: >-
          A drawer holds lists of groceries in $kin's writing, and the unpaid bills for them. One list ends "or I
          tell".
      - at: On the step of $hand.home
        find: Heaven's basket has lime on the bottom, and comes by way of a gap in $master's fence.
      - at: Among the sitting believers
        find: $master sits at the back, plainly hating it, and stays until $kin nods.
    rumours:
      - true: Nobody in the mason's house has earned a cent in months, and they have ham.
      - false: The baskets are let down on a cord.
      - false: In the next branch the crops have started getting themselves in.
    letter:
      from: sheriff
      says: >-
        A good part of this town has sat down. They are the ones who always worked hardest, so we have noticed.
        They say it will all be seen to when the building is done, and they are not building it.
    demons: want the weariest people in $town to starve hopeful. They want $visitors to call them lazy.
    questions:
      - Is it extortion to take from $master what $master truly owes?
      - What has the Faith to offer $convert but more washing?

  - id: labour-house-above
    rung: doctrine
    because: master labour-injures hand
    cast:
      convert: {is: spouse of steward, age: [40, 66], trade: none}
    details:
      creed: we shall live hereafter in what we built here
      dream: [in the rain, in falling snow, under a white sun]
    gist: >-
      $witness told $kin the truth. Dreading that $hand would die, $kin began to teach that the dead must live in
      what they built, and forced $master to go on with $site. The Steward's $convert.spouse $convert organised the
      believers.
    text: >-
      On the night that $witness confessed what $master had done, $kin dreamed of $hand in heaven, sitting $dream on
      top of $site, with the work unfinished for ever. $kin.they began to teach that $creed, and that whatever is
      left undone stays so unless others finish it in our name. $master was given a choice between exposure and
      finishing the work in $hand's name.
    shows: >-
      Believers wear the names of the sick and the dead on their backs, and finish their abandoned fences and quilts
      by lamplight. The Steward's $convert.spouse $convert drew up the list. The believers' own homes are going to
      ruin.
    looming: >-
      $witness confides the truth to $kin, who dreams that night of $hand dead and sitting for ever on the
      unfinished work. $kin begins to teach that the dead must live in what they built. Caring more now for a roof
      over $hand than for justice, $kin keeps the secret, and uses it to make $master build on beside the believers.
    arrival: >-
      people are shingling an abandoned cabin, each with a card on their back bearing the same name. They call one
      another by it. Next door, a lived-in house has a hole in its roof and a child looking out.
    leaves: [kin labour-holds master]
    ties: [convert follows kin]
    holds: [hand]
    people:
      kin:
        wants: Every able body in $town put to finishing $site in $hand's name.
        hides: $kin.they [thinks|think] that $hand is dying, and [has|have] not asked anyone who would know.
      hand:
        wants: The believers stopped from doing bad masonry in $hand.their name.
        hides: $hand.they would sooner go to hell than spend eternity at $site.
      master:
        wants: A ruling that one who only gave the orders will still have a roof in heaven.
        hides: $master.they [has|have] begun to dream of being left outside in the dark for ever.
      witness:
        wants: $visitors to tell $kin that heaven is already built, and needs no finishing.
        hides: $witness.they offered $proof for a trial, and [was|were] told that $master is needed on the wall.
      convert:
        wants: The whole town set to finishing what each of its dead left undone.
        hides: >-
          $convert.they [has|have] looked back over $convert.their life, and [fears|fear] that $convert.they
          [has|have] built nothing.
      steward:
        wants: $convert gently told to leave the believers and come home.
        hides: $steward.they slipped out by night and finished $steward.their dead father's wall.
      sheriff:
        wants: The believers kept from doing dead people's work on living people's land.
        hides: $sheriff.they let them finish a well on $sheriff.their own land, and it is a good one.
    bystanders:
      - Help in roofing $self.their dead brother's cabin, so that he is not out in the rain.
      - To be told where $self.they will live hereafter, never having built anything.
    clues:
      - at: In the believers' list of unfinished work
        find: >-
          The first page is a bond, signed by $master, to finish $site for $hand "in consideration of $kin's
          silence".
      - at: At $site
        find: >-
          $master is carrying a hod, with $hand's name on $master.their back. The new courses are so bad that they
          come down each week.
      - at: From $hand
        find: >-
          $kin came in late one night from seeing $witness, sat by the bed until morning, and has been like this
          since.
    rumours:
      - true: The master of the works has signed something, and now carries a hod.
      - false: A dead man appeared to his widow to thank her for the porch.
      - false: Those who die with nothing built will be lodged in the privies they dug.
    letter:
      from: steward
      says: >-
        My people have taken to finishing the work of the dead, who it seems are out in all weathers. It is the
        kindest heresy I ever met. The living are going to ruin, and I have not had a hot meal since it began.
    demons: >-
      want everyone afraid to die and afraid to begin anything. They want $visitors to think what they have built.
    questions:
      - What becomes of those whose work leaves nothing standing?
      - May a person be served against their will, for love?
