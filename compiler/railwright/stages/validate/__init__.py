"""Types the sources by their JSON Schemas, has jsonschema judge them, and words what it finds.

`typed` turns nodes into plain data, `judge` runs jsonschema over it, and `checker` reports each violation at its place.
"""

from railwright.stages.validate.checker import validate
from railwright.stages.validate.outline import Outline, outline_of
from railwright.stages.validate.plain_json import Fault, judge_json
from railwright.stages.validate.schemas import registry, validator
from railwright.stages.validate.title import validate_title

__all__ = ["Fault", "Outline", "judge_json", "outline_of", "registry", "validate", "validate_title", "validator"]
