beats:
  - id: wives-elders-letter
    rung: sin
    themes: [plural-marriage, deceit, isolate]
    tests: [truth, intent]
    topics: [plural-marriage]
    because: husband wives-slights slighted
    cast:
      payer: {age: [40, 64], pronouns: he, trade: letter carrier, alone: true}
    details:
      - deed: the forgery
        cost: $payer.their place as carrier
        calling: the former letter carrier
        ruiner: the $favoured.person who had ruined $payer.them
        found: a sheet on which the elders' signatures were practised
        proof: the sheet of signatures
      - deed: the forgery
        cost: $payer.their place as carrier
        calling: the former letter carrier
        ruiner: the $favoured.person who had ruined $payer.them
        found: a copy of the elders' seal carved in cork
        proof: the false seal
      - deed: the forgery
        cost: $payer.their place as carrier
        calling: the former letter carrier
        ruiner: the $favoured.person who had ruined $payer.them
        found: a spoiled draft of the letter
        proof: the spoiled draft
    gist: >-
      To win $slighted $due, $favoured forged an order from the elders. The letter carrier, $payer, was accused of
      informing and dismissed, but has found evidence against $favoured.
    text: >-
      Sick of living well at $slighted's expense, $favoured begged their $husband.spouse to relent, and was told
      that only the elders could overrule $husband.them. So $favoured.they wrote a letter from the elders. $husband
      gave $slighted $due within the hour. Then $husband.they asked how the elders knew so much, and accused the
      carrier, $payer.full, of bearing tales. $favoured kept quiet, and $payer lost $cost.
    shows: >-
      Since then many letters from $town have arrived saying something cruel, in the sender's own writing. Kin have
      stopped answering, and orders have been cancelled. In $favoured's rubbish $payer has found $found.
    looming: >-
      Out of love for $slighted, $favoured forges a letter from the elders, and $husband obeys it and gives
      $slighted $due. The letter carrier, $payer.full, is accused of telling the elders tales and is dismissed, but
      finds evidence in $favoured's rubbish: $found.
    arrival: >-
      a woman stands in the road holding a parcel of her own letters, sent back by her mother with the string
      knotted hard. A $payer.person with an empty mailbag starts toward her, and she spits.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, husband accuses payer]
    people:
      favoured:
        wants: Other work found for $payer, and no word of the letter carried back to the elders.
        hides: $favoured.they [has|have] drafted a second letter, in case $husband backslides.
        excuse: $favoured.they wrote only what the elders ought to have said, and never thought of the carrier.
      slighted:
        wants: $visitors to carry $slighted.their thanks to the elders for their letter.
        hides: $slighted.they [has|have] noticed that the elders misspell "receive" just as $favoured does.
      husband:
        wants: $payer put out of the branch for telling the elders $husband.their private business.
        hides: $husband.they [was|were] relieved to be ordered, and could never have given way otherwise.
      payer:
        wants: The elders' letter shown to $visitors, who will know a true one.
        hides: $payer.they did read other people's mail, and so [dares|dare] not protest too loudly.
      steward:
        wants: The elders' letter left unexamined, since four other husbands have mended their ways for fear of one.
        hides: $steward.they doubted the seal at first sight.
      sheriff:
        wants: >-
          $visitors to ask the elders in person whether they wrote, since $sheriff.their own letters arrive twisted.
        hides: $sheriff.they searched $payer's house for $husband without any warrant, and found nothing.
    bystanders:
      - A message taken by mouth to a cousin, who got a cruel letter that $self.they never wrote.
      - $payer made to say what else $payer.they [has|have] told the elders.
    clues:
      - at: In the mail register
        find: Nothing came from the elders in the month of the famous letter. It cannot have come by post at all.
      - at: In the letter itself
        find: It mentions that $slighted cries in $slighted.their sleep, which only someone in the house could know.
      - at: At $store
        find: >-
          In the week before the letter came, $favoured bought one sheet of the best paper, and came back for six
          more.
    rumours:
      - true: The elders' letter came on a day when there was no mail.
      - false: The elders keep a paid spy in every branch.
      - false: The carrier has been rewriting people's letters for revenge.
    letter:
      from: payer
      says: >-
        I am sending this by a drover, who has it by heart, since our letters do not arrive as we write them. I have
        been put out of my place over a letter that I never carried. Please come and look at it.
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
      payer: {is: sibling of favoured, age: [28, 60], pronouns: he, status: single, alone: true}
    details:
      - deed: the theft
        cost: $payer.their savings
        calling: $favoured's own $payer.sibling
        ruiner: the $favoured.sibling who had robbed $payer.them
        found: one of $payer.their own marked gold pieces
        proof: the marked gold piece
      - deed: the theft
        cost: $payer.their savings
        calling: $favoured's own $payer.sibling
        ruiner: the $favoured.sibling who had robbed $payer.them
        found: $payer.their own empty purse
        proof: the empty purse
      - deed: the theft
        cost: $payer.their savings
        calling: $favoured's own $payer.sibling
        ruiner: the $favoured.sibling who had robbed $payer.them
        found: a banknote that $payer.they once mended with thread
        proof: the mended banknote
    gist: >-
      To win $slighted $due, $favoured stole $favoured.their own $payer.sibling $payer's savings and passed them off
      as $slighted's legacy. $payer has found evidence against $favoured.
    text: >-
      $favoured saw that pleading would never get $slighted $due, but that money might. $favoured's $payer.sibling,
      $payer.full, trusted no bank, and had given $favoured.them all $payer.their savings to keep. $favoured.they
      left the money on the doorstep, labelled as a legacy to $slighted from a forgotten aunt, and told $payer that
      a tramp had stolen it. $husband, finding an heiress in the house, gave way by suppertime.
    shows: >-
      Since then the ham at $husband.home has grown back every night, while the neighbours' crocks have been
      emptying. In $payer.their $favoured.sibling's kitchen $payer has come across $found, and pocketed it.
    looming: >-
      $favoured steals the savings of $favoured.their $payer.sibling, $payer, and passes them off as a legacy to
      $slighted. Impressed by the money, $husband gives $slighted $due. $payer is told that a tramp was the thief,
      but finds evidence in $favoured's kitchen: $found.
    arrival: >-
      a line of neighbours waits at one kitchen door, each with an empty cup. A $favoured.person is filling them all
      from the same small jug. When a $payer.person in a patched coat reaches the step, the jug begins to shake.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, sheriff pities payer]
    people:
      favoured:
        wants: >-
          $favoured.their $payer.sibling persuaded to accept free board for life, and stop asking after $payer.their
          money.
        hides: $favoured.they tried to repay it from the housekeeping, but the coins were back in the jar by morning.
        excuse: $favoured.they saw the money lying idle, and $slighted wearing out before $favoured.their eyes.
      slighted:
        wants: Help in finding the grave of the aunt who left $slighted.them the legacy.
        hides: $slighted.they cannot remember any such aunt, and [is|are] afraid to try harder.
      husband:
        wants: The legacy confirmed as $husband.their household's, and not examined.
        hides: $husband.they [has|have] already pledged most of it for a new roof.
      payer:
        wants: $slighted's legacy counted out in front of $visitors, piece by piece.
        hides: $payer.they had been saving to leave $faith and go to the coast.
      steward:
        wants: $husband's larder, which never empties now, shared out daily with no questions asked.
        hides: $steward.they took a tithe of the legacy, and [has|have] spent it.
      sheriff:
        wants: $favoured questioned again about the theft, before a drifter is sent to trial for it.
        hides: $sheriff.they arrested the drifter on $favoured's description, which has since changed twice.
    bystanders:
      - A watch kept on $self.their locked pantry, which empties every night.
      - Nobody to upset $husband's household, which is all that is feeding $self.them.
    clues:
      - at: In the clock case at $husband.home
        find: >-
          The legacy's label has been kept. It is in $favoured's writing, poorly disguised, on the paper that lines
          $favoured.their shelves.
      - at: Under $favoured's window
        find: The thief is said to have climbed in here. An old wasps' nest joins the sash to the frame, unbroken.
      - at: From the neighbours
        find: >-
          The legacy and the theft came in the same week, and to the same sum. Nobody who borrows there likes to say
          so.
    rumours:
      - true: No lawyer or carrier brought that legacy. It was simply on the step.
      - false: The dead aunt was a saint, and her money breeds.
      - false: The $payer.person who claims to have been robbed lost it all at cards.
    letter:
      from: steward
      says: >-
        Our pantries empty in the night, with the doors locked. By a mercy, one household has plenty and is feeding
        the rest. I should be easier in my mind if their ham were not always the same ham.
    demons: want all $town fed from one stolen purse. They want $visitors to stay for dinner.
    questions:
      - Did $favoured owe more to $payer or to $slighted?
      - Is $slighted's new standing worth having, if $husband gave it to the money?

  - id: wives-pinned-notes
    rung: sin
    themes: [plural-marriage, disunity, oppress]
    tests: [greater-good, intent]
    topics: [plural-marriage]
    because: husband wives-slights slighted
    cast:
      payer: {age: [35, 62], pronouns: he, trade: tailor, alone: true}
    details:
      - deed: the notes
        cost: $payer.their trade
        calling: the tailor
        ruiner: the $favoured.person who had ruined $payer.them
        found: a note written on the back of $favoured's own bill
        proof: $favoured's bill
      - deed: the notes
        cost: $payer.their trade
        calling: the tailor
        ruiner: the $favoured.person who had ruined $payer.them
        found: a note fastened with $favoured's hatpin
        proof: the hatpin
      - deed: the notes
        cost: $payer.their trade
        calling: the tailor
        ruiner: the $favoured.person who had ruined $payer.them
        found: a scrap of $favoured's apron caught on a washing line
        proof: the scrap of apron
    gist: >-
      To win $slighted $due, $favoured set the town quarrelling with unsigned notes, until the Steward made every
      householder right one wrong. The tailor, $payer, was blamed, and has found evidence against $favoured.
    text: >-
      By custom, a badly divided branch holds a Day of Amends, on which every householder must right one wrong. For
      $slighted's sake, $favoured set out to cause one. $favoured.they listened behind the tailor's curtain, and
      pinned each customer's gossip on the washing line of whoever it was about. The Day came, and $husband gave
      $slighted $due. Everyone blamed the notes on the tailor, $payer.full.
    shows: >-
      The quarrels have outlasted the Day, and seams have been giving way on people who try to make peace. Harness
      has parted, and sacks have burst. $payer has lost every customer, but has found $found.
    looming: >-
      $favoured pins up unsigned notes of gossip, to start so many quarrels that the Steward will make every
      householder right one wrong. It works, and $husband gives $slighted $due. The tailor, $payer.full, is blamed
      and ruined, but finds evidence: $found.
    arrival: >-
      a man crosses the street with his hand held out to a neighbour. At the third step his sleeve slides off, and
      by the sixth his boots have come away from their soles. The neighbour shuts the door.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, steward accuses payer]
    people:
      favoured:
        wants: A general pardon for whoever pinned the notes, with no name asked.
        hides: >-
          $favoured.they [has|have] one note left, in case it is needed. It says that the Steward borrows from the
          tithes.
        excuse: $favoured.they wrote nothing untrue, and the town had watched $slighted do $drudgery without a word.
      slighted:
        wants: A ruling that what $slighted.they [was|were] given on the Day of Amends can never be taken back.
        hides: $slighted.they enjoyed seeing the neighbours suffer, and kept some of the notes.
      husband:
        wants: >-
          Leave to take back what $husband.they gave $slighted on the Day of Amends, since a mischief-maker caused
          it.
        hides: >-
          $husband.they found a note on $husband.their own line that told what the town thinks of $husband.them, and
          [knows|know] it by heart.
      payer:
        wants: Everyone made to write a line, and the writing compared with the notes.
        hides: $payer.they did draw $payer.their customers out on purpose, and loved knowing.
      steward:
        wants: $payer to confess to the notes in meeting, so that the town can be reconciled.
        hides: $steward.they [has|have] had no note yet, and [checks|check] the washing line every dawn.
      sheriff:
        wants: The remaining notes collected and burned before somebody is shot.
        hides: $sheriff.they met $favoured out at four one morning, and chose to believe a story about a hen.
    bystanders:
      - Help in making up with $self.their oldest friend, whom $self.they abused at the tailor's.
      - To be told whether the note about $self.their late grandfather was true.
    clues:
      - at: In the tailor's fitting book
        find: >-
          Every secret was told on a day when $favoured was waiting for the next fitting. $favoured.they had one hem
          altered eleven times.
      - at: In the notes
        find: They wound nearly everyone, and $husband above all, but never once speak ill of $slighted.
      - at: From the Steward's house
        find: $favoured called three times that month to ask how bad things must get before a Day of Amends.
    rumours:
      - true: One of the notes gave away the tailor's own secret.
      - false: The tailor sold rotten thread to the whole town out of spite.
      - false: The notes were in no human handwriting.
    letter:
      from: sheriff
      says: >-
        Somebody hung this town's private opinions out with the wash, and I have had nine fights since. Now a
        harness has parted under a man who was on his way to apologise, and he may not walk again. I would value
        your help.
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
      payer: {age: [34, 60], pronouns: he, trade: baker, alone: true}
    places:
      bakehouse: {name: the bakehouse, kind: shop}
    details:
      - deed: the idol
        cost: $payer.their bakery
        calling: the baker
        ruiner: the $favoured.person who had ruined $payer.them
        found: $favoured's thimble
        proof: the thimble
      - deed: the idol
        cost: $payer.their bakery
        calling: the baker
        ruiner: the $favoured.person who had ruined $payer.them
        found: $favoured's apron string, stiff with dough
        proof: the apron string
      - deed: the idol
        cost: $payer.their bakery
        calling: the baker
        ruiner: the $favoured.person who had ruined $payer.them
        found: $favoured's hair comb
        proof: the comb
    gist: >-
      To win $slighted $due, $favoured prayed to an idol of dough, and fed it the baker's leaven. No bread has risen
      since. The baker, $payer, was ruined, and has found evidence against $favoured.
    text: >-
      Every night $favoured heard $husband thank $god for a well-ordered home, while $slighted was still at
      $drudgery. $favoured decided that heaven was on the husband's side. $favoured.they pinched a little god out of
      dough, hid it behind the stove, and prayed to that. The idol asked for the leaven of the baker, $payer.full,
      so $favoured.they stole the crock. Next morning $husband woke trembling and gave $slighted $due.
    shows: >-
      No bread has risen in $town since, and what is baked does not fill. $payer was blamed for bad flour, and has
      had to shut the bakery. Where the crock stood $payer.they found $found.
    looming: >-
      When prayers for $slighted go unanswered, $favoured makes an idol of dough and feeds it leaven stolen from the
      baker, $payer.full. It frightens $husband into giving
      $slighted $due, but the town's bread stops rising. $payer is ruined, but finds $found where the leaven stood.
    arrival: >-
      a thin child sits on a step, gnawing a flat grey loaf. The bakery is boarded up. The whole street smells of
      warm yeast, and the smell comes from a house where the kitchen wall bulges.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, sheriff watches payer]
    people:
      favoured:
        wants: Flour sent for from another branch, and no kitchens searched.
        hides: $favoured.they cannot stop the idol growing, and it has begun to ask for meat.
        excuse: $favoured.they had asked $god first, every night for months.
      slighted:
        wants: $visitors to come to $slighted.their kitchen and give thanks for $husband's change of heart.
        hides: $slighted.they [hears|hear] $favoured whispering by the stove at night, and once heard an answer.
      husband:
        wants: $visitors to keep watch by $husband.their bed tonight.
        hides: >-
          $husband.they gave way because something soft lay on $husband.their face in the dark and told
          $husband.them to.
      payer:
        wants: Every kitchen searched for $payer.their stolen leaven, beginning with $favoured's.
        hides: $payer.they did stretch the flour with chalk once, two years ago.
      steward:
        wants: A three-day fast proclaimed, to win back the town's bread.
        hides: >-
          $steward.they [has|have] seen $favoured slip the sacrament bread up $favoured.their sleeve, and said
          nothing.
      sheriff:
        wants: $payer sent out of town before hungry people burn the bakery.
        hides: $sheriff.they [believes|believe] the baker is innocent, and [finds|find] it easier not to say so.
    bystanders:
      - Any food from the saddlebags, for an old neighbour, whom bread no longer feeds.
      - The baker made to pay back what $self.they spent on useless loaves.
    clues:
      - at: In the ash pit at $husband.home
        find: The baker's leaven crock lies here, licked clean. It is wrapped in one of $favoured's kerchiefs.
      - at: Behind the stove at $husband.home
        find: The idol is under a cloth. It has grown to the size of a calf, and it is breathing.
      - at: At family prayers
        find: $favoured kneels with the others, but facing the stove, and does not say the name of $god.
    rumours:
      - true: One house buys more flour than ever, and never bakes.
      - false: The baker has been grinding bones from the burying ground.
      - false: The Territory has had the flour tampered with, to starve out the Faith.
    letter:
      from: husband
      says: >-
        We eat and are not fed, and the old people have begun to keep to their beds. I have lately put my own house
        in order, so it cannot be on my account. Come soon, and bring what food you can.
    demons: want the idol fed until the town starves. They want $visitors to blame the flour.
    questions:
      - What should $favoured have done when prayer went unanswered?
      - If the idol is destroyed and $husband goes back to the old ways, who answers for that?
