# Ties that any beat may draw between two people. "A verb B" reads as the label does.
# The facts that join one rung to the next are declared beside their own story.
facts:
  # What the whole town can see.
  - {id: employs, label: employs, secret: false, means: B works for A.}
  - {id: owes, label: owes, secret: false, idle: true, means: A is openly in debt to B.}
  - {id: teaches, label: teaches, secret: false, means: B is the pupil or apprentice of A.}
  - {id: tends, label: looks after, secret: false, means: A nurses or keeps B.}
  - {id: befriends, label: is friends with, secret: false, idle: true, mutual: true, means: A and B are known friends.}
  - {id: partners, label: works with, secret: false, idle: true, mutual: true, means: A and B work one concern.}
  - {id: quarrels, label: quarrels with, secret: false, idle: true, mutual: true, means: A and B quarrel openly.}
  - {id: accuses, label: accuses, secret: false, means: A has blamed B in public.}
  - {id: backs, label: stands by, secret: false, idle: true, means: A openly takes the part of B.}
  - {id: mourns, label: mourns, secret: false, means: A grieves for B.}
  - {id: guards, label: holds, secret: false, means: A has B in custody.}
  - {id: courts, label: courts, secret: false, romantic: true, means: A openly courts B.}
  - {id: promised, label: is promised to, secret: false, romantic: true, mutual: true, means: A and B are engaged.}

  # What only the GM is told.
  - {id: loves, label: loves, romantic: true, means: A loves B and has not made it known.}
  - {id: trysts, label: meets in secret, romantic: true, mutual: true, means: A and B are lovers.}
  - {id: shields, label: shields, means: A keeps harm or blame from B.}
  - {id: suspects, label: suspects, means: A guesses what B did.}
  - {id: knows, label: knows about, means: A has certain knowledge of what B did.}
  - {id: fears, label: fears, means: A is afraid of B.}
  - {id: envies, label: envies, means: A wants what B has.}
  - {id: resents, label: resents, means: A nurses a grievance against B.}
  - {id: blames, label: blames, means: A privately holds B at fault.}
  - {id: pities, label: pities, loose: true, means: A is sorry for B and has done little about it.}
  - {id: helps, label: quietly helps, means: A aids B out of sight.}
  - {id: defers, label: gives way to, means: A will not cross B.}
  - {id: beholden, label: is beholden to, means: A owes B something that the town does not know of.}
  - {id: deceives, label: deceives, means: A keeps up a lie to B.}
  - {id: wronged, label: wronged, means: A did B a harm.}
  - {id: failed, label: failed, means: A owed B help and did not give it.}
  - {id: presses, label: leans on, means: A is forcing the hand of B.}
  - {id: uses, label: uses, means: A turns B to purposes of A's own.}
  - {id: follows, label: follows, means: A has taken up the teaching of B.}
  - {id: doubts, label: doubts, loose: true, means: A has lost faith in B.}
  - {id: watches, label: watches, loose: true, means: A keeps an eye on B.}
  - {id: killed, label: killed, means: A brought about the death of B.}
