"""The routes beside /turn."""
