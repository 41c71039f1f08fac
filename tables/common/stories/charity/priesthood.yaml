beats:
  - id: charity-full-cupboard
    rung: priesthood
    because: friend charity-misleads proud
    topics: [illness]
    details:
      band: the Well Provided
      power: the opening of the cupboard
      first: [a warm ham, a wheel of cheese, a plum cake]
    cult: {name: the Well Provided, sorcerer: proud, members: [convert, friend]}
    gist: >-
      $proud's followers take whatever they ask for out of an empty cupboard, and $ward grows lighter by the
      same weight.
    text: >-
      $friend could not supply every believer, and one night left nothing even in $spot. $proud would not be
      made a fool of. Before them all $proud.they declared that $creed, rapped on an empty cupboard, and took
      out $first. It has never failed since. $band queue there daily, with $convert calling the turns and
      $friend, who knows that nobody filled it, holding the door.
    shows: >-
      Nobody works, and the believers are growing stout. Whatever comes out, $ward weighs that much less.
      $ward.they [looks|look] the same, but [carries|carry] stones in $ward.their pockets, and a candle shows
      through $ward.their hand.
    looming: >-
      When $friend's gifts run out, $proud raps on an empty cupboard and finds it full. $band live off it from
      then on, and every pound they take comes off $ward.
    arrival: >-
      people are coming out of a small poor house with hams, bolts of cloth and a feather bed, more than it
      could ever have held. In the yard a $ward.person is tied to the fence by one ankle, against the breeze.
    leaves: [proud charity-spends ward]
    ties: [friend fears proud]
    people:
      proud:
        wants: $visitors to ask the cupboard for anything they like, and then say whether it is from $god.
        hides: $proud carries $ward up to bed with one hand, and calls it a passing weakness.
      ward:
        wants: The believers limited to bread, and one loaf each.
        hides: >-
          A thing put back in the cupboard gives $ward a little weight again, but nobody will part with
          anything.
      friend:
        wants: The cupboard nailed shut tonight.
        hides: On the first night $friend felt nothing but relief, and slept twelve hours.
      payer:
        wants: One turn at the cupboard, to make up for losing $cost.
        hides: $payer has guessed that it hurts somebody, and thinks it is somebody else's turn.
      convert:
        wants: A bigger cupboard consecrated, with double doors.
        hides: $convert has been asking for small, heavy things, and burying them.
      steward:
        wants: A tenth of what comes out given to the poor.
        hides: $steward.they had a pair of boots from it, and they are always blood warm.
      sheriff:
        wants: $ward weighed before and after tonight's asking, with $visitors reading the scale.
        hides: $sheriff.they asked for an anvil, to test it, and heard the cry from upstairs.
    clues:
      - at: On the door post at $proud.home
        find: >-
          $friend has been chalking up two columns, headed "taken" and "$ward". The totals agree to the ounce.
      - at: In anything from the cupboard
        find: It is faintly warm. A loaf held to the ear has a slow beat in it.
      - at: In the yard
        find: $ward leaves no footprints, even in mud.
    rumours:
      - true: One person in that house never eats anything that comes out of the cupboard.
      - false: There is a tunnel behind it, leading to a rich man's larder.
      - false: The cupboard is made from the wood of a prophet's cradle.
    letter:
      from: friend
      says: >-
        They have got a cupboard here that gives them whatever they ask. I have particular reasons for knowing
        that it is not a trick. Please come quickly, and if you are offered dinner, say that you have eaten.
    demons: want someone to ask for a millstone. They want $visitors to stay to dinner.
    questions:
      - If one person's health can feed a town, how much of it may be taken?
      - Does $proud not know, or only refuse to?

  - id: charity-net-from-the-roof
    rung: priesthood
    because: friend charity-misleads proud
    places:
      roof: {name: the casting stage, kind: yard}
    details:
      band: the Night Fishers
      power: the casting of the net
      catch: [a wooden horse, a wedding loaf, a basket of cherries]
    cult: {name: the Night Fishers, sorcerer: convert, members: [proud, friend]}
    gist: >-
      Tired of waiting, $convert nets goods out of the night air for $proud's followers. Each is taken from
      $ward's memory.
    text: >-
      Weeks of $rite had brought the believers nothing much, for $friend's secret gifts would not stretch to
      them. $convert lost patience, unravelled a shirt of $ward's, since heaven favoured that house, and knotted
      it into a net. Thrown at the night sky, it came down with $catch. $proud blessed it, and now leads $band
      out to $roof every night. $friend hauls with the rest.
    shows: >-
      The net brings down dinners, toys and furniture, all a little old-fashioned. Each is something that $ward
      once saw, and $ward forgets the whole day it came from. $ward.they [has|have] begun asking the way home.
    looming: >-
      $convert, tired of waiting on heaven, casts a net at the night sky and hauls down goods. $proud leads
      $band out nightly, and every catch is torn out of $ward's memory.
    arrival: >-
      a net goes up from a scaffold into the empty dusk, hangs there, and comes down heavy with a laid table,
      the candles still burning. A $ward.person at the roadside stops smiling, and asks the riders what town
      this is.
    leaves: [proud charity-spends ward]
    ties: [convert uses ward]
    people:
      proud:
        wants: $ward prayed over for absence of mind, and the net left out of it.
        hides: $proud has recognised nearly everything that has come down.
      ward:
        wants: Somebody to sit down tonight and write out what $ward.they still [remembers|remember].
        hides: $ward is holding on hardest to the sight of $friend at $spot, and it is going.
      friend:
        wants: The net cut up and burned.
        hides: One more good haul might take the only witness to $deed, and $friend has thought of that.
      payer:
        wants: A place on the rope, until the loss of $cost is made good.
        hides: $payer has been stealing from the catch, and selling it in the next town.
      convert:
        wants: $ward taken to see a rich city, as a treat.
        hides: $convert knows where the catch comes from, and that the stock is running low.
      steward:
        wants: The catch locked in $meetinghouse until its owners can be found.
        hides: The net brought down $steward.their grandmother's chair, and $steward.they took it home.
      sheriff:
        wants: The casting stopped for one night, to see whether $ward mends.
        hides: Last week something in the net was alive, and called $ward by name.
    clues:
      - at: In the heap under $roof
        find: >-
          There are three of the same blue jug, each with the same chip. The real one is on the shelf at
          $proud.home.
      - at: In any book from the net
        find: Only the pages that $ward has read have writing on them.
      - at: From $ward
        find: >-
          Handed something from the catch, $ward can tell the whole day it belongs to, until it is taken away
          again.
    rumours:
      - true: Nothing has ever come down in that net that was not once seen in this town.
      - false: The goods fall from a wreck that sails above the clouds.
      - false: Forgetfulness runs in that household.
    letter:
      from: ward
      says: >-
        I am writing this while I know what it is about. They are getting things out of the sky and I think they
        are mine. If I do not know why you have come, please show me this.
    demons: want $ward fished empty, and a second net made. They want $visitors to take a hand on the rope.
    questions:
      - Is a person harmed by a loss that they cannot remember?
      - Must the hungry give back a dinner so that $ward can have a day?

  - id: charity-one-over
    rung: priesthood
    because: friend charity-misleads proud
    details:
      band: the Reckoners
      power: the second counting
      first: [eggs, turnips, candle ends]
    cult: {name: the Reckoners, sorcerer: payer, members: [proud, convert]}
    gist: >-
      $payer has learned to count things into being for $proud's followers, and each time $ward counts for less.
    text: >-
      $payer had lost $cost, and got nothing by $rite. One night $payer.they counted five $first over and over,
      hating everyone, until there were six. $proud hailed it as proof that $creed, and gathered $band to count
      along, with $convert beating time. It works only at $proud's table, and $friend's gifts have stopped.
    shows: >-
      Whatever they count twice comes out one more. But the people in the room always come out one fewer, and it
      is $ward who is missed. Doors are shut in $ward.their face, and carts do not swerve.
    looming: >-
      Ruined and desperate, $payer finds that things counted twice at $proud's table come out one more. $band
      grow rich by it, and with every count people find it harder to notice $ward.
    arrival: >-
      chanted numbers come from a house with sacks piled to the eaves. The lead horse stumbles against something
      in the empty road. It is a $ward.person, who has been standing there waving both arms.
    leaves: [proud charity-spends ward]
    ties: [payer follows proud]
    people:
      proud:
        wants: $visitors to count their own coins at the table, twice.
        hides: $proud lays a spare place every night, and some nights cannot think who it is for.
      ward:
        wants: $visitors to say $ward.their name aloud, every so often, for as long as they stay.
        hides: When nobody at all is thinking of $ward, $ward.their heart stops until somebody does.
      friend:
        wants: The table carried out and broken up.
        hides: $friend has cut $ward's name into $friend.their own door, and stays awake repeating it.
      payer:
        wants: To be left to count until the loss of $cost is made good.
        hides: It was made good long ago. $payer counts in $payer.their sleep now.
      convert:
        wants: Leave to try it with cattle, and then with gold.
        hides: $convert stacks sacks on $ward's bed, honestly believing it empty.
      steward:
        wants: The roll of the faithful called tonight, to find why it is one short.
        hides: $steward.they struck out a name last week as a copying error.
      sheriff:
        wants: The counted silver declared false coin, and seized.
        hides: $sheriff rode somebody down in the street, and keeps forgetting to ask who.
    clues:
      - at: In the roll at $meetinghouse
        find: >-
          One name under $proud's has faded almost to nothing. Somebody has inked it in again, many times, and
          initialled it as $friend does.
      - at: At the counting
        find: The extra one is always a little cold. As it appears, somebody in the corner gasps.
      - at: From the cats of the town
        find: They still know $ward, and can be seen rubbing themselves against nobody.
    rumours:
      - true: There used to be one more person living in the counting house.
      - false: Anyone can do it who starts from the right number.
      - false: That house has a ghost, which moves the chairs and cries.
    letter:
      from: friend
      says: >-
        One more person lives in the house where the counting is done than you will be told. Please write that
        on your hand before you come. After an hour here you will wonder what it means.
    demons: >-
      want $ward missed out altogether. They want $visitors to leave with full purses and a sense of having
      forgotten something.
    questions:
      - After what was taken from $payer, who may tell $payer.them to stop?
      - How much notice did anyone take of $ward before?

  - id: charity-up-the-sleeve
    rung: priesthood
    because: friend charity-misleads proud
    details:
      band: the Open Hands
      power: the sleeve work
      first: [a white loaf, a string of sausages, a pair of red shoes]
    cult: {name: the Open Hands, sorcerer: ward, members: [proud, convert]}
    gist: >-
      To let $friend stop sinning, $ward has begun drawing gifts from an empty sleeve, and pays for each with
      days of life.
    text: >-
      $ward knew who filled $spot, and saw $friend breaking down under so many believers. Sick of being the one
      provided for, $ward told the dark to name its price, put a hand up one sleeve during $rite, and drew out
      $first. $proud took it as proof that $creed, and has formed $band. $convert takes the orders.
    shows: >-
      $ward can draw out anything that will pass a cuff, and ages by the time it would have taken to earn. There
      are teeth on the pillow. Tools rust overnight in any house that has had a gift.
    looming: >-
      To spare $friend, $ward bargains with the dark and starts drawing gifts from an empty sleeve. $proud forms
      $band to receive them. Each gift ages $ward by the time it would have taken to earn.
    arrival: >-
      a bent $ward.person on a kitchen chair is pulling a length of fine linen out of one sleeve, hand over
      hand, for a kneeling crowd. The nails on that hand grow visibly as it comes.
    leaves: [proud charity-spends ward]
    ties: [ward shields friend]
    people:
      proud:
        wants: $ward's gift acknowledged in $meetinghouse, with the household seated in front.
        hides: $proud has put away the mirror, and trims $ward's hair and nails three times a day.
      ward:
        wants: To be let go on, and to have $visitors ask for something.
        hides: $ward has never been thanked before, and would sooner die than go back to thanking.
      friend:
        wants: $ward stopped, by exorcism if need be.
        hides: $ward told $friend, "Now you can rest," and $friend did.
      payer:
        wants: Enough from the sleeve, in one go, to make up for losing $cost.
        hides: $payer has been told by $friend what that would do to $ward, and has not withdrawn the request.
      convert:
        wants: The list of orders approved as it stands.
        hides: $convert sells places near the top.
      steward:
        wants: A ruling on whether people may spend their own lives as they please.
        hides: $steward.they asked for a silver candlestick, and watched $ward's hair fall out.
      sheriff:
        wants: $ward locked up in a shirt with no sleeves.
        hides: No law allows it, and $sheriff.they [has|have] had the shirt made.
    clues:
      - at: In the list of orders
        find: >-
          Beside each gift $ward has noted a figure: half a day for a loaf, nine weeks for a ring. The running
          total is in years.
      - at: In $ward's sleeve
        find: >-
          It is an ordinary sleeve. The arm inside is marked all over, as if by small fingers handing things up.
      - at: From the neighbours
        find: >-
          $friend used to look like death and now looks better. It changed in the same week that $ward began to
          fail.
    rumours:
      - true: The one with the sleeve has had to be given softer food every week.
      - false: It is done with a very large coat and an accomplice.
      - false: Whoever touches that cuff will never want again.
    letter:
      from: steward
      says: >-
        The most helpless person in my care has become the support of forty. I ought to rejoice. But I saw that
        face a month ago and again today, and I did not know it.
    demons: want $ward to be needed to death. They want $visitors to say thank you.
    questions:
      - May $ward give what $ward.they cannot spare, if it is freely given?
      - Why is $proud willing to take from $ward, and from nobody else?
