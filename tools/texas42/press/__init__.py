"""From content to site: `content` reads it, `markup` and `blocks` render it, `site` assembles, `output` writes."""
