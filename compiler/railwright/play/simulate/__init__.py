"""Has bots play many games, and reports on balance.

plan → workers (play → measures) → tally → report → terminal or page
"""
