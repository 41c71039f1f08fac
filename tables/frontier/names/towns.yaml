# No word is in two tables that one pattern joins. The weights keep every name rarer than 1 in 2,000.
town_names:
  - {text: "$town_land $town_feature", weight: 30}
  - {text: "$town_devout $town_feature", weight: 30}
  - {text: "$town_founder's $town_halt", weight: 17}
  - {text: "$town_side $town_land $town_water", weight: 5}
  - {text: "$town_prefix $town_scripture", weight: 7}
  - {text: "$town_joined", weight: 8.7}
  - {text: "$town_whole", weight: 2.3}

# What the first wagons found.
town_land: [
  Alder, Antelope, Aspen, Badger, Bitter, Bitterroot, Blackbird, Box Elder, Bulrush, Chalk, Chokecherry, Cinder,
  Coyote, Crane, Crooked, Curlew, Currant, Dove, Flint, Foxtail, Greasewood, Grouse, Hackberry, Halfway, Hawthorn,
  Heron, Juniper, Kettle, Killdeer, Larkspur, Lonesome, Magpie, Mallow, Nettle, Ochre, Pinyon, Plover, Quail,
  Rabbitbrush, Raven, Sage, Saltgrass, Sego, Shadscale, Sorrel, Sparrow, Sumac, Swallow, Tamarack, Tansy, Teal,
  Thistle, Thrush, Vermilion, Whetstone, Willow, Wren, Yarrow, Lantern, Thimble, Bonnet, Handcart, Sixmile,
  Ninemile, Twelvemile, Cricket
]

# What they had been reading.
town_devout: [
  Advent, Amity, Bethany, Bethel, Canaan, Carmel, Charity, Covenant, Ebenezer, Elim, Emmaus, Gilead, Gilgal, Goshen,
  Hebron, Hermon, Horeb, Hosanna, Jubilee, Kidron, Manna, Marah, Mercy, Mizpah, Moriah, Nebo, Olivet, Patience,
  Pilgrim, Pisgah, Promise, Prudence, Psalm, Rehoboth, Sabbath, Selah, Sharon, Siloam, Tabor, Temperance, Vesper,
  Vigil, Witness, Beulah, Candle, Deacon
]

town_founder: [
  Abner, Amasa, Asa, Barnabas, Boaz, Caleb, Dorcas, Eben, Eli, Enoch, Esther, Ezra, Gideon, Hannah, Hosea, Huldah,
  Jabez, Jethro, Job, Keturah, Lemuel, Levi, Micah, Miriam, Nahum, Obed, Phoebe, Rachel, Reuben, Silas, Tabitha,
  Zadok, Widow, Elder, Parson
]

town_feature: [
  Basin, Bench, Bend, Bluff, Butte, Canyon, Cove, Creek, Crossing, Draw, Flat, Flats, Ford, Fork, Forks, Gap, Gulch,
  Hollow, Knoll, Meadow, Mesa, Narrows, Notch, Pass, Point, Ridge, Rim, Rock, Run, Spring, Springs, Summit, Valley,
  Wash, Wells, Grove, Hill, Ledge, Rise, Station
]

town_halt: [
  Rest, Well, Crossing, Ford, Camp, Hope, Halt, Bench, Gap, Hollow, Spring, Bend, Fork, Gate, Choice, Portion,
  Lookout, Refuge, Bluff, Flat, Grove, Cove, Draw, Knoll, Rock, Pass, Creek, Meadow, Wash, Retreat
]

town_prefix: [
  New, Mount, Fort, Upper, Little, North
]

town_scripture: [
  Ararat, Beersheba, Bethesda, Cana, Elim, Emmaus, Engedi, Eshcol, Gerizim, Gilboa, Gilead, Gilgal, Hebron, Horeb,
  Kadesh, Kidron, Mamre, Mizpah, Moriah, Nebo, Olivet, Peniel, Pisgah, Ramah, Rehoboth, Shechem, Siloam, Tabor,
  Tekoa, Zoar
]

