format: 1
id: classic
name: Classic rules
description: An auction of private companies, then stock rounds and sets of operating rounds until the bank breaks.
