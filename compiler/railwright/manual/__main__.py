import sys

from railwright.files import write_atomically
from railwright.manual import reference

if len(sys.argv) != 2:
    sys.exit("Usage: python -m railwright.manual FILE")
write_atomically(sys.argv[1], reference())
