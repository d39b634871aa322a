"""The lesson on recursion."""

from decimal import Decimal
from typing import NamedTuple

from bot.french import pieces
from bot.french.markup import lines, paragraphs, pre
from bot.french.numbers import YEAR, counted, decimal, duration, grouped, power, scientific
from bot.puzzle import Puzzle, Step, Tower

FUNCTION = """\
def hanoi(n, depart, objectif, libre):
    if n == 0:
        return
    hanoi(n - 1, depart, libre, objectif)
    print(n, depart, "->", objectif)
    hanoi(n - 1, libre, objectif, depart)

hanoi(3, "A", "C", "B")"""


class Page(NamedTuple):
    title: str
    text: str
    panels: dict[str, str]  # The positions in its picture, and their titles.


WHY = (
    Page(
        "L'idée",
        "Tous les autres anneaux peuvent se poser sur le plus grand : pour eux, "
        "c'est comme le sol. "
        "On peut donc les déplacer comme s'il n'existait pas.\n\n"
        "Pour amener n anneaux de A sur C :\n"
        "1. amener les n − 1 petits sur B ;\n"
        "2. poser le grand sur C ;\n"
        "3. ramener les n − 1 petits par-dessus.\n\n"
        "Les étapes 1 et 3 sont le même problème, avec un anneau de moins. "
        "Et avec zéro anneau, il n'y a rien à faire.",
        {
            "AAAA": "Au départ",
            "ABBB": "1. Les petits sur B",
            "CBBB": "2. Le grand sur C",
            "CCCC": "3. Les petits sur C",
        },
    ),
    Page(
        "L'erreur tentante",
        "Pourquoi ne pas mettre de côté le <i>plus petit</i> anneau, déplacer les n − 1 autres, "
        "puis le reposer au sommet ?\n\n"
        "Parce qu'il ne se laisse pas oublier : aucun anneau ne peut se poser sur lui, donc il "
        "bloque son piquet. Les autres n'en ont plus que deux. L'anneau 2 passe, l'anneau 3 n'a "
        "nulle part où aller.\n\n"
        "Ce qui reste n'est pas le même problème en plus petit : la récursion ne s'applique pas.",
        {"AAAB": "Le petit de côté : B est bloqué", "AACB": "L'anneau 3 ne peut plus bouger"},
    ),
    Page(
        "La fonction",
        "Les trois étapes s'écrivent telles quelles en Python :\n\n"
        f'<pre><code class="language-python">{FUNCTION.replace(">", "&gt;")}</code></pre>\n\n'
        "Le cas de base, n = 0, arrête la descente. Chaque autre appel joue un seul coup, "
        "et confie "
        "le reste à deux appels plus petits, où les piquets échangent leurs rôles. "
        "L'image montre ces appels, sans répéter le piquet libre.",
        {},
    ),
    Page(
        "Le compte",
        "Notons T(n) le nombre de coups joués par cette fonction. Les trois étapes donnent :\n"
        "<b>T(n) = 2T(n − 1) + 1</b>, avec T(0) = 0.\n\n"
        "Ajoutons 1 de chaque côté :\n"
        "T(n) + 1 = 2(T(n − 1) + 1).\n\n"
        "Ainsi T(n) + 1 double à chaque anneau, en partant de 1 : il vaut 2ⁿ. Donc\n"
        "<b>T(n) = 2ⁿ − 1</b>, soit 1, 3, 7, 15, 31…",
        {
            "AAAA": "Au départ",
            "ABBB": "T(n − 1) coups",
            "CBBB": "puis 1 coup",
            "CCCC": "puis T(n − 1) coups",
        },
    ),
    Page(
        "Personne ne fait mieux",
        "Notons s(n) le plus petit nombre de coups possible, toutes méthodes confondues.\n\n"
        "Le grand anneau doit bouger au moins une fois. <i>Avant son premier coup</i>, les n − 1 "
        "autres ont dû former une tour sur le seul piquet qu'il n'utilise pas : au moins s(n − 1) "
        "coups. <i>Après son dernier coup</i>, ils sont de nouveau tous sur un même piquet, "
        "et doivent le rejoindre : au "
        "moins s(n − 1) autres. Donc\n"
        "<b>s(n) ≥ 2s(n − 1) + 1</b>.\n\n"
        "Par récurrence : s(0) = 0 = 2⁰ − 1, et si s(n − 1) ≥ 2ⁿ⁻¹ − 1, alors\n"
        "<b>s(n) ≥ 2ⁿ − 1</b>.\n"
        "Notre fonction atteint cette borne : c'est le minimum.",
        {"ABBB": "Avant : au moins s(n − 1) coups", "CBBB": "Après : au moins s(n − 1) coups"},
    ),
)
CALLS, MOVES = "Appels", "Coups"
SHORTEST, TAKEN = "Plus court chemin", "Votre chemin"
MAP_IS_HELP = "Cette carte compte comme une aide."
MAP_LACKS_GAME = (
    "Votre partie n'y figure pas : la carte s'arrête à 5 anneaux sur trois piquets, "
    "aux règles classiques."
)
SHOWN_CALLS = 8


