"""The one exception that stands for a user's mistake."""


class InputError(ValueError):
    """Bad input. The message is plain text that names the cause and, if there is one, the fix."""
