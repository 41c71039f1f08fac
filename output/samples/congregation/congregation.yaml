# Edit anything here, then run: townforge render congregation.yaml
# A $name stands for a person, place or word.
format: 1
kind: congregation
name: Congregation
seed: lantern
topics: [drink and laudanum]
people:
  ira: {name: Ira Halliday, pronouns: he}
  estella: {name: Estella Slocum, pronouns: she}
  arnold: {name: Arnold Eccles, pronouns: he}
  festus: {name: Festus Rudd, pronouns: he}
  lucinda: {name: Lucinda Yorke, pronouns: she}
  irene: {name: Irene Ludlow, pronouns: she}
  frederick: {name: Frederick Garrity, pronouns: he}
  joshua: {name: Joshua Corbett, pronouns: he}
  theophilus: {name: Theophilus Galloway, pronouns: he}
  daphne: {name: Daphne Munro, pronouns: she}
  gertrude: {name: Gertrude Lund, pronouns: she}
  hiram: {name: Hiram Hibbard, pronouns: he}
  sven: {name: Sven Allred, pronouns: he}
  jasper: {name: Jasper Merrill, pronouns: he, office: Steward}
  axel: {name: Axel Clegg, pronouns: he}
  mary: {name: Mary Kilbourne, pronouns: she}
  agnes: {name: Agnes Trumbull, pronouns: she}
  persis: {name: Persis Haugen, pronouns: she}
  peter: {name: Peter Scofield, pronouns: he}
  eunice: {name: Eunice Pendleton, pronouns: she}
  roswell: {name: Roswell Harkness, pronouns: he}
  olaf: {name: Olaf Kenyon, pronouns: he}
  thaddeus: {name: Thaddeus Moffat, pronouns: he}
  asher: {name: Asher Isherwood, pronouns: he}
  theodosia: {name: Theodosia Ashby, pronouns: she}
  christopher: {name: Christopher Keeler, pronouns: he}
church: the Little Flock, Upper Division
purpose: >-
  It feeds the whole town once a year, and spends the other months on who sat where.
occasion: The supper is in four days. Twice as many have been invited as there are bowls.
members:
- who: ira
  blessing:
    name: Trusts in Providence
    scene: >-
      $ira has assured everyone that the day will be fine, and the tables are laid outdoors. $hiram.full points
      at the sky, and offers a tent at a price.
  opposed_vice:
    name: Card Playing
    scene: >-
      $ira walks in to break up $sven.full's card game, and cannot help seeing that $sven is about to throw
      away a winning hand.
  secret_vice:
    name: Sings Over Everybody
    scene: >-
      Timid $gertrude.full has been given one line to sing alone, and has practised all winter. $gertrude begins
      it faintly and a little flat. $ira, standing alongside, knows the line perfectly and has just taken a
      deep breath.
  joined: the $jasper.office looked straight at me while asking for volunteers.
  left: $estella remembers my birthday, and how many there have been.
  first_sin: I held the last note until I was sure that I was the only one left.
- who: estella
  blessing:
    name: Feeds All Comers
    scene: >-
      $estella has cooked one small chop. $mary.full arrives at dinner time with five cousins, having told
      them all about $estella's table.
  opposed_vice:
    name: Working on the Holy Day
    scene: >-
      $estella catches $agnes.full digging a garden on the day of rest. It is $estella's garden, it was meant
      as a surprise, and it is half done.
  secret_vice:
    name: Dances When Alone
    scene: >-
      $estella is posted outside a barn dance to hand tracts to those going in. The fiddler strikes up $estella's
      favourite reel. $axel.full puts a head out to say that they are one short for the set, and that it is
      very dark inside.
  joined: I hoped to meet a better class of sinner.
  left: I named a pig after $arnold. It was meant kindly.
  first_sin: I was sent to beat the mats, and I am afraid that I partnered one.
- who: arnold
  blessing:
    name: Remembers Every Name
    scene: >-
      $peter.full brings up a trembling cousin, who has come back to worship only because $arnold once greeted
      her by name. It has gone completely.
  opposed_vice:
    name: Strong Drink
    scene: >-
      $arnold has had two cups of $eunice.full's fruit punch, and has never enjoyed a meeting more. $eunice
      now whispers what is in it, and offers a third.
  secret_vice:
    name: Reads Other People's Letters
    scene: >-
      $persis.full hands $arnold a letter to deliver, blushes, and says that it is nothing at all. It is addressed
      to another member of the group. Half-way there, the seal comes off by itself.
  joined: I gave up something for a fast, and it has left a gap in the week.
  left: $festus tells me frankly when I look tired.
  first_sin: I held a neighbour's letter over the kettle, to air it.
- who: festus
  blessing:
    name: Prays Without Ceasing
    scene: >-
      $festus has undertaken an hour of unbroken prayer for $olaf.full's recovery. Ten minutes in, a wasp walks
      into $festus's sleeve.
  opposed_vice:
    name: Ingratitude
    scene: >-
      $thaddeus.full has pruned $festus's pear tree as a kindness, down to a post, and is standing beside it
      waiting to be thanked.
  secret_vice:
    name: Swears at Livestock
    scene: >-
      $festus is leading the donkey in the holy pageant, with the infant class walking close behind. In front
      of the whole town it stops, leans, and settles one hoof on $festus's foot. $roswell.full asks $festus
      to speak to it.
  joined: the evenings are long, and I have read my book.
  left: I have a key to $ira's house, for emergencies. There have been several.
  first_sin: I said something to a hen that I would not like repeated.
helpful:
- who: lucinda
  does: >-
    Asks "Is that wise?" at just the right moment, and will hold a person's coat either way.
- who: irene
  does: Hears all the news an hour early, and sends a warning.
- who: frederick
  does: Has a key to everything, and never wonders why it is wanted.
hostile:
- who: joshua
  does: Bursts into tears when contradicted, and recovers when a crowd has formed.
- who: theophilus
  does: Admires one member so much as to copy everything they do, in public.
- who: daphne
  does: Was not asked to join the group, and keeps a notebook on those who were.
penances:
- >-
  Call on $asher.full and ask for a frank account of your faults. You may say only "Thank you."
- >-
  Collect the overdue subscriptions, starting with $theodosia.full, who has a gander.
- >-
  Find something to praise in each member of the group, aloud, without using the word "considering".
- >-
  Walk the oldest inhabitant to worship at her own pace. You will need to start the night before.
- >-
  Give the best thing that you own to the sale, and serve on the stall where it is priced.
- Play the back half of the ox in the pageant, behind $christopher.full.
numbers: {virtue: 1, sin: 1, proud_sin: 2, rating: 2, new_trait: 2, cure: 5, sides: 10}
