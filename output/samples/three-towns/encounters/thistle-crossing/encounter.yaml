# Edit anything here, then run: townforge render encounter.yaml
# A $name stands for a person, place or word.
format: 1
kind: encounter
name: The Stranger's Funeral
seed: lantern-vision-3
town: Thistle Crossing
topics: [a killing]
thesis:
  name: Creation
  means: Making what was not there before.
antithesis:
  name: Hostility
  means: Anger, and the nerve to use it.
synthesis:
  name: The Cleared Field
  means: Tearing down what is rotten, with the seed already in hand.
occasion: Offer the vision once the players have seen the effects, and want the cause.
question: What has hatred done in Thistle Crossing, and how did it come to that?
place: the meetinghouse
ground: holy
rite: >-
  After dark the seekers push back the benches, lie with their heads together, and watch one candle burn down.
warning: >-
  Your character may come out of this changed in outlook or temper, and the dice will choose how. Anyone who
  does not want that can stay outside and keep watch.
threshold:
  id: journey-procession
  title: The Bier
  sight: >-
    A funeral is waiting for you. The sexton gives you a casket no bigger than a loaf: the truth is in it,
    and will be buried unless you open it at the graveside. Two mourners offer an arm. One, a potter wet to
    the elbows, says, "Nothing in there is finished yet." The other, a drover with split knuckles, says, "Some
    things only stop when they are hit."
  face: The sexton has the face of Rupert Langford.
  prompt: >-
    One mourner is $thesis and the other $antithesis. Beside which do you walk, and what do you say of the
    dead?
  under: >-
    The first nods at every word, and pins a lump of blue clay to your sleeve as a mourning favour.
  over: >-
    You hear yourself speaking in the second one's voice. The crowd approves, and you are given a wolf's tooth
    to carry.
  inside: >-
    They are both widowed by this death, and have never spoken. You bring them together and walk between.
trials:
- id: trial-boundary-stone
  title: The Boundary Stone
  lead: >-
    The procession winds out along the high road, a thousand strong, and halts. A post by the way has been
    hacked at, long after it fell.
  sight: >-
    A smallholder is weeping by a boundary stone, which a rich neighbour moves a yard each night. The holding
    is now the size of a door. The neighbour's agent offers you a strip of it, to say that you saw nothing.
  face: The smallholder has the face of Elijah Hathaway.
  prompt: >-
    What do you do before nightfall? $thesis bids you build the little plot upward. $antithesis bids you put
    the stone through the neighbour's window.
  under: >-
    You build the little plot upward. You raise seven storeys of beans and hens. The neighbour has the land
    and lives in the shade.
  over: >-
    You put the stone through the neighbour's window. It lands in the soup. The boundary is now the dining
    table, and there will be trouble for years.
  inside: >-
    You lift the stone, and it is carved $thesis on one side and $antithesis on the other. Laid flat, it makes
    a doorstep for both houses.
- id: trial-tyrants-portrait
  title: The Tyrant's Portrait
  lead: >-
    Most of the mourners have slipped away to their dinners. Something turns over in the casket. The stones
    here have been sorted into heaps of throwing size.
  sight: >-
    A painter must finish the tyrant's portrait by sunset. The last three painters were walled up, one for
    flattering and two for not. This one's nerve has gone, and the brush is put in your hand. The tyrant sits
    down, and is hideous.
  face: The painter has the face of John Fessenden.
  prompt: >-
    What do you paint? $thesis bids you paint the person that the tyrant might have been. $antithesis bids
    you paint every crime into the face.
  under: >-
    You paint the person that the tyrant might have been. The tyrant looks for an hour, and takes it away to
    be alone with. Nobody knows yet what will come of it.
  over: >-
    You paint every crime into the face. The tyrant sees it and has a seizure. You would like to go on and
    do the hands.
  inside: >-
    You paint one side of the face by the light of $thesis and the other by $antithesis. It is simply a person,
    and the guards stop being afraid.
- id: trial-crack-in-the-world
  title: The Crack in the World
  lead: >-
    Nobody is following now. The casket is warm, and you can feel it breathing. You hear a grindstone ahead,
    and find that your jaw is clenched.
  sight: >-
    A crack runs across the road and up the sky, and it starts between your own feet. A watchkeeper says that
    it has followed you since the worst thing you ever did, and is widening. Something on the far side has
    its fingers in it.
  face: The watchkeeper has the face of Sidney Fessenden.
  prompt: >-
    Where did it start? $thesis bids you fill it with gold, and make it part of the design. $antithesis bids
    you stamp on the fingers.
  under: >-
    You fill it with gold, and make it part of the design. It shines from one side of heaven to the other.
    Everyone will ask about it, and you will have to tell them.
  over: >-
    You stamp on the fingers. They let go, and you hear a long fall. You will have to come back and do it every
    day.
  inside: >-
    You put one foot on the side of $thesis and one on the side of $antithesis, and draw your heels together.
    It closes to a hair.
