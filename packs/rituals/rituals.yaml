- type: ritual
  name: Voice of the White
  size: 8
  description: You speak with an authority that is not your own. (The name and die are End-World's; this gloss is ours.)

- type: ritual
  name: Cloak of Coldness
  size: 8
  description: You put away fear and pity, and let them see it. (The name and die are End-World's; this gloss is ours.)

- type: ritual
  name: Manni Bobs
  size: 8
  description: You set the plumb bobs swinging, and the world wears thin. (The name and die are End-World's; this gloss is ours.)

- type: ritual
  name: Face of my Father
  size: 6
  description: You call to mind whose child you are. (The name and die are End-World's; this gloss is ours.)

- type: ritual
  name: Aim with my Heart
  size: 6
  description: You say the old lesson over until your hand is still. (The name and die are End-World's; this gloss is ours.)

- type: ritual
  name: Sign of the Eld
  size: 4
  description: You show the mark of your line. (The name and die are End-World's; this gloss is ours.)
