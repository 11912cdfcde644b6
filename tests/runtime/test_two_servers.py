"""Two servers on one PostgreSQL and one Redis. All four are started here, since the tests kill them.

The tests run in order: the last two each end a server.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import cycle

import psycopg2
import pytest

from steward.assistant import Kind
from steward.server.redis_locks import TERM_SECONDS
from steward.skills.hotel.demo import set_stock
from tests import services
from tests.conversations.test_conversations import SCRIPTS, play
from tests.databases import NO_SERVERS, POSTGRES, REDIS, postgres_sql
from tests.support import Site, free_port, fresh_id, http

pytestmark = [
    pytest.mark.skipif(not (POSTGRES and REDIS), reason=NO_SERVERS),
    pytest.mark.skipif(not services.are_installed(), reason="PostgreSQL and Redis are not installed on this machine"),
]
BOOKING = "Book a twin in London from 2027-04-06 to 2027-04-08"
POOL = ThreadPoolExecutor(8)


class Fleet(Site):
    """`say` and `send` go to each server in turn."""

    def __init__(self, folder, postgres, redis):
        super().__init__(folder, STEWARD_DB=postgres.url, STEWARD_REDIS=redis.url)
        self.postgres, self.redis, self.ports = postgres, redis, (self.port, free_port())
        self.rota = cycle((0, 1))

    def send(self, path, body=None, headers=None, to=None):
        return http(f"http://127.0.0.1:{self.ports[next(self.rota) if to is None else to]}{path}", body, headers)

    def yes_to_a_booking(self, to=None):
        request = {"session_id": fresh_id(), "request_id": fresh_id(), "text": BOOKING}
        assert self.send("/turn", request, to=to)[1]["status"] == "confirm"
        return request | {"request_id": fresh_id(), "text": "confirm"}

    @contextmanager
    def in_mid_commit(self, yes, to):
        """The order is inserted and not yet committed. Gives the future response."""
        with closing(psycopg2.connect(self.postgres.url)) as obstacle:
            obstacle.cursor().execute("LOCK audit IN SHARE MODE")
            response = POOL.submit(self.send, "/turn", yes, to=to)
            until(lambda: postgres_sql(self.postgres.url, "SELECT 1 FROM pg_locks WHERE NOT granted"))
            yield response

    def books_once(self, yes, to):
        """For the retry of a yes, whatever became of it."""
        status, reply = self.send("/turn", yes, to=to)
        assert (status, reply.get("status")) == (200, "done"), reply
        assert self.send("/turn", yes | {"request_id": fresh_id()}, to=to)[1]["status"] != "done"
        assert self.bookings() == 1

    def bookings(self):
        return sum(not key.startswith("DEMO") for key in self.orders())


def until(condition):
    give_up = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.02)


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fleet")
    with services.Postgres() as postgres, services.Redis() as redis, Fleet(folder, postgres, redis) as fleet:
        fleet.servers = list(POOL.map(lambda at: fleet.start("steward", "serve", "--port", at, port=at), fleet.ports))
        yield fleet


@pytest.fixture
def fleet(started):
    started.assistant.reset_demo(Kind.BARE)
    return started


def pytest_generate_tests(metafunc):
    if "name" in metafunc.fixturenames:
        metafunc.parametrize("name", list(SCRIPTS)[:: 1 if metafunc.config.getoption("all_on_postgres") else 3])


def test_conversation_with_each_turn_on_the_other_server(fleet, name):
    play(fleet, SCRIPTS[name])


def test_yeses_to_both_servers_at_once_take_their_turns_and_book_once(fleet):
    yes = fleet.yes_to_a_booking()
    answers = list(POOL.map(lambda at: fleet.send("/turn", yes | {"request_id": str(at)}, to=at % 2), range(8)))
    assert sorted(reply.get("version") for _, reply in answers) == list(range(2, 10)), answers
    assert [reply["status"] for _, reply in answers].count("done") == fleet.bookings() == 1


def test_the_last_room_goes_to_one_conversation(fleet):
    with fleet.assistant.database.write() as db:
        set_stock(db, "London", "twin", 1)
    answers = list(POOL.map(lambda yes: fleet.send("/turn", yes), [fleet.yes_to_a_booking() for _ in range(4)]))
    assert "failed" not in [reply["status"] for _, reply in answers] and fleet.bookings() == 1


def test_when_redis_dies_the_turn_ends_and_new_ones_are_refused_until_it_is_back(fleet):
    yes, other = fleet.yes_to_a_booking(), {"session_id": "other", "request_id": "1", "text": "hello"}
    with fleet.in_mid_commit(yes, to=0) as response:
        fleet.redis.kill()
    try:
        assert response.result()[1]["status"] == "done"
        status, refusal = fleet.send("/turn", other)
        assert (status, fleet.send("/health")[0]) == (503, 503) and "lock server" in refusal["message"]
    finally:
        fleet.redis.start()
    assert [fleet.send("/turn", other)[0] for _ in fleet.ports] == [200, 200]
    fleet.books_once(yes, to=1)


def test_when_postgres_dies_the_turn_is_refused_and_its_retry_books_once(fleet):
    yes = fleet.yes_to_a_booking()
    with fleet.in_mid_commit(yes, to=0) as response:
        fleet.postgres.kill()
    try:
        status, refusal = response.result()
        assert (status, refusal["error"], fleet.send("/health", to=1)[0]) == (503, "unavailable", 503)
    finally:
        fleet.postgres.start()
    assert fleet.bookings() == 0
    fleet.books_once(yes, to=1)
    assert fleet.send("/health", to=0)[0] == 200


def test_when_a_server_dies_the_other_takes_the_retry_once_the_lock_has_lapsed(fleet):
    yes = fleet.yes_to_a_booking()
    with fleet.in_mid_commit(yes, to=0) as response:
        fleet.kill(fleet.servers[0])
    assert isinstance(response.exception(), OSError) and fleet.bookings() == 0
    with closing(services.redis.Redis.from_url(fleet.redis.url)) as client:
        assert [0 < client.pttl(key) <= TERM_SECONDS * 1000 for key in client.keys("steward:turn:*")] == [True]
    fleet.books_once(yes, to=1)


def test_sigterm_finishes_the_turn_in_flight_and_takes_no_other(fleet):
    yes = fleet.yes_to_a_booking(to=1)
    with fleet.in_mid_commit(yes, to=1) as response:
        fleet.servers[1].terminate()
        until(lambda: fleet.send("/health", to=1)[0] == 503)
        assert fleet.send("/turn", yes | {"session_id": "late"}, to=1)[0] == 503
    assert response.result()[1]["status"] == "done"
    assert (fleet.servers[1].wait(30), fleet.bookings()) == (0, 1)
