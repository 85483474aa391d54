"""The workbench: a local web page that shows a title as it is written, and plays it."""
