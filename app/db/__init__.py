"""Storage: the tables, and every statement that runs against them."""
