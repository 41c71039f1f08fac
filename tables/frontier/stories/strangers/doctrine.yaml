beats:
  - id: strangers-who-is-my-neighbour
    rung: doctrine
    topics: [bigotry]
    because: culprit strangers-harms stranger
    cast:
      zealot: {age: [40, 60], trade: gravedigger, alone: true, unlike: settler}
    details:
      threat: more strangers would bury their dead here and so become neighbours
      creed: a neighbour is someone whose dead lie beside yours
      token: [a pinch of grave dirt, a chip of headboard, a sprig of graveyard sage]
    gist: >-
      To feel blameless, $culprit began to teach that the commandments protect only those with kin in the town's
      graveyard. $settler approved, and the gravedigger, $zealot, took charge of the worship.
    text: >-
      Unable to live with what $culprit.they had done to $stranger, $culprit searched $scripture, and noticed that
      every duty in it is owed to a neighbour. So it mattered who that was. $culprit.they began to teach that
      $creed, or whom an old settler vouches for. Nothing done to anyone else is a sin. $settler, who had seen the
      first graves dug, was delighted, and vouched for all the believers.
    shows: >-
      Believers meet in $graveyard, where the gravedigger, $zealot.full, has taught them to call the names on the
      markers and answer for the dead. Each wears $token. They give short weight to anyone without one, quite
      openly.
    looming: >-
      To quiet $culprit.their conscience, $culprit teaches that $creed, or whom an old settler vouches for. Nothing
      done to anyone else is a sin. $settler vouches for $culprit, and the gravedigger, $zealot.full, gathers the
      believers among the graves.
    arrival: >-
      someone in the graveyard is calling a roll, and people lying full length on the graves are answering "Here".
      A man at the gate asks the riders pleasantly whether they have anybody buried in these parts.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: A ruling that a wrong done to a newcomer needs no confessing.
        hides: >-
          $culprit.they [has|have] put $culprit.their own case to the believers three times, always as a
          supposing.
      settler:
        wants: $graveyard closed for ever to all but the old families.
        hides: >-
          $settler.they buried a passing traveller among the town's dead in the first winter, and [has|have]
          forgotten which grave.
      stranger:
        wants: Leave to buy a plot in $graveyard, so that $stranger.their people may one day count as neighbours.
        hides: >-
          $stranger.they [has|have] heard the wrong done to $stranger.them used in a sermon, with details that
          only $culprit could know.
      kin:
        wants: A ruling that if nothing is owed to the newcomers, they owe nothing back.
        hides: $kin.they [has|have] begun robbing the town's hen houses.
      zealot:
        wants: $visitors to leave by sundown, since they have nobody buried here.
        hides: $zealot.they [was|were] shunned for years as a gravedigger, and now [has|have] people to tea.
      steward:
        wants: $visitors to preach tonight on kindness to strangers, since $steward.they dare not.
        hides: $steward.they [has|have] no dead here, and had to beg $settler to vouch for $steward.them.
      sheriff:
        wants: A ruling that lying about a newcomer under oath is still perjury.
        hides: $sheriff.they [has|have] jailed a newcomer on a believer's word, and now [doubts|doubt] it.
    bystanders:
      - To be counted a neighbour, though $self.they [has|have] buried nobody here.
      - To be told whether $self.they must repay a dollar borrowed from a newcomer.
    clues:
      - at: In $culprit's copy of $scripture
        find: >-
          The word "neighbour" is underlined wherever it comes. Inside the cover is written, "$stranger is not
          one, so it was no sin."
      - at: At the graveyard meeting
        find: >-
          The lesson is always about a frightened person who once harmed an outsider. $culprit weeps in telling
          it.
      - at: At $camp
        find: Asked why $culprit began the teaching, $stranger says, "From need of it," and goes on working.
    rumours:
      - true: The new teaching started as a question about something that might have happened to somebody.
      - false: The dead have been heard answering for themselves.
      - false: The newcomers mean to dig up the old graves to make room.
    letter:
      from: steward
      says: >-
        Some of my people have discovered that the commandments are local. They are as honest and kind as ever
        among themselves. I am told that I am covered for the present, as a courtesy.
    demons: want the circle drawn a little smaller each year. They want $visitors to ask to be vouched for.
    questions:
      - Do we owe more to our own than to strangers, and how much more?
      - What would the newcomers have to do to belong, short of dying?

  - id: strangers-holy-fear
    rung: doctrine
    topics: [bigotry]
    because: culprit strangers-harms stranger
    cast:
      zealot: {age: [19, 25], status: single, unlike: settler}
    details:
      threat: anyone so frightening must mean the town harm
      creed: fear is the voice of heaven
      gauge: [a brimming cup, a tin plate of dried peas, a little harness bell]
    gist: >-
      Guilt made $culprit shake at the sight of $stranger. To explain it, $culprit began to teach that fear is a
      warning from $god, and young $zealot led the believers in condemning newcomers by trembling.
    text: >-
      Ever since wronging $stranger, $culprit had been unable to see $stranger.them without shaking. One day it
      happened in the street, and $settler asked what was the matter. Rather than confess, $culprit said that $god
      was giving a warning. It has become a teaching: $creed, whoever frightens you is guilty already, and
      whatever you do about it is obedience. $settler had always felt so, and lent it an old settler's authority.
    shows: >-
      Believers sit in a row, each holding $gauge, while a newcomer is walked past. If anyone shakes, a verdict of
      guilty is written down. Young $zealot.full has shaken most, and been revered for it.
    looming: >-
      Guilt makes $culprit shake at the sight of $stranger, and $culprit.they [explains|explain] it by teaching
      that $creed. $settler agrees. Led by young $zealot.full, believers condemn any newcomer who makes them
      tremble.
    arrival: >-
      twelve people are sitting along a porch, each holding out $gauge at arm's length. They watch their own hands
      as the riders pass. One hand begins to quiver, and somebody licks a pencil.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: $stranger forbidden to come within sight of $culprit.them.
        hides: >-
          $culprit.they [shakes|shake] only at $stranger, and [has|have] to pretend with all the other newcomers.
      settler:
        wants: The believers' trembling accepted as proof against the newcomers.
        hides: $settler.they [knows|know] that $settler.their own hands shake from nothing but age.
      stranger:
        wants: $culprit asked, in front of $visitors, what exactly $culprit.they [is|are] afraid of.
        hides: $stranger.they [has|have] begun to take pleasure in making $culprit shake.
      kin:
        wants: The test turned round, and the believers judged by whether they frighten the newcomers.
        hides: >-
          $kin.they [has|have] been scratching at shutters by night, to give the believers something real to fear.
      zealot:
        wants: $zealot.their trembling recognised as a gift from $god.
        hides: >-
          $zealot.they [has|have] been afraid of everything since childhood, and [was|were] always laughed at for
          it.
      steward:
        wants: The trials by trembling forbidden.
        hides: $steward.they [is|are] too frightened of the believers to forbid it $steward.themself.
      sheriff:
        wants: A ruling that nobody can be locked up merely for frightening somebody.
        hides: $sheriff.they [has|have] done it twice, for the prisoners' own safety.
    bystanders:
      - A newcomer forbidden to walk past $self.their house. The man has done nothing, but $self.they cannot sleep.
      - To be let off the trembling, because $self.they never [shakes|shake] and people have noticed.
    clues:
      - at: In the believers' book of verdicts
        find: >-
          The first page records that $culprit was seized "on meeting $stranger, and cried out, I never meant it".
          The last four words are struck through.
      - at: From the neighbours
        find: >-
          $culprit used to pass $stranger calmly enough. The shaking began within days of $deed, and long before
          the teaching.
      - at: At a trembling
        find: A newcomer's baby was carried past last week, and found guilty.
    rumours:
      - true: $culprit.full was the first to tremble, and does it hardest at one person.
      - false: Cats and horses feel it too, and will not go near the newcomers.
      - false: One of those who was trembled at has since confessed to a murder.
    letter:
      from: stranger
      says: >-
        I am sent for twice a week to walk past some people and frighten them. I have tried smiling, and I have
        tried not smiling. I have never struck anybody in my life.
    demons: want every fear in $town obeyed at once. They want $visitors to trust their instincts.
    questions:
      - Is a fear that is really felt ever a reason?
      - What should be done with $zealot, who has been told at last that it is a gift?

  - id: strangers-number-made-up
    rung: doctrine
    topics: [bigotry]
    because: culprit strangers-harms stranger
    cast:
      zealot: {is: spouse of steward, age: [38, 66], trade: none}
    places:
      chairs: {name: the chair meadow, kind: field}
    details:
      threat: more strangers would take the town's last chairs in heaven
      creed: heaven has only so many chairs
      tune: [a wedding march, a harvest hymn, a slow reel]
    gist: >-
      After a guilty dream, $culprit began to teach that heaven has only so many chairs, and that each newcomer
      takes one from the town. The Steward's $zealot.spouse $zealot took to drilling the believers in fighting for
      a seat.
    text: >-
      Sleepless over what $culprit.they had done, $culprit at last dreamed of the town's table in heaven, and of
      $stranger sitting down in $culprit.their chair. It was guilt, but $culprit.they took it for a revelation.
      $culprit.they began to teach that $creed, and that each newcomer let in puts somebody's child out, so that
      whatever is done against them is self-defence. $settler, who remembers the founding, supplied the exact
      number.
    shows: >-
      Believers carry chairs to a meadow, one too few, and circle them to $tune. Whoever is left standing is wept
      over as damned. The Steward's $zealot.spouse $zealot has broken a woman's wrist for a seat.
    looming: >-
      $culprit has a guilty dream of losing a place in heaven to $stranger, and teaches that $creed, so that every
      newcomer is a threat. $settler supplies the number, and the Steward's $zealot.spouse $zealot drills the
      believers in fighting for a seat.
    arrival: >-
      grown people in Sabbath black are walking round a ring of chairs in a meadow while a fiddle plays. It stops.
      There is a short, savage scramble, and an old man is left standing with his hat in his hands.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: The branch roll closed to newcomers for ever.
        hides: >-
          $culprit.they [has|have] never told the end of the dream, in which $culprit.they said to $stranger, "The
          chair is yours by rights."
      settler:
        wants: A ruling that the first settlers' places in heaven are safe, whoever else loses one.
        hides: $settler.they made up the number of chairs in heaven, and [has|have] twice given it differently.
      stranger:
        wants: $visitors to declare that heaven has room for everyone.
        hides: >-
          $stranger.they [has|have] been asked by $stranger.their own people whether they are damning the town's
          children.
      kin:
        wants: Leave to carry thirty more chairs into the believers' meeting tonight.
        hides: $kin.they made the chairs out of the town's fence rails.
      zealot:
        wants: A promise that $zealot.their godson, who has left $faith, still has a place in heaven.
        hides: >-
          $zealot.they [fights|fight] so hard because $zealot.they [means|mean] to give the boy $zealot.their own
          seat.
      steward:
        wants: $zealot ordered to leave the believers and come home.
        hides: >-
          $steward.they told $zealot years ago that $zealot.their godson was certainly lost, and never took it
          back.
      sheriff:
        wants: The fighting over chairs stopped before somebody is killed.
        hides: $sheriff.they [has|have] been asked, quite calmly, whether a newcomer's death would free a chair.
    bystanders:
      - To be told that $self.they [is|are] not damned, after being left standing three Sabbaths running.
      - Amends from the Steward's wife, who broke a friend's wrist.
    clues:
      - at: In $culprit's written account of the dream
        find: >-
          It says that $stranger "came to the table, knowing what I had done, and looked at me". The copies given
          to believers leave that out.
      - at: At $chairs
        find: >-
          $culprit never runs for a seat, and has been left standing nine times, like someone who thinks it
          deserved.
      - at: From the children
        find: They have been told that a new baby at $camp may mean that one of them must go to hell.
    rumours:
      - true: The dream had a newcomer in it, and the dreamer will not say which.
      - false: The number is in the scripture, if you count the letters.
      - false: The elders know that heaven is full, and are keeping it quiet.
    letter:
      from: steward
      says: >-
        It is being taught here that heaven is full. I have said that it is not, and been asked how I know. Decent
        people are hurting each other over it, and my own wife is the worst.
    demons: >-
      want every kindness to look like a theft from one's own children. They want $visitors to argue about the
      number.
    questions:
      - What if there really is not enough for everyone who might come?
      - Is a cruelty less for being done on behalf of a child?

  - id: strangers-sin-carriers
    rung: doctrine
    topics: [bigotry]
    because: culprit strangers-harms stranger
    cast:
      zealot: {age: [34, 56], status: married, trade: butcher, unlike: settler}
    places:
      cairn: {name: the sin heap, kind: yard}
    details:
      threat: more strangers would bring other towns' sins with them
      creed: strangers are sent to carry a town's sins
      load: [a stone, a brick, a knotted rag]
    gist: >-
      $stranger's silence felt so like pardon that $culprit began to teach that the newcomers were sent to carry
      the town's sins. Believers, led by the butcher, $zealot, took to paying them a penny a sin.
    text: >-
      $culprit waited to be accused. Weeks passed, $stranger said nothing, and $culprit began to feel lighter, as
      though the guilt had passed to the $stranger.person who kept it so quietly. So $culprit.they began to teach
      that $creed. The newcomers must never belong, or the sins would come back, and no more must come, bringing
      other towns' dirt. $settler was pleased to have found a use for them.
    shows: >-
      Each Sabbath believers whisper a sin to $load and hand it to a newcomer, with a penny. The newcomers need
      the pennies, and carry the sins out to a heap. The butcher, $zealot.full, has brought them by the barrowful.
    looming: >-
      $stranger's silence feels so like pardon that $culprit teaches that $creed. $settler approves. Led by the
      butcher, $zealot.full, believers pay the newcomers a penny to take each sin away.
    arrival: >-
      a line of townspeople is shuffling toward $camp, each muttering to $load. They come away skipping. A ragged
      girl takes each one with a curtsey, and staggers off with it to a heap as high as a shed.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: $stranger ordered to carry a sin for $culprit.them, as the other newcomers do for everyone.
        hides: $culprit.they [has|have] brought the same sin every week, and every week it is refused.
      settler:
        wants: The newcomers confirmed as the town's sin carriers, and barred from ever being anything else.
        hides: >-
          $settler.they [has|have] paid to be rid of $settler.their own treatment of the newcomers, and so must
          think it a sin.
      stranger:
        wants: $stranger.their people forbidden to carry any more sins, whatever they are paid.
        hides: >-
          $stranger.they [knows|know] that four families would have nothing without the pennies, and [has|have] no
          plan for them.
      kin:
        wants: The newcomers' pay raised to a nickel a sin.
        hides: $kin.they [writes|write] down every whisper, hoping to hear who wronged $stranger.
      zealot:
        wants: A ruling that a sin can be handed to a newcomer before it is committed.
        hides: $zealot.they [means|mean] to poison a neighbour's well, and [has|have] already paid the penny.
      steward:
        wants: Sins confessed to $steward.them again, and not to the newcomers.
        hides: $steward.they [has|have] never seen the town so cheerful, and [wonders|wonder] whether it works.
      sheriff:
        wants: A ruling that a thief can be arrested even after paying a newcomer to take the sin.
        hides: $sheriff.they [was|were] told by one thief which newcomer to lock up instead, and nearly did.
    bystanders:
      - To be told that the sin $self.they handed over last Sabbath is really gone.
      - $self.their sin fetched back from the little girl who took it, and has looked ill since.
    clues:
      - at: At the foot of $cairn
        find: >-
          One offering lies apart, refused and worn with handling. Scratched on it are $culprit's initials and the
          words "What I did to $stranger".
      - at: At the Sabbath handing over
        find: >-
          $culprit always goes to $stranger, and whispers longest. $stranger.they will not put out a hand to take
          it.
      - at: At $camp
        find: The children have begun to think themselves wicked, and can tell you which sins they have.
    rumours:
      - true: There is one sin in town that the newcomers will not take at any price.
      - false: They have no souls to be harmed by it.
      - false: The heap is warm in the middle, and hums.
    letter:
      from: kin
      says: >-
        We have been found a use. I have had three lies, a kicked dog and some watered milk this week, and made
        five cents. I would like to know whether it really does come off on us.
    demons: want the town to sin freely and feel clean. They want $visitors to try it with something small.
    questions:
      - Did $stranger's silence do $culprit harm?
      - If the newcomers are paid and willing, who is wronged?
