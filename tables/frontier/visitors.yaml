# Why one of the Dogs owes this person a hearing. Each suits a newcomer or an old settler, in any plight.
claims:
  roles: [self]
  rows:
    - {text: "$self taught one of $visitors to ride, and has not forgotten how badly it went.", ages: [30, 99]}
    - {text: "$self is first cousin to one of $visitors, and expects that to count for something.", ages: [20, 36]}
    - text: $self once pulled one of $visitors out of a flooded creek, and has never yet asked for anything.
      ages: [20, 60]
    - $self gave cloth for the coat that one of $visitors wears, and can point to the piece.
    - {text: "$self once robbed an orchard with one of $visitors, and took the blame for them both.", ages: [20, 26]}
    - {text: "$self crossed the plains in the same wagon company as the mother of one of $visitors.", ages: [35, 99]}
    - {text: "$self sat up nine nights with the father of one of $visitors when he had the fever.", ages: [20, 60]}
    - The family of one of $visitors borrowed a mule from $self two years ago, and never sent it back.
    - {text: "$self was in the house on the night one of $visitors was born, and chose the name.", ages: [40, 99]}
    - $self knows what one of $visitors was called as a child, and may use it in company.
    - $self once caught one of $visitors stealing plums, and told nobody.
    - One of $visitors rides a horse that $self raised from a foal. It still comes to $self.their whistle.
    - {text: "$self gave up a bed to one of $visitors in a blizzard, and slept on the floor.", ages: [20, 60]}
    - One of $visitors promised $self a favour at a wedding three years ago, before witnesses.
    - {text: "$self spoke for one of $visitors when the elders doubted that one was fit to serve.", ages: [32, 99]}
    - {text: "$self was baptised on the same morning as one of $visitors, in the same cold water.", ages: [20, 26]}
    - The mother of one of $visitors has sent word that $self is to be called on, and no excuses.
    - One of $visitors once backed a wagon over $self's foot, and promised to make it up some day.
    - {text: "$self helped to dig the grave of a grandparent of one of $visitors, in frozen ground.", ages: [20, 60]}
    - text: $self looked after one of $visitors, who was then six, and still gives orders in that voice.
      ages: [30, 99]
    - One of $visitors carries a pocket knife that $self lent years ago. It has $self.their mark on the handle.
    - text: $self found one of $visitors lost on a mountain at dusk, and walked six miles out of the way to help.
      ages: [20, 60]
    - {text: "$self taught one of $visitors to whistle, and will ask to hear it.", ages: [34, 99]}
    - As a youngster, one of $visitors broke a lamp that $self prized, and was let off paying.
    - $self once split $self.their last loaf with one of $visitors at a river crossing.
    - {text: "$self raced one of $visitors at every summer gathering for years, and usually won.", ages: [20, 27]}
    - The saddle blanket that one of $visitors uses was a present from $self.
    - $self once cut a fish hook out of one of $visitors, and will ask to see the scar.
    - One of $visitors once called $self a thief, was proved wrong, and has never apologised.
    - {text: "$self is an old friend of the father of one of $visitors, and has stories about him.", ages: [40, 99]}
    - {text: "When one of $visitors broke an ankle, years ago, it was $self who came with the cart.", ages: [20, 60]}
    - {text: "$self once went back five miles for a hat that one of $visitors had lost.", ages: [20, 60]}
    - text: A cousin of one of $visitors once treated $self shabbily, and the family is still ashamed of it.
      ages: [28, 45]
    - text: When the family of one of $visitors lost their roof, $self was the first to come with a ladder.
      ages: [20, 60]
    - {text: "$self and one of $visitors swore as children always to take each other's part.", ages: [20, 25]}
    - text: $self once gave the last seat on a ferry to the sick mother of one of $visitors.
      ages: [25, 70]
    - text: One of $visitors is named after $self, and was brought up to be grateful for it.
      ages: [42, 99]
    - text: $self once talked a farmer out of sending for the law over one of $visitors and a melon.
      ages: [30, 99]
    - text: $self knocked a rattlesnake off the bedroll of one of $visitors, and has kept the rattle.
      ages: [20, 65]
    - text: $self taught one of $visitors to swim, by throwing.
      ages: [30, 60]
    - One of $visitors lost a bet to $self at a county fair, and the forfeit has never been named.
    - text: $self once got a wasp out of the collar of one of $visitors, and tells it as a rescue.
      ages: [28, 70]
    - $self once found one of $visitors crying behind a barn, and never asked why.
    - text: $self was the only one to clap when one of $visitors, aged nine, forgot a recitation.
      ages: [28, 99]
    - text: The boots that one of $visitors rides in were $self's, lent for a week two summers ago.
      ages: [20, 60]
    - text: $self held one of $visitors for the naming blessing, and has taken an interest ever since.
      ages: [42, 99]
    - text: $self once waited out a hailstorm under a wagon with one of $visitors, and they swapped secrets.
      ages: [20, 35]
    - text: $self turned back a runaway team that had the little sister of one of $visitors behind it.
      ages: [22, 60]
    - One of $visitors once shot $self's goose, taking it for a wild one. $self.they [was|were] very good about it.
    - text: $self walked behind the coffin of an uncle of one of $visitors, when hardly anyone else would.
      ages: [25, 99]
    - text: $self once pulled a bad tooth for one of $visitors, a hundred miles from any doctor.
      ages: [24, 70]
    - text: $self came on one of $visitors running away from home, and walked the child back by a long way round.
      ages: [32, 99]
    - A brother of one of $visitors owes $self six days' work, and has gone to sea.
    - $self knows who really let the pigs into a certain wedding. It was one of $visitors.
    - $self was the first person whom one of $visitors ever blessed, and says that it did some good.

