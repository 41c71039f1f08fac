facts:
  - id: office-stalls
    label: neglects
    secret: false
    means: >-
      A, the Steward, still preaches and takes walks, but out of pride has for a year or more settled nothing
      properly, and B has suffered most by it. The town knows. `second`, A's counsellor of many years, loves A and
      has no authority to act alone. `wife` is married to A and sees it all. A may be deaf. B is an adult, and no
      kin to any of them. B needs an act that only a Steward can perform: `grant` is its verb phrase ("dedicate
      the house") and `granted` the past tense.
  - id: office-supplants
    label: does the work of
    means: >-
      For some months A has been doing B's office, and sinned to be able to. A has done what `asker` needed, and
      `asker` has built a life on it. Much of the town now goes to A, and nobody tells B, who thinks that the
      branch has grown contented. A is still loyal. `wife` knows exactly what A did, and B has no idea of it. One
      of A's rulings cost `loser`, an adult, `loss` (a noun phrase, used only as an object), and `loser` disputes
      A's right.
  - id: office-exalts
    label: has set up
    means: >-
      If `loser` is right, what was done for A is void. So A teaches a false doctrine of authority under which B's
      acts stand, and B goes along unwillingly. `officer`, an adult who never mattered before, is the keenest
      believer and keeps order for them. The worship has no power yet. The Steward has seen it and misunderstood
      it, and still does not know that B rules. `wife` has said nothing. `officer` is of B's sex, and `loser` of
      the other. `creed` is a present-tense clause ("heaven agrees with the greater number").
  - id: office-deposes
    label: rules in place of
    means: >-
      A heads a rival government, with `asker` and `officer` in it, that has real power and runs the town well. B
      now knows that A rules, though not about the sin, and has been humbled by the power, but lives at home with
      `wife`, and can walk and, when let alone, speak freely. B has not resigned, and A claims only to be holding
      the place for B. `loser` has suffered by the power, is at large and still defies it. `band` is a plural name
      ("the Selectmen").
