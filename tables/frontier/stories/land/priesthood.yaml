beats:
  - id: land-no-footing
    rung: priesthood
    because: owner land-preaches neighbour
    details:
      band: the Freeholders
      power: the softening of the ground
      raft: [two planks, a pair of barn shutters, three kitchen chairs]
    cult: {name: the Freeholders, sorcerer: neighbour, members: [ally, convert]}
    gist: >-
      $neighbour took up $owner's teaching and won the land over. The ground will no longer bear $owner's
      weight.
    text: >-
      $neighbour listened to $owner preach that $creed, and thought that two could play. $neighbour.they kept
      $rite harder than $owner ever had, then lay face down on $strip for three nights, telling it everything.
      The land changed sides. $convert, who follows the power, came over next morning. With $ally they are
      $band, and the ground does as $neighbour asks.
    shows: >-
      Earth turns to porridge under $owner, and firms again behind. $owner.they [gets|get] about on $raft, moved
      one at a time, and $owner.their house has sunk to the window sills. $band have named nine more for
      softening.
    looming: >-
      $neighbour takes up $owner's own teaching, and wins the land over. $ally and $convert join $neighbour.them
      as $band, and the ground turns to porridge wherever $owner steps.
    arrival: >-
      a grey-headed $owner.person is crossing the street on $raft, very upright, picking up the hindmost and
      laying it down in front. The street is dry and hard. Children are running round on it, keeping count.
    leaves: [neighbour land-turns owner]
    ties: [convert follows neighbour]
    people:
      neighbour:
        wants: $owner to sign over $strip, and everything else, and ask for solid ground.
        hides: $neighbour can no longer lift both feet off the earth at once, even into bed.
      owner:
        wants: $neighbour condemned for sorcery, on the spot.
        hides: $owner still believes the teaching, and thinks the land has found $owner.them out.
      heir:
        wants: $owner got onto a horse and out of the valley tonight.
        hides: $heir has carried $owner pickaback, and the ground took them both to the knees.
      ally:
        wants: The other nine softened before they can pack.
        hides: Three of the nine had no part in the feud. They are $ally's own.
      convert:
        wants: $band recognised as the true branch.
        hides: $convert.they would go back to $owner tomorrow if the ground did.
      steward:
        wants: A boardwalk built, and no other action taken.
        hides: $steward.their left foot went in to the ankle after last week's sermon.
      sheriff:
        wants: $visitors to bring $neighbour indoors, onto a wooden floor, to be arrested.
        hides: $sheriff.they [thinks|think] $owner has about another week of it coming.
    clues:
      - at: On $strip
        find: >-
          There is a hollow in the shape of $neighbour, face down. The earth by the mouth is packed into a
          small, neat ear.
      - at: At $owner.home
        find: >-
          Marks on the door post show it going down two inches a day. It went six on the day $owner called
          $neighbour a name.
      - at: From $convert
        find: >-
          $convert.they will gladly explain that nothing in the teaching has changed. It was $owner who taught
          them all of it.
    rumours:
      - true: The one who commands the ground has not been seen on a stair or a horse since.
      - false: It is an underground lake, and we shall all go.
      - false: Snowshoes are proof against it.
    letter:
      from: owner
      says: >-
        I have been complained of to you, I expect, and I withdraw nothing. But the ground here has been
        tampered with. I am writing this on top of the wardrobe.
    demons: >-
      want the wronged party to have everything $neighbour.they [asks|ask] for. They want $visitors to call it
      poetic justice.
    questions:
      - At what point was $neighbour paid in full?
      - Can $owner complain of a judge $owner.they chose?

  - id: land-long-measure
    rung: priesthood
    because: owner land-preaches neighbour
    details:
      band: the Chain Bearers
      power: the new survey
      chain: [a surveyor's chain, a knotted bell rope, a string of harness buckles]
    cult: {name: the Chain Bearers, sorcerer: convert, members: [neighbour, ally]}
    gist: >-
      $convert has gone over to $neighbour with a chain that makes distances whatever is called. $owner now
      lives nineteen miles from next door.
    text: >-
      $convert believed that $creed, and asked to be more than a follower. $owner laughed. So $convert took
      $rite across the line to $neighbour, and to please $neighbour.them measured $strip with $chain, calling it
      wider than it was. It was wider. The land has gone over to the new surveyors, who call themselves $band.
      $ally holds the far end, and $neighbour says the numbers.
    shows: >-
      $neighbour's yard now takes an hour to cross. $owner's front path has been called at nineteen miles,
      though it looks the same. $owner can be seen on it most days, walking hard, with a bundle.
    looming: >-
      Slighted by $owner, $convert goes over to $neighbour and $ally, and finds that the land will be whatever
      length they call. $band make $owner's front path nineteen miles long.
    arrival: >-
      a $owner.person with a stick and a water bottle is striding down a garden path, ten yards from the road,
      and getting no nearer. There are the remains of several camp fires between the rose bushes.
    leaves: [neighbour land-turns owner]
    ties: [convert follows neighbour]
    people:
      convert:
        wants: The new measures entered in the land book.
        hides: The miles have to come from somewhere, and the next town is now missing its pasture.
      neighbour:
        wants: $owner left where $owner.they can be seen and not heard.
        hides: $neighbour has more land than anyone living, and walks to the edge of it daily to look at $owner.
      owner:
        wants: The chain broken, and every line put back, even that of $strip.
        hides: $owner has had time to think on that path, and has nearly been sorry twice.
      heir:
        wants: A loan of the horses, to get food up to the house.
        hides: $heir.they asked $band to make it ten miles, and so agreed to ten.
      ally:
        wants: The road out of town called at a thousand miles, until this is settled.
        hides: $ally.they let the chain slip once, and somebody's cow is still on the way back.
      steward:
        wants: Every poor family's lot called a little larger, before the chain is broken.
        hides: $steward.they [has|have] had the walk to meeting shortened.
      sheriff:
        wants: The chain seized at tonight's survey.
        hides: The cell in $lockup has been called at eleven inches, as a hint.
    clues:
      - at: In the survey book
        find: >-
          The old measures are in one column and the new in another. Beside $owner's path is a row of figures,
          each struck out for a larger.
      - at: On the chain
        find: It is warm, and has one more link every morning. The newest are bone.
      - at: From a traveller
        find: The valley he came through is shorter than it was last year, and some people he knew are not in it.
    rumours:
      - true: Ground has been going missing in the next valley.
      - false: It is all done with mirrors and a slope.
      - false: If you walk backward the distance is the same as ever.
    letter:
      from: heir
      says: >-
        One of my family went out to the gate on Monday and is expected Wednesday. I can see them from the
        window. Please come, and if you meet some people with a chain, do not let them get on both sides of you.
    demons: >-
      want everyone in $town a day's walk from everyone else. They want $visitors to order one small
      improvement.
    questions:
      - If enemies can be kept apart for ever, is that a peace?
      - Is it wrong to give the poor land that is taken from strangers?

  - id: land-stone-muster
    rung: priesthood
    because: owner land-preaches neighbour
    places:
      muster: {name: the muster ground, kind: field}
    details:
      band: the Home Guard
      power: the mustering of the stones
      drum: [a wash boiler, a flour barrel, a dinner gong]
    cult: {name: the Home Guard, sorcerer: ally, members: [convert], possessed: [neighbour]}
    gist: >-
      $ally has turned the land against $owner and drills its stones like an army. $neighbour, their figurehead,
      is turning to stone.
    text: >-
      $ally went to $rite to jeer, heard that $creed, and began to wonder whether the land could be recruited.
      $ally.they beat on $drum at $muster and recited all that $neighbour had suffered, from $grudge onward. The
      stones came up out of the soil to listen. $convert deserted $owner on the spot. They are $band now, and
      $neighbour is carried before them as their cause.
    shows: >-
      Ranks of field stones close in round $owner.home each night, and pebbles fling themselves at $owner in the
      street. Something heavy has moved into $neighbour, who speaks slowly, with a grinding sound, and cracks
      chairs.
    looming: >-
      $ally drums the stones out of the ground with the tale of $neighbour's wrongs, and $convert changes sides.
      The land's new army lays siege to $owner, and something heavy moves into $neighbour.
    arrival: >-
      the fields are swept clean, and every stone from them is drawn up in rows around one house, graded by
      size. Somebody comes out wearing a stove lid and a saucepan. The gravel in the road lifts its head.
    leaves: [neighbour land-turns owner]
    ties: [ally uses neighbour, convert follows ally]
    people:
      ally:
        wants: $owner's surrender demanded by $visitors, with the assault to follow at dawn.
        hides: The stones go home unless the tale gets worse, and $ally has been adding to it.
      neighbour:
        wants: To be asked what $neighbour.they [wants|want], with $ally out of the room.
        hides: $neighbour would have settled for $strip a month ago, and is grey to the elbows.
      owner:
        wants: Powder, and somebody to hold the other door.
        hides: $owner has heard the recital nightly, and can no longer tell which parts $owner.they did.
      heir:
        wants: Safe passage through the ranks with a white flag.
        hides: The stones part for $heir, and $heir.they [has|have] not let $owner see it.
      convert:
        wants: The gravestones called up as well.
        hides: $convert.they told $ally which room $owner sleeps in.
      steward:
        wants: The true list of wrongs read once, in public, and then closed.
        hides: $steward.they [comes|come] into the recital, and [has|have] paid to be left out.
      sheriff:
        wants: $drum confiscated.
        hides: $sheriff.they [has|have] been made a colonel, and did not refuse in time.
    clues:
      - at: In $ally's pocket book
        find: >-
          The recital is written out in five versions. In the first $owner does one or two things, and in the
          last $owner.they [robs|rob] the blind.
      - at: Where $neighbour has sat
        find: There is grit on the seat, and the legs have gone into the floor.
      - at: At $muster
        find: When the drumming stops, the small stones at the back begin working themselves into the soil again.
    rumours:
      - true: The tale they tell the stones gets longer every night.
      - false: The mountain itself has been sent for.
      - false: They cannot cross a line of flour.
    letter:
      from: steward
      says: >-
        One of my members is under siege by the ground. There was fault on that side, and I said so, but I am
        now hearing of faults I do not remember. The injured party has become very hard to move.
    demons: want the grievance to outgrow the person. They want $visitors to listen to the whole recital.
    questions:
      - Whose is a grievance, once friends have taken it up?
      - Does a true wrong become less true for being exaggerated?

  - id: land-early-inheritance
    rung: priesthood
    because: owner land-preaches neighbour
    topics: [corpses]
    details:
      band: the Executors
      power: the reading of the will
      crape: [black crape, a dyed flour sack, soot and lard]
    cult: {name: the Executors, sorcerer: heir, members: [neighbour, ally, convert]}
    gist: >-
      To end the feud, $heir told the land that $owner was dead, and gave its favour to $neighbour. It keeps
      trying to bury $owner.
    text: >-
      $heir had heard at every meal that $creed, and saw that the feud would last as long as $owner did. So
      $heir put on $crape, went to $rite, and told the ground that $owner had died and that the new master was
      $neighbour's friend. It believed $heir.them, and changed sides. $neighbour, $ally and $convert come as
      mourners each night, to keep it convinced.
    shows: >-
      The mourners call themselves $band. Wherever $owner stands still, a grave opens, squared and just the
      right length. There are sixty about the town, some through older burials. $owner naps in a hammock, and
      smells faintly of lilies.
    looming: >-
      Sick of the feud, $heir tells the land that $owner is dead, and turns its favour to $neighbour. $ally and
      $convert join the mourners, who call themselves $band. A grave begins opening wherever $owner stands
      still.
    arrival: >-
      the street is full of open graves, with planks across them. A grey-headed $owner.person is buying tea at
      the door of $store, marking time like a soldier while the change is counted. Four people in mourning look
      the other way.
    leaves: [neighbour land-turns owner]
    ties: [convert follows heir]
    people:
      heir:
        wants: $owner persuaded to go and be alive in some other town.
        hides: $heir has wept real tears at the nightly service, and felt the relief that comes after.
      owner:
        wants: To be certified living, by $visitors, aloud and to the ground.
        hides: $owner crept up to hear the eulogy, and it was kinder than anything $heir ever said indoors.
      neighbour:
        wants: The will proved, and $strip handed over under it.
        hides: $neighbour misses being shouted at, and nearly answered $owner yesterday.
      ally:
        wants: One of the graves filled in, with or without anybody in it.
        hides: $ally.they [has|have] been stopping $owner in the street for long conversations.
      convert:
        wants: Three other obstinate old people declared dead.
        hides: Two younger members have already paid $convert.them for it.
      steward:
        wants: The disturbed dead reburied tonight.
        hides: $steward.they entered the death in the register, and cannot think what came over $steward.them.
      sheriff:
        wants: The holes fenced, and $heir made to say the truth.
        hides: $sheriff.they [keeps|keep] speaking of $owner in the past tense.
    clues:
      - at: On $strip
        find: >-
          A will is pegged to the ground, face down, so that the earth can read it. It leaves everything to
          peace, and is in $heir's writing.
      - at: In any of the graves
        find: The sides are smooth and warm. The newer ones have a pillow of moss.
      - at: From $owner's dog
        find: It lies on the first of the graves and howls, and will not look at $owner.
    rumours:
      - true: The chief mourner still takes the deceased a hot supper every night.
      - false: The old one really did die, and is too stubborn to notice.
      - false: Anyone who falls in will go within the year.
    letter:
      from: owner
      says: >-
        I am informed that I have passed away. It is not so. My own child is at the bottom of it, and I will
        thank you to come quickly, as I cannot sit down.
    demons: >-
      want the young of $town to see how easily it is done. They want $visitors to admit that things are
      quieter.
    questions:
      - What may a child do to end a parent's quarrel?
      - Is a lie a murder, if it is kept up long enough?
