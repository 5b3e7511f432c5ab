"""What cleaning a drawing and cleaning an office document have in common."""

import re

from lxml import etree

from ..mistakes import ContentError

LOCAL_PATH = re.compile(
    r"\s*(?:file:|[a-z]:[\\/]|\\\\\w|~/|/(?:Users|home|Volumes|private|var|tmp|mnt)/)", re.IGNORECASE
)
"""The start of an address on the author's own computer."""


def read_xml(saved: bytes) -> etree._Element:
    """Comments and instructions to other programs are left behind, and nothing outside the file is read."""
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        return etree.fromstring(saved, parser)
    except etree.XMLSyntaxError as error:
        raise ContentError("This file is damaged. Save it again.") from error


def write_xml(root: etree._Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, standalone=True)
