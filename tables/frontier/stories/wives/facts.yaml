facts:
  - id: wives-slights
    label: has slighted
    secret: false
    means: >-
      A (`husband`) has two wives under one roof, B and `favoured`; either may be the first. For a year or more
      A has denied B something, and B has done the heavy work. The town knows. `favoured` gained by it, is
      ashamed, and has come to love B. `due` is a noun phrase for what is denied, which follows "gave B" ("a
      place at the table"). `drudgery` is a singular noun phrase for B's work ("the washing").
  - id: wives-sins-for
    label: sinned for
    means: >-
      Some months ago A sinned to get B `due`, and B has had it since. Neither B nor `husband` nor the town knows
      what A did. `payer`, an adult of another household, lost `cost` by it, suspects A, and holds `proof`.
      `deed` is a singular noun phrase for the sin ("the forgery"). `cost` is a noun phrase that
      follows "lost" ("the mail contract"). `proof` names a thing that fits a pocket ("the money sock").
  - id: wives-covers-for
    label: covers for
    means: >-
      A has learned of `deed`, and to spare B teaches a false doctrine under which B owes nothing. B knows that
      A knows. Other women believe it without being told the sin; `helper`, a woman of another household, is the
      keenest. `payer` is unpaid and still has `proof`. `husband` does not know of `deed`. `creed` is a
      present-tense clause ("heaven owes wages for housework"). `rite` is a singular noun phrase ("the midnight
      wash").
  - id: wives-besets
    label: torments
    means: >-
      A leads a cult, with `favoured` and `helper` in it, that works sorcery through housework and has turned it
      on B to keep `deed` hidden. B is suffering, but can walk and talk, still has a house, and still has `proof`.
      `husband` is free, has a will of his own at least by night, and does not know of `deed`. The town knows of
      the cult. `band` is a plural name ("the New Brooms"). `power` is a singular noun phrase for what they do
      ("the ironing"). `tool` is a singular noun phrase for the chief implement ("the flatiron").
