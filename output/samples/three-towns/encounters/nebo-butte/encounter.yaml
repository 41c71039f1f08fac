# Edit anything here, then run: townforge render encounter.yaml
# A $name stands for a person, place or word.
format: 1
kind: encounter
name: The Bell on the Mountain
seed: lantern-vision-1
town: Nebo Butte
topics: [starvation]
thesis:
  name: Creation
  means: Making what was not there before.
antithesis:
  name: Nobility
  means: Keeping one's word and doing right in the open.
synthesis:
  name: The Founding
  means: Building something that strangers can trust after you are gone.
occasion: Offer the vision once the players have seen the effects, and want the cause.
question: What was done in Nebo Butte, to bring this on it?
place: the burying ground
ground: holy
rite: >-
  The seekers sit at dusk with their backs against the oldest marker, and say over the names of the dead.
warning: >-
  Your character may come out of this changed in outlook or temper, and the dice will choose how. Anyone who
  does not want that can stay outside and keep watch.
threshold:
  id: journey-mountain
  title: The Foot of the Pass
  sight: >-
    A mountain stands where there was none. A bell-ringer gives you an iron clapper, and says that the bell
    on the summit will ring your answer. Two paths start here. On one, a potter wet to the elbows says, "Nothing
    in there is finished yet." On the other, a standard-bearer in a darned cloak says, "Do nothing in there
    that you would have to hide."
  face: The bell-ringer has the face of Festus Ludlow.
  prompt: >-
    One path is $thesis and the other $antithesis. Which do you take, and what do you leave behind to lighten
    the climb?
  under: >-
    The first is steep, but you seem to know every turn. On the cairn where the paths meet you find a lump
    of blue clay.
  over: >-
    A rockfall turns you on to the second, and you make good time. At the cairn you are handed a plain iron
    ring.
  inside: >-
    The paths cross and recross like a plait. You walk straight up the middle, always on one or the other.
trials:
- id: trial-empty-niche
  title: The Empty Niche
  lead: >-
    The lower slopes are as wide as a kingdom, and the road over them is busy. A cloak has been laid over a
    puddle, and nobody has presumed to step on it.
  sight: >-
    A pilgrim has walked eleven years to see a holy image, and will be here in a moment, nearly blind. You
    have just looked into the shrine. The niche is empty except for a swallow's nest and some clay.
  face: The pilgrim has the face of Blanche Conover.
  prompt: >-
    What does the pilgrim find? $thesis bids you model a new image from the clay. $antithesis bids you meet
    the pilgrim at the door with the truth.
  under: >-
    You model a new image from the clay. The pilgrim's fingers go over the wet face, and know it at once. You
    are no longer sure that you made it up.
  over: >-
    You meet the pilgrim at the door with the truth. The pilgrim thanks you, sits down, and is silent. At last
    comes a question about the way home.
  inside: >-
    The pilgrim reaches out and finds your face, with $thesis and $antithesis both in it. "There you are,"
    the pilgrim says.
- id: trial-locked-granary
  title: The Locked Granary
  lead: >-
    You climb through cloud to a hidden upland. The clapper weighs twice what it did. You pass the statue of
    someone who died sooner than tell a small lie.
  sight: >-
    A lord's granary stands full in a hungry village. The granary-keeper swore to open it only on the lord's
    word, and the lord has been away three years. The villagers have brought a beam to break the door, and
    ask you to give the signal.
  face: The granary-keeper has the face of Micah Conover.
  prompt: >-
    What do you tell them? $thesis bids you find a way to make bread of acorns. $antithesis bids you open the
    door in your own name, and answer to the lord.
  under: >-
    You find a way to make bread of acorns. It is grey and bitter, and it keeps them alive. The door stays
    shut, and the mice do well.
  over: >-
    You open the door in your own name, and answer to the lord. You sign for every sack. The keeper's oath
    is whole, and one day someone will come for you.
  inside: >-
    The lord's word turns out to be a password, and you know it. You say "$synthesis", and the keeper opens
    with a clear conscience.
