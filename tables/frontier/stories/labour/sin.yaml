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
    gist: >-
      Wanting the work famous, $master had the props taken from a new arch for a photograph, and it fell on the
      exhausted $hand. Only the carpenter, $witness, knew why it fell.
    text: >-
      After driving $hand so hard, $master wanted more than the town's praise for it. When $paper back East sent a
      photographer, $master.they wanted $site to look further on than it was, and gave the carpenter, $witness.full,
      a written order to draw the props from an arch whose mortar had not set. Nobody told $hand, who came back worn
      out from an errand and sat down under the arch. It fell and broke $hand.their hip, leaving $hand.them
      bedridden, and the work stopped. Having drawn the props, $witness kept quiet.
    shows: >-
      All over town, things are growing handsome and useless. Glossy loaves are hollow, and bright stoves give no
      heat. Yet the picture has brought in money and admiring letters.
    looming: >-
      Wanting $site to look well in a photograph, $master has the carpenter, $witness.full, draw the props from a new
      arch. It falls on $hand, who is resting under it and is left bedridden. The work stops. $witness shares the
      blame, and keeps quiet.
    arrival: >-
      the town looks like an engraving of itself, with every fence straight and every window shining. One of the
      horses leans on a hitching rail, and it crumples like pie crust.
    leaves: [master labour-injures hand]
    ties: [witness knows master, kin tends hand]
    holds: [hand]
    people:
      master:
        wants: A testimonial from $visitors for the Eastern papers, with no mention of any accident.
        hides: $master.they meant to have the props put back, and went to lunch with the photographer.
        excuse: One picture could bring in enough to finish the work and pay everybody.
      hand:
        wants: To be carried out to the fallen arch, and learn what $hand.they did wrong.
        hides: >-
          $hand.they [has|have] been over every joint from memory, and no longer [trusts|trust] $hand.their own
          skill.
      kin:
        wants: The money sent by $master's admirers spent on a surgeon for $hand.
        hides: $kin.they had told $hand that morning to sit down for once.
      witness:
        wants: $hand told that the arch was well built, with no questions about how $witness.they [knows|know].
        hides: $witness.they got five dollars and a place in the picture, and [has|have] kept $proof.
      steward:
        wants: The money sent by $master's admirers spent on finishing $site.
        hides: $steward.they bought a new hat for the photograph, and [is|are] still pleased with it.
      sheriff:
        wants: The fallen arch left untouched until $sheriff.they [has|have] learned why it fell.
        hides: $sheriff.they [has|have] dug in the rubble already, and found no props at all.
    bystanders:
      - To be told why $self.their stove shines like new and will not warm the house.
      - A share of the Eastern money, since $self.they hauled stone for nothing.
    clues:
      - at: Behind the lime shed
        find: >-
          The props of the fallen arch are stacked under a canvas, without a scratch on them. They were taken out
          before it fell.
      - at: In the printed picture
        find: The arch stands clear against the sky. By the day book, its mortar was three days old.
      - at: From the gang
        find: $hand was sent to the quarry that morning on an errand that turned out to be nothing.
    rumours:
      - true: The arch looked better on the day it fell than it had any right to.
      - false: The mason skimped the mortar, out of spite.
      - false: The photographer's machine draws the strength out of things.
    letter:
      from: steward
      says: >-
        You may have seen our town in the papers. We have never looked so well, and I cannot account for the
        complaints of cold and hunger. There has also been an accident to our mason, $hand, who would like a
        blessing.
    demons: want $town to be admired until it starves. They want $visitors to sit for a picture.
    questions:
      - How guilty is a person who only forgot?
      - May the money be kept, if it goes to $hand?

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
      - proof: the bloodied square
        tool: an iron square
    gist: >-
      When the exhausted $hand at last sat down and refused to go on, $master struck $hand.them off the scaffold.
      The hod carrier, $witness, saw it, and let it pass for a slip.
    text: >-
      One evening, after years of being driven, $hand laid down the trowel with the mortar still wet, and sat on the
      edge of the scaffold. $master ordered $hand.them up three times, and then swung $tool at $hand.their head.
      $hand.they fell thirty feet, lost a leg and took to bed, and the work stopped. $hand.they [remembers|remember]
      the blow, but [keeps|keep] quiet because $master now feeds the household. The hod carrier, $witness.full,
      caught the tool as it dropped, but needed the job, and agreed that it was a slip.
    shows: >-
      Tools all over town have turned on the mild and patient. Axes jump, needles go under nails, and only those who
      curse and beat their tools can get a day's work from them.
    looming: >-
      Worn out at last, $hand sits down to rest and will not go on. In a rage $master strikes $hand.them off the
      scaffold. $hand.they [is|are] left bedridden, and the work stops. The hod carrier, $witness.full, sees the
      blow, but needs the job and calls it a slip.
    arrival: >-
      a sweet-faced old woman with bandaged fingers is thrashing a spade against a wall and calling it names. When
      it has had enough she begs its pardon, and it barks her shin.
    leaves: [master labour-injures hand]
    ties: [witness knows master, kin tends hand]
    holds: [hand]
    people:
      master:
        wants: A pension voted to $hand, and the fall recorded as an accident.
        hides: $master.their right arm has been stiff since, and rises by itself when anyone sits down.
        excuse: $master.they had never struck anyone before, and sat up all that night outside $hand's door.
      hand:
        wants: A pension, and no inquiry into $hand.their fall.
        hides: >-
          $hand.they [is|are] afraid that the household would starve if $master went to jail.
      kin:
        wants: An inquiry into the fall, with everyone who was on the scaffold put on oath.
        hides: $kin.they shaved $hand's head to dress it, and found a wound with a square corner.
      witness:
        wants: To leave for some other town tonight, without being questioned.
        hides: $witness.they [has|have] $proof hidden under the mattress.
      steward:
        wants: The town's tools blessed, so that they stop wounding people.
        hides: $steward.they kicked $steward.their own razor across the room, and had the best shave in years.
      sheriff:
        wants: $witness kept in town until $witness.their account of the fall stops changing.
        hides: $sheriff.they [has|have] begun treating prisoners as people treat their spades.
    bystanders:
      - $self.their axe blessed. It has cut $self.them twice, and $self.they will not curse it.
      - To be told whether it is a sin to swear at a churn, if nothing else works.
    clues:
      - at: In $master's tool chest
        find: >-
          The fitted bed for $tool is empty. Tucked into it is an unsent note to $hand that begins, "I only meant to
          make you get up."
      - at: On the top staging
        find: >-
          $hand's trowel lies wiped clean, where it was laid down before the fall. The planks are dry and sound,
          with no mark of a skid.
      - at: From the nearest house
        find: $master was heard to shout "Get up" three times, and that was before the fall.
    rumours:
      - true: The mason had stopped work some minutes before falling.
      - false: The hod carrier jogged the plank, and is being shielded.
      - false: The mason was drying out a wet boot, and stepped back.
    letter:
      from: kin
      says: >-
        $hand, who never slipped in a lifetime, has fallen off the scaffold, and will not talk about it. Everybody
        is being very generous. Excuse the blots, as the pen has bitten me twice.
    demons: want it learned that only blows get work done. They want $visitors to lose their tempers.
    questions:
      - Should one blow outweigh all that $master has done since?
      - If $hand would sooner have bread than justice, who may overrule that?

  - id: labour-dared-the-sky
    rung: sin
    themes: [blasphemy, endanger]
    tests: [intent, greater-good]
    topics: [fire]
    because: master labour-drives hand
    cast:
      witness: {age: [50, 66], status: widowed, trade: hoist tender, unlike: master}
    details:
      proof: [the melted plumb bob, the fused chain, the scorched hat]
      boast: [had taken six days and scamped it, had never had to work to a line, could wait like any other customer]
    gist: >-
      Sooner than lose an hour, $master kept $hand aloft in a storm and dared $god to stop the work. The lightning
      struck $hand. Only the hoist tender, $witness, heard the dare.
    text: >-
      $master had grown so used to driving $hand that not even weather was allowed to interfere. When a storm sent
      the gang running, $master.they kept $hand aloft, stood on the wall, and shouted that $god $boast, and might
      strike the best builder here if He dared. The bolt struck $hand, who had just stopped for breath.
      $hand.they [was|were] carried to bed, burned and remembering nothing, and the work stopped. The hoist tender,
      $witness.full, heard everything, and was too frightened to repeat it.
    shows: >-
      Lightning has since fallen daily out of a clear sky, on barns, woodpiles and $works, and never on $site.
    looming: >-
      Sooner than lose an hour, $master keeps $hand aloft in a storm, and dares $god to stop the work. Lightning
      strikes $hand, who has paused to rest. $hand.they [is|are] left bedridden, and the work stops. The hoist
      tender, $witness.full, hears the dare and is too frightened to repeat it.
    arrival: >-
      a haystack bursts into flame under a blue sky, with a crack that sets the horses plunging. The townspeople
      hardly turn round. They are all going about bent double, with their spades and pans left at home.
    leaves: [master labour-injures hand]
    ties: [witness knows master, kin tends hand]
    holds: [hand]
    people:
      master:
        wants: The gang ordered back to work on $site, which the lightning never touches.
        hides: $master.they [lies|lie] awake because heaven thought $hand the best builder.
        excuse: >-
          $master.they [was|were] shouting to put heart into a frightened worker, and never thought that heaven
          was listening.
      hand:
        wants: To be told what $hand.they did to be singled out by $god.
        hides: $hand.they had been praying all that week for anything that would let $hand.them lie down.
      kin:
        wants: It said from the pulpit that $hand was not struck for any sin.
        hides: $kin.they [has|have] searched $hand's things for signs of a sin, twice.
      witness:
        wants: $site pulled down to the footings, with no reason asked.
        hides: $witness.they laughed when $master dared heaven, and [has|have] kept $proof as a reminder.
      steward:
        wants: $hand brought to confess some sin, so that the lightning will stop.
        hides: $steward.they [has|have] counted the town's food, and it will last five weeks if nothing else burns.
      sheriff:
        wants: Lightning rods put up on every barn, whatever the Steward says about providence.
        hides: $sheriff.they put one up already. The lightning went round it.
    bystanders:
      - $hand moved out of town, since the lightning began with $hand.them.
      - Shelter for $self.their stores under $site, the one place that is never struck.
    clues:
      - at: Part way up the wall
        find: >-
          Two boot prints of $master's size are burned into a stone. The scorch starts between them, and turns a
          corner to reach the place where $hand stood.
      - at: Wherever $master prays
        find: Thunder mutters at the first word, and stops when $master does.
      - at: From the gang
        find: >-
          They saw $master on top of the wall, shaking a fist at the sky. $hand was lower down, and by rights the
          safer.
    rumours:
      - true: The lightning passed over the highest head to get at a lower one.
      - false: The mason had carved something filthy where only heaven could see it.
      - false: There is lodestone in the quarry.
    letter:
      from: steward
      says: >-
        We have been struck by lightning forty-one times since the last cloud. It began with our mason, $hand, whom
        I always thought a good sort of person. We are losing our stores. Come on foot for the last mile.
    demons: want the town's food burned and $hand blamed. They want $visitors to ask $hand what the sin was.
    questions:
      - Does $master answer for the bolt, or only for the words?
      - What is to be thought of a heaven that seems to have hit the wrong one?

  - id: labour-tarred-rope
    rung: sin
    themes: [deceit, worsen]
    tests: [truth, law]
    because: master labour-drives hand
    cast:
      witness: {age: [30, 58], status: married, trade: timekeeper, unlike: master}
    details:
      proof: [the end of rotten rope, the cancelled order for rope]
      wait: [five weeks, two months]
    gist: >-
      To save time, $master passed off a rotten rope as new. It dropped the exhausted $hand, who was then blamed.
      Only the timekeeper, $witness, knew the truth.
    text: >-
      Even with $hand working every hour, $site was behind its time. $hand.they condemned the hoist rope, but a new
      one would have taken $wait to come, so $master tarred the old one by night and said that it had arrived. Next
      day $hand, too tired for the ladders, sat on the load to ride down, and the rope broke. $hand.they [was|were]
      carried to bed with both legs broken, and fined, for $master reported that $hand.they had been fooling about.
      The timekeeper, $witness.full, knew that no rope had come, and kept quiet to keep the job.
    shows: >-
      With the work stopped and $hand paying for the idle gang, sound-looking rungs, girths and chair legs give way
      all over town, always under the poorest, who are charged for them.
    looming: >-
      To save time, $master tars a rotten hoist rope and calls it new. It drops $hand, who has sat down on the load
      to rest. $hand.they [is|are] left bedridden, and the work stops. The timekeeper, $witness.full, knows about the
      rope, but needs the job and keeps quiet.
    arrival: >-
      a hired girl is testing each board of a porch with her toe before she steps on it. The fourth looks the
      best, and she goes through to the knee. A man comes out and writes it in a book.
    leaves: [master labour-injures hand]
    ties: [witness knows master, master accuses hand, kin tends hand]
    holds: [hand]
    people:
      master:
        wants: $hand officially found at fault for the fall, after which $master.they will forgive the fine.
        hides: $master.they rode that rope to the top first, alone, to test it.
        excuse: >-
          Waiting for a rope would have laid off the hired gang for $wait, and $master.they truly thought that the
          rope would hold.
      hand:
        wants: The record corrected to say that $hand.they [was|were] not fooling about, even if the fine stands.
        hides: $hand.they knew that riding the load is forbidden, and had been doing it for a year.
      kin:
        wants: Whoever supplied the rope found and punished.
        hides: $kin.they [has|have] been paying the fine with the money for $hand's splints and broth.
      witness:
        wants: The builders' account books left unopened, or else another job promised to $witness.them.
        hides: $witness.they entered a rope that never came, and [has|have] kept $proof.
      steward:
        wants: A sermon on carelessness among hired people, who have lately been breaking everything.
        hides: $steward.they charged $steward.their own washerwoman for a tub.
      sheriff:
        wants: All fines for breakage stopped, until somebody can explain why so much is breaking.
        hides: $sheriff.they [keeps|keep] a tenth of each fine, and [has|have] never had so much money.
    bystanders:
      - Relief from a fine for a ladder that broke under $self.them.
      - >-
        $visitors to test $self.their well rope, since $self.they no longer [trusts|trust] anything that looks
        sound.
    clues:
      - at: Thrown behind the hoist
        find: >-
          The broken "new" rope is glossy with tar. Twisted open, it is grey dust inside, and still has the red
          thread with which $hand marked it as rotten.
      - at: At $store
        find: No rope has come on any wagon this year. $master bought a bucket of tar, after hours.
      - at: At $master.home
        find: A good pair of gloves has been pushed behind the stove, stuck together with tar.
    rumours:
      - true: Nobody remembers unloading the new rope.
      - false: The mason was swinging on it for a bet.
      - false: The hired people are breaking things on purpose, by agreement.
    letter:
      from: hand
      says: >-
        I am flat on my back and owe sixty dollars for it. They have put down that I was playing. I have not
        played at anything for years, and I would like that corrected by somebody who can.
    demons: want the poor to pay for every rotten thing in $town. They want $visitors to go by the written report.
    questions:
      - Which was the worse lie, the one before the fall or the one after?
      - Does it matter that $hand was breaking a rule?
