facts:
  - id: wives-slights
    label: has slighted
    secret: false
    means: >-
      A (`husband`) has two wives under one roof, B and `favoured`; either may be the first. For a year or more A has
      denied B something, and B has done the heavy work. The town knows. A cares what is thought of him. `favoured`
      gained by it, is ashamed, has come to love B, and keeps no secret from her yet. `due` is a noun phrase for what
      is denied, which follows "gave B" ("a place at the table"). `drudgery` is a singular noun phrase for B's work
      ("the washing"). `relapse` follows "B would be", and says what losing `due` means ("back in rags").
  - id: wives-sins-for
    label: sinned for
    means: >-
      Some months ago A sinned to get B `due`. B has had it since, and would lose it if `husband` learned why. Neither
      B nor `husband` nor the town knows what A did. `payer`, a man who lives alone, lost `cost` by it, and holds
      `proof`, in a bag round his neck. He has told only A, hoping that she will own up. A demonic attack goes on, but
      the town can live with it. `deed` follows "the truth about" ("the forgery"). `cost` follows "lost" ("his
      savings"). `proof` names a thing that fits a pocket and points to A by itself ("the empty purse"). `curse` names
      the attack, and is never the subject of a verb ("the cruel letters"). `calling` is an epithet for `payer` ("the
      baker"), and `ruiner` is what A is to him ("the sister who had robbed him").
  - id: wives-covers-for
    label: covers for
    means: >-
      A has learned the truth about `deed`, and to spare B teaches a false doctrine under which B need neither confess
      nor repay. B knows that A knows. Other women believe it without being told the sin; `helper`, a woman of another
      household and kin to no other role, is the keenest. The wives can still go about separately. `payer` is unpaid
      and still has `proof`. `husband` does not know the truth. `creed` is a present-tense clause ("heaven owes wages
      for housework"). `warrant` follows "had no fear of sorcery, since" ("their housework paid for any sin in
      advance"). `stake` is a past-tense sentence, with no full stop, on what the teaching means to `helper`.
  - id: wives-besets
    label: torments
    means: >-
      B has demanded a public hearing, at which he will show `proof` and name its owner. A leads a cult, with
      `favoured` and `helper` in it, that works sorcery through housework and torments B to make him give it up. The
      Steward, through fear or sorcery, keeps putting the hearing off. B can walk and talk but is not listened to, may
      be unable to sleep, and still has a house and `proof`. Nobody is possessed. `husband` is free, and does not know
      the truth. The town knows of the cult. `band` is a plural name ("the New Brooms"). `torment` follows "weeks of"
      ("sleepless nights").
