congregation_groups:
  roles: [steward]
  rows:
    - text: Flower Committee
      purpose: It keeps $meetinghouse in blooms, and has outlasted three attempts at reform.
      occasion: A wedding and a funeral have been booked for the same morning, and there are flowers enough for one.
    - text: Scripture Study Circle
      purpose: It has been reading $scripture from the beginning for eleven years, and has reached the second chapter.
      occasion: In a week the group must debate a rival circle in public, on a passage that it has not got to.
    - text: Roof Fund Committee
      purpose: It has raised the price of a new roof twice, and spent it on raising more.
      occasion: >-
        The grand sale is in three days, and a benefactor has promised to double the takings if nothing unseemly
        occurs.
    - text: Visitors of the Sick
      purpose: Its members call on the ailing, many of whom get up at once.
      occasion: >-
        The $steward.office is about to choose one member as Visitor of the Year, and there is a shortage of invalids.
    - text: Harvest Supper Committee
      purpose: It feeds the whole town once a year, and spends the other months on who sat where.
      occasion: The supper is in four days. Twice as many have been invited as there are bowls.
    - text: Pageant Society
      purpose: It presents the same holy play each year, with live animals.
      occasion: >-
        The performance is in a week, and the person who has always played the angel has been asked to consider a tree.
    - text: Welcome Committee
      purpose: It calls on newcomers with a loaf, and reports back.
      occasion: A family of great wealth and no fixed religion is coming to look the town over on the next holy day.
    - text: Hymn Book Revision Committee
      purpose: It was appointed to take out six hymns, and has so far added forty.
      occasion: The final list is due this week, and the author of the worst hymn has just made a large donation.
    - text: Sewing Circle for Distant Parts
      purpose: It makes warm underclothes for people in hot countries.
      occasion: A missionary is coming in five days to collect two hundred garments. There are thirty-one.
    - text: League for the Improvement of Youth
      purpose: It provides wholesome amusements, from which the young can be seen running.
      occasion: The yearly outing is in three days, and the parents have asked for an assurance about last time.
    - text: Friends of the Bell
      purpose: It polishes the bell, rings the bell, and defends the bell from criticism.
      occasion: The bell's jubilee is next week. The bell has developed a crack, and only those in this room know.
    - text: Society for the Deserving Poor
      purpose: It relieves want, once it has looked into it thoroughly.
      occasion: The accounts are to be inspected in a week, and the town's only deserving pauper has come into money.

# Non-player characters whom a player may bring in to help another's character.
congregation_helpers:
  roles: [self]
  rows:
    - Believes the best of everyone, and will give a glowing character to anybody who asks.
    - Has a key to everything, and never wonders why it is wanted.
    - Turns up with a handcart whenever something heavy needs to be somewhere else.
    - Was a great sinner once, knows all the signs, and will steer a friend outside for some air.
    - Can faint at will, and is glad to do it in a good cause.
    - Bakes when anxious, and always has a spare pie to replace one that has met with an accident.
    - Knows the rules of the congregation by heart, including the exceptions.
    - Will sit up all night with anyone who is struggling, and brings $self.their own blanket.
    - Starts a hymn whenever a conversation is about to go badly.
    - Takes the blame for things out of habit, and has to be stopped.
    - Remembers what everyone was like at their best, and tells them.
    - Says the plain, sensible thing, though so quietly that somebody must repeat it.
    - Owes the group a kindness from years ago, and keeps looking for a chance to pay.
    - Hears all the news an hour early, and sends a warning.
    - Can keep any official talking for as long as is needed.
    - Asks "Is that wise?" at just the right moment, and will hold a person's coat either way.

