beats:
  - id: charity-full-cupboard
    rung: priesthood
    topics: [illness]
    because: friend charity-misleads proud
    details:
      band: the Well Provided
      first: [a warm ham, a wheel of cheese, a plum cake]
    cult: {name: the Well Provided, sorcerer: proud, members: [convert, friend]}
    gist: >-
      When $friend could not supply all the believers, $proud rapped on an empty cupboard and found it full. They
      took whatever they asked for, and $ward grew lighter with every helping.
    text: >-
      $friend tried to leave gifts for every believer, and at last gave up. The believers came to
      $proud, empty-handed and doubting. $proud would not be made a fool of. $proud.they cried that $creed,
      commanded heaven to prove it, rapped on a bare cupboard, and took out $first. It never failed after that.
      The believers, now $band, queued there daily. $convert called the turns, and $friend, afraid for $ward,
      stayed to hold the door.
    shows: >-
      The first gifts had come for $ward's sake, and the cupboard took its price from $ward, who lost weight with
      every helping. $ward.they [has|have] had to carry stones in $ward.their pockets against the wind, and a candle
      has been seen to shine through $ward.their hand.
    looming: >-
      When $friend can no longer supply the believers, $proud commands an empty cupboard to fill, and it does.
      They all live off this sorcery, but the goods are drawn out of $ward, who wastes away.
    arrival: >-
      people are coming out of one house with hams, bolts of cloth and a feather bed, more than it could ever have
      held. In the yard a $ward.person clings to the fence with both hands, though there is hardly a breeze.
    leaves: [proud charity-spends ward]
    ties: [friend fears proud]
    people:
      proud:
        wants: $visitors to ask the cupboard for anything they like, and then declare it a gift of $god.
        hides: $proud.they can lift $ward with one hand now, and [calls|call] it a passing weakness.
      ward:
        wants: The believers limited to one loaf each from the cupboard, so that $ward.they may last longer.
        hides: >-
          $ward.they [gets|get] a little weight back when a thing is returned, and [is|are] too ashamed to ask for
          that.
      friend:
        wants: The cupboard nailed shut tonight, before it kills $ward.
        hides: $friend.they felt nothing but relief on the day that it first opened, and slept twelve hours.
      payer:
        wants: One turn at the cupboard, to make up for all that $payer.they [has|have] lost.
        hides: >-
          $payer.they [has|have] guessed that it hurts $ward, and [thinks|think] that it is somebody else's turn
          to be hurt.
      convert:
        wants: A second, bigger cupboard blessed for the believers.
        hides: $convert.they [has|have] been asking for silver by the pound, and burying it.
      steward:
        wants: The cupboard left open, and a tenth of what comes out given to the poor.
        hides: $steward.they had a pair of boots from it, and they are always as warm as skin.
      sheriff:
        wants: $ward weighed before and after the cupboard is opened tonight, with $visitors reading the scale.
        hides: $sheriff.they asked it for a sack of nails, as a test, and heard $ward cry out in the next room.
    bystanders:
      - To be told whether $self.they may keep a ham from the cupboard. It is still warm.
      - $self.their hired man ordered back to work. He lives off the cupboard now.
    clues:
      - at: On the doorpost at $proud.home
        find: >-
          $friend has been chalking up the goods taken, and $ward's weight. For every hundred pounds of goods,
          $ward has lost one.
      - at: In anything from the cupboard
        find: It is faintly warm. A loaf held to the ear has a slow beat in it, in time with $ward's pulse.
      - at: In the yard
        find: $ward leaves no footprints, even in mud.
    rumours:
      - true: One person in that house never eats anything that comes out of the cupboard.
      - false: There is a tunnel behind it, leading to a rich man's larder.
      - false: The cupboard is made from the wood of a prophet's cradle.
    letter:
      from: friend
      says: >-
        $proud.full has a cupboard that gives people whatever they ask. I have particular reasons for knowing that
        it is not a trick. Please come quickly, and if you are offered dinner, say that you have eaten.
    demons: want someone to ask for more than $ward can survive. They want $visitors to stay to dinner.
    questions:
      - If one person's health can feed a town, how much of it may be taken?
      - Does $proud not know what the cupboard costs, or only refuse to know?

  - id: charity-net-from-the-roof
    rung: priesthood
    because: friend charity-misleads proud
    places:
      roof: {name: the netting scaffold, kind: yard}
    details:
      band: the Night Fishers
      catch: [a wooden horse, a wedding loaf, a basket of apples]
    cult: {name: the Night Fishers, sorcerer: convert, members: [proud, friend]}
    gist: >-
      The teaching brought the believers almost nothing, so $convert cast a net at the sky and hauled down goods.
      $proud made it their nightly worship. Every catch was torn out of $ward's memory.
    text: >-
      The teaching brought the believers almost nothing, for $friend could not leave gifts for them all. $convert
      decided to fetch what heaven had promised. The first gifts had come to $ward's home, so $convert.they knotted
      a net from one of $ward.their shirts, and threw it at the night sky. It came down with $catch. $proud blessed
      it, and led the believers, now $band, up a scaffold nightly. $friend stopped leaving gifts, and joined them to
      watch over $ward.
    shows: >-
      The net has brought down dinners, toys and furniture. Each was something that $ward had once seen, and
      $ward.they lost the day that it came from, and a little strength with it. $ward.they [has|have] been heard
      asking the way home.
    looming: >-
      Tired of waiting, $convert casts a net at the sky and hauls down goods. $proud blesses this sorcery and the
      believers live off it, but every catch tears away some of $ward's memory and strength.
    arrival: >-
      a net goes up from a scaffold into the empty dusk, hangs there, and comes down heavy with a laid table, the
      candles still burning. A $ward.person at the roadside stops smiling, and asks $visitors what town this is.
    leaves: [proud charity-spends ward]
    ties: [convert uses ward]
    people:
      proud:
        wants: $ward prayed over for $ward.their forgetfulness, and the net declared to have nothing to do with it.
        hides: $proud.they [has|have] recognised nearly everything that has come down.
      ward:
        wants: Somebody to sit down tonight and write out what $ward.they still [remembers|remember].
        hides: >-
          $ward.they [is|are] holding on hardest to the sight of $friend leaving the first gifts, and it is going.
      friend:
        wants: The net cut up and burned, before $ward has no memory left.
        hides: >-
          $friend.they [has|have] caught $friend.themself hoping that the next haul will take what $ward knows
          about $friend.them.
      payer:
        wants: A share of every catch, until $payer.their losses are made good.
        hides: $payer.they [has|have] been stealing from the catch, and selling it in the next town.
      convert:
        wants: Leave to take $ward to see a rich city, as a treat.
        hides: >-
          $convert.they [knows|know] that the net can catch only what $ward has seen, and that the stock is
          running low.
      steward:
        wants: Everything that the net has caught locked in $meetinghouse, until its owners are found.
        hides: $steward.they saw $steward.their own lost hat come down in it, and took it home.
      sheriff:
        wants: The net put away for one night, to see whether $ward mends.
        hides: $sheriff.they buried something from last week's catch that was alive, and called $ward by name.
    bystanders:
      - To be told why the net brought down a chair that $self.they burned years ago.
      - A safe lodging for $ward, who was wandering the street last night, lost.
    clues:
      - at: In the heap under $roof
        find: >-
          There are three of the same blue jug, each with the same chip. The real one is $ward's, and is still on
          the shelf at $proud.home.
      - at: In any book from the net
        find: Only the pages that $ward has read have writing on them.
      - at: From $ward
        find: >-
          Handed something from the catch, $ward.they can remember the whole day that it belongs to, until it is
          taken away again.
    rumours:
      - true: Nothing has ever come down in that net that was not once seen in this town.
      - false: The goods fall from a wreck that sails above the clouds.
      - false: Forgetfulness runs in $ward's family.
    letter:
      from: ward
      says: >-
        I am writing this while I know what it is about. They are getting things out of the sky and I think they
        are mine. If I do not know why you have come, please show me this.
    demons: want $ward fished empty, and a second net made. They want $visitors to take a hand on the rope.
    questions:
      - Is a person harmed by a loss that they cannot remember?
      - Must the hungry give back a dinner so that $ward can remember a day?

  - id: charity-one-over
    rung: priesthood
    because: friend charity-misleads proud
    details:
      band: the Reckoners
      first: [eggs, turnips, candle ends]
    cult: {name: the Reckoners, sorcerer: payer, members: [proud, convert]}
    gist: >-
      The teaching brought $payer nothing, until in desperation $payer.they learned to count goods into being at
      $proud's table. The believers grew rich, and with every count people found it harder to notice $ward.
    text: >-
      The teaching was $payer's last hope, and it brought $payer.them nothing. One night at $proud's
      table $payer.they counted five $first over and over, demanding that heaven keep its word, until there were
      six. $proud hailed it as proof of the teaching, and gathered the believers, now $band, to count along while
      $convert beat time. $friend, no longer needed, stopped leaving gifts.
    shows: >-
      Whatever they counted twice has come out one more. But the people in the room have always come out one
      fewer, and it was $ward who was missed. $ward.they [has|have] grown so faint that people have had to strain
      to see or hear $ward.them.
    looming: >-
      The teaching brings $payer nothing, so $payer.they [turns|turn] to sorcery, and [multiplies|multiply] goods by
      counting them at $proud's table. The goods come out one more, and the people one fewer. It is $ward who is
      missed, and who fades with every count.
    arrival: >-
      chanted numbers come from a house with sacks piled to the eaves. One of $visitors is jostled by something in
      the empty road. It is a $ward.person, who has been standing there waving both arms.
    leaves: [proud charity-spends ward]
    ties: [payer follows proud]
    people:
      proud:
        wants: $visitors to count their own coins at $proud.their table, and declare the increase a gift of $god.
        hides: $proud.they [lays|lay] a second place every night, and some nights cannot think who it is for.
      ward:
        wants: >-
          $visitors to say $ward.their name aloud, every so often, so that $ward.they [is|are] not forgotten
          altogether.
        hides: $ward.they [has|have] felt $ward.their heart stop whenever nobody at all is thinking of $ward.them.
      friend:
        wants: The counting forbidden from tonight, before $ward vanishes.
        hides: >-
          $friend.they [has|have] cut $ward's name into $friend.their own door, and [stays|stay] awake repeating
          it.
      payer:
        wants: To be left to go on counting until $payer.their losses are made good.
        hides: >-
          $payer.they made good $payer.their losses long ago, and cannot stop. $payer.they [counts|count] in
          $payer.their sleep.
      convert:
        wants: Leave to try the counting on cattle, and then on gold.
        hides: >-
          $convert.they stacked sacks on $ward's bed last night, and only afterward thought that it had not been
          empty.
      steward:
        wants: >-
          Everyone in town lined up and named tonight, to find why $steward.their roll keeps coming out one short.
        hides: $steward.they struck out $ward's name last week as a copying error.
      sheriff:
        wants: The believers' counted silver declared false coin, and seized.
        hides: $sheriff.they rode somebody down in the street, and [keeps|keep] forgetting to ask who.
    bystanders:
      - To be told who is crying in the street at night. $self.they can never see anybody.
      - A turn at the counting table, just until $self.their rent is paid.
    clues:
      - at: In the roll at $meetinghouse
        find: $ward's name has faded almost to nothing. $friend has inked it in again many times, and initialled it.
      - at: At the counting
        find: >-
          Each time that the extra one appears, somebody gasps in the corner. With an effort, a visitor can see
          that it is $ward.
      - at: At $proud.home
        find: The cat still knows $ward, and can be seen rubbing itself against what looks like nobody.
    rumours:
      - true: There used to be one more person living in the house where the counting is done.
      - false: Anyone can do it who starts from the right number.
      - false: That house has a ghost, which moves the chairs and cries.
    letter:
      from: friend
      says: >-
        $ward.full lives with $proud.full, whatever you are told. Please write that on your hand before you come.
        After an hour here you will wonder what it means.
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
      first: [a white loaf, a string of sausages, a pair of red shoes]
    cult: {name: the Open Hands, sorcerer: ward, members: [proud, convert]}
    gist: >-
      Seeing $friend worn out by leaving secret gifts for all the believers, $ward bargained for the power to draw
      gifts from an empty sleeve. $proud's followers lived on them, and each one aged $ward.
    text: >-
      The believers all expected gifts, and $friend wore $friend.themself out trying to leave them by night. $ward,
      who had seen who filled $spot, wanted to spare $friend.them. Sick, too, of being pitied, $ward asked the dark
      for help. When $proud next preached that $creed, $ward put a hand up one sleeve and drew out $first. $proud
      declared a miracle, and named the believers $band. $convert wrote down their requests, and $friend was able to
      stop leaving gifts.
    shows: >-
      $ward has drawn out whatever was asked, and aged by the time that it would have taken to earn. $ward.their
      teeth have been coming out on the pillow. Tools have rusted overnight in every house that took a gift.
    looming: >-
      To spare $friend from supplying all the believers, $ward turns to sorcery, and draws gifts from an empty
      sleeve. $proud's followers live off them, and each one ages $ward.
    arrival: >-
      a bent $ward.person on a kitchen chair is pulling a length of fine linen out of one sleeve, hand over hand,
      for a kneeling crowd. The nails on that hand grow visibly as it comes.
    leaves: [proud charity-spends ward]
    ties: [ward shields friend]
    people:
      proud:
        wants: $ward's power declared holy in $meetinghouse, with $proud.their household seated in front.
        hides: >-
          $proud.they [has|have] put away the mirror, and [trims|trim] $ward's hair and nails three times a day.
      ward:
        wants: Leave to go on drawing gifts from $ward.their sleeve, whatever it costs $ward.them.
        hides: $ward.they [has|have] not been thanked in years, and would sooner die than go back to being pitied.
      friend:
        wants: $ward stopped before $ward.they [dies|die] of old age, by exorcism if need be.
        hides: $friend.they heard $ward say, "Now you can rest," and for a whole week felt only gladness.
      payer:
        wants: The truth about $payer.their ruin, or else enough silver from the sleeve to make it good.
        hides: >-
          $payer.they [has|have] been told how many years that would cost $ward, and [has|have] not withdrawn the
          request.
      convert:
        wants: $convert.their list of the believers' requests approved, and $ward set to work on it tonight.
        hides: $convert.they [sells|sell] places near the top of the list.
      steward:
        wants: $visitors to rule on whether $ward may spend $ward.their own life in this way.
        hides: $steward.they asked for a silver candlestick, and watched $ward's hair fall out as it came.
      sheriff:
        wants: Leave to lock $ward up for $ward.their own good, in a shirt with no sleeves.
        hides: >-
          $sheriff.they took a pair of spurs from the sleeve before $sheriff.they knew the price, and still
          [wears|wear] them.
    bystanders:
      - >-
        One small thing from $ward's sleeve: medicine for a friend, which $self.they cannot afford.
      - $self.their tools blessed. They rusted through on the night that $self.they accepted a loaf.
    clues:
      - at: In the list of requests
        find: >-
          Beside each gift $ward has noted what it cost $ward.them: half a day for a loaf, nine weeks for a ring.
          The running total is in years.
      - at: In $ward's sleeve
        find: It is an ordinary sleeve. The arm inside is marked all over, as if by small fingers handing things up.
      - at: From the neighbours
        find: >-
          $friend used to look half dead for want of sleep, and got better in the very week that $ward began to
          fail.
    rumours:
      - true: $ward has had to be given softer food every week.
      - false: It is done with a very large coat and an accomplice.
      - false: Whoever touches that cuff will never want again.
    letter:
      from: steward
      says: >-
        $ward.full, whom we all used to pity, has become the support of forty. I ought to rejoice. But I saw that
        face a month ago and again today, and I did not know it.
    demons: want $ward to be needed to death. They want $visitors to ask for one small thing.
    questions:
      - May $ward give what $ward.they cannot spare, if it is freely given?
      - Why is $proud willing to take from $ward, and from nobody else?
