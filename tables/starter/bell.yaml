# A whole story, with one beat on each of the five rungs:  townforge town --story bell --tables FOLDER
# A town takes one beat from each rung, so each beat that you add makes new towns of all the others.

# Facts join the rungs: one beat 'leaves' a fact, and the next happens 'because' of it.
# 'means' is a note to yourself of what every beat on either side may count on.
facts:
  - id: bell-shames
    label: has shamed  # Drawn on the relationship map.
    secret: false  # The players are told of this one.
    means: >-
      A rings the bell in the place `belfry`, and has used it to wrong B. The detail `grudge` names the wrong
      ("a year of docked pay").
  - id: bell-frames
    label: let blame fall on
    means: A stole the clapper, and the town blames B.
  - id: bell-lulls
    label: has lulled
    means: A teaches that sleep is holy, and B believes it.
  - id: bell-stills
    label: put to sleep
    means: The followers of A have cast B into a sleep.

beats:
  - id: bell-late  # The word before the first hyphen names the story.
    rung: pride
    tests: [obedience]  # See: townforge tables show judgments
    cast:  # New roles. $steward and $sheriff are in every town.
      ringer: {age: [55, 70], trade: bell ringer}
      hand: {age: [24, 40], unlike: ringer}  # 'unlike' gives them different pronouns.
    places:  # Drawn on the town map.
      belfry: {name: the belfry, kind: hall}
    details:  # Rolled once, and the same on every later rung.
      grudge: [a year of docked pay, two years of short wages]
    gist: $ringer rings the work bell early, to punish $hand for saying that it was late.
    text: >-  # The hidden wrong. The >- lets text run over several lines.
      $ringer.full has rung the work bell for thirty years, and is never wrong about the hour. One morning
      $hand.full called up that it was late. It was. Since then $ringer.they [has|have] watched the road from
      $belfry, and [rings|ring] while $hand is still a hundred steps from the gate.
    shows: >-  # What a visitor meets.
      Latecomers lose a quarter of the day. $hand has tried setting out earlier, and the bell has grown earlier too.
      It has come to $grudge.
    arrival: a bell begins to ring in the dark before dawn, and a $hand.person on the road breaks into a run.
    leaves: [ringer bell-shames hand]
    ties: [steward defers ringer, sheriff pities hand]  # See: townforge tables show facts
    people:
      ringer:
        wants: $hand made to say, before everyone, that the bell has never been late.
        hides: $ringer.they overslept that morning, and cannot remember going to bed.
        excuse: $ringer fears that $ringer.their mind is going, and has no other living.
      hand:
        wants: The bell given to somebody else.
        hides: $hand.they had been dared to shout.
      steward:
        wants: $ringer left in peace for one more year.
      sheriff:
        wants: The lost pay made good out of $ringer's own pocket.
    clues:
      - at: In $belfry
        find: A stool faces a knothole that looks down the road. The sundial is furred with moss.
    rumours:  # The players read these, unmarked.
      - true: The work bell comes earlier every week.
      - false: The days themselves are getting shorter here.
    letter:
      from: hand
      says: I am late for work at whatever hour I rise. Please come and tell us what time it is.
    demons: want the bell obeyed and the sun ignored.
    questions:
      - What is owed to thirty years of good service?

  - id: bell-clapper
    rung: sin
    because: ringer bell-shames hand  # Earlier roles, places and details carry on.
    cast:
      helper: {age: [19, 25], status: single, lives_with: ringer}
    gist: $hand stole the clapper, and let $helper take the blame.
    text: >-
      After $grudge, $hand climbed $belfry by night and carried off the clapper. The only other key belonged to
      $ringer's lodger, $helper.full, who has been refused work ever since. $hand has said nothing.
    shows: Nobody can wake on time. Cows go unmilked until noon, and bread burns beside sleeping bakers.
    # If the town stops below this rung, 'looming' tells the GM what is coming.
    looming: $hand steals the clapper, and lets $ringer's lodger $helper take the blame.
    arrival: the sun is high and every shutter is closed. Somewhere a cow is bawling to be milked.
    leaves: [hand bell-frames helper]
    ties: [ringer accuses helper]
    people:  # Whatever is left out here stays as the last rung had it.
      ringer:
        wants: Every house searched tonight.
      hand:
        wants: The bell left silent and the matter dropped.
        hides: The clapper is under $hand.their bed.
      helper:
        wants: To be cleared in public.
        hides: $helper.they left the door unlocked.
    clues:
      - at: At $hand.home
        find: A blanket is streaked with green rust.
    demons: want the whole town asleep at harvest.

  - id: bell-sleepers
    rung: doctrine
    because: hand bell-frames helper
    gist: $helper teaches that $god loves sleepers best.
    text: >-
      With no work to rise for, $helper slept, and was happy for the first time since the theft. $helper.they now
      [teaches|teach] that $god made the night for people and that waking anyone is a sin. $hand comes to listen,
      out of guilt, and has begun to believe.
    shows: A dozen people bring pillows to $meetinghouse, and lie down in rows when the prayers begin.
    looming: Out of work, $helper starts to teach that waking anyone is a sin. $hand is the first to believe it.
    arrival: a row of people lie asleep in the road. A child, on guard, puts a finger to its lips.
    leaves: [helper bell-lulls hand]
    people:
      helper:
        wants: The bell taken down and buried.
      steward:
        wants: The sleepers woken and sent to work.
    demons: want nobody woken, whatever is coming.

  - id: bell-long-sleep
    rung: priesthood
    because: helper bell-lulls hand
    cast:
      baker: {age: [35, 60], trade: baker}
    gist: $helper's followers have hummed $ringer into a sleep that nothing breaks.
    text: >-
      $hand and the baker, $baker.full, asked $helper to lead them. When $ringer took to beating a pan through the
      streets at dawn, the three of them stood under $ringer.their window and hummed.
    shows: $ringer has slept for six days. $ringer.their lips are cracked, and both arms still pull at a rope.
    looming: With $hand and the baker, $baker, $helper hums $ringer into a sleep that nothing breaks.
    arrival: a low humming comes from somewhere among the houses, and the horses begin to nod.
    cult: {name: the Unwaking, sorcerer: helper, members: [hand, baker]}
    holds: [ringer]  # Locked up or bedridden.
    leaves: [helper bell-stills ringer]
    ties: [baker follows helper]
    people:
      ringer:
        wants: Water. $ringer.they [asks|ask] for it without waking.
      baker:
        wants: Never to rise in the dark again.
        hides: $baker.they [spoons|spoon] broth into $ringer by night.
      sheriff:
        wants: The three who hummed locked up apart.
    demons: want one more sleeper each night.

  - id: bell-pillow
    rung: murder
    because: helper bell-stills ringer
    gist: $ringer began to name the thief in $ringer.their sleep, and $hand smothered $ringer.them.
    text: >-
      $ringer had guessed who took the clapper, and had blamed $helper sooner than admit to giving $hand cause.
      Asleep, $ringer began to talk. $hand, sitting by the bed, heard $hand.their own name, thought of $grudge,
      and took up the pillow.
    shows: $ringer lies dead with a feather between $ringer.their teeth. The bell swings all night without a sound.
    looming: $ringer starts to name the thief in $ringer.their sleep, and $hand takes up a pillow.
    aftermath: Nobody gets up to dig the grave.  # Ends the forecast of what happens if nobody comes.
    arrival: a bell swings hard in its tower and makes no sound at all.
    kills: ringer
    ties: [hand killed ringer]
    people:
      hand:
        wants: The death called a peaceful one.
        hides: $hand.they burned the pillow.
      sheriff:
        wants: $helper tried for murder.
    demons: want $helper condemned for it.
