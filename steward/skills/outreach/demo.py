"""The demo's leads and posts, from `data/outreach/demo.yml`. Every reset gives the same ones."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from itertools import product
from pathlib import Path
from typing import Any

import yaml
from sqlalchemy.orm import Session

from steward.kernel.accounts.turns import DEMO_USER
from steward.skills.outreach.storing import store_leads, store_posts

STAFF = 7
WITHOUT_ADDRESS = 0.08


def load_demo(db: Session, now: datetime, data: Path) -> None:
    demo = yaml.load((data / "demo.yml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    dice = random.Random(0)
    leads = [lead for parts in demo["leads"] for lead in _leads(parts, dice)]
    dice.shuffle(leads)
    store_leads(db, DEMO_USER, leads)
    posts = ({"date": now.date() - timedelta(days), "author": who, "text": text} for days, who, text in demo["posts"])
    store_posts(db, posts)


def _leads(parts: Mapping[str, Any], dice: random.Random) -> Iterator[dict[str, str]]:
    people = list(product(map(_spelled, parts["given"]), map(_spelled, parts["family"])))
    dice.shuffle(people)
    for number, ((brand, host), (trade, suffix, industry)) in enumerate(
        product(map(_spelled, parts["brands"]), parts["trades"])
    ):
        domain, city = f"{host}-{suffix}.example", dice.choice(parts["cities"])
        for title in dice.sample(parts["titles"], STAFF):
            (given, first), (family, last) = people.pop()
            name, company = (
                (f"{given} {family}", f"{brand} {trade}") if brand.isascii() else (family + given, brand + trade)
            )
            lead = {"name": name, "title": title, "company": company, "industry": industry, "city": city}
            if dice.random() < WITHOUT_ADDRESS:
                yield lead | {"profile_url": f"https://profiles.example/in/{first}-{last}-{number}"}
            else:
                yield lead | {"email": f"{first}.{last}@{domain}"}


def _spelled(part: str) -> tuple[str, str]:
    """As it is written, and as an address has it."""
    return part.split()[0], part.split()[-1].lower()
