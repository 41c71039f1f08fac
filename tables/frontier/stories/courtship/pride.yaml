beats:
  - id: courtship-good-enough
    rung: pride
    themes: [love]
    tests: [family, promises]
    cast:
      proud: {age: [50, 64], status: widowed}
      beloved: {is: child of proud, age: [22, 25], status: single, only: true, unlike: proud}
      suitor: {age: [23, 31], status: single, unlike: beloved, trade: tanner}
      third: {age: [25, 34], status: single, unlike: beloved}
    details:
      bar: a smell of the tan yard
      keepsake: [garnet ring, silver locket, pocket psalter]
      finery: [the harmonium, French, a copperplate hand]
    gist: >-
      $proud thinks $suitor, a tanner, too low for $beloved, and has talked $beloved.them into a promise to
      $third.
    text: >-
      $proud.full raised one child alone, and went years without a new coat so that $beloved should learn
      $finery and marry well. When $suitor.full, the tanner, came to ask for $beloved.them, $proud opened a
      window. $proud.they then stopped coming to table, day after day, until $beloved gave $beloved.their word
      and $beloved.their $keepsake to $third.full instead.
    shows: >-
      The promise is in the branch book, and only $third can give it back. $third believes the old attachment is
      over. $suitor, who is not let past the gate, was asked to supply the leather for the wedding shoes.
    arrival: >-
      a young $suitor.person is at the public pump, scrubbing a pair of brown-stained arms with sand. The skin
      is raw and the stain has not shifted. In a house across the street, somebody lets a curtain fall.
    leaves: [proud courtship-forbids suitor]
    ties: [suitor courts beloved, third promised beloved, steward defers proud, sheriff pities suitor]
    people:
      proud:
        wants: $suitor ordered to keep out of the street until after the wedding.
        hides: $proud.their own father was a tanner, and $proud.they [wakes|wake] smelling it.
        excuse: $proud has buried one person for want of a doctor's fee, and knows what a tanner earns.
      beloved:
        wants: $proud's blessing on $suitor, got by any means that will not make $proud.them ill.
        hides: $beloved.they found crusts under $proud's pillow during the fast, and promised anyway.
      suitor:
        wants: $visitors to knock at that door tonight and ask again on $suitor's behalf.
        hides: $suitor was offered a clean job at $store, and was too stung to take it.
      third:
        wants: The wedding blessed in advance, since $visitors will miss the day.
        hides: $third has noticed that $beloved always takes the long way, past the tan pits.
      steward:
        wants: $beloved asked in private whether $beloved.they [is|are] content, by somebody else.
        hides: $steward.they saw $beloved's face at the signing, and blotted the page and went on.
      sheriff:
        wants: $suitor found some errand out of town for the wedding day.
        hides: $sheriff.they [has|have] been carrying notes for the pair in $sheriff.their hat.
    clues:
      - at: In the branch book
        find: >-
          $beloved's promise is signed in a beautiful hand. The first letter of $third's name has been written
          over some other letter.
      - at: At $proud.home
        find: >-
          A fleshing knife, worn thin, lies at the bottom of the linen chest. The name burned into the handle is
          $proud's father's.
      - at: From the shoemaker
        find: $suitor sent the finest skin ever seen in $town, and knew the size without asking.
    rumours:
      - true: Somebody in that house was eating well enough at night, all through the famous fast.
      - false: The tanner has a spouse living in another branch.
      - false: There is a legacy, and it is lost if the child marries into trade.
    letter:
      from: third
      says: >-
        I am to be married, and am happier than I can say. My intended is very quiet, which I am told is usual.
        If you pass this way I should like your blessing, and perhaps your opinion.
    demons: want the wedding to go ahead with everybody smiling. They want $visitors to bless it and ride on.
    questions:
      - What does a child owe for a parent's sacrifices?
      - Is a promise freely given if it was given to make someone eat?

  - id: courtship-fortieth-match
    rung: pride
    themes: [love]
    tests: [obedience, love]
    cast:
      proud: {age: [58, 70], status: married, trade: matchmaker}
      beloved: {age: [23, 30], status: single, unlike: proud}
      suitor: {age: [23, 32], status: single, unlike: beloved}
      third: {age: [28, 38], status: single, unlike: beloved, alone: true}
    details:
      bar: a courtship begun without asking
      keepsake: [horn comb, plaited watch guard, lucky penny]
      met: [over a strayed goose, under a wagon in a hailstorm, at the tooth-puller's]
    gist: >-
      $proud, the matchmaker, will not pass $suitor and $beloved, who chose for themselves, and has paired
      $beloved with $third.
    text: >-
      $proud.full has made thirty-nine matches in $town and not one has failed. The Steward marries nobody
      without $proud.their nod. Then $suitor.full and $beloved.full met $met, with no help at all, and people
      began to say how well it had turned out. $proud announced that $proud.they foresaw misery. Frightened,
      $beloved gave $beloved.their word and $beloved.their $keepsake to the recommended person, $third.full.
    shows: >-
      $third, who waited nine years for a turn, has whitewashed the whole house. Only $third can now give the
      promise back. $suitor has been struck off the matchmaker's list, and no family will have $suitor.them to
      supper.
    arrival: >-
      couples are strolling up and down the street at even intervals, while an old $proud.person on a porch
      ticks them off in a notebook. One young $suitor.person is walking the same course alone.
    leaves: [proud courtship-forbids suitor]
    ties: [suitor courts beloved, third promised beloved, steward backs proud, sheriff beholden proud]
    people:
      proud:
        wants: The fortieth match announced from the pulpit by $visitors themselves.
        hides: >-
          $proud.they tried the forbidden pair by every test $proud.they [knows|know], and never saw a better.
        excuse: $proud remembers the marriages people made for themselves on the trail, and the bruises.
      beloved:
        wants: To be told exactly what misery was foreseen.
        hides: $beloved.they would chance it, if only $third had not bought the whitewash.
      suitor:
        wants: The wedding stopped, and $proud made to give reasons in public.
        hides: $suitor lies awake afraid that $proud has seen something true.
      third:
        wants: To be assured that $beloved was not $third's merely by being next on the list.
        hides: $third has turned down a good place in another branch on the strength of this.
      steward:
        wants: $proud's judgment upheld, for the sake of the other thirty-nine.
        hides: $steward.their own marriage was the third, and has been silent for years.
      sheriff:
        wants: People told that the Territory will marry any two adults for a dollar.
        hides: $proud once kept $sheriff.them from a ruinous match, and has never mentioned it.
    clues:
      - at: In the matchmaker's notebook
        find: >-
          Every likely pair in town is marked out of twenty. $suitor and $beloved have nineteen, inked over so
          hard that it shows on the next page.
      - at: From the thirty-nine
        find: >-
          Most are truly happy. Four of them each believe they are the only failure, and dare not spoil the
          record.
      - at: At $store
        find: >-
          The warning came the morning after somebody at the counter asked what the town needed a matchmaker
          for.
    rumours:
      - true: One of the famous marriages has a chalk line down the middle of the kitchen.
      - false: The parted couple turned out to be cousins.
      - false: The matchmaker can see the day of a person's death in their thumbnail.
    letter:
      from: suitor
      says: >-
        I have been found unfit to marry, and nobody will tell me why. The person I love is to have someone else
        on the same advice. If there is something wrong with me I would like to hear it from you.
    demons: >-
      want nobody in $town to trust their own heart again. They want $visitors to be impressed by the record.
    questions:
      - How often must someone be right before they need give no reasons?
      - Does $third's long wait count for less than another person's love?

  - id: courtship-elder-first
    rung: pride
    themes: [love]
    tests: [family, love]
    cast:
      proud: {age: [34, 42], status: single}
      beloved: {is: sibling of proud, age: [24, 29], status: single, lives_with: proud, unlike: suitor}
      suitor: {age: [30, 38], status: single, unlike: proud}
      third: {age: [25, 34], status: single, unlike: beloved}
    places:
      porch: {name: the courting bench, kind: yard}
    details:
      bar: a year of misunderstood visits
      keepsake: [silver thimble, tintype portrait, carved spoon]
      offering: [a jar of honey, a bag of walnuts, a borrowed book]
    gist: >-
      $proud mistook $suitor's visits, and will not forgive them for having been meant for $beloved, who is now
      promised to $third.
    text: >-
      Every Sabbath for a year, $suitor.full brought $offering to $proud.home and sat politely with its head,
      $proud.full. $proud told the neighbours to expect an announcement. Then $suitor asked for $proud's younger
      $beloved.sibling, $beloved. $proud has said ever since that $suitor is a trifler who courted them both.
      Ashamed of being preferred, $beloved gave $beloved.their word and $beloved.their $keepsake to $third.full.
    shows: >-
      The Steward will not marry a trifler to anyone, and people cross the street from $suitor. $third, who
      alone can give the promise back, thinks $beloved has had a lucky escape, and is kind about it.
    arrival: >-
      somebody in Sabbath clothes is sawing a garden bench in half, slowly and very straight. A young
      $beloved.person has been made to hold the other end.
    leaves: [proud courtship-forbids suitor]
    ties: [suitor courts beloved, third promised beloved, steward pities proud, sheriff befriends suitor]
    people:
      proud:
        wants: $suitor made to confess in meeting to having courted two at once.
        hides: $proud has gone over every word of that year, and cannot find one that was a promise.
        excuse: $proud gave up the marrying years to raise $beloved, and was laughed at by the whole street.
      beloved:
        wants: $suitor's name cleared, in some way that leaves $proud a little dignity.
        hides: $beloved.they saw the mistake by the third month, and let it run because it kept $suitor coming.
      suitor:
        wants: A hearing tonight, with $proud asked under oath what was actually said.
        hides: $suitor.they did flatter $proud, a good deal, to be sure of a welcome.
      third:
        wants: $suitor forgiven by the town, and invited to the wedding.
        hides: $third proposed partly as a rescue, and has since fallen in love in earnest.
      steward:
        wants: $suitor to apologise, guilty or not, and let it blow over.
        hides: $steward.they congratulated $proud from the pulpit, a week too soon.
      sheriff:
        wants: The word "trifler" forbidden before it starts a fight.
        hides: $sheriff.they advised $suitor to win over the head of the house first.
    clues:
      - at: At $porch
        find: >-
          Fifty-two small notches run along the back rail. From the visitor's end there is a clear view into the
          window where $beloved worked.
      - at: At $store
        find: $proud ordered a wedding coat before anybody had proposed. It has been altered to fit $beloved.
      - at: From the neighbours
        find: They all knew of the engagement. Pressed, each of them had it from $proud.
    rumours:
      - true: The wedding clothes in that house were first cut for somebody else.
      - false: The trifler has done the same in two other branches.
      - false: There was a ring, and it was asked for back.
    letter:
      from: steward
      says: >-
        One of our members is said to have courted two in the same house, and I have acted on it. The wedding we
        are to have instead gives nobody any pleasure but the one party. I begin to think I was hasty.
    demons: >-
      want those two shut up together with the grievance for life. They want $visitors to get $suitor's
      confession.
    questions:
      - Is anything owed to a person for hopes you never meant to raise?
      - May $suitor's good name be bought with $proud's humiliation?

  - id: courtship-kept-place
    rung: pride
    themes: [love]
    tests: [promises, comfort]
    cast:
      proud: {age: [54, 66], status: married}
      third: {is: child of proud, age: [24, 32], status: single}
      beloved: {age: [23, 30], status: single, unlike: third}
      suitor: {age: [23, 32], status: single, unlike: beloved, newcomer: true}
    places:
      tree: {name: the betrothal tree, kind: grove}
    details:
      bar: a late arrival in an old story
      keepsake: [silver cup, coral pin, signet ring]
      peril: [a rockslide, an overturned wagon, a caved-in dugout]
    gist: >-
      $proud once saved $beloved's life, and claims it for $proud.their own $third.child $third, though $beloved
      loves $suitor.
    text: >-
      $proud.full dragged $beloved.full out of $peril three years ago, and has told the story at every gathering
      since. It has acquired an ending, in which $beloved marries into the family. When a newcomer,
      $suitor.full, spoke for $beloved.them, $proud stood up in meeting and rolled back a sleeve to show the
      scars. $beloved gave $beloved.their word and $beloved.their $keepsake to $proud's $third.child $third that
      afternoon.
    shows: >-
      Only $third can give the promise back, and $third believes that it was gladly made. $suitor is treated as
      someone who tried to rob a hero, and is served last at $store.
    arrival: >-
      a crowd under a big cottonwood is listening to a story, and moving its lips at the best parts. The teller
      has one sleeve rolled. The young $beloved.person being pointed at is looking over everyone's heads at the
      road.
    leaves: [proud courtship-forbids suitor]
    ties: [suitor courts beloved, third promised beloved, steward backs proud, sheriff doubts proud]
    people:
      proud:
        wants: $visitors to hear the story through, and perform the wedding under $tree.
        hides: $proud went back that day for a strongbox, and found $beloved lying across it.
        excuse: $proud has been in pain every day since, and the story is what makes it worth while.
      beloved:
        wants: To be told what a life costs, so that $beloved.they can pay it some other way.
        hides: $beloved.they [remembers|remember] none of it, and [has|have] always pretended to.
      suitor:
        wants: A ruling that a rescue gives no claim, and the promise struck out.
        hides: $suitor has tried to start a doubt about the story, without any grounds.
      third:
        wants: $beloved asked once, with $proud out of the room, and the answer kept to.
        hides: $third is sure of the answer, or would never suggest it.
      steward:
        wants: The wedding held as planned, since the whole town has set its heart on it.
        hides: $steward.they [has|have] used the story in eleven sermons.
      sheriff:
        wants: $suitor served in turn at $store, and the mud-throwing stopped.
        hides: $sheriff.they [has|have] heard an older telling, which had a strongbox in it.
    clues:
      - at: On $tree
        find: >-
          The names of $third and $beloved are cut in $proud's lettering. The bark has been closing over them
          for two years longer than they have been promised.
      - at: In the branch journal
        find: The rescue takes two lines, and is real. The entry adds that $proud "was sorry to lose the box".
      - at: From the children
        find: >-
          They play the rescue in the schoolyard. Lately there is a new part, the villain, who has $suitor's
          walk.
    rumours:
      - true: The rescued one was sick behind the meeting house after giving the promise.
      - false: An angel was seen at the rescue, and named the match.
      - false: The newcomer is only after a piece of land that comes with it.
    letter:
      from: beloved
      says: >-
        I owe somebody my life, and the debt has been called. Nobody is forcing me, and the person I am to marry
        is good. I only want to ask someone who is not from here whether it is the usual price.
    demons: want every kindness in $town to carry a bill. They want $visitors to shed a tear at the story.
    questions:
      - What may you ask of someone whose life you saved?
      - Is $beloved kinder to $third in keeping the promise, or in breaking it?
