# Edit anything here, then run: townforge render encounter.yaml
# A $name stands for a person, place or word.
format: 1
kind: encounter
name: Encounter
seed: lantern
town: Candlewick
topics: [starvation, a person held captive, self-harm]
thesis:
  name: Reality
  means: Good sense, caution and things as they are.
antithesis:
  name: Whimsy
  means: Trust in dreams, play and unlikely hopes.
synthesis:
  name: The Parable
  means: An impossible story that tells how matters really stand.
occasion: Offer the vision once the players have seen the effects, and want the cause.
question: How did sorcery come to Candlewick, and to what end?
place: the burying ground
ground: holy
rite: >-
  The seekers sit at dusk with their backs against the oldest marker, and say over the names of the dead.
warning: >-
  Your character may come out of this changed in outlook or temper, and the dice will choose how. Anyone who
  does not want that can stay outside and keep watch.
threshold:
  id: journey-dry-sea
  title: The Last Step of the Quay
  sight: >-
    You stand on a quay, and the sea has gone. A harbour-keeper hands you a stoppered jar with your answer
    in it, to be opened at the deepest place. Two guides wait on the steps. One, a mason with a plumb line,
    says, "Look at what is there, and then count it again." The other, a piper in a coat of moths, says, "It
    is only a dream, so anything may help."
  face: The harbour-keeper has the face of Bethany Thorne.
  prompt: >-
    The first guide is $thesis and the second $antithesis. Whose hand do you take on the slippery steps, and
    why?
  under: >-
    The first hand is dry and steady. At the bottom it is gone, and you are holding a lead weight.
  over: >-
    You slip, and it is the second who catches you. You reach the sand with a blown wren's egg in your fist.
  inside: >-
    The steps are too slick for one guide. You go down between them, and leave one line of footprints.
trials:
- id: trial-straw-champion
  title: The Straw Champion
  lead: >-
    A road of ribbed sand leads out past the stranded boats, to a country where people have settled. A milestone
    gives the distance as "Thursday".
  sight: >-
    A figure in armour bars the way, and a squire calls out its challenge to all comers, with insults. You
    can see straw at the wrists. The champion has plainly been dead or gone for years, and the squire has kept
    up the post alone.
  face: The squire has the face of Elmer Sprague.
  prompt: >-
    How do you answer the challenge? $thesis bids you point to the straw. $antithesis bids you fight, and lose
    magnificently.
  under: >-
    You point to the straw. "I know," says the squire, after a time, and begins to unbuckle the armour and
    think about supper.
  over: >-
    You fight, and lose magnificently. You die three times, with speeches. As you get up, the straw hand gives
    you a small wave.
  inside: >-
    You ask the squire who has really held this road. The armour fits, and the new champion's first act is
    to let you by.
- id: trial-seed-corn
  title: The Seed Corn
  lead: >-
    The road drops between cliffs of coral. The jar has begun to sweat. Your shadow has started doing impressions
    of you.
  sight: >-
    A village has one sack of seed left, and it is a long time until spring. The village elder has had a dream
    that if it is all sown tonight, in the frost, it will come up as loaves. A merchant is offering a good
    price for it.
  face: The village elder has the face of Mahlon Haugen.
  prompt: >-
    What is done with the sack? $thesis bids you lock the sack up and ration the turnips. $antithesis bids
    you sow the seed by moonlight.
  under: >-
    You lock the sack up and ration the turnips. It is a grim winter, and nearly all of them see the end of
    it. The elder stops telling dreams.
  over: >-
    You sow the seed by moonlight. It comes up as loaves. They are delicious, and there is no seed in them
    for next year.
  inside: >-
    You deal it out by handfuls, one as $thesis would have it and one as $antithesis would. Both plans prosper,
    and the sack is no lighter.
- id: trial-race-with-death
  title: The Race with Death
  lead: >-
    So far down, the sky is a green thread, and something in the jar is knocking. There is laughter ahead,
    and you find that you cannot remember why you were worried.
  sight: >-
    A mower falls into step beside you, and you know who it is. There is no hurry today. To pass the time,
    the mower offers you a contest of your choosing, with ten more years as the prize and ten fewer as the
    forfeit.
  face: The mower has the face of Josiah Thorne.
  prompt: >-
    What would you do with ten years? $thesis bids you decline, and keep what you have. $antithesis bids you
    choose a game that has no end.
  under: >-
    You decline, and keep what you have. The mower says that few do. You walk on together, and learn a good
    deal about grass.
  over: >-
    You choose a game that has no end. You are still explaining the rules when the mower is called away. Officially
    it is your turn.
  inside: >-
    You ask to try the scythe. With one hand on $thesis and one on $antithesis it swings by itself, and you
    are not afraid of it again.
