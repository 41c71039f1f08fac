beats:
  - id: inheritance-always-known
    rung: murder
    topics: [domestic-violence]
    because: elder inheritance-lives-on stayer
    kills: elder
    details:
      supper: [bread and milk, barley broth, stewed pears]
    gist: >-
      Pitying what the sorcery had done to $stayer, $broker showed $stayer.them proof of $heir's guilt. $stayer
      learned that $elder had known for months, and poisoned $elder.them. The town suspects $heir.
    text: >-
      $broker had kept quiet to save $broker.their own skin, but could not stand to see $stayer so worn away. At
      last $broker.they gave $stayer.them $proof, which showed that $heir was guilty. $stayer hurried home, almost
      happy. $elder did not look up from the table. "Oh, I have known that for months," $elder.they said. "Is
      there any supper?" $stayer went into the kitchen, and stirred rat bane into the $supper.
    shows: >-
      $elder was found in bed, washed, combed and looking a hundred years old. $band, who thought that they could
      not die, are terrified. The town suspects $heir, who gets everything.
    looming: >-
      Out of pity, $broker at last tells $stayer of $heir's guilt. $stayer hurries home to be
      cleared, learns that $elder has known for months, and poisons $elder.their supper.
    arrival: >-
      black cloth hangs on a farmhouse door, and old people are crossing the street to avoid it. A $stayer.person
      sits on the step in the sun with empty hands, doing nothing whatever.
    aftermath: >-
      $heir, who stands to inherit, is condemned for the death, and $stayer says nothing. The believers stop
      eating what their children cook. $stayer stays on in the empty house, and still gets up twice a night to
      listen for $elder.
    ties: [stayer killed elder, convert accuses heir]
    people:
      stayer:
        wants: To be left alone for one whole day, after which $stayer.they will answer any question.
        hides: $stayer.they saw $elder taste the poison, look up at $stayer.them, and finish the bowl.
      heir:
        wants: To be cleared of the poisoning, and the will read tonight.
        hides: $heir.they bought the rat bane a month ago for the same purpose, and lost $heir.their nerve.
      broker:
        wants: $visitors to find that $elder died of old age, and question nobody.
        hides: $broker.they handed over the proof two hours before the death, and went home feeling forgiven.
      convert:
        wants: $heir condemned tonight, as a lesson to all who are waiting to inherit.
        hides: $convert.they [has|have] eaten nothing cooked by anyone else since the death.
      steward:
        wants: The will set aside, and the house given to $stayer.
        hides: >-
          $steward.they [was|were] woken that midnight by $stayer, asking whether one must still honour a parent
          who is dead.
      sheriff:
        wants: >-
          $stayer, who cooked the supper, questioned tonight by $visitors. The $sheriff.office cannot face doing
          it.
        hides: >-
          $sheriff.they heard the news, looked across at $sheriff.their own $convert.parent, and understood how it
          could be done.
    bystanders:
      - $visitors to taste the food of an old neighbour, who has not dared to eat since.
      - Leave to take $stayer in for a few nights, away from that house.
    clues:
      - at: Behind the kitchen at $elder.home
        find: >-
          One bowl and one spoon have been buried where the hens cannot get at them. They smell of rat bane, and
          are wrapped in $stayer's apron.
      - at: Under the table
        find: $proof lies where $stayer dropped it. It shows that $heir was guilty of $deed.
      - at: From a neighbour
        find: >-
          $stayer came up the street that evening laughing, and called from the gate, "It was not me, and I can
          prove it!"
    rumours:
      - true: The body had been washed and laid out before anyone was sent for.
      - false: The heir was seen climbing in at the window.
      - false: All those years came back at once, and the rest of them will go the same way.
    letter:
      from: convert
      says: >-
        $elder.full is dead, the best parent in this town, who was never going to die at all. We know who gains by
        it. Come and make an example, for there is not one of us who dares to touch a spoon.
    demons: want every old person afraid of the hand that feeds them. They want $visitors to ask only who gains.
    questions:
      - Do twenty years of care count for anything against one supper?
      - What did $elder mean by finishing the bowl?

  - id: inheritance-spotless
    rung: murder
    topics: [domestic-violence]
    because: elder inheritance-lives-on stayer
    kills: heir
    places:
      loft: {name: the hay barn, kind: barn}
    details:
      pretext: [the view of the land, a loose hinge, a leak in the roof]
    gist: >-
      Sickened by what the sorcery was doing to $stayer, $heir meant to confess in public. $elder killed
      $heir.them sooner than be shown to have chosen wrongly, and has let suspicion fall on $stayer.
    text: >-
      $heir could no longer bear to watch $stayer being used up. $heir.they told $elder that at the next gathering
      $heir.they would own to $deed, and refuse the inheritance. The whole town would know that $elder had chosen
      wrongly, and lied to hide it. Strong again, and angrier than $elder.they had ever been, $elder asked $heir
      to the top of $loft to look at $pretext, and pushed $heir.them out of the loading door.
    shows: >-
      $heir was found in the yard with a broken neck. $elder has ordered a great tomb on credit, to be carved with
      the word "Blameless", and has let it be known that $stayer was always jealous.
    looming: >-
      Sickened by what is being done to $stayer, $heir resolves to own up to $deed before the town. Sooner
      than be shown to have chosen wrongly, $elder pushes $heir.them from a hayloft.
    arrival: >-
      a gang of neighbours is dragging a block of white stone up the street. A vigorous old $elder.person in deep
      mourning walks ahead, telling each doorway in turn that $elder.their heir never gave a moment's trouble.
    aftermath: >-
      $elder blames the death on $stayer's jealousy, and $stayer is sentenced to serve $elder.them for life.
      $elder makes no new will, since $elder.they [does|do] not expect to die.
    ties: [elder killed heir, convert accuses stayer]
    people:
      elder:
        wants: $visitors to declare at the graveside that $heir died without a stain.
        hides: $elder.they had to stamp on $heir's fingers, because $heir.they caught hold of the sill.
      stayer:
        wants: >-
          To be cleared of the killing, and to learn why $heir said that morning, "You will be all right
          tomorrow."
        hides: $stayer.they found hay on $elder's stockings that day, and brushed it off from habit.
      broker:
        wants: Safe passage out of $town tonight, before $broker.they [is|are] killed too.
        hides: $broker.they had promised to bring $proof to the gathering, and $elder knows it.
      convert:
        wants: $stayer condemned for the killing, but left at home to serve $elder.
        hides: $convert.they [was|were] passing the barn, and heard $elder say "Come nearer the edge, my dear."
      steward:
        wants: The word "Blameless" left off $heir's tomb until there has been an inquiry.
        hides: $steward.they let slip to $elder the very day on which $heir meant to speak.
      sheriff:
        wants: $stayer lodged in $lockup tonight, out of $stayer.their $elder.parent's reach.
        hides: >-
          $sheriff.they [knows|know] that $stayer is too weak to have pushed anyone, and [has|have] not dared ask
          who is strong enough.
    bystanders:
      - To be excused from hauling stone for the tomb, which $elder demands of every house.
      - To tell $visitors privately that $stayer was at the well when $heir fell.
    clues:
      - at: In $loft
        find: >-
          Fingernails have scored the sill of the loft door. Between the marks is the print of $elder's nailed
          heel.
      - at: In $heir's shoe
        find: A confession is folded small, and worn soft with practising. It begins, "It was not $stayer."
      - at: From the mason
        find: $elder came to ask the price of a tomb on the morning before the fall.
    rumours:
      - true: $heir had been going about for two days like someone let out of prison.
      - false: $stayer did it out of jealousy, and has been heard to laugh.
      - false: The grave smells of violets.
    letter:
      from: steward
      says: >-
        $heir.full asked my leave to say something to the town, and fell from a hayloft the day before it could be
        said. The family is putting up a very large monument. I should like you to come before it is finished.
    demons: want $elder never to have been wrong, whatever it takes. They want $visitors to speak well of the dead.
    questions:
      - Is it kinder to $heir to publish the confession, or to leave the tomb as it is?
      - Did $elder ever love $heir?

  - id: inheritance-the-prop
    rung: murder
    because: elder inheritance-lives-on stayer
    kills: stayer
    places:
      stile: {name: the far stile, kind: field}
    details:
      treat: [a pork pie, a bag of dried cherries, a seed cake]
    gist: >-
      The sorcery meant that $elder could not die while $stayer lived. $heir, pressed by $broker for money and
      unable to wait, smothered $stayer. The town thinks that it was a natural death.
    text: >-
      $broker fell into debt, and threatened to show the town $proof unless $heir paid. $heir had no money until
      $elder died, and while the old $elder.person was living on $stayer's strength, that day would never come.
      $elder was now too strong to attack. So $heir took $stayer out to $stile with $treat, for an afternoon's
      rest, waited for $stayer.them to fall asleep, and held a folded coat over the tired face.
    shows: >-
      The town says that $stayer simply wore out. $elder's years are coming back by the hour. Nobody else knows
      how to lift $elder.them, or where anything is kept.
    looming: >-
      $broker threatens to expose $heir unless paid. $heir has no money until
      $elder dies, and the sorcery keeps $elder alive for as long as $stayer lives. So $heir smothers $stayer.
    arrival: >-
      hens are complaining in a shut coop, and the washing has been left out for days. From a window an old voice
      calls one name, crossly, over and over, and then tries it with "please".
    aftermath: >-
      $elder's years come back, and $elder.they [dies|die] within the month, asking for $stayer. $heir inherits,
      and it all goes to buy $broker's silence.
    ties: [heir killed stayer, broker presses heir]
    people:
      elder:
        wants: $visitors to take down a new will tonight, leaving everything to whoever finds out how $stayer died.
        hides: $elder.they [has|have] guessed, and [pretends|pretend] to be asleep whenever $heir comes in.
      heir:
        wants: $elder declared too far gone to alter $elder.their will.
        hides: $heir.they [keeps|keep] hearing $stayer say that it was the nicest afternoon in years.
      broker:
        wants: A large debt of $heir's recorded against the estate, with no questions about what it is for.
        hides: $broker.they gave $heir a week to pay, and said, "I don't care how."
      convert:
        wants: Somebody else's grown child given to $elder tonight, to keep $elder.them alive as $stayer did.
        hides: >-
          $convert.they sat up last night listening to $convert.their $sheriff.child breathe, and [has|have] begun
          to be ashamed.
      steward:
        wants: $stayer's death recorded as natural, and the coffin left shut.
        hides: $steward.they [was|were] asked by $stayer last month for leave to quit that house, and refused it.
      sheriff:
        wants: The coffin opened tonight, and $stayer's body looked at in a good light.
        hides: $sheriff.they saw $heir set out with $stayer and come back alone, and [has|have] not yet said so.
    bystanders:
      - Somebody found to nurse $elder. $self.they can hear $elder.them calling all night.
      - To be allowed to say a few words in $stayer's honour, since nobody did before.
    clues:
      - at: On the body
        find: There is a thread of good cloth between the teeth, and the print of a coat button on one cheek.
      - at: At $stile
        find: Two people sat here and shared $treat. Where one lay down to sleep, heels have kicked up the ground.
      - at: Among $heir's things
        find: $heir.their best coat has been washed, badly, and has a bite through the lining.
    rumours:
      - true: $stayer had been taken on a picnic that day, the first in twenty years.
      - false: The heart gave out. It was found to be the size of a walnut.
      - false: Old $elder did it, in a rage over a late dinner.
    letter:
      from: elder
      says: >-
        My $stayer.child $stayer has died, and I am told that $stayer.they wore out. That is nonsense. I never
        asked much of $stayer.them. I did not think it would be so quiet. Come soon, for I have not long.
    demons: want the death put down to nature. They want $visitors to arrive a day too late for the new will.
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
      Ashamed of what the sorcery was doing, $broker offered to cart $stayer and the other grown children out of
      town. $convert, afraid of losing $convert.their $sheriff.child, wrecked the cart and killed $broker.
    text: >-
      $broker had done well out of $deed, and now saw $stayer being used up because of it. To make amends
      $broker.they offered to cart the believers' grown children out of town by night, hidden under $cover.
      $stayer agreed to go, and the $sheriff.office to go with them. But $convert found $convert.their
      $sheriff.child's packed bag, and was terrified of being left to grow old. $convert.they drew the cart's
      linchpins. On the way to the meeting place it went over at $bend.
    shows: >-
      $broker was found dead under the wreck. $stayer and six others had waited at the roadside until dawn, and then
      gone home and made breakfast. $band call the wreck a judgment on $broker.
    looming: >-
      Sorry for having kept $heir's secret, $broker offers to cart $stayer and the other believers' grown children
      out of town. Afraid of being left to grow old, $convert loosens the cart's wheels. It overturns on the way to
      fetch them, and $broker is killed.
    arrival: >-
      a cart lies upside down below the road, with one wheel far off in a field. A little farther on, some old
      people have set out kitchen chairs, and are watching who leaves town.
    aftermath: >-
      The $sheriff.office records an accident, to shield $sheriff.their $convert.parent. The believers have every
      cart in $town broken up. $stayer unpacks, and $elder lives on and on.
    ties: [convert killed broker, sheriff shields convert]
    people:
      elder:
        wants: $stayer and the six others who meant to flee made to swear before $visitors never to leave.
        hides: $elder.they [has|have] searched the wreck twice for $proof.
      stayer:
        wants: To leave town with $visitors when they go.
        hides: >-
          $stayer.they [has|have] a parcel from $broker, to be opened once clear of town, and [has|have] not dared
          to untie it.
      heir:
        wants: $broker's belongings sealed up unexamined.
        hides: $heir.they knew of the plan and kept quiet, hoping to inherit sooner once $stayer was gone.
      convert:
        wants: >-
          The wreck declared an accident, and $convert.their $sheriff.child the $sheriff.office told that it is
          $sheriff.their duty to stay.
        hides: $convert.they meant only to strand the cart, and forgot how steep the road was.
      steward:
        wants: Nobody allowed to leave town until some provision is made for the old.
        hides: $steward.they knew of the plan, and hinted to $convert to look under the bed.
      sheriff:
        wants: To resign, and have $visitors look into the wreck in $sheriff.their place.
        hides: >-
          $sheriff.they found both linchpins in $sheriff.their $convert.parent's workbasket, and [is|are] carrying
          them now.
    bystanders:
      - Leave to drive the seven out of town $self.themself, with $visitors as an escort.
      - $broker given a decent burial, which the old people are refusing.
    clues:
      - at: On the wreck
        find: >-
          Both linchpins are gone. The holes were plugged with candle ends, which would hold for about half a
          mile.
      - at: In $stayer's bundle
        find: >-
          An unopened parcel from $broker holds $proof, and a message: "It was $heir. $elder knows. I am sorry."
      - at: At $convert.home
        find: >-
          The $sheriff.office's bag has been unpacked, and every shirt put back in its place. The top one has a
          small thumbprint in axle grease.
    rumours:
      - true: Several people were up and dressed very early on the morning of the wreck.
      - false: The driver was making off with the old people's valuables.
      - false: Something white stood in the road and frightened the horse.
    letter:
      from: sheriff
      says: >-
        $broker.full has been killed on the road, and I ought to inquire into it. I find that I cannot. I would be
        obliged if you would come and do it properly, and not go by anything I tell you.
    demons: want it learned that nobody gets away. They want $visitors to tell $stayer never to try again.
    questions:
      - If the children's going would have killed their parents, was $convert acting in self-defence?
      - Should the $sheriff.office be made to hand over the linchpins?
