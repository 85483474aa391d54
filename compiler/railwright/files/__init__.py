"""Reading files that strangers wrote, and writing files so that nothing is lost.

A command writes what the user asked for with `write_outputs`, which never replaces a file that is the user's.
`write_atomically` and `write_together` replace whatever is there, so they are for files known to be ours or new.
"""

from railwright.files.json_text import json_fault, read_json, read_json_stream
from railwright.files.outputs import UsersFilesError, check_outputs, write_outputs
from railwright.files.reading import MEGABYTE, read_bytes
from railwright.files.writing import write_atomically, write_together

__all__ = [
    "MEGABYTE",
    "UsersFilesError",
    "check_outputs",
    "json_fault",
    "read_bytes",
    "read_json",
    "read_json_stream",
    "write_atomically",
    "write_outputs",
    "write_together",
]
