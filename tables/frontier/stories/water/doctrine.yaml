beats:
  - id: water-thirst
    rung: doctrine
    because: tail water-ruins friend
    cast:
      convert: {is: spouse of steward, age: [38, 66]}
    details:
      creed: water belongs to the thirsty
      rite: the salt fast
      salt_from: [a pickle crock, a cattle lick, the sacrament plate]
    gist: >-
      Never told the cause, $friend decided that ruin was a calling, and teaches that water belongs to whoever
      thirsts most.
    text: >-
      $friend asked $tail over and over why such a thing should happen, and $tail, who could not speak of
      $deed, said that perhaps $god dries those He loves. $friend has built on that. $friend.they
      [teaches|teach] that water belongs to the thirsty: no deed or labour gives title, and whoever has gone
      longest without may take anyone's.
    shows: >-
      Believers take salt from $salt_from at dawn and go all day without drinking, then compare tongues. The
      Steward's $convert.spouse $convert has kept $rite longest, and twice fainted in meeting.
    looming: >-
      Too ashamed to confess, $tail tells $friend that ruin is a mark of favour. $friend begins teaching that
      $creed, and the Steward's $convert.spouse $convert joins in $rite.
    arrival: >-
      a dozen people with split lips are kneeling around a full horse trough in the sun, gazing at it. When
      the horses put their heads down to drink, a low moan goes round the circle.
    leaves: [tail water-misleads friend]
    ties: [convert follows friend]
    people:
      friend:
        wants: $gate handed to whoever has gone longest without drinking.
        hides: $friend.they [sucks|suck] a wet rag at night, and [weeps|weep] over it.
      tail:
        wants: $friend made to drink, but not told that the teaching is false.
        hides: $tail.they took the words from the back of an almanac.
      holder:
        wants: $holder.their claim to $gate confirmed from the pulpit.
        hides: $holder.they tried the fast in private, to beat them at it, and lasted until noon.
      witness:
        wants: Advice on whether a person must tell a thing that would take away somebody's only comfort.
        hides: $witness.they [has|have] carried $proof to $friend's door twice.
      convert:
        wants: $visitors to keep the fast for one day before they judge it.
        hides: >-
          It is the first thing in $convert.their married life that $convert.they [has|have] been best at.
      steward:
        wants: $convert ordered to drink, by someone $convert.they will listen to.
        hides: $steward.they [has|have] been watering the porridge.
      sheriff:
        wants: Leave to arrest the next believer who walks off with a neighbour's barrel.
        hides: $sheriff.they let the first one go, after seeing her tongue.
    clues:
      - at: In $friend's copy of $scripture
        find: >-
          A sentence about dryness is pencilled inside the cover, with a date, and the words "told me by
          $tail, who wept".
      - at: At $rite
        find: $tail takes twice as much salt as anyone else, and never joins in the thanksgiving.
      - at: At $store
        find: A year's salt has gone in two months. $witness asked who was buying it, and went white.
    rumours:
      - true: The new teaching began with something a neighbour said over a fence.
      - false: The Steward's own house has not drawn water in three weeks.
      - false: Those who keep the fast will never need to drink again.
    letter:
      from: steward
      says: >-
        Some of my people have stopped drinking from dawn to dark and think it holy. They walk into other
        folks' yards and help themselves at the barrel. I would forbid it, but one of them sits across from me
        at table.
    demons: want the fast lengthened a day at a time. They want $visitors to be moved by how much it costs.
    questions:
      - Does suffering give a person a right to anything?
      - Would $friend be better off knowing that it meant nothing?

  - id: water-own-mind
    rung: doctrine
    because: tail water-ruins friend
    cast:
      convert: {age: [24, 40], trade: schoolteacher, status: single}
    places:
      fork: {name: the asking place, kind: water}
    details:
      creed: water chooses its own people
      rite: the floating of the names
      float: [corn husks, walnut shells, chips of cedar]
    gist: >-
      Seeing water leave $friend.them for $tail, $friend teaches that it owns itself, and goes to whoever
      deserves it.
    text: >-
      Knowing nothing of $deed, $friend saw only that the water had left $friend.them and gone to the best
      person $friend.they knew. $tail was asked if there could be another reason, and said no. So $friend
      teaches that water chooses its own people. It belongs to itself, it reads hearts, and anyone who gates
      it is keeping a slave.
    shows: >-
      Believers take their questions to $fork, where the creek parts round a stone, and set them afloat on
      $float. The schoolteacher, $convert.full, records the verdicts. $rite has broken two engagements.
    looming: >-
      Since $tail will not own up, $friend concludes that $creed, and that gating it is a sin. The
      schoolteacher, $convert.full, leads believers to the creek to ask its verdicts.
    arrival: >-
      half a congregation is trotting along the creek bank in Sabbath clothes, following some $float. One goes
      left of a stone, and a young man sits down in the mud and covers his face.
    leaves: [tail water-misleads friend]
    ties: [convert follows friend]
    people:
      friend:
        wants: $gate lifted out and burned, so that the water can go where it likes.
        hides: >-
          $friend.they [has|have] filled a copybook with $friend.their own sins, looking for the one that did
          it.
      tail:
        wants: People stopped from bringing their babies for $tail.them to touch.
        hides: $tail.they floated $tail.their own name forty times, and it was found innocent every time.
      holder:
        wants: A guard on $gate tonight, and the believers warned off.
        hides: $holder.they [has|have] begun saying good morning to the ditch, in case.
      witness:
        wants: $tail asked, in public, why the water moved.
        hides: $witness.they [keeps|keep] $proof in a flour bin, and cannot face bread.
      convert:
        wants: The book of verdicts accepted as a record of the branch.
        hides: >-
          One of the broken engagements suited $convert.them, and $convert.they had breathed on the water.
      steward:
        wants: The stone rolled out of the creek.
        hides: $steward.they floated a question too, and was told to resign.
      sheriff:
        wants: People told that a creek cannot acquit anyone.
        hides: $sheriff.they let a man go on its verdict, to save a riot.
    clues:
      - at: In the book of verdicts
        find: >-
          The first question ever put was whether $tail deserved the water. A note says that $tail begged them
          not to ask it.
      - at: At $fork
        find: Anything set down from the near bank goes right. People in favour are shown to the near bank.
      - at: From the schoolchildren
        find: $witness called it all a lie, was asked how $witness.they knew, and walked off.
    rumours:
      - true: The one they call the water's favourite has been heard crying in the cow shed.
      - false: The creek ran backward when the Steward's name was put in.
      - false: It has never yet been wrong about a baby's sex.
    letter:
      from: convert
      says: >-
        You will hear that we have left the Faith. We have only found a judge who cannot be flattered or
        bought, and who runs past every door. Come and put your own names in. I think you would do well.
    demons: >-
      want the lucky thought good and the unlucky guilty. They want $visitors to float a question, even in
      fun.
    questions:
      - Is it worse to let a friend think well of you, or ill of themselves?
      - If the town's judges failed, why should it not try another?

  - id: water-one-measure
    rung: doctrine
    because: tail water-ruins friend
    cast:
      convert: {age: [30, 50], status: married, children: young, trade: cooper}
    details:
      creed: every cup is somebody else's
      rite: the naming of the cup
      marker: [a tin cup, a dry gourd, a stoppered bottle]
    gist: >-
      $friend, noticing that $tail's gain matched $friend.their loss, teaches that all water belongs to
      someone who must go without.
    text: >-
      $friend noticed that $tail's water came just as $friend.their own ground died, and went next door to
      ask. $tail nearly confessed to $deed, then called it a mystery. $friend solved it. $god made one measure
      of water for the world, so every cup is somebody else's, and a town can be wet only if it chooses
      someone to be dry.
    shows: >-
      In place of grace, believers say whose water they are drinking. The cooper, $convert.full, has carried
      $rite further: each week a lot is drawn, and $marker is hung on the door of a house that must go
      without.
    looming: >-
      $tail lets $friend think the ruin a holy mystery. $friend teaches that $creed, so someone must be chosen
      to go dry. The cooper, $convert.full, starts drawing lots for it.
    arrival: >-
      a woman at a pump lifts the dipper, says a neighbour's name, begs his pardon, and drinks. Across the
      street the neighbour nods. There is $marker nailed to his door, and his shutters are grey with dust.
    leaves: [tail water-misleads friend]
    ties: [convert follows friend]
    people:
      friend:
        wants: $visitors to draw this week's lot, with $holder's name in the hat.
        hides: If it was not for $tail's sake, $friend does not think $friend.they could go on living here.
      tail:
        wants: To take the dry week every week, in place of whoever is drawn.
        hides: $tail.they must say $friend's name at every swallow, and has been bringing it back up.
      holder:
        wants: The lots forbidden, and $holder.their name kept out of the hat.
        hides: $holder.they [has|have] worked out whose water $holder.they drank all last year.
      witness:
        wants: The lots stopped before Friday, without anyone being shamed.
        hides: $witness.they showed $tail $proof and set a day for confessing. It has passed.
      convert:
        wants: A blessing on the hat.
        hides: $convert's own name has never been in it, because of the children.
      steward:
        wants: To be shown a verse in $scripture that says plainly they are wrong.
        hides: Quarrels over water have all but ceased, and $steward.they [is|are] sleeping well.
      sheriff:
        wants: A ruling on whether people who agree to go dry are being robbed.
        hides: An old man was drawn twice running, and $sheriff has been taking him water.
    clues:
      - at: On $friend's door frame
        find: >-
          Two dates are cut one above the other: when $friend's water failed, and when $tail's came. Somebody
          has tried to plane them off.
      - at: In the hat
        find: >-
          There is one slip fewer than there are believing households. Six are in $tail's writing, all with
          $tail's name.
      - at: At $tail's table
        find: Asked to name the cup, $tail says "I took it from $friend". Everyone else says "I have it from".
    rumours:
      - true: Somebody has been putting extra slips in the hat, and not to harm anyone else.
      - false: It rained in the next valley the day a believer broke the dry week.
      - false: The Steward's house has paid to be left out.
    letter:
      from: sheriff
      says: >-
        This is church business and I would not trouble you, but people here are drawing lots for who goes
        without water, and the losers thank them. There is plenty in the creek. I can find no law against it.
    demons: want the town used to choosing who suffers. They want $visitors to find the lottery fair.
    questions:
      - Is a cruelty better for being shared out evenly?
      - How much of $friend's teaching is simply true?

  - id: water-paid-for
    rung: doctrine
    because: tail water-ruins friend
    cast:
      convert: {age: [22, 34], lives_with: holder, trade: hired hand, status: single}
    places:
      pool: {name: the paying pool, kind: water}
    details:
      creed: rain belongs to those who pay
      rite: the paying of the creek
      gift: [a mantel clock, a fiddle, a wedding quilt]
    gist: >-
      $tail's secret amends looked like a miracle, and $friend now teaches that water is owned by whoever
      sacrifices for it.
    text: >-
      With nothing left to water, $friend threw $gift into the creek in a rage. That night $tail, sick over
      $deed, crept up and filled $friend's cistern by hand. It happened again with the spoons. $friend teaches
      that rain belongs to those who pay: $god sells it for what people love, and $holder, who has given up
      nothing, owns none.
    shows: >-
      Believers wade into $pool at dusk and let go of something they cannot spare. $holder's hired hand,
      $convert.full, has given a year's wages and a good pair of boots.
    looming: >-
      $friend throws $gift in the creek, and guilty $tail fills the cistern by night. $friend concludes that
      $creed. $holder's hired hand, $convert.full, is first to join in $rite.
    arrival: >-
      the ford is paved with belongings. The horses pick their way over plates, spectacles and a cradle, all
      quite clear under the water. A barefoot $convert.person on the bank asks what they have brought.
    leaves: [tail water-misleads friend]
    ties: [convert follows friend]
    people:
      friend:
        wants: One of $visitors to give a coat to the creek.
        hides: $friend.they [has|have] nothing left to throw, and has been looking at $friend.their own hand.
      tail:
        wants: The offerings forbidden, with no reason given.
        hides: >-
          $tail.they [is|are] filling nine cisterns a night now, so that nobody will have paid for nothing.
      holder:
        wants: The pool dragged, and everything sent back to its owners.
        hides: $holder.they [has|have] missed several things from the house, and is afraid to ask $convert.
      witness:
        wants: $visitors to sit up tonight where they can see $friend's cistern.
        hides: $witness.they threw $proof in the pool, and found it on the step next morning.
      convert:
        wants: A ruling that $convert.they now [owns|own] more of the ditch than $holder does.
        hides: Not all that $convert.they threw in was $convert.theirs.
      steward:
        wants: Tithes paid to the branch again, and not to the creek.
        hides: $steward.they waded in by night for the branch's tenth, and has it drying in the loft.
      sheriff:
        wants: Somebody posted at $pool to turn back anything that is alive.
        hides: $sheriff.they pulled out a sack on Sunday. The pup is under $sheriff.their bed.
    clues:
      - at: At $friend's cistern
        find: >-
          A path has been worn to it from the lower fence, with the marks of two buckets set down every twenty
          paces.
      - at: On meeting $tail
        find: $tail.they [falls|fall] asleep standing up. There is blood through the shirt on both shoulders.
      - at: From the believers
        find: The water always comes by night, and never to anyone more than a mile from $tail.home.
    rumours:
      - true: The miracle water had a bit of bucket rope in it.
      - false: A family that held back its silver has had its well go bad.
      - false: Whatever is thrown in will be waiting in heaven, dried.
    letter:
      from: holder
      says: >-
        People here are throwing their furniture into the creek, and tell me it gives them a better right than
        mine. My own hired hand is one. They will have nothing to sit on by winter, and then they will come to
        me.
    demons: want the price to rise. They want $visitors to give the creek some small thing, to be polite.
    questions:
      - Can amends be made to someone who is not told of the wrong?
      - If the believers get their water, have they been cheated?
