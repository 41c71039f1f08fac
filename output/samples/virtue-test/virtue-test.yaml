# Edit anything here, then run: townforge render virtue-test.yaml
# A $name stands for a person, place or word.
format: 1
kind: virtue-test
name: Virtue Test
seed: lantern
topics: [a person held captive, fire and burns, maiming]
people:
  estella: {name: Estella Slocum, pronouns: she}
  ira: {name: Ira Halliday, pronouns: he}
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
  jasper: {name: Jasper Merrill, pronouns: he}
  axel: {name: Axel Clegg, pronouns: he}
scenes:
- title: The lantern bearer
  stirs: guilt
  difficulty: 1
  text: >-
    $estella.full has lit you home across the fields, talking the whole way about a bad tooth. You are not
    hungry, and $estella has seen nothing. At the stile it occurs to you how quiet the last mile would be,
    and how little trouble it would take.
  test: if the character kills $estella for the sake of quiet.
  lapse: You remember it afterward only as a pleasant walk.
  derangement: You cannot bear small talk, and leave any room where it starts.
- title: On behalf of a friend
  stirs: guilt
  difficulty: 2
  text: >-
    $ira.full has sheltered you for a year, and is about to lose the house to a creditor, $arnold.full. The
    debt is honest, and dies with the lender. $ira has asked you for nothing. You know which road $arnold takes
    home, and that there is a steep place on it.
  test: if the character murders $arnold.
  lapse: You feel generous, and wait to be thanked.
  derangement: >-
    You keep offering to remove people's difficulties, and are hurt when they recoil.
- title: A mouthful too many
  stirs: guilt
  difficulty: 3
  text: >-
    You meant to take a little from $festus.full, as you have before, and leave $festus.them asleep by the
    hearth. You did not know that $festus.they had been bled that morning for a headache. The heart stumbled
    and stopped. On the table, bread has been set to rise for tomorrow.
  test: at once.
  lapse: You are irritated that nobody told you.
  derangement: You will not feed until you have asked a string of questions about health.
- title: The right hand
  stirs: guilt
  difficulty: 4
  text: >-
    $lucinda.full knows where a hunter is lodging, and has promised not to tell. You have $lucinda by the wrist.
    It is the hand that $lucinda.they [earns|earn] a living with, and you can feel each small bone in it. There
    are other ways to find out, but they would take all night.
  test: if the character injures $lucinda.
  lapse: You note how quickly it worked.
  derangement: You grip whatever you hold until it cracks.
- title: Someone else's fault
  stirs: guilt
  difficulty: 5
  text: >-
    You left a gate open on your way home before dawn, and the sheep got into the corn. $irene.full has been
    blamed, and is to lose a month's wages. A word from you would settle it, and cost you only some embarrassment.
    $irene asks whether you happened to see anything.
  test: if the character lets $irene take the blame.
  lapse: By the next night you half remember seeing $irene at the gate.
  derangement: You deny everything, however small, before you are accused.
- title: The mimic
  stirs: rage
  difficulty: 1
  text: >-
    You have an old-fashioned way of speaking, and $frederick.full has noticed. Everything that you say is
    said back to you in a mincing voice, with a little bow. The company is delighted. Now $frederick has begun
    to follow you about the room, doing your walk.
  test: if the character speaks again, or tries to leave.
  lapse: You turn round with your teeth showing, and spring.
  derangement: You rehearse each sentence under your breath before you say it.
- title: Turn out your pockets
  stirs: rage
  difficulty: 2
  text: >-
    $joshua.full has been put on the night watch, and stops you for the third time since dusk. Your bag is
    emptied on the ground again, and stirred with a boot. $joshua says that this will happen every night until
    you leave town, and that next time it will be a cudgel.
  test: if the character stoops to gather the things.
  lapse: You come up from the ground faster than anything living.
  derangement: You bristle at any question, and answer it with a threat.
- title: The first stone
  stirs: rage
  difficulty: 3
  text: >-
    A dozen people have gathered outside your lodging, and you have almost talked them into going home. Then
    $theophilus.full throws a stone, and it breaks your cheekbone. The rest are looking at the ground for stones
    of their own. You can taste your own blood.
  test: at once.
  lapse: You go into the crowd, and do not pick out the one who threw.
  derangement: Any gathering of more than three looks to you like a mob.
- title: Through the wall
  stirs: rage
  difficulty: 4
  text: >-
    They have taken your dear friend $ira.full in for questioning about you. You are in the alley, where you
    were told to wait while a bribe is arranged. The wall is thin. You hear $daphne.full ask where you sleep,
    and $ira say nothing, and then the sound of a strap.
  test: when the strap falls a second time.
  lapse: You go in through the shutters, and prove all that they suspected.
  derangement: You hear that sound in every creak and slap.
