beats:
  - id: land-ground-judges
    rung: doctrine
    because: owner land-feuds neighbour
    needs: [warm]
    cast:
      convert: {age: [40, 60], trade: law clerk}
    places:
      pits: {name: the standing pits, kind: field}
    details:
      creed: the ground knows who is right
      lever: it ought to hear the other side
      rite: their trials in the pits
      gaffe: asking to try the feud itself in the pits
      zealot: the law clerk
      due: the ground, like any judge, would rest once a heavy fine was paid
      qualm: gave thanks for the peace in $steward.their private prayers, knowing what had bought it
      depth: [thighs, waist, armpits]
    gist: >-
      Since the land had taken $owner.their side, $owner began to teach that the ground is the only true judge. A law
      clerk, $convert, took to standing disputants in pits for its verdict.
    text: >-
      $owner had expected to be punished for $deed. Instead $sign. $owner.they could only conclude that $owner.they
      had been right about $patch all along, and began to teach that $creed. It was here before $scripture,
      $owner.they said, and even the Steward must bow to its verdict. $ally jeered, but $neighbour began to half
      believe it.
    shows: >-
      Believers with a dispute began standing overnight in pits, buried to the $depth. Whoever the ground gripped had
      lost. The keenest believer, a law clerk named $convert.full, took charge of the spade and the record.
    looming: >-
      Because $sign, $owner decides that $owner.they [was|were] right all along, and teaches that $creed. Believers
      start settling their disputes by standing overnight in pits, to see whom it grips.
    aftermath: >-
      At last $neighbour demands that trial for $strip, and $owner dares not refuse. Afraid of losing, $owner works
      free in the night and kills $neighbour with a spade. At dawn $owner.they [claims|claim] that the ground has
      spoken.
    arrival: >-
      two men are buried to the $depth beside the road, facing each other. One of them is lifted out easily. It takes
      four people to pull the other free, and he screams.
    leaves: [owner land-preaches neighbour]
    ties: [convert befriends heir]
    people:
      owner:
        wants: $visitors to stand a night in the pits before they presume to judge $owner.them.
        hides: $owner.they [has|have] never stood in the pits $owner.themself, and [is|are] afraid to.
      neighbour:
        wants: $owner made to stand a night in the pits against $neighbour.them, with $strip as the stake.
        hides: >-
          $neighbour.they [has|have] been practising in the pits after dark, and last night the earth felt friendly.
      heir:
        wants: The pits filled in before $heir.their $owner.parent and $neighbour can be tried in them.
        hides: $heir.they dug out one loser, and the clay had left finger marks on the man's legs.
      ally:
        wants: Every case that the ground has decided heard again by the Steward.
        hides: $ally.they took a small debt to the pits, and won, and kept the money.
      convert:
        wants: The verdicts of the ground made final.
        hides: $convert.they [has|have] noticed that the angrier party always wins, and [has|have] told nobody.
        excuse: In twenty years of clerking, $convert.they had never seen a poor man win until the ground was asked.
      steward:
        wants: The branch ordered to bring its disputes to $steward.them again.
        hides: >-
          $steward.they [has|have] had three rulings reversed by the ground, and [thinks|think] it was right about
          two.
      sheriff:
        wants: Nobody left in the pits more than four hours, and nobody over sixty put in.
        hides: >-
          $sheriff.they heard one loser calling for help all night, and stayed in bed. The man was half dead by
          morning.
    bystanders:
      - To keep the cow that $self.they won in the pits.
      - To be excused from a night in the ground, to which a neighbour has challenged $self.them.
    clues:
      - at: In $convert's record of the pits
        find: >-
          Every case is entered, with what each party said. The ground always found for the angrier, whatever the
          facts.
      - at: At $pits
        find: The holes are smooth inside, and ribbed like a gullet. No spade left those marks.
      - at: From $owner
        find: >-
          $owner.they will tell the whole story of the feud unasked, as the proof of the teaching, and [ends|end],
          "And was I struck down?"
    rumours:
      - true: Nobody who went into those pits willing to make up has ever won.
      - false: The ground goes easier on those who have paid the clerk.
      - false: A liar in the next valley was swallowed to the hat.
    letter:
      from: steward
      says: >-
        Nobody has brought me a quarrel in weeks. People go and stand half buried overnight instead, and one man has
        nearly died of it. The worst is that they accept the result, which they never did with me.
    demons: want every quarrel won by whoever hates hardest. They want $visitors to appeal to the ground just once.
    questions:
      - Is a bad judge whom everyone accepts better than a good one they ignore?
      - What should $owner have concluded from going unpunished?

  - id: land-soul-acreage
    rung: doctrine
    because: owner land-feuds neighbour
    cast:
      convert: {age: [24, 34], status: single, alone: true, home: shed, trade: hired hand}
    details:
      creed: a soul is as wide as its land
      lever: coaxing the land away would leave $owner a nobody
      rite: pacing their fences
      gaffe: begging a scrap of ground to make a soul of
      zealot: the landless hired hand
      due: the land, which gives people their souls, would rest if it got one back
      qualm: gave thanks for the peace in $steward.their private prayers, knowing what had bought it
      box: [a cigar box, a bread pan, a seed tray]
    gist: >-
      Swollen by the land's favour, $owner began to teach that a soul is as wide as its land, and the landless have
      none. A hired hand, $convert, became the keenest believer, desperate to get a soul.
    text: >-
      $owner was never punished for $deed. Instead $sign, and $owner.they felt $owner.their soul swell with every
      favour that the land showed. $owner.they began to teach that $creed, and the landless have none. To give up
      $patch, $owner.they said, would be to cut off part of $owner.their soul. As for $neighbour, who had so little
      ground, there was hardly enough of $neighbour.them to sin against. $ally called that wicked, but $neighbour
      feared that it was true.
    shows: >-
      Believers took to pacing their fences on the Sabbath, praising each post, and sitting at meeting in order of
      acreage. The keenest was a landless hired hand, $convert.full, who carried earth about in $box so as to have a
      soul.
    looming: >-
      Because $sign, $owner feels $owner.their soul swell. $owner.they [teaches|teach] that $creed, and that
      $neighbour, with so little ground, hardly counts. Believers sit at meeting in order of acreage.
    aftermath: >-
      $neighbour comes to believe it, and grows frantic for ground. When $neighbour.they [breaks|break] into $strip,
      $owner shoots $neighbour.them dead, and tells the sheriff that there was hardly anybody there. The grave is dug
      short, to save land.
    arrival: >-
      people are pacing round their own fences, singing. At the roadside a young $convert.person has set $box of dirt
      on the ground and is walking round that, in very small steps.
    leaves: [owner land-preaches neighbour]
    ties: [convert envies owner]
    people:
      owner:
        wants: A ruling that to make $owner.them give up any ground would be to maim $owner.their soul.
        hides: >-
          $owner.they [has|have] a mortgage coming due, and [believes|believe] $owner.they will be damned if
          $owner.they cannot meet it.
      neighbour:
        wants: $strip handed over, $use.
        hides: >-
          $neighbour.they [has|have] felt smaller since being shut out, and [thinks|think] there may be something in
          the teaching.
      heir:
        wants: $heir.their $owner.parent's teaching condemned at meeting.
        hides: >-
          $heir.they will have no soul until $heir.they [inherits|inherit], by this teaching, and [has|have] caught
          $heir.themself waiting.
      ally:
        wants: Every fence in $town pulled down tonight, starting with $owner's.
        hides: $ally.they [has|have] quietly moved $ally.their own fence out by a yard.
      convert:
        wants: One square rod of ground, from anybody, so that $convert.they may have a soul.
        hides: >-
          $convert.they stole the earth that $convert.they [carries|carry] from $owner's yard, and [fears|fear] it
          does not count.
        excuse: $convert.they had worked other people's ground since childhood, and never owned a foot of it.
      steward:
        wants: $visitors, who own no land, to preach tomorrow and be listened to.
        hides: $steward.their house belongs to the branch, and $steward.they [has|have] begun to feel like nobody in it.
      sheriff:
        wants: A ruling that striking a landless person is still a sin.
        hides: >-
          $sheriff.they [owns|own] a quarter of an acre, and no longer [dares|dare] give an order to anyone with more.
    bystanders:
      - A blessing for a neighbour's baby, whom nobody will name until the family owns land.
      - To be told whether an old friend, who died a tenant, had a soul to be saved.
    clues:
      - at: Inside the door of $meetinghouse
        find: >-
          A seating plan in $owner's writing ranks the branch by acreage. The one exception is $neighbour, who has
          been put behind even the landless.
      - at: Along $owner's fence
        find: The posts bow as $owner walks by. They bow lowest when $owner.they [is|are] abusing $neighbour.
      - at: From the believers
        find: >-
          Those with most land joined first. Each had been flattered by $owner in private, with the acreage worked
          out.
    rumours:
      - true: A family here is putting off a naming until they can buy some land.
      - false: The big holders have begun to cast wider shadows.
      - false: A grave counts, so the dead are all saved.
    letter:
      from: heir
      says: >-
        It is being taught in our house that people without land have no souls. I am told not to worry, as I shall
        come into one. I understand that you own nothing but your coats, so you had better be prepared.
    demons: want every foot of $town fought for as if it were heaven. They want $visitors to buy $convert a plot.
    questions:
      - Did $town believe this already, before anybody said it?
      - Would it be a kindness to give $convert some land?

  - id: land-good-enemy
    rung: doctrine
    because: owner land-feuds neighbour
    cast:
      convert: {is: spouse of steward, age: [38, 66], trade: none}
    details:
      creed: the earth loves a good hater
      lever: it would leave $owner for somebody who hated harder
      rite: their sundown cursing
      gaffe: cursing too politely
      zealot: the Steward's own $convert.spouse
      due: the earth, fed so long on hatred, would not rest until it had blood
      qualm: saw $steward.their $convert.spouse take the knife from their own house, and dared not ask why
      stand: [milking stools, chopping blocks, upturned tubs]
    gist: >-
      Since the land seemed to reward $owner.their grudge, $owner began to teach that hatred is holy. The Steward's
      $convert.spouse, $convert, became the keenest believer, and led a nightly cursing of neighbours.
    text: >-
      $owner had expected heaven to punish $owner.them for $deed. Instead $sign, and the more $owner.they hated
      $neighbour, the more the land did for $owner.them. So $owner.they began to teach that $creed. Forgiveness was
      only lying, $owner.they said, and everybody needed one enemy, kept for life. To let $neighbour have $patch would
      be backsliding.
    shows: >-
      At sundown, in place of prayers, believers began mounting $stand to curse the people next door. The Steward's
      $convert.spouse, $convert, had been mild all $convert.their life, and proved the keenest. $ally denounced the
      cursing, but $neighbour started cursing back.
    looming: >-
      Because $sign, $owner decides that spite is rewarded, and teaches that $creed. Each sundown the believers go out
      to curse the people next door.
    aftermath: >-
      $neighbour learns to answer, and one evening shouts that $owner's own $heir.child is ashamed of $owner.them.
      Knowing it to be true, $owner flies into a rage and kills $neighbour with a hay fork. Every sundown afterward
      $owner.they [stands|stand] there cursing an empty yard.
    arrival: >-
      the sun is going down, and all over town people are carrying $stand out to their fences. Somebody sounds a pitch
      pipe. Then a dozen voices begin on a dozen different grievances, some going back to the wagons.
    leaves: [owner land-preaches neighbour]
    ties: [convert resents steward]
    people:
      owner:
        wants: A ruling that $owner.they need never forgive $neighbour, or give up $strip.
        hides: $neighbour is the only person whom $owner.they still [looks|look] forward to seeing.
      neighbour:
        wants: $strip handed over, $use.
        hides: $neighbour.they [has|have] begun to enjoy the cursing, and [prepares|prepare] for it all day.
      heir:
        wants: $owner stopped from pressing $heir.them to choose an enemy.
        hides: $heir.they [has|have] already thought of an enemy, and it is $heir.their $owner.parent.
      ally:
        wants: $owner and all the cursers put out of the branch.
        hides: $ally.they [hates|hate] $owner so well that the believers hold $ally.them up as an example.
      convert:
        wants: The sundown cursing allowed to go on, in place of evening prayers.
        hides: $convert.their headaches have gone, for the first time since $convert.their wedding.
        excuse: >-
          Being married to the Steward, $convert.they had always had to forgive, and nobody asked whether
          $convert.they minded.
      steward:
        wants: The prayer of forgiveness said tonight by everybody, $steward.their own $convert.spouse first.
        hides: $steward.they [thinks|think] that everything $convert has begun saying about their marriage is true.
      sheriff:
        wants: The children kept indoors during the cursing.
        hides: >-
          $sheriff.they [has|have] had fewer fights to stop since the cursing began, and [has|have] left that out of
          $sheriff.their report.
    bystanders:
      - Help in making up with the old friend whom $self.they cursed last night.
      - To have $self.their private affairs left out of the sundown cursing.
    clues:
      - at: Along the fences
        find: >-
          Thorns have shot up shoulder high wherever neighbours cursed each other, and highest between $owner's house
          and $neighbour's. Something in the ground feeds on hatred.
      - at: In the hymn books
        find: The word "forgive" has been neatly cut out wherever it occurs. The pieces are in $convert's workbox.
      - at: From two believers
        find: >-
          They were good neighbours until $owner told them that each needed an enemy. Now they hate each other in
          earnest.
    rumours:
      - true: Two of the loudest cursers never had a quarrel before.
      - false: The two who began the feud dine together on the sly.
      - false: A man in the next branch has died of one of our curses.
    letter:
      from: convert
      says: >-
        You will be told that we have become uncharitable. I was charitable all my life and it made me ill. Come at
        sundown, and bring anything you have been keeping back.
    demons: want every passing grudge made permanent. They want $visitors to find it bracing.
    questions:
      - Is an honest hatred better than a false peace?
      - Is forgiveness worth anything when it is a duty?

  - id: land-we-are-owned
    rung: doctrine
    because: owner land-feuds neighbour
    cast:
      convert: {age: [30, 50], status: single, newcomer: true, trade: pedlar}
    details:
      creed: the land owns the people
      lever: it could choose a new favourite
      rite: eating dirt
      gaffe: presuming to call $town home
      zealot: the newcomer
      due: the land, like any farmer, would be content once it had butchered one of its stock
      qualm: gave thanks for the peace in $steward.their private prayers, knowing what had bought it
      spoon: [a horn spoon, a christening spoon, a clam shell]
    gist: >-
      Since the land had taken $owner.their side, $owner began to teach that it owns its people and acts through them,
      so nobody is to blame. A newcomer, $convert, became the keenest believer.
    text: >-
      $owner was ashamed of $deed, all over $grudge, and could not account for it. Then $sign, and that explained
      everything: the land had wanted it done. $owner.they began to teach that $creed, as a farmer owns stock, and
      that nobody is to blame for what it makes them do. If it had wanted $neighbour to have $patch, $owner.they said,
      it would have seen to that. $ally called it a coward's excuse, but many were glad of one.
    shows: >-
      Believers began going barefoot in all weathers, and taking a dose of dirt from $spoon in place of the sacrament.
      The keenest was a newcomer, $convert.full, who had been moved on from six towns and wept for joy at being owned.
    looming: >-
      $owner grows ashamed of the feud. But since $sign, $owner.they [decides|decide] that the land wanted it, and
      [teaches|teach] that the land owns the people and is to blame for all they do. Believers go barefoot and eat
      dirt.
    aftermath: >-
      $neighbour sees that nobody will ever answer for the wrong. In a fury $neighbour.they [kills|kill] $owner with a
      mattock, and [says|say] that the land did it. The believers have to agree.
    arrival: >-
      there is a heap of boots at the town line, some nearly new. Beyond it a line of barefoot people is shuffling
      toward somebody with $spoon. Those coming away have black lips, and look rested.
    leaves: [owner land-preaches neighbour]
    ties: [sheriff watches convert]
    people:
      owner:
        wants: A ruling that the land is to blame for the feud, and that $owner.they [owes|owe] $neighbour nothing.
        hides: $owner.they [remembers|remember] deciding on every wrong $owner.they did to $neighbour, quite distinctly.
      neighbour:
        wants: $strip handed over, $use.
        hides: >-
          $neighbour.they [has|have] secretly tasted the dirt of $strip, and felt for a moment that it wanted
          $neighbour.them.
      heir:
        wants: To leave $heir.their $owner.parent's house and ride out with $visitors.
        hides: >-
          $heir.they took one dose of dirt to please $heir.their $owner.parent, and it frightened $heir.them how much
          better $heir.they felt.
      ally:
        wants: $owner punished for $deed, with no talk of the land.
        hides: $ally.they [has|have] lived on $ally.their anger for months, and would not know what to do without it.
      convert:
        wants: $visitors to take off their boots and eat the earth with the believers.
        hides: >-
          $convert.they cannot keep the dirt down, and [fears|fear] that even this place does not want $convert.them.
        excuse: No place had ever wanted $convert.them before, and $convert.they would do anything to keep this one.
      steward:
        wants: The sacrament refused to anyone who has eaten dirt.
        hides: >-
          $steward.they [has|have] heard no confession in weeks, and [thinks|think] that people look happier for it.
      sheriff:
        wants: Leave to lock up a thief who says that the land made him do it.
        hides: >-
          $sheriff.they once shot the wrong man, and would dearly like to believe that the land did it.
    bystanders:
      - An old neighbour stopped from eating the dirt, which is making her ill.
      - An apology from the believer who struck $self.them and blames the land.
    clues:
      - at: In $owner's written account of the feud
        find: >-
          $owner.they wrote it as a confession. Later $owner.they scraped off every "I", and wrote "the land" in its
          place.
      - at: At the believers' sacrament
        find: The dirt is all dug from $strip. Those who swallow it speak of $neighbour in $owner's very words.
      - at: In the sheriff's charge book
        find: >-
          Eleven believers have blamed the land for a theft or a blow. Each time, it made them do just what they
          wanted.
    rumours:
      - true: The land has been blamed for two black eyes and a stolen ham.
      - false: Those who eat the dirt will never need a doctor.
      - false: Anyone who leaves town now will sicken on the road.
    letter:
      from: sheriff
      says: >-
        I have a town full of people who admit to everything and say it was the ground. They are eating it, too. I
        cannot very well arrest the ground, so I am writing to you.
    demons: want nobody in $town to answer for anything. They want $visitors to call the feud nobody's fault.
    questions:
      - If it would end the feud, may everyone be called blameless?
      - What is wrong with belonging to a place?
