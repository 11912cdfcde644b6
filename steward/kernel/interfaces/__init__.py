"""The interfaces between a skill and the parts that it cannot import, such as the mailer or a language model."""
