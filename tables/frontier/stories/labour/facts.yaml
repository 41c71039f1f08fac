facts:
  - id: labour-drives
    label: overworks
    secret: false
    means: >-
      A is master of `site`, a tall stone work (it may be a bridge) with scaffold, hoist and a hired gang, years in
      the building, unfinished and behind its time. A may have no money. B is its only real mason, is worked far too
      hard, and is not free to leave. The town knows that much. `kin`, an adult of the other sex, is B's close family
      and shares B's house; the tie differs, so later beats do not name it. A and `kin` are of one sex. `toil` is what
      B has been through, good after "after" ("six years of unpaid work"). `plight` is what the first wrong still
      meant for B once bedridden, in the past tense, good after B's name ("still owed every dollar"). `amends` is how
      A could end it, good after A's name ("cancelled the debt"). `stake` is what A's pride is set on, good after
      "With" ("a great name to keep up").
  - id: labour-injures
    label: caused the hurt of
    means: >-
      Some months ago A sinned for the sake of `site`, and B, who had just stopped to rest, was badly hurt by it. B is
      in bed at home, clear-headed, with the use of both arms, and does not know that A is to blame; later beats do
      not name the injury. Without B the work has stopped. Neither the town nor `kin` knows the truth. `witness`, an
      adult of B's sex employed about the work, does, and is afraid to say it in public. `proof` is a definite noun
      phrase for a thing that `witness` has kept ("the bent level"); the account may not have mentioned it. `deed`
      names the sin, good after "told her about". `curse` is a plural name for the demonic attack, which goes on ("the
      biting tools").
  - id: labour-holds
    label: has a hold over
    means: >-
      A has learned of the sin from `witness`, and has told neither the town nor `hand`. Instead A teaches a false
      doctrine of work, which explains `curse` and under which `site` must be finished for the sake of `hand`, who is
      still in bed. It is no nearer finished. B has made `amends` to keep A quiet, attends, and dares not cross A.
      `witness` is no believer, and still has `proof`. `convert`, an adult who may be the Steward's spouse, is the
      keenest believer. `creed` is a present-tense clause ("harm comes in by rest"). `promise` is a clause with
      "would", saying what follows when the work is finished. `hope` is what A wants of it for `hand`, good after
      "all" ("to see her cured"). `rite` is the worship, good after "Weeks of". `rally` is a past-tense clause, good
      after "told them that", with which A sets the believers to building in earnest.
  - id: labour-spends
    label: is spending
    means: >-
      A's followers, `master` and `convert` among them, get work done by sorcery, and `site` is within days of being
      finished. The town has seen it. The cost falls on B, who is still in bed, is failing, can talk at times and use
      both arms, and wants it stopped. Driven harder, the sorcery would kill B. A knows this, and believes that all
      will be well once the last stone is set. The town and B still do not know of the sin. `band` is a plural name
      ("the Night Shift"). `toll` is B's state, good after "had left B" ("half frozen in the dark"). `sight` is a
      present-tense clause for the sorcery as seen on the scaffold. `harder` is how it could be driven, good after
      "to". `respite` is a clause for how B mends when it lapses.
