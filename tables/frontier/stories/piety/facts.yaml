facts:
  - id: piety-shames
    label: has shamed
    secret: false
    means: >-
      A is reckoned the holiest person in town, and privately has never had a sure sign from heaven, but may have
      claimed one. B may be unable to read or write. A has publicly made out that the faith of B, a useful and
      unremarkable believer, is worthless, and the town has gone along. `kin`, an adult relative, lives with B and
      is fond of B as B is. B is unlike both A and `kin`. `byword` is a noun phrase for what A called B ("a wet
      log"), used only after "called".
  - id: piety-dazzles
    label: has taken in
    means: >-
      Some months ago A faked a holy experience, and is now honoured above `saint`, and has kept up the lie. B, an
      unrelated adult unlike A, believes it wholly and has staked something dear on it. Only `kin` knows that it
      is false, and has kept quiet. `saint` doubts it and has no proof. `wonder` is a short name for the
      experience ("the angel's visit"). `prop` is a bare singular noun, starting with a consonant, for a small
      thing that would expose it, which `kin` has hidden ("paint pot"). The sin introduces it, so later beats
      write "the $prop".
  - id: piety-exalts
    label: makes a saint of
    means: >-
      A, still believing, has built a false doctrine on `wonder`, with B at its centre. B is uneasy, has not been
      found out, and goes along. `seeker`, an adult unlike A, longs for a sign and has had none, and is the keenest
      believer. `kin` and `saint` stay outside. The worship has no power yet. Later beats call the doctrine "the
      teaching". `leaning` is a past-tense sentence, without its full stop, saying how the teaching left the
      believers dependent on B. `holdouts` is a plural phrase for those who resist it, `saint` and `kin` among them
      ("those who still say their own prayers").
  - id: piety-binds
    label: will not let go of
    means: >-
      A leads a cult, with `seeker` and B in it, that now works real wonders around B. B is frightened by them but
      likes being revered, lives at home, and can walk and speak. A and `seeker` still believe in `wonder`.
      `saint` and `kin` are outside the cult and have both suffered by it, but can move, speak and be heard. `kin`
      still has `prop`. `band` is a plural name ("the Hearers").
