beats:
  - id: fostering-well-brought-up
    rung: pride
    themes: [roles]
    tests: [promises, family]
    cast:
      keeper: {age: [42, 56], status: widowed, children: none}
      claimant: {age: [30, 42], status: widowed, unlike: keeper}
      ward: {is: child of claimant, age: [9, 11], only: true, lives_with: keeper, unlike: keeper}
    details:
      keepsake: [a wooden horse, a rag rabbit, a willow whistle]
    gist: >-
      $keeper fostered little $ward while the child's $claimant.parent, $claimant, worked off a debt. $keeper was so
      admired for it that $keeper.they would not give the child back.
    text: >-
      Widowed and in debt, $claimant.full went away to work for four years. $keeper.full took in $claimant's
      $ward.child $ward, and promised to give $ward.them back. $keeper turned a wild little $ward.youth into the
      best-mannered child in $town, and grew used to being praised for it. At the homecoming dinner, $claimant
      laughed and told the child to forget the spoon and eat with $ward.their fingers.
    shows: >-
      $keeper saw $keeper.their work being undone, announced that $ward was not ready to go, and shut the door. The
      $steward.office thought it a pity to spoil such a child, and let it stand. $claimant took a house across town,
      and for a year aired a small bed that nobody slept in.
    arrival: >-
      a very clean child is being led along the street. A $claimant.person in working clothes steps off the path and
      holds out both arms. The child makes a perfect bow, says "Good day, neighbour," and is led on.
    leaves: [keeper fostering-shuts-out claimant]
    ties: [keeper tends ward, steward backs keeper, sheriff pities claimant]
    people:
      keeper:
        wants: A ruling that $ward stays with $keeper.them, as the one who has done best by the child.
        hides: $keeper.they stopped reading $claimant's letters aloud after the first year.
        excuse: >-
          $keeper sat up through every fever for four years, and was expected to hand the child over after dinner.
      claimant:
        wants: $ward brought home to $claimant.them tonight, as was promised.
        hides: >-
          $claimant.they paid off the debt in three years, and stayed away a fourth because $claimant.they liked
          being free.
      ward:
        wants: To be told what to call $keeper and $claimant, so that neither of them is hurt.
        hides: >-
          $ward.they [keeps|keep] $keepsake that $claimant made, hidden up the chimney, and [eats|eat] with
          $ward.their fingers when alone.
      steward:
        wants: $claimant persuaded to leave the child with $keeper for one more year.
        hides: $steward.they witnessed $keeper's promise, and [has|have] been claiming not to recall it.
      sheriff:
        wants: $claimant told to stop standing outside $keeper's house at night, before it comes to an arrest.
        hides: $sheriff.they [has|have] shown $claimant which window is the child's.
    bystanders:
      - A promise that $self.they will get back $self.their own niece, who is being fostered in the next town.
      - $ward left with $keeper. $self.they [remembers|remember] how the child ran wild before.
    clues:
      - at: In the linen chest at $keeper.home
        find: >-
          There are four years of letters from $claimant to the child, each with a little silver in it. Only the
          first year's have been opened.
      - at: At $claimant.home
        find: >-
          The small bed is made up fresh every week. The nightshirt on it was a homecoming present, and $ward has
          outgrown it unworn.
      - at: From the neighbours
        find: >-
          They all hold $ward up as an example. Pressed, they remember that $keeper promised to give the child back.
    rumours:
      - true: The best-behaved child in town has been seen with soot up one arm.
      - false: That child was sold outright, and there is a paper to prove it.
      - false: The one who came back was in prison all those years.
    letter:
      from: claimant
      says: >-
        I left my $ward.child $ward with $keeper while I worked off a debt, and now I have come home. Everyone tells
        me how well the child has been raised, and I can see that it is so. I only want to know whom to ask for my
        child back.
    demons: >-
      want $ward to grow ashamed of $ward.their $claimant.parent. They want $visitors to be charmed by good manners.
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
      ward: {is: child of keeper, age: [8, 9], only: true, unlike: keeper}
    details:
      keepsake: [a straw doll, a walnut-shell boat, a patchwork ball]
      perch: [a cart tail, a stile, the top of a wall]
    gist: >-
      Hurt in a fall at the fair, little $ward ran past $ward.their $keeper.parent, $keeper, to $claimant, who had
      fostered $ward.them. Humiliated, $keeper shut $claimant out of the child's life.
    text: >-
      Newly widowed, $keeper.full could not bear to look at $keeper.their baby, so $claimant.full took $ward in for
      six years. Then $keeper rallied, fetched the $ward.youth home, and boasted that the child had never once
      looked back. One day at the fair $ward fell off $perch. $keeper knelt with open arms before the whole town,
      and the child ran past $keeper.them, to $claimant.
    shows: >-
      $keeper sent round a bag of money for six years' board, with word that the acquaintance was closed. $claimant
      was forbidden to call or even to wave, and $ward learned not to cry.
    arrival: >-
      a child with a splinter is walking down the middle of the street, holding the finger up and carefully not
      crying. Behind a fence, an ageing $claimant.person has taken out a needle, and is putting it away again.
    leaves: [keeper fostering-shuts-out claimant]
    ties: [ward defers keeper, steward backs keeper, sheriff befriends claimant]
    people:
      keeper:
        wants: $claimant told to move to another town, so that $keeper.their $ward.child can forget $claimant.them.
        hides: >-
          $keeper.they [listens|listen] at the bedroom door to learn $claimant's songs, which the child sings in the
          dark.
        excuse: >-
          $keeper had already missed six years of $ward's life, and the child could not settle while $claimant kept
          offering to take $ward.them back.
      claimant:
        wants: One afternoon a week with $ward, beginning today.
        hides: All through those six years, $claimant.they hoped that $keeper would never get better.
      ward:
        wants: $visitors to tell $keeper that $ward.they ran the wrong way at the fair by mistake.
        hides: $ward.they [has|have] been practising falling down, so as to run to $keeper next time.
      steward:
        wants: $claimant ordered to keep away from the child, since blood comes first.
        hides: >-
          $steward.they preached that a child always knows its own, the week before the fair, and [is|are] still
          smarting.
      sheriff:
        wants: $keeper made to go to $claimant's door and say thank you.
        hides: $sheriff.they delivered the bag of money, and [has|have] been ashamed ever since.
    bystanders:
      - Somebody to call on $claimant, who has not answered $self.their knock in a week.
      - Leave to carry messages between $claimant and the child, which $keeper has forbidden.
    clues:
      - at: In the doorway of $claimant.home
        find: >-
          Six years of $ward's growth are notched up the frame. The bag of board money from $keeper, still
          sealed, is used as a doorstop.
      - at: At $keeper.home
        find: >-
          A list of things that $ward likes is pinned inside the larder. Most are crossed out, with "only the way
          $claimant does it" beside them.
      - at: From anyone who was at the fair
        find: $keeper stayed kneeling a good while after the child ran past, and somebody laughed.
    rumours:
      - true: There is a child here who has not cried since the fair.
      - false: The old foster parent tried to carry the child off at the fair.
      - false: That baby died, and the one that was handed back is somebody else's.
    letter:
      from: sheriff
      says: >-
        My friend $claimant raised a neighbour's baby for six years and has been paid off like a hired hand. It is
        all lawful. Neither my friend nor the child looks right to me, and I cannot arrest anybody for that.
    demons: want $ward to learn to run to nobody. They want $visitors to say that blood is blood.
    questions:
      - What is owed to someone who did your loving for you when you could not?
      - May one love be starved for a while, to give another a chance?

  - id: fostering-chief-mourner
    rung: pride
    themes: [love]
    tests: [family, promises]
    cast:
      keeper: {age: [58, 70], status: widowed, trade: none}
      lost: {is: child of keeper, age: [31, 38], dead: true, unlike: claimant}
      ward: {is: child of lost, age: [8, 11], only: true, lives_with: keeper, unlike: keeper}
      claimant: {age: [30, 42], status: married, children: none, unlike: keeper}
    details:
      keepsake: [a red knitted cap, a painted top, a yellow ball]
      wait: [ten months, seven months, a year less a week]
    gist: >-
      Old $keeper took $keeper.their orphaned grandchild $ward away from $claimant, the step$claimant.parent who had
      raised $ward.them, because $claimant married again too soon.
    text: >-
      $ward was a baby when $ward.their widowed $lost.parent, $lost, married $claimant, who did most of the raising
      from then on. Three years ago $lost died. $lost.their $keeper.parent, $keeper.full, mourned as nobody in $town
      ever had, and kept count of who else was still at it. When $claimant married again after $wait, $keeper offered
      to mind $ward for the wedding day, and never gave $ward.them back.
    shows: >-
      $ward was dressed in black and taken to the grave daily. $claimant, being no blood kin, was not let past the
      door. Presents left on the step were put out with the ashes.
    arrival: >-
      an old $keeper.person and a child, both in black, are scrubbing a gravestone that is already clean. Outside
      the wall a $claimant.person walks slowly past, watching them, and then turns and walks slowly back.
    leaves: [keeper fostering-shuts-out claimant]
    ties: [keeper mourns lost, claimant fostering-step-parent ward, steward defers keeper, sheriff pities ward]
    people:
      keeper:
        wants: A ruling that $claimant is no kin to $ward, and has no right to see the child.
        hides: $keeper.they can no longer call up $lost's face, except by looking at the child.
        excuse: >-
          $keeper had nothing else left of $lost, and feared that the child would be taught to forget. $claimant had
          already stopped saying the name.
      claimant:
        wants: $ward sent home to live with $claimant.them tonight.
        hides: $claimant.they had half agreed to the new marriage before $lost was dead.
      ward:
        wants: To be told how much longer $ward.they [has|have] to be sad.
        hides: $keeper threw out $keepsake that $claimant made. $ward rescued it, and keeps it under the mattress.
      steward:
        wants: $claimant persuaded to give up the child quietly, out of respect for $keeper's grief.
        hides: >-
          $lost left a last note about the child. $steward hid it in the register, sooner than have to judge by it.
      sheriff:
        wants: $ward let out to play with the other children, whoever has the keeping of $ward.them.
        hides: >-
          $sheriff.they [has|have] twice found the child on the road to $claimant's at night, and not reported it.
    bystanders:
      - $keeper told to stop rebuking $self.them for laughing in the street.
      - Leave to give $ward a coat that is not black.
    clues:
      - at: In the register at $meetinghouse
        find: >-
          Tucked in at the page of $lost's burial is a note in $lost.their own sickbed scrawl. It says, "$ward to
          stay with $claimant, unless it would break my $keeper.parent's heart."
      - at: At $keeper.home
        find: A slate lists everyone who came to the funeral, and the date on which each was first heard to laugh.
      - at: From the other children
        find: They used to call for $ward, but $keeper would only hand them a cloth and a bucket for the grave.
    rumours:
      - true: There was a dying wish about that child, and it was never read out.
      - false: The new couple want the child only for the bit of land that comes too.
      - false: The ghost walks if that grave is missed for a day.
    letter:
      from: claimant
      says: >-
        I taught $ward to walk and talk, and am told that we are not related. It is true that I married again. I did
        not know I was choosing, and nobody will tell me how long would have been enough.
    demons: >-
      want $ward kept at the graveside until $ward.they [is|are] grown. They want $visitors to respect such grief.
    questions:
      - Does a step-parent stop being one at the funeral?
      - Should a child be asked to be the comfort of someone who has no other?

  - id: fostering-turn-about
    rung: pride
    themes: [roles]
    tests: [promises, greater-good]
    cast:
      keeper: {age: [40, 58], status: single}
      claimant: {age: [38, 56], status: widowed, children: none, unlike: keeper}
      ward: {age: [8, 12], lives_with: keeper, unlike: keeper, trade: foundling}
    details:
      keepsake: [a cork float, a horn cup, a carved fish]
      cradle: [a feed trough, a bread basket, a dry rain barrel]
    gist: >-
      $keeper and $claimant shared the raising of a foundling, $ward. Then $keeper grew vain of the child's singing,
      and shut $claimant out to protect the voice.
    text: >-
      $keeper.full and $claimant.full found a baby in $cradle, picked the name $ward.full out of a book, and promised
      to raise $ward.them turn about, a month in each house. It worked for years. Then $ward proved to have a
      marvellous voice, and $keeper, who led the singing at $meetinghouse and had never been more than adequate, was
      admired at last as the teacher. On the eve of a great feast $claimant took $ward a long way off to fish, and the
      $ward.youth came back hoarse.
    shows: >-
      $keeper declared that such a gift could not be risked, and kept $ward at home to practise. $claimant came on
      the first of every month, and was left standing at the gate.
    arrival: >-
      a child's voice is going up and down a scale behind closed shutters, so sweetly that the horses slow. A
      $claimant.person stands at the gate with two fishing rods, one of them short.
    leaves: [keeper fostering-shuts-out claimant]
    ties: [keeper teaches ward, claimant quarrels keeper, steward backs keeper, sheriff pities claimant]
    people:
      keeper:
        wants: To be released from $keeper.their promise to share $ward.
        hides: >-
          $keeper.they burned a singing school's offer to take the child, because it did not ask for the teacher
          too.
        excuse: >-
          The voice was a foundling's only fortune, and easily spoiled. $keeper put by for $ward every coin that it
          earned.
      claimant:
        wants: All $claimant.their missed months with $ward paid back in a row, starting tonight.
        hides: $claimant.they [hates|hate] the singing, and kept the child out in the rain on purpose.
      ward:
        wants: One day's fishing, without $keeper being told whose idea it was.
        hides: >-
          $ward.they used to love singing, and now [gets|get] through it by gripping $keepsake that $claimant made.
      steward:
        wants: $ward left with $keeper, and in good voice, until after the next feast day.
        hides: $steward.they [has|have] seen the collection triple since strangers began coming to hear the child.
      sheriff:
        wants: The agreement to share the child written down, and enforced like any other.
        hides: $sheriff.they found the baby first, and walked on, hoping that somebody else would.
    bystanders:
      - $ward allowed to come and sing once to a dying friend of $self.theirs.
      - The practising stopped by nightfall. $self.they can hear the child crying between the scales.
    clues:
      - at: In the porch of $meetinghouse
        find: >-
          The months are chalked up for years back, with $keeper and $claimant taking turns. Then $keeper's name
          runs on alone.
      - at: In the grate at $keeper.home
        find: >-
          A half-burned letter from a singing school offers $ward a place, and regrets that there is none for the
          teacher.
      - at: From the singers
        find: >-
          They used to mimic $keeper's singing, and were overheard. Nobody has done it since $ward became the pride
          of the town.
      - at: From $ward
        find: It poured on the day of the fishing trip. There was a barn close by, but $claimant would not go in.
    rumours:
      - true: A letter with a seal came about the singing child, and was never answered.
      - false: The foundling is some great person's heir, and one of the two has found out.
      - false: The singing child once nearly drowned on a fishing trip.
    letter:
      from: steward
      says: >-
        We have a foundling here whose singing you must hear. You may be stopped at the gate by someone with a
        grievance. There was an agreement to share the child, I admit, but it was made before we knew what we had.
    demons: >-
      want $ward to believe that $ward.they [is|are] loved only for the voice. They want $visitors to ask for
      another song.
    questions:
      - Does a child's gift give anyone a better claim to the child?
      - How much of a childhood may be spent on a future?
