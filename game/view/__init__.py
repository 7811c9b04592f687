"""What the table and each dialog show, as plain data: for each element id, its attributes."""
