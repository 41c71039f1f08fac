# Edit anything here, then run: townforge render party.yaml
# A $name stands for a person, place or word.
format: 1
kind: party
name: Party
seed: lantern
dogs:
- name: Inez Halliday
  title: Sister
  age: 19
  pronouns: she
  background: Complicated community
  upbringing: >-
    I was raised by an uncle whom everyone admired. They did not have to live with him.
  coat: >-
    A tree whose branches run down both sleeves, in black, white and one line of scarlet. A person I had wronged
    did the finest stitching on it.
  hope: I hope that I got over my fear of guns.
  stats:
    acuity: 3
    body: 3
    heart: 5
    will: 4
    traits:
    - {name: I'm a Dog, dice: 2d8}
    - name: I see what goes on behind a door
      dice: 2d6
    - name: I can take a gun out of a hand
      dice: 1d6
    - {name: I sound older than I am, dice: 2d6}
    - {name: I joke when I'm frightened, dice: 1d6}
    relationships:
    - name: Floyd, who is always so certain
      dice: 1d10
    - {name: 'My uncle, the good man', dice: 1d4}
    belongings:
    - {name: My coat, dice: 2d6}
    - {name: The Book of Life, dice: 1d6}
    - {name: A jar of consecrated earth, dice: 1d6}
    - {name: A short carbine, dice: 1d6+1d4}
    - {name: 'Deacon, a sober bay', dice: 1d6}
    - {name: A very good hat, dice: 2d6}
  free_dice: [3d4, 2d6, 2d8, 1d10]
- name: Floyd Slocum
  title: Brother
  age: 22
  pronouns: he
  background: Strong history
  upbringing: >-
    I copied scripture for a blind elder for six years, and he argued with me over every verse.
  coat: >-
    Long stripes like ploughed ground, in crimson and charcoal. There is a verse inside the right sleeve, where
    I see it when I draw.
  hope: I hope that I won the respect of the teacher who wanted me sent home.
  stats:
    acuity: 4
    body: 4
    heart: 3
    will: 2
    traits:
    - {name: I'm a Dog, dice: 2d8}
    - {name: I can out-quote any Steward, dice: 2d6}
    - {name: I get up every time, dice: 3d10}
    - {name: I know a lie by its tune, dice: 2d8}
    - {name: I have a temper, dice: 1d6}
    relationships:
    - name: Aurelia, who took my punishment once
      dice: 1d8
    - name: The elder who taught me to argue
      dice: 1d6
    belongings:
    - {name: My coat, dice: 2d6}
    - {name: The Book of Life, dice: 1d6}
    - {name: A jar of consecrated earth, dice: 1d6}
    - name: A pepperbox with a mind of its own
      dice: 2d4
    - name: Goliath, lately a plough horse
      dice: 1d8
    - {name: A woodsman's axe, dice: 1d8}
  free_dice: [1d4, 2d6, 1d8]
- name: Aurelia Eccles
  title: Sister
  age: 19
  pronouns: she
  background: Strong community
  upbringing: >-
    Our town dug nine miles of ditch by hand. I carried water to the diggers, then took a spade.
  coat: >-
    Flying geese from hem to shoulder, in indigo and butter yellow. One crooked square was sewn by a child
    of five.
  hope: I hope that I learned to hold my temper.
  stats:
    acuity: 2
    body: 2
    heart: 5
    will: 4
    traits:
    - {name: I'm a Dog, dice: 1d6}
    - name: I can get people working together
      dice: 1d8
    - {name: I walk straight at a gun, dice: 1d8}
    - name: I can put the fear of judgment in anyone
      dice: 2d6
    - {name: I promise more than I can do, dice: 1d4}
    relationships:
    - name: Paul, whom I promised to bring home safe
      dice: 1d10
    - {name: The ditch crew, dice: 1d6}
    belongings:
    - {name: My coat, dice: 2d6}
    - {name: The Book of Life, dice: 1d6}
    - {name: A jar of consecrated earth, dice: 1d6}
    - {name: A heavy dragoon pistol, dice: 1d8+1d4}
    - {name: 'Patience, a mule', dice: 1d6}
    - name: A notebook of things I got wrong
      dice: 1d6
  free_dice: [3d6, 4d8, 2d10]
- name: Paul Overton
  title: Brother
  age: 18
  pronouns: he
  background: Well-rounded
  upbringing: >-
    I carried the mail over the pass from the age of fifteen, and was never once late.
  coat: >-
    A range of peaks around the hem, in ochre and deep violet. Every family at home worked its name inside
    the collar.
  hope: I hope that I stopped a friend from running away.
  stats:
    acuity: 5
    body: 3
    heart: 4
    will: 5
    traits:
    - {name: I'm a Dog, dice: 1d8}
    - name: I get there, whatever the weather
      dice: 2d6
    - name: I'm calm when the shooting starts
      dice: 1d8
    - {name: Children tell me things, dice: 2d6}
    - {name: I've never seen anyone die, dice: 1d4}
    relationships:
    - name: Inez, who makes me laugh in meeting
      dice: 1d8
    - name: The old carrier who gave me the route
      dice: 1d8
    belongings:
    - {name: My coat, dice: 2d6}
    - {name: The Book of Life, dice: 1d6}
    - {name: A jar of consecrated earth, dice: 1d6}
    - name: A revolver with a rose engraved on it
      dice: 2d6+1d4
    - name: Swallow, the fastest in our year
      dice: 2d6
    - name: A mouth organ with a dead reed
      dice: 1d4
  free_dice: [4d6]
