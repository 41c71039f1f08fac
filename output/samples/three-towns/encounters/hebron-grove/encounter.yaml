# Edit anything here, then run: townforge render encounter.yaml
# A $name stands for a person, place or word.
format: 1
kind: encounter
name: The Floor of the Sea
seed: lantern-vision-2
town: Hebron Grove
topics: [drowning, serious illness, starvation]
thesis:
  name: Possessions
  means: Getting, keeping and having enough put by.
antithesis:
  name: Reality
  means: Good sense, caution and things as they are.
synthesis:
  name: The Winter Store
  means: Knowing how much is enough, and having it.
occasion: Offer the vision once the players have seen the effects, and want the cause.
question: How did sorcery come to Hebron Grove, and to what end?
place: the lockup
rite: >-
  The seekers have themselves locked in for a night without supper, and the key pushed under the door.
warning: >-
  Your character may come out of this changed in outlook or temper, and the dice will choose how. Anyone who
  does not want that can stay outside and keep watch.
threshold:
  id: journey-dry-sea
  title: The Last Step of the Quay
  sight: >-
    You stand on a quay, and the sea has gone. A harbour-keeper hands you a stoppered jar with your answer
    in it, to be opened at the deepest place. Two guides wait on the steps. One, a pedlar hung with keys, says,
    "What you own, nobody can refuse you." The other, a mason with a plumb line, says, "Look at what is there,
    and then count it again."
  face: The harbour-keeper has the face of Solomon Jarvis.
  prompt: >-
    The first guide is $thesis and the second $antithesis. Whose hand do you take on the slippery steps, and
    why?
  under: >-
    The first hand is dry and steady. At the bottom it is gone, and you are holding a brass key.
  over: >-
    You slip, and it is the second who catches you. You reach the sand with a lead weight in your fist.
  inside: >-
    The steps are too slick for one guide. You go down between them, and leave one line of footprints.
trials:
- id: trial-last-tree
  title: The Last Tree
  lead: >-
    A road of ribbed sand leads out past the stranded boats, to a country where people have settled. For a
    moment the sky looks like the inside of your eyelids.
  sight: >-
    One tree stands among a thousand stumps, hung with the rags of people's prayers. A woodcutter has come
    to fell it, with a cold village waiting. It is fine straight timber. The woodcutter cannot strike the first
    blow, and holds out the axe.
  face: The woodcutter has the face of Valeria Peabody.
  prompt: >-
    What becomes of the tree? $thesis bids you fell it and sell the planks. $antithesis bids you lop the boughs,
    since people are cold now.
  under: >-
    You fell it and sell the planks. The price buys fuel for three winters, with something over for you. There
    is nowhere now to tie a prayer.
  over: >-
    You lop the boughs, since people are cold now. They burn like any wood, rags and all. The village lives,
    and the bare trunk may or may not bud.
  inside: >-
    You rest the axe against the bark, and two seeds fall, $thesis and $antithesis. By the time you have planted
    them there is a wood.
- id: trial-idle-looms
  title: The Idle Looms
  lead: >-
    The road drops between cliffs of coral. The jar has begun to sweat. A marvel by the road has been labelled
    "Something you ate".
  sight: >-
    A loom-maker has built a loom that does the work of fifty, and the fifty are standing outside in the rain.
    Its cloth is cheap and not quite as good. Half the country goes in rags. Both sides have agreed to do whatever
    you say.
  face: The loom-maker has the face of Barnabas Higbee.
  prompt: >-
    What is to be done with the loom? $thesis bids you make the fifty its owners. $antithesis bids you let
    the loom run, since another will be built anyway.
  under: >-
    You make the fifty its owners. They draw their shares and grow stout. They vote to build no more looms
    for anyone else.
  over: >-
    You let the loom run, since another will be built anyway. The country is clothed by winter. You help the
    fifty to pack, and tell them no lies.
  inside: >-
    You thread it with $thesis for the warp and $antithesis for the weft. It turns out to need fifty people
    to keep up with it.
- id: trial-house-you-left
  title: The House You Left
  lead: >-
    So far down, the sky is a green thread, and something in the jar is knocking. Your real foot has gone to
    sleep, and you can feel it from here.
  sight: >-
    Here is the house where you grew up, with the roof gone. A caretaker has kept one room just as it was,
    and cannot go on. A buyer has offered well for the stone. It must be settled before you pass.
  face: The caretaker has the face of Paul Aldridge.
  prompt: >-
    Which room was kept? $thesis bids you keep the deeds, and buy back every stick. $antithesis bids you let
    the house go.
  under: >-
    You keep the deeds, and buy back every stick. You get it all, down to the cracked jug. It is yours now
    as it never was, and nobody is in it.
  over: >-
    You let the house go. You give the caretaker the price and watch the carts leave. It was a small house,
    and damp.
  inside: >-
    You take the two things that you really had from that house, $thesis and $antithesis. The walls lie down
    gladly, like tired cattle.
