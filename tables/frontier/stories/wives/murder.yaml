beats:
  - id: wives-borrowed-shawl
    rung: murder
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-besets payer
    kills: slighted
    places:
      green: {name: the drying ground, kind: field}
    details:
      wrap: [plaid shawl, blue sunbonnet, grey cloak]
    gist: >-
      Maddened by the sorcery, $payer lay in wait to kill $favoured. $slighted guessed it, went in $favoured's
      clothes, and was killed instead.
    text: >-
      $payer had lost $cost, and then been tormented for complaining. $payer.they came to hate $ruiner, and
      yesterday sent $favoured.them a note, offering to hand over $proof at $green after dark. $slighted took in the
      note and guessed that it was a trap. Believing that $payer would never rest until someone had paid, $slighted
      put on $favoured's $wrap and went. $payer struck once from behind, with a clothes prop, and then turned the
      body over.
    shows: >-
      $slighted was found among the sheets at dawn today. The town supposes that somebody meant to put an end to the
      teaching. $favoured has seen what the body was wearing, and has called $band together.
    looming: >-
      Maddened by the sorcery, $payer sends for $favoured by night, meaning to kill $favoured.them. To save
      $favoured, $slighted goes instead, in $favoured's $wrap, and is killed in the dark.
    arrival: >-
      sheets are cracking in the wind on the drying ground, and one has been taken down to cover something. A
      $favoured.person sits beside it with an apron over $favoured.their head. Nobody has brought in the rest.
    aftermath: >-
      $favoured works out who the killer was, and turns the sorcery on $payer. In $favoured.their grief
      $favoured.they [goes|go] on to everyone who once watched $slighted at $drudgery and said nothing. $husband is
      left until last.
    ties: [payer killed slighted, favoured mourns slighted]
    people:
      payer:
        wants: $favoured tried for ruining $payer.them, before anyone is tried for the death.
        hides: $payer.they cannot stop seeing $slighted's face, as it was when $payer.they turned the body over.
      favoured:
        wants: $slighted's killer named, and handed over to the believers.
        hides: $favoured.they heard the door last night, and did not get up to ask.
      husband:
        wants: $slighted buried as $husband.their honoured wife, with none of the believers present.
        hides: $husband.they did not look up when $slighted said goodbye yesterday evening.
      helper:
        wants: $slighted proclaimed a martyr, killed for $slighted.their teaching.
        hides: $helper.they carried $payer's note to the house, and read it on the way.
      steward:
        wants: The believers disbanded at the graveside, with a pardon for all who leave.
        hides: $steward.they [was|were] begged for help by $payer yesterday, and sent $payer.them away.
      sheriff:
        wants: $payer lodged in $lockup for safety, before the women come for $payer.them.
        hides: $sheriff.they found the clothes prop at $payer's door, and [has|have] told nobody.
    bystanders:
      - To tell someone, safely, whom $self.they saw leaving $green last night.
      - A place among the bearers, since $self.they never spoke up for $slighted in life.
    clues:
      - at: On the body
        find: >-
          The $wrap is $favoured's, and is pinned close to hide the face. In one shoe is a note to $favoured, signed
          by $payer.
      - at: In the kitchen at $husband.home
        find: >-
          $slighted expected to die. A week's meals have been cooked ahead, and a list tells $favoured where
          everything is kept.
      - at: At $green
        find: >-
          A man's boots stood a long time behind the sheets. $payer has dropped $proof there, and trodden it into
          the mud.
    rumours:
      - true: The dead $slighted.person was wearing somebody else's clothes.
      - false: The husband did it, to be master of the house again.
      - false: The elders sent a man to put an end to the teaching.
    letter:
      from: husband
      says: >-
        Somebody has taken to watching our house at night. My wives have made an enemy, and tell me not to concern
        myself. I was a long time giving $slighted $due, and I should like some years to make up the rest. Please
        come before anyone is hurt.
    demons: want $favoured to avenge $slighted on the whole town. They want $visitors to hand over $payer.
    questions:
      - Is it murder, when the one who died chose to be there?
      - What punishment is left for $favoured?

  - id: wives-good-turn
    rung: murder
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-besets payer
    kills: payer
    details:
      stopper: [a wet dishcloth, a rolled apron, a flannel petticoat]
    gist: >-
      The sorcery did not break $payer, so $slighted came to clean $payer.their house as a peace offering, and
      stopped the stovepipe while $payer.they slept.
    text: >-
      The sorcery had not broken $payer, who began packing to carry $proof to the elders. $slighted hated
      $payer.them for it, since $favoured would be cast out. Yesterday $slighted called with a pail, offering a
      truce and one night's rest, and cleaned $payer.their house from top to bottom, searching as $slighted.they
      went. The evidence was not there. So when $payer slept, $slighted banked the stove, pasted up the draughts,
      and pushed $stopper into the pipe.
    shows: >-
      $payer, $calling, was found dead this morning in a spotless room. The fumes are being called an accident.
      $favoured believes it, and is ashamed of being relieved.
    looming: >-
      Unbroken, $payer prepares to take $payer.their evidence to the elders. To save $favoured, $slighted comes to
      clean $payer.their house as a peace offering, and stops the stovepipe while $payer.they [sleeps|sleep]. The
      fumes kill $payer.
    arrival: >-
      the door and windows of one house stand open, and people are taking off their boots to go in and view the
      body. They come out talking in low voices about the floor.
    aftermath: >-
      $favoured finds soot on $slighted's sleeve, understands, and washes it out. Each wife now watches for anyone
      who might suspect the other, and $husband has begun asking questions.
    ties: [slighted killed payer, sheriff suspects slighted]
    people:
      slighted:
        wants: $payer's death recorded as an accident, and $favoured never troubled with it.
        hides: $slighted.they heard $payer speak of letting the matter drop, and dared not believe it.
      favoured:
        wants: To confess at the funeral how $payer lost $cost.
        hides: $favoured.they had said aloud, in $slighted's hearing, that $favoured.they wished $payer were dead.
      husband:
        wants: $husband.their oath accepted that both $husband.their wives were at home all day yesterday.
        hides: $husband.they saw $slighted come in last night, black to the elbow.
      helper:
        wants: It given out that $payer was struck down for opposing the believers.
        hides: $helper.they lent $slighted a pot of paste last night, and [has|have] guessed what it was for.
      steward:
        wants: $visitors to take charge of a parcel that $payer left with $steward.them.
        hides: >-
          $steward.they [knows|know] that the parcel holds $proof, and $steward.they let slip to $slighted that
          $payer was packing.
      sheriff:
        wants: Leave to take down the dead $payer.person's stovepipe, with $slighted present.
        hides: $sheriff.they saw no smoke from that chimney all evening, and thought of knocking.
    bystanders:
      - $self.their own stove looked at, if it really was an accident.
      - Protection from the believers, who have offered to come and clean for $self.them.
    clues:
      - at: In the stovepipe at $payer.home
        find: An arm's length up is $stopper, folded in three, as everything is folded in $slighted's cupboards.
      - at: Round the room
        find: >-
          Every crack is sealed with paper and fresh paste. The mattress has been slit, searched and sewn up again
          in $slighted's stitch.
      - at: In the dead $payer.person's shirt pocket
        find: >-
          An unfinished letter in $payer's writing says, "$slighted has been so good today that I am ashamed, and I
          think I shall not go."
    rumours:
      - true: The dead $payer.person had a caller yesterday, who stayed nine hours.
      - false: The dead $payer.person had lost heart, and shut the damper on purpose.
      - false: The house was found clean by a miracle, with no hand laid to it.
    letter:
      from: sheriff
      says: >-
        Some of our women have set themselves against $payer, and I can find no law that covers what they are doing.
        $payer.they [talks|talk] of going to the elders. I doubt that $payer.they will be let get so far, so I am
        asking you to come here instead.
    demons: want the two wives to go on outdoing each other in devotion. They want $visitors to call it an accident.
    questions:
      - Is killing for another's sake better than killing for your own?
      - Should $favoured be told what was done for $favoured.them?

  - id: wives-top-stair
    rung: murder
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-besets payer
    kills: husband
    details:
      polish: [beeswax, soft soap, mutton tallow]
    gist: >-
      Despite the sorcery, $payer got the truth to $husband, who meant to save $favoured by denouncing $slighted for
      $deed. To stop $husband.them, $favoured greased the cellar stairs, and $husband.they fell and died.
    text: >-
      In spite of the sorcery, $payer got $proof into $husband's hands one night, and made $husband.them understand
      it. Someone would have to answer for $deed, and $husband could better spare $slighted. $husband.they told
      $favoured that $husband.they would denounce $slighted for it in meeting, and turn $slighted.them out.
      $husband.they expected thanks, and $favoured hated $husband.them for it. Last night $favoured rubbed $polish
      into the top cellar stair, and asked $husband to fetch up the butter.
    shows: >-
      $husband lies in the parlour with a broken neck. The widows sit on either side, holding hands across the
      coffin, and only $favoured knows why $husband.they fell. $band say that the house itself threw $husband.them
      down.
    looming: >-
      Despite the sorcery, $payer gets $payer.their evidence to $husband, who decides to save $favoured by blaming
      $slighted and turning $slighted.them out. To prevent it, $favoured greases the cellar stairs, and $husband
      falls and is killed.
    arrival: >-
      two women in black are carrying one wreath between them. The men along the street take off their hats, and do
      not stand near their own wives.
    aftermath: >-
      Afraid of being next, $payer leaves town after the funeral. Other wives guess how it was done, and three more
      husbands fall within the year. One night $favoured talks of the stairs in $favoured.their sleep, and $slighted
      understands.
    ties: [favoured killed husband, slighted mourns husband]
    people:
      favoured:
        wants: The house made over to $slighted, before any other question is gone into.
        hides: >-
          $favoured.they listened from the top of the stairs while $husband died, calling for $favoured.them.
      slighted:
        wants: To know what $husband had been going to announce in meeting.
        hides: >-
          $slighted.they [believes|believe] that $husband was preparing a public apology, and loved $husband.them to
          the end.
      payer:
        wants: The dead $husband.person's pockets turned out, and $payer.their evidence given back before witnesses.
        hides: $payer.they suggested blaming $slighted, as the quickest way to break the believers.
      helper:
        wants: $husband's fall preached as a warning to husbands.
        hides: >-
          $helper.they slipped on the greased stair while helping to carry up the body, and [has|have] since scoured
          it with sand.
      steward:
        wants: $husband buried tomorrow, and the two widows sent to separate households.
        hides: >-
          $husband had told $steward.them that $slighted was to be denounced, and $steward.they raised no objection.
      sheriff:
        wants: The burial put off until $sheriff.they [has|have] examined the body and the stairs.
        hides: >-
          $sheriff.they smelled $polish on $favoured's hands last night, and [has|have] been hoping for another
          explanation.
    bystanders:
      - The cellar stairs examined, to settle whether a house can really kill its master.
      - The two widows left in peace, after all they put up with.
    clues:
      - at: On the dead $husband.person's boots
        find: One heel is thick with $polish. The top cellar stair has been freshly sanded, and none of the others.
      - at: In the dead $husband.person's coat
        find: >-
          With $proof is a statement accusing $slighted. $husband.they first wrote $favoured's name there, and
          scraped it out.
      - at: In the pantry
        find: >-
          $favoured says that $husband went down for butter. A full crock stands on the shelf here, where it has
          always been kept.
    rumours:
      - true: The dead $husband.person had asked the price of one seat on the stage, one way.
      - false: The two widows did it together, with one push.
      - false: There is a second door in that cellar, and somebody was waiting behind it.
    letter:
      from: slighted
      says: >-
        Our husband $husband has turned very thoughtful, and keeps looking at me. $husband.they [means|mean] to
        announce something in meeting, and will not say what. $favoured has stopped eating. I hope that it is
        something good, and I should like you to be here for it.
    demons: >-
      want every wife in $town to see how easy it was. They want $visitors to tell $slighted what $husband intended.
    questions:
      - $husband and $favoured each sacrificed one person to save another. What makes one choice worse?
      - Is $slighted owed the truth about either of them?

  - id: wives-tucked-in
    rung: murder
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-besets payer
    kills: favoured
    details:
      cover: [a wedding quilt, a white counterpane, a double linen sheet]
    gist: >-
      Sickened by the sorcery, $favoured resolved to confess. $helper, to save the teaching, smothered
      $favoured.them in bed, and $slighted blames $payer.
    text: >-
      At last $favoured looked squarely at what the sorcery had done to $payer, and confided to $helper that
      $favoured.they would tell the truth about $deed in meeting. Then everyone would know that $slighted had made
      up the teaching to excuse one sinner. $helper had given it everything, and hated $favoured for that. Last
      night $helper called to sit with $favoured, tucked $favoured.them in, and pulled the covers until the
      breathing stopped.
    shows: >-
      $favoured was found this morning under $cover, drawn so tight that it has cracked $favoured.their ribs and
      cannot be untucked. $slighted insists that $payer has done it, and has called $band together for tonight.
    looming: >-
      Sickened by what is being done to $payer, $favoured decides to confess. $helper lives for the teaching, and
      fears that a confession will destroy it, so $helper.they [smothers|smother] $favoured in bed.
    arrival: >-
      four men are carrying a whole bedstead out of a house, with somebody still in it. The covers are perfectly
      smooth. A fifth man follows with a pair of sheep shears, shaking his sore hand.
    aftermath: >-
      $slighted blames $payer, and the believers kill $payer.them the next night. $helper moves in to look after the
      bereaved, and soon $slighted preaches whatever $helper suggests.
    ties: [helper killed favoured, slighted accuses payer]
    people:
      slighted:
        wants: $payer given up to $slighted.their followers by dark.
        hides: >-
          $slighted.they guessed that $favoured meant to confess, and asked $helper to talk $favoured.them out of
          it. $slighted.they [dares|dare] not ask what happened.
      helper:
        wants: To be named the grieving $slighted's nurse, with the right to turn callers away.
        hides: $helper.they can still hear $favoured saying thank you for being tucked in.
      payer:
        wants: A guard for tonight, and $payer.their evidence against the dead $favoured.person examined at last.
        hides: $payer.they stood under the window last night, wishing $favoured dead, and heard the bed creak.
      husband:
        wants: Every believer put out of $husband.their house, and $favoured buried with the proper service.
        hides: $husband.they heard $helper leave at midnight, and [is|are] too afraid of the believers to say so.
      steward:
        wants: $slighted kept from harming $payer until the death has been looked into.
        hides: >-
          $favoured came to confess to $steward.them yesterday, and $steward.they put $favoured.them off until the
          next meeting.
      sheriff:
        wants: Each of the believers made to make a bed, so that $sheriff.they can compare the corners.
        hides: $sheriff.they [means|mean] to give $payer up if the women come in numbers.
    bystanders:
      - Someone to keep a friend of $self.theirs from joining the women who are going for $payer tonight.
      - A private word about whom $self.they saw leaving $husband.home last night.
    clues:
      - at: On the bed
        find: >-
          The corners are turned under twice and pinned. Only one other bed in town is made that way, at
          $helper.home.
      - at: Inside $favoured's pillow slip
        find: >-
          $favoured.their confession is written out, ready for meeting. It ends, "$slighted only taught those things
          for love of me. I have told $helper so."
      - at: On $helper's hands
        find: $helper.they [has|have] taken to wearing mittens. Both palms are skinned in a line by the edge of a sheet.
    rumours:
      - true: The dead $favoured.person had asked to speak at the next meeting.
      - false: An enemy got in by the window and did it with a rope.
      - false: The husband has already spoken for another wife.
    letter:
      from: payer
      says: >-
        I was wronged here, and have been tormented ever since for saying so. Lately I have thought that one of my
        tormentors looks sorry. I do not believe that the rest would forgive it. Ride fast.
    demons: want the teaching to outlive its reason. They want $visitors to leave $slighted in $helper's care.
    questions:
      - Does $favoured get the credit for a confession that was never made?
      - If $slighted made the teaching up, what does $slighted owe to those who believed it?
