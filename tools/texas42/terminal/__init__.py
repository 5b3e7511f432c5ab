"""Answers as text or JSON, for the commands that print them."""
