beats:
  - id: courtship-told-in-confidence
    rung: sin
    themes: [betrayal, oppress]
    tests: [truth, love]
    because: proud courtship-forbids suitor
    details:
      deed: the notice on the door
      sworn: on the back step at midnight
      shame:
        - once ran from a wagon train and left the sick behind
        - once robbed a poor box to buy a horse
    gist: >-
      $suitor stopped the wedding by publishing a secret that $third had confided, and $third swore never to
      tell who did it.
    text: >-
      With no hope of moving $proud, $suitor made friends with $third. The week before the wedding, $third
      confided a thing never told to anyone: $third.they $shame. On the morning, $suitor nailed it to the door
      of $meetinghouse, unsigned. Only $third knew who could have written it. $suitor came weeping, and $third,
      to spare $beloved, swore, "I will not tell while you live."
    shows: >-
      The wedding is put off, and nobody will sit by $third. Now whatever the faithful whisper in prayer comes
      out on their own front doors by morning, in brown letters that bleed through paint.
    looming: >-
      Shut out by $proud, $suitor wins $third's confidence and nails $third's worst secret to the door of
      $meetinghouse. The wedding is put off. $third knows who did it, and swears not to tell while $suitor
      lives.
    arrival: >-
      it is barely light, and all down the street people in nightshirts are painting their front doors. Each
      keeps their eyes strictly on their own. One house has hung a quilt over its door and nailed the corners.
    leaves: [suitor courtship-undoes third]
    ties: [sheriff suspects proud]
    people:
      proud:
        wants: The notice declared a lie, and a new day named for the wedding.
        hides: $proud asked $third, and was told that every word is true.
      beloved:
        wants: The writer found, and brought to $beloved.them for five minutes.
        hides: $beloved.they [likes|like] $third better since the notice, and it frightens $beloved.them.
      suitor:
        wants: $third declared unfit to hold a promise, gently, and then left in peace.
        hides: $suitor has given up praying, for fear of the door.
        excuse: $suitor thought $beloved had a right to know, and had grown too fond of $third to say it aloud.
      third:
        wants: A penance for the old wrong, and no inquiry into the new one.
        hides: $third still misses those evenings with $suitor.
      steward:
        wants: All private prayer suspended until the doors are clean.
        hides: >-
          $steward.their own said that $steward.they ought to have stopped the match, and $steward.they burned
          it.
      sheriff:
        wants: Everyone in town made to write out the first line of the notice.
        hides: $sheriff.they [goes|go] round before dawn, reading.
    clues:
      - at: In the Steward's desk
        find: >-
          The notice is kept there, printed in capitals. It ends, "and has been sorry every day since", which no
          enemy would have put.
      - at: At $suitor.home
        find: The door has never needed painting. It is the only such door in the street.
      - at: From $third's neighbours
        find: $suitor called every evening for a month before the wedding, and only once after.
    rumours:
      - true: The disgraced one had told that secret to just one living soul.
      - false: The notice came by post from someone with an old grudge.
      - false: Blue paint keeps the writing off.
    letter:
      from: steward
      says: >-
        A wedding here was stopped by a paper on the door, and since then the thing has spread. My people are
        afraid to say their prayers. Please come by the back way, and do not read as you ride.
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
      deed: the buying of the mortgage
      sworn: over the last cartload of furniture
      game: [faro, monte, dice]
    gist: >-
      $suitor won money at $game and secretly used it to turn $third out of doors, then bought $third's oath of
      silence.
    text: >-
      $suitor concluded that nobody with money would have been refused over $bar, and went to play $game with
      the teamsters. $suitor.they could not lose. Through a lawyer, $suitor.they bought up the loan on the home
      $third had made ready, and called it in on the wedding eve. $third saw the signature. To keep the woodshed
      and a stove, $third swore, "I will not tell while you live."
    shows: >-
      The wedding is put off, and $third lives in the woodshed and will take help from nobody. Coins turn up in
      $suitor's boots and bread. The same coins are missing from jam jars and tithe boxes all over town.
    looming: >-
      Refused by $proud, $suitor takes to $game and wins enough to buy $third's mortgage in secret and
      foreclose. The wedding is put off. $third finds out, and swears not to tell while $suitor lives.
    arrival: >-
      smoke is rising from a woodshed beside a padlocked house, and the foot of a marriage bed sticks out of the
      door. Further on, a young $suitor.person in a very new coat sneezes, and a dime rolls away across the
      boards.
    leaves: [suitor courtship-undoes third]
    ties: [steward beholden suitor]
    people:
      proud:
        wants: A collection taken to redeem the house, and the wedding held on its step.
        hides: $proud has caught $proud.themself nodding to $suitor's new coat.
      beloved:
        wants: The lawyer's client named.
        hides: $beloved.they laughed aloud on hearing that the wedding was off, and $third was in the room.
      suitor:
        wants: $third persuaded to take two hundred dollars and give back the promise.
        hides: $suitor has tried to lose the money back, and it comes home doubled.
        excuse: $suitor asked honestly and was shown the door, and always meant to give the house back afterward.
      third:
        wants: Work, at any wage, and no charity from anyone.
        hides: $third borrowed the money only to build on a room with a view for $beloved.
      steward:
        wants: The missing coins put down to carelessness.
        hides: $suitor has been making up the tithe box, and $steward.they [has|have] not asked how.
      sheriff:
        wants: Help in raiding $saloon tonight.
        hides: A dollar that $sheriff.they marked and locked up was in $suitor's hand next day.
    clues:
      - at: On the foreclosure notice
        find: >-
          The lawyer acts for "a well-wisher". The client asks that nothing belonging to $beloved be touched,
          and lists the things.
      - at: At $saloon
        find: >-
          The teamsters no longer let $suitor sit down. They think it funny that the town believes in a rich
          uncle.
      - at: From the bailiff's carter
        find: >-
          $third read the papers, walked off up the street, and came back in an hour with leave to keep the
          shed.
    rumours:
      - true: The teamsters have been cleaned out by somebody who sings in our choir.
      - false: A rich uncle has died and left one of our young people a shipyard.
      - false: The wedding money was all spent on drink.
    letter:
      from: proud
      says: >-
        A respectable wedding has been stopped by some bank nobody has heard of, and one of the parties is
        living in a shed. Meanwhile none of us can keep a nickel overnight, except one who never had any.
    demons: >-
      want $town to learn that money would have done it all along. They want $visitors to arrange a fair price.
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
      deed: the night of the dark lamp
      sworn: at the bottom of the gully
      fetched: [the ring, the wedding flour, a hired fiddle]
    gist: >-
      $suitor left the town's guiding lamp unlit on the night $third was due home, and $third, lamed, swore not
      to tell.
    text: >-
      Each member takes a sworn turn at $beacon, which guides riders down off the rim. $suitor's fell on the
      wedding eve, when $third was out fetching $fetched. $suitor sat thinking about $proud and $bar, and never
      struck the match. $third drove over the edge. $suitor climbed down and confessed, and $third, pinned under
      the wagon, swore, "I will not tell while you live."
    shows: >-
      $third is lamed for life, and the wedding is put off. The wind is blamed, and $suitor is praised for the
      rescue. Since then no light in $town can be seen from outside it. Freighters pass by in the night.
    looming: >-
      Embittered by $proud's refusal, $suitor leaves $beacon dark on the wedding eve, and $third drives over the
      rim. $third is lamed, learns why, and swears not to tell while $suitor lives.
    arrival: >-
      night has fallen and there is no town where the map puts it. Then a horse bumps a gatepost, and all at
      once there are lit windows on every side, and a bonfire, and people who have been shouting for an hour.
    leaves: [suitor courtship-undoes third]
    ties: [sheriff suspects suitor]
    people:
      proud:
        wants: The wedding held tonight, with $third in a chair.
        hides: It was $proud who insisted that $fetched could not wait for daylight.
      beloved:
        wants: Leave to nurse $third without its being taken for an answer.
        hides: $beloved.they looked up at the rim that night, saw it dark, and went to bed.
      suitor:
        wants: To be excused from the vote of thanks, and from ever tending the lamp again.
        hides: $suitor still carries the match.
        excuse: $suitor only wanted $third to camp on the rim and be a day late.
      third:
        wants: The wedding left without a date until $third can stand through it.
        hides: $third swore because $suitor had not yet started lifting the wagon.
      steward:
        wants: $beacon blessed and relit, with $suitor given the honour.
        hides: $steward.they drew up the rota, saw whose night it was, and thought it a useful lesson.
      sheriff:
        wants: $suitor questioned about the wind.
        hides: There is flour in town for twelve days, and $sheriff.they [has|have] told nobody.
    clues:
      - at: In the lamp's oil book
        find: >-
          Every night burns a pint. For the night of the wreck $suitor wrote "blown out at ten", and no oil was
          used at all.
      - at: At $beacon
        find: The glass is whole and the door latches tight. A hat waved hard beside it does not stir the flame.
      - at: From the women who washed for the wedding
        find: The linen hung out all that night, and none of it was pegged.
    rumours:
      - true: There was not a breath of wind on the night of the wreck.
      - false: The driver had been celebrating early.
      - false: The freighters have been paid to go round us.
    letter:
      from: sheriff
      says: >-
        We have had one bad wreck off the rim, and now no wagon can find us after dusk. I have stood a mile out
        with the whole town waving lanterns and seen nothing. Plan to arrive by day.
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
      deed: the beating in the back lane
      sworn: through a broken jaw
      mask: [a flour sack, a paper ram's head, a painted pillow slip]
    gist: >-
      Masked for the wedding-eve romp, $suitor beat $third senseless, and $third, who saw the face, swore not to
      tell.
    text: >-
      On a wedding eve the young people put on masks and chase the happy party through town with pans. $suitor,
      still smarting from $proud's refusal, went along masked in $mask and caught $third alone in $lane. $third
      laughed and held out a hand. $suitor swung a skillet, and went on until the mask slipped. Begged for mercy
      afterward, $third swore, "I will not tell while you live."
    shows: >-
      The wedding is put off while $third's jaw knits. Pans now clatter by themselves whenever two unmarried
      people stand close, and the elders have taken it for a warning. Six more couples have been parted.
    looming: >-
      Maddened by $proud's refusal, $suitor goes masked to the wedding-eve romp and breaks $third's jaw. The
      wedding is put off. $third sees the face, and swears not to tell while $suitor lives.
    arrival: >-
      a young man stops to hand a young woman her dropped glove, and every pot in the street begins to bang on
      its hook. The two spring apart. On a porch, somebody with a bandaged head is taking soup through a straw.
    leaves: [suitor courtship-undoes third]
    ties: [steward doubts proud]
    people:
      proud:
        wants: All fourteen maskers whipped, unless one owns up by morning.
        hides: $proud promised them a ham to make it the loudest romp ever held, and to pass $suitor's window.
      beloved:
        wants: To hear $suitor say where $suitor.they went that night.
        hides: $beloved.they sewed that mask, years ago, and [has|have] heard it described.
      suitor:
        wants: The other maskers let off, for lack of evidence.
        hides: After the first blow $suitor was happy, for the first time in a year.
        excuse: $suitor had borne it quietly for months, and went only so as not to seem a bad loser.
      third:
        wants: The inquiry dropped, and the six couples let alone.
        hides: $third said "no hard feelings" just before the first blow, and meant it to sting.
      steward:
        wants: The pans silenced, so that somebody in $town can get married.
        hides: $steward.they called it a warning on the spur of the moment, and cannot now unsay it.
      sheriff:
        wants: $third ordered, on $third.their faith, to say what $third.they saw.
        hides: $sheriff.they [was|were] meant to follow the romp, and stopped for pie.
    clues:
      - at: At $lockup
        find: >-
          Thirteen masks were handed in, and fourteen maskers were counted. A dented skillet from $lane has
          $suitor.surname scratched faintly under the handle.
      - at: In $lane
        find: Somebody knelt a long while beside the place. $third was found with a folded coat for a pillow.
      - at: Near $suitor
        find: The pans keep up a low hum, even when $suitor is alone.
    rumours:
      - true: The one who was beaten got a good look, whatever is said now.
      - false: It was a stranger, who joined the romp at the edge of town.
      - false: The pans only ring for couples with something to confess.
    letter:
      from: beloved
      says: >-
        The person I was to marry has been half killed in a game, and will not say by whom. Now they are talking
        of whipping everyone who played. I want you to find out, I think.
    demons: want every courtship in $town forbidden. They want $visitors to punish all fourteen.
    questions:
      - If the one who was hurt asks for no justice, is any due?
      - Should $beloved be told whom $beloved.they [loves|love]?
