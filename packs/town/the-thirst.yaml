- type: npc
  name: The Thirst
  img: icons/opposition.svg
  stats: { acuity: 5, body: 4, heart: 5, will: 6 }
  nature: demon
  notes: >-
    What lives under the salt. It speaks out of buckets and cups, in the voice of whatever was last thrown down to
    it. It has never made a drop of water: it only lets Crane's stolen water through. (Our own invention, not from
    the source games.)
  items:
    - { type: trait, name: I wear the voices you gave me, dice: 2d10 }
    - { type: trait, name: Your tongue is dry already, dice: 2d8 }
    - { type: trait, name: I was here when this was sea, dice: 1d10 }
    - { type: trait, name: I cannot take what is not offered, dice: 2d4 }
    - { type: relationship, name: Orpha Lyle, dice: 3d8 }
    - { type: relationship, name: Amos Tull, dice: 2d6 }
