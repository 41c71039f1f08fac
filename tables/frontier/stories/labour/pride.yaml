beats:
  - id: labour-ten-feet-more
    rung: pride
    themes: [stewardship]
    tests: [promises, obedience]
    cast:
      master: {age: [48, 64], status: married, trade: master builder}
      hand: {age: [28, 38], status: married, trade: mason, unlike: master}
      kin: {is: spouse of hand, age: [26, 40]}
    places:
      site: {name: the bell tower, kind: hall}
    details:
      bond: the pledge
      loss: [a house of their own, six years' harvests]
      rival: [Gilead Forks, New Hebron, Antelope Springs]
    gist: $master keeps making the bell tower taller, and holds $hand to a pledge to work unpaid until it is finished.
    text: >-
      The branch called $master.full to build a bell tower forty feet high. The mason $hand.full stood up in meeting
      and pledged to work without pay until it was done, thinking of one summer. Then $master heard that the tower
      at $rival was fifty feet. Each time the top comes near, $master.they [hears|hear] of another, and [draws|draw]
      ten feet more.
    shows: >-
      It is the sixth year. The other volunteers have been let off, but $hand is too good to spare. $hand's
      $kin.spouse $kin earns what they eat, and they still live in a dugout.
    arrival: >-
      they have had the tower in sight since yesterday. It stands over the little town like a ladle in a teacup. The
      bell sits at the bottom in deep weeds, and a hen walks out of it.
    leaves: [master labour-drives hand]
    ties: [kin quarrels master, steward backs master, sheriff pities kin]
    people:
      master:
        wants: The new drawings blessed, and $hand reminded in meeting of the pledge.
        hides: $master.they [has|have] no idea what $master.they would do on the morning after it was finished.
        excuse: $master was told to build for the glory of $god, and takes no pay either.
      hand:
        wants: To be told exactly how high "done" is, and to have it in writing.
        hides: $hand.they [loves|love] it up there, and [has|have] twice passed up a chance to be let off.
      kin:
        wants: The pledge declared fulfilled, and $hand home tonight.
        hides: $kin.they [has|have] been selling the tower's nails, a pound at a time.
      steward:
        wants: One more year from everybody, and the bell hung at the end of it.
        hides: It is $steward who keeps bringing news of other towers.
      sheriff:
        wants: The houses under the tower cleared before it goes any higher.
        hides: $sheriff.they pledged too, and got off by feigning a dread of heights.
    clues:
      - at: In the drawing shed
        find: >-
          The plan has had seven strips of paper pasted to its top. Under the first is a finished roof, dated five
          years ago.
      - at: Up the ladders
        find: Every ten feet there is a ledge made ready for a bell frame, each less carefully than the last.
      - at: At $hand.home
        find: >-
          Stone for a cottage lies squared and numbered in the grass. The best pieces have been borrowed for the
          tower.
    rumours:
      - true: The tower has been within a week of finished seven times.
      - false: The mason is working off some dreadful sin.
      - false: The elders have promised a temple to whichever branch builds highest.
    letter:
      from: kin
      says: >-
        Six years ago my household promised the branch a summer. I would like somebody with authority to come and
        say whether it is autumn yet. You will have no trouble finding us.
    demons: want the tower never finished and never given up. They want $visitors to climb it and admire the view.
    questions:
      - Is a promise binding when the other party can move the end of it?
      - How much may be asked in the name of $god by someone who gives as much?

  - id: labour-own-money
    rung: pride
    themes: [money]
    tests: [property, promises]
    cast:
      master: {age: [50, 66], status: widowed, trade: contractor}
      hand: {age: [23, 31], status: single, trade: mason}
      kin: {is: parent of hand, age: [48, 62], status: widowed, lives_with: hand, unlike: hand}
    places:
      site: {name: the high bridge, kind: road}
    details:
      bond: the debt
      loss: [the family's forty acres, both the milk cows]
      advance: [a headstone, a new roof, a team of mules]
    gist: >-
      $master pays for the town's bridge in $master.their own paper money, and $hand can never earn enough of it to
      leave.
    text: >-
      When the Territory would not bridge the gulch, $master.full swore to do it out of $master.their own pocket,
      and would take no partner. The pocket gave out at the second arch. Sooner than say so, $master began paying in
      printed notes with $master.their own face on them. The mason $hand.full had taken an advance for $advance, in
      real dollars.
    shows: >-
      $master will take the debt back only in dollars, and pays only in notes. Four years of fourteen-hour days have
      left $hand deeper in debt. $hand's $kin.parent $kin has had to let go of $loss.
    arrival: >-
      the road runs out along two splendid stone arches and stops in the air. They go round by the bottom of the
      gulch. At the far side a child offers to sell them a fistful of money for an apple.
    leaves: [master labour-drives hand]
    ties: [hand owes master, kin resents master, steward beholden master, sheriff watches hand]
    people:
      master:
        wants: The notes declared good for tithes, so that everyone must take them.
        hides: $master.they [has|have] sold all the furniture that cannot be seen from the street.
        excuse: >-
          $master has beggared $master.themself for a bridge that everyone needs, and means to honour every note.
      hand:
        wants: The debt cancelled against a trunkful of notes, and leave to go.
        hides: $hand.they could run any night, but $kin signed as surety and would be jailed.
      kin:
        wants: $master made to open the strongbox in front of the whole gang.
        hides: $kin.they talked $hand into the advance, and chose the dearest of everything.
      steward:
        wants: Nothing said that might shake people's trust in the notes.
        hides: The poor fund is all in them, at $steward.their own suggestion.
      sheriff:
        wants: $hand's word, before $visitors, not to leave town.
        hides: $master pays $sheriff.them to watch the road, and that is paid in silver.
    clues:
      - at: In the wage book
        find: >-
          $hand's page has two columns, in two kinds of money. Four years' wages have never been set against the
          debt.
      - at: At $master.home
        find: The curtains are velvet. Behind them are bare boards, a straw tick and a hand press.
      - at: At $store
        find: There are two prices on everything, and the second is chalked up fresh each morning.
    rumours:
      - true: The richest person in town has been seen gathering dandelions for supper.
      - false: There is gold in the bridge's footings to back every note.
      - false: The young mason gambled the advance away.
    letter:
      from: kin
      says: >-
        I enclose a hundred dollars, so that you can see what it is worth. My child has earned nine hundred of these
        and is deeper in debt than at the start. I am no scholar but I think there is a mistake.
    demons: want every soul in $town holding paper and afraid to say what it is. They want $visitors to accept some.
    questions:
      - Is it greed, if $master has lost more than anybody?
      - Should the truth be told about the notes, when it will ruin everyone who holds them?

  - id: labour-not-one-day
    rung: pride
    themes: [stewardship]
    tests: [greater-good, family]
    cast:
      master: {age: [54, 68], status: widowed, trade: overseer of works, unlike: hand}
      hand: {age: [30, 42], status: single, trade: mason}
      kin: {is: sibling of hand, age: [26, 44], status: single, lives_with: hand, unlike: hand}
    places:
      site: {name: the great storehouse, kind: barn}
    details:
      bond: the number on the board
      loss: a mother's last blessing
      span: [seven, five, ten]
    gist: $master boasts that work on the storehouse has never missed a day, and it is $hand who is never let off.
    text: >-
      $master.full lived through a hungry winter, and persuaded $town to build a stone storehouse big enough for
      $span years' food. A board at the gate counts the working days without a stoppage, and the elders have
      mentioned it in a circular. A day counts only if a stone is set, and only $hand.full can set stone to
      $master's liking.
    shows: >-
      $hand has worked through sprains and blizzards, on pain of being named as the one who broke the count. When
      their mother lay dying two days' ride away, $hand's $kin.sibling $kin went alone.
    arrival: >-
      a huge roofless building stands over the town, with a number on a board in front. A $hand.person is asleep on
      the top of the wall, kneeling, trowel in hand. Somebody below is throwing gravel to wake $hand.them.
    leaves: [master labour-drives hand]
    ties: [kin quarrels master, steward backs master, sheriff befriends hand]
    people:
      master:
        wants: $visitors to hang tomorrow's number, and say a few words about perseverance.
        hides: Two other masons have applied. $master sent them off, since a day would be lost in teaching them.
        excuse: $master has seen what a town looks like in March with nothing put by.
      hand:
        wants: Four days off to see the grave, by order, so that it is nobody's fault.
        hides: $hand.they dreaded the deathbed, and [was|were] thankful for the board.
      kin:
        wants: The board taken down and burned in the street.
        hides: Their mother asked for $hand all the last night. $kin has said that she slept.
      steward:
        wants: The count kept up until the elders' visit next year.
        hides: $steward.they wrote the circular's paragraph, and signed it "A Traveller".
      sheriff:
        wants: $hand kept off the scaffold until $hand.they [has|have] slept.
        hides: $sheriff.they could jail $hand for a night's rest, and [has|have] been trying to think of a charge.
    clues:
      - at: In the day book
        find: Every day has $hand's mark. On one page a black-edged letter has been used to blot the ink.
      - at: Along the north wall
        find: One stone has been taken out and set again dozens of times, on days when there was no other to lay.
      - at: From the gang
        find: They are proud of the number, and all have had days off. They have not thought about who did not.
    rumours:
      - true: Some days the only work done is to take one stone out and put it back.
      - false: The mason was offered leave for the funeral and asked for double pay instead.
      - false: A famine has been foretold for the year the count is broken.
    letter:
      from: sheriff
      says: >-
        You may have read about our storehouse in the circular. I would like you to meet the person who is doing it.
        Come at any hour, as it makes no difference.
    demons: want the number to matter more than the storehouse. They want $visitors to mention it in the next town.
    questions:
      - What may be asked of one person against a famine that may never come?
      - Is $hand wronged by a yoke that $hand has found convenient?

  - id: labour-old-apprentice
    rung: pride
    themes: [money]
    tests: [truth, property]
    cast:
      master: {age: [58, 70], status: married, trade: architect}
      hand: {age: [42, 50], status: widowed, trade: mason}
      kin: {is: child of hand, age: [20, 24], status: single, only: true, unlike: hand, trade: servant}
    places:
      site: {name: the new academy, kind: hall}
    details:
      bond: the indenture
      loss: [twenty years of a master's wages, the money for college]
      marvel: [a hanging stair, a dome of dry stone, a vault like a fan]
    gist: $master is famous for $hand's designs, and keeps $hand on an apprentice's pay so that nobody will guess.
    text: >-
      $master.full is paid the highest fees in the Territory, and is now giving $town an academy with $marvel.
      $master has not understood one of $master.their own buildings for twenty years. They are worked out by
      $hand.full, who came as an apprentice. To sign off the indenture, or raise the pay, would be to admit what
      $hand is worth.
    shows: >-
      $hand has gone grey laying stone by day and drawing by night for a beginner's wage, and cannot work elsewhere
      without papers. $hand's $kin.child $kin scrubs floors at $master.home to make up the rent.
    arrival: >-
      a $master.person in a beautiful coat is explaining a half-built marvel to some ladies. Asked what holds it up,
      $master.they [coughs|cough], and a grey-headed labourer going by with a hod murmurs something without
      stopping.
    leaves: [master labour-drives hand]
    ties: [master employs kin, steward defers master, sheriff suspects master]
    people:
      master:
        wants: $visitors to lay a tablet naming $master as sole author of the work.
        hides: The indenture was signed years ago, in a good hour. It is in $master.their desk.
        excuse: No town would have trusted such designs from a labourer. $master's name got them built.
      hand:
        wants: $hand.their papers, quietly, with no shame to $master.
        hides: $hand.they [is|are] terrified of having to stand behind a building under $hand.their own name.
      kin:
        wants: $master asked, before the whole town, to explain the drawings.
        hides: $kin.they [has|have] been pencilling $hand's initials into the corner of every sheet.
      steward:
        wants: The great name kept on the academy, whoever did the sums.
        hides: The subscribers have paid for a $master.surname building, and may ask for their money back.
      sheriff:
        wants: The indenture produced, since no lawful one runs over seven years.
        hides: $sheriff.they had a chimney designed by $master in person, and it fell down.
    clues:
      - at: On the drawings
        find: Every sheet is signed by $master, and every sheet has lime thumbprints and smells of cheap tallow.
      - at: At $hand.home
        find: >-
          The kitchen table is scored all over with compass marks. A model of the academy, cut from soap, is older
          than the commission.
      - at: From the gang
        find: Any question put to $master is answered next morning.
    rumours:
      - true: A light burns all night at the apprentice's, and never at the architect's.
      - false: The old apprentice is simple, and kept on out of charity.
      - false: The design was shown to the architect by an angel.
    letter:
      from: kin
      says: >-
        Can you tell me how long an apprenticeship is supposed to be? There is one in our house that is about as old
        as I am. Please do not say I wrote, as we both work for the same person.
    demons: want $hand to die an apprentice. They want $visitors to compliment $master.
    questions:
      - Whose is a work, when one made it and another made it possible?
      - May $kin claim for $hand what $hand will not?
