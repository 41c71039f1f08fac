beats:
  - id: water-well-callers
    rung: priesthood
    because: tail water-misleads friend
    details:
      band: the Well Callers
      call: [as one calls hens, with a cradle song, in a whisper]
    cult: {name: the Well Callers, sorcerer: friend, members: [tail, convert]}
    gist: >-
      $holder would not give up the ditch to the new teaching, so $friend learned to call water away by
      sorcery. $friend.their followers, $band, left $holder unable to fill a cup.
    text: >-
      The teaching said that water belongs to $rightful, but $holder refused to give up the ditch. $friend
      remembered $tail's dry year, and grew angry. That evening $friend.they called to the water $call, and it
      climbed the bank and lay down at $friend.their feet. The believers named themselves $band, and began
      going out nightly to fetch what was theirs. $convert carried the lamp, and $tail, who could refuse
      $friend nothing, walked last.
    shows: >-
      Wells have moved overnight from doubters' yards to believers'. $holder's went first. Water poured for
      $holder.them leaned out of the cup and ran off across the floor.
    looming: >-
      When $holder refuses to give up the ditch, $friend prays in anger, and finds that water will come to
      $friend.their call. The believers call away the doubters' wells, and leave $holder unable to fill a cup.
    arrival: >-
      a rope of water as thick as an arm is crossing the road, uphill, with dust on its back. The horses will
      not step over it. Behind it comes a $holder.person on hands and knees, holding a cup.
    leaves: [friend water-parches holder]
    ties: [sheriff fears convert]
    people:
      friend:
        wants: $holder made to hand the ditch to the believers, and given no water until then.
        hides: The water has started coming uncalled. It stands round $friend.their bed at night.
      tail:
        wants: $holder allowed to drink, since $tail.they [knows|know] what it is to go dry.
        hides: >-
          The water will not come for $tail.them, and $tail.they [is|are] sure that $friend will soon ask why.
      holder:
        wants: $holder.their well brought back tonight, with no conditions.
        hides: $holder.they [has|have] been living on raw eggs and pickle brine.
      witness:
        wants: Ten minutes alone with $friend, to tell $friend.them who ruined $friend.their land.
        hides: >-
          $witness.they [has|have] three times set out to show $friend the $proof, and turned back for fear of
          the believers.
      convert:
        wants: $friend proclaimed a prophet tonight, as the one whom the water obeys.
        hides: $convert.they [has|have] been practising alone, and can draw the water out of a living plant.
      steward:
        wants: $band ordered to put every well back where it was dug.
        hides: $steward.they tried calling a well home in the name of $god, and it did not stir.
      sheriff:
        wants: Help in arresting $friend for the theft of seven wells.
        hides: $sheriff.they tried the arrest alone, and coughed up creek water for an hour.
    bystanders:
      - $self.their well brought back from the believer's yard where it now stands.
      - Leave to join $band, only for as long as it takes to keep $self.their well.
    clues:
      - at: In $holder's yard
        find: >-
          The well is dry, moss and all. A smooth groove leads from its lip, under the fence, toward
          $friend.home.
      - at: At the nightly calling
        find: >-
          The water comes to every believer except $tail. It goes round $tail.them, and $tail.they
          [mutters|mutter] that it knows what $tail.they did.
      - at: From a doubter
        find: >-
          $convert came the day before the well left, and asked if they had thought any more about joining.
    rumours:
      - true: There is one of the believers that the water will not touch.
      - false: Iron in the well will keep it from leaving.
      - false: The one who keeps the head gate has a cellar full of barrels.
    letter:
      from: steward
      says: >-
        Seven wells have left their places. I do not mean that they have failed; I can show you where they
        went. $holder cannot get a drink. Bring your own water, and keep it corked.
    demons: want everyone in $town to drink by leave of $friend. They want $visitors to accept a cup.
    questions:
      - Is what is being done to $holder any worse than what $holder did?
      - Should a power be given up that could water the whole desert?

  - id: water-tethered-cloud
    rung: priesthood
    because: tail water-misleads friend
    places:
      stake: {name: the cloud stake, kind: field}
    details:
      band: the Rain Herders
      tether: [a clothes line, a halter rope, a well rope]
    cult: {name: the Rain Herders, sorcerer: convert, members: [friend, tail]}
    gist: >-
      To enforce $friend's teaching, $convert roped a rain cloud by sorcery. The believers, called $band,
      watered their own land with it and refilled it from $holder's body.
    text: >-
      The teaching said that water belongs to $rightful, but $holder kept the ditch and laughed, and $convert
      could not stand it. One evening at worship $convert.they threw $tether into the air, and it caught on a
      cloud. The believers named themselves $band, tied it to a stake, and led it out to rain on their own
      land. $friend agreed that $holder should learn what thirst was. Out of guilt, $tail helped to hold the rope.
    shows: >-
      The cloud rains where it is led, and refills from whatever lies beneath it. Night after night they
      refilled it over $holder. Cups dried before $holder.they could lift them, and $holder.their lips split.
    looming: >-
      $holder laughs at the teaching and keeps the ditch. Enraged, $convert prays for water that $holder
      cannot control, and the demons send a tame rain cloud. With $friend's consent the believers refill it from
      $holder's body.
    arrival: >-
      six people are coming up the street, leaning on $tether that goes straight up into the sky. A small
      black cloud follows them, dragging a little. It is raining on one side of the road only.
    leaves: [friend water-parches holder]
    ties: [convert uses tail]
    people:
      convert:
        wants: A blessing on the captive cloud, and leave to take it preaching to the next town.
        hides: The cloud has doubled in a month, and lifted $convert.them off $convert.their feet on Tuesday.
      friend:
        wants: $holder made to give up the ditch, in return for being spared the cloud.
        hides: The cloud has rained on $friend.their own ground for weeks, and nothing has come up.
      tail:
        wants: To be excused from leading the cloud, without having to tell $friend why.
        hides: $tail.they [knows|know] what the thunder wants $tail.them to tell $friend.
      holder:
        wants: The cloud's rope cut now, and the ditch left in $holder.their hands.
        hides: $holder.they tried to leave town one night, and [was|were] too weak to saddle the horse.
      witness:
        wants: >-
          Protection from the believers, so that $witness.they can tell what $witness.they [knows|know] about $tail.
        hides: >-
          $witness.they [has|have] hidden the $proof, and [is|are] tempted to trade it for $holder's relief.
      steward:
        wants: The cloud led over the town's poorest gardens once, before anyone cuts it loose.
        hides: >-
          $steward.they [has|have] prayed for rain for years without getting a drop, and [envies|envy] the
          believers.
      sheriff:
        wants: Help in carrying $holder out of town, beyond reach of the cloud, willing or not.
        hides: $sheriff.they shot at the cloud, and the ball came down in $sheriff.their own yard.
    bystanders:
      - One hour of the cloud over $self.their garden, without having to join the believers.
      - The cloud kept away from $self.their house, where the well has begun to drop.
    clues:
      - at: In a believer's rain barrel
        find: >-
          The rain tastes of sweat and soap. There are flakes in it of the whitewash from $holder.home, where
          it was drawn up.
      - at: At $stake
        find: >-
          The cloud is outgrowing its keepers. Three broken stakes lie here, and the fourth, a wagon axle, is
          bent.
      - at: Under the cloud
        find: >-
          When $tail takes the rope, the thunder mutters "Tell $friend." $tail.they [sings|sing] to cover it.
    rumours:
      - true: The cloud was no bigger than a haystack when they caught it.
      - false: It is the same cloud that went before the first settlers.
      - false: If it is let go, it will never rain here again.
    letter:
      from: holder
      says: >-
        Excuse the writing, as my fingers have cracked. Certain persons here keep a cloud, and they keep it
        over me. I know how that sounds. I have not had a whole cup of water in nine days. Please come.
    demons: want the cloud fed until it is too big to hold. They want $visitors to take a turn on the rope.
    questions:
      - If a dozen gardens live by what is taken from one house, who may stop it?
      - Does $friend answer for what $convert does with the teaching?

  - id: water-dry-cup
    rung: priesthood
    topics: [illness]
    because: tail water-misleads friend
    details:
      band: the Cupbearers
      vessel: [a pewter mug, a cracked teacup, a horn beaker]
    cult: {name: the Cupbearers, sorcerer: friend, members: [convert], possessed: [tail]}
    gist: >-
      $holder mocked the new teaching, and $friend cursed $holder.them with a thirst that no water quenches.
      $friend's followers, $band, set up a shelf of cups by which anyone could be cursed.
    text: >-
      The teaching said that water belongs to $rightful. $holder came to the worship and drank a dipperful in
      the believers' faces, to show whose it really was. $friend could not bear that. $friend.they turned
      $vessel upside down and said that $holder should thirst as $tail had. It worked. The believers named
      themselves $band, and filled a shelf with a cup for everyone in town. $tail, unable to refuse $friend,
      collected them, and $convert stood guard.
    shows: >-
      Water does no good to anyone whose cup is turned over. $holder drank by the bucket and shrivelled. At
      times a demon entered $tail, who then dripped with all that $holder had swallowed.
    looming: >-
      $holder mocks the teaching and keeps the ditch, so $friend curses $holder.them with a thirst that no
      drink will quench. The believers threaten every doubter with the same.
    arrival: >-
      a shrivelled $holder.person is lying full length at the ditch, drinking and drinking, and sobbing
      between swallows. Nobody stops. A polite stranger asks whether the riders happen to carry their own
      cups.
    leaves: [friend water-parches holder]
    ties: [steward fears friend]
    people:
      friend:
        wants: The shelf of cups left alone, and a cup from each of $visitors added to it.
        hides: $friend.they tried to turn $holder's cup back a week ago, and could not lift it.
      tail:
        wants: >-
          The demon that visits $tail.them cast out, somewhere $friend cannot hear what it says.
        hides: The demon offers to leave if $tail.they will blame $friend's ruin on $holder.
      holder:
        wants: The curse lifted tonight, and every cup on the shelf smashed.
        hides: >-
          $holder.their thirst eased for an hour once, when $holder.they carried a drink to somebody else.
      witness:
        wants: >-
          $witness.their own cup stolen back off the shelf, so that $witness.they can safely tell what
          $witness.they [knows|know].
        hides: $witness.they showed $tail the $proof, and next day $witness.their cup was lying on its side.
      convert:
        wants: Three more scoffers cursed with thirst, with the approval of $visitors.
        hides: >-
          $convert.they [tilts|tilt] the cups of people who have slighted $convert.them, and [watches|watch]
          them suffer at prayers.
      steward:
        wants: Nobody to touch the shelf, in case breaking a cup should kill its owner.
        hides: $steward.they handed over $steward.their whole household's cups when asked.
      sheriff:
        wants: A guard set on $holder, who is talking of shooting $friend.
        hides: >-
          $sheriff.they [has|have] been warned that $sheriff.their own cup will be turned if $sheriff.they
          [arrests|arrest] anyone.
    bystanders:
      - $self.their cup fetched back from the shelf, without the believers learning who asked.
      - To be told whether $self.their dry throat is the curse or only fear.
    clues:
      - at: At $friend.home
        find: >-
          A long shelf holds cups labelled with names. $holder's is upside down, and has burned a ring into
          the wood.
      - at: Wherever $tail has sat
        find: The chair is wet through. It runs faster whenever $holder is drinking.
      - at: From any kitchen
        find: $tail came to borrow a cup last month, and apologised more than a cup called for.
    rumours:
      - true: One of the believers leaves wet footprints in the driest weather.
      - false: It is only the sugar sickness, and runs in that family.
      - false: You are safe if you drink from your hands.
    letter:
      from: witness
      says: >-
        $holder is dying of thirst beside a full ditch, and the rest of us have been given to understand that
        it could be anyone. Do not lend anything to anybody when you come, least of all a cup.
    demons: want the whole shelf turned, one cup at a time. They want $visitors to choose who deserves it.
    questions:
      - Is $tail being punished, or paying?
      - Who could be trusted with the shelf, if it cannot be broken?

  - id: water-underground
    rung: priesthood
    because: tail water-misleads friend
    places:
      cellar: {name: the creek cellar, kind: well, secret: true}
    details:
      band: the Low Company
      ticket: [soot, laundry blue, red chalk]
    cult: {name: the Low Company, sorcerer: tail, members: [friend, convert]}
    gist: >-
      People laughed at $friend's teaching, so $tail secretly sank the creek by sorcery to give $friend.them a
      miracle. The believers, called $band, rationed it from a cellar and refused $holder any.
    text: >-
      $friend promised a miracle to prove the teaching that water belongs to $rightful, and none came. People
      began to laugh. $tail had ruined $friend.them once and could not watch it happen again, so $tail.they
      lay down in the creek bed and begged anything that was listening. The creek went into the ground, and
      all the town's water with it. $friend believed that $friend.their own prayers had done it, and named the
      believers $band.
    shows: >-
      The water rose again in $friend's cellar, and the believers moved their worship there. $convert kept the
      door, and marked with $ticket the hand of anyone allowed a bucket. At $friend's word $holder was turned
      away, to go dry as $tail had.
    looming: >-
      People laugh at the teaching, so $tail secretly begs the demons for a miracle to prove it. All the
      town's water sinks, and rises in $friend's cellar. The believers share it out, and leave $holder to
      thirst as $tail once did.
    arrival: >-
      the creek comes down out of the hills, loud and full, and stops at the first fence as if cut with a
      knife. Below, a $holder.person is solemnly raising a sluice gate on nothing. The horses can hear water
      underfoot.
    leaves: [friend water-parches holder]
    ties: [convert suspects tail]
    people:
      friend:
        wants: $visitors to see the creek rise in $friend.their cellar, and declare it a true miracle.
        hides: >-
          $friend.they once prayed in the cellar without $tail beside $friend.them, and the water did not
          rise.
      tail:
        wants: $friend's miracle declared genuine, with no inquiry into who worked it.
        hides: $tail.they [has|have] tried every night to bring the creek back, and cannot.
      holder:
        wants: The creek commanded back into its bed, in the name of $god.
        hides: $holder.they [licks|lick] the dew off the gate irons before anyone is up.
      witness:
        wants: $tail taken out of town for one night, to show that $friend cannot raise the water alone.
        hides: $witness.they saw $tail sink the creek, and [has|have] now kept two of $tail's secrets.
      convert:
        wants: Anyone who shares water with $holder barred from the cellar.
        hides: $convert.they [has|have] noticed that the water rises for $tail, and [means|mean] to use it.
      steward:
        wants: A bargain struck with $friend tonight, on any terms, so that unbelievers can drink.
        hides: >-
          $steward.they [has|have] written a sermon accepting the teaching, in case that is the price of
          water.
      sheriff:
        wants: The cellar opened to everyone, with $visitors guarding the door.
        hides: >-
          $sheriff.they [has|have] had word that the town downstream is dry too, and its men are coming armed.
    bystanders:
      - Two buckets fetched from the believers' cellar, without $self.their having to profess the teaching.
      - $band left alone, for fear that the last water will vanish too.
    clues:
      - at: Where the creek goes under
        find: The shape of a body is pressed into the bedrock, face down, arms out. It is $tail's height.
      - at: In $cellar
        find: $friend says the words, but the water starts a moment earlier, when $tail's lips move.
      - at: From those who come for water
        find: There was no water on the day $tail lay sick. $friend put it down to the people's doubts.
    rumours:
      - true: The miracle has never been worked without a certain neighbour standing by.
      - false: An earthquake did it, and the believers only found where it comes out.
      - false: Nobody who drinks from the believers' bucket ever falls sick.
    letter:
      from: sheriff
      says: >-
        Our creek has gone underground and some of your people have the only door to it. They are letting in
        whom they like. I have forty head of stock bawling in the street and no idea whom to arrest.
    demons: >-
      want $tail to go on making it up to $friend for ever. They want $visitors to condemn the wrong sorcerer.
    questions:
      - How much harm may be done in making amends?
      - Is $friend a false priest, having no power at all?
