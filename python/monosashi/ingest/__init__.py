"""From files to raw tables: what every domain's readers share."""
