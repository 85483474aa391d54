"""What happens to shares, prices, track and trains, whichever step or effect asks for it."""
