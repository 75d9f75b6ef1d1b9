- type: character
  name: Cole Harrow
  img: portraits/1.svg
  stats: { acuity: 4, body: 4, heart: 4, will: 5 }
  unassigned: 1d8+3d6
  xp: 2
  bonus: 2
  notes: >-
    He kept the peace in a town that is no longer there, and has not taken off the star. He would rather talk, and
    people can tell what he will do if talking fails. (Our own invention, not from the source games.)
  items:
    - { from: backgrounds, names: [Well-Rounded] }
    - { type: trait, name: I was the law once, dice: 2d8 }
    - { type: trait, name: "I do not draw first, or miss", dice: 2d6 }
    - { type: trait, name: I can tell when a man is scared, dice: 2d6 }
    - { type: trait, name: I hanged the wrong man, dice: 1d4 }
    - { type: relationship, name: Ada Whitlock, dice: 1d8 }
    - { type: relationship, name: Wren Calloway, dice: 1d6 }
    - { type: relationship, name: My sister June, dice: 1d6, kin: true }
    - { from: belongings, names: [Heirloom revolver, Tin star, Horse, Long coat] }
    - { from: desires-and-actions, names: [See justice done, Keep my word] }
    - { from: desires-and-actions, names: [Stare someone down, Ride hard, Shoot first] }
    - { from: rituals }
