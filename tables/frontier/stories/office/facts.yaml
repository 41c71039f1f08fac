facts:
  - id: office-stalls
    label: neglects
    secret: false
    means: >-
      A, the Steward, still preaches and takes walks, but out of pride has for a year or more given nobody a proper
      hearing, and B has suffered most by it. The town knows. A may be deaf. `second`, A's counsellor of many years,
      loves A and has no authority to act alone. `wife` is married to A and sees it all. B is an adult, and no kin
      to any of them. B needs an act that only a Steward can perform: `grant` is its verb phrase ("dedicate the
      house"), `grants` the present tense and `granted` the past. `relapse` is what B must do if that act is ever
      undone ("go back to the wagon"). `rebuff` is what happened to anyone who tried to tell A something ("got no
      further than the study door"). `shame` is what A would own to in a private confession, and follows "to". B's
      wait is told in the past tense, since later beats end it.
  - id: office-supplants
    label: does the work of
    means: >-
      For some months A has been doing B's office, and sinned to be able to. `deed` names the sin ("the forged
      commission"); the town may or may not know of it, `wife` does, and B has no idea. A has done what `asker`
      needed. Much of the town now goes to A, and B thinks that the branch has grown contented. A is still loyal.
      One of A's rulings cost `loser`, an adult, `loss` (a noun phrase, used only as an object). `loser` disputes
      A's right, and has got no hearing from B. `omen` names the demonic attack ("the luck of the liars"), which is
      a nuisance and stops nobody from meeting or working; it is used only as an object.
  - id: office-exalts
    label: has exalted
    means: >-
      `loser` has cited `omen` as proof that B's rulings are void, which would undo what was done for A. So A teaches
      a false doctrine of authority under which they stand, and B goes along unwillingly. `creed` is that doctrine as
      a present-tense clause ("heaven agrees with the greater number"), and `slight` the reason that it gives for
      denying the Steward something, after "was told that". `officer`, A's first follower, an adult who never mattered
      before, keeps order for the believers and loves being obeyed. The worship has no power yet. The Steward has seen
      it and misunderstood it, and still does not know that B rules. `wife` has said nothing. `officer` is of B's sex,
      and `loser` of the other.
  - id: office-deposes
    label: rules in place of
    means: >-
      A decides everything for a cult, with `asker` and `officer` in it, that runs the town well by sorcery. `band`
      is its plural name ("the Selectmen"). `wife` may be in it. B now knows that A rules, though not about `deed`,
      and lives at home with `wife`, and can walk, write and, out of hours, speak freely. B has not resigned, and A
      claims only to be holding the place. `loser` is at large, can travel, and still defies the cult. `humbled` is
      what the sorcery did to B, and `tormented` what it did to `loser`; each follows "being" ("turned out of the
      pulpit"). `lapse` is a present-tense clause for how things stand once the sorcery stops ("the copies are
      gone"). The sorcery cannot raise the dead, find out secrets or make people obey.
