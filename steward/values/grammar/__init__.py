"""The grammar's rules and words, and the parser that applies them."""
