import shutil
import subprocess
from contextlib import closing

import pytest
import sqlalchemy as sa

from steward.kernel.db.database import Database
from tests.support import BIN, PROJECT

CODE, SIZE = "skills/lunch/__init__.py", "    size = Column(String, nullable=False)\n"
IMPORTS = "from sqlalchemy import", "import sqlalchemy as sa\nfrom steward.sdk import Instant\nfrom sqlalchemy import"
COLUMNS = """\
    code = Column(String(20), unique=True, index=False)
    paid = Column(sa.Boolean, nullable=False, server_default=sa.false(), index=True)
    made_at = Column(Instant, nullable=False, server_default=sa.func.now())
    tip = Column(Money, nullable=False, server_default="0")
    shop = Column(String, sa.ForeignKey("lunch_shops.id"))
"""
SHOP = """
class Shop(Record):
    __tablename__ = "lunch_shops"
    __table_args__ = (sa.CheckConstraint("seats >= 0"),)
    name = Column(String, unique=True, server_default="Joe's")
    kind = Column(sa.Enum("cafe", "canteen", name="kind"))
    seats = Column(sa.Integer)
"""
ORDER = (
    "INSERT INTO lunch_orders (id, owner, version, size, day, price) VALUES ('A', 'ann', 1, '7', '2027-03-12', 4000)"
)


def sql(location, statement):
    database = Database(str(location))
    with closing(database.engine.pool.connect()) as link:
        cursor = link.cursor()
        cursor.execute(statement)
        rows = cursor.fetchall() if cursor.description else None
        link.commit()
    database.engine.dispose()
    return rows


def migrations(project):
    return sorted(file.name for file in project.folder.glob("skills/lunch/migrations/*.py"))


@pytest.mark.postgres
def test_a_migration_brings_a_database_with_rows_to_the_new_tables(lunch, new_database):
    lunch.database = new_database()
    assert lunch.run("token", "list")[0] == 0
    sql(lunch.database, ORDER)
    lunch.edit(CODE, *IMPORTS)
    lunch.edit(CODE, SIZE, f"    size = Column(sa.Integer)\n{COLUMNS}")
    lunch.edit(CODE, "    price = Column(Money, nullable=False)\n", "")
    lunch.edit(CODE, None, SHOP)

    status, output = lunch.run("migration", "lunch", "-m", 'Shops, and "tips" \\')
    assert status == 0 and "Warning: It drops lunch_orders.price" in output and "type of lunch_orders.size" in output
    file = lunch.folder / "skills/lunch/migrations/lunch_2.py"
    assert "steward" not in file.read_text()
    for command in (["check"], ["format", "--check"]):
        words = [BIN / "ruff", *command, "--no-cache", "--config", PROJECT / "pyproject.toml", file]
        assert subprocess.run(words).returncode == 0

    assert lunch.run("token", "list")[0] == 0
    kept = "SELECT id, size, tip, CAST(day AS TEXT) FROM lunch_orders WHERE NOT paid AND made_at IS NOT NULL"
    assert sql(lunch.database, kept) == [("A", 7, 0, "2027-03-12")]
    with pytest.raises(Exception, match=r"(?i)check constraint"):
        sql(lunch.database, "INSERT INTO lunch_shops (id, owner, version, seats) VALUES ('S', 'ann', 1, -1)")

    lunch.edit(CODE, SHOP, "")
    lunch.edit(CODE, COLUMNS, "")
    assert "Warning: It drops the table lunch_shops" in lunch.run("migration", "lunch")[1]
    assert lunch.run("token", "list")[0] == 0
    assert "lunch_shops" not in sa.inspect(Database(str(lunch.database)).engine).get_table_names()
    assert sql(lunch.database, "SELECT id, size FROM lunch_orders") == [("A", 7)]


def test_a_skill_with_no_migration_gets_its_first_and_then_nothing(lunch):
    shutil.rmtree(lunch.folder / "skills/lunch/migrations")
    assert lunch.run("migration", "lunch")[0] == 0
    assert "nothing was written" in lunch.run("migration", "lunch")[1]
    assert migrations(lunch) == ["lunch_1.py"] and not lunch.database.exists()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (SIZE, f"{SIZE}    note = Column(String, nullable=False, default='')\n", "lunch_orders.note is NOT NULL"),
        (SIZE, "    size = Column(Date, nullable=False)\n", "would not survive the cast"),
        (', migrations=Path(__file__).with_name("migrations")', "", "the argument migrations="),
    ],
    ids=["not null", "cast", "undeclared"],
)
def test_what_could_not_run_is_refused_in_one_line(lunch, old, new, said):
    lunch.edit(CODE, old, new)
    status, output = lunch.run("migration", "lunch")
    assert (status, len(output.splitlines()), migrations(lunch)) == (1, 1, ["lunch_1.py"]) and said in output


def test_only_a_skill_of_ones_own_can_have_one(new_project):
    assert new_project.run("migration", "plans") == (1, "Error: plans is not a skill of your own. Yours are: lunch.\n")
