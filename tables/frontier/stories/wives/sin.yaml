beats:
  - id: wives-elders-letter
    rung: sin
    themes: [plural-marriage, deceit, isolate]
    tests: [truth, intent]
    topics: [plural-marriage]
    because: husband wives-slights slighted
    cast:
      payer: {age: [40, 64], pronouns: he, trade: former letter carrier, alone: true}
    details:
      - deed: the forgery
        cost: $payer.their place as carrier
        calling: the former letter carrier
        ruiner: the $favoured.person who had ruined $payer.them
        found: a page of $favoured's housekeeping book, covered with trials of the elders' signatures
        proof: the page of signatures
        curse: the cruel letters
      - deed: the forgery
        cost: $payer.their place as carrier
        calling: the former letter carrier
        ruiner: the $favoured.person who had ruined $payer.them
        found: a spoiled draft of the order, in $favoured's everyday writing
        proof: the spoiled draft
        curse: the cruel letters
    gist: >-
      To win $slighted $due, $favoured forged an order from the elders. The letter carrier, $payer, lost $payer.their
      job for supposedly informing on $husband, but found $proof that gives the forger away.
    text: >-
      Sick of living well at $slighted's expense, $favoured begged $husband to relent, and was told that only the
      elders could overrule $husband.them. So $favoured.they forged an order from the elders, and left it on the step.
      $husband gave $slighted $due within the hour. Then $husband.they wondered who had informed on $husband.them, and
      accused the letter carrier, $payer.full. $favoured kept quiet, and $payer lost $cost for telling tales.
    shows: >-
      Since then, many letters posted in $town have arrived full of cruel things that the sender never wrote. $payer
      knew that no order had come by post, so $payer.they searched the family's rubbish, and found $found. Guessing
      that it had been done for $slighted, $payer.they told only $favoured, and gave $favoured.them time to own up.
      $payer.they hid the proof in a bag round $payer.their neck.
    looming: >-
      Out of love for $slighted, $favoured forges an order from the elders, and $husband obeys it and gives $slighted
      $due. Sure that somebody told the elders, $husband.they [blames|blame] the letter carrier, who is dismissed.
    aftermath: >-
      The carrier works out who wrote the order, and at last tells the whole street that $husband has been obeying
      $husband.their own wife. $husband cannot bear the laughter, and shoots the carrier dead.
    arrival: >-
      a woman stands in the road holding a parcel of her own letters, sent back by her mother with the string knotted
      hard. A $payer.person in an old letter carrier's cap starts toward her, and she spits.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, husband accuses payer]
    people:
      favoured:
        wants: Other work found for $payer, so that $payer.they will let the matter of the elders' order drop.
        hides: $favoured.they [has|have] drafted a second order, in case $husband backslides.
        excuse: >-
          $favoured.they believed that the elders would have said the same, and never dreamed that $payer would be
          blamed.
      slighted:
        wants: $visitors to carry $slighted.their thanks to the elders for their order.
        hides: >-
          $slighted.they [prays|pray] every night for each of the elders by name, and could not bear to learn that
          they never cared.
      husband:
        wants: $payer put out of the branch for telling the elders $husband.their private business.
        hides: $husband.they [was|were] relieved to be ordered, and could never have given way otherwise.
      payer:
        wants: The elders' order shown to $visitors, who will know a true one.
        hides: $payer.they did read other people's mail, and so [dares|dare] not protest too loudly.
      steward:
        wants: >-
          The elders' order left unexamined, since four other husbands have mended their ways for fear of getting one.
        hides: $steward.they doubted the elders' order at first sight.
      sheriff:
        wants: $visitors to carry the town's mail out themselves, and see what happens to it.
        hides: >-
          $sheriff.they had one of $sheriff.their own letters turn cruel in the post, and it said just what
          $sheriff.they had been thinking.
    bystanders:
      - A message taken by mouth to a cousin, who got a cruel letter that $self.they never wrote.
      - $payer made to say what else $payer.they [has|have] told the elders.
    clues:
      - at: In the elders' order, at $husband.home
        find: It has no postmark, and misspells "receive" exactly as $favoured does in the housekeeping book.
      - at: In the mail register
        find: Nothing came from the elders in the month of the famous order. It cannot have come by post at all.
      - at: At $store
        find: >-
          In the week before the order came, $favoured bought one sheet of the best paper, and came back for six more.
    rumours:
      - true: The elders' order came on a day when there was no mail.
      - false: The elders keep a paid spy in every branch.
      - false: The carrier has been rewriting people's letters for revenge.
    letter:
      from: payer
      says: >-
        I am sending this by the hand of a friend, since what we post does not always arrive as we wrote it. I have
        been put out of my place over a letter that I never carried. Please come and look at it.
    demons: want $town to have no friend left outside it. They want $visitors to vouch for the order.
    questions:
      - If the order was just, how much does it matter who wrote it?
      - Must $slighted lose $due if the forgery is exposed?

  - id: wives-legacy
    rung: sin
    themes: [plural-marriage, betrayal, prosper]
    tests: [family, property]
    topics: [plural-marriage]
    because: husband wives-slights slighted
    cast:
      payer: {is: sibling of favoured, age: [28, 60], pronouns: he, status: single, alone: true, trade: clerk}
    details:
      - deed: the theft
        cost: $payer.their savings
        calling: $favoured's own $payer.sibling
        ruiner: the $favoured.sibling who had robbed $payer.them
        found: $payer.their own empty purse, with a first try at the label tucked inside
        proof: the empty purse
        curse: the dwindling pantries
      - deed: the theft
        cost: $payer.their savings
        calling: $favoured's own $payer.sibling
        ruiner: the $favoured.sibling who had robbed $payer.them
        found: the wrapper from $payer.their banknotes, with a first try at the label on the back
        proof: the banknote wrapper
        curse: the dwindling pantries
    gist: >-
      To win $slighted $due, $favoured stole the savings of $favoured.their own $payer.sibling, $payer, and passed
      them off as a legacy to $slighted. $payer found $proof that gives the thief away.
    text: >-
      Pleading did not move $husband, but $favoured saw that money might. $favoured.their $payer.sibling, $payer.full,
      had given $favoured.them $payer.their savings to keep. $favoured.they left the money on the doorstep, labelled
      as a legacy to $slighted from a forgotten aunt, and told $payer that a tramp had stolen it. Eager to be trusted
      with it, $husband gave $slighted $due by suppertime. $husband.they soon spent the lot.
    shows: >-
      Since then the neighbours have seen their pantries dwindle every night, and must come to borrow food at
      $husband.home, where the shelves refill themselves. In $favoured's workbox $payer found $found. Unwilling to
      denounce $payer.their own $favoured.sibling, $payer.they told only $favoured.them, and gave $favoured.them time
      to own up. $payer.they hid the proof in a bag round $payer.their neck.
    looming: >-
      Out of love for $slighted, $favoured steals the savings of $favoured.their own brother, and passes them off as a
      legacy to $slighted. Eager to be trusted with the money, $husband gives $slighted $due, and then spends every
      cent.
    aftermath: >-
      The robbed brother guesses the truth, asks $husband for the money back, and is called a liar before the whole
      street. That evening he returns with a gun, and kills $husband.
    arrival: >-
      a line of neighbours waits at one kitchen door, each with an empty cup. A $favoured.person is filling them all
      from the same small jug. When a $payer.person in a patched coat reaches the step, the jug begins to shake.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, sheriff pities payer]
    people:
      favoured:
        wants: >-
          $favoured.their $payer.sibling persuaded to accept free dinners for life, in place of $payer.their lost
          savings.
        hides: $favoured.they [has|have] put by eleven dollars from the housekeeping, toward a debt of four hundred.
        excuse: $favoured.they saw the money lying idle, and $slighted wearing out before $favoured.their eyes.
      slighted:
        wants: Help in finding the grave of the aunt who left $slighted.them the legacy.
        hides: $slighted.they cannot remember any such aunt, and [is|are] afraid to try harder.
      husband:
        wants: $payer forbidden to ask any more questions about the legacy.
        hides: $husband.they noticed that the legacy came in the week of the theft, and took care to spend it quickly.
      payer:
        wants: $favoured asked, on oath, where the legacy came from.
        hides: $payer.they had been saving to leave $faith and go to the coast.
      steward:
        wants: $husband's pantry, which never empties now, shared out daily with no questions asked.
        hides: $steward.they took a tithe of the legacy, and [has|have] spent it.
      sheriff:
        wants: Leave to call off the hunt for the tramp who is said to have robbed $payer.
        hides: $sheriff.they [has|have] had three descriptions of the tramp from $favoured, all different.
    bystanders:
      - A watch kept on $self.their locked pantry, which holds less every morning.
      - Nobody to upset $husband's household, which has been lending $self.them food.
    clues:
      - at: In the clock case at $husband.home
        find: >-
          The legacy's label has been kept. It is in $favoured's writing, poorly disguised, on the paper that lines
          $favoured.their shelves.
      - at: Under $favoured's window
        find: The tramp is said to have climbed in here. A years-old wasps' nest joins the sash to the frame, unbroken.
      - at: From the neighbours
        find: >-
          The legacy and the theft came in the same week, and to the same sum. Nobody likes to say so, since they all
          live on $husband's pantry.
    rumours:
      - true: No lawyer or carrier brought that legacy. It was simply on the step.
      - false: The dead aunt was a saint, and her money breeds.
      - false: The $payer.person who claims to have been robbed lost it all at cards.
    letter:
      from: steward
      says: >-
        Our pantries dwindle in the night, with the doors locked. By a mercy, one household has plenty and is lending
        to the rest. I should be easier in my mind if their ham were not always the same ham.
    demons: want all $town fed from one stolen purse. They want $visitors to stay for dinner.
    questions:
      - Did $favoured owe more to $payer or to $slighted?
      - Is $slighted's new standing worth having, if it was only the money that $husband respected?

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
        found: one note written on the back of a bill made out to $favoured
        proof: the telltale bill
        curse: the bursting seams
      - deed: the notes
        cost: $payer.their trade
        calling: the tailor
        ruiner: the $favoured.person who had ruined $payer.them
        found: a rough copy of one note, in a dress that $favoured left to be hemmed
        proof: the rough copy
        curse: the bursting seams
    gist: >-
      To win $slighted $due, $favoured shamed $husband by pinning notes of gossip on washing lines all over town. The
      tailor, $payer, was blamed and ruined, but found $proof that gives $favoured away.
    text: >-
      Nobody reproached $husband for how $husband.they treated $slighted, and $husband.they took that for approval.
      From behind the tailor's fitting curtain, $favoured overheard what the neighbours really thought of
      $husband.them, and pinned it on the family washing line, unsigned. To avoid suspicion, $favoured.they pinned
      other gossip on half the lines in town. $husband, deeply shamed, gave $slighted $due. But it had all been said
      in one shop, so the town blamed the tailor, $payer.full, who lost $cost.
    shows: >-
      The notes left half the town not speaking, and the demons keep it so: neighbours who honestly try to make up
      find their clothes bursting at the seams. $payer found $found. Guessing that it had been done for $slighted,
      $payer.they told only $favoured, and gave $favoured.them time to own up. $payer.they hid the proof in a bag
      round $payer.their neck.
    looming: >-
      At the tailor's, $favoured overhears what people really think of $husband. $favoured.they [pins|pin] it on the
      town's washing lines, unsigned, among other gossip. Ashamed, $husband gives $slighted $due. But the tailor is
      blamed for the notes, and ruined.
    aftermath: >-
      Afraid of what may be pinned up next, a neighbour takes to watching the lines with a gun. One dawn he kills a
      figure among the sheets. It is only $slighted, hanging out the wash.
    arrival: >-
      a man crosses the street with his hand held out to a neighbour. At the third step his sleeve slides off, and by
      the sixth his boots have come away from their soles. The neighbour shuts the door.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, steward accuses payer]
    people:
      favoured:
        wants: A general pardon for whoever pinned the notes, with no name asked.
        hides: $favoured.they [has|have] one note left over, about the Steward, in case it is needed.
        excuse: >-
          $favoured.they wrote nothing that had not been said, and the town had never lifted a finger for $slighted.
      slighted:
        wants: A ruling that $husband may not take back what $husband.they [has|have] granted, whoever wrote the notes.
        hides: $slighted.they enjoyed seeing the neighbours suffer, and kept some of the notes.
      husband:
        wants: The writer of the notes found and named in meeting.
        hides: $husband.they [knows|know] the note about $husband.them by heart, and [says|say] it over at night.
      payer:
        wants: Everybody's handwriting compared with the notes, so that $payer.they need not be the one to tell.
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
          $favoured had one hem altered eleven times. Everything in the notes was said in the shop on those eleven
          days, while $favoured.they waited behind the curtain.
      - at: In the notes
        find: They wound nearly everyone, and $husband above all, but never once speak ill of $slighted.
      - at: From the tailor's customers
        find: >-
          If pressed, each remembers a pair of green shoes showing under the curtain. $favoured has such a pair, and
          has stopped wearing them.
    rumours:
      - true: Everything in the notes was really said.
      - false: The tailor sold rotten thread to the whole town out of spite.
      - false: The notes were in no human handwriting.
    letter:
      from: sheriff
      says: >-
        Somebody hung this town's private opinions out with the wash, and I have had nine fights since. Now a man's
        trousers have come unstitched as he was walking over to apologise. I would value your help.
    demons: want peacemaking to look ridiculous. They want $visitors to unite the town against $payer.
    questions:
      - Was the town's peace worth keeping, when it had room for what was done to $slighted?
      - Can it be a sin to tell people what others say of them?

  - id: wives-dough-lodger
    rung: sin
    themes: [plural-marriage, apostasy, endanger]
    tests: [love, need]
    topics: [plural-marriage]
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
        found: a thimble engraved with $favoured's name
        proof: the thimble
        curse: the flat bread
      - deed: the idol
        cost: $payer.their bakery
        calling: the baker
        ruiner: the $favoured.person who had ruined $payer.them
        found: a coin left in payment, knotted in a handkerchief with $favoured's initials
        proof: the handkerchief
        curse: the flat bread
    gist: >-
      To win $slighted $due, $favoured prayed to an idol of dough, and fed it leaven stolen from the baker, $payer. No
      bread has risen since. $payer was ruined, but found $proof that $favoured left behind.
    text: >-
      For months $favoured prayed that $slighted might be better treated, and nothing changed. $favoured decided that
      heaven was on the husband's side. So $favoured.they pinched a little god out of dough, hid it behind the stove,
      and offered it a crock of leaven stolen from the baker, $payer.full. That night the idol threatened $husband in
      a terrible dream, and in the morning $husband.they gave $slighted $due.
    shows: >-
      The idol has granted nothing since, and no bread has risen in $town. $payer's flour was blamed, and $payer.they
      lost $cost. Where the crock had stood $payer.they found $found. $payer.they saw that the trouble dated from the
      theft, but had always liked $favoured, so $payer.they told only $favoured.them, and gave $favoured.them time to
      own up. $payer.they hid the proof in a bag round $payer.their neck.
    looming: >-
      When $favoured.their prayers for $slighted go unanswered, $favoured makes a little god of dough and prays to
      that. It frightens $husband into giving $slighted $due, but the town's bread stops rising, and the baker is
      blamed.
    aftermath: >-
      At last the ruined baker follows a smell of yeast to the idol, and lifts a boot to crush it.
      $favoured, sure that $slighted will be $relapse, kills him with the poker. Next morning one loaf rises.
    arrival: >-
      a child sits on a step, trying to bite a flat grey loaf. The bakery is boarded up. The whole street smells of
      warm yeast, and the smell comes from one kitchen window.
    leaves: [favoured wives-sins-for slighted]
    ties: [payer suspects favoured, sheriff watches payer]
    people:
      favoured:
        wants: The flat bread blamed on the flour, so that no kitchen need be searched.
        hides: $favoured.they [dares|dare] not break the idol, for fear that $slighted would be $relapse.
        excuse: $favoured.they had asked $god first, every night for months.
      slighted:
        wants: $visitors to come to $slighted.their kitchen and give thanks for $husband's change of heart.
        hides: >-
          $slighted.they [has|have] heard $favoured whispering by the stove at night, and [is|are] afraid to ask to
          whom.
      husband:
        wants: $visitors to keep watch by $husband.their bed tonight, against bad dreams.
        hides: >-
          $husband.they gave way only because $husband.they dreamed that something soft lay on $husband.their face and
          told $husband.them to.
      payer:
        wants: Every kitchen searched for $payer.their stolen leaven, so that $payer.they need not name the thief.
        hides: $payer.they did stretch the flour with chalk once, two years ago.
      steward:
        wants: A three-day fast proclaimed, to win back the town's bread.
        hides: $steward.they [has|have] noticed that $favoured no longer says amen, and [has|have] not liked to ask why.
      sheriff:
        wants: $payer sent out of town before angry customers wreck $payer.their house.
        hides: $sheriff.they [believes|believe] that $payer is innocent, and [finds|find] it easier not to say so.
    bystanders:
      - Any real bread from the saddlebags, for an old neighbour who cannot chew the flat kind.
      - $self.their money back from $payer, for a month of useless loaves.
    clues:
      - at: Behind a loose board by the stove at $husband.home
        find: >-
          A dough idol sits in $payer's stolen crock, smelling strongly of yeast. It has two of $favoured's buttons
          for eyes.
      - at: At $bakehouse
        find: >-
          The flour is perfectly sound. There is a clean ring on the shelf where the leaven stood, and the bread
          failed on the day that it vanished.
      - at: At family prayers
        find: $favoured kneels with the others, but facing the stove, and does not say the name of $god.
    rumours:
      - true: One kitchen in town smells of yeast day and night.
      - false: The baker has been grinding bones from the burying ground.
      - false: The Territory has had the flour tampered with, to starve out the Faith.
    letter:
      from: husband
      says: >-
        No loaf has risen here for months, and the old people are breaking their teeth. I have lately put my own house
        in order, so it cannot be on my account. Come soon, and bring bread.
    demons: want $favoured to go on praying to the idol. They want $visitors to blame the flour.
    questions:
      - What should $favoured have done when prayer went unanswered?
      - If the idol is broken and $husband goes back to the old ways, who answers for that?
