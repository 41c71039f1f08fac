beats:
  - id: grief-lending
    rung: priesthood
    because: mourner grief-preaches bereft
    details:
      band: the Lenders
      habit: [a way of whistling through the teeth, a trick of cracking the knuckles, a habit of humming at meals]
    cult: {name: the Lenders, sorcerer: mourner, members: [bereft, neighbour], possessed: [housemate]}
    gist: >-
      When $rite did not bring $lost home, $mourner learned to call the dead into living bodies. A false $lost took to
      possessing $housemate every night, and offered to come home for good in exchange for $housemate's life.
    text: >-
      Months of $rite did not bring $lost home, and $mourner decided that $lost must be too weak to come without
      borrowing a body. So $mourner.they put $lost's $relic on $housemate and called, and a demon answered through
      $housemate's mouth. Now the believers, known as $band, take turns to wear the clothes of one another's dead and be
      possessed, and $bereft has evenings with $bereft.their $late. The false $lost has offered to come home for good,
      in $lost.their own flesh, if $housemate is killed. $mourner has asked for time to think.
    shows: >-
      $housemate, unlike the rest, is possessed every night, and is wasting away. $neighbour has joined the cult
      to watch over $housemate.them. To punish $holdout for defying them, believers stand at $holdout.their door after
      dark, and speak in the voice of $holdout.their $dread.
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
        wants: $visitors to sit tonight with the spirit in $housemate's body, and declare that it is truly $lost.
        hides: >-
          $mourner.they [has|have] noticed that the spirit never disagrees with $mourner.them, which $lost often
          did.
      housemate:
        wants: To be locked up safe tonight, where $mourner cannot call the spirit into $housemate.them.
        hides: >-
          $housemate.they [has|have] begun to show the spirit's mannerisms by daylight, such as $habit, and [fears|fear]
          that it no longer quite leaves.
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
        hides: >-
          $holdout.they opened the door one night to the voice of $holdout.their $dread, and knelt to it until dawn.
      steward:
        wants: The spirit in $housemate cast out tonight, before witnesses.
        hides: >-
          $steward.they once tried to cast the spirit out of $housemate alone. The thing recited $neighbour's
          confession to $steward.them, word for word.
      sheriff:
        wants: Leave to arrest the believers who torment $holdout at night, possessed or not.
        hides: $sheriff.they once lent $sheriff.their own body to the dead for a fee, and cannot remember what it did.
    bystanders:
      - To be told whether that was really $self.their dead grandmother who stopped $self.them in the street.
      - A friend of $self.theirs fetched home from $band. He has not been himself since yesterday.
    clues:
      - at: Under $housemate's mattress
        find: >-
          $housemate kept a tally of the hours in each day when $housemate.their body was $housemate.their own. The
          count falls week by week.
      - at: At the believers' meetings
        find: The borrowed dead all tell the same story about heaven, in exactly the same words.
      - at: From a believer
        find: >-
          Since the spirit asked for $housemate's life, $mourner has been very gentle with $housemate.them, and has
          been planning a homecoming for $lost.
    rumours:
      - true: One of the dead was late giving a borrowed body back, and had to be asked twice.
      - false: A night's lending takes a year off your own time in the grave.
      - false: They are all play-acting, for the sake of the clothes.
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
      bed: {name: the spare graves, kind: graves, secret: true}
    details:
      band: the Sleepers
      timer: [a tallow candle, a dripping jar, a smouldering rope]
    cult: {name: the Sleepers, sorcerer: bereft, members: [mourner, neighbour]}
    gist: >-
      When $rite brought nobody home, $bereft found that the dead can walk while the living lie in spare graves for
      them. $housemate was made to do it nightly, and a false $lost offered to stay for good in exchange for
      $housemate's life.
    text: >-
      Months of $rite did not bring back $bereft's $late, so $bereft.they dug a spare grave behind $graveyard and lay
      down in it, offering to change places. Until $bereft.they climbed out, a demon walked the town, passing for the
      dead $late. Now the believers, known as $band, have a row of such graves, with lids, and lie in them so that one
      another's dead can visit. $mourner sends $housemate down every night, to get visits from $lost. The false $lost
      has offered to stay for good, in exchange for $housemate's life. $mourner has asked for time to think.
    shows: >-
      Grey, polite figures sit with their families after dark. Out of spite, $bereft also takes a turn in the ground
      for $holdout's $dread, who then rattles $holdout's door. $housemate has grown cold to the touch. $neighbour has
      joined the cult, to be sure that somebody lets $housemate.them out.
    looming: >-
      When $rite fails to bring back $bereft's $late, $bereft lies down in a spare grave and offers to change places.
      Until $bereft.they [climbs|climb] out, a demon walks the town, passing for the dead $late. The believers take
      turns in the grave so that one another's dead can visit. $mourner sends $housemate down every night for $lost,
      and $housemate.they [comes|come] up colder each time.
    aftermath: >-
      $neighbour comes with a barrow of stones to fill the grave before it kills $housemate. $bereft will not lose
      $bereft.their $late again, and shuts $neighbour in it instead. $neighbour smothers there, and the false $late
      stays for good.
    arrival: >-
      it is dusk, and several people are walking toward $graveyard with pillows. A little later the same number of
      quite different people come walking out, leaving clay on the road.
    leaves: [mourner grief-offers housemate]
    ties: [sheriff fears bereft]
    people:
      bereft:
        wants: The spare graves left open, so that $bereft.they can go on seeing $bereft.their $late.
        hides: $bereft.they [calls|call] up $holdout's $dread on purpose, and enjoys hearing about it afterward.
        excuse: $bereft.they had been promised $bereft.their $late back, and had waited for months in vain.
      mourner:
        wants: $visitors to assure $mourner.them that lying in the grave does $housemate no real harm.
        hides: $mourner.they tried one of the spare graves once, and screamed to be let out before the lid was down.
      housemate:
        wants: >-
          One of $visitors to sit by the grave tonight, and let $housemate.them out at dawn whatever anyone says.
        hides: >-
          $housemate.they [has|have] begun to find the grave restful, and [is|are] slower to climb out each morning.
      neighbour:
        wants: The spare graves filled with stones before anybody lies in them tonight.
        hides: >-
          $neighbour.they [times|time] the hours in the graves by $timer, and [cheats|cheat] to let $housemate out
          early.
      holdout:
        wants: $visitors to guard $holdout.their door tonight against $holdout.their $dread.
        hides: >-
          $holdout.they took a shovel to the thing that looks like $holdout.their $dread, and found it clay all
          through.
      steward:
        wants: The burial service read again over every grave in town, to lay the dead.
        hides: >-
          $steward.they [knows|know] that it all began with $neighbour $trick, and [is|are] still bound to silence.
      sheriff:
        wants: $bereft arrested tonight, before somebody smothers in one of those graves.
        hides: $sheriff.they [has|have] had a visit from $sheriff.their own dead grandmother, and enjoyed it.
    bystanders:
      - Something that looks like $self.their dead uncle put out of $self.their kitchen.
      - To be told whether $self.they ought to lie down for an hour, for a friend's sake.
    clues:
      - at: On the lids of $bed
        find: >-
          The believers have chalked up how many hours each has lain there. $housemate has more than all the rest
          together, and $mourner has none.
      - at: Where the dead have sat
        find: They leave damp clay on the chairs and cups. Every one of them has the same thumbprint.
      - at: At $store
        find: $mourner asked for nails long enough to hold down a lid, went away, and came back to ask again.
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
      screen: [bedsheet, winding sheet, wagon cover]
    cult: {name: the Remembrancers, sorcerer: mourner, members: [bereft, neighbour]}
    gist: >-
      When $rite did not bring $lost home, $mourner bought a shadow of $lost by giving up happy memories of
      $housemate. Being forgotten made $housemate waste away, and the shadow offered to come alive if $housemate were
      killed.
    text: >-
      Months of $rite did not bring $lost home, and $mourner decided that the living were taking up too much of
      $mourner.their heart. To make room, $mourner.they offered to forget one happy day spent with $housemate. A demon
      took the memory, and appeared as $lost's shadow on a $screen hung in $mourner.their kitchen. Now the believers,
      known as $band, all buy shadows with memories of the living, and the shadow of $bereft's $late can already wave.
      The false $lost, fed on the most memories, can speak, and has offered to come alive in exchange for $housemate's
      life. $mourner has asked for time to think.
    shows: >-
      Each memory takes with it a little strength from the person forgotten. $mourner spends far more than the rest,
      so $housemate is wasting away. $neighbour has joined the cult to keep watch. Out of spite, the believers have
      bought a shadow of $holdout's $dread, which follows $holdout.them from wall to wall.
    looming: >-
      When $rite fails to bring $lost home, $mourner raises a shadow in $lost's shape, and feeds it on
      $mourner.their own memories of $housemate, who weakens as each is forgotten.
    aftermath: >-
      In the end $mourner has not one fond memory of $housemate left, and turns $housemate.them out of doors, too weak
      to stand. $neighbour pleads, gets only a shrug, and in a fury strikes $mourner dead. That night $mourner's shadow
      appears beside $lost's.
    arrival: >-
      somebody hurries by, followed along the wall by a shadow that nobody is casting. A thin $housemate.person
      has put down a half-empty bucket, and is resting on a doorstep.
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
          $housemate.they offered the shadow $housemate.their own worst memories, and found that it takes only happy
          ones.
      neighbour:
        wants: The $screen used for raising the shadows burned tonight, before $housemate is gone.
        hides: $neighbour.they offered the shadows $neighbour.their memory of $trick, and they would not take it.
      bereft:
        wants: The shadows left alone until $bereft.their dead $late has learned to speak.
        hides: >-
          $bereft.they [has|have] been spending memories of an old friend, and [pretends|pretend] not to see her growing
          thin.
      holdout:
        wants: The shadow of $holdout.their $dread driven off tonight.
        hides: >-
          $holdout.they [has|have] knelt and begged pardon of the shadow that follows $holdout.them, and it only came
          closer.
      steward:
        wants: The believers limited to one memory a month each. A ban would be cruel to the bereaved.
        hides: >-
          $steward.they [knows|know] that it all began with $neighbour $trick, and [is|are] still bound to silence.
      sheriff:
        wants: $housemate moved out of $mourner's house tonight, by force if need be.
        hides: >-
          $sheriff.they gave the shadows one memory, to see what would happen, and [thinks|think] that it was of
          somebody important.
    bystanders:
      - To be told why $self.they [feels|feel] so weak, and why an old friend remembers only their quarrels.
      - A memory got back. $self.they gave it to the shadows, and cannot now say what it was.
    clues:
      - at: On $neighbour's bedroom wall
        find: >-
          $neighbour wrote down in charcoal each memory that $mourner recited to the shadow, to keep it from being
          lost. The first is "$housemate laughing, the day the pig got in."
      - at: From $mourner
        find: Asked about $housemate, $mourner.they can recall years of meals and chores, and hardly one happy day.
      - at: On the $screen in $mourner's kitchen
        find: When a lamp is moved, all the shadows swing together. They are one thing, joined at the feet.
    rumours:
      - true: One of the believers asked an old friend what they had ever seen in each other.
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
      band: the Correspondents
      parcel: [a warm loaf, a lock of hair, a knitted mitten]
    cult: {name: the Correspondents, sorcerer: neighbour, members: [mourner, bereft]}
    gist: >-
      Hoping to stop the believers, $neighbour begged $lost to speak, and found steps under a thorn tree, where demons
      left letters in the names of the dead. Each letter from the false $lost made $housemate colder, and at last one
      asked for $housemate's life.
    text: >-
      Sick of seeing the town $rite because of a trick, $neighbour begged the real $lost to speak and end it. Steps
      opened under a thorn tree, and at the bottom were letters, forged by demons in the names of the dead. $neighbour
      half believes in them, and keeps going down in the hope that $lost will take $housemate's side. Word of the
      steps has got out, and the believers, now called $band, live for the letters that $neighbour brings up. The
      latest from the false $lost came sealed, and says, "Give me $housemate's life, and I can come home." $mourner
      has asked for time to think.
    shows: >-
      Each letter in $lost's name has left $housemate colder, for the demon feeds on warmth, but $neighbour will not
      believe that the letters are to blame. $bereft sent down $parcel, and had loving thanks from $bereft.their $late.
      Muddy notes come up from $holdout's $dread too, and the believers push them under $holdout.their door.
    looming: >-
      Sick of seeing the town $rite, $neighbour begs the real $lost to speak and end it. Demons answer instead, with a
      letter in $lost's name, left under a thorn tree. Letters from the other dead follow, and the believers come to
      live for them. But there is a price: each one from the false $lost takes some of the warmth from $housemate's
      body.
    aftermath: >-
      When $housemate can no longer be warmed, $neighbour sets about felling the tree. $bereft, who will not lose the
      letters from $bereft.their $late, wrests away the axe and kills $neighbour with it. The next letter is in
      $neighbour's writing.
    arrival: >-
      people with small parcels are waiting round a thorn tree. A $neighbour.person climbs out from between its
      roots, covered in earth, opens a satchel and starts calling names. Those who get nothing stay until the
      satchel has been turned inside out.
    leaves: [mourner grief-offers housemate]
    ties: [mourner presses neighbour]
    people:
      neighbour:
        wants: One of $visitors to come down the steps tonight, and say whether it is really $lost who writes.
        hides: >-
          $neighbour.they ran all the way to $mourner with the letter that asks for $housemate's life, sure that it
          was good news.
        excuse: Everything that $neighbour.they did, from $trick onward, was meant to help $housemate.
      mourner:
        wants: $visitors to write to $lost, and ask whether somebody else's life would do instead of $housemate's.
        hides: $mourner.they [has|have] written both a yes and a no, and [carries|carry] one in each sleeve.
      housemate:
        wants: The steps under the thorn tree walled up tonight, before $mourner can answer.
        hides: >-
          $housemate.they [has|have] stopped feeling the cold, and [is|are] more frightened by that than by anything.
      bereft:
        wants: The steps under the thorn tree kept open until one more answer has come from $bereft.their $late.
        hides: $bereft.they [knows|know] that the letters are far tenderer than $bereft.their $late ever was.
      holdout:
        wants: The notes from $holdout.their $dread stopped.
        hides: >-
          $holdout.they [has|have] secretly left a note on the steps, begging $holdout.their $dread to stay dead.
      steward:
        wants: $neighbour forbidden to fetch one more letter.
        hides: It was $steward.they who told $neighbour, as a penance, to go and speak to $lost.
      sheriff:
        wants: $housemate put to bed by a good fire tonight, under guard.
        hides: $sheriff.they followed $neighbour down the steps under the thorn, and [was|were] greeted by name.
    bystanders:
      - To be told whether the note that $self.they had from under the thorn is genuine.
      - Firewood collected tonight for $housemate, whose hand is cold enough to burn.
    clues:
      - at: On $stair
        find: >-
          Round a corner at the bottom, farther than $neighbour ever dared to go, lies everything that the believers
          have sent to their dead. None of it has been opened, not even the gifts for which thanks came back.
      - at: Among the letters
        find: Each is in a different handwriting, but one author wrote them all, for the same words are always misspelt.
      - at: From $bereft
        find: >-
          $mourner reads $lost's letters aloud to the believers. At the one that asked for $housemate's life,
          $mourner.they stopped, and then read it again.
    rumours:
      - true: The one who fetches the letters is gone longer each time.
      - false: It is quite pleasant down there, and they have a kind of orchard.
      - false: The one who fetches the letters sits just out of sight and writes them all.
    letter:
      from: sheriff
      says: >-
        There is a hole under a tree here, and people are getting letters out of it. I would let that pass, but
        $housemate has grown so cold that hot broth freezes in $housemate.their hands, and I understand that it is
        worse after every delivery.
    demons: want $mourner's answer to be yes. They want $visitors to write to their own dead.
    questions:
      - What would $visitors pay for one more word from their own dead?
      - How many times may $neighbour do harm by meaning well?
