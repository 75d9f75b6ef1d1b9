- type: background
  name: Well-Rounded
  statDice: 17
  traitDice: 2d8+4d6+1d4
  relationshipDice: 2d8+4d6
  description: >-
    Little has gone badly wrong for you, or wonderfully right. You have the best stats. (The dice are from Dogs in the Vineyard; this gloss is ours.)

- type: background
  name: Strong History
  statDice: 13
  traitDice: 3d10+4d8+3d6
  relationshipDice: 2d8+3d6+1d4
  description: >-
    You were taught well and it took. You have the best traits. (The dice are from Dogs in the Vineyard; this gloss is ours.)

- type: background
  name: Complicated History
  statDice: 15
  traitDice: 2d10+2d6+4d4
  relationshipDice: 2d8+5d6
  description: >-
    Your past left marks. Some of your traits are strong, and several will get you hurt. (The dice are from Dogs in the Vineyard; this gloss is ours.)

- type: background
  name: Strong Community
  statDice: 13
  traitDice: 2d8+3d6+1d4
  relationshipDice: 3d10+4d8+4d6
  description: >-
    You grew up among people who stood by you. You have the best relationships. (The dice are from Dogs in the Vineyard; this gloss is ours.)

- type: background
  name: Complicated Community
  statDice: 15
  traitDice: 2d8+6d6
  relationshipDice: 2d10+2d8+2d6+4d4
  description: >-
    Home was a hard place. Some of your ties are strong, and several will get you hurt. (The dice are from Dogs in the Vineyard; this gloss is ours.)
