"""For a skill's part of `steward doctor`, in `Skill(health_checks={...})`."""

from steward.kernel.interfaces.health import Checkup, Result, failed, note, off, ok

__all__ = ["Checkup", "Result", "failed", "note", "off", "ok"]
