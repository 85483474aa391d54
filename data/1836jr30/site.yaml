site:
  title: 1836Jr30
  options: {multiple_brown_from_ipo: multiple-brown-from-ipo}
