"""Gives each scalar its type by a schema, and checks the shape of the sources."""

from railwright.stages.validate.checker import validate
from railwright.stages.validate.schemas import registry, validator
from railwright.stages.validate.shapes import Shape, shape_of

__all__ = ["Shape", "registry", "shape_of", "validate", "validator"]
