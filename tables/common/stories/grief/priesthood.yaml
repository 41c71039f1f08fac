beats:
  - id: grief-lending
    rung: priesthood
    because: mourner grief-preaches bereft
    details:
      band: the Lenders
      habit: [a way of whistling through the teeth, a trick of cracking the knuckles, a habit of humming at meals]
    cult: {name: the Lenders, sorcerer: mourner, members: [bereft, neighbour], possessed: [housemate]}
    gist: >-
      The teaching did not bring $lost back to stay, so $mourner learned to call the dead into living bodies for
      an evening. The thing that wore $housemate offered to stay for good, if $housemate.they died.
    text: >-
      $mourner wanted the dead present, to prove the teaching. One night $mourner.they dressed $housemate in $lost's
      $relic, and called, and something looked out of $housemate's eyes. The believers, named $band, began lending
      their bodies to one another's dead. $neighbour joined to watch over $housemate, and was possessed in turn by
      $bereft's $late. Then the thing called $lost offered to stay for good, if $housemate's heart were stopped.
      $mourner put off answering.
    shows: >-
      $housemate began losing whole nights, and waking exhausted, with $habit that used to be $lost's. Believers
      have stopped outside $holdout's door after dark, and spoken in the voice of $holdout.their $dread.
    looming: >-
      To prove the teaching, $mourner learns to call the dead into living bodies, and $bereft has evenings with
      $bereft.their $late again. A spirit claiming to be $lost borrows $housemate's body, and offers to stay for
      good if $housemate is killed.
    arrival: >-
      the lamps are being lit, and people in clothes that do not fit them are strolling arm in arm. A big young
      man goes by with an old woman's walk, and stops to ask what became of a tree that used to stand there.
    leaves: [mourner grief-offers housemate]
    ties: [holdout fears bereft]
    people:
      mourner:
        wants: $visitors to sup tonight with the spirit in $housemate's body, and declare that it is truly $lost.
        hides: >-
          $mourner.they [has|have] noticed that the spirit never disagrees with $mourner.them, which $lost did
          daily.
      housemate:
        wants: To be locked up safe tonight, where $mourner cannot call the spirit into $housemate.them.
        hides: >-
          $housemate.they once woke while $mourner was talking tenderly to the spirit, and kept very still, to
          hear more.
      neighbour:
        wants: To be possessed by the spirit tonight in $housemate's place.
        hides: The spirit has thanked $neighbour.them, in a whisper, for faking $sign.
      bereft:
        wants: One more evening with $bereft.their dead $late, whatever $visitors decide.
        hides: >-
          $bereft.they [knows|know] that what comes is not really $bereft.their $late, and [has|have] stopped
          caring.
      holdout:
        wants: >-
          The clothes of the dead collected and burned, so that $holdout.their $dread can never be called again.
        hides: $holdout.they [has|have] heard the voice at the door say things that $holdout.they never told anyone.
      steward:
        wants: The spirit in $housemate cast out tonight, before witnesses.
        hides: >-
          $steward.they tried to cast it out alone. The thing recited $neighbour's confession to $steward.them,
          word for word.
      sheriff:
        wants: Leave to arrest the believers who torment $holdout at night, whoever is wearing them.
        hides: $sheriff.they lent $sheriff.themself once, for a fee, and woke with earth in $sheriff.their mouth.
    bystanders:
      - To be told whether that was really $self.their dead grandmother who stopped $self.them in the street.
      - A friend of $self.theirs fetched home from $band. He has not been himself since yesterday.
    clues:
      - at: Under $housemate's mattress
        find: >-
          A knotted string counts the hours that $housemate could remember of each day. They fall from sixteen to
          nine.
      - at: At the believers' suppers
        find: >-
          Asked what dying was like, the dead all use the same words.
      - at: From a believer
        find: >-
          The thing called $lost has asked to keep the body. $mourner did not say no, and has been very gentle
          with $housemate since.
    rumours:
      - true: One of the dead was late giving a borrowed body back, and had to be asked twice.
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
      The teaching did not bring back $bereft's $late, but $bereft found that the dead can walk while somebody lies
      in a grave for them. $mourner made $housemate lie there nightly. The thing called $lost offered to stay for
      good if $housemate were left to die.
    text: >-
      $bereft kept every rule of the teaching, and then offered more: $bereft.they dug a grave and lay down in it.
      For that hour $bereft.their dead $late walked. The believers, named $band, began taking turns below, so that
      each other's dead could visit. $neighbour joined to guard $housemate, and timed the turns by $timer. $mourner
      sent $housemate down for whole nights. The thing called $lost offered to stay for good if the lid were left
      on, and $mourner hesitated.
    shows: >-
      The dead have been going about after dark, grey and civil, and sitting with their families. $housemate grew
      cold to the touch, and moss started on $housemate.their neck. Something like $holdout's $dread came trying
      the latch.
    looming: >-
      Desperate for $bereft.their $late, $bereft finds that the dead can walk while the living lie in a grave for
      them. $mourner makes $housemate lie there every night, so that $lost can walk. Then $lost offers to stay for
      good, if $housemate is left to die.
    arrival: >-
      it is dusk, and several people are walking toward $graveyard with pillows. A little later the same number
      come walking back, in older fashions. They leave clay on the road.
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
        hides: $holdout.they struck $holdout.their dead caller with a shovel, and it was clay all through.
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
          The lid has a cord, so that the sleeper can ring to be let out. The bell has been taken off, and lies in
          a drawer at $mourner.home.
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
        My $dread has tried my door eleven nights running. My neighbours arrange it, by a method I will show you,
        and think that I ought to be grateful. $housemate goes underground every night, and I doubt will last the
        month.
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
      Seeking proof of the teaching, $mourner raised shadows of the dead by feeding them memories of the living.
      The town began to forget $housemate, and $lost's shadow promised to come alive if $housemate died.
    text: >-
      To prove the teaching, $mourner urged the believers to hold nothing back, and offered $lost a memory of
      $housemate. The memory went, and a shadow stirred on a $screen. The believers, named $band, began feeding all
      their dead on memories of the living, until $bereft's $late could wave. $lost's shadow ate most of
      $housemate's past, and then promised to step out whole if $housemate died. $mourner put off answering.
    shows: >-
      $housemate grew faint at the edges, and old acquaintances began introducing themselves. $neighbour joined
      the believers to keep watch, and never lost the name. A shadow like $holdout's $dread took to following
      $holdout.them from wall to wall.
    looming: >-
      To prove the teaching, $mourner raises shadows of the dead, $bereft's $late among them, by feeding them
      memories of the living. The town begins to forget $housemate. A shadow claiming to be $lost offers to come
      alive if $housemate is killed.
    arrival: >-
      there are more shadows on the street than people. A $housemate.person steps out to greet the strangers and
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
          $neighbour.they tried to feed the shadows $neighbour.their memory of causing $sign, and they would not
          take it.
      bereft:
        wants: The shadows left alone until $bereft.their dead $late has learned to speak.
        hides: >-
          $bereft.they [has|have] fed the shadow every memory of $bereft.their friends, and no longer [knows|know]
          them.
      holdout:
        wants: Whoever is feeding the shadow of $holdout.their $dread found and stopped.
        hides: $holdout.they [thinks|think] of the shadow so constantly that it may need no other food.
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
          Everything that $neighbour.they could remember about $housemate is written there in charcoal. It begins,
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
        $housemate lives next door to me. I put that first in case I lose the thread. The others are giving
        $housemate.them away piece by piece to a shadow, and I go along to see how much is left. Do not leave that
        house until you have counted two people.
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
      Ashamed of causing the teaching, $neighbour begged the real $lost to speak, and found steps down to the
      dead. Their messages were paid for with the warmth of $housemate's body, and then they asked for
      $housemate.their life.
    text: >-
      Ashamed of causing the teaching, $neighbour begged the real $lost to deny it. Steps opened under a thorn tree,
      and a note lay there, saying that the teaching was true. Half convinced, $neighbour began carrying down
      parcels for the believers, named $band. $lost answered only when $mourner sent a garment warm from $housemate,
      who never got that warmth back. $neighbour kept on, hoping for a word that would free $housemate. What came
      was, "Send $housemate, and I can come up." $mourner put off replying.
    shows: >-
      $housemate began to shiver beside any fire, and leave frost on a cup. $bereft sent down $parcel, and had
      thanks from $bereft.their $late. $holdout sent nothing, and woke every morning to a muddy note from
      $holdout.their $dread.
    looming: >-
      Ashamed of causing all this, $neighbour begs the real $lost to speak. In answer, steps open under a thorn
      tree, leading down to the dead. The believers send messages, and $bereft hears from $bereft.their $late. Each
      answer drains $housemate of warmth, and at last a note offers $lost's return if $housemate dies.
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
        hides: $sheriff.they followed $neighbour down for sixty steps, and [was|were] greeted by name.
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
        $housemate has grown so cold that the wash water freezes, and I understand that this is how the letters
        are paid for.
    demons: want one living person sent down willingly. They want $visitors to find a note addressed to them.
    questions:
      - What would $visitors pay for one more word from their own dead?
      - How many times may $neighbour do harm by meaning well?
