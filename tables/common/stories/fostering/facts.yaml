facts:
  - id: fostering-shuts-out
    label: has barred
    secret: false
    means: >-
      A and B, who are of opposite sexes and live apart, have each had years of the raising of `ward`, a child of 8
      to 12 and of B's sex, who loves them both. Either or neither may be blood kin, so later beats say nothing of
      blood. The child lives with A, who for a year or more has not let B visit. The town knows, and the steward has
      let it stand. `keepsake` is a singular noun phrase for a small thing that B made and the child still has ("a
      wooden horse").
  - id: fostering-step-parent
    label: is step-parent to
    secret: false
    means: A was married to B's parent, who has died, and did most of the raising of B.
  - id: fostering-undermines
    label: has undermined
    means: >-
      Some months ago A sinned to get `ward` back, and it half worked. The child now spends the days with A and the
      nights with B, and is well enough. B does not know what A did, nor does the child or the town. `walker`, a
      childless adult of B's sex who lives alone, is paid to take the child between the two doors. The walker has
      found out, and keeps quiet from fondness for the child. `deed` says what A did, and reads rightly with or
      without "had" ("bargained with an idol"). `portent` is a past-tense clause for the demonic attack, which is
      public, touches the young and goes on ("calves were leaving their mothers"). `omen` names the attack as a noun
      phrase ("the thorns"). `talk` is a true rumour, with no full stop, that the attack goes on. `ebb` is a clause
      for how it has ended if A dies ("the thorns have withered"). `undo` is a bare verb phrase for what A must do
      before anyone else can keep the child ("give up all claim"). `proof` is a definite singular noun phrase, which
      explains itself, for a small thing that `walker` has kept. It is in a box, which is usually under the walker's
      bed.
  - id: fostering-denounces
    label: preaches against
    means: >-
      A longs to be the parent of `ward`, and openly teaches a false doctrine of whose children are, under which B
      has no better right to the child than anyone else. `claimant` attends, for fear of what A knows. `convert`,
      A's married sibling of the other sex, has young children and is the keenest believer. The child's days and
      nights are divided as before, and B still does not know what `claimant` did. `creed` is a present-tense clause
      ("no child is anyone's own"). `claim` is a past-tense sentence, with no full stop, for the next rung to open
      on. It says how the doctrine came to make the child A's. `award` says the same more briefly, in the present
      tense, for a forecast.
  - id: fostering-supplants
    label: is supplanting
    means: >-
      The believers have awarded `ward` to A, B has refused, and they are using sorcery to put A in B's place. The
      town knows whose work it is, and its officers are afraid. `convert` helps gladly, and `claimant` for fear of
      exposure. B is free, walking and desperate, still loves the child, and still does not know how `claimant` won
      the child's days. The child is sound in body, is fond of all three, and still goes home to B each evening.
      `band` is a plural name ("the Godparents"). `spell` is a past-tense sentence, with no full stop, for the next
      rung to open on. It says what the sorcery is about to cost B. `remains` is a present-tense clause for what is
      left undone once the sorcery stops, whoever has died ("nobody's love has been tied back"). `lasting` says the
      same of the years to come, for a forecast.
