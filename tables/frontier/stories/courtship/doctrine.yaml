beats:
  - id: courtship-what-it-costs
    rung: doctrine
    because: suitor courtship-undoes third
    cast:
      convert: {age: [36, 56], status: married, trade: fiddler, unlike: third}
    details:
      creed: a vow is worth what it hurts
      forsworn: [pillows, dancing, warm water]
      feasting: >-
        nothing would hurt more, or be holier, than to sit down to the wedding feast every night and eat none of it
      lapse: backsliders talking their way out of their vows
      standin: a likeness of $beloved at supper would sharpen $third's pain, and so be holier
      grudge: who thought it time that $suitor suffered too
    gist: >-
      Keeping $suitor's secret hurt so much that $third began to teach that only painful vows are holy. So
      $third.they would not release $beloved, and believers swore off whatever they loved.
    text: >-
      Every day $third met $suitor in the street and said nothing about $deed, and every day it burned. So much pain
      had to be worth something. $third began to teach that $creed, and that heaven had sent $omen to punish easy
      promises. When $beloved at last asked to be released from the engagement, $third answered that it made them
      both wretched, and so was far too holy to end.
    shows: >-
      Hoping to appease heaven, believers met to swear off what they loved, beginning with $forsworn. $convert.full,
      who was to have played at the wedding, swore off the fiddle. One mother swore never again to kiss her children.
    looming: >-
      It hurts $third every day to keep $suitor's secret, and so much pain has to be worth something. $third.they
      [begins|begin] to teach that $creed. Hoping to be rid of $omen, believers swear off whatever they love. $third
      refuses to release $beloved.
    aftermath: >-
      The town gives up music, then butter, then talk. When $beloved is at last brought forward to swear off love,
      $suitor shoots $third to stop it. $third takes two days to die, and will not give the promise back even then.
    arrival: >-
      a fiddle is hanging from a tree by the road, warping in the weather. A $convert.person sits underneath with
      both hands clamped in $convert.their armpits, and several people stand by with their heads bowed.
    leaves: [third courtship-keeps beloved]
    ties: [convert follows third]
    people:
      third:
        wants: $visitors to bless the teaching, by each swearing off one dear thing.
        hides: >-
          Keeping the secret has begun to hurt less, so $third.they [walks|walk] past $suitor.home to freshen the
          pain.
      beloved:
        wants: $beloved.their promise to $third declared void.
        hides: $beloved.they went to one meeting, and came within a breath of swearing off $suitor.
      suitor:
        wants: The believers released from their vows tonight.
        hides: $suitor.they [has|have] rehearsed a confession many times, and never got past the first line.
      proud:
        wants: $beloved told that the promise to $third stands.
        hides: $proud.they [does|do] not believe a word of the teaching, but it keeps $suitor from $beloved.
      convert:
        wants: $convert.their vow to give up music written in the branch book, so that there is no going back.
        hides: $convert.their fingers play fiddle tunes on the blanket all night.
        excuse: $convert always feared that a life spent fiddling had been a life wasted.
      steward:
        wants: A ruling that a vow which helps nobody does not bind.
        hides: $steward.they [is|are] afraid that if one vow is set aside, several unhappy marriages will be next.
      sheriff:
        wants: Help in stopping a believer who means to swear off his own family tonight.
        hides: $sheriff.they swore off cursing at one of the believers' meetings, and [is|are] secretly proud of it.
    bystanders:
      - $self.their oldest friend released from a vow never to speak to $self.them again.
      - To be told whether giving up $self.their dog would really please $god.
    clues:
      - at: Among $third's private papers
        find: >-
          A calendar has every day since $deed scored through, hard enough to tear. Across the top is written, "Said
          nothing, as I swore to $suitor."
      - at: At the believers' meeting
        find: >-
          $third speaks of a great oath that burns daily. $third.they [looks|look] at everybody present except
          $suitor, who stands at the back.
      - at: From $convert
        find: >-
          $third once told $convert.them that the hardest and holiest thing in $third.their day is saying good
          morning to $suitor.
    rumours:
      - true: $third is under some oath, and nobody has been told what.
      - false: The fiddler gave up playing only because of going deaf.
      - false: Whoever gives up most will be told the day of the Judgment.
    letter:
      from: steward
      says: >-
        My people are giving things up, and I never thought to complain of that. But there is no music left here,
        and now they are giving up each other. I have preached against it and they only pity me.
    demons: want every joy in $town sworn away by its owner. They want $visitors to respect the sacrifice.
    questions:
      - Is a vow that helps nobody worth keeping?
      - If the pain is not holy, what has $third got for it?

  - id: courtship-as-good-as-done
    rung: doctrine
    because: suitor courtship-undoes third
    cast:
      convert: {age: [40, 60], status: married, trade: carpenter, unlike: third}
    places:
      unbuilt: {name: the promised chapel, kind: field}
    details:
      creed: a thing promised is already done
      dish: [a supper, a load of firewood, a barrel of flour]
      feasting: a marriage already made should have its wedding feast, and have it every night
      lapse: unbelievers calling the chapel an empty lot
      standin: a married $third.person should have somebody to sit at the second plate
      grudge: who saw $suitor as an intruder in a happy marriage
    gist: >-
      Sworn to silence about the ruined wedding, $third preferred to believe that it had taken place. $third.they
      taught that whatever is promised is already done, and counted $beloved as $third.their $beloved.spouse.
    text: >-
      Bound by the oath, $third could tell nobody the truth about $deed, and found it easier to believe that the
      wedding had gone ahead. Heaven stands outside time, $third.they began to teach, and therefore $creed. People
      were sick of $omen, and glad to be told that heaven had already put things right. When $beloved asked to be
      released, $third said gently that the two of them were already married, and went home to lay two plates.
    shows: >-
      The carpenter, $convert.full, promised the believers a chapel, so they worshipped in it, on an empty lot. They
      gave thanks there for $dish that nobody had brought. Debts went unpaid, and a widow's promised roof stayed
      open to the sky.
    looming: >-
      Unable to tell the truth about $deed, or to bear waiting for a new wedding day, $third begins to teach that
      $creed, and counts $beloved as $third.their $beloved.spouse. People are sick of $omen, and glad to be told that
      heaven has already put things right.
    aftermath: >-
      Half the town stops doing what it has promised, and feels much better. Then $beloved is seen kissing $suitor,
      and $third, as a wronged $third.spouse, shoots $suitor dead. That night $third lays supper for two, and waits
      for $beloved to come home.
    arrival: >-
      twenty people are kneeling in rows on an empty lot. A latecomer stops at its edge, wipes her feet, and opens a
      door that is not there. Nobody smiles.
    leaves: [third courtship-keeps beloved]
    ties: [convert follows third]
    people:
      third:
        wants: $third.their marriage to $beloved entered in the branch book, under the day it was meant for.
        hides: >-
          $third.they [eats|eat] $beloved's supper too, in the dark, so as to find the plate empty in the morning.
      beloved:
        wants: To be declared unmarried, out loud, in front of the believers.
        hides: $beloved.they once sat down to supper with $third, out of pity, and made it all worse.
      suitor:
        wants: Leave to marry $beloved in another town, with $third left to go on believing.
        hides: >-
          $suitor.they privately promised to make amends for $deed, and $third thanked $suitor.them for having made
          them.
      proud:
        wants: A real wedding between $beloved and $third, this week.
        hides: $proud.they [has|have] been accepting congratulations, rather than admit that the match has failed.
      convert:
        wants: $visitors to dedicate the chapel $convert.they [has|have] promised, though not a board of it is built.
        hides: $convert.they had the money for the chapel's lumber, and spent it.
        excuse: $convert was a year behind with every job, and had not slept for shame until the teaching came.
      steward:
        wants: The believers ordered to pay their debts and do the work they have promised.
        hides: >-
          $steward.they cannot see how the teaching differs from what $steward.they [preaches|preach] about heaven.
      sheriff:
        wants: $convert made to build the roof that a widow has paid for.
        hides: >-
          $sheriff.they [has|have] heard the widow with no roof say that she is perfectly dry, and had not the heart
          to argue.
    bystanders:
      - The nine dollars owed $self.them by a believer, who says that promising was paying.
      - To be left believing that $self.their brother, who promised to come home, has come.
    clues:
      - at: In $third's diary
        find: >-
          It records a happy married life, day by day. The page for the day of $deed is pasted down. Held to the
          light, it reads, "$suitor did this, and I have sworn not to say."
      - at: At $unbuilt
        find: $third has marked out a seat for every person in town except $suitor, and will not say why.
      - at: At $store
        find: $third's believers have settled their accounts by promising to, and the shelves have not been restocked.
    rumours:
      - true: $third cooks two suppers every night, and eats alone.
      - false: There was a wedding after all, at night, in another branch.
      - false: On a misty morning you can see the steeple.
    letter:
      from: beloved
      says: >-
        I am told that I have been married for some months and am very happy. Nobody has laid a finger on me or said
        an unkind word. I would be grateful if you would come and tell me whether I am married or not.
    demons: want nothing in $town ever to be actually done. They want $visitors to humour $third.
    questions:
      - Who is harmed if $third goes on laying two plates?
      - How is faith to be told from pretending?

  - id: courtship-paper-promises
    rung: doctrine
    because: suitor courtship-undoes third
    cast:
      convert: {age: [28, 48], status: single, trade: pedlar, unlike: third}
    places:
      exchange: {name: the promise table, kind: shop}
    details:
      creed: a promise belongs to whoever holds it
      trifle: [a day's labour, a week's nursing, a bed in his old age]
      feasting: they must advertise $third's title to $beloved's promise, by holding the wedding feast every night
      lapse: people talking their way out of promises already bought and paid for
      standin: $third, as owner of $beloved's promise, should have the goods or the nearest thing to them
      grudge: who still meant $suitor to gain nothing by $deed
    gist: >-
      Unable to expose $suitor, $third could still hold on to $beloved's promise, and began to teach that promises
      are property. Believers took to buying and selling each other's word.
    text: >-
      $third had sworn not to tell the truth about $deed, but could not bear to see $suitor profit by it. $beloved
      would not name a new day, but as long as $third held the promise, the lovers could never marry. So $third began
      to teach that $creed, like any other property: it may be kept or sold, but never given back. Neighbours shaken
      by $omen felt safer with a few promises of help put by.
    shows: >-
      Believers wrote promises on slips, and in place of evening prayer the pedlar, $convert.full, blessed and sold
      them at a table in the street. A man who had once promised his brother $trifle found that he owed it to a
      stranger.
    looming: >-
      Determined that $suitor shall not profit by $deed, $third holds on to $beloved's promise, and begins to teach
      that promises are property. Neighbours shaken by $omen buy up promises of help, and soon everybody's word is
      for sale.
    aftermath: >-
      To drive $suitor out of town, $proud buys up every rash promise that $suitor ever made, and calls them all in
      at once. Halfway through digging a cellar for $proud, $suitor kills $proud.them with the shovel.
    arrival: >-
      a woman calls to a neighbour that she will be round in a minute. A bystander writes it down, and two others
      begin bidding for it.
    leaves: [third courtship-keeps beloved]
    ties: [convert follows third, sheriff watches convert]
    people:
      third:
        wants: A ruling that $beloved's promise is $third.their property, to keep for life.
        hides: >-
          $third.they [sits|sit] up every night with a $keepsake that $beloved gave as a pledge, and [knows|know] that
          owning a promise is not being loved.
      beloved:
        wants: $beloved.their promise given back tonight.
        hides: $beloved.they offered $third all $beloved.their savings to be released, and $third wept and refused.
      suitor:
        wants: $third made to name a price for releasing $beloved.
        hides: >-
          $suitor.they [has|have] not dared promise anybody anything for weeks, in case $third should get hold of
          it.
      proud:
        wants: Leave to buy $beloved's promise from $third, so that it can never be sold to $suitor.
        hides: $proud.they [has|have] borrowed against $proud.their house to bid for $beloved's promise.
      convert:
        wants: $convert.their trade in promises declared lawful in $faith.
        hides: $convert.they [has|have] sold some promises three times over.
        excuse: $convert had given credit in $town for years, on people's word, and was nearly ruined by it.
      steward:
        wants: The selling of promises forbidden.
        hides: $steward.they sold a promise made to $steward.them by a dying friend, and cannot buy it back.
      sheriff:
        wants: A ruling on whether $sheriff.they must enforce a promise that has been sold.
        hides: $sheriff.they [has|have] never known people keep their word so well, and would be sorry to see it stop.
    bystanders:
      - $self.their promise to nurse a sick friend got back from the stranger who bought it.
      - A neighbour made to do the month's work that $self.they bought at the pedlar's table.
    clues:
      - at: In $third's private account book
        find: >-
          Under "Owed to me" is $beloved's promise. Under "Owed by me" is written, "To $suitor, my silence about
          $deed."
      - at: At $exchange
        find: >-
          Any promise made by $suitor is set aside for $third, who will not say what the grudge is.
      - at: From the believers
        find: >-
          $third first preached soon after $deed, and began, "I have been left one thing, and I know who wants it."
    rumours:
      - true: $third is collecting the promises of one particular neighbour.
      - false: A bank back East is buying up our baptisms.
      - false: A promise is void if you can get hold of the slip and eat it.
    letter:
      from: sheriff
      says: >-
        People here are selling each other's promises. I had a man in today who has bought ten years of his
        neighbour's labour for a dollar, and wants it enforced. I have told him to wait for you.
    demons: want nobody in $town to dare offer anything. They want $visitors to haggle for $beloved's release.
    questions:
      - Whose is a promise, once it is made?
      - Should $third be asked to give up $beloved to the person who wronged $third.them?

  - id: courtship-somebody-must
    rung: doctrine
    because: suitor courtship-undoes third
    cast:
      convert: {age: [55, 70], status: widowed, alone: true, unlike: third}
    details:
      creed: every broken vow must be kept by somebody
      undone: [dig a cellar, mend the porch, build a proper chimney]
      feasting: somebody must keep the promise of a wedding feast, and keep it every night until the wedding
      lapse: idlers making promises for the believers to keep
      standin: if $beloved would not keep the promise, something else must
      grudge: who was still paying the bills that $suitor had vowed to pay
    gist: >-
      $suitor vowed to pay for the spoiled wedding, but left the bills to $third, who began to teach that every broken
      vow falls on somebody else. For that reason $third dared not release $beloved. Believers took to keeping other
      people's promises.
    text: >-
      Ashamed of $deed, $suitor vowed to pay the bills for the spoiled wedding, but never did, for fear of being
      found out. Sworn to silence, $third could not complain, and worked nights to pay them. $third.they concluded
      that whatever one person drops, another must pick up, and began to teach that $creed. Heaven had sent $omen,
      $third.they said, because so many lay unkept. $beloved begged to be released from the engagement, but $third
      refused, since some innocent would then have to go through with the marriage instead.
    shows: >-
      Believers drew other people's broken promises from a crock, and went and kept them, while their own work lay
      untouched. $third's old neighbour, $convert.full, had waited thirty years for a cousin to keep his word and
      $undone. Eleven believers came and did it.
    looming: >-
      $suitor vows to pay for the spoiled wedding, and does not. Left with the bills, $third begins to teach that
      $creed, and that heaven has sent $omen because so many lie unkept. Believers toil at keeping other people's
      word.
    aftermath: >-
      The idle promise anything, and the good wear themselves out. Then $proud swears in a temper to see $suitor dead,
      and thinks better of it. Somebody must keep that vow too. $third, weeping, takes down a gun and shoots $suitor
      dead.
    arrival: >-
      a man grey with tiredness is splitting wood in a neighbour's yard, while the neighbour watches from the window.
      Next door the tired man's own roof has fallen in, and his family are living in the kitchen.
    leaves: [third courtship-keeps beloved]
    ties: [convert follows third]
    people:
      third:
        wants: $visitors to take up one stranger's broken promise each, and keep it.
        hides: >-
          $third.they [longs|long] to let $beloved go, but truly [believes|believe] that the promise would fall on
          somebody else.
      beloved:
        wants: Leave to break $beloved.their promise to $third, and bear the blame $beloved.themself.
        hides: >-
          $beloved.they [has|have] had an offer from a believer to marry $third in $beloved.their place, and did not
          refuse at once.
      suitor:
        wants: The teaching forbidden tonight.
        hides: $suitor.they [keeps|keep] other people's promises by night, five at a time, and [feels|feel] no better.
      proud:
        wants: $beloved warned in meeting against breaking $beloved.their word to $third.
        hides: >-
          $proud.they [has|have] broken nine of the promises that the believers are wearing themselves out to keep.
      convert:
        wants: The keeping of other people's promises made a duty for the whole branch.
        hides: >-
          $convert.they [has|have] no more broken promises to put in the crock, and [invents|invent] them for the
          sake of the company.
        excuse: Nobody had kept a promise to $convert in years, or even called.
      steward:
        wants: The believers left to carry on, since the sick have never been so well visited.
        hides: $steward.they had promised to visit the sick $steward.themself, and never did.
      sheriff:
        wants: A believer talked out of serving a runaway thief's sentence.
        hides: >-
          $sheriff.they [has|have] already given in to one believer, who begged to serve a neighbour's two nights in
          $lockup.
    bystanders:
      - $self.their neighbour told to stop keeping a dead man's promises, and see to his own work.
      - The believers left alone until they finish the well $self.their father promised $self.them.
    clues:
      - at: Among $third's private papers
        find: >-
          There is one slip like those in the believers' crock, but never put in. It says, "$suitor spoiled my
          wedding, and vowed to pay for it. Fallen on me."
      - at: At the believers' meeting
        find: $third tells of having paid another person's debt ever since $deed, and will not say whose.
      - at: From the idlers at $store
        find: They promise anything now, since one of $third's people always turns up to do it.
    rumours:
      - true: $third keeps back one broken promise, and will not let anybody draw it.
      - false: A man in the next branch dropped dead of a promise broken here.
      - false: The dead come back to thank whoever keeps their word for them.
    letter:
      from: convert
      says: >-
        You may hear complaints of us. I can only say that I waited thirty years for a promise to be kept, and it
        was kept in an afternoon by people who owed me nothing. Come and see it before you forbid anything.
    demons: want the good worn out and the idle excused. They want $visitors to find it all rather beautiful.
    questions:
      - Is a promise kept, if somebody else keeps it?
      - What should be done about a false teaching that makes people kind?
