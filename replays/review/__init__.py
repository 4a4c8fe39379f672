"""What rulings, disputes and second records do to a match."""
