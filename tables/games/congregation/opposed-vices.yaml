# An Opposed Vice is one that the member campaigns against. Its scene tempts them to wink at it, or to join in.
congregation_opposed_vices:
  roles: [self, other, steward]
  rows:
    - text: Gossip
      about: talk
      scene: >-
        $other.full knows who was seen behind the mill, and with whom, and has got as far as "You will never guess."
        $self has a theory.
    - text: Whispering in Worship
      about: talk
      scene: >-
        In the silent prayer, $other.full leans over and asks $self a question to which $self has a very funny answer.
    - text: Flattery
      about: talk
      scene: >-
        $other.full says that $self is the only person in town who cannot be flattered, and goes on to ask a small
        favour.
    - text: Grumbling
      about: talk
      scene: >-
        The whole work party is enjoying a good moan about the $steward.office, and every word is true. $other.full
        moves up to make room for $self.
    - text: Coarse Jokes
      about: talk
      scene: >-
        $other.full, who has not smiled since a bereavement, is telling the one about the goose, and looks to $self to
        laugh.
    - text: White Lies
      about: truth
      scene: >-
        $other.full is hiding in $self's pantry from a tiresome aunt. The aunt is on the step, and asks if $self has
        seen anyone.
    - text: Exaggeration
      about: truth
      scene: >-
        The appeal is failing. $other.full's new draft gives the needy family four more children and a wolf, and wants
        only $self's signature.
    - text: Excuses
      about: truth
      scene: >-
        $self clean forgot to unlock the hall. $other.full has already told everyone that $self must have been called
        to a deathbed.
    - text: Sharp Dealing
      about: money
      scene: >-
        $other.full is doing wonders for the roof fund by selling the same cake over and over, for later delivery.
        $self is asked to take a turn on the stall.
    - text: Stinginess
      about: money
      scene: >-
        $other.full proposes that the orphans' treat would be just as improving without the buns. It would save $self a
        whole day's baking.
    - text: Borrowing
      about: money
      scene: >-
        $self has come to the sale without a purse, and the very thing is about to go for a song. $other.full holds out
        a handful of coins.
    - text: Waste
      about: money
      scene: >-
        Eleven pints of $other.full's turnip shape are left over from the supper. $other is about to tip it out, unless
        $self can think of someone who would eat it.
    - text: Luxury
      about: money
      scene: >-
        $other.full has bought feather cushions for every bench. $self rises to object, having made the mistake of
        sitting on one first.
    - text: Gluttony
      about: food
      scene: >-
        $other.full is entering an eating match in aid of the poor, and the other half of the team has fallen ill. It
        is $self's favourite pudding.
    - text: Picking at Food
      about: food
      scene: >-
        $other.full is leaving the crusts, in front of the children. $self is about to say something, and is served
        a large helping of tripe.
    - text: Eating Before Grace
      about: food
      scene: >-
        The $steward.office is forty minutes late to say grace, and the crackling is going soft. $other.full slides a
        piece along the table to $self.
    - text: Strong Drink
      about: drink
      scene: >-
        $self has had two cups of $other.full's fruit punch, and has never enjoyed a meeting more. $other now whispers
        what is in it, and offers a third.
      topics: [drink]
    - text: Idleness
      about: sloth
      scene: >-
        $self has come to rouse $other.full from a hammock. It is a perfect afternoon, and there turns out to be a
        second hammock.
    - text: Yawning
      about: sloth
      scene: >-
        $other.full has started a yawn that is travelling along the front bench toward $self, just as the visiting
        preacher looks that way.
    - text: Self-Pity
      about: sloth
      scene: >-
        Nobody has remembered $self's birthday. $other.full, deep in troubles of $other.their own, says that at least
        $self is always appreciated.
    - text: Lateness
      about: time
      scene: >-
        $self has had it ruled that the door is locked on the stroke. The first person to be shut out is $other.full,
        who is carrying $self's dinner.
    - text: Putting Things Off
      about: time
      scene: >-
        $self has come to make $other.full clear a gutter. $other points out that it is not raining now, and that there
        are pancakes.
    - text: Leaving Early
      about: time
      scene: >-
        The talk on drains is in its third hour. $other.full has got the side door open without a sound, and is holding
        it for $self.
    - text: Shoddy Work
      about: work
      scene: >-
        It is nearly dark, and $self has yet to paint the back of the fence. $other.full observes that it faces a
        swamp.
    - text: Shirking
      about: work
      scene: $other.full offers to put $self down as supervising the cesspit party, which can be done from indoors.
    - text: Working on the Holy Day
      about: piety
      scene: >-
        $self catches $other.full digging a garden on the day of rest. It is $self's garden, it was meant as a
        surprise, and it is half done.
    - text: Gabbled Prayers
      about: piety
      scene: >-
        $other.full can get through the evening office in four minutes, and offers to lead. $self's feet are wet, and
        there is a fire at home.
    - text: Newfangled Notions
      about: piety
      scene: >-
        $other.full has moved the reading desk a yard to the left without asking anyone. For the first time, $self can
        hear.
    - text: Scoffing
      about: piety
      scene: >-
        $other.full is being very amusing about a visiting holy man, whom $self privately thinks a fraud. A child asks
        $self if it is all right to laugh.
    - text: Gambling
      about: luck
      scene: $other.full put $self's name in a raffle without asking. It has won a cow, and the cow is at the door.
    - text: Superstition
      about: luck
      scene: >-
        $self is to disprove a local belief by sitting in the unlucky chair. $other.full lists the last five who did,
        and offers to swap it quietly for one that looks the same.
    - text: Card Playing
      about: sport
      scene: >-
        $self walks in to break up $other.full's card game, and cannot help seeing that $other is about to throw away a
        winning hand.
    - text: Gloating
      about: sport
      scene: >-
        $self's team has beaten $other.full's at last, after nine years of remarks. The others have made up a song, and
        want $self to start it.
    - text: Rough Games
      about: sport
      scene: >-
        $self has confiscated the ball. $other.full says that $self probably could not kick it as far as the wall
        anyway, and a hush falls.
    - text: Dancing
      about: music
      scene: >-
        $other.full's grandmother is ninety today, and has one wish, which is to be taken once round the floor by
        $self.
    - text: Whistling
      about: music
      scene: >-
        $other.full has been whistling the same eight bars all week, and $self is due to complain of it to the elders.
        The tune has got into $self's head.
    - text: Showy Singing
      about: music
      scene: >-
        $other.full has added trills to the anthem. The only way to drown them would be for $self to do bigger ones.
    - text: Idle Tales
      about: books
      scene: >-
        $self must read one chapter of $other.full's romance in order to denounce it. The chapter ends with a hand
        coming round the door.
    - text: Showing Off Learning
      about: books
      scene: $other.full is crushing a ploughboy with a quotation in an ancient tongue. $self knows a longer one.
    - text: Finery
      about: vanity
      scene: $self is to speak against ornament. $other.full has made $self a beautiful embroidered collar to do it in.
    - text: Boasting
      about: vanity
      scene: >-
        $other.full is telling the table about having once walked twenty miles to worship. $self has walked thirty, and
        nobody here knows.
    - text: False Modesty
      about: vanity
      scene: >-
        $other.full has called a perfect quilt a poor rag four times, and is waiting to be contradicted. Then somebody
        praises $self's.
    - text: Envy
      about: envy
      scene: >-
        $other.full remarks to $self that some people seem to get new roofs very easily, and wonders how. $self's own
        is dripping into a pan.
    - text: Favouritism
      about: envy
      scene: >-
        $self is casting the pageant. $other.full's niece is much the best, and is a little horror. $self's own pet
        pupil is looking up hopefully.
    - text: Ingratitude
      about: envy
      scene: >-
        $other.full has pruned $self's pear tree as a kindness, down to a post, and is standing beside it waiting to be
        thanked.
    - text: Bad Language
      about: temper
      scene: >-
        $self is explaining to $other.full that there is always a better word. $other, listening closely, lets go of
        the other end of the chest.
    - text: Grudges
      about: temper
      scene: >-
        $self is urging $other.full to make up an old quarrel. $other agrees, provided that $self will first shake
        hands with the person who sold $self that horse.
    - text: Sarcasm
      about: temper
      scene: >-
        $other.full, having let the bath overflow into the hymn books, asks $self whether that was a bad thing to do.
    - text: Quarrelling
      about: temper
      scene: $self says that the group quarrels too much. $other.full says that it does not.
    - text: Snooping
      about: prying
      scene: >-
        $self takes a diary away from $other.full, who had no business reading it. It falls open at a page headed with
        $self's name.
    - text: Jumping to Conclusions
      about: prying
      scene: >-
        The honey for the sale has gone, and the crowd has noticed that $other.full is sticky. $self never liked
        $other.
    - text: Bossiness
      about: meddling
      scene: >-
        $self has persuaded $other.full to stop giving orders and let people find their own way. They are now putting
        the tent up inside out.
    - text: Nagging
      about: meddling
      scene: >-
        $other.full promised $self a shelf in the spring. $self has vowed not to mention it, and $other has just asked
        whether there was anything.
    - text: Dirt
      about: dirt
      scene: >-
        A hermit of great holiness has come to stay with $self, and has not washed in thirty years. $other.full says
        that it would be an insult to suggest it.
    - text: Muddy Boots
      about: dirt
      scene: >-
        $self has just scrubbed the floor, and has forbidden $other.full to cross it. Then $self, booted, sees the cat
        get up on the far table beside the cream.
    - text: Pushing In
      about: place
      scene: >-
        $other.full is at the head of a very long line, and calls out to $self to come up, as if a place had been
        saved.
    - text: Snobbery
      about: place
      scene: >-
        The best family in the district has asked $self to dinner at last. They add that $self need not bring that odd
        friend, $other.full, who is standing right there.
    - text: Cliques
      about: warmth
      scene: >-
        $other.full invites $self into a small, select prayer circle. It has the warm room, and the person whom $self
        finds most tiring is not to be told.
    - text: Unkindness to Cats
      about: warmth
      scene: >-
        $other.full is about to put the hall cat out in the snow. It has just been sick in $self's hat, and is looking
        at the scarf.
    - text: Faint-Heartedness
      about: nerve
      scene: >-
        $self has shamed $other.full into going up the bell tower to see about the hornets. $other agrees to follow
        wherever $self leads.
