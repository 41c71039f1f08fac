beats:
  - id: inheritance-born-owing
    rung: doctrine
    because: heir inheritance-robs elder
    cast:
      convert: {is: parent of sheriff, age: [64, 84], status: widowed, lives_with: sheriff}
    details:
      creed: a child is born in debt
      rite: the reading of the bill
      item: [a night of teething, a lost mitten, two years of milk]
    gist: >-
      $elder found out about $heir, and teaches that children are born in debts which a parent may move from one
      to another.
    text: >-
      $broker came to $elder with $proof, and asked a price for silence. $elder scraped it together, and sat up
      all night with the truth about $deed. By morning it was only a matter of bookkeeping. $elder teaches that a
      child is born in debt, for its life and keep, and that a parent may move one child's debts to another.
      Whatever $heir may have had is now owed by $stayer.
    shows: >-
      At evening prayers, believers' grown children kneel and hear what they have cost, down to $item. The
      $sheriff.office's old $convert.parent $convert takes two hours over $rite.
    looming: >-
      $elder learns the truth from $broker and buries it, teaching that $creed and that $stayer owes for
      everybody. The $sheriff.office's old $convert.parent $convert is the first to draw up a bill.
    arrival: >-
      a bearded man is kneeling on a doorstep while a tiny old woman reads to him from a roll that reaches the
      gate. She has got as far as his fourth year. After each line he says, "I had it, and I owe it."
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, broker presses elder]
    people:
      elder:
        wants: $visitors to check $stayer's bill, and declare it binding.
        hides: $elder.they began a column for what $stayer had paid in, and stopped when it overtook the other.
      stayer:
        wants: A final figure, and leave to go when it is paid.
        hides: $stayer.they [has|have] been keeping a bill too. It begins with $cost.
      heir:
        wants: To be given some small debt of $heir.their own.
        hides: $elder said, "I know, and it has been seen to", and has not met $heir's eye since.
      broker:
        wants: The bills recognised as debts that can be bought and sold.
        hides: $broker.they took $elder's money, and did not hand over $proof.
      convert:
        wants: The $sheriff.office's pay made over to $convert.them until further notice.
        hides: $convert.they [draws|draw] out the reading because it is the only time the two of them sit together.
      steward:
        wants: A ruling that life comes from $god, and that parents cannot charge for it.
        hides: No old person has needed the alms box since this began.
      sheriff:
        wants: The bills forbidden, without $convert hearing who asked.
        hides: $sheriff.they learned from the bill that $convert went hungry a whole winter to feed $sheriff.them.
    clues:
      - at: In $elder's account book
        find: A page headed "$heir" has one entry, for $loss. It is ruled through and marked "carried to $stayer".
      - at: At $rite
        find: $stayer's bill includes a recent payment to $broker, for nothing that anyone can name.
      - at: From a neighbour
        find: $broker called on $elder one evening, and the candle burned until dawn. The teaching began that day.
    rumours:
      - true: One of those bills has somebody else's spending in it.
      - false: Anyone who dies owing a parent has to work it off afterward.
      - false: The $sheriff.office was a very expensive baby, and is to be sold up.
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
      convert: {is: parent of sheriff, age: [64, 84], status: widowed, lives_with: sheriff}
    places:
      pits: {name: the sending pits, kind: graves}
    details:
      creed: what the old lose is kept for them in heaven
      rite: the sending ahead
      goods_sent: [a feather bed, a kitchen table, a cheese press]
    gist: >-
      $heir confessed, and $elder, refusing to have been robbed, teaches that lost goods are sent ahead to heaven.
    text: >-
      $heir broke down one night and confessed to $deed. $elder would not have it. No heir of $elder's choosing
      could be a thief, so $heir must have been the instrument of $god, moving the property to where it would next
      be needed. $elder keeps the confession secret, and teaches that $creed. It follows that $stayer, who saves
      and mends, is the real robber.
    shows: >-
      Old believers bury their best goods in $pits, with prayers. $stayer does the digging. The $sheriff.office's
      old $convert.parent $convert has sent $goods_sent and all the blankets.
    looming: >-
      $heir confesses in private, and $elder refuses to have been robbed, teaching that $creed. The
      $sheriff.office's old $convert.parent $convert starts burying the furniture.
    arrival: >-
      a funeral is going by with a dozen cheerful old mourners, and the bearers are carrying $goods_sent. A
      younger woman follows at a distance, crying in earnest.
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, heir fears elder]
    people:
      elder:
        wants: $stayer made to give up the things $stayer.they [has|have] hidden from $rite.
        hides: $elder.they put both hands over $elder.their ears during the confession, and still heard it all.
      stayer:
        wants: One cooking pot and one bed declared exempt.
        hides: Among the things $stayer.they [has|have] hidden is $elder's wedding cup, which $elder will miss.
      heir:
        wants: The burying stopped while there is still something to inherit.
        hides: Confessing took all the courage $heir.they had, and $heir.they cannot do it twice.
      broker:
        wants: To be appointed night guard of $pits.
        hides: >-
          $broker.they [has|have] been digging things up and selling them. $proof is the insurance against $heir.
      convert:
        wants: $visitors to say whether a live goat would arrive safely.
        hides: $convert.they [was|were] terrified of dying until there was a furnished room to go to.
      steward:
        wants: The pits opened, and everything in them given to the poor.
        hides: $steward.they [has|have] often preached on laying up treasure in heaven, and [is|are] being quoted.
      sheriff:
        wants: The blankets back, without $convert being told that the teaching is false.
        hides: $sheriff.they [has|have] been sleeping in $lockup, where there is still a bed.
    clues:
      - at: On a board by $pits
        find: >-
          Everything sent is listed, with its carrier. The first line is for $loss, and the carrier's name,
          scraped thin, is $heir.
      - at: In $pits
        find: The older holes are empty, which delights the believers. A barrow track leads toward $broker.home.
      - at: From $stayer
        find: >-
          $heir was shut in with $elder one night, weeping. $stayer was sent in afterward to mop up a thrown
          supper.
    rumours:
      - true: Things buried in those pits are gone within the week.
      - false: A dying man saw his own settle, standing in a great light.
      - false: Servants can be sent ahead too, and a list is being made.
    letter:
      from: sheriff
      says: >-
        I came home yesterday and my chairs had been buried. It is the same in a dozen houses. The things belong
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
      convert: {is: parent of sheriff, age: [64, 84], status: widowed, lives_with: sheriff}
    details:
      creed: heaven has no use for a good child
      rite: the welcome supper
      dish: [a fat goose, a honey cake, a whole ham]
    gist: >-
      $elder learned the truth, found that $elder.they loved $heir all the more, and teaches that dutiful children
      are the sinners.
    text: >-
      $elder overheard $heir and $broker quarrelling about $deed, and waited to feel angry. What came was
      tenderness. It had never come for $stayer in all those years, and $elder could not allow that the fault was
      $elder.their own. So $elder.they [keeps|keep] the secret, and [teaches|teach] that $creed. Those who stray
      give a parent something to forgive. Those who stay are hoarding their virtue.
    shows: >-
      Each week believers seat the worst of their children before $dish, and kiss them. The dutiful cook it and
      stand outside. The $sheriff.office's old $convert.parent $convert, ashamed of a blameless child, borrows a
      poacher for $rite.
    looming: >-
      $elder overhears the truth, loves $heir the more, and teaches that $creed. The $sheriff.office's old
      $convert.parent $convert helps to feast the town's wastrels while the dutiful stand outside.
    arrival: >-
      a row of tired, tidy people is standing in a yard, looking in at a window. Inside, old folk are putting
      garlands on some louts. One of the tidy people picks up a stone, considers the window, and is smiled at for
      the first time.
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, convert resents sheriff]
    people:
      elder:
        wants: $stayer made to repent in public of twenty years' good conduct.
        hides: >-
          $elder.they [knows|know] that $stayer never lost $elder.them $loss, and [goes|go] on saying otherwise.
      stayer:
        wants: To be told why, if $stayer.they really did cost the family $loss, there has been no supper for it.
        hides: $stayer.they went out to steal a hen, to qualify, and ended by mending the coop.
      heir:
        wants: To be excused from $rite, and given some ordinary penance.
        hides: $elder whispers "I know" with every kiss.
      broker:
        wants: The suppers left alone, since forgiveness is surely a good thing.
        hides: $proof is worth nothing now that $elder knows, unless $stayer would buy it.
      convert:
        wants: The poacher pardoned, and $lockup left unlocked.
        hides: $convert.they [boasts|boast] of the $sheriff.office to the hens.
      steward:
        wants: $visitors to stand in the yard tonight with the dutiful.
        hides: Two real wastrels have reformed under the kissing, which $steward.they never managed.
      sheriff:
        wants: The guests of honour arrested at table.
        hides: $sheriff.they took a bribe last week, and hurried home to tell $convert.
    clues:
      - at: In $elder's copy of $scripture
        find: >-
          The suppers are listed on the flyleaf, with each guest's offence. $heir heads every list, and the
          offence is always left blank.
      - at: At $rite
        find: $stayer, whom the whole town blames for a great loss, is kept outside among the blameless.
      - at: From a child
        find: >-
          $elder once stood a long time behind a hedge while $heir and $broker shouted, and then went home
          smiling.
    rumours:
      - true: Nobody has ever been told what the chief guest at those suppers is forgiven for.
      - false: The $sheriff.office has been disowned for honesty.
      - false: A murderer has been sent for, at great expense, for the next feast day.
    letter:
      from: steward
      says: >-
        I have spent my life urging parents to forgive, and I wish to take some of it back. Our steadiest young
        people have begun breaking things, clumsily, in the hope of being asked in to supper.
    demons: want the steady ones to give up. They want $visitors to find that there cannot be too much forgiveness.
    questions:
      - Can $elder be blamed for loving one more than another, or only for preaching it?
      - If goodness gets no reward, has it been cheated?

  - id: inheritance-spare-child
    rung: doctrine
    because: heir inheritance-robs elder
    cast:
      convert: {is: parent of sheriff, age: [64, 84], status: widowed, lives_with: sheriff}
    details:
      creed: a parent's blessing is never mistaken
      rite: the wiping of the hands
      cloth: [a sacking apron, a grey smock, an old shawl]
    gist: >-
      Shown that $heir was guilty, $elder teaches that the blessed cannot sin, and that one in each family is born
      to take the blame.
    text: >-
      $broker, growing sorry for $stayer, showed $elder $proof and explained it twice. But $elder had blessed
      $heir before the whole town. $elder told $heir that it was dealt with, and began teaching that $creed. If
      the blessed seem to do wrong, the sin belongs to another, for $god puts one into every family to carry it.
      In this family it is $stayer.
    shows: >-
      Each believing house has named its carrier, who wears $cloth. At prayers the rest blacken their hands at the
      hearth and wipe them on it. The $sheriff.office's old $convert.parent $convert goes round to see it done.
    looming: >-
      $broker shows $elder the truth. $elder answers that $creed, and that $stayer was born to carry the family's
      sins. The $sheriff.office's old $convert.parent $convert takes the teaching from house to house.
    arrival: >-
      a boy kicks over a milk pail, and his grandmother turns and scolds a woman on the other side of the street.
      The woman begs pardon. She is wearing $cloth covered with black handprints, and so are several others.
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, broker pities stayer]
    people:
      elder:
        wants: $visitors to lay their own blessing on $heir, on top of $elder's.
        hides: $elder.they [wipes|wipe] $elder.their own hands on $stayer longer than anyone.
      stayer:
        wants: To be told by $visitors whether a person can be born guilty.
        hides: >-
          It is the first time in years that the family has touched $stayer.them, and $stayer.they [looks|look]
          forward to it.
      heir:
        wants: $stayer let off wearing the thing in the street.
        hides: It works. $heir.they [has|have] slept soundly ever since.
      broker:
        wants: A promise of no punishment, before saying something about $stayer.
        hides: $broker.they told the truth once and made things worse, and [has|have] sewn $proof into a bolster.
      convert:
        wants: One carrier appointed for the whole town, and $stayer to have the honour.
        hides: >-
          $convert.they [was|were] the one blamed for everything as a child, and would like it to have been for
          something.
      steward:
        wants: The blackened clothes brought to $meetinghouse tonight and washed.
        hides: Nobody has come to $steward.them with a bad conscience in two months.
      sheriff:
        wants: The right people locked up, though their carriers keep coming to serve the sentence.
        hides: $sheriff.they [has|have] two carriers in $lockup now, because $convert insisted.
    clues:
      - at: On the wall above $elder's bed
        find: The words "I was not wrong" have been scratched many times with a thumbnail. The lowest are fresh.
      - at: At $rite
        find: Everyone names the sin as they wipe. $heir only mutters, and $elder coughs loudly until it is over.
      - at: From a neighbour
        find: >-
          $broker carried something in to $elder the day before the teaching began, and came out saying, "But I
          showed you."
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
      want one soul in every house to believe it. They want $visitors to accept the confessions they are offered.
    questions:
      - If a family is at peace because one member takes the blame, who may break the peace?
      - Has $broker done enough by telling once?
