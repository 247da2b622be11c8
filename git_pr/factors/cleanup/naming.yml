least_examples: 4
least_agreement: 0.9
# Names that a framework or a convention dictates.
exempt: '^(?:[A-Z]|_*(?:visit|do|test)_|(?:set|tear)(?:Up|Down))'
