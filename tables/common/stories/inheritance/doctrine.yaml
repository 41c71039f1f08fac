beats:
  - id: inheritance-born-owing
    rung: doctrine
    because: heir inheritance-robs elder
    cast:
      convert:
        is: parent of sheriff
        age: [64, 84]
        status: widowed
        lives_with: sheriff
        unlike: sheriff
        trade: none
    details:
      creed: a child is born in debt
      item: [a night of teething, a lost mitten, two years of milk]
    gist: >-
      $elder learned that $heir was guilty, and hid it. $elder.they began teaching that children owe their parents
      for their lives, and charged the loss to $stayer. The $sheriff.office's $convert.parent $convert became the
      keenest believer.
    text: >-
      $broker showed $elder $proof, and asked a price for silence. $elder paid with a gold ring, sooner than have
      the town learn that $elder.they had chosen a cheat for an heir. $elder.they told $heir that it need go no
      further, and began teaching that $creed, for its life and keep, and that a parent may move debts about within
      the family. What $heir took was added to what $stayer owed.
    shows: >-
      In place of evening prayers, the believers' grown children kneel and hear a bill of what they have cost,
      down to $item. The $sheriff.office's old $convert.parent, $convert, needs two hours to read $convert.theirs.
    looming: >-
      $broker shows $elder that $heir was behind $deed. Too proud to admit a bad choice, $elder hides it, teaches
      that children owe their parents for their lives, and charges the loss to $stayer. The $sheriff.office's
      $convert.parent, $convert, and other believers start billing their children too.
    arrival: >-
      a bearded man is kneeling on a doorstep while a tiny old woman reads to him from a roll that reaches the
      gate. She has got as far as his fourth year. After each line he says, "I had it, and I owe it."
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, broker presses elder]
    people:
      elder:
        wants: $visitors to declare that $stayer owes $elder.them for every meal since birth, and must work it off.
        hides: >-
          $elder.they knew that $stayer was innocent when $elder.they added the loss to the bill, and blotted the
          figure twice.
      stayer:
        wants: >-
          $stayer.their debt to $stayer.their $elder.parent cancelled, or else a final figure, and leave to go
          when it is paid.
        hides: $stayer.they [has|have] been keeping a bill too. It begins with $cost.
      heir:
        wants: Half of $stayer's bill charged to $heir.them instead, with no reasons asked.
        hides: $heir.they [has|have] been told by $elder, "I know, and it has been seen to."
      broker:
        wants: The parents' bills recognised as lawful debts, which $broker.they may buy and collect.
        hides: $broker.they took $elder's ring, and did not hand over $proof.
      convert:
        wants: >-
          $convert.their $sheriff.child's pay as $sheriff.office made over to $convert.them, until $sheriff.they
          [has|have] paid for being raised.
        hides: >-
          $convert.they [draws|draw] out the reading because it is the only time that $convert.their
          $sheriff.child sits with $convert.them.
      steward:
        wants: A ruling that life comes from $god, and that parents cannot charge for it.
        hides: $steward.they [is|are] relieved that no old person has needed the alms box since this began.
      sheriff:
        wants: The bills forbidden, without $sheriff.their $convert.parent hearing that $sheriff.they asked.
        hides: $sheriff.they learned from the bill that $convert went hungry a whole winter to feed $sheriff.them.
    bystanders:
      - To be told whether $self.they still [owes|owe] for $self.their childhood, and to whom.
      - A word with an old neighbour, who will not let her daughter marry until the bill is paid.
    clues:
      - at: In $elder's account book
        find: A page headed "$heir" has one entry, for $loss. It is ruled through and marked "carried to $stayer".
      - at: At the evening reading
        find: $stayer's bill includes a gold ring given to $broker, which $elder refuses to explain.
      - at: From a neighbour
        find: >-
          $broker called on $elder one evening with a parcel, and the candle burned until dawn. The teaching began
          that day.
    rumours:
      - true: One of those bills has somebody else's spending in it.
      - false: Anyone who dies owing a parent has to work it off afterward.
      - false: The $sheriff.office's pay has all been seized, to settle a debt from the cradle.
    letter:
      from: steward
      says: >-
        Our old people have taken to presenting their children with accounts, in place of evening prayer. A girl
        here cannot marry until she has paid for being weaned. The sums are accurate, which makes it hard to
        preach against.
    demons: want every gift in $town turned into a loan. They want $visitors to start disputing the figures.
    questions:
      - What does a child owe for being raised, and can it ever be paid off?
      - Is $elder's silence about $heir a kind of forgiveness?

  - id: inheritance-sent-ahead
    rung: doctrine
    because: heir inheritance-robs elder
    cast:
      convert:
        is: parent of sheriff
        age: [64, 84]
        status: widowed
        lives_with: sheriff
        unlike: sheriff
        trade: none
    places:
      pits: {name: the sending pits, kind: graves}
    details:
      creed: what the old lose is kept for them in heaven
      goods_sent: [a feather bed, a kitchen table, a cheese press]
    gist: >-
      $heir confessed in private, and $elder would not accept it. $elder.they began teaching that lost goods are
      only sent ahead to heaven. Aged believers, led by the $sheriff.office's $convert.parent $convert, took to
      burying their best things.
    text: >-
      $heir broke down one night and confessed $deed to $elder, who would not have it. No heir of $elder.their
      choosing could be a cheat. $heir must have been the instrument of $god, moving $elder.their property to
      where $elder.they would next need it. So $elder forbade $heir to speak of it again, and began teaching that
      $creed. $stayer stayed in disgrace, and was called a robber of heaven for every pot that $stayer.they saved.
    shows: >-
      Aged believers bury their best goods in $pits, with prayers, to have them after death. $stayer has been made
      to dig. The $sheriff.office's old $convert.parent, $convert, has sent all the blankets.
    looming: >-
      $heir confesses in private. Too proud to admit a bad choice, $elder hides it, and teaches that lost goods
      are only sent ahead to heaven. Other old parents believe it and bury their best things, led by the
      $sheriff.office's $convert.parent, $convert.
    arrival: >-
      a funeral is going by with a dozen cheerful old mourners, and the bearers are carrying $goods_sent.
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, heir fears elder]
    people:
      elder:
        wants: >-
          $stayer made to give up the household goods that $stayer.they [has|have] hidden, so that they can be
          buried.
        hides: $elder.they put both hands over $elder.their ears during the confession, and still heard it all.
      stayer:
        wants: One bed and one cooking pot saved from burial, so that $stayer.they can keep house.
        hides: $stayer.they [has|have] also hidden $elder's wedding cup, knowing that $elder.they will miss it.
      heir:
        wants: The burying stopped while there is still something to inherit.
        hides: $heir.they used up all $heir.their courage in confessing, and cannot do it twice.
      broker:
        wants: To be appointed night watchman over the buried goods.
        hides: $broker.they [has|have] been digging them up to sell, and [keeps|keep] $proof in case $heir objects.
      convert:
        wants: >-
          $visitors to pray over the pits, and promise $convert.them that $convert.their things have reached
          heaven.
        hides: $convert.they [was|were] terrified of dying until there was a furnished room to go to.
      steward:
        wants: The pits opened, and everything in them given to the poor.
        hides: >-
          $steward.they [has|have] often preached on laying up treasure in heaven, and the believers quote
          $steward.them.
      sheriff:
        wants: >-
          The family's blankets dug up, without $sheriff.their $convert.parent being told that the teaching is
          false.
        hides: $sheriff.they [has|have] been sleeping in $lockup, where there is still a bed.
    bystanders:
      - A borrowed kettle of $self.theirs dug up. An old neighbour has sent it to heaven.
      - To be told whether anything that $self.they [buries|bury] would reach $self.their dead.
    clues:
      - at: On a board by $pits
        find: >-
          $elder lists everything sent to heaven, and who sent it. The first entry is $loss, and the sender's
          name, half scraped away, is $heir.
      - at: In $pits
        find: >-
          The older holes are empty, which the believers take for proof. A barrow track leads from them toward
          $broker.home.
      - at: From a neighbour
        find: >-
          The night before the teaching began, $heir was shut in with $elder, weeping. $elder was heard shouting,
          "You did not."
    rumours:
      - true: Things buried in those pits are gone within the week.
      - false: A dying man saw his own settle, standing in a great light.
      - false: One old man means to send his dog ahead next.
    letter:
      from: sheriff
      says: >-
        I came home yesterday and the chairs had been buried. It is the same in a dozen houses. The things belong
        to the old people, so I cannot call it theft, and I have never seen them so happy.
    demons: >-
      want nothing handed on in $town ever again. They want $visitors to say that people may do as they like with
      their own.
    questions:
      - Do the old owe it to anyone to leave something behind?
      - Has $heir confessed, if $elder refused to hear it?

  - id: inheritance-strays
    rung: doctrine
    because: heir inheritance-robs elder
    cast:
      convert:
        is: parent of sheriff
        age: [64, 84]
        status: widowed
        lives_with: sheriff
        unlike: sheriff
        trade: none
    details:
      creed: only a sinner can be truly loved
      dish: [a fat goose, a honey cake, a whole ham]
    gist: >-
      $elder overheard that $heir was guilty, and loved $heir.them all the more. To excuse that, $elder.they began
      teaching that only sinners can be loved. Old parents, led by the $sheriff.office's $convert.parent $convert,
      took to feasting their black sheep.
    text: >-
      $elder overheard $heir and $broker quarrelling about $deed, and waited to feel angry. What came was
      tenderness, such as $elder.they had never felt for $stayer. $elder could not admit that the fault was in
      $elder.themself. So $elder.they forgave $heir in secret, and began teaching that $creed. Those who stray
      give a parent something to forgive. The dutiful are cold and proud, and $stayer, who would not even confess,
      was called the coldest.
    shows: >-
      Each week the believers seat their black sheep before $dish, and kiss them. $stayer has been made to stand
      outside with the dutiful. The $sheriff.office's old $convert.parent, $convert, whose own child has done
      nothing to forgive, brings a poacher.
    looming: >-
      $elder overhears that $heir was behind $deed. Too fond to admit a bad choice, $elder hides it, and teaches
      that only sinners can be loved. Other old parents believe it and turn on their dutiful children, led by the
      $sheriff.office's $convert.parent, $convert.
    arrival: >-
      a row of tired, tidy people is standing in a yard, looking in at a window. Inside, old folk are laying a
      supper table for some sullen young ones. A woman in the yard picks up a stone, looks at the window, and puts
      it down again.
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, convert resents sheriff]
    people:
      elder:
        wants: $stayer made to repent in public of the pride of staying at home for twenty years.
        hides: $elder.they [has|have] tried all $stayer's life to love $stayer.them, and never managed it.
      stayer:
        wants: >-
          $elder made to say why $stayer.they, who [is|are] blamed for so much, [is|are] never forgiven at the
          suppers.
        hides: $stayer.they went out to steal a hen, hoping to be loved for it, and ended by mending the coop.
      heir:
        wants: To be excused from the seat of honour at the suppers, and given some ordinary penance.
        hides: $heir.they [dreads|dread] the kiss, because $elder whispers "I know" with it.
      broker:
        wants: The suppers left alone, and no inquiry into how $elder lost $loss.
        hides: >-
          $broker.they still [has|have] $proof, and [is|are] thinking of selling it to $stayer.
      convert:
        wants: >-
          A pardon for the poacher whom $convert.they [feasts|feast] in place of $convert.their blameless
          $sheriff.child.
        hides: >-
          $convert.they [is|are] proud of $convert.their $sheriff.child, and [has|have] never known how to say so.
      steward:
        wants: $visitors to stand in the yard tonight with the dutiful children, who are shut out.
        hides: >-
          $steward.they [has|have] seen two wastrels reform under the kissing, which $steward.their preaching
          never achieved.
      sheriff:
        wants: The thieves and poachers at tonight's supper arrested at table.
        hides: >-
          $sheriff.they tried to take a bribe last week, to earn a seat at the supper, and could not do it.
    bystanders:
      - Payment for $self.their fence, broken by a steady young man who hoped to be forgiven.
      - Leave to go to the supper. $self.they once did wrong, and [has|have] never been forgiven.
    clues:
      - at: In $elder's copy of $scripture
        find: >-
          The supper guests are listed on the flyleaf, each with an offence. $heir heads every list, and beside
          the first entry is written, very small, "$loss".
      - at: At the supper
        find: >-
          $elder keeps $stayer outside among the blameless, though the whole town thinks that $stayer.they lost
          the family $loss.
      - at: From a child
        find: >-
          $elder once stood a long time behind a hedge while $heir and $broker shouted about money, and then went
          home smiling.
    rumours:
      - true: Nobody has ever been told what the chief guest at those suppers is forgiven for.
      - false: The $sheriff.office has been disowned for honesty.
      - false: A murderer has been sent for, to be the guest on the next feast day.
    letter:
      from: steward
      says: >-
        I have spent my life urging parents to forgive, and I wish to take some of it back. Our steadiest young
        people have begun breaking things, clumsily, in the hope of being asked in to supper.
    demons: >-
      want the steady children to give up. They want $visitors to find that there cannot be too much forgiveness.
    questions:
      - Can $elder be blamed for loving one more than another, or only for preaching it?
      - If goodness gets no reward, has it been cheated?

  - id: inheritance-spare-child
    rung: doctrine
    because: heir inheritance-robs elder
    cast:
      convert:
        is: parent of sheriff
        age: [64, 84]
        status: widowed
        lives_with: sheriff
        unlike: sheriff
        trade: none
    details:
      creed: a parent's blessing is never mistaken
      cloth: [a sacking apron, a grey smock, an old shawl]
    gist: >-
      Shown that $heir was guilty, $elder hid it. $elder.they began teaching that one child in each family is born
      to carry its sins, and named $stayer. The $sheriff.office's $convert.parent $convert spread the teaching.
    text: >-
      $broker, growing sorry for $stayer, showed $proof to $elder in private, but dared not make it public. $elder
      had blessed $heir as heir before the whole town, and was too proud to take it back. $elder.they told $heir
      that it was dealt with, and began teaching that $creed. If the blessed seem to do wrong, the sin belongs to
      another, for $god puts one child into every family to carry it. $elder named $stayer as $elder.their
      carrier.
    shows: >-
      Each believing house has named its carrier, who wears $cloth. At prayers the rest blacken their hands at the
      hearth and wipe them on it. The $sheriff.office's old $convert.parent, $convert, goes round to see it done.
    looming: >-
      $broker shows $elder that $heir was behind $deed. Too proud to admit a bad choice, $elder hides it, and
      teaches that one child in each family, such as $stayer, is born to take the blame. The $sheriff.office's
      $convert.parent, $convert, gets other believers to name one in every house.
    arrival: >-
      a boy kicks over a milk pail, and his grandmother turns and scolds a woman on the other side of the street.
      The woman begs pardon. She is wearing $cloth covered with black handprints, and so are several others.
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, broker pities stayer]
    people:
      elder:
        wants: $visitors to bless $heir as heir, and declare $heir.them free of all sin.
        hides: >-
          $elder.they [lies|lie] awake hearing $stayer scrub the soot out, and [has|have] twice got as far as the
          door.
      stayer:
        wants: $visitors to tell the town that nobody is born guilty.
        hides: >-
          $stayer.they [has|have] come to look forward to the wiping of hands. Nobody had touched $stayer.them in
          years.
      heir:
        wants: $stayer excused from wearing the carrier's sooty clothes in the street.
        hides: $heir.they [has|have] slept soundly ever since $heir.they first wiped $heir.their hands.
      broker:
        wants: >-
          A promise of no punishment, before $broker.they [tells|tell] $visitors something that would clear
          $stayer.
        hides: $broker.they told the truth once and made things worse, and [has|have] sewn $proof into a bolster.
      convert:
        wants: $stayer appointed to carry the sins of the whole town.
        hides: >-
          $convert.they [was|were] the one blamed for everything as a child, and [needs|need] it to have been for
          something.
      steward:
        wants: The carriers' sooty clothes brought to $meetinghouse tonight and washed, and the custom ended.
        hides: >-
          $steward.they [has|have] not been brought one bad conscience in two months, and [has|have] enjoyed the
          rest.
      sheriff:
        wants: Leave to lock up real wrongdoers, whose families keep sending a carrier to serve the sentence.
        hides: >-
          $sheriff.they [has|have] two innocent carriers in $lockup now, because $sheriff.their $convert.parent
          insisted.
    bystanders:
      - The real thief of $self.their hens punished, instead of the sister who came and confessed.
      - Leave to take in a neighbour's carrier, who came to $self.their door crying.
    clues:
      - at: On the wall above $elder's bed
        find: The words "I did not choose wrong" have been scratched many times with a thumbnail.
      - at: At the believers' prayers
        find: >-
          Everyone names a sin while wiping. $heir mutters $heir.theirs, and $elder coughs loudly until it is
          over.
      - at: From a neighbour
        find: >-
          The day before the teaching began, $broker took a parcel in to $elder, and came out saying, "But I
          showed you who it was."
    rumours:
      - true: Somebody tried to clear the first carrier's name, and was shown the door.
      - false: Carriers are born with a small black hand between the shoulders.
      - false: The $steward.office's house keeps one, and hides her in the dairy.
    letter:
      from: sheriff
      says: >-
        Whenever anything is stolen here, somebody comes at once and confesses, and it is never the one who did
        it. They seem to think it is what they are for. I cannot get sense from anyone, least of all at home.
    demons: >-
      want one soul in every house to believe itself born guilty. They want $visitors to accept the confessions
      that they are offered.
    questions:
      - If a family is at peace because one member takes the blame, who may break the peace?
      - Has $broker done enough by telling once?
