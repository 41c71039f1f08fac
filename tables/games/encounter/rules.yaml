# The numbers of the game, and the ten modifications. The dice and the sizes of the modifications are our own reading.
encounter_rules:
  - id: rules
    die: 20
    holy_die: 12
    diabolical_die: 30
    lowest: 2
    highest: 19
    widen: 2
    nudge: 2
    unwavering: 3
    deep_thinker: 2

encounter_modifications:
  dice: d10
  rows:
    - roll: 1
      id: open-minded
      name: Open-Minded
      text: After rolling, you may raise the result by up to $nudge.
    - roll: 2
      id: unquestioning
      name: Unquestioning
      text: After rolling, you may lower the result by up to $nudge.
    - roll: 3
      id: deep-thinker
      name: Deep Thinker
      text: >-
        After Synthesis you may start again from your number, until you have reached it $deep_thinker times. Each
        further one earns a reward.
    - roll: 4
      id: deep-lore
      name: Deep Lore
      text: Each Synthesis also brings you a further secret or a prayer.
    - roll: 5
      id: witch-hunter
      name: Witch-Hunter
      text: On a roll of your declared number or less, you may give the Antithesis a body and fight it.
    - roll: 6
      id: unwavering
      name: Unwavering
      text: For one ideal, chosen when you earn this, you start with a range of up to $unwavering numbers.
    - roll: 7
      id: firmly-held
      name: Firmly Held
      text: One ideal of your own may be your Thesis in any vision. Tell its Under outcomes yourself.
    - roll: 8
      id: diabolical-presence
      name: Diabolical Presence
      text: On diabolical ground, where others roll a d$diabolical_die, you keep the d$die.
    - roll: 9
      id: holy-place
      name: Holy Place
      text: On holy ground you roll a d$holy_die.
    - roll: 10
      id: relic-of-virtues
      name: Relic of Virtues
      text: Give up a possession for good, and roll again.
