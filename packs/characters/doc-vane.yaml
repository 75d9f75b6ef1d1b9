- type: character
  name: Doc Vane
  img: portraits/4.svg
  stats: { acuity: 5, body: 2, heart: 3, will: 3 }
  unassigned: 1d8+2d6+1d4
  xp: 2
  bonus: 2
  notes: >-
    An army surgeon with a fine education and no practice to go back to. He holds that everything has a natural
    cause, and keeps a second notebook for the things that do not. (Our own invention, not from the source games.)
  items:
    - { from: backgrounds, names: [Strong History] }
    - { type: trait, name: I have cut out worse than this, dice: 2d10 }
    - { type: trait, name: A corpse will tell me how it died, dice: 1d10 }
    - { type: trait, name: I am the cleverest man in the room, dice: 2d8 }
    - { type: trait, name: My hands never shake, dice: 2d8 }
    - { type: trait, name: I play cards for a living, dice: 3d6 }
    - { type: relationship, name: The dying, dice: 1d8 }
    - { type: relationship, name: Teo Ybarra, dice: 1d6 }
    - { type: relationship, name: My late wife Clara, dice: 1d6, kin: true }
    - { from: belongings, names: [Doctor's bag, Revolver, Marked cards, Horse] }
    - { from: desires-and-actions, names: [Learn what the dead know, Be the one they remember] }
    - { from: desires-and-actions, names: [Bind a wound, Tell a good lie, Speak with the dead] }
    - { from: rituals }
