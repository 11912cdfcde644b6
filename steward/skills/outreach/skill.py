"""Outreach, as the kernel sees it."""

from pathlib import Path

from steward.sdk import Skill
from steward.skills.outreach.demo import clear_demo, load_demo
from steward.skills.outreach.inbox.correspondents import CORRESPONDENTS, mail_from
from steward.skills.outreach.inbox.listing import inbox, mail_accounts
from steward.skills.outreach.inbox.syncing import sync_inboxes
from steward.skills.outreach.mail import drafts
from steward.skills.outreach.mail.courier import MAIL, MailCourier
from steward.skills.outreach.mail.envelope import files
from steward.skills.outreach.mail.later.release import release_due
from steward.skills.outreach.mail.listing import blocked, emails
from steward.skills.outreach.mail.mailer import OutreachMailer
from steward.skills.outreach.people.sent import mail_to
from steward.skills.outreach.personal import personal_names
from steward.skills.outreach.search.background import finish_search
from steward.skills.outreach.search.leads import LEADS
from steward.skills.outreach.search.names import names
from steward.skills.outreach.search.posts import encode_posts
from steward.skills.outreach.search.searches import lookup
from steward.skills.outreach.transfer import DOWNLOADS, UPLOADS

outreach = Skill(
    "outreach",
    Path(__file__).with_name("migrations"),
    listings={
        "emails": emails,
        "inbox": inbox,
        "attachments": files.attachments,
        "blocked": blocked,
        "mail_accounts": mail_accounts,
    },
    deposits={"attachments": files.store},
    lookups={"searches": lookup, "drafts": drafts.lookup},
    load_samples=load_demo,
    clear_samples=clear_demo,
    mailer=OutreachMailer(),
    couriers={MAIL: MailCourier()},
    workers={finish_search.__name__: finish_search},
    chores=[encode_posts, release_due, files.forget_old_files, sync_inboxes],
    uploads=UPLOADS,
    downloads=DOWNLOADS,
    names=names,
    people=[LEADS, CORRESPONDENTS],
    dossiers=[mail_to, mail_from],
    personal_names=personal_names,
    commands={
        "leads": f"{__package__}.commands.leads:leads",
        "posts": f"{__package__}.commands.leads:posts",
        "mail": f"{__package__}.commands.mail:mail",
    },
    health_checks={"SMTP": f"{__package__}.health:smtp", "IMAP": f"{__package__}.health:imap"},
    sign_ins={"send": f"{__package__}.commands.sign_ins:SENDING", "inbox": f"{__package__}.commands.sign_ins:READING"},
    setup=f"{__package__}.commands.setup:STEP",
)
