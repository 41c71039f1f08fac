# Towns that live by their animals.
livings:
  - id: sheep
    has: [herds, dry, creek, open]
    land: pasture
    water: creek
    summaries:
      - $families families run sheep on bare hills, and send the wool out once a year.
      - $families families keep sheep between the mountain and the desert, at the only good creek in thirty miles.
      - In a windy basin fenced with stone, $families families live off the backs of six thousand sheep.
    goods: wool
    holding: flock
    blights:
      - moth in the wool
      - cheat grass on the sheep range
      - a grey rot in the stored fleeces
      - black burr in the fleeces
    works: {name: the shearing shed, kind: barn}
    places:
      - {name: the lambing pens, kind: yard}
      - {name: the wash pool, kind: water}
      - {name: the wool loft, kind: barn}
      - {name: the high pasture, kind: field}
    trades: [shepherd, spinner, shearer, carder]
    seasons:
      spring: It is April, and lanterns burn all night in the lambing pens.
      summer: It is June, and the fleeces are being rolled and sacked.
      autumn: It is October, and the flocks are being sorted by their ear marks.
      winter: It is January, and hay goes out to the flocks by sledge.
    rumours:
      - The herders keep one black sheep to every hundred, and count only those.
      - Half the sheepdogs in town answer only to Welsh.
      - The stone piles on the ridges were built by herders with nothing else to do.

  - id: cattle
    has: [herds, dry, creek, open]
    land: pasture
    water: creek
    summaries:
      - $families families graze cattle on open range, and drive them twelve days to sell.
      - $families families raise beef in a long grass valley, with a pole fence across each end.
      - The houses of $families families stand close along a creek, and their cattle have the rest of the country.
    goods: beef
    holding: herd
    blights:
      - locoweed on the range
      - alkali in the water holes
      - black mould in the haystacks
      - a taint in the salt beef
    works: {name: the stockyard, kind: yard}
    places:
      - {name: the branding corral, kind: yard}
      - {name: the hide shed, kind: barn}
      - {name: the salt lick, kind: wild}
      - {name: the drove road, kind: road}
    trades: [cattle raiser, herder, drover, rawhide braider]
    seasons:
      spring: It is May, and the calves are being gathered and counted.
      summer: It is July, and the mowers are in the creek meadows.
      autumn: It is October, and the late calves are being branded.
      winter: It is January, and the ice on the troughs is broken every morning.
    rumours:
      - Every brand in the valley is burned into the back of the store door.
      - The same old steer has led the drive six years running, and walks home after.
      - There is hardly a nail in town, since rawhide does for everything.

  - id: dairy
    has: [herds, crops, open]
    land: pasture
    water: lake
    summaries:
      - $families families milk red cows on ditched meadows by a lake, and make cheese of it together.
      - $families families grow hay and oats at the head of a lake, and turn it all into cheese.
      - Morning and evening, $families families carry their milk along the lake shore to one copper vat.
    goods: cheese
    holding: herd
    blights:
      - black mould in the cheese
      - a bitter taint in the milk
      - rust in the hay meadows
      - stinkweed in the pastures
    works: {name: the cheese house, kind: shop}
    places:
      - {name: the springhouse, kind: well}
      - {name: the milking yard, kind: yard}
      - {name: the hay barn, kind: barn}
      - {name: the water meadow, kind: field}
    trades: [dairy farmer, milker, cheesemaker, hay farmer]
    seasons:
      spring: It is May, and the cows have just been turned out to grass.
      summer: It is July, and haymaking fills the hours between milkings.
      autumn: It is October, and the cheeses are being bedded in straw.
      winter: It is February, and the cheeses are turned and rubbed each morning.
    rumours:
      - No two cowbells in town sound alike, and people know them all in the dark.
      - The copper vat crossed the plains with three children riding in it.
      - The cheese press is weighted with a cannonball that nobody can account for.

  - id: horses
    has: [herds, dry, creek, open]
    land: pasture
    water: creek
    summaries:
      - $families families breed horses and mules on a high plateau, and sell them to the wagon companies.
      - $families families raise horses in a box canyon, with a gate across its mouth.
      - At the last good grass before the desert, $families families trade fresh teams for tired ones.
    goods: livestock
    holding: herd
    blights:
      - locoweed in the horse pastures
      - foxtail in the hay
      - a musty rot in the oat bins
      - green scum on the stock ponds
    works: {name: the horse barn, kind: barn}
    places:
      - {name: the round corral, kind: yard}
      - {name: the tack room, kind: shop}
      - {name: the mares' pasture, kind: field}
      - {name: the stock pond, kind: water}
    trades: [horse breeder, stable hand, horse breaker, herder, horsehair braider]
    seasons:
      spring: It is May, and somebody sits up every night with the mares.
      summer: It is July, and the young horses are being put to harness.
      autumn: It is October, and the herds are being brought in off the mesa.
      winter: It is January, and every kitchen smells of harness oil.
    rumours:
      - One grey mule can open every gate in town.
      - Racing is forbidden on the Sabbath, but people ride home from meeting remarkably fast.
      - The horses' pedigrees are written down further back than the people's.

  - id: goats
    has: [herds, dry, creek, open]
    land: pasture
    water: creek
    summaries:
      - $families families herd goats among sandstone ledges, and sew the hides into gloves.
      - On steep, stony land, $families families keep goats and tan their own leather.
      - $families families live along the floor of a narrow canyon, and their goats live on the walls.
    goods: leather
    holding: flock
    blights:
      - a spotted rot in the hides
      - webworm in the oak brush
      - a stinking slime in the tan pits
      - a grey wither in the hill pasture
    works: {name: the tanyard, kind: yard}
    places:
      - {name: the stone fold, kind: yard}
      - {name: the glove shop, kind: shop}
      - {name: the ledges, kind: wild}
      - {name: the dripping spring, kind: well}
    trades: [goatherd, glove sewer, milker, hide scraper]
    seasons:
      spring: It is April, and the nanny goats are being brought in to kid.
      summer: It is July, and the goats are taken up to the ledges before sunrise.
      autumn: It is October, and oak bark is being ground for the tan pits.
      winter: It is January, and gloves are being stitched beside every stove.
    rumours:
      - A goat once got onto the meetinghouse roof and stayed for the whole sermon.
      - Gloves from here are sold back East as French.
      - Each household calls its goats home with a different hymn.
