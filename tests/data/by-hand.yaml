name: Candle Creek
summary: Nine families and one mill.
people:
  amos: {name: Amos Pruitt, age: 58, pronouns: he, trade: miller, wants: To be thanked.}
  Keziah:
    name: Keziah Lund
    pronouns: she/her
    hides: $keziah.they [has|have] not slept.
  No:
    parents: keziah
ties:
  - {from: amos, to: keziah, kind: squeezes}
troubles:
  - stages:
      - stage: Pride
        text: $amos.full fed the town, and wants $keziah to kneel for it.
        shows: $no eats bran.
    if nobody comes: The mill burns.
