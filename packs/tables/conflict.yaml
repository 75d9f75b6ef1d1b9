- name: Ceremony
  formula: 1d6
  description: >-
    The rituals, and the Fallout that each inflicts. A ceremony of several inflicts the largest. From the End-World text; see @Link[rules/Help and ceremony].
  results:
    - { range: [1, 1], name: Voice of the White, description: Inflicts d8 Fallout. }
    - { range: [2, 2], name: Cloak of Coldness, description: Inflicts d8 Fallout. }
    - { range: [3, 3], name: Manni Bobs, description: Inflicts d8 Fallout. }
    - { range: [4, 4], name: Face of my Father, description: Inflicts d6 Fallout. }
    - { range: [5, 5], name: Aim with my Heart, description: Inflicts d6 Fallout. }
    - { range: [6, 6], name: Sign of the Eld, description: Inflicts d4 Fallout. }

- name: Things' dice
  formula: 1d6
  description: >-
    What a belonging or an improvised thing rolls. From the End-World text; see @Link[rules/Conflicts].
  results:
    - { range: [1, 1], name: Normal, description: 1d6 }
    - { range: [2, 2], name: Big, description: 1d8 }
    - { range: [3, 3], name: High quality, description: 2d6 }
    - { range: [4, 4], name: Big and high quality, description: 2d8 }
    - { range: [5, 5], name: Crap, description: 1d4 }
    - { range: [6, 6], name: A gun, description: "+1d4" }
