"""The command line. Command NAME is the `command` of the module NAME here, imported only when it runs."""

# Once the group runs, click answers Ctrl-C. Until then nothing else would keep a traceback from the user.
try:
    from railwright.cli._group import main
except KeyboardInterrupt:
    raise SystemExit(130) from None

__all__ = ["main"]
