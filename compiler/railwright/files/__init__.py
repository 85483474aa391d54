"""Reading files that strangers wrote, and writing files so that nothing is lost."""

from railwright.files.json_text import json_fault, read_json
from railwright.files.reading import MEGABYTE, read_bytes
from railwright.files.writing import write_atomically, write_together

__all__ = ["MEGABYTE", "json_fault", "read_bytes", "read_json", "write_atomically", "write_together"]
