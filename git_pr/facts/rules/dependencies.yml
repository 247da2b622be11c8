# The keys under which a manifest lists dependencies. They are not reported again as settings.
dependency_keys: '(?i)(?:^|\.)(?:[\w-]*dependencies|dependency-groups|require(?:-dev)?|(?:dev-)?packages)(?:\.|$)'

# What stands before a library's name on a line that uses it.
import_before_name: '["'']|\b(?:from|use|crate) +|\bimport (?:[\w. ]+, *)*|(?=\w+::)'
