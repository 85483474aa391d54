format: 1
id: off-the-rails
extends: 18chesapeake
name: "18Chesapeake: Off the Rails"
description: A sharper 18Chesapeake, with fewer trains, no exports and a deeper stock market.

bank: 12000