adversary:
  id: adversary-fool
  title: The Fool of Fools
  lead: At the deepest place the whole sea stands waiting, heaped up like a wall.
  sight: >-
    The Fool has your whole errand going in a puppet booth, and it is very funny. The puppet of you clutches
    the stoppered jar and looks stern. "It is all a game, you know, the graves too. Nobody is really hurt.
    Come round the back and work the strings."
  face: The Fool has the face of Vernon Sackett.
  prompt: >-
    What can you not bear to have laughed at? Why does $thesis think that it matters?
  under: >-
    You say aloud, one by one, the things that the Fool has left out of the offer. The puppets stop and turn
    to listen, and the Fool cannot get them going.
  over: >-
    You do all the voices, even the victim's, and cry with laughing. It is hard afterwards to see anyone without
    the strings.
  inside: >-
    You laugh at your own puppet until it hurts, and then ask for the others to be put away. $thesis can take
    a joke.
detour: >-
  A wave falls from the wall and sweeps you back up the road. The Fool will be there when you have walked it
  again.
spares:
- id: trial-seller-of-moonlight
  title: The Seller of Moonlight
  sight: >-
    A ragged pedlar offers you a jar of moonlight, and asks everything in your pockets for it. The jar looks
    empty. The pedlar has sold nothing for a month, and it is getting dark on the road ahead.
  face: The pedlar has the face of Sylvia Taggart.
  prompt: >-
    Do you buy? $thesis bids you say that it is empty, and buy a candle. $antithesis bids you ask for the larger
    size, with the full moon in it.
  under: >-
    You say that it is empty, and buy a candle. The pedlar looks into the jar for a long time. The candle shows
    you exactly one yard of road.
  over: >-
    You ask for the larger size, with the full moon in it. It takes your last coin. You lift the lid, and the
    whole road turns silver. There will be no breakfast.
  inside: >-
    You breathe $thesis into the jar and the pedlar adds $antithesis. It lights, and there is enough to sell
    and enough to keep.
- id: trial-river-of-knives
  title: The River of Knives
  sight: >-
    A stream crosses the road, and what flows in it is knives. They go by point first, in shoals. An eel-fisher
    on the bank says that there is a gap now and then, and shows you a hand with three fingers.
  face: The eel-fisher has the face of Obadiah Ridgeway.
  prompt: >-
    How do you get over? $thesis bids you walk upstream to where it is narrow. $antithesis bids you decide
    that they are trout.
  under: >-
    You walk upstream to where it is narrow. After six miles it is only pins, and you step across. Nobody will
    ever tell the story.
  over: >-
    You decide that they are trout. They are trout as long as you keep a straight face. You nearly manage it
    the whole way.
  inside: >-
    You let $thesis choose the place and $antithesis the moment, and wade in. The knives turn and offer you
    their handles.
- id: trial-hopeless-wall
  title: The Hopeless Wall
  sight: >-
    Twelve farmers hold a wall against an army that covers the plain. They promised to hold it. The enemy offers
    them their lives if they open the gate by dawn, and has kept such terms about half the time. Their commander
    asks your advice.
  face: The commander has the face of Bethany Thorne.
  prompt: >-
    What happens at dawn? $thesis bids you slip everyone out by the drain. $antithesis bids you man the wall
    with scarecrows and strike up a dance.
  under: >-
    You slip everyone out by the drain. The wall is lost by breakfast. Twelve farmers get their hay in, and
    do not talk about it.
  over: >-
    You man the wall with scarecrows and strike up a dance. The army, hearing such a party, supposes that help
    has come. It withdraws a mile to think.
  inside: >-
    You open the gate and sit down in it, between $thesis and $antithesis. The army has come to see whether
    that could be done, and goes home.
- id: trial-crown-in-the-ditch
  title: The Crown in the Ditch
  sight: >-
    A beggar in a paper crown commands you to kneel, and to escort the rightful sovereign to the palace. Boys
    are throwing mud. The palace is in sight, and its guards have promised the beggar the stocks next time.
  face: The beggar has the face of Elmer Sprague.
  prompt: >-
    Where do you take the beggar? $thesis bids you take the beggar to a bath and a dinner. $antithesis bids
    you declare this ditch the palace.
  under: >-
    You take the beggar to a bath and a dinner. Over the soup the crown comes off. The beggar remembers a real
    name, and is much sadder.
  over: >-
    You declare this ditch the palace. The frogs are sworn in as ministers. It is a happy reign, until the
    frost.
  inside: >-
    You kneel on one knee for $thesis and stay up on the other for $antithesis. It is the secret sign, and
    the guards come running with the real crown.
