beats:
  - id: courtship-sweet-nothings
    rung: priesthood
    topics: [starvation]
    because: third courtship-keeps beloved
    details:
      band: the Faithful Witnesses
      cord: [red wool, fishing line, unpicked wedding lace]
      plight: being starved by the knotted cord
      remnant: the believers go on knotting vows into their cord
    cult: {name: the Faithful Witnesses, sorcerer: third, members: [convert, proud]}
    gist: >-
      When $suitor scoffed at the teaching, $third learned to make vows come true by knotting them into a cord, and
      used $suitor's old love letters to starve $suitor.them.
    text: >-
      Desperate to free $beloved, $suitor broke in on $third's preaching, and shouted that vows are only things
      people say. From the very person whose secret $third was keeping, it was too much. To show $suitor otherwise,
      $third prayed over a cord of $cord until vows knotted into it came true. $convert and $proud joined in, as
      $band. The cord could not force a marriage, but it might drive $suitor away. So $proud stole the love letters
      that $suitor had once sent $beloved.
    shows: >-
      The first knot was "I swear I can hardly eat for love of you", and $suitor wasted to skin and bone. The
      believers tied another every Sabbath, and kept the last line back as a threat: "I would die for you."
    looming: >-
      Desperate to free $beloved, $suitor shouts that vows are only talk. To prove otherwise, $third makes a cord by
      sorcery, and any vow knotted into it comes true. $proud steals $suitor's old love letters, and ties in "I can
      hardly eat for love of you".
    aftermath: >-
      $suitor wastes away, and still will not give $beloved up. So $proud turns to the last page, and ties in "I
      would die for you". $suitor is dead in about a minute.
    arrival: >-
      a gaunt young $suitor.person is sitting on a step with a full bowl. $suitor.they [lifts|lift] the spoon
      halfway, and [lowers|lower] it, and [lifts|lift] it again. The neighbours hurry past without looking.
    leaves: [third courtship-binds suitor]
    ties: [steward fears third]
    people:
      third:
        wants: $suitor made to kneel and admit that a vow is a real thing.
        hides: >-
          $third.they [has|have] read $suitor's love letters many times, and [wishes|wish] that anybody had ever
          sent $third.them one.
      beloved:
        wants: The knotted cord burned tonight.
        hides: >-
          $beloved.they swore wilder things in $beloved.their own letters to $suitor, and [is|are] afraid that the
          believers will get those too.
      suitor:
        wants: $suitor.their letters taken back from the believers, before the next knot is tied.
        hides: $suitor.they [thinks|think] starving a fair return for $deed.
      proud:
        wants: $suitor put out of $town for good. Then the knotting can stop.
        hides: $proud.they meant only to frighten $suitor away, and [does|do] not know how to undo a knot.
      convert:
        wants: $visitors to have their own oaths knotted into the cord, as proof of good faith.
        hides: $convert.they pitied $suitor and tried to pick out one knot, but it would not shift.
      steward:
        wants: Everyone ordered to say only yes and no, so that the believers have no more vows to knot.
        hides: >-
          $steward.they once swore at a deathbed that $steward.they would gladly die instead, and [is|are] terrified
          that a believer will remember.
      sheriff:
        wants: Help in seizing the cord at tonight's meeting.
        hides: >-
          $sheriff.they once swore not to stir a step. The believers knotted the words, and $sheriff.they stood for
          two days.
    bystanders:
      - Protection, since a believer overheard $self.them swear that $self.they would eat $self.their hat.
      - A debtor's promise to pay $self.them knotted into the cord before it is destroyed.
    clues:
      - at: In $third's copy of $scripture
        find: >-
          $suitor's love letters are folded in at the back. Every vow in them has been numbered in $proud's pencil,
          and the first few are ticked.
      - at: On the cord, which $third wears as a belt
        find: Held to the ear, the knots whisper lines from the letters, in $suitor's voice.
      - at: From $beloved
        find: The letters vanished from $beloved.their box on a day when $proud was left alone with it.
    rumours:
      - true: Somebody's love letters are being read aloud in a back room, a line at a time.
      - false: The believers could end $omen with one knot, and are saving it.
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
      remnant: those struck off the guest list still cannot get indoors
    cult: {name: the Wedding Guests, sorcerer: proud, members: [third, convert]}
    gist: >-
      To drive $suitor out, $proud set the believers to holding the wedding feast every night, and put a curse in
      the guest list. Anyone struck off it could get in at no door in town, and $suitor was first.
    text: >-
      $proud saw a way to use the teaching against $suitor, and told the believers that $feasting. They met as $band,
      with $convert for usher and an empty chair for $beloved. For grace $proud prayed over a guest list of the whole
      town, and struck off $suitor. $third, $grudge, said amen.
    shows: >-
      Whoever was struck off could get in at no door in $town, for the air in the doorway was like a wall. $suitor
      slept outside, and began to cough. Several neighbours who objected were struck off too. $proud offered to write
      $suitor back in when $beloved took the empty chair as $third's $beloved.spouse.
    looming: >-
      $proud tells the believers that $feasting. Then, to drive $suitor out, $proud.they [curses|curse] the guest
      list. Anyone struck off it can get in at no door in town, and $suitor is first.
    aftermath: >-
      $suitor sickens in the open, but will not leave $beloved. On the night of a great storm $beloved begs $proud
      to write the name back, and $proud puts the cap on the ink. In the morning $suitor is dead on the step.
    arrival: >-
      a wedding feast is laid in the hall, and the guests' good clothes are worn through at the elbows. Outside, a
      weathered young $suitor.person is leaning at a slant in an open doorway, against nothing.
    leaves: [third courtship-binds suitor]
    ties: [proud uses third]
    people:
      proud:
        wants: $beloved brought to the feast tonight, to take the empty chair beside $third.
        hides: $proud.they [is|are] afraid of what the neighbours will do to $proud.them if the feast ever ends.
      third:
        wants: A ruling that $suitor has deserved to sleep outside, with no reasons asked.
        hides: $third.they [dreads|dread] that $beloved will take the empty chair only to get $suitor a roof.
      beloved:
        wants: $suitor written back onto the guest list tonight, with no conditions.
        hides: $beloved.they [has|have] gone as far as the hall steps three times, dressed for the wedding.
      suitor:
        wants: The guest list taken from $proud and burned.
        hides: >-
          $suitor.they [thinks|think] being shut out a fair return for $deed, and [protests|protest] only because
          $beloved is watching.
      convert:
        wants: A whole household struck off the guest list for leaving the feast early.
        hides: $convert.they [has|have] seen that $convert.their own name on the guest list is only in pencil.
      steward:
        wants: $visitors to declare the feast over, since $steward.they [dares|dare] not.
        hides: $steward.they [has|have] sat through the feast every night, for fear of being struck off.
      sheriff:
        wants: Help in building a shelter with no doorway, for those who are shut out.
        hides: $sheriff.they [expects|expect] to be struck off next, and [has|have] hidden blankets outdoors.
    bystanders:
      - $self.their old neighbour put back on the guest list, so that she can come indoors.
      - Leave to stay home from the feast for one night without being struck off.
    clues:
      - at: On the guest list, which is nailed up at the feast
        find: >-
          It names everyone in town. The first name struck off is $suitor's, and $proud's pen has gone through the
          paper.
      - at: In $feast
        find: >-
          Behind the stale $cake hangs a slate, where $convert notes who came late or said amen too softly. Those
          names are struck off next.
      - at: From the women who lay the tables
        find: $third once carried a plate out to $suitor, said, "I have kept my oath," and tipped it on the ground.
    rumours:
      - true: The cake at the nightly feast is the same one that was baked for the wedding.
      - false: $suitor sleeps outside because of something catching.
      - false: Only the nightly feast keeps $omen from getting worse.
    letter:
      from: steward
      says: >-
        We have had a wedding feast going on for weeks without a wedding. Those who displease the host cannot get
        into their own houses. You will receive invitations. I do not know what to advise.
    demons: >-
      want the list cut down until the whole town is outside. They want $visitors to take their seats at the feast.
    questions:
      - Should $beloved take the empty chair, to get $suitor a roof?
      - Has $suitor earned this, even if it is being done for the wrong reason?

  - id: courtship-word-in-pawn
    rung: priesthood
    because: third courtship-keeps beloved
    places:
      pantry: {name: the pledge pantry, kind: house, secret: true}
    details:
      band: the Pledge Takers
      jar: [pickle jar, snuff tin, medicine bottle]
      plight: choking on every attempt to speak of love
      remnant: the believers still hold every word that they took
    cult: {name: the Pledge Takers, sorcerer: convert, members: [third, proud]}
    gist: >-
      To curb those who flouted $third's teaching, $convert learned to draw words out of people's mouths and keep
      them. The believers took "yes" and "love" from $suitor, so that $suitor.they could never make a marriage vow.
    text: >-
      $convert grew tired of $lapse, and decided that such people were not to be trusted with words. $convert.they
      prayed over an empty $jar until it could suck a word out of anybody's mouth. Calling themselves $band, the
      believers began holding words as security for good behaviour. $proud urged them to take "yes" and "love" from
      $suitor, who could then never marry $beloved. $third, $grudge, agreed.
    shows: >-
      A word once taken could not be spoken or written, and $suitor choked on trying. Soon a dozen people had gaps
      in their talk, and one mother had lost her child's name.
    looming: >-
      Tired of $lapse, $convert learns by sorcery to draw words out of people's mouths and keep them. At $proud's
      urging the believers take "yes" and "love" from $suitor, so that $suitor.they can never make a marriage vow to
      $beloved.
    aftermath: >-
      $beloved asks, "Do you still love me?" and $suitor can only choke. That night $suitor breaks in for the words,
      and kills $convert for barring the way. Asked at the trial whether $suitor.they [is|are] sorry, $suitor.they
      cannot say yes.
    arrival: >-
      a woman at the first gate is trying to call her son in. Her mouth works and no name comes. In the end she beats
      on the gatepost with a spoon until he looks round.
    leaves: [third courtship-binds suitor]
    ties: [sheriff fears convert]
    people:
      convert:
        wants: One word from each of $visitors, as a pledge, to be returned when they leave.
        hides: $convert.they [has|have] been swallowing some of the stolen words, and cannot give those back.
      third:
        wants: $suitor's two words locked away for good.
        hides: >-
          $third.they [borrows|borrow] $suitor's "love" from the believers' shelf, just to hear the word said as if it
          were meant.
      beloved:
        wants: $suitor's two words fetched back tonight, by force if need be.
        hides: >-
          $beloved.they [has|have] offered $beloved.their own "no" in exchange for $suitor's words, and $convert is
          considering it.
      suitor:
        wants: Everybody's stolen words given back tonight.
        hides: >-
          $suitor.they [was|were] relieved that the believers took only two words, and did not draw out the truth
          about $deed.
      proud:
        wants: $suitor declared unable to make a marriage vow, and so no rival to $third.
        hides: $proud.they gave up the word "sorry" as an example, and [has|have] not missed it.
      steward:
        wants: Quiet terms made with $convert, since a word spilled in a struggle is lost for good.
        hides: $steward.they gave up the name of $god, and [has|have] not been able to pray since.
      sheriff:
        wants: $convert arrested tonight.
        hides: $sheriff.they went alone to arrest $convert, and lost the word "law" on the doorstep.
    bystanders:
      - $self.their own name given back, which $self.they pledged for a late debt.
      - The swear words that were taken from $self.their neighbour kept where they are.
    clues:
      - at: In $pantry, at $convert.home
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
      - false: Loose talk was the cause of $omen, and silence will be the cure.
    letter:
      from: sheriff
      says: >-
        Some people here are taking the words out of their neighbours' mouths, and I mean that exactly. I went to
        $convert, the chief of them, to put a stop to it, and had the worst of the conversation. I cannot manage
        this alone.
    demons: >-
      want $town left with no words to promise in. They want $visitors to smash the shelves with the words inside.
    questions:
      - Are there people who should not be trusted with certain words?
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
      remnant: the straw double still walks at night with its shears
    cult: {name: the Sponsors, sorcerer: third, members: [convert, proud]}
    gist: >-
      The teaching did not bring $beloved to $third's door, so the believers made a living straw double of
      $beloved.them instead. $third told it who was behind $deed, and it began hunting $suitor.
    text: >-
      $beloved kept away, and $third ate supper alone. The believers reasoned that $standin. $proud got hold of
      $beloved's wedding clothes, and $convert stuffed them with straw, with $face for a face. Then $third led them
      all, as $band, in chanting the promise until the thing stood up. It was a good listener. One night $third,
      thinking that it broke no oath to tell straw, told it the truth about $deed.
    shows: >-
      The double took $third's side. It began going out after dark with a pair of shears to look for $suitor, and
      twice drew blood. $third did not call it back. Other believers made straw figures to keep their own vows for
      them.
    looming: >-
      $beloved keeps away, and the believers reason that $standin. They chant a straw double of $beloved to life. One
      night $third tells it who was behind $deed, and it goes after $suitor with shears.
    aftermath: >-
      $third could call it back, and does not. $suitor wakes to see $beloved's wedding clothes bending over the bed,
      and smiles. In the morning $suitor.they [is|are] found dead, with straw in the wounds.
    arrival: >-
      somebody in wedding clothes is sweeping a doorstep, with a dry rustle at every stroke. Where the face should be
      there is $face. The thing stops, and turns all the way round to watch a young $suitor.person go by.
    leaves: [third courtship-binds suitor]
    ties: [beloved shields suitor, proud helps third]
    people:
      beloved:
        wants: $third made to say why the double is hunting $suitor.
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
          $suitor.they can guess what the double was told, and [lets|let] $beloved think that it is only jealous.
      proud:
        wants: $beloved ordered to take the double's place, and marry $third.
        hides: >-
          $proud.they [sits|sit] with the double some afternoons, because it is easier company than the real
          $beloved.
      convert:
        wants: Leave to make a straw figure for every neglected vow in the branch.
        hides: >-
          $convert.they [has|have] sent a straw figure to a friend's funeral in $convert.their place, and nobody
          noticed.
      steward:
        wants: The straw figures turned out of $meetinghouse, where believers send them to sit through sermons.
        hides: $steward.they preached to the straw figures for two Sabbaths before noticing.
      sheriff:
        wants: $visitors to stand guard with $sheriff.them over $suitor tonight.
        hides: $sheriff.they once emptied a pistol into the double, and then ran.
    bystanders:
      - $self.their cousin made to visit in person, and stop sending a straw figure.
      - Leave to go on sending a straw figure to sit up with $self.their sick friend.
    clues:
      - at: In $loft, where the believers meet
        find: >-
          Suits of clothes hang half stuffed with straw, each with a vow pinned to the breast. The double's hook is
          empty, for it is kept at $third.home now. The label, in $third's writing, reads "$beloved".
      - at: Where $suitor last slept
        find: There is straw on the pillow, and the date of $deed has been cut into the blanket with shears.
      - at: From $third's neighbours
        find: >-
          $third talked to the double for the whole of one night, and $suitor's name was heard. It went for the
          shears next day.
    rumours:
      - true: The straw one was gentle enough until somebody told it something.
      - false: The straw one goes out at night to guard the town against $omen.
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
