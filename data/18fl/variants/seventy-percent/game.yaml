format: 1
id: seventy-percent
extends: 18fl
name: Seventy percent for two
description: With two players, a player may hold 70% of a company.

values:
  hold_limit: 70 if count(players) == 2 else 60
