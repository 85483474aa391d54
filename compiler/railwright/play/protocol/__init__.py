"""`Game` for programs in any language: JSON-RPC 2.0, with one message a line. docs/engine.md is its manual."""

from railwright.play.protocol.server import serve

__all__ = ["serve"]
