- type: npc
  name: Orpha Lyle
  img: portraits/8.svg
  stats: { acuity: 5, body: 2, heart: 5, will: 4 }
  nature: sorcerer
  notes: >-
    The schoolteacher. She buried three pupils in the dry year and swore never to bury a fourth. She is gentle, sure
    of herself, and has done the sum: one child against sixty. (Our own invention, not from the source games.)
  items:
    - { type: trait, name: The water rises when I ask, dice: 2d10 }
    - { type: trait, name: I taught you your letters, dice: 2d8 }
    - { type: trait, name: I know what you love best, dice: 1d10 }
    - { type: trait, name: I still set out three slates, dice: 1d4 }
    - { type: relationship, name: The Thirst, dice: 2d8 }
    - { type: relationship, name: The Bucket Brethren, dice: 2d6 }
    - { type: relationship, name: My mother's ghost, dice: 1d6, kin: true }
    - { from: belongings, names: [Lantern] }
