beats:
  - id: inheritance-always-known
    rung: murder
    topics: [domestic-violence, suicide]
    because: elder inheritance-lives-on stayer
    kills: elder
    details:
      supper: [bread and milk, barley broth, stewed pears]
    gist: >-
      Ashamed of what the sorcery had done to $stayer, $broker gave $stayer.them proof of $heir's guilt. $stayer found
      that $elder had known for months, and poisoned $elder.them. The town suspects $heir.
    text: >-
      $broker could no longer stand the sight of what the sorcery had done to $stayer. $broker.they handed over
      $proof, and named $heir as the culprit. $stayer did not stay to hear more, but hurried home, sure of being
      believed at last. $elder barely glanced at the paper. "Oh, I have known that for months. Is there any supper?"
      $stayer went into the kitchen, and stirred ratsbane into the $supper.
    shows: >-
      $elder died that night, plainly of poison, and $stayer washed and combed the body. $lapse. $band have given up
      their meetings in terror, but their children have yet to recover. $stayer inherits nothing, and seems too broken
      for murder, so the town suspects $heir, who gets everything.
    looming: >-
      Now that $stayer is $toll, $broker takes pity, and hands over proof that it was $heir who $did. $stayer hurries
      home to be cleared, learns that $elder has known for months, and in a fury poisons the supper. $elder tastes the
      poison, finishes the bowl, and lets death come. Without $elder.them, the spell fails.
    aftermath: >-
      $heir, who stands to inherit, is condemned for the death, and $stayer says nothing. The old believers go in fear
      of their own children's cooking. $stayer stays on in the empty house, and still lays the table for two.
    arrival: >-
      black cloth hangs on a farmhouse door, and old people are crossing the street to avoid it. A $stayer.person,
      $toll, sits on the step with empty hands, doing nothing whatever.
    ties: [stayer killed elder, convert accuses heir]
    people:
      stayer:
        wants: The will set aside, and the house given to $stayer.them in return for twenty years' work.
        hides: $stayer.they saw $elder taste the poison, look up at $stayer.them, and finish the bowl.
        excuse: $stayer bore everything in the belief that $elder honestly thought $stayer.them guilty.
      heir:
        wants: To be declared innocent of the poisoning, and so free to inherit.
        hides: $heir.they had thought of poisoning $elder, and once went so far as to ask the price of ratsbane.
      broker:
        wants: $visitors to leave $stayer in peace, and ask $stayer.them no questions.
        hides: $broker.they gave $stayer the proof two hours before the death, and went home feeling forgiven.
      convert:
        wants: $heir condemned tonight, as a lesson to all who are waiting to inherit.
        hides: $convert.they [has|have] eaten nothing cooked by anyone else since the death.
      steward:
        wants: Nobody condemned, and nobody allowed to inherit, until there has been a full inquiry.
        hides: >-
          $steward.they [was|were] woken on the night of the death by $stayer, asking whether one must still honour a
          parent who is dead.
      sheriff:
        wants: $visitors to take over the painful job of questioning $stayer, who cooked the supper.
        hides: >-
          $sheriff.they heard the news, looked across at $sheriff.their own $convert.parent, and for a moment envied
          the poisoner.
    bystanders:
      - $visitors to taste the food of an old neighbour, who has not dared to eat since the poisoning.
      - Leave to take $stayer in for a few nights, away from that house.
    clues:
      - at: Behind $elder's kitchen
        find: >-
          A bowl and spoon have been buried where the hens cannot get at them. They hold traces of ratsbane, and are
          wrapped in $stayer's apron.
      - at: On $elder's floor
        find: $proof lies where $stayer dropped it. It is in $heir's writing, and would have cleared $stayer.
      - at: From a neighbour
        find: >-
          $stayer came home laughing on the evening of the death, and called from the gate, "Now you will have to
          believe me!"
    rumours:
      - true: The body had been washed and laid out before anyone was sent for.
      - false: The heir was seen climbing in at the window.
      - false: Now that old $elder is dead, $curse will stop.
    letter:
      from: convert
      says: >-
        $elder.full has been poisoned, the best parent in this town, who need never have died at all. We know who
        gains by it. Come and make an example, for there is not one of us who dares to touch a spoon.
    demons: want every old person afraid of the hand that feeds them. They want $visitors to ask only who gains.
    questions:
      - Do twenty years of care count for anything against one supper?
      - If $elder tasted the poison and still finished the bowl, what did $elder.they mean by it?

  - id: inheritance-spotless
    rung: murder
    topics: [domestic-violence]
    because: elder inheritance-lives-on stayer
    kills: heir
    places:
      loft: {name: the hay barn, kind: barn}
    details:
      pretext: [the view, a loose hinge, a leak in the roof]
    gist: >-
      Sickened by what the sorcery was doing to $stayer, $heir meant to confess in public and give up the inheritance.
      $elder killed $heir.them sooner than be shown wrong, and blames $stayer.
    text: >-
      $heir could no longer bear to help with the sorcery, or to see what it had done to $stayer. $heir.they told
      $elder that $heir.they would own up to $deed before the town, and give the inheritance to $stayer. Everyone
      would learn that $elder had knowingly blamed the wrong person, and had invented a teaching sooner than admit a
      bad choice. Pride outweighed love. $elder, whom the sorcery had made strong, asked $heir up to the loft of $loft
      to look at $pretext, and pushed $heir.them out.
    shows: >-
      $heir was found in the yard with a broken neck. $elder has ordered a tomb, to be carved with the words "Well
      Chosen". $elder.they [tells|tell] everyone that $stayer did the pushing, out of spite over the will, and should
      serve a life sentence at home.
    looming: >-
      Sickened at seeing $stayer $toll, $heir resolves to own up to $deed and give up the inheritance. Sooner than be
      shown to have chosen wrongly, $elder kills $heir with a push from a hayloft.
    aftermath: >-
      $stayer is given the blame. The town dares not argue, and sentences $stayer.them to serve $elder for life. The
      old $elder.person goes on $drain, and names no new heir, since $elder.they [does|do] not expect to die.
    arrival: >-
      a gang of neighbours is dragging a block of white stone up the street. A vigorous old $elder.person in deep
      mourning walks ahead, telling each doorway in turn that nobody ever had a better heir.
    ties: [elder killed heir, convert accuses stayer]
    people:
      elder:
        wants: $visitors to declare at the graveside that $heir was the right choice of heir.
        hides: $elder.they had to stamp on $heir's fingers, because $heir.they caught hold of the sill.
      stayer:
        wants: To be cleared of killing $heir.
        hides: $stayer.they found hay on $elder's stockings on the day of the death, and brushed it off from habit.
      broker:
        wants: Safe passage out of $town tonight, with no questions about what $broker.they [is|are] afraid of.
        hides: $broker.they had promised to back $heir's confession with $proof, and [fears|fear] being next.
      convert:
        wants: $stayer condemned for the killing, so that no suspicion falls on $band.
        hides: >-
          $convert.they [was|were] passing the barn just before the fall, and heard $elder say "Come nearer the edge,
          my dear."
      steward:
        wants: The words "Well Chosen" left off $heir's tomb until there has been an inquiry.
        hides: $steward.they could have let $heir speak at once, and put it off for a week to suit a sermon.
      sheriff:
        wants: $stayer lodged in $lockup tonight, out of $stayer.their $elder.parent's reach.
        hides: >-
          $sheriff.they [knows|know] that $stayer is in no state to have pushed anyone, and [has|have] not dared ask
          who is strong enough.
    bystanders:
      - To be excused from hauling stone for the tomb, which $elder demands of every house.
      - To tell $visitors privately that $stayer was at the well when $heir fell.
    clues:
      - at: In $loft
        find: Fingernails have scored the sill of the loft door. Between the marks is the print of $elder's nailed heel.
      - at: Under $heir's mattress
        find: >-
          A confession is worn soft with practising. It begins, "I $did, and let $stayer take the blame. $elder has
          known for months."
      - at: From the stonecutter
        find: $elder came to ask the price of a tomb on the morning before $heir died.
    rumours:
      - true: For days before the end, $heir went about like someone let out of prison.
      - false: $stayer did it out of jealousy, and has been heard to laugh.
      - false: $curse will stop once the tomb is finished.
    letter:
      from: steward
      says: >-
        $heir.full asked my leave to say something to the town, and fell from a hayloft the day before it could be
        said. The family is putting up a very large monument. I should like you to come before it is finished.
    demons: want $elder never to have been wrong, whatever it takes. They want $visitors to speak well of the dead.
    questions:
      - Is it kinder to $heir to publish the confession, or to leave the tomb as it is?
      - What is owed to $heir, who meant to put it right and did not live to?

  - id: inheritance-the-prop
    rung: murder
    topics: [domestic-violence]
    because: elder inheritance-lives-on stayer
    kills: stayer
    places:
      stile: {name: the hut by the far stile, kind: field}
    details:
      treat: [a pork pie, a bag of dried cherries, a seed cake]
    gist: >-
      $elder could not die of age while the sorcery had $stayer to draw on. Blackmailed by $broker, and desperate to
      inherit, $heir smothered $stayer. The town thinks that it was a natural death.
    text: >-
      Frightened by the sorcery, $broker wanted money to leave town. $broker.they threatened to nail up $proof for all
      to read, unless $heir paid. $heir could not face the town's anger, but had nothing left to pay with, and would
      get nothing until $elder died. The old $elder.person was too strong to attack, but all that strength was drawn
      from $stayer. So $heir took $stayer for an outing to $stile, with $treat. When $stayer dozed off, $heir
      smothered $stayer.them with a folded coat.
    shows: >-
      $stayer was found there at dusk, and the town says that $stayer.they simply wore out. The whole spell rested on
      its first victim, and broke with that death, so $band no longer meet. $remnant. $elder is ageing by the day, and
      does not know where anything is kept.
    looming: >-
      Fear gets the better of $broker, who demands money to leave town, and threatens to expose $heir. $heir.they can
      pay only by inheriting. But $elder will never die while $elder.they can go on $drain. So $heir smothers $stayer,
      and the spell breaks.
    aftermath: >-
      $elder dies of old age within the month, asking for $stayer, with the will unchanged. $heir inherits at last,
      and sells five acres to pay $broker, who leaves town and writes every year for the price of five more.
    arrival: >-
      hens are complaining in a shut coop, and the washing has been left out for days. From a window an old voice
      calls one name, crossly, over and over, and then tries it with "please".
    ties: [heir killed stayer, broker presses heir]
    people:
      elder:
        wants: $visitors to take down a new will tonight, leaving everything to whoever proves how $stayer died.
        hides: >-
          $elder.they [suspects|suspect] $heir, and [pretends|pretend] to be asleep whenever $heir.they [comes|come]
          in.
      heir:
        wants: $elder declared too far gone to alter $elder.their will.
        hides: $heir.they [keeps|keep] hearing $stayer say that it was the nicest afternoon in years.
        excuse: $heir told $heir.themself that $stayer was being used up anyway, and that this way was gentler.
      broker:
        wants: >-
          A large debt of $heir's recorded against the inheritance, with no questions asked, so that $broker.they can
          afford to move away.
        hides: $broker.they gave $heir a month to find the money, and said, "I don't care how."
      convert:
        wants: $visitors to declare that $band had no part in $stayer's death.
        hides: >-
          $convert.they sat up last night listening to $convert.their $sheriff.child breathe, afraid of having taken
          too much.
      steward:
        wants: $stayer's death recorded as natural, and the coffin left shut.
        hides: $steward.they [was|were] once asked by $stayer for help in leaving that house, and preached patience.
      sheriff:
        wants: The coffin opened tonight, and $stayer's body looked at in a good light.
        hides: >-
          $sheriff.they saw $heir set out with $stayer and come back alone, but [wants|want] proof before saying so.
    bystanders:
      - Somebody found to nurse $elder, who can be heard calling all night.
      - To be allowed to say a few words in $stayer's honour, since nobody did before.
    clues:
      - at: On the body, which lies coffined in $meetinghouse
        find: There is a thread from $heir's coat between the teeth, and the print of a button on one cheek.
      - at: At $stile
        find: >-
          Two people sat here and shared $treat. Where one lay down to sleep, heels have kicked up the earth floor.
      - at: Among $heir's things
        find: $heir.their best coat has been washed, badly, and has a bite through the lining.
    rumours:
      - true: $stayer was seen smiling on the last morning, and had put on a clean collar.
      - false: Now that $stayer is dead, $curse will stop.
      - false: Old $elder did it, in a rage over a late dinner.
    letter:
      from: elder
      says: >-
        My $stayer.child $stayer has died, and I am told that $stayer.they wore out. That is nonsense. I will not have
        $stayer.them buried until you have been. I did not think it would be so quiet. Come soon, for I have not long.
    demons: want the death put down to nature. They want $visitors to put off the new will until too late.
    questions:
      - How much of $stayer was left for $heir to kill, and who took the rest?
      - Is $elder's grief worth anything now?

  - id: inheritance-night-cart
    rung: murder
    because: elder inheritance-lives-on stayer
    kills: broker
    places:
      bend: {name: the steep bend, kind: road}
    details:
      cover: [empty sacks, a load of rushes, a heap of fleeces]
    gist: >-
      Ashamed of what the sorcery was doing, $broker offered to cart $stayer and the other grown children out of town.
      $convert tampered with the cart to stop them, and $broker was killed.
    text: >-
      $broker had gained by $deed and let $stayer take the blame, and was ashamed to see what the sorcery had done to
      $stayer.them. The spell would lose its hold on anyone who left town, but the believers' grown children were
      closely watched. So $broker offered to cart them out before dawn, under $cover. $stayer agreed to go, and so did
      the $sheriff.office. But $convert, who dreaded being feeble again, found $convert.their $sheriff.child's packed
      bag, with a note of the plan inside. $convert.they drew the cart's linchpins, and it overturned as $broker drove
      to the meeting place.
    shows: >-
      $broker was found dead under the wreck, at $bend. $stayer and the others had waited by the road until sunrise,
      and then gone home and made breakfast. $band call it a judgment.
    looming: >-
      Out of pity for $stayer, now $toll, $broker offers to cart the believers' grown children beyond the sorcery's
      reach. $convert, who dreads being feeble again, loosens the wheels, and $broker dies under the empty cart.
    aftermath: >-
      The $sheriff.office records an accident, to shield $sheriff.their $convert.parent. The believers have every cart
      in $town broken up. Nobody gets away, and $elder goes on $drain.
    arrival: >-
      a cart lies upside down below the road, with one wheel far off in a field. A little farther on, some old people
      have set out kitchen chairs, and are watching who leaves town.
    ties: [convert killed broker, sheriff shields convert]
    people:
      elder:
        wants: $stayer made to swear before $visitors never to leave.
        hides: $elder.they [has|have] searched the wreck twice, afraid that $broker left some proof of $heir's guilt.
      stayer:
        wants: To leave town with $visitors, since there is no inheritance to stay for.
        hides: >-
          $stayer.they [has|have] a parcel from $broker, to be opened once clear of town, and [has|have] not dared to
          untie it.
      heir:
        wants: $broker's papers burned unread, out of respect for the dead.
        hides: $heir.they knew of the plan to run away, and kept quiet, hoping to inherit sooner once $stayer was gone.
      convert:
        wants: The wreck declared an accident, with no inquiry.
        hides: $convert.they meant only to strand the cart, and forgot how steep the road was.
        excuse: $convert did not expect to live long if $convert.their $sheriff.child went away.
      steward:
        wants: Nobody allowed to leave town until some provision is made for the old.
        hides: $steward.they knew of the plan to run away, and hinted to $convert to look for a packed bag.
      sheriff:
        wants: $visitors to hold an inquiry into the wreck in $sheriff.their place.
        hides: >-
          $sheriff.they found both linchpins under $sheriff.their $convert.parent's mattress, and [is|are] carrying
          them now.
    bystanders:
      - An escort out of town for a friend, who waited in the dark for that cart.
      - $broker given a decent burial, which the old people are refusing.
    clues:
      - at: On the wreck
        find: >-
          Both linchpins are gone, so it was no accident. The holes were plugged with candle ends, which would hold
          for about half a mile.
      - at: In $stayer's bundle
        find: >-
          An unopened parcel from $broker holds $proof, and a message: "It was $heir. I am sorry."
      - at: At $convert.home
        find: >-
          The $sheriff.office's bag has been unpacked by $convert, and every shirt put back in its place. The top one
          has a thumbprint in axle grease.
    rumours:
      - true: Several people were up and dressed very early on the morning of the wreck.
      - false: The driver was making off with the old people's valuables.
      - false: The driver was to blame for $curse, and they will stop now.
    letter:
      from: sheriff
      says: >-
        $broker.full has been killed on the road, and I ought to inquire into it. I find that I cannot. I would be
        obliged if you would come and do it properly, and not go by anything I tell you.
    demons: want it learned that nobody gets away. They want $visitors to tell $stayer never to try again.
    questions:
      - If the children's going would have killed their parents, was $convert acting in self-defence?
      - Should the $sheriff.office be made to speak against $sheriff.their own $convert.parent?
