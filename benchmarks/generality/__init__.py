"""How the reasoner does on stagings that it was not tuned on, and on random honest worlds."""
