"""/start and /forget, the greeting in a new group, and what is said outside any command."""

import re

from bot.commands import buttons, check, competing, lifecycle, moving
from bot.french import Refusal, labels, moves, welcome
from bot.messages import Button, Message, Reply, Request
from bot.store import Connection, games, upkeep
from bot.store.questions import Question

FIRST_STEPS = buttons.keyboard([buttons.play(3)], [buttons.solve(4)], [buttons.WHY, buttons.DAILY])


def start(db: Connection, request: Request, arguments: str) -> Reply:
    payload = arguments.strip()
    if request.place.private and re.fullmatch("[0-9a-f]{24}", payload):
        return competing.join(db, request, payload)
    return Reply(Message(welcome.START, FIRST_STEPS))


def greet(db: Connection, request: Request) -> Reply:
    """The bot was added to a group, perhaps not for the first time."""
    resume = Button(labels.RESUME, "/board") if games.is_running(db, request.place) else None
    return Reply(
        Message(welcome.greeting(request.bot_name), buttons.keyboard([resume], *FIRST_STEPS))
    )


def forget(db: Connection, request: Request, arguments: str) -> Reply:
    person = request.player.id
    if person is None:
        raise Refusal(welcome.NOBODY_TO_FORGET)
    if not request.confirmed:
        question = Question("/forget", person=person)
        return lifecycle.ask(db, request, question, welcome.CONFIRM_FORGET, labels.YES_FORGET)
    return Reply(Message(welcome.FORGOTTEN), redraw=upkeep.forget(db, person))


def bare_text(db: Connection, request: Request) -> Reply:
    """In private, a short move needs no command. A pasted list is never played by accident."""
    text = request.text.strip()
    if reply := check.follow_up(db, request):
        return reply
    if request.attachment and not text:
        raise Refusal(welcome.FILE_WITHOUT_COMMAND)
    if re.fullmatch("[0-9]{1,9}", text):
        raise Refusal(welcome.bare_number(int(text)))
    first, *others = text.splitlines() or [""]
    if others and moves.read_line(first, numbered=True):
        raise Refusal(welcome.LOOKS_LIKE_A_LIST)
    if not moves.read_line(first):
        raise Refusal(welcome.NOT_UNDERSTOOD)
    return moving.move(db, request, text)
