"""HTTP requests whose errors and logs never show more of an address than its host."""

from steward.kernel.remote.http import body_of, exchange

__all__ = ["body_of", "exchange"]
