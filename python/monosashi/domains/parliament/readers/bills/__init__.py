"""Bills (法律案) and amendments (修正案), the input of P5."""
