facts:
  - id: labour-drives
    label: overworks
    secret: false
    means: >-
      A is master of `site`, a tall stone work with scaffold, hoist and a hired gang, years in the building,
      unfinished and behind its time. B is the best mason on it, is worked far too hard, and is not free to leave.
      The town knows. `kin`, an adult of the other sex, is B's close family and shares B's house; the tie differs,
      so later beats do not name it. A and `kin` are of one sex.
  - id: labour-injures
    label: caused the hurt of
    means: >-
      Some months ago A sinned for the sake of `site`, and B, who had just stopped to rest, was badly hurt by it.
      B is in bed at home, clear-headed, with the use of one arm at least, and has accused nobody; later beats do
      not name the injury. Without B the work has all but stopped. The town and `kin` do not know that A is to
      blame. `witness`, an adult employed about the work, does. `witness` is of B's sex. `proof` is a definite
      noun phrase for a thing that `witness` has kept ("the bent level").
  - id: labour-holds
    label: has a hold over
    means: >-
      A has learned of the sin from `witness`, and has not told the town. Instead A teaches a false doctrine of
      work, under which `site` must be finished for the sake of `hand`, who is still in bed. B attends and dares
      not cross A. `witness` is no believer, and still has `proof`. `convert`, an adult, is the keenest believer.
      `creed` is a present-tense clause ("harm comes in by rest").
  - id: labour-spends
    label: is spending
    means: >-
      A's followers, `master` and `convert` among them, get work done by sorcery, and `site` is within days of
      being finished. The cost falls on B, who is still in bed, is failing, can talk at times, and wants it
      stopped. A knows this, and believes that all will be well once the last stone is set. The town still does
      not know of the sin. `band` is a plural name ("the Night Shift").
