- name: Proto-NPC stats
  formula: 1d10
  description: >-
    Roll once for each NPC, and arrange the four numbers as you like. From Dogs in the Vineyard; see @Link[rules/NPCs].
  results:
    - { range: [1, 1], name: "4 3 2 2" }
    - { range: [2, 2], name: "4 3 3 2" }
    - { range: [3, 3], name: "4 4 3 2" }
    - { range: [4, 4], name: "5 4 3 2" }
    - { range: [5, 5], name: "5 5 3 2" }
    - { range: [6, 6], name: "4 4 4 3" }
    - { range: [7, 7], name: "5 4 4 3" }
    - { range: [8, 8], name: "5 5 4 3" }
    - { range: [9, 9], name: "6 5 4 3" }
    - { range: [10, 10], name: "6 5 5 4" }

- name: Proto-NPC trait
  formula: 1d8
  description: >-
    Roll four times for each NPC. From Dogs in the Vineyard; see @Link[rules/NPCs].
  results:
    - { range: [1, 1], name: 2d4 }
    - { range: [2, 2], name: 1d4 }
    - { range: [3, 3], name: 1d6 }
    - { range: [4, 4], name: 1d8 }
    - { range: [5, 5], name: 1d10 }
    - { range: [6, 6], name: 2d6 }
    - { range: [7, 7], name: 2d8 }
    - { range: [8, 8], name: 2d10 }

- name: Proto-NPC relationship
  formula: 1d10
  description: >-
    Roll twice for each NPC, and add kin at 1d6. From Dogs in the Vineyard; see @Link[rules/NPCs].
  results:
    - { range: [1, 1], name: 2d4 }
    - { range: [2, 2], name: 1d4 }
    - { range: [3, 3], name: 1d6 }
    - { range: [4, 4], name: 1d8 }
    - { range: [5, 5], name: 1d10 }
    - { range: [6, 6], name: 2d6 }
    - { range: [7, 7], name: 2d8 }
    - { range: [8, 8], name: 2d10 }
    - { range: [9, 9], name: 3d6 }
    - { range: [10, 10], name: 3d8 }

- name: Proto-NPC free dice
  formula: 1d6
  description: >-
    Roll three times for a batch of six, to add to any of them. From Dogs in the Vineyard; see @Link[rules/NPCs].
  results:
    - { range: [1, 1], name: 2d4 }
    - { range: [2, 2], name: 2d6 }
    - { range: [3, 3], name: 4d6 }
    - { range: [4, 4], name: 1d8 }
    - { range: [5, 5], name: 2d8 }
    - { range: [6, 6], name: 1d10 }
