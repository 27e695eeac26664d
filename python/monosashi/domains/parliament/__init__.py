"""Japan's Diet: who said what, and the scores P1 to P7."""
