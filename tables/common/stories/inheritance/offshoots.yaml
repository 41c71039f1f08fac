facts:
  - id: inheritance-puts-off
    label: keeps waiting
    secret: false
    means: A, a thatcher, is engaged to B, a beekeeper, and will not marry until B signs over half of the hives.
  - id: inheritance-disowns
    label: is ashamed of
    secret: false
    means: A, a saddler, will not be seen with B, a rat catcher and A's sibling, and has barred B from the shop.
  - id: inheritance-shames
    label: makes trouble for
    secret: false
    means: A, a potter, paints the neighbours' faults on every pot. B, A's spouse, has to sell them, and cannot.

offshoots:
  - id: inheritance-in-writing
    rung: pride
    themes: [love]
    tests: [promises, property]
    needs: [warm]
    beside: elder inheritance-passes-over stayer
    cast:
      thatcher: {age: [28, 38], status: single, trade: thatcher, alone: true}
      keeper: {age: [28, 40], status: single, trade: beekeeper, unlike: thatcher, alone: true}
    gist: >-
      Having seen $stayer left with nothing, the thatcher, $thatcher, resolved to take nobody on trust. $thatcher.they
      refused to marry the beekeeper, $keeper, until half the hives were signed over.
    text: >-
      $thatcher.full, a friend of $stayer's, saw $stayer.them cut out of the will after twenty years at home, with no
      paper to base a claim on, and resolved to be nobody's fool. $thatcher.they grew vain of $thatcher.their
      shrewdness. Though long engaged to the beekeeper, $keeper.full, $thatcher.they refused to marry until half the
      hives were made over in writing.
    shows: >-
      $keeper was too hurt to sign, and was twice left standing at $meetinghouse with the dinner paid for. The town
      supposed that $thatcher had found out something dreadful about $keeper.them.
    crossing: >-
      $thatcher will be listening when $visitors speak of $elder's will. If they rule that years at home give no claim
      without a paper, $thatcher.they will take that as proof of being right.
    leaves: [thatcher inheritance-puts-off keeper]
    ties: [thatcher promised keeper, thatcher pities stayer]
    people:
      thatcher:
        wants: $keeper told to sign over half the hives before the wedding.
        hides: $thatcher.they [is|are] afraid of bees, and would not know what to do with one hive.
        excuse: >-
          $thatcher has no family to go back to, and if $keeper died with nothing signed, every hive would go to
          $keeper.their relations.
      keeper:
        wants: To be married to $thatcher tonight, with nothing signed.
        hides: $keeper.they had meant to give $thatcher half the hives as a wedding present, until they were demanded.
    clues:
      - at: From a courting couple
        find: $thatcher lectured them on getting things in writing, and let slip that $keeper has done nothing wrong.
      - at: Behind $keeper.home
        find: >-
          Half the hives have $thatcher's initial carved underneath. The cuts are older than the quarrel, so $keeper
          had always meant to share.
      - at: At $thatcher.home
        find: >-
          A deed for half the hives lies unsigned on top of the wedding clothes. Across it $keeper has written, "Is my
          word not enough?"
    rumours:
      - true: $keeper has paid for two wedding dinners, and is still single.
      - false: The beekeeper is married already, in another town.
    demons: want nobody's word taken for anything. They want $visitors to haggle over the number of hives.
    questions:
      - Is it an insult to ask somebody who loves you to put it in writing?

  - id: inheritance-in-writing-sin
    rung: sin
    themes: [deceit, worsen]
    because: thatcher inheritance-puts-off keeper
    gist: >-
      Resenting the demand, $keeper signed over half the hives, and secretly took the queens out of them. Now bees are
      swarming in every roof that $thatcher thatched.
    text: >-
      Sick of being whispered about, $keeper signed at last, and a new wedding day was named. But the demand still
      rankled. That night $keeper.they took the queen out of every hive on the deed, so that $thatcher's half would
      dwindle to nothing.
    shows: >-
      The bees left those hives, and have gone into every roof that $thatcher ever thatched. No smoke will shift them.
      The householders are badly stung, and want their money back.
    looming: >-
      Sick of being whispered about, $keeper signs over half the hives, and then spitefully takes the queens out of
      them.
    aftermath: >-
      $thatcher is left with a row of dead hives, learns why, and calls off the wedding for good. The two grow old a
      lane apart, each quite sure of having had a lucky escape.
    ties: [keeper wronged thatcher]
    people:
      thatcher:
        wants: $keeper made to sign over the healthy hives in place of the empty ones.
        hides: $thatcher.they meant to tear up the deed on the wedding night, having won the point.
      keeper:
        wants: The wedding held tonight, with no more papers and no inquiry into the bees.
        hides: $keeper.they could not bring $keeper.themself to kill the queens, and [feeds|feed] them from a straw.
        excuse: $keeper had never broken a promise, and was treated before the whole town as a likely cheat.
    clues:
      - at: Behind $keeper.home
        find: Every hive listed on $thatcher's deed is empty. Every hive that $keeper kept is thriving.
      - at: Under $keeper's bed
        find: A jar holds live queen bees, one for each hive that was signed away.
      - at: From a neighbour
        find: $keeper was out among the hives with a lantern on the night of the signing.
    rumours:
      - true: The bees trouble only the roofs that one thatcher laid.
      - false: The thatcher has been using straw that was stored with honey.
    demons: want the pair married and keeping score. They want $visitors to blame the thatching.
    questions:
      - Has $keeper proved $thatcher right, or been driven to it?

  - id: inheritance-good-standing
    rung: pride
    themes: [roles]
    tests: [family]
    beside: elder inheritance-passes-over stayer
    cast:
      saddler: {age: [32, 38], status: married, trade: saddler}
      catcher: {is: sibling of saddler, age: [44, 50], status: single, trade: rat catcher, unlike: saddler, alone: true}
    gist: >-
      Being asked to witness $elder's will went to the head of the saddler, $saddler. $saddler.they will no longer be
      seen with $saddler.their $catcher.sibling $catcher, the rat catcher.
    text: >-
      The will that cut out $stayer needed a witness, so $elder sent for $saddler.full, who mended the family's
      harness. The paper called the witness "a person of good standing". $saddler had never been called anything of
      the kind, and began to feel that such a person could hardly have a rat catcher for a $catcher.sibling.
    shows: >-
      $catcher, whose earnings paid for $saddler's apprenticeship, has been barred from the shop and is not greeted in
      the street. Other houses have followed suit, and now hand $catcher.them the fee on a shovel.
    crossing: >-
      $saddler's whole dignity rests on having signed $elder's will. $saddler.they will take any word against that
      paper as a personal insult, and be the harder on $catcher for it.
    leaves: [saddler inheritance-disowns catcher]
    ties: [elder employs saddler]
    people:
      saddler:
        wants: $catcher ordered to take up a more respectable trade.
        hides: $saddler.they [misses|miss] $catcher badly, and [has|have] nobody to laugh with.
        excuse: >-
          $saddler was called Rat Tail all through childhood, and the shop was losing customers until $catcher stopped
          calling in with the day's catch.
      catcher:
        wants: $saddler made to walk down the street beside $catcher.them, traps and all.
        hides: >-
          $catcher.they [is|are] still paying off the loan for $saddler's apprenticeship, and [has|have] never said
          so.
    clues:
      - at: Over the shop door at $saddler.home
        find: The sign has been repainted to say "Of Good Standing". The board that advertised $catcher's trade is gone.
      - at: At $catcher.home
        find: The receipts for $saddler's seven years of training are kept in a box, all made out to $catcher.
      - at: From the neighbours
        find: The two dined together every week until the day that $saddler witnessed the will.
    rumours:
      - true: The saddler has taken to denying that the rat catcher is any relation.
      - false: The rat catcher was caught with a hand in the saddler's money box.
    demons: want everyone ashamed of whoever helped them up. They want $visitors to refuse the rat catcher's hand.
    questions:
      - If one person pays for another to rise, may the other ever leave them behind?

  - id: inheritance-good-standing-sin
    rung: sin
    themes: [betrayal, worsen]
    because: saddler inheritance-disowns catcher
    gist: >-
      To force $saddler to send for $catcher.them, $catcher let a sack of rats loose in the shop. Now the rats are all
      over town, and cannot be caught.
    text: >-
      $catcher reasoned that even a person of good standing must send for the rat catcher sometimes. One night
      $catcher.they emptied a sack of live rats through the window of the shop, and went home to wait. $saddler was
      too proud to send, and has lost half the stock.
    shows: >-
      The rats have spread up the street, and will go into no trap. They eat nothing but leather, and people wake to
      find only the nails of their boots.
    looming: Hoping to be sent for, $catcher secretly lets a sack of rats loose in $saddler's shop.
    aftermath: >-
      $saddler loses the shop to the rats, sooner than ask for help. $catcher leaves a loaf on the step each morning,
      and it is never taken in until after dark.
    ties: [catcher wronged saddler]
    people:
      saddler:
        wants: A rat catcher fetched from another town, so that $catcher need not be asked.
        hides: $saddler.they [has|have] twice got as far as $catcher's gate.
      catcher:
        wants: $saddler made to come and ask for help, by daylight.
        hides: $catcher.they [has|have] tried every bait on these rats, and [is|are] frightened of them.
        excuse: $catcher meant to have them all out again in an afternoon, and to charge nothing.
    clues:
      - at: Under the shop window at $saddler.home
        find: An empty sack has been pushed into the nettles. It is full of rat hair, and bears $catcher's mark.
      - at: Behind $catcher.home
        find: A row of cages stands empty. $catcher had been keeping the catch alive for weeks.
      - at: From a neighbour
        find: $catcher was washed and waiting at the gate with the traps, before anyone had heard of a rat.
    rumours:
      - true: The rats began at the saddler's, all in one night.
      - false: They came in a load of cheap hides.
    demons: want each of them to wait for the other. They want $visitors to send for a stranger.
    questions:
      - Which of the two should have to knock at the other's door?

  - id: inheritance-plain-speaking
    rung: pride
    themes: [roles]
    tests: [truth, family]
    beside: elder inheritance-passes-over stayer
    cast:
      potter: {age: [36, 54], status: married, trade: potter}
      hawker: {is: spouse of potter, age: [34, 54], trade: hawker, unlike: potter}
    gist: >-
      The potter, $potter, won a laugh with a rhyme about $elder's will, and now paints a neighbour's faults on every
      pot. $potter.their $hawker.spouse $hawker has to sell them.
    text: >-
      When $stayer was cut out of the will, the potter, $potter.full, painted a rude rhyme about it on a jug. That
      took nerve, since $potter.they owed $elder for a year's clay, and the jug was much admired. $potter concluded
      that $potter.they [was|were] the conscience of $town, and has put some neighbour's failing on every pot since.
    shows: >-
      $potter stayed at the wheel. It was $potter.their $hawker.spouse $hawker who carried the pots from door to door,
      lost every friend, had dogs set on $hawker.them, and soon could sell nothing.
    crossing: >-
      If $visitors find any fault with $elder's will, $potter will boast of having said it first, and will be harder
      than ever to silence.
    leaves: [potter inheritance-shames hawker]
    ties: [potter owes elder]
    people:
      potter:
        wants: $visitors to declare that nobody may be stopped from painting what is true.
        hides: $potter.they [has|have] never dared to say one of the rhymes to a person's face.
        excuse: Every rhyme is true, and one of them shamed a neighbour into feeding his dog.
      hawker:
        wants: $potter ordered to go back to plain pots.
        hides: $hawker.they brought home the gossip for most of the rhymes, never thinking how it would be used.
    clues:
      - at: In the workshop at $potter.home
        find: >-
          A copy of the first jug has a shelf to itself. Below it the next batch is drying, each pot with a rhyme
          about a different neighbour.
      - at: On $hawker's legs
        find: There are dog bites of three different sizes.
      - at: From the neighbours
        find: They all laughed at the first jug. Each of them stopped buying after turning up in a rhyme.
    rumours:
      - true: There is one house that the potter never makes a rhyme about, and the potter lives in it.
      - false: The potter cannot spell, and has the rhymes written by a stranger.
    demons: want the truth made hateful. They want $visitors to read a pot aloud, and laugh.
    questions:
      - Is it courage to speak out, when somebody else has to knock at the doors?

  - id: inheritance-plain-speaking-sin
    rung: sin
    themes: [deceit, isolate]
    because: potter inheritance-shames hawker
    gist: >-
      Unable to sell the pots, $hawker began taking money from neighbours to destroy the ones that mention them. Now
      the town's crockery has started to whisper.
    text: >-
      With no money coming in, $hawker found that people who would not buy a pot would pay to see it broken.
      $hawker.they now [shows|show] each neighbour the rhyme about that house, and [names|name] a price for not
      showing it next door. $potter believes that the pots are selling, and paints faster.
    shows: >-
      Plain jugs and bowls all over town have begun to whisper their owners' small failings whenever there is company.
      People have stopped asking each other in.
    looming: >-
      Unable to sell the pots, $hawker begins taking money from the neighbours to break the ones that mention them,
      and lets $potter think that they are sold.
    aftermath: >-
      The neighbours compare what they have paid $hawker, and come together to pull down the kiln. $potter learns from
      them how the money was really earned, and does not speak to $hawker again.
    ties: [hawker deceives potter]
    people:
      potter:
        wants: $visitors to go round the town tonight, and have each house read out the pot that it bought.
        hides: $potter.they [has|have] wondered why none of the pots is ever seen on a table.
      hawker:
        wants: $potter ordered to stop the rhymes, without being told where the money has come from.
        hides: $hawker.they [has|have] begun to enjoy being feared by people who used to set the dogs on $hawker.them.
        excuse: The rent was due, and $hawker had begged $potter for just one plain batch.
    clues:
      - at: In the ditch behind $potter.home
        find: The pieces of every pot that $hawker claims to have sold have been dumped here.
      - at: In $hawker's pack
        find: A list of neighbours has a price against each name. The worse the rhyme, the higher the price.
      - at: From a neighbour
        find: She paid $hawker the cost of six jugs, to see one smashed and the pieces carried off.
    rumours:
      - true: The potter's household has money again, though nobody has a new pot.
      - false: The whispering comes from using clay out of $graveyard.
    demons: want every door in $town kept shut. They want $visitors to listen to the jugs.
    questions:
      - Is it worse to publish a neighbour's fault, or to charge for hiding it?
