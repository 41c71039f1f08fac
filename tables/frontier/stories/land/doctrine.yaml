beats:
  - id: land-ground-judges
    rung: doctrine
    because: owner land-feuds neighbour
    cast:
      convert: {age: [40, 60], trade: justice's clerk}
    places:
      pits: {name: the standing pits, kind: field}
    details:
      creed: the ground knows who is right
      rite: the planting of the parties
      depth: [knees, waist, armpits]
    gist: >-
      Since the land took $owner's side, $owner teaches that the ground is the only true judge, and has quarrels
      tried by it.
    text: >-
      $owner had expected to be punished for $deed, and had braced for it. What came was $sign. $owner.they
      could only conclude that $owner.they had been right all along, and now [teaches|teach] that the ground
      knows who is right. It was here before $scripture and hears every footstep, and no Steward's ruling stands
      until the earth has been asked.
    shows: >-
      People with a dispute are buried to the $depth at $pits and left overnight. Whoever the ground grips has
      lost. The justice's clerk, $convert.full, brings the spade and keeps the record. $neighbour comes to
      watch.
    looming: >-
      Taking $sign for a verdict, $owner teaches that $creed. The justice's clerk, $convert.full, starts burying
      disputants to the $depth overnight to see whom it favours.
    arrival: >-
      two men are planted in a field to the $depth, facing each other, with their hats on. A hen is tethered
      between them. One calls out good morning, and says that it is his hen.
    leaves: [owner land-preaches neighbour]
    ties: [convert befriends heir]
    people:
      owner:
        wants: $visitors to stand a night in the ground before they presume to judge.
        hides: $owner has never been planted, and has a reason ready every time.
      neighbour:
        wants: A night in the pits against $owner, with $strip as the stake.
        hides: $neighbour has been practising in the cellar, and last night the earth felt friendly.
      heir:
        wants: The pits filled in before that match can be held.
        hides: $heir.they dug out one loser, and the clay had finger marks in it.
      ally:
        wants: The believers' cases all heard again by the Steward.
        hides: $ally.they took a small matter there, and won, and kept the money.
      convert:
        wants: The verdicts of the ground made final.
        hides: In twenty years of clerking, $convert.they never before saw a poor man win.
      steward:
        wants: Somebody to bring $steward.them a dispute, of any kind.
        hides: The ground has reversed three of $steward.their rulings, and was right about two.
      sheriff:
        wants: A limit of four hours, and nobody over sixty.
        hides: The last loser has not got the feeling back in his legs.
    clues:
      - at: In the record of verdicts
        find: >-
          Thirty cases are entered, with notes of what each party said. The winner is always the one who was
          angrier.
      - at: At $pits
        find: >-
          The holes are smooth inside and ribbed like a gullet. Nobody has had to dig them since the first week.
      - at: From $owner
        find: $owner will tell the whole of $deed without being asked, and ends, "And was I struck down?"
    rumours:
      - true: Nobody who went into those pits willing to make up has ever won.
      - false: It helps to grease your legs.
      - false: A liar in the next valley was swallowed to the hat.
    letter:
      from: steward
      says: >-
        Nobody has brought me a quarrel in two months. They take them out to a field and are buried with them.
        The worst of it is that they accept the result, which they never did with me.
    demons: >-
      want every quarrel won by whoever hates hardest. They want $visitors to appeal to the ground just once.
    questions:
      - Is a bad judge whom everyone accepts better than a good one they ignore?
      - What should $owner have concluded from going unpunished?

  - id: land-soul-acreage
    rung: doctrine
    because: owner land-feuds neighbour
    cast:
      convert: {age: [24, 38], status: single, trade: hired hand}
    details:
      creed: a soul is as wide as its land
      rite: the beating of the bounds
      box: [a cigar box, a bread pan, a window box]
    gist: >-
      $owner takes the land's favour to mean that a soul is as large as its holding, and that the landless have
      none.
    text: >-
      After $deed, $owner felt $sign in $owner.their own body, as a kind of stretching. $owner.they looked up
      the verse that says people were made of earth, and understood it. A soul is as wide as its land, $owner
      teaches. To gain ground is to grow in grace, to yield a foot is self-murder, and there is hardly enough of
      $neighbour left to sin against.
    shows: >-
      Believers walk their own fence lines on the Sabbath, praising each post, and sit at meeting in order of
      acreage. A landless hired hand, $convert.full, carries earth about in $box so as to be somebody.
    looming: >-
      Swelled by $sign, $owner teaches that $creed, and that $neighbour has hardly any. A hired hand,
      $convert.full, buys enough earth to fill $box, and leads $rite.
    arrival: >-
      every householder is pacing round his own fence, alone, singing. At the roadside a young $convert.person
      has set $box of dirt on the ground and is walking round that, in very small steps.
    leaves: [owner land-preaches neighbour]
    ties: [convert envies owner]
    people:
      owner:
        wants: Votes in the branch counted by the acre.
        hides: $owner has worked out that a railway company must have a greater soul than any prophet.
      neighbour:
        wants: To be told, before the town, that $neighbour.they [has|have] a soul.
        hides: $neighbour has felt smaller since losing $strip, and thinks there may be something in it.
      heir:
        wants: The teaching condemned, and the hired people let back into the pews.
        hides: By the doctrine $heir will have no soul until $owner dies, and has caught $heir.themself waiting.
      ally:
        wants: Every fence in $town pulled down tonight.
        hides: $ally.they [has|have] quietly moved $ally.their own out by a yard.
      convert:
        wants: One square rod of real ground, from anybody, before $convert.they [dies|die].
        hides: The earth in the box was taken from a grave.
      steward:
        wants: $visitors, who own nothing, to preach tomorrow and see who comes.
        hides: >-
          $steward.their house belongs to the branch, and $steward.they [has|have] been moved to the fifth row.
      sheriff:
        wants: A ruling that striking a tenant is still an offence.
        hides: $sheriff.they [rents|rent], and people have begun walking through $sheriff.them in doorways.
    clues:
      - at: Inside the door of $meetinghouse
        find: >-
          A seating plan gives each name with its acres. $neighbour's figure has been rubbed out and lowered so
          often that there is a hole.
      - at: At $rite
        find: >-
          The grass bows ahead of $owner, all along the line. Lately it has bowed a little for $neighbour, who
          walks the other side.
      - at: From the midwife
        find: >-
          A tenant's baby has gone a month without a name. The parents are saving up for a yard of ground first.
    rumours:
      - true: A family here is putting off a naming until they can buy some land.
      - false: The big holders have begun to cast wider shadows.
      - false: A grave counts, so the dead are all saved.
    letter:
      from: heir
      says: >-
        It is being taught in our house that people without land have no souls. I am told not to worry, as I
        shall come into one. I understand that you own nothing but your coats, so you had better be prepared.
    demons: want every foot of $town fought for as if it were heaven. They want $visitors to buy $convert a plot.
    questions:
      - Did $town believe this already, before anybody said it?
      - Is it a kindness to give $convert the land?

  - id: land-good-enemy
    rung: doctrine
    because: owner land-feuds neighbour
    cast:
      convert: {is: spouse of steward, age: [38, 66]}
    details:
      creed: the earth loves a good hater
      rite: the evening cursing
      stand: [milking stools, chopping blocks, upturned tubs]
    gist: >-
      Rewarded for open enmity, $owner teaches that the earth loves a good hater, and that forgiveness is a kind
      of lie.
    text: >-
      For most of a lifetime $owner kept up appearances, and got nothing by it. Then came $deed, the first
      wholly honest act of $owner.their life, and it was answered with $sign. So $owner teaches that the earth
      loves a good hater. Roots and stones push against each other all day long, forgiveness is only lying, and
      everybody needs one enemy, kept for life.
    shows: >-
      At sundown believers mount $stand at their fences and tell the people next door what they think of them.
      The Steward's $convert.spouse $convert, mild for decades, can be heard across town. $neighbour has begun
      answering.
    looming: >-
      $owner takes $sign as a reward for honest enmity, and teaches that $creed. The Steward's $convert.spouse
      $convert leads believers out each sundown to curse the people next door.
    arrival: >-
      it is a lovely evening, and all over town people are carrying $stand out to their fences. Somebody sounds
      a pitch pipe. Then forty voices begin on forty different grievances, some going back to the wagons.
    leaves: [owner land-preaches neighbour]
    ties: [convert resents steward]
    people:
      owner:
        wants: $neighbour solemnly bound to $owner.them as enemy, till death.
        hides: Sundown is the only conversation $owner has, and $owner.they [prepares|prepare] for it all day.
      neighbour:
        wants: $owner silenced for one evening, so that $neighbour can be heard to the end.
        hides: Where $neighbour spat last week, something has come up overnight, and it is thriving.
      heir:
        wants: To be excused from choosing an enemy.
        hides: $heir.they [has|have] thought of one, and they share a surname.
      ally:
        wants: The believers put out of the branch, every one.
        hides: $ally.they [has|have] been told that $ally.they [is|are] the best natural talent in town.
      convert:
        wants: Each of $visitors to say what they really think of the others.
        hides: $convert.their headaches have gone, for the first time since the wedding.
      steward:
        wants: The prayer of forgiveness said tonight by everybody, $convert first.
        hides: All that $convert shouts about $steward.them is accurate.
      sheriff:
        wants: The children kept out of it.
        hides: >-
          There is less hitting than there used to be, and $sheriff.they [has|have] left that out of the report.
    clues:
      - at: Along the fences
        find: >-
          The weeds stand shoulder high wherever two enemies meet. Between two old friends who would not join,
          the ground has cracked and died.
      - at: In the hymn books
        find: >-
          "Forgive" has been neatly cut out wherever it occurs. $convert has the pieces in a jar.
      - at: From two believers
        find: They drew each other by lot and had no quarrel at first. They have one now.
    rumours:
      - true: Two of the loudest had nothing against each other until they were paired.
      - false: The two who began it dine together on the sly.
      - false: A really good curse will kill gophers.
    letter:
      from: convert
      says: >-
        You will be told that we have become uncharitable. I was charitable for thirty years and it made me ill.
        Come at sundown, and bring anything you have been keeping back.
    demons: want every passing grudge made permanent. They want $visitors to find it bracing.
    questions:
      - Is an honest hatred better than a false peace?
      - What was forgiveness worth here, when it was compulsory?

  - id: land-we-are-owned
    rung: doctrine
    because: owner land-feuds neighbour
    cast:
      convert: {age: [30, 50], status: married, newcomer: true}
    details:
      creed: the land owns the people
      rite: the eating of the earth
      spoon: [a mustard spoon, a christening spoon, a clam shell]
    gist: >-
      $owner teaches that the land owns its people and acts through them, so that nobody is to blame for the
      feud.
    text: >-
      $owner never denied $deed, but could not think how $owner.they had come to do it, all over $grudge. $sign
      explained everything. The land had wanted it done. $owner teaches that the land owns the people, as a
      farmer owns stock. It has favourites and culls, nobody is to blame for what it makes them do, and nobody
      may leave.
    shows: >-
      Believers go barefoot, and take a dose of dirt from $spoon in place of the sacrament. A newcomer,
      $convert.full, who had been moved on from six towns, has burned the family's wagon.
    looming: >-
      $owner decides from $sign that $creed, and is to blame for what they do. A newcomer, $convert.full, burns
      the family's wagon and joins in $rite.
    arrival: >-
      there is a heap of boots at the town line, some nearly new. Beyond it a line of barefoot people is
      shuffling toward somebody with $spoon. Those coming away have black lips, and look rested.
    leaves: [owner land-preaches neighbour]
    ties: [sheriff watches convert]
    people:
      owner:
        wants: To be declared blameless, along with everybody else, $neighbour included.
        hides: $owner remembers deciding to do it, quite distinctly.
      neighbour:
        wants: $owner made to say "I did it", with no mention of the land.
        hides: $neighbour has tried a pinch from $strip, and it tasted of being wanted.
      heir:
        wants: To ride out with $visitors when they go.
        hides: $heir.they tried last week, and the road brought $heir.them round to the gate.
      ally:
        wants: The spoon taken away, and everyone dosed with salts.
        hides: If nobody is to blame, $ally has wasted a year's anger, and cannot bear to.
      convert:
        wants: $visitors to take off their boots.
        hides: $convert's family wanted to move on, and were not asked about the wagon.
      steward:
        wants: The true sacrament given tomorrow, with the believers made to rinse.
        hides: Nobody has confessed to anything in weeks, and they all look better for it.
      sheriff:
        wants: Leave to lock up a thief who says that the ground made him.
        hides: $sheriff.they had been offered a post elsewhere, and cannot seem to answer the letter.
    clues:
      - at: In $owner's account of the feud
        find: >-
          It is written out fair for the believers to read. Every "I" has been scraped off and "the land" put
          in, which does not always fit the space.
      - at: At $rite
        find: The dirt is dug from $strip. The hole is much smaller than what has been taken out of it.
      - at: From $convert's family
        find: They keep their shoes hidden in the flour, and ask what the road was like.
    rumours:
      - true: Somebody tried to leave town last week and could not find the way.
      - false: Those who eat it will never need a doctor.
      - false: One of the believers has put down an actual root.
    letter:
      from: sheriff
      says: >-
        I have a town full of people who admit to everything and say it was the ground. They are eating it, too.
        I would come and tell you this in person but I keep not setting out.
    demons: want nobody in $town answerable and nobody gone. They want $visitors to feel at home.
    questions:
      - If it would end the feud, may everyone be called blameless?
      - What is wrong with belonging to a place?
