"""The kinds of mistake that rules can hold."""

from railwright.diagnostics import Code

SYNTAX = Code("expression-syntax", "An expression cannot be read, or uses something that the language leaves out.")
WRONG_TYPE = Code("expression-type", "An expression gives one kind of thing where another is needed.")
ARGUMENTS = Code("wrong-arguments", "A function, value, template or step is given too much or too little.")
TOO_COMPLEX = Code("too-complex", "An expression, or a chain of values or templates, is past a limit of size.")
CIRCULAR = Code("circular-rule", "Values, flows or templates depend on themselves.")
MALFORMED = Code("malformed-rule", "A rule has fields that do not go together, or lacks one that it needs.")
BAD_NAME = Code("bad-name", "A name cannot be used in expressions, or is taken.")
UNUSED = Code("unused-name", "Nothing uses a parameter, value, variable, flow, template, ending or window.")
PLACEHOLDER = Code("unknown-placeholder", "A text has a {name} that nothing fills in.")
