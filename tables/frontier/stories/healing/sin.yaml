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
      token: [yellow ticket, tin baptism medal, gilt-edged card]
      deed: the bargain with the tent preacher
      fright: prayer itself turned dangerous
      unease: people no longer dared to pray for their sick, and wanted something else to do for them
      lingers: Whoever prays for the sick here still wakes with a touch of their complaint.
    gist: >-
      Failed by $healer, $kin secretly quit $faith for a tent preacher's cure. It worked by passing
      $patient's sickness to a devout neighbour, $bearer.
    text: >-
      Getting no help from $healer, $kin went by night to a travelling preacher, and renounced $faith in return for a
      cure. The preacher said that somebody must have the sickness instead. $kin named $bearer.full, a devout
      neighbour who had once prayed, while $patient slept, "Let me bear it." By dawn the tent was gone and $patient
      was well. $bearer woke with $ailment, and found under the pillow a $token from the tent, marked "With thanks
      from $kin".
    shows: >-
      Medicine did nothing for $bearer, who kept silent rather than admit to never having meant that prayer. Now
      whoever prays for the sick wakes with a touch of their complaint, and few dare to.
    looming: >-
      $healer $stand. In despair, $kin secretly renounces $faith in return for a travelling preacher's cure. The
      sickness has to go to somebody, so $kin.they [names|name] a devout neighbour, and $patient gets well.
    aftermath: >-
      The neighbour dies. Half mad with guilt, $kin lays it all at the door of $healer, who could have prevented it
      with the right medicine. One night $kin calls $healer out on a false alarm, and stabs $healer.them to death in
      the road.
    arrival: >-
      the list of the sick is being read from the steps of $meetinghouse. At "let us pray", the whole
      congregation looks at its boots. One old man says amen, and the people beside him move away.
    leaves: [kin healing-shifts bearer]
    ties: [bearer shields kin]
    people:
      healer:
        wants: $kin made to swear that the tent preacher had no hand in $patient's cure.
        hides: $healer.they [suspects|suspect] that the tent preacher worked the cure, and [is|are] sick with envy.
      patient:
        wants: A thanksgiving for $patient.their cure tonight, with $kin leading the prayers.
        hides: $patient.they woke on the night of the cure and found $kin gone, and [has|have] not liked to ask where.
      kin:
        wants: To be excused from all prayers and professions of faith, with no questions asked.
        hides: >-
          $kin.they [was|were] told that the cure will hold only while $kin.they [stays|stay] out of $faith.
        excuse: >-
          $kin.they had watched $patient sink for months, and sent the sickness to the only person who had offered
          to take it.
      bearer:
        wants: $visitors to pray the sickness off $bearer.them, even if it goes back to $patient.
        hides: $bearer.they only offered to bear the sickness because $kin was listening, and it sounded well.
      steward:
        wants: Every member made to profess $faith tonight, to find out who went to the tent preacher.
        hides: >-
          Since catching a fever by praying over it, $steward.they [has|have] only mouthed the prayers for the sick.
      sheriff:
        wants: One of $visitors to ride with $sheriff.them after the tent preacher.
        hides: $sheriff.they took five dollars to let the tent stand.
    bystanders:
      - $visitors to pray for $self.their bad chest, since no neighbour dares.
      - To be told which road the tent preacher took, so that $self.they can be cured too.
    clues:
      - at: At $pitch
        find: >-
          Under the boards where the preacher stood is half a page of his register. The last name under "Converted" is
          $kin's. The next column, headed "Sickness sent to", is torn off short.
      - at: At $bearer.home
        find: >-
          $kin leaves broth on the step daily, and will not come in. Hidden in the bed is the $token, with $kin's
          name on it.
      - at: From the neighbours
        find: >-
          $bearer cried out at three in the morning. $patient likes to tell how the clock struck three and
          $patient.their pain stopped.
    rumours:
      - true: Somebody from this town went into the preacher's tent on its last night.
      - false: Sickness is being spread by the hymn books.
      - false: The preacher was seen in two other towns on the same night.
    letter:
      from: steward
      says: >-
        $patient has made a wonderful recovery, and $bearer has fallen sadly ill. Since then my people are
        afraid to pray for each other, and I cannot honestly tell them they are wrong. I prayed over a fever
        last week and have it now.
    demons: >-
      want nobody in $town to dare pray for another. They want $visitors to rule that $bearer asked for the sickness,
      and must keep it.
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
      bearer: {age: [24, 44], status: single, alone: true, trade: mail carrier, unlike: kin}
    places:
      crossing: {name: the crossroads, kind: road}
    details:
      token: [red kerchief, linen napkin, darned stocking]
      deed: the charm at the crossroads
      fright: the town shunned as a plague spot
      unease: the town was being shunned for spreading sickness, and longed to hear that heaven had a purpose in it
      lingers: What is sent out of this town still makes people ill, and few freighters will call.
    gist: >-
      Failed by $healer, $kin used a charm to leave $patient's sickness in a bundle at the crossroads.
      $patient got well. $bearer, the mail carrier, stole the bundle and fell ill.
    text: >-
      Getting no help from $healer, $kin prayed for a hundred nights, then gave up and tried an old charm. $kin.they
      wiped the sickness off $patient with a $token, tied a gold piece in it as bait, and left it at $crossing for a
      stranger. But the mail carrier, $bearer.full, saw $kin.them set it down, took it for a parcel to be posted,
      and stole it. Next day $patient was well, and $bearer had $ailment.
    shows: >-
      Medicine did nothing for $bearer, who kept silent because a thief would never be trusted with the mail again.
      Now much of what is sent out of $town carries sickness. Its $goods gave the buyers a fever, and few freighters
      will come near.
    looming: >-
      $healer $stand, and prayer does no good. So $kin uses a charm to tie $patient's sickness in a bundle, and leaves
      it at a crossroads. $patient gets well, and the mail carrier who picks it up falls ill.
    aftermath: >-
      $healer, who cannot bear to be outdone by a charm, works out the truth and threatens to tell $patient. $kin asks
      to talk it over at the crossroads, kills $healer.them with a spade, and buries the body under the signpost.
    arrival: >-
      a freighter with a scarf over his face is tipping the town's mail into the road, a mile short of the first
      house. His pay has been left for him in a bowl of vinegar, and he drives off without it.
    leaves: [kin healing-shifts bearer]
    ties: [sheriff suspects bearer]
    people:
      healer:
        wants: $bearer sent out of town as the source of the contagion.
        hides: $healer.they [knows|know] that no natural sickness arrives full grown overnight, as $bearer's did.
      patient:
        wants: Leave to take $bearer in, and nurse $bearer.them through the sickness.
        hides: >-
          $patient.they [has|have] noticed that $kin's lucky gold piece is gone, and [is|are] afraid to ask about
          it.
      kin:
        wants: $patient forbidden to go near $bearer, in case the sickness comes back.
        hides: $kin.they looked back, saw $bearer stoop for the bundle, and did not call out.
        excuse: >-
          $kin.they only half believed in the charm, and never thought that a neighbour would pick up the bundle.
      bearer:
        wants: To be carried out to $crossing tonight with a small bundle, and asked no questions.
        hides: $bearer.they [has|have] tied a dollar in the $token, to pass the sickness to the next traveller.
      steward:
        wants: A letter from $visitors assuring the next town that it is safe to trade.
        hides: $steward.they [knows|know] that the last man to open a letter from $town has not left his bed.
      sheriff:
        wants: $bearer made to explain how $bearer.they came by a gold piece, the day before falling ill.
        hides: $sheriff.they slipped a drover a letter for an old enemy, hoping that it would sicken him.
    bystanders:
      - $visitors to carry a letter to an old friend, since the mail will not take it.
      - $bearer's house burned, so that the freighters will come back.
    clues:
      - at: In $kin's prayer book
        find: >-
          A hundred nights are ticked off inside the cover. Below them $kin has copied out a charm for leaving a
          sickness at a crossroads.
      - at: At $store
        find: >-
          $bearer paid a bill with a gold piece that has a hole in it. It is the one that $kin used to wear for
          luck.
      - at: From any of the old people
        find: >-
          They know of a charm for passing a sickness to a stranger. $kin came asking for the words, a week before
          $patient got well.
    rumours:
      - true: The mail carrier came into money the day before falling sick.
      - false: The Territory is sending soldiers to burn the town's bedding.
      - false: The contagion came in a parcel from back East.
    letter:
      from: sheriff
      says: >-
        Read this at arm's length and then burn it. Half of what we send out makes people ill. I am trusting this to a
        passing drover, since hardly anybody will haul for us, and we have coffee and lamp oil for a month.
    demons: want $town cut off from the world. They want $visitors to carry its sickness to the next town.
    questions:
      - Would it have been less wrong if a stranger had picked up the bundle?
      - Is $kin any less guilty because $bearer stole the bundle?

  - id: healing-strong-blood
    rung: sin
    themes: [violence, endanger]
    tests: [blood, family]
    topics: [illness]
    because: healer healing-fails patient
    cast:
      bearer: {age: [28, 42], status: single, alone: true, trade: blacksmith, unlike: kin}
    places:
      forge: {name: the forge, kind: shop}
    details:
      token: [hand-hemmed kerchief, flowered rag, torn apron string]
      club: [stick of stove wood, wagon spoke, flat iron]
      deed: the stolen blood
      fright: half the town in bandages
      unease: half the town was bleeding from cuts that no medicine would close, and was ready to try anything
      lingers: Every fresh cut here still bleeds far too freely, and nobody dares to shave.
    gist: >-
      Failed by $healer, $kin clubbed $bearer, the blacksmith, and fed $bearer.their blood to
      $patient. $patient got well, and the sickness passed to $bearer.
    text: >-
      Left without help, $kin stole $healer's lancet and an old medical book, which said that the blood of the
      strong restores the weak. Nobody was stronger than the blacksmith, $bearer.full. $kin felled $bearer.them from
      behind with a $club, drew off a jarful of blood, and served it to $patient as broth. Within the week $patient
      was splitting wood, and $bearer had $ailment.
    shows: >-
      $bearer had come round to find $kin sobbing and binding the wound with a $token. $bearer.they kept the cloth as
      proof, but out of pity claimed to have seen nobody, and the sheriff got no further. Medicine did nothing for
      $bearer.them. Now every fresh cut in $town bleeds for weeks. People grow pale from scratches, and nobody dares
      to shave.
    looming: >-
      $healer $stand. Hunting for a cure, $kin reads that the blood of the strong restores the weak. $kin.they
      [clubs|club] the blacksmith, and [serves|serve] a jar of the blood to $patient as broth. $patient gets well, and
      the smith sickens.
    aftermath: >-
      The cure wears off in a month, and $kin needs more blood. It seems only fair that $healer, who would not help,
      should supply it. This time $kin takes too much, and $healer dies. $patient remarks that the broth is very good.
    arrival: >-
      the street is full of new beards, and every other hand is tied up in a red-spotted rag. Outside the cold forge
      sits a big $bearer.person with $sign, using both arms to lift a cup.
    leaves: [kin healing-shifts bearer]
    ties: [kin fears bearer]
    people:
      healer:
        wants: Every house searched for the lancet and medical book that were stolen from $healer.them.
        hides: >-
          $healer.they [suspects|suspect] $kin of stealing the lancet, and [feels|feel] too much to blame to say so.
      patient:
        wants: Whoever attacked $bearer found and run out of town.
        hides: >-
          $patient.they [keeps|keep] craving the broth that cured $patient.them, and [has|have] begun to
          wonder what was in it.
      kin:
        wants: The attack on $bearer put down to a tramp, and the hunt called off.
        hides: $kin.they [has|have] kept the lancet, in case the cure wears off.
        excuse: $kin.they believed the book, which said that a strong person makes up lost blood in a fortnight.
      bearer:
        wants: A promise that $bearer.they may choose the sentence, if the attacker is ever found.
        hides: $bearer.they [has|have] kept the $token as proof, and $bearer.their pity is running out.
      steward:
        wants: Every blade in town locked in $meetinghouse, until cuts heal properly again.
        hides: $steward.they cut $steward.their foot weeks ago, and [is|are] growing faint from it.
      sheriff:
        wants: $bearer put on oath tonight, and made to say who struck $bearer.them.
        hides: $sheriff.they beat a tramp for the attack, and then found that the man had an alibi.
    bystanders:
      - A blessing on $self.their cut hand, which has been bleeding for three weeks.
      - A night watch posted, before somebody else is attacked.
    clues:
      - at: At $forge
        find: >-
          The bloodstained lid of a preserving jar has rolled under the bellows. It is labelled "Plums", in $kin's
          writing.
      - at: At $patient.home
        find: A medical book is hidden under $kin's mattress, with $healer's lancet marking the chapter on blood.
      - at: From anyone who has shaken hands with $patient
        find: $patient.they [has|have] a smith's grip now, and $bearer's old spark scars on both arms.
    rumours:
      - true: Whoever attacked the blacksmith left the cash box and stopped to tie a bandage.
      - false: A tramp was seen washing his hands in the trough that night.
      - false: Cobweb from the meetinghouse will close a cut.
    letter:
      from: healer
      says: >-
        I have half the town bleeding from trifles, and nothing I know will stop it. It began when $bearer,
        our blacksmith, was set upon. Excuse the marks on this page. I nicked my thumb nine days ago.
    demons: want $kin to go back for more blood. They want $visitors to blame a tramp, and ride on.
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
      bearer:
        age: [30, 55]
        status: single
        alone: true
        newcomer: true
        trade: day labourer
        unlike: kin
        home: cabin
    details:
      token: [pink counterfoil, sealed receipt, numbered brass tag]
      price: [forty dollars, sixty dollars, eighty dollars]
      deed: the contract
      fright: the Company's circulars promising that a sickness can change hands
      unease: the Company's circulars had already set people thinking that a sickness can change hands
      lingers: A company back East still writes to the poor here, offering wages for being ill.
    gist: >-
      Failed by $healer, $kin sent away for an unholy contract, and secretly paid a hungry labourer,
      $bearer, to be ill in $patient's place. It worked.
    text: >-
      Despairing of $healer, $kin answered a newspaper notice from the Provident Substitute Company, and spent the
      household's tithe money on one of its contracts. A penniless labourer, $bearer.full, thought it a joke, and
      signed for $price to be ill in $patient's place. On the first of the month $patient got up, knowing nothing of
      it, and $bearer went down with $ailment. By the contract, telling anyone meant giving back the pay.
    shows: >-
      Medicine did nothing for $bearer, who had spent the pay, and had only the Company's $token to show for it. As
      its first customer in town, $kin was sent carpets and furniture. $kin.they told everyone that an uncle had left
      them, and hid the contract under the best carpet. Now every poor household has had a circular offering good pay
      for being ill.
    looming: >-
      $healer $stand, so $kin secretly buys a contract from an Eastern company that moves sickness for a
      fee. A poor labourer signs it, and falls ill in $patient's place.
    aftermath: >-
      Soon everyone with money is doing the same, and nobody needs $healer. Ruined, $healer traces it all to that
      first contract, and breaks in to burn it. Afraid that this would undo the cure, $kin shoots $healer.them dead at
      the stove. The Company sends a wreath.
    arrival: >-
      a parlour organ is going in at the window of a small house, steadied by a $patient.person glowing with
      health. Across the road a labourer with $sign watches from a cot in the door of a shack.
    leaves: [kin healing-shifts bearer]
    ties: [bearer resents kin]
    people:
      healer:
        wants: $kin made to swear that no outsider had a hand in $patient's cure.
        hides: $healer.they [has|have] seen the circulars, and written to ask the Company for a position.
      patient:
        wants: $kin made to sell the new furniture for the benefit of poor sick $bearer.
        hides: >-
          $patient.they [knows|know] that there was no rich uncle, and [is|are] afraid to ask who sends the
          furniture.
      kin:
        wants: A ruling that any contract freely signed is binding, whatever it is for.
        hides: $kin.they [has|have] begun to like the carpets.
        excuse: >-
          $kin.they read every clause of the contract aloud to $bearer, twice, and paid every cent promised.
      bearer:
        wants: >-
          A ruling that any contract signed in hunger is void, with no questions about why $bearer.they [asks|ask].
        hides: >-
          $bearer.they signed to be ill for $patient, and could not give back a cent of the pay.
      steward:
        wants: The missing tithe collected from $kin tonight.
        hides: $steward.they [has|have] hinted to $kin that a carpet for $meetinghouse would end the matter.
      sheriff:
        wants: Leave to collect and burn the Company's circulars, before somebody signs one.
        hides: >-
          $sheriff.they [is|are] deep in debt, and [has|have] filled in a circular, all but the signature.
    bystanders:
      - To be told whether it is a sin to take pay for another person's illness.
      - A loan of ten dollars, so that $self.they need not answer the Company's circular.
    clues:
      - at: In the post office book
        find: >-
          $kin sent the household's whole tithe to the Provident Substitute Company. The clerk has copied the
          order: "One substitute, for $patient." The uncle's furniture all came from the same address.
      - at: Under $kin's new carpet
        find: The contract is hidden there, signed by $kin as Purchaser and by $bearer as Substitute.
      - at: At $store
        find: The day before falling ill, $bearer paid off every debt, and joked that $kin would buy anything.
    rumours:
      - true: That labourer came into money just before taking to bed.
      - false: An uncle back East died and left a fortune in carpets.
      - false: The Territory is going to pay people to stay in bed.
    letter:
      from: steward
      says: >-
        $kin's household has come into health and furniture together, and has stopped tithing. I could bear that.
        But my poorest members have had circulars from the East, and are asking me whether it is a sin to be ill for
        wages.
    demons: >-
      want the poor of $town to do all its suffering, at a fair rate. They want $visitors to uphold the
      contract.
    questions:
      - Is there anything a hungry person should not be allowed to sell?
      - If tearing up the contract would send the sickness back to $patient, should it be torn up?
