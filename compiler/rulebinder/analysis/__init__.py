"""What runs generated code to learn about a pack."""
