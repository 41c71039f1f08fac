beats:
  - id: levy-dark-beacon
    rung: sin
    because: patron levy-sent soldier
    themes: [faithlessness, endanger]
    tests: [intent, greater-good]
    cast:
      stray:
        {age: [28, 48], status: widowed, children: none, newcomer: true, lives_with: patron, unlike: patron,
         trade: none}
    places:
      beacon: {name: the beacon tower, kind: tower}
    details:
      hamlet: [Sallow End, Cotter's Lea, Pennyhithe]
    gist: >-
      To keep $soldier from being called out again, $spared left the warning beacon unlit. Raiders destroyed the
      next hamlet, $hamlet. Its one survivor, $stray, was taken in by $patron.
    text: >-
      To make some amends, $spared took over $soldier's turn at $beacon. That night the border signal flared.
      Passing it on would start a muster, and a veteran like $soldier would surely be sent again, so $spared let it
      go by. The raiders missed the darkened village and destroyed the hamlet of $hamlet, which had no warning.
      $stray.full alone escaped, and $patron took $stray.them in. $soldier guessed the truth, and kept silent for
      $spared's sake.
    shows: >-
      Warnings have been failing in $town. Geese have stopped cackling, the alarm bell has swung without a sound,
      and shouts of "Look out" have died in the throat. Several people have been hurt by carts.
    looming: >-
      To spare $soldier another muster, $spared leaves the warning beacon unlit, and raiders destroy the hamlet of
      $hamlet. Its one survivor, $stray, is taken in by $patron.
    arrival: >-
      a barrel rolls off a cart toward a man's back. A dozen people see it and open their mouths, and there is no
      sound at all until it knocks him down.
    leaves: [spared levy-bereaves stray]
    ties: [soldier shields spared, patron tends stray]
    people:
      patron:
        wants: $soldier questioned about the unlit beacon, since the watch that night was $soldier.their by rota.
        hides: $patron.they took $stray in partly to be seen doing it.
      spared:
        wants: $soldier left unquestioned, and a house built for $stray at the village's cost.
        hides: $spared.they could hear the screams at $hamlet from the tower.
        excuse: Four alarms that year had been false, and $soldier had only just begun to sleep.
      soldier:
        wants: To say nothing about that night, and not be put on oath.
        hides: $soldier.they would have gone gladly, and cannot forgive being spared.
      stray:
        wants: To be told why the beacon that $stray.they watched every night stayed dark.
        hides: $stray.they had fallen asleep, and might not have seen the beacon if it had been lit.
      priest:
        wants: The dark beacon put down to wet wood, and the bell blessed again.
        hides: It had not rained for a week.
      reeve:
        wants: Whoever had the watch handed to $law.
        hides: $reeve.they should have visited the beacon that night, and stayed in bed.
    bystanders:
      - A sentry posted whom $self.they can see, since no alarm can be heard.
      - $visitors to say whether the village owes anything to $hamlet.
    clues:
      - at: At $beacon
        find: The wood is dry and the tinder unused. A glove of $spared's is stuffed into the fire pot.
      - at: From $alehouse
        find: $soldier was asleep on the settle all that night, and $spared had paid for the supper.
      - at: From the next beacon up the line
        find: They lit at midnight, and saw a figure on this tower stand up and sit down again.
    rumours:
      - true: The one whose watch it was never left the alehouse.
      - false: The raiders had a wizard who put out the beacon.
      - false: The people of the hamlet had stopped paying for the watch.
    letter:
      from: stray
      says: >-
        There were forty of us at $hamlet, and we slept sound because your beacon would wake us. The people here
        are very good to me. None of them will talk about that night.
    demons: want the village deaf when its own turn comes. They want $visitors to blame the soldier.
    questions:
      - Is a kindness that kills forty still a kindness?
      - Should $soldier take $spared's place a second time?

  - id: levy-scraped-roll
    rung: sin
    because: patron levy-sent soldier
    themes: [deceit, prosper]
    tests: [law, intent]
    cast:
      stray:
        {age: [50, 66], status: widowed, children: none, newcomer: true, lives_with: patron, unlike: patron,
         trade: none}
    details:
      hamlet: [Linnet Cross, Hob's Wath, Teasel]
      count: [eight, ten, twelve]
    gist: >-
      To save $soldier from a second levy, $spared forged the summons so that it fell on the hamlet of $hamlet.
      Left undefended, it was destroyed. Its one survivor, $stray, was taken in by $patron.
    text: >-
      A second summons came, for $count soldiers. As a veteran, $soldier was sure to be sent again. To prevent it,
      $spared drank with the messenger, scraped the name of $town off the writ, and wrote in $hamlet. That hamlet
      sent everyone who could lift a spear, and none returned. When raiders came there was nobody to shut the gate.
      Only $stray.full survived, and $patron took $stray.them in. $soldier had seen $spared at the messenger's bag,
      and kept silent out of pity.
    shows: >-
      $town has been slipping out of mind. The tax gatherer passed it by, and it has never been so rich. But its
      name has faded from the milestones, pedlars have grown rare, and kin elsewhere have begun to forget it.
    looming: >-
      To save $soldier from a second levy, $spared alters the writ to name the hamlet of $hamlet. Stripped of
      defenders, it is destroyed by raiders. $patron takes in the one survivor, $stray.
    arrival: >-
      the milestone is blank, and so is the place on their map. The village has new thatch on every roof. An old
      $stray.person at the gate is reciting a list of names to nobody.
    leaves: [spared levy-bereaves stray]
    ties: [soldier shields spared, patron tends stray]
    people:
      patron:
        wants: The village left off the Crown's rolls for good, and no inquiry made.
        hides: $patron.they [thinks|think] it a reward for taking in $stray.
      spared:
        wants: $stray persuaded not to carry the writ to the margrave.
        hides: $spared.they picked $hamlet because the name fitted the gap.
        excuse: $spared.they believed that so small a place would appeal, and be let off.
      soldier:
        wants: An escort to the army, so that $soldier.they can enlist again.
        hides: $soldier.they [has|have] twice taken the writ from $stray's bundle to burn it, and put it back.
      stray:
        wants: An escort to the margrave, to ask why $count were taken from so few.
        hides: $stray.they urged the others to obey the writ, when they wanted to hide.
      priest:
        wants: The village's name written back into the records, taxes and all.
        hides: $priest.their own brother has returned a letter, asking who $priest.they might be.
      reeve:
        wants: The writ taken from $stray and lost.
        hides: $reeve.they expected that summons, and never asked why it did not come.
    bystanders:
      - A message carried to $self.their cousin, who no longer remembers $self.them.
      - The tax gatherer not reminded that $town exists.
    clues:
      - at: On the writ, in $stray's bundle
        find: Held to the light, it shows "$town" under "$hamlet". The new letters are made as $spared makes them.
      - at: At $alehouse
        find: The Crown's messenger slept here on his way. $spared paid for his wine and carried up his bag.
      - at: At $patron.home
        find: The name of $hamlet has been practised twenty times on the back of a shutter.
    rumours:
      - true: The Crown's messenger stopped here before he went to the hamlet.
      - false: The margrave has freed us from tax for our loyalty.
      - false: The hamlet was being punished for smuggling.
    letter:
      from: priest
      says: >-
        You will not find us on the map, though we were there last year. Follow the carrier until he forgets where
        he is going, then bear left. We are prospering, and I am very much afraid.
    demons: >-
      want the village to enjoy being overlooked until nobody could find it to help. They want $visitors to forget
      it too.
    questions:
      - If somebody had to go, who had the right to choose?
      - Must a village give up a good fortune that it did not ask for?

  - id: levy-sold-arrows
    rung: sin
    because: patron levy-sent soldier
    themes: [worldliness, oppress]
    tests: [need, victims]
    cast:
      stray: {age: [24, 40], status: single, newcomer: true, lives_with: patron, unlike: patron, trade: none}
    places:
      armoury: {name: the arms tower, kind: tower}
    details:
      hamlet: [Wether Cote, Marl Pits, Damson]
      filler: [reeds, bean sticks, straw and stones]
    gist: >-
      To make amends to $soldier, $spared secretly sold the district's store of arrows. The hamlet of $hamlet was
      destroyed for want of them. Its one survivor, $stray, was taken in by $patron.
    text: >-
      Since $patron would not do right by $soldier, $spared resolved to. $spared.they sold the district's war
      arrows out of $armoury, filled the chests with $filler, and left the silver on $soldier.their sill. Then
      raiders came to the hamlet of $hamlet. $stray.full ran here for arrows, carted a chest home, and opened it
      before everyone on the hamlet's wall. Nobody else survived. $patron took $stray in. $soldier guessed where
      the silver came from, and kept silent, having spent some.
    shows: >-
      What honest people had put by has been turning to $filler: flour in the bin, coins in the stocking, the
      church's candles. The thriftiest households were the first to go begging.
    looming: >-
      To raise money for $soldier, $spared sells the district's arrows, and the hamlet of $hamlet falls to raiders
      for want of them. $patron takes in the one survivor, $stray.
    arrival: >-
      people are dragging chests and crocks into the street and opening them one after another. Each is full of
      $filler. One $stray.person watches from a step, nodding, as if $stray.they had seen it before.
    leaves: [spared levy-bereaves stray]
    ties: [soldier shields spared, patron tends stray, reeve suspects soldier]
    people:
      patron:
        wants: $soldier's house searched for the price of the arrows.
        hides: $patron.they [holds|hold] a key to the tower, and it was on the wrong nail one morning.
      spared:
        wants: $soldier allowed to keep whatever $soldier.they [has|have], with no search made.
        hides: $spared.they sold to a stranger with a border accent, and did not wonder why.
        excuse: The chests had not been opened in thirty years, and $soldier was in want that day.
      soldier:
        wants: $visitors to pass a bag of silver to $stray, without saying whose it was.
        hides: $soldier.they spent a third of the silver before $hamlet fell.
      stray:
        wants: The thief found, and stood on a wall with an empty bow.
        hides: $stray.they lived by hiding in the chest.
      priest:
        wants: What food is left pooled in $meetinghouse, and eaten before it changes.
        hides: $priest.their own stores are untouched, and $priest.they [fears|fear] what that says of $priest.them.
      reeve:
        wants: $soldier arrested tonight, as the only one with new money.
        hides: $reeve.they swore every year to having counted the arrows.
    bystanders:
      - $self.their savings made good by whoever brought this on the village.
      - $visitors to open $self.their flour bin, because $self.they [dares|dare] not.
    clues:
      - at: In $armoury
        find: The lock was not forced. The bundles in the chests are tied with strips of a shirt marked for $spared.
      - at: Under $soldier's floor
        find: There is a bag of foreign silver, wrapped in a kerchief of $spared's.
      - at: In $stray's bundle
        find: $stray.they kept one of the arrows that the raiders shot. It has this village's mark on it.
    rumours:
      - true: The raiders' arrows were fletched the way we do it.
      - false: $soldier.full robbed the tower.
      - false: The chests were empty when the Crown sent them.
    letter:
      from: reeve
      says: >-
        Our war arrows were stolen, and a hamlet died of it. Now everything we store goes the same way. I suspect
        $soldier, who has few friends here, and that makes me want a second opinion.
    demons: want nobody to think it worth saving anything. They want $visitors to blame whoever has the money.
    questions:
      - May one steal from everybody to pay a debt that everybody ignored?
      - Whose is the silver now?

  - id: levy-other-road
    rung: sin
    because: patron levy-sent soldier
    themes: [betrayal, isolate]
    tests: [greater-good, truth]
    topics: [captivity]
    cast:
      stray:
        {age: [30, 52], status: widowed, children: none, newcomer: true, lives_with: patron, unlike: patron,
         trade: none}
    places:
      path: {name: the hidden drove road, kind: road, secret: true}
    details:
      hamlet: [Nun's Acre, Gander Slack, Tansy Fold]
    gist: >-
      When raiders caught $soldier, $spared bought $soldier.their life by showing them a hidden road. It led them
      to the hamlet of $hamlet. The one survivor, $stray, was taken in by $patron.
    text: >-
      Sick of being slighted at home, $soldier took to walking the border, and raiders caught $soldier.them.
      $spared had followed, trying to find the words for an apology. Thinking that the raiders wanted cattle,
      $spared showed them $path in return for $soldier's life. They destroyed the hamlet of $hamlet at the end of
      it. $stray.full alone escaped, and $patron took $stray.them in. $soldier owed $spared a life, and told
      nobody.
    shows: >-
      The ghosts of $hamlet have been seen at dusk, standing across the roads and facing the village. They have
      harmed nobody, but horses have refused to pass them, and trade has dwindled. $stray took to visiting them.
    looming: >-
      Raiders catch $soldier, and $spared ransoms $soldier.them by showing them a hidden road. They use it to
      destroy the hamlet of $hamlet. $patron takes in the one survivor, $stray.
    arrival: >-
      dusk is falling, and they must pass between some thirty people standing in the road in their nightclothes,
      who cast no shadows. A living $stray.person is going along the row, straightening collars.
    leaves: [spared levy-bereaves stray]
    ties: [soldier shields spared, patron tends stray]
    people:
      patron:
        wants: $stray moved to some other village, in the hope that the dead will follow.
        hides: The dead all turn their heads when $spared goes by, and $patron.they [has|have] seen it.
      spared:
        wants: The dead laid to rest by any rite that does not involve questioning them.
        hides: >-
          Saving $soldier was the one brave act of $spared.their life, and $spared.they cannot help being proud of
          it.
        excuse: There was a knife at $soldier's throat, and a count of ten to decide.
      soldier:
        wants: To lead $visitors over the border tonight, after the raiders.
        hides: $soldier.they begged $spared to show the raiders the road.
      stray:
        wants: $visitors to ask the dead who showed the raiders the road.
        hides: $stray.they once showed that road to $spared, though it was the hamlet's secret.
      priest:
        wants: A party sent to bury the dead of $hamlet properly.
        hides: $priest.they went alone, and turned back at the first house.
      reeve:
        wants: $soldier made to explain the rope marks on $soldier.their wrists.
        hides: $reeve.they saw the raiders pass that night, and [was|were] only thankful.
    bystanders:
      - $self.their cart led past the dead, so that $self.they can get to market.
      - To know whether an old friend from $hamlet is among those in the road.
    clues:
      - at: On $path
        find: >-
          The turnings are marked with chalk, for people who did not know the way. A glove of $spared's, white
          with chalk, lies at the last one.
      - at: At the raiders' old camp
        find: >-
          Cut ropes lie by a tree, with a button from $soldier's army coat. Two people walked away toward the
          village.
      - at: Among the dead at dusk
        find: Wherever $spared is in the village, that is the way they face.
    rumours:
      - true: Two of ours came in from the border on the morning after the raid.
      - false: The survivor let the raiders in.
      - false: The dead are standing guard over us.
    letter:
      from: stray
      says: >-
        My neighbours are dead, and they have followed me here and stand in the road. They were never people to
        make a fuss without cause. I think that they want something asked.
    demons: >-
      want the village shunned until it has no friends to lose. They want $visitors to drive off the dead unheard.
    questions:
      - May you save the person in front of you at the cost of people out of sight?
      - Does $soldier owe silence for $soldier.their life?
