# Towns that live by what they take from the ground.
livings:
  - id: lead
    has: [mine, dry, creek, open]
    land: diggings
    water: creek
    summaries:
      - $families families dig lead ore from a grey mountain, and smelt it beside the creek.
      - $families families live in a steep gulch under the lead diggings, where the sun arrives at ten.
      - Most of the bullets in the Territory start here, in ore that $families families raise by windlass.
    goods: ore
    holding: claim
    blights:
      - bad air in the diggings
      - black water in the lower workings
      - dry rot in the mine timbers
      - barren rock in the lead veins
    works: {name: the smelter, kind: mill}
    places:
      - {name: the main shaft, kind: mine}
      - {name: the sorting floor, kind: yard}
      - {name: the powder house, kind: barn}
      - {name: the old workings, kind: mine}
    trades: [miner, ore sorter, ore washer, furnace hand]
    seasons:
      spring: It is April, and the winter's ore is being washed in the creek.
      summer: It is July, and the ore wagons are loaded before sunrise.
      autumn: It is October, and wood is being stacked for the smelter.
      winter: It is January, and the miners see daylight only on the Sabbath.
    rumours:
      - There is a little silver in the lead, about a spoon's worth to the wagonload.
      - The miners leave the crust of every dinner on a ledge, for luck.
      - The first vein was found by somebody chasing a hat.

  - id: coal
    has: [mine, dry, creek, open]
    land: diggings
    water: creek
    summaries:
      - $families families work a coal seam in a canyon wall, and supply every forge for a hundred miles.
      - $families families dig coal by candlelight, each from its own hole in the same hill.
      - A black road leads up the creek to $families families and the coal they were sent to dig.
    goods: coal
    holding: claim
    blights:
      - firedamp in the coal workings
      - sulphur water in the pits
      - a white rot in the pit props
      - slate in the coal seam
    works: {name: the pithead, kind: mine}
    places:
      - {name: the weigh house, kind: shop}
      - {name: the coke ovens, kind: yard}
      - {name: the wash house, kind: hall}
      - {name: the slack heap, kind: wild}
    trades: [collier, coal picker, coal hauler, coke burner]
    seasons:
      spring: It is April, and new props are being set in the workings.
      summer: It is August, and the colliers eat their dinners underground for the cool.
      autumn: It is October, and the winter's orders are being weighed out.
      winter: It is December, and the coal goes down the canyon by sledge.
    rumours:
      - A slab with a whole stone fern in it serves as the meetinghouse step.
      - The colliers practise their hymns underground, and can be heard at the air shaft.
      - Washing is hung out only when the wind is from the west.

  - id: quarry
    has: [mine, dry, creek, open]
    land: diggings
    water: creek
    summaries:
      - $families families cut white stone for a temple that most of them have never seen.
      - $families families follow a bed of fine limestone into a hill, and send it out one block to a wagon.
      - Under a cliff cut into steps and galleries, $families families quarry stone and live in log houses.
    goods: stone
    holding: ledge
    blights:
      - a crumbling rot in the stone
      - a red stain in the quarry face
      - foul water in the galleries
      - hairline cracking in the cut stone
    works: {name: the quarry, kind: mine}
    places:
      - {name: the dressing shed, kind: shop}
      - {name: the lime kiln, kind: yard}
      - {name: the deep gallery, kind: mine}
      - {name: the ox road, kind: road}
    trades: [quarry hand, stonecutter, stone polisher, lime burner]
    seasons:
      spring: It is April, and a new face is being cleared in the quarry.
      summer: It is July, and the stone is dressed under brush awnings.
      autumn: It is October, and the ox teams are working while the ground is hard.
      winter: It is January, and water is poured in the drill holes each night to split the stone.
    rumours:
      - Every cutter carves a family name on the side of the block that will never show.
      - There are seashells in the stone, seven hundred miles from any sea.
      - A block too big for any wagon has stood beside the road since the first year.

  - id: salt
    has: [dry, open]
    land: flats
    water: lake
    summaries:
      - $families families boil salt on the shore of a dead lake, and drink from the one creek that feeds it.
      - $families families rake salt from shallow ponds, between a bitter lake and a white plain.
      - Beside a lake too briny for fish, $families families make salt and trade it for flour.
    goods: salt
    holding: salt pan
    blights:
      - a red slime in the salt pans
      - a bitter taint in the salt
      - black mud in the brine
      - a creeping damp in the salt stores
    works: {name: the boiling house, kind: mill}
    places:
      - {name: the brine ponds, kind: water}
      - {name: the salt barn, kind: barn}
      - {name: the causeway, kind: road}
      - {name: the sweet spring, kind: well}
    trades: [salt raker, salt boiler, sack sewer, brush cutter]
    seasons:
      spring: It is April, and the pond banks are being patched with clay.
      summer: It is August, and the rakers black their cheeks against the glare.
      autumn: It is October, and the salt is being sacked for hog-killing time.
      winter: It is January, and the boiling house is the warmest place in town.
    rumours:
      - Nobody can sink in the lake, and baptisms have to be held in the creek.
      - A twig left overnight in the brine comes out looking like white coral.
      - On still mornings a town appears across the lake, upside down.
