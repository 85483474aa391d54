"""Players for any title. They know the public bundle and their own view, and nothing else."""

from .base import Bot
from .default import DefaultBot
from .random_bot import RandomBot

BOTS: dict[str, type[Bot]] = {"default": DefaultBot, "random": RandomBot}

__all__ = ["BOTS", "Bot", "DefaultBot", "RandomBot"]
