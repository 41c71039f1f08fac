beats:
  - id: courtship-sweet-nothings
    rung: priesthood
    topics: [starvation, fire]
    because: third courtship-keeps beloved
    details:
      band: the Faithful Witnesses
      cord: [red wool, fishing line, unpicked wedding lace]
    cult: {name: the Faithful Witnesses, sorcerer: third, members: [convert, proud]}
    gist: >-
      When $suitor mocked that teaching, $third learned to make words come true by knotting them in a cord, and
      began on $suitor's old love letters.
    text: >-
      Desperate to free $beloved, $suitor stood up among the believers and shouted that vows are only things people
      say. $third, who had given up everything for a vow, cried, "May you choke on that," and knotted a length of
      $cord. $suitor choked until it was untied. $convert and $proud joined $third as $band, to hold $suitor to
      every word, and $proud stole $suitor's old love letters to work on.
    shows: >-
      Any sentence knotted into the cord comes true. $suitor once wrote "I cannot eat or sleep for thinking of you",
      and wasted to skin and bone once that was tied in. The cult took its time, and kept the worst pages back.
    looming: >-
      When $suitor scoffs at vows, $third turns to sorcery, and finds that any words knotted into a cord come true.
      To be rid of $suitor, $proud steals an old love letter in which $suitor wrote "I cannot eat or sleep". The
      believers knot that in, and $suitor begins to waste away.
    arrival: >-
      a gaunt young $suitor.person is sitting on a step with a full bowl. $suitor.they [lifts|lift] the spoon
      halfway, and [lowers|lower] it, and [lifts|lift] it again. The neighbours pass with their hands over their
      mouths.
    leaves: [third courtship-binds suitor]
    ties: [steward fears third]
    people:
      third:
        wants: $suitor made to kneel and admit that a vow is a real thing.
        hides: $third.they [has|have] read the letters many times, and [wishes|wish] $third.they had written them.
      beloved:
        wants: $third's knotted cord cut, and $suitor's love letters returned to $beloved.them.
        hides: $beloved.their answers were wilder still, and $beloved.they [does|do] not know who has them.
      suitor:
        wants: One page got back from the cult, on which $suitor.they once wrote "I would walk into the fire".
        hides: $suitor.they [thinks|think] the suffering a fair return for $deed.
      proud:
        wants: $suitor put out of $town for good, after which the knots can be undone.
        hides: $proud.they chose the order of the sentences, and left the deadly ones to the last, for want of nerve.
      convert:
        wants: $visitors to have their own oaths knotted into the cord, as proof of good faith.
        hides: $convert.they pitied $suitor and tried to pick out one knot, and it bled.
      steward:
        wants: Everyone ordered to say only yes and no until the cord is destroyed.
        hides: >-
          $steward.they once told a dying believer that $steward.they would gladly change places, and [is|are]
          terrified.
      sheriff:
        wants: Help in seizing the cord at tonight's meeting.
        hides: >-
          $sheriff.they once swore not to stir a step. The cult knotted the words, and $sheriff.they stood for two
          days.
    bystanders:
      - Protection, since a believer overheard $self.them wish $self.themself dead.
      - A debtor's promise to pay $self.them knotted into the cord before it is destroyed.
    clues:
      - at: In $third's copy of $scripture
        find: >-
          $suitor's love letters are folded in at the back, with sentences numbered in $proud's pencil. The last is
          "I would die for you".
      - at: On the cord
        find: >-
          Held to the ear, each knot whispers a sentence in $suitor's voice. The first was pulled so tight that
          $third's blood is on it.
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
      - Is $third keeping the oath, or taking revenge inside it?

  - id: courtship-guest-list
    rung: priesthood
    because: third courtship-keeps beloved
    places:
      feast: {name: the wedding hall, kind: hall}
    details:
      band: the Wedding Guests
      cake: [seed cake, fruit cake, sugar cake]
    cult: {name: the Wedding Guests, sorcerer: proud, members: [third, convert]}
    gist: >-
      To keep the match alive, $proud gathered $third's believers to an endless wedding feast. Anyone struck off the
      guest list can pass no door, and $suitor was first.
    text: >-
      $third's teaching meant little to $proud, except that it kept $beloved bound and $suitor shut out. To honour
      the promise, $proud led the believers into $feast, where the tables had stood laid since $deed, seated $third
      at the top, and read out a guest list. The stale $cake turned fresh. They began dining there nightly as $band,
      with $convert for usher and an empty chair for $beloved.
    shows: >-
      Whoever has been struck off the list cannot cross any threshold in $town. The air in the doorway is like a
      wall. $proud struck off $suitor first, and five weeks of sleeping outside gave $suitor.them a deep cough.
    looming: >-
      To keep the match alive, $proud gathers the believers to a nightly wedding feast, and works sorcery with the
      guest list. Anyone struck off it can pass through no door in town. $suitor is the first, and sickens from
      sleeping outside.
    arrival: >-
      there is a wedding party going on. The guests' good clothes are worn through at the
      elbows. Outside, a weathered young $suitor.person is leaning at a slant against an open doorway, on nothing.
    leaves: [third courtship-binds suitor]
    ties: [proud uses third]
    people:
      proud:
        wants: $beloved brought to the feast tonight, to take the empty chair beside $third.
        hides: $proud.they can taste nothing outside that hall, and [is|are] afraid to let the feast end.
      third:
        wants: $beloved left to come or stay away freely, and $suitor left out of doors.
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
        hides: $steward.they [has|have] said the grace there every night, for fear of being struck off.
      sheriff:
        wants: Help in building a shelter with no doorway, for those who are shut out.
        hides: $sheriff.they [expects|expect] to be struck off next, and [has|have] hidden blankets outdoors.
    bystanders:
      - $self.their old neighbour put back on the guest list, so that she can come indoors.
      - Leave to stay home from the feast for one night without being struck off.
    clues:
      - at: On the guest list
        find: >-
          It has grown to hold everyone in town. The line through $suitor's name is in $proud's ink, and has cut the
          paper.
      - at: In $feast
        find: The cake is whole again each evening, once $proud has read the list. Under the sugar it is clay and hair.
      - at: From the cooks
        find: $third carried a plate out to $suitor, said, "I have kept my side of it," and tipped it on the ground.
    rumours:
      - true: The cake at the nightly feast is the same one that was baked for the wedding.
      - false: $suitor sleeps outside because of something catching.
      - false: Anyone who leaves the feast early will be dead within the year.
    letter:
      from: steward
      says: >-
        We have had a wedding breakfast going on for five weeks without a wedding. Those who displease the host
        cannot get into their own houses. You will receive invitations. I do not know what to advise.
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
    cult: {name: the Pledge Takers, sorcerer: convert, members: [third, proud]}
    gist: >-
      To make people respect vows as $third taught, $convert learned to draw words out of their mouths and hold them
      as security, and took "yes" and "love" from $suitor.
    text: >-
      For all $third's teaching, unbelievers still took vows lightly. $convert thought they should leave a deposit.
      At one meeting $convert.they held an empty $jar to a backslider's lips, and the word "tomorrow" dropped in
      like a beetle. $third and $proud joined $convert.them as $band. $proud said that $beloved's promise would
      never be safe while $suitor could court, so they took "yes" and "love" from $suitor.them.
    shows: >-
      A word once taken cannot be spoken or written. $suitor was left unable to get through a marriage service, and
      gagged on trying. Thirty people have gaps in their talk, and one has lost her child's name.
    looming: >-
      To make people respect their vows, $convert learns by sorcery to draw words out of their mouths and hold them
      as security. The believers take "yes" and "love" from $suitor, so that $suitor.they can never marry.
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
        wants: The townspeople's words given back, but $suitor's two kept.
        hides: $third.they [opens|open] $suitor's $jar at night, to hear "love" said as if it were meant.
      beloved:
        wants: $suitor's two words fetched back tonight, by force if need be.
        hides: $beloved.they [has|have] offered $beloved.their own "no" in exchange, and $convert is considering it.
      suitor:
        wants: The hiding place of the stolen words found, and all of them let out.
        hides: >-
          $suitor.they [was|were] relieved that the cult took two words, and did not draw out the truth about $deed.
      proud:
        wants: $suitor declared unable to make a marriage vow, and a day named for $beloved and $third.
        hides: $proud.they gave up the word "sorry" as an example, and [has|have] not missed it.
      steward:
        wants: Quiet terms made with $convert, since a word is lost for good if its $jar is broken.
        hides: $steward.they gave up the name of $god, and [has|have] not been able to pray since.
      sheriff:
        wants: $convert arrested tonight.
        hides: $sheriff.they tried it alone, and lost the word "arrest" on the doorstep.
    bystanders:
      - $self.their own name given back, which $self.they pledged for a late debt.
      - The curses that were taken from $self.their neighbour kept where they are.
    clues:
      - at: In $pantry
        find: >-
          Each $jar is labelled in $convert's writing, and buzzes. An empty one is marked "$third. Holds something
          back about $deed. It would not come out."
      - at: In $convert's talk
        find: Some of $convert.their words come out in the voices of the neighbours who lost them.
      - at: From the schoolchildren
        find: They have heard whispering through the wall of $pantry, and seen $convert go in with a basket.
    rumours:
      - true: One of the believers has been heard speaking in other people's voices.
      - false: The gaps in people's talk are a disease of the tongue, brought in with some tea.
      - false: A lost word grows back in seven years.
    letter:
      from: sheriff
      says: >-
        Some people here are taking the words out of their neighbours' mouths, and I mean that exactly. I went to
        $convert, the chief of them, to do my duty, and came away unable to name it. Come and do it for me.
    demons: want $town left with no words to promise in. They want $visitors to smash the shelves with the words inside.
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
    cult: {name: the Sponsors, sorcerer: beloved, members: [third, convert]}
    gist: >-
      Since $third would never release $beloved.them, $beloved brought a straw double to life to keep the promise.
      It took $third's side, and began hunting $suitor.
    text: >-
      Under $third's teaching, $beloved would never be released. So $beloved.they stuffed $beloved.their wedding
      clothes with straw, gave the figure $face for a face, and breathed the promise into it before the believers.
      It stood up and went to sit at $third's door. $third and $convert hailed it as proof that no vow can be
      escaped. As $band, they had $beloved make one for everybody who shirks a vow.
    shows: >-
      A dozen straw people keep neglected vows about the town. The first stopped obeying its maker after $third
      whispered the truth about $deed to it. It began coming for $suitor by night with a pair of shears, and twice
      drew blood.
    looming: >-
      Despairing of release, $beloved turns to sorcery, and brings a straw double to life to keep the promise in
      $beloved.their place. The believers hail a miracle. But the double takes $third's side, and hunts $suitor by
      night.
    arrival: >-
      somebody in wedding clothes is sweeping a doorstep, with a dry rustle at every stroke. It has $face where the
      face should be. It stops, and turns all the way round to watch a young $suitor.person go by.
    leaves: [third courtship-binds suitor]
    ties: [beloved shields suitor]
    people:
      beloved:
        wants: The straw double accepted as keeping $beloved.their promise, so that $beloved.they may marry $suitor.
        hides: >-
          $beloved.they [loses|lose] some feeling to each figure $beloved.they [makes|make], and can no longer feel
          pity.
      third:
        wants: The straw double left unharmed, and $beloved's promise left standing as well.
        hides: $third.they [holds|hold] that telling straw breaks no oath, and half hoped for what it did next.
      suitor:
        wants: The straw double burned before it comes for $suitor.them tonight.
        hides: >-
          $suitor.they [has|have] heard it whisper the truth about $deed, and [dares|dare] not let $beloved near it.
      proud:
        wants: The double locked away, and the real $beloved made to marry $third.
        hides: $proud.they [sits|sit] with the double some afternoons, because it does not reproach $proud.them.
      convert:
        wants: Leave to make a straw figure for every neglected vow in the branch.
        hides: $convert.they [has|have] sent one to sit with a dying friend in $convert.their place.
      steward:
        wants: The straw figures turned out of $meetinghouse, and the people who sent them fetched in.
        hides: $steward.they preached to them for two Sabbaths before $steward.they noticed.
      sheriff:
        wants: $visitors to stand guard with $sheriff.them over $suitor tonight.
        hides: $sheriff.they hit the double with a rail once, and the bruise came up on $beloved.
    bystanders:
      - $self.their cousin made to visit in person, and stop sending a straw figure.
      - To keep the straw figure that sits up nights with a sick friend of $self.theirs.
    clues:
      - at: In $loft
        find: >-
          Suits of clothes hang half stuffed with straw, each with a vow pinned to the breast. All the stitching is
          $beloved's.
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
        Something is trying to kill me, and it is dressed as $beloved. I do not say I have no enemies. Please get
        here soon, as I am running out of places to sleep.
    demons: >-
      want every duty in $town handed over to straw. They want $visitors to burn the double, and its maker to feel
      it.
    questions:
      - What may a person do to get out of a promise?
      - If $third is comforted, does it matter by what?
