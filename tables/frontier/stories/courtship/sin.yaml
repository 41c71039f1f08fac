beats:
  - id: courtship-told-in-confidence
    rung: sin
    themes: [betrayal, oppress]
    tests: [truth, love]
    because: proud courtship-forbids suitor
    details:
      deed: the notice
      shame: [once ran from a wagon train and left the sick behind, once robbed a poor box to buy a horse]
    gist: >-
      Shut out by $proud, $suitor stopped the wedding by posting $third's worst secret in an unsigned notice. $third
      knew who wrote it, and swore not to tell, to spare $beloved.
    text: >-
      Shut out by $proud, and with the wedding near, $suitor made friends with $suitor.their rival, looking for a
      fault. $third confided that $third.they $shame. On the wedding eve $suitor nailed an unsigned notice of it to
      the door of $meetinghouse. $third knew who must have written it. But learning that would have crushed
      $beloved, so $third went to $suitor and swore, "I will not tell while you live."
    shows: >-
      The wedding was put off, and for weeks nobody would sit by $third. Since then, whatever people whisper in
      prayer has come out on their own front doors by morning, in brown letters that bleed through paint. Those with
      secrets have stopped praying aloud.
    looming: >-
      Shut out by $proud, $suitor wins $third's confidence, learns a shameful secret, and posts it in an unsigned
      notice. The wedding is put off. $third knows who did it, but to spare $beloved swears not to tell while
      $suitor lives.
    arrival: >-
      it is barely light, and all down the street people in nightshirts are painting their front doors. Each keeps
      their eyes strictly on their own. One house has hung a quilt over its door and nailed the corners.
    leaves: [suitor courtship-undoes third]
    ties: [sheriff suspects proud]
    people:
      proud:
        wants: The notice declared a lie, and a new day named for the wedding.
        hides: $proud.they asked $third, and [was|were] told that every word is true.
      beloved:
        wants: Whoever wrote the notice found and named.
        hides: $beloved.they [likes|like] $third better since the notice, and it frightens $beloved.them.
      suitor:
        wants: $third declared unfit to marry, gently, and then left in peace.
        hides: $suitor.they [has|have] given up praying, for fear of what would appear on $suitor.their door.
        excuse: $suitor.they [was|were] about to lose $beloved for life, and wrote nothing that was not true.
      third:
        wants: A penance for $third.their old wrong, and no inquiry into who posted it.
        hides: $third.they still [misses|miss] those evenings of talk with $suitor.
      steward:
        wants: Private prayer suspended, since it keeps appearing in writing on people's doors.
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
          The notice is kept there. It is printed on the back of a torn bill, and the other half of the bill is at
          $suitor.home.
      - at: At $suitor.home
        find: >-
          No prayer has ever appeared on the door, though $suitor used to pray nightly. $suitor.they stopped on the
          day of the notice.
      - at: From $third's neighbours
        find: $suitor called every evening for a month before the wedding, and only once after.
    rumours:
      - true: $third had told that secret to just one living soul.
      - false: The notice came by post from someone with an old grudge.
      - false: Blue paint keeps the writing off.
    letter:
      from: steward
      says: >-
        A wedding here was stopped by a paper on the door, and since then the thing has spread. My people are afraid
        to say their prayers. Please come by the back way, and do not read as you ride.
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
    gist: >-
      Shut out by $proud, $suitor stopped the wedding by secretly buying $third's mortgage and foreclosing. $third
      found out, and swore not to tell in return for a roof.
    text: >-
      $suitor decided that $proud would never have crossed a rich $suitor.person, and went to play $game with the
      teamsters. $suitor.they could not lose. Through a lawyer $suitor.they bought the mortgage on the house that
      $third had made ready, and foreclosed on the wedding eve. $third guessed who was behind it. Afraid that
      $beloved would hear, $suitor offered the use of the woodshed in return for an oath: "I will not tell while you
      live."
    shows: >-
      With no home to offer, $third put off the wedding, moved into the woodshed and refused all help. Coins began
      turning up in $suitor's boots and bread, and the same coins have gone missing from jars and tithe boxes all
      over town.
    looming: >-
      Shut out by $proud, $suitor wins enough at $game to buy the mortgage on $third's house in secret. The
      foreclosure stops the wedding. $third finds out, and in return for a shed to sleep in swears not to tell while
      $suitor lives.
    arrival: >-
      smoke is rising from a woodshed beside a padlocked house, and the foot of a new bed sticks out of the door.
      Further on, a young $suitor.person in a fine coat hurries past, and a coin drops from the hem and rolls away.
    leaves: [suitor courtship-undoes third]
    ties: [steward beholden suitor]
    people:
      proud:
        wants: A collection taken to redeem $third's house, so that the wedding can go ahead.
        hides: $proud.they [has|have] caught $proud.themself thinking better of $suitor since the money came.
      beloved:
        wants: Whoever foreclosed on $third found and named.
        hides: $beloved.they laughed with relief on hearing that the wedding was off, and $third was in the room.
      suitor:
        wants: $third persuaded to take two hundred dollars and release $beloved.
        hides: $suitor.they [has|have] tried to gamble the money away, and it comes home doubled.
        excuse: >-
          $suitor.they had courted honestly and got nothing by it, and always meant to give the house back
          afterward.
      third:
        wants: Evening work at any wage, and no collection taken for $third.them.
        hides: $third.they mortgaged the house only to build on a room for $beloved.
      steward:
        wants: No inquiry into the coins that keep vanishing from the tithe box.
        hides: $steward.they [lets|let] $suitor make up the shortfall, and [has|have] not asked how.
      sheriff:
        wants: >-
          Help in raiding the teamsters' card game tonight, where $sheriff.they [thinks|think] the town's missing
          money goes.
        hides: $sheriff.they marked a dollar and locked it up, and saw it in $suitor's hand next day.
    bystanders:
      - $self.their savings found, which went from a sealed jar coin by coin.
      - To learn who holds the town's mortgages now, since $self.they [has|have] one too.
    clues:
      - at: On the foreclosure papers
        find: >-
          The lawyer's unnamed client asks that $beloved's belongings be spared, and lists small gifts that only
          $suitor knew about.
      - at: At $saloon
        find: >-
          The teamsters say that $suitor won six hundred dollars from them in a week, and asked where to find a
          lawyer.
      - at: From the bailiff's carter
        find: >-
          $third studied the papers, walked straight to $suitor.home, and came back in an hour with leave to keep
          the shed.
    rumours:
      - true: The teamsters have been cleaned out by somebody who sings in our choir.
      - false: A rich uncle has died and left one of our young people a shipyard.
      - false: $third spent the mortgage money on drink.
    letter:
      from: proud
      says: >-
        A respectable wedding has been stopped by some bank nobody has heard of, and $third is living in a shed.
        Meanwhile none of us can keep a nickel overnight, except one who never had any.
    demons: want $town to learn that money would have done it all along. They want $visitors to arrange a fair price.
    questions:
      - Is anything wrong that the law allows and love prompts?
      - Is an oath binding when it was the price of a roof?

  - id: courtship-left-the-lamp
    rung: sin
    themes: [faithlessness, isolate]
    tests: [intent, second-chance]
    topics: [maiming]
    because: proud courtship-forbids suitor
    places:
      beacon: {name: the traveller's lamp, kind: road}
    details:
      deed: the wreck
      fetched: [the ring, the wedding flour, the wedding clothes]
    gist: >-
      Shut out by $proud, $suitor left the road lamp dark on the wedding eve, and $third was lamed in a wreck.
      $third learned why, and swore not to tell, to spare $beloved.
    text: >-
      The townspeople take sworn turns lighting $beacon, which guides wagons down the bluff. $suitor's turn fell on
      the wedding eve, when $third was out fetching $fetched. Brooding on what $proud had done, $suitor never struck
      the match. When the wagon went over, $suitor.they climbed down, dragged $third clear and confessed. $third
      knew that the truth would break $beloved's heart, and swore, "I will not tell while you live."
    shows: >-
      $third was lamed for life, and the wedding put off. The wind was blamed, and $suitor praised for the rescue.
      Since then no light in $town has been visible from outside it. Night freighters miss the town, and supplies
      are running low.
    looming: >-
      Unable to move $proud, $suitor tries to make $third miss the wedding. $suitor.they [leaves|leave] a road lamp
      unlit, and $suitor.their rival is lamed in a wagon wreck. The wedding is put off. $suitor confesses to $third,
      who to spare $beloved swears not to tell while $suitor lives.
    arrival: >-
      night has fallen and there is no town where the map puts it. Then a horse bumps a gatepost, and all at once
      there are lit windows on every side, and a bonfire, and people who have been shouting for an hour.
    leaves: [suitor courtship-undoes third]
    ties: [sheriff suspects suitor]
    people:
      proud:
        wants: The wedding held tonight, with $third carried to it in a chair.
        hides: $proud.they insisted that $fetched be fetched that night, and would not hear of waiting for daylight.
      beloved:
        wants: Leave to nurse $third, with the wedding put off for a year.
        hides: $beloved.they saw that the road lamp was dark that night, and went to bed.
      suitor:
        wants: To be spared the town's vote of thanks for pulling $third from the wreck.
        hides: $suitor.they still [carries|carry] the match that $suitor.they did not strike.
        excuse: $suitor.they only wanted $third to camp on the bluff and be a day late.
      third:
        wants: No questions asked about the wreck, and no wedding until $third.they can stand through the service.
        hides: $third.they swore partly out of fear of being left to die beside the wagon.
      steward:
        wants: The lamp blessed and relit, with $suitor given the honour as $third's rescuer.
        hides: $steward.they saw whose turn fell on the wedding eve, and left it so, as a lesson in resignation.
      sheriff:
        wants: $suitor made to swear that the wind blew the lamp out.
        hides: >-
          $sheriff.they [has|have] counted the town's stores, and without the freighters they will last twelve days.
    bystanders:
      - Someone to ride out and lead in the freight wagon, which cannot find the town after dark.
      - A search for $self.their neighbour, who went out at dusk and has not found the way back.
    clues:
      - at: In the lamp's oil book
        find: >-
          Every night burns a pint. For the night of the wreck $suitor wrote "blown out at ten", yet no oil was used
          at all.
      - at: At $beacon
        find: The glass is whole and the door latches tight. No wind could reach the flame.
      - at: From the women who washed for the wedding
        find: The linen hung out unpegged all that night, and none of it stirred. There was no wind.
    rumours:
      - true: There was not a breath of wind on the night of the wreck.
      - false: $third had been celebrating early on the night of the wreck.
      - false: The freighters have been paid to go round us.
    letter:
      from: sheriff
      says: >-
        We have had one bad wreck off the rim, and now no wagon can find us after dusk. I have stood a mile out with
        the whole town waving lanterns and seen nothing. Plan to arrive by day.
    demons: want $town forgotten by the road. They want $visitors to join in thanking $suitor.
    questions:
      - How much of a wrong is undone by climbing down after it?
      - Is leaving a thing undone as bad as doing one?

  - id: courtship-shivaree
    rung: sin
    themes: [violence, worsen]
    tests: [blood, intent]
    because: proud courtship-forbids suitor
    places:
      lane: {name: the back lane, kind: road}
    details:
      deed: the beating
      mask: [a flour sack, a paper ram's head, a painted pillow slip]
    gist: >-
      Shut out by $proud, $suitor went masked on the wedding eve and beat $third half to death. $third saw the face,
      and swore not to tell, to spare $beloved.
    text: >-
      On a wedding eve the young people put on masks and chase the couple through town, banging pans. $suitor, still
      raw from what $proud had done, went along in $mask and met $suitor.their rival alone in $lane. $third laughed
      and held out a hand. $suitor swung a skillet, and went on until the mask slipped. Then $suitor.they begged
      that $beloved should never know. For $beloved's sake $third swore, through a broken jaw, "I will not tell
      while you live."
    shows: >-
      The wedding was put off, and no new day named. Pans have begun to clatter by themselves whenever two unmarried
      people stand close, and the elders have taken it for a warning. Six more couples have been parted.
    looming: >-
      Unable to move $proud, $suitor turns on $suitor.their rival. On the wedding eve $suitor.they [puts|put] on a
      mask and [gives|give] $third a savage beating. The wedding is put off. $third sees the face, but to spare
      $beloved swears not to tell while $suitor lives.
    arrival: >-
      a young man stops to hand a young woman her dropped glove, and every pot in the street begins to bang on its
      hook. The two spring apart. On a porch, somebody with a bandaged head is taking soup through a straw.
    leaves: [suitor courtship-undoes third]
    ties: [steward doubts proud]
    people:
      proud:
        wants: All fourteen who went masked that night whipped, unless one owns up by morning.
        hides: $proud.they paid the maskers to stop under $suitor's window and jeer.
      beloved:
        wants: $suitor asked where $suitor.they went on the night of the beating.
        hides: $beloved.they [has|have] heard the attacker's mask described, and once saw it at $suitor.home.
      suitor:
        wants: Everyone who went masked on the wedding eve let off, for lack of evidence.
        hides: $suitor.they [was|were] happy while $suitor.they [was|were] striking, for the first time in a year.
        excuse: $suitor.they had borne it quietly for months, and joined the romp only so as not to seem a bad loser.
      third:
        wants: The inquiry into $third.their beating dropped.
        hides: $third.they said "no hard feelings" just before the first blow, and meant it to sting.
      steward:
        wants: A stop put to the pans that now clatter by themselves at every courting couple.
        hides: $steward.they called the noise a warning from $god without thinking, and cannot now unsay it.
      sheriff:
        wants: $third ordered, on $third.their faith, to say who beat $third.them.
        hides: $sheriff.they [was|were] meant to follow the romp and keep order, and stayed at home.
    bystanders:
      - $self.their nephew, who went masked that night, spared a whipping.
      - The courting couples kept apart until the pans fall quiet.
    clues:
      - at: At $lockup
        find: >-
          The dented skillet found in $lane is kept here. Under the soot on its handle is scratched
          "$suitor.surname".
      - at: From those who found $third
        find: $third.they had been laid straight, with a folded coat for a pillow. The coat is $suitor's.
      - at: Near $suitor
        find: Every pan keeps up a low hum when $suitor.they [is|are] in the room, even alone.
    rumours:
      - true: $third got a good look, whatever is said now.
      - false: It was a stranger, who joined the romp at the edge of town.
      - false: The pans only ring for couples with something to confess.
    letter:
      from: beloved
      says: >-
        $third, whom I was to marry, has been half killed in a game, and will not say by whom. Now they are talking
        of whipping everyone who played. I want you to find out, though I am afraid of it.
    demons: want every courtship in $town forbidden. They want $visitors to whip all the maskers.
    questions:
      - If the one who was hurt asks for no justice, is any due?
      - Should $beloved be told whom $beloved.they [loves|love]?
