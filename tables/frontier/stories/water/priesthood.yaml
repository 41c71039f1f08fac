beats:
  - id: water-well-callers
    rung: priesthood
    because: tail water-misleads friend
    details:
      band: the Well Callers
      call: [as one calls hens, with a cradle song, in a whisper]
      torment: shunned by every drop of water
      relent: lift the curse
      prize: the stolen wells
    cult: {name: the Well Callers, sorcerer: friend, members: [tail, convert]}
    gist: >-
      $holder would not give up the ditch to the believers, so $friend learned to call water away by sorcery, and left
      $holder unable to fill a cup.
    text: >-
      With $strain, the believers claimed the town's water for $rightful, but $holder would not give up the ditch.
      $friend remembered $tail's dry year, and prayed in anger. The demons answered. When $friend.they called to the
      water $call, it climbed the bank and came. The believers, now $band, went out nightly to fetch what was theirs.
      $convert carried the lamp, and $tail, too guilty to refuse, walked last.
    shows: >-
      Seven wells moved from doubters' yards to believers'. Then $friend ordered all water to shun $holder, whose well
      had been the first to go, and called that $pretext. Water would even climb out of a lifted cup. $holder took to
      living on raw eggs, and began slowly to die of thirst.
    looming: >-
      With $strain, the believers demand the ditch. $holder refuses. $friend prays in anger, and the demons make water
      obey $friend.them. $friend.they [orders|order] it to shun $holder, and [calls|call] that $pretext.
    aftermath: >-
      Half mad with thirst, $holder takes it all for $tail's revenge, and shoots $tail.them dead over the garden
      fence. In grief $friend calls all the water out of $holder, who dies on the spot. The body weighs no more than a
      coat.
    arrival: >-
      a rope of water as thick as an arm is crossing the road, uphill, with dust on its back. The horses will not
      step over it. Behind it comes a $holder.person on hands and knees, holding a cup.
    leaves: [friend water-parches holder]
    ties: [sheriff fears convert]
    people:
      friend:
        wants: $holder made to hand the ditch to the believers, and given no water until then.
        hides: >-
          The water has started coming uncalled. It stands round $friend.their bed at night, and $friend.they
          [is|are] afraid of it.
      tail:
        wants: $holder allowed to drink, since $tail.they never asked to be avenged.
        hides: $tail.they ruined $friend by $deed, and [dreads|dread] being the next to go dry if it comes out.
      holder:
        wants: To be allowed to drink tonight, with no conditions.
        hides: $holder.they [thinks|think] of $tail's dry year all day long now, and [is|are] too proud to say so.
      witness:
        wants: An escort past the believers, to tell $friend what $tail did, now that silence may cost a life.
        hides: >-
          $witness.they [keeps|keep] $tail's $proof $cache. Three times $witness.they [has|have] set out to show it to
          $friend, and turned back for fear of the believers.
      convert:
        wants: $friend proclaimed a prophet tonight, as the one whom the water obeys.
        hides: >-
          $convert.they [tells|tell] $friend which doubters' wells to call, and [has|have] been paying off old scores.
      steward:
        wants: $band ordered to put every well back where it was dug.
        hides: $steward.they tried calling a well home in the name of $god, and it did not stir.
      sheriff:
        wants: Help in arresting $friend for the theft of seven wells.
        hides: >-
          $sheriff.they set out to arrest $friend alone, and went home when the water in the horse trough rose up and
          looked at $sheriff.them.
    bystanders:
      - $self.their well brought back from the believer's yard where it now stands.
      - Leave to join $band, only for as long as it takes to keep $self.their well.
    clues:
      - at: In $holder's yard
        find: >-
          There is bare earth where the well stood. A smooth groove leads from the spot, under the fence and all the
          way to $friend.home.
      - at: At the nightly calling
        find: The water comes only to $friend. $tail hangs back, and has been heard to mutter, "This is all my doing."
      - at: From those who have lost wells
        find: Most had said little against the teaching. But nearly all had once quarrelled with $convert.
    rumours:
      - true: $holder has not managed a cup of water in many days.
      - false: The wells are only moving to get away from $plague.
      - false: $holder is shamming, and has a cellar full of water.
    letter:
      from: steward
      says: >-
        Seven wells have left their places. I do not mean that they have failed; I can show you where they went.
        $holder cannot get a drink. Bring your own water, and keep it corked.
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
      torment: being sucked dry by the cloud
      relent: lead the cloud away
      prize: the rain cloud
    cult: {name: the Rain Herders, sorcerer: convert, members: [friend, tail]}
    gist: >-
      $holder would not give up the ditch to the believers, so $convert roped them a rain cloud by sorcery. $friend
      had it refilled by drawing the water out of $holder.
    text: >-
      With $strain, the believers claimed the town's water for $rightful, but $holder kept the ditch and laughed.
      $convert could not bear the laughter, and begged the demons for water that no gate could stop. Then
      $convert.they threw $tether into the air, and it caught on a cloud. The believers, now $band, led it out to rain
      on their gardens. $tail, too guilty to refuse, helped to hold it.
    shows: >-
      The cloud would refill only by drawing on a living person. Remembering $tail's dry year, $friend had it tethered
      every night over $holder's roof, and called that $pretext. Soon it could draw on $holder anywhere in town. Cups
      dried on the way to $holder.their mouth, but $holder.they would not leave, and began to wither.
    looming: >-
      With $strain, the believers demand the ditch, and $holder laughs. Stung, $convert begs the demons for water, and
      is given a rain cloud on a rope. It refills by draining a living person, so the believers tether it over
      $holder.
    aftermath: >-
      $tail knows what it is to go dry, and creeps out one night to cut the rope. $convert, on guard, will not lose
      the cloud, and kills $tail with a mallet. It rains beautifully on the funeral.
    arrival: >-
      six people are coming up the street, leaning on $tether that goes straight up into the sky. A black cloud
      follows them, dragging a little. It is raining on one side of the road only.
    leaves: [friend water-parches holder]
    ties: [convert uses tail]
    people:
      convert:
        wants: The cloud declared a gift of $god, and left in $convert.their charge.
        hides: The cloud keeps growing, and has twice lifted $convert.them off $convert.their feet.
      friend:
        wants: $holder made to give up the ditch, in return for being spared the cloud.
        hides: The cloud has rained on $friend.their own ground for weeks, and nothing has come up.
      tail:
        wants: The cloud taken off $holder, since $tail.they never asked to be avenged.
        hides: $tail.they ruined $friend by $deed, and [dares|dare] not cross $friend.them in anything.
      holder:
        wants: The cloud's rope cut tonight.
        hides: >-
          $holder.they [is|are] afraid of dying, and [stays|stay] only because leaving would give the believers the
          ditch.
      witness:
        wants: >-
          Protection from the believers, so that $witness.they can tell $friend what $tail did before the cloud kills
          anyone.
        hides: >-
          $witness.they [has|have] $tail's $proof $cache, and [knows|know] that showing it to $friend months ago would
          have prevented all this.
      steward:
        wants: The cloud led over the town's poorest gardens once, before anyone cuts it loose.
        hides: >-
          $steward.they [has|have] prayed for rain for years without getting a drop, and [envies|envy] the
          believers.
      sheriff:
        wants: Help in carrying $holder out of town, beyond reach of the cloud, willing or not.
        hides: $sheriff.they shot at the cloud, and it rained on $sheriff.them for an hour.
    bystanders:
      - One hour of the cloud over $self.their garden, without having to join the believers.
      - The cloud kept away from $self.their house, in case $self.they should be chosen to feed it next.
    clues:
      - at: In a believer's rain barrel
        find: The water is faintly salt, like sweat, and smells of the soap that $holder uses.
      - at: At $stake
        find: The cloud is outgrowing its keepers. Three broken stakes lie here, and the fourth, a wagon axle, is bent.
      - at: At the night watch on the cloud
        find: >-
          $tail lets the rope slip whenever the others doze, so that the cloud drifts off $holder's roof for a while.
    rumours:
      - true: The believers' cloud was no bigger than a haystack when they caught it.
      - false: One good downpour from the cloud would rid the town of $plague.
      - false: If it is let go, it will never rain here again.
    letter:
      from: holder
      says: >-
        Excuse the writing, as my fingers have cracked. Certain persons here keep a cloud, and they keep it over me.
        I know how that sounds. I have not had a whole cup of water in nine days. Please come.
    demons: want the cloud fed until it is too big to hold. They want $visitors to take a turn on the rope.
    questions:
      - If a dozen gardens live by what is taken from one person, who may stop it?
      - Is $convert more to blame for catching the cloud, or $friend for choosing where to keep it?

  - id: water-dry-cup
    rung: priesthood
    because: tail water-misleads friend
    details:
      band: the Cupbearers
      vessel: [a pewter mug, a cracked teacup, a horn beaker]
      torment: shrivelling under the curse
      relent: turn the cursed cup upright
      prize: the shelf of cups
    cult: {name: the Cupbearers, sorcerer: friend, members: [convert], possessed: [tail]}
    gist: >-
      $holder mocked the believers, and $friend cursed $holder.them with a thirst that no water quenches. The
      believers took a cup from every house, so that anyone could be cursed the same way.
    text: >-
      With $strain, the believers claimed the town's water for $rightful. $holder kept the ditch, came to their
      worship to laugh, and drank their health from $vessel. This was one wrong too many for $friend, who snatched the
      cup, turned it over, and said, "Then thirst as $tail did." The demons obliged. The believers, now $band, called
      it $pretext, and to silence other scoffers they filled a shelf with a cup from every house. $convert kept guard,
      and $tail, too guilty to refuse, did the collecting.
    shows: >-
      $holder drank by the bucket and slowly shrivelled, for hardly a drop stayed. Guilt had let a demon possess
      $tail, who broke into a cold sweat at each swallow, and passed it off as a chill.
    looming: >-
      With $strain, the believers demand the ditch. $holder answers with a mocking toast. In a fury $friend turns the
      cup over, and curses $holder with a thirst that no drink will quench. The believers call it $pretext.
    aftermath: >-
      Nobody dares to help, for fear of being next. With a day or two left to live, $holder crawls to $friend's window
      with a gun, and kills the only person who could have lifted the curse. They are buried on the same day.
    arrival: >-
      a shrivelled $holder.person is lying full length at the ditch, drinking and drinking, and sobbing between
      swallows. Nobody stops. A polite stranger asks whether $visitors happen to carry their own cups.
    leaves: [friend water-parches holder]
    ties: [steward fears friend]
    people:
      friend:
        wants: $holder made to give up the ditch, as the price of lifting the curse.
        hides: $friend.they never expected the curse to work, and [has|have] not slept well since it did.
      tail:
        wants: The demon cast out of $tail.them, somewhere $friend cannot hear what it says.
        hides: The demon keeps threatening to tell $friend that $tail ruined $friend.them by $deed.
      holder:
        wants: The curse lifted tonight, with no conditions.
        hides: $holder.they [has|have] begun to understand what $tail's dry year was, and would rather die than say so.
      witness:
        wants: $witness.their cup stolen back off the shelf, so that $witness.they can safely say who ruined $friend.
        hides: >-
          $witness.they [has|have] had $tail's $proof $cache for months, and kept quiet while it was still safe to
          speak.
      convert:
        wants: Three more scoffers cursed with thirst, with the approval of $visitors.
        hides: >-
          $convert.they [tilts|tilt] the cups of people who have slighted $convert.them, and [watches|watch] them
          suffer at prayers.
      steward:
        wants: Nobody to touch the shelf, in case breaking a cup should kill its owner.
        hides: >-
          $steward.they [is|are] terrified for $steward.their own cup, and [has|have] privately promised $friend not
          to interfere.
      sheriff:
        wants: Help in taking away $holder's gun, before it is used on $friend.
        hides: $sheriff.they meant to arrest $friend, but lost heart on seeing $sheriff.their own cup on the shelf.
    bystanders:
      - $self.their cup fetched back from the shelf, without the believers learning who asked.
      - To be told whether $self.their dry throat is the curse or only fear.
    clues:
      - at: At $friend.home
        find: >-
          A long shelf holds cups labelled with names. Only $holder's is upside down, and no hand but $friend's has
          been able to move it. Nobody has tried prayer.
      - at: Wherever $tail has sat
        find: The chair is wet through. $tail, who has no fever, streams with sweat whenever $holder is drinking.
      - at: From any kitchen
        find: $tail came to borrow a cup last month, and apologised more than a cup called for.
    rumours:
      - true: One of the believers leaves wet footprints in the driest weather.
      - false: $holder has only the sugar sickness, which runs in the family.
      - false: The town will be rid of $plague on the day that $holder dies.
    letter:
      from: witness
      says: >-
        $holder is dying of thirst beside a full ditch, and the rest of us have been given to understand that it
        could be anyone. Do not lend anything to anybody when you come, least of all a cup.
    demons: want the whole shelf turned, one cup at a time. They want $visitors to choose who deserves it.
    questions:
      - Is what is being done to $holder any worse than what $holder did?
      - Who could be trusted with the shelf, if it is not safe to break it?

  - id: water-underground
    rung: priesthood
    because: tail water-misleads friend
    places:
      cellar: {name: the creek cellar, kind: well}
    details:
      band: the Low Company
      ticket: [soot, laundry blue, red chalk]
      torment: barred from the cellar
      relent: open the cellar to all
      prize: the town's only water
    cult: {name: the Low Company, sorcerer: tail, members: [friend, convert]}
    gist: >-
      Unbelievers laughed at $friend's teaching, so $tail secretly begged the demons to prove it. All the town's water
      sank and rose again in $friend's cellar, where the believers rationed it and refused $holder any.
    text: >-
      With $strain, the believers claimed the town's water for $rightful, but $holder kept the ditch. People began to
      laugh at $friend. $tail had already cost $friend.them a living, and could not bear to see the teaching go too.
      So $tail.they lay down in the creek by night, and begged anything that was listening to prove $friend.them
      right. The creek sank into the ground, and every well and spring with it.
    shows: >-
      The water rose again in $friend's cellar, and $friend.they took it for a miracle. The believers, now $band,
      doled it out by turns, for kitchens and crops alike. $convert kept the door, and marked with $ticket anyone
      allowed a bucket. Remembering $tail's dry year, $friend allowed none to $holder, and called that $pretext. Too
      stubborn to leave, $holder lived on smuggled sips, and began slowly to die of thirst.
    looming: >-
      With $strain, the believers demand the ditch, and are laughed at. To make amends to $friend, $tail secretly begs
      the demons to prove the teaching. All the town's water sinks, and rises in $friend's cellar. The believers allow
      $holder none, and call that $pretext.
    aftermath: >-
      $holder comes by night with an axe to break in, and $convert, who keeps the door, shoots $holder.them dead.
      The body lies on the cellar steps, and people step over it with their buckets.
    arrival: >-
      the creek bed is dry as far up as the eye can follow it, with fish lying on the stones. A gaunt $holder.person
      is solemnly raising a sluice gate on nothing. The horses can hear water underfoot.
    leaves: [friend water-parches holder]
    ties: [convert suspects tail]
    people:
      friend:
        wants: The water in $friend.their cellar declared a true miracle.
        hides: >-
          $friend.they felt nothing at all on the night of the miracle, and [wonders|wonder] whose prayer was
          answered.
      tail:
        wants: $holder allowed a bucket a day, with no inquiry into the miracle.
        hides: $tail.they sank the creek by sorcery, and [has|have] tried every night to bring it back.
      holder:
        wants: The creek commanded back into its bed, in the name of $god.
        hides: >-
          $holder.they [is|are] now too weak to leave town, and [has|have] been reduced to licking dew off the gate
          irons.
      witness:
        wants: $tail asked, on oath, where $tail.they [was|were] on the night that the creek sank.
        hides: >-
          $witness.they [has|have] the $proof $cache, and [guesses|guess] that the miracle is $tail's way of making
          amends to $friend.
      convert:
        wants: Anyone who shares water with $holder barred from the cellar.
        hides: $convert.they saw $tail come home muddy on the night of the miracle, and [does|do] not want to know why.
      steward:
        wants: A bargain struck with $friend tonight, on any terms, so that everyone can drink.
        hides: $steward.they [has|have] written a sermon accepting the teaching, in case that is the price of water.
      sheriff:
        wants: The cellar opened to everyone, with $visitors guarding the door.
        hides: $sheriff.they [has|have] privately professed the teaching, in return for a second bucket.
    bystanders:
      - Two buckets fetched from the believers' cellar, without $self.their having to profess the teaching.
      - $band left alone, for fear that the last water will vanish too.
    clues:
      - at: In the dry creek bed
        find: >-
          The shape of a body is pressed into the bedrock, face down, arms out. One of $tail's buttons is sunk in
          the stone.
      - at: In $friend's cellar
        find: The water takes no notice of $friend's prayers. It leans toward $tail, wherever $tail.they [stands|stand].
      - at: At $tail.home
        find: >-
          $tail's clothes from the night of the miracle are pushed under the bed, stiff with creek mud all down the
          front.
    rumours:
      - true: Somebody was heard crying in the creek bed on the night that the water sank.
      - false: An earthquake sank the creek, and is to blame for $plague too.
      - false: Nobody who drinks from the believers' bucket ever falls sick.
    letter:
      from: sheriff
      says: >-
        Our creek has gone underground and some of your people have the only door to it. They are letting in whom
        they like. I have forty head of stock bawling in the street and no idea whom to arrest.
    demons: want $tail to go on making it up to $friend for ever. They want $visitors to condemn the wrong sorcerer.
    questions:
      - How much harm may be done in making amends?
      - Is $friend a false priest, having no power at all?
