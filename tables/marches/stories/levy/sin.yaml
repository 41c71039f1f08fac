beats:
  - id: levy-dark-beacon
    rung: sin
    themes: [faithlessness, endanger]
    tests: [intent, greater-good]
    because: patron levy-sent soldier
    cast:
      stray:
        {age: [28, 48], status: widowed, children: none, newcomer: true, lives_with: patron, unlike: patron,
         trade: lodger}
    places:
      beacon: {name: the beacon tower, kind: tower}
    details:
      hamlet: [Sallow End, Cotter's Lea, Pennyhithe]
      deed: withheld the warning
      omen: the alarm bell struck dumb
    gist: >-
      Ashamed of how $soldier had been used, $spared left the warning beacon unlit, so that $soldier would not have to
      fight again. Raiders destroyed the next hamlet, $hamlet. Its one survivor, $stray, was taken in by $patron.
    text: >-
      Since $patron would not $redress, $spared vowed that $soldier should at least never fight again. Some months ago
      $spared had the watch at $beacon when the border signal flared. Passing it on would mean a muster, with $soldier
      in it, so $spared left the beacon unlit, and blamed fog. The hamlet of $hamlet got no warning, and raiders
      destroyed it in its sleep. $patron took in the one survivor, $stray.full. The village had been in bed, and
      believed in the fog. Only $soldier guessed the truth, and kept silent.
    shows: >-
      Since then no alarm can be raised in $town. The geese do not cackle, the bell swings without a sound, and a
      shout of "Look out" dies in the throat. Several people have been hurt by carts.
    looming: >-
      Since $patron will not $redress, $spared vows that $soldier shall at least never fight again. On watch one
      night, $spared sees the border's alarm, and does not light the beacon that would call a muster. Raiders destroy
      the next hamlet in its sleep.
    arrival: >-
      a barrel rolls off a cart toward a man's back. A dozen people see it and open their mouths, and there is no
      sound at all until it knocks him down.
    aftermath: >-
      The village wants to know why the beacon was dark, and $patron, in terror for $spared, swears that $soldier had
      taken over the watch. $soldier is stoned to death under the beacon, in $spared's place once more.
    leaves: [spared levy-bereaves stray]
    ties: [soldier shields spared, patron tends stray]
    people:
      patron:
        wants: The dark beacon put down to fog, and $spared asked no more about it.
        hides: $patron.they took $stray in partly to be seen doing it.
      spared:
        wants: Another lodging found for $stray, whom $spared.they cannot go on facing at every meal.
        hides: $spared.they stood on the tower and watched $hamlet burn, with the torch still in $spared.their hand.
        excuse: Four alarms that year had been false, and $soldier had only just begun to sleep at night.
      soldier:
        wants: $patron made to $redress.
        hides: $soldier.they saw the stars that night, and [knows|know] that there was no fog.
      stray:
        wants: $spared put on oath about the fog, so that $stray.they can stop wondering.
        hides: $stray.they had dozed off on watch at $hamlet, and might not have seen the beacon if it had been lit.
      priest:
        wants: $visitors to haul on the alarm bell while $priest.they [blesses|bless] it.
        hides: $priest.they [has|have] blessed the bell twice already, in secret, to no effect.
      reeve:
        wants: $visitors to take over the night watch, since no villager can raise an alarm.
        hides: $reeve.they should have visited the beacon that night, and stayed in bed.
    bystanders:
      - Somebody to walk $self.them across the road, since nobody can call out a warning.
      - $visitors to say whether the village owes anything for $hamlet.
    clues:
      - at: In the watch book at $beacon
        find: >-
          The night of the raid is entered in $spared's writing as "Fog". Under that, half scraped away, is "Border
          signal seen".
      - at: At $alehouse
        find: A week before the raid, $spared was heard to swear that $soldier would never be mustered again.
      - at: From the keeper of the border beacon
        find: He lit at midnight under a clear sky, and could see this tower plainly.
    rumours:
      - true: A shepherd who was out on the night of the raid remembers no fog.
      - false: The raiders had a wizard who put out the beacon.
      - false: The people of the hamlet had stopped paying for the watch.
    letter:
      from: stray
      says: >-
        There were forty of us at $hamlet, and we trusted the beacon at $town to wake us. The people here are very
        good to me. None of them will talk about that night.
    demons: want the village unable to cry out when its own turn comes. They want $visitors to believe in the fog.
    questions:
      - Is a kindness that kills a hamlet still a kindness?
      - Must $soldier keep a secret that $soldier.they never asked for?

  - id: levy-scraped-roll
    rung: sin
    themes: [deceit, prosper]
    tests: [law, intent]
    because: patron levy-sent soldier
    cast:
      stray:
        {age: [50, 66], status: widowed, children: none, newcomer: true, lives_with: patron, unlike: patron,
         trade: lodger}
    details:
      hamlet: [Linnet Cross, Hob's Wath, Teasel]
      count: [eight, ten, twelve]
      deed: altered the summons
      omen: the world forgetting $town
    gist: >-
      Ashamed of how $soldier had been used, $spared altered a second summons so that it fell on the hamlet of
      $hamlet. Stripped of defenders, the hamlet was destroyed. Its one survivor, $stray, was taken in by $patron.
      Then the world began to forget $town.
    text: >-
      Since $patron would not $redress, $spared vowed that $soldier should at least never be sent to war again. Some
      months ago a summons came for $count soldiers, and the village was sure to pick its one veteran. $spared got the
      messenger drunk, scraped $town off the writ, and wrote in $hamlet. That hamlet sent everyone who could fight,
      and lost them all. Raiders killed those left at home. $patron took in the one survivor, $stray.full. Only
      $soldier, who had seen $spared at the messenger's bag, guessed the rest, and kept silent.
    shows: >-
      Since then $town has been slipping out of the world's mind. The tax gatherer has passed it by, to everyone's
      delight. But its name is fading from the milestones, and kin elsewhere have begun to forget it.
    looming: >-
      Since $patron will not $redress, $spared vows that $soldier shall at least never go to war again. When a second
      summons comes, $spared alters it to name a neighbouring hamlet. Stripped of its defenders, the hamlet is
      destroyed by raiders.
    arrival: >-
      the milestone is blank, and so is the place on their map. The village has new paint on every door. A grey
      $stray.person at the gate is reciting a list of names to nobody.
    aftermath: >-
      The one survivor makes out the name that was scraped away, brings the summons to $town, and asks who writes such
      a pretty hand. $patron, suspecting nothing, proudly names $spared. That night $spared is found dead, with the
      parchment pinned on by a knife.
    leaves: [spared levy-bereaves stray]
    ties: [soldier shields spared, patron tends stray]
    people:
      patron:
        wants: The tax gatherer, who has forgotten $town, not reminded of it.
        hides: $patron.they [thinks|think] that the village's luck is a reward for taking in $stray.
      spared:
        wants: $stray persuaded not to carry the writ to the margrave.
        hides: $spared.they picked $hamlet because $spared.they knew nobody there.
        excuse: $spared.they believed that so small a place as $hamlet would appeal against the summons, and be let off.
      soldier:
        wants: $patron made to $redress.
        hides: $soldier.they [has|have] twice come close to destroying the writ, which $stray still has.
      stray:
        wants: An escort to the margrave, to show him the writ and ask why $count were taken from so few.
        hides: $stray.they urged the others to obey the writ, when they wanted to hide.
      priest:
        wants: $visitors to remind $law that $town is here, taxes and all.
        hides: $priest.their own brother has returned a letter, asking who $priest.they might be.
      reeve:
        wants: The writ taken from $stray and lost, before it brings an inquiry.
        hides: $reeve.they had been told to expect that summons, and never asked why it did not come.
    bystanders:
      - A message carried to $self.their cousin, who no longer remembers $self.them.
      - A promise not to mention $town to anybody, for $self.they [has|have] spent the tax money.
    clues:
      - at: On the writ, among $stray's things
        find: >-
          Held to the light, it shows "$town" rubbed away, just as on the milestones. "$hamlet" has been put over it
          in $spared's writing. $stray never looked at it so closely.
      - at: At $alehouse
        find: >-
          The Crown's messenger slept here. $spared paid for his wine and carried up his bag. In the morning he had to
          look at the writ to remember where he was going.
      - at: At $patron.home
        find: The name of $hamlet has been practised twenty times on the back of the shutter in $spared's room.
    rumours:
      - true: The Crown's messenger stopped here before he went to the hamlet.
      - false: The margrave has freed us from tax for our loyalty.
      - false: The hamlet was being punished for smuggling.
    letter:
      from: priest
      says: >-
        You will not find us on the map, though we were there last year. Follow the carrier until he forgets where he
        is going, then bear left. We are prospering, and I am very much afraid.
    demons: >-
      want the village to enjoy being overlooked until nobody could find it to help. They want $visitors to forget it
      too.
    questions:
      - If somebody had to go, who had the right to choose?
      - Must a village give up a good fortune that it did not ask for?

  - id: levy-sold-arrows
    rung: sin
    themes: [worldliness, oppress]
    tests: [need, victims]
    because: patron levy-sent soldier
    cast:
      stray: {age: [24, 40], status: single, newcomer: true, lives_with: patron, unlike: patron, trade: lodger}
    places:
      armoury: {name: the arms tower, kind: tower}
    details:
      hamlet: [Wether Cote, Marl Pits, Damson]
      filler: [dry reeds, dead leaves, straw]
      deed: sold the arrows
      omen: the village's stores turning to rubbish
    gist: >-
      To make it up to $soldier in silver, $spared secretly sold the district's store of arrows. Raiders destroyed the
      hamlet of $hamlet, which was left without any. Its one survivor, $stray, was taken in by $patron.
    text: >-
      Since $patron would not $redress, $spared resolved to make it up to $soldier in silver. Some months ago
      $spared.they secretly sold the district's arrows out of $armoury, filled the chests with $filler, and left the
      price on $soldier's step. When raiders neared the hamlet of $hamlet, a chest was sent there, and $stray.full
      opened it as the attack began. Nobody else there survived. $patron took $stray in, and the hunt for the thief
      found nobody. Only $soldier guessed where the silver had come from, and hid it under the floor.
    shows: >-
      Since then whatever people put by has been turning to $filler, a little at a time: flour in the bin, coins in
      the stocking, the church's candles. The thriftiest households were the first to go begging.
    looming: >-
      Since $patron will not $redress, $spared secretly sells the district's store of arrows, and leaves the silver on
      $soldier's step. Raiders come to a neighbouring hamlet, and it falls for want of arrows.
    arrival: >-
      people are dragging chests and crocks into the street and opening them one after another. Each is full of
      $filler. One $stray.person watches from a step, nodding, as if $stray.they had seen it before.
    aftermath: >-
      The silver is found under $soldier's floor, and $soldier.they will not say who left it. Kin of the dead take
      $soldier.them for the thief, and shoot $soldier.them dead against a barn door. They have to borrow the arrow.
    leaves: [spared levy-bereaves stray]
    ties: [soldier shields spared, patron tends stray]
    people:
      patron:
        wants: Every house searched for the thief's money, beginning with that of $soldier, who has new boots.
        hides: $patron.they found the key of the tower on the wrong nail one morning.
      spared:
        wants: The search for the thief called off before it reaches $soldier.
        hides: $spared.they sold the arrows to a stranger with a border accent, and did not wonder why he wanted them.
        excuse: The arrows had lain unused for years, and $soldier was going hungry.
      soldier:
        wants: $patron made to $redress.
        hides: $soldier.they had spent a third of the silver before $hamlet fell, and [has|have] not touched it since.
      stray:
        wants: The thief found, and sent out to face the raiders with an empty bow.
        hides: $stray.they survived by hiding in the arrow chest.
      priest:
        wants: What food is left pooled in $meetinghouse, and eaten before it changes.
        hides: $priest.they [has|have] already eaten everything in $priest.their own larder, and [is|are] hungry.
      reeve:
        wants: $visitors to name the thief tonight, before the village picks somebody.
        hides: $reeve.they swore every year to having counted the arrows.
    bystanders:
      - $self.their savings made good by whoever brought this on the village.
      - $visitors to open $self.their flour bin, because $self.they [dares|dare] not.
    clues:
      - at: Under $soldier's floor
        find: >-
          A bag holds most of the price of the arrows, in foreign silver, and not one coin has turned to $filler. It
          is wrapped in a kerchief of $spared's.
      - at: In $armoury
        find: >-
          The lock was not forced, and the only key is trusted to $patron, whom nobody has dared to question. At the
          bottom of one chest is a glove of $spared's.
      - at: Among $stray's things
        find: $stray.they kept one of the arrows that the raiders shot. It has the mark of $armoury on it.
    rumours:
      - true: The raiders' arrows were fletched the way we do it.
      - false: $soldier.full robbed the tower.
      - false: The chests were empty when the Crown sent them.
    letter:
      from: reeve
      says: >-
        Our war arrows were stolen, and a hamlet died of it. Now everything that we put by turns to rubbish. People
        want somebody to blame, and I should like a second opinion before they choose.
    demons: want nobody to think it worth saving anything. They want $visitors to blame whoever has the silver.
    questions:
      - May one steal from everybody to pay a debt that everybody ignored?
      - Whose is the silver now?

  - id: levy-other-road
    rung: sin
    themes: [betrayal, isolate]
    tests: [greater-good, truth]
    topics: [captivity]
    because: patron levy-sent soldier
    cast:
      stray:
        {age: [30, 52], status: widowed, children: none, newcomer: true, lives_with: patron, unlike: patron,
         trade: lodger}
    places:
      path: {name: the hidden drove road, kind: road, secret: true}
    details:
      hamlet: [Nun's Acre, Gander Slack, Tansy Fold]
      deed: betrayed the hidden road
      omen: the roads all bending toward the ruins
    gist: >-
      Despairing of justice, $soldier left the village, and was caught by raiders. $spared paid the ransom with a map
      of the hidden road to $hamlet, and the raiders destroyed that hamlet. $patron took in the one survivor, $stray.
    text: >-
      Sick of asking $patron to $redress, $soldier walked out of $town one evening some months ago, and was caught by
      raiders. $spared, who had followed to apologise, bought $soldier.their life by drawing them a map of $path. It
      was the back way into the hamlet of $hamlet, which the raiders destroyed that night. $spared and $soldier crept
      home, and told nobody. $patron took in the one survivor, $stray.full.
    shows: >-
      Since then the roads round $town have turned traitor. As often as not, a carter who sets out for market arrives
      at the ruins of $hamlet instead. Pedlars have stopped coming.
    looming: >-
      Sick of asking $patron to $redress, $soldier leaves the village, and is caught by raiders. $spared pays the
      ransom with a map of a hidden road, and the raiders use it to destroy a neighbouring hamlet.
    arrival: >-
      they have already passed the same ruined hamlet three times. Its one survivor, a $stray.person who was sitting
      on a doorstep there, has had to lead them in across the fields.
    aftermath: >-
      Later the same band demands a second map, on pain of telling who drew the first, and $spared dares not refuse.
      To save another hamlet, $soldier waits at the ford, pleads in vain, and kills $spared. The map floats on
      downstream.
    leaves: [spared levy-bereaves stray]
    ties: [soldier shields spared, patron tends stray]
    people:
      patron:
        wants: $soldier, who was seen creeping home at dawn after the raid, made to account for that night.
        hides: $spared's bed was not slept in on the night of the raid, and $patron has decided not to wonder why.
      spared:
        wants: $visitors to leave $path unsearched, out of respect for the dead.
        hides: >-
          Saving $soldier was the one brave act of $spared.their life, and $spared.they cannot help being proud of it.
        excuse: There was a knife at $soldier's throat, and the raiders swore that they only wanted cattle.
      soldier:
        wants: $patron made to $redress. Until then $soldier.they will answer no questions.
        hides: $soldier.they begged $spared to draw the map.
      stray:
        wants: $visitors to search $path, and find out who showed it to the raiders.
        hides: $stray.they once showed the hamlet's secret road to $spared, and [is|are] trying not to think about it.
      priest:
        wants: A party sent to bury the dead of $hamlet properly.
        hides: $priest.they went to the ruins alone, and turned back at the first house.
      reeve:
        wants: $visitors to escort the village's carts to market, since the carters keep losing the way.
        hides: $reeve.they saw the raiders' torches go by that night, and raised no alarm.
    bystanders:
      - $visitors to look for a friend who set out for market and never got there.
      - The ruins of $hamlet pulled down, in case that straightens the roads.
    clues:
      - at: On $path
        find: >-
          The raiders dropped their map at the last gate. It is drawn on hide, and labelled in $spared's writing.
      - at: At the raiders' old camp
        find: Cut ropes lie by a tree, with a button from $soldier's army coat.
      - at: From any carter
        find: >-
          With $spared aboard, a cart comes to the ruins every time. $spared.they [has|have] given up leaving the
          village.
    rumours:
      - true: Two villagers were out all night when the hamlet fell.
      - false: The survivor let the raiders in.
      - false: The roads go straight for anybody who wears a coat inside out.
    letter:
      from: stray
      says: >-
        Raiders came to $hamlet by a way that no stranger could have found, and I am all that is left. Somebody showed
        them that way, and I want to know who. Allow extra time, for our roads have gone wrong.
    demons: want the village cut off until it has no friends to lose. They want $visitors to blame $soldier.
    questions:
      - May you save the person in front of you at the cost of people out of sight?
      - Must $soldier keep the secret of the person who saved $soldier.them?
