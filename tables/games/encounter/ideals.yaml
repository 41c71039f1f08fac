# The ten ideals. A herald is a noun phrase, a creed is spoken, a stand follows "you", and a boon or a taint is about
# "they", the character who wakes. $ideal is the name that the table is using.
encounter_ideals:
  dice: d10
  rows:
    - roll: 1
      id: empathy
      name: Empathy
      means: Feeling another's trouble, and being gentle with it.
      kindred: [kindness, compassion, civility, mercy, charity, pity, forgiveness, love, gentleness, peace]
      herald: a nurse with rolled sleeves
      creed: Everyone you meet in there is hurting.
      emblem: a chipped cup
      stand: ask how long $adversary has been alone here, and wait for the answer
      when: when they comfort someone who has wronged them
      boon: Once in each town, they can tell by a touch of the hand what a person most fears.
      taint: They cannot pass a sentence or strike a blow without first feeling it land on themselves.
    - roll: 2
      id: creation
      name: Creation
      means: Making what was not there before.
      kindred: [invention, artistry, art, vision, change, progress, novelty, ingenuity, beauty]
      herald: a potter wet to the elbows
      creed: Nothing in there is finished yet.
      emblem: a lump of blue clay
      stand: turn your back on $adversary, and begin making something better out of whatever lies about
      when: when they make or mend something for another's need
      boon: Once in each town, they can make the very tool they need from whatever lies about.
      taint: They can leave nothing as they found it, and start improving customs and households that never asked.
    - roll: 3
      id: mastery
      name: Mastery
      means: Skill, and the long practice that earns it.
      kindred: [skill, talent, discipline, craft, knowledge, learning, control, excellence, diligence, order]
      herald: an old archer with a worn thumb
      creed: There is a right way to do it. Learn.
      emblem: a hollowed whetstone
      stand: study $adversary until you see the one flaw in the performance, and point it out
      when: when they practise their craft with everything at stake
      boon: Once in each town, they can do perfectly a thing that they have only watched being done.
      taint: Clumsiness disgusts them now, and they take work out of the hands of people who needed to do it.
    - roll: 4
      id: whimsy
      name: Whimsy
      means: Trust in dreams, play and unlikely hopes.
      kindred: [dreams, hope, fantasy, mysticism, wonder, folly, joy, innocence, play, imagination, chaos]
      herald: a piper in a coat of moths
      creed: It is only a dream, so anything may help.
      emblem: a blown wren's egg
      stand: tell a story in which $adversary is a goose, and keep on until feathers show
      when: when they act on a dream or a foolish hope
      boon: Once in each town, they can sleep on a lost thing and dream where it is.
      taint: They find omens in everything, and will leave a plain duty to follow one.
    - roll: 5
      id: hostility
      name: Hostility
      means: Anger, and the nerve to use it.
      kindred: [contempt, wrath, brutality, anger, vengeance, revenge, hatred, hate, cruelty, violence, spite, war]
      herald: a drover with split knuckles
      creed: Some things only stop when they are hit.
      emblem: a wolf's tooth
      stand: call $adversary a liar, and raise your fist
      when: when they stand between a bully and the victim
      boon: Once in each town, their stare alone makes an armed enemy give ground.
      taint: They hear an insult in every disagreement, and must answer the first one of each day.
    - roll: 6
      id: nobility
      name: Nobility
      means: Keeping one's word and doing right in the open.
      kindred: [sincerity, courage, propriety, honour, honor, honesty, justice, duty, integrity, dignity, law, truth]
      herald: a standard-bearer in a darned cloak
      creed: Do nothing in there that you would have to hide.
      emblem: a plain iron ring
      stand: give your full name and refuse $adversary outright, with every courtesy
      when: when they keep a promise at a loss
      boon: Once in each town, they are believed on their bare word by someone with cause to doubt it.
      taint: They cannot let a small lie pass, even a kind one, and think less of friends who can.
    - roll: 7
      id: devotion
      name: Devotion
      means: Faith that holds to one thing without wavering.
      kindred: [faith, certainty, focus, intensity, purity, piety, zeal, loyalty, obedience, sacrifice, holiness]
      herald: a pilgrim with bandaged knees
      creed: Keep your eyes on heaven and your feet will manage.
      emblem: a string of prayer beads
      stand: kneel with your back to $adversary and say the first prayer you ever learned
      when: when they hold to their faith with nothing to show for it
      boon: Once in each town, a night of prayer serves them for food, sleep and shelter.
      taint: They take doubt for sickness, and cannot hear a friend's without trying to cure it.
    - roll: 8
      id: audacity
      name: Audacity
      means: Daring, quick wits and going first.
      kindred: [daring, verve, cleverness, boldness, insolence, impudence, defiance, freedom, rebellion, cunning]
      herald: a rope-walker with a broken nose
      creed: Jump. You can think on the way down.
      emblem: a red glove
      stand: interrupt $adversary, and dictate terms of your own
      when: when they go first into danger
      boon: Once in each town, they can walk in where they are forbidden and be taken to belong there.
      taint: They cannot refuse a dare, and any warning sounds like one.
    - roll: 9
      id: reality
      name: Reality
      means: Good sense, caution and things as they are.
      kindred: [pragmatism, sense, caution, prudence, doubt, reason, realism, patience, despair, fear, survival]
      herald: a mason with a plumb line
      creed: Look at what is there, and then count it again.
      emblem: a lead weight
      stand: say aloud, one by one, the things that $adversary has left out of the offer
      when: when they tell a hard fact to someone who wants comfort
      boon: Once in each town, they can look at a wonder and know whether it is a fraud.
      taint: They expect the likeliest outcome and say so, and have stopped asking heaven for anything else.
    - roll: 10
      id: possessions
      name: Possessions
      means: Getting, keeping and having enough put by.
      kindred: [gain, wealth, greed, avarice, thrift, property, plenty, prosperity, acquisition, money, comfort]
      herald: a pedlar hung with keys
      creed: What you own, nobody can refuse you.
      emblem: a brass key
      stand: open your purse and ask what it would take for the whole place, as it stands
      when: when they bargain for something that others need
      boon: Once in each town, their pack turns out to hold the one common thing that is wanted.
      taint: They know the price of all they have lent or given, and it keeps them awake.

# Stand-ins for ideals in the GM's own words, when no ideal above is kindred. One is dealt to each side.
encounter_other_ideals:
  - name: another ideal, in grey
    herald: a stranger in grey
    creed: I have brought better people than you through this.
    emblem: a grey pebble
    stand: tell $adversary of a day when $ideal cost you dearly and you would not take it back
    when: when they choose $ideal at a cost
    boon: Once in each town, an act of $ideal on their part moves someone whom nothing else would.
    taint: The next time that it matters, $ideal answers for them before they have thought.
  - name: another ideal, in green
    herald: a stranger in green
    creed: You will want me before the end.
    emblem: a green sprig
    stand: name the person who first taught you $ideal, and say what they would do here
    when: when they speak up for $ideal among its enemies
    boon: Once in each town, they know at sight who there has given up the most for $ideal.
    taint: They catch themselves arguing for $ideal, in words that they used to despise.
