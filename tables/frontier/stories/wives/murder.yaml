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
      wrap: [plaid shawl, blue bonnet, grey cloak]
    gist: >-
      Maddened by the sorcery, $payer sent for $favoured by night, meaning to kill $favoured.them. $slighted went
      instead, dressed as $favoured, and was killed by mistake.
    text: >-
      $payer had lost $cost, and got weeks of $torment for asking to be heard. $payer.they came to hate $ruiner, since
      it was all being done to shield $favoured.them. To lure $favoured out, $payer.they wrote offering to hand over
      $proof at $green after dark. $slighted found the note first. It looked like a trap, but getting the proof would
      set $favoured free. So last night $slighted took the risk $slighted.themself, put on $favoured's $wrap and went.
      $payer struck once from behind, with a clothes prop.
    shows: >-
      $slighted was found among the sheets this morning, and the sorcery has stopped for the mourning. The town
      supposes that somebody meant to put an end to the teaching. $favoured has seen whose clothes the body wears,
      guessed the rest, and called $band together for tonight. $payer still has the proof.
    looming: >-
      After weeks of $torment, all to shield $favoured, $payer resolves to kill $favoured.them. $payer.they
      [offers|offer] to hand over $payer.their proof if $favoured.they will come alone by night. $slighted fears a
      trap, goes instead in $favoured's $wrap, and is killed by mistake.
    aftermath: >-
      $favoured turns the believers on $payer, who is dead within the week. In $favoured.their grief $favoured.they
      [turns|turn] them next on everyone who once watched $slighted at $drudgery and said nothing. $husband is left
      until last.
    arrival: >-
      sheets are cracking in the wind on the drying ground, and one has been taken down to cover something. A
      $favoured.person sits beside it with an apron over $favoured.their head. Nobody has brought in the rest.
    ties: [payer killed slighted, favoured mourns slighted]
    people:
      payer:
        wants: $favoured tried for ruining $payer.them, before anyone is tried for the death.
        hides: $payer.they cannot stop seeing $slighted's face, as it was when $payer.they turned the body over.
        excuse: $payer.they had asked for nothing but a hearing, and [was|were] tortured for it.
      favoured:
        wants: $payer handed over to the believers tonight.
        hides: $favoured.they heard $slighted go out last night, and did not get up to ask where.
      husband:
        wants: $slighted buried quietly as $husband.their wife, with the believers kept away.
        hides: >-
          $husband.they never once told $slighted that $husband.they [was|were] sorry for how $husband.they had
          treated $slighted.them.
      helper:
        wants: $slighted proclaimed a martyr, killed for $slighted.their teaching.
        hides: $helper.they [has|have] already planned how $helper.they will lead the believers in $slighted's place.
      steward:
        wants: The believers disbanded at the graveside, with a pardon for all who leave.
        hides: $steward.they [was|were] begged for help by $payer yesterday, and sent $payer.them away.
      sheriff:
        wants: $payer lodged in $lockup for safety, before the women come for $payer.them.
        hides: $sheriff.they found the bloody clothes prop behind $payer's house, and [has|have] told nobody.
    bystanders:
      - To tell someone, safely, whom $self.they saw leaving $green last night.
      - A place among the bearers, since $self.they never spoke up for $slighted in life.
    clues:
      - at: On the body
        find: >-
          The $wrap is $favoured's, and the blow came from behind. In one shoe is $payer's note, asking
          $favoured to come alone.
      - at: In the kitchen at $husband.home
        find: >-
          $slighted feared that $slighted.they would not come back. $slighted.their wedding ring lies in $favoured's
          cup, with a scrap of paper: "Gone in your place."
      - at: At $green
        find: Somebody stood a long time behind the sheets. The boot prints lead from there to $payer's door.
    rumours:
      - true: The dead $slighted.person was wearing somebody else's clothes.
      - false: The husband did it, to be master of the house again.
      - false: The elders sent a man to put an end to the teaching.
    letter:
      from: husband
      sent: before the killing
      says: >-
        Somebody has taken to watching our house at night. My wives have made an enemy, and tell me not to concern
        myself. I was a long time giving $slighted $due, and I should like some years to make up for it. Please come
        before anyone is hurt.
    demons: want $favoured to avenge $slighted on the whole town. They want $visitors to hand over $payer.
    questions:
      - How much of this death belongs to those who drove $payer to it?
      - What punishment is left for $favoured?

  - id: wives-good-turn
    rung: murder
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-besets payer
    kills: payer
    details:
      stopper: [a thick dishcloth, a rolled towel, a wadded pillow slip]
    gist: >-
      The sorcery did not break $payer, so $slighted pretended to make peace, and killed $payer.them by stopping up
      $payer.their stovepipe in the night.
    text: >-
      Weeks of $torment had not broken $payer, who began packing to carry $proof to the elders. They would cast
      $favoured out, and $slighted would be $relapse. Sorcery might delay $payer, but only death would silence
      $payer.them, and it had to look like an accident. Yesterday $slighted stopped the torment, called with a pail as
      if to make peace, and cleaned $payer's house from top to bottom in search of the proof. Not finding it,
      $slighted.they crept back while $payer was having $payer.their first good sleep in weeks, pasted up the windows,
      pushed $stopper up the stovepipe, and lit the fire.
    shows: >-
      $payer was found dead of the fumes this morning, in a spotless room. It is being called an accident. $favoured
      believes that, and is ashamed of being relieved.
    looming: >-
      Unbroken by weeks of $torment, $payer prepares to take $payer.their proof to the elders. To save $favoured,
      $slighted calls off the sorcery and feigns peace. While $payer at last sleeps soundly, $slighted.they
      [stops|stop] up $payer.their stovepipe, and the fumes kill $payer.them.
    aftermath: >-
      $favoured finds soot on $slighted's sleeve, understands, and washes it out. Each wife now watches for anyone who
      might suspect the other. Then $husband asks, at supper, where $slighted went that night, and both of them look
      at $husband.them.
    arrival: >-
      the door of one house is propped open to air it, and people are taking off their boots to go in and view the
      body. They come out talking in low voices about the floor.
    ties: [slighted killed payer, sheriff suspects slighted]
    people:
      slighted:
        wants: $payer's death recorded as an accident, with no search of the house.
        hides: $slighted.they heard $payer speak of letting the matter drop, and dared not believe it.
        excuse: $slighted.they had one friend in the world, and the elders would have cast that friend out.
      favoured:
        wants: Leave to confess at the funeral how $payer lost $cost, whatever $slighted says.
        hides: $favoured.they had told $slighted, in a bad moment, that there would be no peace while $payer lived.
      husband:
        wants: $husband.their oath accepted that both $husband.their wives were at home all last night.
        hides: $husband.they saw $slighted come in after midnight, black to the elbow, and [dreads|dread] the scandal.
      helper:
        wants: The town told that heaven struck $payer down for opposing the believers.
        hides: >-
          $helper.they lent $slighted a pot of paste yesterday, and [has|have] guessed that it was for sealing the
          windows.
      steward:
        wants: The believers disbanded, now that there is no hearing for them to prevent.
        hides: $steward.they let slip to $slighted that $payer was packing.
      sheriff:
        wants: Leave to take down the dead $payer.person's stovepipe, with $slighted present.
        hides: >-
          $sheriff.they saw no smoke from that chimney last night, though the stove glowed, and thought of knocking.
    bystanders:
      - $self.their own stove looked at, if it really was an accident.
      - Protection from the believers, who have offered to come and clean for $self.them.
    clues:
      - at: In the stovepipe at $payer.home
        find: An arm's length up is $stopper, with $slighted's laundry mark on it.
      - at: Round the room
        find: >-
          The window cracks have been sealed with paper and fresh paste, to keep the fumes in. The mattress has been
          slit, searched and neatly sewn up again.
      - at: In the bag round the dead $payer.person's neck
        find: >-
          Here is $proof, wrapped in a statement for the elders. It tells how $payer lost $cost, and names $favoured.
    rumours:
      - true: The dead $payer.person had a caller yesterday, who came with a pail.
      - false: The dead $payer.person was too mean to have the chimney swept.
      - false: The house was found clean by a miracle, with no hand laid to it.
    letter:
      from: sheriff
      sent: before the killing
      says: >-
        Some of our women have set themselves against $payer, and I can find no law that covers what they are doing.
        $payer.they [talks|talk] of going to the elders. I doubt that $payer.they will get so far, so I am asking you
        to come here instead.
    demons: want the two wives to go on outdoing each other in devotion. They want $visitors to call it an accident.
    questions:
      - Is a killing done partly for love any better than another?
      - Should $favoured be told what was done for $favoured.them?

  - id: wives-top-stair
    rung: murder
    themes: [plural-marriage]
    topics: [plural-marriage, domestic-violence]
    because: slighted wives-besets payer
    kills: husband
    details:
      polish: [beeswax, soft soap, mutton tallow]
    gist: >-
      $payer took $payer.their proof to $husband, who blamed $slighted for everything and resolved to turn
      $slighted.them out. To stop that, $favoured greased the cellar stairs, and $husband fell and died.
    text: >-
      After weeks of $torment, $payer gave up on a hearing and slipped $proof to $husband. Confronted, $favoured told
      the truth about $deed. But it was $slighted who had gained by it, and $husband was sure that $slighted.they had
      put $favoured up to it. $husband.they secretly resolved to denounce $slighted in meeting and turn $slighted.them
      out. $favoured pleaded in vain, and could not ask the believers for sorcery without telling them why. Last night
      $favoured.they rubbed $polish into the top cellar stair, and asked $husband to fetch up the butter.
    shows: >-
      $husband lies in the parlour with a broken neck. $slighted knows nothing of what $husband.they had learned or
      intended. $band say that the house itself threw $husband.them down, and mean to go on tormenting $payer, who
      they think still has the proof. $favoured dares not tell them otherwise.
    looming: >-
      After weeks of $torment, $payer secretly slips $payer.their proof to $husband, who decides that $slighted put
      $favoured up to it all and must be turned out. To prevent that, $favoured greases the cellar stairs, and
      $husband falls and is killed.
    aftermath: >-
      $payer takes fright, and flees beyond the reach of the sorcery. Some of the believers guess how $husband was
      killed, and three more husbands die of falls within the year. $slighted mourns faithfully, and wonders why
      $favoured will never go down to the cellar.
    arrival: >-
      two women in black are carrying one wreath between them. The men along the street take off their hats, and do
      not stand near their own wives.
    ties: [favoured killed husband, slighted mourns husband]
    people:
      favoured:
        wants: $husband buried tomorrow, with no inquiry.
        hides: $favoured.they stood at the top of the stairs until $husband stopped breathing, and only then screamed.
        excuse: $favoured.they had watched $slighted suffer once, and could not watch it again.
      slighted:
        wants: To know what $husband had been going to announce in meeting.
        hides: >-
          $slighted.they [believes|believe] that $husband was preparing a public apology, and had decided to forgive
          $husband.them.
      payer:
        wants: $visitors to find $proof, which $payer.they gave to $husband, and show it to the whole town.
        hides: $payer.they had hoped that $husband would turn on $slighted, and so break the believers.
      helper:
        wants: $husband's fall preached as a warning to husbands.
        hides: >-
          $helper.they found the top stair greasy when $helper.they came to lay out the body, and sanded it, so that
          the fall would seem a judgment.
      steward:
        wants: The two widows sent to separate households, to break up the believers.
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
      - at: Under the lectern in $meetinghouse
        find: >-
          $husband left $proof here, with a speech for the next meeting. It blames $slighted for $deed and turns
          $slighted.them out. A note at the foot says, "Have told $favoured, who took it hard."
      - at: In the pantry
        find: >-
          $favoured says that $husband went down for butter. But the butter has always been kept up here, as anyone
          but $husband would have known.
    rumours:
      - true: The dead $husband.person had asked the price of one seat on the stagecoach, one way, for a woman.
      - false: The two widows did it together, with one push.
      - false: There is a second door in that cellar, and somebody was waiting behind it.
    letter:
      from: slighted
      sent: before the killing
      says: >-
        Our $husband.spouse $husband has turned very thoughtful, and keeps looking at me. $husband.they [means|mean]
        to announce something in meeting, and will not say what. I hope that it is something good, and I should like
        you to be here for it.
    demons: >-
      want every wife in $town to see how easy it was. They want $visitors to tell $slighted what $husband intended.
    questions:
      - If nothing else would have stopped $husband, what should $favoured have done?
      - Should $slighted be told what $husband meant to do, or what $favoured did?

  - id: wives-tucked-in
    rung: murder
    themes: [plural-marriage]
    topics: [plural-marriage]
    because: slighted wives-besets payer
    kills: favoured
    details:
      cover: [a wedding quilt, a white counterpane, a double linen sheet]
    gist: >-
      Sickened by the sorcery, $favoured resolved to confess. To save the teaching, $helper smothered $favoured.them
      in bed, and $slighted blames $payer.
    text: >-
      $payer had suffered weeks of $torment. $favoured could no longer bear $favoured.their own part in it, and
      resolved to confess. Meaning it kindly, $favoured.they first warned $helper that the teaching had only been made
      up to excuse one sinner. $stake. Last night, to save the teaching, $helper crept into the house and held a
      pillow over $favoured's face. Then, from habit, $helper.they made the bed.
    shows: >-
      $favoured was found dead this morning, with a bruised mouth, tucked in tight under $cover. $slighted insists
      that $payer did it for revenge, and has called $band together to finish $payer.them tonight.
    looming: >-
      Sickened by $favoured.their part in $payer's weeks of $torment, $favoured decides to confess, and warns $helper
      that the teaching was only made up to excuse one sinner. $helper, who has staked everything on it, smothers
      $favoured in bed to keep that quiet.
    aftermath: >-
      Sure that $payer was the murderer, $slighted has the believers kill $payer.them. $helper moves into the dead
      wife's room to look after $slighted, and tucks $slighted.them in every night.
    arrival: >-
      neighbours stand bareheaded outside a house with its blinds down. On the step a $slighted.person is staring up
      the street, dry-eyed, while another, in gloves, tries to put a shawl round $slighted.them.
    ties: [helper killed favoured, slighted accuses payer]
    people:
      slighted:
        wants: $payer given up to the believers by dark.
        hides: $slighted.they had quarrelled with $favoured about confessing, and went to bed without saying good night.
      helper:
        wants: To be named the grieving $slighted's nurse, with the right to turn callers away.
        hides: $helper.they can still hear $favoured, half asleep, asking who was there.
        excuse: $helper.they had believed every word, and [was|were] told in one breath that it was all made up.
      payer:
        wants: A guard for tonight, since the believers are coming for $payer.them.
        hides: >-
          $payer.they stood outside the house at dusk yesterday, hoping for a word with $favoured, and [knows|know]
          how that will look.
      husband:
        wants: $favoured buried with the proper service, and none of the believers' rites.
        hides: $husband.they saw $helper leave at midnight, and [is|are] too afraid of the believers to say so.
      steward:
        wants: $payer's hearing held at last, tonight, before anyone else is killed.
        hides: >-
          $favoured came to confess to $steward.them yesterday, and $steward.they put $favoured.them off until the
          next meeting.
      sheriff:
        wants: Every believer set to making a bed, to see who tucks the corners as the killer did.
        hides: $sheriff.they [means|mean] to give $payer up if the women come in numbers.
    bystanders:
      - Someone to keep a friend of $self.theirs from joining the women who are going for $payer tonight.
      - A private word about whom $self.they saw leaving $husband.home last night.
    clues:
      - at: On the bed
        find: >-
          The corners are turned under twice and pinned. Beds are made that way only at $helper.home.
      - at: Inside $favoured's pillow slip
        find: >-
          Here is $favoured.their confession about $deed, ready for meeting. It ends, "$slighted only taught those
          things for love of me. I have told $helper so."
      - at: On $helper's hands
        find: >-
          $helper.they [is|are] wearing gloves indoors. Both wrists are freshly scratched, and there is blood under
          the dead $favoured.person's nails.
    rumours:
      - true: The dead $favoured.person had asked to speak at the next meeting.
      - false: An enemy got in by the window and did it with a rope.
      - false: The husband has already spoken for another wife.
    letter:
      from: payer
      sent: before the killing
      says: >-
        I was wronged here, and have been tormented ever since I asked for a hearing. Lately I have thought that one
        of my tormentors looks sorry. I do not believe that the rest would forgive it. Ride fast.
    demons: want the teaching to outlive its reason. They want $visitors to leave $slighted in $helper's care.
    questions:
      - Does $favoured get the credit for a confession that was never made?
      - What does $slighted owe to those who believed what $slighted.they made up?
