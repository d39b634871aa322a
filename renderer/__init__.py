"""Plain scene values in; text, PNG or video out. Nothing here knows the bot or the rules."""
