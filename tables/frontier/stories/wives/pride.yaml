beats:
  - id: wives-perfect-peace
    rung: pride
    themes: [plural-marriage]
    tests: [truth, obedience]
    topics: [plural-marriage]
    cast:
      husband: {age: [42, 48], pronouns: he, status: married}
      slighted: {is: spouse of husband, age: [40, 48], pronouns: she}
      favoured: {is: spouse of husband, plural: true, age: [33, 38], pronouns: she}
    details:
      due: leave to speak
      drudgery: [the scrubbing, the wood chopping, the soap boiling]
    gist: >-
      $husband boasts of perfect peace between two wives, and silenced $slighted for saying that it was sometimes
      hard.
    text: >-
      $husband.full has two wives, and is known in four branches for never having had a cross word in the house.
      Young couples are sent to look. Last year $husband.they stood the family up before a visiting elder to
      testify. The second wife, $favoured, said that it was a daily joy. The first, $slighted, thought a moment
      and said that it was sometimes hard.
    shows: >-
      $husband ruled that $slighted should not speak again until ready to take it back, and might reflect while
      doing $drudgery. $favoured, who was given the parlour, has learned to read $slighted's face and is ashamed.
    arrival: >-
      a $husband.person on a porch is lecturing a young couple on harmony. In the yard a $slighted.person with raw
      hands raps twice on a bucket, and a younger one calls out, "We need more lye."
    leaves: [husband wives-slights slighted]
    ties: [favoured pities slighted, steward backs husband, sheriff pities slighted]
    people:
      husband:
        wants: $slighted brought to say before $visitors that it has never been hard.
        hides: $husband.they [finds|find] it hard too, and [sits|sit] in the woodshed most evenings.
        excuse: $husband grew up in a house of screaming, and swore never to keep one.
      slighted:
        wants: To be asked a direct question by $visitors, and allowed to finish the answer.
        hides: $slighted.they [talks|talk] to the hens for an hour every morning, and [has|have] been overheard.
      favoured:
        wants: The silence lifted tonight, without anybody being asked to testify again.
        hides: $favoured.they had cried all morning on the day of the daily joy.
      steward:
        wants: The household left as it is until the elder's next visit is over.
        hides: Six marriages were made on the strength of $husband's example, all at $steward.their urging.
      sheriff:
        wants: Ten minutes with $slighted, out of $husband's hearing.
        hides: $slighted is the only witness to a theft, and $sheriff has had to let the thief go.
    clues:
      - at: In the branch minutes
        find: >-
          Both wives' testimonies were taken down. A strip of paper has been pasted over $slighted's, and can be
          read against a window.
      - at: In the kitchen at $husband.home
        find: >-
          A code of knocks is chalked inside the pantry door, in two hands. It has a sign for "sorry", worn nearly
          away.
      - at: From the young couples
        find: Each believes that theirs is the only marriage in town with any trouble in it.
    rumours:
      - true: The quiet one in that house can talk perfectly well, and does to poultry.
      - false: The first wife took a vow of silence in thanks for being so happy.
      - false: The first wife cursed an elder to his face.
    letter:
      from: favoured
      says: >-
        You will be shown our house as a pattern, for everybody is. When you have heard my husband and me, please
        notice who has not spoken. It has been more than a year.
    demons: >-
      want every household in $town to hide its troubles. They want $visitors to hold this one up as an example.
    questions:
      - Did $slighted owe the family a kind answer in public, or a true one?
      - If the example has really helped other marriages, is it worth keeping up?

  - id: wives-hired-help
    rung: pride
    themes: [plural-marriage]
    tests: [promises, family]
    topics: [plural-marriage]
    cast:
      husband: {age: [36, 40], pronouns: he, status: married}
      slighted: {is: spouse of husband, age: [36, 44], pronouns: she}
      favoured: {is: spouse of husband, plural: true, age: [26, 30], pronouns: she, newcomer: true}
    details:
      due: the name of wife
      drudgery: the kitchen work
      finery: [a parlour organ, twelve silver forks, a glass-fronted bookcase]
    gist: >-
      Proud of a genteel second marriage, $husband passes off $husband.their first wife, $slighted, as the hired
      help.
    text: >-
      $husband.full and $slighted pulled one handcart over the mountains, and $slighted did the last hundred miles
      with $husband riding in it. Last year $husband took a second wife, $favoured, a judge's niece who came with
      $finery. When the judge called, $slighted answered the door in a sacking apron. $husband, who had so wanted
      to be thought a gentleman, said, "That is our cook."
    shows: >-
      Having said it once, $husband had to keep it up. $slighted was left to do $drudgery, answer a bell, and sit
      at the back in meeting. $favoured grew to love $slighted.them, and hid the bell three times.
    arrival: >-
      a buggy passes with a couple in fine gloves on the seat. A broad, sunburnt $slighted.person walks behind
      with the parcels. The younger of the two riders keeps turning round, and has left room on the seat.
    leaves: [husband wives-slights slighted]
    ties: [favoured helps slighted, steward defers husband, sheriff befriends slighted]
    people:
      husband:
        wants: $visitors to dine at the house, be waited on, and write well of it to the judge.
        hides: $husband.they [creeps|creep] down at night to eat $slighted's fried mush, standing up.
        excuse: The judge lends $husband the money that keeps all three, and would stop if he knew of a first wife.
      slighted:
        wants: To be presented to $visitors by $husband, under $slighted.their right name.
        hides: $slighted.they [has|have] packed to leave twice, and unpacked because $favoured cannot light a stove.
      favoured:
        wants: $slighted seated in the front pew, and the judge never told.
        hides: $favoured.they could have corrected $husband at the door that day, and looked at the carpet.
      steward:
        wants: The matter kept quiet until the judge has ruled on the town's land titles.
        hides: $steward.they [has|have] called $slighted "Cook" in the judge's hearing.
      sheriff:
        wants: $slighted either owned as a wife or paid a cook's back wages.
        hides: $sheriff.they walked behind that handcart, and [has|have] not spoken civilly to $husband in a year.
    clues:
      - at: In the family copy of $scripture
        find: >-
          The leaf that records $husband's marriage to $slighted has been stuck to the next one with flour paste.
      - at: Behind $husband.home
        find: >-
          A handcart stands under a sheet. Its crossbar is worn to the shape of two hands, too small to be
          $husband's.
      - at: From the early settlers
        find: They danced at the first wedding, and are embarrassed to be asked about it.
    rumours:
      - true: The cook at the fine house wears a wedding ring on a string.
      - false: The first wife was put aside for something that happened on the trail.
      - false: The new wife made it a condition of the match.
    letter:
      from: sheriff
      says: >-
        A $slighted.person I crossed the mountains with is being called a servant in $slighted.their own house, by
        $slighted.their own $husband.spouse. The Territory does not care to hear how many wives a man has, so I am
        telling you.
    demons: want $town ashamed of how it got here. They want $visitors to ring the bell for more gravy.
    questions:
      - What did $husband owe to the one who pulled the cart?
      - Should the truth be told if all three will be poor for it?

  - id: wives-second-loaf
    rung: pride
    themes: [plural-marriage]
    tests: [second-chance, truth]
    topics: [plural-marriage]
    cast:
      husband: {age: [38, 41], pronouns: he, status: married}
      favoured: {is: spouse of husband, age: [39, 46], pronouns: she}
      slighted: {is: spouse of husband, plural: true, age: [26, 30], pronouns: she}
    details:
      due: a place at the table
      drudgery: [the washing, the ash hauling, the pot scouring]
      dish: [dried-apple pie, plum dumpling, chicken pie]
    gist: >-
      $favoured could not bear to be outcooked by the second wife, $slighted, and got $husband to bar
      $slighted.them from the table.
    text: >-
      $favoured.full was the best cook in $town, and chose $husband's second wife $favoured.themself, picking
      $slighted as someone who would need teaching. Then $husband took a third helping of $slighted's $dish. At
      the next branch supper $favoured slipped soap into it, and forty people spat. $husband, mortified, called it
      spite, and barred $slighted from stove and table until $slighted.they should confess.
    shows: >-
      $slighted would not confess, and so for a year did $drudgery and ate on the back step. $favoured nursed
      $slighted.them through a cough, grew fond, and never found the courage to explain.
    arrival: >-
      a young $slighted.person is eating dinner on a back step, with the plate on $slighted.their knees. The
      window above opens a few inches, and a hand lowers the best piece of the chicken on a fork.
    leaves: [husband wives-slights slighted]
    ties: [favoured wronged slighted, steward backs husband, sheriff pities slighted]
    people:
      husband:
        wants: A confession got out of $slighted, so that $husband.they can forgive it handsomely.
        hides: $husband.they stopped believing in $slighted's guilt months ago, and cannot think how to climb down.
        excuse: $husband was shamed before the whole branch, and has only ever asked for an apology.
      favoured:
        wants: $slighted pardoned tonight, with no inquiry into the supper.
        hides: $favoured.they [has|have] tried thirty times to make that $dish, and buried the results.
        excuse: >-
          Cooking was all $favoured had ever been praised for, and $favoured.they expected one evening's laughter.
      slighted:
        wants: To cook the same dish for $visitors, watched from start to finish, and be cleared.
        hides: $slighted.they [thinks|think] that $husband did it, and [confides|confide] this to $favoured.
      steward:
        wants: $slighted to say the words, true or not, so that the branch can hold suppers again.
        hides: >-
          $steward.they saw $favoured lift the cloth off that dish, and thought it none of a Steward's business.
      sheriff:
        wants: The supper looked into properly, like any other poisoning.
        hides: $sheriff.they ate the whole helping out of politeness, and [was|were] laid up two days.
    clues:
      - at: In $favoured's receipt book
        find: The page for $dish is black with corrections. Pressed in the fold is a paring of lavender soap.
      - at: At $store
        find: >-
          Only one cake of lavender soap was ever sold here, and it is on $favoured's account. $slighted uses lye.
      - at: From anyone at the supper
        find: The dish tasted of lavender. $favoured was the only person who did not try it.
    rumours:
      - true: The wife on the back step gets better dinners than the husband does.
      - false: The second wife meant to poison the first, and mixed up the dishes.
      - false: The second wife eats outdoors because of something catching.
    letter:
      from: slighted
      says: >-
        I am to eat outside until I own to spoiling a supper, and I did not spoil it. My husband's other wife has
        been an angel to me. Without that I think I would have said anything by now.
    demons: >-
      want $slighted to confess to a lie and be rewarded for it. They want $visitors to urge it as the easy way.
    questions:
      - Can kindness make up for a wrong that was never owned?
      - Would $slighted be better off cleared, or keeping $slighted.their only friend?

  - id: wives-charity
    rung: pride
    themes: [plural-marriage]
    tests: [property, victims]
    topics: [plural-marriage]
    cast:
      husband: {age: [50, 60], pronouns: he, status: married}
      favoured: {is: spouse of husband, age: [47, 56], pronouns: she}
      slighted: {is: spouse of husband, plural: true, age: [45, 52], pronouns: she}
    details:
      due: a bed upstairs
      drudgery: [the water carrying, the washing, the floor scrubbing]
      berth: [under the stairs, behind the flour barrel, on the lid of the wood box]
    gist: >-
      $husband took destitute $slighted as a second wife, and is so proud of the charity that $slighted.they must
      go on looking poor.
    text: >-
      Two years ago $slighted came into $town on foot, the last of a wagon party, owning one shoe. The Steward
      asked who would take $slighted.them as a second wife, and only $husband.full stood up. $husband.they
      [has|have] never been so admired. $husband.they [tells|tell] the story to every caller, and it goes better
      if $slighted is there to point at, still looking rescued.
    shows: >-
      $slighted was made to sleep $berth, kept in the same ragged dress, and given $drudgery to show gratitude.
      The first wife, $favoured, was spared all that work, and came to love the one who did it.
    arrival: >-
      a well-fed $husband.person at a gate is showing a pedlar one broken shoe, mounted on a board. At a snap of
      the fingers, a $slighted.person in rags puts down two pails and comes to stand beside it.
    leaves: [husband wives-slights slighted]
    ties: [favoured helps slighted, steward beholden husband, sheriff quarrels husband]
    people:
      husband:
        wants: $slighted to tell $visitors the story of the rescue, and thank $husband.them at the end.
        hides: $husband.they stood up that day to ease a cramp, and [was|were] too embarrassed to sit down.
        excuse: $husband did feed and house a stranger, when every richer man kept his seat.
      slighted:
        wants: The shoe burned, and a day named on which $slighted.they will have been grateful enough.
        hides: >-
          $slighted.they once kept a bigger house than this, with two servants, and [was|were] not kind to them.
      favoured:
        wants: $slighted given the empty room upstairs, tonight.
        hides: The bed $berth was $favoured's own idea, in the first week.
      steward:
        wants: $husband thanked publicly by $visitors, so that others will stand up next time.
        hides: Three more destitute people are on the road here, and nobody has offered.
      sheriff:
        wants: $slighted told that the Territory does not recognise the marriage, and $slighted.they may walk out.
        hides: $sheriff.they had turned $slighted away from $lockup the night before the meeting.
    clues:
      - at: In $husband's desk
        find: >-
          The story of the rescue is written out in five drafts. $slighted is thinner in each, and the snow
          deeper.
      - at: Upstairs at $husband.home
        find: >-
          A spare room stands aired and empty. In the chest is a new dress, sewn by $favoured to $slighted's
          measure.
      - at: At $store
        find: >-
          $husband returned a pair of women's shoes that $favoured had bought, saying that they gave a wrong
          impression.
    rumours:
      - true: There is a good bed in that house that nobody sleeps in.
      - false: The second wife wears rags as a penance for what was eaten on the trail.
      - false: The second wife has gold sewn into that old dress.
    letter:
      from: steward
      says: >-
        One of our brethren did a very good deed two years ago and has not left off since. I asked for it, so I am
        badly placed to say that the $slighted.person looks cold. Perhaps you could.
    demons: want every gift in $town to become a debt. They want $visitors to ask to hear the story.
    questions:
      - How much gratitude did $husband have a right to?
      - May those who kept their seats judge the one who stood up?
