beats:
  - id: labour-for-the-picture
    rung: sin
    themes: [worldliness, prosper]
    tests: [intent, property]
    because: master labour-drives hand
    cast:
      witness: {age: [24, 44], trade: carpenter, unlike: master}
    details:
      deed: the striking of the props
      proof: [a spoiled photograph, a pencilled order]
      paper: [an illustrated weekly, a railway guide, a builders' journal]
    gist: To look well in an Eastern paper, $master had the props taken from a new arch, and it fell on $hand.
    text: >-
      Praise from $town had stopped being enough for $master. When $paper back East sent a photographer, $master
      wanted $site to look further on than it was, and had the carpenter, $witness.full, draw the props from an arch
      before its mortar had set. Nobody told $hand, who came back worn out from an errand and sat down in its shade.
      It fell.
    shows: >-
      $hand lies with a broken hip, and the work stands still. Yet money and admiring letters pour in for $master.
      All over town, things are growing handsome and useless. Glossy loaves are hollow, and bright stoves give no
      heat.
    looming: >-
      Hungry for fame back East, $master has the carpenter, $witness.full, draw the props from a new arch for a
      photograph. It falls on $hand, and is called an accident.
    arrival: >-
      the town looks like an engraving of itself, with every fence straight and every window shining. One of the
      horses leans on a hitching rail, and it crumples like pie crust.
    leaves: [master labour-injures hand]
    holds: [hand]
    ties: [witness knows master, kin tends hand]
    people:
      master:
        wants: A testimonial from $visitors for the Eastern papers, with no mention of any accident.
        hides: $master.they meant to have the props put back, and went to lunch with the photographer.
        excuse: One picture could bring in enough to finish the work and pay everybody.
      hand:
        wants: To be carried up to see the rubble, and learn what $hand.they did wrong.
        hides: >-
          $hand.they [has|have] been over every joint from memory, and no longer [trusts|trust] $hand.their own
          skill.
      kin:
        wants: The Eastern money spent on a surgeon, and none on stone.
        hides: $kin.they had told $hand that morning to sit down for once.
      witness:
        wants: $hand told that the arch was well built, and nobody asked how $witness knows.
        hides: $witness.they got five dollars and a place in the picture, and [has|have] kept $proof.
      steward:
        wants: The gifts accepted as a blessing, and put to the building.
        hides: $steward.they bought a new hat for the photograph, and saw that the props were gone.
      sheriff:
        wants: The rubble left untouched until it has been gone through.
        hides: $sheriff.they [has|have] dug in it already, and found no timber at all.
    clues:
      - at: Behind the lime shed
        find: The props of the fallen arch are stacked under a canvas, without a scratch on them.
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
        complaints of cold and hunger. There has also been an accident to a mason, who would like a blessing.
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
      witness: {age: [19, 26], status: single, trade: hod carrier}
    details:
      - {deed: the blow on the scaffold, proof: a bent brass level, tool: a brass level}
      - {deed: the blow on the scaffold, proof: a bloodied iron square, tool: an iron square}
    gist: When $hand at last sat down and refused to go on, $master struck $hand.them off the scaffold.
    text: >-
      The work had cost $hand's household $loss. One evening $hand laid down the trowel, with the mortar still wet,
      and sat on the edge of the scaffold. $master ordered $hand.them up three times, and then swung $tool. $hand
      fell thirty feet, and has lost a leg. The hod carrier, $witness.full, was on the ladder just below, and agreed
      that it was a slip.
    shows: >-
      Nothing has been built since. Tools all over town have turned on the mild and patient. Axes jump, needles go
      under nails, and only those who curse and beat their tools can get a day's work from them.
    looming: >-
      $hand sits down and will not go on, and $master strikes $hand.them off the scaffold. $hand loses a leg. The
      hod carrier, $witness.full, sees it and calls it a slip.
    arrival: >-
      a sweet-faced old woman with bandaged fingers is thrashing a spade against a wall and calling it names. When
      it has had enough she begs its pardon, and it barks her shin.
    leaves: [master labour-injures hand]
    holds: [hand]
    ties: [witness knows master, kin tends hand]
    people:
      master:
        wants: A pension voted to $hand, and the accident entered and closed.
        hides: $master.their right arm has been stiff since, and rises by itself when anyone sits down.
        excuse: $master had never struck anyone before, and carried $hand home in $master.their own arms.
      hand:
        wants: The pension, and no questions about the fall.
        hides: $hand.they [remembers|remember] all of it. The household eats only while $master is free to pay.
      kin:
        wants: A real inquiry, with everyone who was on the scaffold put on oath.
        hides: $kin.they shaved $hand's head to dress it, and found a wound with a square corner.
      witness:
        wants: A place in some other town, and to start tonight.
        hides: $witness.they caught $proof as it fell, and [has|have] it under the mattress.
      steward:
        wants: The town's tools blessed, and the swearing stopped.
        hides: $steward.they kicked $steward.their own razor across the room, and had the best shave in years.
      sheriff:
        wants: $witness kept in town until the story stops changing.
        hides: $sheriff.they [has|have] begun treating prisoners as people treat their spades.
    clues:
      - at: On the top staging
        find: >-
          $hand's trowel lies wiped clean, beside the print of someone sitting in the lime dust. Nothing has
          skidded.
      - at: In $master's tool chest
        find: Every tool has its own fitted bed. The one for $tool is empty.
      - at: From the nearest house
        find: Somebody shouted "Get up" three times, and that was before the fall.
    rumours:
      - true: The mason had stopped work some minutes before falling.
      - false: The hod carrier jogged the plank, and is being shielded.
      - false: The mason was drying out a wet boot, and stepped back.
    letter:
      from: kin
      says: >-
        Someone of mine who never slipped in a lifetime has slipped, and will not talk about it. Everybody is being
        very generous. Excuse the blots, as the pen has bitten me twice.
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
      witness: {age: [50, 66], status: widowed, trade: hoist tender}
    details:
      deed: the dare to heaven
      proof: [a melted plumb bob, a fused length of chain, a scorched hat]
      boast: [had taken six days and scamped it, had never had to work to a line, could wait like any other customer]
    gist: $master dared $god to stop the work, and the lightning struck $hand.
    text: >-
      When a storm sent the gang running, $master would not lose the hour. $master.they kept $hand aloft by talk of
      $bond, then stood on the wall and shouted that $god $boast, and might strike the best builder here if He
      dared. $hand had just leaned on the hoist for breath. The bolt took $hand.them. The hoist tender,
      $witness.full, heard everything.
    shows: >-
      $hand lies burned down one side, and remembers nothing. Nobody will go up since. Lightning falls daily out of
      a clear sky, on barns, woodpiles and $works, and never on $site.
    looming: >-
      $master keeps $hand aloft in a storm, and dares $god to strike the best builder there. The bolt takes $hand.
      Only the hoist tender, $witness.full, hears the dare.
    arrival: >-
      a haystack bursts into flame under a blue sky, with a crack that sets the horses plunging. The townspeople
      hardly turn round. They are all going about bent double, with their spades and pans left at home.
    leaves: [master labour-injures hand]
    holds: [hand]
    ties: [witness knows master, kin tends hand]
    people:
      master:
        wants: The town's stores moved under $site, which is never struck, and the gang ordered back.
        hides: What keeps $master.them awake is that heaven thought $hand the best builder.
        excuse: >-
          $master was shouting to put heart into a frightened worker, and never thought that anyone was listening.
      hand:
        wants: To be told what $hand.they did to be singled out by $god.
        hides: $hand.they had been praying all that week for anything that would let $hand.them lie down.
      kin:
        wants: It said from the pulpit that $hand was not struck for any sin.
        hides: $kin.they [has|have] searched $hand's things for the sin, twice.
      witness:
        wants: $site pulled down to the footings, with no reason asked.
        hides: $witness.they laughed at the dare, and [has|have] kept $proof as a reminder.
      steward:
        wants: $hand brought to confess something, so that the lightning will stop.
        hides: There is food for five weeks, if nothing else burns.
      sheriff:
        wants: Iron rods put up on every barn, whatever the Steward says about providence.
        hides: $sheriff.they put one up already. The lightning went round it.
    clues:
      - at: High on the wall
        find: >-
          Two boot prints are burned into a stone, $master's size. The scorch starts between them, and turns a
          corner to reach the hoist.
      - at: Wherever $master prays
        find: Thunder mutters at the first word, and stops when $master does.
      - at: From the gang
        find: They saw someone on the wall shaking a fist. $hand was lower down, and by rights the safer.
    rumours:
      - true: The lightning passed over the highest head to get at a lower one.
      - false: The mason had carved something filthy where only heaven could see it.
      - false: There is lodestone in the quarry.
    letter:
      from: steward
      says: >-
        We have been struck by lightning forty-one times since the last cloud. It began with a mason, who I always
        thought a good sort of person. We are losing our stores. Come on foot for the last mile.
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
      witness: {age: [30, 58], status: married, trade: timekeeper}
    details:
      deed: the tarring of the rope
      proof: [a yard of rotten rope, a cancelled order for new rope]
      wait: [five weeks, two months]
    gist: $master passed off a rotten rope as new to save time, and when it broke, put the blame on $hand.
    text: >-
      $hand condemned the hoist rope, but a new one would have taken $wait to come. $master tarred the old one by
      night and said that it had arrived. Next day $hand, too tired for the ladders, sat on the load to ride down,
      and broke both legs. $master reported it as skylarking. The timekeeper, $witness.full, knew that no rope had
      come.
    shows: >-
      $hand has been fined for the spoiled stone and the idle gang. Now sound-looking rungs, girths and chair legs
      give way all over town, always under the poorest, who are charged for them.
    looming: >-
      To save time, $master tars a rotten rope and calls it new. It drops $hand, who is fined for the damage. The
      timekeeper, $witness.full, knows and keeps quiet.
    arrival: >-
      a hired girl is testing each board of a porch with her toe before she steps on it. The fourth looks the best,
      and she goes through to the knee. A man comes out and writes it in a book.
    leaves: [master labour-injures hand]
    holds: [hand]
    ties: [witness knows master, master accuses hand, kin tends hand]
    people:
      master:
        wants: The finding upheld, after which $master will graciously forgive the fine.
        hides: $master.they rode that rope to the top first, alone, to test it.
        excuse: The gang would have gone unpaid for $wait, and $master truly thought that the rope would hold.
      hand:
        wants: The word "skylarking" taken out of the record, even if the fine stands.
        hides: Riding the load is forbidden, and $hand.they had been doing it for a year.
      kin:
        wants: The rope maker named and sent for.
        hides: $kin.they [has|have] been paying the fine with the money for $hand's splints and broth.
      witness:
        wants: The works' books left unopened, or else a promise of other employment.
        hides: $witness.they entered a rope that never came, and [has|have] kept $proof.
      steward:
        wants: A sermon from $visitors on carelessness among hired people.
        hides: $steward.they charged $steward.their own washerwoman for a tub.
      sheriff:
        wants: All fines for breakage stopped until somebody can explain them.
        hides: $sheriff.they [keeps|keep] a tenth of each, and [has|have] never had so much money.
    clues:
      - at: On the hoist drum
        find: >-
          The stump of the new rope is glossy black. Twisted open, it is grey dust inside, and has $hand's red
          thread round the place $hand.they condemned.
      - at: At $store
        find: No rope has come on any wagon this year. $master bought a bucket of tar, after hours.
      - at: At $master.home
        find: A good pair of gloves has been pushed behind the stove, stuck together.
    rumours:
      - true: Nobody remembers unloading the new rope.
      - false: The mason was swinging on it for a bet.
      - false: The hired people are breaking things on purpose, by agreement.
    letter:
      from: hand
      says: >-
        I am flat on my back and owe sixty dollars for it. They have put down that I was playing. I have not played
        at anything for years, and I would like that corrected by somebody who can.
    demons: want the poor to pay for every rotten thing in $town. They want $visitors to go by the written report.
    questions:
      - Which was the worse lie, the one before the fall or the one after?
      - Does it matter that $hand was breaking a rule?
