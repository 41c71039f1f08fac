beats:
  - id: labour-the-tablet
    rung: murder
    topics: [captivity]
    because: kin labour-spends hand
    kills: master
    death_hidden: true
    details:
      words: [WHO BUILT THIS UNAIDED, THE WORK OF ONE PAIR OF HANDS]
    gist: >-
      After all that $hand had suffered, the dedication tablet named only $master. $kin saw it, and walled $master up
      alive. The town has been told that $master is away.
    text: >-
      $kin had kept $master's secret, and let the sorcery leave $hand $toll, all $hope. Then came the dedication
      tablet, ordered long before. It bore $master's name and the words "$words". After $toil, $hand was not even
      mentioned. It was one wrong too many. $kin asked $master to look at a crack inside a hollow in the stonework,
      out of everyone's sight, and then levered a slab across the opening.
    shows: >-
      $kin says that $master has gone for lime. A faint knocking in the wall, which people put down to the sorcery,
      stopped on the third day, when $master died. Since then $master.their hound has not left the spot, and the last
      few stones slide off as fast as they are laid, so the sorcery goes on draining $hand.
    looming: >-
      With the work almost done and $hand $toll, a dedication tablet arrives. It gives $master all the credit. $kin
      cannot bear it, and walls $master up alive in the stonework.
    aftermath: >-
      No more stones will stay on the wall in which $master died. The last one is never set, and the sorcery runs on
      until $hand dies of it. $kin is still up on the scaffold, trying.
    arrival: >-
      a great stone work stands all but finished, hung with bunting. High up, $sight. A hound is lying with its nose
      against one part of the wall, and people walk a long way round it.
    ties: [kin killed master, sheriff suspects kin]
    holds: [hand]
    people:
      kin:
        wants: $site blessed tonight, so that the last stones will stay on and $hand be saved.
        hides: While the knocking lasted, $kin.they kept going back to read the tablet aloud to the wall.
        excuse: For years $kin had watched $hand do the work while $master got the praise.
      hand:
        wants: The sorcery stopped tonight, even if $site is never finished.
        hides: $hand.they once told $kin about that hollow, and [has|have] guessed where $master is.
      witness:
        wants: A promise of no punishment, before $witness.they [tells|tell] $visitors who caused $hand's injury.
        hides: $witness.they knew what the tablet said, and told $kin where it was stored.
      convert:
        wants: Nobody allowed to open the wall, for fear of bringing the whole work down.
        hides: $convert.they thought $convert.they heard a cry with the knocking, and started a loud hymn.
      steward:
        wants: $master recorded as having left town, so that the talk will stop.
        hides: >-
          $steward.they told people to pay no heed to the knocking, and now [dreads|dread] what a search would find.
      sheriff:
        wants: The wall opened where the knocking was heard, with $visitors there to keep the believers off.
        hides: $sheriff.they heard the knocking on the second day, and [was|were] too afraid of the sorcery to go near.
    bystanders:
      - To be told that the knocking $self.they heard from the wall was nothing.
      - $master found, and made to pay a bill for hauling stone.
    clues:
      - at: Low in the wall
        find: >-
          One slab is set without mortar. The end of $master's folding rule has been pushed out beside it, from
          inside.
      - at: On the dedication tablet, stored under the scaffold
        find: $master's name has been hacked out with a kitchen knife. The broken tip matches a knife of $kin's.
      - at: At $master.home
        find: >-
          $master's purse and travelling coat are still on the peg. On the desk is an order to the stonecutter, not
          yet sent, to add $hand's name to the tablet.
    rumours:
      - true: Nobody saw $master leave town, and no wagon is missing.
      - false: $master has run off to escape the believers.
      - false: The knocking at the works was death watch beetle in the scaffold.
    letter:
      from: sheriff
      says: >-
        Our great work is all but finished, and $master, who lived for that day, has vanished. I am told that there is
        nothing in the wall. I had not asked. Bring a crowbar.
    demons: want $town to live beside that wall and say nothing. They want $visitors to bless it.
    questions:
      - Does what $master did to $hand count for anything in $kin's defence?
      - If opening the wall may bring down all that $hand built, should it be opened?

  - id: labour-three-days-short
    rung: murder
    because: kin labour-spends hand
    kills: witness
    places:
      pit: {name: the lime pit, kind: yard}
    details:
      weapon: [a lime rake, a scaffold pole, a mortar hoe]
    gist: >-
      Seeing that the sorcery would kill $hand, $witness meant to tell the town everything and stop the work. $master
      killed $witness, three days short of the finish.
    text: >-
      Seeing that $hand was dying, $witness resolved to break up the believers by telling the town about $deed, and
      how $kin had hushed it up. $witness.they gave $master fair warning, one night beside $pit, out of sight of the
      scaffold. $master begged for three more days to finish $site, and was told that $hand might not live so long.
      Facing disgrace with the end in sight, $master snatched up $weapon, struck once, and rolled the body into the
      lime.
    shows: >-
      $witness was found in the lime next morning, and $master called it an accident. The sheriff has held up the
      burial. Since the death the mortar has been warm and slow to set, so that the finish is always three days off.
      The sorcery goes on, and $hand is sinking.
    looming: >-
      Seeing $hand $toll, $witness threatens to break up the believers by telling the town about $deed. $master, three
      days from the finish, kills $witness.them and calls it an accident.
    aftermath: >-
      Nothing is ever proved about $witness's death. The last stone is set in the end, and $hand dies within the hour.
      $master means to confess, but is offered a new work in the next county, and goes.
    arrival: >-
      a coffin stands on trestles beside the road, grey with stone dust. On the scaffold above it, $sight. A
      $master.person with a watch asks the riders to keep the way clear.
    ties: [master killed witness, kin shields master]
    holds: [hand]
    people:
      master:
        wants: Three more days to finish the work, before anyone is questioned.
        hides: $master.their arms are raw with lime burns, under the sleeves.
        excuse: $master had come to believe that only the last stone could save $hand.
      kin:
        wants: No inquest on $witness, since it would stop the work.
        hides: $kin.they saw $master come away from $pit that night, white to the elbows, and said nothing.
      hand:
        wants: The work stopped tonight, as $witness promised it would be.
        hides: $hand.they begged $witness to find some way of stopping it, and now [blames|blame] $hand.themself.
      convert:
        wants: The death preached as heaven's judgment on an unbeliever.
        hides: $convert.they found the weapon lying by the pit, and scrubbed off the blood for the sake of the work.
      steward:
        wants: $witness buried quickly, as the victim of an accident.
        hides: $steward.they had been asked by $witness to call a town meeting, and put it off for a day.
      sheriff:
        wants: $master locked up tonight on suspicion, even if it stops the work.
        hides: $sheriff.they [has|have] not had the stomach to examine the body, and [is|are] going on a guess.
    bystanders:
      - $witness given a decent funeral, with the work stopped for it.
      - The work let run three more days, after all that the town has put into it.
    clues:
      - at: At $pit
        find: >-
          The rail is unbroken and breast high, so nobody fell in by chance. Against it leans $weapon, scrubbed clean.
      - at: On the body
        find: The skull is broken. One fist is closed on a strip torn from $master's coat.
      - at: At $witness.home
        find: A speech for the town lies on the table. It begins, "I should have said this when $master crippled $hand."
    rumours:
      - true: $witness had been going about with a paper, learning something by heart.
      - false: $witness had been stealing lime, and overreached.
      - false: The work takes a life for every fifty feet.
    letter:
      from: hand
      says: >-
        $witness was going to get this work stopped, and now they tell me that $witness.they fell in the lime and
        died. I do not believe it was an accident. I do not think I have long, so please hurry.
    demons: want the work finished, and thought worth it. They want $visitors to grant three days.
    questions:
      - If the work is stopped now, what was it all for?
      - Who let it come to this, among all those who knew a little?

  - id: labour-last-stone
    rung: murder
    topics: [domestic-violence]
    because: kin labour-spends hand
    kills: hand
    details:
      wish: [kept bees, gone to sea, run a ferry]
    gist: >-
      Worn out by the sorcery, $hand said that the work had never been worth it. $kin had done it all for $hand.their
      sake. In a fury $kin.they had it finished in one night, knowing that the strain would kill $hand.them.
    text: >-
      $hand had asked in vain for the sorcery to be stopped, and at last spoke plainly. After $toil, $hand.they hated
      $site, wished that $hand.they had $wish instead, and thought $kin a harder taskmaster than $master. $kin had
      staked everything on the work, all $hope, and could not bear such thanks. Swearing in a rage that $hand would
      have it, wanted or not, $kin.they ordered $band to $harder and finish by morning, knowing that the strain would
      kill $hand.them.
    shows: >-
      The last stone went on at dawn, a week ago. $hand died as it settled. The sorcery ended, though $curse did not.
      The believers call it a holy death, and most of the town is glad to agree. The burial has been put off until the
      dedication feast. $kin has not been able to go home.
    looming: >-
      Lying $toll, $hand says that the work was never worth it. $kin, who has done it all for $hand.their sake, is
      furious, and orders $band to $harder and finish in one night. The strain kills $hand.
    aftermath: >-
      Other towns send to ask how the work was done so fast. The believers explain that it costs only one good mason,
      and three of those towns decide that they can spare one.
    arrival: >-
      tables are being laid for a feast below a great stone work, newly finished. A coffin heaped with wilted wreaths
      stands in front of it. A $kin.person stands apart, and will not look at the coffin.
    ties: [kin killed hand, witness suspects kin]
    people:
      kin:
        wants: To be told that $hand was raving on the last evening, and had been grateful at heart.
        hides: $kin.they knew that $hand was dying and begging for a rest, and told the others to go faster.
        excuse: $kin had nursed $hand for months, and had hardly slept.
      master:
        wants: $site dedicated tonight, with no inquiry into how it was finished.
        hides: $master.they begged $kin to stop that night, and then stayed to see the last stone set.
      witness:
        wants: $hand buried out of sight of $site.
        hides: $witness.they came to visit $hand, heard the quarrel through the window, and went home.
      convert:
        wants: $hand entombed in $site as a saint.
        hides: $convert.they made up the holy last words that everyone is repeating.
      steward:
        wants: $hand recorded as having died of the old injury, so that the town can be at peace.
        hides: >-
          $steward.they [was|were] called to the deathbed at midnight, and stopped on the way to watch the building.
      sheriff:
        wants: $kin questioned tonight about why the work was hurried.
        hides: $sheriff.they saw that night what the believers were doing, and [was|were] afraid to stop them.
    bystanders:
      - To be told whether it is a sin to use $site, after what it cost.
      - A chip of the last stone, to cure a sick friend.
    clues:
      - at: From the next-door neighbour
        find: >-
          On the last evening $hand was heard to say, "I never wanted it." $kin shouted, "You shall have it by
          morning," and ran to rouse the believers.
      - at: In the day book
        find: >-
          $master had spread the last courses over six days, "as the most $hand can bear". This is struck out, and
          "Tonight" added in $kin's writing.
      - at: At $hand.home
        find: On the wall by the bed, $hand scratched on the last night, "Tell $kin to stop."
    rumours:
      - true: There was shouting in the mason's house on the evening before the work was finished.
      - false: The mason's last words were "It is good."
      - false: The mason rose from bed and was seen setting the top stone.
    letter:
      from: witness
      says: >-
        The work is finished, and $hand is dead. You will be told that it was a beautiful end. A week's building was
        done in the one night, and I want someone to ask what the hurry was.
    demons: want the death admired. They want $visitors to say that at least it was not for nothing.
    questions:
      - May a town use a good thing that was made this way?
      - How much of this death belongs to $master, who began it?

  - id: labour-next-job
    rung: murder
    because: kin labour-spends hand
    kills: convert
    details:
      weapon: [a plumb line, a chalk line]
      next: [a courthouse, a wall round the town, a temple]
    gist: >-
      $hand had endured the sorcery because it would soon end. When a believer, $convert, revealed that twelve more
      works were to follow, $hand strangled $convert from the bed. $kin has taken the blame.
    text: >-
      $hand held on only by counting the days to the finish. Then $convert, left alone with $hand.them, bent over the
      bed and let out a secret. The sorcery worked so well that $master had planned twelve more buildings, beginning
      with $next, and meant to use $hand for every one. $convert had been persuaded that heaven required these too,
      and urged patience. After $toil, $hand saw that there would never be an end, and hated the gentle voice that
      said so. $hand.they still had a mason's arms, and took $weapon from the bedpost, looped it round $convert's
      neck, and pulled.
    shows: >-
      $kin found the body, confessed to shield $hand, and is in $lockup. $hand has confessed too, but the town has
      seen how ill $hand.they [is|are], and few believe it. The sorcery has been let lapse until after the funeral,
      and $respite. $master knows how it is worked, and means to start it again.
    looming: >-
      Lying $toll, $hand holds on only because the work will soon end. Then $convert bends over the bed with a secret:
      $master has planned twelve more buildings, to go up in the same way, and $hand must be patient. Unable to reach
      $master or to bear that gentle voice, $hand strangles $convert. $kin takes the blame.
    aftermath: >-
      The false confession sends $kin to prison, and the sorcery rests only until $hand has mended a little. Then
      $master starts it again, finishes $site, and stakes out the first of the twelve new buildings.
    arrival: >-
      a hoarse voice inside a small house is calling, "It was me." Nobody stops. From the window of the lockup a
      $kin.person shouts back, "It was not."
    ties: [hand killed convert, kin shields hand, sheriff guards kin]
    holds: [hand, kin]
    people:
      hand:
        wants: To be sent to prison for the killing, a long way from here.
        hides: $hand.they would have done the same to $kin, if $kin.they had brought the news.
        excuse: $hand had begged the believers to stop, every day, and been thanked for $hand.their patience.
      kin:
        wants: To be sentenced for the killing tonight, before anyone listens to $hand.
        hides: $kin.they could still ruin $master by telling of $deed, but cannot face $hand learning who hushed it up.
      master:
        wants: $hand handed over to the believers' care, so that the building can go on.
        hides: $master.they [has|have] already taken deposits on three of the twelve buildings, behind $kin's back.
      witness:
        wants: $hand moved tonight to a house that no believer can enter.
        hides: $witness.they hung the cord on the bedpost, so that $hand should have something of the trade to hold.
      steward:
        wants: $kin's confession accepted, so that $convert can be buried and mourned without more questions.
        hides: >-
          $steward.they [believes|believe] that $hand did it, but would sooner punish $kin, whose teaching led
          $convert to that bedside.
      sheriff:
        wants: $kin released tonight, since $kin.their confession is plainly false.
        hides: $sheriff.they [has|have] had three different accounts from $kin of how it was done.
    bystanders:
      - To bear witness that $kin was at the works when $convert died.
      - The believers kept at their building. They had promised $self.them a stone house.
    clues:
      - at: On the cord that killed $convert
        find: >-
          It is tied with a mason's hitch, and was pulled from below, by somebody lying down. $kin cannot tie that
          knot.
      - at: Under $hand's bed
        find: >-
          A list of twelve buildings fell from $convert's pocket. $master has noted on it, "With rests between, $hand
          should last for all these."
      - at: On $hand's wrist
        find: >-
          The cord has left a deep weal, where it was wound for the pull. $hand.they [shows|show] it to everyone, and
          [is|are] thought to be raving.
    rumours:
      - true: $kin was seen at the building works at the hour when $convert died.
      - false: $kin and $convert had fallen out over who should lead the believers.
      - false: The cord that strangled $convert did it by itself.
    letter:
      from: sheriff
      says: >-
        $convert has been strangled, and I have two confessions. One is from $kin, who was somewhere else, and the
        other from $hand, who cannot get out of bed. The town prefers the first. I would like your opinion.
    demons: want $hand found innocent and kept in use. They want $visitors to accept $kin's confession.
    questions:
      - What sentence fits a killer who has been used as $hand has?
      - Should $kin, whose teaching led to all this, be allowed to take the punishment?
