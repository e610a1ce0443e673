"""Words that a host should not set beside a gallows: atrocities, executions and suicide.

The stems are model-labelled. A player's own guesses and the solver's lists are never filtered.
"""

import re

_STEMS = """
holocaust holokaust shoah schoah pogrom genocid genozid génocid völkermord massacr massaker
nazi nationalsozialis hitler führer$ gestapo wehrmacht auschwitz konzentrationslager gaskammer
vernichtungslager endlösung hakenkreuz swastika judenver antisemit antysemit antisémit gulag
lynch slave sklave esclav niewolni ^rape$ ^raped ^raping ^rapist vergewaltig ^viol$ violación gwałt$
suicid suizid selbstmord samobój ^hanged ^hanging erhäng gallows galgen ^noose henker hinrichtung
^execution todesstrafe tortur folter ahorca ^horca pendaison ^pendu$ szubienic ludobój
холокост голокост геноцид погром нацис нацизм гестапо вермахт концлагер концтаб голодомор
самоубий суицид суїцид самогуб изнасил зґвалт виселиц шибениц повешен ^казнь ^пытк ^расстрел
^рабств ^раб$
"""
_GRIM = re.compile("|".join(_STEMS.split()))


def without_grim(words: list[str]) -> list[str]:
    """Leave out the grim words, unless the list has no others.

    >>> without_grim(["wehrmacht", "grape", "holocaust"])
    ['grape']
    """
    return [word for word in words if not _GRIM.search(word)] or words