- id: trial-order
  title: The Order
  lead: >-
    Above the last tree the stars are out by day, and the clapper hums against your ribs. The road has been
    swept, and you grow aware of the state of your boots.
  sight: >-
    An angel hands you a sealed order from heaven. You are to destroy a certain village, where you have eaten
    and been kindly treated. No reason is given. The seal looks genuine, and the angel will not meet your eye.
  face: The angel has the face of Justina Bolander.
  prompt: >-
    Which village do you see, and what do you answer? $thesis bids you destroy the village by building a better
    one next door. $antithesis bids you refuse, and hand in your commission.
  under: >-
    You destroy the village by building a better one next door. The people move across in a week, and you burn
    the empty houses. The angel reads the order again, and shrugs.
  over: >-
    You refuse, and hand in your commission. You give back everything that heaven lent you, and wait to be
    punished. The angel takes a long time writing it down.
  inside: >-
    You hold it up between $thesis and $antithesis, and the light comes through. It is a question, and the
    angel is so glad that you noticed.
adversary:
  id: adversary-judge
  title: The Spotless Judge
  lead: >-
    On the summit a dumb bell hangs from nothing, and you are not the first to arrive.
  sight: >-
    The Judge sits in a white robe that has never touched anything. "This is listening at heaven's keyhole.
    A person of honour would give back the iron clapper and ask the parties openly, and be lied to, and bear
    it. Do that, and you may sit up here with me."
  face: The Judge has the face of Uriah Conover.
  prompt: >-
    What have you done for a good end that you would not want read out? Does $thesis excuse it?
  under: >-
    You turn your back on the Judge, and begin making something better out of whatever lies about. A speck
    appears on the white robe, and the Judge cannot look at anything else.
  over: >-
    You confess it all and are robed in white. It is a great relief, and you find that you dare not move for
    fear of the hem.
  inside: >-
    You swear to say openly how you came by the answer, and to use it as $thesis requires. The Judge can find
    no objection.
detour: >-
  Cloud covers the summit, and when it lifts you are on a lower ridge. You must climb to the Judge again.
spares:
- id: trial-thing-you-broke
  title: The Thing You Broke
  sight: >-
    A mender has laid out on a cloth the pieces of something that you broke long ago, and let another be blamed
    for. That person is standing a little way off, still being punished. The mender asks what you would like
    done.
  face: The mender has the face of Peter Bagley.
  prompt: >-
    What was it, and who took the blame? $thesis bids you make the pieces into something for that person. $antithesis
    bids you say aloud that it was you.
  under: >-
    You make the pieces into something for that person. It is nothing like what it was. It is accepted with
    puzzlement, and put on a shelf where it catches the light.
  over: >-
    You say aloud that it was you. Everyone you hoped would never know turns round. The other looks at you,
    and nods once.
  inside: >-
    There are two pieces too many, $thesis and $antithesis. They are what you have made of it since, and with
    them it holds water.
- id: trial-unlived-life
  title: The Unlived Life
  sight: >-
    Over a gate you see the home that you would have had if you had stayed, and the people who would have loved
    you there. They have laid your place. A neighbour says that they fade a little each time you ride on, and
    cannot last another.
  face: The neighbour has the face of Festus Ludlow.
  prompt: >-
    Who is at that table? $thesis bids you draw them, every one, before they go. $antithesis bids you tell
    them at the gate that you are promised elsewhere.
  under: >-
    You draw them, every one, before they go. You get the likenesses just in time. They will last for ever
    now, and never pass you the bread.
  over: >-
    You tell them at the gate that you are promised elsewhere. They say that they would not have loved anyone
    who did otherwise. You do not look back.
  inside: >-
    They have your $antithesis, and you have their $thesis. You trade half across the gate, and both households
    grow solid.
close: >-
  The Judge comes down, gets mud on the robe, and holds the way open for you. You hang the clapper and swing
  it once. The note is a long one, and has words in it.
insight: >-
  The will promised Uriah everything and gave him nothing to spend. So he drafted a letter to nine of Blanche's
  distant cousins, offering to sell each of them the field beyond the lane, and signed it as Micah, acting
  for the family. The letter writer, Justina Bolander, made the copies for a cut of the money, and kept the
  draft, which is in Uriah's writing. All nine paid, and Uriah had spent the money by the time they came with
  their carts. Blanche believed that Micah had done it in revenge for being cut out.
