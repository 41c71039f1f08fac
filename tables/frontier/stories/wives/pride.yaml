beats:
  - id: wives-perfect-peace
    rung: pride
    themes: [plural-marriage]
    tests: [truth, obedience]
    topics: [plural-marriage]
    cast:
      husband: {age: [42, 48], pronouns: he, status: married, trade: [carpenter, surveyor]}
      slighted: {is: spouse of husband, age: [40, 48], pronouns: she, trade: none}
      favoured: {is: spouse of husband, plural: true, age: [33, 38], pronouns: she, trade: none}
    details:
      due: leave to speak
      drudgery: [the scrubbing, the washing]
      relapse: silenced again
    gist: >-
      $husband boasted of perfect peace between $husband.their wives, $slighted and $favoured. When $slighted said
      that the marriage was sometimes hard, $husband.they forbade $slighted.them to speak.
    text: >-
      $husband.full took two wives, and became known in four branches for never having a cross word in the house.
      Young couples were sent to look, and more than one rough husband went home gentler. Last year $husband.they
      stood the family up before a visiting elder to tell of their happiness. The second wife, $favoured, called the
      marriage a daily joy. The first, $slighted, thought a moment and said that it was sometimes hard.
    shows: >-
      $husband ruled that $slighted should not speak again until $slighted.they took it back. $slighted.they would
      not, so $husband.they set $slighted.them to $drudgery. $favoured, who was given the parlour, learned to read
      $slighted's face, and grew to love $slighted.them.
    arrival: >-
      a $husband.person on a porch is lecturing a young couple on harmony. In the yard a silent $slighted.person with
      raw hands raps twice on a bucket, and a younger one calls out, "She says we need more lye."
    leaves: [husband wives-slights slighted]
    ties: [favoured pities slighted, steward backs husband, sheriff pities slighted]
    people:
      husband:
        wants: $slighted brought to say before $visitors that the marriage has never been hard.
        hides: $husband.they [finds|find] the marriage hard too, and [sits|sit] in the woodshed most evenings.
        excuse: $husband.they grew up in a house of screaming, and swore never to keep one.
      slighted:
        wants: To be asked a direct question by $visitors, and allowed to finish the answer.
        hides: >-
          $slighted.they [talks|talk] to the hens for an hour every morning, so as not to lose $slighted.their voice.
      favoured:
        wants: $slighted given leave to speak tonight, without having to take anything back.
        hides: $favoured.they had cried all morning on the day when $favoured.they called the marriage a daily joy.
      steward:
        wants: >-
          $slighted told to take it back, since only $husband's example keeps two hot-tempered husbands gentle.
        hides: $steward.they urged six marriages on the strength of $husband's example.
      sheriff:
        wants: Ten minutes' talk with $slighted, out of $slighted.their $husband.spouse's hearing.
        hides: $sheriff.they had urged $slighted beforehand to give the elder an honest answer.
    bystanders:
      - $husband's good name left alone, since $self.their niece's marriage was saved by the example.
      - Leave to call on $slighted, who used to be $self.their friend, and be answered.
    clues:
      - at: In the branch minutes
        find: >-
          Both wives' testimonies were taken down. $husband has pasted a strip over $slighted's "sometimes hard", but
          it can be read against a window.
      - at: In the kitchen at $husband.home
        find: >-
          The two wives have chalked a code of knocks inside the pantry door. It is how they talk when $husband is
          near. The first sign that $favoured put up was "sorry".
      - at: From the young couples
        find: >-
          Most feel like failures beside $husband's household. But two wives have had peace ever since their husbands
          were shown it, and dread what will happen if it is exposed.
    rumours:
      - true: The silent wife can talk perfectly well, and does when she thinks nobody hears.
      - false: The first wife took a vow of silence in thanks for being so happy.
      - false: The first wife cursed an elder to his face.
    letter:
      from: favoured
      says: >-
        Our house will be shown to you as a pattern, and I know that the showing has done good. But one of us has not
        spoken for a long time, and I cannot tell whether it is worth that.
    demons: want every household in $town to hide its troubles. They want $visitors to hold this one up as an example.
    questions:
      - Did $slighted owe the family a kind answer in public, or a true one?
      - Is a false example worth keeping up, when it has really saved other marriages?

  - id: wives-hired-help
    rung: pride
    themes: [plural-marriage]
    tests: [promises, family]
    topics: [plural-marriage]
    cast:
      husband: {age: [36, 40], pronouns: he, status: married, trade: [land agent, notary]}
      slighted: {is: spouse of husband, age: [36, 44], pronouns: she, trade: none}
      favoured: {is: spouse of husband, plural: true, age: [26, 30], pronouns: she, trade: none}
    details:
      due: $slighted.their place as first wife
      drudgery: the kitchen work
      finery: [a parlour organ, twelve silver forks, a glass-fronted bookcase]
      relapse: called the cook again
    gist: >-
      Proud of $husband.their genteel second wife, $favoured, $husband began passing off $husband.their first,
      $slighted, as the hired help.
    text: >-
      $husband.full and $husband.their wife $slighted pulled one handcart over the mountains, and $slighted.they did
      the last hundred miles with $husband.them riding in it. Last year $husband.they took a second wife, $favoured, a
      judge's niece who came with $finery. When the judge called, $slighted answered the door in a sacking apron.
      $husband, who so wanted to be thought a gentleman, said, "That is our cook."
    shows: >-
      Having said it once, $husband.they kept it up, and the neighbours were too embarrassed to contradict
      $husband.them. $slighted was left to do $drudgery and answer a bell. $favoured, ashamed to be waited on, grew to
      love $slighted.them.
    arrival: >-
      a buggy passes with a couple in fine gloves on the seat. A broad, sunburnt $slighted.person walks behind with
      the parcels. The lady keeps turning round, and has left room on the seat.
    leaves: [husband wives-slights slighted]
    ties: [favoured helps slighted, steward defers husband, sheriff befriends slighted]
    people:
      husband:
        wants: $slighted told to go on passing as the cook, for the family's good.
        hides: $husband.they [lives|live] on the judge's loans, which would stop if a first wife came to light.
        excuse: >-
          $husband.they had been laughed at for years for riding in that cart when sick, and longed to be respected.
      slighted:
        wants: To be presented to $visitors by $husband as $husband.their wife.
        hides: >-
          $slighted.they [has|have] packed to leave twice, and unpacked because $favoured cannot so much as boil an
          egg.
      favoured:
        wants: $slighted moved out of the kitchen and into the family pew.
        hides: $favoured.they could have corrected $husband at the door that day, but looked at the carpet instead.
      steward:
        wants: The first marriage kept quiet until $favoured's uncle, a judge, has ruled on the town's land titles.
        hides: $steward.they [has|have] called $slighted "Cook" in the judge's hearing.
      sheriff:
        wants: $husband made to pay $slighted a cook's back wages, if a cook is what $slighted.they [is|are].
        hides: $sheriff.they crossed the mountains with the pair, and once came close to striking $husband over this.
    bystanders:
      - To be told whether to greet $slighted as a wife or a servant.
      - Nothing done to offend the judge, who has $self.their land title before him.
    clues:
      - at: In the family copy of $scripture
        find: >-
          The page that records $husband's marriage to $slighted has been cut out with a razor. It is hidden at the
          back of $husband.their desk.
      - at: Behind $husband.home
        find: A handcart stands under a sheet. Its crossbar is worn to the shape of $slighted's hands.
      - at: From the early settlers
        find: They have always known $slighted as $husband's wife, and are embarrassed to be asked about it.
    rumours:
      - true: The cook at the fine house wears a wedding ring on a string.
      - false: The first wife was put aside for something that happened on the trail.
      - false: The new wife would only marry on condition that the old one was hidden.
    letter:
      from: sheriff
      says: >-
        A $slighted.person I crossed the mountains with is being called a servant in $slighted.their own house, by
        $slighted.their own $husband.spouse. The Territory does not care to hear how many wives a man has, so I am
        telling you.
    demons: want $town ashamed of how it got here. They want $visitors to dine at the house and be waited on.
    questions:
      - What did $husband owe to the one who pulled the cart?
      - Should the truth be told if the whole household will be poor for it?

  - id: wives-second-loaf
    rung: pride
    themes: [plural-marriage]
    tests: [second-chance, truth]
    topics: [plural-marriage]
    cast:
      husband: {age: [38, 41], pronouns: he, status: married, trade: [carpenter, saddler]}
      favoured: {is: spouse of husband, age: [39, 46], pronouns: she, trade: none}
      slighted: {is: spouse of husband, plural: true, age: [26, 30], pronouns: she, trade: none}
    details:
      due: a place at the table
      drudgery: [the washing, the scrubbing]
      dish: [dried-apple pie, plum dumpling, chicken pie]
      relapse: sent out to the back step again
    gist: >-
      $husband barred $husband.their second wife, $slighted, from the table for spoiling a supper. The first wife,
      $favoured, owned up to it, but $husband was too proud to admit $husband.their mistake.
    text: >-
      $husband.full praised the $dish of $husband.their second wife, $slighted, once too often. At the next branch
      supper the first wife, $favoured, slipped soap into it, and forty people spat. Mortified, $husband blamed
      $slighted's carelessness before them all, and barred $slighted.them from the table until $slighted.they
      confessed. $favoured owned up that night. But $husband had given $husband.their verdict in public, and told
      everyone that $favoured was only taking the blame out of kindness.
    shows: >-
      $slighted would not confess, and so for a year did $drudgery and ate on the back step. $slighted.they forgave
      $favoured, who brought the meals out, and the two came to love each other.
    arrival: >-
      a young $slighted.person is eating dinner on a back step, with the plate on $slighted.their knees. The window
      above opens a few inches, and a hand lowers the best piece of the chicken on a fork.
    leaves: [husband wives-slights slighted]
    ties: [favoured wronged slighted, steward backs husband, sheriff pities slighted]
    people:
      husband:
        wants: A confession got out of $slighted, so that $husband.they can forgive $slighted.them.
        hides: >-
          $husband.they [has|have] known from the first night that $favoured put in the soap, and cannot think how to
          climb down.
        excuse: >-
          $husband.they knew that the branch would forgive $slighted an accident, but never $favoured a piece of
          spite.
      favoured:
        wants: $favoured.their own confession about the soap accepted, so that $slighted can come in to the table.
        hides: $favoured.they [has|have] tried thirty times to make that $dish, and buried the results.
        excuse: $favoured.they meant no more than one evening's laughter, and owned up at once.
      slighted:
        wants: $husband made to say, before the same forty people, that $husband.they [was|were] wrong.
        hides: $slighted.they [has|have] twice nearly confessed, on cold nights, just to be let in.
      steward:
        wants: >-
          $slighted to confess to an accident, true or not. If the soap was put in on purpose, $favoured must be put
          out of the branch.
        hides: >-
          $steward.they saw $favoured meddling with the dish before the supper, and [has|have] not liked to contradict
          the head of a house.
      sheriff:
        wants: $slighted lodged with another family, who will let $slighted.them eat indoors.
        hides: $sheriff.they laughed loudest at the supper, and [thinks|think] that it was what set $husband off.
    bystanders:
      - An apology from $slighted for the supper, which made $self.them ill for two days.
      - Leave to have $slighted to dinner, since $slighted.they [is|are] not allowed at $slighted.their own table.
    clues:
      - at: In $husband's desk
        find: >-
          Here is $favoured's signed confession about the soap, dated the night of the supper. Across it $husband has
          written, "Too late."
      - at: At $store
        find: Only one cake of lavender soap was ever sold here, and it is on $favoured's account. $slighted uses lye.
      - at: From anyone at the supper
        find: The dish tasted of lavender. $favoured was the only person who did not try it.
    rumours:
      - true: The wife on the back step gets better dinners than the husband does.
      - false: The second wife meant to poison the first at the branch supper.
      - false: The second wife eats outdoors because of something catching.
    letter:
      from: slighted
      says: >-
        I am to eat outside until I own to spoiling a supper, and I did not spoil it. The one who did has said so, and
        brings me my plate. It is only our $husband.spouse who cannot get over it.
    demons: want $slighted to confess to a lie and be rewarded for it. They want $visitors to urge it as the easy way.
    questions:
      - What should it cost a proud person to admit a mistake?
      - Would one small false confession be so bad, if it brought $slighted indoors and saved $favoured?

  - id: wives-charity
    rung: pride
    themes: [plural-marriage]
    tests: [property, victims]
    topics: [plural-marriage]
    cast:
      husband: {age: [50, 60], pronouns: he, status: married, trade: [freighter, harness maker]}
      favoured: {is: spouse of husband, age: [47, 56], pronouns: she, trade: none}
      slighted: {is: spouse of husband, plural: true, age: [45, 52], pronouns: she, trade: none}
    details:
      due: decent clothes and a bed
      drudgery: [the washing, the scrubbing]
      berth: [under the stairs, behind the flour barrel, on the lid of the wood box]
      relapse: back in rags
    gist: >-
      $husband took the destitute $slighted as a second wife, and was so proud of the charity that $husband.they kept
      $slighted.them in rags to show it off. $husband.their first wife, $favoured, grew ashamed.
    text: >-
      Two years ago $slighted came into $town on foot, the last of a wagon party, owning one shoe. The Steward asked
      who would take $slighted.them as a second wife, and only $husband.full stood up. $husband.they had never been so
      admired. $husband.they told the story to every caller, and it went better if $slighted was there to point at,
      still looking rescued.
    shows: >-
      $slighted was made to sleep $berth, wear the same ragged dress, and do $drudgery to show gratitude. The first
      wife, $favoured, was ashamed to be spared all that work, and came to love $slighted.
    arrival: >-
      a well-fed $husband.person at a gate is showing a pedlar one broken shoe, mounted on a board. At a snap of the
      fingers, a $slighted.person in rags puts down two pails and comes to stand beside it.
    leaves: [husband wives-slights slighted]
    ties: [favoured helps slighted, steward beholden husband, sheriff quarrels husband]
    people:
      husband:
        wants: $slighted made to thank $husband.them for the rescue, in front of $visitors.
        hides: $husband.they [has|have] done nothing else in $husband.their life that anyone remembers.
        excuse: $husband.they did feed and house a stranger, when no richer man would.
      slighted:
        wants: A ruling that $slighted.they [has|have] now been grateful enough.
        hides: $slighted.they once kept a bigger house than this, with two servants, and [was|were] not kind to them.
      favoured:
        wants: $slighted moved into the empty room upstairs, tonight.
        hides: Making $slighted sleep $berth was $favoured.their own idea, in the first jealous week.
      steward:
        wants: $husband thanked publicly by $visitors, so that others will take in the destitute.
        hides: $steward.they [has|have] three more destitute people on the road here, and nobody has offered.
      sheriff:
        wants: $slighted told that $slighted.they may walk out, since $law does not recognise the marriage.
        hides: $sheriff.they turned $slighted away from $lockup the night $slighted.they arrived.
    bystanders:
      - Leave to give $slighted a warm coat. $husband has sent it back twice.
      - To be excused from taking in the next destitute stranger.
    clues:
      - at: In $husband's desk
        find: >-
          $husband.they [has|have] written out the story of the rescue five times. $slighted is thinner in each, and
          the snow deeper.
      - at: Upstairs at $husband.home
        find: >-
          A spare room stands aired and empty. In the chest is a new dress that $favoured sewed for $slighted, and
          $husband would not allow.
      - at: At $store
        find: >-
          $husband returned a pair of women's shoes that $favoured had bought, saying that they gave a wrong
          impression.
    rumours:
      - true: There is a good bed at $husband.home that nobody sleeps in.
      - false: The second wife wears rags as a penance for something done on the trail.
      - false: The second wife has gold sewn into that old dress.
    letter:
      from: steward
      says: >-
        One of our brethren did a very good deed two years ago and has not left off since. The $slighted.person looks
        cold, but I asked for the deed and may need others like it. If you were to thank $husband.them, $husband.they
        might rest.
    demons: want every gift in $town to become a debt. They want $visitors to ask to hear the story.
    questions:
      - How much gratitude did $husband have a right to?
      - May those who kept their seats judge the one who stood up?
