"""Pictures: plain functions from data to PNG bytes, which run in a worker and load no Discord."""
