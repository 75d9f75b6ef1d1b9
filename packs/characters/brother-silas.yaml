- type: character
  name: Brother Silas
  img: portraits/3.svg
  stats: { acuity: 3, body: 3, heart: 4, will: 5 }
  unassigned: 1d8+4d6
  xp: 2
  bonus: 2
  notes: >-
    He sold false miracles from a wagon until the night one of them worked. He has been preaching in earnest ever
    since, and sleeping badly. (Our own invention, not from the source games.)
  items:
    - { from: backgrounds, names: [Complicated History] }
    - { type: trait, name: Something answered me once, dice: 2d10 }
    - { type: trait, name: I know every swindler's trick, dice: 2d6 }
    - { type: trait, name: The bottle knows my name, dice: 2d4 }
    - { type: trait, name: I shout when I doubt, dice: 2d4 }
    - { type: relationship, name: Demons, dice: 1d8 }
    - { type: relationship, name: Ada Whitlock, dice: 1d6 }
    - { type: relationship, name: "My father, who will not see me", dice: 1d6, kin: true }
    - { from: belongings, names: [Prayer book, Jar of grave dirt, Rusted derringer, Long coat] }
    - { from: desires-and-actions, names: [Be forgiven, Be believed] }
    - { from: desires-and-actions, names: [Preach, Tell a good lie, Walk into the storm] }
    - { from: rituals }
