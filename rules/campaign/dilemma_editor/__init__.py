"""Writing, uploading and checking the GM's own dilemmas."""
