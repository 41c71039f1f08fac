beats:
  - id: charity-great-feast
    rung: murder
    because: proud charity-spends ward
    kills: ward
    places:
      feast: {name: the long tables, kind: yard}
    details:
      crown: [a swan in its feathers, a sugar castle, a gilded boar's head]
    gist: >-
      Warned that one more great asking would kill $ward, $proud ordered a feast for the whole town to prove it
      false.
    text: >-
      $friend told $proud, in front of $band, that $power was killing $ward, and offered to keep them both
      instead. It was charity again, and in public. White with rage, $proud promised the whole town a feast,
      with $friend in the lowest seat. Halfway through the dishes $ward begged for it to stop. $proud heard,
      looked at $friend, and called for $crown.
    shows: >-
      That last dish killed $ward, who was found behind the door when everything had been carried out. The feast
      is still on $feast, hot, and it does not spoil.
    looming: >-
      $friend warns that $power is killing $ward, and offers to keep them both. Stung, $proud calls up a feast
      for the whole town, and does not stop when $ward begs. The last dish kills $ward.them.
    arrival: >-
      tables run the length of the street, steaming with roast meat, and nobody is sitting at them. A
      $proud.person in a clean collar walks up and down, straightening spoons. A very light coffin goes by
      behind.
    aftermath: >-
      On the fourth day somebody takes a bite, and then they all do. When the tables are bare, $band begin
      asking which other house has someone it could spare.
    ties: [proud killed ward, friend mourns ward]
    people:
      proud:
        wants: $visitors to sit down and eat, so that the town will.
        hides: $proud cannot pay for the grave, and has left the body unburied sooner than ask.
      friend:
        wants: $proud told, by $visitors, exactly who filled $spot and how.
        hides: $friend knew what a public offer would do to $proud, and was angry enough to make it.
      payer:
        wants: The food given to the poor, since it is paid for.
        hides: $payer has already had some, and it was the best $payer.they ever tasted.
      convert:
        wants: The death recorded as natural, and $band left free to meet.
        hides: $convert heard $ward say "Please", and sang louder.
      steward:
        wants: The feast buried with the body, every dish.
        hides: $steward.they had agreed to say the grace.
      sheriff:
        wants: $proud charged with murder, if $visitors will say that asking can kill.
        hides: $ward came to $lockup that morning and asked to be locked in. $sheriff laughed.
    clues:
      - at: Behind the door at $proud.home
        find: A small bundle is tied up ready, with all that $ward owned. The label says "Care of $friend".
      - at: On the bill of fare
        find: >-
          It is in $proud's writing. The last dish, $crown, was added in a different ink, hard enough to tear
          the page.
      - at: From the believers
        find: >-
          There was a pause before the last dish. All of them remember the pause, and none what was said in it.
    rumours:
      - true: There was plenty for everyone before the last dish was called for.
      - false: The dead one was poisoned by a jealous neighbour.
      - false: Whoever eats from those tables will never be hungry again.
    letter:
      from: sheriff
      says: >-
        We have a death here and a dinner, and I believe that they are the same thing. I cannot put that in a
        charge. Come before people get hungry.
    demons: want the town to sit down. They want $visitors to agree that it would be a pity to waste it.
    questions:
      - Is it murder, if $proud needed so badly to believe it harmless?
      - Does it honour $ward more to eat the feast or to bury it?

  - id: charity-paid-back
    rung: murder
    because: proud charity-spends ward
    kills: friend
    places:
      lane: {name: the back lane, kind: road}
    details:
      weapon: [a scale weight, a flat iron, a mallet]
    gist: >-
      To save $ward, $friend confessed to $payer and asked to be denounced. $payer killed $friend.them instead.
    text: >-
      Only the truth could break $band and save $ward, and $proud would never take it from $friend. So $friend
      went to $payer with a purse, confessed to $deed, and asked to be denounced. $payer asked why $ward's want
      had counted for more than $payer.their own. $friend said, "I did not think about you at all." $payer
      followed $friend.them out, and struck with $weapon.
    shows: >-
      $friend was found in $lane, with silver scattered round and none of it taken. $proud has preached that
      this is the end of those who trust in purses, and $power goes on.
    looming: >-
      Hoping to break $band, $friend confesses $deed to $payer. $payer learns at last why $payer.they lost
      $cost, and kills $friend in $lane with $weapon.
    arrival: >-
      a body lies under a blanket in a lane, with silver coins all round it in the mud. They have been there
      since morning. A $ward.person has sat down beside it and will not be moved.
    aftermath: >-
      $ward tells everyone who filled $spot, and is said to be wandering. With nobody left to object, $band ask
      for more each night. $ward lasts five weeks, and $proud turns down the offer of a coffin.
    ties: [payer killed friend, ward mourns friend]
    people:
      proud:
        wants: $friend buried at $proud.their expense, with the finest things that $band can call up.
        hides: $proud has found a boot mark by $spot, and measured it against the corpse.
      ward:
        wants: To be heard in $meetinghouse tonight, on where the first gifts came from.
        hides: $friend told $ward where $friend.they [was|were] going that night.
      payer:
        wants: The death put down to robbers, and the silver given to whoever has lost most.
        hides: $payer had always thought $friend the one person in town who was sorry.
      convert:
        wants: $ward kept at home and quiet, for $ward.their health.
        hides: $convert found a written confession on the body, and has it in one shoe.
      steward:
        wants: The silver gathered up for the alms box before dark.
        hides: $friend confessed to $steward.them first, and was told to go and face $payer.
      sheriff:
        wants: Everybody who had a loss this year questioned, with $visitors present.
        hides: $sheriff.they can see where the tracks start, and [pities|pity] the person.
    clues:
      - at: In $lane
        find: >-
          The purse has a tag on it: "For $payer, first part". It was thrown, hard, after the blow.
      - at: At $friend.home
        find: >-
          The place is stripped to the boards. Everything was sold that week, and the sums add up to what lies
          in the lane.
      - at: Where $payer sleeps
        find: Two cups stand poured and cold. Under the bedding is $weapon, newly scrubbed.
    rumours:
      - true: The dead one had sold everything, down to the bed, and seemed happier for it.
      - false: It was robbers, who were frightened off before they could pick up the money.
      - false: The dead one had been a miser all along.
    letter:
      from: ward
      says: >-
        The only person who ever did anything for me has been killed, and they are saying wicked things over the
        body. I know something that I should have told long ago. I am not strong, so do not be slow.
    demons: >-
      want the confession buried with $friend. They want $visitors to condemn $payer quickly and ask nothing
      about the reason.
    questions:
      - Did $payer owe $friend a hearing, or forgiveness, or anything?
      - Should $friend be remembered for $ward or for $payer?

  - id: charity-one-thing-asked
    rung: murder
    because: proud charity-spends ward
    kills: proud
    topics: [captivity, domestic-violence]
    details:
      thing: [a bone-handled knife, a long steel bodkin, a pair of shears]
    gist: >-
      Forbidden to take refuge with $friend, $ward asked for one thing from the cult's plenty, and killed $proud
      with it.
    text: >-
      Near the end of $ward.their strength, $ward asked at last to go and live at $friend's. $proud said that
      nobody from this house would be taken in like a stray, and locked the door. Brought out for the next
      meeting of $band, $ward asked for something of $ward.their own, and got $thing. That night $ward.they
      worked the lock off, and stabbed $proud in bed.
    shows: >-
      $proud lies in a room stacked to the rafters with fine goods. Nothing has been stolen. $friend says that
      $friend.they did it, and has been locked up, but cannot describe the wound.
    looming: >-
      $ward begs to go and live at $friend's, and $proud locks the door. $ward asks $band for $thing, and kills
      $proud with it in the night.
    arrival: >-
      people are carrying armloads of fine goods out of a house of mourning, quickly, not meeting each other's
      eyes. On the step a frail $ward.person is eating bread and butter in the sun, with great attention.
    aftermath: >-
      $friend is put to death for it, and is glad to be of use. $convert takes $ward in, very kindly, and $band
      meet there the same evening. The room has a better lock.
    holds: [friend]
    ties: [ward killed proud, friend shields ward, sheriff guards friend]
    people:
      ward:
        wants: $friend let out, and the two of them allowed to go home to $friend's.
        hides: $ward is waiting to feel sorry, and has slept well for the first time in years.
      friend:
        wants: To be sentenced tonight, with no more questions.
        hides: $friend came at dawn, found $ward sitting by the bed, and washed $ward.their hands.
      payer:
        wants: A share of the goods in that house, before the rest is carried off.
        hides: $payer was outside all night, and saw nobody go in until dawn.
      convert:
        wants: To be made $ward's guardian.
        hides: $convert knows who asked for $thing, and means to mention it whenever $ward is unwilling.
      steward:
        wants: $friend's confession accepted, so that it can end there.
        hides: $ward asked $steward.them for shelter last month, and was told to be grateful for a home.
      sheriff:
        wants: $ward questioned, by somebody with more stomach for it.
        hides: $sheriff.they can see that $friend is lying, and [has|have] left the cell unlocked.
    clues:
      - at: Under the mattress
        find: There is $thing, with no maker's mark and no wear, like everything else that $band get.
      - at: On the door of $ward's room
        find: >-
          A new lock has been fitted on the outside. The nails have been worked out from within, with a point.
      - at: In $proud's pocket
        find: A note to $friend has been begun five times. The longest reads, "I find that I must ask you".
    rumours:
      - true: The one in the lockup did not know which room it happened in.
      - false: It was a thief, after the gold that is hidden in the walls.
      - false: The dead one was called up to heaven, and the body is only a kind of husk.
    letter:
      from: sheriff
      says: >-
        I have a killing, and a prisoner who confessed before I had asked. I have never had a more obliging one.
        I would like you to come and tell me that I may believe it.
    demons: want $friend to make one more secret gift. They want $visitors to accept it.
    questions:
      - Was there any other way out of that house?
      - Should $friend be allowed to pay for this too?

  - id: charity-last-kindness
    rung: murder
    because: proud charity-spends ward
    kills: convert
    places:
      steps: {name: the loft stair, kind: barn}
    details:
      plan: [a new roof for every believer, a hall with a hundred windows, a year's bread for three towns]
    gist: >-
      $convert planned an asking that would have finished $ward, so $friend killed $convert.them and let it pass
      for providence.
    text: >-
      $convert had talked $proud into one great asking: $plan. $friend went privately and explained that $ward
      paid for $power, and would not survive this. $convert said, "I know. Have you a better use for
      $ward.them?" $friend had helped unseen before. That night $friend.they sawed through the top of $steps,
      and sent word that $convert was wanted in the loft.
    shows: >-
      $convert was found at the bottom with a broken neck. $proud takes it for a sign from $god, and has put off
      the asking for a week. Nobody has looked closely at the stair.
    looming: >-
      $convert plans an asking so great that it will kill $ward, and admits to knowing it. $friend saws through
      $steps, and $convert's fatal fall is taken for the hand of $god.
    arrival: >-
      a crowd is kneeling round the door of a barn, where a stair hangs in two pieces. They are thanking heaven
      for its guidance. One $friend.person is on $friend.their feet, brushing something off a sleeve.
    aftermath: >-
      When the week is up another believer proposes the asking, and is kicked by a horse. Then a third has an
      accident. $proud preaches on how closely heaven watches over $ward, and $friend buys a new saw.
    ties: [friend killed convert, ward suspects friend]
    people:
      proud:
        wants: $visitors to say what the sign means, and whether the asking may go ahead.
        hides: $proud was glad to see the body, and dares not think why.
      ward:
        wants: To be taken out of $town tonight, before anything else is done for $ward.them.
        hides: $ward said to $friend, the day before, "I wish somebody would stop that one."
      friend:
        wants: The death declared a judgment of $god, and $band forbidden to meet.
        hides: $friend has a list of who else is in favour of the asking.
      payer:
        wants: The asking held as planned, with a share for those who have lost most.
        hides: $payer carried the message to $convert for a coin, and knows who sent it.
      steward:
        wants: The stair left exactly as it is, and a sworn inquiry.
        hides: $steward.they had prayed for $convert to be stopped, and [is|are] afraid of having been heard.
      sheriff:
        wants: Every saw in town brought to $lockup.
        hides: $sheriff.they told $friend that the law could do nothing until $ward was dead.
    clues:
      - at: At $steps
        find: >-
          Both beams are cut three parts through, and the cuts rubbed with dirt. Straw had been forked away from
          the floor beneath.
      - at: In $convert's pocket
        find: Under the sums for $plan is a list of three lonely people in town, headed "After $ward".
      - at: At $spot
        find: >-
          There is a gift in it, for the first time in weeks: a twist of sweets, with sawdust in the wrapping.
    rumours:
      - true: The dead one had been sent for that night, and nobody admits to sending.
      - false: An angel was seen on the barn roof with a sword.
      - false: That stair had been rotten for years.
    letter:
      from: proud
      says: >-
        Heaven, which has always provided for my house, has now taken away one of my flock, very suddenly. I do
        not ask for help. I merely mention that I cannot tell what is meant by it, and that you may be passing.
    demons: want $friend to go on being providence. They want $visitors to call it the hand of $god.
    questions:
      - If it saved $ward's life, and the law would not, was it murder?
      - At which gift should $friend have knocked on the door?
