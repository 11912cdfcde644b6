"""Mail accounts, messages and SMTP."""
