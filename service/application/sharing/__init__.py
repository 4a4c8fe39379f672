"""What people take home: a tournament or a match as one file, and every hand as a table."""
