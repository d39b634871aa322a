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


def awaiting(discs: int) -> str:
    return (
        f"Envoyez maintenant ce qu'affiche votre programme pour {counted(discs, 'anneau')}, "
        "en texte ou dans un fichier."
    )


def unreadable(number: int, text: str, solved_in: int) -> str:
    advice = "Un coup s'écrit par exemple A -&gt; C. Si cette ligne n'en est pas un, retirez-la."
    if solved_in:
        advice = f"Avant elle, la tour arrive bien sur C, en {counted(solved_in, 'coup')}."
    return f"<b>Ligne {number}</b> : je ne lis pas de coup dans {quoted(text)}.\n{advice}"


def unknown_peg(number: int, text: str, cause: str) -> str:
    return f"<b>Ligne {number}</b> : {quoted(text)}\n{cause}"


def illegal(line: int, text: str, move: int, rule: str, discs: int) -> str:
    return (
        f"<b>Ligne {line} : le coup {move} est interdit.</b>\n{quoted(text)}\n{rule}\n\n"
        f"Voici la position juste avant ce coup, avec {counted(discs, 'anneau')} (le plus petit "
        "porte le numéro 1)."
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
