"""What a branch means to its project: dependencies, settings, tables, tests, migrations."""
