"""Score sheets and rosters. Every filled cell is used or listed, and a doubt is a question."""
