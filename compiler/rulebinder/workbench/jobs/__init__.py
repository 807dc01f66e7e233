"""What the workers do. Each job takes the `Bench` and arguments from the page, and gives JSON data."""
