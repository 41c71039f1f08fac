beats:
  - id: healing-tent-meeting
    rung: sin
    themes: [apostasy, oppress]
    tests: [family, promises]
    topics: [illness]
    because: healer healing-fails patient
    cast:
      bearer: {age: [48, 66], status: widowed, alone: true, unlike: kin}
    places:
      pitch: {name: the tent ground, kind: field}
    details:
      deed: the baptism in the tent
      token: [a yellow tent ticket, a tin convert's medal, a stranger's hymn sheet]
    gist: >-
      $kin quit $faith for a tent preacher's cure. It worked by passing the sickness to $bearer, who had prayed
      hardest for $patient.
    text: >-
      Getting no help from $healer, $kin went by night to a travelling preacher, renounced $faith and was baptised
      in a stock tank. The preacher then asked for the name of a believer. $kin gave $bearer.full, who had prayed
      over $patient every Sabbath, "Let it be me instead." By dawn the tent was gone, $patient was asking for
      eggs, and $bearer had $ailment.
    shows: >-
      Whoever prays for the sick now wakes with a touch of their complaint, and the prayer circle is down to two.
      $bearer, who dreamed the whole baptism, has told nobody and lies at home with $sign.
    looming: >-
      Despairing of $healer, $kin renounces $faith in a travelling preacher's tent. $patient is cured, and
      $ailment passes to a devout neighbour, $bearer.full, who knows why and says nothing.
    arrival: >-
      the list of the sick is being read from the steps of $meetinghouse. At "let us pray", the whole congregation
      looks at its boots. One old man says amen, and the people beside him move away.
    leaves: [kin healing-shifts bearer]
    ties: [healer tends bearer, bearer shields kin]
    people:
      healer:
        wants: $visitors to examine $bearer, and say whether they ever saw one case so like another.
        hides: $healer.they [has|have] been accepting congratulations on $patient's recovery.
      patient:
        wants: A thanksgiving tonight, with $kin leading the prayers.
        hides: $patient.they woke that night to an empty house, and in the morning $kin's hair was wet.
      kin:
        wants: To be excused from all prayers, and asked no questions.
        hides: The preacher said that the cure would hold as long as $kin stayed out of $faith.
        excuse: $kin had watched $patient sink for months, and named the only person who had volunteered.
      bearer:
        wants: To be told whether a person can take back a prayer.
        hides: $bearer.they never meant it, and woke from the dream with $token in one fist.
      steward:
        wants: Every member made to stand and profess $faith tonight, one by one.
        hides: $steward.they [has|have] been only moving $steward.their lips in the prayers for the sick.
      sheriff:
        wants: One of $visitors to ride with $sheriff.them after the preacher.
        hides: $sheriff.they took five dollars to let the tent stand, and saw who went in.
    clues:
      - at: At $pitch
        find: >-
          Nothing grows where the tent stood. In the drained stock tank lies a page of a register, with $kin under
          "Received" and $bearer under "Paid".
      - at: At $bearer.home
        find: >-
          $kin leaves broth on the step daily and will not come in. $bearer has pinned $token where it can be seen
          from the door.
      - at: From the prayer circle
        find: >-
          $bearer fell ill between two and three in the morning. $patient likes to tell how the clock struck three
          and the pain stopped.
    rumours:
      - true: That tent preacher made just one convert here, and seemed satisfied.
      - false: The sickness is caught from hymn books.
      - false: The preacher was seen in two other towns on the same night.
    letter:
      from: steward
      says: >-
        We have had one wonderful recovery and one sad new case. Since then my people are afraid to pray for each
        other, and I cannot honestly tell them they are wrong. I blessed a boil last week and have it now.
    demons: want nobody in $town to dare pray for another. They want $visitors to praise $bearer's sacrifice.
    questions:
      - May a person be held to what they said in a prayer?
      - Should $kin come back to $faith, if it would undo the cure?

  - id: healing-crossroads
    rung: sin
    themes: [faithlessness, isolate]
    tests: [intent, need]
    topics: [illness]
    because: healer healing-fails patient
    cast:
      bearer: {age: [24, 44], status: single, alone: true, trade: mail carrier}
    places:
      crossing: {name: the crossroads, kind: road}
    details:
      deed: the charm at the crossroads
      token: [a knotted kerchief, a knitted purse, a darned stocking]
    gist: >-
      $kin gave up on prayer and left $patient's sickness at the crossroads for a stranger. The mail carrier,
      $bearer, picked it up.
    text: >-
      When $healer left $patient to sink, $kin prayed for a hundred nights, then stopped and tried a grandmother's
      charm. $kin.they wiped $patient down with $token, tied a gold piece in it, and left it at $crossing for some
      stranger to carry off. No stranger came. The mail carrier, $bearer.full, knew whose it was and pocketed it
      anyway. $patient got up next day, and $bearer has $ailment.
    shows: >-
      Now whatever leaves $town carries some ache with it. Letters give their readers toothache, and a load of
      $goods has been sent back. The freighters have started going round by the other road.
    looming: >-
      Giving up on $healer and on prayer, $kin ties $patient's sickness in a bundle and leaves it at a crossroads.
      The mail carrier, $bearer.full, picks it up and falls ill, too ashamed of the theft to speak.
    arrival: >-
      they pass a heap of mail sacks and parcels, dumped a mile short of town. A good hat lies in the road, and
      further on a silver dollar. The footprints go round both in a wide curve.
    leaves: [kin healing-shifts bearer]
    ties: [healer tends bearer, sheriff suspects bearer]
    people:
      healer:
        wants: $bearer shut up as contagious, and the bedding burned.
        hides: $healer.they [knows|know] that $ailment cannot be caught overnight, full grown.
      patient:
        wants: Leave to nurse $bearer, as one who knows what it is like.
        hides: >-
          $patient.they saw something from home under $bearer's pillow, and [suspects|suspect] a romance with
          $kin.
      kin:
        wants: $patient forbidden to go near $bearer's house.
        hides: $kin.they watched from the brush, saw who it was, and did not call out.
        excuse: $kin only half believed in the charm, and thought it could hurt nobody but a thief.
      bearer:
        wants: To be carried out to $crossing tonight, and left alone there for a minute.
        hides: $bearer.they spent the gold, and [has|have] tied $token up again with a dollar in it.
      steward:
        wants: A letter from $visitors assuring the next town that it is safe to trade.
        hides: The last person to open a letter from $steward.them has not left his bed.
      sheriff:
        wants: $bearer asked how a mail carrier came by a gold piece.
        hides: $sheriff.they mailed a blank sheet to an old enemy, to see.
    clues:
      - at: At $crossing
        find: >-
          Three circles are scratched round a flat stone. Under it is $kin's prayer book, with a hundred pencil
          strokes on the flyleaf and a line through them.
      - at: At $store
        find: $bearer paid a bill with a gold piece that has a hole in it. $kin used to wear one like it.
      - at: From the oldest woman in town
        find: She can describe the charm exactly. Somebody asked her to, a few months ago, as a matter of history.
    rumours:
      - true: The mail carrier came into money the day before falling sick.
      - false: The Territory is sending soldiers to burn the town's bedding.
      - false: It came in a parcel from back East.
    letter:
      from: sheriff
      says: >-
        Read this at arm's length and then burn it. Nobody will haul for us or take our mail, and we have salt and
        lamp oil for a month. If your knee hurts tomorrow I apologise. It is mine.
    demons: want $town shunned, and everyone in it afraid of a gift. They want $visitors to carry something away.
    questions:
      - Would it have been less wrong if a stranger had picked it up?
      - Does $bearer's small theft take anything off $kin's account?

  - id: healing-strong-blood
    rung: sin
    themes: [violence, endanger]
    tests: [blood, family]
    topics: [illness]
    because: healer healing-fails patient
    cast:
      bearer: {age: [28, 42], status: single, alone: true, trade: blacksmith}
    places:
      forge: {name: the forge, kind: shop}
    details:
      deed: the bleeding at the forge
      token: [a hand-hemmed bandage, a strip of flowered sheet, a torn apron string]
      club: [stick of stove wood, wagon spoke, flat iron]
    gist: >-
      $kin clubbed the blacksmith, $bearer, and took a quart of blood for $patient. The sickness went the other
      way.
    text: >-
      Since $healer would not help, $kin stole a lancet and an old medical book, which said that the blood of the
      strong restores the weak. Nobody was stronger than the blacksmith, $bearer.full. $kin felled $bearer.them
      from behind with a $club, drew off a quart, and gave it to $patient as broth. Within the week $patient was
      splitting wood and $bearer had $ailment.
    shows: >-
      No cut in $town has closed since. People go about with rags on months-old scratches, growing paler, and
      nobody dares pick up an axe or a needle. $bearer claims not to have seen who it was.
    looming: >-
      Abandoned by $healer, $kin clubs the blacksmith, $bearer.full, and feeds a quart of the blood to $patient,
      who recovers. $bearer sickens instead, and pretends not to know who did it.
    arrival: >-
      every man in the street has a new beard, and every other hand is tied up in a red-spotted rag. Outside the
      cold forge sits a big $bearer.person with $sign, using both arms to lift a cup.
    leaves: [kin healing-shifts bearer]
    ties: [healer tends bearer, kin fears bearer]
    people:
      healer:
        wants: Every house searched for a stolen book and lancet, by $visitors and in private.
        hides: $healer.they once told $kin, to end a conversation, that nothing would serve but new blood.
      patient:
        wants: Whoever attacked $bearer found and flogged.
        hides: $patient.they [keeps|keep] asking for that broth again, and [dreams|dream] of shoeing horses.
      kin:
        wants: The attack put down to a tramp, and the hunt called off.
        hides: $kin.they [has|have] put by a second jar, in case the cure wears off.
        excuse: $kin believed the book, which said that a strong person makes up a quart in a fortnight.
      bearer:
        wants: >-
          A promise that, if $bearer.they ever [names|name] the attacker, the sentence will be $bearer.theirs to
          choose.
        hides: $bearer.they woke while $kin was binding the arm and sobbing, and [has|have] kept $token.
      steward:
        wants: Every blade in town locked in $meetinghouse until the bleeding stops.
        hides: $steward.they cut $steward.their foot weeks ago, and [empties|empty] the boot twice a day.
      sheriff:
        wants: $bearer put on oath tonight and asked again.
        hides: $sheriff.they beat a tramp for it before finding that he had been in $lockup that night.
    clues:
      - at: At $forge
        find: >-
          Beside the stain on the floor is the ring left by a preserving jar. Pushed out of sight under the
          bellows is a shawl from $patient's sickbed, folded to make a pillow.
      - at: In the stove at $patient.home
        find: The boards of a medical book have not quite burned. A lancet lies in the ash pan.
      - at: From anyone who has shaken hands with $patient
        find: $patient has a smith's grip now, and old spark scars on arms that were never near a forge.
    rumours:
      - true: Whoever robbed the blacksmith left the cash box and stopped to tie a bandage.
      - false: There is a bat in the hills as big as a calf.
      - false: Cobweb from the meeting house will close a cut.
    letter:
      from: healer
      says: >-
        I have forty people bleeding from trifles, and nothing I know will stop it. It began when our blacksmith
        was set upon. Excuse the marks on this page. I nicked my thumb on the envelope of the first draft.
    demons: want $town to bleed away by drops. They want $kin to learn how easy a second jar would be.
    questions:
      - What would be a fair price for $kin to pay, and who should set it?
      - Does $patient owe anything for a cure taken in ignorance?

  - id: healing-substitute
    rung: sin
    themes: [worldliness, prosper]
    tests: [promises, property]
    topics: [illness]
    because: healer healing-fails patient
    cast:
      bearer: {age: [30, 55], status: single, alone: true, newcomer: true, trade: day labourer}
    details:
      deed: the hiring of a substitute
      token: [a pink counterfoil, a sealed receipt, a numbered brass tag]
      price: [forty dollars, sixty dollars and a stove, thirty dollars and a mule]
    gist: $kin bought a mail-order contract, and paid a hungry labourer, $bearer, to be ill in $patient's place.
    text: >-
      $kin decided that the rich would never put up with $healer, and found in an Eastern newspaper the Provident
      Substitute Company. $kin.they sent it the year's tithe, and got a printed form. A penniless labourer,
      $bearer.full, thought it a joke, and signed for $price to have $ailment in $patient's place. It took effect
      on the first of the month. Clause nine forbids telling.
    shows: >-
      The Company has made $kin its agent. Every mail brings unordered carpets, a parlour organ, more forms.
      Meanwhile the poorest households find their money going to nothing, and each has had a circular headed EARN
      WHILE YOU REST.
    looming: >-
      Done with begging $healer, $kin sends the tithe to an Eastern company for a contract of substitution. A poor
      labourer, $bearer.full, signs for $price, is sworn to silence, and gets $patient's sickness.
    arrival: >-
      a parlour organ is going in at the window of a small house, steadied by a $patient.person glowing with
      health. Across the road somebody with $sign watches from a cot in the door of a shack.
    leaves: [kin healing-shifts bearer]
    ties: [healer tends bearer, bearer resents kin]
    people:
      healer:
        wants: $kin made to say what physician has been called in behind $healer.their back.
        hides: $healer.they wrote to the address on the circular, asking about a position.
      patient:
        wants: The carpets sold for the poor, starting with $bearer.
        hides: $patient.they [has|have] been told of a dead uncle, and [knows|know] that there was no uncle.
      kin:
        wants: A ruling, in general terms, that a bargain freely signed is binding.
        hides: Three well-off neighbours have asked for forms, and $kin has not said no.
        excuse: $kin read every clause aloud, twice, and paid all that the household had.
      bearer:
        wants: A loan, with no questions, large enough to buy out a contract.
        hides: $bearer.they [wears|wear] $token on a string, and would forfeit every cent by explaining it.
      steward:
        wants: The missing tithe collected from $kin tonight.
        hides: $steward.they [has|have] hinted that the organ would cover it.
      sheriff:
        wants: Leave to open the mail sack and burn the circulars.
        hides: $sheriff.they [is|are] deep in debt, and [has|have] filled one in, all but the signature.
    clues:
      - at: In the post office book
        find: >-
          $kin sent a money order East for the exact amount of the year's tithe. The reply came next day, from two
          thousand miles off.
      - at: Inside the organ
        find: >-
          Two dozen blank forms have spaces for Sufferer, Substitute and Complaint. The top one is dented with
          $bearer's signature.
      - at: At $store
        find: >-
          $bearer paid off a year's credit in high spirits, and said that some people would buy anything. That was
          on the last day of the month.
    rumours:
      - true: That labourer has not worked for months, and has never been so well provided for.
      - false: An uncle back East died and left a fortune in carpets.
      - false: The Territory is going to pay people to stay in bed.
    letter:
      from: steward
      says: >-
        One of our households has come into health and money together, and has stopped tithing. I could bear that.
        But my poorest members have begun asking me whether the body is a person's own to let out, and will not
        say why.
    demons: >-
      want the poor of $town to do all its suffering, at a fair rate. They want $visitors to uphold the contract.
    questions:
      - Is there anything a hungry person should not be allowed to sell?
      - If the contract is torn up, who tells $patient to go back to bed?
