"""What is said of a pupil's list of moves."""

from bot.french.markup import quoted
from bot.french.numbers import counted, grouped
from bot.puzzle import Peg

EXAMPLE = "/check 2 AB AC BC"
EXPLAIN = (
    "<b>Vérifier une liste de coups</b>\n"
    "Écrivez /check, le nombre d'anneaux, puis collez dans le même message ce qu'affiche votre "
    "programme :\n"
    "<pre>/check 2\nA -&gt; B\nA -&gt; C\nB -&gt; C</pre>\n"
    "Pour une longue liste, envoyez un fichier texte (1 Mo au plus) avec /check et le nombre "
    "d'anneaux en légende."
)
TOO_BIG = "Ce fichier dépasse 1 Mo. N'y gardez que les coups, un par ligne."
NOT_TEXT = "Ce fichier n'est pas du texte brut. Enregistrez la liste au format .txt."
EMPTY = "Je ne trouve aucun coup dans cette liste. Écrivez-en un par ligne, par exemple A -&gt; C."
CUT = (
    "Telegram coupe les messages à 4 096 caractères, et le vôtre semble l'avoir été. "
    "Envoyez la liste dans un fichier texte, avec /check et le nombre d'anneaux en légende."
)
BOTH = (
    "Envoyez la liste dans le message ou dans un fichier, pas les deux.\nExemple de légende : "
    "/check 3"
)


def unreadable(number: int, text: str) -> str:
    return (
        f"<b>Ligne {number}</b> : je ne lis pas de coup dans {quoted(text)}.\n"
        "Retirez-la, ou écrivez par exemple A -&gt; C."
    )


def illegal(line: int, text: str, move: int, rule: str) -> str:
    return (
        f"<b>Ligne {line} : le coup {move} est interdit.</b>\n{quoted(text)}\n{rule}\n\n"
        "Voici la position juste avant ce coup."
    )


def unfinished(moves: int, left: int, tower: Peg | None) -> str:
    where = (
        f"La tour est sur {tower.name}, et non sur C"
        if tower is not None
        else "La tour n'est pas encore sur C"
    )
    return (
        f"<b>La liste s'arrête après {counted(moves, 'coup')}</b>, sans enfreindre de règle.\n"
        f"{where} : il reste {counted(left, 'coup')} au minimum."
    )


def solved(moves: int, minimum: int) -> str:
    verdict = "c'est le minimum" if moves == minimum else f"le minimum est de {grouped(minimum)}"
    return f"🎉 <b>Bravo !</b> La tour arrive sur C en {counted(moves, 'coup')} : {verdict}."
