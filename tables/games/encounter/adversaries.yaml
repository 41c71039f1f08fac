# The last adversary speaks for the Antithesis. Its three signs are met on the road, each nearer than the last.
# A miss does not end the vision, so neither 'under' nor 'over' gets past it. 'yields' is read to everyone at the end.
encounter_adversaries:
  - id: adversary-gambler
    ideal: audacity
    name: The Gambler Who Never Lost
    figure: the Gambler
    signs:
      - Someone has chalked "Dare you" on a stone.
      - A pair of dice lies in the road, still rolling.
      - A voice ahead is calling the odds on you, and they are insulting.
    sight: >-
      The Gambler lounges there in a coat won from a king, tossing a knucklebone. "All that way, for one small
      answer? Stake $burden on a throw. Win, and you shall know everything, and never be afraid again. You have been
      careful all your life, and look at you."
    ask: What is the boldest thing that you never did? Will $thesis be enough to keep your hand off the bone?
    under: You $thesis_stand. The Gambler misses the catch for the first time, and has to grope for it.
    over: >-
      You throw, and win, and it is the best moment of your life. "Again," says the Gambler, and you have already
      picked up the bone.
    inside: >-
      You name a stake of your own, the one thing that $thesis would risk everything for. The Gambler has nothing to
      match it.
    yields: The Gambler turns out both pockets, laughs, and strolls off to find an easier table.

  - id: adversary-rider
    ideal: audacity
    name: The Rider Without Reins
    figure: the Rider
    signs:
      - Hoofprints go up to the edge of a sheer drop, and carry on.
      - Every gate along here has been lifted off its hinges.
      - You hear galloping, first ahead of you and then overhead.
    sight: >-
      The Rider circles you on a horse that has never been bridled. "Who told you to carry $burden? Who told you to
      keep to the road? You have done as you were bid since you got here. Get up behind me, and nobody will bid you
      again."
    ask: Whose orders are you most tired of? What has $thesis to say for staying on the ground?
    under: You $thesis_stand. The horse stops dead to look at you, and the Rider cannot make it go.
    over: >-
      You ride once round the world, over every fence in it. When you are set down, standing still feels like a
      chain.
    inside: >-
      You mount in front, and turn the horse with your knees toward where you were going. It has always wanted
      somewhere to go.
    yields: The Rider slides down, stiff after so long, and leads the horse out of your way.

  - id: adversary-builder
    ideal: creation
    name: The Builder of the Second World
    figure: the Builder
    signs:
      - A bird goes over with its stitches showing.
      - The view on your left has been taken down, and a better one is half painted.
      - There are chalk marks on your sleeves, as if for alterations.
    sight: >-
      The Builder stands among shavings, with a model of the world on a trestle. In the model, the trouble that
      brought you never happened. "Why ask about the old one? Give me $burden for parts, and we will start again. Of
      course, the people will be different people."
    ask: Whom would you remake, if you could? What does $thesis find worth keeping in them as they are?
    under: You $thesis_stand. A crack runs across the model, and the Builder hurries to hide it with a thumb.
    over: >-
      You move one tiny house, and it is so much better. You move another. Somewhere, someone you knew stops having
      been born.
    inside: >-
      You take one good piece from the model and fit it into the old world, where it was needed. The Builder had
      never thought of repairs.
    yields: The Builder throws a sheet over the model and drags the trestle aside.

  - id: adversary-saint
    ideal: devotion
    name: The Saint on the Pillar
    figure: the Saint
    signs:
      - Two grooves run along the road, worn by somebody's knees.
      - You pass a heap of things given up, with a wedding ring on top.
      - One voice ahead is chanting one word, and has been for years.
    sight: >-
      The Saint looks down from a pillar, thin as a rake and shining. "A question is a doubt with its hat on. I had
      questions once, and friends, and a name. Put down $burden and climb up here, and you will never be
      unsure again."
    ask: What would you give to be certain? What does $thesis refuse to give?
    under: You $thesis_stand. The Saint loses the place in the chant, and looks frightened.
    over: You climb a little way, and the peace is real. From there your friends look very small, and rather in the way.
    inside: You offer your question up as a prayer, with all your $thesis in it. The Saint says amen before thinking.
    yields: The pillar sinks into the ground, and the Saint steps off and asks if there is anything to eat.

  - id: adversary-weeper
    ideal: empathy
    name: The Weeper
    figure: the Weeper
    signs:
      - Someone has bandaged the thorns on a bush, so that they will not feel blamed.
      - A warm rain begins, and it tastes of salt.
      - You hear sobbing ahead, and your own name in it, spoken with pity.
    sight: >-
      The Weeper sits with open arms, in a shawl soaked through. "If you learn the answer, someone will be blamed,
      and I have felt how that will hurt. They all had their reasons. Leave $burden with me. Let nobody be found
      out, ever, and come and be held."
    ask: Whom would you most hate to find guilty? Can $thesis bear to know?
    under: You $thesis_stand. The Weeper is so startled that the tears stop, and the face beneath is quite sharp.
    over: >-
      You are held, and feel what everyone has ever felt. It is a long time before you can remember which of them
      was wronged.
    inside: >-
      You promise to take the answer with $thesis, and to stay by whomever it hurts. It is all that the Weeper
      wanted to hear.
    yields: The Weeper wrings out the shawl, blows a long breath, and moves over.

  - id: adversary-keeper
    ideal: hostility
    name: The Keeper of Grudges
    figure: the Keeper
    signs:
      - A post by the way has been hacked at, long after it fell.
      - The stones here have been sorted into heaps of throwing size.
      - You hear a grindstone ahead, and find that your jaw is clenched.
    sight: >-
      The Keeper sits at a grindstone, with a rack of knives. Each is labelled with a wrong done to you, and some
      you had forgotten. "I have kept them all sharp. You do not need $burden to tell you who deserves it. Pick
      one."
    ask: Which label do you read twice? What does $thesis do with that knife?
    under: You $thesis_stand. Rust runs along the rack, and the Keeper must begin all over again.
    over: The handle was carved for your hand. You think of the face, and are happier than you have been for years.
    inside: >-
      You take the one knife whose wrong is still going on, and put it in the keeping of $thesis. The rest turn out
      to be spoons.
    yields: The grindstone runs down. The Keeper flexes a cramped foot, and waves you by.

  - id: adversary-hunter
    ideal: hostility
    name: The Master of the Hunt
    figure: the Hunter
    signs:
      - Far off a horn sounds, and every bird goes quiet.
      - A hare crosses the road, too tired to run.
      - Hounds are keeping pace with you on both sides. They seem to think that you are one of them.
    sight: >-
      The Hunter waits among the hounds, holding out a spare horn. "There are those who run and those who follow.
      Let the pack have a sniff of $burden, and they will find your culprit by morning. They always find somebody."
    ask: Whom would you like to see run? What does $thesis say to the pack?
    under: You $thesis_stand. One old hound crosses over and sits down on your foot.
    over: >-
      You blow, and the sound goes through you like hot wine. Something breaks cover, and you do not look to see
      who.
    inside: >-
      You take the horn, and blow the call that brings hounds to heel. They will run when $thesis says, and no
      sooner.
    yields: The Hunter couples up the pack and leads it away downwind.

  - id: adversary-monarch
    ideal: whimsy
    name: The Monarch of Tomorrow
    figure: the Monarch
    signs:
      - A signpost says "Nearly There" on all four arms.
      - A flock of wishes goes over, and you recognise one of yours.
      - There is fair-day music ahead, and your feet are an inch off the ground.
    sight: >-
      The Monarch wears a crown of dandelion seed and rules from a swing. "I know what you will learn from $burden,
      and it is very dull. Have one of my answers. In mine it was all a mistake, and the dead were only hiding.
      You may stay and believe it as long as you like."
    ask: What do you most wish were true? What does $thesis make of the offer?
    under: You $thesis_stand. Half the crown blows away, and the swing hangs crooked.
    over: >-
      You listen to the story, and everyone you miss is in it. When it stops, the real world seems a rude
      interruption.
    inside: You take the story along as a picture of how things ought to be, and give $thesis the job of getting there.
    yields: The Monarch swings higher and higher, and at the top of one swing does not come back.

  - id: adversary-examiner
    ideal: mastery
    name: The Examiner
    figure: the Examiner
    signs:
      - Your footprints have been corrected in red chalk.
      - You pass a heap of beautiful work, each piece broken for one small fault.
      - Somebody ahead is tapping a rule against a palm.
    sight: >-
      The Examiner has a list of everything that you have done on this road, with marks. "Clumsy. You are not fit to
      be trusted with $burden, and will hurt people with your answer. Stay and study under me. In forty
      years you will make no mistakes."
    ask: Which of your mistakes did someone else pay for? Would you go on unready, for the sake of $thesis?
    under: You $thesis_stand. The Examiner hunts through the list for a way to mark that, and there is no column for it.
    over: You take one lesson, and are better at once. You can now see how badly your friends do everything.
    inside: >-
      You ask to be taught the one thing that $thesis needs for tomorrow. It takes a minute, and nobody has ever
      asked.
    yields: The Examiner writes "Will do" at the foot of the list, and stands aside.

  - id: adversary-judge
    ideal: nobility
    name: The Spotless Judge
    figure: the Judge
    signs:
      - A cloak has been laid over a puddle, and nobody has presumed to step on it.
      - You pass the statue of someone who died sooner than tell a small lie.
      - The road has been swept, and you grow aware of the state of your boots.
    sight: >-
      The Judge sits in a white robe that has never touched anything. "This is listening at heaven's keyhole. A
      person of honour would give back $burden and ask the parties openly, and be lied to, and bear it. Do that, and
      you may sit up here with me."
    ask: What have you done for a good end that you would not want read out? Does $thesis excuse it?
    under: You $thesis_stand. A speck appears on the white robe, and the Judge cannot look at anything else.
    over: >-
      You confess it all and are robed in white. It is a great relief, and you find that you dare not move for fear
      of the hem.
    inside: >-
      You swear to say openly how you came by the answer, and to use it as $thesis requires. The Judge can find no
      objection.
    yields: The Judge comes down, gets mud on the robe, and holds the way open for you.

  - id: adversary-owner
    ideal: possessions
    name: The Owner of Everything
    figure: the Owner
    signs:
      - Every stone by the road has a small number painted on it.
      - A fence has been put round a patch of sunlight.
      - There is a price ticket on your sleeve, and you did not feel it pinned there.
    sight: >-
      The Owner sits on a strongbox, with the deeds to the road you came by. "I collect answers. I never open them,
      as it spoils the value. For $burden I will give you a house, full barns and no debts, for you and everyone you
      love. Be sensible. Think of them."
    ask: Who at home is going without? What does $thesis have that will not be sold?
    under: You $thesis_stand. The Owner names a higher figure, and then a higher, and has begun to sweat.
    over: >-
      You only hold the door key, to feel the weight. You have already decided where the table will go, and who may
      not come in.
    inside: >-
      You point out that an answer can be given away and still kept. $thesis has the use of it, and the Owner is
      none the poorer.
    yields: The Owner writes you a receipt, from habit, and hauls the strongbox out of the way.

  - id: adversary-waker
    ideal: reality
    name: The One Who Is Awake
    figure: the Waker
    signs:
      - For a moment the sky looks like the inside of your eyelids.
      - A marvel by the road has been labelled "Something you ate".
      - Your real foot has gone to sleep, and you can feel it from here.
    sight: >-
      The Waker sits on a kitchen chair, in ordinary clothes. "You are at $place with your mouth open. You will
      learn nothing from $burden but what you had guessed. People do wrong, it is seldom put right, and then it is
      winter. Go home and get some rest."
    ask: What do you privately think is hopeless? Why does $thesis go on with it?
    under: You $thesis_stand. The Waker starts to explain that away, and cannot quite.
    over: It is all perfectly true. The colour drains out of things, and you feel the comfort of expecting nothing.
    inside: >-
      You agree with every word, and ask what can be done even so. The Waker has a short, practical list, and
      $thesis is on it.
    yields: The Waker yawns, folds both arms, and for the first time nods off.

  - id: adversary-twin
    name: The One You Might Have Been
    figure: the Twin
    signs:
      - There are footprints ahead of you, in your size.
      - A passer-by greets you warmly, and then says, "Sorry, I took you for the other one."
      - Someone ahead is whistling a tune that you made up and never told.
    sight: >-
      The Twin has your walk, your hands and better clothes. "We parted on the day you chose $thesis. I took
      $antithesis, and I have slept well ever since. Only one of us can carry $burden home. Tell me honestly that it
      should be you."
    ask: What day does the Twin mean? What would you have had by now, if you had chosen otherwise?
    under: You $thesis_stand. The Twin's smile slips, and you see that it has wondered about you too.
    over: You change coats, just to try. Everything that was hard about being you is suddenly somebody else's trouble.
    inside: >-
      You compare scars, and have the same ones. $thesis and $antithesis have brought you to one place by two roads.
    yields: The Twin steps behind you and lies down on the ground, where your shadow should have been all along.

  - id: adversary-guest
    name: The Crowned Guest
    figure: the Guest
    signs:
      - A banner by the road has $antithesis sewn on it, over some older word.
      - People hurry past in their best clothes, on the way to a crowning.
      - You hear cheering ahead, and your own friends' voices in it.
    sight: >-
      The Guest sits crowned at a long table, and everyone you respect is dining there. "They have all come over to
      $antithesis. They were waiting for a kind way to tell you. Lay $burden among the gifts and sit down. You are
      the last person alive who cares for $thesis."
    ask: Whose face at that table hurts most? If you are truly the last, what is $thesis for?
    under: You $thesis_stand. Down the table, one diner quietly puts down a spoon.
    over: You sit, and they are all so glad. The food is good, and by the second dish you cannot think why you held out.
    inside: You draw up a second chair to the head of the table, and seat $thesis in it. The talk improves at once.
    yields: The Guest takes off the crown, which was paper, and has the table carried out of your way.

  - id: adversary-hatcher
    ideal: creation
    name: The Hatcher
    figure: the Hatcher
    signs:
      - An animal crosses the road that has plainly only just been thought of.
      - You pass a row of wonderful houses, none with a roof, and the tools left lying.
      - The road is white with eggshell, and you keep having ideas.
    sight: >-
      The Hatcher sits on a hill of eggs, with half-made creatures crying round the foot of it. "Never mind those.
      The next will be the one. Put $burden under me, and who knows what it may become? An answer is only ever one
      thing."
    ask: What have you begun and walked away from? What does $thesis owe to it?
    under: You $thesis_stand. For a moment nothing hatches, and the Hatcher hears the crying.
    over: >-
      An egg opens in your hands, and it is the best thing that there has ever been. You have already noticed the
      next egg.
    inside: >-
      You choose one hatchling and promise, by $thesis, to see it grown. It is the first that has ever been given a
      name.
    yields: The Hatcher climbs down out of your way, and begins feeding the others.

  - id: adversary-priest
    ideal: devotion
    name: The Priest of the Empty Altar
    figure: the Priest
    signs:
      - Every tree along here has been trained to point straight up.
      - You pass a table laid for a family meal, left in the middle of the grace.
      - There is a smell of incense, and someone ahead is stacking wood.
    sight: >-
      The Priest has an altar ready, with nothing on it, and looks at you with great love. "Heaven does not want
      your good works. It wants the one thing that you are hoping it will not ask for. Put that here, and $burden
      with it, and you will know that you believe."
    ask: What are you hoping that heaven will not ask for? Does $thesis believe that it would?
    under: You $thesis_stand. The Priest glances upward for support, and the sky says nothing either way.
    over: You lay the thing you named on the stone, and feel a terrible joy. You find that you cannot look at it.
    inside: >-
      You lay your treasure down, have it blessed, and pick it up again. It is heaven's now, and $thesis has the
      care of it.
    yields: The Priest spreads a cloth on the altar, sits down to eat, and points you onward with a crust.

  - id: adversary-bearer
    ideal: empathy
    name: The One Who Carries Everyone
    figure: the Bearer
    signs:
      - The footprints ahead of you are sunk a foot deep.
      - You pass people lying by the road with sound legs, waiting to be fetched.
      - You hear laboured breathing, and your own back begins to ache in sympathy.
    sight: >-
      The Bearer is bent double under a whole village, with its beds and grievances. "I could not say no. Look at
      them. You have two good shoulders, and you are using them on $burden. Drop that and take a few of these. You
      would not want me to fall?"
    ask: Whom do you carry that could walk? What would $thesis say to them?
    under: You $thesis_stand. Near the top of the heap someone wakes, looks embarrassed, and climbs down.
    over: You take one, and the gratitude is wonderful. You take six. You will never have to decide anything again.
    inside: You take the one who is really lame, and let $thesis explain matters to the rest. They are stiff at first.
    yields: The Bearer straightens, joint by joint, and is tall enough for you to pass beneath one arm.

  - id: adversary-fool
    ideal: whimsy
    name: The Fool of Fools
    figure: the Fool
    signs:
      - A milestone gives the distance as "Thursday".
      - Your shadow has started doing impressions of you.
      - There is laughter ahead, and you find that you cannot remember why you were worried.
    sight: >-
      The Fool has your whole errand going in a puppet booth, and it is very funny. The puppet of you clutches
      $burden and looks stern. "It is all a game, you know, the graves too. Nobody is really hurt. Come round the
      back and work the strings."
    ask: What can you not bear to have laughed at? Why does $thesis think that it matters?
    under: You $thesis_stand. The puppets stop and turn to listen, and the Fool cannot get them going.
    over: >-
      You do all the voices, even the victim's, and cry with laughing. It is hard afterwards to see anyone without
      the strings.
    inside: >-
      You laugh at your own puppet until it hurts, and then ask for the others to be put away. $thesis can take a
      joke.
    yields: The Fool folds the booth into a hat, bows, and is not under it.

  - id: adversary-champion
    ideal: mastery
    name: The Champion
    figure: the Champion
    signs:
      - A fly is pinned to a gatepost by one wing, unhurt, with an arrow.
      - You pass a line of people sitting by the road, who have all come second.
      - Someone ahead is doing one thing over and over, and each time it sounds the same.
    sight: >-
      The Champion is practising alone, and has beaten everyone who might have been a friend. "You carry $burden
      like a cabbage. Give it here. I can solve your whole trouble in an afternoon, far better than you would. All
      you need do is agree that the best should rule."
    ask: Who would do your work better than you? Why does $thesis say that it is still yours?
    under: You $thesis_stand. The Champion fumbles, for the first time in an age, and stares at the offending hand.
    over: You watch it done perfectly, and ache to be like that. You begin ranking everyone you know.
    inside: >-
      You ask for a bout, lose, and ask for another. $thesis has made you the first who ever came back, and the
      Champion starts to teach.
    yields: The Champion racks the weapons, and says gruffly that you may pass.

  - id: adversary-ancestor
    ideal: nobility
    name: The Ancestor
    figure: the Ancestor
    signs:
      - Your family name is cut on a stone, rather larger than you would have chosen.
      - You pass the graves of people who all died keeping their word.
      - Someone ahead clears a throat, and you stand up straight without meaning to.
    sight: >-
      The Ancestor is made of the same stone as the tomb, and has risen from it to receive you. "We never pried, we
      never begged, and we never once changed our minds. Whatever you learn from $burden will be sordid. Let it be,
      and there is a niche here for you."
    ask: Whose good opinion have you never been able to earn? Would $thesis go on without it?
    under: You $thesis_stand. A crack opens in the stone face, and it might be the start of an expression.
    over: A cold hand rests on your head, and you are approved of at last. The stiffness begins at the neck.
    inside: >-
      You ask what the first of the line did to earn the name. It was something scandalous, done for the sake of
      $thesis.
    yields: The Ancestor lies down again with a grinding noise, leaving you room to pass.

  - id: adversary-finder
    ideal: possessions
    name: The Finder of Lost Things
    figure: the Finder
    signs:
      - In the road lies a button that you lost years ago.
      - A toy of yours is sitting on a wall, just out of reach.
      - The way is lined with everything that you ever lent and did not get back.
    sight: >-
      The Finder keeps a stall, and on it is all that you have ever lost, dusted and in order. The thing you miss
      most is at the front. "All yours, and you need never lose anything again. I only ask $burden in trade. You
      will have to stay with the things, of course, to mind them."
    ask: What is at the front of the stall? Can $thesis walk past it?
    under: You $thesis_stand. The Finder's hands close on the goods, and you see who cannot leave the stall.
    over: You have it in your arms again, and it smells the same. Someone comes too near, and you show your teeth.
    inside: >-
      You pick it up, and think at once of someone who needs it. $thesis has found a way to own a thing and let it
      travel.
    yields: The Finder puts up the shutters and wheels the stall off the road.

  - id: adversary-reckoner
    ideal: reality
    name: The Reckoner
    figure: the Reckoner
    signs:
      - A board by the road gives the number who set out this way, and the number who arrived.
      - The rainbow ahead has been taken down and sorted by colour.
      - You hear beads clicking on a frame, in time with your pulse.
    sight: >-
      The Reckoner has worked out your future on a slate, and is sorry to say that it checks. "You get your answer from
      $burden. You do your best. Two people are helped, three are hurt, and in ten years it is as if you had never
      come. I can show you the figures. Why not save yourself the walk?"
    ask: When did your best make things worse? What has $thesis got that is not on the slate?
    under: You $thesis_stand. The Reckoner goes back over the sum, and finds one left over that will not go in anywhere.
    over: >-
      You check the figures, and they are right. It is restful. You start working out which of your friends are
      worth the trouble.
    inside: >-
      You ask for the names of the two who are helped. With those to go on, $thesis and the slate soon make it
      three.
    yields: The Reckoner wipes the slate with a sleeve, and steps aside to see what will happen.
