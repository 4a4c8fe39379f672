"""What each choice is worth in points, from what one seat can see."""
