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
      deed: the shooting
      stray: [a strayed goat, a child's lost bonnet, a borrowed spade]
    gist: >-
      Frightened by $settler's talk against the newcomers, a $culprit.widow, $culprit, shot $stranger in the dark,
      and fired again after seeing who it was. $stranger lived, and would not say who had done it.
    text: >-
      $settler kept saying that people with such a grudge would come some night to settle it. The $culprit.widow
      $culprit.full, who lives nearest $camp, took to sitting up with a shotgun. When $stranger came to the gate
      after dark to return $stray, $culprit fired. Then the lantern showed $culprit.them that it was $stranger,
      unarmed and on a kind errand. In terror of being accused, $culprit fired the other barrel.
    shows: >-
      $stranger crawled home with a ruined arm, and has named nobody, for fear that an accusation would get
      $stranger.their people driven out. The town says that the newcomers fight among themselves. Now guns go off
      on their pegs at night, and every household buys another.
    looming: >-
      $settler's talk against the newcomers so frightens a $culprit.widow, $culprit.full, that $culprit.they
      [shoots|shoot] $stranger at the gate one night. $stranger lives, but names nobody, since an accusation would
      get the newcomers driven out.
    arrival: >-
      a shot goes off inside a shuttered house, and nobody in the street turns round. Every wall has a few
      splintered holes, made from within. A $stranger.person with one arm strapped up is trying to split kindling.
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, kin suspects settler]
    people:
      settler:
        wants: The newcomers searched for weapons, and put under curfew.
        hides: >-
          $settler.they lent $culprit some shotgun shells, and [has|have] been careful not to ask for them back.
      stranger:
        wants: >-
          The shooting left uninvestigated, and $stranger.their people given a full place in the town in return.
        hides: $stranger.they looked $culprit in the face between the two shots.
      kin:
        wants: $stranger made to say, on oath, who fired.
        hides: $kin.they [has|have] traded a coat for a pistol.
      culprit:
        wants: The newcomers moved to some other branch, with a generous collection.
        hides: $culprit.they [has|have] been asked by a wakeful child why the gun went off twice that night.
        excuse: $culprit.they [was|were] alone with small children, and had been told nightly what was coming.
      steward:
        wants: Every gun in town stacked in $meetinghouse, since they have begun going off by themselves.
        hides: $steward.they nearly lost $steward.their wife last week, when $steward.their own gun holed the bed.
      sheriff:
        wants: The newcomers made to give up one of their own for the shooting.
        hides: $sheriff.they searched $camp next morning and found no shotgun at all.
    bystanders:
      - To keep $self.their gun, whatever the Steward says, while the newcomers are so near.
      - $visitors to draw the load from $self.their rifle, which $self.they [is|are] afraid to touch.
    clues:
      - at: At $culprit's gate
        find: >-
          The post has been newly whitewashed. There is birdshot under the paint in two patches, one chest high
          and one near the ground.
      - at: On the path to $camp
        find: A trail of old blood spots begins at $culprit's gate, and leads away from the town.
      - at: In the street
        find: >-
          $stranger says good morning to $culprit every day. $culprit.they [has|have] begun going round by the
          fields.
    rumours:
      - true: There were two shots that night, with time to say a prayer between them.
      - false: The newcomers fight with guns over cards, and bury the losers quietly.
      - false: They have forty rifles under the floor.
    letter:
      from: kin
      says: >-
        $stranger.full went out on a kind errand and came home on hands and knees, full of shot. The town says we
        did it ourselves. $stranger knows who it was and will not tell me, and I am tired of being patient.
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
      culprit: {age: [36, 54], alone: true, trade: day labourer, unlike: stranger}
    details:
      deed: the pledge
      paper: [the back of a seed bill, a flyleaf, a piece of flour sack]
    gist: >-
      Told by $settler that the newcomers would take all the work, a labourer, $culprit, forged a pledge never to
      speak to them, and the whole town signed it. Only $stranger knew who had written it, and dared not say.
    text: >-
      $settler said that the newcomers would soon do every job in town for half the pay. $culprit.full, a day
      labourer with nothing put by, believed it. $culprit.they wrote out a pledge never to speak to them, for
      reasons "too well known to name", forged the first six signatures, and left it on the pulpit. Everybody else
      signed. $stranger saw the forging through a window, but feared that an accusation would get $stranger.their
      people driven out.
    shows: >-
      The town has hardly spoken to a newcomer since, and everyone supposes that they did something dreadful.
      Travellers have begun to find the townspeople hard to understand. Pedlars hear gabble, and the freight wagon
      has stopped calling.
    looming: >-
      Hearing from $settler that the newcomers will take all the work, a labourer, $culprit.full, forges six names
      on a pledge never to speak to them, and the town signs after. $stranger knows who did it, but an accusation
      would get the newcomers driven out.
    arrival: >-
      a pedlar is whipping his mule out of town, with a woman running behind and pleading for something in what
      sounds like the noise of geese. She turns to the riders, and after a moment it becomes the word "needles".
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, settler employs culprit]
    people:
      settler:
        wants: $visitors to sign the pledge against the newcomers.
        hides: >-
          $settler.they never wrote the signature that heads the pledge, and [has|have] been enjoying the credit.
      stranger:
        wants: The pledge lifted, with no search for whoever wrote it.
        hides: $stranger.they [has|have] been leaving odd jobs alone so that they will go to $culprit.
      kin:
        wants: Whoever wrote the pledge made to stand up and say what the newcomers are supposed to have done.
        hides: $kin.they [has|have] started shouting vile things at people, to see if they will answer.
      culprit:
        wants: The pledge left in force, and the paper itself burned.
        hides: $culprit.they [has|have] had steady work ever since, and the first new boots in six years.
        excuse: $culprit.they [has|have] gone hungry before, and nobody in $town took up a collection.
      steward:
        wants: To be released in private from the pledge, which $steward.they signed.
        hides: $steward.they signed seventh, and [has|have] never dared ask what the reasons were.
      sheriff:
        wants: $visitors to fetch back the freight wagon, whose driver can no longer understand anyone in town.
        hides: >-
          $sheriff.they [knows|know] that the newcomers could interpret, and will not break the pledge to ask
          them.
    bystanders:
      - To be told what the newcomers did, since $self.they signed without liking to ask.
      - $visitors to thank a newcomer who mended $self.their fence, since $self.they may not.
    clues:
      - at: In $meetinghouse
        find: >-
          The pledge is written on $paper. The first six names are all in one handwriting, and on the back is a
          tally of $culprit's days worked.
      - at: From the first six signers
        find: Taken alone, all but $settler admit to never signing. Each supposes that the others had good reason.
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
      ail: [a quinsy, a poisoned thumb, a fishbone in the throat]
    gist: >-
      Told by $settler that the newcomers carry fever, the healer, $culprit, hid from $stranger's knock and let a
      sick man die. $stranger did not dare to say so.
    text: >-
      $settler put it about that the newcomers carried fever. $culprit.full, set apart to heal the sick and
      promised the protection of $god, found that $culprit.they did not believe the promise. When $stranger came
      one night to fetch help for an old friend, the healer stood behind the door until dawn. $stranger saw
      $culprit.them through the shutter. The friend died of $ail, and $culprit swore that nobody had called.
    shows: >-
      $stranger has not named the healer, for fear of getting $stranger.their people driven out, though $kin has
      guessed that somebody refused help. The town says that the newcomers let their sick die. A real fever has
      come since. It spares $camp, and takes those who nurse their neighbours.
    looming: >-
      $settler says that the newcomers carry fever, so the healer, $culprit.full, hides from $stranger's knock and
      lets a sick man die. $stranger names nobody, since an accusation would get the newcomers driven out.
    arrival: >-
      yellow rags hang from a dozen door latches, and dinners are being passed in on shovels. Outside the
      graveyard fence is one new grave, with a rope round it to keep people back.
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, culprit tends settler]
    people:
      settler:
        wants: The newcomers sent ten miles off as carriers of the fever, and their camp limed.
        hides: $settler.they had no reason for saying that they carried fever, beyond the look of them.
      stranger:
        wants: $stranger.their dead friend, who was buried outside the fence, moved into $graveyard.
        hides: $stranger.they [has|have] told $kin only that somebody stopped help from coming.
      kin:
        wants: $stranger made to say who kept help from the sick man that night.
        hides: $kin.they [has|have] been nursing in town by night, well muffled, and [has|have] not sickened.
      culprit:
        wants: To be blessed afresh as healer, with no reason asked.
        hides: >-
          $culprit.they [treats|treat] every patient from the doorway now, and [has|have] not touched one in
          months.
        excuse: $culprit.they once saw fever empty a town, beginning with its healer.
      steward:
        wants: Townspeople ordered to nurse the fever cases, by lot if need be.
        hides: $steward.they [has|have] noticed who falls ill, and [has|have] stopped visiting.
      sheriff:
        wants: The dead newcomer dug up, to settle whether he brought the fever.
        hides: $sheriff.they heard the knocking that night from two streets away, and turned over.
    bystanders:
      - $visitors to carry soup in to a fevered neighbour, because $self.they dare not.
      - To be excused from nursing, since everyone who does it falls ill.
    clues:
      - at: On $culprit's door
        find: >-
          Somebody once knocked here for hours. The paint is beaten off in a patch the size of a fist, and blood
          has been scrubbed from it.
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
    demons: want every door in $town to stay shut when it is knocked on. They want $visitors to keep their distance.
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
      culprit: {age: [30, 48], status: single, alone: true, unlike: stranger}
    details:
      deed: the writing on the door
      theft: [a coat, a tray of spoons, an employer's cash box]
    gist: >-
      The newcomers had one friend in town, $culprit. Afraid of sharing in $settler's scorn, $culprit secretly
      made it known that $stranger had been in prison. $stranger knew who had told, and kept silent.
    text: >-
      $settler talked scornfully of all newcomers, which frightened $culprit.full, who came six years ago and had
      only just stopped being called new. $culprit.they had befriended $stranger, who confided that $stranger.they
      once served a year in prison for stealing $theft. Then $settler remarked that late arrivals naturally stick
      together. That night $culprit painted the secret on the door of $meetinghouse, unsigned. $stranger had told
      nobody else, but feared that accusing a townsperson would get the newcomers driven out.
    shows: >-
      The town calls the newcomers a gang of thieves. Small things now creep out of locked houses by themselves,
      and turn up in the bedding at $camp. Morning after morning $stranger has carried them back in a basket.
    looming: >-
      The newcomers' one friend in town, $culprit.full, grows afraid of being classed with them, and secretly
      paints on a door that $stranger has been in prison. $stranger knows who did it, but an accusation would get
      the newcomers driven out.
    arrival: >-
      a $stranger.person is laying out thimbles, spectacles and a set of teeth on a blanket in the street.
      Townspeople snatch up their own without a word. Behind them, big letters show through the fresh paint on a
      door.
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, culprit defers settler]
    people:
      settler:
        wants: $stranger put out of town as a convicted thief.
        hides: $settler.they watched $settler.their own spoon slide off the table and out under the door by itself.
      stranger:
        wants: >-
          $visitors to sit up at $camp tonight, and see that the town's missing things come there by themselves.
        hides: $stranger.they still [sets|set] out a second cup on the evening when $culprit used to call.
      kin:
        wants: $stranger made to say who else knew about the prison.
        hides: $kin.they learned of the prison only from the writing on the door, and cannot forgive that.
      culprit:
        wants: $stranger helped to a fresh start somewhere far away.
        hides: >-
          $culprit.they [has|have] been asked to supper by three old families since dropping $stranger, and enjoyed
          it.
        excuse: $culprit.they ate alone for six years, and could not face beginning again.
      steward:
        wants: A ruling on whether baptism wipes out a prison record.
        hides: $steward.they served a sentence too, before joining $faith.
      sheriff:
        wants: Leave to lock $stranger up for a night, and see whether things stop going missing.
        hides: >-
          $sheriff.they had the key of $lockup handed back by $stranger today, and it had been on $sheriff.their
          belt all night.
    bystanders:
      - The newcomers' bedding searched for a brooch that is missing from $self.their house.
      - To be told how $self.their thimble got out of a locked box, with the key round $self.their neck.
    clues:
      - at: On the door of $meetinghouse
        find: >-
          The words about $stranger's year in prison show through the whitewash, in an odd green. The only other
          green like it is on $culprit's shutters.
      - at: In $stranger's basket of returned things
        find: Something has come from every house in town but $culprit's.
      - at: From the newcomers' children
        find: $culprit used to come on Thursdays with buns, and stopped the week that the door was painted.
    rumours:
      - true: The newcomers had one friend in town, who does not go there any more.
      - false: Every one of them was let out of jail on condition of coming here.
      - false: They train their children to go down chimneys.
    letter:
      from: sheriff
      says: >-
        I have had two hundred thefts in three months and recovered every article by breakfast. The chief suspect
        brings them to me. People want an arrest, and if I do not make one they will go down there themselves.
    demons: want the basket fuller every morning. They want $visitors to reason that it must be somebody.
    questions:
      - Is it a sin to publish what is true?
      - Did the town have a right to know?
