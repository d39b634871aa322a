"""All that people type (`reading`, `moves`, `lists`) and all that they read (the rest).

Texts are Telegram HTML. They keep French typography, so the space before : ; ! ? is a no-break one.
"""


class Refusal(Exception):
    """A request that changes nothing. Its text gives the cause, and what to do instead."""
