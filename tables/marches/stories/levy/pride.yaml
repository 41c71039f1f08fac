beats:
  - id: levy-short-straw
    rung: pride
    themes: [love]
    tests: [family, law]
    cast:
      patron: {age: [48, 64], status: widowed, trade: tithe clerk}
      spared:
        {is: child of patron, age: [22, 27], status: single, only: true, lives_with: patron, unlike: soldier,
         trade: none}
      soldier: {age: [25, 36], status: single, alone: true, unlike: patron, trade: labourer}
    places:
      muster: {name: the muster stone, kind: stones}
    details:
      gift: [a voice, a head for figures, a hand for lettering]
      redress: give back the seized land
    gist: >-
      $patron thought $patron.their $spared.child $spared too gifted for the war, and rigged the levy so that $soldier
      went instead. When $soldier came home and complained, $patron seized $soldier.their land.
    text: >-
      Four years ago $law called for one soldier from $town, man or woman, and the tithe clerk, $patron.full, held the
      bag of lots. $patron.they believed that $patron.their only child, $spared, had $gift such as comes once in a
      century. When $spared's token came out, $patron closed a fist on it and called the name of $soldier.full, who
      seemed less of a loss.
    shows: >-
      The story got out but was never proved, and $spared, in shame, let $spared.their talent go to waste. $soldier
      heard the tale on coming home from three years of war, and complained. $patron answered by seizing
      $soldier.their land for unpaid tithe. Everybody else is in the tithe book too, and nobody spoke up.
    arrival: >-
      a $soldier.person in a faded army coat is fencing a strip of land for day wages. The boundary post has a new
      mark burned over an old one, and $soldier.they [stops|stop] to touch it at every passing.
    leaves: [patron levy-sent soldier]
    ties: [spared pities soldier, priest defers patron, reeve employs soldier]
    people:
      patron:
        wants: $soldier given a few coins and persuaded to settle in another village.
        hides: >-
          $patron.they [hopes|hope] to drive $soldier away, because $patron.they cannot bear to see $soldier.them
          every day.
        excuse: $spared was all the family that $patron had left, and half of those who go to the war never return.
      spared:
        wants: $soldier's land given back, without the drawing of lots being looked into.
        hides: $spared.they felt nothing but relief when $soldier's name was called.
      soldier:
        wants: $soldier.their land returned, and the bag of lots emptied out before witnesses.
        hides: >-
          $soldier.they [was|were] good at the war, and [is|are] frightened by how much $soldier.they [misses|miss]
          it.
      priest:
        wants: The seizure upheld, for fear that nobody will pay tithe again.
        hides: $priest.they saw whose token it was, and blessed the draw anyway.
      reeve:
        wants: $soldier made village watchman, with a wage in place of the land.
        hides: $patron has promised to sell $reeve.them the land, cheaply.
    bystanders:
      - A promise that somebody from outside will hold the bag at the next levy.
      - The old drawing left alone, in case it is held again and the lot falls on $self.them.
    clues:
      - at: In the bag of lots, locked in $meetinghouse since the draw
        find: >-
          Each token is sealed in wax, which must be broken to read the name. $soldier's is whole. The only broken one
          is $spared's.
      - at: In the tithe book
        find: >-
          Soldiers' dues have always been excused. $soldier's were called in on the day after $soldier.they
          complained.
      - at: From those at $muster that day
        find: The clerk called the name without holding the token up.
    rumours:
      - true: The clerk never held up the token that was drawn.
      - false: $soldier.full gambled the land away in camp.
      - false: The lot always falls on someone who has offended $god.
    letter:
      from: soldier
      says: >-
        I went when my name was called, and did three years. Now I am a hired hand on my own ground. There is a bag
        here that I should like a stranger to look into.
    demons: >-
      want the village to agree that some lives are worth more than others. They want $visitors to admire $spared's
      gift.
    questions:
      - Would any parent holding the bag of lots have done differently?
      - What can be paid for three years?

  - id: levy-death-price
    rung: pride
    needs: [open]
    themes: [money]
    tests: [promises, property]
    cast:
      patron: {age: [48, 64], status: widowed, trade: [wool merchant, grain merchant]}
      spared:
        {is: child of patron, age: [22, 27], status: single, only: true, lives_with: patron, unlike: soldier,
         trade: none}
      soldier: {age: [24, 34], status: single, alone: true, unlike: patron, trade: [hedger, turf cutter], home: hut}
    places:
      price: {name: the long meadow, kind: field}
    details:
      wound: [a stiff knee, a deaf ear, a cough]
      redress: hand over the promised meadow
    gist: >-
      $patron hired $soldier to go to war in place of $patron.their $spared.child $spared, for a meadow. Proud of a
      sharp bargain, $patron.they then refused to pay, because $soldier came back alive.
    text: >-
      When the levy fell on $spared four years ago, $spared.their $patron.parent, $patron.full, hired a substitute.
      $soldier.full was promised $price for going. But $patron had never been bested in a bargain, and could not
      resist a trick even then. The deed, which $soldier signed on trust, gives the meadow "for a life laid down".
      $soldier came home from the border with nothing worse than $wound.
    shows: >-
      $patron held that no life was laid down, and paid nothing. $soldier, who had nothing but a hut, kept walking
      into the meadow, and was fined a penny each time. $spared, bitterly ashamed, was sent to collect the fines.
    arrival: >-
      a $soldier.person in a soldier's coat climbs a gate into a fine meadow and stands there, arms folded. A
      well-dressed young $spared.person comes out, scarlet with shame, and asks $soldier.them for a penny.
    leaves: [patron levy-sent soldier]
    ties: [spared beholden soldier, priest owes patron, reeve backs patron]
    people:
      patron:
        wants: The deed upheld as written, and $soldier ordered to keep off the meadow.
        hides: $patron.they cannot walk past the meadow any more, and [goes|go] round by the lane.
        excuse: $patron.they had $soldier prayed for every week of the war, and would have paid the heirs in full.
      spared:
        wants: $patron made to hand over the meadow.
        hides: $spared.they [has|have] been paying the fines out of $spared.their own purse.
      soldier:
        wants: The meadow, as it was promised aloud, and no money in its place.
        hides: $soldier.they tried to desert in the first month, and lost the way.
      priest:
        wants: Both sides brought to accept half the meadow.
        hides: $priest.they read the deed out at the signing, and skipped the words "laid down".
      reeve:
        wants: $soldier put in the stocks for trespassing.
        hides: $reeve.they heard the spoken promise, and only [pretends|pretend] to have forgotten it.
    bystanders:
      - $self.their own bargain with $patron read out by somebody honest.
      - Written deeds upheld, since $self.their cottage depends on one.
    clues:
      - at: In the deed to the meadow
        find: >-
          It is all in $patron's writing, with "laid down" much smaller than the rest, so that $soldier would miss it.
      - at: From those who saw the levy off
        find: $patron called out to $soldier, before everyone, "Come back, and it is yours."
      - at: In the box where the fines are kept
        find: Every penny is new-minted, like those in $spared's purse. $soldier has no such money.
    rumours:
      - true: $soldier.full has never been seen to pay one of those fines.
      - false: $soldier.full was paid in full, and drank it.
      - false: The real substitute died, and this is an impostor.
    letter:
      from: spared
      says: >-
        $soldier went to the war for me, and is being cheated for having lived. The cheat is my own $patron.parent,
        whom I love. I am not brave, as you will gather. Please come.
    demons: want every promise read for its loopholes. They want $visitors to rule on the wording.
    questions:
      - Which binds, the promise that was spoken or the deed that was signed?
      - What does $spared owe for a bargain $spared.they did not make?

  - id: levy-borrowed-colours
    rung: pride
    themes: [roles]
    tests: [truth, promises]
    cast:
      patron: {age: [52, 66], status: widowed, trade: landholder}
      spared:
        {is: child of patron, age: [23, 28], status: single, only: true, lives_with: patron, unlike: soldier,
         trade: none}
      soldier: {age: [24, 34], status: single, alone: true, unlike: patron, trade: groom}
    places:
      manor: {name: the manor tower, kind: tower}
    details:
      feat: [held a bridge alone, carried the margrave out of a rout, saved the Crown's standard]
      redress: hand over the hero's pension
    gist: >-
      $patron sent a stable groom, $soldier, to war in the family armour, in place of $patron.their $spared.child
      $spared. The groom became a hero, and the family has kept the honour and the pension.
    text: >-
      The family of $patron.full has sent one of its blood to every war for two centuries. Four years ago
      $patron.their only child, $spared, was sick with terror at the thought. So $patron hid $spared.them in $manor,
      and put the groom, $soldier.full, into the family armour. $soldier $feat. The heralds wrote down the crest, and
      sent the family a banner and a pension.
    shows: >-
      $patron kept both, and sent $soldier back to the stables on half wages for telling the story. The whole village
      knows who really fought, and still drinks to $spared's courage at every feast. $spared sits through it in shame.
    arrival: >-
      a herald's banner hangs from a manor tower, and a pale young $spared.person is being cheered beneath it. In the
      yard below, a scarred groom is scouring the dents in a helmet that would just fit $soldier.them.
    leaves: [patron levy-sent soldier]
    ties: [patron employs soldier, spared beholden soldier, priest defers patron, reeve knows patron]
    people:
      patron:
        wants: $soldier made to keep quiet about the war, in return for a cottage.
        hides: $patron.they [has|have] begun to remember it as though $spared really went.
        excuse: >-
          $patron.they [fears|fear] that any amends would bring the fraud to light, and cost the family its land.
      spared:
        wants: The pension passed quietly to $soldier, with nothing said to the heralds.
        hides: $spared.they [has|have] learned the battle by heart, and [dreams|dream] of it.
      soldier:
        wants: $soldier.their own name sent to the heralds as the one who fought.
        hides: $soldier.they took a ring from $patron to keep quiet, and told the story anyway.
      priest:
        wants: The matter left alone, since $patron feeds half the poor.
        hides: $priest.they wrote the sermon on the family's courage, and [is|are] proud of it.
      reeve:
        wants: Nothing said to $law, which would fine the whole village.
        hides: $reeve.they passed the groom at the muster, and said to keep the visor down.
    bystanders:
      - To be excused from drinking to $spared's courage again.
      - The heralds kept in ignorance, since $self.they [rents|rent] from the family.
    clues:
      - at: In the family armour
        find: >-
          It has been padded to fit $soldier. A hole in the shoulder matches $soldier.their scar. That would be proof
          enough for the heralds.
      - at: From $spared
        find: Asked about the battle, $spared.they [gives|give] the herald's account word for word.
      - at: In the attic of $manor
        find: $spared hid here. There is a bed, a track worn in the floor, and three years of days scratched on a beam.
    rumours:
      - true: There was a light in the manor attic all through the war.
      - false: The groom's wits were turned by a kick from a horse.
      - false: The family armour fights by itself.
    letter:
      from: soldier
      says: >-
        I did a thing in the war that they make songs about, and the songs have another name in them. I would not mind
        so much if I did not have to hand round the wine.
    demons: want the whole village practised in cheering a lie. They want $visitors to raise their cups.
    questions:
      - Should the heralds be told who wore the armour, if it would ruin the family?
      - Who has had the worse of it, the hero with no name or the one who must sit and be toasted?

  - id: levy-unwelcome
    rung: pride
    themes: [stewardship]
    tests: [second-chance, greater-good]
    cast:
      patron: {age: [52, 66], status: widowed, trade: muster captain}
      spared:
        {is: child of patron, age: [22, 27], status: single, only: true, lives_with: patron, unlike: soldier,
         trade: fletcher}
      soldier: {age: [23, 32], status: single, alone: true, unlike: patron, trade: goatherd}
    places:
      butts: {name: the archery butts, kind: field}
    details:
      number: [seven, five, six]
      redress: withdraw the charge of cowardice
    gist: >-
      The muster captain, $patron, kept $patron.their $spared.child $spared out of the levy and sent $soldier instead.
      The other recruits all died. Sooner than admit that they were badly trained, $patron called $soldier a coward.
    text: >-
      $patron.full drilled the village levy for years, and boasted that its line could not be broken. When $number
      were called four years ago, $patron.they held back $patron.their only child, $spared, as too useful a fletcher,
      and sent a goatherd, $soldier.full, instead. The recruits stood still as they had been taught, and horsemen rode
      them down. Only $soldier lived, having been knocked into a ditch.
    shows: >-
      $patron declared that the line broke because $soldier ran. Home after three years in the ranks, $soldier was
      made to wear a coward's yellow rag, and could get hardly any work. $spared, who should have gone, looked on in
      shame.
    arrival: >-
      a row of shields hangs on the church wall, each with a wreath. Under them sits a $soldier.person with a yellow
      rag on one arm. Across the green, a grey $patron.person is drilling boys and girls to stand very still in a
      line.
    leaves: [patron levy-sent soldier]
    ties: [patron accuses soldier, spared pities soldier, priest backs patron, reeve doubts patron]
    people:
      patron:
        wants: $soldier made to confess before the bereaved that $soldier.they ran.
        hides: $patron.they [has|have] never been in a battle.
        excuse: $patron.they loved those recruits, and could not bear to think that the drill had killed them.
      spared:
        wants: The coward's rag taken off $soldier, without $spared.their $patron.parent being shamed.
        hides: $spared.they begged to be held back.
      soldier:
        wants: The drill stopped, before another levy is taught to stand and die.
        hides: $soldier.they heard the others calling afterward, and stayed in the ditch until dark.
      priest:
        wants: The families left believing that their dead, $priest.their own nephew among them, might have won.
        hides: The army wrote that the recruits had no chance, and $priest.they did not read that page out.
      reeve:
        wants: A new muster captain chosen tonight.
        hides: $reeve.they [hopes|hope] to be muster captain $reeve.themself, and [knows|know] even less about war.
    bystanders:
      - To be told truthfully how a friend of $self.theirs died in the line.
      - $soldier kept out of sight, for $self.they cannot bear to look at the one who lived.
    clues:
      - at: In the army's letter, in the parish chest
        find: >-
          A second page, never read out, says that nobody ran, and asks what fool taught the recruits to stand in the
          open against horses.
      - at: In $patron's drill book
        find: It is a hundred years old, and the page on horsemen is missing.
      - at: On the muster roll
        find: $spared's name has been scraped off, and $soldier's written in the hollow.
    rumours:
      - true: The army's letter had a second page.
      - false: The goatherd sold the others to the enemy.
      - false: Our levy had all but won when the line broke.
    letter:
      from: reeve
      says: >-
        We sent $number to the war and one came back, and we are treating that one worse than the enemy. Meanwhile the
        next lot are being taught the same drill. You have seen fighting. Come and look at it.
    demons: want the next levy to die as the last did. They want $visitors to inspect the drill and approve.
    questions:
      - Is it a fault to have come home from a war when the others did not?
      - Should the bereaved be told that the deaths were useless?
