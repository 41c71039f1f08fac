# Another want, for a reroll or for one of the GM's own people. $other is someone whom they are tied to.
spare_wants:
  roles: [self, other]
  rows:
    - $other made to answer $self.their questions, with $visitors in the room.
    - $other's name kept out of whatever $visitors say in $meetinghouse.
    - $visitors to carry a message to $other, and bring back the answer unsoftened.
    - $other taken out of $town tonight, until tempers have cooled.
    - To be told by $visitors whether $self.they may go on speaking to $other.
    - $other put on oath, with a hand on $scripture, in front of everyone.
    - A blessing for $other, given in private and with no questions asked.
    - Leave to take on $self.themself any penalty that falls on $other.
    - $visitors to search $other.home, and not say who suggested it.
    - An hour alone with $other, while $visitors keep everyone else away.
    - $other told to stay away from $self.home.
    - $visitors to hear $self.their account before they hear $other's.
    - A promise that $other will not be harmed, whatever comes out.
    - $other made to say, publicly, that none of this is $self.their doing.
    - $visitors to sit up tonight outside $other.home, and see who comes.
    - Whatever $other confesses to be repeated to $self.them, word for word.
    - $other barred from $meetinghouse until the matter is settled.
    - $visitors to bring $self.them and $other to one table, and say grace over it.
    - A written judgment on $other, to be nailed to the door of $meetinghouse.
    - The whole matter dropped, if $other will only say sorry.

# Another arrival, for a reroll. Each shows a town divided, and tells nobody why.
spare_arrivals:
  - two crowds are leaving $meetinghouse by the same door, and not one person from either looks at the other. A child who starts across the gap is pulled back by the collar.
  - a man is nailing his shutters closed in broad day. He stops, counts the strangers, and begins drawing the nails out again.
  - the bell of $meetinghouse rings three times and is stopped by hand. Up and down the street, people who had come to their doors go back inside.
  - a woman walks out to meet them with a loaf, and is overtaken by a neighbour with a larger one. Each says that they must hear her side first.
  - a cart stands loaded for leaving, with a family sitting on the load. There is no horse in the shafts, and they seem to have been there some time.
  - somebody is scrubbing words off the wall of $store. He works faster when he sees who is coming.
  - the children in the road are playing at a trial. They all know their parts, and they scatter before the verdict.
  - every door in the street stands open for their coming but one. The path to that door is the most trodden in town.
  - an old man at the first gate asks whether they were sent for, and by whom. When they tell him, he says, "Ah," and takes his chair indoors.
  - a meal has been laid for them outside $meetinghouse, on two tables set well apart. The town stands round to see which they will sit at.
  - the day's work lies where it was dropped, and the whole town is standing outside one house. Nobody is knocking.
  - a girl on a roof whistles twice. By the time they reach the middle of town it is perfectly peaceful, and everyone in it is out of breath.

# How a further trouble bears on the first, through $self, who has a part in both.
crossings:
  roles: [self]
  rows:
    - >-
      $self has a part in both troubles. Whichever $visitors take up first, $self.they will judge by their handling
      of it whether to speak frankly about the other.
    - >-
      $self has a part in both troubles, and will offer what $self.they [knows|know] about either in return for
      getting $self.their way in the other.
    - >-
      $self has a part in both troubles. If $visitors go against $self.them in one, $self.they will refuse them
      any help in the other.
    - >-
      $self has a part in both troubles, and when pressed about the first will try to turn the talk to this one.
    - >-
      $self has a part in both troubles. Whatever rule $visitors lay down in one, $self.they will demand to see it
      applied to the other.
