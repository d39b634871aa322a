"""The Towers of Hanoi on Telegram, in French. docs/architecture.md is the map."""
