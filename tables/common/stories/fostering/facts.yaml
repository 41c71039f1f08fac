facts:
  - id: fostering-shuts-out
    label: has shut out
    secret: false
    means: >-
      A and B, who are of opposite sexes and live apart, have each had years of the raising of `ward`, a child of
      6 to 12 and of B's sex, who loves them both. Either or neither may be blood kin, so later beats say nothing
      of blood. The child lives with A, who for a year or more has not let B visit. The town knows, and the
      steward has let it stand. `keepsake` is a singular noun phrase for a small thing that B made and the child
      still has ("a wooden horse").
  - id: fostering-undermines
    label: has undermined
    means: >-
      Some months ago A sinned to get `ward` back, and it half worked. The child now spends the days with A and
      the nights with B, and is well enough. B does not know what A did, nor does the child or the town. `walker`,
      a childless adult of B's sex who lives alone, takes the child between the two doors, has found out, and has
      kept quiet. `proof` is a definite singular noun phrase, which explains itself, for a small thing that
      `walker` has kept ("the wrapper that the charm came in").
  - id: fostering-denounces
    label: preaches against
    means: >-
      A has grown fond of `ward`, and teaches a false doctrine of whose children are, under which B has no better
      right to the child than anyone else. `claimant` attends, for fear of what A knows. `convert`, a married
      adult with young children, is the keenest believer. The child's days and nights are divided as before, and B
      still does not know what `claimant` did. `creed` is a present-tense clause ("no child is anyone's own").
  - id: fostering-supplants
    label: is supplanting
    means: >-
      A's followers, `claimant` and `convert` among them, have real power over what joins parent and child, and
      are using it to part B from `ward`. A means to have the child, and `claimant` has begun to see it. B is
      free, walking and desperate, and still does not know what `claimant` did. The child is sound in body, knows
      everyone, and still goes home to B each evening. `band` is a plural name ("the Godparents").
