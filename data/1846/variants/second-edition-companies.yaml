format: 1
id: second-edition-companies
name: Second edition's companies stay
description: Boomtown, Little Miami and the Chesapeake & Ohio are never removed at the start.
excludes: [first-edition]
params:
  track_privates: {value: [LSL, MC, O&I]}
  other_privates: {value: [SC, MPC, TBC]}
  kept_companies: {value: [C&O]}
