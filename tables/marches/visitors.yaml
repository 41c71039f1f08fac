# Why one of the adventurers owes this person a hearing. None assumes an adventurer's calling, people or age.
claims:
  roles: [self]
  rows:
    - $self once hid one of $visitors under a load of turnips, and lied to the pursuers.
    - $self sewed up a wound for one of $visitors, and will ask to see how it healed.
    - $self paid a fine for one of $visitors at a market court, and has kept the tally.
    - One of $visitors wears a cloak that $self lent for one night, three years ago.
    - $self was snowed in for a week with one of $visitors, and heard things never told to anyone else.
    - $self is kin by marriage to one of $visitors, and has told the whole village so.
    - {text: "$self pulled one of $visitors out of a bog, and lost a good pair of boots doing it.", ages: [20, 60]}
    - One of $visitors swore on bread and salt to come if $self ever needed help.
    - $self nursed one of $visitors through marsh fever, and would take nothing for it.
    - {text: "$self buried a companion of $visitors decently, when nobody else would touch a stranger.", ages: [20, 60]}
    - $self brought water to one of $visitors in the stocks, and has never asked what the offence was.
    - {text: "$self was in service with whoever trained one of $visitors, and knows some stories.", ages: [35, 99]}
    - One of $visitors once accused $self of cutting a purse, and later found it in the other boot.
    - {text: "$self guided $visitors over a pass in fog, and was promised a favour in place of a fee.", ages: [20, 60]}
    - $self shared a cellar with one of $visitors through the last nine days of a siege.
    - A cousin of $self held a lantern for $visitors on one venture, and did not come back.
    - $self once saw one of $visitors run from a fight, and has told nobody.
    - One of $visitors carries a luck charm that $self made. So far it has worked.
    - $self stood surety for one of $visitors at a city gate, on an hour's acquaintance.
    - One of $visitors saved $self from a wolf, and by the custom here must answer for $self.them ever after.
    - $self knows the childhood nickname of one of $visitors, and may use it in company.
    - text: $self lost a tooth in a brawl that one of $visitors began, and has been patient about it.
      ages: [20, 60]
    - {text: "$self sheltered the family of one of $visitors for a winter, in the raiding years.", ages: [38, 99]}
    - $self made a song about one of $visitors. It is kinder than the facts, and widely sung.
    - $self gave one of $visitors half a loaf on the road, and it was all $self.they had.
    - {text: "$self once begged to join $visitors, and was told to ask again in a year or two.", ages: [18, 35]}
    - $self once minded a lame mule for one of $visitors, who promised to come back for it and never did.

# Why this person cannot simply stay indoors until the adventurers have gone.
summonses:
  roles: [self]
  rows:
    - The guest right goes from house to house, and it is $self's turn to lodge $visitors.
    - $visitors carry a cheese for $self from a cousin down the valley, and have been paid to deliver it.
    - A carter on the road asked $visitors to return a borrowed cloak to $self.
    - $visitors need a safe-conduct for the next parish, and $self must put a mark to it.
    - $visitors found a strayed goat on the road, and it belongs to $self.
    - Armed strangers must give their names to a householder before nightfall, and this month it is $self.
    - text: $self lost a wager, and must carry the bags of the next strangers. The neighbours remember.
      ages: [20, 60]
    - A stray hound has followed $visitors for two days, and runs straight to $self.home.
    - Strangers must have a villager to answer for them overnight, and the lot has fallen on $self.
    - An abbess has sent $visitors with a small legacy for $self, to be counted out before a witness.
    - Strangers are given a pinch of salt for luck, and this year it is $self who keeps the salt box.
    - The ferryman carried $visitors free, on condition that they bring back news of $self.
    - The innkeeper at the last crossroads told $visitors to ask $self for a bed.
    - text: $self is the only one here who knows the next stretch of the road that $visitors must take.
      ages: [20, 60]
    - A pedlar has asked $visitors to take back a bad penny to $self, and get a good one.
    - A dying pilgrim gave $visitors a tin badge to carry to $self, who once gave him a bed.
    - $visitors are wet to the skin, and it is $self's week to dry travellers' clothes.
    - A miller down the valley wants his sieve back from $self, and has paid $visitors a loaf to ask.
    - $visitors have a grafting twig for $self, wrapped in wet moss, that will not last another day.
    - Strangers must drink a cup at the first door they pass. The cup hangs at $self.home.
    - $visitors found a purse on the road, with three pence in it and $self's mark on the flap.
    - A lawsuit in the last parish turns on what $self once saw at a fair. $visitors have promised to ask.
    - The mule that $visitors hired was once $self's, and turns in at the gate by itself.
    - A hermit dreamed of $self three nights running, and begged $visitors to look in.
    - text: $visitors bring word that a niece of $self has had twins, and must carry back a name for each.
      ages: [35, 99]
    - Bows must be unstrung in the village, and this season it is $self who sees it done.
    - A smith in the last town has mended $self's kettle, and $visitors are to collect the twopence.
    - The last company to pass left a shield with $self in pawn, and has asked $visitors to redeem it.

letter_openings:
  - To $visitors, wherever this finds them,
  - To $visitors of whom the carrier speaks, greeting,
  - To any company on the march road that will give a fair hearing,
  - To $visitors, from $town, in haste,
  - Good strangers,
  - To $visitors, by the hand of a pedlar,
  - To those who have no kin in $town and owe it nothing,
  - To $visitors, since the margrave's court does not sit until next year,
  - Worthy travellers, light to your road,
  - To $visitors, who by march custom may judge where neighbours cannot,
  - For $visitors, and not to be read out in the inn,
  - In the name of $god, greeting,

letter_signoffs:
  - By my hand and mark,
  - In haste, for the carrier is waiting,
  - May $god keep your flame,
  - Your servant, if you come,
  - Watching the road,
  - Given at $town, by rushlight,
  - There will be a bed and a supper for you. From
  - Sworn on $scripture by
  - With a lamp in the window,
  - Begging pardon for my boldness,
  - No more, for want of parchment, from
  - Until you come,
