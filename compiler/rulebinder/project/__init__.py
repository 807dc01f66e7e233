"""The disk: finding packs, the cache, and writing output."""
