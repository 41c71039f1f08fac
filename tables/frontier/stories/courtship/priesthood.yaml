beats:
  - id: courtship-sweet-nothings
    rung: priesthood
    topics: [starvation]
    because: third courtship-keeps beloved
    details:
      band: the Faithful Witnesses
      cord: [red wool, fishing line, unpicked wedding lace]
      plight: being starved by the knotted cord
    cult: {name: the Faithful Witnesses, sorcerer: third, members: [convert, proud]}
    gist: >-
      When $suitor scoffed at the teaching, $third learned to make vows come true by knotting them into a cord, and
      began on $suitor's old love letters.
    text: >-
      $third preached that $creed, and $suitor, desperate to free $beloved, shouted that vows are only things people
      say. From the very person whose secret $third was keeping, it was too much. $third prayed over a length of
      $cord until any vow knotted into it had to come true. $convert and $proud joined in, as $band, and $proud
      brought them the love letters that $suitor had once sent $beloved.
    shows: >-
      They began with "I swear I cannot eat or sleep without you", and $suitor wasted to skin and bone. They tied
      one knot every Sabbath, working down the page toward "I would die for you".
    looming: >-
      When $suitor scoffs at the teaching, $third turns to sorcery, and finds that any vow knotted into a cord comes
      true. $proud supplies $suitor's old love letters, which swear "I cannot eat without you".
    aftermath: >-
      $suitor wastes away, and still will not give $beloved up. So $proud turns to the last page, and ties in "I
      would die for you". It takes about a minute.
    arrival: >-
      a gaunt young $suitor.person is sitting on a step with a full bowl. $suitor.they [lifts|lift] the spoon
      halfway, and [lowers|lower] it, and [lifts|lift] it again. The neighbours pass with their hands over their
      mouths.
    leaves: [third courtship-binds suitor]
    ties: [steward fears third]
    people:
      third:
        wants: $suitor made to kneel and admit that a vow is a real thing.
        hides: >-
          $third.they [has|have] read the letters many times, and [wishes|wish] that $third.they could have written
          one.
      beloved:
        wants: The knotted cord burned tonight.
        hides: >-
          $beloved.they swore wilder things in reply, and [is|are] afraid that the believers will get those letters
          too.
      suitor:
        wants: The last page of the letters got back from the believers, before the next knot is tied.
        hides: $suitor.they [thinks|think] the suffering a fair return for $deed.
      proud:
        wants: $suitor put out of $town for good, as the price of undoing the knots.
        hides: $proud.they chose the order of the sentences, and left the deadly ones to the last, for want of nerve.
      convert:
        wants: $visitors to have their own oaths knotted into the cord, as proof of good faith.
        hides: $convert.they pitied $suitor and tried to pick out one knot, but it would not shift.
      steward:
        wants: Everyone ordered to say only yes and no until the cord is destroyed.
        hides: >-
          $steward.they once vowed to a dying believer that $steward.they would gladly change places, and [is|are]
          terrified.
      sheriff:
        wants: Help in seizing the cord at tonight's meeting.
        hides: >-
          $sheriff.they once swore not to stir a step. The cult knotted the words, and $sheriff.they stood for two
          days.
    bystanders:
      - Protection, since a believer overheard $self.them swear that $self.they would eat $self.their hat.
      - A debtor's promise to pay $self.them knotted into the cord before it is destroyed.
    clues:
      - at: In $third's copy of $scripture
        find: >-
          $suitor's love letters are folded in at the back. Every vow in them has been numbered in $proud's pencil,
          and the first few are ticked.
      - at: On the cord
        find: Held to the ear, each knot whispers a line from the letters, in $suitor's voice.
      - at: From $beloved
        find: The letters vanished from $beloved.their box on a day when $proud was left alone with it.
    rumours:
      - true: Somebody's love letters are being read aloud in a back room, a line at a time.
      - false: The believers' knots cannot bind you if your fingers were crossed.
      - false: $suitor has only stopped eating to get sympathy.
    letter:
      from: beloved
      says: >-
        $suitor once wrote me a number of loving, foolish things, and is being made to mean them. There is worse
        further down the page. Please hurry, and be careful how you word your reply.
    demons: >-
      want every line of the love letters made to come true. They want $visitors to swear some rash oath in the
      believers' hearing.
    questions:
      - Should people be held to what they say in love?
      - Is $third defending the teaching, or taking revenge?

  - id: courtship-guest-list
    rung: priesthood
    because: third courtship-keeps beloved
    places:
      feast: {name: the wedding hall, kind: hall}
    details:
      band: the Wedding Guests
      cake: [seed cake, fruit cake, sugar cake]
      plight: sleeping in the open, barred from every door
    cult: {name: the Wedding Guests, sorcerer: proud, members: [third, convert]}
    gist: >-
      To be rid of $suitor, $proud gathered the believers to a nightly wedding feast, and worked sorcery with the
      guest list. Anyone struck off it could pass through no door in town, and $suitor was first.
    text: >-
      $third preached that $creed, and $proud saw a way to be rid of $suitor. So holy an engagement, $proud.they
      said, deserved a feast, and anyone who opposed it deserved no roof. The believers dined nightly as $band, at
      the tables laid for the wedding, with $convert for usher and an empty chair for $beloved. For grace $proud
      read out a guest list, and struck off one name. $third, still bitter about $deed, said amen.
    shows: >-
      Whoever was struck off could not cross any threshold in $town, for the air in the doorway was like a wall.
      $suitor was the first, and weeks of sleeping outside gave $suitor.them a deep cough. Other doubters followed.
    looming: >-
      To be rid of $suitor, $proud gathers $third's believers to a nightly wedding feast, and works sorcery with the
      guest list. Anyone struck off it can pass through no door in town, and $suitor is first.
    aftermath: >-
      $suitor sickens in the open, but will not leave $beloved. On the night of a great storm $beloved begs $proud
      to write the name back, and $proud goes on carving. They find $suitor on the step, dead.
    arrival: >-
      a wedding party is going on in the hall, and the guests' good clothes are worn through at the elbows. Outside,
      a weathered young $suitor.person is leaning at a slant in an open doorway, against nothing.
    leaves: [third courtship-binds suitor]
    ties: [proud uses third]
    people:
      proud:
        wants: $beloved brought to the feast tonight, to take the empty chair beside $third.
        hides: $proud.they can taste nothing outside that hall, and [is|are] afraid to let the feast end.
      third:
        wants: A ruling that $suitor has deserved to sleep outside, with no reasons asked.
        hides: $third.they [dreads|dread] that $beloved will take the empty chair only to get $suitor a roof.
      beloved:
        wants: $suitor let in somewhere tonight, if it is only a barn.
        hides: $beloved.they [has|have] gone as far as the hall steps three times, dressed for the wedding.
      suitor:
        wants: The guest list taken from $proud and burned.
        hides: >-
          $suitor.they [thinks|think] being shut out a fair return for $deed, and [protests|protest] only because
          $beloved is watching.
      convert:
        wants: Four households struck off the guest list for leaving the feast early.
        hides: $convert.they [has|have] seen that $convert.their own name is only in pencil.
      steward:
        wants: $visitors to declare the feast over, since $steward.they [dares|dare] not.
        hides: $steward.they [has|have] dined at the feast every night, for fear of being struck off.
      sheriff:
        wants: Help in building a shelter with no doorway, for those who are shut out.
        hides: $sheriff.they [expects|expect] to be struck off next, and [has|have] hidden blankets outdoors.
    bystanders:
      - $self.their old neighbour put back on the guest list, so that she can come indoors.
      - Leave to stay home from the feast for one night without being struck off.
    clues:
      - at: On the believers' guest list
        find: >-
          It has grown to hold everyone in town. The first name struck off is $suitor's, and $proud's pen has gone
          through the paper.
      - at: In $feast
        find: >-
          The $cake is whole again each evening, once $proud has read the list. Under the crust it is clay and hair.
      - at: From the cooks
        find: $third once carried a plate out to $suitor, said, "I have kept my oath," and tipped it on the ground.
    rumours:
      - true: The cake at the nightly feast is the same one that was baked for the wedding.
      - false: $suitor sleeps outside because of something catching.
      - false: Anyone who leaves the feast early will be dead within the year.
    letter:
      from: steward
      says: >-
        We have had a wedding feast going on for weeks without a wedding. Those who displease the host cannot get
        into their own houses. You will receive invitations. I do not know what to advise.
    demons: want the list cut down until the whole town is outside. They want $visitors to accept a slice.
    questions:
      - Is $beloved free, when $suitor's bed depends on the answer?
      - Has $suitor earned this, though $proud does not know it?

  - id: courtship-word-in-pawn
    rung: priesthood
    because: third courtship-keeps beloved
    places:
      pantry: {name: the pledge pantry, kind: house, secret: true}
    details:
      band: the Pledge Takers
      jar: [pickle jar, snuff tin, medicine bottle]
      plight: choking on every attempt to speak of love
    cult: {name: the Pledge Takers, sorcerer: convert, members: [third, proud]}
    gist: >-
      To make people respect vows as $third taught, $convert learned to draw words out of their mouths and keep
      them. The believers took "yes" and "love" from $suitor, so that $suitor.they could never marry.
    text: >-
      $third preached that $creed, yet unbelievers went on giving their word lightly. $convert thought that they
      should leave a deposit, and prayed over an empty $jar until a word would drop into it like a beetle. The
      believers began collecting, as $band. $proud said that $beloved's promise would never be safe while $suitor
      could court, and $third, still bitter about $deed, agreed. They took "yes" and "love" from $suitor.
    shows: >-
      A word once taken could not be spoken or written, and $suitor choked on trying. Soon thirty people had gaps in
      their talk, and one mother had lost her child's name.
    looming: >-
      To make people respect their vows, $convert learns by sorcery to draw words out of their mouths and keep them.
      At $proud's urging the believers take "yes" and "love" from $suitor, who now can never marry.
    aftermath: >-
      $beloved asks, and asks again, and $suitor can only choke. That night $suitor breaks in for the words, and
      kills $convert for barring the way. Asked at the trial whether $suitor.they [is|are] sorry, $suitor.they
      cannot say yes.
    arrival: >-
      a woman at the first gate is trying to call her child in. Her mouth works and no name comes. In the end she
      beats on the gatepost with a spoon until he looks round.
    leaves: [third courtship-binds suitor]
    ties: [sheriff fears convert]
    people:
      convert:
        wants: One word from each of $visitors, as a pledge, to be returned when they leave.
        hides: $convert.they [has|have] been swallowing the words, and some cannot now be returned.
      third:
        wants: $suitor's two words locked away for good.
        hides: >-
          $third.they [holds|hold] $suitor's $jar to $third.their ear at night, to hear "love" said as if it were
          meant.
      beloved:
        wants: $suitor's two words fetched back tonight, by force if need be.
        hides: $beloved.they [has|have] offered $beloved.their own "no" in exchange, and $convert is considering it.
      suitor:
        wants: Everybody's stolen words given back tonight.
        hides: >-
          $suitor.they [was|were] relieved that the cult took two words, and did not draw out the truth about $deed.
      proud:
        wants: $suitor declared unable to make a marriage vow, and so no rival to $third.
        hides: $proud.they gave up the word "sorry" as an example, and [has|have] not missed it.
      steward:
        wants: Quiet terms made with $convert, since a word is lost for good if its $jar is smashed.
        hides: $steward.they gave up the name of $god, and [has|have] not been able to pray since.
      sheriff:
        wants: $convert arrested tonight.
        hides: $sheriff.they tried to do it alone, and lost the word "arrest" on the doorstep.
    bystanders:
      - $self.their own name given back, which $self.they pledged for a late debt.
      - The swear words that were taken from $self.their neighbour kept where they are.
    clues:
      - at: In a pantry at $convert.home
        find: >-
          The shelves are full of buzzing words, one to a $jar, each labelled with its owner. Two are marked
          "$suitor, at the request of $proud".
      - at: In $convert's talk
        find: Some of $convert.their words come out in the voices of the neighbours who lost them.
      - at: From the schoolchildren
        find: >-
          They have heard their parents' voices whispering through the wall of $pantry, where $convert keeps the
          words.
    rumours:
      - true: One of the believers has been heard speaking in other people's voices.
      - false: The gaps in people's talk are a disease of the tongue, brought in with some tea.
      - false: A lost word grows back in seven years.
    letter:
      from: sheriff
      says: >-
        Some people here are taking the words out of their neighbours' mouths, and I mean that exactly. I went to
        $convert, the chief of them, to do my duty, and came away unable to name it. Come and do it for me.
    demons: >-
      want $town left with no words to promise in. They want $visitors to smash the shelves with the words inside.
    questions:
      - Would people be better for having to leave a deposit on their word?
      - Does $suitor deserve to have those two words back?

  - id: courtship-straw-proxy
    rung: priesthood
    because: third courtship-keeps beloved
    places:
      loft: {name: the stuffing loft, kind: barn, secret: true}
    details:
      band: the Sponsors
      face: [a china plate, a flour bag, an embroidery hoop]
      plight: being hunted every night by the straw double
    cult: {name: the Sponsors, sorcerer: third, members: [convert, proud]}
    gist: >-
      The teaching did not bring $beloved to $third's door, so the believers brought a straw double of $beloved.them
      to life. $third told it who was behind $deed, and it began hunting $suitor.
    text: >-
      $third preached that $creed, and still ate supper alone. The believers decided that if $beloved would not
      come, something must. $proud supplied $beloved's wedding clothes, and $convert stuffed them with straw, with
      $face for a face. Then $third led them all, as $band, in chanting the promise until the thing stood up. It was
      a good listener. One night $third, reasoning that straw is nobody, told it the truth about $deed.
    shows: >-
      The double took $third's side. It began going out after dark with a pair of shears to look for $suitor, and
      twice drew blood. $third did not call it back. Other believers made straw figures to keep their own vows for
      them.
    looming: >-
      The teaching does not bring $beloved to $third's door, so the believers bring a straw double of $beloved.them
      to life. One night $third tells it who was behind $deed, and it picks up a pair of shears.
    aftermath: >-
      $third could call it back, and does not. $suitor wakes to see $beloved's wedding clothes bending over the bed,
      and smiles. In the morning there is straw in the blood.
    arrival: >-
      somebody in wedding clothes is sweeping a doorstep, with a dry rustle at every stroke. It has $face where the
      face should be. It stops, and turns all the way round to watch a young $suitor.person go by.
    leaves: [third courtship-binds suitor]
    ties: [beloved shields suitor, proud helps third]
    people:
      beloved:
        wants: The straw double accepted as keeping $beloved.their promise, so that $beloved.they may marry $suitor.
        hides: >-
          $beloved.they [was|were] delighted with the double until it drew blood, and even sent it a clean collar.
      third:
        wants: The straw double left unharmed.
        hides: >-
          $third.they [tells|tell] $third.themself that the double acts alone, but [leaves|leave] the door unlatched
          for it.
      suitor:
        wants: The straw double burned before it comes for $suitor.them tonight.
        hides: >-
          $suitor.they [has|have] heard the double whispering about $deed, and [dares|dare] not let $beloved near
          it.
      proud:
        wants: $beloved ordered to take the double's place, and marry $third.
        hides: $proud.they [sits|sit] with the double some afternoons, because it does not reproach $proud.them.
      convert:
        wants: Leave to make a straw figure for every neglected vow in the branch.
        hides: $convert.they [has|have] sent a straw figure to sit with a dying friend in $convert.their place.
      steward:
        wants: The straw figures turned out of $meetinghouse, where believers send them to sit through sermons.
        hides: $steward.they preached to the straw figures for two Sabbaths before noticing.
      sheriff:
        wants: $visitors to stand guard with $sheriff.them over $suitor tonight.
        hides: $sheriff.they once emptied a pistol into the double, and then ran.
    bystanders:
      - $self.their cousin made to visit in person, and stop sending a straw figure.
      - To keep the straw figure that sits up nights with a sick friend of $self.theirs.
    clues:
      - at: In $loft, where the believers meet
        find: >-
          Suits of clothes hang half stuffed with straw, each with a vow pinned to the breast. One hook is empty,
          and labelled "$beloved, for $third".
      - at: Where $suitor last slept
        find: There is straw on the pillow, and the date of $deed has been cut into the blanket with shears.
      - at: From $third's neighbours
        find: >-
          $third talked to the double for the whole of one night, and $suitor's name was heard. It went for the
          shears next day.
    rumours:
      - true: The straw one was gentle enough until somebody told it something.
      - false: There is a real person inside the straw one, doing it for a wage.
      - false: The Steward has been straw for a month.
    letter:
      from: suitor
      says: >-
        Something is trying to kill me, and it is wearing $beloved's clothes. I do not say I have no enemies. Please
        get here soon, as I am running out of places to sleep.
    demons: >-
      want every duty in $town handed over to straw. They want $visitors to burn the double, and never ask what it
      was told.
    questions:
      - Does $third answer for what the double does?
      - If $third is comforted, does it matter by what?
