beats:
  - id: labour-never-sit
    rung: doctrine
    because: master labour-injures hand
    cast:
      convert: {age: [34, 52], status: married, children: young, trade: baker, unlike: hand}
    details:
      creed: harm comes in by rest
      busy: [knitting, whittling, shelling beans]
      promise: $hand would be made whole
      hope: to see $hand.them cured
      rite: carrying stones to and fro
      rally: carrying stones was not enough, and they must learn to lay them
    gist: >-
      $witness told $kin the truth, but $kin wanted a cure more than a culprit. Since $hand was hurt while resting,
      $kin.they taught that nobody must rest until $site is finished.
    text: >-
      Taking $curse for a judgment on $witness.their silence, $witness told $kin about $deed. But exposing $master
      would cure nothing, so $kin kept the secret, even from $hand, and fastened on one detail: $hand.they had come
      safely through years of toil, and had been struck down on stopping to rest. $kin.they began teaching that
      $creed, and that $hand and the town would both be healed if nobody who could stand rested until $site was
      finished. Told in private what $kin knew, $master $amends, and joined the believers.
    shows: >-
      Believers sleep in snatches, standing up. Having no mason, they spend their nights at $site passing stones from
      one heap to another, as a prayer. The baker, $convert.full, goes round with a pin for any who sit down.
    looming: >-
      To put an end to $curse, $witness tells $kin the truth. But $kin wants a cure more than a culprit. Since $hand
      was hurt while resting, $kin.they [teaches|teach] that all will be put right if nobody rests, and
      [blackmails|blackmail] $master into joining the sleepless believers.
    aftermath: >-
      After a month without sleep, $master can think only of making $kin stop. One night $master.they [pushes|push]
      $kin off the scaffold, [lies|lie] down on the planks, and [is|are] still asleep when the dead body is found.
    arrival: >-
      people go by at a fast walk, red-eyed, all of them $busy as they go. The bench outside the store has been turned
      upside down, so that nobody can sit on it.
    leaves: [kin labour-holds master]
    ties: [convert follows kin]
    holds: [hand]
    people:
      kin:
        wants: The Sabbath rest abolished in $town until $site is finished.
        hides: $kin.they [dares|dare] not sit down and think, for fear of what $kin.they would do to $master.
        excuse: Nobody else had offered $hand any hope of getting well.
      hand:
        wants: >-
          The believers sent home to bed. After $toil, $hand.they [wants|want] nobody overworked for $hand.their sake.
        hides: $hand.they [has|have] been happier in bed, pain and all, than in all the years on the scaffold.
      master:
        wants: To be locked up for the night, on any charge, so as to get some sleep.
        hides: $master.they [has|have] not been allowed two hours' sleep together since $kin learned the truth.
      witness:
        wants: $kin ordered to lie down and sleep, tonight.
        hides: $witness.they [wishes|wish] that $witness.they had told the sheriff instead of $kin.
      convert:
        wants: $visitors to order the rest of the town to come and carry stones all night.
        hides: $convert.they [sleeps|sleep] in the flour loft every afternoon, and [is|are] sick with dread afterward.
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
      - at: At $hand.home, hidden in the flour bin
        find: >-
          $kin has written down $witness's story of how $master caused $hand's injury, and underlined only the words
          "stopped to rest".
      - at: At $site, by night
        find: >-
          $master is given the heaviest stones. When $master.they [slows|slow], $kin murmurs, "Shall I tell them what
          $witness told me?"
      - at: From the believers
        find: Everyone can name a misfortune that came while they were sitting down or asleep.
    rumours:
      - true: $master, who used to give the orders, now takes them from the mason's family.
      - false: Nobody who has given up resting has had so much as a cut finger.
      - false: The mason gets a little better with every stone that is moved.
      - false: A week more without rest will put an end to $curse.
    letter:
      from: steward
      says: >-
        I never thought to complain of industry. Half my branch will not sit, even for the sacrament, and they look at
        me with red eyes when I speak of the day of rest. One fell asleep walking and went into a horse trough.
    demons: want $town too tired to think. They want $visitors to feel ashamed of going to bed.
    questions:
      - Has $kin any right to trade $hand's justice for the hope of a cure?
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
      promise: $hand's suffering would be made good
      hope: to see $hand.them honoured
      rite: bleeding into the mortar
      rally: blood was not enough, and they must give their sweat as well
    gist: >-
      $witness told $kin the truth. Unable to bear that $hand was hurt for nothing, $kin hid it, and taught that all
      good work needs blood and that $site must be finished.
    text: >-
      Hoping that the truth would put an end to $curse, $witness told $kin about $deed. $kin could not bear to think
      that $hand had been broken for nothing but $master's pride, and so kept the secret, even from $hand.them, and
      looked for a holier reason. $kin.they began teaching that $creed. $hand was a holy sacrifice, and the town would
      be plagued until it honoured the gift by finishing $site. Told in private what $kin knew, $master $amends, and
      joined the believers.
    shows: >-
      Believers begin any job by cutting a thumb over it with $edge, and each evening they bleed together into the
      mortar tub, though none of them can lay stone. The keenest, the lime burner $convert.full, has cuts on every
      finger and talks of dying for the work.
    looming: >-
      To put an end to $curse, $witness tells $kin the truth. Unable to bear that $hand was hurt for nothing, $kin
      hides it, and teaches that all good work needs blood. Believers begin cutting their thumbs over the mortar.
    aftermath: >-
      The work still will not rise. One believer begs to die for it, but $kin has concluded that it wants the blood of
      the one who did the harm, and names $master. The believers cut $master.their throat over the mortar tub, and
      find that they still cannot lay stone.
    arrival: >-
      a man hanging a gate stops, nicks his thumb, and presses it to the hinge. Every new thing in the street has the
      same brown print, down to the loaves. The mortar in the builders' tub is pink.
    leaves: [kin labour-holds master]
    ties: [convert follows kin]
    holds: [hand]
    people:
      kin:
        wants: $site dedicated in $hand's name, as a holy sacrifice.
        hides: $kin.they [takes|take] far more blood from $master than from anyone, and [enjoys|enjoy] it.
        excuse: $hand had earned some honour in all those years, and nobody else was offering any.
      hand:
        wants: People stopped from bleeding in $hand.their honour. After $toil, $hand.they would like some peace.
        hides: $hand.they would like very much to believe that $hand.their injury was for something.
      master:
        wants: $visitors to forbid $master.them to give any more blood, since $master.they [dares|dare] not refuse.
        hides: $master.they half [believes|believe] the teaching, because it would make $master.their sin a service.
      witness:
        wants: $hand's injury publicly declared a wrong, and no holy sacrifice.
        hides: $witness.they could tell the sheriff everything, and [lacks|lack] the nerve.
      convert:
        wants: A blessing on $convert.their offer to die for $site, if thumbs are not enough.
        hides: >-
          $convert.they [has|have] never been praised for anything but bleeding, and [dreads|dread] being nobody
          again.
      steward:
        wants: The cutting stopped, without anything being said against sacrifice.
        hides: $steward.they [fears|fear] that $kin got the idea from $steward.their own sermon on holy suffering.
      sheriff:
        wants: Leave to lock $convert up, for $convert.their own safety.
        hides: $sheriff.they had blood put on the new door of $lockup, and [feels|feel] safer.
    bystanders:
      - $visitors to look at $self.their thumb, which was cut for the mortar and has gone bad.
      - To be told that $self.their new roof will stand, though nobody bled for it.
    clues:
      - at: Under a stone, where $hand was hurt
        find: >-
          A note in $kin's writing has been left like an offering: "$master did this. Let it not be for nothing."
      - at: At the mortar tub
        find: Others give a drop. $kin holds $master's wrist over the tub and counts to twenty.
      - at: At $witness.home
        find: $witness has made two test bricks of mortar, one plain and one with blood in it. The second crumbles.
    rumours:
      - true: $master gives more blood than anyone, and not gladly.
      - false: The mason offered to be hurt, for the good of the work.
      - false: There is somebody buried under the corner of every old building in the Territory.
      - false: Houses with a bloody thumbprint on the door are safe from $curse.
    letter:
      from: witness
      says: >-
        Since our mason was hurt, people here have taken to bleeding into the mortar. Half the town is in bandages.
        They have begun to say that the top of the work will need more than thumbs.
    demons: want the cuts to go deeper until somebody dies. They want $visitors to call $hand's hurt a sacrifice.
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
      offering: [tools, aprons, working gloves]
      promise: toil and pain would ever end
      hope: to see $hand.them healed and at ease
      rite: sitting and waiting
      rally: nobody else was coming, and they must earn their endless rest with one last effort
    gist: >-
      $witness told $kin the truth, and $master began paying for silence in food. Fed without toil for the first time,
      $kin taught that drudgery will end, and $hand be healed, when $site is finished.
    text: >-
      Taking $curse for a judgment on $witness.their silence, $witness told $kin about $deed. When $kin threatened to
      make it known, $master $amends, and began leaving a basket of food on $kin's step before every dawn. $kin kept
      the secret, and told $hand and the neighbours that heaven sent the food. $kin.they had never eaten without toil
      before, and came to feel that everyone was meant to live so. $kin.they taught that $creed, and that the town's
      troubles were the old world wearing out. $site was the last labour that heaven required. Once it was finished
      everyone would be let off, and $hand, who had merely been let off first, would rise up healed.
    shows: >-
      Believers leave their $offering at the foot of the scaffold and sit for hours, palms up, practising idleness and
      waiting for somebody else to finish the job. $kin makes $master sit with them, as part of the price of silence.
      The keenest, the laundress $convert.full, has turned away all her customers, and lives on scraps.
    looming: >-
      To put an end to $curse, $witness tells $kin the truth. $master buys $kin's silence with a daily basket of food.
      Fed without toil, $kin teaches that the town's troubles are the old world wearing out, and that heaven is about
      to abolish work. The weariest people in town sit down to wait.
    aftermath: >-
      As the believers' cupboards empty, $kin demands baskets for them all. $master cannot pay, and dares not stop.
      One dawn the basket holds a stone, and $master kills $kin with it on the step.
    arrival: >-
      twenty people are sitting in the road with their hands in their laps, looking up at an empty scaffold. A cow
      that badly needs milking walks among them. An old woman shows the riders her palms, where the cracks are
      closing.
    leaves: [kin labour-holds master]
    ties: [convert follows kin]
    holds: [hand]
    people:
      kin:
        wants: The unbelievers ordered to finish $site, since they think so well of work.
        hides: $kin.they [writes|write] $master a list each night of what heaven is to send.
        excuse: When the baskets began, $kin had an invalid to nurse and nothing in the house to eat.
      hand:
        wants: The believers told to go home. After $toil, $hand.they will not be called lucky for being crippled.
        hides: $hand.they [has|have] a chisel under the blanket, and [is|are] carving the bed rail.
      master:
        wants: A loan from the branch tonight, with no questions about what it is for.
        hides: $master.they [has|have] been selling off the lime and timber for $site to pay for the baskets.
      witness:
        wants: $visitors to watch $hand.home before dawn, and see who brings the food that is said to come from heaven.
        hides: $witness.they [has|have] begun to wonder what $master would pay for a second person's silence.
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
        hides: $sheriff.they sat with the believers once to keep order, and cried, and [does|do] not know why.
    bystanders:
      - Somebody ordered to help $self.them, now that the neighbours who shared $self.their work have sat down.
      - To be told how soon work will end, because $self.they [has|have] already sold $self.their tools.
    clues:
      - at: At $master.home
        find: A drawer holds lists of groceries in $kin's writing. One ends, "or I tell the town what you did to $hand."
      - at: On the step of $hand.home
        find: The basket that is said to come from heaven has $master's initials on the bottom.
      - at: Among the sitting believers
        find: $master sits at the back, plainly hating it, and stays until $kin nods.
    rumours:
      - true: Nobody in the mason's house has earned a cent in months, and they have ham.
      - false: The baskets of food at the mason's house are let down from heaven on a cord.
      - false: In the next branch the washing has started doing itself.
      - true: Sitting down has done nothing to stop $curse.
    letter:
      from: sheriff
      says: >-
        A good part of this town has sat down. They are the ones who always worked hardest, so we have noticed. They
        say it will all be seen to when $site is done, and they are not building it.
    demons: want the weariest people in $town to starve hopeful. They want $visitors to call them lazy.
    questions:
      - Is it extortion to take food from the person who crippled $hand?
      - What has the Faith to offer $convert but more washing?

  - id: labour-house-above
    rung: doctrine
    because: master labour-injures hand
    cast:
      convert: {is: spouse of steward, age: [40, 66], trade: none}
    details:
      creed: the dead must toil for ever at any work they leave unfinished
      dream: [in the rain, in falling snow, under a white sun]
      promise: $hand's soul would be safe
      hope: to save $hand.their soul
      rite: clumsy labour
      rally: the fences and quilts must wait, and every hour go to the one job
    gist: >-
      $witness told $kin the truth. Dreading that $hand would die, $kin taught that the dead must toil for ever at
      unfinished work, and used the secret to make $master go on with $site.
    text: >-
      Taking $curse for a judgment on $witness.their silence, $witness told $kin about $deed. Sick at what the work
      had cost, $kin dreamed that night that $hand had died, and was still laying stone on $site, $dream. $kin.they
      began teaching that $creed, unless the living finish it for them, and that the town's troubles were the dead
      crying for help. Saving $hand from that fate mattered more than justice, so $kin offered to keep the secret,
      even from $hand.them. In return $master $amends, and promised to see the work finished.
    shows: >-
      As a prayer, believers finish the fences and quilts of the dead, each wearing the dead person's name on a card.
      The Steward's $convert.spouse, $convert, keeps the list of jobs. At $site they labour in $hand's name, in case
      $hand.they should die, but make no headway.
    looming: >-
      To put an end to $curse, $witness tells $kin the truth. $kin dreams of $hand dead and still laying stone, and
      teaches that the town's troubles are the dead, begging to have their work finished. $master is blackmailed into
      going on with $site.
    aftermath: >-
      The troubles go on, so $witness sets out to tell the sheriff everything. $kin, who needs $master free to finish
      the work, follows and kills $witness with a mallet. After the funeral, the believers finish a fence that
      $witness left half built.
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
        excuse: $kin has sat up with $hand night after night, and is sick with fear for $hand.them.
      hand:
        wants: The believers told to leave $site alone. After $toil, $hand.they [wants|want] never to hear of it again.
        hides: $hand.they [has|have] begun to have $kin's dream too, and [is|are] afraid to sleep.
      master:
        wants: >-
          $visitors to excuse $master.them from carrying a hod for the believers, since $master.they [dares|dare] not
          refuse.
        hides: $master.they half [believes|believe] the teaching, and [dreads|dread] dying before the work is done.
      witness:
        wants: $visitors to tell $kin that the dead are at rest, and need no help.
        hides: $witness.they offered to testify, and [was|were] told by $kin that $master could not be spared.
      convert:
        wants: The whole town set to finishing what each of its dead left undone.
        hides: $convert.they [has|have] never finished anything in $convert.their life, and [is|are] terrified of dying.
      steward:
        wants: $convert gently told to leave the believers and come home.
        hides: $steward.they slipped out by night and finished $steward.their dead father's wall.
      sheriff:
        wants: The believers kept from doing dead people's work on living people's land.
        hides: $sheriff.they let the believers finish a well on $sheriff.their own land, and it is a good one.
    bystanders:
      - Help in roofing a cabin, so that the dead brother who began it can rest.
      - To be told whether it is safe to begin a barn that $self.they may not live to finish.
    clues:
      - at: In $kin's copy of $scripture
        find: >-
          A bond is signed by $master, promising to finish $site "in return for $kin's silence about what I did to
          $hand".
      - at: At $site
        find: >-
          $master is carrying a hod, with $hand's name on $master.their back. The new courses are so bad that they
          come down each week.
      - at: From $hand
        find: >-
          $kin came in late one night from seeing $witness, and would not say what they had talked about. $kin.they
          fell asleep by the bed, woke screaming, and began the teaching that morning.
    rumours:
      - true: $master now carries a hod, and takes orders from the mason's family.
      - false: A dead man appeared to his widow to thank her for the porch.
      - false: One old man has been seen since his funeral, still digging his well.
      - true: Forty of the dead's jobs have been finished, with no end to $curse.
    letter:
      from: steward
      says: >-
        My people have taken to finishing the work of the dead, who it seems cannot rest until it is done. It is the
        kindest heresy I ever met. The living are going to ruin, and I have not had a hot meal since it began.
    demons: want everyone afraid to die and afraid to begin anything. They want $visitors to lend a hand.
    questions:
      - Does a belief do harm, if it gets the widows' fences mended?
      - May a person be served against their will, for love?
