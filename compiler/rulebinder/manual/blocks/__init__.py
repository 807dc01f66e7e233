"""Each rule as a stat block, in no format yet."""
