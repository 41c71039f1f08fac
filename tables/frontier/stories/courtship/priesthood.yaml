beats:
  - id: courtship-sweet-nothings
    rung: priesthood
    because: third courtship-keeps beloved
    topics: [starvation, fire]
    details:
      band: the Faithful Witnesses
      power: the holding to the word
      cord: [red wool, fishing line, unpicked wedding lace]
    cult: {name: the Faithful Witnesses, sorcerer: third, members: [convert, proud]}
    gist: >-
      $third's followers can make any vow come true, and are holding $suitor to everything $suitor.they ever
      wrote to $beloved.
    text: >-
      $suitor stood up at $rite and shouted that vows were only things people say. $third, who had paid so much
      for one, answered that $creed, and tied a knot in a length of $cord. $convert and $proud said amen. They
      call themselves $band now, and whatever words they knot come true. $proud has supplied them with $suitor's
      old love letters.
    shows: >-
      $suitor once wrote "I cannot eat or sleep for thinking of you", and now can barely do either. They do one
      sentence a week. The next is "I would walk into the fire".
    looming: >-
      When $suitor scoffs at vows, $third, $convert and $proud form $band, and begin knotting words into $cord
      to make them true. They start on $suitor's love letters, with "I cannot eat or sleep".
    arrival: >-
      a man who has just said he will be hanged if he knows the way claps both hands over his mouth, and looks
      round. On the step behind him a gaunt young $suitor.person lifts a spoon halfway, and lowers it, and lifts
      it.
    leaves: [third courtship-binds suitor]
    ties: [steward fears third]
    people:
      third:
        wants: $suitor made to kneel and say that a vow is a real thing.
        hides: $third has read the letters many times, and wishes $third.they had written them.
      beloved:
        wants: The cord cut and the letters returned.
        hides: $beloved's answers were wilder still, and $beloved.they [does|do] not know who has them.
      suitor:
        wants: The next sentence skipped, or somebody strong to sit by the stove.
        hides: $suitor copied the one about the fire out of a book.
      proud:
        wants: $suitor put out of $town, after which the knots can be undone.
        hides: $proud chose the order of the sentences, and knows what the last one is.
      convert:
        wants: The oaths of $visitors knotted in, as they can have nothing to fear.
        hides: $convert.they tried to pick out one knot, and it bled.
      steward:
        wants: Everyone ordered to keep to yes and no until this is over.
        hides: $steward.they once told a sick child that $steward.they would gladly change places.
      sheriff:
        wants: Help in seizing the cord at tonight's meeting.
        hides: $sheriff.they said "I'll not stir a step", about something else, and stood for two days.
    clues:
      - at: In $third's copy of $scripture
        find: >-
          $suitor's letters are folded in at the back, with sentences numbered in $proud's pencil. The last is
          "I would die for you".
      - at: On the cord
        find: >-
          The oldest knot is black and hard as a nail. Held to the ear it says, in $third's voice, "while you
          live".
      - at: From $beloved
        find: The letters vanished from $beloved.their box on a day when $proud was left alone with it.
    rumours:
      - true: Somebody's love letters are being read aloud in a back room, a line at a time.
      - false: It does not count if your fingers are crossed.
      - false: The thin one is only doing it for sympathy.
    letter:
      from: beloved
      says: >-
        Somebody once wrote me a number of foolish things, and is being made to mean them. There is worse
        further down the page. Please hurry, and be careful how you word your reply.
    demons: >-
      want the letters gone through to the end. They want $visitors to swear to put a stop to it, in strong
      terms.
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
      power: the striking from the list
      cake: [seed cake, black fruit cake, white sugar cake]
    cult: {name: the Wedding Guests, sorcerer: proud, members: [third, convert]}
    gist: >-
      $proud has made $third's believers into a wedding party that never ends, and no door will admit $suitor,
      who is not invited.
    text: >-
      $proud cared little whether $creed, but saw that the believers could keep the match alive. $proud.they
      moved $rite into $feast, where the tables had never been cleared, seated $third at the top, and read out
      the guest list. The $cake was fresh again. $band have dined there nightly since, with $convert as usher
      and an empty chair for $beloved.
    shows: >-
      Whoever $proud strikes off the list cannot cross any threshold in $town. The air in the doorway is like a
      wall. $suitor was first, and has lived out of doors for five weeks.
    looming: >-
      $proud gathers $third's believers, now called $band, to a feast that never ends, and finds that anyone
      struck from the guest list can enter no door. $suitor is struck off first.
    arrival: >-
      there is a wedding party going on, with no sound of talk. The guests' good clothes are worn through at the
      elbows. Outside, a weathered young $suitor.person is leaning at a slant against an open doorway, on
      nothing.
    leaves: [third courtship-binds suitor]
    ties: [proud uses third]
    people:
      proud:
        wants: $visitors to take their seats, and send word to $beloved that everyone is waiting.
        hides: $proud cannot taste the cake, or anything else, outside that room.
      third:
        wants: $beloved left to come or stay away freely, and $suitor left outside.
        hides: $third dreads that $beloved will come, for $suitor's sake, and sit down.
      beloved:
        wants: $suitor let in somewhere, if it is only a barn.
        hides: $beloved.they [has|have] gone as far as the hall steps three times, dressed.
      suitor:
        wants: The list taken from $proud and torn up.
        hides: $suitor could pass one door, $third's, and was too ashamed to stay.
      convert:
        wants: Four households struck off for leaving before the toast.
        hides: $convert.their own name is in pencil.
      steward:
        wants: The feast declared over, by somebody who does not have to live here.
        hides: $steward.they [is|are] down to say the grace, and [has|have] said it thirty-five times.
      sheriff:
        wants: A shelter built for $suitor, with no doorway in it.
        hides: $sheriff.they [was|were] struck off on Monday, and [is|are] pretending to like the air.
    clues:
      - at: On the guest list
        find: >-
          It has grown to hold everyone in town. The line through $suitor's name has cut the paper, and beside
          it $proud has written "$bar".
      - at: In $feast
        find: The cake is whole again each evening. Under the sugar it is clay and hair.
      - at: From the cooks
        find: $third asked that a plate be taken out to $suitor, and then went and knocked it off the step.
    rumours:
      - true: The cake at that party is the same one that was baked for the day.
      - false: The one who sleeps outside has something catching.
      - false: You can get in anywhere if you go down the chimney.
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
      power: the taking of pledges
      jar: [pickle jar, snuff tin, medicine bottle]
    cult: {name: the Pledge Takers, sorcerer: convert, members: [third, proud]}
    gist: >-
      To protect $third's promise, $convert draws words out of people's mouths, and has taken "yes" and "love"
      from $suitor.
    text: >-
      $third taught that $creed, and still people gave their word lightly. $convert thought they should leave a
      deposit. At $rite $convert.they held an empty $jar to a backslider's lips, and the word "tomorrow" dropped
      in like a beetle. $convert, $third and $proud are now $band. To keep $beloved's promise safe they called
      on $suitor, and took "yes" and "love".
    shows: >-
      A word once taken cannot be spoken or written. $suitor could not get through a marriage service, and gags
      on the attempt. Thirty people have gaps in their talk, and one has lost her child's name.
    looming: >-
      $convert learns to draw words out of people's mouths, as security for their vows. With $third and $proud,
      $convert.they [founds|found] $band, who take "yes" and "love" from $suitor.
    arrival: >-
      a man at the first gate bids them good, and stops, with his mouth working. He points at the sun instead.
      Asked whether this is the right road, a young $suitor.person beside him says wretchedly that it is not the
      wrong one.
    leaves: [third courtship-binds suitor]
    ties: [sheriff fears convert]
    people:
      convert:
        wants: One word from each of $visitors, to be returned when they leave.
        hides: $convert.they [has|have] been tasting them, and some cannot now be returned.
      third:
        wants: The child's name given back, and $suitor's two words kept.
        hides: $third takes the lid off at night, to hear "love" said as if it were meant.
      beloved:
        wants: $suitor's words fetched back tonight, by force if need be.
        hides: $beloved.they [has|have] offered "no" in exchange, and $convert is considering it.
      suitor:
        wants: $pantry found and everything in it let out.
        hides: $suitor was given a choice of words to lose, and begged them to take "sorry" instead.
      proud:
        wants: The same two words taken from anyone else who courts without leave.
        hides: $proud pledged "mistaken" as an example, and has not missed it.
      steward:
        wants: Quiet terms made with $convert, and no breakages.
        hides: $steward.they gave up the name of $god, and the sermons have been going round it.
      sheriff:
        wants: $convert arrested, by somebody who can still say so.
        hides: $sheriff.they tried it, and lost the word "arrest" on the doorstep.
    clues:
      - at: In $pantry
        find: >-
          Each $jar is labelled, and buzzes. One with $third's name is empty, and marked "offered a secret, but
          could not get it out".
      - at: In $convert's talk
        find: It has grown very rich. Some words come out in the voices of the neighbours.
      - at: From the schoolchildren
        find: They have found a wall that whispers, behind $convert.home, and dare each other to listen.
    rumours:
      - true: One of the believers has been heard speaking in other people's voices.
      - false: It is a disease of the tongue, brought in with some tea.
      - false: The words grow back in seven years.
    letter:
      from: sheriff
      says: >-
        Some people here are stealing words. I went round to the chief of them meaning to, and I still mean to,
        but you will see the difficulty. Come and do it for me.
    demons: >-
      want $town left with nothing to promise in. They want $visitors to smash the shelves with the words
      inside.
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
      power: the raising of proxies
      face: [a china plate, a flour bag, an embroidery hoop]
    cult: {name: the Sponsors, sorcerer: beloved, members: [third, convert]}
    gist: >-
      $beloved has raised a straw double to keep $beloved.their promise to $third. It is faithful, and it hunts
      $suitor.
    text: >-
      While $third held that $creed, $beloved would never be released, and so thought of a substitute.
      $beloved.they stuffed $beloved.their wedding clothes with straw, gave them $face for a face, and breathed
      the promise into them at $rite. The thing stood up and went to sit on $third's step. $third and $convert
      knelt, and as $band they now help $beloved make more.
    shows: >-
      A dozen straw people keep unwanted vows about the town. The first is wholly loyal to $third, and cannot
      abide a rival. It comes for $suitor every night with the sheep shears, and has twice drawn blood.
    looming: >-
      Despairing of release, $beloved breathes $beloved.their promise into a straw figure, and $third and
      $convert join $beloved.them as $band. The figure takes $third's part, and begins hunting $suitor by night.
    arrival: >-
      somebody in wedding clothes is sweeping a doorstep, with a dry rustle at every stroke. It has $face where
      the face should be. It stops, and turns all the way round to watch a young $suitor.person go by.
    leaves: [third courtship-binds suitor]
    ties: [beloved shields suitor]
    people:
      beloved:
        wants: The proxy accepted as payment in full, and $beloved.themself set free.
        hides: Each one takes something. $beloved.they can no longer remember being fond of $third, or sorry.
      third:
        wants: The proxy left unharmed, and $beloved's promise left standing as well.
        hides: The oath forbids telling any person, so $third has told the straw.
      suitor:
        wants: The thing burned before dark.
        hides: It whispers the date of $deed as it comes, and $suitor dares not let $beloved hear.
      proud:
        wants: The proxy kept indoors, where people cannot laugh.
        hides: $proud finds it an improvement, and takes tea with it.
      convert:
        wants: Leave to make one for every vow in the branch.
        hides: >-
          $convert.they [has|have] sent one home in $convert.their place for a week, and nobody has remarked on
          it.
      steward:
        wants: All who are present at meeting to be pricked with a pin.
        hides: Attendance has never been better, and $steward.they [knows|know] why.
      sheriff:
        wants: $visitors to stand guard with $sheriff.them over $suitor tonight.
        hides: $sheriff.they hit it with a rail once, and the bruise came up on $beloved.
    clues:
      - at: In $loft
        find: >-
          Suits of clothes hang half stuffed, each with a vow pinned to the breast. All the stitching is
          $beloved's.
      - at: Where $suitor last slept
        find: There is straw on the pillow, and the date of the lost wedding has been snipped out of the blanket.
      - at: From $third's neighbours
        find: $third talked to it on the step for the whole of one night. It went for the shears next day.
    rumours:
      - true: The straw one was gentle enough until somebody told it something.
      - false: There is a real person inside, doing it for a wage.
      - false: The Steward has been straw since the spring.
    letter:
      from: suitor
      says: >-
        Something is trying to kill me, and it is dressed as the person I love. I do not say I have no enemies.
        Please get here before Thursday, as I am running out of places to sleep.
    demons: >-
      want every duty in $town handed over to straw. They want $visitors to burn it without asking who will feel
      it.
    questions:
      - What may a person do to get out of a promise?
      - If $third is comforted, does it matter by what?
