format: 1
id: light-tax
extends: 18svea
description: The tax on shares is halved.

params:
  tax_step: 5
