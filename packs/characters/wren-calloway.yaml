- type: character
  name: Wren Calloway
  img: portraits/6.svg
  stats: { acuity: 4, body: 3, heart: 2, will: 4 }
  unassigned: 1d8+2d6
  xp: 2
  bonus: 2
  notes: >-
    A scout who crossed the salt pan alone at fourteen, after the rest of her wagon train sat down and would not get
    up. She heard what was calling them. (Our own invention, not from the source games.)
  items:
    - { from: backgrounds, names: [Strong History] }
    - { type: trait, name: I can track a shadow over stone, dice: 2d10 }
    - { type: trait, name: The desert let me go, dice: 1d10 }
    - { type: trait, name: One shot is enough, dice: 3d8 }
    - { type: trait, name: I am gone before you turn round, dice: 1d8 }
    - { type: trait, name: I say little and mean it, dice: 3d6 }
    - { type: relationship, name: The desert, dice: 1d8 }
    - { type: relationship, name: Cole Harrow, dice: 1d6 }
    - { type: relationship, name: Crowds, dice: 1d4 }
    - { type: relationship, name: "My mother, out on the salt", dice: 1d6, kin: true }
    - { from: belongings, names: [Long rifle, Knife, Spyglass, Horse] }
    - { from: desires-and-actions, names: [Never be caged again, Settle an old score] }
    - { from: desires-and-actions, names: [Read a trail, Go unseen, Walk into the storm] }
    - { from: rituals }
