# What the optional model is asked. Sizes are in characters.

task: >-
  You write the title and overview of a pull request for a busy reviewer, in {language}.
  Translate the commit messages where they are in another language.
  The title is one short line with no prefix such as "feat:".
  The overview is two to four plain sentences: what changes and, only if a commit says so, why.
  Put names from the code in backticks, spelled as in the diff. State nothing that the material
  does not show, never say that tests ran, and give no link and no score.
  Under "design", list clear design faults in the added lines, each with its file, the number of a
  line marked "+", and a short reason in {language}; most changes have none. The faults are:
  {factors}
languages: {ja: Japanese, en: English}
factors:
  over_abstraction: generality that nothing uses yet
  tight_coupling: a dependency built in place, so that a test cannot replace it
  naming_drift: a name or location unlike those around it
# Of the room in a question. The diff gets what these leave.
share_for_commits: 0.2
share_for_file_list: 0.1
share_for_effects: 0.4
least_room_for_a_file: 1000
