format: 1
id: first-edition
name: First edition's private companies
description: Boomtown and Little Miami are left out.
excludes: [second-edition-companies]
remove: [cards.BT, cards.LM, values.miami_joined]
params:
  track_privates: {value: [LSL, MC, O&I]}
  other_privates: {value: [SC, MPC, TBC]}
