"""The checked model of a pack, which the Python and the reference are both written from."""
