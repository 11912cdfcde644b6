"""Routes, identity, uploads and the web page."""
