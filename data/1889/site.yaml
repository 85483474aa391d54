site:
  title: 1889
  options: {beginner_game: beginner}
  # There, a company and a private company share the id TR.
  cards: {TR: TER}
