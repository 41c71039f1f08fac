beats:
  - id: fostering-well-brought-up
    rung: pride
    themes: [roles]
    tests: [promises, family]
    cast:
      keeper: {age: [42, 56], status: married, children: none}
      claimant: {age: [30, 42], status: widowed, unlike: keeper}
      ward: {is: child of claimant, age: [9, 11], only: true, lives_with: keeper}
    details:
      slight: the homecoming dinner
      keepsake: [a wooden horse, a rag rabbit, a willow whistle]
    gist: $keeper fostered $claimant's child, was much admired for it, and will not give the child back.
    text: >-
      Widowed and in debt, $claimant.full went away to work, and $keeper.full promised to mind $claimant.their
      $ward.child $ward until it was paid. That took four years. $keeper turned a wild little $ward.youth into the
      best-mannered child in $town, and grew used to being praised for it. At the homecoming dinner, $claimant told
      $ward to forget the spoon and use fingers.
    shows: >-
      $keeper decided that the child was not ready to go, and shut the door. $claimant took a house within sight of
      it, and for a whole year aired a small bed that nobody slept in.
    arrival: >-
      a very clean child is being led along the street. A $claimant.person in working clothes steps off the path and
      holds out both arms. The child makes a perfect bow, says "Good day, neighbour," and is led on.
    leaves: [keeper fostering-shuts-out claimant]
    ties: [keeper tends ward, steward backs keeper, sheriff pities claimant]
    people:
      keeper:
        wants: >-
          $visitors to examine $ward in letters and manners, and then confirm the child where $ward.they [is|are].
        hides: $keeper.they stopped reading $claimant's letters aloud after the first year.
        excuse: >-
          $keeper sat up through every fever for four years, and was expected to hand the child over after dinner.
      claimant:
        wants: $ward brought home tonight, as was promised.
        hides: The debt was paid in three years. $claimant.they stayed a fourth, and liked being free.
      ward:
        wants: To be told what to call each of them, so that neither one's face changes.
        hides: >-
          $ward.they [keeps|keep] $keepsake from $claimant up the chimney, and [eats|eat] with $ward.their fingers
          when alone.
      steward:
        wants: $claimant persuaded to wait one more year, and be grateful.
        hides: >-
          $steward.they witnessed the promise, and [has|have] been saying that $steward.they cannot recall the
          words.
      sheriff:
        wants: $claimant told to stop standing outside that house at night, before there has to be an arrest.
        hides: $sheriff.they [has|have] shown $claimant which window it is.
    clues:
      - at: In the linen chest at $keeper.home
        find: >-
          There are four years of letters to $ward, each with a little silver in it. Only the first few have been
          opened.
      - at: At $claimant.home
        find: New clothes are laid out on the small bed, cut for a child of five.
      - at: From the neighbours
        find: >-
          They all hold $ward up to their own children. Pressed, they remember that the arrangement was to have an
          end.
    rumours:
      - true: The best-behaved child in town has been seen with soot up one arm.
      - false: That child was sold outright, and there is a paper to prove it.
      - false: The one who came back was in prison all those years.
    letter:
      from: claimant
      says: >-
        I left my child with a good neighbour and I have come back. Everyone tells me how well it has been done, and
        I can see that it has. I only want to know who to ask.
    demons: want $ward to grow ashamed of $claimant. They want $visitors to be charmed by the bow.
    questions:
      - Does a child belong with whoever had them first, or whoever has done best by them?
      - Can a promise bind someone who did not know how much they would come to love?

  - id: fostering-wrong-arms
    rung: pride
    themes: [love]
    tests: [family, love]
    cast:
      keeper: {age: [32, 46], status: widowed}
      claimant: {age: [48, 64], status: single, alone: true, unlike: keeper}
      ward: {is: child of keeper, age: [8, 9], only: true}
    details:
      slight: the day of the fair
      keepsake: [a straw doll, a walnut-shell boat, a patchwork ball]
      perch: [a cart tail, a stile, the top of a wall]
    gist: $keeper's child ran to $claimant for comfort in front of everyone, and $keeper has kept them apart since.
    text: >-
      Newly widowed, $keeper.full could not look at the baby, and a neighbour, $claimant.full, took $ward in for six
      years. Then $keeper got well, fetched the $ward.youth home, and told everyone that blood had known blood at
      once. At last year's fair $ward fell off $perch. $keeper knelt with open arms before the whole town, and the
      child ran past, to $claimant.
    shows: >-
      $keeper sent round six years' board in a bag, with word that the acquaintance was closed. $claimant was
      forbidden to call, wave or sit on the same side of $meetinghouse, and almost stopped going out.
    arrival: >-
      a child with a splinter is walking down the middle of the street, holding the finger up and carefully not
      crying. Behind a fence, an ageing $claimant.person has taken out a needle, and is putting it away again.
    leaves: [keeper fostering-shuts-out claimant]
    ties: [ward defers keeper, steward backs keeper, sheriff befriends claimant]
    people:
      keeper:
        wants: $claimant asked to move to another town, at $keeper's expense.
        hides: >-
          $keeper.they [listens|listen] at the bedroom door to learn $claimant's songs, which $ward sings in the
          dark.
        excuse: $keeper lost six years to grief, and cannot see how to be loved while $claimant is in the room.
      claimant:
        wants: One afternoon a week with $ward, beginning today.
        hides: $keeper was well enough two years sooner. $claimant kept saying that the child had a cough.
      ward:
        wants: $visitors to tell $keeper that it was a mistake, and $ward meant to stop.
        hides: $ward.they [has|have] been practising falling down, with $keepsake from $claimant for a witness.
      steward:
        wants: A parent's right upheld, and $claimant publicly thanked and dismissed.
        hides: $steward.they preached on blood knowing blood, the week before the fair.
      sheriff:
        wants: $keeper made to take back the bag of silver, by hand, at $claimant's door.
        hides: $sheriff.they delivered it, and [has|have] been ashamed ever since.
    clues:
      - at: At $claimant.home
        find: >-
          A child's height is notched up the door frame, six years of it. A bag of silver, still sealed, props the
          door open.
      - at: At $keeper.home
        find: >-
          A list is pinned inside the larder, of things $ward likes. Most are crossed out, with "only the way
          $claimant does it" beside them.
      - at: From anyone who was at the fair
        find: $keeper stayed kneeling a good while, and somebody laughed.
    rumours:
      - true: There is a child here who has not cried in a year.
      - false: The old foster parent tried to carry the child off at the fair.
      - false: That baby died, and the one that was handed back is somebody else's.
    letter:
      from: sheriff
      says: >-
        A friend of mine raised a neighbour's baby for six years and has been paid off like a hired hand. It is all
        lawful. Neither my friend nor the child looks right to me, and I cannot arrest anybody for that.
    demons: want $ward to learn to run to nobody. They want $visitors to say that blood is blood.
    questions:
      - What is owed to someone who did your loving for you when you could not?
      - May one love be starved a while to give another a chance?

  - id: fostering-chief-mourner
    rung: pride
    themes: [love]
    tests: [family, promises]
    cast:
      keeper: {age: [58, 70], status: widowed}
      lost: {is: child of keeper, age: [31, 38], dead: true, unlike: claimant}
      ward: {is: child of lost, age: [8, 11], only: true, lives_with: keeper}
      claimant: {age: [30, 42], status: married, children: none, unlike: keeper}
    details:
      slight: the second wedding
      keepsake: [a red knitted cap, a painted top, a yellow ball]
      wait: [ten months, seven months, a year less a week]
    gist: $keeper took an orphaned grandchild away from the step-parent, $claimant, for not mourning long enough.
    text: >-
      $claimant.full married $lost.full, who had a baby already, and did most of the raising of little $ward. Three
      years ago $lost died. $lost's $keeper.parent, $keeper.full, has mourned as nobody in $town ever mourned, and
      keeps count of who else is still at it. $claimant married again after $wait. $keeper offered to mind $ward for
      the wedding night, and kept the child.
    shows: >-
      $ward was dressed in black and taken to the grave daily. $claimant, who is no blood kin, was told that there
      was no further connection. Presents left on the step were put out with the ashes.
    arrival: >-
      an old $keeper.person and a child, both in black, are scrubbing a gravestone that is already clean. Outside
      the wall somebody is walking slowly past with a basket. The same somebody soon walks slowly past the other
      way.
    leaves: [keeper fostering-shuts-out claimant]
    ties: [keeper mourns lost, steward defers keeper, sheriff pities ward]
    people:
      keeper:
        wants: $claimant's name struck from beside $ward's in the register.
        hides: $keeper.they can no longer call up $lost's face, except by looking at the child.
        excuse: $keeper has nothing else left of $lost, and heard that $ward was to be given a new surname.
      claimant:
        wants: $ward out of black and home tonight, as $lost asked when dying.
        hides: The new marriage was half agreed before $lost was dead.
      ward:
        wants: To know how much longer $ward.they [has|have] to be sad.
        hides: >-
          $ward.they rescued $keepsake of $claimant's making from the ashes, and [keeps|keep] it behind the
          gravestone.
      steward:
        wants: The mourning declared complete, and the child left with $ward.their own blood.
        hides: $steward.they heard $lost's last wish, and [has|have] not dared repeat it to $keeper.
      sheriff:
        wants: $ward let out to play with the other children, whoever has the keeping.
        hides: $sheriff.they [has|have] twice found the child on the road at night, and not reported it.
    clues:
      - at: In the register at $meetinghouse
        find: >-
          A slip in a sickbed scrawl is tucked in at $lost's burial. It says, "$ward to stay with $claimant. Be kind
          about it."
      - at: At $keeper.home
        find: A slate lists everyone who came to the funeral, and the date on which each was first heard to laugh.
      - at: From the other children
        find: >-
          $ward's black has been let down three times. They used to call for $ward.them, and were given a cloth and
          a bucket.
    rumours:
      - true: The dead one left word about the child, and it was never read out.
      - false: The new couple want the child only for the bit of land that comes too.
      - false: The ghost walks if that grave is missed for a day.
    letter:
      from: claimant
      says: >-
        I taught a child to walk and talk, and am told that we are not related. It is true that I married again. I
        did not know I was choosing, and nobody will tell me how long would have been enough.
    demons: >-
      want $ward kept at the graveside until $ward.they [is|are] grown. They want $visitors to respect such grief.
    questions:
      - Does a step-parent stop being one at the funeral?
      - Should $ward be asked to be the only comfort of someone who truly has no other?

  - id: fostering-turn-about
    rung: pride
    themes: [roles]
    tests: [promises, greater-good]
    cast:
      keeper: {age: [40, 58], status: single}
      claimant: {age: [38, 56], status: married, children: none, unlike: keeper}
      ward: {age: [8, 12], lives_with: keeper}
    details:
      slight: the fishing trip
      keepsake: [a cork float, a horn cup, a carved fish]
      cradle: [a feed trough, a bread basket, a dry rain barrel]
    gist: Two houses shared a foundling turn about, until $keeper found that the child could sing and stopped sharing.
    text: >-
      $keeper.full and $claimant.full found a baby in $cradle, and agreed to raise $ward a month each, turn about.
      It worked for years. Then $keeper, who leads the singing at $meetinghouse and had never been more than
      adequate, discovered that the $ward.youth had a marvellous voice. Last year $claimant took $ward fishing
      before a feast day, and sent $ward.them back hoarse.
    shows: >-
      $keeper declared that such a gift could not be risked, and kept the child. $ward was set to practise five
      hours a day in a flannel scarf. $claimant came on the first of every month, and waited at the gate.
    arrival: >-
      a child's voice is going up and down a scale behind closed shutters, so sweetly that the horses slow. A
      $claimant.person stands at the gate with two fishing rods, one of them short.
    leaves: [keeper fostering-shuts-out claimant]
    ties: [keeper teaches ward, claimant quarrels keeper, steward backs keeper, sheriff pities claimant]
    people:
      keeper:
        wants: $visitors to hear $ward sing, and release $keeper from the old agreement.
        hides: A great school offered to take the child. $keeper burned the letter, since it asked for no teacher.
        excuse: $keeper knows what the voice could earn a foundling, and how easily it could be spoiled.
      claimant:
        wants: All the missed months paid back in a row, starting tonight.
        hides: $claimant.they [hates|hate] the singing, and kept $ward out in the rain on purpose.
      ward:
        wants: One day off, without either of them being told whose idea it was.
        hides: >-
          $ward.they [loves|love] singing, but [holds|hold] $keepsake that $claimant made to get through the
          practice.
      steward:
        wants: Nothing changed until after the next feast day.
        hides: Strangers come miles to hear the child, and the collection has tripled.
      sheriff:
        wants: The agreement written down and enforced like any other.
        hides: $sheriff.they [knows|know] who left the baby, and swore never to say.
    clues:
      - at: On the wall of $meetinghouse porch
        find: >-
          The months are chalked up for years back, with two initials taking turns. Then one initial runs on alone.
      - at: In the grate at $keeper.home
        find: A scrap of good paper has survived, with a seal and the words "the child only".
      - at: From the singers
        find: $keeper used to be mimicked behind $keeper.their back. Nobody has done it since $ward began.
    rumours:
      - true: A letter with a seal came about the singing child, and was never answered.
      - false: The foundling is some great person's heir, and one of the two has found out.
      - false: The other house let the child nearly drown.
    letter:
      from: steward
      says: >-
        We have a foundling here whose singing you must hear. You may be stopped at the gate by someone with a
        grievance. There was an agreement, I admit, but it was made before we knew what we had.
    demons: >-
      want $ward to believe that $ward.they [is|are] loved for the voice. They want $visitors to ask for another
      song.
    questions:
      - Does a child's gift give anyone a better claim to the child?
      - How much of a childhood may be spent on a future?
