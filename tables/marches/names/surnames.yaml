# Family names. None is also a given name in these tables, or a trade.
surnames: [
  Ackroyd, Aldersey, Applegarth, Arkle, Ashdown, Askwith, Atherton, Attwater, Aykley, Bagshaw, Barleycorn, Barrowby,
  Beckwith, Bellamy, Birkett, Blackmore, Blakelock, Bracken, Bradwell, Brockhurst, Burdock, Bywater, Caldecott,
  Carbonel, Catchpole, Chalcott, Cheverell, Cleeve, Coldwell, Corbet, Cotterel, Crabtree, Cranmer, Crowle,
  Culpepper, Dallow, Darnel, Denholm, Dimmock, Dray, Dunnock, Durrant, Eastoft, Eldershaw, Elphick, Elwes, Fairfax,
  Farrow, Fenwick, Fernhough, Finch, Foxcroft, Frith, Furze, Gamlin, Garland, Garth, Gathercole, Goodhew, Gosling,
  Greenhalgh, Grimsdale, Hackett, Halliwell, Harbottle, Hardacre, Hathersage, Hawtrey, Hazeldine, Heathcote, Hebden,
  Hollin, Holt, Hurlock, Illing, Inchbald, Ingleby, Ireton, Jessop, Jolliffe, Jowett, Kelloway, Kemble, Kerridge,
  Kettlewell, Kirkby, Knapp, Langrish, Larkin, Lathbury, Lightfoot, Lindley, Loam, Lovelock, Ludlow, Maddern,
  Mallory, Marlin, Maufe, Merriman, Micklethwaite, Mortlake, Mossop, Nethercott, Nettleship, Newbold, Norridge,
  Nuthall, Oakshott, Oddy, Oldacre, Ormerod, Orrel, Oxley, Pargeter, Peverell, Pickerel, Pinnock, Plowden, Pollard,
  Postle, Quarles, Quennell, Quill, Radclyffe, Ravenhill, Redfern, Ridding, Rookwood, Rudd, Rushworth, Saltby,
  Scathlock, Sedgwick, Shadwell, Sherrard, Skelding, Sparrowhawk, Stallard, Stroud, Swale, Tarrant, Thackray,
  Thirlwall, Thorne, Tidmarsh, Toft, Trewin, Tunstall, Ullathorne, Umber, Underhill, Upcott, Varley, Venn, Verrill,
  Wakelin, Warboys, Wetherell, Whitlock, Wickens, Winterbourne, Woodruff, Wray, Wyvill, Yardley, Yarrow, Yeo, Youle
]
