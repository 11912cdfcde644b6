"""Silences the notices of Rasa and its dependencies. Call `hush` before Rasa is imported."""

from __future__ import annotations

import logging
import os
import warnings
from typing import Any

from steward.telemetry import logs

ENVIRONMENT = {
    "RASA_TELEMETRY_ENABLED": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
}
NOISE = (
    "pkg_resources",
    "Slot auto-fill has been removed",  # Rasa says this of every domain that has slots
    "does not include an entity extractor",  # it knows only its own extractors; our recogniser has one
    "entities that have roles/groups",
    "does not include an 'EntitySynonymMapper'",  # the recogniser applies synonyms
)


def hush() -> None:
    """Drops our dependencies' deprecation notices and chatter. Warnings about the project itself still show."""
    for name, value in ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    logs.start()
    show = warnings.showwarning

    def show_ours(message: Any, category: type[Warning], *more: Any, **options: Any) -> None:
        if not issubclass(category, DeprecationWarning | FutureWarning) and not any(
            one in str(message) for one in NOISE
        ):
            show(message, category, *more, **options)

    warnings.showwarning = show_ours  # a filter would not do, because Rasa resets them

    import structlog

    structlog.configure(  # or Rasa's structured lines would go to stdout, past the log's format and its redaction
        processors=[structlog.processors.format_exc_info, structlog.processors.KeyValueRenderer()],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(logging.getLogger().level),
    )


if __name__ == "__main__":  # the `rasa` command, hushed
    hush()

    from rasa.__main__ import main

    main()
