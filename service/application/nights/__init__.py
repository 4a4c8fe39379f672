"""Club nights: tournament streams whose tables start as people are free."""
