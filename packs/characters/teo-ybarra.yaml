- type: character
  name: Teo Ybarra
  img: portraits/5.svg
  stats: { acuity: 3, body: 5, heart: 4, will: 3 }
  unassigned: 1d10+2d8+1d6+2d4
  xp: 2
  bonus: 2
  notes: >-
    The youngest of five brothers, and the only one who is not wanted for anything. He once dug wells for Josiah
    Crane and was never paid. (Our own invention, not from the source games.)
  items:
    - { from: backgrounds, names: [Complicated Community] }
    - { type: trait, name: There is no horse I cannot sit, dice: 2d8 }
    - { type: trait, name: I can smell water, dice: 2d6 }
    - { type: trait, name: I finish my brothers' fights, dice: 2d6 }
    - { type: trait, name: Everyone likes me at first, dice: 2d6 }
    - { type: relationship, name: Outlaws, dice: 1d10 }
    - { type: relationship, name: Josiah Crane, dice: 2d4 }
    - { type: relationship, name: Doc Vane, dice: 1d6 }
    - { type: relationship, name: My brother Rafa, dice: 1d6, kin: true }
    - { from: belongings, names: [Blooded mare, Rope, Revolver, Fiddle] }
    - { from: desires-and-actions, names: [Get paid, Find a place to stay] }
    - { from: desires-and-actions, names: [Calm a beast, Swing a fist, Call in a debt] }
    - { from: rituals }
