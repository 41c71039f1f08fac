beats:
  - id: inheritance-always-known
    rung: murder
    because: elder inheritance-lives-on stayer
    kills: elder
    topics: [domestic-violence]
    details:
      supper: [bread and milk, barley broth, stewed pears]
    gist: >-
      $stayer learned that $elder had known the truth for months and let the blame stand, and poisoned $elder's
      supper.
    text: >-
      Seeing what $power had done to $stayer, $broker at last brought out $proof. $stayer hurried home with it,
      almost happy, to be cleared. $elder did not look up from the table. "Oh, I know all that," $elder.they said.
      "Is there any supper?" $stayer went to the kitchen, stood a while, and stirred the rat bane into the
      $supper.
    shows: >-
      $elder was found in bed, washed, combed and looking a hundred. $band are terrified, having thought that they
      could not die. The town suspects $heir, who gets everything.
    looming: >-
      $stayer learns the truth about $deed, and then that $elder has known it for months. That night there is rat
      bane in $elder's $supper.
    arrival: >-
      a coffin is being carried out of a farmhouse, and old people are backing away from it on both sides of the
      street. A $stayer.person sits on the step in the sun with empty hands, doing nothing whatever.
    aftermath: >-
      $heir is condemned for the death, and $stayer says nothing. The believers stop eating what their children
      cook. $stayer stays on in the empty house, and still gets up twice a night.
    ties: [stayer killed elder, convert accuses heir]
    people:
      stayer:
        wants: To be left alone for one whole day, after which $stayer.they will answer anything.
        hides: $elder tasted it, looked at $stayer, and finished the bowl.
      heir:
        wants: To be cleared of the death, and the will read tonight.
        hides: $heir.they bought the rat bane a month ago, and had not found the nerve.
      broker:
        wants: $visitors to find that $elder died of old age, long overdue.
        hides: $broker.they gave $stayer $proof two hours before, and felt good about it.
      convert:
        wants: $heir condemned before the burial, as a lesson to all who are waiting.
        hides: $convert.they [has|have] been trying $convert.their own meals on the cat.
      steward:
        wants: The will set aside, and the house given to $stayer.
        hides: $stayer came at midnight to ask whether one is still bound to honour a dead parent.
      sheriff:
        wants: Someone else to ask who cooked the supper.
        hides: On hearing the news, $sheriff.they looked across at $convert and had a thought.
    clues:
      - at: In the kitchen at $elder.home
        find: >-
          Everything is in its place but one bowl and one spoon, which are buried in the garden so that the hens
          cannot get at them.
      - at: Under the dining table
        find: $proof lies where it was dropped. It is the only thing in the house that has not been tidied away.
      - at: From a neighbour
        find: $stayer came up the street that evening laughing, and calling out to $elder from the gate.
    rumours:
      - true: The body had been washed and laid out before anyone was sent for.
      - false: The heir was seen climbing in at the window.
      - false: All those years came back at once, and the rest of them will go the same way.
    letter:
      from: convert
      says: >-
        The best parent in this town is dead, who was never going to die at all. We know who gains by it. Come and
        make an example, for there is not one of us who dares to touch a spoon.
    demons: want every old person afraid of the hand that feeds them. They want $visitors to ask only who gains.
    questions:
      - Do twenty years of care count for anything against one supper?
      - What did $elder mean by finishing the bowl?

  - id: inheritance-spotless
    rung: murder
    because: elder inheritance-lives-on stayer
    kills: heir
    topics: [domestic-violence]
    places:
      loft: {name: the hay door, kind: barn}
    details:
      pretext: [the view of the land, a loose hinge, a swallows' nest]
    gist: >-
      $heir meant to confess in public and give everything to $stayer. $elder killed $heir.them rather than be
      shown wrong.
    text: >-
      $heir could no longer look at what $power was doing to $stayer. $heir.they told $elder that at the next
      gathering $heir.they would own to $deed before everyone, and refuse the inheritance. The whole town would
      know that $elder had chosen wrongly. $elder, strong again, asked $heir up to $loft to look at $pretext, and
      pushed with both hands.
    shows: >-
      $heir was found on the cobbles with a broken neck. $elder has ordered a great tomb, to be carved with the
      word "Blameless", and has let it be known that $stayer was always jealous.
    looming: >-
      $heir resolves to confess before the town and give up the inheritance. $elder would sooner have a dead
      favourite than a mistaken choice, and pushes $heir.them from $loft.
    arrival: >-
      six oxen are dragging a block of white stone up the street. A vigorous old $elder.person in deep mourning
      walks ahead, telling each doorway in turn that the dead one never gave a moment's trouble.
    aftermath: >-
      $stayer is found guilty, and sentenced at $elder's request to serve $elder.them for life. $band pray at the
      tomb. $elder makes no new will, seeing no need for one.
    ties: [elder killed heir, convert accuses stayer]
    people:
      elder:
        wants: $visitors to declare at the graveside that $heir died without a stain.
        hides: $heir caught hold of the sill, and $elder had to do it twice.
      stayer:
        wants: To know what $heir meant by saying, that morning, "You will be all right after tomorrow."
        hides: $stayer.they found hay on $elder's stockings, and brushed it off from habit.
      broker:
        wants: Safe passage out of $town tonight.
        hides: $heir had asked $broker.them to bring $proof to the gathering, and $elder knows it.
      convert:
        wants: $stayer condemned, but left at home where $stayer.they can be of use.
        hides: $convert.they heard $elder say "Mind the edge, my dear" just before the fall.
      steward:
        wants: The word on the tomb left uncut until there has been an inquiry.
        hides: $heir had asked for time to speak at the gathering, and $steward.they mentioned it to $elder.
      sheriff:
        wants: $stayer lodged in $lockup, out of $elder's reach.
        hides: $stayer could not have climbed that ladder, and $sheriff.they [has|have] not dared ask who could.
    clues:
      - at: At $loft
        find: Fingernails have scored the sill. Between the marks is the print of an old-fashioned heel.
      - at: In the dead one's shoe
        find: A speech is folded small, and worn soft with practising. It begins, "It was not $stayer."
      - at: From the mason
        find: $elder came to ask the price of white stone on the morning before the fall.
    rumours:
      - true: The dead one had been going about for two days looking ten years younger.
      - false: The one who was passed over did it, and has been heard to laugh.
      - false: The body smells of violets.
    letter:
      from: steward
      says: >-
        One of our people asked my leave to say something to the town, and fell out of a barn the day before. The
        family is putting up a very large monument. I should like you to come before it is too heavy to lift.
    demons: want $elder never to have been wrong, whatever it takes. They want $visitors to speak well of the dead.
    questions:
      - Is it kinder to $heir to publish the confession, or to leave the tomb as it is?
      - Did $elder ever love $heir?

  - id: inheritance-the-prop
    rung: murder
    because: elder inheritance-lives-on stayer
    kills: stayer
    topics: [domestic-violence]
    places:
      stile: {name: the far stile, kind: field}
    details:
      treat: [a pork pie, a bag of cherries, a seed cake]
    gist: $elder could not die while $stayer lived, so $heir, who could wait no longer, killed $stayer.
    text: >-
      $broker wanted money for keeping quiet about $deed, and $heir had nothing to pay with until $elder died.
      Thanks to $power, that would never happen while $stayer lasted. $heir could not have raised a hand to
      $elder. So $heir.they took $stayer out to $stile with $treat, for a rest, and when $stayer fell asleep,
      pressed a folded coat over $stayer.their face.
    shows: >-
      The town says that $stayer simply wore out. $elder's years are coming back by the hour. Nobody else knows
      how $elder.they [likes|like] to be lifted, or where anything is kept.
    looming: >-
      Pressed for money by $broker, $heir sees that $elder will never die while $stayer lives. $heir takes $stayer
      out for a rest at $stile, and smothers $stayer.them.
    arrival: >-
      hens are complaining in a shut coop, and the washing has been out in the dew. From an upper window an old
      voice calls one name, crossly, over and over, and then tries it with "please".
    aftermath: >-
      $elder dies in nine days, unwashed, asking for $stayer. $heir inherits, and it all goes to $broker. Other
      heirs in $town take note of how it was done, and begin inviting their brothers and sisters on outings.
    ties: [heir killed stayer, broker presses heir]
    people:
      elder:
        wants: $visitors to take down a new will tonight, leaving everything to whoever finds out how $stayer died.
        hides: $elder.they [has|have] guessed, and [has|have] been pretending to be asleep whenever $heir comes in.
      heir:
        wants: $elder declared too far gone to alter the will.
        hides: $stayer said it was the nicest afternoon $stayer.they could remember.
      broker:
        wants: A debt of $heir's recorded against the estate, with no questions about what it is for.
        hides: $broker.they had told $heir, "I don't care how", and given $heir.them a week.
      convert:
        wants: Somebody else's child assigned to $elder at once.
        hides: >-
          $convert.they sat up last night listening to the $sheriff.office breathe, and [has|have] begun to be
          ashamed.
      steward:
        wants: $stayer buried tomorrow as a pattern of duty, with the cause given as toil.
        hides: $stayer asked $steward.them last month for leave to stop, and was told that it would not be for long.
      sheriff:
        wants: The burial put off, and the body looked at in a good light.
        hides: $sheriff.they saw two people set out with a basket, and [was|were] envious.
    clues:
      - at: On the body
        find: There is a thread of good cloth between the teeth, and the print of a button on one cheek.
      - at: At $stile
        find: >-
          Two people shared $treat here, and one ate nothing. A bundle of picked flowers has been left on the
          step.
      - at: At $heir.home
        find: $heir's best coat has been washed, badly, by someone who had never washed anything.
    rumours:
      - true: The dead one had been given an afternoon off, the first in twenty years.
      - false: The heart gave out. It was found to be the size of a walnut.
      - false: The old one did it, in a rage over a late dinner.
    letter:
      from: elder
      says: >-
        My child has died and I am told it was from overwork. That is nonsense, as there was never anything wrong
        with the work. I do not know who is to do it now. I did not think it would be so quiet. Come soon, for I
        have not long.
    demons: >-
      want the death put down to duty, and admired. They want $visitors to arrive a day too late for the new will.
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
    gist: $broker offered to carry the grown children out of town. $convert, afraid of being left, wrecked the cart.
    text: >-
      $broker had done well out of $deed, and saw where it had led. To make amends $broker.they offered to cart
      the believers' grown children out of town and away from $power, hidden under $cover. $stayer agreed to go,
      and so did the $sheriff.office. $convert found a packed bag. That night $convert.they drew the linchpins
      from the cart, and $broker, driving to the meeting place, went over at $bend.
    shows: >-
      $broker lies dead under the wreck. Seven grown people waited at the roadside until dawn, then went home and
      made breakfast. $band call it a judgment on those who break up families.
    looming: >-
      $broker repents, and offers to cart $stayer and the other grown children away by night. $convert, who would
      be left alone, draws the linchpins, and $broker dies at $bend.
    arrival: >-
      a cart lies upside down below the road, with one wheel far off in a field. A little farther on, seven small
      bundles have been pushed under a hedge, each neatly tied.
    aftermath: >-
      The $sheriff.office records an accident. $band have every cart in $town broken up, and then the shoes
      collected at night. $stayer unpacks, and $elder lives to be a hundred and forty.
    ties: [convert killed broker, sheriff shields convert]
    people:
      elder:
        wants: The seven named, and made to swear before $visitors never to leave.
        hides: $elder.they [has|have] searched the wreck twice for $proof.
      stayer:
        wants: To ride out with $visitors when they go.
        hides: $broker gave $stayer.them a parcel, to be opened once they were clear of town. It is still tied.
      heir:
        wants: The dead one's belongings sealed up unexamined.
        hides: $heir.they paid for the cart, knowing what $stayer's going would do to $elder.
      convert:
        wants: The $sheriff.office told that nobody is angry, and that it need never be mentioned.
        hides: $convert.they had not stopped to think whether the passengers would be aboard by $bend.
      steward:
        wants: Some provision made for the old, before anyone else is allowed to leave.
        hides: $steward.they knew of the plan, and hinted to $convert to look under the bed.
      sheriff:
        wants: To resign, and have $visitors look into the wreck.
        hides: $sheriff.they found both linchpins in $convert's workbasket, and [is|are] carrying them now.
    clues:
      - at: On the wreck
        find: >-
          Both linchpins are gone. The holes were plugged with candle ends, which would hold for about half a
          mile.
      - at: In $stayer's bundle
        find: >-
          A parcel holds $proof, and a message: "It was $heir. $elder knows. I am sorry."
      - at: At $convert.home
        find: >-
          A packed bag has been unpacked, and every shirt put back in its place. There is axle grease on the top
          one.
    rumours:
      - true: Several people were up and dressed very early on the morning of the wreck.
      - false: The driver was making off with the old people's valuables.
      - false: Something white stood in the road and frightened the horse.
    letter:
      from: sheriff
      says: >-
        There has been a death on the road, and I ought to inquire into it. I find that I cannot. I would be
        obliged if you would come and do it properly, and not go by anything I tell you.
    demons: want it learned that nobody gets away. They want $visitors to send the seven home.
    questions:
      - If the children's going would have killed their parents, was $convert acting in self-defence?
      - Should the $sheriff.office be made to hand over the linchpins?
