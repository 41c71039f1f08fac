facts:
  - id: grief-shames
    label: has shamed
    secret: false
    means: A is a dyer, and has told the town that B, a carter, insulted a dead mother by wearing brown to her funeral.
  - id: grief-outshines
    label: takes the credit of
    means: A is a fiddler, and is honoured and paid for a lament that was made by B, who is A's sibling.
  - id: grief-tests
    label: has evicted
    secret: false
    means: A has sent B, who is A's spouse, to sleep in the shed for not promising to mourn A for ever.

offshoots:
  - id: grief-proper-black
    rung: pride
    themes: [money]
    tests: [need, property]
    beside: mourner grief-neglects housemate
    cast:
      dyer: {age: [44, 64], trade: dyer}
      carter: {age: [22, 34], status: single, alone: true, unlike: dyer, trade: carter}
    gist: >-
      Having supplied $mourner's mourning clothes, the dyer, $dyer, came to judge all grief by its cloth.
      $dyer.they shamed the carter, $carter, for wearing brown to a funeral, and now nobody will hire $carter.them.
    text: >-
      $mourner's long mourning was much admired, and $dyer.full, who dyed the black for it, came to feel like an
      authority on grief. Then $dyer.their carter, $carter.full, lost $carter.their mother, and could afford a
      coffin or a black coat but not both. $carter.they went to the funeral in brown.
    shows: >-
      $dyer dismissed $carter.them at the graveside, saying loudly that some people have no hearts. Nobody likes to
      hire a heartless carter, and $carter will soon have to sell the horse.
    crossing: >-
      $dyer took $mourner as the measure of proper grief. Whatever $visitors say about that mourning, the town will
      apply to $carter's brown coat.
    leaves: [dyer grief-shames carter]
    ties: [mourner employs dyer, carter resents dyer]
    people:
      dyer:
        wants: $carter ordered to wear black for a year, like a decent person.
        hides: $dyer.they felt nothing when $dyer.their own mother died, and the black was a great help.
        excuse: >-
          $dyer.they [has|have] seen many mourners steadied by proper black, and would have lent a coat if asked.
      carter:
        wants: $dyer made to say in public that a brown coat was good enough.
        hides: $carter.they could have borrowed a black coat, and [was|were] too proud to ask.
    clues:
      - at: From the coffin maker
        find: $carter chose the best boards in the shop, and paid with every coin that $carter.they had.
      - at: In the dyer's shop
        find: >-
          A book lists every funeral in town, with what each mourner wore and a verdict of "handsome", "decent" or
          "mean".
      - at: In $carter's stable
        find: >-
          $carter sits here at night, holding $carter.their mother's shawl. The horse has nothing to eat but its
          bedding.
    rumours:
      - true: The carter has not had a load since the funeral.
      - false: The carter's mother left a full purse, and it all went on dice.
    demons: want sorrow to be a thing that the poor cannot afford. They want $visitors to notice what people wear.
    questions:
      - Does a mourner owe it to anybody to look the part?

  - id: grief-proper-black-sin
    rung: sin
    themes: [disunity, worsen]
    because: dyer grief-shames carter
    gist: In revenge, $carter secretly emptied $dyer's vat of black, and now the dye is seeping into the wells.
    text: >-
      With no work and no way to answer back, $carter decided that if $carter.they could not have black, nobody
      should. One night $carter.they pulled the bung from $dyer's great vat.
    shows: >-
      The spilled dye has not stopped spreading. It has come up in three wells, and the neighbours say that $dyer
      was careless and must pay for new ones.
    looming: With no work and no way to answer back, $carter secretly pulls the bung from $dyer's vat of black.
    aftermath: >-
      The dye gets into every well nearby, and $dyer, who is thought to have been careless, loses the shop in
      paying for new ones. $carter has plenty of work at last, hauling clean water, and is ashamed to take the pay.
    ties: [carter wronged dyer]
    people:
      dyer:
        wants: Whoever pulled the bung found, and made to pay for the wells.
        hides: $dyer.they [has|have] begun to regret what $dyer.they said at the funeral.
      carter:
        wants: The spill declared an accident, and the matter closed.
        hides: $carter.their right arm is black to the elbow with dye that will not wash off.
        excuse: $carter.they had nursed $carter.their mother for a year, only to be called heartless at the funeral.
    clues:
      - at: In the dyer's yard
        find: Behind the vat lies the hoof pick that levered out the bung. It has $carter's mark on the handle.
      - at: In $carter's stable
        find: A shirt with one black sleeve has been pushed under the straw.
      - at: From the neighbours
        find: $carter has worn one glove, indoors and out, since the night that the vat emptied.
    rumours:
      - true: The water in the dyer's lane turns the porridge grey.
      - false: The dyer emptied the vat on purpose, to save carting it away.
    demons: want every well in $town to run black. They want $visitors to send the dyer the bill.
    questions:
      - Who should pay for a revenge, the one who took it or the one who earned it?

  - id: grief-lament
    rung: pride
    themes: [roles]
    tests: [truth, family]
    beside: mourner grief-neglects housemate
    cast:
      fiddler: {age: [30, 44], status: single, trade: fiddler}
      maker:
        is: sibling of fiddler
        age: [24, 40]
        status: single
        lives_with: fiddler
        unlike: fiddler
        trade: launderer
    gist: >-
      The fiddler, $fiddler, won a name with a lament ordered by $mourner. It was really made by $fiddler.their
      $maker.sibling $maker, who gets none of the credit.
    text: >-
      $mourner once paid $fiddler.full, the fiddler, for a lament worthy of so great a grief. $fiddler could think
      of nothing, and played a tune that $fiddler.their $maker.sibling $maker had made up over the washtub. The
      whole town wept. $fiddler had never been called gifted before, and could not bring $fiddler.themself to
      explain.
    shows: >-
      $maker has made every new tune since, and gets only $maker.their keep. $fiddler will not let $maker.them sing in
      company, and tells people that the poor thing has no ear.
    crossing: >-
      The lament is famous because $mourner's grief was. If $visitors find fault with that grief, nobody will ask for
      the tune again, and it pays the rent for both $fiddler and $maker.
    leaves: [fiddler grief-outshines maker]
    ties: [mourner employs fiddler]
    people:
      fiddler:
        wants: $maker told to stay at home, and leave music to those who understand it.
        hides: $fiddler.they [sits|sit] up at night trying to make one tune of $fiddler.their own.
        excuse: >-
          Nobody would have listened to the tune if $fiddler.they had not played it so well, and it has paid the rent
          for them both.
      maker:
        wants: Leave to sing the lament before the town tonight, and say who made it.
        hides: $maker.they made the lament about a cat.
    clues:
      - at: Behind the wash house
        find: The grass is worn bare under the window by $maker's tub, where $fiddler has sat to learn the tunes.
      - at: From a neighbour
        find: $maker was humming the lament a full year before it was ordered.
      - at: From $fiddler
        find: Asked for a few bars of something new, $fiddler.they [has|have] to go home first.
    rumours:
      - true: The fiddler's new tunes always come the day after wash day.
      - false: The fiddler had the lament from an angel, in a dream.
    demons: want $maker to stop singing altogether. They want $visitors to compliment the fiddler.
    questions:
      - Does a song belong to the one who made it, or the one who made people listen?

  - id: grief-lament-sin
    rung: sin
    themes: [deceit, prosper]
    because: fiddler grief-outshines maker
    gist: >-
      When $maker began telling people who made the lament, $fiddler swore that $maker.they [was|were] out of
      $maker.their wits. Since then $maker has been losing $maker.their voice.
    text: >-
      Tired of being hidden, $maker told two customers the truth about the lament. $fiddler took fright, and swore on
      $scripture that $fiddler.their $maker.sibling had been weak in the head from birth, and would claim anything.
    shows: >-
      Since the oath the fiddle has sounded sweeter every day, with something like a human voice in it. $maker's
      own voice has dwindled to a whisper.
    looming: >-
      When $maker at last claims the lament, $fiddler swears that $maker.they [is|are] weak in the head. From that day
      $maker's voice drains away into the fiddle.
    aftermath: >-
      The town believes the oath, and $maker, by now mute, is sent away to be looked after by cousins. $fiddler plays
      the same few tunes for thirty years.
    ties: [fiddler wronged maker]
    people:
      fiddler:
        wants: $maker declared unfit, and sent to cousins in another town.
        hides: $fiddler.they [knows|know] whose voice is in the fiddle, and [has|have] never played so well.
      maker:
        wants: $fiddler made to take back the oath in public.
        hides: $maker.they [has|have] twice stood over the fiddle with the laundry bat.
    clues:
      - at: At the wash house
        find: $maker keeps count of a dozen households' linen from memory, and is plainly in $maker.their right mind.
      - at: From the old midwife
        find: There was never anything wrong with $maker, who could sing before $maker.they could walk.
      - at: Close to the fiddle
        find: It hums in its case, in $maker's voice.
    rumours:
      - true: The fiddle has been heard when the fiddler was out.
      - false: The fiddler's $maker.sibling was dropped as a baby, and has fancies.
    demons: want the rest of $maker's voice. They want $visitors to ask for one more tune.
    questions:
      - If the truth would leave them both poor, is it still owed?

  - id: grief-how-long
    rung: pride
    themes: [love]
    tests: [love, truth]
    beside: mourner grief-neglects housemate
    cast:
      cobbler: {age: [42, 58], status: married, children: none, trade: cobbler}
      mate: {is: spouse of cobbler, age: [42, 58], unlike: cobbler, trade: beekeeper}
    gist: >-
      Admiring $mourner's grief, the cobbler, $cobbler, asked how long $cobbler.their own $mate.spouse would mourn.
      $mate said about a year, and was banished to the shed.
    text: >-
      $cobbler.full mended $mourner's shoes for years, and so admired all that mourning that $cobbler.they came to
      want the same. One night $cobbler.they asked $cobbler.their $mate.spouse, $mate, "How long would you mourn for
      me?" $mate gave it honest thought, and said about a year.
    shows: >-
      For that, $mate was sent to sleep in the shed with the bee gear, and to eat on the step. Every customer has been
      told why.
    crossing: >-
      If $visitors praise $mourner's mourning, $cobbler will take it as a verdict against $mate. If they condemn it,
      $cobbler will have nothing left to stand on, and will not be gracious about it.
    leaves: [cobbler grief-tests mate]
    ties: [mourner employs cobbler]
    people:
      cobbler:
        wants: $mate made to swear before $visitors to mourn $cobbler.them for life.
        hides: $cobbler.they cannot sleep alone, and [listens|listen] at the shed door most nights.
        excuse: In twenty years $mate has never once said that $mate.they [loves|love] $cobbler.them.
      mate:
        wants: To be let back into the house without swearing to anything.
        hides: >-
          $mate.they promised only a year of mourning because $mate.they [does|do] not think that $mate.they could
          live longer alone.
    clues:
      - at: From any of $cobbler's customers
        find: $cobbler has told them all about $mate's answer, and asked whether a year is not an insult.
      - at: In the shed
        find: $mate has a box holding every worn-out shoe that $cobbler ever made for $mate.them.
      - at: From the neighbours
        find: $mate still gets up first, and leaves $cobbler's kindling split and ready on the step.
    rumours:
      - true: The cobbler's marriage foundered on a single question.
      - false: The cobbler's $mate.spouse has already picked out somebody for afterward.
    demons: want both of them to be too proud to knock. They want $visitors to name the proper length of time.
    questions:
      - Is an honest answer owed to a question like that?

  - id: grief-how-long-sin
    rung: sin
    themes: [deceit, worsen]
    topics: [illness]
    because: cobbler grief-tests mate
    gist: To see $mate grieve, $cobbler pretended to be dying. Now the sham sickness is turning real.
    text: >-
      Since $mate would not promise a lifetime's grief, $cobbler resolved to see a sample. $cobbler.they whitened
      $cobbler.their face with chalk, took to bed, and announced that the end was near. $mate came in from the shed
      without a word, and sold all the hives to buy medicine.
    shows: >-
      The pallor no longer washes off. Each pain that $cobbler invents comes true by the next morning.
    looming: To see $mate grieve, $cobbler pretends to be dying, and finds that each invented pain comes true.
    aftermath: >-
      $cobbler is too ashamed to own up, and dies of a sickness that $cobbler.they made up. $mate never gets over it.
    ties: [cobbler deceives mate]
    people:
      cobbler:
        wants: To be healed quietly, with no questions about how the sickness began.
        hides: $cobbler.they heard $mate crying on the stairs, and [was|were] happy for a whole day.
      mate:
        wants: $visitors to find out how the sickness began, and tell $mate.them honestly.
        hides: $mate.they found chalk on the pillow, and [does|do] not want to believe what it means.
    clues:
      - at: Under the sickbed
        find: A lump of cobbler's chalk is hidden there, with a looking glass and a rag.
      - at: From a neighbour
        find: In the first week of the sickness, the patient was seen at the larder, eating cold pie standing up.
      - at: At the bedside
        find: $cobbler complained of a swollen knee a day before it swelled, and at first held the wrong leg.
    rumours:
      - true: The hives have all been sold to pay for the cobbler's medicine.
      - false: The cobbler is being slowly poisoned with honey.
    demons: want $cobbler to get the mourning that $cobbler.they asked for. They want $visitors to treat the symptoms.
    questions:
      - May a person put love to the test, if it will not speak for itself?
