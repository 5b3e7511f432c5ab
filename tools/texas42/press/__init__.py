"""From content to site: `content` reads, `document` checks, `web` and `paper` draw, `output` writes."""

import sys

from ._moved import Forwarder

sys.meta_path.append(Forwarder())
