- {
    type: belonging,
    name: Revolver,
    quality: normal,
    gun: true,
    dice: 1d6+1d4,
    description: &ours "A sample of ours, not from the source games.",
  }
- { type: belonging, name: Heirloom revolver, quality: excellent, gun: true, dice: 2d6+1d4, description: *ours }
- { type: belonging, name: Shotgun, quality: big, gun: true, dice: 1d8+1d4, description: *ours }
- { type: belonging, name: Long rifle, quality: bigExcellent, gun: true, dice: 2d8+1d4, description: *ours }
- { type: belonging, name: Rusted derringer, quality: crap, gun: true, dice: 2d4, description: *ours }
- { type: belonging, name: Knife, quality: normal, dice: 1d6, description: *ours }
- { type: belonging, name: Felling axe, quality: big, dice: 1d8, description: *ours }
- { type: belonging, name: Horse, quality: big, dice: 1d8, description: *ours }
- { type: belonging, name: Blooded mare, quality: bigExcellent, dice: 2d8, description: *ours }
- { type: belonging, name: Spiteful mule, quality: crap, dice: 1d4, description: *ours }
- { type: belonging, name: Long coat, quality: normal, dice: 1d6, description: *ours }
- { type: belonging, name: Quilted coat from home, quality: excellent, dice: 2d6, description: *ours }
- { type: belonging, name: Prayer book, quality: normal, dice: 1d6, description: *ours }
- { type: belonging, name: Doctor's bag, quality: excellent, dice: 2d6, description: *ours }
- { type: belonging, name: Tin star, quality: normal, dice: 1d6, description: *ours }
- { type: belonging, name: Lantern, quality: normal, dice: 1d6, description: *ours }
- { type: belonging, name: Rope, quality: normal, dice: 1d6, description: *ours }
- { type: belonging, name: Spyglass, quality: excellent, dice: 2d6, description: *ours }
- { type: belonging, name: Fiddle, quality: normal, dice: 1d6, description: *ours }
- { type: belonging, name: Marked cards, quality: crap, dice: 1d4, description: *ours }
- { type: belonging, name: Jar of grave dirt, quality: normal, dice: 1d6, description: *ours }
- { type: belonging, name: Leaky canteen, quality: crap, dice: 1d4, description: *ours }
