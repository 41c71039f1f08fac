beats:
  - id: courtship-while-you-live
    rung: murder
    because: third courtship-binds suitor
    kills: suitor
    places:
      walk: {name: the lovers' walk, kind: grove}
    details:
      weapon: [a carving knife, a hay knife, a bread knife]
    gist: >-
      $beloved reproached $third for the torment of $suitor, who seemed blameless. $third had sworn silence only for
      as long as $suitor lived, and killed $suitor.them so as to tell the truth at last.
    text: >-
      $suitor was $plight, and at last $beloved went to $third and said, "How can you let this happen to somebody who
      never did you any harm?" $third was sworn not to answer, and after so much preaching could not break a vow. That
      evening $third.they went over the oath word by word, and saw where it ended. The words had been, "I will not
      tell while you live." Unable to bear another day of it, $third sent for $suitor, as if to make terms, and waited
      on $walk with $weapon.
    shows: >-
      $suitor was found at sunrise, stabbed once. By then $third had been knocking on doors for an hour, telling
      everybody the truth about $deed and the oath. The town is so shocked by the story that it has refused $suitor a
      grave, and few have asked how $third knew, before sunrise, that the oath had ended. Meanwhile $remnant.
    looming: >-
      $suitor is $plight, and $beloved asks how $third can let an innocent suffer so. $third longs to answer, will not
      break the oath, and recalls its exact words: "I will not tell while you live." So $third stabs $suitor to death,
      and then tells everyone the truth about $deed.
    aftermath: >-
      $beloved hears the story out, and leaves town on foot. People agree that $suitor had it coming, and nobody
      charges $third. The believers keep their sorcery, and soon find somebody else to use it on.
    arrival: >-
      a coffin stands on trestles outside the graveyard, with the gate shut against it. Nearby a hoarse
      $third.person is telling a story to anyone who will stand still, and breaks off to beckon to the riders.
    ties: [third killed suitor, beloved mourns suitor]
    people:
      third:
        wants: $beloved made to sit and hear the whole of what $suitor did.
        hides: >-
          $suitor offered at the last to go and confess to $beloved. $third struck anyway, wanting to be the one who
          told.
      beloved:
        wants: $third made to stop telling that story about $suitor.
        hides: $beloved.they had half guessed the truth about $deed, and defended $suitor all the louder for it.
      proud:
        wants: $visitors to tell the town that $proud.they [was|were] right to keep $suitor from $beloved.
        hides: >-
          $proud.they carried $third's message to $suitor that night, and took care not to ask what the meeting was
          for.
      convert:
        wants: $third honoured for keeping the oath to the letter.
        hides: >-
          $third asked $convert.them on the evening of the killing whether an oath ends with a death, and
          $convert.they said yes.
      steward:
        wants: $suitor let into $graveyard and buried, whatever $suitor.they did.
        hides: $third woke $steward.them before dawn to tell the story, and had blood on one sleeve.
      sheriff:
        wants: Every household asked at what hour $third came knocking with the story.
        hides: >-
          $sheriff.they [thinks|think] that $third is the killer, and half [hopes|hope] not to be able to prove it.
    bystanders:
      - $suitor refused a place in $graveyard, now that the truth about $deed is out.
      - A private word about how early $third knocked at $self.their door.
    clues:
      - at: From the nearest household
        find: $third knocked an hour before the body was found, and began, "Now I can tell you."
      - at: On $walk
        find: >-
          Somebody stood a long time behind one tree. In the roots lies the $keepsake that $beloved gave $third as a
          pledge.
      - at: Behind $third's stove
        find: A stained apron has been rolled round $weapon.
    rumours:
      - true: Somebody knew of the death before the body was found.
      - false: With $suitor dead, the town has seen the last of $omen.
      - false: It was sorcery, and no hand held the blade.
    letter:
      from: beloved
      sent: before the killing
      says: >-
        $third will not let me go, and the believers are doing something dreadful to $suitor. I mean to go and have
        it out with $third myself. If that does no good, I hope that you will.
    demons: >-
      want $town to conclude that $suitor had it coming. They want $visitors to be so moved by $third's story that
      they ask no more.
    questions:
      - Did $third keep the oath?
      - >-
        Which wronged $beloved more: $suitor's secret, or $third's way of telling it?

  - id: courtship-last-kindness
    rung: murder
    because: third courtship-binds suitor
    kills: third
    places:
      stile: {name: the meetinghouse stile, kind: road}
    details:
      weapon: [a pocket pistol, a pepperbox pistol, an old horse pistol]
    gist: >-
      To end the sorcery and free $beloved, $suitor shot $third, who kept the oath even while dying. The believers
      blame $beloved.
    text: >-
      $suitor was $plight, and saw no end to it while $third held the promise that $proud had got out of $beloved.
      $third also held the truth about $deed, and might yet tell it. One death would cancel the promise and bury the
      secret. $suitor waited at $stile with $weapon, and shot $third face to face.
    shows: >-
      $third lived three hours, clear in the head, and would not name the killer: the next question would be why, and
      $third.they had sworn not to tell. Most believers reason that $third would gladly have named a rival, and so
      must have been shielding $beloved, whom the death sets free. $convert means to hold a trial. Meanwhile $remnant.
    looming: >-
      $suitor is $plight, and sees no end to it while $third holds $beloved's promise. One death would free $beloved
      and bury the truth about $deed. $suitor shoots $third, who keeps the oath to the end, and dies without naming
      the killer.
    aftermath: >-
      The believers keep their sorcery. They try $beloved in the street, as the one who gained by the death. $suitor
      goes to watch, meaning to confess, and is still meaning to when $beloved is driven out of town.
    arrival: >-
      people are filing past a coffin that has been set out in the street. Each mourner then turns to stare at a
      young $beloved.person, who is standing quite alone.
    ties: [suitor killed third, convert accuses beloved]
    people:
      suitor:
        wants: An escort out of town tonight, for $suitor.themself and $beloved.
        hides: >-
          $suitor.they still [has|have] the gun under $suitor.their coat, and cannot forget the triumph in $third's
          last look.
      beloved:
        wants: $visitors to find the real killer, whoever it is.
        hides: $beloved.they wished $third dead, aloud, to $suitor, the day before the shooting.
      proud:
        wants: $suitor charged with the shooting, with or without evidence.
        hides: >-
          $proud.they [has|have] begun to think that $third would be alive if $proud.they had let the lovers marry.
      convert:
        wants: $beloved handed over to the believers for trial.
        hides: >-
          $convert.they heard the dying $third.person clear $beloved, but [blames|blame] $beloved.them for all
          $third's misery, and [has|have] told the nurse to say nothing.
      steward:
        wants: The believers' trial forbidden.
        hides: >-
          $steward.they [was|were] sent for three times while $third lay dying, and [was|were] afraid of the
          believers at the door.
      sheriff:
        wants: Every gun in town brought in and examined.
        hides: $sheriff.they lent $weapon to $suitor, for protection, and [has|have] not dared ask for it back.
    bystanders:
      - To be excused from sitting in judgment on $beloved, whom $self.they [has|have] known for years.
      - Somebody punished for $third's death before the burial.
    clues:
      - at: At $stile
        find: >-
          The tracks show that killer and victim stood face to face, and talked first. The killer's boots match
          $suitor's.
      - at: From the woman who nursed $third
        find: >-
          Asked if it was $beloved, $third said no. Asked if it was $proud, no. At $suitor's name the answer was, "I
          have sworn."
      - at: From whoever dressed the wound
        find: The shot was wadded with a scrap of an old envelope. It is addressed to $suitor.
    rumours:
      - true: $third answered every question but one before dying.
      - false: $beloved did it, and was seen to smile at the news.
      - false: There will be no end to $omen until the killer is punished.
    letter:
      from: steward
      sent: before the killing
      says: >-
        $third has a following now, with powers that I do not understand, and they have turned them on $suitor.
        $suitor has stopped asking me for help, and I like that less than anything. Please come at once.
    demons: >-
      want $suitor to get everything $suitor.they wished for. They want $visitors to clear $beloved and look no
      further.
    questions:
      - Was $third's silence a mercy or a revenge?
      - Can someone be guilty of refusing to accuse?

  - id: courtship-wrong-culprit
    rung: murder
    because: third courtship-binds suitor
    kills: proud
    details:
      drink: [barley water, hot milk, sage tea]
      poison: [wolf bait, rat poison, water hemlock]
    gist: >-
      $beloved asked why $third was so bitter. Afraid to confess, $suitor said that it all came of a slander by
      $proud, who meant to see $suitor.them dead. To save $suitor, $beloved poisoned $proud.
    text: >-
      $suitor was $plight, and at last $beloved asked, "What did you ever do to $third?" Afraid to confess, $suitor
      lied: "Nothing. But $proud has told $third that I was behind $deed, and will not rest until I am dead." $beloved
      had watched $proud part them and then egg on $band, and saw only one way to save $suitor. Pretending to make
      peace, $beloved carried a cup of $drink to $elder. There was $poison in it.
    shows: >-
      $proud died before morning, and it is being called a weak heart. $beloved is calm, and expects the torment to
      end now, though $remnant. Only $suitor and $third know that $proud told no such tale.
    looming: >-
      $suitor is $plight, and $beloved asks why $third is so bitter. Afraid to confess, $suitor lies: "$proud has told
      $third that I was behind $deed, and will not rest until I am dead." To save $suitor, $beloved kills $proud with
      a poisoned cup of $drink.
    aftermath: >-
      The sorcery goes on without $proud. $third keeps silent, but in the end $beloved works out who was behind $deed,
      and that $proud died for a lie. $beloved mixes a second cup, and $suitor dies of it.
    arrival: >-
      a funeral is waiting to start outside $meetinghouse. Two mourners are staring at each other across the coffin,
      while a young $beloved.person sits apart on the step, dry-eyed and perfectly still.
    ties: [beloved killed proud, suitor deceives beloved]
    people:
      beloved:
        wants: $beloved.their promise to $third declared void, now that $proud, who brought it about, is dead.
        hides: $beloved.they made the accusation to $proud's face as the poison worked, and saw only bewilderment.
      suitor:
        wants: $proud buried tonight, with no examination of the body.
        hides: $suitor.they saw $beloved with the $poison, understood, and walked away.
      third:
        wants: To be released from $third.their oath of silence, whatever $third.they may have preached about vows.
        hides: >-
          $beloved asked $third.them, the day before the death, whether $proud had blamed $suitor for $deed. $third
          would not speak of it, and $beloved took that for yes.
      convert:
        wants: The death proclaimed a holy one, and $proud buried as the believers' first saint.
        hides: >-
          $convert.they saw $beloved carry the cup in, and [fears|fear] what a trial would bring out about the
          believers.
      steward:
        wants: $beloved forbidden to marry $suitor, out of respect for the dead $proud.person.
        hides: $steward.they heard $proud's last words, which were, "What did I do?"
      sheriff:
        wants: The burial held up until a doctor comes to examine the body.
        hides: $sheriff.they [suspects|suspect] $beloved, and [has|have] known $beloved.them too long to want to ask.
    bystanders:
      - To tell $visitors about the retching that $self.they heard through $proud's window. It was no weak heart.
      - $proud buried today, decently, with no doctor cutting the body.
    clues:
      - at: By the deathbed
        find: >-
          One cup has been scalded clean, though the other dishes are dirty. The spoon was forgotten, and still has
          $poison on it.
      - at: In $proud's desk
        find: >-
          There is a list of suspects for $deed, much worked over. $proud crossed off $suitor long ago, with the note,
          "Has not the nerve."
      - at: From $beloved
        find: >-
          $beloved.they will say readily that $proud falsely blamed $suitor for $deed. Asked who says so,
          $beloved.they [names|name] $suitor, and can offer no other proof.
    rumours:
      - true: Somebody brought $proud a cup on a tray that last night.
      - false: $proud confessed at the end to being the cause of $omen.
      - false: It was the believers, who can stop a heart from across town.
    letter:
      from: third
      sent: before the killing
      says: >-
        $beloved has been asking questions about $deed, and I am afraid of where it will end. There are things that I
        am not free to write. Please come, and ask me a great many questions.
    demons: >-
      want $beloved to go on trusting $suitor for years, and then learn the truth. They want $visitors to agree that
      $proud was to blame for everything.
    questions:
      - How much of the killing belongs to $suitor, who only lied, and to $third, who only kept silent?
      - Would it have been justice if $beloved had been right?

  - id: courtship-borrowed-coat
    rung: murder
    because: third courtship-binds suitor
    kills: beloved
    places:
      bridge: {name: the plank bridge, kind: road}
    details:
      coat: [yellow slicker, checked blanket coat, long grey duster]
    gist: >-
      To escape the sorcery, $suitor and $beloved tried to elope. $proud lay in wait for $suitor, and shot $beloved
      by mistake. $suitor is blamed.
    text: >-
      $suitor was $plight, and at last $beloved agreed to break $beloved.their promise and elope, hoping to outrun
      the sorcery. $convert overheard, and told $proud, who could not bear that $suitor should win after all. That
      night $proud waited at $bridge with a shotgun, fired at a $coat that everyone knew for $suitor's, and ran. But
      $suitor had lent $beloved the coat, and gone back for the bags. $proud had killed $dear.
    shows: >-
      $suitor came up moments later, and was found holding $beloved's body. The town supposes a lovers' quarrel, and
      $proud, sick with horror, has said nothing to correct it. $convert preaches that a broken promise brought the
      death down. Meanwhile $remnant.
    looming: >-
      $suitor is $plight, so the lovers elope, hoping to outrun the sorcery. $proud cannot bear that $suitor should
      win, and lies in wait with a shotgun. But $beloved has borrowed $suitor's coat, and is shot dead by mistake.
      $suitor is found with the body, and blamed.
    aftermath: >-
      At $beloved's funeral $proud sits in the front row, and is comforted by everybody. $suitor is too heartsick to
      argue, and is put to death for the killing. The believers point to the two graves as a warning, and nobody
      defies them again.
    arrival: >-
      two carpet bags are standing on a bridge, where nobody has liked to move them. In the town beyond, a haggard
      young $suitor.person sits on the ground, watched by men with pick handles.
    ties: [proud killed beloved, convert accuses suitor]
    people:
      proud:
        wants: $suitor sentenced for the shooting tonight.
        hides: >-
          $proud.they [has|have] persuaded $proud.themself that $suitor lent $beloved the coat on purpose, to draw
          the shot.
      suitor:
        wants: To confess $suitor.their part in $deed, and be punished for that instead of the shooting.
        hides: $suitor.they saw $proud run from the bridge, and [thinks|think] nobody would take $suitor.their word.
      third:
        wants: $beloved buried as $third.their $beloved.spouse, with $suitor kept from the graveside.
        hides: $beloved begged for release one last time on the evening of the shooting, and $third.they said no.
      convert:
        wants: The death entered in the branch book as the judgment of $god on a broken promise.
        hides: $convert.they told $proud the hour of the elopement, and [has|have] guessed the rest.
      steward:
        wants: >-
          $band made to lift their sorcery from $suitor, and no sentence passed until $suitor.they [has|have] been
          heard in private.
        hides: $steward.they knew of the elopement, and left a horse for the pair down the road.
      sheriff:
        wants: Help in finding the gun, since none was found on $suitor.
        hides: $sheriff.they lent $proud buckshot on the day of the shooting, supposedly for a fox.
    bystanders:
      - $suitor dealt with tonight, before the young men do it themselves.
      - >-
        To be heard: $self.they looked out at the shot and saw someone run, and it was not $suitor.
    clues:
      - at: From those who laid out the body
        find: $beloved was wearing $suitor's $coat. The shot came from in front, and $suitor's tracks were all behind.
      - at: At $proud.home
        find: $proud's shotgun is not on its pegs. It has been pushed under the mattress, fired and not cleaned.
      - at: From the first to bring the news
        find: >-
          Told only of a shooting, $proud said, "Poor $beloved will get over it in time." $proud.they took for
          granted that $suitor was the one dead.
    rumours:
      - true: One person, on first hearing of the shooting, thought that it was $suitor who had died.
      - false: The runaways were only trying to get away from $omen, and quarrelled over money.
      - false: There was no shot. $beloved's heart burst at the town line.
    letter:
      from: sheriff
      says: >-
        $beloved was shot on our bridge while eloping, and $suitor is to suffer for it. I cannot make the tracks
        agree. The best people in town are pressing me to be quick.
    demons: want $suitor to die for the wrong crime. They want $visitors to take one confession as proof of the other.
    questions:
      - Is $proud guilty of the murder that was meant, or the one that was done?
      - If $suitor deserves punishing for $deed, does it matter that the charge is the wrong one?
