"""Measures intent classifiers, and distils small ones from large ones."""
