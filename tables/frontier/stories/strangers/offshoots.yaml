facts:
  - id: strangers-gives-away
    label: gave away the keepsakes of
    secret: false
    means: A, a dressmaker, gave the newcomers the clothes of her brother B's dead wife, and will not ask for them back.
  - id: strangers-demotes
    label: has put on wages
    secret: false
    means: A was born in the town, and has taken the name of B, her husband, off the shoe shop that they built together.
  - id: strangers-refuses
    label: will not pay out to
    secret: false
    means: A keeps the newcomers' common purse, and refuses his mother B the price of spectacles, lest he seem partial.

offshoots:
  - id: strangers-given-away
    rung: pride
    themes: [roles]
    tests: [property, intent]
    beside: settler strangers-excludes stranger
    cast:
      giver: {age: [42, 56], pronouns: she, status: single, trade: dressmaker}
      widower:
        is: sibling of giver
        age: [40, 58]
        pronouns: he
        status: widowed
        lives_with: giver
        trade: wheelwright
    gist: >-
      When $settler left the newcomers in want, the dressmaker, $giver, gave them the clothes of $giver.their
      $widower.sibling $widower's dead wife, without asking. $giver.they [is|are] too proud of the gift to undo it.
    text: >-
      $settler's treatment of the newcomers left them short of everything. $giver.full, who had done $settler's sewing
      for years, felt ashamed, and carried a trunk of good clothes down to them. They called $giver.them an angel,
      which nobody had before. The clothes had belonged to the dead wife of $giver.their $widower.sibling, $widower,
      who was not asked.
    shows: >-
      $widower keeps meeting $widower.their wife's dresses in the street. $widower.they [has|have] begged for just one
      back, the blue wedding dress. $giver says that an angel cannot go asking for things back.
    crossing: >-
      If $visitors better the newcomers' lot, the blue dress can be spared, and $giver will have no excuse left. If
      they do not, getting it back means taking it from a woman who has no other.
    leaves: [giver strangers-gives-away widower]
    ties: [settler employs giver]
    people:
      giver:
        wants: A ruling that a gift to the poor can never be asked back.
        hides: $giver.they had been longing for years to get that trunk out of the house.
        excuse: The clothes were feeding moths, and the newcomers were in rags.
      widower:
        wants: $giver sent to ask for the blue dress back, tonight.
        hides: $widower.they once followed the blue dress for half an hour, just to see it move.
    clues:
      - at: In the attic at $giver.home
        find: There is a clean oblong in the dust, where the trunk stood. $widower's chair is still drawn up to it.
      - at: From the newcomer who wears the blue dress
        find: She was told that it was $giver's own. She has no other.
      - at: In the dressmaker's shop
        find: $giver's own six dresses hang in the press. $giver.they did not give away any of them.
    rumours:
      - true: The dressmaker's great gift to the newcomers cost $giver.them nothing.
      - false: The wheelwright's dead wife has been seen walking.
    demons: want $widower to hate the sight of charity. They want $visitors to tell $widower.them that it is only cloth.
    questions:
      - Who has the better claim to a dead woman's clothes, the mourner or the cold?

  - id: strangers-given-away-sin
    rung: sin
    themes: [deceit, worsen]
    topics: [illness]
    because: giver strangers-gives-away widower
    gist: >-
      In revenge, $widower has been hiding $giver's own treasures, and telling $giver.them that $giver.they gave them
      away.
    text: >-
      $widower wanted $widower.their sister to learn how it felt. $widower.they hid $giver.their workbox, and when
      $giver.they missed it $widower.they said that $giver.they had given it to the poor, and must have forgotten. It
      went so well that $widower.they [has|have] done it eleven times.
    shows: >-
      $giver believed that $giver.their mind was going, and now it really is. $giver.they [loses|lose] a name or a
      street every day, and a dress has gone out with three sleeves.
    looming: >-
      To teach $giver.them how it feels, $widower hides $giver's own treasures, and tells $giver.them that $giver.they
      gave them away. Believing it, $giver.they [starts|start] to lose $giver.their wits in earnest.
    aftermath: >-
      In the end $giver's mind fails altogether, and $giver.they [shuts|shut] the shop. $widower puts everything back
      where it was, and $giver.they [does|do] not know whose it is.
    ties: [widower deceives giver]
    people:
      giver:
        wants: $giver.their shop signed over to $giver.their brother tonight, while $giver.they can still sign.
        hides: >-
          $giver.they [thinks|think] that it is a judgment on $giver.them for the trunk, and still cannot say sorry.
      widower:
        wants: $visitors to heal $giver's mind, without asking how the trouble began.
        hides: $widower.they meant to stop after the workbox, but $giver has been so much kinder since.
        excuse: $widower.they had asked for one dress out of a trunkful.
    clues:
      - at: In the loft of the wheelwright's shop
        find: $giver's workbox and ten other things are set out on a beam, carefully dusted.
      - at: From the newcomers
        find: They have had nothing from $giver since the trunk, and never saw any workbox.
      - at: In $giver's pocket
        find: >-
          $giver.they [keeps|keep] a list of the things that $giver.they [has|have] given away and forgotten. Beside
          each is "$widower says".
    rumours:
      - true: The dressmaker has started writing $giver.their own address on $giver.their cuff.
      - false: Madness runs in the dressmaker's family.
    demons: want $giver's mind lost for good. They want $visitors to take $giver.their brother's word.
    questions:
      - Does $widower's grief excuse any of it?

  - id: strangers-born-here
    rung: pride
    themes: [love]
    tests: [family, property]
    beside: settler strangers-excludes stranger
    cast:
      native: {age: [26, 29], pronouns: she, status: married, trade: shoemaker}
      incomer: {is: spouse of native, age: [29, 36], pronouns: he, trade: shoemaker}
    gist: >-
      When $settler kept the newcomers down, the shoemaker, $native, grew proud of being born here. $native.they took
      the name of $native.their $incomer.spouse, $incomer, off their shop, because $incomer.they [was|were] born
      elsewhere.
    text: >-
      When $settler made things so hard for the newcomers, it began to matter who had come when. $native.full, who had
      opened $native.their shoe shop on a loan from $settler, found that $native.they [was|were] somebody:
      $native.they had been born here. $native.their $incomer.spouse, $incomer, came only eight years ago.
      $native.they had $incomer.their name painted off the sign, and put up "$native, Born in $town".
    shows: >-
      Trade has doubled. $incomer, who built half the business, now works in the back room for a weekly wage, and is
      asked not to speak when old families are in the shop.
    crossing: >-
      If $visitors side with the old families, $native will take it as a blessing on $native.their sign. If they take
      the newcomers' part, the sign will be a laughing stock, and will have to come down.
    leaves: [native strangers-demotes incomer]
    ties: [native owes settler]
    people:
      native:
        wants: The shop confirmed as $native.theirs alone, until the town feels differently about outsiders.
        hides: $native.they [was|were] born in a wagon, two days short of the town.
        excuse: The shop was failing, and the new sign saved it.
      incomer:
        wants: $incomer.their name put back on the sign tonight.
        hides: $incomer.they [has|have] been signing $incomer.their work under the insoles, where nobody looks.
    clues:
      - at: Over the shoe shop
        find: In a low sun, "and $incomer" can still be read under the new paint.
      - at: In the shop's books
        find: $incomer is entered as "partner" for years, and then, in $native's writing, as "hand".
      - at: From the customers
        find: They say that you can tell a native-born boot. All the ones that they praise were made by $incomer.
    rumours:
      - true: The shoemaker pays $native.their own husband on Saturdays, like a hired man.
      - false: The shoemaker's husband lost $incomer.their half of the shop at cards.
    demons: want every marriage in $town to have a senior partner. They want $visitors to admire the sign.
    questions:
      - How long must a person live in a place to be from it?

  - id: strangers-born-here-sin
    rung: sin
    themes: [betrayal, oppress]
    because: native strangers-demotes incomer
    gist: To disgrace $native's name, $incomer has been setting a bad nail in every boot sold to an old family.
    text: >-
      Since the work now went out under $incomer.their wife's name, $incomer decided that $native.they could have the
      blame as well. In every boot ordered by an old family $incomer.they set one nail so that it would work through
      in a month.
    shows: >-
      Half the old families are limping. Nails now rise in shoes that $incomer.they never touched, even in felt
      slippers, and $native is called a botcher in the street.
    looming: To disgrace $native's name, $incomer sets a bad nail in every boot sold to an old family.
    aftermath: >-
      The limping customers stop coming, and the shop fails. $native never learns why. $native.they [takes|take] down
      the sign, and tells $incomer how glad $native.they [is|are] that $incomer.their name, at least, was kept out of
      it.
    ties: [incomer wronged native]
    people:
      native:
        wants: Every bad boot cut open in front of $visitors, to find where $native.they went wrong.
        hides: $native.they had meant to put $incomer.their name back, and now will not shame $incomer.them with it.
      incomer:
        wants: The bad boots called in and handed to $incomer.them, unexamined.
        hides: $incomer.they [lies|lie] awake listening to people limp past, and [knows|know] each one by the step.
        excuse: $incomer.they had built half that shop, and [was|were] told to keep out of sight in it.
    clues:
      - at: In any old family's boot
        find: One heel nail has been set at a slant on purpose. $incomer does all the heels.
      - at: In the back room of the shoe shop
        find: $incomer keeps a list of the old families, with a tick against each one that is limping.
      - at: From the customers
        find: The trouble began in boots bought since the sign was changed, and only in those sold to old families.
    rumours:
      - true: The longer a family has been here, the worse it limps.
      - false: The shoemaker has been using coffin nails.
    demons: want the marriage lamed with the rest. They want $visitors to blame the name on the sign.
    questions:
      - Does whoever takes the credit deserve the blame?

  - id: strangers-common-purse
    rung: pride
    themes: [stewardship]
    tests: [law, family]
    beside: settler strangers-excludes stranger
    cast:
      purser: {age: [30, 40], pronouns: he, status: single, newcomer: true, lives_with: stranger, trade: tinsmith}
      mother:
        is: parent of purser
        age: [58, 68]
        pronouns: she
        status: widowed
        newcomer: true
        lives_with: stranger
        trade: lacemaker
    gist: >-
      Kept poor by $settler, the newcomers pooled their coins, and gave the box to $purser to keep. $purser.they
      [is|are] so proud of favouring nobody that $purser.they will not buy $purser.their mother, $mother, the
      spectacles that $mother.they [needs|need].
    text: >-
      When $settler made things hard for the newcomers, they pooled their last coins against emergencies. $stranger
      gave the box to a lodger, $purser.full, who had never been trusted with anything. $purser.they resolved that
      nobody should ever say that $purser.they favoured $purser.their own. Then $purser.their mother, $mother, broke
      $mother.their spectacles, and asked for two dollars.
    shows: >-
      $purser has paid out for smaller needs, but refused $mother.them in front of everyone. $mother.they put more
      into the box than anybody, and now cannot see to make the lace that $mother.they [lives|live] by.
    crossing: >-
      The box exists only because the newcomers have nothing else to fall back on. If $visitors better their lot, it
      will be shared out, and $purser will be nobody again.
    leaves: [purser strangers-refuses mother]
    ties: [purser owes stranger]
    people:
      purser:
        wants: $purser.their refusal upheld, so that nobody can call $purser.them partial.
        hides: $purser.they would have paid the two dollars at once to any other old $mother.person.
        excuse: >-
          The last man to keep a purse for these people spent it on his own kin, and they trust nobody but $purser.
      mother:
        wants: Two dollars from the box tonight, for spectacles.
        hides: $mother.they still [moves|move] $mother.their bobbins when people pass, so as not to look useless.
    clues:
      - at: In the book that goes with the box
        find: >-
          Nineteen requests are entered, and eighteen were granted. Beside the other is written, "Refused. Relative."
      - at: On $mother's lace pillow
        find: The work is perfect up to one row, and a tangle after it.
      - at: From the other newcomers
        find: They pity $mother.them, but some would take their coins back if the keeper's family drew on the box.
    rumours:
      - true: The newcomers' treasurer is so honest that $purser.they refused $purser.their own mother.
      - false: The newcomers' money box holds a thousand dollars.
    demons: want fairness to mean coldness. They want $visitors to hold $purser up as an example.
    questions:
      - Is it just to be harder on one's own?

  - id: strangers-common-purse-sin
    rung: sin
    themes: [deceit, worsen]
    because: purser strangers-refuses mother
    gist: $mother stole the price of the spectacles from the box, and has let $purser be suspected.
    text: >-
      $mother reasoned that the money was $mother.theirs to begin with. $mother.they took the key from $mother.their
      sleeping son, and two dollars from the box, and bought a second-hand pair of spectacles. When the count came up
      short $mother.they kept quiet, and people began to look at $purser.
    shows: >-
      Every morning since, one more coin in the box has turned to tin. $purser is a tinsmith, and the newcomers have
      drawn their own conclusion.
    looming: >-
      Unable to work without spectacles, $mother takes the two dollars while $mother.their son sleeps, and keeps quiet
      when the count comes up short.
    aftermath: >-
      $purser is called a thief, and the box is taken from $purser.them. $mother can see perfectly now, and never
      dares to put the spectacles on while $purser.they [is|are] there.
    ties: [mother deceives purser]
    people:
      purser:
        wants: Every newcomer's bedding searched, beginning with $purser.their own family's.
        hides: $purser.they [has|have] been going without dinners to replace the tin coins.
      mother:
        wants: The loss forgiven, and nobody searched.
        hides: >-
          $mother.they [makes|make] lace at dawn, when nobody can see the spectacles, hoping to earn the money back.
        excuse: $mother.they had put nine dollars into that box, and asked for two.
    clues:
      - at: In $mother's bedding
        find: A pair of spectacles is rolled in a stocking, with a yard of perfect new lace.
      - at: On the key of the box
        find: A wisp of lace thread is caught in the ring.
      - at: From a widow in town
        find: She sold her late husband's spectacles to an old newcomer, for two dollars in small coin.
    rumours:
      - true: An old newcomer was going round town, asking after second-hand spectacles.
      - false: The tinsmith has been making tin money.
    demons: want the newcomers to trust nobody. They want $visitors to look no further than the tinsmith.
    questions:
      - Is it stealing to take back part of a gift?
