facts:
  - id: charity-refuses
    label: refused help from
    secret: false
    means: >-
      A has been poor for a year or more and will take nothing from anybody. B, an old friend who lives alone,
      offered help and was turned away. `ward`, an adult who can walk and speak, lives with A, depends on A and
      pays for it. The town knows. B and `ward` are of one sex and A is of the other. `offer` is a noun phrase for
      what B offered ("a load of firewood"). `lack` is a noun phrase for what `ward` goes without, used only as an
      object ("a fire").
  - id: charity-supplies
    label: secretly keeps
    means: >-
      For some months A has been sinning to leave silver and goods by night at B's house. B can find no giver, so
      accepts them, and `ward` has had `lack`. The cost has fallen on `payer`, an adult of B's sex, now poor, who
      does not know who is to blame. Only `ward` has seen A come, and has not told. `spot` is the thing the gifts
      are left in, with its article ("the hen coop").
  - id: charity-misleads
    label: has misled
    means: >-
      A has not owned up, so B takes the gifts for providence and teaches a false doctrine of how heaven provides.
      Several households believe it and expect gifts of their own, which is more than A can supply. A attends.
      `convert`, an adult of B's sex, is the keenest believer. `payer` has tried it and got nothing. `creed` is a
      present-tense clause ("heaven fills only what is empty").
  - id: charity-spends
    label: is using up
    means: >-
      A heads a cult, `convert` among them, that gets real goods out of nothing, so `friend` has stopped leaving
      gifts. Whatever it gets is taken out of B, who is failing but can still walk and speak, and whom one great
      asking would kill. B and `friend` know this. A has seen the signs and denies them, and still does not know
      who left the first gifts. Nor does `payer`, who may or may not belong. `band` is a plural name ("the Well
      Provided").
