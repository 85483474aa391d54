"""18xx-maker's way of drawing a game, which both the export to it and the import from it rely on."""