town_whole: [
  Abiding, Assurance, Benediction, Bide-a-While, Come-at-Last, Consolation, Constancy, Content, Daily Bread,
  Dayspring, Deliverance, Diligence, Endurance, Evensong, Far Enough, Forbearance, Fortitude, Gathering,
  Glad Tidings, Good Intent, Good Report, Hereafter, Hitherto, Hold Fast, Humility, Journey's End, Last Wagon,
  Latter Rain, Long Patience, Meekness, Morning Star, New Mercy, Perseverance, Plain Dealing, Recompense,
  Remembrance, Remnant, Repose, Second Chance, Seventh Day, Small Mercy, Sojourn, Steadfast, Still Waters,
  Strait Gate, Sufficiency, Tarry, Thankful, Three Witnesses, Thus Far, Twelve Stones, Watchful, Well Met,
  Widow's Mite
]

town_side: [
  Upper, Lower, East, West, North, South
]

town_water: [
  Creek, Fork, Wash, Spring, Bench, Canyon
]

town_joined: [
  Alderbank, Alderbourne, Alderbrook, Alderdale, Alderford, Aldergate, Alderhaven, Aldermont, Aldervale, Alderwell,
  Ashbank, Ashbrook, Ashdale, Ashgate, Ashmont, Ashridge, Ashvale, Ashwell, Aspenbank, Aspenbourne, Aspenbrook,
  Aspendale, Aspenford, Aspengate, Aspenhaven, Aspenmont, Aspenridge, Aspenvale, Aspenwell, Brightbank,
  Brightbourne, Brightbrook, Brightdale, Brightford, Brightgate, Brighthaven, Brightmont, Brightridge, Brightvale,
  Brightwell, Coldbank, Coldbourne, Coldbrook, Coldford, Coldgate, Coldhaven, Coldmont, Coldridge, Coldvale,
  Cranebank, Cranebourne, Cranebrook, Cranedale, Craneford, Cranegate, Cranehaven, Cranemont, Craneridge, Cranevale,
  Cranewell, Dovebank, Dovebourne, Dovebrook, Dovedale, Doveford, Dovegate, Dovehaven, Dovemont, Doveridge,
  Dovevale, Dovewell, Elderbank, Elderbourne, Elderbrook, Elderdale, Elderford, Eldergate, Elderhaven, Eldermont,
  Eldervale, Elderwell, Fairbourne, Fairbrook, Fairdale, Fairford, Fairgate, Fairvale, Fairwell, Farbourne,
  Farbrook, Fardale, Farford, Fargate, Farhaven, Farvale, Flintbank, Flintbourne, Flintbrook, Flintdale, Flintford,
  Flintgate, Flinthaven, Flintmont, Flintridge, Flintvale, Flintwell, Gracebourne, Gracebrook, Gracedale, Graceford,
  Gracegate, Gracehaven, Gracemont, Graceridge, Gracevale, Gracewell, Hazelbank, Hazelbourne, Hazelbrook, Hazeldale,
  Hazelford, Hazelgate, Hazelhaven, Hazelmont, Hazelridge, Hazelvale, Hazelwell, Highbank, Highbourne, Highbrook,
  Highdale, Highford, Highmont, Highridge, Highvale, Highwell, Larkbank, Larkbourne, Larkbrook, Larkdale, Larkford,
  Larkgate, Larkhaven, Larkmont, Larkridge, Larkvale, Larkwell, Mercybourne, Mercybrook, Mercydale, Mercyford,
  Mercygate, Mercyhaven, Mercymont, Mercyridge, Mercyvale, Mercywell, Pinebank, Pinebourne, Pinebrook, Pineford,
  Pinegate, Pinehaven, Pinemont, Pineridge, Pinevale, Pinewell, Rushbank, Rushbourne, Rushbrook, Rushdale, Rushford,
  Rushgate, Rushmont, Rushridge, Rushvale, Rushwell, Sagebank, Sagebourne, Sagebrook, Sagedale, Sageford, Sagegate,
  Sagehaven, Sagemont, Sageridge, Sagevale, Sagewell, Stillbank, Stillbrook, Stilldale, Stillford, Stillgate,
  Stillhaven, Stillmont, Stillridge, Stillvale, Thornbank, Thornbourne, Thornbrook, Thorndale, Thornford, Thorngate,
  Thornhaven, Thornmont, Thornridge, Thornvale, Thornwell, Willowbank, Willowbourne, Willowford, Willowgate,
  Willowhaven, Willowmont, Willowridge, Willowvale, Wrenbank, Wrenbourne, Wrenbrook, Wrendale, Wrenford, Wrengate,
  Wrenhaven, Wrenmont, Wrenridge, Wrenvale, Wrenwell
]