adversary:
  id: adversary-keeper
  title: The Keeper of Grudges
  lead: >-
    The grave is ready on a bare hill, and someone has come ahead of you to see it filled.
  sight: >-
    The Keeper sits at a grindstone, with a rack of knives. Each is labelled with a wrong done to you, and
    some you had forgotten. "I have kept them all sharp. You do not need the little casket to tell you who
    deserves it. Pick one."
  face: The Keeper has the face of Astrid Nuttall.
  prompt: Which label do you read twice? What does $thesis do with that knife?
  under: >-
    You turn your back on the Keeper, and begin making something better out of whatever lies about. Rust runs
    along the rack, and the Keeper must begin all over again.
  over: >-
    The handle was carved for your hand. You think of the face, and are happier than you have been for years.
  inside: >-
    You take the one knife whose wrong is still going on, and put it in the keeping of $thesis. The rest turn
    out to be spoons.
detour: >-
  The proper way is three times round the hill, says the Keeper, and you have not been round once. You set
  off.
spares:
- id: trial-knot
  title: The Knot
  sight: >-
    A gate is tied shut with a knot the size of a beehive. Every traveller who failed to undo it has added
    a turn out of spite. The gatekeeper hands out numbers, and yours is four thousand and six.
  face: The gatekeeper has the face of Drusilla Vail.
  prompt: >-
    What do you do about the knot? $thesis bids you work the loose ends into a ladder. $antithesis bids you
    take an axe to it.
  under: >-
    You work the loose ends into a ladder. You go over the top. The knot is still there, and is now the handsomest
    part of the ladder.
  over: >-
    You take an axe to it. It screams a little. The gate opens, and four thousand people who had hoped to be
    the one glare at you.
  inside: >-
    There are only two cords in it, $thesis and $antithesis, each pulling against the other. You push them
    together, and it falls slack.
- id: trial-hoard-of-sorrows
  title: The Hoard of Sorrows
  sight: >-
    A porter has been following you with a sack, and now sets it down. It holds every bad thing that ever happened
    to you, and the porter is giving notice. Some of the things have turned to gold with keeping, and some
    still have teeth.
  face: The porter has the face of Theophilus Stoddard.
  prompt: >-
    What is on top? $thesis bids you make something of them. $antithesis bids you take out the ones with teeth,
    and set them on those who gave them.
  under: >-
    You make something of them. They build into a kind of harp. People will weep to hear it, and you will need
    more material.
  over: >-
    You take out the ones with teeth, and set them on those who gave them. They run off down the road, baying.
    From far away come cries that you recognise.
  inside: >-
    You cut two straps, $thesis and $antithesis, and wear it on both shoulders. It weighs no more than a coat.
close: >-
  The grindstone runs down. The Keeper flexes a cramped foot, and waves you by. You lift the lid. The truth
  sits up, very much alive, and says what it has been trying to say.
insight: >-
  The sorcery only made John love Drusilla more. At last he came to Astrid and said, "How can you allow it,
  when Drusilla never did you any harm?" Astrid stood there, unable to answer, and hated them both. That night
  she went over the oath word by word and saw where it ended: "while you live". She waited on the lovers' walk
  with a carving knife.
background:
- >-
  Every Sabbath for a year, Drusilla Vail brought a loaf to Sidney Fessenden and sat politely with him in the
  garden. He told the neighbours to expect an announcement. Then she asked for his younger brother, John. Sidney
  accused her of courting both at once. Ashamed of being preferred, John accepted Astrid Nuttall instead, and
  gave her a tintype portrait as a pledge. The Steward refused to marry Drusilla to anybody, and people began
  crossing the street from her. Only Astrid could release John from the engagement, and she believed that John
  was well rid of Drusilla.
- >-
  On a wedding eve the young people put on masks and chase the couple through town, banging pans. Drusilla,
  still raw from what Sidney had done, went along in a painted pillow slip and met her rival alone in the back
  lane. Astrid laughed and held out a hand. Drusilla swung a skillet, and went on until the mask slipped. Then
  she begged that John should never know. For John's sake Astrid swore, through a broken jaw, "I will not tell
  while you live." The wedding was put off, and no new day named. Pans have begun to clatter by themselves
  whenever two unmarried people stand close, and the elders have taken it for a warning. Six more couples have
  been parted.
