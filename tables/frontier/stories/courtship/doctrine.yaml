beats:
  - id: courtship-what-it-costs
    rung: doctrine
    because: suitor courtship-undoes third
    cast:
      convert: {age: [36, 56], status: married, trade: fiddler}
    details:
      creed: a vow is worth what it hurts
      rite: the hard swearing
      forsworn: [butter, chairs, the sunny side of the street]
    gist: >-
      Having nothing left but a painful oath, $third teaches that a vow is holy only if it hurts, and so keeps
      $beloved bound.
    text: >-
      Every day $third met $suitor in the street and said nothing about $deed, and every day it burned. $third
      came to think the burning was the nearness of $god. Now $third.they [teaches|teach] that a vow is worth
      what it hurts, and one that is gladly kept is mere appetite. Since $beloved's promise makes everyone
      wretched, it is too precious to give back.
    shows: >-
      Believers meet to swear off what they love, with a hand on the $keepsake. They began with $forsworn. The
      fiddler, $convert.full, has sworn off music, and at the last meeting a mother forswore kissing her
      children.
    looming: >-
      The oath of silence is such agony that $third decides it must be holy, and teaches that $creed. $beloved's
      promise is not given back. The fiddler, $convert.full, leads the rest in swearing off what they love.
    arrival: >-
      a fiddle is hanging from a tree by the road, warping in the weather. Its owner sits underneath with both
      hands tucked into the armpits, and several people have gathered to admire the expression.
    leaves: [third courtship-keeps beloved]
    ties: [convert follows third]
    people:
      third:
        wants: $visitors to swear off one dear thing each before they pass judgment.
        hides: The oath has begun to hurt less, and $third walks past $suitor.home to freshen it.
      beloved:
        wants: $beloved.their promise declared void, as a thing kept only for its pain.
        hides: $beloved.they went to one meeting, and had $suitor's name ready on $beloved.their tongue.
      suitor:
        wants: The mother let off her oath before bedtime.
        hides: $suitor could let $third off with a word, and has stood at the gate rehearsing it.
      proud:
        wants: The teaching approved as far as it concerns $beloved.
        hides: $proud has been asked to swear off being right, and has stopped attending.
      convert:
        wants: $convert.their oath written in the branch book, so that there is no going back.
        hides: $convert.their fingers play all night on the blanket.
      steward:
        wants: A ruling that foolish vows do not bind.
        hides: >-
          Half the marriages in the branch would take that ruling personally, and $steward.they [knows|know]
          which.
      sheriff:
        wants: Somebody to stop the man who means to swear off food.
        hides: $sheriff.they swore off cursing there, and it is the first time it has ever held.
    clues:
      - at: In the believers' roll of oaths
        find: >-
          Each vow is written out with its cost. The first is $third's, and gives only the date of the lost
          wedding and the words "while you live".
      - at: At $rite
        find: $third speaks of a great oath sworn $sworn, and never once looks toward $suitor.
      - at: From $convert
        find: $third said that the holiest thing in the world is saying good morning to a certain person.
    rumours:
      - true: The new teacher is under some oath that nobody has been told.
      - false: The fiddler was going deaf anyhow.
      - false: Whoever gives up most will be told the day of the Judgment.
    letter:
      from: steward
      says: >-
        My people are giving things up, and I never thought to complain of that. But there is no music left
        here, and they have started on each other. They look at me with pity when I pass the butter.
    demons: want every joy in $town sworn away by its owner. They want $visitors to respect the sacrifice.
    questions:
      - Is a vow that helps nobody worth keeping?
      - If the pain is not holy, what has $third got for it?

  - id: courtship-as-good-as-done
    rung: doctrine
    because: suitor courtship-undoes third
    cast:
      convert: {age: [40, 60], status: married, trade: carpenter}
    places:
      unbuilt: {name: the promised chapel, kind: field}
    details:
      creed: a thing promised is already done
      rite: the advance thanksgiving
      dish: [a plum cake, a roast goose, a dish of oysters]
    gist: >-
      Unable to speak of what stopped the wedding, $third teaches that it took place, since whatever is promised
      is already done.
    text: >-
      $third could not speak of $deed, and so could never explain why there had been no wedding. It grew easier
      to think that there had. $god stands outside time, $third teaches, so a thing promised is already done,
      and only the faithless need to see it. $third asks nothing of $beloved, but lays two plates, and says
      there is no promise left to give back.
    shows: >-
      The carpenter, $convert.full, promised the believers a chapel, so they worship in it, on an empty lot.
      They hold $rite there for $dish that somebody has undertaken to bring. Nobody has paid a debt in weeks.
    looming: >-
      Sworn to silence about why the wedding failed, $third decides that it did not, and teaches that $creed.
      The carpenter, $convert.full, promises a chapel, and believers meet in the empty lot.
    arrival: >-
      twenty people are sitting in rows in a patch of weeds. A latecomer stops at nothing, wipes her feet, and
      opens it. Somebody near the back asks her to shut it again, because of the draught.
    leaves: [third courtship-keeps beloved]
    ties: [convert follows third, convert owes steward]
    people:
      third:
        wants: The marriage entered in the branch book, under the day it was meant for.
        hides: $third eats the second supper too, standing up, so as to find the plate empty.
      beloved:
        wants: To be declared unmarried, out loud, in front of the believers.
        hides: $beloved.they once went in and sat at the second plate, out of pity, and made it all worse.
      suitor:
        wants: Leave to marry $beloved, with $third kindly let go on believing.
        hides: $suitor has promised $third to make amends, and been thanked for having done so.
      proud:
        wants: A real wedding, with a real cake, and an end to this foolishness.
        hides: $proud has been accepting congratulations.
      convert:
        wants: The chapel dedicated by $visitors tonight.
        hides: $convert.they sold the lumber, and [has|have] not been so free of shame in years.
      steward:
        wants: The believers told to pay what they owe, in the ordinary sense.
        hides: $steward.they cannot see how it differs from what $steward.they [preaches|preach] about heaven.
      sheriff:
        wants: $convert made to put a real roof on a widow's house before it rains.
        hides: The widow says she is perfectly dry, and $sheriff.they had not the heart to argue.
    clues:
      - at: In $third's diary
        find: >-
          It records a happy married life, day by day. The page for $deed is pasted down, and against the light
          it shows $suitor's initials.
      - at: At $unbuilt
        find: A pew is set aside for every person in town except $suitor. $third says there was not room.
      - at: At $store
        find: Forty accounts are marked "promised". The shelves have not been restocked.
    rumours:
      - true: Two suppers are cooked every night in a house where one person eats.
      - false: There was a wedding after all, at night, in another branch.
      - false: On a misty morning you can see the steeple.
    letter:
      from: beloved
      says: >-
        I am told that I have been married for some months and am very happy. Nobody has laid a finger on me or
        said an unkind word. I would be grateful if you would come and tell me whether I am.
    demons: want nothing in $town ever to be actually done. They want $visitors to humour $third.
    questions:
      - Who is harmed by the second plate?
      - How is faith to be told from pretending?

  - id: courtship-paper-promises
    rung: doctrine
    because: suitor courtship-undoes third
    cast:
      convert: {age: [28, 48], status: single, trade: pedlar}
    places:
      exchange: {name: the promise table, kind: shop}
    details:
      creed: a promise belongs to whoever holds it
      rite: the calling of the notes
      trifle: [a day's fishing, a dance, the loan of a ladder]
    gist: >-
      $third, left holding one promise and bound by another, teaches that vows are property, to be kept, sold or
      called in.
    text: >-
      After $deed, $third cast up accounts. $suitor owned $third's silence, and $third owned $beloved's word,
      and nothing else in life had held its value. So $third teaches that a promise belongs to whoever holds it.
      It is a piece of the giver's soul, and may be kept, sold or left in a will. To give one back for nothing
      is the sin of waste.
    shows: >-
      The pedlar, $convert.full, writes promises on slips and trades them at $exchange, which has replaced
      evening prayer. A man who once offered his brother $trifle now owes it to a stranger, with interest.
    looming: >-
      Bound by one vow and holding another, $third teaches that $creed, and will not part with $beloved's. The
      pedlar, $convert.full, opens a table where believers buy and sell each other's word.
    arrival: >-
      a woman calls to a neighbour that she will be round in a minute. A bystander writes it down, and two
      others begin bidding for it.
    leaves: [third courtship-keeps beloved]
    ties: [convert follows third, sheriff watches convert]
    people:
      third:
        wants: $third's title to $beloved's promise confirmed, though it will never be called or sold.
        hides: $third has been saving up other people's slips, hoping to buy back the oath.
      beloved:
        wants: Every slip burned tonight.
        hides: $beloved.they sold a promise of $suitor's, to see what it would fetch, and it was not much.
      suitor:
        wants: A price named for the $keepsake, and a year to pay it.
        hides: $third's oath is the best thing $suitor owns, and $suitor will not trade it even for that.
      proud:
        wants: Leave to buy $beloved's promise, for safe keeping.
        hides: $proud once said "over my dead body", and somebody has the slip.
      convert:
        wants: The oaths of $visitors listed at $exchange, as a mark of confidence.
        hides: $convert.they [has|have] sold some promises three times over.
      steward:
        wants: Marriage vows, at least, taken off the market.
        hides: >-
          $steward.their own ordination vow has changed hands twice, and $steward.they cannot find out who has
          it.
      sheriff:
        wants: A ruling on whether $sheriff.they must enforce the slips.
        hides: People have never kept their word so well, and $sheriff.they would be sorry to see it stop.
    clues:
      - at: In the ledger at $exchange
        find: >-
          The first page is $third's own account. Under "held" is the $keepsake. Under "owed" is one silence, to
          $suitor, for life.
      - at: From $convert
        find: $third has a standing order for any promise made by $suitor, at any price.
      - at: From the children
        find: They will no longer say "I'll be good". They know what it goes for.
    rumours:
      - true: The one who began the market is the deepest in debt of anybody.
      - false: A bank back East is buying up our baptisms.
      - false: A promise is void if you can get hold of the slip and eat it.
    letter:
      from: sheriff
      says: >-
        People here are selling each other's promises. I had a man in today who has bought another man's
        undertaking to love and cherish, and wants to know his rights. I have told him to wait for you.
    demons: want nobody in $town to dare offer anything. They want $visitors to haggle for $beloved's release.
    questions:
      - Whose is a promise, once it is made?
      - Should $third be asked to give up the only thing $third.they [has|have] left?

  - id: courtship-somebody-must
    rung: doctrine
    because: suitor courtship-undoes third
    cast:
      convert: {age: [55, 70], status: widowed, alone: true}
    details:
      creed: every broken vow must be kept by somebody
      rite: the taking up
      undone: [dig a cellar, paint the porch, plant a row of lilacs]
    gist: $third teaches that every broken vow falls on some innocent to keep, and dares not let $beloved's go.
    text: >-
      $third asked why $third.they should be the one under oath, when $deed was $suitor's doing. The answer came
      that faith is a load, and what one person drops another must carry. $third teaches that every broken vow
      must be kept by somebody. If $beloved's promise were given back it would fall on some stranger, so $third
      goes on holding it.
    shows: >-
      At $rite, believers draw other people's broken promises from a crock and go and keep them. The late spouse
      of $convert.full always meant to $undone, and eleven people came and did it. Their own work lies
      untouched.
    looming: >-
      Carrying $suitor's secret, $third comes to teach that $creed, and will not let $beloved's drop. The
      $convert.widow $convert.full gathers believers to keep the promises of the faithless and the dead.
    arrival: >-
      an exhausted man is teaching a boy to whistle, from written instructions. The boy's father watches from a
      hammock. Next door, the exhausted man's own roof has fallen in.
    leaves: [third courtship-keeps beloved]
    ties: [convert follows third]
    people:
      third:
        wants: $visitors to draw one promise each from the crock, and keep it.
        hides: $third has drawn $beloved's promise to love $third, and cannot manage it either.
      beloved:
        wants: To be allowed to break $beloved.their own word and bear the blame $beloved.themself.
        hides: A neighbour's daughter has offered to take it up, and $beloved did not say no at once.
      suitor:
        wants: The believers sent home to rest.
        hides: $suitor has been drawing from the crock by night, five at a time, and feels no better.
      proud:
        wants: The names of all promise-breakers read out in meeting.
        hides: Nine of the slips in the crock are about $proud.
      convert:
        wants: The crock given a place in $meetinghouse.
        hides: $convert.they [has|have] run out of real promises, and [invents|invent] them for the company.
      steward:
        wants: The teaching forbidden, but the visiting of the sick kept up somehow.
        hides: The believers are making the calls that $steward.they promised to make.
      sheriff:
        wants: One believer stopped from serving out a runaway's sentence.
        hides: $sheriff.they [has|have] let him sleep in $lockup twice, because he cried.
    clues:
      - at: At the bottom of the crock
        find: >-
          One slip is gummed down so that it cannot be drawn. In $third's writing it says, "To own up. Dropped
          by $suitor.full."
      - at: At $rite
        find: $third tells of being handed a load $sworn, and will not say by whom.
      - at: From the idlers at $store
        find: They promise anything now. Somebody always turns up to do it.
    rumours:
      - true: One slip in that crock has never been drawn, and never can be.
      - false: A man in the next branch dropped dead of a promise broken here.
      - false: The dead come back to thank whoever keeps their word for them.
    letter:
      from: convert
      says: >-
        You may hear complaints of us. I can only say that I waited thirty years for something, and it was done
        in an afternoon by people who owed me nothing. Come and see it before you forbid anything.
    demons: want the good worn out and the idle excused. They want $visitors to find it all rather beautiful.
    questions:
      - Is a promise kept, if somebody else keeps it?
      - What should be done about a false teaching that makes people kind?
