- type: npc
  name: Josiah Crane
  img: portraits/7.svg
  stats: { acuity: 4, body: 3, heart: 4, will: 5 }
  notes: >-
    He dug the well and owns it. Slow, courteous and terrified of being found out. He gives ground to anyone who
    lets him keep his dignity, and he does not know who killed the surveyor. (Our own invention, not from the source
    games.)
  items:
    - { type: trait, name: This town drinks because of me, dice: 2d8 }
    - { type: trait, name: I never raise my voice, dice: 2d6 }
    - { type: trait, name: Forty years with a pick, dice: 1d8 }
    - { type: trait, name: I cannot say I was wrong, dice: 2d4 }
    - { type: relationship, name: Orpha Lyle, dice: 1d8 }
    - { type: relationship, name: Marisol Vega, dice: 2d4 }
    - { type: relationship, name: Amos Tull, dice: 1d6, kin: true }
    - { from: belongings, names: [Shotgun] }
