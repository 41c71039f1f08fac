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
      what A did. `payer`, a man who lives alone, lost `cost` by it, suspects A, and holds `proof`. `deed` follows
      "the truth about" ("the forgery"). `cost` follows "lost" ("his savings"). `proof` names a thing that fits a
      pocket ("the empty purse"). `calling` is an epithet for `payer` ("the baker"), and `ruiner` is what A is to
      him ("the sister who had robbed him").
  - id: wives-covers-for
    label: covers for
    means: >-
      A has learned the truth about `deed`, and to spare B teaches a false doctrine under which B owes nothing. B
      knows that A knows. Other women believe it without being told the sin; `helper`, a woman of another household,
      is the keenest. `payer` is unpaid and still has `proof`. `husband` does not know the truth. `creed` is a
      present-tense clause ("heaven owes wages for housework"). `warrant` follows "had no fear of sorcery, since",
      and says why that creed lets them do harm ("their housework paid for any sin in advance").
  - id: wives-besets
    label: torments
    means: >-
      A leads a cult, with `favoured` and `helper` in it, that works sorcery through housework and has turned it
      on B to keep the sin hidden. B is suffering, but can walk and talk, still has a house, and still has `proof`.
      `husband` is free, has a will of his own at least by night, and does not know the truth. The town knows of
      the cult. `band` is a plural name ("the New Brooms").
