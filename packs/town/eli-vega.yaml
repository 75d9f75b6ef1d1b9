- type: npc
  name: Eli Vega
  img: portraits/11.svg
  stats: { acuity: 4, body: 3, heart: 3, will: 2 }
  notes: >-
    Fifteen years old, and two days in the stocks. He carried the surveyor's chain, saw the marshal kill him, and
    hid the field book. He keeps quiet because he knows what his mother would do. (Our own invention, not from the
    source games.)
  items:
    - { type: trait, name: I saw it happen, dice: 1d10 }
    - { type: trait, name: I can fit through anything, dice: 2d6 }
    - { type: trait, name: I will not cry in front of them, dice: 1d8 }
    - { type: trait, name: Half dead of the sun, dice: 2d4 }
    - { type: relationship, name: Amos Tull, dice: 2d4 }
    - { type: relationship, name: Orpha Lyle, dice: 1d6 }
    - { type: relationship, name: Marisol Vega, dice: 1d6, kin: true }