def why(number: int) -> str:
    page = WHY[number - 1]
    return f"<b>{page.title}</b> ({number}/{len(WHY)})\n\n{page.text}"


def no_such_page() -> str:
    return f"L'explication a {len(WHY)} pages.\nExemple : /why 2"


def call(tower: Tower) -> str:
    return f"hanoi({tower.discs}, {tower.source.name}, {tower.target.name})"


def step(discs: int, number: int, total: int, made: Step, calls: list[Tower]) -> str:
    rows = [call(tower) for tower in calls]
    rows[-1] += " ← joue ce coup"
    if len(rows) > SHOWN_CALLS:
        rows[2:-5] = [f"… {len(rows) - 7} autres appels …"]
    stack = "\n".join(" " * depth + row for depth, row in enumerate(rows))
    return paragraphs(
        f"<b>{pieces.size(discs)} : coup {grouped(number)} sur "
        f"{grouped(total)}</b>\n{pieces.sentence(made, Puzzle.standard(discs))}",
        f"Pile des appels en cours :\n{pre(stack)}",
    )


def no_such_step(discs: int, total: int) -> str:
    return (
        f"Avec {pieces.size(discs)}, les coups vont de 1 à {grouped(total)}.\nExemple : "
        f"/step {discs} {total // 2 + 1}"
    )


def tree(discs: int) -> str:
    moves = 2**discs - 1
    return paragraphs(
        f"<b>L'arbre des appels pour {pieces.size(discs)}</b>\n"
        "hanoi(n, X, Y) amène n anneaux de X sur Y : il lance l'appel du dessus, joue son coup, "
        "puis lance l'appel du dessous.",
        f"Un appel n'est pas un coup. L'arbre montre {counted(moves, 'appel')} avec n ≥ 1, pour "
        f"{counted(moves, 'coup')}. Le cas de base, n = 0, n'est pas dessiné : il ajoute "
        f"{moves + 1} appels qui ne jouent rien, soit {2 * moves + 1} appels en tout.",
    )


def graph(discs: int, shortest: int, taken: int | None) -> str:
    return paragraphs(
        f"<b>La carte des {3**discs} positions à {pieces.size(discs)}</b>\n"
        "Chaque point est une position, chaque trait un coup. Une position se lit du grand anneau "
        "au petit : à 3 anneaux, AAC veut dire le petit sur C, les deux autres sur A.",
        "La carte est faite de trois copies de celle qui a un anneau de moins, "
        "une par piquet du grand anneau : "
        "c'est un triangle de Sierpiński.",
        lines(
            f"{SHORTEST} : {counted(shortest, 'coup')}.",
            "" if taken is None else f"{TAKEN} : {counted(taken, 'coup')}.",
        ),
    )


def legend(moves: int, total: int) -> str:
    return paragraphs(
        "<b>La légende</b>\n"
        "En 1883, le mathématicien Édouard Lucas publie ce casse-tête sous le nom de N. Claus de "
        "Siam, et lui invente une histoire. Dans un temple de Bénarès se dressent trois "
        "aiguilles de "
        "diamant. Depuis le commencement des temps, des prêtres y déplacent 64 disques d'or, "
        "un par "
        "un, jamais un grand sur un petit. Quand ils auront fini, ce sera la fin du monde.",
        "Rien ne presse : à un coup par seconde, Lucas comptait plus de cinq milliards de "
        "siècles, "
        f"pour {grouped(total)} coups.",
        f"S'ils avaient commencé le 1ᵉʳ janvier 1883, voici où ils en seraient aujourd'hui à "
        f"minuit (UTC) : {counted(moves, 'coup')}, et les {64 - moves.bit_length()} plus grands "
        "disques n'ont jamais bougé.",
    )


def timing(small: tuple[int, float], large: tuple[int, float], discs: int, seconds: Decimal) -> str:
    measures = [f"{size} anneaux : {decimal(time * 1000, 2)} ms" for size, time in (small, large)]
    return paragraphs(
        "<b>L'expérience</b>\nJ'ai chronométré la fonction récursive sur ma machine, "
        "sans rien afficher.",
        lines(*measures),
        f"Rapport : {decimal(large[1] / small[1], 1)}. La théorie prévoit {power(2, 5)} = 32, car "
        "chaque anneau double le travail ; une machine occupée peut s'en écarter.",
        f"À ce rythme, pour {pieces.size(discs)} : <b>{_estimate(seconds)}</b>.",
        "Pour comparer, une mesure publiée donne 0,34 s pour 20 anneaux, "
        "soit environ 190 000 ans pour 64.",
    )


def _estimate(seconds: Decimal) -> str:
    if seconds < Decimal("0.001"):
        return "moins d'une milliseconde"
    if seconds < 10:
        return f"environ {decimal(float(seconds), 3 if seconds < 1 else 1)} s"
    if seconds < 1000 * YEAR:
        return f"environ {duration(int(seconds))}"
    years = seconds / YEAR
    if years >= 10**12:
        return f"environ {scientific(years)} ans"
    return f"environ {counted(round(int(years), 2 - years.adjusted()), 'an')}"
