"""Packs that travel: fetching them with git, following their fixes, and making wheels of them."""
