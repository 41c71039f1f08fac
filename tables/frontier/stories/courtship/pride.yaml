beats:
  - id: courtship-good-enough
    rung: pride
    themes: [love]
    tests: [family, promises]
    cast:
      proud: {age: [50, 64], status: widowed, unlike: suitor, trade: [smallholder, weaver, poultry keeper]}
      beloved: {is: child of proud, age: [22, 25], status: single, only: true, unlike: suitor, trade: none}
      suitor: {age: [23, 31], status: single, trade: tanner}
      third: {age: [26, 34], status: single, unlike: beloved, alone: true, trade: [schoolteacher, bookkeeper]}
    details:
      keepsake: [garnet ring, silver locket, pocket psalter]
      finery: [the harmonium, French, drawing]
      elder: $beloved.their own $proud.parent
      dear: $proud.their only $beloved.child
      obstacle: the threat of another fast
    gist: >-
      $proud thought $suitor, a tanner, too low to marry $proud.their $beloved.child $beloved. $proud.they refused
      to eat until $beloved promised to marry $third instead.
    text: >-
      $proud.full went years without a new coat so that $proud.their only child, $beloved, should learn $finery and be
      thought genteel. $beloved fell in love with a tanner, $suitor.full. When $suitor came to propose, $proud opened
      a window against the smell. Then $proud.they refused all food until $beloved promised to marry the $third.trade,
      $third.full, instead.
    shows: >-
      By the town's custom only $third could give that promise back, and $third.they had been told that the old
      attachment was over. $suitor was forbidden to call on $beloved, and then asked to supply the leather for the
      wedding shoes.
    arrival: >-
      a young $suitor.person is at the public pump, scrubbing a pair of brown-stained arms with sand. The skin is
      raw and the stain has not shifted. In a house across the street, somebody lets a curtain fall.
    leaves: [proud courtship-forbids suitor]
    ties: [suitor loves beloved, third promised beloved, steward defers proud, sheriff pities suitor]
    people:
      proud:
        wants: $suitor ordered to keep away from $beloved until after the wedding.
        hides: $proud.their own father was a tanner, and $proud.they [has|have] told nobody here.
        excuse: >-
          $proud.they had watched a sister sicken and die beside a tan yard, and swore that $beloved should never live
          near one.
      beloved:
        wants: $beloved.their $proud.parent talked into accepting $suitor, without another fast.
        hides: $beloved.they found crusts under $proud's pillow during the fast, and promised anyway.
      suitor:
        wants: $beloved's engagement to $third broken off tonight.
        hides: $suitor.they [was|were] offered a clean job at $store, and [was|were] too stung to take it.
      third:
        wants: $third.their engagement to $beloved blessed in front of the branch.
        hides: $third.they [has|have] noticed that $beloved always walks the long way, past the tan pits.
      steward:
        wants: $beloved asked in private whether $beloved.they [wants|want] this wedding.
        hides: >-
          $steward.they saw $beloved crying over the engagement in the branch book, and blotted the page and went
          on.
      sheriff:
        wants: $suitor sent out of town for the wedding day, to prevent a scene.
        hides: $sheriff.they [has|have] been carrying notes between the parted lovers in $sheriff.their hat.
    bystanders:
      - A word with the tanner, who has spoiled two of $self.their hides since the engagement.
      - To be told whether $self.their own trade is too low to marry into.
    clues:
      - at: In the branch book
        find: >-
          The engagement is entered in $beloved's own writing. $beloved.they began to put $suitor's name, and wrote
          $third's over it.
      - at: At $proud.home
        find: >-
          A tanner's knife lies at the bottom of the linen chest. The name on the handle is that of $proud's father.
      - at: From the shoemaker
        find: >-
          $suitor brought the leather for the wedding shoes, and wept on it. $beloved came in later and asked to
          keep the scraps.
    rumours:
      - true: $proud came through that long fast looking remarkably well.
      - false: The tanner has a spouse living in another branch.
      - false: $beloved has a legacy, and would lose it by marrying a tanner.
    letter:
      from: third
      says: >-
        I am to be married, and am happier than I can say. $beloved is very quiet, which I am told is usual. If you
        pass this way I should like your blessing, and perhaps your opinion.
    demons: want the wedding to go ahead with everybody smiling. They want $visitors to bless it and ride on.
    questions:
      - What does a child owe for a parent's sacrifices?
      - Is a promise freely given if it was given to make someone eat?

  - id: courtship-fortieth-match
    rung: pride
    themes: [love]
    tests: [obedience, love]
    cast:
      proud: {age: [58, 70], status: widowed, trade: matchmaker, unlike: suitor}
      beloved: {age: [23, 30], status: single, unlike: suitor}
      suitor: {age: [23, 32], status: single}
      third: {age: [28, 38], status: single, unlike: beloved, alone: true}
    details:
      keepsake: [horn comb, plaited watch guard, silver pencil]
      met: [over a strayed calf, sheltering from a hailstorm, at a barn raising]
      elder: the old matchmaker
      dear: the young $beloved.person who was to have been $proud.their fortieth match
      obstacle: the matchmaker's prophecy
    gist: >-
      $suitor and $beloved fell in love without the help of the matchmaker, $proud. Offended, $proud foretold misery
      for the pair, and frightened $beloved into promising to marry $third.
    text: >-
      $proud.full had made thirty-nine matches in $town and the country round, and the Steward seldom held a wedding
      without the matchmaker's nod. Then $suitor.full and $beloved.full met $met, and fell in love with no help at
      all. People began asking what a matchmaker was for. Stung, $proud claimed to foresee misery for the pair, and
      recommended $third.full instead. $beloved was frightened into promising to marry $third.them.
    shows: >-
      By the town's custom only $third could give that promise back, and $third.they had waited years for a match.
      People assumed that the matchmaker knew something dreadful about $suitor, and stopped asking $suitor.them to
      supper.
    arrival: >-
      couples are strolling up and down the street at even intervals, while an old $proud.person on a porch ticks
      them off in a notebook. One young $suitor.person is walking the same course alone.
    leaves: [proud courtship-forbids suitor]
    ties: [suitor loves beloved, third promised beloved, steward backs proud, sheriff beholden proud]
    people:
      proud:
        wants: $beloved's engagement to $third announced from the pulpit by $visitors themselves.
        hides: >-
          $proud.they tried the forbidden pair by every test $proud.they [knows|know], and never saw a better match.
        excuse: >-
          $proud had seen what came of the hasty marriages made on the trail, and had saved many people from the
          like.
      beloved:
        wants: The matchmaker made to say exactly what misery lies in marrying $suitor.
        hides: >-
          $beloved.they would risk the misery and marry $suitor, if $beloved.they could bear to disappoint $third.
      suitor:
        wants: $beloved's engagement to $third broken off tonight.
        hides: $suitor.they [lies|lie] awake afraid that $proud has seen something true in $suitor.them.
      third:
        wants: $beloved asked, kindly, whether $beloved.they [is|are] marrying willingly.
        hides: $third.they turned down a good place in another branch on the strength of $beloved's promise.
      steward:
        wants: >-
          The matchmaker's judgment upheld. $proud will retire if overruled, and a dozen lonely people are still
          waiting for a match.
        hides: >-
          When new to the office $steward.they married one couple against $proud's advice, and it ended wretchedly.
      sheriff:
        wants: The town told that any two adults may marry, matchmaker or no.
        hides: $sheriff.they [was|were] once saved from a ruinous match by $proud, and [feels|feel] the debt.
    bystanders:
      - The matchmaker left in charge, since $self.their niece is next on the list.
      - To be told what is wrong with $suitor, before giving $suitor.them any more work.
    clues:
      - at: In the matchmaker's notebook
        find: >-
          Every likely pair in town is marked out of twenty. $suitor and $beloved scored nineteen, the best mark in
          the book, and $proud has tried to scratch it out.
      - at: From the couples that $proud has matched
        find: >-
          Most are happy. Four couples each believe that they are the matchmaker's only failure, and dare not say
          so.
      - at: From the storekeeper
        find: >-
          Somebody at the counter said that the town could do without a matchmaker. $proud overheard, and foresaw
          the misery next morning.
    rumours:
      - true: One of the matchmaker's famous couples has a chalk line down the middle of the kitchen.
      - false: $suitor and $beloved turned out to be cousins.
      - false: The matchmaker has the second sight, and saw a coffin.
    letter:
      from: suitor
      says: >-
        Our matchmaker says that marrying me would be misery, and nobody will tell me why. $beloved, whom I love, is
        to have $third on the same advice. If there is something wrong with me I would like to hear it from you.
    demons: want nobody in $town to trust their own heart again. They want $visitors to be impressed by the record.
    questions:
      - How often must someone be right before they need give no reasons?
      - Does $third's long wait count for less than another person's love?

  - id: courtship-elder-first
    rung: pride
    themes: [love]
    tests: [family, love]
    cast:
      proud: {age: [38, 45], status: single}
      beloved: {is: sibling of proud, age: [24, 29], status: single, lives_with: proud, unlike: suitor}
      suitor: {age: [30, 38], status: single, unlike: proud}
      third: {age: [26, 34], status: single, unlike: beloved, alone: true}
    places:
      porch: {name: the courting bench, kind: yard}
    details:
      keepsake: [silver thimble, tintype portrait, carved spoon]
      offering: [a jar of honey, a bag of walnuts, a loaf]
      elder: the $proud.sibling who had raised $beloved.them
      dear: the $beloved.sibling $proud.they had raised
      obstacle: $proud's accusation
    gist: >-
      $proud thought that $suitor was courting $proud.them, and cried treachery when $suitor.they asked for
      $proud.their $beloved.sibling $beloved. To make peace, $beloved promised to marry $third instead.
    text: >-
      Every Sabbath for a year, $suitor.full brought $offering to $proud.full, and sat politely with $proud.them in
      the garden. $proud.they told the neighbours to expect an announcement. Then $suitor.they asked leave to marry
      $proud.their younger $beloved.sibling, $beloved, the real reason for the visits. Sooner than admit the mistake,
      $proud accused $suitor.them of courting both at once. $beloved loved $suitor, but to make peace at home promised
      to marry $third.full.
    shows: >-
      The Steward took $proud's word for it, and people crossed the street from $suitor. By the town's custom only
      $third could give $beloved's promise back, and $third.they believed that $beloved was glad to be out of the
      scandal.
    arrival: >-
      a $proud.person of about forty is sawing a garden bench in half, slowly and very straight. A young
      $beloved.person has been made to hold the other end.
    leaves: [proud courtship-forbids suitor]
    ties: [suitor loves beloved, third promised beloved, steward pities proud, sheriff befriends suitor]
    people:
      proud:
        wants: $suitor made to confess in meeting to having courted two at once.
        hides: >-
          $proud.they [has|have] gone over every word of $suitor's visits, and cannot find one that was a promise.
        excuse: $proud.they gave up $proud.their marrying years to raise $beloved, and had dared to hope just once.
      beloved:
        wants: $suitor's name cleared, without $proud being shamed.
        hides: $beloved.they saw $proud's mistake by the third month, and let it run because it kept $suitor coming.
      suitor:
        wants: $proud asked under oath whether $suitor.they ever spoke one word of marriage to $proud.them.
        hides: $suitor.they did flatter $proud, a good deal, to be sure of a welcome.
      third:
        wants: A blessing on $third.their engagement to $beloved, to put an end to the talk.
        hides: $third.they proposed partly as a rescue, and [has|have] since fallen in love in earnest.
      steward:
        wants: $suitor made to apologise, guilty or not, so that the quarrel blows over.
        hides: $steward.they congratulated $proud from the pulpit, before anyone had proposed.
      sheriff:
        wants: The town told to stop shunning $suitor, before it comes to blows.
        hides: $sheriff.they advised $suitor to win over the head of the house first.
    bystanders:
      - $suitor barred from the choir, where there are other young people to mislead.
      - Advice on whether to admit that $self.they always knew which of the two $suitor came for.
    clues:
      - at: At $porch in $proud's garden
        find: >-
          $proud has taken a saw to it. Deep in a crack is a love note from $suitor to $beloved, dated the day of the
          very first visit.
      - at: At $store
        find: $proud ordered wedding clothes before anybody had proposed. They have been altered to fit $beloved.
      - at: From the neighbours
        find: >-
          They heard $suitor pay $proud compliments that anyone would have taken for courting. But the talk of
          marriage came from $proud alone.
    rumours:
      - true: The clothes for the coming wedding were first cut for somebody else.
      - false: $suitor has courted two at once in other branches.
      - false: $suitor gave $proud a ring, and then asked for it back.
    letter:
      from: steward
      says: >-
        $suitor is said to have courted two in the same house, and I have told $suitor.them to keep away from both.
        The wedding we are to have instead gives very few people any pleasure. I begin to think I was hasty.
    demons: want the grievance nursed for life. They want $visitors to get a confession out of $suitor.
    questions:
      - Is anything owed to a person for hopes you never meant to raise?
      - May $suitor's good name be bought with $proud's humiliation?

  - id: courtship-kept-place
    rung: pride
    themes: [love]
    tests: [promises, comfort]
    topics: [fire]
    cast:
      proud: {age: [54, 66], status: widowed, unlike: suitor}
      third: {is: child of proud, age: [27, 32], status: single, unlike: beloved, alone: true}
      beloved: {age: [23, 30], status: single, unlike: suitor}
      suitor: {age: [23, 32], status: single, newcomer: true}
    places:
      tree: {name: the betrothal tree, kind: grove}
    details:
      keepsake: [silver cup, coral pin, signet ring]
      peril: [a burning hotel, a burning freight depot, a burning steamboat]
      elder: the $proud.person who had once saved $beloved.their life
      dear: the $beloved.person whose life $proud.they had once saved
      obstacle: $proud's claim on $beloved
    gist: >-
      $proud once saved $beloved's life, and in return claimed $beloved.them in marriage for $proud.their
      $third.child $third, though $beloved loved $suitor.
    text: >-
      On a journey three years ago, $proud.full dragged $beloved.full out of $peril, and came to feel that the life
      $proud.they had saved was $proud.theirs to dispose of. When $beloved fell in love with a newcomer, $suitor.full,
      $proud stood up in meeting, showed the scars, and said that a grateful person would marry $proud.their
      $third.child $third. Shamed, $beloved promised that afternoon.
    shows: >-
      By the town's custom only $third could give that promise back, and $third.they tried to think it gladly made.
      People treated $suitor as someone who had tried to rob a hero, and served $suitor.them last at $store.
    arrival: >-
      a crowd is listening to the story of a rescue, and moving its lips at the best parts. The teller has rolled a
      sleeve to show the scars. The young $beloved.person being pointed at is looking over everyone's heads at the
      road.
    leaves: [proud courtship-forbids suitor]
    ties: [suitor loves beloved, third promised beloved, steward backs proud, sheriff doubts proud]
    people:
      proud:
        wants: $visitors to marry $beloved to $third before they leave.
        hides: $proud.they went back for $proud.their own strongbox, and only then found $beloved lying across it.
        excuse: Saving $beloved left $proud.them in pain for life, and $proud.they needed it to have been for something.
      beloved:
        wants: To be told some way of repaying $proud other than by marrying $third.
        hides: $beloved.they [remembers|remember] none of the rescue, and [has|have] always pretended to.
      suitor:
        wants: $beloved's promise struck out, since a rescue gives no claim.
        hides: $suitor.they [has|have] been hinting that the rescue never happened, without any grounds.
      third:
        wants: $beloved asked once, with $proud out of the room, whether the promise was freely given.
        hides: $third.they [has|have] loved $beloved for years, and once told $proud so.
      steward:
        wants: The wedding held as planned, since the whole town has set its heart on it.
        hides: $steward.they [has|have] preached on the rescue so often that $steward.they cannot now question it.
      sheriff:
        wants: The town told to stop persecuting $suitor.
        hides: $sheriff.they heard the first telling of the rescue, and it was mostly about a strongbox.
    bystanders:
      - $suitor told to leave $beloved alone, out of respect for $proud's bravery.
      - To know whether $self.they too must repay the neighbour who once saved $self.their life.
    clues:
      - at: On $tree
        find: >-
          The names of $third and $beloved are cut here, and the bark has half closed over them. Any neighbour can
          say that $proud cut them three years ago, before either had been asked.
      - at: In the branch journal
        find: >-
          The rescue is recorded, and is real. The entry adds that $proud left a strongbox behind to carry $beloved
          out, and so lost the savings of a lifetime.
      - at: From $beloved's neighbours
        find: >-
          On the evening of the promise $beloved.they left $suitor's presents on $suitor.their doorstep, and could
          hardly walk home for crying.
    rumours:
      - true: $beloved was sick behind $meetinghouse after giving the promise.
      - false: An angel was seen at the rescue, and named the match.
      - false: $suitor only wants $beloved for a piece of land.
    letter:
      from: beloved
      says: >-
        I owe $proud my life, and the debt has been called. Nobody is forcing me, and $third, whom I am to marry, is
        good. I only want to ask someone who is not from here whether it is the usual price.
    demons: want every kindness in $town to carry a bill. They want $visitors to shed a tear at the story.
    questions:
      - What may you ask of someone whose life you saved?
      - Is $beloved kinder to $third in keeping the promise, or in breaking it?
