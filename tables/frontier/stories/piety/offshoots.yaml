facts:
  - id: piety-silences
    label: will not speak to
    secret: false
    means: A is proud of a vow of silence, and B, who is married to A, does all the talking and has nobody to talk to.
  - id: piety-scorns
    label: calls a coward
    secret: false
    means: A is proud of one brave act, and will not let B, A's sibling and partner, forget having hung back.
  - id: piety-mimics
    label: makes a joke of
    secret: false
    means: A is proud of being the town's wit, and gets laughs by imitating the grief of B, A's widowed parent.

offshoots:
  - id: piety-silent-vow
    rung: pride
    themes: [love]
    tests: [promises, family]
    beside: saint piety-shames plain
    cast:
      mute: {age: [40, 58], trade: shoemaker, status: married}
      speaker: {is: spouse of mute, age: [38, 58], unlike: mute, trade: none}
    gist: >-
      Afraid of being shamed like $plain, a shoemaker named $mute took a vow of silence, and grew proud of it.
      $mute.their $speaker.spouse $speaker has not had a word from $mute.them since.
    text: >-
      The shoemaker, $mute.full, rented a shop from $saint. Seeing $plain shamed, $mute.they [was|were] afraid of
      being next. To be safe, $mute.they took a month's vow of silence. People who had always found $mute.them dull
      began to find $mute.them deep. $mute.they liked that so well that $mute.they [has|have] never ended it.
    shows: >-
      $mute.their $speaker.spouse $speaker has to do all the haggling with customers, and is thought worldly for it.
      When $speaker.their mother died, $mute pointed at the ceiling and went on with a boot.
    crossing: >-
      $mute first took the vow to escape what happened to $plain. If $visitors rule that nobody's faith is to be
      judged by show, $speaker will insist that this goes for silence too.
    leaves: [mute piety-silences speaker]
    ties: [mute owes saint, speaker resents mute]
    people:
      mute:
        wants: >-
          $mute.their vow made lifelong, with the blessing of $visitors. $mute.they [has|have] written the request
          on a slate.
        hides: $mute.they [talks|talk] to the cat when the shop is shut.
        excuse: >-
          $mute.they [was|were] laughed at all $mute.their life for saying the wrong thing, and as a silent listener
          [has|have] done troubled people real good.
        manner: Answers with a slow nod, or a finger pointed upward.
      speaker:
        wants: $mute released from the vow tonight, like it or not.
        hides: $speaker.they suggested the vow $speaker.themself, for a month's peace.
    clues:
      - at: In the branch records
        find: $mute's vow is entered, dated the week after $plain was shamed. It is for thirty days.
      - at: At the shop's back window, after dark
        find: $mute can be heard telling the cat about $mute.their day.
      - at: From the customers
        find: They come to sit with the shoemaker and feel improved. None has asked after $speaker in months.
    rumours:
      - true: Somebody talks in the shoe shop at night.
      - false: The shoemaker knows the day of everyone's death, and is too kind to tell.
    demons: want $speaker to go unanswered for life. They want $visitors to be impressed.
    questions:
      - May a person give heaven something that belongs to their marriage?

  - id: piety-silent-vow-sin
    rung: sin
    themes: [deceit, isolate]
    because: mute piety-silences speaker
    gist: >-
      To goad $mute into speaking, $speaker has been telling customers that $mute.their nods and signs mean terrible
      things about them.
    text: >-
      $speaker thought that $mute would have to speak up if $mute.they [was|were] misquoted badly enough.
      $speaker.they began explaining $mute.their nods and signs to the customers. One was told that $mute thought him
      a cheat, and another that her marriage was a mistake. $mute has turned purple, and kept the vow.
    shows: >-
      Now the couples who live near the shop mishear each other. "Good night" arrives as an insult, and several have
      found it safer not to talk.
    looming: >-
      To goad $mute into speaking, $speaker starts telling the customers that $mute.their nods and signs mean
      terrible things about them.
    aftermath: >-
      One by one the offended customers take their boots elsewhere. The shop fails, and $speaker goes home to
      $speaker.their own people. $mute calls after the wagon, but $mute.their voice is too rusty to carry.
    ties: [speaker wronged mute]
    people:
      mute:
        wants: $speaker forbidden to speak for $mute.them. $mute.they [has|have] written the request on a slate.
        hides: $mute.they really did think most of the things that $speaker has told the customers.
      speaker:
        wants: $mute ordered to say one sentence to $speaker.them, aloud.
        hides: $speaker.they made up every message, and [has|have] begun to enjoy being listened to.
        excuse: $speaker.they had tried asking, weeping and dropping a hammer on $mute.their foot.
    clues:
      - at: From the offended customers
        find: >-
          Each had the bad news from $speaker. $mute was shaking $mute.their head at the time, which $speaker said
          meant sorrow.
      - at: On the shoemaker's slate
        find: >-
          "I NEVER SAID THAT" has been written so hard that it shows through. $speaker wipes it before the customers
          can see.
      - at: From the couples on the street
        find: >-
          The mishearing began next door to the shoe shop, on the day of the first message, and has spread a house
          at a time.
    rumours:
      - true: The shoemaker has been seen to open $mute.their mouth twice this week.
      - false: The shoemaker can read your sins in your boots.
    demons: want every marriage on the street to fall silent. They want $visitors to believe the messages.
    questions:
      - Is it wrong to lie in order to be contradicted?

  - id: piety-one-handshake
    rung: pride
    themes: [roles]
    tests: [second-chance, family]
    beside: saint piety-shames plain
    cast:
      bold: {age: [34, 50], trade: harness maker, status: single}
      timid: {is: sibling of bold, age: [30, 50], status: single, unlike: bold, lives_with: bold, trade: saddler}
    gist: >-
      The harness maker, $bold, shook $plain's hand in public after the shaming, and has been proud of it ever
      since. $bold.their $timid.sibling $timid hung back, and is not allowed to forget it.
    text: >-
      The harness maker, $bold.full, owed $plain eleven dollars. Just after the shaming, $bold crossed the street and
      shook $plain's hand. It was the one brave act of $bold's life. $bold.they [has|have] told it daily ever since,
      always with the part where $bold.their $timid.sibling and partner $timid stayed on the porch.
    shows: >-
      $bold introduces $timid to customers as "our coward", and has painted $timid.their name off the shop sign.
      $timid.they [does|do] half the work, and now [gets|get] a hired hand's share.
    crossing: >-
      Nearly the whole town went along with the shaming of $plain. Whatever $visitors say that those people deserve,
      $bold will hold $timid to it.
    leaves: [bold piety-scorns timid]
    ties: [bold partners timid, bold owes plain]
    people:
      bold:
        wants: Everyone who failed to stand by $plain made to confess it in meeting, beginning with $timid.
        hides: $bold.they never called on $plain again after the handshake.
        excuse: No other neighbour did as much, and $bold.they did it with everyone looking.
      timid:
        wants: $timid.their name back on the sign, with the half share that goes with it.
        hides: $timid.they believed at the time that $plain deserved it.
    clues:
      - at: On the shop sign
        find: $timid's name shows through one coat of paint.
      - at: In the shop's books
        find: The profits were split evenly until the week of the handshake. Since then $timid has had a fifth.
      - at: From the customers
        find: They all stayed on their own porches that day, and are glad to have $timid take the blame for it.
    rumours:
      - true: The harness maker's story gets longer every time.
      - false: The harness maker fought three men that day.
    demons: want one good deed to poison a house. They want $visitors to ask to hear the story.
    questions:
      - How much does one brave moment entitle a person to?

  - id: piety-one-handshake-sin
    rung: sin
    themes: [betrayal, isolate]
    because: bold piety-scorns timid
    gist: Sick of being called a coward, $timid forged a receipt to show that $bold was paid for the famous handshake.
    text: >-
      $timid could not undo having stayed on the porch, but could spoil the handshake. $timid.they forged a receipt to
      show that $bold had been let off the eleven dollars in return, and dropped it in $store. Half the town had read
      it by night, and was delighted.
    shows: >-
      Handshakes have begun to leave a black mark, like ink, that takes a week to wear off. Neighbours greet each
      other with their hands behind their backs.
    looming: >-
      Sick of being called a coward, $timid forges a receipt to show that $bold was paid for the handshake, and
      leaves it where it will be found.
    aftermath: >-
      The town is glad to learn that nobody was brave. $bold is laughed out of the shop, and the next time that a
      neighbour is shamed in the street, $bold.they [stays|stay] on the porch with everyone else.
    ties: [timid wronged bold]
    people:
      bold:
        wants: The forger of the receipt found, and named in meeting.
        hides: $bold.they did think of the debt while crossing the street.
      timid:
        wants: The matter of the receipt dropped, with no inquiry.
        hides: $timid.their own right hand has turned black to the wrist, and $timid.they [works|work] in a glove.
        excuse: $timid.they had been called a coward every day for months, for doing what the whole town did.
    clues:
      - at: On the receipt
        find: It is dated the day of the handshake, but the paper is from a pad that the shop bought only last month.
      - at: In the shop's books
        find: >-
          The eleven dollars are still entered as owing. $timid's entries spell it "elevin", and so does the receipt.
      - at: At $timid's bench
        find: $timid.they [has|have] taken to wearing one glove, and will not say why.
    rumours:
      - true: One of the pair at the harness shop has taken to eating in a glove.
      - false: The harness maker charged eleven dollars for that handshake.
    demons: want $town to believe that nobody ever does right for nothing. They want $visitors to accept the receipt.
    questions:
      - Does a boaster deserve to keep the one true thing that they boast of?

  - id: piety-town-wit
    rung: pride
    themes: [roles]
    tests: [family, intent]
    beside: saint piety-shames plain
    cast:
      wit: {age: [21, 27], pronouns: she, trade: tinsmith, status: single}
      butt: {is: parent of wit, age: [50, 66], status: widowed, pronouns: he, lives_with: wit, trade: knitter}
    gist: >-
      The young tinsmith, $wit, made a name by acting out the shaming of $plain for laughs. When that went stale,
      $wit began imitating $wit.their widowed $butt.parent, $butt, talking to his wife's grave.
    text: >-
      The young tinsmith, $wit.full, mended pans for both $saint and $plain. After the shaming $wit.they acted the
      scene at $store, doing both voices. People wept with laughter, and $wit was asked everywhere. When it went stale
      $wit.they needed something new. $wit.they followed $wit.their widowed $butt.parent $butt to $graveyard, and
      listened to $butt.them telling the week's news to her mother's headstone.
    shows: >-
      Her imitation of him is now the most popular turn in town. Children call out the endearments after $butt in the
      street, and $butt.they [has|have] stopped visiting the grave.
    crossing: >-
      If $visitors excuse the shaming of $plain, $wit will claim the same licence for a joke. If they condemn it,
      $butt will want the act condemned too.
    leaves: [wit piety-mimics butt]
    ties: [plain employs wit]
    people:
      wit:
        wants: $visitors to come and see the act, and agree that it is harmless.
        hides: She cannot face her mother's death, and doing the act is the nearest that she comes to mourning.
        excuse: >-
          Nobody had ever asked $wit.them to supper before the act, and it gave more than one mourner a first laugh
          since the funeral.
        manner: Copies the way a listener stands, without meaning to.
      butt:
        wants: $wit forbidden to do the act again.
        hides: $butt.they watched the act once through a window, and it is exactly right.
    clues:
      - at: In $graveyard
        find: >-
          Behind the bush next to the family grave are the prints of somebody who crouched there, and some tin
          clippings.
      - at: From any child
        find: They can all do "Well, my old dear, it has been a quiet week", and learned it from $wit.
      - at: At $butt.home
        find: $butt's Sabbath coat hangs by the door, with a dead posy in the pocket.
    rumours:
      - true: The knitter has not been to the graveyard in two months.
      - false: The knitter thinks the act very funny, and helps with the words.
    demons: want everyone in $town afraid to be overheard. They want $visitors to laugh.
    questions:
      - Who owns a grief that two people share?

  - id: piety-town-wit-sin
    rung: sin
    themes: [betrayal, oppress]
    topics: [domestic-violence]
    because: wit piety-mimics butt
    gist: >-
      To stop the act, $butt has been putting lye in $wit's throat gargle, and $wit.they [is|are] losing $wit.their
      voice.
    text: >-
      $butt begged $wit to give up the act, and next night the begging was in it. So $butt.they began putting a little
      lye in the gargle that $wit uses before performing. It was meant to make $wit.them hoarse for a week. Whenever
      the voice starts to mend, $butt adds some more.
    shows: >-
      $wit can barely whisper. Anybody who ever laughed at the act now coughs whenever they laugh at anything, and
      the town has grown very solemn.
    looming: >-
      Unable to stop the act by asking, $butt starts putting a little lye in the gargle that $wit uses before
      performing.
    aftermath: >-
      $wit loses $wit.their voice for good, and with it every invitation. $butt nurses $wit.them tenderly and never
      confesses. They go to the grave together now, where $butt.they [has|have] one piece of news that $butt.they
      [leaves|leave] out.
    ties: [butt wronged wit]
    people:
      wit:
        wants: $wit.their voice healed by $visitors, in time for Saturday's performance.
        hides: $wit.they [has|have] noticed the taste of the gargle, and cannot bear to think who mixes it.
      butt:
        wants: $wit's hoarseness declared a judgment, and left uncured.
        hides: $butt.they [has|have] been back to the grave, and [has|have] been happy.
        excuse: Those talks were all that $butt.they had left of a long marriage.
    clues:
      - at: In $wit's gargle bottle
        find: It feels soapy, and has eaten the cork. $butt mixes it fresh each week.
      - at: At $butt.home
        find: The lye tin has been moved from the wash house to $butt's work basket.
      - at: From the neighbours
        find: $wit's voice came back once, during a week when $butt was away visiting.
    rumours:
      - true: The tinsmith gets worse after every dose of the cure.
      - false: The tinsmith was struck dumb by the ghost from that grave.
    demons: want no more laughter in $town. They want $visitors to call it a judgment.
    questions:
      - What may a person do to keep one thing private?
