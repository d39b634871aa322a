"""How the bot presents itself, and what it says when something is amiss."""

from collections.abc import Iterable

from bot.french.markup import lines, paragraphs, quoted

SHORT_DESCRIPTION = (
    "Les tours de Hanoï : la solution en images, des parties à plusieurs et la récursivité "
    "expliquée."
)
DESCRIPTION = (
    "Trois piquets, une tour d'anneaux, et une seule règle : jamais un grand sur un petit.\n\n"
    "Je donne la solution en phrases, en images ou en vidéo, j'arbitre vos parties, en solo ou en "
    "groupe, et j'explique la récursivité. Chaque jour, un nouveau défi."
)
START = (
    "<b>Les tours de Hanoï</b>\n"
    "Amenez toute la tour du piquet A au piquet C, un anneau à la fois, sans jamais poser un grand "
    "sur un petit.\n\n"
    "Touchez un bouton pour commencer. Toutes les commandes : /help"
)
MENU = {
    "hanoi": "La solution : /hanoi 4",
    "move": "Jouer un coup : /move a c",
    "count": "Le nombre de coups : /count 64",
    "play": "Commencer une partie : /play 4",
    "undo": "Annuler le dernier coup",
    "hint": "Le meilleur coup",
    "solve": "La fin de la partie",
    "board": "Revoir le plateau",
    "stop": "Arrêter la partie",
    "why": "La récursivité expliquée",
    "step": "Un coup à la loupe : /step 8 100",
    "tree": "L'arbre des appels : /tree 3",
    "map": "La carte des positions",
    "legend": "La légende de Bénarès",
    "time": "Chronométrer la récursion",
    "check": "Vérifier une liste de coups",
    "daily": "Le défi du jour",
    "race": "Lancer une course",
    "top": "Records et classements",
    "start": "Commencer",
    "help": "Toutes les commandes",
    "forget": "Effacer mes données",
}
LEADING = (
    "/hanoi 4 : la solution\n/move a c : jouer un coup, de A vers C\n/count 64 : combien de coups ?"
)
PLAYING, LEARNING, COMPETING, OTHER = "Jouer", "Comprendre", "Se mesurer", "Et aussi"

ANSWERED = "Cette question a déjà reçu sa réponse, ou elle a expiré."
NOT_YOURS = "Cette question s'adresse à quelqu'un d'autre."
DECLINED = "D'accord, rien ne change."
CONFIRM_FORGET = (
    "Effacer votre nom, votre identifiant, vos parties privées, vos résultats et votre série ? "
    "Vos coups dans les groupes resteront, sans nom. C'est définitif."
)
FORGOTTEN = (
    "C'est fait : je n'ai plus ni votre nom ni votre identifiant. "
    "Les messages déjà envoyés restent dans Telegram."
)
NOBODY_TO_FORGET = (
    "Vous écrivez de façon anonyme : je ne garde rien à votre sujet sous cette identité."
)
NOT_UNDERSTOOD = (
    "Je n'ai pas compris. Essayez /hanoi 4 pour la solution, "
    "<code>a c</code> pour jouer un coup, ou /help"
)
LOOKS_LIKE_A_LIST = (
    "Cela ressemble à une liste de coups. Pour la jouer, faites-la précéder de /move. Pour la "
    "vérifier, de /check 3 (si elle est longue, envoyez-la dans un fichier avec cette légende)."
)
FILE_WITHOUT_COMMAND = (
    "Pour que je vérifie ce fichier, répondez-y par /check et le nombre d'anneaux.\nExemple : "
    "/check 3"
)
APOLOGY = "Désolé, une erreur de mon côté m'a empêché de répondre. Votre partie n'a pas changé."
FLOODED = (
    "Trop de demandes à la fois : je laisse certaines sans réponse. Vos coups comptent toujours."
)
MEDIA_REFUSED = (
    "Je n'ai pas pu envoyer l'image ou le fichier : "
    "les réglages de cette discussion l'interdisent peut-être."
)
INLINE_SOLUTION, INLINE_COUNT, INLINE_PICTURE, INLINE_VIDEO = (
    "La solution",
    "Le nombre de coups",
    "Toutes les positions",
    "La vidéo",
)
TERMINAL_PLAYER = "Vous"
TERMINAL_PASTE = "(Collez la liste, puis terminez par Ctrl-D.)"
TERMINAL_WELCOME = (
    "Écrivez une commande, un coup (a c) ou le numéro d'un choix. Ctrl-D pour quitter.\n"
    "Pour joindre un fichier : /check 3 < coups.txt"
)


def help_text(families: Iterable[tuple[str, Iterable[str]]]) -> str:
    rows = [
        f"<b>{family}</b> : {' '.join(f'/{name}' for name in names)}" for family, names in families
    ]
    return paragraphs(
        LEADING,
        lines(*rows),
        "Styles : /hanoi 4 <i>image</i>, <i>anim</i>…\n"
        "Variantes : /play 4 <i>mélange</i>, <i>quatre</i>, <i>voisins</i>, <i>cyclique</i>",
    )


def greeting(bot_name: str) -> str:
    return (
        "Bonjour ! Ici, tout le groupe joue la même partie de tours de Hanoï.\n\n"
        "Les boutons marchent toujours. Si je ne réponds pas à /move a c, c'est que Telegram ne me "
        f"l'a pas transmis : écrivez /move@{bot_name} a c, envoyez la commande en réponse à un de "
        "mes messages, ou nommez-moi administrateur."
    )


def unknown_command(name: str, closest: str | None) -> str:
    advice = f"Vouliez-vous dire /{closest} ?" if closest else "Essayez /hanoi 4, ou /help"
    return f"Je ne connais pas la commande {quoted('/' + name)}. {advice}"


def missing_slash(name: str) -> str:
    return f"Une commande commence par une barre oblique : /{name}"


def bare_number(number: int) -> str:
    return f"Que faire de ce nombre ? Essayez /hanoi {number}, /play {number} ou /count {number}"


def no_such_file(path: str) -> str:
    return f"Je ne peux pas lire le fichier {quoted(path)}."
