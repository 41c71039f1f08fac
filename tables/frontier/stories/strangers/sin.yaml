beats:
  - id: strangers-second-barrel
    rung: sin
    themes: [violence, endanger]
    tests: [intent, blood]
    topics: [bigotry, maiming]
    because: settler strangers-excludes stranger
    cast:
      culprit: {age: [30, 46], status: widowed, children: young, unlike: stranger}
    details:
      deed: the shooting at the gate
      hurt: the use of an arm
      stray: [a strayed goat, a child's lost bonnet, a borrowed spade]
    gist: >-
      Frightened by $settler's talk, $culprit shot $stranger in the dark, and fired again after seeing who it
      was.
    text: >-
      $settler kept saying that people with such a grudge would come some night to settle it. The $culprit.widow
      $culprit.full, who lives nearest $camp, took to sitting up with a shotgun. When $stranger came to the gate
      after dark to return $stray, $culprit fired. The lantern showed who it was, and why. $culprit thought of
      being accused, and fired the other barrel.
    shows: >-
      $stranger crawled home, has lost the use of an arm, and names nobody. The town says that $folk fight among
      themselves. Guns have begun going off on their pegs at night, and every household blames the newcomers and
      buys another.
    looming: >-
      $settler's talk so frightens the $culprit.widow $culprit.full that $culprit.they [shoots|shoot] $stranger
      at the gate one night, twice. $stranger lives, and for fear of the town names nobody.
    arrival: >-
      a shot goes off inside a shuttered house, and nobody in the street turns round. Every wall has a few
      splintered holes, made from within. A $stranger.person with one arm strapped up is trying to split
      kindling.
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, kin suspects settler]
    people:
      settler:
        wants: $camp searched for weapons, and a curfew put on it.
        hides: $settler lent $culprit the shells, and has been careful not to ask for them back.
      stranger:
        wants: The matter dropped, and a place in the town given in return.
        hides: $stranger looked $culprit in the face between the two shots.
      kin:
        wants: $stranger made to say, on oath, who fired.
        hides: $kin has traded a coat for a pistol.
      culprit:
        wants: The newcomers moved to some other branch, with a generous collection.
        hides: $culprit's eldest was awake, and has asked why there were two bangs.
        excuse: $culprit was alone with small children, and had been told nightly what was coming.
      steward:
        wants: Every gun in town unloaded and stacked in $meetinghouse.
        hides: $steward.their own went off last week and holed the bed.
      sheriff:
        wants: One of the newcomers given up for the shooting, any one.
        hides: $sheriff.they searched $camp next morning and found no shotgun at all.
    clues:
      - at: At $culprit's gate
        find: >-
          The post has been newly whitewashed. There is birdshot under the paint in two patches, one chest high
          and one near the ground.
      - at: On the path to $camp
        find: Dark spots on the stones lead away from the town, and grow smaller as they go.
      - at: In the street
        find: $stranger says good morning to $culprit every day. $culprit has begun going round by the fields.
    rumours:
      - true: There were two shots that night, with time to say a prayer between them.
      - false: The newcomers fight with guns over cards, and bury the losers quietly.
      - false: They have forty rifles under the floor.
    letter:
      from: kin
      says: >-
        One of my family went out on a kind errand and came home on hands and knees, full of shot. The town says
        we did it ourselves. The one person who knows will not tell me, and I am tired of being patient.
    demons: want a loaded gun behind every door. They want $visitors to search $camp first.
    questions:
      - How much of the blame belongs to the one who only talked?
      - Has $stranger the right to keep it quiet?

  - id: strangers-round-robin
    rung: sin
    themes: [disunity, isolate]
    tests: [need, promises]
    topics: [bigotry]
    because: settler strangers-excludes stranger
    cast:
      culprit: {age: [36, 54], status: married, trade: day labourer, unlike: stranger}
    details:
      deed: the forging of the pledge
      hurt: every friend in town
      paper: [the back of a seed bill, a flyleaf, a piece of flour sack]
    gist: Afraid of losing work, $culprit forged a pledge never to speak to $folk, and the whole town signed it.
    text: >-
      $settler said that $folk would soon do every job in town for half the pay. $culprit.full, a day labourer
      with nothing put by, believed it. $culprit.they wrote out a pledge never to speak to them, for reasons
      "too well known to name", forged the first six signatures, and left it on the pulpit. Everybody else
      signed. $stranger, at the window, saw it left.
    shows: >-
      Nobody has said a word to a newcomer for months, and everyone supposes that $folk did something dreadful.
      Now travellers cannot understand the townspeople. Pedlars hear only gabble, and the freight wagon has
      stopped calling.
    looming: >-
      Hearing from $settler that the newcomers will take all the work, a labourer, $culprit.full, forges a
      pledge never to speak to them. The town signs. $stranger knows who wrote it, and dares not say.
    arrival: >-
      a pedlar is whipping his mule out of town, with a woman running behind and pleading for something in what
      sounds like the noise of geese. She turns to the riders, and after a moment it becomes the word "needles".
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, settler employs culprit]
    people:
      settler:
        wants: $visitors to add their names to the pledge.
        hides: >-
          $settler's is the first signature. $settler.they never wrote it, and [has|have] been enjoying the
          credit.
      stranger:
        wants: Any one townsperson made to say good evening.
        hides: $stranger has been turning down odd jobs so that they will go to $culprit.
      kin:
        wants: The charge read out, and whoever wrote it made to stand up.
        hides: $kin has started shouting vile things at people, to see if they will answer.
      culprit:
        wants: The pledge left in force, and the paper itself burned.
        hides: $culprit has had steady work ever since, and the first new boots in six years.
        excuse: $culprit has gone hungry before, and nobody in $town took up a collection.
      steward:
        wants: To be released from the pledge privately.
        hides: $steward.they signed seventh, and [has|have] never dared ask what the reasons were.
      sheriff:
        wants: $visitors to go after the freight wagon and interpret.
        hides: >-
          The newcomers can still understand both sides, and $sheriff will not break the pledge to ask them.
    clues:
      - at: In $meetinghouse
        find: >-
          The pledge is written on $paper. The first six names are all in one pencil, and on the reverse is a
          tally of $culprit's days worked.
      - at: From the first six signers
        find: >-
          Taken alone, each says that one of the other five must have put the name down, and had good reason.
      - at: From anyone else
        find: Each has a different idea of what the newcomers did, and lowers their voice to tell it.
    rumours:
      - true: Nobody can be found who saw the first six people sign.
      - false: The newcomers did something to a grave, and it is being kept from the women.
      - false: The gabble is a foreign sickness, caught by talking to them.
    letter:
      from: stranger
      says: >-
        I have not been spoken to by anyone in this town since the pledge went round. They look at a place just
        above my head. I am not asking for anybody to be punished. I should just like some conversation.
    demons: >-
      want $town able to talk to nobody but itself. They want $visitors to assume that there must have been a
      reason.
    questions:
      - Who did more, the one who forged six names or the sixty who signed their own?
      - If the newcomers do take $culprit's work, what is owed to $culprit?

  - id: strangers-unanswered-door
    rung: sin
    themes: [faithlessness, oppress]
    tests: [need, second-chance]
    topics: [bigotry, illness]
    because: settler strangers-excludes stranger
    cast:
      culprit: {age: [44, 62], trade: healer, alone: true, unlike: stranger}
    details:
      deed: the sick man's death
      hurt: an old friend
      ail: [a quinsy, a poisoned thumb, a fishbone in the throat]
    gist: Afraid of catching something, the healer $culprit hid from $stranger's knock, and let a newcomer die.
    text: >-
      $settler put it about that $folk carried fever. $culprit.full, set apart to heal the sick and promised the
      protection of $god, found that $culprit.they did not believe the promise. When $stranger came one night to
      fetch help for an old friend, $culprit stood behind the door until dawn. Their eyes met through the
      shutter. The friend died of $ail, and $culprit swore that nobody had called.
    shows: >-
      The town says that $folk hide their sick and let them die. A real fever has come since. It passes over
      $camp, and takes those who go out to nurse their neighbours.
    looming: >-
      $settler says that the newcomers carry fever, so the healer, $culprit.full, hides from $stranger's knock
      and lets a man die. $culprit swears that nobody called, and $stranger dares not contradict it.
    arrival: >-
      yellow rags hang from a dozen door latches, and dinners are being passed in on shovels. Outside the
      graveyard fence is one new grave, with a rope round it to keep people back.
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, culprit tends settler]
    people:
      settler:
        wants: $camp cleared and limed, and its people sent ten miles off.
        hides: $settler had no reason for saying that they carried fever, beyond the look of them.
      stranger:
        wants: The dead man moved inside the graveyard fence.
        hides: $stranger has told $kin only that somebody stopped help from coming.
      kin:
        wants: $stranger made to say why no help came that night.
        hides: $kin has been nursing in town by night, in a borrowed shawl, and has not sickened.
      culprit:
        wants: To be set apart over again, with the full blessing, and no reason asked.
        hides: $culprit treats every patient from the doorway now, and has not touched one in months.
        excuse: $culprit is the only healer in forty miles, and once saw fever empty a town.
      steward:
        wants: Nurses ordered to the sick houses, by lot if need be.
        hides: $steward.they [has|have] noticed who falls ill, and [has|have] stopped visiting.
      sheriff:
        wants: The grave opened, to settle what the man died of.
        hides: $sheriff heard the knocking that night from two streets away, and turned over.
    clues:
      - at: On $culprit's door
        find: >-
          The paint is beaten off in a patch the size of a fist, with brown smears that have been scrubbed at.
      - at: In the healer's day book
        find: The page for that night says "No calls". No other quiet night has been given an entry at all.
      - at: From those who laid out the body
        find: It was $ail, and nothing catching. Five minutes with the right tool would have saved him.
    rumours:
      - true: Somebody was knocking somewhere for most of one night, a while before the fever.
      - false: The newcomers have buried a dozen in secret.
      - false: They do not catch it because it is theirs.
    letter:
      from: steward
      says: >-
        We have fever, and it is taking my best people in order of merit. The town lays it on the newcomers, who
        are all well. Our healer is worn to a thread and does not seem able to help anybody.
    demons: >-
      want every door in $town to stay shut when it is knocked on. They want $visitors to keep their distance.
    questions:
      - Can a person be blamed for not being brave?
      - If $culprit is put out of office, who tends the sick tomorrow?

  - id: strangers-told-in-confidence
    rung: sin
    themes: [betrayal, worsen]
    tests: [truth, second-chance]
    topics: [bigotry]
    because: settler strangers-excludes stranger
    cast:
      culprit: {age: [30, 48], status: single, unlike: stranger}
    details:
      deed: the writing on the door
      hurt: a good name
      theft: [a coat, a tray of spoons, an employer's cash box]
    gist: >-
      Afraid of being classed with the newcomers, $culprit published a secret that $stranger had told in
      friendship.
    text: >-
      $culprit.full came to $town six years ago, and had only just stopped being called new. $culprit.they
      befriended $stranger, who confided that $stranger.they had once served a year in prison for stealing
      $theft. Then $settler remarked that late arrivals naturally stick together, and left $culprit out of a
      supper. That night $culprit painted the secret on the door of $meetinghouse, unsigned.
    shows: >-
      The town calls $folk a gang of thieves. Small things now vanish from locked houses and turn up in the
      bedding at $camp. Every morning $stranger carries them back in a basket.
    looming: >-
      Afraid that $settler will class $culprit.them with the newcomers, their one friend, $culprit.full, paints
      up the secret of $stranger's year in prison. $stranger had told nobody else, and says nothing.
    arrival: >-
      a $stranger.person is laying out thimbles, spectacles and a set of teeth on a blanket in the street.
      Townspeople snatch up their own without a word. Behind them, big letters show through the fresh paint on a
      door.
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, culprit defers settler]
    people:
      settler:
        wants: $stranger put out of town as a convicted thief.
        hides: $settler watched $settler.their own spoon slide off the table and out under the door by itself.
      stranger:
        wants: $visitors to sit up at $camp tonight and see how the things arrive.
        hides: $stranger told one person only, and still sets out a second cup on their usual evening.
      kin:
        wants: To be told who else knew.
        hides: $kin learned of the prison from the door, and has not forgiven $stranger for that.
      culprit:
        wants: $stranger helped to a fresh start somewhere far away.
        hides: $culprit has been asked to supper by three old families since, and had a lovely time.
        excuse: $culprit ate alone for six years, and could not face beginning again.
      steward:
        wants: A ruling on whether baptism wipes out a prison record.
        hides: $steward.they [has|have] one too, from before the Faith.
      sheriff:
        wants: Leave to lock $stranger up for a night, and see whether the thefts stop.
        hides: The key of $lockup was in this morning's basket.
    clues:
      - at: On the door of $meetinghouse
        find: >-
          The words show through in an odd shade of green. The only other green like it in town is on $culprit's
          shutters.
      - at: In the basket
        find: Something has come from every house in town but $culprit's.
      - at: From the newcomers' children
        find: A nice person from town used to come on Thursdays with buns, and stopped the same week.
    rumours:
      - true: The newcomers had one friend in town, who does not go there any more.
      - false: Every one of them was let out of jail on condition of coming here.
      - false: They train their children to go down chimneys.
    letter:
      from: sheriff
      says: >-
        I have had two hundred thefts in three months and recovered every article by breakfast. The chief
        suspect brings them to me. People want an arrest, and if I do not make one they will go down there
        themselves.
    demons: want the basket fuller every morning. They want $visitors to reason that it must be somebody.
    questions:
      - Is it a sin to publish what is true?
      - Did the town have a right to know?