# And those who may be brought in against one.
congregation_hinderers:
  roles: [self]
  rows:
    - Was not asked to join the group, and keeps a notebook on those who were.
    - Says "Go on, nobody will know," and then makes sure that they do.
    - Does everything that the group does, a day sooner and slightly better.
    - Asks innocent questions in a carrying voice.
    - Is only thinking of the children.
    - Forgives people publicly for things that had not yet come out.
    - Presses food, drink and loans on the weak, and is wounded by a refusal.
    - Remembers how it was done in the old days, and has the minutes to prove it.
    - Agrees warmly with both sides, and carries each one's remarks to the other.
    - Gave a large sum once, and regards the group as staff.
    - Walks very softly, and is always just behind the door.
    - Offers to help, and must then be rescued.
    - Has a text from $scripture to justify whatever a person is tempted to do.
    - Wants the group's room for a different evening class, and needs only one scandal.
    - Admires one member so much as to copy everything they do, in public.
    - Bursts into tears when contradicted, and recovers when a crowd has formed.

congregation_penances:
  roles: [other, steward]
  rows:
    - Scrape the wax from every candlestick in $meetinghouse, while $other.full points out what has been missed.
    - Hear the whole of $other.full's family history, and pass a short examination on it.
    - Return everything that you have ever borrowed, in one barrow, by daylight.
    - Wash $other.full's dog, which has not been told.
    - Take the infant class for a morning, on the subject of your own sin, and answer their questions.
    - Call on $other.full and ask for a frank account of your faults. You may say only "Thank you."
    - Weed $graveyard, without reading the stones or remarking on who has the bigger one.
    - Keep silent for a whole meeting, at which your own proposal will be explained by $other.full.
    - Eat what is left after the sale of baking, and write each baker a truthful, kind note.
    - Do $other.full a real service, and let somebody else be thanked for it.
    - Sit in the draught for a month of services, beside the person who hums.
    - Collect the overdue subscriptions, starting with $other.full, who has a gander.
    - Copy out the minutes of the last ten years, without improving your own remarks.
    - Give the best thing that you own to the sale, and serve on the stall where it is priced.
    - Teach $other.full to sing the anthem by the next holy day.
    - Clear the pigeons out of the roof, harming none, in your good clothes.
    - Carry the $steward.office's bag for a day, and do not look in it.
    - Find something to praise in each member of the group, aloud, without using the word "considering".
    - Sort the box of odd stockings given for the poor, and darn them into pairs.
    - Spend a day as $other.full's hired help, doing everything $other.their way.
    - Stand at the door and welcome everyone by name, wearing a card that states your offence.
    - Mend the quarrel between $other.full and the gravedigger, without finding out who was right.
    - Walk the oldest inhabitant to worship at her own pace. You will need to start the night before.
    - Play the back half of the ox in the pageant, behind $other.full.

# Matters for prayer in a town. Each names its subject, and may turn out true or false.
congregation_gossip:
  roles: [other]
  rows:
    - $other.full puts a button in the collection, and takes out change.
    - $other.full bought the cake that won the prize, and roughened it at home.
    - $other.full was too ill for worship, and was seen an hour later on a roof.
    - $other.full has a name for each member of this group, and they are all kinds of poultry.
    - $other.full only moves $other.their lips during the hymns.
    - $other.full keeps $scripture under the short leg of a table.
    - $other.full has moved a boundary stone a little every spring, and has gained a pear tree.
    - $other.full gave a coat to the poor, and has since asked for it back.
    - $other.full wrote the verse that was found pinned to the door of $meetinghouse.
    - $other.full waters the milk, and says a blessing over it first.
    - $other.full has been asking what it would cost to start a rival group.
    - $other.full went to the wrong funeral, and stayed for the ham.

# For a group that belongs to no town.
congregation_churches:
  rows:
    - the Old Chapel
    - the New Chapel, which is the older of the two
    - the Church of the Narrow Gate
    - the Little Flock, Upper Division
    - the Reformed Brethren (Reunited)
    - the Tabernacle by the Tannery
    - the Church of the Second Thought
    - the Meek, on Market Street
    - the Free and Particular Assembly
    - the House of the Widow's Mite
