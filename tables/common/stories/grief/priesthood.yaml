beats:
  - id: grief-lending
    rung: priesthood
    because: mourner grief-preaches bereft
    details:
      band: the Lenders
      habit: [a way of whistling through the teeth, a trick of cracking the knuckles, a habit of humming at meals]
    cult: {name: the Lenders, sorcerer: mourner, members: [bereft, neighbour], possessed: [housemate]}
    gist: >-
      When $rite did not bring $lost home, $mourner learned to call the dead into living bodies. The spirit that
      borrows $housemate's body offers to stay for good, if $housemate.they [is|are] killed.
    text: >-
      Months of $rite did not bring $lost home, and $mourner decided that the dead lacked only bodies. $mourner.they
      dressed $housemate in $lost's $relic and called, and a demon answered to the name. Now the believers, known as
      $band, lend themselves to one another's dead, and $bereft has evenings with $bereft.their $late. The false
      $lost has offered to keep the body and stay for good, if $housemate is killed. $mourner has not answered.
    shows: >-
      $housemate, still denied $lack, now loses most nights as well, and is wasting away. $neighbour has joined the
      cult to watch over $housemate.them. Believers stop outside $holdout's door after dark, and speak in the voice
      of $holdout.their $dread.
    looming: >-
      When $rite fails to bring $lost home, $mourner learns to call the dead into living bodies. Every night
      something that answers to $lost's name takes possession of $housemate.
    aftermath: >-
      One morning it does not give the body back. $neighbour comes to drag $housemate away, and the thing, which
      likes its lodging, strangles $neighbour.them with $housemate's hands. Then it sits down to breakfast with
      $mourner.
    arrival: >-
      the lamps are being lit, and people in clothes that do not fit them are strolling arm in arm. A big young
      man goes by with an old woman's walk, and stops to ask what became of a tree that used to stand there.
    leaves: [mourner grief-offers housemate]
    ties: [holdout fears bereft]
    people:
      mourner:
        wants: $visitors to sup tonight with the spirit in $housemate's body, and declare that it is truly $lost.
        hides: >-
          $mourner.they [has|have] noticed that the spirit never disagrees with $mourner.them, which $lost often
          did.
      housemate:
        wants: To be locked up safe tonight, where $mourner cannot call the spirit into $housemate.them.
        hides: >-
          $housemate.they [has|have] caught $habit from the spirit, and [fears|fear] that it no longer leaves at
          dawn.
      neighbour:
        wants: To be possessed by the spirit tonight in $housemate's place.
        hides: The spirit has thanked $neighbour.them, in a whisper, for $trick.
      bereft:
        wants: The cult left free to meet, so that $bereft.they can go on seeing $bereft.their dead $late.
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
        wants: Leave to arrest the believers who torment $holdout at night, possessed or not.
        hides: $sheriff.they lent $sheriff.themself once, for a fee, and woke with earth in $sheriff.their mouth.
    bystanders:
      - To be told whether that was really $self.their dead grandmother who stopped $self.them in the street.
      - A friend of $self.theirs fetched home from $band. He has not been himself since yesterday.
    clues:
      - at: Under $housemate's mattress
        find: >-
          $housemate kept a tally of the hours in each day when $housemate.their body was $housemate.their own. They
          fall from twenty to nine.
      - at: At the believers' suppers
        find: The borrowed dead all tell the same story about heaven, in exactly the same words.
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
        I am writing at noon, when I am surest of being the one who writes. Something that calls itself $lost has
        the use of me at night, and is much better liked. I used only to want $lack. If I tell you at the door that
        all is well, ask me my name.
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
      When $rite did not bring the dead home, $bereft found that they can walk while somebody lies in a grave for
      them. $housemate is sent down nightly for $lost, who offers to stay for good if $housemate is left there to
      die.
    text: >-
      Months of $rite did not bring back $bereft's $late, so $bereft.they dug a grave and lay down in it, offering
      to change places. For that hour a demon walked in the $late's shape. Now the believers, known as $band, take
      turns below so that each other's dead can visit. $mourner sends $housemate down every night. The false
      $lost has offered to stay for good, if $housemate is left to die. $mourner has not answered.
    shows: >-
      Grey, civil figures sit with their families after dark, and one like $holdout's $dread comes trying
      $holdout.their latch. $housemate, still denied $lack, has grown cold to the touch. $neighbour has joined the
      cult, to be sure that somebody lifts the lid.
    looming: >-
      When $rite fails to bring back $bereft's $late, $bereft finds that the dead can walk while the living lie in a
      grave for them. $mourner sends $housemate down every night, so that $lost can visit.
    aftermath: >-
      $neighbour comes with a barrow of stones to fill the hole before it kills $housemate. $bereft will not lose
      $bereft.their $late again, and pushes $neighbour in and nails down the lid. Now the dead $late need never
      go back.
    arrival: >-
      it is dusk, and several people are walking toward $graveyard with pillows. A little later the same number
      come walking back, in older fashions. They leave clay on the road.
    leaves: [mourner grief-offers housemate]
    ties: [sheriff fears bereft]
    people:
      bereft:
        wants: The believers' grave left open, so that $bereft.they can go on seeing $bereft.their $late.
        hides: $bereft.they [calls|call] up $holdout's $dread on purpose, as a punishment for scoffing.
        excuse: $bereft.they had not had a meal in company since $bereft.their $late died.
      mourner:
        wants: $visitors to assure $mourner.them that lying in the grave does $housemate no real harm.
        hides: $mourner.they [has|have] never taken a turn, and [is|are] terrified of the dark down there.
      housemate:
        wants: >-
          One of $visitors to sit by the grave tonight, and let $housemate.them out at dawn whatever anyone says.
        hides: $housemate.they [has|have] begun to find it restful, and [is|are] slower to climb out each morning.
      neighbour:
        wants: The believers' grave filled with stones tonight, while it is empty.
        hides: $neighbour.they [times|time] the turns by $timer, and [has|have] been cheating to shorten $housemate's.
      holdout:
        wants: $visitors to guard $holdout.their door tonight against $holdout.their $dread.
        hides: $holdout.they struck $holdout.their dead caller with a shovel, and it was clay all through.
      steward:
        wants: The burial service read again over every grave in town, to lay the dead.
        hides: >-
          $steward.they [knows|know] that it all began with $neighbour $trick, and [is|are] still bound to silence.
      sheriff:
        wants: $bereft arrested tonight, before somebody smothers in that grave.
        hides: $sheriff.they [has|have] had a visit from $sheriff.their own dead grandmother, and enjoyed it.
    bystanders:
      - Something that looks like $self.their dead uncle put out of $self.their kitchen.
      - To be told whether $self.they ought to lie down for an hour, for a friend's sake.
    clues:
      - at: In the grave that $bereft dug
        find: >-
          The sleepers have scratched their hours inside the lid. $housemate has more than all the rest together,
          and $mourner has none.
      - at: Where the dead have sat
        find: They leave damp clay on the chairs and cups. Every one of them has the same thumbprint.
      - at: At $store
        find: $mourner asked the price of coffin nails, went away, and came back to ask again.
    rumours:
      - true: One person has been going to bed among the graves every night for a month.
      - false: An hour in the ground cures any sickness.
      - false: The dead can be kept out by a line of salt.
    letter:
      from: holdout
      says: >-
        My $dread has tried my door eleven nights running. My neighbours arrange such visits, by a method that I
        will show you, and think that I ought to be grateful. I am also afraid for $housemate, who looks worse than
        the dead do.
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
      When $rite did not bring $lost home, $mourner raised $lost's shadow by feeding it memories of $housemate. Each
      one weakens $housemate, and the shadow offers to come alive if $housemate.they [is|are] killed.
    text: >-
      Months of $rite did not bring $lost home, so $mourner offered something dearer: a happy memory of $housemate.
      A demon took it, and appeared on a $screen as $lost's shadow. Now the believers, known as $band, all buy
      shadows with memories of the living, and $bereft's $late can already wave. The false $lost has offered to step
      out whole, if $housemate is killed. $mourner has not answered.
    shows: >-
      Each memory spent leaves $housemate thinner, and $mourner less inclined than ever to give $housemate.them
      $lack. $neighbour has joined the cult to keep watch. A shadow like $holdout's $dread follows $holdout.them
      from wall to wall.
    looming: >-
      When $rite fails to bring $lost home, $mourner raises a shadow in $lost's shape, and feeds it on
      $mourner.their own memories of $housemate. Each one leaves $housemate weaker.
    aftermath: >-
      In the end $mourner does not know $housemate at all, and asks the stranger to leave. $neighbour, who has borne
      everything else, cannot bear that, and strikes $mourner dead. That night there are two shadows on the wall.
    arrival: >-
      there are more shadows on the street than people. One of them waves. A thin $housemate.person is resting
      against a wall in the full light, and casts hardly any shadow at all.
    leaves: [mourner grief-offers housemate]
    ties: [sheriff pities housemate]
    people:
      mourner:
        wants: Each of $visitors to feed $lost's shadow one small memory of somebody living.
        hides: >-
          $mourner.they [has|have] one good memory of $housemate left, and [is|are] afraid to think of it near the
          shadow.
      housemate:
        wants: $mourner forbidden to spend one more memory of $housemate.them.
        hides: >-
          $housemate.they offered the shadow $housemate.their worst years, and it would take only the happy ones.
      neighbour:
        wants: The $screen on which the shadows appear burned tonight, before $housemate is gone.
        hides: $neighbour.they offered the shadows $neighbour.their memory of $trick, and they would not take it.
      bereft:
        wants: The shadows left alone until $bereft.their dead $late has learned to speak.
        hides: >-
          $bereft.they [has|have] spent so many memories that $bereft.they no longer [knows|know] $bereft.their
          oldest friend.
      holdout:
        wants: The shadow of $holdout.their $dread driven off tonight.
        hides: $holdout.they [has|have] begged its pardon on $holdout.their knees, and it only came closer.
      steward:
        wants: Every believer made to swear off the shadows tonight, beginning with $mourner.
        hides: >-
          $steward.they [knows|know] that it all began with $neighbour $trick, and [is|are] still bound to silence.
      sheriff:
        wants: $housemate moved out of $mourner's house tonight, by force if need be.
        hides: >-
          $sheriff.they gave the shadows one memory, to see what would happen, and [thinks|think] that it was of
          somebody important.
    bystanders:
      - To be told why $self.their oldest friend no longer knows $self.them.
      - A memory got back. $self.they gave it to the shadows, and cannot now say what it was.
    clues:
      - at: On $neighbour's bedroom wall
        find: >-
          $neighbour wrote down in charcoal each memory that $mourner spent, to keep it from being lost. The first
          is "$housemate laughing, the day the pig got in."
      - at: From $mourner
        find: Asked about $housemate, $mourner.they can recall years of meals and chores, and hardly one happy day.
      - at: On the $screen
        find: When a lamp is moved, all the shadows swing together. They are one thing, joined at the feet.
    rumours:
      - true: One of the believers passed an old friend in the street, and asked to be introduced.
      - false: The shadows are only cut out of paper, and moved with sticks.
      - false: A shadow that gets hold of yours can make you walk where it likes.
    letter:
      from: neighbour
      says: >-
        My neighbours have found a way to buy shadows of their dead, and they pay with their memories of the living.
        $housemate, next door, is being spent faster than anyone, and can hardly lift a bucket. I go along to see
        how much is left. Please hurry.
    demons: >-
      want the living forgotten while they can still feel it. They want $visitors to spend a memory of their own.
    questions:
      - Do your memories of another person belong to you?
      - Can $mourner be sorry for losing what $mourner.they cannot remember?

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
      Hoping to stop the believers, $neighbour begged $lost to speak, and found steps leading down to the dead. The
      letters that come up are paid for with the warmth of $housemate's body, and the latest asks for
      $housemate.their life.
    text: >-
      Sick of seeing the town $rite because of $neighbour.their trick, $neighbour begged the real $lost to speak.
      Steps opened under a thorn tree, and demons began leaving letters there in the names of the dead. $neighbour
      fetches them for the believers, now called $band, always hoping for one that will order $mourner to give
      $housemate $lack. The latest says, "Give me $housemate's life, and I can come home." $mourner has not
      answered.
    shows: >-
      Each letter from the false $lost draws warmth out of $housemate, who now leaves frost on a cup. $bereft sent
      $parcel down the steps, and had loving thanks from $bereft.their $late. $holdout wakes every morning to a
      muddy note from $holdout.their $dread.
    looming: >-
      Hoping to stop the believers, $neighbour begs the real $lost to speak. Letters begin to come up from under a
      thorn tree, signed by the dead, and each one leaves $housemate colder.
    aftermath: >-
      When $housemate can no longer be warmed, $neighbour sets about felling the tree. $bereft, who lives for the
      letters, wrests away the axe and kills $neighbour with it. The next note to come up is in $neighbour's
      writing.
    arrival: >-
      people with small parcels are waiting round a thorn tree. A $neighbour.person climbs out from between its
      roots, white with frost, opens a satchel and starts calling names. Those who get nothing stay until the
      satchel has been turned inside out.
    leaves: [mourner grief-offers housemate]
    ties: [mourner presses neighbour]
    people:
      neighbour:
        wants: One of $visitors to come down the steps tonight, and say whether it is really $lost who writes.
        hides: >-
          $neighbour.they meant to lose the letter that asks for $housemate's life, and found that $neighbour.they
          had delivered it.
        excuse: Everything that $neighbour.they did, from $trick onward, was meant to help $housemate.
      mourner:
        wants: $visitors to ask $lost whether somebody else's life would do instead of $housemate's.
        hides: $mourner.they [has|have] written both a yes and a no, and [carries|carry] one in each sleeve.
      housemate:
        wants: The steps to the dead walled up tonight, before $mourner can answer.
        hides: >-
          $housemate.they sent down a note to ask $lost, "Do you really want me dead?" The answer was "Come and
          see."
      bereft:
        wants: The steps kept open until one more answer has come from $bereft.their $late.
        hides: The notes are tenderer than $bereft.their $late ever was, and $bereft.they [prefers|prefer] them.
      holdout:
        wants: The notes from $holdout.their $dread stopped, and none of them read by $visitors.
        hides: $holdout.they [has|have] noticed that the notes know things which $holdout.they never told anyone.
      steward:
        wants: $neighbour forbidden to go down to the dead again, and the thorn tree felled.
        hides: It was $steward.they who told $neighbour, as a penance, to go and speak to $lost.
      sheriff:
        wants: $housemate put to bed by a good fire tonight, under guard.
        hides: $sheriff.they followed $neighbour down for sixty steps, and [was|were] greeted by name.
    bystanders:
      - To be told whether the note that $self.they had from under the thorn is genuine.
      - >-
        Firewood for $housemate, collected tonight. $self.they touched $housemate.their hand, and it burned like
        ice.
    clues:
      - at: On $stair
        find: >-
          Everything that the believers have sent to their dead lies in a heap at the bottom. None of it has been
          opened, not even the gifts for which thanks came back.
      - at: Among the letters
        find: Each is in a different handwriting, but one author wrote them all, for they misspell the same words.
      - at: From $bereft
        find: >-
          $mourner reads $lost's letters aloud to the believers. At the one that asked for $housemate's life,
          $mourner.they stopped, and then read it again.
    rumours:
      - true: The one who fetches the letters is gone longer each time, though the steps are no more in number.
      - false: It is quite pleasant down there, and they have a kind of orchard.
      - false: The one who fetches the letters sits just out of sight and writes them all.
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
