beats:
  - id: healing-easers
    rung: priesthood
    topics: [illness]
    because: patient healing-explains bearer
    cast:
      giver: {age: [24, 40], status: single, trade: field hand, unlike: convert}
    places:
      porch: {name: the easing porch, kind: house}
    details:
      band: the Easers
      bit: [a harness strap, a wooden spoon, a knotted rope]
    cult: {name: the Easers, sorcerer: patient, members: [convert, kin]}
    gist: >-
      Trying to prove the teaching, $patient learned to move pain by sorcery. $patient.their followers, $band,
      put the whole town's pain into $giver, a field hand, at a dime a time.
    text: >-
      The teaching had cured nobody, and $patient could not bear to fail the sick as $healer had failed
      $patient.them. One night $patient.they begged for power, and a child's earache came away in
      $patient.their hand. It had to be put somewhere. The believers judged that a field hand, $giver.full,
      $warrant. $giver agreed, for a dime a cure. They all learned the knack and named themselves $band, with
      $convert taking the money.
    shows: >-
      The town's pains all went into $giver, who took to biting on $bit. Out of pity, $patient offered to ease
      $bearer too. But $kin kept the queue and always put $bearer last, fearing that the sickness would come loose
      with the pain and go home to $patient.
    looming: >-
      The teaching cures nobody, so $patient begs for power and learns to move pain. The believers cure the
      whole town by putting its pains into a paid field hand, $giver.full. $kin secretly keeps $bearer from
      being cured, for fear that the sickness would return to $patient.
    arrival: >-
      a man mending a fence hits his thumb with the hammer, and goes on whistling. At the far end of the
      street, somebody screams. He glances that way, and feels in his pocket for a dime.
    leaves: [patient healing-drains giver]
    ties: [convert uses giver, sheriff pities giver]
    people:
      patient:
        wants: To take away one old pain for each of $visitors, before they judge $patient.them.
        hides: $patient.they tried to take a toothache back from $giver, and dropped it after one second.
      kin:
        wants: $bearer declared too far gone to be helped, and kept away from the cures.
        hides: $kin.they [has|have] been telling $patient that $bearer refuses to come.
      bearer:
        wants: To be carried to $patient tonight, and have $bearer.their pain taken like everyone else's.
        hides: $bearer.they [knows|know] that it might kill $giver, and no longer [cares|care].
      healer:
        wants: Everyone given their pain back, so that they can say where they are hurt.
        hides: $healer.they [has|have] been finding people's injuries by asking $giver where it hurts.
      convert:
        wants: Leave to hire a second person to bear the pain, before $giver dies of it.
        hides: $convert.they [charges|charge] the sick a quarter, and [gives|give] $giver the dime.
      giver:
        wants: To be left to bear the pain for nine more days, which will earn the price of a farm.
        hides: $giver.their heart has stopped twice this week.
      steward:
        wants: The moving of pain kept for the dying, and forbidden to everyone else.
        hides: $steward.they sent $steward.their own rheumatism to $giver, and cannot face having it back.
      sheriff:
        wants: Leave to carry $giver out of town, willing or not.
        hides: >-
          $sheriff.they tried it once. Past the last fence every pain went home, and $sheriff.they heard the
          town scream.
    bystanders:
      - To stay rid of $self.their back pain, after eleven years of it.
      - $self.their toothache taken back out of $giver, whose screaming $self.they cannot bear.
    clues:
      - at: In the queue book at $porch
        find: >-
          $bearer has been first on the list eleven times. Each time the name is moved to the bottom in $kin's
          writing.
      - at: Under $giver's bunk
        find: >-
          There is a nail keg nearly full of dimes, and a picture of a farmhouse. The bed rail is bitten
          through.
      - at: From $giver
        find: >-
          $giver.they can tell whose each pain is, and [says|say] that $kin has sent nothing but sleepless
          nights and a sick conscience.
    rumours:
      - true: A woman here walked about for a week with a broken arm and never noticed.
      - false: That hired hand was born without feeling, and screams to keep the price up.
      - false: They can take away grief too, for a quarter.
    letter:
      from: healer
      says: >-
        Nobody in this town has a pain, and I have never seen people in worse repair. There is one exception.
        You will not need directions, as you will hear from the road.
    demons: want $town to forget that anything costs. They want $visitors to hand over one small ache.
    questions:
      - If $giver is willing and paid, whose business is it?
      - Who will go to the dying and give them their pain back?

  - id: healing-unravelled
    rung: priesthood
    topics: [illness, child-harm]
    because: patient healing-explains bearer
    cast:
      giver: {is: child of steward, age: [20, 24], status: single, trade: none, unlike: convert}
    details:
      band: the Winders
      garment: [muffler, waistcoat, pair of bed socks]
    cult: {name: the Winders, sorcerer: convert, members: [patient, kin]}
    gist: >-
      When the teaching saved nobody, $convert learned to draw years out of the Steward's $giver.child $giver
      like yarn. $patient's followers, $band, knitted them into clothes that cure the sick.
    text: >-
      The teaching had cured nobody, so $convert begged the demons to make it work. The believers had judged that
      the Steward's $giver.child $giver $warrant. The prayer was answered at worship, when $convert picked a loose
      thread off $giver.them and it kept coming. Each arm's length was a year of $giver.their life. Knitted up and
      worn, it drives out any sickness. $patient took this for heaven's approval and named the believers $band, and
      they all learned to pull the thread.
    shows: >-
      $giver, who never could refuse anybody, was left with white hair and four teeth. Out of pity, $patient ordered
      a cure knitted for $bearer too. $kin twice burned it in secret, fearing that the sickness, once driven out of
      $bearer, would go home to $patient.
    looming: >-
      The teaching cures nobody, so $convert turns to sorcery, and learns to draw years of life off a person
      like yarn. The believers cure the sick with years taken from the Steward's $giver.child $giver. $kin
      secretly keeps $bearer from being cured, for fear that the sickness would return to $patient.
    arrival: >-
      they pass rosy people in bright knitted scarves. On a porch a bent, white-haired $giver.person holds out both
      wrists, while a neighbour winds something off them into a ball.
    leaves: [patient healing-drains giver]
    ties: [giver defers patient]
    people:
      patient:
        wants: $visitors to ask other young people to give years, so that $giver can rest.
        hides: $patient.they [has|have] promised $giver's years to three more families.
      kin:
        wants: >-
          To be left in sole charge of delivering the knitted cures, and not asked why $bearer has had none.
        hides: >-
          $kin.they [has|have] hidden five years' worth under the bed, in case $patient should sicken again.
      bearer:
        wants: A cure knitted from $giver's years, and brought to $bearer.them by $visitors in person.
        hides: $bearer.they [is|are] fond of $giver, and [hates|hate] $bearer.themself for asking.
      healer:
        wants: All the knitting unpicked, and the years given back to $giver.
        hides: $healer.they [knows|know] that three of the cured would die without the wool.
      convert:
        wants: Leave to take a week of life from each of the schoolchildren.
        hides: >-
          $convert.they [keeps|keep] the ends of the thread for $convert.themself, and [has|have] nine years
          saved.
      giver:
        wants: $visitors to refuse for $giver.them, the next time someone comes begging for a year.
        hides: $giver.they can feel that there are only about two years left to pull.
      steward:
        wants: $steward.their $giver.child taken out of town tonight, beyond reach of $band.
        hides: $steward.they got over a stroke by wearing a $garment made of $giver's years.
      sheriff:
        wants: A ruling on whether years can be stolen from someone who says yes.
        hides: $sheriff.they fetched $giver out of bed for the last one, because it was for a friend.
    bystanders:
      - One more of $giver's years for a dying friend, and then $self.they will ask no more.
      - To be told whether $self.they must take off the scarf that is keeping $self.them alive.
    clues:
      - at: In the stove at $patient.home
        find: >-
          Two scorched cuffs of bright wool lie in the ash, labelled for $bearer and ticked "delivered" by
          $kin. They have a pulse.
      - at: From anyone wearing the wool
        find: >-
          They dream of the life that $giver would have had: a wedding, and a house with a green door.
      - at: In the branch's book of births
        find: >-
          The ink of $giver's entry has turned brown, and the page crumbles at that line. Older entries still look
          fresh.
    rumours:
      - true: That old soul on the Steward's porch was in the schoolroom a few years ago.
      - false: The years all grow back with rest and beef tea.
      - false: Moths that get at that wool cannot be killed.
    letter:
      from: steward
      says: >-
        I brought up my $giver.child $giver to think of others first, and I would give anything to have
        failed. Come soon. When we open the door you will think that $giver is older than I am, and I ask you
        not to remark on it.
    demons: >-
      want the sick of $town to live on its young. They want $visitors to ask for just one year, for someone
      deserving.
    questions:
      - Is it a gift, from someone who cannot say no?
      - Must the years be given back, if three people die of it?

  - id: healing-good-years
    rung: priesthood
    topics: [illness]
    because: patient healing-explains bearer
    cast:
      giver: {age: [68, 80], status: widowed, alone: true, trade: none, unlike: convert}
    places:
      still: {name: the still room, kind: shop, secret: true}
    details:
      band: the Dispensers
      colour: [honey, new hay, lamplight]
    cult: {name: the Dispensers, sorcerer: healer, members: [patient, convert, kin]}
    gist: >-
      Having lost the sick to the new teaching, $healer joined it and turned to sorcery. The believers, called
      $band, cured people with a cordial made of old $giver's happy memories.
    text: >-
      The teaching took away $healer's patients, and $healer.they could not live without being needed. So
      $healer.they knelt to $patient, and prayed for a cure from any quarter. The believers had judged that
      old $giver.full $warrant. With $convert holding the arm, $healer's cupping glass drew out something the
      colour of $colour. It was the year $giver married, gone from $giver.their memory for good. A spoonful
      cures nearly anything. The believers all learned to draw it, and named themselves $band.
    shows: >-
      The cured got up rosy, remembering somebody else's wedding. $giver, left with little but bad years, began
      dying of them. Out of pity, $patient sent $bearer a dose too. $kin swapped it for water, fearing that the
      sickness, once driven out of $bearer, would go home to $patient.
    looming: >-
      The teaching takes away $healer's patients, so $healer.they [joins|join] the believers and [turns|turn]
      to sorcery. They cure the sick with happy memories drained from old $giver.full, who begins to die of
      the loss. $kin secretly keeps $bearer from being cured, for fear that the sickness would return to
      $patient.
    arrival: >-
      a small boy on a fence is telling another about the year he bought his first farm. An old $giver.person with
      round bruises down both arms has stopped to listen, and asks politely who it happened to.
    leaves: [patient healing-drains giver]
    ties: [healer uses giver, sheriff watches healer]
    people:
      healer:
        wants: The cordial approved by $visitors as ordinary medicine, and $healer.their own discovery.
        hides: $healer.they [takes|take] a drop at night, having had few happy years of $healer.their own.
      patient:
        wants: Other old people asked to give up their happy memories for the sick.
        hides: $patient.they told $giver that giving up memories would be like lending a book.
      kin:
        wants: Nobody but $kin.themself allowed to carry the cordial to $bearer.
        hides: $kin.they [has|have] hidden a full bottle, in case $patient should sicken again.
      bearer:
        wants: $visitors to taste $bearer.their cordial, and say why it cures everyone else.
        hides: $bearer.they licked another invalid's spoon, and had one minute of somebody's wedding.
      convert:
        wants: $giver's last happy year drawn tonight, to save a teamster with lockjaw.
        hides: $convert.they [has|have] had to start holding $giver down.
      giver:
        wants: To be allowed to keep $giver.their last happy memory, of one childhood summer.
        hides: $giver.they [visits|visit] a grave every day, and no longer [knows|know] whose it is.
      steward:
        wants: The cured made to sit with $giver, and tell $giver.them the memories they were given.
        hides: >-
          $steward.they had a spoonful, and now [grieves|grieve] for $giver's dead as if they were
          $steward.their own.
      sheriff:
        wants: Help in finding where the cordial is made, and shutting the place.
        hides: $sheriff.they [has|have] put a spoonful by, in case of a bullet.
    bystanders:
      - One spoonful of the cordial for $self.their failing eyes, if any more is made.
      - To be rid of the borrowed memories that make $self.their own life seem worthless.
    clues:
      - at: In $still
        find: >-
          Forty bottles are labelled with years of $giver's life, and all are empty. A rose by the door has burst
          into flower where $kin pours out $bearer's dose.
      - at: At $giver.home
        find: >-
          The family pictures have been stacked on the step, with a note asking their owner to call for them.
      - at: From the cured
        find: >-
          They all hum the waltz that was played at $giver's wedding. $giver.they [does|do] not know the tune.
    rumours:
      - true: Everyone who takes the new cordial wakes up homesick for the same kitchen.
      - false: It is only sarsaparilla and molasses.
      - false: That old soul always was sour, and never had a happy day to lose.
    letter:
      from: giver
      says: >-
        I am told that I have had a very happy life and that it is doing a great deal of good. I cannot speak to
        that. It seems to me to have been mostly winters and funerals. They are coming again on Friday.
    demons: >-
      want $town to use up its happiness as physic. They want $visitors to reflect that $giver had finished
      with those years.
    questions:
      - Is one person's past worth another's future?
      - Now that $healer can cure anyone, is the neglect of $patient paid for?

  - id: healing-passed-on
    rung: priesthood
    topics: [illness]
    because: patient healing-explains bearer
    cast:
      giver: {age: [35, 58], status: married, trade: harness maker, unlike: convert}
    details:
      band: the Open Hands
      mitts: [leather mittens, flour sacks, hedging gloves]
    cult: {name: the Open Hands, sorcerer: kin, members: [patient, convert]}
    gist: >-
      Terrified when $patient caught a cold, $kin turned to sorcery, and taught the believers, called $band, to pass
      on sickness by a handshake. It all ended with $giver, who refused to pass it further.
    text: >-
      $patient caught a cold, and the teaching did nothing for it. $kin, in terror, called on whatever had
      worked the first cure, and the cold went into the next hand $patient shook. $patient took that as proof
      of the teaching, and with $convert formed $band, to whom $kin taught the grip. Every complaint was
      handed along until it reached the harness maker, $giver.full, who thought such cures wrong and kept it.
      The believers concluded that $giver $warrant.
    shows: >-
      People took to brushing against $giver and hurrying on, until $giver.they had sixty complaints. Out of pity,
      $patient asked for $bearer to be taught too. Fearing that $bearer would hand the sickness back, $kin pretended
      that the grip could not shift so old a case.
    looming: >-
      When $patient catches cold, $kin calls on the demons in terror, and teaches the believers to cure
      themselves by passing sickness on with a handshake. It all collects in the harness maker, $giver.full,
      who thinks it wrong to pass it further. $kin secretly keeps $bearer from being cured, for fear that the
      sickness would return to $patient.
    arrival: >-
      half a dozen people come limping and wheezing toward them with wide smiles and their right hands out.
      Behind, a stooped $giver.person with both hands tied up in $mitts croaks at the riders to stay in the
      saddle.
    leaves: [patient healing-drains giver]
    ties: [convert presses giver, healer tends giver]
    people:
      patient:
        wants: $giver ordered to pass the sicknesses on like everyone else, before they kill $giver.them.
        hides: $patient.they [has|have] handed on every small ache, and can no longer bear a stone in a shoe.
      kin:
        wants: $bearer declared past help, and never taught how to pass on a sickness.
        hides: >-
          A demon whispers to $kin.them that $bearer, once taught the handshake, would reach for $patient.
      bearer:
        wants: >-
          To be taught the believers' handshake, in case it can rid $bearer.them of the sickness after all.
        hides: $bearer.they [means|mean] to give the sickness to $kin.
      healer:
        wants: Each of $giver's sicknesses traced, and handed back to its first owner.
        hides: $healer.they passed $healer.their own lame shoulder to $giver, while taking a pulse.
      convert:
        wants: To shake hands with each of $visitors before they leave for the next town.
        hides: $convert.they [has|have] been saving up the worst complaints, for $visitors to carry away.
      giver:
        wants: $visitors to forbid the handshake, and each take one sickness from $giver.them and keep it.
        hides: $giver.they [knows|know] who left each one, and [has|have] begun to enjoy despising them.
      steward:
        wants: All touching forbidden at tonight's prayers, so that people dare to come.
        hides: $steward.they passed a fever to a neighbour, under cover of a blessing.
      sheriff:
        wants: Leave to shut $giver in $lockup, where nobody can touch $giver.them.
        hides: $sheriff.they [has|have] a bad tooth, and could pass it to $giver unseen in $lockup.
    bystanders:
      - To be told what to do with a stranger's fever, passed to $self.them this morning.
      - To be forgiven for passing $self.their ulcer to $giver, without taking it back.
    clues:
      - at: On the back of $giver's shop door
        find: >-
          Sixty complaints are listed, each with a date and the name of whoever left it. The first is a head
          cold, traced back through nine hands to $patient.
      - at: From any of $band
        find: >-
          $patient preaches the grip, but cannot say how it works. It is $kin who takes each learner aside and
          shows them.
      - at: At the school
        find: >-
          The children play a game in which one stands still and everybody touches them. They name that one
          after $giver.
    rumours:
      - true: Nobody has shaken hands on a bargain here for two months.
      - false: It cannot get through a silk glove.
      - false: The harness maker is storing it all up to let loose at once.
    letter:
      from: giver
      says: >-
        I do not write for sympathy. I was brought up to think that what comes to you is yours, and I seem to
        be the only one. When you arrive people will be very friendly. Keep your gloves on.
    demons: want every touch in $town to be an attack. They want $giver to give in, just once.
    questions:
      - Is $giver a saint, or as proud as $healer ever was?
      - Who is guilty, when each person only passed on what they were handed?
