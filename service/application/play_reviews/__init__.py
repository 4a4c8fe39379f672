"""The review of a match's play: what each decision cost. Referees' work is in `matches`."""
