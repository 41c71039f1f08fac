beats:
  - id: healing-easers
    rung: priesthood
    topics: [illness]
    because: patient healing-explains bearer
    cast:
      giver: {age: [24, 40], status: single, trade: hired hand}
    places:
      porch: {name: the easing porch, kind: house}
    details:
      band: the Easers
      power: the easing
      bit: [a harness strap, a wooden spoon, a rolled hymn book]
    cult: {name: the Easers, sorcerer: patient, members: [convert, kin]}
    gist: $patient can now lift pain out of anyone, and the Easers put it all into one paid hand, $giver.
    text: >-
      One night at $rite, preaching that $creed, $patient took hold of a child's earache and it came away like a
      burr. It had to be put somewhere. A hired hand, $giver.full, said that $giver.they would have it for a dime.
      Now $band meet daily at $porch. $convert takes the dimes, and $kin keeps the queue, in which $bearer never
      reaches the front.
    shows: >-
      Nothing hurts in $town. People walk on broken ankles and lift pots off the fire bare-handed. $giver feels
      all of it, from two hundred bodies, and goes about with $bit between $giver.their teeth.
    looming: >-
      $patient learns to lift pain out of one body and into another. $band pay a hired hand, $giver.full, a dime a
      time to take the whole town's, though $kin sees that $bearer is never called.
    arrival: >-
      a man mending a fence hits his thumb with the hammer, and goes on whistling. At the far end of the street,
      somebody screams. He glances that way, and feels in his pocket for a dime.
    leaves: [patient healing-drains giver]
    ties: [convert uses giver, sheriff pities giver]
    people:
      patient:
        wants: To ease one old wound for each of $visitors before they judge.
        hides: $patient.they tried to take a toothache back from $giver, and dropped it after one second.
      kin:
        wants: $bearer's case declared too far gone for easing.
        hides: $kin.they [is|are] sure that if $patient once touches that sickness, it will know its way home.
      bearer:
        wants: To be carried to the head of the queue tonight.
        hides: $bearer.they [knows|know] whom it would be put into, and no longer [cares|care].
      healer:
        wants: Everyone given their pain back, so that they can say where they are hurt.
        hides: $healer.they [has|have] been finding the injuries by asking $giver, and never diagnosed so well.
      convert:
        wants: A second hand hired and broken in, before the first gives out.
        hides: $convert.they [has|have] been to look over the tramps at the railhead, and felt their arms.
      giver:
        wants: To be let alone for nine more days, which will make the price of a farm.
        hides: $giver.their heart has stopped twice this week.
      steward:
        wants: The easing kept for the dying, and forbidden to everyone else.
        hides: $steward.they sent $steward.their piles, and $giver knows whose they are.
      sheriff:
        wants: Leave to put $giver on a horse, willing or not.
        hides: The pains go home when $giver passes the last fence. $sheriff.they tried it, and heard the town.
    clues:
      - at: In the queue book at $porch
        find: >-
          $bearer has been first on the list eleven times. Each time the name is moved to the bottom in $kin's
          writing.
      - at: Under $giver's bunk
        find: >-
          There is a nail keg nearly full of dimes, and a picture of a farmhouse. The bed rail is bitten through.
      - at: From $giver
        find: $giver can tell whose each pain is. One, a sick weight under the ribs, is $kin's, and is no illness.
    rumours:
      - true: A woman here walked about for a week with a broken arm and never noticed.
      - false: That hired hand was born without feeling, and screams to keep the price up.
      - false: They can take away grief too, for a quarter.
    letter:
      from: healer
      says: >-
        Nobody in this town has a pain, and I have never seen people in worse repair. There is one exception. You
        will not need directions, as you will hear from the road.
    demons: want $town to forget that anything costs. They want $visitors to hand over one small ache.
    questions:
      - If $giver is willing and paid, whose business is it?
      - Who will go to the dying and give them their pain back?

  - id: healing-unravelled
    rung: priesthood
    topics: [illness, child-harm]
    because: patient healing-explains bearer
    cast:
      giver: {is: child of steward, age: [20, 24], status: single}
    details:
      band: the Winders
      power: the winding of the years
      garment: [muffler, waistcoat, pair of bed socks]
    cult: {name: the Winders, sorcerer: convert, members: [patient, kin]}
    gist: The Winders unravel years from the Steward's $giver.child $giver and knit them on to the dying.
    text: >-
      $patient preached that $creed, but believers went on dying. Then at $rite $convert picked a loose thread off
      the Steward's $giver.child $giver, and it kept coming. An arm's length is a year. Knitted up and worn, it
      will keep anyone alive that long. $patient heads $band and asks $giver, very gently, each time. $kin
      delivers the knitting, and has lost $bearer's twice.
    shows: >-
      There has been no funeral for months, and great-grandfathers in bright wool are pitching horseshoes. $giver,
      who has never been able to refuse anybody, has white hair and four teeth, and is taken for the Steward's
      $giver.parent.
    looming: >-
      $convert finds that years can be drawn off the young like yarn. Under $patient, $band unravel the Steward's
      $giver.child $giver to keep the dying alive, all but $bearer, whose share $kin loses.
    arrival: >-
      some very old men in bright scarves are running a foot race. On a porch a bent, white-haired $giver.person
      in young people's clothes holds out both wrists, while a neighbour winds something off them into a ball.
    leaves: [patient healing-drains giver]
    ties: [giver defers patient]
    people:
      patient:
        wants: $visitors to call on the young people for volunteers, so that $giver can rest.
        hides: $patient.they [has|have] promised years to three more families.
      kin:
        wants: The knitting left in $kin.their charge.
        hides: $kin.they burned $bearer's share, fearing that a cured $bearer would mean a sick $patient.
      bearer:
        wants: One year, delivered by $visitors in person.
        hides: $bearer.they taught $giver to whistle, and cannot look toward that porch.
      healer:
        wants: Every stitch unpicked and wound back on to $giver.
        hides: Fourteen people would be dead by morning. $healer.they had given up on them all.
      convert:
        wants: Leave to try the schoolchildren, an inch from each.
        hides: $convert.they [keeps|keep] the ends, and [has|have] a ball as big as a cabbage.
      giver:
        wants: Somebody else to say no for $giver.them, the next time there is a knock.
        hides: $giver.they can feel the end of the thread, about two arms' lengths in.
      steward:
        wants: $giver taken out of town tonight.
        hides: $steward.they got over a stroke by wearing a $garment, and did not ask whose wool it was.
      sheriff:
        wants: A ruling on whether years can be stolen from someone who says yes.
        hides: $sheriff.they fetched $giver out of bed for the last one, because it was for a friend.
    clues:
      - at: In the stove at $patient.home
        find: Two scorched cuffs of bright wool lie in the ash, each with a label for $bearer. They have a pulse.
      - at: From anyone wearing the wool
        find: >-
          They dream of things that have not happened, a wedding and a house with a green door. In the dreams they
          are called $giver.
      - at: In the branch's book of births
        find: >-
          $giver's entry is barely twenty years old. The ink has turned brown, and the page crumbles at that line.
    rumours:
      - true: That old soul on the Steward's porch was in the schoolroom a few years ago.
      - false: The years all grow back with rest and beef tea.
      - false: Moths that get at that wool cannot be killed.
    letter:
      from: steward
      says: >-
        I brought up my child to think of others first, and I would give anything to have failed. Come soon. You
        will take us for the wrong way round when we open the door, and I ask you not to remark on it.
    demons: >-
      want the old of $town to live on its young. They want $visitors to ask for just one year, for someone
      deserving.
    questions:
      - Is it a gift, from someone who cannot say no?
      - Must the years be given back, if fourteen people die of it?

  - id: healing-good-years
    rung: priesthood
    topics: [illness]
    because: patient healing-explains bearer
    cast:
      giver: {age: [68, 80], status: widowed, alone: true}
    places:
      still: {name: the still room, kind: shop, secret: true}
    details:
      band: the Dispensers
      power: the drawing of the cordial
      colour: [honey, new hay, lamplight]
    cult: {name: the Dispensers, sorcerer: healer, members: [patient, convert, kin]}
    gist: >-
      To win the sick back, $healer joined $patient, and now draws the happy years out of old $giver as a cure for
      anything.
    text: >-
      $healer could not bear an empty waiting bench, and went to $rite, and knelt, and said that $creed. That
      night a cupping glass drew something the colour of $colour from old $giver.full. It was the year $giver.they
      married, gone from $giver.them for good. A spoonful cures nearly anything. $patient preaches over each
      bottle, $convert holds the old arm steady, and $kin takes the doses round for $band.
    shows: >-
      The cured get up rosy, remembering somebody else's honeymoon. $giver had the happiest life in town, and has
      only the bad years left, end to end. $bearer, whose doses $kin waters, is no better.
    looming: >-
      Sick of being passed over, $healer joins $patient and learns to draw the happy years out of old $giver.full.
      $band dose the town with them. $kin sees that $bearer gets only water.
    arrival: >-
      a small boy on a fence is telling another about the night his first grandchild was born. An old
      $giver.person with round bruises down both arms has stopped to listen, and asks politely who it happened to.
    leaves: [patient healing-drains giver]
    ties: [healer uses giver, sheriff watches healer]
    people:
      healer:
        wants: The cordial recognised by $visitors as ordinary medicine, and $healer.their own discovery.
        hides: $healer.they [takes|take] a drop at night, having no such years of $healer.their own.
      patient:
        wants: Other old people asked to come forward, and their lives looked over.
        hides: $patient.they told $giver that it would be like lending a book.
      kin:
        wants: No one else allowed to carry the doses.
        hides: $kin.they [believes|believe] that if $ailment is driven out of $bearer, it will come home.
      bearer:
        wants: $visitors to taste what is in $bearer.their bottle.
        hides: $bearer.they licked another invalid's spoon, and had one minute of somebody's wedding.
      convert:
        wants: The last good year drawn tonight, for a teamster with lockjaw.
        hides: $convert.they [has|have] had to start holding the arm down.
      giver:
        wants: To keep the one that is left, a year with a dog in it.
        hides: $giver.they [does|do] not know whose grave it is that $giver.they [visits|visit].
      steward:
        wants: The cured made to sit with $giver and tell back what they remember.
        hides: $steward.they had a spoonful, and [is|are] in love with someone twelve years dead.
      sheriff:
        wants: Help in finding where the bottles are kept.
        hides: $sheriff.they [means|mean] to keep one back against a bullet.
    clues:
      - at: In $still
        find: >-
          Forty bottles are labelled by year, nearly all empty. The rose bush by the door, where $kin stops on the
          way to $bearer, has flowered all over.
      - at: At $giver.home
        find: The family pictures have been stacked on the step with a note, asking the owner to call for them.
      - at: From the cured
        find: They all hum the same waltz, and miss the same person.
    rumours:
      - true: Everyone who takes the new cordial wakes up homesick for the same kitchen.
      - false: It is only sarsaparilla and molasses.
      - false: That old soul always was sour, and never had a happy day to lose.
    letter:
      from: giver
      says: >-
        I am told that I have had a very happy life and that it is doing a great deal of good. I cannot speak to
        that. It seems to me to have been all winters and funerals. They are coming again on Friday.
    demons: >-
      want $town to use up its happiness as physic. They want $visitors to reflect that $giver had finished with
      those years.
    questions:
      - Is one person's past worth another's future?
      - Now that $healer can cure anyone, is $fault paid for?

  - id: healing-passed-on
    rung: priesthood
    topics: [illness]
    because: patient healing-explains bearer
    cast:
      giver: {age: [35, 58], status: married, trade: harness maker}
    details:
      band: the Open Hands
      power: the passing of the hand
      mitts: [leather mittens, flour sacks, hedging gloves]
    cult: {name: the Open Hands, sorcerer: kin, members: [patient, convert]}
    gist: >-
      $kin has taught the believers to pass on any pain by a touch. It all ends up with $giver, who refuses to
      pass it further.
    text: >-
      $patient caught a cold, and $kin, in terror, called on whatever had answered $deed. The cold went into the
      next hand $patient shook. $patient took this as proof that $creed, and with $convert formed $band, who teach
      the grip to anyone. Every pain in town now goes from hand to hand until it reaches the harness maker,
      $giver.full, who thinks it wrong and keeps it.
    shows: >-
      People walk down the middle of the street with their arms folded, or brush against $giver and hurry on.
      $giver has sixty complaints so far. $kin has given out that $bearer is too holy to be touched.
    looming: >-
      $kin finds that pain can be passed on with a handshake, and $band, led by $patient, teach everyone but
      $bearer. It all collects in the harness maker, $giver.full, who will not pass it on.
    arrival: >-
      half a dozen people come limping and wheezing toward them with wide smiles and their right hands out.
      Behind, a stooped $giver.person with both hands tied up in $mitts croaks at the riders to stay in the
      saddle.
    leaves: [patient healing-drains giver]
    ties: [convert presses giver, healer tends giver]
    people:
      patient:
        wants: $giver commanded to pass things on like everyone else, so that nobody has them long.
        hides: $patient.they [has|have] handed on even hiccups, and can no longer bear a stone in a shoe.
      kin:
        wants: The rope round $bearer's house left up.
        hides: $kin.they [hears|hear] the thing that answered, and it says whom $bearer would reach for.
      bearer:
        wants: To be taught the grip, and to shake hands with $patient.
        hides: $bearer.they [has|have] been practising on the bedpost, without result.
      healer:
        wants: Each complaint traced and handed back to its first owner.
        hides: $healer.they took $giver's pulse with a lame shoulder, and came away without it.
      convert:
        wants: To shake hands with each of $visitors before they leave for the next town.
        hides: $convert.they [has|have] been collecting the worst cases for that purpose.
      giver:
        wants: One other person to take something and keep it.
        hides: $giver.they [knows|know] who left each one, and [has|have] begun to enjoy despising them.
      steward:
        wants: The sign of peace left out of tonight's meeting.
        hides: $steward.they passed a kidney stone to someone while blessing them.
      sheriff:
        wants: Leave to shut $giver in $lockup, out of reach.
        hides: $sheriff.they would have the only key, and [has|have] a bad tooth.
    clues:
      - at: On the back of $giver's shop door
        find: >-
          Sixty complaints are listed, each with a date and the name of whoever left it. The first is a head cold,
          traced back through nine hands to $patient.
      - at: From any of $band
        find: >-
          $patient preaches the grip, but cannot say how it works. It is $kin who takes each learner aside and
          shows them.
      - at: At the school
        find: >-
          The children play a game of tag in which one stands still and everybody touches them. They call it
          $giver.
    rumours:
      - true: Nobody has shaken hands on a bargain here for two months.
      - false: It cannot get through a silk glove.
      - false: The harness maker is storing it all up to let loose at once.
    letter:
      from: giver
      says: >-
        I do not write for sympathy. I was brought up to think that what comes to you is yours, and I seem to be
        the only one. When you arrive people will be very friendly. Keep your gloves on.
    demons: want every touch in $town to be an attack. They want $giver to give in, just once.
    questions:
      - Is $giver a saint, or as proud as $healer ever was?
      - Who is guilty, when each person only passed on what they were handed?
