# Edit, reorder, add or drop chapters, or edit the files that they name. Then: townforge book book.yaml
format: 1
kind: book
title: Three Towns
seed: lantern
rules: true
npcs: spares/npcs.yaml
chapters:
- town: towns/nebo-butte/town.yaml
  encounter: encounters/nebo-butte/encounter.yaml
  road: >-
    Crows pass the travellers on from one field to the next, all the way to Nebo Butte. On the first night
    out, ask each player who came to see their character off, and who stayed away.
  questions:
  - >-
    If Uriah Conover had confessed in the first hour, would you have judged differently?
  - What would Festus Ludlow have done with your authority for a day?
  - Which did more harm in Nebo Butte, the wrong itself or the hiding of it?
  - Which of your companions surprised you?
  - What will you do sooner in the next town?
- town: towns/hebron-grove/town.yaml
  encounter: encounters/hebron-grove/encounter.yaml
  journey: Five days, if the weather holds
  road: >-
    Every rise shows another valley cut into fields, and a cart too far off to hail. A runaway apprentice begs
    them to say that they have not seen him. His master, an hour behind, is lame, anxious and carrying the
    young man's coat.
  questions:
  - What will Herman Yates say about you in ten years?
  - What has Solomon Jarvis learned from watching you?
  - Where will the followers sit when Hebron Grove next gathers to pray?
  - >-
    What did you do in Hebron Grove that you will leave out when you tell it at home?
  - If the next town has heard about Hebron Grove, what do you hope that it heard?
- town: towns/rachels-portion/town.yaml
  encounter: encounters/rachels-portion/encounter.yaml
  journey: Three days, or two over the ridge
  road: >-
    The road drops into a sheltered valley, where the trees stand in rows and each trunk is limed white. A
    family passes the other way with everything they own on one cart. They will say only that they have no
    complaint against anybody in Rachel's Portion.
  questions:
  - Was there a moment when you liked Lucy Hopkins? What did you do about it?
  - >-
    Who in Rachel's Portion will miss Aurora Pickering longest? What did you say to them?
  - Can Rachel's Portion still be one town? Who will have to leave?
  - When were you most certain? Are you still?
  - The road ends here. Which of you would set out on it again?
