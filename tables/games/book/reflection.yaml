# Questions for the players once a town is behind them. Each must hold whatever they did there.

# About someone who did wrong.
book_ask_culprit:
  roles: [self]
  rows:
    - What did $self.full deserve, and how near did $self.they come to getting it?
    - At what point could $self.full still have turned back? Who should have noticed?
    - Which of you would have done as $self.full did, in the same place?
    - If $self.full had confessed in the first hour, would you have judged differently?
    - Did you judge $self.full for the deed, or for what came of it?
    - What will $self.full say about you in ten years?
    - Was there a moment when you liked $self.full? What did you do about it?
    - Who else had a share in what $self.full did, and went unnamed?
    - What was $self.full trying to protect? Who protects it now?
    - Would you sleep under the same roof as $self.full tonight?
    - What did you never ask $self.full, and why not?
    - If $self.full were your own kin, what would you have wanted from the judges?

# About someone who was killed.
book_ask_victim:
  roles: [self]
  rows:
    - Would $self.full be content with what you did?
    - What is still owed to $self.full, and who is left to pay it?
    - Has dying made $self.full seem better than $self.they [was|were]?
    - Had you come a week sooner, would you have taken the side of $self.full?
    - Who in $town will miss $self.full longest? What did you say to them?
    - What should be written over the grave of $self.full, and what will be?

# About someone else who wanted something.
book_ask_petitioner:
  roles: [self]
  rows:
    - $self.full wanted something from you. Was it a fair thing to ask?
    - Is $self.full better off for your coming?
    - What does $self.full have to live with, now that you have gone?
    - Did you believe $self.full? What decided you?
    - What has $self.full learned from watching you?
    - If $self.full writes to you in a month, what will the letter say?
    - How much of your time did $self.full get, and who got more?
    - Could $self.full have put this right without you?
    - What would $self.full have done with your authority for a day?

# By the highest rung that the town had reached.
book_ask_pride:
  - Hardly anything had happened yet in $town. What gave you the right to step in?
  - Where does a proper self-respect end? Did anyone in $town stay on the right side of that?
  - Is an unfairness that everybody puts up with any business of yours?
  - Did you leave $town humbler, or only more careful?
book_ask_sin:
  - Which did more harm in $town, the wrong itself or the hiding of it?
  - Did the whole of $town need to know what you found out?
  - Does it lessen a wrong that the one who did it was wronged first?
  - Who in $town has been forgiven, and who did the forgiving?
  - What would it take to make good the harm in $town? Did you ask that much?
book_ask_doctrine:
  - What was true in the false teaching of $town?
  - The new belief was a comfort to somebody. What have you left in its place?
  - Can people be ordered to stop believing something? What did you try?
  - Which of your own beliefs began as an excuse?
  - How would you know if $god really had said something new in $town?
book_ask_priesthood:
  - Those who followed in $town were given something that they lacked. What was it?
  - How much less guilty is a follower than a leader?
  - Both you and the false priest claimed to speak for a higher power. How was $town to tell the difference?
  - Where will the followers sit when $town next gathers to pray?
book_ask_murder:
  - How many people in $town could have prevented the killing?
  - Is anything ended by a second death?
  - Was your judgment in $town for the sake of the dead, the living or yourselves?
  - Can $town still be one town? Who will have to leave?
  - When did you first feel hatred in $town, and was it your own?

# About the characters.
book_ask_party:
  - Where did you disagree, and who gave way?
  - Which of your companions surprised you?
  - What did you do in $town that you will leave out when you tell it at home?
  - When were you most certain? Are you still?
  - Who among you did the thing that the others were glad not to do?
  - What did you threaten, and would you have done it?
  - Did anyone in $town see through you?
  - Which of you is changing, and have the others said so?
  - What did you enjoy that you should not have?
  - Whose advice did you want, and what would they have told you?
  - What did you promise in $town? Who will remember it?
  - Was anyone afraid of you who had no need to be?

# Looking ahead. The answers tell the GM what the next town should test.
book_ask_onward:
  - Put your judgment into one sentence. Would you hold to it anywhere?
  - What would have to be different for you to decide the other way?
  - What will you do sooner in the next town?
  - What have you now done once that will be easier the second time?
  - If the next town has heard about $town, what do you hope that it heard?
  - What would bring you back to $town?
  - Which rule did you bend here? For whom would you refuse to bend it?
  - What sort of person do you least want to have to judge next?
  - What will you never do again?
  - Whom will you listen to first next time?
  - What are you taking away from $town, in your packs or otherwise?

# After the last town.
book_ask_ending:
  - Think back to the first town. How would you judge it now?
  - Of everyone you judged on this road, whom would you ask to judge you?
  - The road ends here. Which of you would set out on it again?
