- type: npc
  name: Marisol Vega
  img: portraits/10.svg
  stats: { acuity: 4, body: 3, heart: 5, will: 4 }
  notes: >-
    A widow who speaks for the families of the Flats. She has asked politely for two years. There is a keg of
    blasting powder under her bed. (Our own invention, not from the source games.)
  items:
    - { type: trait, name: I will not sell, dice: 2d8 }
    - { type: trait, name: The Flats listen to me, dice: 2d6 }
    - { type: trait, name: My husband taught me powder, dice: 1d10 }
    - { type: trait, name: I have not slept in three days, dice: 2d4 }
    - { type: relationship, name: Josiah Crane, dice: 2d4 }
    - { type: relationship, name: The Flats, dice: 2d8 }
    - { type: relationship, name: Eli Vega, dice: 1d6, kin: true }
    - { from: belongings, names: [Knife] }
