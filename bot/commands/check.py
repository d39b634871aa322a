"""/check: replay a pupil's list of moves, and mark it."""

from dataclasses import replace

from bot.commands import buttons, scenes
from bot.decoding import decode
from bot.french import Refusal, marking, moves, pieces, reading
from bot.french.lists import Listing
from bot.messages import Message, Reply, Request
from bot.puzzle import IllegalMove, Puzzle, Solution, Variant
from bot.store import Connection, memos

LARGEST_FILE = 1 << 20
NEARLY_FULL = 3_900  # Telegram cuts a paste at the last line that ends within 4 096 characters.


def check(db: Connection, request: Request, arguments: str) -> Reply:
    if not arguments.strip() and not request.attachment:
        return Reply(Message(marking.EXPLAIN))
    size, pasted = reading.split_size(arguments, marking.EXAMPLE)
    discs = reading.within(size, 1, Variant.CLASSIC.playable, marking.EXAMPLE)
    if request.attachment:
        if pasted.strip():
            raise Refusal(marking.BOTH)
        if request.attachment.size > LARGEST_FILE:
            raise Refusal(marking.TOO_BIG)
        return Reply(later=lambda file: _mark_file(discs, file))
    if not pasted.strip():
        return Reply(Message(marking.EXPLAIN))
    maybe_cut = len(request.text) >= NEARLY_FULL
    if maybe_cut:  # The rest is about to arrive, and must not be played as moves.
        memos.put(db, request.place, memos.Topic.CUT, int(request.now), request.now)
    return Reply(_mark(discs, pasted, maybe_cut=maybe_cut))


def _mark_file(discs: int, file: bytes) -> Message:
    if len(file) > LARGEST_FILE:
        return Message(marking.TOO_BIG)
    text = decode(file)
    return Message(marking.NOT_TEXT) if "\0" in text else _mark(discs, text)


def _mark(discs: int, text: str, *, maybe_cut: bool = False) -> Message:
    puzzle, listing = Puzzle.standard(discs), Listing(text)
    position, made = puzzle.start, 0
    keyboard = buttons.keyboard([buttons.solve(discs), buttons.WHY])

    def stopped(verdict: str) -> Message:
        return scenes.with_board(verdict, scenes.board(puzzle, position), keyboard)

    for line in listing:
        if maybe_cut and line.number == listing.last_number and not line.moves:
            return Message(marking.CUT)
        if line.moves is None:
            return Message(marking.unreadable(line.number, line.text))
        for written in line.moves:
            made += 1
            try:
                move = moves.resolve(written, puzzle.variant, listing.first_number)
                position = puzzle.variant.play(position, move, written.disc)
            except IllegalMove as error:
                rule = pieces.broken_rule(error, puzzle.variant)
                return stopped(marking.illegal(line.number, line.text, made, rule))
            except Refusal as refusal:
                return stopped(marking.illegal(line.number, line.text, made, str(refusal)))

    if position == puzzle.goal:
        return Message(marking.solved(made, Solution(puzzle).length), keyboard)
    if maybe_cut or not made:
        return Message(marking.CUT if maybe_cut else marking.EMPTY)
    left = Solution(replace(puzzle, start=position)).length
    return stopped(marking.unfinished(made, left, position.tower_peg))
