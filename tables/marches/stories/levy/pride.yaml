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
    gist: >-
      $patron thought $patron.their $spared.child $spared too gifted for the war, and rigged the levy so that
      $soldier went instead. $soldier.they came home to find $soldier.their land forfeit.
    text: >-
      Four years ago $law called for one soldier from $town, man or woman, and the tithe clerk $patron.full held the
      bag of lots. $patron.their only child, $spared, had $gift such as comes once in a century, or so $patron
      believed. When $spared's token came out, $patron closed $patron.their fist on it and called the name of
      $soldier.full, who seemed less of a loss.
    shows: >-
      $soldier came back from the border to find $soldier.their land seized for three years' unpaid tithe. $patron
      had made the entry, hoping to drive $soldier.them away. $soldier began to suspect the draw. $spared, who had
      seen the token, was too ashamed to meet $soldier's eye.
    arrival: >-
      a $soldier.person in a faded army coat is hoeing a strip of land for day wages. The boundary post has a new
      mark burned over an old one, and $soldier.they [stops|stop] to touch it at the end of each row.
    leaves: [patron levy-sent soldier]
    ties: [spared pities soldier, priest defers patron, reeve employs soldier]
    people:
      patron:
        wants: $soldier given a few coins and persuaded to settle in another village.
        hides: $patron.they still [has|have] the token that was really drawn.
        excuse: $spared was all the family that $patron had left, and half of those who go never return.
      spared:
        wants: $soldier's land given back, without the drawing of lots being looked into.
        hides: $spared.they felt nothing but relief when $soldier's name was called.
      soldier:
        wants: $soldier.their land returned, and the bag of lots emptied out before witnesses.
        hides: >-
          $soldier.they [was|were] good at the war, and [is|are] frightened by how much $soldier.they
          [misses|miss] it.
      priest:
        wants: The tithe arrears upheld, since $faith cannot forgive one debtor only.
        hides: $priest.they blessed the lots, and shut $priest.their eyes to do it.
      reeve:
        wants: $soldier made village watchman, with a wage in place of the land.
        hides: The land has been let to $reeve.them, cheaply.
    bystanders:
      - A promise that somebody from outside will hold the bag at the next levy.
      - The old drawing left alone, in case the lot should fall on $self.them instead.
    clues:
      - at: In the bag of lots
        find: $soldier's token is still sealed with the wax that is broken on drawing. There is none for $spared.
      - at: In the tithe book
        find: >-
          Other soldiers' dues were always excused. $soldier's were called in the week that news came of
          $soldier.their return.
      - at: From those at $muster that day
        find: The clerk called the name without holding the token up.
    rumours:
      - true: Nobody but the clerk saw the token that was drawn.
      - false: $soldier.full gambled the land away in camp.
      - false: The lot always falls on someone who has offended $god.
    letter:
      from: soldier
      says: >-
        I went when my name was called, and did three years. Now I am a hired hand on my own ground. I have been
        thinking about that day, and there is something I should like a stranger to look at.
    demons: >-
      want the village to agree that some lives are worth more. They want $visitors to admire the clerk's child.
    questions:
      - Would any parent holding that bag have done differently?
      - What can be paid for three years?

  - id: levy-death-price
    rung: pride
    themes: [money]
    tests: [promises, property]
    cast:
      patron: {age: [48, 64], status: widowed, trade: [wool merchant, grain merchant]}
      spared:
        {is: child of patron, age: [22, 27], status: single, only: true, lives_with: patron, unlike: soldier,
         trade: none}
      soldier: {age: [24, 34], status: single, alone: true, unlike: patron, trade: [hedger, turf cutter]}
    places:
      price: {name: the long meadow, kind: field}
    details:
      wound: [a stiff knee, a deaf ear, a cough]
    gist: >-
      $patron hired $soldier to go to war in place of $patron.their $spared.child $spared, for a meadow. Proud of
      a sharp bargain, $patron.they then refused to pay, because $soldier came back alive.
    text: >-
      When the levy fell on $spared four years ago, $spared.their $patron.parent $patron.full hired a substitute.
      $soldier.full, who could not read, made $soldier.their mark and was promised $price. But $patron had never
      been bettered in a bargain, and could not resist even then. The deed gives the meadow "for a life laid
      down". $soldier came home from the border with nothing worse than $wound.
    shows: >-
      $patron held that no life was laid down, and paid nothing. $soldier was left in a hut, and fined whenever
      $soldier.they set foot in the meadow. $spared, bitterly ashamed, was sent to collect the fines.
    arrival: >-
      a $soldier.person in a soldier's coat climbs a gate into a fine meadow and stands there, arms folded. A
      well-dressed young $spared.person comes out, scarlet with shame, and asks $soldier.them for a penny.
    leaves: [patron levy-sent soldier]
    ties: [spared beholden soldier, priest owes patron, reeve backs patron]
    people:
      patron:
        wants: The deed upheld as written, and $soldier ordered to keep off the meadow.
        hides: The meadow is already pledged to a moneylender.
        excuse: $patron.they had $soldier prayed for every week of the war, and would have paid the heirs in full.
      spared:
        wants: $patron made to hand over the meadow. Failing that, $spared threatens to enlist.
        hides: $spared.they [pays|pay] the fines $spared.themself, and [has|have] no intention of enlisting.
      soldier:
        wants: The meadow, as it was promised aloud, and no money in its place.
        hides: $soldier.they tried to desert in the first month, and lost the way.
      priest:
        wants: Both sides brought to accept half the meadow.
        hides: $priest.they read the deed aloud to $soldier, and skipped the hard words.
      reeve:
        wants: $soldier bound over to stop trespassing, before it comes to the stocks.
        hides: $reeve.they witnessed the spoken promise, and [says|say] that $reeve.they cannot recall it.
    bystanders:
      - $self.their own bargain with $patron read out by somebody honest.
      - Written deeds upheld, since $self.their cottage depends on one.
    clues:
      - at: In the deed
        find: The words "laid down" are squeezed in above the line, in $patron's writing and a different ink.
      - at: From those who saw the levy off
        find: $patron cried out, before everyone, "Come back, and it is yours."
      - at: In the reeve's fine box
        find: Every penny of $soldier's fines is new-minted. $soldier has never owned a new coin.
    rumours:
      - true: $soldier.full has never paid one of those fines.
      - false: $soldier.full was paid in full, and drank it.
      - false: The real substitute died, and this is an impostor.
    letter:
      from: spared
      says: >-
        $soldier went to the war for me, and is being cheated for having lived. The cheat is my own
        $patron.parent, whom I love. I am not brave, as you will gather. Please come.
    demons: want every promise read for its loopholes. They want $visitors to rule on the wording.
    questions:
      - Which binds, what was said or what was signed?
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
      manor: {name: the old keep, kind: tower}
    details:
      feat: [held a bridge alone, carried the margrave out of a rout, kept a gate for three nights]
    gist: >-
      $patron sent the groom, $soldier, to war in the family armour, in place of $patron.their $spared.child
      $spared. The groom became a hero, and the family has kept the honour and the pension.
    text: >-
      The family of $patron.full has sent one of its blood to every war for two centuries. Four years ago
      $patron.their only child, $spared, was sick with terror, so $patron.they put the groom, $soldier.full, into
      the family armour. $soldier $feat. The heralds wrote down the crest, and the honour came to the house.
      $patron hung the heralds' banner from $manor, and never corrected them.
    shows: >-
      The pension went to $spared, who has sat in shame through a toast at every feast. $soldier was sent back to
      the stables, and lost a quarter's wages for telling the story. The village knows the truth, and has kept it
      from the heralds.
    arrival: >-
      a herald's banner hangs from an old keep, and a pale young $spared.person is being cheered beneath it. In
      the yard below, a scarred groom is scouring the dents in a helmet that would just fit $soldier.them.
    leaves: [patron levy-sent soldier]
    ties: [patron employs soldier, spared beholden soldier, priest defers patron, reeve knows patron]
    people:
      patron:
        wants: $soldier made to keep quiet about the war, in return for a cottage.
        hides: $patron.they [has|have] begun to remember it as though $spared really went.
        excuse: Sending a servant in a knight's place is a felony, and the truth would forfeit the land.
      spared:
        wants: To be let off tonight's toast, and the pension passed quietly to $soldier.
        hides: $spared.they [has|have] learned the battle by heart, and [dreams|dream] of it.
      soldier:
        wants: $soldier.their own name sent to the heralds as the one who fought.
        hides: $soldier.they swore never to tell, and took a ring for swearing.
      priest:
        wants: The matter left alone, since the keep feeds half the poor.
        hides: $priest.they wrote the sermon on the family's courage, and [is|are] proud of it.
      reeve:
        wants: Nothing said to $law, which would fine the whole village.
        hides: $reeve.they passed the groom at the muster, with the visor down.
    bystanders:
      - To be excused from drinking to $spared's courage again.
      - The heralds kept in ignorance, since $self.they [rents|rent] from the family.
    clues:
      - at: In the family armour
        find: It has been padded to fit $soldier. A hole in the shoulder matches $soldier.their scar.
      - at: From $spared
        find: Asked about the battle, $spared.they [gives|give] the herald's account word for word.
      - at: In the attic of $manor
        find: There is a bed, a worn track in the floor, and three years of days scratched on a beam.
    rumours:
      - true: There was a light in the keep's attic all through the war.
      - false: The groom's wits were turned by a kick from a horse.
      - false: The family armour fights by itself.
    letter:
      from: soldier
      says: >-
        I did a thing in the war that they make songs about, and the songs have another name in them. I would not
        mind so much if I did not have to hand round the wine.
    demons: want the whole village practised in cheering a lie. They want $visitors to raise their cups.
    questions:
      - Does the truth matter if it ruins everyone and feeds nobody?
      - Is $soldier bound by an oath sworn before there was anything to tell?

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
      number: [six, seven, nine]
    gist: >-
      The muster captain, $patron, kept $patron.their $spared.child $spared out of the levy and sent $soldier
      instead. The rest of the levy died, and $patron, who had trained them, put the blame on $soldier.
    text: >-
      $patron.full drilled the village levy for years, and boasted that it could not be broken. When $number were
      called four years ago, $patron.they held back $patron.their own $spared.child $spared as too useful a
      fletcher, and made up the count with a goatherd, $soldier.full. The levy stood in line as they had been
      taught, and were ridden down in a minute. $soldier, who had missed the drill, lay in a ditch, lived, and
      served out the term.
    shows: >-
      $patron declared that the line broke because $soldier ran. $soldier was refused work, and made to stand at
      the back in $meetinghouse wearing a white rag. $spared, who should have gone, looked on in shame.
    arrival: >-
      a row of shields hangs on the church wall, each with a wreath. The last is turned to face the stones. Across
      the green, a grey $patron.person is drilling boys and girls to stand very still in a line.
    leaves: [patron levy-sent soldier]
    ties: [patron accuses soldier, spared pities soldier, priest backs patron, reeve doubts patron]
    people:
      patron:
        wants: $soldier made to confess before the bereaved that $soldier.they ran.
        hides: $patron.they [has|have] never been in a battle.
        excuse: $patron.they loved those recruits, and could not bear to think that the drill had killed them.
      spared:
        wants: The white rag taken off $soldier, without $spared.their $patron.parent being shamed.
        hides: $spared.they asked to be held back.
      soldier:
        wants: The drill stopped, before another levy is taught to stand and die.
        hides: $soldier.they heard the others calling afterward, and stayed in the ditch until dark.
      priest:
        wants: The families left believing that their dead might have won.
        hides: The army's letter said that they had no chance, and $priest.they did not read that part out.
      reeve:
        wants: A new muster captain chosen tonight.
        hides: $reeve.they [wants|want] the post, and [knows|know] even less about war.
    bystanders:
      - To be told truthfully how a friend of $self.their died in the line.
      - $soldier kept out of sight, for $self.they cannot bear to look at the one who lived.
    clues:
      - at: On the dead levy's shields
        find: >-
          Every one is trampled from the front, and the hoof marks run on from shield to shield. The line never
          broke.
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
        We sent $number to the war and one came back, and we are treating that one worse than the enemy. Meanwhile
        the next lot are being taught the same drill. You have seen fighting. Come and look at it.
    demons: want the next levy to die as the last did. They want $visitors to inspect the drill and approve.
    questions:
      - Is it a fault to have lived?
      - Should the bereaved be told that the deaths were useless?
