# Czech, model-written.
format: 1
texts:
  Each player is dealt one private company at random, and pays its face value.:
    Každý hráč dostane náhodně jednu soukromou společnost a zaplatí její nominální hodnotu.
  No auction, private companies without powers, and a few more tiles.:
    Bez dražby, se soukromými společnostmi bez schopností a s několika dílky navíc.
