"""Render a page's Markdown: its roles, boxes, links and pictures."""
