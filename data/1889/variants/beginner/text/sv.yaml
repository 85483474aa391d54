# Swedish, model-written.
format: 1
texts:
  Each player is dealt one private company at random, and pays its face value.:
    Varje spelare får ett slumpvis valt privatbolag och betalar dess nominella värde.
  No auction, private companies without powers, and a few more tiles.:
    Ingen auktion, privatbolag utan förmågor och några fler brickor.
