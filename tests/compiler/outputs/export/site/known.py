"""Where an export's constants are known to differ from the site's own title. The keys are those of `tables`."""

_NAMED = "Only a name differs."
_GROUPED = "A group keeps a route to one city of a hex, which the site does in code or does not need."
_FRONTS = "The site knows a train by its front, so naming the other side too changes nothing."

# Patterns of keys that differ although the game is the same, with why.
_1846_ALIKE = {
    "hexes.*.name": _NAMED,
    "hexes.I1.stops hexes.J10.stops tiles.29[89].stops tiles.300.stops": _GROUPED,
    "phases.*.on": _FRONTS,
    "trains.?/?.distance": "The map has no towns.",
    "rules.home_token_timing": "A corporation floats as it is founded.",
}
ALIKE = {
    "1846": _1846_ALIKE,
    "1846/two-players": _1846_ALIKE | {"title": _NAMED},
    "1861": {
        "hexes.Q3.name": _NAMED,
        "hexes.D14.stops hexes.E1.stops hexes.H8.stops tiles.63[57].stops": _GROUPED,
        "cards.*.abilities.hex_bonus": "`revenue_for` pays it.",
    },
    "1867": {
        "hexes.D2.name": _NAMED,
        "hexes.F16.stops hexes.L12.stops tiles.12[02].stops tiles.637.stops tiles.X?.stops": _GROUPED,
        "cards.*.abilities.hex_bonus": "`revenue_for` pays it.",
        "trains.2+2.discount": "The site lists a 5+5E, which would leave nothing to pay.",
        "rules.sell_movement": "In a market of one row, down is left.",
    },
    "1882": {
        "hexes.*.name": _NAMED,
        "trains.6.events.close_companies": "The site closes each private company by an ability.",
    },
    "1888": {"hexes.H16.name companies.HJR.name": _NAMED, "cards.TA.abilities.tile_lay": "Its hex costs nothing."},
    "18fl": {
        "hexes.A[46].stops": "Both pay nothing.",
        "hexes.B23.stops tiles.48[78].stops": _GROUPED,
        "trains.4.rusts_on": "The site names a train that the title lacks.",
        "cards.*.value cards.*_price": "The site keeps the prices in code.",
    },
    "18ga": {"hexes.*.future_label": "The site gives these hexes their later labels in code."},
    "18ms": {"phases.[6D].on": "The site starts them in code."},
    "18nl": {
        "companies.N??.name": _NAMED,
        "rules.tile_reservation_blocks_others": "No home is a whole hex.",
    },
}

# Patterns of keys that differ because a rule is lost, with the words by which the export must say so.
_1846_LOST = {
    "players.?.cert_limit": "modifiers.fewer_corporations:",
    "market.0": "plain cells on the site: close",
    "trains.6.events.remove_bonuses cards.SC.*": "cards.SC (",
    "trains.6.events.remove_reservations": "is kept for it until phase IV",
    "companies.MS.* companies.BIG4.*": "It is a minor company",
    "rules.pool_share_drop": "one with a share in the pool moves one cell left",
    "rules.bankruptcy_ends_game_after rules.game_end_check.bankrupt": "endings.bankrupt:",
    "rules.game_end_check.all_closed": "endings.all_closed:",
    "rules.tile_cost": "modifiers.least_cost:",
    "rules.must_emergency_issue_before_ebuy": "actions.emergency_issue:",
}
_MERGERS_LOST = {
    "market.*": "plain cells on the site: ",
    "phases.*.train_limit": "modifiers.minor_train_limit:",
    "trains.3.events.* trains.5.events.* rules.must_bid_increment_multiple": "start_auction:",
    "trains.4.events.*": "modifiers.majors_from_phase_4:",
    "trains.6.events.*": "phases.6 (",
    "trains.8.events.*": "phases.8 (",
    "companies.*.max_ownership_percent": "values.hold_limit:",
    "companies.*.float_percent": "modifiers.minors_are_not_founded:",
    "cards.3.* players.?.privates": "modifiers.closed_hexes:",
    "rules.home_token_timing": "triggers.major_home:",
    "rules.tile_upgrades_must_use_max_exits": "modifiers.most_exits:",
    "rules.must_buy_train": "modifiers.compulsory_train:",
    "rules.ebuy_*": "funding.buy_train:",
    "rules.game_end_check.bank": "endings.bank:",
    "rules.game_end_check.final_phase": "endings.final_phase:",
}
LOST = {
    "1846": _1846_LOST,
    "1846/two-players": _1846_LOST | {"rules.game_end_check.final_train": "triggers.last_set:"},
    "1861": _MERGERS_LOST | {"companies.RSR.* phases.*.status.national_operates": "national railway"},
    "1867": _MERGERS_LOST
    | {"companies.CN.*": "national railway", "phases.*.status.export_train": "the next new train leaves the game"},
    "1882": {"hexes.B6.stops": "modifiers.fishing_is_no_route:", "companies.CN.token_costs": "companies.CN ("},
    "18al": {
        "tiles.445.icon": "The site lets any company lay these tiles",
        "trains.6.events.remove_tokens": "cards.SNAR (",
    },
    "18fl": {
        "market.0": "modifiers.five_share_ceiling:",
        "phases.*.train_limit": "modifiers.five_share_trains:",
        "phases.*.status.may_convert": "may convert to ten shares",
        "phases.*.status.hotels_doubled": "modifiers.hotels:",
        "trains.5.events.close_port": "cards.POSC (",
        "trains.5.events.forced_conversions": "phases.5 (",
        "trains.6.events.hurricane": "phases.6 (",
        "companies.*.always_market_price": "values.share_price:",
        "rules.home_token_timing": "triggers.homes:",
    },
    "18ms": {
        "phases.2.status.*": "modifiers.first_round_sale:",
        "trains.6.events.remove_tokens": "triggers.new_orleans:",
        "rules.ebuy_depot_train_must_be_cheapest": "values.emergency_ceiling:",
        "rules.ebuy_sell_more_than_needed rules.bankruptcy_allowed": "modifiers.loan:",
        "rules.first_turn_tile_lays": "modifiers.first_turn_lays:",
        "rules.game_end_check.fixed_round": "endings.fixed_round:",
    },
    "18tn": {"phases.2.status.*": "phases.2 (", "trains.3'.events.civil_war": "The Civil War breaks out"},
}
