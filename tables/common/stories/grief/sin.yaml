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
      heard only that the dead can speak. A young widow, $bereft, began to long for such a sign.
    text: >-
      $neighbour could not watch $housemate go another year without $lack. One night $neighbour.they climbed onto
      the roof next door with $horn, and whispered down the chimney, "It is $lost. You have mourned enough."
      $mourner took in only the first three words, and woke the town to say that $lost had never gone away. Too
      ashamed to own up, $neighbour confessed only to the $steward.office, who is bound to silence.
    shows: >-
      Since then other chimneys have muttered in the voices of the living, saying unforgivable things, until people
      took to stopping them with sacks. $bereft.full, widowed last year, let $bereft.their fire go out to listen for
      $bereft.their husband, and heard nothing.
    looming: >-
      To free $housemate, $neighbour whispers down the chimney as $lost, saying that the mourning may end.
      $mourner hears only that the dead can speak. A young widow, $bereft.full, begins listening for $bereft.their
      own husband.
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
          $housemate.they heard the voice say "You have mourned enough", and [has|have] not dared to remind
          $mourner.
      neighbour:
        wants: The street kept empty for an hour tonight, with no questions asked.
        hides: >-
          $neighbour.they [means|mean] to climb up and whisper again. At the last attempt, something in the flue
          was already talking.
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
      To distract $mourner and free $housemate, $neighbour secretly anointed a $bird and named it $lost. $mourner
      took it for $lost come back, and an old widower, $bereft, began searching for $bereft.their own wife.
    text: >-
      $neighbour thought that $mourner might let $housemate be, given some live thing to love. But $mourner would
      look at nothing that was not $lost. So $neighbour stole the holy oil, said the whole rite of naming over a
      $bird, and left it on the step. It answered to the name, walked in, and settled on $lost's old $relic.
      $mourner declared that $lost's soul was visiting in it. Too ashamed to own up, $neighbour confessed only to
      the $steward.office, who is bound to silence.
    shows: >-
      $housemate was set to wait on the bird as well. Blessings said in town have been falling on the nearest
      animal, so that beasts thrive while the devout sicken. Old $bereft.full, widowed last year, took to
      whispering $bereft.their wife's name to birds.
    looming: >-
      Hoping that a pet will distract $mourner and free $housemate, $neighbour secretly anoints a $bird and names it
      $lost. When it answers to the name, $mourner proclaims a miracle. An old widower, $bereft.full, starts
      searching among the birds for $bereft.their wife.
    arrival: >-
      people are stepping off the path and baring their heads for a $bird in a black ribbon. The people look ill.
      Every beast in the street is sleek and calm.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: $visitors to declare that the $bird is $lost, and give it a seat in $meetinghouse.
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
      To end the mourning and free $housemate, $neighbour secretly dug up $lost's bones. $mourner concluded that
      $lost had risen, and a widow, $bereft, began waiting for $bereft.their own husband.
    text: >-
      For years $neighbour prayed in vain that $housemate might have $lack, and at last gave up on heaven. If
      $lost seemed to have risen and left, surely the mourning must stop. So $neighbour dug up the bones by night,
      and hid them on the waste in $barrow. $mourner did proclaim a rising, and redoubled the mourning to draw
      $lost home. Ashamed, $neighbour told only the $steward.office, who is bound to silence.
    shows: >-
      Since then posts, roots and doorsteps have been working up out of the ground. $housemate was sent out
      nightly to search the roads for $lost. $bereft.full, widowed last year, took to waiting at $bereft.their
      husband's grave with his boots.
    looming: >-
      Hoping that the mourning will stop if $lost seems to have risen, $neighbour secretly empties the grave.
      $mourner proclaims a miracle, and mourns all the harder to draw $lost home. A widow, $bereft.full, sits down
      to wait for $bereft.their own husband.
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
        wants: To be let off searching the roads for $lost all night, as $mourner has ordered.
        hides: $housemate.they [hopes|hope] not to find anyone, and [is|are] ashamed.
      neighbour:
        wants: $visitors to tell $mourner that $lost has gone for good, and that the mourning must stop.
        hides: $neighbour.they [has|have] buried the bones eleven times. Each morning they are lying on top.
        excuse: $neighbour believed that bones cannot suffer, and could see that $housemate did.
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
        find: >-
          The coffin was broken open from above, with a spade. The blade had a notch in it, and so has $neighbour's.
          A path worn from $neighbour.home leads to the bones, out on the waste.
      - at: Out on the waste
        find: >-
          Beside a fresh pit is $barrow, holding bones, and weighted with stones.
      - at: In $meetinghouse
        find: >-
          While the town gives thanks for the rising, $neighbour stands with closed lips, looking out of the
          window.
    rumours:
      - true: Somebody walks out to the waste every morning with a spade.
      - false: A carter has met the tenant of the empty grave on the high road, looking well.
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
      - Was $neighbour wrong to stop waiting for heaven?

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
      To shock $mourner into freeing $housemate, $neighbour planted a bitter old letter of $lost's. $mourner took
      it for word from the grave, and a widower, $bereft, began hunting for a letter of $bereft.their own.
    text: >-
      $lost found $mourner's love stifling, and wrote a letter to say so, but never sent it. Dying, $lost.they made
      $neighbour swear to burn it. But $neighbour.they kept it, and at last slipped it into $mourner's $nook, hoping
      that the truth would free $housemate. It said, "I cannot breathe where you have put me. One night I shall walk
      out." It had no date. $mourner concluded that it was written in the grave. Ashamed, $neighbour told only the
      $steward.office, who is bound to silence.
    shows: >-
      $housemate was made to sit up nightly to let $lost in. Papers that people once burned have been turning up
      whole in the ashes. $bereft.full, widowed last year, took to sifting them for word from $bereft.their wife.
    looming: >-
      To shock $mourner out of mourning, $neighbour secretly plants a bitter letter that $lost wrote and never
      sent. $mourner takes it for a letter from the grave. A widower, $bereft.full, begins hunting for a letter
      from $bereft.their wife.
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
          $neighbour.they [keeps|keep] hearing what $lost said in handing over the letter: "You are the only one I
          can trust."
        excuse: $neighbour had to choose between a dead friend's secret and a living friend's happiness.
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
        find: Near the end $lost asked to see $neighbour alone, and was heard saying, "Burn it."
    rumours:
      - true: The letter from the grave stops in the middle of a sentence.
      - false: It was still damp when it was found, and had a worm in it.
      - false: Somebody was buried alive here, and the family knew.
    letter:
      from: housemate
      says: >-
        We have had a letter from $lost, who is dead, and are expecting a visit. I have been sitting up for it for
        months. I do not complain, but I fell asleep in the road yesterday, and would like to know how long such
        journeys take.
    demons: want no confidence in $town to stay kept. They want $visitors to swear to the handwriting.
    questions:
      - Does an oath to the dying hold when the living are paying for it?
      - Has $mourner a right to know what $lost really felt?
