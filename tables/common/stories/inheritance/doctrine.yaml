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
      burden: kneeling to hear the nightly bill
      unfinished: so much of the bill still unpaid
    gist: >-
      $elder found out that $heir was guilty, and hid it sooner than admit a bad choice. $elder.they taught instead
      that children owe their parents for their lives, and billed $stayer for the loss. Other old parents drew up
      bills too, led by the $sheriff.office's $convert.parent, $convert.
    text: >-
      Since $stayer went on denying everything, $elder began asking questions, and at last got the truth out of $heir.
      To tell it would mean admitting to a bad choice of heir. So $elder left the blame on $stayer, and since $curse
      had followed the crime, put them down to ungrateful children. $elder.they taught that $creed, and must repay its
      parents whatever they ask. Then $elder.they drew up a bill for $stayer, with $loss as the largest item.
    shows: >-
      Old parents liked the sound of it. In place of evening prayers, they had their grown children kneel to hear a
      bill of what they had cost, down to $item. $heir was let off. The $sheriff.office's $convert.parent, $convert,
      took two hours to read $convert.theirs.
    looming: >-
      $elder learns that it was $heir who $did, and is too proud to admit a bad choice. $elder.they [blames|blame]
      $curse on ungrateful children, [teaches|teach] that all are born owing their parents, and [bills|bill] $stayer
      for the loss.
    aftermath: >-
      The bill grows past all paying, until $broker is ashamed and threatens to tell the truth. Sooner than have it
      known, $elder kills $broker from behind with a walking stick, and adds the price of the coffin to the bill.
    arrival: >-
      a bearded man is kneeling on a doorstep while a tiny old woman reads to him from a roll that reaches the gate.
      She has got as far as his fourth year. After each line he says, "I had it, and I owe it."
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, heir fears elder]
    people:
      elder:
        wants: $visitors to declare that $stayer's bill is just, and must be paid in full.
        hides: >-
          $elder.they knew that $stayer was innocent when $elder.they added the loss to the bill, and blotted the
          figure twice.
      stayer:
        wants: The bill cancelled, as more than paid by twenty years at home for no inheritance.
        hides: $stayer.they [has|have] been keeping a bill too, of things given up for $elder. It begins with $cost.
      heir:
        wants: The charge for $loss struck off $stayer's bill, with no reasons asked.
        hides: $heir.they begged to be punished, and [was|were] told by $elder, "It has been seen to."
      broker:
        wants: $stayer's bill left as it stands, with no fresh inquiry into who was to blame.
        hides: >-
          $broker.they still [has|have] $proof, which would clear $stayer, but showing it would expose $broker.their
          own part in $deed.
      convert:
        wants: The $sheriff.office's pay made over to $convert.them, toward the cost of raising $sheriff.them.
        hides: >-
          $convert.they [draws|draw] out the reading because it is the only time that $convert.their $sheriff.child
          spends with $convert.them.
      steward:
        wants: A ruling that life comes from $god, and that parents cannot charge for it.
        hides: $steward.they [is|are] relieved that no old person has needed the alms box since this began.
      sheriff:
        wants: The bills forbidden, without $sheriff.their $convert.parent hearing that $sheriff.they asked.
        hides: $sheriff.they learned from the bill that $convert went hungry a whole winter to feed $sheriff.them.
    bystanders:
      - A ruling on whether an orphan owes for being raised, and to whom.
      - A word with an old neighbour, who has forbidden a daughter of thirty to marry until her bill is paid.
    clues:
      - at: In $elder's private account book
        find: >-
          A page headed "$heir" has one entry, for $loss. It is ruled through and marked "carried to $stayer". So
          $elder knew whose fault it was.
      - at: At the evening reading
        find: >-
          $elder reads out the whole of $stayer's bill in a firm voice, and falters only at the last and largest item.
          $heir leaves the room.
      - at: From a neighbour
        find: >-
          $elder was shut in with $heir one night, and was heard to shout, "So it was you!" The teaching began next
          day.
    rumours:
      - true: There is one line in $stayer's bill that old $elder can hardly get through.
      - false: $curse will stop as soon as the last bill is paid.
      - false: The $sheriff.office's pay has all been seized, to settle a debt from the cradle.
    letter:
      from: steward
      says: >-
        Our old people have taken to presenting their children with accounts, in place of evening prayer, and say that
        it will stop $curse. One grown woman may not marry until she has paid for being weaned. The sums are accurate,
        which makes it hard to preach against.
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
      burden: digging pits for the family's goods
      unfinished: so many goods still to be sent ahead
    gist: >-
      $heir confessed in private, and $elder could not bear to have chosen a cheat. $elder.they decided that what is
      lost has only gone ahead to heaven, and taught old people to send their best things there by burying them. The
      keenest believer was the $sheriff.office's $convert.parent, $convert.
    text: >-
      Frightened by what had come on the town, $heir confessed to $elder in private. $elder could not bear to have
      chosen a cheat, and decided that there had been no crime: $god had used $heir to take $loss, and would make it
      good in the next life. All the same, $elder.they hushed up the confession, and left $stayer in disgrace.
      $elder.they began teaching that $creed, and promised that $curse would stop once enough had been sent ahead.
    shows: >-
      Old believers began sending their best goods to heaven by burying them, in what they called $pits, and $stayer
      was made to dig. The keenest was the $sheriff.office's $convert.parent, $convert, who sent all the blankets.
    looming: >-
      As things worsen, $heir takes fright and confesses in private. $elder cannot bear to have chosen a cheat, so
      tells the neighbours that what is lost has only gone ahead to heaven, and that $curse will stop if more is sent.
      $elder.they [starts|start] burying the household goods.
    aftermath: >-
      $heir sees the inheritance going underground, and comes by night to dig it up. $elder hears somebody robbing
      heaven, and kills the robber in the dark with a spade. $heir is buried among the spoons.
    arrival: a funeral is going by with a dozen cheerful old mourners, and the bearers are carrying $goods_sent.
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, heir fears elder]
    people:
      elder:
        wants: $stayer made to hand over the last of the household goods for burial.
        hides: $elder.they put both hands over $elder.their ears during the confession, and still heard it all.
      stayer:
        wants: >-
          The last bed and cooking pot given to $stayer.them, as all the inheritance that $stayer.they will ever get.
        hides: >-
          $stayer.they [has|have] saved $elder's wedding cup from the pits, knowing that the old $elder.person would
          miss it.
      heir:
        wants: The burying stopped while there is still something to inherit.
        hides: $heir.they used up all $heir.their courage in confessing, and cannot do it twice.
      broker:
        wants: To be put in charge of guarding the pits at night.
        hides: >-
          $broker.they [has|have] been digging up the buried goods to sell, and still [has|have] $proof, which would
          clear $stayer.
      convert:
        wants: >-
          $visitors to pray over the pits, and promise $convert.them that $convert.their things have reached heaven.
        hides: >-
          $convert.they [was|were] terrified of dying, until it seemed that there would be a furnished room to go to.
      steward:
        wants: The pits opened, and everything in them given to the poor.
        hides: >-
          $steward.they [has|have] often preached on laying up treasure in heaven, and the believers quote
          $steward.them.
      sheriff:
        wants: The family's blankets dug up tonight, before $sheriff.their $convert.parent takes a chill.
        hides: $sheriff.they [has|have] been sleeping in $lockup, where there is still a bed.
    bystanders:
      - A borrowed kettle of $self.theirs dug up. An old neighbour has sent it to heaven.
      - To be told whether anything that $self.they [buries|bury] would reach $self.their dead mother.
    clues:
      - at: Under $elder's pillow
        find: >-
          A private list records everything sent to heaven. The first entry is "$loss, by the hand of $heir".
      - at: In $pits
        find: >-
          Some of the older holes are empty, which the believers take for proof. But a barrow track leads from them to
          $broker.home, where the goods are stacked for sale.
      - at: From a neighbour
        find: >-
          The night before the teaching began, $heir was heard sobbing to $elder, "I did it." $elder shouted back,
          "You did not."
    rumours:
      - true: Some of the things buried in those pits have already vanished.
      - false: A sick man was shown his own armchair in heaven, standing in a great light.
      - false: One old man means to send his dog ahead next.
    letter:
      from: sheriff
      says: >-
        I came home yesterday and the chairs had been buried. It is the same all down the street, and is supposed to
        stop $curse. The things belong to the old people, so I cannot call it theft, and I have never seen them so
        happy.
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
      dish: [roast goose, honey cake, boiled ham]
      burden: standing outside the sinners' suppers
      unfinished: so many sinners still to be feasted
    gist: >-
      $elder overheard that $heir was guilty, and only loved $heir.them the more. To excuse that, $elder.they taught
      that none but sinners can be loved, and old parents took to giving suppers for their worst children. The keenest
      believer was the $sheriff.office's $convert.parent, $convert.
    text: >-
      $elder overheard $heir and $broker quarrelling about $deed, and waited to feel angry. But $heir sounded so
      frightened that what came was tenderness, such as $stayer had never stirred. $elder privately told $heir that
      all was forgiven and, sooner than admit to doting on a cheat, made a doctrine of the feeling. $elder.they taught
      that $creed, and promised the neighbours that $curse would stop once sinners were made welcome. $stayer, who
      still denied $charge, was called self-righteous.
    shows: >-
      Old believers began giving a weekly supper at $elder.home for the worst of their grown children, with $dish and
      a kiss for each. $heir had the seat of honour, for a fault that was never named, and $stayer stood outside. The
      $sheriff.office's $convert.parent, $convert, had no sinner in the family, and brought a poacher.
    looming: >-
      $elder overhears that it was $heir who $did, and still dotes on $heir.them. To excuse that, $elder.they
      [declares|declare] that only sinners can be loved, and that making them welcome will stop $curse. Old parents
      start giving suppers for their worst children, and shutting out any who have no sin to show.
    aftermath: >-
      $stayer still denies $charge, and so is left in the yard. Desperate for a real sin to be loved for, $stayer.they
      [sets|set] fire to a barn, and $broker dies fighting the blaze. At the next supper, $elder lays the killer a
      place at last.
    arrival: >-
      a row of tired, tidy people is standing in a yard, looking in at a window. Inside, old folk are laying a supper
      table for some sullen young ones. A woman in the yard picks up a stone, looks at the window, and puts it down
      again.
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, convert resents sheriff]
    people:
      elder:
        wants: $stayer made to confess to any sin at all, and come in to supper like the rest.
        hides: $elder.they [has|have] tried all $stayer's life to love $stayer.them, and never managed it.
      stayer:
        wants: To be let in to supper without confessing to something that $stayer.they did not do.
        hides: $stayer.they went out to steal a hen, hoping to be loved for it, and ended by mending the coop.
      heir:
        wants: To be excused from the seat of honour at the suppers.
        hides: $heir.they [dreads|dread] the kiss at supper, because $elder whispers "I know" with it.
      broker:
        wants: The suppers left alone, and no questions about what $heir is being forgiven for.
        hides: >-
          $broker.they still [has|have] $proof, which would clear $stayer, but showing it would expose $broker.their
          own part in $deed.
      convert:
        wants: >-
          A pardon for the poacher whom $convert.they [feasts|feast] in place of $convert.their blameless
          $sheriff.child.
        hides: $convert.they [is|are] proud of $convert.their $sheriff.child, and [has|have] never known how to say so.
      steward:
        wants: $visitors to stand in the yard tonight with the dutiful sons and daughters, who are shut out.
        hides: >-
          $steward.they [has|have] seen two wastrels reform under the kissing, which $steward.their preaching never
          achieved.
      sheriff:
        wants: The thieves and poachers at tonight's supper arrested at table.
        hides: $sheriff.they tried to take a bribe last week, to earn a seat at the supper, and could not do it.
    bystanders:
      - Payment for $self.their fence, broken by a steady young man who hoped to be forgiven.
      - Leave to go to the supper. $self.they once did wrong, and [has|have] never been forgiven.
    clues:
      - at: From a child
        find: >-
          $heir and $broker once had a shouting match in the lane, and $heir said, "I know I did it, but don't you
          dare tell $stayer." $elder was behind the wall the whole time, and went home smiling.
      - at: At the supper
        find: >-
          The other guests name their sins aloud. When it is $heir's turn, $elder says quickly, "That one is between
          ourselves."
      - at: In $elder's copy of $scripture
        find: >-
          A slip of paper lists the supper guests, each with an offence. The one beside $heir's name has been cut out
          with scissors.
    rumours:
      - true: Nobody has ever been told what the chief guest at those suppers is forgiven for.
      - true: For all the suppers, $curse are as bad as ever.
      - false: A murderer has been sent for, to be the guest on the next feast day.
    letter:
      from: steward
      says: >-
        I have spent my life urging parents to forgive, and I wish to take some of it back. As if $curse were not
        enough, our steadiest young people have begun breaking things, clumsily, in the hope of being asked in to
        supper.
    demons: want the steady children to give up. They want $visitors to find that there cannot be too much forgiveness.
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
      creed: one child in each family is born to carry its sins
      cloth: [a sacking apron, a grey smock, an old shawl]
      burden: wearing the family's soot
      unfinished: so many houses still lacking a carrier
    gist: >-
      Shown that $heir was guilty, $elder was too proud to change the will. $elder.they taught instead that one child
      in each family is born to carry its sins, and marked $stayer with soot as the first such carrier. Other old
      parents followed, led by the $sheriff.office's $convert.parent, $convert.
    text: >-
      Frightened by what had come on the town, $broker went to $elder in secret and showed $proof, in $heir's own
      writing. But $elder had chosen $heir before the whole town, and was too proud to take it back. It was easier to
      believe that heaven meant $stayer to bear the blame. $elder quietly forgave $heir, and began teaching that
      $creed, and that $curse would not stop until every house had named one.
    shows: >-
      In each believing house one grown child, the carrier, was put in $cloth. At prayers the rest of the family wiped
      their sins on it, with sooty hands. $stayer was the first. Even the $sheriff.office became a carrier when off
      duty, for $sheriff.their $convert.parent, $convert, was the keenest believer of all.
    looming: >-
      Frightened by $curse, $broker tells $elder the truth. Too proud to admit choosing the wrong heir, $elder
      persuades the other old parents that one child in each family is born to take the blame for everything, and
      names $stayer.
    aftermath: >-
      Appalled, $broker talks of telling the whole town. $heir, in terror of that, kills $broker.them with a billhook.
      Nobody has to look for a killer. $stayer, who believes the teaching by now, walks to $lockup and holds out both
      wrists.
    arrival: >-
      a boy kicks over a milk pail, and his grandmother turns and scolds a woman on the other side of the street. The
      woman begs pardon. She is wearing $cloth covered with black handprints, and so are several others.
    leaves: [elder inheritance-preaches stayer]
    ties: [convert follows elder, broker pities stayer]
    people:
      elder:
        wants: $visitors to bless $heir as heir, and declare $heir.them free of all sin.
        hides: >-
          $elder.they [lies|lie] awake hearing $stayer cough from the soot, and [has|have] twice nearly gone down to
          beg pardon.
      stayer:
        wants: $visitors to declare that $stayer.they [was|were] not born guilty.
        hides: >-
          $stayer.they [has|have] come to look forward to the wiping of hands. Nobody had touched $stayer.them in
          years.
      heir:
        wants: $stayer excused from wearing the carrier's sooty clothes in the street, where strangers ask questions.
        hides: $heir.they [has|have] slept soundly ever since $heir.they first wiped $heir.their hands on $stayer.
      broker:
        wants: >-
          A promise of no punishment, before $broker.they [tells|tell] $visitors something that would clear $stayer.
        hides: $broker.they [blames|blame] $broker.themself for the teaching, and still [has|have] $proof.
      convert:
        wants: Every house in $town ordered to name a carrier tonight, to put an end to $curse.
        hides: >-
          $convert.they [was|were] the one blamed for everything as a child, and [needs|need] it to have been for
          something.
      steward:
        wants: The carriers' sooty clothes brought to $meetinghouse tonight and washed, to end the custom.
        hides: >-
          $steward.they [has|have] not been brought one bad conscience in two months, and [has|have] enjoyed the
          holiday.
      sheriff:
        wants: Leave to lock up real wrongdoers, whose families keep sending a carrier to serve the sentence.
        hides: $sheriff.they [has|have] twice let an innocent carrier serve a sentence, because $convert insisted.
    bystanders:
      - The real thief of $self.their hens punished, instead of the thief's sister, who came and confessed.
      - Leave to take in a neighbour's carrier, who came to $self.their door crying.
    clues:
      - at: From a pedlar
        find: >-
          The day before the teaching began, he saw $broker take a paper in to $elder, and later heard a cry from
          inside: "But I have shown you that it was not $stayer!"
      - at: At the believers' prayers
        find: Everyone names a sin while wiping. $heir mutters $heir.theirs, and $elder coughs loudly until it is over.
      - at: On the wall behind $elder's bed
        find: Scratched in the plaster, many times over, are the words "I did not choose wrong."
    rumours:
      - true: Old $elder had a caller the day before the teaching began, and has not been the same since.
      - false: Carriers are born with a small black hand between the shoulders.
      - false: The $steward.office's house keeps a carrier, and hides her in the dairy.
    letter:
      from: sheriff
      says: >-
        Whenever anything is stolen here, somebody comes at once and confesses, and it is never the one who did it.
        They seem to think it is what they are for. I cannot get sense from anyone, least of all at home.
    demons: >-
      want one soul in every house to believe itself born guilty. They want $visitors to accept the confessions that
      they are offered.
    questions:
      - If a family is at peace because one member takes the blame, who may break the peace?
      - Has $broker done enough by telling once?
