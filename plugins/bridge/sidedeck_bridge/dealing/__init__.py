"""Making deals: to order, or around the hands that a file gives."""
