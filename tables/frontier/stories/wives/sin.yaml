beats:
  - id: wives-elders-letter
    rung: sin
    themes: [plural-marriage, deceit, isolate]
    tests: [truth, intent]
    topics: [plural-marriage]
    because: husband wives-slights slighted
    cast:
      payer: {age: [40, 64], pronouns: he, trade: letter carrier}
    details:
      - deed: the forgery
        cost: the mail contract
        found: a sheet of practised signatures
        proof: the sheet of signatures
      - deed: the forgery
        cost: the mail contract
        found: the elders' seal carved in a cork
        proof: the carved cork
      - deed: the forgery
        cost: the mail contract
        found: a spoiled draft of the letter
        proof: the spoiled draft
    gist: >-
      $favoured forged a rebuke from the elders to win $slighted $due, and the letter carrier, $payer, was ruined
      as the informer.
    text: >-
      $favoured begged $husband to give $slighted $due, and was told that only the elders could overrule a
      husband. So $favoured wrote a letter from the elders. $husband obeyed it within the hour, then asked how
      they knew so much, and accused the carrier, $payer.full, of reading the mail and bearing tales. $favoured
      let it stand. $payer lost $cost.
    shows: >-
      Since then most letters that leave $town have arrived saying something cruel, in the sender's own writing.
      Kin have stopped answering, and the freighters have cancelled. $payer has found $found, and begun to watch
      $favoured.
    looming: >-
      $favoured forges an order from the elders, and $husband gives $slighted $due. The letter carrier,
      $payer.full, is blamed for informing and loses $cost, but finds $found.
    arrival: >-
      a woman stands in the road holding a parcel of her own letters, sent back by her mother with the string
      knotted hard. A $payer.person with an empty mailbag starts toward her, and she spits.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, husband accuses payer]
    people:
      favoured:
        wants: Other work found for $payer, and no word of the letter carried back to the elders.
        hides: $favoured.they [has|have] drafted a second letter, with further improvements to $husband.
        excuse: $favoured wrote only what the elders ought to have said, and never thought of the carrier.
      slighted:
        wants: $visitors to carry $slighted.their thanks to the elders in person.
        hides: >-
          $slighted.they [has|have] noticed that the elders spell "receive" as $favoured does, and thought it a
          coincidence.
      husband:
        wants: $payer put out of the branch for talebearing.
        hides: >-
          $husband.they [was|were] relieved to be ordered, and [keeps|keep] the letter under $husband.their
          pillow.
      payer:
        wants: The elders' letter shown to $visitors, who will know a true one.
        hides: >-
          $payer.they never carried that letter, but [does|do] read other people's, and so [dares|dare] not
          protest too loudly.
      steward:
        wants: The letter upheld, since four other husbands have mended their ways for fear of one.
        hides: $steward.they doubted the seal at first sight.
      sheriff:
        wants: $visitors to take a message to the county seat by word of mouth.
        hides: >-
          $sheriff.their last report arrived as a list of the judge's failings, all of them $sheriff.their real
          opinion.
    clues:
      - at: In the mail register
        find: >-
          Nothing came from the elders in the month of the famous letter. The page is whole, and every line is
          filled.
      - at: In the letter itself
        find: The elders know which stair creaks at $husband.home, and that $slighted's hands bleed in the mornings.
      - at: At $store
        find: $favoured bought one sheet of the best paper, came back for another, and then for six.
    rumours:
      - true: The elders' letter came on a day when there was no mail.
      - false: The elders keep a paid spy in every branch.
      - false: The carrier has been rewriting people's letters for revenge.
    letter:
      from: payer
      says: >-
        I am sending this by a drover, who has it by heart in case the ink turns. I have been put out of my place
        over a letter that I never carried. If this page insults you, I did not write that part.
    demons: want $town to have no friend left outside it. They want $visitors to vouch for the letter.
    questions:
      - If the order was just, how much does it matter who wrote it?
      - Must $slighted give back $due if the letter is exposed?

  - id: wives-legacy
    rung: sin
    themes: [plural-marriage, betrayal, prosper]
    tests: [family, property]
    topics: [plural-marriage]
    because: husband wives-slights slighted
    cast:
      payer: {is: sibling of favoured, age: [28, 60], pronouns: he, status: single}
    details:
      - deed: the theft
        cost: nine years' savings
        found: a gold piece with a filed edge
        proof: the filed gold piece
      - deed: the theft
        cost: the price of a farm
        found: a knotted money sock
        proof: the money sock
      - deed: the theft
        cost: three hundred dollars
        found: a banknote mended with thread
        proof: the mended banknote
    gist: >-
      $favoured robbed $favoured.their own $payer.sibling $payer, and passed the money off as a legacy so that
      $husband would honour $slighted.
    text: >-
      $favoured saw that pleading would never get $slighted $due, but that money might. $favoured.their
      $payer.sibling $payer.full trusted no bank, and had given $favoured.them $cost to keep. $favoured left it on
      the doorstep, labelled as a legacy to $slighted from a forgotten aunt, and told $payer that a tramp had
      taken it. $husband, finding an heiress in the house, gave way by suppertime.
    shows: >-
      Now nothing runs out at $husband.home. The lamp stays full and the ham grows back, while the neighbours'
      crocks empty overnight. $payer has come across $found in the household's rubbish barrel, and knows it well.
    looming: >-
      $favoured's $payer.sibling $payer has trusted $favoured.them with $cost. $favoured passes it off as a legacy
      to $slighted, whom $husband promptly gives $due. $payer is told of a tramp, but finds $found.
    arrival: >-
      a line of neighbours waits at one kitchen door, each with an empty cup. A $favoured.person is filling them
      all from the same small jug. When a $payer.person in a patched coat reaches the step, the jug begins to
      shake.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, sheriff pities payer]
    people:
      favoured:
        wants: $payer persuaded to accept free board for life, and to stop asking about the tramp.
        hides: $favoured.they tried to repay it from the housekeeping. The coins were back in the jar by morning.
        excuse: $payer was only letting the money lie, and $slighted was wearing out before $favoured's eyes.
      slighted:
        wants: Help in finding the aunt's grave, so that $slighted.they can put up a stone.
        hides: $slighted.they cannot remember any such aunt, and [is|are] afraid to try harder.
      husband:
        wants: The legacy confirmed as the household's, and the plenty declared a blessing.
        hides: $husband.they [has|have] already pledged most of it for a new roof.
      payer:
        wants: The legacy counted out in front of $visitors, piece by piece.
        hides: $payer.they had been saving to leave the Faith and go to the coast.
      steward:
        wants: The full larder shared out daily, and no questions asked that might stop it.
        hides: $steward.they took a tithe of the legacy, and [has|have] spent it.
      sheriff:
        wants: $favoured questioned again about the tramp, before a drifter is sent to trial for it.
        hides: $sheriff.they picked the drifter for fitting $favoured's description, which has since changed.
    clues:
      - at: In the clock case at $husband.home
        find: >-
          The wrapper of the legacy has been kept. It is cut from the same brown paper that lines $favoured's
          drawers.
      - at: Under $favoured's window
        find: The tramp is said to have climbed in here. A wasps' nest, years old, joins the sash to the frame.
      - at: From the neighbours
        find: >-
          The legacy and the theft came in the same week, and to the same sum. Nobody who borrows there likes to
          say so.
    rumours:
      - true: No lawyer or carrier brought that legacy. It was simply on the step.
      - false: The dead aunt was a saint, and her money breeds.
      - false: The one who claims to have been robbed lost it all at cards.
    letter:
      from: steward
      says: >-
        Our pantries empty in the night, with the doors locked. By a mercy, one household has plenty and is
        feeding the rest. I should be easier in my mind if their ham were not always the same ham.
    demons: want all $town fed from one stolen purse. They want $visitors to stay for dinner.
    questions:
      - Which is nearer kin to $favoured, $payer or $slighted?
      - Is $slighted's new standing worth having, if $husband gave it to the money?

  - id: wives-pinned-notes
    rung: sin
    themes: [plural-marriage, disunity, oppress]
    tests: [greater-good, intent]
    topics: [plural-marriage]
    because: husband wives-slights slighted
    cast:
      payer: {age: [35, 62], pronouns: she, trade: dressmaker, alone: true}
    details:
      - deed: the pinning of the notes
        cost: a dressmaker's living
        found: a note written on a bill of $favoured's
        proof: the telltale bill
      - deed: the pinning of the notes
        cost: a dressmaker's living
        found: one of $favoured's glass-headed pins in a note
        proof: the glass-headed pin
      - deed: the pinning of the notes
        cost: a dressmaker's living
        found: a scrap of $favoured's apron on a fence
        proof: the scrap of apron
    gist: >-
      $favoured set the whole town quarrelling so that $husband would be ordered to make amends to $slighted. The
      dressmaker, $payer, was blamed.
    text: >-
      When a branch is badly divided, custom has the Steward call a Day of Amends, on which every householder must
      right one wrong. $favoured set out to earn one. $favoured.they listened behind the curtain at the
      dressmaker's, and pinned what each customer said on the washing line of whoever it was about. The Day came,
      and $husband gave $slighted $due. Everyone blamed the dressmaker, $payer.full.
    shows: >-
      The quarrels have outlasted the Day, and now stitches will not hold for anyone who tries to make peace.
      Sleeves drop off, harness parts, sacks burst. $payer, who has no customers left, has found $found and
      suspects $favoured.
    looming: >-
      $favoured pins the town's secrets on its washing lines until the Steward orders every householder to make
      amends, and $husband gives $slighted $due. The dressmaker, $payer.full, is blamed and ruined, but finds
      $found.
    arrival: >-
      a man crosses the street with his hand held out to a neighbour. At the third step his sleeve slides off, and
      by the sixth his boots have come away from their soles. The neighbour shuts the door.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, steward accuses payer]
    people:
      favoured:
        wants: A general pardon for whoever pinned the notes, with no name asked.
        hides: $favoured.they held back the worst secret, which is the Steward's, in case it is needed.
        excuse: Every note was true, and the town had watched $slighted do $drudgery without a word.
      slighted:
        wants: $visitors to declare that amends made on the Day can never be taken back.
        hides: $slighted.they enjoyed seeing the neighbours suffer, and kept some of the notes.
      husband:
        wants: The Day's promises declared void, since a mischief-maker brought it about.
        hides: >-
          A note on $husband.their own line told what the town thinks of $husband.them. $husband.they [knows|know]
          it by heart.
      payer:
        wants: Everyone in town made to write a line, and the hands compared with the notes.
        hides: $payer.they did draw customers out on purpose, and loved knowing.
      steward:
        wants: $payer to confess in meeting, so that the town can agree on something.
        hides: No note has appeared about $steward.them yet, and $steward.they [checks|check] the line every dawn.
      sheriff:
        wants: The remaining notes collected and burned before somebody is shot.
        hides: $sheriff.they saw $favoured out at four one morning, and believed a story about a hen.
    clues:
      - at: In the dressmaker's fitting book
        find: >-
          Every secret was told on a day when $favoured was booked for the next fitting. $favoured had one hem
          altered eleven times.
      - at: In the notes
        find: They wound every household, and never once mention $slighted.
      - at: From the Steward's house
        find: $favoured called three times that month to ask how bad things must get before a Day of Amends.
    rumours:
      - true: One of the notes gave away the dressmaker's own secret.
      - false: The dressmaker sold rotten thread to the whole town out of spite.
      - false: The notes were in no human handwriting.
    letter:
      from: sheriff
      says: >-
        Somebody hung this town's private opinions out with the wash, and I have had nine fights since. Now our
        clothes are coming apart. I am holding my trousers up with wire, and would value your help.
    demons: want peacemaking to look ridiculous. They want $visitors to unite the town against $payer.
    questions:
      - Was the town's peace worth keeping, when it had room for what was done to $slighted?
      - Can it be a sin to tell people the truth about each other?

  - id: wives-dough-lodger
    rung: sin
    themes: [plural-marriage, apostasy, endanger]
    tests: [love, need]
    topics: [plural-marriage, starvation]
    because: husband wives-slights slighted
    cast:
      payer: {age: [34, 60], pronouns: he, trade: baker}
    places:
      bakehouse: {name: the bakehouse, kind: shop}
    details:
      - deed: the idol worship
        cost: the bakery trade
        found: a tiny hand made of dough
        proof: the dough hand
      - deed: the idol worship
        cost: the bakery trade
        found: an apron string stiff with leaven
        proof: the apron string
      - deed: the idol worship
        cost: the bakery trade
        found: a crock lid with small tooth marks
        proof: the bitten lid
    gist: >-
      $favoured left $god for an idol of dough, which won $slighted $due. It was fed on the leaven of the baker,
      $payer.
    text: >-
      Every night $favoured heard $husband thank $god for a well-ordered home, while $slighted was still at
      $drudgery. $favoured decided that $god was on the husband's side. $favoured.they pinched a little god out of
      dough, hid it behind the stove, and prayed to that. It asked for the leaven of the baker, $payer.full, so
      $favoured stole the crock. Next morning $husband woke trembling and gave $slighted $due.
    shows: >-
      No bread has risen in $town since, and what is baked does not fill. Belts are on their last holes. $payer,
      blamed for bad flour, has shut $bakehouse, where $payer.they found $found and the print of $favoured's shoe.
    looming: >-
      $favoured gives up $god for an idol of dough, and feeds it the leaven of the baker, $payer.full. It
      frightens $husband into giving $slighted $due. $payer is ruined, but finds $found.
    arrival: >-
      some thin men are shingling a shed with flat grey loaves. The bakery is boarded up. The whole street smells
      of warm yeast, and the smell comes from a house where the kitchen wall bulges.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, sheriff watches payer]
    people:
      favoured:
        wants: Flour sent for from another branch, and $visitors lodged anywhere but near the kitchen.
        hides: The idol has outgrown the space behind the stove, and has asked what $husband weighs.
        excuse: $favoured had asked $god first, every night for a year.
      slighted:
        wants: A prayer of thanks said in the kitchen by $visitors, for $husband's change of heart.
        hides: $slighted.they [hears|hear] $favoured whispering by the stove at night, and once heard an answer.
      husband:
        wants: $visitors to sit by $husband.their bed tonight.
        hides: Something soft lay on $husband.their face that night and told $husband.them what to do.
      payer:
        wants: Every kitchen searched for the stolen crock, beginning with $favoured's.
        hides: $payer.they did stretch the flour with chalk once, two years ago.
      steward:
        wants: A three-day fast proclaimed, to make the hunger count for something.
        hides: $steward.they [has|have] seen $favoured slip the sacrament bread up a sleeve.
      sheriff:
        wants: $payer sent out of town before hungry people burn $bakehouse.
        hides: $sheriff.they [has|have] been eating the prisoners' rations.
    clues:
      - at: In the ash pit at $husband.home
        find: >-
          A crock with $payer's mark lies licked clean. Under it is $favoured's copy of $scripture, with the pages
          used for lining tins.
      - at: Behind the stove at $husband.home
        find: A cloth covers something the size of a calf. It rises and falls, and has two currants for eyes.
      - at: At family prayers
        find: $favoured kneels with the others, but facing the kitchen.
    rumours:
      - true: One house buys more flour than ever, and never bakes.
      - false: The baker has been grinding bones from the burying ground.
      - false: The Territory has had the flour tampered with, to starve out the Faith.
    letter:
      from: husband
      says: >-
        We eat and are not fed, and the old people have begun to keep to their beds. I have lately put my own
        house in order, so it cannot be on my account. Come soon, and bring biscuit.
    demons: want the idol fed until the town starves. They want $visitors to blame the flour.
    questions:
      - What should $favoured have done when prayer went unanswered?
      - If the idol is destroyed and $husband goes back to the old ways, who answers for that?
