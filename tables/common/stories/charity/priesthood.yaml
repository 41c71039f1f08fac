beats:
  - id: charity-full-cupboard
    rung: priesthood
    topics: [illness]
    because: friend charity-misleads proud
    details:
      band: the Well Provided
      first: [a warm ham, a wheel of cheese, a plum cake]
      source: the cupboard
      guilt: guessed before anyone where the goods came from
    cult: {name: the Well Provided, sorcerer: proud, members: [convert, payer]}
    gist: >-
      When heaven failed the believers, $proud called on any power that would listen to fill an empty cupboard. It
      filled, but everything in it was drawn out of $ward, who began wasting away.
    text: >-
      When $drained, $friend had to stop leaving gifts for the believers. Tired of $rite for nothing, they came and
      jeered at $proud. Sooner than admit to being wrong, $proud struck a bare cupboard and cried, "Fill it, whoever
      is listening, and take what you like from my house!" Inside was $first. Now called $band, the believers came
      daily with baskets. $convert kept the door, and $payer was always first in line.
    shows: >-
      Demons had been listening, and they chose $ward. The cupboard gave whatever was asked, and with every helping
      $ward grew lighter and weaker, until a candle would shine through $ward.their hand. The believers looked away,
      and $proud blamed the weather.
    looming: >-
      $friend's money runs out, and the gifts stop. Tired of $rite for nothing, the believers jeer. Sooner than admit
      a mistake, $proud calls on any power that is listening to fill an empty cupboard. Demons answer, and draw every
      helping out of $ward, who wastes away.
    aftermath: >-
      $friend comes with an axe to break up the cupboard. $convert, who now lives off it, wrests
      the axe away and kills $friend with it. The believers ask the cupboard for a coffin.
    arrival: >-
      people are coming out of one house with hams, bolts of cloth and a feather bed, more than it could ever have
      held. In the yard a thin $ward.person clings to the fence, as if the breeze might carry $ward.them off.
    leaves: [proud charity-spends ward]
    ties: [friend fears proud]
    people:
      proud:
        wants: The cupboard declared a gift of $god.
        hides: >-
          $proud.they can lift $ward with one hand now, and [tries|try] not to remember saying "take what you like".
      ward:
        wants: The believers limited to one loaf each, so that $ward.they may last longer.
        hides: >-
          $ward.they [knows|know] that the first silver came from $friend, and [has|have] never had the heart to
          tell $proud.
      friend:
        wants: The cupboard nailed shut tonight, before it kills $ward.
        hides: >-
          $friend.they ruined $payer by $deed, and felt nothing but relief on the day that the cupboard first
          filled.
      payer:
        wants: A whole night alone at the cupboard, to make up for all that $payer.they [has|have] lost since $fall.
        hides: >-
          $payer.they [has|have] guessed that the cupboard hurts $ward, and [thinks|think] that it is somebody
          else's turn to be hurt.
      convert:
        wants: The cupboard moved to $meetinghouse, where the whole town can use it.
        hides: $convert.they [sings|sing] while the baskets are filled, so as not to hear $ward in the next room.
      steward:
        wants: A tenth of what comes out of the cupboard given to the poor.
        hides: $steward.they had a pair of boots from the cupboard, and the leather is always as warm as skin.
      sheriff:
        wants: $ward weighed before and after the cupboard is opened tonight, with $visitors reading the scale.
        hides: $sheriff.they asked the cupboard for a sack of nails, as a test, and heard $ward cry out.
    bystanders:
      - To be told whether $self.they may keep a ham from the cupboard. It is still warm.
      - A friend of $self.theirs ordered back to work. The fellow lives off the cupboard now.
    clues:
      - at: On the doorpost at $proud.home
        find: >-
          $ward has scratched two columns: the goods taken from the cupboard, and $ward.their own weight. As one
          rises the other falls.
      - at: In anything from the cupboard
        find: It is faintly warm. A loaf held to the ear has a slow beat in it, in time with $ward's pulse.
      - at: In the yard
        find: $ward has grown too light to leave footprints.
    rumours:
      - true: $ward never eats anything that comes out of the cupboard.
      - true: $talk.
      - false: There is a tunnel behind the cupboard, leading to a rich man's larder.
      - false: The cupboard is made from the wood of a prophet's cradle.
    letter:
      from: friend
      says: >-
        $proud.full has a cupboard that gives people whatever they ask, and it is not a trick. I am afraid for
        $ward. Please come quickly, and if you are offered dinner, say that you have eaten.
    demons: want someone to ask for more than $ward can survive. They want $visitors to stay to dinner.
    questions:
      - If one person's health can feed a town, how much of it may be taken?
      - Does $proud not know what the cupboard costs, or only refuse to know?

  - id: charity-net-from-the-roof
    rung: priesthood
    topics: [illness]
    because: friend charity-misleads proud
    places:
      roof: {name: the netting scaffold, kind: yard}
    details:
      band: the Night Fishers
      catch: [a pot of stew, a new loaf, a basket of apples]
      source: the net
      guilt: stole from every catch
    cult: {name: the Night Fishers, sorcerer: convert, members: [proud, payer]}
    gist: >-
      Tired of waiting for heaven's gifts, $convert cast a net at the sky and hauled down goods for $proud's
      believers. Each thing caught cost $ward a memory, and a little life.
    text: >-
      When $drained, $friend had to stop leaving gifts for the believers. Tired of $rite for nothing, $convert
      resolved to fetch the gifts down. Heaven had always favoured $proud's house, so for luck $convert knotted a net
      out of that household's rags, and threw it at the night sky. Demons answered, and it came down with $catch in
      it. $proud, saved from looking a fool, blessed the net and named the believers $band. $payer, who had nothing,
      hauled hardest.
    shows: >-
      Cast nightly from a scaffold, the net brought down dinners and furniture for any hand that threw it. But the
      rags were $ward's old clothes, and through them the demons made each thing out of a memory and a piece of
      $ward.their life. At every catch $ward staggered, and forgot something more. $proud said that it was only
      tiredness.
    looming: >-
      Tired of $rite for so little, $convert resolves to fetch the gifts down. Heaven favours $proud's house, so for
      luck $convert makes a net of that household's rags, and casts it at the sky. The rags are $ward's old clothes.
      Through them demons draw out $ward.their memories, and turn these into goods. $ward sickens, and begins to
      forget.
    aftermath: >-
      The believers fish nightly, until $ward no longer knows $proud's face. $proud, who never begs, begs them to
      stop, and then tries to burn the net. $convert, who now lives by it, strangles $proud with a length of the mesh.
    arrival: >-
      a net goes up from a scaffold into the empty dusk, hangs there, and comes down heavy with a laid table, the
      candles still burning. A $ward.person at the roadside stops smiling, and asks $visitors what town this is.
    leaves: [proud charity-spends ward]
    ties: [convert uses ward]
    people:
      proud:
        wants: $visitors to bless the net, and end the talk that it is harming $ward.
        hides: $proud.they [has|have] recognised a good many of the things in the net, and [knows|know] whose they were.
      ward:
        wants: Somebody to sit down tonight and write out what $ward.they still [remembers|remember].
        hides: >-
          $ward.they once saw $friend leave the silver, kept quiet to spare $proud's pride, and [clings|cling] to that
          memory hardest.
      friend:
        wants: The net cut up and burned, before $ward has no memory left.
        hides: >-
          $friend.they kept the silver coming by $deed, and [has|have] caught $friend.themself hoping that $ward
          will forget who brought it.
      payer:
        wants: A double share of every catch, to make up for all that $payer.they [has|have] lost since $fall.
        hides: $payer.they [has|have] been stealing from the catch, and selling it in the next town.
      convert:
        wants: The net cast twice a night, until every believer is provided for.
        hides: $convert.they [has|have] seen $ward stagger at every haul, and now [faces|face] the other way to throw.
      steward:
        wants: Everything that the net has caught locked up in $meetinghouse, until it is known whose it is.
        hides: $steward.they took a chair from the catch, and cannot bear to sit in it or give it back.
      sheriff:
        wants: The net put away for one night, to see whether $ward mends.
        hides: >-
          $sheriff.they [has|have] led $ward home three times this week, and [has|have] still been eating from the
          catch.
    bystanders:
      - To be told why the net brought down a dinner that $self.they once cooked for $ward.
      - A safe lodging for $ward, who was wandering the street last night, lost.
    clues:
      - at: Among the catch under $roof
        find: >-
          There is a child's stool with $ward's name cut in it. Neighbours say that $ward often spoke of that stool,
          and did not know it when it came down.
      - at: In any book from the net
        find: Only the pages that $ward has read have writing on them.
      - at: On watching $ward
        find: >-
          $ward.they [goes|go] grey and [has|have] to sit down whenever the net is hauled in, even when it is out of
          sight.
    rumours:
      - true: Nothing has come down in the net that $ward had not seen before.
      - true: $talk.
      - false: The goods fall from a wreck that sails above the clouds.
      - false: Forgetfulness runs in $ward's family.
    letter:
      from: ward
      says: >-
        I am writing this while I know what it is about. They are getting things out of the sky with a net, and I am
        not well. If I do not know why you have come, please show me this.
    demons: want $ward fished empty, and a second net made. They want $visitors to help haul it in.
    questions:
      - Is a person harmed by a loss that they cannot remember?
      - Must the hungry give back a dinner so that $ward can remember a day?

  - id: charity-one-over
    rung: priesthood
    because: friend charity-misleads proud
    details:
      band: the Reckoners
      first: [eggs, turnips, crusts]
      source: the counting
      guilt: called in the demons
    cult: {name: the Reckoners, sorcerer: payer, members: [proud, convert]}
    gist: >-
      $proud's teaching brought $payer nothing. So $payer asked demons for food at the expense of $proud's house,
      and learned to count five of anything and get six. The believers lived on it, and with every count $ward faded
      a little.
    text: >-
      Penniless since $fall, $payer came to hate $proud, who was always provided for. The teaching had brought $payer
      nothing. At one meeting $payer.they sat counting five $first over and over, silently begging any demon to make
      them six and charge it to $proud's house. There were six. $proud hailed a miracle, and set the believers, now
      $band, to count along while $convert beat time. About then $drained, and $friend stopped leaving gifts.
    shows: >-
      Alone, $payer could get only scraps, but in chorus the believers could count an empty dish and find a goose on
      it. The demons charged it to $proud's house by taking it out of $ward, who gasped at every count and began to
      fade like old ink. $proud blamed the light. The rest saw the cause, and kept counting.
    looming: >-
      $payer, who still gets nothing, comes to hate $proud. $payer.they [asks|ask] demons for food at the expense of
      $proud's house, and [learns|learn] to count five of anything and get six. The believers live on it. The demons
      take the difference out of $ward, who begins to fade.
    aftermath: >-
      $friend begs $payer to stop, and is told that ruined people must look after themselves. To save $ward, $friend
      comes back with a knife and kills $payer. The believers stand round the body, and are careful not to count it.
    arrival: >-
      chanted numbers come from a crowded house, and people are leaving it with full baskets. On the step sits a
      $ward.person so faint that the door shows through $ward.them.
    leaves: [proud charity-spends ward]
    ties: [payer follows proud]
    people:
      proud:
        wants: The counting declared a gift of $god.
        hides: $proud.they [has|have] twice looked straight at $ward and seen only the chair.
      ward:
        wants: To be taken out of $town tonight, beyond the reach of the counting.
        hides: >-
          $ward.they saw $friend leave the first silver, and [thinks|think] that it is all $ward.their own fault for
          needing $lack.
      friend:
        wants: The counting forbidden from tonight, before $ward vanishes.
        hides: $friend.they ruined $payer by $deed, and [is|are] too ashamed to ask $payer.them to stop.
      payer:
        wants: To be left to go on counting until $payer.their losses are made good.
        hides: >-
          $payer.they called in the demons, and now [counts|count] with $payer.their eyes shut, so as not to see $ward.
        excuse: >-
          $payer was ruined for another household's comfort, and had meant the demons to charge the counting to
          $proud, not $ward.
      convert:
        wants: Leave to try the counting on cattle, and then on gold.
        hides: >-
          $convert.they put a sack down on a bench last night, and only afterward noticed that $ward was lying
          there.
      steward:
        wants: The counting allowed to go on for bread only, so that the poor can still eat.
        hides: $steward.they had five hens counted into six before $steward.they thought to worry.
      sheriff:
        wants: Everything that has come from the counting seized as counterfeit.
        hides: $sheriff.they walked straight into $ward in broad daylight last week, and told nobody.
    bystanders:
      - Somebody to look at $ward, whom $self.they can hardly see by daylight.
      - A turn at the counting table, just until $self.their rent is paid.
    clues:
      - at: In the roll at $meetinghouse
        find: >-
          $ward's name has faded almost to nothing. The $steward.office has inked it in again three times since the
          night when $payer first counted five and got six.
      - at: At the counting
        find: Each time that the extra one appears, $ward gasps and grows a shade fainter.
      - at: In the yard at $proud.home
        find: >-
          $ward's shadow is as thin as a shadow of smoke. The neighbours say that it was sound until the counting
          began.
    rumours:
      - true: On a bright day you can see the wall through $ward.
      - true: $talk.
      - false: Anyone can do the counting who starts from the right number.
      - false: $ward died a month ago, and what walks about is the ghost.
    letter:
      from: friend
      says: >-
        Our poor have found a way to count five loaves and get six, and everyone is delighted. Meanwhile $ward.full
        is getting hard to see. Please come while there is somebody left to show you.
    demons: want $ward counted away altogether. They want $visitors to try it with their own coins.
    questions:
      - After what was taken from $payer, who may tell $payer.them to stop?
      - How much notice did anyone take of $ward before?

  - id: charity-up-the-sleeve
    rung: priesthood
    because: friend charity-misleads proud
    details:
      band: the Open Hands
      first: [a white loaf, a string of sausages, a pair of red shoes]
      source: the sleeve
      guilt: tried to cheat a way up the waiting list
    cult: {name: the Open Hands, sorcerer: ward, members: [proud, convert, payer]}
    gist: >-
      $friend wore $friend.themself out leaving gifts for all the believers. To take over the work, $ward bargained
      with demons for the power to draw goods from an empty sleeve, and grew older with every gift.
    text: >-
      $friend was soon half dead from playing heaven to so many believers, and then $drained. $ward had seen who left
      the silver, and felt to blame for having needed it. So that $friend could rest, $ward bargained with
      demons, reached up one sleeve, and drew out $first. $proud declared that this came from heaven and was no
      charity, and named the believers $band. They flocked to the sleeve, but $convert let them near it only in the
      order of a waiting list, with penniless $payer at the bottom.
    shows: >-
      $friend stopped leaving gifts. But by the terms of the bargain $ward could draw only for others, and could
      refuse nobody. Each thing visibly aged $ward.them by the time that it would have taken to earn, until $ward.they
      looked ninety and walked with a stick. $proud said that $ward.they only needed sleep.
    looming: >-
      $friend is worn out by supplying all the believers. $ward feels to blame for having needed the first silver, and
      wants to let $friend rest. So $ward.they [bargains|bargain] with demons for the power to draw goods from an
      empty sleeve. The believers live on these, but each gift makes $ward older.
    aftermath: >-
      $payer, who has lost most, demands a fortune from the sleeve. The bargain lets $ward refuse nobody, so
      $ward.they [reaches|reach] in to the shoulder, and [dies|die] of old age. At the graveside $friend kills
      $payer with the gravedigger's spade.
    arrival: >-
      a bent $ward.person on a kitchen chair is pulling a length of fine linen out of one sleeve, hand over hand,
      for a kneeling crowd. The nails on that hand grow visibly as it comes.
    leaves: [proud charity-spends ward]
    ties: [ward shields friend]
    people:
      proud:
        wants: $ward's power declared holy, in front of the whole town.
        hides: $proud.they [lies|lie] awake listening to $ward breathe, and [knows|know] that sleep will not mend it.
      ward:
        manner: Looks ninety, and has to stop for breath between words.
        wants: Leave to go on drawing gifts from $ward.their sleeve, whatever it costs $ward.them.
        hides: $ward.they [is|are] frightened of dying, but it is so pleasant to be thanked instead of pitied.
      friend:
        wants: $ward stopped before $ward.they [dies|die] of old age, by exorcism if need be.
        hides: >-
          $friend.they ruined $payer by $deed, and for a whole week felt only gladness that $ward had taken over.
      payer:
        wants: Enough silver from the sleeve tonight to make good all that $payer.they [has|have] lost since $fall.
        hides: >-
          $payer.they [has|have] worked out how many years that would cost $ward, and [has|have] not withdrawn the
          request.
      convert:
        wants: $ward set to work tonight on the believers' list of requests.
        hides: $convert.they [sells|sell] places near the top of the list of requests.
      steward:
        wants: The believers forbidden to ask $ward for anything but bread.
        hides: $steward.they asked for a candlestick, and watched a lock of $ward's hair fall out as it came.
      sheriff:
        wants: Leave to lock $ward up for $ward.their own good, in a shirt with no sleeves.
        hides: >-
          $sheriff.they took a pair of spurs from the sleeve before $sheriff.they knew the price, and still
          [wears|wear] them.
    bystanders:
      - >-
        One small thing from $ward's sleeve: a warm coat, which $self.they cannot afford.
      - >-
        To be told whether $self.they must give back a kettle from the sleeve. $self.they saw $ward's hand wither as
        it came.
    clues:
      - at: In $convert's list of requests
        find: >-
          Beside each gift $ward has noted how much life it cost: half a day for a loaf, nine weeks for a ring. The
          running total is in years.
      - at: In $ward's sleeve
        find: It is an ordinary sleeve. The arm inside is marked all over, as if by small fingers handing things up.
      - at: From the neighbours
        find: >-
          $friend used to look half dead for want of sleep, and got better in the very week that $ward began to
          fail.
    rumours:
      - true: $ward has had to be given softer food every week.
      - true: $talk.
      - false: $ward does it with a very large coat and an accomplice.
      - false: Whoever touches $ward's cuff will never want again.
    letter:
      from: steward
      says: >-
        $ward.full, whom we all used to pity, has become the support of forty. I ought to rejoice. But I saw that
        face a month ago and again today, and I did not know it.
    demons: want $ward to be needed to death. They want $visitors to ask for one small thing.
    questions:
      - May $ward give what $ward.they cannot spare, if $ward.they made the bargain freely?
      - Why is $proud willing to take from $ward, and from nobody else?
