# Matters to take into a vision when there is no town. Each is whole in itself: the insight answers the question.
# `shuns` keeps it from places with those `features`: nobody wades a ford in a drought.
encounter_goals:
  - occasion: >-
      Three farms have lost their stock in one night, and the neighbours are arming against a family of newcomers.
    question: Who is the real enemy here?
    insight: >-
      The dealer who sold all three farms their winter feed knew that it was mouldy. He started the talk against the
      newcomers, and has offered to buy their land.
    proof: The unsold sacks, green with mould, are hidden under new straw in the dealer's loft.
    lore: His clerk wrote down the true state of the feed, and has kept the page.
    topics: [animal-harm]
    reward: information
  - occasion: >-
      Every night something walks through the mill, sets the stones turning, and weeps. The miller's family is
      sleeping in a field.
    question: How can the ghost in the mill be laid?
    insight: >-
      It is the miller's father, who gave short weight for thirty years. He is trying to grind what he owes, and
      will rest when eleven sacks have been given away in his name.
    proof: The father's brass weight has been drilled hollow and plugged with wax.
    lore: The miller knows about the weight, and still uses it.
    reward: ward
  - occasion: >-
      A quiet farmhand has begun speaking in a second voice, which knows everyone's sins and tells them at table.
    question: What has got into the farmhand, and how is it to be driven out?
    insight: >-
      The farmhand invited it, after nine years of being talked over. It must leave if the household sits through
      one whole meal listening to the farmhand's own voice.
    proof: In the hayloft, a second place has been laid beside the farmhand's bowl.
    lore: One of the sins that it told was a lie, and a marriage is ending over that one.
    reward: liberation
  - occasion: The well in the square turned bitter on a feast day, and has stayed so through three blessings.
    question: Why has the well turned?
    insight: >-
      At the feast two brothers swore peace over its water, and the elder had already sold the field that he swore
      to share. It will sweeten when he says so at the well.
    shuns: [well]
    proof: The deed by which he sold the field is dated two days before the feast.
    lore: He sold it to pay a debt of the younger brother's, who has never been told.
    reward: ward
  - occasion: >-
      The old priest has died, leaving two pupils. Each claims to have had the last blessing, and the congregation
      is splitting.
    question: Whom did the old priest choose?
    insight: >-
      Neither. Both pupils were asleep, and the blessing went to the woman who came in to change the sheets. She has
      told nobody, because she does not want it.
    proof: The priest's ring is on a string round her neck.
    lore: Each pupil honestly dreamed of being chosen, and something sent those dreams.
    reward: anointing
  - occasion: >-
      A party of twelve set out over the pass a week ago, and has not come down. There are three routes, and time to
      search one.
    question: Where should we look?
    insight: >-
      They took none of the three. Their guide led them by a smugglers' cleft to save the toll, and they are alive
      in a cave behind the frozen fall, with food for two more days.
    shuns: [water, dawn, night]
    proof: The toll-book has no entry for them, and the guide's dog keeps going to the fall.
    lore: One of the twelve is running from someone who has joined the search party.
    reward: passage
  - occasion: >-
      People have been leaving trinkets at a split rock, and getting what they ask for. Each time, a neighbour loses
      the same thing.
    question: How do we put an end to the thing in the rock?
    insight: >-
      It has no power but to carry things from one house to another, and it lives on the thanks. It will starve if
      the midwife, who asked first and got a cow, leads it back to its owner by daylight.
    proof: The lowest offering in the cleft is the midwife's thimble, and her cow has another farm's notch in its ear.
    lore: Last night somebody asked it for a child.
    reward: unhallowing
  - occasion: >-
      A rider has followed the company for nine days, always one ridge behind, and has begun leaving a black stone
      at each camp. There are seven so far.
    question: What does the one who follows us want?
    insight: >-
      The company once passed judgment on the rider's brother, and he has since died of the shame. The rider has
      sworn to strike at the twelfth stone, and longs to be given a reason not to.
    shuns: [street]
    proof: Each stone has a letter scratched underneath. So far they spell MATTHIA, and the brother was Matthias Rowe.
    lore: The brother left a letter saying that the judgment was fair. Their mother has hidden it.
    reward: peace
  - occasion: For a month no prayer in the valley has felt heard. The words fall dead, and people are ceasing to come.
    question: Why is heaven silent?
    insight: >-
      Heaven answered a month ago. It sent a beggar, who was moved on from every door and is now living in the lime
      kiln. Nothing more will be said until that message has been heard.
    proof: Birds gather on the kiln at the hours of prayer.
    lore: The message is a warning about the spring floods.
    reward: prayer
  - occasion: >-
      A dying woman has pressed a plain wooden spoon on the company, saying that it must be woken before winter. She
      did not say how.
    question: What is the spoon for, and how is it woken?
    insight: >-
      Her family fed a whole village with it in a bad year, and it never scraped bottom. It sleeps when it is owned.
      It wakes when given to someone whom the giver dislikes.
    proof: Seven sets of initials are cut in the handle, from families that were all at feud.
    lore: She knew that the coming harvest would fail, and in which valley first.
    reward: relic
  - occasion: >-
      One of the company has been greeted by name in a village that none of them has visited. The old people there
      will not meet their eye.
    question: What happened here, and what had we to do with it?
    insight: >-
      Sixty years ago, someone with that face and name held the bridge while the village fled. The villagers cut the
      ropes too soon. They think that the debt has come to be collected.
    proof: The old bridge ropes are kept under the altar, and the ends are cut clean.
    lore: The one who held the knife is still alive, and was nine years old.
    reward: lives
  - occasion: >-
      It has not rained since spring. The elders have resolved to abandon the village on the next new moon,
      unless they are given a sign.
    question: Should these people stay or go?
    insight: >-
      Rain will not come for two years. But there is water forty feet under the threshing floor, enough for half of
      them. The rest must go, and will do well if they go soon.
    shuns: [water, well]
    proof: One thistle on the threshing floor is green, and ants there bring up damp earth.
    lore: The chief elder found the water in summer, and has been choosing the half in private.
    reward: wish
  - occasion: The company's champion must face a practised killer at dawn, on behalf of a widow, and has lost all nerve.
    question: Is our cause just, and how can it be won?
    insight: >-
      The widow's claim is good, though she has lied about one boundary stone. The killer is going blind in the left
      eye, and would take any honourable excuse not to fight.
    shuns: [dawn, night]
    proof: The killer pours with a finger hooked over the rim of the cup.
    lore: The killer has not been paid, and the employer has no means to pay.
    reward: blessing
  - occasion: >-
      The company has done what it set out to do, and it has helped nobody. Three roads lead on, and they have
      quarrelled over all three.
    question: What do we do next?
    insight: >-
      Go back. The person who thanked them most warmly in the last place was the cause of its trouble, and has
      started again now that they are gone.
    shuns: [street]
    proof: The parting gift in their baggage is wrapped in a page from the record that was said to be lost.
    lore: Someone there set out after them to tell them so, and is lying lame a day behind.
    reward: information
  - occasion: The new house of prayer has fallen down three times, always on the night before the roof goes on.
    question: Why will the building not stand?
    insight: >-
      The mason pulls it down himself. His wife lies unmarked under the north wall, refused a proper grave by the
      same elders who hired him, and he cannot bear to roof her in.
    shuns: [worship]
    proof: There are fresh flowers in the north footing, and rope burns on his hands.
    lore: The elder who refused her has guessed, and goes on paying for the stone.
    reward: ward
  - occasion: >-
      A young woman has slept for nineteen days, rosy and smiling, and cannot be woken. Her betrothal was to be
      settled tomorrow.
    question: Where has the sleeper gone, and how do we bring her home?
    insight: >-
      She is a little way down this same road, keeping bees, and is happy. She will wake if her father says at the
      bedside that she may refuse the match.
    proof: There is fresh wax under her nails every morning.
    lore: The suitor would be just as glad, and dares not say so either.
    reward: liberation
