# A head and a tail make one word, which may have another before or after it.
town_names:
  - {text: "$town_head$town_tail", weight: 60}
  - {text: "$town_side $town_head$town_tail", weight: 16}
  - {text: "$town_head$town_tail $town_mark", weight: 24}

town_head: [
  Alder, Amber, Ash, Aven, Barrow, Birken, Black, Bram, Brock, Cal, Chal, Cold, Crake, Cran, Crow, Dun, Elder, Elm,
  Fal, Fern, Fox, Gal, Glim, Gos, Grim, Har, Hazel, Hex, Hollin, Ink, Ivel, Kel, Ket, Lang, Lark, Lin, Mal, Mar,
  Mickle, Nettle, Oaken, Otter, Pen, Quen, Raven, Rook, Rush, Sedge, Shel, Stan, Tarn, Thistle, Thorn, Ul, Wen,
  Whin, Win, Withy, Wren, Yar
]

town_tail: [
  beck, bourne, bridge, bury, by, combe, cote, croft, dale, den, fell, field, ford, garth, gate, gill, ham, holt,
  hope, hurst, ley, low, mere, moor, ness, shaw, stead, stoke, stow, thorpe, thwaite, ton, wick, worth
]

town_side: [
  Castle, Chipping, Far, Great, High, Little, Long, Nether, Old, Over
]

town_mark: [
  Abbas, Barrows, Beacon, Bounds, Chase, End, Green, Keep, March, Moat, Priors, Tor, Ward, Watch
]
