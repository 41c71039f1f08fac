# What is asked about a rung of a town's trouble. The players say it, so it gives nothing away. The rung answers it.
encounter_questions:
  - {rung: pride, reward: information, text: "Someone in $town is being wronged. How did it begin?"}
  - {rung: pride, reward: peace, text: "Whose pride is $town paying for?"}
  - {rung: sin, reward: liberation, text: "What was done in $town, to bring this on it?"}
  - {rung: sin, reward: ward, text: "What sin has opened the door to $town, and whose is it?"}
  - {rung: doctrine, reward: prayer, text: "What has $town begun to believe, and why?"}
  - {rung: doctrine, reward: anointing, text: "Where did the strange worship in $town come from?"}
  - {rung: priesthood, reward: unhallowing, text: "What power is at work in $town, and who calls on it?"}
  - {rung: priesthood, reward: relic, text: "How did sorcery come to $town, and to what end?"}
  - {rung: murder, reward: information, text: "What is the worst that has been done in $town, and why?"}
  - {rung: murder, reward: peace, text: "What has hatred done in $town, and how did it come to that?"}
