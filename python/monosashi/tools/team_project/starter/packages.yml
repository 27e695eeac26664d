packages:
  # A link to the installed Monosashi. After a clone or a new installation, `monosashi project .` makes it.
  - local: .monosashi-package
