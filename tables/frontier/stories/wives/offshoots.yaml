facts:
  - id: wives-dismissed
    label: dismissed
    secret: false
    means: B was the hired help of A until the heavy work was put on one of the family.
  - id: wives-lives-off
    label: lives off
    secret: false
    means: A, a dismissed charwoman, is too grand to work again, and is kept out of the savings of her son B.
  - id: wives-times
    label: keeps to a timetable
    secret: false
    means: A, a clock mender, rules his wife B by the clock, and allows her ten minutes a day with her old father.
  - id: wives-forbids
    label: will not let marry
    secret: false
    means: A, a well digger, thinks himself the one good judge of husbands, and refuses his daughter B every suitor.

offshoots:
  - id: wives-on-principle
    rung: pride
    themes: [roles]
    tests: [family, truth]
    beside: husband wives-slights slighted
    cast:
      char: {age: [48, 56], pronouns: she, status: widowed, trade: charwoman}
      son: {is: child of char, age: [23, 29], pronouns: he, status: single, lives_with: char, trade: chandler}
    gist: >-
      The charwoman, $char, was let go when $husband put the heavy work on $slighted. $char claims to have left in
      protest, and is now too grand to work, so $char.their $son.child $son keeps $char.them.
    text: >-
      Once $slighted was doing the heavy work, $husband had no need of a charwoman, and dismissed $char.full. Ashamed,
      $char.they told people that $char.they had walked out in protest. The neighbours said that $char.they [was|were]
      the only one in town with a conscience, and two ill-used servants took heart and stood up to their own masters.
      $char has turned down every place offered since, as unworthy of a person of principle.
    shows: >-
      $char.their $son.child, $son, makes candles fourteen hours a day to keep them both. The money that $son.they had
      saved to marry on has gone, much of it on tea for $char.their admirers.
    crossing: >-
      The more harshly $visitors speak of how $slighted was treated, the more $char will be admired, and the longer
      $son will have to keep $char.them.
    leaves: [char wives-lives-off son]
    ties: [husband wives-dismissed char]
    people:
      char:
        wants: $son told that it is $son.their duty to keep $char.them, after the stand that $char.they took.
        hides: $char.they begged to be kept on, at half pay.
        excuse: $char.they had scrubbed floors for thirty years, and nobody had ever asked $char.their opinion before.
      son:
        wants: $char ordered to take the next place that is offered.
        hides: $son.they [knows|know] that $char.they [was|were] dismissed, and [has|have] not the heart to say so.
    clues:
      - at: In the tea caddy at $char.home
        find: Here is the note in which $husband dismissed $char, with a week's pay. It says nothing of any protest.
      - at: From $char.their admirers
        find: >-
          Each has heard the speech that $char.they made on leaving. It is now twenty minutes long, and servants are
          better treated for fear of it.
      - at: In the candle shop
        find: A jar labelled "Wedding" holds three cents, and a sheaf of the store's bills for tea.
    rumours:
      - true: The chandler has put off marrying for a second year.
      - false: The charwoman threw $char.their wages in $char.their master's face.
    demons: want $son worn out and never thanked. They want $visitors to call $char an example.
    questions:
      - Is a good example worth less for being untrue?

  - id: wives-on-principle-sin
    rung: sin
    themes: [deceit, oppress]
    because: char wives-lives-off son
    gist: To make ends meet, $son has been selling candles with a core of clay.
    text: >-
      $son could not keep two people honestly, and could not bring $son.themself to shame $char. $son.they began
      moulding $son.their candles round a core of clay, and selling them as solid tallow.
    shows: >-
      Now even honest candles go out in $town, just when they are most needed. People sit in the dark, and $char tells
      them that it is a judgment on their want of principle.
    looming: To make ends meet, $son starts selling candles with a core of clay.
    aftermath: >-
      A customer cuts a candle open, and the shop is finished. $char, who has a name to keep up, disowns $son in
      public, and goes home to a house with no supper in it.
    ties: [son deceives char]
    people:
      char:
        wants: A public inquiry into whose sin is putting out the candles.
        hides: $char.they [has|have] seen clay under $son's nails, and put it out of $char.their mind.
      son:
        wants: Leave to call in $son.their candles quietly, with no inquiry.
        hides: $son.they [keeps|keep] $son.their only solid candles for $char's tea parties.
        excuse: $son.they tried working longer first, until $son.they fell asleep over the vat.
    clues:
      - at: In any of $son's candles
        find: Below the first two inches, it is clay with a skin of tallow.
      - at: Behind the candle shop
        find: A fresh pit has been dug in the clay, and $son's barrow stands in it.
      - at: In the shop's books
        find: $son buys half as much tallow as before, and sells as many candles.
    rumours:
      - true: The chandler's candles are heavier than they were, and do not last so long.
      - false: Boys are going about the town at night, blowing out lights.
    demons: want the town in the dark. They want $visitors to punish $son and praise $char.
    questions:
      - Who is the cheat, the one who earns the money or the one who spends it?

  - id: wives-by-the-clock
    rung: pride
    themes: [roles]
    tests: [obedience, family]
    beside: husband wives-slights slighted
    cast:
      timer: {age: [34, 46], pronouns: he, status: married, trade: clock mender}
      timed: {is: spouse of timer, age: [30, 42], pronouns: she, trade: none}
    gist: >-
      The clock mender, $timer, saw $husband get away with mistreating $slighted, and resolved to be master at home
      too. $timer has put $timer.their $timed.spouse, $timed, on a timetable that leaves $timed.their old father
      hungry.
    text: >-
      $timer.full rented $timer.their clock shop from $husband, saw how $slighted was treated, and noticed that nobody
      stopped it. $timer.they concluded that a firm hand was what people respected. So $timer.they drew up a timetable
      for $timer.their $timed.spouse, $timed, to the minute, and hung it in the shop window to be admired.
    shows: >-
      With $timed always at the counter, the failing shop has begun to pay, and supports $timed.their bedridden
      father, who lives with them. But $timed.they [is|are] allowed only ten minutes a day to spoon-feed him, and he
      eats very slowly. $timer rings a bell when the time is up, and the old man is getting thin.
    crossing: >-
      $timer will take whatever $visitors say about how $husband treated $slighted as the exact measure of
      $timer.their own rights.
    leaves: [timer wives-times timed]
    ties: [timer owes husband]
    people:
      timer:
        wants: $timer.their timetable approved, and $timed told to keep to it.
        hides: >-
          $timer.they [misses|miss] the way that $timed used to sing, and cannot find a place for it in the timetable.
        excuse: $timer.they had been called henpecked for years, in $timer.their own shop.
      timed:
        wants: Leave to stay with $timed.their father until the old man has finished eating.
        hides: $timed.they [has|have] been giving $timed.their father only soup, because it is quicker.
    clues:
      - at: In the clock shop window
        find: The timetable runs from five in the morning. "Father" has been cut from thirty minutes to ten.
      - at: From $timed's father
        find: >-
          The old man says that he is never hungry. In truth the bell has rung with his bowl half full every day this
          week.
      - at: From the customers
        find: $timer was the mildest of men, until $timer.they took to saying, "$husband would not stand for it."
    rumours:
      - true: The clock mender's wife runs everywhere.
      - false: The clock mender's wife asked for the timetable.
    demons: want every house in $town run like a clock. They want $visitors to admire the neatness of it.
    questions:
      - What does a married person still owe to a parent?

  - id: wives-by-the-clock-sin
    rung: sin
    themes: [deceit, endanger]
    because: timer wives-times timed
    gist: >-
      To steal time for $timed.their father, $timed has been tampering with $timer's clocks, and letting $timer.them
      take the blame.
    text: >-
      $timed found that a dab of treacle would slow a clock, and win $timed.their father half an hour. But $timer
      checks one clock against another, so $timed.they had to doctor every one in the shop, including the customers'.
      $timed.they [has|have] sworn that $timed.they never [touches|touch] them.
    shows: >-
      Now no two clocks in $town agree, even those that never came to the shop. Medicine is given twice or not at all.
      People say that $timer has lost $timer.their skill, and $timer.they [believes|believe] it.
    looming: >-
      To steal time for $timed.their father, $timed slows every clock in the shop with treacle, and swears that
      $timed.they [has|have] not. People say that $timer has lost $timer.their skill.
    aftermath: >-
      The last customers leave, and $timer sits all day taking one watch apart. $timed has as long as $timed.they
      [likes|like] with $timed.their father now, and no food to bring him.
    ties: [timed deceives timer]
    people:
      timer:
        wants: $visitors to sit up in the shop tonight, and see what gets at the clocks.
        hides: >-
          $timer.they [has|have] grown stricter at home, since it is the only thing that $timer.they can still make
          run.
      timed:
        wants: The shop left unwatched, and the trouble put down to damp.
        hides: $timed.they [has|have] heard $timer.them crying over the bench, and still carried on.
        excuse: $timed.their father was going hungry, and has now gained six pounds.
    clues:
      - at: Inside the big clock in the shop
        find: There is treacle on the wheels, and one of $timed's hairpins is stuck in it.
      - at: From $timed's father
        find: The old man says that ten minutes is a good deal longer than it used to be.
      - at: In the kitchen at $timer.home
        find: The treacle tin is nearly empty, and there has not been a pudding for months.
    rumours:
      - true: There are ants in the clock mender's clocks.
      - false: The clock mender is going blind.
    demons: want nothing in $town done on time. They want $visitors to call it a harmless trick.
    questions:
      - Is it theft to take back one's own time?

  - id: wives-no-man-fit
    rung: pride
    themes: [love]
    tests: [love, obedience]
    beside: husband wives-slights slighted
    cast:
      digger: {age: [50, 62], pronouns: he, status: widowed, trade: well digger}
      maid: {is: child of digger, age: [24, 28], pronouns: she, status: single, lives_with: digger, trade: basket maker}
    gist: >-
      The well digger, $digger, saw how $husband treated $slighted, and decided that $digger.they alone sees
      through men. $digger.they [has|have] refused every suitor of $digger.their $maid.child, $maid.
    text: >-
      $digger.full dug a well for $husband, and saw from the yard how $slighted was treated. $digger.they had always
      said that there was something wrong in that house. Being proved right went to $digger.their head, and
      $digger.they now [believes|believe] that $digger.they can tell a bad husband at a glance. So far every man has
      been one.
    shows: >-
      $digger.their $maid.child, $maid, has lost three suitors, one of whom did turn out a scoundrel. The fourth, a
      carter whom $maid.they [loves|love], was refused for the way that he ate an egg. He has left town, and will not
      wait much longer.
    crossing: >-
      If $visitors find fault with $husband, $digger will take it as proof of $digger.their gift. If they find none,
      $digger.they will say that no wife is safe, and be worse.
    leaves: [digger wives-forbids maid]
    ties: [husband employs digger]
    people:
      digger:
        wants: A ruling that $maid may not marry without $digger.their consent.
        hides: $digger.they [dreads|dread] the house with nobody in it.
        excuse: $digger.they had seen how badly a wife can be treated, and $maid is all that $digger.they [has|have].
      maid:
        wants: Leave to go after the carter and marry him, whatever $digger says.
        hides: $maid.they [has|have] doubts of $maid.their own about the carter, and cannot admit them now.
    clues:
      - at: In $digger's pocket book
        find: Every bachelor in town is listed with a fault. One says only, "Too pleasant."
      - at: From the neighbours
        find: >-
          $digger liked the carter well enough, until there was talk of marriage. Still, they admit that the young man
          has an ugly temper.
      - at: Under $maid's bed
        find: Here is a finished wedding dress, and three letters from the carter, each shorter than the last.
    rumours:
      - true: The well digger has turned away four suitors.
      - false: The carter has a wife in another branch.
    demons: want $maid kept safe until $maid.they [is|are] old. They want $visitors to respect a parent's instinct.
    questions:
      - May a person be protected from a risk freely chosen?

  - id: wives-no-man-fit-sin
    rung: sin
    themes: [betrayal, endanger]
    because: digger wives-forbids maid
    gist: To humble $digger, $maid salted $digger.their newest well, and now wells all over town are turning brackish.
    text: >-
      $maid reasoned that if $digger were once proved wrong about water, $digger.they might doubt $digger.themself
      about men. $digger.they had staked $digger.their name on a new well being sweet. The night before it was opened,
      $maid.they emptied a sack of salt down it.
    shows: >-
      Since then, one by one, the other wells that $digger.they dug have turned brackish. $digger.they [is|are]
      digging new ones unpaid, by lantern, and $maid.they cannot think of leaving $digger.them now.
    looming: >-
      $digger stakes $digger.their name on a new well being sweet. To show that $digger.they can be wrong, $maid
      secretly empties a sack of salt down it. Then $digger.their other wells turn brackish too.
    aftermath: >-
      $digger never trusts $digger.their own judgment again, and cannot so much as choose a shirt. $digger.they
      [tells|tell] $maid to marry whom $maid.they [likes|like]. $maid.they [stays|stay] to look after $digger.them,
      and the carter marries somebody else.
    ties: [maid wronged digger]
    people:
      digger:
        wants: >-
          $maid told to stay single until every well is replaced, since $digger.they [needs|need] $maid.them at the
          windlass.
        hides: $digger.they [has|have] begun to wonder whether $digger.they [was|were] wrong about the carter too.
      maid:
        wants: $digger ordered to stop digging before it kills $digger.them.
        hides: $maid.they [has|have] been bailing out the salted well by night, and it does no good.
        excuse: $maid.they had argued for a year, and $digger only smiled and tapped $digger.their nose.
    clues:
      - at: At the bottom of the newest well
        find: Here is an empty salt sack, tied with a basket maker's knot of split willow.
      - at: At $store
        find: $maid bought fifty pounds of salt that week, and has pickled nothing.
      - at: From the well's owner
        find: The water was sweet when it was struck, and brine on the morning of the opening.
    rumours:
      - true: The well digger's last well was sweet for one day.
      - false: There is a salt lake under the town, and it is rising.
    demons: >-
      want every well in $town to turn to brine. They want $visitors to tell $digger that $digger.they [is|are] past
      it.
    questions:
      - Is it ever a kindness to shake somebody's faith in themselves?
