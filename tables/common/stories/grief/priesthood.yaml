beats:
  - id: grief-lending
    rung: priesthood
    because: mourner grief-preaches bereft
    details:
      band: the Lenders
      power: the lending
      habit: [whistles through the teeth, cracks each knuckle in turn, hums while chewing]
    cult: {name: the Lenders, sorcerer: mourner, members: [bereft, neighbour], possessed: [housemate]}
    gist: >-
      $mourner's Lenders put the dead into living bodies for the evening. The one in $housemate has asked to
      stay.
    text: >-
      It was not enough to teach that $creed. One night after $rite, $mourner made $housemate put on $lost's
      $relic, and called, and something looked out of $housemate's eyes and asked for supper. Now $band take
      turns wearing one another's dead, and $neighbour sits as $bereft's dead $late. The thing called $lost says
      that it could stay for good, if $housemate's heart were stopped. $mourner has not answered.
    shows: >-
      $housemate is absent from dusk to dawn, wakes exhausted, and now $habit as $lost did. Believers sometimes
      stop outside $holdout's door and speak in the voice of $holdout's $dread.
    looming: >-
      $mourner learns to call the dead into living bodies, and $band meet nightly to wear them. The one that
      calls itself $lost wears $housemate, and asks to have the body for good.
    arrival: >-
      the lamps are being lit, and people in clothes that do not fit them are strolling arm in arm. A big young
      man goes by with an old woman's walk, and stops to complain that a tree has been cut down.
    leaves: [mourner grief-offers housemate]
    ties: [holdout fears bereft]
    people:
      mourner:
        wants: $visitors to supper with $lost, and their opinion afterward on whether it is really $lost.them.
        hides: It never disagrees with $mourner.them, which $lost did daily.
      housemate:
        wants: To be tied to a chair tonight, somewhere far from $lost's $relic.
        hides: >-
          $mourner kissed $housemate.their forehead last week, a moment after $lost had gone, and $housemate
          kept still.
      neighbour:
        wants: To carry $lost in $housemate's place.
        hides: The thing winked at $neighbour.them across the table, and thanked $neighbour.them for $deed.
      bereft:
        wants: One more evening, whatever $visitors decide.
        hides: $bereft.they [has|have] begun to love the face that $bereft.their $late comes in.
      holdout:
        wants: Every stitch that belonged to the dead collected and burned.
        hides: The voice at the door knows things that $holdout never told anyone.
      steward:
        wants: The thing in $housemate cast out tonight, before witnesses.
        hides: >-
          $steward.they tried alone. It recited $neighbour's confession and asked whether $steward.they would
          care to confirm it.
      sheriff:
        wants: A ruling on who is to be arrested when a dead man breaks a window.
        hides: $sheriff.they lent $sheriff.themself once, for a fee, and woke with earth in $sheriff.their mouth.
    clues:
      - at: Under $housemate's mattress
        find: >-
          A tally of the hours that $housemate can remember each day has fallen from sixteen to nine. The last
          entries are in another hand.
      - at: At $power
        find: >-
          The dead know everything that their mourners know, and nothing else. Asked what dying was like, they
          all use the same words.
      - at: From a believer
        find: $lost has asked a favour, and $mourner has been looking at $housemate the way one measures a room.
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
    demons: want a body apiece. They want $visitors to ask for somebody of their own.
    questions:
      - If $housemate agreed, would it be allowed?
      - Does it matter what comes, if the bereaved cannot tell the difference?

  - id: grief-changing-places
    rung: priesthood
    because: mourner grief-preaches bereft
    topics: [corpses]
    places:
      bed: {name: the changing grave, kind: graves, secret: true}
    details:
      band: the Bed Warmers
      power: the changing of places
      timer: [a tallow candle, a dripping jar, a smouldering rope]
    cult: {name: the Bed Warmers, sorcerer: bereft, members: [mourner, neighbour]}
    gist: >-
      $bereft has found that the dead can walk while somebody lies in the ground for them. $housemate lies there
      for $lost every night.
    text: >-
      $bereft never missed $rite, and got nothing by it. At last $bereft.they dug a hole and lay down in it, and
      $bereft.their dead $late was seen at the well, drawing water. One may come up for each who goes down.
      $band now take an hour each in $bed, while $neighbour minds the lid and $timer. $mourner sends $housemate
      down for whole nights, and $lost has suggested leaving the lid on. $mourner hesitates.
    shows: >-
      The dead go about after dark, grey and civil, and visit those who lie down for each other. $housemate is
      cold to the touch, and moss has started on $housemate.their neck. $holdout's $dread tries the latch
      nightly.
    looming: >-
      $bereft finds that the dead can walk while the living lie in a grave for them, and $band take turns.
      $housemate goes down every night for $lost, who asks $mourner to leave the lid on.
    arrival: >-
      it is dusk, and several people are walking toward $graveyard with pillows. A little later the same number
      come walking back, in older fashions. The horses will not pass them.
    leaves: [mourner grief-offers housemate]
    ties: [sheriff fears bereft]
    people:
      bereft:
        wants: >-
          One of $visitors to lie down for an hour, so that $bereft.they can be up when $bereft.their $late is.
        hides: $bereft.they [lets|let] out $holdout's $dread on purpose, to make a convert.
      mourner:
        wants: To be told whether lying in a grave does a person any real harm.
        hides: $mourner.they [has|have] never taken a turn, and [is|are] terrified of the dark down there.
      housemate:
        wants: One of $visitors to sit by the lid tonight, and lift it at dawn whatever anyone says.
        hides: It is getting comfortable.
      neighbour:
        wants: $bed filled with stones while it is empty.
        hides: $neighbour.they [has|have] been cutting the hours short, and the dead have noticed.
      holdout:
        wants: A bed among $visitors tonight, on the side away from the door.
        hides: $holdout.they struck the thing with a shovel, and it was clay all through.
      steward:
        wants: The burial service read again over every grave in town.
        hides: $steward.they [has|have] begun to wonder whether $deed was a fraud after all.
      sheriff:
        wants: The living counted at sunrise, with $visitors checking the faces.
        hides: Yesterday the number was right, and one of the faces was not.
    clues:
      - at: In $bed
        find: >-
          The lid has an air hole and a cord for a bell. The bell has been taken off, and is in a drawer at
          $mourner.home.
      - at: Where the dead have sat
        find: They leave damp clay on the chairs. They all have the same thumbprint.
      - at: At $store
        find: $mourner asked the price of long nails, went away, and came back to ask again.
    rumours:
      - true: One person has been going to bed in the graveyard every night for a month.
      - false: It cures the backache.
      - false: The dead can be kept out by a line of salt, or by owing them money.
    letter:
      from: holdout
      says: >-
        Somebody I saw buried has tried my door eleven nights running. My neighbours arrange it, by a method I
        will show you, and think I ought to be grateful. One of them goes underground so often as to be turning
        green.
    demons: want the living below and themselves above. They want $visitors to try it for an hour.
    questions:
      - May a person give an hour of life to the dead? May they give all of it?
      - What has $bereft gained that $visitors have a right to take?

  - id: grief-spent-memory
    rung: priesthood
    because: mourner grief-preaches bereft
    details:
      band: the Remembrancers
      power: the feeding of the shades
      screen: [bedsheet, bolt of grave linen, wagon cover]
    cult: {name: the Remembrancers, sorcerer: mourner, members: [bereft, neighbour]}
    gist: >-
      $mourner's Remembrancers raise the shadows of the dead by feeding them memories of the living. $housemate
      is nearly all spent.
    text: >-
      During $rite, $mourner told a story about $housemate and put $lost's name in by mistake. A shadow stirred
      on a $screen hung nearby, and afterward everyone remembered it as $lost's story. $band now feed all their
      dead so, on things that the living did. $bereft's dead $late can already wave. $lost has had most of
      $housemate's past, and promises to step out whole in return for the rest, breath included. $mourner has
      not said no.
    shows: >-
      People introduce themselves to $housemate, who has grown faint at the edges and is sometimes sat on. Only
      $neighbour still gets the name right. A shadow like $holdout's $dread follows $holdout from wall to wall.
    looming: >-
      $mourner finds that the shadows of the dead can be fed on memories of the living, and $band take it up.
      The town begins to forget $housemate. The shadow called $lost asks for the rest, breath included.
    arrival: >-
      there are more shadows on the street than people. A $housemate.person steps out to greet the riders and
      gives a name, and a moment later none of them can recall whether anyone was there.
    leaves: [mourner grief-offers housemate]
    ties: [sheriff failed housemate]
    people:
      mourner:
        wants: Each of $visitors to give $lost one small memory of somebody living.
        hides: >-
          $mourner.they sometimes [wonders|wonder] who the person in the kitchen is, and why it hurts to look.
      housemate:
        wants: $visitors to write down $housemate.their name and one true thing, and read it aloud every hour.
        hides: $housemate.they gave up the worst years willingly, and $lost would not take them.
      neighbour:
        wants: The $screen burned, with the shadows on it.
        hides: $neighbour.they tried to feed them $deed, and they said that it was theirs already.
      bereft:
        wants: Time enough for $bereft.their $late to learn to speak.
        hides: >-
          $bereft.they [has|have] spent every friend $bereft.they had, and [knows|know] it only from the gaps.
      holdout:
        wants: Whoever is feeding that shadow found and stopped.
        hides: $holdout.they [thinks|think] of it so constantly that it may need no other food.
      steward:
        wants: Every living name read out from the register tonight, and answered to.
        hides: $housemate's line in the register now says $lost, in $steward's own writing.
      sheriff:
        wants: Help with a complaint that somebody keeps bringing, though $sheriff.they cannot think who.
        hides: $sheriff.they [has|have] found nine notes in $sheriff.their pocket, all saying "Help $housemate".
    clues:
      - at: On $neighbour's bedroom wall
        find: >-
          Everything $neighbour knows about $housemate is written there in charcoal, beginning "Lives next door.
          You did it for this person."
      - at: From anyone
        find: They tell fond stories of $lost, several of which happened after the funeral.
      - at: On the $screen
        find: When a lamp is moved, all the shadows swing together. They are joined at the feet.
    rumours:
      - true: The house of mourning buys food for two, and nobody can say why.
      - false: There never was a second person in that house.
      - false: A shadow that gets hold of yours can make you walk where it likes.
    letter:
      from: neighbour
      says: >-
        There is a person living next door to me. I put that first in case I lose the thread. The others are
        giving that person away piece by piece to a shadow, and I go along to see how much is left. Ask for two
        at that house, and do not leave until you have counted two.
    demons: want the living forgotten while they can still feel it. They want $visitors to overlook somebody.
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
      power: the carrying down
      parcel: [a warm loaf, a lock of hair, a knitted mitten]
    cult: {name: the Carriers, sorcerer: neighbour, members: [mourner, bereft]}
    gist: >-
      $neighbour has found a way down to the dead, and carries their messages. The toll is paid in $housemate's
      warmth.
    text: >-
      Sick of hearing that $creed, $neighbour went to an old thorn tree and begged the real $lost to speak up.
      Steps opened between the roots. Now $neighbour goes down nightly with parcels from $band, and brings back
      answers. $lost answers only if sent a garment still warm from $housemate, who never gets that warmth back.
      The latest note says, "Send $housemate, and I can come up." $mourner has yet to reply.
    shows: >-
      $housemate shivers beside any fire, and leaves frost on a cup. $bereft sent down $parcel, and has had
      thanks from $bereft.their $late. $holdout sends nothing, and finds a muddy note on the pillow every
      morning.
    looming: >-
      Begging the real $lost for help, $neighbour finds steps that go down to the dead, and $band begin sending
      parcels. $lost's answers are bought with the warmth of $housemate's body. Then $lost asks for all of it.
    arrival: >-
      people with small parcels are waiting round a thorn tree. A $neighbour.person climbs out from between its
      roots, white with frost, opens a satchel and starts calling names. Those who get nothing stay until the
      satchel has been turned inside out.
    leaves: [mourner grief-offers housemate]
    ties: [mourner presses neighbour]
    people:
      neighbour:
        wants: One of $visitors to come down the steps tonight, and say whether that is $lost.
        hides: $neighbour.they meant to lose the last message, and heard $neighbour.their own mouth deliver it.
      mourner:
        wants: $visitors to ask $lost whether somebody else would do.
        hides: $mourner.they [has|have] written both answers, and [carries|carry] one in each sleeve.
      housemate:
        wants: The steps walled up, and a place by a really large fire.
        hides: $housemate.they slipped in a note asking "Did you ever like me?" The answer was "Come and see."
      bereft:
        wants: The way kept open until one more answer has come.
        hides: The notes are tenderer than $bereft.their $late ever was, and $bereft.they [prefers|prefer] them.
      holdout:
        wants: The notes stopped, and none of them read by $visitors.
        hides: They are signed by $holdout.their $dread, and count down from thirty. Today's said four.
      steward:
        wants: $neighbour forbidden to go down again, and the thorn felled.
        hides: $steward.they told $neighbour, as penance for $deed, to go and beg $lost's pardon.
      sheriff:
        wants: Every parcel opened before it goes down.
        hides: $sheriff.they followed for sixty steps, and [was|were] greeted by name.
    clues:
      - at: On $stair
        find: >-
          $housemate's cap, stockings and blanket lie a little way down, frozen stiff. Nothing that was sent has
          been opened.
      - at: Among the answers
        find: Each is in a different handwriting, and all of them misspell the same word.
      - at: From $bereft
        find: >-
          $mourner always reads $lost's notes aloud. The last one was read in silence, and then passed round
          face down.
    rumours:
      - true: The carrier is gone longer each night, though the steps are no more in number.
      - false: It is quite pleasant down there, and they have a kind of orchard.
      - false: The carrier sits just out of sight and writes all the answers.
    letter:
      from: sheriff
      says: >-
        There is a hole under a tree here, and people are getting letters out of it. I would let that pass, but
        one of our townsfolk has grown so cold that the wash water freezes, and I understand that this is how
        they are paid for.
    demons: want one living person sent down willingly. They want $visitors to find a note addressed to them.
    questions:
      - What would $visitors pay for one more word from somebody, and with whose coin?
      - How many times may $neighbour mean well?
