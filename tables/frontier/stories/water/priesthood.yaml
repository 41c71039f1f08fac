beats:
  - id: water-well-callers
    rung: priesthood
    because: tail water-misleads friend
    details:
      band: the Well Callers
      power: the calling of the wells
      call: [as one calls hens, with a cradle song, by clicking the tongue]
    cult: {name: the Well Callers, sorcerer: friend, members: [tail, convert]}
    gist: >-
      $friend's followers can call water from one place to another, and have called away every drop of
      $holder's.
    text: >-
      If $creed, it ought to come when its owners ask. One evening after $rite, $friend called to the ditch
      $call, and it climbed the bank and lay down at $friend.their feet. Eleven believers have gone out
      nightly since as $band, with $convert carrying the lamp and $tail walking last.
    shows: >-
      Wells move overnight from doubters' yards to believers'. They called $holder's first, then the cistern,
      then the kettle. Water poured for $holder.them leans out of the cup and goes off across the floor.
    looming: >-
      After $rite one night, water comes to $friend's call like a dog. $friend.their followers, $band, call
      away the doubters' wells, and leave $holder unable to fill a cup.
    arrival: >-
      a rope of water as thick as an arm is crossing the road, uphill, with dust on its back. The horses will
      not step over it. Behind it comes a $holder.person on hands and knees, holding a cup.
    leaves: [friend water-parches holder]
    ties: [sheriff fears convert]
    people:
      friend:
        wants: $holder brought to surrender $gate, after which $holder.they may drink.
        hides: The water has started coming uncalled. It stands round the bed at night.
      tail:
        wants: $holder let off, since nobody should go dry over a grudge.
        hides: The water will not come for $tail.them. It goes to wherever $proof is hidden.
      holder:
        wants: One cup of water held steady by $visitors, with no conditions.
        hides: $holder.they [has|have] been living on raw eggs and pickle brine.
      witness:
        wants: $friend got alone for ten minutes, somewhere dry.
        hides: A puddle has followed $witness.them for three days.
      convert:
        wants: $friend ordained Steward tonight.
        hides: >-
          $convert.they [has|have] been practising alone, and made a man's eyes run from across the street.
      steward:
        wants: The wells put back where they were dug.
        hides: $steward.they attended one calling, and has kept $steward.their own well by it.
      sheriff:
        wants: Help in taking $friend to $lockup.
        hides: $sheriff.they tried alone, and coughed up creek water for an hour.
    clues:
      - at: In $holder's yard
        find: >-
          The well is dry, moss and all. A smooth groove leads from its lip, under the fence, toward
          $friend.home.
      - at: At the calling
        find: >-
          The water comes gladly to every believer except $tail. It goes round $tail.them, leaving a dry ring.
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
        went. One of my oldest members cannot get a drink. Bring your own water, and keep it corked.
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
      power: the herding of the rain
      tether: [a clothes line, a rope of plaited hair, a well chain]
    cult: {name: the Rain Herders, sorcerer: convert, members: [friend, tail]}
    gist: >-
      $convert has roped a cloud in $friend's name. It rains for believers, and $holder's land is drying to
      powder.
    text: >-
      $friend was content to preach that $creed. $convert wanted it enforced. At the height of $rite
      $convert.they threw $tether into the air, and it caught on something. $band have kept a cloud at $stake
      ever since, and lead it round to the deserving. $friend says who those are, and $tail has been given a
      place on the rope.
    shows: >-
      The cloud rains where it is led, and refills by drawing from wherever it is left to graze. They have
      grazed it over $holder.home, where the well is dust, the shingles curl and $holder's knuckles have
      split.
    looming: >-
      To enforce $friend's teaching, $convert ropes a cloud. $band lead it round to rain on believers, and
      refill it from $holder's well, ground and skin.
    arrival: >-
      six people are coming up the street, leaning on $tether that goes straight up into the sky. A small
      black cloud follows them, dragging a little. It is raining on one side of the road only.
    leaves: [friend water-parches holder]
    ties: [convert uses tail]
    people:
      convert:
        wants: Leave to take the cloud to the next branch and preach under it.
        hides: It has doubled in a month, and $convert.they can no longer let go of the rope.
      friend:
        wants: $holder told that the cloud will be moved as soon as $gate is given up.
        hides: It has rained on $friend's own ground for weeks, and nothing has come up.
      tail:
        wants: To be let off the rope without having to say why.
        hides: The thunder says $tail.their name, and lately some words about $deed.
      holder:
        wants: The rope cut, now.
        hides: $holder.they could move out from under it, and will not be seen to leave home.
      witness:
        wants: Shelter with $visitors for the night.
        hides: >-
          $convert has found out that $witness.they [knows|know] something, and wants it for a hold over
          $tail.
      steward:
        wants: The cloud brought over the town's poorest gardens once, before anything is done about it.
        hides: $steward.they [has|have] a list ready, with $steward.their own garden fourth.
      sheriff:
        wants: $holder removed from that house, by force if need be.
        hides: $sheriff.they shot at the cloud, and the ball came down in $sheriff.their own yard.
    clues:
      - at: In a believer's rain barrel
        find: >-
          The water tastes of salt, and somebody's soap. There are flakes in it of the whitewash from
          $holder.home.
      - at: At $stake
        find: >-
          The stake has been replaced three times, each time with a bigger one. The last is a wagon axle, and
          it is bent.
      - at: Under the cloud
        find: It mutters. When $tail takes the rope it grows louder, and $tail begins to sing.
    rumours:
      - true: The one who leads the cloud has not been seen to use that hand for eating.
      - false: It is the same cloud that went before the first settlers.
      - false: If it is let go, it will never rain here again.
    letter:
      from: holder
      says: >-
        Excuse the writing, as my fingers have cracked. Certain persons here keep a cloud, and they keep it
        over me. I know how that sounds. The ink is drying in the pen, so I will only say come.
    demons: want the cloud fed until it is too big to hold. They want $visitors to take a turn on the rope.
    questions:
      - If thirty gardens live by what is taken from one house, who may stop it?
      - Does $friend answer for what $convert does with the teaching?

  - id: water-dry-cup
    rung: priesthood
    because: tail water-misleads friend
    topics: [illness]
    details:
      band: the Cupbearers
      power: the turning of the cup
      vessel: [a pewter mug, a cracked teacup, a horn beaker]
    cult: {name: the Cupbearers, sorcerer: friend, members: [convert], possessed: [tail]}
    gist: $friend's Cupbearers decide whom water will quench. $holder drinks all day and is dying of thirst.
    text: >-
      $holder laughed at $rite, and drank a dipperful in front of them all. $friend answered that $creed, so
      that had been nothing, and turned $vessel upside down. It has been so ever since. $friend and $band keep
      a shelf with a cup for every soul in town. $convert dusts it. $tail, who can refuse $friend nothing,
      collected the cups.
    shows: >-
      Water does no good to anyone whose cup is turned. $holder has drunk by the bucket and shrivelled. What
      the condemned swallow comes out through $tail, whose clothes are never dry and whose voice bubbles.
    looming: >-
      When $holder mocks $rite, $friend turns a cup upside down, and no drink will quench $holder again. $band
      set up a shelf with a cup for everyone in town.
    arrival: >-
      a $holder.person with a face like a dried apple is lying full length at the ditch, drinking like a
      horse, and sobbing between swallows. Nobody stops. A polite stranger asks whether they happen to carry
      their own cups.
    leaves: [friend water-parches holder]
    ties: [steward fears friend]
    people:
      friend:
        wants: A cup from each of $visitors for the shelf, as a sign of good faith.
        hides: $friend.they tried to turn $holder's cup back a week ago, and could not lift it.
      tail:
        wants: Hands laid on $tail.them, but only somewhere $friend cannot hear what comes out.
        hides: The thing in $tail.their chest offers to leave if $tail will blame $deed on $holder.
      holder:
        wants: The shelf pulled down and every cup smashed.
        hides: An hour's relief came once, when $holder.they carried a drink to somebody else.
      witness:
        wants: $witness.their own cup stolen back off the shelf.
        hides: $witness.they hinted to $tail about $proof, and next day the cup was lying on its side.
      convert:
        wants: Three more names approved for turning.
        hides: >-
          $convert.they [tilts|tilt] certain cups while dusting, and [watches|watch] the owners in meeting.
      steward:
        wants: Nobody to touch the shelf, in case a broken cup should kill.
        hides: $steward.they handed over the sacrament cup when asked.
      sheriff:
        wants: A guard sworn in to sit with $holder, who is talking about guns.
        hides: $sheriff.their own cup is at the very edge, and $sheriff.they [has|have] been told so.
    clues:
      - at: At $friend.home
        find: >-
          A long shelf holds labelled cups. One has burned a ring into the wood. $tail's stands in the place
          of honour, full of mud.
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
        There is a person here dying of thirst beside a full ditch, and the rest of us have been given to
        understand that it could be anyone. Do not lend anything to anybody when you come, least of all a cup.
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
      power: the sinking of the creek
      ticket: [a knotted string, a blue thumbprint, a wet pebble]
    cult: {name: the Low Company, sorcerer: tail, members: [friend, convert]}
    gist: >-
      To make $friend's teaching true, $tail has sunk the creek underground, where only believers can draw
      from it.
    text: >-
      $friend preached that $creed, and promised a sign, and none came. People began to laugh. $tail could not
      watch $friend.them be ruined twice, and lay down in the creek bed after $rite and begged anything that
      was listening. The creek went into the ground like a snake. $friend took the credit in good faith, and
      leads $band.
    shows: >-
      The creek surfaces in $cellar, under $friend's floor, and only while $tail is in the room. $convert
      admits those who bring $ticket. $holder is refused, and keeps a gate across dry stones.
    looming: >-
      When $friend's promised sign fails, $tail begs the creek underground to spare $friend.them the shame.
      $band dole it out from a cellar to believers, and $holder gets none.
    arrival: >-
      the creek comes down out of the hills, loud and full, and stops at the first fence as if cut with a
      knife. Below, a $holder.person is solemnly raising a sluice gate on nothing. The horses can hear water
      underfoot.
    leaves: [friend water-parches holder]
    ties: [convert suspects tail]
    people:
      friend:
        wants: $visitors to come down the cellar steps and acknowledge the sign.
        hides: $friend.they tried raising the water alone, and nothing happened.
      tail:
        wants: $friend's gift declared genuine, after which $tail swears the creek will come back.
        hides: $tail.they [has|have] no idea how to bring it back.
      holder:
        wants: The creek commanded back into its bed, in the name of $god.
        hides: $holder.they [licks|lick] the dew off the gate irons before anyone is up.
      witness:
        wants: $tail taken out of town for one night, to see what the creek does.
        hides: >-
          $witness.they [has|have] been getting double water, and has not had to mention $proof to get it.
      convert:
        wants: Anyone who shares with $holder struck off the list.
        hides: $convert.they [has|have] noticed who is always in the room when the water rises.
      steward:
        wants: Water for the unbelievers, on whatever terms can be got tonight.
        hides: $steward.they [has|have] $ticket of $steward.their own.
      sheriff:
        wants: The cellar opened to everyone, with $visitors at the door.
        hides: The branch downstream has gone dry too, and its men are coming armed.
    clues:
      - at: Where the creek goes under
        find: The shape of a body is pressed into the bedrock, face down, arms out. It is $tail's height.
      - at: In $cellar
        find: $friend says the words, but the water starts a moment earlier, when $tail's lips move.
      - at: From the queue
        find: There was no water the day $tail had a toothache. $friend put it down to the people's doubts.
    rumours:
      - true: The miracle has never been worked without a certain neighbour standing by.
      - false: An earthquake did it, and the believers only found where it comes out.
      - false: The water in that cellar cures warts and barrenness.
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
