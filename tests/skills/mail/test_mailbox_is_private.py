import os

from tests.skills.mail.office import send


def test_only_its_owner_can_read_the_local_mailbox(office, sam):
    usual = os.umask(0)
    try:
        sam.do(send("Ida"))
    finally:
        os.umask(usual)
    paths = [office.folder / "mail", *(office.folder / "mail").rglob("*")]
    assert len(office.mailbox()) == 1 and {path.stat().st_mode & 0o077 for path in paths} == {0}
