"""The way in: find out what a request asks for, and run it."""

import re
from dataclasses import replace
from difflib import get_close_matches

from bot.commands import buttons, welcome
from bot.commands.table import ACTIONS, BY_NAME, ID
from bot.french import Refusal, labels, play
from bot.french import welcome as words
from bot.french.markup import plain
from bot.french.reading import Typed, read_command
from bot.messages import IN_PLACE, Message, Reply, Request
from bot.store import Connection, games, questions
from bot.store.database import lock


def answer(db: Connection, request: Request) -> Reply:
    lock(db, request.place.chat)
    try:
        return _tapped(db, request) if request.tapped else _typed(db, request)
    except Refusal as refusal:
        return refuse(request, str(refusal))
    except games.UnreadableGame as error:
        games.set_aside(db, error.id)
        return Reply(Message(play.UNREADABLE, ((buttons.NEW_GAME,),)))


def refuse(request: Request, text: str) -> Reply:
    return Reply(toast=plain(text)) if request.tapped else Reply(Message(text), refusal=True)


def _typed(db: Connection, request: Request) -> Reply:
    typed, me = read_command(request.text), request.bot_name.lower()
    if typed is None:
        return _without_command(db, request) if request.place.private else Reply()
    if typed.bot and me and typed.bot != me:
        return Reply()
    if command := BY_NAME.get(typed.name):
        arguments = re.sub(f"(?i)@{me}\\b", "", typed.arguments) if me else typed.arguments
        return command.run(db, request, arguments)
    # In a group, a command that names no bot may be meant for another.
    if request.place.private or typed.bot:
        raise _unknown(typed)
    return Reply()


def _without_command(db: Connection, request: Request) -> Reply:
    meant = read_command(f"/{request.text.strip()}")
    if meant and meant.name in BY_NAME and len(meant.arguments.split()) <= 1:
        raise Refusal(words.missing_slash(meant.name))
    return welcome.bare_text(db, request)


def _unknown(typed: Typed) -> Refusal:
    closest = get_close_matches(typed.name[:32], BY_NAME, n=1)
    return Refusal(words.unknown_command(typed.name, closest[0] if closest else None))


def _tapped(db: Connection, request: Request) -> Reply:
    reply = _act(db, replace(request, text=request.text.lstrip(IN_PLACE)))
    return replace(reply, in_place=True) if request.text.startswith(IN_PLACE) else reply


def _act(db: Connection, request: Request) -> Reply:
    data = request.text
    if data.startswith("/"):
        return _typed(db, request)
    for pattern, action in ACTIONS.items():
        if match := re.fullmatch(pattern, data):
            return action(db, request, *match.groups())
    if match := re.fullmatch(f"(yes|no) {ID}", data):
        return _answer_question(db, request, match[1] == "yes", int(match[2]))
    raise Refusal(labels.STALE)


def _answer_question(db: Connection, request: Request, yes: bool, number: int) -> Reply:
    """A question is answered once, and only while the game that it is about still runs."""
    question = questions.get(db, request.place.chat, number)
    if question is None:
        raise Refusal(words.ANSWERED)
    if question.person not in (None, request.player.id):
        raise Refusal(words.NOT_YOURS)
    game = games.running(db, request.place) if question.game else None
    if question.game != (game and game.id):
        raise Refusal(words.ANSWERED)
    reply = Reply(Message(words.DECLINED))
    if yes:
        reply = _typed(db, replace(request, text=question.command, confirmed=True))
    questions.close(db, number)
    return replace(reply, message=reply.message or Message(play.NEW_GAME), in_place=True)