# Why this person cannot simply stay indoors until the Dogs have gone.
summonses:
  roles: [self]
  rows:
    - $visitors carry a wedding invitation for $self, and have promised to bring back an answer.
    - $visitors bring a box of new hymn books, and $self must sign for it.
    - $visitors bring a parcel of winter socks from an aunt of $self, to be put into no other hands.
    - The elders have told $visitors to count the town's households, and to check the number with $self.
    - $visitors bring word that a cousin of $self has died, and there is a small legacy to be claimed.
    - A horse belonging to $visitors goes lame at $self's door.
    - The last riders praised $self's coffee, and told $visitors to call there first.
    - $visitors carry a new almanac that $self ordered, and are to collect the price.
    - $self once promised a dinner to the next Dogs who came, and the neighbours remember.
    - The last riders left a spare saddle with $self, and $visitors have orders to collect it.
    - $visitors need $self's mark on a paper about a boundary in another town.
    - An old friend of $self in the last town made $visitors promise to call and bring back news.
    - It is $self's turn to stable the horses of any Dogs who come.
    - The temple has left $self off its roll by mistake, and $visitors are to put it right in person.
    - $visitors bring four dollars that another town owes $self, and must count them out before a witness.
    - $visitors have picked up a glove on the road, and everybody says that it is $self's.
    - The elders have one household in each town heard on its catechism, and this year it is $self's.
    - $visitors need fresh horseshoes, and the temple's credit here is in $self's name.
    - $visitors must have $self sign the book that shows they have ridden their circuit.
    - A relation of $self has asked to become a Dog, and $visitors must inquire into the family.
    - A peddler has asked $visitors to return $self's umbrella, with his apologies.
    - $visitors bring a jar of pickled peaches for $self, and the sender wants the jar back.
    - A rose cutting has been sent to $self by way of $visitors, and will not last another day.
    - The ferryman took $visitors across free, if they would ask $self for his rope.
    - A stray dog has followed $visitors for two days, and runs straight to $self.
    - $visitors have a photograph of a baby to show to $self, and are to report what is said.
    - $self borrowed a tent from the temple years ago, and $visitors have been told to ask for it.
    - The last riders left a book with $self to be dried out, and $visitors are to call for it.
    - $visitors bring $self a prize for a pumpkin, awarded two years ago and mislaid since.
    - Somebody of the same name has been left a clock, and $visitors must find out whether $self is the one.
    - $self has the only kettle in town big enough to heat a bath, and $visitors have been nine days on the road.
    - $visitors are taking up a collection for a burned-out branch, and $self's name is first on their list.
    - A quarrel over a cow in the last town turns on what $self once saw. $visitors have promised to ask.
    - $visitors carry a mended watch for $self, with a bill for sixty cents.
    - The temple wants the height of last winter's snow, and has heard that $self notched it on a post.
    - A woman in the last town dreamed about $self three nights running, and begged $visitors to look in.
    - $visitors found a mail sack in a wash, and the one address that can still be read is $self's.
    - One of the horses that $visitors ride used to be $self's, and turns in at the gate by itself.
    - text: A bridge is down on the road ahead of $visitors, and only $self knows the ford.
      ages: [20, 65]

letter_openings:
  - To $visitors on this circuit,
  - To $visitors, wherever this finds them,
  - To whichever of $visitors rides nearest to $town,
  - Dear Brothers and Sisters,
  - To the watchdogs of $god, greeting,
  - To $visitors, by the hand of the first rider going that way,
  - Brothers and Sisters in $faith,
  - To $visitors, from $town, in haste,
  - For $visitors, and nobody else to open it,
  - Dear friends, for I hope I may call you so,
  - To those who have the care of $town,
  - To $visitors, with respect,

letter_signoffs:
  - Yours in $faith,
  - Yours in haste,
  - Your servant before $god,
  - Watching the road,
  - With prayers for your journey,
  - In hope of seeing you soon,
  - Respectfully,
  - May $god keep you,
  - Begging pardon for the trouble,
  - I remain, in faith and some perplexity,
  - No more at present from
  - Yours truly, and every word of it true,
  - Until you come,
  - Trusting you will know what to do,