- id: trial-empty-throne
  title: The Empty Throne
  sight: >-
    An usher lets you look behind the curtain of heaven. There is a chair, with dust on it. Outside, everyone
    who trusts you is waiting to be told what you saw, and the usher says that most visitors just say it was
    very bright.
  face: The usher has the face of Mahlon Haugen.
  prompt: >-
    What do you tell them? $thesis bids you report one chair, unoccupied, and draw no conclusions. $antithesis
    bids you say that it is a game of hiding, and they are to seek.
  under: >-
    You report one chair, unoccupied, and draw no conclusions. They press you for more, and you have no more.
    They begin, slowly, to see to things themselves.
  over: >-
    You say that it is a game of hiding, and they are to seek. They scatter, looking under leaves and into
    each other's faces. Now and then somebody shouts.
  inside: >-
    There are two hollows in the cushion, where $thesis and $antithesis have been sitting side by side. It
    is still warm.
- id: trial-thing-under-the-bed
  title: The Thing Under the Bed
  sight: >-
    Your childhood bed stands in the road, and what you were afraid of is under it still. It has grown as you
    have. A nursemaid is going away with the candle, and says that you are too big for such nonsense now.
  face: The nursemaid has the face of Josiah Thorne.
  prompt: >-
    What did you think was under there? $thesis bids you take the candle and look. $antithesis bids you hang
    over the edge and ask if it wants a story.
  under: >-
    You take the candle and look. There is dust, a shoe, and a draught. You feel a fool, and oddly bereaved.
  over: >-
    You hang over the edge and ask if it wants a story. It does. It has been afraid all these years of the
    thing on top of the bed.
  inside: >-
    You put down a hand, and it takes it. It is your own $antithesis, sent there long ago, and $thesis moves
    over to make room.
close: >-
  The Fool folds the booth into a hat, bows, and is not under it. You draw the stopper. There is one mouthful
  of water in the jar, and when you have tasted it you know.
insight: >-
  With the neighbours locking their pumps at night, the believers claimed the town's water for the keepers
  of the fast. Elmer kept the ditch, came to their worship to laugh, and drank their health from a cracked
  teacup. This was one wrong too many for Vernon, who snatched the cup, turned it over, and said, "Then thirst
  as Sylvia did." The demons obliged. The believers, now the Cupbearers, called it a holy fast, and to silence
  other scoffers they filled a shelf with a cup from every house. Bethany kept guard, and Sylvia, too guilty
  to refuse, did the collecting.
background:
- >-
  Elmer Sprague cut the first quarter mile of the town's ditch through solid rock, alone, when the other settlers
  were for turning back. He kept the head gate from then on, and took every stranger to see the drill marks.
  Then a newcomer, Sylvia Taggart, looked them over and said that the channel could have been cut truer. Elmer
  answered that so poor a ditch could hardly reach her house, the last on it, and boarded off the water. In
  a year without it Sylvia lost sixty grape vines. The town looked away, all but a neighbour, Vernon Sackett,
  who brought water by the barrel.
- >-
  Unwilling to take back a true remark, Sylvia looked for allies. Nobody would fight for one dry house, so
  she told the lower farms that they would be next, and they rose against Elmer. When Vernon tried to make
  peace, Sylvia feared that it would leave the last house dry, and wrote an unsigned note calling him a spy
  for Elmer. The farmers seized the supposed spy's water, and dug a channel of their own to take it to Sylvia.
  The clerk, Mahlon Haugen, found a rough draft of the note in a book that Sylvia had borrowed, but feared
  bloodshed and kept quiet. Vernon's ground died and blew away, and its dust came down on the town in a cloud
  that no wind would shift. The upper farms sided with Elmer. Both camps took to carrying guns, and would not
  share a hymn book.
- >-
  Vernon kept asking why heaven should repay kindness with dead ground. Sylvia could not bear to confess, and
  said, "Perhaps heaven dries those it loves." Vernon took that to heart, and began to teach that thirst gladly
  borne is holy, and that only those who fast from water have any right to it. Many in both camps, too sick
  of the dust to care who had spied, put away their guns and were glad to hear that trouble was a mark of favour.
  The believers took to eating salt from a cattle lick at dawn, and going all day without a drink. At night
  they helped themselves to their neighbours' water. Sylvia joined them out of guilt. The Steward's wife, Bethany,
  was strictest of all, and twice fainted at prayers.
- >-
  With the neighbours locking their pumps at night, the believers claimed the town's water for the keepers
  of the fast. Elmer kept the ditch, came to their worship to laugh, and drank their health from a cracked
  teacup. This was one wrong too many for Vernon, who snatched the cup, turned it over, and said, "Then thirst
  as Sylvia did." The demons obliged. The believers, now the Cupbearers, called it a holy fast, and to silence
  other scoffers they filled a shelf with a cup from every house. Bethany kept guard, and Sylvia, too guilty
  to refuse, did the collecting. Elmer drank by the bucket and slowly shrivelled, for hardly a drop stayed.
  Guilt had let a demon possess Sylvia, who broke into a cold sweat at each swallow, and passed it off as a
  chill.
