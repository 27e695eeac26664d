"""`monosashi report`: writes every domain's pages as one site."""
