# Given names. Each is one word, is in one list only, and cannot be misread as part of a sentence. A cast is told apart
# by its initials, so no two names with different initials should sound alike.
he_names: [
  Adelard, Ailwin, Alard, Alaric, Alban, Aldous, Aldred, Aldwin, Alfric, Algar, Amaury, Amis, Ancel, Anselm, Arnulf,
  Aubin, Aylmer, Baldric, Baldwin, Bardolf, Barnard, Bartle, Bede, Benet, Berengar, Bertold, Bevis, Botolf, Brice,
  Cadoc, Cedric, Cenric, Clovis, Colbert, Colwin, Conan, Corwin, Crispin, Cuthred, Dagobert, Denzil, Diccon, Drogo,
  Dunstan, Durand, Eadric, Edmer, Edwy, Egbert, Elstan, Elric, Emeric, Engel, Erland, Eudo, Eustace, Everard, Falk,
  Faramond, Ferrand, Firmin, Folcard, Fulk, Gamel, Garrick, Gawen, Geoffrey, Gerold, Gervase, Gilbert, Giles,
  Godfrey, Godric, Godwin, Goscelin, Griffith, Gunnar, Guthlac, Hakon, Hardwin, Hamo, Hawkin, Hereward, Herluin,
  Hodge, Hubert, Hugh, Humbert, Idris, Ingram, Isembard, Ivo, Jankin, Jordan, Jocelin, Jory, Judd, Kenelm, Kenrick,
  Ketil, Lambert, Lanfranc, Leofric, Leofwin, Lewin, Lovel, Madoc, Malger, Maynard, Merrick, Milo, Morcar, Nevin,
  Nicol, Norbert, Odo, Ogier, Ordric, Orm, Osbert, Osmund, Oswin, Otho, Perkin, Piers, Quentin, Rafe, Rainer,
  Ranulf, Raymond, Reynold, Rhun, Robard, Roland, Rolf, Saer, Sewal, Sigmund, Simkin, Siward, Sweyn, Talbot,
  Tancred, Thurstan, Tibald, Torold, Tostig, Uhtred, Ulf, Ulfkell, Urien, Vidal, Waleran, Walter, Warin, Watkin,
  Wilkin, Wulfric, Wymond, Wystan, Yestin, Yvain
]

she_names: [
  Adela, Adeliza, Agatha, Agnes, Ailith, Alda, Aldith, Aldreda, Alice, Alison, Amabel, Amice, Annis, Annora,
  Arlette, Aveline, Avice, Basilia, Beatrix, Belisent, Berta, Bethoc, Blanche, Branwen, Brida, Cecily, Christiana,
  Clarice, Clemence, Colette, Cristin, Damaris, Denise, Dionisia, Douce, Ebba, Edda, Edeva, Edith, Edusa, Elfrida,
  Ellyn, Eluned, Emeline, Emmot, Enid, Ermengard, Estrild, Etheldred, Eva, Felice, Fina, Flora, Freda, Frideswide,
  Galiena, Gerda, Gillian, Gisela, Godeleva, Godith, Goldith, Grisel, Gudrun, Gunnild, Gwenda, Gytha, Hawise,
  Hedwig, Helewise, Herleva, Hersent, Hextilda, Ibbot, Idony, Imma, Inga, Ingrith, Isabeau, Ismay, Isolde, Ivetta,
  Jacoba, Jehane, Jennet, Joan, Jocosa, Judith, Justina, Katrin, Kenna, Kinborough, Lauretta, Lecia, Leofrun,
  Lettice, Lisbet, Lora, Loveday, Lucia, Mabel, Mahaut, Malkin, Margery, Mariot, Matilda, Maud, Melisent, Merewen,
  Mildred, Morwen, Muriel, Nesta, Nicola, Norna, Odile, Olwen, Oriel, Orla, Osanna, Osyth, Parnel, Petronel,
  Philippa, Quenild, Ragna, Regan, Richenda, Rohese, Rosamund, Rowena, Sabeth, Sanchia, Sarra, Sedille, Sibyl,
  Sidony, Sigrid, Sunniva, Swanhild, Tamsin, Tegan, Theda, Thora, Tibby, Ulla, Una, Ursula, Valda, Verena, Wenna,
  Wilmot, Winifred, Wulfrun, Wymarc, Yolande
]
