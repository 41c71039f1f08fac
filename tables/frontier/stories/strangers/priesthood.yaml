beats:
  - id: strangers-furrow
    rung: priesthood
    topics: [bigotry, starvation, child-harm]
    because: culprit strangers-persuades settler
    places:
      line: {name: the furrow, kind: field}
    details:
      band: the Furrow Keepers
      wall: the furrow
      sister: Lisbet
      plough: [the town's first plough, a broken wagon tongue, an old ploughshare]
      entry: they pass seven wagons full of hungry people, and cross a furrow in the road that nobody else can
    cult: {name: the Furrow Keepers, sorcerer: settler, members: [culprit, zealot]}
    gist: >-
      To keep out a second party of newcomers, $culprit's believers ploughed a line round the town that nobody can
      cross. $stranger's sister $sister was among those left hungry outside it.
    text: >-
      Word came that a second party, with $stranger's sister $sister in it, was on the road to join $folk. $culprit
      warned that $threat. So the believers harnessed themselves to $plough, with $zealot in the lead, and $settler
      drove them round the town by night, calling on any power that would listen to keep it as it was. They call
      themselves $band, and plough the line afresh every night.
    shows: >-
      Whoever steps over $wall, from either side, ends up stepping back, and thrown bread returns to the hand. Only
      $visitors and the birds can cross. The second party's seven wagons are stranded outside, with hungry children
      aboard and too little food to turn back. The believers hoped that shutting the town would also end $curse, but
      it has not.
    looming: >-
      More newcomers draw near in wagons, $stranger's sister $sister among them. $culprit warns that $threat. So the
      believers turn to sorcery, and every night they plough a line round the town that nobody can cross.
    aftermath: >-
      The travellers and their children go hungry a yard outside the line, and $sister starves to death. Hoping to
      break the spell, $kin kills $settler, who drives the plough, but the other believers finish the round.
    arrival: >-
      seven wagons are drawn up at a scratch in the ground. A hungry boy steps over it, finds himself walking back,
      and tries again. A yard off, on the town side, somebody is holding out a loaf. The riders cross without feeling
      a thing.
    leaves: [culprit strangers-shuts stranger]
    ties: [sheriff fears zealot]
    people:
      culprit:
        wants: $visitors to lead the stranded wagons away to some other branch.
        hides: >-
          $culprit.they made sure that $camp lay inside the line, for fear of $stranger loose in the world and
          talking.
      settler:
        wants: $keep, whatever is done about the wagons.
        hides: >-
          $settler.they [walks|walk] out at dusk to look at the wagons, which are very like the one that $settler.they
          came in.
      stranger:
        wants: $visitors, who alone can cross the line, to carry food to the wagons tonight.
        hides: $stranger.they [has|have] thought of threatening to expose $culprit unless a gap is made.
      kin:
        wants: Tonight's ploughing stopped by force, so that the wagons can come in.
        hides: $kin.they [has|have] tunnelled under the line, and came up in the same hole.
      zealot:
        wants: Tonight's line drawn so as to shut out three households that doubt the teaching.
        hides: $zealot.their shoulders are raw from the harness, and $zealot.they [has|have] never been so happy.
      steward:
        wants: $remedy, since that much at least can be put right tonight.
        hides: $steward.they lent the believers their harness, and took care not to ask what it was for.
      sheriff:
        wants: Help in filling in the furrow, beginning now.
        hides: $sheriff.they [has|have] already tried it alone, and the furrow only got deeper.
    bystanders:
      - A message carried out to $self.their sister in the next branch, who will think $self.them dead.
      - A promise that the next furrow will not leave $self.their house outside.
    clues:
      - at: Along $wall
        find: >-
          There are no hoof marks, only the believers' boots. $settler's prints come behind, where the driver would
          walk.
      - at: Near $camp
        find: >-
          The furrow heads as if to shut the first newcomers out too, then swerves to keep them in. The believers say
          that $culprit insisted on keeping $stranger in town.
      - at: At dusk
        find: >-
          The furrow has begun to crumble, and a fingertip can be pushed over it. Then the believers come with the
          harness.
      - at: From $sister, at the wagons
        find: >-
          She gives her ration to the children, and begs $visitors not to tell $stranger. She has noticed that
          $culprit never looks $stranger in the face.
    rumours:
      - true: The believers go out every night, and come home with harness sores.
      - false: The people in the wagons have cholera, and know it.
      - false: The line can be crossed backward, with your shoes on the wrong feet.
    letter:
      from: stranger
      says: >-
        I am sending this by pigeon, since nothing on legs can leave this town. My sister is four feet outside it and
        I cannot hand her a crust. We talk a good deal. She has begun to tell me who is to have her things.
    demons: >-
      want the ring drawn in until it holds one house. They want $visitors to carry just enough bread to make it
      bearable.
    questions:
      - Has a town the right to say that it is full?
      - If $visitors alone can feed the wagons, how long must they stay?

  - id: strangers-name-taken-in
    rung: priesthood
    topics: [bigotry, starvation]
    because: culprit strangers-persuades settler
    places:
      pit: {name: the signpost's grave, kind: graves}
    details:
      band: the Unlisted
      wall: the veil
      sister: Letty
      shroud: [a christening gown, a tablecloth, the first wagon cover]
      entry: they pass some hungry people camped in the road, who cannot see the town in front of them
    cult: {name: the Unlisted, sorcerer: culprit, members: [settler, zealot]}
    gist: >-
      To keep out a second party of newcomers, $culprit's believers buried the town's signpost, and now no outsider
      can see the place. $stranger's sister $sister was among those left hungry just outside.
    text: >-
      Word came that a second party, with $stranger's sister $sister in it, was on the road to join $folk. $culprit
      warned that $threat. So the believers set out to make the town dead to the world. $settler took down its old
      signpost, $zealot wrapped it in $shroud and buried it, and $culprit read the funeral service. They call
      themselves $band, and repeat the service at the grave every night.
    shows: >-
      Since the funeral, a veil has hidden the town. Those inside can see and hear out, but outsiders find only empty
      country. Whoever walks into the veil, from either side, is turned round. Thrown food comes back. The veil has no
      effect on birds, or on $visitors. The second party's wagons have halted where the town should be, with no food
      to go further. The believers hoped that shutting the town would also end $curse, but it has not.
    looming: >-
      More newcomers draw near in wagons, $stranger's sister $sister among them. $culprit warns that $threat. So the
      believers hold a funeral for the town's signpost, and by that sorcery hide the place from every outsider.
    aftermath: >-
      The travellers begin to starve at the end of a street that they cannot see. To save $sister, $stranger starts
      digging up the signpost, and $zealot, who guards its grave, strikes $stranger.them dead. Next year the road is
      moved.
    arrival: >-
      some hungry people camped in the road beg to know if there is a town anywhere near. It is right behind them. At
      the end of its street a $stranger.person is shouting "$sister!" at the campers, and not one of them looks round.
    leaves: [culprit strangers-shuts stranger]
    ties: [steward fears culprit]
    people:
      culprit:
        wants: $visitors to strike $town from their route, and never speak of it.
        hides: $culprit.they [dreads|dread] $sister most, as the one person whom $stranger might tell about $deed.
      settler:
        wants: $keep, whatever is done about the wagons.
        hides: $settler.they carved that signpost in the first year, and wept real tears at its funeral.
      stranger:
        wants: $visitors to take food out to $stranger.their sister $sister tonight, with word that the town is real.
        hides: >-
          $stranger.they wrote the letter that brought $sister here, and [has|have] had to stand unseen and hear it
          cursed.
      kin:
        wants: The signpost dug up and put back, whoever stands in the way.
        hides: $kin.they [has|have] tried twice to dig up the signpost, and been beaten off by the believers.
      zealot:
        wants: An oath from $visitors to stay for good, now that they know the way.
        hides: $zealot.they [means|mean] to stop $visitors leaving, if need be by laming their horses.
      steward:
        wants: $remedy, since that much at least can be put right tonight.
        hides: $steward.they gave the believers leave to dig a grave, and took care not to ask what it was for.
      sheriff:
        wants: A call for help carried out to $law.
        hides: $sheriff.they half [hopes|hope] that no help comes, being wanted outside for an old offence.
    bystanders:
      - Word carried to $self.their brother, who rode up to visit, saw nothing, and went home.
      - The town left hidden. For the first time in years, $self.their creditors cannot find $self.them.
    clues:
      - at: Behind $graveyard
        find: >-
          The signpost's grave is nine feet long and one foot wide. With an ear to it, one can hear the signpost
          saying the town's name over and over.
      - at: At the grave, after dark
        find: >-
          The believers stand round in black while $culprit reads the service. Whenever the reading falters, the
          people in the road look up, as if they had glimpsed a roof.
      - at: From the believers
        find: >-
          $culprit was desperate to hide the town before $sister came, and kept asking whether $stranger had any
          secrets from a sister.
      - at: From $sister, at the wagons
        find: >-
          She begs food for the children, and shows $stranger's last letter. It says, "I have a thing to tell you
          about one of our neighbours, that I dare not write."
    rumours:
      - true: There has been a funeral here, and nobody is missing.
      - false: The people camped in the road are ghosts of some party that died there.
      - false: The rest of the world has ended, and only this place was spared.
    letter:
      from: steward
      says: >-
        I am sending this by pigeon. Our town can no longer be seen from outside, and there are people starving on the
        doorstep. Follow the road until you find their wagons. We are just behind them.
    demons: want $town forgotten by the world. They want $visitors to feel that there is no hurry to leave.
    questions:
      - May people who only want to be left alone insist on it?
      - Do the people at the wagons have a claim on a town that never asked for them?

  - id: strangers-first-winter
    rung: priesthood
    topics: [bigotry, starvation]
    because: culprit strangers-persuades settler
    details:
      band: the Winterers
      wall: the ring of snow
      sister: Marta
      relic: [a harness strap, a boot sole, a strip of rawhide]
      entry: they pass some wagons drifted to the hubs, and a wall of blowing snow draws back to let them through
    cult: {name: the Winterers, sorcerer: zealot, members: [culprit, settler]}
    gist: >-
      To keep out a second party of newcomers, $culprit's believers called back the snows of the first winter, and a
      blizzard now rings the town. $stranger's sister $sister was among those left hungry outside.
    text: >-
      Word came that a second party, with $stranger's sister $sister in it, was on the road to join $folk. $culprit
      warned that $threat. $settler recalled that in the first winter no wagon had got through for five months, and
      brought out $relic that the settlers had boiled for soup. $zealot boiled it again, praying to that winter to
      come back. The believers, who call themselves $band, drink the broth every night.
    shows: >-
      The town has its usual weather, but round it stands a ring of snow, a blizzard that parts for $visitors and
      nobody else. The second party's wagons are drifted in on its far side, within earshot. The wind drives back
      anyone who leaves them, and their food is nearly gone. The believers hoped that shutting the town would also end
      $curse, but it has not.
    looming: >-
      More newcomers draw near in wagons, $stranger's sister $sister among them. $culprit warns that $threat. So the
      believers turn to sorcery, and ring the town with a blizzard from its first winter, when no wagon got through.
    aftermath: >-
      $sister starves to death in a snowbound wagon, within earshot of the street. $settler remarks that the first
      settlers bore worse, and $stranger kills $settler.them for it. The snow goes on falling.
    arrival: >-
      the road runs into a wall of blowing snow with an edge like a cut loaf. Wagons are stuck in it to the hubs, and
      a woman is scraping out an empty barrel. The snow draws back from the horses, and beyond it is a quiet street.
    leaves: [culprit strangers-shuts stranger]
    ties: [zealot uses settler]
    people:
      culprit:
        wants: The people in the wagons dug out and sent back the way they came.
        hides: >-
          $culprit.they can hear the people at the wagons crying at night, and [knows|know] that this is worse than
          $doing.
      settler:
        wants: $keep, since the first settlers bore far worse.
        hides: >-
          $settler.they can hear the dead of the first winter talking in the blizzard, and [does|do] not want it to
          end.
      stranger:
        wants: $visitors to carry food and firewood through the snow to the wagons tonight.
        hides: $stranger.they wrote the letter that persuaded $sister to come.
      kin:
        wants: The believers' soup kettle overturned before they can drink tonight.
        hides: $kin.they once put out the fire under the believers' kettle, and the wind dropped for an hour.
      zealot:
        wants: $visitors to share the broth tonight, and so bless the snow.
        hides: $zealot.they [has|have] not felt warm since the first boiling, and two fingers have gone white.
      steward:
        wants: $remedy, since that much at least can be put right tonight.
        hides: $steward.they [has|have] drunk the broth once, for fear of offending the believers.
      sheriff:
        wants: Help in arresting $zealot, who boils the broth.
        hides: $sheriff.they tried to lead a rescue on a rope, and [was|were] the first to turn back.
    bystanders:
      - Word carried out to $self.their cousin, who was away when the snow came and cannot get home.
      - $self.their blankets taken to the wagons, without the believers knowing.
    clues:
      - at: At $zealot.home
        find: >-
          In a big kettle lies $relic. Frost spreads from the hearth, even with the fire lit, and runs out under the
          door toward the blizzard.
      - at: At the believers' supper
        find: $culprit says a grace against strangers, and $zealot ladles. As they drink, the wind outside rises.
      - at: In $settler's diary of the first winter
        find: The weather in the ring follows it day by day. By the diary, the first death from hunger is two days off.
      - at: From $sister, at the wagons
        find: >-
          She gives her ration to the children, and can hardly stand. She wants the town told that they ask only to
          camp, and will work for their bread.
    rumours:
      - true: The storm slackens toward evening, and picks up again after supper.
      - false: The newcomers brought the weather with them.
      - false: The wagons are empty, and the crying is only wind.
    letter:
      from: sheriff
      says: >-
        I am sending this by pigeon, and hope that it flies high enough. We have a blizzard on all four sides, and it
        does not move. There are people stuck in it. Bring blankets, whatever the weather is where you are.
    demons: >-
      want the first winter played through to its last page. They want $visitors to agree that belonging must be
      earned.
    questions:
      - Must belonging be earned by suffering?
      - >-
        Who answers for the snow: the one who warned, the one who remembered or the one who prayed?

  - id: strangers-coats-on-poles
    rung: priesthood
    topics: [bigotry, starvation]
    because: culprit strangers-persuades settler
    places:
      pickets: {name: the line of coats, kind: road}
    details:
      band: the Night Watch
      wall: the line of coats
      sister: Hetty
      stuffing: [bed straw, thistles, leaves from the old hymn books]
      entry: they pass some wagons full of hungry people, and a line of scarecrows salutes them through
    cult: {name: the Night Watch, sorcerer: culprit, members: [settler, zealot]}
    gist: >-
      To keep out a second party of newcomers, $culprit's believers ringed the town with living scarecrows, dressed in
      the coats of its dead. $stranger's sister $sister was among those left hungry outside.
    text: >-
      A second party, with $stranger's sister $sister in it, drew near to join $folk. $culprit warned that $threat.
      Sentries were posted to turn them away, but kept taking pity. $settler said that the first settlers would have
      stood firm, and brought out the coats of the dead. $zealot set them on poles, stuffed with $stuffing, and
      $culprit woke them by calling on any power that would listen. The believers, now called $band, drill them every
      night.
    shows: >-
      The line of coats rings the town, and flings back people and parcels alike. It takes $visitors for officers and
      lets them through, but obeys only the believers. The second party's wagons are stranded outside, with too little
      food to turn back. The believers hoped that shutting the town would also end $curse, but it has not.
    looming: >-
      More newcomers draw near in wagons, $stranger's sister $sister among them. $culprit warns that $threat. Sentries
      are posted, but keep taking pity. So the believers replace them with scarecrows, dressed in the coats of the
      town's dead and woken by sorcery.
    aftermath: >-
      The travellers starve outside, and $sister is the first to die. Afraid that grief will make $stranger tell the
      truth about $deed, $culprit lets one scarecrow off its pole by night. $stranger is found strangled, in the
      sleeves of a good Sabbath coat.
    arrival: >-
      scarecrows in old-fashioned coats stand guard right round the town. Some hungry families sit by their wagons,
      well back. As the riders go through there is a creak, and every scarecrow salutes.
    leaves: [culprit strangers-shuts stranger]
    ties: [sheriff defers culprit]
    people:
      culprit:
        wants: The people in the wagons told by $visitors that they will never be let in.
        hides: >-
          $culprit.they [has|have] given the coats one private order: to watch $stranger, who knows too much.
      settler:
        wants: $keep, as the town's dead would surely have wished.
        hides: >-
          $settler.they [has|have] found blood on the cuffs of one coat, which belonged to the kindest friend
          $settler.they ever had.
      stranger:
        wants: $visitors to carry flour past the coats to the wagons tonight.
        hides: $stranger.they [has|have] thought of threatening to expose $culprit unless the coats stand aside.
      kin:
        wants: The whole line of coats pulled down tonight, so that the wagons can come in.
        hides: $kin.they [has|have] tried to pass three times, and [is|are] hiding two broken ribs from $stranger.
      zealot:
        wants: $visitors to give up their own coats, to strengthen the guard.
        hides: $zealot.they [has|have] begun looking at the old and sick, and thinking what good coats they have.
      steward:
        wants: $remedy, since that much at least can be put right tonight.
        hides: $steward.they blessed the coats, having been told that they were a memorial.
      sheriff:
        wants: $culprit arrested by $visitors, whom the coats will not attack.
        hides: $sheriff.they [was|were] one of the sentries who took pity, and gave the wagons a ham.
    bystanders:
      - A dead relative's coat taken off its pole and decently buried.
      - An escort past the coats, to visit a sick mother in the next branch.
    clues:
      - at: In the pocket of any of the coats
        find: >-
          There is a slip in $culprit's writing, with the words "Let nobody in to ask questions, and nobody out to
          answer them".
      - at: At the nightly drill
        find: >-
          The coats have slumped on their poles by dusk. They straighten one by one as the believers go down the line.
      - at: From the believers
        find: >-
          The coats turn their collars to follow $stranger wherever $stranger.they [walks|walk]. They began it after
          $culprit whispered to them alone.
      - at: From $sister, at the wagons
        find: >-
          She gives her ration to the children, and wants to plead with the believers face to face. $culprit came to
          the line once, only to ask what $stranger had written home.
    rumours:
      - true: The scarecrows will take orders from the believers, and from nobody else in town.
      - false: The first settlers have risen to save the town.
      - false: The coats cannot see you if you carry a crow.
    letter:
      from: kin
      says: >-
        I am sending this by pigeon. Our people are outside the town with nothing to eat, and we are kept from them by
        old clothes on poles. Do not laugh. I did, at first.
    demons: want all the coats facing inward. They want $visitors to return the salute.
    questions:
      - Who may speak for what the dead would have wanted?
      - What does it say of $visitors, that the coats take them for officers?
