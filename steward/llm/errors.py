"""Why a model gave no answer. The reasons go to logs and traces, so they never quote a model or a server."""


class NoAnswer(Exception):
    """Asking again would not help, or there is no time for it."""


class Malformed(NoAnswer):
    """The model may do better once it is told this."""
