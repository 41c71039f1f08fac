# The loyalties and beliefs of Gawain Emrys Ap Geoffrey's "Defining Lawful Good", in our own words.
#
# `shown_by` lifts a value up a townsperson's list, and `belied_by` pushes it down or off. Each may name:
#   ties     what the person does to somebody (ids from facts.yaml)
#   themes   the prides and sins that the person committed
#   tests    the judgments at stake on rungs that name the person
#   flouts   the judgments at stake on rungs whose wrong is the person's own
#   marks    a word of their office; kin (has family living); for-kin (shields, helps or stands by family);
#            against-kin (wronged, failed, uses or killed one of them); newcomer; cultist; sorcerer
values:
  - id: blood-ties
    text: Blood Ties
    kind: loyalty
    means: Stands by family, right or wrong.
    shown_by: {marks: [kin, for-kin], tests: [family]}
    belied_by: {marks: [against-kin]}
  - id: comradeship
    text: Comradeship
    kind: loyalty
    means: Does not abandon those who share the work or the danger.
    shown_by: {ties: [partners, backs, follows], marks: [cultist]}
    belied_by: {ties: [failed], themes: [betrayal, disunity]}
  - id: cultural-morals
    text: Cultural Morals
    kind: loyalty
    means: Keeps to what the people at home call decent.
    shown_by: {ties: [defers, accuses], themes: [roles, plural-marriage]}
    belied_by: {ties: [trysts], marks: [newcomer]}
  - id: honour
    text: Honour
    kind: loyalty
    also: [Honor]
    means: Keeps a promise, pays a debt and takes no mean advantage.
    shown_by: {ties: [promised, beholden, owes], themes: [roles, stewardship], tests: [promises]}
    belied_by: {ties: [deceives, uses, killed], themes: [betrayal, deceit], flouts: [promises, truth]}
  - id: patriotism
    text: Patriotism
    kind: loyalty
    means: Puts the good of one's own people before that of strangers.
    shown_by: {themes: [stewardship], tests: [greater-good]}
    belied_by: {marks: [newcomer], themes: [disunity]}
  - id: personal-preference
    text: Personal Preference
    kind: loyalty
    means: Helps a favourite, whatever the favourite is up to.
    shown_by: {ties: [loves, trysts, courts, shields, helps, befriends], themes: [love], tests: [love]}
  - id: personal-respect
    text: Personal Respect
    kind: loyalty
    means: Does right by anyone admired, whether friend or enemy.
    shown_by: {ties: [defers, follows, teaches, backs]}
    belied_by: {ties: [uses]}
  - id: religious-law
    text: Religious Law
    kind: loyalty
    means: Obeys the rules of the faith to the letter.
    shown_by: {marks: [steward, priest, parson, abbot, abbess, elder], tests: [obedience]}
    belied_by: {themes: [apostasy, blasphemy, faithlessness], marks: [sorcerer, cultist]}
  - id: religious-morals
    text: Religious Morals
    kind: loyalty
    means: Follows the spirit of the faith, even against its officers.
    shown_by: {ties: [tends, helps, pities], tests: [second-chance, intent, comfort]}
    belied_by: {ties: [killed], themes: [violence, worldliness, faithlessness]}
  - id: self-preservation
    text: Self Preservation
    kind: loyalty
    weight: 0.6
    means: Will not risk death, except for a higher loyalty.
    shown_by: {ties: [fears, failed, deceives, killed], themes: [deceit, betrayal]}
  - id: state-law
    text: State Law
    kind: loyalty
    means: Keeps the law of the land, good or bad.
    shown_by: {marks: [sheriff, reeve, bailiff, constable, marshal, judge], ties: [guards], tests: [law]}
    belied_by: {ties: [killed], themes: [violence], marks: [sorcerer]}

  - id: blood-loyalties
    text: Blood Loyalties
    kind: belief
    means: Relations ought to help one another.
    shown_by: {marks: [kin, for-kin], tests: [family]}
    belied_by: {marks: [against-kin]}
  - id: chivalry
    text: Chivalry
    kind: belief
    means: The strong owe courtesy and protection to the weak.
    shown_by: {ties: [shields, tends, courts, pities], themes: [love]}
    belied_by: {ties: [presses, uses, killed], themes: [violence]}
  - id: deitic-authority
    text: Deitic Authority
    kind: belief
    also: [Divine Authority]
    means: Heaven is to be obeyed, and so are those who speak for it.
    shown_by: {marks: [steward, priest, parson, abbot, abbess, elder, cultist], ties: [follows]}
    belied_by: {themes: [faithlessness, worldliness]}
  - id: destiny
    text: Destiny
    kind: belief
    means: What happens was meant to happen.
    shown_by: {marks: [sorcerer, cultist], ties: [mourns], themes: [apostasy, blasphemy], tests: [comfort]}
  - id: friendship
    text: Friendship
    kind: belief
    means: A friend is worth keeping at some cost.
    shown_by: {ties: [befriends, partners, backs, helps]}
    belied_by: {themes: [betrayal]}
  - id: hierarchical-authority
    text: Hierarchical Authority
    kind: belief
    also: [Heirarchical Authority]
    means: Those in charge have a right to be.
    shown_by:
      marks: [steward, priest, sheriff, reeve, bailiff, lord, lady]
      ties: [defers, employs]
      themes: [roles, stewardship]
      tests: [obedience]
    belied_by: {themes: [disunity, apostasy]}
  - id: individual-rights
    text: Individual Rights
    kind: belief
    means: No one may be used up for the good of the rest.
    shown_by: {marks: [newcomer], ties: [trysts, quarrels], themes: [disunity], tests: [victims]}
    belied_by: {ties: [presses, uses, killed], marks: [sorcerer]}
  - id: justice
    text: Justice
    kind: belief
    means: People should get what they deserve.
    shown_by: {ties: [accuses, blames, resents, suspects, guards], themes: [violence], tests: [blood, victims, law]}
  - id: materialism
    text: Materialism
    kind: belief
    weight: 2
    means: Money, standing and comfort matter.
    shown_by: {ties: [envies, employs, uses], themes: [money, worldliness], tests: [property]}
  - id: morality
    text: Morality
    kind: belief
    means: There is a right and a wrong, and life goes better for heeding them.
    shown_by: {ties: [pities, doubts, tends], tests: [intent, second-chance]}
    belied_by: {ties: [killed, uses]}
  - id: survival
    text: Survival
    kind: belief
    weight: 2
    means: It is good to stay alive and in one piece.
    shown_by: {ties: [fears, owes], tests: [need]}
  - id: truth
    text: Truth
    kind: belief
    means: Things should be told as they are.
    shown_by: {ties: [suspects, doubts, watches, accuses], tests: [truth]}
    belied_by: {ties: [deceives, shields, trysts, killed], themes: [deceit, betrayal], flouts: [truth]}
