beats:
  - id: labour-ten-feet-more
    rung: pride
    themes: [stewardship]
    tests: [promises, obedience]
    cast:
      master: {age: [48, 64], status: single, trade: master builder}
      hand: {age: [28, 38], status: married, trade: mason, unlike: master, home: cabin}
      kin: {is: spouse of hand, age: [26, 40], trade: [mender, day labourer]}
    places:
      site: {name: the bell tower, kind: hall}
    details:
      rival: [Gilead Forks, New Hebron, Antelope Springs]
      toil: six years of unpaid work
      plight: was still bound by the pledge
      amends: stopped adding to the tower, released $hand from the pledge
      stake: rival towers to beat
    gist: >-
      The builder, $master, kept making the bell tower taller, and held the mason, $hand, to a pledge to work unpaid
      until it was finished. $hand's $kin.spouse $kin had to support them both for six years.
    text: >-
      The branch called $master.full to build a bell tower forty feet high. The mason, $hand.full, stood up in meeting
      and pledged to work without pay until it was done, thinking of one summer. Then $master heard that the tower at
      $rival was fifty feet, and could not bear to be beaten. Each time the top came near, there was news of a taller
      one, and $master.they drew ten feet more.
    shows: >-
      The other volunteers were let off long ago, and a paid gang hired. $hand was too good to spare, and gave six
      years, from dark to dark. $hand.their $kin.spouse $kin had to keep them both, in a borrowed cabin.
    arrival: >-
      they have had the tower in sight for ten miles. It stands over the little town like a ladle in a teacup. The
      bell sits at the bottom in deep weeds, and a hen walks out of it.
    leaves: [master labour-drives hand]
    ties: [kin quarrels master, steward backs master, sheriff pities kin]
    people:
      master:
        wants: $master.their plans for another ten feet blessed.
        hides: $master.they [has|have] no idea what $master.they would do on the morning after the tower was finished.
        excuse: $master.they [was|were] told to build for the glory of $god, and never took any pay either.
      hand:
        wants: A final height agreed for the tower, in writing, so that the pledge has an end.
        hides: $hand.they [is|are] proud of the tower in spite of everything, and [has|have] never dared tell $kin.
      kin:
        wants: The pledge declared fulfilled, and $hand sent home tonight.
        hides: $kin.they [has|have] been selling the tower's lime, a bucket at a time, to buy flour.
      steward:
        wants: $hand held to the pledge, or the work will stop and the gang lose their wages.
        hides: >-
          $steward.they made up the last three taller towers, because the branch quarrels less while it is building.
      sheriff:
        wants: The houses under the tower cleared before it goes any higher.
        hides: $sheriff.they pledged too, and [was|were] the first to be let off, having feigned a dread of heights.
    bystanders:
      - The bell hung at any height, so that $self.they may hear it once. $self.they helped pay for it.
      - The tower carried higher. It is the only thing that $town has ever been known for.
    clues:
      - at: On $master's plan
        find: >-
          Seven strips of paper have been pasted to its top, each adding ten feet. Under the first is the
          original roof, which would have freed $hand after one summer.
      - at: Up the ladders
        find: Every ten feet there is a ledge made ready for a bell frame, each less carefully than the last.
      - at: At $hand.home
        find: >-
          Stone for a cottage lies squared and numbered in the grass. The best pieces have been borrowed for the
          tower.
      - at: In $master's desk
        find: The last three reports of taller towers are in the Steward's writing, and name towns that are on no map.
    rumours:
      - true: The tower has been within a week of finished seven times.
      - false: The mason is working off some dreadful sin.
      - false: The elders have promised a temple to whichever branch builds highest.
    letter:
      from: kin
      says: >-
        Six years ago my household promised the branch a summer. I would like somebody with authority to come and say
        whether it is autumn yet. You will have no trouble finding us.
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
      hand: {age: [23, 31], status: single, trade: mason, unlike: master}
      kin: {is: parent of hand, age: [48, 62], status: widowed, lives_with: hand, unlike: hand, trade: none}
    places:
      site: {name: the high bridge, kind: road}
    details:
      loss: [the family's forty acres, both the milk cows]
      advance: [a headstone, a new roof, a team of mules]
      toil: four years of work for home-made money
      plight: still owed every dollar
      amends: cancelled $hand's debt
      stake: the town's faith in the notes failing
    gist: >-
      Too proud to admit being ruined, $master paid for the town's bridge in home-made notes. The mason, $hand, earned
      only notes but owed $master.them real dollars, and so could never work free. $hand's $kin.parent $kin lost
      nearly everything.
    text: >-
      When the Territory would not bridge the gulch, $master.full swore to pay for a bridge alone. The money gave out
      at the second arch. Sooner than say so, $master.they began paying wages in printed notes with $master.their own
      face on them. By then the mason, $hand.full, had borrowed real dollars from $master.them for $advance, and had
      signed to stay until the loan was repaid.
    shows: >-
      The notes bought less every month, and $master would not take them in repayment. Four years of fourteen-hour
      days left $hand no nearer to being free. $hand.their $kin.parent $kin had to sell $loss to feed the two of them.
    arrival: >-
      the road runs out along a row of splendid stone arches and stops in the air. They go round by the bottom of the
      gulch. At the far side a child offers them a fistful of banknotes for one real dime.
    leaves: [master labour-drives hand]
    ties: [hand owes master, kin resents master, steward beholden master, sheriff watches hand]
    people:
      master:
        wants: $master.their notes declared good for tithes, so that everyone must take them.
        hides: $master.they [has|have] sold all the furniture that cannot be seen from the street.
        excuse: >-
          $master beggared $master.themself for a bridge that everyone needs, and always meant to honour every note.
      hand:
        wants: Leave to pay off $hand.their debt in $master's own notes, and go.
        hides: $hand.they could run any night, but $kin signed as surety and would be jailed.
      kin:
        wants: $master made to open $master.their strongbox, and show whether there is any money behind the notes.
        hides: $kin.they talked $hand into borrowing the money.
      steward:
        wants: $master's strongbox left shut, or the notes will lose what little value they have.
        hides: $steward.they put the whole poor fund into the notes.
      sheriff:
        wants: $hand's word, before $visitors, not to leave town.
        hides: >-
          $sheriff.they [is|are] paid to see that $hand does not run, and [takes|take] it in $master's silver spoons.
    bystanders:
      - Real dollars for the forty in notes that are all $self.their savings.
      - The bridge finished, whatever it takes. $self.they lost a team and wagon in that gulch.
    clues:
      - at: In the wage book
        find: >-
          $hand's page has two columns, a debt in dollars and wages in $master's notes. In four years not a cent of
          the wages was set against the debt.
      - at: At $master.home
        find: The curtains are velvet. Behind them are bare boards, a straw tick and a hand press.
      - at: At $store
        find: There are two prices on everything, and the second is chalked up fresh each morning.
    rumours:
      - true: The richest person in town has been seen setting snares for supper.
      - false: There is gold in the bridge's footings to back every note.
      - false: The young mason gambled away the money that was borrowed.
    letter:
      from: kin
      says: >-
        I enclose one of $master's notes, for what it is worth. My $hand.child $hand has earned nine hundred dollars
        in these and owes as much as at the start. I am no scholar but I think there is a mistake.
    demons: want every soul in $town holding paper and afraid to say what it is. They want $visitors to accept some.
    questions:
      - How much may be asked of others by somebody who has spent a fortune on the town?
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
      site: {name: the storehouse, kind: barn}
    details:
      span: [seven, five, ten]
      toil: three years without a holiday
      plight: had the shame of breaking the count
      amends: burned the board that counted the days
      stake: a famous record to keep up
    gist: >-
      The overseer, $master, boasted that work on the storehouse had never missed a day, so the mason, $hand, was
      never let off, even for an aunt's deathbed. $hand.their $kin.sibling $kin had to go alone.
    text: >-
      $master.full lived through a hungry winter, and persuaded $town to build a stone storehouse big enough for $span
      years' food. $master.they put up a board to count the working days without a stoppage, and grew vain of it when
      it was praised in the elders' circular. A day counted only if a stone was set, and only one mason, $hand.full,
      could set stone to $master.their liking.
    shows: >-
      For three years $hand worked through sprains and blizzards, on pain of being shamed as the one who broke the
      count. When the aunt who raised $hand.them lay dying two days' ride away, $hand.their $kin.sibling $kin had to
      go alone.
    arrival: >-
      a huge roofless building stands over the town, with a number on a board in front. A $hand.person is asleep on
      the top of the wall, kneeling, trowel in hand. Somebody below is throwing gravel to wake $hand.them.
    leaves: [master labour-drives hand]
    ties: [kin quarrels master, steward backs master, sheriff befriends hand]
    people:
      master:
        wants: $visitors to praise the unbroken count of days, in front of the gang.
        hides: $master.they turned away two other masons, since a day would be lost in teaching them.
        excuse: $master.they had seen what a town looks like in March with nothing put by.
      hand:
        wants: Four days' leave, to visit $hand.their aunt's grave.
        hides: $hand.they dreaded the deathbed, and [was|were] thankful for the excuse.
      kin:
        wants: The board that counts the days taken down and burned in the street.
        hides: $kin.they told $hand that the end was peaceful. In truth the aunt asked for $hand all night.
      steward:
        wants: The work kept going daily until the elders' visit next year.
        hides: $steward.they wrote the praise in the circular, and signed it "A Traveller".
      sheriff:
        wants: $hand kept off the scaffold until $hand.they [has|have] slept.
        hides: $sheriff.they could jail $hand for a night's rest, and [has|have] been trying to think of a charge.
    bystanders:
      - The storehouse roofed before another winter, whoever has to go without a holiday.
      - $self.their cousin taken on as a second mason. $master has twice refused.
    clues:
      - at: In the day book
        find: >-
          $hand signed for every working day of three years. Pinned to one page is $hand.their request for leave to
          see a dying aunt. $master has written across it, "Not this week."
      - at: Along the north wall
        find: >-
          One stone has been taken out and set again dozens of times, to keep up the count on days when there was no
          other to lay.
      - at: From the gang
        find: They are proud of the number, and all have had days off. They have not thought about who did not.
    rumours:
      - true: Some days the only work done is to take one stone out and put it back.
      - false: The mason was offered leave to see a dying aunt, and asked for double pay instead.
      - false: A famine has been foretold for the year the count is broken.
    letter:
      from: sheriff
      says: >-
        You may have read in the circular about our storehouse, where work has never missed a day. I would like you to
        meet $hand, who has not been allowed to miss one either. Come at any hour, as it makes no difference.
    demons: want the number to matter more than the storehouse. They want $visitors to mention it in the next town.
    questions:
      - What may be asked of one person against a famine that may never come?
      - Who would be the worse for it, if the count went back to nothing?

  - id: labour-old-apprentice
    rung: pride
    themes: [money]
    tests: [truth, property]
    cast:
      master: {age: [58, 70], status: widowed, trade: architect}
      hand: {age: [42, 50], status: widowed, trade: mason, unlike: master}
      kin: {is: child of hand, age: [20, 24], status: single, only: true, unlike: hand, trade: servant}
    places:
      site: {name: the academy, kind: hall}
    details:
      marvel: [a hanging stair, a floating dome, a vault like a fan]
      toil: twenty years on an apprentice's wage
      plight: was still bound as an apprentice
      amends: signed off $hand's indenture
      stake: a great name to keep up
    gist: >-
      The architect, $master, grew famous on designs by the mason, $hand, and kept $hand.them an apprentice for twenty
      years. $hand's $kin.child $kin had to scrub floors to pay the rent.
    text: >-
      $master.full was the most admired architect in the Territory, and undertook to give $town an academy with
      $marvel. But for twenty years every one of $master.their buildings had been worked out by the mason, $hand.full,
      who came as an apprentice. To sign off the indenture, or raise the pay, would have been to admit what $hand was
      worth, so $master did neither.
    shows: >-
      $hand went grey laying stone by day and drawing by night for a beginner's wage, unable to work elsewhere without
      papers. $hand.their $kin.child $kin took to scrubbing floors at $master.home to make up the rent.
    arrival: >-
      a $master.person in a beautiful coat is showing a half-built academy to some ladies. Asked what holds it up,
      $master.they [coughs|cough], and a grey-headed mason going by murmurs the answer without stopping.
    leaves: [master labour-drives hand]
    ties: [master employs kin, steward defers master, sheriff suspects master]
    people:
      master:
        wants: $visitors to lay a stone naming $master.them as sole designer of the academy.
        hides: $master.they can no longer follow the drawings at all, and [lives|live] in dread of $hand leaving.
        excuse: No town would have trusted such designs from a labourer. It was $master's name that got them built.
      hand:
        wants: Release from the apprenticeship, quietly, with no shame to $master.
        hides: $hand.they [is|are] terrified of having to stand behind a building under $hand.their own name.
      kin:
        wants: $master asked, before the whole town, to explain the drawings.
        hides: $kin.they [has|have] been pencilling $hand's initials into the corner of every sheet.
      steward:
        wants: $master's famous name kept on the academy, whoever designed it.
        hides: >-
          $steward.they raised the money on $master's name, and [fears|fear] that the subscribers will ask for it
          back.
      sheriff:
        wants: $hand's indenture produced, since no lawful one runs over seven years.
        hides: $sheriff.they had a chimney designed by $master in person, and it fell down.
    bystanders:
      - $self.their subscription back, if the academy is not really by $master.
      - $hand allowed one free evening, to see why $self.their chimney smokes.
    clues:
      - at: On the drawings
        find: Every sheet is signed by $master, but all the figures are in $hand's writing.
      - at: At $hand.home
        find: >-
          The kitchen table is scored all over with compass marks. On it stands the first model of the academy, which
          $hand cut from soap.
      - at: From the gang
        find: Any question put to $master is answered next morning, after a word with $hand.
    rumours:
      - true: A light burns all night at the apprentice's, and never at the architect's.
      - false: The old apprentice is simple, and kept on out of charity.
      - false: The design was shown to the architect by an angel.
    letter:
      from: kin
      says: >-
        Can you tell me how long an apprenticeship is supposed to be? That of my $hand.parent, $hand, has lasted
        twenty years. Please do not say I wrote, as we both work for $master.
    demons: want $hand to die an apprentice. They want $visitors to compliment $master on the design.
    questions:
      - Whose is a work, when one made it and another made it possible?
      - May $kin claim for $hand what $hand will not?
