# Villages that live by the plough and the orchard.
livings:
  - id: barley
    has: [crops, creek, open]
    land: fields
    water: creek
    summaries:
      - $families families plough three open fields, a day's walk from the border.
      - $families families grow barley in long strips, and keep a spear at the end of each.
    goods: barley
    holding: strip
    blights:
      - black smut in the barley
      - a red rust on the barley
      - weevil in the seed barley
    works: {name: the tithe barn, kind: barn}
    places:
      - {name: the great field, kind: field}
      - {name: the malt house, kind: shop}
      - {name: the watch tower, kind: tower}
      - {name: the Grey Wethers, kind: stones}
    trades: [barley grower, ploughhand, maltster, reaper]
    seasons:
      spring: It is seed time, and children are posted to scare the rooks.
      summer: It is high summer, and the barley is turning.
      autumn: The harvest is in, and the flails go all day.
      winter: It is midwinter, and the whole place smells of malt.
    rumours:
      - One strip is ploughed every year and never sown. Nobody remembers whose it is.
      - The plough turns up arrowheads of a metal that will not rust.
      - The last sheaf is given a seat in church.

  - id: water-meadows
    has: [crops, ditch, river, open]
    land: fields
    water: river
    summaries:
      - $families families grow rye beside a border river, along a leat that their forebears dug.
      - $families families share one mill, one leat and a great deal of wet ground.
    goods: rye
    holding: strip
    blights:
      - black spur in the rye
      - a grey mould on the rye
      - wireworm in the rye
    works: {name: the manor mill, kind: mill}
    places:
      - {name: the great sluice, kind: water}
      - {name: the water meadows, kind: field}
      - {name: the bridge tower, kind: tower}
    trades: [rye grower, ploughhand, dyker, reaper]
    seasons:
      spring: It is spring, and the meadows have been flooded for the early grass.
      summer: It is haytime, and the leat is running low.
      autumn: It is autumn, and every house owes three days at scouring the leat.
      winter: It is winter, and the ice is broken off the mill wheel each dawn.
    rumours:
      - Something lives under the sluice, and is thrown a loaf at midsummer.
      - The river moved in one night, and put six acres in another kingdom.
      - The millstones were cut from a giant's doorstep.

  - id: cider
    has: [crops, creek, open]
    land: orchard
    water: creek
    summaries:
      - $families families grow apples in a valley that the wars have mostly missed.
      - $families families make cider for the border garrisons, and are paid late.
    goods: fruit
    holding: orchard
    blights:
      - canker in the apple trees
      - maggot in the apples
      - a black scab on the fruit
    works: {name: the press house, kind: barn}
    places:
      - {name: the old orchard, kind: grove}
      - {name: the bee garth, kind: yard}
      - {name: the wassail stones, kind: stones}
    trades: [apple grower, cider maker, beekeeper, grafter]
    seasons:
      spring: It is blossom time, and the hives have been carried out.
      summer: It is late summer, and the boughs are propped.
      autumn: It is pressing time, and the wasps are everywhere.
      winter: It is midwinter, and the trees have just been sung to.
    rumours:
      - The oldest tree grew from a pip that a queen spat out.
      - The bees are told all the news, and are said to pass it on.
      - A raiding party once got no farther than the press house.

  - id: flax
    has: [crops, ditch, creek, open]
    land: flats
    water: creek
    summaries:
      - $families families grow flax on drained land, and weave shirts and shrouds for the army.
      - On a wide, ditched plain, $families families live by flax and linen.
    goods: flax
    holding: plot
    blights:
      - wilt in the flax
      - a brown rot in the flax
      - mildew in the stored flax
    works: {name: the weaving shed, kind: barn}
    places:
      - {name: the retting ponds, kind: water}
      - {name: the bleaching green, kind: field}
      - {name: the Three Spinners, kind: stones}
    trades: [flax grower, linen weaver, spinner, dyker]
    seasons:
      spring: It is spring, and the flax is being weeded on hands and knees.
      summer: It is summer, and the fields are blue until noon.
      autumn: It is autumn, and the retting ponds can be smelled a mile off.
      winter: It is winter, and there is a loom going in every house.
    rumours:
      - A shirt woven here in one night will turn an arrow.
      - No wheel may spin after dark on the last day of the year.
      - The standing stones were three sisters who boasted of their thread.
