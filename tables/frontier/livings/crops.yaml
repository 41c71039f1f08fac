# Towns that live by what they grow.
livings:
  - id: wheat
    has: [crops, ditch, dry, creek, open]
    land: fields
    water: creek
    summaries:
      - $families families grow wheat on the bench above a cold creek, and haul it nine days to market.
      - One long ditch waters the wheat of $families families, and the sagebrush starts a yard beyond it.
      - $families families have ploughed a mountain valley from wall to wall, and sown nearly all of it to wheat.
    goods: wheat
    holding: field
    blights:
      - black smut in the wheat
      - red rust on the wheat
      - weevil in the wheat bins
      - a sour mould in the seed wheat
    works: {name: the mill, kind: mill}
    places:
      - {name: the threshing floor, kind: yard}
      - {name: the granary, kind: barn}
      - {name: the head gate, kind: water}
      - {name: the bench fields, kind: field}
    trades: [wheat farmer, field hand, thresher, straw plaiter]
    seasons:
      spring: It is April, and the harrows are out from first light.
      summer: It is July, and the cradle scythes are being ground for harvest.
      autumn: It is October, and the flails are going on the threshing floor.
      winter: It is January, and the seed wheat is being picked over by hand.
    rumours:
      - The first seed wheat crossed the plains sewn into a bolster.
      - It took eleven yoke of oxen to bring the millstones up the canyon.
      - Whoever cuts the last sheaf has to wear it to supper.

  - id: corn
    has: [crops, river, open]
    land: fields
    water: river
    summaries:
      - $families families raise corn on the black bottom land inside a bend of the river.
      - Where a creek comes down to the river, $families families have grubbed out the willows and planted corn.
      - $families families grow corn along six miles of riverbank, and eat it three times a day.
    goods: corn
    holding: cornfield
    blights:
      - grey rot in the corn
      - cutworm in the corn ground
      - a blue mould in the corn cribs
      - a bitter taint in the cornmeal
    works: {name: the gristmill, kind: mill}
    places:
      - {name: the corn cribs, kind: barn}
      - {name: the husking yard, kind: yard}
      - {name: the river bottoms, kind: field}
      - {name: the ford, kind: road}
    trades: [corn farmer, field hand, hog keeper, husk braider]
    seasons:
      spring: It is May, and the corn is going in, four kernels to the hill.
      summer: It is July, and everyone who can lift a hoe is out in the rows.
      autumn: It is October, and there is husking in one barn or another every night.
      winter: It is December, and the evenings go to shelling corn.
    rumours:
      - Every mattress in town is stuffed with husks, and you can hear the neighbours turn over.
      - Whoever finds a red ear at the husking is let off the sweeping.
      - The crows know the meeting bell, and come down to the corn when it rings.

  - id: orchards
    has: [crops, ditch, dry, creek, open]
    land: orchard
    water: creek
    summaries:
      - $families families tend peach and apple trees under a red cliff that holds the heat of the day.
      - At the mouth of a canyon, $families families grow fruit and dry it on their roofs for market.
      - $families families keep orchards on ditched terraces, where every tree was once watered from a bucket.
    goods: fruit
    holding: fruit lot
    blights:
      - black canker in the orchards
      - leaf curl in the peach trees
      - a weeping rot in the apple wood
      - worm in the fruit
    works: {name: the drying house, kind: barn}
    places:
      - {name: the old orchard, kind: grove}
      - {name: the apple cellar, kind: barn}
      - {name: the grafting beds, kind: field}
      - {name: the top ditch, kind: water}
    trades: [fruit grower, orchard hand, fruit drier, grafter]
    seasons:
      spring: It is April, and the new grafts are being bound and waxed.
      summer: It is August, and the drying racks have been carried up to the roofs.
      autumn: It is October, and the ladders are out among the late apples.
      winter: It is February, and the prunings are being stacked between the rows.
    rumours:
      - The oldest apple tree came west as a twig stuck in a potato.
      - One tree behind the drying house has been grafted to bear five kinds of apple.
      - Travellers may eat any fruit they can reach from the saddle.

  - id: flax
    has: [crops, ditch, creek, open]
    land: fields
    water: creek
    summaries:
      - $families families grow flax in a high mountain hollow, and weave linen for half the Territory.
      - $families families were sent here to raise flax, and there is a loom in nearly every kitchen.
      - Below a chain of beaver ponds, $families families ditch their land for flax and spin it by the door.
    goods: flax
    holding: flax plot
    blights:
      - yellow wilt in the flax
      - strangleweed in the flax plots
      - black mildew in the stored flax
      - a rot in the linen thread
    works: {name: the scutching mill, kind: mill}
    places:
      - {name: the retting pond, kind: water}
      - {name: the bleaching green, kind: field}
      - {name: the loom house, kind: shop}
      - {name: the flax barn, kind: barn}
    trades: [flax grower, spinner, linen weaver, flax dresser]
    seasons:
      spring: It is May, and the flax is being weeded barefoot.
      summer: It is August, and the flax is being pulled and tied in bundles.
      autumn: It is late September, and the flax is coming out of the retting pond.
      winter: It is January, and the spinning wheels run until bedtime.
    rumours:
      - Nobody born here can smell the retting pond.
      - Strangers who see the flax in flower from the pass often take it for a lake.
      - Every household weaves its own stripe into the edge of its linen.

  - id: sorghum
    has: [crops, ditch, dry, creek, open]
    land: fields
    water: creek
    summaries:
      - $families families grow sorghum cane in a hot, low valley, and boil it down for molasses.
      - $families families raise cane beside a warm creek, and trade molasses for nearly everything else.
      - Between two black lava ridges, $families families have ditched enough sand to grow sorghum.
    goods: molasses
    holding: cane patch
    blights:
      - red rot in the cane
      - borer in the cane
      - a sour ferment in the molasses
      - a taste of ashes in the molasses
    works: {name: the cane mill, kind: mill}
    places:
      - {name: the boiling shed, kind: shop}
      - {name: the barrel yard, kind: yard}
      - {name: the long cane field, kind: field}
      - {name: the brush dam, kind: water}
    trades: [cane grower, field hand, molasses boiler, broom maker]
    seasons:
      spring: It is May, and the cane is being planted behind the plough.
      summer: It is July, and the cane is watered by turns, day and night.
      autumn: It is October, and the boiling pans are tended in shifts.
      winter: It is January, and the cane tops are being tied into brooms.
    rumours:
      - The old mule from the cane mill still walks in circles when it is turned out.
      - A gallon of molasses passes for a dollar here, jug not included.
      - Every door latch in town is sticky from September to Christmas.

  - id: cotton
    has: [crops, ditch, river, open]
    land: fields
    water: river
    summaries:
      - $families families were called south to grow cotton on the red banks of a muddy river.
      - $families families grow cotton below a dam of rock and brush, a week's drive from the nearest pine tree.
      - On a strip of ditched land between the river and the mesa, $families families raise cotton and gin it.
    goods: cotton
    holding: cotton patch
    blights:
      - root rot in the cotton
      - white alkali in the cotton ground
      - a rusty stain in the cotton
      - mildew in the cotton bales
    works: {name: the gin house, kind: mill}
    places:
      - {name: the river dam, kind: water}
      - {name: the bale yard, kind: yard}
      - {name: the carding room, kind: shop}
      - {name: the red fields, kind: field}
    trades: [cotton grower, field hand, carder, spinner]
    seasons:
      spring: It is April, and the cotton seed is being rolled in ashes for planting.
      summer: It is June, and the hoeing is done at dawn to spare the hoers.
      autumn: It is October, and whole households are out with the picking sacks.
      winter: It is January, and the teams are hauling rock for the dam.
    rumours:
      - River water has to stand overnight in the barrel before anyone can drink it.
      - The whole town's cotton comes from one quart of seed, carried west in a teapot.
      - Every bird's nest for five miles is lined with cotton.

  - id: potatoes
    has: [crops, open]
    land: fields
    water: lake
    summaries:
      - $families families grow potatoes beside a mountain lake, too high up for corn.
      - $families families farm the sandy shore of a cold lake, and send potatoes down to the mining camps.
      - In a high basin with a lake at the bottom, $families families ditch snow water onto their potatoes.
    goods: produce
    holding: potato patch
    blights:
      - black rot in the potatoes
      - scab on the potatoes
      - wireworm in the potato ground
      - a wet mould in the root cellars
    works: {name: the sorting shed, kind: barn}
    places:
      - {name: the long cellar, kind: barn}
      - {name: the starch house, kind: shop}
      - {name: the shore fields, kind: field}
      - {name: the stone pile, kind: wild}
    trades: [potato grower, field hand, gardener, starch maker]
    seasons:
      spring: It is May, and the seed potatoes are being cut on every doorstep.
      summer: It is July, and the rows are being hilled up.
      autumn: It is late September, and everyone is out with a digging fork.
      winter: It is February, and the cellars are being sorted by lantern.
    rumours:
      - The long cellar was dug before any house, and the whole town wintered in it.
      - A potato shaped like a preacher's head was kept at the store until it sprouted.
      - The lake has been sounded with two hundred feet of rope, and no bottom found.

  - id: honey
    has: [crops, ditch, dry, creek, open]
    land: orchard
    water: creek
    summaries:
      - $families families keep bees among ditched fields of clover, and sell the honey by the crock.
      - $families families grow clover and plums in a sheltered valley, chiefly for the sake of their bees.
      - There are $families families here and nine hundred straw hives, ranged along a south-facing hill.
    goods: honey
    holding: bee yard
    blights:
      - wax moth in the hives
      - a bitter blackness in the honey
      - grey mould on the comb
      - strangleweed in the clover
    works: {name: the honey house, kind: shop}
    places:
      - {name: the bee wall, kind: yard}
      - {name: the clover field, kind: field}
      - {name: the plum thicket, kind: grove}
      - {name: the candle shed, kind: shop}
    trades: [beekeeper, clover farmer, candle dipper, straw plaiter]
    seasons:
      spring: It is May, and a watch is being kept on the hives for swarms.
      summer: It is July, and the clover is being mown a strip at a time.
      autumn: It is September, and the comb is being cut and strained.
      winter: It is December, and the wax is being melted down for candles.
    rumours:
      - Every birth and wedding is told to the bees before it is told to the neighbours.
      - A swarm belongs to whoever first beats a pan under it.
      - The first two hives came west by night, so that the bees would be at home.
