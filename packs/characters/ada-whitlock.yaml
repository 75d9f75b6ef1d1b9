- type: character
  name: Ada Whitlock
  img: portraits/2.svg
  stats: { acuity: 3, body: 2, heart: 5, will: 3 }
  unassigned: 2d10+3d8+3d6
  xp: 2
  bonus: 2
  notes: >-
    A midwife who has delivered half the territory and laid out a good part of the rest. Wherever she rides,
    somebody owes her a kindness. (Our own invention, not from the source games.)
  items:
    - { from: backgrounds, names: [Strong Community] }
    - { type: trait, name: I have caught two hundred babies, dice: 2d8 }
    - { type: trait, name: Nobody lies to me in a kitchen, dice: 2d6 }
    - { type: trait, name: I know which roots heal, dice: 1d6 }
    - { type: trait, name: I cannot leave well alone, dice: 1d4 }
    - { type: relationship, name: Mothers, dice: 1d10 }
    - { type: relationship, name: Cole Harrow, dice: 1d8 }
    - { type: relationship, name: Brother Silas, dice: 1d6 }
    - { type: relationship, name: My cousin Marisol Vega, dice: 1d6, kin: true }
    - { from: belongings, names: [Quilted coat from home, Shotgun, Lantern, Spiteful mule] }
    - { from: desires-and-actions, names: [Keep the young ones safe, Bring everyone home] }
    - { from: desires-and-actions, names: [Bind a wound, Haggle, Call in a debt] }
    - { from: rituals }
