beats:
  - id: strangers-second-barrel
    rung: sin
    themes: [violence, endanger]
    tests: [intent, blood]
    topics: [bigotry, maiming]
    because: settler strangers-excludes stranger
    cast:
      culprit: {age: [36, 54], status: widowed, alone: true, unlike: stranger}
    details:
      deed: the shooting
      stray: [a strayed goat, a shirt blown off the line, a spade left in the road]
      doing: shooting $stranger
      admission: I shot $stranger
      curse: the haunting of the guns
      charge: ordering the shooting
    gist: >-
      Frightened by $settler's talk against the newcomers, a $culprit.widow, $culprit, shot $stranger in the dark and
      has hidden it. $stranger lived, and dared not say who had fired.
    text: >-
      When people began to pity the newcomers, $settler insisted that they were dangerous, and would come some night
      to get even. $culprit.full, a $culprit.widow alone in the last house on the road, took to sitting up with a
      shotgun. When $stranger came to the gate after dark to return $stray, $culprit fired one barrel, saw who it was,
      and in sheer panic fired the other. Next day $culprit.they claimed to have heard nothing.
    shows: >-
      $stranger has a bad arm for life, but has named nobody, sure that the town would drive the newcomers out sooner
      than believe it of a neighbour. People say that one newcomer shot another. Now the townspeople's guns are
      haunted, and go off on their pegs at night, loaded or not. The newcomers are blamed for that too.
    looming: >-
      After a year of $hardship, the newcomers begin to be pitied, so $settler calls them dangerous. A frightened
      neighbour sits up with a shotgun, and maims $stranger, who has only come to return $stray.
    aftermath: >-
      $stranger never says who fired. One evening $kin, who blames $settler, walks up to the old $settler.person's
      porch with a pistol and shoots $settler.them dead.
    arrival: >-
      a shot goes off inside a shuttered house, and nobody in the street turns round. Every wall has a few splintered
      holes, made from within. A $stranger.person with one arm strapped up is trying to split kindling.
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, kin suspects settler]
    people:
      settler:
        wants: $keep, now that they have shown themselves violent.
        hides: $settler.they [has|have] never seen a newcomer with a weapon, or heard one make a threat.
      stranger:
        wants: $remedy. $stranger.they would rather have that than an inquiry into the shooting.
        hides: $stranger.they looked $culprit in the face between the two shots, and [sees|see] it every night.
      kin:
        wants: $stranger made to say, on oath, who fired.
        hides: >-
          $kin.they [thinks|think] that $settler was behind the shooting, and [has|have] traded a coat for a pistol.
      culprit:
        wants: The newcomers moved to some other branch, with a generous collection.
        hides: $culprit.they buried the shotgun under the hen house, and can hear it going off down there, always twice.
        excuse: >-
          $culprit.they had once been robbed and beaten at night, and had heard for months that the newcomers would
          attack.
      steward:
        wants: Every gun in town stacked in $meetinghouse, since they have begun going off by themselves.
        hides: $steward.they [means|mean] to keep back one pistol, though it has twice holed the bed.
      sheriff:
        wants: The newcomers made to give up one of their own for the shooting.
        hides: $sheriff.they searched $camp next morning and found no shotgun at all.
    bystanders:
      - To keep $self.their gun, whatever the Steward says, while the newcomers are so near.
      - $visitors to take away $self.their rifle, which $self.they [is|are] afraid to touch.
    clues:
      - at: At $culprit's gate
        find: >-
          The post has been whitewashed. Under the paint are two patches of birdshot, both fired from the direction of
          the house.
      - at: On the path to $camp
        find: Old bloodstains on the fence rails begin at $culprit's gate, and lead all the way back.
      - at: In the street
        find: >-
          $stranger says good morning to $culprit every day. $culprit turns white, and cannot look at the strapped
          arm.
    rumours:
      - true: There were two shots on the night that the newcomer was hurt, with a pause between them.
      - false: The newcomers fight with guns over cards, and bury the losers quietly.
      - false: The newcomers have forty rifles hidden in their bedding.
    letter:
      from: kin
      says: >-
        Our leader, $stranger.full, stepped out one evening and came home on hands and knees, full of shot. The town
        says we did it ourselves. $stranger will not talk about it, and I am tired of being patient.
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
      paper: [a sheet of wrapping paper, a strip of wallpaper, a piece of flour sack]
      doing: forging the pledge
      admission: I forged the pledge
      curse: the slamming gates
      charge: getting up the pledge
    gist: >-
      Told by $settler that the newcomers would take all the work, a local labourer, $culprit, forged a pledge to shun
      them, and the town signed it. $stranger saw who put it up, and dared not say.
    text: >-
      When people began to pity the newcomers, $settler warned that, once settled, they would do every job in town for
      half the pay. $culprit.full, a day labourer with nothing put by, believed it. $culprit.they wrote a pledge to
      let no newcomer into house or yard, for offences "too well known to name", forged six leading names on it, and
      nailed it up by night. Turning round, $culprit.they saw $stranger watching. None of the six cared to contradict
      the other five, so the whole town signed.
    shows: >-
      $stranger has kept silent, sure that accusing a townsperson would get the newcomers driven out. Everyone
      supposes them guilty of something dreadful. Now the signers' gates have taken to slamming themselves in people's
      faces, and the newcomers are blamed for that too.
    looming: >-
      The newcomers begin to be pitied, so $settler warns that they will take everybody's work. A frightened labourer
      nails up a pledge to shun them, for offences "too well known to name", and forges six leading names on it. The
      whole town signs.
    aftermath: >-
      The newcomers face another year of $hardship, while the guesses at their offences grow worse and worse. When
      $stranger goes from gate to gate asking what the charge is, a crowd stones $stranger.them to death. No two of
      them give the same reason.
    arrival: >-
      a pedlar is leaving town, sucking his fingers. Across the street a woman with a covered dish walks up to her
      neighbour's open gate, and it slams in her face. There is no wind.
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, settler employs culprit]
    people:
      settler:
        wants: $keep, since the whole town has now signed against them.
        hides: >-
          $settler.their name heads the pledge. $settler.they never wrote it there, and [has|have] been enjoying the
          credit.
      stranger:
        wants: $remedy. $stranger.they would rather have that than a hunt for the pledge's author.
        hides: $stranger.they [pities|pity] $culprit, whose hands shook too badly to hit the nail.
      kin:
        wants: Whoever wrote the pledge made to stand up and say what the newcomers are supposed to have done.
        hides: >-
          $kin.they [is|are] sure that $settler wrote the pledge, and [has|have] been throwing stones at $settler.home
          by night.
      culprit:
        wants: The pledge made a rule of the branch, so that the telltale paper can be burned.
        hides: $culprit.they [has|have] had steady work ever since, and the first new boots in six years.
        excuse: $culprit.they had gone hungry before, and nobody in $town took up a collection.
      steward:
        wants: The pledge declared void, so that $steward.they need not be the first to break it.
        hides: $steward.they signed seventh, and [has|have] never dared ask what the offences were.
      sheriff:
        wants: Every gate in town taken off its hinges, before somebody is crushed.
        hides: $sheriff.they signed too, and [has|have] been getting home over the back fence.
    bystanders:
      - To be told what the newcomers did, since $self.they signed without liking to ask.
      - Leave to let a newcomer in to mend $self.their roof, in spite of the pledge.
    clues:
      - at: On the door of $meetinghouse
        find: >-
          The pledge is written on $paper. The first six names are all in one handwriting, and on the back, in the
          same hand, is $culprit's tally of days worked.
      - at: From those whose names head the pledge
        find: Taken alone, all but $settler admit to never signing. Each supposes that the other five had good reason.
      - at: From anyone else
        find: Each has a different idea of what the newcomers did, and lowers their voice to tell it.
    rumours:
      - true: Nobody can be found who saw the first six people sign the pledge.
      - false: The newcomers did something to a grave, and it is being kept from the women.
      - false: The newcomers work the gates with wires.
    letter:
      from: stranger
      says: >-
        The town has signed a paper against us, and none of us may set foot in a house or a yard. It says that our
        offences are well known. I am not asking for anybody to be punished. I should just like to be asked in.
    demons: want every gate in $town shut for good. They want $visitors to assume that there must have been a reason.
    questions:
      - Who did more, the one who forged six names or all those who signed their own?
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
      ail: [an abscess in the throat, a fishbone in the throat]
      doing: leaving the sick man to die
      admission: I heard the knocking, and I let that man die
      curse: the fever
      charge: keeping the healer from the sick man
    gist: >-
      Told by $settler that the newcomers carry fever, the healer, $culprit, hid from $stranger's knock and let a sick
      man die. $stranger knew it, and dared not say so.
    text: >-
      When people began to pity the newcomers, $settler put it about that they carried a hidden fever. $culprit.full,
      the healer, was sworn to go wherever called, and was terrified. When $stranger came one night to fetch help for
      a sick old newcomer, $culprit hid behind the door until dawn. Their eyes met once, through the shutter. The man
      died of $ail, and his grave was dug outside $graveyard. $culprit claimed to have been out on a call.
    shows: >-
      $stranger let the lie stand, sure that accusing a townsperson would get the newcomers driven out. Since then a
      real fever has come, and they are blamed for it. It spares $camp, and picks on townspeople who nurse their
      neighbours.
    looming: >-
      After a year of $hardship, the newcomers begin to be pitied, so $settler says that they carry fever. The
      frightened healer hides when $stranger knocks for help, and a sick newcomer dies untended. Then a real fever
      comes.
    aftermath: >-
      $settler lays every new case at the newcomers' door, orders them out of town at gunpoint, and shoots $stranger
      dead for refusing to go. The fever stays.
    arrival: >-
      yellow rags hang from a dozen door latches, and dinners are being passed in on shovels. Outside the fence of
      $graveyard is one new grave, with a rope round it to keep people back.
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, culprit tends settler]
    people:
      settler:
        wants: $keep, since they have brought fever on the town.
        hides: $settler.they had no reason for saying that the newcomers carried fever, beyond the look of them.
      stranger:
        wants: $remedy. $stranger.they would rather have that than an inquiry into the sick man's death.
        hides: >-
          $stranger.they saw $culprit through the shutter, but [has|have] told even $kin that the house was empty.
      kin:
        wants: An inquiry into why no help came for the sick man.
        hides: $kin.they [believes|believe] that $settler had $culprit called away on purpose.
      culprit:
        wants: The sick man's death put down to fever, with no inquiry.
        hides: >-
          $culprit.they [treats|treat] every patient from the doorway now, and [has|have] not touched one in months.
        excuse: $culprit.they once saw fever empty a town, beginning with its healer.
      steward:
        wants: Townspeople ordered to nurse the fever cases, by lot if need be.
        hides: $steward.they [has|have] stopped visiting the sick, for fear of being next.
      sheriff:
        wants: The dead man's family questioned on oath, to settle whether he brought the fever.
        hides: >-
          $sheriff.they heard $stranger knocking at $culprit's door from two streets away, and went back to sleep.
    bystanders:
      - $visitors to carry soup in to a fevered neighbour, because $self.they dare not.
      - To be excused from nursing, since everyone who does it falls ill.
    clues:
      - at: At $culprit.home
        find: >-
          The paint is beaten off the door in a patch the size of a fist. If pressed, a neighbour admits to hearing
          the knocking on the night that the sick man died, and seeing a lamp put out inside.
      - at: In $culprit's day book
        find: >-
          Every visit for years is entered. On the night when $culprit.they [claims|claim] to have been out, there is
          none.
      - at: From those who laid out the body
        find: It was $ail, and nothing catching. Five minutes with the right tool would have saved him.
    rumours:
      - true: Somebody was knocking at a door for most of the night that the old newcomer died.
      - false: The newcomers have buried a dozen in secret.
      - false: The newcomers brought the fever with them in their blankets.
    letter:
      from: steward
      says: >-
        We have fever, and it is striking my kindest people in order of merit. The town lays it on the newcomers, who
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
      doing: betraying $stranger's secret
      admission: $stranger trusted me with a secret, and I betrayed it
      curse: the thefts
      charge: having $stranger's secret painted on the door
    gist: >-
      Afraid of being scorned along with the newcomers, a townsperson, $culprit, wanted an excuse to drop
      $culprit.their friend $stranger, and secretly painted on the door of $meetinghouse that $stranger.they had been
      in prison. $stranger knew who had done it, and kept silent.
    text: >-
      $culprit.full had lived here six years, buried a parent here, and only just stopped being called new.
      $culprit.they befriended $stranger, and [was|were] trusted with a secret: a year in prison, when young and far
      from home, for stealing $theft. Then $settler remarked that late arrivals stick together. Afraid of being
      treated as the newcomers were, and wanting an excuse to end the friendship, $culprit painted the secret on the
      door of $meetinghouse by night, and next morning acted as shocked as anyone.
    shows: >-
      $stranger has trusted nobody else with the secret, and so knows who did it, but keeps quiet, sure that accusing
      a townsperson would get the newcomers driven out. Now small things creep out of locked houses by themselves, and
      turn up at $camp. The town blames the newcomers for the thefts.
    looming: >-
      $stranger's one friend in town came only six years ago, and grows afraid that $settler will turn on other
      latecomers next. For an excuse to end the friendship, this friend secretly paints on the door of $meetinghouse
      that $stranger was once in prison for theft.
    aftermath: >-
      The newcomers face another year of $hardship, with a name for thieving besides. $settler misses a silver spoon
      and leads a search of $camp, and the searchers club $kin to death for barring the way. The spoon is behind the
      dresser.
    arrival: >-
      a $stranger.person is laying out thimbles, spectacles and a set of teeth on a blanket in the street. Townspeople
      snatch up their own without a word. Behind them, big letters show through the fresh paint on a door.
    leaves: [culprit strangers-harms stranger]
    ties: [culprit fears stranger, culprit defers settler]
    people:
      settler:
        wants: $keep, since their leader is a convicted thief.
        hides: $settler.they watched $settler.their own spoon slide off the table and out under the door by itself.
      stranger:
        wants: $remedy. $stranger.they would rather have that than a hunt for whoever painted the door.
        hides: $stranger.they still [sets|set] out a second cup on the evening when $culprit used to call.
      kin:
        wants: Whoever painted the door found, and named in meeting.
        hides: $kin.they [believes|believe] that $settler dug up the secret, and [has|have] sworn to get even.
      culprit:
        wants: $stranger helped to a fresh start somewhere far away.
        hides: >-
          $culprit.they [has|have] been asked to supper by three old families since dropping $stranger, and enjoyed
          it.
        excuse: $culprit.they had eaten alone for years, and could not face being an outsider again.
      steward:
        wants: A ruling that a sentence, once served, may not be held against anyone.
        hides: $steward.they served a sentence too, before joining $faith.
      sheriff:
        wants: Leave to lock $stranger up for a night, and see whether things stop going missing.
        hides: >-
          $sheriff.they [has|have] twice had the key of $lockup brought back from $camp, and never felt it leave
          $sheriff.their belt.
    bystanders:
      - The newcomers' bedding searched for a brooch that is missing from $self.their house.
      - To be told how $self.their thimble got out of a locked box, with the key round $self.their neck.
    clues:
      - at: On the door of $meetinghouse
        find: >-
          The words about $stranger's year in prison show through the whitewash, in an odd green. The only other green
          like it is on $culprit's shutters.
      - at: At $camp
        find: >-
          Among the things that creep here is a brush from $culprit.home, stiff with green paint. $stranger returns it
          privately every time.
      - at: From the newcomers' children
        find: $culprit used to come on Thursdays with buns, and stopped the week that the door was painted.
    rumours:
      - true: The newcomers' leader had one friend in town, who does not visit any more.
      - false: Every one of the newcomers was let out of jail on condition of coming here.
      - false: The newcomers train their children to go down chimneys.
    letter:
      from: sheriff
      says: >-
        I have had two hundred thefts and recovered every article by breakfast. The chief suspect brings them back.
        People want an arrest, and if I do not make one they will go down to the newcomers themselves.
    demons: want more to go missing every night. They want $visitors to reason that it must be somebody.
    questions:
      - Is it a sin to publish what is true?
      - Did the town have a right to know?
