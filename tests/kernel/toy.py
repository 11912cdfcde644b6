"""A business of lamps: the least that uses every part of the kernel."""

from decimal import Decimal
from typing import Annotated

from sqlalchemy import CheckConstraint, Column, Integer, MetaData, String

from steward.kernel.changes import Adjust, Insert, Preview, Update
from steward.kernel.db.tables import Base, Money, Record
from steward.kernel.errors import BusinessError, ParameterError
from steward.kernel.option import Option
from steward.kernel.skill import Skill
from steward.kernel.task import Task
from steward.kernel.tools.tool import Answer, Param
from tests.kernel.desk import Desk

TABLES = MetaData()  # apart from `Base.metadata`, which resetting the demo walks
OWNERS = {"desk": "ann", "porch": "ann", "attic": "bob"}
PRICES = {"desk": 0, "porch": 30, "attic": 0}
BULBS = 1000
BRIGHTEST = 900


class Lamp(Record):
    metadata = TABLES
    __tablename__ = "toy_lamps"
    level = Column(Integer, nullable=False)
    price = Column(Money, nullable=False)


class Box(Base):
    metadata = TABLES
    __tablename__ = "toy_boxes"
    __table_args__ = (CheckConstraint("bulbs >= 0"),)
    id = Column(String, primary_key=True)
    bulbs = Column(Integer, nullable=False)


def check_step(ctx, by, given):
    if by < 1:
        raise ParameterError("too_small", by=by)


def own_lamps(ctx, given):
    return [Option(lamp.id) for lamp in ctx.all_own(Lamp)]


LampId = Annotated[str, Param("A lamp", "lamp", options=own_lamps, names_record=True)]
Step = Annotated[int, Param("How many", "number", check=check_step)]

toy = Skill("toy")


@toy.read
def look(ctx, lamp: LampId):
    """Show a lamp."""
    return Answer([{"level": ctx.own(Lamp, lamp).level}])


@toy.amendment
def brighten(ctx, lamp: LampId, by: Step = 1):
    """Turn a lamp up, which uses a bulb."""
    row = ctx.own(Lamp, lamp)
    if row.level + by > BRIGHTEST:
        raise BusinessError("too_bright", most=BRIGHTEST)
    changes = [Update(row, level=row.level + by), Adjust(ctx.db.get(Box, "spares"), bulbs=-1)]
    return Preview(changes, row.price, {"lamp": lamp, "by": by})


@toy.note
def sketch(ctx, count: Step):
    """Plan some new lamps."""
    return Preview([Insert(Lamp(id=f"new-{n}", owner=ctx.user, level=0, price=0)) for n in range(count)])


def brightening(lamp="desk", *conditions, **arguments):
    return Task("brighten", {"lamp": lamp, **arguments}, conditions)


class LampDesk(Desk):
    def __init__(self, path):
        super().__init__(path, toy.tools)

    def install(self):
        self.database.migrate([])
        with self.database.write() as db:
            TABLES.create_all(db.connection())
            db.add(Box(id="spares", bulbs=BULBS))
            db.add_all(Lamp(id=lamp, owner=OWNERS[lamp], level=0, price=Decimal(PRICES[lamp])) for lamp in OWNERS)
        self.close()

    def level(self, lamp="desk"):
        return self.column("SELECT level FROM toy_lamps WHERE id = ?", lamp)[0]

    def reprice(self, lamp, price):
        """Leaves the version alone, as a price kept in another table would."""
        self.sql("UPDATE toy_lamps SET price = ? WHERE id = ?", price * 100, lamp)

    def touch(self, lamp):
        self.sql("UPDATE toy_lamps SET version = version + 1 WHERE id = ?", lamp)
