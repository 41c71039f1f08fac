# Towns that live by the forest or the river.
livings:
  - id: lumber
    has: [timber, river]
    land: timber
    water: river
    summaries:
      - $families families fell pine on the mountain, and float it down the river to their own saw.
      - $families families cut the boards for a dozen treeless towns downriver.
      - Where a creek joins the river, $families families live among stumps and stacks of yellow lumber.
    goods: lumber
    holding: woodlot
    blights:
      - beetle in the pines
      - red heart rot in the timber
      - a blue stain in the sawn boards
      - dry rot in the lumber stacks
    works: {name: the sawmill, kind: mill}
    places:
      - {name: the log pond, kind: water}
      - {name: the skid road, kind: road}
      - {name: the stacking yard, kind: yard}
      - {name: the big pines, kind: grove}
    trades: [logger, shingle splitter, sawyer, bark peeler]
    seasons:
      spring: It is May, and the winter's logs are being rolled into the river.
      summer: It is July, and the saw runs as long as there is light.
      autumn: It is October, and trees are being marked for the winter's felling.
      winter: It is January, and the oxen are skidding logs over the snow.
    rumours:
      - The saw blade was filed out of a wagon tyre.
      - Eight people once danced a reel on the biggest stump.
      - Towns downriver know when the mill is working by the sawdust in their buckets.

  - id: charcoal
    has: [timber, creek]
    land: timber
    water: creek
    summaries:
      - $families families cut pine and juniper, and burn it to charcoal for a distant ironworks.
      - $families families tend a row of stone kilns in the wooded hills, and everything they own smells of smoke.
      - In a clearing that widens every year, $families families turn a forest into charcoal.
    goods: charcoal
    holding: woodlot
    blights:
      - needle blight in the pines
      - a wet rot in the cordwood
      - borer in the junipers
      - a sulphur stink in the charcoal
    works: {name: the kiln yard, kind: yard}
    places:
      - {name: the cordwood stacks, kind: yard}
      - {name: the tar shed, kind: shop}
      - {name: the juniper ridge, kind: grove}
      - {name: the watch hut, kind: wild}
    trades: [charcoal burner, woodcutter, pitch gatherer, sack sewer]
    seasons:
      spring: It is April, and the kilns are being plastered for the year.
      summer: It is July, and the kilns are drawn at night, when it is cool.
      autumn: It is October, and pine nuts are gathered between firings.
      winter: It is January, and the cordwood is coming down by sledge.
    rumours:
      - Kiln watchers sit on one-legged stools, so as to fall over if they doze.
      - A whisper at one wall of an empty kiln can be heard plainly at the other.
      - Good charcoal rings like a spoon on a cup when you drop it.

  - id: fishery
    has: [river, open]
    land: marsh
    water: river
    summaries:
      - $families families net trout and suckers in a slow river, and sell them smoked by the barrel.
      - $families families live on a gravel rise among the reed beds, and take their living from the river.
      - Where the creek spreads out to meet the river, $families families keep willow fish traps and a smokehouse.
    goods: fish
    holding: fish trap
    blights:
      - green slime in the fish traps
      - a black rot in the nets
      - mould in the smoked fish
      - choking weed in the river
    works: {name: the smokehouse, kind: shop}
    places:
      - {name: the weir, kind: water}
      - {name: the net loft, kind: barn}
      - {name: the landing, kind: yard}
      - {name: the reed beds, kind: wild}
    trades: [fisher, net mender, fish curer, reed cutter]
    seasons:
      spring: It is May, and the traps are being set for the spawning run.
      summer: It is July, and the nets are hauled at dusk, among the mosquitoes.
      autumn: It is October, and the last of the catch is being salted down.
      winter: It is January, and the lines go down through holes in the ice.
    rumours:
      - The oldest boat on the river is a wagon box, and still has its brake.
      - A tame otter attends every haul, and is allowed one fish.
      - The big trout under the weir has been hooked by three generations of one family.
