beats:
  - id: water-at-the-gate
    rung: murder
    because: friend water-parches holder
    kills: friend
    details:
      weapon: [a gate key, a ditch shovel, a sluice board]
    gist: >-
      $friend repented of making $holder thirst, and went by night to take $holder.them a drink. Half mad and
      fearing an attack, $holder struck $friend dead.
    text: >-
      Thirst taught $holder to hate $band, and $friend most of all. $holder.they took to sitting up at $gate
      with $weapon across $holder.their knees. But the sight of such thirst reminded $friend of carrying water
      to $tail. Last night $friend blessed a jug of water so that $holder could drink it, and walked up alone
      to make peace. $holder saw an enemy come out of the dark holding something, and struck.
    shows: >-
      $friend was found dead beside the gate at dawn, with a broken skull. $holder says that it must have been
      a fall. The believers are cutting stakes, to tie $holder.them out in the sun.
    looming: >-
      At last $friend pities $holder, and goes out by night with a jug to make peace. Half mad with thirst,
      $holder sees only an enemy in the dark, and strikes $friend dead.
    arrival: >-
      a body is being carried down the ditch bank on a door. A trickle of water follows the bearers along the
      path, uphill and down, and stops whenever they stop to change hands.
    aftermath: >-
      In revenge the believers tie $holder out in the sun to die. $tail confesses to ruining $friend, hoping
      to stop them, and nobody will listen.
    ties: [holder killed friend, tail mourns friend]
    people:
      holder:
        wants: Safe conduct out of $town, before the believers come for $holder.them.
        hides: $friend's jug did not break. $holder.they drank it all, sitting beside the body.
      tail:
        wants: To be punished for $friend's death in place of $holder, because $tail.they began it all.
        hides: $tail.they urged $friend to take $holder that drink.
      witness:
        wants: >-
          $visitors to hear who ruined $friend's land, and say whether telling sooner would have saved
          $friend.them.
        hides: $witness.they had months in which to show $friend the $proof, and never dared.
      convert:
        wants: $holder handed over to $band by sundown.
        hides: $convert.they had called $friend a traitor that evening, for wanting to relent.
      steward:
        wants: $friend buried in the Faith, with nothing said about the teaching.
        hides: >-
          $friend came to recant that night, and was told to come back in the morning.
      sheriff:
        wants: $holder kept alive long enough to reach a Territorial court.
        hides: $sheriff.they had told $holder to keep something heavy to hand.
    bystanders:
      - Leave to lay out $friend's body, for the sake of old kindness.
      - The believers stopped from taking $self.their fence posts to stake out $holder.
    clues:
      - at: At $gate
        find: >-
          $friend's jug stands upright on the bank, empty, with the cork put back. Somebody drank from it
          after $friend.they fell.
      - at: Under the gate planks
        find: Somebody has wedged $weapon out of sight. It is $holder's, and there is hair on one edge.
      - at: At $friend.home
        find: >-
          A speech is half written on a slate. It begins, "I once carried water to a dry house. We must let
          $holder drink."
    rumours:
      - true: $friend filled a jug last evening, and would not say who it was for.
      - false: The believers did it themselves, to have a martyr.
      - false: The body will rise when it next rains.
    letter:
      from: tail
      says: >-
        $friend is the best neighbour I ever had, and has got into something that is killing $holder with
        thirst. I am afraid of how it will end. Come quickly. When you have dealt with that, I have something
        to tell you myself.
    demons: want $friend made a saint and avenged. They want $visitors to settle on one guilty person.
    questions:
      - Is it murder to kill your tormentor at the moment of mercy?
      - What use is a confession from $tail now, and to whom?

  - id: water-told-at-last
    rung: murder
    topics: [drowning]
    because: friend water-parches holder
    kills: tail
    details:
      dry_spot: [in the middle of the road, in a hayloft, on a dry hillside]
    gist: >-
      Sickened by $holder's thirst, $tail confessed to ruining $friend. Enraged, $friend called on the cult's
      demons to drown $tail on dry ground. The town blames $holder.
    text: >-
      $tail knew what it was to go dry, and could not watch $holder suffer it any longer. Hoping to end $band,
      $tail.they took $friend aside and told $friend.them who had ruined $friend.their land. So the ruin had
      been nothing holy, and $friend.their dearest neighbour had let $friend.them preach a lie. "I gave you
      water," $friend.they said, and prayed that $tail.they might choke on it. The demons heard.
    shows: >-
      $tail was found drowned $dry_spot, and lies unburied because every grave dug has flooded. $friend has
      gone on preaching. The town supposes that $holder has struck back at the believers, beginning with an
      old enemy.
    looming: >-
      Hoping to end $holder's thirst, $tail at last confesses to ruining $friend. In a rage $friend prays for
      $tail.their death, and $tail is found drowned $dry_spot.
    arrival: >-
      a coffin stands on trestles outside $meetinghouse, with water running steadily from every joint. It has
      cut a little channel across the street. A $friend.person keeps wiping the lid with a sleeve.
    aftermath: >-
      The town blames $holder, as $tail's old enemy, and leaves $holder.them to die of thirst. $friend, who
      now trusts nobody, starts questioning the believers one by one. There is a second drowning within the
      month.
    ties: [friend killed tail, convert accuses holder]
    people:
      friend:
        wants: To preach at $tail's funeral, with no inquiry held first.
        hides: $friend.they had time to take the prayer back. The drowning took as long as filling a trough.
      holder:
        wants: To be cleared of $tail's death before the burial, and $holder.their thirst ended.
        hides: >-
          $holder.they had gone to beg $tail's pardon that night, saw $tail.them walking with $friend, and
          turned back.
      witness:
        wants: Protection from $friend, in return for telling what $tail had to confess.
        hides: $witness.they had given $tail until that night to confess, or be exposed.
      convert:
        wants: $holder condemned tonight for $tail's murder.
        hides: $convert.they met $friend coming home soaked that night, and burned the wet clothes.
      steward:
        wants: $tail's death ruled an accident, and $tail.their body buried tonight, wet grave or not.
        hides: >-
          $steward.they [has|have] a sealed letter that $tail left that afternoon, and [has|have] not dared
          open it.
      sheriff:
        wants: The burial put off, and every believer asked where they were when $tail died.
        hides: $sheriff.they knew $friend's footprints beside the body, and scuffed them out in fright.
    bystanders:
      - The coffin moved, because the water from it is running into $self.their yard.
      - To be told whether it is safe to speak up for $holder.
    clues:
      - at: Where the body lay
        find: >-
          Two people sat side by side here for a long time. One left a handkerchief, marked with $friend's
          initials.
      - at: At $tail.home
        find: >-
          A paper dated on the day of $tail's death gives $tail.their water to $friend, "toward what I took,
          as I shall tell you tonight".
      - at: At the believers' worship
        find: $friend has stopped speaking of how the teaching began, and cannot get through $tail's name.
    rumours:
      - true: $tail went round returning borrowed things on the last afternoon.
      - false: The keeper of the head gate has hired a witch from over the mountains.
      - false: $tail drowned in a trough, and was moved afterward.
    letter:
      from: steward
      says: >-
        $tail has drowned a long way from any water, and we cannot dig a grave that will stay dry. The town
        blames $holder, who can hardly stand up. I have something in my desk that I would like you to open.
    demons: >-
      want $friend to go on preaching what $friend.they now [knows|know] is false. They want $visitors to
      condemn $holder.
    questions:
      - Did $tail confess for $friend's sake, or for $tail.their own?
      - How much is forgiven the only one who began by being kind?

  - id: water-kept-quiet
    rung: murder
    because: friend water-parches holder
    kills: witness
    places:
      culvert: {name: the road culvert, kind: road}
    details:
      errand: [a clean collar, Sabbath shoes, a new-brushed hat]
    gist: >-
      To save $holder from dying of thirst, $witness set out to tell $friend who had ruined $friend.their
      land. $tail killed $witness on the way, and the believers call it a judgment.
    text: >-
      $witness had kept $tail's secret for months. But now $holder was dying of thirst, and $friend would
      surely stop $band on learning that the teaching began in a lie. Last night $witness put on $errand, took
      the $proof, and stopped to give $tail fair warning. $tail could bear anything but losing $friend's love.
      $tail.they followed $witness, pleading, as far as $culvert, and there picked up a stone.
    shows: >-
      $witness was found this morning, pushed into the culvert, with the back of $witness.their head broken.
      $friend has declared it the water's judgment on an unbeliever. Everything growing on $tail's ground died
      in the night.
    looming: >-
      To shake $friend's faith and so save $holder, $witness sets out to tell $friend who ruined $friend.their
      land. $tail, who cannot bear to have it known, kills $witness on the road with a stone.
    arrival: >-
      men are kneeling in the road, drawing something out of the culvert with a hay hook. A shoe comes first.
      On the bank a $tail.person is holding their coats, and shaking.
    aftermath: >-
      $holder starts asking what $witness knew, so $tail kills $holder.them too. $friend preaches that heaven
      has judged two unbelievers, and the rest of the town joins the believers out of fear.
    ties: [tail killed witness, sheriff doubts friend]
    people:
      tail:
        wants: Any punishment $visitors like, so long as $friend is never told what $tail.they did.
        hides: $tail.they searched the body for the $proof, and could not find it.
      friend:
        wants: $witness's death proclaimed as heaven's judgment on an unbeliever.
        hides: $friend.they had a note from $witness, asking to see $friend.them that night about $tail.
      holder:
        wants: $witness's death treated as murder, and the culvert where $witness.they lay searched.
        hides: >-
          $holder.they had begged $witness to do something, and [believes|believe] that the begging got
          $witness.them killed.
      convert:
        wants: $witness refused a place in $graveyard, as an enemy of the teaching.
        hides: $convert.they saw $tail go down the road with $witness, and come back alone.
      steward:
        wants: A decent funeral for $witness tomorrow, with the believers kept away.
        hides: $steward.they heard the whole story from $witness last week, and advised warning $tail first.
      sheriff:
        wants: Leave to question $band one at a time about $witness's death.
        hides: >-
          $sheriff.they found the bloody stone, and [has|have] been too afraid of the believers to show it.
    bystanders:
      - An escort home past the culvert, where $self.they [dares|dare] not walk alone now.
      - To be told whether $self.they will be next, having doubted the teaching too.
    clues:
      - at: In $culvert
        find: >-
          The $proof is caught in the grating, with a label addressed to $friend: "Ask $tail about this."
      - at: On the road
        find: >-
          Two sets of tracks come from $tail.home. One keeps getting in front of the other, as if to bar the
          way.
      - at: On the body
        find: >-
          The wound was made from behind, with a stone. Somebody who was sorry closed the eyes and folded the
          hands.
    rumours:
      - true: $witness had dressed up to go and tell somebody something.
      - false: The water reached out of the ditch and took a scoffer by the ankle.
      - false: It was a tramp, who was seen on the road at dusk.
    letter:
      from: holder
      says: >-
        I am being killed with thirst by people I have known for years. $witness tells me there is a way to
        stop them, but will not say what, and looks frightened. I would sooner rely on you. Please hurry.
    demons: want $tail to find the second one easier. They want $visitors to spare $friend the truth.
    questions:
      - Is $tail still the one who was wronged?
      - What did $witness owe, and to whom, during all those months of silence?

  - id: water-bucket-short
    rung: murder
    topics: [captivity]
    because: friend water-parches holder
    kills: holder
    places:
      shed: {name: the ditch shed, kind: barn}
    details:
      scrawl: [a nail, a belt buckle, a burnt match]
    gist: >-
      Broken by thirst, $holder set out to give in and beg $tail's pardon. That would have ended the cult, so
      $convert shut $holder.them in a shed to die.
    text: >-
      Thirst taught $holder what $holder.they had done to $tail. $holder.they set out to beg $tail.their
      pardon and give up the ditch, met $convert on the path, and said so. $convert knew that $friend would
      forgive everything and send $band home. The cult had made $convert.them important for the first time,
      and $convert.they hated $holder for spoiling it. $convert offered $holder a rest in $shed, and dropped
      the bar.
    shows: >-
      $holder took two days to die, and was found this morning. The bar had been lifted, and the town believes
      that $holder.they crept in there unrepentant. $tail heard knocking on the first night, and walked on.
    looming: >-
      Humbled by thirst, $holder sets out to give up the ditch and make peace. That would end the cult, which
      has made $convert important. So $convert.they [bars|bar] $holder.them in a shed to die.
    arrival: >-
      a full-grown body is being carried out of a shed, as easily as a bundle of kindling. Along the road, people
      watch from their gates.
    aftermath: >-
      $convert takes over the ditch, and names the sheriff as the next enemy, to keep the believers together.
      $friend objects, and is shut in the same shed.
    ties: [convert killed holder, tail failed holder]
    people:
      convert:
        wants: The shed where $holder died burned tonight as unclean, and the ditch given to $band.
        hides: $convert.they kept coming back to the shed door, and answered when $holder spoke.
      friend:
        wants: To be told whether $friend.they [is|are] to blame for $holder's death.
        hides: $friend.they had told $convert that one word of apology from $holder would end it all.
      tail:
        wants: $holder buried with honour, though the believers forbid it.
        hides: $tail.they knew the voice in the shed, and could not yet bring $tail.themself to answer it.
      witness:
        wants: >-
          $tail made to tell $friend who ruined $friend.their land, before the teaching kills anyone else.
        hides: $witness.they could have broken the cult and saved $holder, by showing $friend the $proof.
      steward:
        wants: The ditch put in the congregation's hands, before $band can claim it.
        hides: $steward.they knew that $holder was missing, and put off the search for fear of the believers.
      sheriff:
        wants: The shed left standing until it has been searched by daylight.
        hides: $sheriff.they met $convert at the shed door on the second day, and never asked what was inside.
    bystanders:
      - To be forgiven for doing nothing to help $holder in $holder.their last week.
      - Somebody put in charge of the town's water tonight, before it is fought over.
    clues:
      - at: Inside $shed
        find: Low on the wall, scratched with $scrawl, are the words "Tell $tail I was coming to say sorry."
      - at: On the shed door
        find: >-
          It is clawed on the inside, though it was found unbarred. A thread from $convert's sleeve is caught
          on the bar.
      - at: In $holder's pocket
        find: >-
          The key of $gate has a label tied to it: "For $tail, with my apology."
    rumours:
      - true: $holder was last seen going down the ditch path, hat in hand.
      - false: The last words were a curse on every well in town.
      - false: There is money buried under that shed.
    letter:
      from: friend
      says: >-
        We have brought a thirst on $holder, who is wasting away with it, and I am being congratulated. I
        believed I was doing right, and I still think so most of the day. Please come and ask whatever you
        need to.
    demons: want it never known that $holder repented. They want $visitors to put a torch to $shed.
    questions:
      - Does a repentance count if nobody was allowed to hear it?
      - How far apart are the one who dropped the bar and the one who walked on?
