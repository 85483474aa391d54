"""What is made from a bundle: drawings, sheets, comparisons, exports and the reference."""
