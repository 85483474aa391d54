format: 1
id: second-edition-companies
name: Second edition's companies stay
description: Boomtown, Little Miami and the Chesapeake & Ohio are never removed at the start.
excludes: [first-edition]
modifiers:
  privates_stay:
    topic: Set-up
    text: Boomtown and Little Miami are never among those that leave the game at the start.
    value: kept_privates
    set: "[BT, LM]"
  corporation_stays:
    topic: Set-up
    text: The Chesapeake & Ohio is never among those that leave the game at the start.
    value: kept_companies
    set: "['C&O']"
