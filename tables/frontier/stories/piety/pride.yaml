beats:
  - id: piety-dry-eyes
    rung: pride
    themes: [roles]
    tests: [truth, intent]
    cast:
      saint: {age: [44, 64], status: widowed, trade: none}
      plain: {age: [36, 54], status: married, unlike: saint}
      kin: {is: spouse of plain, age: [34, 56]}
    details:
      byword: [a wet log, a cold stove, a lamp with no wick]
      post: the care of the lamps
      relation: $kin.spouse
    gist: >-
      $saint, who is admired for weeping at prayers, shamed $plain before the town for admitting to feeling nothing.
      $plain was no longer allowed to tend the meetinghouse lamps, and $plain.their $kin.spouse $kin shared the
      disgrace.
    text: >-
      $saint.full had wept at every meeting for eleven years, and was thought the holiest person in town. One
      Sabbath, in full flood, $saint.they turned to $plain.full, who was trimming the lamps, and asked what
      $plain.they felt at that moment. $plain.they thought about it honestly, and said, "A draught." Somebody
      laughed. $saint had never been laughed at before.
    shows: >-
      $saint called $plain.them $byword, and prayed aloud every week for $plain.their hard heart. The care of the
      lamps, which $plain.they loved, was taken from $plain.them. $plain.they [was|were] put on the back bench with
      $plain.their $kin.spouse $kin, where people turned round to look for tears.
    arrival: >-
      the doors of $meetinghouse stand open on a whole congregation facing backward. On the last bench a
      $plain.person is staring hard at the rafters, trying to cry. All the lamps are smoking.
    leaves: [saint piety-shames plain]
    ties: [kin resents saint, steward defers saint, sheriff befriends plain]
    people:
      saint:
        wants: $visitors to pray over $plain in public tonight, until $plain.they [weeps|weep].
        hides: $saint.their tears are all for an old bereavement. $saint.they [has|have] never felt $god at all.
        excuse: >-
          $saint.their tears had helped many a mourner to cry at last, and the laugh shamed those people too.
          $saint.they truly feared that a heart which feels nothing is damned.
      plain:
        wants: To tend the lamps again, without having to weep for it.
        hides: $plain.they [has|have] begun to fear that $saint is right, and that $god has no use for $plain.them.
      kin:
        wants: $saint forbidden to pray for $plain by name.
        hides: $kin.they [was|were] the one who laughed at $saint, and [has|have] never owned up to it.
      steward:
        wants: $plain coaxed into some small show of feeling, to satisfy $saint.
        hides: $steward.they [feels|feel] nothing at prayers either, and [is|are] afraid of being asked next.
      sheriff:
        wants: The lamps put back in $plain's care, before somebody burns $meetinghouse down.
        hides: $sheriff.they felt the same draught as $plain that day, and did not speak up.
    bystanders:
      - To be told in private whether a person who feels nothing at prayers is damned.
      - $saint left unrebuked, since those tears have brought many to $faith.
    clues:
      - at: In the account book at $store
        find: >-
          $plain quietly paid for the congregation's lamp oil for twelve years, and went on paying after the
          disgrace.
      - at: In $saint's hymn book
        find: >-
          A lock of hair is pinned inside the cover, with the date of a funeral. The tear stains are all there, and
          none on the hymns.
      - at: From anyone, in private
        find: They do not feel very much either, and beg $visitors not to repeat it.
    rumours:
      - true: There is a loose board behind the pulpit, and it does let in a draught.
      - false: $plain did not cry even at birth.
      - false: A handkerchief from the front bench once cured a stye.
    letter:
      from: kin
      says: >-
        My $plain.spouse $plain has never missed a meeting or told a lie, and it seems that is not enough. They want
        tears. Please come and tell us how many, and we will try to manage it.
    demons: want everyone in $town to perform. They want $visitors to be moved by $saint.
    questions:
      - Is faith something a person feels, or something a person does?
      - Should $plain have told a small lie, to be kind?

  - id: piety-by-heart
    rung: pride
    themes: [stewardship]
    tests: [law, obedience]
    cast:
      saint: {age: [34, 48], status: single, trade: schoolteacher}
      plain: {age: [58, 66], status: widowed, unlike: saint}
      kin: {is: child of plain, age: [26, 38], status: single, lives_with: plain, unlike: plain}
    details:
      byword: [an empty jar, a blind guide]
      extra: [a three-legged dog, a talking hen, a lost calf]
      post: the Sabbath class
      relation: $kin.child
    gist: >-
      $saint, the schoolteacher, was jealous of the children's love for old $plain, and exposed $plain.them as
      unable to read scripture. $plain lost $plain.their Sabbath class, and $plain.their $kin.child $kin has not
      forgiven it.
    text: >-
      $saint.full, the schoolteacher, had all of $scripture by heart and was thought the holiest person in town. Yet
      the children ran to old $plain.full, who took the Sabbath class and improved the stories, even putting $extra
      into one. That rankled. On prize day, before all the parents, $saint handed $plain.them the book and asked
      $plain.them to read that story aloud. $plain could not read, as $saint well knew.
    shows: >-
      $saint called $plain.them $byword, and ruled that nobody can have faith in words they have never read. $plain
      lost the class, and was made to sit among the infants with a slate. $plain.their $kin.child $kin stopped
      coming to meeting.
    arrival: >-
      a row of very small children is chanting the alphabet on a bench outside $meetinghouse. At the end of the row
      sits a grey-haired $plain.person, half a letter behind. The child alongside is whispering the answers.
    leaves: [saint piety-shames plain]
    ties: [kin quarrels saint, steward backs saint, sheriff pities plain]
    people:
      saint:
        wants: $plain barred from teaching children until $plain.they can read $scripture aloud.
        hides: $saint.they learned the whole book hoping that one verse would speak to $saint.them. None has.
        excuse: $saint.they answered for what the children were taught, and much of what $plain told them was wrong.
      plain:
        wants: To be given back $plain.their Sabbath class, though $plain.they cannot read.
        hides: >-
          Letters swim before $plain.their eyes, and always have. $plain.they [knows|know] that no schooling will
          help.
      kin:
        wants: $saint made to apologise to $plain, in front of the same parents.
        hides: >-
          $kin.they told $saint that $plain could not read, in the hope of getting $plain.them some quiet lessons.
      steward:
        wants: $saint's ruling upheld, but $plain let off sitting with the infants.
        hides: $steward.they once preached on one of $plain's inventions, believing that it was scripture.
      sheriff:
        wants: A ruling that a person who cannot read can still be a good believer.
        hides: $sheriff.they cannot read either, and [has|have] hidden it for years.
    bystanders:
      - A promise that $self.they will never be called up to read aloud.
      - $saint supported, since children ought to be taught what $scripture really says.
    clues:
      - at: In the draft of the prize day programme
        find: >-
          "A Reading by $plain.full" is there in $saint's writing, dated three weeks beforehand. The shaming was
          planned.
      - at: At $plain.home
        find: >-
          A copy of $scripture is worn black with handling. $plain has marked the stories with bits of wool, each in
          exactly the right place.
      - at: From the infants
        find: They can now recite forty verses. Asked what $god is like, they look round for $plain.
    rumours:
      - true: There are a dozen grown people here who only move their eyes along the hymn book.
      - false: The infants were being taught out of a heathen book.
      - false: An angel gave the schoolteacher the whole of scripture in one night.
    letter:
      from: saint
      says: >-
        I have found error being taught to our youngest, and have corrected it, as scripture requires. For this the
        children will no longer speak to me. I ask you to come and confirm my authority.
    demons: want the children to learn that $god is an examination. They want $visitors to check the verse.
    questions:
      - Does it matter that $plain's Sabbath stories were wrong, if the children were the better for them?
      - How should $saint have corrected $plain?

  - id: piety-no-chair
    rung: pride
    themes: [roles]
    tests: [truth, comfort]
    topics: [fire]
    cast:
      saint: {age: [44, 62], status: widowed, trade: none}
      plain: {age: [32, 50], status: single, unlike: saint}
      kin: {is: sibling of plain, age: [30, 54], status: single, lives_with: plain, unlike: plain}
    places:
      tree: {name: the lightning tree, kind: grove}
    details:
      byword: a lost soul
      remark: [ask who had the mule, complain about a lost boot, cry with fright]
      post: the care of the bell
      relation: $kin.sibling
    gist: >-
      $saint claimed to have seen heaven, with a chair in it for each neighbour. When $plain let slip a reason to
      doubt it, $saint declared that there was no chair for $plain.them. $plain's $kin.sibling $kin protested in vain.
    text: >-
      Six years ago $saint.full was struck by lightning, and afterwards made up a story of having seen heaven, with a
      chair set for each of the neighbours. The town revered $saint.them for it. $plain.full had beaten out the flames
      and carried $saint.them home, and one day let slip that $saint.they had been awake throughout, and had done
      nothing but $remark. Next Sabbath $saint announced, with sorrow, that there had been no chair for $plain.them.
    shows: >-
      $saint called $plain.them $byword, and the town believed it. $plain was no longer allowed to ring the Sabbath
      bell, which had been $plain.their one joy. $plain.their $kin.sibling $kin offered to give up $kin.their own
      chair, and was told that it could not be done.
    arrival: >-
      people are praying round a split black tree hung with ribbons, each on a chair brought from home. One
      $plain.person stands at the edge. There is a spare chair, and somebody's hat is kept on it.
    leaves: [saint piety-shames plain]
    ties: [saint beholden plain, steward defers saint, sheriff doubts saint]
    people:
      saint:
        wants: $saint.their vision of heaven certified as true by $visitors, with $plain left out.
        hides: >-
          $saint.they saw nothing whatever when the lightning struck, and [has|have] been afraid of the dark ever
          since.
        excuse: >-
          $saint.they first told of the chairs in heaven to comfort a dying neighbour, and eased many deathbeds with
          them.
      plain:
        wants: To be declared fit for heaven, and given back the bell.
        hides: $plain.they half [believes|believe] $saint, and [lies|lie] awake wondering what $plain.they did.
      kin:
        wants: $saint's whole vision declared false.
        hides: $kin.they [has|have] been taking $saint gifts, to buy $plain a place in heaven.
      steward:
        wants: $saint persuaded to remember a place in heaven for $plain, with the vision left unquestioned.
        hides: $steward.they [has|have] been promised a chair in heaven's front row, and [clings|cling] to it.
      sheriff:
        wants: $plain's account of the day that lightning struck $saint taken down under oath.
        hides: >-
          To test $saint, $sheriff.they asked about a dead brother's chair in heaven, and heard all about it.
          $sheriff.they never had a brother.
    bystanders:
      - $saint's vision upheld, because an old friend died comforted by it.
      - To be told whether being kind to $plain could cost a person heaven.
    clues:
      - at: At $tree
        find: >-
          $saint's plan of heaven is nailed up under glass. One chair has been pasted over, but the ink shows
          through. It reads "$plain, who carried me".
      - at: On $plain's hands
        find: >-
          Both palms are scarred from beating out the fire. In the story as $saint now tells it, an angel did that.
      - at: From the newest family in town
        find: $saint says that their chairs were in the vision, though nobody here had heard of them six years ago.
    rumours:
      - true: The seating in heaven has been changed more than once.
      - false: The lightning was meant for $plain, and missed.
      - false: Nothing made of iron will stay in $saint's pocket.
    letter:
      from: plain
      says: >-
        I understand that I am not going to heaven. I do not complain, but I have not been told what it was I did,
        and I would like to leave off doing it. Also nobody is greasing the bell.
    demons: >-
      want salvation in $town to depend on pleasing $saint. They want $visitors to ask $saint whether they have
      places in heaven too.
    questions:
      - Should $saint's story of heaven, which has comforted the dying, be taken from the living?
      - What does $saint owe to the person who saw $saint.them helpless?

  - id: piety-broken-chain
    rung: pride
    themes: [stewardship]
    tests: [promises, need]
    cast:
      saint: {age: [50, 68], status: single, trade: none}
      plain: {age: [24, 32], status: single, unlike: saint}
      kin: {is: parent of plain, age: [48, 66], status: widowed, lives_with: plain, unlike: plain}
    places:
      closet: {name: the prayer house, kind: hall}
    details:
      byword: the broken link
      errand: [a passing drover who had fallen down a well, a passing pedlar who was pinned under his cart]
      post: the dawn watch
      relation: $kin.parent
    gist: >-
      $saint kept the town praying in unbroken shifts for nine years, until $plain left the dawn watch to answer a
      cry for help. $saint blamed $plain.them for every mishap afterwards, and $plain's $kin.parent $kin paid for
      the damage.
    text: >-
      For nine years somebody was praying in $closet at every moment of the day and night. $saint.full founded this
      chain of prayer, was revered for it, and was within a month of beating the record of the mother church.
      $plain.full had the dawn watch, and loved it. One morning $plain.they heard cries, and ran out to help $errand.
      $saint looked in, and found the room empty.
    shows: >-
      $saint called $plain.them $byword, started the chain again without $plain.them, and posted a list of all that
      had gone wrong since, down to sour milk. People brought the bills to $plain's $kin.parent $kin, who paid them.
    arrival: >-
      a housewife is showing a cracked churn to a young $plain.person, who apologises. An old farmer waits his turn
      with a dead hen. Over the door of a little hut hangs a board reading DAYS UNBROKEN, with a large number
      crossed out.
    leaves: [saint piety-shames plain]
    ties: [kin shields plain, steward backs saint, sheriff helps kin]
    people:
      saint:
        wants: $plain made to confess in public that leaving $plain.their prayers was a sin.
        hides: >-
          In nine years $saint.they never once felt heard, and had hoped that setting a record would get heaven's
          attention.
        excuse: >-
          $saint.they never slept four hours together in nine years, and truly believed that the unbroken prayer
          kept the town safe.
      plain:
        wants: To be given back the dawn watch, without saying that $plain.they did wrong.
        hides: $plain.they never knew what to say at prayer, and mostly told $god about the weather.
      kin:
        wants: A ruling that the household need pay for no more of the neighbours' bad luck.
        hides: >-
          $kin.they [has|have] sold $kin.their bed to pay the bills, and [tells|tell] $plain that the floor is
          healthier.
      steward:
        wants: >-
          The break in the prayers declared not to count, so that $saint may still beat the mother church's record.
        hides: $steward.they slept through an hour of the chain in its second year, and never told.
      sheriff:
        wants: $saint's list of mishaps taken down, and $kin's money returned.
        hides: $sheriff.they heard the same cries for help that morning, and went back to sleep.
    bystanders:
      - $self.their calf paid for by $plain, since it died the week the chain broke.
      - To be told what to do if $self.they [hears|hear] a cry during $self.their own hour of prayer.
    clues:
      - at: In the book at $closet
        find: >-
          $plain signed for two thousand dawns without a miss. $plain.their last entry reads, "Someone calling for
          help. Back soon."
      - at: From the neighbours, if pressed
        find: Just as many hens died and churns cracked in each of the nine unbroken years.
      - at: From the others who prayed in the chain
        find: >-
          $saint took every hour that nobody else would, sick or well. Several say that they got through their worst
          nights by knowing that someone was awake and praying.
    rumours:
      - true: The chain was broken for twenty minutes, and somebody is alive because of it.
      - false: The watcher slipped out to meet a sweetheart.
      - false: One more month, and nobody here would ever have died.
    letter:
      from: kin
      says: >-
        My $plain.child $plain left off praying for twenty minutes, and we have been paying for the town's bad luck
        ever since. It has come to sixty-one dollars. I have nothing more to sell.
    demons: want the next watcher who hears a cry to stay kneeling. They want $visitors to admire the number.
    questions:
      - May a promise to $god be broken for a neighbour's sake?
      - What were $saint's nine years worth?
