beats:
  - id: charity-thrice-refused
    rung: doctrine
    because: friend charity-supplies proud
    cast:
      convert: {is: spouse of steward, age: [38, 66]}
    details:
      creed: whoever takes from a neighbour gets nothing from heaven
      rite: the three refusals
      dish: [a hot mutton pie, a roast goose, a pan of dumplings]
    gist: $proud takes the gifts for heaven's reward, and teaches that it is a sin to accept help or to give it.
    text: >-
      $proud refused $offer, and silver appeared in $spot. Knowing nothing of $deed, $proud.they drew the
      lesson, and $friend had to agree that it was remarkable. $proud teaches that $creed. To help somebody is
      therefore to rob them. The $steward.office's $convert.spouse $convert, worn out by twenty years of sick
      visiting, was the first to believe it.
    shows: >-
      Believers carry $dish to a poor house, where it is offered three times, refused three times, and tipped in
      the ditch. Then all go home to await their reward. They have done it twice for $payer.
    looming: >-
      $proud decides that the gifts are a reward for refusing help, and teaches that $creed. The
      $steward.office's $convert.spouse $convert gives up good works to lead $rite.
    arrival: >-
      an old man has fallen in the street with a load of sticks. A ring of neighbours stands round him, hands
      behind their backs, warmly urging him not to give in and ask.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: The alms box taken down from $meetinghouse, as a snare to the poor.
        hides: $proud misses being offered things by $friend.
      ward:
        wants: Permission to say thank you to somebody, without saying who or what for.
        hides: $ward has been leaving a cup of something warm beside $spot at night.
      friend:
        wants: $proud told gently that the reward is for one house only.
        hides: $friend has six more households to visit by night now, and nothing to leave them.
      payer:
        wants: $visitors to offer something, once, and go on holding it out.
        hides: $payer went back after dark and ate out of the ditch.
      convert:
        wants: $visitors to carry the dish tonight, and do the tipping.
        hides: $convert has not been so rested in years, and dreads being proved wrong.
      steward:
        wants: $convert ordered back to the sick visiting.
        hides: $steward.they tried doing the round alone, and did not know which houses.
      sheriff:
        wants: A ruling that people must help when a roof falls or a cart turns over.
        hides: $sheriff.they pulled a believer out of a bog, and got spat on.
    clues:
      - at: Behind $proud.home
        find: >-
          A path has been worn through the nettles, from $spot to a gap in the fence. It goes on toward
          $friend.home.
      - at: At $rite
        find: $friend falls asleep standing up, and has burrs on both legs.
      - at: From the believers
        find: >-
          Two have had a small coin from heaven. Both had told $friend, the day before, that they were
          desperate.
    rumours:
      - true: Heaven's gifts never come on a night with a bright moon.
      - false: A woman took a cup of milk from her sister, and her cow died.
      - false: Everyone who has refused three times has been paid in gold.
    letter:
      from: steward
      says: >-
        My people have stopped helping one another, and they do it out of love. Nobody will lend a ladder or
        hold a baby. Good food is going in the ditch, and some of it from my own kitchen.
    demons: want every house in $town to stand alone. They want $visitors to respect a refusal.
    questions:
      - When somebody says no three times, should you stop offering?
      - Was the town wrong to leave all its kindness to $convert?

  - id: charity-empty-vessel
    rung: doctrine
    because: friend charity-supplies proud
    cast:
      convert: {age: [30, 48], status: married, children: young, trade: baker}
    places:
      heap: {name: the turning-out heap, kind: yard}
    details:
      creed: heaven fills only what is empty
      rite: the turning out
      bowl: [a mixing bowl, a hat, a milk pail]
    gist: >-
      Since gifts come only when the house is bare, $proud teaches that saving and working keep heaven's bounty
      away.
    text: >-
      $friend, afraid that $deed would be found out, put off each visit until $proud's last coin was gone.
      $proud noticed that $spot was never filled while there was a crust in the house, and tried throwing the
      crust away. $friend came that night. So $proud teaches that $creed, and that a full larder is an insult to
      $god.
    shows: >-
      At dusk believers tip whatever food they have on $heap, and set $bowl on the step. The baker,
      $convert.full, has let the oven go out. $payer, who is emptier than anyone, has had nothing.
    looming: >-
      $proud notices that the gifts come only to a bare house, and teaches that $creed. The baker,
      $convert.full, leads the believers in throwing out their food each night.
    arrival: >-
      it is a working day, and a dozen people are sitting on their doorsteps, each with $bowl, looking at the
      sky. Behind the houses is a hill of good bread and cheese, black with crows.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: $visitors to empty their saddlebags on $heap, and see what the morning brings.
        hides: $proud keeps one dried apple in a stocking, and is terrified that heaven knows.
      ward:
        wants: $friend ordered to bed for a week, with no reason given.
        hides: $ward has heard $friend crying at $spot, and pulled up the blanket.
      friend:
        wants: The believers commanded to keep three days' food in the house.
        hides: $friend picks over $heap at midnight, and puts their own bread back on their steps.
      payer:
        wants: To be told how much emptier a person has to be.
        hides: $payer means to sit up and catch whatever comes to $proud's, and ask it.
      convert:
        wants: A blessing on the cold oven, and a promise that it need never be lit.
        hides: $convert's children are fed at a neighbour's back door, and $convert pretends not to know.
      steward:
        wants: The baker ordered to bake tomorrow.
        hides: $steward.they once preached on trusting heaven for one's bread, and $proud quotes it exactly.
      sheriff:
        wants: A guard on the larders of those who still have them.
        hides: $sheriff's pig has been fattening on $heap.
    clues:
      - at: On $proud's kitchen wall
        find: >-
          Every gift is chalked up with its day. There is one long gap, in the week when the whole town knows
          that $friend was away.
      - at: On a believer's step
        find: This morning's gift from heaven is half a loaf, with the baker's mark and a crow's peck in it.
      - at: From $payer
        find: Something goes along the back lane at night on two feet, and it has a cough.
    rumours:
      - true: One believer got back from heaven the very cheese she had thrown away.
      - false: Those who have given up work no longer feel hunger.
      - false: The baker's oven went out by itself, and will not take a light.
    letter:
      from: sheriff
      says: >-
        Seven households here throw out all their food every night and sit waiting for more. Just enough turns
        up to keep them at it. When it stops they will come for their neighbours', and there is only one of me.
    demons: want the last full larder turned out. They want $visitors to be ashamed of carrying rations.
    questions:
      - Where does trusting $god end and tempting $god begin?
      - Is $friend keeping these people alive, or keeping them fooled?

  - id: charity-heaven-in-arrears
    rung: doctrine
    because: friend charity-supplies proud
    cast:
      convert: {age: [36, 60], status: widowed, trade: letter writer, alone: true}
    places:
      post: {name: the billing tree, kind: grove}
    details:
      creed: heaven owes wages for every hardship
      rite: the presenting of the bills
      rate: [a wet bed, a dead cow, a year of toothache]
    gist: >-
      Unable to accept a gift even from $god, $proud teaches that the silver is wages, and that heaven owes
      everyone.
    text: >-
      $proud could not rest under a gift, even one from $god. $proud.they asked $friend what it could mean, and
      $friend, rather than confess to $deed, said, "Perhaps you have earned it." That was a great relief. $proud
      now teaches that $creed, that what comes to $spot is back pay, and that nobody need ever give thanks
      again.
    shows: >-
      In place of prayers, believers nail their accounts to $post and shout for payment. The letter writer,
      $convert.full, draws them up, and can tell you the rate for $rate. $payer's claim for $cost has gone
      unanswered.
    looming: >-
      $friend lets $proud think that the gifts were earned, and $proud teaches that $creed. The letter writer,
      $convert.full, draws up bills against $god for all comers.
    arrival: >-
      a big tree is white with papers, nailed on as high as a ladder will reach. Under it some respectable
      people are shaking their fists at the sky and shouting sums.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: $visitors, as heaven's officers, to sign for the bills.
        hides: $proud has claimed for $ward's going without $lack, as $proud.their own hardship.
      ward:
        wants: A ruling on who is owed when one person chooses a hardship and another bears it.
        hides: $ward knows that the paymaster is $friend, and has thought of sending in a bill.
      friend:
        wants: The tree stripped and the bills burned.
        hides: $friend reads them by night, and has tried to pay the smallest.
      payer:
        wants: The claim for $cost settled, or the reason given for refusing it.
        hides: $payer has begun to believe that the loss must have been deserved.
      convert:
        wants: $visitors to say what a good marriage, cut short, is worth in silver.
        hides: $convert has drawn up that bill forty times, and no sum looks right.
      steward:
        wants: One prayer of plain thanks said tonight, with everybody present.
        hides: There is a bill on the tree in $steward.their own writing.
      sheriff:
        wants: The believers stopped from seizing the goods of $meetinghouse for arrears.
        hides: $sheriff.they told them, as a joke, that this is what one does with a debtor.
    clues:
      - at: On $post
        find: >-
          $payer's bill has been taken down and nailed up again many times. On the back, in $friend's writing,
          is "I am so sorry".
      - at: In $convert's register
        find: >-
          One house has been paid in full. The sums match what its people needed that week, and bear no relation
          to the bills.
      - at: At $store
        find: A believer is buying shoes a size too small, and asks for a receipt to nail up.
    rumours:
      - true: Somebody goes to that tree at night with a shaded lantern, and reads.
      - false: Heaven has paid one house, and is taking the rest in order of age.
      - false: A man who said grace by habit had his whole claim struck out.
    letter:
      from: convert
      says: >-
        I am instructed by thirty-one creditors of heaven. One account has been settled, which admits the
        principle. We have been patient all our lives, and would be obliged by an early visit.
    demons: want people to treasure their injuries and add to them. They want $visitors to haggle.
    questions:
      - Is anything owed to those who have suffered, and by whom?
      - Is an angry prayer worse than none?

  - id: charity-sparrows
    rung: doctrine
    because: friend charity-supplies proud
    topics: [domestic-violence]
    cast:
      convert: {age: [38, 56], status: married}
    places:
      bench: {name: the sparrows' bench, kind: yard}
    details:
      creed: heaven pays the house that has someone to pity
      rite: the showing of the sparrows
      badge: [a brown feather, a collar of sacking, a smear of ash]
    gist: >-
      $proud sees that the gifts come for $ward's sake, and teaches that every house should keep one member in
      want.
    text: >-
      It was pity for $ward that drove $friend to $deed, and the gifts were always largest when $ward looked
      worst. $proud saw the pattern and missed the giver. $proud.they [teaches|teach] that $creed. Each family
      should choose one member, called its sparrow, to go without for the good of all. $friend dares not
      explain, and comes to listen.
    shows: >-
      Every evening the chosen ones sit on $bench, wearing $badge, where heaven can see them. $convert.full has
      put an old aunt in the woodshed to qualify. $payer sat there for a month and got nothing.
    looming: >-
      $proud sees that the gifts follow $ward's misery, and teaches that $creed. A neighbour, $convert.full,
      starts keeping an old aunt in the woodshed.
    arrival: >-
      seven thin people are sitting in a row on a bench, each wearing $badge. Their families stand behind in
      good warm clothes. A woman leans forward and tells one of them to cough.
    leaves: [friend charity-misleads proud]
    ties: [convert follows proud]
    people:
      proud:
        wants: $visitors to walk along $bench and bless each sparrow.
        hides: $proud has taken away some of $ward's new comforts, and cried while doing it.
      ward:
        wants: To be let off the bench, without $proud being shamed.
        hides: $ward could end it by naming $friend, and is afraid of going without $lack for good.
      friend:
        wants: The sparrows taken from their families tonight.
        hides: $friend left a coin for the worst-treated one, and next day all the rest were treated worse.
      payer:
        wants: A place in some household, even as its sparrow.
        hides: $payer has had an offer from $convert, who wants a spare.
      convert:
        wants: A ruling on whether an aunt is near enough kin to count.
        hides: The house is about to be lost for debt, and the aunt volunteered.
      steward:
        wants: The bench broken up, with nobody punished.
        hides: $steward.they never visited any of those seven until they were put on show.
      sheriff:
        wants: Leave to take the door off $convert's woodshed.
        hides: $sheriff.they did it once, and the old woman hung it back herself.
    clues:
      - at: Among the wrappings saved from $spot
        find: >-
          Several are marked "For $ward". They are torn from a sheet whose other half lines a shelf at
          $friend.home.
      - at: At $rite
        find: The others turn their faces up to the sky. $ward looks straight at $friend.
      - at: From the aunt
        find: >-
          It is the first time in years that she has been any use, and they all come and look at her every day.
    rumours:
      - true: One of those on the bench knows quite well where the silver comes from.
      - false: The ones on the bench are feasted in secret.
      - false: If a sparrow dies, the house is paid for life.
    letter:
      from: payer
      says: >-
        It has become the fashion here to keep one of the family cold and hungry, for luck. I tried it on
        myself, having the materials, and can report that it does not work. Some of them are very old.
    demons: want the families to compete. They want $visitors to give alms at $bench.
    questions:
      - If help goes only to the most pitiful, who is to blame when people make themselves so?
      - May a person volunteer to be ill used?
