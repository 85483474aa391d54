format: 1
id: buy-rusting-trains
extends: 18ms
name: Buy rusting trains
description: A train that is about to rust can be bought from a company even after it has run.

remove: [modifiers.spent_trains]
