"""Who is let in, with no server."""

import pytest
from click.testing import CliRunner
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa

from steward.assistant import Assistant, Kind, current
from steward.cli import main
from steward.kernel.errors import SetupError
from steward.kernel.modes import Mode
from steward.server import identity
from steward.server.access import Access
from steward.server.identity import Arrival, Caller, Door
from steward.server.rate_limit import RateLimit
from steward.server.requests import Refused
from steward.settings import Settings
from tests.identity.callers import signed, token_for
from tests.support import SITE_SECRET, Site

LOCAL = {"address": "127.0.0.1", "host": "localhost:5005"}
SESSION = "a-long-and-random-session-id"


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return Site(tmp_path_factory.mktemp("door"))


@pytest.fixture
def site(scratch):
    scratch.assistant.reset_demo(Kind.BARE)
    return scratch


@pytest.fixture
def steward(site, monkeypatch):
    monkeypatch.setenv("STEWARD_DB", site.env["STEWARD_DB"])
    current.cache_clear()
    yield lambda *words: CliRunner().invoke(main, words)
    current().database.engine.dispose()
    current.cache_clear()
    identity.door.cache_clear()


def access(**settings):
    return Access.from_environment({f"STEWARD_{name}": str(value) for name, value in settings.items()})


def door_of(site, **settings):
    return Door(site.assistant.database, access(**settings))


def answer(door, **arrival):
    try:
        return door.admit(Arrival(**LOCAL | arrival))
    except Refused as refusal:
        return refusal.http_status


@pytest.mark.parametrize(
    "arrival",
    [
        {"address": "192.0.2.7"},
        {"is_forwarded": True},
        {"host": "rebound.example:5005", "origin": "http://rebound.example:5005"},
        {"host": "localhost.rebound.example"},
        {"host": "["},
        {"origin": "https://shop.example"},
        {"origin": "http://localhost:8000"},
        {"origin": "null"},
    ],
)
def test_the_demo_is_for_this_machine_alone(site, arrival):
    door = door_of(site, CORS_ORIGINS="https://shop.example, http://localhost:3000", RATE_LIMIT=1)
    assert answer(door, **arrival) == 401
    for origin in (None, "http://localhost:5005", "http://localhost:3000"):
        assert answer(door, origin=origin).user == "demo"
    assert answer(door, address="::1", host="[::1]:5005").user == "demo"


def test_a_token_is_printed_once_listed_and_revoked(site, steward):
    door, token = door_of(site), steward("token", "create", "ann", "--mode", "draft").stdout.removesuffix("\n")
    assert answer(door, token=token, address="192.0.2.7", is_forwarded=True) == Caller("ann", Mode.DRAFT)
    assert (answer(door), answer(door, token=token[:-1])) == (401, 401)
    with site.assistant.database.read() as db:
        assert token[-20:] not in str(db.execute("SELECT * FROM tokens").all())
    token_id, ceiling, _, state, user = steward("token", "list").stdout.split()
    assert (ceiling, state, user) == ("draft", "active", "ann")
    assert [steward("token", "revoke", *words).exit_code for words in (["nope"], [""], [], [token_id])] == [1, 1, 2, 0]
    assert (answer(door, token=token), answer(door)) == (401, 401)
    steward("demo", "reset", "--bare")
    assert answer(door).user == "demo"


def test_all_of_one_users_tokens_are_revoked_at_once(site, steward):
    made = [token_for(site, user) for user in ("ann", "ann", "bob")]
    steward("token", "revoke", "--user", "ann")
    assert [answer(door_of(site), token=token) for token in made] == [401, 401, Caller("bob")]


@pytest.mark.parametrize("name", ["site:42", "guest:1", "channel:slack:U1", " ", "a\nb", "a" * 101])
def test_some_names_get_no_token(steward, name):
    assert steward("token", "create", name).exit_code == 1 and not steward("token", "list").stdout


def test_listening_beyond_loopback_needs_a_token(site, steward, monkeypatch):
    monkeypatch.setattr("steward.cli.running.serve._listen", lambda *_: pytest.fail("It went on to listen."))
    assert "steward token create" in steward("serve", "--host", "0.0.0.0").output


def test_a_personal_database_serves_only_those_who_sign_in(tmp_path):
    settings = Settings.from_environment({"STEWARD_DB": str(tmp_path / "mine.sqlite3")})
    door, restarted = (Door(Assistant(settings, when_new=Kind.PERSONAL).database, access()) for _ in range(2))
    token = door.link_token("ann")
    assert [answer(door), answer(door, token=token[:-1]), answer(restarted, token=token)] == [401] * 3
    assert answer(door, token=token, is_forwarded=True) == Caller("ann")


