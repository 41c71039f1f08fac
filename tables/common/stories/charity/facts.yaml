facts:
  - id: charity-refuses
    label: refused help from
    secret: false
    means: >-
      A has been poor for a year or more and will take nothing from anybody. B, an old friend who lives alone,
      offered help and was turned away. `ward`, an adult who can walk and speak, lives with A, depends on A and pays
      for it. The town knows. B and `ward` are of one sex and A is of the other. `offer` is a noun phrase for what B
      offered ("a load of firewood"). `lack` is a noun phrase for what `ward` goes without, and follows "have" or
      "without" ("a fire"). `upkeep` is the running cost that swallows A's money, after "spent on" ("fuel").
  - id: charity-supplies
    label: secretly keeps
    means: >-
      For some months A has been sinning to leave silver coins by night at B's house. B can find no giver, so accepts
      them, and `ward` has had `lack`. The sin has ruined `payer`, an adult of B's sex, who does not know who is to
      blame. Only `ward` has seen A come, and has not told. A small demonic attack troubles the town. `spot` is the
      thing the gifts are left in ("the hen coop"). `deed` is the sin, after "by" or "confessed to" ("turning
      moneylender"). `fall` is the ruin of `payer`, after "since" ("being called a thief"). `curse` is the start of
      the attack, after "ever since" ("the letters began coming blank"). `blame` names the attack as a noun phrase
      ("the blank letters"). `talk` is a true rumour, with no full stop, that the attack goes on. `drained` is a
      past-tense clause for how A's money will later fail ("the borrowers could pay no more").
  - id: charity-misleads
    label: has misled
    means: >-
      A has not owned up, so B takes the gifts for providence, has told the town of them, and teaches a false
      doctrine of how heaven provides. Several households believe it and go short, expecting gifts of their own. A
      leaves them a little by night and cannot keep up. `convert`, an adult of B's sex, is the keenest believer.
      `payer` has tried it and got nothing, because A cannot face that door. `creed` is a present-tense clause
      ("heaven fills only what is empty"). `rite` is what the believers do for their gifts, with no pronoun, after
      "tired of" or "were" ("throwing out food").
  - id: charity-spends
    label: is draining
    means: >-
      A heads a cult, `convert` and `payer` among them, that gets real goods out of nothing. `friend` is no member,
      and has stopped leaving gifts. Whatever the cult gets is taken out of B, who cannot prevent it, and whom one
      great asking would kill. B is failing, but can still walk, speak, write and be seen, and still knows who left
      the first gifts. B is seen to sink whenever the sorcery is used, so everyone in the cast knows what the goods
      cost, though A denies it. Neither A nor `payer` knows who left the first gifts. `band` is a plural name ("the
      Well Provided"). `source` is a singular noun phrase for the sorcery ("the cupboard"). `guilt` is a past-tense
      phrase for what `payer` hides about it, after "she" ("called in the demons").
