# Things that people care about. The quality and the gun give the dice: see belonging_dice.

# The tools of a trade, by cue.
npc_tools:
  - {text: The branch's great Book of Life, quality: big, cues: [steward]}
  - {text: "A black meeting coat, beautifully kept", quality: excellent, cues: [steward]}
  - {text: A Territory revolver, gun: true, cues: [sheriff]}
  - {text: A long double-barrelled shotgun, quality: big, gun: true, cues: [sheriff]}
  - {text: A long scythe, quality: big, cues: [farmer, grower, smallholder, landholder, field, thresher]}
  - {text: A hay fork, cues: [farmer, grower, smallholder, landholder, field, thresher]}
  - text: A matched team of oxen
    quality: excellent-big
    cues: [farmer, grower, smallholder, landholder, field, thresher]
  - text: A spade worn bright
    cues: [hired, labourer, chore, odd-job, fence, wall, ditch, watermaster, gravedigger, sexton]
  - text: A borrowed mattock with a loose head
    quality: poor
    cues: [hired, labourer, chore, odd-job, fence, wall, ditch, watermaster, gravedigger, sexton]
  - {text: A dog that works to a whisper, quality: excellent, cues: [shepherd, goatherd, herder, cowherd]}
  - {text: An ash crook, cues: [shepherd, goatherd, herder, cowherd]}
  - {text: A rawhide rope, cues: [cattle, drover, stock, horse, stable, livery]}
  - text: The best cutting horse in the valley
    quality: excellent
    cues: [cattle, drover, stock, horse, stable, livery]
  - {text: A pick, cues: [miner, collier, quarry, well, ore, coal, stone]}
  - {text: A twelve-pound sledge, quality: big, cues: [miner, collier, quarry, well, ore, coal, stone]}
  - {text: A forge hammer, quality: big, cues: [blacksmith, farrier, tinsmith, tinker]}
  - {text: Tongs made to fit one hand, quality: excellent, cues: [blacksmith, farrier, tinsmith, tinker]}
  - {text: "A target pistol, own make", quality: excellent, gun: true, cues: [gunsmith]}
  - {text: Chisels that would shave a peach, quality: excellent, cues: [carpenter, cooper, wheelwright, chair, carver]}
  - {text: A mallet, cues: [carpenter, cooper, wheelwright, chair, carver]}
  - {text: A felling axe, quality: big, cues: [logger, sawyer, wood, shingle, bark, cutter, charcoal]}
  - {text: A notched old hatchet, quality: poor, cues: [logger, sawyer, wood, shingle, bark, cutter, charcoal]}
  - {text: A gutting knife, cues: [fisher, net, fish]}
  - {text: A skiff that needs bailing, quality: poor, cues: [fisher, net, fish]}
  - {text: A long plains rifle, quality: big, gun: true, cues: [trapper]}
  - {text: A bear trap, quality: big, cues: [trapper]}
  - {text: A twelve-foot whip, quality: big, cues: [teamster, carter, hauler, freighter, carrier]}
  - {text: A mule with opinions, cues: [teamster, carter, hauler, freighter, carrier]}
  - {text: The credit book, cues: [storekeeper, dealer, pedlar]}
  - {text: Brass scales from back East, quality: excellent, cues: [storekeeper, dealer, pedlar]}
  - {text: A steel pen, cues: [clerk, bookkeeper, treasurer, notary, roll, letter, teacher, schoolteacher, printer]}
  - text: A ledger the size of a door
    quality: big
    cues: [clerk, bookkeeper, treasurer, notary, roll, letter, teacher, schoolteacher, printer]
  - {text: A case of fine instruments, quality: excellent, cues: [doctor, healer, bonesetter, apothecary, anointer]}
  - {text: A bag of herbs and linen, cues: [doctor, healer, bonesetter, apothecary, anointer]}
  - {text: A cleaver, quality: big, cues: [butcher, tanner, hide, hog]}
  - {text: A skinning knife, cues: [butcher, tanner, hide, hog]}
  - {text: An iron skillet, quality: big, cues: [baker, cook, boardinghouse, butter, cheese]}
  - {text: A bread knife, cues: [baker, cook, boardinghouse, butter, cheese]}
  - text: Shears that nobody may borrow
    quality: excellent
    cues: [seamstress, tailor, dressmaker, sewer, mender, bonnet, quilter, weaver, shearer]
  - {text: A paper of needles, cues: [seamstress, tailor, dressmaker, sewer, mender, bonnet, quilter, weaver, shearer]}
  - {text: A copper stick, quality: big, cues: [laundress, launderer, soap, dyer, boiler]}
  - {text: A bucket of lye, cues: [laundress, launderer, soap, dyer, boiler]}
  - {text: An awl, cues: [shoemaker, harness, braider, basket, broom]}
  - {text: A half-moon knife, quality: excellent, cues: [shoemaker, harness, braider, basket, broom]}
  - {text: A razor with a pearl handle, quality: excellent, cues: [barber]}
  - {text: A pruning knife, cues: [gardener, grafter, orchard, fruit]}
  - {text: A tall ladder, quality: big, cues: [gardener, grafter, orchard, fruit]}
  - {text: A fiddle older than the Faith, quality: excellent, cues: [fiddler, choir]}

npc_belongings:
  - {text: A squirrel rifle, gun: true}
  - {text: A pistol that fires one time in three, quality: poor, gun: true}
  - {text: A grandfather's enormous musket, quality: big, gun: true}
  - {text: A fowling piece with a silver lock, quality: excellent, gun: true}
  - {text: "A pocket pistol, wrapped in a stocking", gun: true}
  - A psalter with pressed flowers in it
  - {text: An almanac with the covers gone, quality: poor}
  - A clasp knife
  - A storm lantern
  - A stout walking stick
  - {text: A watch that keeps perfect time, quality: excellent}
  - {text: A watch with one hand, quality: poor}
  - {text: A yellow dog of great size, quality: big}
  - {text: A sway-backed mare, quality: poor}
  - {text: A grey gelding that people stop to look at, quality: excellent}
  - {text: A draught horse that takes every prize, quality: excellent-big}
  - A bundle of letters
  - {text: A quilt from the old home, quality: excellent}
  - {text: Boots more patch than boot, quality: poor}
  - {text: A buffalo coat, quality: big}
  - A jar of coins
  - {text: "Spectacles, mended with thread", quality: poor}
  - {text: A brass spyglass, quality: excellent}
  - A likeness in a tin case
  - {text: A slingshot, ages: [0, 15]}
  - {text: A one-eyed rag doll, quality: poor, ages: [0, 15]}
  - {text: A lucky stone, ages: [0, 15]}
  - {text: A pup that will be enormous, quality: big, ages: [0, 15]}
  - {text: A real glass marble, quality: excellent, ages: [0, 15]}