cast:
- Elmer Sprague, ditch keeper
- Sylvia Taggart, fruit grower
- Vernon Sackett, farmer
- Mahlon Haugen, branch clerk
- Bethany Thorne, married to Josiah Thorne
- Josiah Thorne, Steward, married to Bethany Thorne
- Obadiah Ridgeway, sheriff
proof: >-
  At the Sackett house: A long shelf holds cups labelled with names. Only Elmer's is upside down, and no hand
  but Vernon's has been able to move it. Nobody has tried prayer.
wish: >-
  What Vernon Sackett asks of the company: Elmer made to give up the ditch, as the price of lifting the curse.
lore: >-
  They also see what Vernon Sackett is keeping back. He never expected the curse to work, and has not slept
  well since it did.
waking: >-
  The sea comes down as softly as a blanket. You are at the burying ground, with salt on your lips.
endings:
  at_once: >-
    At ease. They gain neither ideal, and can no longer see why anyone thinks $thesis and $antithesis are at
    odds.
  thesis: >-
    Confirmed in $thesis. Once in each town, they can look at a wonder and know whether it is a fraud.
  antithesis: >-
    Shaken. They still hold to $thesis, but $antithesis has got in beside it. They find omens in everything,
    and will leave a plain duty to follow one.
  both: >-
    Deepened in both. They take $synthesis as a trait, and may call on it when they tell a hard fact to someone
    who wants comfort, or when they act on a dream or a foolish hope.
prize:
  name: A relic
  text: >-
    One thing that they carried in now bears the likeness of the stoppered jar. Nobody can swear falsely while
    touching it.
rewards:
- name: A prayer
  text: >-
    A prayer that a mason with a plumb line taught them. Said aloud, it stops a quarrel for as long as a meal
    takes. It works once in any house.
- name: A blessing
  text: >-
    No threat and no sorcery can stop them when they tell a hard fact to someone who wants comfort.
- name: A secret
  text: >-
    Whoever is at the heart of this matter will give a true answer to the first question that they put.
- name: A release
  text: >-
    One curse or affliction, on a person or household they name, is left behind with the Fool.
- name: An anointing
  text: >-
    A thumbprint shows on their brow to anyone in holy office, who will let them speak first and vouch for
    them.
- name: An enemy quieted
  text: >-
    One enemy whom they name has dreamed the same road, and will hear them out unarmed.
- name: A ward
  text: >-
    Any ground that they can walk round before the next sunset is closed to evil spirits for a year and a day.
- name: An unhallowing
  text: >-
    A pebble from the burying ground, laid on one altar or charm, makes it ordinary for good.
- name: A relic
  text: >-
    One thing that they carried in now bears the likeness of the stoppered jar. Nobody can swear falsely while
    touching it.
- name: An earlier life
  text: >-
    They remember living as a piper in a coat of moths, and can call on that life's skill for one task in each
    town.
- name: A wish
  text: >-
    They may ask the Fool to undo one thing that they have said. Everyone who heard it forgets.
- name: A way through
  text: >-
    Asleep, they can find this road again, and meet on it any dreamer whose name they know.
- name: A soul brought back
  text: >-
    They may call back one person who is not yet three days dead, by giving up a year of their own life.
modifications:
- name: Open-Minded
  text: After rolling, you may raise the result by up to 2.
- name: Unquestioning
  text: After rolling, you may lower the result by up to 2.
- name: Deep Thinker
  text: >-
    After Synthesis you may start again from your number, until you have reached it 2 times. Each further one
    earns a reward.
- name: Deep Lore
  text: Each Synthesis also brings you a further secret or a prayer.
- name: Witch-Hunter
  text: >-
    On a roll of your declared number or less, you may give the Antithesis a body and fight it.
- name: Unwavering
  text: >-
    For one ideal, chosen when you earn this, you start with a range of up to 3 numbers.
- name: Firmly Held
  text: >-
    One ideal of your own may be your Thesis in any vision. Tell its Under outcomes yourself.
- name: Diabolical Presence
  text: On diabolical ground, where others roll a d30, you keep the d20.
- name: Holy Place
  text: On holy ground you roll a d12.
- name: Relic of Virtues
  text: Give up a possession for good, and roll again.
rules:
  die: 20
  holy_die: 12
  diabolical_die: 30
  lowest: 2
  highest: 19
  widen: 2
  nudge: 2
  unwavering: 3
  deep_thinker: 2
