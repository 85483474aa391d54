"""Generates the files that repeat what is declared elsewhere: the reference, parts of the schemas, and two modules.

Run `python -m railwright.outputs.manual` after changing a declaration, a core value, a schema or an error code.
"""
