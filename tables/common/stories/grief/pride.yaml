beats:
  - id: grief-shutters
    rung: pride
    themes: [love]
    tests: [promises, love]
    cast:
      mourner: {age: [52, 66], status: widowed, trade: none}
      lost: {is: spouse of mourner, age: [48, 68], dead: true, unlike: mourner}
      housemate:
        is: child of mourner
        age: [25, 33]
        status: single
        lives_with: mourner
        unlike: mourner
        trade: weaver
      neighbour: {age: [50, 66], alone: true, unlike: housemate}
    details:
      lack: an open window
      relent: open the shutters for $housemate
      relic: [grey cloak, patched smock]
    gist: >-
      $mourner won admiration by keeping the shutters closed for years after $mourner.their $lost.spouse $lost died.
      The dark began to ruin the eyes of $mourner.their $housemate.child $housemate, and their neighbour $neighbour
      protested in vain.
    text: >-
      On the day that $mourner.their $lost.spouse $lost died, $mourner.full closed the shutters and vowed that the
      sun should never come into the house again. People expected it to last a month. Seven years went by, and
      couples were brought to admire the house before they married. $mourner took to sitting just inside, holding
      $lost's $relic and listening to the praise.
    shows: >-
      $mourner.their $housemate.child $housemate keeps them both by weaving, with one rushlight, and is slowly going
      blind, but will not move out and abandon $mourner.them. $lost's old friend $neighbour.full, next door, has
      begged in vain for one open window.
    arrival: >-
      a young couple are standing hand in hand before a house with ivy grown across its shutters, while an aunt
      tells them that this is what love looks like. A loom is thumping inside. One finger pokes out through a hole,
      into the daylight.
    leaves: [mourner grief-neglects housemate]
    ties: [mourner mourns lost, neighbour pities housemate, steward backs mourner, sheriff helps housemate]
    people:
      mourner:
        wants: $mourner.their vow blessed by $visitors, so that the shutters can never be opened.
        hides: $mourner.they can no longer call $lost's face to mind.
        excuse: >-
          $mourner.they made the vow at the deathbed, and keeping it has set an example that stopped two couples from
          parting.
      housemate:
        wants: One shutter taken down at the back, so that $housemate.they can see to weave.
        hides: $housemate.they [gets|get] blinding headaches at the loom, and [weaves|weave] through them.
      neighbour:
        wants: $housemate ordered out of that dark house tonight, willing or not.
        hides: $neighbour.they bored a hole in the shutter by the loom, to let in a little sun.
      steward:
        wants: $mourner's vow left unbroken, and a collection taken up to buy $housemate candles.
        hides: >-
          $steward.they [has|have] praised that house in so many sermons that $steward.they cannot face taking it
          back.
      sheriff:
        wants: The house declared unfit to live in, so that $sheriff.they may lawfully pull off the shutters.
        hides: $sheriff.they [buys|buy] $housemate's spoiled cloth through a cousin, and cannot afford much more.
    bystanders:
      - To be told whether $self.they mourned $self.their own dead too little, since everyone points to $mourner.
      - $self.their money back for a length of $housemate's cloth, without any fuss that might reach the weaver.
    clues:
      - at: In a basket by the loom
        find: >-
          Offcuts of $housemate's cloth show $housemate.their sight failing, year by year. The oldest has flowers in
          the border. The newest is plain, and crooked.
      - at: Inside the front shutter
        find: >-
          $mourner's stool stands where the praise in the road can best be heard. The floor under it is worn pale.
      - at: From $neighbour
        find: $lost could not abide a shut window, and would have hated the vow.
    rumours:
      - true: The weaver has been matching red thread with brown, and laughing it off.
      - false: The body is still in that house, sitting up at table.
      - false: The weaver cannot bear daylight, and asked for the shutters to stay closed.
    letter:
      from: neighbour
      says: >-
        You will be shown a house here as an example of faithful love. Please ask to go inside, and when your eyes
        are used to it, look in the corner. That is $housemate, whom I remember with freckles.
    demons: want every marriage in $town measured against that house. They want $visitors to admire it from outside.
    questions:
      - Who can release a person from a promise made to the dead?
      - If $housemate will not leave, has anyone the right to insist?

  - id: grief-elder-first
    rung: pride
    themes: [roles]
    tests: [family, obedience]
    cast:
      mourner: {age: [56, 66], status: widowed, trade: none}
      lost: {is: child of mourner, age: [30, 36], dead: true, unlike: mourner}
      housemate: {is: child of mourner, age: [25, 29], status: single, lives_with: mourner, unlike: mourner}
      neighbour: {age: [34, 48], alone: true, unlike: housemate}
    details:
      lack: leave to marry
      relent: let $housemate marry
      relic: [wedding coat, wedding cloak, wedding sash]
    gist: >-
      $mourner's firstborn, $lost, died unmarried, and $mourner.they would not let $mourner.their younger
      $housemate.child, $housemate, marry ahead of the dead. The town admired such grief, and $neighbour, next door,
      protested in vain.
    text: >-
      $mourner.full's elder $lost.child, $lost, died of a chill nine days before $lost.their wedding. $mourner carried
      $lost's unworn $relic to prayers, and bore the loss so nobly that people stood up as $mourner.they passed.
      $mourner.they came to need that. In that family the elder always married first, and $mourner let it be known
      that death made no difference: the younger must still wait for $lost.
    shows: >-
      For five years $mourner's younger $housemate.child, $housemate, has been refused leave to marry. At meals
      $lost's empty chair is served first. One sweetheart has given up waiting for $housemate, and a second, in the
      next town, is losing heart. $lost's friend $neighbour.full, next door, has pleaded in vain.
    arrival: >-
      a $mourner.person in black holds open the door of $meetinghouse for nobody, for about as long as it would
      take somebody to walk through. A younger $housemate.person waits behind with a heavy basket, and then
      follows.
    leaves: [mourner grief-neglects housemate]
    ties: [mourner mourns lost, neighbour befriends housemate, steward defers mourner, sheriff pities housemate]
    people:
      mourner:
        wants: $housemate told that it is indecent to keep asking to marry before $lost.
        hides: $mourner.they sent $lost out in the rain for wedding ribbon, on the day that the chill began.
        excuse: >-
          $mourner.they could not bear to leave $lost behind, and would have had nothing to live on if $housemate had
          married and moved away.
      housemate:
        wants: Leave to marry now, while $housemate.they still [has|have] a sweetheart.
        hides: $housemate.they sat in $lost's empty chair once, and [was|were] sick afterward.
      neighbour:
        wants: $lost's empty chair carried out of the house tonight, with $visitors there to take the blame.
        hides: >-
          $neighbour.they [has|have] kept $housemate's second sweetheart waiting with a lie, that $mourner is about to
          relent.
      steward:
        wants: $housemate asked to wait one more year, out of respect for $housemate.their $mourner.parent's grief.
        hides: >-
          $steward.they could lawfully have held $housemate's wedding without $mourner's consent, and [has|have] never
          mentioned it.
      sheriff:
        wants: $lost's name struck off the tax roll, so that $mourner must face the death.
        hides: $sheriff.they [has|have] been spending the tax that $mourner still pays in $lost's name.
    bystanders:
      - Leave to hold a wedding party next door to $mourner, who says that it insults the dead.
      - To be excused from standing up whenever $mourner comes in to prayers.
    clues:
      - at: From $housemate's first sweetheart
        find: >-
          A year after the funeral, $mourner graciously told the couple that they might name the day as soon as $lost
          was married.
      - at: On the doorpost of $mourner.home
        find: >-
          Two children's heights are notched there. Where $housemate outgrew $lost, $mourner has filled the notches
          with wax.
      - at: Under $housemate's bed
        find: A travelling bundle has been tied and untied so often that the cord is worn through.
    rumours:
      - true: The younger one in the house of mourning keeps a bundle packed.
      - false: The younger one was jealous, and left a window open on the sickbed.
      - false: There was a deathbed wish that nobody in that house should ever marry.
    letter:
      from: housemate
      says: >-
        I am told that I may marry as soon as my elder $lost.sibling has. $lost has been dead five years. I loved
        $lost.them and do not want to push. Is there a rule about how long one waits?
    demons: >-
      want $housemate to end by hating $lost. They want $visitors to honour $mourner's grief like everyone else.
    questions:
      - How much of a living child's life may a parent spend on a dead one?
      - Should $housemate marry, if the price is never being forgiven?

  - id: grief-monument
    rung: pride
    themes: [love]
    tests: [property, love]
    cast:
      mourner: {age: [38, 50], status: single, trade: none}
      lost: {age: [28, 40], dead: true, unlike: mourner}
      housemate: {is: sibling of mourner, age: [34, 52], status: single, lives_with: mourner, unlike: mourner}
      neighbour: {age: [42, 54], alone: true, unlike: housemate}
    places:
      tower: {name: the unfinished monument, kind: wild}
    details:
      lack: a dry bed
      relent: put the roof back over $housemate's bed
      relic: [old scarf, winter cloak]
      crown: [a weeping angel, two stone doves, a marble heart]
    gist: >-
      $mourner won admiration by building an endless monument to $mourner.their dead betrothed, $lost. It cost
      $mourner.their $housemate.sibling $housemate the roof over $housemate.their bed, and their neighbour $neighbour
      protested in vain.
    text: >-
      $mourner.full was betrothed to $lost.full, who took a fever and died. Not being family, $mourner had to beg for
      $lost's $relic as a keepsake, and had no say in the headstone. So $mourner.they piled a few stones on a spot
      overlooking the grave, and wept there. A traveller praised such love, and $mourner began to build in earnest.
      Twelve years on, the monument is forty feet high, and still lacks $crown.
    shows: >-
      $mourner.their $housemate.sibling $housemate carries the stone and pays the mason. The rafters of
      $housemate.their room went for scaffolding, so $housemate.they [sleeps|sleep] under wet sacking and
      [coughs|cough] all night. $lost's old friend $neighbour.full, next door, has protested in vain.
    arrival: >-
      a white tower rises over the roofs, finer than anything else for miles. A $housemate.person is toiling toward
      it, bent double under one block. Ahead walks a figure in black, carrying a small wreath.
    leaves: [mourner grief-neglects housemate]
    ties: [mourner mourns lost, neighbour helps housemate, steward backs mourner, sheriff quarrels mourner]
    people:
      mourner:
        wants: $housemate told to give up the rest of $housemate.their savings, to pay for $crown on the monument.
        hides: $mourner.they [has|have] twice seen the monument finished, and gone up by night to break something.
        excuse: At $lost's burial $mourner.they [was|were] put at the back, among the acquaintances.
      housemate:
        wants: The monument declared finished, and the rafters brought home to mend the roof.
        hides: $housemate.they [has|have] cut $housemate.their own name on the inward face of every block.
      neighbour:
        wants: $housemate forbidden to carry another stone until that cough is gone.
        hides: $neighbour.they heard $lost speak of calling off the wedding, a week before the fever.
      steward:
        wants: The monument blessed, and more hands found to carry stone.
        hides: $steward.they [gets|get] more alms from the monument's visitors than from the whole town.
      sheriff:
        wants: The top ten feet of the monument taken down, before they fall on somebody.
        hides: $sheriff.they helped to take the rafters off $housemate's room, and [was|were] paid for it.
    bystanders:
      - Payment for the stone that $mourner took from $self.their wall.
      - Work on the monument kept going. $self.they [makes|make] a little money by lodging those who come to see it.
    clues:
      - at: On $tower
        find: >-
          The inscription runs to thirty lines. $lost is named in the first, and the rest describe the sufferings
          of $mourner.
      - at: In $graveyard
        find: $lost's own grave is small and tidy. It is $housemate who weeds it.
      - at: From the mason
        find: >-
          He has twice finished the work and been called back. $mourner blamed frost, but the damage had chisel
          marks in it.
    rumours:
      - true: Somebody goes up to the monument at night with a hammer.
      - false: The builder of the monument was secretly married at the deathbed.
      - false: The one who carries the stone is doing penance for something.
    letter:
      from: sheriff
      says: >-
        We have a monument here that people come a long way to see. Its scaffolding used to be a roof, and $housemate
        still sleeps in the room that it came off. I am told that I have no feeling for these things. Please come and
        look at both.
    demons: want the monument never to be finished. They want $visitors to climb it and be moved.
    questions:
      - May the one beautiful thing in a town be stopped for the sake of one person's roof?
      - What is owed to a mourner who was never allowed to be family?

  - id: grief-chief-mourner
    rung: pride
    themes: [roles]
    tests: [family, truth]
    topics: [illness]
    cast:
      mourner: {age: [50, 64], status: single, trade: none}
      lost: {is: sibling of mourner, age: [48, 66], dead: true, unlike: mourner}
      housemate: {age: [40, 58], status: single, lives_with: mourner, unlike: mourner, trade: servant}
      neighbour: {age: [50, 68], alone: true, unlike: housemate}
    details:
      lack: leave to grieve
      relent: let $housemate grieve in peace
      relic: [woollen bed gown, quilted bed jacket, knitted shawl]
      scrap: [a black thread round one finger, a black bootlace at the wrist, a sprig of rosemary]
    gist: >-
      $mourner grew proud of being chief mourner for $mourner.their $lost.sibling $lost, took the credit for nursing
      done by the servant, $housemate, and forbade $housemate.them to grieve at all. Their neighbour $neighbour
      protested in vain.
    text: >-
      $mourner.full adored $mourner.their $lost.sibling $lost, and felt $lost.their last illness too keenly to enter
      the room. The servant, $housemate.full, did all the nursing, and sobbed so at the burial that people went to
      comfort $housemate.them first. $mourner could not forgive being outdone. For four years $mourner.they [has|have]
      carried $lost's $relic everywhere, and taken the credit for the nursing.
    shows: >-
      $housemate, who has no other home, is forbidden to grieve, and must wear yellow and sing at $housemate.their
      work. $housemate.they lost half a year's wages for wearing $scrap as mourning. $lost's old friend
      $neighbour.full, next door, has protested in vain.
    arrival: >-
      a $mourner.person draped in black to the ground is being helped along the street by two sympathisers. Behind
      them comes a servant in bright yellow, singing a cheerful song with no expression at all.
    leaves: [mourner grief-neglects housemate]
    ties: [mourner mourns lost, neighbour shields housemate, steward defers mourner, sheriff befriends neighbour]
    people:
      mourner:
        wants: A ruling that mourning belongs to blood kin, and that $mourner.their servant's tears are insolence.
        hides: >-
          $mourner.they heard $lost calling for $mourner.them on the last night, and stood outside the door until
          it stopped.
        excuse: >-
          $mourner.they failed $lost at the sickbed, and tried to atone by comforting the newly bereaved. Several say
          that it saved them.
      housemate:
        wants: Leave to wear black for one day, and walk openly to $lost's grave.
        hides: $housemate.they answered to $mourner's name in the last delirium, so that $lost died content.
      neighbour:
        wants: $visitors to tell the town tonight that it was $housemate, and never $mourner, who nursed $lost.
        hides: $neighbour.they led the others to comfort the servant at the burial on purpose, to shame $mourner.
      steward:
        wants: A new place found for $housemate in another town, for the sake of peace.
        hides: $steward.they praised $mourner's nursing over the coffin, knowing better.
      sheriff:
        wants: $mourner made to pay the wages that $mourner.they stopped, in front of $visitors.
        hides: >-
          $sheriff.they [holds|hold] a small bequest from $lost to $housemate, and [has|have] not dared deliver
          it.
    bystanders:
      - Leave to put flowers on $lost's grave. $mourner throws away everyone else's.
      - $housemate excused from singing. $self.they can hear it all day, and cannot bear it.
    clues:
      - at: In the old sickroom
        find: >-
          Two years of $lost's doses are tallied on the wall, all in $housemate's marks. $mourner has hung a
          mourning cloth over them.
      - at: In $neighbour's woodshed
        find: >-
          $housemate comes here to cry. One log has been sat on until it shines, and beside it is a yellow kerchief,
          bitten to rags.
      - at: At $mourner.home
        find: >-
          $mourner shows every caller $lost's $relic. It has been secretly darned on the inside, with $housemate's
          yellow thread.
    rumours:
      - true: The singing servant slips off to a woodshed most afternoons, and comes back with red eyes.
      - false: That servant was singing before the body was cold.
      - false: The chief mourner sat up two hundred nights running at the sickbed.
    letter:
      from: neighbour
      says: >-
        My friend $lost died four years ago, and $housemate, who did all the nursing and feels it most, is fined
        for showing any grief. I did not know that sorrow could be owned, like a right of grazing. If it can,
        please come and tell me so.
    demons: want grief in $town to go by rank. They want $visitors to offer their condolences to the proper person.
    questions:
      - Who has the best right to mourn, the one who felt most or the one who did most?
      - What good would it do now to tell the town who really sat by the bed?