- >-
  Bound by the oath, Astrid could tell nobody the truth about the beating. It grew easier to think that nothing
  had been lost. The King of Life stands outside time, she began to teach, and therefore a thing promised is
  already done. People with debts and disappointments were glad to hear it. Astrid asked nothing of John, but
  laid two plates every night, and said that they were married and there was no promise left to give back.
  The carpenter, Elijah Hathaway, promised the believers a chapel, so they worship in it, on an empty lot.
  They give thanks there for a barrel of flour that nobody has brought. Debts go unpaid, and a widow's promised
  roof is still open to the sky.
- >-
  For all Astrid's teaching, unbelievers still took vows lightly. Elijah thought they should leave a deposit.
  At one meeting he held an empty medicine bottle to a backslider's lips, and the word "tomorrow" dropped in
  like a beetle. Astrid and Sidney joined him as the Pledge Takers. Sidney said that John's promise would never
  be safe while Drusilla could court, so they took "yes" and "love" from her. A word once taken cannot be spoken
  or written. Drusilla was left unable to get through a marriage service, and gagged on trying. Thirty people
  have gaps in their talk, and one has lost her child's name.
- >-
  The sorcery only made John love Drusilla more. At last he came to Astrid and said, "How can you allow it,
  when Drusilla never did you any harm?" Astrid stood there, unable to answer, and hated them both. That night
  she went over the oath word by word and saw where it ended: "while you live". She waited on the lovers' walk
  with a carving knife. Drusilla was found at sunrise, stabbed once. By then Astrid had been knocking on doors
  for an hour, telling everybody about the beating and the oath. Few have yet asked how she knew so early that
  Drusilla was dead.
cast:
- Drusilla Vail, herder, now dead
- Sidney Fessenden, drover
- John Fessenden, drover
- Astrid Nuttall, mender
- Elijah Hathaway, carpenter
- Theophilus Stoddard, Steward
- Rupert Langford, sheriff
proof: >-
  From the nearest household: Astrid knocked an hour before the body was found, and began, "Now I can tell
  you."
wish: >-
  What Astrid Nuttall asks of the company: John made to sit and hear what Drusilla did, and to say who was
  wronged.
lore: >-
  They also see what Astrid Nuttall is keeping back. She was offered release from the oath, at the last, and
  struck anyway.
waking: >-
  The empty grave closes like an eye. You are at the meetinghouse, with an ache in your carrying arm.
endings:
  at_once: >-
    At ease. They gain neither ideal, and can no longer see why anyone thinks $thesis and $antithesis are at
    odds.
  thesis: >-
    Confirmed in $thesis. Once in each town, they can make the very tool they need from whatever lies about.
  antithesis: >-
    Shaken. They still hold to $thesis, but $antithesis has got in beside it. They hear an insult in every
    disagreement, and must answer the first one of each day.
  both: >-
    Deepened in both. They take $synthesis as a trait, and may call on it when they make or mend something
    for another's need, or when they stand between a bully and the victim.
prize:
  name: An enemy quieted
  text: >-
    One person whom they name wakes with the anger gone, and does no harm for three days unless struck first.
rewards:
- name: A prayer
  text: >-
    A prayer that a potter wet to the elbows taught them. Said aloud, it stops a quarrel for as long as a meal
    takes. It works once in any house.
- name: A blessing
  text: >-
    No threat and no sorcery can stop them when they make or mend something for another's need.
- name: A secret
  text: >-
    Whoever is at the heart of this matter will give a true answer to the first question that they put.
- name: A release
  text: >-
    They wake holding a wolf's tooth. Buried at a sufferer's door, it draws off one curse for good.
- name: An anointing
  text: >-
    Word gets about that they have faced the Keeper. The devout will take their ruling on one disputed teaching.
- name: An enemy quieted
  text: >-
    One person whom they name wakes with the anger gone, and does no harm for three days unless struck first.
- name: A ward
  text: >-
    Any ground that they can walk round before the next sunset is closed to evil spirits for a year and a day.
- name: An unhallowing
  text: >-
    A pebble from the meetinghouse, laid on one altar or charm, makes it ordinary for good.
- name: A relic
  text: >-
    They wake holding a lump of blue clay, which grows cold within ten paces of sorcery.
- name: An earlier life
  text: >-
    They remember living as a drover with split knuckles, and can call on that life's skill for one task in
    each town.
- name: A wish
  text: >-
    The Keeper owes them one favour, and will come when called. It is granted in the manner of $antithesis.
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
