"""The rule language: expands templates, checks types, and lowers rules to the trees that the runtime plays."""

from railwright.stages.language.lowering import CompiledRules, compile_rules

__all__ = ["CompiledRules", "compile_rules"]
