- type: town
  name: Salt Mercy
  # The welcome card opens with these.
  flags:
    opening:
      against: "@Id[town/Josiah Crane]"
      stakes: Does Eli Vega come out of the stocks?
      stage: The square at Salt Mercy, at noon, beside the padlocked well
      reason: A boy is dying in the stocks, and it is none of our business. Do we stop?
  description: >-
    Sixty souls on the edge of a salt pan, four days from other water. Uptown has whitewash, a school and a padlocked
    well. The Flats, down the hill, have a dry cistern. At noon there is a boy in the stocks, and nobody will look at him.
  ladder:
    pride:
      wrong: Josiah Crane dug the well, and has come to think that the town lives by his leave.
      shows: The families of the Flats would not sell him their claims, so they get half a ration at twice the price.
    sin:
      wrong: >-
        His well failed two years ago. Rather than say so, he ran a pipe by night to the spring that fed the Flats'
        cistern. He sells them their own water.
      shows: Three children died in the dry year. Cattle are found standing, turned to salt. Empty buckets whisper.
    doctrine:
      wrong: Orpha Lyle, the teacher, has concluded that water must be paid for with what one loves.
      shows: People come to the well after dark and drop things in. First it was rings and letters, and then a dog.
    priesthood:
      wrong: She has a congregation, the Bucket Brethren, and the thing under the salt does as she asks.
      shows: Those who cross her cannot slake their thirst. Marshal Tull went down the well and came up changed.
    hate:
      wrong: >-
        A surveyor named Pell found the pipe. Miss Lyle saw that it would undo all she had taught, and sent the marshal.
      shows: >-
        Pell lay in the dry street, drowned. His chain boy, Eli Vega, is blamed, and is to be given to the well tonight.
  people:
    - name: Josiah Crane
      actorId: "@Id[town/Josiah Crane]"
      who: Owns the well
      wants: Declare the boy guilty, take a barrel of water with his thanks, and ride on before dark.
    - name: Orpha Lyle
      actorId: "@Id[town/Orpha Lyle]"
      who: Teacher and sorcerer
      wants: Bless tonight's offering, so that she need not carry it alone.
    - name: Amos Tull
      actorId: "@Id[town/Amos Tull]"
      who: Marshal, possessed
      wants: Give him a reason to fight. In his clear moments, stop him.
    - name: Marisol Vega
      actorId: "@Id[town/Marisol Vega]"
      who: Speaks for the Flats
      wants: Free her son and break Crane, or else stand aside while she does.
    - name: Eli Vega
      actorId: "@Id[town/Eli Vega]"
      who: The boy in the stocks
      wants: Fetch Pell's field book from the dry cistern, and keep his mother out of it.
    - name: The Bucket Brethren
      actorId: "@Id[town/The Bucket Brethren]"
      who: The congregation
      wants: Tell them that what they gave up was worth it, and give up something too.
    - name: The Thirst
      actorId: "@Id[town/The Thirst]"
      who: The demon under the salt
      wants: Hang Crane, and leave the worship alone.
  demonsWant: >-
    A life, given freely by the whole town. They want the characters to find the pipe, punish Crane and go away satisfied,
    leaving the Brethren in charge of the well.
  ifNobodyComes: >-
    Eli goes down the well at moonrise. At dawn his mother blows up the well house, with Crane in it, and cracks the spring.
    Miss Lyle says that they did not give enough. By autumn the school is empty.
  notes: |-
    Open in the square: Crane holds the key to the stocks and would like a quiet word. Then let each person come to the characters and ask for what they want. Nobody here is good at keeping a secret.

    What there is to find:
    - Pell's body, in the ice house, has sweet water in its lungs and the marks of big hands.
    - His field book, in the Flats' cistern, maps a pipe from their spring to Crane's well.
    - Wet boot prints run from the street to the jail, and have not dried in two days.
    - The school's slates all bear the same sum: 60 - 1.

    Good stakes: Does Eli say what he saw? Does Marisol hand over the powder? Does Crane confess in the square? Does the demon leave Amos? Do the Brethren let go of the rope?

    Good reasons for a stand: whether to stop at all, whether to let Marisol light the fuse, and what is to be done with Miss Lyle.

    (Our own invention, not from the source games.)
