"""Every command, once. This table feeds the routing, /help and Telegram's menu."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from bot.commands import (
    check,
    competing,
    count,
    lesson,
    moving,
    sessions,
    solutions,
    timing,
    welcome,
)
from bot.french.welcome import COMPETING, LEARNING, OTHER, PLAYING, help_text
from bot.messages import Message, Reply, Request
from bot.store import Connection


class Command(NamedTuple):
    name: str
    french: str
    run: Callable[[Connection, Request, str], Reply]
    family: str = ""  # Its line in /help. The three that lead it have none.


def _help(db: Connection, request: Request, arguments: str) -> Reply:
    families = groupby((command for command in COMMANDS if command.family), lambda c: c.family)
    text = help_text(
        (family, [command.name for command in members]) for family, members in families
    )
    return Reply(Message(text, welcome.FIRST_STEPS[:1]))


COMMANDS = (
    Command("hanoi", "hanoi", solutions.hanoi),
    Command("move", "deplacer", moving.move),
    Command("count", "compte", count.count),
    Command("play", "jouer", sessions.play, PLAYING),
    Command("undo", "annuler", moving.undo, PLAYING),
    Command("hint", "indice", moving.hint, PLAYING),
    Command("solve", "solution", moving.solve, PLAYING),
    Command("board", "plateau", sessions.board, PLAYING),
    Command("stop", "arreter", sessions.stop, PLAYING),
    Command("why", "pourquoi", lesson.why, LEARNING),
    Command("step", "etape", lesson.step, LEARNING),
    Command("tree", "arbre", lesson.tree, LEARNING),
    Command("map", "carte", lesson.graph, LEARNING),
    Command("legend", "legende", lesson.legend, LEARNING),
    Command("time", "chrono", timing.time, LEARNING),
    Command("check", "verifier", check.check, LEARNING),
    Command("daily", "defi", competing.daily, COMPETING),
    Command("race", "course", competing.race, COMPETING),
    Command("top", "classement", competing.top, COMPETING),
    Command("start", "start", welcome.start, OTHER),
    Command("help", "aide", _help, OTHER),
    Command("forget", "oublier", welcome.forget, OTHER),
)
BY_NAME = {name: command for command in COMMANDS for name in (command.name, command.french)}

# What only a button can ask for: the pattern of its data, whose groups become arguments.
ID = "([0-9]{1,18})"
_END = "(?:[0-9]{1,2}[A-D]|[A-D]{1,12})"
ACTIONS: dict[str, Callable[..., Reply]] = {
    f"move {ID} ([A-D])([A-D])": moving.tap_move,
    f"undo {ID} {ID}": moving.tap_undo,
    f"hint {ID}": moving.tap_hint,
    f"again {ID} {ID}": sessions.again,
    f"replay {ID}": sessions.replay,
    f"map {ID}": lesson.tap_map,
    f"view ([a-z]+ {_END} {_END}) ([a-z]+) ([0-9]{{1,40}})": solutions.view,
}
