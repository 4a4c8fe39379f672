"""What holds for a whole table, from a caption or a column: title, round, rules, base and date."""
