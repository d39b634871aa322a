"""Request in, Reply out, within one transaction. `table.py` lists the commands.

A command never waits for the network, draws a picture or runs a long computation: its Reply
describes such work, and a front end does it. One that raises `Refusal` has written nothing.
"""
