"""The same commands in a terminal: boards as text, buttons as choices, pictures as files."""
