facts:
  - id: courtship-forbids
    label: will not have
    secret: false
    means: >-
      B and `beloved`, both adults, want to marry. A has stopped it out of pride, and the Steward goes along.
      `beloved` has given their word to `third` instead, unhappily but unforced, and the day is set. Only
      `third` can give the promise back. `third` is decent, means B no harm, and thinks the old attachment is
      over. A may be kin to `beloved`, to `third` or to neither. `bar` is a noun phrase for what A holds against
      B, used only as an object ("a smell of the tan yard"). `keepsake` is a noun with no article for the pledge
      that `third` holds ("garnet ring").
  - id: courtship-undoes
    label: ruined the day of
    means: >-
      Some months ago A sinned to stop the wedding, at great cost to B, who can get about and speak. It is put
      off with no date, and the promise stands. B knows what A did, and has sworn, "I will not tell while you
      live." Nobody else knows, and `beloved` still loves A. `deed` is a singular noun phrase for the event
      ("the beating in the back lane"). `sworn` is a phrase for where or how B swore ("through a broken jaw").
  - id: courtship-keeps
    label: will not release
    secret: false
    means: >-
      A has kept the oath, and has made of it a false doctrine of vows, under which B's promise cannot be given
      back. A would never have B wed unwillingly. `proud` still wants the match. `convert`, an adult, is the
      keenest believer. `creed` is a present-tense clause ("a vow is worth what it hurts"). `rite` is a singular
      noun phrase for the worship ("the hard swearing").
  - id: courtship-binds
    label: torments
    secret: false
    means: >-
      A cult that includes A and `convert` has real power, and it has fallen on B, who is suffering but free,
      walking and able to talk. No power compels love, marriage or touch. The promise and the oath both stand.
      `beloved` still loves B, does not know what B did, and may be in the cult, as may `proud`. `band` is a
      plural name ("the Wedding Guests"). `power` is a singular noun phrase for what they do ("the taking of
      pledges").
