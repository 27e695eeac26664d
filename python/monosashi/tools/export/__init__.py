"""`monosashi export`: one published table as a file for a spreadsheet or another tool."""
