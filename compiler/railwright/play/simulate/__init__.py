"""Has bots play many games, and reports on balance.

plan → workers (play → record) → tally → report → terminal or page
"""
