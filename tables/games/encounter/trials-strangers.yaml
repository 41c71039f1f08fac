# Trials of the second depth: other people's lives hang on the answer.
encounter_trials:
  - id: trial-locked-granary
    name: The Locked Granary
    depth: 2
    topics: [starvation]
    figure: the granary-keeper
    sight: >-
      A lord's granary stands full in a hungry village. The granary-keeper swore to open it only on the lord's word,
      and the lord has been away three years. The villagers have brought a beam to break the door, and ask you to
      give the signal.
    ask: What do you tell them?
    ways:
      creation:
        act: find a way to make bread of acorns
        then: It is grey and bitter, and it keeps them alive. The door stays shut, and the mice do well.
      hostility:
        act: take the front of the beam
        then: The door goes, and the keeper's arm with it. Everyone eats, and then they look round for the lord's house.
      nobility:
        act: open the door in your own name, and answer to the lord
        then: You sign for every sack. The keeper's oath is whole, and one day someone will come for you.
      possessions:
        act: borrow the grain, at interest
        then: It is all done lawfully. The village eats, and will be paying you and the lord for nine harvests.
    inside: >-
      The lord's word turns out to be a password, and you know it. You say "$synthesis", and the keeper opens with a
      clear conscience.

  - id: trial-bonesetters-fee
    name: The Bonesetter's Fee
    depth: 2
    figure: the bonesetter
    sight: >-
      A reaper lies in the road with a leg broken, and the bonesetter stands by with folded arms. The fee is the
      family's only cow. The leg must be set within the hour, and you have seen it done once.
    ask: Who sets the leg?
    ways:
      empathy:
        act: ask who once refused the bonesetter
        then: >-
          It was this same family, in a bad winter. Once that has been said and wept over, the leg is set for
          nothing.
      hostility:
        act: offer the bonesetter a leg to match
        then: The work is done quickly and well. No bonesetter will come to this village again.
      mastery:
        act: set the leg yourself, from memory
        then: Your hands remember more than you do. It will knit straight, and the bonesetter has lost a living.
      possessions:
        act: buy the cow, pay the fee, and hire the cow back to them
        then: Everyone has what they need. You have a cow, and a family that stands up when you pass.
    inside: >-
      You take the heel and the bonesetter, unable to watch it done wrong, takes the knee. $thesis pulls,
      $antithesis guides, and the bone goes home.

  - id: trial-idols-dinner
    name: The Idol's Dinner
    depth: 2
    figure: the idol's priest
    sight: >-
      A village is carrying its last food to a brass idol, which has promised to keep off the plague. From where you
      stand you can see a door in its back, and the idol's priest inside, eating. There has been no plague here for
      years.
    ask: What do you do about the door?
    ways:
      audacity:
        act: climb in and do the voice
        then: The idol announces that it has gone off its food. The village obeys, and asks what else it wants.
      devotion:
        act: preach the true heaven to them
        then: Half of them believe you and take their bread home. The other half will not speak to them again.
      hostility:
        act: drag the priest out by the ankle
        then: The village is silent, and then it is not. You do not stay to see what they do.
      reality:
        act: ask what really keeps the plague off
        then: The priest has been cleaning the wells by night. You get that put on a wage, at a tenth of the cost.
    inside: >-
      You knock, and ask the priest to dinner. With $thesis on one hand and $antithesis on the other, the truth
      comes out, and is forgiven.

  - id: trial-dancing-bear
    name: The Dancing Bear
    depth: 2
    topics: [captivity]
    figure: the bear-leader
    sight: >-
      A bear is dancing on a chain for a crowd. As it turns, you see a person's eyes looking out of it. The
      bear-leader says that it signed up willingly, in a hard year, and that the takings feed both their families.
    ask: What do you do when the hat comes round?
    ways:
      audacity:
        act: slip the chain and take the bear's place
        then: You dance so outrageously that nobody sees it go. Getting away yourself is a near thing.
      empathy:
        act: ask the bear
        then: It is ashamed, and does not want its children told. You hold its paw, and it goes on a little easier.
      hostility:
        act: put the chain on the bear-leader
        then: The crowd pays double. The bear watches for a while, and then picks up the stick.
      whimsy:
        act: ask it for the next dance
        then: You whirl it until the fur flies off like thistledown. A stout person is left, out of work and laughing.
    inside: >-
      You drop $thesis and $antithesis in the hat, and together they make up the debt exactly. The bear undoes its
      own buttons.

  - id: trial-falling-tower
    name: The Falling Tower
    depth: 2
    topics: [child-harm]
    figure: the master mason
    sight: >-
      A new tower is leaning over a school, a little more each minute. The master mason, whose life's work it is,
      insists that it is meant to. Nobody else dares to contradict so great a name. Mortar is pattering on the
      school roof.
    ask: What do you do first?
    ways:
      audacity:
        act: run up the tower and swing the bell to the other side
        then: It rocks back upright with you on top. It is likely to stay so, as long as nobody rings the bell.
      creation:
        act: throw an arch across to catch it
        then: Tower and school become one strange, sound building. The mason's name is on it, and the mason hates it.
      mastery:
        act: find the bad stone, and wedge it
        then: It takes three blows. The mason sees what you saw, and looks twenty years older.
      nobility:
        act: say aloud that the master is wrong
        then: The school is emptied in time. The tower falls, and you stay by the mason while the dust settles.
    inside: >-
      You start a second tower, leaning the other way. $thesis and $antithesis meet at the top, and it is a gateway.

  - id: trial-vow-of-silence
    name: The Vow of Silence
    depth: 2
    topics: [hanging]
    figure: the anchorite
    sight: >-
      An anchorite has kept silence for one day short of forty years, and is the only witness who can clear a
      prisoner, who is to hang at noon. If the vow is broken, the forty years count for nothing.
      Both of them look at you.
    ask: What do you ask of the anchorite?
    ways:
      devotion:
        act: leave the vow unbroken, and pray for noon to wait
        then: >-
          The sun stands still. It is a very long day, and the prisoner spends it on the scaffold, but the word is
          spoken at last.
      mastery:
        act: read the testimony in the anchorite's face
        then: You get it all, by the eyebrows, and prove it to the judge. The anchorite feels spied upon.
      nobility:
        act: demand the truth, whatever it costs
        then: The rusty voice says six words. The prisoner goes free, and the anchorite starts again at the first day.
      whimsy:
        act: have the anchorite's cat give evidence
        then: The cat is sworn, and is most convincing. Nobody in that town ever trusts a verdict again.
    inside: >-
      You ask what the silence was being saved for. For this, it seems. The anchorite speaks, with $thesis and
      $antithesis both in the voice, and the vow is fulfilled.

  - id: trial-wolf-at-the-fold
    name: The Wolf at the Fold
    depth: 2
    topics: [animal-harm]
    figure: the shepherd
    sight: >-
      A wolf has come every night for a lamb. The shepherd believes that it is sent by heaven for the village's
      sins, and leaves the gate open. There are five lambs left, and the village has nothing else. It is getting
      dark.
    ask: Where will you be when it comes?
    ways:
      devotion:
        act: lie down in the gateway in the lambs' place
        then: The wolf smells you all over, and goes away. The shepherd was right, or the wolf was not hungry.
      hostility:
        act: wait behind the gate with a club
        then: The wolf is old and thin, and takes some killing. The shepherd now expects something worse.
      mastery:
        act: set one perfect snare
        then: The wolf is taken alive by the hind foot, unhurt. The village stands round, with no idea what to do next.
      reality:
        act: shut the gate
        then: The wolf tries it, and goes off to the next village. The shepherd is rather offended.
    inside: >-
      $thesis keeps you at your post, and $antithesis makes you look twice. What comes is the shepherd's own lost
      dog, and it answers to its name.

  - id: trial-flooded-mine
    name: The Flooded Mine
    depth: 2
    topics: [drowning]
    figure: the pit-owner
    sight: >-
      Water is rising in a mine, with six diggers and a year's silver still below. The rope will stand perhaps three
      more hauls. The pit-owner points out that the silver is the wages of three hundred people, and hands you the
      windlass.
    ask: What comes up?
    ways:
      audacity:
        act: go down the rope and bring everything at once
        then: >-
          The rope parts as the last boot clears the edge. You had no right to get away with it, and you know you
          will try again.
      mastery:
        act: splice the rope as it runs
        then: >-
          You get five hauls out of it, and lose the skin of both hands. It is enough for the diggers and half the
          silver.
      possessions:
        act: bring two loads of diggers and one of silver
        then: The diggers come up three to the bucket, and one falls. Three hundred families eat that winter.
      reality:
        act: take the diggers by twos, and let the silver go
        then: All six live. The mine closes, and the village is empty within the year.
    inside: >-
      You unlay the rope into its two strands, $thesis and $antithesis, and twist them the other way. It holds for
      as long as it is needed.

  - id: trial-empty-cradle
    name: The Empty Cradle
    depth: 2
    topics: [child-death]
    figure: the mourner
    sight: >-
      A mourner sits by the road rocking an empty cradle, and has for six years. Behind, a living child of ten is
      getting its own supper again. The mourner asks you to tread softly, as the baby has just gone off.
    ask: What do you say?
    ways:
      creation:
        act: make the cradle into something for the living child
        then: It makes a good sledge. The mourner screams at the first cut, and is later seen pulling it.
      devotion:
        act: say where the baby is now, and who is rocking it
        then: The mourner looks up, and the cradle slows. From now on it is the sky that gets all the attention.
      empathy:
        act: ask the baby's name, and take a turn
        then: You rock until your arm aches. With both hands free, the mourner notices how tall the other has grown.
      reality:
        act: say that the baby is dead and the other is not
        then: It is like breaking a bone to reset it. The child brings a second bowl to the table.
    inside: >-
      The older child comes and shows you how it is done, a push of $thesis and a push of $antithesis. The mourner
      sees whose hand it is.

  - id: trial-seed-corn
    name: The Seed Corn
    depth: 2
    topics: [starvation]
    figure: the village elder
    sight: >-
      A village has one sack of seed left, and it is a long time until spring. The village elder has had a dream
      that if it is all sown tonight, in the frost, it will come up as loaves. A merchant is offering a good price
      for it.
    ask: What is done with the sack?
    ways:
      creation:
        act: raise the seed indoors, in every boot and hat they own
        then: Every sill turns green. It is a tiny harvest, two months early, and nobody has anything to wear.
      possessions:
        act: sell half, and buy it back when the price drops
        then: You time it well. The village has its full sack by spring, and you have a full purse.
      reality:
        act: lock the sack up and ration the turnips
        then: It is a grim winter, and nearly all of them see the end of it. The elder stops telling dreams.
      whimsy:
        act: sow the seed by moonlight
        then: It comes up as loaves. They are delicious, and there is no seed in them for next year.
    inside: >-
      You deal it out by handfuls, one as $thesis would have it and one as $antithesis would. Both plans prosper,
      and the sack is no lighter.

  - id: trial-ransom
    name: The Ransom
    depth: 2
    topics: [captivity, child-harm]
    figure: the captain of robbers
    sight: >-
      Robbers are holding a village's children in a barn. Their captain will take the gold cup from the altar, which
      the village has sworn never to part with. The elders have put the cup in your hands and turned their backs.
    ask: What do you bring to the barn?
    ways:
      audacity:
        act: bring a gilded turnip and a straight face
        then: The children are over the hill before the captain bites it. The robbers will be back, and angrier.
      devotion:
        act: bring the cup, and dare them to touch it
        then: The captain reaches out, and cannot. The children walk free, having learned which the village would risk.
      nobility:
        act: offer yourself in the children's place
        then: The captain is shamed into accepting. You serve a year with robbers, and keep your word not to run.
      possessions:
        act: treat it as a sale, and get change
        then: You come back with the children and two horses. The altar has a tin mug now, and it holds as much.
    inside: >-
      You fill the cup and ask the captain to drink to $thesis and $antithesis. It goes round the whole band, and by
      then nobody is guarding the door.

  - id: trial-forbidden-hymn
    name: The Forbidden Hymn
    depth: 2
    figure: the bailiff
    sight: >-
      A tyrant has banned a village's hymn, and a bailiff sits in their meeting with a list, to take the name of
      whoever sings. It is the feast day. They stand with their mouths shut, and the book has been passed along to
      you.
    ask: What comes out of your mouth?
    ways:
      audacity:
        act: sing the hymn in the bailiff's ear, and give the tyrant's name as your own
        then: >-
          The bailiff has written it down before thinking. The laugh is heard in the capital, and so is your
          description.
      creation:
        act: make a new hymn that is not on the list
        then: It has the old one inside it, like a stone in a plum. The grandmothers say that it is not the same.
      devotion:
        act: sing the hymn as written, to heaven
        then: You are taken out at the third verse. The fourth follows you down the road, in many voices.
      hostility:
        act: make the bailiff eat the list
        then: >-
          It takes some time. The hymn is sung very loudly, and that night they start digging a ditch round the
          village.
    inside: You hum, with $thesis above and $antithesis below. The bailiff, who was born here, comes in on the words.

  - id: trial-burning-house
    name: The Burning House
    depth: 2
    topics: [fire]
    figure: the householder
    sight: >-
      A house is on fire, and the householder keeps running back in for the furniture. An old lodger is still
      upstairs, forgotten, tapping at the window. The stairs have a minute left. The householder shouts that you can
      keep whatever you carry out.
    ask: What do you carry out?
    ways:
      audacity:
        act: take the stairs three at a time
        then: >-
          You come out through the window with the lodger on your back and your hair alight. It is the best you have
          ever felt.
      empathy:
        act: stop the householder, and say the lodger's name
        then: >-
          The householder drops a chair, goes white, and runs up. They come down together, and will have to live
          with it.
      mastery:
        act: rig a line to the sill
        then: One throw and one knot. The lodger slides down as if it were done every day, and asks about a shawl.
      possessions:
        act: get the feather bed, and put it under the window
        then: The lodger lands safely on your new bed. You have also, somehow, saved the spoons.
    inside: >-
      $thesis gets you to the lodger, and $antithesis gets you both out. The householder drops a chair and comes to
      help with the last steps.

  - id: trial-false-relic
    name: The False Relic
    depth: 2
    topics: [illness]
    figure: the relic-maker
    sight: >-
      Sick people are queuing to touch a saint's finger, and some are cured. Behind the tent, the relic-maker is
      carving the next one from a sheep's bone, with a shaking hand. You are offered a partnership.
    ask: What do you do with the bone?
    ways:
      devotion:
        act: throw the bone away, and pray with the sick empty-handed
        then: Most of the queue goes home. Of the three who stay, one gets up and walks.
      mastery:
        act: show how a knuckle really goes
        then: Yours would deceive the saint. The cures double, and you cannot help being proud.
      possessions:
        act: take half shares, and build a hospital
        then: It has forty beds and your name over the door. You need a great many sheep.
      whimsy:
        act: suppose that the sheep was a saint
        then: It was, as it happens. The bone begins to shine, and the relic-maker is terrified.
    inside: >-
      With one eye on $thesis and one on $antithesis, you see both the fraud and that the relic-maker is ill too. You
      hold the hand until it is still, and its owner goes out to tell the queue everything.

  - id: trial-lamp-in-the-window
    name: The Lamp in the Window
    depth: 2
    figure: the lamp-tender
    sight: >-
      A lamp-tender has burned a light every night for a sailor who was lost twenty years ago. The oil has cost the
      farm, field by field, and the last field is to be sold today. You happen to know that the ship went down with
      everyone aboard.
    ask: What do you bring to the house?
    ways:
      devotion:
        act: bring oil, and keep the watch too
        then: You trim the wick together. The sailor does not come, and the waiting is a holy thing.
      empathy:
        act: bring the news, and stay the night
        then: The lamp-tender blows it out toward morning, and sleeps against your shoulder.
      possessions:
        act: stop the sale, and charge the passing ships
        then: It has been saving them from the rocks for years. The fields come back, and the lamp is a business.
      whimsy:
        act: bring a message from the bottom of the sea
        then: >-
          You say that the light is seen down there, and much admired. That night there are wet footprints on the
          step.
    inside: >-
      You open the door, and the road is full of strangers who got home by that lamp. They have come to say so,
      $thesis and $antithesis at their head.

  - id: trial-deserter
    name: The Deserter
    depth: 2
    topics: [hanging]
    figure: the deserter
    sight: >-
      A deserter crawls out of the hedge and begs you to say nothing. Because of that empty post, a village was
      overrun. Its survivors are coming along the road now, with a noose and a bag of reward money, and they ask if
      you have seen anyone.
    ask: What do you answer?
    ways:
      empathy:
        act: stand in front of the hedge and ask about their dead
        then: They talk until they are too tired to hunt. The deserter has had to hear every name.
      hostility:
        act: point to the hedge
        then: It does not take long. One of the survivors thanks you, and asks why it does not feel better.
      nobility:
        act: say yes, and that there will be a trial first
        then: You stand guard all night against both sides. The sentence is hard, and nobody is ashamed of it.
      possessions:
        act: buy the deserter's life, to be worked off in their fields
        then: They need hands more than a corpse. It comes to thirty years, and you hold the paper.
    inside: >-
      You say, "Come out," in a voice with $thesis and $antithesis both in it. The deserter comes, and the first
      survivor says, "I ran too."

  - id: trial-tyrants-portrait
    name: The Tyrant's Portrait
    depth: 2
    figure: the painter
    sight: >-
      A painter must finish the tyrant's portrait by sunset. The last three painters were walled up, one for
      flattering and two for not. This one's nerve has gone, and the brush is put in your hand. The tyrant sits
      down, and is hideous.
    ask: What do you paint?
    ways:
      creation:
        act: paint the person that the tyrant might have been
        then: The tyrant looks for an hour, and takes it away to be alone with. Nobody knows yet what will come of it.
      hostility:
        act: paint every crime into the face
        then: The tyrant sees it and has a seizure. You would like to go on and do the hands.
      mastery:
        act: paint so exactly that nobody can tell which is which
        then: The court bows to the canvas. It governs rather better, and you have made a second tyrant.
      whimsy:
        act: paint a door, and leave by it
        then: You take the painter with you. It opens on a meadow that you had only roughed in.
    inside: >-
      You paint one side of the face by the light of $thesis and the other by $antithesis. It is simply a person,
      and the guards stop being afraid.

  - id: trial-idle-looms
    name: The Idle Looms
    depth: 2
    figure: the loom-maker
    sight: >-
      A loom-maker has built a loom that does the work of fifty, and the fifty are standing outside in the rain. Its
      cloth is cheap and not quite as good. Half the country goes in rags. Both sides have agreed to do whatever you
      say.
    ask: What is to be done with the loom?
    ways:
      creation:
        act: set the fifty to inventing what it cannot weave
        then: A dozen of them make marvels. The others only ever wanted to weave.
      mastery:
        act: keep the hand-work, because it is better
        then: The fifty go back to their benches. Their cloth will last a century, for those who can afford it.
      possessions:
        act: make the fifty its owners
        then: They draw their shares and grow stout. They vote to build no more looms for anyone else.
      reality:
        act: let the loom run, since another will be built anyway
        then: The country is clothed by winter. You help the fifty to pack, and tell them no lies.
    inside: >-
      You thread it with $thesis for the warp and $antithesis for the weft. It turns out to need fifty people to
      keep up with it.

  - id: trial-unburied-enemy
    name: The Unburied Enemy
    depth: 2
    topics: [corpses]
    figure: the gravedigger
    sight: >-
      A dead raider lies outside a graveyard wall. The village has sworn on its altar that no raider shall lie among
      those they killed. The raider's mother has come a long way with a spade, and the gravedigger asks you for a
      ruling.
    ask: Where is the grave dug?
    ways:
      creation:
        act: rebuild the wall with a bay in it
        then: The grave is outside and embraced on three sides. People come from miles off to argue about it.
      devotion:
        act: hold them to what they swore before heaven
        then: You dig outside, and pray there as long as you would for anyone. The mother does not thank you.
      empathy:
        act: take the mother to meet the other mothers
        then: They show each other where their children are. One of them picks up the spade, and goes in at the gate.
      nobility:
        act: claim the dead as your own kin, and take the shame
        then: No kin of yours can be called a raider. The gate is opened, and your name is spat on there for good.
    inside: >-
      You dig under the wall itself, with the head toward $thesis and the feet toward $antithesis. By spring the
      wall has fallen there, and nobody mends it.

  - id: trial-hopeless-wall
    name: The Hopeless Wall
    depth: 2
    figure: the commander
    sight: >-
      Twelve farmers hold a wall against an army that covers the plain. They promised to hold it. The enemy offers
      them their lives if they open the gate by dawn, and has kept such terms about half the time. Their commander
      asks your advice.
    ask: What happens at dawn?
    ways:
      hostility:
        act: go out in the night and make them pay first
        then: You burn their tents and kill a general. There will be no terms now, and the twelve are grinning.
      nobility:
        act: keep the promise, and stand with them
        then: You put on a clean shirt. The enemy, going over the wall at last, takes off its hats.
      reality:
        act: slip everyone out by the drain
        then: The wall is lost by breakfast. Twelve farmers get their hay in, and do not talk about it.
      whimsy:
        act: man the wall with scarecrows and strike up a dance
        then: The army, hearing such a party, supposes that help has come. It withdraws a mile to think.
    inside: >-
      You open the gate and sit down in it, between $thesis and $antithesis. The army has come to see whether that
      could be done, and goes home.

  - id: trial-apprentices-piece
    name: The Apprentice's Piece
    depth: 2
    figure: the apprentice
    sight: >-
      An apprentice shows you the chair that is to be judged tomorrow, after seven years. A family has gone short to
      pay for those years. It is a bad chair, and the apprentice will never make a good one. You are asked what you
      think.
    ask: What do you think?
    ways:
      empathy:
        act: find the one thing in it to love
        then: >-
          You praise the carving of a small mouse underneath. The apprentice fails next day, and keeps that to live
          on.
      mastery:
        act: sit up all night and remake it
        then: It passes with honours. The apprentice is now a master, and will be found out by every customer.
      nobility:
        act: give a true opinion, and go with the apprentice to tell the family
        then: It is a terrible evening. Nobody in that house ever has to pretend again.
      reality:
        act: ask what else the apprentice can do
        then: Sums, it appears. There is a place going at the timber yard, and the chair does for kindling.
    inside: >-
      You sit in it, leaning between $thesis and $antithesis, and it rocks. Nobody here has ever seen a chair that
      was meant to.

  - id: trial-village-that-cannot-sleep
    name: The Village That Cannot Sleep
    depth: 2
    figure: the sentry
    sight: >-
      Nobody in this village has slept for a year, since something came in the night and took one of them. They sit
      back to back in the square, red-eyed. The sentry says that it may be in the barn still. Nobody has looked.
    ask: How do you get them to bed?
    ways:
      audacity:
        act: walk into the barn and shut the door
        then: You come out at dawn and will not say what was there. They sleep, and you do not.
      creation:
        act: hang the lanes with bells and threads
        then: Nothing could get in unheard. They drop off one by one, and are woken by every cat.
      empathy:
        act: ask about the one who was taken
        then: They have not once said the name. They cry until they are worn out, and sleep where they sit.
      whimsy:
        act: tell them where the lost one went, and how fine it is
        then: They lie down in hopes of dreaming it. Some of them leave their doors open now.
    inside: >-
      You set $thesis to watch the first half of the night and $antithesis the second. The whole village sighs and
      lies down.

  - id: trial-crown-in-the-ditch
    name: The Crown in the Ditch
    depth: 2
    figure: the beggar
    sight: >-
      A beggar in a paper crown commands you to kneel, and to escort the rightful sovereign to the palace. Boys are
      throwing mud. The palace is in sight, and its guards have promised the beggar the stocks next time.
    ask: Where do you take the beggar?
    ways:
      audacity:
        act: march up and demand the throne
        then: >-
          You are so loud about it that the guards present arms. The beggar is crowned by noon, and has no idea what
          to do.
      nobility:
        act: give the beggar the courtesy due to anyone, and take the mud
        then: You walk alongside, bareheaded, away from the palace. The boys' arms drop, one by one.
      reality:
        act: take the beggar to a bath and a dinner
        then: Over the soup the crown comes off. The beggar remembers a real name, and is much sadder.
      whimsy:
        act: declare this ditch the palace
        then: The frogs are sworn in as ministers. It is a happy reign, until the frost.
    inside: >-
      You kneel on one knee for $thesis and stay up on the other for $antithesis. It is the secret sign, and the
      guards come running with the real crown.
