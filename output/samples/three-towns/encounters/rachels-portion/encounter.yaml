# Edit anything here, then run: townforge render encounter.yaml
# A $name stands for a person, place or word.
format: 1
kind: encounter
name: The Stranger's Funeral
seed: lantern-vision-3
town: Rachel's Portion
topics: [drowning, a killing]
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
question: What has hatred done in Rachel's Portion, and how did it come to that?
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
  face: The sexton has the face of Ishmael Walcott.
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
  face: The smallholder has the face of Lucy Hopkins.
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
  face: The painter has the face of Aurora Pickering.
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
  face: The watchkeeper has the face of Joel Galloway.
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
  face: The Keeper has the face of George Stanhope.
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
  face: The gatekeeper has the face of Ezra Wakefield.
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
  face: The porter has the face of Harlan Sackett.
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
  Aurora knew what it was to go dry, and could not watch Joel die of it. Hoping that the truth would make George
  give up the teaching and lift the curse, she took him aside and confessed to bargaining with demons for a
  spring, and to all that had come of it. So George learned that the dead land was Aurora's doing, and no judgment
  at all. He hated her more for the silence than for the ruin. "I carried water to you," he said, and prayed
  that Aurora might choke on it. The demons heard.
background:
- >-
  In a hungry year Joel Galloway, the stock dealer, bought ditch shares from anyone who needed flour, paid
  above the asking, and rented them back cheap. It kept the town fed. It also gave him charge of the head gate,
  and a longing to own the whole ditch. But the widow Aurora Pickering, at the last house on it, had vowed
  to keep the family's share for the children, and would not sell. One share was too little to cross the sandy
  end of the ditch, so spare water had always been sent down with it. To force the sale, Joel used the spare
  to fill a pond for goldfish. In the dry year that followed Aurora lost the whole potato crop. With the creek
  a mile off, the family came to depend on what a neighbour, George Stanhope, could carry over.
- >-
  Determined not to sell the children's share, Aurora hired Ezra Wakefield to dig a well. At fifty feet it
  was still dust. Aurora, who had prayed all year for water, climbed down to pray once more. Instead she stamped
  on her prayer book, renounced the King of Life aloud, and offered to serve whatever could do better. The
  well became a spring. But it sucked George's well and furrows dry, and the land there turned white and died.
  Ezra had heard the bargain from the top of the shaft, and kept the book when it floated up, but was ashamed
  of having dug such a well, and told nobody. The town called the spring an answer to prayer, and squashes
  beside it swelled as big as calves. But from the day it rose, food began turning bitter on every table in
  Rachel's Portion where grace was said.
- >-
  George knew of nothing that he had done to deserve the sudden death of the land, but could not think heaven
  unjust. He concluded that the water had found out some forgotten sin, and gone next door to a better person.
  Aurora was too ashamed to confess, and did not argue. So George began to teach that water knows the good
  from the wicked, and that Joel had no right to rule it with a gate. People who no longer dared say grace
  came hoping to be counted among the good. The schoolteacher, Lucy Hopkins, set up a court where the creek
  parts round a stone. Believers floated people's names on corn husks, and those that passed to the left were
  guilty. Aurora attended out of shame, and was honoured as the water's favourite.
- >-
  With unbelievers ignoring the creek's verdicts, the believers claimed the town's water for those found innocent,
  but Joel would not give up the ditch. George remembered Aurora's dry year, and prayed in anger. The demons
  answered. When he called to the water with a cradle song, it climbed the bank and came. The believers, now
  the Well Callers, went out nightly to fetch what was theirs. Lucy carried the lamp, and Aurora, too guilty
  to refuse, walked last. Seven wells moved from doubters' yards to believers'. Then George ordered all water
  to shun Joel, whose well had been the first to go, and called that the water's own verdict. Water would even
  climb out of a lifted cup. Joel took to living on raw eggs, and began slowly to die of thirst.
- >-
  Aurora knew what it was to go dry, and could not watch Joel die of it. Hoping that the truth would make George
  give up the teaching and lift the curse, she took him aside and confessed to bargaining with demons for a
  spring, and to all that had come of it. So George learned that the dead land was Aurora's doing, and no judgment
  at all. He hated her more for the silence than for the ruin. "I carried water to you," he said, and prayed
  that Aurora might choke on it. The demons heard. Aurora was found drowned in a sand pit, and lies unburied
  because every grave fills with brine. Neighbours have taken in the children. George has told nobody, and
  goes on preaching. Since the believers would hardly drown one of their own, the town supposes that Joel,
  still shunned by every drop of water, has struck back by sorcery.
cast:
- Joel Galloway, stock dealer
- Aurora Pickering, farmer, now dead
- George Stanhope, market gardener
- Ezra Wakefield, well digger
- Lucy Hopkins, schoolteacher
- Harlan Sackett, Steward
- Ishmael Walcott, sheriff
proof: >-
  Where the body lay: The dust shows where two people sat side by side. One left a handkerchief, marked with
  George's initials.
wish: >-
  What George Stanhope asks of the company: Aurora's death left to heaven, with no inquiry held.
lore: >-
  They also see what George Stanhope is keeping back. He prayed for Aurora's death, had time to take it back,
  and sat and watched instead.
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