background:
- >-
  For fifteen years Blanche Conover told the neighbours that her runaway son Uriah would come home a credit
  to the family. Last year he turned up with three trunks, a singing bird in a cage and no money at all. Blanche
  could not bear to have been wrong. She announced that Uriah had made a fortune, and was the only one fit
  to inherit the house and land. Her other son, Micah, had given up an apprenticeship with a map maker to stay
  at home, and had worked the land and kept the house for twenty years. He was cut out of the will, and lost
  his bedroom to the trunks.
- >-
  The will promised Uriah everything and gave him nothing to spend. So he drafted a letter to nine of Blanche's
  distant cousins, offering to sell each of them the field beyond the lane, and signed it as Micah, acting
  for the family. The letter writer, Justina Bolander, made the copies for a cut of the money, and kept the
  draft, which is in Uriah's writing. All nine paid, and Uriah had spent the money by the time they came with
  their carts. Blanche believed that Micah had done it in revenge for being cut out. The cousins are camped
  on the field, and nothing will move them. Each has promised a strip of it to any neighbour who will take
  sides, and the quarrel has split the town. Thorns are spreading from the fences between neighbours, and closing
  the back lanes.
cast:
- Blanche Conover, smallholder
- Uriah Conover, child of Blanche Conover
- Micah Conover, child of Blanche Conover
- Justina Bolander, letter writer
- Festus Ludlow, Steward
- Peter Bagley, sheriff
proof: >-
  At the cousins' camp: No cousin ever dealt with Micah in person. The letters, which they have shown to nobody
  in town, are all in Justina's writing, and ask for the money to be sent to the Bolander house.
wish: >-
  What Uriah Conover asks of the company: The cousins' letters collected and destroyed, for the sake of family
  peace.
lore: >-
  They also see what Uriah Conover is keeping back. He has spent all the money, and now knows that one cousin
  sold a house to send it.
waking: >-
  The mountain sinks with the sound. You are at the burying ground, and your ears are ringing.
endings:
  at_once: >-
    At ease. They gain neither ideal, and can no longer see why anyone thinks $thesis and $antithesis are at
    odds.
  thesis: >-
    Confirmed in $thesis. Once in each town, they can make the very tool they need from whatever lies about.
  antithesis: >-
    Shaken. They still hold to $thesis, but $antithesis has got in beside it. They cannot let a small lie pass,
    even a kind one, and think less of friends who can.
  both: >-
    Deepened in both. They take $synthesis as a trait, and may call on it when they make or mend something
    for another's need, or when they keep a promise at a loss.
prize:
  name: A release
  text: >-
    One curse or affliction, on a person or household they name, is left behind with the Judge.
rewards:
- name: A prayer
  text: >-
    A prayer that a standard-bearer in a darned cloak taught them. Said over a sleeper, it brings one night
    free of pain and evil dreams.
- name: A blessing
  text: >-
    No threat and no sorcery can stop them when they make or mend something for another's need.
- name: A secret
  text: >-
    Whoever is at the heart of this matter will give a true answer to the first question that they put.
- name: A release
  text: >-
    One curse or affliction, on a person or household they name, is left behind with the Judge.
- name: An anointing
  text: >-
    Word gets about that they have faced the Judge. The devout will take their ruling on one disputed teaching.
- name: An enemy quieted
  text: >-
    One enemy whom they name has dreamed the same road, and will hear them out unarmed.
- name: A ward
  text: >-
    Any ground that they can walk round before the next sunset is closed to evil spirits for a year and a day.
- name: An unhallowing
  text: >-
    They may stand in one place of power and name the Judge. No rite will ever work there again.
- name: A relic
  text: >-
    One thing that they carried in now bears the likeness of the iron clapper. Nobody can swear falsely while
    touching it.
- name: An earlier life
  text: >-
    They remember living as a standard-bearer in a darned cloak, and can call on that life's skill for one
    task in each town.
- name: A wish
  text: >-
    The Judge owes them one favour, and will come when called. It is granted in the manner of $antithesis.
- name: A way through
  text: >-
    Once, they may step bodily on to the road of this vision from anywhere, and come out at the burying ground.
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
