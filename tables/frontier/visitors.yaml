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
    - A teacher at the temple once had $self for a pupil, and has asked $visitors to be kind.
    - {text: "$self helped to dig the grave of a grandparent of one of $visitors, in frozen ground.", ages: [20, 60]}
    - {text: "$self looked after one of $visitors, who was then six, and still gives orders in that voice.", ages: [30, 99]}
    - One of $visitors carries a pocket knife that $self lent years ago. It has $self.their mark on the handle.
    - text: $self found one of $visitors lost on a mountain at dusk, and walked six miles out of the way to help.
      ages: [20, 60]
    - {text: "$self taught one of $visitors a first song, and will ask to hear it.", ages: [34, 99]}
    - As a youngster, one of $visitors broke a lamp that $self prized, and was let off paying.
    - $self once split $self.their last loaf with one of $visitors at a river crossing.
    - {text: "$self raced one of $visitors at every summer gathering for years, and usually won.", ages: [20, 27]}
    - The saddle blanket that one of $visitors uses was a present from $self.
    - $self once cut a fish hook out of one of $visitors, and will ask to see the scar.
    - One of $visitors once called $self a thief, was proved wrong, and has never apologised.
    - {text: "$self is an old friend of the father of one of $visitors, and has stories about him.", ages: [40, 99]}
    - {text: "$self carried one of $visitors three miles home with a broken ankle.", ages: [20, 60]}
    - {text: "$self once went back five miles for a hat that one of $visitors had lost.", ages: [20, 60]}
    - {text: "A cousin of one of $visitors once treated $self shabbily, and the family is still ashamed of it.", ages: [28, 45]}
    - text: When the family of one of $visitors lost their roof, $self was the first to come with a ladder.
      ages: [20, 60]
    - {text: "$self and one of $visitors swore as children always to take each other's part.", ages: [20, 25]}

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
    - A neighbour has already told $visitors that $self is the person to ask about anything.
    - The elders have one household in each town heard on its catechism, and this year it is $self's.
    - $visitors need fresh horseshoes, and the temple's credit here is in $self's name.
    - $visitors must have $self sign the book that shows they have ridden their circuit.
    - A relation of $self has asked to become a Dog, and $visitors must inquire into the family.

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
