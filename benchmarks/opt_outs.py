"""How well requests to opt out are read, on replies that the classifier has not seen.

python benchmarks/opt_outs.py
"""

from pathlib import Path

import yaml

from steward.kernel.interfaces.documents import no_encoder
from steward.skills.outreach.inbox.reading.opt_outs import LIKELY, POSSIBLE, opt_out_score
from steward.understanding.model.encoder import MULTILINGUAL, load_encoder

REPLIES = Path(__file__).parents[1] / "tests/skills/inbox/unseen_replies.yml"

if __name__ == "__main__":
    for name, embed in (("encoder", load_encoder(MULTILINGUAL).encode), ("no encoder", no_encoder)):
        for language, groups in yaml.safe_load(REPLIES.read_bytes()).items():
            for group, replies in groups.items():
                scores = [opt_out_score(embed, reply) for reply in replies]
                blocked, raised = sum(one > LIKELY for one in scores), sum(POSSIBLE < one <= LIKELY for one in scores)
                print(f"{name}, {language}, {group}: of {len(replies)}, {blocked} blocked and {raised} put to the user")
