beats:
  - id: labour-never-sit
    rung: doctrine
    because: master labour-injures hand
    cast:
      convert: {age: [34, 52], status: married, children: young, trade: baker}
    details:
      creed: harm comes in by rest
      rite: the standing watch
      busy: [knitting, whittling, shelling beans]
    gist: Learning that $hand was hurt in a moment of rest, $kin teaches that it is never safe to stop working.
    text: >-
      $witness told $kin about $deed, expecting fury. But $kin fastened on one small thing, that $hand had stood
      years of toil and was struck down on stopping to rest. $kin teaches that harm comes in by rest, and that $hand
      will mend only if the work never stops again. $master has been told what $kin knows, and attends.
    shows: >-
      Believers have burned their chairs. They keep $rite all night at $site, passing stones from one heap to
      another and back. The baker, $convert.full, goes round with a pin.
    looming: >-
      $kin learns of $deed from $witness, but blames $hand's moment of ease, and teaches that $creed. $master dares
      not object. The baker, $convert.full, keeps believers awake at $rite.
    arrival: >-
      a funeral goes by at a trot, with all the mourners $busy. There are no benches outside the store, only a heap
      of ash with some chair legs in it.
    leaves: [kin labour-holds master]
    holds: [hand]
    ties: [convert follows kin]
    people:
      kin:
        wants: The Sabbath rest abolished in $town until $site is finished.
        hides: If $kin.they sat down $kin.they would have to think about $master, and what $kin.they would like to do.
      hand:
        wants: One afternoon of being let lie, with nothing put in $hand.their hand to polish.
        hides: Pain and all, these have been the best months $hand.they can remember.
      master:
        wants: The believers left alone, and set to carrying the stones somewhere useful.
        hides: $kin has not let $master.them lie down for more than two hours together.
      witness:
        wants: $kin put to bed, by force if need be.
        hides: $witness.they put in the part about resting to soften it, and still has $proof.
      convert:
        wants: Leave to bring the children into the night watch.
        hides: $convert.they [sleeps|sleep] in the flour loft every afternoon, and [is|are] sick with dread afterward.
      steward:
        wants: $visitors to sit down in meeting, slowly, where everyone can see that nothing happens.
        hides: $steward.they [has|have] been taking $steward.their own meals standing, just in case.
      sheriff:
        wants: Believers forbidden to drive teams or handle axes.
        hides: There have been nine accidents from weariness. Each has made converts.
    clues:
      - at: At $hand.home
        find: >-
          $witness's account of $deed is written on the back of a calendar. Only the words "stopped to rest" are
          underlined.
      - at: At $rite
        find: >-
          $master is given the heaviest stones. When $master.they [slows|slow], $kin has only to look toward
          $witness's house.
      - at: From the believers
        find: Everyone can name a misfortune that came while they were sitting down or asleep.
    rumours:
      - true: The master of the works takes orders from the mason's family now.
      - false: Nobody who keeps the watch has had so much as a cut finger.
      - false: The mason gets a little better with every stone that is moved.
    letter:
      from: steward
      says: >-
        I never thought to complain of industry. Half my branch will not sit, even for the sacrament, and they look
        at me with red eyes when I speak of the day of rest. One fell asleep walking and went into the creek.
    demons: want $town too tired to think. They want $visitors to feel ashamed of going to bed.
    questions:
      - Why might $kin prefer a rule to a culprit?
      - Is it mercy or cruelty to tell people that nothing they do will keep them safe?

  - id: labour-red-mortar
    rung: doctrine
    because: master labour-injures hand
    topics: [self-harm, suicide]
    cast:
      convert: {age: [22, 32], status: single, trade: lime burner}
    details:
      creed: nothing stands unless someone is hurt for it
      rite: the tempering
      edge: [a chisel, a slate chip, a glazier's knife]
    gist: Unable to bear that $hand was hurt for nothing, $kin teaches that all good work needs blood in it.
    text: >-
      When $witness brought $proof and told of $deed, $kin saw that $hand had been broken for one person's vanity.
      That could not be all it was. $kin teaches that nothing stands unless someone is hurt for it, that $hand is
      the true cornerstone of $site, and that to leave it unfinished would waste $hand.them. $master, privately
      confronted, agreed at once.
    shows: >-
      Believers begin any job by opening a thumb with $edge over it. At $rite they do so over the mortar tub. The
      lime burner, $convert.full, has run out of fingers and started on an arm.
    looming: >-
      Told of $deed by $witness, $kin cannot bear it to be meaningless, and teaches that $creed. $master is made to
      agree. The lime burner, $convert.full, leads the bleeding at $rite.
    arrival: >-
      a man hanging a gate stops, nicks his thumb, and presses it to the hinge. Every new thing in the street has
      the same brown print, down to the loaves. The mortar in the builders' tub is pink.
    leaves: [kin labour-holds master]
    holds: [hand]
    ties: [convert follows kin]
    people:
      kin:
        wants: $site dedicated in $hand's name, as a holy sacrifice.
        hides: $kin.they [calls|call] on $master to give at every meeting, and [chooses|choose] the place.
      hand:
        wants: People told that good mortar is lime and sand.
        hides: $hand.they would like very much to believe that it was for something.
      master:
        wants: To be excused from $rite on grounds of health, by someone other than $master.themself.
        hides: If the teaching is true, $deed was a service. Some nights $master.they [believes|believe] it.
      witness:
        wants: The hurt called a wrong, in public, by someone who will be believed.
        hides: $kin handed $proof back, and thanked $witness.them as if for a present.
      convert:
        wants: To be chosen, if the top course should need somebody.
        hides: $convert.they [has|have] been loosening the plank where $convert.they [works|work].
      steward:
        wants: The cutting stopped, without anything being said against sacrifice.
        hides: Most of $kin's texts come from a sermon that $steward preached at $hand's bedside.
      sheriff:
        wants: $convert taken off the works and watched.
        hides: $sheriff.they had the new door of $lockup thumbed, and [feels|feel] safer.
    clues:
      - at: Where $hand was hurt
        find: >-
          The stain has been varnished and railed round. Scratched beside it, and half rubbed out, are the words
          "$master did this".
      - at: At $rite
        find: Others give a drop. $kin holds $master's wrist over the tub and counts to twenty.
      - at: On the test bench
        find: $witness has made two bricks of mortar, one plain and one pink. The pink one crumbles.
    rumours:
      - true: The master of the works gives more at those meetings than anyone, and not gladly.
      - false: The mason offered to be hurt, and picked the day.
      - false: There is somebody under the corner of every old building in the Territory.
    letter:
      from: witness
      says: >-
        I told a person the truth, thinking it would lead to justice, and it has led to a religion. Half the town is
        in bandages. They have begun to say that the top of the work will need more than thumbs.
    demons: want the gifts to grow with the wall. They want $visitors to call $hand's hurt a sacrifice.
    questions:
      - Is it better for $hand to be a martyr or a victim?
      - Is $master being punished, and if so, is it enough?

  - id: labour-let-off
    rung: doctrine
    because: master labour-injures hand
    cast:
      convert: {age: [50, 66], status: widowed, pronouns: she, trade: laundress}
    details:
      creed: work is a curse soon to be lifted
      rite: the folding of hands
      offering: [washboards, hoes, flat irons]
    gist: >-
      Kept in comfort by $master's hush money, $kin teaches that the age of work is ending, and $hand is the first
      let off.
    text: >-
      $kin had the story of $deed from $witness, and went to $master, who has left a basket at the door daily since.
      Eating without toil for the first time, $kin came to see $god in it. $kin.they [teaches|teach] that work is a
      curse, that $hand is the first to be let off, and that all will follow when $site is finished.
    shows: >-
      Believers lay their $offering against the scaffold and sit for hours, palms up, practising. They call it
      $rite. The laundress, $convert.full, has not touched a tub in a month, and is living on her seed potatoes.
    looming: >-
      Told of $deed by $witness, $kin lives on $master's hush money, and comes to teach that $creed. The laundress,
      $convert.full, is first to give up her trade for $rite.
    arrival: >-
      twenty people are sitting in the road with their hands in their laps, looking at an unfinished wall. A cow
      that badly needs milking walks among them. An old woman shows the riders her palms, where the cracks are
      closing.
    leaves: [kin labour-holds master]
    holds: [hand]
    ties: [convert follows kin]
    people:
      kin:
        wants: The unbelievers ordered to finish $site, since they think so well of work.
        hides: $kin.they [writes|write] $master a list each night of what heaven is to send.
      hand:
        wants: Some small job that can be done in bed, and the pilgrims kept out.
        hides: $hand.they [has|have] a chisel under the blanket, and [is|are] carving the bed rail.
      master:
        wants: A loan from the branch, with no questions about what for.
        hides: The baskets now feed eleven, and are paid for out of the stone money.
      witness:
        wants: $visitors to be outside $hand.home an hour before dawn.
        hides: $witness.they [has|have] $proof, and [has|have] wondered what size of basket it would fetch.
      convert:
        wants: To be told that she need never go back.
        hides: She knows who brings the baskets. She has been washing since she was six, and does not care.
      steward:
        wants: Everyone back at work tomorrow, on pain of being put out of the branch.
        hides: $steward.they [has|have] not done a day's hand labour since being ordained.
      sheriff:
        wants: The believers' beasts taken from them and fed.
        hides: $sheriff.they sat with them once to keep order, and cried, and [does|do] not know why.
    clues:
      - at: At $store
        find: >-
          $master's account has tripled since the accident. Pinned to it are lists in $kin's writing, one ending "or
          I tell".
      - at: On the step of $hand.home
        find: Heaven's basket has lime on the bottom, and comes by way of a gap in $master's fence.
      - at: At $rite
        find: $master sits at the back, and has to be told to stop drumming $master.their fingers.
    rumours:
      - true: Nobody in the mason's house has earned a cent in months, and they have ham.
      - false: The baskets are let down on a cord.
      - false: In the next branch the crops have started getting themselves in.
    letter:
      from: sheriff
      says: >-
        A good part of this town has sat down. They are the ones who always worked hardest, so we have noticed. They
        say it will all be seen to when the building is done, and they are not building it.
    demons: want the weariest people in $town to starve hopeful. They want $visitors to call them lazy.
    questions:
      - Is it extortion to take from $master what $master truly owes?
      - What has the Faith to offer $convert but more washing?

  - id: labour-house-above
    rung: doctrine
    because: master labour-injures hand
    cast:
      convert: {is: spouse of steward, age: [40, 66]}
    details:
      creed: we shall live hereafter in what we built here
      rite: the proxy work
      dream: [in the rain, in falling snow, under a white sun]
    gist: >-
      $kin teaches that the dead must live in what they built, and that $hand faces eternity in an unfinished work.
    text: >-
      On the night $witness told $kin about $deed, $kin dreamed of $hand in heaven, sitting $dream on top of $site,
      just as it now stands, for ever. $kin.they [teaches|teach] that we shall live hereafter in what we built here,
      and that whatever is left undone stays so. $master was given a choice between exposure and finishing it in
      $hand's name.
    shows: >-
      Believers wear the names of the sick and the dead on their backs, and finish their abandoned fences and quilts
      by lamplight. The Steward's $convert.spouse $convert keeps the list for $rite. Their own work is left.
    looming: >-
      Told of $deed by $witness, $kin dreams of $hand stranded on the unfinished work for ever, and teaches that
      $creed. $master must go along. The Steward's $convert.spouse $convert organises $rite.
    arrival: >-
      people are shingling an abandoned cabin, each with a card on their back bearing the same name. They call one
      another by it. Next door, a lived-in house has a hole in its roof and a child looking out.
    leaves: [kin labour-holds master]
    holds: [hand]
    ties: [convert follows kin]
    people:
      kin:
        wants: Every able body in $town put to $site, wearing $hand's name.
        hides: $kin.they [thinks|think] that $hand is dying, and [has|have] not asked anyone who would know.
      hand:
        wants: $hand.their name taken off those people, whose joints are a disgrace.
        hides: $hand.they would sooner go to hell than spend eternity at $site.
      master:
        wants: A ruling on whether one who only gave orders has built anything.
        hides: In $kin's dream $master was outside in the dark. $master.they [has|have] had the dream too, since.
      witness:
        wants: $visitors to tell $kin that heaven is already built.
        hides: $witness.they offered $proof for a trial, and $kin said that $master was needed on the wall.
      convert:
        wants: The graves gone through, row by row, for who left what undone.
        hides: $convert.they [has|have] looked back over $convert.their own life, and can find nothing but meals.
      steward:
        wants: The list taken from $convert, kindly.
        hides: $steward.they slipped out by night and finished $steward.their dead father's wall.
      sheriff:
        wants: Believers kept off other people's property, dead or not.
        hides: They finished a well on $sheriff.their land, and it is a good one.
    clues:
      - at: In the list of the absent
        find: The first page is a bond, signed by $master, to finish the work for $hand "in consideration of silence".
      - at: At $site
        find: >-
          $master is carrying a hod, with $hand's name on $master.their back. The new courses are so bad that they
          come down each week.
      - at: From $hand
        find: >-
          $kin came in late one night from seeing $witness, sat by the bed until morning, and has been like this
          since.
    rumours:
      - true: The master of the works has signed something, and now carries a hod.
      - false: A dead man appeared to his widow to thank her for the porch.
      - false: Those who die with nothing built will be lodged in the privies they dug.
    letter:
      from: steward
      says: >-
        My people have taken to finishing the work of the dead, who it seems are out in all weathers. It is the
        kindest heresy I ever met. The living are going to ruin, and I have not had a hot meal since it began.
    demons: >-
      want everyone afraid to die and afraid to begin anything. They want $visitors to think what they have built.
    questions:
      - What becomes of those whose work leaves nothing standing?
      - May a person be served against their will, for love?
