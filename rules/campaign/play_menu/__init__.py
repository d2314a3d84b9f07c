"""What `/play` is made of: where a person stands, what waits for them, and their sheet as text."""
