beats:
  - id: labour-the-tablet
    rung: murder
    topics: [captivity]
    because: kin labour-spends hand
    kills: master
    death_hidden: true
    details:
      words: [BY ONE SERVANT ALONE, THE WORK OF ONE MIND, RAISED WITHOUT LOSS]
    gist: >-
      After all that $hand had been made to suffer, the dedication tablet named only $master. $kin saw it, and had
      $master walled up alive. The town thinks that $master is away.
    text: >-
      $kin had kept $master's secret, and let the sorcery eat $hand away, believing that it was all for $hand.their
      sake. Then the dedication tablet came, and $kin.they looked under the sacking. It bore $master's name and the
      words "$words". That night $kin asked $master to step into a hollow in the wall and look at a crack, and told
      $band that heaven wanted it closed. They obeyed.
    shows: >-
      $master is said to have gone for more lime. The knocking in the wall stopped on the third day. The work stands
      a few stones short, for every one that is laid sweats and slides off. The sorcery still drains $hand, who can
      be roused to talk.
    looming: >-
      Then a dedication tablet is delivered, giving $master all the credit and $hand none. $kin cannot bear it, and
      has the believers wall $master up alive.
    arrival: >-
      a great stone work stands all but finished, hung with bunting. A hound is lying with its nose against one
      part of the wall. It has scratched its paws raw, and people walk a long way round it.
    aftermath: >-
      After that no stone will stay on the wall. The last one is never set, and the sorcery runs on until $hand dies
      of it.
    ties: [kin killed master, sheriff suspects kin]
    holds: [hand]
    people:
      kin:
        wants: $site dedicated tonight as it stands, in $hand's name.
        hides: $kin.they went back each night and read the tablet aloud to the wall.
      hand:
        wants: The wall opened to look for $master, and $hand.their own name kept off it for ever.
        hides: $hand.they built that hollow to nap in, and had told only $kin.
      witness:
        wants: Everyone told who caused $hand's injury, before $kin is judged for anything.
        hides: $witness.they knew what the tablet said, and told $kin where it was stored.
      convert:
        wants: Nobody allowed to open the wall, which is holy.
        hides: $convert.they led the singing for three days, to cover the knocking.
      steward:
        wants: $master recorded as having left town, and no search made.
        hides: $steward.they heard the knocking, and agreed that new walls do settle.
      sheriff:
        wants: Six men with crowbars to open the wall, and $visitors to keep the believers off them.
        hides: $sheriff.they [has|have] been told that opening it there may bring the whole work down.
    bystanders:
      - To be told that the knocking $self.they heard from the wall was nothing.
      - $master found, since $self.they [is|are] owed money by the works.
    clues:
      - at: Low in the wall
        find: >-
          One patch is newer than the courses above it. The end of $master's folding rule has been pushed out
          through a joint, from inside.
      - at: On the dedication tablet
        find: $master's name has been hacked out with a kitchen knife. The broken tip matches a knife of $kin's.
      - at: At $master.home
        find: >-
          The horse is still in the stable. A speech on the desk, meant for the dedication, confesses everything and
          disowns the tablet, which was ordered years ago.
    rumours:
      - true: The master of the works went for lime without taking a wagon.
      - false: The master has run off with the building fund.
      - false: The knocking was the death watch beetle, which has got into the scaffold.
    letter:
      from: witness
      says: >-
        We are invited to a dedication, and $master, who lived for that day, has vanished. I am told there is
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
      Seeing that the sorcery would kill $hand, $witness meant to tell the town everything and stop the work.
      $master killed $witness.them, three days short of the finish.
    text: >-
      $witness saw that $hand would not outlast the sorcery, and resolved to tell the town how the injury came about,
      and have the work stopped. $witness.they warned $master first, beside $pit. $master.they offered to confess
      everything in three days, when $site was done. $witness said that $hand might not have three days. $master
      knocked $witness.them into the lime with $weapon, and held $witness.them under.
    shows: >-
      The body was raked out of the lime next morning, and entered in the book as an accident. Work did not stop, but
      the mortar from that pit is warm and slow to set, so the finish is still three days off. The sorcery goes on,
      but $hand can be roused to talk.
    looming: >-
      To save $hand from the sorcery, $witness threatens to tell the town who caused the injury, and have the work
      stopped. $master, three days from the finish, drowns $witness.them in a pit of builder's lime.
    arrival: >-
      a coffin stands beside the road under several days' stone dust, since nobody can be spared to dig. Above it
      the building goes on at a furious rate. A $master.person with a watch asks the riders to keep the way clear.
    aftermath: >-
      The death passes for an accident. The last stone is set, and $hand dies within the hour. $master means to
      confess, but is offered a new work in the next county, and goes.
    ties: [master killed witness, kin shields master]
    holds: [hand]
    people:
      master:
        wants: Three days to finish the work, after which $master.they will sign any confession.
        hides: $master.they had the morning's mortar drawn from the pit before calling anyone to the body.
      kin:
        wants: The inquest on $witness put off until the work is finished.
        hides: $kin.they saw $master come away white to the elbows, and said nothing.
      hand:
        wants: The work stopped tonight, as $witness promised it would be.
        hides: $hand.they begged $witness to speak out, and to give $master fair warning.
      convert:
        wants: The death preached as heaven's judgment on an unbeliever.
        hides: $convert.they found $proof by the pit, and [is|are] keeping it until it is useful.
      steward:
        wants: $witness buried quickly, as the victim of an accident.
        hides: $steward.they had been asked by $witness to call a town meeting, and [knows|know] what it was for.
      sheriff:
        wants: $master locked up tonight, whatever it does to the building.
        hides: $sheriff.they [has|have] only a guess, and [needs|need] $visitors to get the confession.
    bystanders:
      - The mortar from that pit taken out of the wall and given burial.
      - The work let run three more days, after all that the town has put into it.
    clues:
      - at: At $pit
        find: >-
          The rail is unbroken and breast high, so nobody fell in by chance. Against it leans $weapon, scrubbed
          clean.
      - at: In the accident book
        find: $master has entered the death above a load of sand that came before the body was found.
      - at: At $witness.home
        find: >-
          A notice is lettered ready for the door of $meetinghouse. It begins, "I should have said this when
          $master crippled $hand."
    rumours:
      - true: $witness had asked for a town meeting for the next morning.
      - false: $witness had been stealing lime, and overreached.
      - false: The work takes a life for every fifty feet.
    letter:
      from: hand
      says: >-
        $witness was going to get this work stopped, and now they tell me that $witness.they fell in the lime and
        died. I do not believe it was an accident. I do not think I have long, so please hurry.
    demons: want the work finished, and thought worth it. They want $visitors to grant three days.
    questions:
      - Is a confession worth anything when the sinner picks the date?
      - Who let it come to this, among all those who knew a little?

  - id: labour-last-stone
    rung: murder
    topics: [domestic-violence]
    because: kin labour-spends hand
    kills: hand
    details:
      wish: [kept bees, gone to sea, run a ferry]
    gist: >-
      Worn out by the sorcery, $hand said that the work had never been worth it. In a rage $kin had it finished in
      one night, knowing that this would kill $hand.them.
    text: >-
      Worn almost to death by the sorcery, $hand found breath to tell $kin the truth. $hand.they had come to hate
      $site, had stayed only for want of a way out, and wished that $hand.they had $wish. $kin had given up justice
      and $kin.their own soul for that wall, all for $hand's sake. In a rage $kin.they ordered $band to finish by
      morning, knowing that it would kill $hand.them.
    shows: >-
      The last stone went on at dawn, and $hand died as it settled. The work is perfect. The town is calling it a
      holy death, and $kin has not been indoors since.
    looming: >-
      Worn out by the sorcery, $hand says that the work was never worth it. $kin, who has done it all for $hand.their
      sake, is furious, and has it finished in one night, knowing that the strain will kill. $hand dies as the last
      stone settles.
    arrival: >-
      tables are being laid for a feast under the most beautiful piece of building they have ever seen. A coffin
      heaped with wilted wreaths stands in front of it. One $kin.person stands with $kin.their back to it all.
    aftermath: >-
      The town calls it a holy death, and other towns send to ask how the work was done. The believers explain that
      it costs only the life of one good mason, and $master begins looking for another.
    ties: [kin killed hand, witness suspects kin]
    people:
      kin:
        wants: To be told that $hand was out of $hand.their mind at the end, and did not mean it.
        hides: $kin.they heard $hand call out toward morning, and told the others to go faster.
      master:
        wants: To take the blame for the death, provided that $site is left standing.
        hides: $master.they begged $kin to stop that night, and then stayed to see the last stone set.
      witness:
        wants: $site pulled down, and $hand buried out of sight of it.
        hides: $witness.they heard the quarrel through the window, and went home.
      convert:
        wants: $hand entombed in $site as a saint.
        hides: $convert.they made up the holy last words that everyone is repeating.
      steward:
        wants: The dedication of $site to go ahead, since the price has been paid.
        hides: >-
          $steward.they [was|were] called to the deathbed at midnight, and stopped on the way to watch the
          building.
      sheriff:
        wants: A ruling on whether $hand was murdered, and by whom.
        hides: $sheriff.they saw that night what the believers were doing, and [was|were] afraid of thirty people.
    bystanders:
      - To be told whether it is a sin to use $site, after what it cost.
      - A chip of the last stone, to cure a sick friend.
    clues:
      - at: At $hand.home
        find: >-
          A supper bowl lies smashed against the wall. The sickroom door was wedged shut from outside, with $kin's
          boot.
      - at: In the day book
        find: >-
          $master had spread the last courses over six days, "as the most $hand can bear". This is struck out, and
          "Tonight" added in $kin's writing.
      - at: On the top stone
        find: A mason's mark has appeared that nobody cut. It is $hand's, with a line through it.
    rumours:
      - true: There was shouting in the mason's house the evening before the miracle.
      - false: The mason's last words were "It is good."
      - false: The mason rose from bed and was seen setting the top stone.
    letter:
      from: witness
      says: >-
        The work is finished, and $hand is dead. You will be told that it was a beautiful end. There was a week's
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
    gist: >-
      $hand had endured the sorcery because it would soon end. When $convert revealed that twelve more works were
      to follow, $hand strangled $convert from the bed. $kin has taken the blame.
    text: >-
      $hand had borne the sorcery by counting the stones that were left. Then $convert, sitting by the bed, let out a
      happy secret. The sorcery worked so well that, when $site was done, $band would start on $next in the same way,
      and there were eleven more works after that. $hand took $weapon from the bedpost, asked $convert to lean
      closer, got it round $convert.their neck, and pulled.
    shows: >-
      $convert was found strangled by the bed. Few suppose that an invalid could do it. $kin, who came in first, has
      confessed to shield $hand, and is in $lockup. The sorcery has paused since the killing, and $hand is awake and
      can talk. $master now leads the believers, and means to start it again.
    looming: >-
      $hand bears the sorcery only because it will soon end. Then the keenest believer, $convert.full, lets out that
      twelve more buildings are to go up in the same way. $hand strangles $convert from the bed, and $kin takes the
      blame.
    arrival: >-
      a hoarse voice inside a small house is calling, "It was me." Nobody stops. Across the street a $kin.person
      watches the house through the bars of the lockup.
    aftermath: >-
      $kin is sent to prison. No longer afraid of being exposed, $master finishes $site and stakes out the next
      building. The believers nurse $hand back from the edge of death, and begin again.
    ties: [hand killed convert, kin shields hand, sheriff guards kin]
    holds: [hand, kin]
    people:
      hand:
        wants: To be believed guilty of the killing, and taken to any prison a long way from here.
        hides: $hand.they would have done the same to $kin, if $kin.they had been the one to say it.
      kin:
        wants: To be sentenced quickly for the killing, and $hand not questioned.
        hides: $kin.they had not known of the twelve other works, and [blames|blame] $kin.themself for all of it.
      master:
        wants: $hand handed over to the believers' care, and the building begun again.
        hides: $master.they chose the twelve new works, and let $convert carry the good news.
      witness:
        wants: $hand moved tonight to a house that no believer can enter.
        hides: $witness.they hung the cord on the bedpost, so that $hand should have something of the trade to hold.
      steward:
        wants: $kin's confession accepted, so that $convert can be buried and mourned without more questions.
        hides: $steward.they knew what $convert meant to tell $hand that day, and thought that it would be a comfort.
      sheriff:
        wants: $kin released, without $hand being charged instead.
        hides: $sheriff.they [has|have] had three different accounts from $kin of how it was done.
    bystanders:
      - To bear witness that $kin was at the works when $convert died.
      - The believers kept at their building. They had promised $self.them a stone house.
    clues:
      - at: On the cord that killed $convert
        find: It is made fast with a mason's hitch, tied one-handed and pulled from below. $kin cannot tie one.
      - at: Under the bed
        find: >-
          A drawing of $next has rolled there, with a list of works. $master has noted on it, "$hand should last
          for all these."
      - at: On $hand's palm
        find: >-
          A thin, raw cut from the cord runs right across it. $hand.they [shows|show] it to everyone, and they say
          that the poor soul is raving.
    rumours:
      - true: The prisoner was seen at the building works at the hour it was done.
      - false: The two of them had fallen out over who should lead the believers.
      - false: The cord did it by itself.
    letter:
      from: sheriff
      says: >-
        $convert has been strangled, and I have two confessions. One is from $kin, who was somewhere else, and the
        other from $hand, who cannot get out of bed. The town prefers the first. I would like your opinion.
    demons: want $hand found innocent and kept in use. They want $visitors to accept $kin's confession.
    questions:
      - Is it murder to kill the one who cheerfully tells you that it will never stop?
      - Should $kin be allowed to pay for this in place of what $kin.they really did?
