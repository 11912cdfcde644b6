"""Reaches remote systems: the interface of a courier, HTTP requests, and network limits and errors."""
