"""What buttons say."""

from bot.french.numbers import counted
from bot.french.reading import Style

UNDO = "Annuler"
HINT = "Indice"
YES_REPLACE = "Oui, nouvelle partie"
YES_STOP = "Oui, arrêter"
YES_FORGET = "Oui, tout effacer"
NO = "Non"
NEW_GAME = "Nouvelle partie"
ONE_MORE = "Un anneau de plus"
REPLAY = "Revoir la partie"
RESUME = "Reprendre la partie"
FIRST, PREVIOUS, NEXT, LAST = "« Début", "‹ Précédent", "Suivant ›", "Fin »"
WHY = "Pourquoi ?"
STEP = "Pas à pas"
TREE = "Arbre des appels"
MAP = "Carte"
LEGEND = "La légende"
TIME = "Chronométrer"
CHECK = "Vérifier un programme"
DAILY = "Défi du jour"
RACE = "Lancer une course"
JOIN = "Relever le défi"
SHARE = "Partager"
TOP = "Classement"
STALE = "Ce bouton ne sert plus. Voyez /help"
STYLES = {
    Style.LIST: "Liste",
    Style.COLUMNS: "Colonnes",
    Style.DASHES: "ASCII",
    Style.SHEET: "Image",
    Style.VIDEO: "Vidéo",
    Style.GIF: "GIF",
    Style.FILE: "Fichier",
}


def play(discs: int) -> str:
    return f"Jouer avec {counted(discs, 'anneau')}"


def solve(discs: int) -> str:
    return f"Solution à {counted(discs, 'anneau')}"


def style_for(style: Style, discs: int) -> str:
    return f"{STYLES[style]} à {counted(discs, 'anneau')}"


def count(discs: int) -> str:
    return f"Et avec {counted(discs, 'anneau')} ?"
