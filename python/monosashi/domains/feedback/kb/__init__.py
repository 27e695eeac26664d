"""The steps of the feedback loop that write files: the form, the export, and the knowledge base itself."""
