"""Reading reviews and replies as people write them."""
