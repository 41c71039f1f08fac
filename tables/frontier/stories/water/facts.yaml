facts:
  - id: water-withholds
    label: cut the water of
    secret: false
    means: >-
      A, who is widowed, has a fair claim over the ditch and keeps `gate`. For about a year A has let no water reach
      B, who lives at the last house, and B has lost `loss`. The town knows, and the Steward has let it stand.
      `friend`, next up the ditch, lives alone and has brought B water, and B is fond of them. B is unlike both A and
      `friend`. `impasse` says why B cannot simply wait or give in, and opens a sentence about B in any tense ("too
      proud to hang out the sign"). `bereft` is a sentence, without its stop, for what B leaves behind on dying.
  - id: water-ruins
    label: ruined
    means: >-
      Some months ago A sinned to get water, and has had it since. As a result B's ground is dead and B has no water
      but what is carried in, which A never meant. B still loves A, and does not know who is to blame. Nor does the
      town. Only `witness`, an adult unlike A, knows, and has kept quiet. `holder` still keeps the gate. A demonic
      attack troubles the town. `proof` is a bare singular noun, starting with a consonant, for the thing that
      `witness` has kept ("scorched glove"). `deed` is the sin, after "by" or "confessed to" ("blowing up the weir").
      `omen` is the start of the attack, after "ever since" ("the pumps began splitting"). `hearers` is the subject of
      a sentence, for those whom the attack has made ready for a new teaching. `flock` is the same for a forecast;
      either may end in "and", so a plural verb must follow at once. `blow` is the ruin as B sees it, after "deserve"
      or "at" ("the ruinous flood"). `found` is where `witness` came by the proof, after "Found", in a note to B.
      `cache` is where it is kept now ("under her mattress"). `plague` is a definite noun phrase for the attack, which
      goes on ("the splitting pumps").
  - id: water-misleads
    label: has misled
    means: >-
      A has not confessed, so B has found another reason for the ruin, and teaches a false doctrine of who owns water,
      under which `holder` has no claim. `holder` rejects it and keeps the gate. A attends the worship out of guilt.
      `convert`, an adult unlike B who may be the Steward's spouse or the servant of `holder`, is the keenest
      believer. `rightful` names those who own water under the doctrine, to follow "water belongs to" or "claimed it
      for", in any tense ("the keepers of the fast"). `strain` is what drives the believers to demand the ditch, after
      "With". `pretext` is their name for parching `holder`, after "called it" ("a holy fast"). `truth` is a
      past-tense clause, after "learned that", for what would undo the teaching. `witness` knows all of it.
  - id: water-parches
    label: has parched
    means: >-
      A's followers, `tail` and `convert` among them, have real power over water, and use it to keep water from B, in
      return for what B did to `tail`. B is slowly dying of it, but is free and walking, and A could end it with a
      word. The town knows. The creek and ditch may be dry. A may not be the sorcerer, and still does not know what
      `tail` did. `band` is a plural name ("the Well Callers"). `torment` is the state of B, after "still" ("barred
      from the cellar"). `relent` is how A could end it, after "resolved to". `prize` is what the followers hold ("the
      rain cloud").
