"""How far a member's score can be trusted: resampling, split halves and varied constants."""
