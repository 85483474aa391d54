"""Gives each scalar its type by a schema, and checks the shape of the sources."""

from railwright.validate.checker import validate
from railwright.validate.schemas import registry, validator
from railwright.validate.shapes import Shape, shape_of

__all__ = ["Shape", "registry", "shape_of", "validate", "validator"]
