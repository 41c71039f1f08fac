beats:
  - id: healing-easers
    rung: priesthood
    topics: [illness]
    because: patient healing-explains bearer
    cast:
      giver: {age: [24, 40], status: single, trade: teamster, unlike: convert}
    places:
      porch: {name: the easing porch, kind: house}
    details:
      band: the Easers
      raising: lifting out the death like a pain
      bit: [a harness strap, a wooden spoon, a knotted rope]
    cult: {name: the Easers, sorcerer: patient, members: [convert, kin]}
    gist: >-
      When $rite cured nobody, $patient turned to sorcery, and learned to move pain. The believers, called $band,
      began putting the whole town's pain into $giver, a teamster, at a dime a cure.
    text: >-
      Months of $rite cured nobody, and $patient could not bear to fail the sick as $healer had failed $patient.them.
      So $patient.they begged the demons for power, and learned to lift out a pain by hand. It has to be put into
      somebody strong. The believers, now called $band, decided that a teamster, $giver.full, $warrant. They all
      have the knack now, and call it a cure. $convert collects a dime a time for $giver, who agreed for the money.
    shows: >-
      The town's pains are killing $giver, who goes about biting on $bit. Small pains are moved on the spot, but there
      is a waiting list for great ones. $kin took charge of it, and always put $bearer last, for fear that meddling
      would send the sickness back to $patient.
    looming: >-
      When $rite cures nobody, $patient turns to sorcery and learns to move pain. The believers put the town's pains
      into a hired teamster. $kin lets nobody ease $bearer, for fear of undoing $patient's recovery.
    aftermath: >-
      The teamster screams day and night, until $sheriff comes with a wagon to take the poor creature away. Rather
      than let the town have its pains back, $convert shoots $sheriff, who takes all night to die. That pain is put
      into the teamster too.
    arrival: >-
      a man mending a fence hits his thumb with the hammer. A neighbour plucks something off the thumb and flicks it
      away, and far down the street somebody screams. The man goes back to whistling, and feels in his pocket for a
      dime.
    leaves: [patient healing-drains giver]
    ties: [convert uses giver, sheriff pities giver]
    people:
      patient:
        wants: To take away one old pain for each of $visitors, before they judge $patient.them.
        hides: $patient.they tried to take a toothache back from $giver, and dropped it after one second.
        excuse: $patient.they had learned what it is to lie in pain while the one person who could help does nothing.
      kin:
        wants: $bearer declared too far gone for the cures.
        hides: $kin.they [has|have] been telling $patient that $bearer refuses to come.
      bearer:
        wants: To have $bearer.their pain taken away tonight, like everyone else's.
        hides: $bearer.they [knows|know] that one more pain might kill $giver, and no longer [cares|care].
      healer:
        wants: Everyone given their pain back, so that they can say where they are hurt.
        hides: $healer.they [has|have] been finding people's injuries by asking $giver where it hurts.
      convert:
        wants: Leave to hire a second person to bear the pain, before $giver dies of it.
        hides: $convert.they [pockets|pocket] one in three of $giver's dimes.
      giver:
        wants: To be left to bear the pain for nine more days, which will earn the first payment on a farm.
        hides: $giver.their heart has stopped twice this week.
      steward:
        wants: The moving of pain kept for the dying, and forbidden to everyone else.
        hides: $steward.they sent $steward.their own rheumatism to $giver, and cannot face having it back.
      sheriff:
        wants: Leave to carry $giver out of town, willing or not.
        hides: >-
          $sheriff.they once drove $giver as far as the town line, thought of $sheriff.their own lumbago, and
          turned round.
    bystanders:
      - To stay rid of $self.their back pain, after eleven years of it.
      - $self.their toothache taken back out of $giver, whose screaming $self.they cannot bear.
    clues:
      - at: In the cult's waiting list
        find: >-
          $bearer has come to the top eleven times. Each time the name has been moved to the bottom, in $kin's
          writing.
      - at: Under $giver's bunk
        find: There is a jar of dimes, and a picture of a farmhouse. The bed rail is bitten through.
      - at: From $giver
        find: >-
          $giver.they can tell whose each pain is. The one that comes daily from $kin is a knot in the stomach, which
          tightens whenever $bearer is mentioned.
    rumours:
      - true: A woman here walked about for a week with a broken arm and never noticed.
      - true: $lingers
      - false: The teamster was born without feeling, and screams to keep the price up.
      - false: They can take away grief too, for a dollar.
    letter:
      from: healer
      says: >-
        Hardly anybody in this town has a pain, and I have never seen people in worse repair. It has all been put
        into one teamster. You will not need directions, as you will hear from the road.
    demons: want $town to forget that anything costs. They want $visitors to hand over one small ache.
    questions:
      - If $giver is willing and paid, whose business is it?
      - Who will go to the dying and give them their pain back?

  - id: healing-unravelled
    rung: priesthood
    topics: [illness]
    because: patient healing-explains bearer
    cast:
      giver: {age: [20, 24], status: single, alone: true, trade: chore hand, unlike: convert}
    details:
      band: the Winders
      raising: knitting all the thread that is left into a shroud
      garment: [muffler, waistcoat, pair of bed socks]
    cult: {name: the Winders, sorcerer: convert, members: [patient, kin]}
    gist: >-
      When $rite cured nobody, $convert turned to sorcery, and learned to draw years of life out of young $giver
      like yarn. $patient's followers, $band, knit the years into clothes that cure the sick.
    text: >-
      Months of $rite cured nobody, so $convert, who dreaded $dread, begged the demons to make the teaching work. A
      cure had to come out of somebody with years to spare, and the believers decided that young $giver.full $warrant.
      At worship $convert pulled at a loose thread on $giver's wrist, and it kept coming. It was $giver.their life,
      and a year of it, knitted up and worn, cures any sickness. $patient took this for heaven's approval, and now all
      the believers, called $band, pull the thread.
    shows: >-
      $giver, who never could refuse anybody, has white hair and four teeth. $patient twice sent $bearer a knitted
      cure, $mercy. $kin offered to carry both and burned them, for fear that curing $bearer would send the sickness
      back to $patient, this time past all help.
    looming: >-
      When $rite cures nobody, $convert turns to sorcery, and learns to draw years of life out of a young neighbour
      like yarn. Knitted up, they cure any sickness. $kin keeps them from $bearer, for fear of undoing $patient's
      recovery.
    aftermath: >-
      The young neighbour dies of old age at twenty-three, and $convert turns to the hired hands for more. $patient
      stands in the bunkhouse door and forbids it. So $convert finds a loose thread on $patient, and unravels
      $patient.them to death on the step.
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
        wants: To be left in sole charge of delivering the knitted cures.
        hides: $kin.they still [gets|get] up three times a night to make sure that $patient is breathing.
      bearer:
        wants: A cure knitted from $giver's years, and brought to $bearer.them by $visitors in person.
        hides: $bearer.they [is|are] fond of $giver, and [hates|hate] $bearer.themself for asking.
      healer:
        wants: All the knitting unpicked, to give $giver back the years.
        hides: $healer.they [knows|know] that three of the cured would die without the wool.
      convert:
        wants: Leave to take a year of life from every hired hand in town, willing or not.
        hides: >-
          $convert.they once spent a whole year of $giver's life on $convert.their own head cold.
      giver:
        wants: $visitors to refuse for $giver.them, the next time someone comes begging for a year.
        hides: $giver.they can feel that the thread will soon run out.
      steward:
        wants: $giver taken out of town tonight, beyond reach of $band.
        hides: $steward.they got over a stroke by wearing a $garment made of $giver's years.
      sheriff:
        wants: Leave to arrest $convert for theft, although $giver said yes.
        hides: $sheriff.they once fetched $giver out of bed to give a year, because it was for a friend.
    bystanders:
      - One more of $giver's years for a dying friend, and then $self.they will ask no more.
      - To be told whether $self.they must take off the scarf that is keeping $self.them alive.
    clues:
      - at: In the ash heap behind $patient.home
        find: >-
          Two scorched mittens of the cult's wool are labelled for $bearer. In the cult's book both are marked
          "delivered", in $kin's writing.
      - at: From anyone wearing the wool
        find: >-
          They dream of the life that $giver would have had: a wedding, and a house with a green door.
      - at: In the branch's book of births
        find: >-
          $giver's birth is a fairly recent entry, but that one line has turned brown with age, while those on either
          side still look fresh.
    rumours:
      - true: That old soul on the porch was in the schoolroom a few years ago.
      - true: $lingers
      - false: The years all grow back with rest and beef tea.
      - false: Moths that get at that wool cannot be killed.
    letter:
      from: steward
      says: >-
        We have been taking something from young $giver that cannot be paid back, and I let it begin. Come soon.
        When you meet $giver.them you will think that $giver.they [is|are] older than I am, and I ask you not to
        remark on it.
    demons: >-
      want the sick of $town to live on its young. They want $visitors to ask for just one year, for someone
      deserving.
    questions:
      - Is it a gift, from someone who cannot say no?
      - Must the years be given back, if some of the cured would die of it?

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
      raising: drawing one enormous dose of the cordial
      colour: [honey, new hay, lamplight]
    cult: {name: the Dispensers, sorcerer: healer, members: [patient, convert, kin]}
    gist: >-
      Having lost the sick to $patient's teaching, $healer joined the believers and turned to sorcery. The cult,
      called $band, began curing people with a cordial made of old $giver's happy memories.
    text: >-
      Once the town took to $rite, nobody needed $healer, who could not bear it. So $healer.they joined $patient's
      believers, and begged the demons for a cure. It had to come out of somebody, and the believers decided that old
      $giver.full $warrant. $healer set a cupping glass to $giver's arm, and drew off a happy memory as a cordial the
      colour of $colour. The memory is gone for good, but one spoonful cures nearly anything. Now $convert and the
      rest, called $band, draw it for themselves.
    shows: >-
      $giver, left with little but bad memories, is dying of them, and $healer cannot stop the others from taking too
      much. $patient sent $bearer a dose every week, $mercy. $kin swapped each one for cold tea, for fear that curing
      $bearer would send the sickness back to $patient, this time past all help.
    looming: >-
      With the town $rite, nobody sends for medicine. Desperate to be needed, $healer joins the believers and turns to
      sorcery. $healer.they [learns|learn] to make a cordial that cures anything, out of an old neighbour's happy
      memories.
    aftermath: >-
      Afraid of undoing $patient's cure, $kin keeps the cordial from $bearer, who dies. When the old neighbour is used
      up, $healer asks for $patient's happiest year, the one since getting well. $kin, who sinned to win that year,
      stabs $healer.them to death among the empty bottles.
    arrival: >-
      a small boy on a fence is telling another about the year he bought his first farm. An old $giver.person with
      round bruises down both arms has stopped to listen, and asks politely who it happened to.
    leaves: [patient healing-drains giver]
    ties: [healer uses giver, sheriff watches healer]
    people:
      healer:
        wants: Nobody but $healer.themself allowed to draw the cordial.
        hides: $healer.they [cares|care] less about sparing $giver than about being needed again.
      patient:
        wants: Other old people asked to give up their happy memories for the sick.
        hides: $patient.they told $giver that giving up memories would be like lending a book.
      kin:
        wants: To be left in sole charge of carrying $bearer's doses.
        hides: $kin.they [pours|pour] $bearer's real doses away, and [cries|cry] every time.
      bearer:
        wants: $visitors to taste $bearer.their cordial, and say why it cures everyone else.
        hides: $bearer.they [suspects|suspect] $kin of tampering with the doses, and [has|have] saved one as proof.
      convert:
        wants: $giver's best remaining memory drawn tonight for $bearer, since ordinary doses have failed.
        hides: $convert.they [has|have] had to start holding $giver down.
      giver:
        wants: To be allowed to keep the best memory that $giver.they [has|have] left, of one childhood summer.
        hides: $giver.they [visits|visit] a grave every day, and no longer [knows|know] whose it is.
      steward:
        wants: The cured made to sit with $giver, and tell $giver.them the memories they were given.
        hides: >-
          $steward.they took a spoonful, and now [remembers|remember] $giver's courtship more fondly than
          $steward.their own life.
      sheriff:
        wants: Every cupping glass in town seized tonight, before $giver dies.
        hides: $sheriff.they [has|have] put a spoonful by, in case of a bullet.
    bystanders:
      - One spoonful of the cordial for $self.their failing eyes, if any more is made.
      - To be rid of the borrowed memories that make $self.their own life seem worthless.
    clues:
      - at: In $still, at $healer.home
        find: >-
          The dose book shows a spoonful sent to $bearer every week, always carried by $kin. Outside, where $kin
          tipped it away, a dead rose bush has burst into flower.
      - at: At $giver.home
        find: >-
          The family pictures have been stacked on the step, with a note asking their owner to call for them.
      - at: From the cured
        find: >-
          They all hum the waltz that was played at $giver's wedding. $giver.they [does|do] not know the tune.
    rumours:
      - true: Everyone who takes the new cordial wakes up homesick for the same kitchen.
      - true: $lingers
      - false: It is only sarsaparilla and molasses.
      - false: That old soul always was sour, and never had a happy day to lose.
    letter:
      from: giver
      says: >-
        I am told that I have had a very happy life and that it is doing a great deal of good. I cannot speak to
        that. It seems to me to have been mostly winters and funerals. They are coming again on Friday.
    demons: >-
      want $town to use up its happiness as physic. They want $visitors to agree that the old have no more use for
      their memories.
    questions:
      - Is one person's past worth another's future?
      - Do all these cures make up for $healer's neglect of $patient?

  - id: healing-passed-on
    rung: priesthood
    topics: [illness]
    because: patient healing-explains bearer
    cast:
      giver: {age: [35, 58], status: single, alone: true, trade: harness maker, unlike: convert}
    details:
      band: the Open Hands
      raising: passing the death on with a handshake
      mitts: [leather mittens, flour sacks, hedging gloves]
    cult: {name: the Open Hands, sorcerer: kin, members: [patient, convert]}
    gist: >-
      Terrified when $patient began to cough, $kin turned to sorcery, and taught the believers a cure that passes
      sickness on by a handshake. All the sickness collected in $giver, the harness maker, who refused to pass it
      further.
    text: >-
      $patient caught a cough, and $kin was terrified of another long illness. When $rite did no good, $kin.they
      called on the demons, and learned a handshake that cures any sickness by passing it on. $patient took it for a
      gift from heaven, and now $convert and the other believers, called $band, all work these cures. Every complaint
      ends up with the harness maker, $giver.full, who knows the grip but thinks it wrong to pass anything on.
    shows: >-
      Having decided that $giver $warrant, the believers waylay $giver.them daily. $giver.they [has|have] sixty
      complaints, and [is|are] dying. Only $bearer was refused a cure. $kin, who taught the grip, pretended that it
      could not shift so grave a case, for fear that the sickness, once moved, would go back to $patient for good.
    looming: >-
      $patient catches a cough, and $rite does no good. In terror $kin calls on the demons, learns to pass on sickness
      by a handshake, and teaches it to every believer. $bearer is not taught, in case the old sickness should go back
      to $patient for good.
    aftermath: >-
      Every complaint in town goes round and round, growing worse. $bearer, tired of suffering on $kin's account,
      learns the grip by watching, and gathers up all that sickness. Then $bearer.they [offers|offer] $kin a forgiving
      hand. $kin falls dead before there is time to pass it on.
    arrival: >-
      half a dozen people come limping and wheezing toward them with wide smiles and their right hands out.
      Behind, a stooped $giver.person with both hands tied up in $mitts croaks at the riders to stay in the
      saddle.
    leaves: [patient healing-drains giver]
    ties: [convert presses giver, healer tends giver]
    people:
      patient:
        wants: $giver ordered to pass the sicknesses on like everyone else, before they kill $giver.them.
        hides: $patient.they [has|have] handed on every small ache, and [knows|know] very well where they end up.
      kin:
        wants: $bearer declared past help, so that nobody asks again for $bearer.them to be taught the handshake.
        hides: $kin.they [lies|lie] awake, afraid that $bearer will learn the grip by watching.
      bearer:
        wants: >-
          To be taught the believers' handshake, in case it can rid $bearer.them of the sickness after all.
        hides: $bearer.they [means|mean] to give the sickness to $kin.
      healer:
        wants: Each of $giver's sicknesses handed back to its first owner.
        hides: $healer.they picked up the grip by watching, and passed $healer.their own lame shoulder to $giver.
      convert:
        wants: Leave to take the handshake to the next town, so that the sicknesses go elsewhere.
        hides: $convert.they [has|have] been saving up the worst complaints, to pass to $visitors in greeting.
      giver:
        wants: $visitors to forbid the handshake, for everyone and for good.
        hides: $giver.they [has|have] begun to enjoy being better than the neighbours.
      steward:
        wants: All touching forbidden at tonight's prayers, so that people dare to come.
        hides: $steward.they once passed on a fever, while shaking hands after prayers.
      sheriff:
        wants: Leave to shut $giver in $lockup, where nobody can touch $giver.them.
        hides: >-
          $sheriff.they [has|have] a bad tooth, [knows|know] the handshake, and would be alone with $giver in $lockup.
    bystanders:
      - To be told what to do with somebody else's fever, passed to $self.them this morning.
      - To be forgiven for passing $self.their ulcer to $giver, without taking it back.
    clues:
      - at: On the back of $giver's shop door
        find: >-
          $giver has listed sixty complaints, each with the name of whoever brought it. The first is $patient's
          cough, brought by $kin.
      - at: From any of $band
        find: >-
          $patient preaches the handshake, but cannot say where it came from. It is $kin who takes each learner
          aside and shows them.
      - at: At the school
        find: >-
          The children play a game in which one stands still and everybody touches them. They name that one
          after $giver.
    rumours:
      - true: Nobody outside the believers will shake hands on a bargain here now.
      - true: $lingers
      - false: Nothing can be passed on the Sabbath.
      - false: The harness maker is storing it all up to let loose at once.
    letter:
      from: giver
      says: >-
        I do not write for sympathy. I was brought up to think that what comes to you is yours, and I seem to
        be the only one. When you arrive people will be very friendly. Keep your gloves on.
    demons: want every touch in $town to be an attack. They want $visitors to make $giver pass it all on.
    questions:
      - Is $giver a saint, or as proud as $healer ever was?
      - Who is guilty, when each person only passed on what they were handed?