adversary:
  id: adversary-waker
  title: The One Who Is Awake
  lead: At the deepest place the whole sea stands waiting, heaped up like a wall.
  sight: >-
    The Waker sits on a kitchen chair, in ordinary clothes. "You are at the lockup with your mouth open. You
    will learn nothing from the stoppered jar but what you had guessed. People do wrong, it is seldom put right,
    and then it is winter. Go home and get some rest."
  face: The Waker has the face of Malvina Birdsall.
  prompt: What do you privately think is hopeless? Why does $thesis go on with it?
  under: >-
    You open your purse and ask what it would take for the whole place, as it stands. The Waker starts to explain
    that away, and cannot quite.
  over: >-
    It is all perfectly true. The colour drains out of things, and you feel the comfort of expecting nothing.
  inside: >-
    You agree with every word, and ask what can be done even so. The Waker has a short, practical list, and
    $thesis is on it.
detour: >-
  A wave falls from the wall and sweeps you back up the road. The Waker will be there when you have walked
  it again.
spares:
- id: trial-flooded-mine
  title: The Flooded Mine
  sight: >-
    Water is rising in a mine, with six diggers and a year's silver still below. The rope will stand perhaps
    three more hauls. The pit-owner points out that the silver is the wages of three hundred people, and hands
    you the windlass.
  face: The pit-owner has the face of Herman Yates.
  prompt: >-
    What comes up? $thesis bids you bring two loads of diggers and one of silver. $antithesis bids you take
    the diggers by twos, and let the silver go.
  under: >-
    You bring two loads of diggers and one of silver. The diggers come up three to the bucket, and one falls.
    Three hundred families eat that winter.
  over: >-
    You take the diggers by twos, and let the silver go. All six live. The mine closes, and the village is
    empty within the year.
  inside: >-
    You unlay the rope into its two strands, $thesis and $antithesis, and twist them the other way. It holds
    for as long as it is needed.
- id: trial-creditors
  title: The Creditors
  sight: >-
    Everyone who ever helped you is waiting in a line, and a bookkeeper has the total. It is far more than
    you have. Those at the front did the most and ask the least. At the back is one who is really in want.
  face: The bookkeeper has the face of Zillah Bancroft.
  prompt: >-
    Who is at the front? $thesis bids you bring out your own account of what they owe. $antithesis bids you
    say that it cannot be paid.
  under: >-
    You bring out your own account of what they owe. You have kept it more carefully than you knew. It comes
    out even, and nobody has any reason to visit you again.
  over: >-
    You say that it cannot be paid. It is a relief to everyone. The bookkeeper rules a line, and they drift
    away to their suppers.
  inside: >-
    The bookkeeper has two columns, $thesis and $antithesis, and has been subtracting one from the other. Added,
    they come to the sum exactly.
close: >-
  The Waker yawns, folds both arms, and for the first time nods off. You draw the stopper. There is one mouthful
  of water in the jar, and when you have tasted it you know.
insight: >-
  When the money from the stolen gold ran out, Herman had to stop leaving gifts for the believers. Tired of
  refusing all help for nothing, they came and jeered at Malvina. Sooner than admit to being wrong, Malvina
  struck a bare cupboard and cried, "Fill it, whoever is listening, and take what you like from my house!"
  Inside was a plum cake. Now called the Well Provided, the believers came daily with baskets. Zillah kept
  the door, and Valeria was always first in line.
background:
- >-
  For thirty years Malvina Birdsall fed every stranger who came begging off the road, and loved being the one
  with the ladle. It used up all the family's money, until the beggars were better off than their host. An
  old friend, Herman Yates, came to the back door with a side of bacon. "I think," said Malvina, "that you
  have mistaken which of us gives." The beggars' table was laid every noon regardless. To fill the pot, Malvina
  stopped the supper of the last servant, Barnabas Higbee, who lived for a year on scraps and grew too weak
  to cross the yard without resting.
- >-
  Malvina would take nothing from a friend, but could hardly refuse the King of Life. So Herman began leaving
  silver by night in the washtub at the Birdsall house, with notes signed in that holy name. Malvina believed
  them. The money went on the beggars' soup, and Barnabas had supper at last. When Herman's savings ran out,
  he climbed in at a window of the meetinghouse, stole the gold feast cup, and sold it. The sweeper, Valeria
  Peabody, who kept the key, was dismissed as the thief. Nobody else would hire her. Ever since the first forged
  note, prayer has scalded the lips, and the devout have the worst blisters. When his own lips blistered, Herman
  stopped writing the notes, but went on with the silver.
