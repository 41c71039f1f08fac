beats:
  - id: grief-lending
    rung: priesthood
    because: mourner grief-preaches bereft
    details:
      band: the Lenders
      habit: [a way of whistling through the teeth, a trick of cracking the knuckles, a habit of humming at meals]
    cult: {name: the Lenders, sorcerer: mourner, members: [bereft, neighbour], possessed: [housemate]}
    gist: >-
      The teaching did not bring $lost home, so $mourner learned to call the dead into living bodies for an
      evening. The thing that wears $housemate says that it could stay, if $housemate.they died.
    text: >-
      For all the new worship, $lost had still not come home in $lost.their own person. One night $mourner made
      $housemate put on the old $relic, and called, and something looked out of $housemate.their eyes and asked
      for supper. Now the believers, called $band, take turns to wear one another's dead. $bereft's $late comes in
      $neighbour's body. The thing called $lost says that it could stay for good, if $housemate's heart were
      stopped. $mourner has not answered.
    shows: >-
      $housemate remembers nothing from dusk to dawn, and wakes exhausted, with $habit that used to be $lost's.
      Believers stop outside $holdout's door at night, and speak in the voice of $holdout.their $dread.
    looming: >-
      Wanting more than a sign, $mourner learns to call the dead into living bodies for an evening. The one that
      calls itself $lost wears $housemate, and offers to stay for good if $housemate.they [dies|die].
    arrival: >-
      the lamps are being lit, and people in clothes that do not fit them are strolling arm in arm. A big young
      man goes by with an old woman's walk, and stops to ask what became of a tree that used to stand there.
    leaves: [mourner grief-offers housemate]
    ties: [holdout fears bereft]
    people:
      mourner:
        wants: $visitors to sup tonight with the spirit in $housemate's body, and declare that it is truly $lost.
        hides: $mourner.they [has|have] noticed that it never disagrees with $mourner.them, which $lost did daily.
      housemate:
        wants: To be locked up safe tonight, where $mourner cannot call the spirit into $housemate.them.
        hides: >-
          $housemate.they came back early once, while $mourner was kissing $housemate.their forehead, and kept
          very still.
      neighbour:
        wants: To carry the spirit tonight in $housemate's place.
        hides: $neighbour.they [has|have] been thanked by it, in a whisper, for $sign.
      bereft:
        wants: One more evening with $bereft.their dead $late, whatever $visitors decide.
        hides: $bereft.they [knows|know] that it is not really $bereft.their $late, and [has|have] stopped caring.
      holdout:
        wants: >-
          The clothes of the dead collected and burned, so that $holdout.their $dread can never be called again.
        hides: $holdout.they [has|have] heard the voice at the door say things that $holdout.they never told anyone.
      steward:
        wants: The spirit in $housemate cast out tonight, before witnesses.
        hides: >-
          $steward.they tried it alone. The thing recited $neighbour's confession to $steward.them, word for word.
      sheriff:
        wants: Leave to arrest the believers who torment $holdout at night, whoever is wearing them.
        hides: $sheriff.they lent $sheriff.themself once, for a fee, and woke with earth in $sheriff.their mouth.
    bystanders:
      - To be told whether that was really $self.their dead grandmother who stopped $self.them in the street.
      - A friend of $self.theirs fetched home from $band. He has not been himself since yesterday.
    clues:
      - at: Under $housemate's mattress
        find: >-
          A tally of the hours that $housemate.they can remember each day has fallen from sixteen to nine. The
          last entries are in another hand.
      - at: At the believers' suppers
        find: >-
          The dead know everything that their mourners know, and nothing else. Asked what dying was like, they all
          use the same words.
      - at: From a believer
        find: >-
          The thing called $lost has asked to keep the body. $mourner did not say no, and has been very gentle
          with $housemate since.
    rumours:
      - true: One of the borrowed was late giving the body back, and had to be asked twice.
      - false: A night's lending takes a year off your own time in the grave.
      - false: They are all play-acting, for the sake of the suppers.
    letter:
      from: housemate
      says: >-
        I am writing at noon, when I am surest of being the one who writes. Somebody else has the use of me at
        night and is much better liked. There is talk of making it permanent. If I tell you at the door that all
        is well, ask me my name.
    demons: want a living body apiece. They want $visitors to ask for one of their own dead.
    questions:
      - If $housemate agreed to give up $housemate.their body, should it be allowed?
      - Does it matter what comes, if the bereaved cannot tell the difference?

  - id: grief-changing-places
    rung: priesthood
    topics: [corpses]
    because: mourner grief-preaches bereft
    places:
      bed: {name: the changing grave, kind: graves, secret: true}
    details:
      band: the Sleepers
      timer: [a tallow candle, a dripping jar, a smouldering rope]
    cult: {name: the Sleepers, sorcerer: bereft, members: [mourner, neighbour]}
    gist: >-
      The teaching brought $bereft no comfort, until $bereft.they found that the dead can walk while somebody lies
      in a grave for them. $mourner sends $housemate down nightly for $lost, who offers to stay for good if
      $housemate is left there.
    text: >-
      $bereft kept every rule of the new teaching, and got nothing by it. In despair $bereft.they dug a grave and
      lay down in it, and $bereft.their dead $late was seen at the well. One may come up for each who goes down.
      The believers, now $band, take an hour each, while $neighbour times them by $timer. $mourner sends
      $housemate down for whole nights. The thing called $lost offers to stay for good if the lid is left on.
      $mourner hesitates.
    shows: >-
      The dead go about after dark, grey and civil, and sit with their families. $housemate is cold to the touch,
      and moss has started on $housemate.their neck. $holdout's $dread tries the latch nightly.
    looming: >-
      In despair, $bereft finds that the dead can walk while the living lie in a grave for them. $mourner sends
      $housemate down every night for $lost, who offers to stay for good if the lid is left on.
    arrival: >-
      it is dusk, and several people are walking toward $graveyard with pillows. A little later the same number
      come walking back, in older fashions. The horses will not pass them.
    leaves: [mourner grief-offers housemate]
    ties: [sheriff fears bereft]
    people:
      bereft:
        wants: >-
          One of $visitors to lie in the grave for an hour, so that $bereft.they can be with $bereft.their $late.
        hides: $bereft.they [lets|let] out $holdout's $dread on purpose, to frighten $holdout.them into believing.
      mourner:
        wants: $visitors to assure $mourner.them that lying in the grave does $housemate no real harm.
        hides: $mourner.they [has|have] never taken a turn, and [is|are] terrified of the dark down there.
      housemate:
        wants: >-
          One of $visitors to sit by the grave tonight, and let $housemate.them out at dawn whatever anyone says.
        hides: $housemate.they [has|have] begun to find it restful, and [is|are] slower to climb out each morning.
      neighbour:
        wants: The believers' grave filled with stones tonight, while it is empty.
        hides: $neighbour.they [has|have] been cutting $housemate's hours short, and the dead have noticed.
      holdout:
        wants: $visitors to guard $holdout.their door tonight against $holdout.their $dread.
        hides: $holdout.they struck the thing with a shovel, and it was clay all through.
      steward:
        wants: The burial service read again over every grave in town, to lay the dead.
        hides: >-
          $steward.they [has|have] begun to wonder whether $neighbour's confession was the lie, and the first
          wonder real.
      sheriff:
        wants: The living counted at sunrise, with $visitors checking that none of the dead has stayed above ground.
        hides: $sheriff.they counted them yesterday. The number was right, and one of the faces was not.
    bystanders:
      - Something that looks like $self.their dead uncle put out of $self.their kitchen.
      - To be told whether $self.they ought to lie down for an hour, for a friend's sake.
    clues:
      - at: In $bed
        find: >-
          The lid has a cord, so that the sleeper can ring to be let out. The bell has been taken off, and is in a
          drawer of $mourner's.
      - at: Where the dead have sat
        find: They leave damp clay on the chairs. They all have the same thumbprint.
      - at: At $store
        find: $mourner asked the price of coffin nails, went away, and came back to ask again.
    rumours:
      - true: One person has been going to bed in the graveyard every night for a month.
      - false: An hour in the ground cures any sickness.
      - false: The dead can be kept out by a line of salt.
    letter:
      from: holdout
      says: >-
        Somebody I saw buried has tried my door eleven nights running. My neighbours arrange it, by a method I
        will show you, and think that I ought to be grateful. One of them goes underground every night, and I
        doubt will last the month.
    demons: want the living below and themselves above. They want $visitors to try lying in the grave for an hour.
    questions:
      - May a person give an hour of life to the dead? May they give all of it?
      - What has $bereft gained that $visitors have a right to take?

  - id: grief-spent-memory
    rung: priesthood
    because: mourner grief-preaches bereft
    details:
      band: the Remembrancers
      screen: [bedsheet, length of grave linen, wagon cover]
    cult: {name: the Remembrancers, sorcerer: mourner, members: [bereft, neighbour]}
    gist: >-
      At the new worship, $mourner found that shadows of the dead can be fed on memories of the living. The town
      is forgetting $housemate, and $lost's shadow promises to come alive in return for $housemate.their life.
    text: >-
      At one of the believers' meetings $mourner told a story about $housemate, and put in $lost's name by
      mistake. A shadow stirred on a $screen nearby, and afterward everyone remembered it as $lost's story. The
      believers, now $band, feed all their dead in this way, on memories of the living. $bereft's $late can
      already wave. $lost's shadow has had most of $housemate's past, and promises to step out whole in return for
      $housemate.their life. $mourner has not said no.
    shows: >-
      People introduce themselves to $housemate, who has grown faint at the edges. Only $neighbour always gets the
      name right. A shadow like $holdout's $dread follows $holdout.them from wall to wall.
    looming: >-
      Wanting more than a sign, $mourner raises shadows of the dead by feeding them memories of the living. The
      town begins to forget $housemate. The shadow called $lost offers to come alive in return for
      $housemate.their life.
    arrival: >-
      there are more shadows on the street than people. A $housemate.person steps out to greet the riders and
      gives a name, and a moment later none of them can recall whether anyone was there.
    leaves: [mourner grief-offers housemate]
    ties: [sheriff failed housemate]
    people:
      mourner:
        wants: Each of $visitors to feed $lost's shadow one small memory of somebody living.
        hides: $mourner.they sometimes [wonders|wonder] who the person in the kitchen is, and why it hurts to look.
      housemate:
        wants: >-
          $visitors to write down $housemate.their name and read it aloud every hour, so that $housemate.they
          [is|are] not forgotten.
        hides: >-
          $housemate.they offered the shadow $housemate.their worst years, and it would take only the happy ones.
      neighbour:
        wants: The $screen on which the shadows appear burned tonight, before $housemate is gone.
        hides: >-
          $neighbour.they tried to feed them the memory of causing $sign, and they said that it was theirs
          already.
      bereft:
        wants: The shadows left alone until $bereft.their dead $late has learned to speak.
        hides: >-
          $bereft.they [has|have] fed it every friend that $bereft.they had, and [knows|know] it only from the
          gaps.
      holdout:
        wants: Whoever is feeding the shadow of $holdout.their $dread found and stopped.
        hides: $holdout.they [thinks|think] of it so constantly that it may need no other food.
      steward:
        wants: Every living name read out from the register tonight, to find who is being forgotten.
        hides: >-
          $steward.they found $housemate's name in the register changed to $lost's, in $steward.their own writing.
      sheriff:
        wants: >-
          $visitors to find out who keeps coming to $sheriff.them for help. $sheriff.they can never remember
          afterward.
        hides: $sheriff.they [has|have] found nine notes in $sheriff.their pocket, all saying "Help $housemate".
    bystanders:
      - To be told why $self.their oldest friend no longer knows $self.them.
      - A memory got back. $self.they gave it to the shadows, and cannot now say what it was.
    clues:
      - at: On $neighbour's bedroom wall
        find: >-
          Everything that $neighbour.they [knows|know] about $housemate is written there in charcoal. It begins,
          "Lives next door. Is being given away."
      - at: From anyone
        find: >-
          They tell fond stories of $lost, several of which happened after the funeral and were really about
          $housemate.
      - at: On the $screen
        find: When a lamp is moved, all the shadows swing together. They are one thing, joined at the feet.
    rumours:
      - true: The house of mourning buys food for two, and nobody can say why.
      - false: There never was a second person in that house.
      - false: A shadow that gets hold of yours can make you walk where it likes.
    letter:
      from: neighbour
      says: >-
        There is a person living next door to me. I put that first in case I lose the thread. The others are
        giving that person away piece by piece to a shadow, and I go along to see how much is left. Ask for two at
        that house, and do not leave until you have counted two.
    demons: want the living forgotten while they can still feel it. They want $visitors to overlook $housemate.
    questions:
      - Do your memories of another person belong to you?
      - Can $mourner be guilty toward someone $mourner.they can hardly remember?

  - id: grief-carrier
    rung: priesthood
    because: mourner grief-preaches bereft
    places:
      stair: {name: the steps under the thorn, kind: grove}
    details:
      band: the Carriers
      parcel: [a warm loaf, a lock of hair, a knitted mitten]
    cult: {name: the Carriers, sorcerer: neighbour, members: [mourner, bereft]}
    gist: >-
      Ashamed of starting the teaching, $neighbour begged the real $lost to speak, and found steps down to the
      dead. Their messages are paid for with $housemate's warmth, and now they ask for $housemate.their life.
    text: >-
      Sick with shame at the teaching $neighbour.they had caused, $neighbour went to an old thorn tree and begged
      the real $lost to speak up. Steps opened between the roots. Now $neighbour.they [goes|go] down nightly with
      parcels from the believers, called $band, and [brings|bring] back answers. $lost answers only if sent a
      garment still warm from $housemate, who never gets that warmth back. The latest note says, "Send $housemate,
      and I can come up." $mourner has yet to reply.
    shows: >-
      $housemate shivers beside any fire, and leaves frost on a cup. $bereft sent down $parcel, and has had thanks
      from $bereft.their $late. $holdout sends nothing, and wakes every morning to a muddy note from
      $holdout.their $dread.
    looming: >-
      Ashamed, $neighbour begs the real $lost for help, and finds steps that go down to the dead. The believers
      send messages, and the answers are paid for with the warmth of $housemate's body. Then $lost offers to come
      home in return for $housemate.their life.
    arrival: >-
      people with small parcels are waiting round a thorn tree. A $neighbour.person climbs out from between its
      roots, white with frost, opens a satchel and starts calling names. Those who get nothing stay until the
      satchel has been turned inside out.
    leaves: [mourner grief-offers housemate]
    ties: [mourner presses neighbour]
    people:
      neighbour:
        wants: One of $visitors to come down the steps tonight, and say whether it is really $lost who answers.
        hides: >-
          $neighbour.they meant to lose the note that asks for $housemate, and watched $neighbour.their own hand
          deliver it.
      mourner:
        wants: $visitors to ask $lost whether somebody else's life would do instead of $housemate's.
        hides: $mourner.they [has|have] written both a yes and a no, and [carries|carry] one in each sleeve.
      housemate:
        wants: The steps to the dead walled up tonight, before $housemate.they [is|are] sent down.
        hides: >-
          $housemate.they slipped in a note to $lost, asking "Did you ever love me?" The answer was "Come and
          see."
      bereft:
        wants: The steps kept open until one more answer has come from $bereft.their $late.
        hides: The notes are tenderer than $bereft.their $late ever was, and $bereft.they [prefers|prefer] them.
      holdout:
        wants: The notes from $holdout.their $dread stopped, and none of them read by $visitors.
        hides: $holdout.they [has|have] noticed that the notes count down from thirty. Today's said four.
      steward:
        wants: $neighbour forbidden to go down to the dead again, and the thorn tree felled.
        hides: $steward.they told $neighbour, as a penance, to go and beg $lost's pardon.
      sheriff:
        wants: Every parcel for the dead searched, and nothing of $housemate's allowed down.
        hides: $sheriff.they followed the carrier down for sixty steps, and [was|were] greeted by name.
    bystanders:
      - To be told whether the note that $self.they had from under the thorn is genuine.
      - >-
        Firewood for $housemate, collected tonight. $self.they touched $housemate.their hand, and it burned like
        ice.
    clues:
      - at: On $stair
        find: >-
          $housemate's cap, stockings and blanket lie a little way down, frozen stiff. The other parcels are there
          too, unopened, so no dead person has had them.
      - at: Among the answers
        find: Each is in a different handwriting, and all of them misspell the same word.
      - at: From $bereft
        find: >-
          $mourner always read $lost's notes aloud until the last one, which asked for $housemate. It was passed
          round in silence.
    rumours:
      - true: The carrier is gone longer each night, though the steps are no more in number.
      - false: It is quite pleasant down there, and they have a kind of orchard.
      - false: The carrier sits just out of sight and writes all the answers.
    letter:
      from: sheriff
      says: >-
        There is a hole under a tree here, and people are getting letters out of it. I would let that pass, but
        one of our townsfolk has grown so cold that the wash water freezes, and I understand that this is how they
        are paid for.
    demons: want one living person sent down willingly. They want $visitors to find a note addressed to them.
    questions:
      - What would $visitors pay for one more word from their own dead?
      - How many times may $neighbour do harm by meaning well?
