# What each pair of ideals makes.
encounter_syntheses:
  - of: [audacity, creation]
    name: The First Attempt
    means: Making the thing that everyone said could not be made, in front of them.
  - of: [audacity, devotion]
    name: The Leap of Faith
    means: Staking everything on a promise that nobody else heard.
  - of: [audacity, empathy]
    name: Reckless Mercy
    means: Going in after someone whom the sensible have given up.
  - of: [audacity, hostility]
    name: The Thrown Glove
    means: Picking the fight with the strongest one in the room.
  - of: [audacity, whimsy]
    name: Fool's Luck
    means: Trying the absurd thing so cheerfully that it works.
  - of: [audacity, mastery]
    name: The Sure Foot
    means: Taking a risk that ten years of practice have made small.
  - of: [audacity, nobility]
    name: Gallantry
    means: Taking the dangerous part so that nobody else is asked to.
  - of: [audacity, possessions]
    name: The Venture
    means: Holding goods in order to have something to stake.
  - of: [audacity, reality]
    name: The Measured Leap
    means: Knowing just how wide the gap is, and jumping.
  - of: [creation, devotion]
    name: The Offering
    means: Work made as well as it can be, for eyes that may never be seen.
  - of: [creation, empathy]
    name: Mending
    means: Making the one thing that this person's trouble calls for.
  - of: [creation, hostility]
    name: The Cleared Field
    means: Tearing down what is rotten, with the seed already in hand.
  - of: [creation, whimsy]
    name: The Waking Dream
    means: Giving a fancy enough timber to stand in daylight.
  - of: [creation, mastery]
    name: The Masterwork
    means: Knowing the rules well enough to add one.
  - of: [creation, nobility]
    name: The Founding
    means: Building something that strangers can trust after you are gone.
  - of: [creation, possessions]
    name: Increase
    means: Keeping things so that more can be made from them.
  - of: [creation, reality]
    name: Making Do
    means: Inventing with what is really in the cupboard.
  - of: [devotion, empathy]
    name: The Vigil
    means: Serving heaven by sitting up with one sick neighbour.
  - of: [devotion, hostility]
    name: Holy Anger
    means: Wrath that answers to something higher, and stops when told.
  - of: [devotion, whimsy]
    name: Holy Folly
    means: Faith light enough to laugh and strange enough to be laughed at.
  - of: [devotion, mastery]
    name: The Daily Office
    means: Practice kept up until it becomes a prayer.
  - of: [devotion, nobility]
    name: The Vow
    means: One promise, made to heaven and kept before the neighbours.
  - of: [devotion, possessions]
    name: The Tithe
    means: Holding goods as one who will be asked for the accounts.
  - of: [devotion, reality]
    name: Faith with Open Eyes
    means: Knowing how it will probably end, and keeping on.
  - of: [empathy, hostility]
    name: The Shepherd's Cudgel
    means: Fierceness that begins and ends with someone to protect.
  - of: [empathy, whimsy]
    name: The Lullaby
    means: Giving the frightened a story that they can live in until morning.
  - of: [empathy, mastery]
    name: The Surgeon's Hand
    means: Caring enough to become good at what hurts.
  - of: [empathy, nobility]
    name: Clemency
    means: Naming the wrong in full, and then lifting the one who did it.
  - of: [empathy, possessions]
    name: The Open Table
    means: Keeping a full larder so that nobody need be turned away.
  - of: [empathy, reality]
    name: Hard Kindness
    means: Telling the truth, and staying afterwards.
  - of: [hostility, whimsy]
    name: Mockery
    means: Anger that has learned to bring down a tyrant with a song.
  - of: [hostility, mastery]
    name: The Cold Edge
    means: Rage so well schooled that it cuts only what it means to.
  - of: [hostility, nobility]
    name: The Fair Fight
    means: Open enmity, with warning given and terms kept.
  - of: [hostility, possessions]
    name: The Guarded Gate
    means: Knowing what is yours, and how far you will go for it.
  - of: [hostility, reality]
    name: The Chosen Battle
    means: Saving your anger for the day when it can win.
  - of: [mastery, whimsy]
    name: Sleight
    means: Skill so complete that it looks like play.
  - of: [nobility, whimsy]
    name: The Lost Cause
    means: Keeping faith with a better world as though it had arrived.
  - of: [possessions, whimsy]
    name: The Keepsake
    means: Knowing that a worthless thing may be the best you own.
  - of: [reality, whimsy]
    name: The Parable
    means: An impossible story that tells how matters really stand.
  - of: [mastery, nobility]
    name: The Maker's Mark
    means: Doing the hidden part properly, and signing it.
  - of: [mastery, possessions]
    name: The Earned Wage
    means: Owning what your own skill has paid for.
  - of: [mastery, reality]
    name: The Old Hand
    means: Knowing exactly what you can do, and where that stops.
  - of: [nobility, possessions]
    name: The Trust
    means: Holding wealth on behalf of those who depend on it.
  - of: [nobility, reality]
    name: The Keepable Promise
    means: Swearing to less, and doing all of it.
  - of: [possessions, reality]
    name: The Winter Store
    means: Knowing how much is enough, and having it.
