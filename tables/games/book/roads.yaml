# The country on the way into $town, by the land that the town stands on.
book_country_fields:
  - The road runs dead straight between ditches, with ploughland to the sky on either hand.
  - Every rise shows another valley cut into fields, and a cart too far off to hail.
  - For the last few miles the road is walled with the stones that were picked out of the fields.
  - Crows pass the travellers on from one field to the next, all the way to $town.
book_country_pasture:
  - The road frays into a dozen stock trails, and only the gates show which one is meant.
  - It is open grass the whole way, and the wind never drops enough for talk.
  - The way climbs through grazing land, where dogs come out to the boundary stones and no farther.
  - Droves have trodden the road so wide that it is hard to say when one has left it.
book_country_orchard:
  - The road drops into a sheltered valley, where the trees stand in rows and each trunk is limed white.
  - Windbreaks close in on both sides, with ladders left leaning in the trees behind them.
  - Seedlings from thrown cores line the verge for miles before the first planted tree.
book_country_timber:
  - The road goes in under the trees and stays there, soft with needles and dim at noon.
  - Hauled logs have gouged the track so deep that the horses go beside it, among the stumps.
  - Axes can be heard for an hour before there is anyone to see.
book_country_diggings:
  - The track climbs by hairpins past spoil heaps, and the stream beside it runs the wrong colour.
  - Abandoned pits lie close to the road, some fenced and some not.
  - Loaded carts have the right of way on the hill road, and there are few places to let them by.
book_country_flats:
  - Stakes mark the way across ground so level that $town is in sight for half a day.
  - The road is a pale line over a paler plain, and the grit gets into the bread.
  - Nothing on this stretch stands higher than a stirrup, and the shadows are very long by evening.
book_country_marsh:
  - The road is laid on bundled brushwood, and it shivers under the horses.
  - Reeds stand higher than a rider on both sides, with water moving somewhere behind them.
  - The causeway has been mended so often that it wanders like a stream.

# Before the first town.
book_departures:
  - At the first halt, ask each player what their character packed and will not admit to.
  - On the first night out, ask each player who came to see their character off, and who stayed away.
  - While the road is easy, ask each player what their character expects this work to be like.
  - At the first fork, ask who among them chooses the way, and how the others take it.

# Before a town that is easier than the last. Nothing here is a trap.
book_respites:
  - >-
    A wedding party overtakes $visitors and will not hear of their eating alone. Nobody there wants anything
    judged, apart from a dispute about the fiddler.
  - >-
    A widow at a lone farm washes their clothes while they sleep, and mends what she finds. She asks no
    questions about the stains.
  - >-
    A couple have walked half a day to meet $visitors with a baby who has no name yet. They have three in mind,
    and would like help.
  - >-
    There is a warm spring a little off the road, and nobody else at it. Let them stay as long as the players
    have anything to say to one another.
  - >-
    A letter from home catches up with one of them. All the news in it is good, and most of it is about a cow.
    Ask the player to read it out.
  - >-
    A family raising a barn is short of exactly as many hands as $visitors have. It takes until dusk, and it
    stands square.
  - >-
    Two old brothers ask $visitors to settle a forty-year quarrel over a kettle. Both are delighted with any
    verdict, and both mean to appeal.
  - >-
    A child minding geese walks beside them for a mile, explaining each goose's character. At the boundary she
    gives them an egg.

# Before any other town: a small matter, for ten minutes of play.
book_wayside:
  - >-
    A carter is stuck to the axles with his whole year's earnings aboard, and rain is coming. His neighbour has
    just driven past with an empty cart, and can still be caught.
  - >-
    An old man is digging a grave by the road for a stranger he found there. He is wearing the stranger's boots,
    and asks for a few words to be said.
  - >-
    A woman asks $visitors to read her a letter from her son. It says that he is never coming home, and she is
    already smiling.
  - >-
    A boy steals a loaf from their packs in the night. His tracks lead to a camp where four smaller children
    are eating it.
  - >-
    A pedlar is selling blessings that he says $visitors wrote. His last customer has slept soundly for the
    first time since her husband died.
  - >-
    A man has put a gate across the road and asks a toll. He has no right to it, but he built the bridge beyond
    with his own hands.
  - >-
    A family passes the other way with everything they own on one cart. They will say only that they have no
    complaint against anybody in $town.
  - >-
    A runaway apprentice begs them to say that they have not seen him. His master, an hour behind, is lame,
    anxious and carrying the young man's coat.
  - >-
    Their host for the night puts the last of his seed grain into the pot for them. His wife watches every
    spoonful.
  - >-
    A dying drover wants to confess a theft for which another man was punished years ago. He asks them to
    promise first that it will go no further.
  - >-
    Two travellers each claim the same mule. One has a paper for it, and the mule follows the other.
  - >-
    A woman walking alone asks to keep them company as far as the next fork. She has left a husband who never
    did her any harm, and wants to be told that she may.
  - >-
    Someone has been tending a wayside shrine with prayers that are entirely wrong. It is the best-kept place
    that $visitors have seen all year.
  - >-
    A purse lies in the road with a month's wages in it. The next three people whom they meet have each lost
    one.
  - >-
    A shepherd has sworn a solemn oath never to speak to his daughter again. She is standing beside him, and he
    asks $visitors to tell her that he misses her.
  - >-
    A man who was driven out of his town years ago keeps a fire and clean water for travellers. He asks how long
    a sentence lasts when nobody named a term.
