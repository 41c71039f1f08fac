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
      $payer lay in wait to kill $favoured. $slighted guessed it, went in $favoured's clothes, and was killed
      instead.
    text: >-
      $payer had lost $cost, and then been tormented by $power for complaining. $payer.they came to hate
      $favoured, who began it all, and sent a note offering to give up $proof at $green after dark. $slighted took
      in the note, and understood it. $slighted.they put on $favoured's $wrap and went. $payer struck once from
      behind, with a clothes prop, and turned the body over.
    shows: >-
      $slighted was found among the sheets at dawn. The town supposes that somebody meant to kill the head of
      $band. $favoured has seen what the body was wearing, and has taken up $tool.
    looming: >-
      Maddened by $power, $payer lures $favoured to $green by night. $slighted goes instead, in $favoured's $wrap,
      and $payer kills the wrong wife.
    arrival: >-
      sheets are cracking in the wind on the drying ground, and one has been taken down to cover something. A
      $favoured.person sits beside it with an apron over $favoured.their head. Nobody has brought in the rest.
    aftermath: >-
      $favoured learns who sent the note, and turns $band on $payer, and then on everyone who ever watched
      $slighted do $drudgery. That is the whole town. $husband is left until last.
    ties: [payer killed slighted, favoured mourns slighted]
    people:
      payer:
        wants: $favoured tried for $deed before anyone is tried for the death.
        hides: $slighted turned a little at the last, and $payer thinks $payer.they may have seen the face in time.
      favoured:
        wants: The killer named, and left alone with $band for an hour.
        hides: $favoured.they heard the door that night, and felt glad of an hour alone.
      husband:
        wants: $slighted buried as an honoured wife, with none of the believers present.
        hides: $slighted said goodbye to $husband.them that evening, and $husband.they did not look up.
      helper:
        wants: $slighted proclaimed a martyr, killed for teaching that $creed.
        hides: $helper.they carried the note to the house, and read it on the way.
      steward:
        wants: $band dissolved at the graveside, and a pardon for all who leave.
        hides: $payer begged $steward.them for help that afternoon, and said what $payer.they might do otherwise.
      sheriff:
        wants: $payer lodged in $lockup for safety, before the women think of it.
        hides: $sheriff.they found the clothes prop at $payer's door, and [has|have] told nobody.
    clues:
      - at: On the body
        find: >-
          The $wrap is $favoured's, and is pinned close to hide the face. In one shoe is a note to $favoured,
          signed by $payer.
      - at: In the kitchen at $husband.home
        find: >-
          A week's meals have been cooked ahead. A list in $slighted's writing tells $favoured where everything is
          kept.
      - at: At $green
        find: Somebody stood a long time behind the sheets, and afterward knelt. $proof lies trodden into the mud.
    rumours:
      - true: The dead $slighted.person was wearing somebody else's clothes.
      - false: The husband did it, to be master of the house again.
      - false: The elders sent a man to put an end to the teaching.
    letter:
      from: husband
      says: >-
        My wife $slighted has been killed. I was a long time giving $slighted.them $due, and I had thought there
        would be years to make up the rest. My other wife has not wept, and I am afraid of what is being got
        ready.
    demons: want $favoured to repay this gift as well. They want $visitors to hand over $payer.
    questions:
      - Is it murder, when the one who died chose to be there?
      - What more can be done to $favoured?

  - id: wives-good-turn
    rung: murder
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-besets payer
    kills: payer
    details:
      stopper: [a wet dishcloth, a rolled apron, a flannel petticoat]
    gist: >-
      $payer would not give in, so $slighted cleaned $payer.their house as a peace offering and stopped the
      stovepipe.
    text: >-
      $power had not broken $payer, who began packing to carry $proof to the elders and have $favoured cast out.
      $slighted called with a pail, offering a truce, and cleaned the house from top to bottom, searching as
      $slighted.they went. The thing was not there. So $slighted put $payer to bed in fresh sheets, banked the
      stove, pasted up the draughts, and pushed $stopper into the pipe.
    shows: >-
      $payer was found next noon, pink and peaceful, in the cleanest room in $town. The fumes are being called an
      accident. $favoured believes it, and is thankful that nothing worse had to be done.
    looming: >-
      $payer prepares to take $proof to the elders. $slighted comes to clean $payer.their house as a peace
      offering, and leaves $payer.them in bed with the stovepipe stopped.
    arrival: >-
      the door and windows of one house stand open, and people are taking off their boots to go in and view the
      body. They come out talking in low voices about the floor.
    aftermath: >-
      $favoured finds soot on $slighted's sleeve, washes it, and says nothing. Each now watches for anyone who
      might suspect the other. $band begin calling on such people with a pail, and $husband is told that
      $husband.their room needs doing.
    ties: [slighted killed payer, sheriff suspects slighted]
    people:
      slighted:
        wants: The death recorded as an accident, and $favoured never troubled with it.
        hides: $payer thanked $slighted.them at the door of the bedroom, and spoke of letting the matter drop.
      favoured:
        wants: To confess $deed at the funeral, now that it can hurt nobody but $favoured.themself.
        hides: $favoured.they had said aloud, in $slighted's hearing, that $favoured.they wished $payer were dead.
      husband:
        wants: Both wives sworn to have been home all that day.
        hides: $husband.they got $husband.their own supper that night, and saw $slighted come in black to the elbow.
      helper:
        wants: It given out that $payer died for opposing $band.
        hides: $helper.they mixed the paste, and asked what it was for, and [was|were] told.
      steward:
        wants: $visitors to take charge of a parcel that $payer left with $steward.them.
        hides: It holds $proof. $steward.they mentioned to $slighted that $payer was packing.
      sheriff:
        wants: Leave to take down the stovepipe, with $slighted present.
        hides: $sheriff.they saw no smoke from that chimney all evening, and thought of knocking.
    clues:
      - at: In the stovepipe at $payer.home
        find: An arm's length up is $stopper, folded in three, as everything is folded in $slighted's cupboards.
      - at: Round the windows
        find: >-
          Every crack is sealed with paper and fresh paste. The mattress has been slit, searched and beautifully
          sewn up.
      - at: On the table
        find: >-
          A note in $payer's writing begins, "$slighted has been so good today that I am ashamed, and think
          perhaps"
    rumours:
      - true: The dead one had a caller that day, who stayed nine hours.
      - false: The dead one had lost heart, and shut the damper on purpose.
      - false: The house was found clean by a miracle, with no hand laid to it.
    letter:
      from: sheriff
      says: >-
        We have had a death from a stove, which happens. But I knew the deceased for a poor housekeeper lately,
        and I never saw a room like that one. There is not so much as a footprint. Come before they do the
        chimney.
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
      $husband learned the truth, and meant to save $favoured by laying it all on $slighted. $favoured greased the
      cellar stairs.
    text: >-
      In spite of $power, $payer got $proof into $husband's hands one night, and made $husband.them understand it.
      $husband told $favoured that all would be well: $husband.they would swear that $deed was $slighted's doing,
      and turn $slighted out on the road. $husband.they expected thanks. $favoured had never hated anyone before.
      $favoured.they rubbed $polish into the top cellar stair, and asked $husband.them to fetch up the butter.
    shows: >-
      $husband lies in the parlour with a broken neck. The widows sit on either side, holding hands across the
      coffin. $band say that the house itself threw $husband.them off, and other husbands have stopped going
      downstairs.
    looming: >-
      $payer gets $proof to $husband, who decides to save $favoured by blaming $slighted and turning
      $slighted.them out. $favoured greases the cellar stairs and sends $husband down for butter.
    arrival: >-
      two women in black are carrying one wreath between them. All along the street men are coming out of their
      own front doors very slowly, holding the rail and testing each step.
    aftermath: >-
      $payer is blamed for upsetting $husband, and is not seen after the funeral. Three more men fall within the
      year. $slighted scrubs the stair one day, smells $polish, and moves $slighted.their things to the far end of
      the house.
    ties: [favoured killed husband, slighted mourns husband]
    people:
      favoured:
        wants: The house made over to $slighted, before any other question is gone into.
        hides: $husband lived for some minutes, and asked whether $favoured was all right.
      slighted:
        wants: To know what $husband had been going to announce on Sunday.
        hides: $slighted.they [believes|believe] it was to be an apology, and loved $husband to the end.
      payer:
        wants: $husband's pockets turned out, and $proof given back before witnesses.
        hides: $payer.they suggested blaming $slighted, as the quickest way to break $band.
      helper:
        wants: The fall preached as a warning to husbands.
        hides: >-
          $helper.they slipped on that stair while laying out the body, and [has|have] since scoured it with sand.
      steward:
        wants: Both widows married off promptly, to separate households.
        hides: $husband had booked a hearing for Sunday, and told $steward.them which wife it concerned.
      sheriff:
        wants: The burial put off until $sheriff.they [has|have] seen the dead $husband.person's boots.
        hides: $sheriff.they [has|have] been sleeping at $lockup, which has no stairs.
    clues:
      - at: On the dead $husband.person's boots
        find: One heel is thick with $polish. The top cellar stair has been freshly sanded, and none of the others.
      - at: In the dead $husband.person's coat
        find: >-
          With $proof is a statement accusing $slighted. The name was first written as $favoured, and scraped out.
      - at: In the pantry
        find: There is a full crock of butter on the shelf. It has never been kept in the cellar.
    rumours:
      - true: The dead $husband.person had asked the price of one seat on the stage, one way.
      - false: The two widows did it together, with one push.
      - false: There is a second door in that cellar, and somebody was waiting behind it.
    letter:
      from: slighted
      says: >-
        Our husband has fallen down the cellar stairs and died. $husband.they had been so thoughtful that last
        day, and kept looking at me. People are saying it was a judgment and that I called it down. Please tell
        them I did not.
    demons: >-
      want every wife in $town to see how easy it was. They want $visitors to tell $slighted what $husband
      intended.
    questions:
      - $husband and $favoured each chose one person over another. What makes one choice worse?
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
      $favoured resolved to confess and end $payer's torment, so $helper made $favoured.their bed too tight to
      breathe in.
    text: >-
      At last $favoured looked squarely at what $power had done to $payer. $favoured.they told $helper, in
      confidence, that $favoured.they would confess $deed on Sunday. Then everyone would know that $slighted had
      made up the teaching to excuse one sinner. $helper had given it everything, and hated $favoured for being
      its reason. $helper offered to tuck $favoured into bed, and kept tucking.
    shows: >-
      $favoured was found under $cover, drawn so tight that it had cracked the ribs and had to be cut. $slighted
      is certain that $payer has done it, and has called $band together for tonight.
    looming: >-
      $favoured decides to confess and free $payer. $helper, who will not have the teaching shown up as an excuse,
      tucks $favoured.them into bed so tightly that $favoured.they cannot breathe.
    arrival: >-
      four men are carrying a whole bedstead out of a house, with somebody still in it. The covers are perfectly
      smooth. A fifth man follows with a pair of sheep shears, shaking his sore hand.
    aftermath: >-
      $band finish $payer that night. $helper moves into $husband.home to look after the bereaved, and is a great
      comfort. $slighted preaches whatever $helper suggests, and is tucked in every evening.
    ties: [helper killed favoured, slighted accuses payer]
    people:
      slighted:
        wants: $payer given up to $band by dark.
        hides: >-
          $slighted.they had guessed that $favoured meant to confess, and sent $helper upstairs to talk
          $favoured.them out of it.
      helper:
        wants: To be named $slighted's companion and nurse, with the right to turn callers away.
        hides: $favoured took it for kindness, and said, "That's lovely, thank you," at the first pull.
      payer:
        wants: A guard for tonight, and $proof examined at last.
        hides: $payer.they stood under that window on the night, wishing $favoured dead, and heard the bed creak.
      husband:
        wants: Every believer put out of the house, and $favoured buried with the Faith's own words.
        hides: $husband.they looked in at midnight, saw $favoured's eyes moving, and thought how neat the room was.
      steward:
        wants: $slighted told the whole truth, by anyone but $steward.themself.
        hides: $favoured had asked for five minutes at Sunday's meeting, and $steward mentioned it to $helper.
      sheriff:
        wants: Each of $band made to make a bed while $sheriff.they [watches|watch].
        hides: $sheriff.they [means|mean] to give $payer up if the women come in numbers.
    clues:
      - at: On the bed
        find: >-
          The corners are turned under twice and pinned. Only one other bed in town is made that way, at
          $helper.home.
      - at: Inside $favoured's pillow slip
        find: >-
          A confession of $deed is dated for Sunday. It ends, "$slighted only said those things for love of me,
          and none of it is so."
      - at: On $helper's hands
        find: $helper has taken to wearing mittens. Both palms are skinned in a line, as if by the edge of a sheet.
    rumours:
      - true: The dead $favoured.person had asked to speak at the next meeting.
      - false: An enemy got in by the window and did it with a rope.
      - false: The husband has already spoken for another wife.
    letter:
      from: payer
      says: >-
        The person who wronged me is dead in bed, and I am to be blamed. I had wanted $favoured.them shamed, and I
        wanted it very much, but I could not have got up those stairs unseen. They meet at dusk. Ride fast.
    demons: want the teaching to outlive its reason. They want $visitors to leave $slighted in $helper's care.
    questions:
      - Does $favoured get the credit for a confession that was never made?
      - If $slighted made the teaching up, what does $slighted owe to those who believed it?
