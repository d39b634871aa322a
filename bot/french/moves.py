"""The one reader of moves, for `/move`, `/check` and the pegs of `/hanoi`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.french import Refusal
from bot.french.markup import quoted
from bot.french.reading import fold
from bot.puzzle import A, B, Move, Peg, Variant

EXAMPLE = "/move a c"

# In a folded line. `\S` stands for é, which Windows shells garble when they redirect output.
_PEG = r"d\S\S?part|(?<=piquet )intermediaire [bc]\b|interm\S\S?diaire|objectif|arrivee|[a-d0-9]"
_GAP = r"""[ ,;.!'"()\[\]]*+"""
_NOUN = rf"(?:(?:le |la |the )?(?:piquet|tour|tige|pilier|peg|rod|tower) ?)?{_GAP}"
_DISC = r"(?:l\W{0,3}|le |the )?(?:anneau|disque|disk|disc) ?(?:n[o°] ?)?"
_ARROW = r"[-–—=]*+[>→⟶➔➜➡⇒»]|[-–—]++|vers|sur|to|au"


def _grammar(connector: str) -> str:
    return (
        rf"(?:(?:on |je )?(?:d\S\S?place[rz]?|move) ?:? ?)?"
        rf"(?:{_DISC}(?P<disc>\d{{1,9}}+) ?[:,]? ?)?"
        rf"(?P<from>(?:de|du|depuis|from) )?{_NOUN}(?P<source>{_PEG}){_GAP}"
        rf"(?:{connector})?{_GAP}{_NOUN}(?P<target>{_PEG})"
        rf"(?: ?\({_DISC}(?P<disc_after>\d{{1,9}})\))?{_GAP}(?:(?:puis|et) )?"
    )


# "à" folds to the name of peg A: it joins two pegs after "de", or when nothing else makes sense.
_PLAIN = _grammar(rf"{_ARROW}|(?(from)a (?!de )|(?!))")
_WITH_A = _grammar("(?<= )a ")
_LABEL = r"(?:(?:coup|etape|mouvement|deplacement|move|step) ?)?(?:n[o°] ?|#|\[|\()?\d++"
_MOVE, _MOVE_WITH_A = re.compile(_GAP + _PLAIN), re.compile(_GAP + _WITH_A)
_NUMBERED = re.compile(rf"(?:{_LABEL} ?[.):\]] ?)?{_GAP}{_PLAIN}")
_NUMBERED_ALONE = re.compile(rf"(?:{_LABEL}(?: ?[-–—,;|] ?| )(?!\d\d)|[-*•] ){_GAP}{_PLAIN}")
_LEADING_NUMBER = re.compile(rf"{_LABEL} ?[.):\]] ?")


class Written(NamedTuple):
    """A move as it was written. What its pegs mean depends on the variant and the numbering."""

    source: str
    target: str
    disc: int | None


def read_line(line: str, *, numbered: bool = False) -> list[Written] | None:
    """The moves on a line, or None unless the whole line is understood."""
    text = fold(line.replace("ç", "?").replace("Ç", "?"))  # "ça" is a word, not C to A.
    if not numbered:
        return _scan(_MOVE, text) or _scan(_MOVE_WITH_A, text)
    if (match := _NUMBERED_ALONE.fullmatch(text)) and (move := _written(match)):
        return [move]
    label = _LEADING_NUMBER.match(text)
    return _scan(_NUMBERED, text) or _scan(_MOVE_WITH_A, text[label.end() if label else 0 :])


def _scan(grammar: re.Pattern[str], text: str) -> list[Written] | None:
    moves, position = [], 0
    while position < len(text):
        match = grammar.match(text, position)
        if not match or not (move := _written(match)):
            return None
        moves.append(move)
        position = match.end()
    return moves


def _written(match: re.Match[str]) -> Written | None:
    source, target = match["source"], match["target"]
    if re.fullmatch(r"\d[a-d]|[a-d]\d", source + target):  # "1 A" is more likely a disc and a peg.
        return None
    disc = match["disc"] or match["disc_after"]
    return Written(source, target, int(disc) if disc else None)


def read_moves(text: str) -> list[Written]:
    """The moves typed after `/move`.

    >>> [move[:2] for move in read_moves("AC, 1 -> 2 puis de objectif à B")]
    [('a', 'c'), ('1', '2'), ('objectif', 'b')]
    """
    if re.fullmatch(r"(?:\s*[a-d]\s+à\s+[a-d]\b){2,}\s*", text, re.I):
        raise Refusal("« à » peut désigner le piquet A : écrivez plutôt /move ac bc")
    moves = []
    for line in filter(str.strip, text.splitlines()):
        written = read_line(line) or _by_clause(line)
        if not written:
            raise Refusal(
                f"Je ne lis pas de coup dans {quoted(line)} : il faut le piquet d'où part "
                f"l'anneau, puis celui où il arrive.\nExemple : {EXAMPLE}"
            )
        moves += written
    if not moves:
        raise Refusal(
            f"Donnez deux piquets : d'où part l'anneau, où il arrive.\nExemple : {EXAMPLE}"
        )
    return moves


def _by_clause(line: str) -> list[Written] | None:
    clauses = [read_line(clause) for clause in re.split(r"[,;]| puis ", line)]
    return [move for clause in clauses for move in clause or ()] if all(clauses) else None


def resolve(move: Written, variant: Variant, first_number: int = 1) -> Move:
    return Move(*(_peg(name, variant.pegs, first_number) for name in move[:2]))


def _peg(name: str, pegs: Sequence[Peg], first_number: int) -> Peg:
    if name.endswith("part"):
        return A
    if name in ("objectif", "arrivee"):
        return pegs[-1]
    if name.endswith("diaire"):
        if len(pegs) > 3:
            raise Refusal("Il y a deux piquets intermédiaires : précisez B ou C.")
        return B
    index = int(name) - first_number if name.isdigit() else "abcd".index(name[-1])
    if 0 <= index < len(pegs):
        return pegs[index]
    numbering = ", ".join(f"{peg + first_number} = {peg.name}" for peg in pegs)
    raise Refusal(f"Il n'y a pas de piquet {name[-1].upper()}. Les piquets sont : {numbering}.")
