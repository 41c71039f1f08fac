# Villages that live by the mine, the wood or the fen.
livings:
  - id: lead
    has: [mine, creek, open]
    land: diggings
    water: creek
    summaries:
      - $families families dig lead from a hill that somebody else had hollowed before them.
      - $families families mine lead for castle roofs, and thatch their own.
    goods: ore
    holding: working
    blights:
      - foul air in the workings
      - black water in the lower levels
      - a crumbling rot in the ore
    works: {name: the deep mine, kind: mine}
    places:
      - {name: the smelting hearth, kind: shop}
      - {name: the spoil heaps, kind: wild}
      - {name: the miners' chapel, kind: church}
    trades: [miner, ore washer, smelter, windlass hand]
    seasons:
      spring: It is spring, and the thaw is being bailed out of the workings.
      summer: It is summer, and the stream is too low to wash ore.
      autumn: It is autumn, and the Crown's share is being weighed.
      winter: It is winter, and the miners see daylight once a week.
    rumours:
      - The oldest galleries are four feet high and beautifully finished.
      - Miners leave their crusts below, and are warned of falls by knocking.
      - There is a door on the lowest level, with the hinges on the other side.

  - id: quarry
    has: [mine, river, open]
    land: diggings
    water: river
    summaries:
      - $families families cut stone for a border keep that is never finished.
      - $families families quarry a river cliff, and send it downstream a barge at a time.
    goods: stone
    holding: working
    blights:
      - hidden cracks in the stone
      - a weeping damp in the stone
      - a black stain through the best stone
    works: {name: the great quarry, kind: mine}
    places:
      - {name: the barge wharf, kind: water}
      - {name: the masons' lodge, kind: shop}
      - {name: the unfinished keep, kind: tower}
    trades: [quarrier, stone dresser, lime burner, bargehand]
    seasons:
      spring: It is spring, and the first barges are loading.
      summer: It is summer, and every leaf is white with dust.
      autumn: It is autumn, and the green stone is being bedded in straw.
      winter: It is winter, and the frost is left to do the splitting.
    rumours:
      - A live toad was found inside a block, and is kept at the alehouse.
      - There is a backbone in the cliff, forty paces long.
      - Whatever is added to the unfinished keep by day is a little lower by morning.

  - id: charcoal
    has: [timber, creek]
    land: timber
    water: creek
    summaries:
      - $families families burn charcoal for the margrave's armourers.
      - In a clearing three days from any market, $families families live by coppice and charcoal.
    goods: charcoal
    holding: coppice
    blights:
      - dieback in the coppice
      - a wet rot in the cordwood
      - beetle in the coppice stools
    works: {name: the charcoal hearths, kind: yard}
    places:
      - {name: the hazel coppice, kind: grove}
      - {name: the saw pit, kind: yard}
      - {name: the Hoar Stones, kind: stones}
    trades: [charcoal burner, woodcutter, hurdle maker, swineherd]
    seasons:
      spring: It is spring, and the bark is being stripped for the tanners.
      summer: It is summer, and the burners sleep beside their mounds.
      autumn: It is autumn, and the pigs are out after acorns.
      winter: It is winter, and the billhooks can be heard from dawn.
    rumours:
      - A tall stranger sometimes sits at the burners' fire, and it is manners not to look at his feet.
      - A paved road runs under the leaves, going nowhere that anyone knows.
      - The pigs come home each year with one more than went out.

  - id: eels
    has: [river, timber]
    land: marsh
    water: river
    summaries:
      - $families families trap eels and cut alder in a fen that both kingdoms claim.
      - At the end of a long causeway, $families families pay their rent in eels.
    goods: smoked eel
    holding: reach
    blights:
      - a white sore on the eels
      - worm in the smoked eels
      - a choking weed in the eel traps
    works: {name: the smoke house, kind: barn}
    places:
      - {name: the eel weir, kind: water}
      - {name: the alder carr, kind: grove}
      - {name: the sunken keep, kind: tower}
      - {name: the causeway, kind: road}
    trades: [eel catcher, reed cutter, fowler, woodcutter]
    seasons:
      spring: It is spring, and the elvers are coming up in ropes.
      summer: It is summer, and everyone sits in the smoke to escape the gnats.
      autumn: It is autumn, and the eels are running.
      winter: It is winter, and people go to church on bone skates.
    rumours:
      - An army went into the fen once, and its lanterns are still looking for the way out.
      - A bell rings under the water before a flood.
      - The biggest eel wears a gold ring, and is always put back.
