"""P7: the stance plane of a topic, and the field in which its authors move."""
