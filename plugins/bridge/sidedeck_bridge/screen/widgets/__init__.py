"""Small pieces that the table and the sheets share."""
