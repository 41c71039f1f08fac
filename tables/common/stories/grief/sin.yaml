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
      deed: the trick with the chimney
      horn: [a cow horn, a milk funnel, a length of hollow elder]
    gist: >-
      To free $housemate, $neighbour spoke down the chimney as $lost. $mourner ignored the message and rejoiced
      in the voice.
    text: >-
      $neighbour could not watch $housemate go another year without $lack. $neighbour.they climbed onto
      $mourner.home by night with $horn, and whispered down the chimney, "It is $lost. You have mourned enough."
      $mourner took in only the first three words, and woke the town to say that $lost had never gone away.
    shows: >-
      Now other chimneys mutter in the voices of the living, saying unforgivable things, and neighbours have
      stopped speaking. Only one hearth is silent. $bereft.full, widowed last year, has let $bereft.their fire
      go out, the better to listen.
    looming: >-
      To win $housemate $lack, $neighbour whispers down the chimney as $lost, saying that the mourning may end.
      $mourner hears only that the dead can speak. A young widow, $bereft.full, begins listening at
      $bereft.their own hearth.
    arrival: >-
      it is supper time, and people are cooking in the road, each family with its back to the next. Most of the
      chimneys have been stuffed with sacks. Through one open door a woman can be seen kneeling with her head in
      the fireplace.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: $visitors to sit by the hearth tonight and bear witness to the voice.
        hides: $mourner.they heard the whole message perfectly well.
      housemate:
        wants: To ask $lost one question, with $mourner out of the room.
        hides: $housemate.they caught the word "enough", and [has|have] been told that it was "in love".
      neighbour:
        wants: The street kept empty for an hour tonight, and no questions asked.
        hides: $neighbour.they went up a second time to explain, and something in the flue was already talking.
        excuse: $neighbour said only what $lost would certainly have said.
      bereft:
        wants: To be told why $bereft.their husband is the only one with nothing to say.
        hides: They had quarrelled on his last morning, and it was $bereft.their turn to speak first.
      steward:
        wants: Every chimney in town capped, beginning with $mourner's.
        hides: $neighbour confessed it all next day, and $steward is sworn not to repeat a confession.
      sheriff:
        wants: Help in finding who is slandering people down their own flues.
        hides: One of the voices is $sheriff.theirs, and says what $sheriff.they really [thinks|think].
    clues:
      - at: On the roof of $mourner.home
        find: Wedged behind the chimney is $horn, sooty at the wide end. It has $neighbour's mark scratched on it.
      - at: In $neighbour's yard
        find: A ladder has a freshly broken rung. Its owner has a limp, and blames a cat.
      - at: From $housemate
        find: The voice sneezed, and begged pardon. $lost never begged pardon for a sneeze in $lost.their life.
    rumours:
      - true: Something heavy slid off a roof on the night that the dead first spoke.
      - false: The voice has told where a crock of silver is buried.
      - false: It is only starlings, which can be taught to say anything.
    letter:
      from: sheriff
      says: >-
        One of our dead is said to have spoken down a chimney, which is not my business. But now all the
        chimneys are at it, and I have had three fights and a broken betrothal. Nobody will cross the street to
        anybody. Bring cold food.
    demons: want the dead to be the only company anyone trusts. They want $visitors to sit and listen.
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
      - {late: wife, bird: goose, sign: the coming of the goose, deed: the anointing of the goose}
      - {late: wife, bird: crow, sign: the coming of the crow, deed: the anointing of the crow}
      - {late: wife, bird: pigeon, sign: the coming of the pigeon, deed: the anointing of the pigeon}
    gist: >-
      $neighbour gave a $bird $lost's name with holy oil, to give $mourner something living to love. $mourner
      believes that it is $lost.
    text: >-
      $neighbour thought that $mourner might let $housemate be, given some live thing to fuss over. Only one
      name would do. So $neighbour stole the holy oil from $meetinghouse, said the whole rite of naming over a
      $bird, and left it on the step. It answered to $lost, walked in, and settled on the treasured $relic.
      $mourner declared that the dead had come home.
    shows: >-
      $housemate now waits on the bird as well. Every blessing said in town lands on the nearest animal, so that
      the pigs are radiant and the devout have boils. Old $bereft.full, a widower, goes about asking hens if
      they know $bereft.them.
    looming: >-
      Hoping to distract $mourner, $neighbour secretly anoints a $bird with $lost's name. It answers, and
      $mourner announces that the dead have come home. An old widower, $bereft.full, starts searching the hen
      yards for $bereft.their wife.
    arrival: >-
      people are stepping off the path and baring their heads for a $bird in a black ribbon. The people look
      ill. Every beast in the street is sleek and calm, and a sow by the trough has a faint light about her
      ears.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: The $bird given $lost's old seat in $meetinghouse.
        hides: It likes $housemate better, as $lost did.
      housemate:
        wants: To be told whether $housemate.they must obey it.
        hides: $housemate.they [talks|talk] to it at night, and [has|have] not been so well listened to in years.
      neighbour:
        wants: To learn, as a matter of curiosity, whether a naming can be undone.
        hides: When the oil touched it, the bird looked up with $lost's own expression.
        excuse: $neighbour meant it for a pet, and could think of no other way to get it through the door.
      bereft:
        wants: All killing of poultry forbidden until $bereft.their wife has been found.
        hides: $bereft.they ate a duck the week after the funeral, and it had been following $bereft.them about.
      steward:
        wants: The bird taken out of town tonight, and no reason given.
        hides: $neighbour has confessed where the oil went, and a confession may not be repeated.
      sheriff:
        wants: Every house searched for the holy oil.
        hides: $sheriff.they [has|have] stopped saying prayers, and $sheriff.their boils have cleared.
    clues:
      - at: In $neighbour's shed
        find: Behind a wicker cage full of $bird feathers is the oil flask from $meetinghouse, empty.
      - at: On the bird
        find: The top of its head is greasy, and smells like a newly named baby.
      - at: From a pedlar
        find: >-
          He sold a $bird that week to somebody who looked over his whole stock for one with a thoughtful face.
    rumours:
      - true: The holy oil went missing the night before the bird came.
      - false: The bird can write, but only when nobody is watching.
      - false: All the dead come back as fowl, and it has been hushed up.
    letter:
      from: steward
      says: >-
        I blessed a sick woman last week and her cat got better. There is also a bird here which is being
        treated as a member of a family. I know more than I am free to write. Please come and ask people things.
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
      sign: the opening of the grave
      deed: the moving of the bones
      barrow: [a turnip sack, a meal chest, a washing basket]
    gist: >-
      $neighbour stopped believing that the dead are anywhere, and stole $lost's bones to end the mourning.
      $mourner thinks that $lost has risen.
    text: >-
      For years $neighbour prayed that $housemate might have $lack. Nothing came of it, and $neighbour concluded
      that there was no heaven, only some bones making the living miserable. $neighbour.they dug up $lost by
      night and carried $lost.them off to the waste in $barrow. With no grave there could be no mourning.
      $mourner found the hole at dawn, and cried out that $lost had risen.
    shows: >-
      The ground will keep nothing now. Posts, roots and doorsteps work up out of it overnight, and the houses
      are starting to lean. $bereft.full, widowed last year, sleeps beside $bereft.their husband's grave with
      his boots ready.
    looming: >-
      Losing all faith in the hereafter, $neighbour steals $lost's bones so that the mourning must stop.
      $mourner finds the grave empty and proclaims that $lost has risen. The widow $bereft.full sits down by
      $bereft.their husband's grave to wait.
    arrival: >-
      the fence posts lie in rows beside their holes, quite clean. A tree has come up roots and all, and is
      standing on tiptoe. In $graveyard a woman sits by a mound, greasing a pair of men's boots.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: The grave left open, and the rising proclaimed by $visitors.
        hides: $mourner.they cannot think why $lost has not come to the house, and [is|are] deeply hurt.
      housemate:
        wants: Leave to stop walking the roads all night with a lantern, calling.
        hides: $housemate.they [hopes|hope] not to find anyone, and [is|are] ashamed.
      neighbour:
        wants: One good reason from $visitors to believe that the dead are anywhere.
        hides: $neighbour.they [has|have] buried the bones eleven times. Each morning they are lying on top.
        excuse: $neighbour believed that the bones could feel nothing, and knew that $housemate could.
      bereft:
        wants: Help in opening $bereft.their husband's grave, in case he cannot manage the lid.
        hides: $bereft.they chose the cheap coffin, and had it nailed with extra care to hide the gaps.
      steward:
        wants: The hole filled in, and no other grave touched.
        hides: $neighbour came to confess, though believing in nothing, and $steward may not repeat it.
      sheriff:
        wants: Every spade and barrow in town brought out for inspection.
        hides: $sheriff.they saw a wheel track that morning, and let the crowd trample it.
    clues:
      - at: At $lost's grave
        find: >-
          The sides are cut square, and the turf was stacked neatly to one side. $neighbour stacks firewood in
          the same crosswise way.
      - at: Out on the waste
        find: >-
          A worn path ends at $pit, where $barrow sits on freshly turned earth. It has been weighted with
          stones.
      - at: In $meetinghouse
        find: $neighbour stands and kneels with everyone else, with closed lips, looking out of the window.
    rumours:
      - true: Somebody walks out to the waste every morning with a spade.
      - false: A carter has met the risen one on the high road, looking well.
      - false: Physicians took the body, and pay by the pound.
    letter:
      from: bereft
      says: >-
        One of our dead has got up, and I am very glad for the family. My husband has not. The ground is so
        loose here now that the houses are falling over, so it cannot be that. Could you come and see what is
        keeping him?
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
      deed: the planting of the letter
      nook: [the bread crock, the salt box, the candle drawer]
    gist: >-
      $neighbour betrayed $lost by delivering a bitter letter that was to have been burned. $mourner took it for
      news from the grave.
    text: >-
      $lost found $mourner's love stifling, and once wrote to say so, but never sent it. Dying, $lost made
      $neighbour swear to burn the letter. $neighbour kept it, and at last slipped it into $nook, hoping that
      the truth would set $housemate free. It said, "I cannot breathe where you have put me. One night I shall
      get up and walk out." It had no date. $mourner concluded that it was written underground.
    shows: >-
      $housemate must now sit up nightly to let $lost in. Everything the town ever burned is coming back whole
      in the ashes, and most of it was burned for a reason. The widower $bereft.full sifts every ash heap for
      word from $bereft.their wife.
    looming: >-
      To shock $mourner out of mourning, $neighbour breaks a deathbed oath and plants an old, bitter letter of
      $lost's. $mourner takes it for word from the grave. A widower, $bereft.full, begins hunting for a letter
      of $bereft.their own.
    arrival: >-
      people are raking out their hearths into the road and standing on what they find. One has a bundle of love
      letters under each foot. A man grey with ash goes from heap to heap with a sieve, asking if there is
      anything for him.
    leaves: [neighbour grief-deludes mourner]
    ties: [bereft envies mourner, steward knows neighbour]
    people:
      mourner:
        wants: The letter read out in $meetinghouse, and the handwriting sworn to.
        hides: There was a second page. $mourner read two lines of it, and has sewn it into $lost's $relic.
      housemate:
        wants: One night's sleep, with $visitors minding the door.
        hides: >-
          $housemate.they once heard $lost say those very words, alive, and [is|are] trying to think it a
          coincidence.
      neighbour:
        wants: The letter taken from $mourner and destroyed, before anyone else reads it.
        hides: $lost's last words were "You are the only one I can trust."
        excuse: $neighbour had to choose between a dead friend's secret and a living friend's life.
      bereft:
        wants: A right to search all the ashes in town before their owners do.
        hides: $bereft.their wife could not write.
      steward:
        wants: Whatever comes out of the ashes buried unread.
        hides: $neighbour has confessed to planting the letter, and $steward is forbidden to repeat it.
      sheriff:
        wants: Leave to keep what has turned up, as evidence in six old cases.
        hides: A seventh case turned up in $sheriff.their own grate.
    clues:
      - at: In $neighbour's copy of $scripture
        find: >-
          Two pages bear the brown print of a folded letter, pressed there for years. The words "cannot breathe"
          can be read backward.
      - at: On the letter
        find: The ink has faded, and one corner is scorched, as if somebody began to burn it and thought again.
      - at: From the woman who laid out the body
        find: >-
          $lost sent everyone but $neighbour out of the room near the end, and there was some talk about a fire.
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
