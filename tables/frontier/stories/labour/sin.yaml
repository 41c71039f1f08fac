beats:
  - id: labour-for-the-picture
    rung: sin
    themes: [worldliness, prosper]
    tests: [intent, property]
    because: master labour-drives hand
    cast:
      witness: {age: [24, 44], trade: carpenter, unlike: master}
    details:
      proof: [the pencilled order, the signed order]
      paper: [an illustrated weekly, a railway guide, a builders' journal]
      deed: the order to take out the props
      curse: the hollow loaves and cold stoves
    gist: >-
      Wanting the work famous, $master had the props taken from a new arch for a photograph. It fell on the exhausted
      $hand, and left $hand.them bedridden. The carpenter, $witness, knew why, and kept quiet.
    text: >-
      With $stake, $master wanted the world to see $site. When $paper sent a photographer, the props under a new arch
      spoiled the view. $master sent $hand and the gang off to the quarry for the afternoon, and gave the carpenter,
      $witness.full, a written order to take out the props. Nobody put them back. At dusk $hand returned, too tired to
      notice, and sat down to rest under the arch. It fell. The town blamed bad masonry, and $witness, afraid of being
      charged, hid the order in a tool bag and kept quiet.
    shows: >-
      $hand was left bedridden, and $plight. No other mason would take the job, so the work stopped. Since then,
      things all over town have been growing handsome and useless. Glossy loaves are hollow, and bright stoves give no
      heat.
    looming: >-
      With $stake, $master has $site photographed, and has the props taken from a new arch because they spoil the
      view. It falls on the overworked $hand, who is left bedridden, and the town blames bad masonry.
    aftermath: >-
      When the picture is printed, $kin sees that the arch had no props, and knows whom to blame. That night $kin.they
      [pushes|push] $master off the scaffold, and [pins|pin] the page to the corpse.
    arrival: >-
      the town looks like an engraving of itself, with every fence straight and every window shining. One of the
      horses leans on a hitching rail, and it crumples like pie crust.
    leaves: [master labour-injures hand]
    ties: [witness knows master, kin tends hand]
    holds: [hand]
    people:
      master:
        wants: A testimonial from $visitors for the Eastern papers, with no mention of any accident.
        hides: $master.they forgot the props over dinner with the photographer, and hid them on the night of the fall.
        excuse: >-
          $master meant to have the props put back within the hour, and never thought of anyone sitting under the
          arch.
      hand:
        wants: An inquiry into why the arch fell, so that $hand.they may know whether $hand.their own work was at fault.
        hides: >-
          $hand.they [has|have] been over every joint from memory, and no longer [trusts|trust] $hand.their own skill.
      kin:
        wants: The fifty dollars that the photographer paid the town spent on a surgeon for $hand.
        hides: $kin.they had told $hand that morning to sit down for once.
      witness:
        wants: $hand told that the arch was well built, with no questions about how $witness.they [knows|know].
        hides: >-
          $witness.they took out the props for the sake of a place in the picture, and still [has|have] $proof with
          $master's name on it.
      steward:
        wants: The photographer's fifty dollars spent on tempting a new mason to $site.
        hides: $steward.they bought a new hat for the photographer's visit, and [is|are] still pleased with it.
      sheriff:
        wants: The fallen arch left untouched until $sheriff.they [has|have] learned why it fell.
        hides: $sheriff.they [has|have] dug in the rubble already, and found no props at all.
    bystanders:
      - To be told why $self.their stove shines like new and will not warm the house.
      - A share of the photographer's money, since $self.they whitewashed a fence for the occasion.
    clues:
      - at: In a shed to which only $master has the key
        find: >-
          The props of the fallen arch are stacked under a canvas. There is not a scratch on them, so they were taken
          out before it fell.
      - at: In $master's desk
        find: The town's only copy of the picture shows the arch standing with no props, on the day that it fell.
      - at: From the gang
        find: $master sent them all to the quarry with $hand that day, and kept back only $witness.
    rumours:
      - true: The whole gang was sent off to the quarry on the day of the photograph.
      - false: The mason skimped the mortar, out of spite.
      - false: The photographer's machine draws the strength out of things.
    letter:
      from: steward
      says: >-
        Our town is soon to be in the papers. We have never looked so well, and I cannot account for the complaints of
        cold and hunger. There has also been an accident to our mason, $hand, who would like a blessing.
    demons: want $town to be admired until it starves. They want $visitors to sit for a picture.
    questions:
      - How guilty is a person who meant to put the props back, and forgot?
      - Does the photographer's fee belong to the town, or to $hand?

  - id: labour-six-oclock
    rung: sin
    themes: [violence, oppress]
    tests: [blood, second-chance]
    topics: [maiming]
    because: master labour-drives hand
    cast:
      witness: {age: [19, 26], status: single, trade: hod carrier, unlike: master}
    details:
      - proof: the bent level
        tool: a brass level
        deed: the blow on the scaffold
        curse: the biting tools
      - proof: the bloodied square
        tool: an iron square
        deed: the blow on the scaffold
        curse: the biting tools
    gist: >-
      When the exhausted $hand at last sat down and refused to go on, $master struck $hand.them off the scaffold, and
      left $hand.them bedridden. The hod carrier, $witness, saw it, and let it pass for a slip.
    text: >-
      With $stake, $master drove $hand harder still. One evening, kept on after most of the gang had gone home,
      $hand.they laid down the trowel, sat on the edge of the scaffold to rest, and would not go on. $master, who had
      never been disobeyed, shouted "Get up" three times, and then swung $tool from behind. $hand fell thirty feet and
      lost a leg, and remembers nothing of that day. The hod carrier, $witness.full, saw the blow from below and took
      the tool home, but needed the job, and agreed that it was a slip.
    shows: >-
      $hand was left bedridden, and $plight. No other mason would take the job, so the work stopped. Since then, the
      tools in every house and shop have begun to bite their owners. Axes jump, needles go under nails, and only those
      who curse and beat them can get a day's work done.
    looming: >-
      Worn out by $toil, $hand sits down on the scaffold and will not go on. In a rage $master knocks $hand.them off
      it. $hand loses a leg and remembers nothing, and it passes for a slip.
    aftermath: >-
      The sheriff cannot believe that $hand slipped, and climbs the scaffold to ask $master a few questions. $master
      finds the second blow easier than the first, and this one kills. The sheriff's hat stays up there for a week.
    arrival: >-
      a sweet-faced old woman with bandaged fingers is thrashing a spade against a wall and calling it names. When it
      has had enough she begs its pardon, and it barks her shin.
    leaves: [master labour-injures hand]
    ties: [witness knows master, kin tends hand]
    holds: [hand]
    people:
      master:
        wants: The fall recorded as an accident, so that the branch will pay $hand a pension.
        hides: $master.their right arm has been stiff since the blow, and rises by itself when anyone sits down.
        excuse: >-
          Until that evening on the scaffold $master had never struck anyone, and $master.they sat all night outside
          $hand's door.
      hand:
        wants: To be released from all obligation to work for $master again.
        hides: $hand.they [flinches|flinch] whenever $master visits, and [does|do] not know why.
      kin:
        wants: $master and $witness questioned on oath about the fall.
        hides: $kin.they found a square-cornered wound on the back of $hand's head, as if made by a tool.
      witness:
        wants: To leave for some other town tonight, without being questioned.
        hides: $witness.they saw $master raise the tool, and had time to shout a warning.
      steward:
        wants: The town's tools blessed, so that they stop wounding people.
        hides: $steward.they kicked $steward.their own razor across the room, and had the best shave in years.
      sheriff:
        wants: $witness kept in town until $witness.their account of the fall stops changing.
        hides: $sheriff.they [has|have] already guessed, and [is|are] afraid to accuse $master without a witness.
    bystanders:
      - $self.their axe blessed. It has cut $self.them twice, and $self.they will not curse it.
      - To be told whether it is a sin to swear at a churn, if nothing else works.
    clues:
      - at: Under $witness's mattress
        find: $proof is wrapped in a sack. It has $master's initials on it, and $hand's hair on one corner.
      - at: In $master's tool chest
        find: >-
          One tool is missing. In its place is an unsent note to $hand that begins, "I only meant to make you get up."
      - at: On the top staging
        find: >-
          $hand's trowel lies wiped clean, where it was laid down before the fall. The planks are dry and sound, with
          no mark of a skid.
      - at: From the nearest house
        find: $master was heard to shout "Get up" three times, and that was before the fall.
    rumours:
      - true: The mason had stopped work some minutes before falling.
      - false: The hod carrier jogged the plank, and is being shielded.
      - false: The mason had been drinking, and stepped back to admire the work.
    letter:
      from: kin
      says: >-
        $hand, who never slipped in a lifetime, has fallen off the scaffold, and cannot remember how. The two who were
        there will not look me in the face. Excuse the blots, as the pen has bitten me twice.
    demons: want it learned that only blows get work done. They want $visitors to lose their tempers.
    questions:
      - Should a whole life be judged by one blow?
      - Is $hand better off not knowing?

  - id: labour-dared-the-sky
    rung: sin
    themes: [blasphemy, endanger]
    tests: [intent, greater-good]
    topics: [fire]
    because: master labour-drives hand
    cast:
      witness: {age: [50, 66], status: widowed, trade: hoist tender, unlike: master}
    details:
      proof: [the melted plumb bob, the scorched hat]
      boast: [had taken six days over the world and botched it, could wait like any other customer]
      deed: the dare shouted in the storm
      curse: the daily thunderbolts
    gist: >-
      Sooner than lose an hour, $master kept $hand aloft in a storm and dared $god to strike. Lightning left $hand
      bedridden, and has struck the town daily since. Only the hoist tender, $witness, heard the dare.
    text: >-
      With $stake, $master would not let even weather stop the work. When a storm sent the gang running, $master.they
      kept $hand aloft, shouted that $god $boast, and dared Him to strike the best builder there. $master meant
      $master.themself. The bolt hit $hand, who had just sat down to rest. $hand.they lived, but [remembers|remember]
      nothing. The hoist tender, $witness.full, had stayed at the rope and heard it all, but was afraid of being
      struck for repeating it.
    shows: >-
      $hand was left burned and bedridden, and $plight. The town wondered what sin had drawn the lightning. No other
      mason would take the job, so the work stopped. Since then, bolts have fallen daily from a clear sky, on barns
      and sheds, and never on $site.
    looming: >-
      With $stake, $master will not lose an hour. $master.they [keeps|keep] the weary $hand aloft in a storm, and
      [dares|dare] $god to strike. The lightning hits $hand, who is left burned and bedridden.
    aftermath: >-
      The town decides that $hand must have sinned, and the Steward preaches on it five weeks running. $kin, who has
      nursed the burns, comes to the sixth sermon with a mason's hammer, and kills the Steward before the blessing.
    arrival: >-
      a woodpile bursts into flame under a blue sky, with a crack that sets the horses plunging. The townspeople
      hardly turn round. They all go about bent double, and nobody is carrying anything made of iron.
    leaves: [master labour-injures hand]
    ties: [witness knows master, kin tends hand]
    holds: [hand]
    people:
      master:
        wants: $site declared blessed, since the lightning now spares it.
        hides: $master.they [lies|lie] awake, stung that the bolt did not take $master.them for the best builder there.
        excuse: $master boasted in the storm to hide being frightened, and never thought that heaven was listening.
      hand:
        wants: To be told what $hand.they did to be singled out by $god.
        hides: $hand.they had been praying all that week for anything that would let $hand.them lie down.
      kin:
        wants: The town told from the pulpit that $hand was not struck for any sin.
        hides: $kin.they [has|have] searched $hand's things for signs of a sin, twice.
      witness:
        wants: $site given up for good, with nobody asking why $witness.they [is|are] afraid of it.
        hides: $witness.they laughed when $master dared heaven, and [is|are] sure of being struck next.
      steward:
        wants: $hand brought to confess some sin, so that the lightning will stop.
        hides: $steward.they [has|have] quietly moved $steward.their own flour to $site, which is never struck.
      sheriff:
        wants: Lightning rods put up on every barn, whatever the Steward says about providence.
        hides: $sheriff.they put one rod up already. The lightning went round it.
    bystanders:
      - $hand moved out of town, since the lightning began with $hand.them.
      - Shelter for $self.their stores under $site, the one place that is never struck.
    clues:
      - at: Under some sacks at $site
        find: >-
          $master has hidden the slab that $master.they stood on in the storm. Burned into it are $master.their boot
          prints, and the words "I dare you".
      - at: Wherever $master prays
        find: Thunder mutters at the first word, and stops when $master does.
      - at: From the gang
        find: >-
          Looking back as they ran, they saw $master on top of the wall, shaking a fist at the sky. $hand was lower
          down, and by rights the safer.
    rumours:
      - true: The lightning passed over the highest head on the wall to get at a lower one.
      - false: The mason had carved something filthy where only heaven could see it.
      - false: There is lodestone in the quarry, which draws the lightning.
    letter:
      from: steward
      says: >-
        We have been struck by lightning forty-one times since the last cloud. It began with our mason, $hand, whom I
        always thought a good sort of person. We are losing our stores. Come on foot for the last mile.
    demons: want the town's food burned and $hand blamed. They want $visitors to ask $hand what the sin was.
    questions:
      - Does $master answer for the bolt, or only for the words?
      - What is to be thought of a heaven that seems to have hit the wrong one?

  - id: labour-tarred-rope
    rung: sin
    themes: [deceit, worsen]
    topics: [maiming]
    tests: [truth, law]
    because: master labour-drives hand
    cast:
      witness: {age: [30, 58], status: single, trade: timekeeper, unlike: master}
    details:
      proof: [the end of rotten rope]
      wait: [five weeks, two months]
      deed: the tarred rope
      curse: the breaking ladders and chairs
    gist: >-
      To save time, $master passed off a rotten rope as new. It dropped the exhausted $hand, who was left bedridden
      and blamed for the fall. The timekeeper, $witness, knew the truth, and kept quiet.
    text: >-
      With $stake, $master could not bear to see the work stand still. When the hoist rope rotted, $master.they would
      not wait $wait for another, but tarred it by night and called it new. Next day $hand, too tired for the ladders,
      sat down to rest on a load that was going up, and the rope broke. $master reported that $hand.they had been
      swinging on the hoist for fun. The timekeeper, $witness.full, found a rotten end and understood, but needed the
      job, and said nothing.
    shows: >-
      $hand was left bedridden with both legs crushed, and $plight. No other mason would take the job, so the work
      stopped. Since then, sound-looking ladders and chairs have been breaking in every house and barn, and the hired
      people who fall are blamed, just as $hand was.
    looming: >-
      With $stake, $master will not stop work to wait for a hoist rope, but tars the rotten one and calls it new. It
      drops the overworked $hand, who has both legs crushed and is blamed for the fall.
    aftermath: >-
      $kin finds tar on $master's gloves, and says nothing. When work starts again, $kin.they [asks|ask] for a job at
      the hoist. One morning $master rides up to inspect the top, on a good new rope, and $kin lets go of it. The drop
      is fatal.
    arrival: >-
      a hired girl is testing each board of a porch with her toe before she steps on it. The fourth looks the best,
      and she goes through to the knee. Her employer comes out and fines her a dime.
    leaves: [master labour-injures hand]
    ties: [witness knows master, master accuses hand, kin tends hand]
    holds: [hand]
    people:
      master:
        wants: $hand officially found at fault for the fall, and the matter closed.
        hides: $master.they [has|have] scrubbed $master.their hands raw, and can still smell tar.
        excuse: >-
          $master tried the tarred rope with $master.their own weight, and truly thought that it would hold.
      hand:
        wants: The record corrected to say that $hand.they [was|were] not fooling about.
        hides: $hand.they knew that riding the hoist is forbidden, and had been doing it for a year.
      kin:
        wants: An inquiry into how a new rope came to break.
        hides: $kin.they believed $master's report at first, and scolded $hand for it.
      witness:
        wants: $visitors to leave the builders' account books unopened.
        hides: >-
          $witness.they entered a new rope in the books at $master's word, and [keeps|keep] $proof in the same drawer.
      steward:
        wants: A sermon on carelessness among hired people, who have lately been breaking everything.
        hides: $steward.they charged $steward.their own washerwoman for a tub.
      sheriff:
        wants: No more hired people fined for breakages, until somebody can explain why so much is breaking.
        hides: $sheriff.they [keeps|keep] a tenth of each fine, and [is|are] ashamed of how much it has come to.
    bystanders:
      - Relief from a fine for a ladder that broke under $self.them.
      - $visitors to test $self.their well rope, since $self.they no longer [trusts|trust] anything that looks sound.
    clues:
      - at: Under the rubble heap at the works
        find: >-
          The broken "new" rope is glossy with tar, and grey dust inside. It is the old one, and one of $master's cuff
          buttons is stuck in the tar.
      - at: At $store
        find: No rope has come on any wagon this year. $master bought a bucket of tar, after hours.
      - at: At $master.home
        find: A good pair of gloves has been pushed behind the stove, stuck together with tar.
    rumours:
      - true: Nobody remembers unloading the new rope.
      - false: The mason was swinging on the hoist for a bet.
      - false: The hired people are breaking things on purpose, by agreement.
    letter:
      from: hand
      says: >-
        I am flat on my back, and they have put down that it came of playing on the hoist. I have not played at
        anything for years. Please come and put the record straight.
    demons: want the poor to pay for every rotten thing in $town. They want $visitors to go by the written report.
    questions:
      - Which was the worse lie, the one before the fall or the one after?
      - Does it matter that $hand was breaking a rule?
