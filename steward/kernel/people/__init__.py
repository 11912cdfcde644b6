"""One address book a user. The skills keep the people, and find each other's here."""

from steward.kernel.people.book import AddressBook, Source
from steward.kernel.people.person import DISCUSSED, Gathering, Person, Section, discussing

__all__ = ["DISCUSSED", "AddressBook", "Gathering", "Person", "Section", "Source", "discussing"]
