beats:
  - id: courtship-told-in-confidence
    rung: sin
    themes: [betrayal, oppress]
    tests: [truth, love]
    because: proud courtship-forbids suitor
    details:
      deed: the notice
      shame: [once ran from a wagon train and left the sick behind, once robbed a poor box to buy a horse]
      omen: the writing on the doors
    gist: >-
      Kept from $beloved by $proud, $suitor stopped the wedding by posting $third's worst secret in an unsigned
      notice. $third knew who had done it, but to spare $beloved swore not to tell.
    text: >-
      Helpless against $obstacle, $suitor made friends with $third, looking for something to stop the wedding. One
      evening $third confided that $third.they $shame. On the wedding eve $suitor nailed an unsigned notice of it to
      the door of $meetinghouse. $third had told nobody else, and knew who had written it. But the truth would have
      broken $beloved's heart, so $third went to that false friend and swore not to tell.
    shows: >-
      The wedding was put off, and for weeks nobody would sit by $third. The notice gave the demons an idea, and
      scraps of people's private prayers began appearing on their own front doors, in brown letters that bled through
      paint. None ever gave $suitor away.
    looming: >-
      Helpless against $obstacle, $suitor befriends $third, looking for something to stop the wedding. $third
      confides that $third.they $shame, and $suitor nails up an unsigned notice of it on the wedding eve. The wedding
      is put off.
    aftermath: >-
      To spare $beloved, $third never says who did it, and is shunned for a year. Then $suitor comes round, smiling,
      to ask for $beloved's release. $third is splitting kindling, and is still holding the hatchet when the
      neighbours find $suitor dead.
    arrival: >-
      all down the street people are painting their front doors, and keeping their eyes strictly on their own. One
      house has hung a quilt over its door and nailed the corners.
    leaves: [suitor courtship-undoes third]
    ties: [sheriff suspects proud]
    people:
      proud:
        wants: A new day named for the wedding, whatever the notice says.
        hides: $proud.they asked $third about the notice, and [was|were] told that every word is true.
      beloved:
        wants: Whoever wrote the notice found and named.
        hides: $beloved.they [likes|like] $third better since the notice, and it frightens $beloved.them.
      suitor:
        wants: The engagement dissolved, on the ground that $third is unfit to marry.
        hides: $suitor.they [has|have] given up praying, for fear of what would appear on $suitor.their door.
        excuse: $suitor.they [was|were] about to lose $beloved for life, and wrote nothing that was not true.
      third:
        wants: The search for whoever wrote the notice called off.
        hides: $third.they still [misses|miss] those evenings of talk with $suitor.
        excuse: >-
          $third had never had a close friend before $suitor, and lost friend, good name and wedding in one night.
      steward:
        wants: Private prayer suspended, until it stops appearing on people's doors.
        hides: $steward.their own door said that $steward.they should never have allowed the engagement.
      sheriff:
        wants: Everyone made to copy a line of the notice, so that $sheriff.they can compare the writing.
        hides: $sheriff.they [goes|go] round before dawn, reading the doors.
    bystanders:
      - $self.their neighbour sworn to forget the prayer that appeared on $self.their door.
      - $third put out of the branch for what the notice says.
    clues:
      - at: In the Steward's desk
        find: >-
          The notice is kept there. It is written in capitals on the back of a torn bill, and the other half of the
          bill is at $suitor.home.
      - at: At $suitor.home
        find: It has the only clean door in the street. $suitor has not said a prayer since the night of the notice.
      - at: From $third's neighbours
        find: >-
          $suitor called every evening for a month before the notice went up, and has hardly been near the house
          since.
    rumours:
      - true: $third had told that secret to just one living soul.
      - false: The notice came by post from someone with an old grudge.
      - false: Blue paint keeps the writing off.
    letter:
      from: steward
      says: >-
        A wedding here was stopped by an unsigned notice. Since then my people's private prayers have been appearing
        on their doors, and the more it frightens them, the more they pray. Please come by the back way, and do not
        read as you ride.
    demons: want $town to stop confiding in anyone, $god included. They want $visitors to read the doors.
    questions:
      - Is it a betrayal if every word is true?
      - Did $third's oath spare $beloved, or cheat $beloved.them?

  - id: courtship-bought-the-roof
    rung: sin
    themes: [worldliness, prosper]
    tests: [property, love]
    because: proud courtship-forbids suitor
    places:
      saloon: {name: the teamsters' card room, kind: shop, secret: true}
    details:
      deed: the foreclosure
      game: [faro, monte, dice]
      omen: the plague of vanishing coins
    gist: >-
      Kept from $beloved by $proud, $suitor stopped the wedding by secretly buying $third's mortgage and
      foreclosing. $third found out, and swore not to tell in return for keeping the roof over $third.their head.
    text: >-
      Helpless against $obstacle, $suitor set out to make $third too poor to marry. $suitor.they won six hundred
      dollars at $game in $saloon, bought up $third's overdue mortgage through a lawyer, and foreclosed on the wedding
      eve. Every stick of furniture was carted off. When $third found out who was behind it, $suitor was terrified
      that $beloved would hear. So $third was allowed to stay on in the bare house, and the rent was an oath of
      silence.
    shows: >-
      Too proud to marry as a pauper, $third put off the wedding. But the demons let $suitor go on winning other
      people's money, without even playing. Coins began vanishing from jars and tithe boxes all over town, and turning
      up secretly in $suitor.their boots and bread.
    looming: >-
      Helpless against $obstacle, $suitor sets out to make $third too poor to marry. $suitor.they [gambles|gamble]
      with passing teamsters, secretly [buys|buy] up $third's debts with the winnings, and [has|have] the house
      stripped bare. The wedding is put off.
    aftermath: >-
      $proud still will not hear of $suitor, so $suitor calls to threaten $proud.them with the same ruin. $proud sets
      out the good china, and shoots $suitor.them dead from under the tablecloth. What is left of the winnings buys a
      very fine coffin.
    arrival: >-
      they pass a house with no curtains, where somebody is eating dinner on the floor. Further on, a young
      $suitor.person in a fine coat hurries past, and a coin drops from the hem and rolls away.
    leaves: [suitor courtship-undoes third]
    ties: [steward beholden suitor]
    people:
      proud:
        wants: A collection taken to buy back $third's house, so that the wedding can go ahead.
        hides: >-
          $proud.they [has|have] caught $proud.themself thinking better of $suitor, now that $suitor.they [has|have]
          money.
      beloved:
        wants: Whoever foreclosed on $third found and named.
        hides: $beloved.they laughed with relief on hearing that the wedding was off, and $third was in the room.
      suitor:
        wants: $third persuaded to take two hundred dollars and release $beloved.
        hides: $suitor.they [has|have] tried to gamble the money away, and it comes home doubled.
        excuse: $suitor.they had courted honestly and got nothing by it, and always meant to give $third's house back.
      third:
        wants: No collection taken up for $third.them. $third.they will not be married on charity.
        hides: $third.they [is|are] ashamed of having sold $third.their silence for a roof.
        excuse: $third had fallen behind with the mortgage only through making the house fit for $beloved.
      steward:
        wants: No inquiry into the coins that keep vanishing from the tithe box.
        hides: $suitor quietly makes good what the tithe box loses every week, and $steward has not asked why.
      sheriff:
        wants: $suitor made to explain where $suitor.their new money comes from.
        hides: $sheriff.they marked a dollar and locked it up, and saw it in $suitor's hand next day.
    bystanders:
      - $self.their savings found, which went from a sealed jar coin by coin.
      - To learn who holds the town's mortgages now, since $self.they [has|have] one too.
    clues:
      - at: Among the foreclosure papers
        find: >-
          The lawyer's client is not named. But one page of instructions is in $suitor's writing, and the latest fee
          was paid with a bent dollar that had vanished from the tithe box.
      - at: At $saloon
        find: >-
          The teamsters say that $suitor won six hundred dollars from them in a week, and asked where to find a
          lawyer.
      - at: From the carter who took the furniture
        find: >-
          $third read the papers, walked straight to $suitor.home, and came back in an hour saying that $third.they
          need not move out after all.
    rumours:
      - true: The teamsters have been cleaned out by somebody from this town.
      - false: A rich uncle has died and left one of our young people a shipyard.
      - false: $third spent the mortgage money on drink.
    letter:
      from: proud
      says: >-
        A respectable wedding has been stopped by a lawyer whom nobody has heard of, and $third is sleeping on bare
        boards. Meanwhile none of us can keep a nickel overnight. I expect something to be done.
    demons: >-
      want $town to learn that a marriage can be bought like anything else. They want $visitors to arrange a fair
      price.
    questions:
      - Can it be a sin to collect a lawful debt?
      - Is an oath binding when it was the price of a roof?

  - id: courtship-left-the-lamp
    rung: sin
    themes: [deceit, isolate]
    tests: [intent, second-chance]
    topics: [maiming]
    because: proud courtship-forbids suitor
    places:
      beacon: {name: the traveller's lamp, kind: road}
    details:
      deed: the wreck
      fetched: [the wedding candles, the wedding china, the wedding clothes]
      omen: the strange darkness
    gist: >-
      Kept from $beloved by $proud, $suitor tried to delay the wedding by putting out the road lamp. $third drove off
      the road and was lamed. $third.they learned who was to blame, but to spare $beloved swore not to tell.
    text: >-
      Helpless against $obstacle, $suitor played for time. On the wedding eve $third was driving home late with
      $fetched, so $suitor put out $beacon, which marks the steep road into town. $suitor.they hoped only to keep the
      wagon out all night, and hold up the ceremony. But it came on in the dark, and went over. $suitor climbed down
      to help, and confessed. The truth would have broken $beloved's heart, so $third swore not to tell.
    shows: >-
      $third was lamed, and the wedding was put off. $suitor was praised for the rescue. The lamp was lit again, but a
      strange darkness stayed behind, and began hiding the town's lights from the road. The freight wagons, which come
      by night, kept missing the turn, and store goods ran low.
    looming: >-
      Helpless against $obstacle, $suitor plays for time. On the wedding eve $third is out late with a wagon, so
      $suitor puts out the lamp that marks the road home. $third drives on in the dark, and is lamed in a wagon wreck.
    aftermath: >-
      $beloved marries $third out of pity, comes to love $third.them, and learns years later who put out the lamp. One
      black night, when $suitor is driving the same road, $beloved puts out the lamp in turn. $suitor is found at
      dawn, dead under the wagon.
    arrival: >-
      night has fallen and there is no town where the map puts it. Then a horse bumps a gatepost, and all at once
      there are lit windows on every side, and a bonfire, and people hoarse from calling travellers in.
    leaves: [suitor courtship-undoes third]
    ties: [sheriff suspects suitor]
    people:
      proud:
        wants: The wedding held tonight, with $third carried to it in a chair.
        hides: >-
          $proud.they sent $third for $fetched on the night of the wreck, and would not hear of waiting for
          daylight.
      beloved:
        wants: Whoever put out the lamp found and named.
        hides: $beloved.they saw that the road lamp was dark on the night of the wreck, and went to bed.
      suitor:
        wants: To be spared the town's vote of thanks for pulling $third from the wreck.
        hides: >-
          $suitor.they [goes|go] up every night to make sure that the road lamp is burning, and [sits|sit] by it until
          dawn.
        excuse: $suitor.they only wanted $third to be a day late, and never ran from the wreck.
      third:
        wants: The search for whoever put out the lamp called off.
        hides: $third.they swore to keep silent partly out of fear of being left to die beside the wagon.
        excuse: $third was left in pain at every step, and had to sit and hear $suitor praised.
      steward:
        wants: $visitors to join in thanking $suitor publicly tonight, as $third's rescuer.
        hides: >-
          $steward.they [wonders|wonder] what $suitor was doing out by the lamp, and [prefers|prefer] to have one
          good thing to preach about.
      sheriff:
        wants: $suitor made to explain how $suitor.they came to be first at the wreck.
        hides: >-
          $sheriff.they [has|have] counted the town's lamp oil, and without the freighters it will last twelve days.
    bystanders:
      - Someone to ride out and lead in the freight wagon, which cannot find the town after dark.
      - To be told why $self.they went out at dusk for a strayed cow, and could not find the town until dawn.
    clues:
      - at: At $beacon
        find: >-
          No wind could have got at the flame, for the little door latches tight. Caught in the hinge is a button
          that matches $suitor's coat.
      - at: On the slope above the wreck
        find: >-
          The rescuer's heel marks are still in the clay. They come straight down from the lamp, and not from the
          town.
      - at: From those who carried $third home
        find: $suitor walked alongside saying "I never meant it", until $third said, "Hush."
    rumours:
      - true: Help reached the wreck before anyone in town had heard the crash.
      - false: $third had been celebrating early on the night of the wreck.
      - false: The freighters have been paid to go round us.
    letter:
      from: sheriff
      says: >-
        Somebody put out our road lamp and caused a bad wreck, and now no wagon can find us after dusk. I have stood
        a mile out with the whole town waving lanterns and seen nothing. Plan to arrive by day.
    demons: want $town forgotten by the road. They want $visitors to join in thanking $suitor.
    questions:
      - How much of a wrong is undone by climbing down after it?
      - Should $suitor answer for the delay that was meant, or the wreck that came of it?

  - id: courtship-shivaree
    rung: sin
    themes: [violence, worsen]
    tests: [blood, intent]
    because: proud courtship-forbids suitor
    places:
      lane: {name: the back lane, kind: road}
    details:
      deed: the beating
      mask: [a sackcloth hood, a paper ram's head, a painted pillow slip]
      omen: the clattering pans
    gist: >-
      Kept from $beloved by $proud, $suitor went masked on the wedding eve and beat $suitor.their rival half to death.
      $third saw who it was, but to spare $beloved swore not to tell.
    text: >-
      Helpless against $obstacle, $suitor swallowed $suitor.their anger for months. On the wedding eve, when the young
      people here put on masks and bang pans, $suitor.they went along in $mask, and met $third alone in $lane. The
      sight of $third so happy was too much. $suitor beat $third with a skillet until the mask slipped, then begged
      that $beloved should never know. It would have broken $beloved's heart, so $third swore not to tell.
    shows: >-
      $third was carried home half dead, and the wedding was put off. But the din of that night would not die down.
      Pans began to clatter by themselves whenever sweethearts met in the street. Parents took it for a warning, and
      parted every courting couple in town.
    looming: >-
      Helpless against $obstacle, $suitor swallows $suitor.their anger until the wedding eve, when the young people
      go about in masks. Then $suitor.they [meets|meet] the happy $third alone in a lane, and the anger comes out in
      a savage beating.
    aftermath: >-
      $third will not say who did it, and the wedding is put off. $proud guesses the truth, can prove nothing, and
      broods on the ruined match. When the next wedding in town brings out the masks, $proud puts one on, follows
      $suitor into the same lane, and beats $suitor.them to death.
    arrival: >-
      a young man stops to hand his sweetheart her dropped glove, and every pot in the street begins to bang on its
      hook. The two spring apart. On a porch, somebody with a bandaged head is taking soup through a straw.
    leaves: [suitor courtship-undoes third]
    ties: [steward doubts proud]
    people:
      proud:
        wants: Everyone who went masked on the wedding eve jailed, unless one owns up by morning.
        hides: $proud.they [is|are] afraid that $proud.they brought the beating on $third, by forcing the match.
      beloved:
        wants: Whoever beat $third found and named.
        hides: $beloved.they [has|have] noticed that $suitor never asks how $third is.
      suitor:
        wants: The maskers all let off, for lack of evidence.
        hides: $suitor.they [was|were] happy while beating $third, for the first time in a year.
        excuse: $suitor had put on the mask meaning only to look like a good loser.
      third:
        wants: The inquiry into $third.their beating dropped.
        hides: >-
          $third.they [has|have] hidden the attacker's mask in a drawer, in case $third.they should ever need proof.
        excuse: $third was beaten for little worse than getting engaged, and never had an easy night afterward.
      steward:
        wants: $visitors to tell the parted couples that the pans are no warning from $god.
        hides: $steward.they [was|were] the first to call the clattering pans a warning, without thinking.
      sheriff:
        wants: $third ordered to say who beat $third.them.
        hides: $sheriff.they [was|were] meant to follow the maskers and keep order, and stayed at home.
    bystanders:
      - $self.their nephew, who went masked that night, kept out of $lockup.
      - The courting couples kept apart until the pans fall quiet.
    clues:
      - at: At $lockup
        find: >-
          The dented skillet found in $lane is kept here. It is one of a set, and the rest hang in the kitchen at
          $suitor.home.
      - at: From those who carried $third home
        find: >-
          $third.they had been laid straight, with a folded coat for a pillow. Nobody has claimed the coat, but it
          fits $suitor.
      - at: Near $suitor
        find: Every pan keeps up a low hum when $suitor.they [is|are] in the room, even alone.
    rumours:
      - true: $third got a good look at the attacker, whatever is said now.
      - false: It was a stranger, who joined the maskers at the edge of town.
      - false: The pans only ring for couples with something to confess.
    letter:
      from: beloved
      says: >-
        $third was half killed by one of the maskers on our wedding eve, and will not say which. Now there is talk
        of jailing them all. I want you to find out who it was, though I am afraid of the answer.
    demons: want every courtship in $town forbidden. They want $visitors to whip all the maskers.
    questions:
      - If the one who was hurt asks for no justice, is any due?
      - Has $beloved a right to know what $suitor did?
