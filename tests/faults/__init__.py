"""`make faults`: the real process against the stand-in, flood limits on, on the real clock."""
