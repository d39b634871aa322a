"""The Telegram front end, and the only importer of python-telegram-bot.

poller or web → intake → command (one transaction) → outbox → courier
                              └→ only now is the update confirmed
"""