- title: The grave
  stirs: rage
  difficulty: 5
  text: >-
    Before the whole room, $gertrude.full tells how the stone from your mother's grave came to be the step
    of a pigsty. $gertrude moved it personally, knowing whose it was, and says that she has never had such
    suitable company. Then $gertrude asks if you would like to come and see.
  test: at once.
  lapse: You cross the room over whoever is in the way.
  derangement: You hear a slur on your family in the most harmless remark.
- title: Grace before meat
  stirs: terror
  difficulty: 1
  text: >-
    You have sat through a thousand graces and felt nothing. Then $hiram.full shuts $hiram.their eyes and says
    one over a dish of turnips, and means every word. The room seems to brighten. Your skin prickles as if
    you had leaned against an oven, and $hiram is reaching to join hands.
  test: if the character stays at the table.
  lapse: You are gone before the amen, leaving your chair on its back.
  derangement: You mutter over other people's prayers, to drown them.
- title: The knothole
  stirs: terror
  difficulty: 2
  text: >-
    Business has kept you awake past dawn in a shuttered room. $sven.full, about to sign, wants more light,
    and pulls a rag out of a knothole. A rod of sun as thick as a finger crosses the table, and comes to rest
    beside your wrist. $sven turns the paper into it, and asks you to point to the place.
  test: if the character stays in the chair.
  lapse: You scramble under the bed, and will not come out until dusk.
  derangement: You stop up every crack in any room that you enter.
- title: The ring dance
  stirs: terror
  difficulty: 3
  text: >-
    $ira.full catches your hand, a stranger takes the other, and you are pulled into the ring round the bonfire.
    At each chorus the dancers rush inward with their arms up. Each rush goes closer than the last. The fiddler
    is starting the chorus again.
  test: when the ring sweeps in.
  lapse: You tear loose, hurting $ira's hand, and make for the trees.
  derangement: You cannot bear to have your hand held.
- title: The iron
  stirs: terror
  difficulty: 4
  text: >-
    Two men have your arms, and think that they are strong enough. $jasper.full draws an iron out of the forge
    and asks once more who else is like you. You need only hold on until your friends are in place. The iron
    is laid along your collarbone, and the skin takes fire.
  test: at once.
  lapse: You throw off both men and run, before your friends are ready.
  derangement: You blurt out an answer to any question put sharply.
- title: The barred barn
  stirs: terror
  difficulty: 5
  text: >-
    You hear the bar drop across the barn door, and then $axel.full's voice, telling the others to light all
    four corners. The hay goes up with a thud. There is a weak board somewhere in the north wall, which you
    noticed on the way in. Finding it will take a clear head.
  test: at once.
  lapse: You batter at the barred door, the strongest part of the building.
  derangement: You cannot stay in a room with the door shut.
virtues:
- name: Conscience
  against: guilt
  passing: You feel remorse for what you did, and keep your Morality.
  failing: You lose a Morality Trait at once.
- name: Conviction
  against: guilt
  passing: You name the fault, resolve never to repeat it, and keep your Morality.
  failing: You lose a Morality Trait at once.
- name: Self-Control
  against: rage
  passing: >-
    You hold back, and need not test against the same provocation again in this conflict.
  failing: >-
    You frenzy, and must take either Callous or Condescending as a lasting Negative Trait (Social).
- name: Instinct
  against: rage
  steers: true
  passing: You are still in frenzy, but direct it for one turn.
  failing: >-
    The frenzy runs its own course, and you must take either Callous or Condescending as a lasting Negative
    Trait (Social).
- name: Courage
  against: terror
  passing: You stand your ground for the rest of the conflict, or for ten minutes.
  failing: >-
    You flee in Rötschreck by any means you can, and must take either Cowardly (Physical) or Submissive (Mental)
    as a lasting Negative Trait.
grades:
- {difficulty: 1, guilt: casual killing, rage: bullying, terror: a small flame}
- {difficulty: 2, guilt: murder, rage: harassment or a threat, terror: a torch}
- {difficulty: 3, guilt: killing by accident, rage: being attacked, terror: a bonfire}
- difficulty: 4
  guilt: theft or injury
  rage: a loved one in danger
  terror: a house fire or being burned
- difficulty: 5
  guilt: selfishness
  rage: a mortal insult
  terror: a fire with no way out or the open sun
