beats:
  - id: strangers-who-is-my-neighbour
    rung: doctrine
    topics: [bigotry]
    because: culprit strangers-harms stranger
    cast:
      zealot: {age: [40, 60], trade: gravedigger, alone: true}
    details:
      creed: a neighbour is someone whose dead lie beside yours
      rite: the answering for the dead
      token: [a pinch of grave dirt, a chip of headboard, a sprig of graveyard sage]
    gist: >-
      To feel blameless for $deed, $culprit teaches that the commandments cover only those with kin in the
      town's graveyard.
    text: >-
      $culprit searched $scripture for some way to live with $deed, and noticed that every duty in it is owed to
      a neighbour. So it mattered who that was. $culprit.they [teaches|teach] that $creed. Nothing done to
      anyone else is a sin, unless an old family has adopted them. $settler, who has the oldest graves, declared
      $culprit as good as kin.
    shows: >-
      Believers meet in $graveyard, where the gravedigger, $zealot.full, calls the names on the markers and the
      living answer for them. Each wears $token. They give short weight to anyone without one, quite openly.
    looming: >-
      To quiet $culprit.their conscience, $culprit teaches that $creed, and that nothing done to others is a
      sin. $settler approves, and the gravedigger, $zealot.full, calls the roll of the dead.
    arrival: >-
      someone in the graveyard is calling a roll, and people lying full length on the graves are answering
      "Here". A man at the gate asks the riders pleasantly whether they have anybody buried in these parts.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: $visitors to say whether a wrong done to an outsider needs confessing.
        hides: $culprit has asked the believers the same thing three times, always as a supposing.
      settler:
        wants: $graveyard closed for ever to all but the old families.
        hides: In the first winter $settler buried a passing stranger there, and has forgotten which grave.
      stranger:
        wants: A burial plot, bought and paid for tonight.
        hides: >-
          $stranger has heard $deed described in a sermon, as an example, with details that nobody else knew.
      kin:
        wants: A ruling that if nothing is owed to the newcomers, they owe nothing back.
        hides: $kin has begun acting on it, among the town's hen houses.
      zealot:
        wants: $visitors to leave by sundown, having nobody here.
        hides: $zealot was shunned for years because of the trade, and now has people to tea.
      steward:
        wants: The verse about the stranger at the gate read out, by someone other than $steward.themself.
        hides: The Steward has no dead here, and had to ask $settler to adopt $steward.them.
      sheriff:
        wants: Witnesses made to swear truly, whoever the case concerns.
        hides: Believers lie to $sheriff.them with clear eyes now, and $sheriff.they can no longer tell.
    clues:
      - at: In $culprit's copy of $scripture
        find: >-
          The word "neighbour" is underlined wherever it comes. Inside the cover is the date of $deed, and "Not
          one, so no matter".
      - at: At $rite
        find: >-
          The lesson is always about a frightened person who did a certain thing. $culprit is very tender toward
          this person.
      - at: At $camp
        find: $stranger, asked who began the teaching, says "Somebody who needed it", and goes on working.
    rumours:
      - true: The new teaching started as a question about something that might have happened to somebody.
      - false: The dead have been heard answering for themselves.
      - false: The newcomers mean to dig up the old graves to make room.
    letter:
      from: steward
      says: >-
        Some of my people have discovered that the commandments are local. They are as honest and kind as ever
        among themselves. I am told that I am covered for the present, as a courtesy.
    demons: want the circle drawn a little smaller each year. They want $visitors to ask to be adopted.
    questions:
      - Do we owe more to our own than to strangers, and how much more?
      - What would the newcomers have to do to belong, short of dying?

  - id: strangers-holy-fear
    rung: doctrine
    topics: [bigotry]
    because: culprit strangers-harms stranger
    cast:
      zealot: {age: [19, 25], status: single}
    details:
      creed: fear is the voice of heaven
      rite: the trembling
      gauge: [a brimming cup, a tin plate of dried peas, a little harness bell]
    gist: >-
      $culprit, who shakes at the sight of $stranger, teaches that fear is a warning from $god and proves guilt.
    text: >-
      Since $deed, $culprit cannot see $stranger without shaking. It happened in the street, before everyone,
      and $settler asked what was the matter. Rather than confess, $culprit said that $god was giving a warning.
      It has become a teaching: $creed, whoever frightens you is guilty already, and what you do about it is
      obedience. $settler had always felt so.
    shows: >-
      Believers sit in a row, each holding $gauge, while a newcomer is walked past. If anyone shakes, the
      verdict is written down. Young $zealot.full shakes best, even at strangers who have not yet arrived.
    looming: >-
      $culprit shakes at the sight of $stranger, and explains it by teaching that $creed. $settler agrees, and
      young $zealot.full leads the believers in trembling at newcomers.
    arrival: >-
      twelve people are sitting along a porch, each holding out $gauge at arm's length. They watch their own
      hands as the riders pass. One hand begins to quiver, and somebody licks a pencil.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: $stranger forbidden to come within sight of $culprit.them.
        hides: $culprit shakes for $stranger alone, and has to pretend with all the other newcomers.
      settler:
        wants: The book of verdicts accepted as evidence against $folk.
        hides: $settler's hands have shaken for years, from age.
      stranger:
        wants: To be walked past $culprit once more, slowly, with $visitors watching.
        hides: $stranger has found that there is some pleasure in it.
      kin:
        wants: The believers made to walk past the newcomers, and see who is afraid then.
        hides: $kin has been scratching at shutters by night, since they are condemned anyway.
      zealot:
        wants: To be sent round the other branches, to tremble there.
        hides: $zealot has been afraid of everything since childhood, and was always laughed at for it.
      steward:
        wants: The believers told that courage is still a virtue.
        hides: They frighten $steward.them, and $steward.they [has|have] wondered what that proves.
      sheriff:
        wants: A ruling that nobody can be locked up for how somebody else feels.
        hides: $sheriff.they [has|have] done it twice, for the prisoners' own safety.
    clues:
      - at: In the book of verdicts
        find: >-
          The first page records that $culprit was seized "on meeting $stranger, and cried out, I never meant
          it". The last four words are struck through.
      - at: From the neighbours
        find: $culprit used to pass $stranger calmly enough. The shaking began within days of $deed.
      - at: At $rite
        find: A newcomer baby was carried past last week, and found guilty.
    rumours:
      - true: The first one to tremble does it for only one person.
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
      zealot: {is: spouse of steward, age: [38, 66]}
    places:
      chairs: {name: the chair meadow, kind: field}
    details:
      creed: heaven has only so many chairs
      rite: the taking of the seats
      tune: [a wedding march, a harvest hymn, a slow reel]
    gist: >-
      $culprit dreamed that heaven has a fixed number of places for the town, so that harming a newcomer is
      self-defence.
    text: >-
      Sleepless after $deed, $culprit at last dreamed of the town's table in heaven, and of $stranger sitting
      down in $culprit.their chair. It was guilt, but $culprit took it for news. $culprit.they [teaches|teach]
      that $creed, that the town's were all spoken for before $folk came, and that each one let in puts
      somebody's child out. $settler, who remembers the founding, supplied the exact number.
    shows: >-
      Believers carry chairs to $chairs, one too few, and circle them to $tune. Whoever is left standing is wept
      over as damned. The Steward's $zealot.spouse $zealot has broken a woman's wrist for a seat.
    looming: >-
      Guilty $culprit dreams of losing a place in heaven to $stranger, and teaches that $creed. $settler
      supplies the number, and the Steward's $zealot.spouse $zealot drills the believers in keeping their seats.
    arrival: >-
      grown people in Sabbath black are walking round a ring of chairs in a meadow while a fiddle plays. It
      stops. There is a short, savage scramble, and an old man is left standing with his hat in his hands.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: The branch roll closed for ever at its old number.
        hides: In the dream $stranger had asked leave to sit, and $culprit had said, "It is yours by rights."
      settler:
        wants: The first settlers excused from the scramble, with seats reserved.
        hides: $settler made the number up, and has given it differently twice.
      stranger:
        wants: $visitors to say, with authority, that there is room.
        hides: Some of the newcomers believe it, and have asked $stranger whether they are damning children.
      kin:
        wants: Leave to bring thirty more chairs to the meadow tonight.
        hides: $kin has made them out of the town's fence rails.
      zealot:
        wants: A promise that a child who has left the Faith keeps a place.
        hides: $zealot fights for two seats because one is for a godson who ran off.
      steward:
        wants: $zealot brought home, and the dining chairs too.
        hides: $steward.they told $zealot years ago that the godson was certainly lost, and never took it back.
      sheriff:
        wants: The scramble stopped before somebody is killed.
        hides: A believer has asked $sheriff.them, quite calmly, whether a newcomer's death would free a chair.
    clues:
      - at: In $culprit's written account of the dream
        find: >-
          $stranger came to the table "having lost $hurt, and looked at me". The copies given to believers leave
          that out.
      - at: At $rite
        find: $culprit never runs for a seat, and has been left standing nine times.
      - at: From the children
        find: They have been told that a new baby at $camp may mean that one of them must go to hell.
    rumours:
      - true: The dream had a newcomer in it, and the dreamer will not say which.
      - false: The number is in the scripture, if you count the letters.
      - false: The elders know that heaven is full, and are keeping it quiet.
    letter:
      from: steward
      says: >-
        It is being taught here that heaven is full. I have said that it is not, and been asked how I know.
        There is nothing left in my house to sit on, and I write this standing up.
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
      zealot: {age: [34, 56], status: married, trade: butcher}
    places:
      cairn: {name: the sin heap, kind: yard}
    details:
      creed: strangers are sent to carry a town's sins
      rite: the handing over
      load: [a stone, a brick, a knotted rag]
    gist: Never accused by $stranger, $culprit teaches that the newcomers were sent to carry the town's sins.
    text: >-
      After $deed, $culprit waited to be accused. Weeks passed, $stranger said nothing, and $culprit began to
      feel lighter, as though the thing now belonged to $stranger. $culprit.they [teaches|teach] that $creed.
      The newcomers must never belong, or the sins would come back, and no more must come, bringing other towns'
      dirt. $settler is pleased to have found what they are for.
    shows: >-
      Each Sabbath believers whisper a sin to $load and hand it to a newcomer, with a penny. The newcomers need
      the pennies, and carry the sins to $cairn. The butcher, $zealot.full, brings a barrow.
    looming: >-
      $stranger's silence feels so like pardon that $culprit teaches that $creed. $settler approves, and the
      butcher, $zealot.full, is first to pay a newcomer to take one.
    arrival: >-
      a line of townspeople is shuffling toward $camp, each muttering to $load. They come away skipping. A
      ragged girl takes each one with a curtsey, and staggers off with it to a heap as high as a shed.
    leaves: [culprit strangers-persuades settler]
    ties: [zealot follows culprit]
    people:
      culprit:
        wants: $stranger ordered to accept what $culprit brings, like the other newcomers.
        hides: $culprit has brought the same one every week, and $stranger will not take it.
      settler:
        wants: The newcomers confirmed in this office, and barred from any other.
        hides: $settler has handed over $bar, and so must think it a sin.
      stranger:
        wants: The pennies refused, and the newcomers forbidden to take them.
        hides: Without the pennies, four families would have nothing. $stranger has no plan for them.
      kin:
        wants: The rate raised to a nickel.
        hides: $kin has sharp ears, has written down every whisper, and is waiting to hear one in particular.
      zealot:
        wants: A ruling on whether a sin can be handed over in advance.
        hides: $zealot has one in mind, and has paid for it.
      steward:
        wants: Confession made to the Steward again, as it used to be.
        hides: The town has never been so cheerful, and $steward.they [has|have] had whole evenings free.
      sheriff:
        wants: Leave to arrest people for things that they have already handed over.
        hides: A thief told $sheriff.them which newcomer to take instead, and $sheriff.they nearly did.
    clues:
      - at: At the foot of $cairn
        find: >-
          One offering lies apart from the heap, worn smooth with handling. Scratched on it are $culprit's
          initials and the date of $deed.
      - at: At $rite
        find: $culprit always joins $stranger's line, though it does not move, and whispers longest.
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
