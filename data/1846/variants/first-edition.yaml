format: 1
id: first-edition
name: First edition's private companies
description: Boomtown and Little Miami are left out, and one private company fewer is removed from each group.
excludes: [second-edition-companies]
remove: [cards.BT, cards.LM, values.miami_joined]
params:
  track_privates: {value: [LSL, MC, O&I]}
  other_privates: {value: [SC, MPC, TBC]}
modifiers:
  one_fewer_removed: {value: privates_removed, add: -1}
