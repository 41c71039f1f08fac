facts:
  - id: healing-fails
    label: has not cured
    secret: false
    means: >-
      A is the one person the town goes to in sickness, keeps its medicines, and out of pride has let B's curable
      illness run on for months. B, an adult unlike A, is in bed and sinking, with a clear mind. The town can see it,
      and the Steward has not interfered. `kin`, an adult relative unlike B, lives with B and does the nursing.
      `ailment` is a singular noun phrase ("the lung fever"). `sign` is a noun phrase for its visible mark, used only
      as an object ("blue lips"). `stand` is how A persists, as a present-tense predicate ("will not take back the
      case").
  - id: healing-shifts
    label: has sickened
    means: >-
      Some months ago A sinned for a cure. `patient` is wholly well and does not know what A did. The same sickness
      went into B, an unrelated adult unlike A, who lives alone and is very weak but can talk and walk a little. No
      medicine touches it. B knows that A is the cause and has so far kept silent. Nobody else knows. `token` is a
      bare singular noun, starting with a consonant, for a small thing that had a part in it, which B keeps ("red
      kerchief"). `deed` is a noun phrase for the sin ("the charm at the crossroads"). `fright` is the demonic attack,
      in words that can follow "With" ("half the town in bandages"). `unease` is why it makes people ready for a new
      teaching, as a past-tense clause to follow "because". `lingers` is a true rumour that it goes on, for the later
      rungs.
  - id: healing-explains
    label: preaches on
    means: >-
      A has noticed that B fell ill as A recovered, and, still ignorant of the sin, teaches a false doctrine under
      which one person's health may rightly be had at another's cost. `kin` attends and says nothing. B is still ill
      and still silent, and `healer` is losing patients to the teaching. The worship has no power yet. `convert`, an
      adult unlike A, is the keenest believer. `rite` is the worship as a gerund phrase ("counting candles").
      `warrant` is why, under the teaching, somebody should pay for a cure: a past-tense predicate to follow a name
      ("had sins enough to deserve it"). `mercy` is why A would still have B cured, as a phrase to end a sentence
      ("out of pity"). `dread` is what `convert` fears, in words that can follow "dreaded".
  - id: healing-drains
    label: is draining
    means: >-
      A leads a cult, with `convert` and `kin` in it, that really cures people by sorcery. Later beats call this
      "the cures", and any member can work one, anywhere. The cost falls on B, an adult unlike `convert` and kin to
      no principal, who is free and can walk and speak but will not last long. The town knows. `kin` has secretly
      kept `bearer` from being cured, for fear that the sickness would come home. A still does not know of the sin.
      `healer` may be in the cult or out of it, but is no longer needed, and still has medicines. `band` is a plural
      name ("the Easers"). `raising` is how the cure might be tried on a corpse, as a gerund phrase to follow "by".
