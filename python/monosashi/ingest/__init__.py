"""Layer 1: from users' files to raw tables. It holds what the readers of every domain share.

A domain's readers use these modules, and `build.pipeline` calls `landing.land` with them.
"""
