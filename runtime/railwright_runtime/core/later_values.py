"""The core values that came after format 1, compiled from data/standard/core/values.yaml.

`python -m railwright.outputs.manual` generates this file: do not edit it.
"""

from typing import NamedTuple

from railwright_runtime.contract.rules import Value


class LaterValue(NamedTuple):
    needs: str  # the primitive that it belongs to
    value: Value


LATER_VALUES: dict[str, LaterValue] = {}

# fmt: off
LATER_VALUES['controller'] = LaterValue(
    'company_life',
    {'id': 'controller',
     'args': [{'name': 'company', 'type': 'Company'}],
     'type': 'Player',
     'base': {'source': 'company.president',
              'type': 'Player',
              'tree': ['call', 'Company.president', ['local', 'company']]},
     'cost': 5,
     'text': 'The player who decides for a company. One that has none takes no turn.',
     'assumed': None},
)
LATER_VALUES['skips'] = LaterValue(
    'site_habits',
    {'id': 'skips',
     'args': [{'name': 'step', 'type': 'Step'}, {'name': 'company', 'type': 'Company'}],
     'type': 'bool',
     'base': {'source': 'false', 'type': 'bool', 'tree': False},
     'cost': 2,
     'text': "Whether a company's step ends unasked although there is something that it could do.",
     'assumed': None},
)
LATER_VALUES['turn_waits'] = LaterValue(
    'site_habits',
    {'id': 'turn_waits',
     'args': [{'name': 'player', 'type': 'Player'}],
     'type': 'bool',
     'base': {'source': 'false', 'type': 'bool', 'tree': False},
     'cost': 2,
     'text': "Whether a player's stock turn waits for a pass although there is nothing to do in it.",
     'assumed': None},
)
LATER_VALUES['turn_skips'] = LaterValue(
    'site_habits',
    {'id': 'turn_skips',
     'args': [{'name': 'player', 'type': 'Player'}],
     'type': 'bool',
     'base': {'source': 'false', 'type': 'bool', 'tree': False},
     'cost': 2,
     'text': "Whether a player's stock turn ends unasked when nothing but an action could be used in it.",
     'assumed': None},
)
LATER_VALUES['bank_size'] = LaterValue(
    'train_supply',
    {'id': 'bank_size',
     'args': [],
     'type': 'number',
     'base': {'source': 'game.printed_bank', 'type': 'number', 'tree': ['call', 'game.printed_bank']},
     'cost': 3,
     'text': 'How much money there is in the game, if the bank has a limit. It is asked once, as the game starts.',
     'assumed': None},
)
LATER_VALUES['credit'] = LaterValue(
    'debts',
    {'id': 'credit',
     'args': [{'name': 'payer', 'type': 'Holder'}, {'name': 'step', 'type': 'Step'},
              {'name': 'train', 'type': 'Train'}, {'name': 'source', 'type': 'Holder'}],
     'type': 'number',
     'base': {'source': '0', 'type': 'number', 'tree': 0},
     'cost': 2,
     'text': 'How much a payer may spend beyond its cash in a step. Triggers on `cash_short` must then raise it.',
     'assumed': None},
)
LATER_VALUES['may_hold_presidency'] = LaterValue(
    'share_ledger',
    {'id': 'may_hold_presidency',
     'args': [{'name': 'holder', 'type': 'Holder'}, {'name': 'company', 'type': 'Company'}],
     'type': 'bool',
     'base': {'source': 'holder.is_player',
              'type': 'bool',
              'tree': ['call', 'Holder.is_player', ['local', 'holder']]},
     'cost': 5,
     'text': "Whether a rule may give a company's president's certificate to this holder.",
     'assumed': None},
)
LATER_VALUES['may_enter'] = LaterValue(
    'company_life',
    {'id': 'may_enter',
     'args': [{'name': 'company', 'type': 'Company'}, {'name': 'price', 'type': 'number'},
              {'name': 'row', 'type': 'number'}, {'name': 'column', 'type': 'number'}],
     'type': 'bool',
     'base': {'source': 'true', 'type': 'bool', 'tree': True},
     'cost': 2,
     'text': "Whether a company's marker may move into a cell. One that it may not enter is like the market's "
             'edge.',
     'assumed': None},
)
LATER_VALUES['shares_home_hex'] = LaterValue(
    'tokens',
    {'id': 'shares_home_hex',
     'args': [{'name': 'company', 'type': 'Company'}],
     'type': 'bool',
     'base': {'source': 'false', 'type': 'bool', 'tree': False},
     'cost': 2,
     'text': 'Whether others may place stations on a hex that is reserved whole for a company, while a slot stays '
             'free.',
     'assumed': None},
)
LATER_VALUES['running_trains'] = LaterValue(
    'train_supply',
    {'id': 'running_trains',
     'args': [{'name': 'company', 'type': 'Company'}],
     'type': 'list[Train]',
     'base': {'source': 'company.trains',
              'type': 'list[Train]',
              'tree': ['call', 'Holder.trains', ['local', 'company']]},
     'cost': 5,
     'text': 'The trains that a company may run.',
     'assumed': None},
)
LATER_VALUES['best_route_bonus'] = LaterValue(
    'best_route_bonus',
    {'id': 'best_route_bonus',
     'args': [{'name': 'company', 'type': 'Company'}, {'name': 'route', 'type': 'Route'}],
     'type': 'number',
     'base': {'source': '0', 'type': 'number', 'tree': 0},
     'cost': 2,
     'text': 'What a company earns on only one of its routes. Each `add` is paid once, on the route where it is '
             'largest.',
     'assumed': None},
)
LATER_VALUES['train_weight'] = LaterValue(
    'train_supply',
    {'id': 'train_weight',
     'args': [{'name': 'train', 'type': 'Train'}],
     'type': 'number',
     'base': {'source': '1', 'type': 'number', 'tree': 1},
     'cost': 2,
     'text': 'How many trains one of this type counts as, toward the limit.',
     'assumed': None},
)
LATER_VALUES['train_supply'] = LaterValue(
    'train_supply',
    {'id': 'train_supply',
     'args': [{'name': 'train', 'type': 'Train'}],
     'type': 'number',
     'base': {'source': 'train.printed_count',
              'type': 'number',
              'tree': ['call', 'Train.printed_count', ['local', 'train']]},
     'cost': 5,
     'text': 'How many trains of a type the depot starts with, unless it has no limit. It is asked once.',
     'assumed': None},
)
LATER_VALUES['on_sale'] = LaterValue(
    'train_supply',
    {'id': 'on_sale',
     'args': [{'name': 'train', 'type': 'Train'}],
     'type': 'bool',
     'base': {'source': 'true', 'type': 'bool', 'tree': True},
     'cost': 2,
     'text': 'Whether the depot sells trains of this type. One that it does not sell can still be given.',
     'assumed': None},
)
LATER_VALUES['returns_to_pool'] = LaterValue(
    'train_supply',
    {'id': 'returns_to_pool',
     'args': [{'name': 'train', 'type': 'Train'}],
     'type': 'bool',
     'base': {'source': 'true', 'type': 'bool', 'tree': True},
     'cost': 2,
     'text': 'Whether a train that is discarded or traded in goes to the pool, and does not leave the game.',
     'assumed': None},
)
LATER_VALUES['may_have_help'] = LaterValue(
    'debts',
    {'id': 'may_have_help',
     'args': [{'name': 'company', 'type': 'Company'}],
     'type': 'bool',
     'base': {'source': 'false', 'type': 'bool', 'tree': False},
     'cost': 2,
     'text': 'Whether the president may help to buy a train although the company need not buy one.',
     'assumed': None},
)
LATER_VALUES['emergency_ceiling'] = LaterValue(
    'debts',
    {'id': 'emergency_ceiling',
     'args': [{'name': 'company', 'type': 'Company'}, {'name': 'cheapest', 'type': 'number'}],
     'type': 'number',
     'base': {'source': 'cheapest', 'type': 'number', 'tree': ['local', 'cheapest']},
     'cost': 3,
     'text': 'The price of the dearest train from the bank that a president may help to buy, and may sell shares '
             'for.',
     'assumed': None},
)
