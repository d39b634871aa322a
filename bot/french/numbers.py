"""Numbers and durations, as French writes them."""

from decimal import Decimal

YEAR = 31_557_600  # Seconds in 365.25 days.
READABLE = 10**27  # Below this, a number in words still fits a few lines.
_UNITS = (YEAR, "an"), (86_400, "jour"), (3_600, "heure"), (60, "minute"), (1, "seconde")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def grouped(number: int) -> str:
    return f"{number:,}".replace(",", "\u202f")


def counted(number: int, noun: str) -> str:
    """A number and its noun. Zero is singular, and round millions take "de".

    >>> counted(0, "coup"), counted(2, "anneau")
    ('0 coup', '2 anneaux')
    """
    if number > 1:
        noun += "x" if noun.endswith("eau") else "s"
    if number and number % 1_000_000 == 0:
        noun = ("d'" if noun[0] in "aeiou" else "de ") + noun
    return f"{grouped(number)} {noun}"


def ordinal(rank: int) -> str:
    return "1ᵉʳ" if rank == 1 else f"{grouped(rank)}ᵉ"


def power(base: int, exponent: int) -> str:
    return f"{base}{str(exponent).translate(_SUPERSCRIPTS)}"


def in_words(number: int) -> str:
    """On the long scale: un billion is a million millions."""
    from num2words import num2words  # Loads sixty languages, so not before it is needed.

    return str(num2words(number, lang="fr"))


def decimal(number: float, places: int) -> str:
    return f"{number:.{places}f}".replace(".", ",")


def scientific(number: Decimal) -> str:
    """
    >>> scientific(Decimal(2**64))
    '1,84 × 10¹⁹'
    """
    mantissa, exponent = f"{number:.2e}".split("e")
    return f"{mantissa.replace('.', ',')} × {power(10, int(exponent))}"


def duration(seconds: int) -> str:
    """In the largest unit that fits, and the next one while that adds something.

    >>> duration(255), duration(2**20 - 1)
    ('4 minutes et 15 secondes', '12 jours et 3 heures')
    """
    if seconds >= READABLE * YEAR:
        return f"environ {scientific(Decimal(seconds // YEAR))} ans"
    for rank, (size, unit) in enumerate(_UNITS[:-1]):
        whole, rest = divmod(seconds, size)
        if whole:
            next_size, next_unit = _UNITS[rank + 1]
            detail = rest // next_size if whole < 100 or size < YEAR else 0
            return counted(whole, unit) + (f" et {counted(detail, next_unit)}" if detail else "")
    return counted(seconds, "seconde")


def stopwatch(seconds: float) -> str:
    """
    >>> stopwatch(42.7), stopwatch(125), stopwatch(7500)
    ('42 s', '2 min 05 s', '2 h 05 min')
    """
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours} h {minutes:02} min"
    return f"{minutes} min {seconds:02} s" if minutes else f"{seconds} s"
