# Dilemmas that grow from a tie in a town's own story: $self does one of `ties` to $other. They add no event that the
# story could contradict, and need nobody to leave a cell or a sickbed. $friend is a neighbour with no part in it.
# Rows without `ties` are for anyone who has no tie that fits. A townsperson gets all of these before any other file's.
# A row that assumes how the town regards somebody, or that its life goes on as usual, has `until`: the last rung at
# which that is safe. `unless: isolate` marks one that needs an open road.
dilemma_town_situations:
  roles: [self, other, friend]
  rows:
    - title: Asked outright
      ties: [shields]
      text: >-
        $self has been keeping harm from $other.full. Now $friend.full comes privately to say that people have begun to
        blame $friend.them for the town's trouble, and that a word about $other might stop it. $friend asks $self to
        swear that there is nothing to tell.
      for: personal-preference, chivalry, friendship
      do: Swear it, and go on shielding $other.
      against: honour, truth, justice, morality
      or: Tell $friend enough to turn the talk toward $other.
    - title: What it is worth
      until: doctrine
      ties: [knows]
      text: >-
        $self knows $other.full's part in the trouble, and could tell it. $friend.full has guessed as much, and brings a
        purse from a person who prefers not to be named. It holds a year's income, and is $self's for keeping quiet
        until $visitors have gone. $friend needs an answer tonight.
      for: materialism, personal-preference
      do: Take the purse, and let $other alone.
      against: state-law, truth, justice, religious-law
      or: Send it back, and go to $visitors.
    - title: No proof
      until: doctrine
      ties: [suspects, watches]
      text: >-
        $self has had an eye on $other.full for some time, and can prove nothing. $friend.full has come by a bundle of
        $other's private papers, left out by mistake, and offers $self an hour with them. They may hold nothing at all.
        They must be back before $other misses them.
      for: truth, justice, patriotism
      do: Untie the bundle.
      against: honour, individual-rights, cultural-morals
      or: Have it carried back unread.
    - title: Amends
      until: doctrine
      ties: [wronged, failed]
      text: >-
        $self has not done right by $other.full. $friend.full, who wishes them both well, has written out an admission
        and a promise to make it good, and offers to read it aloud in $meetinghouse tomorrow. Signing would cost $self
        a good name and most of what $self.they [owns|own].
      for: religious-morals, honour, justice, morality
      do: Sign it.
      against: materialism, blood-loyalties
      or: Hand it back, and keep the household's name and goods.
    - title: A second signature
      ties: [fears]
      text: >-
        $self is afraid of $other.full. $friend.full has found the nerve to lay a complaint against $other before
        $visitors, but it needs a second name, and $friend will otherwise stand alone. $other is certain to learn who
        signed. $friend has brought the ink.
      for: comradeship, friendship, justice, truth
      do: Sign beneath $friend.
      against: self-preservation, survival
      or: Say that $self.they [has|have] nothing to complain of.
    - title: For once, no
      ties: [defers, follows]
      text: >-
        $self does not go against $other.full. $friend.full once spoke slightingly of $other, and the neighbours who
        take $other's side now mean to stop all dealings with $friend, who cannot last a month without them. They will
        do it if $self agrees, and they say that loyalty to $other requires it.
      for: personal-respect, hierarchical-authority, comradeship
      do: Agree, for $other's sake.
      against: religious-morals, individual-rights, morality, friendship
      or: Refuse, and be counted against $other.
    - title: The debt
      ties: [owes, beholden]
      text: >-
        $self is in debt to $other.full. $friend.full is gathering sworn statements about $other for $visitors, and
        wants everything that $self has seen, good or bad. $friend admits that nobody who gives one can expect patience
        from a creditor afterward. The statements go in tonight.
      for: state-law, religious-law, truth, justice
      do: Give a full statement.
      against: honour, materialism
      or: Say nothing against a person to whom so much is owed.
    - title: Keep your distance
      until: sin
      ties: [befriends, backs, partners]
      text: >-
        $self is known to be close to $other.full. $friend.full comes on behalf of several households to say that the
        town will have no peace while people take sides, and that $self is to set an example by dropping $other. If
        not, they will take their custom and their company elsewhere.
      for: comradeship, personal-preference, friendship
      do: Stand by $other as openly as ever.
      against: patriotism, cultural-morals, materialism
      or: Send word to $other to stay away.
    - title: More than pity
      until: sin
      ties: [pities, helps, tends]
      text: >-
        $self is sorry for $other.full. $friend.full is getting up a paper in $other's support, and says that nobody
        will sign until $self does. The leading households have let it be known that they regard the paper as an
        affront to good order, and will remember the first name on it.
      for: religious-morals, chivalry, morality, personal-preference
      do: Sign first, and large.
      against: cultural-morals, hierarchical-authority, materialism
      or: Leave the paper unsigned, and let it fail.
    - title: A stick to beat with
      until: sin
      ties: [resents, blames, envies, quarrels, accuses]
      text: >-
        $self has no love for $other.full. $friend.full, hoping to please, has started a tale that $other once robbed a
        blind beggar, and cheerfully admits to $self that it is invented. It is doing $other real harm. To deny it,
        $self would have to expose $friend, who meant it as a kindness.
      for: personal-preference, comradeship, friendship
      do: Let the tale run.
      against: honour, religious-morals, truth, justice
      or: Clear $other, and shame $friend.
    - title: One more lie
      until: doctrine
      ties: [deceives, uses, presses]
      text: >-
        $self has not been dealing fairly with $other.full. $friend.full, who thinks the world of $self, has heard a
        whisper of it and offers to swear on $scripture before the whole town that it is false. The oath would be
        believed, and $self's position made safe. $friend has no idea that it would be perjury.
      for: self-preservation, materialism
      do: Let $friend swear.
      against: religious-law, friendship, deitic-authority, morality
      or: Stop $friend, who will want to know why.
    - title: The doubter's turn
      until: doctrine
      ties: [doubts]
      text: >-
        $self has lost faith in $other.full, and has not said so in public. $friend.full is about to stake a life's
        savings on $other's good judgment, and asks first for $self's opinion. Whatever $self says will be all over
        town by morning, at a time when the town can least bear another quarrel.
      for: truth, friendship, morality
      do: Tell $friend to keep the money.
      against: patriotism, personal-respect, hierarchical-authority
      or: Speak well of $other.
    - title: Somebody else for it
      ties: [killed]
      text: >-
        $self brought about the death of $other.full. $friend.full, who has not slept since, has become convinced of
        sharing the guilt through some small neglect, and means to ask $visitors for punishment in the morning. It
        could only make things easier for $self. $friend has come to say goodbye.
      for: self-preservation, survival
      do: Say goodbye, and let $friend go to them.
      against: religious-morals, honour, justice, friendship, deitic-authority
      or: Take the whole of the blame, before $friend can.
    - title: Out of it together
      unless: isolate
      ages: [18, 200]
      ties: [loves, trysts, courts, promised]
      text: >-
        $self's heart is set on $other.full. $friend.full has guessed how deep it goes, and offers two places on a cart
        that leaves for good at the end of the week, if $other can be persuaded. It would mean walking out on the town
        in its trouble, and on everyone here with a claim on $self.
      for: personal-preference, destiny, individual-rights
      do: Take the places, and ask $other.
      against: blood-ties, patriotism, cultural-morals, honour
      or: Tell $friend to give them to somebody else.
    - title: Better forgotten
      since: doctrine
      ties: [pities, helps, tends, befriends, backs, partners]
      text: >-
        $self cares what becomes of $other.full. $friend.full once overheard $other say something in anger that would
        sound very ill now, and has been asked by $visitors to repeat all such things on oath. $friend comes privately
        to $self, and offers to forget it if $self asks.
      for: personal-preference, comradeship, friendship, chivalry
      do: Ask $friend to forget it.
      against: religious-law, state-law, truth, justice
      or: Tell $friend to keep the oath.
    - title: A word in favour
      since: doctrine
      ties: [resents, blames, envies, quarrels, accuses, suspects, doubts]
      text: >-
        $self has reason to think ill of $other.full. $friend.full knows of a kindness that $other once did in secret,
        which might soften $visitors. $friend's family want no part in the matter, and will make $friend suffer for
        speaking. $friend will go to them only if $self says that it is right.
      for: honour, religious-morals, truth, justice
      do: Send $friend to speak for $other.
      against: personal-preference, friendship, chivalry, blood-loyalties
      or: Tell $friend to heed the family, and stay at home.
    - title: A form of words
      text: >-
        $friend.full brings $self an offer from people who want the town quiet. If $self will put a name to their
        account of the trouble, $self.they will be safe and provided for, and the town's good name will be spared. The
        account is false in several places, and lays blame on a pedlar who passed through and may come back. The offer
        lapses at dawn.
      for: self-preservation, patriotism, materialism, survival
      do: Sign.
      against: honour, religious-morals, truth, justice, morality
      or: Send it back blank.
    - title: In confidence
      text: >-
        Wanting to show trust when few others do, $friend.full tells $self a secret: $friend.they [has|have] been
        borrowing from the alms box, and [means|mean] to put it all back. An hour later word comes that everyone, $self
        included, is to be asked on oath what they know of the shortfall.
      for: comradeship, personal-preference, personal-respect, friendship
      do: Know nothing.
      against: religious-law, state-law, truth, deitic-authority, hierarchical-authority
      or: Answer the question.
    - title: Nothing to report
      until: doctrine
      text: >-
        The heads of several households have agreed that the town's trouble is its own affair, and that everyone will
        tell $visitors that all is well. $friend.full is going round to collect promises, and has every one so far.
        $friend reminds $self who will still be here when $visitors have gone.
      for: patriotism, cultural-morals, comradeship, friendship
      do: Give the promise.
      against: religious-law, state-law, truth, deitic-authority
      or: Refuse, and be the only one.
    - title: The pedlar will do
      until: doctrine
      text: >-
        $friend.full tells $self that a harmless pedlar is to be run out of town tonight, and beaten if he is slow.
        Nobody really thinks that he caused the trouble, but it would let the neighbours be friends again. $self could
        get a warning to him, and it would certainly be known who had.
      for: religious-morals, chivalry, individual-rights, justice, morality
      do: Send the warning.
      against: patriotism, self-preservation, survival, cultural-morals
      or: Hear nothing until morning.
    - title: The fast
      until: doctrine
      text: >-
        A strict fast has been called for the town's trouble, with no exceptions, and everyone is bound to report a
        breach. $friend.full, who has always been good to $self, confesses to having fed a frail old lodger, and means
        to do it again tonight. The list of offenders is about to be drawn up.
      for: religious-law, deitic-authority, hierarchical-authority, truth
      do: Report $friend.
      against: religious-morals, personal-preference, friendship, chivalry
      or: Keep $friend's secret, and share the guilt.
    - title: Selling up
      unless: isolate
      text: >-
        $friend.full is so frightened by the town's trouble as to be leaving tomorrow, and offers $self a house and all
        that is in it for a tenth of its worth, to be paid whenever convenient. $friend will be a beggar within the
        year. $friend trusts $self, and would stay if $self said that things would mend.
      for: materialism, destiny
      do: Accept the offer, as a piece of luck.
      against: honour, religious-morals, friendship, morality, comradeship
      or: Turn it down, and talk $friend into staying.
    - title: A hand on the book
      until: doctrine
      text: >-
        $friend.full proposes that every grown person swear on $scripture to having had no part in the town's trouble,
        and that the houses of any who refuse be searched. Most are in favour. It would frighten several harmless
        people with private griefs, and might well turn something up. The vote is level, and $self has not spoken.
      for: patriotism, religious-law, justice, truth, deitic-authority
      do: Speak for the oath.
      against: individual-rights, cultural-morals, chivalry
      or: Speak against it, and let people wonder why.
    - title: The family name
      text: >-
        $friend.full, whom $self has always looked up to, is writing a true account of the town's trouble to send to
        $law. One page tells of an old disgrace in $self's family, which is accurate and helps to explain the rest.
        $friend has lent $self the only copy overnight, and it goes off unread in the morning.
      for: blood-ties, blood-loyalties, materialism
      do: Take out the page.
      against: honour, personal-respect, truth
      or: Hand it back whole.
    - title: The list
      since: priesthood
      ages: [16, 200]
      text: >-
        $friend.full has kept a list of everyone who went along with the trouble, even for a day, and slips it to $self
        for $visitors. It is accurate. Most of those on it were only frightened, and several are old companions of
        $self's. There is no copy, and $friend does not want to know what becomes of it.
      for: religious-law, state-law, justice, truth
      do: Hand the list over.
      against: comradeship, religious-morals, patriotism, friendship
      or: Tear it up.
    - title: Word to the outside
      since: priesthood
      ages: [16, 200]
      text: >-
        $friend.full has written to $law, begging for armed men, and will send the letter at the first chance if $self
        vouches for it. The law requires that such things be reported. The men would end the trouble, and would be
        quartered for a year on guilty and innocent alike, at the town's expense.
      for: state-law, hierarchical-authority, survival, self-preservation
      do: Vouch for the letter.
      against: patriotism, individual-rights, materialism
      or: Refuse, and leave the town to mend itself.
    - title: The sworn secret
      since: priesthood
      ages: [16, 200]
      text: >-
        $friend.full makes $self swear to keep a secret, and then tells it. Out of terror at what has come to the town,
        $friend has been saying a forbidden charm over the door each night. It has hurt nobody yet. Anyone who knows of
        such a practice is bound to tell $visitors, who are in no mood to be gentle.
      for: honour, personal-preference, friendship, chivalry
      do: Keep the promise.
      against: religious-law, deitic-authority, hierarchical-authority
      or: Report the charm.
    - title: If it goes badly
      since: priesthood
      ages: [16, 200]
      text: >-
        $friend.full expects the trouble to end in ruin, and offers to hide whatever $self can spare, against the day
        when fines are laid on the town. It would keep $self's own people from want. The same sum would be raised
        regardless, so the neighbours would make up the difference without knowing it.
      for: blood-ties, blood-loyalties, materialism, survival
      do: Let $friend hide it.
      against: state-law, honour, patriotism, cultural-morals, justice, morality
      or: Keep everything where it can be counted.
    - title: Little ears
      ages: [0, 15]
      text: >-
        $self has been told to say nothing to $visitors about anything seen or heard at home. $friend.full, a grown
        neighbour who has always been kind, crouches down and explains that somebody may be hurt unless they learn what
        has been going on. $friend asks $self to come and tell them now.
      for: blood-ties, honour, self-preservation, blood-loyalties, hierarchical-authority, survival
      do: Keep quiet, as told.
      against: personal-preference, personal-respect, religious-morals, patriotism, truth, friendship, morality
      or: Take $friend's hand, and go and tell.
    - title: The broken pane
      ages: [0, 15]
      text: >-
        The other children let $self play with them yesterday, for once, and one of them put a stone through
        $friend.full's window. They all swore not to tell. $friend thinks that it was done in malice, over the town's
        trouble, and is about to accuse a neighbour. First $friend asks whether $self saw anything.
      for: comradeship, honour, personal-preference, friendship, survival
      do: Keep the oath.
      against: religious-law, state-law, cultural-morals, truth, justice, hierarchical-authority
      or: Say who threw the stone.
