"""With the program's source at hand, only xLib's `Rnd` is open. The source is played with each candidate.

`search` leads. `rehearsal` and `learning` see how the source behaves, `playing` runs it, and `proof` judges.
"""
