import sys

from railwright.files import write_atomically
from railwright.outputs.manual import reference

if len(sys.argv) != 2:
    sys.exit("Usage: python -m railwright.outputs.manual FILE")
write_atomically(sys.argv[1], reference())
