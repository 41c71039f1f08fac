facts:
  - id: healing-fails
    label: has not cured
    secret: false
    means: >-
      A is the one person the town goes to in sickness, and out of pride has let B's curable illness run on for
      months. B, an adult unlike A, is in bed and sinking, with a clear mind. A will do nothing useful, and the
      Steward has not interfered. `kin`, an adult relative unlike B, lives with B and does the nursing.
      `ailment` is a singular noun phrase ("the lung fever"). `sign` is a noun phrase for its visible mark, used
      only as an object ("blue lips").
  - id: healing-shifts
    label: has sickened
    means: >-
      Some months ago A sinned for a cure. `patient` is wholly well and does not know what A did. The same
      sickness went into B, an unrelated adult unlike A, who lives alone and is very weak but can talk and walk a
      little. B knows that A is the cause and has so far kept silent. `healer` attends B in vain, and does not
      know what was done. `token` is a bare singular noun, starting with a consonant, for a small thing that had a
      part in it, which B keeps ("red kerchief"). The sin introduces it, so later beats write "the $token".
  - id: healing-explains
    label: preaches on
    means: >-
      A has noticed that B fell ill as A recovered, and, still ignorant of the sin, teaches a false doctrine under
      which one person's health may rightly be had at another's cost. `kin` attends and says nothing. B is still
      ill and still silent, and `healer` is losing patients to the teaching. The worship has no power yet.
      `convert`, an adult unlike A, is the keenest believer. Later beats call the doctrine "the teaching".
      `warrant` is why, under it, somebody should pay for a cure: a past-tense predicate to follow a name ("had
      sins enough to deserve any suffering").
  - id: healing-drains
    label: is wearing out
    means: >-
      A heads a cult, with `convert` and `kin` in it, that really moves pain or years between people. Later beats
      call this "the cures", and any member can work one. Many are the better for it. The cost falls on B, an
      adult unlike `convert`, who is free and can walk and speak but will not last long. The town knows. `kin`
      has quietly kept `bearer` from being relieved, for fear that the sickness would come home. A still does not
      know of the sin. `healer` may be in the cult or out of it, and still has medicines. `band` is a plural name
      ("the Easers").
