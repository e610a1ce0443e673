"""Errors that carry their facts, so that nobody has to read a message's text."""

import traceback


class InputError(ValueError):
    """Input that we refuse. Only these errors are shown in a widget.

    `for_players` is what to tell someone who cannot pass an argument. `in_code` is further advice
    for someone who can, and `option` is the argument that would settle the matter.

    >>> error = InputError("Line 3 is odd.", in_code="Pass `encoding=`.", option="encoding")
    >>> str(error), error.for_players
    ('Line 3 is odd. Pass `encoding=`.', 'Line 3 is odd.')
    """

    def __init__(self, for_players: str, *, in_code: str = "", option: str | None = None) -> None:
        super().__init__(f"{for_players} {in_code}".strip())
        self.for_players = for_players
        self.option = option
        self.complaint = ""
        """If the option's own value is at fault, what is said of it after its name."""

    def _render_traceback_(self) -> list[str]:
        """In a notebook, show the caller's own lines and the message, and none of our frames."""
        steps = traceback.walk_tb(self.__traceback__)
        own = (step for step in steps if step[0].f_globals.get("__name__") == "__main__")
        lines = [f"----> {frame.line}" for frame in traceback.StackSummary.extract(own)]
        return [*lines, f"{type(self).__name__}: {self}"]


def argument_error(name: str, complaint: str, label: str = "", *, in_code: str = "") -> InputError:
    """An error that starts with an argument's name, for which a player reads the `label`.

    >>> error = argument_error("wrong", "takes letters.", "The box")
    >>> str(error), error.for_players
    ('`wrong` takes letters.', 'The box takes letters.')
    """
    error = InputError(f"`{name}` {complaint}", in_code=in_code, option=name)
    label = label or f"The {name.replace('_', ' ')}"
    error.for_players = f"{label} {complaint}"
    error.complaint = complaint
    return error
