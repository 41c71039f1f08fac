beats:
  - id: grief-chimney
    rung: sin
    themes: [deceit, isolate]
    tests: [truth, intent]
    because: mourner grief-neglects housemate
    cast:
      bereft: {age: [26, 40], pronouns: she, status: widowed, alone: true}
    details:
      late: husband
      sign: the voice in the chimney
      horn: [a cow horn, a milk funnel, a length of hollow elder]
    gist: >-
      To free $housemate, $neighbour spoke down the chimney as $lost, saying that the mourning could end. $mourner
      heard only that the dead can speak. Now a young widow, $bereft, listens at $bereft.their own hearth.
    text: >-
      $neighbour could not watch $housemate go another year without $lack. One night $neighbour.they climbed onto
      the roof next door with $horn, and whispered down the chimney, "It is $lost. You have mourned enough."
      $mourner took in only the first three words, and woke the town to say that $lost had never gone away.
      $neighbour confessed to the $steward.office, who is bound to silence, and has told nobody else.
    shows: >-
      Now other chimneys mutter in the voices of the living, saying unforgivable things, and neighbours have
      stopped speaking. $bereft.full, widowed last year, has let $bereft.their fire go out to listen for
      $bereft.their husband, and hears nothing.
    looming: >-
      To free $housemate, $neighbour whispers down the chimney as $lost, saying that the mourning may end.
      $mourner hears only that the dead can speak. A young widow, $bereft.full, begins listening at $bereft.their
      own hearth.
    arrival: >-
      it is supper time, and people are cooking in the road, each family with its back to the next. Most of the
      chimneys have been stuffed with sacks. Through one open door a woman can be seen kneeling with her head in
      the fireplace.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: $visitors to sit by $mourner.their hearth tonight, and declare that the voice was truly $lost's.
        hides: $mourner.they heard the whole message perfectly well.
      housemate:
        wants: >-
          To ask the voice one question with $mourner out of the room: whether $lost is happy.
        hides: >-
          $housemate.they caught the word "enough", and [has|have] let $mourner persuade $housemate.them that it
          was "in love".
      neighbour:
        wants: The street kept empty for an hour tonight, with no questions asked.
        hides: >-
          $neighbour.they [means|mean] to go up again and explain. Last time, something in the flue was already
          talking.
        excuse: $neighbour said only what $lost would certainly have said.
      bereft:
        wants: To be told why $bereft.their dead husband has nothing to say to $bereft.them.
        hides: $bereft.they quarrelled with him on his last morning, and would not be the first to speak.
      steward:
        wants: Every chimney in town stopped up tonight, beginning with $mourner's.
        hides: >-
          $steward.they [knows|know] from $neighbour's confession that the voice was a fraud, and [is|are] sworn
          not to repeat it.
      sheriff:
        wants: Help in finding whoever is slandering people down their chimneys, before someone is killed.
        hides: >-
          $sheriff.they [has|have] heard $sheriff.their own voice in one of them, saying what $sheriff.they really
          [thinks|think].
    bystanders:
      - $visitors to tell $self.their neighbour that $self.they never said what the chimney says.
      - $self.their chimney silenced, so that $self.they can light a fire again.
    clues:
      - at: On the roof of $mourner.home
        find: Wedged behind the chimney is $horn, sooty at one end. It has $neighbour's mark scratched on it.
      - at: In $neighbour's yard
        find: A ladder has a broken rung, and soot on its rails. Its owner has limped since the night of the voice.
      - at: From $housemate
        find: The voice coughed once, just as $neighbour does.
    rumours:
      - true: Something heavy slid off a roof on the night that the dead first spoke.
      - false: The voice has told where a crock of silver is buried.
      - false: It is only starlings, which can be taught to say anything.
    letter:
      from: sheriff
      says: >-
        One of our dead is said to have spoken down a chimney, which is not my business. But now all the chimneys
        are at it, and I have had three fights and a broken betrothal. Nobody will cross the street to anybody.
        Bring cold food.
    demons: want the dead to be the only company that anyone trusts. They want $visitors to vouch for the voice.
    questions:
      - Is it a lie to say for the dead what they would have said?
      - Who should be the one to take $mourner's joy away?

  - id: grief-named-bird
    rung: sin
    themes: [blasphemy, oppress]
    tests: [comfort, intent]
    because: mourner grief-neglects housemate
    cast:
      bereft: {age: [65, 76], pronouns: he, status: widowed, alone: true}
    details:
      - {late: wife, bird: goose, sign: the miracle of the goose}
      - {late: wife, bird: crow, sign: the miracle of the crow}
      - {late: wife, bird: pigeon, sign: the miracle of the pigeon}
    gist: >-
      To distract $mourner and free $housemate, $neighbour secretly gave a $bird $lost's name, with holy oil.
      $mourner believes that it is $lost come back. Now an old widower, $bereft, searches for $bereft.their wife.
    text: >-
      $neighbour thought that $mourner might let $housemate be, given some live thing to love. But $mourner would
      look at nothing that was not $lost. So $neighbour stole the holy oil, said the whole rite of naming over a
      $bird, and left it on the step. It answered to the name, walked in, and settled on the treasured $relic.
      $mourner declared that the dead had come home. $neighbour has confessed only to the $steward.office, who is
      bound to silence.
    shows: >-
      $housemate now waits on the bird as well. Every blessing said in town falls on the nearest animal, so that
      the beasts thrive while the devout sicken. Old $bereft.full, widowed last year, whispers $bereft.their
      wife's name to every bird $bereft.they [sees|see].
    looming: >-
      Hoping to distract $mourner, $neighbour secretly anoints a $bird with $lost's name. It answers to it, and
      $mourner announces that the dead have come home. An old widower, $bereft.full, starts searching among the
      birds for $bereft.their wife.
    arrival: >-
      people are stepping off the path and baring their heads for a $bird in a black ribbon. The people look ill.
      Every beast in the street is sleek and calm.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: $visitors to declare that the $bird is $lost, and give it $lost.their old seat in $meetinghouse.
        hides: $mourner.they can see that it likes $housemate better, as $lost did.
      housemate:
        wants: To be told whether the $bird is really $lost, and whether $housemate.they must wait on it.
        hides: $housemate.they [talks|talk] to it at night, and [has|have] not been so well listened to in years.
      neighbour:
        wants: To be taught, with no reasons asked, how a holy naming can be undone.
        hides: $neighbour.they saw the bird look up with $lost's own expression when the oil touched it.
        excuse: $neighbour meant it for a pet, and could think of no other way to get it through the door.
      bereft:
        wants: All killing of birds forbidden until $bereft.their dead wife has been found among them.
        hides: >-
          $bereft.they drove off a wren that came to the sill after the funeral, and cannot forgive
          $bereft.themself.
      steward:
        wants: The $bird taken away from $mourner tonight, and no reason given.
        hides: $steward.they [knows|know] from $neighbour's confession where the oil went, and may not repeat it.
      sheriff:
        wants: Every house searched for the stolen holy oil.
        hides: >-
          $sheriff.they [has|have] stopped saying $sheriff.their prayers, and [has|have] felt better ever since.
    bystanders:
      - A blessing said over $self.them indoors, with every animal shut out, so that it takes.
      - Leave to kill a hen for the pot, without $bereft weeping at $self.their gate.
    clues:
      - at: In $neighbour's shed
        find: Behind a wicker cage full of $bird feathers is the oil flask from $meetinghouse, empty.
      - at: On the bird
        find: The top of its head is greasy, and smells of the oil used at namings.
      - at: From a pedlar
        find: He sold a tame $bird to $neighbour, the day before one came to $mourner's door.
    rumours:
      - true: The holy oil went missing the night before the bird came.
      - false: The bird can write, but only when nobody is watching.
      - false: All the dead come back as fowl, and it has been hushed up.
    letter:
      from: steward
      says: >-
        I blessed a sick woman last week. She grew worse, and her cat throve. There is also a bird here which is
        being treated as one of our dead. I know more than I am free to write. Please come and ask people things.
    demons: want the faithful to find prayer a waste of breath. They want $visitors to address the bird by name.
    questions:
      - If the holy words worked, was it wrong to say them?
      - What harm is there in $mourner's loving a $bird?

  - id: grief-empty-grave
    rung: sin
    themes: [faithlessness, endanger]
    tests: [greater-good, comfort]
    topics: [corpses]
    because: mourner grief-neglects housemate
    cast:
      bereft: {age: [42, 58], pronouns: she, status: widowed, alone: true}
    places:
      pit: {name: the second grave, kind: wild, secret: true}
    details:
      late: husband
      sign: the miracle of the empty grave
      barrow: [a turnip sack, a meal chest, a washing basket]
    gist: >-
      To end the mourning and free $housemate, $neighbour secretly dug up $lost's bones. $mourner believes that
      $lost has risen. Now a widow, $bereft, waits by $bereft.their husband's grave.
    text: >-
      For years $neighbour prayed that $housemate might have $lack. Nothing came of it, and $neighbour.they
      concluded that there was no heaven, only some bones making the living miserable. With no grave there could
      be no mourning. So $neighbour.they dug up $lost by night, and carried $lost.them off to the waste in
      $barrow. $mourner found the hole at dawn, and cried out that $lost had risen. Only the $steward.office, who
      is bound to silence, has heard the truth.
    shows: >-
      The ground will keep nothing now. Posts, roots and doorsteps work up out of it overnight, and the houses are
      starting to lean. $bereft.full, widowed last year, sleeps beside $bereft.their husband's grave with his
      boots ready.
    looming: >-
      To end the mourning, $neighbour secretly digs up $lost's bones and hides them. $mourner finds the grave
      empty, and proclaims that $lost has risen. A widow, $bereft.full, sits down by $bereft.their husband's grave
      to wait.
    arrival: >-
      the fence posts lie in rows beside their holes, and the houses lean. A tree has come up out of the ground,
      roots and all. In $graveyard a woman sits by a mound, greasing a pair of men's boots.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: $lost's grave left open, and $visitors to proclaim that $lost.they [has|have] risen.
        hides: $mourner.they cannot think why $lost has not come to the house, and [is|are] deeply hurt.
      housemate:
        wants: Leave to stop walking the roads all night with a lantern, calling for $lost.
        hides: $housemate.they [hopes|hope] not to find anyone, and [is|are] ashamed.
      neighbour:
        wants: One good reason from $visitors to believe that the dead live on anywhere.
        hides: $neighbour.they [has|have] buried the bones eleven times. Each morning they are lying on top.
        excuse: $neighbour believed that the bones could feel nothing, and knew that $housemate could.
      bereft:
        wants: Help in opening $bereft.their husband's grave tonight, in case he has woken and cannot get out.
        hides: $bereft.they chose the cheapest coffin, and had it nailed down hard to close the gaps.
      steward:
        wants: $lost's grave filled in, and no other grave touched.
        hides: $steward.they [knows|know] from $neighbour's confession where the bones are, and may not repeat it.
      sheriff:
        wants: >-
          Every spade and barrow in town inspected, since $sheriff.they [thinks|think] that the grave was robbed.
        hides: $sheriff.they saw a wheel track by the grave that morning, and let the crowd trample it.
    bystanders:
      - Help in propping $self.their house tonight. Its posts are coming up out of the ground.
      - A guard on $self.their family's graves, before somebody opens them.
    clues:
      - at: At $lost's grave
        find: It was opened from above, with a spade. The blade had a notch in it, and so has $neighbour's.
      - at: Out on the waste
        find: >-
          A path worn from $neighbour.home ends at a fresh pit. Beside it is $barrow, holding bones, and weighted
          with stones.
      - at: In $meetinghouse
        find: >-
          While the town gives thanks for the rising, $neighbour stands with closed lips, looking out of the
          window.
    rumours:
      - true: Somebody walks out to the waste every morning with a spade.
      - false: A carter has met the risen one on the high road, looking well.
      - false: Physicians took the body, and pay by the pound.
    letter:
      from: bereft
      says: >-
        One of our dead has risen, and I am very glad for the family. My husband has not. The ground is so loose
        here now that the houses are leaning, so it cannot be the weight of the earth. Could you come and see what
        is keeping him?
    demons: want nothing in $town to stay where it was laid. They want $visitors to open another grave.
    questions:
      - Can a wrong be done to somebody who is dead?
      - Is $neighbour's unbelief any further from the truth than $mourner's faith?

  - id: grief-unburnt-letter
    rung: sin
    themes: [betrayal, worsen]
    tests: [promises, truth]
    because: mourner grief-neglects housemate
    cast:
      bereft: {age: [30, 46], pronouns: he, status: widowed, alone: true}
    details:
      late: wife
      sign: the letter from the grave
      nook: [bread crock, salt box, candle drawer]
    gist: >-
      To shock $mourner into freeing $housemate, $neighbour planted a bitter old letter of $lost's. $mourner
      believes that it was written from the grave. Now a widower, $bereft, hunts for word from $bereft.their wife.
    text: >-
      $lost found $mourner's love stifling, and once wrote to say so. On $lost.their deathbed $lost.they made
      $neighbour swear to burn the letter. But $neighbour kept it, and at last slipped it into $mourner's $nook,
      hoping that the truth would free $housemate. It said, "I cannot breathe where you have put me. One night I
      shall walk out." It had no date. $mourner concluded that it was written in the grave. Only the
      $steward.office, bound to silence, has been told the truth.
    shows: >-
      $housemate must now sit up nightly to let $lost in. Every secret that the town ever burned is coming back
      whole in the ashes. $bereft.full, widowed last year, sifts the heaps for word from $bereft.their wife.
    looming: >-
      To shock $mourner out of mourning, $neighbour plants a bitter old letter of $lost's, which $neighbour.they
      had sworn to burn. $mourner takes it for word from the grave. A widower, $bereft.full, begins hunting for a
      letter from $bereft.their wife.
    arrival: >-
      people are raking out their hearths, and snatching unburnt papers from the ashes before the neighbours see.
      A man grey with ash goes from heap to heap with a sieve, asking if there is anything for him.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: $lost's letter read out in $meetinghouse, and declared a true message from the grave.
        hides: $mourner.they read two lines of a second page, understood them, and sewed it into $lost's $relic.
      housemate:
        wants: One night's sleep, with $visitors sitting up in $housemate.their place to let $lost in.
        hides: >-
          $housemate.they once heard $lost say those very words while alive, and [is|are] trying to think it a
          coincidence.
      neighbour:
        wants: $lost's letter taken from $mourner and destroyed, before anyone else reads it.
        hides: >-
          $neighbour.they [keeps|keep] hearing $lost's last words: "You are the only one I can trust."
        excuse: $neighbour had to choose between a dead friend's secret and a living friend's life.
      bereft:
        wants: >-
          Leave to search everyone's ashes, where burnt papers are reappearing, for a message from $bereft.their
          wife.
        hides: $bereft.they [knows|know] that she never learned to write.
      steward:
        wants: The burnt papers that keep reappearing in people's hearths all buried unread.
        hides: >-
          $steward.they [knows|know] from $neighbour's confession who planted the letter, and may not repeat it.
      sheriff:
        wants: Leave to keep the papers from the ashes, as evidence of six old crimes.
        hides: $sheriff.they found the evidence of a seventh in $sheriff.their own grate.
    bystanders:
      - A letter that $self.they burned years ago got back from the neighbour who found it.
      - To be told what to do about a friend's secret, which $self.they read in the ashes.
    clues:
      - at: In $neighbour's copy of $scripture
        find: >-
          Two pages bear the brown print of a folded letter, pressed there for years. The words "cannot breathe"
          can be read backward.
      - at: On the letter
        find: The ink has faded, and one corner is scorched, as if somebody began to burn it and thought again.
      - at: From the woman who laid out the body
        find: Near the end $lost sent everyone but $neighbour out of the room, and was heard saying, "Burn it."
    rumours:
      - true: The letter from the grave stops in the middle of a sentence.
      - false: It was still damp when it was found, and had a worm in it.
      - false: The dead one was buried alive, and the family knew.
    letter:
      from: housemate
      says: >-
        We have had a letter from someone who is dead, and are expecting a visit. I have been sitting up for it
        for months. I do not complain, but I fell asleep in the road yesterday, and would like to know how long
        such journeys take.
    demons: want no confidence in $town to stay kept. They want $visitors to swear to the handwriting.
    questions:
      - Does an oath to the dying hold when the living are paying for it?
      - Has $mourner a right to know what $lost really felt?
