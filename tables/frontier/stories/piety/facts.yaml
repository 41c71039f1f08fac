facts:
  - id: piety-shames
    label: has shamed
    secret: false
    means: >-
      A is reckoned the holiest person in town, and privately has never had a word or sign from heaven, but may have
      claimed one. A has publicly made out that the faith of B, a useful and unremarkable believer, is worthless,
      and the town has gone along. B may be unable to read or write. `byword` is what A called B ("a wet log").
      `post` is a small duty that B loved and lost by it ("the care of the lamps"), and never gets back. `kin`, an
      adult relative, lives with B and is fond of B as B is; `relation` is what `kin` is to B ("sister"). B is
      unlike both A and `kin`. The shaming is told in the past tense.
  - id: piety-dazzles
    label: has fooled
    means: >-
      Some months ago A faked a holy experience, and has worked no wonder since. A is now honoured above `saint`, is
      thought too holy for `post`, and has kept up the lie. `wonder` is a short name for the experience ("the angel's
      visit"). `favour` says the same after "had been" ("visited by an angel"). B, an unrelated adult unlike A,
      believes it wholly and has staked something dear on it; `forfeit` is a clause, naming B, that says what follows
      if it is false. Only `kin` has proof, and has kept quiet; `saint` doubts. `prop` is that proof, a bare singular
      noun starting with a consonant ("paint pot"), which `kin` has hidden; `cache` says where in the house ("up the
      chimney"), and `telltale` is a sentence, without its full stop, saying what it shows. A murder may move it, so
      it is in no beat's first clue. `omen` names the demonic attack ("the bird plague"), and is used only as an
      object; it stops nobody from singing or meeting.
  - id: piety-exalts
    label: makes a saint of
    means: >-
      A, still believing, has built a false doctrine on `wonder` that explains away `omen`, with B at its centre. B
      is uneasy, has not been found out, and goes along. `seeker`, an adult unlike A and no kin to anyone in the
      story, longs for a sign and has had none, and is the keenest believer. `kin` and `saint` stay outside. The
      worship has no power yet. `leaning` is a past-tense sentence, without its full stop, saying how the doctrine
      left the believers dependent on B. `remedy` is the worship as a singular subject, which has not ended `omen`
      ("giving up good works"). `service` is what `seeker` did in hope of a sign, and follows "had". `holdouts` is a
      plural phrase for those who resist it, `saint` and `kin` among them ("those who still did their own
      repenting").
  - id: piety-binds
    label: will not let go of
    means: >-
      A leads a cult, with `seeker` and B in it, that now works real sorcery around B. `band` is its plural name ("the
      Hearers"). B is frightened but dreads being despised again, lives at home, and can walk and speak. `doom` is
      what the cult means to do to B next, a verb phrase that follows "meant to"; it has not been done. A and `seeker`
      still believe in `wonder`, and `seeker` has still had nothing from heaven. `saint` and `kin` are outside the
      cult, and `saint` has suffered by it, but both can see, walk, dig and strike. `hurt` is what was done to
      `saint`, and follows "had been" ("made to crawl in the street"). `kin` still has `prop`. `sequel` follows "A's
      death" or "B's death", and says what becomes of the sorcery ("has silenced the demon"). `meanwhile` is a
      sentence, without its full stop, that says the same when `seeker` or `kin` has been killed.
