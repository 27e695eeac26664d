"""An analyst's ratings beside an AI's, and the loop that turns the gaps into a knowledge base."""
