"""Layer 2: the frame in which domains show themselves: pages, equations and commands.

It knows no domain. Each domain's `present` package fills the frame, and `tools` writes the result.
"""
