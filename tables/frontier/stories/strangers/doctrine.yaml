beats:
  - id: strangers-who-is-my-neighbour
    rung: doctrine
    topics: [bigotry]
    because: culprit strangers-harms stranger
    cast:
      zealot: {age: [40, 60], trade: gravedigger, alone: true, unlike: settler}
    details:
      threat: so many strangers could force the gate of $graveyard, and one burial would make them all neighbours
      creed: a neighbour is someone whose dead lie beside yours
      token: [a pinch of grave dirt, a chip of headboard, a sprig of sage from a grave]
    gist: >-
      To quiet $culprit.their conscience, $culprit began to teach that it is no sin to harm anyone without kin in
      $graveyard. $settler approved, and the gravedigger, $zealot, took charge of the worship.
    text: >-
      $culprit took $curse as punishment for $doing, and searched $scripture for some proof of innocence. Every duty
      in the book is owed to a neighbour, but it does not say who that is. So $culprit.they began to teach that
      $creed, and that nothing done to anyone else is a sin. $settler was delighted, and had $graveyard closed to
      newcomers, so that they could never qualify.
    shows: >-
      Believers meet among the graves, where the gravedigger, $zealot.full, calls the names on the markers and the
      living answer for the dead. Each wears $token. They cheat anyone who has no dead here, quite openly.
    looming: >-
      $culprit takes $curse as punishment for $doing. To quiet $culprit.their conscience, $culprit.they
      [teaches|teach] that it is no sin to harm anyone without kin in $graveyard. $settler approves, and sees to it
      that no newcomer is buried there.
    aftermath: >-
      When a newcomer next dies, $stranger goes by night to dig a grave inside the fence, so that the rest will count
      as neighbours. That would make $culprit a sinner again, so $culprit.they [kills|kill] $stranger with the spade.
    arrival: >-
      someone in $graveyard is calling a roll, and people lying full length on the graves are answering "Here". A man
      at the gate asks the riders pleasantly whether they have anybody buried in these parts.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: A ruling that a wrong done to a newcomer needs no confessing.
        hides: >-
          $culprit.they [has|have] put $culprit.their own case to the believers three times, always as something that
          happened to a friend.
      settler:
        wants: $keep, since they are nobody's neighbours.
        hides: >-
          $settler.they buried a passing traveller among the town's dead in the first winter, and [fears|fear] that
          some newcomer will turn out to be the traveller's kin.
      stranger:
        wants: $remedy, as a sign that they are neighbours after all.
        hides: $stranger.they [knows|know] that the teaching was made to excuse $deed, but [dares|dare] not say so.
      kin:
        wants: A ruling that if nothing is owed to the newcomers, they owe nothing back.
        hides: $kin.they [has|have] begun robbing the town's hen houses.
      zealot:
        wants: $visitors to leave by sundown, since they have nobody buried here.
        hides: $zealot.they [was|were] shunned for years as a gravedigger, and now [has|have] people to tea.
      steward:
        wants: $visitors to preach tonight on kindness to strangers, since $steward.they dare not.
        hides: $steward.they [wears|wear] $token inside $steward.their shirt, to be on the safe side.
      sheriff:
        wants: A ruling that lying about a newcomer under oath is still perjury.
        hides: $sheriff.they [has|have] jailed a newcomer on a believer's word, and now [doubts|doubt] it.
    bystanders:
      - To be counted a neighbour, though $self.they [has|have] buried nobody here.
      - To be told whether $self.they must pay for the firewood that a newcomer cut for $self.them.
      - Something done about $curse. The new teaching has not helped.
    clues:
      - at: In $culprit's copy of $scripture
        find: >-
          The word "neighbour" is underlined wherever it comes. Beside it, page after page, $culprit has pencilled,
          "Not $stranger."
      - at: At the meeting among the graves
        find: >-
          $culprit's lesson is always about a frightened person who once wronged an outsider, and it always ends in
          tears. Some believers have begun to wonder who that person is.
      - at: From $zealot
        find: >-
          Just before the teaching began, $culprit came to ask whether any newcomer lay inside the fence, and wept
          with relief to hear that none did.
    rumours:
      - true: $culprit.full sat up over the scripture for weeks before the new teaching began, looking like death.
      - false: The dead have been heard answering for themselves.
      - false: The newcomers mean to dig up the old graves to make room.
    letter:
      from: steward
      says: >-
        Some of my people have discovered that the commandments are local. They are as honest and kind as ever among
        themselves. Anyone with no kin buried here is fair game, so count your change when you come.
    demons: want the circle drawn a little smaller each year. They want $visitors to agree that charity begins at home.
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
      threat: these strangers must mean harm, or the thought of them would not make the believers tremble
      creed: fear is the voice of heaven
      gauge: [a brimming cup, a tin plate of dried peas, a little harness bell]
    gist: >-
      Guilt made $culprit shake at the sight of $stranger. To explain it, $culprit began to teach that fear is a
      warning from $god. $settler approved, and young $zealot became the keenest believer.
    text: >-
      Ever since $deed, guilt had made $culprit shake at the sight of $stranger. One day $settler noticed, and asked
      why. Rather than confess, $culprit called it a warning from $god that the newcomers were to blame for $curse. It
      has grown into a teaching: $creed, and whoever frightens you is guilty already. $settler had always felt so, and
      said as much in meeting.
    shows: >-
      Believers sit in a row, each holding $gauge, while a newcomer is walked past. If any hand shakes, the newcomer
      is written down as guilty of something, and fined a day's work. Young $zealot.full shakes most, and is revered
      for it.
    looming: >-
      Guilt makes $culprit shake at the sight of $stranger. Rather than confess, $culprit calls it a warning from $god
      that the newcomers are to blame for $curse, and teaches that whoever frightens you is guilty already.
    aftermath: >-
      Soon a trembling hand is proof enough for any charge. $kin shouts at a meeting of believers, and frightens them
      all at once. $settler pronounces sentence, and they shoot $kin dead in the street, shaking so much that it takes
      several tries.
    arrival: >-
      twelve people are sitting along a porch, each holding out $gauge at arm's length. They watch their own hands as
      the riders pass. One hand begins to quiver, and somebody licks a pencil.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: $stranger forbidden to come within sight of $culprit.them.
        hides: $culprit.they [shakes|shake] only at $stranger, and [has|have] to pretend with all the other newcomers.
      settler:
        wants: $keep, since heaven itself has warned against them.
        hides: $settler.they [knows|know] that $settler.their own hands shake from nothing but age.
      stranger:
        wants: $remedy, so that the town can get used to them and stop being afraid.
        hides: $stranger.they [has|have] begun to take pleasure in making $culprit shake.
      kin:
        wants: The believers made to take their own trial, and be fined if they frighten a newcomer.
        hides: $kin.they [has|have] been scratching at shutters by night, to give the believers something real to fear.
      zealot:
        wants: $zealot.their trembling recognised as a gift from $god.
        hides: >-
          $zealot.they [has|have] been afraid of everything since childhood, and [shakes|shake] just as much at geese.
      steward:
        wants: The trials by trembling forbidden.
        hides: $steward.they [is|are] too frightened of the believers to forbid anything $steward.themself.
      sheriff:
        wants: A ruling that nobody can be locked up merely for frightening somebody.
        hides: $sheriff.they [has|have] twice locked up a newcomer after a trembling, for the prisoner's own safety.
    bystanders:
      - A newcomer forbidden to walk past $self.their house, since the mere footsteps keep $self.them awake.
      - To be let off the trembling, because $self.they never [shakes|shake] and people have noticed.
      - $visitors to find out which newcomer is behind $curse, since the believers tremble at them all.
    clues:
      - at: In the believers' book of verdicts
        find: >-
          The first page is $settler's account of how it began: $culprit met $stranger, shook, and cried out, "Forgive
          me." $settler took the cry for a prayer. $culprit has since struck it out, and initialled the change.
      - at: From the neighbours
        find: >-
          $culprit's shaking began within days of $deed, and long before there was any teaching to explain it.
      - at: At any of the trials
        find: $culprit truly shakes only at $stranger. For the other newcomers it is plainly put on.
    rumours:
      - true: $culprit.full was the first to tremble, and does it hardest at one person.
      - false: Cats and horses are afraid of the newcomers too, and will not go near them.
      - false: One newcomer who was trembled at has since confessed to a murder.
    letter:
      from: stranger
      says: >-
        I am sent for twice a week to walk past some people and frighten them. I have tried smiling, and I have tried
        not smiling. I have never struck anybody in my life.
    demons: want every fear in $town obeyed at once. They want $visitors to trust their instincts.
    questions:
      - Is a fear that is really felt ever a reason?
      - What is owed to $zealot, who has been told for the first time that being afraid is a gift?

  - id: strangers-number-made-up
    rung: doctrine
    topics: [bigotry]
    because: culprit strangers-harms stranger
    cast:
      zealot: {age: [32, 48], status: married, children: young, trade: schoolteacher, unlike: settler}
    places:
      chairs: {name: the chair ground, kind: yard}
    details:
      threat: more strangers would take the town's last chairs in heaven
      creed: heaven has only so many chairs
      tune: [a wedding march, a harvest hymn, a slow reel]
    gist: >-
      After a guilty dream, $culprit began to teach that heaven has only so many chairs, and that each newcomer takes
      one from the town. $settler approved, and the schoolteacher, $zealot, became the keenest believer.
    text: >-
      $culprit lay awake for weeks, taking $curse as punishment for $doing. At last $culprit.they dreamed of the
      town's table in heaven, and of $stranger being given $culprit.their chair. It was guilt, but $culprit.they
      called it a revelation, and began to teach that $creed for each town. Every newcomer who settles here unseats a
      townsperson, so whatever is done against them is self-defence. $settler gladly agreed, and announced the exact
      number of chairs.
    shows: >-
      Believers set out a ring of chairs, one too few, and circle them to $tune. Whoever is left standing is wept over
      as damned. The schoolteacher, $zealot.full, has broken a woman's wrist for a seat.
    looming: >-
      $culprit takes $curse as a punishment, and dreams of losing a seat in heaven to $stranger. Rather than confess,
      $culprit.they [calls|call] it a revelation: heaven has only so many chairs. Every newcomer, it follows, costs a
      townsperson a seat.
    aftermath: >-
      $culprit goes on having the dream, and reasons that there is one way to get the seat back. One night
      $culprit.they [kills|kill] $stranger, and [goes|go] home to bed. In the dream, the chair is still taken.
    arrival: >-
      grown people in Sabbath black are walking round a ring of chairs in the open air while a fiddle plays. It stops.
      There is a short, savage scramble, and an old man is left standing with his hat in his hands.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: The newcomers sent on to some other branch, to take up chairs there.
        hides: >-
          $culprit.they still [has|have] the dream every night, and always [feels|feel] that $stranger deserves the
          chair.
      settler:
        wants: $keep, since each one who settles costs the town a chair in heaven.
        hides: $settler.they made up the number of chairs in heaven, and [has|have] twice given it differently.
      stranger:
        wants: $remedy, to show that there is room for them on earth at least.
        hides: >-
          $stranger.they [has|have] been asked by $stranger.their own people whether they are damning the town's
          children.
      kin:
        wants: Leave to carry thirty more chairs into the believers' meeting tonight, and sit down.
        hides: $kin.they [has|have] been stealing the town's fence rails to make chairs.
      zealot:
        wants: A promise that $zealot.their own children will be seated in heaven ahead of any newcomer.
        hides: >-
          $zealot.they [fights|fight] so hard because $zealot.they [means|mean] to give $zealot.their seat to
          $zealot.their youngest child.
      steward:
        wants: $visitors to declare in meeting that heaven has room for everyone.
        hides: $steward.they [has|have] counted the town against $settler's number, twice.
      sheriff:
        wants: The fighting over chairs stopped before somebody is killed.
        hides: $sheriff.they [has|have] been asked, quite calmly, whether a newcomer's death would free a chair.
    bystanders:
      - To be told that $self.they [is|are] not damned, after being left standing three Sabbaths running.
      - Amends from $zealot, who broke the wrist of a friend of $self.theirs.
      - To be told whether the newcomers are really to blame for $curse.
    clues:
      - at: In $culprit's written account of the dream
        find: >-
          It ends, "The angel asked what I had done, and I said, '$admission.'" The copies given to believers leave
          that out.
      - at: At $chairs
        find: $culprit never joins the ring, and has been heard to mutter, "I do not deserve a seat."
      - at: From the children
        find: They have been told that a new baby at $camp may mean that one of them must go to hell.
    rumours:
      - true: $culprit.full has never told anyone the whole dream.
      - false: The number of chairs is in the scripture, if you count the letters.
      - false: The elders know that heaven is full, and are keeping it quiet.
    letter:
      from: steward
      says: >-
        It is being taught here that heaven is nearly full. I have said that it is not, and been asked how I know.
        Decent people are hurting each other over it, and our schoolteacher is the worst.
    demons: >-
      want every kindness to look like a theft from one's own children. They want $visitors to argue about the number.
    questions:
      - What if there really is not enough for everyone who might come?
      - Is a cruelty less for being done on behalf of a child?

  - id: strangers-sin-carriers
    rung: doctrine
    topics: [bigotry, child-harm]
    because: culprit strangers-harms stranger
    cast:
      zealot: {age: [34, 56], status: married, trade: butcher, unlike: settler}
    places:
      cairn: {name: the sin heap, kind: yard}
    details:
      threat: any more strangers would arrive already loaded with other towns' sins
      creed: strangers are sent to carry a town's sins
      load: [a stone, a brick, a block of wood]
    gist: >-
      Seeing the newcomers blamed for everything, $culprit felt $culprit.their own guilt lift, and began to teach that
      they were sent to carry the town's sins. $settler approved, and the butcher, $zealot, became the keenest
      believer.
    text: >-
      $culprit waited for weeks to be accused of $doing. Instead the newcomers were blamed for everything, even
      $curse, and $culprit.they began to feel lighter, as though the guilt had really passed to them. So $culprit.they
      began to teach that $creed, and must never be allowed to belong, or the sins would come back. $settler was
      pleased to have found a use for them.
    shows: >-
      Believers whisper each sin to $load, and pay a newcomer a penny to carry it out to a heap. The butcher,
      $zealot.full, brings $zealot.theirs by the barrowful. The newcomers need the pennies so badly that even their
      children stagger under the loads. Only $stranger refuses.
    looming: >-
      Seeing the newcomers blamed for everything, even $curse, $culprit feels less guilty about $deed, and teaches
      that they were sent to carry the town's sins. Believers take to loading sins on them, children and all, at a
      penny a time.
    aftermath: >-
      $stranger alone refuses the pennies, so $culprit never feels quite clean, and comes to hate $stranger.them. One
      day $culprit.they [pays|pay] another newcomer in advance to carry a murder, and [kills|kill] $stranger. The
      believers agree that it has been paid for.
    arrival: >-
      a line of townspeople is shuffling toward $camp, each muttering to $load. A ragged girl takes each load with a
      curtsey, and staggers off with it to a heap as high as a shed. The townspeople come away skipping.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: $stranger ordered to carry a sin for $culprit.them, as the other newcomers do for everyone.
        hides: >-
          $culprit.they [has|have] begun to feel guilty again, and will not be clean until $stranger takes the load.
      settler:
        wants: $keep, since sin carriers must never belong.
        hides: $settler.they once paid a penny to have $settler.their own treatment of the newcomers carried off.
      stranger:
        wants: $remedy. That would be worth more to them than all the pennies.
        hides: $stranger.they [refuses|refuse] $culprit's penny every week, and [enjoys|enjoy] it more than is right.
      kin:
        wants: The newcomers' pay raised to a nickel a sin.
        hides: $kin.they [listens|listen] to every whisper, hoping to hear the truth about $deed.
      zealot:
        wants: A ruling that a sin can be handed to a newcomer before it is committed.
        hides: $zealot.they [means|mean] to sell a barrel of bad pork, and [has|have] already paid the penny.
      steward:
        wants: Sins confessed to $steward.them again, and not to the newcomers.
        hides: $steward.they [has|have] never seen the town so cheerful, and [wonders|wonder] whether it works.
      sheriff:
        wants: A ruling that a thief can be arrested even after paying a newcomer to take the sin.
        hides: $sheriff.they [was|were] told by one thief to lock up the newcomer who had taken the sin, and nearly did.
    bystanders:
      - To be told that the sin $self.they handed over last Sabbath is really gone.
      - Help for the little girl who carried $self.their sin, and has looked ill ever since.
      - To know why there is no end to $curse, when the town's sins have all been carried off.
    clues:
      - at: Under the bed at $culprit.home
        find: >-
          Here is $load, worn with handling, which $stranger has always refused to carry. Held to the ear, it whispers
          in $culprit's voice, "$admission."
      - at: Where the sins are handed over
        find: >-
          $culprit whispers well out of earshot, and will offer the load to nobody but $stranger, who never puts out a
          hand.
      - at: At $camp
        find: The children have begun to think themselves wicked, and can tell you which sins they have.
    rumours:
      - true: $culprit.full brings the same sin every week, and always carries it home again.
      - false: The newcomers have no souls, so carrying sins cannot hurt them.
      - false: The heap of sins is warm in the middle, and hums.
    letter:
      from: kin
      says: >-
        We have been found a use: we carry away the town's sins at a penny each. This week I have had three lies, a
        grudge and some watered milk. I would like to know whether it really does come off on us.
    demons: want the town to sin freely and feel clean. They want $visitors to try it with something small.
    questions:
      - Did $stranger's silence do $culprit harm?
      - If the newcomers are paid and willing, who is wronged?
