beats:
  - id: labour-the-tablet
    rung: murder
    because: kin labour-spends hand
    kills: master
    topics: [captivity]
    details:
      words: [BY ONE SERVANT ALONE, THE WORK OF ONE MIND, RAISED WITHOUT LOSS]
    gist: $kin found that the dedication tablet left out $hand's name, and had $master built into the wall.
    text: >-
      $kin had kept quiet about $deed, and spent $hand without stint, so that $site should be $hand's for ever. Then
      the dedication tablet came, and $kin looked under the sacking. It bore $master's name and "$words". $kin asked
      $master to step into a hollow in the wall and look at a crack, then had $band close it up.
    shows: >-
      $master is said to have gone for more lime. The knocking in the wall stopped on the third day. The work is at
      a stand a few stones short, for every one that is laid sweats and slides off.
    looming: >-
      The dedication tablet comes with $master's name on it and no word of $hand. $kin lures $master into a hollow
      of the wall, and has it closed.
    arrival: >-
      a great stone work stands all but finished, hung with bunting. A hound is lying with its nose against one part
      of the wall. It has scratched its paws raw, and people walk a long way round it.
    aftermath: >-
      $kin recuts the tablet and drives $band at the last stones, night after night, until $hand dies of it. They
      never do stay on. $convert suggests that the wall may want somebody else.
    holds: [hand]
    ties: [kin killed master, sheriff suspects kin]
    people:
      kin:
        wants: $site dedicated tonight as it stands, in $hand's name.
        hides: $kin.they went back each night and read the tablet aloud to the wall.
      hand:
        wants: The wall opened, and $hand.their name kept off it for ever.
        hides: $hand.they built that hollow to nap in, and had told only $kin.
      witness:
        wants: $deed made public before $kin is judged for anything.
        hides: $witness.they ordered the tablet for $master, and told $kin where it was stored.
      convert:
        wants: Nobody to lay a tool on the wall, which is holy.
        hides: $convert.they led the singing for three days, to cover the noise.
      steward:
        wants: $master written down as having left town.
        hides: $steward.they heard the knocking, and agreed that new walls do settle.
      sheriff:
        wants: Six men with bars, and $visitors to keep $band off them.
        hides: $sheriff.they [has|have] been told that opening it there may bring the whole work down.
    clues:
      - at: Low in the wall
        find: >-
          One patch is newer than the courses above it. The end of a folding rule has been pushed out through a
          joint, from inside.
      - at: Under the sacking
        find: The tablet's name has been hacked out with a kitchen knife. The broken tip matches one at $hand.home.
      - at: At $master.home
        find: The horse is in the stable. A speech on the desk confesses $deed, and gives all the credit to $hand.
    rumours:
      - true: The master of the works went for lime without taking a wagon.
      - false: The master has run off with the building fund.
      - false: The knocking was the death watch beetle, which has got into the scaffold.
    letter:
      from: witness
      says: >-
        We are invited to a dedication, and the person who lived for that day is not here for it. I am told there is
        nothing in the wall. I had not asked. Bring a crowbar.
    demons: want $town to live beside that wall and say nothing. They want $visitors to bless it.
    questions:
      - Why could $kin bear the hurt and not the tablet?
      - Should the work be pulled down to bury one who would have chosen to lie there?

  - id: labour-three-days-short
    rung: murder
    because: kin labour-spends hand
    kills: witness
    places:
      pit: {name: the lime pit, kind: yard}
    details:
      weapon: [a lime rake, a scaffold pole, a mortar hoe]
    gist: >-
      $witness meant to stop the work and save $hand, and $master killed $witness.them three days short of the
      finish.
    text: >-
      $witness saw that $hand would not outlast $power, and resolved to tell the town about $deed and have the work
      stopped. $witness.they told $master first, beside $pit. $master offered to confess to everything in three
      days, when $site was done. $witness said that $hand had not got three days. $master knocked $witness.them in
      with $weapon, and held $witness.them under.
    shows: >-
      The body was raked out of the lime next morning, and entered in the book as an accident. Work did not stop.
      The mortar from that pit will not set, and is warm.
    looming: >-
      To save $hand, $witness threatens to show $proof and have the work stopped. $master, three days from the
      finish, beats $witness.them into $pit.
    arrival: >-
      something white and stiff is lying on a plank beside the road, with a hat over its face. Above it the building
      goes on at a furious rate. A $master.person with a watch asks the riders to keep the way clear.
    aftermath: >-
      The last stone is set on the third day, and $hand dies within the hour. $master means to confess, but is asked
      to look at a site in the next county. $band go along.
    holds: [hand]
    ties: [master killed witness, kin shields master]
    people:
      master:
        wants: Three days, after which $master will sign anything that $visitors put in front of $master.them.
        hides: $master.they had the pit drawn on for mortar before calling anyone to the body.
      kin:
        wants: The inquest put off until the work is finished.
        hides: $kin.they saw $master come away white to the elbows, and lent $master.them a towel.
      hand:
        wants: The work stopped tonight, as $witness promised it would be.
        hides: $hand.they begged $witness to do it, and to give $master fair warning.
      convert:
        wants: The death preached as a warning to those who deny that $creed.
        hides: $convert.they found $proof by the pit, and [is|are] keeping it until it is useful.
      steward:
        wants: A quick burial, since the lime has left so little to examine.
        hides: $witness had asked for the bell to be rung that morning, and said why.
      sheriff:
        wants: $master in $lockup now, whatever it does to the building.
        hides: $sheriff.they [has|have] only a guess, and would like $visitors to get the confession.
    clues:
      - at: At $pit
        find: The rail is unbroken and breast high. Against it leans $weapon, the only clean thing on the works.
      - at: In the accident book
        find: The death is entered in $master's writing, above a delivery of sand that came before the body was found.
      - at: At $witness.home
        find: >-
          A notice is lettered ready for the door of $meetinghouse. It begins, "I should have said this when $hand
          was hurt."
    rumours:
      - true: The dead one had called a town meeting for the next morning.
      - false: The dead one had been stealing lime, and overreached.
      - false: The work takes a life for every fifty feet.
    letter:
      from: hand
      says: >-
        I had one friend who was going to get this stopped, and now they tell me about another accident. I know what
        accidents are on that job. I do not think I have long, so do not finish whatever you are doing.
    demons: want the work finished, and thought worth it. They want $visitors to grant three days.
    questions:
      - Is a confession worth anything when the sinner picks the date?
      - Who let it come to this, among all those who knew a little?

  - id: labour-last-stone
    rung: murder
    because: kin labour-spends hand
    kills: hand
    topics: [domestic-violence]
    details:
      wish: [kept bees, gone to sea, run a ferry]
    gist: >-
      $hand said that the work had never been worth it, and $kin, in a rage, finished it in one night and killed
      $hand.them.
    text: >-
      With the top days away, $hand found breath to tell $kin the truth. $hand.they had come to hate $site, had
      stayed only because of $bond, and wished $hand.they had $wish. $kin had sold a soul for that wall. In a rage
      $kin.they ordered $band to finish by morning, knowing that it would kill $hand.
    shows: >-
      The last stone went on at dawn, and $hand died as it settled. The work is perfect. The town is calling it a
      holy death, and $kin has not been indoors since.
    looming: >-
      $hand tells $kin that the work was never worth it. In a fury $kin has it finished in one night by $power, and
      $hand dies as the last stone settles.
    arrival: >-
      fiddlers are playing under the most beautiful piece of building they have ever seen. A coffin has been set in
      front of it among the pies. One $kin.person stands with $kin.their back to all of it.
    aftermath: >-
      $hand is buried under the work and prayed to. Other towns send to ask how it was done. $convert explains that
      it takes only one good worker, and $master begins looking over the young ones.
    ties: [kin killed hand, witness suspects kin]
    people:
      kin:
        wants: To be told that $hand was wandering in mind at the end.
        hides: $hand called out toward morning, and $kin told the others to go faster.
      master:
        wants: The blame for the death, provided that the work is left standing.
        hides: $master.they begged $kin to stop that night, and then stayed to see the last stone set.
      witness:
        wants: $site pulled down, and $hand buried out of sight of it.
        hides: $witness.they heard the quarrel through the window, and went home.
      convert:
        wants: $hand entombed in the work as a saint.
        hides: $convert.they made up the last words that everyone is repeating.
      steward:
        wants: The dedication to go ahead, since the price has been paid.
        hides: $steward.they [was|were] sent for at midnight by the dying one, and stopped to watch the building.
      sheriff:
        wants: To be told whether this is murder, and whose.
        hides: $sheriff.they [has|have] a warrant made out with thirty names, and nowhere to put them.
    clues:
      - at: At $hand.home
        find: A supper bowl lies smashed against the wall. The bedroom door was wedged shut from outside.
      - at: In the day book
        find: >-
          $master had planned the last courses over six days, "as the most $hand can bear". It is struck out in
          $kin's writing.
      - at: On the top stone
        find: A mason's mark has appeared that nobody cut. It is $hand's, with a line through it.
    rumours:
      - true: There was shouting in the mason's house the evening before the miracle.
      - false: The mason's last words were "It is good."
      - false: The mason rose from bed and was seen setting the top stone.
    letter:
      from: witness
      says: >-
        The work is finished and so is the mason. You will be told that it was a beautiful end. There was a week's
        building done in that night, and I want someone to ask what the hurry was.
    demons: want the death admired. They want $visitors to say that at least it was not for nothing.
    questions:
      - May a town use a good thing that was made this way?
      - How much of this death belongs to $master, who began it?

  - id: labour-next-job
    rung: murder
    because: kin labour-spends hand
    kills: convert
    details:
      weapon: [a plumb line, a chalk line]
      next: [a courthouse, a wall round the town, a temple]
    gist: $convert told $hand that the work would never end, and $hand strangled $convert.them from the bed.
    text: >-
      $hand had borne $power by counting the stones that were left. Then $convert, sitting up with $hand.them one
      night, unrolled a surprise. When $site was done, $band would start on $next, and there were eleven more things
      after that. $hand asked to see the drawing closer, took $weapon from the bedpost, and got it round $convert's
      neck.
    shows: >-
      $convert was found strangled on the floor by the bed. Nobody supposes that an invalid could do it. $kin, who
      came in first, has confessed and is in $lockup, and $master has taken over $band.
    looming: >-
      $convert tells $hand that $next is to follow, and more after that. $hand strangles $convert.them from the bed,
      and $kin takes the blame.
    arrival: >-
      a body is being passed out through the window of a small house, because the crowd has blocked the door. A
      $kin.person is marching to the lockup, wrists held out, with the sheriff trotting behind.
    aftermath: >-
      $kin is sent to the Territorial prison. $master, with nobody left to fear, finishes $site and stakes out the
      next work. $hand is fed with great care, and lasts four years.
    holds: [hand, kin]
    ties: [hand killed convert, kin shields hand, sheriff guards kin]
    people:
      hand:
        wants: To be believed, and taken to any prison a long way from here.
        hides: $hand.they had meant the cord for $kin, if it had been $kin's night to sit up.
      kin:
        wants: To be sentenced quickly, and $hand not questioned.
        hides: $kin.they had not known of the other twelve works, and read the list standing over the body.
      master:
        wants: $kin's confession accepted, and $hand put in $master.their care.
        hides: $master.they drew the new plans, and let $convert carry the good news.
      witness:
        wants: $hand moved tonight to a house that no believer can enter.
        hides: $witness.they hung the cord there, so that $hand should have something of the trade to hold.
      steward:
        wants: One culprit, and the family of the dead told that it was quick.
        hides: $steward.they had asked for two of the things on the list.
      sheriff:
        wants: A reason to let $kin go that does not mean jailing someone who cannot stand.
        hides: $kin has now shown $sheriff.them how it was done in three different ways.
    clues:
      - at: On the body
        find: The cord is made fast with a mason's hitch, tied one-handed and pulled from below. $kin cannot tie one.
      - at: Under the bed
        find: >-
          A drawing of $next has rolled there, with a list of works and the note "$hand should be good for all
          these."
      - at: On $hand's palm
        find: >-
          A thin fresh cut runs right across it. $hand shows it to everyone, and they say that the poor soul is
          raving.
    rumours:
      - true: The prisoner was seen at the building works at the hour it was done.
      - false: The two of them had fallen out over who should lead the believers.
      - false: The cord did it by itself.
    letter:
      from: sheriff
      says: >-
        I have one strangling and two confessions. One is from a person who was somewhere else and the other from a
        person who cannot get out of bed. The town prefers the first. I would like your opinion.
    demons: want $hand found innocent and kept in use. They want $visitors to accept $kin's confession.
    questions:
      - Is it murder to kill the one who cheerfully tells you that it will never stop?
      - Should $kin be allowed to pay for this in place of what $kin really did?
