beats:
  - id: courtship-while-you-live
    rung: murder
    because: third courtship-binds suitor
    kills: suitor
    places:
      walk: {name: the lovers' walk, kind: grove}
    details:
      weapon: [a carving knife, a hay knife, a pair of shears]
    gist: >-
      The sorcery only made $beloved love $suitor more. $third, who had sworn silence for as long as $suitor lived,
      killed $suitor.them so as to tell the truth at last.
    text: >-
      The sorcery only made $beloved love $suitor more. At last $beloved.they came to $third and said, "How can you
      allow it, when $suitor never did you any harm?" $third stood there, unable to answer, and hated them both.
      That night $third.they went over the oath word by word and saw where it ended: "while you live". $third.they
      waited on $walk with $weapon.
    shows: >-
      $suitor was found at sunrise, stabbed once. By then $third had been knocking on doors for an hour, telling
      everybody about $deed and the oath. Few have yet asked how $third.they knew so early that $suitor was dead.
    looming: >-
      $beloved reproaches $third for letting an innocent $suitor.person suffer. The oath forbids an answer only
      while $suitor lives. So $third stabs $suitor.them, and then tells everyone the truth about $deed.
    arrival: >-
      a coffin stands on trestles outside the graveyard, with the gate shut against it. Nearby a hoarse
      $third.person is telling a story to anyone who will stand still, and breaks off to beckon to the riders.
    aftermath: >-
      $beloved hears the story out, and leaves town on foot that night. The town thinks that $suitor had it coming,
      and nobody charges $third. Other believers take note that a death can end an oath.
    ties: [third killed suitor, beloved mourns suitor]
    people:
      third:
        wants: $beloved made to sit and hear what $suitor did, and to say who was wronged.
        hides: $third.they [was|were] offered release from the oath, at the last, and struck anyway.
      beloved:
        wants: $suitor buried with a good name, and $third made to be quiet.
        hides: $beloved.they had half guessed the truth about $deed, and dared not ask.
      proud:
        wants: $visitors to tell the town that $proud.they [was|were] right to keep $suitor from $beloved.
        hides: $proud.they told $third where $suitor would be that night, and did not ask why.
      convert:
        wants: $third honoured for keeping the oath to the letter, and not questioned.
        hides: $convert.they [was|were] asked by $third that evening whether an oath ends with a death, and said yes.
      steward:
        wants: $suitor buried before anyone is judged, the dead included.
        hides: $steward.they [was|were] woken by $third before dawn, and saw blood on the sleeve.
      sheriff:
        wants: Every household asked at what hour $third came knocking with the story.
        hides: $sheriff.they [believes|believe] the story, and [is|are] in less of a hurry because of it.
    bystanders:
      - $suitor refused a place in $graveyard, now that the truth about $deed is out.
      - A private word about how early $third knocked at $self.their door.
    clues:
      - at: From the nearest household
        find: $third knocked an hour before the body was found, and began, "Now I can tell you."
      - at: On $walk
        find: >-
          Somebody stood a long time behind one tree. $beloved's $keepsake, which $third always carried, lies in the
          roots.
      - at: Under $third's bed
        find: A stained shirt has been rolled round $weapon.
    rumours:
      - true: Somebody knew of the death before the body was found.
      - false: $suitor's death was an accident, a fall in the dark.
      - false: It was sorcery, and no hand held the blade.
    letter:
      from: beloved
      says: >-
        $suitor is dead, and before I had even heard of it $third came to tell me a dreadful story about
        $suitor.them. I cannot think. Please come and find out how much of it is true.
    demons: >-
      want $town to conclude that $suitor had it coming. They want $visitors to be so moved by $third's story that
      they ask no more.
    questions:
      - Did $third keep the oath?
      - What was $beloved owed, and by which of them?

  - id: courtship-last-kindness
    rung: murder
    because: third courtship-binds suitor
    kills: third
    places:
      stile: {name: the meetinghouse stile, kind: road}
    details:
      weapon: [a pocket pistol, a squirrel rifle, an old horse pistol]
    gist: >-
      Worn down by the sorcery, $suitor shot $third, who kept the oath even while dying. The believers blame
      $beloved, whom the death sets free.
    text: >-
      $suitor could have borne the sorcery as a punishment, if only $suitor.they had been accused. But day after day
      $third passed by and said nothing about $deed, and $suitor came to hate that silence more than the suffering.
      One death would free $beloved and bury the secret. $suitor waited at $stile with $weapon, and fired from close
      enough to be known.
    shows: >-
      $third lived three hours, clear in the head, and would not name the killer. Since the death frees $beloved,
      the believers have blamed $beloved.them, and $convert means to hold a trial.
    looming: >-
      Worn down by the sorcery, $suitor sees that one death would free $beloved and bury the secret, and shoots
      $third. $third lives three hours, keeps the oath, and will not name the killer.
    arrival: >-
      people are filing past a coffin that has been set out in the street. Each mourner stops beside it, and lays a
      finger to their own lips.
    aftermath: >-
      The believers blame $beloved, whom the death sets free, and hold a trial. $suitor goes to it meaning to
      confess, and is still silent when $beloved is condemned.
    ties: [suitor killed third, convert accuses beloved]
    people:
      suitor:
        wants: $beloved cleared, and the two of them escorted out of town by morning.
        hides: $suitor.they saw something like triumph in $third's last look, and cannot stop seeing it.
      beloved:
        wants: A lawful trial, and to stay until the killer is known.
        hides: $beloved.they wished $third dead, aloud, to $suitor, the day before the shooting.
      proud:
        wants: $suitor charged with the shooting, with or without evidence.
        hides: $proud.they [has|have] no evidence, and would have named $suitor whoever had done it.
      convert:
        wants: $beloved handed to the believers for trial, and $third declared a saint.
        hides: $convert.they heard the dying $third.person clear $beloved, and [has|have] kept it back.
      steward:
        wants: The believers' trial forbidden, and $beloved's promise struck from the branch book.
        hides: >-
          $steward.they might have absolved the dying $third.person from any oath, and did not think of it in time.
      sheriff:
        wants: Every gun in town brought in and examined.
        hides: $sheriff.they lent $weapon to $suitor, for protection, and [hopes|hope] to be wrong.
    bystanders:
      - To be excused from sitting in judgment on $beloved, whom $self.they [has|have] known for years.
      - Somebody punished for $third's death before the burial.
    clues:
      - at: At $stile
        find: The tracks show that the two stood face to face and talked first. The killer's boots match $suitor's.
      - at: From the woman who nursed $third
        find: >-
          Asked if it was $beloved, $third said no. Asked if it was $proud, no. At $suitor's name the answer was, "I
          have sworn."
      - at: From whoever dressed the wound
        find: The gun's wadding was a scrap of an old love letter from $beloved, addressed to $suitor.
    rumours:
      - true: $third answered every question but one before dying.
      - false: $beloved did it, and was seen to smile at the news.
      - false: The body will speak on the ninth day.
    letter:
      from: steward
      says: >-
        $third has been shot, and died without naming whoever did it. Now $third's followers mean to try $beloved,
        whom I believe to be innocent. I cannot stop them. Please come at once.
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
      Watching $suitor suffer, $beloved demanded to know who was behind $deed. $suitor let the blame fall on $proud,
      and $beloved poisoned $proud for it.
    text: >-
      Watching $suitor suffer, $beloved remembered that the believers had first gathered after $deed, and demanded
      to know who was behind it. $suitor could not confess. "Who kept us apart in the first place?" $suitor.they
      said, and looked toward $proud.home. $beloved concluded that $proud, who had meddled from the first, had
      arranged $deed too. $beloved.they stirred $poison into a cup of $drink, and carried it to $elder.
    shows: >-
      $proud died before morning, in great pain. It is being called a weak heart, but the sheriff has held up the
      burial. $beloved is calm, and believes that justice has been done. Only $suitor and $third know that $proud
      had no part in $deed.
    looming: >-
      Watching $suitor suffer, $beloved wants someone to punish, and demands to know who was behind $deed. $suitor
      dares not confess, and lets the blame fall on $proud. That night $beloved poisons $proud with a cup of $drink.
    arrival: >-
      a funeral is waiting to start. Two mourners are staring at each other across the coffin, while a young
      $beloved.person sits apart on the step, dry-eyed and perfectly still.
    aftermath: >-
      The oath keeps $third silent, but in the end $beloved works out who was really to blame. $beloved.they
      [asks|ask] $suitor to supper, and [poisons|poison] another cup.
    ties: [beloved killed proud, suitor deceives beloved]
    people:
      beloved:
        wants: $beloved.their promise to $third declared void, now that $proud, who brought it about, is dead.
        hides: $beloved.they accused $proud as the poison worked, and saw only bewilderment.
      suitor:
        wants: The death put down to a weak heart, and the coffin closed.
        hides: $suitor.they saw $beloved with the $poison, understood, and walked away.
      third:
        wants: To be absolved from $third.their oath of silence before the burial, without first saying what it hides.
        hides: $third.they heard $beloved blame $proud the day before, and could have shaken $third.their head.
      convert:
        wants: The death proclaimed a judgment of $god, and a warning to all doubters.
        hides: $convert.they saw $beloved carry the cup in, and [finds|find] a miracle more useful.
      steward:
        wants: $beloved forbidden to marry $suitor, out of respect for the dead $proud.person.
        hides: $steward.they heard $proud's last words, which were, "What did I do?"
      sheriff:
        wants: The burial held up until a doctor comes to examine the body.
        hides: $sheriff.they found the cup, and [has|have] known $beloved too long to want to ask about it.
    bystanders:
      - Someone to hear what $self.they heard through $proud's window that night, which was no weak heart.
      - $proud buried today, decently, with no doctor cutting the body.
    clues:
      - at: By the deathbed
        find: One cup has been scalded clean, though the other dishes are dirty. A neighbour saw $beloved bring it in.
      - at: In $proud's account book
        find: >-
          $proud.they spent $proud.their savings on the wedding, and lost them when it was stopped. $proud.they had
          no reason to arrange $deed.
      - at: From $beloved
        find: >-
          $beloved.they will say readily that $proud was behind $deed. Asked who says so, $beloved.they [names|name]
          $suitor, and then [realises|realise] that $suitor.they never quite did.
    rumours:
      - true: Somebody brought $proud a cup on a tray that last night.
      - false: $proud confessed to everything at the end.
      - false: It was the believers, who can stop a heart from across town.
    letter:
      from: third
      says: >-
        $proud has died, and I believe it was for something that $proud.they did not do. I am not able to tell you
        how I know. Please come, and ask me a great many questions.
    demons: >-
      want $beloved never to find out, or to find out alone. They want $visitors to agree that $proud was the root
      of it.
    questions:
      - How much of the killing belongs to $suitor, who only looked, and to $third, who only kept silent?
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
      To get $suitor away from the sorcery, $beloved resolved to break $beloved.their word and run with
      $suitor.them. $convert overheard the hour and told $proud, who could not bear that the $suitor.person
      $proud.they had shut out should win after all. $proud took a shotgun to $bridge and fired at $suitor's $coat.
      The night was raw, and $suitor had lent it to $beloved. $proud had killed $dear.
    shows: >-
      $suitor came up a minute later with the bags, and was found holding $beloved's body. $proud has let the town
      draw its conclusion. The believers preach that a broken promise brought the death down.
    looming: >-
      To get $suitor away from the sorcery, $beloved resolves to elope. $proud hears of it, cannot bear to be shamed
      before the town by $suitor, and lies in wait with a shotgun. In the dark $proud.they [fires|fire] at $suitor's
      coat. $beloved has borrowed it, and is killed.
    arrival: >-
      two carpet bags are standing on a bridge, grey with several days' dust. In the town beyond, a haggard young
      $suitor.person sits on the ground, watched by men with pick handles.
    aftermath: >-
      $suitor, found holding the body, is condemned for the killing and is too heartsick to argue. $third has the
      wedding service read over the grave, and $proud is never suspected.
    ties: [proud killed beloved, convert accuses suitor]
    people:
      proud:
        wants: $suitor sentenced tonight, and $beloved buried in wedding clothes.
        hides: $proud.they [has|have] to keep believing that $suitor lent the coat on purpose.
      suitor:
        wants: To be cleared of the shooting, and punished instead for $deed, which $suitor.they will confess.
        hides: $suitor.they saw $proud run from the bridge, and [thinks|think] nobody would take $suitor.their word.
      third:
        wants: $beloved's promise recorded as kept, since $beloved.they never got out of town.
        hides: $third.they [was|were] begged for release one last time that evening, and said no.
      convert:
        wants: The death entered in the branch book as the judgment of $god on a broken promise.
        hides: $convert.they told the hour of the elopement to $proud, and to nobody else.
      steward:
        wants: No sentence passed until $suitor has been heard in private.
        hides: $steward.they knew of the elopement, and left a horse for the pair down the road.
      sheriff:
        wants: Help in finding the gun, since $suitor was carrying a bag in each hand.
        hides: $sheriff.they lent $proud buckshot that afternoon, for a fox.
    bystanders:
      - $suitor dealt with tonight, before the young men do it themselves.
      - >-
        To be heard: $self.they saw someone run from the bridge, and it was not $suitor.
    clues:
      - at: From those who laid out the body
        find: $beloved was wearing $suitor's $coat. The shot came from in front, and $suitor's tracks were all behind.
      - at: Under $bridge
        find: A shotgun lies in the mud, wrapped in a blanket from $proud.home.
      - at: From the first to bring the news
        find: >-
          They told $proud only that there had been a shooting. $proud.they said, "Poor $beloved will get over
          $suitor.them in time."
    rumours:
      - true: Somebody was told of the death and was sorry for the wrong person.
      - false: The runaways quarrelled on the bridge over money.
      - false: There was no shot. The heart burst at the town line.
    letter:
      from: sheriff
      says: >-
        $beloved was shot on our bridge while eloping, and $suitor is to suffer for it. I cannot make the tracks
        agree. The best people in town are pressing me to be quick.
    demons: want $suitor to die for the wrong crime. They want $visitors to take one confession as proof of the other.
    questions:
      - Is $proud guilty of the murder that was meant, or the one that was done?
      - Does it matter which of $suitor's sins the punishment is for?
