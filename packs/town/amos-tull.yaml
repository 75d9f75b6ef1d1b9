- type: npc
  name: Amos Tull
  img: portraits/9.svg
  stats: { acuity: 3, body: 6, heart: 4, will: 5 }
  nature: possessed
  powers: [ferocity, preservation]
  notes: >-
    The marshal, and Crane's nephew. He went down the well on a rope to please Miss Lyle and has not been thirsty
    since. His boots leave wet prints. He remembers the murder as a dream. (Our own invention, not from the source
    games.)
  items:
    - { type: trait, name: I am the law here, dice: 2d6 }
    - { type: trait, name: I do not tire, dice: 1d10 }
    - { type: trait, name: Hands like well stones, dice: 2d8 }
    - { type: trait, name: I was a kind boy, dice: 1d4 }
    - { type: relationship, name: The Thirst, dice: 2d8, demon: true }
    - { type: relationship, name: Orpha Lyle, dice: 1d8 }
    - { type: relationship, name: Josiah Crane, dice: 1d6, kin: true }
    - { from: belongings, names: [Revolver, Tin star] }
