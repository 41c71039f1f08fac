# Each Blessing comes with a scene that puts it under strain. $other is one of the non-player characters.
congregation_blessings:
  roles: [self, other, steward]
  rows:
    - text: Always Cheerful
      about: temper
      scene: >-
        The outing is rained off, the cart is in a ditch, and $self is under the end with the wheel off. $other.full
        leans down to ask whether there is a bright side.
    - text: Slow to Anger
      about: temper
      scene: >-
        $other.full has borrowed $self's best coat without asking, has dressed a scarecrow in it, and would now like
        the trousers.
    - text: Forgives at Once
      about: temper
      scene: >-
        $other.full comes to be forgiven for the same thing as last week, and asks whether, to save a walk, $self could
        do next week's now.
    - text: Never Raises a Voice
      about: temper
      scene: >-
        $self has twenty children to quiet before the $steward.office arrives. $other.full has just given them each a
        whistle.
    - text: Patient with Bores
      about: talk
      scene: >-
        $other.full has reached the second year of the story of a knee. Behind $other, $self's last cart home is being
        loaded.
    - text: Keeps a Confidence
      about: talk
      scene: >-
        $self knows why $other.full has left the choir. The choir has decided on a far worse reason, and dares $self to
        deny it.
    - text: Finds Something Nice to Say
      about: talk
      scene: >-
        $other.full has spent a year painting the $steward.office's portrait. It is unveiled in total silence, and
        $self is called on first.
    - text: A Good Listener
      about: talk
      scene: >-
        $other.full chooses the middle of $self's own birthday dinner to draw $self into the yard and begin on an
        unhappy childhood.
    - text: Makes Peace
      about: meddling
      scene: >-
        $other.full and the bell-ringer have each got hold of one end of the same bench, and each has just called on
        $self as a friend.
    - text: Minds Own Business
      about: prying
      scene: >-
        $other.full asks $self to keep a locked box overnight, and to ignore any noise. Three neighbours have called to
        ask what is in it.
    - text: Scrupulously Honest
      about: truth
      scene: $other.full has knitted $self a garment, and asks before everyone whether $self will really wear it.
    - text: Keeps Every Promise
      about: truth
      scene: >-
        Months ago $self agreed to help $other.full clear out a hen house today. An invitation has just come to the
        best dinner of the year.
    - text: Owns Up
      about: truth
      scene: $self has cracked the great window. $other.full has already blamed a pigeon, and everybody is satisfied.
    - text: Always Punctual
      about: time
      scene: >-
        $self has the only key, and the congregation is waiting in the rain. Half-way there, $other.full's pig trots
        past, with $other far behind, calling for help.
    - text: Up with the Lark
      about: time
      scene: >-
        $self sat up until three with a sick calf. $other.full has bet the whole street that $self will still ring the
        dawn bell.
    - text: Never Misses a Meeting
      about: time
      scene: >-
        The footbridge is down, and nothing is on tonight's agenda but last week's minutes. $other.full offers $self
        the loan of a washtub.
    - text: First to Volunteer
      about: work
      scene: >-
        Something has died under the floor of $meetinghouse. $other.full has the boards up, and asks who is smallest,
        while looking at $self.
    - text: Stays to Stack the Benches
      about: work
      scene: >-
        Everyone has gone on to $other.full's party, each supposing that somebody else would help $self. There are
        forty benches. The music can be heard from here.
    - text: Can Mend Anything
      about: work
      scene: >-
        $other.full brings $self the pieces of a trumpet, which the neighbours paid to have sat on. They are watching
        from their doors.
    - text: Tireless
      about: sloth
      scene: >-
        After a day of carrying water, $self has just got one boot off. $other.full knocks to say that it all went into
        the wrong barrel.
    - text: Wide Awake at Vigils
      about: sloth
      scene: >-
        It is four in the morning, and everyone else at the vigil is snoring. $other.full mumbles that if $self dropped
        off too, it need never be known.
    - text: Never Complains
      about: sloth
      scene: >-
        $self has been given the bed over the goats for the third retreat running. $other.full, who allots the beds,
        asks for honest opinions.
    - text: Open-Handed
      about: money
      scene: >-
        $self has one coin left until the end of the month. $other.full is collecting for a cause that $self thinks
        silly, and holds out the box.
    - text: Thrifty
      about: money
      scene: >-
        $self must feed sixty on the money for twenty. $other.full knows where meat can be had very cheap, if nobody
        asks what of.
    - text: Keeps Exact Accounts
      about: money
      scene: >-
        $self's books are out by one small coin, and it is midnight. $other.full offers to drop one in the box so that
        they can both go home.
    - text: Lends Without Asking Why
      about: money
      scene: $other.full, who has lost two of $self's saws and broken a third, has come for the new one.
    - text: Feeds All Comers
      about: food
      scene: >-
        $self has cooked one small chop. $other.full arrives at dinner time with five cousins, having told them all
        about $self's table.
    - text: A Light Hand with Pastry
      about: food
      scene: >-
        Two feuding families will sit down together if $self bakes the pie. With an hour to go, $other.full confesses
        to having filled the sugar crock with salt.
    - text: Takes the Smallest Slice
      about: food
      scene: >-
        $self has had nothing since dawn. Two slices are left, one of them nearly transparent, and $other.full, who has
        had three, says, "After you."
    - text: Brings Soup
      about: food
      scene: >-
        $other.full has a cold, and told everyone that $self's last soup tasted of string. Nobody else is going to
        call.
    - text: Content with Water
      about: drink
      scene: >-
        $other.full has opened a bottle laid down forty years ago, and will be deeply hurt unless $self drinks the
        toast.
      topics: [drink]
    - text: Truly Modest
      about: vanity
      scene: >-
        $other.full is writing the history of the congregation, and has left $self out altogether. $self is asked to
        check it for omissions.
    - text: Dresses Plainly
      about: vanity
      scene: >-
        $other.full has given $self a scarlet cloak, which is magnificent on, and hopes to see it at the service of
        repentance.
    - text: Takes Correction Well
      about: vanity
      scene: >-
        $other.full has drawn up a list of $self's faults, in a loving spirit, and begins reading it out in $store. The
        third one is unfair.
    - text: Glad of Others' Luck
      about: envy
      scene: >-
        The post that $self has wanted for years has gone to $other.full, who does not much care for it and asks $self
        to explain the duties.
    - text: Gives Credit
      about: envy
      scene: >-
        $self's plan has saved the fair. One small part came from $other.full, who will be unbearable if it is
        mentioned. The $steward.office asks whose idea it all was.
    - text: Wants for Nothing
      about: envy
      scene: >-
        $other.full is showing $self over a new house, cupboard by cupboard, and keeps asking how $self manages in that
        little place.
    - text: Sings in Tune
      about: music
      scene: $self must hold the hymn together beside $other.full, who is loud, wrong and gaining followers.
    - text: Knows Every Verse
      about: music
      scene: >-
        The lights have blown out in the middle of the longest hymn. $other.full says confidently that it ends here.
        $self knows of six more verses, and supper is waiting.
    - text: Has a Text for Everything
      about: books
      scene: >-
        $other.full has shut a thumb in the gate, and asks $self through clenched teeth what $scripture has to say
        about that.
    - text: Teaches the Slow
      about: books
      scene: >-
        $other.full is on the ninth attempt at a four-line prayer, and asks whether $self could not just tell the
        $steward.office that it has been learned.
    - text: Reads Aloud Beautifully
      about: books
      scene: >-
        $self is handed the lesson unseen. It is two pages of ancestors, and $other.full is following with a finger.
    - text: Prays Without Ceasing
      about: piety
      scene: >-
        $self has undertaken an hour of unbroken prayer for $other.full's recovery. Ten minutes in, a wasp walks into
        $self's sleeve.
    - text: Trusts in Providence
      about: luck
      scene: >-
        $self has assured everyone that the day will be fine, and the tables are laid outdoors. $other.full points at
        the sky, and offers a tent at a price.
    - text: Counts Blessings
      about: luck
      scene: >-
        $self's shed has blown into the next field with the hens in it. $other.full has brought the infant class round
        to hear $self give thanks.
    - text: Keeps the Day of Rest
      about: piety
      scene: >-
        It is the holy day. A goat is working its way along $self's cabbages, and $other.full is leaning on the fence
        to see whether chasing it counts as labour.
    - text: Welcomes Strangers
      about: warmth
      scene: >-
        A traveller who smells powerfully of ferrets has come in late. $other.full is steering him out again, and the
        only free seat is next to $self.
    - text: Good with Children
      about: warmth
      scene: >-
        $other.full leaves a small nephew with $self for five minutes. That was at noon. He has now got on to the roof,
        and wants to discuss terms.
    - text: Visits the Old
      about: warmth
      scene: >-
        The oldest inhabitant throws things, and calls $self by the name of a dead mule. $other.full says that she
        would never notice a missed week.
    - text: Kind to Animals
      about: warmth
      scene: The gander that put $self in the pond has got its head stuck in a fence. $other.full is coming with a pot.
    - text: Remembers Every Name
      about: warmth
      scene: >-
        $other.full brings up a trembling cousin, who has come back to worship only because $self once greeted her by
        name. It has gone completely.
    - text: Gives Up the Good Seat
      about: place
      scene: >-
        $self queued from dawn for a place at the front. $other.full arrives as it begins, limping, on a different leg
        from last time.
    - text: Waits in Line
      about: place
      scene: >-
        $self has let eleven people go first, and the dumplings are running low. $other.full asks to slip in with a
        family of six.
    - text: Spotlessly Clean
      about: dirt
      scene: >-
        $self is dressed in white to lead the procession. $other.full's youngest nephew is stuck in the mire beside the
        road, holding up both arms.
    - text: Leaves a Place Tidier
      about: dirt
      scene: >-
        The hall has been let to $other.full's poultry club, and a wedding is due in an hour. It is not $self's week to
        clean.
    - text: A Good Sport
      about: sport
      scene: >-
        $self has been put in the ducking seat for charity. $other.full has bought forty throws, and is not bothering
        to hit the target before pulling the lever.
    - text: Plays Fair
      about: sport
      scene: $self's side has just won the tug of war. Only $self saw that $other.full had tied their end to a tree.
    - text: Calm in a Crisis
      about: nerve
      scene: >-
        The platform is sinking slowly at one end, with the elders on it. $other.full has begun to scream, and $self is
        standing by the one narrow door.
    - text: Stands Up to Bullies
      about: nerve
      scene: >-
        $other.full is making the new bell-ringer cry. $other is also about to decide who gets the cottage that $self
        has applied for.
    - text: Thinks the Best of People
      about: prying
      scene: >-
        $self meets $other.full climbing out of a window of $meetinghouse at midnight, with a sack. $other says that it
        can all be explained, but not now.