def test_a_channels_senders_are_users_of_their_own_and_unverified_ones_are_for_the_demo(site):
    door, direct = door_of(site), Arrival("127.0.0.1", "localhost")
    assert door.admit_sender("rest", "demo", unverified=direct) == Caller("channel:rest:demo", Mode.DRAFT)
    token = token_for(site, "ann")
    assert [door.admit_sender("slack", one).user for one in ("U1", "U2")] == ["channel:slack:U1", "channel:slack:U2"]
    for arrival in (direct, direct.bearing(token)):
        with pytest.raises(Refused):
            door.admit_sender("rest", "demo", unverified=arrival)


def test_a_sites_user_has_a_name_of_their_own_and_the_lower_ceiling(site):
    token_for(site, "ann")
    door = door_of(site, JWT_SECRET=SITE_SECRET)
    assert answer(door, token=signed("ann", mode="full_auto")) == Caller("site:ann", Mode.DRAFT)
    assert answer(door, token=signed("../ann", mode="read_only")) == Caller("site:..%2Fann", Mode.READ_ONLY)
    assert answer(door_of(site), token=signed("ann")) == 401


@pytest.mark.parametrize(
    "fault",
    [
        {"exp": 1},
        {"exp": None},
        {"sub": None},
        {"sub": ""},
        {"sub": 42},
        {"mode": "root"},
        {"aud": "another"},
        {"iss": None},
        {"key": "x" * 40},
        {"key": None, "algorithm": "none"},
    ],
)
def test_a_faulty_jwt_is_refused_and_does_not_become_a_guest(site, fault):
    token_for(site, "ann")
    door = door_of(site, JWT_SECRET=SITE_SECRET, JWT_ISSUER="shop", JWT_AUDIENCE="steward", GUEST_MODE="draft")
    good = {"sub": "7", "iss": "shop", "aud": "steward"}
    assert answer(door, token=signed(**good)).user == "site:7"
    assert answer(door, token=signed(**good | fault), guest_session=SESSION) == 401


@pytest.mark.parametrize(
    ("algorithm", "make"),
    [
        ("RS256", lambda: rsa.generate_private_key(65537, 2048)),
        ("ES256", lambda: ec.generate_private_key(ec.SECP256R1())),
        ("EdDSA", ed25519.Ed25519PrivateKey.generate),
    ],
)
def test_a_public_key_decides_the_algorithm(site, tmp_path, algorithm, make):
    token_for(site, "ann")
    key, file = make(), tmp_path / "site.pem"
    file.write_bytes(
        key.public_key().public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
    )
    door = door_of(site, JWT_PUBLIC_KEY=file)
    assert (answer(door, token=signed("7", key, algorithm)).user, answer(door, token=signed("7"))) == ("site:7", 401)


def test_a_guest_needs_the_setting_a_long_id_and_a_listed_origin(site):
    token_for(site, SESSION)
    door = door_of(site, GUEST_MODE="read_only", CORS_ORIGINS="https://Shop.example:443/")
    guest = answer(door, guest_session=SESSION, origin="https://shop.example")
    assert guest.user.startswith("guest:") and guest.ceiling is Mode.READ_ONLY
    assert answer(door, guest_session=SESSION) == guest != answer(door, guest_session=SESSION + "2")
    assert answer(door, guest_session="default") == answer(door_of(site), guest_session=SESSION) == 401
    assert answer(door, guest_session=SESSION, origin="https://other.example") == 401


def test_a_users_tokens_share_a_limit_and_so_do_all_guests(site):
    door, made = (
        door_of(site, RATE_LIMIT=1, GUEST_MODE="draft"),
        [token_for(site, user) for user in ("ann", "ann", "bob")],
    )
    assert [answer(door, guest_session=f"{SESSION}{n}") == 429 for n in range(11)] == [False] * 10 + [True]
    assert [answer(door, token=token) for token in made] == [Caller("ann"), 429, Caller("bob")]


def test_the_allowance_returns_when_retry_after_says_and_the_idle_are_forgotten():
    now = 0
    limit = RateLimit(15, lambda: now)
    for _ in range(15):
        limit.count("ann")
    now = 1
    with pytest.raises(Refused) as refusal:
        limit.count("ann")
    assert refusal.value.headers == {"Retry-After": "3"}
    now = 4
    limit.count("ann")
    now = 100
    limit.count("bob")
    assert len(limit) == 1


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("RATE_LIMIT", "-1"),
        ("GUEST_MODE", "yes"),
        ("JWT_MODE", "all"),
        ("JWT_SECRET", "hunter2"),
        ("JWT_PUBLIC_KEY", "missing.pem"),
        ("CORS_ORIGINS", "shop.example"),
        ("CORS_ORIGINS", "https://*.shop.example"),
        ("CORS_ORIGINS", "https://shop.example/chat"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(SetupError, match=f"STEWARD_{name}") as refusal:
        access(**{name: value})
    assert "hunter2" not in str(refusal.value)