- >-
  Malvina had turned down a friend and then found silver, and took it for a reward. She began teaching that
  heaven pays those who refuse all help, and had sent the blisters to punish a town that leaned on its neighbours.
  One might feed a stranger, but helping a friend robbed the friend of the reward. Herman could not disprove
  the teaching without confessing. The nurse, Zillah Bancroft, worn out by other people's sickbeds, believed
  first. The believers took to offering each other a pan of dumplings, refusing it three times, and throwing
  it away. Valeria, with nothing left to lose, joined them in hope of silver. Herman crept round by night with
  silver for Malvina as before, and coins for the hungriest, but was ashamed to go near Valeria.
- >-
  When the money from the stolen gold ran out, Herman had to stop leaving gifts for the believers. Tired of
  refusing all help for nothing, they came and jeered at Malvina. Sooner than admit to being wrong, Malvina
  struck a bare cupboard and cried, "Fill it, whoever is listening, and take what you like from my house!"
  Inside was a plum cake. Now called the Well Provided, the believers came daily with baskets. Zillah kept
  the door, and Valeria was always first in line. Demons had been listening, and they chose Barnabas. The cupboard
  gave whatever was asked, and with every helping Barnabas grew lighter and weaker, until a candle would shine
  through his hand. The believers looked away, and Malvina blamed the weather.
cast: [Malvina Birdsall, 'Herman Yates, smallholder', 'Barnabas Higbee, servant', 'Valeria Peabody, sweeper',
  'Zillah Bancroft, nurse', 'Paul Aldridge, Steward', 'Solomon Jarvis, sheriff']
proof: >-
  On the doorpost at the Birdsall house: Barnabas has scratched two columns: the goods taken from the cupboard,
  and his own weight. As one rises the other falls.
wish: >-
  What Malvina Birdsall asks of the company: The cupboard declared a gift of the King of Life.
lore: >-
  They also see what Malvina Birdsall is keeping back. She can lift Barnabas with one hand now, and tries not
  to remember saying "take what you like".
waking: >-
  The sea comes down as softly as a blanket. You are at the lockup, with salt on your lips.
endings:
  at_once: >-
    At ease. They gain neither ideal, and can no longer see why anyone thinks $thesis and $antithesis are at
    odds.
  thesis: >-
    Confirmed in $thesis. Once in each town, their pack turns out to hold the one common thing that is wanted.
  antithesis: >-
    Shaken. They still hold to $thesis, but $antithesis has got in beside it. They expect the likeliest outcome
    and say so, and have stopped asking heaven for anything else.
  both: >-
    Deepened in both. They take $synthesis as a trait, and may call on it when they bargain for something that
    others need, or when they tell a hard fact to someone who wants comfort.
prize:
  name: A relic
  text: They wake holding a brass key, which grows cold within ten paces of sorcery.
rewards:
- name: A prayer
  text: >-
    A prayer that a pedlar hung with keys taught them. Said aloud, it stops a quarrel for as long as a meal
    takes. It works once in any house.
- name: A blessing
  text: >-
    Once a day they may make a failed roll again, when they bargain for something that others need.
- name: A secret
  text: >-
    Whoever is at the heart of this matter will give a true answer to the first question that they put.
- name: A release
  text: >-
    One curse or affliction, on a person or household they name, is left behind with the Waker.
- name: An anointing
  text: >-
    A thumbprint shows on their brow to anyone in holy office, who will let them speak first and vouch for
    them.
- name: An enemy quieted
  text: >-
    One person whom they name wakes with the anger gone, and does no harm for three days unless struck first.
- name: A ward
  text: >-
    Any ground that they can walk round before the next sunset is closed to evil spirits for a year and a day.
- name: An unhallowing
  text: >-
    A pebble from the lockup, laid on one altar or charm, makes it ordinary for good.
- name: A relic
  text: They wake holding a brass key, which grows cold within ten paces of sorcery.
- name: An earlier life
  text: >-
    They remember living as a mason with a plumb line, and can call on that life's skill for one task in each
    town.
- name: A wish
  text: >-
    They may ask the Waker to undo one thing that they have said. Everyone who heard it forgets.
- name: A way through
  text: >-
    Asleep, they can find this road again, and meet on it any dreamer whose name they know.
- name: A soul brought back
  text: >-
    One of the dead, whom they name, follows them out. That soul may live again until sunrise, and then goes
    to rest.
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
