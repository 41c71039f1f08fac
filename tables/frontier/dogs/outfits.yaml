# What a ready-made Dog wears and carries.
dog_coats:
  - $dog_coat_patterns in $dog_coat_colours. $dog_coat_stories
dog_coat_patterns:
  repeats: false
  rows:
    - Long stripes like ploughed ground,
    - Flying geese from hem to shoulder,
    - One great eight-pointed star across the back,
    - Log-cabin squares no bigger than a palm,
    - A tree whose branches run down both sleeves,
    - Hundreds of tiny diamonds,
    - A range of peaks around the hem,
    - Scraps of every shape, feather-stitched together,
    - Broad chevrons,
    - A rising sun between the shoulders,
    - Linked rings,
    - A plain body with a blazing yoke and cuffs,
dog_coat_colours:
  repeats: false
  rows:
    - madder red and cream
    - indigo and butter yellow
    - pine green and rust
    - black, white and one line of scarlet
    - plum and dove grey
    - sky blue and wheat gold
    - walnut brown and orange
    - every blue the town could dye
    - crimson and charcoal
    - sage, rose and white
    - ochre and deep violet
    - storm grey and copper
dog_coat_stories:
  repeats: false
  rows:
    - The lining is my mother's wedding dress.
    - One crooked square was sewn by a child of five.
    - Every family at home worked its name inside the collar.
    - It was cut for someone taller, who did not finish training.
    - One patch is from the shirt my brother was buried in.
    - Somebody has sewn a coin into the hem, and I do not know who.
    - They ran out of thread, and the left cuff is finished in fishing line.
    - It still smells of the cedar chest it came in.
    - A person I had wronged did the finest stitching on it.
    - There is a verse inside the right sleeve, where I see it when I draw.
    - One square was left blank for me to fill.
    - My father cannot sew, and made the buttons.

# Every Dog has all of these.
dog_kit:
  - {text: My coat, quality: excellent}
  - The Book of Life
  - A jar of consecrated earth
dog_guns:
  - {text: A plain temple revolver, gun: true}
  - {text: A heavy dragoon pistol, quality: big, gun: true}
  - {text: A revolver with a rose engraved on it, quality: excellent, gun: true}
  - {text: "My aunt's rifle, which pulls to the left", quality: poor, gun: true}
  - {text: "A buffalo rifle, famous at home", quality: excellent-big, gun: true}
  - {text: A short carbine, gun: true}
  - {text: A double-barrelled shotgun, quality: big, gun: true}
  - {text: A pepperbox with a mind of its own, quality: poor, gun: true}
  - {text: A squirrel rifle that has won prizes, quality: excellent, gun: true}
  - {text: "A navy revolver, bought second-hand", gun: true}
dog_horses:
  - Deacon, a sober bay
  - {text: "Biscuit, a mare who bites", quality: poor}
  - {text: "Goliath, lately a plough horse", quality: big}
  - {text: "Psalm, a grey that turns heads", quality: excellent}
  - Tuesday, a temple gelding
  - {text: "Governor, a black stallion of seventeen hands", quality: excellent-big}
  - Patience, a mule
  - {text: "Thimble, a pony with one speed", quality: poor}
  - {text: "Swallow, the fastest in our year", quality: excellent}
  - Button, whom I raised from a foal
dog_keepsakes:
  - A letter I have not opened
  - {text: A mouth organ with a dead reed, quality: poor}
  - {text: My grandmother's silver thimble, quality: excellent}
  - {text: A bowie knife, quality: big}
  - A notebook of things I got wrong
  - {text: A very good hat, quality: excellent}
  - {text: A compass that sticks, quality: poor}
  - A roll of surgeon's needles
  - A bag of peach stones from home
  - {text: A woodsman's axe, quality: big}
  - {text: Boots made for me by a master, quality: excellent}
  - A tin of peppermints, for children
