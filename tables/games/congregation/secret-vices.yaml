# Each Secret Vice comes with the first small sin, as its owner confesses it, and a scene that stops where the player
# must react. $other is one of the non-player characters. A member's three traits never share an `about`, so that they
# do not contradict each other.
congregation_secret_vices:
  roles: [self, other, steward]
  rows:
    - text: Cannot Leave a Pie Whole
      about: food
      sin: I evened up the edge of the funeral pie, and went on until it was a tart.
      scene: >-
        $self has carried a warm cherry pie two miles to $other.full, who is in bed with a bad back. A piece of the
        crust has come loose. $other calls down to leave the basket in the kitchen, and has no idea what is in it.
    - text: Eats During Fasts
      about: food
      sin: I kept the last fast with a cheese in my hat.
      scene: >-
        It is the ninth hour of a fast that $self proposed. Sent to the cupboard for candles, $self finds half a cold
        ham. Through the wall the others have begun a hymn with eleven verses.
    - text: Takes the Best Piece
      about: food
      sin: I said a long grace, and turned the dish round while your eyes were shut.
      scene: >-
        At the supper for the poor, $self is serving. There is one crisp corner left in the pan, and $self has been
        steering the spoon round it for twenty minutes. $other.full, last in the line, points at it.
    - text: Guards a Recipe
      about: food
      sin: I gave out my plum cake recipe, and left out the eggs.
      scene: >-
        $other.full has had a wretched year, and wants to bake one thing well for the sale. $other asks for $self's
        famous recipe, has a pen ready, and says how good it is to have a friend one can trust.
    - text: Fond of the Cordial
      about: drink
      sin: I took cordial for a cough. I had to go and stand in a draught to get the cough.
      scene: >-
        $self is judging the home-made cordials, and is meant to sip. The tenth is the finest $self has ever met. Its
        maker, $other.full, fills the cup again and says that a careful judge would make sure. $self speaks next, on
        temperance.
      topics: [drink]
    - text: Listens at Doors
      about: prying
      sin: I polished one door handle for the whole of somebody's confession.
      scene: >-
        $self is sweeping outside the room where the $steward.office gives private counsel. $other.full has gone in
        weeping. The door has not quite caught, and the first word to come through it is $self's name.
    - text: Reads Other People's Letters
      about: prying
      sin: I held a neighbour's letter over the kettle, to air it.
      scene: >-
        $other.full hands $self a letter to deliver, blushes, and says that it is nothing at all. It is addressed to
        another member of the group. Half-way there, the seal comes off by itself.
    - text: Looks in Cupboards
      about: prying
      sin: I visited the sick, and counted their spoons while they slept.
      scene: >-
        $other.full, who never lets anyone past the kitchen, has to run after a goat. $other asks $self to watch the
        pot and on no account to go upstairs. Overhead, something rolls across the floor.
    - text: Gossips in the Form of Prayer
      about: talk
      sin: I asked you all to pray for a certain person, and imitated their walk so that you would know who.
      scene: >-
        $self has learned in strict confidence why $other.full came home early from a journey. Prayer meeting is
        flagging. The $steward.office asks whether anyone knows of a soul in need, and every face turns hopefully to
        $self.
    - text: Improves a Story
      about: truth
      sin: The wolf in my testimony was a dog. It was quite a small dog.
      scene: >-
        A visiting preacher has walked thirty miles to hear how $self was saved from the flood, and the hall is full.
        $other.full, who was there, knows that it was a puddle, and has taken a seat at the front.
    - text: Must Have the Last Word
      about: talk
      sin: I said a second amen, after everybody else had finished.
      scene: >-
        After a quarrel of three years, $other.full has apologised to $self handsomely and in public, and is walking
        away. People are wiping their eyes. The apology got one date wrong.
    - text: Says I Told You So
      about: talk
      sin: I called on a man whose roof had fallen in, and brought my note of when I warned him.
      scene: >-
        $self advised $other.full against keeping bees so near $meetinghouse. The bees have now attended a wedding.
        $other, barely able to see, comes to $self for ointment and says that nobody could have foreseen it.
    - text: Does Impressions
      about: talk
      sin: I did the $steward.office's sneeze for the children, and took requests.
      scene: >-
        The young people beg $self for the famous imitation of $other.full looking for a seat. It has never failed.
        $self can see, as they cannot, that $other is just outside the window, tying a shoe.
    - text: Sleeps Through Sermons
      about: sloth
      sin: I said that I had been deep in prayer. I had the pattern of the bench on my cheek.
      scene: >-
        $self has been given the seat of honour, facing the congregation, in a patch of sun, after dinner. The
        $steward.office announces a sermon in nine parts, and says that $self will be asked to sum it up.
    - text: Lies Abed
      about: time
      sin: I missed dawn prayers, and told you that I had held my own, earlier.
      scene: >-
        $self promised to help $other.full dig a drain at first light. It is first light, and sleeting. The bed has
        never been so warm. $other is below, calling softly, and clearly about to give up and do it alone.
    - text: Vanishes at Washing-Up
      about: work
      sin: I carried one plate out to the pump, and stayed with it for an hour.
      scene: >-
        The supper is over, and ninety greasy bowls are stacked in the yard. $other.full is rolling up both sleeves,
        and looking round for $self. Somebody calls for one volunteer to walk an old gentleman home, past a place with
        music.
    - text: Pleads a Bad Back
      about: work
      sin: My back went on the day we moved the benches. It came back for the dancing.
      scene: >-
        A load of stone has come for the new path, and $other.full has kindly put out a chair for $self, on account of
        the back. Then the stack begins to tip toward the cake table. Only $self is near enough, and could easily hold
        it.
    - text: Arrives Late to Be Looked At
      about: time
      sin: I waited behind the wall until the first hymn had started.
      scene: >-
        $self is early for a wedding, in a new coat, and nobody has seen it. The bride is shy and has one entrance to
        make in her life. $other.full, at the door, says that $self can either slip in now or come up the aisle just
        ahead of her.
    - text: Prefers Fishing to Worship
      about: sport
      sin: I sent word that I was with a poor creature in its last hours. It was a trout.
      scene: >-
        On the way to read the lesson, $self crosses the bridge and sees the great pike, lying in the shallows for the
        first time in six years. $other.full has left a rod against the rail. The bell has started.
    - text: Cheats at Harmless Games
      about: sport
      sin: I looked, at blind man's buff. The others were all under seven.
      scene: >-
        It is the last round of the scripture guessing game, and $self is one point behind $other.full. The prize is a
        bookmark. The list of answers has slid off the table and is lying, face up, on $self's foot.
    - text: Bets on Anything
      about: luck
      sin: I had a small sum on how long the blessing would last, and I coughed to hurry it.
      scene: >-
        Two snails are climbing the rail during the vigil. $other.full murmurs an offer of five to one against the
        left-hand snail, which $self can see is the better animal. The only money on $self is the flower fund.
    - text: Consults Omens
      about: luck
      sin: I chose the hymns by throwing an apple peel over my shoulder.
      scene: >-
        $self must tell the group tonight which day to hold the outing, and has promised to seek the answer in prayer.
        Nothing has come. $other.full mentions an aunt who does wonders with a sieve, and who is in the next room.
    - text: Is a Bad Loser
      about: sport
      sin: When my marrow came second, I asked for the winner to be cut open.
      scene: >-
        $self has won the prize for pickles seven years running. This year it goes to $other.full, who had never tried
        before and did it for fun. $self is asked to hand over the ribbon and say a few words.
    - text: Makes Change from the Plate
      about: money
      sin: I put a small coin in the plate and took change for a large one.
      scene: >-
        $self is alone, counting the collection, and it has come out over for the third time. The extra is just what
        the group has owed $self since last winter, for string. $other.full calls through the door to ask for the
        total.
    - text: Never Returns a Loan
      about: money
      sin: I lent a neighbour his own ladder, and asked him to be careful with it.
      scene: >-
        $other.full is admiring $self's copper pan, and remarks sadly on having once had one just like it, a mother's
        last gift. $other cannot think where it went. The initials are on the side facing the wall.
    - text: Haggles with the Needy
      about: money
      sin: I beat an orphan down on a bunch of cress.
      scene: >-
        $other.full must sell a fine chest by tonight, and has no notion what it is worth. $other names a quarter of
        its value, and adds anxiously that $self must say if that is too much.
    - text: Passes On Presents
      about: money
      sin: >-
        I gave the $steward.office a pot of jam. It had been round so often that it turned out to be the
        $steward.office's own.
      scene: >-
        $self has forgotten the presentation to $other.full, which starts in five minutes. The only thing in the house
        is a hideous vase that another member of the group made for $self by hand. That member will be in the back row,
        and is short-sighted.
    - text: Skims the Charity Box
      about: money
      sin: These gloves were given for the poor. I am keeping them supple.
      scene: >-
        $self is sorting clothes for the destitute, and comes on a pair of boots, hardly worn, in exactly $self's size.
        $self's own let in water. $other.full, who is making the list, has not got to the boots yet.
    - text: Gives in Order to Be Seen
      about: vanity
      sin: I dropped my offering from a height, so that it rang.
      scene: >-
        $self has paid, in secret for once, to mend the roof. The $steward.office is now thanking the unknown giver,
        and the whole congregation has turned to beam at $other.full, who is not denying it.
    - text: Vain of a Hat
      about: vanity
      sin: I moved seats twice during the service, to give both sides the benefit of my hat.
      scene: >-
        A cloudburst catches the group on the way to worship, with the only copy of the anthem out in the open.
        $other.full looks round for something wide and waterproof to cover it with, and stops at $self's new hat.
    - text: Cannot Pass a Mirror
      about: vanity
      sin: I volunteered to polish the big plate because I can see myself in it.
      scene: >-
        $self is holding the ladder for $other.full, who is at the very top with a garland. In a window a few steps
        off, $self glimpses what may be a grey hair. It would take only a moment to make sure.
    - text: Proud of Being Humble
      about: vanity
      sin: I took the lowest seat at the supper. Somebody was in it, and I had her moved.
      scene: >-
        The group is to name its humblest member, who will get a small wreath. The vote is tied between $self and
        $other.full, and $self's ballot is the last. $other has just voted for $self, aloud.
    - text: Lies About Age
      about: truth
      sin: I let a blot fall on the register, just where I was born.
      scene: >-
        The oldest inhabitant's memories are being written down, and she fondly recalls $self as a baby in the year of
        the comet. That is nine years too early for what $self has been telling people. $other.full, pen lifted, asks
        if she is wandering.
    - text: Drops Names
      about: vanity
      sin: I mentioned my friend the judge. He once told me to get off his step.
      scene: >-
        The great personage whom $self has so often called a dear friend is passing through, and has never heard of
        $self. $other.full has a real grievance to put, and has told everyone that $self will make the introduction.
        The carriage is stopping.
    - text: Sings Over Everybody
      about: music
      sin: I held the last note until I was sure that I was the only one left.
      scene: >-
        Timid $other.full has been given one line to sing alone, and has practised all winter. $other begins it faintly
        and a little flat. $self, standing alongside, knows the line perfectly and has just taken a deep breath.
    - text: Knows Tavern Songs
      about: music
      sin: I was humming in the procession, and it was the one about the miller.
      scene: >-
        The new hymn turns out to have the same tune as a very low song, all fourteen verses of which $self knows.
        $self is leading, and has lost the place. $other.full whispers to sing whatever comes.
    - text: Dances When Alone
      about: music
      sin: I was sent to beat the mats, and I am afraid that I partnered one.
      scene: >-
        $self is posted outside a barn dance to hand tracts to those going in. The fiddler strikes up $self's favourite
        reel. $other.full puts a head out to say that they are one short for the set, and that it is very dark inside.
    - text: Reads Romances
      about: books
      sin: I keep The Pirate's Bride inside my prayer book. That is why I gasped during the psalm.
      scene: >-
        $self is in charge of burning a box of confiscated tales. On top lies the last volume of one that $self has
        been following for two years, in which the count was left hanging from a cliff. $other.full has gone for a
        light.
    - text: Writes Unkind Verses
      about: books
      sin: I found a rhyme for the $steward.office's nose, and I wrote it down.
      scene: >-
        An unsigned poem about $other.full is going round, and is agreed to be both cruel and brilliant. $self wrote
        it. Now a rival is getting the credit, and somebody is reading it aloud with the best line wrong.
    - text: Corrects the Preacher
      about: books
      sin: I said "chapter nine" out loud, during a burial.
      scene: >-
        $other.full is giving a first, trembling address, and has built it all on a verse that is not in $scripture.
        The congregation is deeply moved. $self has the right page open.
    - text: Pretends to Have Read It
      about: books
      sin: I called the set chapter very searching. I have been using it to level a table.
      scene: >-
        The leader of the study evening has lost her voice, and points to $self, who has spoken so warmly of the book.
        $other.full asks what $self made of the ending. It is not too late to own up.
    - text: Keeps a List of Slights
      about: temper
      sin: I forgave somebody on the holy day, and made a note of having done so.
      scene: >-
        It is the night when grudges are written down and put in the fire. $self has brought a single slip, and left
        the full ledger at home. Then $other.full arrives with the ledger, unopened, thinking that $self forgot it.
    - text: Swears at Livestock
      about: temper
      sin: I said something to a hen that I would not like repeated.
      scene: >-
        $self is leading the donkey in the holy pageant, with the infant class walking close behind. In front of the
        whole town it stops, leans, and settles one hoof on $self's foot. $other.full asks $self to speak to it.
    - text: Sulks
      about: temper
      sin: I was not asked to pour, so I said that I was perfectly all right for nine days.
      scene: >-
        $self's idea for the banner was voted down, and $self has gone to sit in the porch. Now the banner has fallen
        on the choir, and only $self knows the knots. $other.full comes out to ask for help, without saying sorry.
    - text: Slams Things
      about: temper
      sin: I shut the hymn book so hard that a baby woke.
      scene: >-
        $other.full has just explained to $self, slowly, how to do a job that $self has done for twelve years. $self is
        now leaving the room with a tray of the best cups. The door is a heavy one, and swings beautifully.
    - text: Owns a Pew
      about: place
      sin: A stranger was in my seat, so I stood beside him and breathed until he left.
      scene: >-
        $other.full has come back to worship after years away, in great fear of being noticed, and has sat down in
        $self's place. $other is using $self's cushion. There is plenty of room elsewhere.
    - text: Covets the Neighbour's Garden
      about: envy
      sin: I found a snail on my lettuce, and I put it down facing next door.
      scene: >-
        $other.full is away, and has trusted $self to water the roses that beat $self's every year. The show is in
        three days, and it is very hot. Nobody could ever prove how full the can had been.
    - text: Enjoys Bad News
      about: envy
      sin: I heard that somebody's cake had sunk, and I ran all the way there.
      scene: >-
        $other.full, whose life has always gone smoothly, has had a humiliating letter. $self has been told first.
        Someone must break it to $other's friends, soberly, and $self can feel a smile starting.
    - text: Takes the Credit
      about: envy
      sin: I was thanked for the flowers and said that it was nothing. It was, since I had not done them.
      scene: >-
        The $steward.office is praising $self before the whole town for a beautifully mended altar cloth. $self only
        carried it in. $other.full, who sat up six nights over it and would never say so, is clapping with the rest.
    - text: Makes Matches
      about: meddling
      sin: I told two people that each had asked after the other. Neither had.
      scene: >-
        $other.full has a lodger of forty who is perfectly happy single, and has begged $self to leave him so. He has
        just stepped into the apple store, where a widow is already counting apples. The door is known to stick.
    - text: Gives Advice
      about: meddling
      sin: I told a woman with nine children how I should manage them.
      scene: >-
        $other.full is in real distress, and asks $self just to listen for five minutes without suggesting anything. By
        the end of the first minute, $self can see exactly what $other ought to do.
    - text: Rearranges Other People's Flowers
      about: meddling
      sin: I came in early and did the lilies again, properly.
      scene: >-
        $other.full has decked $meetinghouse in memory of a dear aunt, and gone home worn out and happy. It is all
        orange and purple. $self has the key, a pair of shears, and an hour.
    - text: Lives for Points of Order
      about: meddling
      sin: I had a vote of sympathy struck out, because it was not seconded.
      scene: >-
        The meeting is about to grant urgent relief to a family with no roof. Everyone is in favour. $self alone has
        noticed that they are one short of a quorum, and that $other.full, who once ruled $self out of order, is in the
        chair.
    - text: Sweeps It Under the Mat
      about: dirt
      sin: When I cleaned the hall, I put it all behind the big chest. It has been going there since spring.
      scene: >-
        $self has ten minutes to get the hall clean for an inspection, and has just upset the ash bucket. The broom and
        pan are at the far end of the yard. The carpet is right here. $other.full is keeping the inspector talking at
        the gate.
    - text: Passes Off Bought Baking
      about: truth
      sin: My home-made buns were made in a home. It was the baker's.
      scene: >-
        $self's celebrated loaf has always come from a woman in the next village. $other.full has now arranged for
        $self to show the young people how it is done, and they are standing round the table with their aprons on.
    - text: Enjoys Poor Health
      about: sloth
      sin: I had got quite well, but the broth kept coming.
      scene: >-
        $self has been in bed a week with nothing much, and has never been so fussed over. $other.full arrives, grey
        with a real cold, having walked three miles with a custard. $other offers to come every day.
    - text: Goes to Funerals for the Ham
      about: food
      sin: I wept at a burial in the next village. I still do not know whose it was.
      scene: >-
        $self has a full plate at the wake of a total stranger. $other.full brings over the widow, who has noticed how
        deeply $self seems to feel it, and would like to hear how they met. A second ham is being carried in.
    - text: Prefers the Dog to People
      about: warmth
      sin: The broth that I made for the invalid went to my dog. He had been looking low.
      scene: >-
        The visiting preacher, who is frail, needs the seat by $self's fire and the good blanket. The dog has both, and
        has just got comfortable. $other.full is helping the old man up the path.
    - text: Hides from Callers
      about: warmth
      sin: When you came about the rota, I was under the table.
      scene: >-
        $other.full, who is lonely and stays for hours, is coming up the path with a bag of sewing. $self has the first
        free evening in a month. The candle is not yet lit, and the house might well be empty.
    - text: Prays for Small Revenges
      about: temper
      sin: I prayed for rain, and I mentioned whose washing was out.
      scene: >-
        $other.full has called $self's soup thin, and is now setting off on a picnic. $self is asked to lead the prayer
        for the party's safe return and good weather. The wording is left entirely to $self.
    - text: Samples Other Churches
      about: piety
      sin: I went to hear the other lot's preacher. They have cushions.
      scene: >-
        A rival congregation has offered $self a seat by the stove and a part in the anthem, starting tonight. $self's
        own group is expecting $self to come and scrape candle wax. $other.full has stopped with a cart, and can drop
        $self at either.
    - text: Frightens People for Fun
      about: warmth
      sin: I was the groaning in $graveyard.
      scene: >-
        $other.full is locking up $meetinghouse alone, after dark, singing a little to keep calm. $self has come back
        for a scarf and has not been heard. There is a dust sheet on the nearest bench.
