"""The businesses that Steward runs."""

from steward.skills.hotel import hotel

SKILLS = (hotel,)
