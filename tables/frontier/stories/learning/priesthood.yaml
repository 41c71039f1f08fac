beats:
  - id: learning-swarm
    rung: priesthood
    because: plain learning-forbids mate
    places:
      hives: {name: the letter hives, kind: yard}
    details:
      band: the Gleaners
      power: the calling of the letters
      lure: [a dishpan, a skillet, a milk pail]
    cult: {name: the Gleaners, sorcerer: plain, members: [pupil, convert]}
    gist: >-
      $plain can call the letters off any page. They swarm like bees, and have been set on $mate for learning
      them.
    text: >-
      $plain, who had told the whole town that $creed, followed $mate one night and saw the lesson through
      $scholar's window. $plain.they stood in the street and beat on $lure for grief. Every letter on the shelves
      rose off its page and came out under the door. $band keep them now at $hives. $convert takes the swarm from
      house to house, with $pupil pointing out who has books.
    shows: >-
      $scholar's shelves hold blank paper. The letters sting whoever studies them, and $plain lets a few out each
      night to cure $mate, whose eyelids are swollen half shut. $mate has sealed $paper in a lard tin, and studies
      the ones that land.
    looming: >-
      $plain discovers the lessons, and calls every letter off $scholar's books in a swarm. $band strip the town
      of writing, and set the letters to sting $mate.
    arrival: >-
      every signboard in the street is bare. A small black cloud goes by at head height, with a dry, rustling hum,
      and something drops from it and crawls along a saddle horn. It is a lower-case g.
    leaves: [plain learning-punishes mate]
    ties: [scholar fears plain]
    people:
      plain:
        wants: $mate made to promise, before $visitors, to give up the lessons.
        hides: $plain.they [sits|sit] up afterward putting wet soda on the stings. They sting $plain too, now.
      mate:
        wants: One safe place to study for three more nights.
        hides: $mate.they [keeps|keep] a live Q in a matchbox, and [has|have] grown fond of it.
      pupil:
        wants: Every tin and crock at $plain.home opened in front of the swarm.
        hides: Left alone with $pupil.them, the letters settle on the wall and spell out $deed.
      scholar:
        wants: The hives broken open, and the letters driven back to $study.
        hides: $scholar.they caught a jarful, and they would not go back in the right order.
      convert:
        wants: Whatever writing $visitors carry brought out for gleaning.
        hides: The hives have begun to make something black and sweet, and $convert.they [has|have] been eating it.
      steward:
        wants: The hives left alone until the scriptures can be sorted out of them.
        hides: $steward.they [has|have] preached for a month from a blank book, and nobody has noticed a change.
      sheriff:
        wants: $mate taken out of that house tonight, willing or not.
        hides: >-
          The labels have gone from every medicine bottle in town, and $sheriff.they [has|have] already guessed
          wrong once.
    clues:
      - at: At $study
        find: Every page is clean but for the full stops, which were too small to fly.
      - at: On $mate's arms
        find: >-
          Each welt is a perfect letter. $mate has ringed the ones that $mate.they [knows|know], and only four are
          left.
      - at: At $hives
        find: The swarm grows excited when $pupil comes near, and starts forming rows. $pupil flaps a hat at it.
    rumours:
      - true: They cannot get into anything sealed with lard.
      - false: It is a kind of locust, and will move on at the first frost.
      - false: The capitals are the ones that can kill.
    letter:
      from: scholar
      says: >-
        I am writing this inside a meat safe, and will seal it with wax. If some of it is missing when you open
        it, shake the envelope. They have taken all my books, and are hurting the only student I have left.
    demons: want $plain to go on hurting $mate for love. They want $visitors to open their own book in the street.
    questions:
      - Should $mate be rescued from a house that $mate.they will not leave?
      - What has $plain taken from $scholar that $scholar did not take from $plain?

  - id: learning-struck-out
    rung: priesthood
    because: plain learning-forbids mate
    details:
      band: the Blotters
      power: the striking out
      blacking: [stove black, axle tar, walnut juice]
    cult: {name: the Blotters, sorcerer: pupil, members: [plain, convert]}
    gist: Whatever $pupil strikes out of a book, the town forgets. $plain has had $mate's name struck from the roll.
    text: >-
      Afraid of what $mate would soon be able to read, $pupil told $plain about the lessons. $plain, having staked
      everything on the teaching that $creed, said that $mate was no member of this branch. After $rite $pupil
      ruled a line through the name in the roll, and felt it take. $band have since gone through $scholar's
      library with $blacking, $convert turning the pages.
    shows: >-
      What is struck out slips from people's minds. Nobody can recall a line of $scholar's books. Neighbours of
      thirty years ask $mate if $mate.they [is|are] new here. They are shocked when reminded, and forget again by
      morning.
    looming: >-
      $pupil betrays the lessons to $plain, and finds that whatever $pupil.they [strikes|strike] out of a book is
      forgotten. $band black out $scholar's library, and $mate's name in the branch roll.
    arrival: >-
      a $mate.person hurries up, gives a name, and asks them to say it back. They do. A few yards farther on, it
      is hard to be sure whether anybody spoke to them.
    leaves: [plain learning-punishes mate]
    ties: [pupil uses plain]
    people:
      plain:
        wants: $mate to give up reading, after which the name will be put back.
        hides: $plain.they laid one plate last night, and did not notice until $mate came in.
      mate:
        wants: To write $mate.their own name in the roll, with $visitors looking on.
        hides: Being forgotten has made it easy to get to lessons, and to keep $paper hidden.
      pupil:
        wants: $visitors to find $paper and hand it over, as a danger to the branch.
        hides: $pupil.they [has|have] no way to put a name back, and [has|have] told $plain otherwise.
      scholar:
        wants: The brush taken from $pupil, and no harm done to $pupil.them.
        hides: $scholar.they [has|have] inked "$mate, Tuesdays" on one wrist, and [needs|need] it more each week.
      convert:
        wants: $scholar's name struck out next.
        hides: >-
          $convert.they had $pupil strike out one day from an old diary, and now [cries|cry] without knowing why.
      steward:
        wants: The roll locked up, and someone to tell $steward.them who this person is.
        hides: The roll has three black lines in it. $steward.they can account for one.
      sheriff:
        wants: The stranger who keeps going into $plain.home moved on.
        hides: $sheriff.they [has|have] arrested the same person four times, going by the book at $lockup.
    clues:
      - at: In the branch roll
        find: >-
          The line beside $plain's name is ruled very straight, as they teach at $study. Held to a lamp, it can
          still be read through.
      - at: At $pupil.home
        find: $pupil has written "$deed" on sheet after sheet and struck it out. It does not work on a copy.
      - at: At $plain.home
        find: There are two chairs, two pillows, and a string round $plain's finger.
    rumours:
      - true: There used to be more people in this town, going by the number of chairs.
      - false: The new preacher has never been married.
      - false: They can take away a toothache, if you can spell it.
    letter:
      from: scholar
      says: >-
        A wrong is being done here to a person whose name I have on my wrist. I will copy it below before I seal
        this. It is most important, and you must ask for this person as soon as you arrive. Yours faithfully.
    demons: >-
      want $pupil to find that anything can be made not to have happened. They want $visitors to sign the roll.
    questions:
      - If nobody remembers a wrong, has it been mended?
      - Is $plain's part the smaller for not having held the pen?

  - id: learning-on-the-skin
    rung: priesthood
    because: plain learning-forbids mate
    details:
      band: the Clean Faces
      power: the bringing out of the print
      wash: [a wet dishrag, a flat iron, a bunch of hot sage]
    cult: {name: the Clean Faces, sorcerer: convert, members: [plain, pupil]}
    gist: $convert can make whatever people have read come out on their skin. $mate's face showed the alphabet.
    text: >-
      $convert was sure that somebody at $rite did not truly believe that $creed, and prayed for a way to tell.
      $convert.they went along the row with $wash, touching each brow, and the alphabet came up on $mate's, as far
      as R. $plain, shamed before everyone, ordered it left there. $band have since given $scholar the same
      treatment. $pupil carries the basin, and has so far been excused.
    shows: >-
      What a person has read leaves the page and comes out on the skin, where it itches like nettles. $scholar's
      books are blank, and $scholar is grey with tiny print. Each lesson now adds a line to $mate's face.
    looming: >-
      Hunting for backsliders, $convert makes whatever people have read come out on their skin. $mate is caught,
      and $plain orders the marks left. $band empty $scholar's books onto $scholar.
    arrival: >-
      half the people in the street are veiled or muffled to the eyes. A $mate.person goes by bareheaded, chin up,
      with THE CAT IS ON THE MAT running across one cheek in raised black letters.
    leaves: [plain learning-punishes mate]
    ties: [pupil fears convert]
    people:
      plain:
        wants: $mate's face cleared, on condition that the lessons stop.
        hides: >-
          $plain.they [has|have] looked at that face so much that $plain.they [is|are] starting to know the
          letters.
      mate:
        wants: A looking glass, so as to go on studying.
        hides: >-
          $mate.they [has|have] hidden $paper until $mate.they can read it at one go, since the whole town will
          see it after.
      pupil:
        wants: A certificate from $visitors that $pupil.they need not be tested.
        hides: Everything to do with $deed would come out, and $convert has named Friday.
      scholar:
        wants: Someone to copy the best books off $scholar.their back before the print blurs.
        hides: Several great works that $scholar.they often [quotes|quote] have not appeared anywhere.
      convert:
        wants: $visitors tested, in the street.
        hides: $convert.they [has|have] never tried it on $convert.themself, and [washes|wash] in gloves.
      steward:
        wants: All testing stopped before it reaches the officers of the branch.
        hides: $steward.they would show very little scripture, and the whole of a novel about pirates.
      sheriff:
        wants: The testing continued a little longer, under proper supervision.
        hides: It has shown who has been opening the mail, and $sheriff.they [has|have] two other cases in mind.
    clues:
      - at: On $scholar's left forearm
        find: >-
          Among the print is a line in $scholar's own writing, from some diary: "I am nearly sure it was $pupil."
      - at: On $mate's neck
        find: The newest words are "ashamed" and "whereas". The lessons are nearly done.
      - at: At the testing
        find: A drop from the basin once splashed $pupil's wrist. It has been bandaged ever since.
    rumours:
      - true: One of the believers has read more than all the rest together, and has never been tested.
      - false: It comes off with buttermilk.
      - false: The Steward has something on his back that is not fit for ladies.
    letter:
      from: steward
      says: >-
        Certain members have found a way of showing what a person has read. I had not thought of reading as
        private until now. An old neighbour is going about lettered like a sampler, and they are working up the
        street toward my house.
    demons: >-
      want everyone afraid to let anything into their heads. They want $visitors to use it, just once, to find the
      truth.
    questions:
      - May $visitors use a wicked power to learn who wronged $mate?
      - Has anyone a right to know what another has read?

  - id: learning-talking-paper
    rung: priesthood
    because: plain learning-forbids mate
    details:
      band: the Hearers
      power: the waking of the pages
      rap: [a thimble, a wooden spoon, one knuckle]
    cult: {name: the Hearers, sorcerer: plain, members: [pupil, convert], possessed: [mate]}
    gist: $plain can make any writing speak, so that nobody need read. The voice it uses is taken from $mate.
    text: >-
      $plain found a copybook under the mattress, and knew that $mate did not believe that $creed. $plain.they
      struck it with $rap and shouted, "What do you say?" It answered, out of $mate's mouth. Since $mate was so
      fond of reading, $plain has let $mate.them do it for everyone. $convert and $pupil bring $band whatever they
      can seize, to be heard after $rite.
    shows: >-
      Any page that $plain raps is spoken through $mate, who cannot stop, and then falls to dust. $scholar's
      library took nineteen nights. They have started on diaries. $mate is down to a whisper, and has buried
      $paper to read alone.
    looming: >-
      $plain finds $mate's copybook, and learns to make any writing speak through $mate's mouth and crumble. $band
      go through $scholar's library that way, and then the town's private letters.
    arrival: >-
      a crowd is sitting round a porch in perfect silence. A grey $mate.person tied upright in a rocker is
      hoarsely reciting a young girl's diary, and in the third row a young girl has put her apron over her head.
    leaves: [plain learning-punishes mate]
    ties: [sheriff fears plain]
    people:
      plain:
        wants: Every paper in $town brought to the porch, so that nothing is ever kept from plain people again.
        hides: $plain.they wept at the poetry, and [is|are] sorry that it can only be heard once.
      mate:
        wants: One night's silence, and a primer.
        hides: >-
          None of it stays with $mate.them. $mate.they [wants|want] one thing in $mate.their life to come in by
          the eyes.
      pupil:
        wants: The hearings forbidden, now that the harmful books are gone.
        hides: $convert has seen $mate digging, and $pupil has been out with a spade three nights running.
      scholar:
        wants: $plain's hands tied, before they reach a certain box of letters.
        hides: >-
          $scholar.they attended all nineteen nights. Nobody in town had ever wanted to hear those books before.
      convert:
        wants: The orders that $visitors carry heard on the porch tonight.
        hides: $convert.they [chooses|choose] the diaries by who has been rude to $convert.them.
      steward:
        wants: The book of confessions carried out of town at once.
        hides: $steward.they [was|were] never supposed to write them down.
      sheriff:
        wants: $mate untied, and put where $plain cannot be heard knocking.
        hides: The ledger from $store was heard last week, and it had been cheating the unlettered for years.
    clues:
      - at: At $study
        find: The bindings stand in order on the shelves, each with a spoonful of grey dust in the bottom.
      - at: In the garden at $plain.home
        find: >-
          There are a dozen fresh holes, made by someone with soft hands. The hen house floor has not been tried.
      - at: At the hearing
        find: $pupil sorts the pile beforehand, and pockets anything in $pupil.their own writing.
    rumours:
      - true: The one who does the speaking has been coughing up paper dust.
      - false: They have heard a page that tells where the founders hid their gold.
      - false: A letter cannot be woken if it is kept in a boot.
    letter:
      from: sheriff
      says: >-
        Everything ever written down in this town is being read out on a porch, a little each evening. We have had
        two fights and a broken engagement. The person they use for it will not last the month. Destroy this.
    demons: want nothing left in $town that is private or that lasts. They want $visitors to stay and listen.
    questions:
      - Are the unlettered wrong to want to hear what has been written about them?
      - Why should it matter so much to $mate to read it alone?
