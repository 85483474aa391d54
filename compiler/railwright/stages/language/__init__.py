"""The rule language: expands templates, checks types, and lowers rules to the trees that the runtime plays."""

from railwright.stages.language.lowering import compile_rules

__all__ = ["compile_rules"]
