# Ready-made player characters. Their sheets speak in the first person.
dog_backgrounds:
  repeats: false
  rows:
    - {id: well-rounded, text: Well-rounded, stats: 17, traits: 1d4 4d6 2d8, relationships: 4d6 2d8}
    - {id: strong-history, text: Strong history, stats: 13, traits: 3d6 4d8 3d10, relationships: 1d4 3d6 2d8}
    - {id: complicated-history, text: Complicated history, stats: 15, traits: 4d4 2d6 2d10, relationships: 5d6 2d8}
    - {id: strong-community, text: Strong community, stats: 13, traits: 1d4 3d6 2d8, relationships: 4d6 4d8 3d10}
    - id: complicated-community
      text: Complicated community
      stats: 15
      traits: 6d6 2d8
      relationships: 4d4 2d6 2d8 2d10

# A Dog has either the trait or the relationship.
dog_words:
  - {id: trait, text: I'm a Dog}
  - {id: relationship, text: The Dogs}
  - {id: he, text: Brother}
  - {id: she, text: Sister}
  - {id: party, text: Dogs}

dog_ages: [18, 19, 19, 20, 20, 21, 22]

dog_upbringings:
  - background: well-rounded
    text: I was the middle child of nine on a dry farm, and did whichever job was left over.
    trait: I can turn my hand to anything
    bond: My father, who never said he would miss me
  - background: well-rounded
    text: We kept the ferry at a river crossing. I met every kind of traveller before I was ten.
    trait: I can size up a stranger
    bond: The river where I grew up
  - background: well-rounded
    text: My mother ran the store and my father ran sheep. I spent half of each year with each.
    trait: I'm at home in any company
    bond: My mother, who writes every week
  - background: well-rounded
    text: Nothing bad has ever happened to me. I have begun to wonder what I am made of.
    trait: I was raised right
    bond: My twin, who was not called
  - background: well-rounded
    text: I carried the mail over the pass from the age of fifteen, and was never once late.
    trait: I get there, whatever the weather
    bond: The old carrier who gave me the route
  - background: strong-history
    text: My grandfather was a Dog for thirty years. He began training me when I could walk.
    trait: I know how the old Dogs did it
    bond: My grandfather's good name
  - background: strong-history
    text: I was sent back East to study medicine, and came home a year early because I was called.
    trait: I can dig out a bullet
    bond: The professor who begged me to stay
  - background: strong-history
    text: At sixteen I brought eleven wagons through the snow after our captain died.
    trait: People follow me when they are afraid
    bond: The families I brought through
  - background: strong-history
    text: I copied scripture for a blind elder for six years, and he argued with me over every verse.
    trait: I can out-quote any Steward
    bond: The elder who taught me to argue
  - background: strong-history
    text: I hunted meat for a whole settlement, alone in the hills for weeks together.
    trait: I can track anything that walks
    bond: The high country
  - background: complicated-history
    text: I rode with horse thieves until I was seventeen. A Dog could have shot me, and did not.
    trait: I know how a thief thinks
    bond: The Dog who spared me
  - background: complicated-history
    text: I grew up in a mill town back East, and came to the Faith because it was handing out bread.
    trait: I've been hungry, and I remember
    bond: The missionary who fed me
  - background: complicated-history
    text: When I was twelve the Dogs came to our town and judged my father. They were right.
    trait: I've been on the other end of this
    bond: My father, wherever he is
  - background: complicated-history
    text: Something had hold of me for one whole winter. I remember more of it than I admit.
    trait: I know a demon when I meet one
    bond: The Steward who prayed it out of me
    topics: child-harm
  - background: complicated-history
    text: I ran away three times. The third time nobody came after me, so I walked home.
    trait: I can always find the way out
    bond: The brother who took my share of the work
  - background: strong-community
    text: I was left on the meetinghouse step, and every family in town raised me a month at a time.
    trait: I can make myself one of the family
    bond: The town that raised me
  - background: strong-community
    text: My mother is the midwife. I have held the lamp in every house for twenty miles.
    trait: People trust me with their troubles
    bond: My mother, who knows everyone
  - background: strong-community
    text: I have sixty-one first cousins, and I can tell you what each is doing today.
    trait: I can work out who is kin to whom
    bond: My grandmother, who rules us all
  - background: strong-community
    text: Our town dug nine miles of ditch by hand. I carried water to the diggers, then took a spade.
    trait: I can get people working together
    bond: The ditch crew
  - background: strong-community
    text: My father is a Steward, and a good one. I learned the work from under the kitchen table.
    trait: I know what a Steward has to carry
    bond: My father, the Steward
  - background: complicated-community
    text: Our branch split in two when I was nine. My parents still sit on opposite sides of the aisle.
    trait: I can hear both sides at once
    bond: My parents, each without the other
  - background: complicated-community
    text: I told the truth about a neighbour, and the town has not forgiven me. They sewed my coat anyway.
    trait: I'll say it if nobody else will
    bond: The neighbour I spoke against
  - background: complicated-community
    text: My family left the Faith when I was fourteen. I got down from the wagon and walked back.
    trait: I chose this, and it cost me
    bond: My mother, who does not write
  - background: complicated-community
    text: We were the poorest family in a rich branch, and wore everybody's cast-off clothes to meeting.
    trait: I can smell false charity
    bond: The family whose clothes I wore
  - background: complicated-community
    text: I was raised by an uncle whom everyone admired. They did not have to live with him.
    trait: I see what goes on behind a door
    bond: My uncle, the good man

# One trait comes from each of these in turn, after the upbringing's own. A flaw takes the smallest dice.
dog_fighting_traits:
  - I'm a steady shot
  - I draw faster than I think
  - I've never missed anything that stood still
  - I can take a gun out of a hand
  - I was the wrestling champion of three towns
  - I get up every time
  - I hit first
  - I'm calm when the shooting starts
  - I can shoot from the saddle
  - I fight like a cornered badger
  - I walk straight at a gun
  - I know how to hold someone without hurting them
dog_talking_traits:
  - I can preach a stone to tears
  - I listen until they tell me
  - I know a lie by its tune
  - I have a verse for that
  - Children tell me things
  - I can make an angry man laugh
  - I ask the question nobody wants
  - I sound older than I am
  - I sing, and people remember home
  - I can put the fear of judgment in anyone
  - I apologise well
  - I never raise my voice
dog_flaws:
  - I have a temper
  - I need to be right
  - I can't bear to see anyone cry
  - I believe whoever spoke last
  - I'm homesick
  - I've never seen anyone die
  - I like the way people look at the coat
  - I'm not sure I was really called
  - I can't let a thing drop
  - I joke when I'm frightened
  - I promise more than I can do
  - I forgive too quickly
  - My hands shake afterwards
  - I can't see far without my spectacles
dog_skills:
  - Horses trust me
  - I can set a bone
  - I notice what has been moved
  - I can read a ledger
  - I don't need much sleep
  - I never forget a face
  - I can outrun anybody
  - I know the ceremonies perfectly
  - I can cook for forty
  - I move quietly
  - I can carry a grown man
  - I dream true, now and then
  - I can pick a lock
  - I'm good with the dying

# What one Dog is to the next in the party.
dog_companions:
  - $dog, who got me through training
  - $dog, whom I mean to outdo
  - $dog, who saw me at my worst
  - $dog, whom I promised to bring home safe
  - $dog, who is always so certain
  - $dog, whose good opinion I want
  - $dog, who owes me an apology
  - $dog, who makes me laugh in meeting
  - $dog, who took my punishment once
  - $dog, who I think will break

# The accomplishment, played as a first conflict.
dog_hopes:
  - I hope that I learned to hold my temper.
  - I hope that I drove out a demon.
  - I hope that I won the respect of the teacher who wanted me sent home.
  - I hope that I stopped a friend from running away.
  - I hope that I got over my fear of guns.
  - I hope that I rode the horse that nobody could ride.
  - I hope that I told a teacher he was wrong, and was heard.
  - I hope that I saved a life.
  - I hope that I preached without my voice failing.
  - I hope that I owned up to something before I was caught.
  - I hope that I forgave someone who was not sorry.
  - I hope that I ended a feud between two of my fellows.
  - I hope that I kept the night vigil to the end.
  - I hope that I found out who was stealing from the temple kitchen.
  - I hope that I refused an order that was meant to be refused.
  - I hope that I brought someone back to the Faith.
  - I hope that I outshot the best in my year.
  - I hope that I felt the King of Life answer, just once.
  - I hope that I comforted someone who was dying.
  - I hope that I learned to ask for help.
