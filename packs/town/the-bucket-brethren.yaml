- type: npc
  name: The Bucket Brethren
  img: portraits/12.svg
  stats: { acuity: 5, body: 6, heart: 4, will: 4 }
  group: true
  notes: >-
    Miss Lyle's congregation. Each has already given the well something dear, and cannot bear for that to have been
    for nothing. When one is talked round or put down, strike out that trait. (Our own invention, not from the
    source games.)
  items:
    - { type: trait, name: "Hob Garrity, the smith, who gave his dog", dice: 2d8 }
    - { type: trait, name: "Lettie Marsh, who gave her wedding ring", dice: 1d8 }
    - { type: trait, name: "Old Pruitt, who gave his son's letters", dice: 2d6 }
    - { type: trait, name: "Nan Crane, who has not said what she gave", dice: 1d10 }
    - { type: relationship, name: Orpha Lyle, dice: 2d8 }
