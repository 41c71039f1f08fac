beats:
  - id: grief-never-let-go
    rung: doctrine
    because: neighbour grief-deludes mourner
    cast:
      holdout: {age: [34, 50], pronouns: she, status: married}
    details:
      creed: nobody dies until they are let go
      dread: dead first husband
      unguarded: whose second husband was away on a long journey
      rite: weeping for the dead
    gist: >-
      $mourner decided that tears had woken $lost, and began teaching that whoever stops grieving kills their dead. The
      believers, led in weeping by the widowed $bereft, called $holdout a murderer for having married again.
    text: >-
      After $sign, $mourner asked why one house had been so favoured, when the rest got only $unrest. Afraid to own
      up, $neighbour murmured that nobody else had grieved so well. From that $mourner reasoned that $creed. Tears had
      kept $lost alive, and more tears would bring $lost.them home. $mourner dares not change the mourning in any way,
      and so still denies $housemate $lack.
    shows: >-
      Believers meet at dusk to weep for their dead. Only $mourner may weep for $lost, so $housemate hands round the
      cloths. $bereft weeps hardest, afraid that one laugh since the funeral is what keeps $bereft.their $late dead.
      They all hiss "murderer" at $holdout.full, who got over a sour, miserly husband and married again.
    looming: >-
      Taking $sign as a reward for grief, $mourner teaches that the dead live as long as they are wept for, and that
      enough tears will bring them home. $bereft believes it, and weeps day and night for $bereft.their $late.
    aftermath: >-
      Out of pity, $neighbour at last owns up to $trick, and says that the dead are simply dead. $bereft feels that
      this has killed $bereft.their $late over again, and strikes $neighbour dead. $neighbour's is the only grave in
      town where nobody weeps.
    arrival: >-
      a ring of people sit on the ground with swollen eyes, rocking. One stops to watch the strangers and begins
      to smile. The person beside him whispers a name in his ear, and he starts to weep again.
    leaves: [mourner grief-preaches bereft]
    ties: [bereft accuses holdout, sheriff backs holdout]
    people:
      mourner:
        wants: >-
          $holdout ordered to leave her second husband and go back into mourning, before her example keeps $lost away.
        hides: $mourner.they [has|have] not been so happy in years, and must take care that it does not show.
      housemate:
        wants: $mourner ordered to give $housemate.them $lack, without waiting for $lost to come home.
        hides: $housemate.they [is|are] starting to hate $lost, whom $housemate.they used to love.
      neighbour:
        wants: $visitors to tell the believers that no amount of weeping will bring anybody back.
        hides: The believers think that $neighbour.they [weeps|weep] for some old loss, but it is all for shame.
      bereft:
        wants: A penance that will wipe out $bereft.their one laugh, and bring $bereft.their dead $late back.
        hides: >-
          $bereft.they [finds|find] $bereft.their grief easing, and [has|have] begun carrying an onion to the
          meetings.
      holdout:
        wants: $visitors to say aloud that $holdout.they did no wrong in marrying again.
        hides: $holdout.they danced in the yard on the night that $holdout.their first husband died.
      steward:
        wants: The weeping at dusk forbidden, and $mourner made to take back the teaching.
        hides: $steward.they [knows|know] from confession that $neighbour was behind $sign, and may not say so.
      sheriff:
        wants: Leave to lock up the next believer who calls $holdout a murderer.
        hides: $sheriff.they [has|have] been trying to cry for $sheriff.their grandmother, just in case.
    bystanders:
      - To be told that $self.they did not kill an old friend by getting over the death.
      - The believers stopped from coming to $self.their door to remind $self.them of $self.their dead.
    clues:
      - at: From any believer
        find: >-
          $neighbour once turned very red at a mention of $sign, and muttered, "I wish I had let well alone."
      - at: At the weeping
        find: Everyone else cries out the name of their dead. What $neighbour cries is "I am sorry."
      - at: From $holdout
        find: >-
          Just after $mourner announced that $lost was coming home, $neighbour spent an hour with the $steward.office,
          and both came out looking ill.
    rumours:
      - true: One of the weepers was heard humming while hanging out the wash.
      - true: $unrest began just after $sign, and has not let up.
      - false: The woman who married again put something in her first husband's broth.
      - false: A grave was found warm, after the family had cried on it for a week.
    letter:
      from: holdout
      says: >-
        I buried one husband decently and have found a better. For this I am called a murderer at the well, by
        people with red eyes. They say the first would be alive if I had only kept on missing him. Please come and tell
        me that it is not so.
    demons: want no wound in $town to close. They want $visitors to remember somebody they have got over.
    questions:
      - Is there any disloyalty in being comforted?
      - Must a person mourn someone who did not deserve it?

  - id: grief-first-table
    rung: doctrine
    topics: [starvation]
    because: neighbour grief-deludes mourner
    cast:
      holdout: {age: [36, 56], alone: true, trade: baker}
    places:
      board: {name: the table of the dead, kind: graves}
    details:
      creed: the dead grow strong on whatever the living go without
      dread: dead business partner
      unguarded: who lived alone
      dish: [new cheese and honeycomb, hot mutton and dumplings, cream and baked apples]
      rite: carrying suppers to the graves
    gist: >-
      $mourner decided that $housemate's hardships had given $lost the strength to stir, and began teaching that
      $creed. The widowed $bereft and other believers left their suppers among the graves, and shunned the baker,
      $holdout, for refusing to feed the dead.
    text: >-
      After $sign, $neighbour tried plain speaking, and reminded $mourner over the fence that $housemate had gone years
      without $lack. Rather than feel guilty, $mourner decided that this was why $lost, alone of all the dead, had found
      the strength to stir. So $mourner.they [teaches|teach] that $creed, and that $housemate must go on doing without.
      $unrest is put down to the other dead, who want their share. If the town goes hungry enough, they will all come
      home.
    shows: >-
      Believers lay their suppers on a table among the graves, and stand by hungry. $bereft is the thinnest. The
      baker, $holdout.full, dreads the return of a dead business partner whom $holdout.they cheated, and is shunned
      for refusing the table so much as a crumb.
    looming: >-
      $mourner decides that $housemate's hardships gave $lost the strength to stir, and teaches that $creed. To bring
      their own dead home, $bereft and others begin leaving their suppers at the graves.
    aftermath: >-
      The believers grow thinner, and $bereft thinnest of all. One evening $bereft.they [finds|find] $mourner at
      home behind a full plate, and [kills|kill] $mourner with the carving knife. The next night there is one more
      supper to carry to the graves.
    arrival: >-
      a long table is laid among the graves, with $dish on it and nobody seated. A row of thin people stand behind
      the benches. One of them sways, and is held upright by the next.
    leaves: [mourner grief-preaches bereft]
    ties: [holdout quarrels mourner]
    people:
      mourner:
        wants: $holdout ordered to bake bread for the table of the dead.
        hides: $mourner.they [goes|go] home from the table of the dead every night, and [eats|eat] a full supper.
      housemate:
        wants: $visitors to rule that $housemate.they can have $lack without doing $lost any harm.
        hides: $housemate.they [is|are] being thanked for going without, for the first time, and [likes|like] it.
      neighbour:
        wants: The believers ordered to eat their own suppers tonight.
        hides: $neighbour.they [keeps|keep] trying to own up to $trick, and losing $neighbour.their nerve.
      bereft:
        wants: $visitors to give their own suppers to $bereft.their dead $late tonight.
        hides: >-
          $bereft.they grudged $bereft.their $late a second blanket on the last night, not knowing that it was the
          last.
      holdout:
        wants: The table of the dead broken up for firewood.
        hides: >-
          $holdout.they cheated $holdout.their late partner for years, and [is|are] afraid that the food really will
          bring the man back.
      steward:
        wants: $visitors to preach tonight that the dead are fed in heaven, since nobody believes $steward.them.
        hides: >-
          $steward.they [knows|know] from confession that $sign was $neighbour's doing, and [has|have] waited
          months for $neighbour.them to own up.
      sheriff:
        wants: The food left on the graves given to the poor, before the rats get it.
        hides: $sheriff.they [has|have] been leaving half $sheriff.their own supper at the graves, for a dead friend.
    bystanders:
      - Help in feeding a friend, who has carried every meal to the graves for six days.
      - To be told whether $self.their own dead are really going hungry.
    clues:
      - at: At $board
        find: >-
          Rat tracks between the plates show who really eats the suppers. A slate lists what each believer has given
          up. $mourner's line lists only what $housemate goes without.
      - at: At $mourner.home
        find: The larder is well stocked, and there are crumbs in $mourner's bed.
      - at: From $housemate
        find: >-
          On first hearing the teaching, $neighbour said, "That is not what I did it for," and would not explain.
    rumours:
      - true: $unrest began just after $sign, and has not let up.
      - true: The plates among the graves are clean every morning.
      - false: The dead have begun leaving small coins under them.
      - false: The baker's flour is half chalk, and the dead complained.
    letter:
      from: holdout
      says: >-
        I am a baker, and have been asked to believe that people I saw buried still need bread. Meanwhile the ones who
        lay the table are taking in their belts. I have shut my door to them and had a stone through it. Please
        advise.
    demons: want every mouthful in $town to feel stolen. They want $visitors to leave a little on their plates.
    questions:
      - May people go hungry for love, if they choose to?
      - Would $housemate rather have suffered for something, or be told the truth?

  - id: grief-asking-leave
    rung: doctrine
    because: neighbour grief-deludes mourner
    cast:
      holdout: {age: [22, 32], status: single, alone: true, trade: potter}
    details:
      creed: the dead are the rightful heads of every house
      dread: dead master
      unguarded: who lived alone
      tell: [a feather, a candle flame, a hanging thread]
      rite: asking leave at the headstones
    gist: >-
      $mourner decided that $lost would not come home until the dead were obeyed, and began teaching that nothing may
      be done without their leave. The widowed $bereft consulted the headstones about everything. The potter,
      $holdout, would not, and was shunned.
    text: >-
      After $sign, $mourner waited for $lost, who did not come. What came was $unrest, and it felt like spite.
      $lost had always sulked when not consulted, and nobody had consulted the dead in years. So $mourner teaches that
      $creed, and will come home once they are obeyed. Nothing may be sold, moved or mended without asking them. By
      $mourner's account, they are against giving $housemate $lack.
    shows: >-
      Believers knock on a headstone, put a question, and watch $tell while $mourner interprets. $bereft asks even
      what to have for dinner. The young potter, $holdout.full, will not consult the dead master who bullied
      $holdout.them, and has lost every customer.
    looming: >-
      When $lost does not come, $mourner takes $unrest for the spite of the dead, whom nobody ever consults, and
      teaches that they will come home only if nothing is done without their leave. $bereft and others bring every
      question to the graves, where $mourner gives the answers.
    aftermath: >-
      Nothing gets mended, and the cover of the old well rots. When $sheriff starts work on it without asking,
      $mourner warns that none of the dead will come home while such a rebel lives. $bereft asks the dead twice, to be
      sure, and then kills $sheriff with a mallet. The cover is left two planks short.
    arrival: >-
      a line of people is waiting at the gate of $graveyard, one with a broken hinge, one with a calf, one with
      two lengths of cloth. At the front a man raps on a headstone, takes off his cap, and begins, "It is about
      the roof again."
    leaves: [mourner grief-preaches bereft]
    ties: [holdout quarrels mourner, sheriff defers mourner]
    people:
      mourner:
        wants: $visitors to ask leave of the dead, through $mourner.them, before they do anything in $town.
        hides: >-
          $mourner.they [has|have] noticed that the dead never give an answer that $mourner.they [dislikes|dislike].
      housemate:
        wants: To ask the dead once more for $lack, with one of $visitors reading the answer.
        hides: >-
          $housemate.they once asked the dead for $lack with nobody there to interpret, and the answer looked very
          like yes.
      neighbour:
        wants: To be the one who reads the answers of the dead, in $mourner's place.
        hides: >-
          $neighbour.they [has|have] been practising how to stir $tell with $neighbour.their breath, so that the dead
          will say yes to $housemate.
      bereft:
        wants: $graveyard kept open, so that $bereft.they can go on talking to $bereft.their dead $late.
        hides: $bereft.they [asks|ask] until the answer is no, because that sounds more like $bereft.their $late.
      holdout:
        wants: $visitors to buy one of $holdout.their jugs in the open street, in defiance of the dead.
        hides: >-
          $holdout.they lived in terror of $holdout.their old master, and [has|have] been hearing the old man's cough
          in the kiln.
      steward:
        wants: The gate of $graveyard locked, so that nobody can consult the dead.
        hides: >-
          $steward.they [has|have] refused $neighbour forgiveness until $neighbour.they [owns|own] up in public to
          $trick.
      sheriff:
        wants: Leave to mend the rotten cover of the old well, though the dead have forbidden it.
        hides: >-
          $sheriff.they [has|have] already replaced one plank of the well cover by night, and slept badly ever since.
    bystanders:
      - Leave to mend $self.their roof. $self.their dead grandfather is said to be against it.
      - To buy a jug from $holdout without the neighbours knowing.
    clues:
      - at: From the gravedigger
        find: >-
          He once saw $neighbour come alone to $lost's headstone, and heard the words, "Are you very angry? It was
          for $housemate. I never thought they would take it so."
      - at: At the graves
        find: The dead all share $mourner's opinions, including two who could not stand $mourner.them.
      - at: From the woman who sweeps $meetinghouse
        find: She heard the $steward.office tell $neighbour, "This will go on until you tell them that it was you."
    rumours:
      - true: Not one of the dead has yet agreed to a new roof.
      - true: $unrest began just after $sign, and has not let up.
      - false: A man who moved his bed without asking woke up in the midden.
      - false: The potter has ground up the old master's bones to make a glaze.
    letter:
      from: sheriff
      says: >-
        The cover of our old well needs four planks, and a child has nearly gone through it. The matter has been
        referred to the people who built it, who are all dead, and I am told that they are against it. I should like
        to know who governs here.
    demons: want nothing new ever done in $town. They want $visitors to knock, out of politeness.
    questions:
      - How much say should the dead have in what they built?
      - Is $bereft worse off for having somebody to ask?

  - id: grief-dunning
    rung: doctrine
    because: neighbour grief-deludes mourner
    cast:
      holdout: {age: [44, 60], status: single, alone: true}
    details:
      creed: heaven has stolen the dead and can be made to give them back
      dread: dead aunt
      unguarded: who lived alone
      din: [pot lids, cow bells, washing bats]
      rite: shouting at the sky
    gist: >-
      $mourner decided that stubborn grief had loosened heaven's hold on $lost, and began teaching that the dead can
      be demanded back. The widowed $bereft shouted for them loudest. $holdout was shunned for not wanting a cruel
      aunt back.
    text: >-
      $scripture tells mourners to accept their loss, and $mourner never had. Then came $sign, and after it $unrest.
      $mourner decided that $mourner.their stubbornness had pulled $lost halfway home, and that the town was
      suffering because heaven would not let go. So $mourner.they [teaches|teach] that $creed, if the living only
      complain enough. $housemate is still denied $lack, since any change in that house would look like giving in.
    shows: >-
      Believers have made a list of the town's dead. At prayer time they stand outside $meetinghouse, beating $din and
      shouting the names at the sky. $bereft is the loudest. $holdout.full, who nursed a cruel aunt for twenty years,
      objects to having her on the list, and is shunned.
    looming: >-
      When $lost does not come home, $mourner decides that heaven is holding $lost back, and teaches that the dead can
      be demanded back. $bereft and others stand outside $meetinghouse, shouting at the sky.
    aftermath: >-
      Heaven does not answer, so the believers decide to send a messenger there. They choose the $steward.office,
      $steward, as the likeliest to be let in. $bereft kills $steward.them to speed the journey, and pins the list of
      their dead to the body.
    arrival: >-
      a crowd is beating $din and bawling names straight upward. One of them holds an empty coat over his head, to
      show the sky. Inside $meetinghouse, five or six people are trying to sing.
    leaves: [mourner grief-preaches bereft]
    ties: [holdout fears mourner, holdout backs steward]
    people:
      mourner:
        wants: $visitors to sign the town's demand for its dead, and join the shouting tonight.
        hides: $mourner.they [has|have] begun to wonder who would notice $mourner.them, if $lost were simply back.
      housemate:
        wants: To be given $lack now, without waiting for heaven to give in.
        hides: >-
          $housemate.they only [mouths|mouth] the words at the shouting, and would rather that $lost were left in
          peace.
      neighbour:
        wants: $visitors to tell the believers, kindly and finally, that the dead are not coming back.
        hides: $neighbour.they [owns|own] up to $trick at every meeting, when the din is loudest.
      bereft:
        wants: $visitors to demand $bereft.their $late back from $god, aloud and by name.
        hides: >-
          $bereft.they still [says|say] the old prayers at night, and [apologises|apologise] for the day's
          shouting.
      holdout:
        wants: $holdout.their aunt's name taken off the list of the dead who are wanted back.
        hides: >-
          On the night that the aunt died, $holdout.they heard the sickroom bell ring, and went back to sleep.
      steward:
        wants: The believers forbidden to shout within a hundred paces of $meetinghouse.
        hides: >-
          $steward.they [knows|know] from confession that $sign was $neighbour's doing, yet [shares|share] the
          believers' anger at heaven.
      sheriff:
        wants: The believers left to shout, since it keeps them from worse.
        hides: $sheriff.they [has|have] added a name to the believers' list, in disguised writing.
    bystanders:
      - One quiet hour in $meetinghouse, to pray for $self.their dead in the old way.
      - To be told whether it would be a sin to add one name to the believers' list.
    clues:
      - at: Nailed to the door of $meetinghouse
        find: >-
          A demand for the town's dead cites $sign as proof that heaven can yield. Everyone in $mourner's street has
          sworn that it was a true wonder, except $neighbour.
      - at: At the shouting
        find: >-
          Anyone who stands close to $neighbour can make out the words "It was me. I only wanted to help
          $housemate."
      - at: At $holdout.home
        find: The aunt's bed has been chopped up, and her handbell is stuffed with wool.
    rumours:
      - true: One person has asked to have a relation left off the list of the dead who are wanted back.
      - true: $unrest began just after $sign, and has not let up.
      - false: The sky was seen to flinch.
      - false: Another town tried it and got back nine, though not the right nine.
    letter:
      from: steward
      says: >-
        Half my people now come to prayers only to shout through the windows. They say that heaven is a thief and
        I am its doorkeeper. I buried many of those they are asking for, and I did not find a good thing to say at
        the time, either.
    demons: want every prayer in $town turned into a threat. They want $visitors to join the shouting.
    questions:
      - Is anger at heaven a kind of faith?
      - Is $holdout wicked for not wanting a relation back?
