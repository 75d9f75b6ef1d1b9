- name: Fallout dice
  formula: 1d4
  description: >-
    The size of the dice that you take with a blow. A ceremony has its own size. From the End-World text; see @Link[rules/Fallout].
  results:
    - { range: [1, 1], name: Words, description: d4 }
    - { range: [2, 2], name: Physical, description: d6 }
    - { range: [3, 3], name: Weapon, description: d8 }
    - { range: [4, 4], name: Gunshot, description: d10 }

- name: Fallout roll
  formula: 2d10
  description: >-
    Roll your Fallout pile and look up the sum of its two highest dice. Any 1 adds an Experience pick. Rolling this table itself stands for a pile of two d10s. From the End-World text; see @Link[rules/Fallout].
  results:
    - { range: [2, 7], name: Short-term, description: One short-term pick. }
    - { range: [8, 11], name: Long-term, description: One long-term pick. }
    - { range: [12, 15], name: Injured, description: Two long-term picks. }
    - { range: [16, 19], name: Badly injured, description: Two long-term picks. }
    - { range: [20, 20], name: Dying, description: Two long-term picks. }

- name: Short-term Fallout
  formula: 1d4
  description: >-
    Choose one, or roll if you cannot decide. It lasts through your next conflict. From the End-World text; see @Link[rules/Fallout].
  results:
    - { range: [1, 1], name: One stat is 1 lower }
    - { range: [2, 2], name: You have an extra 1d4 trait }
    - { range: [3, 3], name: One relationship rolls d4s }
    - { range: [4, 4], name: You go off alone for a while, description: Only if nobody else starts a follow-up. }

- name: Long-term Fallout
  formula: 1d7
  description: >-
    Choose one for each pick, or roll if you cannot decide. From the End-World text; see @Link[rules/Fallout].
  results:
    - { range: [1, 1], name: Lower a stat by 1 }
    - { range: [2, 2], name: Gain a 1d4 trait }
    - { range: [3, 3], name: Gain a 1d4 relationship }
    - { range: [4, 4], name: A trait or relationship in d4s gains a die }
    - { range: [5, 5], name: A trait or relationship in d6s or better loses a die }
    - { range: [6, 6], name: A trait or relationship drops to d4s }
    - { range: [7, 7], name: Lose a belonging }

- name: Experience
  formula: 1d8
  description: >-
    Choose one, or roll if you cannot decide. From the End-World text; see @Link[rules/Fallout].
  results:
    - { range: [1, 1], name: Raise a stat by 1 }
    - { range: [2, 2], name: Gain a 1d6 trait }
    - { range: [3, 3], name: A trait gains or loses a die }
    - { range: [4, 4], name: A trait's dice change size }
    - { range: [5, 5], name: Gain a 1d6 relationship }
    - { range: [6, 6], name: A relationship gains or loses a die }
    - { range: [7, 7], name: A relationship's dice change size }
    - { range: [8, 8], name: Gain a belonging }
