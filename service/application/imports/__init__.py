"""The import pipeline: a child process parses a file, and a command stores what it held.

`parsing` is the child's side for every kind of file. A request waits for a roster, a round's file
or a second record; a submission, which may be of any size, is left to jobs.
"""
