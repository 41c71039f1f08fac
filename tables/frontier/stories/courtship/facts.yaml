facts:
  - id: courtship-forbids
    label: will not have
    secret: false
    means: >-
      B and `beloved`, both adults, want to marry. A has stopped it out of pride, and the Steward goes along.
      `beloved` has given their word to `third` instead, unhappily but unforced, and the day is set. Only `third` can
      give the promise back. `third` is decent, lives alone, and thinks the old attachment is over. A may be kin to
      `beloved`, to `third` or to neither. A and `beloved` are of one sex, B and `third` of the other. `keepsake` is a
      noun with no article for the pledge that `beloved` gave `third` ("garnet ring"); a beat that uses it must
      introduce it. `elder` says what A is to `beloved` ("her own mother"), and `dear` what `beloved` is to A ("her
      only daughter"). `obstacle` is a noun phrase for what B is helpless against ("the matchmaker's prophecy").
  - id: courtship-undoes
    label: ruined the day of
    means: >-
      Some months ago A sinned to stop the wedding, at great cost to B, who can get about and speak, and still lives
      at home. The wedding is put off with no date, and the promise stands. The town knows that somebody did it on
      purpose, but not who. B knows, and has sworn to A not to tell. The words were "while you live", and are quoted
      only where they matter. `beloved` does not know, and still loves A. `deed` is the town's short name for the
      event ("the beating"). `omen` is a definite noun phrase, singular or plural, for the demonic attack, which is
      public and goes on ("the clattering pans").
  - id: courtship-keeps
    label: will not release
    means: >-
      A has kept the oath, and has made of it a false doctrine of vows, which is openly taught and under which B's
      promise cannot be given back. A now knows that B loves `suitor`, and would never have B wed unwillingly.
      `proud` still wants the match. `convert`, an adult of the other sex from A, is the keenest believer. `creed` is
      a present-tense clause ("a vow is worth what it hurts"). Four more details lead from the doctrine into sorcery.
      `feasting` (why believers should hold the wedding feast nightly) and `standin` (why a double of B would serve)
      are clauses that suit past or present. `lapse` (who flouts the teaching) follows "tired of". `grudge` is a
      past-tense "who" clause saying why A lets `suitor` be cursed.
  - id: courtship-binds
    label: torments
    means: >-
      A cult that includes A, `proud` and `convert` has real power, and it has fallen on B. The town knows whose work
      it is. B is suffering, and may be unable to go indoors or to make a marriage vow, but can walk and talk. No
      power compels love, marriage or touch. The promise and the oath both stand. `beloved` is not in the cult, still
      loves B, and does not know what B did. `band` is a plural name ("the Wedding Guests"). `plight` says how B
      suffers, and follows "was" ("being starved by the knotted cord") or "is". `remnant` is a present-tense clause
      saying how the sorcery goes on, whoever has died.
