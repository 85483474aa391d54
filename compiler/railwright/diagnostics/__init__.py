"""Errors and warnings that name a place in the sources, the cause and a likely fix."""

from railwright.diagnostics.model import CODES, UNKNOWN_ID, Code, Diagnostic, TitleError
from railwright.diagnostics.places import Node, Place, Source, TitlePath
from railwright.diagnostics.report import Report
from railwright.diagnostics.wording import choices, listing, suggest

__all__ = [
    "CODES",
    "UNKNOWN_ID",
    "Code",
    "Diagnostic",
    "Node",
    "Place",
    "Report",
    "Source",
    "TitleError",
    "TitlePath",
    "choices",
    "listing",
    "suggest",
]
