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
    Droves have trodden the road so wide that it is hard to say when one has left it. On the first night out,
    ask each player who came to see their character off, and who stayed away.
  questions:
  - >-
    If Micah Conover had confessed in the first hour, would you have judged differently?
  - What would Festus Ludlow have done with your authority for a day?
  - Which did more harm in Nebo Butte, the wrong itself or the hiding of it?
  - Which of your companions surprised you?
  - What will you do sooner in the next town?
- town: towns/hebron-grove/town.yaml
  encounter: encounters/hebron-grove/encounter.yaml
  journey: Five days, if the weather holds
  road: >-
    The road runs dead straight between ditches, with ploughland to the sky on either hand. A boy steals a
    loaf from their packs in the night. His tracks lead to a camp where four smaller children are eating it.
  questions:
  - What will Sophronia Ladd say about you in ten years?
  - What has Japheth Jacoby learned from watching you?
  - >-
    Those who followed in Hebron Grove were given something that they lacked. What was it?
  - >-
    What did you do in Hebron Grove that you will leave out when you tell it at home?
  - If the next town has heard about Hebron Grove, what do you hope that it heard?
- town: towns/thistle-crossing/town.yaml
  encounter: encounters/thistle-crossing/encounter.yaml
  journey: Three days, or two over the ridge
  road: >-
    It is open grass the whole way, and the wind never drops enough for talk. A woman asks the Dogs to read
    her a letter from her son. It says that he is never coming home, and she is already smiling.
  questions:
  - Was there a moment when you liked Sidney Fessenden? What did you do about it?
  - Had you come a week sooner, would you have taken the side of Drusilla Vail?
  - >-
    Was your judgment in Thistle Crossing for the sake of the dead, the living or yourselves?
  - When were you most certain? Are you still?
  - Of everyone you judged on this road, whom would you ask to judge you?
