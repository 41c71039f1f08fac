beats:
  - id: water-at-the-gate
    rung: murder
    topics: [captivity]
    because: friend water-parches holder
    kills: friend
    details:
      weapon: [a crowbar, a ditch shovel, a pick handle]
    gist: >-
      $friend repented of making $holder thirst, and went by night with a jug to make peace. Half mad and fearing an
      attack, $holder struck $friend dead.
    text: >-
      Thirst taught $holder to hate $band, and $friend most of all. Half mad, $holder took to sitting all night at
      $gate with $weapon, expecting an attack. But $friend had once carried water to $tail, and sickened of leaving
      anyone dry. One night $friend.they resolved to face the believers in the morning, and $relent. $friend.they
      filled a jug, prayed that it might ease the thirst until then, and walked up alone to make peace. $holder saw an
      enemy come out of the dark holding something, and struck.
    shows: >-
      $friend was found beside the gate with a broken skull. $holder, still $torment and slowly dying, says that it
      must have been a fall. The believers do not think so, and $convert has them cutting stakes, to tie $holder out
      in the sun.
    looming: >-
      At last $friend pities $holder, resolves to $relent, and goes out by night with a jug to make peace. Half mad
      with thirst, $holder sees only an enemy in the dark, and strikes $friend dead.
    aftermath: >-
      $convert takes charge of $prize, and in revenge has the believers tie $holder out in the sun to die. Hoping to
      stop them, $tail confesses to having ruined $friend. They put it down to grief, and somebody kindly takes
      $tail.them home.
    arrival: >-
      some people are sharpening four stakes in the street, and trying the ropes. Behind them a $tail.person sits on
      the step of a shuttered house, beside a wreath, and will not look up.
    ties: [holder killed friend, tail mourns friend]
    people:
      holder:
        wants: An end to the thirst, and safe conduct out of $town before the believers come for $holder.them.
        hides: >-
          $holder.they killed $friend, then found the jug unbroken, and drank it dry beside the body. It eased the
          thirst for a day.
        excuse: $holder was dying of thirst at the believers' hands, and had no reason to expect kindness in the dark.
      tail:
        wants: To be punished in place of $holder, as the one who is really to blame.
        hides: $tail.they ruined $friend by $deed, and let $friend.them die without knowing it.
      witness:
        wants: The whole town called together, to hear who really ruined $friend's land.
        hides: $witness.they [has|have] had $tail's $proof $cache for months, and never dared show it to $friend.
      convert:
        wants: $holder handed over to $band by sundown.
        hides: $convert.they had called $friend a traitor, hours before the death, for wanting to spare $holder.
      steward:
        wants: $friend buried in the Faith, with nothing said about the teaching.
        hides: $friend came to $steward.them on the last evening to ask how to make peace, and was told, "Go tonight."
      sheriff:
        wants: $holder kept alive long enough to reach a Territorial court.
        hides: $sheriff.they had told $holder to keep something heavy to hand.
    bystanders:
      - Leave to put up a stone for $friend, who was always a good neighbour.
      - The believers stopped from taking $self.their fence posts to stake out $holder.
    clues:
      - at: At $gate
        find: >-
          $friend's jug lies in the weeds, empty, with the cork put back. There is a bloody thumbprint on the neck,
          where somebody held it to drink.
      - at: Under the gate planks
        find: Somebody has wedged $weapon out of sight. It is $holder's, and has blood and hair on it.
      - at: At $friend.home
        find: >-
          A speech is half written on a slate. It begins, "I once carried water to a dry house. We must let $holder
          drink."
    rumours:
      - true: $friend filled a jug on that last evening, and would not say who it was for.
      - false: The believers killed $friend themselves, to have a martyr.
      - false: $friend will rise again when it next rains, and rid the town of $plague.
    letter:
      from: tail
      says: >-
        $friend, the best neighbour I ever had, has been found dead at the head gate. The believers mean to kill
        $holder for it. I have had my own quarrel with $holder, but please come quickly.
    demons: want $friend made a saint and avenged. They want $visitors to settle on one guilty person.
    questions:
      - Is it murder to kill your tormentor, not knowing that mercy was on the way?
      - What use is a confession from $tail now, and to whom?

  - id: water-told-at-last
    rung: murder
    topics: [drowning]
    because: friend water-parches holder
    kills: tail
    details:
      dry_spot: [in a sand pit, in a hayloft, on a dry hillside]
    gist: >-
      To end $holder's thirst, $tail at last confessed to ruining $friend. Enraged, $friend prayed for $tail.their
      death, and the demons drowned $tail.them on dry ground. The town blames $holder.
    text: >-
      $tail knew what it was to go dry, and could not watch $holder die of it. Hoping that the truth would make
      $friend give up the teaching and $relent, $tail.they took $friend.them aside and confessed to $deed, and to all
      that had come of it. So $friend learned that $truth. $friend.they hated $tail.them more for the silence than for
      the ruin. "I carried water to you," $friend.they said, and prayed that $tail might choke on it. The demons
      heard.
    shows: >-
      $tail was found drowned $dry_spot, and lies unburied because every grave fills with brine. $bereft. $friend has
      told nobody, and goes on preaching. Since the believers would hardly drown one of their own, the town supposes
      that $holder, still $torment, has struck back by sorcery.
    looming: >-
      Hoping that the truth will make $friend $relent, $tail at last confesses to having ruined $friend.them by $deed.
      In a rage $friend prays for $tail.their death. The demons hear, and drown $tail.them $dry_spot.
    aftermath: >-
      The town supposes that $holder has struck back, and $friend lets $holder.them die of thirst for it. The
      believers keep $prize, but $friend trusts nobody now, and starts asking them, one by one, what they have been
      hiding. There is a second drowning within the month.
    arrival: >-
      a coffin stands on trestles outside $meetinghouse, with salt water running steadily from every joint. It has cut
      a little channel across the street. A $friend.person keeps wiping the lid with a sleeve.
    ties: [friend killed tail, convert accuses holder]
    people:
      friend:
        wants: $tail's death left to heaven, with no inquiry held.
        hides: $friend.they prayed for $tail's death, had time to take it back, and sat and watched instead.
        excuse: $friend was the only one who helped $tail, and was repaid with ruin and months of lies.
      holder:
        wants: To be cleared of $tail's death.
        hides: >-
          $holder.they saw $tail walk off with $friend on the night of the death, and [dares|dare] not accuse the one
          person who can end the thirst.
      witness:
        wants: Protection from $friend, in return for telling what $tail meant to confess.
        hides: >-
          $witness.they [has|have] the $proof $cache, and had given $tail one more day to confess. It was the day that
          $tail.they died.
      convert:
        wants: $holder condemned tonight for $tail's murder.
        hides: >-
          $convert.they met $friend coming home soaked on the night of the death, and [has|have] chosen not to
          understand it.
      steward:
        wants: $tail's death ruled an accident, before the town kills $holder for it.
        hides: $tail asked $steward.them on the last afternoon whether confession is always right, and was told yes.
      sheriff:
        wants: Every believer asked where they were when $tail died.
        hides: >-
          $sheriff.they recognised $friend's handkerchief beside the body, and [was|were] too frightened to pick it
          up.
    bystanders:
      - The coffin moved, because the brine from it is running into $self.their yard.
      - To be told whether it is safe to speak up for $holder.
    clues:
      - at: Where the body lay
        find: The dust shows where two people sat side by side. One left a handkerchief, marked with $friend's initials.
      - at: At $tail.home
        find: >-
          A note to $friend lies unfinished on the table. It says, "It was I who ruined you. No, I must tell you this
          to your face."
      - at: At the believers' worship
        find: $friend has stopped speaking of how the teaching began, and cannot get through $tail's name.
    rumours:
      - true: $tail went round returning borrowed things on the last afternoon.
      - false: $holder has hired a witch from the city, who is behind $plague as well.
      - false: $tail drowned in a trough, and was moved afterward.
    letter:
      from: steward
      says: >-
        $tail has drowned a long way from any water, and we cannot dig a grave that will stay dry. The town blames
        $holder, who can hardly stand up. Please come before they act on it.
    demons: >-
      want $friend to go on preaching what $friend.they now [knows|know] is false. They want $visitors to condemn
      $holder.
    questions:
      - Did $tail confess for $holder's sake, or for $tail.their own?
      - What do $friend's kindness and ruin count for, against the killing?

  - id: water-kept-quiet
    rung: murder
    because: friend water-parches holder
    kills: witness
    places:
      culvert: {name: the road culvert, kind: road}
    details:
      errand: [a clean collar, Sabbath shoes, a new-brushed hat]
    gist: >-
      To save $holder from dying of thirst, $witness set out to tell $friend what $tail had done. $tail killed
      $witness.them on the way, and the believers call it a judgment.
    text: >-
      $holder was dying of thirst, and $witness could keep quiet no longer. Surely $friend would $relent on learning
      that $truth. One evening, when $friend was preaching across town, $witness put on $errand and set out with the
      $proof as evidence. On the way $witness.they stopped to give $tail fair warning. But $tail.they could not bear
      to lose the one neighbour who had been kind in the dry year. $tail followed $witness.them, pleading, as far as
      $culvert, and there killed $witness.them with a stone.
    shows: >-
      $witness was found pushed into the culvert, with a broken head. $witness.they had never joined the believers, so
      $friend calls it heaven's judgment, whoever struck the blow. $holder is still $torment.
    looming: >-
      $holder is dying. Hoping that the truth will make $friend $relent, $witness sets out to tell what $tail did.
      Given fair warning, $tail cannot bear to lose $friend's friendship, and kills $witness on the road with a stone.
    aftermath: >-
      $tail could still save $holder by confessing, and does not. $holder dies of thirst, and the believers keep
      $prize. $friend preaches that heaven has judged two unbelievers, and thanks $tail, in front of everyone, for
      being so true a friend.
    arrival: >-
      people are leaving the road to go round a culvert, though it means climbing two fences. A $tail.person is
      laying flowers on it, and shaking.
    ties: [tail killed witness, sheriff doubts friend]
    people:
      tail:
        wants: $witness's death left alone, with no search made and no questions put to $friend.
        hides: $tail.they killed $witness, and would take any punishment for it, so long as $friend was never told why.
        excuse: $tail went after $witness only to plead, and does not remember picking up the stone.
      friend:
        wants: $witness's death proclaimed as heaven's judgment on an unbeliever.
        hides: >-
          On the night of the death $friend.they [was|were] expecting $witness, who had something to say about $tail.
          $friend has taken care not to wonder what.
      holder:
        wants: $witness's killer found, beginning with a search of the culvert.
        hides: >-
          $holder.they guessed that $witness knew something, begged for help, and [fears|fear] that the begging led to
          the murder.
      convert:
        wants: $witness refused a place in $graveyard, as an enemy of the teaching.
        hides: $convert.they saw $tail go down the road with $witness, and come back alone.
      steward:
        wants: A decent funeral for $witness tomorrow, with the believers kept away.
        hides: $steward.they had advised $witness that a sinner should be warned before being exposed.
      sheriff:
        wants: Leave to question $band one at a time about $witness's death.
        hides: $sheriff.they found the bloody stone, and [has|have] been too afraid of the believers to show it.
    bystanders:
      - An escort home past the culvert, where $self.they [dares|dare] not walk alone now.
      - To be told whether $self.they will be next, having doubted the teaching too.
    clues:
      - at: In $culvert
        find: >-
          The $proof was dropped unnoticed, and lies far back in the dark. It has a label addressed to $friend: "Found
          $found. Ask $tail why your land died."
      - at: From the house nearest the culvert
        find: >-
          Two people came by at dusk from the direction of $tail.home. One walked fast, and the other kept getting in
          front and pleading.
      - at: On the body
        find: The wound was made from behind, with a stone. Somebody who was sorry closed the eyes and folded the hands.
    rumours:
      - true: $witness had dressed up to go and tell somebody something.
      - false: Something in the culvert reaches out and takes scoffers by the ankle.
      - false: $witness was to blame for $plague, and was struck down for it.
    letter:
      from: holder
      says: >-
        $witness knew of some way to make these people let me drink, and went out to try it, and has been found dead
        in a culvert. They tell me it was a judgment. I have not long myself. Please hurry.
    demons: want $tail to let $holder die too, sooner than speak. They want $visitors to spare $friend the truth.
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
      scrawl: [a nail, a belt buckle, a sharp stone]
    gist: >-
      Broken by thirst, $holder set out to beg $tail's pardon. $friend would then have disbanded the cult, so $convert
      shut $holder.them in a shed to die.
    text: >-
      Thirst taught $holder what the dry year had been for $tail. $holder.they set out to beg pardon, met $convert on
      the path, and said so. $convert knew that $friend had grown uneasy, and needed only an apology to $relent and
      send $band home. The cult had made $convert important, and $convert.they hated $holder for spoiling it.
      $convert.they offered $holder.them a rest in a lonely shed by the ditch, and barred the door.
    shows: >-
      $holder took two days to die. $convert then lifted the bar, and the town believes that $holder crawled in there
      alone and unrepentant. $tail had passed on the first night, heard knocking, knew the voice that called, and out
      of old bitterness walked on.
    looming: >-
      Humbled by thirst, $holder sets out to beg $tail's pardon. $friend needs no more than that to $relent and
      disband the cult. $convert, who would be nobody without it, bars $holder in a shed to die.
    aftermath: >-
      $convert takes charge of $prize, and keeps the believers together by finding a new enemy to parch every month.
      $friend, told that $holder died unrepentant, consents to each. By the third, $friend.they [has|have] stopped
      asking what the offence was.
    arrival: >-
      people are stacking brushwood against a small shed beside the ditch. One $tail.person has brought none, and
      stands staring at the door.
    ties: [convert killed holder, tail failed holder]
    people:
      convert:
        wants: The shed where $holder died burned tonight, as unclean.
        hides: $convert.they barred $holder in the shed, and kept coming back to listen at the door.
        excuse: $convert had staked everything on the teaching, and at first meant only to gain a night to think.
      friend:
        wants: To be told whether $friend.they [is|are] to blame for $holder's death.
        hides: $friend.they had told $convert that one word of apology from $holder would end it all.
      tail:
        wants: $holder buried with honour, though the believers forbid it.
        hides: $tail.they knew who was knocking in the shed, remembered losing $loss, and kept walking.
      witness:
        wants: $tail made to confess to $friend, before the teaching kills anyone else.
        hides: >-
          $witness.they [has|have] had $tail's $proof $cache for months, and might have saved $holder by showing it to
          $friend.
      steward:
        wants: $band ordered to disband, now that their enemy is dead.
        hides: $steward.they knew that $holder was missing, and put off the search for fear of the believers.
      sheriff:
        wants: The shed left standing until it has been searched by daylight.
        hides: $sheriff.they saw $convert at the shed door while $holder was missing, and never asked what was inside.
    bystanders:
      - To be forgiven for doing nothing to help $holder in $holder.their last week.
      - Somebody put in charge of the town's water tonight, before it is fought over.
    clues:
      - at: Inside $shed
        find: Low on the wall, scratched with $scrawl, are the words "Tell $tail I was coming to say sorry."
      - at: On the shed door
        find: >-
          It is clawed on the inside, though it was found unbarred. A thread from $convert's sleeve is caught on the
          bar.
      - at: In $holder's pocket
        find: >-
          The key of $gate has a label tied to it: "For $tail, with my apology."
    rumours:
      - true: $holder was last seen going down the ditch path, hat in hand.
      - false: $holder died cursing every well in town.
      - false: Burning the shed will rid the town of $plague.
    letter:
      from: friend
      says: >-
        We brought a thirst on $holder, who has been found dead of it in a shed, and I am being congratulated. I
        believed I was doing right, and I still think so most of the day. Please come and ask whatever you need to.
    demons: want it never known that $holder repented. They want $visitors to put a torch to $shed.
    questions:
      - Does a repentance count if nobody was allowed to hear it?
      - How far apart are the one who dropped the bar and the one who walked on?
