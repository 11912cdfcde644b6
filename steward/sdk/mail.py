"""Mail that one skill sends or receives for another."""

from steward.kernel.interfaces.mail import Author, Message, Part, Posting

__all__ = ["Author", "Message", "Part", "Posting"]
