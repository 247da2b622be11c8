"""The sentences and the quality tag of a judgement."""
