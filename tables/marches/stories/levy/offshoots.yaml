facts:
  - id: levy-lampoons
    label: mocks in song
    secret: false
    means: A is a fiddler, and has put B into a mocking song for refusing to join in it.
  - id: levy-shrouds
    label: keeps in mourning
    secret: false
    means: A lost a son in an old levy, and keeps his betrothed, B, in mourning as an example to the village.
  - id: levy-belittles
    label: passes off as simple
    means: A swore that B, a younger sibling, is simple, to keep B out of the levy, and makes B keep up the act.

offshoots:
  - id: levy-ballad
    rung: pride
    themes: [roles]
    tests: [truth, victims]
    beside: patron levy-sent soldier
    cast:
      fiddler: {age: [30, 58], status: single, alone: true, trade: fiddler}
      potter: {age: [32, 60], status: widowed, alone: true, unlike: fiddler, trade: potter}
    gist: >-
      The fiddler, $fiddler, made a song about how $patron sent $soldier to the war, and grew proud of being the
      village's conscience. The potter, $potter, would not sing it, and was given a verse.
    text: >-
      After $patron sent $soldier to the war, the fiddler, $fiddler.full, made a rude song about it, and was stood
      drinks for the first time in years. $fiddler.they came to think of $fiddler.themself as the conscience of $town.
      One night the potter, $potter.full, who had borrowed the price of a kiln from $patron, would not join in the
      chorus.
    shows: >-
      $fiddler added a verse about "Lickspittle $potter", and it is now the favourite. People who never dared say a
      word to $patron sing it under the potter's window, and buy their pots elsewhere.
    crossing: >-
      If $visitors find that $patron wronged $soldier, the fiddler will claim that every verse is proved. If they do
      not, $potter will call the whole song a slander.
    leaves: [fiddler levy-lampoons potter]
    ties: [potter owes patron]
    people:
      fiddler:
        wants: $potter made to stand up in $alehouse and sing the whole song.
        hides: $fiddler.they never once dared to sing the song in $patron's hearing.
        excuse: Nobody else in the village had said a word about the levy.
      potter:
        wants: The verse about $potter.them forbidden.
        hides: $potter.they [agrees|agree] with the rest of the song, and [hums|hum] it at the wheel.
    clues:
      - at: At the pottery
        find: >-
          A year's pots stand unsold, and "Lickspittle" is chalked on the door. Inside hangs the tally of what is
          still owed on the kiln.
      - at: At $alehouse
        find: >-
          The regulars admit that half of them used to mumble the chorus too. They have sung up since $potter got a
          verse.
      - at: In the fiddle case
        find: There are verses ready on three more neighbours, each of whom has lately refused $fiddler a drink.
    rumours:
      - true: The fiddler has more verses ready.
      - false: The potter is paid to report who sings.
    demons: want the village to punish whoever is easiest. They want $visitors to join in the chorus.
    questions:
      - Is it cowardice to keep quiet when you owe money?

  - id: levy-ballad-sin
    rung: sin
    themes: [violence, worsen]
    because: fiddler levy-lampoons potter
    gist: To stop the song, $potter stole the fiddle and destroyed it. Now the pots sing the verse.
    text: >-
      $potter could bear the loss of trade, but not the singing under the window. One night, while its owner slept at
      $alehouse, $potter.they took the fiddle, stamped on it, and hid the pieces in the clay pit. It was all that
      $fiddler had to live by.
    shows: >-
      Since then every pot that $potter ever made has sung the verse when it is filled. People are smashing them in
      the street. $fiddler has taken to begging.
    looming: To stop the song, $potter steals the fiddle and stamps it to pieces.
    aftermath: >-
      $fiddler, with no fiddle and nothing else to do, makes eleven more verses. $potter leaves $town by night with a
      handcart, and finds that they are already known in the next village.
    ties: [potter wronged fiddler]
    people:
      fiddler:
        wants: $potter made to pay for a new fiddle, as the only person with a reason to take the old one.
        hides: $fiddler.they had been growing ashamed of the verse, and could not give up the applause.
      potter:
        wants: $fiddler sent out of $town, song and all.
        hides: $potter.they [has|have] been leaving bread where $fiddler will find it.
        excuse: $potter.they had gone to $fiddler twice, and asked politely.
    clues:
      - at: In the clay pit behind the pottery
        find: The pieces of a fiddle have been pushed into the bank. A clog print on its belly matches $potter's.
      - at: At $alehouse
        find: There are clay fingermarks on the peg where the fiddle hung while its owner slept.
      - at: In any kitchen
        find: The pots sing only the potter's verse, and end with a noise like breaking wood.
    rumours:
      - true: The potter was seen in the clay pit on the night the fiddle went.
      - false: The fiddler pawned it, and is ashamed to say.
    demons: want neither of them able to earn a living. They want $visitors to find it funny.
    questions:
      - Which is worth more, a fiddle or a good name?

  - id: levy-weeds
    rung: pride
    themes: [love]
    tests: [family, promises]
    beside: patron levy-sent soldier
    cast:
      baker: {age: [56, 68], pronouns: he, status: widowed, trade: baker}
      relict: {age: [30, 35], pronouns: she, status: single, lives_with: baker, trade: former washerwoman}
    gist: >-
      When $patron's family escaped the levy, the baker, $baker, grew proud of having lost a son to an earlier one. He
      has put the son's betrothed, $relict, back into mourning for good.
    text: >-
      When $patron sent $soldier to the war to spare $patron.their own family, the baker, $baker.full, took it as an
      insult. He had let his own son, Dickon, go with an earlier levy, ten years ago, and lost him. He resolved that
      the village should be reminded of that sacrifice every day. His son's betrothed, $relict.full, lives under his
      roof and has nowhere else to go.
    shows: >-
      $baker put her back into black, and made her give up doing $patron's washing, which was her only wage. She sits
      veiled in the bakehouse window, beside the dead man's boots. He has turned away two suitors.
    crossing: >-
      $baker is waiting to hear what $visitors say of $patron. If a parent may keep a child from the war, then he gave
      up his son for nothing, and he will hold on to $relict the harder.
    leaves: [baker levy-shrouds relict]
    ties: [patron employs relict]
    people:
      baker:
        wants: $relict made to vow that she will never marry.
        hides: His son begged to be bought out of the levy, and he had the money.
        excuse: He has fed and housed $relict for ten years, and nobody else remembers his son at all.
      relict:
        wants: Her mourning declared over, in front of $baker.
        hides: She was betrothed for five weeks, and cannot remember the face.
    clues:
      - at: In the bakehouse
        find: >-
          A coloured dress is locked in the flour chest. The neighbours say that $relict had been out of black for
          years, until $baker put her back into it.
      - at: From the customers
        find: $baker lifts the veil to show them that she has been crying. She keeps an onion in her lap.
      - at: In the dead man's boots
        find: A purse holds the exact price of a substitute, in coins ten years old.
    rumours:
      - true: The woman in the baker's window has had two offers of marriage.
      - false: The woman in the baker's window took a vow to mourn for life.
    demons: want grief kept up as a show. They want $visitors to praise $relict's constancy.
    questions:
      - How long do the living belong to the dead?

  - id: levy-weeds-sin
    rung: sin
    themes: [deceit, worsen]
    because: baker levy-shrouds relict
    gist: >-
      To get free, $relict whispered down the bakehouse flue in the voice of the dead son. Now the oven talks by
      itself, and $baker will not light it.
    text: >-
      $relict saw that $baker would release her for nobody but his son. So one night she climbed on to the bakehouse
      roof and whispered down the flue, as gruffly as she could, "Father, let her go."
    shows: >-
      The oven has gone on whispering without her, and now it says, "Keep her." $baker sits with his head inside,
      listening, and will not light it. There has been no bread from him for a fortnight.
    looming: >-
      To get free, $relict whispers down the bakehouse flue in the dead son's voice, and the oven goes on talking
      without her.
    aftermath: >-
      $baker stops eating, so as not to miss a word from the oven. He dies with his head on the cold bricks, and
      leaves $relict the bakehouse, on condition that she stays in black.
    ties: [relict deceives baker]
    people:
      baker:
        wants: $visitors to hear the oven, and declare that $relict must obey it and stay.
        hides: His son begged to be bought out of the levy, and he is listening for a word of forgiveness.
      relict:
        wants: The oven lit tonight, whatever is in it.
        hides: She spoke down the flue only once, and is terrified of whatever has been speaking since.
        excuse: She had asked him in her own voice for four years.
    clues:
      - at: On the bakehouse roof
        find: A scrap of black veil is caught on the flue, and there are small knee prints in the moss.
      - at: From $baker
        find: >-
          On the first night the voice called him "Father", and had a cold. His son always said "Da", and $relict had
          a cold that week.
      - at: At the oven
        find: The voice cannot give the dead man's name. It only repeats what $baker has just been thinking aloud.
    rumours:
      - true: Somebody in black was seen on the bakehouse roof.
      - false: The baker's son is alive, and living in the chimney.
    demons: want $baker to prefer the dead to the living. They want $visitors to vouch for the voice.
    questions:
      - Is it crueller to tell him or to let him listen?

  - id: levy-simpleton
    rung: pride
    themes: [stewardship]
    tests: [law, family]
    beside: patron levy-sent soldier
    cast:
      saddler: {age: [32, 40], status: single, trade: saddler}
      ninny:
        {is: sibling of saddler, age: [21, 25], status: single, lives_with: saddler, unlike: saddler,
         trade: goose keeper}
    gist: >-
      Seeing $patron's family escape the levy, the saddler, $saddler, swore that $saddler.their $ninny.sibling $ninny
      had lost $ninny.their wits, in case there should be another. $ninny has had to act the fool for four years.
    text: >-
      When $patron sent $soldier to the war, the saddler, $saddler.full, who mended $patron's harness, thought it
      clumsily done. $saddler.they could keep $saddler.their own family out of any future levy with no harm to anyone.
      So $saddler.they swore that $saddler.their clever young $ninny.sibling, $ninny, had been kicked by a horse and
      left simple. The whole village believes it, and $saddler has never been so pleased with anything.
    shows: >-
      $ninny has had to gape and dribble for four years. $ninny.they cannot marry, own a penny or be spoken to
      sensibly, and [is|are] put to minding geese. $saddler will not hear of a recovery.
    crossing: >-
      Whatever penalty $visitors name for keeping kin from the levy will fall on $saddler too, on the day that $ninny
      speaks a sensible word.
    leaves: [saddler levy-belittles ninny]
    ties: [patron employs saddler]
    people:
      saddler:
        wants: $visitors to put their names to a paper saying that $ninny is incurable.
        hides: $saddler.they [dreads|dread] the empty house more than the levy.
        excuse: $saddler.they brought $ninny up, and the next levy might come any day.
      ninny:
        wants: $visitors to pretend to cure $ninny.them, in public.
        hides: $ninny.they [has|have] begun to gape when nobody is looking, and it frightens $ninny.them.
    clues:
      - at: In the saddler's shop
        find: The accounts are beautifully kept, in $ninny's writing, up to yesterday. $saddler cannot add.
      - at: Under $ninny's cap
        find: The scar from the horse's kick is drawn in walnut juice, and comes off on a wet thumb.
      - at: By the goose pond
        find: A hard game of merels is scratched in the mud. $ninny is playing both sides.
    rumours:
      - true: Nobody saw the horse kick the saddler's $ninny.sibling.
      - false: The goose keeper understands the speech of birds.
    demons: >-
      want $ninny to become what $ninny.they [pretends|pretend] to be. They want $visitors to speak slowly and kindly.
    questions:
      - How much of a life may you take in order to save it?

  - id: levy-simpleton-sin
    rung: sin
    themes: [deceit, oppress]
    because: saddler levy-belittles ninny
    gist: >-
      Since nobody hides anything from a fool, $ninny has been robbing the neighbours to pay for running away. Those
      who were robbed are losing their own wits.
    text: >-
      $ninny saw that $saddler would never let $ninny.them recover, and resolved to run away. That needs money, which
      a fool may not earn. But nobody troubles to hide a purse from a fool, and $ninny has robbed five houses where
      $ninny.they [was|were] given cake.
    shows: >-
      The people who were robbed are turning simple in earnest. One has forgotten how to lace a shoe, and another
      stands all day by the pond with his mouth open.
    looming: To pay for running away, $ninny begins robbing the neighbours, who never hide anything from a fool.
    aftermath: >-
      The stolen purses are traced to the saddler's household. Nobody will believe it of a simpleton, so $saddler is
      pilloried for the thefts. $ninny shouts the truth in good plain words, and is given a cake.
    ties: [ninny deceives saddler]
    people:
      saddler:
        wants: $ninny ordered to stay indoors, for $ninny.their own safety.
        hides: $saddler.they [has|have] guessed who the thief is, and cannot say so without owning up to the false oath.
      ninny:
        wants: To leave with $visitors, as a servant, with no search of $ninny.their bundle.
        hides: $ninny.they [has|have] seen what is happening to the neighbours, and [needs|need] only one more purse.
        excuse: $ninny.they [has|have] written down every penny, and [means|mean] to send it back.
    clues:
      - at: In the goose house
        find: Five purses are hidden in the straw, each neatly labelled in $ninny's writing with the sum to be repaid.
      - at: From the robbed households
        find: No stranger came near. There was nobody in the kitchen all day, they say, but poor $ninny.
      - at: In $ninny's bundle
        find: There is a map of the road to the coast, with the cost of each night's lodging worked out.
    rumours:
      - true: Only the people who were robbed have gone simple.
      - false: Simpleness is catching, and is spread by geese.
    demons: want the kindest neighbours to suffer most. They want $visitors to overlook the fool.
    questions:
      - Can somebody who is allowed no rights be held to account?
