# Edit anything here, then run: townforge render dilemma.yaml
# A $name stands for a person, place or word.
format: 1
kind: dilemma
name: Dilemma
seed: lantern
topics: [a person held captive]
people:
  ira: {name: Ira Halliday, pronouns: he}
  estella: {name: Estella Slocum, pronouns: she}
  arnold: {name: Arnold Halliday, pronouns: he}
  byron: {name: Byron Giddings, pronouns: he}
  minnie: {name: Minnie Mallory, pronouns: she, office: sheriff}
  victoria: {name: Victoria Jewett, pronouns: she}
  almira: {name: Almira Goodhue, pronouns: she}
  gunnar: {name: Gunnar Lindqvist, pronouns: he}
  theophilus: {name: Theophilus Galloway, pronouns: he}
characters:
- who: ira
  values: [Religious Law, State Law, Honour, Patriotism, Personal Respect, Religious Morals, Materialism, Destiny,
    Survival, Chivalry]
  dilemmas:
  - title: Quarter day
    text: >-
      $ira has been appointed to collect the town's rents, and the council's order is to turn out anyone in
      arrears, with no exceptions. $estella.full is short by the price of a hen, having paid to bury a lodger.
      The order forbids the collector to make up the sum. It has begun to rain.
    sides:
    - values: [State Law]
      asks: Carry $estella's bed into the road.
    - values: [Religious Morals]
      asks: Mark the rent as paid.
  - title: The second will
    text: >-
      An old aunt's will leaves her land to be shared by $ira and $ira.their brother $arnold. Clearing up,
      $ira finds a later one, properly witnessed, that gives it all to the nurse, $byron.full. Both witnesses
      are dead. The estate is to be divided in the morning.
    sides:
    - values: [State Law]
      asks: Take the paper to the $minnie.office.
    - values: [Materialism]
      asks: Put it back behind the drawer, where it will never be found.
  - title: The only witness
    text: >-
      $ira alone saw a horse dealer beat $victoria.full senseless and take $victoria.their purse. The hearing
      is tomorrow. Tonight the dealer's three brothers have called, admired the house, and mentioned what became
      of the last witness. The $minnie.office can spare nobody to stand guard.
    sides:
    - values: [State Law]
      asks: Give evidence.
    - values: [Survival]
      asks: Remember that it was very dark.
  - title: The seed corn
    text: >-
      A travelling preacher, whose authority nobody disputes, declares that the King of Life commands this
      town to send its spare seed to a distant settlement of strangers. One late frost would then leave nothing
      to sow again. $ira has the granary key. $almira.full points out that half could be moved before the preacher
      counts it.
    sides:
    - values: [Religious Morals]
      asks: Open the granary, and send it all.
    - values: [Patriotism]
      asks: Help $almira hide half.
  - title: Parole
    text: >-
      Outlaws let $ira go home to raise a ransom, on a sworn promise to return by the new moon with or without
      it. They hold nobody else, and will never come near the town. The moon is new tonight, and $ira has a
      third of the sum. $gunnar.full has hidden the saddle, and says that only a fool would go.
    sides:
    - values: [Honour]
      asks: Go back with what there is.
    - values: [Survival]
      asks: Stay at home, forsworn.
  - title: What the plough found
    text: >-
      Helping to break new ground, $ira turns up a pot of old silver, enough to live on for six years. Whoever
      buried it is long dead. All such finds belong by law to the Territory, which pays nothing for them. $theophilus.full
      is walking over to see why the team has stopped.
    sides:
    - values: [State Law]
      asks: Call $theophilus to witness the find, and hand it in.
    - values: [Materialism]
      asks: Kick the earth back, and return after dark.
scale: {each: 1, percentile: 5, defence: 2, experience: 5}
glossary:
- name: Blood Ties
  kind: loyalty
  means: Stands by family, right or wrong.
- name: Comradeship
  kind: loyalty
  means: Does not abandon those who share the work or the danger.
- name: Cultural Morals
  kind: loyalty
  means: Keeps to what the people at home call decent.
- name: Honour
  kind: loyalty
  means: Keeps a promise, pays a debt and takes no mean advantage.
- name: Patriotism
  kind: loyalty
  means: Puts the good of one's own people before that of strangers.
- name: Personal Preference
  kind: loyalty
  means: Helps a favourite, whatever the favourite is up to.
- name: Personal Respect
  kind: loyalty
  means: Does right by anyone admired, whether friend or enemy.
- name: Religious Law
  kind: loyalty
  means: Obeys the rules of the faith to the letter.
- name: Religious Morals
  kind: loyalty
  means: Follows the spirit of the faith, even against its officers.
- name: Self Preservation
  kind: loyalty
  means: Will not risk death, except for a higher loyalty.
- name: State Law
  kind: loyalty
  means: Keeps the law of the land, good or bad.
- name: Blood Loyalties
  kind: belief
  means: Relations ought to help one another.
- name: Chivalry
  kind: belief
  means: The strong owe courtesy and protection to the weak.
- name: Deitic Authority
  kind: belief
  means: Heaven is to be obeyed, and so are those who speak for it.
- name: Destiny
  kind: belief
  means: What happens was meant to happen.
- name: Friendship
  kind: belief
  means: A friend is worth keeping at some cost.
- name: Hierarchical Authority
  kind: belief
  means: Those in charge have a right to be.
- name: Individual Rights
  kind: belief
  means: No one may be used up for the good of the rest.
- name: Justice
  kind: belief
  means: People should get what they deserve.
- name: Materialism
  kind: belief
  means: Money, standing and comfort matter.
- name: Morality
  kind: belief
  means: There is a right and a wrong, and life goes better for heeding them.
- name: Survival
  kind: belief
  means: It is good to stay alive and in one piece.
- name: Truth
  kind: belief
  means: Things should be told as they are.
