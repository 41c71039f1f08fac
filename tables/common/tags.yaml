# Hard subjects. A row tagged with one is listed on the GM's handout and left out by --avoid.
topics:
  - {id: adultery, text: adultery}
  - {id: animal-harm, text: harm to animals}
  - {id: bigotry, text: persecution of outsiders}
  - {id: captivity, text: a person held captive}
  - {id: child-death, text: a child's death}
  - {id: child-harm, text: a child hurt or in danger}
  - {id: childbirth, text: pregnancy and childbirth}
  - {id: corpses, text: graves and bodies disturbed}
  - {id: domestic-violence, text: violence at home}
  - {id: drink, text: drink and laudanum}
  - {id: drowning, text: drowning}
  - {id: fire, text: fire and burns}
  - {id: hanging, text: hanging}
  - {id: illness, text: serious illness}
  - {id: maiming, text: maiming}
  - {id: plural-marriage, text: plural marriage}
  - {id: self-harm, text: self-harm}
  - {id: starvation, text: starvation}
  - {id: suicide, text: suicide}
  - {id: whipping, text: a whipping}

# What a beat is an example of: where a pride starts, which sin it is, what the demons are after.
themes:
  - {id: stewardship, text: pride in stewardship}
  - {id: roles, text: pride in one's place}
  - {id: love, text: pride in love and marriage}
  - {id: plural-marriage, text: pride in plural marriage}
  - {id: money, text: pride in money}
  - {id: violence, text: the sin of violence}
  - {id: betrayal, text: the sin of betrayal}
  - {id: deceit, text: the sin of deceit}
  - {id: disunity, text: the sin of disunity}
  - {id: apostasy, text: the sin of apostasy}
  - {id: worldliness, text: the sin of worldliness}
  - {id: faithlessness, text: the sin of faithlessness}
  - {id: blasphemy, text: the sin of blasphemy}
  - {id: isolate, text: demons cut the town off}
  - {id: endanger, text: demons threaten its survival}
  - {id: worsen, text: demons worsen the injustice}
  - {id: prosper, text: demons prosper the sinner}
  - {id: oppress, text: demons oppress the faithful}

# Verdicts that players reach, which a beat can put under strain.
judgments:
  - {id: second-chance, text: Everyone deserves a second chance.}
  - {id: truth, text: The truth must always be told.}
  - {id: family, text: Family comes first.}
  - {id: law, text: The law is the same for everyone.}
  - {id: obedience, text: Those set over us are to be obeyed.}
  - {id: promises, text: A promise must be kept.}
  - {id: need, text: Need excuses a wrong.}
  - {id: intent, text: It is what a person meant that counts.}
  - {id: greater-good, text: One may suffer so that the town is saved.}
  - {id: love, text: Love is never a sin.}
  - {id: property, text: What you earned is yours.}
  - {id: victims, text: The one who was wronged is in the right.}
  - {id: blood, text: Whoever sheds blood must pay in kind.}
  - {id: comfort, text: A belief that comforts does no harm.}
