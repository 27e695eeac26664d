"""Documents made from a published release."""
