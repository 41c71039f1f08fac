# Villages that live by their beasts.
livings:
  - id: wool
    has: [herds, creek, open]
    land: pasture
    water: creek
    summaries:
      - $families families run sheep on the high fells, and count them every morning.
      - Under a bare ridge that marks the border, $families families live by wool.
    goods: wool
    holding: pasture
    blights:
      - scab in the flocks
      - foot rot in the flocks
      - moth in the wool
    works: {name: the wool barn, kind: barn}
    places:
      - {name: the sheepwash, kind: water}
      - {name: the great fold, kind: yard}
      - {name: the Nine Shepherds, kind: stones}
      - {name: the peel tower, kind: tower}
    trades: [shepherd, shearer, fuller, spinner]
    seasons:
      spring: It is lambing time, and nobody has slept.
      summer: It is shearing time, and the lanes are loud with bleating.
      autumn: It is autumn, and the flocks are coming down off the fell.
      winter: It is deep winter, and the ewes are being dug out of drifts.
    rumours:
      - The stones on the fell never count the same twice.
      - Shepherds are buried with a tuft of wool, to excuse their absence from church.
      - Something with wings takes one ewe a year, and always a barren one.

  - id: cattle
    has: [herds, river, open]
    land: pasture
    water: river
    summaries:
      - $families families graze black cattle by a ford, and bring them inside the wall at night.
      - $families families keep cattle, some of which were born on this side of the border.
    goods: cheese
    holding: pasture
    blights:
      - murrain in the cattle
      - a bitter taint in the milk
      - mite in the cheeses
    works: {name: the great byre, kind: barn}
    places:
      - {name: the drovers' ford, kind: water}
      - {name: the walled pound, kind: yard}
      - {name: the peel tower, kind: tower}
    trades: [cattle keeper, drover, dairy hand, cheesemaker]
    seasons:
      spring: It is spring, and the cattle have been driven out between two fires.
      summer: It is summer, and the cheese lofts are filling.
      autumn: It is autumn, and the cattle are at their fattest and most worth stealing.
      winter: It is winter, and the cattle are stalled under the bedrooms.
    rumours:
      - One red cow has been stolen across the border and back eleven times.
      - A white bull comes up out of the river, and its calves cannot be fenced.
      - The rent is a cheese as heavy as the margrave's heir.
